"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/pads.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_drop_empty_pad(op0, rw):
    # rules/onnx/pads.yaml:2
    # drop-empty-pad:
    #   match: Pad(x, pads=pads, constant_value=_, **_)
    #   where: not any(pads)
    #   rewrite: x
    #   exact: bits

    # Pad(x, pads=pads, constant_value=_, **_)
    if op0.kind != 'onnx.Pad':
        return
    _result = op0.results[0]
    val1 = op0.params['pads']
    if not match.is_static(val1):
        return
    pads = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.negate(ex.data(fn.any(pads)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='drop-empty-pad',
    location='rules/onnx/pads.yaml:2',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_empty_pad,
)


def rule_pad_every_axis(op0, rw):
    # rules/onnx/pads.yaml:8
    # pad-every-axis:
    #   doc: The other rules read one pair of widths per axis.
    #   match: Pad(x, pads=p, constant_value=optional(fill), axes=axes, mode=mode)
    #   policy: axes != range(x.rank)
    #   let: widths = [p[side + position(axes, i)] if i in axes else 0 for side in (0, len(axes)) for i in range(x.rank)]
    #   rewrite: Pad(x, pads=widths, constant_value=fill, mode=mode)
    #   exact: bits

    # Pad(x, pads=p, constant_value=optional(fill), axes=axes, mode=mode)
    if op0.kind != 'onnx.Pad':
        return
    _result = op0.results[0]
    val1 = op0.params['pads']
    if not match.is_static(val1):
        return
    p = val1
    val2 = op0.params['axes']
    if not match.is_static(val2):
        return
    axes = val2
    val3 = op0.params['mode']
    if val3 is UNKNOWN:
        return
    mode = val3
    x = op0.operands[0]
    val4 = match.operand(op0, 2)
    fill = val4
    if not ex.holds(lambda: ex.negate(ex.eq(axes, fn.range(ex.rank_of(x))))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        widths = tuple([p[ex.numbers(side) + ex.numbers(fn.position(axes, i))] if ex.contains(axes, i, ex.eq) else 0 for side in (0, fn.len(axes)) for i in ex.data(fn.range(ex.rank_of(x)))])
        result__0 = rw.build('onnx.Pad', (x,), {'pads': widths, 'constant_value': fill, 'mode': mode})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='pad-every-axis',
    location='rules/onnx/pads.yaml:8',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pad_every_axis,
)


def rule_merge_constant_pads(op0, rw):
    # rules/onnx/pads.yaml:16
    # merge-constant-pads:
    #   match: |
    #     inner = Pad(x, pads=first, constant_value=optional(fill))
    #     Pad(inner, pads=second, constant_value=optional(fill))
    #   where: all([width >= 0 for width in first + second])
    #   rewrite: Pad(x, pads=[a + b for a, b in zip(first, second)], constant_value=fill)
    #   exact: bits
    #   shared: never

    # Pad(inner, pads=second, constant_value=optional(fill))
    if op0.kind != 'onnx.Pad':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'pads'}:
        return
    val1 = op0.params['pads']
    if not match.is_static(val1):
        return
    second = val1
    inner = op0.operands[0]
    val2 = match.operand(op0, 2)
    fill = val2
    # inner = Pad(x, pads=first, constant_value=optional(fill))
    op1 = inner.op
    if op1.kind != 'onnx.Pad':
        return
    if not op1.tuned <= {'pads'}:
        return
    val3 = op1.params['pads']
    if not match.is_static(val3):
        return
    first = val3
    x = op1.operands[0]
    val4 = match.operand(op1, 2)
    if val4 is not fill:
        return
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(width) >= 0 for width in first + second]))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Pad', (x,), {'pads': tuple([ex.numbers(a) + ex.numbers(b) for a, b in ex.data(fn.zip(first, second))]), 'constant_value': fill})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='merge-constant-pads',
    location='rules/onnx/pads.yaml:16',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_constant_pads,
)


def either1_1_rule_fold_pad_into_conv(val2, rw, _result, own, conv, padded, w, b, p, x):
    # Part of fold-pad-into-conv, at rules/onnx/pads.yaml:25
    if not match.param_is(val2, 'NOTSET'):
        return
    yield ((),)


