"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/engine.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_graph_to_engine(op0, rw):
    # rules/trt/engine.yaml:3
    # graph-to-engine:
    #   match: |
    #     [*outs] = pd.graph(*args, body=body)
    #   rewrite: |
    #     context = hoist(phi_dt.create_context.gpu())
    #     engine = create_engine(*args, run_once=True, body=body)
    #     tensors = compute(engine, context)
    #     [*outs] = [dt.tensor_list_get_tensor(tensors, id=i) for i in range(len(outs))]
    #   exact: value

    # [*outs] = pd.graph(*args, body=body)
    if op0.kind != 'pd.graph':
        return
    body = op0.regions['body']
    cut1 = len(op0.results)
    cut2 = len(op0.operands)
    outs = tuple(op0.results[0:cut1])
    args = tuple(op0.operands[0:cut2])
    matched__0 = (op0,)
    try:
        rw.start()
        context = rw.hoist(rw.build('phi_dt.create_context.gpu', ()))
        engine = rw.build('trt.create_engine', (*args,), {'run_once': True, 'body': body})
        tensors = rw.build('trt.compute', (engine, context))
        outs__0 = tuple([rw.build('dt.tensor_list_get_tensor', (tensors,), {'id': i}) for i in ex.data(fn.range(fn.len(outs)))])
        rw.replace(matched__0, (*rw.pair(outs, outs__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='graph-to-engine',
    location='rules/trt/engine.yaml:3',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_graph_to_engine,
)


def select_pd_graph_1(op, found):
    found += (RULE_1,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
    ),
    {
        'pd.graph': select_pd_graph_1,
    },
)
PIPELINES = (
)
DIALECT = 'trt'
SECTIONS = {
}
