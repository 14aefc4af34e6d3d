"""The kernel registry: which function runs an op, and at which places."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeVar

ANY = "ANY"

_Function = TypeVar("_Function", bound=Callable[..., Any])


class Place(NamedTuple):
    """A target (CPU or GPU), a precision (a dtype or ANY) and a layout (NCHW, NHWC or ANY)."""

    target: str
    precision: str = ANY
    layout: str = ANY

    def __str__(self) -> str:
        return "/".join(self)

    def covers(self, other: Place) -> bool:
        return all(own in (wanted, ANY) for own, wanted in zip(self, other, strict=True))


HOST = (Place("CPU"),)
EVERYWHERE = (Place("CPU"), Place("GPU"))
# For kernels that are written for images stored in NCHW order, and also take any other.
CHANNELS_FIRST = (Place("CPU", ANY, "NCHW"), Place("GPU", ANY, "NCHW"), *EVERYWHERE)


@dataclass(frozen=True, slots=True)
class Kernel:
    """A function that runs an op at some places.

    `run(context, *tensors, **params)` gives one result, or a tuple of them. `arguments` names the
    operands and results whose place is not the kernel's own. With `widen`, 16-bit float operands
    arrive as float32.
    """

    op: str
    run: Callable[..., Any]
    places: tuple[Place, ...] = EVERYWHERE
    arguments: Mapping[str, Place] = field(default_factory=dict)
    widen: bool = False

    def serves(self, target: str, precision: str | None) -> bool:
        return any(
            place.target == target and (precision is None or place.precision in (ANY, precision))
            for place in self.places
        )


_KERNELS: dict[str, list[Kernel]] = {}


def load_part(op: str, part: str) -> None:
    """Import the `kernels` or the `gpu` lowerings of an op's dialect, if it is a built-in one."""
    _load(op.partition(".")[0], part)


@cache
def _load(dialect: str, part: str = "kernels") -> None:
    module = f"rewriter.dialects.{dialect}.{part}"
    if dialect.isidentifier() and find_spec(module.rpartition(".")[0]) and find_spec(module):
        importlib.import_module(module)


def register(entry: Kernel) -> None:
    """Add a kernel. It wins over earlier ones at its places, the built-in ones included."""
    _load(entry.op.partition(".")[0])
    _KERNELS.setdefault(entry.op, []).insert(0, entry)


def unregister(entry: Kernel) -> None:
    _KERNELS[entry.op].remove(entry)


def kernel(
    *ops: str,
    places: Iterable[Place] = EVERYWHERE,
    arguments: Mapping[str, Place] | None = None,
    widen: bool = False,
) -> Callable[[_Function], _Function]:
    """A decorator that registers a function as the kernel of the ops with these full names."""
    where = tuple(places)

    def decorate(run: _Function) -> _Function:
        for op in ops:
            register(Kernel(op, run, where, arguments or {}, widen))
        return run

    return decorate


def kernels_of(op: str) -> tuple[Kernel, ...]:
    """The kernels of one op, the latest first."""
    _load(op.partition(".")[0])
    return tuple(_KERNELS.get(op, ()))


def find_kernel(op: str, target: str = "CPU", precision: str | None = None) -> Kernel | None:
    return next((entry for entry in kernels_of(op) if entry.serves(target, precision)), None)


def kernel_at(op: str, place: Place) -> Kernel | None:
    """The kernel that an op bound to `place` runs. The ANY layout stands in for a missing one."""
    for layout in (place.layout, ANY):
        for entry in kernels_of(op):
            if any(own.layout == layout and own.covers(place) for own in entry.places):
                return entry
    return None
