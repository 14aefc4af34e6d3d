"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/ops/products.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def infer_MatMul(op):
    # rules/onnx/ops/products.yaml:3
    (a, b) = sig.operands(op, '11')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, a, b)
    params = sig.Params(op, ())
    (left, K) = sig.split_shape(a, 0, 1)
    (right, N) = sig.split_shape(b, 0, 1)
    sig.require(lambda: ex.eq(K, ex.data(right)[-1] if right else N), 'K == (right[-1] if right else N)')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.multiplied(ex.shape_of(a), ex.shape_of(b)),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_MatMulInteger(op):
    # rules/onnx/ops/products.yaml:14
    (a, b, a_zero_point, b_zero_point) = sig.operands(op, '11??')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'int8', 'uint8'}, a, a_zero_point)
    U = sig.common_dtype({'int8', 'uint8'}, b, b_zero_point)
    params = sig.Params(op, ())
    (left, K) = sig.split_shape(a, 0, 1)
    (right, N) = sig.split_shape(b, 0, 1)
    sig.require(lambda: ex.eq(K, ex.data(right)[-1] if right else N), 'K == (right[-1] if right else N)')
    types__0 = [sig.tensor_type('int32', ex.known(lambda: (*fn.multiplied(ex.shape_of(a), ex.shape_of(b)),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_QLinearMatMul(op):
    # rules/onnx/ops/products.yaml:28
    (a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) = sig.operands(op, '11111111')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int8', 'uint8'}, a, a_zero_point)
    U = sig.common_dtype({'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int8', 'uint8'}, b, b_zero_point)
    V = sig.common_dtype({'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'int8', 'uint8'}, y_zero_point)
    S = sig.common_dtype({'bfloat16', 'float16', 'float32'}, a_scale, b_scale, y_scale)
    params = sig.Params(op, ())
    (left, K) = sig.split_shape(a, 0, 1)
    (right, N) = sig.split_shape(b, 0, 1)
    sig.require(lambda: ex.eq(K, ex.data(right)[-1] if right else N), 'K == (right[-1] if right else N)')
    types__0 = [sig.tensor_type(V, ex.known(lambda: (*fn.multiplied(ex.shape_of(a), ex.shape_of(b)),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Gemm(op):
    # rules/onnx/ops/products.yaml:48
    (a, b, c) = sig.operands(op, '11?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'}, a, b, c)
    params = sig.Params(op, {'alpha', 'beta', 'transA', 'transB'})
    (A0, A1) = sig.split_shape(a, 2, None)
    (B0, B1) = sig.split_shape(b, 2, None)
    (bias,) = sig.split_shape(c, 0, 0)
    alpha = params.attr('alpha', 'float', 1.0)
    beta = params.attr('beta', 'float', 1.0)
    transA = params.attr('transA', 'bool', False)
    transB = params.attr('transB', 'bool', False)
    M = ex.known(lambda: A1 if transA else A0)
    N = ex.known(lambda: B0 if transB else B1)
    sizes = ex.known(lambda: (M, N) if ex.spells(ex.rank_of(a), 2) else None)
    sig.require(lambda: ex.eq(A0 if transA else A1, B1 if transB else B0), '(A0 if transA else A1) == (B1 if transB else B0)')
    sig.require(lambda: fn.stretches(bias, (M, N)), 'stretches(bias, [M, N])')
    types__0 = [sig.one_type(ex.known(lambda: fn.tensor(T, sizes)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Einsum(op):
    # rules/onnx/ops/products.yaml:72
    (xs,) = sig.operands(op, '*', 1)
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, *xs)
    params = sig.Params(op, {'equation'})
    equation = params.attr('equation', 'string', sig.REQUIRED)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*fn.contracted(equation, tuple([ex.shape_of(x) for x in ex.data(xs)])),)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Det(op):
    # rules/onnx/ops/products.yaml:83
    (x,) = sig.operands(op, '1')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, x)
    params = sig.Params(op, ())
    (batch, N, dim1) = sig.split_shape(x, 0, 2)
    N = sig.unify(N, dim1)
    types__0 = [sig.tensor_type(T, ex.known(lambda: (*batch,)))]
    return sig.inferred(op, params, types__0, 1)


def infer_Attention(op):
    # rules/onnx/ops/products.yaml:92
    (q, k, v, attn_mask, past_key, past_value, nonpad_kv_seqlen) = sig.operands(op, '111????')
    op.regions and sig.regions(op, ())
    result_count = len(op.results) or UNKNOWN
    T = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, q, k, past_key)
    V = sig.common_dtype({'bfloat16', 'float16', 'float32', 'float64'}, v, past_value)
    U = sig.common_dtype({'bfloat16', 'bool', 'float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'}, attn_mask)
    sig.check_type(fn.tensor('int64'), nonpad_kv_seqlen)
    params = sig.Params(op, {'is_causal', 'kv_num_heads', 'left_window_size', 'q_num_heads', 'qk_matmul_output_mode', 'right_window_size', 'scale', 'softcap', 'softmax_precision'})
    (N, queries) = sig.split_shape(q, 1, 0)
    (dim1, keys) = sig.split_shape(k, 1, 0)
    (dim2, values) = sig.split_shape(v, 1, 0)
    (mask,) = sig.split_shape(attn_mask, 0, 0)
    (dim3, _, past, _) = sig.split_shape(past_key, 4, None)
    (dim4, _, dim5, _) = sig.split_shape(past_value, 4, None)
    (dim6,) = sig.split_shape(nonpad_kv_seqlen, 1, None)
    N = sig.unify(N, dim1)
    N = sig.unify(N, dim2)
    N = sig.unify(N, dim3)
    N = sig.unify(N, dim4)
    past = sig.unify(past, dim5)
    N = sig.unify(N, dim6)
    is_causal = params.attr('is_causal', 'bool', False)
    q_num_heads = params.attr('q_num_heads', 'int', None, min=1)
    kv_num_heads = params.attr('kv_num_heads', 'int', None, min=1)
    scale = params.attr('scale', 'float', None, min=0)
    softcap = params.attr('softcap', 'float', 0.0)
    softmax_precision = params.attr('softmax_precision', 'dtype', None, ('float32', 'float64', 'float16', 'bfloat16'))
    qk_matmul_output_mode = params.attr('qk_matmul_output_mode', 'int', 0, min=0, max=3)
    left_window_size = params.attr('left_window_size', 'int', -1, min=-1)
    right_window_size = params.attr('right_window_size', 'int', -1, min=-1)
    qs = ex.known(lambda: fn.by_head(queries, q_num_heads))
    ks = ex.known(lambda: fn.by_head(keys, kv_num_heads))
    vs = ex.known(lambda: fn.by_head(values, kv_num_heads))
    total = ex.known(lambda: ex.data(ks)[1] if past_key is None else ex.numbers(past) + ex.numbers(ex.data(ks)[1]))
    sig.require(lambda: ex.eq(fn.len(queries), fn.len(keys)) and ex.eq(fn.len(keys), fn.len(values)), 'len(queries) == len(keys) == len(values)')
    sig.require(lambda: ex.eq(ex.data(qs)[2], ex.data(ks)[2]), 'qs[2] == ks[2]')
    sig.require(lambda: ex.eq(ex.data(ks)[:2], ex.data(vs)[:2]), 'ks[:2] == vs[:2]')
    sig.require(lambda: ex.either(lambda: fn.certain(ex.eq(ex.data(qs)[0], ex.data(ks)[0])), lambda: ex.spells(ex.numbers(ex.data(qs)[0]) % ex.numbers(ex.data(ks)[0]), 0)), 'certain(qs[0] == ks[0]) or qs[0] % ks[0] == 0')
    sig.require(lambda: ex.eq(past_key is None, past_value is None), '(past_key is None) == (past_value is None)')
    sig.require(lambda: fn.stretches(ex.data(mask)[:-1], (N, *ex.data(ex.data(qs)[:2]))), 'stretches(mask[:-1], [N, *qs[:2]])')
    sig.require(lambda: ex.numbers(fn.len(mask)) > 0 and ex.numbers(ex.data(mask)[-1]) <= ex.numbers(total), 'len(mask) > 0 and mask[-1] <= total')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *((*ex.data(ex.data(qs)[:2]), ex.data(vs)[2]) if ex.spells(fn.len(queries), 3) else (ex.data(qs)[1], ex.times(ex.numbers(ex.data(qs)[0]), ex.numbers(ex.data(vs)[2]))))))), sig.tensor_type(T, (N, ex.known(lambda: ex.data(ks)[0]), total, ex.known(lambda: ex.data(ks)[2]))), sig.tensor_type(V, (N, ex.known(lambda: ex.data(vs)[0]), total, ex.known(lambda: ex.data(vs)[2]))), sig.tensor_type(T, (N, ex.known(lambda: ex.data(qs)[0]), ex.known(lambda: ex.data(qs)[1]), total))]
    return sig.inferred(op, params, types__0, 1)


def infer_RotaryEmbedding(op):
    # rules/onnx/ops/products.yaml:136
    (x, cos_cache, sin_cache, position_ids) = sig.operands(op, '111?')
    op.regions and sig.regions(op, ())
    T = sig.common_dtype({'bfloat16', 'float16', 'float32'}, x, cos_cache, sin_cache)
    sig.check_type(fn.tensor('int64'), position_ids)
    params = sig.Params(op, {'interleaved', 'num_heads', 'rotary_embedding_dim'})
    (N, dims) = sig.split_shape(x, 1, 0)
    (rows, half) = sig.split_shape(cos_cache, 0, 1)
    (dim1, dim2) = sig.split_shape(sin_cache, 0, 1)
    (_, _) = sig.split_shape(position_ids, 2, None)
    rows = sig.unify(rows, dim1)
    half = sig.unify(half, dim2)
    interleaved = params.attr('interleaved', 'bool', False)
    num_heads = params.attr('num_heads', 'int', None, min=0)
    rotary_embedding_dim = params.attr('rotary_embedding_dim', 'int', 0, min=0)
    heads = ex.known(lambda: fn.by_head(dims, num_heads))
    sig.require(lambda: ex.eq(fn.len(rows), 2 if position_ids is None else 1), 'len(rows) == (2 if position_ids is None else 1)')
    sig.require(lambda: ex.eq(ex.times(2, ex.numbers(half)), ex.either(lambda: rotary_embedding_dim, lambda: ex.data(heads)[2])), '2 * half == (rotary_embedding_dim or heads[2])')
    sig.require(lambda: rotary_embedding_dim <= ex.numbers(ex.data(heads)[2]), 'rotary_embedding_dim <= heads[2]')
    sig.require(lambda: ex.eq(rows if position_ids is None else ex.shape_of(position_ids), (N, ex.data(heads)[1])), '(rows if position_ids is None else position_ids.shape) == [N, heads[1]]')
    types__0 = [sig.tensor_type(T, ex.known(lambda: (N, *dims)))]
    return sig.inferred(op, params, types__0, 1)


OPS = (
    OpInfo(
        name='onnx.MatMul',
        location='rules/onnx/ops/products.yaml:3',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_MatMul,
    ),
    OpInfo(
        name='onnx.MatMulInteger',
        location='rules/onnx/ops/products.yaml:14',
        since=10,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'U'), Slot('a_zero_point', 'optional', None, 'T'), Slot('b_zero_point', 'optional', None, 'U'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'int32'),),
        infer=infer_MatMulInteger,
    ),
    OpInfo(
        name='onnx.QLinearMatMul',
        location='rules/onnx/ops/products.yaml:28',
        since=10,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'T'), Slot('a_scale', 'single', None, 'S'), Slot('a_zero_point', 'single', None, 'T'), Slot('b', 'single', None, 'U'), Slot('b_scale', 'single', None, 'S'), Slot('b_zero_point', 'single', None, 'U'), Slot('y_scale', 'single', None, 'S'), Slot('y_zero_point', 'single', None, 'V'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'V'),),
        infer=infer_QLinearMatMul,
    ),
    OpInfo(
        name='onnx.Gemm',
        location='rules/onnx/ops/products.yaml:48',
        since=1,
        traits=frozenset(()),
        operands=(Slot('a', 'single', None, 'T'), Slot('b', 'single', None, 'T'), Slot('c', 'optional', None, 'T'),),
        attrs=(Slot('alpha', 'optional', 'float', None), Slot('beta', 'optional', 'float', None), Slot('transA', 'optional', 'bool', None), Slot('transB', 'optional', 'bool', None),),
        regions=(),
        results=(Slot('y', 'single', None, None),),
        infer=infer_Gemm,
    ),
    OpInfo(
        name='onnx.Einsum',
        location='rules/onnx/ops/products.yaml:72',
        since=12,
        traits=frozenset(()),
        operands=(Slot('xs', 'variadic', None, 'T'),),
        attrs=(Slot('equation', 'single', 'string', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Einsum,
    ),
    OpInfo(
        name='onnx.Det',
        location='rules/onnx/ops/products.yaml:83',
        since=11,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'),),
        attrs=(),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_Det,
    ),
    OpInfo(
        name='onnx.Attention',
        location='rules/onnx/ops/products.yaml:92',
        since=23,
        traits=frozenset(()),
        operands=(Slot('q', 'single', None, 'T'), Slot('k', 'single', None, 'T'), Slot('v', 'single', None, 'V'), Slot('attn_mask', 'optional', None, 'U'), Slot('past_key', 'optional', None, 'T'), Slot('past_value', 'optional', None, 'V'), Slot('nonpad_kv_seqlen', 'optional', None, 'int64'),),
        attrs=(Slot('is_causal', 'optional', 'bool', None), Slot('q_num_heads', 'optional', 'int', None), Slot('kv_num_heads', 'optional', 'int', None), Slot('scale', 'optional', 'float', None), Slot('softcap', 'optional', 'float', None), Slot('softmax_precision', 'optional', 'dtype', None), Slot('qk_matmul_output_mode', 'optional', 'int', None), Slot('left_window_size', 'optional', 'int', None), Slot('right_window_size', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'), Slot('present_key', 'optional', None, 'T'), Slot('present_value', 'optional', None, 'V'), Slot('qk_matmul_output', 'optional', None, 'T'),),
        infer=infer_Attention,
    ),
    OpInfo(
        name='onnx.RotaryEmbedding',
        location='rules/onnx/ops/products.yaml:136',
        since=23,
        traits=frozenset(()),
        operands=(Slot('x', 'single', None, 'T'), Slot('cos_cache', 'single', None, 'T'), Slot('sin_cache', 'single', None, 'T'), Slot('position_ids', 'optional', None, 'int64'),),
        attrs=(Slot('interleaved', 'optional', 'bool', None), Slot('num_heads', 'optional', 'int', None), Slot('rotary_embedding_dim', 'optional', 'int', None),),
        regions=(),
        results=(Slot('y', 'single', None, 'T'),),
        infer=infer_RotaryEmbedding,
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
