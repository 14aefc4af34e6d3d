"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/reductions.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_drop_reduction_of_unit_axes(op0, rw):
    # rules/onnx/reductions.yaml:3
    # drop-reduction-of-unit-axes:
    #   for: F in (ReduceSum, ReduceMean, ReduceMax, ReduceMin, ReduceProd)
    #   match: y = F(x, **_)
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: value

    # y = F(x, **_)
    if op0.kind not in {'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum'}:
        return
    F = op0.kind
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


RULE_1 = RuleInfo(
    name='drop-reduction-of-unit-axes',
    location='rules/onnx/reductions.yaml:3',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_reduction_of_unit_axes,
)


def rule_merge_reductions(op0, rw):
    # rules/onnx/reductions.yaml:10
    # merge-reductions:
    #   for: F in (ReduceSum, ReduceMax, ReduceMin, ReduceProd, ReduceMean)
    #   match: F(F(x, axes=first, keepdims=keep), axes=second, keepdims=keep)
    #   where: x.dtype in float
    #   policy: len(first) > 0 and len(second) > 0
    #   let: |
    #     kept = [i for i in range(x.rank) if keep or i not in first]
    #     both = [i for i in range(x.rank) if i in first or i in [kept[j] for j in second]]
    #   rewrite: F(x, axes=both, keepdims=keep)
    #   shared: never

    # F(F(x, axes=first, keepdims=keep), axes=second, keepdims=keep)
    if op0.kind not in {'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum'}:
        return
    F = op0.kind
    _result = op0.results[0]
    if not op0.tuned <= {'axes', 'keepdims'}:
        return
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    second = val1
    val2 = op0.params['keepdims']
    if val2 is UNKNOWN:
        return
    keep = val2
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind not in {'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum'}:
        return
    if not ex.same_bits(op1.kind, F):
        return
    if not op1.tuned <= {'axes', 'keepdims'}:
        return
    val4 = op1.params['axes']
    if not match.is_static(val4):
        return
    first = val4
    val5 = op1.params['keepdims']
    if val5 is UNKNOWN:
        return
    if not ex.same_bits(val5, keep):
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    if not ex.holds(lambda: ex.numbers(fn.len(first)) > 0 and ex.numbers(fn.len(second)) > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        kept = tuple([i for i in ex.data(fn.range(ex.rank_of(x))) if ex.either(lambda: keep, lambda: ex.negate(ex.contains(first, i, ex.eq)))])
        both = tuple([i for i in ex.data(fn.range(ex.rank_of(x))) if ex.either(lambda: ex.contains(first, i, ex.eq), lambda: ex.contains(tuple([ex.data(kept)[ex.data(j)] for j in second]), i, ex.eq))])
        result__0 = rw.build(F, (x,), {'axes': both, 'keepdims': keep})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='merge-reductions',
    location='rules/onnx/reductions.yaml:10',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_reductions,
)


def rule_reduce_and_keep_axes(op0, rw):
    # rules/onnx/reductions.yaml:21
    # reduce-and-keep-axes:
    #   for: F in reduction
    #   match: Unsqueeze(F(x, axes=axes, keepdims=False), axes=axes)
    #   policy: len(axes) > 0
    #   rewrite: F(x, axes=axes)
    #   exact: value
    #   shared: never

    # Unsqueeze(F(x, axes=axes, keepdims=False), axes=axes)
    if op0.kind != 'onnx.Unsqueeze':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        return
    F = op1.kind
    if not op1.tuned <= {'axes', 'keepdims'}:
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    if not ex.same_bits(val3, axes):
        return
    val4 = op1.params['keepdims']
    if val4 is UNKNOWN:
        return
    if not match.param_is(val4, False):
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (x,), {'axes': axes})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='reduce-and-keep-axes',
    location='rules/onnx/reductions.yaml:21',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_reduce_and_keep_axes,
)


def either1_1_rule_reduce_and_drop_axes(y, rw):
    # Part of reduce-and-drop-axes, at rules/onnx/reductions.yaml:29
    op1 = y.op
    if op1.kind != 'onnx.Squeeze':
        return
    kept = op1.operands[0]
    yield ((op1,), kept)


def either1_2_rule_reduce_and_drop_axes(y, rw):
    # Part of reduce-and-drop-axes, at rules/onnx/reductions.yaml:29
    op2 = y.op
    if op2.kind != 'onnx.Reshape':
        return
    kept__2 = op2.operands[0]
    yield ((op2,), kept__2)


