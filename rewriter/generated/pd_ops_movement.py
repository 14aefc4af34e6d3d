"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/movement.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_transpose(op):
    # rules/pd/ops/movement.yaml:3
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'perm'})
    (dims,) = sig.split_shape(x, 0, 0)
    perm = params.attr('perm', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)), ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(tuple([ex.data(dims)[ex.data(i)] for i in perm])),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_transpose(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    perm = params['perm']
    out = rw.build('onnx.Transpose', (x,), {'perm': perm})
    return (out,)


def infer_concat(op):
    # rules/pd/ops/movement.yaml:13
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, {'axis'})
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.shared_rank(xs)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.joined(xs, axis),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.concatenate(tuple([fn.entries(x) for x in ex.data(xs)]), axis))


def expand_concat(rw, op):
    (xs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Concat', (*ex.data(xs),), {'axis': axis})
    return (out,)


def infer_stack(op):
    # rules/pd/ops/movement.yaml:24
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.common_shape(xs, 0, 0, [])
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: ex.numbers(fn.len(dims)) + 1))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), ex.known(lambda: fn.len(xs)), *(ex.data(dims)[axis:]))))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.concatenate(tuple([fn.reshape(fn.entries(x), fn.unsqueezed(dims, (axis,))) for x in ex.data(xs)]), axis))


def expand_stack(rw, op):
    (xs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Concat', (*tuple([rw.build('onnx.Unsqueeze', (x, (axis,))) for x in ex.data(xs)]),), {'axis': axis})
    return (out,)


def infer_split(op):
    # rules/pd/ops/movement.yaml:35
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'sections'})
    (dims,) = sig.split_shape(x, 0, 0)
    sections = params.attr('sections', 'ints', sig.REQUIRED, min=-1)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    taken = ex.known(lambda: fn.sum(tuple([n for n in sections if ex.negate(ex.spells(n, -1))])))
    sizes = ex.known(lambda: tuple([ex.numbers(ex.data(dims)[axis]) - ex.numbers(taken) if ex.spells(n, -1) else n for n in sections]))
    fixed = ex.known(lambda: fn.static(sizes))
    sig.require(lambda: ex.numbers(fn.len(sections)) >= 1 and ex.numbers(fn.len(tuple([n for n in sections if ex.spells(n, -1)]))) <= 1, 'len(sections) >= 1 and len([n for n in sections if n == -1]) <= 1')
    sig.require(lambda: ex.eq(fn.sum(sizes), ex.data(dims)[axis]) and ex.numbers(taken) <= ex.numbers(ex.data(dims)[axis]), 'sum(sizes) == dims[axis] and taken <= dims[axis]')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: fn.parts(T, dims, axis, sizes, fn.len(sections))))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_split(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'sections'})
    (dims,) = sig.split_shape(x, 0, 0)
    sections = params.attr('sections', 'ints', sig.REQUIRED, min=-1)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    taken = ex.known(lambda: fn.sum(tuple([n for n in sections if ex.negate(ex.spells(n, -1))])))
    sizes = ex.known(lambda: tuple([ex.numbers(ex.data(dims)[axis]) - ex.numbers(taken) if ex.spells(n, -1) else n for n in sections]))
    fixed = ex.known(lambda: fn.static(sizes))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    sections = params['sections']
    axis = params['axis']
    left = None if fixed else rw.build('onnx.Sub', (rw.build('onnx.Shape', (x,), {'start': axis, 'end': axis + 1}), taken))
    outs = rw.build_all('onnx.Split', (x, sizes if fixed else rw.build('onnx.Concat', (*tuple([left if ex.spells(n, -1) else (n,) for n in sections]),), {'axis': 0})), {'axis': axis})
    return (*outs,)


