"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/convolutions.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_pd_fold_norm_into_conv(op0, rw):
    # rules/pd/convolutions.yaml:4
    # pd-fold-norm-into-conv:
    #   doc: A batch norm scales the filter of the convolution before it, in either layout.
    #   for: F in convolution
    #   match: |
    #     c = F(x, const(w), data_format=layout, **conv)
    #     y = batch_norm(c, optional(const(g), 1), optional(const(beta), 0), const(mean), const(var), epsilon=eps, data_layout=layout, **_)
    #   policy: all(var + eps > 0)
    #   let: |
    #     k = g / sqrt(var + eps)
    #     filter = w * along(k, axis=0, rank=4)
    #     bias = along(beta - mean * k, axis=3 if layout == "NHWC" else 1, rank=4)
    #   rewrite: add(F(x, filter, data_format=layout, **conv), bias)
    #   shared: never

    # y = batch_norm(c, optional(const(g), 1), optional(const(beta), 0), const(mean), const(var), epsilon=eps, data_layout=layout, **_)
    if op0.kind != 'pd.batch_norm':
        return
    y = op0.results[0]
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    val2 = op0.params['data_layout']
    if val2 is UNKNOWN:
        return
    layout = val2
    c = op0.operands[0]
    val3 = match.operand(op0, 1)
    if not (val3 is None or val3.const is not None):
        return
    g = (val3 or 1)
    val4 = match.operand(op0, 2)
    if not (val4 is None or val4.const is not None):
        return
    beta = (val4 or 0)
    val5 = op0.operands[3]
    if val5.const is None:
        return
    mean = val5
    val6 = op0.operands[4]
    if val6.const is None:
        return
    var = val6
    # c = F(x, const(w), data_format=layout, **conv)
    op1 = c.op
    if op1.kind not in {'pd.conv2d', 'pd.depthwise_conv2d'}:
        return
    F = op1.kind
    val7 = op1.params['data_format']
    if val7 is UNKNOWN:
        return
    if not ex.same_bits(val7, layout):
        return
    conv = match.rest(op1, {'data_format'}, {})
    x = op1.operands[0]
    val8 = op1.operands[1]
    if val8.const is None:
        return
    w = val8
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (g, var, w, beta, mean, x))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        filter = ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=0, rank=4)))
        bias = fn.along(ex.numbers(beta) - ex.times(ex.numbers(mean), ex.numbers(k)), axis=3 if ex.spells(layout, 'NHWC') else 1, rank=4)
        y__0 = rw.build('pd.add', (rw.build(F, (x, filter), {**conv, 'data_format': layout}), bias))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='pd-fold-norm-into-conv',
    location='rules/pd/convolutions.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fold_norm_into_conv,
)


