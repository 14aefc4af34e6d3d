"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/products.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_matmul_add_to_gemm(op0, rw):
    # rules/onnx/products.yaml:4
    # matmul-add-to-gemm:
    #   match: y = Add((m := MatMul(a, b)), c)
    #   where: |
    #     a.rank == b.rank == 2
    #     y.shape == m.shape
    #   policy: a.dtype in float
    #   rewrite: Gemm(a, b, c)
    #   shared: never

    # y = Add((m := MatMul(a, b)), c)
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        m = val1
        op1 = m.op
        if op1.kind != 'onnx.MatMul':
            continue
        a = op1.operands[0]
        b = op1.operands[1]
        c = val2
        if not ex.holds(lambda: ex.eq(ex.rank_of(a), ex.rank_of(b)) and ex.spells(ex.rank_of(b), 2)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(m))):
            continue
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build('onnx.Gemm', (a, b, c))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='matmul-add-to-gemm',
    location='rules/onnx/products.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_matmul_add_to_gemm,
)


def rule_transposed_matmul_to_gemm(op0, rw):
    # rules/onnx/products.yaml:13
    # transposed-matmul-to-gemm:
    #   match: MatMul(Transpose(a, perm=[1, 0]), b)
    #   where: b.rank == 2
    #   policy: a.dtype in float
    #   rewrite: Gemm(a, b, transA=True)

    # MatMul(Transpose(a, perm=[1, 0]), b)
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Transpose':
        return
    val2 = op1.params['perm']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, (1, 0)):
        return
    a = op1.operands[0]
    b = op0.operands[1]
    if not ex.holds(lambda: ex.spells(ex.rank_of(b), 2)):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gemm', (a, b), {'transA': True})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='transposed-matmul-to-gemm',
    location='rules/onnx/products.yaml:13',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_transposed_matmul_to_gemm,
)


def rule_matmul_by_transposed_to_gemm(op0, rw):
    # rules/onnx/products.yaml:19
    # matmul-by-transposed-to-gemm:
    #   match: MatMul(a, Transpose(b, perm=[1, 0]))
    #   where: a.rank == 2
    #   policy: a.dtype in float
    #   rewrite: Gemm(a, b, transB=True)

    # MatMul(a, Transpose(b, perm=[1, 0]))
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    a = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Transpose':
        return
    val2 = op1.params['perm']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, (1, 0)):
        return
    b = op1.operands[0]
    if not ex.holds(lambda: ex.spells(ex.rank_of(a), 2)):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gemm', (a, b), {'transB': True})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='matmul-by-transposed-to-gemm',
    location='rules/onnx/products.yaml:19',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_matmul_by_transposed_to_gemm,
)


def rule_fold_left_transpose_into_gemm(op0, rw):
    # rules/onnx/products.yaml:25
    # fold-left-transpose-into-gemm:
    #   match: Gemm(Transpose(a, perm=[1, 0]), b, optional(c), transA=flipped, **gemm)
    #   rewrite: Gemm(a, b, c, transA=not flipped, **gemm)

    # Gemm(Transpose(a, perm=[1, 0]), b, optional(c), transA=flipped, **gemm)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    val1 = op0.params['transA']
    if val1 is UNKNOWN:
        return
    flipped = val1
    gemm = match.rest(op0, {'transA'}, {})
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Transpose':
        return
    val3 = op1.params['perm']
    if val3 is UNKNOWN:
        return
    if not match.param_is(val3, (1, 0)):
        return
    a = op1.operands[0]
    b = op0.operands[1]
    val4 = match.operand(op0, 2)
    c = val4
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gemm', (a, b, c), {**gemm, 'transA': ex.negate(flipped)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='fold-left-transpose-into-gemm',
    location='rules/onnx/products.yaml:25',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_left_transpose_into_gemm,
)


def rule_fold_right_transpose_into_gemm(op0, rw):
    # rules/onnx/products.yaml:29
    # fold-right-transpose-into-gemm:
    #   match: Gemm(a, Transpose(b, perm=[1, 0]), optional(c), transB=flipped, **gemm)
    #   rewrite: Gemm(a, b, c, transB=not flipped, **gemm)

    # Gemm(a, Transpose(b, perm=[1, 0]), optional(c), transB=flipped, **gemm)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    val1 = op0.params['transB']
    if val1 is UNKNOWN:
        return
    flipped = val1
    gemm = match.rest(op0, {'transB'}, {})
    a = op0.operands[0]
    val2 = op0.operands[1]
    op1 = val2.op
    if op1.kind != 'onnx.Transpose':
        return
    val3 = op1.params['perm']
    if val3 is UNKNOWN:
        return
    if not match.param_is(val3, (1, 0)):
        return
    b = op1.operands[0]
    val4 = match.operand(op0, 2)
    c = val4
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gemm', (a, b, c), {**gemm, 'transB': ex.negate(flipped)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='fold-right-transpose-into-gemm',
    location='rules/onnx/products.yaml:29',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_right_transpose_into_gemm,
)


def rule_transposed_gemm(op0, rw):
    # rules/onnx/products.yaml:33
    # transposed-gemm:
    #   match: Transpose(Gemm(a, b, transA=ta, transB=tb, alpha=alpha, beta=_), perm=[1, 0])
    #   rewrite: Gemm(b, a, transA=not tb, transB=not ta, alpha=alpha)
    #   shared: never

    # Transpose(Gemm(a, b, transA=ta, transB=tb, alpha=alpha, beta=_), perm=[1, 0])
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, (1, 0)):
        return
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Gemm':
        return
    val3 = op1.params['transA']
    if val3 is UNKNOWN:
        return
    ta = val3
    val4 = op1.params['transB']
    if val4 is UNKNOWN:
        return
    tb = val4
    val5 = op1.params['alpha']
    if val5 is UNKNOWN:
        return
    alpha = val5
    if match.operand(op1, 2) is not None:
        return
    a = op1.operands[0]
    b = op1.operands[1]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gemm', (b, a), {'transA': ex.negate(tb), 'transB': ex.negate(ta), 'alpha': alpha})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='transposed-gemm',
    location='rules/onnx/products.yaml:33',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_transposed_gemm,
)


