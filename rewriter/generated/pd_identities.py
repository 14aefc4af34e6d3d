"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/identities.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_pd_drop_copy(op0, rw):
    # rules/pd/identities.yaml:3
    # pd-drop-copy:
    #   doc: A copy is the value that it copies.
    #   for: F in (assign, share_data)
    #   match: F(x)
    #   rewrite: x
    #   exact: bits

    # F(x)
    if op0.kind not in {'pd.assign', 'pd.share_data'}:
        return
    F = op0.kind
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='pd-drop-copy',
    location='rules/pd/identities.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_copy,
)


def rule_pd_drop_dropout(op0, rw):
    # rules/pd/identities.yaml:10
    # pd-drop-dropout:
    #   doc: In inference, dropout keeps or scales its input.
    #   match: dropout(x, p=p, mode=mode, seed=_, fix_seed=_)
    #   rewrite: x if mode == "upscale_in_train" else scale(x, scale=1 - p)

    # dropout(x, p=p, mode=mode, seed=_, fix_seed=_)
    if op0.kind != 'pd.dropout':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'fix_seed', 'mode', 'p', 'seed'}:
        return
    val1 = op0.params['p']
    if val1 is UNKNOWN:
        return
    p = val1
    val2 = op0.params['mode']
    if val2 is UNKNOWN:
        return
    mode = val2
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x if ex.spells(mode, 'upscale_in_train') else rw.build('pd.scale', (x,), {'scale': 1 - p})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='pd-drop-dropout',
    location='rules/pd/identities.yaml:10',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_dropout,
)


def rule_pd_drop_unit_scale(op0, rw):
    # rules/pd/identities.yaml:15
    # pd-drop-unit-scale:
    #   doc: A scale by one, without a bias, does nothing.
    #   match: scale(x, bias_after_scale=_)
    #   rewrite: x
    #   exact: value

    # scale(x, bias_after_scale=_)
    if op0.kind != 'pd.scale':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'bias_after_scale'}:
        return
    if match.operand(op0, 1) is not None:
        return
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='pd-drop-unit-scale',
    location='rules/pd/identities.yaml:15',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_unit_scale,
)


def rule_pd_drop_same_cast(op0, rw):
    # rules/pd/identities.yaml:21
    # pd-drop-same-cast:
    #   doc: A cast to the dtype that a value has does nothing.
    #   match: cast(x, dtype=to)
    #   where: x.dtype == to
    #   rewrite: x
    #   exact: bits

    # cast(x, dtype=to)
    if op0.kind != 'pd.cast':
        return
    _result = op0.results[0]
    val1 = op0.params['dtype']
    if val1 is UNKNOWN:
        return
    to = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(ex.dtype_of(x), to)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='pd-drop-same-cast',
    location='rules/pd/identities.yaml:21',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_same_cast,
)


def either1_1_rule_pd_drop_same_shape(y, rw):
    # Part of pd-drop-same-shape, at rules/pd/identities.yaml:28
    op1 = y.op
    if op1.kind != 'pd.reshape':
        return
    x = op1.operands[0]
    yield ((op1,), x)


def either1_2_rule_pd_drop_same_shape(y, rw):
    # Part of pd-drop-same-shape, at rules/pd/identities.yaml:28
    op2 = y.op
    if op2.kind != 'pd.flatten':
        return
    x__2 = op2.operands[0]
    yield ((op2,), x__2)


def either1_3_rule_pd_drop_same_shape(y, rw):
    # Part of pd-drop-same-shape, at rules/pd/identities.yaml:28
    op3 = y.op
    if op3.kind != 'pd.squeeze':
        return
    x__3 = op3.operands[0]
    yield ((op3,), x__3)


def either1_4_rule_pd_drop_same_shape(y, rw):
    # Part of pd-drop-same-shape, at rules/pd/identities.yaml:28
    op4 = y.op
    if op4.kind != 'pd.expand':
        return
    x__4 = op4.operands[0]
    yield ((op4,), x__4)


def either1_5_rule_pd_drop_same_shape(y, rw):
    # Part of pd-drop-same-shape, at rules/pd/identities.yaml:28
    op5 = y.op
    if op5.kind != 'pd.tile':
        return
    x__5 = op5.operands[0]
    yield ((op5,), x__5)


