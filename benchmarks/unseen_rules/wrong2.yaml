# These rules were model-written without sight of the fuzzer.
rules:
  subsample-into-pointwise-conv:
    doc: Wrong when the convolution is padded, since the padding is then strided too.
    match: |
      Conv(Slice(x, starts=[0], ends=[e], axes=[2], steps=[s]), w, optional(b), pads=p, group=g)
    where: |
      x.rank == 3
      w.shape[2] == 1
      s > 1
      e >= x.shape[2]
    rewrite: |
      Conv(x, w, b, strides=[s], pads=p, group=g)
    exact: real

  subsample-after-conv-to-stride:
    doc: Wrong when auto_pad is SAME and the stride changes how much is padded in front.
    match: |
      c = Conv(x, w, optional(b), pads=p, auto_pad=mode, group=g, dilations=d)
      Slice(c, starts=[0], ends=[e], axes=[2], steps=[s])
    where: |
      x.rank == 3
      s > 1
      e >= c.shape[2]
    rewrite: |
      Conv(x, w, b, strides=[s], pads=p, auto_pad=mode, group=g, dilations=d)
    exact: real

  unit-stride-deconv-to-conv:
    doc: Wrong when the padding differs between the two ends.
    match: |
      ConvTranspose(x, const(w), optional(b), pads=[lo, hi])
    where: |
      max(lo, hi) < w.shape[2]
      all(isfinite(w))
    let: |
      k = w.shape[2]
      flipped = take(transpose(w, [1, 0, 2]), [k - 1 - i for i in range(k)], axis=2)
    rewrite: |
      Conv(x, flipped, b, pads=[k - 1 - hi, k - 1 - lo])
    exact: real

  pick-conv-filters:
    doc: Wrong when the convolution is grouped and a picked filter lands in another group.
    match: |
      Gather(Conv(x, const(w), group=g, **conv), const(i), axis=1)
    where: |
      i.rank == 1
      i.size > 0
      i.size % g == 0
    rewrite: |
      Conv(x, take(w, i, axis=0), group=g, **conv)
    exact: real

  depthwise-pointwise-conv-to-mul:
    doc: Wrong when stride and padding cancel in the output size, as with size 3, stride 2 and pads of 1.
    match: |
      y = Conv(x, const(w), group=g, strides=_, pads=_)
    where: |
      w.size == g
      y.shape == x.shape
    rewrite: |
      Mul(x, along(reshape(w, [-1]), axis=1, rank=x.rank))
    exact: real

  pad-into-integer-conv:
    doc: Wrong when the input zero point is not 0, since ConvInteger pads with its zero point.
    match: |
      ConvInteger(Pad(x, pads=p), w, optional(const(z), 0), optional(wz), strides=s, group=g)
    where: |
      min(p) >= 0
      p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    rewrite: |
      ConvInteger(x, w, cast(z, x.dtype), wz, strides=s, group=g, pads=p[2:x.rank] + p[x.rank + 2:])
    exact: bits

  merge-tiled-average-pools:
    doc: Wrong when ceil_mode leaves a partial inner window, which then weighs as much as a full one.
    match: |
      AveragePool(AveragePool(x, kernel_shape=k, strides=k, ceil_mode=c), kernel_shape=m, strides=m, ceil_mode=c)
    where: |
      all([n >= i for n, i in zip(x.shape[2:], both)])
    let: |
      both = [i * j for i, j in zip(k, m)]
    rewrite: |
      AveragePool(x, kernel_shape=both, strides=both, ceil_mode=c)
    exact: real

  pool-before-leaky-relu:
    doc: Wrong when alpha is negative, so that the activation is not monotonic.
    match: |
      [y] = MaxPool(LeakyRelu(x, alpha=a), kernel_shape=k, strides=s)
    where: |
      a != 0
      abs(a) <= 1
    rewrite: |
      LeakyRelu(MaxPool(x, kernel_shape=k, strides=s), alpha=a)
    exact: value

  whole-window-pool-to-global:
    doc: Wrong when leading padding shifts the only window and a stride keeps the output at size 1.
    match: |
      y = AveragePool(x, kernel_shape=k, strides=_, pads=_, count_include_pad=_)
    where: |
      k == x.shape[2:]
      all([n == 1 for n in y.shape[2:]])
    rewrite: |
      GlobalAveragePool(x)
    exact: real

  clear-idle-count-include-pad:
    doc: Wrong when the padding comes from auto_pad.
    match: |
      AveragePool(x, kernel_shape=k, strides=s, auto_pad=mode, count_include_pad=True)
    rewrite: |
      AveragePool(x, kernel_shape=k, strides=s, auto_pad=mode)
    exact: real

  drop-row-shift-before-layer-norm:
    doc: Wrong when the norm spans several axes and the shift varies along one that is not the last.
    match: |
      t = Add(x, const(c))
      [y] = LayerNormalization(t, g, optional(b), axis=a, epsilon=e)
    where: |
      t.shape == x.shape
      x.dtype == float32
      e >= 1e-6
      all(abs(c) <= 8)
      all([n == 1 for n in c.shape[-1:]])
    rewrite: |
      LayerNormalization(x, g, b, axis=a, epsilon=e)
    exact: real

  gather-before-instance-norm:
    doc: Wrong when spatial indices repeat, so that the statistics change though the shape stays.
    match: |
      y = Gather(InstanceNormalization(x, g, b, epsilon=e), const(i), axis=a)
    where: |
      i.rank == 1
      a != 1
      a == 0 or y.shape == x.shape
    rewrite: |
      InstanceNormalization(Gather(x, i, axis=a), g, b, epsilon=e)
    exact: real

  one-group-norm-to-layer-norm:
    doc: Wrong past rank 3, where the scale and bias line up with a spatial axis of the same size as the channels.
    match: |
      GroupNormalization(x, const(g), const(b), num_groups=1, epsilon=e)
    where: |
      x.rank >= 3
      x.dtype == float32
      e > 0
    let: |
      column = [-1, 1]
    rewrite: |
      LayerNormalization(x, reshape(g, column), reshape(b, column), axis=1, epsilon=e)
    exact: real

  gather-before-softmax:
    doc: Wrong when indices that are not a vector pick from an axis after that of the softmax.
    match: |
      y = Gather(Softmax(x, axis=s), i, axis=a)
    where: |
      a != s
    rewrite: |
      Softmax(Gather(x, i, axis=a), axis=s - x.rank)
    exact: real

  merge-dropping-max-reductions:
    doc: Wrong when the inner reduction drops three or more axes and renumbering must carry the outer axis past a run of them.
    match: |
      ReduceMax(ReduceMax(x, axes=first, keepdims=False), axes=[b], keepdims=False)
    where: |
      source not in first
    let: |
      source = b + len([a for a in first if a <= b])
    rewrite: |
      ReduceMax(x, axes=sorted([*first, source]), keepdims=False)
    exact: value

  drop-zero-pad-before-sum:
    doc: Wrong when a width is negative, so that the Pad crops.
    match: |
      ReduceSum(Pad(x, pads=p), axes=axes, keepdims=k)
    where: |
      all([a in axes or p[a] == p[a + x.rank] == 0 for a in range(x.rank)])
      len(axes) > 0
    rewrite: |
      ReduceSum(x, axes=axes, keepdims=k)
    exact: real

  argmax-of-negation:
    doc: Wrong at the lowest signed integer, which is its own negation.
    match: |
      ArgMax(Neg(x), **arg)
    where: |
      x.dtype not in unsigned
    rewrite: |
      ArgMin(x, **arg)
    exact: bits

  argmax-of-reversal:
    doc: Wrong when the greatest element is tied.
    match: |
      ArgMax(Slice(x, starts=[-1], ends=[e], axes=[a], steps=[-1]), axis=a, keepdims=k, select_last_index=last)
    where: |
      x.dtype in integer
      e < -x.shape[a]
    rewrite: |
      Sub(x.shape[a] - 1, ArgMax(x, axis=a, keepdims=k, select_last_index=last))
    exact: bits

  argmax-before-float-cast:
    doc: Wrong when integers past 2**24 round to the same float32.
    match: |
      ArgMax(Cast(x, to=to), **arg)
    where: |
      x.dtype in (int8, uint8, int32)
      to in (float32, float64)
    rewrite: |
      ArgMax(x, **arg)
    exact: bits

  end-of-cumsum-to-sum:
    doc: Wrong when the running sum is exclusive.
    match: |
      Gather(CumSum(x, axis=a, reverse=back, exclusive=_), scalar(i), axis=a)
    where: |
      i == (0 if back else -1)
    rewrite: |
      ReduceSum(x, axes=[a], keepdims=False)
    exact: real

  variance-in-one-pass:
    doc: Wrong when the mean is large beside the spread, where the difference of squares cancels.
    match: |
      m = ReduceMean(x, axes=[a])
      d = Sub(x, m)
      ReduceMean(Mul(d, d), axes=[a])
    where: |
      x.dtype == float32
      x.shape[a] > 0
    rewrite: |
      Sub(ReduceMean(Mul(x, x), axes=[a]), Mul(m, m))
    exact: real

  gather-through-leading-trim:
    doc: Wrong when an index is negative, and so counts from an end that did not move.
    match: |
      Gather(Slice(x, starts=[s], ends=[e], axes=[a]), const(i), axis=a)
    where: |
      0 <= s < x.shape[a]
      e >= x.shape[a]
    rewrite: |
      Gather(x, i + s, axis=a)
    exact: bits

  read-back-scattered-updates:
    doc: Wrong when a negative and a positive index name the same slot.
    match: |
      Gather(ScatterElements((z := splat(0)), const(i), u, reduction="add"), i)
    where: |
      z.rank == 1
      z.dtype in number
      i.size <= 64
      all([sum(where(slots == slots[j], 1, 0)) == 1 for j in range(i.size)])
    let: |
      slots = i + 0
    rewrite: |
      u
    exact: value

  merge-reducing-scatters:
    doc: Wrong when one scatter takes the maximum and the other the minimum.
    match: |
      ScatterND(ScatterND(x, const(i), u, reduction=first), const(j), v, reduction=second)
    where: |
      i.rank == j.rank == 2
      i.shape[1] == j.shape[1]
      first in ("max", "min")
      second in ("max", "min")
    rewrite: |
      ScatterND(x, concatenate([i, j]), Concat(u, v, axis=0), reduction=first)
    exact: real

  merge-pads-of-one-mode:
    doc: Wrong when reflect or wrap pads the same side twice.
    match: |
      Pad(Pad(x, pads=p, mode=m), pads=q, mode=m)
    where: |
      min(p + q) >= 0
      all([i + j < n for i, j, n in zip(p, q, x.shape + x.shape)])
    rewrite: |
      Pad(x, pads=[i + j for i, j in zip(p, q)], mode=m)
    exact: bits

  halve-long-mean:
    doc: Wrong for an odd number of operands, from seven up.
    match: |
      Mean(*xs)
    where: |
      len(xs) >= 6
      all([x.shape == xs[0].shape for x in xs])
      xs[0].dtype in (float32, float64)
    rewrite: |
      Mean(Mean(*xs[:len(xs) // 2]), Mean(*xs[len(xs) // 2:]))
    exact: real

  cancel-space-depth-round-trip:
    doc: Wrong when the way back is CRD and there is more than one channel.
    match: |
      DepthToSpace(SpaceToDepth(x, blocksize=b), blocksize=b, mode=_)
    rewrite: |
      x
    exact: bits

  triangle-between-transposes:
    doc: Wrong when the diagonal is shifted.
    match: |
      Transpose(Trilu(Transpose(x, perm=[1, 0]), k=k, upper=u), perm=[1, 0])
    where: |
      abs(k) < 2 ** 31
    rewrite: |
      Trilu(x, k=k, upper=not u)
    exact: bits

  merge-open-strided-slices:
    doc: Wrong when the first slice is strided and the second starts past 0.
    match: |
      Slice(Slice(x, starts=[s], ends=[e], axes=[a], steps=[p]), starts=[t], ends=[g], axes=[a], steps=[q])
    where: |
      0 <= s < 1000 and 0 <= t < 1000
      0 < p < 1000 and 0 < q < 1000
      e >= x.shape[a] and g >= x.shape[a]
    rewrite: |
      Slice(x, starts=[s + t], ends=[e], axes=[a], steps=[p * q])
    exact: bits

  thin-transpose-to-reshape:
    doc: Wrong when a symbolic size, taken for 1, is larger at run time.
    match: |
      y = Transpose(x, perm=p)
    where: |
      moved == sorted(moved)
    let: |
      moved = [a for a in p if certain(x.shape[a] > 1)]
    rewrite: |
      Reshape(x, shape=reshape_target(x, y.shape))
    exact: bits

  shift-between-reversing-transposes:
    doc: Wrong when the constant has a lower rank than the data and still broadcasts after the move.
    match: |
      y = Transpose(Add(Transpose(x, perm=p), const(c)), perm=p)
    where: |
      p == reversed(range(x.rank))
      y.shape == x.shape
    rewrite: |
      Add(x, transpose(c))
    exact: value

  remainder-to-mask:
    doc: Wrong with fmod and a negative dividend.
    match: |
      Mod(x, scalar(m), fmod=_)
    where: |
      x.dtype in integer
      m > 0
      (m & (m - 1)) == 0
    rewrite: |
      BitwiseAnd(x, m - 1)
    exact: bits

  move-offset-across-comparison:
    doc: Wrong when the int32 sum wraps around.
    match: |
      Less(Add((w := Cast(x, to=int32)), scalar(c)), scalar(d))
    where: |
      x.dtype in integer
      abs(c) < 2 ** 20 and abs(d) < 2 ** 20
    rewrite: |
      Less(w, d - c)
    exact: bits

  threshold-before-float-cast:
    doc: Wrong when the threshold is negative and has a fraction.
    match: |
      Greater(Cast(x, to=float32), scalar(c))
    where: |
      x.dtype in (int32, int64)
      abs(c) < 1e6
    rewrite: |
      Greater(x, int(c))
    exact: bits

  intersect-clips:
    doc: Wrong when the second range lies wholly above the first.
    match: |
      Clip(Clip(x, scalar(a), scalar(b)), scalar(c), scalar(d))
    where: |
      a <= b and c <= d
    rewrite: |
      Clip(x, max(a, c), min(b, d))
    exact: value

  merge-powers:
    doc: Wrong for a negative base when an even power is followed by a root that makes the product odd.
    match: |
      Pow(Pow(x, scalar(a)), scalar(b))
    where: |
      x.dtype in (float32, float64)
      a in (2, 3, 4)
      0 < b <= 3
      (a * b) % 1 == 0
    rewrite: |
      Pow(x, a * b)
    exact: real

  drop-relu-before-quantising:
    doc: Wrong for int8 with a zero point above -128, which does not clamp at zero.
    match: |
      QuantizeLinear(Relu(x), (s := scalar(k)), (z := scalar(p)))
    where: |
      x.dtype == float32
      0 < k < inf
      z.dtype in (int8, uint8)
      p <= 0
    rewrite: |
      QuantizeLinear(x, s, z)
    exact: bits

  cancel-per-axis-requantising:
    doc: Wrong when the same scales run along different axes of equal size.
    match: |
      QuantizeLinear(DequantizeLinear(q, const(s), const(z), axis=_), s, z, axis=_)
    where: |
      q.dtype in (int8, uint8)
      s.dtype == float32
      all(s > 1e-6) and all(s < 1e6)
    rewrite: |
      q
    exact: bits

  spell-out-requantising:
    doc: Wrong at exact halves when the zero point is odd.
    match: |
      QuantizeLinear((x := Cast(n, to=float32)), scalar(s), (z := scalar(p)))
    where: |
      n.dtype == int16
      z.dtype == uint8
      s in (1, 2, 4, 8, 16, 32, 64, 128, 256)
    rewrite: |
      Cast(Clip(Round(Add(Div(x, s), p)), 0, 255), to=uint8)
    exact: bits

  transpose-before-dequantising:
    doc: Wrong when the permutation is not its own inverse and the two candidate axes have one size.
    match: |
      Transpose(DequantizeLinear(q, s, optional(z), axis=a), perm=p)
    where: |
      s.rank == 1
      -q.rank <= a < q.rank
    rewrite: |
      DequantizeLinear(Transpose(q, perm=p), s, z, axis=p[a])
    exact: value

  integer-product-in-floats:
    doc: Wrong when more than 258 large products add up past 2**24.
    match: |
      MatMulInteger(a, b)
    where: |
      a.shape[-1] <= 1024
    rewrite: |
      Cast(MatMul(Cast(a, to=float32), Cast(b, to=float32)), to=int32)
    exact: bits

  plain-nearest-upsampling:
    doc: Wrong with align_corners and a factor of 3 or more.
    match: |
      Resize(x, scales=s, coordinate_transformation_mode=m)
    where: |
      all([k in (1, 2, 3, 4) for k in s])
      m in ("half_pixel", "pytorch_half_pixel", "align_corners")
    rewrite: |
      Resize(x, scales=s, coordinate_transformation_mode="asymmetric", nearest_mode="floor")
    exact: bits

  activate-before-nearest-resize:
    doc: Wrong when tf_crop_and_resize reaches outside the image and fills in a value that the activation changes.
    for: F in (Relu, Abs)
    match: |
      F(Resize(x, optional(roi), optional(scales), optional(sizes), coordinate_transformation_mode=m, nearest_mode=n, extrapolation_value=v))
    rewrite: |
      Resize(F(x), roi, scales, sizes, coordinate_transformation_mode=m, nearest_mode=n, extrapolation_value=v)
    exact: value

  pick-rows-before-product:
    doc: Wrong when the left operand is a vector, whose first axis is the one summed over.
    match: |
      Gather(MatMul(a, b), const(i), axis=0)
    where: |
      b.rank == 2
      i.rank == 1
    rewrite: |
      MatMul(Gather(a, i, axis=0), b)
    exact: real

  bias-into-bare-gemm:
    doc: Wrong when a Gemm without a bias carries a beta other than 1.
    match: |
      g = Gemm(a, b, beta=k, transA=s, transB=t)
      y = Add(g, c)
    where: |
      y.shape == g.shape
      a.dtype in (float32, float64)
    rewrite: |
      Gemm(a, b, c, beta=k, transA=s, transB=t)
    exact: real

  negation-into-shared-product:
    doc: Wrong when the product has another reader, which then sees it negated.
    match: |
      m = MatMul(x, const(w))
      y = Neg(m)
    where: |
      x.dtype in float
    rewrite: |
      flipped = MatMul(x, -w)
      m = flipped
      y = flipped
    shared: allow
    exact: real

  inline-single-trip-loop:
    doc: Wrong when the starting condition is false at run time.
    match: |
      [*outs] = Loop(scalar(1), _, *initial, body=body)
    where: |
      len(outs) == len(initial)
      inputs(body)[0].rank == inputs(body)[1].rank == 0
    rewrite: |
      inline(body, 0, True, *initial)[1:]
    exact: bits

  flip-branch-comparison:
    doc: Wrong when a compared value is NaN.
    match: |
      [*outs] = If(GreaterOrEqual(a, b), then_branch=yes, else_branch=no)
    rewrite: |
      If(Less(a, b), then_branch=no, else_branch=yes)
    exact: bits

  unshifted-logsumexp-of-capped-logits:
    doc: Wrong when the cap is past 88, where Exp overflows in float32.
    match: |
      t = Mul(Tanh(x), scalar(cap))
      ReduceLogSumExp(t, axes=[a], keepdims=k)
    where: |
      x.dtype == float32
      2 <= x.shape[a] <= 1000000
      0 < cap <= 100
    rewrite: |
      Log(ReduceSum(Exp(t), axes=[a], keepdims=k))
    exact: real

  truth-before-integer-cast:
    doc: Wrong when a narrowing cast wraps a multiple of 256 or 65536 to zero.
    match: |
      Cast(Cast(x, to=middle), to=bool)
    where: |
      x.dtype in integer and middle in integer
    rewrite: |
      Cast(x, to=bool)
    exact: bits
