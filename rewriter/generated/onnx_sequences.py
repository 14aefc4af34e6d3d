"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/sequences.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_concat_of_listed(op0, rw):
    # rules/onnx/sequences.yaml:3
    # concat-of-listed:
    #   match: ConcatFromSequence(SequenceConstruct(*xs), axis=a)
    #   rewrite: Concat(*xs, axis=a)
    #   exact: bits

    # ConcatFromSequence(SequenceConstruct(*xs), axis=a)
    if op0.kind != 'onnx.ConcatFromSequence':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axis'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.SequenceConstruct':
        return
    cut1 = len(op1.operands)
    xs = tuple(op1.operands[0:cut1])
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Concat', (*xs,), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='concat-of-listed',
    location='rules/onnx/sequences.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_concat_of_listed,
)


def rule_stack_of_listed(op0, rw):
    # rules/onnx/sequences.yaml:8
    # stack-of-listed:
    #   match: ConcatFromSequence(SequenceConstruct(*xs), axis=a, new_axis=True)
    #   rewrite: Concat(*[Unsqueeze(x, axes=[a]) for x in xs], axis=a)
    #   exact: bits

    # ConcatFromSequence(SequenceConstruct(*xs), axis=a, new_axis=True)
    if op0.kind != 'onnx.ConcatFromSequence':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.params['new_axis']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, True):
        return
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'onnx.SequenceConstruct':
        return
    cut1 = len(op1.operands)
    xs = tuple(op1.operands[0:cut1])
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Concat', (*tuple([rw.build('onnx.Unsqueeze', (x,), {'axes': (a,)}) for x in xs]),), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='stack-of-listed',
    location='rules/onnx/sequences.yaml:8',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_stack_of_listed,
)


def rule_element_of_listed(op0, rw):
    # rules/onnx/sequences.yaml:13
    # element-of-listed:
    #   match: SequenceAt(SequenceConstruct(*xs), scalar(i))
    #   rewrite: xs[i]
    #   exact: bits

    # SequenceAt(SequenceConstruct(*xs), scalar(i))
    if op0.kind != 'onnx.SequenceAt':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SequenceConstruct':
        return
    cut1 = len(op1.operands)
    val2 = op0.operands[1]
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    i = val3
    xs = tuple(op1.operands[0:cut1])
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = xs[i]
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='element-of-listed',
    location='rules/onnx/sequences.yaml:13',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_element_of_listed,
)


def rule_length_of_listed(op0, rw):
    # rules/onnx/sequences.yaml:18
    # length-of-listed:
    #   match: SequenceLength(SequenceConstruct(*xs))
    #   rewrite: len(xs)
    #   exact: bits

    # SequenceLength(SequenceConstruct(*xs))
    if op0.kind != 'onnx.SequenceLength':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SequenceConstruct':
        return
    cut1 = len(op1.operands)
    xs = tuple(op1.operands[0:cut1])
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = fn.len(xs)
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='length-of-listed',
    location='rules/onnx/sequences.yaml:18',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_length_of_listed,
)


def rule_insert_into_empty(op0, rw):
    # rules/onnx/sequences.yaml:23
    # insert-into-empty:
    #   match: SequenceInsert(SequenceEmpty(**_), x)
    #   rewrite: SequenceConstruct(x)
    #   exact: bits

    # SequenceInsert(SequenceEmpty(**_), x)
    if op0.kind != 'onnx.SequenceInsert':
        return
    _result = op0.results[0]
    if op0.tuned:
        return
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SequenceEmpty':
        return
    x = op0.operands[1]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.SequenceConstruct', (x,))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='insert-into-empty',
    location='rules/onnx/sequences.yaml:23',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_insert_into_empty,
)


def either1_1_rule_insert_into_listed(val2, rw, _result, x, xs):
    # Part of insert-into-listed, at rules/onnx/sequences.yaml:28
    if val2 is None:
        return
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    i = val3
    yield ((), i)


def either1_2_rule_insert_into_listed(val2, rw, _result, x, xs):
    # Part of insert-into-listed, at rules/onnx/sequences.yaml:28
    if val2 is not None:
        return
    yield ((), None)


