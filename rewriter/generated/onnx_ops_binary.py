"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/binary.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Add(op):
    # rules/onnx/ops/binary.yaml:3
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(a) + ex.contents_of(b))


def formula_Add(math, a, b):
    return a + b


def infer_Mul(op):
    # rules/onnx/ops/binary.yaml:16
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.times(ex.contents_of(a), ex.contents_of(b)))


def formula_Mul(math, a, b):
    return a * b


def infer_Sub(op):
    # rules/onnx/ops/binary.yaml:22
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(a) - ex.contents_of(b))


def formula_Sub(math, a, b):
    return a - b


def infer_Div(op):
    # rules/onnx/ops/binary.yaml:29
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.quotient_entries(ex.contents_of(a), ex.contents_of(b)))


def formula_Div(math, a, b):
    return math.divide(a, b)


def infer_Mod(op):
    # rules/onnx/ops/binary.yaml:36
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, {'fmod'})
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    fmod = params.attr('fmod', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(a) - ex.times(ex.contents_of(b), ex.numbers(fn.quotient_entries(ex.contents_of(a), ex.contents_of(b)))) if fmod else ex.contents_of(a) % ex.contents_of(b))


def formula_Mod(math, a, b, *, fmod):
    return math.where(fmod, math.fmod(a, b), math.mod(a, b))


def infer_Pow(op):
    # rules/onnx/ops/binary.yaml:47
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, a)
    U = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Pow(math, a, b):
    return math.pow(a, b)


def infer_And(op):
    # rules/onnx/ops/binary.yaml:59
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.min(ex.contents_of(a), ex.contents_of(b)))


def formula_And(math, a, b):
    return math.logical_and(a, b)


def infer_Or(op):
    # rules/onnx/ops/binary.yaml:67
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.max(ex.contents_of(a), ex.contents_of(b)))


def formula_Or(math, a, b):
    return math.logical_or(a, b)


def infer_Xor(op):
    # rules/onnx/ops/binary.yaml:75
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Xor(math, a, b):
    return a != b


def infer_BitwiseAnd(op):
    # rules/onnx/ops/binary.yaml:82
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def formula_BitwiseAnd(math, a, b):
    return a & b


def infer_BitwiseOr(op):
    # rules/onnx/ops/binary.yaml:89
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def formula_BitwiseOr(math, a, b):
    return a | b


def infer_BitwiseXor(op):
    # rules/onnx/ops/binary.yaml:96
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def formula_BitwiseXor(math, a, b):
    return (a | b) - (a & b)


def infer_BitShift(op):
    # rules/onnx/ops/binary.yaml:103
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, {'direction'})
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    direction = params.attr('direction', 'choice', sig.REQUIRED, 'LEFT', 'RIGHT')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Less(op):
    # rules/onnx/ops/binary.yaml:112
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.ordered_entries(ex.contents_of(a) + 1, ex.contents_of(b)))


def formula_Less(math, a, b):
    return a < b


def infer_LessOrEqual(op):
    # rules/onnx/ops/binary.yaml:125
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.ordered_entries(ex.contents_of(a), ex.contents_of(b)))


def formula_LessOrEqual(math, a, b):
    return a <= b


def infer_Greater(op):
    # rules/onnx/ops/binary.yaml:131
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.ordered_entries(ex.contents_of(b) + 1, ex.contents_of(a)))


def formula_Greater(math, a, b):
    return a > b


def infer_GreaterOrEqual(op):
    # rules/onnx/ops/binary.yaml:137
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.ordered_entries(ex.contents_of(b), ex.contents_of(a)))


def formula_GreaterOrEqual(math, a, b):
    return a >= b


def infer_Equal(op):
    # rules/onnx/ops/binary.yaml:143
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.equal_entries(ex.contents_of(a), ex.contents_of(b)))


def formula_Equal(math, a, b):
    return a == b


def infer_Where(op):
    # rules/onnx/ops/binary.yaml:152
    (condition, a, b) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'}, a, b)
    sig.check_type(fn.tensor('bool'), condition)
    params = sig.Params(op, ())
    (tests,) = sig.split_shape(condition, 0, 0)
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(tests, left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.chosen_entries(ex.contents_of(condition), ex.contents_of(a), ex.contents_of(b)))


def formula_Where(math, condition, a, b):
    return math.where(condition, a, b)


def infer_Max(op):
    # rules/onnx/ops/binary.yaml:165
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, ())
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(*tuple([ex.shape_of(x) for x in ex.data(xs)])),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.max(tuple([ex.contents_of(x) for x in ex.data(xs)])))


def infer_Min(op):
    # rules/onnx/ops/binary.yaml:176
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, ())
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(*tuple([ex.shape_of(x) for x in ex.data(xs)])),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.min(tuple([ex.contents_of(x) for x in ex.data(xs)])))


