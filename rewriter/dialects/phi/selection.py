"""Kernel selection: the places at which an op can run, and the first that suits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rewriter.ir import dtypes
from rewriter.ir.op import INPUT, NOTHING, Op, Value
from rewriter.ir.types import TensorType, Type
from rewriter.ir.unknown import NoMatch
from rewriter.runtime.registry import ANY, EVERYWHERE, Place, kernels_of
from rewriter.semantics.builder import expansion
from rewriter.semantics.declarations import declared
from rewriter.semantics.inference import analyse
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError, suggest

_PLACE_HINT = "write target:precision:layout, such as gpu:float32:nchw"


class Offer(NamedTuple):
    """A place at which the runtime has a way to run an op, and the arguments that are elsewhere."""

    place: Place
    arguments: Mapping[str, Place] = NOTHING


def read_place(text: str, table: OpTable) -> Place:
    """From `gpu:float32:nchw`. A precision or layout that is left out is `any`."""
    parts = [*text.lower().split(":"), "any", "any"]
    if len(parts) > 5:
        raise InputError(f"'{text}' is not a place", hint=_PLACE_HINT)
    found = []
    for part, kind in zip(parts, ("target", "precision", "layout"), strict=False):
        form = declared(table, "attributes", f"infrt.{kind}")
        values = {k: v for k, v in (form.values if form else {}).items() if k != "UNK"}
        known = {*values.values(), *(["any"] if kind == "precision" else [])}
        word = values.get(part.upper(), part)
        if word not in known:
            raise InputError(f"unknown {kind} '{part}' in '{text}'", hint=suggest(part, known))
        found.append(word if word in dtypes.ALL else word.upper())
    return Place(*found)


def place_text(place: Place) -> str:
    return ":".join(place).lower()


def precision_of(op: Op) -> str:
    return main_dtype(value.type for value in (*op.operands, *op.results) if value)


def main_dtype(types: Iterable[Type]) -> str:
    """The dtype that an op on these types computes in: the first float, or else the first."""
    known = [type.dtype for type in types if type.dtype]
    return next((dtype for dtype in known if dtype in dtypes.FLOATS), next(iter(known), ANY))


def offers(op: Op, table: OpTable) -> list[Offer]:
    """In the runtime's own order: kernels, and then the formula, semantics or elements."""
    found = [
        Offer(place, entry.arguments) for entry in kernels_of(op.name) for place in entry.places
    ]
    info = table.get(op.name)
    if info and info.formula:
        found += map(Offer, EVERYWHERE)
    elif info and info.expand and op.kind:
        found += map(Offer, _places_of_semantics(op, table))
    elif info and info.elements and not found:
        found += map(Offer, EVERYWHERE)
    return found


def _places_of_semantics(op: Op, table: OpTable) -> Sequence[Place]:
    """The places at which every op of the expansion can run."""
    try:
        parts = expansion(op, table).body()
    except NoMatch:
        # It expands only once its shapes are known, at run time.
        return EVERYWHERE
    own = precision_of(op)
    each = [(precision_of(part), [offer.place for offer in offers(part, table)]) for part in parts]
    stated = (place for precision, places in each if precision == own for place in places)
    return [
        place
        for place in dict.fromkeys([*stated, *EVERYWHERE])
        if all(
            any(
                p.covers(place._replace(precision=precision) if precision != own else place)
                for p in places
            )
            for precision, places in each
        )
    ]


def candidates(op: Op, places: Sequence[Place], table: OpTable) -> Iterator[Offer]:
    """The kernels for `op`, in the order of `places`, each with the precision that it would use.

    Floats may change their width. Integers never change: with no place of their own precision,
    they run as they are at the others' targets.
    """
    own, offered = precision_of(op), offers(op, table)
    adapts = _has_float_operands(op, own, table)
    wanted = [
        place._replace(precision=own if place.precision == ANY else place.precision)
        for place in places
        if place.precision in (own, ANY) or (adapts and place.precision in dtypes.FLOATS)
    ]
    if not adapts:
        wanted += [place._replace(precision=own) for place in places]
    for place in wanted:
        suited = [o for o in offered if o.place.covers(place._replace(layout=o.place.layout))]
        layouts = (place.layout, ANY, *(("NCHW", "NHWC") if place.layout == ANY else ()))
        offer = next((o for layout in layouts for o in suited if o.place.layout == layout), None)
        if offer and (place.precision == own or _takes(op, own, place.precision, table)):
            yield offer._replace(place=place._replace(layout=offer.place.layout))


def places_of(op: Op, table: OpTable) -> list[Place]:
    """Every place that `op` could be bound to."""
    precisions = dict.fromkeys([precision_of(op), *dtypes.FLOATS])
    offered = dict.fromkeys(offer.place for offer in offers(op, table))
    tried = [place._replace(precision=precision) for precision in precisions for place in offered]
    return list(dict.fromkeys(offer.place for offer in candidates(op, tried, table)))


def data_slots(op: Op, table: OpTable) -> list[int]:
    """The operands that a kernel computes on. The others are read on the host, as lists."""
    info = table[op.name]
    return [s for s, value in enumerate(op.operands) if value and not info.operand_at(s).kind]


def _has_float_operands(op: Op, own: str, table: OpTable) -> bool:
    """Whether casting its operands is all it takes to compute in another width."""
    values = [value for value in (*op.operands, *op.results) if value]
    if own not in dtypes.FLOATS or not all(v.type.dtype for v in values):
        return False
    operands = (op.operands[slot] for slot in data_slots(op, table))
    return any(value and value.type.dtype == own for value in operands)


def _takes(op: Op, own: str, precision: str, table: OpTable) -> bool:
    operands: list[Value | None] = list(op.operands)
    for slot in data_slots(op, table):
        if (value := operands[slot]) and value.type.dtype == own:
            operands[slot] = Op(INPUT, results=[TensorType(precision, value.type.shape)]).results[0]
    try:
        analyse(Op(op.name, operands, op.attrs, len(op.results)), table[op.name])
    except NoMatch:
        return False
    return True
