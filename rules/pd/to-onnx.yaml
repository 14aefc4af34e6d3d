# Every other pd op lowers to its semantics.
dialect: pd
rules:
  if-to-onnx:
    match: |
      [*outs] = op("pd.if")(cond, true_block=yes, false_block=no)
    rewrite: |
      [*outs] = onnx.If(cond, then_branch=yes, else_branch=no)
    exact: bits

  while-to-onnx:
    match: |
      [*outs] = op("pd.while")(cond, *carried, body=body)
    rewrite: |
      counted = with_arguments(body, tensor(int64, []), type_of(cond))
      [*outs] = onnx.Loop(None, cond, *carried, body=counted)
    exact: bits
