# The change to NHWC. Each convolution is wrapped in transposes, takes in what follows it, and
# then the transposes between neighbours cancel. Any that remain only change strides.
rules:
  conv-to-nhwc:
    match: Conv(x, w, optional(bias), kernel_shape=_, **conv)
    where: x.rank == 4
    rewrite: |
      y = fused.conv(Transpose(x, perm=[0, 2, 3, 1]), Transpose(w, perm=[0, 2, 3, 1]), bias, **conv)
      Transpose(y, perm=[0, 3, 1, 2])

  fuse-conv-residual:
    match: |
      y = Transpose(fused.conv(x, w, optional(bias), activation="none", **conv), perm=[0, 3, 1, 2])
      Add(y, residual)
    where: residual.shape == y.shape
    rewrite: |
      total = fused.conv(x, w, bias, Transpose(residual, perm=[0, 2, 3, 1]), **conv)
      Transpose(total, perm=[0, 3, 1, 2])
    shared: never

  fuse-conv-relu:
    match: |
      y = fused.conv(x, w, optional(bias), optional(residual), activation=_, **conv)
      Relu(Transpose(y, perm=[0, 3, 1, 2]))
    rewrite: Transpose(fused.conv(x, w, bias, residual, activation="relu", **conv), perm=[0, 3, 1, 2])
    shared: never
