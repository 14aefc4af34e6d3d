"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/attention.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_fuse_attention(cleaned, rw, _result, v):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    op1 = cleaned.op
    if op1.kind != 'onnx.Where':
        return
    val1 = op1.operands[0]
    op2 = val1.op
    if op2.kind != 'onnx.IsNaN':
        return
    weights = op2.operands[0]
    val2 = op1.operands[1]
    val3 = match.number(val2)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 0):
        return
    if op1.operands[2] is not weights:
        return
    yield ((op1, op2), weights)


def either1_2_rule_fuse_attention(cleaned, rw, _result, v):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    weights__2 = cleaned
    yield ((), weights__2)


def either2_1_rule_fuse_attention(val5, rw, _result, cleaned, v, weights__3):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    op4 = val5.op
    if op4.kind != 'onnx.Add':
        return
    for val6, val7 in match.orders(op4):
        scaled = val6
        mask = val7
        yield ((op4,), scaled, mask)


def either2_2_rule_fuse_attention(val5, rw, _result, cleaned, v, weights__3):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    scaled__2 = val5
    yield ((), scaled__2, None)


def either3_1_rule_fuse_attention(scaled__3, rw, _result, cleaned, v, weights__3, mask__2):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    op5 = scaled__3.op
    if op5.kind != 'onnx.Div':
        return
    product = op5.operands[0]
    val8 = op5.operands[1]
    val9 = match.number(val8)
    if val9 is None:
        return
    divisor = val9
    yield ((op5,), product, divisor, None)


def either3_2_rule_fuse_attention(scaled__3, rw, _result, cleaned, v, weights__3, mask__2):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    op6 = scaled__3.op
    if op6.kind != 'onnx.Mul':
        return
    for val10, val11 in match.orders(op6):
        product__2 = val10
        val12 = match.number(val11)
        if val12 is None:
            continue
        factor = val12
        yield ((op6,), product__2, None, factor)


def either3_3_rule_fuse_attention(scaled__3, rw, _result, cleaned, v, weights__3, mask__2):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    product__3 = scaled__3
    yield ((), product__3, None, None)


def either5_1_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    op8 = mask__2.op
    if op8.kind != 'onnx.Where':
        return
    val13 = op8.operands[1]
    val14 = match.number(val13)
    if val14 is None:
        return
    kept = val14
    val15 = op8.operands[2]
    val16 = match.number(val15)
    if val16 is None:
        return
    hidden = val16
    yield ((op8,), kept, hidden)


def either5_2_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    yield ((), None, None)


def either4_1_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    if mask__2 is None:
        return
    # mask = Where(_, splat(kept), splat(hidden)) | _
    for (ops4, kept__2, hidden__2) in chain(either5_1_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys), either5_2_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys)):
        yield ((*ops4,), kept__2, hidden__2)


def either4_2_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys):
    # Part of fuse-attention, at rules/onnx/attention.yaml:5
    if mask__2 is not None:
        return
    yield ((), None, None)


