# Contexts, and tensors that are made, filled, copied and printed through them.
dialect: phi_dt

ops:
  create_context.cpu:
    traits: unfolded
    results:
      context: dialect_type("phi.context", "CPU")
  create_context.gpu:
    traits: unfolded
    results:
      context: dialect_type("phi.context", "GPU")

  memcpy.gpu:
    doc: A copy on the device, or with `d2h` on the host.
    traits: unfolded
    types:
      T: any
    operands:
      x: T[*dims]
      context: dialect_type("phi.context", "GPU")
    attrs:
      d2h: bool
    results:
      y: placed(type_of(x), "cpu" if d2h else "gpu")

  create_dense_tensor.cpu:
    doc: A new tensor of zeros. It is an effect, since two of them may be filled differently.
    traits: effect
    operands:
      context: dialect_type("phi.context", "CPU")
    attrs:
      dims: ints(min=0)
      precision: dtype
      layout: choice("nchw", "nhwc", "any", default="nchw")
      lod: optional(ints)
    results:
      y: placed(tensor(precision, dims), "cpu", layout)
  create_dense_tensor.gpu:
    like: create_dense_tensor.cpu
    operands:
      context: dialect_type("phi.context", "GPU")
    results:
      y: placed(tensor(precision, dims), "gpu", layout)

  fill_dense_tensor.f32:
    doc: Overwrites a tensor with one value for each element, or with one for all.
    traits: effect
    operands:
      x: float32[*dims]
    attrs:
      value: floats

  print_tensor:
    traits: effect
    operands:
      x: tensor[*dims]

interfaces:
  writer:
    doc: Overwrites its first operand.
    ops: fill_dense_tensor.f32

syntax:
  print_tensor: ( typed-operands ) attr-dict
