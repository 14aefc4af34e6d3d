"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/graph.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_graph(op):
    # rules/pd/ops/graph.yaml:6
    (args,) = sig.operands(op, '*')
    (body,) = sig.regions(op, ('body',))
    result_count = len(op.results) or UNKNOWN
    params = sig.Params(op, ())
    sig.require(lambda: ex.eq(fn.len(args), fn.len(fn.inputs(body))), 'len(args) == len(inputs(body))')
    sig.require(lambda: fn.isolated(body), 'isolated(body)')
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.type_of(out) for out in ex.data(fn.outputs(body))])))]
    return sig.inferred(op, params, types__0, len(types__0))


def infer_pack(op):
    # rules/pd/ops/graph.yaml:20
    (xs,) = sig.operands(op, '*')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), *xs)
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('pd.tensors', *tuple([fn.type_of(x) for x in ex.data(xs)]))))]
    return sig.inferred(op, params, types__0, 1)


def infer_unpack(op):
    # rules/pd/ops/graph.yaml:27
    (packed,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    params = sig.Params(op, ())
    types__0 = [*sig.many_types(op, 0, ex.known(lambda: tuple([fn.default(t, fn.tensor(None)) for t in ex.data(fn.type_params(packed, 'pd.tensors'))])))]
    return sig.inferred(op, params, types__0, len(types__0))


def infer_custom_engine(op):
    # rules/pd/ops/graph.yaml:33
    (args,) = sig.operands(op, '1')
    (body,) = sig.regions(op, ('body',))
    params = sig.Params(op, {'engine', 'input_names', 'options', 'output_names', 'outputs_dtype', 'outputs_shape', 'stop_gradient'})
    engine = params.attr('engine', 'string', sig.REQUIRED)
    options = params.attr('options', 'any', None)
    input_names = params.attr('input_names', 'strings', sig.REQUIRED)
    output_names = params.attr('output_names', 'strings', sig.REQUIRED)
    outputs_shape = params.attr('outputs_shape', 'any', sig.REQUIRED)
    outputs_dtype = params.attr('outputs_dtype', 'strings', sig.REQUIRED)
    stop_gradient = params.attr('stop_gradient', 'bool', True)
    shapes = ex.known(lambda: tuple([None if ex.either(lambda: s is None, lambda: fn.certain(ex.contains(s, -1, ex.eq))) else s for s in outputs_shape]))
    found = ex.known(lambda: tuple([None if ex.spells(d, 'undefined') else fn.tensor(d, s) for d, s in ex.data(fn.zip(outputs_dtype, shapes))]))
    sig.require(lambda: ex.eq(fn.len(fn.type_params(args, 'pd.tensors')), fn.len(input_names)) and ex.eq(fn.len(input_names), fn.len(fn.inputs(body))), 'len(type_params(args, "pd.tensors")) == len(input_names) == len(inputs(body))')
    sig.require(lambda: (ex.eq(fn.len(output_names), fn.len(outputs_shape)) and ex.eq(fn.len(outputs_shape), fn.len(outputs_dtype))) and ex.eq(fn.len(outputs_dtype), fn.len(fn.outputs(body))), 'len(output_names) == len(outputs_shape) == len(outputs_dtype) == len(outputs(body))')
    sig.require(lambda: fn.isolated(body), 'isolated(body)')
    sig.require(lambda: fn.all(tuple([ex.contains(('undefined', ex.dtype_of(out)), dtype, ex.eq) for dtype, out in ex.data(fn.zip(outputs_dtype, fn.outputs(body)))])), 'all(dtype in ("undefined", out.dtype) for dtype, out in zip(outputs_dtype, outputs(body)))')
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('pd.tensors', *ex.data(found))))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='pd.graph',
        location='rules/pd/ops/graph.yaml:6',
        since=1,
        traits=frozenset(('sealed',)),
        operands=(Slot('args', 'variadic', None, None),),
        attrs=(),
        regions=('body',),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_graph,
    ),
    OpInfo(
        name='pd.pack',
        location='rules/pd/ops/graph.yaml:20',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(Slot('xs', 'variadic', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('packed', 'single', None, None),),
        infer=infer_pack,
    ),
    OpInfo(
        name='pd.unpack',
        location='rules/pd/ops/graph.yaml:27',
        since=1,
        traits=frozenset(()),
        operands=(Slot('packed', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('xs', 'variadic', None, None),),
        infer=infer_unpack,
    ),
    OpInfo(
        name='pd.custom_engine',
        location='rules/pd/ops/graph.yaml:33',
        since=1,
        traits=frozenset(('sealed',)),
        operands=(Slot('args', 'single', None, None),),
        attrs=(Slot('engine', 'single', 'string', None), Slot('options', 'optional', 'any', None), Slot('input_names', 'single', 'strings', None), Slot('output_names', 'single', 'strings', None), Slot('outputs_shape', 'single', 'any', None), Slot('outputs_dtype', 'single', 'strings', None), Slot('stop_gradient', 'optional', 'bool', None),),
        regions=('body',),
        results=(Slot('outs', 'single', None, None),),
        infer=infer_custom_engine,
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
    'types': {
        'tensors': {'doc': 'A list of tensors, with the type of each. None stands for a type that is undefined.'},
    },
}
