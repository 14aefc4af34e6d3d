# Shape arithmetic that symbolic sizes make needless. See docs/shapes.md.
dialect: onnx
rules:
  constant-reshape-target:
    doc: A target whose dynamic sizes are copied, or left over, becomes a constant.
    match: y = Reshape(x, t, allowzero=literal)
    let: target = reshape_target(x.shape, y.shape, given=entries(t))
    where: not is_const(t) or literal or list(t) != target
    rewrite: Reshape(x, shape=target)
    exact: bits

  drop-idle-expand:
    doc: An Expand that stretches nothing goes.
    match: y = Expand(x, _)
    where: y.shape == x.shape
    rewrite: x
    exact: bits

  constant-expand-target:
    doc: Sizes that the operand already has become 1 in the target.
    match: y = Expand(x, t)
    let: |
      own = [1] * (y.rank - x.rank) + x.shape
      target = [1 if certain(size == had) else size for size, had in zip(y.shape, own)]
    where: |
      static(target)
      not is_const(t) or list(t) != target
    rewrite: Expand(x, shape=target)
    exact: bits

  drop-whole-slice:
    doc: A Slice that takes everything, in order, goes.
    match: y = Slice(x, _, _, _, steps=steps)
    where: |
      y.shape == x.shape
      all(step > 0 for step in steps)
    rewrite: x
    exact: bits

  constant-slice-end:
    doc: An end at or past the size of its axis becomes the largest integer.
    match: Slice(x, const(starts), t, axes=axes, steps=steps)
    let: |
      ends = [2**63 - 1 if certain(end >= x.shape[axis]) else end
              for end, axis in zip(t.contents, axes)]
    where: |
      all(step > 0 for step in steps)
      static(ends)
      not is_const(t)
    rewrite: Slice(x, starts=list(starts), ends=ends, axes=axes, steps=steps)
    exact: bits

  expand-filled:
    doc: A tensor of one value is made at its final size.
    match: y = Expand(ConstantOfShape(_, value=v), t)
    where: list(t.contents) == y.shape
    rewrite: ConstantOfShape(t, value=v)
    exact: bits

  reshape-filled:
    doc: A tensor of one value is made in its final shape.
    match: y = Reshape(ConstantOfShape(_, value=v), t, allowzero=_)
    where: list(t.contents) == y.shape
    rewrite: ConstantOfShape(t, value=v)
    exact: bits

  cast-filled:
    doc: The one value of a tensor is cast, rather than every element.
    match: Cast(ConstantOfShape(t, value=v), to=to)
    where: to in number or to == bool
    rewrite: ConstantOfShape(t, value=cast(v, to))
    exact: value

  gather-filled:
    doc: Whatever is gathered from a tensor of one value is that value.
    match: y = Gather(ConstantOfShape(_, value=v), indices, axis=_)
    where: y.shape == indices.shape
    rewrite: ConstantOfShape(Shape(indices), value=v)
    exact: bits

  broadcast-filled-right:
    doc: A tensor of one value is a scalar where the other operand gives the shape.
    for: |
      F in (Add, Sub, Mul, Div, Pow, And, Or, Equal, Less, LessOrEqual, Greater, GreaterOrEqual)
    match: y = F(x, ConstantOfShape(_, value=v))
    where: y.shape == x.shape
    rewrite: F(x, cast(reshape(v, []), v.dtype))
    exact: bits

  broadcast-filled-left:
    doc: A tensor of one value is a scalar where the other operand gives the shape.
    for: F in (Sub, Div, Pow, Less, LessOrEqual, Greater, GreaterOrEqual)
    match: y = F(ConstantOfShape(_, value=v), x)
    where: y.shape == x.shape
    rewrite: F(cast(reshape(v, []), v.dtype), x)
    exact: bits

  choose-filled:
    doc: A tensor of one value is a scalar where the other operands give the shape.
    match: y = Where(c, ConstantOfShape(_, value=v), x)
    where: y.shape == broadcast(c.shape, x.shape)
    rewrite: Where(c, cast(reshape(v, []), v.dtype), x)
    exact: bits

  choose-filled-otherwise:
    doc: A tensor of one value is a scalar where the other operands give the shape.
    match: y = Where(c, x, ConstantOfShape(_, value=v))
    where: y.shape == broadcast(c.shape, x.shape)
    rewrite: Where(c, x, cast(reshape(v, []), v.dtype))
    exact: bits
