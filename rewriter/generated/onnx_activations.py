"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/activations.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def either1_1_rule_fold_relu_into_clip(val2, rw, _result, x, high):
    # Part of fold-relu-into-clip, at rules/onnx/activations.yaml:4
    if val2 is None:
        return
    val4 = match.number(val2, scalar=True)
    if val4 is None:
        return
    low = val4
    yield ((), low)


def either1_2_rule_fold_relu_into_clip(val2, rw, _result, x, high):
    # Part of fold-relu-into-clip, at rules/onnx/activations.yaml:4
    if val2 is not None:
        return
    low__2 = 0
    yield ((), low__2)


def rule_fold_relu_into_clip(op0, rw):
    # rules/onnx/activations.yaml:4
    # fold-relu-into-clip:
    #   match: Clip(Relu(x), optional(scalar(low), 0), optional(high))
    #   policy: low == low
    #   rewrite: Clip(x, max(low, 0), high)
    #   exact: value

    # Clip(Relu(x), optional(scalar(low), 0), optional(high))
    if op0.kind != 'onnx.Clip':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Relu':
        return
    x = op1.operands[0]
    val2 = match.operand(op0, 1)
    val3 = match.operand(op0, 2)
    high = val3
    for (ops1, low__3) in chain(either1_1_rule_fold_relu_into_clip(val2, rw, _result, x, high), either1_2_rule_fold_relu_into_clip(val2, rw, _result, x, high)):
        if not ex.holds(lambda: ex.eq(low__3, low__3)):
            continue
        matched__0 = (op0, op1, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Clip', (x, fn.max(low__3, 0), high))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='fold-relu-into-clip',
    location='rules/onnx/activations.yaml:4',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_relu_into_clip,
)


def either1_1_rule_fold_clip_into_relu(val2, rw, _result, x):
    # Part of fold-clip-into-relu, at rules/onnx/activations.yaml:10
    if val2 is None:
        return
    val4 = match.number(val2, scalar=True)
    if val4 is None:
        return
    low = val4
    yield ((), low)


def either1_2_rule_fold_clip_into_relu(val2, rw, _result, x):
    # Part of fold-clip-into-relu, at rules/onnx/activations.yaml:10
    if val2 is not None:
        return
    low__2 = 0
    yield ((), low__2)


def either2_1_rule_fold_clip_into_relu(val3, rw, _result, x, low__3):
    # Part of fold-clip-into-relu, at rules/onnx/activations.yaml:10
    if val3 is None:
        return
    val5 = match.number(val3, scalar=True)
    if val5 is None:
        return
    high = val5
    yield ((), high)


def either2_2_rule_fold_clip_into_relu(val3, rw, _result, x, low__3):
    # Part of fold-clip-into-relu, at rules/onnx/activations.yaml:10
    if val3 is not None:
        return
    yield ((), None)


