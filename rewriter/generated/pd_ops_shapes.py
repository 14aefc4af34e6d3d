"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/shapes.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_shape(op):
    # rules/pd/ops/shapes.yaml:4
    (input,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), input)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(input, 0, 0)
    types__0 = [sig.tensor_type('int32', (ex.known(lambda: fn.len(dims)),))]
    return sig.inferred(op, params, types__0, 1, lambda: dims)


def expand_shape(rw, op):
    (input,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Cast', (rw.build('onnx.Shape', (input,)),), {'to': 'int32'})
    return (out,)


def infer_shape64(op):
    # rules/pd/ops/shapes.yaml:11
    (input,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), input)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(input, 0, 0)
    types__0 = [sig.tensor_type('int64', (ex.known(lambda: fn.len(dims)),))]
    return sig.inferred(op, params, types__0, 1, lambda: dims)


def expand_shape64(rw, op):
    (input,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Shape', (input,))
    return (out,)


def infer_numel(op):
    # rules/pd/ops/shapes.yaml:17
    (input,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), input)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(input, 0, 0)
    types__0 = [sig.tensor_type('int64', ())]
    return sig.inferred(op, params, types__0, 1, lambda: fn.prod(dims))


def expand_numel(rw, op):
    (input,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Size', (input,))
    return (out,)


def infer_reshape(op):
    # rules/pd/ops/shapes.yaml:23
    (x, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=-1)
    sizes = ex.known(lambda: fn.reshaped(dims, shape))
    fixed = ex.known(lambda: fn.static(shape))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*sizes,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), sizes))


def expand_reshape(rw, op):
    (x, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=-1)
    sizes = ex.known(lambda: fn.reshaped(dims, shape))
    fixed = ex.known(lambda: fn.static(shape))
    result_count = len(op.results)
    params = match.rest(op, (), {'shape': 1})
    shape = params['shape']
    out = rw.build('onnx.Reshape', (x, shape if fixed else rw.build('onnx.Cast', (shape,), {'to': 'int64'})))
    return (out,)


def infer_flatten(op):
    # rules/pd/ops/shapes.yaml:36
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'start_axis', 'stop_axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    start_axis = params.attr('start_axis', 'axis', 1, ex.known(lambda: fn.max(fn.len(dims), 1)))
    stop_axis = params.attr('stop_axis', 'axis', 1, ex.known(lambda: fn.max(fn.len(dims), 1)))
    tail = ex.known(lambda: ex.data(dims)[stop_axis + 1:])
    width = ex.known(lambda: fn.prod(ex.data(dims)[start_axis:stop_axis + 1]))
    fixed = ex.known(lambda: fn.static(tail))
    target = ex.known(lambda: ex.times((0,), start_axis) + (width if fn.static(width) else -1,) + ex.numbers(tail))
    sig.require(lambda: start_axis <= stop_axis, 'start_axis <= stop_axis')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:start_axis]), width, *tail)))]
    return sig.inferred(op, params, types__0, 1)


def expand_flatten(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'start_axis', 'stop_axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    start_axis = params.attr('start_axis', 'axis', 1, ex.known(lambda: fn.max(fn.len(dims), 1)))
    stop_axis = params.attr('stop_axis', 'axis', 1, ex.known(lambda: fn.max(fn.len(dims), 1)))
    tail = ex.known(lambda: ex.data(dims)[stop_axis + 1:])
    width = ex.known(lambda: fn.prod(ex.data(dims)[start_axis:stop_axis + 1]))
    fixed = ex.known(lambda: fn.static(tail))
    target = ex.known(lambda: ex.times((0,), start_axis) + (width if fn.static(width) else -1,) + ex.numbers(tail))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    start_axis = params['start_axis']
    stop_axis = params['stop_axis']
    out = rw.build('onnx.Reshape', (x, target if fixed else rw.build('onnx.Concat', (ex.data(target)[:start_axis + 1], rw.build('onnx.Shape', (x,), {'start': stop_axis + 1})), {'axis': 0})))
    return (out,)


def infer_squeeze(op):
    # rules/pd/ops/shapes.yaml:54
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    gone = ex.known(lambda: tuple([i for i in axis if ex.negate(ex.data(fn.certain(ex.negate(ex.spells(ex.data(dims)[ex.data(i)], 1)))))]) if axis else tuple([i for i, n in ex.data(fn.enumerate(dims)) if ex.spells(n, 1)]))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, False),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), fn.reduced(dims, gone, False)))


