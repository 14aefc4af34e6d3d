// softmax(x * scale + mask) of each row, a block to a row. WIDTH divides `columns`.
// `mask` may be null. For its sake the rows form three axes, the last two `size1` and `size2` long.

using Real = Wide<T>;
using Scores = Pack<Real, WIDTH>;

KERNEL softmax_rows(T* __restrict__ y, const T* __restrict__ x, const T* __restrict__ mask,
                    i64 rows, i64 columns, double scale, i64 size1, i64 size2, i64 mask0,
                    i64 mask1, i64 mask2, i64 mask_column) {
  const i64 first = threadIdx.x * WIDTH, step = blockDim.x * WIDTH;
  for (i64 row = blockIdx.x; row < rows; row += gridDim.x) {
    const i64 start = row * columns;
    const i64 mask_start =
        row / size2 / size1 * mask0 + row / size2 % size1 * mask1 + row % size2 * mask2;
    const auto read = [&](i64 c) {
      const Pack<T, WIDTH> items = load<WIDTH>(x + start + c);
      Scores scores;
#pragma unroll
      for (int i = 0; i < WIDTH; ++i) {
        scores.at[i] = Real(items.at[i]) * Real(scale);
        if (mask) scores.at[i] += Real(mask[mask_start + (c + i) * mask_column]);
      }
      return scores;
    };
    Scores held = {};
    if (first < columns) held = read(first);

    Real peak = -infinity();
    for (i64 c = first; c < columns; c += step) {
      const Scores scores = c == first ? held : read(c);
#pragma unroll
      for (int i = 0; i < WIDTH; ++i) peak = maximum(peak, scores.at[i]);
    }
    peak = block_reduce<Max>(peak);

    Real total = 0;
    for (i64 c = first; c < columns; c += step) {
      const Scores scores = c == first ? held : read(c);
#pragma unroll
      for (int i = 0; i < WIDTH; ++i) total += exp(scores.at[i] - peak);
    }
    const Real share = 1 / block_reduce<Sum>(total);

    for (i64 c = first; c < columns; c += step) {
      const Scores scores = c == first ? held : read(c);
      Pack<T, WIDTH> items;
#pragma unroll
      for (int i = 0; i < WIDTH; ++i) items.at[i] = T(exp(scores.at[i] - peak) * share);
      store(y + start + c, items);
    }
  }
}
