"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/convolutions.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_fold_batchnorm(op0, rw):
    # rules/onnx/convolutions.yaml:5
    # fold-batchnorm:
    #   match: |
    #     c = Conv(x, const(w), optional(const(b), 0), **conv)
    #     y = BatchNormalization(c, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    #   policy: all(var + eps > 0)
    #   let: |
    #     k = g / sqrt(var + eps)
    #     weight = w * along(k, axis=0, rank=w.rank)
    #     bias = (b - mean) * k + beta
    #   rewrite: Conv(x, weight, bias, **conv)
    #   shared: never

    # y = BatchNormalization(c, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    y = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    c = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    g = val2
    val3 = op0.operands[2]
    if val3.const is None:
        return
    beta = val3
    val4 = op0.operands[3]
    if val4.const is None:
        return
    mean = val4
    val5 = op0.operands[4]
    if val5.const is None:
        return
    var = val5
    # c = Conv(x, const(w), optional(const(b), 0), **conv)
    op1 = c.op
    if op1.kind != 'onnx.Conv':
        return
    conv = match.rest(op1, (), {})
    x = op1.operands[0]
    val6 = op1.operands[1]
    if val6.const is None:
        return
    w = val6
    val7 = match.operand(op1, 2)
    if not (val7 is None or val7.const is not None):
        return
    b = (val7 or 0)
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (g, var, w, b, mean, beta, x))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        weight = ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=0, rank=ex.rank_of(w))))
        bias = ex.times(ex.numbers(b) - ex.numbers(mean), ex.numbers(k)) + ex.numbers(beta)
        y__0 = rw.build('onnx.Conv', (x, weight, bias), {**conv})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='fold-batchnorm',
    location='rules/onnx/convolutions.yaml:5',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_batchnorm,
)


def rule_fold_batchnorm_into_conv_transpose(op0, rw):
    # rules/onnx/convolutions.yaml:17
    # fold-batchnorm-into-conv-transpose:
    #   match: |
    #     c = ConvTranspose(x, const(w), optional(const(b), 0), group=groups, **conv)
    #     y = BatchNormalization(c, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    #   policy: all(var + eps > 0)
    #   let: |
    #     k = g / sqrt(var + eps)
    #     # The weight's axes are (group and input channel, output channel within the group, ...).
    #     grouped = reshape(w, [groups, w.shape[0] // groups, w.shape[1], prod(w.shape[2:])])
    #     weight = reshape(grouped * reshape(k, [groups, 1, w.shape[1], 1]), w.shape)
    #   rewrite: ConvTranspose(x, weight, (b - mean) * k + beta, group=groups, **conv)
    #   shared: never

    # y = BatchNormalization(c, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    y = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    c = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    g = val2
    val3 = op0.operands[2]
    if val3.const is None:
        return
    beta = val3
    val4 = op0.operands[3]
    if val4.const is None:
        return
    mean = val4
    val5 = op0.operands[4]
    if val5.const is None:
        return
    var = val5
    # c = ConvTranspose(x, const(w), optional(const(b), 0), group=groups, **conv)
    op1 = c.op
    if op1.kind != 'onnx.ConvTranspose':
        return
    val6 = op1.params['group']
    if val6 is UNKNOWN:
        return
    groups = val6
    conv = match.rest(op1, {'group'}, {})
    x = op1.operands[0]
    val7 = op1.operands[1]
    if val7.const is None:
        return
    w = val7
    val8 = match.operand(op1, 2)
    if not (val8 is None or val8.const is not None):
        return
    b = (val8 or 0)
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (g, var, w, x, b, mean, beta))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        grouped = fn.reshape(w, (groups, ex.shape_of(w)[0] // groups, ex.shape_of(w)[1], fn.prod(ex.shape_of(w)[2:])))
        weight = fn.reshape(ex.times(ex.numbers(grouped), ex.numbers(fn.reshape(k, (groups, 1, ex.shape_of(w)[1], 1)))), ex.shape_of(w))
        y__0 = rw.build('onnx.ConvTranspose', (x, weight, ex.times(ex.numbers(b) - ex.numbers(mean), ex.numbers(k)) + ex.numbers(beta)), {**conv, 'group': groups})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='fold-batchnorm-into-conv-transpose',
    location='rules/onnx/convolutions.yaml:17',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_batchnorm_into_conv_transpose,
)


ROWS_1_rule_fold_scale_into_conv = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_scale_into_conv(op0, rw):
    # rules/onnx/convolutions.yaml:30
    # fold-scale-into-conv:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F(Conv(x, const(w), optional(const(b)), **conv), const(c))
    #   let: k = per_channel(c, axis=1, rank=w.rank, count=w.shape[0]) ** power
    #   where: all(isfinite(k))
    #   rewrite: Conv(x, w * along(k, axis=0, rank=w.rank), None if b is None else b * k, **conv)
    #   shared: never

    # F(Conv(x, const(w), optional(const(b)), **conv), const(c))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_conv[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            op1 = val1.op
            if op1.kind != 'onnx.Conv':
                continue
            conv = match.rest(op1, (), {})
            x = op1.operands[0]
            val3 = op1.operands[1]
            if val3.const is None:
                continue
            w = val3
            val4 = match.operand(op1, 2)
            if not (val4 is None or val4.const is not None):
                continue
            b = val4
            if val2.const is None:
                continue
            c = val2
            val5 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(w), count=ex.shape_of(w)[0])), power))
            if val5 is UNKNOWN:
                continue
            k = val5
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, x, w, b))
                result__0 = rw.build('onnx.Conv', (x, ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=0, rank=ex.rank_of(w)))), None if b is None else ex.times(ex.numbers(b), ex.numbers(k))), {**conv})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_3 = RuleInfo(
    name='fold-scale-into-conv',
    location='rules/onnx/convolutions.yaml:30',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_conv,
)


