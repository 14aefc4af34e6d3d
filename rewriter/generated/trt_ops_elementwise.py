"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/trt/ops/elementwise.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Activation(op):
    # rules/trt/ops/elementwise.yaml:5
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x)
    params = sig.Params(op, {'activation_type', 'alpha', 'beta', 'kind'})
    (dims,) = sig.split_shape(x, 0, 0)
    activation_type = params.attr('activation_type', 'int', None, min=0, max=13)
    kind = params.attr('kind', 'choice', ex.known(lambda: ('relu', 'sigmoid', 'tanh', 'leaky_relu', 'elu', 'selu', 'softsign', 'softplus', 'clip', 'hard_sigmoid', 'scaled_tanh', 'thresholded_relu', 'gelu_erf', 'gelu_tanh')[ex.data(fn.default(activation_type, 0))]), 'relu', 'sigmoid', 'tanh', 'leaky_relu', 'elu', 'selu', 'softsign', 'softplus', 'clip', 'hard_sigmoid', 'scaled_tanh', 'thresholded_relu', 'gelu_erf', 'gelu_tanh')
    alpha = params.attr('alpha', 'float', 0.0)
    beta = params.attr('beta', 'float', 0.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Activation(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    activation_type = params['activation_type']
    kind = params['kind']
    alpha = params['alpha']
    beta = params['beta']
    y = rw.build('onnx.Relu', (x,)) if ex.spells(kind, 'relu') else rw.build('onnx.Sigmoid', (x,)) if ex.spells(kind, 'sigmoid') else rw.build('onnx.Tanh', (x,)) if ex.spells(kind, 'tanh') else rw.build('onnx.LeakyRelu', (x,), {'alpha': alpha}) if ex.spells(kind, 'leaky_relu') else rw.build('onnx.Elu', (x,), {'alpha': alpha}) if ex.spells(kind, 'elu') else rw.build('onnx.Selu', (x,), {'alpha': alpha, 'gamma': beta}) if ex.spells(kind, 'selu') else rw.build('onnx.Softsign', (x,)) if ex.spells(kind, 'softsign') else rw.build('onnx.Mul', (rw.build('onnx.Softplus', (rw.build('onnx.Mul', (x, beta)),)), alpha)) if ex.spells(kind, 'softplus') else rw.build('onnx.Clip', (x, alpha, fn.max(alpha, beta))) if ex.spells(kind, 'clip') else rw.build('onnx.HardSigmoid', (x,), {'alpha': alpha, 'beta': beta}) if ex.spells(kind, 'hard_sigmoid') else rw.build('onnx.Mul', (rw.build('onnx.Tanh', (rw.build('onnx.Mul', (x, beta)),)), alpha)) if ex.spells(kind, 'scaled_tanh') else rw.build('onnx.ThresholdedRelu', (x,), {'alpha': alpha}) if ex.spells(kind, 'thresholded_relu') else rw.build('onnx.Gelu', (x,), {'approximate': 'tanh' if ex.spells(kind, 'gelu_tanh') else 'none'})
    return (y,)


def infer_ParametricReLU(op):
    # rules/trt/ops/elementwise.yaml:39
    (x, slopes) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, slopes)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    (sizes,) = sig.split_shape(slopes, 0, 0)
    sig.require(lambda: ex.eq(fn.len(sizes), fn.len(dims)) and fn.stretches(sizes, dims), 'len(sizes) == len(dims) and stretches(sizes, dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_ParametricReLU(rw, op):
    (x, slopes) = sig.operands(op, '11')
    result_count = len(op.results)
    y = rw.build('onnx.PRelu', (x, slopes))
    return (y,)


def infer_Unary(op):
    # rules/trt/ops/elementwise.yaml:51
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32'}, x)
    params = sig.Params(op, {'operation'})
    (dims,) = sig.split_shape(x, 0, 0)
    operation = params.attr('operation', 'choice', sig.REQUIRED, 'exp', 'log', 'sqrt', 'recip', 'abs', 'neg', 'sin', 'cos', 'ceil', 'floor', 'erf', 'not', 'sign', 'round')
    sig.require(lambda: ex.eq(ex.spells(T, 'bool'), ex.spells(operation, 'not')), '(T == "bool") == (operation == "not")')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Unary(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    operation = params['operation']
    y = rw.build('onnx.Exp', (x,)) if ex.spells(operation, 'exp') else rw.build('onnx.Log', (x,)) if ex.spells(operation, 'log') else rw.build('onnx.Sqrt', (x,)) if ex.spells(operation, 'sqrt') else rw.build('onnx.Reciprocal', (x,)) if ex.spells(operation, 'recip') else rw.build('onnx.Abs', (x,)) if ex.spells(operation, 'abs') else rw.build('onnx.Neg', (x,)) if ex.spells(operation, 'neg') else rw.build('onnx.Sin', (x,)) if ex.spells(operation, 'sin') else rw.build('onnx.Cos', (x,)) if ex.spells(operation, 'cos') else rw.build('onnx.Ceil', (x,)) if ex.spells(operation, 'ceil') else rw.build('onnx.Floor', (x,)) if ex.spells(operation, 'floor') else rw.build('onnx.Erf', (x,)) if ex.spells(operation, 'erf') else rw.build('onnx.Not', (x,)) if ex.spells(operation, 'not') else rw.build('onnx.Sign', (x,)) if ex.spells(operation, 'sign') else rw.build('onnx.Round', (x,))
    return (y,)


def infer_ElementWise(op):
    # rules/trt/ops/elementwise.yaml:80
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, a, b)
    params = sig.Params(op, {'any_rank', 'operation'})
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    operation = params.attr('operation', 'choice', sig.REQUIRED, 'sum', 'prod', 'max', 'min', 'sub', 'div', 'pow', 'and', 'or', 'xor', 'equal', 'greater', 'less')
    any_rank = params.attr('any_rank', 'bool', False)
    sig.require(lambda: ex.either(lambda: any_rank, lambda: ex.eq(fn.len(left), fn.len(right))), 'any_rank or len(left) == len(right)')
    sig.require(lambda: ex.eq(ex.spells(T, 'bool'), ex.contains(('and', 'or', 'xor'), operation, ex.spells)), '(T == "bool") == (operation in ("and", "or", "xor"))')
    sig.require(lambda: ex.either(lambda: ex.negate(ex.spells(operation, 'pow')), lambda: ex.contains(('float32', 'float64', 'float16', 'bfloat16'), T, ex.spells)), 'operation != "pow" or T in float')
    types__0 = [sig.one_type(ex.known(lambda: fn.tensor('bool' if ex.contains(('equal', 'greater', 'less'), operation, ex.spells) else T, fn.broadcast(left, right))))]
    return sig.inferred(op, params, types__0, 1)


def expand_ElementWise(rw, op):
    (a, b) = sig.operands(op, '11')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    operation = params['operation']
    any_rank = params['any_rank']
    y = rw.build('onnx.Add', (a, b)) if ex.spells(operation, 'sum') else rw.build('onnx.Mul', (a, b)) if ex.spells(operation, 'prod') else rw.build('onnx.Max', (a, b)) if ex.spells(operation, 'max') else rw.build('onnx.Min', (a, b)) if ex.spells(operation, 'min') else rw.build('onnx.Sub', (a, b)) if ex.spells(operation, 'sub') else rw.build('onnx.Div', (a, b)) if ex.spells(operation, 'div') else rw.build('onnx.Pow', (a, b)) if ex.spells(operation, 'pow') else rw.build('onnx.And', (a, b)) if ex.spells(operation, 'and') else rw.build('onnx.Or', (a, b)) if ex.spells(operation, 'or') else rw.build('onnx.Xor', (a, b)) if ex.spells(operation, 'xor') else rw.build('onnx.Equal', (a, b)) if ex.spells(operation, 'equal') else rw.build('onnx.Greater', (a, b)) if ex.spells(operation, 'greater') else rw.build('onnx.Less', (a, b))
    return (y,)


def infer_Select(op):
    # rules/trt/ops/elementwise.yaml:116
    (condition, a, b) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'int32', 'int64'}, a, b)
    sig.check_type(fn.tensor('bool'), condition)
    params = sig.Params(op, ())
    (tests,) = sig.split_shape(condition, 0, 0)
    (left,) = sig.split_shape(a, 0, 0)
    (right,) = sig.split_shape(b, 0, 0)
    sig.require(lambda: ex.eq(fn.len(tests), fn.len(left)) and ex.eq(fn.len(left), fn.len(right)), 'len(tests) == len(left) == len(right)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.broadcast(tests, left, right),)))]
    return sig.inferred(op, params, types__0, 1)


def expand_Select(rw, op):
    (condition, a, b) = sig.operands(op, '111')
    result_count = len(op.results)
    y = rw.build('onnx.Where', (condition, a, b))
    return (y,)


OPS = (
    OpInfo(
        name='trt.Activation',
        location='rules/trt/ops/elementwise.yaml:5',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('activation_type', 'optional', 'int', None), Slot('kind', 'optional', 'choice', None), Slot('alpha', 'optional', 'float', None), Slot('beta', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Activation,
        expand=expand_Activation,
    ),
    OpInfo(
        name='trt.ParametricReLU',
        location='rules/trt/ops/elementwise.yaml:39',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('slopes', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ParametricReLU,
        expand=expand_ParametricReLU,
    ),
    OpInfo(
        name='trt.Unary',
        location='rules/trt/ops/elementwise.yaml:51',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('operation', 'single', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Unary,
        expand=expand_Unary,
    ),
    OpInfo(
        name='trt.ElementWise',
        location='rules/trt/ops/elementwise.yaml:80',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(Slot('operation', 'single', 'choice', None), Slot('any_rank', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_ElementWise,
        expand=expand_ElementWise,
    ),
    OpInfo(
        name='trt.Select',
        location='rules/trt/ops/elementwise.yaml:116',
        since=1,
        traits=frozenset(()),
        operands=(Slot('condition', 'single', None, 'bool'), Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Select,
        expand=expand_Select,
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
DIALECT = 'trt'
SECTIONS = {
}
