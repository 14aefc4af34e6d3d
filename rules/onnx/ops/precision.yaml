# What --precision may store in 16 bits. An op that is not named here stays in float32: sums over
# an axis, exponentials, powers, quotients, Mul (which squares) and all that is not understood.
dialect: onnx
precision:
  # These gain the most, and accumulate in float32.
  always: MatMul, Gemm, Conv, ConvTranspose, Attention, RotaryEmbedding
  # These take 16 bits where their operands already have them. Norms keep float32 statistics.
  follow: >
    Identity, Cast, Shape, Size, Reshape, Flatten, Squeeze, Unsqueeze, Transpose, Expand, Slice,
    Split, Concat, Gather, Pad, Tile, DepthToSpace, SpaceToDepth, Where, Add, Sub, Neg, Abs, Max,
    Min, Clip, Relu, LeakyRelu, PRelu, Gelu, Swish, Sigmoid, HardSigmoid, HardSwish, Tanh, MaxPool,
    AveragePool, GlobalAveragePool, GlobalMaxPool, LayerNormalization, RMSNormalization,
    GroupNormalization, InstanceNormalization
  # Operands whose huge numbers only mean "hidden", so that they may be clamped to fit.
  masks: attn_mask
