"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/algebra.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_add_of_negation(op0, rw):
    # rules/onnx/algebra.yaml:3
    # add-of-negation:
    #   match: Add(a, Neg(b))
    #   rewrite: Sub(a, b)
    #   exact: value

    # Add(a, Neg(b))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        a = val1
        op1 = val2.op
        if op1.kind != 'onnx.Neg':
            continue
        b = op1.operands[0]
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Sub', (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='add-of-negation',
    location='rules/onnx/algebra.yaml:3',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_add_of_negation,
)


def rule_sub_of_negation(op0, rw):
    # rules/onnx/algebra.yaml:8
    # sub-of-negation:
    #   match: Sub(a, Neg(b))
    #   rewrite: Add(a, b)
    #   exact: value

    # Sub(a, Neg(b))
    if op0.kind != 'onnx.Sub':
        return
    _result = op0.results[0]
    a = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Neg':
        return
    b = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Add', (a, b))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='sub-of-negation',
    location='rules/onnx/algebra.yaml:8',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_sub_of_negation,
)


def rule_negation_of_difference(op0, rw):
    # rules/onnx/algebra.yaml:13
    # negation-of-difference:
    #   match: Neg(Sub(a, b))
    #   rewrite: Sub(b, a)
    #   exact: value
    #   shared: never

    # Neg(Sub(a, b))
    if op0.kind != 'onnx.Neg':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Sub':
        return
    a = op1.operands[0]
    b = op1.operands[1]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Sub', (b, a))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='negation-of-difference',
    location='rules/onnx/algebra.yaml:13',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_negation_of_difference,
)


def rule_zero_minus(op0, rw):
    # rules/onnx/algebra.yaml:19
    # zero-minus:
    #   match: y = Sub(splat(0), x)
    #   where: |
    #     y.shape == x.shape
    #     x.dtype not in unsigned
    #   rewrite: Neg(x)
    #   exact: value

    # y = Sub(splat(0), x)
    if op0.kind != 'onnx.Sub':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 0):
        return
    x = op0.operands[1]
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    if not ex.holds(lambda: ex.negate(ex.contains(('uint8', 'uint16', 'uint32', 'uint64'), ex.dtype_of(x), ex.spells))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Neg', (x,))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='zero-minus',
    location='rules/onnx/algebra.yaml:19',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_zero_minus,
)


def rule_cancel_negations(op0, rw):
    # rules/onnx/algebra.yaml:27
    # cancel-negations:
    #   for: F in (Mul, Div)
    #   match: F(Neg(a), Neg(b))
    #   where: a.dtype in float
    #   rewrite: F(a, b)
    #   exact: value

    # F(Neg(a), Neg(b))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    F = op0.kind
    _result = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
        op1 = val1.op
        if op1.kind != 'onnx.Neg':
            continue
        a = op1.operands[0]
        op2 = val2.op
        if op2.kind != 'onnx.Neg':
            continue
        b = op2.operands[0]
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build(F, (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_5 = RuleInfo(
    name='cancel-negations',
    location='rules/onnx/algebra.yaml:27',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_cancel_negations,
)


def either1_1_rule_negate_constant_factor(_result, rw):
    # Part of negate-constant-factor, at rules/onnx/algebra.yaml:34
    op1 = _result.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    F = op1.kind
    for val2, val3 in match.orders(op1, op1.kind in {'onnx.Mul'}):
        op2 = val2.op
        if op2.kind != 'onnx.Neg':
            continue
        x = op2.operands[0]
        if val3.const is None:
            continue
        k = val3
        yield ((op1, op2), F, x, k)


def either1_2_rule_negate_constant_factor(_result, rw):
    # Part of negate-constant-factor, at rules/onnx/algebra.yaml:34
    op3 = _result.op
    if op3.kind != 'onnx.Neg':
        return
    val4 = op3.operands[0]
    op4 = val4.op
    if op4.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    F__2 = op4.kind
    for val5, val6 in match.orders(op4, op4.kind in {'onnx.Mul'}):
        x__2 = val5
        if val6.const is None:
            continue
        k__2 = val6
        yield ((op3, op4), F__2, x__2, k__2)


def rule_negate_constant_factor(op0, rw):
    # rules/onnx/algebra.yaml:34
    # negate-constant-factor:
    #   for: F in (Mul, Div)
    #   match: F(Neg(x), const(k)) | Neg(F(x, const(k)))
    #   where: x.dtype in float
    #   rewrite: F(x, -k)
    #   exact: value
    #   shared: never

    # F(Neg(x), const(k)) | Neg(F(x, const(k)))
    for val1 in op0.results:
        _result = val1
        for (ops1, F__3, x__3, k__3) in chain(either1_1_rule_negate_constant_factor(_result, rw), either1_2_rule_negate_constant_factor(_result, rw)):
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x__3), ex.spells)):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x__3, k__3))
                result__0 = rw.build(F__3, (x__3, -ex.numbers(k__3)))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_6 = RuleInfo(
    name='negate-constant-factor',
    location='rules/onnx/algebra.yaml:34',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_negate_constant_factor,
)


