"""The part of cuDNN's graph interface that we use, computed with NumPy over raw addresses."""

from types import SimpleNamespace

import ml_dtypes
import numpy as np


def _names(*names):
    return SimpleNamespace(**{name: name for name in names})


class _Tensor:
    def __init__(self, compute=None, dim=None, stride=None, dtype=None):
        self.compute, self.dim, self.stride, self.dtype = compute, dim, stride, dtype

    def _with(self, **fields):
        vars(self).update(fields)
        return self

    def set_output(self, is_output):
        return self._with(is_output=is_output)

    def set_dim(self, dim):
        return self._with(dim=dim)

    def set_stride(self, stride):
        return self._with(stride=stride)

    def set_data_type(self, dtype):
        return self._with(dtype=dtype)


def _convolve(x, w, before, after, stride, dilation):
    x = np.pad(x, [(0, 0), (0, 0), *zip(before, after, strict=True)])
    reach = [(k - 1) * gap + 1 for k, gap in zip(w.shape[2:], dilation, strict=True)]
    taps = np.lib.stride_tricks.sliding_window_view(x, reach, (2, 3))
    taps = taps[:, :, :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]
    groups = x.shape[1] // w.shape[1]
    parts = zip(np.split(taps, groups, 1), np.split(w, groups), strict=True)
    return np.concatenate([np.einsum("nchwrs,kcrs->nkhw", *p, optimize=True) for p in parts], 1)


def _attend(q, k, v, bias, scale, causal):
    k, v = (np.repeat(x, q.shape[1] // x.shape[1], 1) for x in (k, v))
    scores = q @ k.swapaxes(2, 3) * scale + bias
    if causal:
        scores = np.where(np.tri(*scores.shape[2:], dtype=bool), scores, -np.inf)
    weights = np.exp(scores - scores.max(-1, keepdims=True, initial=-1e300))
    return weights / np.maximum(weights.sum(-1, keepdims=True), 1e-300) @ v


class _Graph:
    def __init__(self, library, io_data_type, intermediate_data_type, compute_data_type, handle):
        assert intermediate_data_type == compute_data_type == np.float32
        self.library, self.dtype, self.nodes, self.built = library, io_data_type, 0, set()

    def tensor(self, dim, stride):
        return _Tensor(None, dim, stride, self.dtype)

    def _node(self, function, *operands):
        self.nodes += 1
        return _Tensor(lambda read: function(*map(read, operands)))

    def conv_fprop(self, image, weight, pre_padding, post_padding, stride, dilation):
        window = (pre_padding, post_padding, stride, dilation)
        return self._node(lambda x, w: _convolve(x, w, *window), image, weight)

    def add(self, a, b):
        return self._node(np.add, a, b)

    def bias(self, input, bias):
        return self._node(np.add, input, bias)

    def relu(self, input):
        return self._node(lambda x: np.maximum(x, 0), input)

    def sdpa(self, q, k, v, bias, attn_scale, use_causal_mask, generate_stats):
        assert not generate_stats and q.stride[3] == k.stride[3] == v.stride[3] == 1
        assert bias is None or bias.dim[2:] == [q.dim[2], k.dim[2]]
        return self._node(lambda *x: _attend(*x, attn_scale, use_causal_mask), q, k, v, bias), None

    def _accept(self, *_):
        """A step that only prepares."""

    validate = build_operation_graph = create_execution_plans = deselect_numeric_notes = _accept

    def check_support(self):
        if self.nodes > 1 and not self.library.fusions:
            raise Exception("No execution plans support the graph.")

    def get_execution_plan_count(self):
        return 2

    def build_plan_at_index(self, index):
        if index == 0:
            raise Exception("This plan does not build.")
        self.built.add(index)

    def get_workspace_size_plan_at_index(self, index):
        return 0

    def execute_plan_at_index(self, addresses, workspace, index, handle):
        assert index in self.built
        assert all(type(at) is int and at % 16 == 0 for at in (workspace, *addresses.values()))
        device = self.library.device
        arrays = {
            t: device.tensor(at, np.dtype(t.dtype), t.dim, t.stride) for t, at in addresses.items()
        }
        (output,) = (tensor for tensor in addresses if tensor.compute)
        assert output.is_output

        def read(tensor):
            if tensor is None:
                return 0
            return tensor.compute(read) if tensor.compute else arrays[tensor].astype(float)

        def work():
            result = read(output)
            assert list(result.shape) == output.dim
            arrays[output][...] = result

        device.enqueue(work, self.library.streams[handle])


class HostCudnn:
    """With `fusions` off, it has no plan for a graph of several ops."""

    data_type = SimpleNamespace(FLOAT=np.float32, HALF=np.float16, BFLOAT16=ml_dtypes.bfloat16)
    heur_mode = _names("A", "FALLBACK")
    numerical_note = _names("DOWN_CONVERT_INPUTS", "REDUCED_PRECISION_REDUCTION", "TENSOR_CORE")

    def __init__(self, device):
        self.device, self.fusions, self.streams = device, True, {}

    def create_handle(self):
        return 1

    def set_stream(self, handle, stream):
        self.streams[handle] = stream

    def pygraph(self, **options):
        return _Graph(self, **options)
