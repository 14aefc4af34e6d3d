"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/slices.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_drop_lone_concat(op0, rw):
    # rules/onnx/slices.yaml:3
    # drop-lone-concat:
    #   match: Concat(x, axis=_)
    #   rewrite: x
    #   exact: bits

    # Concat(x, axis=_)
    if op0.kind != 'onnx.Concat':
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


RULE_1 = RuleInfo(
    name='drop-lone-concat',
    location='rules/onnx/slices.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_lone_concat,
)


def rule_drop_lone_split(op0, rw):
    # rules/onnx/slices.yaml:8
    # drop-lone-split:
    #   match: |
    #     [y] = Split(x, **_)
    #   rewrite: x
    #   exact: bits

    # [y] = Split(x, **_)
    if op0.kind != 'onnx.Split':
        return
    if len(op0.results) != 1:
        return
    y = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = x
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='drop-lone-split',
    location='rules/onnx/slices.yaml:8',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_lone_split,
)


def rule_drop_empty_concat_operands(op0, rw):
    # rules/onnx/slices.yaml:14
    # drop-empty-concat-operands:
    #   match: Concat(*xs, axis=a)
    #   where: len(filled) > 0
    #   policy: len(filled) < len(xs)
    #   let: filled = [x for x in xs if not certain(x.shape[a] == 0)]
    #   rewrite: Concat(*filled, axis=a)
    #   sample: |
    #     len(xs) > 1
    #     xs[-1].shape[a] == 0
    #   exact: bits

    # Concat(*xs, axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.operands)
    xs = tuple(op0.operands[0:cut1])
    val2 = ex.attempt(lambda: tuple([x for x in xs if ex.negate(ex.data(fn.certain(ex.spells(ex.shape_of(x)[a], 0))))]))
    if val2 is UNKNOWN:
        return
    filled = val2
    if not ex.holds(lambda: ex.numbers(fn.len(filled)) > 0):
        return
    if not ex.holds(lambda: ex.numbers(fn.len(filled)) < ex.numbers(fn.len(xs))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Concat', (*ex.data(filled),), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='drop-empty-concat-operands',
    location='rules/onnx/slices.yaml:14',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_empty_concat_operands,
)


def rule_flatten_concat(op0, rw):
    # rules/onnx/slices.yaml:25
    # flatten-concat:
    #   match: Concat(*before, Concat(*inner, axis=a), *after, axis=a)
    #   rewrite: Concat(*before, *inner, *after, axis=a)
    #   exact: bits
    #   shared: never

    # Concat(*before, Concat(*inner, axis=a), *after, axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    if len(op0.operands) < 1:
        return
    for cut1 in range(0, len(op0.operands) - 1 + 1):
        val2 = op0.operands[cut1]
        op1 = val2.op
        if op1.kind != 'onnx.Concat':
            continue
        val3 = op1.params['axis']
        if val3 is UNKNOWN:
            continue
        if not ex.same_bits(val3, a):
            continue
        cut2 = len(op1.operands)
        cut3 = len(op0.operands)
        before = tuple(op0.operands[0:cut1])
        inner = tuple(op1.operands[0:cut2])
        after = tuple(op0.operands[cut1 + 1:cut3])
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Concat', (*before, *inner, *after), {'axis': a})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='flatten-concat',
    location='rules/onnx/slices.yaml:25',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_flatten_concat,
)


def either1_1_rule_flatten_many_concats(val2, rw, _result, a):
    # Part of flatten-many-concats, at rules/onnx/slices.yaml:31
    op1 = val2.op
    if op1.kind != 'onnx.Concat':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    cut2 = len(op1.operands)
    inner = tuple(op1.operands[0:cut2])
    yield ((op1,), inner, None)


def either1_2_rule_flatten_many_concats(val2, rw, _result, a):
    # Part of flatten-many-concats, at rules/onnx/slices.yaml:31
    x = val2
    yield ((), None, x)


def each1_rule_flatten_many_concats(val2, rw, _result, a):
    # Part of flatten-many-concats, at rules/onnx/slices.yaml:31
    for (ops1, inner__2, x__2) in chain(either1_1_rule_flatten_many_concats(val2, rw, _result, a), either1_2_rule_flatten_many_concats(val2, rw, _result, a)):
        yield ((*ops1,), inner__2, x__2)


def rule_flatten_many_concats(op0, rw):
    # rules/onnx/slices.yaml:31
    # flatten-many-concats:
    #   doc: All at once, since one at a time would copy a long list of operands again and again.
    #   match: Concat(*[Concat(*inner, axis=a) | x for inner, x in zip(inners, xs)], axis=a)
    #   policy: len([inner for inner in inners if inner is not None]) > 1
    #   rewrite: Concat(*[v for inner, x in zip(inners, xs) for v in default(inner, [x])], axis=a)
    #   exact: bits
    #   priority: 1

    # Concat(*[Concat(*inner, axis=a) | x for inner, x in zip(inners, xs)], axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.operands)
    for (ops2, val4, val5) in match.gather(tuple(op0.operands[0:cut1]), lambda val2: each1_rule_flatten_many_concats(val2, rw, _result, a), 2):
        inners = val4
        xs = val5
        if not ex.holds(lambda: ex.numbers(fn.len(tuple([inner for inner in inners if inner is not None]))) > 1):
            continue
        matched__0 = (op0, *ops2)
        try:
            rw.start()
            result__0 = rw.build('onnx.Concat', (*tuple([v for inner, x in ex.data(fn.zip(inners, xs)) for v in ex.data(fn.default(inner, (x,)))]),), {'axis': a})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_5 = RuleInfo(
    name='flatten-many-concats',
    location='rules/onnx/slices.yaml:31',
    promise=Promise(level='bits', bound=0.0),
    priority=1,
    size=2,
    shared='free',
    apply=rule_flatten_many_concats,
)