ROWS_1_rule_fold_scale_into_conv_transpose = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_scale_into_conv_transpose(op0, rw):
    # rules/onnx/convolutions.yaml:38
    # fold-scale-into-conv-transpose:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F(ConvTranspose(x, const(w), optional(const(b)), group=groups, **conv), const(c))
    #   let: |
    #     k = per_channel(c, axis=1, rank=w.rank, count=groups * w.shape[1]) ** power
    #     grouped = reshape(w, [groups, w.shape[0] // groups, w.shape[1], prod(w.shape[2:])])
    #     weight = reshape(grouped * reshape(k, [groups, 1, w.shape[1], 1]), w.shape)
    #   where: all(isfinite(k))
    #   rewrite: ConvTranspose(x, weight, None if b is None else b * k, group=groups, **conv)
    #   shared: never

    # F(ConvTranspose(x, const(w), optional(const(b)), group=groups, **conv), const(c))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_conv_transpose[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            op1 = val1.op
            if op1.kind != 'onnx.ConvTranspose':
                continue
            val3 = op1.params['group']
            if val3 is UNKNOWN:
                continue
            groups = val3
            conv = match.rest(op1, {'group'}, {})
            x = op1.operands[0]
            val4 = op1.operands[1]
            if val4.const is None:
                continue
            w = val4
            val5 = match.operand(op1, 2)
            if not (val5 is None or val5.const is not None):
                continue
            b = val5
            if val2.const is None:
                continue
            c = val2
            val6 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(w), count=ex.times(groups, ex.shape_of(w)[1]))), power))
            if val6 is UNKNOWN:
                continue
            k = val6
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, w, x, b))
                grouped = fn.reshape(w, (groups, ex.shape_of(w)[0] // groups, ex.shape_of(w)[1], fn.prod(ex.shape_of(w)[2:])))
                weight = fn.reshape(ex.times(ex.numbers(grouped), ex.numbers(fn.reshape(k, (groups, 1, ex.shape_of(w)[1], 1)))), ex.shape_of(w))
                result__0 = rw.build('onnx.ConvTranspose', (x, weight, None if b is None else ex.times(ex.numbers(b), ex.numbers(k))), {**conv, 'group': groups})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='fold-scale-into-conv-transpose',
    location='rules/onnx/convolutions.yaml:38',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_conv_transpose,
)


ROWS_1_rule_fold_shift_into_conv = {'onnx.Add': (('onnx.Add', 1),), 'onnx.Sub': (('onnx.Sub', -1),)}


def rule_fold_shift_into_conv(op0, rw):
    # rules/onnx/convolutions.yaml:49
    # fold-shift-into-conv:
    #   for: |
    #     C in (Conv, ConvTranspose)
    #     (F, sign) in ((Add, 1), (Sub, -1))
    #   match: F((y := C(x, const(w), optional(const(b), 0), **conv)), const(c))
    #   rewrite: C(x, w, b + sign * per_channel(c, axis=1, rank=w.rank, count=y.shape[1]), **conv)
    #   shared: never

    # F((y := C(x, const(w), optional(const(b), 0), **conv)), const(c))
    if op0.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, sign) in ROWS_1_rule_fold_shift_into_conv[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add'}):
            y = val1
            op1 = y.op
            if op1.kind not in {'onnx.Conv', 'onnx.ConvTranspose'}:
                continue
            C = op1.kind
            conv = match.rest(op1, (), {})
            x = op1.operands[0]
            val3 = op1.operands[1]
            if val3.const is None:
                continue
            w = val3
            val4 = match.operand(op1, 2)
            if not (val4 is None or val4.const is not None):
                continue
            b = (val4 or 0)
            if val2.const is None:
                continue
            c = val2
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x, w, b, c))
                result__0 = rw.build(C, (x, w, ex.numbers(b) + ex.times(sign, ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(w), count=ex.shape_of(y)[1])))), {**conv})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='fold-shift-into-conv',
    location='rules/onnx/convolutions.yaml:49',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_shift_into_conv,
)


