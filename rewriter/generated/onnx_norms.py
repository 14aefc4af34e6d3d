"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/norms.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_fuse_layer_norm(val13, rw, y, b, n, g, d, x, axes, v, eps):
    # Part of fuse-layer-norm, at rules/onnx/norms.yaml:4
    op8 = val13.op
    if op8.kind != 'onnx.Mul':
        return
    if op8.operands[0] is not d:
        return
    if op8.operands[1] is not d:
        return
    yield ((op8,),)


def either1_2_rule_fuse_layer_norm(val13, rw, y, b, n, g, d, x, axes, v, eps):
    # Part of fuse-layer-norm, at rules/onnx/norms.yaml:4
    op9 = val13.op
    if op9.kind != 'onnx.Pow':
        return
    if op9.operands[0] is not d:
        return
    val14 = op9.operands[1]
    val15 = match.number(val14)
    if val15 is None:
        return
    if not match.number_is(val14, val15, 2):
        return
    yield ((op9,),)


def rule_fuse_layer_norm(op0, rw):
    # rules/onnx/norms.yaml:4
    # fuse-layer-norm:
    #   match: |
    #     d = Sub(x, ReduceMean(x, axes=axes))
    #     v = ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=axes)
    #     n = Div(d, Sqrt(Add(v, splat(eps))))
    #     y = Add(Mul(n, g), b)
    #   where: |
    #     axes == range(axes[0], x.rank)
    #     y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     spans(g, x.shape[axes[0]:]) and spans(b, x.shape[axes[0]:])
    #   rewrite: LayerNormalization(x, g, b, axis=axes[0], epsilon=eps)
    #   shared: never

    # y = Add(Mul(n, g), b)
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        b = val2
        for val3, val4 in match.orders(op1):
            n = val3
            g = val4
            # n = Div(d, Sqrt(Add(v, splat(eps))))
            op2 = n.op
            if op2.kind != 'onnx.Div':
                continue
            d = op2.operands[0]
            val5 = op2.operands[1]
            op3 = val5.op
            if op3.kind != 'onnx.Sqrt':
                continue
            val6 = op3.operands[0]
            op4 = val6.op
            if op4.kind != 'onnx.Add':
                continue
            # d = Sub(x, ReduceMean(x, axes=axes))
            op5 = d.op
            if op5.kind != 'onnx.Sub':
                continue
            x = op5.operands[0]
            val7 = op5.operands[1]
            op6 = val7.op
            if op6.kind != 'onnx.ReduceMean':
                continue
            if not op6.tuned <= {'axes'}:
                continue
            val8 = op6.params['axes']
            if not match.is_static(val8):
                continue
            axes = val8
            if op6.operands[0] is not x:
                continue
            for val9, val10 in match.orders(op4):
                v = val9
                val11 = match.number(val10)
                if val11 is None:
                    continue
                eps = val11
                # v = ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=axes)
                op7 = v.op
                if op7.kind != 'onnx.ReduceMean':
                    continue
                if not op7.tuned <= {'axes'}:
                    continue
                val12 = op7.params['axes']
                if not match.is_static(val12):
                    continue
                if not ex.same_bits(val12, axes):
                    continue
                val13 = op7.operands[0]
                if not ex.holds(lambda: ex.eq(axes, fn.range(axes[0], ex.rank_of(x)))):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                    continue
                if not ex.holds(lambda: eps > 0):
                    continue
                if not ex.holds(lambda: fn.spans(g, ex.shape_of(x)[axes[0]:]) and fn.spans(b, ex.shape_of(x)[axes[0]:])):
                    continue
                for (ops1,) in chain(either1_1_rule_fuse_layer_norm(val13, rw, y, b, n, g, d, x, axes, v, eps), either1_2_rule_fuse_layer_norm(val13, rw, y, b, n, g, d, x, axes, v, eps)):
                    matched__0 = (op0, op1, op2, op3, op4, op5, op6, op7, *ops1)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.LayerNormalization', (x, g, b), {'axis': axes[0], 'epsilon': eps})
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_1 = RuleInfo(
    name='fuse-layer-norm',
    location='rules/onnx/norms.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=9,
    shared='never',
    apply=rule_fuse_layer_norm,
)


def either1_1_rule_fuse_layer_norm_with_scaled_root(val2, rw, y, x, k, g):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op5 = val2.op
    if op5.kind != 'onnx.Sub':
        return
    b = op5.operands[0]
    val7 = op5.operands[1]
    op6 = val7.op
    if op6.kind != 'onnx.Mul':
        return
    for val8, val9 in match.orders(op6):
        mean = val8
        if val9 is not k:
            continue
        yield ((op5, op6), b, mean)


def either1_2_rule_fuse_layer_norm_with_scaled_root(val2, rw, y, x, k, g):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op7 = val2.op
    if op7.kind != 'onnx.Add':
        return
    for val10, val11 in match.orders(op7):
        op8 = val10.op
        if op8.kind != 'onnx.Mul':
            continue
        b__2 = val11
        for val12, val13 in match.orders(op8):
            op9 = val12.op
            if op9.kind != 'onnx.Neg':
                continue
            mean__2 = op9.operands[0]
            if val13 is not k:
                continue
            yield ((op7, op8, op9), b__2, mean__2)


def either2_1_rule_fuse_layer_norm_with_scaled_root(mean__3, rw, y, x, k, g, b__3, v, eps):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op10 = mean__3.op
    if op10.kind != 'onnx.ReduceMean':
        return
    if not op10.tuned <= {'axes'}:
        return
    if op10.operands[0] is not x:
        return
    yield ((op10,),)


def either2_2_rule_fuse_layer_norm_with_scaled_root(mean__3, rw, y, x, k, g, b__3, v, eps):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op11 = mean__3.op
    if op11.kind != 'onnx.GlobalAveragePool':
        return
    if op11.operands[0] is not x:
        return
    yield ((op11,),)


def either3_1_rule_fuse_layer_norm_with_scaled_root(v, rw, y, x, k, g, b__3, mean__3, eps):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op12 = v.op
    if op12.kind != 'onnx.ReduceMean':
        return
    if not op12.tuned <= {'axes'}:
        return
    square = op12.operands[0]
    yield ((op12,), square)


def either3_2_rule_fuse_layer_norm_with_scaled_root(v, rw, y, x, k, g, b__3, mean__3, eps):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op13 = v.op
    if op13.kind != 'onnx.GlobalAveragePool':
        return
    square__2 = op13.operands[0]
    yield ((op13,), square__2)


def either4_1_rule_fuse_layer_norm_with_scaled_root(square__3, rw, y, x, k, g, b__3, mean__3, v, eps):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op14 = square__3.op
    if op14.kind != 'onnx.Mul':
        return
    d = op14.operands[0]
    if op14.operands[1] is not d:
        return
    yield ((op14,), d)


def either4_2_rule_fuse_layer_norm_with_scaled_root(square__3, rw, y, x, k, g, b__3, mean__3, v, eps):
    # Part of fuse-layer-norm-with-scaled-root, at rules/onnx/norms.yaml:19
    op15 = square__3.op
    if op15.kind != 'onnx.Pow':
        return
    d__2 = op15.operands[0]
    val17 = op15.operands[1]
    val18 = match.number(val17)
    if val18 is None:
        return
    if not match.number_is(val17, val18, 2):
        return
    yield ((op15,), d__2)