def rule_pd_drop_same_shape(op0, rw):
    # rules/pd/identities.yaml:28
    # pd-drop-same-shape:
    #   doc: An op that only changes a shape does nothing if the shape stays.
    #   match: y = reshape(x, _) | flatten(x, **_) | squeeze(x, **_) | expand(x, _) | tile(x, _)
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: bits

    # y = reshape(x, _) | flatten(x, **_) | squeeze(x, **_) | expand(x, _) | tile(x, _)
    for val1 in op0.results:
        y = val1
        for (ops1, x__6) in chain(either1_1_rule_pd_drop_same_shape(y, rw), either1_2_rule_pd_drop_same_shape(y, rw), either1_3_rule_pd_drop_same_shape(y, rw), either1_4_rule_pd_drop_same_shape(y, rw), either1_5_rule_pd_drop_same_shape(y, rw)):
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__6))):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                y__0 = x__6
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='pd-drop-same-shape',
    location='rules/pd/identities.yaml:28',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_same_shape,
)


def rule_pd_drop_lone_concat(op0, rw):
    # rules/pd/identities.yaml:35
    # pd-drop-lone-concat:
    #   doc: A concatenation of one tensor is that tensor.
    #   match: concat(x, axis=_)
    #   rewrite: x
    #   exact: bits

    # concat(x, axis=_)
    if op0.kind != 'pd.concat':
        return
    _result = op0.results[0]
    if len(op0.operands) != 1:
        return
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='pd-drop-lone-concat',
    location='rules/pd/identities.yaml:35',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_lone_concat,
)


def rule_pd_drop_still_transpose(op0, rw):
    # rules/pd/identities.yaml:41
    # pd-drop-still-transpose:
    #   doc: A transpose that moves no axis does nothing.
    #   match: transpose(x, perm=p)
    #   where: p == range(x.rank)
    #   rewrite: x
    #   exact: bits

    # transpose(x, perm=p)
    if op0.kind != 'pd.transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    p = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(p, fn.range(ex.rank_of(x)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='pd-drop-still-transpose',
    location='rules/pd/identities.yaml:41',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_drop_still_transpose,
)


def rule_pd_merge_transposes(op0, rw):
    # rules/pd/identities.yaml:48
    # pd-merge-transposes:
    #   doc: Two transposes are one.
    #   match: transpose(transpose(x, perm=p), perm=q)
    #   rewrite: transpose(x, perm=[p[i] for i in q])
    #   exact: bits

    # transpose(transpose(x, perm=p), perm=q)
    if op0.kind != 'pd.transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    q = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'pd.transpose':
        return
    val3 = op1.params['perm']
    if val3 is UNKNOWN:
        return
    p = val3
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('pd.transpose', (x,), {'perm': tuple([p[ex.data(i)] for i in q])})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='pd-merge-transposes',
    location='rules/pd/identities.yaml:48',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_pd_merge_transposes,
)


def either1_1_rule_pd_merge_reshapes(val2, rw, _result, target):
    # Part of pd-merge-reshapes, at rules/pd/identities.yaml:54
    op1 = val2.op
    if op1.kind != 'pd.reshape':
        return
    x = op1.operands[0]
    yield ((op1,), x)


def either1_2_rule_pd_merge_reshapes(val2, rw, _result, target):
    # Part of pd-merge-reshapes, at rules/pd/identities.yaml:54
    op2 = val2.op
    if op2.kind != 'pd.flatten':
        return
    x__2 = op2.operands[0]
    yield ((op2,), x__2)


def either1_3_rule_pd_merge_reshapes(val2, rw, _result, target):
    # Part of pd-merge-reshapes, at rules/pd/identities.yaml:54
    op3 = val2.op
    if op3.kind != 'pd.squeeze':
        return
    x__3 = op3.operands[0]
    yield ((op3,), x__3)


def either1_4_rule_pd_merge_reshapes(val2, rw, _result, target):
    # Part of pd-merge-reshapes, at rules/pd/identities.yaml:54
    op4 = val2.op
    if op4.kind != 'pd.unsqueeze':
        return
    x__4 = op4.operands[0]
    yield ((op4,), x__4)


def rule_pd_merge_reshapes(op0, rw):
    # rules/pd/identities.yaml:54
    # pd-merge-reshapes:
    #   doc: A reshape that copies no size need not wait for an earlier change of shape.
    #   match: reshape(reshape(x, _) | flatten(x, **_) | squeeze(x, **_) | unsqueeze(x, **_), shape=target)
    #   where: all([n != 0 for n in target])
    #   rewrite: reshape(x, target)
    #   exact: bits

    # reshape(reshape(x, _) | flatten(x, **_) | squeeze(x, **_) | unsqueeze(x, **_), shape=target)
    if op0.kind != 'pd.reshape':
        return
    _result = op0.results[0]
    val1 = op0.params['shape']
    if not match.is_static(val1):
        return
    target = val1
    val2 = op0.operands[0]
    if not ex.holds(lambda: fn.all(tuple([ex.negate(ex.spells(n, 0)) for n in target]))):
        return
    for (ops1, x__5) in chain(either1_1_rule_pd_merge_reshapes(val2, rw, _result, target), either1_2_rule_pd_merge_reshapes(val2, rw, _result, target), either1_3_rule_pd_merge_reshapes(val2, rw, _result, target), either1_4_rule_pd_merge_reshapes(val2, rw, _result, target)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('pd.reshape', (x__5, target))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='pd-merge-reshapes',
    location='rules/pd/identities.yaml:54',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_pd_merge_reshapes,
)


