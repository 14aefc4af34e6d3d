"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/onnx/samples.yaml

from itertools import chain

from rewriter.errors import Span
from rewriter.ir.unknown import UNKNOWN
from rewriter.spec.functions import fn
from rewriter.spec.support import matching as match
from rewriter.spec.support import signature as sig
from rewriter.spec.support import values as ex
from rewriter.spec.support.opinfo import OpInfo, Slot
from rewriter.spec.support.ruleinfo import Pipeline, Promise, RuleInfo, RuleSet, Stage


OPS = (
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
    'samples': {
        'Reshape': 'shape = respelled(y.shape, [] if allowzero else dims)\nempty = allowzero and chance(0.3)\ny.size == x.size\nnot empty or 0 in y.shape\n',
        'Expand': 'shape = [choice(n, n, 1) for n in sizes(max(0, len(dims) + choice(0, 0, 0, 1, 2, -1)))]\n',
        'ConstantOfShape': 'shape = y.shape',
        'RandomNormal, RandomUniform': 'shape = y.shape',
        'Split': 'split = choice([sizes()] * result_count, sizes(result_count), sizes(result_count))\nnum_outputs = result_count\n',
        'Squeeze': 'axes = choice(None, *[shuffled(range(len(dims)))[:choice(1, 1, 2)]] * 5)',
        'Slice': 'far = 9223372036854775807\nback = [chance(0.2) for _ in range(integers(1, min(len(dims), choice(1, 2, 3))))]\nstarts = [choice(-1, -1, -1, far, 1, integers(-6, 6)) if b\n          else choice(0, 0, 0, 0, 1, 1, 2, -1, -2, -far, integers(-6, 6)) for b in back]\nends = [choice(-far - 1, -far - 1, -far, 0, integers(-6, 6)) if b\n        else choice(far, far, far, 1, 2, 3, -1, sizes(), integers(-6, 6)) for b in back]\nsteps = [choice(-1, -1, -1, -2) if b else choice(1, 1, 1, 1, 1, 2, 3, -1) for b in back]\n# Runtimes disagree on a slice that runs backwards to the far end.\nall(step > 0 or end != far for step, end in zip(steps, ends))\n',
        'Pad': 'reach = choice([0], [0, 0, 0, 1, 2], [0, 1, 1, 2], [0, 0, 1, -1])\nspared = choice(0, 0, 2)\npads = [0 if a < spared else choice(*reach) for a in [*axes, *axes]]\nconstant_value.rank = 0\nall(mode != "reflect" or max(pads[i], pads[len(axes) + i]) < dims[a] for i, a in enumerate(axes))\n',
        'Tile': 'repeats = [choice(1, 1, 1, 2, 3) for _ in dims]',
        'Resize': 'by_scales = chance()\nfactors = [1.0 if a < 2 else choice(1.0, 2.0, 2.0, 0.5, 1.5) for a in axes]\nscales = factors if by_scales else None\nsizes = None if by_scales else [dims[a] if a < 2 else choice(dims[a], sizes()) for a in axes]\nroi = ([0.0] * len(axes) + [1.0] * len(axes)) if cropped else None\n',
        'Div, Mod': 'b = nonzero() if T in integer else values()',
        'Pow': 'b = integers(0, 3) if T in integer else choice(values(), integers(-2, 3))',
        'BitShift': 'b = integers(0, 7)',
        'Cast': 'x = floats(-100 if to in signed else 0, 100) if T in float and to in integer else values()\n',
        'CastLike': '# Only the 8-bit floats heed `saturate`.\nU = None if saturate else choice(*narrow_float)\nx = floats(-100 if U in signed else 0, 100) if T in float and U in integer else values()\n',
        'Dropout': 'ratio.rank = 0\nratio = choice(0, floats(0, 0.9))\n',
        'Range': 'start = integers(-3, 5)\nlimit = integers(-3, 6)\ndelta = choice(1, 1, 2, -1, -1)\n',
        'OneHot': 'depth.rank = 0\ndepth = integers(1, 4)\nindices = integers(0, 4)\n',
        'Gather': 'indices.rank = choice(0, 0, 1, 1, 2)\nindices = integers(-dims[axis] * chance(), dims[axis] - 1)\n',
        'GatherElements': 'indices = integers(-dims[axis], dims[axis] - 1)',
        'GatherND': 'depth = integers(1, len(dims))\npicks[:batch_dims] == dims[:batch_dims]\nindices = integers(0, array(dims[batch_dims:batch_dims + depth]) - 1)\n',
        'ScatterElements': 'indices = distinct(dims[axis], axis)',
        'ScatterND': 'depth = integers(1, len(dims))\npicks = sizes(1)\npicks[0] <= dims[0]\nindices = distinct(dims[0], 0) % array(dims[:depth])\n',
        'ReverseSequence': 'sequence_lens = integers(1, B if time_axis else A)',
        'Compress': 'condition.size <= (x.size if axis is None else dims[axis])',
        'Attention': 'q.rank = choice(3, 4, 4)\nkv_num_heads = choice(1, 2) if len(queries) == 2 else None\nq_num_heads = kv_num_heads * choice(1, 1, 2) if len(queries) == 2 else None\nattn_mask.rank = choice(2, 2, 3, 4, 4)\nattn_mask.dtype = choice(*[bool, T, T] * 5, int32)\nscale = choice(None, 0.125, 0.5, 1.0, 3.0)\nsoftcap = choice(None, None, None, 2.0)\nnonpad_kv_seqlen = integers(1, ks[1])\nlen(queries) != 2 or queries[1] % q_num_heads == 0\nlen(queries) != 2 or keys[1] % kv_num_heads == 0 and values[1] % kv_num_heads == 0\nshort = chance(0.15)\nshort or attn_mask is None or mask[-1] == total\n',
        'RotaryEmbedding': 'x.rank = choice(3, 4, 4)\ncos_cache.rank = 3 if position_ids is None else 2\nnum_heads = choice(1, 2) if len(dims) == 2 else None\nrotary_embedding_dim = choice(None, None, 2)\nposition_ids = integers(0, rows[0] - 1)\nlen(dims) != 2 or dims[1] % num_heads == 0\n',
        'Einsum': 'pairs = ["ij,jk->ik", "bij,bjk->bik", "bij,bkj->bik", "ij,kj->ik", "i,i->"]\nequation = choice(*pairs) if len(xs) == 2 else choice("ij->ji", "ijk->kij", "ij->i", "ij->ij")\n',
        'Conv, ConvTranspose': 'x.rank = choice(3, 4, 4, 4, 5)\nkernel_shape = choice(None, kernel)\nauto_pad = choice(*["NOTSET"] * 9, "SAME_UPPER", "SAME_LOWER", "VALID")\npads = [choice(0, 1, 1, 2) for _ in size * 2] if auto_pad == "NOTSET" and chance(0.6) else None\n',
        'ConvTranspose': 'output_padding = [integers(0, stride - 1) for stride in strides]\noutput_shape = None\n',
        'MaxPool, AveragePool, LpPool': 'x.rank = choice(3, 4, 4)\nauto_pad = choice(*["NOTSET"] * 9, "SAME_UPPER", "SAME_LOWER", "VALID")\npads = [integers(0, k - 1) for k in kernel_shape * 2] if auto_pad == "NOTSET" and chance() else None\n',
        'BatchNormalization': 'var = floats(min=0) if chance(0.9) else values()',
        'QuantizeLinear': 'y_scale.rank = choice(0, 0, 1)\ny_zero_point.shape = scales\ny_scale = floats(0.01, 4)\nx = floats(-1000, 1000)\naxis = integers(-len(dims), len(dims) - 1) if scales else None\nblock_size = None\noutput_dtype = choice(int8, uint8) if y_zero_point is None and chance() else None\nlen(scales) == 0 or scales == [dims[axis]]\n',
        'DequantizeLinear': 'x_scale.rank = choice(0, 0, 1)\nx_zero_point.shape = scales\nx_scale = floats(0.01, 4)\naxis = integers(-len(dims), len(dims) - 1) if scales else None\nblock_size = None\nlen(scales) == 0 or scales == [dims[axis]]\n',
        'If': 'condition.rank = 0\nkinds = [tensor(choice(float32, int64), sizes(integers(0, 2))) for _ in range(result_count)]\nthen_branch = body([], kinds)\nelse_branch = body([], kinds)\n',
        'Loop': 'trip_count.rank = 0\ncondition.rank = 0\ntrip_count = integers(0, 3)\nturn = tensor(int64, [1] if chance(0.2) else [])\nscans = [choice(turn, tensor(float32, sizes(1))) for _ in range(result_count - len(initial))]\nflag = tensor(bool, [])\nbody = body([turn, flag, *initial], [flag, *initial, *scans])\ntrip_count is not None\n',
        'SequenceAt, SequenceInsert, SequenceErase': 'position = choice(0, 0, 1, 2, 2, -1, -2)',
        'ConcatFromSequence': 'axis = choice(0, 0, 1, -1)',
        'SplitToSequence': 'split.rank = choice(0, 1)\nsplit = (integers(1, 3) if split.rank == 0\n         else [(dims[axis] + part) // split.size for part in range(split.size)])\n',
        'SequenceConstruct': 'mixed = chance(0.1)\nmixed or xs[0].rank > 0 and all(x.shape == xs[0].shape for x in xs)\n',
    },
}
