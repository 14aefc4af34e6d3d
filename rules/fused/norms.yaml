# A norm takes in the residual sum before it, and a softmax its scale and mask.
rules:
  fuse-residual-layer-norm:
    match: |
      total = Add(a, b)
      y = LayerNormalization(total, scale, optional(bias), axis=-1, epsilon=eps)
    where: |
      scale.shape == total.shape[-1:]
      bias is None or bias.shape == scale.shape
    rewrite: y, total = fused.add_norm(a, b, scale, bias, epsilon=eps)

  fuse-residual-rms-norm:
    match: |
      total = Add(a, b)
      y = RMSNormalization(total, scale, axis=-1, epsilon=eps)
    where: |
      scale.shape == total.shape[-1:]
      scale.dtype == total.dtype
    rewrite: y, total = fused.add_norm(a, b, scale, kind="rms", epsilon=eps)

  fuse-masked-softmax:
    match: Softmax(Add(x, mask), axis=-1)
    where: x.rank >= mask.rank
    rewrite: fused.masked_softmax(x, mask)
    shared: never

  fuse-scaled-softmax:
    for: (F, power) in ((Mul, 1), (Div, -1))
    match: |
      scaled = F(x, scalar(factor))
      Softmax(scaled, axis=-1) | fused.masked_softmax(scaled, optional(mask))
    where: isfinite(cast(factor ** power, x.dtype))
    policy: 1e-4 < abs(factor) < 1e4
    rewrite: fused.masked_softmax(x, mask, scale=factor ** power)
    shared: never
    sample: factor = choice(values(), values(), 1e-7)

  fuse-scaled-softmax-after-mask:
    doc: The sum may have named the mask first.
    for: (F, power) in ((Mul, 1), (Div, -1))
    match: fused.masked_softmax(mask, F(x, scalar(factor)))
    where: |
      x.rank > 0
      isfinite(cast(factor ** power, x.dtype))
    policy: 1e-4 < abs(factor) < 1e4
    rewrite: fused.masked_softmax(x, mask, scale=factor ** power)
    shared: never
    sample: factor = choice(values(), values(), 1e-7)
