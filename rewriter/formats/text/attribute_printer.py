"""Types and attributes as text. What MLIR has no spelling for is in the dialect `rw`."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from rewriter.formats.text import literals
from rewriter.formats.text.literals import name_text, number_text, quote
from rewriter.formats.text.sizes import UNNAMED, size_text
from rewriter.formats.text.weights import Weights, raw_bytes
from rewriter.ir import dtypes
from rewriter.ir.dims import Sym
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import SCALAR, UNTYPED, DialectType, SequenceType, TensorType, Type
from rewriter.semantics.declarations import Declared, declared
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError

# A tensor with more elements goes to the side file, or else is written as bytes.
INLINE_ELEMENTS = 256
INLINE_BYTES = 256
_SHORT_FLOAT = 12


class AttributePrinter:
    def __init__(self, table: OpTable, weights: Weights | None) -> None:
        self.table, self.weights = table, weights
        self._types: dict[Type, str] = {}

    def type(self, type: Type) -> str:
        if type not in self._types:
            self._types[type] = self._type(type)
        return self._types[type]

    def dictionary(self, entries: Mapping[str, Any]) -> str:
        pairs = (f"{name_text(key)} = {self.attribute(value)}" for key, value in entries.items())
        return "{" + ", ".join(pairs) + "}"

    def attribute(self, value: Any) -> str:
        match value:
            case None:
                return "#rw.none"
            case bool() | np.bool_():
                return str(bool(value)).lower()
            case literals.TypedInt():
                return f"{int(value)} : {value.suffix}"
            case literals.TypedFloat():
                kind = dtypes.to_numpy(literals.DTYPES[value.suffix])
                return f"{number_text(kind.type(value))} : {value.suffix}"
            case int() | np.integer():
                return f"{int(value)}" + (" : ui64" if 2**63 <= int(value) < 2**64 else "")
            case float() | np.floating():
                return _float_text(float(value))
            case literals.EnumCase():
                return value.spelling
            case literals.Symbol():
                return f"@{name_text(value)}"
            case str():
                return quote(value)
            case bytes():
                return self._bytes(value)
            case Sym():
                return f"#rw.size<{quote(size_text(value))}>"
            case Tensor():
                return self._tensor(value)
            case np.ndarray() | np.generic():
                return self._tensor(Tensor.of(value))
            case TensorType() | SequenceType() | DialectType():
                return self.type(value)
            case literals.DialectAttribute(name, params):
                return f"#{name}{self._params(params)}"
            case tuple() | list():
                return f"[{', '.join(map(self.attribute, value))}]"
            case Mapping() if all(isinstance(key, str) and key for key in value):
                return self.dictionary(value)
            case Mapping():
                return f"#rw.map<{self.attribute(list(value.items()))}>"
        raise InputError(f"text IR cannot hold a value of type {type(value).__name__}")

    def _type(self, type: Type) -> str:
        if type == UNTYPED:
            return "!rw.any"
        if isinstance(type, SequenceType):
            return f"!rw.sequence<{self.type(type.element)}>"
        if isinstance(type, DialectType):
            return f"!{type.name}{self._params(type.params)}"
        encoding = type.encoding
        if encoding == SCALAR and type.shape == () and type.dtype in literals.ELEMENTS:
            return literals.ELEMENTS[type.dtype]
        names = [size_text(size) for size in type.shape or () if isinstance(size, Sym)]
        is_named = not set(names) <= {UNNAMED}
        extra = f", {self.attribute(names)}" if is_named else ""
        if isinstance(encoding, DialectType):
            form = declared(self.table, "types", encoding.name)
            if form and form.is_tensor and (form.dtype or not is_named):
                text = self._declared_tensor(type, encoding, form)
                if text:
                    return text
            extra = f", #rw.encoding<{self.attribute([encoding.name, encoding.params, names])}>"
        elif encoding is not None:
            extra = f", #rw.encoding<{self.attribute([encoding, names])}>"
        return f"tensor<{_shaped(type)}{extra}>"

    def _declared_tensor(self, type: TensorType, encoding: DialectType, form: Declared) -> str:
        """Its own spelling, or "" if it has none for this dtype."""
        given, texts = iter(encoding.params), []
        for param in form.params:
            if param.kind == "shaped":
                texts.append(_shaped(type))
            elif param.name == form.dtype:
                choices = declared(self.table, "attributes", param.kind)
                keywords = {v: k for k, v in reversed(choices.values.items())} if choices else {}
                if (type.dtype or "any") not in keywords:
                    return ""
                texts.append(keywords[type.dtype or "any"])
            else:
                texts.append(self._param(next(given, param.default)))
        return f"!{form.name}<{', '.join(texts)}>"

    def _params(self, params: Iterable[Any]) -> str:
        text = ", ".join(map(self._param, params))
        return f"<{text}>" if text else ""

    def _param(self, param: Any) -> str:
        if isinstance(param, literals.Shaped):
            return _shaped(param.type)
        if isinstance(param, str) and param.isascii() and param.isidentifier():
            return quote(param) if param in literals.RESERVED_WORDS else param
        return repr(param) if type(param) is float else self.attribute(param)

    def _bytes(self, data: bytes) -> str:
        if self.weights and len(data) > INLINE_BYTES:
            offset = self.weights.add(Tensor.of(np.frombuffer(data, np.uint8)))
            return f"#rw.bytes<{len(data)}, {offset}>"
        return f'#rw.bytes<"0x{data.hex().upper()}">'

    def _tensor(self, tensor: Tensor) -> str:
        type = self.type(tensor.type)
        if tensor.dtype == "string":
            return f"#rw.data<{type}, {self.attribute(tensor.array.reshape(-1).tolist())}>"
        if tensor.size <= INLINE_ELEMENTS and tensor.dtype in literals.NUMERIC:
            return f"dense<{literals.elements_text(tensor.array)}> : {type}"
        if tensor.size > INLINE_ELEMENTS and self.weights:
            return f"#rw.data<{type}, {self.weights.add(tensor)}>"
        return f'#rw.data<{type}, "0x{raw_bytes(tensor).hex().upper()}">'


def _shaped(type: TensorType) -> str:
    shape = ["*"] if type.shape is None else ["?" if isinstance(d, Sym) else d for d in type.shape]
    element = literals.ELEMENTS.get(type.dtype or "") or f"!rw.{type.dtype or 'any'}"
    return "".join(f"{size}x" for size in shape) + element


def _float_text(value: float) -> str:
    """Most attributes were float32 in their file, and are far shorter when written as such."""
    text = number_text(np.float64(value))
    if text.startswith("0x"):
        return f"{text} : f64"
    with np.errstate(all="ignore"):
        narrow = np.float32(value)
    return (
        f"{number_text(narrow)} : f32"
        if len(text) > _SHORT_FLOAT and float(narrow) == value
        else text
    )
