// softmax(q @ k^T * scale + mask) @ v without storing the scores: the plain route, for float32
// and where cuDNN has no plan. A query that may see no key gives zeros.
//
// Tensors are [batch, head, position, depth], dense along depth, and depths are at most DEPTH.
// A block of WARPS warps takes WARPS * ROWS queries of one head through all keys, 32 at a time:
// a lane scores one key, and then sums every 32nd column of the values.

constexpr int QUERIES = WARPS * ROWS, COLUMNS = DEPTH / WARP;

template <int N>
INLINE void fill(float (&tile)[N][DEPTH + 1], const T* from, i64 stride, i64 rows, i64 depth) {
  for (int i = threadIdx.x; i < N * DEPTH; i += WARPS * WARP) {
    const int r = i / DEPTH, d = i % DEPTH;
    tile[r][d] = r < rows && d < depth ? float(from[r * stride + d]) : 0.0f;
  }
}

KERNEL attention(T* __restrict__ y, const T* __restrict__ q, const T* __restrict__ k,
                 const T* __restrict__ v, const T* __restrict__ mask, i64 batch, i64 heads,
                 i64 group, i64 queries, i64 keys, i64 depth, i64 value_depth, double scale,
                 i64 causal, i64 y_b, i64 y_h, i64 y_s, i64 q_b, i64 q_h, i64 q_s, i64 k_b, i64 k_h,
                 i64 k_s, i64 v_b, i64 v_h, i64 v_s, i64 mask_b, i64 mask_h, i64 mask_q,
                 i64 mask_k) {
  __shared__ float of_q[QUERIES][DEPTH + 1], of_k[WARP][DEPTH + 1], of_v[WARP][DEPTH + 1];
  __shared__ float weights[QUERIES][WARP];
  const int lane = threadIdx.x % WARP, mine = threadIdx.x / WARP * ROWS;
  const i64 tiles = (queries + QUERIES - 1) / QUERIES;

  for (i64 t = blockIdx.x; t < batch * heads * tiles; t += gridDim.x) {
    const i64 b = t / tiles / heads, h = t / tiles % heads, top = t % tiles * QUERIES;
    fill(of_q, q + b * q_b + h * q_h + top * q_s, q_s, queries - top, depth);
    float peak[ROWS], total[ROWS] = {}, sums[ROWS][COLUMNS] = {};
#pragma unroll
    for (int r = 0; r < ROWS; ++r) peak[r] = -infinity();

    const i64 seen = causal ? minimum(keys, top + QUERIES) : keys;
    for (i64 first = 0; first < seen; first += WARP) {
      fill(of_k, k + b * k_b + h / group * k_h + first * k_s, k_s, keys - first, depth);
      fill(of_v, v + b * v_b + h / group * v_h + first * v_s, v_s, keys - first, value_depth);
      __syncthreads();  // the tiles are whole

      float dots[ROWS] = {};
      for (int d = 0; d < depth; ++d)
#pragma unroll
        for (int r = 0; r < ROWS; ++r) dots[r] = fma(of_q[mine + r][d], of_k[lane][d], dots[r]);

#pragma unroll
      for (int r = 0; r < ROWS; ++r) {
        const i64 query = top + mine + r, key = first + lane;
        float score = -infinity();
        if (query < queries && key < keys && !(causal && key > query)) {
          score = dots[r] * float(scale);
          if (mask) score += float(mask[b * mask_b + h * mask_h + query * mask_q + key * mask_k]);
        }
        const float higher = maximum(peak[r], warp_reduce<Max>(score));
        const float base = higher == -infinity() ? 0.0f : higher;
        const float weight = exp(score - base), fade = exp(peak[r] - base);
        peak[r] = higher;
        total[r] = fma(total[r], fade, weight);
        weights[mine + r][lane] = weight;
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) sums[r][c] *= fade;
      }
      __syncwarp();  // this warp's weights are written

      for (int j = 0; j < WARP; ++j)
#pragma unroll
        for (int r = 0; r < ROWS; ++r)
#pragma unroll
          for (int c = 0; c < COLUMNS; ++c)
            sums[r][c] = fma(weights[mine + r][j], of_v[j][c * WARP + lane], sums[r][c]);
      __syncthreads();  // the tiles are free again
    }

#pragma unroll
    for (int r = 0; r < ROWS; ++r) {
      const i64 query = top + mine + r;
      const float whole = warp_reduce<Sum>(total[r]);
#pragma unroll
      for (int c = 0; c < COLUMNS; ++c)
        if (const int d = c * WARP + lane; query < queries && d < value_depth)
          y[b * y_b + h * y_h + query * y_s + d] = T(whole == 0.0f ? 0.0f : sums[r][c] / whole);
    }
  }
}
