"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/from-pd.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_relu_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:5
    # relu-to-trt:
    #   match: relu(x)
    #   rewrite: trt.Activation(x, activation_type=0)
    #   exact: value

    # relu(x)
    if op0.kind != 'pd.relu':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Activation', (x,), {'activation_type': 0})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='relu-to-trt',
    location='rules/trt/from-pd.yaml:5',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_relu_to_trt,
)


def rule_relu6_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:10
    # relu6-to-trt:
    #   match: relu6(x)
    #   rewrite: trt.Activation(x, activation_type=8, alpha=0.0, beta=6.0)
    #   exact: value

    # relu6(x)
    if op0.kind != 'pd.relu6':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Activation', (x,), {'activation_type': 8, 'alpha': 0.0, 'beta': 6.0})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='relu6-to-trt',
    location='rules/trt/from-pd.yaml:10',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_relu6_to_trt,
)


ROWS_1_rule_pd_elementwise_to_trt = {'pd.add': (('pd.add', 'sum'),), 'pd.multiply': (('pd.multiply', 'prod'),), 'pd.subtract': (('pd.subtract', 'sub'),), 'pd.divide': (('pd.divide', 'div'),), 'pd.maximum': (('pd.maximum', 'max'),), 'pd.minimum': (('pd.minimum', 'min'),)}


def rule_pd_elementwise_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:15
    # pd-elementwise-to-trt:
    #   for: |
    #     (F, operation) in (
    #         (add, "sum"), (multiply, "prod"), (subtract, "sub"), (divide, "div"), (maximum, "max"),
    #         (minimum, "min"))
    #   match: F(x, y)
    #   where: x.rank == y.rank
    #   rewrite: trt.ElementWise(x, y, operation=operation)
    #   exact: value

    # F(x, y)
    if op0.kind not in {'pd.add', 'pd.divide', 'pd.maximum', 'pd.minimum', 'pd.multiply', 'pd.subtract'}:
        return
    for (F, operation) in ROWS_1_rule_pd_elementwise_to_trt[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'pd.add', 'pd.multiply'}):
            x = val1
            y = val2
            if not ex.holds(lambda: ex.eq(ex.rank_of(x), ex.rank_of(y))):
                continue
            matched__0 = (op0,)
            try:
                rw.start()
                result__0 = rw.build('trt.ElementWise', (x, y), {'operation': operation})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_3 = RuleInfo(
    name='pd-elementwise-to-trt',
    location='rules/trt/from-pd.yaml:15',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_elementwise_to_trt,
)


def either1_1_rule_pd_matmul_to_trt(out, rw):
    # Part of pd-matmul-to-trt, at rules/trt/from-pd.yaml:25
    op1 = out.op
    if op1.kind != 'pd.matmul':
        return
    val2 = op1.params['transpose_x']
    if val2 is UNKNOWN:
        return
    flip_x = val2
    val3 = op1.params['transpose_y']
    if val3 is UNKNOWN:
        return
    flip_y = val3
    x = op1.operands[0]
    y = op1.operands[1]
    yield ((op1,), flip_x, flip_y, x, y)


def either1_2_rule_pd_matmul_to_trt(out, rw):
    # Part of pd-matmul-to-trt, at rules/trt/from-pd.yaml:25
    op2 = out.op
    if op2.kind != 'pd.matmul_v2':
        return
    val4 = op2.params['trans_x']
    if val4 is UNKNOWN:
        return
    flip_x__2 = val4
    val5 = op2.params['trans_y']
    if val5 is UNKNOWN:
        return
    flip_y__2 = val5
    x__2 = op2.operands[0]
    y__2 = op2.operands[1]
    yield ((op2,), flip_x__2, flip_y__2, x__2, y__2)


