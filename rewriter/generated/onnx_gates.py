"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/gates.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_halve_before_gating(y, rw):
    # Part of halve-before-gating, at rules/onnx/gates.yaml:4
    op1 = y.op
    if op1.kind != 'onnx.Mul':
        return
    for val2, val3 in match.orders(op1):
        op2 = val2.op
        if op2.kind != 'onnx.Mul':
            continue
        half = val3
        for val4, val5 in match.orders(op2):
            x = val4
            gate = val5
            yield ((op1, op2), half, x, gate)


def either1_2_rule_halve_before_gating(y, rw):
    # Part of halve-before-gating, at rules/onnx/gates.yaml:4
    op3 = y.op
    if op3.kind != 'onnx.Mul':
        return
    for val6, val7 in match.orders(op3):
        x__2 = val6
        op4 = val7.op
        if op4.kind != 'onnx.Mul':
            continue
        for val8, val9 in match.orders(op4):
            gate__2 = val8
            half__2 = val9
            yield ((op3, op4), half__2, x__2, gate__2)


def either2_1_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve):
    # Part of halve-before-gating, at rules/onnx/gates.yaml:4
    op7 = scaled.op
    if op7.kind != 'onnx.Div':
        return
    if op7.operands[0] is not x__3:
        return
    yield ((op7,),)


def either2_2_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve):
    # Part of halve-before-gating, at rules/onnx/gates.yaml:4
    op8 = scaled.op
    if op8.kind != 'onnx.Mul':
        return
    for val14, val15 in match.orders(op8):
        if val14 is not x__3:
            continue
        yield ((op8,),)


def either2_3_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve):
    # Part of halve-before-gating, at rules/onnx/gates.yaml:4
    op9 = scaled.op
    if op9.kind != 'onnx.Mul':
        return
    for val16, val17 in match.orders(op9):
        op10 = val16.op
        if op10.kind != 'onnx.Add':
            continue
        for val18, val19 in match.orders(op10):
            if val18 is not x__3:
                continue
            yield ((op9, op10),)


def either2_4_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve):
    # Part of halve-before-gating, at rules/onnx/gates.yaml:4
    op11 = scaled.op
    if op11.kind != 'onnx.Mul':
        return
    for val20, val21 in match.orders(op11):
        op12 = val20.op
        if op12.kind != 'onnx.Mul':
            continue
        for val22, val23 in match.orders(op12):
            if val22 is not x__3:
                continue
            yield ((op11, op12),)


def rule_halve_before_gating(op0, rw):
    # rules/onnx/gates.yaml:4
    # halve-before-gating:
    #   doc: One spelling of GELU's last step, which also keeps the half out of the next weights.
    #   for: Curve in (Erf, Tanh)
    #   match: y = Mul(Mul(x, gate), half) | Mul(x, Mul(gate, half))
    #   policy: |
    #     # The gate must read x, or else two gates would pass the half back and forth.
    #     scaled = Div(x, _) | Mul(x, _) | Mul(Add(x, _), _) | Mul(Mul(x, _), _)
    #     gate = Add(Curve(scaled), splat(1))
    #     half = splat(0.5)
    #   rewrite: Mul(Mul(x, half), gate)
    #   shared: never
    #   priority: 5

    # y = Mul(Mul(x, gate), half) | Mul(x, Mul(gate, half))
    for val1 in op0.results:
        y = val1
        for (ops1, half__3, x__3, gate__3) in chain(either1_1_rule_halve_before_gating(y, rw), either1_2_rule_halve_before_gating(y, rw)):
            # half = splat(0.5)
            val10 = match.number(half__3)
            if val10 is None:
                continue
            if not match.number_is(half__3, val10, 0.5):
                continue
            # gate = Add(Curve(scaled), splat(1))
            op5 = gate__3.op
            if op5.kind != 'onnx.Add':
                continue
            for val11, val12 in match.orders(op5):
                op6 = val11.op
                if op6.kind not in {'onnx.Erf', 'onnx.Tanh'}:
                    continue
                Curve = op6.kind
                scaled = op6.operands[0]
                val13 = match.number(val12)
                if val13 is None:
                    continue
                if not match.number_is(val12, val13, 1):
                    continue
                # scaled = Div(x, _) | Mul(x, _) | Mul(Add(x, _), _) | Mul(Mul(x, _), _)
                for (ops2,) in chain(either2_1_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve), either2_2_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve), either2_3_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve), either2_4_rule_halve_before_gating(scaled, rw, y, half__3, x__3, gate__3, Curve)):
                    matched__0 = (*ops1, op5, op6, *ops2)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.Mul', (rw.build('onnx.Mul', (x__3, half__3)), gate__3))
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_1 = RuleInfo(
    name='halve-before-gating',
    location='rules/onnx/gates.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=5,
    size=6,
    shared='never',
    apply=rule_halve_before_gating,
)


