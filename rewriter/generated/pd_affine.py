"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/affine.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_pd_merge_biases(op0, rw):
    # rules/pd/affine.yaml:4
    # pd-merge-biases:
    #   doc: Two constants that are added in turn are added once.
    #   match: add(add(x, const(a)), const(b))
    #   policy: |
    #     x.dtype in float
    #     prod(broadcast(a.shape, b.shape)) <= max(a.size, b.size)
    #   rewrite: add(x, a + b)
    #   shared: never

    # add(add(x, const(a)), const(b))
    if op0.kind != 'pd.add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'pd.add':
            continue
        if val2.const is None:
            continue
        b = val2
        for val3, val4 in match.orders(op1):
            x = val3
            if val4.const is None:
                continue
            a = val4
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                continue
            if not ex.holds(lambda: ex.numbers(fn.prod(fn.broadcast(ex.shape_of(a), ex.shape_of(b)))) <= ex.numbers(fn.max(ex.size_of(a), ex.size_of(b)))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x, a, b))
                result__0 = rw.build('pd.add', (x, ex.numbers(a) + ex.numbers(b)))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_1 = RuleInfo(
    name='pd-merge-biases',
    location='rules/pd/affine.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_merge_biases,
)


def rule_pd_merge_branch_biases(op0, rw):
    # rules/pd/affine.yaml:13
    # pd-merge-branch-biases:
    #   doc: Two branches that meet in a sum share one bias.
    #   match: add(add(x, const(a)), add(y, const(b)))
    #   policy: |
    #     x.dtype in float
    #     a.shape == b.shape
    #   rewrite: add(add(x, y), a + b)
    #   shared: never

    # add(add(x, const(a)), add(y, const(b)))
    if op0.kind != 'pd.add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'pd.add':
            continue
        op2 = val2.op
        if op2.kind != 'pd.add':
            continue
        for val3, val4 in match.orders(op1):
            x = val3
            if val4.const is None:
                continue
            a = val4
            for val5, val6 in match.orders(op2):
                y = val5
                if val6.const is None:
                    continue
                b = val6
                if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(a), ex.shape_of(b))):
                    continue
                matched__0 = (op0, op1, op2)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (x, y, a, b))
                    result__0 = rw.build('pd.add', (rw.build('pd.add', (x, y)), ex.numbers(a) + ex.numbers(b)))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_2 = RuleInfo(
    name='pd-merge-branch-biases',
    location='rules/pd/affine.yaml:13',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_pd_merge_branch_biases,
)


def rule_pd_bias_into_norm(op0, rw):
    # rules/pd/affine.yaml:22
    # pd-bias-into-norm:
    #   doc: A bias per channel before a batch norm moves its mean.
    #   match: |
    #     moved = add(x, const(b))
    #     y = batch_norm(moved, optional(gain), optional(shift), const(mean), variance, data_layout=layout, **rest)
    #   let: centre = mean - per_channel(b, axis=-1 if layout == "NHWC" else 1, rank=x.rank, count=mean.size)
    #   where: moved.shape == x.shape
    #   rewrite: batch_norm(x, gain, shift, centre, variance, data_layout=layout, **rest)
    #   shared: never

    # y = batch_norm(moved, optional(gain), optional(shift), const(mean), variance, data_layout=layout, **rest)
    if op0.kind != 'pd.batch_norm':
        return
    y = op0.results[0]
    val1 = op0.params['data_layout']
    if val1 is UNKNOWN:
        return
    layout = val1
    rest = match.rest(op0, {'data_layout'}, {})
    moved = op0.operands[0]
    val2 = match.operand(op0, 1)
    gain = val2
    val3 = match.operand(op0, 2)
    shift = val3
    val4 = op0.operands[3]
    if val4.const is None:
        return
    mean = val4
    variance = op0.operands[4]
    # moved = add(x, const(b))
    op1 = moved.op
    if op1.kind != 'pd.add':
        return
    for val5, val6 in match.orders(op1):
        x = val5
        if val6.const is None:
            continue
        b = val6
        if not ex.holds(lambda: ex.eq(ex.shape_of(moved), ex.shape_of(x))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (y,), (mean, b, x, gain, shift, variance))
            centre = ex.numbers(mean) - ex.numbers(fn.per_channel(b, axis=-1 if ex.spells(layout, 'NHWC') else 1, rank=ex.rank_of(x), count=ex.size_of(mean)))
            y__0 = rw.build('pd.batch_norm', (x, gain, shift, centre, variance), {**rest, 'data_layout': layout})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_3 = RuleInfo(
    name='pd-bias-into-norm',
    location='rules/pd/affine.yaml:22',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_bias_into_norm,
)


