# TensorRT's layers have the meaning that NvInfer.h documents. Weights are constant operands, and
# an enumerator is its name in lower case, so PoolingType::kMAX is "max".
dialect: trt
ops:
  Activation:
    doc: An activation function, named by `kind` or by its number in TensorRT's ActivationType.
    types:
      T: &floats float32 | float16 | bfloat16
    operands:
      x: T[*dims]
    attrs:
      activation_type: optional(int(min=0, max=13))
      kind: |
        choice("relu", "sigmoid", "tanh", "leaky_relu", "elu", "selu", "softsign", "softplus",
               "clip", "hard_sigmoid", "scaled_tanh", "thresholded_relu", "gelu_erf", "gelu_tanh",
               default=[
                   "relu", "sigmoid", "tanh", "leaky_relu", "elu", "selu", "softsign", "softplus",
                   "clip", "hard_sigmoid", "scaled_tanh", "thresholded_relu", "gelu_erf",
                   "gelu_tanh"][default(activation_type, 0)])
      alpha: float(default=0.0)
      beta: float(default=0.0)
    results:
      y: T[*dims]
    semantics: |
      (onnx.Relu(x) if kind == "relu" else
       onnx.Sigmoid(x) if kind == "sigmoid" else
       onnx.Tanh(x) if kind == "tanh" else
       onnx.LeakyRelu(x, alpha=alpha) if kind == "leaky_relu" else
       onnx.Elu(x, alpha=alpha) if kind == "elu" else
       onnx.Selu(x, alpha=alpha, gamma=beta) if kind == "selu" else
       onnx.Softsign(x) if kind == "softsign" else
       onnx.Mul(onnx.Softplus(onnx.Mul(x, beta)), alpha) if kind == "softplus" else
       onnx.Clip(x, alpha, max(alpha, beta)) if kind == "clip" else
       onnx.HardSigmoid(x, alpha=alpha, beta=beta) if kind == "hard_sigmoid" else
       onnx.Mul(onnx.Tanh(onnx.Mul(x, beta)), alpha) if kind == "scaled_tanh" else
       onnx.ThresholdedRelu(x, alpha=alpha) if kind == "thresholded_relu" else
       onnx.Gelu(x, approximate="tanh" if kind == "gelu_tanh" else "none"))

  ParametricReLU:
    doc: Multiplies negative elements by slopes of the same rank.
    types:
      T: *floats
    operands:
      x: T[*dims]
      slopes: T[*sizes]
    where: len(sizes) == len(dims) and stretches(sizes, dims)
    results:
      y: T[*dims]
    semantics: onnx.PRelu(x, slopes)

  Unary:
    doc: A function of each element.
    types:
      T: float32 | float16 | bfloat16 | bool
    operands:
      x: T[*dims]
    attrs:
      operation: |
        choice("exp", "log", "sqrt", "recip", "abs", "neg", "sin", "cos", "ceil", "floor", "erf",
               "not", "sign", "round")
    where: (T == "bool") == (operation == "not")
    results:
      y: T[*dims]
    semantics: |
      (onnx.Exp(x) if operation == "exp" else
       onnx.Log(x) if operation == "log" else
       onnx.Sqrt(x) if operation == "sqrt" else
       onnx.Reciprocal(x) if operation == "recip" else
       onnx.Abs(x) if operation == "abs" else
       onnx.Neg(x) if operation == "neg" else
       onnx.Sin(x) if operation == "sin" else
       onnx.Cos(x) if operation == "cos" else
       onnx.Ceil(x) if operation == "ceil" else
       onnx.Floor(x) if operation == "floor" else
       onnx.Erf(x) if operation == "erf" else
       onnx.Not(x) if operation == "not" else
       onnx.Sign(x) if operation == "sign" else
       onnx.Round(x))

  ElementWise:
    doc: >-
      A function of two tensors of one rank, whose axes of size 1 broadcast. `any_rank` is not
      TensorRT's: it stands for the Shuffle that aligns ranks which were unknown at lowering.
    types:
      T: &elements float32 | float16 | bfloat16 | int32 | int64 | bool
    operands:
      a: T[*left]
      b: T[*right]
    attrs:
      operation: |
        choice("sum", "prod", "max", "min", "sub", "div", "pow", "and", "or", "xor", "equal",
               "greater", "less")
      any_rank: bool(default=False)
    where: |
      any_rank or len(left) == len(right)
      (T == "bool") == (operation in ("and", "or", "xor"))
      operation != "pow" or T in float
    results:
      y: |
        tensor("bool" if operation in ("equal", "greater", "less") else T, broadcast(left, right))
    semantics: |
      (onnx.Add(a, b) if operation == "sum" else
       onnx.Mul(a, b) if operation == "prod" else
       onnx.Max(a, b) if operation == "max" else
       onnx.Min(a, b) if operation == "min" else
       onnx.Sub(a, b) if operation == "sub" else
       onnx.Div(a, b) if operation == "div" else
       onnx.Pow(a, b) if operation == "pow" else
       onnx.And(a, b) if operation == "and" else
       onnx.Or(a, b) if operation == "or" else
       onnx.Xor(a, b) if operation == "xor" else
       onnx.Equal(a, b) if operation == "equal" else
       onnx.Greater(a, b) if operation == "greater" else
       onnx.Less(a, b))

  Select:
    doc: Chooses between two tensors, element by element. All three have one rank.
    types:
      T: *elements
    operands:
      condition: bool[*tests]
      a: T[*left]
      b: T[*right]
    where: len(tests) == len(left) == len(right)
    results:
      y: T[*broadcast(tests, left, right)]
    semantics: onnx.Where(condition, a, b)
