"""Tensors as functions of an index, with broadcasting and views."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from rewriter.semantics.functions.shapes_ranges import FAR
from rewriter.verify.proof.general import elements, lists, logic, runs, views
from rewriter.verify.proof.general.cases import AXIS, GLANCE, LOOK, Mode, Unproved, case
from rewriter.verify.proof.general.elements import Element
from rewriter.verify.proof.general.lists import List, Open, entry, length, listed
from rewriter.verify.proof.general.logic import (
    Formula,
    Int,
    Truth,
    and_,
    eq,
    inside,
    ite,
    le,
    lt,
    or_,
)
from rewriter.verify.proof.general.views import Position


@dataclass(eq=False)
class Tensor:
    """A value, or with no `dtype` an array that a rule computes."""

    shape: List
    element: Callable[[List], Any]
    dtype: Any = None
    _read: dict[Any, Any] = field(default_factory=dict, init=False)

    @property
    def rank(self) -> Int:
        return length(self.shape)

    def __getitem__(self, index: List) -> Any:
        if index not in self._read:
            case().made["indices"].append(index)
            with case().reading(Mode.MEANING):
                self._read[index] = self.element(index)
        return self._read[index]


def unknown_shape(rank: Int | None = None) -> List:
    """Inference takes it that no axis reaches the number that exporters write for its end."""
    return lists.unknown_list(rank, 0, FAR - 1)


def unknown_tensor(shape: List, dtype: Any) -> Tensor:
    name, rank = case().name(), length(shape)
    axes = [logic.unknown(AXIS)] if isinstance(rank, Formula) else range(rank)
    return Tensor(
        shape,
        lambda index: Element("read", (name, rank, tuple(entry(index, a) for a in axes)), dtype),
        dtype,
    )


def as_tensor(x: Any) -> Tensor:
    if isinstance(x, Tensor):
        return x
    if runs.is_run(x):
        raise Unproved("it takes any number of values as an array")
    if not lists.is_list(x):
        number = elements.lift(x)
        return Tensor((), lambda _: number)
    if isinstance(x, tuple) and any(isinstance(item, Tensor | tuple | Open) for item in x):
        return concatenate(
            tuple(reshape(t, lists.joined((1,), t.shape)) for t in map(as_tensor, x)), 0
        )
    return Tensor((length(x),), lambda index: entry(x, entry(index, 0)))


def only_element(x: Any) -> Any:
    if not isinstance(x, Tensor):
        return x
    case().require(lists.every(x.rank, lambda k: eq(entry(x.shape, k), 1)), "it has one element")
    return x[listed(x.rank, lambda _: 0)]


def rows(x: Any) -> List:
    """A list as it is, or the entries of a vector."""
    if lists.is_list(x):
        return x  # type: ignore[no-any-return]
    if not isinstance(x, Tensor) or not case().proves(eq(x.rank, 1)):
        raise Unproved("it takes something other than a vector as a list")

    def at(k: Int) -> Any:
        try:
            return elements.integer(x[(k,)])
        except Unproved:
            return x[(k,)]

    return listed(entry(x.shape, 0), at)


def within(index: List, shape: List) -> Truth:
    return lists.every(length(shape), lambda k: inside(entry(index, k), entry(shape, k)))  # type: ignore[no-any-return]


def any_index(shape: List) -> List:
    """A new index, which is taken to lie in the shape."""
    lists.add_within(index := lists.unknown_list(length(shape)), shape)
    return index


def _from_end(shape: List, back: Int) -> Int:
    count = length(shape)
    return ite(lt(back, count), entry(shape, count - 1 - back), 1)


def broadcast(*shapes: List) -> List:
    found: List = ()
    for shape in shapes:
        found = _broadcast(found, shape)
    return found


def _broadcast(a: List, b: List) -> List:
    if a == () or b == () or a is b:
        return b if a == () else a

    def fits(back: Int) -> Truth:
        m, n = _from_end(a, back), _from_end(b, back)
        return or_(eq(m, n), eq(m, 1), eq(n, 1))

    def size(k: Int) -> Int:
        m, n = _from_end(a, rank - 1 - k), _from_end(b, rank - 1 - k)
        return m if n == 1 else ite(eq(m, 1), n, m)

    if (found := _larger(a, b, GLANCE)) is not None:
        return found
    rank = lists.named(lists.greatest(length(a), length(b)))
    if case().mode is not Mode.MEANING:
        case().require(lists.every(rank, fits), "two shapes broadcast")
    case().made["broadcasts"] += [(found := _named(listed(rank, size)), a, b)] * (not case().scope)
    return found


def _larger(a: List, b: List, effort: int) -> List | None:
    """The shape that the other is sure to stretch to."""
    for one, other in ((a, b), (b, a)):
        shorter = case().proves(le(length(other), length(one)))
        if shorter and lists.proves_every(length(other), stretching(other, one), effort):
            return one
    return None


def simplify_shapes() -> None:
    """Guards come after the shapes that they speak of, and often show that nothing stretches."""
    for shape, a, b in list(pending := case().made["broadcasts"]):
        if isinstance(shape, Open) and (same := _larger(a, b, LOOK)) is not None:
            pending.remove((shape, a, b))
            # As a term, so that no later change to another shape can make it circular.
            term = entry(same, position := case().variable())
            at = partial(logic.substitute, term, position)
            lists.add_every(length(same), partial(_agree, shape.at, at))
            shape.length, shape.at = length(same), at
            shape.parts = same.parts if isinstance(same, Open) else ()


def _agree(a: Callable[[Int], Int], b: Callable[[Int], Int], k: Int) -> Truth:
    return eq(a(k), b(k))


def _named(shape: List) -> List:
    """An unknown function that equals it, which keeps the terms of later shapes small."""
    if isinstance(shape, tuple) or case().scope:
        return shape
    for other in case().made["shapes"]:
        if lists.same(shape, other):
            return other  # type: ignore[no-any-return]
    case().made["shapes"].append(made := lists.unknown_list(shape.length))
    lists.add_every(shape.length, lambda k: eq(entry(made, k), shape.at(k)))
    return made


def stretching(shape: List, target: List) -> Callable[[Int], Truth]:
    def holds(back: Int) -> Truth:
        size = entry(shape, length(shape) - 1 - back)
        return or_(eq(size, 1), eq(size, entry(target, length(target) - 1 - back)))

    return holds


def stretches(shape: List, target: List) -> Truth:
    return and_(
        le(length(shape), length(target)), lists.every(length(shape), stretching(shape, target))
    )


class _Stretched(Open):
    """The index into `shape` that broadcasts to `source`. A smaller shape can start from that."""

    source: List
    shape: List


def broadcast_to(x: Tensor, shape: List) -> Tensor:
    if x.shape is shape:
        return x
    unmoved = cache(lambda: lists.same(x.shape, shape))
    view = cache(lambda: differ_in_unit_axes(x.shape, shape) and reshape(x, shape))

    def element(index: List) -> Any:
        if unmoved():
            return x[index]
        if isinstance(index, _Unravelled) and (same := view()):
            return same[index]
        if isinstance(index, _Stretched) and lists.same(index.shape, shape):
            index = index.source
        extra = 0 if case().proves(eq(length(index), x.rank)) else length(index) - x.rank

        def at(k: Int) -> Int:
            return ite(eq(entry(x.shape, k), 1), 0, entry(index, k + extra))

        if isinstance(x.rank, int):
            return x[listed(x.rank, at)]
        own = _Stretched(x.rank, at)
        own.source, own.shape = index, x.shape
        return x[own]

    return Tensor(shape, element, x.dtype)


def elementwise(compute: Callable[..., Any], *args: Any) -> Any:
    if not any(isinstance(arg, Tensor) for arg in args):
        return compute(*args)
    shape = broadcast(*(t.shape for t in map(as_tensor, args)))
    stretched = [broadcast_to(as_tensor(arg), shape) for arg in args]
    return Tensor(shape, lambda index: compute(*(x[index] for x in stretched)))


def transpose(x: Tensor, order: List) -> Tensor:
    shape = lists.mapped(lambda axis: entry(x.shape, axis), order)
    back = listed(x.rank, lambda axis: lists.place_of(order, axis))
    return Tensor(shape, lambda index: x[lists.mapped(lambda k: entry(index, k), back)], x.dtype)


def replaced(items: List, axis: Int, value: Int) -> List:
    return listed(length(items), lambda k: ite(eq(k, axis), value, entry(items, k)))


def _fit(a: Tensor, axis: Int, b: Tensor) -> Truth:
    return lists.equal(replaced(a.shape, axis, 0), replaced(b.shape, axis, 0))  # type: ignore[no-any-return]


def _end_to_end(parts: Open, axis: Int) -> list[Tensor]:
    """A run as one tensor, or as none if it is empty."""
    if not case().decide(le(1, parts.length)):
        return []
    first = parts.at(0)
    for other, found in case().made[parts]:
        if case().proves(eq(axis, other)):
            return [found]
    if case().mode is not Mode.MEANING:
        case().require(
            runs.every(parts, partial(_fit, first, axis)), "the parts of a concatenation fit"
        )
    sizes = runs.numbers(parts, lambda part: entry(part.shape, axis))
    case().add(lists.every(parts.length, lambda k: le(0, entry(sizes, k))))

    def element(index: List) -> Any:
        k = runs.holder(sizes, place := entry(index, axis))
        return parts.at(k)[replaced(index, axis, place - runs.sum_before(sizes, k))]

    found = Tensor(replaced(first.shape, axis, runs.sum_before(sizes, parts.length)), element)
    case().made[parts] += [(axis, found)] * (case().mode is not Mode.MEANING)
    return [found]


def concatenate(items: List, axis: Int) -> Tensor:
    parts = [
        part
        for piece in lists.parts_of(items)
        for part in (_end_to_end(piece, axis) if isinstance(piece, Open) else piece)
    ]
    first = parts[0]
    for part in parts[1:]:
        case().require(_fit(first, axis, part), "the parts of a concatenation fit")

    def pick(index: List, rest: Sequence[Tensor], start: Int) -> Any:
        place, size = entry(index, axis) - start, entry(rest[0].shape, axis)

        def own() -> Any:
            return rest[0][replaced(index, axis, place)]

        test = case().settled(lt(place, size)) if rest[1:] else True
        if isinstance(test, Formula) and not case().is_closed(test):
            return lists.merge(test, own(), pick(index, rest[1:], start + size))
        return own() if case().decide(test) else pick(index, rest[1:], start + size)

    shape = replaced(first.shape, axis, sum(entry(part.shape, axis) for part in parts))
    return Tensor(shape, lambda index: pick(index, parts, 0))


class _Unravelled(Open):
    """An index that is worked out only if it is read, since a later view may undo this one."""

    origin: Position
    shape: List


def note_unit_axes(short: List, long: List, kept: Open, sure: bool) -> None:
    """Remembers that a shape is another at the axes `kept`, in case the rest have size 1."""
    case().made["unit axes"].append((short, long, kept, sure))


def adds_unit_axes(a: List, b: List) -> bool:
    return any(
        short is a and long is b and sure for short, long, _, sure in case().made["unit axes"]
    )


def reshape(x: Tensor, shape: List) -> Tensor:
    """The caller sees to it that the numbers of elements agree."""
    is_valid = not case().scope

    def element(index: List) -> Any:
        own = Position(index, shape)
        carried = isinstance(index, _Unravelled) and is_valid and lists.same(index.shape, shape)
        origin = index.origin if isinstance(index, _Unravelled) and carried else own
        for start in (origin, own):
            if lists.same(start.shape, x.shape):
                return x[start.at]

        @cache
        def worked_out() -> List:
            with case().reading(Mode.MEANING):
                for other, target, found in case().made["moves"]:
                    if lists.same(target, x.shape) and origin.is_same(other):
                        return found  # type: ignore[no-any-return]
                if (found := _past_unit_axes(own, x.shape)) is None:
                    found = views.moved(origin, x.shape, is_valid)
                case().made["moves"] += [(origin, x.shape, found)] * is_valid
                return found

        if not is_valid:
            return x[worked_out()]
        moved = _Unravelled(x.rank, lambda k: entry(worked_out(), k))
        moved.origin, moved.shape = origin, x.shape
        return x[moved]

    return Tensor(shape, element, x.dtype)


def _others_are_unit(shape: List, kept: Open) -> bool:
    return lists.proves_every(
        length(shape), lambda axis: or_(lists.contains(kept, axis), eq(entry(shape, axis), 1))
    )


def _spread(index: List, kept: Open, rank: Int) -> List:
    return listed(
        rank, lambda a: ite(lists.contains(kept, a), entry(index, lists.place_of(kept, a)), 0)
    )


def _past_unit_axes(start: Position, shape: List) -> List | None:
    if lists.proves_every(length(shape), lambda k: eq(entry(shape, k), 1)):
        return listed(length(shape), lambda _: 0)
    for short, long, kept, sure in case().made["unit axes"]:
        if long is start.shape and short is shape and (sure or _others_are_unit(long, kept)):
            return lists.mapped(partial(entry, start.at), kept)
        if short is start.shape and long is shape and (sure or _others_are_unit(long, kept)):
            return _spread(start.at, kept, length(shape))
    if not differ_in_unit_axes(start.shape, shape, GLANCE):
        return None
    extra = length(start.shape) - length(shape)
    return listed(length(shape), lambda k: ite(le(0, k + extra), entry(start.at, k + extra), 0))


def holds_throughout(x: Tensor) -> Any:
    """Whether all elements hold. `instances` says what follows if they do."""
    if x.shape == ():
        return x[()]
    if case().ranging:
        raise Unproved("it tests a whole tensor at each position of a list")
    case().made["throughout"].append((named := case().either(), x))
    return named


def instances() -> Iterator[Any]:
    """What holds of whole tensors, at each index that has been read."""
    for named, x in case().made["throughout"]:
        for index in list(dict.fromkeys(case().made["indices"])):
            if case().proves(eq(length(index), x.rank)) and lists.lies_in(index, x.shape):
                yield elements.either(logic.not_(case().settled(named)), x[index])


def differ_in_unit_axes(a: List, b: List, effort: int = LOOK) -> bool:
    """Whether two shapes are sure to be the same, but for leading axes of size 1."""

    def alike(back: Int) -> Any:
        return eq(_from_end(a, back), _from_end(b, back))

    return all(lists.proves_every(length(shape), alike, effort) for shape in (a, b))
