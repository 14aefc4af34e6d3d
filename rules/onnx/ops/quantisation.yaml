dialect: onnx
ops:
  QuantizeLinear:
    doc: Divides by a scale, rounds, adds a zero point and saturates to a narrow dtype.
    since: 10
    types:
      T: float32 | float16 | bfloat16 | int32
      S: float32 | float16 | bfloat16 | int32 | float8_e8m0fnu
      Q: int8 | uint8 | int16 | uint16 | narrow_integer | narrow_float
    operands:
      x: T[*dims]
      y_scale: S[*scales]
      y_zero_point: optional(Q[*points])
    attrs:
      # One scale for the whole tensor ignores the axis, which may then lie outside the rank.
      axis: int(default=1)
      block_size: int(min=0, default=0)
      output_dtype: optional(dtype)
      precision: optional(dtype(float))
      saturate: bool(default=True)
    where: prod(points) == prod(scales)
    results:
      y: tensor(default(output_dtype, uint8) if y_zero_point is None else Q, dims)
    numerics: step
    folds_if: T == float32 and Q in (None, *integer) and output_dtype in (None, *integer) and precision is None and all(abs(x) < 1e6 * min(abs(y_scale)))
  DequantizeLinear:
    doc: Subtracts a zero point and multiplies by a scale. Folding it would undo quantisation.
    since: 10
    traits: unfolded
    types:
      Q: int8 | uint8 | int16 | uint16 | int32 | narrow_integer | narrow_float
      S: float32 | float16 | bfloat16 | float8_e8m0fnu
    operands:
      x: Q[*dims]
      x_scale: S[*scales]
      x_zero_point: optional(Q[*points])
    attrs:
      axis: int(default=1)
      block_size: int(min=0, default=0)
      output_dtype: optional(dtype(float))
    where: prod(points) == prod(scales)
    results:
      y: tensor(default(output_dtype, S), dims)
    elements: |
      zero[()] = 0 if x_zero_point is None else cast(reshape(x_zero_point, [])[()], float32)
      y[*i] = None if len(scales) > 0 else (cast(x[*i], float32) - zero[()]) * cast(x_scale[()], float32)
    numerics: arithmetic
  DynamicQuantizeLinear:
    doc: Quantises to uint8, with a scale and a zero point taken from the operand's range.
    since: 11
    operands:
      x: float32[*dims]
    results:
      y: uint8[*dims]
      y_scale: float32[()]
      y_zero_point: uint8[()]
    numerics: step
    folds_if: False
