"""From a Paddle 3 program to a graph.

Lists of tensors become variadic operands and results, small fills become constants, and an op
that works in place becomes one that gives a new value.
"""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rewriter.formats.paddle.parameters import dense_type, storage_of
from rewriter.formats.paddle.pir_entries import (
    Held,
    constant_numbers,
    fill_array,
    group_sizes,
    listed,
    operand_numbers,
    plain_attributes,
    result_types,
    stored_weight,
)
from rewriter.formats.paddle.pir_values import expect, read_attribute, read_type
from rewriter.formats.paddle.spellings import (
    NEWEST_VERSION,
    REST,
    PirSpelling,
    PirSpellings,
    is_list,
    notes,
)
from rewriter.formats.paddle.weights import Weight, read_weights
from rewriter.ir import dims
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op, Value
from rewriter.ir.types import TensorType, Type
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import InputError, Span

Scope = ChainMap[int, Held]

MALFORMED = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_FILLS = ("1.full", "1.full_int_array", "1.assign_value", "1.assign_value_")


def read_program(document: Any, path: Path, table: OpTable) -> tuple[Graph, int]:
    """The graph, and the version of the format."""
    span = Span(str(path))
    header = document.get("base_code") if isinstance(document, dict) else None
    if not isinstance(header, dict) or header.get("magic") != "pir":
        raise InputError("this JSON is not a Paddle program: it lacks the magic 'pir'", span)
    version = header.get("version")
    if type(version) is not int or not 0 <= version <= NEWEST_VERSION:
        cause = f"its version is {version!r}, not an integer from 0 to {NEWEST_VERSION}"
        raise InputError(cause, span)
    reader = _Reader(path, table, version)
    try:
        (region,) = document["program"]["regions"]
        return reader.program(region), version
    except MALFORMED as error:
        raise InputError(f"{reader.place} is malformed: {explain(error)}", span) from None


def explain(error: Exception) -> str:
    return f"{error} is missing" if isinstance(error, KeyError) else str(error)


def add_parameter(graph: Graph, name: str, weight: Weight, declared: Type) -> Value:
    assert isinstance(declared, TensorType)
    layout, lod, offset = storage_of(declared)
    value = graph.add_constant(weight.tensor, name)
    value.type = dense_type(
        weight.tensor.dtype, weight.tensor.shape, layout, weight.lod or lod, offset
    )
    # Whether the file had a parameter here, rather than a fill.
    value.meta = {"parameter": True}
    return value


def add_input(graph: Graph, name: str, type: Type) -> Value:
    """An input whose open sizes are named after it."""
    if any(value.name == name for value in graph.inputs):
        raise ValueError(f"two inputs are named '{name}'")
    if isinstance(type, TensorType) and type.shape is not None:
        sizes = enumerate(type.shape)
        shape = (n if isinstance(n, int) else dims.named(f"{name}_{axis}") for axis, n in sizes)
        type = type._replace(shape=tuple(shape))
    return graph.add_input(type, name)


