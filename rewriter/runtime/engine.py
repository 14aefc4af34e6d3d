"""The interface of engines: back ends that take over whole subgraphs.

A package offers one by naming its subclass of `Engine` in the entry point group `rewriter.engines`.
"""

from __future__ import annotations

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.runtime.executor import Executor
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError, suggest

ENTRY_POINTS = "rewriter.engines"
NATIVE = "native"
_BUILTIN = {"onnxruntime": "rewriter.targets.onnx_runtime.engine:OnnxRuntimeEngine"}
Built = Callable[[Sequence[Any]], Sequence[Any]]


class EngineOp(NamedTuple):
    """What an engine's op may hold.

    `refusal` gives the reason why an op may not be in its body, or None. If `target` names a
    conversion target, ops are converted for it first. `options` names the options that it takes.
    """

    refusal: Callable[[Op], str | None]
    target: str | None = None
    options: tuple[str, ...] = ()


class Engine(ABC):
    """The first two hooks run when a model is lowered, and the others when it runs."""

    # Whether `execute` takes arrays wherever the model runs. Otherwise they are NumPy's.
    on_device = False

    @abstractmethod
    def register(self, table: OpTable) -> EngineOp:
        """Describe this engine's op."""

    def lower(self, body: Graph, options: Mapping[str, Any], table: OpTable) -> Mapping[str, Any]:
        """Prepare one subgraph in place. Returns the options to save in its op, as plain data."""
        return options

    @abstractmethod
    def build(self, body: Graph, options: Mapping[str, Any], executor: Executor) -> Any:
        """Build one subgraph. This happens once, and `execute` is given the result."""

    @abstractmethod
    def execute(self, built: Any, inputs: Sequence[Any]) -> Sequence[Any]:
        """One array for each output of the body, from one for each input."""


class NativeEngine(Engine):
    """The engine that runs a subgraph on our own runtime, wherever the rest of the model runs."""

    on_device = True

    def register(self, table: OpTable) -> EngineOp:
        executor = Executor(table)
        return EngineOp(lambda op: None if executor.can_run(op) else "the runtime cannot run it")

    def build(self, body: Graph, options: Mapping[str, Any], executor: Executor) -> Built:
        return partial(executor.run_graph, body)

    def execute(self, built: Built, inputs: Sequence[Any]) -> Sequence[Any]:
        return built(inputs)


_REGISTERED: dict[str, Engine] = {NATIVE: NativeEngine()}


def register_engine(name: str, engine: Engine) -> None:
    """Offer an engine that no installed package declares."""
    _REGISTERED[name] = engine


def find_engine(name: str) -> Engine:
    """A name only ever selects among what is registered or installed, since models hold names."""
    if name in _REGISTERED:
        return _REGISTERED[name]
    if name in _BUILTIN:
        engine: Engine = pkgutil.resolve_name(_BUILTIN[name])()
        return engine
    from importlib.metadata import entry_points

    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names:
        hint = suggest(name, {*_REGISTERED, *_BUILTIN, *installed.names})
        raise InputError(f"no engine is named '{name}'", hint=hint)
    try:
        engine = installed[name].load()()
    except Exception as error:
        raise InputError(f"engine '{name}' cannot be loaded: {error}") from error
    if not isinstance(engine, Engine):
        raise InputError(f"engine '{name}' ({installed[name].value}) is not a subclass of Engine")
    return engine