def either1_3_rule_reduce_and_drop_axes(y, rw):
    # Part of reduce-and-drop-axes, at rules/onnx/reductions.yaml:29
    op3 = y.op
    if op3.kind != 'onnx.Flatten':
        return
    kept__3 = op3.operands[0]
    yield ((op3,), kept__3)


def rule_reduce_and_drop_axes(op0, rw):
    # rules/onnx/reductions.yaml:29
    # reduce-and-drop-axes:
    #   for: F in reduction
    #   match: |
    #     kept = F(x, axes=axes)
    #     y = Squeeze(kept, **_) | Reshape(kept, **_) | Flatten(kept, **_)
    #   where: y.shape == [size for i, size in enumerate(x.shape) if i not in axes]
    #   policy: len(axes) > 0
    #   rewrite: F(x, axes=axes, keepdims=False)
    #   exact: value
    #   shared: never

    # y = Squeeze(kept, **_) | Reshape(kept, **_) | Flatten(kept, **_)
    for val1 in op0.results:
        y = val1
        for (ops1, kept__4) in chain(either1_1_rule_reduce_and_drop_axes(y, rw), either1_2_rule_reduce_and_drop_axes(y, rw), either1_3_rule_reduce_and_drop_axes(y, rw)):
            # kept = F(x, axes=axes)
            op4 = kept__4.op
            if op4.kind not in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
                continue
            F = op4.kind
            if not op4.tuned <= {'axes'}:
                continue
            val2 = op4.params['axes']
            if not match.is_static(val2):
                continue
            axes = val2
            x = op4.operands[0]
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), tuple([size for i, size in ex.data(fn.enumerate(ex.shape_of(x))) if ex.negate(ex.contains(axes, i, ex.eq))]))):
                continue
            if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
                continue
            matched__0 = (*ops1, op4)
            try:
                rw.start()
                y__0 = rw.build(F, (x,), {'axes': axes, 'keepdims': False})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='reduce-and-drop-axes',
    location='rules/onnx/reductions.yaml:29',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_reduce_and_drop_axes,
)


def rule_arg_and_drop_axis(op0, rw):
    # rules/onnx/reductions.yaml:40
    # arg-and-drop-axis:
    #   for: F in (ArgMax, ArgMin)
    #   match: Squeeze(F(x, axis=a, select_last_index=last), axes=[a])
    #   rewrite: F(x, axis=a, keepdims=False, select_last_index=last)
    #   exact: bits
    #   shared: never

    # Squeeze(F(x, axis=a, select_last_index=last), axes=[a])
    if op0.kind != 'onnx.Squeeze':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    a = val1[0]
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.ArgMax', 'onnx.ArgMin'}:
        return
    F = op1.kind
    if not op1.tuned <= {'axis', 'select_last_index'}:
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    val4 = op1.params['select_last_index']
    if val4 is UNKNOWN:
        return
    last = val4
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (x,), {'axis': a, 'keepdims': False, 'select_last_index': last})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='arg-and-drop-axis',
    location='rules/onnx/reductions.yaml:40',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_arg_and_drop_axis,
)


def rule_arg_and_keep_axis(op0, rw):
    # rules/onnx/reductions.yaml:47
    # arg-and-keep-axis:
    #   for: F in (ArgMax, ArgMin)
    #   match: Unsqueeze(F(x, axis=a, keepdims=False, select_last_index=last), axes=[a])
    #   rewrite: F(x, axis=a, select_last_index=last)
    #   exact: bits
    #   shared: never

    # Unsqueeze(F(x, axis=a, keepdims=False, select_last_index=last), axes=[a])
    if op0.kind != 'onnx.Unsqueeze':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    a = val1[0]
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.ArgMax', 'onnx.ArgMin'}:
        return
    F = op1.kind
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    val4 = op1.params['keepdims']
    if val4 is UNKNOWN:
        return
    if not match.param_is(val4, False):
        return
    val5 = op1.params['select_last_index']
    if val5 is UNKNOWN:
        return
    last = val5
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (x,), {'axis': a, 'select_last_index': last})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='arg-and-keep-axis',
    location='rules/onnx/reductions.yaml:47',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_arg_and_keep_axis,
)


