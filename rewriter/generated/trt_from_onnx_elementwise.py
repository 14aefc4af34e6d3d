"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/from-onnx/elementwise.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


ROWS_1_rule_activation_to_trt = {'onnx.Relu': (('onnx.Relu', 0),), 'onnx.Sigmoid': (('onnx.Sigmoid', 1),), 'onnx.Tanh': (('onnx.Tanh', 2),), 'onnx.Softsign': (('onnx.Softsign', 6),)}


def rule_activation_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:5
    # activation-to-trt:
    #   for: (F, number) in ((Relu, 0), (Sigmoid, 1), (Tanh, 2), (Softsign, 6))
    #   match: F(x)
    #   rewrite: trt.Activation(x, activation_type=number)
    #   exact: value

    # F(x)
    if op0.kind not in {'onnx.Relu', 'onnx.Sigmoid', 'onnx.Softsign', 'onnx.Tanh'}:
        return
    for (F, number) in ROWS_1_rule_activation_to_trt[op0.kind]:
        _result = op0.results[0]
        x = op0.operands[0]
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('trt.Activation', (x,), {'activation_type': number})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='activation-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:5',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_activation_to_trt,
)


ROWS_1_rule_activation_with_alpha_to_trt = {'onnx.LeakyRelu': (('onnx.LeakyRelu', 3),), 'onnx.Elu': (('onnx.Elu', 4),), 'onnx.ThresholdedRelu': (('onnx.ThresholdedRelu', 11),)}


def rule_activation_with_alpha_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:11
    # activation-with-alpha-to-trt:
    #   for: (F, number) in ((LeakyRelu, 3), (Elu, 4), (ThresholdedRelu, 11))
    #   match: F(x, alpha=alpha)
    #   rewrite: trt.Activation(x, activation_type=number, alpha=alpha)
    #   exact: value

    # F(x, alpha=alpha)
    if op0.kind not in {'onnx.Elu', 'onnx.LeakyRelu', 'onnx.ThresholdedRelu'}:
        return
    for (F, number) in ROWS_1_rule_activation_with_alpha_to_trt[op0.kind]:
        _result = op0.results[0]
        val1 = op0.params['alpha']
        if val1 is UNKNOWN:
            continue
        alpha = val1
        x = op0.operands[0]
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('trt.Activation', (x,), {'activation_type': number, 'alpha': alpha})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_2 = RuleInfo(
    name='activation-with-alpha-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:11',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_activation_with_alpha_to_trt,
)


def rule_selu_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:17
    # selu-to-trt:
    #   match: Selu(x, alpha=alpha, gamma=gamma)
    #   rewrite: trt.Activation(x, activation_type=5, alpha=alpha, beta=gamma)
    #   exact: value

    # Selu(x, alpha=alpha, gamma=gamma)
    if op0.kind != 'onnx.Selu':
        return
    _result = op0.results[0]
    val1 = op0.params['alpha']
    if val1 is UNKNOWN:
        return
    alpha = val1
    val2 = op0.params['gamma']
    if val2 is UNKNOWN:
        return
    gamma = val2
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Activation', (x,), {'activation_type': 5, 'alpha': alpha, 'beta': gamma})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='selu-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:17',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_selu_to_trt,
)


def rule_softplus_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:22
    # softplus-to-trt:
    #   match: Softplus(x)
    #   rewrite: trt.Activation(x, activation_type=7, alpha=1.0, beta=1.0)
    #   exact: value

    # Softplus(x)
    if op0.kind != 'onnx.Softplus':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Activation', (x,), {'activation_type': 7, 'alpha': 1.0, 'beta': 1.0})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='softplus-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:22',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_softplus_to_trt,
)


def either1_1_rule_clip_to_trt(val1, rw, _result, x):
    # Part of clip-to-trt, at rules/trt/from-onnx/elementwise.yaml:27
    if val1 is None:
        return
    val3 = match.number(val1, scalar=True)
    if val3 is None:
        return
    low = val3
    yield ((), low)


def either1_2_rule_clip_to_trt(val1, rw, _result, x):
    # Part of clip-to-trt, at rules/trt/from-onnx/elementwise.yaml:27
    if val1 is not None:
        return
    low__2 = -1e309
    yield ((), low__2)