def expand_squeeze(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    gone = ex.known(lambda: tuple([i for i in axis if ex.negate(ex.data(fn.certain(ex.negate(ex.spells(ex.data(dims)[ex.data(i)], 1)))))]) if axis else tuple([i for i, n in ex.data(fn.enumerate(dims)) if ex.spells(n, 1)]))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Squeeze', (x,)) if ex.negate(axis) else rw.build('onnx.Squeeze', (x, gone)) if gone else x
    return (out,)


def infer_unsqueeze(op):
    # rules/pd/ops/shapes.yaml:67
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'ints', sig.REQUIRED, min=ex.known(lambda: -ex.numbers(fn.len(dims)) - 9), max=ex.known(lambda: ex.numbers(fn.len(dims)) + 9))
    added = ex.known(lambda: fn.inserted_in_turn(fn.len(dims), axis))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.unsqueezed(dims, added),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), fn.unsqueezed(dims, added)))


def expand_unsqueeze(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'ints', sig.REQUIRED, min=ex.known(lambda: -ex.numbers(fn.len(dims)) - 9), max=ex.known(lambda: ex.numbers(fn.len(dims)) + 9))
    added = ex.known(lambda: fn.inserted_in_turn(fn.len(dims), axis))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Unsqueeze', (x, added)) if added else x
    return (out,)


