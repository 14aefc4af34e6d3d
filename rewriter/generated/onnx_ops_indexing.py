"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/indexing.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Gather(op):
    # rules/onnx/ops/indexing.yaml:3
    (x, indices) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks,) = sig.split_shape(indices, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), *picks, *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.take(ex.contents_of(x), ex.contents_of(indices), axis))


def infer_GatherElements(op):
    # rules/onnx/ops/indexing.yaml:17
    (x, indices) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks,) = sig.split_shape(indices, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    sig.require(lambda: ex.eq(fn.len(picks), fn.len(dims)), 'len(picks) == len(dims)')
    sig.require(lambda: fn.all(tuple([ex.either(lambda: ex.eq(i, axis), lambda: ex.numbers(ex.data(picks)[ex.data(i)]) <= ex.numbers(ex.data(dims)[ex.data(i)])) for i in ex.data(fn.range(fn.len(dims)))])), 'all(i == axis or picks[i] <= dims[i] for i in range(len(dims)))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*picks,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_GatherND(op):
    # rules/onnx/ops/indexing.yaml:26
    (x, indices) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'batch_dims'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks, depth) = sig.split_shape(indices, 0, 1)
    batch_dims = params.attr('batch_dims', 'int', 0, min=0, max=ex.known(lambda: fn.len(picks)))
    sig.require(lambda: 1 <= ex.numbers(depth) and ex.numbers(depth) <= ex.numbers(fn.len(dims)) - batch_dims, '1 <= depth <= len(dims) - batch_dims')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*picks, *(ex.data(dims)[batch_dims + ex.numbers(depth):]))))]
    return sig.inferred(op, params, types__0, 1)


