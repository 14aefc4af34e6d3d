dialect: pd
ops:
  add:
    traits: binary, commutative
    types:
      T: number
    operands:
      x: T[*left]
      y: T[*right]
    results:
      out: T[*broadcast(left, right)]
    contents: x.contents + y.contents
    semantics: onnx.Add(x, y)
  multiply:
    like: add
    contents: x.contents * y.contents
    semantics: onnx.Mul(x, y)
  subtract:
    like: add
    traits: binary
    contents: x.contents - y.contents
    semantics: onnx.Sub(x, y)
  divide:
    like: subtract
    semantics: onnx.Div(x, y)
    numerics: correctly_rounded, divides
  maximum:
    like: subtract
    semantics: onnx.Max(x, y)
  minimum:
    like: subtract
    semantics: onnx.Min(x, y)
  elementwise_pow:
    like: subtract
    semantics: onnx.Pow(x, y)
  remainder:
    like: subtract
    doc: The remainder with the sign of y.
    semantics: |
      r = onnx.Mod(x, y, fmod=x.dtype in float)
      opposed = onnx.Less(onnx.Mul(onnx.Sign(r), y), 0) if x.dtype in float else None
      r if opposed is None else onnx.Where(opposed, onnx.Add(r, y), r)
  floor_divide:
    like: subtract
    semantics: |
      # It divides toward zero first, since x - remainder(x, y) can overflow.
      r = onnx.Mod(x, y, fmod=x.dtype in float)
      q = onnx.Round(onnx.Div(onnx.Sub(x, r), y)) if x.dtype in float else onnx.Div(x, y)
      opposed = onnx.Less(onnx.Mul(onnx.Sign(r), y), 0) if x.dtype in float else None
      gap = None if x.dtype in float else onnx.Sub(r, onnx.Sub(x, onnx.Mul(q, y)))
      onnx.Sub(q, onnx.Div(gap, y) if opposed is None else onnx.Cast(opposed, to=x.dtype))
  less_than:
    like: subtract
    traits: binary, comparison
    results:
      out: bool[*broadcast(left, right)]
    semantics: onnx.Less(x, y)
  less_equal:
    like: less_than
    semantics: onnx.LessOrEqual(x, y)
  greater_than:
    like: less_than
    semantics: onnx.Greater(x, y)
  greater_equal:
    like: less_than
    semantics: onnx.GreaterOrEqual(x, y)
  equal:
    like: less_than
    traits: binary, commutative, comparison
    types:
      T: number | bool
    semantics: onnx.Equal(x, y)
  not_equal:
    like: equal
    semantics: onnx.Not(onnx.Equal(x, y))
  logical_and:
    like: equal
    traits: binary, commutative
    semantics: onnx.And(*[v if v.dtype == bool else onnx.Cast(v, to=bool) for v in (x, y)])
  logical_or:
    like: logical_and
    semantics: onnx.Or(*[v if v.dtype == bool else onnx.Cast(v, to=bool) for v in (x, y)])
  logical_xor:
    like: logical_and
    semantics: onnx.Xor(*[v if v.dtype == bool else onnx.Cast(v, to=bool) for v in (x, y)])
  bitwise_and:
    like: add
    types:
      T: integer | bool
    semantics: onnx.And(x, y) if x.dtype == bool else onnx.BitwiseAnd(x, y)
  bitwise_or:
    like: bitwise_and
    semantics: onnx.Or(x, y) if x.dtype == bool else onnx.BitwiseOr(x, y)
  bitwise_xor:
    like: bitwise_and
    semantics: onnx.Xor(x, y) if x.dtype == bool else onnx.BitwiseXor(x, y)
  where:
    types:
      T: number | bool
    operands:
      condition: bool[*dims]
      x: T[*dims]
      y: T[*dims]
    results:
      out: T[*dims]
    semantics: onnx.Where(condition, x, y)
  masked_fill:
    types:
      T: number | bool
    operands:
      x: T[*left]
      mask: bool[*right]
      value: T[()]
    results:
      out: T[*broadcast(left, right)]
    semantics: onnx.Where(mask, value, x)
  add_n:
    types:
      T: float
    operands:
      inputs: variadic(T[*dims], min=1)
    results:
      out: T[*dims]
    semantics: onnx.Sum(*inputs)
  matmul:
    doc: NumPy's matmul. The flags swap the last two axes, and leave a vector alone.
    types:
      T: float | index
    operands:
      x: T[*left]
      y: T[*right]
    attrs:
      transpose_x: bool(default=False)
      transpose_y: bool(default=False)
    let: |
      a = [*left[:-2], *reversed(left[-2:])] if transpose_x else left
      b = [*right[:-2], *reversed(right[-2:])] if transpose_y else right
    where: |
      len(left) >= 1 and len(right) >= 1
      a[-1] == b[-2:][0]
    results:
      out: T[*multiplied(a, b)]
    semantics: |
      p = onnx.Transpose(x, perm=[*range(x.rank - 2), x.rank - 1, x.rank - 2]) if transpose_x and x.rank > 1 else x
      q = onnx.Transpose(y, perm=[*range(y.rank - 2), y.rank - 1, y.rank - 2]) if transpose_y and y.rank > 1 else y
      onnx.MatMul(p, q)
  bmm:
    types:
      T: float
    operands:
      x: T[B, M, K]
      y: T[B, K, N]
    results:
      out: T[B, M, N]
    semantics: onnx.MatMul(x, y)
  linear_v2:
    types:
      T: float
    operands:
      input: T[*batch, K]
      weight: T[rows, columns]
      bias: T[N]
    attrs:
      transpose_weight: bool(default=False)
    where: |
      [rows, columns] == ([N, K] if transpose_weight else [K, N])
    results:
      out: T[*batch, N]
    semantics: onnx.Add(onnx.MatMul(input, onnx.Transpose(weight) if transpose_weight else weight), bias)
  FC:
    doc: A product and a bias. The axes from `in_num_col_dims` on are flattened into one.
    types:
      T: float32 | float64
    operands:
      input: T[*dims]
      w: T[K, N]
      bias: optional(T[N])
    attrs:
      in_num_col_dims: int(min=1, max=len(dims) - 1, default=1)
      activation_type: choice("", "relu", default="")
      padding_weights: choice(False, default=False)
    let: |
      is_flat = certain(len(dims) == in_num_col_dims + 1)
      width = K if static(K) else -1
    where: |
      K == prod(dims[in_num_col_dims:])
      bias is not None or activation_type == ""
    results:
      out: T[*dims[:in_num_col_dims], N]
    semantics: |
      rows = input if is_flat else onnx.Reshape(input, [0] * in_num_col_dims + [width])
      product = onnx.MatMul(rows, w)
      linear = product if bias is None else onnx.Add(product, bias)
      onnx.Relu(linear) if activation_type == "relu" else linear
  dot:
    types:
      T: float | index
    operands:
      x: T[*batch, K]
      y: T[*batch, K]
    where: len(batch) <= 1
    results:
      out: T[*batch]
    semantics: onnx.ReduceSum(onnx.Mul(x, y), [-1], keepdims=False)
  lerp:
    types:
      T: float
    operands:
      x: T
      y: T
      weight: T
    results:
      out: T[*broadcast(x.shape, y.shape, weight.shape)]
    semantics: onnx.Add(x, onnx.Mul(weight, onnx.Sub(y, x)))