def rule_give_gemm_its_bias(op0, rw):
    # rules/onnx/products.yaml:38
    # give-gemm-its-bias:
    #   match: y = Add((m := Gemm(a, b, beta=_, **gemm)), c)
    #   where: |
    #     a.dtype in float
    #     y.shape == m.shape
    #   rewrite: Gemm(a, b, c, **gemm)
    #   shared: never

    # y = Add((m := Gemm(a, b, beta=_, **gemm)), c)
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        m = val1
        op1 = m.op
        if op1.kind != 'onnx.Gemm':
            continue
        gemm = match.rest(op1, {'beta'}, {})
        if match.operand(op1, 2) is not None:
            continue
        a = op1.operands[0]
        b = op1.operands[1]
        c = val2
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(m))):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build('onnx.Gemm', (a, b, c), {**gemm})
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_7 = RuleInfo(
    name='give-gemm-its-bias',
    location='rules/onnx/products.yaml:38',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_give_gemm_its_bias,
)


ROWS_1_rule_fold_shift_into_gemm = {'onnx.Add': (('onnx.Add', 1),), 'onnx.Sub': (('onnx.Sub', -1),)}


def rule_fold_shift_into_gemm(op0, rw):
    # rules/onnx/products.yaml:46
    # fold-shift-into-gemm:
    #   for: (F, sign) in ((Add, 1), (Sub, -1))
    #   match: y = F((m := Gemm(a, b, const(c), beta=beta, **gemm)), const(d))
    #   where: |
    #     a.dtype in float
    #     y.shape == m.shape
    #   policy: |
    #     total.size <= max(c.size, d.size)
    #     beta != 0
    #   let: total = beta * c + sign * d
    #   rewrite: Gemm(a, b, total, **gemm)
    #   shared: never

    # y = F((m := Gemm(a, b, const(c), beta=beta, **gemm)), const(d))
    if op0.kind not in {'onnx.Add', 'onnx.Sub'}:
        return
    for (F, sign) in ROWS_1_rule_fold_shift_into_gemm[op0.kind]:
        y = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Add'}):
            m = val1
            op1 = m.op
            if op1.kind != 'onnx.Gemm':
                continue
            val3 = op1.params['beta']
            if val3 is UNKNOWN:
                continue
            beta = val3
            gemm = match.rest(op1, {'beta'}, {})
            a = op1.operands[0]
            b = op1.operands[1]
            val4 = match.operand(op1, 2)
            if val4 is None:
                continue
            if val4.const is None:
                continue
            c = val4
            if val2.const is None:
                continue
            d = val2
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(m))):
                continue
            val5 = ex.attempt(lambda: ex.times(beta, ex.numbers(c)) + ex.times(sign, ex.numbers(d)))
            if val5 is UNKNOWN:
                continue
            total = val5
            if not ex.holds(lambda: ex.size_of(total) <= ex.numbers(fn.max(ex.size_of(c), ex.size_of(d)))):
                continue
            if not ex.holds(lambda: ex.negate(ex.spells(beta, 0))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (y,), (c, d, a, b))
                y__0 = rw.build('onnx.Gemm', (a, b, total), {**gemm})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_8 = RuleInfo(
    name='fold-shift-into-gemm',
    location='rules/onnx/products.yaml:46',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_shift_into_gemm,
)


def rule_drop_zero_gemm_bias(op0, rw):
    # rules/onnx/products.yaml:59
    # drop-zero-gemm-bias:
    #   match: Gemm(a, b, splat(0), beta=beta, **gemm)
    #   where: a.dtype in float
    #   policy: isfinite(beta)
    #   rewrite: Gemm(a, b, **gemm)

    # Gemm(a, b, splat(0), beta=beta, **gemm)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    val1 = op0.params['beta']
    if val1 is UNKNOWN:
        return
    beta = val1
    gemm = match.rest(op0, {'beta'}, {})
    a = op0.operands[0]
    b = op0.operands[1]
    val2 = match.operand(op0, 2)
    if val2 is None:
        return
    val3 = match.number(val2)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 0):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
        return
    if not ex.holds(lambda: fn.isfinite(beta)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.Gemm', (a, b), {**gemm})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_9 = RuleInfo(
    name='drop-zero-gemm-bias',
    location='rules/onnx/products.yaml:59',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_zero_gemm_bias,
)


ROWS_1_rule_fold_scale_into_gemm = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_scale_into_gemm(op0, rw):
    # rules/onnx/products.yaml:65
    # fold-scale-into-gemm:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F((m := Gemm(a, const(w), optional(const(c)), transB=flipped, **gemm)), const(d))
    #   where: |
    #     a.dtype in float
    #     all(isfinite(k))
    #   let: |
    #     k = per_channel(d, axis=1, rank=2, count=m.shape[1]) ** power
    #     weight = w * along(k, axis=0 if flipped else 1, rank=2)
    #   rewrite: Gemm(a, weight, None if c is None else c * k, transB=flipped, **gemm)
    #   shared: never

    # F((m := Gemm(a, const(w), optional(const(c)), transB=flipped, **gemm)), const(d))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_gemm[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            m = val1
            op1 = m.op
            if op1.kind != 'onnx.Gemm':
                continue
            val3 = op1.params['transB']
            if val3 is UNKNOWN:
                continue
            flipped = val3
            gemm = match.rest(op1, {'transB'}, {})
            a = op1.operands[0]
            val4 = op1.operands[1]
            if val4.const is None:
                continue
            w = val4
            val5 = match.operand(op1, 2)
            if not (val5 is None or val5.const is not None):
                continue
            c = val5
            if val2.const is None:
                continue
            d = val2
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
                continue
            val6 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(d, axis=1, rank=2, count=ex.shape_of(m)[1])), power))
            if val6 is UNKNOWN:
                continue
            k = val6
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (d, w, a, c))
                weight = ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=0 if flipped else 1, rank=2)))
                result__0 = rw.build('onnx.Gemm', (a, weight, None if c is None else ex.times(ex.numbers(c), ex.numbers(k))), {**gemm, 'transB': flipped})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_10 = RuleInfo(
    name='fold-scale-into-gemm',
    location='rules/onnx/products.yaml:65',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_gemm,
)


