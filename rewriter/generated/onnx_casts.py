"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/casts.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_drop_cast_to_own_type(op0, rw):
    # rules/onnx/casts.yaml:2
    # drop-cast-to-own-type:
    #   match: Cast(x, to=to, **_)
    #   where: x.dtype == to
    #   rewrite: x
    #   exact: bits

    # Cast(x, to=to, **_)
    if op0.kind != 'onnx.Cast':
        return
    _result = op0.results[0]
    val1 = op0.params['to']
    if val1 is UNKNOWN:
        return
    to = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(ex.dtype_of(x), to)):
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
    name='drop-cast-to-own-type',
    location='rules/onnx/casts.yaml:2',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_cast_to_own_type,
)


def rule_cast_like_to_cast(op0, rw):
    # rules/onnx/casts.yaml:8
    # cast-like-to-cast:
    #   match: CastLike(x, like, **options)
    #   rewrite: Cast(x, to=like.dtype, **options)
    #   exact: bits

    # CastLike(x, like, **options)
    if op0.kind != 'onnx.CastLike':
        return
    _result = op0.results[0]
    options = match.rest(op0, (), {})
    x = op0.operands[0]
    like = op0.operands[1]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Cast', (x,), {**options, 'to': ex.dtype_of(like)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='cast-like-to-cast',
    location='rules/onnx/casts.yaml:8',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_cast_like_to_cast,
)


def rule_skip_lossless_cast(op0, rw):
    # rules/onnx/casts.yaml:13
    # skip-lossless-cast:
    #   doc: A cast that keeps every value need not come before another.
    #   match: Cast(Cast(x, to=middle), to=to)
    #   where: |
    #     holds_every(x.dtype, middle)
    #     to != string
    #   policy: |
    #     # Floats and integers leave an integer's range in different ways.
    #     to not in integer or (middle in float) == (x.dtype in float) or holds_every(x.dtype, to)
    #     to in number or to == bool
    #   rewrite: Cast(x, to=to)
    #   exact: value
    #   sample: to = choice(string, choice(bool, *number, *narrow_float, *narrow_integer))

    # Cast(Cast(x, to=middle), to=to)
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
    if op1.kind != 'onnx.Cast':
        return
    if not op1.tuned <= {'to'}:
        return
    val3 = op1.params['to']
    if val3 is UNKNOWN:
        return
    middle = val3
    x = op1.operands[0]
    if not ex.holds(lambda: fn.holds_every(ex.dtype_of(x), middle)):
        return
    if not ex.holds(lambda: ex.negate(ex.spells(to, 'string'))):
        return
    if not ex.holds(lambda: ex.either(lambda: ex.either(lambda: ex.negate(ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), to, ex.spells)), lambda: ex.eq(ex.contains(('float32', 'float64', 'float16', 'bfloat16'), middle, ex.spells), ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells))), lambda: fn.holds_every(ex.dtype_of(x), to))):
        return
    if not ex.holds(lambda: ex.either(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), to, ex.spells), lambda: ex.spells(to, 'bool'))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Cast', (x,), {'to': to})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='skip-lossless-cast',
    location='rules/onnx/casts.yaml:13',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_skip_lossless_cast,
)


