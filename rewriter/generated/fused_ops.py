"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/fused/ops.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_linear(op):
    # rules/fused/ops.yaml:4
    (x, w, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, bias)
    params = sig.Params(op, {'activation'})
    (batch, K) = sig.split_shape(x, 0, 1)
    (dim1, N) = sig.split_shape(w, 2, None)
    (dim2,) = sig.split_shape(bias, 1, None)
    K = sig.unify(K, dim1)
    N = sig.unify(N, dim2)
    activation = params.attr('activation', 'choice', 'none', 'none', 'relu', 'gelu', 'gelu_tanh')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch, N)))]
    return sig.inferred(op, params, types__0, 1)


def expand_linear(rw, op):
    (x, w, bias) = sig.operands(op, '11?')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    activation = params['activation']
    product = rw.build('onnx.MatMul', (x, w))
    total = product if bias is None else rw.build('onnx.Add', (product, bias))
    gelu = rw.build('onnx.Gelu', (total,), {'approximate': 'tanh' if ex.spells(activation, 'gelu_tanh') else 'none'}) if ex.contains(('gelu', 'gelu_tanh'), activation, ex.spells) else total
    y = rw.build('onnx.Relu', (total,)) if ex.spells(activation, 'relu') else gelu
    return (y,)


def infer_add_norm(op):
    # rules/fused/ops.yaml:22
    (a, b, scale, bias) = sig.operands(op, '111?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, a, b, scale, bias)
    params = sig.Params(op, {'epsilon', 'kind'})
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    (N,) = sig.split_shape(scale, 1, None)
    (dim1,) = sig.split_shape(bias, 1, None)
    N = sig.unify(N, dim1)
    kind = params.attr('kind', 'choice', 'layer', 'layer', 'rms')
    epsilon = params.attr('epsilon', 'float', 1e-05)
    dims = ex.known(lambda: fn.broadcast(left, right))
    sig.require(lambda: ex.eq(ex.data(dims)[-1:], (N,)), 'dims[-1:] == [N]')
    sig.require(lambda: ex.either(lambda: ex.spells(kind, 'layer'), lambda: bias is None), 'kind == "layer" or bias is None')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,))), sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 2)


def expand_add_norm(rw, op):
    (a, b, scale, bias) = sig.operands(op, '111?')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    kind = params['kind']
    epsilon = params['epsilon']
    total = rw.build('onnx.Add', (a, b))
    y = rw.build('onnx.RMSNormalization', (total, scale), {'epsilon': epsilon}) if ex.spells(kind, 'rms') else rw.build('onnx.LayerNormalization', (total, scale, bias), {'epsilon': epsilon})
    return (y, total)


def infer_masked_softmax(op):
    # rules/fused/ops.yaml:46
    (x, mask) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, mask)
    params = sig.Params(op, {'scale'})
    (rows, N) = sig.split_shape(x, 0, 1)
    scale = params.attr('scale', 'float', 1.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.shape_of(x) if mask is None else fn.broadcast(ex.shape_of(x), ex.shape_of(mask))),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_masked_softmax(rw, op):
    (x, mask) = sig.operands(op, '1?')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    scale = params['scale']
    scaled = rw.build('onnx.Mul', (x, scale))
    y = rw.build('onnx.Softmax', (scaled if mask is None else rw.build('onnx.Add', (scaled, mask)),), {'axis': -1})
    return (y,)