def either1_1_rule_sum_of_squares(val3, rw, _result, axes, keep):
    # Part of sum-of-squares, at rules/onnx/reductions.yaml:54
    op1 = val3.op
    if op1.kind != 'onnx.Mul':
        return
    x = op1.operands[0]
    if op1.operands[1] is not x:
        return
    yield ((op1,), x)


def either1_2_rule_sum_of_squares(val3, rw, _result, axes, keep):
    # Part of sum-of-squares, at rules/onnx/reductions.yaml:54
    op2 = val3.op
    if op2.kind != 'onnx.Pow':
        return
    x__2 = op2.operands[0]
    val4 = op2.operands[1]
    val5 = match.number(val4, scalar=True)
    if val5 is None:
        return
    if not match.number_is(val4, val5, 2):
        return
    yield ((op2,), x__2)


def rule_sum_of_squares(op0, rw):
    # rules/onnx/reductions.yaml:54
    # sum-of-squares:
    #   match: ReduceSum(Mul(x, x) | Pow(x, scalar(2)), axes=axes, keepdims=keep)
    #   where: x.dtype in float
    #   policy: len(axes) > 0
    #   rewrite: ReduceSumSquare(x, axes=axes, keepdims=keep)
    #   shared: never

    # ReduceSum(Mul(x, x) | Pow(x, scalar(2)), axes=axes, keepdims=keep)
    if op0.kind != 'onnx.ReduceSum':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axes', 'keepdims'}:
        return
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    val2 = op0.params['keepdims']
    if val2 is UNKNOWN:
        return
    keep = val2
    val3 = op0.operands[0]
    for (ops1, x__3) in chain(either1_1_rule_sum_of_squares(val3, rw, _result, axes, keep), either1_2_rule_sum_of_squares(val3, rw, _result, axes, keep)):
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x__3), ex.spells)):
            continue
        if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.ReduceSumSquare', (x__3,), {'axes': axes, 'keepdims': keep})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_7 = RuleInfo(
    name='sum-of-squares',
    location='rules/onnx/reductions.yaml:54',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_sum_of_squares,
)


def rule_sum_of_magnitudes(op0, rw):
    # rules/onnx/reductions.yaml:61
    # sum-of-magnitudes:
    #   match: ReduceSum(Abs(x), axes=axes, keepdims=keep)
    #   policy: |
    #     len(axes) > 0
    #     x.dtype in float
    #   rewrite: ReduceL1(x, axes=axes, keepdims=keep)
    #   shared: never

    # ReduceSum(Abs(x), axes=axes, keepdims=keep)
    if op0.kind != 'onnx.ReduceSum':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axes', 'keepdims'}:
        return
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    val2 = op0.params['keepdims']
    if val2 is UNKNOWN:
        return
    keep = val2
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'onnx.Abs':
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.ReduceL1', (x,), {'axes': axes, 'keepdims': keep})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='sum-of-magnitudes',
    location='rules/onnx/reductions.yaml:61',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_sum_of_magnitudes,
)


ROWS_1_rule_finish_reduction = {'onnx.Sqrt': (('onnx.Sqrt', 'onnx.ReduceSumSquare', 'onnx.ReduceL2'),), 'onnx.Log': (('onnx.Log', 'onnx.ReduceSum', 'onnx.ReduceLogSum'),)}


def rule_finish_reduction(op0, rw):
    # rules/onnx/reductions.yaml:69
    # finish-reduction:
    #   for: (G, F, Whole) in ((Sqrt, ReduceSumSquare, ReduceL2), (Log, ReduceSum, ReduceLogSum))
    #   match: G(F(x, axes=axes, keepdims=keep))
    #   policy: len(axes) > 0
    #   rewrite: Whole(x, axes=axes, keepdims=keep)
    #   shared: never

    # G(F(x, axes=axes, keepdims=keep))
    if op0.kind not in {'onnx.Log', 'onnx.Sqrt'}:
        return
    for (G, F, Whole) in ROWS_1_rule_finish_reduction[op0.kind]:
        _result = op0.results[0]
        val1 = op0.operands[0]
        op1 = val1.op
        if op1.kind not in {'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
            continue
        if not ex.same_bits(op1.kind, F):
            continue
        if not op1.tuned <= {'axes', 'keepdims'}:
            continue
        val2 = op1.params['axes']
        if not match.is_static(val2):
            continue
        axes = val2
        val3 = op1.params['keepdims']
        if val3 is UNKNOWN:
            continue
        keep = val3
        x = op1.operands[0]
        if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build(Whole, (x,), {'axes': axes, 'keepdims': keep})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='finish-reduction',
    location='rules/onnx/reductions.yaml:69',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_finish_reduction,
)


