dialect: onnx
ops:
  ReduceSum:
    doc: The sum over some axes.
    since: 1
    traits: reduction
    types:
      T: float | index | uint32 | uint64
    operands:
      x: T[*dims]
      axes: axes(len(dims), default=[] if noop_with_empty_axes else range(len(dims)))
    attrs:
      keepdims: bool(default=True)
      noop_with_empty_axes: bool(default=False)
    let: axes = axes if noop_with_empty_axes or len(axes) > 0 else every_axis(len(dims))
    results:
      y: T[*reduced(dims, axes, keepdims)]
    contents: reduced_entries("sum", x.contents, axes, keepdims)
    elements: y[*i] = sum(over(x, axes, i))
    numerics: arithmetic
    bounds: summed_bounds(x, prod([dims[i] for i in axes]))
    folds_if: T in float or exact_in_doubles(sum(abs(x * 1.0)), T)
  ReduceProd:
    doc: The product over some axes.
    since: 1
    like: ReduceSum
    contents: reduced_entries("prod", x.contents, axes, keepdims)
    elements: y[*i] = prod(over(x, axes, i))
    numerics: arithmetic
    folds_if: T in float or exact_in_doubles(prod(reshape(max(abs(x * 1.0), 1), [-1])), T)
  ReduceMax:
    doc: The greatest element over some axes.
    since: 1
    like: ReduceSum
    types:
      T: float | index | uint32 | uint64 | int8 | uint8 | bool
    contents: reduced_entries("max", x.contents, axes, keepdims)
    elements: y[*i] = max(over(x, axes, i))
    numerics: arithmetic
  ReduceMin:
    doc: The least element over some axes.
    since: 1
    like: ReduceSum
    types:
      T: float | index | uint32 | uint64 | int8 | uint8 | bool
    contents: reduced_entries("min", x.contents, axes, keepdims)
    elements: y[*i] = min(over(x, axes, i))
    numerics: arithmetic
  ReduceMean:
    doc: The mean over some axes.
    since: 1
    like: ReduceSum
    elements: y[*i] = divide(sum(over(x, axes, i)), sum(1 for _ in over(x, axes, i)))
    numerics: arithmetic
    bounds: mean_bounds(x, prod([dims[i] for i in axes]), keepdims)
    folds_if: T in float or exact_in_doubles(sum(abs(x * 1.0)), T)
  ReduceL1:
    doc: The sum of magnitudes over some axes.
    since: 1
    like: ReduceSum
    elements: y[*i] = sum(abs(v) for v in over(x, axes, i))
    numerics: arithmetic
    folds_if: T in float or exact_in_doubles(sum(abs(x * 1.0)), T)
  ReduceL2:
    doc: The root of the sum of squares over some axes.
    since: 1
    like: ReduceSum
    elements: y[*i] = sqrt(sum(v * v for v in over(x, axes, i)))
    numerics: arithmetic
    folds_if: T in float or exact_in_doubles(sum(x * 1.0 * x), T)
  ReduceSumSquare:
    doc: The sum of squares over some axes.
    since: 1
    like: ReduceSum
    elements: y[*i] = sum(v * v for v in over(x, axes, i))
    numerics: arithmetic
    folds_if: T in float or exact_in_doubles(sum(x * 1.0 * x), T)
  ReduceLogSum:
    doc: The logarithm of the sum over some axes.
    since: 1
    like: ReduceSum
    types:
      T: float
    elements: y[*i] = log(sum(over(x, axes, i)))
    numerics: arithmetic
  ReduceLogSumExp:
    doc: The logarithm of the sum of exponentials over some axes.
    since: 1
    like: ReduceSum
    types:
      T: float
    elements: y[*i] = log(sum(exp(v) for v in over(x, axes, i)))
  ArgMax:
    doc: The position of the greatest element along an axis.
    since: 1
    types:
      T: number
    operands:
      x: T[*dims]
    attrs:
      axis: axis(len(dims), default=0)
      keepdims: bool(default=True)
      select_last_index: bool(default=False)
    where: dims[axis] > 0
    results:
      y: int64[*reduced(dims, [axis], keepdims)]
    elements: |
      best[*i] = max(over(x, [axis], i))
      place[i, k, other] = k if over(x, [axis], i)[k] == best[*i] else other
      y[*i] = (max(place[i, k, 0] for k in range(dims[axis])) if select_last_index else
               min(place[i, k, dims[axis]] for k in range(dims[axis])))
  ArgMin:
    doc: The position of the least element along an axis.
    since: 1
    like: ArgMax
    elements: |
      best[*i] = min(over(x, [axis], i))
      place[i, k, other] = k if over(x, [axis], i)[k] == best[*i] else other
      y[*i] = (max(place[i, k, 0] for k in range(dims[axis])) if select_last_index else
               min(place[i, k, dims[axis]] for k in range(dims[axis])))
  TopK:
    doc: The k greatest or least elements along an axis, and their positions.
    since: 1
    types:
      T: number
    operands:
      x: T[*dims]
      k: ints(1, min=0, max=dims[axis])
    attrs:
      axis: axis(len(dims), default=-1)
      largest: bool(default=True)
      sorted: bool(default=True)
    results:
      values: T[*replaced(dims, [axis], k)]
      indices: int64[*replaced(dims, [axis], k)]
    numerics: arithmetic
    folds_if: sorted
  CumSum:
    doc: Running sums along an axis.
    since: 11
    types:
      T: float | index | uint32 | uint64
    operands:
      x: T[*dims]
      axis: axis(len(dims))
    attrs:
      exclusive: bool(default=False)
      reverse: bool(default=False)
    results:
      y: T[*dims]
    numerics: arithmetic
  CumProd:
    doc: Running products along an axis.
    since: 26
    like: CumSum
    numerics: arithmetic
