targets:
  onnxruntime:
    doc: ONNX Runtime on the CPU. A rule builds only the ops that it has kernels for.
    pipeline: default, onnxruntime
    workarounds: onnxruntime/workarounds
    runner: onnxruntime
    options: options/exact, options/dynamic, options/static, options/blockwise
    # Picoseconds on one core, after the runtime's own passes, and fitted to what
    # `python -m benchmarks.kernels` measures. Only their ratios matter.
    cost:
      onnx: 700_000 + 100 * sum([value.size for value in operands + results])

      onnx.Reshape, onnx.Flatten, onnx.Squeeze, onnx.Unsqueeze, onnx.Identity: 300_000
      # Arithmetic on shapes is folded, or shared between layers.
      onnx.Shape: 0
      onnx.Concat: 0 if y.dtype == int64 and certain(y.size <= 8) else usual
      # These two go again if they do nothing, or join the one before them.
      onnx.Expand: 0 if certain(y.shape == x.shape) else usual + 100 * y.size
      onnx.Transpose: 0 if is_made_by(x, "onnx.Transpose") else usual + 100 * y.size
      # The runtime can no longer fuse an activation into the Gemm.
      onnx.Split: usual + 1000 * x.size if is_made_by(x, "onnx.Gemm") else usual

      onnx.Reciprocal, onnx.Sqrt: usual + 100 * y.size
      # Dividing by a root is a step of a norm, which is fused.
      onnx.Div: usual if is_made_by(b, "onnx.Sqrt") else usual + 100 * y.size
      onnx.Sigmoid, onnx.Tanh: usual + 300 * y.size
      onnx.Exp, onnx.Erf, onnx.Softmax, onnx.LogSoftmax: usual + 600 * y.size
      onnx.Log, onnx.Where: usual + 1500 * y.size
      onnx.Gelu: usual + 800 * y.size
      # The runtime fuses x * Sigmoid(x) by itself, into a kernel that beats this one.
      onnx.Swish: 3 * usual + 500 * y.size

      # These are not vectorised.
      onnx.Softplus: usual + 12_000 * y.size
      onnx.ReduceL1, onnx.ReduceL2, onnx.ReduceSumSquare, onnx.ReduceLogSum: usual + 800 * x.size
      onnx.ReduceLogSumExp: usual + 5000 * x.size

      onnx.MatMul: usual + 20 * y.size * a.shape[-1]
      onnx.Gemm: usual + 20 * y.size * a.shape[0 if transA else 1]
      onnx.Conv: usual + 20 * y.size * prod(w.shape[1:])
      onnx.Attention: |
        (usual + (q.size + y.size) * k.shape[-2] * 20
         + prod(q.shape[:-1]) * default(q_num_heads, 1) * k.shape[-2] * (1000 if attn_mask is None else 1200))