def rule_pd_matmul_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:25
    # pd-matmul-to-trt:
    #   match: &product |
    #     out = (matmul(x, y, transpose_x=flip_x, transpose_y=flip_y)
    #            | matmul_v2(x, y, trans_x=flip_x, trans_y=flip_y))
    #   where: x.rank > 1 and y.rank > 1
    #   rewrite: |
    #     a, b = [m if m.rank == out.rank else onnx.Unsqueeze(m, axes=range(out.rank - m.rank))
    #             for m in (x, y)]
    #     out = trt.MatrixMultiply(a, b, transpose_a=flip_x, transpose_b=flip_y)

    # out = (matmul(x, y, transpose_x=flip_x, transpose_y=flip_y) | matmul_v2(x, y, trans_x=flip_x, trans_y=flip_y))
    for val1 in op0.results:
        out = val1
        for (ops1, flip_x__3, flip_y__3, x__3, y__3) in chain(either1_1_rule_pd_matmul_to_trt(out, rw), either1_2_rule_pd_matmul_to_trt(out, rw)):
            if not ex.holds(lambda: ex.rank_of(x__3) > 1 and ex.rank_of(y__3) > 1):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                (a, b) = tuple([m if ex.eq(ex.rank_of(m), ex.rank_of(out)) else rw.build('onnx.Unsqueeze', (m,), {'axes': fn.range(ex.rank_of(out) - ex.rank_of(m))}) for m in (x__3, y__3)])
                out__0 = rw.build('trt.MatrixMultiply', (a, b), {'transpose_a': flip_x__3, 'transpose_b': flip_y__3})
                rw.replace(matched__0, ((out, out__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='pd-matmul-to-trt',
    location='rules/trt/from-pd.yaml:25',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_matmul_to_trt,
)


def either1_1_rule_pd_unranked_matmul_to_trt(out, rw):
    # Part of pd-unranked-matmul-to-trt, at rules/trt/from-pd.yaml:35
    op1 = out.op
    if op1.kind != 'pd.matmul':
        return
    val2 = op1.params['transpose_x']
    if val2 is UNKNOWN:
        return
    flip_x = val2
    val3 = op1.params['transpose_y']
    if val3 is UNKNOWN:
        return
    flip_y = val3
    x = op1.operands[0]
    y = op1.operands[1]
    yield ((op1,), flip_x, flip_y, x, y)


def either1_2_rule_pd_unranked_matmul_to_trt(out, rw):
    # Part of pd-unranked-matmul-to-trt, at rules/trt/from-pd.yaml:35
    op2 = out.op
    if op2.kind != 'pd.matmul_v2':
        return
    val4 = op2.params['trans_x']
    if val4 is UNKNOWN:
        return
    flip_x__2 = val4
    val5 = op2.params['trans_y']
    if val5 is UNKNOWN:
        return
    flip_y__2 = val5
    x__2 = op2.operands[0]
    y__2 = op2.operands[1]
    yield ((op2,), flip_x__2, flip_y__2, x__2, y__2)


def rule_pd_unranked_matmul_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:35
    # pd-unranked-matmul-to-trt:
    #   match: *product
    #   policy: flip_x or flip_y
    #   rewrite: trt.MatrixMultiply(x, y, transpose_a=flip_x, transpose_b=flip_y, any_rank=True)
    #   priority: -1

    # out = (matmul(x, y, transpose_x=flip_x, transpose_y=flip_y) | matmul_v2(x, y, trans_x=flip_x, trans_y=flip_y))
    for val1 in op0.results:
        out = val1
        for (ops1, flip_x__3, flip_y__3, x__3, y__3) in chain(either1_1_rule_pd_unranked_matmul_to_trt(out, rw), either1_2_rule_pd_unranked_matmul_to_trt(out, rw)):
            if not ex.holds(lambda: ex.either(lambda: flip_x__3, lambda: flip_y__3)):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                out__0 = rw.build('trt.MatrixMultiply', (x__3, y__3), {'transpose_a': flip_x__3, 'transpose_b': flip_y__3, 'any_rank': True})
                rw.replace(matched__0, ((out, out__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='pd-unranked-matmul-to-trt',
    location='rules/trt/from-pd.yaml:35',
    promise=Promise(level='real', bound=0.0),
    priority=-1,
    size=1,
    shared='free',
    apply=rule_pd_unranked_matmul_to_trt,
)


def either1_1_rule_pd_matmul_add_to_trt(_result, rw):
    # Part of pd-matmul-add-to-trt, at rules/trt/from-pd.yaml:41
    op1 = _result.op
    if op1.kind != 'pd.add':
        return
    for val2, val3 in match.orders(op1):
        product = val2
        if val3.const is None:
            continue
        b = val3
        yield ((op1,), product, b, None, None)


def either2_1_rule_pd_matmul_add_to_trt(val4, rw, _result, product__2, b__2):
    # Part of pd-matmul-add-to-trt, at rules/trt/from-pd.yaml:41
    if not match.param_is(val4, -1):
        return
    yield ((), None)


def either2_2_rule_pd_matmul_add_to_trt(val4, rw, _result, product__2, b__2):
    # Part of pd-matmul-add-to-trt, at rules/trt/from-pd.yaml:41
    yield ((), val4)


def either1_2_rule_pd_matmul_add_to_trt(_result, rw):
    # Part of pd-matmul-add-to-trt, at rules/trt/from-pd.yaml:41
    op2 = _result.op
    if op2.kind != 'pd.elementwise_add':
        return
    val4 = op2.params['axis']
    if val4 is UNKNOWN:
        return
    product__2 = op2.operands[0]
    val5 = op2.operands[1]
    if val5.const is None:
        return
    b__2 = val5
    for (ops1, val6) in chain(either2_1_rule_pd_matmul_add_to_trt(val4, rw, _result, product__2, b__2), either2_2_rule_pd_matmul_add_to_trt(val4, rw, _result, product__2, b__2)):
        yield ((op2, *ops1), product__2, b__2, val6, val6)


def either3_1_rule_pd_matmul_add_to_trt(product__3, rw, _result, b__3):
    # Part of pd-matmul-add-to-trt, at rules/trt/from-pd.yaml:41
    op3 = product__3.op
    if op3.kind != 'pd.matmul':
        return
    if not op3.tuned <= {'transpose_y'}:
        return
    val9 = op3.params['transpose_y']
    if val9 is UNKNOWN:
        return
    by_rows = val9
    x = op3.operands[0]
    val10 = op3.operands[1]
    if val10.const is None:
        return
    w = val10
    yield ((op3,), by_rows, x, w)


def either3_2_rule_pd_matmul_add_to_trt(product__3, rw, _result, b__3):
    # Part of pd-matmul-add-to-trt, at rules/trt/from-pd.yaml:41
    op4 = product__3.op
    if op4.kind != 'pd.matmul_v2':
        return
    if not op4.tuned <= {'trans_y'}:
        return
    val11 = op4.params['trans_y']
    if val11 is UNKNOWN:
        return
    by_rows__2 = val11
    x__2 = op4.operands[0]
    val12 = op4.operands[1]
    if val12.const is None:
        return
    w__2 = val12
    yield ((op4,), by_rows__2, x__2, w__2)


def rule_pd_matmul_add_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:41
    # pd-matmul-add-to-trt:
    #   match: |
    #     product = matmul(x, const(w), transpose_y=by_rows) | matmul_v2(x, const(w), trans_y=by_rows)
    #     add(product, const(b)) | elementwise_add(product, const(b), axis=-1 | x.rank - 1)
    #   where: |
    #     x.rank >= 2
    #     w.rank == 2
    #     b.shape == product.shape[-1:]
    #   let: weights = w if by_rows else transpose(w)
    #   rewrite: |
    #     rows = onnx.Unsqueeze(x, axes=[-2, -1])
    #     onnx.Squeeze(trt.FullyConnected(rows, weights, b), axes=[-2, -1])
    #   shared: never

    # add(product, const(b)) | elementwise_add(product, const(b), axis=-1 | x.rank - 1)
    for val1 in op0.results:
        _result = val1
        for (ops2, product__3, b__3, val8, val8) in chain(either1_1_rule_pd_matmul_add_to_trt(_result, rw), either1_2_rule_pd_matmul_add_to_trt(_result, rw)):
            # product = matmul(x, const(w), transpose_y=by_rows) | matmul_v2(x, const(w), trans_y=by_rows)
            for (ops3, by_rows__3, x__3, w__3) in chain(either3_1_rule_pd_matmul_add_to_trt(product__3, rw, _result, b__3), either3_2_rule_pd_matmul_add_to_trt(product__3, rw, _result, b__3)):
                if not (val8 is None or val8 is None or ex.holds(lambda: match.param_is(val8, ex.rank_of(x__3) - 1))):
                    continue
                if not ex.holds(lambda: ex.rank_of(x__3) >= 2):
                    continue
                if not ex.holds(lambda: ex.spells(ex.rank_of(w__3), 2)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(b__3), ex.shape_of(product__3)[-1:])):
                    continue
                matched__0 = (*ops2, *ops3)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (w__3, x__3, b__3))
                    weights = w__3 if by_rows__3 else fn.transpose(w__3)
                    rows = rw.build('onnx.Unsqueeze', (x__3,), {'axes': (-2, -1)})
                    result__0 = rw.build('onnx.Squeeze', (rw.build('trt.FullyConnected', (rows, weights, b__3)),), {'axes': (-2, -1)})
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_6 = RuleInfo(
    name='pd-matmul-add-to-trt',
    location='rules/trt/from-pd.yaml:41',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_matmul_add_to_trt,
)


def rule_pd_conv_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:55
    # pd-conv-to-trt:
    #   for: F in (conv2d, depthwise_conv2d)
    #   match: |
    #     F(x, const(w), strides=strides, paddings=[rows, columns], dilations=dilations, groups=groups)
    #   rewrite: |
    #     trt.Convolution(x, w, groups=groups, stride=strides, dilation=dilations,
    #                     pre_padding=[rows, columns], post_padding=[rows, columns])

    # F(x, const(w), strides=strides, paddings=[rows, columns], dilations=dilations, groups=groups)
    if op0.kind not in {'pd.conv2d', 'pd.depthwise_conv2d'}:
        return
    F = op0.kind
    _result = op0.results[0]
    if not op0.tuned <= {'dilations', 'groups', 'paddings', 'strides'}:
        return
    val1 = op0.params['strides']
    if val1 is UNKNOWN:
        return
    strides = val1
    val2 = op0.params['paddings']
    if val2 is UNKNOWN:
        return
    if val2 is None:
        return
    if len(val2) != 2:
        return
    rows = val2[0]
    columns = val2[1]
    val3 = op0.params['dilations']
    if val3 is UNKNOWN:
        return
    dilations = val3
    val4 = op0.params['groups']
    if val4 is UNKNOWN:
        return
    groups = val4
    x = op0.operands[0]
    val5 = op0.operands[1]
    if val5.const is None:
        return
    w = val5
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, w))
        result__0 = rw.build('trt.Convolution', (x, w), {'groups': groups, 'stride': strides, 'dilation': dilations, 'pre_padding': (rows, columns), 'post_padding': (rows, columns)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='pd-conv-to-trt',
    location='rules/trt/from-pd.yaml:55',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_conv_to_trt,
)


def rule_pd_pool_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:63
    # pd-pool-to-trt:
    #   match: |
    #     pool2d(x, kernel_size=window, strides=strides, paddings=[rows, columns],
    #            pooling_type=kind, exclusive=exclusive)
    #   rewrite: |
    #     trt.Pooling(x, pool_type="max" if kind == "max" else "average", window=window,
    #                 stride=strides, pre_padding=[rows, columns], post_padding=[rows, columns],
    #                 average_count_excludes_padding=exclusive)

    # pool2d(x, kernel_size=window, strides=strides, paddings=[rows, columns], pooling_type=kind, exclusive=exclusive)
    if op0.kind != 'pd.pool2d':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'exclusive', 'kernel_size', 'paddings', 'pooling_type', 'strides'}:
        return
    val1 = op0.params['kernel_size']
    if val1 is UNKNOWN:
        return
    window = val1
    val2 = op0.params['strides']
    if val2 is UNKNOWN:
        return
    strides = val2
    val3 = op0.params['paddings']
    if val3 is UNKNOWN:
        return
    if val3 is None:
        return
    if len(val3) != 2:
        return
    rows = val3[0]
    columns = val3[1]
    val4 = op0.params['pooling_type']
    if val4 is UNKNOWN:
        return
    kind = val4
    val5 = op0.params['exclusive']
    if val5 is UNKNOWN:
        return
    exclusive = val5
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Pooling', (x,), {'pool_type': 'max' if ex.spells(kind, 'max') else 'average', 'window': window, 'stride': strides, 'pre_padding': (rows, columns), 'post_padding': (rows, columns), 'average_count_excludes_padding': exclusive})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='pd-pool-to-trt',
    location='rules/trt/from-pd.yaml:63',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_pool_to_trt,
)


