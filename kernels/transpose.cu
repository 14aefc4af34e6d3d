// y[b, r, c] = x[b, r, c], where y is dense and x is dense along r. Tiles pass through shared
// memory, so that both the reads and the writes of a warp are neighbours.

using Item = Pack<uint8, BYTES>;

KERNEL transpose_tiles(Item* __restrict__ y, const Item* __restrict__ x, i64 batch, i64 rows,
                       i64 columns, i64 x_batch, i64 x_column) {
  __shared__ Item tile[WARP][WARP + 1];  // the extra column spreads a column over all banks
  const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP, warps = blockDim.x / WARP;
  const i64 down = (rows + WARP - 1) / WARP, across = (columns + WARP - 1) / WARP;
  for (i64 t = blockIdx.x; t < batch * down * across; t += gridDim.x) {
    const i64 b = t / across / down, top = t / across % down * WARP, left = t % across * WARP;
    for (int c = warp; c < WARP; c += warps)
      if (top + lane < rows && left + c < columns)
        tile[c][lane] = x[b * x_batch + (left + c) * x_column + top + lane];
    __syncthreads();  // the tile is whole
    for (int r = warp; r < WARP; r += warps)
      if (top + r < rows && left + lane < columns)
        y[(b * rows + top + r) * columns + left + lane] = tile[lane][r];
    __syncthreads();  // the tile is free again
  }
}