def infer_attention(op):
    # rules/fused/ops.yaml:61
    (q, k, v, mask) = sig.operands(op, '111?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, q, k, v, mask)
    params = sig.Params(op, {'causal', 'scale'})
    (B, dim1, Q, D) = sig.split_shape(q, 4, None)
    (dim2, H, K, dim3) = sig.split_shape(k, 4, None)
    (dim4, dim5, dim6, E) = sig.split_shape(v, 4, None)
    (masked,) = sig.split_shape(mask, 0, 0)
    group = sig.factor(dim1, H)
    B = sig.unify(B, dim2)
    D = sig.unify(D, dim3)
    B = sig.unify(B, dim4)
    H = sig.unify(H, dim5)
    K = sig.unify(K, dim6)
    scale = params.attr('scale', 'float', None, min=0)
    causal = params.attr('causal', 'bool', False)
    sig.require(lambda: fn.stretches(masked, (B, ex.times(ex.numbers(group), ex.numbers(H)), Q, K)), 'stretches(masked, [B, group * H, Q, K])')
    types__0 = [sig.tensor_type(T, (B, ex.known(lambda: ex.times(ex.numbers(group), ex.numbers(H))), Q, E))]
    return sig.inferred(op, params, types__0, 1)


def expand_attention(rw, op):
    (q, k, v, mask) = sig.operands(op, '111?')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    scale = params['scale']
    causal = params['causal']
    whole = None if mask is None else rw.build('onnx.Expand', (mask, rw.build('onnx.Shape', (k,), {'start': 2, 'end': 3})))
    y = rw.build('onnx.Attention', (q, k, v, whole), {'scale': scale, 'is_causal': causal})
    return (y,)


def infer_conv(op):
    # rules/fused/ops.yaml:80
    (x, w, bias, residual) = sig.operands(op, '11??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, bias, residual)
    params = sig.Params(op, {'activation', 'auto_pad', 'dilations', 'group', 'pads', 'strides'})
    (N, H, W, dim1) = sig.split_shape(x, 4, None)
    (dim2, R, S, C) = sig.split_shape(w, 4, None)
    (dim3,) = sig.split_shape(bias, 1, None)
    group = params.attr('group', 'int', 1, min=1)
    strides = params.attr('strides', 'ints', 1, 2, min=1)
    dilations = params.attr('dilations', 'ints', 1, 2, min=1)
    pads = params.attr('pads', 'ints', 0, 4, min=0)
    auto_pad = params.attr('auto_pad', 'choice', 'NOTSET', 'NOTSET', 'SAME_UPPER', 'SAME_LOWER', 'VALID')
    activation = params.attr('activation', 'choice', 'none', 'none', 'relu')
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(C))), dim1)
    M = sig.factor(dim2, group)
    sig.unify(ex.known(lambda: ex.times(group, ex.numbers(M))), dim3)
    dims = ex.known(lambda: (N, *ex.data(fn.windows((H, W), (R, S), strides, dilations, pads, auto_pad)), ex.times(group, ex.numbers(M))))
    sig.require(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(ex.data(fn.any(pads)))), 'auto_pad == "NOTSET" or not any(pads)')
    sig.require(lambda: ex.either(lambda: residual is None, lambda: ex.eq(ex.shape_of(residual), dims)), 'residual is None or residual.shape == dims')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_conv(rw, op):
    (x, w, bias, residual) = sig.operands(op, '11??')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    group = params['group']
    strides = params['strides']
    dilations = params['dilations']
    pads = params['pads']
    auto_pad = params['auto_pad']
    activation = params['activation']
    image = rw.build('onnx.Transpose', (x,), {'perm': (0, 3, 1, 2)})
    filters = rw.build('onnx.Transpose', (w,), {'perm': (0, 3, 1, 2)})
    convolved = rw.build('onnx.Conv', (image, filters, bias), {'group': group, 'strides': strides, 'dilations': dilations, 'pads': pads, 'auto_pad': auto_pad})
    moved = rw.build('onnx.Transpose', (convolved,), {'perm': (0, 2, 3, 1)})
    total = moved if residual is None else rw.build('onnx.Add', (moved, residual))
    y = rw.build('onnx.Relu', (total,)) if ex.spells(activation, 'relu') else total
    return (y,)


def infer_elementwise(op):
    # rules/fused/ops.yaml:110
    (xs,) = sig.operands(op, '*')
    (body,) = sig.regions(op, ('body',))
    result_count = len(op.results) or UNKNOWN
    params = sig.Params(op, ())
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.type_of(y) for y in ex.data(fn.outputs(body))])))]
    return sig.inferred(op, params, types__0, len(types__0))


OPS = (
    OpInfo(
        name='fused.linear',
        location='rules/fused/ops.yaml:4',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('activation', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_linear,
        expand=expand_linear,
    ),
    OpInfo(
        name='fused.add_norm',
        location='rules/fused/ops.yaml:22',
        since=1,
        traits=frozenset(('commutative',)),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'), Slot('scale', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('kind', 'optional', 'choice', None), Slot('epsilon', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('total', 'single', None, 'T'),),
        infer=infer_add_norm,
        expand=expand_add_norm,
    ),
    OpInfo(
        name='fused.masked_softmax',
        location='rules/fused/ops.yaml:46',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('mask', 'optional', None, 'T'),),
        attrs=(Slot('scale', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_masked_softmax,
        expand=expand_masked_softmax,
    ),
    OpInfo(
        name='fused.attention',
        location='rules/fused/ops.yaml:61',
        since=1,
        traits=frozenset(()),
        operands=(Slot('q', 'single', None, 'T'), Slot('k', 'single', None, 'T'), Slot('v', 'single', None, 'T'), Slot('mask', 'optional', None, 'T'),),
        attrs=(Slot('scale', 'optional', 'float', None), Slot('causal', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_attention,
        expand=expand_attention,
    ),
    OpInfo(
        name='fused.conv',
        location='rules/fused/ops.yaml:80',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'), Slot('residual', 'optional', None, 'T'),),
        attrs=(Slot('group', 'optional', 'int', None), Slot('strides', 'optional', 'ints', None), Slot('dilations', 'optional', 'ints', None), Slot('pads', 'optional', 'ints', None), Slot('auto_pad', 'optional', 'choice', None), Slot('activation', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_conv,
        expand=expand_conv,
    ),
    OpInfo(
        name='fused.elementwise',
        location='rules/fused/ops.yaml:110',
        since=1,
        traits=frozenset(('sealed',)),
        operands=(Slot('xs', 'variadic', None, None),),
        attrs=(),
        regions=('body',),
        results=(Slot('ys', 'variadic', None, None),),
        infer=infer_elementwise,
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
DIALECT = 'fused'
SECTIONS = {
    'precision': {
        'always': 'linear, add_norm, masked_softmax, attention, conv',
        'masks': 'mask',
    },
}
