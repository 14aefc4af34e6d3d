"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/shapes.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_constant_reshape_target(op0, rw):
    # rules/onnx/shapes.yaml:4
    # constant-reshape-target:
    #   doc: A target whose dynamic sizes are copied, or left over, becomes a constant.
    #   match: y = Reshape(x, t, allowzero=literal)
    #   let: target = reshape_target(x.shape, y.shape, given=entries(t))
    #   policy: not is_const(t) or literal or list(t) != target
    #   rewrite: Reshape(x, shape=target)
    #   exact: bits

    # y = Reshape(x, t, allowzero=literal)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.params['allowzero']
    if val1 is UNKNOWN:
        return
    literal = val1
    x = op0.operands[0]
    t = op0.operands[1]
    val2 = ex.attempt(lambda: fn.reshape_target(ex.shape_of(x), ex.shape_of(y), given=fn.entries(t)))
    if val2 is UNKNOWN:
        return
    target = val2
    if not ex.holds(lambda: ex.either(lambda: ex.either(lambda: ex.negate(ex.data(fn.is_const(t))), lambda: literal), lambda: ex.negate(ex.eq(fn.list(t), target)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Reshape', (x,), {'shape': target})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='constant-reshape-target',
    location='rules/onnx/shapes.yaml:4',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_constant_reshape_target,
)


def either1_1_rule_reshape_only_adds_axes(val1, rw, y, t):
    # Part of reshape-only-adds-axes, at rules/onnx/shapes.yaml:12
    op1 = val1.op
    if op1.kind != 'onnx.Reshape':
        return
    x = op1.operands[0]
    yield ((op1,), x)


def either1_2_rule_reshape_only_adds_axes(val1, rw, y, t):
    # Part of reshape-only-adds-axes, at rules/onnx/shapes.yaml:12
    op2 = val1.op
    if op2.kind != 'onnx.Flatten':
        return
    x__2 = op2.operands[0]
    yield ((op2,), x__2)


def either1_3_rule_reshape_only_adds_axes(val1, rw, y, t):
    # Part of reshape-only-adds-axes, at rules/onnx/shapes.yaml:12
    x__3 = val1
    yield ((), x__3)


def rule_reshape_only_adds_axes(op0, rw):
    # rules/onnx/shapes.yaml:12
    # reshape-only-adds-axes:
    #   doc: Inserting axes of size one needs no computed target.
    #   match: y = Reshape(Reshape(x, **_) | Flatten(x, **_) | x, t, allowzero=_)
    #   let: ones = [axis for axis, size in enumerate(y.shape) if certain(size == 1)]
    #   where: |
    #     [size for size in y.shape if not certain(size == 1)] == x.shape
    #   policy: |
    #     not is_const(t)
    #     y.rank > x.rank
    #   sample: |
    #     x.shape = [choice(2, 3), choice(4, 5)]
    #     y.shape == [x.shape[0], 1, x.shape[1]]
    #   rewrite: Unsqueeze(x, axes=ones)
    #   exact: bits

    # y = Reshape(Reshape(x, **_) | Flatten(x, **_) | x, t, allowzero=_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    t = op0.operands[1]
    for (ops1, x__4) in chain(either1_1_rule_reshape_only_adds_axes(val1, rw, y, t), either1_2_rule_reshape_only_adds_axes(val1, rw, y, t), either1_3_rule_reshape_only_adds_axes(val1, rw, y, t)):
        if not ex.holds(lambda: ex.eq(tuple([size for size in ex.shape_of(y) if ex.negate(ex.data(fn.certain(ex.spells(size, 1))))]), ex.shape_of(x__4))):
            continue
        if not ex.holds(lambda: ex.negate(ex.data(fn.is_const(t)))):
            continue
        if not ex.holds(lambda: ex.rank_of(y) > ex.rank_of(x__4)):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            ones = tuple([axis for axis, size in ex.data(fn.enumerate(ex.shape_of(y))) if fn.certain(ex.spells(size, 1))])
            y__0 = rw.build('onnx.Unsqueeze', (x__4,), {'axes': ones})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_2 = RuleInfo(
    name='reshape-only-adds-axes',
    location='rules/onnx/shapes.yaml:12',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_reshape_only_adds_axes,
)


def rule_tile_only_stretches(op0, rw):
    # rules/onnx/shapes.yaml:27
    # tile-only-stretches:
    #   doc: Repeating only axes of size one is broadcasting.
    #   match: Tile(x, t)
    #   where: all(size == 1 or count == 1 for size, count in zip(x.shape, t.contents))
    #   policy: not is_const(t)
    #   rewrite: Expand(x, t)
    #   exact: bits

    # Tile(x, t)
    if op0.kind != 'onnx.Tile':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    t = op0.operands[1]
    if not ex.holds(lambda: fn.all(tuple([ex.either(lambda: ex.spells(size, 1), lambda: ex.spells(count, 1)) for size, count in ex.data(fn.zip(ex.shape_of(x), ex.contents_of(t)))]))):
        return
    if not ex.holds(lambda: ex.negate(ex.data(fn.is_const(t)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Expand', (x, t))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='tile-only-stretches',
    location='rules/onnx/shapes.yaml:27',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_tile_only_stretches,
)


def rule_look_up_before_expanding(op0, rw):
    # rules/onnx/shapes.yaml:35
    # look-up-before-expanding:
    #   doc: Indices need no Expand where the sum broadcasts their rows anyway.
    #   match: y = Add(x, Gather(table, Expand(indices, _)))
    #   where: broadcast(x.shape, indices.shape + table.shape[1:]) == y.shape
    #   rewrite: Add(x, Gather(table, indices))
    #   exact: bits

    # y = Add(x, Gather(table, Expand(indices, _)))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.Gather':
            continue
        if op1.tuned:
            continue
        table = op1.operands[0]
        val3 = op1.operands[1]
        op2 = val3.op
        if op2.kind != 'onnx.Expand':
            continue
        indices = op2.operands[0]
        if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(x), ex.shape_of(indices) + ex.shape_of(table)[1:]), ex.shape_of(y))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            y__0 = rw.build('onnx.Add', (x, rw.build('onnx.Gather', (table, indices))))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='look-up-before-expanding',
    location='rules/onnx/shapes.yaml:35',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_look_up_before_expanding,
)


def rule_drop_idle_expand(op0, rw):
    # rules/onnx/shapes.yaml:42
    # drop-idle-expand:
    #   doc: An Expand that stretches nothing goes.
    #   match: y = Expand(x, _)
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: bits

    # y = Expand(x, _)
    if op0.kind != 'onnx.Expand':
        return
    y = op0.results[0]
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = x
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='drop-idle-expand',
    location='rules/onnx/shapes.yaml:42',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_idle_expand,
)


