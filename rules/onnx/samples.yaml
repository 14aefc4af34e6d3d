# How the fuzzer draws what a signature alone does not describe. See docs/fuzzing.md.
dialect: onnx
samples:
  Reshape: |
    shape = respelled(y.shape, [] if allowzero else dims)
    empty = allowzero and chance(0.3)
    y.size == x.size
    not empty or 0 in y.shape
  Expand: |
    shape = [choice(n, n, 1) for n in sizes(max(0, len(dims) + choice(0, 0, 0, 1, 2, -1)))]
  ConstantOfShape: shape = y.shape
  RandomNormal, RandomUniform: shape = y.shape
  Split: |
    split = choice([sizes()] * result_count, sizes(result_count), sizes(result_count))
    num_outputs = result_count
  Squeeze: axes = choice(None, *[shuffled(range(len(dims)))[:choice(1, 1, 2)]] * 5)
  Slice: |
    far = 9223372036854775807
    back = [chance(0.2) for _ in range(integers(1, min(len(dims), choice(1, 2, 3))))]
    starts = [choice(-1, -1, -1, far, 1, integers(-6, 6)) if b
              else choice(0, 0, 0, 0, 1, 1, 2, -1, -2, -far, integers(-6, 6)) for b in back]
    ends = [choice(-far - 1, -far - 1, -far, 0, integers(-6, 6)) if b
            else choice(far, far, far, 1, 2, 3, -1, sizes(), integers(-6, 6)) for b in back]
    steps = [choice(-1, -1, -1, -2) if b else choice(1, 1, 1, 1, 1, 2, 3, -1) for b in back]
    # Runtimes disagree on a slice that runs backwards to the far end.
    all(step > 0 or end != far for step, end in zip(steps, ends))
  Pad: |
    reach = choice([0], [0, 0, 0, 1, 2], [0, 1, 1, 2], [0, 1, 3, 4], [0, 0, 1, -1], [0, 2, -1, -2])
    spared = choice(0, 0, 2)
    pads = [0 if a < spared else choice(*reach) for a in [*axes, *axes]]
    constant_value.rank = 0
    all(mode != "reflect" or max(pads[i], pads[len(axes) + i]) < dims[a] for i, a in enumerate(axes))
  Tile: repeats = [choice(1, 1, 1, 1, 2, 2, 3, 0) for _ in dims]
  Resize: |
    by_scales = chance()
    spared = choice(2, 2, 0) if len(dims) > 2 else 0
    factors = [1.0 if a < spared else choice(1.0, 2.0, 2.0, 0.5, 1.5, 3.0, 4.0, 0.75) for a in axes]
    scales = factors if by_scales else None
    sizes = None if by_scales else [dims[a] if a < spared else choice(dims[a], sizes()) for a in axes]
    firsts = [0.0 if a < spared else choice(0.0, 0.25, -0.5) for a in axes]
    lasts = [1.0 if a < spared else choice(1.0, 0.75, 1.5) for a in axes]
    roi = firsts + lasts if cropped else None

  Div, Mod: b = nonzero() if T in integer else values()
  Pow: b = integers(0, 3) if T in integer else choice(values(), integers(-2, 3))
  BitShift: b = integers(0, choice(7, 7 if T == uint8 else 15 if T == uint16 else 31))
  # A float that an integer dtype cannot hold has no defined result.
  Cast: |
    far = choice(100, min(largest(T), largest(to)) * 0.99) if T in float and to in integer else None
    x = values() if far is None else floats(-far if to in signed else 0, far)
  Gemm: T not in unsigned or alpha == beta == 1
  CastLike: |
    # Only the 8-bit floats heed `saturate`.
    U = None if saturate else choice(*narrow_float)
    x = floats(-100 if U in signed else 0, 100) if T in float and U in integer else values()
  Dropout: |
    ratio.rank = 0
    ratio = choice(0, floats(0, 0.9))
  Range: |
    start = integers(-3, 5)
    limit = integers(-3, 6)
    delta = choice(1, 1, 2, 3, -1, -1, -2, 0.75 if T in float else 1)
  OneHot: |
    depth.rank = 0
    depth = integers(1, 4)
    indices = integers(-4 * chance(), 4)

  Gather: |
    indices.rank = choice(0, 0, 1, 1, 2)
    indices = integers(-dims[axis] * chance(), dims[axis] - 1)
  GatherElements: indices = integers(-dims[axis], dims[axis] - 1)
  GatherND: |
    depth = integers(1, len(dims))
    picks[:batch_dims] == dims[:batch_dims]
    limits = array(dims[batch_dims:batch_dims + depth])
    indices = integers(-limits * chance(), limits - 1)
  # Two indices may name one place, also one from each end. Without a reduction, the last wins.
  ScatterElements: |
    indices = (integers(-dims[axis] * chance(), dims[axis] - 1) if chance()
               else distinct(dims[axis], axis) - dims[axis] * integers(0, 1))
  ScatterND: |
    depth = integers(1, len(dims))
    picks = sizes(choice(0, 1, 1, 2))
    indices = integers(-array(dims[:depth]) * chance(), array(dims[:depth]) - 1)
  ReverseSequence: sequence_lens = integers(1, B if time_axis else A)
  Compress: condition.size <= (x.size if axis is None else dims[axis])

  Attention: |
    q.rank = choice(3, 4, 4)
    kv_num_heads = choice(1, 2) if len(queries) == 2 else None
    q_num_heads = kv_num_heads * choice(1, 1, 2) if len(queries) == 2 else None
    attn_mask.rank = choice(2, 2, 3, 4, 4)
    attn_mask.dtype = choice(*[bool, T, T] * 5, int32)
    scale = choice(None, 0.125, 0.5, 1.0, 3.0)
    softcap = choice(None, None, None, 2.0)
    nonpad_kv_seqlen = integers(1, ks[1])
    len(queries) != 2 or queries[1] % q_num_heads == 0
    len(queries) != 2 or keys[1] % kv_num_heads == 0 and values[1] % kv_num_heads == 0
    short = chance(0.15)
    short or attn_mask is None or mask[-1] == total
  RotaryEmbedding: |
    x.rank = choice(3, 4, 4)
    cos_cache.rank = 3 if position_ids is None else 2
    num_heads = choice(1, 2) if len(dims) == 2 else None
    rotary_embedding_dim = choice(None, None, 2)
    position_ids = integers(0, rows[0] - 1)
    len(dims) != 2 or dims[1] % num_heads == 0
  Einsum: |
    pairs = ["ij,jk->ik", "bij,bjk->bik", "bij,bkj->bik", "ij,kj->ik", "i,i->"]
    equation = choice(*pairs) if len(xs) == 2 else choice("ij->ji", "ijk->kij", "ij->i", "ij->ij")
  Conv, ConvTranspose, ConvInteger, QLinearConv: |
    x.rank = choice(3, 4, 4, 4, 5)
    kernel_shape = choice(None, kernel)
    auto_pad = choice(*["NOTSET"] * 9, "SAME_UPPER", "SAME_LOWER", "VALID")
    pads = [choice(0, 0, 1, 1, 2, 3) for _ in size * 2] if auto_pad == "NOTSET" and chance(0.6) else None
  ConvTranspose: |
    output_padding = [integers(0, stride - 1) for stride in strides]
    output_shape = None
  MaxPool, AveragePool, LpPool: |
    x.rank = choice(3, 4, 4)
    auto_pad = choice(*["NOTSET"] * 9, "SAME_UPPER", "SAME_LOWER", "VALID")
    pads = [integers(0, k - 1) for k in kernel_shape * 2] if auto_pad == "NOTSET" and chance() else None
  BatchNormalization: var = floats(min=0) if chance(0.9) else values()

  QuantizeLinear: |
    y_scale.rank = choice(0, 0, 1)
    y_zero_point.shape = scales
    y_scale = floats(0.01, 4)
    x = floats(-1000, 1000)
    axis = integers(-len(dims), len(dims) - 1) if scales else None
    block_size = None
    output_dtype = choice(int8, uint8) if y_zero_point is None and chance() else None
    len(scales) == 0 or scales == [dims[axis]]
  DequantizeLinear: |
    x_scale.rank = choice(0, 0, 1)
    x_zero_point.shape = scales
    x_scale = floats(0.01, 4)
    axis = integers(-len(dims), len(dims) - 1) if scales else None
    block_size = None
    len(scales) == 0 or scales == [dims[axis]]
  # A scale or a zero point is one number, or for weights also one for each output channel.
  ConvInteger, QLinearConv: |
    x_zero_point.rank = 0
    w_zero_point.shape = choice([], [group * M])
  QLinearConv: |
    x_scale.rank = 0
    w_scale.shape = choice([], [group * M])
    x_scale = floats(0.01, 4)
    w_scale = floats(0.01, 4)
  MatMulInteger, QLinearMatMul: |
    a_zero_point.rank = 0
    b_zero_point.shape = choice([], [N] if right else [])
  QLinearMatMul: |
    a_scale.rank = 0
    b_scale.shape = choice([], [N] if right else [])
    a_scale = floats(0.01, 4)
    b_scale = floats(0.01, 4)
  QLinearConv, QLinearMatMul: |
    y_scale.rank = 0
    y_zero_point.rank = 0
    y_scale = floats(0.01, 4)

  If: |
    condition.rank = 0
    kinds = [tensor(choice(float32, int64), sizes(integers(0, 2))) for _ in range(result_count)]
    then_branch = body([], kinds)
    else_branch = body([], kinds)
  Loop: |
    trip_count.rank = 0
    condition.rank = 0
    trip_count = integers(0, 3)
    turn = tensor(int64, [1] if chance(0.2) else [])
    scans = [choice(turn, tensor(float32, sizes(1))) for _ in range(result_count - len(initial))]
    flag = tensor(bool, [])
    body = body([turn, flag, *initial], [flag, *initial, *scans])
    trip_count is not None
  SequenceAt, SequenceInsert, SequenceErase: position = choice(0, 0, 1, 2, 2, -1, -2)
  ConcatFromSequence: axis = choice(0, 0, 1, -1)
  SplitToSequence: |
    split.rank = choice(0, 1)
    split = (integers(1, 3) if split.rank == 0
             else [(dims[axis] + part) // split.size for part in range(split.size)])
  SequenceConstruct: |
    mixed = chance(0.1)
    mixed or xs[0].rank > 0 and all(x.shape == xs[0].shape for x in xs)