def rule_fold_batchnorm_into_gemm(op0, rw):
    # rules/onnx/products.yaml:77
    # fold-batchnorm-into-gemm:
    #   match: |
    #     m = Gemm(a, const(w), optional(const(c), 0), transB=flipped, beta=weight_of_c, **gemm)
    #     BatchNormalization(m, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    #   policy: all(var + eps > 0)
    #   let: |
    #     k = g / sqrt(var + eps)
    #     weight = w * along(k, axis=0 if flipped else 1, rank=2)
    #   rewrite: Gemm(a, weight, (weight_of_c * c - mean) * k + beta, transB=flipped, **gemm)
    #   shared: never

    # BatchNormalization(m, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    m = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    g = val2
    val3 = op0.operands[2]
    if val3.const is None:
        return
    beta = val3
    val4 = op0.operands[3]
    if val4.const is None:
        return
    mean = val4
    val5 = op0.operands[4]
    if val5.const is None:
        return
    var = val5
    # m = Gemm(a, const(w), optional(const(c), 0), transB=flipped, beta=weight_of_c, **gemm)
    op1 = m.op
    if op1.kind != 'onnx.Gemm':
        return
    val6 = op1.params['transB']
    if val6 is UNKNOWN:
        return
    flipped = val6
    val7 = op1.params['beta']
    if val7 is UNKNOWN:
        return
    weight_of_c = val7
    gemm = match.rest(op1, {'beta', 'transB'}, {})
    a = op1.operands[0]
    val8 = op1.operands[1]
    if val8.const is None:
        return
    w = val8
    val9 = match.operand(op1, 2)
    if not (val9 is None or val9.const is not None):
        return
    c = (val9 or 0)
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g, var, w, a, c, mean, beta))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        weight = ex.times(ex.numbers(w), ex.numbers(fn.along(k, axis=0 if flipped else 1, rank=2)))
        result__0 = rw.build('onnx.Gemm', (a, weight, ex.times(ex.times(weight_of_c, ex.numbers(c)) - ex.numbers(mean), ex.numbers(k)) + ex.numbers(beta)), {**gemm, 'transB': flipped})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='fold-batchnorm-into-gemm',
    location='rules/onnx/products.yaml:77',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_batchnorm_into_gemm,
)


def rule_fold_batchnorm_into_matmul(op0, rw):
    # rules/onnx/products.yaml:88
    # fold-batchnorm-into-matmul:
    #   match: BatchNormalization(MatMul(a, const(w)), const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    #   where: a.rank == w.rank == 2
    #   policy: all(var + eps > 0)
    #   let: k = g / sqrt(var + eps)
    #   rewrite: Gemm(a, w * k, beta - mean * k)
    #   shared: never

    # BatchNormalization(MatMul(a, const(w)), const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    if op0.kind != 'onnx.BatchNormalization':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'epsilon', 'momentum'}:
        return
    val1 = op0.params['epsilon']
    if val1 is UNKNOWN:
        return
    eps = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.MatMul':
        return
    a = op1.operands[0]
    val3 = op1.operands[1]
    if val3.const is None:
        return
    w = val3
    val4 = op0.operands[1]
    if val4.const is None:
        return
    g = val4
    val5 = op0.operands[2]
    if val5.const is None:
        return
    beta = val5
    val6 = op0.operands[3]
    if val6.const is None:
        return
    mean = val6
    val7 = op0.operands[4]
    if val7.const is None:
        return
    var = val7
    if not ex.holds(lambda: ex.eq(ex.rank_of(a), ex.rank_of(w)) and ex.spells(ex.rank_of(w), 2)):
        return
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g, var, a, w, beta, mean))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        result__0 = rw.build('onnx.Gemm', (a, ex.times(ex.numbers(w), ex.numbers(k)), ex.numbers(beta) - ex.times(ex.numbers(mean), ex.numbers(k))))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='fold-batchnorm-into-matmul',
    location='rules/onnx/products.yaml:88',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_batchnorm_into_matmul,
)