def rule_compare_before_widening(op0, rw):
    # rules/onnx/casts.yaml:27
    # compare-before-widening:
    #   for: F in (Equal, Less, LessOrEqual, Greater, GreaterOrEqual)
    #   match: F(Cast(a, to=wide), Cast(b, to=wide))
    #   where: |
    #     a.dtype == b.dtype
    #     a.dtype in (float32, int32)
    #     holds_every(a.dtype, wide)
    #   rewrite: F(a, b)
    #   exact: bits

    # F(Cast(a, to=wide), Cast(b, to=wide))
    if op0.kind not in {'onnx.Equal', 'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual'}:
        return
    F = op0.kind
    _result = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Equal'}):
        op1 = val1.op
        if op1.kind != 'onnx.Cast':
            continue
        if not op1.tuned <= {'to'}:
            continue
        val3 = op1.params['to']
        if val3 is UNKNOWN:
            continue
        wide = val3
        a = op1.operands[0]
        op2 = val2.op
        if op2.kind != 'onnx.Cast':
            continue
        if not op2.tuned <= {'to'}:
            continue
        val4 = op2.params['to']
        if val4 is UNKNOWN:
            continue
        if not ex.same_bits(val4, wide):
            continue
        b = op2.operands[0]
        if not ex.holds(lambda: ex.eq(ex.dtype_of(a), ex.dtype_of(b))):
            continue
        if not ex.holds(lambda: ex.contains(('float32', 'int32'), ex.dtype_of(a), ex.spells)):
            continue
        if not ex.holds(lambda: fn.holds_every(ex.dtype_of(a), wide)):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build(F, (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='compare-before-widening',
    location='rules/onnx/casts.yaml:27',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_compare_before_widening,
)


def rule_index_before_widening(op0, rw):
    # rules/onnx/casts.yaml:37
    # index-before-widening:
    #   for: F in (Gather, GatherElements)
    #   match: F(data, Cast(indices, to=_), axis=a)
    #   where: indices.dtype == int32
    #   rewrite: F(data, indices, axis=a)
    #   exact: bits
    #   sample: indices = integers(-data.shape[a], data.shape[a] - 1)

    # F(data, Cast(indices, to=_), axis=a)
    if op0.kind not in {'onnx.Gather', 'onnx.GatherElements'}:
        return
    F = op0.kind
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    data = op0.operands[0]
    val2 = op0.operands[1]
    op1 = val2.op
    if op1.kind != 'onnx.Cast':
        return
    if not op1.tuned <= {'to'}:
        return
    indices = op1.operands[0]
    if not ex.holds(lambda: ex.spells(ex.dtype_of(indices), 'int32')):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (data, indices), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='index-before-widening',
    location='rules/onnx/casts.yaml:37',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_index_before_widening,
)


def rule_cast_constant_choices(op0, rw):
    # rules/onnx/casts.yaml:45
    # cast-constant-choices:
    #   match: Cast(Where(c, const(a), const(b)), to=to)
    #   where: to in number
    #   policy: |
    #     holds_every(a.dtype, to)
    #     to in (float32, int64, int32)
    #     max(a.size, b.size) == 1
    #   rewrite: Where(c, cast(a, to), cast(b, to))
    #   exact: value
    #   shared: never

    # Cast(Where(c, const(a), const(b)), to=to)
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
    if op1.kind != 'onnx.Where':
        return
    c = op1.operands[0]
    val3 = op1.operands[1]
    if val3.const is None:
        return
    a = val3
    val4 = op1.operands[2]
    if val4.const is None:
        return
    b = val4
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), to, ex.spells)):
        return
    if not ex.holds(lambda: fn.holds_every(ex.dtype_of(a), to)):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'int64', 'int32'), to, ex.spells)):
        return
    if not ex.holds(lambda: ex.spells(fn.max(ex.size_of(a), ex.size_of(b)), 1)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (c, a, b))
        result__0 = rw.build('onnx.Where', (c, fn.cast(a, to), fn.cast(b, to)))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='cast-constant-choices',
    location='rules/onnx/casts.yaml:45',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_cast_constant_choices,
)


def rule_shape_before_cast(op0, rw):
    # rules/onnx/casts.yaml:56
    # shape-before-cast:
    #   for: F in (Shape, Size)
    #   match: F(Cast(x, **_), **range)
    #   rewrite: F(x, **range)
    #   exact: bits

    # F(Cast(x, **_), **range)
    if op0.kind not in {'onnx.Shape', 'onnx.Size'}:
        return
    F = op0.kind
    _result = op0.results[0]
    range_ = match.rest(op0, (), {})
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Cast':
        return
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (x,), {**range_})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='shape-before-cast',
    location='rules/onnx/casts.yaml:56',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_shape_before_cast,
)


def select_onnx_Cast_1(op, found):
    found += (RULE_1,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Cast':
        found += (RULE_3,)
    elif key1 == 'onnx.Where':
        found += (RULE_6,)


def select_onnx_CastLike_2(op, found):
    found += (RULE_2,)


def select_onnx_Equal_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Cast':
        found += (RULE_4,)


def select_onnx_Gather_4(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Cast':
        found += (RULE_5,)


def select_onnx_Shape_5(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Cast':
        found += (RULE_7,)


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
    ),
    {
        'onnx.Cast': select_onnx_Cast_1,
        'onnx.CastLike': select_onnx_CastLike_2,
        'onnx.Equal': select_onnx_Equal_3,
        'onnx.Greater': select_onnx_Equal_3,
        'onnx.GreaterOrEqual': select_onnx_Equal_3,
        'onnx.Less': select_onnx_Equal_3,
        'onnx.LessOrEqual': select_onnx_Equal_3,
        'onnx.Gather': select_onnx_Gather_4,
        'onnx.GatherElements': select_onnx_Gather_4,
        'onnx.Shape': select_onnx_Shape_5,
        'onnx.Size': select_onnx_Shape_5,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
