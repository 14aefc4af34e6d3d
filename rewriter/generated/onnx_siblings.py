"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/siblings.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_merge_sibling_matmuls(op0, rw):
    # rules/onnx/siblings.yaml:3
    # merge-sibling-matmuls:
    #   match: |
    #     q = MatMul(x, const(wq))
    #     k = MatMul(x, const(wk))
    #     v = MatMul(x, const(wv))
    #   where: wq.rank == wk.rank == wv.rank == 2
    #   policy: |
    #     # A much wider result falls out of the cache before the Split copies it.
    #     sum(widths) <= max(4 * wq.shape[0], 256)
    #   let: |
    #     w = concatenate([wq, wk, wv], axis=1)
    #     widths = [m.shape[1] for m in (wq, wk, wv)]
    #   rewrite: q, k, v = Split(MatMul(x, w), axis=-1, split=widths)

    # v = MatMul(x, const(wv))
    if op0.kind != 'onnx.MatMul':
        return
    v = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    if val1.const is None:
        return
    wv = val1
    for op1 in match.users(x, {'onnx.MatMul'}):
        if not (op1 not in (op0,) and op1.graph is op0.graph):
            continue
        # k = MatMul(x, const(wk))
        if op1.kind != 'onnx.MatMul':
            continue
        k = op1.results[0]
        if op1.operands[0] is not x:
            continue
        val2 = op1.operands[1]
        if val2.const is None:
            continue
        wk = val2
        for op2 in match.users(x, {'onnx.MatMul'}):
            if not (op2 not in (op0, op1) and op2.graph is op0.graph):
                continue
            # q = MatMul(x, const(wq))
            if op2.kind != 'onnx.MatMul':
                continue
            q = op2.results[0]
            if op2.operands[0] is not x:
                continue
            val3 = op2.operands[1]
            if val3.const is None:
                continue
            wq = val3
            if not match.apart((op0, op1, op2), (op0, op1, op2)):
                continue
            if not ex.holds(lambda: (ex.eq(ex.rank_of(wq), ex.rank_of(wk)) and ex.eq(ex.rank_of(wk), ex.rank_of(wv))) and ex.spells(ex.rank_of(wv), 2)):
                continue
            val4 = ex.attempt(lambda: tuple([ex.shape_of(m)[1] for m in (wq, wk, wv)]))
            if val4 is UNKNOWN:
                continue
            widths = val4
            if not ex.holds(lambda: ex.numbers(fn.sum(widths)) <= ex.numbers(fn.max(ex.times(4, ex.shape_of(wq)[0]), 256))):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                rw.foresee(matched__0, (q, k, v), (wq, wk, wv, x))
                w = fn.concatenate((wq, wk, wv), axis=1)
                (q__0, k__0, v__0) = rw.build_all('onnx.Split', (rw.build('onnx.MatMul', (x, w)),), {'axis': -1, 'split': widths}, count=3)
                rw.replace(matched__0, ((q, q__0), (k, k__0), (v, v__0)))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_1 = RuleInfo(
    name='merge-sibling-matmuls',
    location='rules/onnx/siblings.yaml:3',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_merge_sibling_matmuls,
)