def rule_pd_fix_reshape_target(op0, rw):
    # rules/pd/identities.yaml:61
    # pd-fix-reshape-target:
    #   doc: A shape that is computed at run time becomes a constant, where one says the same.
    #   match: y = reshape(x, target)
    #   policy: not is_const(target)
    #   rewrite: reshape(x, reshape_target(x.shape, y.shape))
    #   exact: bits

    # y = reshape(x, target)
    if op0.kind != 'pd.reshape':
        return
    y = op0.results[0]
    x = op0.operands[0]
    target = op0.operands[1]
    if not ex.holds(lambda: ex.negate(ex.data(fn.is_const(target)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('pd.reshape', (x, fn.reshape_target(ex.shape_of(x), ex.shape_of(y))))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='pd-fix-reshape-target',
    location='rules/pd/identities.yaml:61',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_fix_reshape_target,
)


def rule_pd_inline_constant_if(op0, rw):
    # rules/pd/identities.yaml:68
    # pd-inline-constant-if:
    #   doc: A branch on a constant is the block that it takes.
    #   match: |
    #     [*outs] = op("pd.if")(splat(taken), true_block=yes, false_block=no)
    #   rewrite: inline(yes if taken else no)
    #   exact: bits

    # [*outs] = op("pd.if")(splat(taken), true_block=yes, false_block=no)
    if op0.kind != 'pd.if':
        return
    yes = op0.regions['true_block']
    no = op0.regions['false_block']
    cut1 = len(op0.results)
    val1 = op0.operands[0]
    val2 = match.number(val1)
    if val2 is None:
        return
    taken = val2
    outs = tuple(op0.results[0:cut1])
    matched__0 = (op0,)
    try:
        rw.start()
        outs__0 = rw.inline(yes if taken else no)
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='pd-inline-constant-if',
    location='rules/pd/identities.yaml:68',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pd_inline_constant_if,
)


def select_pd_assign_1(op, found):
    found += (RULE_1,)


def select_pd_dropout_2(op, found):
    found += (RULE_2,)


def select_pd_scale_3(op, found):
    found += (RULE_3,)


def select_pd_cast_4(op, found):
    found += (RULE_4,)


def branch_6(op, found):
    found += (RULE_9,)


def branch_7(op, found):
    found += (RULE_9,)


def branch_8(op, found):
    found += (RULE_9,)


def branch_9(op, found):
    found += (RULE_9,)


def select_pd_reshape_10(op, found):
    found += (RULE_5, RULE_10,)
    if branch := BRANCHES_5.get(op.operands[0].op.kind):
        branch(op, found)


def select_pd_flatten_11(op, found):
    found += (RULE_5,)


def select_pd_squeeze_12(op, found):
    found += (RULE_5,)


def select_pd_expand_13(op, found):
    found += (RULE_5,)


def select_pd_tile_14(op, found):
    found += (RULE_5,)


def select_pd_concat_15(op, found):
    found += (RULE_6,)


def select_pd_transpose_16(op, found):
    found += (RULE_7,)
    key1 = op.operands[0].op.kind
    if key1 == 'pd.transpose':
        found += (RULE_8,)


def select_pd_if_17(op, found):
    found += (RULE_11,)


BRANCHES_5 = {
    'pd.reshape': branch_6,
    'pd.flatten': branch_7,
    'pd.squeeze': branch_8,
    'pd.unsqueeze': branch_9,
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
    ),
    {
        'pd.assign': select_pd_assign_1,
        'pd.share_data': select_pd_assign_1,
        'pd.dropout': select_pd_dropout_2,
        'pd.scale': select_pd_scale_3,
        'pd.cast': select_pd_cast_4,
        'pd.reshape': select_pd_reshape_10,
        'pd.flatten': select_pd_flatten_11,
        'pd.squeeze': select_pd_squeeze_12,
        'pd.expand': select_pd_expand_13,
        'pd.tile': select_pd_tile_14,
        'pd.concat': select_pd_concat_15,
        'pd.transpose': select_pd_transpose_16,
        'pd.if': select_pd_if_17,
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
