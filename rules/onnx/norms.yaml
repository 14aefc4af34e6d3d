# Normalisations as exporters spell them out. Each fires only where the opset has its op. Policies
# keep to what runtimes take: a positive epsilon, and a scale and a bias that need no broadcast.
define:
  squared(x): Mul(x, x) | Pow(x, splat(2))
  centred(x, axes): Sub(x, ReduceMean(x, axes=axes))
  root_mean_square(x, axes, eps): Sqrt(Add(ReduceMean(squared(x), axes=axes), splat(eps)))
  standardised(x, axes, eps): |
    d = centred(x, axes)
    Div(d, root_mean_square(d, axes, eps))
defaults:
  shared: never
rules:
  fuse-layer-norm:
    match: y = Add(Mul(standardised(x, axes, eps), g), b)
    where: |
      axes == range(axes[0], x.rank)
      y.shape == x.shape
    policy: |
      eps > 0
      spans(g, x.shape[axes[0]:]) and spans(b, x.shape[axes[0]:])
    rewrite: LayerNormalization(x, g, b, axis=axes[0], epsilon=eps)

  fuse-layer-norm-with-scaled-root:
    doc: Keras scales the inverse root before it touches x, and tf2onnx pools the last of three axes.
    match: |
      mean = ReduceMean(x, axes=_) | GlobalAveragePool(x)
      d = Sub(x, mean)
      square = squared(d)
      v = ReduceMean(square, axes=_) | GlobalAveragePool(square)
      k = Div(g, Sqrt(Add(v, splat(eps))))
      y = Add(Mul(x, k), Sub(b, Mul(mean, k)) | Add(Mul(Neg(mean), k), b))
    where: |
      mean.shape == v.shape == [*x.shape[:-1], 1]
      y.shape == x.shape
    policy: |
      eps > 0
      spans(g, x.shape[-1:]) and spans(b, x.shape[-1:])
    rewrite: LayerNormalization(x, g, b, epsilon=eps)

  fuse-layer-norm-scaled-early:
    doc: The scale comes before the division. A later rule takes in the bias.
    match: |
      d = centred(x, [-1])
      root = root_mean_square(d, [-1], eps)
      y = Mul(d, Div(g, root)) | Div(Mul(d, g), root)
    where: y.shape == x.shape
    policy: |
      eps > 0
      spans(g, x.shape[-1:])
    rewrite: LayerNormalization(x, g, epsilon=eps)

  fuse-layer-norm-of-second-moment:
    doc: The spelling of Flax, whose variance is the mean square less the squared mean.
    match: |
      mean = ReduceMean(x, axes=[-1])
      v = Sub(ReduceMean(squared(x), axes=[-1]), squared(mean))
      d = Sub(x, mean)
      root = Sqrt(Add(v | Relu(v), splat(eps)))
      y = Add(Mul(Div(d, root), g) | Mul(d, Div(g, root)), b)
    where: y.shape == x.shape
    policy: |
      eps > 0
      spans(g, x.shape[-1:]) and spans(b, x.shape[-1:])
    rewrite: LayerNormalization(x, g, b, epsilon=eps)

  fuse-bare-layer-norm:
    doc: A later rule takes in any scale and bias that follow.
    match: y = standardised(x, axes, eps)
    where: |
      axes == range(axes[0], x.rank)
      y.shape == x.shape
    policy: |
      eps > 0
      prod(x.shape[axes[0]:]) <= 65536
    rewrite: LayerNormalization(x, full(x.shape[axes[0]:], 1.0), axis=axes[0], epsilon=eps)

  fuse-instance-norm:
    match: y = standardised(x, axes, eps)
    where: |
      len(axes) > 0 and axes == range(2, x.rank)
      y.shape == x.shape
    policy: |
      eps > 0
      # With fixed sizes this is as likely a layer norm, whose scale and bias are still to come.
      not static(x.shape[2:])
    rewrite: InstanceNormalization(x, full(x.shape[1:2], 1.0), full(x.shape[1:2], 0.0), epsilon=eps)

  give-layer-norm-its-scale:
    match: y = Mul(LayerNormalization(x, splat(1), axis=a, **norm), g)
    where: y.shape == x.shape
    policy: spans(g, x.shape[a:])
    rewrite: LayerNormalization(x, g, axis=a, **norm)

  give-layer-norm-its-bias:
    match: y = Add(LayerNormalization(x, g, optional(splat(0)), axis=a, **norm), b)
    where: y.shape == x.shape
    policy: spans(b, x.shape[a:])
    rewrite: LayerNormalization(x, g, b, axis=a, **norm)

  fold-scale-into-layer-norm:
    match: y = Mul(LayerNormalization(x, const(g), optional(const(b)), axis=a, **norm), const(k))
    where: |
      y.shape == x.shape
      k.size == 1 or spans(k, x.shape[a:])
    policy: |
      all(isfinite(k))
      spans(g, x.shape[a:])
    let: factor = reshape(k, [] if k.size == 1 else x.shape[a:])
    rewrite: LayerNormalization(x, g * factor, None if b is None else b * factor, axis=a, **norm)

  fold-shift-into-layer-norm:
    match: y = Add(LayerNormalization(x, g, const(b), axis=a, **norm), const(c))
    where: |
      y.shape == x.shape
      c.size == 1 or spans(c, x.shape[a:])
    policy: spans(b, x.shape[a:])
    rewrite: LayerNormalization(x, g, b + reshape(c, [] if c.size == 1 else x.shape[a:]), axis=a, **norm)

  fuse-rms-norm:
    match: |
      root = root_mean_square(x, axes, eps)
      y = Mul(Div(x, root), g) | Mul(x, Div(g, root)) | Div(Mul(x, g), root)
    where: |
      axes == range(axes[0], x.rank)
      y.shape == x.shape
    policy: |
      eps > 0
      spans(g, x.shape[axes[0]:])
    rewrite: RMSNormalization(x, g, axis=axes[0], epsilon=eps)

  fuse-bare-rms-norm:
    doc: Only where no scale follows, for the rules that take it in need the norm spelled out.
    match: y = Div(x, root_mean_square(x, [-1], eps))
    where: y.shape == x.shape
    policy: |
      eps > 0
      x.shape[-1] <= 65536
      not is_read_by(y, "onnx.Mul", "onnx.Cast")
    rewrite: RMSNormalization(x, cast(full(x.shape[-1:], 1.0), x.dtype), epsilon=eps)

  fuse-widened-rms-norm:
    doc: Half-precision models normalise in float32, as the op itself does.
    match: |
      wide = Cast(x, to=float32)
      y = Mul(Cast(Div(wide, root_mean_square(wide, [-1], eps)), to=narrow), g)
    where: |
      x.dtype == narrow
      narrow in (float16, bfloat16)
      y.shape == x.shape
    policy: |
      eps > 0
      spans(g, x.shape[-1:])
    rewrite: RMSNormalization(x, g, epsilon=eps)

  fuse-softmax:
    match: |
      e = Exp((shifted := Sub(x, ReduceMax(x, axes=[a]))) | x)
      Div(e, ReduceSum(e, axes=[a]))
    policy: |
      # With no shift, the exponentials may overflow or vanish.
      shifted is not None or -9 < lower_bound(x) and upper_bound(x) < 9
    rewrite: Softmax(x, axis=a)

  drop-shift-before-softmax:
    for: F in (Softmax, LogSoftmax)
    match: F(Sub(x, ReduceMax(x, axes=[a])), axis=a)
    rewrite: F(x, axis=a)
    shared: free

  fuse-log-softmax:
    match: Sub(x, ReduceLogSumExp(x, axes=[a]))
    policy: |
      # The standard does not say what either op gives for a row that holds an infinity.
      always_finite(x)
    rewrite: LogSoftmax(x, axis=a)