def either2_1_rule_clip_to_trt(val2, rw, _result, x, low__3):
    # Part of clip-to-trt, at rules/trt/from-onnx/elementwise.yaml:27
    if val2 is None:
        return
    val4 = match.number(val2, scalar=True)
    if val4 is None:
        return
    high = val4
    yield ((), high)


def either2_2_rule_clip_to_trt(val2, rw, _result, x, low__3):
    # Part of clip-to-trt, at rules/trt/from-onnx/elementwise.yaml:27
    if val2 is not None:
        return
    high__2 = 1e309
    yield ((), high__2)


def rule_clip_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:27
    # clip-to-trt:
    #   match: Clip(x, optional(scalar(low), -inf), optional(scalar(high), inf))
    #   where: low <= high
    #   rewrite: trt.Activation(x, activation_type=8, alpha=low, beta=high)
    #   exact: value

    # Clip(x, optional(scalar(low), -inf), optional(scalar(high), inf))
    if op0.kind != 'onnx.Clip':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    val1 = match.operand(op0, 1)
    val2 = match.operand(op0, 2)
    for (ops1, low__3) in chain(either1_1_rule_clip_to_trt(val1, rw, _result, x), either1_2_rule_clip_to_trt(val1, rw, _result, x)):
        for (ops2, high__3) in chain(either2_1_rule_clip_to_trt(val2, rw, _result, x, low__3), either2_2_rule_clip_to_trt(val2, rw, _result, x, low__3)):
            if not ex.holds(lambda: low__3 <= high__3):
                continue
            matched__0 = (op0, *ops1, *ops2)
            try:
                rw.start()
                result__0 = rw.build('trt.Activation', (x,), {'activation_type': 8, 'alpha': low__3, 'beta': high__3})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='clip-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:27',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_clip_to_trt,
)


def rule_hard_sigmoid_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:33
    # hard-sigmoid-to-trt:
    #   match: HardSigmoid(x, alpha=alpha, beta=beta)
    #   rewrite: trt.Activation(x, activation_type=9, alpha=alpha, beta=beta)
    #   exact: value

    # HardSigmoid(x, alpha=alpha, beta=beta)
    if op0.kind != 'onnx.HardSigmoid':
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
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Activation', (x,), {'activation_type': 9, 'alpha': alpha, 'beta': beta})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='hard-sigmoid-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:33',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_hard_sigmoid_to_trt,
)


def rule_hard_swish_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:38
    # hard-swish-to-trt:
    #   match: HardSwish(x)
    #   rewrite: Mul(x, trt.Activation(x, activation_type=9, alpha=1 / 6, beta=0.5))

    # HardSwish(x)
    if op0.kind != 'onnx.HardSwish':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Mul', (x, rw.build('trt.Activation', (x,), {'activation_type': 9, 'alpha': 1 / 6, 'beta': 0.5})))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='hard-swish-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:38',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_hard_swish_to_trt,
)


def rule_swish_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:42
    # swish-to-trt:
    #   match: Swish(x, alpha=alpha)
    #   rewrite: Mul(x, trt.Activation(x if alpha == 1 else Mul(x, alpha), activation_type=1))

    # Swish(x, alpha=alpha)
    if op0.kind != 'onnx.Swish':
        return
    _result = op0.results[0]
    val1 = op0.params['alpha']
    if val1 is UNKNOWN:
        return
    alpha = val1
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Mul', (x, rw.build('trt.Activation', (x if ex.spells(alpha, 1) else rw.build('onnx.Mul', (x, alpha)),), {'activation_type': 1})))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='swish-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:42',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_swish_to_trt,
)


def rule_gelu_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:46
    # gelu-to-trt:
    #   match: Gelu(x, approximate=form)
    #   rewrite: trt.Activation(x, activation_type=13 if form == "tanh" else 12)
    #   exact: value

    # Gelu(x, approximate=form)
    if op0.kind != 'onnx.Gelu':
        return
    _result = op0.results[0]
    val1 = op0.params['approximate']
    if val1 is UNKNOWN:
        return
    form = val1
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Activation', (x,), {'activation_type': 13 if ex.spells(form, 'tanh') else 12})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_9 = RuleInfo(
    name='gelu-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:46',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_gelu_to_trt,
)