def rule_fuse_attention(op0, rw):
    # rules/onnx/attention.yaml:5
    # fuse-attention:
    #   match: |
    #     product = MatMul(q, keys)
    #     scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
    #     mask = Where(_, splat(kept), splat(hidden)) | _
    #     weights = Softmax(Add(scaled, mask) | scaled, axis=-1)
    #     cleaned = Where(IsNaN(weights), splat(0), weights) | weights
    #     MatMul(cleaned, v)
    #   where: |
    #     q.rank == keys.rank == v.rank == 4
    #     q.shape[:2] == keys.shape[:2] == v.shape[:2]
    #     cleaned.shape == product.shape
    #     scale >= 0
    #     # The op gives zeros for a row that is -inf throughout, where a bare Softmax gives NaN.
    #     mask is None or cleaned is not weights or (kept is not None and all(isfinite([kept, hidden])))
    #   policy: 1e-9 < scale < 1e9
    #   let: scale = default(factor, 1) / default(divisor, 1)
    #   rewrite: |
    #     k = Transpose(keys, perm=[0, 1, 3, 2])
    #     # ONNX Runtime takes the lowest finite number for -inf, so the mask stays one step above it.
    #     bias = None if mask is None else Mul(mask, just_below_one(q.dtype))
    #     # It also wants two axes or four, and broadcasts over the batch and the heads only.
    #     lengths = Concat(Shape(q, start=2, end=3), Shape(v, start=2, end=3), axis=0)
    #     rows = None if mask is None else Expand(Unsqueeze(bias, axes=[0]) if mask.rank == 3 else bias, lengths)
    #     Attention(q, k, v, rows, scale=scale)
    #   sample: hidden = choice(values(), values(), values(), -inf)
    #   shared: never

    # MatMul(cleaned, v)
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    cleaned = op0.operands[0]
    v = op0.operands[1]
    # cleaned = Where(IsNaN(weights), splat(0), weights) | weights
    for (ops1, weights__3) in chain(either1_1_rule_fuse_attention(cleaned, rw, _result, v), either1_2_rule_fuse_attention(cleaned, rw, _result, v)):
        # weights = Softmax(Add(scaled, mask) | scaled, axis=-1)
        op3 = weights__3.op
        if op3.kind != 'onnx.Softmax':
            continue
        val4 = op3.params['axis']
        if val4 is UNKNOWN:
            continue
        if not match.param_is(val4, -1):
            continue
        val5 = op3.operands[0]
        for (ops2, scaled__3, mask__2) in chain(either2_1_rule_fuse_attention(val5, rw, _result, cleaned, v, weights__3), either2_2_rule_fuse_attention(val5, rw, _result, cleaned, v, weights__3)):
            # scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
            for (ops3, product__4, divisor__2, factor__2) in chain(either3_1_rule_fuse_attention(scaled__3, rw, _result, cleaned, v, weights__3, mask__2), either3_2_rule_fuse_attention(scaled__3, rw, _result, cleaned, v, weights__3, mask__2), either3_3_rule_fuse_attention(scaled__3, rw, _result, cleaned, v, weights__3, mask__2)):
                # product = MatMul(q, keys)
                op7 = product__4.op
                if op7.kind != 'onnx.MatMul':
                    continue
                q = op7.operands[0]
                keys = op7.operands[1]
                if not ex.holds(lambda: (ex.eq(ex.rank_of(q), ex.rank_of(keys)) and ex.eq(ex.rank_of(keys), ex.rank_of(v))) and ex.spells(ex.rank_of(v), 4)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(q)[:2], ex.shape_of(keys)[:2]) and ex.eq(ex.shape_of(keys)[:2], ex.shape_of(v)[:2])):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(cleaned), ex.shape_of(product__4))):
                    continue
                for (ops5, kept__3, hidden__3) in chain(either4_1_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys), either4_2_rule_fuse_attention(mask__2, rw, _result, cleaned, v, weights__3, scaled__3, product__4, divisor__2, factor__2, q, keys)):
                    val17 = ex.attempt(lambda: ex.numbers(fn.default(factor__2, 1)) / ex.numbers(fn.default(divisor__2, 1)))
                    if val17 is UNKNOWN:
                        continue
                    scale = val17
                    if not ex.holds(lambda: ex.numbers(scale) >= 0):
                        continue
                    if not ex.holds(lambda: ex.either(lambda: ex.either(lambda: mask__2 is None, lambda: cleaned is not weights__3), lambda: kept__3 is not None and fn.all(fn.isfinite((kept__3, hidden__3))))):
                        continue
                    if not ex.holds(lambda: 1e-09 < ex.numbers(scale) and ex.numbers(scale) < 1000000000.0):
                        continue
                    matched__0 = (op0, *ops1, op3, *ops2, *ops3, op7, *ops5)
                    try:
                        rw.start()
                        k = rw.build('onnx.Transpose', (keys,), {'perm': (0, 1, 3, 2)})
                        bias = None if mask__2 is None else rw.build('onnx.Mul', (mask__2, fn.just_below_one(ex.dtype_of(q))))
                        lengths = rw.build('onnx.Concat', (rw.build('onnx.Shape', (q,), {'start': 2, 'end': 3}), rw.build('onnx.Shape', (v,), {'start': 2, 'end': 3})), {'axis': 0})
                        rows = None if mask__2 is None else rw.build('onnx.Expand', (rw.build('onnx.Unsqueeze', (bias,), {'axes': (0,)}) if ex.spells(ex.rank_of(mask__2), 3) else bias, lengths))
                        result__0 = rw.build('onnx.Attention', (q, k, v, rows), {'scale': scale})
                        rw.replace(matched__0, ((_result, result__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_1 = RuleInfo(
    name='fuse-attention',
    location='rules/onnx/attention.yaml:5',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=8,
    shared='never',
    apply=rule_fuse_attention,
)


def either1_1_rule_fuse_attention_with_boolean_mask(masked, rw, _result, cleaned, v, weights):
    # Part of fuse-attention-with-boolean-mask, at rules/onnx/attention.yaml:33
    op4 = masked.op
    if op4.kind != 'onnx.Where':
        return
    keep = op4.operands[0]
    scaled = op4.operands[1]
    val5 = op4.operands[2]
    val6 = match.number(val5)
    if val6 is None:
        return
    if not ex.holds(lambda: match.number_is(val5, val6, -1e309)):
        return
    yield ((op4,), keep, scaled, None)


def either1_2_rule_fuse_attention_with_boolean_mask(masked, rw, _result, cleaned, v, weights):
    # Part of fuse-attention-with-boolean-mask, at rules/onnx/attention.yaml:33
    op5 = masked.op
    if op5.kind != 'onnx.Where':
        return
    hide = op5.operands[0]
    val7 = op5.operands[1]
    val8 = match.number(val7)
    if val8 is None:
        return
    if not ex.holds(lambda: match.number_is(val7, val8, -1e309)):
        return
    scaled__2 = op5.operands[2]
    yield ((op5,), None, scaled__2, hide)


def either2_1_rule_fuse_attention_with_boolean_mask(scaled__3, rw, _result, cleaned, v, weights, masked, keep__2, hide__2):
    # Part of fuse-attention-with-boolean-mask, at rules/onnx/attention.yaml:33
    op6 = scaled__3.op
    if op6.kind != 'onnx.Div':
        return
    product = op6.operands[0]
    val9 = op6.operands[1]
    val10 = match.number(val9)
    if val10 is None:
        return
    divisor = val10
    yield ((op6,), product, divisor, None)


def either2_2_rule_fuse_attention_with_boolean_mask(scaled__3, rw, _result, cleaned, v, weights, masked, keep__2, hide__2):
    # Part of fuse-attention-with-boolean-mask, at rules/onnx/attention.yaml:33
    op7 = scaled__3.op
    if op7.kind != 'onnx.Mul':
        return
    for val11, val12 in match.orders(op7):
        product__2 = val11
        val13 = match.number(val12)
        if val13 is None:
            continue
        factor = val13
        yield ((op7,), product__2, None, factor)


def either2_3_rule_fuse_attention_with_boolean_mask(scaled__3, rw, _result, cleaned, v, weights, masked, keep__2, hide__2):
    # Part of fuse-attention-with-boolean-mask, at rules/onnx/attention.yaml:33
    product__3 = scaled__3
    yield ((), product__3, None, None)


def rule_fuse_attention_with_boolean_mask(op0, rw):
    # rules/onnx/attention.yaml:33
    # fuse-attention-with-boolean-mask:
    #   match: |
    #     product = MatMul(q, keys)
    #     scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
    #     masked = Where(keep, scaled, splat(-inf)) | Where(hide, splat(-inf), scaled)
    #     weights = Softmax(masked, axis=-1)
    #     cleaned = Where(IsNaN(weights), splat(0), weights)
    #     MatMul(cleaned, v)
    #   where: |
    #     q.rank == keys.rank == v.rank == 4
    #     q.shape[:2] == keys.shape[:2] == v.shape[:2]
    #     cleaned.shape == product.shape
    #     scale >= 0
    #   policy: 1e-9 < scale < 1e9
    #   let: scale = default(factor, 1) / default(divisor, 1)
    #   rewrite: |
    #     lengths = Concat([1, 1], Shape(q, start=2, end=3), Shape(v, start=2, end=3), axis=0)
    #     mask = Expand(Not(hide) if keep is None else keep, lengths)
    #     Attention(q, Transpose(keys, perm=[0, 1, 3, 2]), v, mask, scale=scale)
    #   shared: never

    # MatMul(cleaned, v)
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    cleaned = op0.operands[0]
    v = op0.operands[1]
    # cleaned = Where(IsNaN(weights), splat(0), weights)
    op1 = cleaned.op
    if op1.kind != 'onnx.Where':
        return
    val1 = op1.operands[0]
    op2 = val1.op
    if op2.kind != 'onnx.IsNaN':
        return
    weights = op2.operands[0]
    val2 = op1.operands[1]
    val3 = match.number(val2)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 0):
        return
    if op1.operands[2] is not weights:
        return
    # weights = Softmax(masked, axis=-1)
    op3 = weights.op
    if op3.kind != 'onnx.Softmax':
        return
    val4 = op3.params['axis']
    if val4 is UNKNOWN:
        return
    if not match.param_is(val4, -1):
        return
    masked = op3.operands[0]
    # masked = Where(keep, scaled, splat(-inf)) | Where(hide, splat(-inf), scaled)
    for (ops1, keep__2, scaled__3, hide__2) in chain(either1_1_rule_fuse_attention_with_boolean_mask(masked, rw, _result, cleaned, v, weights), either1_2_rule_fuse_attention_with_boolean_mask(masked, rw, _result, cleaned, v, weights)):
        # scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
        for (ops2, product__4, divisor__2, factor__2) in chain(either2_1_rule_fuse_attention_with_boolean_mask(scaled__3, rw, _result, cleaned, v, weights, masked, keep__2, hide__2), either2_2_rule_fuse_attention_with_boolean_mask(scaled__3, rw, _result, cleaned, v, weights, masked, keep__2, hide__2), either2_3_rule_fuse_attention_with_boolean_mask(scaled__3, rw, _result, cleaned, v, weights, masked, keep__2, hide__2)):
            # product = MatMul(q, keys)
            op8 = product__4.op
            if op8.kind != 'onnx.MatMul':
                continue
            q = op8.operands[0]
            keys = op8.operands[1]
            if not ex.holds(lambda: (ex.eq(ex.rank_of(q), ex.rank_of(keys)) and ex.eq(ex.rank_of(keys), ex.rank_of(v))) and ex.spells(ex.rank_of(v), 4)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(q)[:2], ex.shape_of(keys)[:2]) and ex.eq(ex.shape_of(keys)[:2], ex.shape_of(v)[:2])):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(cleaned), ex.shape_of(product__4))):
                continue
            val14 = ex.attempt(lambda: ex.numbers(fn.default(factor__2, 1)) / ex.numbers(fn.default(divisor__2, 1)))
            if val14 is UNKNOWN:
                continue
            scale = val14
            if not ex.holds(lambda: ex.numbers(scale) >= 0):
                continue
            if not ex.holds(lambda: 1e-09 < ex.numbers(scale) and ex.numbers(scale) < 1000000000.0):
                continue
            matched__0 = (op0, op1, op2, op3, *ops1, *ops2, op8)
            try:
                rw.start()
                lengths = rw.build('onnx.Concat', ((1, 1), rw.build('onnx.Shape', (q,), {'start': 2, 'end': 3}), rw.build('onnx.Shape', (v,), {'start': 2, 'end': 3})), {'axis': 0})
                mask = rw.build('onnx.Expand', (rw.build('onnx.Not', (hide__2,)) if keep__2 is None else keep__2, lengths))
                result__0 = rw.build('onnx.Attention', (q, rw.build('onnx.Transpose', (keys,), {'perm': (0, 1, 3, 2)}), v, mask), {'scale': scale})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_2 = RuleInfo(
    name='fuse-attention-with-boolean-mask',
    location='rules/onnx/attention.yaml:33',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=7,
    shared='never',
    apply=rule_fuse_attention_with_boolean_mask,
)


