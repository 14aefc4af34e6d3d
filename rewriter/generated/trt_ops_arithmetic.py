"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/ops/arithmetic.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_MatrixMultiply(op):
    # rules/trt/ops/arithmetic.yaml:4
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, a, b)
    params = sig.Params(op, {'any_rank', 'transpose_a', 'transpose_b'})
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    transpose_a = params.attr('transpose_a', 'bool', False)
    transpose_b = params.attr('transpose_b', 'bool', False)
    any_rank = params.attr('any_rank', 'bool', False)
    rows = ex.known(lambda: (*ex.data(ex.data(left)[:-2]), *ex.data(fn.reversed(ex.data(left)[-2:]))) if transpose_a else left)
    columns = ex.known(lambda: (*ex.data(ex.data(right)[:-2]), *ex.data(fn.reversed(ex.data(right)[-2:]))) if transpose_b else right)
    sig.require(lambda: ex.numbers(fn.len(left)) > 0 and ex.numbers(fn.len(right)) > 0 if any_rank else ex.eq(fn.len(left), fn.len(right)) and ex.numbers(fn.len(right)) > 1, '(len(left) > 0 and len(right) > 0) if any_rank else len(left) == len(right) > 1')
    sig.require(lambda: ex.eq(ex.data(rows)[-1], ex.data(ex.data(columns)[-2:])[0]), 'rows[-1] == columns[-2:][0]')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.multiplied(rows, columns),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_MatrixMultiply(rw, op):
    (a, b) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    transpose_a = params['transpose_a']
    transpose_b = params['transpose_b']
    any_rank = params['any_rank']
    flips = tuple([(*ex.data(ex.data(fn.range(ex.rank_of(x)))[:-2]), *ex.data(fn.reversed(ex.data(fn.range(ex.rank_of(x)))[-2:]))) for x in (a, b)])
    y = rw.build('onnx.MatMul', (rw.build('onnx.Transpose', (a,), {'perm': ex.data(flips)[0]}) if transpose_a else a, rw.build('onnx.Transpose', (b,), {'perm': ex.data(flips)[1]}) if transpose_b else b))
    return (y,)


def infer_FullyConnected(op):
    # rules/trt/ops/arithmetic.yaml:30
    (x, weights, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, weights, bias)
    params = sig.Params(op, ())
    (N, batch, C, H, W) = sig.split_shape(x, 1, 3)
    (K, V) = sig.split_shape(weights, 2, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    K = sig.unify(K, dim1)
    sig.require(lambda: ex.eq(V, ex.times(ex.times(ex.numbers(C), ex.numbers(H)), ex.numbers(W))), 'V == C * H * W')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *batch, K, 1, 1)))]
    return sig.inferred(op, params, types__0, 1)


def expand_FullyConnected(rw, op):
    (x, weights, bias) = sig.operands(op, '11?')
    result_count = len(op.results)
    rows = rw.build('onnx.Reshape', (x,), {'shape': (*ex.shape_of(x)[:-3], ex.shape_of(weights)[1]), 'allowzero': True})
    product = rw.build('onnx.MatMul', (rows, rw.build('onnx.Transpose', (weights,))))
    y = rw.build('onnx.Unsqueeze', (product if bias is None else rw.build('onnx.Add', (product, bias)),), {'axes': (-2, -1)})
    return (y,)


