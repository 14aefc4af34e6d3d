"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/movement.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Transpose(op):
    # rules/onnx/ops/movement.yaml:3
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'perm'})
    (dims,) = sig.split_shape(x, 0, 0)
    perm = params.attr('perm', 'permutation', ex.known(lambda: fn.reversed(fn.range(fn.len(dims)))), ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(tuple([ex.data(dims)[ex.data(i)] for i in perm])),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.transpose(ex.contents_of(x), perm))


def infer_Concat(op):
    # rules/onnx/ops/movement.yaml:15
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, {'axis'})
    axis = params.attr('axis', 'axis', sig.REQUIRED, ex.known(lambda: fn.shared_rank(xs)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.joined(xs, axis),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.concatenate(tuple([fn.entries(x) for x in ex.data(xs)]), axis))


def infer_Split(op):
    # rules/onnx/ops/movement.yaml:27
    (x, split) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis', 'num_outputs'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    num_outputs = params.attr('num_outputs', 'int', result_count, min=1)
    split = params.operand('split', split, 'ints', ex.known(lambda: fn.even_split(ex.data(dims)[axis], num_outputs)), min=0)
    sig.require(lambda: ex.eq(fn.sum(split), ex.data(dims)[axis]), 'sum(split) == dims[axis]')
    sig.require(lambda: ex.eq(fn.len(split), num_outputs), 'len(split) == num_outputs')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: fn.parts(T, dims, axis, split, num_outputs)))]
    return sig.inferred(op, params, types__0, len(types__0), lambda: fn.split_entries(ex.contents_of(x), axis, split))


def infer_Slice(op):
    # rules/onnx/ops/movement.yaml:44
    (x, starts, ends, axes, steps) = sig.operands(op, '111??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    starts = params.operand('starts', starts, 'ints', sig.REQUIRED)
    ends = params.operand('ends', ends, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(starts)))
    axes = params.operand('axes', axes, 'axis_list', ex.known(lambda: fn.range(fn.len(starts))), ex.known(lambda: fn.len(dims)), ex.known(lambda: fn.len(starts)))
    steps = params.operand('steps', steps, 'ints', 1, ex.known(lambda: fn.len(starts)))
    sig.require(lambda: fn.all(tuple([ex.negate(ex.spells(step, 0)) for step in ex.data(steps)])), 'all(step != 0 for step in steps)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.sliced(dims, starts, ends, axes, steps),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.sliced_entries(ex.contents_of(x), starts, ends, axes, steps))


def infer_Tile(op):
    # rules/onnx/ops/movement.yaml:60
    (x, repeats) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    repeats = params.operand('repeats', repeats, 'ints', sig.REQUIRED, ex.known(lambda: fn.len(dims)), min=0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(tuple([ex.times(ex.numbers(d), ex.numbers(n)) for d, n in ex.data(fn.zip(dims, fn.as_sizes(repeats)))])),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Pad(op):
    # rules/onnx/ops/movement.yaml:70
    (x, pads, constant_value, axes) = sig.operands(op, '11??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x, constant_value)
    params = sig.Params(op, {'mode'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.operand('axes', axes, 'axis_list', ex.known(lambda: fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    mode = params.attr('mode', 'choice', 'constant', 'constant', 'reflect', 'edge', 'wrap')
    pads = params.operand('pads', pads, 'ints', sig.REQUIRED, ex.known(lambda: ex.times(2, ex.numbers(fn.len(axes)))))
    sig.require(lambda: ex.either(lambda: constant_value is None, lambda: ex.spells(ex.size_of(constant_value), 1)), 'constant_value is None or constant_value.size == 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.padded(dims, pads, axes),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Trilu(op):
    # rules/onnx/ops/movement.yaml:85
    (x, k) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'upper'})
    (batch, M, N) = sig.split_shape(x, 0, 2)
    k = params.operand('k', k, 'int', 0)
    upper = params.attr('upper', 'bool', True)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch, M, N)))]
    return sig.inferred(op, params, types__0, 1)


def infer_DepthToSpace(op):
    # rules/onnx/ops/movement.yaml:97
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'blocksize', 'mode'})
    (N, dim1, H, W) = sig.split_shape(x, 4, None)
    blocksize = params.attr('blocksize', 'int', sig.REQUIRED, min=1)
    mode = params.attr('mode', 'choice', 'DCR', 'DCR', 'CRD')
    C = sig.factor(dim1, ex.known(lambda: ex.times(blocksize, blocksize)))
    types__0 = [sig.tensor_type(T, (N, C, ex.known(lambda: ex.times(ex.numbers(H), blocksize)), ex.known(lambda: ex.times(ex.numbers(W), blocksize))))]
    return sig.inferred(op, params, types__0, 1)