def either1_1_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op2 = masked.op
    if op2.kind != 'onnx.Where':
        return
    keep = op2.operands[0]
    scaled = op2.operands[1]
    val3 = op2.operands[2]
    val4 = match.number(val3)
    if val4 is None:
        return
    if not ex.holds(lambda: match.number_is(val3, val4, -1e309)):
        return
    yield ((op2,), keep, scaled, None, None, None, None)


def either1_2_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op3 = masked.op
    if op3.kind != 'onnx.Where':
        return
    hide = op3.operands[0]
    val5 = op3.operands[1]
    val6 = match.number(val5)
    if val6 is None:
        return
    if not ex.holds(lambda: match.number_is(val5, val6, -1e309)):
        return
    scaled__2 = op3.operands[2]
    yield ((op3,), None, scaled__2, hide, None, None, None)


def either1_3_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op4 = masked.op
    if op4.kind != 'onnx.Sub':
        return
    scaled__3 = op4.operands[0]
    penalty = op4.operands[1]
    yield ((op4,), None, scaled__3, None, penalty, None, None)


def either1_4_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op5 = masked.op
    if op5.kind != 'onnx.Add':
        return
    for val7, val8 in match.orders(op5):
        op6 = val7.op
        if op6.kind != 'onnx.Add':
            continue
        second = val8
        for val9, val10 in match.orders(op6):
            scaled__4 = val9
            first = val10
            yield ((op5, op6), None, scaled__4, None, None, second, first)


def either1_5_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op7 = masked.op
    if op7.kind != 'onnx.Add':
        return
    for val11, val12 in match.orders(op7):
        scaled__5 = val11
        first__2 = val12
        yield ((op7,), None, scaled__5, None, None, None, first__2)


def either2_1_rule_fuse_attention_with_unchecked_mask(scaled__6, rw, _result, masked, v, keep__2, hide__2, penalty__2, second__2, first__3):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op8 = scaled__6.op
    if op8.kind != 'onnx.Div':
        return
    product = op8.operands[0]
    val13 = op8.operands[1]
    val14 = match.number(val13)
    if val14 is None:
        return
    divisor = val14
    yield ((op8,), product, divisor, None)


def either2_2_rule_fuse_attention_with_unchecked_mask(scaled__6, rw, _result, masked, v, keep__2, hide__2, penalty__2, second__2, first__3):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    op9 = scaled__6.op
    if op9.kind != 'onnx.Mul':
        return
    for val15, val16 in match.orders(op9):
        product__2 = val15
        val17 = match.number(val16)
        if val17 is None:
            continue
        factor = val17
        yield ((op9,), product__2, None, factor)


def either2_3_rule_fuse_attention_with_unchecked_mask(scaled__6, rw, _result, masked, v, keep__2, hide__2, penalty__2, second__2, first__3):
    # Part of fuse-attention-with-unchecked-mask, at rules/onnx/attention.yaml:54
    product__3 = scaled__6
    yield ((), product__3, None, None)