def rule_merge_sibling_linears(op0, rw):
    # rules/onnx/siblings.yaml:17
    # merge-sibling-linears:
    #   match: |
    #     p = Add(MatMul(x, const(wp)), const(bp))
    #     q = Add(MatMul(x, const(wq)), const(bq))
    #   where: |
    #     wp.rank == wq.rank == 2
    #     bp.shape == [wp.shape[1]]
    #     bq.shape == [wq.shape[1]]
    #   policy: bp.size + bq.size <= max(3 * wp.shape[0], 256)
    #   rewrite: |
    #     both = Add(MatMul(x, concatenate([wp, wq], axis=1)), concatenate([bp, bq]))
    #     p, q = Split(both, axis=-1, split=[bp.size, bq.size])
    #   shared: never

    # q = Add(MatMul(x, const(wq)), const(bq))
    if op0.kind != 'onnx.Add':
        return
    q = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.MatMul':
            continue
        x = op1.operands[0]
        val3 = op1.operands[1]
        if val3.const is None:
            continue
        wq = val3
        if val2.const is None:
            continue
        bq = val2
        for op2 in match.users(x, {'onnx.MatMul'}, {'onnx.Add'}):
            if not (op2 not in (op0,) and op2.graph is op0.graph):
                continue
            # p = Add(MatMul(x, const(wp)), const(bp))
            if op2.kind != 'onnx.Add':
                continue
            p = op2.results[0]
            for val4, val5 in match.orders(op2):
                op3 = val4.op
                if op3.kind != 'onnx.MatMul':
                    continue
                if op3.operands[0] is not x:
                    continue
                val6 = op3.operands[1]
                if val6.const is None:
                    continue
                wp = val6
                if val5.const is None:
                    continue
                bp = val5
                if not match.apart((op0, op2), (op0, op1, op2, op3)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.rank_of(wp), ex.rank_of(wq)) and ex.spells(ex.rank_of(wq), 2)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(bp), (ex.shape_of(wp)[1],))):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(bq), (ex.shape_of(wq)[1],))):
                    continue
                if not ex.holds(lambda: ex.size_of(bp) + ex.size_of(bq) <= ex.numbers(fn.max(ex.times(3, ex.shape_of(wp)[0]), 256))):
                    continue
                matched__0 = (op0, op1, op2, op3)
                try:
                    rw.start()
                    rw.foresee(matched__0, (p, q), (x, wp, wq, bp, bq))
                    both = rw.build('onnx.Add', (rw.build('onnx.MatMul', (x, fn.concatenate((wp, wq), axis=1))), fn.concatenate((bp, bq))))
                    (p__0, q__0) = rw.build_all('onnx.Split', (both,), {'axis': -1, 'split': (ex.size_of(bp), ex.size_of(bq))}, count=2)
                    rw.replace(matched__0, ((p, p__0), (q, q__0)))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_2 = RuleInfo(
    name='merge-sibling-linears',
    location='rules/onnx/siblings.yaml:17',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_merge_sibling_linears,
)


def rule_merge_sibling_gemms(op0, rw):
    # rules/onnx/siblings.yaml:31
    # merge-sibling-gemms:
    #   match: |
    #     p = Gemm(x, const(wp), const(bp), transB=flipped)
    #     q = Gemm(x, const(wq), const(bq), transB=flipped)
    #     r = Gemm(x, const(wr), const(br), transB=flipped)
    #   where: |
    #     bp.shape == [p.shape[1]]
    #     bq.shape == [q.shape[1]]
    #     br.shape == [r.shape[1]]
    #   policy: |
    #     # Groups that are already wide stay apart, or their weights would be copied again and again.
    #     max(wp.size, wq.size, wr.size) <= 2**20
    #   let: w = concatenate([wp, wq, wr], axis=0 if flipped else 1)
    #   rewrite: |
    #     together = Gemm(x, w, concatenate([bp, bq, br]), transB=flipped)
    #     p, q, r = Split(together, axis=1, split=[bp.size, bq.size, br.size])

    # r = Gemm(x, const(wr), const(br), transB=flipped)
    if op0.kind != 'onnx.Gemm':
        return
    r = op0.results[0]
    if not op0.tuned <= {'transB'}:
        return
    val1 = op0.params['transB']
    if val1 is UNKNOWN:
        return
    flipped = val1
    x = op0.operands[0]
    val2 = op0.operands[1]
    if val2.const is None:
        return
    wr = val2
    val3 = match.operand(op0, 2)
    if val3 is None:
        return
    if val3.const is None:
        return
    br = val3
    for op1 in match.users(x, {'onnx.Gemm'}):
        if not (op1 not in (op0,) and op1.graph is op0.graph):
            continue
        # q = Gemm(x, const(wq), const(bq), transB=flipped)
        if op1.kind != 'onnx.Gemm':
            continue
        q = op1.results[0]
        if not op1.tuned <= {'transB'}:
            continue
        val4 = op1.params['transB']
        if val4 is UNKNOWN:
            continue
        if not ex.same_bits(val4, flipped):
            continue
        if op1.operands[0] is not x:
            continue
        val5 = op1.operands[1]
        if val5.const is None:
            continue
        wq = val5
        val6 = match.operand(op1, 2)
        if val6 is None:
            continue
        if val6.const is None:
            continue
        bq = val6
        for op2 in match.users(x, {'onnx.Gemm'}):
            if not (op2 not in (op0, op1) and op2.graph is op0.graph):
                continue
            # p = Gemm(x, const(wp), const(bp), transB=flipped)
            if op2.kind != 'onnx.Gemm':
                continue
            p = op2.results[0]
            if not op2.tuned <= {'transB'}:
                continue
            val7 = op2.params['transB']
            if val7 is UNKNOWN:
                continue
            if not ex.same_bits(val7, flipped):
                continue
            if op2.operands[0] is not x:
                continue
            val8 = op2.operands[1]
            if val8.const is None:
                continue
            wp = val8
            val9 = match.operand(op2, 2)
            if val9 is None:
                continue
            if val9.const is None:
                continue
            bp = val9
            if not match.apart((op0, op1, op2), (op0, op1, op2)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(bp), (ex.shape_of(p)[1],))):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(bq), (ex.shape_of(q)[1],))):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(br), (ex.shape_of(r)[1],))):
                continue
            if not ex.holds(lambda: ex.numbers(fn.max(ex.size_of(wp), ex.size_of(wq), ex.size_of(wr))) <= ex.power(2, 20)):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                rw.foresee(matched__0, (p, q, r), (wp, wq, wr, x, bp, bq, br))
                w = fn.concatenate((wp, wq, wr), axis=0 if flipped else 1)
                together = rw.build('onnx.Gemm', (x, w, fn.concatenate((bp, bq, br))), {'transB': flipped})
                (p__0, q__0, r__0) = rw.build_all('onnx.Split', (together,), {'axis': 1, 'split': (ex.size_of(bp), ex.size_of(bq), ex.size_of(br))}, count=3)
                rw.replace(matched__0, ((p, p__0), (q, q__0), (r, r__0)))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_3 = RuleInfo(
    name='merge-sibling-gemms',
    location='rules/onnx/siblings.yaml:31',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_merge_sibling_gemms,
)


