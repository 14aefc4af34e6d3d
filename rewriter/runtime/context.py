"""What a kernel is given besides its operands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rewriter.ir.op import Op, Value
from rewriter.ir.types import Type

if TYPE_CHECKING:
    from rewriter.runtime.executor import Executor


class Context:
    """A kernel's view of the run.

    `xp` is the array module and `math` has the functions of formulas. `types` holds the inferred
    type of each result that the op has.
    """

    __slots__ = ("_values", "backend", "executor", "math", "op", "types", "xp")

    def __init__(
        self, executor: Executor, op: Op, types: Sequence[Type], values: Mapping[Value, Any]
    ) -> None:
        self.executor, self.op, self.types, self._values = executor, op, types, values
        self.backend = backend = executor.backend
        self.xp, self.math = backend.xp, backend.math

    @property
    def results(self) -> int:
        return len(self.types)

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the first result, where the operands' shapes and the params settle it."""
        shape: Any = self.types[0].shape
        return tuple(shape)

    def cast(self, array: Any) -> Any:
        """An array or plain numbers, with the dtype of the first result."""
        return self.backend.cast(array, str(self.types[0].dtype))

    def run(self, region: str, *arguments: Any) -> list[Any]:
        """The outputs of one of the op's regions, which sees the values around the op."""
        return self.executor.run_graph(self.op.regions[region], arguments, self._values)

    def call(self, function: str, *arguments: Any) -> list[Any]:
        """The outputs of one of the model's functions."""
        return self.executor.call(function, arguments)
