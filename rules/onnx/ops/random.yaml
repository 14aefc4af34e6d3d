dialect: onnx
ops:
  RandomNormal:
    doc: Draws from a normal distribution.
    since: 1
    traits: random
    attrs:
      shape: ints(min=0)
      dtype: dtype(float, default=float32)
      mean: float(default=0.0)
      scale: float(default=1.0)
      seed: optional(float)
    results:
      y: dtype[*shape]
  RandomUniform:
    doc: Draws evenly from a range.
    since: 1
    like: RandomNormal
    attrs:
      shape: ints(min=0)
      dtype: dtype(float, default=float32)
      low: float(default=0.0)
      high: float(default=1.0)
      seed: optional(float)
  RandomNormalLike:
    doc: Draws from a normal distribution, in the shape of its operand.
    since: 1
    traits: random
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      dtype: dtype(float, default=T)
      mean: float(default=0.0)
      scale: float(default=1.0)
      seed: optional(float)
    results:
      y: dtype[*dims]
  RandomUniformLike:
    doc: Draws evenly from a range, in the shape of its operand.
    since: 1
    like: RandomNormalLike
    attrs:
      dtype: dtype(float, default=T)
      low: float(default=0.0)
      high: float(default=1.0)
      seed: optional(float)
  Bernoulli:
    doc: Draws 1 with each given probability, and else 0.
    since: 15
    like: RandomNormalLike
    types:
      T: float
    attrs:
      dtype: dtype(number, bool, default=T)
      seed: optional(float)
  Multinomial:
    doc: Draws classes from each row of unnormalised log-probabilities.
    since: 7
    traits: random
    types:
      T: float
    operands:
      x: T[N, _]
    attrs:
      dtype: dtype(index, default=int32)
      sample_size: int(min=1, default=1)
      seed: optional(float)
    results:
      y: dtype[N, sample_size]