def infer_Convolution(op):
    # rules/trt/ops/arithmetic.yaml:46
    (x, weights, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, weights, bias)
    params = sig.Params(op, {'dilation', 'groups', 'padding_mode', 'post_padding', 'pre_padding', 'stride'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, C, kernel) = sig.split_shape(weights, 2, 0)
    (dim3,) = sig.split_shape(bias, 1, None)
    groups = params.attr('groups', 'int', 1, min=1)
    stride = params.attr('stride', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilation = params.attr('dilation', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pre_padding = params.attr('pre_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    post_padding = params.attr('post_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    padding_mode = params.attr('padding_mode', 'choice', 'explicit_round_down', 'explicit_round_down', 'same_upper', 'same_lower')
    sig.unify(ex.known(lambda: ex.times(groups, ex.numbers(C))), dim1)
    K = sig.factor(dim2, groups)
    sig.unify(ex.known(lambda: ex.times(groups, ex.numbers(K))), dim3)
    auto_pad = ex.known(lambda: 'SAME_UPPER' if ex.spells(padding_mode, 'same_upper') else 'SAME_LOWER' if ex.spells(padding_mode, 'same_lower') else 'NOTSET')
    pads = ex.known(lambda: (*pre_padding, *post_padding) if ex.spells(auto_pad, 'NOTSET') else ex.times((0,), ex.times(2, ex.numbers(fn.len(size)))))
    sig.require(lambda: (2 <= ex.numbers(fn.len(size)) and ex.eq(fn.len(size), fn.len(kernel))) and ex.numbers(fn.len(kernel)) <= 3, '2 <= len(size) == len(kernel) <= 3')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, ex.known(lambda: ex.times(groups, ex.numbers(K))), *fn.windows(size, kernel, stride, dilation, pads, auto_pad))))]
    return sig.inferred(op, params, types__0, 1)


