# Ops bound to a CPU kernel. phi_cpu.OP.PRECISION.LAYOUT takes a context and then the operands of
# OP, whose definition it shares. An op of any other dialect than the sources keeps its prefix.
dialect: phi_cpu
binding:
  target: CPU
  sources: pd, onnx
