"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/identities.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_drop_identity(op0, rw):
    # rules/onnx/identities.yaml:3
    # drop-identity:
    #   match: Identity(x)
    #   rewrite: x
    #   exact: bits

    # Identity(x)
    if op0.kind != 'onnx.Identity':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='drop-identity',
    location='rules/onnx/identities.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_identity,
)


def rule_drop_inference_dropout(op0, rw):
    # rules/onnx/identities.yaml:8
    # drop-inference-dropout:
    #   match: Dropout(x, _, seed=_)
    #   rewrite: x
    #   exact: bits

    # Dropout(x, _, seed=_)
    if op0.kind != 'onnx.Dropout':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'seed'}:
        return
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='drop-inference-dropout',
    location='rules/onnx/identities.yaml:8',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_inference_dropout,
)


ROWS_1_rule_drop_unit_operand = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', 1),), 'onnx.Add': (('onnx.Add', 0), ('onnx.Add', -0.0)), 'onnx.Sub': (('onnx.Sub', 0),), 'onnx.Pow': (('onnx.Pow', 1),), 'onnx.And': (('onnx.And', True),), 'onnx.Or': (('onnx.Or', False),), 'onnx.Xor': (('onnx.Xor', False),)}


def rule_drop_unit_operand(op0, rw):
    # rules/onnx/identities.yaml:13
    # drop-unit-operand:
    #   doc: x * 1, x / 1, x + 0, x - 0 and their logical kin, unless the constant broadcasts x.
    #   for: (F, unit) in ((Mul, 1), (Div, 1), (Add, 0), (Add, -0.0), (Sub, 0), (Pow, 1), (And, True), (Or, False), (Xor, False))
    #   match: y = F(x, splat(unit))
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: value

    # y = F(x, splat(unit))
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.Div', 'onnx.Mul', 'onnx.Or', 'onnx.Pow', 'onnx.Sub', 'onnx.Xor'}:
        return
    for (F, unit) in ROWS_1_rule_drop_unit_operand[op0.kind]:
        y = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.And', 'onnx.Mul', 'onnx.Or', 'onnx.Xor'}):
            x = val1
            val3 = match.number(val2)
            if val3 is None:
                continue
            if not match.number_is(val2, match.number(val2), unit):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            matched__0 = (op0,)
            try:
                rw.start()
                y__0 = x
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_3 = RuleInfo(
    name='drop-unit-operand',
    location='rules/onnx/identities.yaml:13',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_unit_operand,
)


ROWS_1_rule_drop_unit_of_any_rank = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', 1),), 'onnx.Add': (('onnx.Add', 0),), 'onnx.Sub': (('onnx.Sub', 0),)}


def rule_drop_unit_of_any_rank(op0, rw):
    # rules/onnx/identities.yaml:21
    # drop-unit-of-any-rank:
    #   doc: A rank-0 unit broadcasts nothing, even where the rank of x is unknown.
    #   for: (F, unit) in ((Mul, 1), (Div, 1), (Add, 0), (Sub, 0))
    #   match: F(x, scalar(unit))
    #   rewrite: x
    #   exact: value

    # F(x, scalar(unit))
    if op0.kind not in {'onnx.Add', 'onnx.Div', 'onnx.Mul', 'onnx.Sub'}:
        return
    for (F, unit) in ROWS_1_rule_drop_unit_of_any_rank[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.Mul'}):
            x = val1
            val3 = match.number(val2, scalar=True)
            if val3 is None:
                continue
            if not match.number_is(val2, match.number(val2), unit):
                continue
            matched__0 = (op0,)
            try:
                rw.start()
                result__0 = x
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='drop-unit-of-any-rank',
    location='rules/onnx/identities.yaml:21',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_unit_of_any_rank,
)


def rule_drop_lone_operand(op0, rw):
    # rules/onnx/identities.yaml:28
    # drop-lone-operand:
    #   for: F in (Sum, Max, Min, Mean)
    #   match: F(x)
    #   rewrite: x
    #   exact: value

    # F(x)
    if op0.kind not in {'onnx.Max', 'onnx.Mean', 'onnx.Min', 'onnx.Sum'}:
        return
    F = op0.kind
    _result = op0.results[0]
    if len(op0.operands) != 1:
        return
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='drop-lone-operand',
    location='rules/onnx/identities.yaml:28',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_lone_operand,
)


