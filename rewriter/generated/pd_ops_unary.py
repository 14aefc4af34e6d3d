"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/unary.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_relu(op):
    # rules/pd/ops/unary.yaml:5
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_relu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Relu', (x,))
    return (out,)


def infer_relu6(op):
    # rules/pd/ops/unary.yaml:14
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_relu6(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Clip', (x, 0, 6))
    return (out,)


def infer_sigmoid(op):
    # rules/pd/ops/unary.yaml:17
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_sigmoid(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Sigmoid', (x,))
    return (out,)


def infer_tanh(op):
    # rules/pd/ops/unary.yaml:20
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_tanh(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Tanh', (x,))
    return (out,)


def infer_softsign(op):
    # rules/pd/ops/unary.yaml:23
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_softsign(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Softsign', (x,))
    return (out,)


def infer_exp(op):
    # rules/pd/ops/unary.yaml:26
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_exp(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Exp', (x,))
    return (out,)


def infer_log(op):
    # rules/pd/ops/unary.yaml:29
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_log(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Log', (x,))
    return (out,)


def infer_sqrt(op):
    # rules/pd/ops/unary.yaml:32
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_sqrt(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Sqrt', (x,))
    return (out,)


def infer_reciprocal(op):
    # rules/pd/ops/unary.yaml:35
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_reciprocal(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Reciprocal', (x,))
    return (out,)


def infer_floor(op):
    # rules/pd/ops/unary.yaml:38
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_floor(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Floor', (x,))
    return (out,)


def infer_ceil(op):
    # rules/pd/ops/unary.yaml:41
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_ceil(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Ceil', (x,))
    return (out,)


def infer_sin(op):
    # rules/pd/ops/unary.yaml:44
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_sin(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Sin', (x,))
    return (out,)


def infer_cos(op):
    # rules/pd/ops/unary.yaml:47
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_cos(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Cos', (x,))
    return (out,)


def infer_tan(op):
    # rules/pd/ops/unary.yaml:50
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_tan(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Tan', (x,))
    return (out,)


def infer_asin(op):
    # rules/pd/ops/unary.yaml:53
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_asin(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Asin', (x,))
    return (out,)


def infer_acos(op):
    # rules/pd/ops/unary.yaml:56
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_acos(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Acos', (x,))
    return (out,)


def infer_atan(op):
    # rules/pd/ops/unary.yaml:59
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_atan(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Atan', (x,))
    return (out,)


def infer_sinh(op):
    # rules/pd/ops/unary.yaml:62
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_sinh(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Sinh', (x,))
    return (out,)


def infer_cosh(op):
    # rules/pd/ops/unary.yaml:65
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_cosh(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Cosh', (x,))
    return (out,)


def infer_erf(op):
    # rules/pd/ops/unary.yaml:68
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_erf(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Erf', (x,))
    return (out,)


def infer_silu(op):
    # rules/pd/ops/unary.yaml:71
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_silu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Mul', (x, rw.build('onnx.Sigmoid', (x,))))
    return (out,)


def infer_swish(op):
    # rules/pd/ops/unary.yaml:74
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_swish(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Mul', (x, rw.build('onnx.Sigmoid', (x,))))
    return (out,)


def infer_hardswish(op):
    # rules/pd/ops/unary.yaml:77
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_hardswish(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.HardSwish', (x,))
    return (out,)


def infer_logsigmoid(op):
    # rules/pd/ops/unary.yaml:80
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_logsigmoid(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Neg', (rw.build('onnx.Softplus', (rw.build('onnx.Neg', (x,)),)),))
    return (out,)


def infer_tanh_shrink(op):
    # rules/pd/ops/unary.yaml:83
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_tanh_shrink(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Sub', (x, rw.build('onnx.Tanh', (x,))))
    return (out,)


def infer_log2(op):
    # rules/pd/ops/unary.yaml:86
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_log2(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Div', (rw.build('onnx.Log', (x,)), 0.6931471805599453))
    return (out,)


def infer_log10(op):
    # rules/pd/ops/unary.yaml:89
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_log10(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Div', (rw.build('onnx.Log', (x,)), 2.302585092994046))
    return (out,)


def infer_log1p(op):
    # rules/pd/ops/unary.yaml:92
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_log1p(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    u = rw.build('onnx.Add', (x, 1))
    small = rw.build('onnx.Mul', (rw.build('onnx.Log', (u,)), rw.build('onnx.Div', (x, rw.build('onnx.Sub', (u, 1))))))
    out = rw.build('onnx.Where', (rw.build('onnx.Equal', (u, 1)), x, rw.build('onnx.Where', (rw.build('onnx.Less', (x, 1)), small, rw.build('onnx.Log', (u,))))))
    return (out,)


def infer_rsqrt(op):
    # rules/pd/ops/unary.yaml:99
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_rsqrt(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Reciprocal', (rw.build('onnx.Sqrt', (x,)),))
    return (out,)


def infer_round(op):
    # rules/pd/ops/unary.yaml:102
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'decimals'})
    (dims,) = sig.split_shape(x, 0, 0)
    decimals = params.attr('decimals', 'choice', 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_round(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    decimals = params['decimals']
    out = rw.build('onnx.Round', (x,))
    return (out,)


def infer_leaky_relu(op):
    # rules/pd/ops/unary.yaml:107
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'negative_slope'})
    (dims,) = sig.split_shape(x, 0, 0)
    negative_slope = params.attr('negative_slope', 'float', 0.02)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_leaky_relu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    negative_slope = params['negative_slope']
    out = rw.build('onnx.LeakyRelu', (x,), {'alpha': negative_slope})
    return (out,)


def infer_elu(op):
    # rules/pd/ops/unary.yaml:112
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_elu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    alpha = params['alpha']
    out = rw.build('onnx.Elu', (x,), {'alpha': alpha})
    return (out,)


def infer_celu(op):
    # rules/pd/ops/unary.yaml:117
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha'})
    (dims,) = sig.split_shape(x, 0, 0)
    alpha = params.attr('alpha', 'float', 1, min=0.001)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_celu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    alpha = params['alpha']
    out = rw.build('onnx.Where', (rw.build('onnx.Greater', (x, 0)), x, rw.build('onnx.Mul', (rw.build('onnx.Elu', (rw.build('onnx.Div', (x, alpha)),)), alpha))))
    return (out,)


def infer_selu(op):
    # rules/pd/ops/unary.yaml:122
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha', 'scale'})
    (dims,) = sig.split_shape(x, 0, 0)
    scale = params.attr('scale', 'float', 1.0507009873554805)
    alpha = params.attr('alpha', 'float', 1.6732632423543772)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_selu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    scale = params['scale']
    alpha = params['alpha']
    out = rw.build('onnx.Selu', (x,), {'alpha': alpha, 'gamma': scale})
    return (out,)


def infer_gelu(op):
    # rules/pd/ops/unary.yaml:128
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'approximate'})
    (dims,) = sig.split_shape(x, 0, 0)
    approximate = params.attr('approximate', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_gelu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    approximate = params['approximate']
    out = rw.build('onnx.Gelu', (x,), {'approximate': 'tanh' if approximate else 'none'})
    return (out,)


def infer_softplus(op):
    # rules/pd/ops/unary.yaml:133
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'beta', 'threshold'})
    (dims,) = sig.split_shape(x, 0, 0)
    beta = params.attr('beta', 'float', 1, min=0.001)
    threshold = params.attr('threshold', 'float', 20)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_softplus(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    beta = params['beta']
    threshold = params['threshold']
    scaled = rw.build('onnx.Mul', (x, beta))
    out = rw.build('onnx.Where', (rw.build('onnx.Greater', (scaled, threshold)), x, rw.build('onnx.Div', (rw.build('onnx.Softplus', (scaled,)), beta))))
    return (out,)


def infer_mish(op):
    # rules/pd/ops/unary.yaml:141
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'threshold'})
    (dims,) = sig.split_shape(x, 0, 0)
    threshold = params.attr('threshold', 'float', 20, min=0.001)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_mish(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    threshold = params['threshold']
    out = rw.build('onnx.Mul', (x, rw.build('onnx.Tanh', (rw.build('onnx.Where', (rw.build('onnx.Greater', (x, threshold)), x, rw.build('onnx.Softplus', (x,)))),))))
    return (out,)


def infer_hardsigmoid(op):
    # rules/pd/ops/unary.yaml:146
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'offset', 'slope'})
    (dims,) = sig.split_shape(x, 0, 0)
    slope = params.attr('slope', 'float', 0.2)
    offset = params.attr('offset', 'float', 0.5)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_hardsigmoid(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    slope = params['slope']
    offset = params['offset']
    out = rw.build('onnx.HardSigmoid', (x,), {'alpha': slope, 'beta': offset})
    return (out,)


def infer_hardtanh(op):
    # rules/pd/ops/unary.yaml:152
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'t_max', 't_min'})
    (dims,) = sig.split_shape(x, 0, 0)
    t_min = params.attr('t_min', 'float', 0)
    t_max = params.attr('t_max', 'float', 24)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_hardtanh(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    t_min = params['t_min']
    t_max = params['t_max']
    out = rw.build('onnx.Clip', (x, t_min, t_max))
    return (out,)


def infer_hardshrink(op):
    # rules/pd/ops/unary.yaml:158
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'threshold'})
    (dims,) = sig.split_shape(x, 0, 0)
    threshold = params.attr('threshold', 'float', 0.5, min=0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_hardshrink(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    threshold = params['threshold']
    out = rw.build('onnx.Where', (rw.build('onnx.Less', (rw.build('onnx.Abs', (x,)), threshold)), 0, x))
    return (out,)


def infer_softshrink(op):
    # rules/pd/ops/unary.yaml:163
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'threshold'})
    (dims,) = sig.split_shape(x, 0, 0)
    threshold = params.attr('threshold', 'float', 0.5, min=0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_softshrink(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    threshold = params['threshold']
    out = rw.build('onnx.Sub', (x, rw.build('onnx.Clip', (x, -threshold, threshold))))
    return (out,)


def infer_thresholded_relu(op):
    # rules/pd/ops/unary.yaml:166
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'threshold', 'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    threshold = params.attr('threshold', 'float', 1)
    value = params.attr('value', 'float', 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_thresholded_relu(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    threshold = params['threshold']
    value = params['value']
    out = rw.build('onnx.Where', (rw.build('onnx.Greater', (x, threshold)), x, value))
    return (out,)


def infer_abs(op):
    # rules/pd/ops/unary.yaml:172
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_abs(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Abs', (x,))
    return (out,)


def infer_sign(op):
    # rules/pd/ops/unary.yaml:177
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_sign(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Sign', (x,))
    return (out,)


def infer_square(op):
    # rules/pd/ops/unary.yaml:180
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_square(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Mul', (x, x))
    return (out,)


def infer_pow(op):
    # rules/pd/ops/unary.yaml:183
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, {'y'})
    (dims,) = sig.split_shape(x, 0, 0)
    y = params.attr('y', 'float', 1)
    exponent = ex.known(lambda: fn.cast(fn.int(y) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else y, T))
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_pow(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, {'y'})
    (dims,) = sig.split_shape(x, 0, 0)
    y = params.attr('y', 'float', 1)
    exponent = ex.known(lambda: fn.cast(fn.int(y) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else y, T))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    y = params['y']
    out = rw.build('onnx.Pow', (x, exponent))
    return (out,)


def infer_increment(op):
    # rules/pd/ops/unary.yaml:189
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, {'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    value = params.attr('value', 'float', 1)
    step = ex.known(lambda: fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else value)
    sig.require(lambda: ex.spells(ex.size_of(x), 1), 'x.size == 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_increment(rw, op):
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    params = sig.Params(op, {'value'})
    (dims,) = sig.split_shape(x, 0, 0)
    value = params.attr('value', 'float', 1)
    step = ex.known(lambda: fn.int(value) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else value)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    value = params['value']
    out = rw.build('onnx.Add', (x, step))
    return (out,)


def infer_logical_not(op):
    # rules/pd/ops/unary.yaml:196
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_logical_not(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Not', (rw.build('onnx.Cast', (x,), {'to': 'bool'}) if ex.negate(ex.spells(ex.dtype_of(x), 'bool')) else x,))
    return (out,)


def infer_bitwise_not(op):
    # rules/pd/ops/unary.yaml:203
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bool', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_bitwise_not(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Not', (x,)) if ex.spells(ex.dtype_of(x), 'bool') else rw.build('onnx.BitwiseNot', (x,))
    return (out,)


def infer_isnan(op):
    # rules/pd/ops/unary.yaml:208
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_isnan(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.IsNaN', (x,))
    return (out,)


def infer_isinf(op):
    # rules/pd/ops/unary.yaml:213
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_isinf(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.IsInf', (x,))
    return (out,)


def infer_isfinite(op):
    # rules/pd/ops/unary.yaml:216
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type('bool', ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_isfinite(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Less', (rw.build('onnx.Abs', (x,)), 1e309))
    return (out,)


def infer_assign(op):
    # rules/pd/ops/unary.yaml:219
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(x))


def expand_assign(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Identity', (x,))
    return (out,)


def infer_share_data(op):
    # rules/pd/ops/unary.yaml:225
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'bool', 'complex128', 'complex64', 'float16', 'float32', 'float4_e2m1fn', 'float64', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int16', 'int2', 'int32', 'int4', 'int64', 'int8', 'string', 'uint16', 'uint2', 'uint32', 'uint4', 'uint64', 'uint8'}, x)
    params = sig.Params(op, ())
    (dims,) = sig.split_shape(x, 0, 0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_share_data(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    out = rw.build('onnx.Identity', (x,))
    return (out,)


def infer_cast(op):
    # rules/pd/ops/unary.yaml:228
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    sig.check_type(fn.tensor(None), x)
    params = sig.Params(op, {'dtype'})
    (dims,) = sig.split_shape(x, 0, 0)
    dtype = params.attr('dtype', 'dtype', sig.REQUIRED, ('float32', 'float64', 'float16', 'bfloat16', 'int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), 'bool')
    types__0 = [sig.tensor_type(dtype, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: ex.contents_of(x) if ex.contains(('int64', 'int32'), ex.dtype_of(x), ex.spells) and ex.contains(('int64', 'int32'), dtype, ex.spells) else None)


def expand_cast(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    dtype = params['dtype']
    out = rw.build('onnx.Cast', (x,), {'to': dtype})
    return (out,)


def infer_scale(op):
    # rules/pd/ops/unary.yaml:237
    (x, scale_tensor) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    sig.check_type(fn.tensor('float32'), scale_tensor)
    params = sig.Params(op, {'bias', 'bias_after_scale', 'scale'})
    (dims,) = sig.split_shape(x, 0, 0)
    (dim1,) = sig.split_shape(scale_tensor, 1, None)
    sig.unify(1, dim1)
    scale = params.attr('scale', 'float', 1)
    bias = params.attr('bias', 'float', 0)
    bias_after_scale = params.attr('bias_after_scale', 'bool', True)
    gain = ex.known(lambda: fn.int(scale) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else scale)
    shift = ex.known(lambda: fn.int(bias) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else bias)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1, lambda: None if scale_tensor is not None else ex.times(ex.contents_of(x), ex.numbers(gain)) + ex.times(ex.numbers(shift), ex.numbers(1 if bias_after_scale else gain)))


def expand_scale(rw, op):
    (x, scale_tensor) = sig.operands(op, '1?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8'}, x)
    sig.check_type(fn.tensor('float32'), scale_tensor)
    params = sig.Params(op, {'bias', 'bias_after_scale', 'scale'})
    (dims,) = sig.split_shape(x, 0, 0)
    (dim1,) = sig.split_shape(scale_tensor, 1, None)
    sig.unify(1, dim1)
    scale = params.attr('scale', 'float', 1)
    bias = params.attr('bias', 'float', 0)
    bias_after_scale = params.attr('bias_after_scale', 'bool', True)
    gain = ex.known(lambda: fn.int(scale) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else scale)
    shift = ex.known(lambda: fn.int(bias) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else bias)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    scale = params['scale']
    bias = params['bias']
    bias_after_scale = params['bias_after_scale']
    k = gain if scale_tensor is None else rw.build('onnx.Cast', (rw.build('onnx.Squeeze', (scale_tensor,)),), {'to': ex.dtype_of(x)})
    moved = x if ex.either(lambda: bias_after_scale, lambda: ex.spells(shift, 0)) else rw.build('onnx.Add', (x, shift))
    scaled = moved if scale_tensor is None and ex.spells(gain, 1) else rw.build('onnx.Mul', (moved, k))
    out = rw.build('onnx.Add', (scaled, shift)) if bias_after_scale and ex.negate(ex.spells(shift, 0)) else scaled
    return (out,)


def infer_clip(op):
    # rules/pd/ops/unary.yaml:261
    (x, min_tensor, max_tensor) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x, min_tensor, max_tensor)
    params = sig.Params(op, {'max', 'min'})
    (dims,) = sig.split_shape(x, 0, 0)
    min = params.attr('min', 'float', ex.known(lambda: -1e309))
    max = params.attr('max', 'float', 1e309)
    limit = ex.known(lambda: ex.power(2, 31) - 1 if ex.spells(T, 'int32') else ex.power(2, 63) - 1 if ex.spells(T, 'int64') else 65504 if ex.spells(T, 'float16') else 1e309)
    low = ex.known(lambda: None if min <= -ex.numbers(limit) else fn.int(min) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else min)
    high = ex.known(lambda: None if max >= ex.numbers(limit) else fn.int(max) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else max)
    sig.require(lambda: min <= max, 'min <= max')
    sig.require(lambda: ex.either(lambda: min_tensor is None, lambda: ex.spells(ex.size_of(min_tensor), 1)), 'min_tensor is None or min_tensor.size == 1')
    sig.require(lambda: ex.either(lambda: max_tensor is None, lambda: ex.spells(ex.size_of(max_tensor), 1)), 'max_tensor is None or max_tensor.size == 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_clip(rw, op):
    (x, min_tensor, max_tensor) = sig.operands(op, '1??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64'}, x, min_tensor, max_tensor)
    params = sig.Params(op, {'max', 'min'})
    (dims,) = sig.split_shape(x, 0, 0)
    min = params.attr('min', 'float', ex.known(lambda: -1e309))
    max = params.attr('max', 'float', 1e309)
    limit = ex.known(lambda: ex.power(2, 31) - 1 if ex.spells(T, 'int32') else ex.power(2, 63) - 1 if ex.spells(T, 'int64') else 65504 if ex.spells(T, 'float16') else 1e309)
    low = ex.known(lambda: None if min <= -ex.numbers(limit) else fn.int(min) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else min)
    high = ex.known(lambda: None if max >= ex.numbers(limit) else fn.int(max) if ex.contains(('int64', 'int32', 'int16', 'int8', 'uint8', 'uint16', 'uint32', 'uint64'), T, ex.spells) else max)
    result_count = len(op.results)
    params = match.rest(op, (), {})
    min = params['min']
    max = params['max']
    lower = low if min_tensor is None else rw.build('onnx.Squeeze', (min_tensor,))
    out = rw.build('onnx.Clip', (x, lower, high if max_tensor is None else rw.build('onnx.Squeeze', (max_tensor,))))
    return (out,)


def infer_dropout(op):
    # rules/pd/ops/unary.yaml:285
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'fix_seed', 'is_test', 'mode', 'p', 'seed'})
    (dims,) = sig.split_shape(x, 0, 0)
    p = params.attr('p', 'float', 0.5, min=0, max=1)
    is_test = params.attr('is_test', 'choice', True, True)
    mode = params.attr('mode', 'choice', 'downgrade_in_infer', 'downgrade_in_infer', 'upscale_in_train')
    seed = params.attr('seed', 'int', 0)
    fix_seed = params.attr('fix_seed', 'bool', False)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def expand_dropout(rw, op):
    (x,) = sig.operands(op, '1')
    result_count = len(op.results)
    params = match.rest(op, (), {})
    p = params['p']
    is_test = params['is_test']
    mode = params['mode']
    seed = params['seed']
    fix_seed = params['fix_seed']
    out = x if ex.spells(mode, 'upscale_in_train') else rw.build('onnx.Mul', (x, 1 - p))
    return (out,)


OPS = (
    OpInfo(
        name='pd.relu',
        location='rules/pd/ops/unary.yaml:5',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_relu,
        expand=expand_relu,
    ),
    OpInfo(
        name='pd.relu6',
        location='rules/pd/ops/unary.yaml:14',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_relu6,
        expand=expand_relu6,
    ),
    OpInfo(
        name='pd.sigmoid',
        location='rules/pd/ops/unary.yaml:17',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_sigmoid,
        expand=expand_sigmoid,
    ),
    OpInfo(
        name='pd.tanh',
        location='rules/pd/ops/unary.yaml:20',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_tanh,
        expand=expand_tanh,
    ),
    OpInfo(
        name='pd.softsign',
        location='rules/pd/ops/unary.yaml:23',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_softsign,
        expand=expand_softsign,
    ),
    OpInfo(
        name='pd.exp',
        location='rules/pd/ops/unary.yaml:26',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_exp,
        expand=expand_exp,
    ),
    OpInfo(
        name='pd.log',
        location='rules/pd/ops/unary.yaml:29',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_log,
        expand=expand_log,
    ),
    OpInfo(
        name='pd.sqrt',
        location='rules/pd/ops/unary.yaml:32',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_sqrt,
        expand=expand_sqrt,
    ),
    OpInfo(
        name='pd.reciprocal',
        location='rules/pd/ops/unary.yaml:35',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_reciprocal,
        expand=expand_reciprocal,
    ),
    OpInfo(
        name='pd.floor',
        location='rules/pd/ops/unary.yaml:38',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_floor,
        expand=expand_floor,
    ),
    OpInfo(
        name='pd.ceil',
        location='rules/pd/ops/unary.yaml:41',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_ceil,
        expand=expand_ceil,
    ),
    OpInfo(
        name='pd.sin',
        location='rules/pd/ops/unary.yaml:44',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_sin,
        expand=expand_sin,
    ),
    OpInfo(
        name='pd.cos',
        location='rules/pd/ops/unary.yaml:47',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_cos,
        expand=expand_cos,
    ),
    OpInfo(
        name='pd.tan',
        location='rules/pd/ops/unary.yaml:50',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_tan,
        expand=expand_tan,
    ),
    OpInfo(
        name='pd.asin',
        location='rules/pd/ops/unary.yaml:53',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_asin,
        expand=expand_asin,
    ),
    OpInfo(
        name='pd.acos',
        location='rules/pd/ops/unary.yaml:56',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_acos,
        expand=expand_acos,
    ),
    OpInfo(
        name='pd.atan',
        location='rules/pd/ops/unary.yaml:59',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_atan,
        expand=expand_atan,
    ),
    OpInfo(
        name='pd.sinh',
        location='rules/pd/ops/unary.yaml:62',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_sinh,
        expand=expand_sinh,
    ),
    OpInfo(
        name='pd.cosh',
        location='rules/pd/ops/unary.yaml:65',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_cosh,
        expand=expand_cosh,
    ),
    OpInfo(
        name='pd.erf',
        location='rules/pd/ops/unary.yaml:68',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_erf,
        expand=expand_erf,
    ),
    OpInfo(
        name='pd.silu',
        location='rules/pd/ops/unary.yaml:71',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_silu,
        expand=expand_silu,
    ),
    OpInfo(
        name='pd.swish',
        location='rules/pd/ops/unary.yaml:74',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_swish,
        expand=expand_swish,
    ),
    OpInfo(
        name='pd.hardswish',
        location='rules/pd/ops/unary.yaml:77',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_hardswish,
        expand=expand_hardswish,
    ),
    OpInfo(
        name='pd.logsigmoid',
        location='rules/pd/ops/unary.yaml:80',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_logsigmoid,
        expand=expand_logsigmoid,
    ),
    OpInfo(
        name='pd.tanh_shrink',
        location='rules/pd/ops/unary.yaml:83',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_tanh_shrink,
        expand=expand_tanh_shrink,
    ),
    OpInfo(
        name='pd.log2',
        location='rules/pd/ops/unary.yaml:86',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_log2,
        expand=expand_log2,
    ),
    OpInfo(
        name='pd.log10',
        location='rules/pd/ops/unary.yaml:89',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_log10,
        expand=expand_log10,
    ),
    OpInfo(
        name='pd.log1p',
        location='rules/pd/ops/unary.yaml:92',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_log1p,
        expand=expand_log1p,
    ),
    OpInfo(
        name='pd.rsqrt',
        location='rules/pd/ops/unary.yaml:99',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_rsqrt,
        expand=expand_rsqrt,
    ),
    OpInfo(
        name='pd.round',
        location='rules/pd/ops/unary.yaml:102',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('decimals', 'optional', 'choice', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_round,
        expand=expand_round,
    ),
    OpInfo(
        name='pd.leaky_relu',
        location='rules/pd/ops/unary.yaml:107',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('negative_slope', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_leaky_relu,
        expand=expand_leaky_relu,
    ),
    OpInfo(
        name='pd.elu',
        location='rules/pd/ops/unary.yaml:112',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_elu,
        expand=expand_elu,
    ),
    OpInfo(
        name='pd.celu',
        location='rules/pd/ops/unary.yaml:117',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_celu,
        expand=expand_celu,
    ),
    OpInfo(
        name='pd.selu',
        location='rules/pd/ops/unary.yaml:122',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('scale', 'optional', 'float', None), Slot('alpha', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_selu,
        expand=expand_selu,
    ),
    OpInfo(
        name='pd.gelu',
        location='rules/pd/ops/unary.yaml:128',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('approximate', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_gelu,
        expand=expand_gelu,
    ),
    OpInfo(
        name='pd.softplus',
        location='rules/pd/ops/unary.yaml:133',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('beta', 'optional', 'float', None), Slot('threshold', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_softplus,
        expand=expand_softplus,
    ),
    OpInfo(
        name='pd.mish',
        location='rules/pd/ops/unary.yaml:141',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('threshold', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_mish,
        expand=expand_mish,
    ),
    OpInfo(
        name='pd.hardsigmoid',
        location='rules/pd/ops/unary.yaml:146',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('slope', 'optional', 'float', None), Slot('offset', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_hardsigmoid,
        expand=expand_hardsigmoid,
    ),
    OpInfo(
        name='pd.hardtanh',
        location='rules/pd/ops/unary.yaml:152',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('t_min', 'optional', 'float', None), Slot('t_max', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_hardtanh,
        expand=expand_hardtanh,
    ),
    OpInfo(
        name='pd.hardshrink',
        location='rules/pd/ops/unary.yaml:158',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('threshold', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_hardshrink,
        expand=expand_hardshrink,
    ),
    OpInfo(
        name='pd.softshrink',
        location='rules/pd/ops/unary.yaml:163',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('threshold', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_softshrink,
        expand=expand_softshrink,
    ),
    OpInfo(
        name='pd.thresholded_relu',
        location='rules/pd/ops/unary.yaml:166',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('threshold', 'optional', 'float', None), Slot('value', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_thresholded_relu,
        expand=expand_thresholded_relu,
    ),
    OpInfo(
        name='pd.abs',
        location='rules/pd/ops/unary.yaml:172',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_abs,
        expand=expand_abs,
    ),
    OpInfo(
        name='pd.sign',
        location='rules/pd/ops/unary.yaml:177',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_sign,
        expand=expand_sign,
    ),
    OpInfo(
        name='pd.square',
        location='rules/pd/ops/unary.yaml:180',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_square,
        expand=expand_square,
    ),
    OpInfo(
        name='pd.pow',
        location='rules/pd/ops/unary.yaml:183',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('y', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_pow,
        expand=expand_pow,
    ),
    OpInfo(
        name='pd.increment',
        location='rules/pd/ops/unary.yaml:189',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('value', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_increment,
        expand=expand_increment,
    ),
    OpInfo(
        name='pd.logical_not',
        location='rules/pd/ops/unary.yaml:196',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_logical_not,
        expand=expand_logical_not,
    ),
    OpInfo(
        name='pd.bitwise_not',
        location='rules/pd/ops/unary.yaml:203',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_bitwise_not,
        expand=expand_bitwise_not,
    ),
    OpInfo(
        name='pd.isnan',
        location='rules/pd/ops/unary.yaml:208',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_isnan,
        expand=expand_isnan,
    ),
    OpInfo(
        name='pd.isinf',
        location='rules/pd/ops/unary.yaml:213',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_isinf,
        expand=expand_isinf,
    ),
    OpInfo(
        name='pd.isfinite',
        location='rules/pd/ops/unary.yaml:216',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'bool'),),
        infer=infer_isfinite,
        expand=expand_isfinite,
    ),
    OpInfo(
        name='pd.assign',
        location='rules/pd/ops/unary.yaml:219',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_assign,
        expand=expand_assign,
    ),
    OpInfo(
        name='pd.share_data',
        location='rules/pd/ops/unary.yaml:225',
        since=1,
        traits=frozenset(('unary',)),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_share_data,
        expand=expand_share_data,
    ),
    OpInfo(
        name='pd.cast',
        location='rules/pd/ops/unary.yaml:228',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, None),),
        attrs=(Slot('dtype', 'single', 'dtype', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'dtype'),),
        infer=infer_cast,
        expand=expand_cast,
    ),
    OpInfo(
        name='pd.scale',
        location='rules/pd/ops/unary.yaml:237',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale_tensor', 'optional', None, 'float32'),),
        attrs=(Slot('scale', 'optional', 'float', None), Slot('bias', 'optional', 'float', None), Slot('bias_after_scale', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_scale,
        expand=expand_scale,
    ),
    OpInfo(
        name='pd.clip',
        location='rules/pd/ops/unary.yaml:261',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('min_tensor', 'optional', None, 'T'), Slot('max_tensor', 'optional', None, 'T'),),
        attrs=(Slot('min', 'optional', 'float', None), Slot('max', 'optional', 'float', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_clip,
        expand=expand_clip,
    ),
    OpInfo(
        name='pd.dropout',
        location='rules/pd/ops/unary.yaml:285',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('p', 'optional', 'float', None), Slot('is_test', 'optional', 'choice', None), Slot('mode', 'optional', 'choice', None), Slot('seed', 'optional', 'int', None), Slot('fix_seed', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'),),
        infer=infer_dropout,
        expand=expand_dropout,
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
DIALECT = 'pd'
SECTIONS = {
}
