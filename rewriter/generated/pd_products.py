"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/products.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_pd_fuse_fc(product, rw, y, b):
    # Part of pd-fuse-fc, at rules/pd/products.yaml:3
    op1 = product.op
    if op1.kind != 'pd.matmul':
        return
    if op1.tuned:
        return
    x = op1.operands[0]
    w = op1.operands[1]
    yield ((op1,), x, w)


def either1_2_rule_pd_fuse_fc(product, rw, y, b):
    # Part of pd-fuse-fc, at rules/pd/products.yaml:3
    op2 = product.op
    if op2.kind != 'pd.matmul_v2':
        return
    if op2.tuned:
        return
    x__2 = op2.operands[0]
    w__2 = op2.operands[1]
    yield ((op2,), x__2, w__2)


def rule_pd_fuse_fc(op0, rw):
    # rules/pd/products.yaml:3
    # pd-fuse-fc:
    #   doc: A product with a matrix, plus a bias along its columns, is an FC. Neither may be transposed.
    #   match: |
    #     product = matmul(x, w) | matmul_v2(x, w)
    #     y = add(product, b)
    #   where: |
    #     x.dtype in (float32, float64) and x.rank >= 2
    #     w.rank == 2
    #     b.shape == w.shape[1:]
    #   rewrite: FC(x, w, b, in_num_col_dims=x.rank - 1)
    #   shared: never

    # y = add(product, b)
    if op0.kind != 'pd.add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        product = val1
        b = val2
        # product = matmul(x, w) | matmul_v2(x, w)
        for (ops1, x__3, w__3) in chain(either1_1_rule_pd_fuse_fc(product, rw, y, b), either1_2_rule_pd_fuse_fc(product, rw, y, b)):
            if not ex.holds(lambda: ex.contains(('float32', 'float64'), ex.dtype_of(x__3), ex.spells) and ex.rank_of(x__3) >= 2):
                continue
            if not ex.holds(lambda: ex.spells(ex.rank_of(w__3), 2)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(b), ex.shape_of(w__3)[1:])):
                continue
            matched__0 = (op0, *ops1)
            try:
                rw.start()
                y__0 = rw.build('pd.FC', (x__3, w__3, b), {'in_num_col_dims': ex.rank_of(x__3) - 1})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_1 = RuleInfo(
    name='pd-fuse-fc',
    location='rules/pd/products.yaml:3',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fuse_fc,
)


def either1_1_rule_pd_fuse_fc_by_axis(y, rw):
    # Part of pd-fuse-fc-by-axis, at rules/pd/products.yaml:15
    op1 = y.op
    if op1.kind != 'pd.elementwise_add':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    axis = val2
    product = op1.operands[0]
    b = op1.operands[1]
    yield ((op1,), axis, product, b)


def either1_2_rule_pd_fuse_fc_by_axis(y, rw):
    # Part of pd-fuse-fc-by-axis, at rules/pd/products.yaml:15
    op2 = y.op
    if op2.kind != 'pd.elementwise_add':
        return
    val3 = op2.params['axis']
    if val3 is UNKNOWN:
        return
    axis__2 = val3
    b__2 = op2.operands[0]
    product__2 = op2.operands[1]
    yield ((op2,), axis__2, product__2, b__2)


def either2_1_rule_pd_fuse_fc_by_axis(product__3, rw, y, axis__3, b__3):
    # Part of pd-fuse-fc-by-axis, at rules/pd/products.yaml:15
    op3 = product__3.op
    if op3.kind != 'pd.matmul':
        return
    if op3.tuned:
        return
    x = op3.operands[0]
    w = op3.operands[1]
    yield ((op3,), x, w)


