"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pipelines.yaml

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
    Pipeline(name='default', promise=Promise(level='real', bound=0.0), stages=(Stage(name='shapes', passes=('inline-functions', 'merge-shape-values'), rules=('onnx/shapes', 'onnx/identities', 'onnx/casts', 'onnx/control', 'onnx/sequences'), span=Span(file='rules/pipelines.yaml', line=6, column=9, source_line='', width=1), dialect='onnx'), Stage(name='simplify', passes=('drop-index-grids', 'rebuild-shape-values'), rules=('onnx/shapes', 'onnx/identities', 'onnx/casts', 'onnx/control', 'onnx/sequences', 'onnx/algebra', 'onnx/reshapes', 'onnx/transposes', 'onnx/slices', 'onnx/pads', 'onnx/comparisons', 'onnx/reductions', 'onnx/activations', 'onnx/gates', 'onnx/norms', 'onnx/attention', 'onnx/convolutions', 'onnx/products'), span=Span(file='rules/pipelines.yaml', line=10, column=9, source_line='', width=1), dialect='onnx'), Stage(name='share', passes=(), rules=('onnx/heads', 'onnx/products', 'onnx/transposes'), span=Span(file='rules/pipelines.yaml', line=19, column=9, source_line='', width=1), dialect='onnx'), Stage(name='siblings', passes=(), rules=('onnx/siblings',), span=Span(file='rules/pipelines.yaml', line=22, column=9, source_line='', width=1), dialect='onnx'), Stage(name='paddle', passes=(), rules=('pd/identities', 'pd/affine', 'pd/convolutions', 'pd/products'), span=Span(file='rules/pipelines.yaml', line=25, column=9, source_line='', width=1), dialect='pd')), rounds=4),
    Pipeline(name='gpu', promise=Promise(level='real', bound=0.0), stages=(Stage(name='fuse products', passes=(), rules=('fused/products', 'fused/attention', 'fused/convolutions'), span=Span(file='rules/pipelines.yaml', line=33, column=9, source_line='', width=1), dialect=''), Stage(name='fuse norms', passes=(), rules=('fused/norms', 'fused/layout'), span=Span(file='rules/pipelines.yaml', line=35, column=9, source_line='', width=1), dialect='')), rounds=1),
)
DIALECT = 'onnx'
SECTIONS = {
}
