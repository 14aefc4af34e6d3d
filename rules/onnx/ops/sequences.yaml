# The tensors of a sequence may differ in shape, so its type holds their dtype alone.
dialect: onnx
ops:
  SequenceEmpty:
    doc: A sequence of no tensors.
    since: 11
    attrs:
      dtype: dtype(default=float32)
    results:
      items: sequence(dtype)
    elements: items = []
  SequenceConstruct:
    doc: A sequence of its operands.
    since: 11
    types:
      T: any
    operands:
      xs: variadic(T, min=1)
    results:
      items: sequence(T)
    elements: items = xs
    numerics: layout
  SplitToSequence:
    doc: Cuts a tensor along an axis, into the listed sizes or into parts of one size.
    since: 11
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      split: optional(I)
    attrs:
      axis: axis(len(dims), default=0)
      keepdims: bool(default=True)
    results:
      items: sequence(T)
    numerics: layout
    folds_if: keepdims
  SequenceAt:
    doc: The tensor at a position, which counts from the end if negative.
    since: 11
    types:
      T: any
    operands:
      items: sequence(T)
      position: int
    results:
      y: T
    elements: |
      -len(items) <= position < len(items)
      y = items[position]
    numerics: layout
  SequenceInsert:
    doc: A sequence with one more tensor, by default at its end.
    since: 11
    types:
      T: any
    operands:
      items: sequence(T)
      x: T
      position: optional(int)
    results:
      longer: sequence(T)
    elements: |
      place = default(position, len(items))
      -len(items) <= place <= len(items)
      longer = [*items[:place], x, *items[place:]]
    numerics: layout
  SequenceErase:
    doc: A sequence with one tensor less, by default its last.
    since: 11
    types:
      T: any
    operands:
      items: sequence(T)
      position: optional(int)
    results:
      shorter: sequence(T)
    elements: |
      -len(items) <= default(position, -1) < len(items)
      place = default(position, -1) % len(items)
      shorter = [*items[:place], *items[place + 1:]]
    numerics: layout
  SequenceLength:
    doc: The number of tensors in a sequence.
    since: 11
    types:
      T: any
    operands:
      items: sequence(T)
    results:
      length: int64[()]
    elements: length[()] = len(items)
  ConcatFromSequence:
    doc: Joins the tensors of a sequence along an axis, or stacks them along a new one.
    since: 11
    types:
      T: any
    operands:
      items: sequence(T)
    attrs:
      axis: int
      new_axis: bool(default=False)
    results:
      y: T
    elements: |
      rank = items[0].rank + (1 if new_axis else 0)
      -rank <= axis < rank
      all(x.rank == items[0].rank for x in items)
      place = axis + rank if axis < 0 else axis
      y = concatenate([reshape(x, unsqueezed(x.shape, [place])) for x in items] if new_axis else items, axis)
    numerics: layout