def rule_pd_softmax_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:72
    # pd-softmax-to-trt:
    #   match: softmax(x, axis=axis)
    #   rewrite: trt.SoftMaxOp(x, axis=axis)

    # softmax(x, axis=axis)
    if op0.kind != 'pd.softmax':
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


RULE_9 = RuleInfo(
    name='pd-softmax-to-trt',
    location='rules/trt/from-pd.yaml:72',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_softmax_to_trt,
)


def rule_pd_flatten_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:76
    # pd-flatten-to-trt:
    #   for: F in (flatten, flatten_contiguous_range)
    #   match: y = F(x, start_axis=_, stop_axis=_)
    #   rewrite: trt.Shuffle(x, reshape=reshape_target(x, y.shape))
    #   exact: bits

    # y = F(x, start_axis=_, stop_axis=_)
    if op0.kind not in {'pd.flatten', 'pd.flatten_contiguous_range'}:
        return
    F = op0.kind
    y = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('trt.Shuffle', (x,), {'reshape': fn.reshape_target(x, ex.shape_of(y))})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='pd-flatten-to-trt',
    location='rules/trt/from-pd.yaml:76',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_flatten_to_trt,
)


def rule_pd_scale_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:82
    # pd-scale-to-trt:
    #   match: scale(x, scale=k, bias=b, bias_after_scale=after)
    #   let: missing = range(x.rank, 4)
    #   rewrite: |
    #     scaled = trt.Scale(onnx.Unsqueeze(x, axes=missing) if missing else x,
    #                        [b if after else b * k], [k])
    #     onnx.Squeeze(scaled, axes=missing) if missing else scaled

    # scale(x, scale=k, bias=b, bias_after_scale=after)
    if op0.kind != 'pd.scale':
        return
    _result = op0.results[0]
    val1 = op0.params['scale']
    if val1 is UNKNOWN:
        return
    k = val1
    val2 = op0.params['bias']
    if val2 is UNKNOWN:
        return
    b = val2
    val3 = op0.params['bias_after_scale']
    if val3 is UNKNOWN:
        return
    after = val3
    if match.operand(op0, 1) is not None:
        return
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        missing = fn.range(ex.rank_of(x), 4)
        scaled = rw.build('trt.Scale', (rw.build('onnx.Unsqueeze', (x,), {'axes': missing}) if missing else x, (b if after else ex.times(b, k),), (k,)))
        result__0 = rw.build('onnx.Squeeze', (scaled,), {'axes': missing}) if missing else scaled
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='pd-scale-to-trt',
    location='rules/trt/from-pd.yaml:82',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_scale_to_trt,
)


