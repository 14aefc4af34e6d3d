"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/heads.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_scale_before_splitting_heads(p, rw, F, y, heads, k, perm, literal, target):
    # Part of scale-before-splitting-heads, at rules/onnx/heads.yaml:3
    op3 = p.op
    if op3.kind != 'onnx.Add':
        return
    for val7, val8 in match.orders(op3):
        op4 = val7.op
        if op4.kind != 'onnx.MatMul':
            continue
        val9 = op4.operands[1]
        if val9.const is None:
            continue
        if val8.const is None:
            continue
        yield ((op3, op4),)


def either1_2_rule_scale_before_splitting_heads(p, rw, F, y, heads, k, perm, literal, target):
    # Part of scale-before-splitting-heads, at rules/onnx/heads.yaml:3
    op5 = p.op
    if op5.kind != 'onnx.MatMul':
        return
    val10 = op5.operands[1]
    if val10.const is None:
        return
    yield ((op5,),)


def rule_scale_before_splitting_heads(op0, rw):
    # rules/onnx/heads.yaml:3
    # scale-before-splitting-heads:
    #   for: F in (Mul, Div)
    #   match: |
    #     heads = Transpose(Reshape(p, target, allowzero=literal), perm=perm)
    #     y = F(heads, splat(k))
    #   where: y.shape == heads.shape
    #   policy: p = Add(MatMul(_, const(_)), const(_)) | MatMul(_, const(_))
    #   rewrite: Transpose(Reshape(F(p, k), target, allowzero=literal), perm=perm)
    #   exact: value
    #   shared: never

    # y = F(heads, splat(k))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    F = op0.kind
    y = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
        heads = val1
        val3 = match.number(val2)
        if val3 is None:
            continue
        k = val3
        # heads = Transpose(Reshape(p, target, allowzero=literal), perm=perm)
        op1 = heads.op
        if op1.kind != 'onnx.Transpose':
            continue
        val4 = op1.params['perm']
        if val4 is UNKNOWN:
            continue
        perm = val4
        val5 = op1.operands[0]
        op2 = val5.op
        if op2.kind != 'onnx.Reshape':
            continue
        val6 = op2.params['allowzero']
        if val6 is UNKNOWN:
            continue
        literal = val6
        p = op2.operands[0]
        target = op2.operands[1]
        # p = Add(MatMul(_, const(_)), const(_)) | MatMul(_, const(_))
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(heads))):
            continue
        for (ops1,) in chain(either1_1_rule_scale_before_splitting_heads(p, rw, F, y, heads, k, perm, literal, target), either1_2_rule_scale_before_splitting_heads(p, rw, F, y, heads, k, perm, literal, target)):
            matched__0 = (op0, op1, op2, *ops1)
            try:
                rw.start()
                rw.foresee(matched__0, (y,), (p, target))
                y__0 = rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (rw.build(F, (p, k)), target), {'allowzero': literal}),), {'perm': perm})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_1 = RuleInfo(
    name='scale-before-splitting-heads',
    location='rules/onnx/heads.yaml:3',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_scale_before_splitting_heads,
)


def either1_1_rule_scale_queries_before_scores(p, rw, F, y, scores, k, perm, literal, target, keys):
    # Part of scale-queries-before-scores, at rules/onnx/heads.yaml:14
    op4 = p.op
    if op4.kind != 'onnx.Add':
        return
    for val8, val9 in match.orders(op4):
        op5 = val8.op
        if op5.kind != 'onnx.MatMul':
            continue
        val10 = op5.operands[1]
        if val10.const is None:
            continue
        if val9.const is None:
            continue
        yield ((op4, op5),)


def either1_2_rule_scale_queries_before_scores(p, rw, F, y, scores, k, perm, literal, target, keys):
    # Part of scale-queries-before-scores, at rules/onnx/heads.yaml:14
    op6 = p.op
    if op6.kind != 'onnx.MatMul':
        return
    val11 = op6.operands[1]
    if val11.const is None:
        return
    yield ((op6,),)