def rule_drop_idempotent_pair(op0, rw):
    # rules/onnx/identities.yaml:34
    # drop-idempotent-pair:
    #   for: F in (And, Or)
    #   match: F(x, x)
    #   rewrite: x
    #   exact: bits

    # F(x, x)
    if op0.kind not in {'onnx.And', 'onnx.Or'}:
        return
    F = op0.kind
    _result = op0.results[0]
    x = op0.operands[0]
    if op0.operands[1] is not x:
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='drop-idempotent-pair',
    location='rules/onnx/identities.yaml:34',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_idempotent_pair,
)


def rule_drop_extreme_of_itself(op0, rw):
    # rules/onnx/identities.yaml:40
    # drop-extreme-of-itself:
    #   for: F in (Max, Min)
    #   match: F(x, x)
    #   rewrite: x
    #   exact: value

    # F(x, x)
    if op0.kind not in {'onnx.Max', 'onnx.Min'}:
        return
    F = op0.kind
    _result = op0.results[0]
    if len(op0.operands) != 2:
        return
    x = op0.operands[0]
    if op0.operands[1] is not x:
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='drop-extreme-of-itself',
    location='rules/onnx/identities.yaml:40',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_extreme_of_itself,
)


def rule_cancel_involution(op0, rw):
    # rules/onnx/identities.yaml:46
    # cancel-involution:
    #   for: F in (Neg, Not)
    #   match: F(F(x))
    #   rewrite: x
    #   exact: value

    # F(F(x))
    if op0.kind not in {'onnx.Neg', 'onnx.Not'}:
        return
    F = op0.kind
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind not in {'onnx.Neg', 'onnx.Not'}:
        return
    if not ex.same_bits(op1.kind, F):
        return
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='cancel-involution',
    location='rules/onnx/identities.yaml:46',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cancel_involution,
)


def rule_drop_repeated_idempotent(op0, rw):
    # rules/onnx/identities.yaml:52
    # drop-repeated-idempotent:
    #   for: F in (Relu, Abs, Sign)
    #   match: F((inner := F(x)))
    #   rewrite: inner
    #   exact: value

    # F((inner := F(x)))
    if op0.kind not in {'onnx.Abs', 'onnx.Relu', 'onnx.Sign'}:
        return
    F = op0.kind
    _result = op0.results[0]
    inner = op0.operands[0]
    op1 = inner.op
    if op1.kind not in {'onnx.Abs', 'onnx.Relu', 'onnx.Sign'}:
        return
    if not ex.same_bits(op1.kind, F):
        return
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = inner
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_9 = RuleInfo(
    name='drop-repeated-idempotent',
    location='rules/onnx/identities.yaml:52',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_repeated_idempotent,
)


def rule_drop_rounding_of_whole(op0, rw):
    # rules/onnx/identities.yaml:58
    # drop-rounding-of-whole:
    #   for: |
    #     F in (Floor, Ceil, Round)
    #     G in (Floor, Ceil, Round, Sign)
    #   match: F((whole := G(x)))
    #   rewrite: whole
    #   exact: value

    # F((whole := G(x)))
    if op0.kind not in {'onnx.Ceil', 'onnx.Floor', 'onnx.Round'}:
        return
    F = op0.kind
    _result = op0.results[0]
    whole = op0.operands[0]
    op1 = whole.op
    if op1.kind not in {'onnx.Ceil', 'onnx.Floor', 'onnx.Round', 'onnx.Sign'}:
        return
    G = op1.kind
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = whole
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='drop-rounding-of-whole',
    location='rules/onnx/identities.yaml:58',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_rounding_of_whole,
)


def rule_drop_on_non_negative(op0, rw):
    # rules/onnx/identities.yaml:66
    # drop-on-non-negative:
    #   doc: Abs and Relu change nothing that cannot be negative.
    #   for: |
    #     F in (Abs, Relu)
    #     G in (Relu, Sigmoid, Exp, Sqrt, Softplus, Abs)
    #   match: F((inner := G(x)))
    #   where: x.dtype in float
    #   rewrite: inner
    #   exact: value

    # F((inner := G(x)))
    if op0.kind not in {'onnx.Abs', 'onnx.Relu'}:
        return
    F = op0.kind
    _result = op0.results[0]
    inner = op0.operands[0]
    op1 = inner.op
    if op1.kind not in {'onnx.Abs', 'onnx.Exp', 'onnx.Relu', 'onnx.Sigmoid', 'onnx.Softplus', 'onnx.Sqrt'}:
        return
    G = op1.kind
    x = op1.operands[0]
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = inner
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='drop-on-non-negative',
    location='rules/onnx/identities.yaml:66',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_on_non_negative,
)


