# Arithmetic. Integer division truncates and integers wrap, so most of these ask for floats.
defaults:
  shared: never
rules:
  add-of-negation:
    match: Add(a, Neg(b))
    rewrite: Sub(a, b)
    exact: value
    shared: free

  sub-of-negation:
    match: Sub(a, Neg(b))
    rewrite: Add(a, b)
    exact: value
    shared: free

  negation-of-difference:
    match: Neg(Sub(a, b))
    rewrite: Sub(b, a)
    exact: value

  zero-minus:
    match: y = Sub(splat(0), x)
    where: |
      y.shape == x.shape
      x.dtype not in unsigned
    rewrite: Neg(x)
    exact: value
    shared: free

  cancel-negations:
    for: F in (Mul, Div)
    match: F(Neg(a), Neg(b))
    where: a.dtype in float
    rewrite: F(a, b)
    exact: value
    shared: free

  negate-constant-factor:
    for: F in (Mul, Div)
    match: F(Neg(x), const(k)) | Neg(F(x, const(k)))
    where: x.dtype in float
    rewrite: F(x, -k)
    exact: value

  drop-sign-under-even:
    for: |
      F in (Abs, Cos, Cosh)
      G in (Neg, Abs)
    match: F(G(x))
    rewrite: F(x)
    exact: value
    shared: free

  square-of-signed:
    for: G in (Neg, Abs)
    match: Mul((t := G(x)), t)
    rewrite: Mul(x, x)
    exact: value
    shared: free

  times-reciprocal:
    match: Mul(a, Reciprocal(b))
    rewrite: Div(a, b)
    slower: never

  times-one-over:
    match: Mul(a, (inverse := Div(splat(1), b)))
    where: |
      b.dtype in float
      inverse.shape == b.shape
    rewrite: Div(a, b)
    slower: never

  over-reciprocal:
    match: Div(a, Reciprocal(b))
    rewrite: Mul(a, b)
    shared: free

  cancel-reciprocals:
    match: Reciprocal(Reciprocal(x))
    rewrite: x
    shared: free

  power-minus-one:
    match: y = Pow(x, splat(-1))
    where: |
      x.dtype in float
      y.shape == x.shape
    rewrite: Reciprocal(x)
    shared: free

  power-one-half:
    match: y = Pow(x, splat(0.5))
    where: |
      x.dtype in float
      y.shape == x.shape
    policy: |
      # Pow gives inf for -inf, and Sqrt NaN.
      lower_bound(x) > -inf
    rewrite: Sqrt(x)
    shared: free

  times-inverse-root:
    match: Mul(a, (root := Pow(x, splat(-0.5))))
    where: |
      x.dtype in float
      root.shape == x.shape
      # At -inf the power is 0, and the root is NaN.
      lower_bound(x) > -inf
    policy: lower_bound(x) > 0
    rewrite: Div(a, Sqrt(x))

  merge-constant-terms:
    for: (F, G, inner, outer) in ((Add, Add, 1, 1), (Add, Sub, 1, -1), (Sub, Add, -1, 1), (Sub, Sub, -1, -1))
    match: G(F(x, const(a)), const(b))
    policy: |
      total.size <= max(a.size, b.size)
      all(isfinite(total))
      keeps_term(total, b, x.dtype)
    let: total = inner * a + outer * b
    rewrite: Add(x, total)

  merge-constant-factors:
    for: (F, G, inner, outer) in ((Mul, Mul, 1, 1), (Mul, Div, 1, -1), (Div, Mul, -1, 1), (Div, Div, -1, -1))
    match: G(F(x, const(a)), const(b))
    where: x.dtype in float
    policy: |
      total.size <= max(a.size, b.size)
      all(isfinite(total))
      moderate_gain(a, x.dtype)
    let: total = a ** inner * b ** outer
    rewrite: Mul(x, total)

  merge-integer-factors:
    match: Mul(Mul(x, const(a)), const(b))
    where: x.dtype in integer
    policy: min(a.size, b.size) == 1
    rewrite: Mul(x, a * b)
    exact: bits

  merge-into-subtrahend:
    doc: (a - x) + b is (a + b) - x.
    match: Add(Sub(const(a), x), const(b))
    policy: |
      total.size <= max(a.size, b.size)
      all(isfinite(total))
      # In 1 - x + 1e-9, the small term is there for when x is 1.
      keeps_term(total, b, x.dtype)
    let: total = a + b
    rewrite: Sub(total, x)

  merge-into-minuend:
    doc: b - (x + a) is (b - a) - x.
    for: (F, sign) in ((Add, 1), (Sub, -1))
    match: Sub(const(b), F(x, const(a)))
    policy: |
      total.size <= max(a.size, b.size)
      # In 1 - (x + 1), the terms round x.
      any(total != 0)
      all(isfinite(total))
      keeps_term(total, b, x.dtype)
    let: total = b - sign * a
    rewrite: Sub(total, x)

  distribute-between-factors:
    doc: (x * a + b) * c has one factor too many.
    for: (F, power) in ((Mul, 1), (Div, -1))
    match: F(Add(Mul(x, const(a)), const(b)), const(c))
    where: x.dtype in float
    policy: |
      c.size == 1 or c.shape == a.shape == b.shape
      all(isfinite(c ** power))
      moderate_gain(a, x.dtype)
    rewrite: Add(Mul(x, a * c ** power), b * c ** power)

  distribute-between-terms:
    doc: (x + a) * b + c has one term too many.
    match: Add(Mul(Add(x, const(a)), const(b)), const(c))
    policy: |
      shift.size <= max(a.size, b.size, c.size)
      all(isfinite(shift))
      keeps_term(shift, c, x.dtype)
    let: shift = a * b + c
    rewrite: Add(Mul(x, b), shift)

  factor-out-operand:
    doc: x + x * gate is x * (gate + 1), which adds fewer elements where the gate is smaller.
    match: Add(x, Mul(x, gate))
    policy: |
      x.dtype in float
      x.rank == gate.rank > 2
      prod(gate.shape[2:]) == 1
    rewrite: Mul(x, Add(gate, 1))

  factor-out-constant:
    for: F in (Add, Sub)
    match: F(Mul(a, const(k)), Mul(b, k))
    policy: |
      all(isfinite(k))
      # In a * 0.5 + b * 0.5, the factors are there to keep the sum in range.
      all(abs(k) >= 1) or max(upper_bound(a), upper_bound(b), -lower_bound(a), -lower_bound(b)) < 1e4
    rewrite: Mul(F(a, b), k)

  binary-sum:
    match: Sum(a, b)
    rewrite: Add(a, b)
    exact: value
    shared: free

  flatten-extremes:
    for: F in (Max, Min)
    match: F(*before, F(*inner), *after)
    rewrite: F(*before, *inner, *after)
    exact: value

  product-of-exponentials:
    match: Mul(Exp(a), Exp(b))
    policy: |
      # Past this, one factor may overflow or vanish where their product would not.
      max(upper_bound(a), upper_bound(b), -lower_bound(a), -lower_bound(b)) < 9
    rewrite: Exp(Add(a, b))

  root-of-square:
    match: Sqrt(Mul(x, x) | Pow(x, scalar(2)))
    policy: |
      # The square may overflow.
      max(upper_bound(x), -lower_bound(x)) < sqrt(largest(x.dtype))
    rewrite: Abs(x)
    shared: free
