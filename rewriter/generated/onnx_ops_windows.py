"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/windows.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Conv(op):
    # rules/onnx/ops/windows.yaml:3
    (x, w, b) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, b)
    params = sig.Params(op, {'auto_pad', 'dilations', 'group', 'kernel_shape', 'pads', 'strides'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, C, kernel) = sig.split_shape(w, 2, 0)
    (dim3,) = sig.split_shape(b, 1, None)
    group = params.attr('group', 'int', 1, min=1)
    kernel_shape = params.attr('kernel_shape', 'ints', kernel, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(C))), dim1)
    M = sig.factor(dim2, group)
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(M))), dim3)
    sig.require(lambda: ex.eq(fn.len(kernel), fn.len(size)) and ex.numbers(fn.len(size)) > 0, 'len(kernel) == len(size) > 0')
    sig.require(lambda: ex.eq(kernel_shape, kernel), 'kernel_shape == kernel')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, ex.known(lambda: ex.times(group, ex.numbers(M))), *fn.windows(size, kernel_shape, strides, dilations, pads, auto_pad))))]
    return sig.inferred(op, params, types__0, 1)


def infer_ConvTranspose(op):
    # rules/onnx/ops/windows.yaml:25
    (x, w, b) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, b)
    params = sig.Params(op, {'auto_pad', 'dilations', 'group', 'kernel_shape', 'output_padding', 'output_shape', 'pads', 'strides'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, M, kernel) = sig.split_shape(w, 2, 0)
    (dim3,) = sig.split_shape(b, 1, None)
    group = params.attr('group', 'int', 1, min=1)
    kernel_shape = params.attr('kernel_shape', 'ints', kernel, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    output_padding = params.attr('output_padding', 'ints', 0, ex.known(lambda: fn.len(size)), min=0)
    output_shape = params.attr('output_shape', 'ints', None, ex.known(lambda: fn.len(size)), min=1)
    C = sig.factor(dim1, group)
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(C))), dim2)
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(M))), dim3)
    spread = ex.known(lambda: fn.spread_windows(size, kernel_shape, strides, dilations, pads, output_padding, auto_pad))
    sig.require(lambda: ex.eq(fn.len(kernel), fn.len(size)) and ex.numbers(fn.len(size)) > 0, 'len(kernel) == len(size) > 0')
    sig.require(lambda: ex.eq(kernel_shape, kernel), 'kernel_shape == kernel')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, ex.known(lambda: ex.times(group, ex.numbers(M))), *fn.default(output_shape, spread))))]
    return sig.inferred(op, params, types__0, 1)


def infer_ConvInteger(op):
    # rules/onnx/ops/windows.yaml:46
    (x, w, x_zero_point, w_zero_point) = sig.operands(op, '11??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int8', 'uint8'}, x, x_zero_point)
    U = sig.common_dtype({'int8', 'uint8'}, w, w_zero_point)
    params = sig.Params(op, {'auto_pad', 'dilations', 'group', 'kernel_shape', 'pads', 'strides'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, C, kernel) = sig.split_shape(w, 2, 0)
    group = params.attr('group', 'int', 1, min=1)
    kernel_shape = params.attr('kernel_shape', 'ints', kernel, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(C))), dim1)
    M = sig.factor(dim2, group)
    sig.require(lambda: ex.eq(fn.len(kernel), fn.len(size)) and ex.numbers(fn.len(size)) > 0, 'len(kernel) == len(size) > 0')
    sig.require(lambda: ex.eq(kernel_shape, kernel), 'kernel_shape == kernel')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type('int32', ex.known(lambda: (N, ex.known(lambda: ex.times(group, ex.numbers(M))), *fn.windows(size, kernel_shape, strides, dilations, pads, auto_pad))))]
    return sig.inferred(op, params, types__0, 1)


def infer_QLinearConv(op):
    # rules/onnx/ops/windows.yaml:60
    (x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point, b) = sig.operands(op, '11111111?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int8', 'uint8'}, x, x_zero_point)
    U = sig.common_dtype({'int8', 'uint8'}, w, w_zero_point)
    V = sig.common_dtype({'int8', 'uint8'}, y_zero_point)
    sig.check_type(fn.tensor('float32'), x_scale)
    sig.check_type(fn.tensor('float32'), w_scale)
    sig.check_type(fn.tensor('float32'), y_scale)
    sig.check_type(fn.tensor('int32'), b)
    params = sig.Params(op, {'auto_pad', 'dilations', 'group', 'kernel_shape', 'pads', 'strides'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2, C, kernel) = sig.split_shape(w, 2, 0)
    (dim3,) = sig.split_shape(b, 1, None)
    group = params.attr('group', 'int', 1, min=1)
    kernel_shape = params.attr('kernel_shape', 'ints', kernel, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(C))), dim1)
    M = sig.factor(dim2, group)
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(M))), dim3)
    sig.require(lambda: ex.eq(fn.len(kernel), fn.len(size)) and ex.numbers(fn.len(size)) > 0, 'len(kernel) == len(size) > 0')
    sig.require(lambda: ex.eq(kernel_shape, kernel), 'kernel_shape == kernel')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type(V, ex.known(lambda: (N, ex.known(lambda: ex.times(group, ex.numbers(M))), *fn.windows(size, kernel_shape, strides, dilations, pads, auto_pad))))]
    return sig.inferred(op, params, types__0, 1)


