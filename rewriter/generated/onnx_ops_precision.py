"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/precision.yaml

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
    'precision': {
        'always': 'MatMul, Gemm, Conv, ConvTranspose, Attention, RotaryEmbedding',
        'follow': 'Identity, Cast, Shape, Size, Reshape, Flatten, Squeeze, Unsqueeze, Transpose, Expand, Slice, Split, Concat, Gather, Pad, Tile, DepthToSpace, SpaceToDepth, Where, Add, Sub, Neg, Abs, Max, Min, Clip, Relu, LeakyRelu, PRelu, Gelu, Swish, Sigmoid, HardSigmoid, HardSwish, Tanh, MaxPool, AveragePool, GlobalAveragePool, GlobalMaxPool, LayerNormalization, RMSNormalization, GroupNormalization, InstanceNormalization\n',
        'masks': 'attn_mask',
    },
}
