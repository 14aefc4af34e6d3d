# Lists of tensors, and tensors on the host.
dialect: dt

ops:
  tensor_list_get_tensor:
    doc: One tensor of a list.
    operands:
      tensors: dialect_type("infrt.tensor_list")
    attrs:
      id: int(min=0)
    results:
      y: any
  get_tensor:
    doc: The short spelling of `tensor_list_get_tensor`.
    like: tensor_list_get_tensor
    attrs:
      index: int(min=0)
  tensor_list_get_size:
    operands:
      tensors: dialect_type("infrt.tensor_list")
    results:
      size: scalar_type("int32")

  create_uninit_tensor.f32:
    doc: A new tensor, of zeros.
    traits: effect
    attrs:
      shape: ints(min=0)
    results:
      y: float32[*shape]
  fill_tensor_with_constant.f32:
    traits: effect
    operands:
      x: float32[*dims]
    attrs:
      value: float
  print_tensor:
    traits: effect
    operands:
      x: tensor[*dims]

interfaces:
  writer:
    doc: Overwrites its first operand.
    ops: fill_tensor_with_constant.f32

syntax:
  create_uninit_tensor.f32: $shape attr-dict -> result-types
  fill_tensor_with_constant.f32: ( typed-operands ) attr-dict
  print_tensor: ( typed-operands ) attr-dict
