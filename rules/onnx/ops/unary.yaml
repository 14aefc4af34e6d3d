dialect: onnx
ops:
  Sqrt:
    doc: The square root.
    since: 1
    traits: unary
    types:
      T: float
    operands:
      x: T[*dims]
    results:
      y: T[*dims]
    formula: sqrt(x)
    numerics: correctly_rounded
  Abs:
    doc: The magnitude.
    since: 1
    like: Sqrt
    types:
      T: number
    contents: max(x.contents, -x.contents)
    formula: abs(x)
    numerics: correctly_rounded, narrow_if_operands
  Neg:
    doc: The negation.
    since: 1
    like: Sqrt
    types:
      T: float | signed
    contents: -x.contents
    formula: -x
    numerics: correctly_rounded, narrow_if_operands
  Sign:
    doc: The sign, as -1, 0 or 1.
    since: 9
    like: Sqrt
    types:
      T: number
    formula: sign(x)
    numerics: step
    folds_if: T != float16 or not any(isnan(x))
  Reciprocal:
    doc: One over the operand.
    since: 1
    like: Sqrt
    formula: 1 / x
    numerics: correctly_rounded, divides
  Floor:
    doc: Rounds down.
    since: 1
    like: Sqrt
    formula: floor(x)
    numerics: step
  Ceil:
    doc: Rounds up.
    since: 1
    like: Sqrt
    formula: ceil(x)
    numerics: step
  Round:
    doc: Rounds to the nearest integer, and halves to the even one.
    since: 11
    like: Sqrt
    formula: rint(x)
    numerics: step
  Exp:
    doc: The exponential.
    since: 1
    like: Sqrt
    formula: exp(x)
    numerics: arithmetic
  Expm1:
    doc: The exponential less one, accurate near zero.
    since: 29
    like: Sqrt
    formula: expm1(x)
    numerics: arithmetic
  Log:
    doc: The natural logarithm.
    since: 1
    like: Sqrt
    formula: log(x)
    numerics: arithmetic
  Log1p:
    doc: The logarithm of one more than the operand, accurate near zero.
    since: 29
    like: Sqrt
    formula: log1p(x)
    numerics: arithmetic
  Erf:
    doc: The error function.
    since: 9
    like: Sqrt
    formula: erf(x)
  Sin:
    doc: The sine.
    since: 7
    like: Sqrt
    formula: sin(x)
  Cos:
    doc: The cosine.
    since: 7
    like: Sqrt
    formula: cos(x)
  Tan:
    doc: The tangent.
    since: 7
    like: Sqrt
    formula: tan(x)
  Asin:
    doc: The inverse sine.
    since: 7
    like: Sqrt
    formula: asin(x)
  Acos:
    doc: The inverse cosine.
    since: 7
    like: Sqrt
    formula: acos(x)
  Atan:
    doc: The inverse tangent.
    since: 7
    like: Sqrt
    formula: atan(x)
  Sinh:
    doc: The hyperbolic sine.
    since: 9
    like: Sqrt
    formula: sinh(x)
  Cosh:
    doc: The hyperbolic cosine.
    since: 9
    like: Sqrt
    formula: cosh(x)
  Tanh:
    doc: The hyperbolic tangent.
    since: 1
    like: Sqrt
    formula: tanh(x)
    numerics: narrow_if_operands
  Asinh:
    doc: The inverse hyperbolic sine.
    since: 9
    like: Sqrt
    formula: asinh(x)
  Acosh:
    doc: The inverse hyperbolic cosine.
    since: 9
    like: Sqrt
    formula: acosh(x)
  Atanh:
    doc: The inverse hyperbolic tangent.
    since: 9
    like: Sqrt
    formula: atanh(x)
  Not:
    doc: Logical negation.
    since: 1
    like: Sqrt
    types:
      T: bool
    contents: equal_entries(x.contents, False)
    formula: not x
  BitwiseNot:
    doc: Flips every bit.
    since: 18
    like: Sqrt
    types:
      T: integer
    formula: -x - 1
  IsNaN:
    doc: Whether each element is NaN.
    since: 9
    traits: expects_nan
    types:
      T: float | narrow_float
    operands:
      x: T[*dims]
    results:
      y: bool[*dims]
    formula: isnan(x)
  IsInf:
    doc: Whether each element is an infinity of a chosen sign.
    since: 10
    like: IsNaN
    attrs:
      detect_negative: bool(default=True)
      detect_positive: bool(default=True)
    formula: isinf(x) and (x > 0 and detect_positive or x < 0 and detect_negative)
    numerics: step
  Cast:
    doc: Converts each element to another dtype.
    since: 1
    traits: converts_dtype
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      to: dtype
      saturate: bool(default=True)
      round_mode: choice("up", "down", "nearest", default="up")
    results:
      y: to[*dims]
    contents: cast_entries(x.contents, to)
    elements: |
      plain = (*number, bool)
      usual = (T in plain and to in plain) or (T in (bool, *complex) and to in (bool, *complex))
      source = None if T in plain and to != string else T
      y[*i] = (cast(x[*i], to) if usual else x[*i] if T == to else
               unspecified("cast", x[*i], source, to, saturate, round_mode))
    numerics: correctly_rounded, narrow_if_operands
    bounds: bounds(x)
    folds_if: &convertible |
      # The standard leaves open how text is spelled, how a float leaves an integer's range, and how
      # narrow dtypes round. ONNX Runtime reaches 16-bit floats through float32.
      T != string and (to in number or to == bool)
      to not in integer or T in integer or T == bool or all(x >= smallest(to)) and all(x < largest(to) + 1)
      to not in (float16, bfloat16) or T == float32 or all(cast(x, float32) == x)
  CastLike:
    doc: Converts each element to the dtype of a second tensor.
    since: 15
    types:
      T: any
      U: any
    operands:
      x: T[*dims]
      target_type: U
    attrs:
      saturate: bool(default=True)
      round_mode: choice("up", "down", "nearest", default="up")
    results:
      y: U[*dims]
    contents: cast_entries(x.contents, U)
    elements: |
      plain = (*number, bool)
      usual = (T in plain and U in plain) or (T in (bool, *complex) and U in (bool, *complex))
      source = None if T in plain and U != string else T
      y[*i] = (cast(x[*i], U) if usual else x[*i] if T == U else
               unspecified("cast", x[*i], source, U, saturate, round_mode))
    numerics: correctly_rounded
    bounds: bounds(x)
    let: to = U
    folds_if: *convertible
  Identity:
    doc: Its operand, which may be a tensor or a sequence.
    since: 1
    operands:
      x: any
    results:
      y: type_of(x)
    contents: x.contents
    elements: y[*i] = x[*i]
    numerics: layout, narrow_if_operands