def rule_fold_input_batchnorm_into_gemm(op0, rw):
    # rules/onnx/products.yaml:96
    # fold-input-batchnorm-into-gemm:
    #   match: |
    #     t = BatchNormalization(x, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    #     Gemm(t, const(w), optional(const(c), 0), transB=flipped)
    #   policy: |
    #     all(var + eps > 0)
    #     max(abs(mean)) <= 1024
    #   let: |
    #     k = g / sqrt(var + eps)
    #     rows = transpose(w) if flipped else w
    #   rewrite: Gemm(x, rows * along(k, axis=0, rank=2), c + (beta - mean * k) @ rows)
    #   shared: never

    # Gemm(t, const(w), optional(const(c), 0), transB=flipped)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'transB'}:
        return
    val1 = op0.params['transB']
    if val1 is UNKNOWN:
        return
    flipped = val1
    t = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    w = val2
    val3 = match.operand(op0, 2)
    if not (val3 is None or val3.const is not None):
        return
    c = (val3 or 0)
    # t = BatchNormalization(x, const(g), const(beta), const(mean), const(var), epsilon=eps, momentum=_)
    op1 = t.op
    if op1.kind != 'onnx.BatchNormalization':
        return
    if t.index != 0:
        return
    if not op1.tuned <= {'epsilon', 'momentum'}:
        return
    val4 = op1.params['epsilon']
    if val4 is UNKNOWN:
        return
    eps = val4
    x = op1.operands[0]
    val5 = op1.operands[1]
    if val5.const is None:
        return
    g = val5
    val6 = op1.operands[2]
    if val6.const is None:
        return
    beta = val6
    val7 = op1.operands[3]
    if val7.const is None:
        return
    mean = val7
    val8 = op1.operands[4]
    if val8.const is None:
        return
    var = val8
    if not ex.holds(lambda: fn.all(ex.numbers(var) + eps > 0)):
        return
    if not ex.holds(lambda: ex.numbers(fn.max(fn.abs(mean))) <= 1024):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (g, var, w, x, c, beta, mean))
        k = ex.numbers(g) / ex.numbers(fn.sqrt(ex.numbers(var) + eps))
        rows = fn.transpose(w) if flipped else w
        result__0 = rw.build('onnx.Gemm', (x, ex.times(ex.numbers(rows), ex.numbers(fn.along(k, axis=0, rank=2))), ex.numbers(c) + (ex.numbers(beta) - ex.times(ex.numbers(mean), ex.numbers(k))) @ ex.numbers(rows)))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='fold-input-batchnorm-into-gemm',
    location='rules/onnx/products.yaml:96',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_input_batchnorm_into_gemm,
)


ROWS_1_rule_fold_scale_into_matmul = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_scale_into_matmul(op0, rw):
    # rules/onnx/products.yaml:109
    # fold-scale-into-matmul:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F((m := MatMul(x, const(w))), const(c))
    #   where: |
    #     x.dtype in float
    #     w.rank == 2
    #     all(isfinite(k))
    #   let: k = per_channel(c, axis=-1, rank=m.rank, count=w.shape[1]) ** power
    #   rewrite: MatMul(x, w * k)
    #   shared: never

    # F((m := MatMul(x, const(w))), const(c))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_matmul[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            m = val1
            op1 = m.op
            if op1.kind != 'onnx.MatMul':
                continue
            x = op1.operands[0]
            val3 = op1.operands[1]
            if val3.const is None:
                continue
            w = val3
            if val2.const is None:
                continue
            c = val2
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                continue
            if not ex.holds(lambda: ex.spells(ex.rank_of(w), 2)):
                continue
            val4 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=-1, rank=ex.rank_of(m), count=ex.shape_of(w)[1])), power))
            if val4 is UNKNOWN:
                continue
            k = val4
            if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (c, x, w))
                result__0 = rw.build('onnx.MatMul', (x, ex.times(ex.numbers(w), ex.numbers(k))))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_14 = RuleInfo(
    name='fold-scale-into-matmul',
    location='rules/onnx/products.yaml:109',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_scale_into_matmul,
)


ROWS_1_rule_fold_scale_into_linear = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_scale_into_linear(op0, rw):
    # rules/onnx/products.yaml:120
    # fold-scale-into-linear:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: F((m := Add(MatMul(x, const(w)), const(b))), const(c))
    #   where: |
    #     x.dtype in float
    #     w.rank == 2
    #   policy: |
    #     all(isfinite(k))
    #     b.shape == [w.shape[1]]
    #   let: k = per_channel(c, axis=-1, rank=m.rank, count=w.shape[1]) ** power
    #   rewrite: Add(MatMul(x, w * k), b * k)
    #   shared: never

    # F((m := Add(MatMul(x, const(w)), const(b))), const(c))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_linear[op0.kind]:
        _result = op0.results[0]
        for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
            m = val1
            op1 = m.op
            if op1.kind != 'onnx.Add':
                continue
            if val2.const is None:
                continue
            c = val2
            for val3, val4 in match.orders(op1):
                op2 = val3.op
                if op2.kind != 'onnx.MatMul':
                    continue
                x = op2.operands[0]
                val5 = op2.operands[1]
                if val5.const is None:
                    continue
                w = val5
                if val4.const is None:
                    continue
                b = val4
                if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.spells(ex.rank_of(w), 2)):
                    continue
                val6 = ex.attempt(lambda: ex.power(ex.numbers(fn.per_channel(c, axis=-1, rank=ex.rank_of(m), count=ex.shape_of(w)[1])), power))
                if val6 is UNKNOWN:
                    continue
                k = val6
                if not ex.holds(lambda: fn.all(fn.isfinite(k))):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(b), (ex.shape_of(w)[1],))):
                    continue
                matched__0 = (op0, op1, op2)
                try:
                    rw.start()
                    rw.foresee(matched__0, (_result,), (c, x, w, b))
                    result__0 = rw.build('onnx.Add', (rw.build('onnx.MatMul', (x, ex.times(ex.numbers(w), ex.numbers(k)))), ex.times(ex.numbers(b), ex.numbers(k))))
                    rw.replace(matched__0, ((_result, result__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_15 = RuleInfo(
    name='fold-scale-into-linear',
    location='rules/onnx/products.yaml:120',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_fold_scale_into_linear,
)


ROWS_1_rule_fold_input_scale_into_matmul = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_input_scale_into_matmul(op0, rw):
    # rules/onnx/products.yaml:133
    # fold-input-scale-into-matmul:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: MatMul((t := F(x, splat(k))), const(w))
    #   where: |
    #     x.dtype in float
    #     t.shape == x.shape
    #   policy: isfinite(k ** power)
    #   rewrite: MatMul(x, w * k ** power)
    #   shared: never

    # MatMul((t := F(x, splat(k))), const(w))
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    t = op0.operands[0]
    op1 = t.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_input_scale_into_matmul[op1.kind]:
        val1 = op0.operands[1]
        if val1.const is None:
            continue
        w = val1
        for val2, val3 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            x = val2
            val4 = match.number(val3)
            if val4 is None:
                continue
            k = val4
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            if not ex.holds(lambda: fn.isfinite(ex.power(k, power))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x, w))
                result__0 = rw.build('onnx.MatMul', (x, ex.times(ex.numbers(w), ex.power(k, power))))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_16 = RuleInfo(
    name='fold-input-scale-into-matmul',
    location='rules/onnx/products.yaml:133',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_input_scale_into_matmul,
)


ROWS_1_rule_fold_input_scale_into_gemm = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_input_scale_into_gemm(op0, rw):
    # rules/onnx/products.yaml:143
    # fold-input-scale-into-gemm:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: Gemm((t := F(x, splat(k))), const(w), optional(c), **gemm)
    #   where: |
    #     x.dtype in float
    #     t.shape == x.shape
    #   policy: isfinite(k ** power)
    #   rewrite: Gemm(x, w * k ** power, c, **gemm)
    #   shared: never

    # Gemm((t := F(x, splat(k))), const(w), optional(c), **gemm)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    gemm = match.rest(op0, (), {})
    t = op0.operands[0]
    op1 = t.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_input_scale_into_gemm[op1.kind]:
        val1 = op0.operands[1]
        if val1.const is None:
            continue
        w = val1
        val2 = match.operand(op0, 2)
        c = val2
        for val3, val4 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            x = val3
            val5 = match.number(val4)
            if val5 is None:
                continue
            k = val5
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(x))):
                continue
            if not ex.holds(lambda: fn.isfinite(ex.power(k, power))):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                rw.foresee(matched__0, (_result,), (x, w, c))
                result__0 = rw.build('onnx.Gemm', (x, ex.times(ex.numbers(w), ex.power(k, power)), c), {**gemm})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_17 = RuleInfo(
    name='fold-input-scale-into-gemm',
    location='rules/onnx/products.yaml:143',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fold_input_scale_into_gemm,
)


