"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/reshapes.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_drop_same_shape_view(y, rw):
    # Part of drop-same-shape-view, at rules/onnx/reshapes.yaml:4
    op1 = y.op
    if op1.kind != 'onnx.Reshape':
        return
    x = op1.operands[0]
    yield ((op1,), x)


def either1_2_rule_drop_same_shape_view(y, rw):
    # Part of drop-same-shape-view, at rules/onnx/reshapes.yaml:4
    op2 = y.op
    if op2.kind != 'onnx.Flatten':
        return
    x__2 = op2.operands[0]
    yield ((op2,), x__2)


def either1_3_rule_drop_same_shape_view(y, rw):
    # Part of drop-same-shape-view, at rules/onnx/reshapes.yaml:4
    op3 = y.op
    if op3.kind != 'onnx.Squeeze':
        return
    x__3 = op3.operands[0]
    yield ((op3,), x__3)


def rule_drop_same_shape_view(op0, rw):
    # rules/onnx/reshapes.yaml:4
    # drop-same-shape-view:
    #   match: y = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_)
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: bits
    #   priority: 2

    # y = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_)
    for val1 in op0.results:
        y = val1
        for (ops1, x__4) in chain(either1_1_rule_drop_same_shape_view(y, rw), either1_2_rule_drop_same_shape_view(y, rw), either1_3_rule_drop_same_shape_view(y, rw)):
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__4))):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                y__0 = x__4
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_1 = RuleInfo(
    name='drop-same-shape-view',
    location='rules/onnx/reshapes.yaml:4',
    promise=Promise(level='bits', bound=0.0),
    priority=2,
    size=1,
    shared='free',
    apply=rule_drop_same_shape_view,
)


def either1_1_rule_cancel_views(y, rw):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op1 = y.op
    if op1.kind != 'onnx.Reshape':
        return
    v = op1.operands[0]
    yield ((op1,), v)


def either1_2_rule_cancel_views(y, rw):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op2 = y.op
    if op2.kind != 'onnx.Flatten':
        return
    v__2 = op2.operands[0]
    yield ((op2,), v__2)


def either1_3_rule_cancel_views(y, rw):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op3 = y.op
    if op3.kind != 'onnx.Squeeze':
        return
    v__3 = op3.operands[0]
    yield ((op3,), v__3)


def either1_4_rule_cancel_views(y, rw):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op4 = y.op
    if op4.kind != 'onnx.Unsqueeze':
        return
    v__4 = op4.operands[0]
    yield ((op4,), v__4)


def either2_1_rule_cancel_views(v__5, rw, y):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op5 = v__5.op
    if op5.kind != 'onnx.Reshape':
        return
    x = op5.operands[0]
    yield ((op5,), x)


def either2_2_rule_cancel_views(v__5, rw, y):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op6 = v__5.op
    if op6.kind != 'onnx.Flatten':
        return
    x__2 = op6.operands[0]
    yield ((op6,), x__2)


def either2_3_rule_cancel_views(v__5, rw, y):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op7 = v__5.op
    if op7.kind != 'onnx.Squeeze':
        return
    x__3 = op7.operands[0]
    yield ((op7,), x__3)


def either2_4_rule_cancel_views(v__5, rw, y):
    # Part of cancel-views, at rules/onnx/reshapes.yaml:11
    op8 = v__5.op
    if op8.kind != 'onnx.Unsqueeze':
        return
    x__4 = op8.operands[0]
    yield ((op8,), x__4)


def rule_cancel_views(op0, rw):
    # rules/onnx/reshapes.yaml:11
    # cancel-views:
    #   match: |
    #     v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
    #     y = Reshape(v, **_) | Flatten(v, **_) | Squeeze(v, **_) | Unsqueeze(v, **_)
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: bits
    #   priority: 2

    # y = Reshape(v, **_) | Flatten(v, **_) | Squeeze(v, **_) | Unsqueeze(v, **_)
    for val1 in op0.results:
        y = val1
        for (ops1, v__5) in chain(either1_1_rule_cancel_views(y, rw), either1_2_rule_cancel_views(y, rw), either1_3_rule_cancel_views(y, rw), either1_4_rule_cancel_views(y, rw)):
            # v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
            for (ops2, x__5) in chain(either2_1_rule_cancel_views(v__5, rw, y), either2_2_rule_cancel_views(v__5, rw, y), either2_3_rule_cancel_views(v__5, rw, y), either2_4_rule_cancel_views(v__5, rw, y)):
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__5))):
                    continue
                matched__0 = (*ops1, *ops2)
                try:
                    rw.start()
                    y__0 = x__5
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_2 = RuleInfo(
    name='cancel-views',
    location='rules/onnx/reshapes.yaml:11',
    promise=Promise(level='bits', bound=0.0),
    priority=2,
    size=2,
    shared='free',
    apply=rule_cancel_views,
)


