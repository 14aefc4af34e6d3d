# Paddle's convolutions have no bias, so one stands after them as an `add`.
dialect: pd
rules:
  pd-fold-norm-into-conv:
    doc: A batch norm scales the filter of the convolution before it, in either layout.
    for: F in convolution
    match: |
      c = F(x, const(w), data_format=layout, **conv)
      y = batch_norm(c, optional(const(g), 1), optional(const(beta), 0), const(mean), const(var), epsilon=eps, data_layout=layout, **_)
    policy: all(var + eps > 0)
    let: |
      k = g / sqrt(var + eps)
      filter = w * along(k, axis=0, rank=4)
      bias = along(beta - mean * k, axis=3 if layout == "NHWC" else 1, rank=4)
    rewrite: add(F(x, filter, data_format=layout, **conv), bias)
    shared: never

  pd-fold-norm-into-transposed-conv:
    doc: A batch norm scales the filter of the transposed convolution before it, group by group.
    for: F in transposed_convolution
    match: |
      c = F(x, const(w), groups=groups, data_format=layout, **conv)
      y = batch_norm(c, optional(const(g), 1), optional(const(beta), 0), const(mean), const(var), epsilon=eps, data_layout=layout, **_)
    policy: all(var + eps > 0)
    let: |
      k = g / sqrt(var + eps)
      grouped = reshape(w, [groups, w.shape[0] // groups, *w.shape[1:]])
      filter = reshape(grouped * reshape(k, [groups, 1, w.shape[1], 1, 1]), w.shape)
      bias = along(beta - mean * k, axis=3 if layout == "NHWC" else 1, rank=4)
    rewrite: add(F(x, filter, groups=groups, data_format=layout, **conv), bias)
    shared: never

  pd-fold-gain-into-conv:
    doc: A gain per channel scales the filter of the convolution before it.
    for: F in convolution
    match: multiply(F(x, const(w), data_format=layout, **conv), const(k))
    where: stretches(k.shape, [1, 1, 1, w.shape[0]] if layout == "NHWC" else [1, w.shape[0], 1, 1])
    policy: all(isfinite(k))
    let: filter = w * along(k, axis=0, rank=4)
    rewrite: F(x, filter, data_format=layout, **conv)
    shared: never

  pd-fold-scale-into-next-conv:
    doc: A scale moves into the convolution after it. Its bias can follow only if nothing is padded.
    for: F in convolution
    match: |
      scaled = scale(x, scale=k, bias=b)
      y = F(scaled, const(w), paddings=pads, padding_algorithm=how, data_format=layout, **conv)
    where: b == 0 or how == "VALID" or (how == "EXPLICIT" and sum(pads) == 0)
    policy: isfinite(k) and isfinite(b)
    let: bias = along(b * sum(w, axis=(1, 2, 3)), axis=3 if layout == "NHWC" else 1, rank=4)
    rewrite: |
      c = F(x, w * k, paddings=pads, padding_algorithm=how, data_format=layout, **conv)
      c if b == 0 else add(c, bias)
    shared: never