def rule_insert_into_listed(op0, rw):
    # rules/onnx/sequences.yaml:28
    # insert-into-listed:
    #   match: SequenceInsert(SequenceConstruct(*xs), x, optional(scalar(i)))
    #   policy: -len(xs) <= place <= len(xs)
    #   let: place = default(i, len(xs))
    #   rewrite: SequenceConstruct(*xs[:place], x, *xs[place:])
    #   exact: bits

    # SequenceInsert(SequenceConstruct(*xs), x, optional(scalar(i)))
    if op0.kind != 'onnx.SequenceInsert':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SequenceConstruct':
        return
    cut1 = len(op1.operands)
    x = op0.operands[1]
    val2 = match.operand(op0, 2)
    xs = tuple(op1.operands[0:cut1])
    for (ops1, i__2) in chain(either1_1_rule_insert_into_listed(val2, rw, _result, x, xs), either1_2_rule_insert_into_listed(val2, rw, _result, x, xs)):
        val4 = ex.attempt(lambda: fn.default(i__2, fn.len(xs)))
        if val4 is UNKNOWN:
            continue
        place = val4
        if not ex.holds(lambda: -ex.numbers(fn.len(xs)) <= ex.numbers(place) and ex.numbers(place) <= ex.numbers(fn.len(xs))):
            continue
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.SequenceConstruct', (*xs[:ex.data(place)], x, *xs[ex.data(place):]))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_6 = RuleInfo(
    name='insert-into-listed',
    location='rules/onnx/sequences.yaml:28',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_insert_into_listed,
)


def either1_1_rule_erase_from_listed(val2, rw, _result, xs):
    # Part of erase-from-listed, at rules/onnx/sequences.yaml:35
    if val2 is None:
        return
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    i = val3
    yield ((), i)


def either1_2_rule_erase_from_listed(val2, rw, _result, xs):
    # Part of erase-from-listed, at rules/onnx/sequences.yaml:35
    if val2 is not None:
        return
    i__2 = -1
    yield ((), i__2)


def rule_erase_from_listed(op0, rw):
    # rules/onnx/sequences.yaml:35
    # erase-from-listed:
    #   match: SequenceErase(SequenceConstruct(*xs), optional(scalar(i), -1))
    #   where: len(xs) > 1
    #   policy: -len(xs) <= i < len(xs)
    #   rewrite: SequenceConstruct(*[x for j, x in enumerate(xs) if j != i % len(xs)])
    #   exact: bits

    # SequenceErase(SequenceConstruct(*xs), optional(scalar(i), -1))
    if op0.kind != 'onnx.SequenceErase':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SequenceConstruct':
        return
    cut1 = len(op1.operands)
    val2 = match.operand(op0, 1)
    xs = tuple(op1.operands[0:cut1])
    if not ex.holds(lambda: ex.numbers(fn.len(xs)) > 1):
        return
    for (ops1, i__3) in chain(either1_1_rule_erase_from_listed(val2, rw, _result, xs), either1_2_rule_erase_from_listed(val2, rw, _result, xs)):
        if not ex.holds(lambda: -ex.numbers(fn.len(xs)) <= i__3 and i__3 < ex.numbers(fn.len(xs))):
            continue
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.SequenceConstruct', (*tuple([x for j, x in ex.data(fn.enumerate(xs)) if ex.negate(ex.eq(j, i__3 % ex.numbers(fn.len(xs))))]),))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_7 = RuleInfo(
    name='erase-from-listed',
    location='rules/onnx/sequences.yaml:35',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_erase_from_listed,
)


def either1_1_rule_element_of_unbound(val4, rw, _result, a, keep, x, i):
    # Part of element-of-unbound, at rules/onnx/sequences.yaml:42
    if val4 is None:
        return
    val7 = match.number(val4, scalar=True)
    if val7 is None:
        return
    if not match.number_is(val4, val7, 1):
        return
    yield ((),)


def either1_2_rule_element_of_unbound(val4, rw, _result, a, keep, x, i):
    # Part of element-of-unbound, at rules/onnx/sequences.yaml:42
    if val4 is not None:
        return
    yield ((),)


def rule_element_of_unbound(op0, rw):
    # rules/onnx/sequences.yaml:42
    # element-of-unbound:
    #   doc: One piece of a tensor that was split into single entries is a Gather.
    #   match: SequenceAt(SplitToSequence(x, optional(scalar(1)), axis=a, keepdims=keep), scalar(i))
    #   rewrite: Gather(x, [i] if keep else i, axis=a)
    #   exact: bits

    # SequenceAt(SplitToSequence(x, optional(scalar(1)), axis=a, keepdims=keep), scalar(i))
    if op0.kind != 'onnx.SequenceAt':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SplitToSequence':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    a = val2
    val3 = op1.params['keepdims']
    if val3 is UNKNOWN:
        return
    keep = val3
    x = op1.operands[0]
    val4 = match.operand(op1, 1)
    val5 = op0.operands[1]
    val6 = match.number(val5, scalar=True)
    if val6 is None:
        return
    i = val6
    for (ops1,) in chain(either1_1_rule_element_of_unbound(val4, rw, _result, a, keep, x, i), either1_2_rule_element_of_unbound(val4, rw, _result, a, keep, x, i)):
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Gather', (x, (i,) if keep else i), {'axis': a})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_8 = RuleInfo(
    name='element-of-unbound',
    location='rules/onnx/sequences.yaml:42',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_element_of_unbound,
)


