"""From syntax trees to types."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from lark import Token

from rewriter.formats.text import literals
from rewriter.formats.text.sizes import read_size
from rewriter.formats.text.syntax import Node, SourceText
from rewriter.ir import dims, dtypes
from rewriter.ir.types import SCALAR, UNTYPED, DialectType, SequenceType, Shape, TensorType, Type
from rewriter.semantics.declarations import Declared, TypeParam, declared
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import suggest

_PLAIN_TENSOR = re.compile(r"tensor<((?:[0-9?*]+x)*)(\w+)>")
_EXPECTED = {"int": "an integer", "string": "a string", "word": "a word"}


class TypeReader:
    """A reader of types. `attribute` reads the attributes that stand inside types."""

    def __init__(
        self, source: SourceText, table: OpTable, attribute: Callable[[Node], Any]
    ) -> None:
        self.table, self.attribute, self.error = table, attribute, source.error
        self._plain: dict[str, Type] = {}

    def type(self, node: Node) -> Type:
        if isinstance(node, Token):
            return self._plain.get(node) or self._plain_tensor(node)
        if node.data == "tensor":
            return self._tensor(*node.children[1:])
        if node.data == "builtin_type":
            return TensorType(self._dtype(node), (), SCALAR)
        if node.data != "dialect_type":
            raise self.error("expected a type", node)
        token, params = node.children
        name, given = str(token[1:]), params.children if params else []
        if name == "rw.any" and not given:
            return UNTYPED
        if name == "rw.sequence" and len(given) == 1:
            return SequenceType(self.type(given[0]))
        form = self.declaration("types", token)
        if form is None or not form.params:
            return DialectType(name, tuple(map(self.param, given)))
        return self._declared_type(form, self.params(form, given, token))

    def declaration(self, section: str, token: Token) -> Declared | None:
        """None where the dialect declares nothing of the sort, so that anything passes."""
        dialect = token[1:].partition(".")[0]
        found = declared(self.table, section, str(token[1:]))
        if found is None and (known := self.table.section(dialect, section)):
            hint = suggest(token, [f"{token[0]}{dialect}.{name}" for name in known])
            raise self.error(f"the dialect {dialect} has no {token}", token, hint)
        return found

    def params(self, form: Declared, given: list[Node], token: Token) -> list[Any]:
        rest = form.params[len(given) :]
        if len(given) > len(form.params) or any(param.default is None for param in rest):
            names = ", ".join(param.name for param in form.params)
            raise self.error(f"it is written {token}" + (names and f"<{names}>"), token)
        return [*map(self._checked_param, form.params, given), *(p.default for p in rest)]

    def param(self, node: Node) -> Any:
        """A parameter that no declaration describes."""
        if isinstance(node, Token):
            return self.attribute(node)
        if node.data == "shaped":
            return self._shaped(node)
        word = _word(node)
        return word if word and word not in literals.RESERVED_WORDS else self.hashable(node)

    def hashable(self, node: Node) -> Any:
        value = self.attribute(node)
        try:
            hash(value)
        except TypeError:
            raise self.error("a type cannot hold a dictionary", node) from None
        return value

    def keyword(self, form: Declared, node: Node) -> str:
        word = _word(node)
        if word not in form.values:
            hint = suggest(word, form.values)
            raise self.error(f"this is not a value of #{form.name}", node, hint)
        return word

    def _checked_param(self, param: TypeParam, node: Node) -> Any:
        if param.kind == "type":
            return self.type(node)
        if param.kind == "shaped":
            return self._shaped(node)
        if param.kind in _EXPECTED:
            value = _word(node) or self.param(node)
            if not isinstance(value, int if param.kind == "int" else str):
                raise self.error(f"'{param.name}' must be {_EXPECTED[param.kind]}", node)
            return value
        choices = declared(self.table, "attributes", param.kind)
        if choices is None:
            raise self.error(f"'{param.name}' is a #{param.kind}, which is not declared", node)
        return self.keyword(choices, node)

    def _shaped(self, node: Node) -> literals.Shaped:
        """`2x3xf32`, or for rank 0 an element type alone."""
        has_sizes = not isinstance(node, Token) and node.data == "shaped"
        sizes, element = node.children if has_sizes else (None, node)
        return literals.Shaped(self._tensor(sizes, element, None))

    def _declared_type(self, form: Declared, values: list[Any]) -> Type:
        if not form.is_tensor:
            return DialectType(form.name, tuple(values))
        tensor, others = UNTYPED, []
        for param, value in zip(form.params, values, strict=True):
            if param.kind == "shaped":
                tensor = value.type
            elif param.name == form.dtype:
                choices = declared(self.table, "attributes", param.kind)
                dtype = choices.values.get(value) if choices else None
                tensor = tensor._replace(dtype=dtype if dtype in dtypes.ALL else None)
            else:
                others.append(value)
        return tensor._replace(encoding=DialectType(form.name, tuple(others)))

    def _plain_tensor(self, token: Token) -> Type:
        found = _PLAIN_TENSOR.fullmatch(token)
        if found is None:
            raise self.error("expected a type", token)
        type = TensorType(self._element(found[2], token), self._shape(found[1], token))
        if "?" not in token:
            self._plain[str(token)] = type
        return type

    def _tensor(self, sizes: Token | None, element: Node, extra: Node) -> TensorType:
        shape = self._shape(sizes or "", sizes)
        encoding, names = None, None if extra is None else self.hashable(extra)
        match names:
            case literals.DialectAttribute("rw.encoding", ((encoding, tuple() as names),)):
                pass
            case literals.DialectAttribute(
                "rw.encoding", ((str() as name, tuple() as params, tuple() as names),)
            ):
                encoding = DialectType(name, params)
            case tuple():
                pass
            case _:
                encoding, names = names, None
        if names:
            unknown = sum(isinstance(size, dims.Sym) for size in shape or ())
            if shape is None or len(names) != unknown or not all(type(n) is str for n in names):
                raise self.error(f"expected {unknown} names, one for each '?'", extra)
            named = map(read_size, names)
            shape = tuple(next(named) if isinstance(size, dims.Sym) else size for size in shape)
            if any(isinstance(size, int) and size < 0 for size in shape):
                raise self.error("a size cannot be negative", extra)
        return TensorType(self._dtype(element), shape, encoding)

    def _shape(self, text: str, node: Node) -> Shape | None:
        if text == "*x":
            return None
        sizes = text.split("x")[:-1]
        if len(sizes) > limits.TEXT_IR_RANK:
            raise self.error(f"the rank is over the limit of {limits.TEXT_IR_RANK}", node)
        if any(size != "?" and int(size) > dims.MAX_SIZE for size in sizes):
            raise self.error(f"a size is over the limit of {dims.MAX_SIZE:,}", node)
        return tuple(dims.fresh() if size == "?" else int(size) for size in sizes)

    def _dtype(self, node: Node) -> str | None:
        if isinstance(node, Token) or node.data not in ("builtin_type", "dialect_type"):
            raise self.error("expected an element type, such as f32", node)
        token, params = node.children
        inner = f"<{', '.join(map(_word, params.children))}>" if params else ""
        return self._element(token + inner, token)

    def _element(self, text: str, node: Node) -> str | None:
        if text.startswith("!rw.") and text[4:] in (*dtypes.ALL, "any"):
            return None if text == "!rw.any" else text[4:]
        if text not in literals.DTYPES:
            close = literals.ELEMENTS.get(text) or text
            raise self.error(f"unknown type '{text}'", node, suggest(close, literals.DTYPES))
        return literals.DTYPES[text]


def _word(node: Node) -> str:
    """The text of a bare word, or else ""."""
    bare = not isinstance(node, Token) and node.data == "builtin_type" and node.children[1] is None
    return str(node.children[0]) if bare else ""
