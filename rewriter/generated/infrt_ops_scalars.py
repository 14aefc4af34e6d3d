"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/infrt/ops/scalars.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_constant_i32(op):
    # rules/infrt/ops/scalars.yaml:4
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'value'})
    value = params.attr('value', 'int', sig.REQUIRED)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int32')))]
    return sig.inferred(op, params, types__0, 1)


def infer_constant_i64(op):
    # rules/infrt/ops/scalars.yaml:10
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'value'})
    value = params.attr('value', 'int', sig.REQUIRED)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int64')))]
    return sig.inferred(op, params, types__0, 1)


def infer_constant_f32(op):
    # rules/infrt/ops/scalars.yaml:16
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'value'})
    value = params.attr('value', 'float', sig.REQUIRED)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float32')))]
    return sig.inferred(op, params, types__0, 1)


def infer_constant_f64(op):
    # rules/infrt/ops/scalars.yaml:22
    sig.operands(op, '')
    op.regions and sig.regions(op, ())
    params = sig.Params(op, {'value'})
    value = params.attr('value', 'float', sig.REQUIRED)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float64')))]
    return sig.inferred(op, params, types__0, 1)


def infer_add_i32(op):
    # rules/infrt/ops/scalars.yaml:29
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int32'), a)
    sig.check_type(fn.tensor('int32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_add_i32(math, a, b):
    return a + b


def infer_sub_i32(op):
    # rules/infrt/ops/scalars.yaml:36
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int32'), a)
    sig.check_type(fn.tensor('int32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_sub_i32(math, a, b):
    return a - b


def infer_mul_i32(op):
    # rules/infrt/ops/scalars.yaml:39
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int32'), a)
    sig.check_type(fn.tensor('int32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_mul_i32(math, a, b):
    return a * b


def infer_div_i32(op):
    # rules/infrt/ops/scalars.yaml:42
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int32'), a)
    sig.check_type(fn.tensor('int32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_div_i32(math, a, b):
    return math.divide(a, b)


def infer_add_i64(op):
    # rules/infrt/ops/scalars.yaml:45
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int64'), a)
    sig.check_type(fn.tensor('int64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_add_i64(math, a, b):
    return a + b


def infer_sub_i64(op):
    # rules/infrt/ops/scalars.yaml:52
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int64'), a)
    sig.check_type(fn.tensor('int64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_sub_i64(math, a, b):
    return a - b


def infer_mul_i64(op):
    # rules/infrt/ops/scalars.yaml:55
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int64'), a)
    sig.check_type(fn.tensor('int64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_mul_i64(math, a, b):
    return a * b


def infer_div_i64(op):
    # rules/infrt/ops/scalars.yaml:58
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int64'), a)
    sig.check_type(fn.tensor('int64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('int64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_div_i64(math, a, b):
    return math.divide(a, b)


def infer_add_f32(op):
    # rules/infrt/ops/scalars.yaml:61
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), a)
    sig.check_type(fn.tensor('float32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_add_f32(math, a, b):
    return a + b


def infer_sub_f32(op):
    # rules/infrt/ops/scalars.yaml:68
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), a)
    sig.check_type(fn.tensor('float32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_sub_f32(math, a, b):
    return a - b


def infer_mul_f32(op):
    # rules/infrt/ops/scalars.yaml:71
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), a)
    sig.check_type(fn.tensor('float32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_mul_f32(math, a, b):
    return a * b


def infer_div_f32(op):
    # rules/infrt/ops/scalars.yaml:74
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), a)
    sig.check_type(fn.tensor('float32'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float32')))]
    return sig.inferred(op, params, types__0, 1)


def formula_div_f32(math, a, b):
    return math.divide(a, b)


def infer_add_f64(op):
    # rules/infrt/ops/scalars.yaml:77
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float64'), a)
    sig.check_type(fn.tensor('float64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_add_f64(math, a, b):
    return a + b


def infer_sub_f64(op):
    # rules/infrt/ops/scalars.yaml:84
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float64'), a)
    sig.check_type(fn.tensor('float64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_sub_f64(math, a, b):
    return a - b


def infer_mul_f64(op):
    # rules/infrt/ops/scalars.yaml:87
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float64'), a)
    sig.check_type(fn.tensor('float64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_mul_f64(math, a, b):
    return a * b


def infer_div_f64(op):
    # rules/infrt/ops/scalars.yaml:90
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float64'), a)
    sig.check_type(fn.tensor('float64'), b)
    params = sig.Params(op, ())
    sig.split_shape(a, 0, None)
    sig.split_shape(b, 0, None)
    types__0 = [sig.one_type(ex.known(lambda: fn.scalar_type('float64')))]
    return sig.inferred(op, params, types__0, 1)


def formula_div_f64(math, a, b):
    return math.divide(a, b)


def infer_print_i32(op):
    # rules/infrt/ops/scalars.yaml:94
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int32'), x)
    params = sig.Params(op, ())
    sig.split_shape(x, 0, None)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_print_i64(op):
    # rules/infrt/ops/scalars.yaml:98
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('int64'), x)
    params = sig.Params(op, ())
    sig.split_shape(x, 0, None)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_print_f32(op):
    # rules/infrt/ops/scalars.yaml:102
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float32'), x)
    params = sig.Params(op, ())
    sig.split_shape(x, 0, None)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


def infer_print_f64(op):
    # rules/infrt/ops/scalars.yaml:106
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor('float64'), x)
    params = sig.Params(op, ())
    sig.split_shape(x, 0, None)
    types__0 = []
    return sig.inferred(op, params, types__0, 0)


OPS = (
    OpInfo(
        name='infrt.constant.i32',
        location='rules/infrt/ops/scalars.yaml:4',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(Slot('value', 'single', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_constant_i32,
    ),
    OpInfo(
        name='infrt.constant.i64',
        location='rules/infrt/ops/scalars.yaml:10',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(Slot('value', 'single', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_constant_i64,
    ),
    OpInfo(
        name='infrt.constant.f32',
        location='rules/infrt/ops/scalars.yaml:16',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(Slot('value', 'single', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_constant_f32,
    ),
    OpInfo(
        name='infrt.constant.f64',
        location='rules/infrt/ops/scalars.yaml:22',
        since=1,
        traits=frozenset(('unfolded',)),
        operands=(),
        attrs=(Slot('value', 'single', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_constant_f64,
    ),
    OpInfo(
        name='infrt.add.i32',
        location='rules/infrt/ops/scalars.yaml:29',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int32'), Slot('b', 'single', None, 'int32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_add_i32,
        formula=formula_add_i32,
    ),
    OpInfo(
        name='infrt.sub.i32',
        location='rules/infrt/ops/scalars.yaml:36',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int32'), Slot('b', 'single', None, 'int32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_sub_i32,
        formula=formula_sub_i32,
    ),
    OpInfo(
        name='infrt.mul.i32',
        location='rules/infrt/ops/scalars.yaml:39',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int32'), Slot('b', 'single', None, 'int32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_mul_i32,
        formula=formula_mul_i32,
    ),
    OpInfo(
        name='infrt.div.i32',
        location='rules/infrt/ops/scalars.yaml:42',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int32'), Slot('b', 'single', None, 'int32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_div_i32,
        formula=formula_div_i32,
    ),
    OpInfo(
        name='infrt.add.i64',
        location='rules/infrt/ops/scalars.yaml:45',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int64'), Slot('b', 'single', None, 'int64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_add_i64,
        formula=formula_add_i64,
    ),
    OpInfo(
        name='infrt.sub.i64',
        location='rules/infrt/ops/scalars.yaml:52',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int64'), Slot('b', 'single', None, 'int64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_sub_i64,
        formula=formula_sub_i64,
    ),
    OpInfo(
        name='infrt.mul.i64',
        location='rules/infrt/ops/scalars.yaml:55',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int64'), Slot('b', 'single', None, 'int64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_mul_i64,
        formula=formula_mul_i64,
    ),
    OpInfo(
        name='infrt.div.i64',
        location='rules/infrt/ops/scalars.yaml:58',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'int64'), Slot('b', 'single', None, 'int64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_div_i64,
        formula=formula_div_i64,
    ),
    OpInfo(
        name='infrt.add.f32',
        location='rules/infrt/ops/scalars.yaml:61',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float32'), Slot('b', 'single', None, 'float32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_add_f32,
        formula=formula_add_f32,
    ),
    OpInfo(
        name='infrt.sub.f32',
        location='rules/infrt/ops/scalars.yaml:68',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float32'), Slot('b', 'single', None, 'float32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_sub_f32,
        formula=formula_sub_f32,
    ),
    OpInfo(
        name='infrt.mul.f32',
        location='rules/infrt/ops/scalars.yaml:71',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float32'), Slot('b', 'single', None, 'float32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_mul_f32,
        formula=formula_mul_f32,
    ),
    OpInfo(
        name='infrt.div.f32',
        location='rules/infrt/ops/scalars.yaml:74',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float32'), Slot('b', 'single', None, 'float32'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_div_f32,
        formula=formula_div_f32,
    ),
    OpInfo(
        name='infrt.add.f64',
        location='rules/infrt/ops/scalars.yaml:77',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float64'), Slot('b', 'single', None, 'float64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_add_f64,
        formula=formula_add_f64,
    ),
    OpInfo(
        name='infrt.sub.f64',
        location='rules/infrt/ops/scalars.yaml:84',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float64'), Slot('b', 'single', None, 'float64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_sub_f64,
        formula=formula_sub_f64,
    ),
    OpInfo(
        name='infrt.mul.f64',
        location='rules/infrt/ops/scalars.yaml:87',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float64'), Slot('b', 'single', None, 'float64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_mul_f64,
        formula=formula_mul_f64,
    ),
    OpInfo(
        name='infrt.div.f64',
        location='rules/infrt/ops/scalars.yaml:90',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'float64'), Slot('b', 'single', None, 'float64'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_div_f64,
        formula=formula_div_f64,
    ),
    OpInfo(
        name='infrt.print.i32',
        location='rules/infrt/ops/scalars.yaml:94',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, 'int32'),),
        attrs=(),
        regions=(),
        results=(),
        infer=infer_print_i32,
    ),
    OpInfo(
        name='infrt.print.i64',
        location='rules/infrt/ops/scalars.yaml:98',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, 'int64'),),
        attrs=(),
        regions=(),
        results=(),
        infer=infer_print_i64,
    ),
    OpInfo(
        name='infrt.print.f32',
        location='rules/infrt/ops/scalars.yaml:102',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, 'float32'),),
        attrs=(),
        regions=(),
        results=(),
        infer=infer_print_f32,
    ),
    OpInfo(
        name='infrt.print.f64',
        location='rules/infrt/ops/scalars.yaml:106',
        since=1,
        traits=frozenset(('effect',)),
        operands=(Slot('x', 'single', None, 'float64'),),
        attrs=(),
        regions=(),
        results=(),
        infer=infer_print_f64,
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
    'syntax': {
        'constant.i32': '$value attr-dict',
        'constant.i64': '$value attr-dict',
        'constant.f32': '$value attr-dict',
        'constant.f64': '$value attr-dict',
        'add.i32': 'operands attr-dict',
        'add.i64': 'operands attr-dict',
        'add.f32': 'operands attr-dict',
        'add.f64': 'operands attr-dict',
        'sub.i32': 'operands attr-dict',
        'sub.i64': 'operands attr-dict',
        'sub.f32': 'operands attr-dict',
        'sub.f64': 'operands attr-dict',
        'mul.i32': 'operands attr-dict',
        'mul.i64': 'operands attr-dict',
        'mul.f32': 'operands attr-dict',
        'mul.f64': 'operands attr-dict',
        'div.i32': 'operands attr-dict',
        'div.i64': 'operands attr-dict',
        'div.f32': 'operands attr-dict',
        'div.f64': 'operands attr-dict',
        'print.i32': 'operands attr-dict',
        'print.i64': 'operands attr-dict',
        'print.f32': 'operands attr-dict',
        'print.f64': 'operands attr-dict',
    },
}
