"""The operators and functions of the expression language, on symbols."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from rewriter.lang.elements import FORMULA_FUNCTIONS
from rewriter.semantics.functions.types import holds_every
from rewriter.verify.proof.general import (
    elements,
    lists,
    logic,
    products,
    reductions,
    runs,
    shapes,
    tensors,
)
from rewriter.verify.proof.general.cases import Mode, Unproved, Word, ask, case, root, same_word
from rewriter.verify.proof.general.elements import Element, apply, integer, negate
from rewriter.verify.proof.general.lists import List, Open, entry, is_list, length, listed
from rewriter.verify.proof.general.logic import Formula, Int, and_, eq, inside, ite, le, lt, or_
from rewriter.verify.proof.general.tensors import Tensor, as_tensor, rows

_ARITHMETIC: dict[str, tuple[str, Callable[[Any, Any], Any]]] = {
    "+": ("add", operator.add), "-": ("subtract", operator.sub), "*": ("multiply", operator.mul),
    "/": ("divide", operator.truediv), "//": ("floor_divide", operator.floordiv),
    "%": ("remainder", operator.mod), "**": ("power", operator.pow),
    "&": ("bitwise_and", operator.and_), "|": ("bitwise_or", operator.or_),
}  # fmt: skip
_NUMPY_NAMES = {
    "abs": "absolute", "divide": "quotient", "mod": "remainder", "pow": "power",
    **{name: f"arc{name[1:]}" for name in ("asin", "acos", "atan", "asinh", "acosh", "atanh")},
}  # fmt: skip


class Opaque:
    """An attribute that can only be passed on."""


def is_whole(x: Any) -> bool:
    return isinstance(x, int | Formula)


def _widened(x: Any) -> Any:
    """A rule computes with constants in 64 bits."""
    if not isinstance(x, Tensor):
        return x
    return Tensor(x.shape, lambda index: apply("wide", x[index]))


def on_numbers(compute: Callable[..., Any], *args: Any) -> Any:
    return tensors.elementwise(compute, *map(_widened, args))


def _as_sizes(a: Any, b: Any) -> tuple[Any, Any]:
    """An integer constant that meets a size is one too."""
    if Formula in (type(a), type(b)):
        try:
            return integer(a), integer(b)
        except Unproved:
            pass
    return a, b


def arithmetic(sign: str, a: Any, b: Any) -> Any:
    if sign == "@":
        return _matrix_product(*(_widened(as_tensor(x)) for x in (a, b)))
    if isinstance(a, Tensor) or isinstance(b, Tensor):
        return on_numbers(lambda x, y: apply(_ARITHMETIC[sign][0], _base(sign, x), y), a, b)
    if sign == "+" and is_list(a) and is_list(b):
        return lists.joined(a, b)
    if sign == "*" and (is_list(a) or is_list(b)):
        items, count = (a, b) if is_list(a) else (b, a)
        if isinstance(items, tuple) and len(items) == 1:
            return listed(lists.greatest(integer(count), 0), lambda _: items[0])
        return lists.chained([items] * case().fix(lists.greatest(count, 0)))
    name, compute = _ARITHMETIC[sign]
    plain = isinstance(a, int | float) and isinstance(b, int | float)
    if plain and (a > 0 and abs(b) < 64 if sign == "**" else b or sign in "+-*&|"):
        return compute(a, b)
    if case().mode is not Mode.MEANING:
        a, b = _as_sizes(a, b)
    if is_whole(a) and is_whole(b):
        if sign in "+-*":
            return compute(a, b)
        if sign in ("//", "%"):
            return _whole_division(sign, a, b)
    return apply(name, _base(sign, a), b)


def _base(sign: str, x: Any) -> Any:
    return apply("multiply", x, 1.0) if sign == "**" else x


def _whole_division(sign: str, a: Int, b: Int) -> Int:
    case().expect(logic.not_(eq(b, 0)), "a divisor is not zero")
    if case().proves(le(0, b)):
        return products.divided(a, b)[sign == "%"]
    positive = lt(0, b)
    if sign == "//":
        return ite(positive, logic.div(a, b), logic.div(-a, -b))
    return ite(positive, logic.mod(a, b), -logic.mod(-a, -b))


def less(a: Any, b: Any) -> Any:
    if isinstance(a, Tensor) or isinstance(b, Tensor):
        return on_numbers(less, a, b)
    if isinstance(a, int | float) and isinstance(b, int | float):
        if math.isnan(a) or math.isnan(b):
            raise Unproved("it compares with NaN")
        return a < b
    a, b = _as_sizes(a, b)
    return lt(a, b) if is_whole(a) and is_whole(b) else apply("less", a, b)


def equal(a: Any, b: Any) -> Any:
    if a is None or b is None:
        return a is b
    if isinstance(a, Opaque) or isinstance(b, Opaque):
        raise Unproved("it has no model of text, or of a list of floats")
    if isinstance(a, Word | str) or isinstance(b, Word | str):
        return same_word(a, b)
    if isinstance(a, Tensor) or isinstance(b, Tensor):
        return on_numbers(equal, a, b)
    if is_list(a) or is_list(b):
        return is_list(a) and is_list(b) and lists.equal(a, b, lambda x, y: truth(equal(x, y)))
    if isinstance(a, int | float) and isinstance(b, int | float):
        return a == b
    a, b = _as_sizes(a, b)
    return eq(a, b) if is_whole(a) and is_whole(b) else apply("equal", a, b)


def among(item: Any, items: Any) -> Any:
    items = rows(items)
    if isinstance(item, Word | str) and isinstance(items, tuple):
        return ask(lambda word, *options: word in options, item, *items)
    if isinstance(items, Open) and is_whole(item):
        return lists.contains(items, item)
    return elements.either(*(truth(equal(item, other)) for other in lists.written_out(items)))


def truth(x: Any) -> Any:
    """What `if` makes of something."""
    if isinstance(x, Tensor):
        return truth(tensors.only_element(x))
    if is_list(x):
        return lt(0, length(x))
    if isinstance(x, Formula):
        return x if x.is_truth else logic.not_(eq(x, 0))
    if isinstance(x, Word):
        return ask(bool, x)
    if x is None or isinstance(x, int | float | str | Element):
        return x if isinstance(x, Element) else bool(x)
    raise Unproved(f"it has no model of the truth of {x!r}")


def logical_not(x: Any) -> Any:
    return tensors.elementwise(negate, x) if isinstance(x, Tensor) else negate(truth(x))


def _all(items: Any) -> Any:
    if isinstance(items, Tensor):
        return tensors.holds_throughout(tensors.elementwise(truth, items))
    if not is_list(items):
        return truth(items)

    def holds(item: Any) -> Any:
        return _all(item) if isinstance(item, Tensor) else truth(item)

    if runs.is_run(items):
        return runs.every(items, lambda item: elements.condition(elements.lift(holds(item))))
    return lists.every(length(items), lambda k: holds(entry(items, k)))


def _any(items: Any) -> Any:
    opposite = lists.mapped(logical_not, items) if is_list(items) else logical_not(items)
    return negate(_all(opposite))


def _extreme(sign: int, *items: Any) -> Any:
    def pick(a: Any, b: Any) -> Any:
        if is_whole(a) and is_whole(b):
            return ite(le(sign * a, sign * b), b, a)
        return apply("maximum" if sign > 0 else "minimum", a, b)

    if items[1:]:
        return reduce(partial(on_numbers, pick), items)
    if isinstance(source := items[0], Open) and not _holds_sizes(source):
        source = as_tensor(source)
    if isinstance(source, Tensor):
        signed = tensors.elementwise(lambda x: apply("multiply", apply("exact", x), sign), source)
        if case().mode is not Mode.MEANING:
            raise Unproved("it takes the extreme of a whole constant")
        return apply("multiply", reductions.reduce("max", signed), sign)
    if source == () and case().mode is Mode.MEANING:
        return -sign * math.inf
    case().expect(lt(0, count := length(source)), "a list has an entry")
    if isinstance(source, tuple) or case().scope or case().ranging:
        return reduce(partial(on_numbers, pick), lists.written_out(source) or (0,))
    place = logic.unknown(case().name())
    found = integer(entry(source, place))
    bounds = lists.every(count, lambda k: le(sign * integer(entry(source, k)), sign * found))
    case().add(logic.implies(lt(0, count), and_(inside(place, count), bounds)))
    return found


def _holds_sizes(items: Any) -> bool:
    if not isinstance(items, Open) or items.of_elements:
        return False
    return is_whole(lists.at_any_position(items.length, items.at)[1])


def _sum(items: Any, axis: Any = None) -> Any:
    if _holds_sizes(items) and not (case().theory.by_rank and case().is_short(length(items))):
        return runs.sum_before(items, length(items))
    if isinstance(items, tuple) or _holds_sizes(items):
        return reduce(partial(arithmetic, "+"), lists.written_out(items), 0)
    x = as_tensor(items) if case().mode is Mode.MEANING else _widened(as_tensor(items))
    if axis is None:
        return reductions.reduce("sum", x)
    axes = lists.in_order(axes_of(axis if is_list(axis) else (axis,), x.rank))
    shape = shapes.reduced(x.shape, axes, False)
    return Tensor(shape, lambda index: reductions.reduce("sum", reductions.over(x, axes, index)))


def _prod(items: Any) -> Any:
    if isinstance(items, Tensor) and case().mode is Mode.MEANING:
        return reductions.reduce("prod", items)
    if isinstance(items := rows(items), tuple) and not all(map(is_whole, items)):
        return reduce(partial(arithmetic, "*"), items, 1)
    return products.product(items) if case().mode is Mode.MEANING else products.size_of(items)


def _matrix_product(a: Tensor, b: Tensor) -> Tensor:
    left, right = lists.compact(a.shape), lists.compact(b.shape)
    if not all(isinstance(shape, tuple) and len(shape) in (1, 2) for shape in (left, right)):
        raise Unproved("it has a model of @ for vectors and matrices only")
    left, right = lists.written_out(left), lists.written_out(right)
    case().require(eq(left[-1], right[0]), "two matrices fit")

    def element(index: List) -> Any:
        places = [entry(index, k) for k in range(len(left) + len(right) - 2)]
        row, column = places[: len(left) - 1], places[len(left) - 1 :]

        def term(k: Any) -> Any:
            return apply("multiply", a[(*row, k[0])], b[(k[0], *column)])

        return reductions.reduce("sum", Tensor(left[-1:], term))

    return Tensor(left[:-1] + right[1:], element)


def axis_of(axis: Any, rank: Int) -> Int:
    case().require(inside((axis := integer(axis)) + rank, 2 * rank), "an axis is within its rank")
    return lists.from_end(axis, rank)


def axes_of(axes: List, rank: Int) -> List:
    """Counted from the start, and distinct."""
    if isinstance(axes, tuple):
        return lists.distinct(tuple(axis_of(axis, rank) for axis in axes), rank)
    if not lists.proves_every(axes.length, lambda k: inside(axes.at(k), rank)):
        fits = lists.every(axes.length, lambda k: inside(axes.at(k) + rank, 2 * rank))
        case().require(fits, "each axis is within its rank")
        if not lists.proves_every(axes.length, lambda k: le(0, axes.at(k))):
            return lists.distinct(lists.mapped(lambda a: ite(lt(a, 0), a + rank, a), axes), rank)
    return lists.distinct(axes, rank)


def permutation_of(order: List, rank: Int) -> List:
    fits = lists.every(length(order), lambda k: inside(entry(order, k), rank))
    case().require(and_(eq(length(order), rank), fits), "a list is a permutation")
    return lists.distinct(order, rank)


def _position(items: Any, item: Any) -> Int:
    """Of equal sizes the matcher takes the first that is certainly so, which may be any."""
    items, item = rows(items), integer(item)
    case().expect(lists.contains(items, item), "a list has an item")
    if case().mode is Mode.MEANING or (isinstance(items, Open) and items.place):
        return lists.place_of(items, item)
    items = lists.written_out(items)
    pairs = ((a, b) for place, a in enumerate(items) for b in items[:place])
    if case().proves(and_(*(logic.not_(eq(a, b)) for a, b in pairs))):
        return lists.place_of(items, item)
    found: Int = lists.place_of(items, item)
    for place, other in enumerate(items):
        found = ite(and_(eq(other, item), case().either()), place, found)
    return found


def _inverse(order: List) -> List:
    if case().mode is not Mode.MEANING:
        order = permutation_of(order, length(order))
    back = listed(length(order), lambda axis: lists.place_of(order, axis))
    return Open(back.length, back.at, partial(entry, order)) if isinstance(back, Open) else back


def _range(*bounds: Any) -> List:
    if bounds[2:]:
        raise Unproved("it has no model of a range with a step")
    return lists.counting(*map(integer, (0, *bounds)[-2:]))


def _zip(*sources: Any) -> List:
    columns = list(map(rows, sources))
    count = reduce(lists.least, map(length, columns))
    make = runs.run if any(map(runs.is_run, columns)) else listed
    return make(count, lambda k: tuple(entry(column, k) for column in columns))


def _certain(test: Any) -> Any:
    """A definition is read at the sizes of a run. A matcher may know less than is true."""
    return (
        _all(test) if case().mode is not Mode.RULE else elements.both(_all(test), case().either())
    )


def _is_known(*_: Any) -> Any:
    return case().either() if case().mode is Mode.RULE else True


def _int(x: Any) -> Any:
    try:
        return logic.as_int(integer(x := tensors.only_element(x)))
    except Unproved:
        return apply("truncate", x)


def _cast(x: Any, dtype: Any) -> Any:
    if case().mode is Mode.MEANING and not isinstance(x, Tensor):
        return elements.convert("cast" if isinstance(x, Element) else "hold", x, dtype)
    return constant(x, dtype)


def constant(x: Any, dtype: Any) -> Tensor:
    """A rule does not fire unless the dtype holds the numbers, so they stay as they are."""
    x = as_tensor(x)
    return Tensor(x.shape, lambda index: elements.convert("hold", x[index], dtype), dtype)


def array(x: Any) -> Tensor:
    x = as_tensor(x)
    return Tensor(x.shape, x.__getitem__)


def _reshape(x: Any, shape: Any) -> Tensor:
    x, shape = array(x), rows(shape)
    if case().mode is not Mode.MEANING:
        _require_sizes(shape)
        if not tensors.adds_unit_axes(x.shape, shape) and not tensors.differ_in_unit_axes(
            x.shape, shape
        ):
            total = products.size_of(x.shape)
            case().require(eq(total, products.product(shape)), "a reshape keeps every element")
    return tensors.reshape(x, shape)


def _require_sizes(shape: List) -> None:
    natural = lists.every(length(shape), lambda k: le(0, entry(shape, k)))
    case().require(natural, "no size is negative")


def _broadcast_to(x: Any, shape: Any) -> Tensor:
    x, shape = array(x), rows(shape)
    if case().mode is not Mode.MEANING:
        _require_sizes(shape)
        case().require(tensors.stretches(x.shape, shape), "an array stretches to a shape")
    return tensors.broadcast_to(x, shape)


def _transpose(x: Any, perm: Any = None) -> Tensor:
    x = array(x)
    if perm is None:
        x = Tensor(lists.compact(x.shape), x.element)
        perm = listed(x.rank, lambda k: x.rank - 1 - k)
    return tensors.transpose(x, permutation_of(perm, x.rank))


def _concatenate(parts: Any, axis: Any = 0) -> Tensor:
    if not runs.is_run(parts):
        parts = tuple(map(array, lists.written_out(parts)))
    return tensors.concatenate(parts, axis_of(axis, entry(parts, 0).rank))


def take(x: Any, indices: Any, axis: Any = 0) -> Tensor:
    x, indices = array(x), array(indices)
    size = entry(x.shape, axis := axis_of(axis, x.rank))
    fits = tensors.elementwise(lambda i: inside(integer(i) + size, 2 * size), indices)
    case().expect(tensors.holds_throughout(fits), "an index is within its axis")

    def placed(items: List, count: Int, middle: List) -> List:
        rest = lists.part(items, axis + count, x.rank - axis - 1)
        return lists.chained([lists.part(items, 0, axis), middle, rest])

    def element(index: List) -> Any:
        place = integer(indices[lists.part(index, axis, indices.rank)])
        return x[placed(index, indices.rank, (lists.from_end(place, size),))]

    return Tensor(placed(x.shape, 1, indices.shape), element)


def _along(vector: Any, axis: Any, rank: Int) -> Tensor:
    x = array(vector)
    case().expect(inside(axis + rank, 2 * rank), "an axis is within its rank")
    axis = lists.from_end(axis, rank)
    if not case().proves(eq(x.rank, 1)):
        x = tensors.reshape(x, (products.product(x.shape),))
    shape = listed(rank, lambda k: ite(eq(k, axis), entry(x.shape, 0), 1))
    return Tensor(shape, lambda index: x[(entry(index, axis),)])


def _per_channel(constant: Any, axis: Any, rank: Int, count: Int) -> Tensor:
    x = _widened(as_tensor(constant))
    case().expect(and_(le(x.rank, rank), inside(axis + rank, 2 * rank)), "channels have an axis")
    own = lists.from_end(axis, rank) - rank + x.rank
    size = partial(entry, x.shape)

    def fits(k: Int) -> Any:
        return or_(eq(size(k), 1), and_(eq(k, own), eq(size(k), count)))

    case().expect(lists.every(x.rank, fits), "a constant is one number per channel")
    return Tensor(
        (count,), lambda i: x[listed(x.rank, lambda k: ite(eq(size(k), 1), 0, entry(i, 0)))]
    )


def _bound(sign: int, x: Tensor) -> Element:
    """Some number that no element is beyond."""
    if case().ranging:
        raise Unproved("it takes a bound at each position of a list")
    bound = tensors.unknown_tensor((), "float64")[()]
    pair = (bound, x) if sign > 0 else (x, bound)
    elements.assume(tensors.holds_throughout(logical_not(less(*pair))))
    return bound  # type: ignore[no-any-return]


def _unspecified(name: str, *args: Any) -> Element:
    label = (name, *(root(arg) for arg in args if arg is None or isinstance(arg, Word | str)))
    numbers = (arg for arg in args if arg is not None and not isinstance(arg, Word | str))
    return Element("unspecified", (label, *map(elements.lift, numbers)))


def _on_elements(name: str, *args: Any) -> Any:
    if name == "abs" and is_whole(args[0]):
        return ite(lt(args[0], 0), -args[0], args[0])
    if any(map(is_list, args)):
        args = tuple(map(as_tensor, args))
    return on_numbers(partial(apply, _NUMPY_NAMES.get(name, name)), *args)


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: partial(_on_elements, name) for name in (*FORMULA_FUNCTIONS, "isfinite", "where")},
    **dict.fromkeys(("static", "has_rank"), _is_known),
    **shapes.FUNCTIONS,
    "all": _all,
    "along": _along,
    "any": _any,
    "array": array,
    "broadcast_to": _broadcast_to,
    "cast": _cast,
    "certain": _certain,
    "concatenate": _concatenate,
    "default": lambda value, fallback: fallback if value is None else value,
    "entries": array,
    "enumerate": lambda items: _zip(lists.counting(0, length(rows(items))), items),
    "float": lambda x: arithmetic("*", tensors.only_element(x), 1.0),
    "full": lambda shape, value: _broadcast_to(_widened(value), shape),
    "holds_every": partial(ask, holds_every),
    "int": _int,
    "inverse": _inverse,
    # A definition means the same for a constant as for any other value.
    "is_const": lambda _: case().mode is Mode.RULE and case().either(),
    "largest": lambda dtype: Element("largest", (), dtype),
    "len": lambda x: entry(x.shape, 0) if isinstance(x, Tensor) else length(x),
    "list": rows,
    "lower_bound": partial(_bound, -1),
    "max": partial(_extreme, 1),
    "min": partial(_extreme, -1),
    "over": reductions.over,
    "per_channel": _per_channel,
    "position": _position,
    "positions": lambda shape: Tensor(shape, lambda index: index),
    "prod": _prod,
    "range": _range,
    "reshape": _reshape,
    "reversed": lambda items: lists.backwards(rows(items)),
    "smallest": lambda dtype: Element("smallest", (), dtype),
    "sorted": lambda items: lists.in_order(rows(items)),
    "sum": _sum,
    "take": take,
    "transpose": _transpose,
    "unspecified": _unspecified,
    "upper_bound": partial(_bound, 1),
    "zip": _zip,
}