def rule_fuse_layer_norm_with_scaled_root(op0, rw):
    # rules/onnx/norms.yaml:19
    # fuse-layer-norm-with-scaled-root:
    #   doc: Keras scales the inverse root before it touches x, and tf2onnx pools the last of three axes.
    #   match: |
    #     mean = ReduceMean(x, axes=_) | GlobalAveragePool(x)
    #     d = Sub(x, mean)
    #     square = Mul(d, d) | Pow(d, splat(2))
    #     v = ReduceMean(square, axes=_) | GlobalAveragePool(square)
    #     k = Div(g, Sqrt(Add(v, splat(eps))))
    #     y = Add(Mul(x, k), Sub(b, Mul(mean, k)) | Add(Mul(Neg(mean), k), b))
    #   where: |
    #     mean.shape == v.shape == [*x.shape[:-1], 1]
    #     y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     spans(g, x.shape[-1:]) and spans(b, x.shape[-1:])
    #   rewrite: LayerNormalization(x, g, b, epsilon=eps)
    #   shared: never

    # y = Add(Mul(x, k), Sub(b, Mul(mean, k)) | Add(Mul(Neg(mean), k), b))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        for val3, val4 in match.orders(op1):
            x = val3
            k = val4
            # k = Div(g, Sqrt(Add(v, splat(eps))))
            op2 = k.op
            if op2.kind != 'onnx.Div':
                continue
            g = op2.operands[0]
            val5 = op2.operands[1]
            op3 = val5.op
            if op3.kind != 'onnx.Sqrt':
                continue
            val6 = op3.operands[0]
            op4 = val6.op
            if op4.kind != 'onnx.Add':
                continue
            for (ops1, b__3, mean__3) in chain(either1_1_rule_fuse_layer_norm_with_scaled_root(val2, rw, y, x, k, g), either1_2_rule_fuse_layer_norm_with_scaled_root(val2, rw, y, x, k, g)):
                # mean = ReduceMean(x, axes=_) | GlobalAveragePool(x)
                for val14, val15 in match.orders(op4):
                    v = val14
                    val16 = match.number(val15)
                    if val16 is None:
                        continue
                    eps = val16
                    # v = ReduceMean(square, axes=_) | GlobalAveragePool(square)
                    if not ex.holds(lambda: ex.eq(ex.shape_of(mean__3), ex.shape_of(v)) and ex.eq(ex.shape_of(v), (*ex.shape_of(x)[:-1], 1))):
                        continue
                    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                        continue
                    if not ex.holds(lambda: eps > 0):
                        continue
                    if not ex.holds(lambda: fn.spans(g, ex.shape_of(x)[-1:]) and fn.spans(b__3, ex.shape_of(x)[-1:])):
                        continue
                    for (ops2,) in chain(either2_1_rule_fuse_layer_norm_with_scaled_root(mean__3, rw, y, x, k, g, b__3, v, eps), either2_2_rule_fuse_layer_norm_with_scaled_root(mean__3, rw, y, x, k, g, b__3, v, eps)):
                        for (ops3, square__3) in chain(either3_1_rule_fuse_layer_norm_with_scaled_root(v, rw, y, x, k, g, b__3, mean__3, eps), either3_2_rule_fuse_layer_norm_with_scaled_root(v, rw, y, x, k, g, b__3, mean__3, eps)):
                            # square = Mul(d, d) | Pow(d, splat(2))
                            for (ops4, d__3) in chain(either4_1_rule_fuse_layer_norm_with_scaled_root(square__3, rw, y, x, k, g, b__3, mean__3, v, eps), either4_2_rule_fuse_layer_norm_with_scaled_root(square__3, rw, y, x, k, g, b__3, mean__3, v, eps)):
                                # d = Sub(x, mean)
                                op16 = d__3.op
                                if op16.kind != 'onnx.Sub':
                                    continue
                                if op16.operands[0] is not x:
                                    continue
                                if op16.operands[1] is not mean__3:
                                    continue
                                matched__0 = (op0, op1, op2, op3, op4, *ops1, *ops2, *ops3, *ops4, op16)
                                try:
                                    rw.start()
                                    y__0 = rw.build('onnx.LayerNormalization', (x, g, b__3), {'epsilon': eps})
                                    rw.replace(matched__0, ((y, y__0),))
                                    return True
                                except ex.ABANDON as why:
                                    rw.abandon(why)


RULE_2 = RuleInfo(
    name='fuse-layer-norm-with-scaled-root',
    location='rules/onnx/norms.yaml:19',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=12,
    shared='never',
    apply=rule_fuse_layer_norm_with_scaled_root,
)


def either1_1_rule_fuse_layer_norm_scaled_early(y, rw):
    # Part of fuse-layer-norm-scaled-early, at rules/onnx/norms.yaml:37
    op1 = y.op
    if op1.kind != 'onnx.Mul':
        return
    for val2, val3 in match.orders(op1):
        d = val2
        op2 = val3.op
        if op2.kind != 'onnx.Div':
            continue
        g = op2.operands[0]
        root = op2.operands[1]
        yield ((op1, op2), d, g, root)


def either1_2_rule_fuse_layer_norm_scaled_early(y, rw):
    # Part of fuse-layer-norm-scaled-early, at rules/onnx/norms.yaml:37
    op3 = y.op
    if op3.kind != 'onnx.Div':
        return
    val4 = op3.operands[0]
    op4 = val4.op
    if op4.kind != 'onnx.Mul':
        return
    root__2 = op3.operands[1]
    for val5, val6 in match.orders(op4):
        d__2 = val5
        g__2 = val6
        yield ((op3, op4), d__2, g__2, root__2)


def either2_1_rule_fuse_layer_norm_scaled_early(val13, rw, y, d__3, g__3, root__3, x, eps):
    # Part of fuse-layer-norm-scaled-early, at rules/onnx/norms.yaml:37
    op10 = val13.op
    if op10.kind != 'onnx.Mul':
        return
    if op10.operands[0] is not d__3:
        return
    if op10.operands[1] is not d__3:
        return
    yield ((op10,),)


def either2_2_rule_fuse_layer_norm_scaled_early(val13, rw, y, d__3, g__3, root__3, x, eps):
    # Part of fuse-layer-norm-scaled-early, at rules/onnx/norms.yaml:37
    op11 = val13.op
    if op11.kind != 'onnx.Pow':
        return
    if op11.operands[0] is not d__3:
        return
    val15 = op11.operands[1]
    val16 = match.number(val15)
    if val16 is None:
        return
    if not match.number_is(val15, val16, 2):
        return
    yield ((op11,),)


def rule_fuse_layer_norm_scaled_early(op0, rw):
    # rules/onnx/norms.yaml:37
    # fuse-layer-norm-scaled-early:
    #   doc: The scale comes before the division. A later rule takes in the bias.
    #   match: |
    #     d = Sub(x, ReduceMean(x, axes=[-1]))
    #     root = Sqrt(Add(ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=[-1]), splat(eps)))
    #     y = Mul(d, Div(g, root)) | Div(Mul(d, g), root)
    #   where: y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     spans(g, x.shape[-1:])
    #   rewrite: LayerNormalization(x, g, epsilon=eps)
    #   shared: never

    # y = Mul(d, Div(g, root)) | Div(Mul(d, g), root)
    for val1 in op0.results:
        y = val1
        for (ops1, d__3, g__3, root__3) in chain(either1_1_rule_fuse_layer_norm_scaled_early(y, rw), either1_2_rule_fuse_layer_norm_scaled_early(y, rw)):
            # root = Sqrt(Add(ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=[-1]), splat(eps)))
            op5 = root__3.op
            if op5.kind != 'onnx.Sqrt':
                continue
            val7 = op5.operands[0]
            op6 = val7.op
            if op6.kind != 'onnx.Add':
                continue
            # d = Sub(x, ReduceMean(x, axes=[-1]))
            op7 = d__3.op
            if op7.kind != 'onnx.Sub':
                continue
            x = op7.operands[0]
            val8 = op7.operands[1]
            op8 = val8.op
            if op8.kind != 'onnx.ReduceMean':
                continue
            if not op8.tuned <= {'axes'}:
                continue
            val9 = op8.params['axes']
            if not match.is_static(val9):
                continue
            if not match.param_is(val9, (-1,)):
                continue
            if op8.operands[0] is not x:
                continue
            for val10, val11 in match.orders(op6):
                op9 = val10.op
                if op9.kind != 'onnx.ReduceMean':
                    continue
                if not op9.tuned <= {'axes'}:
                    continue
                val12 = op9.params['axes']
                if not match.is_static(val12):
                    continue
                if not match.param_is(val12, (-1,)):
                    continue
                val13 = op9.operands[0]
                val14 = match.number(val11)
                if val14 is None:
                    continue
                eps = val14
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                    continue
                if not ex.holds(lambda: eps > 0):
                    continue
                if not ex.holds(lambda: fn.spans(g__3, ex.shape_of(x)[-1:])):
                    continue
                for (ops2,) in chain(either2_1_rule_fuse_layer_norm_scaled_early(val13, rw, y, d__3, g__3, root__3, x, eps), either2_2_rule_fuse_layer_norm_scaled_early(val13, rw, y, d__3, g__3, root__3, x, eps)):
                    matched__0 = (*ops1, op5, op6, op7, op8, op9, *ops2)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.LayerNormalization', (x, g__3), {'epsilon': eps})
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_3 = RuleInfo(
    name='fuse-layer-norm-scaled-early',
    location='rules/onnx/norms.yaml:37',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=8,
    shared='never',
    apply=rule_fuse_layer_norm_scaled_early,
)


def either1_1_rule_fuse_layer_norm_of_second_moment(val1, rw, y, b):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op1 = val1.op
    if op1.kind != 'onnx.Mul':
        return
    for val3, val4 in match.orders(op1):
        op2 = val3.op
        if op2.kind != 'onnx.Div':
            continue
        d = op2.operands[0]
        root = op2.operands[1]
        g = val4
        yield ((op1, op2), d, root, g)


