"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/fused/layout.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_stay_in_nhwc(op0, rw):
    # rules/fused/layout.yaml:3
    # stay-in-nhwc:
    #   match: Transpose(Transpose(x, perm=[0, 3, 1, 2]), perm=[0, 2, 3, 1])
    #   rewrite: x
    #   exact: bits

    # Transpose(Transpose(x, perm=[0, 3, 1, 2]), perm=[0, 2, 3, 1])
    if op0.kind != 'onnx.Transpose':
        return
    _result = op0.results[0]
    val1 = op0.params['perm']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, (0, 2, 3, 1)):
        return
    val2 = op0.operands[0]
    op1 = val2.op
    if op1.kind != 'onnx.Transpose':
        return
    val3 = op1.params['perm']
    if val3 is UNKNOWN:
        return
    if not match.param_is(val3, (0, 3, 1, 2)):
        return
    x = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='stay-in-nhwc',
    location='rules/fused/layout.yaml:3',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_stay_in_nhwc,
)


def select_onnx_Transpose_1(op, found):
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Transpose':
        found += (RULE_1,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
    ),
    {
        'onnx.Transpose': select_onnx_Transpose_1,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
