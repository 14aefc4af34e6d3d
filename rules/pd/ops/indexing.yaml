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