def rule_constant_expand_target(op0, rw):
    # rules/onnx/shapes.yaml:49
    # constant-expand-target:
    #   doc: Sizes that the operand already has become 1 in the target.
    #   match: y = Expand(x, t)
    #   let: |
    #     own = [1] * (y.rank - x.rank) + x.shape
    #     target = [1 if certain(size == had) else size for size, had in zip(y.shape, own)]
    #   policy: not is_const(t) or list(t) != target
    #   rewrite: Expand(x, shape=target)
    #   exact: bits

    # y = Expand(x, t)
    if op0.kind != 'onnx.Expand':
        return
    y = op0.results[0]
    x = op0.operands[0]
    t = op0.operands[1]
    val1 = ex.attempt(lambda: ex.times((1,), ex.rank_of(y) - ex.rank_of(x)) + ex.shape_of(x))
    if val1 is UNKNOWN:
        return
    own = val1
    val2 = ex.attempt(lambda: tuple([1 if fn.certain(ex.eq(size, had)) else size for size, had in ex.data(fn.zip(ex.shape_of(y), own))]))
    if val2 is UNKNOWN:
        return
    target = val2
    if not ex.holds(lambda: ex.either(lambda: ex.negate(ex.data(fn.is_const(t))), lambda: ex.negate(ex.eq(fn.list(t), target)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Expand', (x,), {'shape': target})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='constant-expand-target',
    location='rules/onnx/shapes.yaml:49',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_constant_expand_target,
)


def rule_drop_whole_slice(op0, rw):
    # rules/onnx/shapes.yaml:59
    # drop-whole-slice:
    #   doc: A Slice that takes everything, in order, goes.
    #   match: y = Slice(x, _, _, _, steps=steps)
    #   where: |
    #     y.shape == x.shape
    #     all(step > 0 for step in steps)
    #   rewrite: x
    #   exact: bits

    # y = Slice(x, _, _, _, steps=steps)
    if op0.kind != 'onnx.Slice':
        return
    y = op0.results[0]
    val1 = op0.params['steps']
    if not match.is_static(val1):
        return
    steps = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(step) > 0 for step in steps]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = x
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='drop-whole-slice',
    location='rules/onnx/shapes.yaml:59',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_whole_slice,
)