def rule_drop_zero_bias(op0, rw):
    # rules/onnx/convolutions.yaml:57
    # drop-zero-bias:
    #   for: C in (Conv, ConvTranspose)
    #   match: C(x, w, splat(0), **conv)
    #   rewrite: C(x, w, **conv)
    #   exact: value

    # C(x, w, splat(0), **conv)
    if op0.kind not in {'onnx.Conv', 'onnx.ConvTranspose'}:
        return
    C = op0.kind
    _result = op0.results[0]
    conv = match.rest(op0, (), {})
    x = op0.operands[0]
    w = op0.operands[1]
    val1 = match.operand(op0, 2)
    if val1 is None:
        return
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 0):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build(C, (x, w), {**conv})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='drop-zero-bias',
    location='rules/onnx/convolutions.yaml:57',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_zero_bias,
)


ROWS_1_rule_fold_input_scale_into_conv = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_input_scale_into_conv(op0, rw):
    # rules/onnx/convolutions.yaml:63
    # fold-input-scale-into-conv:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: Conv((t := F(x, const(c))), const(w), optional(b), group=groups, **conv)
    #   where: |
    #     t.shape == x.shape
    #     all(isfinite(k))
    #   let: |
    #     k = per_channel(c, axis=1, rank=w.rank, count=groups * w.shape[1]) ** power
    #     grouped = reshape(w, [groups, w.shape[0] // groups, w.shape[1], prod(w.shape[2:])])
    #     weight = reshape(grouped * reshape(k, [groups, 1, w.shape[1], 1]), w.shape)
    #   rewrite: Conv(x, weight, b, group=groups, **conv)

    # Conv((t := F(x, const(c))), const(w), optional(b), group=groups, **conv)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    val1 = op0.params['group']
    if val1 is UNKNOWN:
        return
    groups = val1
    conv = match.rest(op0, {'group'}, {})
    t = op0.operands[0]
    op1 = t.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_input_scale_into_conv[op1.kind]:
        val2 = op0.operands[1]
        if val2.const is None:
            continue
        w = val2
        val3 = match.operand(op0, 2)
        b = val3
        for val4, val5 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            x = val4
            if val5.const is None:
                continue
            c = val5
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            val6 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(w), count=ex.times(groups, ex.shape_of(w)[1]))), power))
            if val6 is UNKNOWN:
                continue
            k = val6
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, w, x, b))
                grouped = fn.reshape(w, (groups, ex.shape_of(w)[0] // groups, ex.shape_of(w)[1], fn.prod(ex.shape_of(w)[2:])))
                weight = fn.reshape(ex.times(ex.numbers(grouped), ex.numbers(fn.reshape(k, (groups, 1, ex.shape_of(w)[1], 1)))), ex.shape_of(w))
                result__0 = rw.build('onnx.Conv', (x, weight, b), {**conv, 'group': groups})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_7 = RuleInfo(
    name='fold-input-scale-into-conv',
    location='rules/onnx/convolutions.yaml:63',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_input_scale_into_conv,
)


ROWS_1_rule_fold_input_shift_into_conv = {'onnx.Add': (('onnx.Add', 1),), 'onnx.Sub': (('onnx.Sub', -1),)}


def rule_fold_input_shift_into_conv(op0, rw):
    # rules/onnx/convolutions.yaml:75
    # fold-input-shift-into-conv:
    #   doc: Only without padding, whose zeros would not be shifted.
    #   for: (F, sign) in ((Add, 1), (Sub, -1))
    #   match: |
    #     t = F(x, const(c))
    #     Conv(t, const(w), optional(const(b), 0), group=groups, strides=strides, dilations=dilations)
    #   where: t.shape == x.shape
    #   policy: |
    #     # A large shift would cancel after the product, where it was exact before.
    #     max(abs(shift)) <= 1024
    #   let: |
    #     shift = sign * per_channel(c, axis=1, rank=w.rank, count=groups * w.shape[1])
    #     grouped = reshape(w, [groups, w.shape[0] // groups, w.shape[1], prod(w.shape[2:])])
    #     added = sum(grouped * reshape(shift, [groups, 1, w.shape[1], 1]), axis=(2, 3))
    #   rewrite: Conv(x, w, b + reshape(added, [w.shape[0]]), group=groups, strides=strides, dilations=dilations)

    # Conv(t, const(w), optional(const(b), 0), group=groups, strides=strides, dilations=dilations)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'dilations', 'group', 'strides'}:
        return
    val1 = op0.params['group']
    if val1 is UNKNOWN:
        return
    groups = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['dilations']
    if val3 is UNKNOWN:
        return
    dilations = val3
    t = op0.operands[0]
    val4 = op0.operands[1]
    if val4.const is None:
        return
    w = val4
    val5 = match.operand(op0, 2)
    if not (val5 is None or val5.const is not None):
        return
    b = (val5 or 0)
    # t = F(x, const(c))
    op1 = t.op
    if op1.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, sign) in ROWS_1_rule_fold_input_shift_into_conv[op1.kind]:
        for val6, val7 in match.orders(op1, op1.kind in {'onnx.Add'}):
            x = val6
            if val7.const is None:
                continue
            c = val7
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            val8 = ex.attempt(lambda: ex.times(sign, ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(w), count=ex.times(groups, ex.shape_of(w)[1])))))
            if val8 is UNKNOWN:
                continue
            shift = val8
            if not ex.holds(lambda: ex.numbers(fn.max(fn.abs(shift))) <= 1024):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, w, x, b))
                grouped = fn.reshape(w, (groups, ex.shape_of(w)[0] // groups, ex.shape_of(w)[1], fn.prod(ex.shape_of(w)[2:])))
                added = fn.sum(ex.times(ex.numbers(grouped), ex.numbers(fn.reshape(shift, (groups, 1, ex.shape_of(w)[1], 1)))), axis=(2, 3))
                result__0 = rw.build('onnx.Conv', (x, w, ex.numbers(b) + ex.numbers(fn.reshape(added, (ex.shape_of(w)[0],)))), {'group': groups, 'strides': strides, 'dilations': dilations})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_8 = RuleInfo(
    name='fold-input-shift-into-conv',
    location='rules/onnx/convolutions.yaml:75',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_input_shift_into_conv,
)


def rule_shift_before_scale_before_conv(op0, rw):
    # rules/onnx/convolutions.yaml:91
    # shift-before-scale-before-conv:
    #   doc: Padding keeps a shift out of a convolution, but the scale can pass it and go in.
    #   match: Conv((t := Add(Mul(x, const(k)), const(c))), const(w), optional(b), **conv)
    #   where: |
    #     k.size == c.size == 1
    #     t.shape == x.shape
    #   policy: 1e-3 <= abs(float(k)) <= 1e3
    #   rewrite: Conv(Add(x, float(c) / float(k)), w * float(k), b, **conv)
    #   shared: never
    #   priority: -1

    # Conv((t := Add(Mul(x, const(k)), const(c))), const(w), optional(b), **conv)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    conv = match.rest(op0, (), {})
    t = op0.operands[0]
    op1 = t.op
    if op1.kind != 'onnx.Add':
        return
    val1 = op0.operands[1]
    if val1.const is None:
        return
    w = val1
    val2 = match.operand(op0, 2)
    b = val2
    for val3, val4 in match.orders(op1):
        op2 = val3.op
        if op2.kind != 'onnx.Mul':
            continue
        if val4.const is None:
            continue
        c = val4
        for val5, val6 in match.orders(op2):
            x = val5
            if val6.const is None:
                continue
            k = val6
            if not ex.holds(lambda: ex.eq(ex.size_of(k), ex.size_of(c)) and ex.spells(ex.size_of(c), 1)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            if not ex.holds(lambda: 0.001 <= ex.numbers(fn.abs(fn.float(k))) and ex.numbers(fn.abs(fn.float(k))) <= 1000.0):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x, c, k, w, b))
                result__0 = rw.build('onnx.Conv', (rw.build('onnx.Add', (x, ex.numbers(fn.float(c)) / ex.numbers(fn.float(k)))), ex.times(ex.numbers(w), ex.numbers(fn.float(k))), b), {**conv})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_9 = RuleInfo(
    name='shift-before-scale-before-conv',
    location='rules/onnx/convolutions.yaml:91',
    promise=Promise(level='real', bound=0.0),
    priority=-1,
    size=3,
    shared='never',
    apply=rule_shift_before_scale_before_conv,
)


def rule_fold_input_batchnorm_into_conv(op0, rw):
    # rules/onnx/convolutions.yaml:102
    # fold-input-batchnorm-into-conv:
    #   match: |
    #     t = BatchNormalization(x, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    #     Conv(t, const(w), optional(const(b), 0), strides=strides, dilations=dilations)
    #   policy: |
    #     all(var + eps > 0)
    #     max(abs(mean)) <= 1024
    #   let: |
    #     k = g / sqrt(var + eps)
    #     added = sum(w * along(beta - mean * k, axis=1, rank=w.rank), axis=range(1, w.rank))
    #   rewrite: Conv(x, w * along(k, axis=1, rank=w.rank), b + added, strides=strides, dilations=dilations)
    #   shared: never

    # Conv(t, const(w), optional(const(b), 0), strides=strides, dilations=dilations)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'dilations', 'strides'}:
        return
    val1 = op0.params['strides']
    if val1 is UNKNOWN:
        return
    strides = val1
    val2 = op0.params['dilations']
    if val2 is UNKNOWN:
        return
    dilations = val2
    t = op0.operands[0]
    val3 = op0.operands[1]
    if val3.const is None:
        return
    w = val3
    val4 = match.operand(op0, 2)
    if not (val4 is None or val4.const is not None):
        return
    b = (val4 or 0)
    # t = BatchNormalization(x, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    op1 = t.op
    if op1.kind != 'onnx.BatchNormalization':
        return
    if t.index != 0:
        return
    if not op1.tuned <= {'epsilon', 'momentum'}:
        return
    val5 = op1.params['epsilon']
    if val5 is UNKNOWN:
        return
    eps = val5
    x = op1.operands[0]
    val6 = op1.operands[1]
    if val6.const is None:
        return
    g = val6
    val7 = op1.operands[2]
    if val7.const is None:
        return
    beta = val7
    val8 = op1.operands[3]
    if val8.const is None:
        return
    mean = val8
    val9 = op1.operands[4]
    if val9.const is None:
        return
    var = val9
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    if not ex.holds(lambda: ex.numbers(fn.max(fn.abs(mean))) <= 1024):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g, var, w, beta, mean, x, b))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        added = fn.sum(ex.times(ex.numbers(w), ex.numbers(fn.along(ex.numbers(beta) - ex.times(ex.numbers(mean), ex.numbers(k)), axis=1, rank=ex.rank_of(w)))), axis=fn.range(1, ex.rank_of(w)))
        result__0 = rw.build('onnx.Conv', (x, ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=1, rank=ex.rank_of(w)))), ex.numbers(b) + ex.numbers(added)), {'strides': strides, 'dilations': dilations})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='fold-input-batchnorm-into-conv',
    location='rules/onnx/convolutions.yaml:102',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_input_batchnorm_into_conv,
)


