"""Lists of any number of values, such as the operands of `Concat(*xs)`.

A member is made when its position is first read, and what holds of all members is then stated of
it. What must hold of all is shown of one at a new position, of which nothing else is known.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial
from typing import Any

from rewriter.verify.proof.general import lists, logic
from rewriter.verify.proof.general.cases import LOOK, Unproved, case
from rewriter.verify.proof.general.lists import List, Open, entry, length
from rewriter.verify.proof.general.logic import Formula, Int, Truth, and_, eq, implies, inside, le


def is_run(x: Any) -> bool:
    return isinstance(x, Open) and x.is_run


def run(count: Int, make: Callable[[Int], Any]) -> List:
    """`make` is only ever given a position that the list has."""
    if not _is_filled(count):
        return ()
    member = cache(_as_now(make))
    return Open(count, lambda k: member(_position(count, k)), is_run=True)


def _is_filled(count: Int) -> bool:
    if case().scope or case().ranging:
        raise Unproved("it goes through any number of values in only some cases")
    return case().decide(le(1, count))


def _as_now(compute: Callable[[Int], Any]) -> Callable[[Int], Any]:
    mode, depth = case().mode, case().depth

    def later(position: Int) -> Any:
        with case().apart(mode, depth):
            return compute(position)

    return later


def _position(count: Int, k: Int) -> Formula:
    """The variable for a position. For one past the ends, it stands for any other."""
    if k in case().made[count, "positions"]:
        return k  # type: ignore[return-value]
    if not case().is_closed(k):
        raise Unproved("it reads another of any number of values at each position")
    with case().apart():
        for other in (read := case().made[count, "read"]):
            if case().proves(implies(inside(k, count), eq(k, other)), effort=LOOK):
                return other  # type: ignore[no-any-return]
        read.append(made := logic.unknown(case().name()))
        case().add(and_(inside(made, count), implies(inside(k, count), eq(made, k))))
    return _noted(count, made)


def any_position(count: Int) -> Formula:
    """A new one, in a list that is not empty."""
    case().add(and_(inside(made := logic.unknown(case().name()), count), logic.probe(made)))
    return _noted(count, made)


def any_read_position(count: Int) -> Formula:
    """Likewise, but other reads may turn out to be at it."""
    case().made[count, "read"].append(position := any_position(count))
    return position


def _noted(count: Int, position: Formula) -> Formula:
    case().made[count, "positions"].append(position)
    for state in list(case().made[count, "of all"]):
        state(position)
    return position


def state_of_all(count: Int, state: Callable[[Int], Any]) -> None:
    case().made[count, "of all"].append(state := _as_now(state))
    for position in list(case().made[count, "positions"]):
        state(position)


def every(items: List, holds: Callable[[Any], Truth]) -> Truth:
    """Whether all members of a run pass a test."""
    if not _is_filled(count := length(items)):
        return True
    named = logic.flag(case().name())
    test = cache(_as_now(lambda k: holds(entry(items, k))))
    case().add(implies(test(any_position(count)), named))
    state_of_all(count, lambda k: case().add(implies(named, test(k))))
    return named


def numbers(items: List, number: Callable[[Any], Int]) -> List:
    """The list of one integer for each member."""
    if not _is_filled(count := length(items)):
        return ()
    own = cache(_as_now(lambda k: number(entry(items, k))))
    with case().apart():
        for other in [*case().made["numbers"], *(summed for summed, _ in case().made["sums"])]:
            if case().proves(eq(other.length, count)):
                position = any_position(count)
                if case().proves(eq(own(position), other.at(position))):
                    return other  # type: ignore[no-any-return]
        case().made["numbers"].append(found := Open(count, partial(logic.unknown, case().name())))
    state_of_all(count, lambda k: case().add(eq(found.at(k), own(k))))
    return found


def sum_before(items: List, stop: Int) -> Int:
    """The sum of the first integers of a list, up to all of them."""
    if isinstance(items, tuple):
        return sum(logic.ite(logic.lt(k, stop), item, 0) for k, item in enumerate(items))
    if stop == 0:
        return 0
    if items.within:
        whole, start = items.within
        return sum_before(whole, start + stop) - sum_before(whole, start)
    if items.parts:
        total: Int = 0
        for piece in items.parts:
            own = lists.least(stop, length(piece))
            total, stop = total + sum_before(piece, own), stop - own
        return total
    (name, natural), last = _running_sum(items), stop - 1
    before = partial(logic.unknown, name)
    if case().is_closed(stop) and stop not in case().made[name]:
        case().made[name].append(stop)
        within = inside(last, items.length)
        with case().apart(), case().defining(name):
            rises = and_(within, natural)
            case().add(implies(rises, le(0, before(stop))))
            case().add_everywhere(
                lambda k: implies(
                    and_(rises, inside(k, stop)),
                    and_(le(0, before(k)), le(before(k) + items.at(k), before(stop))),
                )
            )
    return before(stop)


def _running_sum(items: Open) -> tuple[str, Truth]:
    """The name of a function from a position to the sum before it, and whether it never falls."""
    if not case().is_closed(items.length, items.at(logic.unknown("some"))):
        raise Unproved("it takes a sum at each position of a list")
    with case().apart():
        for other, found in case().made["sums"]:
            if lists.same(items, other):
                return found  # type: ignore[no-any-return]
        found = case().name(), lists.every(items.length, lambda k: le(0, items.at(k)))
        case().made["sums"].append((items, found))
        case().add(eq(logic.unknown(found[0], 0), 0))
        before = partial(logic.unknown, found[0])
        with case().defining(found[0]):
            lists.add_every(items.length, lambda k: eq(before(k + 1), before(k) + items.at(k)))
        sum_before(items, items.length)
    return found


def holder(sizes: List, place: Int) -> Int:
    """Which of some parts that lie end to end holds a place. No size may be negative."""
    if not case().is_closed(place):
        raise Unproved("it sums across any number of values")
    for other, found in case().made[sizes, "holders"]:
        if case().proves(eq(place, other)):
            return found  # type: ignore[no-any-return]
    count, found = length(sizes), logic.unknown(case().name())
    case().made[sizes, "holders"].append((place, found))

    def holds(k: Int) -> Truth:
        return inside(place - sum_before(sizes, k), entry(sizes, k))

    case().add(
        implies(inside(place, sum_before(sizes, count)), and_(inside(found, count), holds(found)))
    )
    lists.add_every(count, lambda k: implies(holds(k), eq(found, k)))
    return found
