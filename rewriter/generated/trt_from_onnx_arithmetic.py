"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/from-onnx/arithmetic.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_matmul_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:4
    # matmul-to-trt:
    #   match: y = MatMul(a, b)
    #   where: a.rank > 1 and b.rank > 1
    #   rewrite: |
    #     trt.MatrixMultiply(*[x if x.rank == y.rank else Unsqueeze(x, axes=range(y.rank - x.rank))
    #                          for x in (a, b)])

    # y = MatMul(a, b)
    if op0.kind != 'onnx.MatMul':
        return
    y = op0.results[0]
    a = op0.operands[0]
    b = op0.operands[1]
    if not ex.holds(lambda: ex.rank_of(a) > 1 and ex.rank_of(b) > 1):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('trt.MatrixMultiply', (*tuple([x if ex.eq(ex.rank_of(x), ex.rank_of(y)) else rw.build('onnx.Unsqueeze', (x,), {'axes': fn.range(ex.rank_of(y) - ex.rank_of(x))}) for x in (a, b)]),))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='matmul-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_matmul_to_trt,
)


def rule_vector_matmul_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:11
    # vector-matmul-to-trt:
    #   match: MatMul(a, b)
    #   where: a.rank == 1 or b.rank == 1
    #   rewrite: |
    #     product = MatMul(Unsqueeze(a, axes=[0]) if a.rank == 1 else a,
    #                      Unsqueeze(b, axes=[1]) if b.rank == 1 else b)
    #     Squeeze(product, axes=[-2] * int(a.rank == 1) + [-1] * int(b.rank == 1))

    # MatMul(a, b)
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    a = op0.operands[0]
    b = op0.operands[1]
    if not ex.holds(lambda: ex.either(lambda: ex.spells(ex.rank_of(a), 1), lambda: ex.spells(ex.rank_of(b), 1))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        product = rw.build('onnx.MatMul', (rw.build('onnx.Unsqueeze', (a,), {'axes': (0,)}) if ex.spells(ex.rank_of(a), 1) else a, rw.build('onnx.Unsqueeze', (b,), {'axes': (1,)}) if ex.spells(ex.rank_of(b), 1) else b))
        result__0 = rw.build('onnx.Squeeze', (product,), {'axes': ex.times((-2,), ex.numbers(fn.int(ex.spells(ex.rank_of(a), 1)))) + ex.times((-1,), ex.numbers(fn.int(ex.spells(ex.rank_of(b), 1))))})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='vector-matmul-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:11',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_vector_matmul_to_trt,
)


def rule_unranked_matmul_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:19
    # unranked-matmul-to-trt:
    #   match: MatMul(a, b)
    #   rewrite: trt.MatrixMultiply(a, b, any_rank=True)
    #   priority: -1

    # MatMul(a, b)
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    a = op0.operands[0]
    b = op0.operands[1]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.MatrixMultiply', (a, b), {'any_rank': True})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='unranked-matmul-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:19',
    promise=Promise(level='real', bound=0.0),
    priority=-1,
    size=1,
    shared='free',
    apply=rule_unranked_matmul_to_trt,
)


def rule_matmul_add_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:24
    # matmul-add-to-trt:
    #   match: Add(MatMul(x, const(w)), const(b))
    #   where: |
    #     x.rank >= 2
    #     w.rank == 2
    #     b.shape == w.shape[1:]
    #   rewrite: |
    #     columns = trt.FullyConnected(Unsqueeze(x, axes=[-2, -1]), transpose(w), b)
    #     Squeeze(columns, axes=[-2, -1])
    #   shared: never

    # Add(MatMul(x, const(w)), const(b))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.MatMul':
            continue
        x = op1.operands[0]
        val3 = op1.operands[1]
        if val3.const is None:
            continue
        w = val3
        if val2.const is None:
            continue
        b = val2
        if not ex.holds(lambda: ex.rank_of(x) >= 2):
            continue
        if not ex.holds(lambda: ex.spells(ex.rank_of(w), 2)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(b), ex.shape_of(w)[1:])):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (x, w, b))
            columns = rw.build('trt.FullyConnected', (rw.build('onnx.Unsqueeze', (x,), {'axes': (-2, -1)}), fn.transpose(w), b))
            result__0 = rw.build('onnx.Squeeze', (columns,), {'axes': (-2, -1)})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='matmul-add-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:24',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_matmul_add_to_trt,
)