def infer_expand(op):
    # rules/pd/ops/shapes.yaml:80
    (x, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=-1)
    fixed = ex.known(lambda: fn.static(shape))
    target = ex.known(lambda: tuple([1 if fn.certain(ex.spells(n, -1)) else n if fn.certain(ex.numbers(n) >= 0) else fn.unknown_size() for n in ex.data(shape)]))
    sizes = ex.known(lambda: fn.broadcast(dims, target))
    sig.require(lambda: ex.numbers(fn.len(shape)) >= ex.numbers(fn.len(dims)), 'len(shape) >= len(dims)')
    sig.require(lambda: fn.all(tuple([ex.negate(ex.spells(n, -1)) for n in ex.data(ex.data(shape)[:ex.numbers(fn.len(shape)) - ex.numbers(fn.len(dims))])])), 'all([n != -1 for n in shape[:len(shape) - len(dims)]])')
    sig.require(lambda: fn.all(tuple([ex.either(lambda: ex.spells(n, -1), lambda: ex.eq(n, m)) for n, m in ex.data(fn.zip(shape, sizes))])), 'all([n == -1 or n == m for n, m in zip(shape, sizes)])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*sizes,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_expand(rw, op):
    (x, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=-1)
    fixed = ex.known(lambda: fn.static(shape))
    target = ex.known(lambda: tuple([1 if fn.certain(ex.spells(n, -1)) else n if fn.certain(ex.numbers(n) >= 0) else fn.unknown_size() for n in ex.data(shape)]))
    sizes = ex.known(lambda: fn.broadcast(dims, target))
    result_count = len(op.results)
    params = match.rest(op, (), {'shape': 1})
    shape = params['shape']
    out = rw.build('onnx.Expand', (x, target if fixed else rw.build('onnx.Abs', (rw.build('onnx.Cast', (shape,), {'to': 'int64'}),))))
    return (out,)


def infer_expand_as(op):
    # rules/pd/ops/shapes.yaml:98
    (x, y) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    sig.check_type(fn.tensor(None), y)
    params = sig.Params(op, {'target_shape'})
    (dims,) = sig.split_shape(x, 0, 0)
    (sizes,) = sig.split_shape(y, 0, 0)
    target_shape = params.attr('target_shape', 'ints', ex.known(lambda: tuple([n if fn.static(n) else -1 for n in ex.data(sizes)])), ex.known(lambda: fn.len(sizes)))
    sig.require(lambda: fn.stretches(dims, sizes), 'stretches(dims, sizes)')
    sig.require(lambda: fn.all(tuple([ex.either(lambda: ex.spells(n, -1), lambda: ex.eq(n, m)) for n, m in ex.data(fn.zip(target_shape, sizes))])), 'all([n == -1 or n == m for n, m in zip(target_shape, sizes)])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*sizes,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_expand_as(rw, op):
    (x, y) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    target_shape = params['target_shape']
    out = rw.build('onnx.Expand', (x, rw.build('onnx.Shape', (y,))))
    return (out,)


def infer_tile(op):
    # rules/pd/ops/shapes.yaml:112
    (x, repeat_times) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    repeat_times = params.operand('repeat_times', repeat_times, 'ints', sig.REQUIRED, min=1)
    fixed = ex.known(lambda: fn.static(repeat_times))
    missing = ex.known(lambda: ex.times((1,), ex.numbers(fn.len(dims)) - ex.numbers(fn.len(repeat_times))))
    added = ex.known(lambda: fn.range(ex.numbers(fn.len(repeat_times)) - ex.numbers(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(tuple([ex.times(ex.numbers(n), ex.numbers(k)) for n, k in ex.data(fn.zip(ex.times((1,), ex.numbers(fn.len(added))) + ex.numbers(dims), ex.numbers(missing) + ex.numbers(fn.as_sizes(repeat_times))))])),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_tile(rw, op):
    (x, repeat_times) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    repeat_times = params.operand('repeat_times', repeat_times, 'ints', sig.REQUIRED, min=1)
    fixed = ex.known(lambda: fn.static(repeat_times))
    missing = ex.known(lambda: ex.times((1,), ex.numbers(fn.len(dims)) - ex.numbers(fn.len(repeat_times))))
    added = ex.known(lambda: fn.range(ex.numbers(fn.len(repeat_times)) - ex.numbers(fn.len(dims))))
    result_count = len(op.results)
    params = match.rest(op, (), {'repeat_times': 1})
    repeat_times = params['repeat_times']
    repeats = ex.numbers(missing) + ex.numbers(repeat_times) if fixed else rw.build('onnx.Cast', (repeat_times,), {'to': 'int64'})
    out = rw.build('onnx.Tile', (rw.build('onnx.Unsqueeze', (x, added)) if added else x, rw.build('onnx.Concat', (missing, repeats), {'axis': 0}) if missing and ex.negate(ex.data(fixed)) else repeats))
    return (out,)


def infer_full(op):
    # rules/pd/ops/shapes.yaml:127
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'dtype', 'shape', 'value'})
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=0)
    value = params.attr('value', 'float', sig.REQUIRED)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    fill = ex.known(lambda: fn.cast((fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), dtype, ex.spells) else ex.negate(ex.spells(value, 0)) if ex.spells(dtype, 'bool') else value,), dtype))
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*shape,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_full(rw, op):
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'dtype', 'shape', 'value'})
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=0)
    value = params.attr('value', 'float', sig.REQUIRED)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    fill = ex.known(lambda: fn.cast((fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), dtype, ex.spells) else ex.negate(ex.spells(value, 0)) if ex.spells(dtype, 'bool') else value,), dtype))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    shape = params['shape']
    value = params['value']
    dtype = params['dtype']
    out = rw.build('onnx.ConstantOfShape', (shape,), {'value': fill})
    return (out,)


