"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/fused/norms.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_fuse_residual_layer_norm(op0, rw):
    # rules/fused/norms.yaml:3
    # fuse-residual-layer-norm:
    #   match: |
    #     total = Add(a, b)
    #     y = LayerNormalization(total, scale, optional(bias), axis=-1, epsilon=eps)
    #   where: |
    #     scale.shape == total.shape[-1:]
    #     bias is None or bias.shape == scale.shape
    #   rewrite: y, total = fused.add_norm(a, b, scale, bias, epsilon=eps)

    # y = LayerNormalization(total, scale, optional(bias), axis=-1, epsilon=eps)
    if op0.kind != 'onnx.LayerNormalization':
        return
    y = op0.results[0]
    if not op0.tuned <= {'axis', 'epsilon'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, -1):
        return
    val2 = op0.params['epsilon']
    if val2 is UNKNOWN:
        return
    eps = val2
    total = op0.operands[0]
    scale = op0.operands[1]
    val3 = match.operand(op0, 2)
    bias = val3
    # total = Add(a, b)
    op1 = total.op
    if op1.kind != 'onnx.Add':
        return
    for val4, val5 in match.orders(op1):
        a = val4
        b = val5
        if not ex.holds(lambda: ex.eq(ex.shape_of(scale), ex.shape_of(total)[-1:])):
            continue
        if not ex.holds(lambda: ex.either(lambda: bias is None, lambda: ex.eq(ex.shape_of(bias), ex.shape_of(scale)))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            (y__0, total__0) = rw.build_all('fused.add_norm', (a, b, scale, bias), {'epsilon': eps}, count=2)
            rw.replace(matched__0, ((y, y__0), (total, total__0)))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='fuse-residual-layer-norm',
    location='rules/fused/norms.yaml:3',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fuse_residual_layer_norm,
)


def rule_fuse_residual_rms_norm(op0, rw):
    # rules/fused/norms.yaml:12
    # fuse-residual-rms-norm:
    #   match: |
    #     total = Add(a, b)
    #     y = RMSNormalization(total, scale, axis=-1, epsilon=eps)
    #   where: |
    #     scale.shape == total.shape[-1:]
    #     scale.dtype == total.dtype
    #   rewrite: y, total = fused.add_norm(a, b, scale, kind="rms", epsilon=eps)

    # y = RMSNormalization(total, scale, axis=-1, epsilon=eps)
    if op0.kind != 'onnx.RMSNormalization':
        return
    y = op0.results[0]
    if not op0.tuned <= {'axis', 'epsilon'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, -1):
        return
    val2 = op0.params['epsilon']
    if val2 is UNKNOWN:
        return
    eps = val2
    total = op0.operands[0]
    scale = op0.operands[1]
    # total = Add(a, b)
    op1 = total.op
    if op1.kind != 'onnx.Add':
        return
    for val3, val4 in match.orders(op1):
        a = val3
        b = val4
        if not ex.holds(lambda: ex.eq(ex.shape_of(scale), ex.shape_of(total)[-1:])):
            continue
        if not ex.holds(lambda: ex.eq(ex.dtype_of(scale), ex.dtype_of(total))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            (y__0, total__0) = rw.build_all('fused.add_norm', (a, b, scale), {'kind': 'rms', 'epsilon': eps}, count=2)
            rw.replace(matched__0, ((y, y__0), (total, total__0)))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_2 = RuleInfo(
    name='fuse-residual-rms-norm',
    location='rules/fused/norms.yaml:12',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fuse_residual_rms_norm,
)


def rule_fuse_masked_softmax(op0, rw):
    # rules/fused/norms.yaml:21
    # fuse-masked-softmax:
    #   match: Softmax(Add(x, mask), axis=-1)
    #   where: x.rank >= mask.rank
    #   rewrite: fused.masked_softmax(x, mask)
    #   shared: never

    # Softmax(Add(x, mask), axis=-1)
    if op0.kind != 'onnx.Softmax':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, -1):
        return
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Add':
        return
    for val3, val4 in match.orders(op1):
        x = val3
        mask = val4
        if not ex.holds(lambda: ex.rank_of(x) >= ex.rank_of(mask)):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('fused.masked_softmax', (x, mask))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_3 = RuleInfo(
    name='fuse-masked-softmax',
    location='rules/fused/norms.yaml:21',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_masked_softmax,
)


ROWS_1_rule_fuse_scaled_softmax = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def either1_1_rule_fuse_scaled_softmax(_result, rw):
    # Part of fuse-scaled-softmax, at rules/fused/norms.yaml:27
    op1 = _result.op
    if op1.kind != 'onnx.Softmax':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, -1):
        return
    scaled = op1.operands[0]
    yield ((op1,), scaled, None)