def rule_merge_scales_of_product(op0, rw):
    # rules/onnx/products.yaml:153
    # merge-scales-of-product:
    #   match: MatMul((p := Mul(a, splat(s))), (q := Mul(b, splat(t))))
    #   where: p.shape == a.shape and q.shape == b.shape
    #   policy: |
    #     a.dtype in float
    #     isfinite(s * t)
    #   rewrite: MatMul(Mul(a, s * t), b)
    #   shared: never

    # MatMul((p := Mul(a, splat(s))), (q := Mul(b, splat(t))))
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    p = op0.operands[0]
    op1 = p.op
    if op1.kind != 'onnx.Mul':
        return
    q = op0.operands[1]
    op2 = q.op
    if op2.kind != 'onnx.Mul':
        return
    for val1, val2 in match.orders(op1):
        a = val1
        val3 = match.number(val2)
        if val3 is None:
            continue
        s = val3
        for val4, val5 in match.orders(op2):
            b = val4
            val6 = match.number(val5)
            if val6 is None:
                continue
            t = val6
            if not ex.holds(lambda: ex.eq(ex.shape_of(p), ex.shape_of(a)) and ex.eq(ex.shape_of(q), ex.shape_of(b))):
                continue
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
                continue
            if not ex.holds(lambda: fn.isfinite(ex.times(s, t))):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                result__0 = rw.build('onnx.MatMul', (rw.build('onnx.Mul', (a, ex.times(s, t))), b))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_18 = RuleInfo(
    name='merge-scales-of-product',
    location='rules/onnx/products.yaml:153',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_scales_of_product,
)


def either1_1_rule_unflatten_gemm(rows, rw, y, flipped, w, c):
    # Part of unflatten-gemm, at rules/onnx/products.yaml:162
    op2 = rows.op
    if op2.kind != 'onnx.Reshape':
        return
    x = op2.operands[0]
    yield ((op2,), x)


def either1_2_rule_unflatten_gemm(rows, rw, y, flipped, w, c):
    # Part of unflatten-gemm, at rules/onnx/products.yaml:162
    op3 = rows.op
    if op3.kind != 'onnx.Flatten':
        return
    x__2 = op3.operands[0]
    yield ((op3,), x__2)