def rule_pd_batchnorm_to_trt(op0, rw):
    # rules/trt/from-pd.yaml:90
    # pd-batchnorm-to-trt:
    #   match: |
    #     batch_norm(x, const(g), const(b), const(mean), const(var), epsilon=eps, data_layout=layout,
    #                momentum=_, is_test=_, use_global_stats=_, trainable_statistics=_)
    #   where: x.rank >= 4
    #   policy: all(var + eps > 0)
    #   let: k = g / sqrt(var + eps)
    #   rewrite: trt.ScaleNd(x, b - mean * k, k, channel_axis=-1 if layout == "NHWC" else 1)
    #   sample: var = floats(min=0)

    # batch_norm(x, const(g), const(b), const(mean), const(var), epsilon=eps, data_layout=layout, momentum=_, is_test=_, use_global_stats=_, trainable_statistics=_)
    if op0.kind != 'pd.batch_norm':
        return
    _result = op0.results[0]
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    val2 = op0.params['data_layout']
    if val2 is UNKNOWN:
        return
    layout = val2
    x = op0.operands[0]
    val3 = match.operand(op0, 1)
    if val3 is None:
        return
    if val3.const is None:
        return
    g = val3
    val4 = match.operand(op0, 2)
    if val4 is None:
        return
    if val4.const is None:
        return
    b = val4
    val5 = op0.operands[3]
    if val5.const is None:
        return
    mean = val5
    val6 = op0.operands[4]
    if val6.const is None:
        return
    var = val6
    if not ex.holds(lambda: ex.rank_of(x) >= 4):
        return
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g, var, x, b, mean))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        result__0 = rw.build('trt.ScaleNd', (x, ex.numbers(b) - ex.times(ex.numbers(mean), ex.numbers(k)), k), {'channel_axis': -1 if ex.spells(layout, 'NHWC') else 1})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='pd-batchnorm-to-trt',
    location='rules/trt/from-pd.yaml:90',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_batchnorm_to_trt,
)


