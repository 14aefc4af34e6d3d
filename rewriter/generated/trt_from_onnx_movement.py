"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/from-onnx/movement.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_transpose_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:4
    # transpose-to-trt:
    #   match: Transpose(x, perm=perm)
    #   rewrite: trt.Shuffle(x, first_transpose=perm)
    #   exact: bits

    # Transpose(x, perm=perm)
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    perm = val1
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Shuffle', (x,), {'first_transpose': perm})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='transpose-to-trt',
    location='rules/trt/from-onnx/movement.yaml:4',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_transpose_to_trt,
)


def rule_reshape_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:9
    # reshape-to-trt:
    #   match: Reshape(x, shape, allowzero=allowzero)
    #   rewrite: trt.Shuffle(x, shape, zero_is_placeholder=not allowzero)
    #   exact: bits

    # Reshape(x, shape, allowzero=allowzero)
    if op0.kind != 'onnx.Reshape':
        return
    _result = op0.results[0]
    val1 = op0.params['allowzero']
    if val1 is UNKNOWN:
        return
    allowzero = val1
    x = op0.operands[0]
    shape = op0.operands[1]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Shuffle', (x, shape), {'zero_is_placeholder': ex.negate(allowzero)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='reshape-to-trt',
    location='rules/trt/from-onnx/movement.yaml:9',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_reshape_to_trt,
)


def rule_flatten_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:14
    # flatten-to-trt:
    #   match: y = Flatten(x, axis=_)
    #   rewrite: trt.Shuffle(x, reshape=reshape_target(x, y.shape))
    #   exact: bits

    # y = Flatten(x, axis=_)
    if op0.kind != 'onnx.Flatten':
        return
    y = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        y__0 = rw.build('trt.Shuffle', (x,), {'reshape': fn.reshape_target(x, ex.shape_of(y))})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='flatten-to-trt',
    location='rules/trt/from-onnx/movement.yaml:14',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_flatten_to_trt,
)


def rule_unsqueeze_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:20
    # unsqueeze-to-trt:
    #   match: y = Unsqueeze(x, axes=axes)
    #   let: |
    #     order = [*[i for i in range(y.rank) if i not in axes], *axes]
    #     back = None if order == sorted(order) else [position(order, i) for i in range(y.rank)]
    #   rewrite: trt.Shuffle(x, reshape=[0] * x.rank + [1] * len(axes), second_transpose=back)
    #   exact: bits

    # y = Unsqueeze(x, axes=axes)
    if op0.kind != 'onnx.Unsqueeze':
        return
    y = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        order = (*tuple([i for i in ex.data(fn.range(ex.rank_of(y))) if ex.negate(ex.contains(axes, i, ex.eq))]), *axes)
        back = None if ex.eq(order, fn.sorted(order)) else tuple([fn.position(order, i) for i in ex.data(fn.range(ex.rank_of(y)))])
        y__0 = rw.build('trt.Shuffle', (x,), {'reshape': ex.times((0,), ex.rank_of(x)) + ex.times((1,), ex.numbers(fn.len(axes))), 'second_transpose': back})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='unsqueeze-to-trt',
    location='rules/trt/from-onnx/movement.yaml:20',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_unsqueeze_to_trt,
)


def rule_squeeze_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:28
    # squeeze-to-trt:
    #   match: y = Squeeze(x, axes=axes)
    #   let: order = [*[i for i in range(x.rank) if i not in axes], *axes]
    #   rewrite: |
    #     trt.Shuffle(x, reshape=[0] * y.rank,
    #                 first_transpose=None if order == sorted(order) else order)
    #   exact: bits

    # y = Squeeze(x, axes=axes)
    if op0.kind != 'onnx.Squeeze':
        return
    y = op0.results[0]
    val1 = op0.params['axes']
    if not match.is_static(val1):
        return
    axes = val1
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        order = (*tuple([i for i in ex.data(fn.range(ex.rank_of(x))) if ex.negate(ex.contains(axes, i, ex.eq))]), *axes)
        y__0 = rw.build('trt.Shuffle', (x,), {'reshape': ex.times((0,), ex.rank_of(y)), 'first_transpose': None if ex.eq(order, fn.sorted(order)) else order})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_5 = RuleInfo(
    name='squeeze-to-trt',
    location='rules/trt/from-onnx/movement.yaml:28',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_squeeze_to_trt,
)


def rule_identity_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:36
    # identity-to-trt:
    #   match: Identity(x)
    #   rewrite: trt.Shuffle(x)
    #   exact: bits

    # Identity(x)
    if op0.kind != 'onnx.Identity':
        return
    _result = op0.results[0]
    x = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Shuffle', (x,))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_6 = RuleInfo(
    name='identity-to-trt',
    location='rules/trt/from-onnx/movement.yaml:36',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_identity_to_trt,
)


