// The JOIN of each window, into the dense y[place, channels]. A sum is divided by the number of
// taps in the image or, with `count_padding`, in the image and its padding.

using Real = Wide<T>;

KERNEL pool(T* __restrict__ y, const T* __restrict__ x, i64 total, i64 channels, i64 count_padding,
            i64 bottom, i64 right, WINDOW_PARAMETERS) {
  const Window window = WINDOW;
  for (i64 item = first_item(); item < total; item += item_step()) {
    const i64 place = item / channels, start = window.image(place) + item % channels * x_c;
    const i64 first_h = window.row(place, 0), first_w = window.column(place, 0);
    Real value = JOIN::start<Real>();
    i64 taps = 0;
    for (i64 i = 0; i < kernel_h; ++i) {
      for (i64 j = 0; j < kernel_w; ++j) {
        const i64 h = first_h + i * dilation_h, w = first_w + j * dilation_w;
        const bool inside = window.inside(h, w);
        if (inside) value = JOIN::join(value, Real(x[start + h * x_h + w * x_w]));
        taps += inside || (count_padding && h < height + bottom && w < width + right);
      }
    }
    y[item] = T(AVERAGE ? value / Real(taps) : value);
  }
}