def rule_drop_unsigned_abs(op0, rw):
    # rules/onnx/identities.yaml:76
    # drop-unsigned-abs:
    #   match: Abs(x)
    #   where: x.dtype in unsigned
    #   rewrite: x
    #   exact: bits

    # Abs(x)
    if op0.kind != 'onnx.Abs':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    if not ex.holds(lambda: ex.contains(('uint8', 'uint16', 'uint32', 'uint64'), ex.dtype_of(x), ex.spells)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='drop-unsigned-abs',
    location='rules/onnx/identities.yaml:76',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_unsigned_abs,
)


def either1_1_rule_drop_unbounded_clip(val1, rw, _result, x):
    # Part of drop-unbounded-clip, at rules/onnx/identities.yaml:82
    if val1 is None:
        return
    val3 = match.number(val1, scalar=True)
    if val3 is None:
        return
    if not ex.holds(lambda: match.number_is(val1, val3, -1e309)):
        return
    yield ((),)


def either1_2_rule_drop_unbounded_clip(val1, rw, _result, x):
    # Part of drop-unbounded-clip, at rules/onnx/identities.yaml:82
    if val1 is not None:
        return
    yield ((),)


def either2_1_rule_drop_unbounded_clip(val2, rw, _result, x):
    # Part of drop-unbounded-clip, at rules/onnx/identities.yaml:82
    if val2 is None:
        return
    val4 = match.number(val2, scalar=True)
    if val4 is None:
        return
    if not match.number_is(val2, val4, 1e309):
        return
    yield ((),)


def either2_2_rule_drop_unbounded_clip(val2, rw, _result, x):
    # Part of drop-unbounded-clip, at rules/onnx/identities.yaml:82
    if val2 is not None:
        return
    yield ((),)


def rule_drop_unbounded_clip(op0, rw):
    # rules/onnx/identities.yaml:82
    # drop-unbounded-clip:
    #   match: Clip(x, optional(scalar(-inf)), optional(scalar(inf)))
    #   rewrite: x
    #   exact: value

    # Clip(x, optional(scalar(-inf)), optional(scalar(inf)))
    if op0.kind != 'onnx.Clip':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    val1 = match.operand(op0, 1)
    val2 = match.operand(op0, 2)
    for (ops1,) in chain(either1_1_rule_drop_unbounded_clip(val1, rw, _result, x), either1_2_rule_drop_unbounded_clip(val1, rw, _result, x)):
        for (ops2,) in chain(either2_1_rule_drop_unbounded_clip(val2, rw, _result, x), either2_2_rule_drop_unbounded_clip(val2, rw, _result, x)):
            matched__0 = (op0, *ops1, *ops2)
            try:
                rw.start()
                result__0 = x
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_13 = RuleInfo(
    name='drop-unbounded-clip',
    location='rules/onnx/identities.yaml:82',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_unbounded_clip,
)


def rule_drop_linear_leaky_relu(op0, rw):
    # rules/onnx/identities.yaml:87
    # drop-linear-leaky-relu:
    #   match: LeakyRelu(x, alpha=1)
    #   rewrite: x
    #   exact: value

    # LeakyRelu(x, alpha=1)
    if op0.kind != 'onnx.LeakyRelu':
        return
    _result = op0.results[0]
    val1 = op0.params['alpha']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, 1):
        return
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='drop-linear-leaky-relu',
    location='rules/onnx/identities.yaml:87',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_linear_leaky_relu,
)