def infer_split_with_num(op):
    # rules/pd/ops/movement.yaml:56
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'num'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    num = params.attr('num', 'int', sig.REQUIRED, min=1)
    sizes = ex.known(lambda: ex.times((ex.numbers(ex.data(dims)[axis]) // num,), num))
    fixed = ex.known(lambda: fn.static(sizes))
    sig.require(lambda: ex.spells(ex.numbers(ex.data(dims)[axis]) % num, 0), 'dims[axis] % num == 0')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: fn.parts(T, dims, axis, sizes, num)))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_split_with_num(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'num'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    num = params.attr('num', 'int', sig.REQUIRED, min=1)
    sizes = ex.known(lambda: ex.times((ex.numbers(ex.data(dims)[axis]) // num,), num))
    fixed = ex.known(lambda: fn.static(sizes))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    num = params['num']
    outs = rw.build_all('onnx.Split', (x, sizes), {'axis': axis}) if fixed else rw.build_all('onnx.Split', (x,), {'axis': axis, 'num_outputs': num})
    return (*outs,)


def infer_unbind(op):
    # rules/pd/ops/movement.yaml:71
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    count = ex.known(lambda: fn.int(ex.data(dims)[axis]))
    sig.require(lambda: ex.numbers(count) >= 1, 'count >= 1')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: ex.times((fn.tensor(T, fn.reduced(dims, (axis,), False)),), ex.numbers(count))))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_unbind(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    count = ex.known(lambda: fn.int(ex.data(dims)[axis]))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    outs = tuple([rw.build('onnx.Gather', (x, i), {'axis': axis}) for i in ex.data(fn.range(count))])
    return (*outs,)


def infer_unstack(op):
    # rules/pd/ops/movement.yaml:84
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'num'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    num = params.attr('num', 'int', ex.known(lambda: ex.data(dims)[axis]), min=1)
    count = ex.known(lambda: fn.int(num))
    sig.require(lambda: ex.numbers(count) >= 1 and ex.eq(count, ex.data(dims)[axis]), 'count >= 1 and count == dims[axis]')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: ex.times((fn.tensor(T, fn.reduced(dims, (axis,), False)),), ex.numbers(count))))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_unstack(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'num'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    num = params.attr('num', 'int', ex.known(lambda: ex.data(dims)[axis]), min=1)
    count = ex.known(lambda: fn.int(num))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    num = params['num']
    outs = tuple([rw.build('onnx.Gather', (x, i), {'axis': axis}) for i in ex.data(fn.range(count))])
    return (*outs,)


def infer_slice(op):
    # rules/pd/ops/movement.yaml:93
    (input, starts, ends) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, input)
    params = sig.Params(op, {'axes', 'decrease_axis', 'infer_flags'})
    (dims,) = sig.split_shape(input, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    infer_flags = params.attr('infer_flags', 'ints', ex.known(lambda: ex.times((1,), ex.numbers(fn.len(axes)))), min=-1, max=1)
    decrease_axis = params.attr('decrease_axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    far = ex.known(lambda: ex.power(2, 63) - 1)
    open_ends = ex.known(lambda: tuple([far if ex.contains(decrease_axis, i, ex.eq) else 0 for i in axes]))
    stops = ex.known(lambda: tuple([k if fn.certain(ex.spells(n, 0)) else n for n, k in ex.data(fn.zip(ends, open_ends))]))
    fixed_starts = ex.known(lambda: fn.static(starts))
    fixed_ends = ex.known(lambda: fn.static(ends))
    sizes = ex.known(lambda: fn.sliced(dims, starts, stops, axes, ex.times((1,), ex.numbers(fn.len(axes)))))
    sig.require(lambda: ex.numbers(fn.len(axes)) >= 1, 'len(axes) >= 1')
    sig.require(lambda: fn.all(tuple([ex.contains(axes, i, ex.eq) and ex.spells(ex.data(sizes)[ex.data(i)], 1) for i in decrease_axis])), 'all([i in axes and sizes[i] == 1 for i in decrease_axis])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(sizes, decrease_axis, False),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(fn.sliced_entries(ex.contents_of(input), starts, stops, axes, ex.times((1,), ex.numbers(fn.len(axes)))), fn.reduced(sizes, decrease_axis, False)))


def expand_slice(rw, op):
    (input, starts, ends) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, input)
    params = sig.Params(op, {'axes', 'decrease_axis', 'infer_flags'})
    (dims,) = sig.split_shape(input, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    infer_flags = params.attr('infer_flags', 'ints', ex.known(lambda: ex.times((1,), ex.numbers(fn.len(axes)))), min=-1, max=1)
    decrease_axis = params.attr('decrease_axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    far = ex.known(lambda: ex.power(2, 63) - 1)
    open_ends = ex.known(lambda: tuple([far if ex.contains(decrease_axis, i, ex.eq) else 0 for i in axes]))
    stops = ex.known(lambda: tuple([k if fn.certain(ex.spells(n, 0)) else n for n, k in ex.data(fn.zip(ends, open_ends))]))
    fixed_starts = ex.known(lambda: fn.static(starts))
    fixed_ends = ex.known(lambda: fn.static(ends))
    sizes = ex.known(lambda: fn.sliced(dims, starts, stops, axes, ex.times((1,), ex.numbers(fn.len(axes)))))
    result_count = len(op.results)
    params = match.rest(op, (), {'starts': 1, 'ends': 2})
    starts = params['starts']
    ends = params['ends']
    axes = params['axes']
    infer_flags = params['infer_flags']
    decrease_axis = params['decrease_axis']
    first = starts if fixed_starts else rw.build('onnx.Cast', (starts,), {'to': 'int64'})
    given = stops if fixed_ends else rw.build('onnx.Cast', (ends,), {'to': 'int64'})
    last = rw.build('onnx.Where', (rw.build('onnx.Equal', (given, 0)), open_ends, given)) if decrease_axis and ex.negate(ex.data(fixed_ends)) else given
    y = rw.build('onnx.Slice', (input, first, last, axes))
    out = rw.build('onnx.Squeeze', (y, decrease_axis)) if decrease_axis else y
    return (out,)


def infer_strided_slice(op):
    # rules/pd/ops/movement.yaml:124
    (x, starts, ends) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axes', 'strides'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(axes)))
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    fixed_starts = ex.known(lambda: fn.static(starts))
    fixed_ends = ex.known(lambda: fn.static(ends))
    sig.require(lambda: ex.numbers(fn.len(axes)) >= 1 and fn.all(tuple([ex.negate(ex.spells(n, 0)) for n in strides])), 'len(axes) >= 1 and all([n != 0 for n in strides])')
    sig.require(lambda: fn.all(tuple([ex.either(lambda: ex.numbers(k) > 0, lambda: ex.numbers(n) >= -ex.numbers(ex.data(dims)[ex.data(i)]) and ex.numbers(m) < ex.power(2, 31) - 1) for i, n, m, k in ex.data(fn.zip(axes, starts, ends, strides))])), 'all([k > 0 or (n >= -dims[i] and m < 2 ** 31 - 1) for i, n, m, k in zip(axes, starts, ends, strides)])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.sliced(dims, starts, ends, axes, strides),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_strided_slice(rw, op):
    (x, starts, ends) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axes', 'strides'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(axes)))
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    fixed_starts = ex.known(lambda: fn.static(starts))
    fixed_ends = ex.known(lambda: fn.static(ends))
    result_count = len(op.results)
    params = match.rest(op, (), {'starts': 1, 'ends': 2})
    starts = params['starts']
    ends = params['ends']
    axes = params['axes']
    strides = params['strides']
    first = starts if fixed_starts else rw.build('onnx.Cast', (starts,), {'to': 'int64'})
    out = rw.build('onnx.Slice', (x, first, ends if fixed_ends else rw.build('onnx.Cast', (ends,), {'to': 'int64'}), axes, strides))
    return (out,)


def infer_flip(op):
    # rules/pd/ops/movement.yaml:145
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_flip(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Slice', (x, ex.times((-1,), ex.numbers(fn.len(axis))), ex.times((-ex.power(2, 63),), ex.numbers(fn.len(axis))), axis, ex.times((-1,), ex.numbers(fn.len(axis))))) if axis else x
    return (out,)


def infer_roll(op):
    # rules/pd/ops/movement.yaml:155
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'shifts'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    shifts = params.attr('shifts', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axis)))
    sig.require(lambda: ex.numbers(fn.len(axis)) >= 1 and fn.all(tuple([ex.numbers(ex.data(dims)[ex.data(i)]) >= 1 for i in axis])), 'len(axis) >= 1 and all([dims[i] >= 1 for i in axis])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_roll(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    shifts = params['shifts']
    axis = params['axis']
    cut = rw.build('onnx.Mod', ((-shifts[0],), rw.build('onnx.Shape', (x,), {'start': axis[0], 'end': axis[0] + 1})))
    y = rw.build('onnx.Concat', (rw.build('onnx.Slice', (x, cut, (ex.power(2, 63) - 1,), axis[:1])), rw.build('onnx.Slice', (x, (0,), cut, axis[:1]))), {'axis': axis[0]})
    out = rw.build('pd.roll', (y,), {'shifts': shifts[1:], 'axis': axis[1:]}) if axis[1:] else y
    return (out,)


def infer_tril(op):
    # rules/pd/ops/movement.yaml:170
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'diagonal'})
    (batch, M, N) = sig.split_shape(x, 0, 2)
    diagonal = params.attr('diagonal', 'int', 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch, M, N)))]
    return sig.inferred(op, params, types__0, 1)


def expand_tril(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    diagonal = params['diagonal']
    out = rw.build('onnx.Trilu', (x, diagonal), {'upper': False})
    return (out,)


def infer_triu(op):
    # rules/pd/ops/movement.yaml:180
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'diagonal'})
    (batch, M, N) = sig.split_shape(x, 0, 2)
    diagonal = params.attr('diagonal', 'int', 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch, M, N)))]
    return sig.inferred(op, params, types__0, 1)