def either1_2_rule_fuse_layer_norm_of_second_moment(val1, rw, y, b):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op3 = val1.op
    if op3.kind != 'onnx.Mul':
        return
    for val5, val6 in match.orders(op3):
        d__2 = val5
        op4 = val6.op
        if op4.kind != 'onnx.Div':
            continue
        g__2 = op4.operands[0]
        root__2 = op4.operands[1]
        yield ((op3, op4), d__2, root__2, g__2)


def either2_1_rule_fuse_layer_norm_of_second_moment(val9, rw, y, b, d__3, root__3, g__3, x, mean, eps):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    v = val9
    yield ((), v)


def either2_2_rule_fuse_layer_norm_of_second_moment(val9, rw, y, b, d__3, root__3, g__3, x, mean, eps):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op9 = val9.op
    if op9.kind != 'onnx.Relu':
        return
    v__2 = op9.operands[0]
    yield ((op9,), v__2)


def either3_1_rule_fuse_layer_norm_of_second_moment(val14, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op12 = val14.op
    if op12.kind != 'onnx.Mul':
        return
    if op12.operands[0] is not x:
        return
    if op12.operands[1] is not x:
        return
    yield ((op12,),)


def either3_2_rule_fuse_layer_norm_of_second_moment(val14, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op13 = val14.op
    if op13.kind != 'onnx.Pow':
        return
    if op13.operands[0] is not x:
        return
    val16 = op13.operands[1]
    val17 = match.number(val16)
    if val17 is None:
        return
    if not match.number_is(val16, val17, 2):
        return
    yield ((op13,),)


def either4_1_rule_fuse_layer_norm_of_second_moment(val15, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op14 = val15.op
    if op14.kind != 'onnx.Mul':
        return
    if op14.operands[0] is not mean:
        return
    if op14.operands[1] is not mean:
        return
    yield ((op14,),)


def either4_2_rule_fuse_layer_norm_of_second_moment(val15, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3):
    # Part of fuse-layer-norm-of-second-moment, at rules/onnx/norms.yaml:50
    op15 = val15.op
    if op15.kind != 'onnx.Pow':
        return
    if op15.operands[0] is not mean:
        return
    val18 = op15.operands[1]
    val19 = match.number(val18)
    if val19 is None:
        return
    if not match.number_is(val18, val19, 2):
        return
    yield ((op15,),)


def rule_fuse_layer_norm_of_second_moment(op0, rw):
    # rules/onnx/norms.yaml:50
    # fuse-layer-norm-of-second-moment:
    #   doc: The spelling of Flax, whose variance is the mean square less the squared mean.
    #   match: |
    #     mean = ReduceMean(x, axes=[-1])
    #     v = Sub(ReduceMean(Mul(x, x) | Pow(x, splat(2)), axes=[-1]), Mul(mean, mean) | Pow(mean, splat(2)))
    #     d = Sub(x, mean)
    #     root = Sqrt(Add(v | Relu(v), splat(eps)))
    #     y = Add(Mul(Div(d, root), g) | Mul(d, Div(g, root)), b)
    #   where: y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     spans(g, x.shape[-1:]) and spans(b, x.shape[-1:])
    #   rewrite: LayerNormalization(x, g, b, epsilon=eps)
    #   shared: never

    # y = Add(Mul(Div(d, root), g) | Mul(d, Div(g, root)), b)
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        b = val2
        for (ops1, d__3, root__3, g__3) in chain(either1_1_rule_fuse_layer_norm_of_second_moment(val1, rw, y, b), either1_2_rule_fuse_layer_norm_of_second_moment(val1, rw, y, b)):
            # root = Sqrt(Add(v | Relu(v), splat(eps)))
            op5 = root__3.op
            if op5.kind != 'onnx.Sqrt':
                continue
            val7 = op5.operands[0]
            op6 = val7.op
            if op6.kind != 'onnx.Add':
                continue
            # d = Sub(x, mean)
            op7 = d__3.op
            if op7.kind != 'onnx.Sub':
                continue
            x = op7.operands[0]
            mean = op7.operands[1]
            # mean = ReduceMean(x, axes=[-1])
            op8 = mean.op
            if op8.kind != 'onnx.ReduceMean':
                continue
            if not op8.tuned <= {'axes'}:
                continue
            val8 = op8.params['axes']
            if not match.is_static(val8):
                continue
            if not match.param_is(val8, (-1,)):
                continue
            if op8.operands[0] is not x:
                continue
            for val9, val10 in match.orders(op6):
                val11 = match.number(val10)
                if val11 is None:
                    continue
                eps = val11
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                    continue
                if not ex.holds(lambda: eps > 0):
                    continue
                if not ex.holds(lambda: fn.spans(g__3, ex.shape_of(x)[-1:]) and fn.spans(b, ex.shape_of(x)[-1:])):
                    continue
                for (ops2, v__3) in chain(either2_1_rule_fuse_layer_norm_of_second_moment(val9, rw, y, b, d__3, root__3, g__3, x, mean, eps), either2_2_rule_fuse_layer_norm_of_second_moment(val9, rw, y, b, d__3, root__3, g__3, x, mean, eps)):
                    # v = Sub(ReduceMean(Mul(x, x) | Pow(x, splat(2)), axes=[-1]), Mul(mean, mean) | Pow(mean, splat(2)))
                    op10 = v__3.op
                    if op10.kind != 'onnx.Sub':
                        continue
                    val12 = op10.operands[0]
                    op11 = val12.op
                    if op11.kind != 'onnx.ReduceMean':
                        continue
                    if not op11.tuned <= {'axes'}:
                        continue
                    val13 = op11.params['axes']
                    if not match.is_static(val13):
                        continue
                    if not match.param_is(val13, (-1,)):
                        continue
                    val14 = op11.operands[0]
                    val15 = op10.operands[1]
                    for (ops3,) in chain(either3_1_rule_fuse_layer_norm_of_second_moment(val14, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3), either3_2_rule_fuse_layer_norm_of_second_moment(val14, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3)):
                        for (ops4,) in chain(either4_1_rule_fuse_layer_norm_of_second_moment(val15, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3), either4_2_rule_fuse_layer_norm_of_second_moment(val15, rw, y, b, d__3, root__3, g__3, x, mean, eps, v__3)):
                            matched__0 = (op0, *ops1, op5, op6, op7, op8, *ops2, op10, op11, *ops3, *ops4)
                            try:
                                rw.start()
                                y__0 = rw.build('onnx.LayerNormalization', (x, g__3, b), {'epsilon': eps})
                                rw.replace(matched__0, ((y, y__0),))
                                return True
                            except ex.ABANDON as why:
                                rw.abandon(why)


RULE_4 = RuleInfo(
    name='fuse-layer-norm-of-second-moment',
    location='rules/onnx/norms.yaml:50',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=12,
    shared='never',
    apply=rule_fuse_layer_norm_of_second_moment,
)


def either1_1_rule_fuse_bare_layer_norm(val9, rw, y, d, x, axes, v, eps):
    # Part of fuse-bare-layer-norm, at rules/onnx/norms.yaml:65
    op6 = val9.op
    if op6.kind != 'onnx.Mul':
        return
    if op6.operands[0] is not d:
        return
    if op6.operands[1] is not d:
        return
    yield ((op6,),)


def either1_2_rule_fuse_bare_layer_norm(val9, rw, y, d, x, axes, v, eps):
    # Part of fuse-bare-layer-norm, at rules/onnx/norms.yaml:65
    op7 = val9.op
    if op7.kind != 'onnx.Pow':
        return
    if op7.operands[0] is not d:
        return
    val10 = op7.operands[1]
    val11 = match.number(val10)
    if val11 is None:
        return
    if not match.number_is(val10, val11, 2):
        return
    yield ((op7,),)


def rule_fuse_bare_layer_norm(op0, rw):
    # rules/onnx/norms.yaml:65
    # fuse-bare-layer-norm:
    #   doc: A later rule takes in any scale and bias that follow.
    #   match: |
    #     d = Sub(x, ReduceMean(x, axes=axes))
    #     v = ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=axes)
    #     y = Div(d, Sqrt(Add(v, splat(eps))))
    #   where: |
    #     axes == range(axes[0], x.rank)
    #     y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     prod(x.shape[axes[0]:]) <= 65536
    #   rewrite: LayerNormalization(x, full(x.shape[axes[0]:], 1.0), axis=axes[0], epsilon=eps)
    #   shared: never

    # y = Div(d, Sqrt(Add(v, splat(eps))))
    if op0.kind != 'onnx.Div':
        return
    y = op0.results[0]
    d = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Sqrt':
        return
    val2 = op1.operands[0]
    op2 = val2.op
    if op2.kind != 'onnx.Add':
        return
    # d = Sub(x, ReduceMean(x, axes=axes))
    op3 = d.op
    if op3.kind != 'onnx.Sub':
        return
    x = op3.operands[0]
    val3 = op3.operands[1]
    op4 = val3.op
    if op4.kind != 'onnx.ReduceMean':
        return
    if not op4.tuned <= {'axes'}:
        return
    val4 = op4.params['axes']
    if not match.is_static(val4):
        return
    axes = val4
    if op4.operands[0] is not x:
        return
    for val5, val6 in match.orders(op2):
        v = val5
        val7 = match.number(val6)
        if val7 is None:
            continue
        eps = val7
        # v = ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=axes)
        op5 = v.op
        if op5.kind != 'onnx.ReduceMean':
            continue
        if not op5.tuned <= {'axes'}:
            continue
        val8 = op5.params['axes']
        if not match.is_static(val8):
            continue
        if not ex.same_bits(val8, axes):
            continue
        val9 = op5.operands[0]
        if not ex.holds(lambda: ex.eq(axes, fn.range(axes[0], ex.rank_of(x)))):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: eps > 0):
            continue
        if not ex.holds(lambda: ex.numbers(fn.prod(ex.shape_of(x)[axes[0]:])) <= 65536):
            continue
        for (ops1,) in chain(either1_1_rule_fuse_bare_layer_norm(val9, rw, y, d, x, axes, v, eps), either1_2_rule_fuse_bare_layer_norm(val9, rw, y, d, x, axes, v, eps)):
            matched__0 = (op0, op1, op2, op3, op4, op5, *ops1)
            try:
                rw.start()
                y__0 = rw.build('onnx.LayerNormalization', (x, fn.full(ex.shape_of(x)[axes[0]:], 1.0)), {'axis': axes[0], 'epsilon': eps})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='fuse-bare-layer-norm',
    location='rules/onnx/norms.yaml:65',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=7,
    shared='never',
    apply=rule_fuse_bare_layer_norm,
)


def either1_1_rule_fuse_instance_norm(val9, rw, y, d, x, axes, v, eps):
    # Part of fuse-instance-norm, at rules/onnx/norms.yaml:80
    op6 = val9.op
    if op6.kind != 'onnx.Mul':
        return
    if op6.operands[0] is not d:
        return
    if op6.operands[1] is not d:
        return
    yield ((op6,),)


def either1_2_rule_fuse_instance_norm(val9, rw, y, d, x, axes, v, eps):
    # Part of fuse-instance-norm, at rules/onnx/norms.yaml:80
    op7 = val9.op
    if op7.kind != 'onnx.Pow':
        return
    if op7.operands[0] is not d:
        return
    val10 = op7.operands[1]
    val11 = match.number(val10)
    if val11 is None:
        return
    if not match.number_is(val10, val11, 2):
        return
    yield ((op7,),)


def rule_fuse_instance_norm(op0, rw):
    # rules/onnx/norms.yaml:80
    # fuse-instance-norm:
    #   match: |
    #     d = Sub(x, ReduceMean(x, axes=axes))
    #     v = ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=axes)
    #     y = Div(d, Sqrt(Add(v, splat(eps))))
    #   where: |
    #     len(axes) > 0 and axes == range(2, x.rank)
    #     y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     # With fixed sizes this is as likely a layer norm, whose scale and bias are still to come.
    #     not static(x.shape[2:])
    #   rewrite: InstanceNormalization(x, full(x.shape[1:2], 1.0), full(x.shape[1:2], 0.0), epsilon=eps)
    #   shared: never

    # y = Div(d, Sqrt(Add(v, splat(eps))))
    if op0.kind != 'onnx.Div':
        return
    y = op0.results[0]
    d = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Sqrt':
        return
    val2 = op1.operands[0]
    op2 = val2.op
    if op2.kind != 'onnx.Add':
        return
    # d = Sub(x, ReduceMean(x, axes=axes))
    op3 = d.op
    if op3.kind != 'onnx.Sub':
        return
    x = op3.operands[0]
    val3 = op3.operands[1]
    op4 = val3.op
    if op4.kind != 'onnx.ReduceMean':
        return
    if not op4.tuned <= {'axes'}:
        return
    val4 = op4.params['axes']
    if not match.is_static(val4):
        return
    axes = val4
    if op4.operands[0] is not x:
        return
    for val5, val6 in match.orders(op2):
        v = val5
        val7 = match.number(val6)
        if val7 is None:
            continue
        eps = val7
        # v = ReduceMean(Mul(d, d) | Pow(d, splat(2)), axes=axes)
        op5 = v.op
        if op5.kind != 'onnx.ReduceMean':
            continue
        if not op5.tuned <= {'axes'}:
            continue
        val8 = op5.params['axes']
        if not match.is_static(val8):
            continue
        if not ex.same_bits(val8, axes):
            continue
        val9 = op5.operands[0]
        if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0 and ex.eq(axes, fn.range(2, ex.rank_of(x)))):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: eps > 0):
            continue
        if not ex.holds(lambda: ex.negate(ex.data(fn.static(ex.shape_of(x)[2:])))):
            continue
        for (ops1,) in chain(either1_1_rule_fuse_instance_norm(val9, rw, y, d, x, axes, v, eps), either1_2_rule_fuse_instance_norm(val9, rw, y, d, x, axes, v, eps)):
            matched__0 = (op0, op1, op2, op3, op4, op5, *ops1)
            try:
                rw.start()
                y__0 = rw.build('onnx.InstanceNormalization', (x, fn.full(ex.shape_of(x)[1:2], 1.0), fn.full(ex.shape_of(x)[1:2], 0.0)), {'epsilon': eps})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_6 = RuleInfo(
    name='fuse-instance-norm',
    location='rules/onnx/norms.yaml:80',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=7,
    shared='never',
    apply=rule_fuse_instance_norm,
)


