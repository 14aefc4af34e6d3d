dialect: pd
ops:
  graph:
    doc: A subgraph that one engine takes whole. The body has one input for each operand.
    traits: sealed
    operands:
      args: variadic(any)
    regions: body
    where: len(args) == len(inputs(body))
    results:
      outs: variadic([type_of(out) for out in outputs(body)])