def rule_merge_unsqueezes(op0, rw):
    # rules/onnx/reshapes.yaml:20
    # merge-unsqueezes:
    #   match: y = Unsqueeze(Unsqueeze(x, axes=first), axes=second)
    #   let: kept = [i for i in range(y.rank) if i not in second]
    #   rewrite: Unsqueeze(x, axes=sorted([*second, *[kept[i] for i in first]]))
    #   exact: bits
    #   priority: 1

    # y = Unsqueeze(Unsqueeze(x, axes=first), axes=second)
    if op0.kind != 'onnx.Unsqueeze':
        return
    y = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    second = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Unsqueeze':
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    first = val3
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        kept = tuple([i for i in ex.data(fn.range(ex.rank_of(y))) if ex.negate(ex.contains(second, i, ex.eq))])
        y__0 = rw.build('onnx.Unsqueeze', (x,), {'axes': fn.sorted((*second, *tuple([ex.data(kept)[ex.data(i)] for i in first])))})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='merge-unsqueezes',
    location='rules/onnx/reshapes.yaml:20',
    promise=Promise(level='bits', bound=0.0),
    priority=1,
    size=2,
    shared='free',
    apply=rule_merge_unsqueezes,
)


def rule_merge_squeezes(op0, rw):
    # rules/onnx/reshapes.yaml:27
    # merge-squeezes:
    #   match: Squeeze(Squeeze(x, axes=first), axes=second)
    #   let: kept = [i for i in range(x.rank) if i not in first]
    #   rewrite: Squeeze(x, axes=sorted([*first, *[kept[i] for i in second]]))
    #   exact: bits
    #   priority: 1

    # Squeeze(Squeeze(x, axes=first), axes=second)
    if op0.kind != 'onnx.Squeeze':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    second = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Squeeze':
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    first = val3
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        kept = tuple([i for i in ex.data(fn.range(ex.rank_of(x))) if ex.negate(ex.contains(first, i, ex.eq))])
        result__0 = rw.build('onnx.Squeeze', (x,), {'axes': fn.sorted((*first, *tuple([ex.data(kept)[ex.data(i)] for i in second])))})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='merge-squeezes',
    location='rules/onnx/reshapes.yaml:27',
    promise=Promise(level='bits', bound=0.0),
    priority=1,
    size=2,
    shared='free',
    apply=rule_merge_squeezes,
)


def either1_1_rule_merge_views(y, rw):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op1 = y.op
    if op1.kind != 'onnx.Reshape':
        return
    v = op1.operands[0]
    yield ((op1,), v)


def either1_2_rule_merge_views(y, rw):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op2 = y.op
    if op2.kind != 'onnx.Flatten':
        return
    v__2 = op2.operands[0]
    yield ((op2,), v__2)


def either1_3_rule_merge_views(y, rw):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op3 = y.op
    if op3.kind != 'onnx.Squeeze':
        return
    v__3 = op3.operands[0]
    yield ((op3,), v__3)


def either1_4_rule_merge_views(y, rw):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op4 = y.op
    if op4.kind != 'onnx.Unsqueeze':
        return
    v__4 = op4.operands[0]
    yield ((op4,), v__4)


def either2_1_rule_merge_views(v__5, rw, y):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op5 = v__5.op
    if op5.kind != 'onnx.Reshape':
        return
    x = op5.operands[0]
    yield ((op5,), x)


def either2_2_rule_merge_views(v__5, rw, y):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op6 = v__5.op
    if op6.kind != 'onnx.Flatten':
        return
    x__2 = op6.operands[0]
    yield ((op6,), x__2)


def either2_3_rule_merge_views(v__5, rw, y):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op7 = v__5.op
    if op7.kind != 'onnx.Squeeze':
        return
    x__3 = op7.operands[0]
    yield ((op7,), x__3)


def either2_4_rule_merge_views(v__5, rw, y):
    # Part of merge-views, at rules/onnx/reshapes.yaml:34
    op8 = v__5.op
    if op8.kind != 'onnx.Unsqueeze':
        return
    x__4 = op8.operands[0]
    yield ((op8,), x__4)


def rule_merge_views(op0, rw):
    # rules/onnx/reshapes.yaml:34
    # merge-views:
    #   match: |
    #     v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
    #     y = Reshape(v, **_) | Flatten(v, **_) | Squeeze(v, **_) | Unsqueeze(v, **_)
    #   rewrite: Reshape(x, shape=reshape_target(x.shape, y.shape))
    #   exact: bits
    #   shared: never

    # y = Reshape(v, **_) | Flatten(v, **_) | Squeeze(v, **_) | Unsqueeze(v, **_)
    for val1 in op0.results:
        y = val1
        for (ops1, v__5) in chain(either1_1_rule_merge_views(y, rw), either1_2_rule_merge_views(y, rw), either1_3_rule_merge_views(y, rw), either1_4_rule_merge_views(y, rw)):
            # v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
            for (ops2, x__5) in chain(either2_1_rule_merge_views(v__5, rw, y), either2_2_rule_merge_views(v__5, rw, y), either2_3_rule_merge_views(v__5, rw, y), either2_4_rule_merge_views(v__5, rw, y)):
                matched__0 = (*ops1, *ops2)
                try:
                    rw.start()
                    y__0 = rw.build('onnx.Reshape', (x__5,), {'shape': fn.reshape_target(ex.shape_of(x__5), ex.shape_of(y))})
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_5 = RuleInfo(
    name='merge-views',
    location='rules/onnx/reshapes.yaml:34',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_views,
)


