"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/norms.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_BatchNormalization(op):
    # rules/onnx/ops/norms.yaml:3
    (x, scale, bias, mean, var) = sig.operands(op, '11111')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    S = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, scale, bias)
    U = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, mean, var)
    params = sig.Params(op, {'epsilon', 'momentum', 'training_mode'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    (dim1,) = sig.split_shape(scale, 1, None)
    (dim2,) = sig.split_shape(bias, 1, None)
    (dim3,) = sig.split_shape(mean, 1, None)
    (dim4,) = sig.split_shape(var, 1, None)
    C = sig.unify(C, dim1)
    C = sig.unify(C, dim2)
    C = sig.unify(C, dim3)
    C = sig.unify(C, dim4)
    epsilon = params.attr('epsilon', 'float', 1e-05)
    momentum = params.attr('momentum', 'float', 0.9)
    training_mode = params.attr('training_mode', 'bool', False)
    sig.require(lambda: ex.either(lambda: training_mode, lambda: ex.spells(result_count, 1)), 'training_mode or result_count == 1')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *size))), sig.tensor_type(U, (C,)), sig.tensor_type(U, (C,))]
    return sig.inferred(op, params, types__0, 1)


def infer_InstanceNormalization(op):
    # rules/onnx/ops/norms.yaml:26
    (x, scale, bias) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'epsilon'})
    (N, C, size) = sig.split_shape(x, 2, 0)
    (dim1,) = sig.split_shape(scale, 1, None)
    (dim2,) = sig.split_shape(bias, 1, None)
    C = sig.unify(C, dim1)
    C = sig.unify(C, dim2)
    epsilon = params.attr('epsilon', 'float', 1e-05)
    sig.require(lambda: ex.numbers(fn.len(size)) > 0, 'len(size) > 0')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *size)))]
    return sig.inferred(op, params, types__0, 1)


