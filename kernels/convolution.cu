// A convolution by its definition, a thread to a result: the plain route for grouped ones.
// y is [place, filters] and `weights` is [filters, kernel_h, kernel_w, depth], both dense.

using Real = Wide<T>;

KERNEL convolution(T* __restrict__ y, const T* __restrict__ x, const T* __restrict__ weights,
                   i64 total, i64 filters, i64 filters_per_group, i64 depth, WINDOW_PARAMETERS) {
  const Window window = WINDOW;
  for (i64 item = first_item(); item < total; item += item_step()) {
    const i64 place = item / filters, filter = item % filters;
    const i64 start = window.image(place) + filter / filters_per_group * depth * x_c;
    const i64 first_h = window.row(place, 0), first_w = window.column(place, 0);
    const T* weight = weights + filter * kernel_h * kernel_w * depth;
    Real sum = 0;
    for (i64 i = 0; i < kernel_h; ++i) {
      for (i64 j = 0; j < kernel_w; ++j) {
        const i64 h = first_h + i * dilation_h, w = first_w + j * dilation_w;
        const bool inside = window.inside(h, w);
        for (i64 c = 0; c < depth; ++c) {
          const Real pixel = inside ? Real(x[start + h * x_h + w * x_w + c * x_c]) : Real(0);
          sum = fma(pixel, Real(*weight++), sum);
        }
      }
    }
    y[item] = T(sum);
  }
}
