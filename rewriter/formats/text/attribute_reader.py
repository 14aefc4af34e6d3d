"""From syntax trees to attributes and constants."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from lark import Token

from rewriter.formats.text import literals
from rewriter.formats.text.sizes import read_size
from rewriter.formats.text.syntax import Node, SourceText
from rewriter.formats.text.type_reader import TypeReader
from rewriter.formats.text.weights import tensor_in
from rewriter.ir import dtypes
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import TensorType, Type
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits

_WORDS = {**literals.BOOLEANS, "unit": True, "inf": math.inf, "nan": math.nan}


class AttributeReader:
    """A reader of attributes. `weights` is the side file's bytes, once the module names one."""

    def __init__(self, source: SourceText, table: OpTable) -> None:
        self.error = source.error
        self.types = TypeReader(source, table, self.attribute)
        self.weights: Array | None = None

    def attribute(self, node: Node) -> Any:
        try:
            return self._token(node) if isinstance(node, Token) else self._tree(node)
        except ValueError as error:
            raise self.error(str(error), node) from None

    def dictionary(self, node: Node) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for token, value in (entry.children for entry in node.children) if node else ():
            key = self.attribute(token) if token.type == "STRING" else str(token)
            if key in entries:
                raise self.error(f"the attribute {key!r} is given twice", token)
            entries[key] = True if value is None else self.attribute(value)
        return entries

    def _token(self, token: Token) -> Any:
        if token.type == "STRING":
            return literals.unquote(str(token))
        if token.type == "SYMBOL":
            return literals.Symbol(literals.unquote(token[1:]) if token[1] == '"' else token[1:])
        return _plain_number(token) if token.type == "NUMBER" else self.types.type(token)

    def _tree(self, node: Node) -> Any:
        match node.data, node.children:
            case "number", [token, None]:
                return _plain_number(token)
            case "number", [token, type]:
                return self._typed_number(token, type)
            case "array" | "dense_array", [_, *items]:
                return tuple(map(self.attribute, items))
            case "dictionary", _:
                return self.dictionary(node)
            case "dense", [token, type]:
                return _dense(token.partition("<")[2][:-1].strip(), self.types.type(type))
            case "dialect_attribute", [token, params]:
                return self._dialect_attribute(token, params.children if params else [])
            case "builtin_type", [word, None] if word in _WORDS:
                return _WORDS[word]
        return self.types.type(node)

    def _typed_number(self, token: Token, node: Node) -> Any:
        dtype = self.types.type(node).dtype
        suffix = "" if isinstance(node, Token) else str(node.children[0])
        if dtype is None or suffix not in literals.DTYPES or dtype not in literals.NUMERIC:
            raise self.error("a number needs a type such as i32 or f32", node)
        element = literals.read_numbers([str(token)], dtype)[0]
        plain = float(element) if dtype in dtypes.FLOATS else element.item()
        if suffix in ("i1", "i64", "f64"):
            return plain
        number = (literals.TypedFloat if dtype in dtypes.FLOATS else literals.TypedInt)(plain)
        number.suffix = suffix
        return number

    def _dialect_attribute(self, token: Token, given: list[Node]) -> Any:
        name = str(token[1:])
        if name.startswith("rw."):
            return self._own(name, tuple(map(self.attribute, given)))
        form = self.types.declaration("attributes", token)
        if form is None or not (form.params or form.values):
            return literals.DialectAttribute(name, tuple(map(self.types.param, given)))
        if not form.values:
            return literals.DialectAttribute(name, tuple(self.types.params(form, given, token)))
        if len(given) != 1:
            raise ValueError(f"it is written {token}<{next(iter(form.values))}>")
        word = self.types.keyword(form, given[0])
        keyword = literals.EnumCase(form.values[word])
        keyword.spelling = f"{token}<{word}>"
        return keyword

    def _own(self, name: str, params: tuple[Any, ...]) -> Any:
        match name, params:
            case "rw.none", ():
                return None
            case "rw.size", (str() as text,):
                return read_size(text)
            case "rw.encoding", (tuple(),):
                return literals.DialectAttribute(name, params)
            case "rw.map", (tuple() as pairs,) if all(map(_is_pair, pairs)):
                return dict(pairs)
            case "rw.bytes", (str() as text,):
                return _from_hex(text)
            case "rw.bytes", (int() as size, int() as offset) if size >= 0:
                return tensor_in(self._side_file(), offset, "uint8", (size,)).array.tobytes()
            case "rw.data", (TensorType(dtype="string") as type, tuple() as items):
                return _strings(items, _static(type)[1])
            case "rw.data", (TensorType() as type, str() as text):
                return _packed(text, *_fixed_width(type))
            case "rw.data", (TensorType() as type, int() as offset):
                return tensor_in(self._side_file(), offset, *_fixed_width(type))
        raise ValueError(f"#{name} cannot be written this way")

    def _side_file(self) -> Array:
        if self.weights is None:
            raise ValueError("this is in a weights file, but the module names none")
        return self.weights


def _plain_number(text: str) -> int | float:
    if text.startswith("0x"):
        return int(text, 16)
    return int(text) if text.lstrip("-").isdigit() else float(text)


def _is_pair(item: Any) -> bool:
    return type(item) is tuple and len(item) == 2 and isinstance(item[0], str | bytes | int)


def _static(type: Type) -> tuple[str, tuple[int, ...]]:
    sizes = tuple(size for size in type.shape or () if isinstance(size, int))
    if type.dtype is None or sizes != type.shape:
        raise ValueError("a constant needs a tensor type whose sizes are all known")
    if math.prod(filter(None, sizes)) > limits.TENSOR_ELEMENTS:
        raise ValueError(f"a constant is over the limit of {limits.TENSOR_ELEMENTS:,} elements")
    return type.dtype, sizes


def _fixed_width(type: Type) -> tuple[str, tuple[int, ...]]:
    if type.dtype == "string":
        raise ValueError('strings are written #rw.data<tensor<1x!rw.string>, ["text"]>')
    return _static(type)


def _from_hex(text: str) -> bytes:
    try:
        return bytes.fromhex(text.removeprefix("0x"))
    except ValueError:
        raise ValueError('expected bytes in hexadecimal, such as "0x0000803F"') from None


def _packed(text: str, dtype: str, shape: tuple[int, ...]) -> Tensor:
    data = np.frombuffer(_from_hex(text), np.uint8)
    tensor = tensor_in(data, 0, dtype, shape)
    if tensor.nbytes != data.size:
        raise ValueError(f"it has {data.size:,} bytes, but its type has {tensor.nbytes:,}")
    return tensor


def _strings(items: tuple[Any, ...], shape: tuple[int, ...]) -> Tensor:
    if len(items) != math.prod(shape) or not all(isinstance(i, str | bytes) for i in items):
        raise ValueError(f"expected {math.prod(shape)} strings")
    return Tensor.of(np.array(items, object).reshape(shape))


def _dense(body: str, type: Type) -> Tensor:
    dtype, shape = _fixed_width(type)
    if body.startswith('"'):
        return _packed(body.strip('"'), dtype, shape)
    if dtype not in literals.NUMERIC:
        raise ValueError(f'{dtype} constants are written as bytes: dense<"0x...">')
    array = literals.read_elements(body, dtype, shape)
    if array.nbytes > limits.FOLDED_BYTES:
        raise ValueError(f"a repeated value is over the limit of {limits.FOLDED_BYTES:,} bytes")
    return Tensor(dtype, shape, array.copy)