def rule_join_constant_neighbours(op0, rw):
    # rules/onnx/slices.yaml:39
    # join-constant-neighbours:
    #   match: Concat(*before, const(p), const(q), *after, axis=a)
    #   rewrite: Concat(*before, cast(concatenate([p, q], axis=a), p.dtype), *after, axis=a)
    #   exact: bits

    # Concat(*before, const(p), const(q), *after, axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    if len(op0.operands) < 2:
        return
    for cut1 in range(0, len(op0.operands) - 2 + 1):
        val2 = op0.operands[cut1]
        if val2.const is None:
            continue
        p = val2
        val3 = op0.operands[cut1 + 1]
        if val3.const is None:
            continue
        q = val3
        cut2 = len(op0.operands)
        before = tuple(op0.operands[0:cut1])
        after = tuple(op0.operands[cut1 + 2:cut2])
        matched__0 = (op0,)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (*(before or ()), p, q, *(after or ())))
            result__0 = rw.build('onnx.Concat', (*before, fn.cast(fn.concatenate((p, q), axis=a), ex.dtype_of(p)), *after), {'axis': a})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_6 = RuleInfo(
    name='join-constant-neighbours',
    location='rules/onnx/slices.yaml:39',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_join_constant_neighbours,
)


def rule_cancel_split_concat(op0, rw):
    # rules/onnx/slices.yaml:44
    # cancel-split-concat:
    #   match: |
    #     [*parts] = Split(x, axis=a, **_)
    #     Concat(*parts, axis=a)
    #   rewrite: x
    #   exact: bits

    # Concat(*parts, axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.operands)
    parts = tuple(op0.operands[0:cut1])
    # [*parts] = Split(x, axis=a, **_)
    if not len(parts) > 0:
        return
    op1 = parts[0].op
    if op1.kind != 'onnx.Split':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    if not ex.same_bits(val2, a):
        return
    cut2 = len(op1.results)
    x = op1.operands[0]
    if not ex.same_bits(tuple(op1.results[0:cut2]), parts):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='cancel-split-concat',
    location='rules/onnx/slices.yaml:44',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cancel_split_concat,
)


