# Each is wrong only past some size, rank, length or value. The generator was tuned on them.
rules:
  argmax-through-byte:
    match: ArgMax(x, axis=a)
    rewrite: Cast(Cast(ArgMax(x, axis=a), to=uint8), to=int64)

  size-through-half:
    match: Size(x)
    rewrite: Cast(Cast(Size(x), to=float16), to=int64)

  first-64:
    match: ReduceMax(x, axes=[a])
    rewrite: ReduceMax(Slice(x, starts=[0], ends=[64], axes=[a]), axes=[a])

  shape-five:
    match: Shape(x)
    rewrite: Slice(Shape(x), starts=[0], ends=[5], axes=[0])

  concat-twelve:
    match: Concat(*xs, axis=a)
    rewrite: Concat(*xs[:12], axis=a)

  pow-odd:
    match: Pow(Neg(x), scalar(k))
    where: |
      x.dtype == float32
      k in (2, 4, 6, 7, 8)
    rewrite: Pow(x, cast(k, float32))

  pow-quarter:
    match: Pow(Abs(x), scalar(k))
    where: |
      x.dtype == float32
      k > 20
      k % 1 == 0
    rewrite: Pow(x, cast(k, float32))

  prefix-ones:
    match: y = Mul(x, const(c))
    where: |
      y.shape == x.shape
      c.rank == 1
      all(c[:16] == 1)
    rewrite: x

  ends-only:
    match: Gather(x, const(i), axis=a)
    where: |
      i.shape == [x.shape[a]]
      i[0] == 0
      i[-1] == i.size - 1
    rewrite: x

  int8-sum:
    match: Cast(Add(a, b), to=int32)
    where: a.dtype == int16
    rewrite: Add(Cast(a, to=int32), Cast(b, to=int32))

  small-only:
    match: y = ReduceSum(x, axes=[a])
    where: x.dtype == float32
    rewrite: ReduceSum(x, axes=[a]) if x.size <= 4096 else ReduceMean(x, axes=[a])

  tile-three:
    match: Tile(x, repeats=[n])
    where: n > 0
    rewrite: Concat(*[x] * min(n, 10), axis=0)

  pads-first:
    match: Pad(x, pads=p)
    where: not any(p[:8])
    rewrite: x

  kernel-seven:
    match: MaxPool(x, kernel_shape=[k])
    rewrite: MaxPool(x, kernel_shape=[k]) if k < 7 else AveragePool(x, kernel_shape=[k])

  group-many:
    match: Conv(x, w, group=g)
    rewrite: Conv(x, w, group=g) if g <= 8 else Neg(Conv(x, w, group=g))

  matmul-k:
    match: MatMul(a, b)
    where: a.rank == b.rank == 2
    rewrite: MatMul(Slice(a, starts=[0], ends=[128], axes=[1]), Slice(b, starts=[0], ends=[128], axes=[0]))

  clip-big:
    match: Clip(x, scalar(lo), scalar(hi))
    where: |
      lo <= -1e6
      hi >= 1e6
    rewrite: x

  topk-many:
    match: TopK(x, k=[k], axis=a)[0]
    rewrite: TopK(x, k=[min(k, 5)], axis=a)[0]

  mean-count:
    match: ReduceMean(x, axes=[a])
    where: x.dtype == int32 and x.shape[a] > 0
    rewrite: Div(ReduceSum(x, axes=[a]), x.shape[a] % 256)

  split-many:
    match: |
      [*ys] = Split(x, axis=a, **_)
      Sum(*ys)
    rewrite: Sum(*ys[:6])

  row-scale-after-matmul:
    doc: Wrong when the right operand is a vector, so that the product loses the axis that the scale lines up with.
    match: y = MatMul((t := Mul(x, const(s))), w)
    where: |
      x.dtype == float32 and t.shape == x.shape and x.size > 0 and stretches(s.shape, y.shape)
      s.rank >= 2 and s.shape[-1] == 1 and all(abs(s) > 0.01) and all(abs(s) < 100)
    rewrite: Mul(MatMul(x, w), s)

  read-back-scattered:
    doc: Wrong when a negative and a non-negative index name the same element, so that one update is lost.
    match: GatherElements(ScatterElements(x, const(i), u), i)
    where: |
      x.rank == 1 and i.size >= 1
      all(i[1:] > i[:-1])
    rewrite: u
    exact: bits

  merge-tiling-average-pools:
    doc: Wrong with ceil_mode when a last, partial window gives its elements more weight.
    match: AveragePool(AveragePool(x, kernel_shape=[p], strides=[p], ceil_mode=c), kernel_shape=[q], strides=[q], ceil_mode=c)
    where: x.shape[2] >= p * q
    rewrite: AveragePool(x, kernel_shape=[p * q], strides=[p * q], ceil_mode=c)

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

  activate-before-nearest-resize:
    doc: Wrong when tf_crop_and_resize reaches outside the image and fills in a value that the activation changes.
    for: F in (Relu, Abs)
    match: |
      F(Resize(x, optional(roi), optional(scales), optional(sizes), coordinate_transformation_mode=m, nearest_mode=n, extrapolation_value=v))
    rewrite: |
      Resize(F(x), roi, scales, sizes, coordinate_transformation_mode=m, nearest_mode=n, extrapolation_value=v)
    exact: value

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