def rule_fold_clip_into_relu(op0, rw):
    # rules/onnx/activations.yaml:10
    # fold-clip-into-relu:
    #   match: Relu(Clip(x, optional(scalar(low), 0), optional(scalar(high))))
    #   where: high is None or high >= 0
    #   policy: low == low
    #   rewrite: Clip(x, max(low, 0), high)
    #   exact: value

    # Relu(Clip(x, optional(scalar(low), 0), optional(scalar(high))))
    if op0.kind != 'onnx.Relu':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Clip':
        return
    x = op1.operands[0]
    val2 = match.operand(op1, 1)
    val3 = match.operand(op1, 2)
    for (ops1, low__3) in chain(either1_1_rule_fold_clip_into_relu(val2, rw, _result, x), either1_2_rule_fold_clip_into_relu(val2, rw, _result, x)):
        for (ops2, high__2) in chain(either2_1_rule_fold_clip_into_relu(val3, rw, _result, x, low__3), either2_2_rule_fold_clip_into_relu(val3, rw, _result, x, low__3)):
            if not ex.holds(lambda: ex.either(lambda: high__2 is None, lambda: high__2 >= 0)):
                continue
            if not ex.holds(lambda: ex.eq(low__3, low__3)):
                continue
            matched__0 = (op0, op1, *ops1, *ops2)
            try:
                rw.start()
                result__0 = rw.build('onnx.Clip', (x, fn.max(low__3, 0), high__2))
                rw.replace(matched__0, ((_result, result__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_2 = RuleInfo(
    name='fold-clip-into-relu',
    location='rules/onnx/activations.yaml:10',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_fold_clip_into_relu,
)


def rule_merge_clips(op0, rw):
    # rules/onnx/activations.yaml:17
    # merge-clips:
    #   doc: The outer bounds clip the inner ones. Intersecting them is wrong for disjoint ranges.
    #   match: Clip(Clip(x, scalar(low1), scalar(high1)), scalar(low2), scalar(high2))
    #   policy: |
    #     low1 <= high1
    #     low2 <= high2
    #   rewrite: Clip(x, min(max(low1, low2), high2), min(max(high1, low2), high2))
    #   exact: value

    # Clip(Clip(x, scalar(low1), scalar(high1)), scalar(low2), scalar(high2))
    if op0.kind != 'onnx.Clip':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Clip':
        return
    x = op1.operands[0]
    val2 = match.operand(op1, 1)
    if val2 is None:
        return
    val3 = match.number(val2, scalar=True)
    if val3 is None:
        return
    low1 = val3
    val4 = match.operand(op1, 2)
    if val4 is None:
        return
    val5 = match.number(val4, scalar=True)
    if val5 is None:
        return
    high1 = val5
    val6 = match.operand(op0, 1)
    if val6 is None:
        return
    val7 = match.number(val6, scalar=True)
    if val7 is None:
        return
    low2 = val7
    val8 = match.operand(op0, 2)
    if val8 is None:
        return
    val9 = match.number(val8, scalar=True)
    if val9 is None:
        return
    high2 = val9
    if not ex.holds(lambda: low1 <= high1):
        return
    if not ex.holds(lambda: low2 <= high2):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Clip', (x, fn.min(fn.max(low1, low2), high2), fn.min(fn.max(high1, low2), high2)))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='merge-clips',
    location='rules/onnx/activations.yaml:17',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_merge_clips,
)


def either1_1_rule_merge_open_clips(val2, rw, _result, x):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val2 is None:
        return
    val6 = match.number(val2, scalar=True)
    if val6 is None:
        return
    low1 = val6
    yield ((), low1)


def either1_2_rule_merge_open_clips(val2, rw, _result, x):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val2 is not None:
        return
    yield ((), None)


def either2_1_rule_merge_open_clips(val3, rw, _result, x, low1__2):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val3 is None:
        return
    val7 = match.number(val3, scalar=True)
    if val7 is None:
        return
    high1 = val7
    yield ((), high1)


def either2_2_rule_merge_open_clips(val3, rw, _result, x, low1__2):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val3 is not None:
        return
    yield ((), None)


def either3_1_rule_merge_open_clips(val4, rw, _result, x, low1__2, high1__2):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val4 is None:
        return
    val8 = match.number(val4, scalar=True)
    if val8 is None:
        return
    low2 = val8
    yield ((), low2)


def either3_2_rule_merge_open_clips(val4, rw, _result, x, low1__2, high1__2):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val4 is not None:
        return
    yield ((), None)


def either4_1_rule_merge_open_clips(val5, rw, _result, x, low1__2, high1__2, low2__2):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val5 is None:
        return
    val9 = match.number(val5, scalar=True)
    if val9 is None:
        return
    high2 = val9
    yield ((), high2)


def either4_2_rule_merge_open_clips(val5, rw, _result, x, low1__2, high1__2, low2__2):
    # Part of merge-open-clips, at rules/onnx/activations.yaml:26
    if val5 is not None:
        return
    yield ((), None)


def rule_merge_open_clips(op0, rw):
    # rules/onnx/activations.yaml:26
    # merge-open-clips:
    #   doc: The same, where a bound is left out.
    #   match: Clip(Clip(x, optional(scalar(low1)), optional(scalar(high1))), optional(scalar(low2)), optional(scalar(high2)))
    #   where: all([low <= high for low in lows for high in highs])
    #   let: |
    #     lows = [low for low in (low1, low2) if low is not None]
    #     highs = [high for high in (high1, high2) if high is not None]
    #   rewrite: Clip(x, max(lows), min(highs))
    #   exact: value
    #   priority: -1

    # Clip(Clip(x, optional(scalar(low1)), optional(scalar(high1))), optional(scalar(low2)), optional(scalar(high2)))
    if op0.kind != 'onnx.Clip':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Clip':
        return
    x = op1.operands[0]
    val2 = match.operand(op1, 1)
    val3 = match.operand(op1, 2)
    val4 = match.operand(op0, 1)
    val5 = match.operand(op0, 2)
    for (ops1, low1__2) in chain(either1_1_rule_merge_open_clips(val2, rw, _result, x), either1_2_rule_merge_open_clips(val2, rw, _result, x)):
        for (ops2, high1__2) in chain(either2_1_rule_merge_open_clips(val3, rw, _result, x, low1__2), either2_2_rule_merge_open_clips(val3, rw, _result, x, low1__2)):
            for (ops3, low2__2) in chain(either3_1_rule_merge_open_clips(val4, rw, _result, x, low1__2, high1__2), either3_2_rule_merge_open_clips(val4, rw, _result, x, low1__2, high1__2)):
                for (ops4, high2__2) in chain(either4_1_rule_merge_open_clips(val5, rw, _result, x, low1__2, high1__2, low2__2), either4_2_rule_merge_open_clips(val5, rw, _result, x, low1__2, high1__2, low2__2)):
                    val10 = ex.attempt(lambda: tuple([low for low in (low1__2, low2__2) if low is not None]))
                    if val10 is UNKNOWN:
                        continue
                    lows = val10
                    val11 = ex.attempt(lambda: tuple([high for high in (high1__2, high2__2) if high is not None]))
                    if val11 is UNKNOWN:
                        continue
                    highs = val11
                    if not ex.holds(lambda: fn.all(tuple([ex.numbers(low) <= ex.numbers(high) for low in ex.data(lows) for high in ex.data(highs)]))):
                        continue
                    matched__0 = (op0, op1, *ops1, *ops2, *ops3, *ops4)
                    try:
                        rw.start()
                        result__0 = rw.build('onnx.Clip', (x, fn.max(lows), fn.min(highs)))
                        rw.replace(matched__0, ((_result, result__0),))
                        return True
                    except ex.ABANDON as why:
                        rw.abandon(why)


RULE_4 = RuleInfo(
    name='merge-open-clips',
    location='rules/onnx/activations.yaml:26',
    promise=Promise(level='value', bound=0.0),
    priority=-1,
    size=2,
    shared='free',
    apply=rule_merge_open_clips,
)


def either1_1_rule_clip_to_relu(val3, rw, _result, x):
    # Part of clip-to-relu, at rules/onnx/activations.yaml:37
    if val3 is None:
        return
    val4 = match.number(val3, scalar=True)
    if val4 is None:
        return
    if not match.number_is(val3, val4, 1e309):
        return
    yield ((),)


def either1_2_rule_clip_to_relu(val3, rw, _result, x):
    # Part of clip-to-relu, at rules/onnx/activations.yaml:37
    if val3 is not None:
        return
    yield ((),)


def rule_clip_to_relu(op0, rw):
    # rules/onnx/activations.yaml:37
    # clip-to-relu:
    #   match: Clip(x, scalar(0), optional(scalar(inf)))
    #   where: x.dtype in float
    #   rewrite: Relu(x)
    #   exact: value

    # Clip(x, scalar(0), optional(scalar(inf)))
    if op0.kind != 'onnx.Clip':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    val1 = match.operand(op0, 1)
    if val1 is None:
        return
    val2 = match.number(val1, scalar=True)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 0):
        return
    val3 = match.operand(op0, 2)
    if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
        return
    for (ops1,) in chain(either1_1_rule_clip_to_relu(val3, rw, _result, x), either1_2_rule_clip_to_relu(val3, rw, _result, x)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('onnx.Relu', (x,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_5 = RuleInfo(
    name='clip-to-relu',
    location='rules/onnx/activations.yaml:37',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_clip_to_relu,
)


def rule_max_to_relu(op0, rw):
    # rules/onnx/activations.yaml:43
    # max-to-relu:
    #   match: y = Max(x, splat(0))
    #   where: |
    #     x.dtype in float
    #     y.shape == x.shape
    #   rewrite: Relu(x)
    #   exact: value

    # y = Max(x, splat(0))
    if op0.kind != 'onnx.Max':
        return
    y = op0.results[0]
    if len(op0.operands) != 2:
        return
    for val1, val2 in match.orders(op0):
        x = val1
        val3 = match.number(val2)
        if val3 is None:
            continue
        if not match.number_is(val2, val3, 0):
            continue
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        matched__0 = (op0,)
        try:
            rw.start()
            y__0 = rw.build('onnx.Relu', (x,))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_6 = RuleInfo(
    name='max-to-relu',
    location='rules/onnx/activations.yaml:43',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_max_to_relu,
)


def either1_1_rule_min_max_to_clip(y, rw):
    # Part of min-max-to-clip, at rules/onnx/activations.yaml:51
    op1 = y.op
    if op1.kind != 'onnx.Min':
        return
    if len(op1.operands) != 2:
        return
    for val2, val3 in match.orders(op1):
        op2 = val2.op
        if op2.kind != 'onnx.Max':
            continue
        if len(op2.operands) != 2:
            continue
        val4 = match.number(val3)
        if val4 is None:
            continue
        high = val4
        for val5, val6 in match.orders(op2):
            x = val5
            val7 = match.number(val6)
            if val7 is None:
                continue
            low = val7
            yield ((op1, op2), high, x, low)


def either1_2_rule_min_max_to_clip(y, rw):
    # Part of min-max-to-clip, at rules/onnx/activations.yaml:51
    op3 = y.op
    if op3.kind != 'onnx.Max':
        return
    if len(op3.operands) != 2:
        return
    for val8, val9 in match.orders(op3):
        op4 = val8.op
        if op4.kind != 'onnx.Min':
            continue
        if len(op4.operands) != 2:
            continue
        val10 = match.number(val9)
        if val10 is None:
            continue
        low__2 = val10
        for val11, val12 in match.orders(op4):
            x__2 = val11
            val13 = match.number(val12)
            if val13 is None:
                continue
            high__2 = val13
            yield ((op3, op4), high__2, x__2, low__2)


def rule_min_max_to_clip(op0, rw):
    # rules/onnx/activations.yaml:51
    # min-max-to-clip:
    #   match: y = Min(Max(x, splat(low)), splat(high)) | Max(Min(x, splat(high)), splat(low))
    #   where: |
    #     y.shape == x.shape
    #     low <= high
    #   policy: x.dtype in float
    #   rewrite: Clip(x, low, high)
    #   exact: value
    #   priority: 1

    # y = Min(Max(x, splat(low)), splat(high)) | Max(Min(x, splat(high)), splat(low))
    for val1 in op0.results:
        y = val1
        for (ops1, high__3, x__3, low__3) in chain(either1_1_rule_min_max_to_clip(y, rw), either1_2_rule_min_max_to_clip(y, rw)):
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__3))):
                continue
            if not ex.holds(lambda: low__3 <= high__3):
                continue
            if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x__3), ex.spells)):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                y__0 = rw.build('onnx.Clip', (x__3, low__3, high__3))
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_7 = RuleInfo(
    name='min-max-to-clip',
    location='rules/onnx/activations.yaml:51',
    promise=Promise(level='value', bound=0.0),
    priority=1,
    size=2,
    shared='free',
    apply=rule_min_max_to_clip,
)