def rule_join_gemm_to_siblings(op0, rw):
    # rules/onnx/siblings.yaml:48
    # join-gemm-to-siblings:
    #   doc: Each join copies the weights so far, so a group stops at 16 parts.
    #   match: |
    #     y = Gemm(x, const(w), const(b), transB=flipped)
    #     [*parts] = Split(Gemm(x, const(ws), const(bs), transB=flipped), axis=1, split=widths)
    #   where: |
    #     bs.shape == [sum(widths)]
    #     b.shape == [y.shape[1]]
    #   policy: len(parts) < 16
    #   let: wider = concatenate([ws, w], axis=0 if flipped else 1)
    #   rewrite: |
    #     together = Gemm(x, wider, concatenate([bs, b]), transB=flipped)
    #     [*parts, y] = Split(together, axis=1, split=[*widths, b.size])
    #   priority: 1
    #   shared: never

    # [*parts] = Split(Gemm(x, const(ws), const(bs), transB=flipped), axis=1, split=widths)
    if op0.kind != 'onnx.Split':
        return
    if not op0.tuned <= {'axis', 'split'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, 1):
        return
    val2 = op0.params['split']
    if not match.is_static(val2):
        return
    widths = val2
    cut1 = len(op0.results)
    val3 = op0.operands[0]
    op1 = val3.op
    if op1.kind != 'onnx.Gemm':
        return
    if not op1.tuned <= {'transB'}:
        return
    val4 = op1.params['transB']
    if val4 is UNKNOWN:
        return
    flipped = val4
    x = op1.operands[0]
    val5 = op1.operands[1]
    if val5.const is None:
        return
    ws = val5
    val6 = match.operand(op1, 2)
    if val6 is None:
        return
    if val6.const is None:
        return
    bs = val6
    parts = tuple(op0.results[0:cut1])
    if not ex.holds(lambda: ex.eq(ex.shape_of(bs), (fn.sum(widths),))):
        return
    for op2 in match.users(x, {'onnx.Gemm'}):
        if not (op2 not in (op0,) and op2.graph is op0.graph):
            continue
        # y = Gemm(x, const(w), const(b), transB=flipped)
        if op2.kind != 'onnx.Gemm':
            continue
        y = op2.results[0]
        if not op2.tuned <= {'transB'}:
            continue
        val7 = op2.params['transB']
        if val7 is UNKNOWN:
            continue
        if not ex.same_bits(val7, flipped):
            continue
        if op2.operands[0] is not x:
            continue
        val8 = op2.operands[1]
        if val8.const is None:
            continue
        w = val8
        val9 = match.operand(op2, 2)
        if val9 is None:
            continue
        if val9.const is None:
            continue
        b = val9
        if not match.apart((op0, op2), (op0, op1, op2)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(b), (ex.shape_of(y)[1],))):
            continue
        if not ex.holds(lambda: ex.numbers(fn.len(parts)) < 16):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            rw.foresee(matched__0, (*(parts or ()), y), (ws, w, x, bs, b))
            wider = fn.concatenate((ws, w), axis=0 if flipped else 1)
            together = rw.build('onnx.Gemm', (x, wider, fn.concatenate((bs, b))), {'transB': flipped})
            (*parts__0, y__0) = rw.build_all('onnx.Split', (together,), {'axis': 1, 'split': (*widths, ex.size_of(b))}, count=len(parts) + 1)
            parts__0 = tuple(parts__0)
            rw.replace(matched__0, (*rw.pair(parts, parts__0), (y, y__0)))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='join-gemm-to-siblings',
    location='rules/onnx/siblings.yaml:48',
    promise=Promise(level='real', bound=0.0),
    priority=1,
    size=3,
    shared='never',
    apply=rule_join_gemm_to_siblings,
)