def rule_drop_sign_under_even(op0, rw):
    # rules/onnx/algebra.yaml:42
    # drop-sign-under-even:
    #   for: |
    #     F in (Abs, Cos, Cosh)
    #     G in (Neg, Abs)
    #   match: F(G(x))
    #   rewrite: F(x)
    #   exact: value

    # F(G(x))
    if op0.kind not in {'onnx.Abs', 'onnx.Cos', 'onnx.Cosh'}:
        return
    F = op0.kind
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind not in {'onnx.Abs', 'onnx.Neg'}:
        return
    G = op1.kind
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build(F, (x,))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='drop-sign-under-even',
    location='rules/onnx/algebra.yaml:42',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_drop_sign_under_even,
)


def rule_square_of_signed(op0, rw):
    # rules/onnx/algebra.yaml:50
    # square-of-signed:
    #   for: G in (Neg, Abs)
    #   match: Mul((t := G(x)), t)
    #   rewrite: Mul(x, x)
    #   exact: value

    # Mul((t := G(x)), t)
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        t = val1
        op1 = t.op
        if op1.kind not in {'onnx.Abs', 'onnx.Neg'}:
            continue
        G = op1.kind
        x = op1.operands[0]
        if val2 is not t:
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Mul', (x, x))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_8 = RuleInfo(
    name='square-of-signed',
    location='rules/onnx/algebra.yaml:50',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_square_of_signed,
)


def rule_times_reciprocal(op0, rw):
    # rules/onnx/algebra.yaml:56
    # times-reciprocal:
    #   match: Mul(a, Reciprocal(b))
    #   rewrite: Div(a, b)
    #   shared: never

    # Mul(a, Reciprocal(b))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        a = val1
        op1 = val2.op
        if op1.kind != 'onnx.Reciprocal':
            continue
        b = op1.operands[0]
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Div', (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='times-reciprocal',
    location='rules/onnx/algebra.yaml:56',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_times_reciprocal,
)


def rule_times_one_over(op0, rw):
    # rules/onnx/algebra.yaml:61
    # times-one-over:
    #   match: Mul(a, (inverse := Div(splat(1), b)))
    #   where: |
    #     b.dtype in float
    #     inverse.shape == b.shape
    #   rewrite: Div(a, b)
    #   shared: never

    # Mul(a, (inverse := Div(splat(1), b)))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        a = val1
        inverse = val2
        op1 = inverse.op
        if op1.kind != 'onnx.Div':
            continue
        val3 = op1.operands[0]
        val4 = match.number(val3)
        if val4 is None:
            continue
        if not match.number_is(val3, val4, 1):
            continue
        b = op1.operands[1]
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(b), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(inverse), ex.shape_of(b))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Div', (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_10 = RuleInfo(
    name='times-one-over',
    location='rules/onnx/algebra.yaml:61',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_times_one_over,
)


def rule_over_reciprocal(op0, rw):
    # rules/onnx/algebra.yaml:69
    # over-reciprocal:
    #   match: Div(a, Reciprocal(b))
    #   rewrite: Mul(a, b)

    # Div(a, Reciprocal(b))
    if op0.kind != 'onnx.Div':
        return
    _result = op0.results[0]
    a = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Reciprocal':
        return
    b = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Mul', (a, b))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='over-reciprocal',
    location='rules/onnx/algebra.yaml:69',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_over_reciprocal,
)


def rule_cancel_reciprocals(op0, rw):
    # rules/onnx/algebra.yaml:73
    # cancel-reciprocals:
    #   match: Reciprocal(Reciprocal(x))
    #   rewrite: x

    # Reciprocal(Reciprocal(x))
    if op0.kind != 'onnx.Reciprocal':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Reciprocal':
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


RULE_12 = RuleInfo(
    name='cancel-reciprocals',
    location='rules/onnx/algebra.yaml:73',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_cancel_reciprocals,
)


def rule_power_minus_one(op0, rw):
    # rules/onnx/algebra.yaml:77
    # power-minus-one:
    #   match: y = Pow(x, splat(-1))
    #   where: |
    #     x.dtype in float
    #     y.shape == x.shape
    #   rewrite: Reciprocal(x)

    # y = Pow(x, splat(-1))
    if op0.kind != 'onnx.Pow':
        return
    y = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, -1):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Reciprocal', (x,))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='power-minus-one',
    location='rules/onnx/algebra.yaml:77',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_power_minus_one,
)


