dialect: onnx
ops:
  Relu:
    traits: unary
    types:
      T: float | signed
    operands:
      x: T[*dims]
    results:
      y: T[*dims]
    formula: max(x, 0)
  Sqrt:
    like: Relu
    types:
      T: float
    formula: sqrt(x)
  Add:
    traits: binary, commutative
    types:
      T: number
    operands:
      a: T[*left]
      b: T[*right]
    results:
      y: T[*broadcast(left, right)]
    formula: a + b
    contents: a.contents + b.contents
  Mul:
    like: Add
    formula: a * b
    contents: a.contents * b.contents
  Sub:
    like: Add
    traits: binary
    formula: a - b
  Div:
    like: Sub
    formula: divide(a, b)
  Pow:
    like: Sub
    formula: pow(a, b)
  Shape:
    operands:
      x: tensor[*dims]
    attrs:
      start: int(default=0)
      end: optional(int)
    results:
      shape: int64[len(dims[start:end])]
    contents: dims[start:end]
  Transpose:
    types:
      T: any
    operands:
      x: T[*dims]
    attrs:
      perm: permutation(len(dims), default=reversed(range(len(dims))))
    results:
      y: T[*[dims[i] for i in perm]]
  Concat:
    types:
      T: any
    operands:
      xs: variadic(T, min=1)
    attrs:
      axis: axis(xs[0].rank)
    results:
      y: T[*xs[0].shape[:axis], sum([x.shape[axis] for x in xs]), *xs[0].shape[axis + 1:]]
    contents: concatenate([x.contents for x in xs], axis)
  Split:
    types:
      T: any
    operands:
      x: T[*dims]
      split: ints(min=0)
    attrs:
      axis: axis(len(dims), default=0)
    results:
      ys: variadic([tensor(T, [*dims[:axis], n, *dims[axis + 1:]]) for n in split])
  ReduceMean:
    types:
      T: float
    operands:
      x: T[*dims]
      axes: axes(len(dims), default=range(len(dims)))
    attrs:
      keepdims: bool(default=True)
    results:
      y: T[*[1 if i in axes else d for i, d in enumerate(dims) if keepdims or i not in axes]]
  MatMul:
    types:
      T: number
    operands:
      a: T[*left, M, K]
      b: T[*right, K, N]
    results:
      y: T[*broadcast(left, right), M, N]
  Conv:
    types:
      T: float
    operands:
      x: T[N, group * C, *size]
      w: T[group * M, C, *kernel]
      b: optional(T[group * M])
    attrs:
      group: int(min=1, default=1)
      strides: ints(len(kernel), min=1, default=1)
      dilations: ints(len(kernel), min=1, default=1)
      pads: ints(2 * len(kernel), min=0, default=0)
    results:
      y: T[N, group * M, *windows(size, kernel, strides, dilations, pads)]
  BatchNormalization:
    types:
      T: float
    operands:
      x: T[N, C, *size]
      scale: T[C]
      bias: T[C]
      mean: T[C]
      var: T[C]
    attrs:
      epsilon: float(default=1e-5)
    results:
      y: T[N, C, *size]
  LayerNormalization:
    since: 17
    types:
      T: float
    operands:
      x: T[*dims]
      scale: T
      bias: optional(T)
    attrs:
      axis: axis(len(dims), default=-1)
      epsilon: float(default=1e-5)
    results:
      y: T[*dims]
  If:
    operands:
      condition: bool
    regions: then_branch, else_branch
    results:
      outputs: variadic([tensor(v.dtype) for v in outputs(then_branch)])