def expand_triu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    diagonal = params['diagonal']
    out = rw.build('onnx.Trilu', (x, diagonal), {'upper': True})
    return (out,)


def infer_meshgrid(op):
    # rules/pd/ops/movement.yaml:183
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, ())
    (_,) = sig.common_shape(xs, 1, None, [0])
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: ex.times((fn.tensor(T, tuple([ex.shape_of(x)[0] for x in ex.data(xs)])),), ex.numbers(fn.len(xs)))))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_meshgrid(rw, op):
    (xs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    sizes = rw.build('onnx.Concat', (*tuple([rw.build('onnx.Shape', (x,)) for x in ex.data(xs)]),), {'axis': 0})
    outs = tuple([rw.build('onnx.Expand', (rw.build('onnx.Reshape', (x, (-1,) + ex.times((1,), ex.numbers(fn.len(xs)) - 1 - ex.numbers(i)))), sizes)) for i, x in ex.data(fn.enumerate(xs))])
    return (*outs,)


def infer_broadcast_tensors(op):
    # rules/pd/ops/movement.yaml:193
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, ())
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: ex.times((fn.tensor(T, fn.broadcast(*tuple([ex.shape_of(x) for x in ex.data(xs)]))),), ex.numbers(fn.len(xs)))))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_broadcast_tensors(rw, op):
    (xs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    sizes = rw.build('onnx.Shape', (rw.build('onnx.Sum', (*tuple([rw.build('onnx.Cast', (x,), {'to': 'float32'}) for x in ex.data(xs)]),)),))
    outs = tuple([rw.build('onnx.Expand', (x, sizes)) for x in ex.data(xs)])
    return (*outs,)


def infer_repeat_interleave(op):
    # rules/pd/ops/movement.yaml:203
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'output_size', 'repeats'})
    (dims,) = sig.split_shape(x, 0, 0)
    repeats = params.attr('repeats', 'int', sig.REQUIRED, min=1)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    output_size = params.attr('output_size', 'choice', -1, -1)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), ex.known(lambda: ex.times(ex.numbers(ex.data(dims)[axis]), repeats)), *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_repeat_interleave(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    repeats = params['repeats']
    axis = params['axis']
    output_size = params['output_size']
    length = rw.build('onnx.Mul', (rw.build('onnx.Gather', (rw.build('onnx.Shape', (x,)), axis)), repeats))
    out = rw.build('onnx.Gather', (x, rw.build('onnx.Div', (rw.build('onnx.Range', (0, length, 1)), repeats))), {'axis': axis})
    return (out,)


OPS = (
    OpInfo(
        name='pd.transpose',
        location='rules/pd/ops/movement.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('perm', 'single', 'axis_list', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_transpose,
        expand=expand_transpose,
    ),
    OpInfo(
        name='pd.concat',
        location='rules/pd/ops/movement.yaml:13',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_concat,
        expand=expand_concat,
    ),
    OpInfo(
        name='pd.stack',
        location='rules/pd/ops/movement.yaml:24',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_stack,
        expand=expand_stack,
    ),
    OpInfo(
        name='pd.split',
        location='rules/pd/ops/movement.yaml:35',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('sections', 'single', 'ints', None), Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_split,
        expand=expand_split,
    ),
    OpInfo(
        name='pd.split_with_num',
        location='rules/pd/ops/movement.yaml:56',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('num', 'single', 'int', None),),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_split_with_num,
        expand=expand_split_with_num,
    ),
    OpInfo(
        name='pd.unbind',
        location='rules/pd/ops/movement.yaml:71',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_unbind,
        expand=expand_unbind,
    ),
    OpInfo(
        name='pd.unstack',
        location='rules/pd/ops/movement.yaml:84',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('num', 'optional', 'int', None),),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_unstack,
        expand=expand_unstack,
    ),
    OpInfo(
        name='pd.slice',
        location='rules/pd/ops/movement.yaml:93',
        since=1,
        traits=frozenset(()),
        operands=(Slot('input', 'single', None, 'T'), Slot('starts', 'single', 'ints', None), Slot('ends', 'single', 'ints', None),),
        attrs=(Slot('axes', 'single', 'axis_list', None), Slot('infer_flags', 'optional', 'ints', None), Slot('decrease_axis', 'optional', 'axes', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_slice,
        expand=expand_slice,
    ),
    OpInfo(
        name='pd.strided_slice',
        location='rules/pd/ops/movement.yaml:124',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('starts', 'single', 'ints', None), Slot('ends', 'single', 'ints', None),),
        attrs=(Slot('axes', 'single', 'axis_list', None), Slot('strides', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_strided_slice,
        expand=expand_strided_slice,
    ),
    OpInfo(
        name='pd.flip',
        location='rules/pd/ops/movement.yaml:145',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'single', 'axes', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_flip,
        expand=expand_flip,
    ),
    OpInfo(
        name='pd.roll',
        location='rules/pd/ops/movement.yaml:155',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('shifts', 'single', 'ints', None), Slot('axis', 'single', 'axis_list', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_roll,
        expand=expand_roll,
    ),
    OpInfo(
        name='pd.tril',
        location='rules/pd/ops/movement.yaml:170',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('diagonal', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_tril,
        expand=expand_tril,
    ),
    OpInfo(
        name='pd.triu',
        location='rules/pd/ops/movement.yaml:180',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('diagonal', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_triu,
        expand=expand_triu,
    ),
    OpInfo(
        name='pd.meshgrid',
        location='rules/pd/ops/movement.yaml:183',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_meshgrid,
        expand=expand_meshgrid,
    ),
    OpInfo(
        name='pd.broadcast_tensors',
        location='rules/pd/ops/movement.yaml:193',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_broadcast_tensors,
        expand=expand_broadcast_tensors,
    ),
    OpInfo(
        name='pd.repeat_interleave',
        location='rules/pd/ops/movement.yaml:203',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('repeats', 'single', 'int', None), Slot('axis', 'optional', 'axis', None), Slot('output_size', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_repeat_interleave,
        expand=expand_repeat_interleave,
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