def rule_prelu_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:51
    # prelu-to-trt:
    #   match: PRelu(x, slope)
    #   let: missing = range(x.rank - slope.rank)
    #   rewrite: trt.ParametricReLU(x, Unsqueeze(slope, axes=missing) if missing else slope)
    #   exact: value

    # PRelu(x, slope)
    if op0.kind != 'onnx.PRelu':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    slope = op0.operands[1]
    matched__0 = (op0,)
    try:
        rw.start()
        missing = fn.range(ex.rank_of(x) - ex.rank_of(slope))
        result__0 = rw.build('trt.ParametricReLU', (x, rw.build('onnx.Unsqueeze', (slope,), {'axes': missing}) if missing else slope))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='prelu-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:51',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_prelu_to_trt,
)


ROWS_1_rule_unary_to_trt = {'onnx.Exp': (('onnx.Exp', 'exp'),), 'onnx.Log': (('onnx.Log', 'log'),), 'onnx.Sqrt': (('onnx.Sqrt', 'sqrt'),), 'onnx.Reciprocal': (('onnx.Reciprocal', 'recip'),), 'onnx.Abs': (('onnx.Abs', 'abs'),), 'onnx.Neg': (('onnx.Neg', 'neg'),), 'onnx.Sin': (('onnx.Sin', 'sin'),), 'onnx.Cos': (('onnx.Cos', 'cos'),), 'onnx.Ceil': (('onnx.Ceil', 'ceil'),), 'onnx.Floor': (('onnx.Floor', 'floor'),), 'onnx.Erf': (('onnx.Erf', 'erf'),), 'onnx.Not': (('onnx.Not', 'not'),), 'onnx.Sign': (('onnx.Sign', 'sign'),), 'onnx.Round': (('onnx.Round', 'round'),)}


def rule_unary_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:57
    # unary-to-trt:
    #   for: |
    #     (F, operation) in (
    #         (Exp, "exp"), (Log, "log"), (Sqrt, "sqrt"), (Reciprocal, "recip"), (Abs, "abs"),
    #         (Neg, "neg"), (Sin, "sin"), (Cos, "cos"), (Ceil, "ceil"), (Floor, "floor"), (Erf, "erf"),
    #         (Not, "not"), (Sign, "sign"), (Round, "round"))
    #   match: F(x)
    #   rewrite: trt.Unary(x, operation=operation)
    #   exact: value

    # F(x)
    if op0.kind not in {'onnx.Abs', 'onnx.Ceil', 'onnx.Cos', 'onnx.Erf', 'onnx.Exp', 'onnx.Floor', 'onnx.Log', 'onnx.Neg', 'onnx.Not', 'onnx.Reciprocal', 'onnx.Round', 'onnx.Sign', 'onnx.Sin', 'onnx.Sqrt'}:
        return
    for (F, operation) in ROWS_1_rule_unary_to_trt[op0.kind]:
        _result = op0.results[0]
        x = op0.operands[0]
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('trt.Unary', (x,), {'operation': operation})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_11 = RuleInfo(
    name='unary-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:57',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_unary_to_trt,
)


ROWS_1_rule_binary_to_trt = {'onnx.Add': (('onnx.Add', 'sum'),), 'onnx.Mul': (('onnx.Mul', 'prod'),), 'onnx.Sub': (('onnx.Sub', 'sub'),), 'onnx.Div': (('onnx.Div', 'div'),), 'onnx.Pow': (('onnx.Pow', 'pow'),), 'onnx.And': (('onnx.And', 'and'),), 'onnx.Or': (('onnx.Or', 'or'),), 'onnx.Xor': (('onnx.Xor', 'xor'),), 'onnx.Equal': (('onnx.Equal', 'equal'),), 'onnx.Greater': (('onnx.Greater', 'greater'),), 'onnx.Less': (('onnx.Less', 'less'),)}


