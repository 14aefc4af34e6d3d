"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/targets.yaml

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
        'trt-layers': {'doc': "TensorRT's layers, one or a few for each op, with no engine around them.", 'legal': 'trt', 'rules': 'trt/from-pd, trt/from-onnx'},
        'trt': {'doc': "Engines of TensorRT's layers. What no engine takes stays on the host.", 'before': 'fold-constants', 'partition': 'trt-layers', 'legal': 'trt, phi, dt, phi_dt', 'illegal': 'pd.graph', 'rules': 'trt/engine', 'expand': 'false', 'after': 'place-copies'},
    },
}
