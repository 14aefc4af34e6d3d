// y[i] = a[i] @ b[i] for any strides of a and b: the plain route, where cuBLASLt has no algorithm.
// A block of TILE * TILE threads makes one tile of the dense y.

using Real = Wide<T>;

KERNEL product(T* __restrict__ y, const T* __restrict__ a, const T* __restrict__ b, i64 batch,
               i64 rows, i64 columns, i64 depth, i64 a_batch, i64 a_row, i64 a_depth, i64 b_batch,
               i64 b_depth, i64 b_column) {
  __shared__ Real of_a[TILE][TILE + 1], of_b[TILE][TILE + 1];
  const int r = threadIdx.x / TILE, c = threadIdx.x % TILE;
  const i64 down = (rows + TILE - 1) / TILE, across = (columns + TILE - 1) / TILE;
  for (i64 t = blockIdx.x; t < batch * down * across; t += gridDim.x) {
    const i64 i = t / across / down;
    const i64 row = t / across % down * TILE + r, column = t % across * TILE + c;
    Real total = 0;
    for (i64 k = 0; k < depth; k += TILE) {
      const bool in_a = row < rows && k + c < depth, in_b = column < columns && k + r < depth;
      of_a[r][c] = in_a ? Real(a[i * a_batch + row * a_row + (k + c) * a_depth]) : Real(0);
      of_b[r][c] = in_b ? Real(b[i * b_batch + (k + r) * b_depth + column * b_column]) : Real(0);
      __syncthreads();  // both tiles are whole
#pragma unroll
      for (int j = 0; j < TILE; ++j) total = fma(of_a[r][j], of_b[j][c], total);
      __syncthreads();  // both tiles are free again
    }
    if (row < rows && column < columns) y[(i * rows + row) * columns + column] = T(total);
  }
}
