"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/phi/ops.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_create_context(op):
    # rules/phi/ops.yaml:11
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'place'})
    place = params.attr('place', 'choice', sig.REQUIRED, 'cpu', 'gpu')
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('phi.context', 'GPU' if ex.spells(place, 'gpu') else 'CPU')))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='phi.create_context',
        location='rules/phi/ops.yaml:11',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(Slot('place', 'single', 'choice', None),),
        regions=(),
        results=(Slot('context', 'single', None, None),),
        infer=infer_create_context,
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
DIALECT = 'phi'
SECTIONS = {
    'types': {
        'context': {'doc': 'What kernels need of their target. A function has one for each target that it uses.', 'params': {'target': 'infrt.target'}},
    },
}
