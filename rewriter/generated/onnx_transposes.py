"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/transposes.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_drop_identity_transpose(op0, rw):
    # rules/onnx/transposes.yaml:3
    # drop-identity-transpose:
    #   match: Transpose(x, perm=p)
    #   where: p == range(len(p))
    #   rewrite: x
    #   exact: bits
    #   priority: 2

    # Transpose(x, perm=p)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    p = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(p, fn.range(fn.len(p)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='drop-identity-transpose',
    location='rules/onnx/transposes.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=2,
    size=1,
    shared='free',
    apply=rule_drop_identity_transpose,
)


def rule_merge_transposes(op0, rw):
    # rules/onnx/transposes.yaml:10
    # merge-transposes:
    #   match: Transpose(Transpose(x, perm=p), perm=q)
    #   rewrite: Transpose(x, perm=[p[i] for i in q])
    #   exact: bits

    # Transpose(Transpose(x, perm=p), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Transpose':
        return
    val3 = op1.params['perm']
    if val3 is UNKNOWN:
        return
    p = val3
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (x,), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='merge-transposes',
    location='rules/onnx/transposes.yaml:10',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_merge_transposes,
)


def rule_transpose_of_unit_axes(op0, rw):
    # rules/onnx/transposes.yaml:15
    # transpose-of-unit-axes:
    #   doc: A transpose that moves only axes of size 1 copies nothing.
    #   match: y = Transpose(x, perm=p)
    #   where: moved == sorted(moved)
    #   let: moved = [i for i in p if not certain(x.shape[i] == 1)]
    #   rewrite: Reshape(x, shape=reshape_target(x.shape, y.shape))
    #   exact: bits
    #   priority: -1

    # y = Transpose(x, perm=p)
    if op0.kind != 'onnx.Transpose':
        return
    y = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    p = val1
    x = op0.operands[0]
    val2 = ex.attempt(lambda: tuple([i for i in p if ex.negate(ex.data(fn.certain(ex.spells(ex.shape_of(x)[ex.data(i)], 1))))]))
    if val2 is UNKNOWN:
        return
    moved = val2
    if not ex.holds(lambda: ex.eq(moved, fn.sorted(moved))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Reshape', (x,), {'shape': fn.reshape_target(ex.shape_of(x), ex.shape_of(y))})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='transpose-of-unit-axes',
    location='rules/onnx/transposes.yaml:15',
    promise=Promise(level='bits', bound=0.0),
    priority=-1,
    size=1,
    shared='free',
    apply=rule_transpose_of_unit_axes,
)


def rule_merge_transposes_across_unary(op0, rw):
    # rules/onnx/transposes.yaml:24
    # merge-transposes-across-unary:
    #   for: F in unary
    #   match: Transpose(F(Transpose(x, perm=p), **options), perm=q)
    #   rewrite: Transpose(F(x, **options), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(F(Transpose(x, perm=p), **options), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.Abs', 'onnx.Acos', 'onnx.Acosh', 'onnx.Asin', 'onnx.Asinh', 'onnx.Atan', 'onnx.Atanh', 'onnx.BitwiseNot', 'onnx.Ceil', 'onnx.Celu', 'onnx.Cos', 'onnx.Cosh', 'onnx.Elu', 'onnx.Erf', 'onnx.Exp', 'onnx.Expm1', 'onnx.Floor', 'onnx.Gelu', 'onnx.HardSigmoid', 'onnx.HardSwish', 'onnx.LeakyRelu', 'onnx.Log', 'onnx.Log1p', 'onnx.Mish', 'onnx.Neg', 'onnx.Not', 'onnx.Reciprocal', 'onnx.Relu', 'onnx.Round', 'onnx.Selu', 'onnx.Shrink', 'onnx.Sigmoid', 'onnx.Sign', 'onnx.Sin', 'onnx.Sinh', 'onnx.Softplus', 'onnx.Softsign', 'onnx.Sqrt', 'onnx.Swish', 'onnx.Tan', 'onnx.Tanh', 'onnx.ThresholdedRelu'}:
        return
    F = op1.kind
    options = match.rest(op1, (), {})
    val3 = op1.operands[0]
    op2 = val3.op
    if op2.kind != 'onnx.Transpose':
        return
    val4 = op2.params['perm']
    if val4 is UNKNOWN:
        return
    p = val4
    x = op2.operands[0]
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build(F, (x,), {**options}),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='merge-transposes-across-unary',
    location='rules/onnx/transposes.yaml:24',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_unary,
)


def rule_merge_transposes_across_two_unary(op0, rw):
    # rules/onnx/transposes.yaml:31
    # merge-transposes-across-two-unary:
    #   for: |
    #     F in (Relu, Sigmoid, Tanh, Neg, Abs, Exp, Log, Sqrt, Erf)
    #     G in (Relu, Sigmoid, Tanh, Neg, Abs, Exp, Log, Sqrt, Erf)
    #   match: Transpose(G(F(Transpose(x, perm=p))), perm=q)
    #   rewrite: Transpose(G(F(x)), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(G(F(Transpose(x, perm=p))), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.Abs', 'onnx.Erf', 'onnx.Exp', 'onnx.Log', 'onnx.Neg', 'onnx.Relu', 'onnx.Sigmoid', 'onnx.Sqrt', 'onnx.Tanh'}:
        return
    G = op1.kind
    val3 = op1.operands[0]
    op2 = val3.op
    if op2.kind not in {'onnx.Abs', 'onnx.Erf', 'onnx.Exp', 'onnx.Log', 'onnx.Neg', 'onnx.Relu', 'onnx.Sigmoid', 'onnx.Sqrt', 'onnx.Tanh'}:
        return
    F = op2.kind
    val4 = op2.operands[0]
    op3 = val4.op
    if op3.kind != 'onnx.Transpose':
        return
    val5 = op3.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op3.operands[0]
    matched__0 = (op0, op1, op2, op3)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build(G, (rw.build(F, (x,)),)),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='merge-transposes-across-two-unary',
    location='rules/onnx/transposes.yaml:31',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_merge_transposes_across_two_unary,
)


