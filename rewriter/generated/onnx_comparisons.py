"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/comparisons.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


ROWS_1_rule_invert_integer_comparison = {'onnx.Less': (('onnx.Less', 'onnx.GreaterOrEqual'),), 'onnx.Greater': (('onnx.Greater', 'onnx.LessOrEqual'),), 'onnx.LessOrEqual': (('onnx.LessOrEqual', 'onnx.Greater'),), 'onnx.GreaterOrEqual': (('onnx.GreaterOrEqual', 'onnx.Less'),)}


def rule_invert_integer_comparison(op0, rw):
    # rules/onnx/comparisons.yaml:3
    # invert-integer-comparison:
    #   doc: Not for floats, where a NaN fails both a comparison and its opposite.
    #   for: (F, Opposite) in ((Less, GreaterOrEqual), (Greater, LessOrEqual), (LessOrEqual, Greater), (GreaterOrEqual, Less))
    #   match: Not(F(a, b))
    #   where: a.dtype in integer
    #   rewrite: Opposite(a, b)
    #   exact: bits

    # Not(F(a, b))
    if op0.kind != 'onnx.Not':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind not in {'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual'}:
        return
    for (F, Opposite) in ROWS_1_rule_invert_integer_comparison[op1.kind]:
        a = op1.operands[0]
        b = op1.operands[1]
        if not ex.holds(lambda: ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), ex.dtype_of(a), ex.spells)):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build(Opposite, (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='invert-integer-comparison',
    location='rules/onnx/comparisons.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_invert_integer_comparison,
)


ROWS_1_rule_merge_or_equal = {'onnx.Less': (('onnx.Less', 'onnx.LessOrEqual'),), 'onnx.Greater': (('onnx.Greater', 'onnx.GreaterOrEqual'),)}


def rule_merge_or_equal(op0, rw):
    # rules/onnx/comparisons.yaml:11
    # merge-or-equal:
    #   for: (F, Inclusive) in ((Less, LessOrEqual), (Greater, GreaterOrEqual))
    #   match: Or(F(a, b), Equal(a, b))
    #   rewrite: Inclusive(a, b)
    #   exact: bits

    # Or(F(a, b), Equal(a, b))
    if op0.kind != 'onnx.Or':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind not in {'onnx.Greater', 'onnx.Less'}:
            continue
        for (F, Inclusive) in ROWS_1_rule_merge_or_equal[op1.kind]:
            a = op1.operands[0]
            b = op1.operands[1]
            op2 = val2.op
            if op2.kind != 'onnx.Equal':
                continue
            for val3, val4 in match.orders(op2):
                if val3 is not a:
                    continue
                if val4 is not b:
                    continue
                matched__0 = (op0, op1, op2)
                try:
                    rw.start()
                    result__0 = rw.build(Inclusive, (a, b))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_2 = RuleInfo(
    name='merge-or-equal',
    location='rules/onnx/comparisons.yaml:11',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_merge_or_equal,
)


def rule_differs_from_itself(op0, rw):
    # rules/onnx/comparisons.yaml:17
    # differs-from-itself:
    #   match: Not(Equal(x, x))
    #   where: x.dtype in float
    #   rewrite: IsNaN(x)
    #   exact: bits

    # Not(Equal(x, x))
    if op0.kind != 'onnx.Not':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Equal':
        return
    x = op1.operands[0]
    if op1.operands[1] is not x:
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.IsNaN', (x,))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='differs-from-itself',
    location='rules/onnx/comparisons.yaml:17',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_differs_from_itself,
)


def rule_nonzero_to_cast(op0, rw):
    # rules/onnx/comparisons.yaml:23
    # nonzero-to-cast:
    #   match: y = Not(Equal(x, splat(0)))
    #   where: y.shape == x.shape
    #   rewrite: Cast(x, to=bool)
    #   exact: bits

    # y = Not(Equal(x, splat(0)))
    if op0.kind != 'onnx.Not':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Equal':
        return
    for val2, val3 in match.orders(op1):
        x = val2
        val4 = match.number(val3)
        if val4 is None:
            continue
        if not match.number_is(val3, val4, 0):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build('onnx.Cast', (x,), {'to': 'bool'})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='nonzero-to-cast',
    location='rules/onnx/comparisons.yaml:23',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_nonzero_to_cast,
)