def either1_1_rule_skip_view_before_full_reshape(v, rw, _result, literal, target):
    # Part of skip-view-before-full-reshape, at rules/onnx/reshapes.yaml:42
    op1 = v.op
    if op1.kind != 'onnx.Reshape':
        return
    x = op1.operands[0]
    yield ((op1,), x)


def either1_2_rule_skip_view_before_full_reshape(v, rw, _result, literal, target):
    # Part of skip-view-before-full-reshape, at rules/onnx/reshapes.yaml:42
    op2 = v.op
    if op2.kind != 'onnx.Flatten':
        return
    x__2 = op2.operands[0]
    yield ((op2,), x__2)


def either1_3_rule_skip_view_before_full_reshape(v, rw, _result, literal, target):
    # Part of skip-view-before-full-reshape, at rules/onnx/reshapes.yaml:42
    op3 = v.op
    if op3.kind != 'onnx.Squeeze':
        return
    x__3 = op3.operands[0]
    yield ((op3,), x__3)


def either1_4_rule_skip_view_before_full_reshape(v, rw, _result, literal, target):
    # Part of skip-view-before-full-reshape, at rules/onnx/reshapes.yaml:42
    op4 = v.op
    if op4.kind != 'onnx.Unsqueeze':
        return
    x__4 = op4.operands[0]
    yield ((op4,), x__4)


def rule_skip_view_before_full_reshape(op0, rw):
    # rules/onnx/reshapes.yaml:42
    # skip-view-before-full-reshape:
    #   doc: A target in which no entry can be 0 does not depend on the shape that it starts from.
    #   match: |
    #     v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
    #     Reshape(v, target, allowzero=literal)
    #   where: literal or all([size != 0 for size in target.contents])
    #   rewrite: Reshape(x, target, allowzero=literal)
    #   exact: bits

    # Reshape(v, target, allowzero=literal)
    if op0.kind != 'onnx.Reshape':
        return
    _result = op0.results[0]
    val1 = op0.params['allowzero']
    if val1 is UNKNOWN:
        return
    literal = val1
    v = op0.operands[0]
    target = op0.operands[1]
    # v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
    if not ex.holds(lambda: ex.either(lambda: literal, lambda: fn.all(tuple([ex.negate(ex.spells(size, 0)) for size in ex.contents_of(target)])))):
        return
    for (ops1, x__5) in chain(either1_1_rule_skip_view_before_full_reshape(v, rw, _result, literal, target), either1_2_rule_skip_view_before_full_reshape(v, rw, _result, literal, target), either1_3_rule_skip_view_before_full_reshape(v, rw, _result, literal, target), either1_4_rule_skip_view_before_full_reshape(v, rw, _result, literal, target)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Reshape', (x__5, target), {'allowzero': literal})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_6 = RuleInfo(
    name='skip-view-before-full-reshape',
    location='rules/onnx/reshapes.yaml:42',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_skip_view_before_full_reshape,
)


def either1_1_rule_cancel_views_around_unary(y, rw):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op1 = y.op
    if op1.kind != 'onnx.Reshape':
        return
    t = op1.operands[0]
    yield ((op1,), t)


def either1_2_rule_cancel_views_around_unary(y, rw):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op2 = y.op
    if op2.kind != 'onnx.Squeeze':
        return
    t__2 = op2.operands[0]
    yield ((op2,), t__2)


def either1_3_rule_cancel_views_around_unary(y, rw):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op3 = y.op
    if op3.kind != 'onnx.Unsqueeze':
        return
    t__3 = op3.operands[0]
    yield ((op3,), t__3)


def either2_1_rule_cancel_views_around_unary(v, rw, y, t__4, F, options):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op5 = v.op
    if op5.kind != 'onnx.Reshape':
        return
    x = op5.operands[0]
    yield ((op5,), x)


def either2_2_rule_cancel_views_around_unary(v, rw, y, t__4, F, options):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op6 = v.op
    if op6.kind != 'onnx.Flatten':
        return
    x__2 = op6.operands[0]
    yield ((op6,), x__2)


def either2_3_rule_cancel_views_around_unary(v, rw, y, t__4, F, options):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op7 = v.op
    if op7.kind != 'onnx.Squeeze':
        return
    x__3 = op7.operands[0]
    yield ((op7,), x__3)


def either2_4_rule_cancel_views_around_unary(v, rw, y, t__4, F, options):
    # Part of cancel-views-around-unary, at rules/onnx/reshapes.yaml:51
    op8 = v.op
    if op8.kind != 'onnx.Unsqueeze':
        return
    x__4 = op8.operands[0]
    yield ((op8,), x__4)


