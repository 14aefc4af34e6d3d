dialect: trt
types:
  engine:
    doc: A built engine, together with the inputs of this call.
ops:
  create_engine:
    doc: >-
      Builds an engine from the layers in its body, and binds the operands to it. With `run_once`
      it is built on the first call only; the operands are bound anew on every call.
    traits: sealed, unfolded
    operands:
      args: variadic(any)
    attrs:
      run_once: bool(default=False)
    regions: body
    where: |
      len(args) == len(inputs(body))
      isolated(body)
    results:
      engine: dialect_type("trt.engine")
  compute:
    doc: Runs an engine on the inputs that are bound to it.
    traits: unfolded
    operands:
      engine: dialect_type("trt.engine")
      context: dialect_type("phi.context", "GPU")
    results:
      outputs: dialect_type("infrt.tensor_list")