def rule_drop_comparison_with_true(op0, rw):
    # rules/onnx/comparisons.yaml:29
    # drop-comparison-with-true:
    #   match: y = Equal(x, splat(True))
    #   where: |
    #     x.dtype == bool
    #     y.shape == x.shape
    #   rewrite: x
    #   exact: bits

    # y = Equal(x, splat(True))
    if op0.kind != 'onnx.Equal':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        val3 = match.number(val2)
        if val3 is None:
            continue
        if not match.number_is(val2, val3, True):
            continue
        if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'bool')):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        matched__0 = (op0,)
        try:
            rw.start()
            y__0 = x
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_5 = RuleInfo(
    name='drop-comparison-with-true',
    location='rules/onnx/comparisons.yaml:29',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_comparison_with_true,
)


ROWS_1_rule_comparison_with_false = {'onnx.Equal': (('onnx.Equal', False),), 'onnx.Xor': (('onnx.Xor', True),)}


def rule_comparison_with_false(op0, rw):
    # rules/onnx/comparisons.yaml:37
    # comparison-with-false:
    #   for: (F, k) in ((Equal, False), (Xor, True))
    #   match: y = F(x, splat(k))
    #   where: |
    #     x.dtype == bool
    #     y.shape == x.shape
    #   rewrite: Not(x)
    #   exact: bits

    # y = F(x, splat(k))
    if op0.kind not in {'onnx.Equal', 'onnx.Xor'}:
        return
    for (F, k) in ROWS_1_rule_comparison_with_false[op0.kind]:
        y = op0.results[0]
        for val1, val2 in match.orders(op0):
            x = val1
            val3 = match.number(val2)
            if val3 is None:
                continue
            if not match.number_is(val2, match.number(val2), k):
                continue
            if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'bool')):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            matched__0 = (op0,)
            try:
                rw.start()
                y__0 = rw.build('onnx.Not', (x,))
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_6 = RuleInfo(
    name='comparison-with-false',
    location='rules/onnx/comparisons.yaml:37',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_comparison_with_false,
)


def rule_cast_truth_equals(op0, rw):
    # rules/onnx/comparisons.yaml:46
    # cast-truth-equals:
    #   match: y = Equal(Cast(c, to=to), splat(k))
    #   where: |
    #     c.dtype == bool
    #     k in (0, 1)
    #     y.shape == c.shape
    #   rewrite: c if k else Not(c)
    #   exact: bits

    # y = Equal(Cast(c, to=to), splat(k))
    if op0.kind != 'onnx.Equal':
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
        to = val3
        c = op1.operands[0]
        val4 = match.number(val2)
        if val4 is None:
            continue
        k = val4
        if not ex.holds(lambda: ex.spells(ex.dtype_of(c), 'bool')):
            continue
        if not ex.holds(lambda: ex.contains((0, 1), k, ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(c))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = c if k else rw.build('onnx.Not', (c,))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_7 = RuleInfo(
    name='cast-truth-equals',
    location='rules/onnx/comparisons.yaml:46',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cast_truth_equals,
)


ROWS_1_rule_de_morgan = {'onnx.And': (('onnx.And', 'onnx.Or'),), 'onnx.Or': (('onnx.Or', 'onnx.And'),)}


def rule_de_morgan(op0, rw):
    # rules/onnx/comparisons.yaml:55
    # de-morgan:
    #   for: (F, Dual) in ((And, Or), (Or, And))
    #   match: F(Not(a), Not(b))
    #   rewrite: Not(Dual(a, b))
    #   exact: bits
    #   shared: never

    # F(Not(a), Not(b))
    if op0.kind not in {'onnx.And', 'onnx.Or'}:
        return
    for (F, Dual) in ROWS_1_rule_de_morgan[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0):
            op1 = val1.op
            if op1.kind != 'onnx.Not':
                continue
            a = op1.operands[0]
            op2 = val2.op
            if op2.kind != 'onnx.Not':
                continue
            b = op2.operands[0]
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                result__0 = rw.build('onnx.Not', (rw.build(Dual, (a, b)),))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_8 = RuleInfo(
    name='de-morgan',
    location='rules/onnx/comparisons.yaml:55',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_de_morgan,
)


def rule_drop_repeated_condition(op0, rw):
    # rules/onnx/comparisons.yaml:62
    # drop-repeated-condition:
    #   for: F in (And, Or)
    #   match: F((both := F(a, b)), a)
    #   rewrite: both
    #   exact: bits

    # F((both := F(a, b)), a)
    if op0.kind not in {'onnx.And', 'onnx.Or'}:
        return
    F = op0.kind
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        both = val1
        op1 = both.op
        if op1.kind not in {'onnx.And', 'onnx.Or'}:
            continue
        if not ex.same_bits(op1.kind, F):
            continue
        a = val2
        for val3, val4 in match.orders(op1):
            if val3 is not a:
                continue
            b = val4
            matched__0 = (op0, op1)
            try:
                rw.start()
                result__0 = both
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_9 = RuleInfo(
    name='drop-repeated-condition',
    location='rules/onnx/comparisons.yaml:62',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_repeated_condition,
)


def rule_swap_where_of_not(op0, rw):
    # rules/onnx/comparisons.yaml:68
    # swap-where-of-not:
    #   match: Where(Not(c), a, b)
    #   rewrite: Where(c, b, a)
    #   exact: bits

    # Where(Not(c), a, b)
    if op0.kind != 'onnx.Where':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Not':
        return
    c = op1.operands[0]
    a = op0.operands[1]
    b = op0.operands[2]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Where', (c, b, a))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='swap-where-of-not',
    location='rules/onnx/comparisons.yaml:68',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_swap_where_of_not,
)