def rule_power_one_half(op0, rw):
    # rules/onnx/algebra.yaml:84
    # power-one-half:
    #   match: y = Pow(x, splat(0.5))
    #   where: |
    #     x.dtype in float
    #     y.shape == x.shape
    #   rewrite: Sqrt(x)

    # y = Pow(x, splat(0.5))
    if op0.kind != 'onnx.Pow':
        return
    y = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 0.5):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('onnx.Sqrt', (x,))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='power-one-half',
    location='rules/onnx/algebra.yaml:84',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_power_one_half,
)


def rule_times_inverse_root(op0, rw):
    # rules/onnx/algebra.yaml:91
    # times-inverse-root:
    #   match: Mul(a, (root := Pow(x, splat(-0.5))))
    #   where: |
    #     x.dtype in float
    #     root.shape == x.shape
    #   rewrite: Div(a, Sqrt(x))
    #   shared: never

    # Mul(a, (root := Pow(x, splat(-0.5))))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        a = val1
        root = val2
        op1 = root.op
        if op1.kind != 'onnx.Pow':
            continue
        x = op1.operands[0]
        val3 = op1.operands[1]
        val4 = match.number(val3)
        if val4 is None:
            continue
        if not match.number_is(val3, val4, -0.5):
            continue
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(root), ex.shape_of(x))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Div', (a, rw.build('onnx.Sqrt', (x,))))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_15 = RuleInfo(
    name='times-inverse-root',
    location='rules/onnx/algebra.yaml:91',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_times_inverse_root,
)


ROWS_1_rule_merge_constant_terms = {'onnx.Add': (('onnx.Add', 'onnx.Add', 1, 1), ('onnx.Sub', 'onnx.Add', -1, 1)), 'onnx.Sub': (('onnx.Add', 'onnx.Sub', 1, -1), ('onnx.Sub', 'onnx.Sub', -1, -1))}


def rule_merge_constant_terms(op0, rw):
    # rules/onnx/algebra.yaml:99
    # merge-constant-terms:
    #   for: (F, G, inner, outer) in ((Add, Add, 1, 1), (Add, Sub, 1, -1), (Sub, Add, -1, 1), (Sub, Sub, -1, -1))
    #   match: G(F(x, const(a)), const(b))
    #   policy: |
    #     total.size <= max(a.size, b.size)
    #     # Terms of very different sizes may be there to round x, as in (x + 2**23) - 2**23.
    #     all(abs(total) * 1024 >= abs(a)) or max(abs(a)) <= 1024
    #     all(isfinite(total))
    #     keeps_term(total, b, x.dtype)
    #   let: total = inner * a + outer * b
    #   rewrite: Add(x, total)
    #   shared: never

    # G(F(x, const(a)), const(b))
    if op0.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, G, inner, outer) in ROWS_1_rule_merge_constant_terms[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add'}):
            op1 = val1.op
            if op1.kind not in {'onnx.Add', 'onnx.Sub'}:
                continue
            if not ex.same_bits(op1.kind, F):
                continue
            if val2.const is None:
                continue
            b = val2
            for val3, val4 in match.orders(op1, op1.kind in {'onnx.Add'}):
                x = val3
                if val4.const is None:
                    continue
                a = val4
                val5 = ex.attempt(lambda: ex.times(inner, ex.numbers(a)) + ex.times(outer, ex.numbers(b)))
                if val5 is UNKNOWN:
                    continue
                total = val5
                if not ex.holds(lambda: ex.size_of(total) <= ex.numbers(fn.max(ex.size_of(a), ex.size_of(b)))):
                    continue
                if not ex.holds(lambda: ex.either(lambda: fn.all(ex.times(ex.numbers(fn.abs(total)), 1024) >= ex.numbers(fn.abs(a))), lambda: ex.numbers(fn.max(fn.abs(a))) <= 1024)):
                    continue
                if not ex.holds(lambda: fn.all(fn.isfinite(total))):
                    continue
                if not ex.holds(lambda: fn.keeps_term(total, b, ex.dtype_of(x))):
                    continue
                matched__0 = (op0, op1)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (a, b, x))
                    result__0 = rw.build('onnx.Add', (x, total))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_16 = RuleInfo(
    name='merge-constant-terms',
    location='rules/onnx/algebra.yaml:99',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_constant_terms,
)


ROWS_1_rule_merge_constant_factors = {'onnx.Mul': (('onnx.Mul', 'onnx.Mul', 1, 1), ('onnx.Div', 'onnx.Mul', -1, 1)), 'onnx.Div': (('onnx.Mul', 'onnx.Div', 1, -1), ('onnx.Div', 'onnx.Div', -1, -1))}