def rule_linear_gemm_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:35
    # linear-gemm-to-trt:
    #   match: Gemm(x, const(w), const(b), transB=stored_by_rows)
    #   let: weights = w if stored_by_rows else transpose(w)
    #   where: b.shape == weights.shape[:1]
    #   rewrite: Squeeze(trt.FullyConnected(Unsqueeze(x, axes=[2, 3]), weights, b), axes=[2, 3])

    # Gemm(x, const(w), const(b), transB=stored_by_rows)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'transB'}:
        return
    val1 = op0.params['transB']
    if val1 is UNKNOWN:
        return
    stored_by_rows = val1
    x = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    w = val2
    val3 = match.operand(op0, 2)
    if val3 is None:
        return
    if val3.const is None:
        return
    b = val3
    val4 = ex.attempt(lambda: w if stored_by_rows else fn.transpose(w))
    if val4 is UNKNOWN:
        return
    weights = val4
    if not ex.holds(lambda: ex.eq(ex.shape_of(b), ex.shape_of(weights)[:1])):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (w, x, b))
        result__0 = rw.build('onnx.Squeeze', (rw.build('trt.FullyConnected', (rw.build('onnx.Unsqueeze', (x,), {'axes': (2, 3)}), weights, b)),), {'axes': (2, 3)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='linear-gemm-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:35',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_linear_gemm_to_trt,
)


def rule_gemm_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:41
    # gemm-to-trt:
    #   match: Gemm(a, b, optional(c), alpha=alpha, beta=beta, transA=flip_a, transB=flip_b)
    #   policy: |
    #     # Gemm ignores a bias that it does not weigh, even a NaN.
    #     c is None or beta != 0
    #   rewrite: |
    #     product = trt.MatrixMultiply(a, b, transpose_a=flip_a, transpose_b=flip_b)
    #     scaled = product if alpha == 1 else Mul(product, alpha)
    #     scaled if c is None else Add(scaled, c if beta == 1 else Mul(c, beta))

    # Gemm(a, b, optional(c), alpha=alpha, beta=beta, transA=flip_a, transB=flip_b)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    val1 = op0.params['alpha']
    if val1 is UNKNOWN:
        return
    alpha = val1
    val2 = op0.params['beta']
    if val2 is UNKNOWN:
        return
    beta = val2
    val3 = op0.params['transA']
    if val3 is UNKNOWN:
        return
    flip_a = val3
    val4 = op0.params['transB']
    if val4 is UNKNOWN:
        return
    flip_b = val4
    a = op0.operands[0]
    b = op0.operands[1]
    val5 = match.operand(op0, 2)
    c = val5
    if not ex.holds(lambda: ex.either(lambda: c is None, lambda: ex.negate(ex.spells(beta, 0)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        product = rw.build('trt.MatrixMultiply', (a, b), {'transpose_a': flip_a, 'transpose_b': flip_b})
        scaled = product if ex.spells(alpha, 1) else rw.build('onnx.Mul', (product, alpha))
        result__0 = scaled if c is None else rw.build('onnx.Add', (scaled, c if ex.spells(beta, 1) else rw.build('onnx.Mul', (c, beta))))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='gemm-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:41',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_gemm_to_trt,
)


def rule_conv_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:51
    # conv-to-trt:
    #   match: |
    #     Conv(x, const(w), optional(const(b)), group=group, strides=strides, dilations=dilations,
    #          pads=pads, auto_pad=auto_pad)
    #   let: |
    #     n = len(strides)
    #     mode = ("same_upper" if auto_pad == "SAME_UPPER" else
    #             "same_lower" if auto_pad == "SAME_LOWER" else "explicit_round_down")
    #   where: n in (2, 3)
    #   rewrite: |
    #     trt.Convolution(x, w, b, groups=group, stride=strides, dilation=dilations,
    #                     pre_padding=pads[:n], post_padding=pads[n:], padding_mode=mode)

    # Conv(x, const(w), optional(const(b)), group=group, strides=strides, dilations=dilations, pads=pads, auto_pad=auto_pad)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'auto_pad', 'dilations', 'group', 'pads', 'strides'}:
        return
    val1 = op0.params['group']
    if val1 is UNKNOWN:
        return
    group = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['dilations']
    if val3 is UNKNOWN:
        return
    dilations = val3
    val4 = op0.params['pads']
    if val4 is UNKNOWN:
        return
    pads = val4
    val5 = op0.params['auto_pad']
    if val5 is UNKNOWN:
        return
    auto_pad = val5
    x = op0.operands[0]
    val6 = op0.operands[1]
    if val6.const is None:
        return
    w = val6
    val7 = match.operand(op0, 2)
    if not (val7 is None or val7.const is not None):
        return
    b = val7
    val8 = ex.attempt(lambda: fn.len(strides))
    if val8 is UNKNOWN:
        return
    n = val8
    if not ex.holds(lambda: ex.contains((2, 3), n, ex.spells)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, w, b))
        mode = 'same_upper' if ex.spells(auto_pad, 'SAME_UPPER') else 'same_lower' if ex.spells(auto_pad, 'SAME_LOWER') else 'explicit_round_down'
        result__0 = rw.build('trt.Convolution', (x, w, b), {'groups': group, 'stride': strides, 'dilation': dilations, 'pre_padding': pads[:ex.data(n)], 'post_padding': pads[ex.data(n):], 'padding_mode': mode})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='conv-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:51',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_conv_to_trt,
)


def rule_conv1d_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:64
    # conv1d-to-trt:
    #   match: |
    #     Conv(x, const(w), optional(b), group=group, strides=[stride], dilations=[dilation],
    #          pads=[begin, end], auto_pad=auto_pad)
    #   rewrite: |
    #     flat = Conv(Unsqueeze(x, axes=[3]), reshape(w, [*w.shape, 1]), b, group=group,
    #                 strides=[stride, 1], dilations=[dilation, 1], pads=[begin, 0, end, 0],
    #                 auto_pad=auto_pad)
    #     Squeeze(flat, axes=[3])
    #   sample: x.rank = 3

    # Conv(x, const(w), optional(b), group=group, strides=[stride], dilations=[dilation], pads=[begin, end], auto_pad=auto_pad)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'auto_pad', 'dilations', 'group', 'pads', 'strides'}:
        return
    val1 = op0.params['group']
    if val1 is UNKNOWN:
        return
    group = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    stride = val2[0]
    val3 = op0.params['dilations']
    if val3 is UNKNOWN:
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    dilation = val3[0]
    val4 = op0.params['pads']
    if val4 is UNKNOWN:
        return
    if val4 is None:
        return
    if len(val4) != 2:
        return
    begin = val4[0]
    end = val4[1]
    val5 = op0.params['auto_pad']
    if val5 is UNKNOWN:
        return
    auto_pad = val5
    x = op0.operands[0]
    val6 = op0.operands[1]
    if val6.const is None:
        return
    w = val6
    val7 = match.operand(op0, 2)
    b = val7
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, w, b))
        flat = rw.build('onnx.Conv', (rw.build('onnx.Unsqueeze', (x,), {'axes': (3,)}), fn.reshape(w, (*ex.shape_of(w), 1)), b), {'group': group, 'strides': (stride, 1), 'dilations': (dilation, 1), 'pads': (begin, 0, end, 0), 'auto_pad': auto_pad})
        result__0 = rw.build('onnx.Squeeze', (flat,), {'axes': (3,)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='conv1d-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:64',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_conv1d_to_trt,
)


def rule_conv_transpose_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:75
    # conv-transpose-to-trt:
    #   match: |
    #     ConvTranspose(x, const(w), optional(const(b)), group=group, strides=strides,
    #                   dilations=dilations, pads=pads, output_padding=extra)
    #   let: trimmed = [end - more for end, more in zip(pads[len(extra):], extra)]
    #   where: |
    #     len(extra) in (2, 3)
    #     all(end >= 0 for end in trimmed)
    #   rewrite: |
    #     trt.Deconvolution(x, w, b, groups=group, stride=strides, dilation=dilations,
    #                       pre_padding=pads[:len(extra)], post_padding=trimmed)

    # ConvTranspose(x, const(w), optional(const(b)), group=group, strides=strides, dilations=dilations, pads=pads, output_padding=extra)
    if op0.kind != 'onnx.ConvTranspose':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'dilations', 'group', 'output_padding', 'pads', 'strides'}:
        return
    val1 = op0.params['group']
    if val1 is UNKNOWN:
        return
    group = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['dilations']
    if val3 is UNKNOWN:
        return
    dilations = val3
    val4 = op0.params['pads']
    if val4 is UNKNOWN:
        return
    pads = val4
    val5 = op0.params['output_padding']
    if val5 is UNKNOWN:
        return
    extra = val5
    x = op0.operands[0]
    val6 = op0.operands[1]
    if val6.const is None:
        return
    w = val6
    val7 = match.operand(op0, 2)
    if not (val7 is None or val7.const is not None):
        return
    b = val7
    if not ex.holds(lambda: ex.contains((2, 3), fn.len(extra), ex.spells)):
        return
    val8 = ex.attempt(lambda: tuple([ex.numbers(end) - ex.numbers(more) for end, more in ex.data(fn.zip(pads[ex.data(fn.len(extra)):], extra))]))
    if val8 is UNKNOWN:
        return
    trimmed = val8
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(end) >= 0 for end in ex.data(trimmed)]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, w, b))
        result__0 = rw.build('trt.Deconvolution', (x, w, b), {'groups': group, 'stride': strides, 'dilation': dilations, 'pre_padding': pads[:ex.data(fn.len(extra))], 'post_padding': trimmed})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_9 = RuleInfo(
    name='conv-transpose-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:75',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_conv_transpose_to_trt,
)