def rule_give_layer_norm_its_scale(op0, rw):
    # rules/onnx/norms.yaml:95
    # give-layer-norm-its-scale:
    #   match: y = Mul(LayerNormalization(x, splat(1), axis=a, **norm), g)
    #   where: y.shape == x.shape
    #   policy: spans(g, x.shape[a:])
    #   rewrite: LayerNormalization(x, g, axis=a, **norm)
    #   shared: never

    # y = Mul(LayerNormalization(x, splat(1), axis=a, **norm), g)
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.LayerNormalization':
            continue
        if val1.index != 0:
            continue
        val3 = op1.params['axis']
        if val3 is UNKNOWN:
            continue
        a = val3
        norm = match.rest(op1, {'axis'}, {})
        if match.operand(op1, 2) is not None:
            continue
        x = op1.operands[0]
        val4 = op1.operands[1]
        val5 = match.number(val4)
        if val5 is None:
            continue
        if not match.number_is(val4, val5, 1):
            continue
        g = val2
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: fn.spans(g, ex.shape_of(x)[a:])):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build('onnx.LayerNormalization', (x, g), {**norm, 'axis': a})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_7 = RuleInfo(
    name='give-layer-norm-its-scale',
    location='rules/onnx/norms.yaml:95',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_give_layer_norm_its_scale,
)


def either1_1_rule_give_layer_norm_its_bias(val4, rw, y, a, norm, x, g, b):
    # Part of give-layer-norm-its-bias, at rules/onnx/norms.yaml:102
    if val4 is None:
        return
    val5 = match.number(val4)
    if val5 is None:
        return
    if not match.number_is(val4, val5, 0):
        return
    yield ((),)


def either1_2_rule_give_layer_norm_its_bias(val4, rw, y, a, norm, x, g, b):
    # Part of give-layer-norm-its-bias, at rules/onnx/norms.yaml:102
    if val4 is not None:
        return
    yield ((),)