def either2_1_rule_fuse_gelu(val2, rw, y, gate):
    # Part of fuse-gelu, at rules/onnx/gates.yaml:17
    op2 = val2.op
    if op2.kind != 'onnx.Mul':
        return
    for val4, val5 in match.orders(op2):
        x = val4
        val6 = match.number(val5)
        if val6 is None:
            continue
        if not match.number_is(val5, val6, 0.5):
            continue
        yield ((op2,), x)


def either2_2_rule_fuse_gelu(val2, rw, y, gate):
    # Part of fuse-gelu, at rules/onnx/gates.yaml:17
    op3 = val2.op
    if op3.kind != 'onnx.Div':
        return
    x__2 = op3.operands[0]
    val7 = op3.operands[1]
    val8 = match.number(val7)
    if val8 is None:
        return
    if not match.number_is(val7, val8, 2):
        return
    yield ((op3,), x__2)


def either1_1_rule_fuse_gelu(y, rw):
    # Part of fuse-gelu, at rules/onnx/gates.yaml:17
    op1 = y.op
    if op1.kind != 'onnx.Mul':
        return
    for val2, val3 in match.orders(op1):
        gate = val3
        for (ops1, x__3) in chain(either2_1_rule_fuse_gelu(val2, rw, y, gate), either2_2_rule_fuse_gelu(val2, rw, y, gate)):
            yield ((op1, *ops1), gate, x__3)


def either1_2_rule_fuse_gelu(y, rw):
    # Part of fuse-gelu, at rules/onnx/gates.yaml:17
    op4 = y.op
    if op4.kind != 'onnx.Div':
        return
    val9 = op4.operands[0]
    op5 = val9.op
    if op5.kind != 'onnx.Mul':
        return
    val10 = op4.operands[1]
    val11 = match.number(val10)
    if val11 is None:
        return
    if not match.number_is(val10, val11, 2):
        return
    for val12, val13 in match.orders(op5):
        x__4 = val12
        gate__2 = val13
        yield ((op4, op5), gate__2, x__4)


def either3_1_rule_fuse_gelu(scaled, rw, y, gate__3, x__5):
    # Part of fuse-gelu, at rules/onnx/gates.yaml:17
    op8 = scaled.op
    if op8.kind != 'onnx.Div':
        return
    if op8.operands[0] is not x__5:
        return
    val17 = op8.operands[1]
    val18 = match.number(val17)
    if val18 is None:
        return
    if not ex.holds(lambda: match.number_is(val17, val18, fn.sqrt(2))):
        return
    yield ((op8,),)


def either3_2_rule_fuse_gelu(scaled, rw, y, gate__3, x__5):
    # Part of fuse-gelu, at rules/onnx/gates.yaml:17
    op9 = scaled.op
    if op9.kind != 'onnx.Mul':
        return
    for val19, val20 in match.orders(op9):
        if val19 is not x__5:
            continue
        val21 = match.number(val20)
        if val21 is None:
            continue
        if not ex.holds(lambda: match.number_is(val20, val21, fn.sqrt(0.5))):
            continue
        yield ((op9,),)


def rule_fuse_gelu(op0, rw):
    # rules/onnx/gates.yaml:17
    # fuse-gelu:
    #   match: |
    #     scaled = Div(x, splat(sqrt(2))) | Mul(x, splat(sqrt(0.5)))
    #     gate = Add(Erf(scaled), splat(1))
    #     y = Mul(Mul(x, splat(0.5)) | Div(x, splat(2)), gate) | Div(Mul(x, gate), splat(2))
    #   where: y.shape == x.shape
    #   rewrite: Gelu(x)
    #   shared: never

    # y = Mul(Mul(x, splat(0.5)) | Div(x, splat(2)), gate) | Div(Mul(x, gate), splat(2))
    for val1 in op0.results:
        y = val1
        for (ops2, gate__3, x__5) in chain(either1_1_rule_fuse_gelu(y, rw), either1_2_rule_fuse_gelu(y, rw)):
            # gate = Add(Erf(scaled), splat(1))
            op6 = gate__3.op
            if op6.kind != 'onnx.Add':
                continue
            for val14, val15 in match.orders(op6):
                op7 = val14.op
                if op7.kind != 'onnx.Erf':
                    continue
                scaled = op7.operands[0]
                val16 = match.number(val15)
                if val16 is None:
                    continue
                if not match.number_is(val15, val16, 1):
                    continue
                # scaled = Div(x, splat(sqrt(2))) | Mul(x, splat(sqrt(0.5)))
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__5))):
                    continue
                for (ops3,) in chain(either3_1_rule_fuse_gelu(scaled, rw, y, gate__3, x__5), either3_2_rule_fuse_gelu(scaled, rw, y, gate__3, x__5)):
                    matched__0 = (*ops2, op6, op7, *ops3)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.Gelu', (x__5,))
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_2 = RuleInfo(
    name='fuse-gelu',
    location='rules/onnx/gates.yaml:17',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_fuse_gelu,
)