def rule_element_of_split(op0, rw):
    # rules/onnx/sequences.yaml:48
    # element-of-split:
    #   match: SequenceAt(SplitToSequence(x, const(sizes), axis=a, keepdims=_), scalar(i))
    #   where: sizes.rank == 1
    #   rewrite: Split(x, split=list(sizes), axis=a)[i]
    #   exact: bits

    # SequenceAt(SplitToSequence(x, const(sizes), axis=a, keepdims=_), scalar(i))
    if op0.kind != 'onnx.SequenceAt':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SplitToSequence':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    a = val2
    x = op1.operands[0]
    val3 = match.operand(op1, 1)
    if val3 is None:
        return
    if val3.const is None:
        return
    sizes = val3
    val4 = op0.operands[1]
    val5 = match.number(val4, scalar=True)
    if val5 is None:
        return
    i = val5
    if not ex.holds(lambda: ex.spells(ex.rank_of(sizes), 1)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, sizes))
        result__0 = rw.build_all('onnx.Split', (x,), {'split': fn.list(sizes), 'axis': a})[i]
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_9 = RuleInfo(
    name='element-of-split',
    location='rules/onnx/sequences.yaml:48',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_element_of_split,
)


def rule_element_of_chunks(op0, rw):
    # rules/onnx/sequences.yaml:54
    # element-of-chunks:
    #   match: SequenceAt(SplitToSequence(x, scalar(size), axis=a), scalar(i))
    #   where: i >= 0
    #   policy: size > 0
    #   rewrite: Slice(x, starts=[i * size], ends=[(i + 1) * size], axes=[a])
    #   exact: bits

    # SequenceAt(SplitToSequence(x, scalar(size), axis=a), scalar(i))
    if op0.kind != 'onnx.SequenceAt':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.SplitToSequence':
        return
    if not op1.tuned <= {'axis'}:
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    a = val2
    x = op1.operands[0]
    val3 = match.operand(op1, 1)
    if val3 is None:
        return
    val4 = match.number(val3, scalar=True)
    if val4 is None:
        return
    size = val4
    val5 = op0.operands[1]
    val6 = match.number(val5, scalar=True)
    if val6 is None:
        return
    i = val6
    if not ex.holds(lambda: i >= 0):
        return
    if not ex.holds(lambda: size > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Slice', (x,), {'starts': (ex.times(i, size),), 'ends': (ex.times(i + 1, size),), 'axes': (a,)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='element-of-chunks',
    location='rules/onnx/sequences.yaml:54',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_element_of_chunks,
)


def rule_cancel_split_to_sequence(op0, rw):
    # rules/onnx/sequences.yaml:61
    # cancel-split-to-sequence:
    #   match: ConcatFromSequence(SplitToSequence(x, _, axis=a), axis=a)
    #   rewrite: x
    #   exact: bits

    # ConcatFromSequence(SplitToSequence(x, _, axis=a), axis=a)
    if op0.kind != 'onnx.ConcatFromSequence':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'axis'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.SplitToSequence':
        return
    if not op1.tuned <= {'axis'}:
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='cancel-split-to-sequence',
    location='rules/onnx/sequences.yaml:61',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cancel_split_to_sequence,
)


def select_onnx_ConcatFromSequence_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.SequenceConstruct':
        found += (RULE_1,)
        key2 = op.params.get('new_axis')
        if key2 == True:
            found += (RULE_2,)
    elif key1 == 'onnx.SplitToSequence':
        found += (RULE_11,)


def select_onnx_SequenceAt_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.SequenceConstruct':
        found += (RULE_3,)
    elif key1 == 'onnx.SplitToSequence':
        found += (RULE_8, RULE_10,)
        key2 = match.rank(match.at(op, 0, 1))
        if key2 == 1:
            found += (RULE_9,)


def select_onnx_SequenceLength_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.SequenceConstruct':
        found += (RULE_4,)


def select_onnx_SequenceInsert_4(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.SequenceEmpty':
        found += (RULE_5,)
    elif key1 == 'onnx.SequenceConstruct':
        found += (RULE_6,)


def select_onnx_SequenceErase_5(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.SequenceConstruct':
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
        RULE_8,
        RULE_9,
        RULE_10,
        RULE_11,
    ),
    {
        'onnx.ConcatFromSequence': select_onnx_ConcatFromSequence_1,
        'onnx.SequenceAt': select_onnx_SequenceAt_2,
        'onnx.SequenceLength': select_onnx_SequenceLength_3,
        'onnx.SequenceInsert': select_onnx_SequenceInsert_4,
        'onnx.SequenceErase': select_onnx_SequenceErase_5,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