def rule_merge_sibling_convs(op0, rw):
    # rules/onnx/siblings.yaml:64
    # merge-sibling-convs:
    #   doc: One-dimensional only, since runtimes keep images in a blocked layout that a Split breaks.
    #   match: |
    #     p = Conv(x, const(wp), const(bp), **conv)
    #     q = Conv(x, const(wq), const(bq), **conv)
    #     r = Conv(x, const(wr), const(br), **conv)
    #   where: wp.shape[1] == x.shape[1]
    #   policy: x.rank == 3
    #   rewrite: |
    #     together = Conv(x, concatenate([wp, wq, wr]), concatenate([bp, bq, br]), **conv)
    #     p, q, r = Split(together, axis=1, split=[bp.size, bq.size, br.size])

    # r = Conv(x, const(wr), const(br), **conv)
    if op0.kind != 'onnx.Conv':
        return
    r = op0.results[0]
    conv = match.rest(op0, (), {})
    x = op0.operands[0]
    val1 = op0.operands[1]
    if val1.const is None:
        return
    wr = val1
    val2 = match.operand(op0, 2)
    if val2 is None:
        return
    if val2.const is None:
        return
    br = val2
    for op1 in match.users(x, {'onnx.Conv'}):
        if not (op1 not in (op0,) and op1.graph is op0.graph):
            continue
        # q = Conv(x, const(wq), const(bq), **conv)
        if op1.kind != 'onnx.Conv':
            continue
        q = op1.results[0]
        if not ex.same_bits(match.rest(op1, (), {}), conv):
            continue
        if op1.operands[0] is not x:
            continue
        val3 = op1.operands[1]
        if val3.const is None:
            continue
        wq = val3
        val4 = match.operand(op1, 2)
        if val4 is None:
            continue
        if val4.const is None:
            continue
        bq = val4
        for op2 in match.users(x, {'onnx.Conv'}):
            if not (op2 not in (op0, op1) and op2.graph is op0.graph):
                continue
            # p = Conv(x, const(wp), const(bp), **conv)
            if op2.kind != 'onnx.Conv':
                continue
            p = op2.results[0]
            if not ex.same_bits(match.rest(op2, (), {}), conv):
                continue
            if op2.operands[0] is not x:
                continue
            val5 = op2.operands[1]
            if val5.const is None:
                continue
            wp = val5
            val6 = match.operand(op2, 2)
            if val6 is None:
                continue
            if val6.const is None:
                continue
            bp = val6
            if not match.apart((op0, op1, op2), (op0, op1, op2)):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(wp)[1], ex.shape_of(x)[1])):
                continue
            if not ex.holds(lambda: ex.spells(ex.rank_of(x), 3)):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                rw.foresee(matched__0, (p, q, r), (x, wp, wq, wr, bp, bq, br))
                together = rw.build('onnx.Conv', (x, fn.concatenate((wp, wq, wr)), fn.concatenate((bp, bq, br))), {**conv})
                (p__0, q__0, r__0) = rw.build_all('onnx.Split', (together,), {'axis': 1, 'split': (ex.size_of(bp), ex.size_of(bq), ex.size_of(br))}, count=3)
                rw.replace(matched__0, ((p, p__0), (q, q__0), (r, r__0)))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_5 = RuleInfo(
    name='merge-sibling-convs',
    location='rules/onnx/siblings.yaml:64',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_merge_sibling_convs,
)


