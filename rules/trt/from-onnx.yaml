# A rule does not fire on a dtype that its layer lacks, such as float64.
# Where a rule builds an onnx op, such as the Unsqueeze that aligns ranks, the conversion goes on
# to fold or lower that op too.
dialect: onnx
rules:
  activation-to-trt:
    for: (F, number) in ((Relu, 0), (Sigmoid, 1), (Tanh, 2), (Softsign, 6))
    match: F(x)
    rewrite: trt.Activation(x, activation_type=number)
    exact: value

  activation-with-alpha-to-trt:
    for: (F, number) in ((LeakyRelu, 3), (Elu, 4), (ThresholdedRelu, 11))
    match: F(x, alpha=alpha)
    rewrite: trt.Activation(x, activation_type=number, alpha=alpha)
    exact: value

  selu-to-trt:
    match: Selu(x, alpha=alpha, gamma=gamma)
    rewrite: trt.Activation(x, activation_type=5, alpha=alpha, beta=gamma)
    exact: value

  softplus-to-trt:
    match: Softplus(x)
    rewrite: trt.Activation(x, activation_type=7, alpha=1.0, beta=1.0)
    exact: value

  clip-to-trt:
    match: Clip(x, optional(scalar(low), -inf), optional(scalar(high), inf))
    where: low <= high
    rewrite: trt.Activation(x, activation_type=8, alpha=low, beta=high)
    exact: value

  hard-sigmoid-to-trt:
    match: HardSigmoid(x, alpha=alpha, beta=beta)
    rewrite: trt.Activation(x, activation_type=9, alpha=alpha, beta=beta)
    exact: value

  hard-swish-to-trt:
    match: HardSwish(x)
    rewrite: Mul(x, trt.Activation(x, activation_type=9, alpha=1 / 6, beta=0.5))

  swish-to-trt:
    match: Swish(x, alpha=alpha)
    rewrite: Mul(x, trt.Activation(x if alpha == 1 else Mul(x, alpha), activation_type=1))

  gelu-to-trt:
    match: Gelu(x, approximate=form)
    rewrite: trt.Activation(x, activation_type=13 if form == "tanh" else 12)
    exact: value

  prelu-to-trt:
    match: PRelu(x, slope)
    let: missing = range(x.rank - slope.rank)
    rewrite: trt.ParametricReLU(x, Unsqueeze(slope, axes=missing) if missing else slope)
    exact: value

  unary-to-trt:
    for: |
      (F, operation) in (
          (Exp, "exp"), (Log, "log"), (Sqrt, "sqrt"), (Reciprocal, "recip"), (Abs, "abs"),
          (Neg, "neg"), (Sin, "sin"), (Cos, "cos"), (Ceil, "ceil"), (Floor, "floor"), (Erf, "erf"),
          (Not, "not"), (Sign, "sign"), (Round, "round"))
    match: F(x)
    rewrite: trt.Unary(x, operation=operation)
    exact: value

  binary-to-trt:
    for: &binary |
      (F, operation) in (
          (Add, "sum"), (Mul, "prod"), (Sub, "sub"), (Div, "div"), (Pow, "pow"), (And, "and"),
          (Or, "or"), (Xor, "xor"), (Equal, "equal"), (Greater, "greater"), (Less, "less"))
    match: y = F(a, b)
    where: &same_types |
      a.dtype == b.dtype
      operation != "pow" or a.dtype in float
      operation != "equal" or a.dtype != "bool"
    rewrite: &aligned |
      p, q = [x if x.rank == y.rank else Unsqueeze(x, axes=range(y.rank - x.rank)) for x in (a, b)]
      trt.ElementWise(p, q, operation=operation)
    exact: value

  variadic-to-trt:
    for: (F, operation) in ((Max, "max"), (Min, "min"), (Sum, "sum"))
    match: y = F(a, b)
    rewrite: *aligned
    exact: value

  unranked-binary-to-trt:
    for: *binary
    match: F(a, b)
    where: *same_types
    rewrite: trt.ElementWise(a, b, operation=operation, any_rank=True)
    priority: -1
    exact: value

  or-equal-to-trt:
    for: (F, Strict) in ((LessOrEqual, Less), (GreaterOrEqual, Greater))
    match: F(a, b)
    rewrite: trt.ElementWise(Strict(a, b), Equal(a, b), operation="or")
    exact: bits

  is-nan-to-trt:
    match: IsNaN(x)
    where: x.dtype in float
    rewrite: trt.Unary(Equal(x, x), operation="not")
    exact: bits

  where-to-trt:
    match: y = Where(condition, a, b)
    rewrite: |
      trt.Select(*[x if x.rank == y.rank else Unsqueeze(x, axes=range(y.rank - x.rank))
                   for x in (condition, a, b)])
    exact: value

  matmul-to-trt:
    match: y = MatMul(a, b)
    where: a.rank > 1 and b.rank > 1
    rewrite: |
      trt.MatrixMultiply(*[x if x.rank == y.rank else Unsqueeze(x, axes=range(y.rank - x.rank))
                           for x in (a, b)])

  vector-matmul-to-trt:
    match: MatMul(a, b)
    where: a.rank == 1 or b.rank == 1
    rewrite: |
      product = MatMul(Unsqueeze(a, axes=[0]) if a.rank == 1 else a,
                       Unsqueeze(b, axes=[1]) if b.rank == 1 else b)
      Squeeze(product, axes=[-2] * int(a.rank == 1) + [-1] * int(b.rank == 1))

  unranked-matmul-to-trt:
    match: MatMul(a, b)
    rewrite: trt.MatrixMultiply(a, b, any_rank=True)
    priority: -1

  matmul-add-to-trt:
    match: Add(MatMul(x, const(w)), const(b))
    where: |
      x.rank >= 2
      w.rank == 2
      b.shape == w.shape[1:]
    rewrite: |
      columns = trt.FullyConnected(Unsqueeze(x, axes=[-2, -1]), transpose(w), b)
      Squeeze(columns, axes=[-2, -1])
    shared: never

  linear-gemm-to-trt:
    match: Gemm(x, const(w), const(b), transB=stored_by_rows)
    let: weights = w if stored_by_rows else transpose(w)
    where: b.shape == weights.shape[:1]
    rewrite: Squeeze(trt.FullyConnected(Unsqueeze(x, axes=[2, 3]), weights, b), axes=[2, 3])

  gemm-to-trt:
    match: Gemm(a, b, optional(c), alpha=alpha, beta=beta, transA=flip_a, transB=flip_b)
    where: c is None or beta != 0
    rewrite: |
      product = trt.MatrixMultiply(a, b, transpose_a=flip_a, transpose_b=flip_b)
      scaled = product if alpha == 1 else Mul(product, alpha)
      scaled if c is None else Add(scaled, c if beta == 1 else Mul(c, beta))

  conv-to-trt:
    match: |
      Conv(x, const(w), optional(const(b)), group=group, strides=strides, dilations=dilations,
           pads=pads, auto_pad=auto_pad)
    let: |
      n = len(strides)
      mode = ("same_upper" if auto_pad == "SAME_UPPER" else
              "same_lower" if auto_pad == "SAME_LOWER" else "explicit_round_down")
    where: n in (2, 3)
    rewrite: |
      trt.Convolution(x, w, b, groups=group, stride=strides, dilation=dilations,
                      pre_padding=pads[:n], post_padding=pads[n:], padding_mode=mode)

  conv1d-to-trt:
    match: |
      Conv(x, const(w), optional(b), group=group, strides=[stride], dilations=[dilation],
           pads=[begin, end], auto_pad=auto_pad)
    rewrite: |
      flat = Conv(Unsqueeze(x, axes=[3]), reshape(w, [*w.shape, 1]), b, group=group,
                  strides=[stride, 1], dilations=[dilation, 1], pads=[begin, 0, end, 0],
                  auto_pad=auto_pad)
      Squeeze(flat, axes=[3])
    sample: x.rank = 3

  conv-transpose-to-trt:
    match: |
      ConvTranspose(x, const(w), optional(const(b)), group=group, strides=strides,
                    dilations=dilations, pads=pads, output_padding=extra)
    let: trimmed = [end - more for end, more in zip(pads[len(extra):], extra)]
    where: |
      len(extra) in (2, 3)
      all(end >= 0 for end in trimmed)
    rewrite: |
      trt.Deconvolution(x, w, b, groups=group, stride=strides, dilation=dilations,
                        pre_padding=pads[:len(extra)], post_padding=trimmed)

  max-pool-to-trt:
    match: |
      MaxPool(x, kernel_shape=window, strides=strides, pads=pads, auto_pad=auto_pad, ceil_mode=up)
    where: &poolable |
      n in (2, 3)
      auto_pad == "NOTSET" or not up
    let: &pool_mode |
      n = len(window)
      mode = ("same_upper" if auto_pad == "SAME_UPPER" else
              "same_lower" if auto_pad == "SAME_LOWER" else
              "caffe_round_up" if up else "explicit_round_down")
    rewrite: |
      trt.Pooling(x, pool_type="max", window=window, stride=strides, pre_padding=pads[:n],
                  post_padding=pads[n:], padding_mode=mode)
    exact: value

  average-pool-to-trt:
    match: |
      AveragePool(x, kernel_shape=window, strides=strides, pads=pads, auto_pad=auto_pad,
                  ceil_mode=up, count_include_pad=counts_padding)
    where: *poolable
    let: *pool_mode
    rewrite: |
      trt.Pooling(x, pool_type="average", window=window, stride=strides, pre_padding=pads[:n],
                  post_padding=pads[n:], padding_mode=mode,
                  average_count_excludes_padding=not counts_padding)

  global-pool-to-trt:
    for: (F, operation) in ((GlobalAveragePool, "avg"), (GlobalMaxPool, "max"))
    match: F(x)
    rewrite: trt.Reduce(x, operation=operation, axes=range(2, x.rank))

  reduce-to-trt:
    for: |
      (F, operation) in (
          (ReduceSum, "sum"), (ReduceProd, "prod"), (ReduceMax, "max"), (ReduceMin, "min"),
          (ReduceMean, "avg"))
    match: F(x, axes=axes, keepdims=keep)
    where: len(axes) > 0
    rewrite: trt.Reduce(x, operation=operation, axes=axes, keep_dimensions=keep)

  batchnorm-to-trt:
    match: BatchNormalization(x, const(g), const(b), const(mean), const(var), epsilon=eps, momentum=_)
    where: all(var + eps > 0)
    let: |
      k = g / sqrt(var + eps)
      missing = range(x.rank, 4)
    rewrite: |
      scaled = trt.ScaleNd(Unsqueeze(x, axes=missing) if missing else x, b - mean * k, k)
      Squeeze(scaled, axes=missing) if missing else scaled
    sample: var = floats(min=0)

  layer-norm-to-trt:
    match: LayerNormalization(x, const(g), optional(const(b), 0), axis=axis, epsilon=eps)
    let: shape = [1] * axis + x.shape[axis:]
    where: static(shape) and g.rank <= x.rank - axis and b.rank <= x.rank - axis
    rewrite: |
      trt.Normalization(x, broadcast_to(g, shape), broadcast_to(b, shape), axis=axis, epsilon=eps)

  softmax-to-trt:
    match: Softmax(x, axis=axis)
    rewrite: trt.SoftMaxOp(x, axis=axis)

  transpose-to-trt:
    match: Transpose(x, perm=perm)
    rewrite: trt.Shuffle(x, first_transpose=perm)
    exact: bits

  reshape-to-trt:
    match: Reshape(x, shape, allowzero=allowzero)
    rewrite: trt.Shuffle(x, shape, zero_is_placeholder=not allowzero)
    exact: bits

  flatten-to-trt:
    match: y = Flatten(x, axis=axis)
    let: |
      rows = 0 if axis == 1 else y.shape[0] if static(y.shape[0]) else -1
      columns = y.shape[1] if static(y.shape[1]) else -1
    where: |
      axis == 1 or rows != 0
      columns != 0
      rows != -1 or columns != -1
    rewrite: trt.Shuffle(x, reshape=[rows, columns])
    exact: bits

  # A 0 copies the size at its own position, so these two keep axes of size 1 at the end.
  unsqueeze-to-trt:
    match: y = Unsqueeze(x, axes=axes)
    let: |
      order = [*[i for i in range(y.rank) if i not in axes], *axes]
      back = None if order == sorted(order) else [position(order, i) for i in range(y.rank)]
    rewrite: trt.Shuffle(x, reshape=[0] * x.rank + [1] * len(axes), second_transpose=back)
    exact: bits

  squeeze-to-trt:
    match: y = Squeeze(x, axes=axes)
    let: order = [*[i for i in range(x.rank) if i not in axes], *axes]
    rewrite: |
      trt.Shuffle(x, reshape=[0] * y.rank, first_transpose=None if order == sorted(order) else order)
    exact: bits

  identity-to-trt:
    match: Identity(x)
    rewrite: trt.Shuffle(x)
    exact: bits

  concat-to-trt:
    match: Concat(*xs, axis=axis)
    rewrite: trt.Concatenation(*xs, axis=axis)
    exact: bits

  slice-to-trt:
    match: y = Slice(x, starts=starts, ends=_, axes=axes, steps=steps)
    let: |
      lengths = [x.shape[axis] for axis in axes]
      first = [start if start >= 0 else max(start + n, 0) for start, n in zip(starts, lengths)]
      size = [y.shape[axis] for axis in axes]
    where: |
      static(lengths) and static(starts) and static(size) and static(steps)
      all(n > 0 for n in [*size, *steps])
    rewrite: trt.Slice(x, axes=axes, start=first, size=size, stride=steps)
    exact: bits

  pad-to-trt:
    match: Pad(x, pads=[0, 0, top, left, 0, 0, bottom, right], constant_value=optional(splat(0)))
    where: min(top, left, bottom, right) >= 0
    rewrite: trt.Padding(x, pre_padding=[top, left], post_padding=[bottom, right])
    exact: bits
    sample: x.rank = 4

  split-to-trt:
    match: |
      [*parts] = Split(x, axis=axis, split=sizes, num_outputs=_)
    where: static(sizes) and all(n > 0 for n in sizes)
    rewrite: |
      [*parts] = [trt.Slice(x, axes=[axis], start=[sum(sizes[:i])], size=[sizes[i]])
                  for i in range(len(sizes))]
    exact: bits

  gather-to-trt:
    match: Gather(x, indices, axis=axis)
    rewrite: trt.Gather(x, indices, axis=axis)
    exact: bits

  resize-to-trt:
    match: |
      Resize(x, optional(roi), optional(scales), optional(sizes), mode=mode,
             coordinate_transformation_mode=transformation, nearest_mode=nearest, cubic_coeff_a=_)
    let: |
      by_sizes = sizes is not None and sizes.size > 0
      rounding = ("half_up" if nearest == "round_prefer_ceil" else
                  "half_down" if nearest == "round_prefer_floor" else nearest)
    where: |
      mode in ("nearest", "linear")
      transformation in ("align_corners", "asymmetric", "half_pixel")
    rewrite: |
      trt.Resize(x, None if by_sizes else scales, sizes if by_sizes else None, mode=mode,
                 coordinate_transformation=transformation, nearest_rounding=rounding)
    sample: |
      roi = [0.0] * x.rank + [1.0] * x.rank
      mode = choice("nearest", "linear")
      transformation = choice("align_corners", "asymmetric", "half_pixel")

  cast-to-trt:
    match: Cast(x, to=to)
    where: to in (float32, float16, bfloat16, int32, int64, "bool")
    rewrite: trt.Cast(x, to=to)
    exact: value

  shape-to-trt:
    match: y = Shape(x, start=start, end=end)
    let: axes = range(x.rank)[start:end]
    where: len(axes) > 0
    rewrite: |
      sizes = trt.Shape(x)
      sizes if len(axes) == x.rank else trt.Slice(sizes, axes=[0], start=axes[:1], size=[len(axes)])
    exact: bits