def rule_capped_relu_to_clip(op0, rw):
    # rules/onnx/activations.yaml:61
    # capped-relu-to-clip:
    #   match: y = Min(Relu(x), splat(high))
    #   where: y.shape == x.shape
    #   policy: |
    #     x.dtype in float
    #     high >= 0
    #   rewrite: Clip(x, 0, high)
    #   exact: value

    # y = Min(Relu(x), splat(high))
    if op0.kind != 'onnx.Min':
        return
    y = op0.results[0]
    if len(op0.operands) != 2:
        return
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.Relu':
            continue
        x = op1.operands[0]
        val3 = match.number(val2)
        if val3 is None:
            continue
        high = val3
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
            continue
        if not ex.holds(lambda: high >= 0):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            y__0 = rw.build('onnx.Clip', (x, 0, high))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_8 = RuleInfo(
    name='capped-relu-to-clip',
    location='rules/onnx/activations.yaml:61',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_capped_relu_to_clip,
)


def rule_max_to_leaky_relu(op0, rw):
    # rules/onnx/activations.yaml:70
    # max-to-leaky-relu:
    #   match: y = Max(x, Mul(x, splat(slope)))
    #   where: |
    #     x.dtype == float32
    #     y.shape == x.shape
    #     0 < slope <= 1
    #   rewrite: LeakyRelu(x, alpha=slope)
    #   exact: value

    # y = Max(x, Mul(x, splat(slope)))
    if op0.kind != 'onnx.Max':
        return
    y = op0.results[0]
    if len(op0.operands) != 2:
        return
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.Mul':
            continue
        for val3, val4 in match.orders(op1):
            if val3 is not x:
                continue
            val5 = match.number(val4)
            if val5 is None:
                continue
            slope = val5
            if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'float32')):
                continue
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
                continue
            if not ex.holds(lambda: 0 < slope and slope <= 1):
                continue
            matched__0 = (op0, op1)
            try:
                rw.start()
                y__0 = rw.build('onnx.LeakyRelu', (x,), {'alpha': slope})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_9 = RuleInfo(
    name='max-to-leaky-relu',
    location='rules/onnx/activations.yaml:70',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_max_to_leaky_relu,
)


