"""Where an element stands after a reshape. Both shapes have the same number of elements."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from rewriter.verify.proof.general import lists, logic, products
from rewriter.verify.proof.general.cases import case
from rewriter.verify.proof.general.lists import List, Open, entry, length, listed
from rewriter.verify.proof.general.logic import Formula, Int, eq, inside, le

# How many axes at one end of the old shape and of the new one may hold the same elements.
_GROUPS = ((1, 1), (1, 0), (0, 1), (1, 2), (2, 1))


class Position(NamedTuple):
    """A place in row-major order, as an index into a shape."""

    at: List
    shape: List

    def is_same(self, other: Position) -> bool:
        alike = _moving_in(_some(self.at)) == _moving_in(_some(other.at))
        return alike and lists.same(self.shape, other.shape) and lists.same(self.at, other.at)


def _some(index: List) -> Int:
    return entry(index, logic.unknown("some"))  # type: ignore[no-any-return]


def _moving_in(term: Int) -> list[Formula]:
    """The positions in sums that it depends on. Terms that differ in these are seldom equal."""
    return sorted(logic.symbols_of(term) & case().bound, key=lambda variable: variable.serial)


def moved(start: Position, shape: List, is_valid: bool) -> List:
    """The same place in another shape. Nothing is learnt from one that may not be valid."""
    settle = lists.written_out if case().theory.by_rank else lists.compact
    old, new = settle(start.shape), settle(shape)
    index = listed(length(old), partial(entry, start.at))
    is_valid = is_valid and lists.lies_in(index, old)
    done: dict[bool, list[List]] = {True: [], False: []}
    for front in done:
        while counts := _shared_end(old, new, front):
            (at, index), (sizes, old) = (_parted(x, counts[0], front) for x in (index, old))
            wanted, new = _parted(new, counts[1], front)
            done[front].append(_converted(Position(at, sizes), wanted, is_valid))
    if (lead := _shared_lead(old, new)) is not None:
        (at, index), (_, old), (_, new) = (_parted(x, lead, True) for x in (index, old, new))
        done[True].append(at)
    middle = _converted(Position(index, old), new, is_valid)
    return lists.chained([*done[True], middle, *reversed(done[False])])


def _parted(items: List, count: Int, front: bool) -> tuple[List, List]:
    """So many entries from one end, and the rest."""
    rest = length(items) - count
    own, other = (0, count) if front else (rest, 0)
    return lists.part(items, own, count), lists.part(items, other, rest)


def _shared_end(old: List, new: List, front: bool) -> tuple[int, int] | None:
    for m, n in _GROUPS:
        if case().proves(le(m, length(old))) and case().proves(le(n, length(new))):
            sizes = (products.product(_parted(x, k, front)[0]) for x, k in ((old, m), (new, n)))
            if case().proves(eq(*sizes)):
                return m, n
    return None


def _shared_lead(old: List, new: List) -> Int | None:
    """How many axes lead both shapes, if one only joins the last axes of the other."""
    for short, long in ((old, new), (new, old)):
        lead = length(short) - 1
        fits = isinstance(short, Open) and case().proves(inside(lead, length(long) + 1))
        if fits and lists.same(lists.part(short, 0, lead), lists.part(long, 0, lead)):
            return lead
    return None


def _converted(start: Position, shape: List, is_valid: bool) -> List:
    if lists.same(start.shape, shape):
        return start.at
    if start.shape == () or shape == ():
        return listed(length(shape), lambda _: 0)
    index = _unravelled(flat := _flat(start), shape)
    if is_valid:
        lists.add_within(index, shape)
        case().made["flat"] += [(flat, start, True), (flat, Position(index, shape), True)]
    return index


def _flat(start: Position) -> Int:
    if length(start.shape) == 1:
        return entry(start.at, 0)  # type: ignore[no-any-return]
    for known, other, _ in case().made["flat"]:
        if other.is_same(start):
            return known  # type: ignore[no-any-return]
    flat: Int = 0
    if isinstance(start.shape, Open):
        flat = logic.unknown(case().name(), *_moving_in(_some(start.at)))
        case().made["flat"].append((flat, start, False))
        return flat
    for axis, size in enumerate(start.shape):
        flat = flat * size + entry(start.at, axis)
    return flat


def _unravelled(flat: Int, shape: List) -> List:
    if length(shape) == 1:
        return (flat,)
    for other, position, is_valid in case().made["flat"]:
        alike = is_valid and _moving_in(flat) == _moving_in(other)
        if alike and lists.same(position.shape, shape) and case().proves(eq(flat, other)):
            return position.at  # type: ignore[no-any-return]
    if isinstance(shape, Open):
        names: list[tuple[List, str]] = case().made["unravellings"]
        if (name := next((n for other, n in names if lists.same(other, shape)), None)) is None:
            names.append((shape, name := case().name()))
        return Open(shape.length, partial(logic.unknown, name, flat))
    digits: list[Int] = []
    for size in shape[:0:-1]:
        flat, digit = products.divided(flat, size)
        digits.append(digit)
    return (flat, *reversed(digits))
