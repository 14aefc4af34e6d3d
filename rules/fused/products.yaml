# A product takes in its bias and its activation, which cuBLASLt applies as an epilogue.
rules:
  fuse-linear-bias:
    match: Add(MatMul(x, w), bias)
    where: |
      w.rank == 2
      bias.shape == w.shape[1:]
    rewrite: fused.linear(x, w, bias)
    shared: never

  gemm-to-linear:
    match: Gemm(x, w, optional(bias), transB=transposed)
    where: bias is None or bias.shape == [w.shape[0 if transposed else 1]]
    rewrite: fused.linear(x, Transpose(w) if transposed else w, bias)

  fuse-linear-relu:
    match: Relu(fused.linear(x, w, optional(bias)) | MatMul(x, w))
    where: w.rank == 2
    rewrite: fused.linear(x, w, bias, activation="relu")
    shared: never

  fuse-linear-gelu:
    match: Gelu(fused.linear(x, w, optional(bias)) | MatMul(x, w), approximate=form)
    where: w.rank == 2
    rewrite: fused.linear(x, w, bias, activation="gelu_tanh" if form == "tanh" else "gelu")
    shared: never
