# The sound forms of the rules in wrong.yaml, under the same names.
rules:
  ones-that-broadcast:
    match: y = Mul(x, splat(1))
    where: y.shape == x.shape
    rewrite: x
    exact: value

  add-zero-keeps-bits:
    match: y = Add(x, scalar(0))
    rewrite: x
    exact: value

  not-less:
    match: Not(Less(a, b))
    where: a.dtype in integer
    rewrite: GreaterOrEqual(a, b)
    exact: bits

  where-as-max:
    match: Where(Greater(a, b), a, b)
    where: a.dtype in integer
    rewrite: Max(a, b)
    exact: value

  mask-by-product:
    match: Where(c, x, scalar(0))
    where: x.dtype in integer
    rewrite: Mul(x, Cast(c, to=x.dtype))
    exact: value

  negated-difference:
    match: Neg(Sub(a, b))
    rewrite: Sub(b, a)
    exact: value

  divide-then-multiply:
    match: Mul(Div(x, scalar(k)), scalar(k))
    where: x.dtype in float and 0.5 <= abs(k) <= 100
    rewrite: x

  remainder-as-mod:
    match: Sub(a, Mul(Div(a, scalar(k)), scalar(k)))
    where: a.dtype in integer and k > 0
    rewrite: Mod(a, k, fmod=True)
    exact: bits

  move-term-across-less:
    match: Equal(Add(x, scalar(1)), scalar(k))
    where: x.dtype in signed and k > 0
    rewrite: Equal(x, k - 1)
    exact: bits

  abs-is-not-negative:
    match: Relu(y := Abs(x))
    where: x.dtype in float
    rewrite: y
    exact: value

  reciprocal-keeps-value:
    match: Div(x, scalar(k))
    where: x.dtype in float and 0.01 < k < 100
    rewrite: Mul(x, 1 / k)

  cast-through-integer:
    match: Cast(Cast(x, to=int32), to=bool)
    where: x.dtype in (int8, int16, uint8)
    rewrite: Cast(x, to=bool)
    exact: bits

  integer-through-float:
    match: Cast(Cast(x, to=float32), to=t)
    where: t == x.dtype and t in (int8, int16)
    rewrite: x
    exact: bits

  round-by-floor:
    match: Floor(Round(x))
    rewrite: Round(x)
    exact: value

  clip-of-clip:
    match: Clip(Clip(x, scalar(a), scalar(b)), scalar(c), scalar(d))
    where: a <= b and c <= d and c <= b
    rewrite: Clip(x, max(a, c), min(b, d))
    exact: value

  leaky-relu-as-max:
    match: Max(x, Mul(x, scalar(k)))
    where: x.dtype == float32 and 0 < k <= 1
    rewrite: LeakyRelu(x, alpha=k)

  hard-swish-of-default-slope:
    match: Mul(x, HardSigmoid(x, alpha=1 / 6))
    rewrite: HardSwish(x)

  gelu-with-a-mistyped-constant:
    match: Gelu(x, approximate="tanh")
    rewrite: |
      inner = Add(x, Mul(Mul(x, Mul(x, x)), 0.044715))
      Mul(Mul(x, 0.5), Add(Tanh(Mul(inner, sqrt(2 / pi))), 1))

  gelu-through-tanh:
    match: Gelu(x)
    where: x.dtype in (float32, float64)
    rewrite: Gelu(x, approximate="tanh")
    exact: within(1e-3)

  root-of-square:
    match: Pow(Pow(x, scalar(2)), scalar(0.5))
    where: x.dtype in float
    rewrite: Abs(x)

  norm-without-epsilon:
    match: BatchNormalization(x, const(g), const(b), const(mean), const(var), epsilon=eps)
    where: all(var > 0) and 0 <= eps <= 1e-5
    let: |
      k = g / sqrt(var + eps)
    rewrite: Add(Mul(x, along(k, axis=1, rank=x.rank)), along(b - mean * k, axis=1, rank=x.rank))

  epsilon-outside-the-root:
    match: |
      square = ReduceMean(Mul(x, x), axes=[x.rank - 1])
      Mul(Div(x, Sqrt(Add(square, scalar(1e-6)))), g)
    where: x.dtype == float32 and g.shape == [x.shape[-1]]
    rewrite: RMSNormalization(x, g, epsilon=1e-6)

  norm-over-a-middle-axis:
    match: Div(x, Sqrt(Add(ReduceMean(Mul(x, x), axes=[a]), scalar(1e-5))))
    where: x.dtype == float32 and a == x.rank - 1
    rewrite: RMSNormalization(x, cast([1], float32), axis=a)

  bias-into-gemm:
    match: y = Add(p := Gemm(a, b, None, beta=beta, **rest), c)
    where: y.shape == p.shape and a.dtype in float
    rewrite: Gemm(a, b, c, **rest)

  transpose-into-gemm:
    match: Gemm(Transpose(a, perm=p), b, optional(c), transA=t, **rest)
    where: p == [1, 0] and a.shape[0] == a.shape[1]
    rewrite: Gemm(a, b, c, transA=not t, **rest)

  scale-past-matmul:
    match: MatMul(Mul(x, const(k)), w)
    where: |
      x.rank == w.rank == 2 and w.shape[0] == w.shape[1] == x.shape[1]
      k.rank <= 1 and k.size == 1
      # In float16 the unscaled product overflows: 800 * 800.
      x.dtype != float16
    rewrite: Mul(MatMul(x, w), k)

  negative-pad-into-conv:
    match: Conv(Pad(x, pads=[0, 0, lo, 0, 0, hi]), w, optional(b), pads=[p, q], group=g, strides=s)
    where: lo >= 0 and hi >= 0
    rewrite: Conv(x, w, b, pads=[lo + p, hi + q], group=g, strides=s)

  zero-pad-into-max-pool:
    match: MaxPool(Pad(x, pads=[0, 0, lo, 0, 0, hi]), kernel_shape=[k], strides=s)
    where: 0 <= lo < k and 0 <= hi < k and x.shape[2] > 0 and x.dtype == uint8
    rewrite: MaxPool(x, kernel_shape=[k], strides=s, pads=[lo, hi])
    exact: value

  pad-into-average-pool:
    match: AveragePool(Pad(x, pads=[0, 0, lo, 0, 0, hi]), kernel_shape=[k], strides=s)
    where: 0 <= lo < k and 0 <= hi < k
    rewrite: AveragePool(x, kernel_shape=[k], strides=s, pads=[lo, hi], count_include_pad=True)

  shift-into-padded-conv:
    match: Conv(Add(x, scalar(k)), const(w), pads=p, auto_pad="NOTSET", **conv)
    where: not any(p)
    rewrite: Conv(x, w, k * sum(w, range(1, w.rank)), **conv)

  scale-into-grouped-conv-transpose:
    match: y = Mul(c := ConvTranspose(x, const(w), group=g), const(k))
    where: |
      x.rank == 3 and k.shape == [c.shape[1], 1]
      g == 1
    let: scale = along(reshape(k, [-1])[:w.shape[1]], axis=1, rank=3)
    rewrite: ConvTranspose(x, w * scale, group=g)

  global-pool-ignores-dilation:
    match: y = MaxPool(x, kernel_shape=[k], dilations=[d])
    where: |
      x.dtype in float
      k == x.shape[2] and d == 1
    rewrite: GlobalMaxPool(x)
    exact: value

  reshape-of-reshape:
    match: Reshape(Reshape(x, _), shape=s)
    where: 0 not in s
    rewrite: Reshape(x, shape=s)
    exact: bits

  reshape-to-its-own-sizes:
    match: y = Flatten(x, axis=a)
    where: static(x.shape)
    rewrite: Reshape(x, shape=y.shape, allowzero=True)
    exact: bits

  unknown-sizes-count-as-equal:
    match: y = Transpose(x, perm=[1, 0])
    where: x.shape[0] == 1
    rewrite: Reshape(x, shape=[-1, 1])
    exact: bits

  slice-of-the-same-shape:
    match: y = Slice(x, starts=_, ends=_, axes=_, steps=steps)
    where: y.shape == x.shape and all(step > 0 for step in steps)
    rewrite: x
    exact: bits

  gather-as-slice:
    match: Gather(x, const(i), axis=a)
    where: i.shape == [1] and int(i) != -1
    rewrite: Slice(x, starts=[int(i)], ends=[int(i) + 1], axes=[a])
    exact: bits

  transposes-composed-backwards:
    match: Transpose(Transpose(x, perm=p), perm=q)
    where: all(size == x.shape[0] for size in x.shape)
    rewrite: Transpose(x, perm=[p[i] for i in q])
    exact: bits

  reflect-pads-add-up:
    match: Pad(Pad(x, pads=[a, b], mode="edge"), pads=[c, d], mode="edge")
    where: min(a, b, c, d) >= 0 and max(a + c, b + d) < x.shape[0]
    rewrite: Pad(x, pads=[a + c, b + d], mode="edge")
    exact: bits

  relu-after-reduce-max:
    match: ReduceMax(Relu(x), axes=[a], keepdims=k)
    where: x.shape[a] > 0
    rewrite: Relu(ReduceMax(x, axes=[a], keepdims=k))
    exact: value

  argmin-of-negation:
    match: ArgMax(Neg(x), axis=a, keepdims=k, select_last_index=last)
    where: x.dtype in float
    rewrite: ArgMin(x, axis=a, keepdims=k, select_last_index=last)
    exact: bits

  split-of-concat:
    match: p, q = Split(Concat(a, b, axis=k), split=[m, _], axis=k)
    where: m == a.shape[k]
    rewrite: |
      p = a
      q = b
    exact: bits

  top-one-as-reduce-max:
    match: values, indices = TopK(x, k=[1], axis=a, sorted=_)
    where: x.dtype in index
    rewrite: |
      values = ReduceMax(x, axes=[a])
      indices = ArgMax(x, axis=a)
    exact: bits

  loop-of-one-trip:
    match: |
      [*outs] = Loop(scalar(1), optional(scalar(True)), *initial, body=body)
    where: len(outs) == len(initial) and inputs(body)[0].rank == inputs(body)[1].rank == 0
    rewrite: inline(body, 0, True, *initial)[1:]
    exact: bits

  cancel-transposes-first-four:
    match: |
      Transpose(Transpose(x, perm=p), perm=q)
    where: |
      all([p[q[i]] == i for i in range(x.rank)])
    rewrite: |
      x
    exact: bits

  slice-to-big-end:
    match: |
      Slice(x, starts=[0], ends=[e], axes=[a])
    where: |
      e >= x.shape[a]
    rewrite: |
      x
    exact: bits

  merge-ceil-average-pools:
    match: |
      AveragePool(AveragePool(x, kernel_shape=[2], strides=[2], ceil_mode=c), kernel_shape=[2], strides=[2], ceil_mode=c)
    where: |
      x.shape[2] >= 4
      not c or x.shape[2] % 2 == 0
    rewrite: |
      AveragePool(x, kernel_shape=[4], strides=[4], ceil_mode=c)
    exact: real

  constant-is-uniform-by-prefix:
    match: |
      y = Mul(x, const(c))
    where: |
      c.rank == 1
      c.size > 0
      y.shape == x.shape
      all(c == c[0])
    rewrite: |
      Mul(x, c[0])
    exact: value

  tanh-by-exponentials:
    match: |
      Tanh(x)
    rewrite: |
      Neg(Tanh(Neg(x)))
    exact: real

  variance-by-moments:
    match: |
      m = ReduceMean(x, axes=[a])
      d = Sub(x, m)
      ReduceMean(Mul(d, d), axes=[a])
    where: |
      x.dtype in float
    rewrite: |
      ReduceMean(Pow(d, cast(2, float32)), axes=[a])
    exact: real

  pow-of-square-root-exponent:
    match: |
      Pow(Pow(x, scalar(2)), scalar(k))
    where: |
      x.dtype == float32
      1 <= k <= 4
      2 * k == floor(2 * k)
      k == floor(k)
    rewrite: |
      Pow(x, cast(2 * k, float32))
    exact: real

  top1-is-last-argmax:
    match: |
      TopK(x, k=[1], axis=a)[1]
    where: |
      x.dtype == int32
    rewrite: |
      ArgMax(x, axis=a)
    exact: bits

  sum-in-two-fours:
    match: |
      Sum(*xs)
    where: |
      len(xs) > 4
    rewrite: |
      Add(Sum(*xs[:4]), Sum(*xs[4:]))
    exact: real