def either1_1_rule_where_to_leaky_relu(val1, rw, y, x):
    # Part of where-to-leaky-relu, at rules/onnx/activations.yaml:79
    op2 = val1.op
    if op2.kind != 'onnx.Greater':
        return
    if op2.operands[0] is not x:
        return
    val3 = op2.operands[1]
    val4 = match.number(val3)
    if val4 is None:
        return
    if not match.number_is(val3, val4, 0):
        return
    yield ((op2,),)


def either1_2_rule_where_to_leaky_relu(val1, rw, y, x):
    # Part of where-to-leaky-relu, at rules/onnx/activations.yaml:79
    op3 = val1.op
    if op3.kind != 'onnx.GreaterOrEqual':
        return
    if op3.operands[0] is not x:
        return
    val5 = op3.operands[1]
    val6 = match.number(val5)
    if val6 is None:
        return
    if not match.number_is(val5, val6, 0):
        return
    yield ((op3,),)


def rule_where_to_leaky_relu(op0, rw):
    # rules/onnx/activations.yaml:79
    # where-to-leaky-relu:
    #   match: y = Where(Greater(x, splat(0)) | GreaterOrEqual(x, splat(0)), x, Mul(x, splat(slope)))
    #   where: |
    #     x.dtype == float32
    #     y.shape == x.shape
    #     isfinite(slope)
    #   rewrite: LeakyRelu(x, alpha=slope)
    #   exact: value

    # y = Where(Greater(x, splat(0)) | GreaterOrEqual(x, splat(0)), x, Mul(x, splat(slope)))
    if op0.kind != 'onnx.Where':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    x = op0.operands[1]
    val2 = op0.operands[2]
    op1 = val2.op
    if op1.kind != 'onnx.Mul':
        return
    if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'float32')):
        return
    if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
        return
    for (ops1,) in chain(either1_1_rule_where_to_leaky_relu(val1, rw, y, x), either1_2_rule_where_to_leaky_relu(val1, rw, y, x)):
        for val7, val8 in match.orders(op1):
            if val7 is not x:
                continue
            val9 = match.number(val8)
            if val9 is None:
                continue
            slope = val9
            if not ex.holds(lambda: fn.isfinite(slope)):
                continue
            matched__0 = (op0, op1, *ops1)
            try:
                rw.start()
                y__0 = rw.build('onnx.LeakyRelu', (x,), {'alpha': slope})
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_10 = RuleInfo(
    name='where-to-leaky-relu',
    location='rules/onnx/activations.yaml:79',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_where_to_leaky_relu,
)