def rule_fuse_attention_with_unchecked_mask(op0, rw):
    # rules/onnx/attention.yaml:54
    # fuse-attention-with-unchecked-mask:
    #   doc: The mask is filled in, subtracted or added, may hide whole rows, and no check for NaN follows.
    #   match: |
    #     product = MatMul(q, keys)
    #     scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
    #     masked = (Where(keep, scaled, splat(-inf)) | Where(hide, splat(-inf), scaled)
    #               | Sub(scaled, penalty) | Add(Add(scaled, first), second) | Add(scaled, first))
    #     MatMul(Softmax(masked, axis=-1), v)
    #   where: |
    #     q.rank == keys.rank == v.rank == 4
    #     q.shape[:2] == keys.shape[:2] == v.shape[:2]
    #     masked.shape == product.shape
    #     scale >= 0
    #   policy: 1e-9 < scale < 1e9
    #   let: scale = default(factor, 1) / default(divisor, 1)
    #   rewrite: |
    #     zero = cast(0, q.dtype)
    #     never = cast(-inf, q.dtype)
    #     mask = (Where(keep, zero, never) if keep is not None
    #             else Where(hide, never, zero) if hide is not None
    #             else Neg(penalty) if penalty is not None
    #             else first if second is None else Add(first, second))
    #     # As in fuse-attention, which says what each step is for.
    #     bias = Mul(mask, just_below_one(q.dtype))
    #     lengths = Concat(Shape(q, start=2, end=3), Shape(v, start=2, end=3), axis=0)
    #     rows = Expand(Unsqueeze(bias, axes=[0]) if mask.rank == 3 else bias, lengths)
    #     # A row that is -inf throughout must still give NaN.
    #     peak = ReduceMax(rows, axes=[-1])
    #     Attention(q, Transpose(keys, perm=[0, 1, 3, 2]), v, Add(rows, Sub(peak, peak)), scale=scale)
    #   shared: never
    #   priority: -1

    # MatMul(Softmax(masked, axis=-1), v)
    if op0.kind != 'onnx.MatMul':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Softmax':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, -1):
        return
    masked = op1.operands[0]
    v = op0.operands[1]
    # masked = (Where(keep, scaled, splat(-inf)) | Where(hide, splat(-inf), scaled) | Sub(scaled, penalty) | Add(Add(scaled, first), second) | Add(scaled, first))
    for (ops1, keep__2, scaled__6, hide__2, penalty__2, second__2, first__3) in chain(either1_1_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v), either1_2_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v), either1_3_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v), either1_4_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v), either1_5_rule_fuse_attention_with_unchecked_mask(masked, rw, _result, v)):
        # scaled = Div(product, splat(divisor)) | Mul(product, splat(factor)) | product
        for (ops2, product__4, divisor__2, factor__2) in chain(either2_1_rule_fuse_attention_with_unchecked_mask(scaled__6, rw, _result, masked, v, keep__2, hide__2, penalty__2, second__2, first__3), either2_2_rule_fuse_attention_with_unchecked_mask(scaled__6, rw, _result, masked, v, keep__2, hide__2, penalty__2, second__2, first__3), either2_3_rule_fuse_attention_with_unchecked_mask(scaled__6, rw, _result, masked, v, keep__2, hide__2, penalty__2, second__2, first__3)):
            # product = MatMul(q, keys)
            op10 = product__4.op
            if op10.kind != 'onnx.MatMul':
                continue
            q = op10.operands[0]
            keys = op10.operands[1]
            if not ex.holds(lambda: (ex.eq(ex.rank_of(q), ex.rank_of(keys)) and ex.eq(ex.rank_of(keys), ex.rank_of(v))) and ex.spells(ex.rank_of(v), 4)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(q)[:2], ex.shape_of(keys)[:2]) and ex.eq(ex.shape_of(keys)[:2], ex.shape_of(v)[:2])):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(masked), ex.shape_of(product__4))):
                continue
            val18 = ex.attempt(lambda: ex.numbers(fn.default(factor__2, 1)) / ex.numbers(fn.default(divisor__2, 1)))
            if val18 is UNKNOWN:
                continue
            scale = val18
            if not ex.holds(lambda: ex.numbers(scale) >= 0):
                continue
            if not ex.holds(lambda: 1e-09 < ex.numbers(scale) and ex.numbers(scale) < 1000000000.0):
                continue
            matched__0 = (op0, op1, *ops1, *ops2, op10)
            try:
                rw.start()
                zero = fn.cast(0, ex.dtype_of(q))
                never = fn.cast(-1e309, ex.dtype_of(q))
                mask = rw.build('onnx.Where', (keep__2, zero, never)) if keep__2 is not None else rw.build('onnx.Where', (hide__2, never, zero)) if hide__2 is not None else rw.build('onnx.Neg', (penalty__2,)) if penalty__2 is not None else first__3 if second__2 is None else rw.build('onnx.Add', (first__3, second__2))
                bias = rw.build('onnx.Mul', (mask, fn.just_below_one(ex.dtype_of(q))))
                lengths = rw.build('onnx.Concat', (rw.build('onnx.Shape', (q,), {'start': 2, 'end': 3}), rw.build('onnx.Shape', (v,), {'start': 2, 'end': 3})), {'axis': 0})
                rows = rw.build('onnx.Expand', (rw.build('onnx.Unsqueeze', (bias,), {'axes': (0,)}) if ex.spells(ex.rank_of(mask), 3) else bias, lengths))
                peak = rw.build('onnx.ReduceMax', (rows,), {'axes': (-1,)})
                result__0 = rw.build('onnx.Attention', (q, rw.build('onnx.Transpose', (keys,), {'perm': (0, 1, 3, 2)}), v, rw.build('onnx.Add', (rows, rw.build('onnx.Sub', (peak, peak))))), {'scale': scale})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_3 = RuleInfo(
    name='fuse-attention-with-unchecked-mask',
    location='rules/onnx/attention.yaml:54',
    promise=Promise(level='real', bound=0.0),
    priority=-1,
    size=6,
    shared='never',
    apply=rule_fuse_attention_with_unchecked_mask,
)


ROWS_1_rule_fold_query_scale_into_attention = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_query_scale_into_attention(op0, rw):
    # rules/onnx/attention.yaml:86
    # fold-query-scale-into-attention:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: Attention((t := F(q, splat(factor))), k, v, optional(mask), scale=scale, **attention)
    #   where: |
    #     scale is not None
    #     t.shape == q.shape
    #     scale * factor ** power >= 0
    #   policy: 1e-9 < scale * factor ** power < 1e9
    #   rewrite: Attention(q, k, v, mask, scale=scale * factor ** power, **attention)

    # Attention((t := F(q, splat(factor))), k, v, optional(mask), scale=scale, **attention)
    if op0.kind != 'onnx.Attention':
        return
    _result = op0.results[0]
    val1 = op0.params['scale']
    if val1 is UNKNOWN:
        return
    scale = val1
    attention = match.rest(op0, {'scale'}, {})
    if match.operand(op0, 4) is not None:
        return
    if match.operand(op0, 5) is not None:
        return
    if match.operand(op0, 6) is not None:
        return
    t = op0.operands[0]
    op1 = t.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_query_scale_into_attention[op1.kind]:
        k = op0.operands[1]
        v = op0.operands[2]
        val2 = match.operand(op0, 3)
        mask = val2
        for val3, val4 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            q = val3
            val5 = match.number(val4)
            if val5 is None:
                continue
            factor = val5
            if not ex.holds(lambda: scale is not None):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(q))):
                continue
            if not ex.holds(lambda: ex.times(scale, ex.power(factor, power)) >= 0):
                continue
            if not ex.holds(lambda: 1e-09 < ex.times(scale, ex.power(factor, power)) and ex.times(scale, ex.power(factor, power)) < 1000000000.0):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                result__0 = rw.build('onnx.Attention', (q, k, v, mask), {**attention, 'scale': ex.times(scale, ex.power(factor, power))})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_4 = RuleInfo(
    name='fold-query-scale-into-attention',
    location='rules/onnx/attention.yaml:86',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_query_scale_into_attention,
)