def rule_concat_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:41
    # concat-to-trt:
    #   match: Concat(*xs, axis=axis)
    #   rewrite: trt.Concatenation(*xs, axis=axis)
    #   exact: bits

    # Concat(*xs, axis=axis)
    if op0.kind != 'onnx.Concat':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    axis = val1
    cut1 = len(op0.operands)
    xs = tuple(op0.operands[0:cut1])
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Concatenation', (*xs,), {'axis': axis})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_7 = RuleInfo(
    name='concat-to-trt',
    location='rules/trt/from-onnx/movement.yaml:41',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_concat_to_trt,
)


def rule_slice_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:46
    # slice-to-trt:
    #   match: y = Slice(x, starts=starts, ends=_, axes=axes, steps=steps)
    #   let: |
    #     lengths = [x.shape[axis] for axis in axes]
    #     first = [start if start >= 0 else max(start + n, 0) for start, n in zip(starts, lengths)]
    #     size = [y.shape[axis] for axis in axes]
    #   where: all(n > 0 for n in [*size, *steps])
    #   rewrite: trt.Slice(x, axes=axes, start=first, size=size, stride=steps)
    #   exact: bits

    # y = Slice(x, starts=starts, ends=_, axes=axes, steps=steps)
    if op0.kind != 'onnx.Slice':
        return
    y = op0.results[0]
    val1 = op0.params['starts']
    if not match.is_static(val1):
        return
    starts = val1
    val2 = op0.params['axes']
    if not match.is_static(val2):
        return
    axes = val2
    val3 = op0.params['steps']
    if not match.is_static(val3):
        return
    steps = val3
    x = op0.operands[0]
    val4 = ex.attempt(lambda: tuple([ex.shape_of(y)[ex.data(axis)] for axis in axes]))
    if val4 is UNKNOWN:
        return
    size = val4
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(n) > 0 for n in (*ex.data(size), *steps)]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        lengths = tuple([ex.shape_of(x)[ex.data(axis)] for axis in axes])
        first = tuple([start if ex.numbers(start) >= 0 else fn.max(ex.numbers(start) + ex.numbers(n), 0) for start, n in ex.data(fn.zip(starts, lengths))])
        y__0 = rw.build('trt.Slice', (x,), {'axes': axes, 'start': first, 'size': size, 'stride': steps})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_8 = RuleInfo(
    name='slice-to-trt',
    location='rules/trt/from-onnx/movement.yaml:46',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_slice_to_trt,
)


def either1_1_rule_pad_to_trt(val6, rw, _result, top, left, bottom, right, x):
    # Part of pad-to-trt, at rules/trt/from-onnx/movement.yaml:56
    if val6 is None:
        return
    val7 = match.number(val6)
    if val7 is None:
        return
    if not match.number_is(val6, val7, 0):
        return
    yield ((),)


def either1_2_rule_pad_to_trt(val6, rw, _result, top, left, bottom, right, x):
    # Part of pad-to-trt, at rules/trt/from-onnx/movement.yaml:56
    if val6 is not None:
        return
    yield ((),)


