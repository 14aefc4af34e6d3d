"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/indexing.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_gather(op):
    # rules/pd/ops/indexing.yaml:3
    (x, index) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, index)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks,) = sig.split_shape(index, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    sig.require(lambda: ex.either(lambda: ex.numbers(fn.len(picks)) <= 1, lambda: ex.spells(ex.data(picks)[1:], (1,))), 'len(picks) <= 1 or picks[1:] == [1]')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), *(ex.data(picks)[:1]), *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.take(ex.contents_of(x), ex.contents_of(index), axis))


def expand_gather(rw, op):
    (x, index) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Gather', (x, rw.build('onnx.Squeeze', (index, (1,))) if ex.spells(ex.rank_of(index), 2) else index), {'axis': axis})
    return (out,)


def infer_index_select(op):
    # rules/pd/ops/indexing.yaml:18
    (x, index) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, index)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (count,) = sig.split_shape(index, 1, None)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), count, *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_index_select(rw, op):
    (x, index) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Gather', (x, index), {'axis': axis})
    return (out,)


def infer_gather_nd(op):
    # rules/pd/ops/indexing.yaml:30
    (x, index) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, index)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    (picks, depth) = sig.split_shape(index, 0, 1)
    sig.require(lambda: 1 <= ex.numbers(depth) and ex.numbers(depth) <= ex.numbers(fn.len(dims)), '1 <= depth <= len(dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*picks, *(ex.data(dims)[ex.data(depth):]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_gather_nd(rw, op):
    (x, index) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.GatherND', (x, rw.build('onnx.Cast', (index,), {'to': 'int64'})))
    return (out,)


def infer_take_along_axis(op):
    # rules/pd/ops/indexing.yaml:41
    (arr, indices) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, arr)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(arr, 0, 0)
    (picks,) = sig.split_shape(indices, 0, 0)
    axis = params.attr('axis', 'axis', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    sig.require(lambda: ex.eq(fn.len(picks), fn.len(dims)), 'len(picks) == len(dims)')
    sig.require(lambda: fn.all(tuple([ex.either(lambda: ex.eq(i, axis), lambda: ex.numbers(ex.data(picks)[ex.data(i)]) <= ex.numbers(ex.data(dims)[ex.data(i)])) for i in ex.data(fn.range(fn.len(dims)))])), 'all([i == axis or picks[i] <= dims[i] for i in range(len(dims))])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*picks,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_take_along_axis(rw, op):
    (arr, indices) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.GatherElements', (arr, indices), {'axis': axis})
    return (out,)


def infer_embedding(op):
    # rules/pd/ops/indexing.yaml:56
    (x, weight) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, weight)
    I = sig.common_dtype({'int32', 'int64'}, x)
    params = sig.Params(op, {'padding_idx', 'sparse'})
    (dims,) = sig.split_shape(x, 0, 0)
    (rows, width) = sig.split_shape(weight, 2, None)
    padding_idx = params.attr('padding_idx', 'int', -1, min=-1, max=ex.known(lambda: ex.numbers(rows) - 1))
    sparse = params.attr('sparse', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims, width)))]
    return sig.inferred(op, params, types__0, 1)


def expand_embedding(rw, op):
    (x, weight) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    padding_idx = params['padding_idx']
    sparse = params['sparse']
    found = rw.build('onnx.Gather', (weight, x))
    out = found if ex.spells(padding_idx, -1) else rw.build('onnx.Where', (rw.build('onnx.Unsqueeze', (rw.build('onnx.Equal', (x, padding_idx)), (-1,))), 0, found))
    return (out,)


def infer_nonzero(op):
    # rules/pd/ops/indexing.yaml:72
    (condition,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, condition)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(condition, 0, 0)
    sig.require(lambda: ex.numbers(fn.len(dims)) >= 1, 'len(dims) >= 1')
    types__0 = [sig.tensor_type('int64', (UNKNOWN, ex.known(lambda: fn.len(dims))))]
    return sig.inferred(op, params, types__0, 1)