def rule_where_with_constant_condition(op0, rw):
    # rules/onnx/comparisons.yaml:73
    # where-with-constant-condition:
    #   match: y = Where(splat(holds), a, b)
    #   where: y.shape == chosen.shape
    #   let: chosen = a if holds else b
    #   rewrite: chosen
    #   exact: bits

    # y = Where(splat(holds), a, b)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    val2 = match.number(val1)
    if val2 is None:
        return
    holds = val2
    a = op0.operands[1]
    b = op0.operands[2]
    val3 = ex.attempt(lambda: a if holds else b)
    if val3 is UNKNOWN:
        return
    chosen = val3
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(chosen))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = chosen
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='where-with-constant-condition',
    location='rules/onnx/comparisons.yaml:73',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_where_with_constant_condition,
)


def rule_where_with_equal_choices(op0, rw):
    # rules/onnx/comparisons.yaml:80
    # where-with-equal-choices:
    #   match: y = Where(_, x, x)
    #   where: y.shape == x.shape
    #   rewrite: x
    #   exact: bits

    # y = Where(_, x, x)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    x = op0.operands[1]
    if op0.operands[2] is not x:
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = x
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='where-with-equal-choices',
    location='rules/onnx/comparisons.yaml:80',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_where_with_equal_choices,
)


def rule_where_to_cast(op0, rw):
    # rules/onnx/comparisons.yaml:86
    # where-to-cast:
    #   match: y = Where(c, splat(1), splat(0))
    #   where: y.shape == c.shape
    #   rewrite: Cast(c, to=y.dtype)
    #   exact: bits

    # y = Where(c, splat(1), splat(0))
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    val1 = op0.operands[1]
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 1):
        return
    val3 = op0.operands[2]
    val4 = match.number(val3)
    if val4 is None:
        return
    if not match.number_is(val3, val4, 0):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(c))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Cast', (c,), {'to': ex.dtype_of(y)})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='where-to-cast',
    location='rules/onnx/comparisons.yaml:86',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_where_to_cast,
)


def rule_skip_repeated_test_in_first_choice(op0, rw):
    # rules/onnx/comparisons.yaml:92
    # skip-repeated-test-in-first-choice:
    #   match: y = Where(c, Where(c, a, _), b)
    #   where: broadcast(c.shape, a.shape, b.shape) == y.shape
    #   rewrite: Where(c, a, b)
    #   exact: bits

    # y = Where(c, Where(c, a, _), b)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Where':
        return
    if op1.operands[0] is not c:
        return
    a = op1.operands[1]
    b = op0.operands[2]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(c), ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='skip-repeated-test-in-first-choice',
    location='rules/onnx/comparisons.yaml:92',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_skip_repeated_test_in_first_choice,
)


def rule_skip_repeated_test_in_second_choice(op0, rw):
    # rules/onnx/comparisons.yaml:98
    # skip-repeated-test-in-second-choice:
    #   match: y = Where(c, a, Where(c, _, b))
    #   where: broadcast(c.shape, a.shape, b.shape) == y.shape
    #   rewrite: Where(c, a, b)
    #   exact: bits

    # y = Where(c, a, Where(c, _, b))
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    a = op0.operands[1]
    val1 = op0.operands[2]
    op1 = val1.op
    if op1.kind != 'onnx.Where':
        return
    if op1.operands[0] is not c:
        return
    b = op1.operands[2]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(c), ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_15 = RuleInfo(
    name='skip-repeated-test-in-second-choice',
    location='rules/onnx/comparisons.yaml:98',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_skip_repeated_test_in_second_choice,
)