def rule_give_layer_norm_its_bias(op0, rw):
    # rules/onnx/norms.yaml:102
    # give-layer-norm-its-bias:
    #   match: y = Add(LayerNormalization(x, g, optional(splat(0)), axis=a, **norm), b)
    #   where: y.shape == x.shape
    #   policy: spans(b, x.shape[a:])
    #   rewrite: LayerNormalization(x, g, b, axis=a, **norm)
    #   shared: never

    # y = Add(LayerNormalization(x, g, optional(splat(0)), axis=a, **norm), b)
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.LayerNormalization':
            continue
        if val1.index != 0:
            continue
        val3 = op1.params['axis']
        if val3 is UNKNOWN:
            continue
        a = val3
        norm = match.rest(op1, {'axis'}, {})
        x = op1.operands[0]
        g = op1.operands[1]
        val4 = match.operand(op1, 2)
        b = val2
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: fn.spans(b, ex.shape_of(x)[a:])):
            continue
        for (ops1,) in chain(either1_1_rule_give_layer_norm_its_bias(val4, rw, y, a, norm, x, g, b), either1_2_rule_give_layer_norm_its_bias(val4, rw, y, a, norm, x, g, b)):
            matched__0 = (op0, op1, *ops1)
            try:
                rw.start()
                y__0 = rw.build('onnx.LayerNormalization', (x, g, b), {**norm, 'axis': a})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_8 = RuleInfo(
    name='give-layer-norm-its-bias',
    location='rules/onnx/norms.yaml:102',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_give_layer_norm_its_bias,
)


def rule_fold_scale_into_layer_norm(op0, rw):
    # rules/onnx/norms.yaml:109
    # fold-scale-into-layer-norm:
    #   match: y = Mul(LayerNormalization(x, const(g), optional(const(b)), axis=a, **norm), const(k))
    #   where: |
    #     y.shape == x.shape
    #     k.size == 1 or spans(k, x.shape[a:])
    #   policy: |
    #     all(isfinite(k))
    #     spans(g, x.shape[a:])
    #   let: factor = reshape(k, [] if k.size == 1 else x.shape[a:])
    #   rewrite: LayerNormalization(x, g * factor, None if b is None else b * factor, axis=a, **norm)
    #   shared: never

    # y = Mul(LayerNormalization(x, const(g), optional(const(b)), axis=a, **norm), const(k))
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.LayerNormalization':
            continue
        if val1.index != 0:
            continue
        val3 = op1.params['axis']
        if val3 is UNKNOWN:
            continue
        a = val3
        norm = match.rest(op1, {'axis'}, {})
        x = op1.operands[0]
        val4 = op1.operands[1]
        if val4.const is None:
            continue
        g = val4
        val5 = match.operand(op1, 2)
        if not (val5 is None or val5.const is not None):
            continue
        b = val5
        if val2.const is None:
            continue
        k = val2
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: ex.either(lambda: ex.spells(ex.size_of(k), 1), lambda: fn.spans(k, ex.shape_of(x)[a:]))):
            continue
        if not ex.holds(lambda: fn.all(fn.isfinite(k))):
            continue
        if not ex.holds(lambda: fn.spans(g, ex.shape_of(x)[a:])):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (y,), (k, x, g, b))
            factor = fn.reshape(k, () if ex.spells(ex.size_of(k), 1) else ex.shape_of(x)[a:])
            y__0 = rw.build('onnx.LayerNormalization', (x, ex.times(ex.numbers(g), ex.numbers(factor)), None if b is None else ex.times(ex.numbers(b), ex.numbers(factor))), {**norm, 'axis': a})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='fold-scale-into-layer-norm',
    location='rules/onnx/norms.yaml:109',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_layer_norm,
)


def rule_fold_shift_into_layer_norm(op0, rw):
    # rules/onnx/norms.yaml:121
    # fold-shift-into-layer-norm:
    #   match: y = Add(LayerNormalization(x, g, const(b), axis=a, **norm), const(c))
    #   where: |
    #     y.shape == x.shape
    #     c.size == 1 or spans(c, x.shape[a:])
    #   policy: spans(b, x.shape[a:])
    #   rewrite: LayerNormalization(x, g, b + reshape(c, [] if c.size == 1 else x.shape[a:]), axis=a, **norm)
    #   shared: never

    # y = Add(LayerNormalization(x, g, const(b), axis=a, **norm), const(c))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.LayerNormalization':
            continue
        if val1.index != 0:
            continue
        val3 = op1.params['axis']
        if val3 is UNKNOWN:
            continue
        a = val3
        norm = match.rest(op1, {'axis'}, {})
        x = op1.operands[0]
        g = op1.operands[1]
        val4 = match.operand(op1, 2)
        if val4 is None:
            continue
        if val4.const is None:
            continue
        b = val4
        if val2.const is None:
            continue
        c = val2
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: ex.either(lambda: ex.spells(ex.size_of(c), 1), lambda: fn.spans(c, ex.shape_of(x)[a:]))):
            continue
        if not ex.holds(lambda: fn.spans(b, ex.shape_of(x)[a:])):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (y,), (x, g, b, c))
            y__0 = rw.build('onnx.LayerNormalization', (x, g, ex.numbers(b) + ex.numbers(fn.reshape(c, () if ex.spells(ex.size_of(c), 1) else ex.shape_of(x)[a:]))), {**norm, 'axis': a})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_10 = RuleInfo(
    name='fold-shift-into-layer-norm',
    location='rules/onnx/norms.yaml:121',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_shift_into_layer_norm,
)


def either1_1_rule_fuse_rms_norm(y, rw):
    # Part of fuse-rms-norm, at rules/onnx/norms.yaml:130
    op1 = y.op
    if op1.kind != 'onnx.Mul':
        return
    for val2, val3 in match.orders(op1):
        op2 = val2.op
        if op2.kind != 'onnx.Div':
            continue
        x = op2.operands[0]
        root = op2.operands[1]
        g = val3
        yield ((op1, op2), x, root, g)


def either1_2_rule_fuse_rms_norm(y, rw):
    # Part of fuse-rms-norm, at rules/onnx/norms.yaml:130
    op3 = y.op
    if op3.kind != 'onnx.Mul':
        return
    for val4, val5 in match.orders(op3):
        x__2 = val4
        op4 = val5.op
        if op4.kind != 'onnx.Div':
            continue
        g__2 = op4.operands[0]
        root__2 = op4.operands[1]
        yield ((op3, op4), x__2, root__2, g__2)


def either1_3_rule_fuse_rms_norm(y, rw):
    # Part of fuse-rms-norm, at rules/onnx/norms.yaml:130
    op5 = y.op
    if op5.kind != 'onnx.Div':
        return
    val6 = op5.operands[0]
    op6 = val6.op
    if op6.kind != 'onnx.Mul':
        return
    root__3 = op5.operands[1]
    for val7, val8 in match.orders(op6):
        x__3 = val7
        g__3 = val8
        yield ((op5, op6), x__3, root__3, g__3)


def either2_1_rule_fuse_rms_norm(val14, rw, y, x__4, root__4, g__4, square, eps, axes):
    # Part of fuse-rms-norm, at rules/onnx/norms.yaml:130
    op10 = val14.op
    if op10.kind != 'onnx.Mul':
        return
    if op10.operands[0] is not x__4:
        return
    if op10.operands[1] is not x__4:
        return
    yield ((op10,),)


def either2_2_rule_fuse_rms_norm(val14, rw, y, x__4, root__4, g__4, square, eps, axes):
    # Part of fuse-rms-norm, at rules/onnx/norms.yaml:130
    op11 = val14.op
    if op11.kind != 'onnx.Pow':
        return
    if op11.operands[0] is not x__4:
        return
    val15 = op11.operands[1]
    val16 = match.number(val15)
    if val16 is None:
        return
    if not match.number_is(val15, val16, 2):
        return
    yield ((op11,),)


