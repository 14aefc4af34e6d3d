"""From syntax trees to models."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lark import Token

from rewriter.formats.text import conventions as rw
from rewriter.formats.text.attribute_reader import AttributeReader
from rewriter.formats.text.extras import Extras
from rewriter.formats.text.literals import Position
from rewriter.formats.text.syntax import Node, SourceText, custom_forms, parse_tree
from rewriter.formats.text.weights import map_side_file
from rewriter.ir.graph import Graph
from rewriter.ir.model import DECLARED_RESULTS, Model
from rewriter.ir.op import NOTHING, Op, Value
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import UNTYPED, Type, conflict
from rewriter.semantics.declarations import implements
from rewriter.semantics.inference import infer
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import InputError, suggest

_RETURNS = frozenset({rw.RETURN, "func.return", "return"})
_CONSTANTS = frozenset({rw.CONSTANT, "arith.constant"})


@dataclass
class Written:
    """An op as its syntax gives it, whichever form that is. Types are None where left out."""

    token: Token
    name: str
    operands: Sequence[Node] = ()
    operand_types: Sequence[Node] | None = None
    result_types: Sequence[Node] | None = None
    attrs: dict[str, Any] = field(default_factory=dict)
    regions: list[Node] = field(default_factory=list)
    # Operands that the regions take as arguments, under the same names.
    arguments: Node = None


def read_model(text: str, table: OpTable, path: Path | None) -> Model:
    source = SourceText(text.removeprefix("\ufeff"), str(path or "<text>"))
    return _Reader(source, table, path).model()


class _Reader:
    def __init__(self, source: SourceText, table: OpTable, path: Path | None) -> None:
        self.source, self.table, self.path, self.error = source, table, path, source.error
        self.forms = custom_forms(source.text, table)
        self.attributes = AttributeReader(source, table)
        self.type = self.attributes.types.type
        self.scope: ChainMap[str, Value] = ChainMap()
        self.side_files: tuple[Path, ...] = ()

    def model(self) -> Model:
        nodes = parse_tree(self.source, self.forms).children
        header = None
        if nodes and nodes[0].data == "module":
            nodes = [node for node in nodes[0].children if node and not isinstance(node, Token)]
            header = next((node for node in nodes if node.data == "dictionary"), None)
        self._open_weights(header)
        extras = Extras(self.attributes.dictionary(header), header, self.source)
        functions: dict[str, Graph] = {}
        for node in (node for node in nodes if node.data in ("function", "generic_function")):
            symbol, arguments, results, block = _function_parts(node)
            name = symbol and self.attributes.attribute(symbol)
            if not name or not isinstance(name, str):
                raise self.error("this function has no name", node)
            if name in functions:
                raise self.error(f"the function @{name} is defined twice", node)
            functions[str(name)] = self._function(str(name), arguments, results, block)
        if not functions:
            raise self.error("it holds no function", None, "write func @main() { ... }")
        entry = extras.text(rw.ENTRY, rw.default_entry(functions))
        if entry not in functions:
            raise self.error(f"there is no function @{entry}", header, suggest(entry, functions))
        format = extras.text(rw.FORMAT, rw.TEXT)
        # Only in text may the main graph be called, as any other function.
        calls = (implements(self.table, op.name, "caller") for op in functions[entry].walk())
        callable = format == rw.TEXT and (len(functions) > 1 or any(calls))
        graph = functions[entry] if callable else functions.pop(entry)
        opsets, defaults = extras.mapping(rw.OPSETS, int), extras.mapping(rw.DEFAULTS, Tensor)
        meta = extras.mapping(rw.META)
        return Model(graph, functions, opsets, defaults, format, meta, self.side_files)

    def _open_weights(self, header: Node) -> None:
        for key, value in (entry.children for entry in header.children) if header else ():
            if key == rw.WEIGHTS:
                name = value and self.attributes.attribute(value)
                if not isinstance(name, str) or self.path is None:
                    raise self.error(f"{key} must name a file beside a saved model", key)
                try:
                    side, self.attributes.weights = map_side_file(self.path, name)
                except InputError as error:
                    raise self.error(error.cause, value) from None
                self.side_files = (side,)

    def _function(self, name: str, arguments: Node, results: Node, block: Node) -> Graph:
        graph = self._graph(name, arguments, block)
        stated = [self.type(node) for node in results.children] if results else []
        given = [value.type for value in graph.outputs]
        if results and (len(stated) != len(given) or any(map(conflict, stated, given))):
            graph.terminator.meta = {**graph.terminator.meta, DECLARED_RESULTS: tuple(stated)}
        return graph

    def _graph(self, name: str, arguments: Node, block: Node) -> Graph:
        if len(self.scope.maps) > limits.REGION_DEPTH:
            raise self.error(f"regions nest over the limit of {limits.REGION_DEPTH}", block)
        graph = Graph(name)
        self.scope = self.scope.new_child()
        for token, type, *_ in (node.children for node in arguments.children) if arguments else ():
            given = str(token[1:]) if name else _name(token)
            self._define(token, graph.add_input(self.type(type), given), token)
        for position, node in enumerate(block.children, 1):
            results, form, location = node.children
            written = self._written(form)
            if written.name not in _RETURNS:
                graph.insert(self._op(written, results, location))
            elif position < len(block.children) or results:
                raise self.error(f"{written.name} must come last, and has no results", node)
            else:
                self._close(graph, written)
        self.scope = self.scope.parents
        return graph

    def _close(self, graph: Graph, written: Written) -> None:
        extras = Extras(written.attrs, written.token, self.source)
        outputs = self._operands(written)
        extras.describe(graph.inputs, rw.INPUTS, rw.INPUT_META)
        names = rw.default_output_names(outputs, is_function=bool(graph.name))
        graph.set_outputs(outputs, extras.items(rw.OUTPUTS, str, len(outputs)) or names)
        graph.name = extras.text(rw.GRAPH_NAME, graph.name)
        graph.meta = extras.mapping(rw.GRAPH_META) or NOTHING
        graph.terminator.meta = extras.mapping(rw.META) or NOTHING
        if DECLARED_RESULTS in graph.terminator.meta:
            raise self.error(f"{rw.META} cannot hold '{DECLARED_RESULTS}'", written.token)

    def _written(self, node: Node) -> Written:
        token, *children = node.children
        name = self.attributes.attribute(token) if token.type == "STRING" else str(token)
        written = Written(token, name)
        parts = {
            "generic": ("operands", "attr-dict", "regions", "attr-dict", "function-type"),
            "terminator": ("attr-dict", "typed-operands"),
            "constant": ("$value",),
        }.get(node.data) or self.forms[name].parts
        for part, child in zip(parts, children, strict=True):
            if child is not None:
                self._take(written, part, child)
        return written

    def _take(self, written: Written, part: str, node: Node) -> None:
        match part:
            case "operands":
                written.operands = node.children
            case "typed-operands":
                written.operands = node.children[:-1]
                written.operand_types = node.children[-1].children
            case "arguments":
                written.arguments = node
                written.operands = [argument.children[0] for argument in node.children]
                written.operand_types = [argument.children[1] for argument in node.children]
            case "operand-types":
                written.operand_types = node.children
            case "result-types" | "function-type" if node.data != "function_type":
                written.result_types = node.children
            case "function-type":
                takes, gives = node.children
                written.operand_types = takes.children if takes else ()
                written.result_types = gives.children
            case "attr-dict" | "attr-list":
                written.attrs.update(self.attributes.dictionary(node))
            case "regions":
                written.regions += node.children
            case _ if not isinstance(node, Token) and node.data == "region":
                written.regions.append(node)
            case _:
                written.attrs[part[1:]] = self.attributes.attribute(node)

    def _op(self, written: Written, results: Token | None, location: Node) -> Op:
        token, name = written.token, written.name
        if "." not in name or name.startswith("builtin."):
            raise self.error(f"{name!r} cannot be the name of an op", token, "write dialect.op")
        extras = Extras(written.attrs, token, self.source)
        operands: list[Value | None] = list(self._operands(written))
        for slot in extras.items(rw.ABSENT, int):
            operands.insert(max(0, min(slot, len(operands))), None)
        ids = self._result_ids(results)
        types: list[Type] = [UNTYPED] * len(ids)
        if written.result_types is not None:
            types = [self.type(node) for node in written.result_types]
            if ids and len(ids) != len(types):
                raise self.error(f"{len(ids)} results are named, but {len(types)} typed", results)
        if name in _CONSTANTS:
            op = self._constant(written, types)
        else:
            attrs = {key: value for key, value in written.attrs.items() if rw.is_free(key)}
            attrs |= extras.mapping(rw.ATTRS)
            op = Op(name, operands, attrs, types, self._regions(written, extras))
        op.meta = extras.mapping(rw.META) or NOTHING
        op.label, op.loc = self._location(location, results or token)
        for id, value in zip(ids, op.results, strict=False):
            value.name = _name(id)
            self._define(id, value, results)
        extras.describe(op.results, rw.NAMES, rw.RESULT_META)
        if written.result_types is None and op.stale and op.results:
            infer(op, self.table)
        return op

    def _constant(self, written: Written, types: Sequence[Type]) -> Op:
        tensor = written.attrs.get("value")
        if not isinstance(tensor, Tensor) or written.operands or len(types) != 1:
            hint = "write %c = infrt.constant dense<[1.0, 2.0]> : tensor<2xf32>"
            raise self.error("a constant has one result, and a tensor", written.token, hint)
        if conflict(tensor.type, types[0]):
            raise self.error(f"its value is {tensor.type}, not {types[0]}", written.token)
        op = Op.constant(tensor)
        op.results[0].type = tensor.type._replace(encoding=getattr(types[0], "encoding", None))
        return op

    def _regions(self, written: Written, extras: Extras) -> dict[str, Graph]:
        count = len(written.regions)
        names = extras.items(rw.REGIONS, str, count)
        if len(set(names)) != len(names):
            raise self.error("two regions have one name", written.token)
        names = names or rw.default_regions(written.name, count, self.table)
        return {
            name: self._graph("", label.children[1] if label else written.arguments, block)
            for name, (label, block) in zip(
                names, (r.children for r in written.regions), strict=True
            )
        }

    def _operands(self, written: Written) -> list[Value]:
        values = [self._value(token) for token in written.operands]
        if written.operand_types is None:
            return values
        if len(values) != (count := len(written.operand_types)):
            raise self.error(f"it has {len(values)} operands, but {count} types", written.token)
        for token, value, node in zip(written.operands, values, written.operand_types, strict=True):
            if conflict(value.type, stated := self.type(node)):
                raise self.error(f"{token} is {value.type}, not {stated}", node)
        return values

    def _value(self, token: Token) -> Value:
        value = self.scope.get(token) or self.scope.get(token.removesuffix("#0"))
        if value is None:
            hint = suggest(token, list(self.scope)[-200:])
            raise self.error(f"{token} is not defined above this use", token, hint)
        return value

    def _define(self, id: str, value: Value, node: Node) -> None:
        if id in self.scope.maps[0]:
            raise self.error(f"{id} is defined twice", node)
        self.scope[str(id)] = value

    def _result_ids(self, results: Token | None) -> list[str]:
        """`%x:2` names `%x`, which is also `%x#0`, and `%x#1`."""
        ids = []
        for group in results[:-1].split(",") if results else ():
            id, _, count = group.strip().partition(":")
            ids.append(id)
            if len(count) > 9 or len(ids) + int(count or 1) > limits.TEXT_IR_RESULTS:
                raise self.error(f"over the limit of {limits.TEXT_IR_RESULTS:,} results", results)
            ids += [f"{id}#{number}" for number in range(1, int(count or 1))]
        return ids

    def _location(self, node: Node, token: Token) -> tuple[str, tuple[str, ...]]:
        if node is None:
            return "", (Position(f"{self.source.file}:{token.line}:{token.column}"),)
        place = node.children[0]
        if place.data != "named_place":
            return "", self._places(place)
        return self.attributes.attribute(place.children[0]), self._places(
            place.children[1] or place
        )

    def _places(self, node: Node) -> tuple[str, ...]:
        if node.data == "position":
            return (":".join(str(self.attributes.attribute(part)) for part in node.children),)
        if node.data == "named_place":
            return (self.attributes.attribute(node.children[0]),)
        return tuple(place for child in node.children for place in self._places(child))


def _function_parts(node: Node) -> tuple[Node, Node, Node, Node]:
    """The name, the arguments, the result types and the block, in either form of a function."""
    if node.data == "function":
        symbol, arguments, results, _, block, _ = node.children
        return symbol, arguments, results, block
    properties, region, attributes = node.children[:3]
    entries = dict(e.children for part in (properties, attributes) if part for e in part.children)
    label, block = region.children
    signature: Node = entries.get("function_type")
    results = signature.children[1] if getattr(signature, "data", "") == "function_type" else None
    return entries.get("sym_name"), label and label.children[1], results, block


def _name(id: str) -> str:
    """A number is no name."""
    return "" if id[1:].isdigit() or "#" in id else str(id[1:])
