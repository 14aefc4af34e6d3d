# These rules were model-written without sight of the fuzzer.
rules:
  subsample-into-conv-strides-right:
    match: |
      c = Conv(x, w, optional(b), pads=p, auto_pad=ap, dilations=d, group=g)
      Slice(c, starts=[0, 0], ends=e, axes=[2, 3], steps=s)
    where: |
      x.rank == 4 and min(s) >= 1 and max(s) <= 8
      e[0] >= c.shape[2] and e[1] >= c.shape[3]
      ap == "NOTSET" or ap == "VALID"
    rewrite: |
      Conv(x, w, b, pads=p, auto_pad=ap, dilations=d, group=g, strides=s)
    exact: real

  pointwise-conv-before-upsampling-right:
    match: |
      r = Resize(x, roi=roi, sizes=sz, coordinate_transformation_mode=ct, nearest_mode=nm, extrapolation_value=ev)
      Conv(r, w, optional(b))
    where: |
      x.rank == 4 and w.shape[2:] == [1, 1] and r.shape[:2] == x.shape[:2] and x.size > 0
      ct != "tf_crop_and_resize"
    rewrite: |
      Resize(Conv(x, w, b), roi=roi, sizes=[sz[0], w.shape[0], sz[2], sz[3]], coordinate_transformation_mode=ct, nearest_mode=nm, extrapolation_value=ev)
    exact: real

  join-concatenated-convs-right:
    match: |
      l = Conv(x, const(u), group=g, strides=s, pads=p, dilations=d)
      r = Conv(x, const(v), group=g, strides=s, pads=p, dilations=d)
      Concat(l, r, axis=1)
    where: |
      u.shape[1:] == v.shape[1:]
      g == 1
    rewrite: |
      Conv(x, concatenate([u, v], 0), group=g, strides=s, pads=p, dilations=d)
    exact: real

  prune-sliced-filters-right:
    match: |
      c = Conv(x, const(w), group=g, **conv)
      Slice(c, starts=[lo], ends=[hi], axes=[1])
    where: |
      0 <= lo and lo < hi and hi <= w.shape[0]
      g == 1
    rewrite: |
      Conv(x, take(w, range(lo, hi), 0), group=g, **conv)
    exact: real

  unstrided-deconv-as-conv-right:
    match: |
      ConvTranspose(x, const(w), optional(b), pads=[p, q])
    where: |
      x.rank == 3 and max(p, q) < w.shape[2] and x.shape[2] > 0 and all(isfinite(w))
    let: |
      k = w.shape[2]
      flipped = take(transpose(w, [1, 0, 2]), reversed(range(k)), 2)
    rewrite: |
      Conv(x, flipped, b, pads=[k - 1 - p, k - 1 - q])
    exact: real

  whole-image-conv-as-gemm-right:
    match: |
      y = Conv(x, const(w), optional(b), strides=_, pads=p)
    where: |
      x.rank == 4 and x.shape[2:] == w.shape[2:] and y.shape[2:] == [1, 1] and w.size > 0
      p[:2] == [0, 0]
    rewrite: |
      Unsqueeze(Gemm(Flatten(x, axis=1), reshape(w, [w.shape[0], -1]), b, transB=True), axes=[2, 3])
    exact: real

  gain-before-pixel-shuffle-right:
    match: |
      d = DepthToSpace(x, blocksize=n, mode=m)
      Mul(d, const(k))
    where: |
      k.shape == [d.shape[1], 1, 1]
    let: |
      spread = repeat(k, n * n, 0) if m == "CRD" else concatenate([k for i in range(n * n)], 0)
    rewrite: |
      DepthToSpace(Mul(x, spread), blocksize=n, mode=m)
    exact: value

  pad-into-integer-conv-right:
    match: |
      padded = Pad(x, pads=p)
      ConvInteger(padded, w, optional(const(z)), strides=s, group=g)
    where: |
      x.rank == 4 and min(p) >= 0 and p[:2] == [0, 0] and p[4:6] == [0, 0]
      z is None or all(z == 0)
    rewrite: |
      ConvInteger(x, w, z, strides=s, group=g, pads=p[2:4] + p[6:])
    exact: bits

  merge-max-pools-right:
    match: |
      [t] = MaxPool(x, kernel_shape=k1, strides=s1)
      [y] = MaxPool(t, kernel_shape=k2, strides=s2)
    where: |
      all([n >= k for n, k in zip(x.shape[2:], k1)]) and all([n >= k for n, k in zip(t.shape[2:], k2)])
      all([s <= k for s, k in zip(s1, k1)])
    rewrite: |
      MaxPool(x, kernel_shape=[a + (b - 1) * s for a, b, s in zip(k1, k2, s1)], strides=[a * b for a, b in zip(s1, s2)])
    exact: value

  global-average-skips-pool-right:
    match: |
      t = AveragePool(x, kernel_shape=k, strides=k, ceil_mode=_)
      GlobalAveragePool(t)
    where: |
      x.dtype == float32 and x.size > 0
      all([n % i == 0 for n, i in zip(x.shape[2:], k)])
    rewrite: |
      GlobalAveragePool(x)
    exact: real

  global-max-skips-pool-right:
    match: |
      [t] = MaxPool(x, kernel_shape=k, strides=s)
      GlobalMaxPool(t)
    where: |
      all([i <= j and j <= n for i, j, n in zip(s, k, x.shape[2:])])
      all([(n - j) % i == 0 for i, j, n in zip(s, k, x.shape[2:])])
    rewrite: |
      GlobalMaxPool(x)
    exact: value

  average-pool-as-depthwise-right:
    match: |
      AveragePool(x, kernel_shape=k, strides=s, pads=p, count_include_pad=counts)
    where: |
      x.dtype == float32 and x.shape[1] > 0 and all([n >= i for n, i in zip(x.shape[2:], k)])
      all([i < j for i, j in zip(p, k + k)])
      counts or not any(p)
    rewrite: |
      Conv(x, full([x.shape[1], 1] + k, 1 / prod(k)), group=x.shape[1], strides=s, pads=p)
    exact: real

  pool-before-activation-right:
    for: |
      F in (Relu, Sigmoid, Tanh, Softplus)
    match: |
      [y] = MaxPool(F(x), kernel_shape=k, strides=s)
    where: |
      x.dtype in float and all([n >= i for n, i in zip(x.shape[2:], k)])
    rewrite: |
      F(MaxPool(x, kernel_shape=k, strides=s))
    exact: real

  scale-into-layer-norm-epsilon-right:
    match: |
      [y] = LayerNormalization(Mul(x, scalar(k)), g, optional(b), axis=a, epsilon=eps)
    where: |
      x.dtype == float32 and eps >= 1e-6 and eps <= 1
      k in (0.25, 0.5, 1, 2, 4, 8)
    rewrite: |
      LayerNormalization(x, g, b, axis=a, epsilon=eps / (k * k))
    exact: real

  drop-softmax-shift-right:
    match: |
      t = Add(x, const(c))
      Softmax(t, axis=a)
    where: |
      t.shape == x.shape and x.dtype == float32 and all(abs(c) <= 8)
      a < x.rank - c.rank or c.shape[a - x.rank] == 1
    rewrite: |
      Softmax(x, axis=a)
    exact: real

  variance-in-one-pass-right:
    match: |
      m = ReduceMean(x, axes=[a])
      d = Sub(x, m)
      ReduceMean(Mul(d, d), axes=[a])
    where: |
      x.dtype == float32 and x.shape[a] > 0
    rewrite: |
      Div(ReduceSumSquare(d, axes=[a]), x.shape[a])
    shared: allow
    exact: real

  slice-before-layer-norm-right:
    match: |
      [t] = LayerNormalization(x, g, axis=n, epsilon=eps)
      Slice(t, starts=[lo], ends=[hi], axes=[a], steps=[s])
    where: |
      a < x.rank - g.rank
      a < n
    rewrite: |
      LayerNormalization(Slice(x, starts=[lo], ends=[hi], axes=[a], steps=[s]), g, axis=n, epsilon=eps)
    exact: real

  wide-lrn-as-reduction-right:
    match: |
      LRN(x, size=n, alpha=al, beta=be, bias=bi)
    where: |
      x.dtype == float32 and x.rank == 4 and x.size > 0 and al > 0 and bi >= 0.5 and be > 0 and be <= 2
      n >= 2 * x.shape[1] - 1
    rewrite: |
      Div(x, Pow(Add(Mul(ReduceSumSquare(x, axes=[1]), al / n), bi), be))
    exact: real

  fuse-rms-norm-small-epsilon-right:
    match: |
      ms = ReduceMean(Mul(x, x), axes=[x.rank - 1])
      Mul(Div(x, Sqrt(Add(ms, scalar(eps)))), g)
    where: |
      x.dtype == float32 and g.shape == x.shape[-1:] and eps > 0 and eps <= 1.1e-5
    rewrite: |
      RMSNormalization(x, g, epsilon=eps)
    exact: real

  drop-relu-before-quantise-right:
    match: |
      QuantizeLinear(Relu(x), const(s), const(z))
    where: |
      x.dtype == float32 and s.dtype == float32 and s.rank == 0 and z.dtype in (int8, uint8) and all(s > 0) and all(isfinite(s))
      all(z == smallest(z.dtype))
    rewrite: |
      QuantizeLinear(x, s, z)
    exact: bits

  drop-clip-before-quantise-right:
    match: |
      QuantizeLinear(Clip(x, scalar(0), scalar(hi)), (step := scalar(s)))
    where: |
      x.dtype == float32 and step.dtype == float32 and s > 0 and s < 1e6 and hi < 1e9
      floor(hi / s) >= 255
    rewrite: |
      QuantizeLinear(x, step)
    exact: bits

  transpose-before-dequantise-right:
    match: |
      Transpose(DequantizeLinear(x, s, optional(z), axis=a), perm=p)
    where: |
      s.rank == 1 and 0 <= a and a < x.rank and s.shape[0] == x.shape[a]
      x.shape[p[moved]] == s.shape[0]
    let: |
      moved = position(p, a)
    rewrite: |
      DequantizeLinear(Transpose(x, perm=p), s, z, axis=moved)
    exact: value

  drop-same-requantise-right:
    match: |
      QuantizeLinear(DequantizeLinear(x, const(s), const(z)), s, z)
    where: |
      s.rank == 0 and all(s >= 0.001) and all(s <= 0.5) and x.dtype in (int8, uint8, int16, uint16)
      s.dtype == float32
    rewrite: |
      x
    exact: bits

  fuse-spelled-quantise-right:
    match: |
      r = Add(Round(Div(x, scalar(s))), scalar(z))
      Cast(Clip(r, scalar(0), scalar(255)), to=uint8)
    where: |
      x.dtype == float32 and s >= 1e-4 and s <= 1e4 and z == floor(z) and z >= 0 and z <= 255
    rewrite: |
      QuantizeLinear(x, cast(s, float32), cast(z, uint8))
    exact: bits

  integer-product-in-floats-right:
    match: |
      MatMulInteger(a, b)
    where: |
      a.rank >= 2 and b.rank == 2
      b.shape[0] * 255 * 255 <= 2 ** 24
    rewrite: |
      Cast(MatMul(Cast(a, to=float32), Cast(b, to=float32)), to=int32)
    exact: bits

  drop-narrowed-argmax-right:
    match: |
      i = ArgMax(x, axis=a, **_)
      Cast(Cast(i, to=small), to=int64)
    where: |
      small in (int8, uint8, int16, uint16)
      x.shape[a] <= largest(small) + 1
    rewrite: |
      i
    exact: bits

  compare-as-integers-right:
    match: |
      Greater(Cast(x, to=float32), scalar(c))
    where: |
      x.dtype in (int32, int64) and abs(c) < 1e6
    rewrite: |
      Greater(x, floor(c))
    exact: bits

  drop-floor-before-cast-right:
    match: |
      c = Clip(x, scalar(lo), scalar(hi))
      Cast(Floor(c), to=to)
    where: |
      to in (int32, int64) and lo <= hi and hi < 1e9
      lo >= 0
    rewrite: |
      Cast(c, to=to)
    exact: bits

  argmax-before-cast-right:
    match: |
      ArgMax(Cast(x, to=to), **how)
    where: |
      to in (float32, float64) and x.dtype in (int8, uint8, int32, int64, float32)
      holds_every(x.dtype, to)
    rewrite: |
      ArgMax(x, **how)
    exact: bits

  remainder-as-mask-right:
    match: |
      Mod(x, scalar(m), fmod=f)
    where: |
      x.dtype in integer and m in (2, 4, 8, 16, 32, 64)
      not f or x.dtype in unsigned
    rewrite: |
      BitwiseAnd(x, m - 1)
    exact: bits

  offset-into-threshold-right:
    match: |
      Less(Sub(Cast(x, to=wide), scalar(c)), scalar(d))
    where: |
      x.dtype == uint8 and c >= 0 and d >= 0 and c + d <= 255
      wide in (int16, int32, int64)
    rewrite: |
      Less(x, c + d)
    exact: bits

  gather-through-slice-right:
    match: |
      t = Slice(x, starts=[lo], ends=[hi], axes=[a])
      Gather(t, const(i), axis=a)
    where: |
      0 <= lo and lo < hi and hi <= x.shape[a] and all(i < hi - lo) and all(i >= lo - hi)
    rewrite: |
      Gather(x, where(i < 0, i + hi, i + lo), axis=a)
    exact: bits

  scatter-add-without-atomics-right:
    match: |
      ScatterElements(x, const(i), u, reduction="add")
    where: |
      x.rank == 1 and x.dtype in (float32, float64, int32, int64) and i.size <= 64 and all(i < x.shape[0]) and all(i >= -x.shape[0])
      sum(where(expand_dims(places, 0) == expand_dims(places, 1), 1, 0)) == i.size
    let: |
      places = where(i < 0, i + x.shape[0], i)
    rewrite: |
      ScatterElements(x, i, Add(GatherElements(x, i), u))
    exact: value

  one-hot-as-comparison-right:
    match: |
      OneHot(i, scalar(n), const(v))
    where: |
      i.dtype == int64 and v.dtype == float32 and n >= 1 and n <= 512 and n == floor(n)
    let: |
      classes = array(range(int(n)))
    rewrite: |
      column = Unsqueeze(i, axes=[i.rank])
      Where(Or(Equal(column, classes), Equal(column, classes - int(n))), cast(v[1], float32), cast(v[0], float32))
    exact: value

  argmax-of-reversed-right:
    match: |
      t = Slice(x, starts=[-1], ends=[e], axes=[a], steps=[-1])
      ArgMax(t, axis=a, keepdims=keep, select_last_index=last)
    where: |
      e < -x.shape[a] and x.dtype in integer
    rewrite: |
      Sub(x.shape[a] - 1, ArgMax(x, axis=a, keepdims=keep, select_last_index=not last))
    exact: bits

  end-of-running-sum-right:
    match: |
      t = CumSum(x, axis=a, reverse=back)
      Gather(t, scalar(i), axis=a)
    where: |
      x.shape[a] > 0 and x.dtype in (float32, float64) and i == (0 if back else -1)
    rewrite: |
      ReduceSum(x, axes=[a], keepdims=False)
    exact: real

  merge-border-pads-right:
    match: |
      Pad(Pad(x, pads=p, mode=m), pads=q, mode=m)
    where: |
      min(p + q) >= 0 and x.size > 0
      all([i + j < n or i + j == 0 for i, j, n in zip(p, q, x.shape + x.shape)])
      m == "edge" or m == "constant"
    rewrite: |
      Pad(x, pads=[i + j for i, j in zip(p, q)], mode=m)
    exact: bits

  merge-crop-and-pad-right:
    match: |
      t = Pad(x, pads=p)
      y = Pad(t, pads=q)
    where: |
      x.dtype in number and min(q) >= 0 and t.size > 0 and all([n + i > 0 for i, n in zip(p, x.shape + x.shape)])
      all([i >= 0 or j == 0 for i, j in zip(p, q)])
    rewrite: |
      Pad(x, pads=[i + j for i, j in zip(p, q)])
    exact: bits

  thin-transpose-as-reshape-right:
    match: |
      y = Transpose(x, perm=p)
    where: |
      wide == sorted(wide)
    let: |
      wide = [i for i in p if not certain(x.shape[i] == 1)]
    rewrite: |
      Reshape(x, shape=reshape_target(x, y.shape))
    exact: bits

  halve-long-mean-right:
    match: |
      Mean(*xs)
    where: |
      len(xs) >= 6 and xs[0].dtype == float32 and all([x.shape == xs[0].shape for x in xs])
      len(xs) % 2 == 0
    let: |
      half = len(xs) // 2
    rewrite: |
      Mean(Mean(*xs[:half]), Mean(*xs[half:]))
    exact: real

  long-max-in-fours-right:
    match: |
      Max(*xs)
    where: |
      len(xs) > 8 and all([x.shape == xs[0].shape for x in xs])
    rewrite: |
      Max(Max(*xs[:4]), Max(*xs[4:8]), Max(*xs[8:]))
    exact: value

  merge-strided-slices-right:
    match: |
      t = Slice(x, starts=[s1], ends=[_], axes=[a], steps=[k1])
      y = Slice(t, starts=[s2], ends=[_], axes=[a], steps=[k2])
    where: |
      min(s1, s2) >= 0 and min(k1, k2) >= 1 and max(k1, k2) <= 1000 and y.shape[a] > 0
    let: |
      first = s1 + s2 * k1
    rewrite: |
      Slice(x, starts=[first], ends=[first + (y.shape[a] - 1) * k1 * k2 + 1], axes=[a], steps=[k1 * k2])
    exact: bits

  add-between-transposes-right:
    match: |
      t = Add(Transpose(x, perm=[1, 0]), const(c))
      y = Transpose(t, perm=[1, 0])
    where: |
      y.shape == x.shape
      stretches(turned.shape, x.shape)
    let: |
      turned = transpose(reshape(c, [1 for i in range(2 - c.rank)] + c.shape))
    rewrite: |
      Add(x, turned)
    exact: value

  cancel-upsample-subsample-right:
    match: |
      t = Resize(x, scales=[1, 1, k], coordinate_transformation_mode=ct, nearest_mode="round_prefer_floor" | "round_prefer_ceil")
      Slice(t, starts=[0], ends=[e], axes=[2], steps=[s])
    where: |
      x.rank == 3 and x.dtype == float32 and s == k and s >= 2 and s <= 8 and e >= t.shape[2]
      ct == "half_pixel" or ct == "asymmetric"
    rewrite: |
      x
    exact: value

  merge-nearest-resizes-right:
    match: |
      t = Resize(x, scales=p, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
      y = Resize(t, scales=q, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
    where: |
      x.dtype == float32 and min(p + q) >= 1 and max(p + q) <= 8
      all([i == floor(i) and j == floor(j) for i, j in zip(p, q)])
    rewrite: |
      Resize(x, scales=[i * j for i, j in zip(p, q)], coordinate_transformation_mode="asymmetric", nearest_mode="floor")
    exact: value

  halving-resize-as-pool-right:
    match: |
      Resize(x, scales=[1, 1, 0.5, 0.5], mode="linear")
    where: |
      x.rank == 4 and x.dtype == float32 and x.size > 0 and x.shape[2] % 2 == 0 and x.shape[3] % 2 == 0
    rewrite: |
      AveragePool(x, kernel_shape=[2, 2], strides=[2, 2])
    exact: real

  drop-relu-after-resize-right:
    match: |
      t = Resize(Relu(x), scales=_, mode="nearest" | "linear", nearest_mode=_, coordinate_transformation_mode="half_pixel" | "asymmetric" | "align_corners")
      Relu(t)
    where: |
      x.dtype == float32
    rewrite: |
      t
    exact: real

  column-gain-into-weights-right:
    match: |
      t = MatMul(x, const(w))
      y = Mul(t, const(g))
    where: |
      x.dtype == float32 and y.shape == t.shape and g.shape == w.shape[-1:] and all(abs(g) <= 100) and all(abs(g) >= 0.01) and all(abs(w) <= 1e4)
      w.rank == 2
    rewrite: |
      MatMul(x, w * g)
    exact: real

  bias-into-bare-gemm-right:
    match: |
      t = Gemm(a, b, transA=ta, transB=tb, alpha=al, beta=_)
      y = Add(t, c)
    where: |
      y.shape == t.shape and a.dtype == float32
    rewrite: |
      Gemm(a, b, c, transA=ta, transB=tb, alpha=al)
    exact: real

  plain-einsum-as-matmul-right:
    match: |
      Einsum(a, b, equation=eq)
    where: |
      a.dtype == float32 and a.rank == 2 and b.rank == 2 and a.shape[1] == b.shape[0]
      eq in ("ij,jk->ik", "ij,jk", "ik,kj->ij", "ik,kj", "mk,kn", "qd,dk->qk")
    rewrite: |
      MatMul(a, b)
    exact: real

  scale-scores-after-product-right:
    match: |
      MatMul(Mul(q, scalar(s)), k)
    where: |
      s >= 0.01 and s <= 1 and q.dtype in (float32, float64)
    rewrite: |
      Mul(MatMul(q, k), s)
    exact: real

  gather-rows-before-product-right:
    match: |
      t = MatMul(a, b)
      y = Gather(t, i, axis=0)
    where: |
      a.rank >= 2 and t.rank == a.rank and a.shape[0] == t.shape[0] and i.rank == 1 and b.rank >= 2
      b.rank < a.rank or b.rank == 2 or b.shape[0] == 1
    rewrite: |
      MatMul(Gather(a, i, axis=0), b)
    exact: real

  slice-queries-before-attention-right:
    match: |
      [t] = Attention(q, k, v, is_causal=causal, scale=sc)
      Slice(t, starts=[lo], ends=[hi], axes=[2])
    where: |
      q.rank == 4 and 0 <= lo and lo < hi and lo < q.shape[2]
      not causal or lo == 0
    rewrite: |
      Attention(Slice(q, starts=[lo], ends=[hi], axes=[2]), k, v, is_causal=causal, scale=sc)
    exact: real

  merge-leaky-relus-right:
    match: |
      LeakyRelu(LeakyRelu(x, alpha=a), alpha=b)
    where: |
      x.dtype == float32 and abs(a) >= 1e-3 and abs(a) <= 10 and abs(b) >= 1e-3 and abs(b) <= 10
    rewrite: |
      LeakyRelu(x, alpha=a * b if a > 0 else a)
    exact: real

  capped-softmax-without-shift-right:
    match: |
      c = Clip(x, scalar(lo), scalar(hi))
      Softmax(c, axis=a)
    where: |
      x.dtype == float32 and lo >= -80 and lo <= hi and x.shape[a] > 0
      hi + log(x.shape[a]) <= 88
    rewrite: |
      e = Exp(c)
      Div(e, ReduceSum(e, axes=[a]))
    exact: real

  merge-powers-right:
    match: |
      Pow(Pow(x, scalar(a)), scalar(b))
    where: |
      x.dtype == float32 and a in (2, 3, 4) and b > 0 and b <= 4
      b == floor(b)
    rewrite: |
      Pow(x, a * b * 1.0)
    exact: real

  fuse-thresholded-relu-right:
    match: |
      Where(GreaterOrEqual(x, scalar(k)), x, scalar(0))
    where: |
      x.dtype == float32 and k == 0
    rewrite: |
      ThresholdedRelu(x, alpha=k)
    exact: value

  sign-out-of-product-right:
    match: |
      ReduceProd(Neg(x), axes=axes, keepdims=keep)
    where: |
      x.dtype in float and len(axes) > 0
      prod([x.shape[a] for a in axes]) % 2 == 0
    rewrite: |
      ReduceProd(x, axes=axes, keepdims=keep)
    exact: real

  merge-means-right:
    match: |
      ReduceMean(ReduceMean(x, axes=[a]), axes=[b])
    where: |
      a != b and x.size > 0 and x.dtype in (float32, float64)
    rewrite: |
      ReduceMean(x, axes=sorted([a, b]))
    exact: real

  argmax-of-negation-right:
    match: |
      ArgMax(Neg(x), **how)
    where: |
      x.dtype in (float32, float64)
    rewrite: |
      ArgMin(x, **how)
    exact: bits