def rule_fuse_rms_norm(op0, rw):
    # rules/onnx/norms.yaml:130
    # fuse-rms-norm:
    #   match: |
    #     square = ReduceMean(Mul(x, x) | Pow(x, splat(2)), axes=axes)
    #     root = Sqrt(Add(square, splat(eps)))
    #     y = Mul(Div(x, root), g) | Mul(x, Div(g, root)) | Div(Mul(x, g), root)
    #   where: |
    #     axes == range(axes[0], x.rank)
    #     y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     spans(g, x.shape[axes[0]:])
    #   rewrite: RMSNormalization(x, g, axis=axes[0], epsilon=eps)
    #   shared: never

    # y = Mul(Div(x, root), g) | Mul(x, Div(g, root)) | Div(Mul(x, g), root)
    for val1 in op0.results:
        y = val1
        for (ops1, x__4, root__4, g__4) in chain(either1_1_rule_fuse_rms_norm(y, rw), either1_2_rule_fuse_rms_norm(y, rw), either1_3_rule_fuse_rms_norm(y, rw)):
            # root = Sqrt(Add(square, splat(eps)))
            op7 = root__4.op
            if op7.kind != 'onnx.Sqrt':
                continue
            val9 = op7.operands[0]
            op8 = val9.op
            if op8.kind != 'onnx.Add':
                continue
            for val10, val11 in match.orders(op8):
                square = val10
                val12 = match.number(val11)
                if val12 is None:
                    continue
                eps = val12
                # square = ReduceMean(Mul(x, x) | Pow(x, splat(2)), axes=axes)
                op9 = square.op
                if op9.kind != 'onnx.ReduceMean':
                    continue
                if not op9.tuned <= {'axes'}:
                    continue
                val13 = op9.params['axes']
                if not match.is_static(val13):
                    continue
                axes = val13
                val14 = op9.operands[0]
                if not ex.holds(lambda: ex.eq(axes, fn.range(axes[0], ex.rank_of(x__4)))):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__4))):
                    continue
                if not ex.holds(lambda: eps > 0):
                    continue
                if not ex.holds(lambda: fn.spans(g__4, ex.shape_of(x__4)[axes[0]:])):
                    continue
                for (ops2,) in chain(either2_1_rule_fuse_rms_norm(val14, rw, y, x__4, root__4, g__4, square, eps, axes), either2_2_rule_fuse_rms_norm(val14, rw, y, x__4, root__4, g__4, square, eps, axes)):
                    matched__0 = (*ops1, op7, op8, op9, *ops2)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.RMSNormalization', (x__4, g__4), {'axis': axes[0], 'epsilon': eps})
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_11 = RuleInfo(
    name='fuse-rms-norm',
    location='rules/onnx/norms.yaml:130',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=6,
    shared='never',
    apply=rule_fuse_rms_norm,
)


def either1_1_rule_fuse_bare_rms_norm(val7, rw, y, x, square, eps):
    # Part of fuse-bare-rms-norm, at rules/onnx/norms.yaml:144
    op4 = val7.op
    if op4.kind != 'onnx.Mul':
        return
    if op4.operands[0] is not x:
        return
    if op4.operands[1] is not x:
        return
    yield ((op4,),)


def either1_2_rule_fuse_bare_rms_norm(val7, rw, y, x, square, eps):
    # Part of fuse-bare-rms-norm, at rules/onnx/norms.yaml:144
    op5 = val7.op
    if op5.kind != 'onnx.Pow':
        return
    if op5.operands[0] is not x:
        return
    val8 = op5.operands[1]
    val9 = match.number(val8)
    if val9 is None:
        return
    if not match.number_is(val8, val9, 2):
        return
    yield ((op5,),)


def rule_fuse_bare_rms_norm(op0, rw):
    # rules/onnx/norms.yaml:144
    # fuse-bare-rms-norm:
    #   doc: Only where no scale follows, for the rules that take it in need the norm spelled out.
    #   match: |
    #     square = ReduceMean(Mul(x, x) | Pow(x, splat(2)), axes=[-1])
    #     y = Div(x, Sqrt(Add(square, splat(eps))))
    #   where: y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     x.shape[-1] <= 65536
    #     not is_read_by(y, "onnx.Mul", "onnx.Cast")
    #   rewrite: RMSNormalization(x, cast(full(x.shape[-1:], 1.0), x.dtype), epsilon=eps)
    #   shared: never

    # y = Div(x, Sqrt(Add(square, splat(eps))))
    if op0.kind != 'onnx.Div':
        return
    y = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Sqrt':
        return
    val2 = op1.operands[0]
    op2 = val2.op
    if op2.kind != 'onnx.Add':
        return
    for val3, val4 in match.orders(op2):
        square = val3
        val5 = match.number(val4)
        if val5 is None:
            continue
        eps = val5
        # square = ReduceMean(Mul(x, x) | Pow(x, splat(2)), axes=[-1])
        op3 = square.op
        if op3.kind != 'onnx.ReduceMean':
            continue
        if not op3.tuned <= {'axes'}:
            continue
        val6 = op3.params['axes']
        if not match.is_static(val6):
            continue
        if not match.param_is(val6, (-1,)):
            continue
        val7 = op3.operands[0]
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: eps > 0):
            continue
        if not ex.holds(lambda: ex.shape_of(x)[-1] <= 65536):
            continue
        if not ex.holds(lambda: ex.negate(ex.data(fn.is_read_by(y, 'onnx.Mul', 'onnx.Cast')))):
            continue
        for (ops1,) in chain(either1_1_rule_fuse_bare_rms_norm(val7, rw, y, x, square, eps), either1_2_rule_fuse_bare_rms_norm(val7, rw, y, x, square, eps)):
            matched__0 = (op0, op1, op2, op3, *ops1)
            try:
                rw.start()
                y__0 = rw.build('onnx.RMSNormalization', (x, fn.cast(fn.full(ex.shape_of(x)[-1:], 1.0), ex.dtype_of(x))), {'epsilon': eps})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_12 = RuleInfo(
    name='fuse-bare-rms-norm',
    location='rules/onnx/norms.yaml:144',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_fuse_bare_rms_norm,
)


def either1_1_rule_fuse_widened_rms_norm(val12, rw, y, narrow, wide, g, x, square, eps):
    # Part of fuse-widened-rms-norm, at rules/onnx/norms.yaml:157
    op7 = val12.op
    if op7.kind != 'onnx.Mul':
        return
    if op7.operands[0] is not wide:
        return
    if op7.operands[1] is not wide:
        return
    yield ((op7,),)


def either1_2_rule_fuse_widened_rms_norm(val12, rw, y, narrow, wide, g, x, square, eps):
    # Part of fuse-widened-rms-norm, at rules/onnx/norms.yaml:157
    op8 = val12.op
    if op8.kind != 'onnx.Pow':
        return
    if op8.operands[0] is not wide:
        return
    val13 = op8.operands[1]
    val14 = match.number(val13)
    if val14 is None:
        return
    if not match.number_is(val13, val14, 2):
        return
    yield ((op8,),)


