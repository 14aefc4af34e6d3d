"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/fused/attention.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


def rule_attention_to_fused(op0, rw):
    # rules/fused/attention.yaml:4
    # attention-to-fused:
    #   match: Attention(q, k, v, optional(mask), scale=scale, is_causal=causal)
    #   where: |
    #     v.dtype == q.dtype
    #     mask is None or mask.dtype in (q.dtype, "bool")
    #     mask is None or mask.shape[-1] == k.shape[2]
    #   rewrite: |
    #     bias = mask if mask is None or mask.dtype == q.dtype else Where(mask, cast(0, q.dtype), cast(-inf, q.dtype))
    #     fused.attention(q, k, v, bias, scale=scale, causal=causal)

    # Attention(q, k, v, optional(mask), scale=scale, is_causal=causal)
    if op0.kind != 'onnx.Attention':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'is_causal', 'scale'}:
        return
    val1 = op0.params['scale']
    if val1 is UNKNOWN:
        return
    scale = val1
    val2 = op0.params['is_causal']
    if val2 is UNKNOWN:
        return
    causal = val2
    if match.operand(op0, 4) is not None:
        return
    if match.operand(op0, 5) is not None:
        return
    if match.operand(op0, 6) is not None:
        return
    q = op0.operands[0]
    k = op0.operands[1]
    v = op0.operands[2]
    val3 = match.operand(op0, 3)
    mask = val3
    if not ex.holds(lambda: ex.eq(ex.dtype_of(v), ex.dtype_of(q))):
        return
    if not ex.holds(lambda: ex.either(lambda: mask is None, lambda: ex.contains((ex.dtype_of(q), 'bool'), ex.dtype_of(mask), ex.eq))):
        return
    if not ex.holds(lambda: ex.either(lambda: mask is None, lambda: ex.eq(ex.shape_of(mask)[-1], ex.shape_of(k)[2]))):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        bias = mask if ex.either(lambda: mask is None, lambda: ex.eq(ex.dtype_of(mask), ex.dtype_of(q))) else rw.build('onnx.Where', (mask, fn.cast(0, ex.dtype_of(q)), fn.cast(-1e309, ex.dtype_of(q))))
        result__0 = rw.build('fused.attention', (q, k, v, bias), {'scale': scale, 'causal': causal})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_1 = RuleInfo(
    name='attention-to-fused',
    location='rules/fused/attention.yaml:4',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_attention_to_fused,
)