def either1_1_rule_fuse_gelu_of_complement(scaled, rw, y, x):
    # Part of fuse-gelu-of-complement, at rules/onnx/gates.yaml:26
    op4 = scaled.op
    if op4.kind != 'onnx.Div':
        return
    if op4.operands[0] is not x:
        return
    val9 = op4.operands[1]
    val10 = match.number(val9)
    if val10 is None:
        return
    if not ex.holds(lambda: match.number_is(val9, val10, -ex.numbers(fn.sqrt(2)))):
        return
    yield ((op4,),)


def either1_2_rule_fuse_gelu_of_complement(scaled, rw, y, x):
    # Part of fuse-gelu-of-complement, at rules/onnx/gates.yaml:26
    op5 = scaled.op
    if op5.kind != 'onnx.Mul':
        return
    for val11, val12 in match.orders(op5):
        if val11 is not x:
            continue
        val13 = match.number(val12)
        if val13 is None:
            continue
        if not ex.holds(lambda: match.number_is(val12, val13, -ex.numbers(fn.sqrt(0.5)))):
            continue
        yield ((op5,),)


def rule_fuse_gelu_of_complement(op0, rw):
    # rules/onnx/gates.yaml:26
    # fuse-gelu-of-complement:
    #   doc: TensorFlow and JAX write erfc(-x / sqrt(2)), and their exporters spell erfc as 1 - erf.
    #   match: |
    #     scaled = Div(x, splat(-sqrt(2))) | Mul(x, splat(-sqrt(0.5)))
    #     y = Mul(Mul(x, splat(0.5)), Sub(splat(1), Erf(scaled)))
    #   where: y.shape == x.shape
    #   rewrite: Gelu(x)
    #   shared: never

    # y = Mul(Mul(x, splat(0.5)), Sub(splat(1), Erf(scaled)))
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        op2 = val2.op
        if op2.kind != 'onnx.Sub':
            continue
        val3 = op2.operands[0]
        val4 = match.number(val3)
        if val4 is None:
            continue
        if not match.number_is(val3, val4, 1):
            continue
        val5 = op2.operands[1]
        op3 = val5.op
        if op3.kind != 'onnx.Erf':
            continue
        scaled = op3.operands[0]
        # scaled = Div(x, splat(-sqrt(2))) | Mul(x, splat(-sqrt(0.5)))
        for val6, val7 in match.orders(op1):
            x = val6
            val8 = match.number(val7)
            if val8 is None:
                continue
            if not match.number_is(val7, val8, 0.5):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            for (ops1,) in chain(either1_1_rule_fuse_gelu_of_complement(scaled, rw, y, x), either1_2_rule_fuse_gelu_of_complement(scaled, rw, y, x)):
                matched__0 = (op0, op1, op2, op3, *ops1)
                try:
                    rw.start()
                    y__0 = rw.build('onnx.Gelu', (x,))
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_3 = RuleInfo(
    name='fuse-gelu-of-complement',
    location='rules/onnx/gates.yaml:26',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_fuse_gelu_of_complement,
)


def either1_1_rule_fuse_gelu_of_shifted_gate(scaled, rw, y, x):
    # Part of fuse-gelu-of-shifted-gate, at rules/onnx/gates.yaml:35
    op4 = scaled.op
    if op4.kind != 'onnx.Div':
        return
    if op4.operands[0] is not x:
        return
    val9 = op4.operands[1]
    val10 = match.number(val9)
    if val10 is None:
        return
    if not ex.holds(lambda: match.number_is(val9, val10, fn.sqrt(2))):
        return
    yield ((op4,),)


def either1_2_rule_fuse_gelu_of_shifted_gate(scaled, rw, y, x):
    # Part of fuse-gelu-of-shifted-gate, at rules/onnx/gates.yaml:35
    op5 = scaled.op
    if op5.kind != 'onnx.Mul':
        return
    for val11, val12 in match.orders(op5):
        if val11 is not x:
            continue
        val13 = match.number(val12)
        if val13 is None:
            continue
        if not ex.holds(lambda: match.number_is(val12, val13, fn.sqrt(0.5))):
            continue
        yield ((op5,),)


