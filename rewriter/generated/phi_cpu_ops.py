"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/phi_cpu/ops.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


OPS = (
)
RULES = RuleSet(
    (
    ),
    {
    },
)
PIPELINES = (
)
DIALECT = 'phi_cpu'
SECTIONS = {
    'binding': {
        'target': 'CPU',
        'sources': 'pd, onnx',
    },
}
