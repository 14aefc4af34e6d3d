"""Running a graph as if over the reals, and measuring how far rounding can move its results."""

from __future__ import annotations

from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Tensor
from rewriter.runtime.backend import Backend
from rewriter.verify.generator.values import limits_of

DOUBLE_STEP = 2.0**-52


def step_of(dtype: str) -> float:
    """The relative spacing of a float dtype."""
    return float(limits_of(dtype).eps)


class Wide(Backend):
    """Holds every float as float64, whatever the graph declares."""

    def dtype_of(self, array: Any, declared: str | None) -> str:
        if declared in dtypes.FLOATS and array.dtype.kind == "f":
            return str(declared)
        return super().dtype_of(array, declared)

    def cast(self, array: Any, dtype: str) -> Any:
        return super().cast(array, "float64" if dtype in dtypes.FLOATS else dtype)


class Rounded(Wide):
    """Computes each op in float64, and rounds its result to the declared dtype."""

    def cast(self, array: Any, dtype: str) -> Any:
        return super().cast(Backend.cast(self, array, dtype), dtype)


class Watchful(Wide):
    """Notes the largest finite number that it meets, and whether one would strain its dtype."""

    peak, least = 0.0, np.inf
    strained = False
    # The largest share of its dtype's range that a number has taken up.
    fullness = 0.0

    def cast(self, array: Any, dtype: str) -> Any:
        wide = super().cast(array, dtype)
        if dtype in dtypes.FLOATS and (sizes := abs(wide[np.isfinite(wide) & (wide != 0)])).size:
            limits = limits_of(dtype)
            # A kernel may square what it is given. Those for float16 have float32 to do it in.
            power = 1 if dtype == "float16" else 0.5
            low, high = float(limits.smallest_normal) ** power, float(limits.max) ** power
            self.peak, self.least = max(self.peak, sizes.max()), min(self.least, sizes.min())
            self.fullness = max(self.fullness, sizes.max() / float(limits.max))
            self.strained |= sizes.min() < low or sizes.max() > high
        return wide


class Noisy(Wide):
    """Shakes each result by `step`, and each constant by the rounding of its dtype.

    An exponent or a scale cannot bear shaking, so whole numbers stay: all of them with an odd
    `seed`, and those of the constants with every other even one.
    """

    def __init__(self, step: float, seed: int) -> None:
        super().__init__()
        self.step, self.spares_results, self.spares_constants = step, seed % 2 == 1, seed % 4 > 0
        self.rng = np.random.default_rng(seed)

    def cast(self, array: Any, dtype: str) -> Any:
        wide = super().cast(array, dtype)
        return self._shake(wide, self.step, self.spares_results) if dtype in dtypes.FLOATS else wide

    def constant(self, tensor: Tensor) -> Any:
        if tensor.dtype not in dtypes.FLOATS:
            return super().constant(tensor)
        wide = super().cast(tensor.array, tensor.dtype)
        floor = float(limits_of(tensor.dtype).smallest_normal)
        return self._shake(wide, step_of(tensor.dtype), self.spares_constants, floor)

    def _shake(self, array: Any, step: float, spare_whole: bool, floor: float = 0.0) -> Any:
        """Below `floor`, a dtype's spacing stops shrinking."""
        noise = self.rng.choice((-1.0, 1.0), array.shape) * self.rng.uniform(1, 2, array.shape)
        with np.errstate(all="ignore"):
            shaken = array + noise * step * np.maximum(abs(array), floor)
        kept = ~np.isfinite(array) | (array == np.rint(array)) & spare_whole
        return np.where(kept, array, shaken)
