# These rules were model-written without sight of the fuzzer.
rules:
  subsample-into-pointwise-conv-right:
    match: |
      Conv(Slice(x, starts=[0], ends=[e], axes=[2], steps=[s]), w, optional(b), pads=p, group=g)
    where: |
      x.rank == 3
      w.shape[2] == 1
      s > 1
      e >= x.shape[2]
      not any(p)
    rewrite: |
      Conv(x, w, b, strides=[s], pads=p, group=g)
    exact: real

  subsample-after-conv-to-stride-right:
    match: |
      c = Conv(x, w, optional(b), pads=p, auto_pad=mode, group=g, dilations=d)
      Slice(c, starts=[0], ends=[e], axes=[2], steps=[s])
    where: |
      x.rank == 3
      s > 1
      e >= c.shape[2]
      mode in ("NOTSET", "VALID")
    rewrite: |
      Conv(x, w, b, strides=[s], pads=p, auto_pad=mode, group=g, dilations=d)
    exact: real

  unit-stride-deconv-to-conv-right:
    match: |
      ConvTranspose(x, const(w), optional(b), pads=[lo, hi])
    where: |
      max(lo, hi) < w.shape[2]
      all(isfinite(w))
    let: |
      k = w.shape[2]
      flipped = take(transpose(w, [1, 0, 2]), [k - 1 - i for i in range(k)], axis=2)
    rewrite: |
      Conv(x, flipped, b, pads=[k - 1 - lo, k - 1 - hi])
    exact: real

  pick-conv-filters-right:
    match: |
      Gather(Conv(x, const(w), group=g, **conv), const(i), axis=1)
    where: |
      i.rank == 1
      i.size > 0
      g == 1
    rewrite: |
      Conv(x, take(w, i, axis=0), group=g, **conv)
    exact: real

  depthwise-pointwise-conv-to-mul-right:
    match: |
      y = Conv(x, const(w), group=g, strides=s, pads=p)
    where: |
      w.size == g
      y.shape == x.shape
      not any(p)
      max(s) == 1
    rewrite: |
      Mul(x, along(reshape(w, [-1]), axis=1, rank=x.rank))
    exact: real

  pad-into-integer-conv-right:
    match: |
      ConvInteger(Pad(x, pads=p), w, optional(const(z), 0), optional(wz), strides=s, group=g)
    where: |
      min(p) >= 0
      p[:2] == p[x.rank:x.rank + 2] == [0, 0]
      all(z == 0)
    rewrite: |
      ConvInteger(x, w, cast(z, x.dtype), wz, strides=s, group=g, pads=p[2:x.rank] + p[x.rank + 2:])
    exact: bits

  merge-tiled-average-pools-right:
    match: |
      AveragePool(AveragePool(x, kernel_shape=k, strides=k, ceil_mode=c), kernel_shape=m, strides=m, ceil_mode=c)
    where: |
      all([n >= i for n, i in zip(x.shape[2:], both)])
      not c or all([n % i == 0 for n, i in zip(x.shape[2:], k)])
    let: |
      both = [i * j for i, j in zip(k, m)]
    rewrite: |
      AveragePool(x, kernel_shape=both, strides=both, ceil_mode=c)
    exact: real

  pool-before-leaky-relu-right:
    match: |
      [y] = MaxPool(LeakyRelu(x, alpha=a), kernel_shape=k, strides=s)
    where: |
      a > 0
      abs(a) <= 1
    rewrite: |
      LeakyRelu(MaxPool(x, kernel_shape=k, strides=s), alpha=a)
    exact: value

  whole-window-pool-to-global-right:
    match: |
      y = AveragePool(x, kernel_shape=k, strides=_, pads=p, count_include_pad=_)
    where: |
      k == x.shape[2:]
      all([n == 1 for n in y.shape[2:]])
      not any(p)
    rewrite: |
      GlobalAveragePool(x)
    exact: real

  clear-idle-count-include-pad-right:
    match: |
      AveragePool(x, kernel_shape=k, strides=s, auto_pad=mode, count_include_pad=True)
    where: |
      mode in ("NOTSET", "VALID")
    rewrite: |
      AveragePool(x, kernel_shape=k, strides=s, auto_pad=mode)
    exact: real

  drop-row-shift-before-layer-norm-right:
    match: |
      t = Add(x, const(c))
      [y] = LayerNormalization(t, g, optional(b), axis=a, epsilon=e)
    where: |
      t.shape == x.shape
      x.dtype == float32
      e >= 1e-6
      all(abs(c) <= 8)
      all([n == 1 for n in c.shape[a - x.rank:]])
    rewrite: |
      LayerNormalization(x, g, b, axis=a, epsilon=e)
    exact: real

  gather-before-instance-norm-right:
    match: |
      y = Gather(InstanceNormalization(x, g, b, epsilon=e), const(i), axis=a)
    where: |
      i.rank == 1
      a != 1
      a == 0 or (y.shape == x.shape and all([any(i == j) for j in range(i.size)]))
    rewrite: |
      InstanceNormalization(Gather(x, i, axis=a), g, b, epsilon=e)
    exact: real

  one-group-norm-to-layer-norm-right:
    match: |
      GroupNormalization(x, const(g), const(b), num_groups=1, epsilon=e)
    where: |
      x.rank >= 3
      x.dtype == float32
      e > 0
    let: |
      column = [-1] + [1 for _ in range(x.rank - 2)]
    rewrite: |
      LayerNormalization(x, reshape(g, column), reshape(b, column), axis=1, epsilon=e)
    exact: real

  gather-before-softmax-right:
    match: |
      y = Gather(Softmax(x, axis=s), i, axis=a)
    where: |
      a != s
    rewrite: |
      Softmax(Gather(x, i, axis=a), axis=s if s < a else s - x.rank)
    exact: real

  merge-dropping-max-reductions-right:
    match: |
      ReduceMax(ReduceMax(x, axes=first, keepdims=False), axes=[b], keepdims=False)
    where: |
      x.rank > 0
    let: |
      source = [a for a in range(x.rank) if a not in first][b]
    rewrite: |
      ReduceMax(x, axes=sorted([*first, source]), keepdims=False)
    exact: value

  drop-zero-pad-before-sum-right:
    match: |
      ReduceSum(Pad(x, pads=p), axes=axes, keepdims=k)
    where: |
      all([a in axes or p[a] == p[a + x.rank] == 0 for a in range(x.rank)])
      len(axes) > 0
      min(p) >= 0
    rewrite: |
      ReduceSum(x, axes=axes, keepdims=k)
    exact: real

  argmax-of-negation-right:
    match: |
      ArgMax(Neg(x), **arg)
    where: |
      x.dtype in float
    rewrite: |
      ArgMin(x, **arg)
    exact: bits

  argmax-of-reversal-right:
    match: |
      ArgMax(Slice(x, starts=[-1], ends=[e], axes=[a], steps=[-1]), axis=a, keepdims=k, select_last_index=last)
    where: |
      x.dtype in integer
      e < -x.shape[a]
    rewrite: |
      Sub(x.shape[a] - 1, ArgMax(x, axis=a, keepdims=k, select_last_index=not last))
    exact: bits

  argmax-before-float-cast-right:
    match: |
      ArgMax(Cast(x, to=to), **arg)
    where: |
      x.dtype in (int8, uint8, int32)
      to in (float32, float64)
      holds_every(x.dtype, to)
    rewrite: |
      ArgMax(x, **arg)
    exact: bits

  end-of-cumsum-to-sum-right:
    match: |
      Gather(CumSum(x, axis=a, reverse=back), scalar(i), axis=a)
    where: |
      i == (0 if back else -1)
    rewrite: |
      ReduceSum(x, axes=[a], keepdims=False)
    exact: real

  variance-in-one-pass-right:
    match: |
      m = ReduceMean(x, axes=[a])
      d = Sub(x, m)
      ReduceMean(Mul(d, d), axes=[a])
    where: |
      x.dtype == float32
      x.shape[a] > 0
    rewrite: |
      Div(ReduceSumSquare(d, axes=[a]), x.shape[a])
    exact: real

  gather-through-leading-trim-right:
    match: |
      Gather(Slice(x, starts=[s], ends=[e], axes=[a]), const(i), axis=a)
    where: |
      0 <= s < x.shape[a]
      e >= x.shape[a]
    rewrite: |
      Gather(x, where(i < 0, i, i + s), axis=a)
    exact: bits

  read-back-scattered-updates-right:
    match: |
      Gather(ScatterElements((z := splat(0)), const(i), u, reduction="add"), i)
    where: |
      z.rank == 1
      z.dtype in number
      i.size <= 64
      all([sum(where(slots == slots[j], 1, 0)) == 1 for j in range(i.size)])
    let: |
      slots = i % z.shape[0]
    rewrite: |
      u
    exact: value

  merge-reducing-scatters-right:
    match: |
      ScatterND(ScatterND(x, const(i), u, reduction=first), const(j), v, reduction=second)
    where: |
      i.rank == j.rank == 2
      i.shape[1] == j.shape[1]
      first in ("max", "min")
      second == first
    rewrite: |
      ScatterND(x, concatenate([i, j]), Concat(u, v, axis=0), reduction=first)
    exact: real

  merge-pads-of-one-mode-right:
    match: |
      Pad(Pad(x, pads=p, mode=m), pads=q, mode=m)
    where: |
      min(p + q) >= 0
      all([i + j < n for i, j, n in zip(p, q, x.shape + x.shape)])
      m in ("constant", "edge")
    rewrite: |
      Pad(x, pads=[i + j for i, j in zip(p, q)], mode=m)
    exact: bits

  halve-long-mean-right:
    match: |
      Mean(*xs)
    where: |
      len(xs) >= 6
      all([x.shape == xs[0].shape for x in xs])
      xs[0].dtype in (float32, float64)
      len(xs) % 2 == 0
    rewrite: |
      Mean(Mean(*xs[:len(xs) // 2]), Mean(*xs[len(xs) // 2:]))
    exact: real

  cancel-space-depth-round-trip-right:
    match: |
      DepthToSpace(SpaceToDepth(x, blocksize=b), blocksize=b, mode=m)
    where: |
      m == "DCR" or x.shape[1] == 1
    rewrite: |
      x
    exact: bits

  triangle-between-transposes-right:
    match: |
      Transpose(Trilu(Transpose(x, perm=[1, 0]), k=k, upper=u), perm=[1, 0])
    where: |
      abs(k) < 2 ** 31
    rewrite: |
      Trilu(x, k=-k, upper=not u)
    exact: bits

  merge-open-strided-slices-right:
    match: |
      Slice(Slice(x, starts=[s], ends=[e], axes=[a], steps=[p]), starts=[t], ends=[g], axes=[a], steps=[q])
    where: |
      0 <= s < 1000 and 0 <= t < 1000
      0 < p < 1000 and 0 < q < 1000
      e >= x.shape[a] and g >= x.shape[a]
    rewrite: |
      Slice(x, starts=[s + t * p], ends=[e], axes=[a], steps=[p * q])
    exact: bits

  thin-transpose-to-reshape-right:
    match: |
      y = Transpose(x, perm=p)
    where: |
      moved == sorted(moved)
    let: |
      moved = [a for a in p if not certain(x.shape[a] == 1)]
    rewrite: |
      Reshape(x, shape=reshape_target(x, y.shape))
    exact: bits

  shift-between-reversing-transposes-right:
    match: |
      y = Transpose(Add(Transpose(x, perm=p), const(c)), perm=p)
    where: |
      p == reversed(range(x.rank))
      y.shape == x.shape
    rewrite: |
      Add(x, transpose(reshape(c, [1 for _ in range(x.rank - c.rank)] + c.shape)))
    exact: value

  remainder-to-mask-right:
    match: |
      Mod(x, scalar(m), fmod=c)
    where: |
      x.dtype in integer
      m > 0
      (m & (m - 1)) == 0
      not c or x.dtype in unsigned
    rewrite: |
      BitwiseAnd(x, m - 1)
    exact: bits

  move-offset-across-comparison-right:
    match: |
      Less(Add((w := Cast(x, to=int32)), scalar(c)), scalar(d))
    where: |
      x.dtype in (int8, uint8, int16, uint16)
      abs(c) < 2 ** 20 and abs(d) < 2 ** 20
    rewrite: |
      Less(w, d - c)
    exact: bits

  threshold-before-float-cast-right:
    match: |
      Greater(Cast(x, to=float32), scalar(c))
    where: |
      x.dtype in (int32, int64)
      abs(c) < 1e6
    rewrite: |
      Greater(x, int(floor(c)))
    exact: bits

  intersect-clips-right:
    match: |
      Clip(Clip(x, scalar(a), scalar(b)), scalar(c), scalar(d))
    where: |
      a <= b and c <= d
      c <= b and a <= d
    rewrite: |
      Clip(x, max(a, c), min(b, d))
    exact: value

  merge-powers-right:
    match: |
      Pow(Pow(x, scalar(a)), scalar(b))
    where: |
      x.dtype in (float32, float64)
      a in (2, 3, 4)
      0 < b <= 3
      b % 1 == 0
    rewrite: |
      Pow(x, a * b)
    exact: real

  drop-relu-before-quantising-right:
    match: |
      QuantizeLinear(Relu(x), (s := scalar(k)), (z := scalar(p)))
    where: |
      x.dtype == float32
      0 < k < inf
      z.dtype in (int8, uint8)
      p == smallest(z.dtype)
    rewrite: |
      QuantizeLinear(x, s, z)
    exact: bits

  cancel-per-axis-requantising-right:
    match: |
      QuantizeLinear(DequantizeLinear(q, const(s), const(z), axis=a), s, z, axis=b)
    where: |
      q.dtype in (int8, uint8)
      s.dtype == float32
      all(s > 1e-6) and all(s < 1e6)
      s.size == 1 or a % q.rank == b % q.rank
    rewrite: |
      q
    exact: bits

  spell-out-requantising-right:
    match: |
      QuantizeLinear((x := Cast(n, to=float32)), scalar(s), (z := scalar(p)))
    where: |
      n.dtype == int16
      z.dtype == uint8
      s in (1, 2, 4, 8, 16, 32, 64, 128, 256)
    rewrite: |
      Cast(Clip(Add(Round(Div(x, s)), p), 0, 255), to=uint8)
    exact: bits

  transpose-before-dequantising-right:
    match: |
      Transpose(DequantizeLinear(q, s, optional(z), axis=a), perm=p)
    where: |
      s.rank == 1
      -q.rank <= a < q.rank
    rewrite: |
      DequantizeLinear(Transpose(q, perm=p), s, z, axis=inverse(p)[a])
    exact: value

  integer-product-in-floats-right:
    match: |
      MatMulInteger(a, b)
    where: |
      a.shape[-1] <= 256
    rewrite: |
      Cast(MatMul(Cast(a, to=float32), Cast(b, to=float32)), to=int32)
    exact: bits

  plain-nearest-upsampling-right:
    match: |
      Resize(x, scales=s, coordinate_transformation_mode=m)
    where: |
      all([k in (1, 2, 3, 4) for k in s])
      m in ("half_pixel", "pytorch_half_pixel")
    rewrite: |
      Resize(x, scales=s, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
    exact: bits

  activate-before-nearest-resize-right:
    for: F in (Relu, Abs)
    match: |
      F(Resize(x, optional(roi), optional(scales), optional(sizes), coordinate_transformation_mode=m, nearest_mode=n, extrapolation_value=v))
    where: |
      m != "tf_crop_and_resize"
    rewrite: |
      Resize(F(x), roi, scales, sizes, coordinate_transformation_mode=m, nearest_mode=n, extrapolation_value=v)
    exact: value

  pick-rows-before-product-right:
    match: |
      Gather(MatMul(a, b), const(i), axis=0)
    where: |
      b.rank == 2
      i.rank == 1
      a.rank >= 2
    rewrite: |
      MatMul(Gather(a, i, axis=0), b)
    exact: real

  bias-into-bare-gemm-right:
    match: |
      g = Gemm(a, b, beta=_, transA=s, transB=t)
      y = Add(g, c)
    where: |
      y.shape == g.shape
      a.dtype in (float32, float64)
    rewrite: |
      Gemm(a, b, c, transA=s, transB=t)
    exact: real

  negation-into-shared-product-right:
    match: |
      m = MatMul(x, const(w))
      y = Neg(m)
    where: |
      x.dtype in float
    rewrite: |
      MatMul(x, -w)
    shared: allow
    exact: real

  inline-single-trip-loop-right:
    match: |
      [*outs] = Loop(scalar(1), optional(scalar(True)), *initial, body=body)
    where: |
      len(outs) == len(initial)
      inputs(body)[0].rank == inputs(body)[1].rank == 0
    rewrite: |
      inline(body, 0, True, *initial)[1:]
    exact: bits

  flip-branch-comparison-right:
    match: |
      [*outs] = If(GreaterOrEqual(a, b), then_branch=yes, else_branch=no)
    where: |
      a.dtype in integer or never_nan(a) and never_nan(b)
    rewrite: |
      If(Less(a, b), then_branch=no, else_branch=yes)
    exact: bits

  unshifted-logsumexp-of-capped-logits-right:
    match: |
      t = Mul(Tanh(x), scalar(cap))
      ReduceLogSumExp(t, axes=[a], keepdims=k)
    where: |
      x.dtype == float32
      2 <= x.shape[a] <= 1000000
      0 < cap <= 50
    rewrite: |
      Log(ReduceSum(Exp(t), axes=[a], keepdims=k))
    exact: real

  truth-before-integer-cast-right:
    match: |
      Cast(Cast(x, to=middle), to=bool)
    where: |
      x.dtype in integer and middle in integer
      holds_every(x.dtype, middle)
    rewrite: |
      Cast(x, to=bool)
    exact: bits
