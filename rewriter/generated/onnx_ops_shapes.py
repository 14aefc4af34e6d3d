"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/shapes.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Shape(op):
    # rules/onnx/ops/shapes.yaml:3
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, {'end', 'start'})
    (dims,) = sig.split_shape(x, 0, 0)
    start = params.attr('start', 'int', 0)
    end = params.attr('end', 'int', None)
    types__0 = [sig.tensor_type('int64', (ex.known(lambda: fn.len(ex.data(dims)[start:end])),))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.data(dims)[start:end])


def infer_Size(op):
    # rules/onnx/ops/shapes.yaml:14
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('int64', ())]
    return sig.inferred(op, params, types__0, 1, lambda: fn.prod(dims))


def infer_Reshape(op):
    # rules/onnx/ops/shapes.yaml:22
    (x, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'allowzero'})
    (dims,) = sig.split_shape(x, 0, 0)
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=-1)
    allowzero = params.attr('allowzero', 'bool', False)
    sizes = ex.known(lambda: fn.reshaped(dims, shape, allowzero))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*sizes,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), sizes))


def infer_Flatten(op):
    # rules/onnx/ops/shapes.yaml:36
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'int', 1, min=ex.known(lambda: -ex.numbers(fn.len(dims))), max=ex.known(lambda: fn.len(dims)))
    axis = params.values['axis'] = ex.known(lambda: axis + ex.numbers(fn.len(dims)) if axis < 0 else axis)
    types__0 = [sig.tensor_type(T, (ex.known(lambda: fn.prod(ex.data(dims)[:axis])), ex.known(lambda: fn.prod(ex.data(dims)[axis:]))))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), (fn.prod(ex.data(dims)[:axis]), fn.prod(ex.data(dims)[axis:]))))


def infer_Squeeze(op):
    # rules/onnx/ops/shapes.yaml:49
    (x, axes) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.operand('axes', axes, 'axes', ex.known(lambda: tuple([i for i, d in ex.data(fn.enumerate(dims)) if ex.spells(d, 1)])), ex.known(lambda: fn.len(dims)))
    sig.require(lambda: fn.all(tuple([ex.spells(ex.data(dims)[ex.data(i)], 1) for i in ex.data(axes)])), 'all(dims[i] == 1 for i in axes)')
    sig.require(lambda: ex.either(lambda: ex.numbers(fn.len(axes)) > 0, lambda: fn.certain(fn.all(tuple([ex.negate(ex.spells(d, 1)) for d in ex.data(dims)])))), 'len(axes) > 0 or certain(all(d != 1 for d in dims))')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.reduced(dims, axes, False),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), fn.reduced(dims, axes, False)))


def infer_Unsqueeze(op):
    # rules/onnx/ops/shapes.yaml:64
    (x, axes) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.operand('axes', axes, 'new_axes', sig.REQUIRED, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.unsqueezed(dims, axes),)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.reshape(ex.contents_of(x), fn.unsqueezed(dims, axes)))


def infer_Expand(op):
    # rules/onnx/ops/shapes.yaml:75
    (x, shape) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=0)
    sizes = ex.known(lambda: fn.broadcast(dims, fn.as_sizes(shape)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*sizes,)))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.broadcast_to(ex.contents_of(x), sizes))


def infer_ConstantOfShape(op):
    # rules/onnx/ops/shapes.yaml:87
    (shape,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'value'})
    shape = params.operand('shape', shape, 'ints', sig.REQUIRED, min=0)
    value = params.attr('value', 'tensor', ex.known(lambda: fn.cast((0,), 'float32')))
    sig.require(lambda: ex.spells(ex.size_of(value), 1), 'value.size == 1')
    types__0 = [sig.one_type(ex.known(lambda: fn.tensor(ex.dtype_of(value), fn.as_sizes(shape))))]
    return sig.inferred(op, params, types__0, 1, lambda: fn.broadcast_to(fn.reshape(ex.contents_of(value), ()), shape))


