dialect: pd
ops:
  gather:
    doc: The index is one number, a vector, or a column.
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      index: I[*picks]
    attrs:
      axis: axis(len(dims), default=0)
    where: len(picks) <= 1 or picks[1:] == [1]
    results:
      out: T[*dims[:axis], *picks[:1], *dims[axis + 1:]]
    contents: take(x.contents, index.contents, axis)
    semantics: onnx.Gather(x, onnx.Squeeze(index, [1]) if index.rank == 2 else index, axis=axis)
  index_select:
    types:
      T: number
      I: index
    operands:
      x: T[*dims]
      index: I[count]
    attrs:
      axis: axis(len(dims), default=0)
    results:
      out: T[*dims[:axis], count, *dims[axis + 1:]]
    semantics: onnx.Gather(x, index, axis=axis)
  gather_nd:
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      index: I[*picks, depth]
    where: 1 <= depth <= len(dims)
    results:
      out: T[*picks, *dims[depth:]]
    semantics: onnx.GatherND(x, onnx.Cast(index, to=int64))
  scatter:
    doc: A copy in which the indexed rows hold their last update or, without `overwrite`, the sum of them.
    types:
      T: float | index
      I: index
    operands:
      x: T[rows, *rest]
      index: I[*picks]
      updates: T[*given]
    attrs:
      overwrite: bool(default=True)
    where: |
      len(picks) <= 1 or picks[1:] == [1]
      given[1:] == rest and given[0] >= picks[0] if picks else given == rest
    results:
      out: T[rows, *rest]
    semantics: |
      places = onnx.Reshape(onnx.Cast(index, to=int64), [-1, 1])
      used = onnx.Slice(updates, [0], onnx.Shape(index, end=1), [0]) if index.rank else onnx.Unsqueeze(updates, [0])
      zeros = None if overwrite else onnx.Cast(onnx.Expand(0, onnx.Shape(used)), to=x.dtype)
      placed = onnx.ScatterND(x, places, used if overwrite else zeros)
      placed if overwrite else onnx.ScatterND(placed, places, used, reduction="add")
  scatter_nd_add:
    types:
      T: float | index
      I: index
    operands:
      x: T[*dims]
      index: I[*picks, depth]
      updates: T[*(picks + dims[depth:])]
    where: 1 <= depth <= len(dims)
    results:
      out: T[*dims]
    semantics: onnx.ScatterND(x, onnx.Cast(index, to=int64), updates, reduction="add")
  take_along_axis:
    types:
      T: number
      I: index
    operands:
      arr: T[*dims]
      indices: I[*picks]
    attrs:
      axis: axis(len(dims))
    where: |
      len(picks) == len(dims)
      all([i == axis or picks[i] <= dims[i] for i in range(len(dims))])
    results:
      out: T[*picks]
    semantics: onnx.GatherElements(arr, indices, axis=axis)
  embedding:
    doc: The row of `padding_idx` reads as zeros.
    traits: lookup
    types:
      T: float
      I: index
    operands:
      x: I[*dims]
      weight: T[rows, width]
    attrs:
      padding_idx: int(min=-1, max=rows - 1, default=-1)
      sparse: bool(default=False)
    results:
      out: T[*dims, width]
    semantics: |
      found = onnx.Gather(weight, x)
      found if padding_idx == -1 else onnx.Where(onnx.Unsqueeze(onnx.Equal(x, padding_idx), [-1]), 0, found)
  nonzero:
    types:
      T: number | bool
    operands:
      condition: T[*dims]
    where: len(dims) >= 1
    results:
      out: int64[_, len(dims)]
    semantics: onnx.Transpose(onnx.NonZero(condition))
  masked_select:
    types:
      T: number
    operands:
      x: T[*dims]
      mask: bool[*dims]
    results:
      out: T[_]
    semantics: onnx.Compress(onnx.Reshape(x, [-1]), onnx.Reshape(mask, [-1]))
  einsum:
    types:
      T: float
    operands:
      xs: variadic(T, min=1)
    attrs:
      equation: string
    results:
      out: T[*contracted(equation, [x.shape for x in xs])]
    semantics: onnx.Einsum(*xs, equation=equation)
  set_value_with_tensor:
    doc: A copy in which a slice holds `values`, broadcast to the slice less its decreased axes.
    types:
      T: number | bool
    operands:
      x: T[*dims]
      values: T[*given]
      starts: ints(len(axes))
      ends: ints(len(axes))
    attrs:
      axes: axis_list(len(dims))
      steps: ints(len(axes), min=1, default=1)
      decrease_axes: axes(len(dims), default=[])
      none_axes: ints(0, default=[])
    let: |
      sizes = sliced(dims, starts, ends, axes, steps)
      fixed_starts = static(starts)
      fixed_ends = static(ends)
      surplus = range(len(given) - len(dims) + len(decrease_axes))
    where: |
      len(axes) >= 1 and all([i in axes and sizes[i] == 1 for i in decrease_axes])
      stretches(given, [1] * len(surplus) + reduced(sizes, decrease_axes, False))
    results:
      out: T[*dims]
    semantics: |
      first = starts if fixed_starts else onnx.Cast(starts, to=int64)
      last = ends if fixed_ends else onnx.Cast(ends, to=int64)
      shape = onnx.Shape(x)
      slab = onnx.Slice(onnx.Reshape(onnx.Range(0, onnx.Size(x), 1), shape), first, last, axes, steps)
      places = onnx.Squeeze(slab, decrease_axes) if decrease_axes else slab
      updates = onnx.Reshape(onnx.Expand(values, onnx.Shape(places)), [-1])
      onnx.Reshape(onnx.ScatterElements(onnx.Reshape(x, [-1]), onnx.Reshape(places, [-1]), updates), shape)
  set_value:
    doc: The same with one number, in `values`.
    types:
      T: float | index
    operands:
      x: T[*dims]
      starts: ints(len(axes))
      ends: ints(len(axes))
    attrs:
      axes: axis_list(len(dims))
      steps: ints(len(axes), min=1, default=1)
      decrease_axes: axes(len(dims), default=[])
      none_axes: ints(default=[])
      shape: ints(min=1, max=1, default=[1])
      values: floats(1)
    let: fill = cast(int(values[0]) if T in integer else values[0], T)
    where: len(axes) >= 1
    results:
      out: T[*dims]
    semantics: set_value_with_tensor(x, fill, starts, ends, axes=axes, steps=steps)
  argsort:
    doc: Equal elements keep their order, which is one of the orders that `stable=False` allows.
    types:
      T: float | index
    operands:
      x: T[*dims]
    attrs:
      axis: axis(len(dims), default=-1)
      descending: bool(default=False)
      stable: bool(default=False)
    results:
      out: T[*dims]
      indices: int64[*dims]
    semantics: |
      out, indices = onnx.TopK(x, onnx.Shape(x, start=axis, end=axis + 1), axis=axis, largest=descending)
