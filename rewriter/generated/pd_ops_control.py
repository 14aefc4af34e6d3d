"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/control.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_if(op):
    # rules/pd/ops/control.yaml:3
    (cond,) = sig.operands(op, '1')
    (true_block, false_block) = sig.regions(op, ('true_block', 'false_block'))
    result_count = len(op.results) or UNKNOWN
    B = sig.common_dtype({'bool'}, cond)
    params = sig.Params(op, ())
    pairs = ex.known(lambda: fn.zip(fn.outputs(true_block), fn.outputs(false_block)))
    sig.require(lambda: ex.spells(ex.size_of(cond), 1), 'cond.size == 1')
    sig.require(lambda: ex.eq(fn.len(fn.inputs(true_block)), fn.len(fn.inputs(false_block))) and ex.spells(fn.len(fn.inputs(false_block)), 0), 'len(inputs(true_block)) == len(inputs(false_block)) == 0')
    sig.require(lambda: ex.eq(fn.len(fn.outputs(true_block)), fn.len(fn.outputs(false_block))), 'len(outputs(true_block)) == len(outputs(false_block))')
    sig.require(lambda: fn.all(tuple([ex.eq(ex.dtype_of(a), ex.dtype_of(b)) for a, b in ex.data(pairs)])), 'all([a.dtype == b.dtype for a, b in pairs])')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.either_type(a, b) for a, b in ex.data(pairs)])))]
    return sig.inferred(op, params, types__0, len(types__0))


def infer_while(op):
    # rules/pd/ops/control.yaml:18
    (cond, carried) = sig.operands(op, '1*')
    (body,) = sig.regions(op, ('body',))
    result_count = len(op.results) or UNKNOWN
    B = sig.common_dtype({'bool'}, cond)
    params = sig.Params(op, ())
    sig.require(lambda: ex.spells(ex.size_of(cond), 1), 'cond.size == 1')
    sig.require(lambda: ex.eq(fn.len(fn.inputs(body)), fn.len(carried)) and ex.eq(fn.len(carried), ex.numbers(fn.len(fn.outputs(body))) - 1), 'len(inputs(body)) == len(carried) == len(outputs(body)) - 1')
    sig.require(lambda: ex.spells(ex.dtype_of(ex.data(fn.outputs(body))[0]), 'bool'), 'outputs(body)[0].dtype == bool')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.either_type(a, b) for a, b in ex.data(fn.zip(carried, ex.data(fn.outputs(body))[1:]))])))]
    return sig.inferred(op, params, types__0, len(types__0))


OPS = (
    OpInfo(
        name='pd.if',
        location='rules/pd/ops/control.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('cond', 'single', None, 'B'),),
        attrs=(),
        regions=('true_block', 'false_block'),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_if,
    ),
    OpInfo(
        name='pd.while',
        location='rules/pd/ops/control.yaml:18',
        since=1,
        traits=frozenset(()),
        operands=(Slot('cond', 'single', None, 'B'), Slot('carried', 'variadic', None, None),),
        attrs=(),
        regions=('body',),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_while,
    ),
)
RULES = RuleSet(
    (
    ),
    {
    },
)
PIPELINES = (
)
DIALECT = 'pd'
SECTIONS = {
}
