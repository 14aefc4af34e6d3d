"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/ops/engine.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_create_engine(op):
    # rules/trt/ops/engine.yaml:6
    (args,) = sig.operands(op, '*')
    (body,) = sig.regions(op, ('body',))
    params = sig.Params(op, {'run_once'})
    run_once = params.attr('run_once', 'bool', False)
    sig.require(lambda: ex.eq(fn.len(args), fn.len(fn.inputs(body))), 'len(args) == len(inputs(body))')
    sig.require(lambda: fn.isolated(body), 'isolated(body)')
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('trt.engine')))]
    return sig.inferred(op, params, types__0, 1)


def infer_compute(op):
    # rules/trt/ops/engine.yaml:21
    (engine, context) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('trt.engine'), engine)
    sig.check_type(fn.dialect_type('phi.context', 'GPU'), context)
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('infrt.tensor_list')))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='trt.create_engine',
        location='rules/trt/ops/engine.yaml:6',
        since=1,
        traits=frozenset(('sealed', 'unfolded')),
        operands=(Slot('args', 'variadic', None, None),),
        attrs=(Slot('run_once', 'optional', 'bool', None),),
        regions=('body',),
        results=(Slot('engine', 'single', None, None),),
        infer=infer_create_engine,
    ),
    OpInfo(
        name='trt.compute',
        location='rules/trt/ops/engine.yaml:21',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(Slot('engine', 'single', None, None), Slot('context', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('outputs', 'single', None, None),),
        infer=infer_compute,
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
DIALECT = 'trt'
SECTIONS = {
    'types': {
        'engine': {'doc': 'A built engine, together with the inputs of this call.'},
    },
}
