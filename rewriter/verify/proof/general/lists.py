"""Lists whose length may be open. One whose length is a plain number is a tuple."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any, TypeAlias

from rewriter.verify.proof.general import elements, logic
from rewriter.verify.proof.general.cases import AXIS, GLANCE, Mode, Unproved, case
from rewriter.verify.proof.general.elements import Element
from rewriter.verify.proof.general.logic import (
    Formula,
    Int,
    Truth,
    and_,
    eq,
    implies,
    inside,
    ite,
    le,
    lt,
    not_,
)

_WRITTEN_OUT = 32


@dataclass(eq=False)
class Open:
    """A list as a function of a position. Outside its length, an entry means nothing."""

    length: Int
    at: Callable[[Int], Any]
    # If no entry repeats: where an entry stands. For anything else it gives no such place.
    place: Callable[[Int], Int] | None = None
    rising: bool = False
    # The list that this one is sorted from, and the first entry if each is one more than the last.
    unsorted: Open | None = None
    start: Int | None = None
    # The lists that this one joins, or the one that it is a part of and where it starts there.
    parts: tuple[List, ...] = ()
    within: tuple[List, Int] | None = None
    # Whether it holds values, which only a position that is one number can pick; see `runs`.
    is_run: bool = False
    # Whether its entries are known to be no plain integers.
    of_elements: bool = False


List: TypeAlias = "tuple[Any, ...] | Open"


def is_list(x: Any) -> bool:
    return isinstance(x, tuple | Open)


def listed(length: Int, at: Callable[[Int], Any]) -> List:
    short = isinstance(length, int) and length <= _WRITTEN_OUT
    return tuple(map(at, range(length))) if short else Open(length, at)  # type: ignore[arg-type]


def length(items: List) -> Int:
    return items.length if isinstance(items, Open) else len(items)


def entry(items: List, position: Int) -> Any:
    if isinstance(items, Open):
        return items.at(position)
    if not isinstance(position, Formula):
        return items[position] if 0 <= position < len(items) else items[-1] if items else 0
    found = items[-1] if items else 0
    for place, item in enumerate(items[:-1]):
        found = merge(eq(position, place), item, found)
    return found


def mapped(change: Callable[..., Any], first: List, *others: List) -> List:
    """The other lists must be as long as the first."""
    if isinstance(first, Open) and first.is_run:
        raise Unproved("it has no model of a function of any number of values")
    return listed(length(first), lambda k: change(*(entry(x, k) for x in (first, *others))))


def written_out(items: List) -> tuple[Any, ...]:
    """With one case for each length."""
    if isinstance(items, tuple):
        return items
    found = tuple(map(items.at, range(case().fix(items.length))))
    if items.rising:
        case().suppose(and_(*(lt(a, b) for a, b in pairwise(found))))
    return found


def compact(items: List) -> List:
    """Written out, if the facts leave it only one length."""
    known = isinstance(items, Open) and isinstance(case().determined(items.length), int)
    return written_out(items) if known else items


def merge(test: Truth | Element, a: Any, b: Any) -> Any:
    """`a if test else b`, without a case for each."""
    if a is b or isinstance(test, bool):
        return b if test is False else a
    if isinstance(test, Formula) and is_list(a) and is_list(b):
        count = ite(test, length(a), length(b))
        return listed(count, lambda k: merge(test, entry(a, k), entry(b, k)))
    if isinstance(test, Formula) and isinstance(a, int | Formula) and isinstance(b, int | Formula):
        return ite(test, a, b)
    return elements.where(test, a, b)


def least(a: Int, b: Int) -> Int:
    return a if case().proves(le(a, b)) else b if case().proves(le(b, a)) else ite(le(a, b), a, b)


def greatest(a: Int, b: Int) -> Int:
    return a if case().proves(le(b, a)) else b if case().proves(le(a, b)) else ite(le(a, b), b, a)


def named(number: Int) -> Int:
    """A variable that equals a rank which is a choice between others."""
    if not isinstance(number, Formula) or number.op != "ite" or case().scope:
        return number
    for other in case().made["ranks"]:
        if case().proves(eq(number, other)):
            return other  # type: ignore[no-any-return]
    case().made["ranks"].append(made := logic.unknown(case().name()))
    case().add(eq(made, number))
    return made


def from_end(position: Int, count: Int) -> Int:
    """A negative position counts from the end."""
    return ite(case().settled(le(0, position)), position, position + count)


def joined(a: List, b: List) -> List:
    if isinstance(a, tuple) and isinstance(b, tuple):
        return a + b
    if a == () or b == ():
        return b if a == () else a
    cut, parts = length(a), (*parts_of(a), *parts_of(b))
    if any(isinstance(x, Open) and x.is_run for x in (a, b)):

        def at(k: Int) -> Any:
            items, k = (a, k) if case().decide(lt(k, cut)) else (b, k - cut)
            return entry(items, k if isinstance(items, Open) else case().fix(k))

        return Open(cut + length(b), at, parts=parts, is_run=True)
    found = listed(cut + length(b), lambda k: merge(lt(k, cut), entry(a, k), entry(b, k - cut)))
    return replace(found, parts=parts) if isinstance(found, Open) else found


def parts_of(items: List) -> tuple[List, ...]:
    return (isinstance(items, Open) and items.parts) or (items,)


def by_parts(items: List, at: Callable[[Int], Any]) -> List:
    """A function of each position, in a list that is joined as `items` is."""
    found: List = ()
    for piece in parts_of(items):
        start = length(found)
        found = joined(found, listed(length(piece), lambda k, start=start: at(k + start)))  # type: ignore[misc]
    return found


def part(items: List, start: Int, count: Int) -> List:
    """Entries that the list is known to have."""
    if start == 0 and count == length(items):
        return items
    if isinstance(items, Open) and items.within:
        items, offset = items.within
        start += offset
    pieces, tail = list(parts_of(items)), length(items) - start - count
    # The parts that it plainly leaves out go, which keeps the terms of its entries small.
    while pieces[1:] and isinstance(rest := start - length(pieces[0]), int) and rest >= 0:
        start, pieces = rest, pieces[1:]
    while pieces[1:] and isinstance(rest := tail - length(pieces[-1]), int) and rest >= 0:
        tail, pieces = rest, pieces[:-1]
    if len(pieces) < len(parts_of(items)):
        return part(chained(pieces), start, count)
    if pieces[1:] and isinstance(pieces[0], tuple) and isinstance(start, int) and start > 0:
        return part(chained([pieces[0][start:], *pieces[1:]]), 0, count)
    found = listed(count, lambda k: entry(items, k + start))
    is_run = isinstance(items, Open) and items.is_run
    return (
        replace(found, within=(items, start), is_run=is_run) if isinstance(found, Open) else found
    )


def chained(parts: Iterable[List]) -> List:
    found: List = ()
    for part in parts:
        found = joined(found, part)
    return found


def sliced(items: List, start: Int | None, stop: Int | None) -> List:
    count = length(items)
    first, last = (
        default if bound is None else least(greatest(from_end(bound, count), 0), count)
        for bound, default in ((start, 0), (stop, count))
    )
    return part(items, first, greatest(last - first, 0))


def simplify(items: Open) -> None:
    """Gives a list of axes a closed form, if the facts say that it counts up."""
    if items.start is None and same(
        items, plain := counting(start := items.at(0), start + items.length)
    ):
        assert isinstance(plain, Open)
        items.at, items.place, items.start = plain.at, plain.place, start


def backwards(items: List) -> List:
    return listed(length(items), lambda k: entry(items, length(items) - 1 - k))


def counting(start: Int, stop: Int) -> List:
    found = listed(greatest(stop - start, 0), lambda k: k + start)
    if isinstance(found, tuple):
        return found
    return replace(found, place=lambda n: n - start, rising=True, start=start)


def at_any_position(count: Int, body: Callable[[Int], Any]) -> tuple[Formula, Any]:
    """A new variable that ranges below `count`, and what `body` gives for it."""
    position = case().variable()
    with case().given(inside(position, count), over=position):
        return position, body(position)


def every(count: Int, holds: Callable[[Int], Any]) -> Any:
    if isinstance(count, int) and count <= _WRITTEN_OUT:
        return elements.both(*map(holds, range(count)))
    position, body = at_any_position(count, holds)
    if isinstance(body, Element):
        body = elements.condition(body)
    if body is True:
        return True
    whole = logic.forall(position, implies(inside(position, count), body))
    return case().named(whole) if case().is_closed(whole) else whole


def proves_every(count: Int, holds: Callable[[Int], Truth], effort: int = GLANCE) -> bool:
    """Like proving `every`, but it leaves no axioms behind."""
    if isinstance(count, int) and count <= _WRITTEN_OUT:
        return case().proves(and_(*map(holds, range(count))), effort=effort)
    axis = logic.unknown(AXIS)
    return case().proves(implies(inside(axis, count), holds(axis)), effort=effort, at=axis)


def lies_in(index: List, shape: List) -> bool:
    return proves_every(length(shape), lambda k: inside(entry(index, k), entry(shape, k)))


def add_every(count: Int, holds: Callable[[Int], Truth]) -> None:
    """A fact about each position, in the whole case."""
    if isinstance(count, int) and count <= _WRITTEN_OUT:
        case().add(and_(*map(holds, range(count))))
    else:
        case().add_everywhere(lambda k: implies(inside(k, count), holds(k)))


def add_within(index: List, shape: List) -> None:
    add_every(length(shape), lambda k: inside(entry(index, k), entry(shape, k)))


def same(a: List, b: List) -> bool:
    """Whether two lists of integers are sure to be equal."""
    if a is b:
        return True
    count = length(b if isinstance(b, tuple) else a)
    alike = case().proves(eq(length(a), length(b)))
    return alike and proves_every(count, lambda k: eq(entry(a, k), entry(b, k)))


def equal(a: List, b: List, compare: Callable[[Any, Any], Any] = eq) -> Any:
    if (alike := eq(length(a), length(b))) is False:
        return False
    count = length(b if isinstance(b, tuple) else a)
    with case().given(alike):
        return elements.both(alike, every(count, lambda k: compare(entry(a, k), entry(b, k))))


def contains(items: List, item: Int) -> Truth:
    if isinstance(items, Open) and items.unsorted:
        return contains(items.unsorted, item)
    if isinstance(items, Open) and items.place:
        place = items.place(item)
        return and_(inside(place, items.length), eq(items.at(place), item))
    return not_(every(length(items), lambda k: not_(eq(entry(items, k), item))))


def place_of(items: List, item: Int) -> Int:
    """Where an item stands, in a list that has it once."""
    if isinstance(items, Open) and items.place:
        return items.place(item)
    found: Int = 0
    for place, other in enumerate(written_out(items)):
        found = ite(eq(other, item), place, found)
    return found


def unknown_list(count: Int | None = None, low: Int | None = None, high: Int | None = None) -> List:
    """New integers within bounds. They are numbered from the end, where shapes line up."""
    name = case().name()
    if count is None:
        case().add(le(0, count := logic.unknown(case().name())))
    found = listed(count, lambda k: logic.unknown(name, count - 1 - k))
    add_every(
        count,
        lambda k: and_(
            low is None or le(low, entry(found, k)), high is None or le(entry(found, k), high)
        ),
    )
    return found


def _place(items: Open) -> Callable[[Int], Any] | None:
    """Where an entry stands, if the list is plainly one in which none repeats."""
    term = items.at(position := case().variable())
    if items.place is None and logic.solve(term, position, 0) is not None:
        return partial(logic.solve, term, position)
    return items.place


def distinct(items: List, limit: Int) -> List:
    """Entries that must not repeat, and that are known to lie from 0 up to `limit`."""
    if isinstance(items, tuple):
        pairs = ((a, b) for place, a in enumerate(items) for b in items[:place])
        case().require(and_(*(not_(eq(a, b)) for a, b in pairs)), "no axis repeats")
        return items
    count, at, items = items.length, items.at, replace(items, place=_place(items))
    if items.place is None:
        j, k = (logic.unknown(case().name()) for _ in range(2))
        if case().mode is not Mode.ORIGINAL:
            clash = and_(
                inside(j, k), lt(k, count), eq(at(j), at(k)), logic.probe(j), logic.probe(k)
            )
            case().require(not_(clash), "no axis repeats")
        if case().scope or case().mode is Mode.MEANING:
            raise Unproved("it takes a list as axes in only some cases")
        items = _one_to_one(count)
        add_every(count, lambda k: eq(entry(items, k), at(k)))
    return _pigeonholed(items, limit)


def _one_to_one(count: Int) -> Open:
    """Any list of distinct integers is the start of a function that is one to one on them all."""
    name = f"+{case().name()}"
    case().add(and_(*logic.bijection(name)))
    return Open(count, partial(logic.unknown, name), partial(logic.unknown, logic.inverse(name)))


def _pigeonholed(axes: Open, limit: Int) -> Open:
    if not case().scope and axes.start is None:
        case().add(le(axes.length, limit))
        full = case().settled(eq(axes.length, limit))

        def onto(n: Int) -> Any:
            return implies(and_(full, inside(n, limit)), contains(axes, n))

        case().add_everywhere(onto)
        if full is True:
            # Shapes are numbered from the end, so their positions lead here from that end too.
            case().add_everywhere(lambda n: onto(limit - 1 - n))
    return axes


def distinct_unknowns(limit: Int, count: Int | None = None) -> List:
    """New integers from 0 up to `limit`, of which none repeats."""
    if isinstance(count, int):
        with case().reading(Mode.ORIGINAL):
            return distinct(unknown_list(count, 0, limit - 1), limit)
    if count is None:
        case().add(le(0, count := logic.unknown(case().name())))
    axes = _one_to_one(count)
    add_every(count, lambda k: inside(axes.at(k), limit))
    return _pigeonholed(axes, limit)


def in_order(items: List) -> List:
    if isinstance(items, Open) and items.rising:
        return items
    if (
        isinstance(items, Open)
        and not case().theory.by_rank
        and not case().scope
        and case().is_closed(items.length)
    ):
        order = distinct_unknowns(items.length, items.length)
        source = replace(items, place=(place := _place(items)))
        back = place and (lambda n: place_of(order, place(n)))
        return Open(items.length, lambda k: source.at(entry(order, k)), back, bool(place), source)
    found = list(written_out(items))
    if not case().proves(and_(*(le(a, b) for a, b in pairwise(found)))):
        for end in range(len(found), 1, -1):
            for k in range(1, end):
                a, b = found[k - 1 : k + 1]
                found[k - 1 : k + 1] = ite(le(a, b), a, b), ite(le(a, b), b, a)
    return tuple(found)


def selection(count: Int, keeps: Callable[[Int], Truth], known: Open | None = None) -> Open:
    """The positions below `count` that pass a test, in order. `known` is them in closed form."""
    if case().ranging or case().scope:
        if known:
            return known
        return _counted(case().fix(count), keeps)
    for other_count, other, found in case().made["selections"]:
        alike = partial(lambda other, k: eq(keeps(k), other(k)), other)
        if case().proves(eq(count, other_count)) and proves_every(count, alike):
            return known or found
    if known is None and isinstance(count, int):
        known = _counted(count, keeps)
    if known is None:
        kept = distinct_unknowns(count)
        assert isinstance(kept, Open)
        known = replace(kept, rising=True)
        case().add_everywhere(lambda n: implies(inside(n, count), eq(keeps(n), contains(kept, n))))
        unmoved = every(count, keeps)
        case().add(eq(unmoved, eq(kept.length, count)))
        case().add_everywhere(lambda k: implies(and_(unmoved, inside(k, count)), eq(kept.at(k), k)))
    case().made["selections"].append((count, keeps, known))
    return known


def _counted(count: int, keeps: Callable[[Int], Truth]) -> Open:
    tests = [case().settled(keeps(k)) for k in range(count)]
    before: list[Int] = [0]
    for test in tests:
        before.append(before[-1] + logic.as_int(test))

    def at(k: Int) -> Int:
        found: Int = 0
        for position, test in enumerate(tests):
            found = ite(and_(test, eq(before[position], k)), position, found)
        return found

    return Open(before[-1], at, lambda n: entry(tuple(before), n), rising=True)


def others(axes: List, rank: Int) -> Open:
    """The axes of a rank that a rising list of them leaves out."""
    count, known = rank - length(axes), None
    if isinstance(axes, tuple):

        def at(k: Int) -> Int:
            for axis in axes:
                k = ite(le(axis, k), k + 1, k)
            return k

        known = Open(count, at, lambda n: n - sum(logic.as_int(lt(a, n)) for a in axes), True)
    elif (start := axes.start) is not None:
        gap = axes.length

        def skip(n: Int, step: Int) -> Any:
            return ite(lt(n, start), n, n + step)

        known = Open(count, lambda k: skip(k, gap), lambda n: skip(n, -gap), True)
    found = selection(rank, lambda n: not_(contains(axes, n)), known)
    case().suppose(eq(found.length, count))
    return replace(found, length=count)