def rule_merge_transposes_across_cast(op0, rw):
    # rules/onnx/transposes.yaml:40
    # merge-transposes-across-cast:
    #   match: Transpose(Cast(Transpose(x, perm=p), **options), perm=q)
    #   rewrite: Transpose(Cast(x, **options), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(Cast(Transpose(x, perm=p), **options), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Cast':
        return
    options = match.rest(op1, (), {})
    val3 = op1.operands[0]
    op2 = val3.op
    if op2.kind != 'onnx.Transpose':
        return
    val4 = op2.params['perm']
    if val4 is UNKNOWN:
        return
    p = val4
    x = op2.operands[0]
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build('onnx.Cast', (x,), {**options}),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='merge-transposes-across-cast',
    location='rules/onnx/transposes.yaml:40',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_cast,
)


def rule_merge_transposes_across_clip(op0, rw):
    # rules/onnx/transposes.yaml:46
    # merge-transposes-across-clip:
    #   match: Transpose(Clip(Transpose(x, perm=p), optional(low), optional(high)), perm=q)
    #   rewrite: Transpose(Clip(x, low, high), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(Clip(Transpose(x, perm=p), optional(low), optional(high)), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Clip':
        return
    val3 = op1.operands[0]
    op2 = val3.op
    if op2.kind != 'onnx.Transpose':
        return
    val4 = op2.params['perm']
    if val4 is UNKNOWN:
        return
    p = val4
    x = op2.operands[0]
    val5 = match.operand(op1, 1)
    low = val5
    val6 = match.operand(op1, 2)
    high = val6
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build('onnx.Clip', (x, low, high)),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='merge-transposes-across-clip',
    location='rules/onnx/transposes.yaml:46',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_clip,
)


def rule_merge_transposes_across_constant_operand(op0, rw):
    # rules/onnx/transposes.yaml:52
    # merge-transposes-across-constant-operand:
    #   for: F in (Add, Sub, Mul, Div, Pow, PRelu)
    #   match: Transpose(F(Transpose(x, perm=p), const(k)), perm=q)
    #   where: k.rank <= len(p)
    #   let: full_rank = reshape(k, [*[1] * (len(p) - k.rank), *k.shape])
    #   rewrite: Transpose(F(x, cast(transpose(full_rank, inverse(p)), k.dtype)), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(F(Transpose(x, perm=p), const(k)), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.Add', 'onnx.Div', 'onnx.Mul', 'onnx.PRelu', 'onnx.Pow', 'onnx.Sub'}:
        return
    F = op1.kind
    for val3, val4 in match.orders(op1, op1.kind in {'onnx.Add', 'onnx.Mul'}):
        op2 = val3.op
        if op2.kind != 'onnx.Transpose':
            continue
        val5 = op2.params['perm']
        if val5 is UNKNOWN:
            continue
        p = val5
        x = op2.operands[0]
        if val4.const is None:
            continue
        k = val4
        if not ex.holds(lambda: ex.rank_of(k) <= ex.numbers(fn.len(p))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (k, x))
            full_rank = fn.reshape(k, (*ex.times((1,), ex.numbers(fn.len(p)) - ex.rank_of(k)), *ex.shape_of(k)))
            result__0 = rw.build('onnx.Transpose', (rw.build(F, (x, fn.cast(fn.transpose(full_rank, fn.inverse(p)), ex.dtype_of(k)))),), {'perm': tuple([p[ex.data(i)] for i in q])})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_8 = RuleInfo(
    name='merge-transposes-across-constant-operand',
    location='rules/onnx/transposes.yaml:52',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_constant_operand,
)


