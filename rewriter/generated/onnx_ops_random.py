"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/random.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_RandomNormal(op):
    # rules/onnx/ops/random.yaml:3
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'dtype', 'mean', 'scale', 'seed', 'shape'})
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=0)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'))
    mean = params.attr('mean', 'float', 0.0)
    scale = params.attr('scale', 'float', 1.0)
    seed = params.attr('seed', 'float', None)
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*shape,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_RandomUniform(op):
    # rules/onnx/ops/random.yaml:15
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'dtype', 'high', 'low', 'seed', 'shape'})
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=0)
    dtype = params.attr('dtype', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'))
    low = params.attr('low', 'float', 0.0)
    high = params.attr('high', 'float', 1.0)
    seed = params.attr('seed', 'float', None)
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*shape,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_RandomNormalLike(op):
    # rules/onnx/ops/random.yaml:25
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'dtype', 'mean', 'scale', 'seed'})
    (dims,) = sig.split_shape(x, 0, 0)
    dtype = params.attr('dtype', 'dtype', T, ('float32', 'float64', 'float16', 'bfloat16'))
    mean = params.attr('mean', 'float', 0.0)
    scale = params.attr('scale', 'float', 1.0)
    seed = params.attr('seed', 'float', None)
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_RandomUniformLike(op):
    # rules/onnx/ops/random.yaml:40
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'dtype', 'high', 'low', 'seed'})
    (dims,) = sig.split_shape(x, 0, 0)
    dtype = params.attr('dtype', 'dtype', T, ('float32', 'float64', 'float16', 'bfloat16'))
    low = params.attr('low', 'float', 0.0)
    high = params.attr('high', 'float', 1.0)
    seed = params.attr('seed', 'float', None)
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Bernoulli(op):
    # rules/onnx/ops/random.yaml:49
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'dtype', 'seed'})
    (dims,) = sig.split_shape(x, 0, 0)
    dtype = params.attr('dtype', 'dtype', T, ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    seed = params.attr('seed', 'float', None)
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Multinomial(op):
    # rules/onnx/ops/random.yaml:58
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'dtype', 'sample_size', 'seed'})
    (N, _) = sig.split_shape(x, 2, None)
    dtype = params.attr('dtype', 'dtype', 'int32', ('int64', 'int32'))
    sample_size = params.attr('sample_size', 'int', 1, min=1)
    seed = params.attr('seed', 'float', None)
    types__0 = [sig.tensor_type(dtype, (N, sample_size))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.RandomNormal',
        location='rules/onnx/ops/random.yaml:3',
        since=1,
        traits=frozenset(('random',)),
        operands=(),
        attrs=(Slot('shape', 'single', 'ints', None), Slot('dtype', 'optional', 'dtype', None), Slot('mean', 'optional', 'float', None), Slot('scale', 'optional', 'float', None), Slot('seed', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_RandomNormal,
    ),
    OpInfo(
        name='onnx.RandomUniform',
        location='rules/onnx/ops/random.yaml:15',
        since=1,
        traits=frozenset(('random',)),
        operands=(),
        attrs=(Slot('shape', 'single', 'ints', None), Slot('dtype', 'optional', 'dtype', None), Slot('low', 'optional', 'float', None), Slot('high', 'optional', 'float', None), Slot('seed', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_RandomUniform,
    ),
    OpInfo(
        name='onnx.RandomNormalLike',
        location='rules/onnx/ops/random.yaml:25',
        since=1,
        traits=frozenset(('random',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('dtype', 'optional', 'dtype', None), Slot('mean', 'optional', 'float', None), Slot('scale', 'optional', 'float', None), Slot('seed', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_RandomNormalLike,
    ),
    OpInfo(
        name='onnx.RandomUniformLike',
        location='rules/onnx/ops/random.yaml:40',
        since=1,
        traits=frozenset(('random',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('dtype', 'optional', 'dtype', None), Slot('low', 'optional', 'float', None), Slot('high', 'optional', 'float', None), Slot('seed', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_RandomUniformLike,
    ),
    OpInfo(
        name='onnx.Bernoulli',
        location='rules/onnx/ops/random.yaml:49',
        since=15,
        traits=frozenset(('random',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('dtype', 'optional', 'dtype', None), Slot('seed', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_Bernoulli,
    ),
    OpInfo(
        name='onnx.Multinomial',
        location='rules/onnx/ops/random.yaml:58',
        since=7,
        traits=frozenset(('random',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('dtype', 'optional', 'dtype', None), Slot('sample_size', 'optional', 'int', None), Slot('seed', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_Multinomial,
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