def rule_fuse_widened_rms_norm(op0, rw):
    # rules/onnx/norms.yaml:157
    # fuse-widened-rms-norm:
    #   doc: Half-precision models normalise in float32, as the op itself does.
    #   match: |
    #     wide = Cast(x, to=float32)
    #     square = ReduceMean(Mul(wide, wide) | Pow(wide, splat(2)), axes=[-1])
    #     y = Mul(Cast(Div(wide, Sqrt(Add(square, splat(eps)))), to=narrow), g)
    #   where: |
    #     x.dtype == narrow
    #     narrow in (float16, bfloat16)
    #     y.shape == x.shape
    #   policy: |
    #     eps > 0
    #     spans(g, x.shape[-1:])
    #   rewrite: RMSNormalization(x, g, epsilon=eps)
    #   shared: never

    # y = Mul(Cast(Div(wide, Sqrt(Add(square, splat(eps)))), to=narrow), g)
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Cast':
            continue
        if not op1.tuned <= {'to'}:
            continue
        val3 = op1.params['to']
        if val3 is UNKNOWN:
            continue
        narrow = val3
        val4 = op1.operands[0]
        op2 = val4.op
        if op2.kind != 'onnx.Div':
            continue
        wide = op2.operands[0]
        val5 = op2.operands[1]
        op3 = val5.op
        if op3.kind != 'onnx.Sqrt':
            continue
        val6 = op3.operands[0]
        op4 = val6.op
        if op4.kind != 'onnx.Add':
            continue
        g = val2
        # wide = Cast(x, to=float32)
        op5 = wide.op
        if op5.kind != 'onnx.Cast':
            continue
        if not op5.tuned <= {'to'}:
            continue
        val7 = op5.params['to']
        if val7 is UNKNOWN:
            continue
        if not match.param_is(val7, 'float32'):
            continue
        x = op5.operands[0]
        for val8, val9 in match.orders(op4):
            square = val8
            val10 = match.number(val9)
            if val10 is None:
                continue
            eps = val10
            # square = ReduceMean(Mul(wide, wide) | Pow(wide, splat(2)), axes=[-1])
            op6 = square.op
            if op6.kind != 'onnx.ReduceMean':
                continue
            if not op6.tuned <= {'axes'}:
                continue
            val11 = op6.params['axes']
            if not match.is_static(val11):
                continue
            if not match.param_is(val11, (-1,)):
                continue
            val12 = op6.operands[0]
            if not ex.holds(lambda: ex.eq(ex.dtype_of(x), narrow)):
                continue
            if not ex.holds(lambda: ex.contains(('float16', 'bfloat16'), narrow, ex.spells)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            if not ex.holds(lambda: eps > 0):
                continue
            if not ex.holds(lambda: fn.spans(g, ex.shape_of(x)[-1:])):
                continue
            for (ops1,) in chain(either1_1_rule_fuse_widened_rms_norm(val12, rw, y, narrow, wide, g, x, square, eps), either1_2_rule_fuse_widened_rms_norm(val12, rw, y, narrow, wide, g, x, square, eps)):
                matched__0 = (op0, op1, op2, op3, op4, op5, op6, *ops1)
                try:
                    rw.start()
                    y__0 = rw.build('onnx.RMSNormalization', (x, g), {'epsilon': eps})
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_13 = RuleInfo(
    name='fuse-widened-rms-norm',
    location='rules/onnx/norms.yaml:157',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=8,
    shared='never',
    apply=rule_fuse_widened_rms_norm,
)


def rule_fuse_group_norm(op0, rw):
    # rules/onnx/norms.yaml:173
    # fuse-group-norm:
    #   match: |
    #     groups = Reshape(x, **_)
    #     normal = InstanceNormalization(groups, splat(1), splat(0), epsilon=eps)
    #     y = Add(Mul((restored := Reshape(normal, **_)), const(g)), const(b))
    #   where: |
    #     groups.shape[0] == x.shape[0]
    #     x.shape[1] % groups.shape[1] == 0
    #     restored.shape == y.shape == x.shape
    #   policy: x.rank > 2
    #   let: |
    #     scale = per_channel(g, axis=1, rank=x.rank, count=x.shape[1])
    #     bias = per_channel(b, axis=1, rank=x.rank, count=x.shape[1])
    #   rewrite: GroupNormalization(x, scale, bias, num_groups=groups.shape[1], epsilon=eps)
    #   shared: never

    # y = Add(Mul((restored := Reshape(normal, **_)), const(g)), const(b))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        if val2.const is None:
            continue
        b = val2
        for val3, val4 in match.orders(op1):
            restored = val3
            op2 = restored.op
            if op2.kind != 'onnx.Reshape':
                continue
            normal = op2.operands[0]
            if val4.const is None:
                continue
            g = val4
            # normal = InstanceNormalization(groups, splat(1), splat(0), epsilon=eps)
            op3 = normal.op
            if op3.kind != 'onnx.InstanceNormalization':
                continue
            val5 = op3.params['epsilon']
            if val5 is UNKNOWN:
                continue
            eps = val5
            groups = op3.operands[0]
            val6 = op3.operands[1]
            val7 = match.number(val6)
            if val7 is None:
                continue
            if not match.number_is(val6, val7, 1):
                continue
            val8 = op3.operands[2]
            val9 = match.number(val8)
            if val9 is None:
                continue
            if not match.number_is(val8, val9, 0):
                continue
            # groups = Reshape(x, **_)
            op4 = groups.op
            if op4.kind != 'onnx.Reshape':
                continue
            x = op4.operands[0]
            if not ex.holds(lambda: ex.eq(ex.shape_of(groups)[0], ex.shape_of(x)[0])):
                continue
            if not ex.holds(lambda: ex.spells(ex.shape_of(x)[1] % ex.shape_of(groups)[1], 0)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(restored), ex.shape_of(y)) and ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            if not ex.holds(lambda: ex.rank_of(x) > 2):
                continue
            matched__0 = (op0, op1, op2, op3, op4)
            try:
                rw.start()
                rw.foresee(matched__0, (y,), (g, b, x))
                scale = fn.per_channel(g, axis=1, rank=ex.rank_of(x), count=ex.shape_of(x)[1])
                bias = fn.per_channel(b, axis=1, rank=ex.rank_of(x), count=ex.shape_of(x)[1])
                y__0 = rw.build('onnx.GroupNormalization', (x, scale, bias), {'num_groups': ex.shape_of(groups)[1], 'epsilon': eps})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_14 = RuleInfo(
    name='fuse-group-norm',
    location='rules/onnx/norms.yaml:173',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_fuse_group_norm,
)


def rule_fold_scale_into_instance_norm(op0, rw):
    # rules/onnx/norms.yaml:189
    # fold-scale-into-instance-norm:
    #   match: Mul(InstanceNormalization(x, const(g), const(b), epsilon=eps), const(c))
    #   policy: all(isfinite(k))
    #   let: k = per_channel(c, axis=1, rank=x.rank, count=g.size)
    #   rewrite: InstanceNormalization(x, g * k, b * k, epsilon=eps)
    #   shared: never

    # Mul(InstanceNormalization(x, const(g), const(b), epsilon=eps), const(c))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.InstanceNormalization':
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
        b = val5
        if val2.const is None:
            continue
        c = val2
        val6 = ex.attempt(lambda: fn.per_channel(c, axis=1, rank=ex.rank_of(x), count=ex.size_of(g)))
        if val6 is UNKNOWN:
            continue
        k = val6
        if not ex.holds(lambda: fn.all(fn.isfinite(k))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (c, x, g, b))
            result__0 = rw.build('onnx.InstanceNormalization', (x, ex.times(ex.numbers(g), ex.numbers(k)), ex.times(ex.numbers(b), ex.numbers(k))), {'epsilon': eps})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_15 = RuleInfo(
    name='fold-scale-into-instance-norm',
    location='rules/onnx/norms.yaml:189',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_instance_norm,
)


def rule_fold_shift_into_instance_norm(op0, rw):
    # rules/onnx/norms.yaml:196
    # fold-shift-into-instance-norm:
    #   match: Add(InstanceNormalization(x, g, const(b), epsilon=eps), const(c))
    #   rewrite: InstanceNormalization(x, g, b + per_channel(c, axis=1, rank=x.rank, count=b.size), epsilon=eps)
    #   shared: never

    # Add(InstanceNormalization(x, g, const(b), epsilon=eps), const(c))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.InstanceNormalization':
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
        b = val4
        if val2.const is None:
            continue
        c = val2
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (x, g, b, c))
            result__0 = rw.build('onnx.InstanceNormalization', (x, g, ex.numbers(b) + ex.numbers(fn.per_channel(c, axis=1, rank=ex.rank_of(x), count=ex.size_of(b)))), {'epsilon': eps})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_16 = RuleInfo(
    name='fold-shift-into-instance-norm',
    location='rules/onnx/norms.yaml:196',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_shift_into_instance_norm,
)


def either1_1_rule_fuse_softmax(val3, rw, _result, e, a):
    # Part of fuse-softmax, at rules/onnx/norms.yaml:201
    op3 = val3.op
    if op3.kind != 'onnx.Sub':
        return
    x = op3.operands[0]
    val4 = op3.operands[1]
    op4 = val4.op
    if op4.kind != 'onnx.ReduceMax':
        return
    if not op4.tuned <= {'axes'}:
        return
    val5 = op4.params['axes']
    if not match.is_static(val5):
        return
    if val5 is None:
        return
    if len(val5) != 1:
        return
    if not ex.same_bits(val5[0], a):
        return
    if op4.operands[0] is not x:
        return
    yield ((op3, op4), x)


def either1_2_rule_fuse_softmax(val3, rw, _result, e, a):
    # Part of fuse-softmax, at rules/onnx/norms.yaml:201
    x__2 = val3
    yield ((), x__2)


def rule_fuse_softmax(op0, rw):
    # rules/onnx/norms.yaml:201
    # fuse-softmax:
    #   match: |
    #     e = Exp(Sub(x, ReduceMax(x, axes=[a])) | x)
    #     Div(e, ReduceSum(e, axes=[a]))
    #   rewrite: Softmax(x, axis=a)
    #   shared: never

    # Div(e, ReduceSum(e, axes=[a]))
    if op0.kind != 'onnx.Div':
        return
    _result = op0.results[0]
    e = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.ReduceSum':
        return
    if not op1.tuned <= {'axes'}:
        return
    val2 = op1.params['axes']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    a = val2[0]
    if op1.operands[0] is not e:
        return
    # e = Exp(Sub(x, ReduceMax(x, axes=[a])) | x)
    op2 = e.op
    if op2.kind != 'onnx.Exp':
        return
    val3 = op2.operands[0]
    for (ops1, x__3) in chain(either1_1_rule_fuse_softmax(val3, rw, _result, e, a), either1_2_rule_fuse_softmax(val3, rw, _result, e, a)):
        matched__0 = (op0, op1, op2, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Softmax', (x__3,), {'axis': a})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_17 = RuleInfo(
    name='fuse-softmax',
    location='rules/onnx/norms.yaml:201',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_fuse_softmax,
)