def rule_cancel_views_around_unary(op0, rw):
    # rules/onnx/reshapes.yaml:51
    # cancel-views-around-unary:
    #   for: F in unary
    #   match: |
    #     v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
    #     t = F(v, **options)
    #     y = Reshape(t, **_) | Squeeze(t, **_) | Unsqueeze(t, **_)
    #   where: y.shape == x.shape
    #   rewrite: F(x, **options)
    #   exact: value
    #   shared: never

    # y = Reshape(t, **_) | Squeeze(t, **_) | Unsqueeze(t, **_)
    for val1 in op0.results:
        y = val1
        for (ops1, t__4) in chain(either1_1_rule_cancel_views_around_unary(y, rw), either1_2_rule_cancel_views_around_unary(y, rw), either1_3_rule_cancel_views_around_unary(y, rw)):
            # t = F(v, **options)
            op4 = t__4.op
            if op4.kind not in {'onnx.Abs', 'onnx.Acos', 'onnx.Acosh', 'onnx.Asin', 'onnx.Asinh', 'onnx.Atan', 'onnx.Atanh', 'onnx.BitwiseNot', 'onnx.Ceil', 'onnx.Celu', 'onnx.Cos', 'onnx.Cosh', 'onnx.Elu', 'onnx.Erf', 'onnx.Exp', 'onnx.Expm1', 'onnx.Floor', 'onnx.Gelu', 'onnx.HardSigmoid', 'onnx.HardSwish', 'onnx.LeakyRelu', 'onnx.Log', 'onnx.Log1p', 'onnx.Mish', 'onnx.Neg', 'onnx.Not', 'onnx.Reciprocal', 'onnx.Relu', 'onnx.Round', 'onnx.Selu', 'onnx.Shrink', 'onnx.Sigmoid', 'onnx.Sign', 'onnx.Sin', 'onnx.Sinh', 'onnx.Softplus', 'onnx.Softsign', 'onnx.Sqrt', 'onnx.Swish', 'onnx.Tan', 'onnx.Tanh', 'onnx.ThresholdedRelu'}:
                continue
            F = op4.kind
            options = match.rest(op4, (), {})
            v = op4.operands[0]
            # v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
            for (ops2, x__5) in chain(either2_1_rule_cancel_views_around_unary(v, rw, y, t__4, F, options), either2_2_rule_cancel_views_around_unary(v, rw, y, t__4, F, options), either2_3_rule_cancel_views_around_unary(v, rw, y, t__4, F, options), either2_4_rule_cancel_views_around_unary(v, rw, y, t__4, F, options)):
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__5))):
                    continue
                matched__0 = (*ops1, op4, *ops2)
                try:
                    rw.start()
                    y__0 = rw.build(F, (x__5,), {**options})
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_7 = RuleInfo(
    name='cancel-views-around-unary',
    location='rules/onnx/reshapes.yaml:51',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_cancel_views_around_unary,
)


def either1_1_rule_cancel_views_around_scalar_arithmetic(y, rw):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op1 = y.op
    if op1.kind != 'onnx.Reshape':
        return
    t = op1.operands[0]
    yield ((op1,), t)


def either1_2_rule_cancel_views_around_scalar_arithmetic(y, rw):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op2 = y.op
    if op2.kind != 'onnx.Squeeze':
        return
    t__2 = op2.operands[0]
    yield ((op2,), t__2)


def either1_3_rule_cancel_views_around_scalar_arithmetic(y, rw):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op3 = y.op
    if op3.kind != 'onnx.Unsqueeze':
        return
    t__3 = op3.operands[0]
    yield ((op3,), t__3)


def either2_1_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op5 = v.op
    if op5.kind != 'onnx.Reshape':
        return
    x = op5.operands[0]
    yield ((op5,), x)


def either2_2_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op6 = v.op
    if op6.kind != 'onnx.Flatten':
        return
    x__2 = op6.operands[0]
    yield ((op6,), x__2)


def either2_3_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op7 = v.op
    if op7.kind != 'onnx.Squeeze':
        return
    x__3 = op7.operands[0]
    yield ((op7,), x__3)


def either2_4_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k):
    # Part of cancel-views-around-scalar-arithmetic, at rules/onnx/reshapes.yaml:62
    op8 = v.op
    if op8.kind != 'onnx.Unsqueeze':
        return
    x__4 = op8.operands[0]
    yield ((op8,), x__4)


