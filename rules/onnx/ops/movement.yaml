dialect: onnx
ops:
  Transpose:
    doc: Reorders the axes.
    since: 1
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      perm: permutation(len(dims), default=reversed(range(len(dims))))
    results:
      y: T[*[dims[i] for i in perm]]
    contents: transpose(x.contents, perm)
    elements: y[*i] = x[*[i[a] for a in inverse(perm)]]
    numerics: layout, narrow_if_operands
  Concat:
    doc: Joins tensors along an axis.
    since: 1
    types:
      T: any
    operands:
      xs: variadic(T, min=1)
    attrs:
      axis: axis(shared_rank(xs))
    results:
      y: T[*joined(xs, axis)]
    contents: concatenate([entries(x) for x in xs], axis)
    elements: y[*i] = concatenate(xs, axis)[*i]
    numerics: layout, narrow_if_operands
  Split:
    doc: Cuts a tensor along an axis, into the given sizes or else into equal parts.
    since: 1
    types:
      T: any
    operands:
      x: T[*dims]
      split: ints(min=0, default=even_split(dims[axis], num_outputs))
    attrs:
      axis: axis(len(dims), default=0)
      num_outputs: int(min=1, default=result_count)
    where: |
      sum(split) == dims[axis]
      len(split) == num_outputs
    results:
      ys: variadic(parts(T, dims, axis, split, num_outputs))
    contents: split_entries(x.contents, axis, split)
    elements: ys[part, *i] = x[*i[:axis], i[axis] + sum(split[:part]), *i[axis + 1:]]
    numerics: layout, narrow_if_operands
  Slice:
    doc: Takes a strided range along some axes. Bounds count from the end if negative, and clamp.
    since: 1
    traits: like_lists
    types:
      T: any
    operands:
      x: T[*dims]
      starts: ints
      ends: ints(len(starts))
      axes: axis_list(len(dims), len(starts), default=range(len(starts)))
      steps: ints(len(starts), default=1)
    where: all(step != 0 for step in steps)
    results:
      y: T[*sliced(dims, starts, ends, axes, steps)]
    contents: sliced_entries(x.contents, starts, ends, axes, steps)
    elements: |
      firsts = [min(max(start + dims[a] if start < 0 else start, 0), dims[a] - (1 if step < 0 else 0))
                for start, a, step in zip(starts, axes, steps)]
      y[*i] = x[*[firsts[position(axes, a)] + j * steps[position(axes, a)] if a in axes else j
                  for a, j in enumerate(i)]]
    numerics: layout, narrow_if_operands
  Tile:
    doc: Repeats a tensor along each axis.
    since: 1
    types:
      T: any
    operands:
      x: T[*dims]
      repeats: ints(len(dims), min=0)
    results:
      y: T[*[d * n for d, n in zip(dims, as_sizes(repeats))]]
    elements: y[*i] = x[*[j % n for j, n in zip(i, dims)]]
    numerics: layout, narrow_if_operands
  Pad:
    doc: Adds or removes elements at both ends of some axes. `pads` lists beginnings, then ends.
    since: 1
    types:
      T: any
    operands:
      x: T[*dims]
      pads: ints(2 * len(axes))
      constant_value: optional(T)
      axes: axis_list(len(dims), default=range(len(dims)))
    attrs:
      mode: choice("constant", "reflect", "edge", "wrap", default="constant")
    where: constant_value is None or constant_value.size == 1
    results:
      y: T[*padded(dims, pads, axes)]
    elements: |
      before = [pads[position(axes, a)] if a in axes else 0 for a in range(len(dims))]
      after = [pads[len(axes) + position(axes, a)] if a in axes else 0 for a in range(len(dims))]
      fill = ("" if T == string else 0) if constant_value is None else reshape(constant_value, [])[()]
      framed[*p] = x[*p] if all(0 <= j < n for j, n in zip(p, dims)) else fill
      # The other modes repeat the n elements that negative widths leave.
      left = [n + min(b, 0) + min(a, 0) for n, b, a in zip(dims, before, after)]
      mode == "constant" or all(n > 0 or max(b, a) <= 0 for n, b, a in zip(left, before, after))
      mirrored[j, n] = min(j % (2 * n - 2), -j % (2 * n - 2)) if n > 1 else 0
      source[j, n] = (j if 0 <= j < n else min(max(j, 0), n - 1) if mode == "edge" else
                      j % n if mode == "wrap" else mirrored[j, n])
      y[*i] = (framed[*[j - b for j, b in zip(i, before)]] if mode == "constant" else
               x[*[source[j - max(b, 0), n] - min(b, 0) for j, b, n in zip(i, before, left)]])
    numerics: layout, narrow_if_operands
    bounds: bounds(x, constant_value)
  Trilu:
    doc: Keeps the upper or lower triangle of each matrix, and zeroes the rest.
    since: 14
    types:
      T: any
    operands:
      x: T[*batch, M, N]
      k: int(default=0)
    attrs:
      upper: bool(default=True)
    results:
      y: T[*batch, M, N]
    elements: y[*i, m, n] = x[*i, m, n] if (n - m >= k if upper else n - m <= k) else cast(0, T)
    numerics: layout
    bounds: bounds(x, 0)
  DepthToSpace:
    doc: Moves blocks of channels into height and width.
    since: 1
    types:
      T: any
    operands:
      x: T[N, blocksize * blocksize * C, H, W]
    attrs:
      blocksize: int(min=1)
      mode: choice("DCR", "CRD", default="DCR")
    results:
      y: T[N, C, H * blocksize, W * blocksize]
    elements: |
      block[h, w] = h % blocksize * blocksize + w % blocksize
      depth[c, h, w] = block[h, w] * C + c if mode == "DCR" else c * blocksize * blocksize + block[h, w]
      y[n, c, h, w] = x[n, depth[c, h, w], h // blocksize, w // blocksize]
    numerics: layout, narrow_if_operands
  SpaceToDepth:
    doc: Moves blocks of height and width into channels.
    since: 1
    like: DepthToSpace
    operands:
      x: T[N, C, blocksize * H, blocksize * W]
    results:
      y: T[N, C * blocksize * blocksize, H, W]
    elements: |
      block[d] = d // C if mode == "DCR" else d % (blocksize * blocksize)
      channel[d] = d % C if mode == "DCR" else d // (blocksize * blocksize)
      y[n, d, h, w] = x[n, channel[d], h * blocksize + block[d] // blocksize,
                        w * blocksize + block[d] % blocksize]
    numerics: layout, narrow_if_operands
  ReverseSequence:
    doc: Reverses the first steps of each sequence in a batch.
    since: 10
    traits: lengths
    types:
      T: any
    operands:
      x: T[A, B, *rest]
      sequence_lens: int64[B if batch_axis else A]
    attrs:
      batch_axis: int(min=0, max=1, default=1)
      time_axis: int(min=0, max=1, default=0)
    where: batch_axis != time_axis
    results:
      y: T[A, B, *rest]
    elements: |
      all(0 <= sequence_lens[row] <= (A if batch_axis else B) for row in range(B if batch_axis else A))
      step[t, row] = sequence_lens[row] - 1 - t if t < sequence_lens[row] else t
      y[a, b, *i] = x[step[a, b], b, *i] if batch_axis else x[a, step[b, a], *i]
    numerics: layout
  Resize:
    doc: Interpolates a tensor to new sizes, given outright or as scales.
    since: 10
    types:
      T: number | bool | complex | string
    operands:
      x: T[*dims]
      roi: optional(floats)
      scales: optional(floats(min=0))
      sizes: optional(ints(min=0))
    attrs:
      mode: choice("nearest", "linear", "cubic", default="nearest")
      coordinate_transformation_mode: |
        choice("half_pixel", "half_pixel_symmetric", "pytorch_half_pixel", "align_corners",
               "asymmetric", "tf_crop_and_resize", "tf_half_pixel_for_nn", default="half_pixel")
      nearest_mode: |
        choice("round_prefer_floor", "round_prefer_ceil", "floor", "ceil",
               default="round_prefer_floor")
      cubic_coeff_a: float(default=-0.75)
      exclude_outside: bool(default=False)
      extrapolation_value: float(default=0.0)
      antialias: bool(default=False)
      axes: axis_list(len(dims), default=range(len(dims)))
      keep_aspect_ratio_policy: choice("stretch", "not_larger", "not_smaller", default="stretch")
    let: |
      cropped = coordinate_transformation_mode == "tf_crop_and_resize"
      target = resized(dims, axes, scales, sizes, keep_aspect_ratio_policy, cropped)
    where: all([s > 0 for s in scales or []])
    results:
      y: T[*target]
    numerics: arithmetic
    folds_if: |
      # ONNX Runtime copies an operand whose size stays, and rounds integers and ties in its own way.
      T == float32 and not (cropped or antialias) and keep_aspect_ratio_policy == "stretch"
      all([n != dims[a] or not scales or s == 1 for a, n, s in zip(axes, [target[a] for a in axes], scales or sizes)])
      mode != "nearest" or all([n % d == 0 for n, d in zip(target, dims)]) and all([s == int(s) for s in scales or []])
  GridSample:
    doc: Interpolates a tensor at the positions that a grid gives.
    since: 16
    types:
      T: number | bool | complex | string
      G: float
    operands:
      x: T[N, C, *size]
      grid: G[N, *points, len(size)]
    attrs:
      mode: choice("linear", "nearest", "cubic", default="linear")
      padding_mode: choice("zeros", "border", "reflection", default="zeros")
      align_corners: bool(default=False)
    where: len(points) == len(size)
    results:
      y: T[N, C, *points]
    numerics: arithmetic
    folds_if: False
