"""Strings, numbers and element types as MLIR spells them. Every number reads back bit for bit."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Array
from rewriter.ir.types import TensorType

ELEMENTS = {
    "float16": "f16", "float32": "f32", "float64": "f64", "bfloat16": "bf16", "bool": "i1",
    "int8": "i8", "int16": "i16", "int32": "i32", "int64": "i64", "int4": "i4", "int2": "i2",
    "uint8": "ui8", "uint16": "ui16", "uint32": "ui32", "uint64": "ui64", "uint4": "ui4",
    "uint2": "ui2", "complex64": "complex<f32>", "complex128": "complex<f64>",
}  # fmt: skip
DTYPES = {text: dtype for dtype, text in ELEMENTS.items()} | {
    "si8": "int8", "si16": "int16", "si32": "int32", "si64": "int64", "index": "int64",
    "f8E4M3FN": "float8_e4m3fn", "f8E4M3FNUZ": "float8_e4m3fnuz", "f8E5M2": "float8_e5m2",
    "f8E5M2FNUZ": "float8_e5m2fnuz", "f8E8M0FNU": "float8_e8m0fnu",
}  # fmt: skip
# The dtypes whose elements are written as numbers. Others are written as bytes.
NUMERIC = frozenset({*dtypes.FLOATS, *dtypes.INTEGERS, "bool"})

BOOLEANS = {"true": True, "false": False}
# As parameters these words mean something else than their text.
RESERVED_WORDS = frozenset({*BOOLEANS, *DTYPES})

IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_$.]*")
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)", re.S)
_ESCAPES = {b"n": b"\n", b"t": b"\t", b'"': b'"', b"\\": b"\\"}
_ELEMENT = re.compile(r"[^\s,\[\]]+")


class TypedInt(int):
    """A number that prints with the type it was written with: `1 : si32`."""

    suffix: str


class TypedFloat(float):
    suffix: str


class Symbol(str):
    """The name of a function: `@callee`."""

    __slots__ = ()


class EnumCase(str):
    """The meaning of an attribute such as `#infrt.precision<FP32>`, which is "float32"."""

    spelling: str


class Position(str):
    """Where an op stands in the file that it was read from. Alone, it is not printed."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class DialectAttribute:
    """Any other `#dialect.name<params>`."""

    name: str
    params: tuple[Any, ...]


@dataclass(frozen=True, slots=True)
class Shaped:
    """A parameter such as `3x4xf32`, of a type that no dialect declares."""

    type: TensorType


def quote(text: str) -> str:
    if text.isprintable() and '"' not in text and "\\" not in text:
        return f'"{text}"'
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    # Other tools take a string with escapes beyond ASCII for bytes, so only broken text has them.
    if character >= " " and character not in '"\\\x7f' and not "\ud800" <= character <= "\udfff":
        return character
    return "".join(f"\\{byte:02X}" for byte in character.encode(errors="surrogateescape"))


def unquote(token: str) -> str:
    """Raises `ValueError` on an unknown escape."""
    if "\\" not in token:
        return token[1:-1]
    data = token[1:-1].encode(errors="surrogateescape")
    return _ESCAPE.sub(_unescaped, data).decode(errors="surrogateescape")


def _unescaped(escape: re.Match[bytes]) -> bytes:
    code = escape.group(1)
    if len(code) == 2:
        return bytes.fromhex(code.decode())
    if code not in _ESCAPES:
        raise ValueError(r"unknown escape; a string may hold \n, \t, \", \\ and \XX")
    return _ESCAPES[code]


def name_text(name: str) -> str:
    return name if IDENTIFIER.fullmatch(name) else quote(name)


def number_text(element: Any) -> str:
    """The shortest spelling of one element of an array. Infinities and NaN are bit patterns."""
    kind = element.dtype.kind
    if kind in "biu":
        return str(element).lower()
    exact = float(element)
    if not math.isfinite(exact):
        width = element.dtype.itemsize
        return f"0x{int(np.asarray(element).view(f'u{width}')):0{2 * width}X}"
    text = repr(float(str(element)))
    # Reading goes through a double, and rounding twice can miss by one place.
    if float(element.dtype.type(float(text))) != exact:
        text = repr(exact)
    return text if "." in text else text.replace("e", ".0e")


def read_numbers(texts: list[str], dtype: str) -> Array:
    """Raises `ValueError` on text that is no number of that dtype."""
    kind = dtypes.to_numpy(dtype)
    array = np.empty(len(texts), kind)
    bits = array.view(f"u{kind.itemsize}")
    for index, text in enumerate(texts):
        try:
            if dtype == "bool":
                array[index] = BOOLEANS[text] if text in BOOLEANS else {"0": 0, "1": 1}[text]
            elif text.startswith("0x"):
                bits[index] = int(text, 16)
            elif dtype in dtypes.FLOATS:
                with np.errstate(over="raise", under="ignore"):
                    array[index] = float(text)
            else:
                array[index] = int(text)
        except (ArithmeticError, KeyError, ValueError):
            raise ValueError(f"{text[:40]!r} is not a value of {ELEMENTS[dtype]}") from None
    return array


def elements_text(array: Array) -> str:
    """What stands inside `dense<...>`. One element stands for many that are the same."""
    texts = [number_text(element) for element in array.flat]
    if len(set(texts)) <= 1 and array.shape != (1,):
        return "".join(texts[:1])
    return _nested(texts, array.shape)


def read_elements(body: str, dtype: str, shape: tuple[int, ...]) -> Array:
    """The inverse of `elements_text`. A flat list is also taken, in row-major order."""
    texts, size = _ELEMENT.findall(body), math.prod(shape)
    layout = "".join(_ELEMENT.sub("_", body).split())
    if layout == "_":
        return np.broadcast_to(read_numbers(texts, dtype)[0], shape)
    if len(texts) != size:
        raise ValueError(f"it has {len(texts)} elements, but its type has {size}")
    layouts = (_nested(["_"] * size, nesting).replace(" ", "") for nesting in (shape, (size,)))
    if size and layout not in layouts:
        raise ValueError(f"its brackets and commas do not fit the shape {list(shape)}")
    return read_numbers(texts, dtype).reshape(shape)


def _nested(texts: list[str], shape: tuple[int, ...]) -> str:
    for size in reversed(shape):
        texts = [f"[{', '.join(texts[i : i + size])}]" for i in range(0, len(texts), size)]
    return texts[0]
