"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/fused/products.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_fuse_linear_bias(op0, rw):
    # rules/fused/products.yaml:3
    # fuse-linear-bias:
    #   match: Add(MatMul(x, w), bias)
    #   where: |
    #     w.rank == 2
    #     bias.shape == w.shape[1:]
    #   rewrite: fused.linear(x, w, bias)
    #   shared: never

    # Add(MatMul(x, w), bias)
    if op0.kind != 'onnx.Add':
        return
    _result = op0.results[0]
    for val1, val2 in match.orders(op0):
        op1 = val1.op
        if op1.kind != 'onnx.MatMul':
            continue
        x = op1.operands[0]
        w = op1.operands[1]
        bias = val2
        if not ex.holds(lambda: ex.spells(ex.rank_of(w), 2)):
            continue
        if not ex.holds(lambda: ex.eq(ex.shape_of(bias), ex.shape_of(w)[1:])):
            continue
        matched__0 = (op0, op1)
        try:
            rw.start()
            result__0 = rw.build('fused.linear', (x, w, bias))
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_1 = RuleInfo(
    name='fuse-linear-bias',
    location='rules/fused/products.yaml:3',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_linear_bias,
)


def rule_gemm_to_linear(op0, rw):
    # rules/fused/products.yaml:11
    # gemm-to-linear:
    #   match: Gemm(x, w, optional(bias), transB=transposed)
    #   where: bias is None or bias.shape == [w.shape[0 if transposed else 1]]
    #   rewrite: fused.linear(x, Transpose(w) if transposed else w, bias)

    # Gemm(x, w, optional(bias), transB=transposed)
    if op0.kind != 'onnx.Gemm':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'transB'}:
        return
    val1 = op0.params['transB']
    if val1 is UNKNOWN:
        return
    transposed = val1
    x = op0.operands[0]
    w = op0.operands[1]
    val2 = match.operand(op0, 2)
    bias = val2
    if not ex.holds(lambda: ex.either(lambda: bias is None, lambda: ex.eq(ex.shape_of(bias), (ex.shape_of(w)[ex.data(0 if transposed else 1)],)))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('fused.linear', (x, rw.build('onnx.Transpose', (w,)) if transposed else w, bias))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='gemm-to-linear',
    location='rules/fused/products.yaml:11',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_gemm_to_linear,
)


def either1_1_rule_fuse_linear_relu(val1, rw, _result):
    # Part of fuse-linear-relu, at rules/fused/products.yaml:16
    op1 = val1.op
    if op1.kind != 'fused.linear':
        return
    if op1.tuned:
        return
    x = op1.operands[0]
    w = op1.operands[1]
    val2 = match.operand(op1, 2)
    bias = val2
    yield ((op1,), x, w, bias)


def either1_2_rule_fuse_linear_relu(val1, rw, _result):
    # Part of fuse-linear-relu, at rules/fused/products.yaml:16
    op2 = val1.op
    if op2.kind != 'onnx.MatMul':
        return
    x__2 = op2.operands[0]
    w__2 = op2.operands[1]
    yield ((op2,), x__2, w__2, None)


def rule_fuse_linear_relu(op0, rw):
    # rules/fused/products.yaml:16
    # fuse-linear-relu:
    #   match: Relu(fused.linear(x, w, optional(bias)) | MatMul(x, w))
    #   where: w.rank == 2
    #   rewrite: fused.linear(x, w, bias, activation="relu")
    #   shared: never

    # Relu(fused.linear(x, w, optional(bias)) | MatMul(x, w))
    if op0.kind != 'onnx.Relu':
        return
    _result = op0.results[0]
    val1 = op0.operands[0]
    for (ops1, x__3, w__3, bias__2) in chain(either1_1_rule_fuse_linear_relu(val1, rw, _result), either1_2_rule_fuse_linear_relu(val1, rw, _result)):
        if not ex.holds(lambda: ex.spells(ex.rank_of(w__3), 2)):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('fused.linear', (x__3, w__3, bias__2), {'activation': 'relu'})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_3 = RuleInfo(
    name='fuse-linear-relu',
    location='rules/fused/products.yaml:16',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_linear_relu,
)


def either1_1_rule_fuse_linear_gelu(val2, rw, _result, form):
    # Part of fuse-linear-gelu, at rules/fused/products.yaml:22
    op1 = val2.op
    if op1.kind != 'fused.linear':
        return
    if op1.tuned:
        return
    x = op1.operands[0]
    w = op1.operands[1]
    val3 = match.operand(op1, 2)
    bias = val3
    yield ((op1,), x, w, bias)


def either1_2_rule_fuse_linear_gelu(val2, rw, _result, form):
    # Part of fuse-linear-gelu, at rules/fused/products.yaml:22
    op2 = val2.op
    if op2.kind != 'onnx.MatMul':
        return
    x__2 = op2.operands[0]
    w__2 = op2.operands[1]
    yield ((op2,), x__2, w__2, None)


def rule_fuse_linear_gelu(op0, rw):
    # rules/fused/products.yaml:22
    # fuse-linear-gelu:
    #   match: Gelu(fused.linear(x, w, optional(bias)) | MatMul(x, w), approximate=form)
    #   where: w.rank == 2
    #   rewrite: fused.linear(x, w, bias, activation="gelu_tanh" if form == "tanh" else "gelu")
    #   shared: never

    # Gelu(fused.linear(x, w, optional(bias)) | MatMul(x, w), approximate=form)
    if op0.kind != 'onnx.Gelu':
        return
    _result = op0.results[0]
    val1 = op0.params['approximate']
    if val1 is UNKNOWN:
        return
    form = val1
    val2 = op0.operands[0]
    for (ops1, x__3, w__3, bias__2) in chain(either1_1_rule_fuse_linear_gelu(val2, rw, _result, form), either1_2_rule_fuse_linear_gelu(val2, rw, _result, form)):
        if not ex.holds(lambda: ex.spells(ex.rank_of(w__3), 2)):
            continue
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            result__0 = rw.build('fused.linear', (x__3, w__3, bias__2), {'activation': 'gelu_tanh' if ex.spells(form, 'tanh') else 'gelu'})
            rw.replace(matched__0, ((_result, result__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_4 = RuleInfo(
    name='fuse-linear-gelu',
    location='rules/fused/products.yaml:22',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=2,
    shared='never',
    apply=rule_fuse_linear_gelu,
)


def select_onnx_Add_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_1,)
    key1 = op.operands[1].op.kind
    if key1 == 'onnx.MatMul':
        found += (RULE_1,)


def select_onnx_Gemm_2(op, found):
    found += (RULE_2,)


def select_onnx_Relu_3(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'fused.linear':
        found += (RULE_3,)
    elif key1 == 'onnx.MatMul':
        found += (RULE_3,)


def select_onnx_Gelu_4(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'fused.linear':
        found += (RULE_4,)
    elif key1 == 'onnx.MatMul':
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
        'onnx.Add': select_onnx_Add_1,
        'onnx.Gemm': select_onnx_Gemm_2,
        'onnx.Relu': select_onnx_Relu_3,
        'onnx.Gelu': select_onnx_Gelu_4,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
