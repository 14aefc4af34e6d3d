dialect: onnx
ops:
  If:
    doc: Runs one of two regions. Its results keep the sizes on which both agree.
    since: 1
    operands:
      condition: bool
    regions: then_branch, else_branch
    where: |
      condition.size == 1
      len(outputs(then_branch)) == len(outputs(else_branch))
    results:
      outputs: |
        variadic([either_type(a, b) for a, b in zip(outputs(then_branch), outputs(else_branch))])
  Loop:
    doc: Repeats a region. It gives the values last carried, then each further output stacked.
    since: 1
    operands:
      trip_count: optional(int64)
      condition: optional(bool)
      initial: variadic(any)
    regions: body
    where: |
      len(inputs(body)) == len(initial) + 2
      len(outputs(body)) > len(initial)
    # A carried value may change its shape from one round to the next.
    results:
      outputs: variadic([shapeless(v) for v in outputs(body)[1:]])
