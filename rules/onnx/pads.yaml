rules:
  drop-empty-pad:
    match: Pad(x, pads=pads, constant_value=_, **_)
    where: not any(pads)
    rewrite: x
    exact: bits

  pad-every-axis:
    doc: The other rules read one pair of widths per axis.
    match: Pad(x, pads=p, constant_value=optional(fill), axes=axes, mode=mode)
    policy: axes != range(x.rank)
    let: widths = [p[side + position(axes, i)] if i in axes else 0 for side in (0, len(axes)) for i in range(x.rank)]
    rewrite: Pad(x, pads=widths, constant_value=fill, mode=mode)
    exact: bits

  merge-constant-pads:
    match: |
      inner = Pad(x, pads=first, constant_value=optional(fill))
      Pad(inner, pads=second, constant_value=optional(fill))
    where: all([width >= 0 for width in first + second])
    rewrite: Pad(x, pads=[a + b for a, b in zip(first, second)], constant_value=fill)
    exact: bits
    shared: never

  fold-pad-into-conv:
    match: |
      padded = Pad(x, pads=p, constant_value=optional(splat(0)))
      Conv(padded, w, optional(b), pads=own, auto_pad="NOTSET" | "VALID", **conv)
    where: |
      min(p) >= 0
      p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    let: spatial = p[2:x.rank] + p[x.rank + 2:]
    rewrite: Conv(x, w, b, pads=[i + j for i, j in zip(own, spatial)], **conv)
    exact: real

  fold-pad-into-average-pool:
    match: |
      padded = Pad(x, pads=p, constant_value=optional(splat(0)))
      AveragePool(padded, kernel_shape=kernel, strides=strides, pads=own, count_include_pad=counts)
    where: |
      min(p) >= 0
      p[:2] == p[x.rank:x.rank + 2] == [0, 0]
      counts or not any(own)
    policy: |
      # Runtimes refuse padding as wide as the window, and a window that holds only padding.
      all([i < k for i, k in zip(total, kernel + kernel)])
      all([certain(n > 0) or total[a] + total[a + len(kernel)] < kernel[a] for a, n in enumerate(x.shape[2:])])
    let: total = [i + j for i, j in zip(own, p[2:x.rank] + p[x.rank + 2:])]
    rewrite: AveragePool(x, kernel_shape=kernel, strides=strides, pads=total, count_include_pad=True)

  fold-pad-into-max-pool:
    doc: MaxPool ignores its own padding, which only a Pad with -inf imitates.
    match: |
      padded = Pad(x, pads=p, constant_value=splat(-inf))
      [y] = MaxPool(padded, kernel_shape=kernel, strides=strides, pads=own)
    where: |
      min(p) >= 0
      p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    policy: |
      all([i < k for i, k in zip(total, kernel + kernel)])
      all([certain(n > 0) or total[a] + total[a + len(kernel)] < kernel[a] for a, n in enumerate(x.shape[2:])])
    let: total = [i + j for i, j in zip(own, p[2:x.rank] + p[x.rank + 2:])]
    rewrite: MaxPool(x, kernel_shape=kernel, strides=strides, pads=total)
    exact: value

  fold-pad-after-relu-into-max-pool:
    doc: Zeros never win over what a Relu gives, so there they act as MaxPool's own padding.
    match: |
      padded = Pad((x := Relu(_)), pads=p, constant_value=optional(splat(0)))
      [y] = MaxPool(padded, kernel_shape=kernel, strides=strides)
    where: |
      min(p) >= 0
      p[:2] == p[x.rank:x.rank + 2] == [0, 0]
      all([i < k for i, k in zip(spatial, kernel + kernel)])
      all([certain(n > 0) or spatial[a] + spatial[a + len(kernel)] < kernel[a] for a, n in enumerate(x.shape[2:])])
    let: spatial = p[2:x.rank] + p[x.rank + 2:]
    rewrite: MaxPool(x, kernel_shape=kernel, strides=strides, pads=spatial)
    exact: value
    sample: |
      bare = chance(0.2)
      not bare or x.shape[2] == 0