def either1_2_rule_fold_pad_into_conv(val2, rw, _result, own, conv, padded, w, b, p, x):
    # Part of fold-pad-into-conv, at rules/onnx/pads.yaml:25
    if not match.param_is(val2, 'VALID'):
        return
    yield ((),)


def either2_1_rule_fold_pad_into_conv(val5, rw, _result, own, conv, padded, w, b, p, x):
    # Part of fold-pad-into-conv, at rules/onnx/pads.yaml:25
    if val5 is None:
        return
    val6 = match.number(val5)
    if val6 is None:
        return
    if not match.number_is(val5, val6, 0):
        return
    yield ((),)


def either2_2_rule_fold_pad_into_conv(val5, rw, _result, own, conv, padded, w, b, p, x):
    # Part of fold-pad-into-conv, at rules/onnx/pads.yaml:25
    if val5 is not None:
        return
    yield ((),)


def rule_fold_pad_into_conv(op0, rw):
    # rules/onnx/pads.yaml:25
    # fold-pad-into-conv:
    #   match: |
    #     padded = Pad(x, pads=p, constant_value=optional(splat(0)))
    #     Conv(padded, w, optional(b), pads=own, auto_pad="NOTSET" | "VALID", **conv)
    #   where: |
    #     min(p) >= 0
    #     p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    #   let: spatial = p[2:x.rank] + p[x.rank + 2:]
    #   rewrite: Conv(x, w, b, pads=[i + j for i, j in zip(own, spatial)], **conv)
    #   exact: real

    # Conv(padded, w, optional(b), pads=own, auto_pad="NOTSET" | "VALID", **conv)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    val1 = op0.params['pads']
    if val1 is UNKNOWN:
        return
    own = val1
    val2 = op0.params['auto_pad']
    if val2 is UNKNOWN:
        return
    conv = match.rest(op0, {'auto_pad', 'pads'}, {})
    padded = op0.operands[0]
    w = op0.operands[1]
    val3 = match.operand(op0, 2)
    b = val3
    # padded = Pad(x, pads=p, constant_value=optional(splat(0)))
    op1 = padded.op
    if op1.kind != 'onnx.Pad':
        return
    if not op1.tuned <= {'pads'}:
        return
    val4 = op1.params['pads']
    if not match.is_static(val4):
        return
    p = val4
    x = op1.operands[0]
    val5 = match.operand(op1, 2)
    if not ex.holds(lambda: ex.numbers(fn.min(p)) >= 0):
        return
    if not ex.holds(lambda: ex.eq(p[:2], p[ex.rank_of(x):ex.rank_of(x) + 2]) and ex.spells(p[ex.rank_of(x):ex.rank_of(x) + 2], (0, 0))):
        return
    for (ops1,) in chain(either1_1_rule_fold_pad_into_conv(val2, rw, _result, own, conv, padded, w, b, p, x), either1_2_rule_fold_pad_into_conv(val2, rw, _result, own, conv, padded, w, b, p, x)):
        for (ops2,) in chain(either2_1_rule_fold_pad_into_conv(val5, rw, _result, own, conv, padded, w, b, p, x), either2_2_rule_fold_pad_into_conv(val5, rw, _result, own, conv, padded, w, b, p, x)):
            matched__0 = (op0, op1, *ops1, *ops2)
            try:
                rw.start()
                spatial = p[2:ex.rank_of(x)] + p[ex.rank_of(x) + 2:]
                result__0 = rw.build('onnx.Conv', (x, w, b), {**conv, 'pads': tuple([ex.numbers(i) + ex.numbers(j) for i, j in ex.data(fn.zip(own, spatial))])})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='fold-pad-into-conv',
    location='rules/onnx/pads.yaml:25',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_pad_into_conv,
)


def either1_1_rule_fold_pad_into_average_pool(val6, rw, _result, kernel, strides, own, counts, padded, p, x):
    # Part of fold-pad-into-average-pool, at rules/onnx/pads.yaml:36
    if val6 is None:
        return
    val7 = match.number(val6)
    if val7 is None:
        return
    if not match.number_is(val6, val7, 0):
        return
    yield ((),)


def either1_2_rule_fold_pad_into_average_pool(val6, rw, _result, kernel, strides, own, counts, padded, p, x):
    # Part of fold-pad-into-average-pool, at rules/onnx/pads.yaml:36
    if val6 is not None:
        return
    yield ((),)


