"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/recurrent.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_RNN(op):
    # rules/onnx/ops/recurrent.yaml:3
    (x, w, r, b, sequence_lens, initial_h) = sig.operands(op, '111???')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, r, b, initial_h)
    sig.check_type(fn.tensor('int32'), sequence_lens)
    params = sig.Params(op, {'activation_alpha', 'activation_beta', 'activations', 'clip', 'direction', 'hidden_size', 'layout'})
    (A, B, I) = sig.split_shape(x, 3, None)
    (D, H, dim1) = sig.split_shape(w, 3, None)
    (dim2, dim3, dim4) = sig.split_shape(r, 3, None)
    (dim5, dim6) = sig.split_shape(b, 2, None)
    (dim7,) = sig.split_shape(sequence_lens, 1, None)
    (dim8, dim9, dim10) = sig.split_shape(initial_h, 3, None)
    I = sig.unify(I, dim1)
    D = sig.unify(D, dim2)
    H = sig.unify(H, dim3)
    H = sig.unify(H, dim4)
    D = sig.unify(D, dim5)
    sig.unify(ex.known(lambda: ex.times(2, ex.numbers(H))), dim6)
    H = sig.unify(H, dim10)
    hidden_size = params.attr('hidden_size', 'int', H, min=1)
    direction = params.attr('direction', 'choice', 'forward', 'forward', 'reverse', 'bidirectional')
    layout = params.attr('layout', 'bool', False)
    activations = params.attr('activations', 'strings', None)
    activation_alpha = params.attr('activation_alpha', 'floats', None)
    activation_beta = params.attr('activation_beta', 'floats', None)
    clip = params.attr('clip', 'float', None)
    sig.unify(ex.known(lambda: A if layout else B), dim7)
    sig.unify(ex.known(lambda: A if layout else D), dim8)
    sig.unify(ex.known(lambda: D if layout else B), dim9)
    steps = ex.known(lambda: (A, B, D, H) if layout else (A, D, B, H))
    state = ex.known(lambda: (A, D, H) if layout else (D, B, H))
    sig.require(lambda: ex.eq(hidden_size, H), 'hidden_size == H')
    sig.require(lambda: ex.eq(D, 2 if ex.spells(direction, 'bidirectional') else 1), 'D == (2 if direction == "bidirectional" else 1)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*steps,))), sig.tensor_type(T, ex.known(lambda: (*state,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_GRU(op):
    # rules/onnx/ops/recurrent.yaml:32
    (x, w, r, b, sequence_lens, initial_h) = sig.operands(op, '111???')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, r, b, initial_h)
    sig.check_type(fn.tensor('int32'), sequence_lens)
    params = sig.Params(op, {'activation_alpha', 'activation_beta', 'activations', 'clip', 'direction', 'hidden_size', 'layout', 'linear_before_reset'})
    (A, B, I) = sig.split_shape(x, 3, None)
    (D, dim1, dim2) = sig.split_shape(w, 3, None)
    (dim3, dim4, H) = sig.split_shape(r, 3, None)
    (dim5, dim6) = sig.split_shape(b, 2, None)
    (dim7,) = sig.split_shape(sequence_lens, 1, None)
    (dim8, dim9, dim10) = sig.split_shape(initial_h, 3, None)
    sig.unify(ex.known(lambda: ex.times(3, ex.numbers(H))), dim1)
    I = sig.unify(I, dim2)
    D = sig.unify(D, dim3)
    sig.unify(ex.known(lambda: ex.times(3, ex.numbers(H))), dim4)
    D = sig.unify(D, dim5)
    sig.unify(ex.known(lambda: ex.times(6, ex.numbers(H))), dim6)
    H = sig.unify(H, dim10)
    hidden_size = params.attr('hidden_size', 'int', H, min=1)
    direction = params.attr('direction', 'choice', 'forward', 'forward', 'reverse', 'bidirectional')
    layout = params.attr('layout', 'bool', False)
    activations = params.attr('activations', 'strings', None)
    activation_alpha = params.attr('activation_alpha', 'floats', None)
    activation_beta = params.attr('activation_beta', 'floats', None)
    clip = params.attr('clip', 'float', None)
    linear_before_reset = params.attr('linear_before_reset', 'bool', False)
    sig.unify(ex.known(lambda: A if layout else B), dim7)
    sig.unify(ex.known(lambda: A if layout else D), dim8)
    sig.unify(ex.known(lambda: D if layout else B), dim9)
    steps = ex.known(lambda: (A, B, D, H) if layout else (A, D, B, H))
    state = ex.known(lambda: (A, D, H) if layout else (D, B, H))
    sig.require(lambda: ex.eq(hidden_size, H), 'hidden_size == H')
    sig.require(lambda: ex.eq(D, 2 if ex.spells(direction, 'bidirectional') else 1), 'D == (2 if direction == "bidirectional" else 1)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*steps,))), sig.tensor_type(T, ex.known(lambda: (*state,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_LSTM(op):
    # rules/onnx/ops/recurrent.yaml:52
    (x, w, r, b, sequence_lens, initial_h, initial_c, p) = sig.operands(op, '111?????')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, w, r, b, initial_h, initial_c, p)
    sig.check_type(fn.tensor('int32'), sequence_lens)
    params = sig.Params(op, {'activation_alpha', 'activation_beta', 'activations', 'clip', 'direction', 'hidden_size', 'input_forget', 'layout'})
    (A, B, I) = sig.split_shape(x, 3, None)
    (D, dim1, dim2) = sig.split_shape(w, 3, None)
    (dim3, dim4, H) = sig.split_shape(r, 3, None)
    (dim5, dim6) = sig.split_shape(b, 2, None)
    (dim7,) = sig.split_shape(sequence_lens, 1, None)
    (dim8, dim9, dim10) = sig.split_shape(initial_h, 3, None)
    (dim11, dim12, dim13) = sig.split_shape(initial_c, 3, None)
    (dim14, dim15) = sig.split_shape(p, 2, None)
    sig.unify(ex.known(lambda: ex.times(4, ex.numbers(H))), dim1)
    I = sig.unify(I, dim2)
    D = sig.unify(D, dim3)
    sig.unify(ex.known(lambda: ex.times(4, ex.numbers(H))), dim4)
    D = sig.unify(D, dim5)
    sig.unify(ex.known(lambda: ex.times(8, ex.numbers(H))), dim6)
    H = sig.unify(H, dim10)
    H = sig.unify(H, dim13)
    D = sig.unify(D, dim14)
    sig.unify(ex.known(lambda: ex.times(3, ex.numbers(H))), dim15)
    hidden_size = params.attr('hidden_size', 'int', H, min=1)
    direction = params.attr('direction', 'choice', 'forward', 'forward', 'reverse', 'bidirectional')
    layout = params.attr('layout', 'bool', False)
    activations = params.attr('activations', 'strings', None)
    activation_alpha = params.attr('activation_alpha', 'floats', None)
    activation_beta = params.attr('activation_beta', 'floats', None)
    clip = params.attr('clip', 'float', None)
    input_forget = params.attr('input_forget', 'bool', False)
    sig.unify(ex.known(lambda: A if layout else B), dim7)
    sig.unify(ex.known(lambda: A if layout else D), dim8)
    sig.unify(ex.known(lambda: D if layout else B), dim9)
    sig.unify(ex.known(lambda: A if layout else D), dim11)
    sig.unify(ex.known(lambda: D if layout else B), dim12)
    steps = ex.known(lambda: (A, B, D, H) if layout else (A, D, B, H))
    state = ex.known(lambda: (A, D, H) if layout else (D, B, H))
    sig.require(lambda: ex.eq(hidden_size, H), 'hidden_size == H')
    sig.require(lambda: ex.eq(D, 2 if ex.spells(direction, 'bidirectional') else 1), 'D == (2 if direction == "bidirectional" else 1)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*steps,))), sig.tensor_type(T, ex.known(lambda: (*state,))), sig.tensor_type(T, ex.known(lambda: (*state,)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.RNN',
        location='rules/onnx/ops/recurrent.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('r', 'single', None, 'T'), Slot('b', 'optional', None, 'T'), Slot('sequence_lens', 'optional', None, 'int32'), Slot('initial_h', 'optional', None, 'T'),),
        attrs=(Slot('hidden_size', 'optional', 'int', None), Slot('direction', 'optional', 'choice', None), Slot('layout', 'optional', 'bool', None), Slot('activations', 'optional', 'strings', None), Slot('activation_alpha', 'optional', 'floats', None), Slot('activation_beta', 'optional', 'floats', None), Slot('clip', 'optional', 'float', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('y_h', 'optional', None, 'T'),),
        infer=infer_RNN,
    ),
    OpInfo(
        name='onnx.GRU',
        location='rules/onnx/ops/recurrent.yaml:32',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('r', 'single', None, 'T'), Slot('b', 'optional', None, 'T'), Slot('sequence_lens', 'optional', None, 'int32'), Slot('initial_h', 'optional', None, 'T'),),
        attrs=(Slot('hidden_size', 'optional', 'int', None), Slot('direction', 'optional', 'choice', None), Slot('layout', 'optional', 'bool', None), Slot('activations', 'optional', 'strings', None), Slot('activation_alpha', 'optional', 'floats', None), Slot('activation_beta', 'optional', 'floats', None), Slot('clip', 'optional', 'float', None), Slot('linear_before_reset', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('y_h', 'optional', None, 'T'),),
        infer=infer_GRU,
    ),
    OpInfo(
        name='onnx.LSTM',
        location='rules/onnx/ops/recurrent.yaml:52',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('w', 'single', None, 'T'), Slot('r', 'single', None, 'T'), Slot('b', 'optional', None, 'T'), Slot('sequence_lens', 'optional', None, 'int32'), Slot('initial_h', 'optional', None, 'T'), Slot('initial_c', 'optional', None, 'T'), Slot('p', 'optional', None, 'T'),),
        attrs=(Slot('hidden_size', 'optional', 'int', None), Slot('direction', 'optional', 'choice', None), Slot('layout', 'optional', 'bool', None), Slot('activations', 'optional', 'strings', None), Slot('activation_alpha', 'optional', 'floats', None), Slot('activation_beta', 'optional', 'floats', None), Slot('clip', 'optional', 'float', None), Slot('input_forget', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('y_h', 'optional', None, 'T'), Slot('y_c', 'optional', None, 'T'),),
        infer=infer_LSTM,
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
