# Ops bound to a GPU kernel. phi_gpu.OP.PRECISION.LAYOUT takes a context and then the operands of
# OP, whose definition it shares. An op of any other dialect than the sources keeps its prefix.
dialect: phi_gpu
binding:
  target: GPU
  sources: pd, onnx