def rule_merge_pointwise_conv(op0, rw):
    # rules/onnx/convolutions.yaml:115
    # merge-pointwise-conv:
    #   doc: A 1x1 convolution joins the one before it, where that takes fewer multiplications.
    #   match: Conv(Conv(x, const(w1), optional(const(b1)), pads=pads, strides=strides), const(w2), optional(const(b2), 0))
    #   where: prod(w2.shape[2:]) == 1
    #   policy: w2.shape[0] * prod(w1.shape[1:]) <= w1.size + w2.size
    #   let: |
    #     mix = reshape(w2, w2.shape[:2])
    #     weight = reshape(mix @ reshape(w1, [w1.shape[0], prod(w1.shape[1:])]), [w2.shape[0], *w1.shape[1:]])
    #     bias = b2 + mix @ default(b1, full([w1.shape[0]], 0.0))
    #   rewrite: Conv(x, weight, bias, pads=pads, strides=strides)
    #   shared: never

    # Conv(Conv(x, const(w1), optional(const(b1)), pads=pads, strides=strides), const(w2), optional(const(b2), 0))
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    if op0.tuned:
        return
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Conv':
        return
    if not op1.tuned <= {'pads', 'strides'}:
        return
    val2 = op1.params['pads']
    if val2 is UNKNOWN:
        return
    pads = val2
    val3 = op1.params['strides']
    if val3 is UNKNOWN:
        return
    strides = val3
    x = op1.operands[0]
    val4 = op1.operands[1]
    if val4.const is None:
        return
    w1 = val4
    val5 = match.operand(op1, 2)
    if not (val5 is None or val5.const is not None):
        return
    b1 = val5
    val6 = op0.operands[1]
    if val6.const is None:
        return
    w2 = val6
    val7 = match.operand(op0, 2)
    if not (val7 is None or val7.const is not None):
        return
    b2 = (val7 or 0)
    if not ex.holds(lambda: ex.spells(fn.prod(ex.shape_of(w2)[2:]), 1)):
        return
    if not ex.holds(lambda: ex.times(ex.shape_of(w2)[0], ex.numbers(fn.prod(ex.shape_of(w1)[1:]))) <= ex.size_of(w1) + ex.size_of(w2)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (w2, w1, b2, b1, x))
        mix = fn.reshape(w2, ex.shape_of(w2)[:2])
        weight = fn.reshape(ex.numbers(mix) @ ex.numbers(fn.reshape(w1, (ex.shape_of(w1)[0], fn.prod(ex.shape_of(w1)[1:])))), (ex.shape_of(w2)[0], *ex.shape_of(w1)[1:]))
        bias = ex.numbers(b2) + ex.numbers(mix) @ ex.numbers(fn.default(b1, fn.full((ex.shape_of(w1)[0],), 0.0)))
        result__0 = rw.build('onnx.Conv', (x, weight, bias), {'pads': pads, 'strides': strides})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='merge-pointwise-conv',
    location='rules/onnx/convolutions.yaml:115',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_pointwise_conv,
)