def rule_max_pool_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:87
    # max-pool-to-trt:
    #   match: |
    #     MaxPool(x, kernel_shape=window, strides=strides, pads=pads, auto_pad=auto_pad, ceil_mode=up)
    #   where: n in (2, 3)
    #   policy: auto_pad == "NOTSET" or not up
    #   let: &pool_mode |
    #     n = len(window)
    #     mode = ("same_upper" if auto_pad == "SAME_UPPER" else
    #             "same_lower" if auto_pad == "SAME_LOWER" else
    #             "caffe_round_up" if up else "explicit_round_down")
    #   rewrite: |
    #     trt.Pooling(x, pool_type="max", window=window, stride=strides, pre_padding=pads[:n],
    #                 post_padding=pads[n:], padding_mode=mode)
    #   exact: value

    # MaxPool(x, kernel_shape=window, strides=strides, pads=pads, auto_pad=auto_pad, ceil_mode=up)
    if op0.kind != 'onnx.MaxPool':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'auto_pad', 'ceil_mode', 'kernel_shape', 'pads', 'strides'}:
        return
    val1 = op0.params['kernel_shape']
    if val1 is UNKNOWN:
        return
    window = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['pads']
    if val3 is UNKNOWN:
        return
    pads = val3
    val4 = op0.params['auto_pad']
    if val4 is UNKNOWN:
        return
    auto_pad = val4
    val5 = op0.params['ceil_mode']
    if val5 is UNKNOWN:
        return
    up = val5
    x = op0.operands[0]
    val6 = ex.attempt(lambda: fn.len(window))
    if val6 is UNKNOWN:
        return
    n = val6
    if not ex.holds(lambda: ex.contains((2, 3), n, ex.spells)):
        return
    if not ex.holds(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(up))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        mode = 'same_upper' if ex.spells(auto_pad, 'SAME_UPPER') else 'same_lower' if ex.spells(auto_pad, 'SAME_LOWER') else 'caffe_round_up' if up else 'explicit_round_down'
        result__0 = rw.build('trt.Pooling', (x,), {'pool_type': 'max', 'window': window, 'stride': strides, 'pre_padding': pads[:ex.data(n)], 'post_padding': pads[ex.data(n):], 'padding_mode': mode})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='max-pool-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:87',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_max_pool_to_trt,
)