def rule_merge_transposes_across_constant_on_the_left(op0, rw):
    # rules/onnx/transposes.yaml:61
    # merge-transposes-across-constant-on-the-left:
    #   for: F in (Sub, Div)
    #   match: Transpose(F(const(k), Transpose(x, perm=p)), perm=q)
    #   where: k.rank <= len(p)
    #   let: full_rank = reshape(k, [*[1] * (len(p) - k.rank), *k.shape])
    #   rewrite: Transpose(F(cast(transpose(full_rank, inverse(p)), k.dtype), x), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(F(const(k), Transpose(x, perm=p)), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.Div', 'onnx.Sub'}:
        return
    F = op1.kind
    val3 = op1.operands[0]
    if val3.const is None:
        return
    k = val3
    val4 = op1.operands[1]
    op2 = val4.op
    if op2.kind != 'onnx.Transpose':
        return
    val5 = op2.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op2.operands[0]
    if not ex.holds(lambda: ex.rank_of(k) <= ex.numbers(fn.len(p))):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (k, x))
        full_rank = fn.reshape(k, (*ex.times((1,), ex.numbers(fn.len(p)) - ex.rank_of(k)), *ex.shape_of(k)))
        result__0 = rw.build('onnx.Transpose', (rw.build(F, (fn.cast(fn.transpose(full_rank, fn.inverse(p)), ex.dtype_of(k)), x)),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_9 = RuleInfo(
    name='merge-transposes-across-constant-on-the-left',
    location='rules/onnx/transposes.yaml:61',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_constant_on_the_left,
)


def rule_merge_transposes_across_gate(op0, rw):
    # rules/onnx/transposes.yaml:70
    # merge-transposes-across-gate:
    #   for: F in (Sigmoid, HardSigmoid)
    #   match: Transpose(Mul((t := Transpose(x, perm=p)), F(t, **options)), perm=q)
    #   rewrite: Transpose(Mul(x, F(x, **options)), perm=[p[i] for i in q])
    #   exact: value
    #   shared: never

    # Transpose(Mul((t := Transpose(x, perm=p)), F(t, **options)), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Mul':
        return
    for val3, val4 in match.orders(op1):
        t = val3
        op2 = t.op
        if op2.kind != 'onnx.Transpose':
            continue
        val5 = op2.params['perm']
        if val5 is UNKNOWN:
            continue
        p = val5
        x = op2.operands[0]
        op3 = val4.op
        if op3.kind not in {'onnx.HardSigmoid', 'onnx.Sigmoid'}:
            continue
        F = op3.kind
        options = match.rest(op3, (), {})
        if op3.operands[0] is not t:
            continue
        matched__0 = (op0, op1, op2, op3)
        try:
            rw.start()
            result__0 = rw.build('onnx.Transpose', (rw.build('onnx.Mul', (x, rw.build(F, (x,), {**options}))),), {'perm': tuple([p[ex.data(i)] for i in q])})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_10 = RuleInfo(
    name='merge-transposes-across-gate',
    location='rules/onnx/transposes.yaml:70',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_merge_transposes_across_gate,
)


def either1_1_rule_lift_transpose_over_activation(t, rw, _result, q, F, options):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op2 = t.op
    if op2.kind != 'onnx.Add':
        return
    for val3, val4 in match.orders(op2):
        near = val3
        if val4.const is None:
            continue
        yield ((op2,), near)


def either1_2_rule_lift_transpose_over_activation(t, rw, _result, q, F, options):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op3 = t.op
    if op3.kind != 'onnx.Mul':
        return
    for val5, val6 in match.orders(op3):
        near__2 = val5
        if val6.const is None:
            continue
        yield ((op3,), near__2)


def either1_3_rule_lift_transpose_over_activation(t, rw, _result, q, F, options):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op4 = t.op
    if op4.kind != 'onnx.Relu':
        return
    near__3 = op4.operands[0]
    yield ((op4,), near__3)


def either1_4_rule_lift_transpose_over_activation(t, rw, _result, q, F, options):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op5 = t.op
    if op5.kind != 'onnx.Sigmoid':
        return
    near__4 = op5.operands[0]
    yield ((op5,), near__4)


def either1_5_rule_lift_transpose_over_activation(t, rw, _result, q, F, options):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op6 = t.op
    if op6.kind != 'onnx.Tanh':
        return
    near__5 = op6.operands[0]
    yield ((op6,), near__5)


def either1_6_rule_lift_transpose_over_activation(t, rw, _result, q, F, options):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    near__6 = t
    yield ((), near__6)


def either2_1_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op7 = near__7.op
    if op7.kind != 'onnx.Add':
        return
    for val7, val8 in match.orders(op7):
        start = val7
        if val8.const is None:
            continue
        yield ((op7,), start)


def either2_2_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op8 = near__7.op
    if op8.kind != 'onnx.Mul':
        return
    for val9, val10 in match.orders(op8):
        start__2 = val9
        if val10.const is None:
            continue
        yield ((op8,), start__2)


def either2_3_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op9 = near__7.op
    if op9.kind != 'onnx.Relu':
        return
    start__3 = op9.operands[0]
    yield ((op9,), start__3)


def either2_4_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op10 = near__7.op
    if op10.kind != 'onnx.Sigmoid':
        return
    start__4 = op10.operands[0]
    yield ((op10,), start__4)


def either2_5_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t):
    # Part of lift-transpose-over-activation, at rules/onnx/transposes.yaml:77
    op11 = near__7.op
    if op11.kind != 'onnx.Tanh':
        return
    start__5 = op11.operands[0]
    yield ((op11,), start__5)


def rule_lift_transpose_over_activation(op0, rw):
    # rules/onnx/transposes.yaml:77
    # lift-transpose-over-activation:
    #   doc: A step towards a transpose that lies two or three ops further up.
    #   for: F in (Relu, LeakyRelu, Sigmoid, Tanh)
    #   match: Transpose(F(t, **options), perm=q)
    #   policy: |
    #     start = Transpose(_, **_)
    #     near = Add(start, const(_)) | Mul(start, const(_)) | Relu(start) | Sigmoid(start) | Tanh(start)
    #     t = Add(near, const(_)) | Mul(near, const(_)) | Relu(near) | Sigmoid(near) | Tanh(near) | near
    #   rewrite: F(Transpose(t, perm=q), **options)
    #   exact: value
    #   shared: never
    #   priority: -1

    # Transpose(F(t, **options), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.LeakyRelu', 'onnx.Relu', 'onnx.Sigmoid', 'onnx.Tanh'}:
        return
    F = op1.kind
    options = match.rest(op1, (), {})
    t = op1.operands[0]
    # t = Add(near, const(_)) | Mul(near, const(_)) | Relu(near) | Sigmoid(near) | Tanh(near) | near
    for (ops1, near__7) in chain(either1_1_rule_lift_transpose_over_activation(t, rw, _result, q, F, options), either1_2_rule_lift_transpose_over_activation(t, rw, _result, q, F, options), either1_3_rule_lift_transpose_over_activation(t, rw, _result, q, F, options), either1_4_rule_lift_transpose_over_activation(t, rw, _result, q, F, options), either1_5_rule_lift_transpose_over_activation(t, rw, _result, q, F, options), either1_6_rule_lift_transpose_over_activation(t, rw, _result, q, F, options)):
        # near = Add(start, const(_)) | Mul(start, const(_)) | Relu(start) | Sigmoid(start) | Tanh(start)
        for (ops2, start__6) in chain(either2_1_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t), either2_2_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t), either2_3_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t), either2_4_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t), either2_5_rule_lift_transpose_over_activation(near__7, rw, _result, q, F, options, t)):
            # start = Transpose(_, **_)
            op12 = start__6.op
            if op12.kind != 'onnx.Transpose':
                continue
            matched__0 = (op0, op1, *ops1, *ops2, op12)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (t,))
                result__0 = rw.build(F, (rw.build('onnx.Transpose', (t,), {'perm': q}),), {**options})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_11 = RuleInfo(
    name='lift-transpose-over-activation',
    location='rules/onnx/transposes.yaml:77',
    promise=Promise(level='value', bound=0.0),
    priority=-1,
    size=5,
    shared='never',
    apply=rule_lift_transpose_over_activation,
)


def either1_1_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op2 = t.op
    if op2.kind != 'onnx.Add':
        return
    for val5, val6 in match.orders(op2):
        near = val5
        if val6.const is None:
            continue
        yield ((op2,), near)


def either1_2_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op3 = t.op
    if op3.kind != 'onnx.Mul':
        return
    for val7, val8 in match.orders(op3):
        near__2 = val7
        if val8.const is None:
            continue
        yield ((op3,), near__2)


def either1_3_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op4 = t.op
    if op4.kind != 'onnx.Relu':
        return
    near__3 = op4.operands[0]
    yield ((op4,), near__3)


def either1_4_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op5 = t.op
    if op5.kind != 'onnx.Sigmoid':
        return
    near__4 = op5.operands[0]
    yield ((op5,), near__4)


def either1_5_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op6 = t.op
    if op6.kind != 'onnx.Tanh':
        return
    near__5 = op6.operands[0]
    yield ((op6,), near__5)