def rule_cancel_concat_split(op0, rw):
    # rules/onnx/slices.yaml:51
    # cancel-concat-split:
    #   match: |
    #     [*parts] = Split(Concat(*xs, axis=a), axis=a, **_)
    #   where: |
    #     [part.shape[a] for part in parts] == [x.shape[a] for x in xs]
    #   rewrite: xs
    #   exact: bits

    # [*parts] = Split(Concat(*xs, axis=a), axis=a, **_)
    if op0.kind != 'onnx.Split':
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.results)
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Concat':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    cut2 = len(op1.operands)
    parts = tuple(op0.results[0:cut1])
    xs = tuple(op1.operands[0:cut2])
    if not ex.holds(lambda: ex.eq(tuple([ex.shape_of(part)[a] for part in parts]), tuple([ex.shape_of(x)[a] for x in xs]))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        parts__0 = xs
        rw.replace(matched__0, (*rw.pair(parts, parts__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='cancel-concat-split',
    location='rules/onnx/slices.yaml:51',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cancel_concat_split,
)


def each1_rule_share_unary_of_concat(val2, rw, _result, a):
    # Part of share-unary-of-concat, at rules/onnx/slices.yaml:59
    op1 = val2.op
    if op1.kind not in {'onnx.Abs', 'onnx.Exp', 'onnx.Neg', 'onnx.Relu', 'onnx.Sigmoid', 'onnx.Sqrt', 'onnx.Tanh'}:
        return
    F = op1.kind
    x = op1.operands[0]
    yield ((op1,), x, F)


def rule_share_unary_of_concat(op0, rw):
    # rules/onnx/slices.yaml:59
    # share-unary-of-concat:
    #   for: F in (Relu, Sigmoid, Tanh, Neg, Abs, Exp, Sqrt)
    #   match: Concat(*[F(x) for x in xs], axis=a)
    #   policy: |
    #     len(xs) > 1
    #     # An activation costs nothing behind a convolution, which runtimes fuse it into.
    #     xs[0].rank < 3
    #   rewrite: F(Concat(*xs, axis=a))
    #   exact: value
    #   shared: never

    # Concat(*[F(x) for x in xs], axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.operands)
    for (ops1, val3, val4) in match.gather(tuple(op0.operands[0:cut1]), lambda val2: each1_rule_share_unary_of_concat(val2, rw, _result, a), 1):
        xs = val3
        F__2 = val4
        if not ex.holds(lambda: ex.numbers(fn.len(xs)) > 1):
            continue
        if not ex.holds(lambda: ex.rank_of(xs[0]) < 3):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build(F__2, (rw.build('onnx.Concat', (*xs,), {'axis': a}),))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='share-unary-of-concat',
    location='rules/onnx/slices.yaml:59',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_share_unary_of_concat,
)


def rule_merge_slices_of_different_axes(op0, rw):
    # rules/onnx/slices.yaml:70
    # merge-slices-of-different-axes:
    #   match: |
    #     inner = Slice(x, starts=s1, ends=e1, axes=a1, steps=t1)
    #     Slice(inner, starts=s2, ends=e2, axes=a2, steps=t2)
    #   where: not any([a in a1 for a in a2])
    #   rewrite: Slice(x, starts=s1 + s2, ends=e1 + e2, axes=a1 + a2, steps=t1 + t2)
    #   exact: bits
    #   shared: never

    # Slice(inner, starts=s2, ends=e2, axes=a2, steps=t2)
    if op0.kind != 'onnx.Slice':
        return
    _result = op0.results[0]
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    s2 = val1
    val2 = op0.params['ends']
    if not match.is_static(val2):
        return
    e2 = val2
    val3 = op0.params['axes']
    if not match.is_static(val3):
        return
    a2 = val3
    val4 = op0.params['steps']
    if not match.is_static(val4):
        return
    t2 = val4
    inner = op0.operands[0]
    # inner = Slice(x, starts=s1, ends=e1, axes=a1, steps=t1)
    op1 = inner.op
    if op1.kind != 'onnx.Slice':
        return
    val5 = op1.params['starts']
    if not match.is_static(val5):
        return
    s1 = val5
    val6 = op1.params['ends']
    if not match.is_static(val6):
        return
    e1 = val6
    val7 = op1.params['axes']
    if not match.is_static(val7):
        return
    a1 = val7
    val8 = op1.params['steps']
    if not match.is_static(val8):
        return
    t1 = val8
    x = op1.operands[0]
    if not ex.holds(lambda: ex.negate(ex.data(fn.any(tuple([ex.contains(a1, a, ex.eq) for a in a2]))))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Slice', (x,), {'starts': s1 + s2, 'ends': e1 + e2, 'axes': a1 + a2, 'steps': t1 + t2})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='merge-slices-of-different-axes',
    location='rules/onnx/slices.yaml:70',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_slices_of_different_axes,
)


def rule_merge_slices_of_one_axis(op0, rw):
    # rules/onnx/slices.yaml:79
    # merge-slices-of-one-axis:
    #   match: Slice(Slice(x, starts=[s1], ends=[e1], axes=[a]), starts=[s2], ends=[e2], axes=[a])
    #   where: min(s1, e1, s2, e2) >= 0
    #   rewrite: Slice(x, starts=[s1 + s2], ends=[min(e1, s1 + e2)], axes=[a])
    #   exact: bits
    #   shared: never

    # Slice(Slice(x, starts=[s1], ends=[e1], axes=[a]), starts=[s2], ends=[e2], axes=[a])
    if op0.kind != 'onnx.Slice':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axes', 'ends', 'starts'}:
        return
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    s2 = val1[0]
    val2 = op0.params['ends']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    e2 = val2[0]
    val3 = op0.params['axes']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    a = val3[0]
    val4 = op0.operands[0]
    op1 = val4.op
    if op1.kind != 'onnx.Slice':
        return
    if not op1.tuned <= {'axes', 'ends', 'starts'}:
        return
    val5 = op1.params['starts']
    if not match.is_static(val5):
        return
    if val5 is None:
        return
    if len(val5) != 1:
        return
    s1 = val5[0]
    val6 = op1.params['ends']
    if not match.is_static(val6):
        return
    if val6 is None:
        return
    if len(val6) != 1:
        return
    e1 = val6[0]
    val7 = op1.params['axes']
    if not match.is_static(val7):
        return
    if val7 is None:
        return
    if len(val7) != 1:
        return
    if not ex.same_bits(val7[0], a):
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.min(s1, e1, s2, e2)) >= 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Slice', (x,), {'starts': (s1 + s2,), 'ends': (fn.min(e1, s1 + e2),), 'axes': (a,)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='merge-slices-of-one-axis',
    location='rules/onnx/slices.yaml:79',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_slices_of_one_axis,
)