def rule_fuse_gelu_of_shifted_gate(op0, rw):
    # rules/onnx/gates.yaml:35
    # fuse-gelu-of-shifted-gate:
    #   match: |
    #     scaled = Div(x, splat(sqrt(2))) | Mul(x, splat(sqrt(0.5)))
    #     y = Mul(x, Add(Mul(Erf(scaled), splat(0.5)), splat(0.5)))
    #   where: y.shape == x.shape
    #   rewrite: Gelu(x)
    #   shared: never

    # y = Mul(x, Add(Mul(Erf(scaled), splat(0.5)), splat(0.5)))
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.Add':
            continue
        for val3, val4 in match.orders(op1):
            op2 = val3.op
            if op2.kind != 'onnx.Mul':
                continue
            val5 = match.number(val4)
            if val5 is None:
                continue
            if not match.number_is(val4, val5, 0.5):
                continue
            for val6, val7 in match.orders(op2):
                op3 = val6.op
                if op3.kind != 'onnx.Erf':
                    continue
                scaled = op3.operands[0]
                val8 = match.number(val7)
                if val8 is None:
                    continue
                if not match.number_is(val7, val8, 0.5):
                    continue
                # scaled = Div(x, splat(sqrt(2))) | Mul(x, splat(sqrt(0.5)))
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                    continue
                for (ops1,) in chain(either1_1_rule_fuse_gelu_of_shifted_gate(scaled, rw, y, x), either1_2_rule_fuse_gelu_of_shifted_gate(scaled, rw, y, x)):
                    matched__0 = (op0, op1, op2, op3, *ops1)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.Gelu', (x,))
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_4 = RuleInfo(
    name='fuse-gelu-of-shifted-gate',
    location='rules/onnx/gates.yaml:35',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=5,
    shared='never',
    apply=rule_fuse_gelu_of_shifted_gate,
)


def either1_1_rule_fuse_tanh_gelu(cube, rw, y, x, inner):
    # Part of fuse-tanh-gelu, at rules/onnx/gates.yaml:43
    op7 = cube.op
    if op7.kind != 'onnx.Pow':
        return
    if op7.operands[0] is not x:
        return
    val17 = op7.operands[1]
    val18 = match.number(val17)
    if val18 is None:
        return
    if not match.number_is(val17, val18, 3):
        return
    yield ((op7,),)


def either1_2_rule_fuse_tanh_gelu(cube, rw, y, x, inner):
    # Part of fuse-tanh-gelu, at rules/onnx/gates.yaml:43
    op8 = cube.op
    if op8.kind != 'onnx.Mul':
        return
    for val19, val20 in match.orders(op8):
        if val19 is not x:
            continue
        op9 = val20.op
        if op9.kind != 'onnx.Mul':
            continue
        if op9.operands[0] is not x:
            continue
        if op9.operands[1] is not x:
            continue
        yield ((op8, op9),)


def rule_fuse_tanh_gelu(op0, rw):
    # rules/onnx/gates.yaml:43
    # fuse-tanh-gelu:
    #   match: |
    #     cube = Pow(x, splat(3)) | Mul(x, Mul(x, x))
    #     inner = Mul(Add(x, Mul(cube, splat(0.044715))), splat(sqrt(2 / pi)))
    #     y = Mul(Mul(x, splat(0.5)), Add(Tanh(inner), splat(1)))
    #   where: y.shape == x.shape
    #   rewrite: Gelu(x, approximate="tanh")
    #   shared: never

    # y = Mul(Mul(x, splat(0.5)), Add(Tanh(inner), splat(1)))
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        op2 = val2.op
        if op2.kind != 'onnx.Add':
            continue
        for val3, val4 in match.orders(op1):
            x = val3
            val5 = match.number(val4)
            if val5 is None:
                continue
            if not match.number_is(val4, val5, 0.5):
                continue
            for val6, val7 in match.orders(op2):
                op3 = val6.op
                if op3.kind != 'onnx.Tanh':
                    continue
                inner = op3.operands[0]
                val8 = match.number(val7)
                if val8 is None:
                    continue
                if not match.number_is(val7, val8, 1):
                    continue
                # inner = Mul(Add(x, Mul(cube, splat(0.044715))), splat(sqrt(2 / pi)))
                op4 = inner.op
                if op4.kind != 'onnx.Mul':
                    continue
                for val9, val10 in match.orders(op4):
                    op5 = val9.op
                    if op5.kind != 'onnx.Add':
                        continue
                    val11 = match.number(val10)
                    if val11 is None:
                        continue
                    if not ex.holds(lambda: match.number_is(val10, val11, fn.sqrt(2 / 3.141592653589793))):
                        continue
                    for val12, val13 in match.orders(op5):
                        if val12 is not x:
                            continue
                        op6 = val13.op
                        if op6.kind != 'onnx.Mul':
                            continue
                        for val14, val15 in match.orders(op6):
                            cube = val14
                            val16 = match.number(val15)
                            if val16 is None:
                                continue
                            if not match.number_is(val15, val16, 0.044715):
                                continue
                            # cube = Pow(x, splat(3)) | Mul(x, Mul(x, x))
                            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                                continue
                            for (ops1,) in chain(either1_1_rule_fuse_tanh_gelu(cube, rw, y, x, inner), either1_2_rule_fuse_tanh_gelu(cube, rw, y, x, inner)):
                                matched__0 = (op0, op1, op2, op3, op4, op5, op6, *ops1)
                                try:
                                    rw.start()
                                    y__0 = rw.build('onnx.Gelu', (x,), {'approximate': 'tanh'})
                                    rw.replace(matched__0, ((y, y__0),))
                                    return True
                                except ex.ABANDON as why:
                                    rw.abandon(why)