def rule_flatten_split(op0, rw):
    # rules/onnx/siblings.yaml:76
    # flatten-split:
    #   match: |
    #     [*before, part, *after] = Split(x, axis=a, split=outer)
    #     [*pieces] = Split(part, axis=a, split=inner)
    #   let: n = len(before)
    #   rewrite: |
    #     parts = Split(x, axis=a, split=[*outer[:n], *inner, *outer[n + 1:]])
    #     [*before] = parts[:n]
    #     [*pieces] = parts[n:n + len(inner)]
    #     [*after] = parts[n + len(inner):]
    #   exact: bits
    #   shared: never

    # [*pieces] = Split(part, axis=a, split=inner)
    if op0.kind != 'onnx.Split':
        return
    if not op0.tuned <= {'axis', 'split'}:
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    a = val1
    val2 = op0.params['split']
    if not match.is_static(val2):
        return
    inner = val2
    cut1 = len(op0.results)
    part = op0.operands[0]
    # [*before, part, *after] = Split(x, axis=a, split=outer)
    op1 = part.op
    if op1.kind != 'onnx.Split':
        return
    if not op1.tuned <= {'axis', 'split'}:
        return
    val3 = op1.params['axis']
    if val3 is UNKNOWN:
        return
    if not ex.same_bits(val3, a):
        return
    val4 = op1.params['split']
    if not match.is_static(val4):
        return
    outer = val4
    if len(op1.results) < 1:
        return
    for cut2 in range(0, len(op1.results) - 1 + 1):
        if op1.results[cut2] is not part:
            continue
        cut3 = len(op1.results)
        x = op1.operands[0]
        pieces = tuple(op0.results[0:cut1])
        before = tuple(op1.results[0:cut2])
        after = tuple(op1.results[cut2 + 1:cut3])
        matched__0 = (op0, op1)
        try:
            rw.start()
            n = fn.len(before)
            parts = rw.build_all('onnx.Split', (x,), {'axis': a, 'split': (*outer[:ex.data(n)], *inner, *outer[ex.numbers(n) + 1:])})
            before__0 = ex.data(parts)[:ex.data(n)]
            pieces__0 = ex.data(parts)[ex.data(n):ex.numbers(n) + ex.numbers(fn.len(inner))]
            after__0 = ex.data(parts)[ex.numbers(n) + ex.numbers(fn.len(inner)):]
            rw.replace(matched__0, (*rw.pair(before, before__0), *rw.pair(pieces, pieces__0), *rw.pair(after, after__0)))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_6 = RuleInfo(
    name='flatten-split',
    location='rules/onnx/siblings.yaml:76',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_flatten_split,
)


def either1_1_rule_move_bias_before_split(val5, rw, y, part, c, widths, before, after):
    # Part of move-bias-before-split, at rules/onnx/siblings.yaml:89
    op2 = val5.op
    if op2.kind != 'onnx.Add':
        return
    for val6, val7 in match.orders(op2):
        product = val6
        if val7.const is None:
            continue
        b = val7
        yield ((op2,), product, b)


def either1_2_rule_move_bias_before_split(val5, rw, y, part, c, widths, before, after):
    # Part of move-bias-before-split, at rules/onnx/siblings.yaml:89
    product__2 = val5
    yield ((), product__2, None)


