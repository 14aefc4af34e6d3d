dialect: onnx
ops:
  MatMul:
    doc: The matrix product over broadcast batches. A vector acts as one row or one column.
    since: 1
    types:
      T: float | index | uint32 | uint64
    operands:
      a: T[*left, K]
      b: T[*right, N]
    where: K == (right[-1] if right else N)
    results:
      y: T[*multiplied(a.shape, b.shape)]
    elements: |
      batch = broadcast(a.shape[:-2], b.shape[:-2])
      rows = broadcast_to(a, batch + a.shape[-2:])
      columns = broadcast_to(b, batch + b.shape[-2:])
      cut = len(batch) + len(left[-1:])
      y[*i] = sum(rows[*i[:cut], k] * columns[*i[:len(batch)], k, *i[cut:]] for k in range(K))
    numerics: arithmetic, narrow
    bounds: product_bounds(a, b, K)
  MatMulInteger:
    doc: The matrix product of quantised integers, summed in 32 bits.
    since: 10
    like: MatMul
    types:
      T: int8 | uint8
      U: int8 | uint8
    operands:
      a: T[*left, K]
      b: U[*right, N]
      a_zero_point: optional(T)
      b_zero_point: optional(U)
    results:
      y: int32[*multiplied(a.shape, b.shape)]
  QLinearMatMul:
    doc: A matrix product whose operands and result are quantised.
    since: 10
    like: MatMul
    types:
      T: int8 | uint8 | float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz
      U: int8 | uint8 | float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz
      V: int8 | uint8 | float8_e4m3fn | float8_e4m3fnuz | float8_e5m2 | float8_e5m2fnuz
      S: float32 | float16 | bfloat16
    operands:
      a: T[*left, K]
      a_scale: S
      a_zero_point: T
      b: U[*right, N]
      b_scale: S
      b_zero_point: U
      y_scale: S
      y_zero_point: V
    results:
      y: V[*multiplied(a.shape, b.shape)]
    folds_if: False
  Gemm:
    doc: Alpha times the product of two matrices, either transposed, plus beta times a bias.
    since: 1
    types:
      T: float | index | uint32 | uint64
    operands:
      a: T[A0, A1]
      b: T[B0, B1]
      c: optional(T[*bias])
    attrs:
      alpha: float(default=1.0)
      beta: float(default=1.0)
      transA: bool(default=False)
      transB: bool(default=False)
    # From opset 29 `a` may have another rank, a form that this definition leaves alone.
    let: |
      M = A1 if transA else A0
      N = B0 if transB else B1
      sizes = [M, N] if a.rank == 2 else None
    where: |
      (A0 if transA else A1) == (B1 if transB else B0)
      stretches(bias, [M, N])
    results:
      y: tensor(T, sizes)
    elements: |
      product[m, n] = sum((a[k, m] if transA else a[m, k]) * (b[n, k] if transB else b[k, n])
                          for k in range(A0 if transA else A1))
      # Integers stay integers, and so wrap, under a factor of 1.
      gain, weight = [1 if T in integer and factor == 1 else factor for factor in (alpha, beta)]
      y[*i] = gain * product[*i] + (0 if c is None else weight * broadcast_to(c, [M, N])[*i])
    numerics: arithmetic, narrow
    bounds: product_bounds(a, b, A0 if transA else A1) * alpha + bounds(c) * beta
    offsets: beta * default(c, 0)
  Einsum:
    doc: Sums of products, as an equation over lettered axes says.
    since: 12
    types:
      T: number
    operands:
      xs: variadic(T, min=1)
    attrs:
      equation: string
    results:
      y: T[*contracted(equation, [x.shape for x in xs])]
    numerics: arithmetic
    folds_if: T in float
  Det:
    doc: The determinant of each matrix.
    since: 11
    types:
      T: float
    operands:
      x: T[*batch, N, N]
    results:
      y: T[*batch]
    numerics: arithmetic
  Attention:
    doc: Scaled dot-product attention, with heads on their own axis or packed into the last.
    since: 23
    types:
      T: float
      V: float
      U: number | bool
    operands:
      q: T[N, *queries]
      k: T[N, *keys]
      v: V[N, *values]
      attn_mask: optional(U[*mask])
      past_key: optional(T[N, _, past, _])
      past_value: optional(V[N, _, past, _])
      nonpad_kv_seqlen: optional(int64[N])
    attrs:
      is_causal: bool(default=False)
      q_num_heads: optional(int(min=1))
      kv_num_heads: optional(int(min=1))
      scale: optional(float(min=0))
      softcap: float(default=0.0)
      softmax_precision: optional(dtype(float))
      qk_matmul_output_mode: int(min=0, max=3, default=0)
      left_window_size: int(min=-1, default=-1)
      right_window_size: int(min=-1, default=-1)
    # Each of these three is [heads, steps, head size].
    let: |
      qs = by_head(queries, q_num_heads)
      ks = by_head(keys, kv_num_heads)
      vs = by_head(values, kv_num_heads)
      total = ks[1] if past_key is None else past + ks[1]
    where: |
      len(queries) == len(keys) == len(values)
      qs[2] == ks[2]
      ks[:2] == vs[:2]
      certain(qs[0] == ks[0]) or qs[0] % ks[0] == 0
      (past_key is None) == (past_value is None)
      stretches(mask[:-1], [N, *qs[:2]])
      len(mask) > 0 and mask[-1] <= total
    results:
      y: T[N, *([*qs[:2], vs[2]] if len(queries) == 3 else [qs[1], qs[0] * vs[2]])]
      present_key: optional(T[N, ks[0], total, ks[2]])
      present_value: optional(V[N, vs[0], total, vs[2]])
      qk_matmul_output: optional(T[N, qs[0], qs[1], total])
    elements: |
      old = total - ks[1]
      query[n, h, i, d] = q[n, h, i, d] if q.rank == 4 else q[n, i, h * qs[2] + d]
      new_key[n, h, j, d] = k[n, h, j, d] if q.rank == 4 else k[n, j, h * ks[2] + d]
      new_value[n, h, j, d] = v[n, h, j, d] if q.rank == 4 else v[n, j, h * vs[2] + d]
      key[n, h, j, d] = past_key[n, h, j, d] if past_key is not None and j < old else new_key[n, h, j - old, d]
      value[n, h, j, d] = past_value[n, h, j, d] if past_key is not None and j < old else new_value[n, h, j - old, d]
      present_key[*i] = key[*i]
      present_value[*i] = value[*i]
      shared[h] = h // (qs[0] // ks[0])
      gain = 1 / sqrt(qs[2]) if scale is None else scale
      raw[n, h, i, j] = gain * sum(query[n, h, i, d] * key[n, shared[h], j, d] for d in range(qs[2]))
      capped[*i] = softcap * tanh(raw[*i] / softcap) if softcap > 0 else raw[*i]
      bias = None if attn_mask is None else broadcast_to(attn_mask, [N, *qs[:2], mask[-1]])
      score[*i] = capped[*i] if bias is None or U == bool else capped[*i] + bias[*i]
      filled[n] = total if nonpad_kv_seqlen is None else nonpad_kv_seqlen[n]
      ahead[n, i, j] = j - i - old - (0 if nonpad_kv_seqlen is None else filled[n] - qs[1])
      near[n, i, j] = ((not is_causal or ahead[n, i, j] <= 0)
                       and not 0 <= right_window_size < ahead[n, i, j]
                       and not 0 <= left_window_size < -ahead[n, i, j]
                       and j < filled[n] and (bias is None or j < mask[-1]))
      allowed[*i] = exp(score[*i]) if bias is None or U != bool or bias[*i] else 0
      weight[n, h, i, j] = allowed[n, h, i, j] if near[n, i, j] else 0
      mass[n, h, i] = sum(weight[n, h, i, j] for j in range(total))
      mixed[n, h, i, d] = (0 if mass[n, h, i] == 0 else
                           sum(weight[n, h, i, j] * value[n, shared[h], j, d] for j in range(total)) / mass[n, h, i])
      y[*i] = mixed[*i] if q.rank == 4 else mixed[i[0], i[2] // vs[2], i[1], i[2] % vs[2]]
    bounds: |
      (attention_bounds(product_bounds(q, k, qs[2]) * max(default(scale, 1), 1), attn_mask, v)
       if past_key is None and softcap == 0 and softmax_precision is None else None)
    folds_if: False
    numerics: narrow
  RotaryEmbedding:
    doc: Rotates pairs of features in each head by angles that depend on the position.
    since: 23
    types:
      T: float32 | float16 | bfloat16
    operands:
      x: T[N, *dims]
      cos_cache: T[*rows, half]
      sin_cache: T[*rows, half]
      position_ids: optional(int64[_, _])
    attrs:
      interleaved: bool(default=False)
      num_heads: optional(int(min=0))
      rotary_embedding_dim: int(min=0, default=0)
    let: heads = by_head(dims, num_heads)
    where: |
      len(rows) == (2 if position_ids is None else 1)
      2 * half == (rotary_embedding_dim or heads[2])
      rotary_embedding_dim <= heads[2]
      (rows if position_ids is None else position_ids.shape) == [N, heads[1]]
    results:
      y: T[N, *dims]
    elements: |
      position_ids is None or all(-rows[0] <= position_ids[*j] < rows[0] for j in positions(position_ids.shape))
      feature[n, h, s, d] = x[n, h, s, d] if x.rank == 4 else x[n, s, h * heads[2] + d]
      row[n, s] = [n, s] if position_ids is None else [position_ids[n, s] + rows[0] if position_ids[n, s] < 0 else position_ids[n, s]]
      pair[d] = d // 2 if interleaved else d if d < half else d - half
      side[d] = 1 if (d % 2 == 1 if interleaved else d >= half) else -1
      partner[n, h, s, d] = side[d] * feature[n, h, s, d - side[d] * (1 if interleaved else half)]
      turned[n, h, s, d] = (feature[n, h, s, d] if d >= 2 * half else
                            feature[n, h, s, d] * cos_cache[*row[n, s], pair[d]]
                            + partner[n, h, s, d] * sin_cache[*row[n, s], pair[d]])
      y[*i] = turned[*i] if x.rank == 4 else turned[i[0], i[2] // heads[2], i[1], i[2] % heads[2]]
    bounds: summed_bounds(bounds(x) * bounds(cos_cache, sin_cache, 1, -1), 2)
    numerics: narrow