def rule_scale_queries_before_scores(op0, rw):
    # rules/onnx/heads.yaml:14
    # scale-queries-before-scores:
    #   for: F in (Mul, Div)
    #   match: |
    #     scores = MatMul(Transpose(Reshape(p, target, allowzero=literal), perm=perm), keys)
    #     y = F(scores, splat(k))
    #   where: |
    #     p.dtype in float
    #     y.shape == scores.shape
    #     k != 0
    #   policy: |
    #     p = Add(MatMul(_, const(_)), const(_)) | MatMul(_, const(_))
    #     isfinite(k)
    #   rewrite: MatMul(Transpose(Reshape(F(p, k), target, allowzero=literal), perm=perm), keys)
    #   shared: never

    # y = F(scores, splat(k))
    if op0.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    F = op0.kind
    y = op0.results[0]
    for val1, val2 in match.orders(op0, op0.kind in {'onnx.Mul'}):
        scores = val1
        val3 = match.number(val2)
        if val3 is None:
            continue
        k = val3
        # scores = MatMul(Transpose(Reshape(p, target, allowzero=literal), perm=perm), keys)
        op1 = scores.op
        if op1.kind != 'onnx.MatMul':
            continue
        val4 = op1.operands[0]
        op2 = val4.op
        if op2.kind != 'onnx.Transpose':
            continue
        val5 = op2.params['perm']
        if val5 is UNKNOWN:
            continue
        perm = val5
        val6 = op2.operands[0]
        op3 = val6.op
        if op3.kind != 'onnx.Reshape':
            continue
        val7 = op3.params['allowzero']
        if val7 is UNKNOWN:
            continue
        literal = val7
        p = op3.operands[0]
        target = op3.operands[1]
        keys = op1.operands[1]
        # p = Add(MatMul(_, const(_)), const(_)) | MatMul(_, const(_))
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(p), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(scores))):
            continue
        if not ex.holds(lambda: ex.negate(ex.spells(k, 0))):
            continue
        if not ex.holds(lambda: fn.isfinite(k)):
            continue
        for (ops1,) in chain(either1_1_rule_scale_queries_before_scores(p, rw, F, y, scores, k, perm, literal, target, keys), either1_2_rule_scale_queries_before_scores(p, rw, F, y, scores, k, perm, literal, target, keys)):
            matched__0 = (op0, op1, op2, op3, *ops1)
            try:
                rw.start()
                rw.foresee(matched__0, (y,), (p, target, keys))
                y__0 = rw.build('onnx.MatMul', (rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (rw.build(F, (p, k)), target), {'allowzero': literal}),), {'perm': perm}), keys))
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_2 = RuleInfo(
    name='scale-queries-before-scores',
    location='rules/onnx/heads.yaml:14',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=6,
    shared='never',
    apply=rule_scale_queries_before_scores,
)


ROWS_1_rule_fold_scale_into_first_part = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


ROWS_2_rule_fold_scale_into_first_part = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def either1_1_rule_fold_scale_into_first_part(y, rw):
    # Part of fold-scale-into-first-part, at rules/onnx/heads.yaml:29
    op1 = y.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_scale_into_first_part[op1.kind]:
        for val2, val3 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            op2 = val2.op
            if op2.kind != 'onnx.MatMul':
                continue
            heads = op2.operands[0]
            keys = op2.operands[1]
            val4 = match.number(val3, scalar=True)
            if val4 is None:
                continue
            k = val4
            yield ((op1, op2), F, power, heads, keys, k)


def either1_2_rule_fold_scale_into_first_part(y, rw):
    # Part of fold-scale-into-first-part, at rules/onnx/heads.yaml:29
    op3 = y.op
    if op3.kind != 'onnx.MatMul':
        return
    val5 = op3.operands[0]
    op4 = val5.op
    if op4.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F__2, power__2) in ROWS_2_rule_fold_scale_into_first_part[op4.kind]:
        keys__2 = op3.operands[1]
        for val6, val7 in match.orders(op4, op4.kind in {'onnx.Mul'}):
            heads__2 = val6
            val8 = match.number(val7, scalar=True)
            if val8 is None:
                continue
            k__2 = val8
            yield ((op3, op4), F__2, power__2, heads__2, keys__2, k__2)