RULE_5 = RuleInfo(
    name='fuse-tanh-gelu',
    location='rules/onnx/gates.yaml:43',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=9,
    shared='never',
    apply=rule_fuse_tanh_gelu,
)


def either1_1_rule_fuse_factored_tanh_gelu(val14, rw, y, x, inner, factor):
    # Part of fuse-factored-tanh-gelu, at rules/onnx/gates.yaml:52
    op7 = val14.op
    if op7.kind != 'onnx.Mul':
        return
    for val17, val18 in match.orders(op7):
        op8 = val17.op
        if op8.kind != 'onnx.Mul':
            continue
        if val18 is not x:
            continue
        for val19, val20 in match.orders(op8):
            if val19 is not x:
                continue
            val21 = match.number(val20)
            if val21 is None:
                continue
            if not match.number_is(val20, val21, 0.044715):
                continue
            yield ((op7, op8),)


def either1_2_rule_fuse_factored_tanh_gelu(val14, rw, y, x, inner, factor):
    # Part of fuse-factored-tanh-gelu, at rules/onnx/gates.yaml:52
    op9 = val14.op
    if op9.kind != 'onnx.Mul':
        return
    for val22, val23 in match.orders(op9):
        op10 = val22.op
        if op10.kind != 'onnx.Mul':
            continue
        if op10.operands[0] is not x:
            continue
        if op10.operands[1] is not x:
            continue
        val24 = match.number(val23)
        if val24 is None:
            continue
        if not match.number_is(val23, val24, 0.044715):
            continue
        yield ((op9, op10),)


def rule_fuse_factored_tanh_gelu(op0, rw):
    # rules/onnx/gates.yaml:52
    # fuse-factored-tanh-gelu:
    #   match: |
    #     factor = Add(Mul(Mul(x, splat(0.044715)), x) | Mul(Mul(x, x), splat(0.044715)), splat(1))
    #     inner = Mul(Mul(x, splat(sqrt(2 / pi))), factor)
    #     y = Mul(Mul(x, splat(0.5)), Add(Tanh(inner), splat(1)))
    #   where: y.shape == x.shape
    #   rewrite: Gelu(x, approximate="tanh")
    #   shared: never

    # y = Mul(Mul(x, splat(0.5)), Add(Tanh(inner), splat(1)))
    if op0.kind != 'onnx.Mul':
        return
    y = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Mul':
            continue
        op2 = val2.op
        if op2.kind != 'onnx.Add':
            continue
        for val3, val4 in match.orders(op1):
            x = val3
            val5 = match.number(val4)
            if val5 is None:
                continue
            if not match.number_is(val4, val5, 0.5):
                continue
            for val6, val7 in match.orders(op2):
                op3 = val6.op
                if op3.kind != 'onnx.Tanh':
                    continue
                inner = op3.operands[0]
                val8 = match.number(val7)
                if val8 is None:
                    continue
                if not match.number_is(val7, val8, 1):
                    continue
                # inner = Mul(Mul(x, splat(sqrt(2 / pi))), factor)
                op4 = inner.op
                if op4.kind != 'onnx.Mul':
                    continue
                for val9, val10 in match.orders(op4):
                    op5 = val9.op
                    if op5.kind != 'onnx.Mul':
                        continue
                    factor = val10
                    # factor = Add(Mul(Mul(x, splat(0.044715)), x) | Mul(Mul(x, x), splat(0.044715)), splat(1))
                    op6 = factor.op
                    if op6.kind != 'onnx.Add':
                        continue
                    for val11, val12 in match.orders(op5):
                        if val11 is not x:
                            continue
                        val13 = match.number(val12)
                        if val13 is None:
                            continue
                        if not ex.holds(lambda: match.number_is(val12, val13, fn.sqrt(2 / 3.141592653589793))):
                            continue
                        for val14, val15 in match.orders(op6):
                            val16 = match.number(val15)
                            if val16 is None:
                                continue
                            if not match.number_is(val15, val16, 1):
                                continue
                            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                                continue
                            for (ops1,) in chain(either1_1_rule_fuse_factored_tanh_gelu(val14, rw, y, x, inner, factor), either1_2_rule_fuse_factored_tanh_gelu(val14, rw, y, x, inner, factor)):
                                matched__0 = (op0, op1, op2, op3, op4, op5, op6, *ops1)
                                try:
                                    rw.start()
                                    y__0 = rw.build('onnx.Gelu', (x,), {'approximate': 'tanh'})
                                    rw.replace(matched__0, ((y, y__0),))
                                    return True
                                except ex.ABANDON as why:
                                    rw.abandon(why)


RULE_6 = RuleInfo(
    name='fuse-factored-tanh-gelu',
    location='rules/onnx/gates.yaml:52',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=9,
    shared='never',
    apply=rule_fuse_factored_tanh_gelu,
)