def rule_merge_constant_factors(op0, rw):
    # rules/onnx/algebra.yaml:112
    # merge-constant-factors:
    #   for: (F, G, inner, outer) in ((Mul, Mul, 1, 1), (Mul, Div, 1, -1), (Div, Mul, -1, 1), (Div, Div, -1, -1))
    #   match: y = G(F(x, const(a)), const(b))
    #   where: x.dtype in float
    #   policy: |
    #     # In floor(n * 2 / 41), the quotient is exact just where the last bit decides the result.
    #     not is_read_by(y, "onnx.Floor", "onnx.Ceil", "onnx.Round", "onnx.Cast")
    #     total.size <= max(a.size, b.size)
    #     all(isfinite(total))
    #   let: total = a ** inner * b ** outer
    #   rewrite: Mul(x, total)
    #   shared: never

    # y = G(F(x, const(a)), const(b))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, G, inner, outer) in ROWS_1_rule_merge_constant_factors[op0.kind]:
        y = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            op1 = val1.op
            if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
                continue
            if not ex.same_bits(op1.kind, F):
                continue
            if val2.const is None:
                continue
            b = val2
            for val3, val4 in match.orders(op1, op1.kind in {'onnx.Mul'}):
                x = val3
                if val4.const is None:
                    continue
                a = val4
                if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.negate(ex.data(fn.is_read_by(y, 'onnx.Floor', 'onnx.Ceil', 'onnx.Round', 'onnx.Cast')))):
                    continue
                val5 = ex.attempt(lambda: ex.times(ex.power(ex.numbers(a), inner), ex.power(ex.numbers(b), outer)))
                if val5 is UNKNOWN:
                    continue
                total = val5
                if not ex.holds(lambda: ex.size_of(total) <= ex.numbers(fn.max(ex.size_of(a), ex.size_of(b)))):
                    continue
                if not ex.holds(lambda: fn.all(fn.isfinite(total))):
                    continue
                matched__0 = (op0, op1)
                try:
                    rw.start()
                    rw.foresee(matched__0, (y,), (a, b, x))
                    y__0 = rw.build('onnx.Mul', (x, total))
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_17 = RuleInfo(
    name='merge-constant-factors',
    location='rules/onnx/algebra.yaml:112',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_constant_factors,
)


def rule_merge_integer_factors(op0, rw):
    # rules/onnx/algebra.yaml:125
    # merge-integer-factors:
    #   match: Mul(Mul(x, const(a)), const(b))
    #   where: x.dtype in integer
    #   policy: min(a.size, b.size) == 1
    #   rewrite: Mul(x, a * b)
    #   exact: bits
    #   shared: never

    # Mul(Mul(x, const(a)), const(b))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        if val2.const is None:
            continue
        b = val2
        for val3, val4 in match.orders(op1):
            x = val3
            if val4.const is None:
                continue
            a = val4
            if not ex.holds(lambda: ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), ex.dtype_of(x), ex.spells)):
                continue
            if not ex.holds(lambda: ex.spells(fn.min(ex.size_of(a), ex.size_of(b)), 1)):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x, a, b))
                result__0 = rw.build('onnx.Mul', (x, ex.times(ex.numbers(a), ex.numbers(b))))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_18 = RuleInfo(
    name='merge-integer-factors',
    location='rules/onnx/algebra.yaml:125',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_integer_factors,
)


def rule_merge_into_subtrahend(op0, rw):
    # rules/onnx/algebra.yaml:133
    # merge-into-subtrahend:
    #   doc: (a - x) + b is (a + b) - x.
    #   match: Add(Sub(const(a), x), const(b))
    #   policy: |
    #     total.size <= max(a.size, b.size)
    #     all(abs(total) * 1024 >= abs(a)) or max(abs(a)) <= 1024
    #     all(isfinite(total))
    #     # In 1 - x + 1e-9, the small term is there for when x is 1.
    #     keeps_term(total, b, x.dtype)
    #   let: total = a + b
    #   rewrite: Sub(total, x)
    #   shared: never

    # Add(Sub(const(a), x), const(b))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Sub':
            continue
        val3 = op1.operands[0]
        if val3.const is None:
            continue
        a = val3
        x = op1.operands[1]
        if val2.const is None:
            continue
        b = val2
        val4 = ex.attempt(lambda: ex.numbers(a) + ex.numbers(b))
        if val4 is UNKNOWN:
            continue
        total = val4
        if not ex.holds(lambda: ex.size_of(total) <= ex.numbers(fn.max(ex.size_of(a), ex.size_of(b)))):
            continue
        if not ex.holds(lambda: ex.either(lambda: fn.all(ex.times(ex.numbers(fn.abs(total)), 1024) >= ex.numbers(fn.abs(a))), lambda: ex.numbers(fn.max(fn.abs(a))) <= 1024)):
            continue
        if not ex.holds(lambda: fn.all(fn.isfinite(total))):
            continue
        if not ex.holds(lambda: fn.keeps_term(total, b, ex.dtype_of(x))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (a, b, x))
            result__0 = rw.build('onnx.Sub', (total, x))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_19 = RuleInfo(
    name='merge-into-subtrahend',
    location='rules/onnx/algebra.yaml:133',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_into_subtrahend,
)


ROWS_1_rule_merge_into_minuend = {'onnx.Add': (('onnx.Add', 1),), 'onnx.Sub': (('onnx.Sub', -1),)}