def rule_constant_slice_end(op0, rw):
    # rules/onnx/shapes.yaml:68
    # constant-slice-end:
    #   doc: An end at or past the size of its axis becomes the largest integer.
    #   match: Slice(x, const(starts), t, axes=axes, steps=steps)
    #   let: |
    #     ends = [2**63 - 1 if certain(end >= x.shape[axis]) else end
    #             for end, axis in zip(t.contents, axes)]
    #   where: all(step > 0 for step in steps)
    #   policy: not is_const(t)
    #   rewrite: Slice(x, starts=list(starts), ends=ends, axes=axes, steps=steps)
    #   exact: bits

    # Slice(x, const(starts), t, axes=axes, steps=steps)
    if op0.kind != 'onnx.Slice':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    val2 = op0.params['steps']
    if not match.is_static(val2):
        return
    steps = val2
    x = op0.operands[0]
    val3 = op0.operands[1]
    if val3.const is None:
        return
    starts = val3
    t = op0.operands[2]
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(step) > 0 for step in steps]))):
        return
    if not ex.holds(lambda: ex.negate(ex.data(fn.is_const(t)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, starts))
        ends = tuple([ex.power(2, 63) - 1 if fn.certain(ex.numbers(end) >= ex.shape_of(x)[ex.data(axis)]) else end for end, axis in ex.data(fn.zip(ex.contents_of(t), axes))])
        result__0 = rw.build('onnx.Slice', (x,), {'starts': fn.list(starts), 'ends': ends, 'axes': axes, 'steps': steps})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='constant-slice-end',
    location='rules/onnx/shapes.yaml:68',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_constant_slice_end,
)


def either1_1_rule_rearrange_filled(y, rw):
    # Part of rearrange-filled, at rules/onnx/shapes.yaml:79
    op1 = y.op
    if op1.kind != 'onnx.Reshape':
        return
    filled = op1.operands[0]
    yield ((op1,), filled)


def either1_2_rule_rearrange_filled(y, rw):
    # Part of rearrange-filled, at rules/onnx/shapes.yaml:79
    op2 = y.op
    if op2.kind != 'onnx.Flatten':
        return
    filled__2 = op2.operands[0]
    yield ((op2,), filled__2)


def either1_3_rule_rearrange_filled(y, rw):
    # Part of rearrange-filled, at rules/onnx/shapes.yaml:79
    op3 = y.op
    if op3.kind != 'onnx.Squeeze':
        return
    filled__3 = op3.operands[0]
    yield ((op3,), filled__3)


def either1_4_rule_rearrange_filled(y, rw):
    # Part of rearrange-filled, at rules/onnx/shapes.yaml:79
    op4 = y.op
    if op4.kind != 'onnx.Unsqueeze':
        return
    filled__4 = op4.operands[0]
    yield ((op4,), filled__4)