def either1_1_rule_fuse_hard_sigmoid(y, rw):
    # Part of fuse-hard-sigmoid, at rules/onnx/gates.yaml:61
    op1 = y.op
    if op1.kind != 'onnx.Div':
        return
    clipped = op1.operands[0]
    val2 = op1.operands[1]
    val3 = match.number(val2)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 6):
        return
    yield ((op1,), clipped)


def either1_2_rule_fuse_hard_sigmoid(y, rw):
    # Part of fuse-hard-sigmoid, at rules/onnx/gates.yaml:61
    op2 = y.op
    if op2.kind != 'onnx.Mul':
        return
    for val4, val5 in match.orders(op2):
        clipped__2 = val4
        val6 = match.number(val5)
        if val6 is None:
            continue
        if not ex.holds(lambda: match.number_is(val5, val6, 1 / 6)):
            continue
        yield ((op2,), clipped__2)


def rule_fuse_hard_sigmoid(op0, rw):
    # rules/onnx/gates.yaml:61
    # fuse-hard-sigmoid:
    #   match: |
    #     clipped = Clip(Add(x, splat(3)), scalar(0), scalar(6))
    #     y = Div(clipped, splat(6)) | Mul(clipped, splat(1 / 6))
    #   where: |
    #     x.dtype in (float32, float16)
    #     y.shape == x.shape
    #   rewrite: HardSigmoid(x, alpha=1 / 6)
    #   shared: never

    # y = Div(clipped, splat(6)) | Mul(clipped, splat(1 / 6))
    for val1 in op0.results:
        y = val1
        for (ops1, clipped__3) in chain(either1_1_rule_fuse_hard_sigmoid(y, rw), either1_2_rule_fuse_hard_sigmoid(y, rw)):
            # clipped = Clip(Add(x, splat(3)), scalar(0), scalar(6))
            op3 = clipped__3.op
            if op3.kind != 'onnx.Clip':
                continue
            val7 = op3.operands[0]
            op4 = val7.op
            if op4.kind != 'onnx.Add':
                continue
            val8 = match.operand(op3, 1)
            if val8 is None:
                continue
            val9 = match.number(val8, scalar=True)
            if val9 is None:
                continue
            if not match.number_is(val8, val9, 0):
                continue
            val10 = match.operand(op3, 2)
            if val10 is None:
                continue
            val11 = match.number(val10, scalar=True)
            if val11 is None:
                continue
            if not match.number_is(val10, val11, 6):
                continue
            for val12, val13 in match.orders(op4):
                x = val12
                val14 = match.number(val13)
                if val14 is None:
                    continue
                if not match.number_is(val13, val14, 3):
                    continue
                if not ex.holds(lambda: ex.contains(('float32', 'float16'), ex.dtype_of(x), ex.spells)):
                    continue
                if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                    continue
                matched__0 = (*ops1, op3, op4)
                try:
                    rw.start()
                    y__0 = rw.build('onnx.HardSigmoid', (x,), {'alpha': 1 / 6})
                    rw.replace(matched__0, ((y, y__0),))
                    return True
                except ex.ABANDON as why:
                    rw.abandon(why)


RULE_7 = RuleInfo(
    name='fuse-hard-sigmoid',
    location='rules/onnx/gates.yaml:61',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_fuse_hard_sigmoid,
)


def rule_fuse_linear_hard_sigmoid(op0, rw):
    # rules/onnx/gates.yaml:71
    # fuse-linear-hard-sigmoid:
    #   match: y = Clip(Add(Mul(x, splat(slope)), splat(offset)), scalar(0), scalar(1))
    #   where: |
    #     x.dtype == float32
    #     y.shape == x.shape
    #   rewrite: HardSigmoid(x, alpha=slope, beta=offset)
    #   shared: never

    # y = Clip(Add(Mul(x, splat(slope)), splat(offset)), scalar(0), scalar(1))
    if op0.kind != 'onnx.Clip':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Add':
        return
    val2 = match.operand(op0, 1)
    if val2 is None:
        return
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 0):
        return
    val4 = match.operand(op0, 2)
    if val4 is None:
        return
    val5 = match.number(val4, scalar=True)
    if val5 is None:
        return
    if not match.number_is(val4, val5, 1):
        return
    for val6, val7 in match.orders(op1):
        op2 = val6.op
        if op2.kind != 'onnx.Mul':
            continue
        val8 = match.number(val7)
        if val8 is None:
            continue
        offset = val8
        for val9, val10 in match.orders(op2):
            x = val9
            val11 = match.number(val10)
            if val11 is None:
                continue
            slope = val11
            if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'float32')):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            matched__0 = (op0, op1, op2)
            try:
                rw.start()
                y__0 = rw.build('onnx.HardSigmoid', (x,), {'alpha': slope, 'beta': offset})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_8 = RuleInfo(
    name='fuse-linear-hard-sigmoid',
    location='rules/onnx/gates.yaml:71',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_fuse_linear_hard_sigmoid,
)