def rule_cancel_views_around_scalar_arithmetic(op0, rw):
    # rules/onnx/reshapes.yaml:62
    # cancel-views-around-scalar-arithmetic:
    #   for: F in (Add, Sub, Mul, Div)
    #   match: |
    #     v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
    #     t = F(v, const(k))
    #     y = Reshape(t, **_) | Squeeze(t, **_) | Unsqueeze(t, **_)
    #   where: |
    #     k.size == 1
    #     y.shape == x.shape
    #   rewrite: F(x, reshape(k, []))
    #   exact: value
    #   shared: never

    # y = Reshape(t, **_) | Squeeze(t, **_) | Unsqueeze(t, **_)
    for val1 in op0.results:
        y = val1
        for (ops1, t__4) in chain(either1_1_rule_cancel_views_around_scalar_arithmetic(y, rw), either1_2_rule_cancel_views_around_scalar_arithmetic(y, rw), either1_3_rule_cancel_views_around_scalar_arithmetic(y, rw)):
            # t = F(v, const(k))
            op4 = t__4.op
            if op4.kind not in {'onnx.Add', 'onnx.Div', 'onnx.Mul', 'onnx.Sub'}:
                continue
            F = op4.kind
            for val2, val3 in match.orders(op4, op4.kind in {'onnx.Add', 'onnx.Mul'}):
                v = val2
                if val3.const is None:
                    continue
                k = val3
                # v = Reshape(x, **_) | Flatten(x, **_) | Squeeze(x, **_) | Unsqueeze(x, **_)
                if not ex.holds(lambda: ex.spells(ex.size_of(k), 1)):
                    continue
                for (ops2, x__5) in chain(either2_1_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k), either2_2_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k), either2_3_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k), either2_4_rule_cancel_views_around_scalar_arithmetic(v, rw, y, t__4, F, k)):
                    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__5))):
                        continue
                    matched__0 = (*ops1, op4, *ops2)
                    try:
                        rw.start()
                        rw.foresee(matched__0, (y,), (x__5, k))
                        y__0 = rw.build(F, (x__5, fn.reshape(k, ())))
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_8 = RuleInfo(
    name='cancel-views-around-scalar-arithmetic',
    location='rules/onnx/reshapes.yaml:62',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_cancel_views_around_scalar_arithmetic,
)


def rule_drop_leading_unsqueeze(op0, rw):
    # rules/onnx/reshapes.yaml:75
    # drop-leading-unsqueeze:
    #   doc: Broadcasting adds leading axes by itself.
    #   for: F in (Add, Mul, And, Or, Equal)
    #   match: y = F(a, Unsqueeze(b, axes=added))
    #   where: |
    #     added == range(len(added))
    #     a.rank == y.rank
    #   rewrite: F(a, b)
    #   exact: value
    #   shared: never

    # y = F(a, Unsqueeze(b, axes=added))
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.Equal', 'onnx.Mul', 'onnx.Or'}:
        return
    F = op0.kind
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        a = val1
        op1 = val2.op
        if op1.kind != 'onnx.Unsqueeze':
            continue
        val3 = op1.params['axes']
        if not match.is_static(val3):
            continue
        added = val3
        b = op1.operands[0]
        if not ex.holds(lambda: ex.eq(added, fn.range(fn.len(added)))):
            continue
        if not ex.holds(lambda: ex.eq(ex.rank_of(a), ex.rank_of(y))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build(F, (a, b))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='drop-leading-unsqueeze',
    location='rules/onnx/reshapes.yaml:75',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_drop_leading_unsqueeze,
)


def rule_merge_expands(op0, rw):
    # rules/onnx/reshapes.yaml:86
    # merge-expands:
    #   match: y = Expand(Expand(x, _), target)
    #   where: broadcast(x.shape, list(target.contents)) == y.shape
    #   rewrite: Expand(x, target)
    #   exact: bits

    # y = Expand(Expand(x, _), target)
    if op0.kind != 'onnx.Expand':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    x = op1.operands[0]
    target = op0.operands[1]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(x), fn.list(ex.contents_of(target))), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Expand', (x, target))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='merge-expands',
    location='rules/onnx/reshapes.yaml:86',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_merge_expands,
)


def rule_drop_expand_before_broadcast(op0, rw):
    # rules/onnx/reshapes.yaml:92
    # drop-expand-before-broadcast:
    #   for: F in (Add, Sub, Mul, Div, And, Or, Equal, Less, Greater, LessOrEqual, GreaterOrEqual)
    #   match: y = F(a, Expand(b, _))
    #   where: broadcast(a.shape, b.shape) == y.shape
    #   rewrite: F(a, b)
    #   exact: value

    # y = F(a, Expand(b, _))
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.Div', 'onnx.Equal', 'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual', 'onnx.Mul', 'onnx.Or', 'onnx.Sub'}:
        return
    F = op0.kind
    y = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.And', 'onnx.Equal', 'onnx.Mul', 'onnx.Or'}):
        a = val1
        op1 = val2.op
        if op1.kind != 'onnx.Expand':
            continue
        b = op1.operands[0]
        if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build(F, (a, b))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_11 = RuleInfo(
    name='drop-expand-before-broadcast',
    location='rules/onnx/reshapes.yaml:92',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_expand_before_broadcast,
)