def either2_2_rule_pd_fuse_fc_by_axis(product__3, rw, y, axis__3, b__3):
    # Part of pd-fuse-fc-by-axis, at rules/pd/products.yaml:15
    op4 = product__3.op
    if op4.kind != 'pd.matmul_v2':
        return
    if op4.tuned:
        return
    x__2 = op4.operands[0]
    w__2 = op4.operands[1]
    yield ((op4,), x__2, w__2)


def rule_pd_fuse_fc_by_axis(op0, rw):
    # rules/pd/products.yaml:15
    # pd-fuse-fc-by-axis:
    #   doc: The same, where the sum says by an axis that the bias runs along the columns.
    #   match: |
    #     product = matmul(x, w) | matmul_v2(x, w)
    #     y = elementwise_add(product, b, axis=axis) | elementwise_add(b, product, axis=axis)
    #   where: |
    #     x.dtype in (float32, float64) and x.rank >= 2
    #     w.rank == 2
    #     b.shape == w.shape[1:]
    #     axis in (-1, x.rank - 1)
    #   rewrite: FC(x, w, b, in_num_col_dims=x.rank - 1)
    #   shared: never

    # y = elementwise_add(product, b, axis=axis) | elementwise_add(b, product, axis=axis)
    for val1 in op0.results:
        y = val1
        for (ops1, axis__3, product__3, b__3) in chain(either1_1_rule_pd_fuse_fc_by_axis(y, rw), either1_2_rule_pd_fuse_fc_by_axis(y, rw)):
            # product = matmul(x, w) | matmul_v2(x, w)
            for (ops2, x__3, w__3) in chain(either2_1_rule_pd_fuse_fc_by_axis(product__3, rw, y, axis__3, b__3), either2_2_rule_pd_fuse_fc_by_axis(product__3, rw, y, axis__3, b__3)):
                if not ex.holds(lambda: ex.contains(('float32', 'float64'), ex.dtype_of(x__3), ex.spells) and ex.rank_of(x__3) >= 2):
                    continue
                if not ex.holds(lambda: ex.spells(ex.rank_of(w__3), 2)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(b__3), ex.shape_of(w__3)[1:])):
                    continue
                if not ex.holds(lambda: ex.contains((-1, ex.rank_of(x__3) - 1), axis__3, ex.eq)):
                    continue
                matched__0 = (*ops1, *ops2)
                try:
                    rw.start()
                    y__0 = rw.build('pd.FC', (x__3, w__3, b__3), {'in_num_col_dims': ex.rank_of(x__3) - 1})
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_2 = RuleInfo(
    name='pd-fuse-fc-by-axis',
    location='rules/pd/products.yaml:15',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fuse_fc_by_axis,
)


def rule_pd_linear_to_fc(op0, rw):
    # rules/pd/products.yaml:28
    # pd-linear-to-fc:
    #   doc: A linear layer is an FC, which can take in more.
    #   match: linear_v2(x, w, b)
    #   where: x.dtype in (float32, float64) and x.rank >= 2
    #   rewrite: FC(x, w, b, in_num_col_dims=x.rank - 1)

    # linear_v2(x, w, b)
    if op0.kind != 'pd.linear_v2':
        return
    _result = op0.results[0]
    if op0.tuned:
        return
    x = op0.operands[0]
    w = op0.operands[1]
    b = op0.operands[2]
    if not ex.holds(lambda: ex.contains(('float32', 'float64'), ex.dtype_of(x), ex.spells) and ex.rank_of(x) >= 2):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('pd.FC', (x, w, b), {'in_num_col_dims': ex.rank_of(x) - 1})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='pd-linear-to-fc',
    location='rules/pd/products.yaml:28',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_linear_to_fc,
)


