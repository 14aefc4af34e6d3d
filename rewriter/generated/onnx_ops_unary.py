"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/unary.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Sqrt(op):
    # rules/onnx/ops/unary.yaml:3
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Sqrt(math, x):
    return math.sqrt(x)


def infer_Abs(op):
    # rules/onnx/ops/unary.yaml:14
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.max(ex.contents_of(x), -ex.contents_of(x)))


def formula_Abs(math, x):
    return math.abs(x)


def infer_Neg(op):
    # rules/onnx/ops/unary.yaml:22
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: -ex.contents_of(x))


def formula_Neg(math, x):
    return -x


def infer_Sign(op):
    # rules/onnx/ops/unary.yaml:30
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Sign(math, x):
    return math.sign(x)


def infer_Reciprocal(op):
    # rules/onnx/ops/unary.yaml:37
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Reciprocal(math, x):
    return 1 / x


def infer_Floor(op):
    # rules/onnx/ops/unary.yaml:42
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Floor(math, x):
    return math.floor(x)


def infer_Ceil(op):
    # rules/onnx/ops/unary.yaml:47
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Ceil(math, x):
    return math.ceil(x)


def infer_Round(op):
    # rules/onnx/ops/unary.yaml:52
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Round(math, x):
    return math.rint(x)


def infer_Exp(op):
    # rules/onnx/ops/unary.yaml:57
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Exp(math, x):
    return math.exp(x)


def infer_Expm1(op):
    # rules/onnx/ops/unary.yaml:62
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Expm1(math, x):
    return math.expm1(x)


def infer_Log(op):
    # rules/onnx/ops/unary.yaml:67
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Log(math, x):
    return math.log(x)


def infer_Log1p(op):
    # rules/onnx/ops/unary.yaml:72
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Log1p(math, x):
    return math.log1p(x)


def infer_Erf(op):
    # rules/onnx/ops/unary.yaml:77
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Erf(math, x):
    return math.erf(x)


def infer_Sin(op):
    # rules/onnx/ops/unary.yaml:82
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Sin(math, x):
    return math.sin(x)


def infer_Cos(op):
    # rules/onnx/ops/unary.yaml:87
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Cos(math, x):
    return math.cos(x)


def infer_Tan(op):
    # rules/onnx/ops/unary.yaml:92
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Tan(math, x):
    return math.tan(x)


def infer_Asin(op):
    # rules/onnx/ops/unary.yaml:97
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Asin(math, x):
    return math.asin(x)


def infer_Acos(op):
    # rules/onnx/ops/unary.yaml:102
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Acos(math, x):
    return math.acos(x)


def infer_Atan(op):
    # rules/onnx/ops/unary.yaml:107
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Atan(math, x):
    return math.atan(x)


def infer_Sinh(op):
    # rules/onnx/ops/unary.yaml:112
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Sinh(math, x):
    return math.sinh(x)


def infer_Cosh(op):
    # rules/onnx/ops/unary.yaml:117
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Cosh(math, x):
    return math.cosh(x)


def infer_Tanh(op):
    # rules/onnx/ops/unary.yaml:122
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Tanh(math, x):
    return math.tanh(x)


def infer_Asinh(op):
    # rules/onnx/ops/unary.yaml:127
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Asinh(math, x):
    return math.asinh(x)


def infer_Acosh(op):
    # rules/onnx/ops/unary.yaml:132
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Acosh(math, x):
    return math.acosh(x)


def infer_Atanh(op):
    # rules/onnx/ops/unary.yaml:137
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Atanh(math, x):
    return math.atanh(x)


def infer_Not(op):
    # rules/onnx/ops/unary.yaml:142
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.equal_entries(ex.contents_of(x), False))


def formula_Not(math, x):
    return math.logical_not(x)


def infer_BitwiseNot(op):
    # rules/onnx/ops/unary.yaml:150
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_BitwiseNot(math, x):
    return -x - 1


def infer_IsNaN(op):
    # rules/onnx/ops/unary.yaml:157
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_IsNaN(math, x):
    return math.isnan(x)


def infer_IsInf(op):
    # rules/onnx/ops/unary.yaml:167
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu'}, x)
    params = sig.Params(op, {'detect_negative', 'detect_positive'})
    (dims,) = sig.split_shape(x, 0, 0)
    detect_negative = params.attr('detect_negative', 'bool', True)
    detect_positive = params.attr('detect_positive', 'bool', True)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_IsInf(math, x, *, detect_negative, detect_positive):
    return math.logical_and(math.isinf(x), math.logical_or(math.logical_and(x > 0, detect_positive), math.logical_and(x < 0, detect_negative)))


def infer_Cast(op):
    # rules/onnx/ops/unary.yaml:175
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'round_mode', 'saturate', 'to'})
    (dims,) = sig.split_shape(x, 0, 0)
    to = params.attr('to', 'dtype', sig.REQUIRED)
    saturate = params.attr('saturate', 'bool', True)
    round_mode = params.attr('round_mode', 'choice', 'up', 'up', 'down', 'nearest')
    types__0 = [sig.tensor_type(to, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.cast_entries(ex.contents_of(x), to))


def infer_CastLike(op):
    # rules/onnx/ops/unary.yaml:189
    (x, target_type) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    U = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, target_type)
    params = sig.Params(op, {'round_mode', 'saturate'})
    (dims,) = sig.split_shape(x, 0, 0)
    saturate = params.attr('saturate', 'bool', True)
    round_mode = params.attr('round_mode', 'choice', 'up', 'up', 'down', 'nearest')
    types__0 = [sig.tensor_type(U, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.cast_entries(ex.contents_of(x), U))


def infer_Identity(op):
    # rules/onnx/ops/unary.yaml:204
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.type_of(x)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(x))