def rule_average_pool_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:102
    # average-pool-to-trt:
    #   match: |
    #     AveragePool(x, kernel_shape=window, strides=strides, pads=pads, auto_pad=auto_pad,
    #                 ceil_mode=up, count_include_pad=counts_padding)
    #   where: n in (2, 3)
    #   policy: auto_pad == "NOTSET" or not up
    #   let: *pool_mode
    #   rewrite: |
    #     trt.Pooling(x, pool_type="average", window=window, stride=strides, pre_padding=pads[:n],
    #                 post_padding=pads[n:], padding_mode=mode,
    #                 average_count_excludes_padding=not counts_padding)

    # AveragePool(x, kernel_shape=window, strides=strides, pads=pads, auto_pad=auto_pad, ceil_mode=up, count_include_pad=counts_padding)
    if op0.kind != 'onnx.AveragePool':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'auto_pad', 'ceil_mode', 'count_include_pad', 'kernel_shape', 'pads', 'strides'}:
        return
    val1 = op0.params['kernel_shape']
    if val1 is UNKNOWN:
        return
    window = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['pads']
    if val3 is UNKNOWN:
        return
    pads = val3
    val4 = op0.params['auto_pad']
    if val4 is UNKNOWN:
        return
    auto_pad = val4
    val5 = op0.params['ceil_mode']
    if val5 is UNKNOWN:
        return
    up = val5
    val6 = op0.params['count_include_pad']
    if val6 is UNKNOWN:
        return
    counts_padding = val6
    x = op0.operands[0]
    val7 = ex.attempt(lambda: fn.len(window))
    if val7 is UNKNOWN:
        return
    n = val7
    if not ex.holds(lambda: ex.contains((2, 3), n, ex.spells)):
        return
    if not ex.holds(lambda: ex.either(lambda: ex.spells(auto_pad, 'NOTSET'), lambda: ex.negate(up))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        mode = 'same_upper' if ex.spells(auto_pad, 'SAME_UPPER') else 'same_lower' if ex.spells(auto_pad, 'SAME_LOWER') else 'caffe_round_up' if up else 'explicit_round_down'
        result__0 = rw.build('trt.Pooling', (x,), {'pool_type': 'average', 'window': window, 'stride': strides, 'pre_padding': pads[:ex.data(n)], 'post_padding': pads[ex.data(n):], 'padding_mode': mode, 'average_count_excludes_padding': ex.negate(counts_padding)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='average-pool-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:102',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_average_pool_to_trt,
)


ROWS_1_rule_global_pool_to_trt = {'onnx.GlobalAveragePool': (('onnx.GlobalAveragePool', 'avg'),), 'onnx.GlobalMaxPool': (('onnx.GlobalMaxPool', 'max'),)}


def rule_global_pool_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:114
    # global-pool-to-trt:
    #   for: (F, operation) in ((GlobalAveragePool, "avg"), (GlobalMaxPool, "max"))
    #   match: F(x)
    #   rewrite: trt.Reduce(x, operation=operation, axes=range(2, x.rank))

    # F(x)
    if op0.kind not in {'onnx.GlobalAveragePool', 'onnx.GlobalMaxPool'}:
        return
    for (F, operation) in ROWS_1_rule_global_pool_to_trt[op0.kind]:
        _result = op0.results[0]
        x = op0.operands[0]
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('trt.Reduce', (x,), {'operation': operation, 'axes': fn.range(2, ex.rank_of(x))})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_12 = RuleInfo(
    name='global-pool-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:114',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_global_pool_to_trt,
)


ROWS_1_rule_reduce_to_trt = {'onnx.ReduceSum': (('onnx.ReduceSum', 'sum'),), 'onnx.ReduceProd': (('onnx.ReduceProd', 'prod'),), 'onnx.ReduceMax': (('onnx.ReduceMax', 'max'),), 'onnx.ReduceMin': (('onnx.ReduceMin', 'min'),), 'onnx.ReduceMean': (('onnx.ReduceMean', 'avg'),)}


def rule_reduce_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:119
    # reduce-to-trt:
    #   for: |
    #     (F, operation) in (
    #         (ReduceSum, "sum"), (ReduceProd, "prod"), (ReduceMax, "max"), (ReduceMin, "min"),
    #         (ReduceMean, "avg"))
    #   match: F(x, axes=axes, keepdims=keep)
    #   where: len(axes) > 0
    #   rewrite: trt.Reduce(x, operation=operation, axes=axes, keep_dimensions=keep)

    # F(x, axes=axes, keepdims=keep)
    if op0.kind not in {'onnx.ReduceMax', 'onnx.ReduceMean', 'onnx.ReduceMin', 'onnx.ReduceProd', 'onnx.ReduceSum'}:
        return
    for (F, operation) in ROWS_1_rule_reduce_to_trt[op0.kind]:
        _result = op0.results[0]
        if not op0.tuned <= {'axes', 'keepdims'}:
            continue
        val1 = op0.params['axes']
        if not match.is_static(val1):
            continue
        axes = val1
        val2 = op0.params['keepdims']
        if val2 is UNKNOWN:
            continue
        keep = val2
        x = op0.operands[0]
        if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
            continue
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('trt.Reduce', (x,), {'operation': operation, 'axes': axes, 'keep_dimensions': keep})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_13 = RuleInfo(
    name='reduce-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:119',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_reduce_to_trt,
)


def rule_batchnorm_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:128
    # batchnorm-to-trt:
    #   match: |
    #     BatchNormalization(x, const(g), const(b), const(mean), const(var), epsilon=eps, momentum=_)
    #   policy: all(var + eps > 0)
    #   let: |
    #     k = g / sqrt(var + eps)
    #     missing = range(x.rank, 4)
    #   rewrite: |
    #     scaled = trt.ScaleNd(Unsqueeze(x, axes=missing) if missing else x, b - mean * k, k)
    #     Squeeze(scaled, axes=missing) if missing else scaled
    #   sample: var = floats(min=0)

    # BatchNormalization(x, const(g), const(b), const(mean), const(var), epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    x = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    g = val2
    val3 = op0.operands[2]
    if val3.const is None:
        return
    b = val3
    val4 = op0.operands[3]
    if val4.const is None:
        return
    mean = val4
    val5 = op0.operands[4]
    if val5.const is None:
        return
    var = val5
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g, var, x, b, mean))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        missing = fn.range(ex.rank_of(x), 4)
        scaled = rw.build('trt.ScaleNd', (rw.build('onnx.Unsqueeze', (x,), {'axes': missing}) if missing else x, ex.numbers(b) - ex.times(ex.numbers(mean), ex.numbers(k)), k))
        result__0 = rw.build('onnx.Squeeze', (scaled,), {'axes': missing}) if missing else scaled
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='batchnorm-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:128',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_batchnorm_to_trt,
)