def expand_nonzero(rw, op):
    (condition,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Transpose', (rw.build('onnx.NonZero', (condition,)),))
    return (out,)


def infer_masked_select(op):
    # rules/pd/ops/indexing.yaml:81
    (x, mask) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    sig.check_type(fn.tensor('bool'), mask)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    (dim1,) = sig.split_shape(mask, 0, 0)
    dims = sig.unify(dims, dim1)
    types__0 = [sig.tensor_type(T, (UNKNOWN,))]
    return sig.inferred(op, params, types__0, 1)


def expand_masked_select(rw, op):
    (x, mask) = sig.operands(op, '11')
    result_count = len(op.results)
    out = rw.build('onnx.Compress', (rw.build('onnx.Reshape', (x, (-1,))), rw.build('onnx.Reshape', (mask, (-1,)))))
    return (out,)


def infer_einsum(op):
    # rules/pd/ops/indexing.yaml:90
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, *xs)
    params = sig.Params(op, {'equation'})
    equation = params.attr('equation', 'string', sig.REQUIRED)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.contracted(equation, tuple([ex.shape_of(x) for x in ex.data(xs)])),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_einsum(rw, op):
    (xs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    equation = params['equation']
    out = rw.build('onnx.Einsum', (*ex.data(xs),), {'equation': equation})
    return (out,)


def infer_set_value_with_tensor(op):
    # rules/pd/ops/indexing.yaml:100
    (x, values, starts, ends) = sig.operands(op, '1111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, values)
    params = sig.Params(op, {'axes', 'decrease_axes', 'none_axes', 'steps'})
    (dims,) = sig.split_shape(x, 0, 0)
    (given,) = sig.split_shape(values, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    steps = params.attr('steps', 'ints', 1, ex.known(lambda: fn.len(axes)), min=1)
    decrease_axes = params.attr('decrease_axes', 'axes', (), ex.known(lambda: fn.len(dims)))
    none_axes = params.attr('none_axes', 'ints', (), 0)
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    sizes = ex.known(lambda: fn.sliced(dims, starts, ends, axes, steps))
    fixed_starts = ex.known(lambda: fn.static(starts))
    fixed_ends = ex.known(lambda: fn.static(ends))
    surplus = ex.known(lambda: fn.range(ex.numbers(fn.len(given)) - ex.numbers(fn.len(dims)) + ex.numbers(fn.len(decrease_axes))))
    sig.require(lambda: ex.numbers(fn.len(axes)) >= 1 and fn.all(tuple([ex.contains(axes, i, ex.eq) and ex.spells(ex.data(sizes)[ex.data(i)], 1) for i in decrease_axes])), 'len(axes) >= 1 and all([i in axes and sizes[i] == 1 for i in decrease_axes])')
    sig.require(lambda: fn.stretches(given, ex.times((1,), ex.numbers(fn.len(surplus))) + ex.numbers(fn.reduced(sizes, decrease_axes, False))), 'stretches(given, [1] * len(surplus) + reduced(sizes, decrease_axes, False))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_set_value_with_tensor(rw, op):
    (x, values, starts, ends) = sig.operands(op, '1111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, values)
    params = sig.Params(op, {'axes', 'decrease_axes', 'none_axes', 'steps'})
    (dims,) = sig.split_shape(x, 0, 0)
    (given,) = sig.split_shape(values, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    steps = params.attr('steps', 'ints', 1, ex.known(lambda: fn.len(axes)), min=1)
    decrease_axes = params.attr('decrease_axes', 'axes', (), ex.known(lambda: fn.len(dims)))
    none_axes = params.attr('none_axes', 'ints', (), 0)
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    sizes = ex.known(lambda: fn.sliced(dims, starts, ends, axes, steps))
    fixed_starts = ex.known(lambda: fn.static(starts))
    fixed_ends = ex.known(lambda: fn.static(ends))
    surplus = ex.known(lambda: fn.range(ex.numbers(fn.len(given)) - ex.numbers(fn.len(dims)) + ex.numbers(fn.len(decrease_axes))))
    result_count = len(op.results)
    params = match.rest(op, (), {'starts': 2, 'ends': 3})
    starts = params['starts']
    ends = params['ends']
    axes = params['axes']
    steps = params['steps']
    decrease_axes = params['decrease_axes']
    none_axes = params['none_axes']
    first = starts if fixed_starts else rw.build('onnx.Cast', (starts,), {'to': 'int64'})
    last = ends if fixed_ends else rw.build('onnx.Cast', (ends,), {'to': 'int64'})
    shape = rw.build('onnx.Shape', (x,))
    slab = rw.build('onnx.Slice', (rw.build('onnx.Reshape', (rw.build('onnx.Range', (0, rw.build('onnx.Size', (x,)), 1)), shape)), first, last, axes, steps))
    places = rw.build('onnx.Squeeze', (slab, decrease_axes)) if decrease_axes else slab
    updates = rw.build('onnx.Reshape', (rw.build('onnx.Expand', (values, rw.build('onnx.Shape', (places,)))), (-1,)))
    out = rw.build('onnx.Reshape', (rw.build('onnx.ScatterElements', (rw.build('onnx.Reshape', (x, (-1,))), rw.build('onnx.Reshape', (places, (-1,))), updates)), shape))
    return (out,)


def infer_set_value(op):
    # rules/pd/ops/indexing.yaml:132
    (x, starts, ends) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axes', 'decrease_axes', 'none_axes', 'shape', 'steps', 'values'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    steps = params.attr('steps', 'ints', 1, ex.known(lambda: fn.len(axes)), min=1)
    decrease_axes = params.attr('decrease_axes', 'axes', (), ex.known(lambda: fn.len(dims)))
    none_axes = params.attr('none_axes', 'ints', ())
    shape = params.attr('shape', 'ints', (1,), min=1, max=1)
    values = params.attr('values', 'floats', sig.REQUIRED, 1)
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    fill = ex.known(lambda: fn.cast(fn.int(values[0]) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else values[0], T))
    sig.require(lambda: ex.numbers(fn.len(axes)) >= 1, 'len(axes) >= 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_set_value(rw, op):
    (x, starts, ends) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axes', 'decrease_axes', 'none_axes', 'shape', 'steps', 'values'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    steps = params.attr('steps', 'ints', 1, ex.known(lambda: fn.len(axes)), min=1)
    decrease_axes = params.attr('decrease_axes', 'axes', (), ex.known(lambda: fn.len(dims)))
    none_axes = params.attr('none_axes', 'ints', ())
    shape = params.attr('shape', 'ints', (1,), min=1, max=1)
    values = params.attr('values', 'floats', sig.REQUIRED, 1)
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)))
    fill = ex.known(lambda: fn.cast(fn.int(values[0]) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else values[0], T))
    result_count = len(op.results)
    params = match.rest(op, (), {'starts': 1, 'ends': 2})
    starts = params['starts']
    ends = params['ends']
    axes = params['axes']
    steps = params['steps']
    decrease_axes = params['decrease_axes']
    none_axes = params['none_axes']
    shape = params['shape']
    values = params['values']
    out = rw.build('pd.set_value_with_tensor', (x, fill, starts, ends), {'axes': axes, 'steps': steps})
    return (out,)


def infer_argsort(op):
    # rules/pd/ops/indexing.yaml:152
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'descending', 'stable'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    descending = params.attr('descending', 'bool', False)
    stable = params.attr('stable', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,))), sig.tensor_type('int64', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 2)


def expand_argsort(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    descending = params['descending']
    stable = params['stable']
    (out, indices) = rw.build_all('onnx.TopK', (x, rw.build('onnx.Shape', (x,), {'start': axis, 'end': axis + 1})), {'axis': axis, 'largest': descending}, count=2)
    return (out, indices)


OPS = (
    OpInfo(
        name='pd.gather',
        location='rules/pd/ops/indexing.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('index', 'single', None, 'I'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_gather,
        expand=expand_gather,
    ),
    OpInfo(
        name='pd.index_select',
        location='rules/pd/ops/indexing.yaml:18',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('index', 'single', None, 'I'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_index_select,
        expand=expand_index_select,
    ),
    OpInfo(
        name='pd.gather_nd',
        location='rules/pd/ops/indexing.yaml:30',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('index', 'single', None, 'I'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_gather_nd,
        expand=expand_gather_nd,
    ),
    OpInfo(
        name='pd.take_along_axis',
        location='rules/pd/ops/indexing.yaml:41',
        since=1,
        traits=frozenset(()),
        operands=(Slot('arr', 'single', None, 'T'), Slot('indices', 'single', None, 'I'),),
        attrs=(Slot('axis', 'single', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_take_along_axis,
        expand=expand_take_along_axis,
    ),
    OpInfo(
        name='pd.embedding',
        location='rules/pd/ops/indexing.yaml:56',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'I'), Slot('weight', 'single', None, 'T'),),
        attrs=(Slot('padding_idx', 'optional', 'int', None), Slot('sparse', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_embedding,
        expand=expand_embedding,
    ),
    OpInfo(
        name='pd.nonzero',
        location='rules/pd/ops/indexing.yaml:72',
        since=1,
        traits=frozenset(()),
        operands=(Slot('condition', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'int64'),),
        infer=infer_nonzero,
        expand=expand_nonzero,
    ),
    OpInfo(
        name='pd.masked_select',
        location='rules/pd/ops/indexing.yaml:81',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('mask', 'single', None, 'bool'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_masked_select,
        expand=expand_masked_select,
    ),
    OpInfo(
        name='pd.einsum',
        location='rules/pd/ops/indexing.yaml:90',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(Slot('equation', 'single', 'string', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_einsum,
        expand=expand_einsum,
    ),
    OpInfo(
        name='pd.set_value_with_tensor',
        location='rules/pd/ops/indexing.yaml:100',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('values', 'single', None, 'T'), Slot('starts', 'single', 'ints', None), Slot('ends', 'single', 'ints', None),),
        attrs=(Slot('axes', 'single', 'axis_list', None), Slot('steps', 'optional', 'ints', None), Slot('decrease_axes', 'optional', 'axes', None), Slot('none_axes', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_set_value_with_tensor,
        expand=expand_set_value_with_tensor,
    ),
    OpInfo(
        name='pd.set_value',
        location='rules/pd/ops/indexing.yaml:132',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('starts', 'single', 'ints', None), Slot('ends', 'single', 'ints', None),),
        attrs=(Slot('axes', 'single', 'axis_list', None), Slot('steps', 'optional', 'ints', None), Slot('decrease_axes', 'optional', 'axes', None), Slot('none_axes', 'optional', 'ints', None), Slot('shape', 'optional', 'ints', None), Slot('values', 'single', 'floats', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_set_value,
        expand=expand_set_value,
    ),
    OpInfo(
        name='pd.argsort',
        location='rules/pd/ops/indexing.yaml:152',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('descending', 'optional', 'bool', None), Slot('stable', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'), Slot('indices', 'single', None, 'int64'),),
        infer=infer_argsort,
        expand=expand_argsort,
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