def rule_merge_trimming_slices(op0, rw):
    # rules/onnx/slices.yaml:86
    # merge-trimming-slices:
    #   doc: The same, where both ends count from the back.
    #   match: Slice(Slice(x, starts=[s1], ends=[e1], axes=[a]), starts=[s2], ends=[e2], axes=[a])
    #   where: |
    #     min(s1, s2) >= 0
    #     max(e1, e2) < 0
    #   rewrite: Slice(x, starts=[s1 + s2], ends=[e1 + e2], axes=[a])
    #   sample: |
    #     s1 = choice(-1, 0, 0, 1, 1, 2)
    #     s2 = choice(-1, 0, 0, 1, 1, 2)
    #     e1 = choice(-2, -1, -1, -1, 0, 1)
    #     e2 = choice(-2, -1, -1, -1, 0, 1)
    #   exact: bits
    #   shared: never

    # Slice(Slice(x, starts=[s1], ends=[e1], axes=[a]), starts=[s2], ends=[e2], axes=[a])
    if op0.kind != 'onnx.Slice':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axes', 'ends', 'starts'}:
        return
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    s2 = val1[0]
    val2 = op0.params['ends']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    e2 = val2[0]
    val3 = op0.params['axes']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    a = val3[0]
    val4 = op0.operands[0]
    op1 = val4.op
    if op1.kind != 'onnx.Slice':
        return
    if not op1.tuned <= {'axes', 'ends', 'starts'}:
        return
    val5 = op1.params['starts']
    if not match.is_static(val5):
        return
    if val5 is None:
        return
    if len(val5) != 1:
        return
    s1 = val5[0]
    val6 = op1.params['ends']
    if not match.is_static(val6):
        return
    if val6 is None:
        return
    if len(val6) != 1:
        return
    e1 = val6[0]
    val7 = op1.params['axes']
    if not match.is_static(val7):
        return
    if val7 is None:
        return
    if len(val7) != 1:
        return
    if not ex.same_bits(val7[0], a):
        return
    x = op1.operands[0]
    if not ex.holds(lambda: ex.numbers(fn.min(s1, s2)) >= 0):
        return
    if not ex.holds(lambda: ex.numbers(fn.max(e1, e2)) < 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Slice', (x,), {'starts': (s1 + s2,), 'ends': (e1 + e2,), 'axes': (a,)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='merge-trimming-slices',
    location='rules/onnx/slices.yaml:86',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_trimming_slices,
)


def rule_join_adjacent_slices(op0, rw):
    # rules/onnx/slices.yaml:101
    # join-adjacent-slices:
    #   match: |
    #     left = Slice(x, starts=[start], ends=[cut], axes=[a])
    #     right = Slice(x, starts=[cut], ends=[end], axes=[a])
    #     Concat(left, right, axis=a)
    #   where: 0 <= start <= cut <= end
    #   rewrite: Slice(x, starts=[start], ends=[end], axes=[a])
    #   exact: bits

    # Concat(left, right, axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    if len(op0.operands) != 2:
        return
    left = op0.operands[0]
    right = op0.operands[1]
    # right = Slice(x, starts=[cut], ends=[end], axes=[a])
    op1 = right.op
    if op1.kind != 'onnx.Slice':
        return
    if not op1.tuned <= {'axes', 'ends', 'starts'}:
        return
    val2 = op1.params['starts']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    cut = val2[0]
    val3 = op1.params['ends']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    end = val3[0]
    val4 = op1.params['axes']
    if not match.is_static(val4):
        return
    if val4 is None:
        return
    if len(val4) != 1:
        return
    if not ex.same_bits(val4[0], a):
        return
    x = op1.operands[0]
    # left = Slice(x, starts=[start], ends=[cut], axes=[a])
    op2 = left.op
    if op2.kind != 'onnx.Slice':
        return
    if not op2.tuned <= {'axes', 'ends', 'starts'}:
        return
    val5 = op2.params['starts']
    if not match.is_static(val5):
        return
    if val5 is None:
        return
    if len(val5) != 1:
        return
    start = val5[0]
    val6 = op2.params['ends']
    if not match.is_static(val6):
        return
    if val6 is None:
        return
    if len(val6) != 1:
        return
    if not ex.same_bits(val6[0], cut):
        return
    val7 = op2.params['axes']
    if not match.is_static(val7):
        return
    if val7 is None:
        return
    if len(val7) != 1:
        return
    if not ex.same_bits(val7[0], a):
        return
    if op2.operands[0] is not x:
        return
    if not ex.holds(lambda: (0 <= start and start <= cut) and cut <= end):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Slice', (x,), {'starts': (start,), 'ends': (end,), 'axes': (a,)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='join-adjacent-slices',
    location='rules/onnx/slices.yaml:101',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_join_adjacent_slices,
)


def rule_slice_one_concat_operand(op0, rw):
    # rules/onnx/slices.yaml:110
    # slice-one-concat-operand:
    #   match: y = Slice(Concat(*before, x, *after, axis=a), starts=[start], ends=[_], axes=[a])
    #   where: |
    #     start == sum([other.shape[a] for other in before])
    #     y.shape[a] == x.shape[a]
    #   rewrite: x
    #   exact: bits

    # y = Slice(Concat(*before, x, *after, axis=a), starts=[start], ends=[_], axes=[a])
    if op0.kind != 'onnx.Slice':
        return
    y = op0.results[0]
    if not op0.tuned <= {'axes', 'ends', 'starts'}:
        return
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    start = val1[0]
    val2 = op0.params['ends']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    val3 = op0.params['axes']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    a = val3[0]
    val4 = op0.operands[0]
    op1 = val4.op
    if op1.kind != 'onnx.Concat':
        return
    val5 = op1.params['axis']
    if val5 is UNKNOWN:
        return
    if not ex.same_bits(val5, a):
        return
    if len(op1.operands) < 1:
        return
    for cut1 in range(0, len(op1.operands) - 1 + 1):
        x = op1.operands[cut1]
        cut2 = len(op1.operands)
        before = tuple(op1.operands[0:cut1])
        after = tuple(op1.operands[cut1 + 1:cut2])
        if not ex.holds(lambda: ex.eq(start, fn.sum(tuple([ex.shape_of(other)[a] for other in before])))):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y)[a], ex.shape_of(x)[a])):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = x
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_14 = RuleInfo(
    name='slice-one-concat-operand',
    location='rules/onnx/slices.yaml:110',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_slice_one_concat_operand,
)