def rule_pd_gain_before_bias(op0, rw):
    # rules/pd/affine.yaml:32
    # pd-gain-before-bias:
    #   doc: A gain moves ahead of a convolution's bias, to where the filter can take it.
    #   for: F in (conv2d, depthwise_conv2d)
    #   match: y = multiply(add(c, const(b)), const(k))
    #   let: column = [1, 1, 1, w.shape[0]] if layout == "NHWC" else [1, w.shape[0], 1, 1]
    #   policy: |
    #     all(isfinite(k))
    #     c = F(x, const(w), data_format=layout, **_)
    #     stretches(k.shape, column) and stretches(b.shape, column)
    #   rewrite: add(multiply(c, k), b * k)
    #   shared: never

    # y = multiply(add(c, const(b)), const(k))
    if op0.kind != 'pd.multiply':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'pd.add':
            continue
        if val2.const is None:
            continue
        k = val2
        for val3, val4 in match.orders(op1):
            c = val3
            if val4.const is None:
                continue
            b = val4
            # c = F(x, const(w), data_format=layout, **_)
            op2 = c.op
            if op2.kind not in {'pd.conv2d', 'pd.depthwise_conv2d'}:
                continue
            F = op2.kind
            val5 = op2.params['data_format']
            if val5 is UNKNOWN:
                continue
            layout = val5
            x = op2.operands[0]
            val6 = op2.operands[1]
            if val6.const is None:
                continue
            w = val6
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            val7 = ex.attempt(lambda: (1, 1, 1, ex.shape_of(w)[0]) if ex.spells(layout, 'NHWC') else (1, ex.shape_of(w)[0], 1, 1))
            if val7 is UNKNOWN:
                continue
            column = val7
            if not ex.holds(lambda: fn.stretches(ex.shape_of(k), column) and fn.stretches(ex.shape_of(b), column)):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                rw.foresee(matched__0, (y,), (c, k, b))
                y__0 = rw.build('pd.add', (rw.build('pd.multiply', (c, k)), ex.times(ex.numbers(b), ex.numbers(k))))
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='pd-gain-before-bias',
    location='rules/pd/affine.yaml:32',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_pd_gain_before_bias,
)


def rule_pd_fuse_scale(op0, rw):
    # rules/pd/affine.yaml:44
    # pd-fuse-scale:
    #   doc: One gain and one bias for a whole tensor are a `scale`, whose bias is a float32.
    #   match: y = add(multiply(x, splat(k)), splat(b))
    #   where: |
    #     x.dtype == float32
    #     y.shape == x.shape
    #   rewrite: scale(x, scale=k, bias=b)
    #   shared: never

    # y = add(multiply(x, splat(k)), splat(b))
    if op0.kind != 'pd.add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'pd.multiply':
            continue
        val3 = match.number(val2)
        if val3 is None:
            continue
        b = val3
        for val4, val5 in match.orders(op1):
            x = val4
            val6 = match.number(val5)
            if val6 is None:
                continue
            k = val6
            if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'float32')):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                y__0 = rw.build('pd.scale', (x,), {'scale': k, 'bias': b})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='pd-fuse-scale',
    location='rules/pd/affine.yaml:44',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fuse_scale,
)