def infer_full_like(op):
    # rules/pd/ops/shapes.yaml:137
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, {'dtype', 'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    value = params.attr('value', 'float', sig.REQUIRED)
    dtype = params.attr('dtype', 'dtype', ex.known(lambda: ex.dtype_of(x)), ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    fill = ex.known(lambda: fn.cast((fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), dtype, ex.spells) else ex.negate(ex.spells(value, 0)) if ex.spells(dtype, 'bool') else value,), dtype))
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_full_like(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, {'dtype', 'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    value = params.attr('value', 'float', sig.REQUIRED)
    dtype = params.attr('dtype', 'dtype', ex.known(lambda: ex.dtype_of(x)), ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    fill = ex.known(lambda: fn.cast((fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), dtype, ex.spells) else ex.negate(ex.spells(value, 0)) if ex.spells(dtype, 'bool') else value,), dtype))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    value = params['value']
    dtype = params['dtype']
    out = rw.build('onnx.ConstantOfShape', (rw.build('onnx.Shape', (x,)),), {'value': fill})
    return (out,)


def infer_full_with_tensor(op):
    # rules/pd/ops/shapes.yaml:147
    (value, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, value)
    params = sig.Params(op, {'dtype'})
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=0)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    fixed = ex.known(lambda: fn.static(shape))
    sig.require(lambda: ex.spells(ex.size_of(value), 1), 'value.size == 1')
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*fn.as_sizes(shape),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.cast_entries(fn.broadcast_to(fn.reshape(ex.contents_of(value), ()), shape), dtype))


def expand_full_with_tensor(rw, op):
    (value, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, value)
    params = sig.Params(op, {'dtype'})
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=0)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    fixed = ex.known(lambda: fn.static(shape))
    result_count = len(op.results)
    params = match.rest(op, (), {'shape': 1})
    shape = params['shape']
    dtype = params['dtype']
    out = rw.build('onnx.Expand', (rw.build('onnx.Cast', (rw.build('onnx.Reshape', (value, ())),), {'to': dtype}), shape if fixed else rw.build('onnx.Cast', (shape,), {'to': 'int64'})))
    return (out,)


def infer_arange(op):
    # rules/pd/ops/shapes.yaml:161
    (start, end, step) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    A = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, start)
    B = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, end)
    C = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, step)
    params = sig.Params(op, {'dtype'})
    dtype = params.attr('dtype', 'dtype', A, ('float32', 'float64', 'float16', 'bfloat16'), ('int64', 'int32'))
    whole = ex.known(lambda: ((ex.contains(('int64', 'int32'), dtype, ex.spells) and ex.contains(('int64', 'int32'), A, ex.spells)) and ex.contains(('int64', 'int32'), B, ex.spells)) and ex.contains(('int64', 'int32'), C, ex.spells))
    count = ex.known(lambda: fn.range_length(start, end, step) if ex.either(lambda: whole, lambda: (ex.eq(dtype, A) and ex.eq(A, B)) and ex.eq(B, C)) else fn.unknown_size())
    common = ex.known(lambda: 'int64' if whole else dtype if ex.contains(('float32', 'float64', 'float16', 'bfloat16'), dtype, ex.spells) else 'float64')
    sig.require(lambda: (ex.spells(ex.size_of(start), 1) and ex.spells(ex.size_of(end), 1)) and ex.spells(ex.size_of(step), 1), 'start.size == 1 and end.size == 1 and step.size == 1')
    sig.require(lambda: ex.either(lambda: ex.negate(ex.data(fn.is_const(step))), lambda: ex.negate(ex.spells(fn.float(step), 0))), 'not is_const(step) or float(step) != 0')
    types__0 = [sig.tensor_type(dtype, (count,))]
    return sig.inferred(op, params, types__0, 1)


def expand_arange(rw, op):
    (start, end, step) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    A = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, start)
    B = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, end)
    C = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, step)
    params = sig.Params(op, {'dtype'})
    dtype = params.attr('dtype', 'dtype', A, ('float32', 'float64', 'float16', 'bfloat16'), ('int64', 'int32'))
    whole = ex.known(lambda: ((ex.contains(('int64', 'int32'), dtype, ex.spells) and ex.contains(('int64', 'int32'), A, ex.spells)) and ex.contains(('int64', 'int32'), B, ex.spells)) and ex.contains(('int64', 'int32'), C, ex.spells))
    count = ex.known(lambda: fn.range_length(start, end, step) if ex.either(lambda: whole, lambda: (ex.eq(dtype, A) and ex.eq(A, B)) and ex.eq(B, C)) else fn.unknown_size())
    common = ex.known(lambda: 'int64' if whole else dtype if ex.contains(('float32', 'float64', 'float16', 'bfloat16'), dtype, ex.spells) else 'float64')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    dtype = params['dtype']
    out = rw.build('onnx.Cast', (rw.build('onnx.Range', (*tuple([rw.build('onnx.Cast', (rw.build('onnx.Reshape', (v, ())),), {'to': common}) for v in (start, end, step)]),)),), {'to': dtype})
    return (out,)