def rule_layer_norm_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:140
    # layer-norm-to-trt:
    #   match: LayerNormalization(x, const(g), optional(const(b), 0), axis=axis, epsilon=eps)
    #   let: shape = [1] * axis + x.shape[axis:]
    #   where: g.rank <= x.rank - axis and b.rank <= x.rank - axis
    #   rewrite: |
    #     trt.Normalization(x, broadcast_to(g, shape), broadcast_to(b, shape), axis=axis, epsilon=eps)

    # LayerNormalization(x, const(g), optional(const(b), 0), axis=axis, epsilon=eps)
    if op0.kind != 'onnx.LayerNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axis', 'epsilon'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    axis = val1
    val2 = op0.params['epsilon']
    if val2 is UNKNOWN:
        return
    eps = val2
    x = op0.operands[0]
    val3 = op0.operands[1]
    if val3.const is None:
        return
    g = val3
    val4 = match.operand(op0, 2)
    if not (val4 is None or val4.const is not None):
        return
    b = (val4 or 0)
    if not ex.holds(lambda: ex.rank_of(g) <= ex.rank_of(x) - axis and ex.rank_of(b) <= ex.rank_of(x) - axis):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, g, b))
        shape = ex.times((1,), axis) + ex.shape_of(x)[axis:]
        result__0 = rw.build('trt.Normalization', (x, fn.broadcast_to(g, shape), fn.broadcast_to(b, shape)), {'axis': axis, 'epsilon': eps})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_15 = RuleInfo(
    name='layer-norm-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:140',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_layer_norm_to_trt,
)


