// y[i, j] = JOIN over k of x[i, j, k], divided by `divisor`. A block makes one result.

using Real = Wide<T>;

KERNEL reduce_rows(T* __restrict__ y, const T* __restrict__ x, i64 results, i64 size_j, i64 size_k,
                   i64 x_i, i64 x_j, i64 x_k, double divisor) {
  for (i64 result = blockIdx.x; result < results; result += gridDim.x) {
    const i64 start = result / size_j * x_i + result % size_j * x_j;
    Real value = JOIN::start<Real>();
    for (i64 k = threadIdx.x; k < size_k; k += blockDim.x)
      value = JOIN::join(value, Real(x[start + k * x_k]));
    value = block_reduce<JOIN>(value);
    if (threadIdx.x == 0) y[result] = T(value / Real(divisor));
  }
}
