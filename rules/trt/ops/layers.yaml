# TensorRT's layers, with the meaning that NvInfer.h documents. Weights are constant operands, and
# an enumerator is its name in lower case, so PoolingType::kMAX is "max".
dialect: trt
ops:
  Activation:
    doc: An activation function, named by `kind` or by its number in TensorRT's ActivationType.
    types:
      T: &floats float32 | float16 | bfloat16
    operands:
      x: T[*dims]
    attrs:
      activation_type: optional(int(min=0, max=13))
      kind: |
        choice("relu", "sigmoid", "tanh", "leaky_relu", "elu", "selu", "softsign", "softplus",
               "clip", "hard_sigmoid", "scaled_tanh", "thresholded_relu", "gelu_erf", "gelu_tanh",
               default=[
                   "relu", "sigmoid", "tanh", "leaky_relu", "elu", "selu", "softsign", "softplus",
                   "clip", "hard_sigmoid", "scaled_tanh", "thresholded_relu", "gelu_erf",
                   "gelu_tanh"][default(activation_type, 0)])
      alpha: float(default=0.0)
      beta: float(default=0.0)
    results:
      y: T[*dims]
    semantics: |
      (onnx.Relu(x) if kind == "relu" else
       onnx.Sigmoid(x) if kind == "sigmoid" else
       onnx.Tanh(x) if kind == "tanh" else
       onnx.LeakyRelu(x, alpha=alpha) if kind == "leaky_relu" else
       onnx.Elu(x, alpha=alpha) if kind == "elu" else
       onnx.Selu(x, alpha=alpha, gamma=beta) if kind == "selu" else
       onnx.Softsign(x) if kind == "softsign" else
       onnx.Mul(onnx.Softplus(onnx.Mul(x, beta)), alpha) if kind == "softplus" else
       onnx.Clip(x, alpha, max(alpha, beta)) if kind == "clip" else
       onnx.HardSigmoid(x, alpha=alpha, beta=beta) if kind == "hard_sigmoid" else
       onnx.Mul(onnx.Tanh(onnx.Mul(x, beta)), alpha) if kind == "scaled_tanh" else
       onnx.ThresholdedRelu(x, alpha=alpha) if kind == "thresholded_relu" else
       onnx.Gelu(x, approximate="tanh" if kind == "gelu_tanh" else "none"))

  ParametricReLU:
    doc: Multiplies negative elements by slopes of the same rank.
    types:
      T: *floats
    operands:
      x: T[*dims]
      slopes: T[*sizes]
    where: len(sizes) == len(dims) and stretches(sizes, dims)
    results:
      y: T[*dims]
    semantics: onnx.PRelu(x, slopes)

  Unary:
    doc: A function of each element.
    types:
      T: float32 | float16 | bfloat16 | bool
    operands:
      x: T[*dims]
    attrs:
      operation: |
        choice("exp", "log", "sqrt", "recip", "abs", "neg", "sin", "cos", "ceil", "floor", "erf",
               "not", "sign", "round")
    where: (T == "bool") == (operation == "not")
    results:
      y: T[*dims]
    semantics: |
      (onnx.Exp(x) if operation == "exp" else
       onnx.Log(x) if operation == "log" else
       onnx.Sqrt(x) if operation == "sqrt" else
       onnx.Reciprocal(x) if operation == "recip" else
       onnx.Abs(x) if operation == "abs" else
       onnx.Neg(x) if operation == "neg" else
       onnx.Sin(x) if operation == "sin" else
       onnx.Cos(x) if operation == "cos" else
       onnx.Ceil(x) if operation == "ceil" else
       onnx.Floor(x) if operation == "floor" else
       onnx.Erf(x) if operation == "erf" else
       onnx.Not(x) if operation == "not" else
       onnx.Sign(x) if operation == "sign" else
       onnx.Round(x))

  ElementWise:
    doc: >-
      A function of two tensors of one rank, whose axes of size 1 broadcast. `any_rank` is not
      TensorRT's: it stands for the Shuffle that aligns ranks which were unknown at lowering.
    types:
      T: &elements float32 | float16 | bfloat16 | int32 | int64 | bool
    operands:
      a: T[*left]
      b: T[*right]
    attrs:
      operation: |
        choice("sum", "prod", "max", "min", "sub", "div", "pow", "and", "or", "xor", "equal",
               "greater", "less")
      any_rank: bool(default=False)
    where: |
      any_rank or len(left) == len(right)
      (T == "bool") == (operation in ("and", "or", "xor"))
      operation != "pow" or T in float
    results:
      y: |
        tensor("bool" if operation in ("equal", "greater", "less") else T, broadcast(left, right))
    semantics: |
      (onnx.Add(a, b) if operation == "sum" else
       onnx.Mul(a, b) if operation == "prod" else
       onnx.Max(a, b) if operation == "max" else
       onnx.Min(a, b) if operation == "min" else
       onnx.Sub(a, b) if operation == "sub" else
       onnx.Div(a, b) if operation == "div" else
       onnx.Pow(a, b) if operation == "pow" else
       onnx.And(a, b) if operation == "and" else
       onnx.Or(a, b) if operation == "or" else
       onnx.Xor(a, b) if operation == "xor" else
       onnx.Equal(a, b) if operation == "equal" else
       onnx.Greater(a, b) if operation == "greater" else
       onnx.Less(a, b))

  Select:
    doc: Chooses between two tensors, element by element. All three have one rank.
    types:
      T: *elements
    operands:
      condition: bool[*tests]
      a: T[*left]
      b: T[*right]
    where: len(tests) == len(left) == len(right)
    results:
      y: T[*broadcast(tests, left, right)]
    semantics: onnx.Where(condition, a, b)

  MatrixMultiply:
    doc: >-
      Products of matrices, from two tensors of one rank. `any_rank` is as in ElementWise, and also
      admits vectors.
    types:
      T: *floats
    operands:
      a: T[*left]
      b: T[*right]
    attrs:
      transpose_a: bool(default=False)
      transpose_b: bool(default=False)
      any_rank: bool(default=False)
    let: |
      rows = [*left[:-2], *reversed(left[-2:])] if transpose_a else left
      columns = [*right[:-2], *reversed(right[-2:])] if transpose_b else right
    where: |
      (len(left) > 0 and len(right) > 0) if any_rank else len(left) == len(right) > 1
      rows[-1] == columns[-2:][0]
    results:
      y: T[*multiplied(rows, columns)]
    semantics: |
      flips = [[*range(x.rank)[:-2], *reversed(range(x.rank)[-2:])] for x in (a, b)]
      onnx.MatMul(onnx.Transpose(a, perm=flips[0]) if transpose_a else a,
                  onnx.Transpose(b, perm=flips[1]) if transpose_b else b)

  FullyConnected:
    doc: Multiplies the last three axes, as one row, by the transposed weights, and adds a bias.
    types:
      T: *floats
    operands:
      x: T[N, *batch, C, H, W]
      weights: T[K, V]
      bias: optional(T[K])
    where: V == C * H * W
    results:
      y: T[N, *batch, K, 1, 1]
    semantics: |
      rows = onnx.Reshape(x, shape=[*x.shape[:-3], weights.shape[1]], allowzero=True)
      product = onnx.MatMul(rows, onnx.Transpose(weights))
      onnx.Unsqueeze(product if bias is None else onnx.Add(product, bias), axes=[-2, -1])

  Convolution:
    doc: A correlation over two or three axes, with an optional bias for each output channel.
    types:
      T: *floats
    operands:
      x: T[N, groups * C, *size]
      weights: T[groups * K, C, *kernel]
      bias: optional(T[groups * K])
    attrs:
      groups: int(min=1, default=1)
      stride: ints(len(size), min=1, default=1)
      dilation: ints(len(size), min=1, default=1)
      pre_padding: ints(len(size), min=0, default=0)
      post_padding: ints(len(size), min=0, default=0)
      padding_mode: |
        choice("explicit_round_down", "same_upper", "same_lower", default="explicit_round_down")
    let: |
      auto_pad = ("SAME_UPPER" if padding_mode == "same_upper" else
                  "SAME_LOWER" if padding_mode == "same_lower" else "NOTSET")
      pads = [*pre_padding, *post_padding] if auto_pad == "NOTSET" else [0] * (2 * len(size))
    where: 2 <= len(size) == len(kernel) <= 3
    results:
      y: T[N, groups * K, *windows(size, kernel, stride, dilation, pads, auto_pad)]
    semantics: |
      onnx.Conv(x, weights, bias, group=groups, strides=stride, dilations=dilation,
                pads=pads, auto_pad=auto_pad)

  Deconvolution:
    doc: The transpose of a convolution. Padding trims the result.
    types:
      T: *floats
    operands:
      x: T[N, groups * C, *size]
      weights: T[groups * C, K, *kernel]
      bias: optional(T[groups * K])
    attrs:
      groups: int(min=1, default=1)
      stride: ints(len(size), min=1, default=1)
      dilation: ints(len(size), min=1, default=1)
      pre_padding: ints(len(size), min=0, default=0)
      post_padding: ints(len(size), min=0, default=0)
    let: |
      spread = [(size[i] - 1) * stride[i] + (kernel[i] - 1) * dilation[i] + 1
                - pre_padding[i] - post_padding[i] for i in range(len(size))]
    where: 2 <= len(size) == len(kernel) <= 3
    results:
      y: T[N, groups * K, *spread]
    semantics: |
      onnx.ConvTranspose(x, weights, bias, group=groups, strides=stride, dilations=dilation,
                         pads=[*pre_padding, *post_padding])

  Pooling:
    doc: >-
      The maximum or mean of each window, over two or three axes. caffe_round_up adds a last,
      partial window unless it would start in the padding.
    types:
      T: *floats
    operands:
      x: T[N, C, *size]
    attrs:
      pool_type: choice("max", "average")
      window: ints(len(size), min=1)
      stride: ints(len(size), min=1, default=1)
      pre_padding: ints(len(size), min=0, default=0)
      post_padding: ints(len(size), min=0, default=0)
      padding_mode: |
        choice("explicit_round_down", "same_upper", "same_lower", "caffe_round_up",
               default="explicit_round_down")
      average_count_excludes_padding: bool(default=True)
    let: |
      auto_pad = ("SAME_UPPER" if padding_mode == "same_upper" else
                  "SAME_LOWER" if padding_mode == "same_lower" else "NOTSET")
      pads = [*pre_padding, *post_padding] if auto_pad == "NOTSET" else [0] * (2 * len(size))
      up = padding_mode == "caffe_round_up"
    where: 2 <= len(size) <= 3
    results:
      y: T[N, C, *windows(size, window, stride, [1] * len(size), pads, auto_pad, up)]
    semantics: |
      (onnx.MaxPool(x, kernel_shape=window, strides=stride, pads=pads, auto_pad=auto_pad,
                    ceil_mode=up)
       if pool_type == "max" else
       onnx.AveragePool(x, kernel_shape=window, strides=stride, pads=pads, auto_pad=auto_pad,
                        ceil_mode=up, count_include_pad=not average_count_excludes_padding))

  Scale:
    doc: x * scale + shift, with one number for the whole of a tensor of rank 4 or more.
    types:
      T: *floats
    operands:
      x: T[*dims]
      shift: T[1]
      scale: T[1]
    where: len(dims) >= 4
    results:
      y: T[*dims]
    semantics: onnx.Add(onnx.Mul(x, scale), shift)

  ScaleNd:
    doc: x * scale + shift, with one number for each channel of a tensor of rank 4 or more.
    types:
      T: *floats
    operands:
      x: T[*dims]
      shift: T[C]
      scale: T[C]
    attrs:
      channel_axis: axis(len(dims), default=1)
    where: |
      len(dims) >= 4
      dims[channel_axis] == C
    results:
      y: T[*dims]
    semantics: |
      column = [-1] + [1] * (x.rank - 1 - channel_axis)
      onnx.Add(onnx.Mul(x, onnx.Reshape(scale, shape=column)), onnx.Reshape(shift, shape=column))

  Normalization:
    doc: Normalises over the axes from `axis` on, then scales and shifts by tensors of the same rank.
    types:
      T: *floats
    operands:
      x: T[*dims]
      scale: T[*sizes]
      bias: T[*sizes]
    attrs:
      axis: axis(len(dims), default=-1)
      epsilon: float(default=1e-5)
    where: len(sizes) == len(dims) and stretches(sizes, dims)
    results:
      y: T[*dims]
    semantics: onnx.LayerNormalization(x, scale, bias, axis=axis, epsilon=epsilon)

  SoftMaxOp:
    doc: The softmax along one axis.
    types:
      T: *floats
    operands:
      x: T[*dims]
    attrs:
      axis: axis(len(dims))
    results:
      y: T[*dims]
    semantics: onnx.Softmax(x, axis=axis)

  Reduce:
    doc: Reduces one or more axes.
    types:
      T: float32 | float16 | bfloat16 | int32 | int64
    operands:
      x: T[*dims]
    attrs:
      operation: choice("sum", "prod", "max", "min", "avg")
      axes: axes(len(dims))
      keep_dimensions: bool(default=True)
    where: len(axes) > 0
    results:
      y: T[*reduced(dims, axes, keep_dimensions)]
    semantics: |
      (onnx.ReduceSum(x, axes=axes, keepdims=keep_dimensions) if operation == "sum" else
       onnx.ReduceProd(x, axes=axes, keepdims=keep_dimensions) if operation == "prod" else
       onnx.ReduceMax(x, axes=axes, keepdims=keep_dimensions) if operation == "max" else
       onnx.ReduceMin(x, axes=axes, keepdims=keep_dimensions) if operation == "min" else
       onnx.ReduceMean(x, axes=axes, keepdims=keep_dimensions))

  Shuffle:
    doc: A transpose, a reshape and a second transpose, each optional. A 0 copies a size.
    types:
      T: *elements
    operands:
      x: T[*dims]
      reshape: optional(ints(min=-1))
    attrs:
      first_transpose: optional(permutation(len(dims)))
      second_transpose: optional(permutation(len(default(reshape, dims))))
      zero_is_placeholder: bool(default=True)
    let: |
      turned = dims if first_transpose is None else [dims[i] for i in first_transpose]
      sizes = turned if reshape is None else reshaped(turned, reshape, not zero_is_placeholder)
    results:
      y: T[*(sizes if second_transpose is None else [sizes[i] for i in second_transpose])]
    semantics: |
      a = x if first_transpose is None else onnx.Transpose(x, perm=first_transpose)
      b = a if reshape is None else onnx.Reshape(a, reshape, allowzero=not zero_is_placeholder)
      b if second_transpose is None else onnx.Transpose(b, perm=second_transpose)

  Concatenation:
    doc: Joins tensors along an axis.
    types:
      T: *elements
    operands:
      xs: variadic(T, min=1)
    attrs:
      axis: axis(shared_rank(xs))
    results:
      y: T[*joined(xs, axis)]
    semantics: onnx.Concat(*xs, axis=axis)

  Slice:
    doc: Takes `size` elements along each of `axes`, `stride` apart from `start`, all in bounds.
    types:
      T: *elements
    operands:
      x: T[*dims]
    attrs:
      axes: axis_list(len(dims))
      start: ints(len(axes), min=0)
      size: ints(len(axes), min=1)
      stride: ints(len(axes), min=1, default=1)
    where: all(start[i] + (size[i] - 1) * stride[i] < dims[axes[i]] for i in range(len(axes)))
    results:
      y: T[*replaced(dims, axes, size)]
    semantics: |
      ends = [first + count * step for first, count, step in zip(start, size, stride)]
      onnx.Slice(x, starts=start, ends=ends, axes=axes, steps=stride)

  Padding:
    doc: Adds zeros around the last two axes of a tensor of rank 4.
    types:
      T: *floats
    operands:
      x: T[N, C, H, W]
    attrs:
      pre_padding: ints(2, min=0)
      post_padding: ints(2, min=0)
    results:
      y: T[N, C, H + pre_padding[0] + post_padding[0], W + pre_padding[1] + post_padding[1]]
    semantics: onnx.Pad(x, pads=[*pre_padding, *post_padding], axes=[2, 3])

  Gather:
    doc: Takes whole slices along an axis. A negative index counts from the end.
    types:
      T: *elements
      I: index
    operands:
      x: T[*dims]
      indices: I[*picks]
    attrs:
      axis: axis(len(dims), default=0)
    results:
      y: T[*dims[:axis], *picks, *dims[axis + 1:]]
    semantics: onnx.Gather(x, indices, axis=axis)

  Resize:
    doc: Resizes by scales or to sizes, by the nearest element or linearly.
    types:
      T: *floats
    operands:
      x: T[*dims]
      scales: optional(floats(len(dims), min=0))
      sizes: optional(ints(len(dims), min=0))
    attrs:
      mode: choice("nearest", "linear", default="nearest")
      coordinate_transformation: |
        choice("align_corners", "asymmetric", "half_pixel", default="asymmetric")
      nearest_rounding: choice("half_up", "half_down", "floor", "ceil", default="floor")
    results:
      y: T[*resized(dims, range(len(dims)), scales, sizes, "stretch", False)]
    semantics: |
      rounding = ("round_prefer_ceil" if nearest_rounding == "half_up" else
                  "round_prefer_floor" if nearest_rounding == "half_down" else nearest_rounding)
      onnx.Resize(x, None, scales, sizes, mode=mode, nearest_mode=rounding,
                  coordinate_transformation_mode=coordinate_transformation)

  Cast:
    doc: Converts each element to another dtype.
    types:
      T: *elements
    operands:
      x: T[*dims]
    attrs:
      to: dtype(float32, float16, bfloat16, int32, int64, "bool")
    results:
      y: to[*dims]
    semantics: onnx.Cast(x, to=to)

  Shape:
    doc: The sizes of a tensor.
    types:
      T: *elements
    operands:
      x: T[*dims]
    results:
      shape: int64[len(dims)]
    contents: dims
    semantics: onnx.Shape(x)
