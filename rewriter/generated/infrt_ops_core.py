"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/infrt/ops/core.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_call(op):
    # rules/infrt/ops/core.yaml:64
    (args,) = sig.operands(op, '*')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    params = sig.Params(op, {'callee'})
    callee = params.attr('callee', 'string', sig.REQUIRED)
    types__0 = [*sig.many_types(op, 0, sig.tensor_type(None, None))]
    return sig.inferred(op, params, types__0, len(types__0))


def infer_benchmark(op):
    # rules/infrt/ops/core.yaml:74
    (args,) = sig.operands(op, '*')
    (body,) = sig.regions(op, ('body',))
    params = sig.Params(op, {'duration_secs', 'max_count', 'name', 'num_warmup_runs'})
    name = params.attr('name', 'string', sig.REQUIRED)
    duration_secs = params.attr('duration_secs', 'float', sig.REQUIRED, min=0)
    max_count = params.attr('max_count', 'int', sig.REQUIRED, min=1)
    num_warmup_runs = params.attr('num_warmup_runs', 'int', 1, min=0)
    sig.require(lambda: ex.eq(fn.len(fn.inputs(body)), fn.len(args)), 'len(inputs(body)) == len(args)')
    sig.require(lambda: ex.spells(fn.len(fn.outputs(body)), 1), 'len(outputs(body)) == 1')
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_tensor_cast(op):
    # rules/infrt/ops/core.yaml:91
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, {'layout', 'precision', 'target'})
    (dims,) = sig.split_shape(x, 0, 0)
    target = params.attr('target', 'choice', sig.REQUIRED, 'cpu', 'gpu')
    precision = params.attr('precision', 'dtype', sig.REQUIRED)
    layout = params.attr('layout', 'choice', sig.REQUIRED, 'nchw', 'nhwc', 'any')
    sig.require(lambda: ex.either(lambda: ex.eq(precision, ex.dtype_of(x)), lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), ex.dtype_of(x), ex.spells) and ex.contains(('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), precision, ex.spells)), 'precision == x.dtype or (x.dtype in number and precision in number)')
    types__0 = [sig.one_type(ex.known(lambda: fn.placed(fn.tensor(precision, dims), target, layout)))]
    return sig.inferred(op, params, types__0, 1)


def infer_get_string(op):
    # rules/infrt/ops/core.yaml:108
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'value'})
    value = params.attr('value', 'string', sig.REQUIRED)
    types__0 = [sig.one_type(ex.known(lambda: fn.dialect_type('infrt.string')))]
    return sig.inferred(op, params, types__0, 1)


def infer_print_string(op):
    # rules/infrt/ops/core.yaml:114
    (text,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('infrt.string'), text)
    params = sig.Params(op, ())
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


OPS = (
    OpInfo(
        name='infrt.call',
        location='rules/infrt/ops/core.yaml:64',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('args', 'variadic', None, None),),
        attrs=(Slot('callee', 'single', 'string', None),),
        regions=(),
        results=(Slot('outs', 'variadic', None, None),),
        infer=infer_call,
    ),
    OpInfo(
        name='infrt.benchmark',
        location='rules/infrt/ops/core.yaml:74',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('args', 'variadic', None, None),),
        attrs=(Slot('name', 'single', 'string', None), Slot('duration_secs', 'single', 'float', None), Slot('max_count', 'single', 'int', None), Slot('num_warmup_runs', 'optional', 'int', None),),
        regions=('body',),
        results=(),
        infer=infer_benchmark,
    ),
    OpInfo(
        name='infrt.tensor_cast',
        location='rules/infrt/ops/core.yaml:91',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('target', 'single', 'choice', None), Slot('precision', 'single', 'dtype', None), Slot('layout', 'single', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_tensor_cast,
    ),
    OpInfo(
        name='infrt.get_string',
        location='rules/infrt/ops/core.yaml:108',
        since=1,
        traits=frozenset(()),
        operands=(),
        attrs=(Slot('value', 'single', 'string', None),),
        regions=(),
        results=(Slot('text', 'single', None, None),),
        infer=infer_get_string,
    ),
    OpInfo(
        name='infrt.print_string',
        location='rules/infrt/ops/core.yaml:114',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('text', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(),
        infer=infer_print_string,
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
DIALECT = 'infrt'
SECTIONS = {
    'attributes': {
        'target': {'doc': 'Where a tensor is held, or a kernel runs.', 'values': {'CPU': 'cpu', 'GPU': 'gpu', 'UNK': 'any'}},
        'precision': {'doc': 'An element type.', 'values': {'UINT8': 'uint8', 'INT8': 'int8', 'INT16': 'int16', 'INT32': 'int32', 'INT64': 'int64', 'FP16': 'float16', 'BF16': 'bfloat16', 'FP32': 'float32', 'FP64': 'float64', 'COMPLEX64': 'complex64', 'COMPLEX128': 'complex128', 'BOOL': 'bool', 'UNK': 'any', 'I32': 'int32', 'I64': 'int64'}},
        'layout': {'doc': 'The order in which the elements of a tensor of rank 4 are stored.', 'values': {'NCHW': 'nchw', 'NHWC': 'nhwc', 'ANY': 'any'}},
    },
    'types': {
        'dense_tensor': {'doc': 'A tensor at a place. Its shape is inferred.', 'params': {'target': 'target', 'precision': 'precision', 'layout': 'layout'}, 'dtype': 'precision'},
        'lod_tensor': {'doc': 'A tensor with levels of detail, which split its first axis into sequences.', 'params': {'shape': 'shaped', 'lod_level': 'int(default=0)'}},
        'tensor_list': {'doc': 'Tensors of any types, such as the results of an engine.'},
        'string': {'doc': 'Text.'},
    },
    'interfaces': {
        'caller': {'doc': 'Runs the function that its attribute `callee` names, on its operands.', 'ops': 'call'},
        'sequence': {'doc': 'At run time, a list of tensors.', 'types': 'tensor_list'},
    },
    'syntax': {
        'call': '$callee ( operands ) attr-dict : function-type',
        'benchmark': '$name ( arguments ) attr-list $body',
        'get_string': '( $value ) attr-dict',
    },
}