def rule_fold_pad_into_average_pool(op0, rw):
    # rules/onnx/pads.yaml:36
    # fold-pad-into-average-pool:
    #   match: |
    #     padded = Pad(x, pads=p, constant_value=optional(splat(0)))
    #     AveragePool(padded, kernel_shape=kernel, strides=strides, pads=own, count_include_pad=counts)
    #   where: |
    #     min(p) >= 0
    #     p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    #     counts or not any(own)
    #   policy: |
    #     # Runtimes refuse padding as wide as the window, and a window that holds only padding.
    #     all([i < k for i, k in zip(total, kernel + kernel)])
    #     all([certain(n > 0) or total[a] + total[a + len(kernel)] < kernel[a] for a, n in enumerate(x.shape[2:])])
    #   let: total = [i + j for i, j in zip(own, p[2:x.rank] + p[x.rank + 2:])]
    #   rewrite: AveragePool(x, kernel_shape=kernel, strides=strides, pads=total, count_include_pad=True)

    # AveragePool(padded, kernel_shape=kernel, strides=strides, pads=own, count_include_pad=counts)
    if op0.kind != 'onnx.AveragePool':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'count_include_pad', 'kernel_shape', 'pads', 'strides'}:
        return
    val1 = op0.params['kernel_shape']
    if val1 is UNKNOWN:
        return
    kernel = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['pads']
    if val3 is UNKNOWN:
        return
    own = val3
    val4 = op0.params['count_include_pad']
    if val4 is UNKNOWN:
        return
    counts = val4
    padded = op0.operands[0]
    # padded = Pad(x, pads=p, constant_value=optional(splat(0)))
    op1 = padded.op
    if op1.kind != 'onnx.Pad':
        return
    if not op1.tuned <= {'pads'}:
        return
    val5 = op1.params['pads']
    if not match.is_static(val5):
        return
    p = val5
    x = op1.operands[0]
    val6 = match.operand(op1, 2)
    if not ex.holds(lambda: ex.numbers(fn.min(p)) >= 0):
        return
    if not ex.holds(lambda: ex.eq(p[:2], p[ex.rank_of(x):ex.rank_of(x) + 2]) and ex.spells(p[ex.rank_of(x):ex.rank_of(x) + 2], (0, 0))):
        return
    if not ex.holds(lambda: ex.either(lambda: counts, lambda: ex.negate(ex.data(fn.any(own))))):
        return
    for (ops1,) in chain(either1_1_rule_fold_pad_into_average_pool(val6, rw, _result, kernel, strides, own, counts, padded, p, x), either1_2_rule_fold_pad_into_average_pool(val6, rw, _result, kernel, strides, own, counts, padded, p, x)):
        val8 = ex.attempt(lambda: tuple([ex.numbers(i) + ex.numbers(j) for i, j in ex.data(fn.zip(own, p[2:ex.rank_of(x)] + p[ex.rank_of(x) + 2:]))]))
        if val8 is UNKNOWN:
            continue
        total = val8
        if not ex.holds(lambda: fn.all(tuple([ex.numbers(i) < ex.numbers(k) for i, k in ex.data(fn.zip(total, kernel + kernel))]))):
            continue
        if not ex.holds(lambda: fn.all(tuple([ex.either(lambda: fn.certain(ex.numbers(n) > 0), lambda: ex.numbers(ex.data(total)[ex.data(a)]) + ex.numbers(ex.data(total)[ex.numbers(a) + ex.numbers(fn.len(kernel))]) < kernel[ex.data(a)]) for a, n in ex.data(fn.enumerate(ex.shape_of(x)[2:]))]))):
            continue
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.AveragePool', (x,), {'kernel_shape': kernel, 'strides': strides, 'pads': total, 'count_include_pad': True})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_5 = RuleInfo(
    name='fold-pad-into-average-pool',
    location='rules/onnx/pads.yaml:36',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_pad_into_average_pool,
)


