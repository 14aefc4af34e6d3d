"""The public handle on a model, and the way into it from each form that callers have."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, Protocol, TypeAlias, overload

import networkx as nx
import onnx

from rewriter import formats
from rewriter.api.rules import File, Rules, library_of
from rewriter.compiler.library import Library
from rewriter.formats.onnx import from_proto, to_proto
from rewriter.ir import model as ir
from rewriter.ir.copying import copy_model, from_networkx
from rewriter.ir.op import NOTHING, OUTPUT
from rewriter.semantics.inference import infer_graph

if TYPE_CHECKING:
    from rewriter.targets.session import Session

    Digraph: TypeAlias = nx.MultiDiGraph[Any]
else:
    Digraph = nx.MultiDiGraph

# The graph attribute in which a networkx graph keeps its model's opsets, functions and rules.
_ORIGIN = "rewriter"


class Model:
    """A model with the rule files that it was given. It never changes; `load` makes one."""

    def __init__(
        self, body: ir.Model, library: Library, fired: Mapping[str, int] = NOTHING
    ) -> None:
        self._body, self._library, self._fired = body, library, fired
        # By device, precision and entry. Preparing one takes far longer than a run.
        self._sessions: dict[tuple[str, str, str | None], Session] = {}

    @property
    def op_counts(self) -> Counter[str]:
        """Ops by full name, such as "onnx.Conv". Constants do not count."""
        return self._body.count_ops()

    @property
    def fired(self) -> Counter[str]:
        """How often each rule and pass fired in the call that made this model."""
        return Counter(self._fired)

    def to_onnx(self) -> onnx.ModelProto:
        """The whole model in memory. One of Paddle's must first be lowered to "onnx"."""
        return to_proto(self._body, self._library.ops)

    def to_networkx(self) -> Digraph:
        """A copy of the main graph. Its nodes are ops, and an edge's key is the operand slot."""
        digraph = copy_model(self._body).graph.digraph.copy()
        digraph.graph[_ORIGIN] = self
        return digraph

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        from rewriter.tools.viewer.notebook import bundle

        return bundle(self._body, self._library)

    def __deepcopy__(self, memo: object) -> Model:
        return self

    def __repr__(self) -> str:
        return f"<rewriter.Model '{self._body.graph.name}' of {self.op_counts.total():,} ops>"


AnyModel: TypeAlias = File | Model | onnx.ModelProto | Digraph


P = ParamSpec("P")


class Transform(Protocol[P]):
    """Gives a proto for a proto, a networkx graph for one, and otherwise a `Model`."""

    @overload
    def __call__(
        self, model: onnx.ModelProto, *args: P.args, **options: P.kwargs
    ) -> onnx.ModelProto: ...
    @overload
    def __call__(self, model: Digraph, *args: P.args, **options: P.kwargs) -> Digraph: ...
    @overload
    def __call__(self, model: File | Model, *args: P.args, **options: P.kwargs) -> Model: ...


def keeping_the_form(transform: Callable[Concatenate[AnyModel, P], Model]) -> Transform[P]:
    @wraps(transform)
    def apply(model: AnyModel, *args: P.args, **options: P.kwargs) -> Any:
        result = transform(model, *args, **options)
        if isinstance(model, onnx.ModelProto):
            return result.to_onnx()
        return result.to_networkx() if isinstance(model, nx.MultiDiGraph) else result

    return apply


def open_model(given: AnyModel, rules: Rules) -> tuple[ir.Model, Library]:
    """A private copy of `given`, which the caller may change, and the library for its ops."""
    if isinstance(given, str | os.PathLike):
        library = library_of(rules)
        return formats.load(Path(given), library.ops), library
    if isinstance(given, onnx.ModelProto):
        library = library_of(rules)
        return from_proto(given, library.ops), library
    origin: Model | None
    if isinstance(given, Model):
        origin, body = given, copy_model(given._body)
    elif isinstance(given, nx.MultiDiGraph):
        origin = given.graph.get(_ORIGIN)
        body = _around(given, origin._body) if origin else ir.Model(from_networkx(given))
    else:
        expected = "a path, a rewriter.Model, an onnx.ModelProto or a networkx.MultiDiGraph"
        raise TypeError(f"expected {expected}, not {type(given).__name__}")
    library = library_of(rules, origin._library.sources if origin else ())
    # The new rules may define ops that were not understood before.
    for op in body.walk():
        op.invalidate()
    for graph in body.graphs():
        infer_graph(graph, library.ops)
    return body, library


def _around(digraph: Digraph, origin: ir.Model) -> ir.Model:
    """The model whose main graph is `digraph`, a whole or a part of that of `origin`."""
    graph, model = from_networkx(digraph), copy_model(origin)
    graph.name = origin.graph.name
    if any(op.name == OUTPUT for op in digraph):
        graph.meta, graph.terminator.meta = origin.graph.meta, origin.graph.terminator.meta
    names = {value.name for value in graph.inputs}
    return replace(
        model,
        graph=graph,
        functions={n: graph if g is model.graph else g for n, g in model.functions.items()},
        defaults={name: tensor for name, tensor in model.defaults.items() if name in names},
    )