def either1_2_rule_fuse_scaled_softmax(_result, rw):
    # Part of fuse-scaled-softmax, at rules/fused/norms.yaml:27
    op2 = _result.op
    if op2.kind != 'fused.masked_softmax':
        return
    if op2.tuned:
        return
    scaled__2 = op2.operands[0]
    val3 = match.operand(op2, 1)
    mask = val3
    yield ((op2,), scaled__2, mask)


def rule_fuse_scaled_softmax(op0, rw):
    # rules/fused/norms.yaml:27
    # fuse-scaled-softmax:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: |
    #     scaled = F(x, scalar(factor))
    #     Softmax(scaled, axis=-1) | fused.masked_softmax(scaled, optional(mask))
    #   where: isfinite(cast(factor ** power, x.dtype))
    #   policy: 1e-4 < abs(factor) < 1e4
    #   rewrite: fused.masked_softmax(x, mask, scale=factor ** power)
    #   shared: never
    #   sample: factor = choice(values(), values(), 1e-7)

    # Softmax(scaled, axis=-1) | fused.masked_softmax(scaled, optional(mask))
    for val1 in op0.results:
        _result = val1
        for (ops1, scaled__3, mask__2) in chain(either1_1_rule_fuse_scaled_softmax(_result, rw), either1_2_rule_fuse_scaled_softmax(_result, rw)):
            # scaled = F(x, scalar(factor))
            op3 = scaled__3.op
            if op3.kind not in {'onnx.Div', 'onnx.Mul'}:
                continue
            for (F, power) in ROWS_1_rule_fuse_scaled_softmax[op3.kind]:
                for val4, val5 in match.orders(op3, op3.kind in {'onnx.Mul'}):
                    x = val4
                    val6 = match.number(val5, scalar=True)
                    if val6 is None:
                        continue
                    factor = val6
                    if not ex.holds(lambda: fn.isfinite(fn.cast(ex.power(factor, power), ex.dtype_of(x)))):
                        continue
                    if not ex.holds(lambda: 0.0001 < ex.numbers(fn.abs(factor)) and ex.numbers(fn.abs(factor)) < 10000.0):
                        continue
                    matched__0 = (*ops1, op3)
                    try:
                        rw.start()
                        result__0 = rw.build('fused.masked_softmax', (x, mask__2), {'scale': ex.power(factor, power)})
                        rw.replace(matched__0, ((_result, result__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_4 = RuleInfo(
    name='fuse-scaled-softmax',
    location='rules/fused/norms.yaml:27',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_scaled_softmax,
)


ROWS_1_rule_fuse_scaled_softmax_after_mask = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fuse_scaled_softmax_after_mask(op0, rw):
    # rules/fused/norms.yaml:38
    # fuse-scaled-softmax-after-mask:
    #   doc: The sum may have named the mask first.
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: fused.masked_softmax(mask, F(x, scalar(factor)))
    #   where: |
    #     x.rank > 0
    #     isfinite(cast(factor ** power, x.dtype))
    #   policy: 1e-4 < abs(factor) < 1e4
    #   rewrite: fused.masked_softmax(x, mask, scale=factor ** power)
    #   shared: never
    #   sample: factor = choice(values(), values(), 1e-7)

    # fused.masked_softmax(mask, F(x, scalar(factor)))
    if op0.kind != 'fused.masked_softmax':
        return
    _result = op0.results[0]
    if op0.tuned:
        return
    mask = op0.operands[0]
    val1 = match.operand(op0, 1)
    if val1 is None:
        return
    op1 = val1.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fuse_scaled_softmax_after_mask[op1.kind]:
        for val2, val3 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            x = val2
            val4 = match.number(val3, scalar=True)
            if val4 is None:
                continue
            factor = val4
            if not ex.holds(lambda: ex.rank_of(x) > 0):
                continue
            if not ex.holds(lambda: fn.isfinite(fn.cast(ex.power(factor, power), ex.dtype_of(x)))):
                continue
            if not ex.holds(lambda: 0.0001 < ex.numbers(fn.abs(factor)) and ex.numbers(fn.abs(factor)) < 10000.0):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                result__0 = rw.build('fused.masked_softmax', (x, mask), {'scale': ex.power(factor, power)})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='fuse-scaled-softmax-after-mask',
    location='rules/fused/norms.yaml:38',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_scaled_softmax_after_mask,
)


def select_onnx_LayerNormalization_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Add':
        found += (RULE_1,)


def select_onnx_RMSNormalization_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Add':
        found += (RULE_2,)


def select_onnx_Softmax_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Add':
        found += (RULE_3,)
    elif key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_4,)


def select_fused_masked_softmax_4(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_4,)
    key1 = match.at(op, 1).op.kind
    if key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_5,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
        RULE_4,
        RULE_5,
    ),
    {
        'onnx.LayerNormalization': select_onnx_LayerNormalization_1,
        'onnx.RMSNormalization': select_onnx_RMSNormalization_2,
        'onnx.Softmax': select_onnx_Softmax_3,
        'fused.masked_softmax': select_fused_masked_softmax_4,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