ROWS_1_rule_fold_key_scale_into_attention = {'onnx.Mul': (('onnx.Mul', 1),), 'onnx.Div': (('onnx.Div', -1),)}


def rule_fold_key_scale_into_attention(op0, rw):
    # rules/onnx/attention.yaml:96
    # fold-key-scale-into-attention:
    #   for: (F, power) in ((Mul, 1), (Div, -1))
    #   match: Attention(q, (t := F(k, splat(factor))), v, optional(mask), scale=scale, **attention)
    #   where: |
    #     scale is not None
    #     t.shape == k.shape
    #     scale * factor ** power >= 0
    #   policy: 1e-9 < scale * factor ** power < 1e9
    #   rewrite: Attention(q, k, v, mask, scale=scale * factor ** power, **attention)

    # Attention(q, (t := F(k, splat(factor))), v, optional(mask), scale=scale, **attention)
    if op0.kind != 'onnx.Attention':
        return
    _result = op0.results[0]
    val1 = op0.params['scale']
    if val1 is UNKNOWN:
        return
    scale = val1
    attention = match.rest(op0, {'scale'}, {})
    if match.operand(op0, 4) is not None:
        return
    if match.operand(op0, 5) is not None:
        return
    if match.operand(op0, 6) is not None:
        return
    q = op0.operands[0]
    t = op0.operands[1]
    op1 = t.op
    if op1.kind not in {'onnx.Div', 'onnx.Mul'}:
        return
    for (F, power) in ROWS_1_rule_fold_key_scale_into_attention[op1.kind]:
        v = op0.operands[2]
        val2 = match.operand(op0, 3)
        mask = val2
        for val3, val4 in match.orders(op1, op1.kind in {'onnx.Mul'}):
            k = val3
            val5 = match.number(val4)
            if val5 is None:
                continue
            factor = val5
            if not ex.holds(lambda: scale is not None):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(t), ex.shape_of(k))):
                continue
            if not ex.holds(lambda: ex.times(scale, ex.power(factor, power)) >= 0):
                continue
            if not ex.holds(lambda: 1e-09 < ex.times(scale, ex.power(factor, power)) and ex.times(scale, ex.power(factor, power)) < 1000000000.0):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                result__0 = rw.build('onnx.Attention', (q, k, v, mask), {**attention, 'scale': ex.times(scale, ex.power(factor, power))})
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='fold-key-scale-into-attention',
    location='rules/onnx/attention.yaml:96',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_key_scale_into_attention,
)