def infer_Range(op):
    # rules/onnx/ops/shapes.yaml:98
    (start, limit, delta) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64'}, start, limit, delta)
    params = sig.Params(op, {'stash_type'})
    stash_type = params.attr('stash_type', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'))
    count = ex.known(lambda: fn.range_length(start, limit, delta))
    sig.require(lambda: fn.all(tuple([ex.contains(((), (1,)), ex.shape_of(bound), ex.spells) for bound in (start, limit, delta)])), 'all(bound.shape in ([], [1]) for bound in (start, limit, delta))')
    types__0 = [sig.tensor_type(T, (count,))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(start) + ex.times(ex.contents_of(delta), ex.numbers(fn.array(fn.range(count)))))


def infer_EyeLike(op):
    # rules/onnx/ops/shapes.yaml:119
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'dtype', 'k'})
    (M, N) = sig.split_shape(x, 2, None)
    dtype = params.attr('dtype', 'dtype', T, ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    k = params.attr('k', 'int', 0)
    types__0 = [sig.tensor_type(dtype, (M, N))]
    return sig.inferred(op, params, types__0, 1)


def infer_OneHot(op):
    # rules/onnx/ops/shapes.yaml:131
    (indices, depth, values) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    I = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, indices)
    D = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, depth)
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'string', 'uint16', 'uint32', 'uint64', 'uint8'}, values)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(indices, 0, 0)
    (dim1,) = sig.split_shape(values, 1, None)
    sig.unify(2, dim1)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: ex.numbers(fn.len(dims)) + 1))
    count = ex.known(lambda: fn.int(depth))
    sig.require(lambda: ex.spells(ex.size_of(depth), 1), 'depth.size == 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.data(dims)[:axis]), count, *(ex.data(dims)[axis:]))))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.Shape',
        location='rules/onnx/ops/shapes.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, None),),
        attrs=(Slot('start', 'optional', 'int', None), Slot('end', 'optional', 'int', None),),
        regions=(),
        results=(Slot('shape', 'single', None, 'int64'),),
        infer=infer_Shape,
    ),
    OpInfo(
        name='onnx.Size',
        location='rules/onnx/ops/shapes.yaml:14',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('size', 'single', None, 'int64'),),
        infer=infer_Size,
    ),
    OpInfo(
        name='onnx.Reshape',
        location='rules/onnx/ops/shapes.yaml:22',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('shape', 'single', 'ints', None),),
        attrs=(Slot('allowzero', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Reshape,
    ),
    OpInfo(
        name='onnx.Flatten',
        location='rules/onnx/ops/shapes.yaml:36',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Flatten,
    ),
    OpInfo(
        name='onnx.Squeeze',
        location='rules/onnx/ops/shapes.yaml:49',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'optional', 'axes', None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Squeeze,
    ),
    OpInfo(
        name='onnx.Unsqueeze',
        location='rules/onnx/ops/shapes.yaml:64',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('axes', 'single', 'new_axes', None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Unsqueeze,
    ),
    OpInfo(
        name='onnx.Expand',
        location='rules/onnx/ops/shapes.yaml:75',
        since=8,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('shape', 'single', 'ints', None),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Expand,
    ),
    OpInfo(
        name='onnx.ConstantOfShape',
        location='rules/onnx/ops/shapes.yaml:87',
        since=9,
        traits=frozenset(()),
        operands=(Slot('shape', 'single', 'ints', None),),
        attrs=(Slot('value', 'optional', 'tensor', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_ConstantOfShape,
    ),
    OpInfo(
        name='onnx.Range',
        location='rules/onnx/ops/shapes.yaml:98',
        since=11,
        traits=frozenset(()),
        operands=(Slot('start', 'single', None, 'T'), Slot('limit', 'single', None, 'T'), Slot('delta', 'single', None, 'T'),),
        attrs=(Slot('stash_type', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Range,
    ),
    OpInfo(
        name='onnx.EyeLike',
        location='rules/onnx/ops/shapes.yaml:119',
        since=9,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('dtype', 'optional', 'dtype', None), Slot('k', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'dtype'),),
        infer=infer_EyeLike,
    ),
    OpInfo(
        name='onnx.OneHot',
        location='rules/onnx/ops/shapes.yaml:131',
        since=9,
        traits=frozenset(()),
        operands=(Slot('indices', 'single', None, 'I'), Slot('depth', 'single', None, 'D'), Slot('values', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_OneHot,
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
