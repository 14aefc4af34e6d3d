dialect: pd
# The spellings of Paddle 2 and of infrt's text IR. An `alias` is not an op of Paddle 3: in a .json
# file its semantics stand in its place.
ops:
  feed:
    doc: An input of the function that holds it.
    traits: effect, alias
    attrs:
      name: string
    results:
      out: any
  fetch:
    doc: An output of the function that holds it.
    traits: effect, alias
    operands:
      x: any
    attrs:
      name: string
  matmul_v2:
    traits: alias
    types:
      T: float | index
    operands:
      x: T[*left]
      y: T[*right]
    attrs:
      trans_x: bool(default=False)
      trans_y: bool(default=False)
    let: |
      a = [*left[:-2], *reversed(left[-2:])] if trans_x else left
      b = [*right[:-2], *reversed(right[-2:])] if trans_y else right
    where: |
      len(left) >= 1 and len(right) >= 1
      a[-1] == b[-2:][0]
    results:
      out: T[*multiplied(a, b)]
    semantics: matmul(x, y, transpose_x=trans_x, transpose_y=trans_y)
  scaled_matmul:
    doc: Paddle 2's `matmul`.
    like: matmul_v2
    attrs:
      trans_x: bool(default=False)
      trans_y: bool(default=False)
      alpha: float(default=1)
    semantics: |
      product = matmul(x, y, transpose_x=trans_x, transpose_y=trans_y)
      product if alpha == 1 else scale(product, scale=alpha)
  mul:
    doc: The product of two tensors that are first flattened into matrices.
    traits: alias
    types:
      T: float
    operands:
      x: T[*dims]
      y: T[K, N]
    attrs:
      x_num_col_dims: int(min=1, max=len(dims) - 1, default=1)
      y_num_col_dims: choice(1, default=1)
    where: K == prod(dims[x_num_col_dims:])
    results:
      out: T[*dims[:x_num_col_dims], N]
    semantics: matmul(x if x.rank == x_num_col_dims + 1 else flatten(x, start_axis=x_num_col_dims, stop_axis=-1), y)
  flatten_contiguous_range:
    traits: alias
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      start_axis: axis(len(dims), default=1)
      stop_axis: axis(len(dims), default=1)
    where: start_axis <= stop_axis
    results:
      out: T[*dims[:start_axis], prod(dims[start_axis:stop_axis + 1]), *dims[stop_axis + 1:]]
    semantics: flatten(x, start_axis=start_axis, stop_axis=stop_axis)
  elementwise_add:
    doc: The operand of lower rank starts at `axis` of the other. With -1 their ends line up.
    traits: alias
    types:
      T: number
    operands:
      x: T[*left]
      y: T[*right]
    attrs:
      axis: int(min=-1, default=-1)
    let: |
      spare = 0 if axis == -1 else abs(len(left) - len(right)) - axis
      after_x = range(len(left), len(left) + spare) if spare > 0 and len(left) < len(right) else []
      after_y = range(len(right), len(right) + spare) if spare > 0 and len(right) < len(left) else []
    where: axis <= abs(len(left) - len(right))
    results:
      out: T[*broadcast(left + [1] * len(after_x), right + [1] * len(after_y))]
    semantics: add(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_sub:
    like: elementwise_add
    semantics: subtract(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_mul:
    like: elementwise_add
    semantics: multiply(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_div:
    like: elementwise_add
    semantics: divide(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_max:
    like: elementwise_add
    semantics: maximum(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_min:
    like: elementwise_add
    semantics: minimum(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_mod:
    like: elementwise_add
    semantics: remainder(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
  elementwise_floordiv:
    like: elementwise_add
    semantics: floor_divide(unsqueeze(x, axis=after_x) if after_x else x, unsqueeze(y, axis=after_y) if after_y else y)
