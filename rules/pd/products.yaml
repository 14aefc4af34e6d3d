dialect: pd
rules:
  pd-fuse-fc:
    doc: A product with a matrix, plus a bias along its columns, is an FC. Neither may be transposed.
    match: |
      product = matmul(x, w) | matmul_v2(x, w)
      y = add(product, b)
    where: |
      x.dtype in (float32, float64) and x.rank >= 2
      w.rank == 2
      b.shape == w.shape[1:]
    rewrite: FC(x, w, b, in_num_col_dims=x.rank - 1)
    shared: never

  pd-fuse-fc-by-axis:
    doc: The same, where the sum says by an axis that the bias runs along the columns.
    match: |
      product = matmul(x, w) | matmul_v2(x, w)
      y = elementwise_add(product, b, axis=axis) | elementwise_add(b, product, axis=axis)
    where: |
      x.dtype in (float32, float64) and x.rank >= 2
      w.rank == 2
      b.shape == w.shape[1:]
      axis in (-1, x.rank - 1)
    rewrite: FC(x, w, b, in_num_col_dims=x.rank - 1)
    shared: never

  pd-linear-to-fc:
    doc: A linear layer is an FC, which can take in more.
    match: linear_v2(x, w, b)
    where: x.dtype in (float32, float64) and x.rank >= 2
    rewrite: FC(x, w, b, in_num_col_dims=x.rank - 1)

  pd-transpose-weight:
    doc: A constant matrix is transposed once, ahead of time.
    match: matmul(x, const(w), transpose_x=flag, transpose_y=True)
    where: w.rank == 2
    let: columns = transpose(w)
    rewrite: matmul(x, columns, transpose_x=flag)

  pd-transpose-into-matmul:
    doc: A product swaps the last two axes of its second operand itself.
    match: matmul(x, transpose(y, perm=p), transpose_x=first, transpose_y=second)
    where: p == [*range(y.rank - 2), y.rank - 1, y.rank - 2]
    rewrite: matmul(x, y, transpose_x=first, transpose_y=not second)

  pd-fold-scale-into-fc:
    doc: A scale after an FC scales its constant weight and bias.
    match: scale(FC(x, const(w), const(b), in_num_col_dims=n), scale=k, bias=shift)
    policy: isfinite(k)
    rewrite: FC(x, w * k, b * k + shift, in_num_col_dims=n)
    shared: never

  pd-fuse-fc-relu:
    doc: An FC applies a relu itself.
    match: relu(FC(x, w, b, in_num_col_dims=n))
    rewrite: FC(x, w, b, in_num_col_dims=n, activation_type="relu")
    exact: value
    shared: never

  pd-flatten-into-fc:
    doc: An FC flattens its own input.
    match: FC(flatten(x, start_axis=n, stop_axis=_), w, b, in_num_col_dims=n, activation_type=act)
    policy: w.shape[0] > 0
    rewrite: FC(x, w, b, in_num_col_dims=n, activation_type=act)
