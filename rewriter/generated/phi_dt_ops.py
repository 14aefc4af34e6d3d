"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/phi_dt/ops.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_create_context_cpu(op):
    # rules/phi_dt/ops.yaml:5
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('phi.context', 'CPU')))]
    return sig.inferred(op, params, types__0, 1)


def infer_create_context_gpu(op):
    # rules/phi_dt/ops.yaml:9
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('phi.context', 'GPU')))]
    return sig.inferred(op, params, types__0, 1)


def infer_memcpy_gpu(op):
    # rules/phi_dt/ops.yaml:14
    (x, context) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    sig.check_type(fn.dialect_type('phi.context', 'GPU'), context)
    params = sig.Params(op, {'d2h'})
    (dims,) = sig.split_shape(x, 0, 0)
    d2h = params.attr('d2h', 'bool', sig.REQUIRED)
    types__0 = [sig.one_type(ex.known(lambda: fn.placed(fn.type_of(x), 'cpu' if d2h else 'gpu')))]
    return sig.inferred(op, params, types__0, 1)


def infer_create_dense_tensor_cpu(op):
    # rules/phi_dt/ops.yaml:27
    (context,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('phi.context', 'CPU'), context)
    params = sig.Params(op, {'dims', 'layout', 'lod', 'precision'})
    dims = params.attr('dims', 'ints', sig.REQUIRED, min=0)
    precision = params.attr('precision', 'dtype', sig.REQUIRED)
    layout = params.attr('layout', 'choice', 'nchw', 'nchw', 'nhwc', 'any')
    lod = params.attr('lod', 'ints', None)
    types__0 = [sig.one_type(ex.known(lambda: fn.placed(fn.tensor(precision, dims), 'cpu', layout)))]
    return sig.inferred(op, params, types__0, 1)


def infer_create_dense_tensor_gpu(op):
    # rules/phi_dt/ops.yaml:39
    (context,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('phi.context', 'GPU'), context)
    params = sig.Params(op, {'dims', 'layout', 'lod', 'precision'})
    dims = params.attr('dims', 'ints', sig.REQUIRED, min=0)
    precision = params.attr('precision', 'dtype', sig.REQUIRED)
    layout = params.attr('layout', 'choice', 'nchw', 'nchw', 'nhwc', 'any')
    lod = params.attr('lod', 'ints', None)
    types__0 = [sig.one_type(ex.known(lambda: fn.placed(fn.tensor(precision, dims), 'gpu', layout)))]
    return sig.inferred(op, params, types__0, 1)


def infer_fill_dense_tensor_f32(op):
    # rules/phi_dt/ops.yaml:46
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), x)
    params = sig.Params(op, {'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    value = params.attr('value', 'floats', sig.REQUIRED)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_print_tensor(op):
    # rules/phi_dt/ops.yaml:54
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


OPS = (
    OpInfo(
        name='phi_dt.create_context.cpu',
        location='rules/phi_dt/ops.yaml:5',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(),
        regions=(),
        results=(Slot('context', 'single', None, None),),
        infer=infer_create_context_cpu,
    ),
    OpInfo(
        name='phi_dt.create_context.gpu',
        location='rules/phi_dt/ops.yaml:9',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(),
        regions=(),
        results=(Slot('context', 'single', None, None),),
        infer=infer_create_context_gpu,
    ),
    OpInfo(
        name='phi_dt.memcpy.gpu',
        location='rules/phi_dt/ops.yaml:14',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('context', 'single', None, None),),
        attrs=(Slot('d2h', 'single', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_memcpy_gpu,
    ),
    OpInfo(
        name='phi_dt.create_dense_tensor.cpu',
        location='rules/phi_dt/ops.yaml:27',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('context', 'single', None, None),),
        attrs=(Slot('dims', 'single', 'ints', None), Slot('precision', 'single', 'dtype', None), Slot('layout', 'optional', 'choice', None), Slot('lod', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_create_dense_tensor_cpu,
    ),
    OpInfo(
        name='phi_dt.create_dense_tensor.gpu',
        location='rules/phi_dt/ops.yaml:39',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('context', 'single', None, None),),
        attrs=(Slot('dims', 'single', 'ints', None), Slot('precision', 'single', 'dtype', None), Slot('layout', 'optional', 'choice', None), Slot('lod', 'optional', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_create_dense_tensor_gpu,
    ),
    OpInfo(
        name='phi_dt.fill_dense_tensor.f32',
        location='rules/phi_dt/ops.yaml:46',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, 'float32'),),
        attrs=(Slot('value', 'single', 'floats', None),),
        regions=(),
        results=(),
        infer=infer_fill_dense_tensor_f32,
    ),
    OpInfo(
        name='phi_dt.print_tensor',
        location='rules/phi_dt/ops.yaml:54',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(),
        infer=infer_print_tensor,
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
DIALECT = 'phi_dt'
SECTIONS = {
    'interfaces': {
        'writer': {'doc': 'Overwrites its first operand.', 'ops': 'fill_dense_tensor.f32'},
    },
    'syntax': {
        'print_tensor': '( typed-operands ) attr-dict',
    },
}