def rule_drop_shift_before_softmax(op0, rw):
    # rules/onnx/norms.yaml:208
    # drop-shift-before-softmax:
    #   for: F in (Softmax, LogSoftmax)
    #   match: F(Sub(x, ReduceMax(x, axes=[a])), axis=a)
    #   rewrite: F(x, axis=a)

    # F(Sub(x, ReduceMax(x, axes=[a])), axis=a)
    if op0.kind not in {'onnx.LogSoftmax', 'onnx.Softmax'}:
        return
    F = op0.kind
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Sub':
        return
    x = op1.operands[0]
    val3 = op1.operands[1]
    op2 = val3.op
    if op2.kind != 'onnx.ReduceMax':
        return
    if not op2.tuned <= {'axes'}:
        return
    val4 = op2.params['axes']
    if not match.is_static(val4):
        return
    if val4 is None:
        return
    if len(val4) != 1:
        return
    if not ex.same_bits(val4[0], a):
        return
    if op2.operands[0] is not x:
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build(F, (x,), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_18 = RuleInfo(
    name='drop-shift-before-softmax',
    location='rules/onnx/norms.yaml:208',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_drop_shift_before_softmax,
)


def rule_fuse_log_softmax(op0, rw):
    # rules/onnx/norms.yaml:213
    # fuse-log-softmax:
    #   match: Sub(x, ReduceLogSumExp(x, axes=[a]))
    #   rewrite: LogSoftmax(x, axis=a)
    #   shared: never

    # Sub(x, ReduceLogSumExp(x, axes=[a]))
    if op0.kind != 'onnx.Sub':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.ReduceLogSumExp':
        return
    if not op1.tuned <= {'axes'}:
        return
    val2 = op1.params['axes']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    a = val2[0]
    if op1.operands[0] is not x:
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.LogSoftmax', (x,), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_19 = RuleInfo(
    name='fuse-log-softmax',
    location='rules/onnx/norms.yaml:213',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_log_softmax,
)


def branch_2(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Sub':
        found += (RULE_2,)
    elif key1 == 'onnx.Add':
        found += (RULE_2,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Div':
        key2 = match.at(op, 0, 0, 1).op.kind
        if key2 == 'onnx.Sqrt':
            key3 = match.at(op, 0, 0, 0).op.kind
            if key3 == 'onnx.Sub':
                found += (RULE_1, RULE_4,)
            key3 = match.at(op, 0, 1).op.kind
            if key3 == 'onnx.Sub':
                found += (RULE_4,)
    elif key1 == 'onnx.Sub':
        found += (RULE_4,)
    elif key1 == 'onnx.Reshape':
        found += (RULE_14,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Div':
        key2 = match.at(op, 0, 1, 0).op.kind
        if key2 == 'onnx.Sub':
            key3 = match.at(op, 0, 1, 1).op.kind
            if key3 == 'onnx.Sqrt':
                found += (RULE_1, RULE_4,)
    elif key1 == 'onnx.Reshape':
        found += (RULE_14,)


def branch_3(op, found):
    found += (RULE_2,)


def branch_4(op, found):
    found += (RULE_2,)


def branch_5(op, found):
    found += (RULE_8, RULE_10,)


def branch_6(op, found):
    found += (RULE_16,)


def select_onnx_Add_7(op, found):
    if branch := BRANCHES_1.get(op.operands[0].op.kind):
        branch(op, found)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Mul':
        key2 = match.at(op, 1, 0).op.kind
        if key2 == 'onnx.Div':
            key3 = match.at(op, 1, 0, 1).op.kind
            if key3 == 'onnx.Sqrt':
                key4 = match.at(op, 1, 0, 0).op.kind
                if key4 == 'onnx.Sub':
                    found += (RULE_1, RULE_4,)
                key4 = match.at(op, 1, 1).op.kind
                if key4 == 'onnx.Sub':
                    found += (RULE_4,)
        elif key2 == 'onnx.Sub':
            found += (RULE_4,)
        elif key2 == 'onnx.Reshape':
            found += (RULE_14,)
        key2 = match.at(op, 1, 1).op.kind
        if key2 == 'onnx.Div':
            key3 = match.at(op, 1, 1, 0).op.kind
            if key3 == 'onnx.Sub':
                key4 = match.at(op, 1, 1, 1).op.kind
                if key4 == 'onnx.Sqrt':
                    found += (RULE_1, RULE_4,)
        elif key2 == 'onnx.Reshape':
            found += (RULE_14,)
    elif key1 == 'onnx.LayerNormalization':
        found += (RULE_8, RULE_10,)
    elif key1 == 'onnx.InstanceNormalization':
        found += (RULE_16,)


def branch_9(op, found):
    found += (RULE_3,)


def branch_10(op, found):
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Sqrt':
        key2 = match.at(op, 0, 1, 0).op.kind
        if key2 == 'onnx.Add':
            found += (RULE_11,)
            key3 = op.operands[1].op.kind
            if key3 == 'onnx.Sub':
                found += (RULE_3,)


def branch_11(op, found):
    found += (RULE_9,)
    key1 = match.number(match.at(op, 0, 1))
    if key1 == 1:
        found += (RULE_7,)


def branch_12(op, found):
    found += (RULE_13,)


def branch_13(op, found):
    found += (RULE_15,)


def branch_15(op, found):
    found += (RULE_9,)
    key1 = match.number(match.at(op, 1, 1))
    if key1 == 1:
        found += (RULE_7,)


def branch_16(op, found):
    found += (RULE_11,)


def branch_17(op, found):
    found += (RULE_13,)


def branch_18(op, found):
    found += (RULE_15,)


def select_onnx_Mul_19(op, found):
    if branch := BRANCHES_8.get(op.operands[0].op.kind):
        branch(op, found)
    if branch := BRANCHES_14.get(op.operands[1].op.kind):
        branch(op, found)


def select_onnx_Div_20(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Sqrt':
        key2 = match.at(op, 1, 0).op.kind
        if key2 == 'onnx.Add':
            key3 = op.operands[0].op.kind
            if key3 == 'onnx.Mul':
                key4 = match.at(op, 1, 0, 0).op.kind
                if key4 == 'onnx.ReduceMean':
                    found += (RULE_11,)
                    key5 = match.at(op, 0, 0).op.kind
                    if key5 == 'onnx.Sub':
                        found += (RULE_3,)
                    key5 = match.at(op, 0, 1).op.kind
                    if key5 == 'onnx.Sub':
                        found += (RULE_3,)
                key4 = match.at(op, 1, 0, 1).op.kind
                if key4 == 'onnx.ReduceMean':
                    found += (RULE_11,)
                    key5 = match.at(op, 0, 0).op.kind
                    if key5 == 'onnx.Sub':
                        found += (RULE_3,)
                    key5 = match.at(op, 0, 1).op.kind
                    if key5 == 'onnx.Sub':
                        found += (RULE_3,)
            elif key3 == 'onnx.Sub':
                key4 = match.at(op, 0, 1).op.kind
                if key4 == 'onnx.ReduceMean':
                    key5 = match.at(op, 1, 0, 0).op.kind
                    if key5 == 'onnx.ReduceMean':
                        found += (RULE_5, RULE_6,)
                    key5 = match.at(op, 1, 0, 1).op.kind
                    if key5 == 'onnx.ReduceMean':
                        found += (RULE_5, RULE_6,)
            key3 = match.at(op, 1, 0, 0).op.kind
            if key3 == 'onnx.ReduceMean':
                found += (RULE_12,)
            key3 = match.at(op, 1, 0, 1).op.kind
            if key3 == 'onnx.ReduceMean':
                found += (RULE_12,)
    elif key1 == 'onnx.ReduceSum':
        found += (RULE_17,)


def select_onnx_LogSoftmax_21(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Sub':
        found += (RULE_18,)


def select_onnx_Sub_22(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.ReduceLogSumExp':
        found += (RULE_19,)


BRANCHES_1 = {
    'onnx.Mul': branch_2,
    'onnx.Sub': branch_3,
    'onnx.Add': branch_4,
    'onnx.LayerNormalization': branch_5,
    'onnx.InstanceNormalization': branch_6,
}


BRANCHES_8 = {
    'onnx.Sub': branch_9,
    'onnx.Div': branch_10,
    'onnx.LayerNormalization': branch_11,
    'onnx.Cast': branch_12,
    'onnx.InstanceNormalization': branch_13,
}


BRANCHES_14 = {
    'onnx.LayerNormalization': branch_15,
    'onnx.Div': branch_16,
    'onnx.Cast': branch_17,
    'onnx.InstanceNormalization': branch_18,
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
        RULE_18,
        RULE_19,
    ),
    {
        'onnx.Add': select_onnx_Add_7,
        'onnx.Mul': select_onnx_Mul_19,
        'onnx.Div': select_onnx_Div_20,
        'onnx.LogSoftmax': select_onnx_LogSoftmax_21,
        'onnx.Softmax': select_onnx_LogSoftmax_21,
        'onnx.Sub': select_onnx_Sub_22,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