def rule_merge_into_minuend(op0, rw):
    # rules/onnx/algebra.yaml:146
    # merge-into-minuend:
    #   doc: b - (x + a) is (b - a) - x.
    #   for: (F, sign) in ((Add, 1), (Sub, -1))
    #   match: Sub(const(b), F(x, const(a)))
    #   policy: |
    #     total.size <= max(a.size, b.size)
    #     all(abs(total) * 1024 >= abs(a)) or max(abs(a)) <= 1024
    #     all(isfinite(total))
    #     keeps_term(total, b, x.dtype)
    #   let: total = b - sign * a
    #   rewrite: Sub(total, x)
    #   shared: never

    # Sub(const(b), F(x, const(a)))
    if op0.kind != 'onnx.Sub':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    if val1.const is None:
        return
    b = val1
    val2 = op0.operands[1]
    op1 = val2.op
    if op1.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, sign) in ROWS_1_rule_merge_into_minuend[op1.kind]:
        for val3, val4 in match.orders(op1, op1.kind in {'onnx.Add'}):
            x = val3
            if val4.const is None:
                continue
            a = val4
            val5 = ex.attempt(lambda: ex.numbers(b) - ex.times(sign, ex.numbers(a)))
            if val5 is UNKNOWN:
                continue
            total = val5
            if not ex.holds(lambda: ex.size_of(total) <= ex.numbers(fn.max(ex.size_of(a), ex.size_of(b)))):
                continue
            if not ex.holds(lambda: ex.either(lambda: fn.all(ex.times(ex.numbers(fn.abs(total)), 1024) >= ex.numbers(fn.abs(a))), lambda: ex.numbers(fn.max(fn.abs(a))) <= 1024)):
                continue
            if not ex.holds(lambda: fn.all(fn.isfinite(total))):
                continue
            if not ex.holds(lambda: fn.keeps_term(total, b, ex.dtype_of(x))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (b, a, x))
                result__0 = rw.build('onnx.Sub', (total, x))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_20 = RuleInfo(
    name='merge-into-minuend',
    location='rules/onnx/algebra.yaml:146',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_into_minuend,
)


ROWS_1_rule_distribute_between_factors = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_distribute_between_factors(op0, rw):
    # rules/onnx/algebra.yaml:159
    # distribute-between-factors:
    #   doc: (x * a + b) * c has one factor too many.
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: y = F(Add(Mul(x, const(a)), const(b)), const(c))
    #   where: x.dtype in float
    #   policy: |
    #     not is_read_by(y, "onnx.Floor", "onnx.Ceil", "onnx.Round", "onnx.Cast")
    #     c.size == 1 or c.shape == a.shape == b.shape
    #     all(isfinite(c ** power))
    #   rewrite: Add(Mul(x, a * c ** power), b * c ** power)
    #   shared: never

    # y = F(Add(Mul(x, const(a)), const(b)), const(c))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_distribute_between_factors[op0.kind]:
        y = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            op1 = val1.op
            if op1.kind != 'onnx.Add':
                continue
            if val2.const is None:
                continue
            c = val2
            for val3, val4 in match.orders(op1):
                op2 = val3.op
                if op2.kind != 'onnx.Mul':
                    continue
                if val4.const is None:
                    continue
                b = val4
                for val5, val6 in match.orders(op2):
                    x = val5
                    if val6.const is None:
                        continue
                    a = val6
                    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                        continue
                    if not ex.holds(lambda: ex.negate(ex.data(fn.is_read_by(y, 'onnx.Floor', 'onnx.Ceil', 'onnx.Round', 'onnx.Cast')))):
                        continue
                    if not ex.holds(lambda: ex.either(lambda: ex.spells(ex.size_of(c), 1), lambda: ex.eq(ex.shape_of(c), ex.shape_of(a)) and ex.eq(ex.shape_of(a), ex.shape_of(b)))):
                        continue
                    if not ex.holds(lambda: fn.all(fn.isfinite(ex.power(ex.numbers(c), power)))):
                        continue
                    matched__0 = (op0, op1, op2)
                    try:
                        rw.start()
                        rw.foresee(matched__0, (y,), (x, a, c, b))
                        y__0 = rw.build('onnx.Add', (rw.build('onnx.Mul', (x, ex.times(ex.numbers(a), ex.power(ex.numbers(c), power)))), ex.times(ex.numbers(b), ex.power(ex.numbers(c), power))))
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_21 = RuleInfo(
    name='distribute-between-factors',
    location='rules/onnx/algebra.yaml:159',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_distribute_between_factors,
)


