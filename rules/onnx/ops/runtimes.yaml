# What the CPU provider of ONNX Runtime 1.32 runs. `opset` is the newest that it loads. `ops` gives
# the dtypes that it has kernels for, from each opset on, where they are fewer than ONNX allows:
# those of the input of type T, or else of the first. Neither a rule nor --opset may give a model
# that runs there a node that does not.
dialect: onnx
runtimes:
  onnxruntime:
    opset: 28
    ops:
      Abs:
        7: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      Acos:
        7: float32
      Acosh:
        9: float32
      Add:
        7: float32, float64, int64, int32, uint32, uint64
        14: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      ArgMax:
        7: float32, float64, int64, int32, int8, uint8
      ArgMin:
        7: float32, float64, int64, int32, int8, uint8
      Asin:
        7: float32
      Asinh:
        9: float32
      Atan:
        7: float32
      Atanh:
        9: float32
      Attention:
        23: float32
      AveragePool:
        7: float32
      BatchNormalization:
        7: float32, float64
      Bernoulli:
        15: float32
        22: none
      Ceil:
        7: float32, float64
      Clip:
        7: float32
        12: float32, float64, int64, int32, int8, uint8, uint32, uint64
      Conv:
        7: float32
      ConvTranspose:
        7: float32
      Cos:
        7: float32, float64
      Cosh:
        9: float32
      CumProd:
        26: float32, float64, int64, int32, uint32, uint64
      CumSum:
        11: float32, float64, int64, int32
      DepthToSpace:
        7: float32, float64
        11: float32, float64, int8, uint8
      DequantizeLinear:
        28: none
      Det:
        11: float32
      Div:
        7: float32, float64, int64, int32, uint32, uint64
        14: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      Dropout:
        7: float32, float64
      Einsum:
        12: float32, float64, int64, int32
      Elu:
        7: float32
      Equal:
        7: int64, int32, bool
        11: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool
      Erf:
        9: float32
      Exp:
        7: float32, float64
      Expand:
        8: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool
      EyeLike:
        9: float32, float64, int64, int32, uint64
      Floor:
        7: float32, float64
      GRU:
        7: float32, float64
      Gelu:
        20: float32
      Gemm:
        7: float32, float64
      GlobalAveragePool:
        7: float32
      GlobalLpPool:
        7: float32
        22: none
      GlobalMaxPool:
        7: float32
      Greater:
        7: float32, float64
        9: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      GreaterOrEqual:
        12: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      GridSample:
        16: float32
        20: float32, float64
      GroupNormalization:
        21: float32
      HardSigmoid:
        7: float32
      HardSwish:
        14: float32
      Hardmax:
        7: float32
      InstanceNormalization:
        7: float32
      IsNaN:
        9: float32, float64
        20: float32, float64, bfloat16
      LRN:
        7: float32
      LSTM:
        7: float32, float64
      LeakyRelu:
        7: float32
      Less:
        7: float32, float64
        9: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      LessOrEqual:
        12: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      Log:
        7: float32, float64
      LogSoftmax:
        7: float32, float64
      LpNormalization:
        7: float32, float64
      LpPool:
        7: float32
      MatMul:
        7: float32, float64
        9: float32, float64, int64, int32, uint32, uint64
      Max:
        7: float32
        8: float32, float64
        12: float32, float64, int64, int32, int8, uint8, uint32, uint64
      MaxPool:
        7: float32
        8: float32, float64
        12: float32, float64, int8, uint8
      MaxRoiPool:
        22: none
      Mean:
        7: float32
      MeanVarianceNormalization:
        9: float32
      Min:
        7: float32
        8: float32, float64
        12: float32, float64, int64, int32, int8, uint8, uint32, uint64
      Mish:
        18: float32
      Mod:
        10: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      Mul:
        7: float32, float64, int64, int32, uint32, uint64
        14: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      Multinomial:
        7: float32
        22: none
      Neg:
        7: float32, float64, int64, int32, int16, int8
      NonZero:
        9: float32, int64, int32, uint8, bool
      OneHot:
        9: float32, int64, int32
      Optional:
        28: none
      OptionalGetElement:
        28: none
      OptionalHasElement:
        28: none
      PRelu:
        7: float32
      Pad:
        7: float32, float64
        11: float32, float64, int64, int32, int8, uint8, uint32, uint64
        13: float32, float64, int64, int32, int8, uint8, uint32, uint64, bool
        21: float32, float64, bfloat16, int64, int32, int8, uint8, uint32, uint64, bool
      Pow:
        7: float32, float64
        12: float32, float64, int64, int32
      QuantizeLinear:
        10: float32
        28: none
      RMSNormalization:
        23: float32, float64
      RNN:
        7: float32
      RandomNormal:
        22: none
      RandomNormalLike:
        22: none
      RandomUniform:
        22: none
      RandomUniformLike:
        22: none
      Reciprocal:
        7: float32, float64
      ReduceL1:
        7: float32, float64, int64, int32
      ReduceL2:
        7: float32, float64, int64, int32
      ReduceLogSum:
        7: float32, float64, int64, int32
      ReduceLogSumExp:
        7: float32, float64, int64, int32
      ReduceMax:
        7: float32, float64, int64, int32
        12: float32, float64, int64, int32, int8, uint8
        20: float32, float64, int64, int32, int8, uint8, bool
      ReduceMean:
        7: float32, float64, int64, int32
      ReduceMin:
        7: float32, float64, int64, int32
        12: float32, float64, int64, int32, int8, uint8
        20: float32, float64, int64, int32, int8, uint8, bool
      ReduceProd:
        7: float32, float64, int64, int32
      ReduceSum:
        7: float32, float64, int64, int32
      ReduceSumSquare:
        7: float32, float64, int64, int32
      Relu:
        7: float32, float64
        14: float32, float64, int32, int8
      Resize:
        10: float32, int32, int8, uint8
      RoiAlign:
        10: float32, float64
        22: none
      RotaryEmbedding:
        23: float32
      Round:
        11: float32, float64
      STFT:
        17: float32, float64
      Selu:
        7: float32
      Sigmoid:
        7: float32, float64
      Sin:
        7: float32, float64
      Sinh:
        9: float32
      Size:
        7: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool
      Softmax:
        7: float32, float64
      Softplus:
        7: float32
      Softsign:
        7: float32
      SpaceToDepth:
        7: float32, float64, int8, uint8
      SplitToSequence:
        11: float32, float64, int64, int32, bool
      Sqrt:
        7: float32, float64
      Sub:
        7: float32, float64, int64, int32, uint32, uint64
        14: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64
      Sum:
        7: float32, float64
      Swish:
        24: float32
      Tan:
        7: float32
      Tanh:
        7: float32, float64
      ThresholdedRelu:
        10: float32
      Tile:
        7: float32, float64, int64, int32, int16, int8, uint8, uint16, uint32, uint64, bool
      TopK:
        7: float32, float64
        11: float32, float64, int64, int32, int16, int8, uint8
      Trilu:
        14: float32, float64, int64, int32, bool
      Where:
        9: float32, float64, int64, int32, int8, uint8, uint32
