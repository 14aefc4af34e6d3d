// A window that slides over an image [n, height, width, channels] of any strides.

struct Window {
  i64 height, width, x_n, x_h, x_w, x_c;
  i64 out_h, out_w, kernel_h, kernel_w, stride_h, stride_w, dilation_h, dilation_w, top, left;

  // `place` counts the window's places over all images, and (i, j) is a tap of the window.
  INLINE i64 row(i64 place, i64 i) const {
    return place / out_w % out_h * stride_h + i * dilation_h - top;
  }
  INLINE i64 column(i64 place, i64 j) const {
    return place % out_w * stride_w + j * dilation_w - left;
  }
  INLINE i64 image(i64 place) const { return place / out_w / out_h * x_n; }
  INLINE bool inside(i64 h, i64 w) const { return h >= 0 && h < height && w >= 0 && w < width; }
};

#define WINDOW_PARAMETERS                                                                \
  i64 height, i64 width, i64 x_n, i64 x_h, i64 x_w, i64 x_c, i64 out_h, i64 out_w,       \
      i64 kernel_h, i64 kernel_w, i64 stride_h, i64 stride_w, i64 dilation_h,            \
      i64 dilation_w, i64 top, i64 left

#define WINDOW                                                                           \
  Window{height,   width,    x_n,      x_h,      x_w,        x_c,        out_h, out_w,   \
         kernel_h, kernel_w, stride_h, stride_w, dilation_h, dilation_w, top,   left}