def rule_merge_parallel_convs(op0, rw):
    # rules/onnx/convolutions.yaml:127
    # merge-parallel-convs:
    #   doc: Two convolutions of one input that are added are one convolution.
    #   match: Add(Conv(x, const(w1), optional(const(b1), 0), **conv), Conv(x, const(w2), optional(const(b2), 0), **conv))
    #   where: w1.shape == w2.shape
    #   rewrite: Conv(x, w1 + w2, full([w1.shape[0]], 0.0) + b1 + b2, **conv)
    #   shared: never

    # Add(Conv(x, const(w1), optional(const(b1), 0), **conv), Conv(x, const(w2), optional(const(b2), 0), **conv))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Conv':
            continue
        conv = match.rest(op1, (), {})
        x = op1.operands[0]
        val3 = op1.operands[1]
        if val3.const is None:
            continue
        w1 = val3
        val4 = match.operand(op1, 2)
        if not (val4 is None or val4.const is not None):
            continue
        b1 = (val4 or 0)
        op2 = val2.op
        if op2.kind != 'onnx.Conv':
            continue
        if not ex.same_bits(match.rest(op2, (), {}), conv):
            continue
        if op2.operands[0] is not x:
            continue
        val5 = op2.operands[1]
        if val5.const is None:
            continue
        w2 = val5
        val6 = match.operand(op2, 2)
        if not (val6 is None or val6.const is not None):
            continue
        b2 = (val6 or 0)
        if not ex.holds(lambda: ex.eq(ex.shape_of(w1), ex.shape_of(w2))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (x, w1, w2, b1, b2))
            result__0 = rw.build('onnx.Conv', (x, ex.numbers(w1) + ex.numbers(w2), ex.numbers(fn.full((ex.shape_of(w1)[0],), 0.0)) + ex.numbers(b1) + ex.numbers(b2)), {**conv})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_12 = RuleInfo(
    name='merge-parallel-convs',
    location='rules/onnx/convolutions.yaml:127',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_parallel_convs,
)