def rule_share_heads_in_attention(op0, rw):
    # rules/onnx/attention.yaml:106
    # share-heads-in-attention:
    #   doc: The op repeats key and value heads by itself.
    #   match: |
    #     keys = Gather(k, const(heads), axis=1)
    #     Attention(q, keys, Gather(v, heads, axis=1), optional(mask), **attention)
    #   where: |
    #     k.rank == v.rank == 4
    #     k.shape[1] == v.shape[1]
    #     heads.shape == [q.shape[1]]
    #     heads.size % k.shape[1] == 0
    #     list(heads) == [i * k.shape[1] // heads.size for i in range(heads.size)]
    #   rewrite: Attention(q, k, v, mask, **attention)

    # Attention(q, keys, Gather(v, heads, axis=1), optional(mask), **attention)
    if op0.kind != 'onnx.Attention':
        return
    _result = op0.results[0]
    attention = match.rest(op0, (), {})
    if match.operand(op0, 4) is not None:
        return
    if match.operand(op0, 5) is not None:
        return
    if match.operand(op0, 6) is not None:
        return
    q = op0.operands[0]
    keys = op0.operands[1]
    val1 = op0.operands[2]
    op1 = val1.op
    if op1.kind != 'onnx.Gather':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, 1):
        return
    v = op1.operands[0]
    heads = op1.operands[1]
    val3 = match.operand(op0, 3)
    mask = val3
    # keys = Gather(k, const(heads), axis=1)
    op2 = keys.op
    if op2.kind != 'onnx.Gather':
        return
    val4 = op2.params['axis']
    if val4 is UNKNOWN:
        return
    if not match.param_is(val4, 1):
        return
    k = op2.operands[0]
    val5 = op2.operands[1]
    if val5.const is None:
        return
    if val5 is not heads:
        return
    if not ex.holds(lambda: ex.eq(ex.rank_of(k), ex.rank_of(v)) and ex.spells(ex.rank_of(v), 4)):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(k)[1], ex.shape_of(v)[1])):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(heads), (ex.shape_of(q)[1],))):
        return
    if not ex.holds(lambda: ex.spells(ex.size_of(heads) % ex.shape_of(k)[1], 0)):
        return
    if not ex.holds(lambda: ex.eq(fn.list(heads), tuple([ex.times(ex.numbers(i), ex.shape_of(k)[1]) // ex.size_of(heads) for i in ex.data(fn.range(ex.size_of(heads)))]))):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        rw.foresee(matched__0, (_result,), (q, k, v, mask))
        result__0 = rw.build('onnx.Attention', (q, k, v, mask), {**attention})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='share-heads-in-attention',
    location='rules/onnx/attention.yaml:106',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_share_heads_in_attention,
)


def rule_split_heads_in_attention(op0, rw):
    # rules/onnx/attention.yaml:119
    # split-heads-in-attention:
    #   doc: The op splits and joins heads by itself.
    #   match: |
    #     queries = Transpose(Reshape(q, **_), perm=[0, 2, 1, 3])
    #     keys = Transpose(Reshape(k, **_), perm=[0, 2, 1, 3])
    #     values = Transpose(Reshape(v, **_), perm=[0, 2, 1, 3])
    #     heads = Attention(queries, keys, values, optional(mask), scale=scale, is_causal=causal)
    #     y = Reshape(Transpose(heads, perm=[0, 2, 1, 3]), **_)
    #   where: |
    #     q.shape == [queries.shape[0], queries.shape[2], queries.shape[1] * queries.shape[3]]
    #     k.shape == [keys.shape[0], keys.shape[2], keys.shape[1] * keys.shape[3]]
    #     v.shape == [values.shape[0], values.shape[2], values.shape[1] * values.shape[3]]
    #     y.shape == [heads.shape[0], heads.shape[2], heads.shape[1] * heads.shape[3]]
    #     queries.shape[1] > 0
    #   rewrite: Attention(q, k, v, mask, scale=scale, is_causal=causal, q_num_heads=queries.shape[1], kv_num_heads=keys.shape[1])

    # y = Reshape(Transpose(heads, perm=[0, 2, 1, 3]), **_)
    if op0.kind != 'onnx.Reshape':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Transpose':
        return
    val2 = op1.params['perm']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, (0, 2, 1, 3)):
        return
    heads = op1.operands[0]
    # heads = Attention(queries, keys, values, optional(mask), scale=scale, is_causal=causal)
    op2 = heads.op
    if op2.kind != 'onnx.Attention':
        return
    if heads.index != 0:
        return
    if not op2.tuned <= {'is_causal', 'scale'}:
        return
    val3 = op2.params['scale']
    if val3 is UNKNOWN:
        return
    scale = val3
    val4 = op2.params['is_causal']
    if val4 is UNKNOWN:
        return
    causal = val4
    if match.operand(op2, 4) is not None:
        return
    if match.operand(op2, 5) is not None:
        return
    if match.operand(op2, 6) is not None:
        return
    queries = op2.operands[0]
    keys = op2.operands[1]
    values = op2.operands[2]
    val5 = match.operand(op2, 3)
    mask = val5
    # values = Transpose(Reshape(v, **_), perm=[0, 2, 1, 3])
    op3 = values.op
    if op3.kind != 'onnx.Transpose':
        return
    val6 = op3.params['perm']
    if val6 is UNKNOWN:
        return
    if not match.param_is(val6, (0, 2, 1, 3)):
        return
    val7 = op3.operands[0]
    op4 = val7.op
    if op4.kind != 'onnx.Reshape':
        return
    v = op4.operands[0]
    # keys = Transpose(Reshape(k, **_), perm=[0, 2, 1, 3])
    op5 = keys.op
    if op5.kind != 'onnx.Transpose':
        return
    val8 = op5.params['perm']
    if val8 is UNKNOWN:
        return
    if not match.param_is(val8, (0, 2, 1, 3)):
        return
    val9 = op5.operands[0]
    op6 = val9.op
    if op6.kind != 'onnx.Reshape':
        return
    k = op6.operands[0]
    # queries = Transpose(Reshape(q, **_), perm=[0, 2, 1, 3])
    op7 = queries.op
    if op7.kind != 'onnx.Transpose':
        return
    val10 = op7.params['perm']
    if val10 is UNKNOWN:
        return
    if not match.param_is(val10, (0, 2, 1, 3)):
        return
    val11 = op7.operands[0]
    op8 = val11.op
    if op8.kind != 'onnx.Reshape':
        return
    q = op8.operands[0]
    if not ex.holds(lambda: ex.eq(ex.shape_of(q), (ex.shape_of(queries)[0], ex.shape_of(queries)[2], ex.times(ex.shape_of(queries)[1], ex.shape_of(queries)[3])))):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(k), (ex.shape_of(keys)[0], ex.shape_of(keys)[2], ex.times(ex.shape_of(keys)[1], ex.shape_of(keys)[3])))):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(v), (ex.shape_of(values)[0], ex.shape_of(values)[2], ex.times(ex.shape_of(values)[1], ex.shape_of(values)[3])))):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), (ex.shape_of(heads)[0], ex.shape_of(heads)[2], ex.times(ex.shape_of(heads)[1], ex.shape_of(heads)[3])))):
        return
    if not ex.holds(lambda: ex.shape_of(queries)[1] > 0):
        return
    matched__0 = (op0, op1, op2, op3, op4, op5, op6, op7, op8)
    try:
        rw.start()
        y__0 = rw.build('onnx.Attention', (q, k, v, mask), {'scale': scale, 'is_causal': causal, 'q_num_heads': ex.shape_of(queries)[1], 'kv_num_heads': ex.shape_of(keys)[1]})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='split-heads-in-attention',
    location='rules/onnx/attention.yaml:119',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=9,
    shared='free',
    apply=rule_split_heads_in_attention,
)


def rule_fuse_rotary_embedding(op0, rw):
    # rules/onnx/attention.yaml:135
    # fuse-rotary-embedding:
    #   match: |
    #     angles = Concat(half, half, axis=-1)
    #     low, high = Split(x, axis=-1, **_)
    #     straight = Mul(x, Unsqueeze(Cos(angles), axes=[1]))
    #     y = Add(straight, Mul(Concat(Neg(high), low, axis=-1), Unsqueeze(Sin(angles), axes=[1])))
    #   where: |
    #     x.rank == 4
    #     x.dtype in (float32, float16, bfloat16)
    #     low.shape[3] == high.shape[3] == half.shape[2]
    #     half.shape[1] == x.shape[2]
    #     y.shape == x.shape
    #   rewrite: |
    #     batch = Concat(Shape(x, end=1), [1, 1], axis=0)
    #     rows = half if certain(half.shape[0] == x.shape[0]) else Expand(half, batch)
    #     RotaryEmbedding(x, Cos(rows), Sin(rows))
    #   shared: allow

    # y = Add(straight, Mul(Concat(Neg(high), low, axis=-1), Unsqueeze(Sin(angles), axes=[1])))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        straight = val1
        op1 = val2.op
        if op1.kind != 'onnx.Mul':
            continue
        # straight = Mul(x, Unsqueeze(Cos(angles), axes=[1]))
        op2 = straight.op
        if op2.kind != 'onnx.Mul':
            continue
        for val3, val4 in match.orders(op1):
            op3 = val3.op
            if op3.kind != 'onnx.Concat':
                continue
            val5 = op3.params['axis']
            if val5 is UNKNOWN:
                continue
            if not match.param_is(val5, -1):
                continue
            if len(op3.operands) != 2:
                continue
            val6 = op3.operands[0]
            op4 = val6.op
            if op4.kind != 'onnx.Neg':
                continue
            high = op4.operands[0]
            low = op3.operands[1]
            op5 = val4.op
            if op5.kind != 'onnx.Unsqueeze':
                continue
            val7 = op5.params['axes']
            if not match.is_static(val7):
                continue
            if not match.param_is(val7, (1,)):
                continue
            val8 = op5.operands[0]
            op6 = val8.op
            if op6.kind != 'onnx.Sin':
                continue
            angles = op6.operands[0]
            # low, high = Split(x, axis=-1, **_)
            op7 = low.op
            if op7.kind != 'onnx.Split':
                continue
            val9 = op7.params['axis']
            if val9 is UNKNOWN:
                continue
            if not match.param_is(val9, -1):
                continue
            if len(op7.results) != 2:
                continue
            if op7.results[0] is not low:
                continue
            if op7.results[1] is not high:
                continue
            x = op7.operands[0]
            # angles = Concat(half, half, axis=-1)
            op8 = angles.op
            if op8.kind != 'onnx.Concat':
                continue
            val10 = op8.params['axis']
            if val10 is UNKNOWN:
                continue
            if not match.param_is(val10, -1):
                continue
            if len(op8.operands) != 2:
                continue
            half = op8.operands[0]
            if op8.operands[1] is not half:
                continue
            for val11, val12 in match.orders(op2):
                if val11 is not x:
                    continue
                op9 = val12.op
                if op9.kind != 'onnx.Unsqueeze':
                    continue
                val13 = op9.params['axes']
                if not match.is_static(val13):
                    continue
                if not match.param_is(val13, (1,)):
                    continue
                val14 = op9.operands[0]
                op10 = val14.op
                if op10.kind != 'onnx.Cos':
                    continue
                if op10.operands[0] is not angles:
                    continue
                if not ex.holds(lambda: ex.spells(ex.rank_of(x), 4)):
                    continue
                if not ex.holds(lambda: ex.contains(('float32', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(low)[3], ex.shape_of(high)[3]) and ex.eq(ex.shape_of(high)[3], ex.shape_of(half)[2])):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(half)[1], ex.shape_of(x)[2])):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                    continue
                matched__0 = (op0, op1, op2, op3, op4, op5, op6, op7, op8, op9, op10)
                try:
                    rw.start()
                    batch = rw.build('onnx.Concat', (rw.build('onnx.Shape', (x,), {'end': 1}), (1, 1)), {'axis': 0})
                    rows = half if fn.certain(ex.eq(ex.shape_of(half)[0], ex.shape_of(x)[0])) else rw.build('onnx.Expand', (half, batch))
                    y__0 = rw.build('onnx.RotaryEmbedding', (x, rw.build('onnx.Cos', (rows,)), rw.build('onnx.Sin', (rows,))))
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_8 = RuleInfo(
    name='fuse-rotary-embedding',
    location='rules/onnx/attention.yaml:135',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=11,
    shared='allow',
    apply=rule_fuse_rotary_embedding,
)


