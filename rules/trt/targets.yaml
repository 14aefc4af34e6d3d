targets:
  trt-layers:
    doc: TensorRT's layers, one or a few for each op, with no engine around them.
    legal: trt
    rules: trt/from-pd, trt/from-onnx
  trt:
    doc: Engines of TensorRT's layers. What no engine takes stays on the host.
    before: fold-constants
    partition: trt-layers
    legal: trt, phi, dt, phi_dt
    illegal: pd.graph
    rules: trt/engine
    expand: false
    after: place-copies