def rule_fold_scale_into_first_part(op0, rw):
    # rules/onnx/heads.yaml:29
    # fold-scale-into-first-part:
    #   doc: The same, where one product gives queries, keys and values.
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: |
    #     [q, *others] = Split(Add(MatMul(x, const(w)), const(b)), axis=-1, split=widths)
    #     heads = Transpose(Reshape(q, target, allowzero=literal), perm=perm)
    #     y = F(MatMul(heads, keys), scalar(k)) | MatMul(F(heads, scalar(k)), keys)
    #   where: |
    #     x.dtype in float
    #     w.rank == 2
    #     k != 0
    #   policy: |
    #     b.shape == [w.shape[1]]
    #     isfinite(k)
    #   let: factors = array([k ** power] * widths[0] + [1.0] * sum(widths[1:]))
    #   rewrite: |
    #     [scaled, *others] = Split(Add(MatMul(x, w * factors), b * factors), axis=-1, split=widths)
    #     y = MatMul(Transpose(Reshape(scaled, target, allowzero=literal), perm=perm), keys)
    #   shared: never

    # y = F(MatMul(heads, keys), scalar(k)) | MatMul(F(heads, scalar(k)), keys)
    for val1 in op0.results:
        y = val1
        for (ops1, F__3, power__3, heads__3, keys__3, k__3) in chain(either1_1_rule_fold_scale_into_first_part(y, rw), either1_2_rule_fold_scale_into_first_part(y, rw)):
            # heads = Transpose(Reshape(q, target, allowzero=literal), perm=perm)
            op5 = heads__3.op
            if op5.kind != 'onnx.Transpose':
                continue
            val9 = op5.params['perm']
            if val9 is UNKNOWN:
                continue
            perm = val9
            val10 = op5.operands[0]
            op6 = val10.op
            if op6.kind != 'onnx.Reshape':
                continue
            val11 = op6.params['allowzero']
            if val11 is UNKNOWN:
                continue
            literal = val11
            q = op6.operands[0]
            target = op6.operands[1]
            # [q, *others] = Split(Add(MatMul(x, const(w)), const(b)), axis=-1, split=widths)
            op7 = q.op
            if op7.kind != 'onnx.Split':
                continue
            if not op7.tuned <= {'axis', 'split'}:
                continue
            val12 = op7.params['axis']
            if val12 is UNKNOWN:
                continue
            if not match.param_is(val12, -1):
                continue
            val13 = op7.params['split']
            if not match.is_static(val13):
                continue
            widths = val13
            if len(op7.results) < 1:
                continue
            if op7.results[0] is not q:
                continue
            cut1 = len(op7.results)
            val14 = op7.operands[0]
            op8 = val14.op
            if op8.kind != 'onnx.Add':
                continue
            others = tuple(op7.results[1:cut1])
            for val15, val16 in match.orders(op8):
                op9 = val15.op
                if op9.kind != 'onnx.MatMul':
                    continue
                x = op9.operands[0]
                val17 = op9.operands[1]
                if val17.const is None:
                    continue
                w = val17
                if val16.const is None:
                    continue
                b = val16
                if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.spells(ex.rank_of(w), 2)):
                    continue
                if not ex.holds(lambda: ex.negate(ex.spells(k__3, 0))):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(b), (ex.shape_of(w)[1],))):
                    continue
                if not ex.holds(lambda: fn.isfinite(k__3)):
                    continue
                matched__0 = (*ops1, op5, op6, op7, op8, op9)
                try:
                    rw.start()
                    rw.foresee(matched__0, (*(others or ()), y), (x, w, b, target, keys__3))
                    factors = fn.array(ex.times((ex.power(k__3, power__3),), widths[0]) + ex.times((1.0,), ex.numbers(fn.sum(widths[1:]))))
                    (scaled, *others__0) = rw.build_all('onnx.Split', (rw.build('onnx.Add', (rw.build('onnx.MatMul', (x, ex.times(ex.numbers(w), ex.numbers(factors)))), ex.times(ex.numbers(b), ex.numbers(factors)))),), {'axis': -1, 'split': widths}, count=len(others) + 1)
                    others__0 = tuple(others__0)
                    y__0 = rw.build('onnx.MatMul', (rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (scaled, target), {'allowzero': literal}),), {'perm': perm}), keys__3))
                    rw.replace(matched__0, (*rw.pair(others, others__0), (y, y__0)))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_3 = RuleInfo(
    name='fold-scale-into-first-part',
    location='rules/onnx/heads.yaml:29',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=7,
    shared='never',
    apply=rule_fold_scale_into_first_part,
)


