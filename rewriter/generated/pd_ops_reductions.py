"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/reductions.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_mean(op):
    # rules/pd/ops/reductions.yaml:4
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_mean(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.ReduceMean', (x, ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_max(op):
    # rules/pd/ops/reductions.yaml:16
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_max(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.ReduceMax', (x, ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_min(op):
    # rules/pd/ops/reductions.yaml:21
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_min(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.ReduceMin', (x, ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_amax(op):
    # rules/pd/ops/reductions.yaml:24
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_amax(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.ReduceMax', (x, ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_amin(op):
    # rules/pd/ops/reductions.yaml:27
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_amin(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.ReduceMin', (x, ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_any(op):
    # rules/pd/ops/reductions.yaml:30
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_any(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.Greater', (rw.build('onnx.ReduceSum', (rw.build('onnx.Cast', (x,), {'to': 'int64'}), ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim}), 0))
    return (out,)


def infer_all(op):
    # rules/pd/ops/reductions.yaml:35
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool'}, x)
    params = sig.Params(op, {'axis', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_all(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    out = rw.build('onnx.Equal', (rw.build('onnx.ReduceSum', (rw.build('onnx.Cast', (rw.build('onnx.Not', (x,)),), {'to': 'int64'}), ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim}), 0))
    return (out,)


def infer_prod(op):
    # rules/pd/ops/reductions.yaml:38
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'keepdim', 'reduce_all'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    reduce_all = params.attr('reduce_all', 'bool', False)
    gone = ex.known(lambda: fn.range(fn.len(dims)) if ex.either(lambda: reduce_all, lambda: ex.negate(axis)) else axis)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_prod(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'keepdim', 'reduce_all'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    reduce_all = params.attr('reduce_all', 'bool', False)
    gone = ex.known(lambda: fn.range(fn.len(dims)) if ex.either(lambda: reduce_all, lambda: ex.negate(axis)) else axis)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    reduce_all = params['reduce_all']
    out = rw.build('onnx.ReduceProd', (x, ex.either(lambda: gone, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_logsumexp(op):
    # rules/pd/ops/reductions.yaml:46
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis', 'keepdim', 'reduce_all'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    reduce_all = params.attr('reduce_all', 'bool', False)
    gone = ex.known(lambda: fn.range(fn.len(dims)) if ex.either(lambda: reduce_all, lambda: ex.negate(axis)) else axis)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_logsumexp(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis', 'keepdim', 'reduce_all'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    keepdim = params.attr('keepdim', 'bool', False)
    reduce_all = params.attr('reduce_all', 'bool', False)
    gone = ex.known(lambda: fn.range(fn.len(dims)) if ex.either(lambda: reduce_all, lambda: ex.negate(axis)) else axis)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdim = params['keepdim']
    reduce_all = params['reduce_all']
    out = rw.build('onnx.ReduceLogSumExp', (x, ex.either(lambda: gone, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_sum(op):
    # rules/pd/ops/reductions.yaml:51
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'dtype', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    dtype = params.attr('dtype', 'dtype', None, ('float32', 'float64', 'float16', 'bfloat16'), ('int64', 'int32'))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    total = ex.known(lambda: fn.default(dtype, 'int64' if ex.contains(('bool', 'int32'), T, ex.spells) else T))
    types__0 = [sig.one_type(ex.known(lambda: fn.tensor(total, fn.reduced(dims, gone, keepdim))))]
    return sig.inferred(op, params, types__0, 1)


def expand_sum(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'dtype', 'keepdim'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axes', (), ex.known(lambda: fn.len(dims)))
    dtype = params.attr('dtype', 'dtype', None, ('float32', 'float64', 'float16', 'bfloat16'), ('int64', 'int32'))
    keepdim = params.attr('keepdim', 'bool', False)
    gone = ex.known(lambda: ex.either(lambda: axis, lambda: fn.range(fn.len(dims))))
    total = ex.known(lambda: fn.default(dtype, 'int64' if ex.contains(('bool', 'int32'), T, ex.spells) else T))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    dtype = params['dtype']
    keepdim = params['keepdim']
    out = rw.build('onnx.ReduceSum', (x if ex.eq(ex.dtype_of(x), total) else rw.build('onnx.Cast', (x,), {'to': total}), ex.either(lambda: axis, lambda: None)), {'keepdims': keepdim})
    return (out,)


def infer_p_norm(op):
    # rules/pd/ops/reductions.yaml:67
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'asvector', 'axis', 'epsilon', 'keepdim', 'porder'})
    (dims,) = sig.split_shape(x, 0, 0)
    porder = params.attr('porder', 'float', 2, min=0.5)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    epsilon = params.attr('epsilon', 'float', 1e-12)
    keepdim = params.attr('keepdim', 'bool', False)
    asvector = params.attr('asvector', 'bool', False)
    gone = ex.known(lambda: fn.range(fn.len(dims)) if asvector else (axis,))
    order = ex.known(lambda: fn.cast(porder, T))
    root = ex.known(lambda: fn.cast(1 / porder, T))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, gone, keepdim),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_p_norm(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'asvector', 'axis', 'epsilon', 'keepdim', 'porder'})
    (dims,) = sig.split_shape(x, 0, 0)
    porder = params.attr('porder', 'float', 2, min=0.5)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    epsilon = params.attr('epsilon', 'float', 1e-12)
    keepdim = params.attr('keepdim', 'bool', False)
    asvector = params.attr('asvector', 'bool', False)
    gone = ex.known(lambda: fn.range(fn.len(dims)) if asvector else (axis,))
    order = ex.known(lambda: fn.cast(porder, T))
    root = ex.known(lambda: fn.cast(1 / porder, T))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    porder = params['porder']
    axis = params['axis']
    epsilon = params['epsilon']
    keepdim = params['keepdim']
    asvector = params['asvector']
    out = rw.build('onnx.ReduceL2', (x, gone), {'keepdims': keepdim}) if ex.spells(porder, 2) else rw.build('onnx.ReduceMax', (rw.build('onnx.Abs', (x,)), gone), {'keepdims': keepdim}) if ex.spells(porder, 1e309) else rw.build('onnx.Pow', (rw.build('onnx.ReduceSum', (rw.build('onnx.Pow', (rw.build('onnx.Abs', (x,)), order)), gone), {'keepdims': keepdim}), root))
    return (out,)


def infer_argmax(op):
    # rules/pd/ops/reductions.yaml:88
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'dtype', 'flatten', 'keepdims'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', False)
    flatten = params.attr('flatten', 'bool', False)
    dtype = params.attr('dtype', 'dtype', 'int64', ('int64', 'int32'))
    gone = ex.known(lambda: fn.range(fn.len(dims)) if flatten else (axis,))
    sig.require(lambda: fn.all(tuple([ex.numbers(ex.data(dims)[ex.data(i)]) >= 1 for i in ex.data(gone)])), 'all([dims[i] >= 1 for i in gone])')
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*fn.reduced(dims, gone, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_argmax(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'dtype', 'flatten', 'keepdims'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', False)
    flatten = params.attr('flatten', 'bool', False)
    dtype = params.attr('dtype', 'dtype', 'int64', ('int64', 'int32'))
    gone = ex.known(lambda: fn.range(fn.len(dims)) if flatten else (axis,))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdims = params['keepdims']
    flatten = params['flatten']
    dtype = params['dtype']
    rows = rw.build('onnx.Reshape', (x, (-1,) + ex.times((1,), ex.numbers(ex.rank_of(x) - 1 if keepdims else 0)))) if flatten else x
    out = rw.build('onnx.Cast', (rw.build('onnx.ArgMax', (rows,), {'axis': ex.data(gone)[0], 'keepdims': keepdims}),), {'to': dtype})
    return (out,)


def infer_argmin(op):
    # rules/pd/ops/reductions.yaml:105
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'dtype', 'flatten', 'keepdims'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', False)
    flatten = params.attr('flatten', 'bool', False)
    dtype = params.attr('dtype', 'dtype', 'int64', ('int64', 'int32'))
    gone = ex.known(lambda: fn.range(fn.len(dims)) if flatten else (axis,))
    sig.require(lambda: fn.all(tuple([ex.numbers(ex.data(dims)[ex.data(i)]) >= 1 for i in ex.data(gone)])), 'all([dims[i] >= 1 for i in gone])')
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*fn.reduced(dims, gone, keepdims),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_argmin(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'dtype', 'flatten', 'keepdims'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', False)
    flatten = params.attr('flatten', 'bool', False)
    dtype = params.attr('dtype', 'dtype', 'int64', ('int64', 'int32'))
    gone = ex.known(lambda: fn.range(fn.len(dims)) if flatten else (axis,))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    keepdims = params['keepdims']
    flatten = params['flatten']
    dtype = params['dtype']
    rows = rw.build('onnx.Reshape', (x, (-1,) + ex.times((1,), ex.numbers(ex.rank_of(x) - 1 if keepdims else 0)))) if flatten else x
    out = rw.build('onnx.Cast', (rw.build('onnx.ArgMin', (rows,), {'axis': ex.data(gone)[0], 'keepdims': keepdims}),), {'to': dtype})
    return (out,)


def infer_cumsum(op):
    # rules/pd/ops/reductions.yaml:110
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'exclusive', 'flatten', 'reverse'})
    (dims,) = sig.split_shape(x, 0, 0)
    flatten = params.attr('flatten', 'bool', False)
    exclusive = params.attr('exclusive', 'bool', False)
    reverse = params.attr('reverse', 'bool', False)
    axis = params.attr('axis', 'int', -1, min=ex.known(lambda: -1 if flatten else -ex.numbers(fn.len(dims))), max=ex.known(lambda: 0 if flatten else ex.numbers(fn.len(dims)) - 1))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*((fn.prod(dims),) if flatten else dims),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_cumsum(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    flatten = params['flatten']
    exclusive = params['exclusive']
    reverse = params['reverse']
    out = rw.build('onnx.CumSum', (rw.build('onnx.Reshape', (x, (-1,))) if flatten else x, axis), {'exclusive': exclusive, 'reverse': reverse})
    return (out,)


def infer_topk(op):
    # rules/pd/ops/reductions.yaml:123
    (x, k) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'largest', 'sorted'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    largest = params.attr('largest', 'bool', True)
    sorted = params.attr('sorted', 'bool', True)
    k = params.operand('k', k, 'int', sig.REQUIRED, min=1, max=ex.known(lambda: ex.data(dims)[axis]))
    fixed = ex.known(lambda: fn.static(k))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), k, *(ex.data(dims)[axis + 1:])))), sig.tensor_type('int64', ex.known(lambda: (*(ex.data(dims)[:axis]), k, *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 2)


def expand_topk(rw, op):
    (x, k) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axis', 'largest', 'sorted'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    largest = params.attr('largest', 'bool', True)
    sorted = params.attr('sorted', 'bool', True)
    k = params.operand('k', k, 'int', sig.REQUIRED, min=1, max=ex.known(lambda: ex.data(dims)[axis]))
    fixed = ex.known(lambda: fn.static(k))
    result_count = len(op.results)
    params = match.rest(op, (), {'k': 1})
    k = params['k']
    axis = params['axis']
    largest = params['largest']
    sorted = params['sorted']
    (out, indices) = rw.build_all('onnx.TopK', (x, (k,) if fixed else rw.build('onnx.Reshape', (rw.build('onnx.Cast', (k,), {'to': 'int64'}), (1,)))), {'axis': axis, 'largest': largest}, count=2)
    return (out, indices)


OPS = (
    OpInfo(
        name='pd.mean',
        location='rules/pd/ops/reductions.yaml:4',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_mean,
        expand=expand_mean,
    ),
    OpInfo(
        name='pd.max',
        location='rules/pd/ops/reductions.yaml:16',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_max,
        expand=expand_max,
    ),
    OpInfo(
        name='pd.min',
        location='rules/pd/ops/reductions.yaml:21',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_min,
        expand=expand_min,
    ),
    OpInfo(
        name='pd.amax',
        location='rules/pd/ops/reductions.yaml:24',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_amax,
        expand=expand_amax,
    ),
    OpInfo(
        name='pd.amin',
        location='rules/pd/ops/reductions.yaml:27',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_amin,
        expand=expand_amin,
    ),
    OpInfo(
        name='pd.any',
        location='rules/pd/ops/reductions.yaml:30',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_any,
        expand=expand_any,
    ),
    OpInfo(
        name='pd.all',
        location='rules/pd/ops/reductions.yaml:35',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_all,
        expand=expand_all,
    ),
    OpInfo(
        name='pd.prod',
        location='rules/pd/ops/reductions.yaml:38',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None), Slot('reduce_all', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_prod,
        expand=expand_prod,
    ),
    OpInfo(
        name='pd.logsumexp',
        location='rules/pd/ops/reductions.yaml:46',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('keepdim', 'optional', 'bool', None), Slot('reduce_all', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_logsumexp,
        expand=expand_logsumexp,
    ),
    OpInfo(
        name='pd.sum',
        location='rules/pd/ops/reductions.yaml:51',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axes', None), Slot('dtype', 'optional', 'dtype', None), Slot('keepdim', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, None),),
        infer=infer_sum,
        expand=expand_sum,
    ),
    OpInfo(
        name='pd.p_norm',
        location='rules/pd/ops/reductions.yaml:67',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('porder', 'optional', 'float', None), Slot('axis', 'optional', 'axis', None), Slot('epsilon', 'optional', 'float', None), Slot('keepdim', 'optional', 'bool', None), Slot('asvector', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_p_norm,
        expand=expand_p_norm,
    ),
    OpInfo(
        name='pd.argmax',
        location='rules/pd/ops/reductions.yaml:88',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('keepdims', 'optional', 'bool', None), Slot('flatten', 'optional', 'bool', None), Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_argmax,
        expand=expand_argmax,
    ),
    OpInfo(
        name='pd.argmin',
        location='rules/pd/ops/reductions.yaml:105',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('keepdims', 'optional', 'bool', None), Slot('flatten', 'optional', 'bool', None), Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_argmin,
        expand=expand_argmin,
    ),
    OpInfo(
        name='pd.cumsum',
        location='rules/pd/ops/reductions.yaml:110',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None), Slot('flatten', 'optional', 'bool', None), Slot('exclusive', 'optional', 'bool', None), Slot('reverse', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_cumsum,
        expand=expand_cumsum,
    ),
    OpInfo(
        name='pd.topk',
        location='rules/pd/ops/reductions.yaml:123',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('k', 'single', 'int', None),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('largest', 'optional', 'bool', None), Slot('sorted', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'), Slot('indices', 'single', None, 'int64'),),
        infer=infer_topk,
        expand=expand_topk,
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
