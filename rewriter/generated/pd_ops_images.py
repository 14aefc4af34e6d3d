"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/images.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_nearest_interp(op):
    # rules/pd/ops/images.yaml:3
    (x, out_size, size_tensor) = sig.operands(op, '1?*')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    sig.check_type(fn.tensor(None), *size_tensor)
    params = sig.Params(op, {'align_corners', 'align_mode', 'data_format', 'interp_method', 'out_d', 'out_h', 'out_w', 'scale'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    out_size = params.operand('out_size', out_size, 'ints', None, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    out_d = params.attr('out_d', 'int', -1)
    out_h = params.attr('out_h', 'int', -1)
    out_w = params.attr('out_w', 'int', -1)
    scale = params.attr('scale', 'floats', (), min=0.001)
    interp_method = params.attr('interp_method', 'choice', 'nearest', 'nearest')
    align_corners = params.attr('align_corners', 'bool', True)
    align_mode = params.attr('align_mode', 'choice', 1, 0, 1)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    listed = ex.known(lambda: tuple([ex.data(fn.reshape(ex.contents_of(n), (1,)))[0] for n in ex.data(size_tensor)]))
    stretched = ex.known(lambda: tuple([ex.times(ex.numbers(n), ex.numbers(fn.int(s))) if ex.eq(s, fn.int(s)) else fn.int(fn.cast(ex.times(ex.numbers(fn.int(n)), ex.numbers(s)), 'float32')) for n, s in ex.data(fn.zip(size, scale))]))
    new = ex.known(lambda: listed if size_tensor else out_size if out_size is not None else stretched if scale else (out_h, out_w))
    by_scale = ex.known(lambda: ex.numbers(fn.len(scale)) > 0 and ex.negate(ex.data(size_tensor)))
    halves = ex.known(lambda: ex.either(lambda: ex.spells(interp_method, 'bicubic'), lambda: ex.spells(interp_method, 'bilinear') and ex.spells(align_mode, 0)))
    sig.require(lambda: ex.contains((0, 2), fn.len(scale), ex.spells) and ex.contains((0, 2), fn.len(size_tensor), ex.spells), 'len(scale) in (0, 2) and len(size_tensor) in (0, 2)')
    sig.require(lambda: ex.either(lambda: out_size is None, lambda: ex.negate(scale)), 'out_size is None or not scale')
    sig.require(lambda: fn.all(tuple([ex.spells(ex.size_of(n), 1) and ex.contains(('int64', 'int32'), ex.dtype_of(n), ex.spells) for n in ex.data(size_tensor)])), 'all([n.size == 1 and n.dtype in index for n in size_tensor])')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(size), *ex.data(new))])), 'all([n >= 1 for n in [*size, *new]])')
    sig.require(lambda: ex.either(lambda: ex.either(lambda: ex.negate(ex.spells(interp_method, 'bicubic')), lambda: align_corners), lambda: fn.all(tuple([ex.numbers(n) > 1 for n in ex.data(new)]))), 'interp_method != "bicubic" or align_corners or all([n > 1 for n in new])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else d1), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: d3 if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_nearest_interp(rw, op):
    (x, out_size, size_tensor) = sig.operands(op, '1?*')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    sig.check_type(fn.tensor(None), *size_tensor)
    params = sig.Params(op, {'align_corners', 'align_mode', 'data_format', 'interp_method', 'out_d', 'out_h', 'out_w', 'scale'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    out_size = params.operand('out_size', out_size, 'ints', None, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    out_d = params.attr('out_d', 'int', -1)
    out_h = params.attr('out_h', 'int', -1)
    out_w = params.attr('out_w', 'int', -1)
    scale = params.attr('scale', 'floats', (), min=0.001)
    interp_method = params.attr('interp_method', 'choice', 'nearest', 'nearest')
    align_corners = params.attr('align_corners', 'bool', True)
    align_mode = params.attr('align_mode', 'choice', 1, 0, 1)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    listed = ex.known(lambda: tuple([ex.data(fn.reshape(ex.contents_of(n), (1,)))[0] for n in ex.data(size_tensor)]))
    stretched = ex.known(lambda: tuple([ex.times(ex.numbers(n), ex.numbers(fn.int(s))) if ex.eq(s, fn.int(s)) else fn.int(fn.cast(ex.times(ex.numbers(fn.int(n)), ex.numbers(s)), 'float32')) for n, s in ex.data(fn.zip(size, scale))]))
    new = ex.known(lambda: listed if size_tensor else out_size if out_size is not None else stretched if scale else (out_h, out_w))
    by_scale = ex.known(lambda: ex.numbers(fn.len(scale)) > 0 and ex.negate(ex.data(size_tensor)))
    halves = ex.known(lambda: ex.either(lambda: ex.spells(interp_method, 'bicubic'), lambda: ex.spells(interp_method, 'bilinear') and ex.spells(align_mode, 0)))
    result_count = len(op.results)
    params = match.rest(op, (), {'out_size': 1})
    out_size = params['out_size']
    data_format = params['data_format']
    out_d = params['out_d']
    out_h = params['out_h']
    out_w = params['out_w']
    scale = params['scale']
    interp_method = params['interp_method']
    align_corners = params['align_corners']
    align_mode = params['align_mode']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x
    parts = ex.either(lambda: tuple([rw.build('onnx.Cast', (rw.build('onnx.Reshape', (n, (1,))),), {'to': 'int64'}) for n in ex.data(size_tensor)]), lambda: (fn.default(out_size, (out_h, out_w)),))
    area = rw.build('onnx.Mul', (rw.build('onnx.Cast', (rw.build('onnx.Shape', (image,), {'start': 2}),), {'to': 'float32'}), scale)) if by_scale else rw.build('onnx.Concat', (*ex.data(parts),), {'axis': 0})
    sizes = rw.build('onnx.Concat', (rw.build('onnx.Shape', (image,), {'end': 2}), rw.build('onnx.Cast', (area,), {'to': 'int64'})), {'axis': 0})
    uses_scales = by_scale and ex.negate(align_corners)
    y = rw.build('onnx.Resize', (image, None, (1, 1, *scale) if uses_scales else None, None if uses_scales else sizes), {'mode': 'nearest' if ex.spells(interp_method, 'nearest') else 'linear' if ex.spells(interp_method, 'bilinear') else 'cubic', 'coordinate_transformation_mode': 'align_corners' if align_corners else 'pytorch_half_pixel' if halves else 'asymmetric', 'nearest_mode': 'round_prefer_ceil' if align_corners else 'floor'})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_bilinear_interp(op):
    # rules/pd/ops/images.yaml:48
    (x, out_size, size_tensor) = sig.operands(op, '1?*')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    sig.check_type(fn.tensor(None), *size_tensor)
    params = sig.Params(op, {'align_corners', 'align_mode', 'data_format', 'interp_method', 'out_d', 'out_h', 'out_w', 'scale'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    out_size = params.operand('out_size', out_size, 'ints', None, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    out_d = params.attr('out_d', 'int', -1)
    out_h = params.attr('out_h', 'int', -1)
    out_w = params.attr('out_w', 'int', -1)
    scale = params.attr('scale', 'floats', (), min=0.001)
    interp_method = params.attr('interp_method', 'choice', 'bilinear', 'bilinear')
    align_corners = params.attr('align_corners', 'bool', True)
    align_mode = params.attr('align_mode', 'choice', 1, 0, 1)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    listed = ex.known(lambda: tuple([ex.data(fn.reshape(ex.contents_of(n), (1,)))[0] for n in ex.data(size_tensor)]))
    stretched = ex.known(lambda: tuple([ex.times(ex.numbers(n), ex.numbers(fn.int(s))) if ex.eq(s, fn.int(s)) else fn.int(fn.cast(ex.times(ex.numbers(fn.int(n)), ex.numbers(s)), 'float32')) for n, s in ex.data(fn.zip(size, scale))]))
    new = ex.known(lambda: listed if size_tensor else out_size if out_size is not None else stretched if scale else (out_h, out_w))
    by_scale = ex.known(lambda: ex.numbers(fn.len(scale)) > 0 and ex.negate(ex.data(size_tensor)))
    halves = ex.known(lambda: ex.either(lambda: ex.spells(interp_method, 'bicubic'), lambda: ex.spells(interp_method, 'bilinear') and ex.spells(align_mode, 0)))
    sig.require(lambda: ex.contains((0, 2), fn.len(scale), ex.spells) and ex.contains((0, 2), fn.len(size_tensor), ex.spells), 'len(scale) in (0, 2) and len(size_tensor) in (0, 2)')
    sig.require(lambda: ex.either(lambda: out_size is None, lambda: ex.negate(scale)), 'out_size is None or not scale')
    sig.require(lambda: fn.all(tuple([ex.spells(ex.size_of(n), 1) and ex.contains(('int64', 'int32'), ex.dtype_of(n), ex.spells) for n in ex.data(size_tensor)])), 'all([n.size == 1 and n.dtype in index for n in size_tensor])')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(size), *ex.data(new))])), 'all([n >= 1 for n in [*size, *new]])')
    sig.require(lambda: ex.either(lambda: ex.either(lambda: ex.negate(ex.spells(interp_method, 'bicubic')), lambda: align_corners), lambda: fn.all(tuple([ex.numbers(n) > 1 for n in ex.data(new)]))), 'interp_method != "bicubic" or align_corners or all([n > 1 for n in new])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else d1), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: d3 if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_bilinear_interp(rw, op):
    (x, out_size, size_tensor) = sig.operands(op, '1?*')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    sig.check_type(fn.tensor(None), *size_tensor)
    params = sig.Params(op, {'align_corners', 'align_mode', 'data_format', 'interp_method', 'out_d', 'out_h', 'out_w', 'scale'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    out_size = params.operand('out_size', out_size, 'ints', None, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    out_d = params.attr('out_d', 'int', -1)
    out_h = params.attr('out_h', 'int', -1)
    out_w = params.attr('out_w', 'int', -1)
    scale = params.attr('scale', 'floats', (), min=0.001)
    interp_method = params.attr('interp_method', 'choice', 'bilinear', 'bilinear')
    align_corners = params.attr('align_corners', 'bool', True)
    align_mode = params.attr('align_mode', 'choice', 1, 0, 1)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    listed = ex.known(lambda: tuple([ex.data(fn.reshape(ex.contents_of(n), (1,)))[0] for n in ex.data(size_tensor)]))
    stretched = ex.known(lambda: tuple([ex.times(ex.numbers(n), ex.numbers(fn.int(s))) if ex.eq(s, fn.int(s)) else fn.int(fn.cast(ex.times(ex.numbers(fn.int(n)), ex.numbers(s)), 'float32')) for n, s in ex.data(fn.zip(size, scale))]))
    new = ex.known(lambda: listed if size_tensor else out_size if out_size is not None else stretched if scale else (out_h, out_w))
    by_scale = ex.known(lambda: ex.numbers(fn.len(scale)) > 0 and ex.negate(ex.data(size_tensor)))
    halves = ex.known(lambda: ex.either(lambda: ex.spells(interp_method, 'bicubic'), lambda: ex.spells(interp_method, 'bilinear') and ex.spells(align_mode, 0)))
    result_count = len(op.results)
    params = match.rest(op, (), {'out_size': 1})
    out_size = params['out_size']
    data_format = params['data_format']
    out_d = params['out_d']
    out_h = params['out_h']
    out_w = params['out_w']
    scale = params['scale']
    interp_method = params['interp_method']
    align_corners = params['align_corners']
    align_mode = params['align_mode']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x
    parts = ex.either(lambda: tuple([rw.build('onnx.Cast', (rw.build('onnx.Reshape', (n, (1,))),), {'to': 'int64'}) for n in ex.data(size_tensor)]), lambda: (fn.default(out_size, (out_h, out_w)),))
    area = rw.build('onnx.Mul', (rw.build('onnx.Cast', (rw.build('onnx.Shape', (image,), {'start': 2}),), {'to': 'float32'}), scale)) if by_scale else rw.build('onnx.Concat', (*ex.data(parts),), {'axis': 0})
    sizes = rw.build('onnx.Concat', (rw.build('onnx.Shape', (image,), {'end': 2}), rw.build('onnx.Cast', (area,), {'to': 'int64'})), {'axis': 0})
    uses_scales = by_scale and ex.negate(align_corners)
    y = rw.build('onnx.Resize', (image, None, (1, 1, *scale) if uses_scales else None, None if uses_scales else sizes), {'mode': 'nearest' if ex.spells(interp_method, 'nearest') else 'linear' if ex.spells(interp_method, 'bilinear') else 'cubic', 'coordinate_transformation_mode': 'align_corners' if align_corners else 'pytorch_half_pixel' if halves else 'asymmetric', 'nearest_mode': 'round_prefer_ceil' if align_corners else 'floor'})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_bicubic_interp(op):
    # rules/pd/ops/images.yaml:60
    (x, out_size, size_tensor) = sig.operands(op, '1?*')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    sig.check_type(fn.tensor(None), *size_tensor)
    params = sig.Params(op, {'align_corners', 'align_mode', 'data_format', 'interp_method', 'out_d', 'out_h', 'out_w', 'scale'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    out_size = params.operand('out_size', out_size, 'ints', None, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    out_d = params.attr('out_d', 'int', -1)
    out_h = params.attr('out_h', 'int', -1)
    out_w = params.attr('out_w', 'int', -1)
    scale = params.attr('scale', 'floats', (), min=0.001)
    interp_method = params.attr('interp_method', 'choice', 'bicubic', 'bicubic')
    align_corners = params.attr('align_corners', 'bool', True)
    align_mode = params.attr('align_mode', 'choice', 1, 0, 1)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    listed = ex.known(lambda: tuple([ex.data(fn.reshape(ex.contents_of(n), (1,)))[0] for n in ex.data(size_tensor)]))
    stretched = ex.known(lambda: tuple([ex.times(ex.numbers(n), ex.numbers(fn.int(s))) if ex.eq(s, fn.int(s)) else fn.int(fn.cast(ex.times(ex.numbers(fn.int(n)), ex.numbers(s)), 'float32')) for n, s in ex.data(fn.zip(size, scale))]))
    new = ex.known(lambda: listed if size_tensor else out_size if out_size is not None else stretched if scale else (out_h, out_w))
    by_scale = ex.known(lambda: ex.numbers(fn.len(scale)) > 0 and ex.negate(ex.data(size_tensor)))
    halves = ex.known(lambda: ex.either(lambda: ex.spells(interp_method, 'bicubic'), lambda: ex.spells(interp_method, 'bilinear') and ex.spells(align_mode, 0)))
    sig.require(lambda: ex.contains((0, 2), fn.len(scale), ex.spells) and ex.contains((0, 2), fn.len(size_tensor), ex.spells), 'len(scale) in (0, 2) and len(size_tensor) in (0, 2)')
    sig.require(lambda: ex.either(lambda: out_size is None, lambda: ex.negate(scale)), 'out_size is None or not scale')
    sig.require(lambda: fn.all(tuple([ex.spells(ex.size_of(n), 1) and ex.contains(('int64', 'int32'), ex.dtype_of(n), ex.spells) for n in ex.data(size_tensor)])), 'all([n.size == 1 and n.dtype in index for n in size_tensor])')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(size), *ex.data(new))])), 'all([n >= 1 for n in [*size, *new]])')
    sig.require(lambda: ex.either(lambda: ex.either(lambda: ex.negate(ex.spells(interp_method, 'bicubic')), lambda: align_corners), lambda: fn.all(tuple([ex.numbers(n) > 1 for n in ex.data(new)]))), 'interp_method != "bicubic" or align_corners or all([n > 1 for n in new])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else d1), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: d3 if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_bicubic_interp(rw, op):
    (x, out_size, size_tensor) = sig.operands(op, '1?*')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    sig.check_type(fn.tensor(None), *size_tensor)
    params = sig.Params(op, {'align_corners', 'align_mode', 'data_format', 'interp_method', 'out_d', 'out_h', 'out_w', 'scale'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    out_size = params.operand('out_size', out_size, 'ints', None, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    out_d = params.attr('out_d', 'int', -1)
    out_h = params.attr('out_h', 'int', -1)
    out_w = params.attr('out_w', 'int', -1)
    scale = params.attr('scale', 'floats', (), min=0.001)
    interp_method = params.attr('interp_method', 'choice', 'bicubic', 'bicubic')
    align_corners = params.attr('align_corners', 'bool', True)
    align_mode = params.attr('align_mode', 'choice', 1, 0, 1)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    listed = ex.known(lambda: tuple([ex.data(fn.reshape(ex.contents_of(n), (1,)))[0] for n in ex.data(size_tensor)]))
    stretched = ex.known(lambda: tuple([ex.times(ex.numbers(n), ex.numbers(fn.int(s))) if ex.eq(s, fn.int(s)) else fn.int(fn.cast(ex.times(ex.numbers(fn.int(n)), ex.numbers(s)), 'float32')) for n, s in ex.data(fn.zip(size, scale))]))
    new = ex.known(lambda: listed if size_tensor else out_size if out_size is not None else stretched if scale else (out_h, out_w))
    by_scale = ex.known(lambda: ex.numbers(fn.len(scale)) > 0 and ex.negate(ex.data(size_tensor)))
    halves = ex.known(lambda: ex.either(lambda: ex.spells(interp_method, 'bicubic'), lambda: ex.spells(interp_method, 'bilinear') and ex.spells(align_mode, 0)))
    result_count = len(op.results)
    params = match.rest(op, (), {'out_size': 1})
    out_size = params['out_size']
    data_format = params['data_format']
    out_d = params['out_d']
    out_h = params['out_h']
    out_w = params['out_w']
    scale = params['scale']
    interp_method = params['interp_method']
    align_corners = params['align_corners']
    align_mode = params['align_mode']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x
    parts = ex.either(lambda: tuple([rw.build('onnx.Cast', (rw.build('onnx.Reshape', (n, (1,))),), {'to': 'int64'}) for n in ex.data(size_tensor)]), lambda: (fn.default(out_size, (out_h, out_w)),))
    area = rw.build('onnx.Mul', (rw.build('onnx.Cast', (rw.build('onnx.Shape', (image,), {'start': 2}),), {'to': 'float32'}), scale)) if by_scale else rw.build('onnx.Concat', (*ex.data(parts),), {'axis': 0})
    sizes = rw.build('onnx.Concat', (rw.build('onnx.Shape', (image,), {'end': 2}), rw.build('onnx.Cast', (area,), {'to': 'int64'})), {'axis': 0})
    uses_scales = by_scale and ex.negate(align_corners)
    y = rw.build('onnx.Resize', (image, None, (1, 1, *scale) if uses_scales else None, None if uses_scales else sizes), {'mode': 'nearest' if ex.spells(interp_method, 'nearest') else 'linear' if ex.spells(interp_method, 'bilinear') else 'cubic', 'coordinate_transformation_mode': 'align_corners' if align_corners else 'pytorch_half_pixel' if halves else 'asymmetric', 'nearest_mode': 'round_prefer_ceil' if align_corners else 'floor'})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_pixel_shuffle(op):
    # rules/pd/ops/images.yaml:72
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'data_format', 'upscale_factor'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    upscale_factor = params.attr('upscale_factor', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    r = upscale_factor
    sig.require(lambda: ex.spells(ex.numbers(d3 if last else d1) % ex.times(ex.numbers(r), ex.numbers(r)), 0), '(d3 if last else d1) % (r * r) == 0')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.times(ex.numbers(d1), ex.numbers(r)) if last else ex.numbers(d1) // ex.times(ex.numbers(r), ex.numbers(r))), ex.known(lambda: ex.times(ex.numbers(d2), ex.numbers(r))), ex.known(lambda: ex.numbers(d3) // ex.times(ex.numbers(r), ex.numbers(r)) if last else ex.times(ex.numbers(d3), ex.numbers(r)))))]
    return sig.inferred(op, params, types__0, 1)


def expand_pixel_shuffle(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'data_format', 'upscale_factor'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    upscale_factor = params.attr('upscale_factor', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    r = upscale_factor
    result_count = len(op.results)
    params = match.rest(op, (), {})
    upscale_factor = params['upscale_factor']
    data_format = params['data_format']
    y = rw.build('onnx.DepthToSpace', (rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x,), {'blocksize': r, 'mode': 'CRD'})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_pixel_unshuffle(op):
    # rules/pd/ops/images.yaml:89
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'data_format', 'downscale_factor'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    downscale_factor = params.attr('downscale_factor', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    r = downscale_factor
    sig.require(lambda: ex.spells(ex.numbers(d2) % ex.numbers(r), 0) and ex.spells(ex.numbers(d1 if last else d3) % ex.numbers(r), 0), 'd2 % r == 0 and (d1 if last else d3) % r == 0')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.numbers(d1) // ex.numbers(r) if last else ex.times(ex.times(ex.numbers(d1), ex.numbers(r)), ex.numbers(r))), ex.known(lambda: ex.numbers(d2) // ex.numbers(r)), ex.known(lambda: ex.times(ex.times(ex.numbers(d3), ex.numbers(r)), ex.numbers(r)) if last else ex.numbers(d3) // ex.numbers(r))))]
    return sig.inferred(op, params, types__0, 1)


def expand_pixel_unshuffle(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'data_format', 'downscale_factor'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    downscale_factor = params.attr('downscale_factor', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    r = downscale_factor
    result_count = len(op.results)
    params = match.rest(op, (), {})
    downscale_factor = params['downscale_factor']
    data_format = params['data_format']
    blocks = rw.build('onnx.SpaceToDepth', (rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x,), {'blocksize': r})
    y = rw.build('pd.channel_shuffle', (blocks,), {'groups': ex.times(ex.numbers(r), ex.numbers(r))})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_channel_shuffle(op):
    # rules/pd/ops/images.yaml:107
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'data_format', 'groups'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    groups = params.attr('groups', 'int', sig.REQUIRED, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    axis = ex.known(lambda: 3 if ex.spells(data_format, 'NHWC') else 1)
    C = ex.known(lambda: ex.shape_of(x)[ex.data(axis)])
    sig.require(lambda: ex.spells(ex.numbers(C) % groups, 0), 'C % groups == 0')
    types__0 = [sig.tensor_type(T, (N, d1, d2, d3))]
    return sig.inferred(op, params, types__0, 1)


def expand_channel_shuffle(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'data_format', 'groups'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    groups = params.attr('groups', 'int', sig.REQUIRED, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    axis = ex.known(lambda: 3 if ex.spells(data_format, 'NHWC') else 1)
    C = ex.known(lambda: ex.shape_of(x)[ex.data(axis)])
    result_count = len(op.results)
    params = match.rest(op, (), {})
    groups = params['groups']
    data_format = params['data_format']
    out = rw.build('onnx.Gather', (x, tuple([ex.times(ex.numbers(i) % groups, ex.numbers(C) // groups) + ex.numbers(i) // groups for i in ex.data(fn.range(C))])), {'axis': axis})
    return (out,)


def infer_grid_sample(op):
    # rules/pd/ops/images.yaml:122
    (x, grid) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, grid)
    params = sig.Params(op, {'align_corners', 'mode', 'padding_mode'})
    (N, C, H, W) = sig.split_shape(x, 4, None)
    (dim1, rows, columns, dim2) = sig.split_shape(grid, 4, None)
    N = sig.unify(N, dim1)
    sig.unify(2, dim2)
    mode = params.attr('mode', 'choice', 'bilinear', 'bilinear', 'nearest')
    padding_mode = params.attr('padding_mode', 'choice', 'zeros', 'zeros', 'border', 'reflection')
    align_corners = params.attr('align_corners', 'bool', True)
    types__0 = [sig.tensor_type(T, (N, C, rows, columns))]
    return sig.inferred(op, params, types__0, 1)


def expand_grid_sample(rw, op):
    (x, grid) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    mode = params['mode']
    padding_mode = params['padding_mode']
    align_corners = params['align_corners']
    out = rw.build('onnx.GridSample', (x, grid), {'mode': 'linear' if ex.spells(mode, 'bilinear') else mode, 'padding_mode': padding_mode, 'align_corners': align_corners})
    return (out,)


def infer_pad(op):
    # rules/pd/ops/images.yaml:136
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'pad_value', 'paddings'})
    (dims,) = sig.split_shape(x, 0, 0)
    paddings = params.attr('paddings', 'ints', sig.REQUIRED, ex.known(lambda: ex.times(2, ex.numbers(fn.len(dims)))), min=0)
    pad_value = params.attr('pad_value', 'float', 0)
    fill = ex.known(lambda: fn.int(pad_value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else pad_value)
    sig.require(lambda: ex.numbers(fn.len(dims)) >= 1, 'len(dims) >= 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(tuple([ex.numbers(n) + paddings[ex.times(2, ex.numbers(i))] + paddings[ex.times(2, ex.numbers(i)) + 1] for i, n in ex.data(fn.enumerate(dims))])),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_pad(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'pad_value', 'paddings'})
    (dims,) = sig.split_shape(x, 0, 0)
    paddings = params.attr('paddings', 'ints', sig.REQUIRED, ex.known(lambda: ex.times(2, ex.numbers(fn.len(dims)))), min=0)
    pad_value = params.attr('pad_value', 'float', 0)
    fill = ex.known(lambda: fn.int(pad_value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else pad_value)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    paddings = params['paddings']
    pad_value = params['pad_value']
    out = rw.build('onnx.Pad', (x, paddings[::2] + paddings[1::2], fill))
    return (out,)


def infer_pad3d(op):
    # rules/pd/ops/images.yaml:150
    (x, paddings) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'data_format', 'mode', 'pad_value'})
    (N, d1, d2, d3, d4) = sig.split_shape(x, 5, None)
    paddings = params.operand('paddings', paddings, 'ints', sig.REQUIRED, 6, min=0)
    mode = params.attr('mode', 'choice', 'constant', 'constant', 'reflect', 'replicate', 'circular')
    pad_value = params.attr('pad_value', 'float', 0)
    data_format = params.attr('data_format', 'choice', 'NCDHW', 'NCDHW', 'NDHWC')
    order = ex.known(lambda: (6, 4, 2, 0, 6, 6, 5, 3, 1, 6) if ex.spells(data_format, 'NDHWC') else (6, 6, 4, 2, 0, 6, 6, 5, 3, 1))
    pads = ex.known(lambda: tuple([(*ex.data(paddings), 0)[ex.data(i)] for i in ex.data(order)]))
    fixed = ex.known(lambda: fn.static(paddings))
    fill = ex.known(lambda: None if ex.negate(ex.spells(mode, 'constant')) else fn.int(pad_value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else pad_value)
    sig.require(lambda: ex.either(lambda: ex.spells(mode, 'constant'), lambda: fn.all(tuple([ex.numbers(n) < ex.shape_of(x)[ex.numbers(i) % 5] + ex.negate(ex.spells(mode, 'reflect')) for i, n in ex.data(fn.enumerate(pads))]))), 'mode == "constant" or all([n < x.shape[i % 5] + (mode != "reflect") for i, n in enumerate(pads)])')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(tuple([ex.numbers(n) + ex.numbers(ex.data(pads)[ex.data(i)]) + ex.numbers(ex.data(pads)[ex.numbers(i) + 5]) for i, n in ex.data(fn.enumerate(ex.shape_of(x)))])),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_pad3d(rw, op):
    (x, paddings) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'data_format', 'mode', 'pad_value'})
    (N, d1, d2, d3, d4) = sig.split_shape(x, 5, None)
    paddings = params.operand('paddings', paddings, 'ints', sig.REQUIRED, 6, min=0)
    mode = params.attr('mode', 'choice', 'constant', 'constant', 'reflect', 'replicate', 'circular')
    pad_value = params.attr('pad_value', 'float', 0)
    data_format = params.attr('data_format', 'choice', 'NCDHW', 'NCDHW', 'NDHWC')
    order = ex.known(lambda: (6, 4, 2, 0, 6, 6, 5, 3, 1, 6) if ex.spells(data_format, 'NDHWC') else (6, 6, 4, 2, 0, 6, 6, 5, 3, 1))
    pads = ex.known(lambda: tuple([(*ex.data(paddings), 0)[ex.data(i)] for i in ex.data(order)]))
    fixed = ex.known(lambda: fn.static(paddings))
    fill = ex.known(lambda: None if ex.negate(ex.spells(mode, 'constant')) else fn.int(pad_value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else pad_value)
    result_count = len(op.results)
    params = match.rest(op, (), {'paddings': 1})
    paddings = params['paddings']
    mode = params['mode']
    pad_value = params['pad_value']
    data_format = params['data_format']
    amounts = pads if fixed else rw.build('onnx.Gather', (rw.build('onnx.Concat', (rw.build('onnx.Cast', (paddings,), {'to': 'int64'}), (0,)), {'axis': 0}), order))
    out = rw.build('onnx.Pad', (x, amounts, fill), {'mode': 'edge' if ex.spells(mode, 'replicate') else 'wrap' if ex.spells(mode, 'circular') else mode})
    return (out,)


OPS = (
    OpInfo(
        name='pd.nearest_interp',
        location='rules/pd/ops/images.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('out_size', 'optional', 'ints', None), Slot('size_tensor', 'variadic', None, None),),
        attrs=(Slot('data_format', 'optional', 'choice', None), Slot('out_d', 'optional', 'int', None), Slot('out_h', 'optional', 'int', None), Slot('out_w', 'optional', 'int', None), Slot('scale', 'optional', 'floats', None), Slot('interp_method', 'optional', 'choice', None), Slot('align_corners', 'optional', 'bool', None), Slot('align_mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_nearest_interp,
        expand=expand_nearest_interp,
    ),
    OpInfo(
        name='pd.bilinear_interp',
        location='rules/pd/ops/images.yaml:48',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('out_size', 'optional', 'ints', None), Slot('size_tensor', 'variadic', None, None),),
        attrs=(Slot('data_format', 'optional', 'choice', None), Slot('out_d', 'optional', 'int', None), Slot('out_h', 'optional', 'int', None), Slot('out_w', 'optional', 'int', None), Slot('scale', 'optional', 'floats', None), Slot('interp_method', 'optional', 'choice', None), Slot('align_corners', 'optional', 'bool', None), Slot('align_mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bilinear_interp,
        expand=expand_bilinear_interp,
    ),
    OpInfo(
        name='pd.bicubic_interp',
        location='rules/pd/ops/images.yaml:60',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('out_size', 'optional', 'ints', None), Slot('size_tensor', 'variadic', None, None),),
        attrs=(Slot('data_format', 'optional', 'choice', None), Slot('out_d', 'optional', 'int', None), Slot('out_h', 'optional', 'int', None), Slot('out_w', 'optional', 'int', None), Slot('scale', 'optional', 'floats', None), Slot('interp_method', 'optional', 'choice', None), Slot('align_corners', 'optional', 'bool', None), Slot('align_mode', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bicubic_interp,
        expand=expand_bicubic_interp,
    ),
    OpInfo(
        name='pd.pixel_shuffle',
        location='rules/pd/ops/images.yaml:72',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('upscale_factor', 'optional', 'int', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_pixel_shuffle,
        expand=expand_pixel_shuffle,
    ),
    OpInfo(
        name='pd.pixel_unshuffle',
        location='rules/pd/ops/images.yaml:89',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('downscale_factor', 'optional', 'int', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_pixel_unshuffle,
        expand=expand_pixel_unshuffle,
    ),
    OpInfo(
        name='pd.channel_shuffle',
        location='rules/pd/ops/images.yaml:107',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('groups', 'single', 'int', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_channel_shuffle,
        expand=expand_channel_shuffle,
    ),
    OpInfo(
        name='pd.grid_sample',
        location='rules/pd/ops/images.yaml:122',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('grid', 'single', None, 'T'),),
        attrs=(Slot('mode', 'optional', 'choice', None), Slot('padding_mode', 'optional', 'choice', None), Slot('align_corners', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_grid_sample,
        expand=expand_grid_sample,
    ),
    OpInfo(
        name='pd.pad',
        location='rules/pd/ops/images.yaml:136',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('paddings', 'single', 'ints', None), Slot('pad_value', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_pad,
        expand=expand_pad,
    ),
    OpInfo(
        name='pd.pad3d',
        location='rules/pd/ops/images.yaml:150',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('paddings', 'single', 'ints', None),),
        attrs=(Slot('mode', 'optional', 'choice', None), Slot('pad_value', 'optional', 'float', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_pad3d,
        expand=expand_pad3d,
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