def rule_gather_one_concat_operand(op0, rw):
    # rules/onnx/slices.yaml:118
    # gather-one-concat-operand:
    #   match: Gather(Concat(*before, Unsqueeze(x, axes=[a]), *after, axis=a), scalar(i), axis=a)
    #   where: i == sum([other.shape[a] for other in before])
    #   rewrite: x
    #   exact: bits

    # Gather(Concat(*before, Unsqueeze(x, axes=[a]), *after, axis=a), scalar(i), axis=a)
    if op0.kind != 'onnx.Gather':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Concat':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    if len(op1.operands) < 1:
        return
    for cut1 in range(0, len(op1.operands) - 1 + 1):
        val4 = op1.operands[cut1]
        op2 = val4.op
        if op2.kind != 'onnx.Unsqueeze':
            continue
        val5 = op2.params['axes']
        if not match.is_static(val5):
            continue
        if val5 is None:
            continue
        if len(val5) != 1:
            continue
        if not ex.same_bits(val5[0], a):
            continue
        x = op2.operands[0]
        cut2 = len(op1.operands)
        val6 = op0.operands[1]
        val7 = match.number(val6, scalar=True)
        if val7 is None:
            continue
        i = val7
        before = tuple(op1.operands[0:cut1])
        after = tuple(op1.operands[cut1 + 1:cut2])
        if not ex.holds(lambda: ex.eq(i, fn.sum(tuple([ex.shape_of(other)[a] for other in before])))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = x
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_15 = RuleInfo(
    name='gather-one-concat-operand',
    location='rules/onnx/slices.yaml:118',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_gather_one_concat_operand,
)


def rule_two_slices_to_split(op0, rw):
    # rules/onnx/slices.yaml:124
    # two-slices-to-split:
    #   match: |
    #     head = Slice(x, starts=[0], ends=[cut], axes=[a])
    #     tail = Slice(x, starts=[cut], ends=[end], axes=[a])
    #   where: 0 <= cut <= x.shape[a] <= end
    #   policy: 0 < cut < x.shape[a]
    #   rewrite: head, tail = Split(x, split=[cut, x.shape[a] - cut], axis=a)
    #   exact: bits

    # tail = Slice(x, starts=[cut], ends=[end], axes=[a])
    if op0.kind != 'onnx.Slice':
        return
    tail = op0.results[0]
    if not op0.tuned <= {'axes', 'ends', 'starts'}:
        return
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    cut = val1[0]
    val2 = op0.params['ends']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    end = val2[0]
    val3 = op0.params['axes']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    a = val3[0]
    x = op0.operands[0]
    if not ex.holds(lambda: (0 <= cut and cut <= ex.shape_of(x)[a]) and ex.shape_of(x)[a] <= end):
        return
    if not ex.holds(lambda: 0 < cut and cut < ex.shape_of(x)[a]):
        return
    for op1 in match.users(x, {'onnx.Slice'}):
        if not (op1 not in (op0,) and op1.graph is op0.graph):
            continue
        # head = Slice(x, starts=[0], ends=[cut], axes=[a])
        if op1.kind != 'onnx.Slice':
            continue
        head = op1.results[0]
        if not op1.tuned <= {'axes', 'ends', 'starts'}:
            continue
        val4 = op1.params['starts']
        if not match.is_static(val4):
            continue
        if not match.param_is(val4, (0,)):
            continue
        val5 = op1.params['ends']
        if not match.is_static(val5):
            continue
        if val5 is None:
            continue
        if len(val5) != 1:
            continue
        if not ex.same_bits(val5[0], cut):
            continue
        val6 = op1.params['axes']
        if not match.is_static(val6):
            continue
        if val6 is None:
            continue
        if len(val6) != 1:
            continue
        if not ex.same_bits(val6[0], a):
            continue
        if op1.operands[0] is not x:
            continue
        if not match.apart((op0, op1), (op0, op1)):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            (head__0, tail__0) = rw.build_all('onnx.Split', (x,), {'split': (cut, ex.shape_of(x)[a] - cut), 'axis': a}, count=2)
            rw.replace(matched__0, ((head, head__0), (tail, tail__0)))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_16 = RuleInfo(
    name='two-slices-to-split',
    location='rules/onnx/slices.yaml:124',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_two_slices_to_split,
)


def rule_three_slices_to_split(op0, rw):
    # rules/onnx/slices.yaml:133
    # three-slices-to-split:
    #   match: |
    #     head = Slice(x, starts=[0], ends=[first], axes=[a])
    #     middle = Slice(x, starts=[first], ends=[second], axes=[a])
    #     tail = Slice(x, starts=[second], ends=[end], axes=[a])
    #   where: 0 <= first <= second <= x.shape[a] <= end
    #   policy: 0 < first < second < x.shape[a]
    #   rewrite: head, middle, tail = Split(x, split=[first, second - first, x.shape[a] - second], axis=a)
    #   exact: bits

    # tail = Slice(x, starts=[second], ends=[end], axes=[a])
    if op0.kind != 'onnx.Slice':
        return
    tail = op0.results[0]
    if not op0.tuned <= {'axes', 'ends', 'starts'}:
        return
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    second = val1[0]
    val2 = op0.params['ends']
    if not match.is_static(val2):
        return
    if val2 is None:
        return
    if len(val2) != 1:
        return
    end = val2[0]
    val3 = op0.params['axes']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    a = val3[0]
    x = op0.operands[0]
    for op1 in match.users(x, {'onnx.Slice'}):
        if not (op1 not in (op0,) and op1.graph is op0.graph):
            continue
        # middle = Slice(x, starts=[first], ends=[second], axes=[a])
        if op1.kind != 'onnx.Slice':
            continue
        middle = op1.results[0]
        if not op1.tuned <= {'axes', 'ends', 'starts'}:
            continue
        val4 = op1.params['starts']
        if not match.is_static(val4):
            continue
        if val4 is None:
            continue
        if len(val4) != 1:
            continue
        first = val4[0]
        val5 = op1.params['ends']
        if not match.is_static(val5):
            continue
        if val5 is None:
            continue
        if len(val5) != 1:
            continue
        if not ex.same_bits(val5[0], second):
            continue
        val6 = op1.params['axes']
        if not match.is_static(val6):
            continue
        if val6 is None:
            continue
        if len(val6) != 1:
            continue
        if not ex.same_bits(val6[0], a):
            continue
        if op1.operands[0] is not x:
            continue
        if not ex.holds(lambda: ((0 <= first and first <= second) and second <= ex.shape_of(x)[a]) and ex.shape_of(x)[a] <= end):
            continue
        if not ex.holds(lambda: (0 < first and first < second) and second < ex.shape_of(x)[a]):
            continue
        for op2 in match.users(x, {'onnx.Slice'}):
            if not (op2 not in (op0, op1) and op2.graph is op0.graph):
                continue
            # head = Slice(x, starts=[0], ends=[first], axes=[a])
            if op2.kind != 'onnx.Slice':
                continue
            head = op2.results[0]
            if not op2.tuned <= {'axes', 'ends', 'starts'}:
                continue
            val7 = op2.params['starts']
            if not match.is_static(val7):
                continue
            if not match.param_is(val7, (0,)):
                continue
            val8 = op2.params['ends']
            if not match.is_static(val8):
                continue
            if val8 is None:
                continue
            if len(val8) != 1:
                continue
            if not ex.same_bits(val8[0], first):
                continue
            val9 = op2.params['axes']
            if not match.is_static(val9):
                continue
            if val9 is None:
                continue
            if len(val9) != 1:
                continue
            if not ex.same_bits(val9[0], a):
                continue
            if op2.operands[0] is not x:
                continue
            if not match.apart((op0, op1, op2), (op0, op1, op2)):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                (head__0, middle__0, tail__0) = rw.build_all('onnx.Split', (x,), {'split': (first, second - first, ex.shape_of(x)[a] - second), 'axis': a}, count=3)
                rw.replace(matched__0, ((head, head__0), (middle, middle__0), (tail, tail__0)))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_17 = RuleInfo(
    name='three-slices-to-split',
    location='rules/onnx/slices.yaml:133',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_three_slices_to_split,
)


def rule_squeezed_slice_to_gather(op0, rw):
    # rules/onnx/slices.yaml:143
    # squeezed-slice-to-gather:
    #   match: Squeeze(Slice(x, starts=[i], ends=[_], axes=[a]), axes=[a])
    #   where: i >= -x.shape[a]
    #   policy: |
    #     # Gather copies one row at a time, which is slow when the rows are single elements.
    #     a < x.rank - 1
    #   rewrite: Gather(x, i, axis=a)
    #   exact: bits
    #   shared: never
    #   priority: 1

    # Squeeze(Slice(x, starts=[i], ends=[_], axes=[a]), axes=[a])
    if op0.kind != 'onnx.Squeeze':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    a = val1[0]
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Slice':
        return
    if not op1.tuned <= {'axes', 'ends', 'starts'}:
        return
    val3 = op1.params['starts']
    if not match.is_static(val3):
        return
    if val3 is None:
        return
    if len(val3) != 1:
        return
    i = val3[0]
    val4 = op1.params['ends']
    if not match.is_static(val4):
        return
    if val4 is None:
        return
    if len(val4) != 1:
        return
    val5 = op1.params['axes']
    if not match.is_static(val5):
        return
    if val5 is None:
        return
    if len(val5) != 1:
        return
    if not ex.same_bits(val5[0], a):
        return
    x = op1.operands[0]
    if not ex.holds(lambda: i >= -ex.shape_of(x)[a]):
        return
    if not ex.holds(lambda: a < ex.rank_of(x) - 1):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gather', (x, i), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_18 = RuleInfo(
    name='squeezed-slice-to-gather',
    location='rules/onnx/slices.yaml:143',
    promise=Promise(level='bits', bound=0.0),
    priority=1,
    size=2,
    shared='never',
    apply=rule_squeezed_slice_to_gather,
)