def infer_SpaceToDepth(op):
    # rules/onnx/ops/movement.yaml:109
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'blocksize', 'mode'})
    (N, C, dim1, dim2) = sig.split_shape(x, 4, None)
    blocksize = params.attr('blocksize', 'int', sig.REQUIRED, min=1)
    mode = params.attr('mode', 'choice', 'DCR', 'DCR', 'CRD')
    H = sig.factor(dim1, blocksize)
    W = sig.factor(dim2, blocksize)
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.times(ex.times(ex.numbers(C), blocksize), blocksize)), H, W))]
    return sig.inferred(op, params, types__0, 1)


def infer_ReverseSequence(op):
    # rules/onnx/ops/movement.yaml:117
    (x, sequence_lens) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    sig.check_type(fn.tensor('int64'), sequence_lens)
    params = sig.Params(op, {'batch_axis', 'time_axis'})
    (A, B, rest) = sig.split_shape(x, 2, 0)
    (dim1,) = sig.split_shape(sequence_lens, 1, None)
    batch_axis = params.attr('batch_axis', 'int', 1, min=0, max=1)
    time_axis = params.attr('time_axis', 'int', 0, min=0, max=1)
    sig.unify(ex.known(lambda: B if batch_axis else A), dim1)
    sig.require(lambda: ex.negate(ex.eq(batch_axis, time_axis)), 'batch_axis != time_axis')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (A, B, *rest)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Resize(op):
    # rules/onnx/ops/movement.yaml:131
    (x, roi, scales, sizes) = sig.operands(op, '1???')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'antialias', 'axes', 'coordinate_transformation_mode', 'cubic_coeff_a', 'exclude_outside', 'extrapolation_value', 'keep_aspect_ratio_policy', 'mode', 'nearest_mode'})
    (dims,) = sig.split_shape(x, 0, 0)
    roi = params.operand('roi', roi, 'floats', None)
    scales = params.operand('scales', scales, 'floats', None, min=0)
    sizes = params.operand('sizes', sizes, 'ints', None, min=0)
    mode = params.attr('mode', 'choice', 'nearest', 'nearest', 'linear', 'cubic')
    coordinate_transformation_mode = params.attr('coordinate_transformation_mode', 'choice', 'half_pixel', 'half_pixel', 'half_pixel_symmetric', 'pytorch_half_pixel', 'align_corners', 'asymmetric', 'tf_crop_and_resize', 'tf_half_pixel_for_nn')
    nearest_mode = params.attr('nearest_mode', 'choice', 'round_prefer_floor', 'round_prefer_floor', 'round_prefer_ceil', 'floor', 'ceil')
    cubic_coeff_a = params.attr('cubic_coeff_a', 'float', -0.75)
    exclude_outside = params.attr('exclude_outside', 'bool', False)
    extrapolation_value = params.attr('extrapolation_value', 'float', 0.0)
    antialias = params.attr('antialias', 'bool', False)
    axes = params.attr('axes', 'axis_list', ex.known(lambda: fn.range(fn.len(dims))), ex.known(lambda: fn.len(dims)))
    keep_aspect_ratio_policy = params.attr('keep_aspect_ratio_policy', 'choice', 'stretch', 'stretch', 'not_larger', 'not_smaller')
    cropped = ex.known(lambda: ex.spells(coordinate_transformation_mode, 'tf_crop_and_resize'))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.resized(dims, axes, scales, sizes, keep_aspect_ratio_policy, cropped),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_GridSample(op):
    # rules/onnx/ops/movement.yaml:158
    (x, grid) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    G = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, grid)
    params = sig.Params(op, {'align_corners', 'mode', 'padding_mode'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    (dim1, points, dim2) = sig.split_shape(grid, 1, 1)
    N = sig.unify(N, dim1)
    sig.unify(ex.known(lambda: fn.len(size)), dim2)
    mode = params.attr('mode', 'choice', 'linear', 'linear', 'nearest', 'cubic')
    padding_mode = params.attr('padding_mode', 'choice', 'zeros', 'zeros', 'border', 'reflection')
    align_corners = params.attr('align_corners', 'bool', False)
    sig.require(lambda: ex.eq(fn.len(points), fn.len(size)), 'len(points) == len(size)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *points)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.Transpose',
        location='rules/onnx/ops/movement.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('perm', 'optional', 'permutation', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Transpose,
    ),
    OpInfo(
        name='onnx.Concat',
        location='rules/onnx/ops/movement.yaml:15',
        since=1,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(Slot('axis', 'single', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Concat,
    ),
    OpInfo(
        name='onnx.Split',
        location='rules/onnx/ops/movement.yaml:27',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('split', 'optional', 'ints', None),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('num_outputs', 'optional', 'int', None),),
        regions=(),
        results=(Slot('ys', 'variadic', None, None),),
        infer=infer_Split,
    ),
    OpInfo(
        name='onnx.Slice',
        location='rules/onnx/ops/movement.yaml:44',
        since=1,
        traits=frozenset(('like_lists',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('starts', 'single', 'ints', None), Slot('ends', 'single', 'ints', None), Slot('axes', 'optional', 'axis_list', None), Slot('steps', 'optional', 'ints', None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Slice,
    ),
    OpInfo(
        name='onnx.Tile',
        location='rules/onnx/ops/movement.yaml:60',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('repeats', 'single', 'ints', None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Tile,
    ),
    OpInfo(
        name='onnx.Pad',
        location='rules/onnx/ops/movement.yaml:70',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('pads', 'single', 'ints', None), Slot('constant_value', 'optional', None, 'T'), Slot('axes', 'optional', 'axis_list', None),),
        attrs=(Slot('mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Pad,
    ),
    OpInfo(
        name='onnx.Trilu',
        location='rules/onnx/ops/movement.yaml:85',
        since=14,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('k', 'optional', 'int', None),),
        attrs=(Slot('upper', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Trilu,
    ),
    OpInfo(
        name='onnx.DepthToSpace',
        location='rules/onnx/ops/movement.yaml:97',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('blocksize', 'single', 'int', None), Slot('mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_DepthToSpace,
    ),
    OpInfo(
        name='onnx.SpaceToDepth',
        location='rules/onnx/ops/movement.yaml:109',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('blocksize', 'single', 'int', None), Slot('mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_SpaceToDepth,
    ),
    OpInfo(
        name='onnx.ReverseSequence',
        location='rules/onnx/ops/movement.yaml:117',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('sequence_lens', 'single', None, 'int64'),),
        attrs=(Slot('batch_axis', 'optional', 'int', None), Slot('time_axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ReverseSequence,
    ),
    OpInfo(
        name='onnx.Resize',
        location='rules/onnx/ops/movement.yaml:131',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('roi', 'optional', 'floats', None), Slot('scales', 'optional', 'floats', None), Slot('sizes', 'optional', 'ints', None),),
        attrs=(Slot('mode', 'optional', 'choice', None), Slot('coordinate_transformation_mode', 'optional', 'choice', None), Slot('nearest_mode', 'optional', 'choice', None), Slot('cubic_coeff_a', 'optional', 'float', None), Slot('exclude_outside', 'optional', 'bool', None), Slot('extrapolation_value', 'optional', 'float', None), Slot('antialias', 'optional', 'bool', None), Slot('axes', 'optional', 'axis_list', None), Slot('keep_aspect_ratio_policy', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Resize,
    ),
    OpInfo(
        name='onnx.GridSample',
        location='rules/onnx/ops/movement.yaml:158',
        since=16,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('grid', 'single', None, 'G'),),
        attrs=(Slot('mode', 'optional', 'choice', None), Slot('padding_mode', 'optional', 'choice', None), Slot('align_corners', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GridSample,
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