def rule_softmax_to_trt(op0, rw):
    # rules/trt/from-onnx/arithmetic.yaml:147
    # softmax-to-trt:
    #   match: Softmax(x, axis=axis)
    #   rewrite: trt.SoftMaxOp(x, axis=axis)

    # Softmax(x, axis=axis)
    if op0.kind != 'onnx.Softmax':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    axis = val1
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.SoftMaxOp', (x,), {'axis': axis})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_16 = RuleInfo(
    name='softmax-to-trt',
    location='rules/trt/from-onnx/arithmetic.yaml:147',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_softmax_to_trt,
)


def select_onnx_MatMul_1(op, found):
    found += (RULE_1, RULE_2, RULE_3,)


def select_onnx_Add_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_4,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_4,)


def select_onnx_Gemm_3(op, found):
    found += (RULE_5, RULE_6,)


def select_onnx_Conv_4(op, found):
    found += (RULE_7, RULE_8,)


def select_onnx_ConvTranspose_5(op, found):
    found += (RULE_9,)


def select_onnx_MaxPool_6(op, found):
    found += (RULE_10,)


def select_onnx_AveragePool_7(op, found):
    found += (RULE_11,)


def select_onnx_GlobalAveragePool_8(op, found):
    found += (RULE_12,)


def select_onnx_ReduceMax_9(op, found):
    found += (RULE_13,)