OPS = (
    OpInfo(
        name='onnx.Sqrt',
        location='rules/onnx/ops/unary.yaml:3',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sqrt,
        formula=formula_Sqrt,
    ),
    OpInfo(
        name='onnx.Abs',
        location='rules/onnx/ops/unary.yaml:14',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Abs,
        formula=formula_Abs,
    ),
    OpInfo(
        name='onnx.Neg',
        location='rules/onnx/ops/unary.yaml:22',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Neg,
        formula=formula_Neg,
    ),
    OpInfo(
        name='onnx.Sign',
        location='rules/onnx/ops/unary.yaml:30',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sign,
        formula=formula_Sign,
    ),
    OpInfo(
        name='onnx.Reciprocal',
        location='rules/onnx/ops/unary.yaml:37',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Reciprocal,
        formula=formula_Reciprocal,
    ),
    OpInfo(
        name='onnx.Floor',
        location='rules/onnx/ops/unary.yaml:42',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Floor,
        formula=formula_Floor,
    ),
    OpInfo(
        name='onnx.Ceil',
        location='rules/onnx/ops/unary.yaml:47',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Ceil,
        formula=formula_Ceil,
    ),
    OpInfo(
        name='onnx.Round',
        location='rules/onnx/ops/unary.yaml:52',
        since=11,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Round,
        formula=formula_Round,
    ),
    OpInfo(
        name='onnx.Exp',
        location='rules/onnx/ops/unary.yaml:57',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Exp,
        formula=formula_Exp,
    ),
    OpInfo(
        name='onnx.Expm1',
        location='rules/onnx/ops/unary.yaml:62',
        since=29,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Expm1,
        formula=formula_Expm1,
    ),
    OpInfo(
        name='onnx.Log',
        location='rules/onnx/ops/unary.yaml:67',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Log,
        formula=formula_Log,
    ),
    OpInfo(
        name='onnx.Log1p',
        location='rules/onnx/ops/unary.yaml:72',
        since=29,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Log1p,
        formula=formula_Log1p,
    ),
    OpInfo(
        name='onnx.Erf',
        location='rules/onnx/ops/unary.yaml:77',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Erf,
        formula=formula_Erf,
    ),
    OpInfo(
        name='onnx.Sin',
        location='rules/onnx/ops/unary.yaml:82',
        since=7,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sin,
        formula=formula_Sin,
    ),
    OpInfo(
        name='onnx.Cos',
        location='rules/onnx/ops/unary.yaml:87',
        since=7,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Cos,
        formula=formula_Cos,
    ),
    OpInfo(
        name='onnx.Tan',
        location='rules/onnx/ops/unary.yaml:92',
        since=7,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Tan,
        formula=formula_Tan,
    ),
    OpInfo(
        name='onnx.Asin',
        location='rules/onnx/ops/unary.yaml:97',
        since=7,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Asin,
        formula=formula_Asin,
    ),
    OpInfo(
        name='onnx.Acos',
        location='rules/onnx/ops/unary.yaml:102',
        since=7,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Acos,
        formula=formula_Acos,
    ),
    OpInfo(
        name='onnx.Atan',
        location='rules/onnx/ops/unary.yaml:107',
        since=7,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Atan,
        formula=formula_Atan,
    ),
    OpInfo(
        name='onnx.Sinh',
        location='rules/onnx/ops/unary.yaml:112',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sinh,
        formula=formula_Sinh,
    ),
    OpInfo(
        name='onnx.Cosh',
        location='rules/onnx/ops/unary.yaml:117',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Cosh,
        formula=formula_Cosh,
    ),
    OpInfo(
        name='onnx.Tanh',
        location='rules/onnx/ops/unary.yaml:122',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Tanh,
        formula=formula_Tanh,
    ),
    OpInfo(
        name='onnx.Asinh',
        location='rules/onnx/ops/unary.yaml:127',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Asinh,
        formula=formula_Asinh,
    ),
    OpInfo(
        name='onnx.Acosh',
        location='rules/onnx/ops/unary.yaml:132',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Acosh,
        formula=formula_Acosh,
    ),
    OpInfo(
        name='onnx.Atanh',
        location='rules/onnx/ops/unary.yaml:137',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Atanh,
        formula=formula_Atanh,
    ),
    OpInfo(
        name='onnx.Not',
        location='rules/onnx/ops/unary.yaml:142',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Not,
        formula=formula_Not,
    ),
    OpInfo(
        name='onnx.BitwiseNot',
        location='rules/onnx/ops/unary.yaml:150',
        since=18,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_BitwiseNot,
        formula=formula_BitwiseNot,
    ),
    OpInfo(
        name='onnx.IsNaN',
        location='rules/onnx/ops/unary.yaml:157',
        since=9,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_IsNaN,
        formula=formula_IsNaN,
    ),
    OpInfo(
        name='onnx.IsInf',
        location='rules/onnx/ops/unary.yaml:167',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('detect_negative', 'optional', 'bool', None), Slot('detect_positive', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'bool'),),
        infer=infer_IsInf,
        formula=formula_IsInf,
    ),
    OpInfo(
        name='onnx.Cast',
        location='rules/onnx/ops/unary.yaml:175',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('to', 'single', 'dtype', None), Slot('saturate', 'optional', 'bool', None), Slot('round_mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'to'),),
        infer=infer_Cast,
    ),
    OpInfo(
        name='onnx.CastLike',
        location='rules/onnx/ops/unary.yaml:189',
        since=15,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('target_type', 'single', None, 'U'),),
        attrs=(Slot('saturate', 'optional', 'bool', None), Slot('round_mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'U'),),
        infer=infer_CastLike,
    ),
    OpInfo(
        name='onnx.Identity',
        location='rules/onnx/ops/unary.yaml:204',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_Identity,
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