def infer_AveragePool(op):
    # rules/onnx/ops/windows.yaml:80
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'auto_pad', 'ceil_mode', 'count_include_pad', 'dilations', 'kernel_shape', 'pads', 'strides'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    kernel_shape = params.attr('kernel_shape', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    ceil_mode = params.attr('ceil_mode', 'bool', False)
    count_include_pad = params.attr('count_include_pad', 'bool', False)
    pooled = ex.known(lambda: fn.windows(size, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode, overhang=True))
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *pooled)))]
    return sig.inferred(op, params, types__0, 1)


def infer_MaxPool(op):
    # rules/onnx/ops/windows.yaml:103
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int8', 'uint8'}, x)
    params = sig.Params(op, {'auto_pad', 'ceil_mode', 'dilations', 'kernel_shape', 'pads', 'storage_order', 'strides'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    kernel_shape = params.attr('kernel_shape', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    ceil_mode = params.attr('ceil_mode', 'bool', False)
    storage_order = params.attr('storage_order', 'bool', False)
    pooled = ex.known(lambda: fn.windows(size, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode, overhang=True))
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *pooled))), sig.tensor_type('int64', ex.known(lambda: (N, C, *pooled)))]
    return sig.inferred(op, params, types__0, 1)


def infer_LpPool(op):
    # rules/onnx/ops/windows.yaml:120
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'auto_pad', 'ceil_mode', 'dilations', 'kernel_shape', 'p', 'pads', 'strides'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    kernel_shape = params.attr('kernel_shape', 'ints', sig.REQUIRED, ex.known(lambda: fn.len(size)), min=1)
    strides = params.attr('strides', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    dilations = params.attr('dilations', 'ints', 1, ex.known(lambda: fn.len(size)), min=1)
    pads = params.attr('pads', 'ints', 0, ex.known(lambda: ex.times(2, ex.numbers(fn.len(size)))), min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    ceil_mode = params.attr('ceil_mode', 'bool', False)
    p = params.attr('p', 'int', 2, min=1)
    pooled = ex.known(lambda: fn.windows(size, kernel_shape, strides, dilations, pads, auto_pad, ceil_mode, overhang=True))
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *pooled)))]
    return sig.inferred(op, params, types__0, 1)


def infer_GlobalAveragePool(op):
    # rules/onnx/ops/windows.yaml:132
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (N, C, size) = sig.split_shape(x, 2, 0)
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *(tuple([1 for _ in ex.data(size)])))))]
    return sig.inferred(op, params, types__0, 1)


def infer_GlobalMaxPool(op):
    # rules/onnx/ops/windows.yaml:142
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (N, C, size) = sig.split_shape(x, 2, 0)
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *(tuple([1 for _ in ex.data(size)])))))]
    return sig.inferred(op, params, types__0, 1)


def infer_GlobalLpPool(op):
    # rules/onnx/ops/windows.yaml:146
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'p'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    p = params.attr('p', 'int', 2, min=1)
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *(tuple([1 for _ in ex.data(size)])))))]
    return sig.inferred(op, params, types__0, 1)


def infer_RoiAlign(op):
    # rules/onnx/ops/windows.yaml:152
    (x, rois, batch_indices) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, rois)
    sig.check_type(fn.tensor('int64'), batch_indices)
    params = sig.Params(op, {'coordinate_transformation_mode', 'mode', 'output_height', 'output_width', 'sampling_ratio', 'spatial_scale'})
    (_, C, _, _) = sig.split_shape(x, 4, None)
    (R, dim1) = sig.split_shape(rois, 2, None)
    (dim2,) = sig.split_shape(batch_indices, 1, None)
    sig.unify(4, dim1)
    R = sig.unify(R, dim2)
    mode = params.attr('mode', 'choice', 'avg', 'avg', 'max')
    coordinate_transformation_mode = params.attr('coordinate_transformation_mode', 'choice', 'half_pixel', 'half_pixel', 'output_half_pixel')
    output_height = params.attr('output_height', 'int', 1, min=1)
    output_width = params.attr('output_width', 'int', 1, min=1)
    sampling_ratio = params.attr('sampling_ratio', 'int', 0, min=0)
    spatial_scale = params.attr('spatial_scale', 'float', 1.0)
    types__0 = [sig.tensor_type(T, (R, C, output_height, output_width))]
    return sig.inferred(op, params, types__0, 1)