def expand_Convolution(rw, op):
    (x, weights, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, weights, bias)
    params = sig.Params(op, {'dilation', 'groups', 'padding_mode', 'post_padding', 'pre_padding', 'stride'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, C, kernel) = sig.split_shape(weights, 2, 0)
    (dim3,) = sig.split_shape(bias, 1, None)
    groups = params.attr('groups', 'int', 1, min=1)
    stride = params.attr('stride', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilation = params.attr('dilation', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pre_padding = params.attr('pre_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    post_padding = params.attr('post_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    padding_mode = params.attr('padding_mode', 'choice', 'explicit_round_down', 'explicit_round_down', 'same_upper', 'same_lower')
    sig.unify(ex.known(lambda: ex.times(groups, ex.numbers(C))), dim1)
    K = sig.factor(dim2, groups)
    sig.unify(ex.known(lambda: ex.times(groups, ex.numbers(K))), dim3)
    auto_pad = ex.known(lambda: 'SAME_UPPER' if ex.spells(padding_mode, 'same_upper') else 'SAME_LOWER' if ex.spells(padding_mode, 'same_lower') else 'NOTSET')
    pads = ex.known(lambda: (*pre_padding, *post_padding) if ex.spells(auto_pad, 'NOTSET') else ex.times((0,), ex.times(2, ex.numbers(fn.len(size)))))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    groups = params['groups']
    stride = params['stride']
    dilation = params['dilation']
    pre_padding = params['pre_padding']
    post_padding = params['post_padding']
    padding_mode = params['padding_mode']
    y = rw.build('onnx.Conv', (x, weights, bias), {'group': groups, 'strides': stride, 'dilations': dilation, 'pads': pads, 'auto_pad': auto_pad})
    return (y,)


def infer_Deconvolution(op):
    # rules/trt/ops/arithmetic.yaml:73
    (x, weights, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, weights, bias)
    params = sig.Params(op, {'dilation', 'groups', 'post_padding', 'pre_padding', 'stride'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, K, kernel) = sig.split_shape(weights, 2, 0)
    (dim3,) = sig.split_shape(bias, 1, None)
    groups = params.attr('groups', 'int', 1, min=1)
    stride = params.attr('stride', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilation = params.attr('dilation', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pre_padding = params.attr('pre_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    post_padding = params.attr('post_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    C = sig.factor(dim1, groups)
    sig.unify(ex.known(lambda: ex.times(groups, ex.numbers(C))), dim2)
    sig.unify(ex.known(lambda: ex.times(groups, ex.numbers(K))), dim3)
    spread = ex.known(lambda: tuple([ex.times(ex.numbers(ex.data(size)[ex.data(i)]) - 1, stride[ex.data(i)]) + ex.times(ex.numbers(ex.data(kernel)[ex.data(i)]) - 1, dilation[ex.data(i)]) + 1 - pre_padding[ex.data(i)] - post_padding[ex.data(i)] for i in ex.data(fn.range(fn.len(size)))]))
    sig.require(lambda: (2 <= ex.numbers(fn.len(size)) and ex.eq(fn.len(size), fn.len(kernel))) and ex.numbers(fn.len(kernel)) <= 3, '2 <= len(size) == len(kernel) <= 3')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, ex.known(lambda: ex.times(groups, ex.numbers(K))), *spread)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Deconvolution(rw, op):
    (x, weights, bias) = sig.operands(op, '11?')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    groups = params['groups']
    stride = params['stride']
    dilation = params['dilation']
    pre_padding = params['pre_padding']
    post_padding = params['post_padding']
    y = rw.build('onnx.ConvTranspose', (x, weights, bias), {'group': groups, 'strides': stride, 'dilations': dilation, 'pads': (*pre_padding, *post_padding)})
    return (y,)


def infer_Pooling(op):
    # rules/trt/ops/arithmetic.yaml:97
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x)
    params = sig.Params(op, {'average_count_excludes_padding', 'padding_mode', 'pool_type', 'post_padding', 'pre_padding', 'stride', 'window'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    pool_type = params.attr('pool_type', 'choice', sig.REQUIRED, 'max', 'average')
    window = params.attr('window', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(size)), min=1)
    stride = params.attr('stride', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pre_padding = params.attr('pre_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    post_padding = params.attr('post_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    padding_mode = params.attr('padding_mode', 'choice', 'explicit_round_down', 'explicit_round_down', 'same_upper', 'same_lower', 'caffe_round_up')
    average_count_excludes_padding = params.attr('average_count_excludes_padding', 'bool', True)
    auto_pad = ex.known(lambda: 'SAME_UPPER' if ex.spells(padding_mode, 'same_upper') else 'SAME_LOWER' if ex.spells(padding_mode, 'same_lower') else 'NOTSET')
    pads = ex.known(lambda: (*pre_padding, *post_padding) if ex.spells(auto_pad, 'NOTSET') else ex.times((0,), ex.times(2, ex.numbers(fn.len(size)))))
    up = ex.known(lambda: ex.spells(padding_mode, 'caffe_round_up'))
    sig.require(lambda: 2 <= ex.numbers(fn.len(size)) and ex.numbers(fn.len(size)) <= 3, '2 <= len(size) <= 3')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *fn.windows(size, window, stride, ex.times((1,), ex.numbers(fn.len(size))), pads, auto_pad, up))))]
    return sig.inferred(op, params, types__0, 1)


def expand_Pooling(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x)
    params = sig.Params(op, {'average_count_excludes_padding', 'padding_mode', 'pool_type', 'post_padding', 'pre_padding', 'stride', 'window'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    pool_type = params.attr('pool_type', 'choice', sig.REQUIRED, 'max', 'average')
    window = params.attr('window', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(size)), min=1)
    stride = params.attr('stride', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pre_padding = params.attr('pre_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    post_padding = params.attr('post_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    padding_mode = params.attr('padding_mode', 'choice', 'explicit_round_down', 'explicit_round_down', 'same_upper', 'same_lower', 'caffe_round_up')
    average_count_excludes_padding = params.attr('average_count_excludes_padding', 'bool', True)
    auto_pad = ex.known(lambda: 'SAME_UPPER' if ex.spells(padding_mode, 'same_upper') else 'SAME_LOWER' if ex.spells(padding_mode, 'same_lower') else 'NOTSET')
    pads = ex.known(lambda: (*pre_padding, *post_padding) if ex.spells(auto_pad, 'NOTSET') else ex.times((0,), ex.times(2, ex.numbers(fn.len(size)))))
    up = ex.known(lambda: ex.spells(padding_mode, 'caffe_round_up'))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    pool_type = params['pool_type']
    window = params['window']
    stride = params['stride']
    pre_padding = params['pre_padding']
    post_padding = params['post_padding']
    padding_mode = params['padding_mode']
    average_count_excludes_padding = params['average_count_excludes_padding']
    y = rw.build('onnx.MaxPool', (x,), {'kernel_shape': window, 'strides': stride, 'pads': pads, 'auto_pad': auto_pad, 'ceil_mode': up}) if ex.spells(pool_type, 'max') else rw.build('onnx.AveragePool', (x,), {'kernel_shape': window, 'strides': stride, 'pads': pads, 'auto_pad': auto_pad, 'ceil_mode': up, 'count_include_pad': ex.negate(average_count_excludes_padding)})
    return (y,)


def infer_Scale(op):
    # rules/trt/ops/arithmetic.yaml:130
    (x, shift, scale) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, shift, scale)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    (dim1,) = sig.split_shape(shift, 1, None)
    (dim2,) = sig.split_shape(scale, 1, None)
    sig.unify(1, dim1)
    sig.unify(1, dim2)
    sig.require(lambda: ex.numbers(fn.len(dims)) >= 4, 'len(dims) >= 4')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Scale(rw, op):
    (x, shift, scale) = sig.operands(op, '111')
    result_count = len(op.results)
    y = rw.build('onnx.Add', (rw.build('onnx.Mul', (x, scale)), shift))
    return (y,)


def infer_ScaleNd(op):
    # rules/trt/ops/arithmetic.yaml:143
    (x, shift, scale) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, shift, scale)
    params = sig.Params(op, {'channel_axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (C,) = sig.split_shape(shift, 1, None)
    (dim1,) = sig.split_shape(scale, 1, None)
    C = sig.unify(C, dim1)
    channel_axis = params.attr('channel_axis', 'axis', 1, ex.known(lambda: fn.len(dims)))
    sig.require(lambda: ex.numbers(fn.len(dims)) >= 4, 'len(dims) >= 4')
    sig.require(lambda: ex.eq(ex.data(dims)[channel_axis], C), 'dims[channel_axis] == C')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_ScaleNd(rw, op):
    (x, shift, scale) = sig.operands(op, '111')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    channel_axis = params['channel_axis']
    column = (-1,) + ex.times((1,), ex.rank_of(x) - 1 - channel_axis)
    y = rw.build('onnx.Add', (rw.build('onnx.Mul', (x, rw.build('onnx.Reshape', (scale,), {'shape': column}))), rw.build('onnx.Reshape', (shift,), {'shape': column})))
    return (y,)


def infer_Normalization(op):
    # rules/trt/ops/arithmetic.yaml:162
    (x, scale, bias) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, scale, bias)
    params = sig.Params(op, {'axis', 'epsilon'})
    (dims,) = sig.split_shape(x, 0, 0)
    (sizes,) = sig.split_shape(scale, 0, 0)
    (dim1,) = sig.split_shape(bias, 0, 0)
    sizes = sig.unify(sizes, dim1)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    epsilon = params.attr('epsilon', 'float', 1e-05)
    sig.require(lambda: ex.eq(fn.len(sizes), fn.len(dims)) and fn.stretches(sizes, dims), 'len(sizes) == len(dims) and stretches(sizes, dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Normalization(rw, op):
    (x, scale, bias) = sig.operands(op, '111')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    epsilon = params['epsilon']
    y = rw.build('onnx.LayerNormalization', (x, scale, bias), {'axis': axis, 'epsilon': epsilon})
    return (y,)


def infer_SoftMaxOp(op):
    # rules/trt/ops/arithmetic.yaml:178
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_SoftMaxOp(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    y = rw.build('onnx.Softmax', (x,), {'axis': axis})
    return (y,)


def infer_Reduce(op):
    # rules/trt/ops/arithmetic.yaml:190
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axes', 'keep_dimensions', 'operation'})
    (dims,) = sig.split_shape(x, 0, 0)
    operation = params.attr('operation', 'choice', sig.REQUIRED, 'sum', 'prod', 'max', 'min', 'avg')
    axes = params.attr('axes', 'axes', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    keep_dimensions = params.attr('keep_dimensions', 'bool', True)
    sig.require(lambda: ex.numbers(fn.len(axes)) > 0, 'len(axes) > 0')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, keep_dimensions),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Reduce(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    operation = params['operation']
    axes = params['axes']
    keep_dimensions = params['keep_dimensions']
    y = rw.build('onnx.ReduceSum', (x,), {'axes': axes, 'keepdims': keep_dimensions}) if ex.spells(operation, 'sum') else rw.build('onnx.ReduceProd', (x,), {'axes': axes, 'keepdims': keep_dimensions}) if ex.spells(operation, 'prod') else rw.build('onnx.ReduceMax', (x,), {'axes': axes, 'keepdims': keep_dimensions}) if ex.spells(operation, 'max') else rw.build('onnx.ReduceMin', (x,), {'axes': axes, 'keepdims': keep_dimensions}) if ex.spells(operation, 'min') else rw.build('onnx.ReduceMean', (x,), {'axes': axes, 'keepdims': keep_dimensions})
    return (y,)


OPS = (
    OpInfo(
        name='trt.MatrixMultiply',
        location='rules/trt/ops/arithmetic.yaml:4',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(Slot('transpose_a', 'optional', 'bool', None), Slot('transpose_b', 'optional', 'bool', None), Slot('any_rank', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_MatrixMultiply,
        expand=expand_MatrixMultiply,
    ),
    OpInfo(
        name='trt.FullyConnected',
        location='rules/trt/ops/arithmetic.yaml:30',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('weights', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_FullyConnected,
        expand=expand_FullyConnected,
    ),
    OpInfo(
        name='trt.Convolution',
        location='rules/trt/ops/arithmetic.yaml:46',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('weights', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('groups', 'optional', 'int', None), Slot('stride', 'optional', 'ints', None), Slot('dilation', 'optional', 'ints', None), Slot('pre_padding', 'optional', 'ints', None), Slot('post_padding', 'optional', 'ints', None), Slot('padding_mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Convolution,
        expand=expand_Convolution,
    ),
    OpInfo(
        name='trt.Deconvolution',
        location='rules/trt/ops/arithmetic.yaml:73',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('weights', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('groups', 'optional', 'int', None), Slot('stride', 'optional', 'ints', None), Slot('dilation', 'optional', 'ints', None), Slot('pre_padding', 'optional', 'ints', None), Slot('post_padding', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Deconvolution,
        expand=expand_Deconvolution,
    ),
    OpInfo(
        name='trt.Pooling',
        location='rules/trt/ops/arithmetic.yaml:97',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('pool_type', 'single', 'choice', None), Slot('window', 'single', 'ints', None), Slot('stride', 'optional', 'ints', None), Slot('pre_padding', 'optional', 'ints', None), Slot('post_padding', 'optional', 'ints', None), Slot('padding_mode', 'optional', 'choice', None), Slot('average_count_excludes_padding', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Pooling,
        expand=expand_Pooling,
    ),
    OpInfo(
        name='trt.Scale',
        location='rules/trt/ops/arithmetic.yaml:130',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('shift', 'single', None, 'T'), Slot('scale', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Scale,
        expand=expand_Scale,
    ),
    OpInfo(
        name='trt.ScaleNd',
        location='rules/trt/ops/arithmetic.yaml:143',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('shift', 'single', None, 'T'), Slot('scale', 'single', None, 'T'),),
        attrs=(Slot('channel_axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ScaleNd,
        expand=expand_ScaleNd,
    ),
    OpInfo(
        name='trt.Normalization',
        location='rules/trt/ops/arithmetic.yaml:162',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'single', None, 'T'), Slot('bias', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('epsilon', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Normalization,
        expand=expand_Normalization,
    ),
    OpInfo(
        name='trt.SoftMaxOp',
        location='rules/trt/ops/arithmetic.yaml:178',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'single', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_SoftMaxOp,
        expand=expand_SoftMaxOp,
    ),
    OpInfo(
        name='trt.Reduce',
        location='rules/trt/ops/arithmetic.yaml:190',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('operation', 'single', 'choice', None), Slot('axes', 'single', 'axes', None), Slot('keep_dimensions', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Reduce,
        expand=expand_Reduce,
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
DIALECT = 'trt'
SECTIONS = {
}