def rule_fold_pad_into_max_pool(op0, rw):
    # rules/onnx/pads.yaml:51
    # fold-pad-into-max-pool:
    #   doc: MaxPool ignores its own padding, which only a Pad with -inf imitates.
    #   match: |
    #     padded = Pad(x, pads=p, constant_value=splat(-inf))
    #     [y] = MaxPool(padded, kernel_shape=kernel, strides=strides, pads=own)
    #   where: |
    #     min(p) >= 0
    #     p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    #   policy: |
    #     all([i < k for i, k in zip(total, kernel + kernel)])
    #     all([certain(n > 0) or total[a] + total[a + len(kernel)] < kernel[a] for a, n in enumerate(x.shape[2:])])
    #   let: total = [i + j for i, j in zip(own, p[2:x.rank] + p[x.rank + 2:])]
    #   rewrite: MaxPool(x, kernel_shape=kernel, strides=strides, pads=total)
    #   exact: value

    # [y] = MaxPool(padded, kernel_shape=kernel, strides=strides, pads=own)
    if op0.kind != 'onnx.MaxPool':
        return
    if not op0.tuned <= {'kernel_shape', 'pads', 'strides'}:
        return
    val1 = op0.params['kernel_shape']
    if val1 is UNKNOWN:
        return
    kernel = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['pads']
    if val3 is UNKNOWN:
        return
    own = val3
    if len(op0.results) != 1:
        return
    y = op0.results[0]
    padded = op0.operands[0]
    # padded = Pad(x, pads=p, constant_value=splat(-inf))
    op1 = padded.op
    if op1.kind != 'onnx.Pad':
        return
    if not op1.tuned <= {'pads'}:
        return
    val4 = op1.params['pads']
    if not match.is_static(val4):
        return
    p = val4
    x = op1.operands[0]
    val5 = match.operand(op1, 2)
    if val5 is None:
        return
    val6 = match.number(val5)
    if val6 is None:
        return
    if not ex.holds(lambda: match.number_is(val5, val6, -1e309)):
        return
    if not ex.holds(lambda: ex.numbers(fn.min(p)) >= 0):
        return
    if not ex.holds(lambda: ex.eq(p[:2], p[ex.rank_of(x):ex.rank_of(x) + 2]) and ex.spells(p[ex.rank_of(x):ex.rank_of(x) + 2], (0, 0))):
        return
    val7 = ex.attempt(lambda: tuple([ex.numbers(i) + ex.numbers(j) for i, j in ex.data(fn.zip(own, p[2:ex.rank_of(x)] + p[ex.rank_of(x) + 2:]))]))
    if val7 is UNKNOWN:
        return
    total = val7
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(i) < ex.numbers(k) for i, k in ex.data(fn.zip(total, kernel + kernel))]))):
        return
    if not ex.holds(lambda: fn.all(tuple([ex.either(lambda: fn.certain(ex.numbers(n) > 0), lambda: ex.numbers(ex.data(total)[ex.data(a)]) + ex.numbers(ex.data(total)[ex.numbers(a) + ex.numbers(fn.len(kernel))]) < kernel[ex.data(a)]) for a, n in ex.data(fn.enumerate(ex.shape_of(x)[2:]))]))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.MaxPool', (x,), {'kernel_shape': kernel, 'strides': strides, 'pads': total})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='fold-pad-into-max-pool',
    location='rules/onnx/pads.yaml:51',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_pad_into_max_pool,
)


def either1_1_rule_fold_pad_after_relu_into_max_pool(val4, rw, kernel, strides, y, padded, p, x):
    # Part of fold-pad-after-relu-into-max-pool, at rules/onnx/pads.yaml:66
    if val4 is None:
        return
    val5 = match.number(val4)
    if val5 is None:
        return
    if not match.number_is(val4, val5, 0):
        return
    yield ((),)


def either1_2_rule_fold_pad_after_relu_into_max_pool(val4, rw, kernel, strides, y, padded, p, x):
    # Part of fold-pad-after-relu-into-max-pool, at rules/onnx/pads.yaml:66
    if val4 is not None:
        return
    yield ((),)


