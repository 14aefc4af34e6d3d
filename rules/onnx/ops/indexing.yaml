dialect: onnx
ops:
  Gather:
    doc: Takes whole slices along an axis. Negative indices count from the end.
    since: 1
    traits: lookup
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      indices: I[*picks]
    attrs:
      axis: axis(len(dims), default=0)
    results:
      y: T[*dims[:axis], *picks, *dims[axis + 1:]]
    contents: take(x.contents, indices.contents, axis)
    elements: |
      all(-dims[axis] <= indices[*j] < dims[axis] for j in positions(picks))
      place[*j] = indices[*j] + dims[axis] if indices[*j] < 0 else indices[*j]
      y[*i] = x[*i[:axis], place[*i[axis:axis + len(picks)]], *i[axis + len(picks):]]
    numerics: layout, narrow_if_operands
  GatherElements:
    doc: Takes one element for each index, along an axis.
    since: 11
    like: Gather
    where: |
      len(picks) == len(dims)
      all(i == axis or picks[i] <= dims[i] for i in range(len(dims)))
    results:
      y: T[*picks]
    elements: |
      all(-dims[axis] <= indices[*j] < dims[axis] for j in positions(picks))
      place[*j] = indices[*j] + dims[axis] if indices[*j] < 0 else indices[*j]
      y[*i] = x[*i[:axis], place[*i], *i[axis + 1:]]
    numerics: layout
  GatherND:
    doc: Takes the slices that tuples of indices address.
    since: 11
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      indices: I[*picks, depth]
    attrs:
      batch_dims: int(min=0, max=len(picks), default=0)
    where: 1 <= depth <= len(dims) - batch_dims
    results:
      y: T[*picks, *dims[batch_dims + depth:]]
    numerics: layout
  ScatterElements:
    doc: A copy with one element updated for each index, along an axis.
    since: 11
    traits: lookup
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      indices: I[*picks]
      updates: T[*picks]
    attrs:
      axis: axis(len(dims), default=0)
      reduction: choice("none", "add", "mul", "max", "min", default="none")
    where: |
      len(picks) == len(dims)
      all(i == axis or picks[i] <= dims[i] for i in range(len(dims)))
    results:
      y: T[*dims]
    numerics: arithmetic
  ScatterND:
    doc: A copy with the slices that tuples of indices address updated.
    since: 11
    types:
      T: any
      I: index
    operands:
      x: T[*dims]
      indices: I[*picks, depth]
      updates: T[*(picks + dims[depth:])]
    attrs:
      reduction: choice("none", "add", "mul", "max", "min", default="none")
    where: depth <= len(dims)
    results:
      y: T[*dims]
    numerics: arithmetic
  TensorScatter:
    doc: Writes new steps into a cache, at a position for each entry of the batch.
    since: 24
    types:
      T: any
    operands:
      past_cache: T[N, *dims]
      update: T[N, *steps]
      write_indices: optional(int64[N])
    attrs:
      axis: axis(len(dims) + 1, default=-2)
      mode: choice("linear", "circular", default="linear")
    where: len(steps) == len(dims)
    results:
      present_cache: T[N, *dims]
    numerics: layout
  NonZero:
    doc: The indices of the elements that are not zero, one row for each axis.
    since: 9
    types:
      T: any
    operands:
      x: T[*dims]
    # Runtimes disagree on whether a scalar gives no row or one.
    where: len(dims) > 0
    results:
      y: int64[len(dims), _]
    numerics: step
  Compress:
    doc: Keeps the slices along an axis, or else the elements, for which a condition holds.
    since: 9
    types:
      T: any
    operands:
      x: T[*dims]
      condition: bool[_]
    attrs:
      axis: optional(axis(len(dims)))
    results:
      y: T[*([unknown_size()] if axis is None else replaced(dims, [axis], [unknown_size()]))]
    numerics: layout
  NonMaxSuppression:
    doc: Selects the best boxes of each class, and drops those that overlap them.
    since: 10
    operands:
      boxes: float32[N, B, 4]
      scores: float32[N, _, B]
      max_output_boxes_per_class: int(default=0)
      iou_threshold: float(default=0.0)
      score_threshold: optional(float)
    attrs:
      center_point_box: bool(default=False)
    results:
      selected_indices: int64[_, 3]
    folds_if: False