def rule_unflatten_gemm(op0, rw):
    # rules/onnx/products.yaml:162
    # unflatten-gemm:
    #   doc: MatMul takes a batch as it is, so the views around a Gemm can go.
    #   match: |
    #     rows = Reshape(x, **_) | Flatten(x, **_)
    #     y = Reshape(Gemm(rows, const(w), optional(c), transB=flipped), **_)
    #   where: |
    #     rows.shape[1] == x.shape[-1]
    #     y.shape[:-1] == x.shape[:-1]
    #     c is None or c.rank <= 1
    #     # Only an empty tensor can be viewed with another last size.
    #     not certain(y.shape[-1] != w.shape[0 if flipped else 1])
    #   policy: x.rank > 2
    #   rewrite: |
    #     product = MatMul(x, transpose(w) if flipped else w)
    #     product if c is None else Add(product, c)
    #   shared: never
    #   priority: 3

    # y = Reshape(Gemm(rows, const(w), optional(c), transB=flipped), **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Gemm':
        return
    if not op1.tuned <= {'transB'}:
        return
    val2 = op1.params['transB']
    if val2 is UNKNOWN:
        return
    flipped = val2
    rows = op1.operands[0]
    val3 = op1.operands[1]
    if val3.const is None:
        return
    w = val3
    val4 = match.operand(op1, 2)
    c = val4
    # rows = Reshape(x, **_) | Flatten(x, **_)
    for (ops1, x__3) in chain(either1_1_rule_unflatten_gemm(rows, rw, y, flipped, w, c), either1_2_rule_unflatten_gemm(rows, rw, y, flipped, w, c)):
        if not ex.holds(lambda: ex.eq(ex.shape_of(rows)[1], ex.shape_of(x__3)[-1])):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y)[:-1], ex.shape_of(x__3)[:-1])):
            continue
        if not ex.holds(lambda: ex.either(lambda: c is None, lambda: ex.rank_of(c) <= 1)):
            continue
        if not ex.holds(lambda: ex.negate(ex.data(fn.certain(ex.negate(ex.eq(ex.shape_of(y)[-1], ex.shape_of(w)[ex.data(0 if flipped else 1)])))))):
            continue
        if not ex.holds(lambda: ex.rank_of(x__3) > 2):
            continue
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            rw.foresee(matched__0, (y,), (x__3, w, c))
            product = rw.build('onnx.MatMul', (x__3, fn.transpose(w) if flipped else w))
            y__0 = product if c is None else rw.build('onnx.Add', (product, c))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_19 = RuleInfo(
    name='unflatten-gemm',
    location='rules/onnx/products.yaml:162',
    promise=Promise(level='real', bound=0.0),
    priority=3,
    size=3,
    shared='never',
    apply=rule_unflatten_gemm,
)


def rule_unflatten_gemm_of_joined_heads(op0, rw):
    # rules/onnx/products.yaml:180
    # unflatten-gemm-of-joined-heads:
    #   doc: The same, where the first view also joins the last two axes.
    #   match: |
    #     rows = Reshape(x, **_)
    #     y = Reshape(Gemm(rows, const(w), optional(c), transB=flipped), **_)
    #   where: |
    #     rows.shape[1] == x.shape[-2] * x.shape[-1]
    #     y.shape[:-1] == x.shape[:-2]
    #     c is None or c.rank <= 1
    #     # Only an empty tensor can be viewed with another last size.
    #     not certain(y.shape[-1] != w.shape[0 if flipped else 1])
    #   policy: x.rank > 3
    #   rewrite: |
    #     joined = Reshape(x, shape=reshape_target(x.shape, [*x.shape[:-2], rows.shape[1]]))
    #     product = MatMul(joined, transpose(w) if flipped else w)
    #     product if c is None else Add(product, c)
    #   shared: never
    #   priority: 3

    # y = Reshape(Gemm(rows, const(w), optional(c), transB=flipped), **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Gemm':
        return
    if not op1.tuned <= {'transB'}:
        return
    val2 = op1.params['transB']
    if val2 is UNKNOWN:
        return
    flipped = val2
    rows = op1.operands[0]
    val3 = op1.operands[1]
    if val3.const is None:
        return
    w = val3
    val4 = match.operand(op1, 2)
    c = val4
    # rows = Reshape(x, **_)
    op2 = rows.op
    if op2.kind != 'onnx.Reshape':
        return
    x = op2.operands[0]
    if not ex.holds(lambda: ex.eq(ex.shape_of(rows)[1], ex.times(ex.shape_of(x)[-2], ex.shape_of(x)[-1]))):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y)[:-1], ex.shape_of(x)[:-2])):
        return
    if not ex.holds(lambda: ex.either(lambda: c is None, lambda: ex.rank_of(c) <= 1)):
        return
    if not ex.holds(lambda: ex.negate(ex.data(fn.certain(ex.negate(ex.eq(ex.shape_of(y)[-1], ex.shape_of(w)[ex.data(0 if flipped else 1)])))))):
        return
    if not ex.holds(lambda: ex.rank_of(x) > 3):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        rw.foresee(matched__0, (y,), (x, w, c))
        joined = rw.build('onnx.Reshape', (x,), {'shape': fn.reshape_target(ex.shape_of(x), (*ex.shape_of(x)[:-2], ex.shape_of(rows)[1]))})
        product = rw.build('onnx.MatMul', (joined, fn.transpose(w) if flipped else w))
        y__0 = product if c is None else rw.build('onnx.Add', (product, c))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_20 = RuleInfo(
    name='unflatten-gemm-of-joined-heads',
    location='rules/onnx/products.yaml:180',
    promise=Promise(level='real', bound=0.0),
    priority=3,
    size=3,
    shared='never',
    apply=rule_unflatten_gemm_of_joined_heads,
)


def either1_1_rule_unflatten_matmul(rows, rw, y, w):
    # Part of unflatten-matmul, at rules/onnx/products.yaml:199
    op2 = rows.op
    if op2.kind != 'onnx.Reshape':
        return
    x = op2.operands[0]
    yield ((op2,), x)


def either1_2_rule_unflatten_matmul(rows, rw, y, w):
    # Part of unflatten-matmul, at rules/onnx/products.yaml:199
    op3 = rows.op
    if op3.kind != 'onnx.Flatten':
        return
    x__2 = op3.operands[0]
    yield ((op3,), x__2)