def rule_fuse_rotary_embedding_from_tables(op0, rw):
    # rules/onnx/attention.yaml:153
    # fuse-rotary-embedding-from-tables:
    #   match: |
    #     low, high = Split(x, axis=-1, **_)
    #     straight = Mul(x, Unsqueeze(Gather(const(cos), ids), axes=[1]))
    #     y = Add(straight, Mul(Concat(Neg(high), low, axis=-1), Unsqueeze(Gather(const(sin), ids), axes=[1])))
    #   where: |
    #     x.rank == 4
    #     x.dtype in (float32, float16, bfloat16)
    #     cos.shape == sin.shape == [cos.shape[0], x.shape[3]]
    #     low.shape[3] == high.shape[3]
    #     ids.shape == [x.shape[0], x.shape[2]]
    #     all(cos[:, :width] == cos[:, width:]) and all(sin[:, :width] == sin[:, width:])
    #   let: width = low.shape[3]
    #   rewrite: RotaryEmbedding(x, Gather(cast(cos[:, :width], x.dtype), ids), Gather(cast(sin[:, :width], x.dtype), ids))
    #   sample: |
    #     rows = integers(1, 3)
    #     half = integers(1, 2)
    #     turns = [[(1 + i + 2 * (j % half)) / 8 for j in range(2 * half)] for i in range(rows)]
    #     cos = array(turns) + chance(0.2) * array(range(2 * half))
    #     sin = 1 - 3 * array(turns) + chance(0.2) * array(range(2 * half))
    #   shared: allow

    # y = Add(straight, Mul(Concat(Neg(high), low, axis=-1), Unsqueeze(Gather(const(sin), ids), axes=[1])))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        straight = val1
        op1 = val2.op
        if op1.kind != 'onnx.Mul':
            continue
        # straight = Mul(x, Unsqueeze(Gather(const(cos), ids), axes=[1]))
        op2 = straight.op
        if op2.kind != 'onnx.Mul':
            continue
        for val3, val4 in match.orders(op1):
            op3 = val3.op
            if op3.kind != 'onnx.Concat':
                continue
            val5 = op3.params['axis']
            if val5 is UNKNOWN:
                continue
            if not match.param_is(val5, -1):
                continue
            if len(op3.operands) != 2:
                continue
            val6 = op3.operands[0]
            op4 = val6.op
            if op4.kind != 'onnx.Neg':
                continue
            high = op4.operands[0]
            low = op3.operands[1]
            op5 = val4.op
            if op5.kind != 'onnx.Unsqueeze':
                continue
            val7 = op5.params['axes']
            if not match.is_static(val7):
                continue
            if not match.param_is(val7, (1,)):
                continue
            val8 = op5.operands[0]
            op6 = val8.op
            if op6.kind != 'onnx.Gather':
                continue
            if op6.tuned:
                continue
            val9 = op6.operands[0]
            if val9.const is None:
                continue
            sin = val9
            ids = op6.operands[1]
            # low, high = Split(x, axis=-1, **_)
            op7 = low.op
            if op7.kind != 'onnx.Split':
                continue
            val10 = op7.params['axis']
            if val10 is UNKNOWN:
                continue
            if not match.param_is(val10, -1):
                continue
            if len(op7.results) != 2:
                continue
            if op7.results[0] is not low:
                continue
            if op7.results[1] is not high:
                continue
            x = op7.operands[0]
            for val11, val12 in match.orders(op2):
                if val11 is not x:
                    continue
                op8 = val12.op
                if op8.kind != 'onnx.Unsqueeze':
                    continue
                val13 = op8.params['axes']
                if not match.is_static(val13):
                    continue
                if not match.param_is(val13, (1,)):
                    continue
                val14 = op8.operands[0]
                op9 = val14.op
                if op9.kind != 'onnx.Gather':
                    continue
                if op9.tuned:
                    continue
                val15 = op9.operands[0]
                if val15.const is None:
                    continue
                cos = val15
                if op9.operands[1] is not ids:
                    continue
                if not ex.holds(lambda: ex.spells(ex.rank_of(x), 4)):
                    continue
                if not ex.holds(lambda: ex.contains(('float32', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(cos), ex.shape_of(sin)) and ex.eq(ex.shape_of(sin), (ex.shape_of(cos)[0], ex.shape_of(x)[3]))):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(low)[3], ex.shape_of(high)[3])):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(ids), (ex.shape_of(x)[0], ex.shape_of(x)[2]))):
                    continue
                val16 = ex.attempt(lambda: ex.shape_of(low)[3])
                if val16 is UNKNOWN:
                    continue
                width = val16
                if not ex.holds(lambda: fn.all(ex.eq(ex.data(cos)[:, :ex.data(width)], ex.data(cos)[:, ex.data(width):])) and fn.all(ex.eq(ex.data(sin)[:, :ex.data(width)], ex.data(sin)[:, ex.data(width):]))):
                    continue
                matched__0 = (op0, op1, op2, op3, op4, op5, op6, op7, op8, op9)
                try:
                    rw.start()
                    rw.foresee(matched__0, (y,), (x, cos, ids, sin))
                    y__0 = rw.build('onnx.RotaryEmbedding', (x, rw.build('onnx.Gather', (fn.cast(ex.data(cos)[:, :ex.data(width)], ex.dtype_of(x)), ids)), rw.build('onnx.Gather', (fn.cast(ex.data(sin)[:, :ex.data(width)], ex.dtype_of(x)), ids))))
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_9 = RuleInfo(
    name='fuse-rotary-embedding-from-tables',
    location='rules/onnx/attention.yaml:153',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=10,
    shared='allow',
    apply=rule_fuse_rotary_embedding_from_tables,
)