def either1_5_rule_rearrange_filled(y, rw):
    # Part of rearrange-filled, at rules/onnx/shapes.yaml:79
    op5 = y.op
    if op5.kind != 'onnx.Transpose':
        return
    filled__5 = op5.operands[0]
    yield ((op5,), filled__5)


def rule_rearrange_filled(op0, rw):
    # rules/onnx/shapes.yaml:79
    # rearrange-filled:
    #   doc: A tensor of one value is made in its final shape.
    #   match: |
    #     filled = ConstantOfShape(t, value=v)
    #     y = (Reshape(filled, **_) | Flatten(filled, **_) | Squeeze(filled, **_)
    #          | Unsqueeze(filled, **_) | Transpose(filled, **_))
    #   let: |
    #     fixed = [size for size in y.shape if static(size)]
    #     picks = [position([*filled.shape, *fixed], size) for size in y.shape]
    #   policy: y.rank > 0
    #   rewrite: ConstantOfShape(Gather(Concat(t, cast(fixed, int64), axis=0), picks), value=v)
    #   shared: allow
    #   exact: bits

    # y = (Reshape(filled, **_) | Flatten(filled, **_) | Squeeze(filled, **_) | Unsqueeze(filled, **_) | Transpose(filled, **_))
    for val1 in op0.results:
        y = val1
        if not ex.holds(lambda: ex.rank_of(y) > 0):
            continue
        for (ops1, filled__6) in chain(either1_1_rule_rearrange_filled(y, rw), either1_2_rule_rearrange_filled(y, rw), either1_3_rule_rearrange_filled(y, rw), either1_4_rule_rearrange_filled(y, rw), either1_5_rule_rearrange_filled(y, rw)):
            # filled = ConstantOfShape(t, value=v)
            op6 = filled__6.op
            if op6.kind != 'onnx.ConstantOfShape':
                continue
            val2 = op6.params['value']
            if val2 is UNKNOWN:
                continue
            v = val2
            t = op6.operands[0]
            matched__0 = (*ops1, op6)
            try:
                rw.start()
                fixed = tuple([size for size in ex.shape_of(y) if fn.static(size)])
                picks = tuple([fn.position((*ex.shape_of(filled__6), *ex.data(fixed)), size) for size in ex.shape_of(y)])
                y__0 = rw.build('onnx.ConstantOfShape', (rw.build('onnx.Gather', (rw.build('onnx.Concat', (t, fn.cast(fixed, 'int64')), {'axis': 0}), picks)),), {'value': v})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_9 = RuleInfo(
    name='rearrange-filled',
    location='rules/onnx/shapes.yaml:79',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='allow',
    apply=rule_rearrange_filled,
)


def rule_expand_filled(op0, rw):
    # rules/onnx/shapes.yaml:93
    # expand-filled:
    #   doc: A tensor of one value is made at its final size.
    #   match: y = Expand(ConstantOfShape(_, value=v), t)
    #   where: list(t.contents) == y.shape
    #   rewrite: ConstantOfShape(t, value=v)
    #   exact: bits

    # y = Expand(ConstantOfShape(_, value=v), t)
    if op0.kind != 'onnx.Expand':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.ConstantOfShape':
        return
    val2 = op1.params['value']
    if val2 is UNKNOWN:
        return
    v = val2
    t = op0.operands[1]
    if not ex.holds(lambda: ex.eq(fn.list(ex.contents_of(t)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.ConstantOfShape', (t,), {'value': v})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='expand-filled',
    location='rules/onnx/shapes.yaml:93',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_expand_filled,
)


def rule_cast_filled(op0, rw):
    # rules/onnx/shapes.yaml:100
    # cast-filled:
    #   doc: The one value of a tensor is cast, rather than every element.
    #   match: Cast(ConstantOfShape(t, value=v), to=to)
    #   where: to in number or to == bool
    #   rewrite: ConstantOfShape(t, value=cast(v, to))
    #   exact: value

    # Cast(ConstantOfShape(t, value=v), to=to)
    if op0.kind != 'onnx.Cast':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'to'}:
        return
    val1 = op0.params['to']
    if val1 is UNKNOWN:
        return
    to = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.ConstantOfShape':
        return
    val3 = op1.params['value']
    if val3 is UNKNOWN:
        return
    v = val3
    t = op1.operands[0]
    if not ex.holds(lambda: ex.either(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), to, ex.spells), lambda: ex.spells(to, 'bool'))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.ConstantOfShape', (t,), {'value': fn.cast(v, to)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='cast-filled',
    location='rules/onnx/shapes.yaml:100',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cast_filled,
)


