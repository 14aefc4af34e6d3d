dialect: pd
ops:
  transpose:
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      perm: axis_list(len(dims), len(dims))
    results:
      out: T[*[dims[i] for i in perm]]
    semantics: onnx.Transpose(x, perm=perm)
  concat:
    types:
      T: any
    operands:
      xs: variadic(T, min=1)
    attrs:
      axis: axis(shared_rank(xs), default=0)
    results:
      out: T[*joined(xs, axis)]
    contents: concatenate([entries(x) for x in xs], axis)
    semantics: onnx.Concat(*xs, axis=axis)
  stack:
    types:
      T: any
    operands:
      xs: variadic(T[*dims], min=1)
    attrs:
      axis: axis(len(dims) + 1, default=0)
    results:
      out: T[*dims[:axis], len(xs), *dims[axis:]]
    contents: concatenate([reshape(entries(x), unsqueezed(dims, [axis])) for x in xs], axis)
    semantics: onnx.Concat(*[onnx.Unsqueeze(x, [axis]) for x in xs], axis=axis)
  split:
    doc: One section may be -1, which takes what is left.
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      sections: ints(min=-1)
      axis: axis(len(dims), default=0)
    let: |
      taken = sum([n for n in sections if n != -1])
      sizes = [dims[axis] - taken if n == -1 else n for n in sections]
      fixed = static(sizes)
    where: |
      len(sections) >= 1 and len([n for n in sections if n == -1]) <= 1
      sum(sizes) == dims[axis] and taken <= dims[axis]
    results:
      outs: variadic(parts(T, dims, axis, sizes, len(sections)))
    semantics: |
      left = None if fixed else onnx.Sub(onnx.Shape(x, start=axis, end=axis + 1), taken)
      onnx.Split(x, sizes if fixed else onnx.Concat(*[left if n == -1 else [n] for n in sections], axis=0), axis=axis)
  split_with_num:
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      axis: axis(len(dims), default=0)
      num: int(min=1)
    let: |
      sizes = [dims[axis] // num] * num
      fixed = static(sizes)
    where: dims[axis] % num == 0
    results:
      outs: variadic(parts(T, dims, axis, sizes, num))
    semantics: onnx.Split(x, sizes, axis=axis) if fixed else onnx.Split(x, axis=axis, num_outputs=num)
  unbind:
    types:
      T: number
    operands:
      x: T[*dims]
    attrs:
      axis: axis(len(dims), default=0)
    let: count = int(dims[axis])
    where: count >= 1
    results:
      outs: variadic([tensor(T, reduced(dims, [axis], False))] * count)
    semantics: |
      [onnx.Gather(x, i, axis=axis) for i in range(count)]
  unstack:
    like: unbind
    attrs:
      axis: axis(len(dims), default=0)
      num: int(min=1, default=dims[axis])
    let: count = int(num)
    where: count >= 1 and count == dims[axis]
    semantics: |
      [onnx.Gather(x, i, axis=axis) for i in range(count)]
  slice:
    doc: The axes of `decrease_axis` are dropped. There, an end of 0 means the end of the axis.
    types:
      T: any
    operands:
      input: T[*dims]
      starts: ints(len(axes))
      ends: ints(len(axes))
    attrs:
      axes: axis_list(len(dims))
      infer_flags: ints(min=-1, max=1, default=[1] * len(axes))
      decrease_axis: axes(len(dims), default=[])
    let: |
      far = 2 ** 63 - 1
      open_ends = [far if i in decrease_axis else 0 for i in axes]
      stops = [k if certain(n == 0) else n for n, k in zip(ends, open_ends)]
      fixed_starts = static(starts)
      fixed_ends = static(ends)
      sizes = sliced(dims, starts, stops, axes, [1] * len(axes))
    where: |
      len(axes) >= 1
      all([i in axes and sizes[i] == 1 for i in decrease_axis])
    results:
      out: T[*reduced(sizes, decrease_axis, False)]
    contents: reshape(sliced_entries(input.contents, starts, stops, axes, [1] * len(axes)), reduced(sizes, decrease_axis, False))
    semantics: |
      first = starts if fixed_starts else onnx.Cast(starts, to=int64)
      given = stops if fixed_ends else onnx.Cast(ends, to=int64)
      last = onnx.Where(onnx.Equal(given, 0), open_ends, given) if decrease_axis and not fixed_ends else given
      y = onnx.Slice(input, first, last, axes)
      onnx.Squeeze(y, decrease_axis) if decrease_axis else y
  strided_slice:
    types:
      T: any
    operands:
      x: T[*dims]
      starts: ints(len(axes))
      ends: ints(len(axes))
    attrs:
      axes: axis_list(len(dims))
      strides: ints(len(axes), default=1)
    let: |
      fixed_starts = static(starts)
      fixed_ends = static(ends)
    where: |
      len(axes) >= 1 and all([n != 0 for n in strides])
      all([k > 0 or (n >= -dims[i] and m < 2 ** 31 - 1) for i, n, m, k in zip(axes, starts, ends, strides)])
    results:
      out: T[*sliced(dims, starts, ends, axes, strides)]
    semantics: |
      first = starts if fixed_starts else onnx.Cast(starts, to=int64)
      onnx.Slice(x, first, ends if fixed_ends else onnx.Cast(ends, to=int64), axes, strides)
  flip:
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      axis: axes(len(dims))
    results:
      out: T[*dims]
    semantics: onnx.Slice(x, [-1] * len(axis), [-2 ** 63] * len(axis), axis, [-1] * len(axis)) if axis else x
  roll:
    types:
      T: number | bool
    operands:
      x: T[*dims]
    attrs:
      shifts: ints(len(axis))
      axis: axis_list(len(dims))
    where: len(axis) >= 1 and all([dims[i] >= 1 for i in axis])
    results:
      out: T[*dims]
    semantics: |
      cut = onnx.Mod([-shifts[0]], onnx.Shape(x, start=axis[0], end=axis[0] + 1))
      y = onnx.Concat(onnx.Slice(x, cut, [2 ** 63 - 1], axis[:1]), onnx.Slice(x, [0], cut, axis[:1]), axis=axis[0])
      roll(y, shifts=shifts[1:], axis=axis[1:]) if axis[1:] else y
  tril:
    types:
      T: number | bool
    operands:
      x: T[*batch, M, N]
    attrs:
      diagonal: int(default=0)
    results:
      out: T[*batch, M, N]
    semantics: onnx.Trilu(x, diagonal, upper=False)
  triu:
    like: tril
    semantics: onnx.Trilu(x, diagonal, upper=True)
  meshgrid:
    types:
      T: number
    operands:
      xs: variadic(T[_], min=1)
    results:
      outs: variadic([tensor(T, [x.shape[0] for x in xs])] * len(xs))
    semantics: |
      sizes = onnx.Concat(*[onnx.Shape(x) for x in xs], axis=0)
      [onnx.Expand(onnx.Reshape(x, [-1] + [1] * (len(xs) - 1 - i)), sizes) for i, x in enumerate(xs)]
  broadcast_tensors:
    types:
      T: number | bool
    operands:
      xs: variadic(T, min=1)
    results:
      outs: variadic([tensor(T, broadcast(*[x.shape for x in xs]))] * len(xs))
    semantics: |
      sizes = onnx.Shape(onnx.Sum(*[onnx.Cast(x, to=float32) for x in xs]))
      [onnx.Expand(x, sizes) for x in xs]
  repeat_interleave:
    types:
      T: float | index
    operands:
      x: T[*dims]
    attrs:
      repeats: int(min=1)
      axis: axis(len(dims), default=0)
      output_size: choice(-1, default=-1)
    results:
      out: T[*dims[:axis], dims[axis] * repeats, *dims[axis + 1:]]
    semantics: |
      length = onnx.Mul(onnx.Gather(onnx.Shape(x), axis), repeats)
      onnx.Gather(x, onnx.Div(onnx.Range(0, length, 1), repeats), axis=axis)
