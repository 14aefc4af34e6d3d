"""Models written as text: verifying them, and choosing the functions to run."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rewriter.ir.copying import copy_model
from rewriter.ir.graph import Graph
from rewriter.ir.model import DECLARED_RESULTS, Model
from rewriter.ir.op import Op
from rewriter.ir.types import Type, conflict
from rewriter.semantics.declarations import implements
from rewriter.semantics.functions.places import storage
from rewriter.semantics.inference import infer_graph, problems
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import Finding, InputError, suggest

_LISTED_PROBLEMS = 20


def verify_program(model: Model, table: OpTable) -> None:
    """Raise a `Finding` that names each op of a hand-written model that is not well-typed.

    Ops that feed or fetch a value become part of their function's interface.
    """
    if model.format != "text":
        return
    found = [problem for graph in model.graphs() for problem in problems(graph, table)]
    for graph in model.graphs():
        _adopt_feeds_and_fetches(graph, table)
        found += _result_problems(graph)
    for op in model.walk():
        if op.kind and implements(table, op.name, "caller"):
            found += (f"{op}: {problem}" for problem in _call_problems(op, _functions(model)))
    if found:
        more = len(found) - _LISTED_PROBLEMS
        lines = [*found[:_LISTED_PROBLEMS], *([f"and {more:,} more"] if more > 0 else [])]
        raise Finding("\n  ".join(["the verifier refuses the model:", *lines]))


def entry_points(model: Model, table: OpTable, entry: str | None = None) -> list[Model]:
    """What to run, in turn. Each is `model` with one function as its main graph.

    With no `entry`, a text that has no @main runs each of its functions that takes no arguments.
    """
    verify_program(model, table)
    functions = _functions(model)
    if entry is not None:
        name = entry if entry in functions else entry.removeprefix("@")
        if name not in functions:
            raise InputError(f"the model has no function '{name}'", hint=suggest(name, functions))
        graphs = [functions[name]]
    elif model.format == "text" and "main" not in functions:
        graphs = [graph for graph in functions.values() if not graph.inputs] or [model.graph]
    else:
        graphs = [model.graph]
    for graph in graphs:
        infer_graph(graph, table)
    return [model if g is model.graph else replace(model, graph=g, defaults={}) for g in graphs]


def with_interface(model: Model, table: OpTable) -> Model:
    """`model`, or a copy of it in which feeds and fetches have become inputs and outputs."""
    if model.format != "text":
        return model
    copy = copy_model(model)
    for graph in copy.graphs():
        infer_graph(graph, table)
        _adopt_feeds_and_fetches(graph, table)
    return copy


def placement_note(model: Model, table: OpTable, device: str) -> str | None:
    """What to tell the user when ops are bound to another target than the one that runs them."""
    bound = (info.bound for op in model.walk() if (info := table.get(op.name)) and info.bound)
    targets = [binding.target.lower() for binding in bound]
    if device == "gpu":
        count = targets.count("cpu")
        return f"{count:,} ops are placed on the CPU, but ran on the GPU" if count else None
    if count := targets.count("gpu"):
        return f"no GPU was used: {count:,} ops placed on it ran their kernels on the host"
    places = (storage(value.type) for op in model.walk() for value in op.results)
    if any(place and place[0] == "GPU" for place in places):
        return "no GPU was used: the tensors placed on it were held on the host"
    return None


def _functions(model: Model) -> Mapping[str, Graph]:
    if model.graph in model.functions.values():
        return model.functions
    own = model.graph.name if model.format == "text" else ""
    return {own or "main": model.graph, **model.functions}


def _adopt_feeds_and_fetches(graph: Graph, table: OpTable) -> None:
    for op in graph.body():
        if op.kind and implements(table, op.name, "feed"):
            graph.replace(op.results[0], graph.add_input(op.results[0].type, op.params["name"]))
            graph.erase(op)
        elif op.kind and implements(table, op.name, "fetch"):
            fetched = [value for value in op.operands if value]
            graph.set_outputs([*graph.outputs, *fetched], [*graph.output_names, op.params["name"]])
            graph.erase(op)


def _result_problems(graph: Graph) -> Iterator[str]:
    given = [value.type for value in graph.outputs]
    stated = graph.terminator.meta.get(DECLARED_RESULTS, given)
    if _differ(given, stated):
        yield f"return: @{graph.name} returns {_list(given)}, but states {_list(stated)}"
    elif DECLARED_RESULTS in graph.terminator.meta:
        meta = graph.terminator.meta
        graph.terminator.meta = {key: meta[key] for key in meta if key != DECLARED_RESULTS}


def _call_problems(op: Op, functions: Mapping[str, Graph]) -> Iterator[str]:
    name = op.params["callee"]
    if name not in functions:
        yield f"there is no function @{name}"
        return
    callee = functions[name]
    for verb, own, theirs in (
        ("takes", op.operands, callee.inputs),
        ("returns", op.results, callee.outputs),
    ):
        here, there = [v.type for v in own if v], [v.type for v in theirs]
        if _differ(here, there):
            yield f"@{name} {verb} {_list(there)}, not {_list(here)}"


def _differ(left: list[Type], right: list[Type]) -> bool:
    return len(left) != len(right) or any(map(conflict, left, right))


def _list(types: list[Type]) -> str:
    return f"({', '.join(map(str, types))})"