def either1_6_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    near__6 = t
    yield ((), near__6)


def either2_1_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op7 = near__7.op
    if op7.kind != 'onnx.Add':
        return
    for val9, val10 in match.orders(op7):
        start = val9
        if val10.const is None:
            continue
        yield ((op7,), start)


def either2_2_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op8 = near__7.op
    if op8.kind != 'onnx.Mul':
        return
    for val11, val12 in match.orders(op8):
        start__2 = val11
        if val12.const is None:
            continue
        yield ((op8,), start__2)


def either2_3_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op9 = near__7.op
    if op9.kind != 'onnx.Relu':
        return
    start__3 = op9.operands[0]
    yield ((op9,), start__3)


def either2_4_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op10 = near__7.op
    if op10.kind != 'onnx.Sigmoid':
        return
    start__4 = op10.operands[0]
    yield ((op10,), start__4)


def either2_5_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k):
    # Part of lift-transpose-over-constant-operand, at rules/onnx/transposes.yaml:90
    op11 = near__7.op
    if op11.kind != 'onnx.Tanh':
        return
    start__5 = op11.operands[0]
    yield ((op11,), start__5)


def rule_lift_transpose_over_constant_operand(op0, rw):
    # rules/onnx/transposes.yaml:90
    # lift-transpose-over-constant-operand:
    #   doc: The same step, over a scale or a shift.
    #   for: F in (Add, Mul)
    #   match: Transpose(F(t, const(k)), perm=q)
    #   where: k.rank <= t.rank
    #   policy: |
    #     start = Transpose(_, **_)
    #     near = Add(start, const(_)) | Mul(start, const(_)) | Relu(start) | Sigmoid(start) | Tanh(start)
    #     t = Add(near, const(_)) | Mul(near, const(_)) | Relu(near) | Sigmoid(near) | Tanh(near) | near
    #   let: full_rank = reshape(k, [*[1] * (len(q) - k.rank), *k.shape])
    #   rewrite: F(Transpose(t, perm=q), cast(transpose(full_rank, q), k.dtype))
    #   exact: value
    #   shared: never
    #   priority: -1

    # Transpose(F(t, const(k)), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.Add', 'onnx.Mul'}:
        return
    F = op1.kind
    for val3, val4 in match.orders(op1):
        t = val3
        if val4.const is None:
            continue
        k = val4
        # t = Add(near, const(_)) | Mul(near, const(_)) | Relu(near) | Sigmoid(near) | Tanh(near) | near
        if not ex.holds(lambda: ex.rank_of(k) <= ex.rank_of(t)):
            continue
        for (ops1, near__7) in chain(either1_1_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k), either1_2_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k), either1_3_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k), either1_4_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k), either1_5_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k), either1_6_rule_lift_transpose_over_constant_operand(t, rw, _result, q, F, k)):
            # near = Add(start, const(_)) | Mul(start, const(_)) | Relu(start) | Sigmoid(start) | Tanh(start)
            for (ops2, start__6) in chain(either2_1_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k), either2_2_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k), either2_3_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k), either2_4_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k), either2_5_rule_lift_transpose_over_constant_operand(near__7, rw, _result, q, F, t, k)):
                # start = Transpose(_, **_)
                op12 = start__6.op
                if op12.kind != 'onnx.Transpose':
                    continue
                matched__0 = (op0, op1, *ops1, *ops2, op12)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (k, t))
                    full_rank = fn.reshape(k, (*ex.times((1,), ex.numbers(fn.len(q)) - ex.rank_of(k)), *ex.shape_of(k)))
                    result__0 = rw.build(F, (rw.build('onnx.Transpose', (t,), {'perm': q}), fn.cast(fn.transpose(full_rank, q), ex.dtype_of(k))))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_12 = RuleInfo(
    name='lift-transpose-over-constant-operand',
    location='rules/onnx/transposes.yaml:90',
    promise=Promise(level='value', bound=0.0),
    priority=-1,
    size=5,
    shared='never',
    apply=rule_lift_transpose_over_constant_operand,
)


def rule_merge_transposes_across_softmax(op0, rw):
    # rules/onnx/transposes.yaml:105
    # merge-transposes-across-softmax:
    #   for: F in (Softmax, LogSoftmax)
    #   match: Transpose(F(Transpose(x, perm=p), axis=a), perm=q)
    #   rewrite: Transpose(F(x, axis=p[a]), perm=[p[i] for i in q])
    #   shared: never

    # Transpose(F(Transpose(x, perm=p), axis=a), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.LogSoftmax', 'onnx.Softmax'}:
        return
    F = op1.kind
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    a = val3
    val4 = op1.operands[0]
    op2 = val4.op
    if op2.kind != 'onnx.Transpose':
        return
    val5 = op2.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op2.operands[0]
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build(F, (x,), {'axis': p[a]}),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='merge-transposes-across-softmax',
    location='rules/onnx/transposes.yaml:105',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_softmax,
)