def rule_join_conditions(op0, rw):
    # rules/onnx/comparisons.yaml:104
    # join-conditions:
    #   match: Where(first, Where(second, a, b), b)
    #   rewrite: Where(And(first, second), a, b)
    #   exact: bits
    #   shared: never

    # Where(first, Where(second, a, b), b)
    if op0.kind != 'onnx.Where':
        return
    _result = op0.results[0]
    first = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Where':
        return
    second = op1.operands[0]
    a = op1.operands[1]
    b = op1.operands[2]
    if op0.operands[2] is not b:
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Where', (rw.build('onnx.And', (first, second)), a, b))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_16 = RuleInfo(
    name='join-conditions',
    location='rules/onnx/comparisons.yaml:104',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_join_conditions,
)


ROWS_1_rule_fold_arithmetic_into_constant_choices = {'onnx.Mul': (('onnx.Mul', True),), 'onnx.Add': (('onnx.Add', False),)}


def rule_fold_arithmetic_into_constant_choices(op0, rw):
    # rules/onnx/comparisons.yaml:110
    # fold-arithmetic-into-constant-choices:
    #   for: (F, product) in ((Mul, True), (Add, False))
    #   match: F(Where(c, scalar(a), (low := scalar(b))), scalar(k))
    #   policy: |
    #     low.dtype in float
    #     all(isfinite([a, b, k]))
    #   let: choices = [choice * k if product else choice + k for choice in (a, b)]
    #   rewrite: Where(c, cast(choices[0], low.dtype), cast(choices[1], low.dtype))
    #   shared: never

    # F(Where(c, scalar(a), (low := scalar(b))), scalar(k))
    if op0.kind not in {'onnx.Add', 'onnx.Mul'}:
        return
    for (F, product) in ROWS_1_rule_fold_arithmetic_into_constant_choices[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0):
            op1 = val1.op
            if op1.kind != 'onnx.Where':
                continue
            c = op1.operands[0]
            val3 = op1.operands[1]
            val4 = match.number(val3, scalar=True)
            if val4 is None:
                continue
            a = val4
            low = op1.operands[2]
            val5 = match.number(low, scalar=True)
            if val5 is None:
                continue
            b = val5
            val6 = match.number(val2, scalar=True)
            if val6 is None:
                continue
            k = val6
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(low), ex.spells)):
                continue
            if not ex.holds(lambda: fn.all(fn.isfinite((a, b, k)))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                choices = tuple([ex.times(ex.numbers(choice), k) if product else ex.numbers(choice) + k for choice in (a, b)])
                result__0 = rw.build('onnx.Where', (c, fn.cast(ex.data(choices)[0], ex.dtype_of(low)), fn.cast(ex.data(choices)[1], ex.dtype_of(low))))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_17 = RuleInfo(
    name='fold-arithmetic-into-constant-choices',
    location='rules/onnx/comparisons.yaml:110',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_arithmetic_into_constant_choices,
)


def rule_drop_expand_of_condition(op0, rw):
    # rules/onnx/comparisons.yaml:120
    # drop-expand-of-condition:
    #   match: y = Where(Expand(c, _), a, b)
    #   where: broadcast(c.shape, a.shape, b.shape) == y.shape
    #   rewrite: Where(c, a, b)
    #   exact: bits

    # y = Where(Expand(c, _), a, b)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    c = op1.operands[0]
    a = op0.operands[1]
    b = op0.operands[2]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(c), ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_18 = RuleInfo(
    name='drop-expand-of-condition',
    location='rules/onnx/comparisons.yaml:120',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_expand_of_condition,
)


def rule_drop_expand_of_first_choice(op0, rw):
    # rules/onnx/comparisons.yaml:126
    # drop-expand-of-first-choice:
    #   match: y = Where(c, Expand(a, _), b)
    #   where: broadcast(c.shape, a.shape, b.shape) == y.shape
    #   rewrite: Where(c, a, b)
    #   exact: bits

    # y = Where(c, Expand(a, _), b)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    a = op1.operands[0]
    b = op0.operands[2]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(c), ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_19 = RuleInfo(
    name='drop-expand-of-first-choice',
    location='rules/onnx/comparisons.yaml:126',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_expand_of_first_choice,
)


def rule_drop_expand_of_second_choice(op0, rw):
    # rules/onnx/comparisons.yaml:132
    # drop-expand-of-second-choice:
    #   match: y = Where(c, a, Expand(b, _))
    #   where: broadcast(c.shape, a.shape, b.shape) == y.shape
    #   rewrite: Where(c, a, b)
    #   exact: bits

    # y = Where(c, a, Expand(b, _))
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    c = op0.operands[0]
    a = op0.operands[1]
    val1 = op0.operands[2]
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    b = op1.operands[0]
    if not ex.holds(lambda: ex.eq(fn.broadcast(ex.shape_of(c), ex.shape_of(a), ex.shape_of(b)), ex.shape_of(y))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('onnx.Where', (c, a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_20 = RuleInfo(
    name='drop-expand-of-second-choice',
    location='rules/onnx/comparisons.yaml:132',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_expand_of_second_choice,
)


def select_onnx_Not_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Greater', 'onnx.GreaterOrEqual', 'onnx.Less', 'onnx.LessOrEqual'}:
        found += (RULE_1,)
    elif key1 == 'onnx.Equal':
        found += (RULE_3,)
        key2 = match.number(match.at(op, 0, 1))
        if key2 == 0:
            found += (RULE_4,)
        key2 = match.number(match.at(op, 0, 0))
        if key2 == 0:
            found += (RULE_4,)


def branch_3(op, found):
    found += (RULE_2,)


def branch_4(op, found):
    found += (RULE_2,)


def branch_5(op, found):
    found += (RULE_8,)


def branch_6(op, found):
    found += (RULE_9,)


def select_onnx_Or_7(op, found):
    if branch := BRANCHES_2.get(op.operands[0].op.kind):
        branch(op, found)
    key1 = op.operands[1].op.kind
    if key1 in {'onnx.And', 'onnx.Or'}:
        found += (RULE_9,)


def select_onnx_Equal_8(op, found):
    key1 = op.operands[0].type.dtype
    if key1 == 'bool':
        found += (RULE_6,)
        key2 = match.number(op.operands[1])
        if key2 == True:
            found += (RULE_5,)
    key1 = op.operands[1].type.dtype
    if key1 == 'bool':
        found += (RULE_6,)
        key2 = match.number(op.operands[0])
        if key2 == True:
            found += (RULE_5,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Cast':
        found += (RULE_7,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Cast':
        found += (RULE_7,)


def select_onnx_Xor_9(op, found):
    key1 = op.operands[0].type.dtype
    if key1 == 'bool':
        found += (RULE_6,)
    key1 = op.operands[1].type.dtype
    if key1 == 'bool':
        found += (RULE_6,)


def select_onnx_And_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Not':
        found += (RULE_8,)
    elif key1 in {'onnx.And', 'onnx.Or'}:
        found += (RULE_9,)
    key1 = op.operands[1].op.kind
    if key1 in {'onnx.And', 'onnx.Or'}:
        found += (RULE_9,)


def select_onnx_Where_11(op, found):
    found += (RULE_11, RULE_12,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Where':
        found += (RULE_14, RULE_16,)
    elif key1 == 'onnx.Expand':
        found += (RULE_19,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Not':
        found += (RULE_10,)
    elif key1 == 'onnx.Expand':
        found += (RULE_18,)
    key1 = op.operands[2].op.kind
    if key1 == 'onnx.Where':
        found += (RULE_15,)
    elif key1 == 'onnx.Expand':
        found += (RULE_20,)
    key1 = match.number(op.operands[1])
    if key1 == 1:
        found += (RULE_13,)


def select_onnx_Add_12(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Where':
        found += (RULE_17,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Where':
        found += (RULE_17,)


BRANCHES_2 = {
    'onnx.Greater': branch_3,
    'onnx.Less': branch_3,
    'onnx.Equal': branch_4,
    'onnx.Not': branch_5,
    'onnx.And': branch_6,
    'onnx.Or': branch_6,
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
        RULE_20,
    ),
    {
        'onnx.Not': select_onnx_Not_1,
        'onnx.Or': select_onnx_Or_7,
        'onnx.Equal': select_onnx_Equal_8,
        'onnx.Xor': select_onnx_Xor_9,
        'onnx.And': select_onnx_And_10,
        'onnx.Where': select_onnx_Where_11,
        'onnx.Add': select_onnx_Add_12,
        'onnx.Mul': select_onnx_Add_12,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