def rule_log_sum_of_exponentials(op0, rw):
    # rules/onnx/reductions.yaml:76
    # log-sum-of-exponentials:
    #   match: ReduceLogSum(Exp(x), axes=axes, keepdims=keep)
    #   policy: len(axes) > 0
    #   rewrite: ReduceLogSumExp(x, axes=axes, keepdims=keep)
    #   shared: never

    # ReduceLogSum(Exp(x), axes=axes, keepdims=keep)
    if op0.kind != 'onnx.ReduceLogSum':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axes', 'keepdims'}:
        return
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    val2 = op0.params['keepdims']
    if val2 is UNKNOWN:
        return
    keep = val2
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'onnx.Exp':
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.ReduceLogSumExp', (x,), {'axes': axes, 'keepdims': keep})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='log-sum-of-exponentials',
    location='rules/onnx/reductions.yaml:76',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_log_sum_of_exponentials,
)


def rule_sum_over_count(op0, rw):
    # rules/onnx/reductions.yaml:82
    # sum-over-count:
    #   match: Div(ReduceSum(x, axes=axes, keepdims=keep), scalar(count))
    #   where: |
    #     x.dtype in float
    #     count == prod([x.shape[a] for a in axes])
    #   policy: |
    #     len(axes) > 0
    #     count > 0
    #   rewrite: ReduceMean(x, axes=axes, keepdims=keep)
    #   shared: never

    # Div(ReduceSum(x, axes=axes, keepdims=keep), scalar(count))
    if op0.kind != 'onnx.Div':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.ReduceSum':
        return
    if not op1.tuned <= {'axes', 'keepdims'}:
        return
    val2 = op1.params['axes']
    if not match.is_static(val2):
        return
    axes = val2
    val3 = op1.params['keepdims']
    if val3 is UNKNOWN:
        return
    keep = val3
    x = op1.operands[0]
    val4 = op0.operands[1]
    val5 = match.number(val4, scalar=True)
    if val5 is None:
        return
    count = val5
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    if not ex.holds(lambda: ex.eq(count, fn.prod(tuple([ex.shape_of(x)[ex.data(a)] for a in axes])))):
        return
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    if not ex.holds(lambda: count > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.ReduceMean', (x,), {'axes': axes, 'keepdims': keep})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='sum-over-count',
    location='rules/onnx/reductions.yaml:82',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_sum_over_count,
)


ROWS_1_rule_extreme_of_negation = {'onnx.ReduceMax': (('onnx.ReduceMax', 'onnx.ReduceMin'),), 'onnx.ReduceMin': (('onnx.ReduceMin', 'onnx.ReduceMax'),)}


def rule_extreme_of_negation(op0, rw):
    # rules/onnx/reductions.yaml:93
    # extreme-of-negation:
    #   for: (F, Opposite) in ((ReduceMax, ReduceMin), (ReduceMin, ReduceMax))
    #   match: Neg(F(Neg(x), axes=axes, keepdims=keep))
    #   where: x.dtype in float
    #   policy: len(axes) > 0
    #   rewrite: Opposite(x, axes=axes, keepdims=keep)
    #   exact: value
    #   shared: never

    # Neg(F(Neg(x), axes=axes, keepdims=keep))
    if op0.kind != 'onnx.Neg':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind not in {'onnx.ReduceMax', 'onnx.ReduceMin'}:
        return
    for (F, Opposite) in ROWS_1_rule_extreme_of_negation[op1.kind]:
        if not op1.tuned <= {'axes', 'keepdims'}:
            continue
        val2 = op1.params['axes']
        if not match.is_static(val2):
            continue
        axes = val2
        val3 = op1.params['keepdims']
        if val3 is UNKNOWN:
            continue
        keep = val3
        val4 = op1.operands[0]
        op2 = val4.op
        if op2.kind != 'onnx.Neg':
            continue
        x = op2.operands[0]
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
            continue
        if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build(Opposite, (x,), {'axes': axes, 'keepdims': keep})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_12 = RuleInfo(
    name='extreme-of-negation',
    location='rules/onnx/reductions.yaml:93',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_extreme_of_negation,
)