def select_pd_relu_1(op, found):
    found += (RULE_1,)


def select_pd_relu6_2(op, found):
    found += (RULE_2,)


def select_pd_add_3(op, found):
    found += (RULE_3,)
    key1 = op.operands[0].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_6,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_6,)
    key1 = op.operands[1].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_6,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_6,)


def select_pd_divide_4(op, found):
    found += (RULE_3,)


def select_pd_matmul_5(op, found):
    found += (RULE_4, RULE_5,)


def select_pd_matmul_v2_6(op, found):
    found += (RULE_4, RULE_5,)


def select_pd_elementwise_add_7(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_6,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_6,)


def select_pd_conv2d_8(op, found):
    found += (RULE_7,)


def select_pd_pool2d_9(op, found):
    found += (RULE_8,)


def select_pd_softmax_10(op, found):
    found += (RULE_9,)


def select_pd_flatten_11(op, found):
    found += (RULE_10,)


def select_pd_scale_12(op, found):
    found += (RULE_11,)


def select_pd_batch_norm_13(op, found):
    found += (RULE_12,)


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
    ),
    {
        'pd.relu': select_pd_relu_1,
        'pd.relu6': select_pd_relu6_2,
        'pd.add': select_pd_add_3,
        'pd.divide': select_pd_divide_4,
        'pd.maximum': select_pd_divide_4,
        'pd.minimum': select_pd_divide_4,
        'pd.multiply': select_pd_divide_4,
        'pd.subtract': select_pd_divide_4,
        'pd.matmul': select_pd_matmul_5,
        'pd.matmul_v2': select_pd_matmul_v2_6,
        'pd.elementwise_add': select_pd_elementwise_add_7,
        'pd.conv2d': select_pd_conv2d_8,
        'pd.depthwise_conv2d': select_pd_conv2d_8,
        'pd.pool2d': select_pd_pool2d_9,
        'pd.softmax': select_pd_softmax_10,
        'pd.flatten': select_pd_flatten_11,
        'pd.flatten_contiguous_range': select_pd_flatten_11,
        'pd.scale': select_pd_scale_12,
        'pd.batch_norm': select_pd_batch_norm_13,
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
