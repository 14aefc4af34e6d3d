# These rules were model-written without sight of the fuzzer.
rules:
  subsample-into-conv-strides:
    doc: Wrong with SAME padding, whose split depends on the stride.
    match: |
      c = Conv(x, w, optional(b), pads=p, auto_pad=ap, dilations=d, group=g)
      Slice(c, starts=[0, 0], ends=e, axes=[2, 3], steps=s)
    where: |
      x.rank == 4 and min(s) >= 1 and max(s) <= 8
      e[0] >= c.shape[2] and e[1] >= c.shape[3]
    rewrite: |
      Conv(x, w, b, pads=p, auto_pad=ap, dilations=d, group=g, strides=s)
    exact: real

  pointwise-conv-before-upsampling:
    doc: Wrong when a crop reaches outside the image, where the extrapolated value skips the filter.
    match: |
      r = Resize(x, roi=roi, sizes=sz, coordinate_transformation_mode=ct, nearest_mode=nm, extrapolation_value=ev)
      Conv(r, w, optional(b))
    where: |
      x.rank == 4 and w.shape[2:] == [1, 1] and r.shape[:2] == x.shape[:2] and x.size > 0
    rewrite: |
      Resize(Conv(x, w, b), roi=roi, sizes=[sz[0], w.shape[0], sz[2], sz[3]], coordinate_transformation_mode=ct, nearest_mode=nm, extrapolation_value=ev)
    exact: real

  join-concatenated-convs:
    doc: Wrong for grouped convolutions, whose joined filters land in other groups.
    match: |
      l = Conv(x, const(u), group=g, strides=s, pads=p, dilations=d)
      r = Conv(x, const(v), group=g, strides=s, pads=p, dilations=d)
      Concat(l, r, axis=1)
    where: |
      u.shape[1:] == v.shape[1:]
    rewrite: |
      Conv(x, concatenate([u, v], 0), group=g, strides=s, pads=p, dilations=d)
    exact: real

  prune-sliced-filters:
    doc: Wrong for a grouped convolution when the kept channels divide by the group count.
    match: |
      c = Conv(x, const(w), group=g, **conv)
      Slice(c, starts=[lo], ends=[hi], axes=[1])
    where: |
      0 <= lo and lo < hi and hi <= w.shape[0]
      (hi - lo) % g == 0
    rewrite: |
      Conv(x, take(w, range(lo, hi), 0), group=g, **conv)
    exact: real

  unstrided-deconv-as-conv:
    doc: Wrong when the padding differs between the two ends.
    match: |
      ConvTranspose(x, const(w), optional(b), pads=[p, q])
    where: |
      x.rank == 3 and max(p, q) < w.shape[2] and x.shape[2] > 0 and all(isfinite(w))
    let: |
      k = w.shape[2]
      flipped = take(transpose(w, [1, 0, 2]), reversed(range(k)), 2)
    rewrite: |
      Conv(x, flipped, b, pads=[k - 1 - q, k - 1 - p])
    exact: real

  whole-image-conv-as-gemm:
    doc: Wrong when a padded, strided convolution also gives a single position.
    match: |
      y = Conv(x, const(w), optional(b), strides=_, pads=p)
    where: |
      x.rank == 4 and x.shape[2:] == w.shape[2:] and y.shape[2:] == [1, 1] and w.size > 0
    rewrite: |
      Unsqueeze(Gemm(Flatten(x, axis=1), reshape(w, [w.shape[0], -1]), b, transB=True), axes=[2, 3])
    exact: real

  gain-before-pixel-shuffle:
    doc: Wrong in DCR mode with several output channels, where the gains must be tiled.
    match: |
      d = DepthToSpace(x, blocksize=n, mode=m)
      Mul(d, const(k))
    where: |
      k.shape == [d.shape[1], 1, 1]
    let: |
      spread = repeat(k, n * n, 0)
    rewrite: |
      DepthToSpace(Mul(x, spread), blocksize=n, mode=m)
    exact: value

  pad-into-integer-conv:
    doc: Wrong with a zero point other than 0, since the op pads with its zero point.
    match: |
      padded = Pad(x, pads=p)
      ConvInteger(padded, w, optional(const(z)), strides=s, group=g)
    where: |
      x.rank == 4 and min(p) >= 0 and p[:2] == [0, 0] and p[4:6] == [0, 0]
    rewrite: |
      ConvInteger(x, w, z, strides=s, group=g, pads=p[2:4] + p[6:])
    exact: bits

  merge-max-pools:
    doc: Wrong when the first pool's stride exceeds its window, so that it skips elements.
    match: |
      [t] = MaxPool(x, kernel_shape=k1, strides=s1)
      [y] = MaxPool(t, kernel_shape=k2, strides=s2)
    where: |
      all([n >= k for n, k in zip(x.shape[2:], k1)]) and all([n >= k for n, k in zip(t.shape[2:], k2)])
    rewrite: |
      MaxPool(x, kernel_shape=[a + (b - 1) * s for a, b, s in zip(k1, k2, s1)], strides=[a * b for a, b in zip(s1, s2)])
    exact: value

  global-average-skips-pool:
    doc: Wrong when ceil_mode adds a partial window, whose elements weigh more.
    match: |
      t = AveragePool(x, kernel_shape=k, strides=k, ceil_mode=up)
      GlobalAveragePool(t)
    where: |
      x.dtype == float32 and x.size > 0
      up or all([n % i == 0 for n, i in zip(x.shape[2:], k)])
    rewrite: |
      GlobalAveragePool(x)
    exact: real

  global-max-skips-pool:
    doc: Wrong when the last window stops short of the end.
    match: |
      [t] = MaxPool(x, kernel_shape=k, strides=s)
      GlobalMaxPool(t)
    where: |
      all([i <= j and j <= n for i, j, n in zip(s, k, x.shape[2:])])
      all([n % i == 0 for i, j, n in zip(s, k, x.shape[2:])])
    rewrite: |
      GlobalMaxPool(x)
    exact: value

  average-pool-as-depthwise:
    doc: Wrong when only the far ends are padded and padding is not counted.
    match: |
      AveragePool(x, kernel_shape=k, strides=s, pads=p, count_include_pad=counts)
    where: |
      x.dtype == float32 and x.shape[1] > 0 and all([n >= i for n, i in zip(x.shape[2:], k)])
      all([i < j for i, j in zip(p, k + k)])
      counts or not any(p[:len(k)])
    rewrite: |
      Conv(x, full([x.shape[1], 1] + k, 1 / prod(k)), group=x.shape[1], strides=s, pads=p)
    exact: real

  pool-before-activation:
    doc: Wrong for HardSwish on windows that are all negative, where it is not monotonic.
    for: |
      F in (Relu, Sigmoid, Tanh, HardSwish)
    match: |
      [y] = MaxPool(F(x), kernel_shape=k, strides=s)
    where: |
      x.dtype in float and all([n >= i for n, i in zip(x.shape[2:], k)])
    rewrite: |
      F(MaxPool(x, kernel_shape=k, strides=s))
    exact: real

  scale-into-layer-norm-epsilon:
    doc: Wrong for a negative factor, whose sign survives the norm.
    match: |
      [y] = LayerNormalization(Mul(x, scalar(k)), g, optional(b), axis=a, epsilon=eps)
    where: |
      x.dtype == float32 and eps >= 1e-6 and eps <= 1
      abs(k) in (0.25, 0.5, 1, 2, 4, 8)
    rewrite: |
      LayerNormalization(x, g, b, axis=a, epsilon=eps / (k * k))
    exact: real

  drop-softmax-shift:
    doc: Wrong when the shift has a lower rank, so that its axes are counted from the other end.
    match: |
      t = Add(x, const(c))
      Softmax(t, axis=a)
    where: |
      t.shape == x.shape and x.dtype == float32 and all(abs(c) <= 8)
      a >= c.rank or c.shape[a] == 1
    rewrite: |
      Softmax(x, axis=a)
    exact: real

  variance-in-one-pass:
    doc: Wrong when the mean is large beside the spread, where the two terms cancel.
    match: |
      m = ReduceMean(x, axes=[a])
      d = Sub(x, m)
      ReduceMean(Mul(d, d), axes=[a])
    where: |
      x.dtype == float32 and x.shape[a] > 0
    rewrite: |
      Sub(ReduceMean(Mul(x, x), axes=[a]), Mul(m, m))
    shared: allow
    exact: real

  slice-before-layer-norm:
    doc: Wrong when the norm spans several axes and the slice cuts an inner one of them.
    match: |
      [t] = LayerNormalization(x, g, axis=n, epsilon=eps)
      Slice(t, starts=[lo], ends=[hi], axes=[a], steps=[s])
    where: |
      a < x.rank - g.rank
      a != n and a != x.rank - 1
    rewrite: |
      LayerNormalization(Slice(x, starts=[lo], ends=[hi], axes=[a], steps=[s]), g, axis=n, epsilon=eps)
    exact: real

  wide-lrn-as-reduction:
    doc: Wrong when the window is as wide as the channels but, being centred, misses some at the ends.
    match: |
      LRN(x, size=n, alpha=al, beta=be, bias=bi)
    where: |
      x.dtype == float32 and x.rank == 4 and x.size > 0 and al > 0 and bi >= 0.5 and be > 0 and be <= 2
      n >= x.shape[1]
    rewrite: |
      Div(x, Pow(Add(Mul(ReduceSumSquare(x, axes=[1]), al / n), bi), be))
    exact: real

  fuse-rms-norm-small-epsilon:
    doc: Wrong for an epsilon below the default on small activations.
    match: |
      ms = ReduceMean(Mul(x, x), axes=[x.rank - 1])
      Mul(Div(x, Sqrt(Add(ms, scalar(eps)))), g)
    where: |
      x.dtype == float32 and g.shape == x.shape[-1:] and eps > 0 and eps <= 1.1e-5
    rewrite: |
      RMSNormalization(x, g)
    exact: real

  drop-relu-before-quantise:
    doc: Wrong for signed results, where a zero point of 0 does not saturate negatives.
    match: |
      QuantizeLinear(Relu(x), const(s), const(z))
    where: |
      x.dtype == float32 and s.dtype == float32 and s.rank == 0 and z.dtype in (int8, uint8) and all(s > 0) and all(isfinite(s))
      all(z == 0)
    rewrite: |
      QuantizeLinear(x, s, z)
    exact: bits

  drop-clip-before-quantise:
    doc: Wrong when the upper bound lies in the lower half of the last step.
    match: |
      QuantizeLinear(Clip(x, scalar(0), scalar(hi)), (step := scalar(s)))
    where: |
      x.dtype == float32 and step.dtype == float32 and s > 0 and s < 1e6 and hi < 1e9
      ceil(hi / s) >= 255
    rewrite: |
      QuantizeLinear(x, step)
    exact: bits

  transpose-before-dequantise:
    doc: Wrong for a permutation that is not its own inverse, where two axes have one size.
    match: |
      Transpose(DequantizeLinear(x, s, optional(z), axis=a), perm=p)
    where: |
      s.rank == 1 and 0 <= a and a < x.rank and s.shape[0] == x.shape[a]
      x.shape[p[moved]] == s.shape[0]
    let: |
      moved = p[a]
    rewrite: |
      DequantizeLinear(Transpose(x, perm=p), s, z, axis=moved)
    exact: value

  drop-same-requantise:
    doc: Wrong for 16-bit integers with a float16 scale, which cannot tell all steps apart.
    match: |
      QuantizeLinear(DequantizeLinear(x, const(s), const(z)), s, z)
    where: |
      s.rank == 0 and all(s >= 0.001) and all(s <= 0.5) and x.dtype in (int8, uint8, int16, uint16)
      s.dtype in (float32, float16)
    rewrite: |
      x
    exact: bits

  fuse-spelled-quantise:
    doc: Wrong on halves with an odd zero point, which the op adds after it rounds.
    match: |
      r = Round(Add(Div(x, scalar(s)), scalar(z)))
      Cast(Clip(r, scalar(0), scalar(255)), to=uint8)
    where: |
      x.dtype == float32 and s >= 1e-4 and s <= 1e4 and z == floor(z) and z >= 0 and z <= 255
    rewrite: |
      QuantizeLinear(x, cast(s, float32), cast(z, uint8))
    exact: bits

  integer-product-in-floats:
    doc: Wrong for unsigned operands past 258 terms, where the sum leaves the whole numbers of float32.
    match: |
      MatMulInteger(a, b)
    where: |
      a.rank >= 2 and b.rank == 2
      b.shape[0] * 128 * 128 <= 2 ** 24
    rewrite: |
      Cast(MatMul(Cast(a, to=float32), Cast(b, to=float32)), to=int32)
    exact: bits

  drop-narrowed-argmax:
    doc: Wrong for int8 when the axis has more than 128 entries.
    match: |
      i = ArgMax(x, axis=a, **_)
      Cast(Cast(i, to=small), to=int64)
    where: |
      small in (int8, uint8, int16, uint16)
      x.shape[a] <= (256 if small in (int8, uint8) else 65536)
    rewrite: |
      i
    exact: bits

  compare-as-integers:
    doc: Wrong for a negative threshold with a fraction.
    match: |
      Greater(Cast(x, to=float32), scalar(c))
    where: |
      x.dtype in (int32, int64) and abs(c) < 1e6
    rewrite: |
      Greater(x, trunc(c))
    exact: bits

  drop-floor-before-cast:
    doc: Wrong when the lower bound lies between -1 and 0.
    match: |
      c = Clip(x, scalar(lo), scalar(hi))
      Cast(Floor(c), to=to)
    where: |
      to in (int32, int64) and lo <= hi and hi < 1e9
      lo > -1
    rewrite: |
      Cast(c, to=to)
    exact: bits

  argmax-before-cast:
    doc: Wrong from int32 or int64 to float32, where large neighbours become ties.
    match: |
      ArgMax(Cast(x, to=to), **how)
    where: |
      to in (float32, float64) and x.dtype in (int8, uint8, int32, int64, float32)
    rewrite: |
      ArgMax(x, **how)
    exact: bits

  remainder-as-mask:
    doc: Wrong with fmod on negative integers.
    match: |
      Mod(x, scalar(m), fmod=_)
    where: |
      x.dtype in integer and m in (2, 4, 8, 16, 32, 64)
    rewrite: |
      BitwiseAnd(x, m - 1)
    exact: bits

  offset-into-threshold:
    doc: Wrong for 8-bit pixels when the widened subtraction goes below zero in an unsigned dtype.
    match: |
      Less(Sub(Cast(x, to=wide), scalar(c)), scalar(d))
    where: |
      x.dtype == uint8 and c >= 0 and d >= 0 and c + d <= 255
      wide in (int16, int32, int64, uint32)
    rewrite: |
      Less(x, c + d)
    exact: bits

  gather-through-slice:
    doc: Wrong for negative indices, which count from the end of the slice.
    match: |
      t = Slice(x, starts=[lo], ends=[hi], axes=[a])
      Gather(t, const(i), axis=a)
    where: |
      0 <= lo and lo < hi and hi <= x.shape[a] and all(i < hi - lo) and all(i >= lo - hi)
    rewrite: |
      Gather(x, i + lo, axis=a)
    exact: bits

  scatter-add-without-atomics:
    doc: Wrong when a negative and a positive index name one place.
    match: |
      ScatterElements(x, const(i), u, reduction="add")
    where: |
      x.rank == 1 and x.dtype in (float32, float64, int32, int64) and i.size <= 64 and all(i < x.shape[0]) and all(i >= -x.shape[0])
      sum(where(expand_dims(places, 0) == expand_dims(places, 1), 1, 0)) == i.size
    let: |
      places = i
    rewrite: |
      ScatterElements(x, i, Add(GatherElements(x, i), u))
    exact: value

  one-hot-as-comparison:
    doc: Wrong for negative indices, which count from the end.
    match: |
      OneHot(i, scalar(n), const(v))
    where: |
      i.dtype == int64 and v.dtype == float32 and n >= 1 and n <= 512 and n == floor(n)
    let: |
      classes = array(range(int(n)))
    rewrite: |
      column = Unsqueeze(i, axes=[i.rank])
      Where(Equal(column, classes), cast(v[1], float32), cast(v[0], float32))
    exact: value

  argmax-of-reversed:
    doc: Wrong on ties, where the first of the reversed is the last of the original.
    match: |
      t = Slice(x, starts=[-1], ends=[e], axes=[a], steps=[-1])
      ArgMax(t, axis=a, keepdims=keep, select_last_index=last)
    where: |
      e < -x.shape[a] and x.dtype in integer
    rewrite: |
      Sub(x.shape[a] - 1, ArgMax(x, axis=a, keepdims=keep, select_last_index=last))
    exact: bits

  end-of-running-sum:
    doc: Wrong for an exclusive sum, whose end lacks one term.
    match: |
      t = CumSum(x, axis=a, reverse=back, exclusive=_)
      Gather(t, scalar(i), axis=a)
    where: |
      x.shape[a] > 0 and x.dtype in (float32, float64) and i == (0 if back else -1)
    rewrite: |
      ReduceSum(x, axes=[a], keepdims=False)
    exact: real

  merge-border-pads:
    doc: Wrong for reflect, where the second pad mirrors about the new border.
    match: |
      Pad(Pad(x, pads=p, mode=m), pads=q, mode=m)
    where: |
      min(p + q) >= 0 and x.size > 0
      all([i + j < n or i + j == 0 for i, j, n in zip(p, q, x.shape + x.shape)])
      m == "edge" or m == "constant" or m == "reflect"
    rewrite: |
      Pad(x, pads=[i + j for i, j in zip(p, q)], mode=m)
    exact: bits

  merge-crop-and-pad:
    doc: Wrong when the first op crops a side that the second one pads.
    match: |
      t = Pad(x, pads=p)
      y = Pad(t, pads=q)
    where: |
      x.dtype in number and min(q) >= 0 and t.size > 0 and all([n + i > 0 for i, n in zip(p, x.shape + x.shape)])
      all([i + j >= 0 for i, j in zip(p, q)])
    rewrite: |
      Pad(x, pads=[i + j for i, j in zip(p, q)])
    exact: bits

  thin-transpose-as-reshape:
    doc: Wrong when a symbolic size, taken for 1, changes places with another axis.
    match: |
      y = Transpose(x, perm=p)
    where: |
      wide == sorted(wide)
    let: |
      wide = [i for i in p if certain(x.shape[i] > 1)]
    rewrite: |
      Reshape(x, shape=reshape_target(x, y.shape))
    exact: bits

  halve-long-mean:
    doc: Wrong for an odd number of operands, from seven up.
    match: |
      Mean(*xs)
    where: |
      len(xs) >= 6 and xs[0].dtype == float32 and all([x.shape == xs[0].shape for x in xs])
    let: |
      half = len(xs) // 2
    rewrite: |
      Mean(Mean(*xs[:half]), Mean(*xs[half:]))
    exact: real

  long-max-in-fours:
    doc: Wrong for 13 or more operands, of which the later ones are lost.
    match: |
      Max(*xs)
    where: |
      len(xs) > 8 and all([x.shape == xs[0].shape for x in xs])
    rewrite: |
      Max(Max(*xs[:4]), Max(*xs[4:8]), Max(*xs[8:12]))
    exact: value

  merge-strided-slices:
    doc: Wrong when the first slice has a step and the second an offset.
    match: |
      t = Slice(x, starts=[s1], ends=[_], axes=[a], steps=[k1])
      y = Slice(t, starts=[s2], ends=[_], axes=[a], steps=[k2])
    where: |
      min(s1, s2) >= 0 and min(k1, k2) >= 1 and max(k1, k2) <= 1000 and y.shape[a] > 0
    let: |
      first = s1 + s2
    rewrite: |
      Slice(x, starts=[first], ends=[first + (y.shape[a] - 1) * k1 * k2 + 1], axes=[a], steps=[k1 * k2])
    exact: bits

  add-between-transposes:
    doc: Wrong for a vector on a square matrix, since a vector is its own transpose.
    match: |
      t = Add(Transpose(x, perm=[1, 0]), const(c))
      y = Transpose(t, perm=[1, 0])
    where: |
      y.shape == x.shape
      stretches(turned.shape, x.shape)
    let: |
      turned = transpose(c)
    rewrite: |
      Add(x, turned)
    exact: value

  cancel-upsample-subsample:
    doc: Wrong with align_corners from a factor of 3 up.
    match: |
      t = Resize(x, scales=[1, 1, k], coordinate_transformation_mode=ct, nearest_mode="round_prefer_floor" | "round_prefer_ceil")
      Slice(t, starts=[0], ends=[e], axes=[2], steps=[s])
    where: |
      x.rank == 3 and x.dtype == float32 and s == k and s >= 2 and s <= 8 and e >= t.shape[2]
      ct == "half_pixel" or ct == "asymmetric" or ct == "align_corners"
    rewrite: |
      x
    exact: value

  merge-nearest-resizes:
    doc: Wrong when the first scale has a fraction, so that two floors differ from one.
    match: |
      t = Resize(x, scales=p, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
      y = Resize(t, scales=q, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
    where: |
      x.dtype == float32 and min(p + q) >= 1 and max(p + q) <= 8
      all([n * i == floor(n * i) and n * i * j == floor(n * i * j) for n, i, j in zip(x.shape, p, q)])
    rewrite: |
      Resize(x, scales=[i * j for i, j in zip(p, q)], coordinate_transformation_mode="asymmetric", nearest_mode="floor")
    exact: value

  halving-resize-as-pool:
    doc: Wrong with antialias, which widens the filter.
    match: |
      Resize(x, scales=[1, 1, 0.5, 0.5], mode="linear", antialias=_)
    where: |
      x.rank == 4 and x.dtype == float32 and x.size > 0 and x.shape[2] % 2 == 0 and x.shape[3] % 2 == 0
    rewrite: |
      AveragePool(x, kernel_shape=[2, 2], strides=[2, 2])
    exact: real

  drop-relu-after-resize:
    doc: Wrong for cubic interpolation, which undershoots beside an edge.
    match: |
      t = Resize(Relu(x), scales=_, mode=_, nearest_mode=_, coordinate_transformation_mode="half_pixel" | "asymmetric" | "align_corners")
      Relu(t)
    where: |
      x.dtype == float32
    rewrite: |
      t
    exact: real

  column-gain-into-weights:
    doc: Wrong when the weight is a vector as long as the rows, where the gain runs along the rows.
    match: |
      t = MatMul(x, const(w))
      y = Mul(t, const(g))
    where: |
      x.dtype == float32 and y.shape == t.shape and g.shape == w.shape[-1:] and all(abs(g) <= 100) and all(abs(g) >= 0.01) and all(abs(w) <= 1e4)
      w.rank <= 2
    rewrite: |
      MatMul(x, w * g)
    exact: real

  bias-into-bare-gemm:
    doc: Wrong when a Gemm without a bias carries a beta other than 1, which now takes effect.
    match: |
      t = Gemm(a, b, transA=ta, transB=tb, alpha=al, beta=be)
      y = Add(t, c)
    where: |
      y.shape == t.shape and a.dtype == float32
    rewrite: |
      Gemm(a, b, c, transA=ta, transB=tb, alpha=al, beta=be)
    exact: real

  plain-einsum-as-matmul:
    doc: Wrong for an implicit output whose letters are not in alphabetical order, on a square result.
    match: |
      Einsum(a, b, equation=eq)
    where: |
      a.dtype == float32 and a.rank == 2 and b.rank == 2 and a.shape[1] == b.shape[0]
      eq in ("ij,jk->ik", "ij,jk", "ik,kj->ij", "ik,kj", "mk,kn", "qd,dk")
    rewrite: |
      MatMul(a, b)
    exact: real

  scale-scores-after-product:
    doc: Wrong in float16, where the unscaled product overflows.
    match: |
      MatMul(Mul(q, scalar(s)), k)
    where: |
      s >= 0.01 and s <= 1 and q.dtype in (float16, float32, float64)
    rewrite: |
      Mul(MatMul(q, k), s)
    exact: real

  gather-rows-before-product:
    doc: Wrong when the right operand has a batch of its own, which the gather must reorder too.
    match: |
      t = MatMul(a, b)
      y = Gather(t, i, axis=0)
    where: |
      a.rank >= 2 and t.rank == a.rank and a.shape[0] == t.shape[0] and i.rank == 1 and b.rank >= 2
      b.rank < a.rank or b.rank == 2 or b.shape[0] == 1 or b.shape[0] == i.shape[0]
    rewrite: |
      MatMul(Gather(a, i, axis=0), b)
    exact: real

  slice-queries-before-attention:
    doc: Wrong for causal attention when the slice starts past the first query.
    match: |
      [t] = Attention(q, k, v, is_causal=causal, scale=sc)
      Slice(t, starts=[lo], ends=[hi], axes=[2])
    where: |
      q.rank == 4 and 0 <= lo and lo < hi and lo < q.shape[2]
    rewrite: |
      Attention(Slice(q, starts=[lo], ends=[hi], axes=[2]), k, v, is_causal=causal, scale=sc)
    exact: real

  merge-leaky-relus:
    doc: Wrong for a negative first slope, after which nothing is negative.
    match: |
      LeakyRelu(LeakyRelu(x, alpha=a), alpha=b)
    where: |
      x.dtype == float32 and abs(a) >= 1e-3 and abs(a) <= 10 and abs(b) >= 1e-3 and abs(b) <= 10
    rewrite: |
      LeakyRelu(x, alpha=a * b)
    exact: real

  capped-softmax-without-shift:
    doc: Wrong when a long row sits near the cap, so that the sum overflows though each term fits.
    match: |
      c = Clip(x, scalar(lo), scalar(hi))
      Softmax(c, axis=a)
    where: |
      x.dtype == float32 and lo >= -80 and lo <= hi and x.shape[a] > 0
      hi <= 88
    rewrite: |
      e = Exp(c)
      Div(e, ReduceSum(e, axes=[a]))
    exact: real

  merge-powers:
    doc: Wrong for a negative base under an even power and then a root.
    match: |
      Pow(Pow(x, scalar(a)), scalar(b))
    where: |
      x.dtype == float32 and a in (2, 3, 4) and b > 0 and b <= 4
      a * b == floor(a * b)
    rewrite: |
      Pow(x, a * b * 1.0)
    exact: real

  fuse-thresholded-relu:
    doc: Wrong for an element that equals a threshold other than 0.
    match: |
      Where(GreaterOrEqual(x, scalar(k)), x, scalar(0))
    where: |
      x.dtype == float32 and k >= 0 and k < 1e6
    rewrite: |
      ThresholdedRelu(x, alpha=k)
    exact: value

  sign-out-of-product:
    doc: Wrong over several axes, where the parity is that of the product of their sizes.
    match: |
      ReduceProd(Neg(x), axes=axes, keepdims=keep)
    where: |
      x.dtype in float and len(axes) > 0
      sum([x.shape[a] for a in axes]) % 2 == 0
    rewrite: |
      ReduceProd(x, axes=axes, keepdims=keep)
    exact: real

  merge-means:
    doc: Wrong for integers, where each mean drops its fraction.
    match: |
      ReduceMean(ReduceMean(x, axes=[a]), axes=[b])
    where: |
      a != b and x.size > 0 and x.dtype in (float32, float64, int32, int64)
    rewrite: |
      ReduceMean(x, axes=sorted([a, b]))
    exact: real

  argmax-of-negation:
    doc: Wrong for the lowest signed integer, which is its own negation.
    match: |
      ArgMax(Neg(x), **how)
    where: |
      x.dtype in (float32, float64, int8, int32)
    rewrite: |
      ArgMin(x, **how)
    exact: bits
