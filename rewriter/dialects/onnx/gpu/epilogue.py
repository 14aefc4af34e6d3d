"""What follows a product or a convolution: a bias, a residual and an activation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from rewriter.runtime.gpu.elementwise import apply, store
from rewriter.runtime.gpu.program import PlanBuilder
from rewriter.runtime.gpu.tracing import Pending
from rewriter.runtime.gpu.views import View

_ACTIVATIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "relu": ("onnx.Relu", {}),
    "gelu": ("onnx.Gelu", {"approximate": "none"}),
    "gelu_tanh": ("onnx.Gelu", {"approximate": "tanh"}),
}


class Epilogue(NamedTuple):
    bias: View | None = None
    residual: View | None = None
    activation: str = "none"

    def splits(self) -> Iterator[tuple[Epilogue, Epilogue]]:
        """What to ask of a library and what is then left to do, the most ambitious first."""
        yield self, Epilogue()
        if self.activation != "none":
            yield self._replace(activation="none"), Epilogue(activation=self.activation)
        if self.bias or self.residual:
            yield Epilogue(), self

    def finish(self, program: PlanBuilder, y: View) -> View:
        """Apply all of it in one generated kernel."""
        result: View | Pending = y
        for term in (self.bias, self.residual):
            if term:
                result = apply(program, "onnx.Add", result, term)
        if self.activation != "none":
            op, params = _ACTIVATIONS[self.activation]
            result = apply(program, op, result, **params)
        return store(program, [result])[0]