def rule_fold_pad_after_relu_into_max_pool(op0, rw):
    # rules/onnx/pads.yaml:66
    # fold-pad-after-relu-into-max-pool:
    #   doc: Zeros never win over what a Relu gives, so there they act as MaxPool's own padding.
    #   match: |
    #     padded = Pad((x := Relu(_)), pads=p, constant_value=optional(splat(0)))
    #     [y] = MaxPool(padded, kernel_shape=kernel, strides=strides)
    #   where: |
    #     min(p) >= 0
    #     p[:2] == p[x.rank:x.rank + 2] == [0, 0]
    #     all([i < k for i, k in zip(spatial, kernel + kernel)])
    #     all([certain(n > 0) or spatial[a] + spatial[a + len(kernel)] < kernel[a] for a, n in enumerate(x.shape[2:])])
    #   let: spatial = p[2:x.rank] + p[x.rank + 2:]
    #   rewrite: MaxPool(x, kernel_shape=kernel, strides=strides, pads=spatial)
    #   exact: value
    #   sample: |
    #     bare = chance(0.2)
    #     not bare or x.shape[2] == 0

    # [y] = MaxPool(padded, kernel_shape=kernel, strides=strides)
    if op0.kind != 'onnx.MaxPool':
        return
    if not op0.tuned <= {'kernel_shape', 'strides'}:
        return
    val1 = op0.params['kernel_shape']
    if val1 is UNKNOWN:
        return
    kernel = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    if len(op0.results) != 1:
        return
    y = op0.results[0]
    padded = op0.operands[0]
    # padded = Pad((x := Relu(_)), pads=p, constant_value=optional(splat(0)))
    op1 = padded.op
    if op1.kind != 'onnx.Pad':
        return
    if not op1.tuned <= {'pads'}:
        return
    val3 = op1.params['pads']
    if not match.is_static(val3):
        return
    p = val3
    x = op1.operands[0]
    op2 = x.op
    if op2.kind != 'onnx.Relu':
        return
    val4 = match.operand(op1, 2)
    if not ex.holds(lambda: ex.numbers(fn.min(p)) >= 0):
        return
    if not ex.holds(lambda: ex.eq(p[:2], p[ex.rank_of(x):ex.rank_of(x) + 2]) and ex.spells(p[ex.rank_of(x):ex.rank_of(x) + 2], (0, 0))):
        return
    for (ops1,) in chain(either1_1_rule_fold_pad_after_relu_into_max_pool(val4, rw, kernel, strides, y, padded, p, x), either1_2_rule_fold_pad_after_relu_into_max_pool(val4, rw, kernel, strides, y, padded, p, x)):
        val6 = ex.attempt(lambda: p[2:ex.rank_of(x)] + p[ex.rank_of(x) + 2:])
        if val6 is UNKNOWN:
            continue
        spatial = val6
        if not ex.holds(lambda: fn.all(tuple([ex.numbers(i) < ex.numbers(k) for i, k in ex.data(fn.zip(spatial, kernel + kernel))]))):
            continue
        if not ex.holds(lambda: fn.all(tuple([ex.either(lambda: fn.certain(ex.numbers(n) > 0), lambda: ex.numbers(ex.data(spatial)[ex.data(a)]) + ex.numbers(ex.data(spatial)[ex.numbers(a) + ex.numbers(fn.len(kernel))]) < kernel[ex.data(a)]) for a, n in ex.data(fn.enumerate(ex.shape_of(x)[2:]))]))):
            continue
        matched__0 = (op0, op1, op2, *ops1)
        try:
            rw.start()
            y__0 = rw.build('onnx.MaxPool', (x,), {'kernel_shape': kernel, 'strides': strides, 'pads': spatial})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_7 = RuleInfo(
    name='fold-pad-after-relu-into-max-pool',
    location='rules/onnx/pads.yaml:66',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_fold_pad_after_relu_into_max_pool,
)


def select_onnx_Pad_1(op, found):
    found += (RULE_1, RULE_2,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Pad':
        found += (RULE_3,)


def select_onnx_Conv_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Pad':
        found += (RULE_4,)


def select_onnx_AveragePool_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Pad':
        found += (RULE_5,)


def select_onnx_MaxPool_4(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Pad':
        found += (RULE_6,)
        key2 = match.at(op, 0, 0).op.kind
        if key2 == 'onnx.Relu':
            found += (RULE_7,)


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
    ),
    {
        'onnx.Pad': select_onnx_Pad_1,
        'onnx.Conv': select_onnx_Conv_2,
        'onnx.AveragePool': select_onnx_AveragePool_3,
        'onnx.MaxPool': select_onnx_MaxPool_4,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