def rule_pd_transpose_weight(op0, rw):
    # rules/pd/products.yaml:34
    # pd-transpose-weight:
    #   doc: A constant matrix is transposed once, ahead of time.
    #   match: matmul(x, const(w), transpose_x=flag, transpose_y=True)
    #   where: w.rank == 2
    #   let: columns = transpose(w)
    #   rewrite: matmul(x, columns, transpose_x=flag)

    # matmul(x, const(w), transpose_x=flag, transpose_y=True)
    if op0.kind != 'pd.matmul':
        return
    _result = op0.results[0]
    val1 = op0.params['transpose_x']
    if val1 is UNKNOWN:
        return
    flag = val1
    val2 = op0.params['transpose_y']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, True):
        return
    x = op0.operands[0]
    val3 = op0.operands[1]
    if val3.const is None:
        return
    w = val3
    if not ex.holds(lambda: ex.spells(ex.rank_of(w), 2)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (w, x))
        columns = fn.transpose(w)
        result__0 = rw.build('pd.matmul', (x, columns), {'transpose_x': flag})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='pd-transpose-weight',
    location='rules/pd/products.yaml:34',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_transpose_weight,
)


def rule_pd_transpose_into_matmul(op0, rw):
    # rules/pd/products.yaml:41
    # pd-transpose-into-matmul:
    #   doc: A product swaps the last two axes of its second operand itself.
    #   match: matmul(x, transpose(y, perm=p), transpose_x=first, transpose_y=second)
    #   where: p == [*range(y.rank - 2), y.rank - 1, y.rank - 2]
    #   rewrite: matmul(x, y, transpose_x=first, transpose_y=not second)

    # matmul(x, transpose(y, perm=p), transpose_x=first, transpose_y=second)
    if op0.kind != 'pd.matmul':
        return
    _result = op0.results[0]
    val1 = op0.params['transpose_x']
    if val1 is UNKNOWN:
        return
    first = val1
    val2 = op0.params['transpose_y']
    if val2 is UNKNOWN:
        return
    second = val2
    x = op0.operands[0]
    val3 = op0.operands[1]
    op1 = val3.op
    if op1.kind != 'pd.transpose':
        return
    val4 = op1.params['perm']
    if val4 is UNKNOWN:
        return
    p = val4
    y = op1.operands[0]
    if not ex.holds(lambda: ex.eq(p, (*ex.data(fn.range(ex.rank_of(y) - 2)), ex.rank_of(y) - 1, ex.rank_of(y) - 2))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('pd.matmul', (x, y), {'transpose_x': first, 'transpose_y': ex.negate(second)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='pd-transpose-into-matmul',
    location='rules/pd/products.yaml:41',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_pd_transpose_into_matmul,
)


def rule_pd_fold_scale_into_fc(op0, rw):
    # rules/pd/products.yaml:47
    # pd-fold-scale-into-fc:
    #   doc: A scale after an FC scales its constant weight and bias.
    #   match: scale(FC(x, const(w), const(b), in_num_col_dims=n), scale=k, bias=shift)
    #   policy: isfinite(k)
    #   rewrite: FC(x, w * k, b * k + shift, in_num_col_dims=n)
    #   shared: never

    # scale(FC(x, const(w), const(b), in_num_col_dims=n), scale=k, bias=shift)
    if op0.kind != 'pd.scale':
        return
    _result = op0.results[0]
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
    if op1.kind != 'pd.FC':
        return
    if not op1.tuned <= {'in_num_col_dims'}:
        return
    val4 = op1.params['in_num_col_dims']
    if val4 is UNKNOWN:
        return
    n = val4
    x = op1.operands[0]
    val5 = op1.operands[1]
    if val5.const is None:
        return
    w = val5
    val6 = match.operand(op1, 2)
    if val6 is None:
        return
    if val6.const is None:
        return
    b = val6
    if not ex.holds(lambda: fn.isfinite(k)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, w, b))
        result__0 = rw.build('pd.FC', (x, ex.times(ex.numbers(w), k), ex.times(ex.numbers(b), k) + shift), {'in_num_col_dims': n})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='pd-fold-scale-into-fc',
    location='rules/pd/products.yaml:47',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fold_scale_into_fc,
)