def infer_STFT(op):
    # rules/onnx/ops/windows.yaml:171
    (signal, frame_step, window, frame_length) = sig.operands(op, '11??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, signal, window)
    params = sig.Params(op, {'onesided'})
    (N, length, parts) = sig.split_shape(signal, 2, 0)
    (width,) = sig.split_shape(window, 1, None)
    frame_step = params.operand('frame_step', frame_step, 'int', sig.REQUIRED, min=1)
    frame_length = params.operand('frame_length', frame_length, 'int', None, min=1)
    onesided = params.attr('onesided', 'bool', True)
    frame = ex.known(lambda: fn.default(frame_length, width))
    sig.require(lambda: ex.contains(((), (1,), (2,)), parts, ex.spells), 'parts in ([], [1], [2])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: (ex.numbers(length) - ex.numbers(frame)) // ex.numbers(frame_step) + 1), ex.known(lambda: ex.numbers(frame) // 2 + 1 if onesided else frame), 2))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.Conv',
        location='rules/onnx/ops/windows.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('b', 'optional', None, 'T'),),
        attrs=(Slot('group', 'optional', 'int', None), Slot('kernel_shape', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Conv,
    ),
    OpInfo(
        name='onnx.ConvTranspose',
        location='rules/onnx/ops/windows.yaml:25',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('b', 'optional', None, 'T'),),
        attrs=(Slot('group', 'optional', 'int', None), Slot('kernel_shape', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None), Slot('output_padding', 'optional', 'ints', None), Slot('output_shape', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ConvTranspose,
    ),
    OpInfo(
        name='onnx.ConvInteger',
        location='rules/onnx/ops/windows.yaml:46',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'U'), Slot('x_zero_point', 'optional', None, 'T'), Slot('w_zero_point', 'optional', None, 'U'),),
        attrs=(Slot('group', 'optional', 'int', None), Slot('kernel_shape', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'int32'),),
        infer=infer_ConvInteger,
    ),
    OpInfo(
        name='onnx.QLinearConv',
        location='rules/onnx/ops/windows.yaml:60',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('x_scale', 'single', None, 'float32'), Slot('x_zero_point', 'single', None, 'T'), Slot('w', 'single', None, 'U'), Slot('w_scale', 'single', None, 'float32'), Slot('w_zero_point', 'single', None, 'U'), Slot('y_scale', 'single', None, 'float32'), Slot('y_zero_point', 'single', None, 'V'), Slot('b', 'optional', None, 'int32'),),
        attrs=(Slot('group', 'optional', 'int', None), Slot('kernel_shape', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'V'),),
        infer=infer_QLinearConv,
    ),
    OpInfo(
        name='onnx.AveragePool',
        location='rules/onnx/ops/windows.yaml:80',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('kernel_shape', 'single', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None), Slot('ceil_mode', 'optional', 'bool', None), Slot('count_include_pad', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_AveragePool,
    ),
    OpInfo(
        name='onnx.MaxPool',
        location='rules/onnx/ops/windows.yaml:103',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('kernel_shape', 'single', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None), Slot('ceil_mode', 'optional', 'bool', None), Slot('storage_order', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('indices', 'optional', None, 'int64'),),
        infer=infer_MaxPool,
    ),
    OpInfo(
        name='onnx.LpPool',
        location='rules/onnx/ops/windows.yaml:120',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('kernel_shape', 'single', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None), Slot('ceil_mode', 'optional', 'bool', None), Slot('p', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_LpPool,
    ),
    OpInfo(
        name='onnx.GlobalAveragePool',
        location='rules/onnx/ops/windows.yaml:132',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GlobalAveragePool,
    ),
    OpInfo(
        name='onnx.GlobalMaxPool',
        location='rules/onnx/ops/windows.yaml:142',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GlobalMaxPool,
    ),
    OpInfo(
        name='onnx.GlobalLpPool',
        location='rules/onnx/ops/windows.yaml:146',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('p', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GlobalLpPool,
    ),
    OpInfo(
        name='onnx.RoiAlign',
        location='rules/onnx/ops/windows.yaml:152',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('rois', 'single', None, 'T'), Slot('batch_indices', 'single', None, 'int64'),),
        attrs=(Slot('mode', 'optional', 'choice', None), Slot('coordinate_transformation_mode', 'optional', 'choice', None), Slot('output_height', 'optional', 'int', None), Slot('output_width', 'optional', 'int', None), Slot('sampling_ratio', 'optional', 'int', None), Slot('spatial_scale', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_RoiAlign,
    ),
    OpInfo(
        name='onnx.STFT',
        location='rules/onnx/ops/windows.yaml:171',
        since=17,
        traits=frozenset(()),
        operands=(Slot('signal', 'single', None, 'T'), Slot('frame_step', 'single', 'int', None), Slot('window', 'optional', None, 'T'), Slot('frame_length', 'optional', 'int', None),),
        attrs=(Slot('onesided', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_STFT,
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