def rule_move_bias_before_split(op0, rw):
    # rules/onnx/siblings.yaml:89
    # move-bias-before-split:
    #   match: |
    #     [*before, part, *after] = Split(Add(product, const(b)) | product, axis=-1, split=widths)
    #     y = Add(part, const(c))
    #   where: c.shape == [part.shape[-1]]
    #   policy: |
    #     product = MatMul(_, const(_))
    #     c.dtype in float
    #     b is None or b.shape == [sum(widths)]
    #   let: |
    #     n = len(before)
    #     left, right = [cast(full([sum(side)], 0), c.dtype) for side in (widths[:n], widths[n + 1:])]
    #     padded = concatenate([left, +c, right])
    #   rewrite: |
    #     parts = Split(Add(product, default(b, 0) + padded), axis=-1, split=widths)
    #     [*before] = parts[:n]
    #     y = parts[n]
    #     [*after] = parts[n + 1:]
    #   shared: never

    # y = Add(part, const(c))
    if op0.kind != 'onnx.Add':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        part = val1
        if val2.const is None:
            continue
        c = val2
        # [*before, part, *after] = Split(Add(product, const(b)) | product, axis=-1, split=widths)
        op1 = part.op
        if op1.kind != 'onnx.Split':
            continue
        if not op1.tuned <= {'axis', 'split'}:
            continue
        val3 = op1.params['axis']
        if val3 is UNKNOWN:
            continue
        if not match.param_is(val3, -1):
            continue
        val4 = op1.params['split']
        if not match.is_static(val4):
            continue
        widths = val4
        if len(op1.results) < 1:
            continue
        for cut1 in range(0, len(op1.results) - 1 + 1):
            if op1.results[cut1] is not part:
                continue
            cut2 = len(op1.results)
            val5 = op1.operands[0]
            before = tuple(op1.results[0:cut1])
            after = tuple(op1.results[cut1 + 1:cut2])
            if not ex.holds(lambda: ex.eq(ex.shape_of(c), (ex.shape_of(part)[-1],))):
                continue
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(c), ex.spells)):
                continue
            for (ops1, product__3, b__2) in chain(either1_1_rule_move_bias_before_split(val5, rw, y, part, c, widths, before, after), either1_2_rule_move_bias_before_split(val5, rw, y, part, c, widths, before, after)):
                # product = MatMul(_, const(_))
                op3 = product__3.op
                if op3.kind != 'onnx.MatMul':
                    continue
                val8 = op3.operands[1]
                if val8.const is None:
                    continue
                if not ex.holds(lambda: ex.either(lambda: b__2 is None, lambda: ex.eq(ex.shape_of(b__2), (fn.sum(widths),)))):
                    continue
                matched__0 = (op0, op1, *ops1, op3)
                try:
                    rw.start()
                    rw.foresee(matched__0, (*(before or ()), y, *(after or ())), (*(before or ()), c, product__3, b__2))
                    n = fn.len(before)
                    (left, right) = tuple([fn.cast(fn.full((fn.sum(side),), 0), ex.dtype_of(c)) for side in (widths[:ex.data(n)], widths[ex.numbers(n) + 1:])])
                    padded = fn.concatenate((left, +ex.numbers(c), right))
                    parts = rw.build_all('onnx.Split', (rw.build('onnx.Add', (product__3, ex.numbers(fn.default(b__2, 0)) + ex.numbers(padded))),), {'axis': -1, 'split': widths})
                    before__0 = ex.data(parts)[:ex.data(n)]
                    y__0 = ex.data(parts)[ex.data(n)]
                    after__0 = ex.data(parts)[ex.numbers(n) + 1:]
                    rw.replace(matched__0, (*rw.pair(before, before__0), (y, y__0), *rw.pair(after, after__0)))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_7 = RuleInfo(
    name='move-bias-before-split',
    location='rules/onnx/siblings.yaml:89',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_move_bias_before_split,
)


