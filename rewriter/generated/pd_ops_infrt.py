"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/infrt.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_feed(op):
    # rules/pd/ops/infrt.yaml:5
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'name'})
    name = params.attr('name', 'string', sig.REQUIRED)
    types__0 = [sig.tensor_type(None, None)]
    return sig.inferred(op, params, types__0, 1)


def infer_fetch(op):
    # rules/pd/ops/infrt.yaml:12
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'name'})
    name = params.attr('name', 'string', sig.REQUIRED)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_matmul_v2(op):
    # rules/pd/ops/infrt.yaml:19
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x, y)
    params = sig.Params(op, {'trans_x', 'trans_y'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    trans_x = params.attr('trans_x', 'bool', False)
    trans_y = params.attr('trans_y', 'bool', False)
    a = ex.known(lambda: (*ex.data(ex.data(left)[:-2]), *ex.data(fn.reversed(ex.data(left)[-2:]))) if trans_x else left)
    b = ex.known(lambda: (*ex.data(ex.data(right)[:-2]), *ex.data(fn.reversed(ex.data(right)[-2:]))) if trans_y else right)
    sig.require(lambda: ex.numbers(fn.len(left)) >= 1 and ex.numbers(fn.len(right)) >= 1, 'len(left) >= 1 and len(right) >= 1')
    sig.require(lambda: ex.eq(ex.data(a)[-1], ex.data(ex.data(b)[-2:])[0]), 'a[-1] == b[-2:][0]')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.multiplied(a, b),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_matmul_v2(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    trans_x = params['trans_x']
    trans_y = params['trans_y']
    out = rw.build('pd.matmul', (x, y), {'transpose_x': trans_x, 'transpose_y': trans_y})
    return (out,)


def infer_scaled_matmul(op):
    # rules/pd/ops/infrt.yaml:38
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x, y)
    params = sig.Params(op, {'alpha', 'trans_x', 'trans_y'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    trans_x = params.attr('trans_x', 'bool', False)
    trans_y = params.attr('trans_y', 'bool', False)
    alpha = params.attr('alpha', 'float', 1)
    a = ex.known(lambda: (*ex.data(ex.data(left)[:-2]), *ex.data(fn.reversed(ex.data(left)[-2:]))) if trans_x else left)
    b = ex.known(lambda: (*ex.data(ex.data(right)[:-2]), *ex.data(fn.reversed(ex.data(right)[-2:]))) if trans_y else right)
    sig.require(lambda: ex.numbers(fn.len(left)) >= 1 and ex.numbers(fn.len(right)) >= 1, 'len(left) >= 1 and len(right) >= 1')
    sig.require(lambda: ex.eq(ex.data(a)[-1], ex.data(ex.data(b)[-2:])[0]), 'a[-1] == b[-2:][0]')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.multiplied(a, b),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_scaled_matmul(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    trans_x = params['trans_x']
    trans_y = params['trans_y']
    alpha = params['alpha']
    product = rw.build('pd.matmul', (x, y), {'transpose_x': trans_x, 'transpose_y': trans_y})
    out = product if ex.spells(alpha, 1) else rw.build('pd.scale', (product,), {'scale': alpha})
    return (out,)


def infer_mul(op):
    # rules/pd/ops/infrt.yaml:48
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, y)
    params = sig.Params(op, {'x_num_col_dims', 'y_num_col_dims'})
    (dims,) = sig.split_shape(x, 0, 0)
    (K, N) = sig.split_shape(y, 2, None)
    x_num_col_dims = params.attr('x_num_col_dims', 'int', 1, min=1, max=ex.known(lambda: ex.numbers(fn.len(dims)) - 1))
    y_num_col_dims = params.attr('y_num_col_dims', 'choice', 1, 1)
    sig.require(lambda: ex.eq(K, fn.prod(ex.data(dims)[x_num_col_dims:])), 'K == prod(dims[x_num_col_dims:])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:x_num_col_dims]), N)))]
    return sig.inferred(op, params, types__0, 1)


def expand_mul(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    x_num_col_dims = params['x_num_col_dims']
    y_num_col_dims = params['y_num_col_dims']
    out = rw.build('pd.matmul', (x if ex.eq(ex.rank_of(x), x_num_col_dims + 1) else rw.build('pd.flatten', (x,), {'start_axis': x_num_col_dims, 'stop_axis': -1}), y))
    return (out,)


def infer_flatten_contiguous_range(op):
    # rules/pd/ops/infrt.yaml:63
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'start_axis', 'stop_axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    start_axis = params.attr('start_axis', 'axis', 1, ex.known(lambda: fn.len(dims)))
    stop_axis = params.attr('stop_axis', 'axis', 1, ex.known(lambda: fn.len(dims)))
    sig.require(lambda: start_axis <= stop_axis, 'start_axis <= stop_axis')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:start_axis]), ex.known(lambda: fn.prod(ex.data(dims)[start_axis:stop_axis + 1])), *(ex.data(dims)[stop_axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_flatten_contiguous_range(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    start_axis = params['start_axis']
    stop_axis = params['stop_axis']
    out = rw.build('pd.flatten', (x,), {'start_axis': start_axis, 'stop_axis': stop_axis})
    return (out,)


def infer_elementwise_add(op):
    # rules/pd/ops/infrt.yaml:76
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_add(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.add', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_sub(op):
    # rules/pd/ops/infrt.yaml:94
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_sub(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.subtract', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_mul(op):
    # rules/pd/ops/infrt.yaml:97
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_mul(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.multiply', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_div(op):
    # rules/pd/ops/infrt.yaml:100
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_div(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.divide', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_max(op):
    # rules/pd/ops/infrt.yaml:103
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_max(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.maximum', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_min(op):
    # rules/pd/ops/infrt.yaml:106
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_min(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.minimum', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_mod(op):
    # rules/pd/ops/infrt.yaml:109
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_mod(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.remainder', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


def infer_elementwise_floordiv(op):
    # rules/pd/ops/infrt.yaml:112
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    sig.require(lambda: axis <= ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))), 'axis <= abs(len(left) - len(right))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(ex.numbers(left) + ex.times((1,), ex.numbers(fn.len(after_x))), ex.numbers(right) + ex.times((1,), ex.numbers(fn.len(after_y)))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elementwise_floordiv(rw, op):
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, y)
    params = sig.Params(op, {'axis'})
    (left,) = sig.split_shape(x, 0, 0)
    (right,) = sig.split_shape(y, 0, 0)
    axis = params.attr('axis', 'int', -1, min=-1)
    spare = ex.known(lambda: 0 if ex.spells(axis, -1) else ex.numbers(fn.abs(ex.numbers(fn.len(left)) - ex.numbers(fn.len(right)))) - axis)
    after_x = ex.known(lambda: fn.range(fn.len(left), ex.numbers(fn.len(left)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(left)) < ex.numbers(fn.len(right)) else ())
    after_y = ex.known(lambda: fn.range(fn.len(right), ex.numbers(fn.len(right)) + ex.numbers(spare)) if ex.numbers(spare) > 0 and ex.numbers(fn.len(right)) < ex.numbers(fn.len(left)) else ())
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('pd.floor_divide', (rw.build('pd.unsqueeze', (x,), {'axis': after_x}) if after_x else x, rw.build('pd.unsqueeze', (y,), {'axis': after_y}) if after_y else y))
    return (out,)


OPS = (
    OpInfo(
        name='pd.feed',
        location='rules/pd/ops/infrt.yaml:5',
        since=1,
        traits=frozenset(('alias', 'effect')),
        operands=(),
        attrs=(Slot('name', 'single', 'string', None),),
        regions=(),
        results=(Slot('out', 'single', None, None),),
        infer=infer_feed,
    ),
    OpInfo(
        name='pd.fetch',
        location='rules/pd/ops/infrt.yaml:12',
        since=1,
        traits=frozenset(('alias', 'effect')),
        operands=(Slot('x', 'single', None, None),),
        attrs=(Slot('name', 'single', 'string', None),),
        regions=(),
        results=(),
        infer=infer_fetch,
    ),
    OpInfo(
        name='pd.matmul_v2',
        location='rules/pd/ops/infrt.yaml:19',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('trans_x', 'optional', 'bool', None), Slot('trans_y', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_matmul_v2,
        expand=expand_matmul_v2,
    ),
    OpInfo(
        name='pd.scaled_matmul',
        location='rules/pd/ops/infrt.yaml:38',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('trans_x', 'optional', 'bool', None), Slot('trans_y', 'optional', 'bool', None), Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_scaled_matmul,
        expand=expand_scaled_matmul,
    ),
    OpInfo(
        name='pd.mul',
        location='rules/pd/ops/infrt.yaml:48',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('x_num_col_dims', 'optional', 'int', None), Slot('y_num_col_dims', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_mul,
        expand=expand_mul,
    ),
    OpInfo(
        name='pd.flatten_contiguous_range',
        location='rules/pd/ops/infrt.yaml:63',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('start_axis', 'optional', 'axis', None), Slot('stop_axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_flatten_contiguous_range,
        expand=expand_flatten_contiguous_range,
    ),
    OpInfo(
        name='pd.elementwise_add',
        location='rules/pd/ops/infrt.yaml:76',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_add,
        expand=expand_elementwise_add,
    ),
    OpInfo(
        name='pd.elementwise_sub',
        location='rules/pd/ops/infrt.yaml:94',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_sub,
        expand=expand_elementwise_sub,
    ),
    OpInfo(
        name='pd.elementwise_mul',
        location='rules/pd/ops/infrt.yaml:97',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_mul,
        expand=expand_elementwise_mul,
    ),
    OpInfo(
        name='pd.elementwise_div',
        location='rules/pd/ops/infrt.yaml:100',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_div,
        expand=expand_elementwise_div,
    ),
    OpInfo(
        name='pd.elementwise_max',
        location='rules/pd/ops/infrt.yaml:103',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_max,
        expand=expand_elementwise_max,
    ),
    OpInfo(
        name='pd.elementwise_min',
        location='rules/pd/ops/infrt.yaml:106',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_min,
        expand=expand_elementwise_min,
    ),
    OpInfo(
        name='pd.elementwise_mod',
        location='rules/pd/ops/infrt.yaml:109',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_mod,
        expand=expand_elementwise_mod,
    ),
    OpInfo(
        name='pd.elementwise_floordiv',
        location='rules/pd/ops/infrt.yaml:112',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elementwise_floordiv,
        expand=expand_elementwise_floordiv,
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
