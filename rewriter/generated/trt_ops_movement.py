"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/ops/movement.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Shuffle(op):
    # rules/trt/ops/movement.yaml:4
    (x, reshape) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, x)
    params = sig.Params(op, {'first_transpose', 'second_transpose', 'zero_is_placeholder'})
    (dims,) = sig.split_shape(x, 0, 0)
    reshape = params.operand('reshape', reshape, 'ints', None, min=-1)
    first_transpose = params.attr('first_transpose', 'permutation', None, ex.known(lambda: fn.len(dims)))
    second_transpose = params.attr('second_transpose', 'permutation', None, ex.known(lambda: fn.len(fn.default(reshape, dims))))
    zero_is_placeholder = params.attr('zero_is_placeholder', 'bool', True)
    turned = ex.known(lambda: dims if first_transpose is None else tuple([ex.data(dims)[ex.data(i)] for i in first_transpose]))
    sizes = ex.known(lambda: turned if reshape is None else fn.reshaped(turned, reshape, ex.negate(zero_is_placeholder)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(sizes if second_transpose is None else tuple([ex.data(sizes)[ex.data(i)] for i in second_transpose])),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Shuffle(rw, op):
    (x, reshape) = sig.operands(op, '1?')
    result_count = len(op.results)
    params = match.rest(op, (), {'reshape': 1})
    reshape = params['reshape']
    first_transpose = params['first_transpose']
    second_transpose = params['second_transpose']
    zero_is_placeholder = params['zero_is_placeholder']
    a = x if first_transpose is None else rw.build('onnx.Transpose', (x,), {'perm': first_transpose})
    b = a if reshape is None else rw.build('onnx.Reshape', (a, reshape), {'allowzero': ex.negate(zero_is_placeholder)})
    y = b if second_transpose is None else rw.build('onnx.Transpose', (b,), {'perm': second_transpose})
    return (y,)


def infer_Concatenation(op):
    # rules/trt/ops/movement.yaml:25
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, *xs)
    params = sig.Params(op, {'axis'})
    axis = params.attr('axis', 'axis', sig.REQUIRED, ex.known(lambda: fn.shared_rank(xs)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.joined(xs, axis),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Concatenation(rw, op):
    (xs,) = sig.operands(op, '*', 1)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    y = rw.build('onnx.Concat', (*ex.data(xs),), {'axis': axis})
    return (y,)


def infer_Slice(op):
    # rules/trt/ops/movement.yaml:37
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, x)
    params = sig.Params(op, {'axes', 'size', 'start', 'stride'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.attr('axes', 'axis_list', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    start = params.attr('start', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)), min=0)
    size = params.attr('size', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(axes)), min=1)
    stride = params.attr('stride', 'ints', 1, ex.known(lambda: fn.len(axes)), min=1)
    sig.require(lambda: fn.all(tuple([start[ex.data(i)] + ex.times(size[ex.data(i)] - 1, stride[ex.data(i)]) < ex.numbers(ex.data(dims)[axes[ex.data(i)]]) for i in ex.data(fn.range(fn.len(axes)))])), 'all(start[i] + (size[i] - 1) * stride[i] < dims[axes[i]] for i in range(len(axes)))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.replaced(dims, axes, size),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Slice(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axes = params['axes']
    start = params['start']
    size = params['size']
    stride = params['stride']
    ends = tuple([ex.numbers(first) + ex.times(ex.numbers(count), ex.numbers(step)) for first, count, step in ex.data(fn.zip(start, size, stride))])
    y = rw.build('onnx.Slice', (x,), {'starts': start, 'ends': ends, 'axes': axes, 'steps': stride})
    return (y,)


def infer_Padding(op):
    # rules/trt/ops/movement.yaml:55
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x)
    params = sig.Params(op, {'post_padding', 'pre_padding'})
    (N, C, H, W) = sig.split_shape(x, 4, None)
    pre_padding = params.attr('pre_padding', 'ints', sig.REQUIRED, 2, min=0)
    post_padding = params.attr('post_padding', 'ints', sig.REQUIRED, 2, min=0)
    types__0 = [sig.tensor_type(T, (N, C, ex.known(lambda: ex.numbers(H) + pre_padding[0] + post_padding[0]), ex.known(lambda: ex.numbers(W) + pre_padding[1] + post_padding[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_Padding(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    pre_padding = params['pre_padding']
    post_padding = params['post_padding']
    y = rw.build('onnx.Pad', (x,), {'pads': (*pre_padding, *post_padding), 'axes': (2, 3)})
    return (y,)


def infer_Gather(op):
    # rules/trt/ops/movement.yaml:68
    (x, indices) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, x)
    I = sig.common_dtype({'int32', 'int64'}, indices)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    (picks,) = sig.split_shape(indices, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), *picks, *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_Gather(rw, op):
    (x, indices) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    y = rw.build('onnx.Gather', (x, indices), {'axis': axis})
    return (y,)


def infer_Resize(op):
    # rules/trt/ops/movement.yaml:82
    (x, scales, sizes) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x)
    params = sig.Params(op, {'coordinate_transformation', 'mode', 'nearest_rounding'})
    (dims,) = sig.split_shape(x, 0, 0)
    scales = params.operand('scales', scales, 'floats', None, ex.known(lambda: fn.len(dims)), min=0)
    sizes = params.operand('sizes', sizes, 'ints', None, ex.known(lambda: fn.len(dims)), min=0)
    mode = params.attr('mode', 'choice', 'nearest', 'nearest', 'linear')
    coordinate_transformation = params.attr('coordinate_transformation', 'choice', 'asymmetric', 'align_corners', 'asymmetric', 'half_pixel')
    nearest_rounding = params.attr('nearest_rounding', 'choice', 'floor', 'half_up', 'half_down', 'floor', 'ceil')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.resized(dims, fn.range(fn.len(dims)), scales, sizes, 'stretch', False),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Resize(rw, op):
    (x, scales, sizes) = sig.operands(op, '1??')
    result_count = len(op.results)
    params = match.rest(op, (), {'scales': 1, 'sizes': 2})
    scales = params['scales']
    sizes = params['sizes']
    mode = params['mode']
    coordinate_transformation = params['coordinate_transformation']
    nearest_rounding = params['nearest_rounding']
    rounding = 'round_prefer_ceil' if ex.spells(nearest_rounding, 'half_up') else 'round_prefer_floor' if ex.spells(nearest_rounding, 'half_down') else nearest_rounding
    y = rw.build('onnx.Resize', (x, None, scales, sizes), {'mode': mode, 'nearest_mode': rounding, 'coordinate_transformation_mode': coordinate_transformation})
    return (y,)


def infer_Cast(op):
    # rules/trt/ops/movement.yaml:103
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, x)
    params = sig.Params(op, {'to'})
    (dims,) = sig.split_shape(x, 0, 0)
    to = params.attr('to', 'dtype', sig.REQUIRED, 'float32', 'float16', 'bfloat16', 'int32', 'int64', 'bool')
    types__0 = [sig.tensor_type(to, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Cast(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    to = params['to']
    y = rw.build('onnx.Cast', (x,), {'to': to})
    return (y,)


def infer_Shape(op):
    # rules/trt/ops/movement.yaml:115
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('int64', (ex.known(lambda: fn.len(dims)),))]
    return sig.inferred(op, params, types__0, 1, lambda: dims)


def expand_Shape(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    shape = rw.build('onnx.Shape', (x,))
    return (shape,)


OPS = (
    OpInfo(
        name='trt.Shuffle',
        location='rules/trt/ops/movement.yaml:4',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('reshape', 'optional', 'ints', None),),
        attrs=(Slot('first_transpose', 'optional', 'permutation', None), Slot('second_transpose', 'optional', 'permutation', None), Slot('zero_is_placeholder', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Shuffle,
        expand=expand_Shuffle,
    ),
    OpInfo(
        name='trt.Concatenation',
        location='rules/trt/ops/movement.yaml:25',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(Slot('axis', 'single', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Concatenation,
        expand=expand_Concatenation,
    ),
    OpInfo(
        name='trt.Slice',
        location='rules/trt/ops/movement.yaml:37',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axes', 'single', 'axis_list', None), Slot('start', 'single', 'ints', None), Slot('size', 'single', 'ints', None), Slot('stride', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Slice,
        expand=expand_Slice,
    ),
    OpInfo(
        name='trt.Padding',
        location='rules/trt/ops/movement.yaml:55',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('pre_padding', 'single', 'ints', None), Slot('post_padding', 'single', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Padding,
        expand=expand_Padding,
    ),
    OpInfo(
        name='trt.Gather',
        location='rules/trt/ops/movement.yaml:68',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('indices', 'single', None, 'I'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Gather,
        expand=expand_Gather,
    ),
    OpInfo(
        name='trt.Resize',
        location='rules/trt/ops/movement.yaml:82',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scales', 'optional', 'floats', None), Slot('sizes', 'optional', 'ints', None),),
        attrs=(Slot('mode', 'optional', 'choice', None), Slot('coordinate_transformation', 'optional', 'choice', None), Slot('nearest_rounding', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Resize,
        expand=expand_Resize,
    ),
    OpInfo(
        name='trt.Cast',
        location='rules/trt/ops/movement.yaml:103',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('to', 'single', 'dtype', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'to'),),
        infer=infer_Cast,
        expand=expand_Cast,
    ),
    OpInfo(
        name='trt.Shape',
        location='rules/trt/ops/movement.yaml:115',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('shape', 'single', None, 'int64'),),
        infer=infer_Shape,
        expand=expand_Shape,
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