def select_onnx_BatchNormalization_10(op, found):
    found += (RULE_14,)


def select_onnx_LayerNormalization_11(op, found):
    found += (RULE_15,)


def select_onnx_Softmax_12(op, found):
    found += (RULE_16,)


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
    ),
    {
        'onnx.MatMul': select_onnx_MatMul_1,
        'onnx.Add': select_onnx_Add_2,
        'onnx.Gemm': select_onnx_Gemm_3,
        'onnx.Conv': select_onnx_Conv_4,
        'onnx.ConvTranspose': select_onnx_ConvTranspose_5,
        'onnx.MaxPool': select_onnx_MaxPool_6,
        'onnx.AveragePool': select_onnx_AveragePool_7,
        'onnx.GlobalAveragePool': select_onnx_GlobalAveragePool_8,
        'onnx.GlobalMaxPool': select_onnx_GlobalAveragePool_8,
        'onnx.ReduceMax': select_onnx_ReduceMax_9,
        'onnx.ReduceMean': select_onnx_ReduceMax_9,
        'onnx.ReduceMin': select_onnx_ReduceMax_9,
        'onnx.ReduceProd': select_onnx_ReduceMax_9,
        'onnx.ReduceSum': select_onnx_ReduceMax_9,
        'onnx.BatchNormalization': select_onnx_BatchNormalization_10,
        'onnx.LayerNormalization': select_onnx_LayerNormalization_11,
        'onnx.Softmax': select_onnx_Softmax_12,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
