# Slice, Split, Concat and Gather.
rules:
  drop-lone-concat:
    match: Concat(x, axis=_)
    rewrite: x
    exact: bits

  drop-lone-split:
    match: |
      [y] = Split(x, **_)
    rewrite: x
    exact: bits

  drop-empty-concat-operands:
    match: Concat(*xs, axis=a)
    where: 0 < len(filled) < len(xs)
    let: filled = [x for x in xs if not certain(x.shape[a] == 0)]
    rewrite: Concat(*filled, axis=a)
    sample: |
      len(xs) > 1
      xs[-1].shape[a] == 0
    exact: bits

  flatten-concat:
    match: Concat(*before, Concat(*inner, axis=a), *after, axis=a)
    rewrite: Concat(*before, *inner, *after, axis=a)
    exact: bits
    shared: never

  flatten-many-concats:
    doc: All at once, since one at a time would copy a long list of operands again and again.
    match: Concat(*[Concat(*inner, axis=a) | x for inner, x in zip(inners, xs)], axis=a)
    where: len([inner for inner in inners if inner is not None]) > 1
    rewrite: Concat(*[v for inner, x in zip(inners, xs) for v in default(inner, [x])], axis=a)
    exact: bits
    priority: 1

  join-constant-neighbours:
    match: Concat(*before, const(p), const(q), *after, axis=a)
    rewrite: Concat(*before, cast(concatenate([p, q], axis=a), p.dtype), *after, axis=a)
    exact: bits

  cancel-split-concat:
    match: |
      [*parts] = Split(x, axis=a, **_)
      Concat(*parts, axis=a)
    rewrite: x
    exact: bits

  cancel-concat-split:
    match: |
      [*parts] = Split(Concat(*xs, axis=a), axis=a, **_)
    where: |
      [part.shape[a] for part in parts] == [x.shape[a] for x in xs]
    rewrite: xs
    exact: bits

  share-unary-of-concat:
    for: F in (Relu, Sigmoid, Tanh, Neg, Abs, Exp, Sqrt)
    match: Concat(*[F(x) for x in xs], axis=a)
    where: |
      len(xs) > 1
      # An activation costs nothing behind a convolution, which runtimes fuse it into.
      xs[0].rank < 3
    rewrite: F(Concat(*xs, axis=a))
    exact: value
    shared: never

  merge-slices-of-different-axes:
    match: |
      inner = Slice(x, starts=s1, ends=e1, axes=a1, steps=t1)
      Slice(inner, starts=s2, ends=e2, axes=a2, steps=t2)
    where: not any([a in a1 for a in a2])
    rewrite: Slice(x, starts=s1 + s2, ends=e1 + e2, axes=a1 + a2, steps=t1 + t2)
    exact: bits
    shared: never

  merge-slices-of-one-axis:
    match: Slice(Slice(x, starts=[s1], ends=[e1], axes=[a]), starts=[s2], ends=[e2], axes=[a])
    where: min(s1, e1, s2, e2) >= 0
    rewrite: Slice(x, starts=[s1 + s2], ends=[min(e1, s1 + e2)], axes=[a])
    exact: bits
    shared: never

  merge-trimming-slices:
    doc: The same, where both ends count from the back.
    match: Slice(Slice(x, starts=[s1], ends=[e1], axes=[a]), starts=[s2], ends=[e2], axes=[a])
    where: |
      min(s1, s2) >= 0
      max(e1, e2) < 0
    rewrite: Slice(x, starts=[s1 + s2], ends=[e1 + e2], axes=[a])
    sample: |
      s1 = integers(0, 2)
      s2 = integers(0, 2)
      e1 = integers(-2, -1)
      e2 = integers(-2, -1)
    exact: bits
    shared: never

  join-adjacent-slices:
    match: |
      left = Slice(x, starts=[start], ends=[cut], axes=[a])
      right = Slice(x, starts=[cut], ends=[end], axes=[a])
      Concat(left, right, axis=a)
    where: 0 <= start <= cut <= end
    rewrite: Slice(x, starts=[start], ends=[end], axes=[a])
    exact: bits

  slice-one-concat-operand:
    match: y = Slice(Concat(*before, x, *after, axis=a), starts=[start], ends=[_], axes=[a])
    where: |
      start == sum([other.shape[a] for other in before])
      y.shape[a] == x.shape[a]
    rewrite: x
    exact: bits

  gather-one-concat-operand:
    match: Gather(Concat(*before, Unsqueeze(x, axes=[a]), *after, axis=a), scalar(i), axis=a)
    where: i == sum([other.shape[a] for other in before])
    rewrite: x
    exact: bits

  two-slices-to-split:
    match: |
      head = Slice(x, starts=[0], ends=[cut], axes=[a])
      tail = Slice(x, starts=[cut], ends=[end], axes=[a])
    where: 0 < cut < x.shape[a] <= end
    rewrite: head, tail = Split(x, split=[cut, x.shape[a] - cut], axis=a)
    exact: bits

  three-slices-to-split:
    match: |
      head = Slice(x, starts=[0], ends=[first], axes=[a])
      middle = Slice(x, starts=[first], ends=[second], axes=[a])
      tail = Slice(x, starts=[second], ends=[end], axes=[a])
    where: 0 < first < second < x.shape[a] <= end
    rewrite: head, middle, tail = Split(x, split=[first, second - first, x.shape[a] - second], axis=a)
    exact: bits

  squeezed-slice-to-gather:
    match: Squeeze(Slice(x, starts=[i], ends=[j], axes=[a]), axes=[a])
    where: |
      j == i + 1
      i != -1
      -x.shape[a] <= i < x.shape[a]
      # Gather copies one row at a time, which is slow when the rows are single elements.
      a < x.rank - 1
    rewrite: Gather(x, i, axis=a)
    exact: bits
    shared: never
    priority: 1

  unsqueezed-gather:
    match: Unsqueeze(Gather(x, scalar(i), axis=a), axes=[a])
    rewrite: Gather(x, [i], axis=a)
    exact: bits
    shared: never

  gather-from-unit-axis:
    match: Gather(x, scalar(0) | scalar(-1), axis=a)
    where: x.shape[a] == 1
    rewrite: Squeeze(x, axes=[a])
    exact: bits

  drop-gather-of-everything:
    match: Gather(x, const(indices), axis=a)
    where: |
      indices.shape == [x.shape[a]]
      list(indices) == range(indices.size)
    rewrite: x
    exact: bits

  merge-constant-gathers:
    match: Gather(Gather(x, const(first), axis=a), const(second), axis=a)
    where: |
      first.rank == 1
      all(second < first.size) and all(second >= -first.size)
    rewrite: Gather(x, cast(take(first, second), int64), axis=a)
    exact: bits
    shared: never

  join-constant-gathers:
    match: Concat(*[Gather(x, const(i), axis=a) for i in lists], axis=a)
    where: |
      len(lists) > 1
      all([i.rank == 1 for i in lists])
    rewrite: Gather(x, cast(concatenate(lists), int64), axis=a)
    exact: bits
    shared: never

  gather-of-leading-rows:
    doc: Position ids that count up from 0 pick a slice of their table.
    match: Gather(const(table), Slice(const(ids), splat(0), end, axes=[1]))
    where: |
      ids.shape == [1, table.shape[0]]
      end.dtype == int64
      list(ids[0]) == range(ids.size)
    rewrite: Slice(cast(reshape(table, [1, *table.shape]), table.dtype), starts=[0], ends=end, axes=[1])
    sample: |
      count = integers(1, 4)
      ids = array([range(count)])
    exact: bits

  scale-embedding-table:
    for: (F, power) in ((Mul, 1), (Div, -1))
    match: F(Gather(const(table), ids), scalar(k))
    where: table.dtype in float
    rewrite: Gather(cast(table * k ** power, table.dtype), ids)
    shared: never