def infer_GroupNormalization(op):
    # rules/onnx/ops/norms.yaml:40
    (x, scale, bias) = sig.operands(op, '111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'epsilon', 'num_groups', 'stash_type'})
    (N, dim1, size) = sig.split_shape(x, 2, 0)
    (dim2,) = sig.split_shape(scale, 1, None)
    (dim3,) = sig.split_shape(bias, 1, None)
    num_groups = params.attr('num_groups', 'int', sig.REQUIRED, min=1)
    epsilon = params.attr('epsilon', 'float', 1e-05)
    stash_type = params.attr('stash_type', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'))
    C = sig.factor(dim1, num_groups)
    sig.unify(ex.known(lambda: ex.times(num_groups, ex.numbers(C))), dim2)
    sig.unify(ex.known(lambda: ex.times(num_groups, ex.numbers(C))), dim3)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*(ex.shape_of(x)),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_LayerNormalization(op):
    # rules/onnx/ops/norms.yaml:56
    (x, scale, bias) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, scale, bias)
    params = sig.Params(op, {'axis', 'epsilon', 'stash_type'})
    (dims,) = sig.split_shape(x, 0, 0)
    (scales,) = sig.split_shape(scale, 0, 0)
    (biases,) = sig.split_shape(bias, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    epsilon = params.attr('epsilon', 'float', 1e-05)
    stash_type = params.attr('stash_type', 'dtype', 'float32', 'float32', 'bfloat16')
    sig.require(lambda: fn.stretches(scales, dims), 'stretches(scales, dims)')
    sig.require(lambda: fn.stretches(biases, dims), 'stretches(biases, dims)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,))), sig.tensor_type(stash_type, ex.known(lambda: (*fn.reduced(dims, fn.range(axis, fn.len(dims)), True),))), sig.tensor_type(stash_type, ex.known(lambda: (*fn.reduced(dims, fn.range(axis, fn.len(dims)), True),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_RMSNormalization(op):
    # rules/onnx/ops/norms.yaml:76
    (x, scale) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    V = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, scale)
    params = sig.Params(op, {'axis', 'epsilon', 'stash_type'})
    (dims,) = sig.split_shape(x, 0, 0)
    (scales,) = sig.split_shape(scale, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    epsilon = params.attr('epsilon', 'float', 1e-05)
    stash_type = params.attr('stash_type', 'dtype', 'float32', ('float32', 'float64', 'float16', 'bfloat16'))
    sig.require(lambda: fn.stretches(scales, dims), 'stretches(scales, dims)')
    types__0 = [sig.tensor_type(V, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_LpNormalization(op):
    # rules/onnx/ops/norms.yaml:92
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axis', 'p'})
    (dims,) = sig.split_shape(x, 0, 0)
    axis = params.attr('axis', 'axis', -1, ex.known(lambda: fn.len(dims)))
    p = params.attr('p', 'int', 2, min=1, max=2)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_MeanVarianceNormalization(op):
    # rules/onnx/ops/norms.yaml:104
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'axes', 'epsilon'})
    (dims,) = sig.split_shape(x, 0, 0)
    axes = params.attr('axes', 'axes', (0, 2, 3), ex.known(lambda: fn.len(dims)))
    epsilon = params.attr('epsilon', 'float', 1e-09)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*dims,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_LRN(op):
    # rules/onnx/ops/norms.yaml:111
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, {'alpha', 'beta', 'bias', 'size'})
    (N, C, rest) = sig.split_shape(x, 2, 0)
    size = params.attr('size', 'int', sig.REQUIRED, min=1)
    alpha = params.attr('alpha', 'float', 0.0001)
    beta = params.attr('beta', 'float', 0.75)
    bias = params.attr('bias', 'float', 1.0)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, C, *rest)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.BatchNormalization',
        location='rules/onnx/ops/norms.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'single', None, 'S'), Slot('bias', 'single', None, 'S'), Slot('mean', 'single', None, 'U'), Slot('var', 'single', None, 'U'),),
        attrs=(Slot('epsilon', 'optional', 'float', None), Slot('momentum', 'optional', 'float', None), Slot('training_mode', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('running_mean', 'optional', None, 'U'), Slot('running_var', 'optional', None, 'U'),),
        infer=infer_BatchNormalization,
    ),
    OpInfo(
        name='onnx.InstanceNormalization',
        location='rules/onnx/ops/norms.yaml:26',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'single', None, 'T'), Slot('bias', 'single', None, 'T'),),
        attrs=(Slot('epsilon', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_InstanceNormalization,
    ),
    OpInfo(
        name='onnx.GroupNormalization',
        location='rules/onnx/ops/norms.yaml:40',
        since=21,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'single', None, 'T'), Slot('bias', 'single', None, 'T'),),
        attrs=(Slot('num_groups', 'single', 'int', None), Slot('epsilon', 'optional', 'float', None), Slot('stash_type', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_GroupNormalization,
    ),
    OpInfo(
        name='onnx.LayerNormalization',
        location='rules/onnx/ops/norms.yaml:56',
        since=17,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'single', None, 'T'), Slot('bias', 'optional', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('epsilon', 'optional', 'float', None), Slot('stash_type', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('mean', 'optional', None, 'stash_type'), Slot('inv_std_dev', 'optional', None, 'stash_type'),),
        infer=infer_LayerNormalization,
    ),
    OpInfo(
        name='onnx.RMSNormalization',
        location='rules/onnx/ops/norms.yaml:76',
        since=23,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('scale', 'single', None, 'V'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('epsilon', 'optional', 'float', None), Slot('stash_type', 'optional', 'dtype', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'V'),),
        infer=infer_RMSNormalization,
    ),
    OpInfo(
        name='onnx.LpNormalization',
        location='rules/onnx/ops/norms.yaml:92',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axis', 'optional', 'axis', None), Slot('p', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_LpNormalization,
    ),
    OpInfo(
        name='onnx.MeanVarianceNormalization',
        location='rules/onnx/ops/norms.yaml:104',
        since=9,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('axes', 'optional', 'axes', None), Slot('epsilon', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_MeanVarianceNormalization,
    ),
    OpInfo(
        name='onnx.LRN',
        location='rules/onnx/ops/norms.yaml:111',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(Slot('size', 'single', 'int', None), Slot('alpha', 'optional', 'float', None), Slot('beta', 'optional', 'float', None), Slot('bias', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_LRN,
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
