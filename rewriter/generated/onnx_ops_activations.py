"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/activations.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_Sigmoid(op):
    # rules/onnx/ops/activations.yaml:3
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Sigmoid(math, x):
    return 1 / (1 + math.exp(-x))


def infer_Relu(op):
    # rules/onnx/ops/activations.yaml:14
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Relu(math, x):
    return math.max(x, 0)


def infer_LeakyRelu(op):
    # rules/onnx/ops/activations.yaml:21
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 0.01)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_LeakyRelu(math, x, *, alpha):
    return math.where(x < 0, alpha * x, x)


def infer_ThresholdedRelu(op):
    # rules/onnx/ops/activations.yaml:28
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_ThresholdedRelu(math, x, *, alpha):
    return math.where(x > alpha, x, 0)


def infer_Elu(op):
    # rules/onnx/ops/activations.yaml:35
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Elu(math, x, *, alpha):
    return math.where(x < 0, alpha * math.expm1(x), x)


def infer_Selu(op):
    # rules/onnx/ops/activations.yaml:42
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha', 'gamma'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1.6732631921768188)
    gamma = params.attr('gamma', 'float', 1.0507010221481323)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Selu(math, x, *, alpha, gamma):
    return gamma * math.where(x > 0, x, alpha * math.expm1(x))


def infer_Celu(op):
    # rules/onnx/ops/activations.yaml:50
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Celu(math, x, *, alpha):
    return math.max(x, 0) + math.min(alpha * math.expm1(x / alpha), 0)


def infer_HardSigmoid(op):
    # rules/onnx/ops/activations.yaml:57
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha', 'beta'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 0.2)
    beta = params.attr('beta', 'float', 0.5)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_HardSigmoid(math, x, *, alpha, beta):
    return math.max(math.min(alpha * x + beta, 1), 0)


def infer_HardSwish(op):
    # rules/onnx/ops/activations.yaml:65
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_HardSwish(math, x):
    return x * math.max(math.min(x / 6 + 0.5, 1), 0)


def infer_Softplus(op):
    # rules/onnx/ops/activations.yaml:70
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Softplus(math, x):
    return math.max(x, 0) + math.log1p(math.exp(-math.abs(x)))


def infer_Softsign(op):
    # rules/onnx/ops/activations.yaml:75
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Softsign(math, x):
    return x / (1 + math.abs(x))


def infer_Mish(op):
    # rules/onnx/ops/activations.yaml:80
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Mish(math, x):
    return x * math.tanh(math.max(x, 0) + math.log1p(math.exp(-math.abs(x))))


def infer_Swish(op):
    # rules/onnx/ops/activations.yaml:85
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Swish(math, x, *, alpha):
    return x / (1 + math.exp(-alpha * x))


def infer_Gelu(op):
    # rules/onnx/ops/activations.yaml:92
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'approximate'})
    (dims,) = sig.split_shape(x, 0, 0)
    approximate = params.attr('approximate', 'choice', 'none', 'none', 'tanh')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Gelu(math, x, *, approximate):
    return 0.5 * x * (1 + (math.tanh(0.7978845608028654 * (x + 0.044715 * x * x * x)) if approximate == 'tanh' else math.erf(x * 0.7071067811865476)))


def infer_Shrink(op):
    # rules/onnx/ops/activations.yaml:102
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'bias', 'lambd'})
    (dims,) = sig.split_shape(x, 0, 0)
    bias = params.attr('bias', 'float', 0.0)
    lambd = params.attr('lambd', 'float', 0.5)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Shrink(math, x, *, bias, lambd):
    return math.where(x < -lambd, x + bias, math.where(x > lambd, x - bias, 0))


def infer_Clip(op):
    # rules/onnx/ops/activations.yaml:110
    (x, min, max) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x, min, max)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    sig.split_shape(min, 0, None)
    sig.split_shape(max, 0, None)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_Clip(math, x, min=None, max=None):
    return (x if min is None else math.max(x, min)) if max is None else math.min(x if min is None else math.max(x, min), max)