def rule_pd_fold_norm_into_transposed_conv(op0, rw):
    # rules/pd/convolutions.yaml:18
    # pd-fold-norm-into-transposed-conv:
    #   doc: A batch norm scales the filter of the transposed convolution before it, group by group.
    #   for: F in transposed_convolution
    #   match: |
    #     c = F(x, const(w), groups=groups, data_format=layout, **conv)
    #     y = batch_norm(c, optional(const(g), 1), optional(const(beta), 0), const(mean), const(var), epsilon=eps, data_layout=layout, **_)
    #   policy: all(var + eps > 0)
    #   let: |
    #     k = g / sqrt(var + eps)
    #     grouped = reshape(w, [groups, w.shape[0] // groups, *w.shape[1:]])
    #     filter = reshape(grouped * reshape(k, [groups, 1, w.shape[1], 1, 1]), w.shape)
    #     bias = along(beta - mean * k, axis=3 if layout == "NHWC" else 1, rank=4)
    #   rewrite: add(F(x, filter, groups=groups, data_format=layout, **conv), bias)
    #   shared: never

    # y = batch_norm(c, optional(const(g), 1), optional(const(beta), 0), const(mean), const(var), epsilon=eps, data_layout=layout, **_)
    if op0.kind != 'pd.batch_norm':
        return
    y = op0.results[0]
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    val2 = op0.params['data_layout']
    if val2 is UNKNOWN:
        return
    layout = val2
    c = op0.operands[0]
    val3 = match.operand(op0, 1)
    if not (val3 is None or val3.const is not None):
        return
    g = (val3 or 1)
    val4 = match.operand(op0, 2)
    if not (val4 is None or val4.const is not None):
        return
    beta = (val4 or 0)
    val5 = op0.operands[3]
    if val5.const is None:
        return
    mean = val5
    val6 = op0.operands[4]
    if val6.const is None:
        return
    var = val6
    # c = F(x, const(w), groups=groups, data_format=layout, **conv)
    op1 = c.op
    if op1.kind not in {'pd.conv2d_transpose', 'pd.depthwise_conv2d_transpose'}:
        return
    F = op1.kind
    val7 = op1.params['groups']
    if val7 is UNKNOWN:
        return
    groups = val7
    val8 = op1.params['data_format']
    if val8 is UNKNOWN:
        return
    if not ex.same_bits(val8, layout):
        return
    conv = match.rest(op1, {'data_format', 'groups'}, {})
    x = op1.operands[0]
    val9 = op1.operands[1]
    if val9.const is None:
        return
    w = val9
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (g, var, w, beta, mean, x))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        grouped = fn.reshape(w, (groups, ex.shape_of(w)[0] // groups, *ex.shape_of(w)[1:]))
        filter = fn.reshape(ex.times(ex.numbers(grouped), ex.numbers(fn.reshape(k, (groups, 1, ex.shape_of(w)[1], 1, 1)))), ex.shape_of(w))
        bias = fn.along(ex.numbers(beta) - ex.times(ex.numbers(mean), ex.numbers(k)), axis=3 if ex.spells(layout, 'NHWC') else 1, rank=4)
        y__0 = rw.build('pd.add', (rw.build(F, (x, filter), {**conv, 'groups': groups, 'data_format': layout}), bias))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='pd-fold-norm-into-transposed-conv',
    location='rules/pd/convolutions.yaml:18',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fold_norm_into_transposed_conv,
)


def rule_pd_fold_gain_into_conv(op0, rw):
    # rules/pd/convolutions.yaml:33
    # pd-fold-gain-into-conv:
    #   doc: A gain per channel scales the filter of the convolution before it.
    #   for: F in convolution
    #   match: multiply(F(x, const(w), data_format=layout, **conv), const(k))
    #   where: stretches(k.shape, [1, 1, 1, w.shape[0]] if layout == "NHWC" else [1, w.shape[0], 1, 1])
    #   policy: all(isfinite(k))
    #   let: filter = w * along(k, axis=0, rank=4)
    #   rewrite: F(x, filter, data_format=layout, **conv)
    #   shared: never

    # multiply(F(x, const(w), data_format=layout, **conv), const(k))
    if op0.kind != 'pd.multiply':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind not in {'pd.conv2d', 'pd.depthwise_conv2d'}:
            continue
        F = op1.kind
        val3 = op1.params['data_format']
        if val3 is UNKNOWN:
            continue
        layout = val3
        conv = match.rest(op1, {'data_format'}, {})
        x = op1.operands[0]
        val4 = op1.operands[1]
        if val4.const is None:
            continue
        w = val4
        if val2.const is None:
            continue
        k = val2
        if not ex.holds(lambda: fn.stretches(ex.shape_of(k), (1, 1, 1, ex.shape_of(w)[0]) if ex.spells(layout, 'NHWC') else (1, ex.shape_of(w)[0], 1, 1))):
            continue
        if not ex.holds(lambda: fn.all(fn.isfinite(k))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (w, k, x))
            filter = ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=0, rank=4)))
            result__0 = rw.build(F, (x, filter), {**conv, 'data_format': layout})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_3 = RuleInfo(
    name='pd-fold-gain-into-conv',
    location='rules/pd/convolutions.yaml:33',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fold_gain_into_conv,
)


