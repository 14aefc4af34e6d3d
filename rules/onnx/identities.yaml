# Ops that give their operand back.
defaults:
  exact: value
rules:
  drop-identity:
    match: Identity(x)
    rewrite: x
    exact: bits

  drop-inference-dropout:
    match: Dropout(x, _, seed=_)
    rewrite: x
    exact: bits

  drop-unit-operand:
    doc: x * 1, x / 1, x + 0, x - 0 and their logical kin, unless the constant broadcasts x.
    for: (F, unit) in ((Mul, 1), (Div, 1), (Add, 0), (Add, -0.0), (Sub, 0), (Pow, 1), (And, True), (Or, False), (Xor, False))
    match: y = F(x, splat(unit))
    where: |
      y.shape == x.shape
      # A power may be computed in doubles, which round the largest integers.
      F != "onnx.Pow" or x.dtype != int64
    rewrite: x

  drop-unit-of-any-rank:
    doc: A rank-0 unit broadcasts nothing, even where the rank of x is unknown.
    for: (F, unit) in ((Mul, 1), (Div, 1), (Add, 0), (Sub, 0))
    match: F(x, scalar(unit))
    rewrite: x

  drop-lone-operand:
    for: F in (Sum, Max, Min, Mean)
    match: F(x)
    rewrite: x

  drop-idempotent-pair:
    for: F in (And, Or)
    match: F(x, x)
    rewrite: x
    exact: bits

  drop-extreme-of-itself:
    for: F in (Max, Min)
    match: F(x, x)
    rewrite: x

  cancel-involution:
    for: F in (Neg, Not)
    match: F(F(x))
    rewrite: x

  drop-repeated-idempotent:
    for: F in (Relu, Abs, Sign)
    match: F((inner := F(x)))
    rewrite: inner

  drop-rounding-of-whole:
    for: |
      F in (Floor, Ceil, Round)
      G in (Floor, Ceil, Round, Sign)
    match: F((whole := G(x)))
    rewrite: whole

  drop-on-non-negative:
    doc: Abs and Relu change nothing that cannot be negative.
    for: |
      F in (Abs, Relu)
      G in (Relu, Sigmoid, Exp, Sqrt, Softplus, Abs)
    match: F((inner := G(x)))
    where: x.dtype in float
    rewrite: inner

  drop-unsigned-abs:
    match: Abs(x)
    where: x.dtype in unsigned
    rewrite: x
    exact: bits

  drop-unbounded-clip:
    doc: A bound that is left out still caps an infinity.
    match: Clip(x, optional(scalar(low)), optional(scalar(high)))
    where: |
      default(low, smallest(x.dtype)) <= lower_bound(x)
      default(high, largest(x.dtype)) >= upper_bound(x)
    rewrite: x

  drop-linear-leaky-relu:
    match: LeakyRelu(x, alpha=1)
    rewrite: x

  drop-single-tile:
    match: Tile(x, repeats=repeats)
    where: all([count == 1 for count in repeats])
    rewrite: x
    exact: bits

  drop-pointwise-pool:
    for: F in (MaxPool, AveragePool)
    match: y = F(x, kernel_shape=kernel)
    where: prod(kernel) == 1
    rewrite: x

  drop-softmax-of-log-softmax:
    match: Softmax(LogSoftmax(x, axis=a), axis=a)
    rewrite: Softmax(x, axis=a)
    exact: real
