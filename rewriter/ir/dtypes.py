"""Element types. A dtype is its NumPy or ml_dtypes name, or "string"."""

from __future__ import annotations

from functools import cache
from typing import Any

import numpy as np

FLOATS = ("float32", "float64", "float16", "bfloat16")
SIGNED = ("int64", "int32", "int16", "int8")
UNSIGNED = ("uint8", "uint16", "uint32", "uint64")
INTEGERS = SIGNED + UNSIGNED
COMPLEX = ("complex64", "complex128")
NARROW_FLOATS = (
    "float8_e4m3fn",
    "float8_e4m3fnuz",
    "float8_e5m2",
    "float8_e5m2fnuz",
    "float8_e8m0fnu",
    "float6_e2m3fn",
    "float6_e3m2fn",
    "float4_e2m1fn",
)
NARROW_INTEGERS = ("int4", "uint4", "int2", "uint2")
ALL = (*FLOATS, *INTEGERS, "bool", *COMPLEX, "string", *NARROW_FLOATS, *NARROW_INTEGERS)

# The names that op definitions and guards use for groups of dtypes.
CLASSES: dict[str, tuple[str, ...]] = {
    "float": FLOATS,
    "signed": SIGNED,
    "unsigned": UNSIGNED,
    "integer": INTEGERS,
    "index": ("int64", "int32"),
    "number": FLOATS + INTEGERS,
    "complex": COMPLEX,
    "narrow_float": NARROW_FLOATS,
    "narrow_integer": NARROW_INTEGERS,
    "any": ALL,
}


@cache
def to_numpy(dtype: str) -> np.dtype[Any]:
    if dtype == "string":
        return np.dtype(object)
    if dtype == "bfloat16" or dtype in NARROW_FLOATS or dtype in NARROW_INTEGERS:
        # Importing it teaches NumPy these names.
        import ml_dtypes  # noqa: F401
    return np.dtype(dtype)


@cache
def from_numpy(dtype: np.dtype[Any]) -> str:
    return "string" if dtype.kind in "OUST" else dtype.name


def is_float(dtype: str | None) -> bool:
    return dtype in FLOATS or dtype in NARROW_FLOATS


def is_integer(dtype: str | None) -> bool:
    return dtype in INTEGERS or dtype in NARROW_INTEGERS