def rule_distribute_between_terms(op0, rw):
    # rules/onnx/algebra.yaml:171
    # distribute-between-terms:
    #   doc: (x + a) * b + c has one term too many.
    #   match: Add(Mul(Add(x, const(a)), const(b)), const(c))
    #   policy: |
    #     shift.size <= max(a.size, b.size, c.size)
    #     all(isfinite(shift))
    #     # A large shift would cancel against x * b, where x + a was exact.
    #     max(abs(a)) <= 1024
    #     keeps_term(shift, c, x.dtype)
    #   let: shift = a * b + c
    #   rewrite: Add(Mul(x, b), shift)
    #   shared: never

    # Add(Mul(Add(x, const(a)), const(b)), const(c))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        if val2.const is None:
            continue
        c = val2
        for val3, val4 in match.orders(op1):
            op2 = val3.op
            if op2.kind != 'onnx.Add':
                continue
            if val4.const is None:
                continue
            b = val4
            for val5, val6 in match.orders(op2):
                x = val5
                if val6.const is None:
                    continue
                a = val6
                val7 = ex.attempt(lambda: ex.times(ex.numbers(a), ex.numbers(b)) + ex.numbers(c))
                if val7 is UNKNOWN:
                    continue
                shift = val7
                if not ex.holds(lambda: ex.size_of(shift) <= ex.numbers(fn.max(ex.size_of(a), ex.size_of(b), ex.size_of(c)))):
                    continue
                if not ex.holds(lambda: fn.all(fn.isfinite(shift))):
                    continue
                if not ex.holds(lambda: ex.numbers(fn.max(fn.abs(a))) <= 1024):
                    continue
                if not ex.holds(lambda: fn.keeps_term(shift, c, ex.dtype_of(x))):
                    continue
                matched__0 = (op0, op1, op2)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (a, b, c, x))
                    result__0 = rw.build('onnx.Add', (rw.build('onnx.Mul', (x, b)), shift))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_22 = RuleInfo(
    name='distribute-between-terms',
    location='rules/onnx/algebra.yaml:171',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_distribute_between_terms,
)


def rule_factor_out_operand(op0, rw):
    # rules/onnx/algebra.yaml:184
    # factor-out-operand:
    #   doc: x + x * gate is x * (gate + 1), which adds fewer elements where the gate is smaller.
    #   match: Add(x, Mul(x, gate))
    #   policy: |
    #     x.dtype in float
    #     x.rank == gate.rank > 2
    #     prod(gate.shape[2:]) == 1
    #   rewrite: Mul(x, Add(gate, 1))
    #   shared: never

    # Add(x, Mul(x, gate))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.Mul':
            continue
        for val3, val4 in match.orders(op1):
            if val3 is not x:
                continue
            gate = val4
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                continue
            if not ex.holds(lambda: ex.eq(ex.rank_of(x), ex.rank_of(gate)) and ex.rank_of(gate) > 2):
                continue
            if not ex.holds(lambda: ex.spells(fn.prod(ex.shape_of(gate)[2:]), 1)):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                result__0 = rw.build('onnx.Mul', (x, rw.build('onnx.Add', (gate, 1))))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_23 = RuleInfo(
    name='factor-out-operand',
    location='rules/onnx/algebra.yaml:184',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_factor_out_operand,
)


def rule_factor_out_constant(op0, rw):
    # rules/onnx/algebra.yaml:194
    # factor-out-constant:
    #   for: F in (Add, Sub)
    #   match: F(Mul(a, const(k)), Mul(b, k))
    #   policy: |
    #     all(isfinite(k))
    #     # In a * 0.5 + b * 0.5, the factors are there to keep the sum in range.
    #     a.dtype != float16
    #   rewrite: Mul(F(a, b), k)
    #   shared: never

    # F(Mul(a, const(k)), Mul(b, k))
    if op0.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    F = op0.kind
    _result = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add'}):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        op2 = val2.op
        if op2.kind != 'onnx.Mul':
            continue
        for val3, val4 in match.orders(op1):
            a = val3
            if val4.const is None:
                continue
            k = val4
            for val5, val6 in match.orders(op2):
                b = val5
                if val6 is not k:
                    continue
                if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                    continue
                if not ex.holds(lambda: ex.negate(ex.spells(ex.dtype_of(a), 'float16'))):
                    continue
                matched__0 = (op0, op1, op2)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (a, b, k))
                    result__0 = rw.build('onnx.Mul', (rw.build(F, (a, b)), k))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_24 = RuleInfo(
    name='factor-out-constant',
    location='rules/onnx/algebra.yaml:194',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_factor_out_constant,
)