def rule_broadcast_filled_right(op0, rw):
    # rules/onnx/shapes.yaml:107
    # broadcast-filled-right:
    #   doc: A tensor of one value is a scalar, and the result is stretched instead.
    #   for: |
    #     F in (Add, Sub, Mul, Div, And, Or, Equal, Less, LessOrEqual, Greater, GreaterOrEqual)
    #   match: F(x, ConstantOfShape(t, value=v))
    #   rewrite: Expand(F(x, cast(reshape(v, []), v.dtype)), t)
    #   exact: bits

    # F(x, ConstantOfShape(t, value=v))
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.Div', 'onnx.Equal', 'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual', 'onnx.Mul', 'onnx.Or', 'onnx.Sub'}:
        return
    F = op0.kind
    _result = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.And', 'onnx.Equal', 'onnx.Mul', 'onnx.Or'}):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.ConstantOfShape':
            continue
        val3 = op1.params['value']
        if val3 is UNKNOWN:
            continue
        v = val3
        t = op1.operands[0]
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Expand', (rw.build(F, (x, fn.cast(fn.reshape(v, ()), ex.dtype_of(v)))), t))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_12 = RuleInfo(
    name='broadcast-filled-right',
    location='rules/onnx/shapes.yaml:107',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_broadcast_filled_right,
)


def rule_broadcast_filled_left(op0, rw):
    # rules/onnx/shapes.yaml:115
    # broadcast-filled-left:
    #   doc: A tensor of one value is a scalar, and the result is stretched instead.
    #   for: F in (Sub, Div, Less, LessOrEqual, Greater, GreaterOrEqual)
    #   match: F(ConstantOfShape(t, value=v), x)
    #   rewrite: Expand(F(cast(reshape(v, []), v.dtype), x), t)
    #   exact: bits

    # F(ConstantOfShape(t, value=v), x)
    if op0.kind not in {'onnx.Div', 'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual', 'onnx.Sub'}:
        return
    F = op0.kind
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.ConstantOfShape':
        return
    val2 = op1.params['value']
    if val2 is UNKNOWN:
        return
    v = val2
    t = op1.operands[0]
    x = op0.operands[1]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Expand', (rw.build(F, (fn.cast(fn.reshape(v, ()), ex.dtype_of(v)), x)), t))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='broadcast-filled-left',
    location='rules/onnx/shapes.yaml:115',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_broadcast_filled_left,
)


def rule_choose_before_expanding(op0, rw):
    # rules/onnx/shapes.yaml:122
    # choose-before-expanding:
    #   doc: A choice between two numbers is made on the small condition.
    #   match: Where(Expand(c, t), const(a), const(b))
    #   policy: a.size == b.size == 1
    #   rewrite: Expand(Where(c, a, b), t)
    #   exact: bits

    # Where(Expand(c, t), const(a), const(b))
    if op0.kind != 'onnx.Where':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    c = op1.operands[0]
    t = op1.operands[1]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    a = val2
    val3 = op0.operands[2]
    if val3.const is None:
        return
    b = val3
    if not ex.holds(lambda: ex.eq(ex.size_of(a), ex.size_of(b)) and ex.spells(ex.size_of(b), 1)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (c, a, b, t))
        result__0 = rw.build('onnx.Expand', (rw.build('onnx.Where', (c, a, b)), t))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='choose-before-expanding',
    location='rules/onnx/shapes.yaml:122',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_choose_before_expanding,
)


