"""The steps of a plan."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from rewriter.ir.op import Op
from rewriter.runtime.gpu.calls import Call
from rewriter.runtime.gpu.source import CudaKernel
from rewriter.runtime.gpu.views import View

# A pointer (None is null), an i64 or a double.
Argument: TypeAlias = View | int | float | None

_SLOW = frozenset(
    {"product kernel", "unfold kernel", "convolution kernel", "attention kernel", "CuPy", "host"}
)


@dataclass(frozen=True, eq=False)
class Launch:
    """One of our kernels. It writes those of its arguments that are in `writes`."""

    kernel: CudaKernel
    blocks: int
    threads: int
    arguments: tuple[Argument, ...]
    writes: tuple[View, ...]

    @property
    def route(self) -> str:
        return f"{self.kernel.name} kernel"

    @property
    def reads(self) -> list[View]:
        return [a for a in self.arguments if isinstance(a, View) and a not in self.writes]


@dataclass(frozen=True, eq=False)
class LibraryCall:
    call: Call
    tensors: tuple[View | None, ...]

    @property
    def route(self) -> str:
        return self.call.library

    @property
    def reads(self) -> list[View]:
        return [view for view in self.tensors[:-1] if view]

    @property
    def writes(self) -> tuple[View, ...]:
        return tuple(view for view in self.tensors[-1:] if view)


@dataclass(frozen=True, eq=False)
class ArrayCall:
    """An op's array kernel, which may allocate and synchronise and so is never captured.

    An operand is a dense view, or else a value on the host.
    """

    op: Op
    operands: tuple[Any, ...]
    writes: tuple[View, ...]

    @property
    def route(self) -> str:
        return "CuPy"

    @property
    def reads(self) -> list[View]:
        return [operand for operand in self.operands if isinstance(operand, View)]


DeviceStep: TypeAlias = Launch | LibraryCall | ArrayCall


class Route(NamedTuple):
    """What runs an op. `why` says what kept it from a faster route, and is empty if nothing did."""

    op: Op
    route: str
    why: str = ""

    @property
    def is_slow(self) -> bool:
        """Whether a library's work, or a kernel's, fell to something much slower."""
        return not _SLOW.isdisjoint(self.route.split(" + "))