def rule_pd_fold_scale_into_next_conv(op0, rw):
    # rules/pd/convolutions.yaml:43
    # pd-fold-scale-into-next-conv:
    #   doc: A scale moves into the convolution after it. Its bias can follow only if nothing is padded.
    #   for: F in convolution
    #   match: |
    #     scaled = scale(x, scale=k, bias=b)
    #     y = F(scaled, const(w), paddings=pads, padding_algorithm=how, data_format=layout, **conv)
    #   where: b == 0 or how == "VALID" or (how == "EXPLICIT" and sum(pads) == 0)
    #   policy: isfinite(k) and isfinite(b)
    #   let: bias = along(b * sum(w, axis=(1, 2, 3)), axis=3 if layout == "NHWC" else 1, rank=4)
    #   rewrite: |
    #     c = F(x, w * k, paddings=pads, padding_algorithm=how, data_format=layout, **conv)
    #     c if b == 0 else add(c, bias)
    #   shared: never

    # y = F(scaled, const(w), paddings=pads, padding_algorithm=how, data_format=layout, **conv)
    if op0.kind not in {'pd.conv2d', 'pd.depthwise_conv2d'}:
        return
    F = op0.kind
    y = op0.results[0]
    val1 = op0.params['paddings']
    if val1 is UNKNOWN:
        return
    pads = val1
    val2 = op0.params['padding_algorithm']
    if val2 is UNKNOWN:
        return
    how = val2
    val3 = op0.params['data_format']
    if val3 is UNKNOWN:
        return
    layout = val3
    conv = match.rest(op0, {'data_format', 'padding_algorithm', 'paddings'}, {})
    scaled = op0.operands[0]
    val4 = op0.operands[1]
    if val4.const is None:
        return
    w = val4
    # scaled = scale(x, scale=k, bias=b)
    op1 = scaled.op
    if op1.kind != 'pd.scale':
        return
    if not op1.tuned <= {'bias', 'scale'}:
        return
    val5 = op1.params['scale']
    if val5 is UNKNOWN:
        return
    k = val5
    val6 = op1.params['bias']
    if val6 is UNKNOWN:
        return
    b = val6
    if match.operand(op1, 1) is not None:
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.either(lambda: ex.either(lambda: ex.spells(b, 0), lambda: ex.spells(how, 'VALID')), lambda: ex.spells(how, 'EXPLICIT') and ex.spells(fn.sum(pads), 0))):
        return
    if not ex.holds(lambda: fn.isfinite(k) and fn.isfinite(b)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (w, x))
        bias = fn.along(ex.times(b, ex.numbers(fn.sum(w, axis=(1, 2, 3)))), axis=3 if ex.spells(layout, 'NHWC') else 1, rank=4)
        c = rw.build(F, (x, ex.times(ex.numbers(w), k)), {**conv, 'paddings': pads, 'padding_algorithm': how, 'data_format': layout})
        y__0 = c if ex.spells(b, 0) else rw.build('pd.add', (c, bias))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='pd-fold-scale-into-next-conv',
    location='rules/pd/convolutions.yaml:43',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fold_scale_into_next_conv,
)


def select_pd_batch_norm_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'pd.conv2d', 'pd.depthwise_conv2d'}:
        found += (RULE_1,)
    elif key1 in {'pd.conv2d_transpose', 'pd.depthwise_conv2d_transpose'}:
        found += (RULE_2,)


def select_pd_multiply_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'pd.conv2d', 'pd.depthwise_conv2d'}:
        found += (RULE_3,)
    key1 = op.operands[1].op.kind
    if key1 in {'pd.conv2d', 'pd.depthwise_conv2d'}:
        found += (RULE_3,)


def select_pd_conv2d_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.scale':
        found += (RULE_4,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
        RULE_4,
    ),
    {
        'pd.batch_norm': select_pd_batch_norm_1,
        'pd.multiply': select_pd_multiply_2,
        'pd.conv2d': select_pd_conv2d_3,
        'pd.depthwise_conv2d': select_pd_conv2d_3,
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