def rule_drop_needless_nan_check(op0, rw):
    # rules/onnx/heads.yaml:49
    # drop-needless-nan-check:
    #   doc: Softmax gives NaN only from a NaN or an infinity, and a finite mask brings in neither.
    #   match: |
    #     weights = Softmax(Add(MatMul(_, _), Where(_, splat(kept), splat(hidden))), axis=_)
    #     y = Where(IsNaN(weights), splat(_), weights)
    #   where: |
    #     isfinite(kept) and isfinite(hidden)
    #     y.shape == weights.shape
    #   policy: |
    #     # There a score of -16 takes the lowest finite mask to -inf.
    #     weights.dtype != float16
    #   rewrite: weights
    #   sample: |
    #     kept = choice(values(), values(), -inf)
    #     hidden = choice(values(), values(), -inf)

    # y = Where(IsNaN(weights), splat(_), weights)
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.IsNaN':
        return
    weights = op1.operands[0]
    val2 = op0.operands[1]
    val3 = match.number(val2)
    if val3 is None:
        return
    if op0.operands[2] is not weights:
        return
    # weights = Softmax(Add(MatMul(_, _), Where(_, splat(kept), splat(hidden))), axis=_)
    op2 = weights.op
    if op2.kind != 'onnx.Softmax':
        return
    val4 = op2.operands[0]
    op3 = val4.op
    if op3.kind != 'onnx.Add':
        return
    for val5, val6 in match.orders(op3):
        op4 = val5.op
        if op4.kind != 'onnx.MatMul':
            continue
        op5 = val6.op
        if op5.kind != 'onnx.Where':
            continue
        val7 = op5.operands[1]
        val8 = match.number(val7)
        if val8 is None:
            continue
        kept = val8
        val9 = op5.operands[2]
        val10 = match.number(val9)
        if val10 is None:
            continue
        hidden = val10
        if not ex.holds(lambda: fn.isfinite(kept) and fn.isfinite(hidden)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(weights))):
            continue
        if not ex.holds(lambda: ex.negate(ex.spells(ex.dtype_of(weights), 'float16'))):
            continue
        matched__0 = (op0, op1, op2, op3, op4, op5)
        try:
            rw.start()
            y__0 = weights
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='drop-needless-nan-check',
    location='rules/onnx/heads.yaml:49',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=6,
    shared='free',
    apply=rule_drop_needless_nan_check,
)


def select_onnx_Div_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_1,)
    elif key1 == 'onnx.MatMul':
        key2 = match.at(op, 0, 0).op.kind
        if key2 == 'onnx.Transpose':
            key3 = match.at(op, 0, 0, 0).op.kind
            if key3 == 'onnx.Reshape':
                found += (RULE_2, RULE_3,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_1,)
    elif key1 == 'onnx.MatMul':
        key2 = match.at(op, 1, 0).op.kind
        if key2 == 'onnx.Transpose':
            key3 = match.at(op, 1, 0, 0).op.kind
            if key3 == 'onnx.Reshape':
                found += (RULE_2, RULE_3,)


def select_onnx_MatMul_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_3,)


def select_onnx_Where_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.IsNaN':
        found += (RULE_4,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
        RULE_4,
    ),
    {
        'onnx.Div': select_onnx_Div_1,
        'onnx.Mul': select_onnx_Div_1,
        'onnx.MatMul': select_onnx_MatMul_2,
        'onnx.Where': select_onnx_Where_3,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
