"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/ops/recurrent.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_rnn(op):
    # rules/pd/ops/recurrent.yaml:3
    (x, h, c, weights) = sig.operands(op, '11?*', 4)
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, h, c, *weights)
    params = sig.Params(op, {'dropout_prob', 'hidden_size', 'input_size', 'is_bidirec', 'is_test', 'mode', 'num_layers', 'seed'})
    (steps, N, dim1) = sig.split_shape(x, 3, None)
    (dim2, dim3, dim4) = sig.split_shape(h, 3, None)
    (dim5, dim6, dim7) = sig.split_shape(c, 3, None)
    N = sig.unify(N, dim3)
    N = sig.unify(N, dim6)
    dropout_prob = params.attr('dropout_prob', 'float', 0, min=0, max=1)
    is_bidirec = params.attr('is_bidirec', 'bool', False)
    input_size = params.attr('input_size', 'int', sig.REQUIRED, min=1)
    hidden_size = params.attr('hidden_size', 'int', sig.REQUIRED, min=1)
    num_layers = params.attr('num_layers', 'int', 1, min=1)
    mode = params.attr('mode', 'choice', 'LSTM', 'LSTM', 'GRU')
    seed = params.attr('seed', 'int', 0)
    is_test = params.attr('is_test', 'bool', True)
    sig.unify(input_size, dim1)
    directions = sig.factor(dim2, num_layers)
    sig.unify(hidden_size, dim4)
    sig.unify(ex.known(lambda: ex.times(num_layers, ex.numbers(directions))), dim5)
    sig.unify(hidden_size, dim7)
    D = ex.known(lambda: 2 if is_bidirec else 1)
    half = ex.known(lambda: ex.numbers(fn.len(weights)) // 2)
    order = ex.known(lambda: (0, 3, 1, 2) if ex.spells(mode, 'LSTM') else (1, 0, 2))
    rows = ex.known(lambda: ex.times(ex.numbers(fn.len(order)), hidden_size))
    widths = ex.known(lambda: tuple([hidden_size if ex.numbers(i) % 2 else input_size if ex.numbers(i) < ex.times(2, ex.numbers(D)) else ex.times(ex.numbers(D), hidden_size) for i in ex.data(fn.range(half))]))
    gates = ex.known(lambda: tuple([ex.times(ex.numbers(gate), hidden_size) + ex.numbers(i) for gate in ex.data(order) for i in ex.data(fn.range(hidden_size))]))
    sig.require(lambda: ex.eq(directions, D) and ex.eq(fn.len(weights), ex.times(ex.times(4, ex.numbers(D)), num_layers)), 'directions == D and len(weights) == 4 * D * num_layers')
    sig.require(lambda: ex.eq(c is None, ex.spells(mode, 'GRU')), '(c is None) == (mode == "GRU")')
    sig.require(lambda: ex.either(lambda: is_test, lambda: ex.spells(dropout_prob, 0)), 'is_test or dropout_prob == 0')
    sig.require(lambda: fn.all(tuple([ex.eq(ex.shape_of(w), (rows, n)) for w, n in ex.data(fn.zip(weights, widths))])), 'all([w.shape == [rows, n] for w, n in zip(weights, widths)])')
    sig.require(lambda: fn.all(tuple([ex.eq(ex.shape_of(b), (rows,)) for b in ex.data(ex.data(weights)[ex.data(half):])])), 'all([b.shape == [rows] for b in weights[half:]])')
    types__0 = [sig.tensor_type(T, (steps, N, ex.known(lambda: ex.times(ex.numbers(D), hidden_size)))), *sig.many_types(op, 1, ex.known(lambda: ex.times((fn.tensor(T, (ex.times(num_layers, ex.numbers(D)), N, hidden_size)),), ex.numbers(1 if c is None else 2))))]
    return sig.inferred(op, params, types__0, len(types__0))


def expand_rnn(rw, op):
    (x, h, c, weights) = sig.operands(op, '11?*', 4)
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x, h, c, *weights)
    params = sig.Params(op, {'dropout_prob', 'hidden_size', 'input_size', 'is_bidirec', 'is_test', 'mode', 'num_layers', 'seed'})
    (steps, N, dim1) = sig.split_shape(x, 3, None)
    (dim2, dim3, dim4) = sig.split_shape(h, 3, None)
    (dim5, dim6, dim7) = sig.split_shape(c, 3, None)
    N = sig.unify(N, dim3)
    N = sig.unify(N, dim6)
    dropout_prob = params.attr('dropout_prob', 'float', 0, min=0, max=1)
    is_bidirec = params.attr('is_bidirec', 'bool', False)
    input_size = params.attr('input_size', 'int', sig.REQUIRED, min=1)
    hidden_size = params.attr('hidden_size', 'int', sig.REQUIRED, min=1)
    num_layers = params.attr('num_layers', 'int', 1, min=1)
    mode = params.attr('mode', 'choice', 'LSTM', 'LSTM', 'GRU')
    seed = params.attr('seed', 'int', 0)
    is_test = params.attr('is_test', 'bool', True)
    sig.unify(input_size, dim1)
    directions = sig.factor(dim2, num_layers)
    sig.unify(hidden_size, dim4)
    sig.unify(ex.known(lambda: ex.times(num_layers, ex.numbers(directions))), dim5)
    sig.unify(hidden_size, dim7)
    D = ex.known(lambda: 2 if is_bidirec else 1)
    half = ex.known(lambda: ex.numbers(fn.len(weights)) // 2)
    order = ex.known(lambda: (0, 3, 1, 2) if ex.spells(mode, 'LSTM') else (1, 0, 2))
    rows = ex.known(lambda: ex.times(ex.numbers(fn.len(order)), hidden_size))
    widths = ex.known(lambda: tuple([hidden_size if ex.numbers(i) % 2 else input_size if ex.numbers(i) < ex.times(2, ex.numbers(D)) else ex.times(ex.numbers(D), hidden_size) for i in ex.data(fn.range(half))]))
    gates = ex.known(lambda: tuple([ex.times(ex.numbers(gate), hidden_size) + ex.numbers(i) for gate in ex.data(order) for i in ex.data(fn.range(hidden_size))]))
    result_count = len(op.results)
    params = match.rest(op, (), {})
    dropout_prob = params['dropout_prob']
    is_bidirec = params['is_bidirec']
    input_size = params['input_size']
    hidden_size = params['hidden_size']
    num_layers = params['num_layers']
    mode = params['mode']
    seed = params['seed']
    is_test = params['is_test']
    first = tuple([rw.build('onnx.Unsqueeze', (rw.build('onnx.Gather', (v, gates)), (0,))) for v in ex.numbers(ex.data(weights)[:ex.times(2, ex.numbers(D))]) + ex.numbers(ex.data(weights)[ex.data(half):ex.numbers(half) + ex.times(2, ex.numbers(D))])])
    (w, r) = tuple([rw.build('onnx.Concat', (*ex.data(ex.data(first)[ex.data(i):ex.times(2, ex.numbers(D)):2]),), {'axis': 0}) for i in (0, 1)])
    b = rw.build('onnx.Reshape', (rw.build('onnx.Concat', (*ex.data(ex.data(first)[ex.times(2, ex.numbers(D)):]),), {'axis': 0}), (D, ex.times(2, ex.numbers(rows)))))
    given = (h,) if c is None else (h, c)
    start = tuple([rw.build('onnx.Slice', (v, (0,), (D,), (0,))) for v in ex.data(given)])
    way = 'bidirectional' if is_bidirec else 'forward'
    (lstm, lstm_h, lstm_c) = rw.build_all('onnx.LSTM', (x, w, r, b, None, *ex.data(start)), {'hidden_size': hidden_size, 'direction': way}, count=3) if ex.spells(mode, 'LSTM') else ex.times((None,), 3)
    (gru, gru_h) = rw.build_all('onnx.GRU', (x, w, r, b, None, *ex.data(start)), {'hidden_size': hidden_size, 'direction': way, 'linear_before_reset': True}, count=2) if ex.spells(mode, 'GRU') else ex.times((None,), 2)
    layer = (lstm, lstm_h, lstm_c) if ex.spells(mode, 'LSTM') else (gru, gru_h)
    y = rw.build('onnx.Reshape', (rw.build('onnx.Transpose', (ex.data(layer)[0],), {'perm': (0, 2, 1, 3)}), (0, 0, ex.times(ex.numbers(D), hidden_size))))
    rest = tuple([rw.build('onnx.Slice', (v, (D,), (ex.times(ex.numbers(D), num_layers),), (0,))) for v in ex.data(given) if num_layers > 1]) + ex.times((None,), 2 - ex.numbers(fn.len(given))) + ex.numbers(ex.data(weights)[ex.times(2, ex.numbers(D)):ex.data(half)]) + ex.numbers(ex.data(weights)[ex.numbers(half) + ex.times(2, ex.numbers(D)):])
    deeper = (y,) if ex.spells(num_layers, 1) else rw.build_all('pd.rnn', (y, *ex.data(rest)), {'mode': mode, 'is_bidirec': is_bidirec, 'input_size': ex.times(ex.numbers(D), hidden_size), 'hidden_size': hidden_size, 'num_layers': num_layers - 1})
    out = ex.data(deeper)[0]
    states = ex.data(layer)[1:] if ex.spells(num_layers, 1) else tuple([rw.build('onnx.Concat', (u, v), {'axis': 0}) for u, v in ex.data(fn.zip(ex.data(layer)[1:], ex.data(deeper)[1:]))])
    return (out, *states)


OPS = (
    OpInfo(
        name='pd.rnn',
        location='rules/pd/ops/recurrent.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('h', 'single', None, 'T'), Slot('c', 'optional', None, 'T'), Slot('weights', 'variadic', None, 'T'),),
        attrs=(Slot('dropout_prob', 'optional', 'float', None), Slot('is_bidirec', 'optional', 'bool', None), Slot('input_size', 'single', 'int', None), Slot('hidden_size', 'single', 'int', None), Slot('num_layers', 'optional', 'int', None), Slot('mode', 'optional', 'choice', None), Slot('seed', 'optional', 'int', None), Slot('is_test', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('out', 'single', None, 'T'), Slot('states', 'variadic', None, None),),
        infer=infer_rnn,
        expand=expand_rnn,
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
