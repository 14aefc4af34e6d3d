# The default pipeline has gathered each exporter's spelling into Attention. On a GPU, splitting
# heads only changes strides, and a mask need not be stored at its full size.
rules:
  attention-to-fused:
    match: Attention(q, k, v, optional(mask), scale=scale, is_causal=causal)
    where: |
      v.dtype == q.dtype
      mask is None or mask.dtype in (q.dtype, "bool")
      mask is None or mask.shape[-1] == k.shape[2]
    rewrite: |
      bias = mask if mask is None or mask.dtype == q.dtype else Where(mask, cast(0, q.dtype), cast(-inf, q.dtype))
      fused.attention(q, k, v, bias, scale=scale, causal=causal)

  unpack-attention-heads:
    match: Attention(q, k, v, optional(mask), q_num_heads=heads, kv_num_heads=shared, scale=scale, is_causal=causal)
    where: |
      q.rank == 3
      min(q.shape[2], v.shape[2]) > 0
    rewrite: |
      queries = Transpose(Reshape(q, [0, 0, heads, q.shape[2] // heads]), perm=[0, 2, 1, 3])
      keys = Transpose(Reshape(k, [0, 0, shared, k.shape[2] // shared]), perm=[0, 2, 1, 3])
      values = Transpose(Reshape(v, [0, 0, shared, v.shape[2] // shared]), perm=[0, 2, 1, 3])
      mixed = Attention(queries, keys, values, mask, scale=scale, is_causal=causal)
      Reshape(Transpose(mixed, perm=[0, 2, 1, 3]), [0, 0, heads * (v.shape[2] // shared)])

  broadcast-attention-mask:
    match: fused.attention(q, k, v, Expand(mask, _), **attention)
    rewrite: fused.attention(q, k, v, mask, **attention)
    exact: value
