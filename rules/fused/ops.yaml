# Ops that a GPU runs as one kernel or one library call. Only the `gpu` pipeline makes them.
dialect: fused
ops:
  linear:
    doc: A product with one matrix, plus a bias, through an activation.
    types:
      T: float
    operands:
      x: T[*batch, K]
      w: T[K, N]
      bias: optional(T[N])
    attrs:
      activation: choice("none", "relu", "gelu", "gelu_tanh", default="none")
    results:
      y: T[*batch, N]
    semantics: |
      product = onnx.MatMul(x, w)
      total = product if bias is None else onnx.Add(product, bias)
      gelu = onnx.Gelu(total, approximate="tanh" if activation == "gelu_tanh" else "none") if activation in ("gelu", "gelu_tanh") else total
      y = onnx.Relu(total) if activation == "relu" else gelu
    numerics: narrow

  add_norm:
    doc: The layer norm or RMS norm of a sum over its last axis, and the sum itself.
    traits: commutative
    types:
      T: float
    operands:
      a: T[*left]
      b: T[*right]
      scale: T[N]
      bias: optional(T[N])
    attrs:
      kind: choice("layer", "rms", default="layer")
      epsilon: float(default=1e-5)
    let: dims = broadcast(left, right)
    where: |
      dims[-1:] == [N]
      kind == "layer" or bias is None
    results:
      y: T[*dims]
      total: T[*dims]
    semantics: |
      total = onnx.Add(a, b)
      y = onnx.RMSNormalization(total, scale, epsilon=epsilon) if kind == "rms" else onnx.LayerNormalization(total, scale, bias, epsilon=epsilon)
    numerics: narrow

  masked_softmax:
    doc: The softmax over the last axis of scores times a number, plus a mask.
    types:
      T: float
    operands:
      x: T[*rows, N]
      mask: optional(T)
    attrs:
      scale: float(default=1.0)
    results:
      y: T[*(x.shape if mask is None else broadcast(x.shape, mask.shape))]
    semantics: |
      scaled = onnx.Mul(x, scale)
      y = onnx.Softmax(scaled if mask is None else onnx.Add(scaled, mask), axis=-1)
    numerics: narrow

  attention:
    doc: Scaled dot-product attention with a mask that broadcasts. Heads may share keys and values.
    types:
      T: float
    operands:
      q: T[B, group * H, Q, D]
      k: T[B, H, K, D]
      v: T[B, H, K, E]
      mask: optional(T[*masked])
    attrs:
      scale: optional(float(min=0))
      causal: bool(default=False)
    where: stretches(masked, [B, group * H, Q, K])
    results:
      y: T[B, group * H, Q, E]
    semantics: |
      whole = None if mask is None else onnx.Expand(mask, onnx.Shape(k, start=2, end=3))
      y = onnx.Attention(q, k, v, whole, scale=scale, is_causal=causal)
    numerics: narrow

  conv:
    doc: A convolution with the channels last, plus a bias and a residual, through an activation.
    traits: windowed
    types:
      T: float
    operands:
      x: T[N, H, W, group * C]
      w: T[group * M, R, S, C]
      bias: optional(T[group * M])
      residual: optional(T)
    attrs:
      group: int(min=1, default=1)
      strides: ints(2, min=1, default=1)
      dilations: ints(2, min=1, default=1)
      pads: ints(4, min=0, default=0)
      auto_pad: choice("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", default="NOTSET")
      activation: choice("none", "relu", default="none")
    let: dims = [N, *windows([H, W], [R, S], strides, dilations, pads, auto_pad), group * M]
    where: |
      auto_pad == "NOTSET" or not any(pads)
      residual is None or residual.shape == dims
    results:
      y: T[*dims]
    semantics: |
      image = onnx.Transpose(x, perm=[0, 3, 1, 2])
      filters = onnx.Transpose(w, perm=[0, 3, 1, 2])
      convolved = onnx.Conv(image, filters, bias, group=group, strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
      moved = onnx.Transpose(convolved, perm=[0, 2, 3, 1])
      total = moved if residual is None else onnx.Add(moved, residual)
      y = onnx.Relu(total) if activation == "relu" else total
    numerics: narrow

  elementwise:
    doc: A chain of elementwise ops, which becomes one generated kernel. The partitioner makes it.
    traits: sealed, elementwise_chain
    operands:
      xs: variadic(any)
    regions: body
    results:
      ys: variadic([type_of(y) for y in outputs(body)])

precision:
  masks: mask
