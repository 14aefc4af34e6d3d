# From onnx to npu. Paddle's ops need no rules: their semantics lead to these.
rules:
  conv-to-npu:
    match: Conv(x, const(w), optional(const(b), 0), strides=strides, pads=pads)
    where: x.rank == 4
    rewrite: npu.Conv(x, w, broadcast_to(b, w.shape[:1]), strides=strides, pads=pads)

  batchnorm-to-npu:
    match: BatchNormalization(x, const(g), const(b), const(mean), const(var), epsilon=eps, momentum=_)
    where: |
      x.rank == 4
      all(var + eps > 0)
    let: k = g / sqrt(var + eps)
    rewrite: npu.Affine(x, k, b - mean * k)
    sample: var = floats(min=0)

  relu-to-npu:
    match: Relu(x)
    rewrite: npu.Relu(x)
    exact: bits

  add-to-npu:
    match: Add(a, b)
    rewrite: npu.Add(a, b)
    exact: value

  max-pool-to-npu:
    match: MaxPool(x, kernel_shape=window, strides=strides, pads=pads)
    where: x.rank == 4
    rewrite: npu.MaxPool(x, window=window, strides=strides, pads=pads)
    exact: value

  mean-to-npu:
    match: GlobalAveragePool(x) | ReduceMean(x, axes=[2, 3])
    where: x.rank == 4
    rewrite: npu.Mean(x)

  matmul-to-npu:
    match: MatMul(x, w)
    where: x.rank == w.rank == 2
    rewrite: npu.Dense(x, w)

  # The first link of a chain: the rules above lower what this one builds.
  split-gemm:
    match: Gemm(x, const(w), b, transB=stored_by_rows)
    rewrite: Add(MatMul(x, transpose(w) if stored_by_rows else w), b)
