"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/control.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_constant_if(op0, rw):
    # rules/onnx/control.yaml:2
    # constant-if:
    #   match: |
    #     [*outs] = If(splat(holds), then_branch=yes, else_branch=no)
    #   rewrite: inline(yes if holds else no)
    #   exact: bits

    # [*outs] = If(splat(holds), then_branch=yes, else_branch=no)
    if op0.kind != 'onnx.If':
        return
    yes = op0.regions['then_branch']
    no = op0.regions['else_branch']
    cut1 = len(op0.results)
    val1 = op0.operands[0]
    val2 = match.number(val1)
    if val2 is None:
        return
    holds = val2
    outs = tuple(op0.results[0:cut1])
    matched__0 = (op0,)
    try:
        rw.start()
        outs__0 = rw.inline(yes if holds else no)
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='constant-if',
    location='rules/onnx/control.yaml:2',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_constant_if,
)


def rule_swap_if_of_not(op0, rw):
    # rules/onnx/control.yaml:8
    # swap-if-of-not:
    #   match: |
    #     [*outs] = If(Not(c), then_branch=yes, else_branch=no)
    #   rewrite: If(c, then_branch=no, else_branch=yes)
    #   exact: bits

    # [*outs] = If(Not(c), then_branch=yes, else_branch=no)
    if op0.kind != 'onnx.If':
        return
    yes = op0.regions['then_branch']
    no = op0.regions['else_branch']
    cut1 = len(op0.results)
    val1 = op0.operands[0]
    op1 = val1.op
    if op1.kind != 'onnx.Not':
        return
    c = op1.operands[0]
    outs = tuple(op0.results[0:cut1])
    matched__0 = (op0, op1)
    try:
        rw.start()
        outs__0 = rw.build_all('onnx.If', (c,), {'then_branch': no, 'else_branch': yes}, count=len(outs))
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='swap-if-of-not',
    location='rules/onnx/control.yaml:8',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_swap_if_of_not,
)


def rule_loop_that_never_runs(op0, rw):
    # rules/onnx/control.yaml:14
    # loop-that-never-runs:
    #   doc: Not with scan outputs, whose empty shapes only the body knows.
    #   match: |
    #     [*outs] = Loop(splat(0), _, *initial, body=_)
    #   where: len(outs) == len(initial)
    #   rewrite: initial
    #   exact: bits

    # [*outs] = Loop(splat(0), _, *initial, body=_)
    if op0.kind != 'onnx.Loop':
        return
    cut1 = len(op0.results)
    cut2 = len(op0.operands)
    val1 = match.operand(op0, 0)
    if val1 is None:
        return
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 0):
        return
    outs = tuple(op0.results[0:cut1])
    initial = tuple(op0.operands[2:cut2])
    if not ex.holds(lambda: ex.eq(fn.len(outs), fn.len(initial))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        outs__0 = initial
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='loop-that-never-runs',
    location='rules/onnx/control.yaml:14',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_loop_that_never_runs,
)


def rule_loop_that_never_starts(op0, rw):
    # rules/onnx/control.yaml:22
    # loop-that-never-starts:
    #   match: |
    #     [*outs] = Loop(_, splat(False), *initial, body=_)
    #   where: len(outs) == len(initial)
    #   rewrite: initial
    #   exact: bits

    # [*outs] = Loop(_, splat(False), *initial, body=_)
    if op0.kind != 'onnx.Loop':
        return
    cut1 = len(op0.results)
    cut2 = len(op0.operands)
    val1 = match.operand(op0, 1)
    if val1 is None:
        return
    val2 = match.number(val1)
    if val2 is None:
        return
    if not match.number_is(val1, val2, False):
        return
    outs = tuple(op0.results[0:cut1])
    initial = tuple(op0.operands[2:cut2])
    if not ex.holds(lambda: ex.eq(fn.len(outs), fn.len(initial))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        outs__0 = initial
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_4 = RuleInfo(
    name='loop-that-never-starts',
    location='rules/onnx/control.yaml:22',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_loop_that_never_starts,
)


def either1_1_rule_loop_that_runs_once(val3, rw, body, outs, initial):
    # Part of loop-that-runs-once, at rules/onnx/control.yaml:29
    if val3 is None:
        return
    val4 = match.number(val3, scalar=True)
    if val4 is None:
        return
    if not match.number_is(val3, val4, True):
        return
    yield ((),)


def either1_2_rule_loop_that_runs_once(val3, rw, body, outs, initial):
    # Part of loop-that-runs-once, at rules/onnx/control.yaml:29
    if val3 is not None:
        return
    yield ((),)


def rule_loop_that_runs_once(op0, rw):
    # rules/onnx/control.yaml:29
    # loop-that-runs-once:
    #   match: |
    #     [*outs] = Loop(scalar(1), optional(scalar(True)), *initial, body=body)
    #   where: inputs(body)[0].rank == inputs(body)[1].rank == 0
    #   rewrite: |
    #     results = inline(body, 0, True, *initial)[1:]
    #     [*results[:len(initial)], *[Unsqueeze(step, axes=[0]) for step in results[len(initial):]]]
    #   exact: bits

    # [*outs] = Loop(scalar(1), optional(scalar(True)), *initial, body=body)
    if op0.kind != 'onnx.Loop':
        return
    body = op0.regions['body']
    cut1 = len(op0.results)
    cut2 = len(op0.operands)
    val1 = match.operand(op0, 0)
    if val1 is None:
        return
    val2 = match.number(val1, scalar=True)
    if val2 is None:
        return
    if not match.number_is(val1, val2, 1):
        return
    val3 = match.operand(op0, 1)
    outs = tuple(op0.results[0:cut1])
    initial = tuple(op0.operands[2:cut2])
    if not ex.holds(lambda: ex.eq(ex.rank_of(ex.data(fn.inputs(body))[0]), ex.rank_of(ex.data(fn.inputs(body))[1])) and ex.spells(ex.rank_of(ex.data(fn.inputs(body))[1]), 0)):
        return
    for (ops1,) in chain(either1_1_rule_loop_that_runs_once(val3, rw, body, outs, initial), either1_2_rule_loop_that_runs_once(val3, rw, body, outs, initial)):
        matched__0 = (op0, *ops1)
        try:
            rw.start()
            results = ex.data(rw.inline(body, 0, True, *initial))[1:]
            outs__0 = (*ex.data(ex.data(results)[:ex.data(fn.len(initial))]), *tuple([rw.build('onnx.Unsqueeze', (step,), {'axes': (0,)}) for step in ex.data(ex.data(results)[ex.data(fn.len(initial)):])]))
            rw.replace(matched__0, (*rw.pair(outs, outs__0),))
            return True
        except ex.ABANDON as why:
            rw.abandon(why)


RULE_5 = RuleInfo(
    name='loop-that-runs-once',
    location='rules/onnx/control.yaml:29',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_loop_that_runs_once,
)


def select_onnx_If_1(op, found):
    found += (RULE_1,)
    key1 = op.operands[0].op.kind
    if key1 == 'onnx.Not':
        found += (RULE_2,)


def select_onnx_Loop_2(op, found):
    key1 = match.number(match.at(op, 0))
    if key1 == 0:
        found += (RULE_3,)
    elif key1 == 1:
        found += (RULE_5,)
    key1 = match.number(match.at(op, 1))
    if key1 == False:
        found += (RULE_4,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
        RULE_4,
        RULE_5,
    ),
    {
        'onnx.If': select_onnx_If_1,
        'onnx.Loop': select_onnx_Loop_2,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