def rule_uniform_prelu_to_leaky_relu(op0, rw):
    # rules/onnx/activations.yaml:88
    # uniform-prelu-to-leaky-relu:
    #   match: PRelu(x, splat(slope))
    #   where: x.dtype == float32
    #   rewrite: LeakyRelu(x, alpha=slope)
    #   exact: value

    # PRelu(x, splat(slope))
    if op0.kind != 'onnx.PRelu':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    val2 = match.number(val1)
    if val2 is None:
        return
    slope = val2
    if not ex.holds(lambda: ex.spells(ex.dtype_of(x), 'float32')):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('onnx.LeakyRelu', (x,), {'alpha': slope})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='uniform-prelu-to-leaky-relu',
    location='rules/onnx/activations.yaml:88',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_uniform_prelu_to_leaky_relu,
)


def rule_merge_leaky_relus(op0, rw):
    # rules/onnx/activations.yaml:94
    # merge-leaky-relus:
    #   match: LeakyRelu(LeakyRelu(x, alpha=a), alpha=b)
    #   where: a >= 0
    #   policy: |
    #     # A file holds the product as a float32.
    #     x.dtype != float64
    #     1e-6 < a < 1e6
    #     1e-6 < b < 1e6
    #   rewrite: LeakyRelu(x, alpha=a * b)

    # LeakyRelu(LeakyRelu(x, alpha=a), alpha=b)
    if op0.kind != 'onnx.LeakyRelu':
        return
    _result = op0.results[0]
    val1 = op0.params['alpha']
    if val1 is UNKNOWN:
        return
    b = val1
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.LeakyRelu':
        return
    val3 = op1.params['alpha']
    if val3 is UNKNOWN:
        return
    a = val3
    x = op1.operands[0]
    if not ex.holds(lambda: a >= 0):
        return
    if not ex.holds(lambda: ex.negate(ex.spells(ex.dtype_of(x), 'float64'))):
        return
    if not ex.holds(lambda: 1e-06 < a and a < 1000000.0):
        return
    if not ex.holds(lambda: 1e-06 < b and b < 1000000.0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.LeakyRelu', (x,), {'alpha': ex.times(a, b)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='merge-leaky-relus',
    location='rules/onnx/activations.yaml:94',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_merge_leaky_relus,
)