def rule_unflatten_matmul(op0, rw):
    # rules/onnx/products.yaml:199
    # unflatten-matmul:
    #   match: |
    #     rows = Reshape(x, **_) | Flatten(x, **_)
    #     y = Reshape(MatMul(rows, w), **_)
    #   where: |
    #     w.rank == rows.rank == 2
    #     rows.shape[1] == x.shape[-1]
    #     y.shape == [*x.shape[:-1], w.shape[1]]
    #   rewrite: MatMul(x, w)
    #   shared: never
    #   priority: 3

    # y = Reshape(MatMul(rows, w), **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.MatMul':
        return
    rows = op1.operands[0]
    w = op1.operands[1]
    # rows = Reshape(x, **_) | Flatten(x, **_)
    if not ex.holds(lambda: ex.eq(ex.rank_of(w), ex.rank_of(rows)) and ex.spells(ex.rank_of(rows), 2)):
        return
    for (ops1, x__3) in chain(either1_1_rule_unflatten_matmul(rows, rw, y, w), either1_2_rule_unflatten_matmul(rows, rw, y, w)):
        if not ex.holds(lambda: ex.eq(ex.shape_of(rows)[1], ex.shape_of(x__3)[-1])):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), (*ex.shape_of(x__3)[:-1], ex.shape_of(w)[1]))):
            continue
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            y__0 = rw.build('onnx.MatMul', (x__3, w))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_21 = RuleInfo(
    name='unflatten-matmul',
    location='rules/onnx/products.yaml:199',
    promise=Promise(level='real', bound=0.0),
    priority=3,
    size=3,
    shared='never',
    apply=rule_unflatten_matmul,
)


def rule_unflatten_batched_matmul(op0, rw):
    # rules/onnx/products.yaml:211
    # unflatten-batched-matmul:
    #   match: |
    #     left = Reshape(a, **_)
    #     right = Reshape(b, **_)
    #     y = Reshape(MatMul(left, right), **_)
    #   where: |
    #     left.rank == right.rank == 3
    #     left.shape[1:] == a.shape[-2:]
    #     right.shape[1:] == b.shape[-2:]
    #     a.shape[:-2] == b.shape[:-2]
    #     y.shape == [*a.shape[:-1], b.shape[-1]]
    #   rewrite: MatMul(a, b)
    #   shared: never
    #   priority: 3

    # y = Reshape(MatMul(left, right), **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.MatMul':
        return
    left = op1.operands[0]
    right = op1.operands[1]
    # right = Reshape(b, **_)
    op2 = right.op
    if op2.kind != 'onnx.Reshape':
        return
    b = op2.operands[0]
    # left = Reshape(a, **_)
    op3 = left.op
    if op3.kind != 'onnx.Reshape':
        return
    a = op3.operands[0]
    if not ex.holds(lambda: ex.eq(ex.rank_of(left), ex.rank_of(right)) and ex.spells(ex.rank_of(right), 3)):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(left)[1:], ex.shape_of(a)[-2:])):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(right)[1:], ex.shape_of(b)[-2:])):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(a)[:-2], ex.shape_of(b)[:-2])):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), (*ex.shape_of(a)[:-1], ex.shape_of(b)[-1]))):
        return
    matched__0 = (op0, op1, op2, op3)
    try:
        rw.start()
        y__0 = rw.build('onnx.MatMul', (a, b))
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_22 = RuleInfo(
    name='unflatten-batched-matmul',
    location='rules/onnx/products.yaml:211',
    promise=Promise(level='real', bound=0.0),
    priority=3,
    size=4,
    shared='never',
    apply=rule_unflatten_batched_matmul,
)


def rule_merge_constant_matmuls(op0, rw):
    # rules/onnx/products.yaml:226
    # merge-constant-matmuls:
    #   doc: Two weights in a row become one, unless they are a low-rank pair.
    #   match: MatMul(MatMul(x, const(a)), const(b))
    #   where: a.rank == b.rank == 2
    #   policy: |
    #     x.dtype in float
    #     a.shape[0] * b.shape[1] <= a.size + b.size
    #   rewrite: MatMul(x, a @ b)
    #   shared: never

    # MatMul(MatMul(x, const(a)), const(b))
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.MatMul':
        return
    x = op1.operands[0]
    val2 = op1.operands[1]
    if val2.const is None:
        return
    a = val2
    val3 = op0.operands[1]
    if val3.const is None:
        return
    b = val3
    if not ex.holds(lambda: ex.eq(ex.rank_of(a), ex.rank_of(b)) and ex.spells(ex.rank_of(b), 2)):
        return
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    if not ex.holds(lambda: ex.times(ex.shape_of(a)[0], ex.shape_of(b)[1]) <= ex.size_of(a) + ex.size_of(b)):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (x, a, b))
        result__0 = rw.build('onnx.MatMul', (x, ex.numbers(a) @ ex.numbers(b)))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_23 = RuleInfo(
    name='merge-constant-matmuls',
    location='rules/onnx/products.yaml:226',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_merge_constant_matmuls,
)