def infer_one_hot(op):
    # rules/pd/ops/shapes.yaml:182
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    I = sig.common_dtype({'int32', 'int64'}, x)
    params = sig.Params(op, {'num_classes'})
    (dims,) = sig.split_shape(x, 0, 0)
    num_classes = params.attr('num_classes', 'int', sig.REQUIRED, min=1)
    types__0 = [sig.tensor_type('float32', ex.known(lambda: (*dims, num_classes)))]
    return sig.inferred(op, params, types__0, 1)


def expand_one_hot(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    num_classes = params['num_classes']
    out = rw.build('onnx.Cast', (rw.build('onnx.Equal', (rw.build('onnx.Unsqueeze', (x, (-1,))), fn.range(num_classes))),), {'to': 'float32'})
    return (out,)


def infer_full_batch_size_like(op):
    # rules/pd/ops/shapes.yaml:192
    (input,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), input)
    params = sig.Params(op, {'dtype', 'input_dim_idx', 'output_dim_idx', 'shape', 'value'})
    (dims,) = sig.split_shape(input, 0, 0)
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=-1)
    value = params.attr('value', 'float', 0)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'), ('int64', 'int32'))
    input_dim_idx = params.attr('input_dim_idx', 'int', 0, min=0, max=ex.known(lambda: ex.numbers(fn.len(dims)) - 1))
    output_dim_idx = params.attr('output_dim_idx', 'int', 0, min=0, max=ex.known(lambda: ex.numbers(fn.len(shape)) - 1))
    before = ex.known(lambda: fn.cast(shape[:output_dim_idx], 'int64'))
    after = ex.known(lambda: fn.cast(shape[output_dim_idx + 1:], 'int64'))
    fill = ex.known(lambda: fn.cast((fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), dtype, ex.spells) else value,), dtype))
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*(shape[:output_dim_idx]), ex.known(lambda: ex.data(dims)[input_dim_idx]), *(shape[output_dim_idx + 1:]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_full_batch_size_like(rw, op):
    (input,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), input)
    params = sig.Params(op, {'dtype', 'input_dim_idx', 'output_dim_idx', 'shape', 'value'})
    (dims,) = sig.split_shape(input, 0, 0)
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=-1)
    value = params.attr('value', 'float', 0)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'), ('int64', 'int32'))
    input_dim_idx = params.attr('input_dim_idx', 'int', 0, min=0, max=ex.known(lambda: ex.numbers(fn.len(dims)) - 1))
    output_dim_idx = params.attr('output_dim_idx', 'int', 0, min=0, max=ex.known(lambda: ex.numbers(fn.len(shape)) - 1))
    before = ex.known(lambda: fn.cast(shape[:output_dim_idx], 'int64'))
    after = ex.known(lambda: fn.cast(shape[output_dim_idx + 1:], 'int64'))
    fill = ex.known(lambda: fn.cast((fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), dtype, ex.spells) else value,), dtype))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    shape = params['shape']
    value = params['value']
    dtype = params['dtype']
    input_dim_idx = params['input_dim_idx']
    output_dim_idx = params['output_dim_idx']
    size = rw.build('pd.slice', (rw.build('pd.shape64', (input,)), (input_dim_idx,), (input_dim_idx + 1,)), {'axes': (0,)})
    out = rw.build('pd.full_with_tensor', (fill, rw.build('pd.concat', (before, size, after))), {'dtype': dtype})
    return (out,)


