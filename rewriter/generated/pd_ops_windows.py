"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/windows.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_conv2d(op):
    # rules/pd/ops/windows.yaml:4
    (input, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, input, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(input, 4, None)
    (dim1, C, kh, kw) = sig.split_shape(filter, 4, None)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    groups = params.attr('groups', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    M = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else (0, 0, 0, 0))
    new = ex.known(lambda: tuple([(ex.numbers(n) + ex.numbers(s) - 1) // ex.numbers(s) for n, s in ex.data(fn.zip(size, strides))]) if same else fn.windows(size, (kh, kw), strides, dilations, pads))
    sig.require(lambda: ex.contains((2, 4), fn.len(paddings), ex.spells), 'len(paddings) in (2, 4)')
    sig.require(lambda: ex.eq(d3 if last else d1, ex.times(groups, ex.numbers(C))), '(d3 if last else d1) == groups * C')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(new), kh, kw)])), 'all([n >= 1 for n in [*new, kh, kw]])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else ex.times(groups, ex.numbers(M))), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: ex.times(groups, ex.numbers(M)) if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_conv2d(rw, op):
    (input, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, input, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(input, 4, None)
    (dim1, C, kh, kw) = sig.split_shape(filter, 4, None)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    groups = params.attr('groups', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    M = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else (0, 0, 0, 0))
    new = ex.known(lambda: tuple([(ex.numbers(n) + ex.numbers(s) - 1) // ex.numbers(s) for n, s in ex.data(fn.zip(size, strides))]) if same else fn.windows(size, (kh, kw), strides, dilations, pads))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    strides = params['strides']
    paddings = params['paddings']
    padding_algorithm = params['padding_algorithm']
    dilations = params['dilations']
    groups = params['groups']
    data_format = params['data_format']
    image = rw.build('onnx.Transpose', (input,), {'perm': (0, 3, 1, 2)}) if last else input
    y = rw.build('onnx.Conv', (image, filter), {'group': groups, 'strides': strides, 'auto_pad': 'SAME_UPPER'}) if same else rw.build('onnx.Conv', (image, filter), {'group': groups, 'strides': strides, 'dilations': dilations, 'pads': pads})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_depthwise_conv2d(op):
    # rules/pd/ops/windows.yaml:36
    (input, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, input, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(input, 4, None)
    (dim1, C, kh, kw) = sig.split_shape(filter, 4, None)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    groups = params.attr('groups', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    M = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else (0, 0, 0, 0))
    new = ex.known(lambda: tuple([(ex.numbers(n) + ex.numbers(s) - 1) // ex.numbers(s) for n, s in ex.data(fn.zip(size, strides))]) if same else fn.windows(size, (kh, kw), strides, dilations, pads))
    sig.require(lambda: ex.contains((2, 4), fn.len(paddings), ex.spells), 'len(paddings) in (2, 4)')
    sig.require(lambda: ex.eq(d3 if last else d1, ex.times(groups, ex.numbers(C))), '(d3 if last else d1) == groups * C')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(new), kh, kw)])), 'all([n >= 1 for n in [*new, kh, kw]])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else ex.times(groups, ex.numbers(M))), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: ex.times(groups, ex.numbers(M)) if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_depthwise_conv2d(rw, op):
    (input, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, input, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(input, 4, None)
    (dim1, C, kh, kw) = sig.split_shape(filter, 4, None)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    groups = params.attr('groups', 'int', 1, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    M = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else (0, 0, 0, 0))
    new = ex.known(lambda: tuple([(ex.numbers(n) + ex.numbers(s) - 1) // ex.numbers(s) for n, s in ex.data(fn.zip(size, strides))]) if same else fn.windows(size, (kh, kw), strides, dilations, pads))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    strides = params['strides']
    paddings = params['paddings']
    padding_algorithm = params['padding_algorithm']
    dilations = params['dilations']
    groups = params['groups']
    data_format = params['data_format']
    image = rw.build('onnx.Transpose', (input,), {'perm': (0, 3, 1, 2)}) if last else input
    y = rw.build('onnx.Conv', (image, filter), {'group': groups, 'strides': strides, 'auto_pad': 'SAME_UPPER'}) if same else rw.build('onnx.Conv', (image, filter), {'group': groups, 'strides': strides, 'dilations': dilations, 'pads': pads})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_conv2d_transpose(op):
    # rules/pd/ops/windows.yaml:39
    (x, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'output_padding', 'output_size', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    (dim1, M, kh, kw) = sig.split_shape(filter, 4, None)
    output_size = params.attr('output_size', 'ints', (), min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    output_padding = params.attr('output_padding', 'ints', (), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    groups = params.attr('groups', 'int', 1, min=1)
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    C = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    gaps = ex.known(lambda: (1, 1) if same else dilations)
    spill = ex.known(lambda: tuple([fn.max(ex.times((ex.numbers(n) - 1) // ex.numbers(s), ex.numbers(s)) + ex.numbers(k) - ex.numbers(n), 0) for n, s, k in ex.data(fn.zip(size, strides, (kh, kw)))]) if same else (0, 0))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else tuple([ex.numbers(n) // 2 for n in ex.data(spill)]) + tuple([ex.numbers(n) - ex.numbers(n) // 2 for n in ex.data(spill)]))
    least = ex.known(lambda: tuple([ex.times(ex.numbers(ex.data(size)[ex.data(i)]) - 1, strides[ex.data(i)]) + ex.times(ex.numbers(ex.data(gaps)[ex.data(i)]), ex.numbers(k) - 1) + 1 - ex.numbers(ex.data(pads)[ex.data(i)]) - ex.numbers(ex.data(pads)[ex.numbers(i) + 2]) for i, k in ex.data(fn.enumerate((kh, kw)))]))
    extra = ex.known(lambda: ex.either(lambda: ex.either(lambda: tuple([ex.numbers(n) - ex.numbers(m) for n, m in ex.data(fn.zip(output_size, least))]), lambda: output_padding), lambda: (0, 0)))
    new = ex.known(lambda: tuple([ex.numbers(n) + ex.numbers(m) for n, m in ex.data(fn.zip(least, extra))]))
    sig.require(lambda: (ex.contains((2, 4), fn.len(paddings), ex.spells) and ex.contains((0, 2), fn.len(output_size), ex.spells)) and ex.contains((0, 2), fn.len(output_padding), ex.spells), 'len(paddings) in (2, 4) and len(output_size) in (0, 2) and len(output_padding) in (0, 2)')
    sig.require(lambda: ex.eq(d3 if last else d1, ex.times(groups, ex.numbers(C))), '(d3 if last else d1) == groups * C')
    sig.require(lambda: fn.all(tuple([0 <= ex.numbers(n) and ex.numbers(n) < ex.numbers(s) for n, s in ex.data(fn.zip(extra, strides))])), 'all([0 <= n < s for n, s in zip(extra, strides)])')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(least), *ex.data(size), kh, kw)])), 'all([n >= 1 for n in [*least, *size, kh, kw]])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else ex.times(groups, ex.numbers(M))), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: ex.times(groups, ex.numbers(M)) if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_conv2d_transpose(rw, op):
    (x, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'output_padding', 'output_size', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    (dim1, M, kh, kw) = sig.split_shape(filter, 4, None)
    output_size = params.attr('output_size', 'ints', (), min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    output_padding = params.attr('output_padding', 'ints', (), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    groups = params.attr('groups', 'int', 1, min=1)
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    C = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    gaps = ex.known(lambda: (1, 1) if same else dilations)
    spill = ex.known(lambda: tuple([fn.max(ex.times((ex.numbers(n) - 1) // ex.numbers(s), ex.numbers(s)) + ex.numbers(k) - ex.numbers(n), 0) for n, s, k in ex.data(fn.zip(size, strides, (kh, kw)))]) if same else (0, 0))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else tuple([ex.numbers(n) // 2 for n in ex.data(spill)]) + tuple([ex.numbers(n) - ex.numbers(n) // 2 for n in ex.data(spill)]))
    least = ex.known(lambda: tuple([ex.times(ex.numbers(ex.data(size)[ex.data(i)]) - 1, strides[ex.data(i)]) + ex.times(ex.numbers(ex.data(gaps)[ex.data(i)]), ex.numbers(k) - 1) + 1 - ex.numbers(ex.data(pads)[ex.data(i)]) - ex.numbers(ex.data(pads)[ex.numbers(i) + 2]) for i, k in ex.data(fn.enumerate((kh, kw)))]))
    extra = ex.known(lambda: ex.either(lambda: ex.either(lambda: tuple([ex.numbers(n) - ex.numbers(m) for n, m in ex.data(fn.zip(output_size, least))]), lambda: output_padding), lambda: (0, 0)))
    new = ex.known(lambda: tuple([ex.numbers(n) + ex.numbers(m) for n, m in ex.data(fn.zip(least, extra))]))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    output_size = params['output_size']
    strides = params['strides']
    paddings = params['paddings']
    output_padding = params['output_padding']
    padding_algorithm = params['padding_algorithm']
    groups = params['groups']
    dilations = params['dilations']
    data_format = params['data_format']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x
    y = rw.build('onnx.ConvTranspose', (image, filter), {'group': groups, 'strides': strides, 'dilations': gaps, 'pads': tuple([fn.int(n) for n in ex.data(pads)]), 'output_padding': extra})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_depthwise_conv2d_transpose(op):
    # rules/pd/ops/windows.yaml:78
    (x, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'output_padding', 'output_size', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    (dim1, M, kh, kw) = sig.split_shape(filter, 4, None)
    output_size = params.attr('output_size', 'ints', (), min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    output_padding = params.attr('output_padding', 'ints', (), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    groups = params.attr('groups', 'int', 1, min=1)
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    C = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    gaps = ex.known(lambda: (1, 1) if same else dilations)
    spill = ex.known(lambda: tuple([fn.max(ex.times((ex.numbers(n) - 1) // ex.numbers(s), ex.numbers(s)) + ex.numbers(k) - ex.numbers(n), 0) for n, s, k in ex.data(fn.zip(size, strides, (kh, kw)))]) if same else (0, 0))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else tuple([ex.numbers(n) // 2 for n in ex.data(spill)]) + tuple([ex.numbers(n) - ex.numbers(n) // 2 for n in ex.data(spill)]))
    least = ex.known(lambda: tuple([ex.times(ex.numbers(ex.data(size)[ex.data(i)]) - 1, strides[ex.data(i)]) + ex.times(ex.numbers(ex.data(gaps)[ex.data(i)]), ex.numbers(k) - 1) + 1 - ex.numbers(ex.data(pads)[ex.data(i)]) - ex.numbers(ex.data(pads)[ex.numbers(i) + 2]) for i, k in ex.data(fn.enumerate((kh, kw)))]))
    extra = ex.known(lambda: ex.either(lambda: ex.either(lambda: tuple([ex.numbers(n) - ex.numbers(m) for n, m in ex.data(fn.zip(output_size, least))]), lambda: output_padding), lambda: (0, 0)))
    new = ex.known(lambda: tuple([ex.numbers(n) + ex.numbers(m) for n, m in ex.data(fn.zip(least, extra))]))
    sig.require(lambda: (ex.contains((2, 4), fn.len(paddings), ex.spells) and ex.contains((0, 2), fn.len(output_size), ex.spells)) and ex.contains((0, 2), fn.len(output_padding), ex.spells), 'len(paddings) in (2, 4) and len(output_size) in (0, 2) and len(output_padding) in (0, 2)')
    sig.require(lambda: ex.eq(d3 if last else d1, ex.times(groups, ex.numbers(C))), '(d3 if last else d1) == groups * C')
    sig.require(lambda: fn.all(tuple([0 <= ex.numbers(n) and ex.numbers(n) < ex.numbers(s) for n, s in ex.data(fn.zip(extra, strides))])), 'all([0 <= n < s for n, s in zip(extra, strides)])')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(least), *ex.data(size), kh, kw)])), 'all([n >= 1 for n in [*least, *size, kh, kw]])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else ex.times(groups, ex.numbers(M))), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: ex.times(groups, ex.numbers(M)) if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_depthwise_conv2d_transpose(rw, op):
    (x, filter) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, filter)
    params = sig.Params(op, {'data_format', 'dilations', 'groups', 'output_padding', 'output_size', 'padding_algorithm', 'paddings', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    (dim1, M, kh, kw) = sig.split_shape(filter, 4, None)
    output_size = params.attr('output_size', 'ints', (), min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    output_padding = params.attr('output_padding', 'ints', (), min=0)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    groups = params.attr('groups', 'int', 1, min=1)
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    C = sig.factor(dim1, groups)
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    same = ex.known(lambda: ex.spells(padding_algorithm, 'SAME'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    gaps = ex.known(lambda: (1, 1) if same else dilations)
    spill = ex.known(lambda: tuple([fn.max(ex.times((ex.numbers(n) - 1) // ex.numbers(s), ex.numbers(s)) + ex.numbers(k) - ex.numbers(n), 0) for n, s, k in ex.data(fn.zip(size, strides, (kh, kw)))]) if same else (0, 0))
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if ex.spells(padding_algorithm, 'EXPLICIT') else tuple([ex.numbers(n) // 2 for n in ex.data(spill)]) + tuple([ex.numbers(n) - ex.numbers(n) // 2 for n in ex.data(spill)]))
    least = ex.known(lambda: tuple([ex.times(ex.numbers(ex.data(size)[ex.data(i)]) - 1, strides[ex.data(i)]) + ex.times(ex.numbers(ex.data(gaps)[ex.data(i)]), ex.numbers(k) - 1) + 1 - ex.numbers(ex.data(pads)[ex.data(i)]) - ex.numbers(ex.data(pads)[ex.numbers(i) + 2]) for i, k in ex.data(fn.enumerate((kh, kw)))]))
    extra = ex.known(lambda: ex.either(lambda: ex.either(lambda: tuple([ex.numbers(n) - ex.numbers(m) for n, m in ex.data(fn.zip(output_size, least))]), lambda: output_padding), lambda: (0, 0)))
    new = ex.known(lambda: tuple([ex.numbers(n) + ex.numbers(m) for n, m in ex.data(fn.zip(least, extra))]))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    output_size = params['output_size']
    strides = params['strides']
    paddings = params['paddings']
    output_padding = params['output_padding']
    padding_algorithm = params['padding_algorithm']
    groups = params['groups']
    dilations = params['dilations']
    data_format = params['data_format']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x
    y = rw.build('onnx.ConvTranspose', (image, filter), {'group': groups, 'strides': strides, 'dilations': gaps, 'pads': tuple([fn.int(n) for n in ex.data(pads)]), 'output_padding': extra})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_adaptive_pool_axis(op):
    # rules/pd/ops/windows.yaml:81
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis', 'bins', 'pooling_type'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    bins = params.attr('bins', 'int', sig.REQUIRED, min=1)
    pooling_type = params.attr('pooling_type', 'choice', sig.REQUIRED, 'max', 'avg')
    sig.require(lambda: ex.numbers(ex.data(dims)[axis]) >= 1, 'dims[axis] >= 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), bins, *(ex.data(dims)[axis + 1:]))))]
    return sig.inferred(op, params, types__0, 1)


def expand_adaptive_pool_axis(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    bins = params['bins']
    pooling_type = params['pooling_type']
    n = rw.build('onnx.Shape', (x,), {'start': axis, 'end': axis + 1})
    starts = tuple([rw.build('onnx.Div', (rw.build('onnx.Mul', (n, i)), bins)) for i in ex.data(fn.range(bins))])
    ends = tuple([rw.build('onnx.Div', (rw.build('onnx.Add', (rw.build('onnx.Mul', (n, ex.numbers(i) + 1)), bins - 1)), bins)) for i in ex.data(fn.range(bins))])
    parts = tuple([rw.build('onnx.Slice', (x, ex.data(starts)[ex.data(i)], ex.data(ends)[ex.data(i)], (axis,))) for i in ex.data(fn.range(bins))])
    pooled = tuple([rw.build('onnx.ReduceMax', (p, (axis,))) if ex.spells(pooling_type, 'max') else rw.build('onnx.ReduceMean', (p, (axis,))) for p in ex.data(parts)])
    out = rw.build('onnx.Concat', (*ex.data(pooled),), {'axis': axis})
    return (out,)


def infer_pool2d(op):
    # rules/pd/ops/windows.yaml:102
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'adaptive', 'ceil_mode', 'data_format', 'exclusive', 'global_pooling', 'kernel_size', 'padding_algorithm', 'paddings', 'pooling_type', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    kernel_size = params.attr('kernel_size', 'ints', 1, 2, min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    ceil_mode = params.attr('ceil_mode', 'bool', False)
    exclusive = params.attr('exclusive', 'bool', True)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    pooling_type = params.attr('pooling_type', 'choice', 'max', 'max', 'avg')
    global_pooling = params.attr('global_pooling', 'bool', False)
    adaptive = params.attr('adaptive', 'bool', False)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    whole = ex.known(lambda: ex.either(lambda: global_pooling, lambda: adaptive and ex.spells(kernel_size, (1, 1))))
    slides = ex.known(lambda: ex.negate(ex.data(ex.either(lambda: global_pooling, lambda: adaptive))))
    same = ex.known(lambda: slides and ex.spells(padding_algorithm, 'SAME'))
    uneven = ex.known(lambda: (adaptive and ex.negate(ex.data(whole))) and ex.negate(ex.data(fn.certain(fn.all(tuple([ex.spells(ex.numbers(n) % ex.numbers(k), 0) for n, k in ex.data(fn.zip(size, kernel_size))]))))))
    kernel = ex.known(lambda: kernel_size if slides else tuple([ex.numbers(n) // ex.numbers(k) for n, k in ex.data(fn.zip(size, kernel_size))]))
    steps = ex.known(lambda: strides if slides else kernel)
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if slides and ex.spells(padding_algorithm, 'EXPLICIT') else (0, 0, 0, 0))
    reach = ex.known(lambda: ex.numbers(ex.data(pads)[:2]) + tuple([ex.numbers(n) + ex.numbers(ex.numbers(s) - 1 if ceil_mode else 0) for n, s in ex.data(fn.zip(ex.data(pads)[2:], strides))]))
    new = ex.known(lambda: (1, 1) if whole else kernel_size if adaptive else tuple([(ex.numbers(n) + ex.numbers(s) - 1) // ex.numbers(s) for n, s in ex.data(fn.zip(size, strides))]) if same else fn.windows(size, kernel_size, strides, (1, 1), reach))
    counts_pads = ex.known(lambda: ((slides and ex.spells(pooling_type, 'avg')) and ex.negate(exclusive)) and ex.either(lambda: same, lambda: ex.negate(ex.eq(ex.data(pads)[:2], ex.data(pads)[2:]))))
    total = ex.known(lambda: tuple([fn.max(0, ex.times(ex.numbers(m) - 1, ex.numbers(s)) + ex.numbers(k) - ex.numbers(n)) if ex.numbers(s) > 1 else ex.numbers(k) - 1 for m, s, k, n in ex.data(fn.zip(new, strides, kernel_size, size)) if counts_pads and same]))
    front = ex.known(lambda: ex.either(lambda: tuple([ex.numbers(n) // 2 for n in ex.data(total)]), lambda: ex.data(pads)[:2]))
    back = ex.known(lambda: ex.either(lambda: tuple([ex.numbers(n) - ex.numbers(n) // 2 for n in ex.data(total)]), lambda: ex.data(pads)[2:]))
    beyond = ex.known(lambda: tuple([fn.max(0, ex.numbers(b) - ex.numbers(f)) for f, b in ex.data(fn.zip(front, back))]))
    sig.require(lambda: (ex.contains((2, 4), fn.len(paddings), ex.spells) and ex.negate(ex.data(same and ceil_mode))) and ex.negate(ex.data(global_pooling and adaptive)), 'len(paddings) in (2, 4) and not (same and ceil_mode) and not (global_pooling and adaptive)')
    sig.require(lambda: fn.all(tuple([ex.numbers(n) >= 1 for n in (*ex.data(size), *ex.data(new))])), 'all([n >= 1 for n in [*size, *new]])')
    sig.require(lambda: ex.either(lambda: ex.negate(ex.data(slides)), lambda: fn.all(tuple([ex.numbers(ex.data(pads)[ex.data(i)]) < kernel_size[ex.numbers(i) % 2] for i in ex.data(fn.range(4))]))), 'not slides or all([pads[i] < kernel_size[i % 2] for i in range(4)])')
    sig.require(lambda: ex.either(lambda: ex.negate(ex.data(slides)), lambda: fn.all(tuple([ex.times(ex.numbers(ex.data(new)[ex.data(i)]) - 1, strides[ex.data(i)]) < ex.numbers(ex.data(size)[ex.data(i)]) + ex.numbers(ex.data(pads)[ex.data(i)]) for i in ex.data(fn.range(2))]))), 'not slides or all([(new[i] - 1) * strides[i] < size[i] + pads[i] for i in range(2)])')
    types__0 = [sig.tensor_type(T, (N, ex.known(lambda: ex.data(new)[0] if last else d1), ex.known(lambda: ex.data(new)[ex.data(1 if last else 0)]), ex.known(lambda: d3 if last else ex.data(new)[1])))]
    return sig.inferred(op, params, types__0, 1)


def expand_pool2d(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'adaptive', 'ceil_mode', 'data_format', 'exclusive', 'global_pooling', 'kernel_size', 'padding_algorithm', 'paddings', 'pooling_type', 'strides'})
    (N, d1, d2, d3) = sig.split_shape(x, 4, None)
    kernel_size = params.attr('kernel_size', 'ints', 1, 2, min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', (0, 0), min=0)
    ceil_mode = params.attr('ceil_mode', 'bool', False)
    exclusive = params.attr('exclusive', 'bool', True)
    data_format = params.attr('data_format', 'choice', 'NCHW', 'NCHW', 'NHWC')
    pooling_type = params.attr('pooling_type', 'choice', 'max', 'max', 'avg')
    global_pooling = params.attr('global_pooling', 'bool', False)
    adaptive = params.attr('adaptive', 'bool', False)
    padding_algorithm = params.attr('padding_algorithm', 'choice', 'EXPLICIT', 'EXPLICIT', 'SAME', 'VALID')
    last = ex.known(lambda: ex.spells(data_format, 'NHWC'))
    size = ex.known(lambda: (d1, d2) if last else (d2, d3))
    whole = ex.known(lambda: ex.either(lambda: global_pooling, lambda: adaptive and ex.spells(kernel_size, (1, 1))))
    slides = ex.known(lambda: ex.negate(ex.data(ex.either(lambda: global_pooling, lambda: adaptive))))
    same = ex.known(lambda: slides and ex.spells(padding_algorithm, 'SAME'))
    uneven = ex.known(lambda: (adaptive and ex.negate(ex.data(whole))) and ex.negate(ex.data(fn.certain(fn.all(tuple([ex.spells(ex.numbers(n) % ex.numbers(k), 0) for n, k in ex.data(fn.zip(size, kernel_size))]))))))
    kernel = ex.known(lambda: kernel_size if slides else tuple([ex.numbers(n) // ex.numbers(k) for n, k in ex.data(fn.zip(size, kernel_size))]))
    steps = ex.known(lambda: strides if slides else kernel)
    sides = ex.known(lambda: ex.times(paddings, 2) if ex.spells(fn.len(paddings), 2) else paddings[::2] + paddings[1::2])
    pads = ex.known(lambda: sides if slides and ex.spells(padding_algorithm, 'EXPLICIT') else (0, 0, 0, 0))
    reach = ex.known(lambda: ex.numbers(ex.data(pads)[:2]) + tuple([ex.numbers(n) + ex.numbers(ex.numbers(s) - 1 if ceil_mode else 0) for n, s in ex.data(fn.zip(ex.data(pads)[2:], strides))]))
    new = ex.known(lambda: (1, 1) if whole else kernel_size if adaptive else tuple([(ex.numbers(n) + ex.numbers(s) - 1) // ex.numbers(s) for n, s in ex.data(fn.zip(size, strides))]) if same else fn.windows(size, kernel_size, strides, (1, 1), reach))
    counts_pads = ex.known(lambda: ((slides and ex.spells(pooling_type, 'avg')) and ex.negate(exclusive)) and ex.either(lambda: same, lambda: ex.negate(ex.eq(ex.data(pads)[:2], ex.data(pads)[2:]))))
    total = ex.known(lambda: tuple([fn.max(0, ex.times(ex.numbers(m) - 1, ex.numbers(s)) + ex.numbers(k) - ex.numbers(n)) if ex.numbers(s) > 1 else ex.numbers(k) - 1 for m, s, k, n in ex.data(fn.zip(new, strides, kernel_size, size)) if counts_pads and same]))
    front = ex.known(lambda: ex.either(lambda: tuple([ex.numbers(n) // 2 for n in ex.data(total)]), lambda: ex.data(pads)[:2]))
    back = ex.known(lambda: ex.either(lambda: tuple([ex.numbers(n) - ex.numbers(n) // 2 for n in ex.data(total)]), lambda: ex.data(pads)[2:]))
    beyond = ex.known(lambda: tuple([fn.max(0, ex.numbers(b) - ex.numbers(f)) for f, b in ex.data(fn.zip(front, back))]))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    kernel_size = params['kernel_size']
    strides = params['strides']
    paddings = params['paddings']
    ceil_mode = params['ceil_mode']
    exclusive = params['exclusive']
    data_format = params['data_format']
    pooling_type = params['pooling_type']
    global_pooling = params['global_pooling']
    adaptive = params['adaptive']
    padding_algorithm = params['padding_algorithm']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)}) if last else x
    mode = 'SAME_UPPER' if same else 'NOTSET'
    rounds_up = slides and ceil_mode
    framed = rw.build('onnx.Pad', (image, ex.times((0, 0, *ex.data(front)), 2))) if counts_pads else None
    means = rw.build('onnx.AveragePool', (framed,), {'kernel_shape': kernel, 'strides': steps, 'pads': (0, 0, *ex.data(beyond)), 'ceil_mode': rounds_up}) if counts_pads else None
    rows = rw.build('pd.adaptive_pool_axis', (image,), {'axis': 2, 'bins': kernel_size[0], 'pooling_type': pooling_type}) if uneven else None
    y = rw.build('pd.adaptive_pool_axis', (rows,), {'axis': 3, 'bins': kernel_size[1], 'pooling_type': pooling_type}) if uneven else (rw.build('onnx.GlobalMaxPool', (image,)) if ex.spells(pooling_type, 'max') else rw.build('onnx.GlobalAveragePool', (image,))) if whole else rw.build('onnx.MaxPool', (image,), {'kernel_shape': kernel, 'strides': steps, 'pads': pads, 'auto_pad': mode, 'ceil_mode': rounds_up}) if ex.spells(pooling_type, 'max') else (rw.build('onnx.Slice', (means, (0, 0), new, (2, 3))) if rw.build('pd.any', (tuple([ex.numbers(b) < ex.numbers(f) for f, b in ex.data(fn.zip(front, back))]),)) else means) if counts_pads else rw.build('onnx.AveragePool', (image,), {'kernel_shape': kernel, 'strides': steps, 'pads': pads, 'auto_pad': mode, 'ceil_mode': rounds_up, 'count_include_pad': ex.negate(exclusive)})
    out = rw.build('onnx.Transpose', (y,), {'perm': (0, 2, 3, 1)}) if last else y
    return (out,)


def infer_max_pool2d_with_index(op):
    # rules/pd/ops/windows.yaml:160
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'adaptive', 'ceil_mode', 'global_pooling', 'kernel_size', 'paddings', 'strides'})
    (N, C, H, W) = sig.split_shape(x, 4, None)
    kernel_size = params.attr('kernel_size', 'ints', sig.REQUIRED, 2, min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    paddings = params.attr('paddings', 'ints', 0, 2, min=0)
    global_pooling = params.attr('global_pooling', 'choice', False, False)
    adaptive = params.attr('adaptive', 'choice', True, True)
    ceil_mode = params.attr('ceil_mode', 'bool', False)
    sig.require(lambda: ex.numbers(H) >= 1 and ex.numbers(W) >= 1, 'H >= 1 and W >= 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *kernel_size)))]
    return sig.inferred(op, params, types__0, 1)


def expand_max_pool2d_with_index(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    kernel_size = params['kernel_size']
    strides = params['strides']
    paddings = params['paddings']
    global_pooling = params['global_pooling']
    adaptive = params['adaptive']
    ceil_mode = params['ceil_mode']
    out = rw.build('pd.pool2d', (x,), {'kernel_size': kernel_size, 'adaptive': True})
    return (out,)


OPS = (
    OpInfo(
        name='pd.conv2d',
        location='rules/pd/ops/windows.yaml:4',
        since=1,
        traits=frozenset(('convolution',)),
        operands=(Slot('input', 'single', None, 'T'), Slot('filter', 'single', None, 'T'),),
        attrs=(Slot('strides', 'optional', 'ints', None), Slot('paddings', 'optional', 'ints', None), Slot('padding_algorithm', 'optional', 'choice', None), Slot('dilations', 'optional', 'ints', None), Slot('groups', 'optional', 'int', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_conv2d,
        expand=expand_conv2d,
    ),
    OpInfo(
        name='pd.depthwise_conv2d',
        location='rules/pd/ops/windows.yaml:36',
        since=1,
        traits=frozenset(('convolution',)),
        operands=(Slot('input', 'single', None, 'T'), Slot('filter', 'single', None, 'T'),),
        attrs=(Slot('strides', 'optional', 'ints', None), Slot('paddings', 'optional', 'ints', None), Slot('padding_algorithm', 'optional', 'choice', None), Slot('dilations', 'optional', 'ints', None), Slot('groups', 'optional', 'int', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_depthwise_conv2d,
        expand=expand_depthwise_conv2d,
    ),
    OpInfo(
        name='pd.conv2d_transpose',
        location='rules/pd/ops/windows.yaml:39',
        since=1,
        traits=frozenset(('transposed_convolution',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('filter', 'single', None, 'T'),),
        attrs=(Slot('output_size', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('paddings', 'optional', 'ints', None), Slot('output_padding', 'optional', 'ints', None), Slot('padding_algorithm', 'optional', 'choice', None), Slot('groups', 'optional', 'int', None), Slot('dilations', 'optional', 'ints', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_conv2d_transpose,
        expand=expand_conv2d_transpose,
    ),
    OpInfo(
        name='pd.depthwise_conv2d_transpose',
        location='rules/pd/ops/windows.yaml:78',
        since=1,
        traits=frozenset(('transposed_convolution',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('filter', 'single', None, 'T'),),
        attrs=(Slot('output_size', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('paddings', 'optional', 'ints', None), Slot('output_padding', 'optional', 'ints', None), Slot('padding_algorithm', 'optional', 'choice', None), Slot('groups', 'optional', 'int', None), Slot('dilations', 'optional', 'ints', None), Slot('data_format', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_depthwise_conv2d_transpose,
        expand=expand_depthwise_conv2d_transpose,
    ),
    OpInfo(
        name='pd.adaptive_pool_axis',
        location='rules/pd/ops/windows.yaml:81',
        since=1,
        traits=frozenset(('alias',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'single', 'axis', None), Slot('bins', 'single', 'int', None), Slot('pooling_type', 'single', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_adaptive_pool_axis,
        expand=expand_adaptive_pool_axis,
    ),
    OpInfo(
        name='pd.pool2d',
        location='rules/pd/ops/windows.yaml:102',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('kernel_size', 'optional', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('paddings', 'optional', 'ints', None), Slot('ceil_mode', 'optional', 'bool', None), Slot('exclusive', 'optional', 'bool', None), Slot('data_format', 'optional', 'choice', None), Slot('pooling_type', 'optional', 'choice', None), Slot('global_pooling', 'optional', 'bool', None), Slot('adaptive', 'optional', 'bool', None), Slot('padding_algorithm', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_pool2d,
        expand=expand_pool2d,
    ),
    OpInfo(
        name='pd.max_pool2d_with_index',
        location='rules/pd/ops/windows.yaml:160',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('kernel_size', 'single', 'ints', None), Slot('strides', 'optional', 'ints', None), Slot('paddings', 'optional', 'ints', None), Slot('global_pooling', 'optional', 'choice', None), Slot('adaptive', 'optional', 'choice', None), Slot('ceil_mode', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_max_pool2d_with_index,
        expand=expand_max_pool2d_with_index,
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
