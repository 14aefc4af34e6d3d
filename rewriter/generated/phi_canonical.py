"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/phi/canonical.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_spell_cpu_context(op0, rw):
    # rules/phi/canonical.yaml:4
    # spell-cpu-context:
    #   match: create_context(place="cpu")
    #   rewrite: op("phi_dt.create_context.cpu")()
    #   exact: bits

    # create_context(place="cpu")
    if op0.kind != 'phi.create_context':
        return
    _result = op0.results[0]
    val1 = op0.params['place']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, 'cpu'):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('phi_dt.create_context.cpu', ())
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='spell-cpu-context',
    location='rules/phi/canonical.yaml:4',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_spell_cpu_context,
)


def rule_spell_gpu_context(op0, rw):
    # rules/phi/canonical.yaml:9
    # spell-gpu-context:
    #   match: create_context(place="gpu")
    #   rewrite: op("phi_dt.create_context.gpu")()
    #   exact: bits

    # create_context(place="gpu")
    if op0.kind != 'phi.create_context':
        return
    _result = op0.results[0]
    val1 = op0.params['place']
    if val1 is UNKNOWN:
        return
    if not match.param_is(val1, 'gpu'):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('phi_dt.create_context.gpu', ())
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='spell-gpu-context',
    location='rules/phi/canonical.yaml:9',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_spell_gpu_context,
)


def rule_spell_get_tensor(op0, rw):
    # rules/phi/canonical.yaml:14
    # spell-get-tensor:
    #   match: dt.get_tensor(tensors, index=index)
    #   rewrite: dt.tensor_list_get_tensor(tensors, id=index)
    #   exact: bits
    #   sample: index = integers(0, 2)

    # dt.get_tensor(tensors, index=index)
    if op0.kind != 'dt.get_tensor':
        return
    _result = op0.results[0]
    val1 = op0.params['index']
    if val1 is UNKNOWN:
        return
    index = val1
    tensors = op0.operands[0]
    matched__0 = (op0,)
    try:
        rw.start()
        result__0 = rw.build('dt.tensor_list_get_tensor', (tensors,), {'id': index})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='spell-get-tensor',
    location='rules/phi/canonical.yaml:14',
    promise=Promise(level='bits', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_spell_get_tensor,
)


def select_phi_create_context_1(op, found):
    key1 = op.params.get('place')
    if key1 == 'cpu':
        found += (RULE_1,)
    elif key1 == 'gpu':
        found += (RULE_2,)


def select_dt_get_tensor_2(op, found):
    found += (RULE_3,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
    ),
    {
        'phi.create_context': select_phi_create_context_1,
        'dt.get_tensor': select_dt_get_tensor_2,
    },
)
PIPELINES = (
)
DIALECT = 'phi'
SECTIONS = {
}