ROWS_1_rule_fold_scale_into_batchnorm = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_scale_into_batchnorm(op0, rw):
    # rules/onnx/convolutions.yaml:134
    # fold-scale-into-batchnorm:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F(BatchNormalization(x, const(g), const(beta), mean, var, epsilon=eps, momentum=_), const(c))
    #   policy: all(isfinite(k))
    #   let: k = per_channel(c, axis=1, rank=x.rank, count=g.size) ** power
    #   rewrite: BatchNormalization(x, cast(g * k, g.dtype), cast(beta * k, g.dtype), mean, var, epsilon=eps)
    #   shared: never

    # F(BatchNormalization(x, const(g), const(beta), mean, var, epsilon=eps, momentum=_), const(c))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_batchnorm[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            op1 = val1.op
            if op1.kind != 'onnx.BatchNormalization':
                continue
            if val1.index != 0:
                continue
            if not op1.tuned <= {'epsilon', 'momentum'}:
                continue
            val3 = op1.params['epsilon']
            if val3 is UNKNOWN:
                continue
            eps = val3
            x = op1.operands[0]
            val4 = op1.operands[1]
            if val4.const is None:
                continue
            g = val4
            val5 = op1.operands[2]
            if val5.const is None:
                continue
            beta = val5
            mean = op1.operands[3]
            var = op1.operands[4]
            if val2.const is None:
                continue
            c = val2
            val6 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(x), count=ex.size_of(g))), power))
            if val6 is UNKNOWN:
                continue
            k = val6
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, x, g, beta, mean, var))
                result__0 = rw.build('onnx.BatchNormalization', (x, fn.cast(ex.times(ex.numbers(g), ex.numbers(k)), ex.dtype_of(g)), fn.cast(ex.times(ex.numbers(beta), ex.numbers(k)), ex.dtype_of(g)), mean, var), {'epsilon': eps})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_13 = RuleInfo(
    name='fold-scale-into-batchnorm',
    location='rules/onnx/convolutions.yaml:134',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_batchnorm,
)


ROWS_1_rule_fold_shift_into_batchnorm = {'onnx.Add': (('onnx.Add', 1),), 'onnx.Sub': (('onnx.Sub', -1),)}


def rule_fold_shift_into_batchnorm(op0, rw):
    # rules/onnx/convolutions.yaml:142
    # fold-shift-into-batchnorm:
    #   for: (F, sign) in ((Add, 1), (Sub, -1))
    #   match: F(BatchNormalization(x, g, const(beta), mean, var, epsilon=eps, momentum=_), const(c))
    #   let: shifted = beta + sign * per_channel(c, axis=1, rank=x.rank, count=beta.size)
    #   rewrite: BatchNormalization(x, g, shifted, mean, var, epsilon=eps)
    #   shared: never

    # F(BatchNormalization(x, g, const(beta), mean, var, epsilon=eps, momentum=_), const(c))
    if op0.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, sign) in ROWS_1_rule_fold_shift_into_batchnorm[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add'}):
            op1 = val1.op
            if op1.kind != 'onnx.BatchNormalization':
                continue
            if val1.index != 0:
                continue
            if not op1.tuned <= {'epsilon', 'momentum'}:
                continue
            val3 = op1.params['epsilon']
            if val3 is UNKNOWN:
                continue
            eps = val3
            x = op1.operands[0]
            g = op1.operands[1]
            val4 = op1.operands[2]
            if val4.const is None:
                continue
            beta = val4
            mean = op1.operands[3]
            var = op1.operands[4]
            if val2.const is None:
                continue
            c = val2
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (beta, c, x, g, mean, var))
                shifted = ex.numbers(beta) + ex.times(sign, ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(x), count=ex.size_of(beta))))
                result__0 = rw.build('onnx.BatchNormalization', (x, g, shifted, mean, var), {'epsilon': eps})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_14 = RuleInfo(
    name='fold-shift-into-batchnorm',
    location='rules/onnx/convolutions.yaml:142',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_shift_into_batchnorm,
)