def rule_unsqueezed_gather(op0, rw):
    # rules/onnx/slices.yaml:154
    # unsqueezed-gather:
    #   match: Unsqueeze(Gather(x, scalar(i), axis=a), axes=[a])
    #   rewrite: Gather(x, [i], axis=a)
    #   exact: bits
    #   shared: never

    # Unsqueeze(Gather(x, scalar(i), axis=a), axes=[a])
    if op0.kind != 'onnx.Unsqueeze':
        return
    _result = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 1:
        return
    a = val1[0]
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Gather':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    x = op1.operands[0]
    val4 = op1.operands[1]
    val5 = match.number(val4, scalar=True)
    if val5 is None:
        return
    i = val5
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gather', (x, (i,)), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_19 = RuleInfo(
    name='unsqueezed-gather',
    location='rules/onnx/slices.yaml:154',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_unsqueezed_gather,
)


def either1_1_rule_gather_from_unit_axis(val2, rw, _result, a, x):
    # Part of gather-from-unit-axis, at rules/onnx/slices.yaml:160
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 0):
        return
    yield ((),)


def either1_2_rule_gather_from_unit_axis(val2, rw, _result, a, x):
    # Part of gather-from-unit-axis, at rules/onnx/slices.yaml:160
    val4 = match.number(val2, scalar=True)
    if val4 is None:
        return
    if not match.number_is(val2, val4, -1):
        return
    yield ((),)


