"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/sequences.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_SequenceEmpty(op):
    # rules/onnx/ops/sequences.yaml:4
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'dtype'})
    dtype = params.attr('dtype', 'dtype', 'float32')
    types__0 = [sig.one_type(ex.known(lambda: fn.sequence(dtype)))]
    return sig.inferred(op, params, types__0, 1)


def infer_SequenceConstruct(op):
    # rules/onnx/ops/sequences.yaml:11
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.sequence(T)))]
    return sig.inferred(op, params, types__0, 1)


def infer_SplitToSequence(op):
    # rules/onnx/ops/sequences.yaml:20
    (x, split) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    I = sig.common_dtype({'int32', 'int64'}, split)
    params = sig.Params(op, {'axis', 'keepdims'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 0, ex.known(lambda: fn.len(dims)))
    keepdims = params.attr('keepdims', 'bool', True)
    types__0 = [sig.one_type(ex.known(lambda: fn.sequence(T)))]
    return sig.inferred(op, params, types__0, 1)


def infer_SequenceAt(op):
    # rules/onnx/ops/sequences.yaml:34
    (items, position) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'})
    T = sig.element_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, items, T)
    params = sig.Params(op, ())
    position = params.operand('position', position, 'int', sig.REQUIRED)
    types__0 = [sig.tensor_type(T, None)]
    return sig.inferred(op, params, types__0, 1)


def infer_SequenceInsert(op):
    # rules/onnx/ops/sequences.yaml:44
    (items, x, position) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    T = sig.element_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, items, T)
    params = sig.Params(op, ())
    position = params.operand('position', position, 'int', None)
    types__0 = [sig.one_type(ex.known(lambda: fn.sequence(T)))]
    return sig.inferred(op, params, types__0, 1)


def infer_SequenceErase(op):
    # rules/onnx/ops/sequences.yaml:55
    (items, position) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'})
    T = sig.element_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, items, T)
    params = sig.Params(op, ())
    position = params.operand('position', position, 'int', None)
    types__0 = [sig.one_type(ex.known(lambda: fn.sequence(T)))]
    return sig.inferred(op, params, types__0, 1)


def infer_SequenceLength(op):
    # rules/onnx/ops/sequences.yaml:65
    (items,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'})
    T = sig.element_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, items, T)
    params = sig.Params(op, ())
    types__0 = [sig.tensor_type('int64', ())]
    return sig.inferred(op, params, types__0, 1)


def infer_ConcatFromSequence(op):
    # rules/onnx/ops/sequences.yaml:74
    (items,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'})
    T = sig.element_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, items, T)
    params = sig.Params(op, {'axis', 'new_axis'})
    axis = params.attr('axis', 'int', sig.REQUIRED)
    new_axis = params.attr('new_axis', 'bool', False)
    types__0 = [sig.tensor_type(T, None)]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.SequenceEmpty',
        location='rules/onnx/ops/sequences.yaml:4',
        since=11,
        traits=frozenset(()),
        operands=(),
        attrs=(Slot('dtype', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('items', 'single', None, None),),
        infer=infer_SequenceEmpty,
    ),
    OpInfo(
        name='onnx.SequenceConstruct',
        location='rules/onnx/ops/sequences.yaml:11',
        since=11,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('items', 'single', None, None),),
        infer=infer_SequenceConstruct,
    ),
    OpInfo(
        name='onnx.SplitToSequence',
        location='rules/onnx/ops/sequences.yaml:20',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('split', 'optional', None, 'I'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('keepdims', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('items', 'single', None, None),),
        infer=infer_SplitToSequence,
    ),
    OpInfo(
        name='onnx.SequenceAt',
        location='rules/onnx/ops/sequences.yaml:34',
        since=11,
        traits=frozenset(()),
        operands=(Slot('items', 'single', None, None), Slot('position', 'single', 'int', None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_SequenceAt,
    ),
    OpInfo(
        name='onnx.SequenceInsert',
        location='rules/onnx/ops/sequences.yaml:44',
        since=11,
        traits=frozenset(()),
        operands=(Slot('items', 'single', None, None), Slot('x', 'single', None, 'T'), Slot('position', 'optional', 'int', None),),
        attrs=(),
        regions=(),
        results=(Slot('longer', 'single', None, None),),
        infer=infer_SequenceInsert,
    ),
    OpInfo(
        name='onnx.SequenceErase',
        location='rules/onnx/ops/sequences.yaml:55',
        since=11,
        traits=frozenset(()),
        operands=(Slot('items', 'single', None, None), Slot('position', 'optional', 'int', None),),
        attrs=(),
        regions=(),
        results=(Slot('shorter', 'single', None, None),),
        infer=infer_SequenceErase,
    ),
    OpInfo(
        name='onnx.SequenceLength',
        location='rules/onnx/ops/sequences.yaml:65',
        since=11,
        traits=frozenset(()),
        operands=(Slot('items', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('length', 'single', None, 'int64'),),
        infer=infer_SequenceLength,
    ),
    OpInfo(
        name='onnx.ConcatFromSequence',
        location='rules/onnx/ops/sequences.yaml:74',
        since=11,
        traits=frozenset(()),
        operands=(Slot('items', 'single', None, None),),
        attrs=(Slot('axis', 'single', 'int', None), Slot('new_axis', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ConcatFromSequence,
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