ROWS_1_rule_fold_input_shift_into_batchnorm = {'onnx.Add': (('onnx.Add', 1),), 'onnx.Sub': (('onnx.Sub', -1),)}


def rule_fold_input_shift_into_batchnorm(op0, rw):
    # rules/onnx/convolutions.yaml:149
    # fold-input-shift-into-batchnorm:
    #   for: (F, sign) in ((Add, 1), (Sub, -1))
    #   match: BatchNormalization((t := F(x, const(c))), g, beta, const(mean), var, epsilon=eps, momentum=_)
    #   where: t.shape == x.shape
    #   let: shifted = mean - sign * per_channel(c, axis=1, rank=x.rank, count=mean.size)
    #   rewrite: BatchNormalization(x, g, beta, shifted, var, epsilon=eps)

    # BatchNormalization((t := F(x, const(c))), g, beta, const(mean), var, epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    t = op0.operands[0]
    op1 = t.op
    if op1.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, sign) in ROWS_1_rule_fold_input_shift_into_batchnorm[op1.kind]:
        g = op0.operands[1]
        beta = op0.operands[2]
        val2 = op0.operands[3]
        if val2.const is None:
            continue
        mean = val2
        var = op0.operands[4]
        for val3, val4 in match.orders(op1, op1.kind in {'onnx.Add'}):
            x = val3
            if val4.const is None:
                continue
            c = val4
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (mean, c, x, g, beta, var))
                shifted = ex.numbers(mean) - ex.times(sign, ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(x), count=ex.size_of(mean))))
                result__0 = rw.build('onnx.BatchNormalization', (x, g, beta, shifted, var), {'epsilon': eps})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_15 = RuleInfo(
    name='fold-input-shift-into-batchnorm',
    location='rules/onnx/convolutions.yaml:149',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_input_shift_into_batchnorm,
)


ROWS_1_rule_fold_input_scale_into_batchnorm = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_input_scale_into_batchnorm(op0, rw):
    # rules/onnx/convolutions.yaml:156
    # fold-input-scale-into-batchnorm:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: BatchNormalization((t := F(x, const(c))), const(g), beta, const(mean), var, epsilon=eps, momentum=_)
    #   where: |
    #     t.shape == x.shape
    #     all(k != 0)
    #   policy: all(isfinite(k))
    #   let: k = per_channel(c, axis=1, rank=x.rank, count=g.size) ** power
    #   rewrite: BatchNormalization(x, cast(g * k, g.dtype), beta, cast(mean / k, mean.dtype), var, epsilon=eps)

    # BatchNormalization((t := F(x, const(c))), const(g), beta, const(mean), var, epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    t = op0.operands[0]
    op1 = t.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_input_scale_into_batchnorm[op1.kind]:
        val2 = op0.operands[1]
        if val2.const is None:
            continue
        g = val2
        beta = op0.operands[2]
        val3 = op0.operands[3]
        if val3.const is None:
            continue
        mean = val3
        var = op0.operands[4]
        for val4, val5 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            x = val4
            if val5.const is None:
                continue
            c = val5
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            val6 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(x), count=ex.size_of(g))), power))
            if val6 is UNKNOWN:
                continue
            k = val6
            if not ex.holds(lambda: fn.all(ex.negate(ex.spells(k, 0)))):
                continue
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, x, g, beta, mean, var))
                result__0 = rw.build('onnx.BatchNormalization', (x, fn.cast(ex.times(ex.numbers(g), ex.numbers(k)), ex.dtype_of(g)), beta, fn.cast(ex.numbers(mean) / ex.numbers(k), ex.dtype_of(mean)), var), {'epsilon': eps})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_16 = RuleInfo(
    name='fold-input-scale-into-batchnorm',
    location='rules/onnx/convolutions.yaml:156',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_input_scale_into_batchnorm,
)


