# Products, windows, norms and reductions.
dialect: trt
ops:
  MatrixMultiply:
    doc: >-
      Products of matrices, from two tensors of one rank. `any_rank` is as in ElementWise, and also
      admits vectors.
    types:
      T: &floats float32 | float16 | bfloat16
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
    traits: windowed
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
    traits: windowed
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
    traits: windowed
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
    doc: Normalises over the axes from `axis` on, then scales and shifts by tensors of its rank.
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