def rule_merge_transposes_across_pad(op0, rw):
    # rules/onnx/transposes.yaml:111
    # merge-transposes-across-pad:
    #   match: |
    #     padded = Pad(Transpose(x, perm=p), pads=pads, constant_value=optional(fill), mode=mode)
    #     Transpose(padded, perm=q)
    #   let: moved = [pads[side + i] for side in (0, len(p)) for i in inverse(p)]
    #   rewrite: Transpose(Pad(x, pads=moved, constant_value=fill, mode=mode), perm=[p[i] for i in q])
    #   exact: bits
    #   shared: never

    # Transpose(padded, perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    padded = op0.operands[0]
    # padded = Pad(Transpose(x, perm=p), pads=pads, constant_value=optional(fill), mode=mode)
    op1 = padded.op
    if op1.kind != 'onnx.Pad':
        return
    if not op1.tuned <= {'mode', 'pads'}:
        return
    val2 = op1.params['pads']
    if not match.is_static(val2):
        return
    pads = val2
    val3 = op1.params['mode']
    if val3 is UNKNOWN:
        return
    mode = val3
    val4 = op1.operands[0]
    op2 = val4.op
    if op2.kind != 'onnx.Transpose':
        return
    val5 = op2.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op2.operands[0]
    val6 = match.operand(op1, 2)
    fill = val6
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        moved = tuple([pads[ex.numbers(side) + ex.numbers(i)] for side in (0, fn.len(p)) for i in ex.data(fn.inverse(p))])
        result__0 = rw.build('onnx.Transpose', (rw.build('onnx.Pad', (x,), {'pads': moved, 'constant_value': fill, 'mode': mode}),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='merge-transposes-across-pad',
    location='rules/onnx/transposes.yaml:111',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_pad,
)


def rule_merge_transposes_across_slice(op0, rw):
    # rules/onnx/transposes.yaml:120
    # merge-transposes-across-slice:
    #   match: |
    #     part = Slice(Transpose(x, perm=p), starts=starts, ends=ends, axes=axes, steps=steps)
    #     Transpose(part, perm=q)
    #   rewrite: |
    #     moved = Slice(x, starts=starts, ends=ends, axes=[p[a] for a in axes], steps=steps)
    #     Transpose(moved, perm=[p[i] for i in q])
    #   exact: bits
    #   shared: never

    # Transpose(part, perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    part = op0.operands[0]
    # part = Slice(Transpose(x, perm=p), starts=starts, ends=ends, axes=axes, steps=steps)
    op1 = part.op
    if op1.kind != 'onnx.Slice':
        return
    val2 = op1.params['starts']
    if not match.is_static(val2):
        return
    starts = val2
    val3 = op1.params['ends']
    if not match.is_static(val3):
        return
    ends = val3
    val4 = op1.params['axes']
    if not match.is_static(val4):
        return
    axes = val4
    val5 = op1.params['steps']
    if not match.is_static(val5):
        return
    steps = val5
    val6 = op1.operands[0]
    op2 = val6.op
    if op2.kind != 'onnx.Transpose':
        return
    val7 = op2.params['perm']
    if val7 is UNKNOWN:
        return
    p = val7
    x = op2.operands[0]
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        moved = rw.build('onnx.Slice', (x,), {'starts': starts, 'ends': ends, 'axes': tuple([p[ex.data(a)] for a in axes]), 'steps': steps})
        result__0 = rw.build('onnx.Transpose', (moved,), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_15 = RuleInfo(
    name='merge-transposes-across-slice',
    location='rules/onnx/transposes.yaml:120',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_slice,
)


def rule_merge_transposes_across_reduction(op0, rw):
    # rules/onnx/transposes.yaml:130
    # merge-transposes-across-reduction:
    #   for: F in reduction
    #   match: Transpose(F(Transpose(x, perm=p), axes=axes), perm=q)
    #   policy: len(axes) > 0
    #   rewrite: Transpose(F(x, axes=sorted([p[a] for a in axes])), perm=[p[i] for i in q])
    #   shared: never

    # Transpose(F(Transpose(x, perm=p), axes=axes), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        return
    F = op1.kind
    if not op1.tuned <= {'axes'}:
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    axes = val3
    val4 = op1.operands[0]
    op2 = val4.op
    if op2.kind != 'onnx.Transpose':
        return
    val5 = op2.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op2.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build(F, (x,), {'axes': fn.sorted(tuple([p[ex.data(a)] for a in axes]))}),), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_16 = RuleInfo(
    name='merge-transposes-across-reduction',
    location='rules/onnx/transposes.yaml:130',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_reduction,
)


def rule_share_transpose_of_operands(op0, rw):
    # rules/onnx/transposes.yaml:137
    # share-transpose-of-operands:
    #   for: F in binary
    #   match: F(Transpose(a, perm=p), Transpose(b, perm=p), **options)
    #   rewrite: Transpose(F(a, b, **options), perm=p)
    #   exact: value
    #   shared: never

    # F(Transpose(a, perm=p), Transpose(b, perm=p), **options)
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.BitShift', 'onnx.BitwiseAnd', 'onnx.BitwiseOr', 'onnx.BitwiseXor', 'onnx.Div', 'onnx.Mod', 'onnx.Mul', 'onnx.Or', 'onnx.Pow', 'onnx.Sub', 'onnx.Xor'}:
        return
    F = op0.kind
    _result = op0.results[0]
    options = match.rest(op0, (), {})
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.And', 'onnx.BitwiseAnd', 'onnx.BitwiseOr', 'onnx.BitwiseXor', 'onnx.Mul', 'onnx.Or', 'onnx.Xor'}):
        op1 = val1.op
        if op1.kind != 'onnx.Transpose':
            continue
        val3 = op1.params['perm']
        if val3 is UNKNOWN:
            continue
        p = val3
        a = op1.operands[0]
        op2 = val2.op
        if op2.kind != 'onnx.Transpose':
            continue
        val4 = op2.params['perm']
        if val4 is UNKNOWN:
            continue
        if not ex.same_bits(val4, p):
            continue
        b = op2.operands[0]
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build('onnx.Transpose', (rw.build(F, (a, b), {**options}),), {'perm': p})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_17 = RuleInfo(
    name='share-transpose-of-operands',
    location='rules/onnx/transposes.yaml:137',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_share_transpose_of_operands,
)


def rule_move_transposes_to_other_operand(op0, rw):
    # rules/onnx/transposes.yaml:144
    # move-transposes-to-other-operand:
    #   doc: Two transposes that undo each other around a binary op become one, of its other operand.
    #   for: F in (Add, Mul)
    #   match: Transpose(F(Transpose(a, perm=p), b), perm=q)
    #   where: |
    #     q == inverse(p)
    #     b.rank == len(p)
    #   rewrite: F(a, Transpose(b, perm=q))
    #   exact: value
    #   shared: never
    #   priority: -1

    # Transpose(F(Transpose(a, perm=p), b), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind not in {'onnx.Add', 'onnx.Mul'}:
        return
    F = op1.kind
    for val3, val4 in match.orders(op1):
        op2 = val3.op
        if op2.kind != 'onnx.Transpose':
            continue
        val5 = op2.params['perm']
        if val5 is UNKNOWN:
            continue
        p = val5
        a = op2.operands[0]
        b = val4
        if not ex.holds(lambda: ex.eq(q, fn.inverse(p))):
            continue
        if not ex.holds(lambda: ex.eq(ex.rank_of(b), fn.len(p))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build(F, (a, rw.build('onnx.Transpose', (b,), {'perm': q})))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_18 = RuleInfo(
    name='move-transposes-to-other-operand',
    location='rules/onnx/transposes.yaml:144',
    promise=Promise(level='value', bound=0.0),
    priority=-1,
    size=3,
    shared='never',
    apply=rule_move_transposes_to_other_operand,
)


def each1_rule_share_transpose_of_concat(val2, rw, _result, a):
    # Part of share-transpose-of-concat, at rules/onnx/transposes.yaml:156
    op1 = val2.op
    if op1.kind != 'onnx.Transpose':
        return
    val3 = op1.params['perm']
    if val3 is UNKNOWN:
        return
    p = val3
    x = op1.operands[0]
    yield ((op1,), x, p)


def rule_share_transpose_of_concat(op0, rw):
    # rules/onnx/transposes.yaml:156
    # share-transpose-of-concat:
    #   match: Concat(*[Transpose(x, perm=p) for x in xs], axis=a)
    #   policy: xs[0] is not xs[-1]
    #   rewrite: Transpose(Concat(*xs, axis=p[a]), perm=p)
    #   exact: bits
    #   shared: never

    # Concat(*[Transpose(x, perm=p) for x in xs], axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.operands)
    for (ops1, val4, val5) in match.gather(tuple(op0.operands[0:cut1]), lambda val2: each1_rule_share_transpose_of_concat(val2, rw, _result, a), 1):
        xs = val4
        p__2 = val5
        if not ex.holds(lambda: xs[0] is not xs[-1]):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Transpose', (rw.build('onnx.Concat', (*xs,), {'axis': p__2[a]}),), {'perm': p__2})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_19 = RuleInfo(
    name='share-transpose-of-concat',
    location='rules/onnx/transposes.yaml:156',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_share_transpose_of_concat,
)


def rule_reduce_before_transpose(op0, rw):
    # rules/onnx/transposes.yaml:163
    # reduce-before-transpose:
    #   doc: No transpose is needed when the axes that remain keep their order.
    #   for: F in reduction
    #   match: F(Transpose(x, perm=p), axes=axes, keepdims=False)
    #   where: kept == sorted(kept)
    #   policy: len(axes) > 0
    #   let: kept = [axis for i, axis in enumerate(p) if i not in axes]
    #   rewrite: F(x, axes=sorted([p[a] for a in axes]), keepdims=False)
    #   shared: never

    # F(Transpose(x, perm=p), axes=axes, keepdims=False)
    if op0.kind not in {'onnx.ReduceL1', 'onnx.ReduceL2', 'onnx.ReduceLogSum', 'onnx.ReduceLogSumExp', 'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum', 'onnx.ReduceSumSquare'}:
        return
    F = op0.kind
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
    if not match.param_is(val2, False):
        return
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'onnx.Transpose':
        return
    val4 = op1.params['perm']
    if val4 is UNKNOWN:
        return
    p = val4
    x = op1.operands[0]
    val5 = ex.attempt(lambda: tuple([axis for i, axis in ex.data(fn.enumerate(p)) if ex.negate(ex.contains(axes, i, ex.eq))]))
    if val5 is UNKNOWN:
        return
    kept = val5
    if not ex.holds(lambda: ex.eq(kept, fn.sorted(kept))):
        return
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (x,), {'axes': fn.sorted(tuple([p[ex.data(a)] for a in axes])), 'keepdims': False})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_20 = RuleInfo(
    name='reduce-before-transpose',
    location='rules/onnx/transposes.yaml:163',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_reduce_before_transpose,
)