ROWS_1_rule_whole_window_pool = {'onnx.AveragePool': (('onnx.AveragePool', 'onnx.GlobalAveragePool'),), 'onnx.MaxPool': (('onnx.MaxPool', 'onnx.GlobalMaxPool'),)}


def rule_whole_window_pool(op0, rw):
    # rules/onnx/reductions.yaml:102
    # whole-window-pool:
    #   for: (F, Global) in ((AveragePool, GlobalAveragePool), (MaxPool, GlobalMaxPool))
    #   match: F(x, kernel_shape=kernel, strides=_)
    #   where: |
    #     x.dtype in float
    #     kernel == x.shape[2:]
    #   rewrite: Global(x)

    # F(x, kernel_shape=kernel, strides=_)
    if op0.kind not in {'onnx.AveragePool', 'onnx.MaxPool'}:
        return
    for (F, Global) in ROWS_1_rule_whole_window_pool[op0.kind]:
        _result = op0.results[0]
        if not op0.tuned <= {'kernel_shape', 'strides'}:
            continue
        val1 = op0.params['kernel_shape']
        if val1 is UNKNOWN:
            continue
        kernel = val1
        x = op0.operands[0]
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(kernel, ex.shape_of(x)[2:])):
            continue
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build(Global, (x,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_13 = RuleInfo(
    name='whole-window-pool',
    location='rules/onnx/reductions.yaml:102',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_whole_window_pool,
)


def select_onnx_ReduceMax_1(op, found):
    found += (RULE_1,)
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum'}:
        found += (RULE_2,)


def branch_3(op, found):
    found += (RULE_2,)


def branch_4(op, found):
    found += (RULE_7,)


def branch_5(op, found):
    found += (RULE_7,)


def branch_6(op, found):
    found += (RULE_8,)


def select_onnx_ReduceSum_7(op, found):
    found += (RULE_1,)
    if branch := BRANCHES_2.get(op.operands[0].op.kind):
        branch(op, found)


def select_onnx_Unsqueeze_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        found += (RULE_3,)
    elif key1 in {'onnx.ArgMax', 'onnx.ArgMin'}:
        found += (RULE_6,)


def select_onnx_Squeeze_9(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        found += (RULE_4,)
    elif key1 in {'onnx.ArgMax', 'onnx.ArgMin'}:
        found += (RULE_5,)


def select_onnx_Reshape_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        found += (RULE_4,)


def select_onnx_Flatten_11(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        found += (RULE_4,)


def select_onnx_Log_12(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        found += (RULE_9,)


def select_onnx_ReduceLogSum_13(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Exp':
        found += (RULE_10,)


def select_onnx_Div_14(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.ReduceSum':
        found += (RULE_11,)


def select_onnx_Neg_15(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.ReduceMax', 'onnx.ReduceMin'}:
        found += (RULE_12,)


def select_onnx_AveragePool_16(op, found):
    found += (RULE_13,)


BRANCHES_2 = {
    'onnx.ReduceMax': branch_3,
    'onnx.ReduceMean': branch_3,
    'onnx.ReduceMin': branch_3,
    'onnx.ReduceProd': branch_3,
    'onnx.ReduceSum': branch_3,
    'onnx.Mul': branch_4,
    'onnx.Pow': branch_5,
    'onnx.Abs': branch_6,
}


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
    ),
    {
        'onnx.ReduceMax': select_onnx_ReduceMax_1,
        'onnx.ReduceMean': select_onnx_ReduceMax_1,
        'onnx.ReduceMin': select_onnx_ReduceMax_1,
        'onnx.ReduceProd': select_onnx_ReduceMax_1,
        'onnx.ReduceSum': select_onnx_ReduceSum_7,
        'onnx.Unsqueeze': select_onnx_Unsqueeze_8,
        'onnx.Squeeze': select_onnx_Squeeze_9,
        'onnx.Reshape': select_onnx_Reshape_10,
        'onnx.Flatten': select_onnx_Flatten_11,
        'onnx.Log': select_onnx_Log_12,
        'onnx.Sqrt': select_onnx_Log_12,
        'onnx.ReduceLogSum': select_onnx_ReduceLogSum_13,
        'onnx.Div': select_onnx_Div_14,
        'onnx.Neg': select_onnx_Neg_15,
        'onnx.AveragePool': select_onnx_AveragePool_16,
        'onnx.MaxPool': select_onnx_AveragePool_16,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