class _Reader:
    def __init__(self, path: Path, table: OpTable, version: int) -> None:
        self.path, self.table = path, table
        self.spellings, self.notes = PirSpellings(table, version), notes(table)
        self.place, self.count = "the program", 0
        self.weights: dict[str, Weight] = {}
        self.read: set[int] = set()
        self.fetched: list[tuple[int, str, Value]] = []
        # Values that a region overwrote, so that what they hold depends on whether it ran.
        self.spoiled: set[int] = set()
        self.aliases: dict[Value, list[int]] = {}

    def program(self, region: Any) -> Graph:
        (block,) = region["blocks"]
        stored = filter(None, map(stored_weight, block["ops"]))
        declared = {name: read_type(result["TT"]) for name, result in stored}
        self.weights = read_weights(self.path, declared)
        self.read = set(operand_numbers(block))
        graph = self.block(block, ChainMap({0: None}))
        self.fetched.sort(key=lambda fetch: fetch[0])
        graph.set_outputs([v for _, _, v in self.fetched], [name for _, name, _ in self.fetched])
        return graph

    def block(self, block: Any, scope: Scope) -> Graph:
        if len(scope.maps) > limits.REGION_DEPTH:
            raise ValueError(f"regions nest deeper than the limit of {limits.REGION_DEPTH}")
        graph = Graph()
        for argument in block["args"]:
            scope[expect(argument["#"], int)] = graph.add_input(read_type(argument["TT"]))
        for spelled in expect(block["ops"], list):
            self.count += 1
            self.place = f"op {self.count} ({str(spelled['#'])[:40]})"
            self.op(spelled, graph, scope)
        return graph

    def op(self, spelled: Any, graph: Graph, scope: Scope) -> None:
        tag = expect(spelled["#"], str)
        if stored := stored_weight(spelled):
            name, result = stored
            weight = self.weights[name]
            scope[result["%"]] = add_parameter(graph, name, weight, read_type(result["TT"]))
            return
        if tag == "p":
            # A parameter that is not saved is working memory, such as an LSTM's dropout state.
            if (zeros := fill_array({"value": 0}, read_type(spelled["O"]["TT"]))) is None:
                raise self.unsupported("is a parameter that is not saved")
            scope[spelled["O"]["%"]] = graph.add_constant(zeros)
            return
        given = [self.lookup(operand["%"], scope) for operand in expect(spelled["I"], list)]
        attrs = {expect(a["N"], str): read_attribute(a["AT"]) for a in spelled["A"] if "AT" in a}
        plain = {name: value for name, (value, _) in attrs.items()}
        held = self.structure(tag, given, plain, spelled["O"], graph, scope)
        if held is None:
            held = self.computation(spelled, given, attrs, graph, scope)
        for result, value in zip(spelled["O"], held, strict=True):
            if expect(result["%"], int):
                scope[result["%"]] = value
        for value, stops in zip(
            held, plain_attributes(spelled, "OA").get("stop_gradient", ()), strict=False
        ):
            if isinstance(value, Value) and tag != "1.fetch":
                value.meta = {**value.meta, "stop_gradient": bool(stops)}
        position = self.spellings.mutated(tag.removeprefix("1."))
        if position is not None and held and isinstance(target := given[position], Value):
            self.overwrite(spelled["I"][position]["%"], target, held[0], scope)

    def lookup(self, number: int, scope: Scope) -> Held:
        if number not in scope:
            raise ValueError(f"it reads %{number}, which nothing before it defines")
        if number in self.spoiled:
            raise self.unsupported(f"reads %{number} after a region changed it in place")
        return scope[number]

    def unsupported(self, what: str) -> InputError:
        return InputError(f"{self.place} {what}, which is not supported", Span(str(self.path)))

    def overwrite(self, number: int, old: Value, new: Held, scope: Scope) -> None:
        if not isinstance(old.type, TensorType):
            return
        if old.meta.get("parameter"):
            raise self.unsupported(f"changes the parameter '{old.name}' in place")
        scope[number] = new
        if isinstance(new, Value):
            # The result is the same storage, so a later change to it shows under both numbers.
            self.aliases[new] = [*self.aliases.get(old, ()), number]
            scope.update(dict.fromkeys(self.aliases[new], new))

    def structure(
        self,
        tag: str,
        given: list[Held],
        attrs: dict[str, Any],
        results: Any,
        graph: Graph,
        scope: Scope,
    ) -> Sequence[Held] | None:
        """What the results stand for, if the op only builds the graph's frame."""
        if tag in ("1.data", "1.feed", "1.fetch") and len(scope.maps) > 1:
            raise self.unsupported("stands inside a region")
        match tag:
            case "1.data" | "1.feed":
                return [add_input(graph, expect(attrs["name"], str), read_type(results[0]["TT"]))]
            case "1.fetch":
                (value,) = self.tensors(given)
                self.fetched.append((expect(attrs["col"], int), expect(attrs["name"], str), value))
                return given
            case "2.yield":
                graph.set_outputs(self.tensors(given))
                return []
            case "0.combine":
                return [self.tensors(given)]
            case "0.split":
                return list(listed(given[0]))
            case "0.slice":
                return [listed(given[0])[attrs["index"]]]
        if tag in _FILLS and (array := fill_array(attrs, read_type(results[0]["TT"]))) is not None:
            return [graph.add_constant(array)]
        return None

    def tensors(self, given: list[Held]) -> list[Value]:
        if not all(isinstance(value, Value) for value in given):
            raise self.unsupported("takes a list or nothing in the place of a tensor")
        return [value for value in given if isinstance(value, Value)]

    def computation(
        self,
        spelled: Any,
        given: list[Held],
        attrs: dict[str, tuple[Any, str]],
        graph: Graph,
        scope: Scope,
    ) -> Sequence[Held]:
        tag, loc = spelled["#"], (f"{self.path.name}: op {self.count}",)
        regions = self.regions(spelled.get("regions", []), scope)
        groups = [result_types(result["TT"]) for result in spelled["O"]]
        label = str(attrs.pop("struct_name", ("",))[0])
        meta: dict[str, Any] = {"widths": {name: width for name, (_, width) in attrs.items()}}
        plain = {name: value for name, (value, _) in attrs.items()}
        spelling = self.spellings.read_as(tag[2:]) if tag.startswith("1.") else None
        found = spelling and self.canonical(spelling, given, plain, len(regions))
        if spelling and found:
            name, names = spelling.info.name, spelling.info.regions
            operands, plain = found
        else:
            is_plain = tag.startswith("1.") and not self.table.get(f"pd.{tag[2:]}")
            name = f"pd.{tag[2:]}" if is_plain else f"pir.{tag}"
            names = tuple(f"region_{i}" for i in range(len(regions)))
            operands = [v for held in given for v in (held if isinstance(held, list) else [held])]
            meta["operands"] = group_sizes(given)
        meta |= {"of": name, "results": group_sizes(groups)}
        spare: list[int] = []
        if spelling and found and len(groups) == 1 + len(spelling.spare):
            # Unread results that the definition lacks are dropped, and made anew on writing.
            spare = [i for i, word in enumerate(spelling.spare, 1) if word != REST]
            spare *= self.read.isdisjoint(spelled["O"][i]["%"] for i in spare)
            groups = [group for i, group in enumerate(groups) if i not in spare]
        types = [t for group in groups for t in (group if isinstance(group, list) else [group])]
        held = dict(zip(names, regions, strict=True))
        op = Op(name, operands, plain, types, held, label=label, loc=loc, meta={"paddle": meta})
        values = iter(graph.insert(op).results)
        kept = ([next(values) for _ in g] if isinstance(g, list) else next(values) for g in groups)
        return [None if i in spare else next(kept) for i in range(len(spelled["O"]))]

    def regions(self, regions: Any, scope: Scope) -> list[Graph]:
        place, graphs, changed = self.place, [], set()
        for region in regions:
            if len(region["blocks"]) > 1:
                raise self.unsupported("has a region of several blocks")
            inner = scope.new_child()
            graphs.append(self.block((region["blocks"] or [{"args": [], "ops": []}])[0], inner))
            overwritten = {number for number in inner.maps[0] if number in scope}
            self.place = place
            if overwritten and graphs[-1].inputs:
                raise self.unsupported("changes an outer value in place as it loops")
            changed |= overwritten
        self.spoiled |= changed
        return graphs

    def canonical(
        self,
        spelling: PirSpelling,
        given: list[Held],
        stored: dict[str, Any],
        regions: int,
    ) -> tuple[list[Value | None], dict[str, Any]] | None:
        """The operands and attributes by the definition, unless it cannot hold this op."""
        info = spelling.info
        if regions != len(info.regions):
            return None
        if info.regions and info.operands[-1].arity == "variadic":
            # Control flow spreads out what other ops take as a list.
            fixed = len(info.operands) - 1
            given = [*given[:fixed], self.tensors(given[fixed:])]
        if len(given) != len(spelling.positions):
            return None
        own = {file_name: name for name, file_name in spelling.stored.items()}
        attrs = {
            own.get(name, name): value
            for name, value in stored.items()
            if value is not None and (name in own or name not in self.notes)
        }
        slots: list[list[Value | None]] = [[None] for _ in info.operands]
        for position, held in zip(spelling.positions, given, strict=True):
            attr, slot = position.attr, position.slot
            if attr and (numbers := constant_numbers(held)) is not None:
                if not is_list(attr) and len(numbers) != 1:
                    return None
                attrs[attr.name] = numbers if is_list(attr) else numbers[0]
            elif slot is not None and position.count:
                if not isinstance(held, list) or len(held) > position.count:
                    return None
                slots[slot : slot + len(held)] = [[value] for value in held]
            elif slot is not None:
                if held and isinstance(held, list) != (info.operands[slot].arity == "variadic"):
                    return None
                slots[slot] = [*held] if isinstance(held, list) else [held]
            elif held is not None and not position.is_scratch:
                return None
        return [value for values in slots for value in values], attrs