def rule_merge_parallel_matmuls(op0, rw):
    # rules/onnx/products.yaml:236
    # merge-parallel-matmuls:
    #   match: Add(MatMul(x, const(a)), MatMul(x, const(b)))
    #   where: a.shape == b.shape
    #   rewrite: MatMul(x, a + b)
    #   shared: never

    # Add(MatMul(x, const(a)), MatMul(x, const(b)))
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.MatMul':
            continue
        x = op1.operands[0]
        val3 = op1.operands[1]
        if val3.const is None:
            continue
        a = val3
        op2 = val2.op
        if op2.kind != 'onnx.MatMul':
            continue
        if op2.operands[0] is not x:
            continue
        val4 = op2.operands[1]
        if val4.const is None:
            continue
        b = val4
        if not ex.holds(lambda: ex.eq(ex.shape_of(a), ex.shape_of(b))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            rw.foresee(matched__0, (_result,), (x, a, b))
            result__0 = rw.build('onnx.MatMul', (x, ex.numbers(a) + ex.numbers(b)))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_24 = RuleInfo(
    name='merge-parallel-matmuls',
    location='rules/onnx/products.yaml:236',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_merge_parallel_matmuls,
)


def either1_1_rule_einsum_to_matmul(val1, rw, _result, a, b):
    # Part of einsum-to-matmul, at rules/onnx/products.yaml:242
    if not match.param_is(val1, 'ij,jk->ik'):
        return
    yield ((),)


def either1_2_rule_einsum_to_matmul(val1, rw, _result, a, b):
    # Part of einsum-to-matmul, at rules/onnx/products.yaml:242
    if not match.param_is(val1, 'bij,bjk->bik'):
        return
    yield ((),)


def either1_3_rule_einsum_to_matmul(val1, rw, _result, a, b):
    # Part of einsum-to-matmul, at rules/onnx/products.yaml:242
    if not match.param_is(val1, 'bhij,bhjk->bhik'):
        return
    yield ((),)


def either1_4_rule_einsum_to_matmul(val1, rw, _result, a, b):
    # Part of einsum-to-matmul, at rules/onnx/products.yaml:242
    if not match.param_is(val1, 'bij,jk->bik'):
        return
    yield ((),)


def rule_einsum_to_matmul(op0, rw):
    # rules/onnx/products.yaml:242
    # einsum-to-matmul:
    #   match: Einsum(a, b, equation="ij,jk->ik" | "bij,bjk->bik" | "bhij,bhjk->bhik" | "bij,jk->bik")
    #   where: |
    #     a.dtype in float
    #     a.shape[-1] == b.shape[-2]
    #   rewrite: MatMul(a, b)

    # Einsum(a, b, equation="ij,jk->ik" | "bij,bjk->bik" | "bhij,bhjk->bhik" | "bij,jk->bik")
    if op0.kind != 'onnx.Einsum':
        return
    _result = op0.results[0]
    val1 = op0.params['equation']
    if val1 is UNKNOWN:
        return
    if len(op0.operands) != 2:
        return
    a = op0.operands[0]
    b = op0.operands[1]
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(a), ex.spells)):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(a)[-1], ex.shape_of(b)[-2])):
        return
    for (ops1,) in chain(either1_1_rule_einsum_to_matmul(val1, rw, _result, a, b), either1_2_rule_einsum_to_matmul(val1, rw, _result, a, b), either1_3_rule_einsum_to_matmul(val1, rw, _result, a, b), either1_4_rule_einsum_to_matmul(val1, rw, _result, a, b)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.MatMul', (a, b))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_25 = RuleInfo(
    name='einsum-to-matmul',
    location='rules/onnx/products.yaml:242',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_einsum_to_matmul,
)


def select_onnx_Add_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_1,)
        key2 = op.operands[1].op.kind
        if key2 == 'onnx.MatMul':
            found += (RULE_24,)
    elif key1 == 'onnx.Gemm':
        found += (RULE_7, RULE_8,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_1,)
    elif key1 == 'onnx.Gemm':
        found += (RULE_7, RULE_8,)


def branch_3(op, found):
    found += (RULE_2,)


def branch_4(op, found):
    found += (RULE_16,)


def branch_5(op, found):
    found += (RULE_16,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_18,)


def branch_6(op, found):
    found += (RULE_23,)


def select_onnx_MatMul_7(op, found):
    if branch := BRANCHES_2.get(op.operands[0].op.kind):
        branch(op, found)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_3,)


def select_onnx_Gemm_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_4,)
    elif key1 == 'onnx.BatchNormalization':
        found += (RULE_13,)
    elif key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_17,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_5,)
    key1 = match.number(match.at(op, 2))
    if key1 == 0:
        found += (RULE_9,)


def select_onnx_Transpose_9(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_6,)


def select_onnx_Sub_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_8,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_8,)


def select_onnx_Div_11(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_10,)
    elif key1 == 'onnx.MatMul':
        found += (RULE_14,)
    elif key1 == 'onnx.Add':
        found += (RULE_15,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_10,)
    elif key1 == 'onnx.MatMul':
        found += (RULE_14,)
    elif key1 == 'onnx.Add':
        found += (RULE_15,)


def select_onnx_BatchNormalization_12(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_11,)
    elif key1 == 'onnx.MatMul':
        found += (RULE_12,)


def select_onnx_Reshape_13(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gemm':
        key2 = match.at(op, 0, 0).op.kind
        if key2 == 'onnx.Reshape':
            found += (RULE_19, RULE_20,)
        elif key2 == 'onnx.Flatten':
            found += (RULE_19,)
    elif key1 == 'onnx.MatMul':
        key2 = match.at(op, 0, 0).op.kind
        if key2 == 'onnx.Reshape':
            found += (RULE_21,)
            key3 = match.at(op, 0, 1).op.kind
            if key3 == 'onnx.Reshape':
                found += (RULE_22,)
        elif key2 == 'onnx.Flatten':
            found += (RULE_21,)


def select_onnx_Einsum_14(op, found):
    found += (RULE_25,)


BRANCHES_2 = {
    'onnx.Transpose': branch_3,
    'onnx.Div': branch_4,
    'onnx.Mul': branch_5,
    'onnx.MatMul': branch_6,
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
    ),
    {
        'onnx.Add': select_onnx_Add_1,
        'onnx.MatMul': select_onnx_MatMul_7,
        'onnx.Gemm': select_onnx_Gemm_8,
        'onnx.Transpose': select_onnx_Transpose_9,
        'onnx.Sub': select_onnx_Sub_10,
        'onnx.Div': select_onnx_Div_11,
        'onnx.Mul': select_onnx_Div_11,
        'onnx.BatchNormalization': select_onnx_BatchNormalization_12,
        'onnx.Reshape': select_onnx_Reshape_13,
        'onnx.Einsum': select_onnx_Einsum_14,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
