"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/to-onnx.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_if_to_onnx(op0, rw):
    # rules/pd/to-onnx.yaml:4
    # if-to-onnx:
    #   match: |
    #     [*outs] = op("pd.if")(cond, true_block=yes, false_block=no)
    #   rewrite: |
    #     [*outs] = onnx.If(cond, then_branch=yes, else_branch=no)
    #   exact: bits

    # [*outs] = op("pd.if")(cond, true_block=yes, false_block=no)
    if op0.kind != 'pd.if':
        return
    yes = op0.regions['true_block']
    no = op0.regions['false_block']
    cut1 = len(op0.results)
    cond = op0.operands[0]
    outs = tuple(op0.results[0:cut1])
    matched__0 = (op0,)
    try:
        rw.start()
        outs__0 = rw.build_all('onnx.If', (cond,), {'then_branch': yes, 'else_branch': no}, count=len(outs))
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='if-to-onnx',
    location='rules/pd/to-onnx.yaml:4',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_if_to_onnx,
)


def rule_while_to_onnx(op0, rw):
    # rules/pd/to-onnx.yaml:11
    # while-to-onnx:
    #   match: |
    #     [*outs] = op("pd.while")(cond, *carried, body=body)
    #   rewrite: |
    #     counted = with_arguments(body, tensor(int64, []), type_of(cond))
    #     [*outs] = onnx.Loop(None, cond, *carried, body=counted)
    #   exact: bits

    # [*outs] = op("pd.while")(cond, *carried, body=body)
    if op0.kind != 'pd.while':
        return
    body = op0.regions['body']
    cut1 = len(op0.results)
    cut2 = len(op0.operands)
    cond = op0.operands[0]
    outs = tuple(op0.results[0:cut1])
    carried = tuple(op0.operands[1:cut2])
    matched__0 = (op0,)
    try:
        rw.start()
        counted = fn.with_arguments(body, fn.tensor('int64', ()), fn.type_of(cond))
        outs__0 = rw.build_all('onnx.Loop', (None, cond, *carried), {'body': counted}, count=len(outs))
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='while-to-onnx',
    location='rules/pd/to-onnx.yaml:11',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_while_to_onnx,
)


def select_pd_if_1(op, found):
    found += (RULE_1,)


def select_pd_while_2(op, found):
    found += (RULE_2,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
    ),
    {
        'pd.if': select_pd_if_1,
        'pd.while': select_pd_while_2,
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