def rule_relu_after_leaky_relu(op0, rw):
    # rules/onnx/activations.yaml:104
    # relu-after-leaky-relu:
    #   match: Relu(LeakyRelu(x, alpha=slope))
    #   where: slope > 0
    #   rewrite: Relu(x)
    #   exact: value

    # Relu(LeakyRelu(x, alpha=slope))
    if op0.kind != 'onnx.Relu':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.LeakyRelu':
        return
    val2 = op1.params['alpha']
    if val2 is UNKNOWN:
        return
    slope = val2
    x = op1.operands[0]
    if not ex.holds(lambda: slope > 0):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.Relu', (x,))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='relu-after-leaky-relu',
    location='rules/onnx/activations.yaml:104',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_relu_after_leaky_relu,
)


def either1_1_rule_spell_sigmoid(y, rw):
    # Part of spell-sigmoid, at rules/onnx/activations.yaml:110
    op1 = y.op
    if op1.kind != 'onnx.Reciprocal':
        return
    val2 = op1.operands[0]
    op2 = val2.op
    if op2.kind != 'onnx.Add':
        return
    for val3, val4 in match.orders(op2):
        op3 = val3.op
        if op3.kind != 'onnx.Exp':
            continue
        val5 = op3.operands[0]
        op4 = val5.op
        if op4.kind != 'onnx.Neg':
            continue
        x = op4.operands[0]
        val6 = match.number(val4)
        if val6 is None:
            continue
        if not match.number_is(val4, val6, 1):
            continue
        yield ((op1, op2, op3, op4), x)


def either1_2_rule_spell_sigmoid(y, rw):
    # Part of spell-sigmoid, at rules/onnx/activations.yaml:110
    op5 = y.op
    if op5.kind != 'onnx.Div':
        return
    val7 = op5.operands[0]
    val8 = match.number(val7)
    if val8 is None:
        return
    if not match.number_is(val7, val8, 1):
        return
    val9 = op5.operands[1]
    op6 = val9.op
    if op6.kind != 'onnx.Add':
        return
    for val10, val11 in match.orders(op6):
        op7 = val10.op
        if op7.kind != 'onnx.Exp':
            continue
        val12 = op7.operands[0]
        op8 = val12.op
        if op8.kind != 'onnx.Neg':
            continue
        x__2 = op8.operands[0]
        val13 = match.number(val11)
        if val13 is None:
            continue
        if not match.number_is(val11, val13, 1):
            continue
        yield ((op5, op6, op7, op8), x__2)


def rule_spell_sigmoid(op0, rw):
    # rules/onnx/activations.yaml:110
    # spell-sigmoid:
    #   match: y = Reciprocal(Add(Exp(Neg(x)), splat(1))) | Div(splat(1), Add(Exp(Neg(x)), splat(1)))
    #   where: y.shape == x.shape
    #   rewrite: Sigmoid(x)

    # y = Reciprocal(Add(Exp(Neg(x)), splat(1))) | Div(splat(1), Add(Exp(Neg(x)), splat(1)))
    for val1 in op0.results:
        y = val1
        for (ops1, x__3) in chain(either1_1_rule_spell_sigmoid(y, rw), either1_2_rule_spell_sigmoid(y, rw)):
            if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x__3))):
                continue
            matched__0 = (*ops1,)
            try:
                rw.start()
                y__0 = rw.build('onnx.Sigmoid', (x__3,))
                rw.replace(matched__0, ((y, y__0),))
                return True
            except ex.ABANDON as why:
                rw.abandon(why)


