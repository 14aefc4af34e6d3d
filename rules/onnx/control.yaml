rules:
  constant-if:
    match: |
      [*outs] = If(splat(holds), then_branch=yes, else_branch=no)
    rewrite: inline(yes if holds else no)
    exact: bits

  swap-if-of-not:
    match: |
      [*outs] = If(Not(c), then_branch=yes, else_branch=no)
    rewrite: If(c, then_branch=no, else_branch=yes)
    exact: bits

  loop-that-never-runs:
    doc: Not with scan outputs, whose empty shapes only the body knows.
    match: |
      [*outs] = Loop(optional(splat(trips), 1), optional(splat(starts), True), *initial, body=_)
    where: |
      trips == 0 or not starts
      len(outs) == len(initial)
    rewrite: initial
    exact: bits

  loop-that-runs-once:
    match: |
      [*outs] = Loop(scalar(1), optional(scalar(True)), *initial, body=body)
    where: inputs(body)[0].rank == inputs(body)[1].rank == 0
    rewrite: |
      results = inline(body, 0, True, *initial)[1:]
      [*results[:len(initial)], *[Unsqueeze(step, axes=[0]) for step in results[len(initial):]]]
    exact: bits