def rule_gather_from_unit_axis(op0, rw):
    # rules/onnx/slices.yaml:160
    # gather-from-unit-axis:
    #   match: Gather(x, scalar(0) | scalar(-1), axis=a)
    #   where: x.shape[a] == 1
    #   rewrite: Squeeze(x, axes=[a])
    #   exact: bits

    # Gather(x, scalar(0) | scalar(-1), axis=a)
    if op0.kind != 'onnx.Gather':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    x = op0.operands[0]
    val2 = op0.operands[1]
    if not ex.holds(lambda: ex.spells(ex.shape_of(x)[a], 1)):
        return
    for (ops1,) in chain(either1_1_rule_gather_from_unit_axis(val2, rw, _result, a, x), either1_2_rule_gather_from_unit_axis(val2, rw, _result, a, x)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Squeeze', (x,), {'axes': (a,)})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_20 = RuleInfo(
    name='gather-from-unit-axis',
    location='rules/onnx/slices.yaml:160',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_gather_from_unit_axis,
)


def rule_drop_gather_of_everything(op0, rw):
    # rules/onnx/slices.yaml:166
    # drop-gather-of-everything:
    #   match: Gather(x, const(indices), axis=a)
    #   where: |
    #     indices.shape == [x.shape[a]]
    #     list(indices) == range(indices.size)
    #   rewrite: x
    #   exact: bits

    # Gather(x, const(indices), axis=a)
    if op0.kind != 'onnx.Gather':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    x = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    indices = val2
    if not ex.holds(lambda: ex.eq(ex.shape_of(indices), (ex.shape_of(x)[a],))):
        return
    if not ex.holds(lambda: ex.eq(fn.list(indices), fn.range(ex.size_of(indices)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x,))
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_21 = RuleInfo(
    name='drop-gather-of-everything',
    location='rules/onnx/slices.yaml:166',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_gather_of_everything,
)


def rule_merge_constant_gathers(op0, rw):
    # rules/onnx/slices.yaml:174
    # merge-constant-gathers:
    #   match: Gather(Gather(x, const(first), axis=a), const(second), axis=a)
    #   where: first.rank == 1
    #   rewrite: Gather(x, cast(take(first, second), int64), axis=a)
    #   exact: bits
    #   shared: never

    # Gather(Gather(x, const(first), axis=a), const(second), axis=a)
    if op0.kind != 'onnx.Gather':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Gather':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    x = op1.operands[0]
    val4 = op1.operands[1]
    if val4.const is None:
        return
    first = val4
    val5 = op0.operands[1]
    if val5.const is None:
        return
    second = val5
    if not ex.holds(lambda: ex.spells(ex.rank_of(first), 1)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, first, second))
        result__0 = rw.build('onnx.Gather', (x, fn.cast(fn.take(first, second), 'int64')), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_22 = RuleInfo(
    name='merge-constant-gathers',
    location='rules/onnx/slices.yaml:174',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_constant_gathers,
)


def each1_rule_join_constant_gathers(val2, rw, _result, a):
    # Part of join-constant-gathers, at rules/onnx/slices.yaml:181
    op1 = val2.op
    if op1.kind != 'onnx.Gather':
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    x = op1.operands[0]
    val4 = op1.operands[1]
    if val4.const is None:
        return
    i = val4
    yield ((op1,), i, x)


def rule_join_constant_gathers(op0, rw):
    # rules/onnx/slices.yaml:181
    # join-constant-gathers:
    #   match: Concat(*[Gather(x, const(i), axis=a) for i in lists], axis=a)
    #   where: all([i.rank == 1 for i in lists])
    #   policy: len(lists) > 1
    #   rewrite: Gather(x, cast(concatenate(lists), int64), axis=a)
    #   exact: bits
    #   shared: never

    # Concat(*[Gather(x, const(i), axis=a) for i in lists], axis=a)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    cut1 = len(op0.operands)
    for (ops1, val5, val6) in match.gather(tuple(op0.operands[0:cut1]), lambda val2: each1_rule_join_constant_gathers(val2, rw, _result, a), 1):
        lists = val5
        x__2 = val6
        if not ex.holds(lambda: fn.all(tuple([ex.spells(ex.rank_of(i), 1) for i in lists]))):
            continue
        if not ex.holds(lambda: ex.numbers(fn.len(lists)) > 1):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (x__2, *(lists or ())))
            result__0 = rw.build('onnx.Gather', (x__2, fn.cast(fn.concatenate(lists), 'int64')), {'axis': a})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_23 = RuleInfo(
    name='join-constant-gathers',
    location='rules/onnx/slices.yaml:181',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_join_constant_gathers,
)


