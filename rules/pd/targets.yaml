targets:
  onnx:
    legal: onnx
    illegal: pd
    mode: full
    rules: pd/to-onnx
    after: fold-constants