def either1_1_rule_gate_by_hard_sigmoid(y, rw):
    # Part of gate-by-hard-sigmoid, at rules/onnx/gates.yaml:79
    op1 = y.op
    if op1.kind != 'onnx.Div':
        return
    product = op1.operands[0]
    val2 = op1.operands[1]
    val3 = match.number(val2)
    if val3 is None:
        return
    if not match.number_is(val2, val3, 6):
        return
    yield ((op1,), product)


def either1_2_rule_gate_by_hard_sigmoid(y, rw):
    # Part of gate-by-hard-sigmoid, at rules/onnx/gates.yaml:79
    op2 = y.op
    if op2.kind != 'onnx.Mul':
        return
    for val4, val5 in match.orders(op2):
        product__2 = val4
        val6 = match.number(val5)
        if val6 is None:
            continue
        if not ex.holds(lambda: match.number_is(val5, val6, 1 / 6)):
            continue
        yield ((op2,), product__2)


def rule_gate_by_hard_sigmoid(op0, rw):
    # rules/onnx/gates.yaml:79
    # gate-by-hard-sigmoid:
    #   doc: HardSwish in two ops, which every opset has.
    #   match: |
    #     product = Mul(x, Clip(Add(x, splat(3)), scalar(0), scalar(6)))
    #     y = Div(product, splat(6)) | Mul(product, splat(1 / 6))
    #   where: |
    #     x.dtype in (float32, float16)
    #     y.shape == x.shape
    #   rewrite: Mul(x, HardSigmoid(x, alpha=1 / 6))
    #   shared: never
    #   priority: 5

    # y = Div(product, splat(6)) | Mul(product, splat(1 / 6))
    for val1 in op0.results:
        y = val1
        for (ops1, product__3) in chain(either1_1_rule_gate_by_hard_sigmoid(y, rw), either1_2_rule_gate_by_hard_sigmoid(y, rw)):
            # product = Mul(x, Clip(Add(x, splat(3)), scalar(0), scalar(6)))
            op3 = product__3.op
            if op3.kind != 'onnx.Mul':
                continue
            for val7, val8 in match.orders(op3):
                x = val7
                op4 = val8.op
                if op4.kind != 'onnx.Clip':
                    continue
                val9 = op4.operands[0]
                op5 = val9.op
                if op5.kind != 'onnx.Add':
                    continue
                val10 = match.operand(op4, 1)
                if val10 is None:
                    continue
                val11 = match.number(val10, scalar=True)
                if val11 is None:
                    continue
                if not match.number_is(val10, val11, 0):
                    continue
                val12 = match.operand(op4, 2)
                if val12 is None:
                    continue
                val13 = match.number(val12, scalar=True)
                if val13 is None:
                    continue
                if not match.number_is(val12, val13, 6):
                    continue
                for val14, val15 in match.orders(op5):
                    if val14 is not x:
                        continue
                    val16 = match.number(val15)
                    if val16 is None:
                        continue
                    if not match.number_is(val15, val16, 3):
                        continue
                    if not ex.holds(lambda: ex.contains(('float32', 'float16'), ex.dtype_of(x), ex.spells)):
                        continue
                    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                        continue
                    matched__0 = (*ops1, op3, op4, op5)
                    try:
                        rw.start()
                        y__0 = rw.build('onnx.Mul', (x, rw.build('onnx.HardSigmoid', (x,), {'alpha': 1 / 6})))
                        rw.replace(matched__0, ((y, y__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_9 = RuleInfo(
    name='gate-by-hard-sigmoid',
    location='rules/onnx/gates.yaml:79',
    promise=Promise(level='real', bound=0.0),
    priority=5,
    size=4,
    shared='never',
    apply=rule_gate_by_hard_sigmoid,
)


def rule_fuse_hard_swish(op0, rw):
    # rules/onnx/gates.yaml:91
    # fuse-hard-swish:
    #   match: Mul(x, HardSigmoid(x, alpha=1 / 6))
    #   rewrite: HardSwish(x)
    #   shared: never

    # Mul(x, HardSigmoid(x, alpha=1 / 6))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.HardSigmoid':
            continue
        if not op1.tuned <= {'alpha'}:
            continue
        val3 = op1.params['alpha']
        if val3 is UNKNOWN:
            continue
        if not ex.holds(lambda: match.param_is(val3, 1 / 6)):
            continue
        if op1.operands[0] is not x:
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.HardSwish', (x,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_10 = RuleInfo(
    name='fuse-hard-swish',
    location='rules/onnx/gates.yaml:91',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_hard_swish,
)


def rule_fuse_swish(op0, rw):
    # rules/onnx/gates.yaml:96
    # fuse-swish:
    #   match: Mul(x, Sigmoid(x))
    #   rewrite: Swish(x)
    #   shared: never

    # Mul(x, Sigmoid(x))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.Sigmoid':
            continue
        if op1.operands[0] is not x:
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Swish', (x,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_11 = RuleInfo(
    name='fuse-swish',
    location='rules/onnx/gates.yaml:96',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_swish,
)


def branch_2(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Add':
        key2 = match.at(op, 1, 0).op.kind
        if key2 == 'onnx.Erf':
            found += (RULE_2,)
        elif key2 == 'onnx.Tanh':
            key3 = match.at(op, 1, 0, 0).op.kind
            if key3 == 'onnx.Mul':
                key4 = match.number(match.at(op, 1, 1))
                if key4 == 1:
                    key5 = match.number(match.at(op, 0, 1))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
                    key5 = match.number(match.at(op, 0, 0))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
        key2 = match.at(op, 1, 1).op.kind
        if key2 == 'onnx.Erf':
            found += (RULE_2,)
        elif key2 == 'onnx.Tanh':
            key3 = match.at(op, 1, 1, 0).op.kind
            if key3 == 'onnx.Mul':
                key4 = match.number(match.at(op, 1, 0))
                if key4 == 1:
                    key5 = match.number(match.at(op, 0, 1))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
                    key5 = match.number(match.at(op, 0, 0))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
    elif key1 == 'onnx.Sub':
        found += (RULE_3,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_1,)
    elif key1 == 'onnx.Clip':
        found += (RULE_9,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_1,)
    elif key1 == 'onnx.Clip':
        found += (RULE_9,)


def branch_3(op, found):
    found += (RULE_2,)


def branch_4(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Mul':
        key2 = match.at(op, 0, 0).op.kind
        if key2 == 'onnx.Erf':
            found += (RULE_2,)
        elif key2 == 'onnx.Tanh':
            key3 = match.at(op, 0, 0, 0).op.kind
            if key3 == 'onnx.Mul':
                key4 = match.number(match.at(op, 0, 1))
                if key4 == 1:
                    key5 = match.number(match.at(op, 1, 1))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
                    key5 = match.number(match.at(op, 1, 0))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
        key2 = match.at(op, 0, 1).op.kind
        if key2 == 'onnx.Erf':
            found += (RULE_2,)
        elif key2 == 'onnx.Tanh':
            key3 = match.at(op, 0, 1, 0).op.kind
            if key3 == 'onnx.Mul':
                key4 = match.number(match.at(op, 0, 0))
                if key4 == 1:
                    key5 = match.number(match.at(op, 1, 1))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
                    key5 = match.number(match.at(op, 1, 0))
                    if key5 == 0.5:
                        found += (RULE_5, RULE_6,)
    elif key1 == 'onnx.Div':
        found += (RULE_2,)
    key1 = match.at(op, 0, 0).op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_4,)
    key1 = match.at(op, 0, 1).op.kind
    if key1 == 'onnx.Mul':
        found += (RULE_4,)


def branch_5(op, found):
    found += (RULE_3,)


def branch_6(op, found):
    found += (RULE_7,)


def branch_7(op, found):
    found += (RULE_10,)


def branch_8(op, found):
    found += (RULE_11,)


def branch_10(op, found):
    key1 = match.at(op, 1, 1).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_1,)
    elif key1 == 'onnx.Clip':
        found += (RULE_9,)
    key1 = match.at(op, 1, 0).op.kind
    if key1 == 'onnx.Add':
        found += (RULE_1,)
    elif key1 == 'onnx.Clip':
        found += (RULE_9,)


def branch_11(op, found):
    found += (RULE_4,)


def branch_12(op, found):
    found += (RULE_7,)


def branch_13(op, found):
    found += (RULE_10,)


def branch_14(op, found):
    found += (RULE_11,)


def select_onnx_Mul_15(op, found):
    if branch := BRANCHES_1.get(op.operands[0].op.kind):
        branch(op, found)
    if branch := BRANCHES_9.get(op.operands[1].op.kind):
        branch(op, found)


def select_onnx_Div_16(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Mul':
        key2 = match.number(op.operands[1])
        if key2 == 2:
            found += (RULE_2,)
        elif key2 in {6, 8.0}:
            found += (RULE_9,)
    elif key1 == 'onnx.Clip':
        found += (RULE_7,)


def select_onnx_Clip_17(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Add':
        found += (RULE_8,)


BRANCHES_1 = {
    'onnx.Mul': branch_2,
    'onnx.Div': branch_3,
    'onnx.Add': branch_4,
    'onnx.Sub': branch_5,
    'onnx.Clip': branch_6,
    'onnx.HardSigmoid': branch_7,
    'onnx.Sigmoid': branch_8,
}


BRANCHES_9 = {
    'onnx.Mul': branch_10,
    'onnx.Add': branch_11,
    'onnx.Clip': branch_12,
    'onnx.HardSigmoid': branch_13,
    'onnx.Sigmoid': branch_14,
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
        'onnx.Mul': select_onnx_Mul_15,
        'onnx.Div': select_onnx_Div_16,
        'onnx.Clip': select_onnx_Clip_17,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