def rule_gather_of_leading_rows(op0, rw):
    # rules/onnx/slices.yaml:189
    # gather-of-leading-rows:
    #   doc: Position ids that count up from 0 pick a slice of their table.
    #   match: Gather(const(table), Slice(const(ids), splat(0), end, axes=[1]))
    #   where: |
    #     ids.shape == [1, table.shape[0]]
    #     list(ids[0]) == range(ids.size)
    #   rewrite: Slice(cast(reshape(table, [1, *table.shape]), table.dtype), starts=[0], ends=end, axes=[1])
    #   sample: |
    #     count = integers(1, 4)
    #     ids = array([range(count)])
    #   exact: bits

    # Gather(const(table), Slice(const(ids), splat(0), end, axes=[1]))
    if op0.kind != 'onnx.Gather':
        return
    _result = op0.results[0]
    if op0.tuned:
        return
    val1 = op0.operands[0]
    if val1.const is None:
        return
    table = val1
    val2 = op0.operands[1]
    op1 = val2.op
    if op1.kind != 'onnx.Slice':
        return
    if not op1.tuned <= {'axes', 'ends', 'starts'}:
        return
    val3 = op1.params['axes']
    if not match.is_static(val3):
        return
    if not match.param_is(val3, (1,)):
        return
    val4 = op1.operands[0]
    if val4.const is None:
        return
    ids = val4
    val5 = op1.operands[1]
    val6 = match.number(val5)
    if val6 is None:
        return
    if not match.number_is(val5, val6, 0):
        return
    end = op1.operands[2]
    if not ex.holds(lambda: ex.eq(ex.shape_of(ids), (1, ex.shape_of(table)[0]))):
        return
    if not ex.holds(lambda: ex.eq(fn.list(ex.data(ids)[0]), fn.range(ex.size_of(ids)))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (table, end))
        result__0 = rw.build('onnx.Slice', (fn.cast(fn.reshape(table, (1, *ex.shape_of(table))), ex.dtype_of(table)),), {'starts': (0,), 'ends': end, 'axes': (1,)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_24 = RuleInfo(
    name='gather-of-leading-rows',
    location='rules/onnx/slices.yaml:189',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_gather_of_leading_rows,
)


ROWS_1_rule_scale_embedding_table = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_scale_embedding_table(op0, rw):
    # rules/onnx/slices.yaml:201
    # scale-embedding-table:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F(Gather(const(table), ids), scalar(k))
    #   where: table.dtype in float
    #   rewrite: Gather(cast(table * k ** power, table.dtype), ids)
    #   shared: never

    # F(Gather(const(table), ids), scalar(k))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_scale_embedding_table[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            op1 = val1.op
            if op1.kind != 'onnx.Gather':
                continue
            if op1.tuned:
                continue
            val3 = op1.operands[0]
            if val3.const is None:
                continue
            table = val3
            ids = op1.operands[1]
            val4 = match.number(val2, scalar=True)
            if val4 is None:
                continue
            k = val4
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(table), ex.spells)):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (table, ids))
                result__0 = rw.build('onnx.Gather', (fn.cast(ex.times(ex.numbers(table), ex.power(k, power)), ex.dtype_of(table)), ids))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_25 = RuleInfo(
    name='scale-embedding-table',
    location='rules/onnx/slices.yaml:201',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_scale_embedding_table,
)


def select_onnx_Concat_1(op, found):
    found += (RULE_1, RULE_3, RULE_4, RULE_5, RULE_6, RULE_7, RULE_9, RULE_23,)
    key1 = match.at(op, 0).op.kind
    if key1 == 'onnx.Slice':
        found += (RULE_13,)


def select_onnx_Split_2(op, found):
    found += (RULE_2,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Concat':
        found += (RULE_8,)


def select_onnx_Slice_3(op, found):
    found += (RULE_16, RULE_17,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Slice':
        found += (RULE_10, RULE_11, RULE_12,)
    elif key1 == 'onnx.Concat':
        found += (RULE_14,)


def select_onnx_Gather_4(op, found):
    found += (RULE_21,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Concat':
        found += (RULE_15,)
    elif key1 == 'onnx.Gather':
        found += (RULE_22,)
    key1 = match.number(op.operands[1])
    if key1 == 0:
        found += (RULE_20,)
    elif key1 == -1:
        found += (RULE_20,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Slice':
        found += (RULE_24,)


def select_onnx_Squeeze_5(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Slice':
        found += (RULE_18,)


def select_onnx_Unsqueeze_6(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gather':
        found += (RULE_19,)


def select_onnx_Div_7(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gather':
        found += (RULE_25,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Gather':
        found += (RULE_25,)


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
        RULE_20,
        RULE_21,
        RULE_22,
        RULE_23,
        RULE_24,
        RULE_25,
    ),
    {
        'onnx.Concat': select_onnx_Concat_1,
        'onnx.Split': select_onnx_Split_2,
        'onnx.Slice': select_onnx_Slice_3,
        'onnx.Gather': select_onnx_Gather_4,
        'onnx.Squeeze': select_onnx_Squeeze_5,
        'onnx.Unsqueeze': select_onnx_Unsqueeze_6,
        'onnx.Div': select_onnx_Div_7,
        'onnx.Mul': select_onnx_Div_7,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