OPS = (
    OpInfo(
        name='pd.shape',
        location='rules/pd/ops/shapes.yaml:4',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'int32'),),
        infer=infer_shape,
        expand=expand_shape,
    ),
    OpInfo(
        name='pd.shape64',
        location='rules/pd/ops/shapes.yaml:11',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'int64'),),
        infer=infer_shape64,
        expand=expand_shape64,
    ),
    OpInfo(
        name='pd.numel',
        location='rules/pd/ops/shapes.yaml:17',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'int64'),),
        infer=infer_numel,
        expand=expand_numel,
    ),
    OpInfo(
        name='pd.reshape',
        location='rules/pd/ops/shapes.yaml:23',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('shape', 'single', 'ints', None),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_reshape,
        expand=expand_reshape,
    ),
    OpInfo(
        name='pd.flatten',
        location='rules/pd/ops/shapes.yaml:36',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('start_axis', 'optional', 'axis', None), Slot('stop_axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_flatten,
        expand=expand_flatten,
    ),
    OpInfo(
        name='pd.squeeze',
        location='rules/pd/ops/shapes.yaml:54',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_squeeze,
        expand=expand_squeeze,
    ),
    OpInfo(
        name='pd.unsqueeze',
        location='rules/pd/ops/shapes.yaml:67',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'single', 'ints', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_unsqueeze,
        expand=expand_unsqueeze,
    ),
    OpInfo(
        name='pd.expand',
        location='rules/pd/ops/shapes.yaml:80',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('shape', 'single', 'ints', None),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_expand,
        expand=expand_expand,
    ),
    OpInfo(
        name='pd.expand_as',
        location='rules/pd/ops/shapes.yaml:98',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('y', 'single', None, None),),
        attrs=(Slot('target_shape', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_expand_as,
        expand=expand_expand_as,
    ),
    OpInfo(
        name='pd.tile',
        location='rules/pd/ops/shapes.yaml:112',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('repeat_times', 'single', 'ints', None),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_tile,
        expand=expand_tile,
    ),
    OpInfo(
        name='pd.full',
        location='rules/pd/ops/shapes.yaml:127',
        since=1,
        traits=frozenset(()),
        operands=(),
        attrs=(Slot('shape', 'single', 'ints', None), Slot('value', 'single', 'float', None), Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_full,
        expand=expand_full,
    ),
    OpInfo(
        name='pd.full_like',
        location='rules/pd/ops/shapes.yaml:137',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, None),),
        attrs=(Slot('value', 'single', 'float', None), Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_full_like,
        expand=expand_full_like,
    ),
    OpInfo(
        name='pd.full_with_tensor',
        location='rules/pd/ops/shapes.yaml:147',
        since=1,
        traits=frozenset(()),
        operands=(Slot('value', 'single', None, 'T'), Slot('shape', 'single', 'ints', None),),
        attrs=(Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_full_with_tensor,
        expand=expand_full_with_tensor,
    ),
    OpInfo(
        name='pd.arange',
        location='rules/pd/ops/shapes.yaml:161',
        since=1,
        traits=frozenset(()),
        operands=(Slot('start', 'single', None, 'A'), Slot('end', 'single', None, 'B'), Slot('step', 'single', None, 'C'),),
        attrs=(Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_arange,
        expand=expand_arange,
    ),
    OpInfo(
        name='pd.one_hot',
        location='rules/pd/ops/shapes.yaml:182',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'I'),),
        attrs=(Slot('num_classes', 'single', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'float32'),),
        infer=infer_one_hot,
        expand=expand_one_hot,
    ),
    OpInfo(
        name='pd.full_batch_size_like',
        location='rules/pd/ops/shapes.yaml:192',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, None),),
        attrs=(Slot('shape', 'single', 'ints', None), Slot('value', 'optional', 'float', None), Slot('dtype', 'optional', 'dtype', None), Slot('input_dim_idx', 'optional', 'int', None), Slot('output_dim_idx', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_full_batch_size_like,
        expand=expand_full_batch_size_like,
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
