"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/norms.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_batch_norm(op):
    # rules/pd/ops/norms.yaml:3
    (x, scale, bias, mean, variance) = sig.operands(op, '1??11')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias, mean, variance)
    params = sig.Params(op, {'data_layout', 'epsilon', 'is_test', 'momentum', 'trainable_statistics', 'use_global_stats'})
    (N, rest) = sig.split_shape(x, 1, 0)
    (C,) = sig.split_shape(scale, 1, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    (dim2,) = sig.split_shape(mean, 1, None)
    (dim3,) = sig.split_shape(variance, 1, None)
    C = sig.unify(C, dim1)
    C = sig.unify(C, dim2)
    C = sig.unify(C, dim3)
    is_test = params.attr('is_test', 'bool', True)
    momentum = params.attr('momentum', 'float', 0.9)
    epsilon = params.attr('epsilon', 'float', 1e-05, min=0, max=0.001)
    data_layout = params.attr('data_layout', 'choice', 'NCHW', 'NCHW', 'NHWC')
    use_global_stats = params.attr('use_global_stats', 'bool', False)
    trainable_statistics = params.attr('trainable_statistics', 'bool', False)
    last = ex.known(lambda: ex.spells(data_layout, 'NHWC') and ex.numbers(fn.len(rest)) > 1)
    sig.require(lambda: 1 <= ex.numbers(fn.len(rest)) and ex.numbers(fn.len(rest)) <= 4, '1 <= len(rest) <= 4')
    sig.require(lambda: ex.eq(ex.data(rest)[ex.data(-1 if last else 0)], C), 'rest[-1 if last else 0] == C')
    sig.require(lambda: ex.either(lambda: use_global_stats, lambda: is_test and ex.negate(trainable_statistics)), 'use_global_stats or (is_test and not trainable_statistics)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *rest))), sig.tensor_type(T, (C,)), sig.tensor_type(T, (C,))]
    return sig.inferred(op, params, types__0, 1)


def expand_batch_norm(rw, op):
    (x, scale, bias, mean, variance) = sig.operands(op, '1??11')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias, mean, variance)
    params = sig.Params(op, {'data_layout', 'epsilon', 'is_test', 'momentum', 'trainable_statistics', 'use_global_stats'})
    (N, rest) = sig.split_shape(x, 1, 0)
    (C,) = sig.split_shape(scale, 1, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    (dim2,) = sig.split_shape(mean, 1, None)
    (dim3,) = sig.split_shape(variance, 1, None)
    C = sig.unify(C, dim1)
    C = sig.unify(C, dim2)
    C = sig.unify(C, dim3)
    is_test = params.attr('is_test', 'bool', True)
    momentum = params.attr('momentum', 'float', 0.9)
    epsilon = params.attr('epsilon', 'float', 1e-05, min=0, max=0.001)
    data_layout = params.attr('data_layout', 'choice', 'NCHW', 'NCHW', 'NHWC')
    use_global_stats = params.attr('use_global_stats', 'bool', False)
    trainable_statistics = params.attr('trainable_statistics', 'bool', False)
    last = ex.known(lambda: ex.spells(data_layout, 'NHWC') and ex.numbers(fn.len(rest)) > 1)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    is_test = params['is_test']
    momentum = params['momentum']
    epsilon = params['epsilon']
    data_layout = params['data_layout']
    use_global_stats = params['use_global_stats']
    trainable_statistics = params['trainable_statistics']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, ex.rank_of(x) - 1, *ex.data(fn.range(1, ex.rank_of(x) - 1)))}) if last else x
    gain = rw.build('onnx.Cast', (rw.build('onnx.Expand', (1, rw.build('onnx.Shape', (mean,)))),), {'to': ex.dtype_of(x)}) if scale is None else scale
    shift = rw.build('onnx.Cast', (rw.build('onnx.Expand', (0, rw.build('onnx.Shape', (mean,)))),), {'to': ex.dtype_of(x)}) if bias is None else bias
    y = rw.build('onnx.BatchNormalization', (image, gain, shift, mean, variance), {'epsilon': epsilon})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, *ex.data(fn.range(2, ex.rank_of(x))), 1)}) if last else y
    mean_out = mean
    variance_out = variance
    return (out, mean_out, variance_out)


