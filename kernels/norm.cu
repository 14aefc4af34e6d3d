// Layer norm (CENTRED) or RMS norm of each row of x + residual, a block to a row.
// `residual`, `scale`, `bias` and `sum` may be null. WIDTH divides `columns`.

using Real = Wide<T>;
using Items = Pack<T, WIDTH>;

INLINE Items load_sum(const T* x, const T* residual, i64 at) {
  Items items = load<WIDTH>(x + at);
  if (residual) {
    const Items other = load<WIDTH>(residual + at);
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) items.at[i] = T(Real(items.at[i]) + Real(other.at[i]));
  }
  return items;
}

KERNEL norm_rows(T* __restrict__ y, T* __restrict__ sum, const T* __restrict__ x,
                 const T* __restrict__ residual, const T* __restrict__ scale,
                 const T* __restrict__ bias, i64 rows, i64 columns, double epsilon) {
  const i64 first = threadIdx.x * WIDTH, step = blockDim.x * WIDTH;
  for (i64 row = blockIdx.x; row < rows; row += gridDim.x) {
    const i64 start = row * columns;
    // Most rows fit in the block's registers. The rest of a longer one is read again.
    Items held = {};
    if (first < columns) held = load_sum(x, residual, start + first);
    const auto items_at = [&](i64 c) {
      return c == first ? held : load_sum(x, residual, start + c);
    };

    Real mean = 0;
    if (CENTRED) {
      for (i64 c = first; c < columns; c += step) {
        const Items items = items_at(c);
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) mean += Real(items.at[i]);
      }
      mean = block_reduce<Sum>(mean) / Real(columns);
    }

    // Squares are taken around the mean, so that a large mean cancels nothing.
    Real squares = 0;
    for (i64 c = first; c < columns; c += step) {
      const Items items = items_at(c);
#pragma unroll
      for (int i = 0; i < WIDTH; ++i) {
        const Real offset = Real(items.at[i]) - mean;
        squares = fma(offset, offset, squares);
      }
    }
    const Real factor = 1 / sqrt(block_reduce<Sum>(squares) / Real(columns) + Real(epsilon));

    for (i64 c = first; c < columns; c += step) {
      Items items = items_at(c);
      if (sum) store(sum + start + c, items);
      const Items gain = scale ? load<WIDTH>(scale + c) : Items{};
      const Items shift = bias ? load<WIDTH>(bias + c) : Items{};
#pragma unroll
      for (int i = 0; i < WIDTH; ++i) {
        const Real normal = (Real(items.at[i]) - mean) * factor;
        items.at[i] = T(fma(normal, scale ? Real(gain.at[i]) : Real(1), Real(shift.at[i])));
      }
      store(y + start + c, items);
    }
  }
}