def rule_choose_filled(op0, rw):
    # rules/onnx/shapes.yaml:129
    # choose-filled:
    #   doc: A tensor of one value is a scalar where the other operands give the shape.
    #   match: y = Where(c, ConstantOfShape(_, value=v), x)
    #   where: y.shape == broadcast(c.shape, x.shape)
    #   rewrite: Where(c, cast(reshape(v, []), v.dtype), x)
    #   exact: bits

    # y = Where(c, ConstantOfShape(_, value=v), x)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.ConstantOfShape':
        return
    val2 = op1.params['value']
    if val2 is UNKNOWN:
        return
    v = val2
    x = op0.operands[2]
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), fn.broadcast(ex.shape_of(c), ex.shape_of(x)))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, fn.cast(fn.reshape(v, ()), ex.dtype_of(v)), x))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_15 = RuleInfo(
    name='choose-filled',
    location='rules/onnx/shapes.yaml:129',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_choose_filled,
)


def rule_choose_filled_otherwise(op0, rw):
    # rules/onnx/shapes.yaml:136
    # choose-filled-otherwise:
    #   doc: A tensor of one value is a scalar where the other operands give the shape.
    #   match: y = Where(c, x, ConstantOfShape(_, value=v))
    #   where: y.shape == broadcast(c.shape, x.shape)
    #   rewrite: Where(c, x, cast(reshape(v, []), v.dtype))
    #   exact: bits

    # y = Where(c, x, ConstantOfShape(_, value=v))
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    x = op0.operands[1]
    val1 = op0.operands[2]
    op1 = val1.op
    if op1.kind != 'onnx.ConstantOfShape':
        return
    val2 = op1.params['value']
    if val2 is UNKNOWN:
        return
    v = val2
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), fn.broadcast(ex.shape_of(c), ex.shape_of(x)))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, x, fn.cast(fn.reshape(v, ()), ex.dtype_of(v))))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_16 = RuleInfo(
    name='choose-filled-otherwise',
    location='rules/onnx/shapes.yaml:136',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_choose_filled_otherwise,
)


def either1_1_rule_positions_are_never_below_their_start(positions, rw, y, low):
    # Part of positions-are-never-below-their-start, at rules/onnx/shapes.yaml:143
    rising = positions
    yield ((), rising)


def either1_2_rule_positions_are_never_below_their_start(positions, rw, y, low):
    # Part of positions-are-never-below-their-start, at rules/onnx/shapes.yaml:143
    op1 = positions.op
    if op1.kind != 'onnx.Unsqueeze':
        return
    rising__2 = op1.operands[0]
    yield ((op1,), rising__2)


def rule_positions_are_never_below_their_start(op0, rw):
    # rules/onnx/shapes.yaml:143
    # positions-are-never-below-their-start:
    #   doc: A rising Range is at least its start, which makes a mask that hides nothing.
    #   match: |
    #     rising = Range(splat(start), _, splat(step))
    #     y = GreaterOrEqual((positions := rising | Unsqueeze(rising, **_)), scalar(low))
    #   where: |
    #     step > 0
    #     start >= low
    #   rewrite: ConstantOfShape(Shape(positions), value=cast([True], bool))
    #   shared: allow
    #   exact: bits

    # y = GreaterOrEqual((positions := rising | Unsqueeze(rising, **_)), scalar(low))
    if op0.kind != 'onnx.GreaterOrEqual':
        return
    y = op0.results[0]
    positions = op0.operands[0]
    val1 = op0.operands[1]
    val2 = match.number(val1, scalar=True)
    if val2 is None:
        return
    low = val2
    for (ops1, rising__3) in chain(either1_1_rule_positions_are_never_below_their_start(positions, rw, y, low), either1_2_rule_positions_are_never_below_their_start(positions, rw, y, low)):
        # rising = Range(splat(start), _, splat(step))
        op2 = rising__3.op
        if op2.kind != 'onnx.Range':
            continue
        if op2.tuned:
            continue
        val3 = op2.operands[0]
        val4 = match.number(val3)
        if val4 is None:
            continue
        start = val4
        val5 = op2.operands[2]
        val6 = match.number(val5)
        if val6 is None:
            continue
        step = val6
        if not ex.holds(lambda: step > 0):
            continue
        if not ex.holds(lambda: start >= low):
            continue
        matched__0 = (op0, *ops1, op2)
        try:
            rw.start()
            y__0 = rw.build('onnx.ConstantOfShape', (rw.build('onnx.Shape', (positions,)),), {'value': fn.cast((True,), 'bool')})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_17 = RuleInfo(
    name='positions-are-never-below-their-start',
    location='rules/onnx/shapes.yaml:143',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='allow',
    apply=rule_positions_are_never_below_their_start,
)


