// y[place, i, j, c] = the image under tap (i, j) of the window, or 0 in the padding.
// It turns a convolution into a product, where cuDNN has no plan.

KERNEL unfold(T* __restrict__ y, const T* __restrict__ x, i64 total, i64 channels,
              WINDOW_PARAMETERS) {
  const Window window = WINDOW;
  for (i64 item = first_item(); item < total; item += item_step()) {
    const i64 tap = item / channels, place = tap / kernel_w / kernel_h;
    const i64 h = window.row(place, tap / kernel_w % kernel_h);
    const i64 w = window.column(place, tap % kernel_w);
    const i64 at = window.image(place) + h * x_h + w * x_w + item % channels * x_c;
    y[item] = window.inside(h, w) ? x[at] : T{};
  }
}