def rule_binary_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:67
    # binary-to-trt:
    #   for: &binary |
    #     (F, operation) in (
    #         (Add, "sum"), (Mul, "prod"), (Sub, "sub"), (Div, "div"), (Pow, "pow"), (And, "and"),
    #         (Or, "or"), (Xor, "xor"), (Equal, "equal"), (Greater, "greater"), (Less, "less"))
    #   match: y = F(a, b)
    #   where: &same_types |
    #     a.dtype == b.dtype
    #     operation != "pow" or a.dtype in float
    #     operation != "equal" or a.dtype != "bool"
    #   rewrite: &aligned |
    #     p, q = [x if x.rank == y.rank else Unsqueeze(x, axes=range(y.rank - x.rank)) for x in (a, b)]
    #     trt.ElementWise(p, q, operation=operation)
    #   exact: value

    # y = F(a, b)
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.Div', 'onnx.Equal', 'onnx.Greater', 'onnx.Less', 'onnx.Mul', 'onnx.Or', 'onnx.Pow', 'onnx.Sub', 'onnx.Xor'}:
        return
    for (F, operation) in ROWS_1_rule_binary_to_trt[op0.kind]:
        y = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.And', 'onnx.Equal', 'onnx.Mul', 'onnx.Or', 'onnx.Xor'}):
            a = val1
            b = val2
            if not ex.holds(lambda: ex.eq(ex.dtype_of(a), ex.dtype_of(b))):
                continue
            if not ex.holds(lambda: ex.either(lambda: ex.negate(ex.spells(operation, 'pow')), lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells))):
                continue
            if not ex.holds(lambda: ex.either(lambda: ex.negate(ex.spells(operation, 'equal')), lambda: ex.negate(ex.spells(ex.dtype_of(a), 'bool')))):
                continue
            matched__0 = (op0,)
            try:
                rw.start()
                (p, q) = tuple([x if ex.eq(ex.rank_of(x), ex.rank_of(y)) else rw.build('onnx.Unsqueeze', (x,), {'axes': fn.range(ex.rank_of(y) - ex.rank_of(x))}) for x in (a, b)])
                y__0 = rw.build('trt.ElementWise', (p, q), {'operation': operation})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_12 = RuleInfo(
    name='binary-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:67',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_binary_to_trt,
)


ROWS_1_rule_variadic_to_trt = {'onnx.Max': (('onnx.Max', 'max'),), 'onnx.Min': (('onnx.Min', 'min'),), 'onnx.Sum': (('onnx.Sum', 'sum'),)}


def rule_variadic_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:82
    # variadic-to-trt:
    #   for: (F, operation) in ((Max, "max"), (Min, "min"), (Sum, "sum"))
    #   match: y = F(a, b)
    #   rewrite: *aligned
    #   exact: value

    # y = F(a, b)
    if op0.kind not in {'onnx.Max', 'onnx.Min', 'onnx.Sum'}:
        return
    for (F, operation) in ROWS_1_rule_variadic_to_trt[op0.kind]:
        y = op0.results[0]
        if len(op0.operands) != 2:
            continue
        for val1, val2 in match.orders(op0):
            a = val1
            b = val2
            matched__0 = (op0,)
            try:
                rw.start()
                (p, q) = tuple([x if ex.eq(ex.rank_of(x), ex.rank_of(y)) else rw.build('onnx.Unsqueeze', (x,), {'axes': fn.range(ex.rank_of(y) - ex.rank_of(x))}) for x in (a, b)])
                y__0 = rw.build('trt.ElementWise', (p, q), {'operation': operation})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_13 = RuleInfo(
    name='variadic-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:82',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_variadic_to_trt,
)


ROWS_1_rule_unranked_binary_to_trt = {'onnx.Add': (('onnx.Add', 'sum'),), 'onnx.Mul': (('onnx.Mul', 'prod'),), 'onnx.Sub': (('onnx.Sub', 'sub'),), 'onnx.Div': (('onnx.Div', 'div'),), 'onnx.Pow': (('onnx.Pow', 'pow'),), 'onnx.And': (('onnx.And', 'and'),), 'onnx.Or': (('onnx.Or', 'or'),), 'onnx.Xor': (('onnx.Xor', 'xor'),), 'onnx.Equal': (('onnx.Equal', 'equal'),), 'onnx.Greater': (('onnx.Greater', 'greater'),), 'onnx.Less': (('onnx.Less', 'less'),)}