def rule_share_head_splits_of_parts(op0, rw):
    # rules/onnx/siblings.yaml:109
    # share-head-splits-of-parts:
    #   match: |
    #     a, b, c = Split(x, axis=axis, **_)
    #     p = Reshape(a, **_)
    #     q = Reshape(b, **_)
    #     r = Reshape(c, **_)
    #   where: all([part.shape == [*x.shape[:axis], n, width, *x.shape[axis + 1:]] for part, n in zip((p, q, r), counts)])
    #   policy: width > 0
    #   let: |
    #     width = p.shape[axis + 1]
    #     counts = [part.shape[axis] for part in (p, q, r)]
    #     target = reshape_target(x.shape, [*x.shape[:axis], sum(counts), width, *x.shape[axis + 1:]])
    #   rewrite: p, q, r = Split(Reshape(x, shape=target), axis=axis, split=counts)
    #   sample: p.rank == q.rank == r.rank == x.rank + 1
    #   exact: bits
    #   shared: never

    # r = Reshape(c, **_)
    if op0.kind != 'onnx.Reshape':
        return
    r = op0.results[0]
    c = op0.operands[0]
    # a, b, c = Split(x, axis=axis, **_)
    op1 = c.op
    if op1.kind != 'onnx.Split':
        return
    val1 = op1.params['axis']
    if val1 is UNKNOWN:
        return
    axis = val1
    if len(op1.results) != 3:
        return
    a = op1.results[0]
    b = op1.results[1]
    if op1.results[2] is not c:
        return
    x = op1.operands[0]
    for op2 in match.users(b, {'onnx.Reshape'}):
        if not (op2 not in (op0,) and op2.graph is op0.graph):
            continue
        # q = Reshape(b, **_)
        if op2.kind != 'onnx.Reshape':
            continue
        q = op2.results[0]
        if op2.operands[0] is not b:
            continue
        for op3 in match.users(a, {'onnx.Reshape'}):
            if not (op3 not in (op0, op2) and op3.graph is op0.graph):
                continue
            # p = Reshape(a, **_)
            if op3.kind != 'onnx.Reshape':
                continue
            p = op3.results[0]
            if op3.operands[0] is not a:
                continue
            if not match.apart((op0, op2, op3), (op0, op1, op2, op3)):
                continue
            val2 = ex.attempt(lambda: ex.shape_of(p)[axis + 1])
            if val2 is UNKNOWN:
                continue
            width = val2
            val3 = ex.attempt(lambda: tuple([ex.shape_of(part)[axis] for part in (p, q, r)]))
            if val3 is UNKNOWN:
                continue
            counts = val3
            if not ex.holds(lambda: fn.all(tuple([ex.eq(ex.shape_of(part), (*ex.shape_of(x)[:axis], n, width, *ex.shape_of(x)[axis + 1:])) for part, n in ex.data(fn.zip((p, q, r), counts))]))):
                continue
            if not ex.holds(lambda: ex.numbers(width) > 0):
                continue
            matched__0 = (op0, op1, op2, op3)
            try:
                rw.start()
                target = fn.reshape_target(ex.shape_of(x), (*ex.shape_of(x)[:axis], fn.sum(counts), width, *ex.shape_of(x)[axis + 1:]))
                (p__0, q__0, r__0) = rw.build_all('onnx.Split', (rw.build('onnx.Reshape', (x,), {'shape': target}),), {'axis': axis, 'split': counts}, count=3)
                rw.replace(matched__0, ((p, p__0), (q, q__0), (r, r__0)))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_8 = RuleInfo(
    name='share-head-splits-of-parts',
    location='rules/onnx/siblings.yaml:109',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_share_head_splits_of_parts,
)