def select_onnx_Reshape_1(op, found):
    found += (RULE_1, RULE_2,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_9,)


def select_onnx_Tile_2(op, found):
    found += (RULE_3,)


def select_onnx_Add_3(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Gather':
        found += (RULE_4,)
    elif key1 == 'onnx.ConstantOfShape':
        found += (RULE_12,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gather':
        found += (RULE_4,)
    elif key1 == 'onnx.ConstantOfShape':
        found += (RULE_12,)


def select_onnx_Expand_4(op, found):
    found += (RULE_5, RULE_6,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_10,)


def select_onnx_Slice_5(op, found):
    found += (RULE_7, RULE_8,)


def select_onnx_Flatten_6(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_9,)


def select_onnx_Squeeze_7(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_9,)


def select_onnx_Unsqueeze_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_9,)


def select_onnx_Transpose_9(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_9,)


def select_onnx_Cast_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_11,)


def select_onnx_And_11(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_12,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_12,)


def select_onnx_Div_12(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_12, RULE_13,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_12,)


def select_onnx_GreaterOrEqual_13(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_12, RULE_13,)
    elif key1 == 'onnx.Range':
        found += (RULE_17,)
    elif key1 == 'onnx.Unsqueeze':
        found += (RULE_17,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_12,)


def select_onnx_Where_14(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Expand':
        found += (RULE_14,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_15,)
    key1 = op.operands[2].op.kind
    if key1 == 'onnx.ConstantOfShape':
        found += (RULE_16,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
        RULE_4,
        RULE_5,
        RULE_6,
        RULE_7,
        RULE_8,
        RULE_9,
        RULE_10,
        RULE_11,
        RULE_12,
        RULE_13,
        RULE_14,
        RULE_15,
        RULE_16,
        RULE_17,
    ),
    {
        'onnx.Reshape': select_onnx_Reshape_1,
        'onnx.Tile': select_onnx_Tile_2,
        'onnx.Add': select_onnx_Add_3,
        'onnx.Expand': select_onnx_Expand_4,
        'onnx.Slice': select_onnx_Slice_5,
        'onnx.Flatten': select_onnx_Flatten_6,
        'onnx.Squeeze': select_onnx_Squeeze_7,
        'onnx.Unsqueeze': select_onnx_Unsqueeze_8,
        'onnx.Transpose': select_onnx_Transpose_9,
        'onnx.Cast': select_onnx_Cast_10,
        'onnx.And': select_onnx_And_11,
        'onnx.Equal': select_onnx_And_11,
        'onnx.Mul': select_onnx_And_11,
        'onnx.Or': select_onnx_And_11,
        'onnx.Div': select_onnx_Div_12,
        'onnx.Greater': select_onnx_Div_12,
        'onnx.Less': select_onnx_Div_12,
        'onnx.LessOrEqual': select_onnx_Div_12,
        'onnx.Sub': select_onnx_Div_12,
        'onnx.GreaterOrEqual': select_onnx_GreaterOrEqual_13,
        'onnx.Where': select_onnx_Where_14,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
