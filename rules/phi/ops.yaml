# What bound ops share, whichever target they run on.
dialect: phi

types:
  context:
    doc: What kernels need of their target. A function has one for each target that it uses.
    params:
      target: infrt.target

ops:
  create_context:
    doc: The short spelling of `phi_dt.create_context.cpu` and `phi_dt.create_context.gpu`.
    traits: unfolded
    attrs:
      place: choice("cpu", "gpu")
    results:
      context: dialect_type("phi.context", "GPU" if place == "gpu" else "CPU")
