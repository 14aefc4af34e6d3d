# Products, windows, norms and reductions.
dialect: onnx
rules:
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
    where: |
      # Gemm ignores a bias that it does not weigh, even a NaN.
      c is None or beta != 0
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
    where: |
      n in (2, 3)
      auto_pad != "VALID" or not up
    policy: auto_pad == "NOTSET" or not up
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
    where: |
      n in (2, 3)
      auto_pad != "VALID" or not up
    policy: auto_pad == "NOTSET" or not up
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
    match: |
      BatchNormalization(x, const(g), const(b), const(mean), const(var), epsilon=eps, momentum=_)
    policy: all(var + eps > 0)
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
    where: g.rank <= x.rank - axis and b.rank <= x.rank - axis
    rewrite: |
      trt.Normalization(x, broadcast_to(g, shape), broadcast_to(b, shape), axis=axis, epsilon=eps)

  softmax-to-trt:
    match: Softmax(x, axis=axis)
    rewrite: trt.SoftMaxOp(x, axis=axis)