def rule_pd_fuse_fc_relu(op0, rw):
    # rules/pd/products.yaml:54
    # pd-fuse-fc-relu:
    #   doc: An FC applies a relu itself.
    #   match: relu(FC(x, w, b, in_num_col_dims=n))
    #   rewrite: FC(x, w, b, in_num_col_dims=n, activation_type="relu")
    #   exact: value
    #   shared: never

    # relu(FC(x, w, b, in_num_col_dims=n))
    if op0.kind != 'pd.relu':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'pd.FC':
        return
    if not op1.tuned <= {'in_num_col_dims'}:
        return
    val2 = op1.params['in_num_col_dims']
    if val2 is UNKNOWN:
        return
    n = val2
    x = op1.operands[0]
    w = op1.operands[1]
    val3 = match.operand(op1, 2)
    if val3 is None:
        return
    b = val3
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('pd.FC', (x, w, b), {'in_num_col_dims': n, 'activation_type': 'relu'})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='pd-fuse-fc-relu',
    location='rules/pd/products.yaml:54',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_pd_fuse_fc_relu,
)


def rule_pd_flatten_into_fc(op0, rw):
    # rules/pd/products.yaml:61
    # pd-flatten-into-fc:
    #   doc: An FC flattens its own input.
    #   match: FC(flatten(x, start_axis=n, stop_axis=_), w, b, in_num_col_dims=n, activation_type=act)
    #   policy: w.shape[0] > 0
    #   rewrite: FC(x, w, b, in_num_col_dims=n, activation_type=act)

    # FC(flatten(x, start_axis=n, stop_axis=_), w, b, in_num_col_dims=n, activation_type=act)
    if op0.kind != 'pd.FC':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'activation_type', 'in_num_col_dims'}:
        return
    val1 = op0.params['in_num_col_dims']
    if val1 is UNKNOWN:
        return
    n = val1
    val2 = op0.params['activation_type']
    if val2 is UNKNOWN:
        return
    act = val2
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'pd.flatten':
        return
    val4 = op1.params['start_axis']
    if val4 is UNKNOWN:
        return
    if not ex.same_bits(val4, n):
        return
    x = op1.operands[0]
    w = op0.operands[1]
    val5 = match.operand(op0, 2)
    if val5 is None:
        return
    b = val5
    if not ex.holds(lambda: ex.shape_of(w)[0] > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('pd.FC', (x, w, b), {'in_num_col_dims': n, 'activation_type': act})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='pd-flatten-into-fc',
    location='rules/pd/products.yaml:61',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_pd_flatten_into_fc,
)


def select_pd_add_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_1,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_1,)
    key1 = op.operands[1].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_1,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_1,)


def select_pd_elementwise_add_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_2,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_2,)
    key1 = op.operands[1].op.kind
    if key1 == 'pd.matmul':
        found += (RULE_2,)
    elif key1 == 'pd.matmul_v2':
        found += (RULE_2,)


def select_pd_linear_v2_3(op, found):
    found += (RULE_3,)


def select_pd_matmul_4(op, found):
    key1 = op.params.get('transpose_y')
    if key1 == True:
        found += (RULE_4,)
    key1 = op.operands[1].op.kind
    if key1 == 'pd.transpose':
        found += (RULE_5,)


def select_pd_scale_5(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.FC':
        found += (RULE_6,)


def select_pd_relu_6(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.FC':
        found += (RULE_7,)


def select_pd_FC_7(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'pd.flatten':
        found += (RULE_8,)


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
    ),
    {
        'pd.add': select_pd_add_1,
        'pd.elementwise_add': select_pd_elementwise_add_2,
        'pd.linear_v2': select_pd_linear_v2_3,
        'pd.matmul': select_pd_matmul_4,
        'pd.scale': select_pd_scale_5,
        'pd.relu': select_pd_relu_6,
        'pd.FC': select_pd_FC_7,
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
