"""What single entries of a .json program say."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from rewriter.formats.paddle.pir_values import VECTOR, expect, read_attribute, read_type
from rewriter.ir import dtypes
from rewriter.ir.op import Value
from rewriter.ir.types import Type

# What a number in the file stands for: nothing, one value, or a list of values.
Held = Value | list[Value] | None

_LARGEST_FILL = 1024


def plain_attributes(op: Any, key: str) -> dict[str, Any]:
    return {entry["N"]: read_attribute(entry["AT"])[0] for entry in op.get(key, ())}


def stored_weight(op: Any) -> tuple[str, Any] | None:
    """The name and the result of an op whose value is in the weights file."""
    if op["#"] == "p" and op.get("OA", [True])[0]:
        return expect(op["A"][3], str), op["O"]
    if op["#"] == "1.data" and any(plain_attributes(op, "OA").get("persistable", ())):
        return expect(plain_attributes(op, "A")["name"], str), op["O"][0]
    return None


def operand_numbers(block: Any) -> Iterator[int]:
    for op in block["ops"]:
        yield from (operand["%"] for operand in op.get("I", ()))
        for region in op.get("regions", ()):
            for inner in region["blocks"]:
                yield from operand_numbers(inner)


def listed(held: Held) -> list[Value]:
    if not isinstance(held, list):
        raise ValueError("its operand is not a list")
    return held


def constant_numbers(held: Held) -> tuple[Any, ...] | None:
    """The elements of a constant, or of a list of constants."""
    found: list[Any] = []
    for value in held if isinstance(held, list) else [held]:
        if value is None or value.const is None or value.const.size > _LARGEST_FILL:
            return None
        found += value.const.array.reshape(-1).tolist()
    return tuple(found)


def result_types(spelled: Any) -> Type | list[Type]:
    is_vector = spelled["#"] == VECTOR
    return [read_type(entry) for entry in spelled["D"]] if is_vector else read_type(spelled)


def group_sizes(groups: Sequence[Any]) -> tuple[int | None, ...]:
    return tuple(len(group) if isinstance(group, list) else None for group in groups)


def fill_array(attrs: dict[str, Any], type: Type) -> Any:
    """The array that a fill gives, or None if it is better left as an op."""
    numbers = attrs["values"] if "values" in attrs else attrs["value"]
    if type.dtype is None or type.shape is None or isinstance(numbers, str):
        return None
    shape = tuple(size for size in type.shape if isinstance(size, int))
    is_list = isinstance(numbers, tuple)
    if shape != type.shape or (not is_list and math.prod(shape) > _LARGEST_FILL):
        return None
    element = dtypes.to_numpy(type.dtype)
    if not is_list and dtypes.is_integer(type.dtype) and math.isfinite(numbers):
        # The largest int64 travels as a double, which rounds it up.
        numbers = min(int(numbers), np.iinfo(element).max)
    with np.errstate(all="ignore"):
        array = np.asarray(numbers).astype(element)
    return array.reshape(shape) if is_list else np.full(shape, array)