def rule_drop_expand_of_left_operand(op0, rw):
    # rules/onnx/reshapes.yaml:99
    # drop-expand-of-left-operand:
    #   for: F in (Sub, Div, Less, Greater, LessOrEqual, GreaterOrEqual)
    #   match: y = F(Expand(a, _), b)
    #   where: broadcast(a.shape, b.shape) == y.shape
    #   rewrite: F(a, b)
    #   exact: value

    # y = F(Expand(a, _), b)
    if op0.kind not in {'onnx.Div', 'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual', 'onnx.Sub'}:
        return
    F = op0.kind
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    a = op1.operands[0]
    b = op0.operands[1]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build(F, (a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='drop-expand-of-left-operand',
    location='rules/onnx/reshapes.yaml:99',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_expand_of_left_operand,
)


def rule_tile_to_expand(op0, rw):
    # rules/onnx/reshapes.yaml:106
    # tile-to-expand:
    #   doc: Tiling only axes of size 1 is a broadcast, which later ops may absorb.
    #   match: Tile(x, repeats=repeats)
    #   where: all([count == 1 or size == 1 for count, size in zip(repeats, x.shape)])
    #   rewrite: Expand(x, shape=repeats)
    #   exact: bits

    # Tile(x, repeats=repeats)
    if op0.kind != 'onnx.Tile':
        return
    _result = op0.results[0]
    val1 = op0.params['repeats']
    if not match.is_static(val1):
        return
    repeats = val1
    x = op0.operands[0]
    if not ex.holds(lambda: fn.all(tuple([ex.either(lambda: ex.spells(count, 1), lambda: ex.spells(size, 1)) for count, size in ex.data(fn.zip(repeats, ex.shape_of(x)))]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Expand', (x,), {'shape': repeats})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='tile-to-expand',
    location='rules/onnx/reshapes.yaml:106',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_tile_to_expand,
)


def rule_merge_tiles(op0, rw):
    # rules/onnx/reshapes.yaml:113
    # merge-tiles:
    #   match: Tile(Tile(x, repeats=first), repeats=second)
    #   rewrite: Tile(x, repeats=[a * b for a, b in zip(first, second)])
    #   exact: bits
    #   shared: never

    # Tile(Tile(x, repeats=first), repeats=second)
    if op0.kind != 'onnx.Tile':
        return
    _result = op0.results[0]
    val1 = op0.params['repeats']
    if not match.is_static(val1):
        return
    second = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Tile':
        return
    val3 = op1.params['repeats']
    if not match.is_static(val3):
        return
    first = val3
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Tile', (x,), {'repeats': tuple([ex.times(ex.numbers(a), ex.numbers(b)) for a, b in ex.data(fn.zip(first, second))])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='merge-tiles',
    location='rules/onnx/reshapes.yaml:113',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_tiles,
)


def rule_repeat_heads_by_gather(op0, rw):
    # rules/onnx/reshapes.yaml:119
    # repeat-heads-by-gather:
    #   doc: Unsqueeze, Expand and Reshape that repeat each entry of one axis are one Gather.
    #   match: |
    #     wide = Expand(Unsqueeze(x, axes=[a]), _)
    #     y = Reshape(wide, **_)
    #   where: |
    #     a > 0
    #     wide.shape == [*x.shape[:a], times, *x.shape[a:]]
    #     y.shape == [*x.shape[:a - 1], x.shape[a - 1] * times, *x.shape[a:]]
    #   policy: |
    #     0 < y.shape[a - 1] <= 256
    #     x.shape[-1] >= 4
    #     a < x.rank
    #   let: times = wide.shape[a]
    #   rewrite: Gather(x, [i // times for i in range(y.shape[a - 1])], axis=a - 1)
    #   exact: bits
    #   shared: never
    #   priority: 3

    # y = Reshape(wide, **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    wide = op0.operands[0]
    # wide = Expand(Unsqueeze(x, axes=[a]), _)
    op1 = wide.op
    if op1.kind != 'onnx.Expand':
        return
    val1 = op1.operands[0]
    op2 = val1.op
    if op2.kind != 'onnx.Unsqueeze':
        return
    val2 = op2.params['axes']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    a = val2[0]
    x = op2.operands[0]
    if not ex.holds(lambda: a > 0):
        return
    val3 = ex.attempt(lambda: ex.shape_of(wide)[a])
    if val3 is UNKNOWN:
        return
    times = val3
    if not ex.holds(lambda: ex.eq(ex.shape_of(wide), (*ex.shape_of(x)[:a], times, *ex.shape_of(x)[a:]))):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), (*ex.shape_of(x)[:a - 1], ex.times(ex.shape_of(x)[a - 1], ex.numbers(times)), *ex.shape_of(x)[a:]))):
        return
    if not ex.holds(lambda: 0 < ex.shape_of(y)[a - 1] and ex.shape_of(y)[a - 1] <= 256):
        return
    if not ex.holds(lambda: ex.shape_of(x)[-1] >= 4):
        return
    if not ex.holds(lambda: a < ex.rank_of(x)):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        y__0 = rw.build('onnx.Gather', (x, tuple([ex.numbers(i) // ex.numbers(times) for i in ex.data(fn.range(ex.shape_of(y)[a - 1]))])), {'axis': a - 1})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_15 = RuleInfo(
    name='repeat-heads-by-gather',
    location='rules/onnx/reshapes.yaml:119',
    promise=Promise(level='bits', bound=0.0),
    priority=3,
    size=3,
    shared='never',
    apply=rule_repeat_heads_by_gather,
)


def branch_2(op, found):
    found += (RULE_2, RULE_5, RULE_6,)


def branch_3(op, found):
    found += (RULE_2, RULE_5, RULE_6,)


def branch_4(op, found):
    found += (RULE_2, RULE_5, RULE_6,)


def branch_5(op, found):
    found += (RULE_2, RULE_5, RULE_6,)


def branch_6(op, found):
    found += (RULE_7,)


def branch_7(op, found):
    found += (RULE_8,)


def branch_8(op, found):
    found += (RULE_15,)


def select_onnx_Reshape_9(op, found):
    found += (RULE_1,)
    if branch := BRANCHES_1.get(op.operands[0].op.kind):
        branch(op, found)


def branch_11(op, found):
    found += (RULE_2, RULE_5,)


def branch_12(op, found):
    found += (RULE_2, RULE_5,)


def branch_13(op, found):
    found += (RULE_2, RULE_5,)


def branch_14(op, found):
    found += (RULE_2, RULE_5,)


def select_onnx_Flatten_15(op, found):
    found += (RULE_1,)
    if branch := BRANCHES_10.get(op.operands[0].op.kind):
        branch(op, found)


def branch_17(op, found):
    found += (RULE_2, RULE_5,)


def branch_18(op, found):
    found += (RULE_2, RULE_5,)


def branch_19(op, found):
    found += (RULE_2, RULE_4, RULE_5,)


def branch_20(op, found):
    found += (RULE_2, RULE_5,)


def branch_21(op, found):
    found += (RULE_7,)


def branch_22(op, found):
    found += (RULE_8,)


def select_onnx_Squeeze_23(op, found):
    found += (RULE_1,)
    if branch := BRANCHES_16.get(op.operands[0].op.kind):
        branch(op, found)


def branch_25(op, found):
    found += (RULE_2, RULE_5,)


def branch_26(op, found):
    found += (RULE_2, RULE_5,)


def branch_27(op, found):
    found += (RULE_2, RULE_5,)


def branch_28(op, found):
    found += (RULE_2, RULE_3, RULE_5,)


def branch_29(op, found):
    found += (RULE_7,)


def branch_30(op, found):
    found += (RULE_8,)


def select_onnx_Unsqueeze_31(op, found):
    if branch := BRANCHES_24.get(op.operands[0].op.kind):
        branch(op, found)


def select_onnx_Add_32(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Unsqueeze':
        found += (RULE_9,)
    elif key1 == 'onnx.Expand':
        found += (RULE_11,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Unsqueeze':
        found += (RULE_9,)
    elif key1 == 'onnx.Expand':
        found += (RULE_11,)


def select_onnx_Expand_33(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Expand':
        found += (RULE_10,)


def select_onnx_Div_34(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Expand':
        found += (RULE_11, RULE_12,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Expand':
        found += (RULE_11,)


def select_onnx_Tile_35(op, found):
    found += (RULE_13,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Tile':
        found += (RULE_14,)


BRANCHES_1 = {
    'onnx.Reshape': branch_2,
    'onnx.Flatten': branch_3,
    'onnx.Squeeze': branch_4,
    'onnx.Unsqueeze': branch_5,
    'onnx.Abs': branch_6,
    'onnx.Acos': branch_6,
    'onnx.Acosh': branch_6,
    'onnx.Asin': branch_6,
    'onnx.Asinh': branch_6,
    'onnx.Atan': branch_6,
    'onnx.Atanh': branch_6,
    'onnx.BitwiseNot': branch_6,
    'onnx.Ceil': branch_6,
    'onnx.Celu': branch_6,
    'onnx.Cos': branch_6,
    'onnx.Cosh': branch_6,
    'onnx.Elu': branch_6,
    'onnx.Erf': branch_6,
    'onnx.Exp': branch_6,
    'onnx.Expm1': branch_6,
    'onnx.Floor': branch_6,
    'onnx.Gelu': branch_6,
    'onnx.HardSigmoid': branch_6,
    'onnx.HardSwish': branch_6,
    'onnx.LeakyRelu': branch_6,
    'onnx.Log': branch_6,
    'onnx.Log1p': branch_6,
    'onnx.Mish': branch_6,
    'onnx.Neg': branch_6,
    'onnx.Not': branch_6,
    'onnx.Reciprocal': branch_6,
    'onnx.Relu': branch_6,
    'onnx.Round': branch_6,
    'onnx.Selu': branch_6,
    'onnx.Shrink': branch_6,
    'onnx.Sigmoid': branch_6,
    'onnx.Sign': branch_6,
    'onnx.Sin': branch_6,
    'onnx.Sinh': branch_6,
    'onnx.Softplus': branch_6,
    'onnx.Softsign': branch_6,
    'onnx.Sqrt': branch_6,
    'onnx.Swish': branch_6,
    'onnx.Tan': branch_6,
    'onnx.Tanh': branch_6,
    'onnx.ThresholdedRelu': branch_6,
    'onnx.Add': branch_7,
    'onnx.Div': branch_7,
    'onnx.Mul': branch_7,
    'onnx.Sub': branch_7,
    'onnx.Expand': branch_8,
}


BRANCHES_10 = {
    'onnx.Reshape': branch_11,
    'onnx.Flatten': branch_12,
    'onnx.Squeeze': branch_13,
    'onnx.Unsqueeze': branch_14,
}


BRANCHES_16 = {
    'onnx.Reshape': branch_17,
    'onnx.Flatten': branch_18,
    'onnx.Squeeze': branch_19,
    'onnx.Unsqueeze': branch_20,
    'onnx.Abs': branch_21,
    'onnx.Acos': branch_21,
    'onnx.Acosh': branch_21,
    'onnx.Asin': branch_21,
    'onnx.Asinh': branch_21,
    'onnx.Atan': branch_21,
    'onnx.Atanh': branch_21,
    'onnx.BitwiseNot': branch_21,
    'onnx.Ceil': branch_21,
    'onnx.Celu': branch_21,
    'onnx.Cos': branch_21,
    'onnx.Cosh': branch_21,
    'onnx.Elu': branch_21,
    'onnx.Erf': branch_21,
    'onnx.Exp': branch_21,
    'onnx.Expm1': branch_21,
    'onnx.Floor': branch_21,
    'onnx.Gelu': branch_21,
    'onnx.HardSigmoid': branch_21,
    'onnx.HardSwish': branch_21,
    'onnx.LeakyRelu': branch_21,
    'onnx.Log': branch_21,
    'onnx.Log1p': branch_21,
    'onnx.Mish': branch_21,
    'onnx.Neg': branch_21,
    'onnx.Not': branch_21,
    'onnx.Reciprocal': branch_21,
    'onnx.Relu': branch_21,
    'onnx.Round': branch_21,
    'onnx.Selu': branch_21,
    'onnx.Shrink': branch_21,
    'onnx.Sigmoid': branch_21,
    'onnx.Sign': branch_21,
    'onnx.Sin': branch_21,
    'onnx.Sinh': branch_21,
    'onnx.Softplus': branch_21,
    'onnx.Softsign': branch_21,
    'onnx.Sqrt': branch_21,
    'onnx.Swish': branch_21,
    'onnx.Tan': branch_21,
    'onnx.Tanh': branch_21,
    'onnx.ThresholdedRelu': branch_21,
    'onnx.Add': branch_22,
    'onnx.Div': branch_22,
    'onnx.Mul': branch_22,
    'onnx.Sub': branch_22,
}


BRANCHES_24 = {
    'onnx.Reshape': branch_25,
    'onnx.Flatten': branch_26,
    'onnx.Squeeze': branch_27,
    'onnx.Unsqueeze': branch_28,
    'onnx.Abs': branch_29,
    'onnx.Acos': branch_29,
    'onnx.Acosh': branch_29,
    'onnx.Asin': branch_29,
    'onnx.Asinh': branch_29,
    'onnx.Atan': branch_29,
    'onnx.Atanh': branch_29,
    'onnx.BitwiseNot': branch_29,
    'onnx.Ceil': branch_29,
    'onnx.Celu': branch_29,
    'onnx.Cos': branch_29,
    'onnx.Cosh': branch_29,
    'onnx.Elu': branch_29,
    'onnx.Erf': branch_29,
    'onnx.Exp': branch_29,
    'onnx.Expm1': branch_29,
    'onnx.Floor': branch_29,
    'onnx.Gelu': branch_29,
    'onnx.HardSigmoid': branch_29,
    'onnx.HardSwish': branch_29,
    'onnx.LeakyRelu': branch_29,
    'onnx.Log': branch_29,
    'onnx.Log1p': branch_29,
    'onnx.Mish': branch_29,
    'onnx.Neg': branch_29,
    'onnx.Not': branch_29,
    'onnx.Reciprocal': branch_29,
    'onnx.Relu': branch_29,
    'onnx.Round': branch_29,
    'onnx.Selu': branch_29,
    'onnx.Shrink': branch_29,
    'onnx.Sigmoid': branch_29,
    'onnx.Sign': branch_29,
    'onnx.Sin': branch_29,
    'onnx.Sinh': branch_29,
    'onnx.Softplus': branch_29,
    'onnx.Softsign': branch_29,
    'onnx.Sqrt': branch_29,
    'onnx.Swish': branch_29,
    'onnx.Tan': branch_29,
    'onnx.Tanh': branch_29,
    'onnx.ThresholdedRelu': branch_29,
    'onnx.Add': branch_30,
    'onnx.Div': branch_30,
    'onnx.Mul': branch_30,
    'onnx.Sub': branch_30,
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
        RULE_14,
        RULE_15,
    ),
    {
        'onnx.Reshape': select_onnx_Reshape_9,
        'onnx.Flatten': select_onnx_Flatten_15,
        'onnx.Squeeze': select_onnx_Squeeze_23,
        'onnx.Unsqueeze': select_onnx_Unsqueeze_31,
        'onnx.Add': select_onnx_Add_32,
        'onnx.And': select_onnx_Add_32,
        'onnx.Equal': select_onnx_Add_32,
        'onnx.Mul': select_onnx_Add_32,
        'onnx.Or': select_onnx_Add_32,
        'onnx.Expand': select_onnx_Expand_33,
        'onnx.Div': select_onnx_Div_34,
        'onnx.Greater': select_onnx_Div_34,
        'onnx.GreaterOrEqual': select_onnx_Div_34,
        'onnx.Less': select_onnx_Div_34,
        'onnx.LessOrEqual': select_onnx_Div_34,
        'onnx.Sub': select_onnx_Div_34,
        'onnx.Tile': select_onnx_Tile_35,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