def infer_Sum(op):
    # rules/onnx/ops/binary.yaml:181
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, *xs)
    params = sig.Params(op, ())
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(*tuple([ex.shape_of(x) for x in ex.data(xs)])),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Mean(op):
    # rules/onnx/ops/binary.yaml:187
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, *xs)
    params = sig.Params(op, ())
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(*tuple([ex.shape_of(x) for x in ex.data(xs)])),)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.Add',
        location='rules/onnx/ops/binary.yaml:3',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Add,
        formula=formula_Add,
    ),
    OpInfo(
        name='onnx.Mul',
        location='rules/onnx/ops/binary.yaml:16',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Mul,
        formula=formula_Mul,
    ),
    OpInfo(
        name='onnx.Sub',
        location='rules/onnx/ops/binary.yaml:22',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sub,
        formula=formula_Sub,
    ),
    OpInfo(
        name='onnx.Div',
        location='rules/onnx/ops/binary.yaml:29',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Div,
        formula=formula_Div,
    ),
    OpInfo(
        name='onnx.Mod',
        location='rules/onnx/ops/binary.yaml:36',
        since=10,
        traits=frozenset(('binary',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(Slot('fmod', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Mod,
        formula=formula_Mod,
    ),
    OpInfo(
        name='onnx.Pow',
        location='rules/onnx/ops/binary.yaml:47',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'U'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Pow,
        formula=formula_Pow,
    ),
    OpInfo(
        name='onnx.And',
        location='rules/onnx/ops/binary.yaml:59',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_And,
        formula=formula_And,
    ),
    OpInfo(
        name='onnx.Or',
        location='rules/onnx/ops/binary.yaml:67',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Or,
        formula=formula_Or,
    ),
    OpInfo(
        name='onnx.Xor',
        location='rules/onnx/ops/binary.yaml:75',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Xor,
        formula=formula_Xor,
    ),
    OpInfo(
        name='onnx.BitwiseAnd',
        location='rules/onnx/ops/binary.yaml:82',
        since=18,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_BitwiseAnd,
        formula=formula_BitwiseAnd,
    ),
    OpInfo(
        name='onnx.BitwiseOr',
        location='rules/onnx/ops/binary.yaml:89',
        since=18,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_BitwiseOr,
        formula=formula_BitwiseOr,
    ),
    OpInfo(
        name='onnx.BitwiseXor',
        location='rules/onnx/ops/binary.yaml:96',
        since=18,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_BitwiseXor,
        formula=formula_BitwiseXor,
    ),
    OpInfo(
        name='onnx.BitShift',
        location='rules/onnx/ops/binary.yaml:103',
        since=11,
        traits=frozenset(('binary',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(Slot('direction', 'single', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_BitShift,
    ),
    OpInfo(
        name='onnx.Less',
        location='rules/onnx/ops/binary.yaml:112',
        since=1,
        traits=frozenset(('comparison',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_Less,
        formula=formula_Less,
    ),
    OpInfo(
        name='onnx.LessOrEqual',
        location='rules/onnx/ops/binary.yaml:125',
        since=12,
        traits=frozenset(('comparison',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_LessOrEqual,
        formula=formula_LessOrEqual,
    ),
    OpInfo(
        name='onnx.Greater',
        location='rules/onnx/ops/binary.yaml:131',
        since=1,
        traits=frozenset(('comparison',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_Greater,
        formula=formula_Greater,
    ),
    OpInfo(
        name='onnx.GreaterOrEqual',
        location='rules/onnx/ops/binary.yaml:137',
        since=12,
        traits=frozenset(('comparison',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_GreaterOrEqual,
        formula=formula_GreaterOrEqual,
    ),
    OpInfo(
        name='onnx.Equal',
        location='rules/onnx/ops/binary.yaml:143',
        since=1,
        traits=frozenset(('commutative', 'comparison')),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_Equal,
        formula=formula_Equal,
    ),
    OpInfo(
        name='onnx.Where',
        location='rules/onnx/ops/binary.yaml:152',
        since=9,
        traits=frozenset(()),
        operands=(Slot('condition', 'single', None, 'bool'), Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Where,
        formula=formula_Where,
    ),
    OpInfo(
        name='onnx.Max',
        location='rules/onnx/ops/binary.yaml:165',
        since=1,
        traits=frozenset(('commutative',)),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Max,
    ),
    OpInfo(
        name='onnx.Min',
        location='rules/onnx/ops/binary.yaml:176',
        since=1,
        traits=frozenset(('commutative',)),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Min,
    ),
    OpInfo(
        name='onnx.Sum',
        location='rules/onnx/ops/binary.yaml:181',
        since=1,
        traits=frozenset(('commutative',)),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sum,
    ),
    OpInfo(
        name='onnx.Mean',
        location='rules/onnx/ops/binary.yaml:187',
        since=1,
        traits=frozenset(('commutative',)),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Mean,
    ),
)
RULES = RuleSet(
    (
    ),
    {
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
