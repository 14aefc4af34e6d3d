"""Convolutions and attention through cuDNN's graph interface."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from typing import Any

from rewriter.runtime.gpu.calls import (
    WORKSPACE_BYTES,
    Attention,
    Convolution,
    LibraryError,
    Routine,
)
from rewriter.runtime.gpu.views import VECTOR_BYTES, Ints, Layout

_TYPES = {"float32": "FLOAT", "float16": "HALF", "bfloat16": "BFLOAT16"}
# Its attention loads 16 bytes at a time.
_PACK = 8
# Building a plan can take a second, so only the best few are compared.
_CANDIDATES = {Convolution: 3, Attention: 1}


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # its own exception derives from nothing narrower
        raise LibraryError(f"cuDNN refuses: {' '.join(str(error).split())}") from error


def _channels_second(shape: Ints) -> dict[str, list[int]]:
    """cuDNN lists axes as NCHW whatever their order in memory."""
    n, h, w, c = (1, 1, 1, *shape)[-4:]
    return {"dim": [n, c, h, w], "stride": [h * w * c, 1, w * c, c]}


def misfit(call: Convolution | Attention) -> str | None:
    """Why the library cannot take the call, where that is known without asking it."""
    tensors = [tensor for tensor in call.tensors if tensor]
    dtype, attends = tensors[0].dtype, isinstance(call, Attention)
    if dtype not in _TYPES or (attends and dtype == "float32"):
        return f"cuDNN has no {type(call).__name__.lower()} in {dtype}"
    if any(tensor.alignment < VECTOR_BYTES for tensor in tensors):
        return f"cuDNN needs operands aligned to {VECTOR_BYTES} bytes"
    if not attends:
        return None
    q, k, v = call.tensors[:3]
    assert q and k and v
    counts = [n for t in (q, k, v) for n in (t.shape[3], *t.strides[:3])]
    if not all(n > 0 and n % _PACK == 0 for n in counts):
        return f"cuDNN's attention needs depths and strides that are multiples of {_PACK}"
    return None


class Cudnn:
    """cuDNN's routines. `frontend` is the module of the package nvidia-cudnn-frontend."""

    def __init__(self, frontend: Any) -> None:
        self._frontend = frontend

    @cached_property
    def _handle(self) -> int:
        return int(self._frontend.create_handle())

    def routines(self, call: Convolution | Attention) -> Iterator[Routine]:
        """The plans that the library can build, the most promising first."""
        with _refusals():
            graph, tensors = self.describe(call, self._handle)
            self._find_plans(graph, call)
        found, failure = 0, None
        for index in range(graph.get_execution_plan_count()):
            try:
                self._build(graph, index)
            except LibraryError as error:
                failure = failure or error
                continue
            yield partial(self._execute, graph, index, tensors)
            if (found := found + 1) == _CANDIDATES[type(call)]:
                return
        if failure and not found:
            raise failure

    def describe(self, call: Convolution | Attention, handle: int | None) -> tuple[Any, list[Any]]:
        """The call as a graph, and its tensor for each of the call's."""
        types, result = self._frontend.data_type, call.tensors[-1]
        assert result
        stored = getattr(types, _TYPES[result.dtype])
        graph = self._frontend.pygraph(
            io_data_type=stored,
            intermediate_data_type=types.FLOAT,
            compute_data_type=types.FLOAT,
            handle=handle,
        )
        if isinstance(call, Convolution):
            tensors, place = _convolution(graph, call), _channels_second(result.shape)
        else:
            tensors, place = _attention(graph, call), _as_it_is(result)
        tensors[-1].set_output(True).set_data_type(stored)
        tensors[-1].set_dim(place["dim"]).set_stride(place["stride"])
        return graph, tensors

    def _find_plans(self, graph: Any, call: Convolution | Attention) -> None:
        modes, notes = self._frontend.heur_mode, self._frontend.numerical_note
        graph.validate()
        graph.build_operation_graph()
        graph.create_execution_plans([modes.A, modes.FALLBACK])
        barred = [notes.DOWN_CONVERT_INPUTS, notes.REDUCED_PRECISION_REDUCTION]
        if any(tensor and tensor.dtype == "float32" for tensor in call.tensors):
            barred.append(notes.TENSOR_CORE)  # they would round float32 to TF32
        graph.deselect_numeric_notes(barred)
        graph.check_support()

    def _build(self, graph: Any, index: int) -> None:
        with _refusals():
            graph.build_plan_at_index(index)
            needed = graph.get_workspace_size_plan_at_index(index)
        if needed > WORKSPACE_BYTES:
            raise LibraryError(f"cuDNN asks for a workspace of {needed >> 20} MiB")

    def _execute(
        self,
        graph: Any,
        index: int,
        tensors: Sequence[Any],
        addresses: Sequence[int],
        workspace: int,
        stream: int,
    ) -> None:
        pairs = zip(tensors, addresses, strict=True)
        bound = {tensor: address for tensor, address in pairs if tensor is not None}
        with _refusals():
            self._frontend.set_stream(handle=self._handle, stream=stream)
            graph.execute_plan_at_index(bound, workspace, index, handle=self._handle)


def _as_it_is(layout: Layout) -> dict[str, list[int]]:
    return {"dim": list(layout.shape), "stride": list(layout.strides)}


def _convolution(graph: Any, call: Convolution) -> list[Any]:
    x, w, bias, residual = (
        layout and graph.tensor(**_channels_second(layout.shape)) for layout in call.tensors[:-1]
    )
    y = graph.conv_fprop(
        image=x,
        weight=w,
        pre_padding=list(call.before),
        post_padding=list(call.after),
        stride=list(call.strides),
        dilation=list(call.dilations),
    )
    if residual is not None:
        y = graph.add(a=y, b=residual)
    if bias is not None:
        y = graph.bias(input=y, bias=bias)
    return [x, w, bias, residual, graph.relu(input=y) if call.activation == "relu" else y]


def _attention(graph: Any, call: Attention) -> list[Any]:
    q, k, v, bias = (layout and graph.tensor(**_as_it_is(layout)) for layout in call.tensors[:-1])
    y, _ = graph.sdpa(
        q=q,
        k=k,
        v=v,
        bias=bias,
        attn_scale=call.scale,
        use_causal_mask=call.causal,
        generate_stats=False,
    )
    return [q, k, v, bias, y]
