"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/binary.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_add(op):
    # rules/pd/ops/binary.yaml:3
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(x) + ex.contents_of(y))


def expand_add(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Add', (x, y))
    return (out,)


def infer_multiply(op):
    # rules/pd/ops/binary.yaml:14
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.times(ex.contents_of(x), ex.contents_of(y)))


def expand_multiply(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Mul', (x, y))
    return (out,)


def infer_subtract(op):
    # rules/pd/ops/binary.yaml:18
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(x) - ex.contents_of(y))


def expand_subtract(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Sub', (x, y))
    return (out,)


def infer_divide(op):
    # rules/pd/ops/binary.yaml:23
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_divide(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Div', (x, y))
    return (out,)


def infer_maximum(op):
    # rules/pd/ops/binary.yaml:26
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_maximum(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Max', (x, y))
    return (out,)


def infer_minimum(op):
    # rules/pd/ops/binary.yaml:29
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_minimum(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Min', (x, y))
    return (out,)


def infer_elementwise_pow(op):
    # rules/pd/ops/binary.yaml:32
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_pow(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Pow', (x, y))
    return (out,)


def infer_remainder(op):
    # rules/pd/ops/binary.yaml:35
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_remainder(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    r = rw.build('onnx.Mod', (x, y), {'fmod': ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)})
    opposed = rw.build('onnx.Less', (rw.build('onnx.Mul', (rw.build('onnx.Sign', (r,)), y)), 0)) if ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells) else None
    out = r if opposed is None else rw.build('onnx.Where', (opposed, rw.build('onnx.Add', (r, y)), r))
    return (out,)


def infer_floor_divide(op):
    # rules/pd/ops/binary.yaml:42
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_floor_divide(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    quotient = rw.build('onnx.Div', (rw.build('onnx.Sub', (x, rw.build('pd.remainder', (x, y)))), y))
    out = rw.build('onnx.Round', (quotient,)) if ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells) else quotient
    return (out,)


def infer_less_than(op):
    # rules/pd/ops/binary.yaml:47
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_less_than(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Less', (x, y))
    return (out,)


def infer_less_equal(op):
    # rules/pd/ops/binary.yaml:52
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_less_equal(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.LessOrEqual', (x, y))
    return (out,)


def infer_greater_than(op):
    # rules/pd/ops/binary.yaml:55
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_greater_than(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Greater', (x, y))
    return (out,)


def infer_greater_equal(op):
    # rules/pd/ops/binary.yaml:58
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_greater_equal(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.GreaterOrEqual', (x, y))
    return (out,)


def infer_equal(op):
    # rules/pd/ops/binary.yaml:61
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_equal(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Equal', (x, y))
    return (out,)


def infer_not_equal(op):
    # rules/pd/ops/binary.yaml:67
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_not_equal(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Not', (rw.build('onnx.Equal', (x, y)),))
    return (out,)


def infer_logical_and(op):
    # rules/pd/ops/binary.yaml:70
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_logical_and(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.And', (*tuple([v if ex.spells(ex.dtype_of(v), 'bool') else rw.build('onnx.Cast', (v,), {'to': 'bool'}) for v in (x, y)]),))
    return (out,)


def infer_logical_or(op):
    # rules/pd/ops/binary.yaml:73
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_logical_or(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Or', (*tuple([v if ex.spells(ex.dtype_of(v), 'bool') else rw.build('onnx.Cast', (v,), {'to': 'bool'}) for v in (x, y)]),))
    return (out,)


def infer_logical_xor(op):
    # rules/pd/ops/binary.yaml:76
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_logical_xor(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Xor', (*tuple([v if ex.spells(ex.dtype_of(v), 'bool') else rw.build('onnx.Cast', (v,), {'to': 'bool'}) for v in (x, y)]),))
    return (out,)


def infer_bitwise_and(op):
    # rules/pd/ops/binary.yaml:79
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_bitwise_and(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.And', (x, y)) if ex.spells(ex.dtype_of(x), 'bool') else rw.build('onnx.BitwiseAnd', (x, y))
    return (out,)


def infer_bitwise_or(op):
    # rules/pd/ops/binary.yaml:84
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_bitwise_or(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Or', (x, y)) if ex.spells(ex.dtype_of(x), 'bool') else rw.build('onnx.BitwiseOr', (x, y))
    return (out,)


def infer_bitwise_xor(op):
    # rules/pd/ops/binary.yaml:87
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_bitwise_xor(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Xor', (x, y)) if ex.spells(ex.dtype_of(x), 'bool') else rw.build('onnx.BitwiseXor', (x, y))
    return (out,)


def infer_where(op):
    # rules/pd/ops/binary.yaml:90
    (condition, x, y) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    sig.check_type(fn.tensor('bool'), condition)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(condition, 0, 0)
    (dim1,) = sig.split_shape(x, 0, 0)
    (dim2,) = sig.split_shape(y, 0, 0)
    dims = sig.unify(dims, dim1)
    dims = sig.unify(dims, dim2)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_where(rw, op):
    (condition, x, y) = sig.operands(op, '111')
    result_count = len(op.results)
    out = rw.build('onnx.Where', (condition, x, y))
    return (out,)


def infer_masked_fill(op):
    # rules/pd/ops/binary.yaml:100
    (x, mask, value) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, value)
    sig.check_type(fn.tensor('bool'), mask)
    params = sig.Params(op, ())
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(mask, 0, 0)
    sig.split_shape(value, 0, None)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_masked_fill(rw, op):
    (x, mask, value) = sig.operands(op, '111')
    result_count = len(op.results)
    out = rw.build('onnx.Where', (mask, value, x))
    return (out,)


def infer_add_n(op):
    # rules/pd/ops/binary.yaml:110
    (inputs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, *inputs)
    params = sig.Params(op, ())
    (dims,) = sig.common_shape(inputs, 0, 0, [])
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_add_n(rw, op):
    (inputs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    out = rw.build('onnx.Sum', (*ex.data(inputs),))
    return (out,)


def infer_matmul(op):
    # rules/pd/ops/binary.yaml:118
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x, y)
    params = sig.Params(op, {'transpose_x', 'transpose_y'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    transpose_x = params.attr('transpose_x', 'bool', False)
    transpose_y = params.attr('transpose_y', 'bool', False)
    a = ex.known(lambda: (*ex.data(ex.data(left)[:-2]), *ex.data(fn.reversed(ex.data(left)[-2:]))) if transpose_x else left)
    b = ex.known(lambda: (*ex.data(ex.data(right)[:-2]), *ex.data(fn.reversed(ex.data(right)[-2:]))) if transpose_y else right)
    sig.require(lambda: ex.numbers(fn.len(left)) >= 1 and ex.numbers(fn.len(right)) >= 1, 'len(left) >= 1 and len(right) >= 1')
    sig.require(lambda: ex.eq(ex.data(a)[-1], ex.data(ex.data(b)[-2:])[0]), 'a[-1] == b[-2:][0]')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.multiplied(a, b),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_matmul(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    transpose_x = params['transpose_x']
    transpose_y = params['transpose_y']
    p = rw.build('onnx.Transpose', (x,), {'perm': (*ex.data(fn.range(ex.rank_of(x) - 2)), ex.rank_of(x) - 1, ex.rank_of(x) - 2)}) if transpose_x and ex.rank_of(x) > 1 else x
    q = rw.build('onnx.Transpose', (y,), {'perm': (*ex.data(fn.range(ex.rank_of(y) - 2)), ex.rank_of(y) - 1, ex.rank_of(y) - 2)}) if transpose_y and ex.rank_of(y) > 1 else y
    out = rw.build('onnx.MatMul', (p, q))
    return (out,)


def infer_bmm(op):
    # rules/pd/ops/binary.yaml:140
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, y)
    params = sig.Params(op, ())
    (B, M, K) = sig.split_shape(x, 3, None)
    (dim1, dim2, N) = sig.split_shape(y, 3, None)
    B = sig.unify(B, dim1)
    K = sig.unify(K, dim2)
    types__0 = [sig.tensor_type(T, (B, M, N))]
    return sig.inferred(op, params, types__0, 1)


def expand_bmm(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.MatMul', (x, y))
    return (out,)


def infer_linear_v2(op):
    # rules/pd/ops/binary.yaml:149
    (input, weight, bias) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, input, weight, bias)
    params = sig.Params(op, {'transpose_weight'})
    (batch, K) = sig.split_shape(input, 0, 1)
    (rows, columns) = sig.split_shape(weight, 2, None)
    (N,) = sig.split_shape(bias, 1, None)
    transpose_weight = params.attr('transpose_weight', 'bool', False)
    sig.require(lambda: ex.eq((rows, columns), (N, K) if transpose_weight else (K, N)), '[rows, columns] == ([N, K] if transpose_weight else [K, N])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch, N)))]
    return sig.inferred(op, params, types__0, 1)


def expand_linear_v2(rw, op):
    (input, weight, bias) = sig.operands(op, '111')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    transpose_weight = params['transpose_weight']
    out = rw.build('onnx.Add', (rw.build('onnx.MatMul', (input, rw.build('onnx.Transpose', (weight,)) if transpose_weight else weight)), bias))
    return (out,)


def infer_FC(op):
    # rules/pd/ops/binary.yaml:163
    (input, w, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'float32', 'float64'}, input, w, bias)
    params = sig.Params(op, {'activation_type', 'in_num_col_dims', 'padding_weights'})
    (dims,) = sig.split_shape(input, 0, 0)
    (K, N) = sig.split_shape(w, 2, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    N = sig.unify(N, dim1)
    in_num_col_dims = params.attr('in_num_col_dims', 'int', 1, min=1, max=ex.known(lambda: ex.numbers(fn.len(dims)) - 1))
    activation_type = params.attr('activation_type', 'choice', '', '', 'relu')
    padding_weights = params.attr('padding_weights', 'choice', False, False)
    is_flat = ex.known(lambda: fn.certain(ex.eq(fn.len(dims), in_num_col_dims + 1)))
    width = ex.known(lambda: K if fn.static(K) else -1)
    sig.require(lambda: ex.eq(K, fn.prod(ex.data(dims)[in_num_col_dims:])), 'K == prod(dims[in_num_col_dims:])')
    sig.require(lambda: ex.either(lambda: bias is not None, lambda: ex.spells(activation_type, '')), 'bias is not None or activation_type == ""')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:in_num_col_dims]), N)))]
    return sig.inferred(op, params, types__0, 1)


def expand_FC(rw, op):
    (input, w, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'float32', 'float64'}, input, w, bias)
    params = sig.Params(op, {'activation_type', 'in_num_col_dims', 'padding_weights'})
    (dims,) = sig.split_shape(input, 0, 0)
    (K, N) = sig.split_shape(w, 2, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    N = sig.unify(N, dim1)
    in_num_col_dims = params.attr('in_num_col_dims', 'int', 1, min=1, max=ex.known(lambda: ex.numbers(fn.len(dims)) - 1))
    activation_type = params.attr('activation_type', 'choice', '', '', 'relu')
    padding_weights = params.attr('padding_weights', 'choice', False, False)
    is_flat = ex.known(lambda: fn.certain(ex.eq(fn.len(dims), in_num_col_dims + 1)))
    width = ex.known(lambda: K if fn.static(K) else -1)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    in_num_col_dims = params['in_num_col_dims']
    activation_type = params['activation_type']
    padding_weights = params['padding_weights']
    rows = input if is_flat else rw.build('onnx.Reshape', (input, ex.times((0,), in_num_col_dims) + (width,)))
    product = rw.build('onnx.MatMul', (rows, w))
    linear = product if bias is None else rw.build('onnx.Add', (product, bias))
    out = rw.build('onnx.Relu', (linear,)) if ex.spells(activation_type, 'relu') else linear
    return (out,)


def infer_dot(op):
    # rules/pd/ops/binary.yaml:188
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x, y)
    params = sig.Params(op, ())
    (batch, K) = sig.split_shape(x, 0, 1)
    (dim1, dim2) = sig.split_shape(y, 0, 1)
    batch = sig.unify(batch, dim1)
    K = sig.unify(K, dim2)
    sig.require(lambda: ex.numbers(fn.len(batch)) <= 1, 'len(batch) <= 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_dot(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.ReduceSum', (rw.build('onnx.Mul', (x, y)), (-1,)), {'keepdims': False})
    return (out,)


def infer_lerp(op):
    # rules/pd/ops/binary.yaml:198
    (x, y, weight) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, y, weight)
    params = sig.Params(op, ())
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.shape_of(x), ex.shape_of(y), ex.shape_of(weight)),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_lerp(rw, op):
    (x, y, weight) = sig.operands(op, '111')
    result_count = len(op.results)
    out = rw.build('onnx.Add', (x, rw.build('onnx.Mul', (weight, rw.build('onnx.Sub', (y, x))))))
    return (out,)


OPS = (
    OpInfo(
        name='pd.add',
        location='rules/pd/ops/binary.yaml:3',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_add,
        expand=expand_add,
    ),
    OpInfo(
        name='pd.multiply',
        location='rules/pd/ops/binary.yaml:14',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_multiply,
        expand=expand_multiply,
    ),
    OpInfo(
        name='pd.subtract',
        location='rules/pd/ops/binary.yaml:18',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_subtract,
        expand=expand_subtract,
    ),
    OpInfo(
        name='pd.divide',
        location='rules/pd/ops/binary.yaml:23',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_divide,
        expand=expand_divide,
    ),
    OpInfo(
        name='pd.maximum',
        location='rules/pd/ops/binary.yaml:26',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_maximum,
        expand=expand_maximum,
    ),
    OpInfo(
        name='pd.minimum',
        location='rules/pd/ops/binary.yaml:29',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_minimum,
        expand=expand_minimum,
    ),
    OpInfo(
        name='pd.elementwise_pow',
        location='rules/pd/ops/binary.yaml:32',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_pow,
        expand=expand_elementwise_pow,
    ),
    OpInfo(
        name='pd.remainder',
        location='rules/pd/ops/binary.yaml:35',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_remainder,
        expand=expand_remainder,
    ),
    OpInfo(
        name='pd.floor_divide',
        location='rules/pd/ops/binary.yaml:42',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_floor_divide,
        expand=expand_floor_divide,
    ),
    OpInfo(
        name='pd.less_than',
        location='rules/pd/ops/binary.yaml:47',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_less_than,
        expand=expand_less_than,
    ),
    OpInfo(
        name='pd.less_equal',
        location='rules/pd/ops/binary.yaml:52',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_less_equal,
        expand=expand_less_equal,
    ),
    OpInfo(
        name='pd.greater_than',
        location='rules/pd/ops/binary.yaml:55',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_greater_than,
        expand=expand_greater_than,
    ),
    OpInfo(
        name='pd.greater_equal',
        location='rules/pd/ops/binary.yaml:58',
        since=1,
        traits=frozenset(('binary',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_greater_equal,
        expand=expand_greater_equal,
    ),
    OpInfo(
        name='pd.equal',
        location='rules/pd/ops/binary.yaml:61',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_equal,
        expand=expand_equal,
    ),
    OpInfo(
        name='pd.not_equal',
        location='rules/pd/ops/binary.yaml:67',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_not_equal,
        expand=expand_not_equal,
    ),
    OpInfo(
        name='pd.logical_and',
        location='rules/pd/ops/binary.yaml:70',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_logical_and,
        expand=expand_logical_and,
    ),
    OpInfo(
        name='pd.logical_or',
        location='rules/pd/ops/binary.yaml:73',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_logical_or,
        expand=expand_logical_or,
    ),
    OpInfo(
        name='pd.logical_xor',
        location='rules/pd/ops/binary.yaml:76',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_logical_xor,
        expand=expand_logical_xor,
    ),
    OpInfo(
        name='pd.bitwise_and',
        location='rules/pd/ops/binary.yaml:79',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bitwise_and,
        expand=expand_bitwise_and,
    ),
    OpInfo(
        name='pd.bitwise_or',
        location='rules/pd/ops/binary.yaml:84',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bitwise_or,
        expand=expand_bitwise_or,
    ),
    OpInfo(
        name='pd.bitwise_xor',
        location='rules/pd/ops/binary.yaml:87',
        since=1,
        traits=frozenset(('binary', 'commutative')),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bitwise_xor,
        expand=expand_bitwise_xor,
    ),
    OpInfo(
        name='pd.where',
        location='rules/pd/ops/binary.yaml:90',
        since=1,
        traits=frozenset(()),
        operands=(Slot('condition', 'single', None, 'bool'), Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_where,
        expand=expand_where,
    ),
    OpInfo(
        name='pd.masked_fill',
        location='rules/pd/ops/binary.yaml:100',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('mask', 'single', None, 'bool'), Slot('value', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_masked_fill,
        expand=expand_masked_fill,
    ),
    OpInfo(
        name='pd.add_n',
        location='rules/pd/ops/binary.yaml:110',
        since=1,
        traits=frozenset(()),
        operands=(Slot('inputs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_add_n,
        expand=expand_add_n,
    ),
    OpInfo(
        name='pd.matmul',
        location='rules/pd/ops/binary.yaml:118',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('transpose_x', 'optional', 'bool', None), Slot('transpose_y', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_matmul,
        expand=expand_matmul,
    ),
    OpInfo(
        name='pd.bmm',
        location='rules/pd/ops/binary.yaml:140',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bmm,
        expand=expand_bmm,
    ),
    OpInfo(
        name='pd.linear_v2',
        location='rules/pd/ops/binary.yaml:149',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, 'T'), Slot('weight', 'single', None, 'T'), Slot('bias', 'single', None, 'T'),),
        attrs=(Slot('transpose_weight', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_linear_v2,
        expand=expand_linear_v2,
    ),
    OpInfo(
        name='pd.FC',
        location='rules/pd/ops/binary.yaml:163',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('in_num_col_dims', 'optional', 'int', None), Slot('activation_type', 'optional', 'choice', None), Slot('padding_weights', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_FC,
        expand=expand_FC,
    ),
    OpInfo(
        name='pd.dot',
        location='rules/pd/ops/binary.yaml:188',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_dot,
        expand=expand_dot,
    ),
    OpInfo(
        name='pd.lerp',
        location='rules/pd/ops/binary.yaml:198',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'), Slot('weight', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_lerp,
        expand=expand_lerp,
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
DIALECT = 'pd'
SECTIONS = {
}