def rule_share_transposes_of_parts(op0, rw):
    # rules/onnx/siblings.yaml:126
    # share-transposes-of-parts:
    #   match: |
    #     a, b, c = Split(x, axis=axis, split=widths)
    #     p = Transpose(a, perm=pp)
    #     q = Transpose(b, perm=pq)
    #     r = Transpose(c, perm=pr)
    #   policy: pp == pq or pp == pr or pq == pr
    #   let: common = pq if pq == pr else pp
    #   rewrite: |
    #     parts = Split(Transpose(x, perm=common), axis=position(common, axis), split=widths)
    #     p, q, r = [
    #         part if perm == common else Transpose(part, perm=[inverse(common)[i] for i in perm])
    #         for part, perm in zip(parts, (pp, pq, pr))
    #     ]
    #   exact: bits
    #   shared: never

    # r = Transpose(c, perm=pr)
    if op0.kind != 'onnx.Transpose':
        return
    r = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    pr = val1
    c = op0.operands[0]
    # a, b, c = Split(x, axis=axis, split=widths)
    op1 = c.op
    if op1.kind != 'onnx.Split':
        return
    if not op1.tuned <= {'axis', 'split'}:
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    axis = val2
    val3 = op1.params['split']
    if not match.is_static(val3):
        return
    widths = val3
    if len(op1.results) != 3:
        return
    a = op1.results[0]
    b = op1.results[1]
    if op1.results[2] is not c:
        return
    x = op1.operands[0]
    for op2 in match.users(b, {'onnx.Transpose'}):
        if not (op2 not in (op0,) and op2.graph is op0.graph):
            continue
        # q = Transpose(b, perm=pq)
        if op2.kind != 'onnx.Transpose':
            continue
        q = op2.results[0]
        val4 = op2.params['perm']
        if val4 is UNKNOWN:
            continue
        pq = val4
        if op2.operands[0] is not b:
            continue
        for op3 in match.users(a, {'onnx.Transpose'}):
            if not (op3 not in (op0, op2) and op3.graph is op0.graph):
                continue
            # p = Transpose(a, perm=pp)
            if op3.kind != 'onnx.Transpose':
                continue
            p = op3.results[0]
            val5 = op3.params['perm']
            if val5 is UNKNOWN:
                continue
            pp = val5
            if op3.operands[0] is not a:
                continue
            if not match.apart((op0, op2, op3), (op0, op1, op2, op3)):
                continue
            if not ex.holds(lambda: ex.either(lambda: ex.either(lambda: ex.eq(pp, pq), lambda: ex.eq(pp, pr)), lambda: ex.eq(pq, pr))):
                continue
            matched__0 = (op0, op1, op2, op3)
            try:
                rw.start()
                common = pq if ex.eq(pq, pr) else pp
                parts = rw.build_all('onnx.Split', (rw.build('onnx.Transpose', (x,), {'perm': common}),), {'axis': fn.position(common, axis), 'split': widths})
                (p__0, q__0, r__0) = tuple([part if ex.eq(perm, common) else rw.build('onnx.Transpose', (part,), {'perm': tuple([ex.data(fn.inverse(common))[ex.data(i)] for i in ex.data(perm)])}) for part, perm in ex.data(fn.zip(parts, (pp, pq, pr)))])
                rw.replace(matched__0, ((p, p__0), (q, q__0), (r, r__0)))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_9 = RuleInfo(
    name='share-transposes-of-parts',
    location='rules/onnx/siblings.yaml:126',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=4,
    shared='never',
    apply=rule_share_transposes_of_parts,
)


def select_onnx_MatMul_1(op, found):
    found += (RULE_1,)


def select_onnx_Add_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_2,)
    elif key1 == 'onnx.Split':
        found += (RULE_7,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_2,)
    elif key1 == 'onnx.Split':
        found += (RULE_7,)


def select_onnx_Gemm_3(op, found):
    found += (RULE_3,)


def select_onnx_Split_4(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Gemm':
        found += (RULE_4,)
    elif key1 == 'onnx.Split':
        found += (RULE_6,)


def select_onnx_Conv_5(op, found):
    key1 = match.rank(op.operands[0])
    if key1 == 3:
        found += (RULE_5,)


def select_onnx_Reshape_6(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Split':
        found += (RULE_8,)


def select_onnx_Transpose_7(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Split':
        found += (RULE_9,)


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
    ),
    {
        'onnx.MatMul': select_onnx_MatMul_1,
        'onnx.Add': select_onnx_Add_2,
        'onnx.Gemm': select_onnx_Gemm_3,
        'onnx.Split': select_onnx_Split_4,
        'onnx.Conv': select_onnx_Conv_5,
        'onnx.Reshape': select_onnx_Reshape_6,
        'onnx.Transpose': select_onnx_Transpose_7,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
