"""The shape functions that op definitions call, on sizes and ranks that are open."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple

from rewriter.verify.proof.general import lists, logic, products, tensors
from rewriter.verify.proof.general.cases import Mode, Unproved, Word, ask, case
from rewriter.verify.proof.general.elements import decide
from rewriter.verify.proof.general.lists import List, Open, entry, every, length, listed
from rewriter.verify.proof.general.logic import (
    Int,
    Truth,
    and_,
    div,
    eq,
    implies,
    ite,
    le,
    lt,
    mod,
    not_,
    or_,
)
from rewriter.verify.proof.general.tensors import Tensor


class Type(NamedTuple):
    dtype: Any
    shape: List


@dataclass(eq=False)
class Sequence:
    """A value that is a list of tensors."""

    dtype: Any
    items: List


def _check(axes: List, rank: Int) -> None:
    """The functions below take axes as their kinds give them: distinct, and from the start."""
    if isinstance(axes, Open):
        distinct: Truth = axes.place is not None
    else:
        distinct = and_(*(not_(eq(a, b)) for a, b in combinations(axes, 2)))
    fit = lists.proves_every(length(axes), lambda k: logic.inside(entry(axes, k), rank))
    if not fit or not case().proves(distinct):
        raise Unproved("it takes a list as axes that may be none")


def _changed(shape: List, axes: List, size: Callable[[Int, Int], Int]) -> List:
    """`size` takes a place in `axes`, and the size that the shape has there."""

    _check(axes, length(shape))

    def at(axis: Int) -> Int:
        own = entry(shape, axis)
        return ite(lists.contains(axes, axis), size(lists.place_of(axes, axis), own), own)

    return listed(length(shape), at)


def _natural(size: Int) -> Int:
    """What is never negative anyway, in a form that shows it without any multiplication."""
    return ite(lt(size, 0), 0, size)


def replaced(shape: List, axes: List, sizes: List) -> List:
    return _changed(shape, axes, lambda place, _: entry(sizes, place))


def reduced(shape: List, axes: List, keepdims: Truth) -> List:
    _check(axes, length(shape))
    if decide(keepdims):
        return listed(length(shape), lambda a: ite(lists.contains(axes, a), 1, entry(shape, a)))
    kept = lists.others(lists.in_order(axes), length(shape))
    short = lists.mapped(lambda axis: entry(shape, axis), kept)
    tensors.note_unit_axes(short, shape, kept, sure=False)
    return short


def unsqueezed(shape: List, axes: List) -> List:
    _check(axes, rank := length(shape) + length(axes))
    kept = lists.others(lists.in_order(axes), rank)

    def size(axis: Int) -> Any:
        return entry(shape, lists.place_of(kept, axis))

    long = listed(rank, lambda axis: ite(lists.contains(axes, axis), 1, size(axis)))
    tensors.note_unit_axes(shape, long, kept, sure=True)
    return long


def padded(shape: List, pads: List, axes: List) -> List:
    return _changed(shape, axes, lambda k, n: n + entry(pads, k) + entry(pads, length(axes) + k))


def sliced(shape: List, starts: List, ends: List, axes: List, steps: List) -> List:
    def count(place: Int, size: Int) -> Int:
        start, end, step = (entry(items, place) for items in (starts, ends, steps))

        def clamped(bound: Int, low: Int, high: Int) -> Int:
            bound = ite(lt(bound, 0), bound + size, bound)
            bound = ite(lt(bound, low), low, bound)
            return ite(lt(high, bound), high, bound)

        forward = clamped(end, 0, size) - clamped(start, 0, size)
        backward = clamped(start, 0, size - 1) - clamped(end, -1, size - 1)
        distance, stride = ite(lt(0, step), forward, backward), ite(lt(0, step), step, -step)
        return _natural(ite(lt(0, distance), div(distance - 1, stride) + 1, 0))

    return _changed(shape, axes, count)


def multiplied(a: List, b: List) -> List:
    batch = tensors.broadcast(lists.sliced(a, None, -2), lists.sliced(b, None, -2))
    row = (entry(a, length(a) - 2),) if decide(lt(1, length(a))) else ()
    column = (entry(b, length(b) - 1),) if decide(lt(1, length(b))) else ()
    return lists.joined(batch, row + column)


def even_split(size: Int, count: Int) -> List:
    count = case().fix(count)
    part = div(size + count - 1, count)
    return (*[part] * (count - 1), size - part * (count - 1))


def parts(dtype: Any, shape: List, axis: Int, sizes: List, _: Any) -> List:
    return lists.mapped(lambda size: Type(dtype, tensors.replaced(shape, axis, size)), sizes)


def _pads_itself(auto_pad: Word | str) -> bool:
    return ask(lambda word: word.startswith("SAME"), auto_pad)


def windows(
    size: List,
    kernel: List,
    strides: List,
    dilations: List,
    pads: List,
    auto_pad: Word | str = "NOTSET",
    ceil_mode: Truth = False,
    overhang: bool = False,
) -> List:
    rank = length(size)
    case().require(eq(rank, length(kernel)), "a window has the axes of its input")
    if _pads_itself(auto_pad):
        return lists.mapped(lambda n, stride: _natural(div(n + stride - 1, stride)), size, strides)
    if (rounds_up := decide(ceil_mode)) and ask(lambda word: word == "VALID", auto_pad):
        raise Unproved("runtimes disagree on VALID with ceil_mode")

    def room(k: Int) -> Int:
        extent = entry(dilations, k) * (entry(kernel, k) - 1) + 1
        return entry(size, k) + entry(pads, k) + entry(pads, rank + k) - extent  # type: ignore[no-any-return]

    def count(k: Int) -> Int:
        stride, last = entry(strides, k), entry(size, k) + entry(pads, k) - 1
        if not rounds_up:
            return div(room(k), stride) + 1
        end = room(k) + stride - 1
        past = div(ite(le(end, last), end, last), stride) + 1
        return ite(eq(mod(room(k), stride), 0), div(room(k), stride) + 1, past)

    def slack(k: Int) -> Any:
        return (entry(strides, k) - 1) * rounds_up

    case().require(every(rank, lambda k: le(0, room(k) + slack(k))), "each window fits")
    return listed(rank, lambda k: _natural(count(k)))


def spread_windows(
    size: List,
    kernel: List,
    strides: List,
    dilations: List,
    pads: List,
    output_padding: List,
    auto_pad: Word | str = "NOTSET",
) -> List:
    rank, same = length(size), _pads_itself(auto_pad)
    case().require(eq(rank, length(kernel)), "a window has the axes of its input")

    def full(k: Int) -> Int:
        extent = entry(dilations, k) * (entry(kernel, k) - 1) + 1
        return entry(strides, k) * (entry(size, k) - 1) + extent + entry(output_padding, k)  # type: ignore[no-any-return]

    def spread(k: Int) -> Any:
        if not same:
            return full(k) - entry(pads, k) - entry(pads, rank + k)
        wanted = entry(size, k) * entry(strides, k)
        # That would take negative padding, on which runtimes disagree.
        return ite(le(wanted, full(k)), wanted, logic.unknown("overspread", wanted, full(k)))

    case().require(every(rank, lambda k: lt(0, spread(k))), "its padding leaves something")
    return listed(rank, spread)


class _Target(Open):
    """What `reshape_target` gives: some constant that turns `source` into `shape`."""

    source: List
    shape: List


def reshape_target(source: List | Tensor, shape: List, given: Any = ()) -> List:
    entries = lists.unknown_list(length(shape), -1)
    target = _Target(length(shape), lambda k: entry(entries, k))
    target.source, target.shape = source.shape if isinstance(source, Tensor) else source, shape
    return target


def _is_unnamed(target: List) -> bool:
    """Such a target matters only for the shape that it gives, and that may be any."""
    return any(target is other for other in case().made["unnamed"])


def reshaped(shape: List, target: List, allowzero: Truth = False) -> List:
    if case().mode is Mode.ORIGINAL:
        case().add_rank(length(target))
        target = (
            lists.written_out(target)
            if case().theory.by_rank and not _is_unnamed(target)
            else target
        )
    if _is_unnamed(target):
        return lists.unknown_list(length(target), 0)
    for other, found in case().made["reshapes"]:
        if other[2] is allowzero and lists.same(other[0], shape) and lists.same(other[1], target):
            return found  # type: ignore[no-any-return]
    total, rank = products.size_of(shape), length(target)
    if isinstance(target, _Target) and allowzero is False and lists.same(target.source, shape):
        case().require(eq(products.product(target.shape), total), "a reshape keeps every element")
        return target.shape

    def holds(k: Int, number: int) -> Truth:
        test = eq(entry(target, k), number)
        return case().settled(test) if isinstance(target, tuple) and isinstance(k, int) else test

    def copies(k: Int) -> Any:
        return and_(not_(allowzero), holds(k, 0))

    def is_open(k: Int) -> Any:
        return holds(k, -1)

    stated = listed(rank, lambda k: ite(copies(k), entry(shape, k), entry(target, k)))
    rest = products.product(lists.by_parts(target, lambda k: ite(is_open(k), 1, entry(stated, k))))
    closed = every(rank, lambda k: not_(is_open(k)))
    some = logic.unknown(case().name())
    # What is left over has a name, so that it is plain that no size is negative.
    left = logic.unknown("left over", total, rest)
    case().add(and_(logic.probe(0), le(0, left)))
    case().add(or_(closed, and_(logic.inside(some, rank), is_open(some), logic.probe(some))))

    def alone(k: Int) -> Any:
        return implies(is_open(k), eq(k, some))

    valid = and_(
        every(rank, lambda k: implies(copies(k), lt(k, length(shape)))),
        every(rank, alone),
        implies(closed, eq(rest, total)),
        or_(closed, and_(lt(0, rest), eq(mod(total, rest), 0))),
    )
    case().require(valid, "a reshape's target fits")
    case().suppose(or_(closed, eq(left * rest, total)))
    found = lists.by_parts(target, lambda k: ite(is_open(k), left, entry(stated, k)))
    if not case().scope and case().mode is not Mode.MEANING:
        case().made["reshapes"].append(((shape, target, allowzero), found))
    return found


def by_head(shape: List, read_heads: Callable[[], Int | None]) -> List:
    if decide(eq(length(shape), 3)):
        return lists.written_out(shape)
    heads = 0 if (given := read_heads()) is None else given
    case().require(and_(eq(length(shape), 2), lt(0, heads)), "packed heads have a number")
    return heads, entry(shape, 0), products.cofactor(entry(shape, 1), heads)


def image_size(image: Tensor, _: Int, channels_last: Truth) -> List:
    return lists.sliced(image.shape, *((1, -1) if decide(channels_last) else (2, None)))


def inserted_in_turn(rank: Int, axes: List) -> List:
    found: list[Int] = []
    for axis in lists.written_out(axes):
        room = rank + len(found) + 1
        case().require(logic.inside(axis + room, 2 * room), "an axis is within its rank")
        axis = lists.from_end(axis, room)
        found = [*(ite(le(axis, other), other + 1, other) for other in found), axis]
    return lists.in_order(tuple(found))


def spans(value: Tensor, sizes: List) -> Truth:
    ones = listed(lists.greatest(value.rank - length(sizes), 0), lambda _: 1)
    return lists.equal(value.shape, lists.joined(ones, sizes))  # type: ignore[no-any-return]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{
        function.__name__: function
        for function in (
            replaced, reduced, unsqueezed, padded, sliced, multiplied, even_split, parts, windows,
            spread_windows, by_head, image_size, inserted_in_turn, reshape_target, reshaped, spans,
            tensors.broadcast, tensors.stretches,
        )
    },
    "as_sizes": lambda sizes: sizes,
    "every_axis": lambda rank: lists.counting(0, rank),
    "joined": lambda values, axis: tensors.concatenate(values, axis).shape,
    "sequence": lambda dtype: Sequence(dtype, ()),
    "shared_rank": lambda values: entry(values, 0).rank,
    "tensor": Type,
    "type_of": lambda value: Type(value.dtype, value.shape),
}  # fmt: skip
