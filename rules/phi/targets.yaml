targets:
  phi:
    doc: Each op bound to a kernel at one of the --places, with contexts and casts.
    before: fold-constants, bind-kernels
    after: infrt/casts, phi/canonical
