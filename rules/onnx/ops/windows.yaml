dialect: onnx
define:
  # How far so many windows reach past the end of an input with no padding.
  overhang(counts, size, kernel, strides, dilations): |
    [max(0, (m - 1) * s + (k - 1) * d + 1 - n) for m, s, k, d, n in zip(counts, strides, kernel, dilations, size)]
  leading_pads(spill, pads, auto_pad): |
    (pads[:len(spill)] if auto_pad in ("NOTSET", "VALID") else
     [(n + (1 if auto_pad == "SAME_LOWER" else 0)) // 2 for n in spill])
  # The position in the input that one tap of one window reads.
  tapped(window, tap, strides, dilations, before): |
    [j * s + t * d - p for j, s, t, d, p in zip(window, strides, tap, dilations, before)]
  is_inside(position, size): all(0 <= j < n for j, n in zip(position, size))
ops:
  Conv:
    doc: Slides filters over the axes after the channels.
    since: 1
    traits: windowed
    types:
      T: float
    operands:
      x: T[N, group * C, *size]
      w: T[group * M, C, *kernel]
      b: optional(T[group * M])
    attrs:
      group: int(min=1, default=1)
      kernel_shape: ints(len(size), min=1, default=kernel)
      strides: ints(len(size), min=1, default=1)
      dilations: ints(len(size), min=1, default=1)
      pads: ints(2 * len(size), min=0, default=0)
      auto_pad: choice("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", default="NOTSET")
    where: |
      len(kernel) == len(size) > 0
      kernel_shape == kernel
      auto_pad == "NOTSET" or not any(pads)
    results:
      y: T[N, group * M, *windows(size, kernel_shape, strides, dilations, pads, auto_pad)]
    elements: |
      spill = overhang(y.shape[2:], size, kernel_shape, strides, dilations)
      before = leading_pads(spill, pads, auto_pad)
      tap[o, k] = tapped(o, k, strides, dilations, before)
      inside[*p] = is_inside(p, size)
      framed[n, c, *p] = x[n, c, *p] if inside[*p] else 0
      y[n, m, *o] = (0 if b is None else b[m]) + sum(
          w[m, c, *k] * framed[n, m // M * C + c, *tap[o, k]] for c, *k in positions([C, *kernel]))
    numerics: arithmetic, narrow
    bounds: product_bounds(x, w, C * prod(kernel)) + bounds(b)
    offsets: +default(b, 0)
  ConvTranspose:
    doc: Spreads each element through filters, which is the transpose of a convolution.
    since: 1
    like: Conv
    operands:
      x: T[N, group * C, *size]
      w: T[group * C, M, *kernel]
      b: optional(T[group * M])
    attrs:
      group: int(min=1, default=1)
      kernel_shape: ints(len(size), min=1, default=kernel)
      strides: ints(len(size), min=1, default=1)
      dilations: ints(len(size), min=1, default=1)
      pads: ints(2 * len(size), min=0, default=0)
      auto_pad: choice("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", default="NOTSET")
      output_padding: ints(len(size), min=0, default=0)
      output_shape: optional(ints(len(size), min=1))
    let: |
      spread = spread_windows(size, kernel_shape, strides, dilations, pads, output_padding, auto_pad)
    results:
      y: T[N, group * M, *default(output_shape, spread)]
    elements: |
      spill = [max(0, (n - 1) * s + (k - 1) * d + 1 + p - m)
               for n, s, k, d, p, m in zip(size, strides, kernel, dilations, output_padding, y.shape[2:])]
      before = (pads[:len(size)] if output_shape is None and auto_pad in ("NOTSET", "VALID") else
                [(n + (0 if auto_pad == "SAME_UPPER" else 1)) // 2 for n in spill])
      tap[o, k] = [j + p - t * d for j, p, t, d in zip(o, before, k, dilations)]
      spaced[n, c, *p] = (x[n, c, *[j // s for j, s in zip(p, strides)]]
                          if all(j % s == 0 and 0 <= j // s < m for j, s, m in zip(p, strides, size)) else 0)
      y[n, m, *o] = (0 if b is None else b[m]) + sum(
          w[m // M * C + c, m % M, *k] * spaced[n, m // M * C + c, *tap[o, k]]
          for c, *k in positions([C, *kernel]))
    numerics: arithmetic, narrow
    offsets: +default(b, 0)
  ConvInteger:
    doc: A convolution of quantised integers, summed in 32 bits.
    since: 10
    like: Conv
    types:
      T: int8 | uint8
      U: int8 | uint8
    operands:
      x: T[N, group * C, *size]
      w: U[group * M, C, *kernel]
      x_zero_point: optional(T)
      w_zero_point: optional(U)
    results:
      y: int32[N, group * M, *windows(size, kernel_shape, strides, dilations, pads, auto_pad)]
  QLinearConv:
    doc: A convolution whose operands and result are quantised.
    since: 10
    like: Conv
    types:
      T: int8 | uint8
      U: int8 | uint8
      V: int8 | uint8
    operands:
      x: T[N, group * C, *size]
      x_scale: float32
      x_zero_point: T
      w: U[group * M, C, *kernel]
      w_scale: float32
      w_zero_point: U
      y_scale: float32
      y_zero_point: V
      b: optional(int32[group * M])
    results:
      y: V[N, group * M, *windows(size, kernel_shape, strides, dilations, pads, auto_pad)]
    folds_if: False
  AveragePool:
    doc: The mean of each window.
    since: 1
    traits: windowed
    types:
      T: float
    operands:
      x: T[N, C, *size]
    attrs:
      kernel_shape: ints(len(size), min=1)
      strides: ints(len(size), min=1, default=1)
      dilations: ints(len(size), min=1, default=1)
      pads: ints(2 * len(size), min=0, default=0)
      auto_pad: choice("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", default="NOTSET")
      ceil_mode: bool(default=False)
      count_include_pad: bool(default=False)
    let: |
      pooled = windows(size, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode,
                       overhang=True)
    where: |
      len(size) > 0
      auto_pad == "NOTSET" or not any(pads)
    results:
      y: T[N, C, *pooled]
    elements: |
      spill = overhang(y.shape[2:], size, kernel_shape, strides, dilations)
      before = leading_pads(spill, pads, auto_pad)
      tap[o, k] = tapped(o, k, strides, dilations, before)
      inside[*p] = is_inside(p, size)
      after = pads[len(size):] if auto_pad in ("NOTSET", "VALID") else [n - p for n, p in zip(spill, before)]
      stated[*p] = all(-low <= j < n + high for j, n, low, high in zip(p, size, before, after))
      counts[*p] = 1 if (stated[*p] if count_include_pad else inside[*p]) else 0
      framed[n, c, *p] = x[n, c, *p] if inside[*p] else 0
      y[n, c, *o] = (sum(framed[n, c, *tap[o, k]] for k in positions(kernel_shape))
                     / max(sum(counts[*tap[o, k]] for k in positions(kernel_shape)), 1))
    numerics: arithmetic, narrow_if_operands
    folds_if: auto_pad == "NOTSET" and not ceil_mode and max(dilations) == 1
  MaxPool:
    doc: The greatest element of each window, and where it stands.
    since: 1
    like: AveragePool
    types:
      T: float | int8 | uint8
    attrs:
      kernel_shape: ints(len(size), min=1)
      strides: ints(len(size), min=1, default=1)
      dilations: ints(len(size), min=1, default=1)
      pads: ints(2 * len(size), min=0, default=0)
      auto_pad: choice("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", default="NOTSET")
      ceil_mode: bool(default=False)
      storage_order: bool(default=False)
    results:
      y: T[N, C, *pooled]
      indices: optional(int64[N, C, *pooled])
    elements: |
      spill = overhang(y.shape[2:], size, kernel_shape, strides, dilations)
      before = leading_pads(spill, pads, auto_pad)
      tap[o, k] = tapped(o, k, strides, dilations, before)
      inside[*p] = is_inside(p, size)
      framed[n, c, *p] = x[n, c, *p] if inside[*p] else max([])
      y[n, c, *o] = max(framed[n, c, *tap[o, k]] for k in positions(kernel_shape))
    numerics: arithmetic, narrow_if_operands
    folds_if: auto_pad == "NOTSET" and not ceil_mode and max(dilations) == 1
  LpPool:
    doc: The p-norm of each window.
    since: 1
    like: AveragePool
    attrs:
      kernel_shape: ints(len(size), min=1)
      strides: ints(len(size), min=1, default=1)
      dilations: ints(len(size), min=1, default=1)
      pads: ints(2 * len(size), min=0, default=0)
      auto_pad: choice("NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID", default="NOTSET")
      ceil_mode: bool(default=False)
      p: int(min=1, default=2)
    numerics: arithmetic
    folds_if: auto_pad == "NOTSET" and not ceil_mode and max(dilations) == 1
  GlobalAveragePool:
    doc: The mean of each channel.
    since: 1
    types:
      T: float
    operands:
      x: T[N, C, *size]
    where: len(size) > 0
    results:
      y: T[N, C, *[1 for _ in size]]
    elements: y[*i] = sum(over(x, range(2, x.rank), i)) / prod(size)
    numerics: arithmetic, narrow_if_operands
  GlobalMaxPool:
    doc: The greatest element of each channel.
    since: 1
    like: GlobalAveragePool
    elements: y[*i] = max(over(x, range(2, x.rank), i))
    numerics: arithmetic, narrow_if_operands
  GlobalLpPool:
    doc: The p-norm of each channel.
    since: 1
    like: GlobalAveragePool
    attrs:
      p: int(min=1, default=2)
    numerics: arithmetic
  RoiAlign:
    doc: Pools regions of images to one size, by interpolation.
    since: 10
    types:
      T: float
    operands:
      x: T[_, C, _, _]
      rois: T[R, 4]
      batch_indices: int64[R]
    attrs:
      mode: choice("avg", "max", default="avg")
      coordinate_transformation_mode: |
        choice("half_pixel", "output_half_pixel", default="half_pixel")
      output_height: int(min=1, default=1)
      output_width: int(min=1, default=1)
      sampling_ratio: int(min=0, default=0)
      spatial_scale: float(default=1.0)
    results:
      y: T[R, C, output_height, output_width]
    numerics: arithmetic
    folds_if: False
  STFT:
    doc: The Fourier transform of each window of a signal.
    since: 17
    types:
      T: float
    operands:
      signal: T[N, length, *parts]
      frame_step: int(min=1)
      window: optional(T[width])
      frame_length: optional(int(min=1))
    attrs:
      onesided: bool(default=True)
    let: frame = default(frame_length, width)
    # ONNX Runtime also takes a real signal without its last axis.
    where: parts in ([], [1], [2])
    results:
      y: T[N, (length - frame) // frame_step + 1, frame // 2 + 1 if onesided else frame, 2]
