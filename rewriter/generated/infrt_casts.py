"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/infrt/casts.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_collapse_tensor_casts(op0, rw):
    # rules/infrt/casts.yaml:3
    # collapse-tensor-casts:
    #   doc: |
    #     Targets and layouts never change a value, so two casts are one unless the precision between
    #     them rounds in a way of its own.
    #   match: |
    #     between = tensor_cast(x, target=_, precision=middle, layout=_)
    #     y = tensor_cast(between, target=target, precision=last, layout=layout)
    #   where: |
    #     middle in (x.dtype, last) or (holds_every(x.dtype, middle) and last in float)
    #   rewrite: tensor_cast(x, target=target, precision=last, layout=layout)
    #   exact: value

    # y = tensor_cast(between, target=target, precision=last, layout=layout)
    if op0.kind != 'infrt.tensor_cast':
        return
    y = op0.results[0]
    val1 = op0.params['target']
    if val1 is UNKNOWN:
        return
    target = val1
    val2 = op0.params['precision']
    if val2 is UNKNOWN:
        return
    last = val2
    val3 = op0.params['layout']
    if val3 is UNKNOWN:
        return
    layout = val3
    between = op0.operands[0]
    # between = tensor_cast(x, target=_, precision=middle, layout=_)
    op1 = between.op
    if op1.kind != 'infrt.tensor_cast':
        return
    val4 = op1.params['precision']
    if val4 is UNKNOWN:
        return
    middle = val4
    x = op1.operands[0]
    if not ex.holds(lambda: ex.either(lambda: ex.contains((ex.dtype_of(x), last), middle, ex.eq), lambda: fn.holds_every(ex.dtype_of(x), middle) and ex.contains(('float32', 'float64', 'float16', 'bfloat16'), last, ex.spells))):
        return
    matched__0 = (op0, op1)
    try:
        rw.start()
        y__0 = rw.build('infrt.tensor_cast', (x,), {'target': target, 'precision': last, 'layout': layout})
        rw.replace(matched__0, ((y, y__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='collapse-tensor-casts',
    location='rules/infrt/casts.yaml:3',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_collapse_tensor_casts,
)


def rule_drop_tensor_cast(op0, rw):
    # rules/infrt/casts.yaml:15
    # drop-tensor-cast:
    #   doc: The tensor is already there.
    #   match: tensor_cast(x, target=target, precision=precision, layout=layout)
    #   where: |
    #     x.dtype == precision
    #     is_held(x, target, layout)
    #   rewrite: x
    #   exact: bits

    # tensor_cast(x, target=target, precision=precision, layout=layout)
    if op0.kind != 'infrt.tensor_cast':
        return
    _result = op0.results[0]
    val1 = op0.params['target']
    if val1 is UNKNOWN:
        return
    target = val1
    val2 = op0.params['precision']
    if val2 is UNKNOWN:
        return
    precision = val2
    val3 = op0.params['layout']
    if val3 is UNKNOWN:
        return
    layout = val3
    x = op0.operands[0]
    if not ex.holds(lambda: ex.eq(ex.dtype_of(x), precision)):
        return
    if not ex.holds(lambda: fn.is_held(x, target, layout)):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = x
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='drop-tensor-cast',
    location='rules/infrt/casts.yaml:15',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_drop_tensor_cast,
)


def select_infrt_tensor_cast_1(op, found):
    found += (RULE_2,)
    key1 = op.operands[0].op.kind
    if key1 == 'infrt.tensor_cast':
        found += (RULE_1,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
    ),
    {
        'infrt.tensor_cast': select_infrt_tensor_cast_1,
    },
)
PIPELINES = (
)
DIALECT = 'infrt'
SECTIONS = {
}