def rule_pad_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:56
    # pad-to-trt:
    #   match: Pad(x, pads=[0, 0, top, left, 0, 0, bottom, right], constant_value=optional(splat(0)))
    #   where: min(top, left, bottom, right) >= 0
    #   rewrite: trt.Padding(x, pre_padding=[top, left], post_padding=[bottom, right])
    #   exact: bits
    #   sample: x.rank = 4

    # Pad(x, pads=[0, 0, top, left, 0, 0, bottom, right], constant_value=optional(splat(0)))
    if op0.kind != 'onnx.Pad':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'pads'}:
        return
    val1 = op0.params['pads']
    if not match.is_static(val1):
        return
    if val1 is None:
        return
    if len(val1) != 8:
        return
    val2 = val1[0]
    if not match.param_is(val2, 0):
        return
    val3 = val1[1]
    if not match.param_is(val3, 0):
        return
    top = val1[2]
    left = val1[3]
    val4 = val1[4]
    if not match.param_is(val4, 0):
        return
    val5 = val1[5]
    if not match.param_is(val5, 0):
        return
    bottom = val1[6]
    right = val1[7]
    x = op0.operands[0]
    val6 = match.operand(op0, 2)
    if not ex.holds(lambda: ex.numbers(fn.min(top, left, bottom, right)) >= 0):
        return
    for (ops1,) in chain(either1_1_rule_pad_to_trt(val6, rw, _result, top, left, bottom, right, x), either1_2_rule_pad_to_trt(val6, rw, _result, top, left, bottom, right, x)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('trt.Padding', (x,), {'pre_padding': (top, left), 'post_padding': (bottom, right)})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_9 = RuleInfo(
    name='pad-to-trt',
    location='rules/trt/from-onnx/movement.yaml:56',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_pad_to_trt,
)


def rule_split_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:63
    # split-to-trt:
    #   match: |
    #     [*parts] = Split(x, axis=axis, split=sizes, num_outputs=_)
    #   where: all(n > 0 for n in sizes)
    #   rewrite: |
    #     [*parts] = [trt.Slice(x, axes=[axis], start=[sum(sizes[:i])], size=[sizes[i]])
    #                 for i in range(len(sizes))]
    #   exact: bits

    # [*parts] = Split(x, axis=axis, split=sizes, num_outputs=_)
    if op0.kind != 'onnx.Split':
        return
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    axis = val1
    val2 = op0.params['split']
    if not match.is_static(val2):
        return
    sizes = val2
    cut1 = len(op0.results)
    x = op0.operands[0]
    parts = tuple(op0.results[0:cut1])
    if not ex.holds(lambda: fn.all(tuple([ex.numbers(n) > 0 for n in sizes]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        parts__0 = tuple([rw.build('trt.Slice', (x,), {'axes': (axis,), 'start': (fn.sum(sizes[:ex.data(i)]),), 'size': (sizes[ex.data(i)],)}) for i in ex.data(fn.range(fn.len(sizes)))])
        rw.replace(matched__0, (*rw.pair(parts, parts__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_10 = RuleInfo(
    name='split-to-trt',
    location='rules/trt/from-onnx/movement.yaml:63',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_split_to_trt,
)


def rule_gather_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:72
    # gather-to-trt:
    #   match: Gather(x, indices, axis=axis)
    #   rewrite: trt.Gather(x, indices, axis=axis)
    #   exact: bits

    # Gather(x, indices, axis=axis)
    if op0.kind != 'onnx.Gather':
        return
    _result = op0.results[0]
    val1 = op0.params['axis']
    if val1 is UNKNOWN:
        return
    axis = val1
    x = op0.operands[0]
    indices = op0.operands[1]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Gather', (x, indices), {'axis': axis})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_11 = RuleInfo(
    name='gather-to-trt',
    location='rules/trt/from-onnx/movement.yaml:72',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_gather_to_trt,
)


def rule_resize_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:77
    # resize-to-trt:
    #   match: |
    #     Resize(x, optional(roi), optional(scales), optional(sizes), mode=mode,
    #            coordinate_transformation_mode=transformation, nearest_mode=nearest, cubic_coeff_a=_)
    #   let: |
    #     by_sizes = sizes is not None and sizes.size > 0
    #     rounding = ("half_up" if nearest == "round_prefer_ceil" else
    #                 "half_down" if nearest == "round_prefer_floor" else nearest)
    #   where: |
    #     mode in ("nearest", "linear")
    #     transformation in ("align_corners", "asymmetric", "half_pixel")
    #   rewrite: |
    #     trt.Resize(x, None if by_sizes else scales, sizes if by_sizes else None, mode=mode,
    #                coordinate_transformation=transformation, nearest_rounding=rounding)
    #   sample: |
    #     roi = [0.0] * x.rank + [1.0] * x.rank

    # Resize(x, optional(roi), optional(scales), optional(sizes), mode=mode, coordinate_transformation_mode=transformation, nearest_mode=nearest, cubic_coeff_a=_)
    if op0.kind != 'onnx.Resize':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'coordinate_transformation_mode', 'cubic_coeff_a', 'mode', 'nearest_mode', 'roi', 'scales', 'sizes'}:
        return
    val1 = op0.params['mode']
    if val1 is UNKNOWN:
        return
    mode = val1
    val2 = op0.params['coordinate_transformation_mode']
    if val2 is UNKNOWN:
        return
    transformation = val2
    val3 = op0.params['nearest_mode']
    if val3 is UNKNOWN:
        return
    nearest = val3
    x = op0.operands[0]
    val4 = match.operand(op0, 1)
    roi = val4
    val5 = match.operand(op0, 2)
    scales = val5
    val6 = match.operand(op0, 3)
    sizes = val6
    if not ex.holds(lambda: ex.contains(('nearest', 'linear'), mode, ex.spells)):
        return
    if not ex.holds(lambda: ex.contains(('align_corners', 'asymmetric', 'half_pixel'), transformation, ex.spells)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        by_sizes = sizes is not None and ex.size_of(sizes) > 0
        rounding = 'half_up' if ex.spells(nearest, 'round_prefer_ceil') else 'half_down' if ex.spells(nearest, 'round_prefer_floor') else nearest
        result__0 = rw.build('trt.Resize', (x, None if by_sizes else scales, sizes if by_sizes else None), {'mode': mode, 'coordinate_transformation': transformation, 'nearest_rounding': rounding})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_12 = RuleInfo(
    name='resize-to-trt',
    location='rules/trt/from-onnx/movement.yaml:77',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_resize_to_trt,
)


def rule_cast_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:94
    # cast-to-trt:
    #   match: Cast(x, to=to)
    #   where: to in (float32, float16, bfloat16, int32, int64, "bool")
    #   rewrite: trt.Cast(x, to=to)
    #   exact: value

    # Cast(x, to=to)
    if op0.kind != 'onnx.Cast':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'to'}:
        return
    val1 = op0.params['to']
    if val1 is UNKNOWN:
        return
    to = val1
    x = op0.operands[0]
    if not ex.holds(lambda: ex.contains(('float32', 'float16', 'bfloat16', 'int32', 'int64', 'bool'), to, ex.spells)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('trt.Cast', (x,), {'to': to})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_13 = RuleInfo(
    name='cast-to-trt',
    location='rules/trt/from-onnx/movement.yaml:94',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_cast_to_trt,
)


def rule_shape_to_trt(op0, rw):
    # rules/trt/from-onnx/movement.yaml:100
    # shape-to-trt:
    #   match: y = Shape(x, start=start, end=end)
    #   let: axes = range(x.rank)[start:end]
    #   where: len(axes) > 0
    #   rewrite: |
    #     sizes = trt.Shape(x)
    #     sizes if len(axes) == x.rank else trt.Slice(sizes, axes=[0], start=axes[:1], size=[len(axes)])
    #   exact: bits

    # y = Shape(x, start=start, end=end)
    if op0.kind != 'onnx.Shape':
        return
    y = op0.results[0]
    val1 = op0.params['start']
    if val1 is UNKNOWN:
        return
    start = val1
    val2 = op0.params['end']
    if val2 is UNKNOWN:
        return
    end = val2
    x = op0.operands[0]
    val3 = ex.attempt(lambda: ex.data(fn.range(ex.rank_of(x)))[start:end])
    if val3 is UNKNOWN:
        return
    axes = val3
    if not ex.holds(lambda: ex.numbers(fn.len(axes)) > 0):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        sizes = rw.build('trt.Shape', (x,))
        y__0 = sizes if ex.eq(fn.len(axes), ex.rank_of(x)) else rw.build('trt.Slice', (sizes,), {'axes': (0,), 'start': ex.data(axes)[:1], 'size': (fn.len(axes),)})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_14 = RuleInfo(
    name='shape-to-trt',
    location='rules/trt/from-onnx/movement.yaml:100',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_shape_to_trt,
)


def select_onnx_Transpose_1(op, found):
    found += (RULE_1,)


def select_onnx_Reshape_2(op, found):
    found += (RULE_2,)


def select_onnx_Flatten_3(op, found):
    found += (RULE_3,)


def select_onnx_Unsqueeze_4(op, found):
    found += (RULE_4,)


def select_onnx_Squeeze_5(op, found):
    found += (RULE_5,)


def select_onnx_Identity_6(op, found):
    found += (RULE_6,)


def select_onnx_Concat_7(op, found):
    found += (RULE_7,)


def select_onnx_Slice_8(op, found):
    found += (RULE_8,)


def select_onnx_Pad_9(op, found):
    found += (RULE_9,)


def select_onnx_Split_10(op, found):
    found += (RULE_10,)


def select_onnx_Gather_11(op, found):
    found += (RULE_11,)


def select_onnx_Resize_12(op, found):
    found += (RULE_12,)


def select_onnx_Cast_13(op, found):
    found += (RULE_13,)


def select_onnx_Shape_14(op, found):
    found += (RULE_14,)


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
    ),
    {
        'onnx.Transpose': select_onnx_Transpose_1,
        'onnx.Reshape': select_onnx_Reshape_2,
        'onnx.Flatten': select_onnx_Flatten_3,
        'onnx.Unsqueeze': select_onnx_Unsqueeze_4,
        'onnx.Squeeze': select_onnx_Squeeze_5,
        'onnx.Identity': select_onnx_Identity_6,
        'onnx.Concat': select_onnx_Concat_7,
        'onnx.Slice': select_onnx_Slice_8,
        'onnx.Pad': select_onnx_Pad_9,
        'onnx.Split': select_onnx_Split_10,
        'onnx.Gather': select_onnx_Gather_11,
        'onnx.Resize': select_onnx_Resize_12,
        'onnx.Cast': select_onnx_Cast_13,
        'onnx.Shape': select_onnx_Shape_14,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
