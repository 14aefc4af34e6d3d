# Products of one input become one wider product and a Split, and work on the parts is shared.
rules:
  merge-sibling-matmuls:
    match: |
      q = MatMul(x, const(wq))
      k = MatMul(x, const(wk))
      v = MatMul(x, const(wv))
    where: wq.rank == wk.rank == wv.rank == 2
    policy: |
      # A much wider result falls out of the cache before the Split copies it.
      sum(widths) <= max(4 * wq.shape[0], 256)
    let: |
      w = concatenate([wq, wk, wv], axis=1)
      widths = [m.shape[1] for m in (wq, wk, wv)]
    rewrite: q, k, v = Split(MatMul(x, w), axis=-1, split=widths)

  merge-sibling-linears:
    match: |
      p = Add(MatMul(x, const(wp)), const(bp))
      q = Add(MatMul(x, const(wq)), const(bq))
    where: |
      wp.rank == wq.rank == 2
      bp.shape == [wp.shape[1]]
      bq.shape == [wq.shape[1]]
    policy: bp.size + bq.size <= max(3 * wp.shape[0], 256)
    rewrite: |
      both = Add(MatMul(x, concatenate([wp, wq], axis=1)), concatenate([bp, bq]))
      p, q = Split(both, axis=-1, split=[bp.size, bq.size])
    shared: never

  merge-sibling-gemms:
    match: |
      p = Gemm(x, const(wp), const(bp), transB=flipped)
      q = Gemm(x, const(wq), const(bq), transB=flipped)
      r = Gemm(x, const(wr), const(br), transB=flipped)
    where: |
      bp.shape == [p.shape[1]]
      bq.shape == [q.shape[1]]
      br.shape == [r.shape[1]]
    policy: |
      # Groups that are already wide stay apart, or their weights would be copied again and again.
      max(wp.size, wq.size, wr.size) <= 2**20
    let: w = concatenate([wp, wq, wr], axis=0 if flipped else 1)
    rewrite: |
      together = Gemm(x, w, concatenate([bp, bq, br]), transB=flipped)
      p, q, r = Split(together, axis=1, split=[bp.size, bq.size, br.size])

  join-gemm-to-siblings:
    doc: Each join copies the weights so far, so a group stops at 16 parts.
    match: |
      y = Gemm(x, const(w), const(b), transB=flipped)
      [*parts] = Split(Gemm(x, const(ws), const(bs), transB=flipped), axis=1, split=widths)
    where: |
      bs.shape == [sum(widths)]
      b.shape == [y.shape[1]]
    policy: len(parts) < 16
    let: wider = concatenate([ws, w], axis=0 if flipped else 1)
    rewrite: |
      together = Gemm(x, wider, concatenate([bs, b]), transB=flipped)
      [*parts, y] = Split(together, axis=1, split=[*widths, b.size])
    priority: 1
    shared: never

  merge-sibling-convs:
    doc: One-dimensional only, since runtimes keep images in a blocked layout that a Split breaks.
    match: |
      p = Conv(x, const(wp), const(bp), **conv)
      q = Conv(x, const(wq), const(bq), **conv)
      r = Conv(x, const(wr), const(br), **conv)
    where: wp.shape[1] == x.shape[1]
    policy: x.rank == 3
    rewrite: |
      together = Conv(x, concatenate([wp, wq, wr]), concatenate([bp, bq, br]), **conv)
      p, q, r = Split(together, axis=1, split=[bp.size, bq.size, br.size])

  flatten-split:
    match: |
      [*before, part, *after] = Split(x, axis=a, split=outer)
      [*pieces] = Split(part, axis=a, split=inner)
    let: n = len(before)
    rewrite: |
      parts = Split(x, axis=a, split=[*outer[:n], *inner, *outer[n + 1:]])
      [*before] = parts[:n]
      [*pieces] = parts[n:n + len(inner)]
      [*after] = parts[n + len(inner):]
    exact: bits
    shared: never

  move-bias-before-split:
    match: |
      [*before, part, *after] = Split(Add(product, const(b)) | product, axis=-1, split=widths)
      y = Add(part, const(c))
    where: c.shape == [part.shape[-1]]
    policy: |
      product = MatMul(_, const(_))
      c.dtype in float
      b is None or b.shape == [sum(widths)]
    let: |
      n = len(before)
      padded = concatenate([full([sum(widths[:n])], 0), +c, full([sum(widths[n + 1:])], 0)])
    rewrite: |
      parts = Split(Add(product, default(b, 0) + padded), axis=-1, split=widths)
      [*before] = parts[:n]
      y = parts[n]
      [*after] = parts[n + 1:]
    shared: never

  share-head-splits-of-parts:
    match: |
      a, b, c = Split(x, axis=axis, **_)
      p = Reshape(a, **_)
      q = Reshape(b, **_)
      r = Reshape(c, **_)
    where: all([part.shape == [*x.shape[:axis], n, width, *x.shape[axis + 1:]] for part, n in zip((p, q, r), counts)])
    policy: width > 0
    let: |
      width = p.shape[axis + 1]
      counts = [part.shape[axis] for part in (p, q, r)]
      target = reshape_target(x.shape, [*x.shape[:axis], sum(counts), width, *x.shape[axis + 1:]])
    rewrite: p, q, r = Split(Reshape(x, shape=target), axis=axis, split=counts)
    sample: p.rank == q.rank == r.rank == x.rank + 1
    exact: bits
    shared: never

  share-transposes-of-parts:
    match: |
      a, b, c = Split(x, axis=axis, split=widths)
      p = Transpose(a, perm=pp)
      q = Transpose(b, perm=pq)
      r = Transpose(c, perm=pr)
    policy: pp == pq or pp == pr or pq == pr
    let: common = pq if pq == pr else pp
    rewrite: |
      parts = Split(Transpose(x, perm=common), axis=position(common, axis), split=widths)
      p, q, r = [
          part if perm == common else Transpose(part, perm=[inverse(common)[i] for i in perm])
          for part, perm in zip(parts, (pp, pq, pr))
      ]
    exact: bits
    shared: never
