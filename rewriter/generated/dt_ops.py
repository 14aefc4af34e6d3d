"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/dt/ops.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_tensor_list_get_tensor(op):
    # rules/dt/ops.yaml:5
    (tensors,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('infrt.tensor_list'), tensors)
    params = sig.Params(op, {'id'})
    id = params.attr('id', 'int', sig.REQUIRED, min=0)
    types__0 = [sig.tensor_type(None, None)]
    return sig.inferred(op, params, types__0, 1)


def infer_get_tensor(op):
    # rules/dt/ops.yaml:13
    (tensors,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('infrt.tensor_list'), tensors)
    params = sig.Params(op, {'index'})
    index = params.attr('index', 'int', sig.REQUIRED, min=0)
    types__0 = [sig.tensor_type(None, None)]
    return sig.inferred(op, params, types__0, 1)


def infer_tensor_list_get_size(op):
    # rules/dt/ops.yaml:18
    (tensors,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.dialect_type('infrt.tensor_list'), tensors)
    params = sig.Params(op, ())
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int32')))]
    return sig.inferred(op, params, types__0, 1)


def infer_create_uninit_tensor_f32(op):
    # rules/dt/ops.yaml:24
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'shape'})
    shape = params.attr('shape', 'ints', sig.REQUIRED, min=0)
    types__0 = [sig.tensor_type('float32', ex.known(lambda: (*shape,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_fill_tensor_with_constant_f32(op):
    # rules/dt/ops.yaml:31
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), x)
    params = sig.Params(op, {'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    value = params.attr('value', 'float', sig.REQUIRED)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_print_tensor(op):
    # rules/dt/ops.yaml:37
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


OPS = (
    OpInfo(
        name='dt.tensor_list_get_tensor',
        location='rules/dt/ops.yaml:5',
        since=1,
        traits=frozenset(()),
        operands=(Slot('tensors', 'single', None, None),),
        attrs=(Slot('id', 'single', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_tensor_list_get_tensor,
    ),
    OpInfo(
        name='dt.get_tensor',
        location='rules/dt/ops.yaml:13',
        since=1,
        traits=frozenset(()),
        operands=(Slot('tensors', 'single', None, None),),
        attrs=(Slot('index', 'single', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_get_tensor,
    ),
    OpInfo(
        name='dt.tensor_list_get_size',
        location='rules/dt/ops.yaml:18',
        since=1,
        traits=frozenset(()),
        operands=(Slot('tensors', 'single', None, None),),
        attrs=(),
        regions=(),
        results=(Slot('size', 'single', None, None),),
        infer=infer_tensor_list_get_size,
    ),
    OpInfo(
        name='dt.create_uninit_tensor.f32',
        location='rules/dt/ops.yaml:24',
        since=1,
        traits=frozenset(('effect',)),
        operands=(),
        attrs=(Slot('shape', 'single', 'ints', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'float32'),),
        infer=infer_create_uninit_tensor_f32,
    ),
    OpInfo(
        name='dt.fill_tensor_with_constant.f32',
        location='rules/dt/ops.yaml:31',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, 'float32'),),
        attrs=(Slot('value', 'single', 'float', None),),
        regions=(),
        results=(),
        infer=infer_fill_tensor_with_constant_f32,
    ),
    OpInfo(
        name='dt.print_tensor',
        location='rules/dt/ops.yaml:37',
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
DIALECT = 'dt'
SECTIONS = {
    'interfaces': {
        'writer': {'doc': 'Overwrites its first operand.', 'ops': 'fill_tensor_with_constant.f32'},
    },
    'syntax': {
        'create_uninit_tensor.f32': '$shape attr-dict -> result-types',
        'fill_tensor_with_constant.f32': '( typed-operands ) attr-dict',
        'print_tensor': '( typed-operands ) attr-dict',
    },
}