def rule_drop_single_tile(op0, rw):
    # rules/onnx/identities.yaml:92
    # drop-single-tile:
    #   match: Tile(x, repeats=repeats)
    #   where: all([count == 1 for count in repeats])
    #   rewrite: x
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
    if not ex.holds(lambda: fn.all(tuple([ex.spells(count, 1) for count in repeats]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_15 = RuleInfo(
    name='drop-single-tile',
    location='rules/onnx/identities.yaml:92',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_single_tile,
)


def rule_drop_pointwise_pool(op0, rw):
    # rules/onnx/identities.yaml:98
    # drop-pointwise-pool:
    #   for: F in (MaxPool, AveragePool)
    #   match: y = F(x, kernel_shape=kernel)
    #   where: prod(kernel) == 1
    #   rewrite: x
    #   exact: value

    # y = F(x, kernel_shape=kernel)
    if op0.kind not in {'onnx.AveragePool', 'onnx.MaxPool'}:
        return
    F = op0.kind
    y = op0.results[0]
    if not op0.tuned <= {'kernel_shape'}:
        return
    val1 = op0.params['kernel_shape']
    if val1 is UNKNOWN:
        return
    kernel = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.spells(fn.prod(kernel), 1)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = x
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_16 = RuleInfo(
    name='drop-pointwise-pool',
    location='rules/onnx/identities.yaml:98',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_pointwise_pool,
)


def rule_drop_softmax_of_log_softmax(op0, rw):
    # rules/onnx/identities.yaml:105
    # drop-softmax-of-log-softmax:
    #   match: Softmax(LogSoftmax(x, axis=a), axis=a)
    #   rewrite: Softmax(x, axis=a)

    # Softmax(LogSoftmax(x, axis=a), axis=a)
    if op0.kind != 'onnx.Softmax':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.LogSoftmax':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Softmax', (x,), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_17 = RuleInfo(
    name='drop-softmax-of-log-softmax',
    location='rules/onnx/identities.yaml:105',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_softmax_of_log_softmax,
)


def select_onnx_Identity_1(op, found):
    found += (RULE_1,)


def select_onnx_Dropout_2(op, found):
    found += (RULE_2,)


def select_onnx_Add_3(op, found):
    found += (RULE_3, RULE_4,)


def select_onnx_And_4(op, found):
    found += (RULE_3, RULE_6,)


def select_onnx_Pow_5(op, found):
    found += (RULE_3,)


def select_onnx_Max_6(op, found):
    found += (RULE_5, RULE_7,)


def select_onnx_Mean_7(op, found):
    found += (RULE_5,)


def select_onnx_Neg_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Neg', 'onnx.Not'}:
        found += (RULE_8,)


def select_onnx_Abs_9(op, found):
    found += (RULE_12,)
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Abs', 'onnx.Relu'}:
        found += (RULE_9, RULE_11,)
    elif key1 == 'onnx.Sign':
        found += (RULE_9,)
    elif key1 in {'onnx.Exp', 'onnx.Sigmoid', 'onnx.Softplus', 'onnx.Sqrt'}:
        found += (RULE_11,)


def select_onnx_Relu_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Abs', 'onnx.Relu'}:
        found += (RULE_9, RULE_11,)
    elif key1 == 'onnx.Sign':
        found += (RULE_9,)
    elif key1 in {'onnx.Exp', 'onnx.Sigmoid', 'onnx.Softplus', 'onnx.Sqrt'}:
        found += (RULE_11,)


def select_onnx_Sign_11(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Abs', 'onnx.Relu', 'onnx.Sign'}:
        found += (RULE_9,)


def select_onnx_Ceil_12(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Ceil', 'onnx.Floor', 'onnx.Round', 'onnx.Sign'}:
        found += (RULE_10,)


def select_onnx_Clip_13(op, found):
    found += (RULE_13,)


def select_onnx_LeakyRelu_14(op, found):
    key1 = op.params.get('alpha')
    if key1 == 1:
        found += (RULE_14,)


def select_onnx_Tile_15(op, found):
    found += (RULE_15,)


def select_onnx_AveragePool_16(op, found):
    found += (RULE_16,)


def select_onnx_Softmax_17(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.LogSoftmax':
        found += (RULE_17,)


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
        'onnx.Identity': select_onnx_Identity_1,
        'onnx.Dropout': select_onnx_Dropout_2,
        'onnx.Add': select_onnx_Add_3,
        'onnx.Div': select_onnx_Add_3,
        'onnx.Mul': select_onnx_Add_3,
        'onnx.Sub': select_onnx_Add_3,
        'onnx.And': select_onnx_And_4,
        'onnx.Or': select_onnx_And_4,
        'onnx.Pow': select_onnx_Pow_5,
        'onnx.Xor': select_onnx_Pow_5,
        'onnx.Max': select_onnx_Max_6,
        'onnx.Min': select_onnx_Max_6,
        'onnx.Mean': select_onnx_Mean_7,
        'onnx.Sum': select_onnx_Mean_7,
        'onnx.Neg': select_onnx_Neg_8,
        'onnx.Not': select_onnx_Neg_8,
        'onnx.Abs': select_onnx_Abs_9,
        'onnx.Relu': select_onnx_Relu_10,
        'onnx.Sign': select_onnx_Sign_11,
        'onnx.Ceil': select_onnx_Ceil_12,
        'onnx.Floor': select_onnx_Ceil_12,
        'onnx.Round': select_onnx_Ceil_12,
        'onnx.Clip': select_onnx_Clip_13,
        'onnx.LeakyRelu': select_onnx_LeakyRelu_14,
        'onnx.Tile': select_onnx_Tile_15,
        'onnx.AveragePool': select_onnx_AveragePool_16,
        'onnx.MaxPool': select_onnx_AveragePool_16,
        'onnx.Softmax': select_onnx_Softmax_17,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
