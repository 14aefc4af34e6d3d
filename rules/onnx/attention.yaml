# Attention and RotaryEmbedding, from opset 23. The core is fused first, and then takes in what
# surrounds it, so that each exporter's spelling is a few small steps away. The policies keep the
# scale to a positive float32: runtimes take its root, and read 0 as the default.
rules:
  fuse-attention:
    match: |
      product = MatMul(q, keys)
      scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
      mask = Where(_, splat(kept), splat(hidden)) | _
      weights = Softmax(Add(scaled, mask) | scaled, axis=-1)
      cleaned = Where(IsNaN(weights), splat(0), weights) | weights
      MatMul(cleaned, v)
    where: |
      q.rank == keys.rank == v.rank == 4
      q.shape[:2] == keys.shape[:2] == v.shape[:2]
      cleaned.shape == product.shape
    policy: 1e-9 < scale < 1e9
    let: scale = default(factor, 1) / default(divisor, 1)
    rewrite: |
      k = Transpose(keys, perm=[0, 1, 3, 2])
      # ONNX Runtime takes the lowest finite number for -inf, so the mask stays one step above it.
      bias = None if mask is None else Mul(mask, just_below_one(q.dtype))
      # It also wants two axes or four, and broadcasts over the batch and the heads only.
      lengths = Concat(Shape(q, start=2, end=3), Shape(v, start=2, end=3), axis=0)
      rows = None if mask is None else Expand(Unsqueeze(bias, axes=[0]) if mask.rank == 3 else bias, lengths)
      # The op gives zeros for a row that is -inf throughout, where a bare Softmax gives NaN.
      safe = mask is None or cleaned is not weights or (kept is not None and all(isfinite([kept, hidden])))
      peak = None if safe else ReduceMax(rows, axes=[-1])
      Attention(q, k, v, rows if safe else Add(rows, Sub(peak, peak)), scale=scale)
    sample: hidden = choice(values(), -inf)
    shared: never

  fuse-attention-with-boolean-mask:
    match: |
      product = MatMul(q, keys)
      scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
      masked = Where(keep, scaled, splat(-inf)) | Where(hide, splat(-inf), scaled)
      weights = Softmax(masked, axis=-1)
      cleaned = Where(IsNaN(weights), splat(0), weights)
      MatMul(cleaned, v)
    where: |
      q.rank == keys.rank == v.rank == 4
      q.shape[:2] == keys.shape[:2] == v.shape[:2]
      cleaned.shape == product.shape
    policy: 1e-9 < scale < 1e9
    let: scale = default(factor, 1) / default(divisor, 1)
    rewrite: |
      lengths = Concat([1, 1], Shape(q, start=2, end=3), Shape(v, start=2, end=3), axis=0)
      mask = Expand(Not(hide) if keep is None else keep, lengths)
      Attention(q, Transpose(keys, perm=[0, 1, 3, 2]), v, mask, scale=scale)
    shared: never

  fuse-attention-with-respelled-mask:
    doc: The mask is filled in, subtracted, or added in two parts, and no check for NaN follows.
    match: |
      product = MatMul(q, keys)
      scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
      masked = (Where(keep, scaled, splat(-inf)) | Where(hide, splat(-inf), scaled)
                | Sub(scaled, penalty) | Add(Add(scaled, first), second))
      MatMul(Softmax(masked, axis=-1), v)
    where: |
      q.rank == keys.rank == v.rank == 4
      q.shape[:2] == keys.shape[:2] == v.shape[:2]
      masked.shape == product.shape
    policy: 1e-9 < scale < 1e9
    let: scale = default(factor, 1) / default(divisor, 1)
    rewrite: |
      zero = cast(0, q.dtype)
      never = cast(-inf, q.dtype)
      mask = (Where(keep, zero, never) if keep is not None
              else Where(hide, never, zero) if hide is not None
              else Neg(penalty) if penalty is not None
              else Add(first, second))
      # As in fuse-attention, which says what each step is for.
      lengths = Concat([1, 1], Shape(q, start=2, end=3), Shape(v, start=2, end=3), axis=0)
      rows = Expand(Mul(mask, just_below_one(q.dtype)), lengths)
      peak = ReduceMax(rows, axes=[-1])
      Attention(q, Transpose(keys, perm=[0, 1, 3, 2]), v, Add(rows, Sub(peak, peak)), scale=scale)
    shared: never

  fold-query-scale-into-attention:
    for: (F, power) in ((Mul, 1), (Div, -1))
    match: Attention((t := F(q, splat(factor))), k, v, optional(mask), scale=scale, **attention)
    where: |
      scale is not None
      t.shape == q.shape
    policy: 1e-9 < scale * factor ** power < 1e9
    rewrite: Attention(q, k, v, mask, scale=scale * factor ** power, **attention)

  fold-key-scale-into-attention:
    for: (F, power) in ((Mul, 1), (Div, -1))
    match: Attention(q, (t := F(k, splat(factor))), v, optional(mask), scale=scale, **attention)
    where: |
      scale is not None
      t.shape == k.shape
    policy: 1e-9 < scale * factor ** power < 1e9
    rewrite: Attention(q, k, v, mask, scale=scale * factor ** power, **attention)

  share-heads-in-attention:
    doc: The op repeats key and value heads by itself.
    match: |
      keys = Gather(k, const(heads), axis=1)
      Attention(q, keys, Gather(v, heads, axis=1), optional(mask), **attention)
    where: |
      k.rank == v.rank == 4
      k.shape[1] == v.shape[1]
      heads.shape == [q.shape[1]]
      heads.size % k.shape[1] == 0
      list(heads) == [i * k.shape[1] // heads.size for i in range(heads.size)]
    rewrite: Attention(q, k, v, mask, **attention)

  split-heads-in-attention:
    doc: The op splits and joins heads by itself.
    match: |
      queries = Transpose(Reshape(q, **_), perm=[0, 2, 1, 3])
      keys = Transpose(Reshape(k, **_), perm=[0, 2, 1, 3])
      values = Transpose(Reshape(v, **_), perm=[0, 2, 1, 3])
      heads = Attention(queries, keys, values, optional(mask), scale=scale, is_causal=causal)
      y = Reshape(Transpose(heads, perm=[0, 2, 1, 3]), **_)
    where: |
      q.shape == [queries.shape[0], queries.shape[2], queries.shape[1] * queries.shape[3]]
      k.shape == [keys.shape[0], keys.shape[2], keys.shape[1] * keys.shape[3]]
      v.shape == [values.shape[0], values.shape[2], values.shape[1] * values.shape[3]]
      y.shape == [heads.shape[0], heads.shape[2], heads.shape[1] * heads.shape[3]]
      queries.shape[1] > 0
    rewrite: Attention(q, k, v, mask, scale=scale, is_causal=causal, q_num_heads=queries.shape[1], kv_num_heads=keys.shape[1])

  fuse-rotary-embedding:
    match: |
      angles = Concat(half, half, axis=-1)
      low, high = Split(x, axis=-1, **_)
      straight = Mul(x, Unsqueeze(Cos(angles), axes=[1]))
      y = Add(straight, Mul(Concat(Neg(high), low, axis=-1), Unsqueeze(Sin(angles), axes=[1])))
    where: |
      x.rank == 4
      x.dtype in (float32, float16, bfloat16)
      low.shape[3] == high.shape[3] == half.shape[2]
      half.shape[1] == x.shape[2]
      y.shape == x.shape
    rewrite: |
      batch = Concat(Shape(x, end=1), [1, 1], axis=0)
      rows = half if certain(half.shape[0] == x.shape[0]) else Expand(half, batch)
      RotaryEmbedding(x, Cos(rows), Sin(rows))
    shared: allow

  fuse-rotary-embedding-from-tables:
    match: |
      low, high = Split(x, axis=-1, **_)
      straight = Mul(x, Unsqueeze(Gather(const(cos), ids), axes=[1]))
      y = Add(straight, Mul(Concat(Neg(high), low, axis=-1), Unsqueeze(Gather(const(sin), ids), axes=[1])))
    where: |
      x.rank == 4
      x.dtype in (float32, float16, bfloat16)
      cos.shape == sin.shape == [cos.shape[0], x.shape[3]]
      low.shape[3] == high.shape[3]
      ids.shape == [x.shape[0], x.shape[2]]
      all(cos[:, :width] == cos[:, width:]) and all(sin[:, :width] == sin[:, width:])
    let: width = low.shape[3]
    rewrite: RotaryEmbedding(x, Gather(cast(cos[:, :width], x.dtype), ids), Gather(cast(sin[:, :width], x.dtype), ids))
    sample: |
      rows = integers(1, 3)
      half = integers(1, 2)
      turns = [[(1 + i + 2 * (j % half)) / 8 for j in range(2 * half)] for i in range(rows)]
      cos = array(turns) + chance(0.2) * array(range(2 * half))
      sin = 1 - 3 * array(turns) + chance(0.2) * array(range(2 * half))
    shared: allow

  rotate-before-splitting-heads:
    match: |
      heads = Transpose(Reshape(x, target, allowzero=literal), perm=[0, 2, 1, 3])
      RotaryEmbedding(heads, cos, sin, optional(ids), num_heads=_, **rotary)
    where: |
      x.shape == [heads.shape[0], heads.shape[2], heads.shape[1] * heads.shape[3]]
      heads.shape[1] > 0
    rewrite: |
      rotated = RotaryEmbedding(x, cos, sin, ids, num_heads=heads.shape[1], **rotary)
      Transpose(Reshape(rotated, target, allowzero=literal), perm=[0, 2, 1, 3])
    exact: value
    shared: allow