def rule_unranked_binary_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:88
    # unranked-binary-to-trt:
    #   for: *binary
    #   match: F(a, b)
    #   where: *same_types
    #   rewrite: trt.ElementWise(a, b, operation=operation, any_rank=True)
    #   priority: -1
    #   exact: value

    # F(a, b)
    if op0.kind not in {'onnx.Add', 'onnx.And', 'onnx.Div', 'onnx.Equal', 'onnx.Greater', 'onnx.Less', 'onnx.Mul', 'onnx.Or', 'onnx.Pow', 'onnx.Sub', 'onnx.Xor'}:
        return
    for (F, operation) in ROWS_1_rule_unranked_binary_to_trt[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add', 'onnx.And', 'onnx.Equal', 'onnx.Mul', 'onnx.Or', 'onnx.Xor'}):
            a = val1
            b = val2
            if not ex.holds(lambda: ex.eq(ex.dtype_of(a), ex.dtype_of(b))):
                continue
            if not ex.holds(lambda: ex.either(lambda: ex.negate(ex.spells(operation, 'pow')), lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells))):
                continue
            if not ex.holds(lambda: ex.either(lambda: ex.negate(ex.spells(operation, 'equal')), lambda: ex.negate(ex.spells(ex.dtype_of(a), 'bool')))):
                continue
            matched__0 = (op0,)
            try:
                rw.start()
                result__0 = rw.build('trt.ElementWise', (a, b), {'operation': operation, 'any_rank': True})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_14 = RuleInfo(
    name='unranked-binary-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:88',
    promise=Promise(level='value', bound=0.0),
    priority=-1,
    size=1,
    shared='free',
    apply=rule_unranked_binary_to_trt,
)


ROWS_1_rule_or_equal_to_trt = {'onnx.LessOrEqual': (('onnx.LessOrEqual', 'onnx.Less'),), 'onnx.GreaterOrEqual': (('onnx.GreaterOrEqual', 'onnx.Greater'),)}


def rule_or_equal_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:96
    # or-equal-to-trt:
    #   for: (F, Strict) in ((LessOrEqual, Less), (GreaterOrEqual, Greater))
    #   match: F(a, b)
    #   rewrite: trt.ElementWise(Strict(a, b), Equal(a, b), operation="or")
    #   exact: bits

    # F(a, b)
    if op0.kind not in {'onnx.GreaterOrEqual', 'onnx.LessOrEqual'}:
        return
    for (F, Strict) in ROWS_1_rule_or_equal_to_trt[op0.kind]:
        _result = op0.results[0]
        a = op0.operands[0]
        b = op0.operands[1]
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build('trt.ElementWise', (rw.build(Strict, (a, b)), rw.build('onnx.Equal', (a, b))), {'operation': 'or'})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_15 = RuleInfo(
    name='or-equal-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:96',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_or_equal_to_trt,
)


def rule_is_nan_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:102
    # is-nan-to-trt:
    #   match: IsNaN(x)
    #   where: x.dtype in float
    #   rewrite: trt.Unary(Equal(x, x), operation="not")
    #   exact: bits

    # IsNaN(x)
    if op0.kind != 'onnx.IsNaN':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Unary', (rw.build('onnx.Equal', (x, x)),), {'operation': 'not'})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_16 = RuleInfo(
    name='is-nan-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:102',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_is_nan_to_trt,
)


def rule_where_to_trt(op0, rw):
    # rules/trt/from-onnx/elementwise.yaml:108
    # where-to-trt:
    #   match: y = Where(condition, a, b)
    #   rewrite: |
    #     trt.Select(*[x if x.rank == y.rank else Unsqueeze(x, axes=range(y.rank - x.rank))
    #                  for x in (condition, a, b)])
    #   exact: value

    # y = Where(condition, a, b)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    condition = op0.operands[0]
    a = op0.operands[1]
    b = op0.operands[2]
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('trt.Select', (*tuple([x if ex.eq(ex.rank_of(x), ex.rank_of(y)) else rw.build('onnx.Unsqueeze', (x,), {'axes': fn.range(ex.rank_of(y) - ex.rank_of(x))}) for x in (condition, a, b)]),))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_17 = RuleInfo(
    name='where-to-trt',
    location='rules/trt/from-onnx/elementwise.yaml:108',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_where_to_trt,
)