def rule_rotate_before_splitting_heads(op0, rw):
    # rules/onnx/attention.yaml:175
    # rotate-before-splitting-heads:
    #   match: |
    #     heads = Transpose(Reshape(x, target, allowzero=literal), perm=[0, 2, 1, 3])
    #     RotaryEmbedding(heads, cos, sin, optional(ids), num_heads=_, **rotary)
    #   where: |
    #     x.shape == [heads.shape[0], heads.shape[2], heads.shape[1] * heads.shape[3]]
    #     heads.shape[1] > 0
    #   rewrite: |
    #     rotated = RotaryEmbedding(x, cos, sin, ids, num_heads=heads.shape[1], **rotary)
    #     Transpose(Reshape(rotated, target, allowzero=literal), perm=[0, 2, 1, 3])
    #   exact: value
    #   shared: allow

    # RotaryEmbedding(heads, cos, sin, optional(ids), num_heads=_, **rotary)
    if op0.kind != 'onnx.RotaryEmbedding':
        return
    _result = op0.results[0]
    rotary = match.rest(op0, {'num_heads'}, {})
    heads = op0.operands[0]
    cos = op0.operands[1]
    sin = op0.operands[2]
    val1 = match.operand(op0, 3)
    ids = val1
    # heads = Transpose(Reshape(x, target, allowzero=literal), perm=[0, 2, 1, 3])
    op1 = heads.op
    if op1.kind != 'onnx.Transpose':
        return
    val2 = op1.params['perm']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, (0, 2, 1, 3)):
        return
    val3 = op1.operands[0]
    op2 = val3.op
    if op2.kind != 'onnx.Reshape':
        return
    val4 = op2.params['allowzero']
    if val4 is UNKNOWN:
        return
    literal = val4
    x = op2.operands[0]
    target = op2.operands[1]
    if not ex.holds(lambda: ex.eq(ex.shape_of(x), (ex.shape_of(heads)[0], ex.shape_of(heads)[2], ex.times(ex.shape_of(heads)[1], ex.shape_of(heads)[3])))):
        return
    if not ex.holds(lambda: ex.shape_of(heads)[1] > 0):
        return
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        rotated = rw.build('onnx.RotaryEmbedding', (x, cos, sin, ids), {**rotary, 'num_heads': ex.shape_of(heads)[1]})
        result__0 = rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (rotated, target), {'allowzero': literal}),), {'perm': (0, 2, 1, 3)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='rotate-before-splitting-heads',
    location='rules/onnx/attention.yaml:175',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='allow',
    apply=rule_rotate_before_splitting_heads,
)


def branch_2(op, found):
    found += (RULE_1, RULE_3,)


def branch_3(op, found):
    found += (RULE_1,)


def branch_4(op, found):
    found += (RULE_1,)


def branch_5(op, found):
    found += (RULE_1,)


def branch_6(op, found):
    found += (RULE_3,)


def branch_7(op, found):
    found += (RULE_3,)


def select_onnx_MatMul_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Where':
        key2 = match.at(op, 0, 0).op.kind
        if key2 == 'onnx.IsNaN':
            key3 = match.at(op, 0, 2).op.kind
            if key3 == 'onnx.Softmax':
                key4 = match.number(match.at(op, 0, 1))
                if key4 == 0:
                    found += (RULE_1,)
                    key5 = match.at(op, 0, 0, 0).op.kind
                    if key5 == 'onnx.Softmax':
                        found += (RULE_2,)
    elif key1 == 'onnx.Softmax':
        if branch := BRANCHES_1.get(match.at(op, 0, 0).op.kind):
            branch(op, found)


def select_onnx_Attention_9(op, found):
    key1 = op.operands[1].op.kind
    if key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_5,)
    elif key1 == 'onnx.Gather':
        found += (RULE_6,)
    key1 = op.operands[0].op.kind
    if key1 in {'onnx.Div', 'onnx.Mul'}:
        found += (RULE_4,)


def select_onnx_Reshape_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_7,)


def select_onnx_Add_11(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Mul':
        key2 = op.operands[1].op.kind
        if key2 == 'onnx.Mul':
            key3 = match.at(op, 0, 1).op.kind
            if key3 == 'onnx.Unsqueeze':
                key4 = match.at(op, 0, 1, 0).op.kind
                if key4 == 'onnx.Cos':
                    found += (RULE_8,)
                elif key4 == 'onnx.Sin':
                    found += (RULE_8,)
                elif key4 == 'onnx.Gather':
                    found += (RULE_9,)
            elif key3 == 'onnx.Concat':
                key4 = match.at(op, 0, 0).op.kind
                if key4 == 'onnx.Unsqueeze':
                    key5 = match.at(op, 0, 0, 0).op.kind
                    if key5 == 'onnx.Sin':
                        found += (RULE_8,)
                    elif key5 == 'onnx.Gather':
                        found += (RULE_9,)
            key3 = match.at(op, 0, 0).op.kind
            if key3 == 'onnx.Unsqueeze':
                key4 = match.at(op, 0, 0, 0).op.kind
                if key4 == 'onnx.Cos':
                    found += (RULE_8,)
                elif key4 == 'onnx.Gather':
                    found += (RULE_9,)


def select_onnx_RotaryEmbedding_12(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_10,)


BRANCHES_1 = {
    'onnx.Add': branch_2,
    'onnx.Div': branch_3,
    'onnx.Mul': branch_4,
    'onnx.MatMul': branch_5,
    'onnx.Where': branch_6,
    'onnx.Sub': branch_7,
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
    ),
    {
        'onnx.MatMul': select_onnx_MatMul_8,
        'onnx.Attention': select_onnx_Attention_9,
        'onnx.Reshape': select_onnx_Reshape_10,
        'onnx.Add': select_onnx_Add_11,
        'onnx.RotaryEmbedding': select_onnx_RotaryEmbedding_12,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