def rule_merge_batchnorms(op0, rw):
    # rules/onnx/convolutions.yaml:166
    # merge-batchnorms:
    #   match: |
    #     t = BatchNormalization(x, const(g1), const(b1), mean, var, epsilon=eps, momentum=_)
    #     BatchNormalization(t, const(g2), const(b2), const(m2), const(v2), epsilon=eps2, momentum=_)
    #   policy: all(v2 + eps2 > 0)
    #   let: k = g2 / sqrt(v2 + eps2)
    #   rewrite: BatchNormalization(x, cast(g1 * k, g1.dtype), cast((b1 - m2) * k + b2, g1.dtype), mean, var, epsilon=eps)
    #   shared: never

    # BatchNormalization(t, const(g2), const(b2), const(m2), const(v2), epsilon=eps2, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps2 = val1
    t = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    g2 = val2
    val3 = op0.operands[2]
    if val3.const is None:
        return
    b2 = val3
    val4 = op0.operands[3]
    if val4.const is None:
        return
    m2 = val4
    val5 = op0.operands[4]
    if val5.const is None:
        return
    v2 = val5
    # t = BatchNormalization(x, const(g1), const(b1), mean, var, epsilon=eps, momentum=_)
    op1 = t.op
    if op1.kind != 'onnx.BatchNormalization':
        return
    if t.index != 0:
        return
    if not op1.tuned <= {'epsilon', 'momentum'}:
        return
    val6 = op1.params['epsilon']
    if val6 is UNKNOWN:
        return
    eps = val6
    x = op1.operands[0]
    val7 = op1.operands[1]
    if val7.const is None:
        return
    g1 = val7
    val8 = op1.operands[2]
    if val8.const is None:
        return
    b1 = val8
    mean = op1.operands[3]
    var = op1.operands[4]
    if not ex.holds(lambda: fn.all(ex.numbers(v2) + eps2 > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g2, v2, x, g1, b1, m2, b2, mean, var))
        k = ex.numbers(g2) / ex.numbers(fn.sqrt(ex.numbers(v2) + eps2))
        result__0 = rw.build('onnx.BatchNormalization', (x, fn.cast(ex.times(ex.numbers(g1), ex.numbers(k)), ex.dtype_of(g1)), fn.cast(ex.times(ex.numbers(b1) - ex.numbers(m2), ex.numbers(k)) + ex.numbers(b2), ex.dtype_of(g1)), mean, var), {'epsilon': eps})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_17 = RuleInfo(
    name='merge-batchnorms',
    location='rules/onnx/convolutions.yaml:166',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_batchnorms,
)


def branch_2(op, found):
    found += (RULE_1,)


def branch_3(op, found):
    found += (RULE_2,)


def branch_4(op, found):
    found += (RULE_15,)


def branch_5(op, found):
    found += (RULE_16,)


def branch_6(op, found):
    found += (RULE_17,)


def select_onnx_BatchNormalization_7(op, found):
    if branch := BRANCHES_1.get(op.operands[0].op.kind):
        branch(op, found)


def select_onnx_Div_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Conv':
        found += (RULE_3,)
    elif key1 == 'onnx.ConvTranspose':
        found += (RULE_4,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_13,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Conv':
        found += (RULE_3,)
    elif key1 == 'onnx.ConvTranspose':
        found += (RULE_4,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_13,)


def select_onnx_Add_9(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Conv':
        found += (RULE_5,)
        key2 = op.operands[1].op.kind
        if key2 == 'onnx.Conv':
            found += (RULE_12,)
    elif key1 == 'onnx.ConvTranspose':
        found += (RULE_5,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_14,)
    key1 = op.operands[1].op.kind
    if key1 in {'onnx.Conv', 'onnx.ConvTranspose'}:
        found += (RULE_5,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_14,)


def select_onnx_Sub_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Conv', 'onnx.ConvTranspose'}:
        found += (RULE_5,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_14,)
    key1 = op.operands[1].op.kind
    if key1 in {'onnx.Conv', 'onnx.ConvTranspose'}:
        found += (RULE_5,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_14,)


def branch_12(op, found):
    found += (RULE_7,)


def branch_13(op, found):
    found += (RULE_8,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_9,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_9,)


def branch_14(op, found):
    found += (RULE_8,)


def branch_15(op, found):
    found += (RULE_10,)


def branch_16(op, found):
    found += (RULE_11,)


def select_onnx_Conv_17(op, found):
    if branch := BRANCHES_11.get(op.operands[0].op.kind):
        branch(op, found)
    key1 = match.number(match.at(op, 2))
    if key1 == 0:
        found += (RULE_6,)


def select_onnx_ConvTranspose_18(op, found):
    key1 = match.number(match.at(op, 2))
    if key1 == 0:
        found += (RULE_6,)


BRANCHES_1 = {
    'onnx.Conv': branch_2,
    'onnx.ConvTranspose': branch_3,
    'onnx.Add': branch_4,
    'onnx.Sub': branch_4,
    'onnx.Div': branch_5,
    'onnx.Mul': branch_5,
    'onnx.BatchNormalization': branch_6,
}


BRANCHES_11 = {
    'onnx.Div': branch_12,
    'onnx.Mul': branch_12,
    'onnx.Add': branch_13,
    'onnx.Sub': branch_14,
    'onnx.BatchNormalization': branch_15,
    'onnx.Conv': branch_16,
}


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
        RULE_4,
        RULE_5,
        RULE_6,
        RULE_7,
        RULE_8,
        RULE_9,
        RULE_10,
        RULE_11,
        RULE_12,
        RULE_13,
        RULE_14,
        RULE_15,
        RULE_16,
        RULE_17,
    ),
    {
        'onnx.BatchNormalization': select_onnx_BatchNormalization_7,
        'onnx.Div': select_onnx_Div_8,
        'onnx.Mul': select_onnx_Div_8,
        'onnx.Add': select_onnx_Add_9,
        'onnx.Sub': select_onnx_Sub_10,
        'onnx.Conv': select_onnx_Conv_17,
        'onnx.ConvTranspose': select_onnx_ConvTranspose_18,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