def select_onnx_Relu_1(op, found):
    found += (RULE_1,)


def select_onnx_Elu_2(op, found):
    found += (RULE_2,)


def select_onnx_Selu_3(op, found):
    found += (RULE_3,)


def select_onnx_Softplus_4(op, found):
    found += (RULE_4,)


def select_onnx_Clip_5(op, found):
    found += (RULE_5,)


def select_onnx_HardSigmoid_6(op, found):
    found += (RULE_6,)


def select_onnx_HardSwish_7(op, found):
    found += (RULE_7,)


def select_onnx_Swish_8(op, found):
    found += (RULE_8,)


def select_onnx_Gelu_9(op, found):
    found += (RULE_9,)


def select_onnx_PRelu_10(op, found):
    found += (RULE_10,)


def select_onnx_Abs_11(op, found):
    found += (RULE_11,)


def select_onnx_Add_12(op, found):
    found += (RULE_12, RULE_14,)


def select_onnx_Max_13(op, found):
    found += (RULE_13,)


def select_onnx_GreaterOrEqual_14(op, found):
    found += (RULE_15,)


def select_onnx_IsNaN_15(op, found):
    found += (RULE_16,)


def select_onnx_Where_16(op, found):
    found += (RULE_17,)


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
    ),
    {
        'onnx.Relu': select_onnx_Relu_1,
        'onnx.Sigmoid': select_onnx_Relu_1,
        'onnx.Softsign': select_onnx_Relu_1,
        'onnx.Tanh': select_onnx_Relu_1,
        'onnx.Elu': select_onnx_Elu_2,
        'onnx.LeakyRelu': select_onnx_Elu_2,
        'onnx.ThresholdedRelu': select_onnx_Elu_2,
        'onnx.Selu': select_onnx_Selu_3,
        'onnx.Softplus': select_onnx_Softplus_4,
        'onnx.Clip': select_onnx_Clip_5,
        'onnx.HardSigmoid': select_onnx_HardSigmoid_6,
        'onnx.HardSwish': select_onnx_HardSwish_7,
        'onnx.Swish': select_onnx_Swish_8,
        'onnx.Gelu': select_onnx_Gelu_9,
        'onnx.PRelu': select_onnx_PRelu_10,
        'onnx.Abs': select_onnx_Abs_11,
        'onnx.Ceil': select_onnx_Abs_11,
        'onnx.Cos': select_onnx_Abs_11,
        'onnx.Erf': select_onnx_Abs_11,
        'onnx.Exp': select_onnx_Abs_11,
        'onnx.Floor': select_onnx_Abs_11,
        'onnx.Log': select_onnx_Abs_11,
        'onnx.Neg': select_onnx_Abs_11,
        'onnx.Not': select_onnx_Abs_11,
        'onnx.Reciprocal': select_onnx_Abs_11,
        'onnx.Round': select_onnx_Abs_11,
        'onnx.Sign': select_onnx_Abs_11,
        'onnx.Sin': select_onnx_Abs_11,
        'onnx.Sqrt': select_onnx_Abs_11,
        'onnx.Add': select_onnx_Add_12,
        'onnx.And': select_onnx_Add_12,
        'onnx.Div': select_onnx_Add_12,
        'onnx.Equal': select_onnx_Add_12,
        'onnx.Greater': select_onnx_Add_12,
        'onnx.Less': select_onnx_Add_12,
        'onnx.Mul': select_onnx_Add_12,
        'onnx.Or': select_onnx_Add_12,
        'onnx.Pow': select_onnx_Add_12,
        'onnx.Sub': select_onnx_Add_12,
        'onnx.Xor': select_onnx_Add_12,
        'onnx.Max': select_onnx_Max_13,
        'onnx.Min': select_onnx_Max_13,
        'onnx.Sum': select_onnx_Max_13,
        'onnx.GreaterOrEqual': select_onnx_GreaterOrEqual_14,
        'onnx.LessOrEqual': select_onnx_GreaterOrEqual_14,
        'onnx.IsNaN': select_onnx_IsNaN_15,
        'onnx.Where': select_onnx_Where_16,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
