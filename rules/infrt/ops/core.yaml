# Calls, casts and benchmarks, and the types that say where a tensor is.
dialect: infrt

attributes:
  target:
    doc: Where a tensor is held, or a kernel runs.
    values:
      CPU: cpu
      GPU: gpu
      UNK: any
  precision:
    doc: An element type.
    values:
      UINT8: uint8
      INT8: int8
      INT16: int16
      INT32: int32
      INT64: int64
      FP16: float16
      BF16: bfloat16
      FP32: float32
      FP64: float64
      COMPLEX64: complex64
      COMPLEX128: complex128
      BOOL: bool
      UNK: any
      # Other spellings, which are read but not written.
      I32: int32
      I64: int64
  layout:
    doc: The order in which the elements of a tensor of rank 4 are stored.
    values:
      NCHW: nchw
      NHWC: nhwc
      ANY: any

types:
  dense_tensor:
    doc: A tensor at a place. Its shape is inferred.
    params:
      target: target
      precision: precision
      layout: layout
    dtype: precision
  lod_tensor:
    doc: A tensor with levels of detail, which split its first axis into sequences.
    params:
      shape: shaped
      lod_level: int(default=0)
  tensor_list:
    doc: Tensors of any types, such as the results of an engine.
  string:
    doc: Text.

interfaces:
  caller:
    doc: Runs the function that its attribute `callee` names, on its operands.
    ops: call
  sequence:
    doc: At run time, a list of tensors.
    types: tensor_list

ops:
  call:
    doc: The results of one of the model's functions.
    traits: effect
    operands:
      args: variadic(any)
    attrs:
      callee: string
    results:
      outs: variadic(any)

  benchmark:
    doc: |
      Runs its region on its operands until the count or the duration is reached, and prints
      the times as `BM:` lines.
    traits: effect
    operands:
      args: variadic(any)
    attrs:
      name: string
      duration_secs: float(min=0)
      max_count: int(min=1)
      num_warmup_runs: int(min=0, default=1)
    regions: body
    where: |
      len(inputs(body)) == len(args)
      len(outputs(body)) == 1

  tensor_cast:
    doc: |
      The same tensor at another place. A layout is an order of storage, so the shape and the
      meaning of each axis stay.
    traits: unfolded
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      target: choice("cpu", "gpu")
      precision: dtype
      layout: choice("nchw", "nhwc", "any")
    where: precision == x.dtype or (x.dtype in number and precision in number)
    results:
      y: placed(tensor(precision, dims), target, layout)

  get_string:
    attrs:
      value: string
    results:
      text: dialect_type("infrt.string")

  print_string:
    traits: effect
    operands:
      text: dialect_type("infrt.string")

syntax:
  call: "$callee ( operands ) attr-dict : function-type"
  benchmark: $name ( arguments ) attr-list $body
  get_string: ( $value ) attr-dict
