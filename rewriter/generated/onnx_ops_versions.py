"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/versions.yaml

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
    'versions': {
        'Softmax': {'before': '13', 'as': 'FlatSoftmax', 'when': 'last axis', 'defaults': {'axis': '1'}},
        'LogSoftmax': {'before': '13', 'as': 'FlatLogSoftmax', 'when': 'last axis', 'defaults': {'axis': '1'}},
        'Hardmax': {'before': '13', 'as': 'FlatHardmax', 'when': 'last axis', 'defaults': {'axis': '1'}},
        'BatchNormalization': [{'before': '14', 'results': '1'}, {'before': '9', 'requires': {'spatial': '1'}}],
        'GroupNormalization': {'before': '21', 'opaque': 'its scale and bias are per group'},
        'Clip': {'before': '11', 'when': 'ordered bounds'},
        'Dropout': {'before': '12', 'unread': '1'},
        'Pad': [{'before': '19', 'lacks': {'mode': 'wrap'}}, {'before': '11', 'moved': {'value': 'constant_value'}}],
        'Resize': [{'before': '19', 'lacks': {'coordinate_transformation_mode': 'half_pixel_symmetric'}}, {'before': '13', 'empty': 'roi, scales', 'dropped': {'coordinate_transformation_mode': 'tf_half_pixel_for_nn'}}, {'before': '11', 'inputs': 'x, scales', 'when': 'never shrinks by nearest', 'implies': {'coordinate_transformation_mode': 'asymmetric', 'nearest_mode': 'floor'}, 'lacks': {'mode': 'cubic'}}],
        'Upsample': {'before': '10', 'as': 'Resize', 'inputs': 'x, scales', 'empty': 'roi', 'when': 'may enlarge', 'implies': {'coordinate_transformation_mode': 'asymmetric', 'nearest_mode': 'floor'}, 'lacks': {'mode': 'cubic'}},
        'RoiAlign': {'before': '16', 'implies': {'coordinate_transformation_mode': 'output_half_pixel'}},
        'GridSample': {'before': '20', 'renamed': {'mode': {'bilinear': 'linear', 'bicubic': 'cubic'}}},
        'DFT': {'before': '20', 'defaults': {'axis': '1'}},
        'TopK': {'before': '10', 'vectors': 'k'},
        'Scan': {'before': '9', 'opaque': 'it has a batch axis'},
        'Scatter': {'before': '11', 'as': 'ScatterElements'},
        'ScatterElements': {'before': '18', 'lacks': {'reduction': 'max, min'}},
        'ScatterND': {'before': '18', 'lacks': {'reduction': 'max, min'}},
        'QuantizeLinear': {'before': '13', 'when': 'one scale'},
        'DequantizeLinear': {'before': '13', 'when': 'one scale'},
        'Max': {'before': '8', 'when': 'equal shapes'},
        'Min': {'before': '8', 'when': 'equal shapes'},
        'Sum': {'before': '8', 'when': 'equal shapes'},
        'Mean': {'before': '8', 'when': 'equal shapes'},
    },
}
