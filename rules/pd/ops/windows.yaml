dialect: pd
# `paddings` has one entry per axis, or a beginning and an end for each axis in turn.
ops:
  conv2d:
    traits: convolution, windowed
    types:
      T: float
    operands:
      input: T[N, d1, d2, d3]
      filter: T[groups * M, C, kh, kw]
    attrs:
      strides: ints(2, min=1, default=1)
      paddings: ints(min=0, default=[0, 0])
      padding_algorithm: choice("EXPLICIT", "SAME", "VALID", default="EXPLICIT")
      dilations: ints(2, min=1, default=1)
      groups: int(min=1, default=1)
      data_format: choice("NCHW", "NHWC", default="NCHW")
    let: |
      axes = len(strides)
      last = data_format in ("NHWC", "NDHWC")
      same = padding_algorithm == "SAME"
      size = image_size(input, axes, last)
      sides = paddings * 2 if len(paddings) == axes else paddings[::2] + paddings[1::2]
      pads = sides if padding_algorithm == "EXPLICIT" else [0, 0] * axes
      new = [(n + s - 1) // s for n, s in zip(size, strides)] if same else windows(size, filter.shape[2:], strides, dilations, pads)
    where: |
      len(paddings) in (axes, 2 * axes)
      input.shape[-1 if last else 1] == groups * C
      all([n >= 1 for n in [*new, *filter.shape[2:]]])
    results:
      out: T[N, new[0] if last else groups * M, new[1 if last else 0], groups * M if last else new[1]]
    semantics: &convolve |
      image = onnx.Transpose(input, perm=[0, axes + 1, *range(1, axes + 1)]) if last else input
      y = (onnx.Conv(image, filter, group=groups, strides=strides, auto_pad="SAME_UPPER") if same else
           onnx.Conv(image, filter, group=groups, strides=strides, dilations=dilations, pads=pads))
      onnx.Transpose(y, perm=[0, *range(2, axes + 2), 1]) if last else y
  conv3d:
    like: conv2d
    traits: windowed
    operands:
      input: T[N, d1, d2, d3, d4]
      filter: T[groups * M, C, kd, kh, kw]
    attrs:
      strides: ints(3, min=1, default=1)
      paddings: ints(min=0, default=[0, 0, 0])
      padding_algorithm: choice("EXPLICIT", "SAME", "VALID", default="EXPLICIT")
      groups: int(min=1, default=1)
      dilations: ints(3, min=1, default=1)
      data_format: choice("NCDHW", "NDHWC", default="NCDHW")
    results:
      out: T[N, *([*new, groups * M] if last else [groups * M, *new])]
    semantics: *convolve
  depthwise_conv2d:
    like: conv2d
    semantics: *convolve
  conv2d_transpose:
    doc: A non-empty `output_size` takes the place of `output_padding`.
    traits: transposed_convolution, windowed
    types:
      T: float
    operands:
      x: T[N, d1, d2, d3]
      filter: T[groups * C, M, kh, kw]
    attrs:
      output_size: ints(min=1, default=[])
      strides: ints(2, min=1, default=1)
      paddings: ints(min=0, default=[0, 0])
      output_padding: ints(min=0, default=[])
      padding_algorithm: choice("EXPLICIT", "SAME", "VALID", default="EXPLICIT")
      groups: int(min=1, default=1)
      dilations: ints(2, min=1, default=1)
      data_format: choice("NCHW", "NHWC", default="NCHW")
    let: |
      axes = len(strides)
      last = data_format in ("NHWC", "NDHWC")
      same = padding_algorithm == "SAME"
      size = image_size(x, axes, last)
      kernel = filter.shape[2:]
      gaps = [1] * axes if same else dilations
      spill = [max(((n - 1) // s) * s + k - n, 0) for n, s, k in zip(size, strides, kernel)] if same else [0] * axes
      sides = paddings * 2 if len(paddings) == axes else paddings[::2] + paddings[1::2]
      pads = sides if padding_algorithm == "EXPLICIT" else [n // 2 for n in spill] + [n - n // 2 for n in spill]
      least = [(size[i] - 1) * strides[i] + gaps[i] * (k - 1) + 1 - pads[i] - pads[i + axes] for i, k in enumerate(kernel)]
      extra = [n - m for n, m in zip(output_size, least)] or output_padding or [0] * axes
      new = [n + m for n, m in zip(least, extra)]
    where: |
      len(paddings) in (axes, 2 * axes) and len(output_size) in (0, axes) and len(output_padding) in (0, axes)
      x.shape[-1 if last else 1] == groups * C
      all([0 <= n < s for n, s in zip(extra, strides)])
      all([n >= 1 for n in [*least, *size, *kernel]])
    results:
      out: T[N, new[0] if last else groups * M, new[1 if last else 0], groups * M if last else new[1]]
    semantics: &spread |
      image = onnx.Transpose(x, perm=[0, axes + 1, *range(1, axes + 1)]) if last else x
      y = onnx.ConvTranspose(image, filter, group=groups, strides=strides, dilations=gaps, pads=[int(n) for n in pads], output_padding=extra)
      onnx.Transpose(y, perm=[0, *range(2, axes + 2), 1]) if last else y
  conv3d_transpose:
    like: conv2d_transpose
    traits: windowed
    operands:
      x: T[N, d1, d2, d3, d4]
      filter: T[groups * C, M, kd, kh, kw]
    attrs:
      strides: ints(3, min=1, default=1)
      paddings: ints(min=0, default=[0, 0, 0])
      output_padding: ints(min=0, default=[])
      output_size: ints(min=1, default=[])
      padding_algorithm: choice("EXPLICIT", "SAME", "VALID", default="EXPLICIT")
      groups: int(min=1, default=1)
      dilations: ints(3, min=1, default=1)
      data_format: choice("NCHW", "NHWC", default="NCHW")
    results:
      out: T[N, *([*new, groups * M] if last else [groups * M, *new])]
    semantics: *spread
  depthwise_conv2d_transpose:
    like: conv2d_transpose
    semantics: *spread
  adaptive_pool_axis:
    doc: One axis of an adaptive `pool2d`, cut into `bins` windows that may overlap. No file holds it.
    traits: alias
    types:
      T: float
    operands:
      x: T[*dims]
    attrs:
      axis: axis(len(dims))
      bins: int(min=1)
      pooling_type: choice("max", "avg")
    where: dims[axis] >= 1
    results:
      out: T[*dims[:axis], bins, *dims[axis + 1:]]
    semantics: |
      n = onnx.Shape(x, start=axis, end=axis + 1)
      starts = [onnx.Div(onnx.Mul(n, i), bins) for i in range(bins)]
      ends = [onnx.Div(onnx.Add(onnx.Mul(n, i + 1), bins - 1), bins) for i in range(bins)]
      parts = [onnx.Slice(x, starts[i], ends[i], [axis]) for i in range(bins)]
      pooled = [onnx.ReduceMax(p, [axis]) if pooling_type == "max" else onnx.ReduceMean(p, [axis]) for p in parts]
      onnx.Concat(*pooled, axis=axis)
  padded_pool:
    doc: >
      A pool whose padding is spelled out, for the windows that ONNX counts otherwise. Paddle keeps
      one that lies wholly in the padding, and averages as if both ends had the padding of the
      first. No file holds it.
    traits: alias
    types:
      T: float
    operands:
      x: T[N, C, *size]
    attrs:
      kernel: ints(len(size), min=1)
      strides: ints(len(size), min=1)
      front: ints(len(size), min=0)
      back: ints(len(size), min=0)
      pooling_type: choice("max", "avg")
      exclusive: bool
    let: lowest = -3.4028234663852886e38 if T in (float32, float64) else -inf
    where: 2 <= len(size) <= 3
    results:
      out: T[N, C, *windows(size, kernel, strides, [1] * len(size), front + back)]
    semantics: |
      axes = range(len(kernel) if pooling_type == "avg" else 0)
      framed = onnx.Pad(x, [0, 0, *front, 0, 0, *back], None if axes else lowest)
      y = onnx.AveragePool(framed, kernel_shape=kernel, strides=strides) if axes else onnx.MaxPool(framed, kernel_shape=kernel, strides=strides)
      places = [onnx.Range(0, onnx.Gather(onnx.Shape(y), i + 2), 1) for i in axes]
      starts = [onnx.Sub(onnx.Mul(places[i], strides[i]), front[i]) for i in axes]
      limits = [onnx.Add(onnx.Gather(onnx.Shape(x), i + 2), 0 if exclusive else front[i]) for i in axes]
      counts = [onnx.Sub(onnx.Min(onnx.Add(starts[i], kernel[i]), limits[i]), onnx.Max(starts[i], 0) if exclusive else starts[i]) for i in axes]
      shares = [onnx.Reshape(onnx.Div(onnx.Cast(counts[i], to=x.dtype), kernel[i]), [-1] + [1] * (len(kernel) - 1 - i)) for i in axes]
      area = onnx.Mul(shares[0], shares[1]) if axes else None
      onnx.Div(y, onnx.Mul(area, shares[2]) if axes[2:] else area) if axes else y
  pool2d:
    doc: With `adaptive`, `kernel_size` is the size of the result.
    traits: windowed
    types:
      T: float
    operands:
      x: T[N, d1, d2, d3]
    attrs:
      kernel_size: ints(2, min=1, default=1)
      strides: ints(2, min=1, default=1)
      paddings: ints(min=0, default=[0, 0])
      ceil_mode: bool(default=False)
      exclusive: bool(default=True)
      data_format: choice("NCHW", "NHWC", default="NCHW")
      pooling_type: choice("max", "avg", default="max")
      global_pooling: bool(default=False)
      adaptive: bool(default=False)
      padding_algorithm: choice("EXPLICIT", "SAME", "VALID", default="EXPLICIT")
    let: |
      axes = len(strides)
      last = data_format in ("NHWC", "NDHWC")
      size = image_size(x, axes, last)
      whole = global_pooling or (adaptive and kernel_size == [1] * axes)
      slides = not (global_pooling or adaptive)
      same = slides and padding_algorithm == "SAME"
      uneven = adaptive and not whole and not certain(all([n % k == 0 for n, k in zip(size, kernel_size)]))
      kernel = kernel_size if slides else [n // k for n, k in zip(size, kernel_size)]
      steps = strides if slides else kernel
      sides = paddings * 2 if len(paddings) == axes else paddings[::2] + paddings[1::2]
      pads = sides if slides and padding_algorithm == "EXPLICIT" else [0, 0] * axes
      # Only where a stride skips elements does SAME round up, or ask ONNX for negative padding.
      skips = same and any([k < s for k, s in zip(kernel_size, strides)])
      rounds_up = slides and ceil_mode and (skips or not same)
      counts_pads = slides and pooling_type == "avg" and not exclusive and (same or pads[:axes] != pads[axes:])
      total = [max(0, (n - 1) // s * s + k - n) if min(s, k) > 1 else k - 1 for s, k, n in zip(strides, kernel_size, size) if same and (counts_pads or skips)]
      front = [n // 2 for n in total] or pads[:axes]
      back = [n + (s - 1 if rounds_up else 0) for n, s in zip([n - n // 2 for n in total] or pads[axes:], strides)]
      new = ([1] * axes if whole else kernel_size if adaptive else
             [(n + s - 1) // s for n, s in zip(size, strides)] if same and not rounds_up else
             windows(size, kernel_size, strides, [1] * axes, front + back))
      inside = [back[i] < kernel_size[i] or certain((new[i] - 1) * strides[i] < size[i] + front[i]) for i in range(axes) if slides and not same]
      narrow = all([pads[i] < kernel_size[i % axes] for i in range(2 * axes)])
      framed = counts_pads or (rounds_up or (skips and static(total)) if same else slides and not (narrow and all(inside)))
    where: |
      len(paddings) in (axes, 2 * axes) and not (global_pooling and adaptive)
      all([n >= 1 for n in [*size, *new]])
    results:
      out: T[N, new[0] if last else d1, new[1 if last else 0], d3 if last else new[1]]
    semantics: &pool |
      image = onnx.Transpose(x, perm=[0, axes + 1, *range(1, axes + 1)]) if last else x
      mode = "SAME_UPPER" if same else "NOTSET"
      deep = adaptive_pool_axis(image, axis=4, bins=kernel_size[2], pooling_type=pooling_type) if uneven and axes == 3 else image
      rows = adaptive_pool_axis(deep, axis=2, bins=kernel_size[0], pooling_type=pooling_type) if uneven else None
      y = (adaptive_pool_axis(rows, axis=3, bins=kernel_size[1], pooling_type=pooling_type) if uneven else
           (onnx.GlobalMaxPool(image) if pooling_type == "max" else onnx.GlobalAveragePool(image)) if whole else
           padded_pool(image, kernel=kernel, strides=steps, front=front, back=back, pooling_type=pooling_type, exclusive=exclusive) if framed else
           onnx.MaxPool(image, kernel_shape=kernel, strides=steps, pads=pads, auto_pad=mode, ceil_mode=rounds_up) if pooling_type == "max" else
           onnx.AveragePool(image, kernel_shape=kernel, strides=steps, pads=pads, auto_pad=mode, ceil_mode=rounds_up, count_include_pad=not exclusive))
      onnx.Transpose(y, perm=[0, *range(2, axes + 2), 1]) if last else y
    folds_if: |
      # Paddle's kernel does not give the maxima here.
      not (adaptive and pooling_type == "max")
  pool3d:
    like: pool2d
    operands:
      x: T[N, d1, d2, d3, d4]
    attrs:
      kernel_size: ints(3, min=1, default=1)
      strides: ints(3, min=1, default=1)
      paddings: ints(min=0, default=[0, 0, 0])
      ceil_mode: bool(default=False)
      exclusive: bool(default=True)
      data_format: choice("NCDHW", "NDHWC", default="NCDHW")
      pooling_type: choice("max", "avg", default="max")
      global_pooling: bool(default=False)
      adaptive: bool(default=False)
      padding_algorithm: choice("EXPLICIT", "SAME", "VALID", default="EXPLICIT")
    results:
      out: T[N, *([*new, d4] if last else [d1, *new])]
    semantics: *pool
  max_pool2d_with_index:
    doc: What Paddle makes of an adaptive max pool. Only the maxima are defined, not their indices.
    traits: windowed
    types:
      T: float
    operands:
      x: T[N, C, H, W]
    attrs:
      kernel_size: ints(2, min=1)
      strides: ints(2, min=1, default=1)
      paddings: ints(2, min=0, default=0)
      global_pooling: choice(False, default=False)
      adaptive: choice(True, default=True)
      ceil_mode: bool(default=False)
    where: H >= 1 and W >= 1
    results:
      out: T[N, C, *kernel_size]
    semantics: pool2d(x, kernel_size=kernel_size, adaptive=True)
  max_pool3d_with_index:
    like: max_pool2d_with_index
    operands:
      x: T[N, C, D, H, W]
    attrs:
      kernel_size: ints(3, min=1)
      strides: ints(3, min=1, default=1)
      paddings: ints(3, min=0, default=0)
      global_pooling: choice(False, default=False)
      adaptive: choice(True, default=True)
      ceil_mode: bool(default=False)
    where: D >= 1 and H >= 1 and W >= 1
    semantics: pool3d(x, kernel_size=kernel_size, adaptive=True)