def infer_layer_norm(op):
    # rules/pd/ops/norms.yaml:37
    (x, scale, bias) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'begin_norm_axis', 'epsilon'})
    (dims,) = sig.split_shape(x, 0, 0)
    (width,) = sig.split_shape(scale, 1, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    width = sig.unify(width, dim1)
    epsilon = params.attr('epsilon', 'float', 1e-05, min=0, max=0.001)
    begin_norm_axis = params.attr('begin_norm_axis', 'int', 1, min=1, max=ex.known(lambda: ex.numbers(fn.len(dims)) - 1))
    sig.require(lambda: ex.eq(width, fn.prod(ex.data(dims)[begin_norm_axis:])), 'width == prod(dims[begin_norm_axis:])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_layer_norm(rw, op):
    (x, scale, bias) = sig.operands(op, '1??')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    epsilon = params['epsilon']
    begin_norm_axis = params['begin_norm_axis']
    tail = rw.build('onnx.Shape', (x,), {'start': begin_norm_axis})
    (gain, shift) = tuple([v if ex.either(lambda: v is None, lambda: ex.eq(begin_norm_axis, ex.rank_of(x) - 1)) else rw.build('onnx.Reshape', (v, tail)) for v in (scale, bias)])
    weight = rw.build('onnx.Cast', (rw.build('onnx.Expand', (1, tail)),), {'to': ex.dtype_of(x)}) if gain is None else gain
    out = rw.build('onnx.LayerNormalization', (x, weight, shift), {'axis': begin_norm_axis, 'epsilon': epsilon})
    return (out,)


def infer_instance_norm(op):
    # rules/pd/ops/norms.yaml:56
    (x, scale, bias) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'epsilon'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    (dim1,) = sig.split_shape(scale, 1, None)
    (dim2,) = sig.split_shape(bias, 1, None)
    C = sig.unify(C, dim1)
    C = sig.unify(C, dim2)
    epsilon = params.attr('epsilon', 'float', 1e-05, min=0, max=0.001)
    sig.require(lambda: 1 <= ex.numbers(fn.len(size)) and ex.numbers(fn.len(size)) <= 3, '1 <= len(size) <= 3')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *size)))]
    return sig.inferred(op, params, types__0, 1)


def expand_instance_norm(rw, op):
    (x, scale, bias) = sig.operands(op, '1??')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    epsilon = params['epsilon']
    channels = rw.build('onnx.Shape', (x,), {'start': 1, 'end': 2})
    gain = rw.build('onnx.Cast', (rw.build('onnx.Expand', (1, channels)),), {'to': ex.dtype_of(x)}) if scale is None else scale
    shift = rw.build('onnx.Cast', (rw.build('onnx.Expand', (0, channels)),), {'to': ex.dtype_of(x)}) if bias is None else bias
    out = rw.build('onnx.InstanceNormalization', (x, gain, shift), {'epsilon': epsilon})
    return (out,)


def infer_group_norm(op):
    # rules/pd/ops/norms.yaml:73
    (x, scale, bias) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'data_format', 'epsilon', 'groups'})
    (N, rest) = sig.split_shape(x, 1, 0)
    (C,) = sig.split_shape(scale, 1, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    C = sig.unify(C, dim1)
    epsilon = params.attr('epsilon', 'float', 1e-05, min=0)
    groups = params.attr('groups', 'int', sig.REQUIRED, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    ones = ex.known(lambda: fn.full((groups,), 1))
    sig.require(lambda: 1 <= ex.numbers(fn.len(rest)) and ex.numbers(fn.len(rest)) <= 4, '1 <= len(rest) <= 4')
    sig.require(lambda: ex.eq(ex.data(rest)[ex.data(-1 if last else 0)], C), 'rest[-1 if last else 0] == C')
    sig.require(lambda: ex.spells(ex.numbers(ex.data(rest)[ex.data(-1 if last else 0)]) % groups, 0), 'rest[-1 if last else 0] % groups == 0')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *rest)))]
    return sig.inferred(op, params, types__0, 1)


def expand_group_norm(rw, op):
    (x, scale, bias) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'data_format', 'epsilon', 'groups'})
    (N, rest) = sig.split_shape(x, 1, 0)
    (C,) = sig.split_shape(scale, 1, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    C = sig.unify(C, dim1)
    epsilon = params.attr('epsilon', 'float', 1e-05, min=0)
    groups = params.attr('groups', 'int', sig.REQUIRED, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    ones = ex.known(lambda: fn.full((groups,), 1))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    epsilon = params['epsilon']
    groups = params['groups']
    data_format = params['data_format']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, ex.rank_of(x) - 1, *ex.data(fn.range(1, ex.rank_of(x) - 1)))}) if last else x
    grouped = rw.build('onnx.InstanceNormalization', (rw.build('onnx.Reshape', (image, (0, groups, -1))), ones, ex.numbers(ones) - 1), {'epsilon': epsilon})
    normal = rw.build('onnx.Reshape', (grouped, rw.build('onnx.Shape', (image,))))
    y = rw.build('onnx.Transpose', (normal,), {'perm': (0, *ex.data(fn.range(2, ex.rank_of(x))), 1)}) if last else normal
    column = (-1,) + ex.times((1,), ex.numbers(0 if last else ex.rank_of(x) - 2))
    scaled = y if scale is None else rw.build('onnx.Mul', (y, rw.build('onnx.Reshape', (scale, column))))
    out = scaled if bias is None else rw.build('onnx.Add', (scaled, rw.build('onnx.Reshape', (bias, column))))
    return (out,)