def rule_binary_sum(op0, rw):
    # rules/onnx/algebra.yaml:204
    # binary-sum:
    #   match: Sum(a, b)
    #   rewrite: Add(a, b)
    #   exact: value

    # Sum(a, b)
    if op0.kind != 'onnx.Sum':
        return
    _result = op0.results[0]
    if len(op0.operands) != 2:
        return
    for val1, val2 in match.orders(op0):
        a = val1
        b = val2
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('onnx.Add', (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_25 = RuleInfo(
    name='binary-sum',
    location='rules/onnx/algebra.yaml:204',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_binary_sum,
)


def rule_flatten_extremes(op0, rw):
    # rules/onnx/algebra.yaml:209
    # flatten-extremes:
    #   for: F in (Max, Min)
    #   match: F(*before, F(*inner), *after)
    #   rewrite: F(*before, *inner, *after)
    #   exact: value
    #   shared: never

    # F(*before, F(*inner), *after)
    if op0.kind not in {'onnx.Max', 'onnx.Min'}:
        return
    F = op0.kind
    _result = op0.results[0]
    if len(op0.operands) < 1:
        return
    for cut1 in range(0, len(op0.operands) - 1 + 1):
        val1 = op0.operands[cut1]
        op1 = val1.op
        if op1.kind not in {'onnx.Max', 'onnx.Min'}:
            continue
        if not ex.same_bits(op1.kind, F):
            continue
        cut2 = len(op1.operands)
        cut3 = len(op0.operands)
        before = tuple(op0.operands[0:cut1])
        inner = tuple(op1.operands[0:cut2])
        after = tuple(op0.operands[cut1 + 1:cut3])
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build(F, (*before, *inner, *after))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_26 = RuleInfo(
    name='flatten-extremes',
    location='rules/onnx/algebra.yaml:209',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_flatten_extremes,
)


def rule_product_of_exponentials(op0, rw):
    # rules/onnx/algebra.yaml:216
    # product-of-exponentials:
    #   match: Mul(Exp(a), Exp(b))
    #   rewrite: Exp(Add(a, b))
    #   shared: never

    # Mul(Exp(a), Exp(b))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Exp':
            continue
        a = op1.operands[0]
        op2 = val2.op
        if op2.kind != 'onnx.Exp':
            continue
        b = op2.operands[0]
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build('onnx.Exp', (rw.build('onnx.Add', (a, b)),))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_27 = RuleInfo(
    name='product-of-exponentials',
    location='rules/onnx/algebra.yaml:216',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_product_of_exponentials,
)


def either1_1_rule_root_of_square(val1, rw, _result):
    # Part of root-of-square, at rules/onnx/algebra.yaml:221
    op1 = val1.op
    if op1.kind != 'onnx.Mul':
        return
    x = op1.operands[0]
    if op1.operands[1] is not x:
        return
    yield ((op1,), x)


def either1_2_rule_root_of_square(val1, rw, _result):
    # Part of root-of-square, at rules/onnx/algebra.yaml:221
    op2 = val1.op
    if op2.kind != 'onnx.Pow':
        return
    x__2 = op2.operands[0]
    val2 = op2.operands[1]
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 2):
        return
    yield ((op2,), x__2)


def rule_root_of_square(op0, rw):
    # rules/onnx/algebra.yaml:221
    # root-of-square:
    #   match: Sqrt(Mul(x, x) | Pow(x, scalar(2)))
    #   rewrite: Abs(x)

    # Sqrt(Mul(x, x) | Pow(x, scalar(2)))
    if op0.kind != 'onnx.Sqrt':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    for (ops1, x__3) in chain(either1_1_rule_root_of_square(val1, rw, _result), either1_2_rule_root_of_square(val1, rw, _result)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Abs', (x__3,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_28 = RuleInfo(
    name='root-of-square',
    location='rules/onnx/algebra.yaml:221',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_root_of_square,
)


def branch_2(op, found):
    found += (RULE_1,)


def branch_3(op, found):
    found += (RULE_16,)


def branch_4(op, found):
    found += (RULE_16, RULE_19,)


def branch_5(op, found):
    found += (RULE_23,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_24,)
    key1 = match.at(op, 1, 0).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_22,)
    key1 = match.at(op, 1, 1).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_22,)


def branch_7(op, found):
    found += (RULE_1,)


def branch_8(op, found):
    found += (RULE_16,)


def branch_9(op, found):
    found += (RULE_16, RULE_19,)


def branch_10(op, found):
    found += (RULE_23,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_22,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_22,)


def select_onnx_Add_11(op, found):
    if branch := BRANCHES_1.get(op.operands[1].op.kind):
        branch(op, found)
    if branch := BRANCHES_6.get(op.operands[0].op.kind):
        branch(op, found)


