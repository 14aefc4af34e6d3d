dialect: pd
ops:
  if:
    types:
      B: bool
    operands:
      cond: B
    regions: true_block, false_block
    let: |
      pairs = zip(outputs(true_block), outputs(false_block))
    where: |
      cond.size == 1
      len(inputs(true_block)) == len(inputs(false_block)) == 0
      len(outputs(true_block)) == len(outputs(false_block))
      all([a.dtype == b.dtype for a, b in pairs])
    results:
      outs: variadic([either_type(a, b) for a, b in pairs])
  while:
    doc: The body takes the carried values, and gives the next condition and then their next values.
    types:
      B: bool
    operands:
      cond: B
      carried: variadic(any)
    regions: body
    where: |
      cond.size == 1
      len(inputs(body)) == len(carried) == len(outputs(body)) - 1
      outputs(body)[0].dtype == bool
    results:
      outs: variadic([either_type(a, b) for a, b in zip(carried, outputs(body)[1:])])