def rule_pd_merge_scales(op0, rw):
    # rules/pd/affine.yaml:53
    # pd-merge-scales:
    #   doc: Two scales are one.
    #   match: scale(scale(x, scale=k, bias=a), scale=m, bias=b)
    #   let: |
    #     gain = float(cast(k * m, float32))
    #     shift = float(cast(a * m + b, float32))
    #   where: x.dtype == float32
    #   policy: k != 0 and m != 0
    #   rewrite: scale(x, scale=gain, bias=shift)
    #   shared: never

    # scale(scale(x, scale=k, bias=a), scale=m, bias=b)
    if op0.kind != 'pd.scale':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'bias', 'scale'}:
        return
    val1 = op0.params['scale']
    if val1 is UNKNOWN:
        return
    m = val1
    val2 = op0.params['bias']
    if val2 is UNKNOWN:
        return
    b = val2
    if match.operand(op0, 1) is not None:
        return
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'pd.scale':
        return
    if not op1.tuned <= {'bias', 'scale'}:
        return
    val4 = op1.params['scale']
    if val4 is UNKNOWN:
        return
    k = val4
    val5 = op1.params['bias']
    if val5 is UNKNOWN:
        return
    a = val5
    if match.operand(op1, 1) is not None:
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'float32')):
        return
    if not ex.holds(lambda: ex.negate(ex.spells(k, 0)) and ex.negate(ex.spells(m, 0))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        gain = fn.float(fn.cast(ex.times(k, m), 'float32'))
        shift = fn.float(fn.cast(ex.times(a, m) + b, 'float32'))
        result__0 = rw.build('pd.scale', (x,), {'scale': gain, 'bias': shift})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='pd-merge-scales',
    location='rules/pd/affine.yaml:53',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_merge_scales,
)


def rule_pd_scale_before_movement(op0, rw):
    # rules/pd/affine.yaml:64
    # pd-scale-before-movement:
    #   doc: A scale moves ahead of the reshape and transpose that split a projection into heads.
    #   match: y = scale(transpose(reshape(projected, target), perm=p), scale=k, bias=shift)
    #   policy: projected = FC(_, const(w), const(b), in_num_col_dims=_)
    #   rewrite: transpose(reshape(scale(projected, scale=k, bias=shift), target), perm=p)
    #   exact: value
    #   shared: never

    # y = scale(transpose(reshape(projected, target), perm=p), scale=k, bias=shift)
    if op0.kind != 'pd.scale':
        return
    y = op0.results[0]
    if not op0.tuned <= {'bias', 'scale'}:
        return
    val1 = op0.params['scale']
    if val1 is UNKNOWN:
        return
    k = val1
    val2 = op0.params['bias']
    if val2 is UNKNOWN:
        return
    shift = val2
    if match.operand(op0, 1) is not None:
        return
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'pd.transpose':
        return
    val4 = op1.params['perm']
    if val4 is UNKNOWN:
        return
    p = val4
    val5 = op1.operands[0]
    op2 = val5.op
    if op2.kind != 'pd.reshape':
        return
    projected = op2.operands[0]
    target = op2.operands[1]
    # projected = FC(_, const(w), const(b), in_num_col_dims=_)
    op3 = projected.op
    if op3.kind != 'pd.FC':
        return
    if not op3.tuned <= {'in_num_col_dims'}:
        return
    val6 = op3.operands[1]
    if val6.const is None:
        return
    w = val6
    val7 = match.operand(op3, 2)
    if val7 is None:
        return
    if val7.const is None:
        return
    b = val7
    matched__0 = (op0, op1, op2, op3)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (projected, target))
        y__0 = rw.build('pd.transpose', (rw.build('pd.reshape', (rw.build('pd.scale', (projected,), {'scale': k, 'bias': shift}), target)),), {'perm': p})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='pd-scale-before-movement',
    location='rules/pd/affine.yaml:64',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_pd_scale_before_movement,
)


def select_pd_add_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.add':
        found += (RULE_1,)
        key2 = op.operands[1].op.kind
        if key2 == 'pd.add':
            found += (RULE_2,)
    elif key1 == 'pd.multiply':
        found += (RULE_5,)
    key1 = op.operands[1].op.kind
    if key1 == 'pd.add':
        found += (RULE_1,)
    elif key1 == 'pd.multiply':
        found += (RULE_5,)


def select_pd_batch_norm_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.add':
        found += (RULE_3,)


def select_pd_multiply_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.add':
        found += (RULE_4,)
    key1 = op.operands[1].op.kind
    if key1 == 'pd.add':
        found += (RULE_4,)


def select_pd_scale_4(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.scale':
        found += (RULE_6,)
    elif key1 == 'pd.transpose':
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
        'pd.add': select_pd_add_1,
        'pd.batch_norm': select_pd_batch_norm_2,
        'pd.multiply': select_pd_multiply_3,
        'pd.scale': select_pd_scale_4,
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
