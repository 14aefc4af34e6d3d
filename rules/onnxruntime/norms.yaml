define:
  # ONNX Runtime fuses an Add and a layer norm into SkipLayerNormalization, whose CPU kernel takes
  # several times as long as the two. It leaves a Sum alone.
  fusable(t, a, b): t.dtype == float32 and t.rank == a.rank == b.rank == 3
defaults:
  exact: value
  shared: never
rules:
  keep-sum-out-of-layer-norm:
    match: LayerNormalization((t := Add(a, b)), g, optional(bias), axis=-1, **norm)
    policy: fusable(t, a, b)
    rewrite: LayerNormalization(Sum(a, b), g, bias, axis=-1, **norm)

  keep-sum-out-of-spelled-layer-norm:
    match: |
      t = Add(a, b)
      Sub(t, ReduceMean(t, axes=[-1]))
    where: t.dtype in float
    policy: fusable(t, a, b)
    rewrite: |
      total = Sum(a, b)
      Sub(total, ReduceMean(total, axes=[-1]))

  fold-scale-into-instance-norm:
    doc: Only where the mean is gone. The kernel scales a large one before it subtracts.
    match: Mul(InstanceNormalization(x, const(g), const(b), epsilon=eps), const(c))
    policy: |
      all(isfinite(k))
      x = Sub(_, ReduceMean(_, **_))
    let: k = per_channel(c, axis=1, rank=x.rank, count=g.size)
    rewrite: InstanceNormalization(x, g * k, b * k, epsilon=eps)
    exact: real

  fold-shift-into-instance-norm:
    match: Add(InstanceNormalization(x, g, const(b), epsilon=eps), const(c))
    policy: x = Sub(_, ReduceMean(_, **_))
    rewrite: InstanceNormalization(x, g, b + per_channel(c, axis=1, rank=x.rank, count=b.size), epsilon=eps)
    exact: real
