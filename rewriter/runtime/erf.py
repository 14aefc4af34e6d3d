"""The error function, which NumPy lacks, in plain array operations."""

from __future__ import annotations

import math
from functools import cache
from typing import Any

import numpy as np

# Past this, erf rounds to 1 in float64.
_REACH = 6
_STEPS_PER_UNIT = 128
_TERMS = 8
# A minimax fit of atanh(erf(x)) / x as a polynomial in x * x, highest power first. On [0, 4] it
# gives erf to a relative error of 1e-7, and past 4 erf rounds to 1 in float32.
_FIT = (
    1.418529385621703e-07, -5.668485529693179e-06, 8.763736936276759e-05, -6.197847127633258e-04,
    -1.91830816520187e-04, 0.10276905583713603, 1.1283792742965697,
)  # fmt: skip
_FIT_REACH = 4


@cache
def _taylor_table(xp: Any) -> Any:
    """Row k holds the k-th Taylor coefficient of erf at each point of a grid."""
    grid = np.arange(_REACH * _STEPS_PER_UNIT + 1) / _STEPS_PER_UNIT
    rows = [np.array([math.erf(x) for x in grid]), 2 / math.sqrt(math.pi) * np.exp(-grid * grid)]
    for k in range(2, _TERMS):
        # From the equation y'' = -2xy', which erf satisfies.
        rows.append(-2 * ((k - 1) * grid * rows[-1] + (k - 2) * rows[-2]) / (k * (k - 1)))
    return xp.asarray(np.array(rows))


def erf(xp: Any, x: Any) -> Any:
    return _fitted(xp, x) if x.dtype == "float32" else _expanded(xp, x)


def _fitted(xp: Any, x: Any) -> Any:
    square = xp.minimum(x * x, _FIT_REACH**2)
    total = square * _FIT[0]
    for coefficient in _FIT[1:-1]:
        total += coefficient
        total *= square
    total += _FIT[-1]
    total *= x
    return xp.tanh(total)


def _expanded(xp: Any, x: Any) -> Any:
    table = _taylor_table(xp)
    size = xp.minimum(xp.abs(x.astype("float64", copy=False)), _REACH)
    nearest = xp.rint(xp.fmin(size, _REACH) * _STEPS_PER_UNIT)
    offset, index = size - nearest / _STEPS_PER_UNIT, nearest.astype("int64")
    total = table[-1].take(index)
    for row in table[-2::-1]:
        total *= offset
        total += row.take(index)
    return xp.copysign(total, x).astype(x.dtype if x.dtype.kind == "f" else "float64", copy=False)
