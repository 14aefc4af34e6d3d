targets:
  phi:
    doc: Each op bound to a kernel at one of the --places, with contexts and casts.
    before: fold-constants, bind-kernels
    # Control flow stays as it is, around the bound ops of its regions.
    legal: >
      phi_cpu, phi_gpu, phi_dt, phi, dt, infrt, trt, pd.if, pd.while, pd.custom_engine, onnx.If,
      onnx.Loop
    expand: false
    after: infrt/casts, phi/canonical
