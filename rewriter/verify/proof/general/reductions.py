"""Sums, products and maxima over the elements of a tensor."""

from __future__ import annotations

import math
from typing import Any

from rewriter.verify.proof.general import elements, lists, logic, products
from rewriter.verify.proof.general.cases import Mode, Unproved, case
from rewriter.verify.proof.general.elements import Element
from rewriter.verify.proof.general.lists import List, Open, entry, length, listed
from rewriter.verify.proof.general.logic import Formula, Int, eq, ite, lt, or_
from rewriter.verify.proof.general.tensors import Tensor, stretching


class Space:
    """The indices of a shape that is not empty. Each variable of a space stands for one."""

    def __init__(self, shape: List) -> None:
        self.shape, self.count = shape, products.product(shape)
        self.serial = len(case().made["spaces"])
        self._variables: dict[Any, Formula] = {}

    def variable(self, key: Any) -> Formula:
        if key not in self._variables:
            made = self._variables[key] = case().variable()
            with case().defining(made.args[0]):
                lists.add_within(self.index(made), self.shape)
            case().spaces[made] = self
        return self._variables[key]

    def repeats(self, other: Space, effort: int) -> bool:
        """Whether it is sure to be what the other broadcasts to."""
        rank = length(self.shape)
        alike = case().proves(eq(rank, length(other.shape)))
        return alike and lists.proves_every(rank, stretching(other.shape, self.shape), effort)

    def source_of(self, variable: Formula) -> Formula:
        """The index that broadcasting takes to one of a space that `repeats` this."""
        made = self.variable(variable)
        own, other = self.index(made), self.index(variable)
        with case().defining(made.args[0]):
            lists.add_every(
                length(self.shape),
                lambda k: or_(eq(entry(self.shape, k), 1), eq(entry(own, k), entry(other, k))),
            )
        return made

    def index(self, variable: Formula) -> List:
        return listed(length(self.shape), lambda k: logic.unknown("index", variable, k))


def _without_unit_axes(x: Tensor, shape: tuple[Int, ...]) -> Tensor:
    kept = [axis for axis, size in enumerate(shape) if not case().proves(eq(size, 1))]

    def element(index: List) -> Any:
        return x[tuple(entry(index, kept.index(a)) if a in kept else 0 for a in range(len(shape)))]

    return Tensor(tuple(shape[axis] for axis in kept), element)


def reduce(head: str, x: Tensor) -> Any:
    """The "sum", "prod" or "max" of all elements."""
    with case().reading(Mode.MEANING):
        if isinstance(shape := lists.compact(x.shape), tuple):
            x = _without_unit_axes(x, shape)
        if (shape := x.shape) == ():
            return x[()]
        if not case().is_closed(length(shape), entry(shape, logic.unknown("some"))):
            raise Unproved("the length of a sum varies within another")
        if not case().decide(lists.every(length(shape), lambda k: lt(0, entry(shape, k)))):
            return elements.lift({"sum": 0, "prod": 1, "max": -math.inf}[head])
        spaces: list[Space] = case().made["spaces"]
        if isinstance(shape, Open) and lists.proves_every(
            shape.length, lambda k: eq(shape.at(k), 1)
        ):
            return x[listed(length(shape), lambda _: 0)]
        if (space := next((s for s in spaces if lists.same(s.shape, shape)), None)) is None:
            ranging, case().ranging = case().ranging, ()
            spaces.append(space := Space(shape))
            case().ranging = ranging
        variable = space.variable(len(case().ranging))
        with case().given(over=variable):
            body = elements.lift(x[space.index(variable)])
    return Element("reduce", (head, space, variable, body))


def over(x: Tensor, axes: List, index: List) -> Tensor:
    """The elements along some axes. `index` places the other axes, with or without these."""
    axes = (axes.unsorted or axes) if isinstance(axes, Open) and axes.place else axes
    rest = lists.counting(0, x.rank)
    if not (has_all := case().decide(eq(length(index), x.rank))):
        rest = lists.others(lists.in_order(axes) if isinstance(axes, tuple) else axes, x.rank)

    def element(position: List) -> Any:
        def at(axis: Int) -> Int:
            kept = entry(index, axis if has_all else lists.place_of(rest, axis))
            moves = lists.contains(axes, axis)
            return ite(
                moves, entry(position, lists.place_of(axes, axis)), logic.without(moves, kept)
            )

        return x[listed(x.rank, at)]

    return Tensor(lists.mapped(lambda axis: entry(x.shape, axis), axes), element)
