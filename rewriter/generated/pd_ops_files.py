"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/files.yaml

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
DIALECT = 'pd'
SECTIONS = {
    'types': {
        'dense_tensor': {'doc': 'Marks a tensor whose layout, levels of detail or offset are not the plain ones.', 'params': {'layout': 'word', 'lod': 'string', 'offset': 'int'}},
        'opaque': {'doc': 'A type that is only passed through, as its file spells it.', 'params': {'spelling': 'string'}},
    },
    'interfaces': {
        'parameter_conversion': {'doc': 'A stored parameter of this type converts to a runtime variable, and back.', 'types': 'dense_tensor'},
    },
    'versions': {
        'pir': {'FC': {'name': 'fc'}, 'argmax': {'operands': 'x, axis'}, 'argmin': {'operands': 'x, axis'}, 'cumsum': {'operands': 'x, axis'}, 'max': {'operands': 'x, axis'}, 'mean': {'operands': 'x, axis'}, 'min': {'operands': 'x, axis'}, 'prod': {'operands': 'x, axis'}, 'split_with_num': {'operands': 'x, axis'}, 'squeeze': {'operands': 'x, axis'}, 'sum': {'operands': 'x, axis'}, 'unsqueeze': {'operands': 'x, axis'}, 'all': {'widths': {'axis': 'i64[]'}}, 'amax': {'widths': {'axis': 'i64[]'}}, 'amin': {'widths': {'axis': 'i64[]'}}, 'any': {'widths': {'axis': 'i64[]'}}, 'arange': {'placed': 'yes'}, 'assign_out': {'mutates': '1'}, 'batch_norm': {'also': 'batch_norm_', 'operands': 'x, mean, variance, scale, bias', 'spare': 'T, T, T, T, uint8', 'renamed': {'data_layout': 'data_format'}}, 'bicubic_interp': {'operands': 'x, out_size, size_tensor, _', 'wide_since': '4', 'widths': {'scale': 'f64[]'}}, 'bilinear_interp': {'operands': 'x, out_size, size_tensor, _', 'wide_since': '4', 'widths': {'scale': 'f64[]'}}, 'nearest_interp': {'operands': 'x, out_size, size_tensor, _', 'wide_since': '4', 'widths': {'scale': 'f64[]'}}, 'clip': {'operands': 'x, min|min_tensor, max|max_tensor'}, 'concat': {'operands': 'xs, axis'}, 'conv2d_transpose': {'operands': 'x, filter, output_size'}, 'depthwise_conv2d_transpose': {'operands': 'x, filter, output_size'}, 'dropout': {'operands': 'x, _, p', 'spare': 'uint8'}, 'einsum': {'spare': 'list, list'}, 'embedding': {'widths': {'padding_idx': 'i64'}}, 'expand_as': {'wide_since': '2', 'widths': {'target_shape': 'i64[]'}}, 'full': {'placed': 'yes', 'widths': {'shape': 'intarray', 'value': 'f64'}}, 'full_batch_size_like': {'placed': 'yes', 'widths': {'value': 'f64'}}, 'full_like': {'operands': 'x, value', 'placed': 'yes'}, 'gather': {'operands': 'x, index, axis'}, 'group_norm': {'spare': 'T, T', 'wide_since': '4', 'widths': {'epsilon': 'f64'}}, 'instance_norm': {'spare': 'T, T'}, 'layer_norm': {'spare': 'T, T'}, 'leaky_relu': {'wide_since': '4', 'widths': {'negative_slope': 'f64'}}, 'max_pool2d_with_index': {'spare': 'int32'}, 'mish': {'renamed': {'threshold': 'lambda'}}, 'one_hot': {'operands': 'x, num_classes'}, 'pad': {'operands': 'x, pad_value'}, 'pad3d': {'wide_since': '4', 'widths': {'pad_value': 'f64'}}, 'pool2d': {'operands': 'x, kernel_size', 'wide_since': '2', 'widths': {'strides': 'i64[]', 'paddings': 'i64[]'}}, 'repeat_interleave': {'widths': {'output_size': 'i64'}}, 'rnn': {'also': 'rnn_', 'operands': 'x, h+c, weights, _, scratch', 'spare': 'uint8, rest, uint8'}, 'roll': {'operands': 'x, shifts', 'widths': {'axis': 'i64[]'}}, 'scale': {'operands': 'x, scale|scale_tensor'}, 'set_value': {'operands': 'x, starts, ends, steps', 'widths': {'axes': 'i64[]', 'decrease_axes': 'i64[]', 'none_axes': 'i64[]', 'shape': 'i64[]', 'values': 'f64[]'}}, 'set_value_with_tensor': {'operands': 'x, values, starts, ends, steps', 'widths': {'axes': 'i64[]', 'decrease_axes': 'i64[]', 'none_axes': 'i64[]'}}, 'slice': {'widths': {'axes': 'i64[]', 'infer_flags': 'i64[]', 'decrease_axis': 'i64[]'}}, 'softplus': {'wide_since': '4', 'widths': {'beta': 'f64', 'threshold': 'f64'}}, 'split': {'operands': 'x, sections, axis'}, 'strided_slice': {'operands': 'x, starts, ends, strides'}, 'where': {'mutates': '1'}},
    },
}
