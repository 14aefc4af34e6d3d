"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/phi/targets.yaml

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
DIALECT = 'onnx'
SECTIONS = {
    'targets': {
        'phi': {'doc': 'Each op bound to a kernel at one of the --places, with contexts and casts.', 'before': 'fold-constants, bind-kernels', 'legal': 'phi_cpu, phi_gpu, phi_dt, phi, dt, infrt, trt, pd.if, pd.while, pd.custom_engine, onnx.If, onnx.Loop\n', 'expand': 'false', 'after': 'infrt/casts, phi/canonical'},
    },
}