RULE_14 = RuleInfo(
    name='spell-sigmoid',
    location='rules/onnx/activations.yaml:110',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=4,
    shared='free',
    apply=rule_spell_sigmoid,
)


def rule_spell_softplus(op0, rw):
    # rules/onnx/activations.yaml:115
    # spell-softplus:
    #   match: y = Log(Add(Exp(x), splat(1)))
    #   where: y.shape == x.shape
    #   rewrite: Softplus(x)

    # y = Log(Add(Exp(x), splat(1)))
    if op0.kind != 'onnx.Log':
        return
    y = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Add':
        return
    for val2, val3 in match.orders(op1):
        op2 = val2.op
        if op2.kind != 'onnx.Exp':
            continue
        x = op2.operands[0]
        val4 = match.number(val3)
        if val4 is None:
            continue
        if not match.number_is(val3, val4, 1):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            y__0 = rw.build('onnx.Softplus', (x,))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_15 = RuleInfo(
    name='spell-softplus',
    location='rules/onnx/activations.yaml:115',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_spell_softplus,
)


def rule_spell_softsign(op0, rw):
    # rules/onnx/activations.yaml:120
    # spell-softsign:
    #   match: y = Div(x, Add(Abs(x), splat(1)))
    #   where: |
    #     x.dtype in float
    #     y.shape == x.shape
    #   rewrite: Softsign(x)

    # y = Div(x, Add(Abs(x), splat(1)))
    if op0.kind != 'onnx.Div':
        return
    y = op0.results[0]
    x = op0.operands[0]
    val1 = op0.operands[1]
    op1 = val1.op
    if op1.kind != 'onnx.Add':
        return
    for val2, val3 in match.orders(op1):
        op2 = val2.op
        if op2.kind != 'onnx.Abs':
            continue
        if op2.operands[0] is not x:
            continue
        val4 = match.number(val3)
        if val4 is None:
            continue
        if not match.number_is(val3, val4, 1):
            continue
        if not ex.holds(lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), ex.dtype_of(x), ex.spells)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(y), ex.shape_of(x))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            y__0 = rw.build('onnx.Softsign', (x,))
            rw.replace(matched__0, ((y, y__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_16 = RuleInfo(
    name='spell-softsign',
    location='rules/onnx/activations.yaml:120',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_spell_softsign,
)


def rule_spell_mish(op0, rw):
    # rules/onnx/activations.yaml:127
    # spell-mish:
    #   match: Mul(x, Tanh(Softplus(x)))
    #   rewrite: Mish(x)

    # Mul(x, Tanh(Softplus(x)))
    if op0.kind != 'onnx.Mul':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        x = val1
        op1 = val2.op
        if op1.kind != 'onnx.Tanh':
            continue
        val3 = op1.operands[0]
        op2 = val3.op
        if op2.kind != 'onnx.Softplus':
            continue
        if op2.operands[0] is not x:
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            result__0 = rw.build('onnx.Mish', (x,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_17 = RuleInfo(
    name='spell-mish',
    location='rules/onnx/activations.yaml:127',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='free',
    apply=rule_spell_mish,
)


def rule_spell_log_softmax(op0, rw):
    # rules/onnx/activations.yaml:131
    # spell-log-softmax:
    #   match: Log(Softmax(x, axis=a))
    #   rewrite: LogSoftmax(x, axis=a)
    #   shared: never

    # Log(Softmax(x, axis=a))
    if op0.kind != 'onnx.Log':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Softmax':
        return
    val2 = op1.params['axis']
    if val2 is UNKNOWN:
        return
    a = val2
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('onnx.LogSoftmax', (x,), {'axis': a})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_18 = RuleInfo(
    name='spell-log-softmax',
    location='rules/onnx/activations.yaml:131',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_spell_log_softmax,
)


ROWS_1_rule_flat_softmax_of_last_axis = {'onnx.FlatSoftmax': (('onnx.FlatSoftmax', 'onnx.Softmax'),), 'onnx.FlatLogSoftmax': (('onnx.FlatLogSoftmax', 'onnx.LogSoftmax'),)}


def rule_flat_softmax_of_last_axis(op0, rw):
    # rules/onnx/activations.yaml:136
    # flat-softmax-of-last-axis:
    #   doc: Before opset 13 Softmax spans every axis from the given one on.
    #   for: (Flat, F) in ((FlatSoftmax, Softmax), (FlatLogSoftmax, LogSoftmax))
    #   match: Flat(x, axis=-1)
    #   rewrite: F(x)

    # Flat(x, axis=-1)
    if op0.kind not in {'onnx.FlatLogSoftmax', 'onnx.FlatSoftmax'}:
        return
    for (Flat, F) in ROWS_1_rule_flat_softmax_of_last_axis[op0.kind]:
        _result = op0.results[0]
        val1 = op0.params['axis']
        if val1 is UNKNOWN:
            continue
        if not match.param_is(val1, -1):
            continue
        x = op0.operands[0]
        matched__0 = (op0,)
        try:
            rw.start()
            result__0 = rw.build(F, (x,))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_19 = RuleInfo(
    name='flat-softmax-of-last-axis',
    location='rules/onnx/activations.yaml:136',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_flat_softmax_of_last_axis,
)


def select_onnx_Clip_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Relu':
        found += (RULE_1,)
    elif key1 == 'onnx.Clip':
        found += (RULE_3, RULE_4,)
    key1 = match.number(match.at(op, 1))
    if key1 == 0:
        found += (RULE_5,)


def select_onnx_Relu_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Clip':
        found += (RULE_2,)
    elif key1 == 'onnx.LeakyRelu':
        found += (RULE_13,)


def select_onnx_Max_3(op, found):
    key1 = match.at(op, 0).op.kind
    if key1 == 'onnx.Min':
        found += (RULE_7,)
    elif key1 == 'onnx.Mul':
        found += (RULE_9,)
    key1 = match.at(op, 1).op.kind
    if key1 == 'onnx.Min':
        found += (RULE_7,)
    elif key1 == 'onnx.Mul':
        found += (RULE_9,)
    key1 = match.number(match.at(op, 1))
    if key1 == 0:
        found += (RULE_6,)
    key1 = match.number(match.at(op, 0))
    if key1 == 0:
        found += (RULE_6,)


def select_onnx_Min_4(op, found):
    key1 = match.at(op, 0).op.kind
    if key1 == 'onnx.Max':
        found += (RULE_7,)
    elif key1 == 'onnx.Relu':
        found += (RULE_8,)
    key1 = match.at(op, 1).op.kind
    if key1 == 'onnx.Max':
        found += (RULE_7,)
    elif key1 == 'onnx.Relu':
        found += (RULE_8,)


def select_onnx_Where_5(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Greater':
        found += (RULE_10,)
    elif key1 == 'onnx.GreaterOrEqual':
        found += (RULE_10,)


def select_onnx_PRelu_6(op, found):
    key1 = op.operands[0].type.dtype
    if key1 == 'float32':
        found += (RULE_11,)


def select_onnx_LeakyRelu_7(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.LeakyRelu':
        found += (RULE_12,)


def select_onnx_Reciprocal_8(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Add':
        found += (RULE_14,)


def select_onnx_Div_9(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Add':
        key2 = match.at(op, 1, 0).op.kind
        if key2 == 'onnx.Exp':
            found += (RULE_14,)
        elif key2 == 'onnx.Abs':
            found += (RULE_16,)
        key2 = match.at(op, 1, 1).op.kind
        if key2 == 'onnx.Exp':
            found += (RULE_14,)
        elif key2 == 'onnx.Abs':
            found += (RULE_16,)


def select_onnx_Log_10(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Add':
        found += (RULE_15,)
    elif key1 == 'onnx.Softmax':
        found += (RULE_18,)


def select_onnx_Mul_11(op, found):
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Tanh':
        found += (RULE_17,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Tanh':
        found += (RULE_17,)


def select_onnx_FlatLogSoftmax_12(op, found):
    found += (RULE_19,)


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
    ),
    {
        'onnx.Clip': select_onnx_Clip_1,
        'onnx.Relu': select_onnx_Relu_2,
        'onnx.Max': select_onnx_Max_3,
        'onnx.Min': select_onnx_Min_4,
        'onnx.Where': select_onnx_Where_5,
        'onnx.PRelu': select_onnx_PRelu_6,
        'onnx.LeakyRelu': select_onnx_LeakyRelu_7,
        'onnx.Reciprocal': select_onnx_Reciprocal_8,
        'onnx.Div': select_onnx_Div_9,
        'onnx.Log': select_onnx_Log_10,
        'onnx.Mul': select_onnx_Mul_11,
        'onnx.FlatLogSoftmax': select_onnx_FlatLogSoftmax_12,
        'onnx.FlatSoftmax': select_onnx_FlatLogSoftmax_12,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