def select_onnx_Sub_12(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Neg':
        found += (RULE_2,)
    elif key1 in {'onnx.Add', 'onnx.Sub'}:
        found += (RULE_16, RULE_20,)
    elif key1 == 'onnx.Mul':
        found += (RULE_24,)
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Add', 'onnx.Sub'}:
        found += (RULE_16,)
    key1 = match.number(op.operands[0])
    if key1 == 0:
        found += (RULE_4,)


def select_onnx_Neg_13(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Sub':
        found += (RULE_3,)
    elif key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_6,)


def branch_15(op, found):
    found += (RULE_6,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Neg':
        found += (RULE_5,)


def branch_16(op, found):
    found += (RULE_11,)


def branch_17(op, found):
    found += (RULE_17,)


def branch_18(op, found):
    found += (RULE_21,)


def select_onnx_Div_19(op, found):
    if branch := BRANCHES_14.get(op.operands[1].op.kind):
        branch(op, found)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Neg':
        found += (RULE_6,)
    elif key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_17,)
    elif key1 == 'onnx.Add':
        found += (RULE_21,)


def branch_21(op, found):
    found += (RULE_6, RULE_8,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Neg':
        found += (RULE_5,)


def branch_22(op, found):
    found += (RULE_8,)


def branch_23(op, found):
    found += (RULE_9,)


def branch_24(op, found):
    found += (RULE_17,)
    key1 = match.number(match.at(op, 0, 0))
    if key1 == 1:
        found += (RULE_10,)


def branch_25(op, found):
    found += (RULE_15,)


def branch_26(op, found):
    found += (RULE_17, RULE_18,)


def branch_27(op, found):
    found += (RULE_21,)


def branch_28(op, found):
    found += (RULE_27,)


def branch_30(op, found):
    found += (RULE_6, RULE_8,)


def branch_31(op, found):
    found += (RULE_8,)


def branch_32(op, found):
    found += (RULE_9,)


def branch_33(op, found):
    found += (RULE_17,)
    key1 = match.number(match.at(op, 1, 0))
    if key1 == 1:
        found += (RULE_10,)


def branch_34(op, found):
    found += (RULE_15,)


def branch_35(op, found):
    found += (RULE_17, RULE_18,)


def branch_36(op, found):
    found += (RULE_21,)


def select_onnx_Mul_37(op, found):
    if branch := BRANCHES_20.get(op.operands[0].op.kind):
        branch(op, found)
    if branch := BRANCHES_29.get(op.operands[1].op.kind):
        branch(op, found)


def select_onnx_Abs_38(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Abs', 'onnx.Neg'}:
        found += (RULE_7,)


def select_onnx_Reciprocal_39(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Reciprocal':
        found += (RULE_12,)


def select_onnx_Pow_40(op, found):
    key1 = match.number(op.operands[1])
    if key1 == -1:
        found += (RULE_13,)
    elif key1 == 0.5:
        found += (RULE_14,)


def select_onnx_Sum_41(op, found):
    found += (RULE_25,)


def select_onnx_Max_42(op, found):
    found += (RULE_26,)


def select_onnx_Sqrt_43(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_28,)
    elif key1 == 'onnx.Pow':
        found += (RULE_28,)


BRANCHES_1 = {
    'onnx.Neg': branch_2,
    'onnx.Add': branch_3,
    'onnx.Sub': branch_4,
    'onnx.Mul': branch_5,
}


BRANCHES_6 = {
    'onnx.Neg': branch_7,
    'onnx.Add': branch_8,
    'onnx.Sub': branch_9,
    'onnx.Mul': branch_10,
}


BRANCHES_14 = {
    'onnx.Neg': branch_15,
    'onnx.Reciprocal': branch_16,
    'onnx.Div': branch_17,
    'onnx.Mul': branch_17,
    'onnx.Add': branch_18,
}


BRANCHES_20 = {
    'onnx.Neg': branch_21,
    'onnx.Abs': branch_22,
    'onnx.Reciprocal': branch_23,
    'onnx.Div': branch_24,
    'onnx.Pow': branch_25,
    'onnx.Mul': branch_26,
    'onnx.Add': branch_27,
    'onnx.Exp': branch_28,
}


BRANCHES_29 = {
    'onnx.Neg': branch_30,
    'onnx.Abs': branch_31,
    'onnx.Reciprocal': branch_32,
    'onnx.Div': branch_33,
    'onnx.Pow': branch_34,
    'onnx.Mul': branch_35,
    'onnx.Add': branch_36,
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
        RULE_21,
        RULE_22,
        RULE_23,
        RULE_24,
        RULE_25,
        RULE_26,
        RULE_27,
        RULE_28,
    ),
    {
        'onnx.Add': select_onnx_Add_11,
        'onnx.Sub': select_onnx_Sub_12,
        'onnx.Neg': select_onnx_Neg_13,
        'onnx.Div': select_onnx_Div_19,
        'onnx.Mul': select_onnx_Mul_37,
        'onnx.Abs': select_onnx_Abs_38,
        'onnx.Cos': select_onnx_Abs_38,
        'onnx.Cosh': select_onnx_Abs_38,
        'onnx.Reciprocal': select_onnx_Reciprocal_39,
        'onnx.Pow': select_onnx_Pow_40,
        'onnx.Sum': select_onnx_Sum_41,
        'onnx.Max': select_onnx_Max_42,
        'onnx.Min': select_onnx_Max_42,
        'onnx.Sqrt': select_onnx_Sqrt_43,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