def infer_PRelu(op):
    # rules/onnx/ops/activations.yaml:124
    (x, slope) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, x, slope)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    (slopes,) = sig.split_shape(slope, 0, 0)
    sig.require(lambda: fn.stretches(slopes, dims), 'stretches(slopes, dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def formula_PRelu(math, x, slope):
    return math.where(x < 0, slope * x, x)


def infer_Softmax(op):
    # rules/onnx/ops/activations.yaml:136
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_LogSoftmax(op):
    # rules/onnx/ops/activations.yaml:147
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Hardmax(op):
    # rules/onnx/ops/activations.yaml:151
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_FlatSoftmax(op):
    # rules/onnx/ops/activations.yaml:155
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_FlatSoftmax(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    filled = fn.has_rank(x) and fn.certain(ex.numbers(fn.prod(ex.shape_of(x)[ex.data(fn.min(axis, 1)):])) > 0)
    y = rw.build('onnx.Reshape', (rw.build('onnx.Softmax', (rw.build('onnx.Flatten', (x,), {'axis': axis}),), {'axis': 1}), rw.build('onnx.Shape', (x,))), {'allowzero': ex.negate(ex.data(filled))})
    return (y,)


def infer_FlatLogSoftmax(op):
    # rules/onnx/ops/activations.yaml:165
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_FlatLogSoftmax(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    filled = fn.has_rank(x) and fn.certain(ex.numbers(fn.prod(ex.shape_of(x)[ex.data(fn.min(axis, 1)):])) > 0)
    y = rw.build('onnx.Reshape', (rw.build('onnx.LogSoftmax', (rw.build('onnx.Flatten', (x,), {'axis': axis}),), {'axis': 1}), rw.build('onnx.Shape', (x,))), {'allowzero': ex.negate(ex.data(filled))})
    return (y,)


def infer_FlatHardmax(op):
    # rules/onnx/ops/activations.yaml:175
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', 1, ex.known(lambda: fn.len(dims)))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_FlatHardmax(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    axis = params['axis']
    filled = fn.has_rank(x) and fn.certain(ex.numbers(fn.prod(ex.shape_of(x)[ex.data(fn.min(axis, 1)):])) > 0)
    y = rw.build('onnx.Reshape', (rw.build('onnx.Hardmax', (rw.build('onnx.Flatten', (x,), {'axis': axis}),), {'axis': 1}), rw.build('onnx.Shape', (x,))), {'allowzero': ex.negate(ex.data(filled))})
    return (y,)


def infer_Dropout(op):
    # rules/onnx/ops/activations.yaml:185
    (x, ratio, training_mode) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu'}, x)
    U = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu'}, ratio)
    params = sig.Params(op, {'seed'})
    (dims,) = sig.split_shape(x, 0, 0)
    training_mode = params.operand('training_mode', training_mode, 'bool', False)
    seed = params.attr('seed', 'int', None)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,))), sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.Sigmoid',
        location='rules/onnx/ops/activations.yaml:3',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Sigmoid,
        formula=formula_Sigmoid,
    ),
    OpInfo(
        name='onnx.Relu',
        location='rules/onnx/ops/activations.yaml:14',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Relu,
        formula=formula_Relu,
    ),
    OpInfo(
        name='onnx.LeakyRelu',
        location='rules/onnx/ops/activations.yaml:21',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_LeakyRelu,
        formula=formula_LeakyRelu,
    ),
    OpInfo(
        name='onnx.ThresholdedRelu',
        location='rules/onnx/ops/activations.yaml:28',
        since=10,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_ThresholdedRelu,
        formula=formula_ThresholdedRelu,
    ),
    OpInfo(
        name='onnx.Elu',
        location='rules/onnx/ops/activations.yaml:35',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Elu,
        formula=formula_Elu,
    ),
    OpInfo(
        name='onnx.Selu',
        location='rules/onnx/ops/activations.yaml:42',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None), Slot('gamma', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Selu,
        formula=formula_Selu,
    ),
    OpInfo(
        name='onnx.Celu',
        location='rules/onnx/ops/activations.yaml:50',
        since=12,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Celu,
        formula=formula_Celu,
    ),
    OpInfo(
        name='onnx.HardSigmoid',
        location='rules/onnx/ops/activations.yaml:57',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None), Slot('beta', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_HardSigmoid,
        formula=formula_HardSigmoid,
    ),
    OpInfo(
        name='onnx.HardSwish',
        location='rules/onnx/ops/activations.yaml:65',
        since=14,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_HardSwish,
        formula=formula_HardSwish,
    ),
    OpInfo(
        name='onnx.Softplus',
        location='rules/onnx/ops/activations.yaml:70',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Softplus,
        formula=formula_Softplus,
    ),
    OpInfo(
        name='onnx.Softsign',
        location='rules/onnx/ops/activations.yaml:75',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Softsign,
        formula=formula_Softsign,
    ),
    OpInfo(
        name='onnx.Mish',
        location='rules/onnx/ops/activations.yaml:80',
        since=18,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Mish,
        formula=formula_Mish,
    ),
    OpInfo(
        name='onnx.Swish',
        location='rules/onnx/ops/activations.yaml:85',
        since=24,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Swish,
        formula=formula_Swish,
    ),
    OpInfo(
        name='onnx.Gelu',
        location='rules/onnx/ops/activations.yaml:92',
        since=20,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('approximate', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Gelu,
        formula=formula_Gelu,
    ),
    OpInfo(
        name='onnx.Shrink',
        location='rules/onnx/ops/activations.yaml:102',
        since=9,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('bias', 'optional', 'float', None), Slot('lambd', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Shrink,
        formula=formula_Shrink,
    ),
    OpInfo(
        name='onnx.Clip',
        location='rules/onnx/ops/activations.yaml:110',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('min', 'optional', None, 'T'), Slot('max', 'optional', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Clip,
        formula=formula_Clip,
    ),
    OpInfo(
        name='onnx.PRelu',
        location='rules/onnx/ops/activations.yaml:124',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('slope', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_PRelu,
        formula=formula_PRelu,
    ),
    OpInfo(
        name='onnx.Softmax',
        location='rules/onnx/ops/activations.yaml:136',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Softmax,
    ),
    OpInfo(
        name='onnx.LogSoftmax',
        location='rules/onnx/ops/activations.yaml:147',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_LogSoftmax,
    ),
    OpInfo(
        name='onnx.Hardmax',
        location='rules/onnx/ops/activations.yaml:151',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Hardmax,
    ),
    OpInfo(
        name='onnx.FlatSoftmax',
        location='rules/onnx/ops/activations.yaml:155',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_FlatSoftmax,
        expand=expand_FlatSoftmax,
    ),
    OpInfo(
        name='onnx.FlatLogSoftmax',
        location='rules/onnx/ops/activations.yaml:165',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_FlatLogSoftmax,
        expand=expand_FlatLogSoftmax,
    ),
    OpInfo(
        name='onnx.FlatHardmax',
        location='rules/onnx/ops/activations.yaml:175',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_FlatHardmax,
        expand=expand_FlatHardmax,
    ),
    OpInfo(
        name='onnx.Dropout',
        location='rules/onnx/ops/activations.yaml:185',
        since=1,
        traits=frozenset(('random',)),
        operands=(Slot('x', 'single', None, 'T'), Slot('ratio', 'optional', None, 'U'), Slot('training_mode', 'optional', 'bool', None),),
        attrs=(Slot('seed', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('mask', 'optional', None, 'bool'),),
        infer=infer_Dropout,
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
