dialect: pd
types:
  tensors:
    doc: A list of tensors, with the type of each. None stands for a type that is undefined.
ops:
  graph:
    doc: A subgraph that one engine takes whole. The body reads only its inputs, one per operand.
    traits: sealed
    operands:
      args: variadic(any)
    regions: body
    where: |
      len(args) == len(inputs(body))
      isolated(body)
    results:
      outs: variadic([type_of(out) for out in outputs(body)])
    sample: |
      len(args) > 0
      body = body(args, args)
  pack:
    doc: Makes one list of tensors.
    traits: unfolded
    operands:
      xs: variadic(tensor)
    results:
      packed: dialect_type("pd.tensors", *[type_of(x) for x in xs])
  unpack:
    doc: Gives each tensor of a list.
    operands:
      packed: any
    results:
      xs: variadic([default(t, tensor(None)) for t in type_params(packed, "pd.tensors")])
  custom_engine:
    doc: >-
      Runs its body on the plug-in named by `engine`, from one list of tensors to another. An output
      whose dtype is "undefined" has no type, and one with a size of -1 no known shape.
    traits: sealed
    operands:
      args: any
    attrs:
      engine: string
      options: optional(any)
      input_names: strings
      output_names: strings
      outputs_shape: any
      outputs_dtype: strings
      stop_gradient: bool(default=True)
    regions: body
    where: |
      len(type_params(args, "pd.tensors")) == len(input_names) == len(inputs(body))
      len(output_names) == len(outputs_shape) == len(outputs_dtype) == len(outputs(body))
      isolated(body)
      all(dtype in ("undefined", out.dtype) for dtype, out in zip(outputs_dtype, outputs(body)))
    let: |
      shapes = [None if s is None or certain(-1 in s) else s for s in outputs_shape]
      found = [None if d == "undefined" else tensor(d, s) for d, s in zip(outputs_dtype, shapes)]
    results:
      outs: dialect_type("pd.tensors", *found)
