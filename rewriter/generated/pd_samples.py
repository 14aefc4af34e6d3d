"""Written by `rewriter codegen`. Edit the YAML, not this file."""
# mypy: ignore-errors
# Source: rules/pd/samples.yaml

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
DIALECT = 'pd'
SECTIONS = {
    'samples': {
        'divide, remainder, floor_divide, elementwise_div, elementwise_mod, elementwise_floordiv': 'y = nonzero()',
        'elementwise_pow': 'y = integers(0, 3) if T in integer else choice(values(), integers(-2, 3))',
        'pow': 'y = integers(0, 3) * 1.0 if T in integer else choice(2.0, 3.0, 0.5, -1.0, 1.5)',
        'cast': 'x = floats(-100 if dtype in signed else 0, 100) if x.dtype in float and dtype in integer else values()',
        'scale': 'scale = choice(1.0, 2.0, -3.0, 0.125, floats(-8, 8))\nbias = choice(0.0, 1.0, -2.0, floats(-8, 8))\nscale_tensor = floats(-8, 8)\n',
        'clip': 'min = choice(-inf if T in float else -9.0, floats(-3, 0))\nmax = choice(inf if T in float else 9.0, floats(0, 3))\nmin_tensor.rank = 0\nmax_tensor.rank = 0\nmin_tensor = integers(-3, 0)\nmax_tensor = integers(0, 3)\n',
        'dropout': 'len(dims) >= 2',
        'hardtanh': 't_min = floats(-3, 0)\nt_max = floats(0.5, 3)\n',
        'matmul, matmul_v2, scaled_matmul': 'broadcast(x.shape[:-2], y.shape[:-2])\nx = integers(-99, 99) if T in integer else values()\ny = integers(-99, 99) if T in integer else values()\n',
        'elementwise_add, elementwise_sub, elementwise_mul, elementwise_div, elementwise_max, elementwise_min, elementwise_mod, elementwise_floordiv': 'axis = integers(-1, abs(len(left) - len(right)))\n',
        'conv2d, depthwise_conv2d, conv2d_transpose, depthwise_conv2d_transpose': 'paddings = [choice(0, 0, 1, 2) for _ in range(choice(2, 4))]\npadding_algorithm = choice("EXPLICIT", "EXPLICIT", "EXPLICIT", "SAME", "VALID")\n',
        'depthwise_conv2d, depthwise_conv2d_transpose': 'C == 1',
        'conv2d_transpose, depthwise_conv2d_transpose': 'output_padding = choice([], [integers(0, stride - 1) for stride in strides])\noutput_size = choice([], [], sizes(2))\n',
        'pool2d': 'paddings = [integers(0, k - 1) for k in choice(kernel_size, [kernel_size[i // 2] for i in range(4)])]\npadding_algorithm = choice("EXPLICIT", "EXPLICIT", "EXPLICIT", "SAME", "VALID")\nglobal_pooling = chance(0.15)\n# Adaptive maxima come as max_pool2d_with_index; the CPU kernel of this op gets them wrong.\nadaptive = pooling_type == "avg" and chance(0.4)\n',
        'nearest_interp, bilinear_interp, bicubic_interp': 'scale = choice([], [choice(1.0, 2.0, 3.0, 1.5) for _ in range(2)])\nout_h = integers(1, 7)\nout_w = integers(1, 7)\nsize_tensor.shape = [1]\nsize_tensor.dtype = int32\nsize_tensor = integers(2 if interp_method == "bicubic" else 1, 7)\n',
        'grid_sample': 'grid = floats(-1.3, 1.3)',
        'pad3d': 'paddings = [choice(0, 0, 1, 2) for _ in range(6)]',
        'batch_norm': 'variance = floats(min=0.01)',
        'prelu': 'alpha.shape = [1] if mode == "all" else [1, *rest] if mode == "element" else [rest[-1 if data_format == "NHWC" else 0]]',
        'logsumexp': 'len(dims) <= 4',
        'topk, argsort': 'x = distinct(dims[axis], axis)',
        'p_norm': 'porder = choice(1.0, 2.0, 3.0, inf)',
        'reshape': 'shape = respelled(out.shape, dims)\nout.size == x.size\n',
        'squeeze': 'axis = shuffled(range(len(dims)))[:choice(1, 1, 2)]\n0 not in axis or dims[0] == 1\n',
        'unsqueeze': 'axis = [integers(-len(dims) - 1 - i, len(dims) + i) for i in range(choice(1, 1, 2))]',
        'expand': 'shape = [*sizes(choice(0, 0, 1)), *[choice(-1, n, sizes()) for n in dims]]',
        'expand_as': 'target_shape = sizes',
        'full, full_like': 'value = choice(0.0, *[1.0 if dtype == bool else integers(1, 999) / 8] * 2)',
        'full_batch_size_like': 'shape = sizes(choice(1, 2, 3))',
        'full_with_tensor': 'value.shape = [1]\nvalue = integers(0, 9)\n',
        'arange': 'start.shape = [1]\nend.shape = [1]\nstep.shape = [1]\nstart = integers(-3, 0)\nend = integers(1, 6)\nstep = integers(1, 2)\ndtype = A\nA == B and B == C\n',
        'one_hot': 'x = integers(0, num_classes - 1)',
        'concat': 'all(x.shape[:axis] == xs[0].shape[:axis] for x in xs)\nall(x.shape[axis + 1:] == xs[0].shape[axis + 1:] for x in xs)\n',
        'split': 'sections = choice(sizes(result_count), [*sizes(result_count - 1), -1])',
        'split_with_num': 'num = result_count',
        'unbind, unstack': 'dims[axis] == result_count',
        'unstack': 'num = result_count',
        'slice, strided_slice, set_value, set_value_with_tensor': 'starts = [choice(0, 0, 1, 1, -1, -2) for _ in axes]\nends = [choice(2147483647, 2147483647, 1, 2, 3, -1) for _ in axes]\n',
        'slice': 'decrease_axis = choice([], [], axes[:1])\ninfer_flags = [1] * len(axes)\n',
        'strided_slice': 'strides = [choice(1, 1, 2, 3, -1, -2) for _ in axes]',
        'set_value_with_tensor': 'decrease_axes = choice([], [], axes[:1])\nvalues.rank = choice(0, 1)\n',
        'set_value': 'decrease_axes = []\nnone_axes = []\nshape = [1]\nvalues = [floats(-9, 9)]\n',
        'gather': 'index.rank = choice(0, 1, 1, 2)\nindex = integers(0, dims[axis] - 1)\n',
        'index_select': 'index = integers(0, dims[axis] - 1)',
        'take_along_axis': 'indices = integers(0, dims[axis] - 1)',
        'gather_nd': 'depth = integers(1, len(dims))\nindex = integers(0, array(dims[:depth]) - 1)\n',
        'embedding': 'x = integers(0, rows - 1)',
        'einsum': 'pairs = ["ij,jk->ik", "bij,bjk->bik", "bij,bkj->bik"]\nequation = choice(*pairs) if len(xs) == 2 else choice("ij->ji", "ijk->kij", "ij->i")\n',
        'if': 'cond.shape = choice([], [1])\nkinds = [tensor(choice(float32, int64), sizes(integers(0, 2))) for _ in range(result_count)]\ntrue_block = body([], kinds)\nfalse_block = body([], kinds)\n',
        'while': 'cond.shape = []\ncarried.dtype = choice(float32, int64)\ncarried = integers(0, 4)\nbody = countdown(carried)\n',
    },
}
