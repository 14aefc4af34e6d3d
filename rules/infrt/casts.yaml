dialect: infrt
rules:
  collapse-tensor-casts:
    doc: |
      Targets and layouts never change a value, so two casts are one unless the precision between
      them rounds in a way of its own.
    match: |
      between = tensor_cast(x, target=_, precision=middle, layout=_)
      y = tensor_cast(between, target=target, precision=last, layout=layout)
    where: |
      middle in (x.dtype, last) or (holds_every(x.dtype, middle) and last in float)
    rewrite: tensor_cast(x, target=target, precision=last, layout=layout)
    exact: value

  drop-tensor-cast:
    doc: The tensor is already there.
    match: tensor_cast(x, target=target, precision=precision, layout=layout)
    where: |
      x.dtype == precision
      is_held(x, target, layout)
    rewrite: x
    exact: bits
