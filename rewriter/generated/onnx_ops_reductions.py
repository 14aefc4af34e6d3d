"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/reductions.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_ReduceSum(op):
    # rules/onnx/ops/reductions.yaml:3
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reduced_entries('sum', ex.contents_of(x), axes, keepdims))


def infer_ReduceProd(op):
    # rules/onnx/ops/reductions.yaml:19
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reduced_entries('prod', ex.contents_of(x), axes, keepdims))


def infer_ReduceMax(op):
    # rules/onnx/ops/reductions.yaml:24
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reduced_entries('max', ex.contents_of(x), axes, keepdims))


def infer_ReduceMin(op):
    # rules/onnx/ops/reductions.yaml:31
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64', 'int8', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reduced_entries('min', ex.contents_of(x), axes, keepdims))


def infer_ReduceMean(op):
    # rules/onnx/ops/reductions.yaml:38
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ReduceL1(op):
    # rules/onnx/ops/reductions.yaml:42
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ReduceL2(op):
    # rules/onnx/ops/reductions.yaml:46
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ReduceSumSquare(op):
    # rules/onnx/ops/reductions.yaml:50
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ReduceLogSum(op):
    # rules/onnx/ops/reductions.yaml:54
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ReduceLogSumExp(op):
    # rules/onnx/ops/reductions.yaml:60
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'keepdims', 'noop_with_empty_axes'})
    (dims,) = sig.split_shape(x, 0, 0)
    keepdims = params.attr('keepdims', 'bool', True)
    noop_with_empty_axes = params.attr('noop_with_empty_axes', 'bool', False)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: () if noop_with_empty_axes else fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    axes = params.values['axes'] = ex.known(lambda: axes if ex.either(lambda: noop_with_empty_axes, lambda: ex.numbers(fn.len(axes)) > 0) else fn.every_axis(fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ArgMax(op):
    # rules/onnx/ops/reductions.yaml:66
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'keepdims', 'select_last_index'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', True)
    select_last_index = params.attr('select_last_index', 'bool', False)
    sig.require(lambda: ex.numbers(ex.data(dims)[axis]) > 0, 'dims[axis] > 0')
    types__0 = [sig.tensor_type('int64', ex.known(lambda: (*fn.reduced(dims, (axis,), keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ArgMin(op):
    # rules/onnx/ops/reductions.yaml:80
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'keepdims', 'select_last_index'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', True)
    select_last_index = params.attr('select_last_index', 'bool', False)
    sig.require(lambda: ex.numbers(ex.data(dims)[axis]) > 0, 'dims[axis] > 0')
    types__0 = [sig.tensor_type('int64', ex.known(lambda: (*fn.reduced(dims, (axis,), keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_TopK(op):
    # rules/onnx/ops/reductions.yaml:84
    (x, k) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'largest', 'sorted'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    largest = params.attr('largest', 'bool', True)
    sorted = params.attr('sorted', 'bool', True)
    k = params.operand('k', k, 'ints', sig.REQUIRED, 1, min=0, max=ex.known(lambda: ex.data(dims)[axis]))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.replaced(dims, (axis,), k),))), sig.tensor_type('int64', ex.known(lambda: (*fn.replaced(dims, (axis,), k),)))]
    return sig.inferred(op, params, types__0, 2)


def infer_CumSum(op):
    # rules/onnx/ops/reductions.yaml:99
    (x, axis) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'exclusive', 'reverse'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.operand('axis', axis, 'axis', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    exclusive = params.attr('exclusive', 'bool', False)
    reverse = params.attr('reverse', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_CumProd(op):
    # rules/onnx/ops/reductions.yaml:112
    (x, axis) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x)
    params = sig.Params(op, {'exclusive', 'reverse'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.operand('axis', axis, 'axis', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    exclusive = params.attr('exclusive', 'bool', False)
    reverse = params.attr('reverse', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.ReduceSum',
        location='rules/onnx/ops/reductions.yaml:3',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceSum,
    ),
    OpInfo(
        name='onnx.ReduceProd',
        location='rules/onnx/ops/reductions.yaml:19',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceProd,
    ),
    OpInfo(
        name='onnx.ReduceMax',
        location='rules/onnx/ops/reductions.yaml:24',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceMax,
    ),
    OpInfo(
        name='onnx.ReduceMin',
        location='rules/onnx/ops/reductions.yaml:31',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceMin,
    ),
    OpInfo(
        name='onnx.ReduceMean',
        location='rules/onnx/ops/reductions.yaml:38',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceMean,
    ),
    OpInfo(
        name='onnx.ReduceL1',
        location='rules/onnx/ops/reductions.yaml:42',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceL1,
    ),
    OpInfo(
        name='onnx.ReduceL2',
        location='rules/onnx/ops/reductions.yaml:46',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceL2,
    ),
    OpInfo(
        name='onnx.ReduceSumSquare',
        location='rules/onnx/ops/reductions.yaml:50',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceSumSquare,
    ),
    OpInfo(
        name='onnx.ReduceLogSum',
        location='rules/onnx/ops/reductions.yaml:54',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceLogSum,
    ),
    OpInfo(
        name='onnx.ReduceLogSumExp',
        location='rules/onnx/ops/reductions.yaml:60',
        since=1,
        traits=frozenset(('reduction',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(Slot('keepdims', 'optional', 'bool', None), Slot('noop_with_empty_axes', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReduceLogSumExp,
    ),
    OpInfo(
        name='onnx.ArgMax',
        location='rules/onnx/ops/reductions.yaml:66',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('keepdims', 'optional', 'bool', None), Slot('select_last_index', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'int64'),),
        infer=infer_ArgMax,
    ),
    OpInfo(
        name='onnx.ArgMin',
        location='rules/onnx/ops/reductions.yaml:80',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('keepdims', 'optional', 'bool', None), Slot('select_last_index', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'int64'),),
        infer=infer_ArgMin,
    ),
    OpInfo(
        name='onnx.TopK',
        location='rules/onnx/ops/reductions.yaml:84',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('k', 'single', 'ints', None),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('largest', 'optional', 'bool', None), Slot('sorted', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('values', 'single', None, 'T'), Slot('indices', 'single', None, 'int64'),),
        infer=infer_TopK,
    ),
    OpInfo(
        name='onnx.CumSum',
        location='rules/onnx/ops/reductions.yaml:99',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('axis', 'single', 'axis', None),),
        attrs=(Slot('exclusive', 'optional', 'bool', None), Slot('reverse', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_CumSum,
    ),
    OpInfo(
        name='onnx.CumProd',
        location='rules/onnx/ops/reductions.yaml:112',
        since=26,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('axis', 'single', 'axis', None),),
        attrs=(Slot('exclusive', 'optional', 'bool', None), Slot('reverse', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_CumProd,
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
