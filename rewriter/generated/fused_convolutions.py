"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/fused/convolutions.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_conv_to_nhwc(op0, rw):
    # rules/fused/convolutions.yaml:4
    # conv-to-nhwc:
    #   match: Conv(x, w, optional(bias), kernel_shape=_, **conv)
    #   where: x.rank == 4
    #   rewrite: |
    #     y = fused.conv(Transpose(x, perm=[0, 2, 3, 1]), Transpose(w, perm=[0, 2, 3, 1]), bias, **conv)
    #     Transpose(y, perm=[0, 3, 1, 2])

    # Conv(x, w, optional(bias), kernel_shape=_, **conv)
    if op0.kind != 'onnx.Conv':
        return
    _result = op0.results[0]
    conv = match.rest(op0, {'kernel_shape'}, {})
    x = op0.operands[0]
    w = op0.operands[1]
    val1 = match.operand(op0, 2)
    bias = val1
    if not ex.holds(lambda: ex.spells(ex.rank_of(x), 4)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        y = rw.build('fused.conv', (rw.build('onnx.Transpose', (x,), {'perm': (0, 2, 3, 1)}), rw.build('onnx.Transpose', (w,), {'perm': (0, 2, 3, 1)}), bias), {**conv})
        result__0 = rw.build('onnx.Transpose', (y,), {'perm': (0, 3, 1, 2)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='conv-to-nhwc',
    location='rules/fused/convolutions.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_conv_to_nhwc,
)


def rule_fuse_conv_residual(op0, rw):
    # rules/fused/convolutions.yaml:11
    # fuse-conv-residual:
    #   match: |
    #     y = Transpose(fused.conv(x, w, optional(bias), activation="none", **conv), perm=[0, 3, 1, 2])
    #     Add(y, residual)
    #   where: residual.shape == y.shape
    #   rewrite: |
    #     total = fused.conv(x, w, bias, Transpose(residual, perm=[0, 2, 3, 1]), **conv)
    #     Transpose(total, perm=[0, 3, 1, 2])
    #   shared: never

    # Add(y, residual)
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        y = val1
        residual = val2
        # y = Transpose(fused.conv(x, w, optional(bias), activation="none", **conv), perm=[0, 3, 1, 2])
        op1 = y.op
        if op1.kind != 'onnx.Transpose':
            continue
        val3 = op1.params['perm']
        if val3 is UNKNOWN:
            continue
        if not match.param_is(val3, (0, 3, 1, 2)):
            continue
        val4 = op1.operands[0]
        op2 = val4.op
        if op2.kind != 'fused.conv':
            continue
        val5 = op2.params['activation']
        if val5 is UNKNOWN:
            continue
        if not match.param_is(val5, 'none'):
            continue
        conv = match.rest(op2, {'activation'}, {})
        if match.operand(op2, 3) is not None:
            continue
        x = op2.operands[0]
        w = op2.operands[1]
        val6 = match.operand(op2, 2)
        bias = val6
        if not ex.holds(lambda: ex.eq(ex.shape_of(residual), ex.shape_of(y))):
            continue
        matched__0 = (op0, op1, op2)
        try:
            rw.start()
            total = rw.build('fused.conv', (x, w, bias, rw.build('onnx.Transpose', (residual,), {'perm': (0, 2, 3, 1)})), {**conv})
            result__0 = rw.build('onnx.Transpose', (total,), {'perm': (0, 3, 1, 2)})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_2 = RuleInfo(
    name='fuse-conv-residual',
    location='rules/fused/convolutions.yaml:11',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_fuse_conv_residual,
)


def rule_fuse_conv_relu(op0, rw):
    # rules/fused/convolutions.yaml:21
    # fuse-conv-relu:
    #   match: |
    #     y = fused.conv(x, w, optional(bias), optional(residual), activation=_, **conv)
    #     Relu(Transpose(y, perm=[0, 3, 1, 2]))
    #   rewrite: Transpose(fused.conv(x, w, bias, residual, activation="relu", **conv), perm=[0, 3, 1, 2])
    #   shared: never

    # Relu(Transpose(y, perm=[0, 3, 1, 2]))
    if op0.kind != 'onnx.Relu':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Transpose':
        return
    val2 = op1.params['perm']
    if val2 is UNKNOWN:
        return
    if not match.param_is(val2, (0, 3, 1, 2)):
        return
    y = op1.operands[0]
    # y = fused.conv(x, w, optional(bias), optional(residual), activation=_, **conv)
    op2 = y.op
    if op2.kind != 'fused.conv':
        return
    conv = match.rest(op2, {'activation'}, {})
    x = op2.operands[0]
    w = op2.operands[1]
    val3 = match.operand(op2, 2)
    bias = val3
    val4 = match.operand(op2, 3)
    residual = val4
    matched__0 = (op0, op1, op2)
    try:
        rw.start()
        result__0 = rw.build('onnx.Transpose', (rw.build('fused.conv', (x, w, bias, residual), {**conv, 'activation': 'relu'}),), {'perm': (0, 3, 1, 2)})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='fuse-conv-relu',
    location='rules/fused/convolutions.yaml:21',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=3,
    shared='never',
    apply=rule_fuse_conv_relu,
)


def select_onnx_Conv_1(op, found):
    key1 = match.rank(op.operands[0])
    if key1 == 4:
        found += (RULE_1,)


def select_onnx_Add_2(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_2,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_2,)


def select_onnx_Relu_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_3,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
    ),
    {
        'onnx.Conv': select_onnx_Conv_1,
        'onnx.Add': select_onnx_Add_2,
        'onnx.Relu': select_onnx_Relu_3,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