def rule_unpack_attention_heads(op0, rw):
    # rules/fused/attention.yaml:14
    # unpack-attention-heads:
    #   match: Attention(q, k, v, optional(mask), q_num_heads=heads, kv_num_heads=shared, scale=scale, is_causal=causal)
    #   where: |
    #     q.rank == 3
    #     min(q.shape[2], v.shape[2]) > 0
    #   rewrite: |
    #     queries = Transpose(Reshape(q, [0, 0, heads, q.shape[2] // heads]), perm=[0, 2, 1, 3])
    #     keys = Transpose(Reshape(k, [0, 0, shared, k.shape[2] // shared]), perm=[0, 2, 1, 3])
    #     values = Transpose(Reshape(v, [0, 0, shared, v.shape[2] // shared]), perm=[0, 2, 1, 3])
    #     mixed = Attention(queries, keys, values, mask, scale=scale, is_causal=causal)
    #     Reshape(Transpose(mixed, perm=[0, 2, 1, 3]), [0, 0, heads * (v.shape[2] // shared)])

    # Attention(q, k, v, optional(mask), q_num_heads=heads, kv_num_heads=shared, scale=scale, is_causal=causal)
    if op0.kind != 'onnx.Attention':
        return
    _result = op0.results[0]
    if not op0.tuned <= {'is_causal', 'kv_num_heads', 'q_num_heads', 'scale'}:
        return
    val1 = op0.params['q_num_heads']
    if val1 is UNKNOWN:
        return
    heads = val1
    val2 = op0.params['kv_num_heads']
    if val2 is UNKNOWN:
        return
    shared = val2
    val3 = op0.params['scale']
    if val3 is UNKNOWN:
        return
    scale = val3
    val4 = op0.params['is_causal']
    if val4 is UNKNOWN:
        return
    causal = val4
    if match.operand(op0, 4) is not None:
        return
    if match.operand(op0, 5) is not None:
        return
    if match.operand(op0, 6) is not None:
        return
    q = op0.operands[0]
    k = op0.operands[1]
    v = op0.operands[2]
    val5 = match.operand(op0, 3)
    mask = val5
    if not ex.holds(lambda: ex.spells(ex.rank_of(q), 3)):
        return
    if not ex.holds(lambda: ex.numbers(fn.min(ex.shape_of(q)[2], ex.shape_of(v)[2])) > 0):
        return
    matched__0 = (op0,)
    try:
        rw.start()
        queries = rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (q, (0, 0, heads, ex.shape_of(q)[2] // heads))),), {'perm': (0, 2, 1, 3)})
        keys = rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (k, (0, 0, shared, ex.shape_of(k)[2] // shared))),), {'perm': (0, 2, 1, 3)})
        values = rw.build('onnx.Transpose', (rw.build('onnx.Reshape', (v, (0, 0, shared, ex.shape_of(v)[2] // shared))),), {'perm': (0, 2, 1, 3)})
        mixed = rw.build('onnx.Attention', (queries, keys, values, mask), {'scale': scale, 'is_causal': causal})
        result__0 = rw.build('onnx.Reshape', (rw.build('onnx.Transpose', (mixed,), {'perm': (0, 2, 1, 3)}), (0, 0, ex.times(heads, ex.shape_of(v)[2] // shared))))
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_2 = RuleInfo(
    name='unpack-attention-heads',
    location='rules/fused/attention.yaml:14',
    promise=Promise(level='real', bound=0.0),
    priority=0,
    size=1,
    shared='free',
    apply=rule_unpack_attention_heads,
)


def rule_broadcast_attention_mask(op0, rw):
    # rules/fused/attention.yaml:26
    # broadcast-attention-mask:
    #   match: fused.attention(q, k, v, Expand(mask, _), **attention)
    #   rewrite: fused.attention(q, k, v, mask, **attention)
    #   exact: value

    # fused.attention(q, k, v, Expand(mask, _), **attention)
    if op0.kind != 'fused.attention':
        return
    _result = op0.results[0]
    attention = match.rest(op0, (), {})
    q = op0.operands[0]
    k = op0.operands[1]
    v = op0.operands[2]
    val1 = match.operand(op0, 3)
    if val1 is None:
        return
    op1 = val1.op
    if op1.kind != 'onnx.Expand':
        return
    mask = op1.operands[0]
    matched__0 = (op0, op1)
    try:
        rw.start()
        result__0 = rw.build('fused.attention', (q, k, v, mask), {**attention})
        rw.replace(matched__0, ((_result, result__0),))
        return True
    except ex.ABANDON as why:
        rw.abandon(why)


RULE_3 = RuleInfo(
    name='broadcast-attention-mask',
    location='rules/fused/attention.yaml:26',
    promise=Promise(level='value', bound=0.0),
    priority=0,
    size=2,
    shared='free',
    apply=rule_broadcast_attention_mask,
)


def select_onnx_Attention_1(op, found):
    found += (RULE_1,)
    key1 = match.rank(op.operands[0])
    if key1 == 3:
        found += (RULE_2,)


def select_fused_attention_2(op, found):
    key1 = match.at(op, 3).op.kind
    if key1 == 'onnx.Expand':
        found += (RULE_3,)


OPS = (
)
RULES = RuleSet(
    (
        RULE_1,
        RULE_2,
        RULE_3,
    ),
    {
        'onnx.Attention': select_onnx_Attention_1,
        'fused.attention': select_fused_attention_2,
    },
)
PIPELINES = (
)
DIALECT = 'onnx'
SECTIONS = {
}
