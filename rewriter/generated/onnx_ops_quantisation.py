"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/quantisation.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_QuantizeLinear(op):
    # rules/onnx/ops/quantisation.yaml:3
    (x, y_scale, y_zero_point) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'int32'}, x)
    S = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float8_e8m0fnu', 'int32'}, y_scale)
    Q = sig.common_dtype({'float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'}, y_zero_point)
    params = sig.Params(op, {'axis', 'block_size', 'output_dtype', 'precision', 'saturate'})
    (dims,) = sig.split_shape(x, 0, 0)
    (scales,) = sig.split_shape(y_scale, 0, 0)
    (points,) = sig.split_shape(y_zero_point, 0, 0)
    axis = params.attr('axis', 'int', 1)
    block_size = params.attr('block_size', 'int', 0, min=0)
    output_dtype = params.attr('output_dtype', 'dtype', None)
    precision = params.attr('precision', 'dtype', None, ('float32', 'float64', 'float16', 'bfloat16'))
    saturate = params.attr('saturate', 'bool', True)
    sig.require(lambda: ex.eq(fn.prod(points), fn.prod(scales)), 'prod(points) == prod(scales)')
    types__0 = [sig.one_type(ex.known(lambda: fn.tensor(fn.default(output_dtype, 'uint8') if y_zero_point is None else Q, dims)))]
    return sig.inferred(op, params, types__0, 1)


def infer_DequantizeLinear(op):
    # rules/onnx/ops/quantisation.yaml:24
    (x, x_scale, x_zero_point) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    Q = sig.common_dtype({'float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'}, x, x_zero_point)
    S = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float8_e8m0fnu'}, x_scale)
    params = sig.Params(op, {'axis', 'block_size', 'output_dtype'})
    (dims,) = sig.split_shape(x, 0, 0)
    (scales,) = sig.split_shape(x_scale, 0, 0)
    (points,) = sig.split_shape(x_zero_point, 0, 0)
    axis = params.attr('axis', 'int', 1)
    block_size = params.attr('block_size', 'int', 0, min=0)
    output_dtype = params.attr('output_dtype', 'dtype', None, ('float32', 'float64', 'float16', 'bfloat16'))
    sig.require(lambda: ex.eq(fn.prod(points), fn.prod(scales)), 'prod(points) == prod(scales)')
    types__0 = [sig.one_type(ex.known(lambda: fn.tensor(fn.default(output_dtype, S), dims)))]
    return sig.inferred(op, params, types__0, 1)


def infer_DynamicQuantizeLinear(op):
    # rules/onnx/ops/quantisation.yaml:42
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('uint8', ex.known(lambda: (*dims,))), sig.tensor_type('float32', ()), sig.tensor_type('uint8', ())]
    return sig.inferred(op, params, types__0, 3)


OPS = (
    OpInfo(
        name='onnx.QuantizeLinear',
        location='rules/onnx/ops/quantisation.yaml:3',
        since=10,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('y_scale', 'single', None, 'S'), Slot('y_zero_point', 'optional', None, 'Q'),),
        attrs=(Slot('axis', 'optional', 'int', None), Slot('block_size', 'optional', 'int', None), Slot('output_dtype', 'optional', 'dtype', None), Slot('precision', 'optional', 'dtype', None), Slot('saturate', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_QuantizeLinear,
    ),
    OpInfo(
        name='onnx.DequantizeLinear',
        location='rules/onnx/ops/quantisation.yaml:24',
        since=10,
        traits=frozenset(('unfolded',)),
        operands=(Slot('x', 'single', None, 'Q'), Slot('x_scale', 'single', None, 'S'), Slot('x_zero_point', 'optional', None, 'Q'),),
        attrs=(Slot('axis', 'optional', 'int', None), Slot('block_size', 'optional', 'int', None), Slot('output_dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_DequantizeLinear,
    ),
    OpInfo(
        name='onnx.DynamicQuantizeLinear',
        location='rules/onnx/ops/quantisation.yaml:42',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'float32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'uint8'), Slot('y_scale', 'single', None, 'float32'), Slot('y_zero_point', 'single', None, 'uint8'),),
        infer=infer_DynamicQuantizeLinear,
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
DIALECT = 'onnx'
SECTIONS = {
}