def infer_softmax(op):
    # rules/pd/ops/norms.yaml:101
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_softmax(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.Softmax', (x,), {'axis': axis})
    return (out,)


def infer_log_softmax(op):
    # rules/pd/ops/norms.yaml:111
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_log_softmax(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    out = rw.build('onnx.LogSoftmax', (x,), {'axis': axis})
    return (out,)


def infer_prelu(op):
    # rules/pd/ops/norms.yaml:114
    (x, alpha) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, alpha)
    params = sig.Params(op, {'data_format', 'mode'})
    (N, rest) = sig.split_shape(x, 1, 0)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    mode = params.attr('mode', 'choice', 'all', 'all', 'channel', 'element')
    column = ex.known(lambda: (-1,) + ex.times((1,), ex.numbers(0 if ex.spells(data_format, 'NHWC') else ex.numbers(fn.len(rest)) - 1)))
    shape = ex.known(lambda: (1,) if ex.spells(mode, 'all') else column if ex.spells(mode, 'channel') else rest)
    sig.require(lambda: ex.either(lambda: ex.spells(mode, 'all'), lambda: ex.numbers(fn.len(rest)) >= 1), 'mode == "all" or len(rest) >= 1')
    sig.require(lambda: ex.eq(ex.size_of(alpha), 1 if ex.spells(mode, 'all') else fn.prod(rest) if ex.spells(mode, 'element') else ex.data(rest)[ex.data(-1 if ex.spells(data_format, 'NHWC') else 0)]), 'alpha.size == (1 if mode == "all" else prod(rest) if mode == "element" else rest[-1 if data_format == "NHWC" else 0])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *rest)))]
    return sig.inferred(op, params, types__0, 1)


def expand_prelu(rw, op):
    (x, alpha) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, alpha)
    params = sig.Params(op, {'data_format', 'mode'})
    (N, rest) = sig.split_shape(x, 1, 0)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    mode = params.attr('mode', 'choice', 'all', 'all', 'channel', 'element')
    column = ex.known(lambda: (-1,) + ex.times((1,), ex.numbers(0 if ex.spells(data_format, 'NHWC') else ex.numbers(fn.len(rest)) - 1)))
    shape = ex.known(lambda: (1,) if ex.spells(mode, 'all') else column if ex.spells(mode, 'channel') else rest)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    data_format = params['data_format']
    mode = params['mode']
    out = rw.build('onnx.PRelu', (x, rw.build('onnx.Reshape', (alpha, shape))))
    return (out,)


OPS = (
    OpInfo(
        name='pd.batch_norm',
        location='rules/pd/ops/norms.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'optional', None, 'T'), Slot('bias', 'optional', None, 'T'), Slot('mean', 'single', None, 'T'), Slot('variance', 'single', None, 'T'),),
        attrs=(Slot('is_test', 'optional', 'bool', None), Slot('momentum', 'optional', 'float', None), Slot('epsilon', 'optional', 'float', None), Slot('data_layout', 'optional', 'choice', None), Slot('use_global_stats', 'optional', 'bool', None), Slot('trainable_statistics', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'), Slot('mean_out', 'optional', None, 'T'), Slot('variance_out', 'optional', None, 'T'),),
        infer=infer_batch_norm,
        expand=expand_batch_norm,
    ),
    OpInfo(
        name='pd.layer_norm',
        location='rules/pd/ops/norms.yaml:37',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'optional', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('epsilon', 'optional', 'float', None), Slot('begin_norm_axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_layer_norm,
        expand=expand_layer_norm,
    ),
    OpInfo(
        name='pd.instance_norm',
        location='rules/pd/ops/norms.yaml:56',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'optional', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('epsilon', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_instance_norm,
        expand=expand_instance_norm,
    ),
    OpInfo(
        name='pd.group_norm',
        location='rules/pd/ops/norms.yaml:73',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'optional', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('epsilon', 'optional', 'float', None), Slot('groups', 'single', 'int', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_group_norm,
        expand=expand_group_norm,
    ),
    OpInfo(
        name='pd.softmax',
        location='rules/pd/ops/norms.yaml:101',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_softmax,
        expand=expand_softmax,
    ),
    OpInfo(
        name='pd.log_softmax',
        location='rules/pd/ops/norms.yaml:111',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_log_softmax,
        expand=expand_log_softmax,
    ),
    OpInfo(
        name='pd.prelu',
        location='rules/pd/ops/norms.yaml:114',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('alpha', 'single', None, 'T'),),
        attrs=(Slot('data_format', 'optional', 'choice', None), Slot('mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_prelu,
        expand=expand_prelu,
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
