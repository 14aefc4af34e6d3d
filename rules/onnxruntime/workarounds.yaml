# Where a kernel of ONNX Runtime strays from the standard. Each rule runs once, on an op that
# another rule introduces.
defaults:
  exact: real
  shared: allow
rules:
  keep-mask-above-lowest:
    doc: The kernel takes the lowest finite number for -inf, so the mask stays one step above it.
    match: Attention(q, k, v, Expand(mask, shape) | mask, **attention)
    where: mask.dtype in float
    rewrite: |
      bias = Mul(mask, just_below_one(mask.dtype))
      Attention(q, k, v, bias if shape is None else Expand(bias, shape), **attention)

  centre-before-instance-norm:
    doc: The kernel scales before it subtracts the mean, and so would lose a large one.
    match: InstanceNormalization(x, g, b, epsilon=eps)
    where: x.rank > 2
    rewrite: InstanceNormalization(Sub(x, ReduceMean(x, axes=range(2, x.rank))), g, b, epsilon=eps)
