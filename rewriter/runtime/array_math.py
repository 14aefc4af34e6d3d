"""The functions that formulas and kernels call, over NumPy or a module like it."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from rewriter.runtime.erf import erf

_RENAMED = {
    "asin": "arcsin", "acos": "arccos", "atan": "arctan", "asinh": "arcsinh", "acosh": "arccosh",
    "atanh": "arctanh", "min": "minimum", "max": "maximum",
}  # fmt: skip
_NUMBERS = frozenset({bool, int, float})


def _is_integer(x: Any) -> bool:
    return isinstance(x, int) if type(x) in _NUMBERS else x.dtype.kind in "iu"


def _forward(x: Any) -> Any:
    """NumPy's SIMD loops skip a reversed view, and its scalar loops round otherwise."""
    return x.copy() if type(x) is np.ndarray and min(x.strides, default=0) < 0 else x


class ArrayMath:
    """Elementwise functions, by the names that formulas use. Any not written here is `xp`'s."""

    def __init__(self, xp: Any) -> None:
        self.xp = xp

    def __getattr__(self, name: str) -> Callable[..., Any]:
        spelling = _RENAMED.get(name, name)
        on_arrays = getattr(self.xp, spelling)

        def function(*args: Any) -> Any:
            if _NUMBERS.issuperset(map(type, args)):
                # A NumPy scalar would widen every float32 array that it meets to float64.
                return getattr(np, spelling)(*args).item()
            return on_arrays(*map(_forward, args))

        setattr(self, name, function)
        return function

    def where(self, test: Any, then: Any, otherwise: Any) -> Any:
        if type(test) in _NUMBERS:
            return then if test else otherwise
        return self.xp.where(test, then, otherwise)

    def greatest(self, x: Any, axes: tuple[int, ...]) -> Any:
        return x.max(axis=axes, keepdims=True)

    def least(self, x: Any, axes: tuple[int, ...]) -> Any:
        return x.min(axis=axes, keepdims=True)

    def erf(self, x: Any) -> Any:
        return math.erf(x) if type(x) in _NUMBERS else erf(self.xp, self.xp.asarray(x))

    def divide(self, a: Any, b: Any) -> Any:
        """Integers divide toward zero, as in C."""
        if _is_integer(a) and _is_integer(b):
            return (a - self.fmod(a, b)) // b
        return self.true_divide(a, b)

    def mod(self, a: Any, b: Any) -> Any:
        """The remainder with the sign of `b`."""
        self._check_divisor(a, b)
        return self.remainder(a, b)

    def fmod(self, a: Any, b: Any) -> Any:
        """The remainder with the sign of `a`."""
        self._check_divisor(a, b)
        return self.xp.fmod(a, b)

    def pow(self, base: Any, exponent: Any) -> Any:
        if type(exponent) not in _NUMBERS and exponent.ndim == 0 and self.xp is np:
            exponent = exponent.item()
        if _is_integer(base) and _is_integer(exponent):
            return self._integer_power(base, exponent)
        if type(exponent) in _NUMBERS and exponent in (2, 3) and not _is_integer(base):
            return base * base if exponent == 2 else base * base * base
        if self.xp is np and not _is_integer(base) and np.any(half := exponent == 0.5):
            # NumPy may take a square root, which differs from a power for -inf and -0.
            base = np.where(half & ((base == -np.inf) | (base == 0)), np.abs(base), base)
        return self.power(base, exponent)

    def _integer_power(self, base: Any, exponent: Any) -> Any:
        xp = self.xp
        base, exponent = xp.asarray(base), xp.asarray(exponent)
        if bool(xp.any((base == 0) & (exponent < 0))):
            raise ZeroDivisionError("zero to a negative power")
        power = xp.power(base.astype("uint64"), xp.abs(exponent).astype("uint64"))
        return xp.where((exponent < 0) & (xp.abs(base) != 1), 0, power.astype(base.dtype))

    def _check_divisor(self, a: Any, b: Any) -> None:
        if _is_integer(a) and _is_integer(b) and np.size(a) and bool(self.xp.any(b == 0)):
            raise ZeroDivisionError("integer division by zero")