def rule_merge_transposes_across_unsqueeze(op0, rw):
    # rules/onnx/transposes.yaml:173
    # merge-transposes-across-unsqueeze:
    #   match: y = Transpose(Unsqueeze(Transpose(x, perm=p), axes=added), perm=q)
    #   let: |
    #     places = [i for i in range(y.rank) if i not in added]
    #     widened = [i if i in added else places[p[position(places, i)]] for i in range(y.rank)]
    #   rewrite: Transpose(Unsqueeze(x, axes=added), perm=[widened[i] for i in q])
    #   exact: bits
    #   shared: never

    # y = Transpose(Unsqueeze(Transpose(x, perm=p), axes=added), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    y = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Unsqueeze':
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    added = val3
    val4 = op1.operands[0]
    op2 = val4.op
    if op2.kind != 'onnx.Transpose':
        return
    val5 = op2.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op2.operands[0]
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        places = tuple([i for i in ex.data(fn.range(ex.rank_of(y))) if ex.negate(ex.contains(added, i, ex.eq))])
        widened = tuple([i if ex.contains(added, i, ex.eq) else ex.data(places)[p[ex.data(fn.position(places, i))]] for i in ex.data(fn.range(ex.rank_of(y)))])
        y__0 = rw.build('onnx.Transpose', (rw.build('onnx.Unsqueeze', (x,), {'axes': added}),), {'perm': tuple([ex.data(widened)[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_21 = RuleInfo(
    name='merge-transposes-across-unsqueeze',
    location='rules/onnx/transposes.yaml:173',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_unsqueeze,
)


def rule_merge_transposes_across_squeeze(op0, rw):
    # rules/onnx/transposes.yaml:182
    # merge-transposes-across-squeeze:
    #   match: Transpose(Squeeze(Transpose(x, perm=p), axes=dropped), perm=q)
    #   policy: len(dropped) > 0
    #   let: kept = [axis for i, axis in enumerate(p) if i not in dropped]
    #   rewrite: |
    #     narrow = Squeeze(x, axes=sorted([p[a] for a in dropped]))
    #     Transpose(narrow, perm=[position(sorted(kept), kept[i]) for i in q])
    #   exact: bits
    #   shared: never

    # Transpose(Squeeze(Transpose(x, perm=p), axes=dropped), perm=q)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Squeeze':
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    dropped = val3
    val4 = op1.operands[0]
    op2 = val4.op
    if op2.kind != 'onnx.Transpose':
        return
    val5 = op2.params['perm']
    if val5 is UNKNOWN:
        return
    p = val5
    x = op2.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.len(dropped)) > 0):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        kept = tuple([axis for i, axis in ex.data(fn.enumerate(p)) if ex.negate(ex.contains(dropped, i, ex.eq))])
        narrow = rw.build('onnx.Squeeze', (x,), {'axes': fn.sorted(tuple([p[ex.data(a)] for a in dropped]))})
        result__0 = rw.build('onnx.Transpose', (narrow,), {'perm': tuple([fn.position(fn.sorted(kept), ex.data(kept)[ex.data(i)]) for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_22 = RuleInfo(
    name='merge-transposes-across-squeeze',
    location='rules/onnx/transposes.yaml:182',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_transposes_across_squeeze,
)


def rule_transpose_last_axes_in_place(op0, rw):
    # rules/onnx/transposes.yaml:192
    # transpose-last-axes-in-place:
    #   doc: Exporters flatten the batch to swap the last two axes, then restore it.
    #   match: |
    #     flat = Reshape(x, **_)
    #     y = Reshape(Transpose(flat, perm=[0, 2, 1]), **_)
    #   where: |
    #     flat.shape[1:] == x.shape[-2:]
    #     y.shape == [*x.shape[:-2], x.shape[-1], x.shape[-2]]
    #   rewrite: Transpose(x, perm=[*range(x.rank - 2), x.rank - 1, x.rank - 2])
    #   exact: bits
    #   priority: 3

    # y = Reshape(Transpose(flat, perm=[0, 2, 1]), **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Transpose':
        return
    val2 = op1.params['perm']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, (0, 2, 1)):
        return
    flat = op1.operands[0]
    # flat = Reshape(x, **_)
    op2 = flat.op
    if op2.kind != 'onnx.Reshape':
        return
    x = op2.operands[0]
    if not ex.holds(lambda: ex.eq(ex.shape_of(flat)[1:], ex.shape_of(x)[-2:])):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), (*ex.shape_of(x)[:-2], ex.shape_of(x)[-1], ex.shape_of(x)[-2]))):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        y__0 = rw.build('onnx.Transpose', (x,), {'perm': (*ex.data(fn.range(ex.rank_of(x) - 2)), ex.rank_of(x) - 1, ex.rank_of(x) - 2)})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_23 = RuleInfo(
    name='transpose-last-axes-in-place',
    location='rules/onnx/transposes.yaml:192',
    promise=Promise(level='bits', bound=0.0),
    priority=3,
    size=3,
    shared='free',
    apply=rule_transpose_last_axes_in_place,
)


def rule_transposed_product(op0, rw):
    # rules/onnx/transposes.yaml:204
    # transposed-product:
    #   match: Transpose(MatMul(Transpose(a, perm=p), Transpose(b, perm=p)), perm=p)
    #   where: p == [*range(len(p) - 2), len(p) - 1, len(p) - 2]
    #   rewrite: MatMul(b, a)
    #   shared: never

    # Transpose(MatMul(Transpose(a, perm=p), Transpose(b, perm=p)), perm=p)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    p = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.MatMul':
        return
    val3 = op1.operands[0]
    op2 = val3.op
    if op2.kind != 'onnx.Transpose':
        return
    val4 = op2.params['perm']
    if val4 is UNKNOWN:
        return
    if not ex.same_bits(val4, p):
        return
    a = op2.operands[0]
    val5 = op1.operands[1]
    op3 = val5.op
    if op3.kind != 'onnx.Transpose':
        return
    val6 = op3.params['perm']
    if val6 is UNKNOWN:
        return
    if not ex.same_bits(val6, p):
        return
    b = op3.operands[0]
    if not ex.holds(lambda: ex.eq(p, (*ex.data(fn.range(ex.numbers(fn.len(p)) - 2)), ex.numbers(fn.len(p)) - 1, ex.numbers(fn.len(p)) - 2))):
        return
    matched__0 = (op0, op1, op2, op3)
    try:
        rw.start()
        result__0 = rw.build('onnx.MatMul', (b, a))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_24 = RuleInfo(
    name='transposed-product',
    location='rules/onnx/transposes.yaml:204',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_transposed_product,
)


def branch_2(op, found):
    found += (RULE_4,)


def branch_3(op, found):
    found += (RULE_11,)


def branch_4(op, found):
    found += (RULE_11,)


def branch_5(op, found):
    found += (RULE_11,)


def branch_6(op, found):
    found += (RULE_11,)


def branch_7(op, found):
    found += (RULE_11,)


def branch_9(op, found):
    found += (RULE_4,)


def branch_10(op, found):
    found += (RULE_5,)


def branch_11(op, found):
    found += (RULE_11,)
    key1 = match.at(op, 0, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_5,)


def branch_12(op, found):
    found += (RULE_11,)
    key1 = match.at(op, 0, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_5,)


def branch_13(op, found):
    found += (RULE_11,)
    key1 = match.at(op, 0, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_5,)


def branch_14(op, found):
    found += (RULE_11,)


def branch_15(op, found):
    found += (RULE_11,)


def branch_17(op, found):
    found += (RULE_2,)


def branch_18(op, found):
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_4,)
    elif key1 in {'onnx.Abs', 'onnx.Erf', 'onnx.Exp', 'onnx.Log', 'onnx.Neg', 'onnx.Relu', 'onnx.Sigmoid', 'onnx.Sqrt', 'onnx.Tanh'}:
        found += (RULE_5,)


def branch_19(op, found):
    found += (RULE_4,)


def branch_20(op, found):
    if branch := BRANCHES_1.get(match.at(op, 0, 0).op.kind):
        branch(op, found)


def branch_21(op, found):
    if branch := BRANCHES_8.get(match.at(op, 0, 0).op.kind):
        branch(op, found)


def branch_22(op, found):
    found += (RULE_6,)


def branch_23(op, found):
    found += (RULE_7,)


def branch_24(op, found):
    found += (RULE_12,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_8, RULE_18,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_8, RULE_18,)


def branch_25(op, found):
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_8, RULE_9,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_8,)


def branch_26(op, found):
    found += (RULE_12,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_8, RULE_18,)
        key2 = match.at(op, 0, 1).op.kind
        if key2 in {'onnx.HardSigmoid', 'onnx.Sigmoid'}:
            found += (RULE_10,)
    elif key1 in {'onnx.HardSigmoid', 'onnx.Sigmoid'}:
        found += (RULE_10,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_8, RULE_18,)


def branch_27(op, found):
    found += (RULE_8,)


def branch_28(op, found):
    found += (RULE_13,)


def branch_29(op, found):
    found += (RULE_14,)


def branch_30(op, found):
    found += (RULE_15,)


def branch_31(op, found):
    found += (RULE_16,)


def branch_32(op, found):
    found += (RULE_21,)


def branch_33(op, found):
    found += (RULE_22,)


def branch_34(op, found):
    found += (RULE_24,)


def select_onnx_Transpose_35(op, found):
    found += (RULE_1, RULE_3,)
    if branch := BRANCHES_16.get(op.operands[0].op.kind):
        branch(op, found)


def select_onnx_Add_36(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_17,)


def select_onnx_Concat_37(op, found):
    found += (RULE_19,)


def select_onnx_ReduceL1_38(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_20,)


def select_onnx_Reshape_39(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_23,)


BRANCHES_1 = {
    'onnx.Transpose': branch_2,
    'onnx.Add': branch_3,
    'onnx.Mul': branch_4,
    'onnx.Relu': branch_5,
    'onnx.Sigmoid': branch_6,
    'onnx.Tanh': branch_7,
}


BRANCHES_8 = {
    'onnx.Transpose': branch_9,
    'onnx.Abs': branch_10,
    'onnx.Erf': branch_10,
    'onnx.Exp': branch_10,
    'onnx.Log': branch_10,
    'onnx.Neg': branch_10,
    'onnx.Sqrt': branch_10,
    'onnx.Relu': branch_11,
    'onnx.Sigmoid': branch_12,
    'onnx.Tanh': branch_13,
    'onnx.Add': branch_14,
    'onnx.Mul': branch_15,
}


BRANCHES_16 = {
    'onnx.Transpose': branch_17,
    'onnx.Abs': branch_18,
    'onnx.Erf': branch_18,
    'onnx.Exp': branch_18,
    'onnx.Log': branch_18,
    'onnx.Neg': branch_18,
    'onnx.Sqrt': branch_18,
    'onnx.Acos': branch_19,
    'onnx.Acosh': branch_19,
    'onnx.Asin': branch_19,
    'onnx.Asinh': branch_19,
    'onnx.Atan': branch_19,
    'onnx.Atanh': branch_19,
    'onnx.BitwiseNot': branch_19,
    'onnx.Ceil': branch_19,
    'onnx.Celu': branch_19,
    'onnx.Cos': branch_19,
    'onnx.Cosh': branch_19,
    'onnx.Elu': branch_19,
    'onnx.Expm1': branch_19,
    'onnx.Floor': branch_19,
    'onnx.Gelu': branch_19,
    'onnx.HardSigmoid': branch_19,
    'onnx.HardSwish': branch_19,
    'onnx.Log1p': branch_19,
    'onnx.Mish': branch_19,
    'onnx.Not': branch_19,
    'onnx.Reciprocal': branch_19,
    'onnx.Round': branch_19,
    'onnx.Selu': branch_19,
    'onnx.Shrink': branch_19,
    'onnx.Sign': branch_19,
    'onnx.Sin': branch_19,
    'onnx.Sinh': branch_19,
    'onnx.Softplus': branch_19,
    'onnx.Softsign': branch_19,
    'onnx.Swish': branch_19,
    'onnx.Tan': branch_19,
    'onnx.ThresholdedRelu': branch_19,
    'onnx.LeakyRelu': branch_20,
    'onnx.Relu': branch_21,
    'onnx.Sigmoid': branch_21,
    'onnx.Tanh': branch_21,
    'onnx.Cast': branch_22,
    'onnx.Clip': branch_23,
    'onnx.Add': branch_24,
    'onnx.Div': branch_25,
    'onnx.Sub': branch_25,
    'onnx.Mul': branch_26,
    'onnx.PRelu': branch_27,
    'onnx.Pow': branch_27,
    'onnx.LogSoftmax': branch_28,
    'onnx.Softmax': branch_28,
    'onnx.Pad': branch_29,
    'onnx.Slice': branch_30,
    'onnx.ReduceL1': branch_31,
    'onnx.ReduceL2': branch_31,
    'onnx.ReduceLogSum': branch_31,
    'onnx.ReduceLogSumExp': branch_31,
    'onnx.ReduceMax': branch_31,
    'onnx.ReduceMean': branch_31,
    'onnx.ReduceMin': branch_31,
    'onnx.ReduceProd': branch_31,
    'onnx.ReduceSum': branch_31,
    'onnx.ReduceSumSquare': branch_31,
    'onnx.Unsqueeze': branch_32,
    'onnx.Squeeze': branch_33,
    'onnx.MatMul': branch_34,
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
        RULE_16,
        RULE_17,
        RULE_18,
        RULE_19,
        RULE_20,
        RULE_21,
        RULE_22,
        RULE_23,
        RULE_24,
    ),
    {
        'onnx.Transpose': select_onnx_Transpose_35,
        'onnx.Add': select_onnx_Add_36,
        'onnx.And': select_onnx_Add_36,
        'onnx.BitShift': select_onnx_Add_36,
        'onnx.BitwiseAnd': select_onnx_Add_36,
        'onnx.BitwiseOr': select_onnx_Add_36,
        'onnx.BitwiseXor': select_onnx_Add_36,
        'onnx.Div': select_onnx_Add_36,
        'onnx.Mod': select_onnx_Add_36,
        'onnx.Mul': select_onnx_Add_36,
        'onnx.Or': select_onnx_Add_36,
        'onnx.Pow': select_onnx_Add_36,
        'onnx.Sub': select_onnx_Add_36,
        'onnx.Xor': select_onnx_Add_36,
        'onnx.Concat': select_onnx_Concat_37,
        'onnx.ReduceL1': select_onnx_ReduceL1_38,
        'onnx.ReduceL2': select_onnx_ReduceL1_38,
        'onnx.ReduceLogSum': select_onnx_ReduceL1_38,
        'onnx.ReduceLogSumExp': select_onnx_ReduceL1_38,
        'onnx.ReduceMax': select_onnx_ReduceL1_38,
        'onnx.ReduceMean': select_onnx_ReduceL1_38,
        'onnx.ReduceMin': select_onnx_ReduceL1_38,
        'onnx.ReduceProd': select_onnx_ReduceL1_38,
        'onnx.ReduceSum': select_onnx_ReduceL1_38,
        'onnx.ReduceSumSquare': select_onnx_ReduceL1_38,
        'onnx.Reshape': select_onnx_Reshape_39,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
