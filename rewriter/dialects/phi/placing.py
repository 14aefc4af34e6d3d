"""The phi lowering: each op bound to a kernel and a place, with its contexts and casts."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Iterator, Sequence

from rewriter.dialects.onnx.inlining import inline_functions
from rewriter.dialects.phi import selection
from rewriter.dialects.phi.selection import Offer
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op, Value
from rewriter.ir.types import TensorType, Type
from rewriter.lowering.conversion import ConversionError
from rewriter.lowering.legaliser import open_graphs
from rewriter.rewrite.workspace import Workspace
from rewriter.runtime.registry import ANY, Place
from rewriter.semantics.bound_ops import bound_name
from rewriter.semantics.declarations import implements
from rewriter.semantics.functions.places import is_held, placed, storage
from rewriter.semantics.inference import infer, infer_graph, misfit
from rewriter.semantics.opinfo import OpTable

CAST = "infrt.tensor_cast"
DEFAULT_PLACES = ("cpu:any:nchw",)

# These move and hold tensors, or are bound already.
_UNBOUND_DIALECTS = frozenset({"infrt", "dt", "phi", "phi_dt", "phi_cpu", "phi_gpu", "trt"})
_HOST = Place("CPU")


def bind_kernels(workspace: Workspace) -> int:
    """Raises `ConversionError` if an op has no kernel at any of the places."""
    model, table = workspace.model, workspace.table
    asked = workspace.target.places or DEFAULT_PLACES
    places = [selection.read_place(text, table) for text in asked]
    # An ONNX function has no dtypes of its own, and so no kernels, until it stands at its call.
    inline_functions(workspace)
    chosen: dict[Op, Offer] = {}
    missing: dict[Op, str] = {}
    for graph in model.graphs():
        infer_graph(graph, table)
        for op in (op for region in open_graphs(graph, table) for op in region.body()):
            if not _needs_kernel(op, model):
                continue
            if offer := op.kind and next(selection.candidates(op, places, table), None):
                chosen[op] = offer
            else:
                missing[op] = _why_not(op, places, table)
    if missing:
        raise ConversionError("phi", missing)
    for graph in model.graphs():
        _Placer(graph, chosen, table).place(graph)
    return len(chosen)


def _needs_kernel(op: Op, model: Model) -> bool:
    """Control flow stays as it is, around the bound ops of its regions."""
    return not (op.dialect in _UNBOUND_DIALECTS or op.name in model.functions or op.regions)


def _why_not(op: Op, places: Sequence[Place], table: OpTable) -> str:
    if table.get(op.name) is None:
        return "it has no definition, and so no places"
    if how := misfit(op, table):
        return how
    asked = ", ".join(map(selection.place_text, places))
    has = ", ".join(map(selection.place_text, selection.places_of(op, table)))
    return f"it has no kernel at {asked}; its places are: {has or 'none'}"


class _Placer:
    """Binds the ops of one function."""

    def __init__(self, function: Graph, chosen: dict[Op, Offer], table: OpTable) -> None:
        self.function, self.chosen, self.table = function, chosen, table
        self.regions = set(open_graphs(function, table))
        # The types from before the pass, which unbound ops and callers still expect.
        self.homes: dict[Value, Type] = {}
        self.casts: ChainMap[tuple[Value, Place], Value] = ChainMap()
        self.contexts: dict[str, Value] = {}

    def place(self, graph: Graph) -> None:
        self.casts = self.casts.new_child()
        for op in graph.ops():
            if op in self.chosen:
                self._bind(graph, op, self.chosen[op])
                continue
            for slot, value in enumerate(op.operands):
                if value in self.homes and value is not None and op.kind != CAST:
                    graph.set_operand(op, slot, self._cast(value, self._home(value), graph, op))
            for region in op.regions.values():
                if region in self.regions:
                    self.place(region)
            if op.name not in STRUCTURAL and self._may_write(op):
                for visible in self.casts.maps:
                    visible.clear()
        self.casts = self.casts.parents

    def _may_write(self, op: Op) -> bool:
        return any(implements(self.table, op.name, name) for name in ("writer", "caller"))

    def _home(self, value: Value) -> Place:
        type = self.homes.get(value, value.type)
        target, layout = storage(type) or (_HOST.target, "NCHW")
        return Place("GPU" if target == "GPU" else "CPU", type.dtype or ANY, layout)

    def _bind(self, graph: Graph, op: Op, offer: Offer) -> None:
        place = offer.place
        operands = [
            value and self._cast(value, wanted, graph, op)
            for value, wanted in zip(op.operands, self._operand_places(op, offer), strict=True)
        ]
        name = bound_name(self.table, op.name, *place)
        new = Op(name, [self._context(place.target), *operands], op.attrs, len(op.results))
        new.label, new.loc = op.label, op.loc
        infer(graph.insert(new, op.order), self.table)
        if new.kind is None:
            raise ConversionError("phi", {op: _why_not(new, [place], self.table)})
        # A kernel for any layout leaves its results as it found its first operand.
        found = next((_layout(value.type) for value in operands if value), "NCHW")
        ports = self.table[op.name].results
        for old, result in zip(op.results, new.results, strict=True):
            port = ports[min(old.index, len(ports) - 1)]
            target, _, layout = offer.arguments.get(port.name, place)
            if isinstance(result.type, TensorType):
                shape = old.type.shape if result.type.shape is None else result.type.shape
                type = TensorType(result.type.dtype or old.type.dtype, shape)
                result.type = placed(type, target, found if layout == ANY else layout)
            result.name, result.meta, self.homes[result] = old.name, old.meta, old.type
            graph.replace(old, result)
        graph.erase(op)

    def _operand_places(self, op: Op, offer: Offer) -> Iterator[Place]:
        """Only the operands of the op's own precision take the kernel's."""
        info, own = self.table[op.name], self._precision_before(op)
        data = set(selection.data_slots(op, self.table))
        for slot, value in enumerate(op.operands):
            dtype = self._home(value).precision if value else ANY
            usual = offer.place if dtype == own else offer.place._replace(precision=ANY)
            place = offer.arguments.get(
                info.operand_at(slot).name, usual if slot in data else _HOST
            )
            yield place._replace(precision=dtype) if place.precision == ANY else place

    def _precision_before(self, op: Op) -> str:
        values = (value for value in (*op.operands, *op.results) if value)
        return selection.main_dtype(self.homes.get(value, value.type) for value in values)

    def _cast(self, value: Value, place: Place, graph: Graph, user: Op) -> Value:
        type = value.type
        if not isinstance(type, TensorType) or type.dtype is None:
            return value
        precision = type.dtype if place.precision == ANY else place.precision
        if type.dtype == precision and is_held(value, place.target, place.layout):
            return value
        if (value, place) not in self.casts:
            layout = _layout(type) if place.layout == ANY else place.layout
            attrs = {
                "target": place.target.lower(),
                "precision": precision,
                "layout": layout.lower(),
            }
            cast = graph.insert(Op(CAST, [value], attrs, loc=user.loc), _beside(user))
            infer(cast, self.table)
            self.casts[value, place] = cast.results[0]
        return self.casts[value, place]

    def _context(self, target: str) -> Value:
        """One for each target, at the top of the function. One that is already there serves."""
        if target not in self.contexts:
            name = f"phi_dt.create_context.{target.lower()}"
            op = next((op for op in self.function.digraph if op.name == name), None)
            if op is None:
                op = self.function.insert(Op(name), -1)
                infer(op, self.table)
                op.results[0].name = target.lower()
            self.contexts[target] = op.results[0]
        return self.contexts[target]


def _layout(type: Type) -> str:
    return (storage(type) or ("", "NCHW"))[1]


def _beside(user: Op) -> int | None:
    """The order of a cast: its user's, or last if that is the terminator."""
    return None if user.name in STRUCTURAL else user.order
