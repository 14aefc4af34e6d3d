# Runs once the convolutions are whole, since their fusions look for the transposes.
rules:
  stay-in-nhwc:
    match: Transpose(Transpose(x, perm=[0, 3, 1, 2]), perm=[0, 2, 3, 1])
    rewrite: x
    exact: bits