def infer_ScatterElements(op):
    # rules/onnx/ops/indexing.yaml:40
    (x, indices, updates) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x, updates)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'axis', 'reduction'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks,) = sig.split_shape(indices, 0, 0)
    (dim1,) = sig.split_shape(updates, 0, 0)
    picks = sig.unify(picks, dim1)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    reduction = params.attr('reduction', 'choice', 'none', 'none', 'add', 'mul', 'max', 'min')
    sig.require(lambda: ex.eq(fn.len(picks), fn.len(dims)), 'len(picks) == len(dims)')
    sig.require(lambda: fn.all(tuple([ex.either(lambda: ex.eq(i, axis), lambda: ex.numbers(ex.data(picks)[ex.data(i)]) <= ex.numbers(ex.data(dims)[ex.data(i)])) for i in ex.data(fn.range(fn.len(dims)))])), 'all(i == axis or picks[i] <= dims[i] for i in range(len(dims)))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_ScatterND(op):
    # rules/onnx/ops/indexing.yaml:58
    (x, indices, updates) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x, updates)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'reduction'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks, depth) = sig.split_shape(indices, 0, 1)
    (dim1,) = sig.split_shape(updates, 0, 0)
    sig.unify(ex.known(lambda: ex.numbers(picks) + ex.numbers(ex.data(dims)[ex.data(depth):])), dim1)
    reduction = params.attr('reduction', 'choice', 'none', 'none', 'add', 'mul', 'max', 'min')
    sig.require(lambda: ex.numbers(depth) <= ex.numbers(fn.len(dims)), 'depth <= len(dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_TensorScatter(op):
    # rules/onnx/ops/indexing.yaml:73
    (past_cache, update, write_indices) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, past_cache, update)
    sig.check_type(fn.tensor('int64'), write_indices)
    params = sig.Params(op, {'axis', 'mode'})
    (N, dims) = sig.split_shape(past_cache, 1, 0)
    (dim1, steps) = sig.split_shape(update, 1, 0)
    (dim2,) = sig.split_shape(write_indices, 1, None)
    N = sig.unify(N, dim1)
    N = sig.unify(N, dim2)
    axis = params.attr('axis', 'axis', -2, ex.known(lambda: ex.numbers(fn.len(dims)) + 1))
    mode = params.attr('mode', 'choice', 'linear', 'linear', 'circular')
    sig.require(lambda: ex.eq(fn.len(steps), fn.len(dims)), 'len(steps) == len(dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *dims)))]
    return sig.inferred(op, params, types__0, 1)


def infer_NonZero(op):
    # rules/onnx/ops/indexing.yaml:88
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    sig.require(lambda: ex.numbers(fn.len(dims)) > 0, 'len(dims) > 0')
    types__0 = [sig.tensor_type('int64', (ex.known(lambda: fn.len(dims)), UNKNOWN))]
    return sig.inferred(op, params, types__0, 1)


def infer_Compress(op):
    # rules/onnx/ops/indexing.yaml:99
    (x, condition) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    sig.check_type(fn.tensor('bool'), condition)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (_,) = sig.split_shape(condition, 1, None)
    axis = params.attr('axis', 'axis', None, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*((fn.unknown_size(),) if axis is None else fn.replaced(dims, (axis,), (fn.unknown_size(),))),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_NonMaxSuppression(op):
    # rules/onnx/ops/indexing.yaml:111
    (boxes, scores, max_output_boxes_per_class, iou_threshold, score_threshold) = sig.operands(op, '11???')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), boxes)
    sig.check_type(fn.tensor('float32'), scores)
    params = sig.Params(op, {'center_point_box'})
    (N, B, dim1) = sig.split_shape(boxes, 3, None)
    (dim2, _, dim3) = sig.split_shape(scores, 3, None)
    sig.unify(4, dim1)
    N = sig.unify(N, dim2)
    B = sig.unify(B, dim3)
    max_output_boxes_per_class = params.operand('max_output_boxes_per_class', max_output_boxes_per_class, 'int', 0)
    iou_threshold = params.operand('iou_threshold', iou_threshold, 'float', 0.0)
    score_threshold = params.operand('score_threshold', score_threshold, 'float', None)
    center_point_box = params.attr('center_point_box', 'bool', False)
    types__0 = [sig.tensor_type('int64', (UNKNOWN, 3))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.Gather',
        location='rules/onnx/ops/indexing.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('indices', 'single', None, 'I'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Gather,
    ),
    OpInfo(
        name='onnx.GatherElements',
        location='rules/onnx/ops/indexing.yaml:17',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('indices', 'single', None, 'I'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GatherElements,
    ),
    OpInfo(
        name='onnx.GatherND',
        location='rules/onnx/ops/indexing.yaml:26',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('indices', 'single', None, 'I'),),
        attrs=(Slot('batch_dims', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GatherND,
    ),
    OpInfo(
        name='onnx.ScatterElements',
        location='rules/onnx/ops/indexing.yaml:40',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('indices', 'single', None, 'I'), Slot('updates', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('reduction', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ScatterElements,
    ),
    OpInfo(
        name='onnx.ScatterND',
        location='rules/onnx/ops/indexing.yaml:58',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('indices', 'single', None, 'I'), Slot('updates', 'single', None, 'T'),),
        attrs=(Slot('reduction', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ScatterND,
    ),
    OpInfo(
        name='onnx.TensorScatter',
        location='rules/onnx/ops/indexing.yaml:73',
        since=24,
        traits=frozenset(()),
        operands=(Slot('past_cache', 'single', None, 'T'), Slot('update', 'single', None, 'T'), Slot('write_indices', 'optional', None, 'int64'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('present_cache', 'single', None, 'T'),),
        infer=infer_TensorScatter,
    ),
    OpInfo(
        name='onnx.NonZero',
        location='rules/onnx/ops/indexing.yaml:88',
        since=9,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'int64'),),
        infer=infer_NonZero,
    ),
    OpInfo(
        name='onnx.Compress',
        location='rules/onnx/ops/indexing.yaml:99',
        since=9,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('condition', 'single', None, 'bool'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Compress,
    ),
    OpInfo(
        name='onnx.NonMaxSuppression',
        location='rules/onnx/ops/indexing.yaml:111',
        since=10,
        traits=frozenset(()),
        operands=(Slot('boxes', 'single', None, 'float32'), Slot('scores', 'single', None, 'float32'), Slot('max_output_boxes_per_class', 'optional', 'int', None), Slot('iou_threshold', 'optional', 'float', None), Slot('score_threshold', 'optional', 'float', None),),
        attrs=(Slot('center_point_box', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('selected_indices', 'single', None, 'int64'),),
        infer=infer_NonMaxSuppression,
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
