# Each is right over the reals, and overflows or cancels on numbers that a model may meet.
rules:
  softplus-naive:
    match: Softplus(x)
    rewrite: Log(Add(Exp(x), 1))

  softmax-naive:
    match: Softmax(x, axis=a)
    where: x.dtype == float32
    rewrite: Div(Exp(x), ReduceSum(Exp(x), axes=[a]))

  logsoftmax-naive:
    match: LogSoftmax(x, axis=a)
    where: x.dtype == float32
    rewrite: Log(Softmax(x, axis=a))

  lse-naive:
    match: ReduceLogSumExp(x, axes=[a])
    where: x.dtype == float64
    rewrite: Log(ReduceSum(Exp(x), axes=[a]))

  sigmoid-ratio:
    match: Sigmoid(x)
    rewrite: Div(Exp(x), Add(Exp(x), 1))

  exp-diff:
    match: Exp(Sub(a, b))
    where: a.dtype == float32
    rewrite: Div(Exp(a), Exp(b))

  square-diff:
    match: Mul((d := Sub(a, b)), d)
    where: a.dtype == float32
    rewrite: Add(Sub(Mul(a, a), Mul(Mul(a, b), 2)), Mul(b, b))

  log-prod:
    match: ReduceSum(Log(x), axes=[a])
    where: x.dtype == float32
    rewrite: Log(Abs(ReduceProd(Exp(Log(x)), axes=[a])))

  abs-half:
    match: Abs(x)
    where: x.dtype == float16
    rewrite: Sqrt(Mul(x, x))
