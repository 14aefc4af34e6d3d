"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/control.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_If(op):
    # rules/onnx/ops/control.yaml:3
    (condition,) = sig.operands(op, '1')
    (then_branch, else_branch) = sig.regions(op, ('then_branch', 'else_branch'))
    result_count = len(op.results) or UNKNOWN
    sig.check_type(fn.tensor('bool'), condition)
    params = sig.Params(op, ())
    sig.require(lambda: ex.spells(ex.size_of(condition), 1), 'condition.size == 1')
    sig.require(lambda: ex.eq(fn.len(fn.outputs(then_branch)), fn.len(fn.outputs(else_branch))), 'len(outputs(then_branch)) == len(outputs(else_branch))')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.either_type(a, b) for a, b in ex.data(fn.zip(fn.outputs(then_branch), fn.outputs(else_branch)))])))]
    return sig.inferred(op, params, types__0, len(types__0))


def infer_Loop(op):
    # rules/onnx/ops/control.yaml:15
    (trip_count, condition, initial) = sig.operands(op, '??*')
    (body,) = sig.regions(op, ('body',))
    result_count = len(op.results) or UNKNOWN
    sig.check_type(fn.tensor('int64'), trip_count)
    sig.check_type(fn.tensor('bool'), condition)
    params = sig.Params(op, ())
    sig.require(lambda: ex.eq(fn.len(fn.inputs(body)), ex.numbers(fn.len(initial)) + 2), 'len(inputs(body)) == len(initial) + 2')
    sig.require(lambda: ex.numbers(fn.len(fn.outputs(body))) > ex.numbers(fn.len(initial)), 'len(outputs(body)) > len(initial)')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.shapeless(v) for v in ex.data(ex.data(fn.outputs(body))[1:])])))]
    return sig.inferred(op, params, types__0, len(types__0))


OPS = (
    OpInfo(
        name='onnx.If',
        location='rules/onnx/ops/control.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('condition', 'single', None, 'bool'),),
        attrs=(),
        regions=('then_branch', 'else_branch'),
        results=(Slot('outputs', 'variadic', None, None),),
        infer=infer_If,
    ),
    OpInfo(
        name='onnx.Loop',
        location='rules/onnx/ops/control.yaml:15',
        since=1,
        traits=frozenset(()),
        operands=(Slot('trip_count', 'optional', None, 'int64'), Slot('condition', 'optional', None, 'bool'), Slot('initial', 'variadic', None, None),),
        attrs=(),
        regions=('body',),
        results=(Slot('outputs', 'variadic', None, None),),
        infer=infer_Loop,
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
DIALECT = 'onnx'
SECTIONS = {
}
