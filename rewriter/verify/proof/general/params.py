"""Attributes and list operands by their kind: any valid one, or the spelling of a given one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from rewriter.ir import dtypes
from rewriter.lang.opdef import Param
from rewriter.verify.proof.general import elements, equality, functions, lists, logic, tensors
from rewriter.verify.proof.general.cases import (
    HIGHEST_RANK,
    Mode,
    Unproved,
    Word,
    case,
    narrow,
    root,
)
from rewriter.verify.proof.general.elements import Element, integer
from rewriter.verify.proof.general.lists import List, Open, entry, is_list, length
from rewriter.verify.proof.general.logic import Int, Truth, and_, eq, le, lt

AXES = ("axis", "axes", "axis_list", "new_axes")


@dataclass(frozen=True)
class Unknown:
    """Stands for any valid value of a param. `length` is that of a list, if a pattern says it.

    Nothing but its op reads one that is `unnamed`.
    """

    length: int | None = None
    unnamed: bool = False


def settle(param: Param, raw: Any, args: Sequence[Any], options: Mapping[str, Any]) -> Any:
    """The value that rules and definitions see."""
    if isinstance(raw, Unknown):
        if param.optional and case().choose((False, True)):
            return None
        found = _unknown(param.kind, raw.length, *args, **options)
        case().made["unnamed"] += [found] * raw.unnamed
        return found
    return None if raw is None else _spelling(param.kind, raw, *args, **options)


def _bounds(args: Sequence[Any], options: Mapping[str, Any], names: Sequence[str]) -> list[Any]:
    given = dict(zip(names, args, strict=False)) | dict(options)
    return [given.get(name) for name in names]


def _allowed(kind: str, args: Sequence[Any]) -> tuple[Any, ...]:
    if kind == "choice":
        return tuple(args)
    names = (name for item in args for name in ([item] if isinstance(item, str) else item))
    return tuple(names) or tuple(dtypes.ALL)


def _unknown(kind: str, count: Int | None, *args: Any, **options: Any) -> Any:
    name = case().name()
    match kind:
        case "int":
            return _spelling(kind, logic.unknown(name), *args, **options)
        case "float":
            return _spelling(kind, tensors.unknown_tensor((), "float64")[()], *args, **options)
        case "bool":
            return logic.flag(name)
        case "choice" | "dtype":
            return Word(_allowed(kind, args))
        case "tensor":
            return tensors.unknown_tensor(tensors.unknown_shape(), Word(dtypes.ALL))
        case "axis":
            case().add(logic.inside(axis := logic.unknown(name), args[0]))
            return axis
        case "permutation":
            case().add(eq(args[0], args[0] if count is None else count))
            return lists.distinct_unknowns(args[0], args[0] if count is None else count)
        case "ints":
            stated, low, high = _bounds(args, options, ("length", "min", "max"))
            return lists.unknown_list(_length(count, stated, None), low, high)
        case "axes" | "axis_list" | "new_axes":
            rank, stated = _bounds(args, options, ("rank", "length"))
            room = HIGHEST_RANK - rank if case().theory.by_rank else None
            count = _length(count, stated, room if kind == "new_axes" else rank)
            axes = lists.distinct_unknowns(rank + count if kind == "new_axes" else rank, count)
            if kind == "axis_list":
                return axes
            if isinstance(axes, Open):
                return replace(axes, rising=True)
            case().add(and_(*(lt(a, b) for a, b in pairwise(axes))))
            return axes
    return functions.Opaque()


def _length(count: Int | None, stated: Int | None, most: Int | None) -> Int:
    if count is None and (count := stated) is None:
        case().add(le(0, count := logic.unknown(case().name())))
        case().add(most is None or le(count, most))
        if case().theory.by_rank and most is not None:
            return case().fix(count)
    case().add(stated is None or eq(count, stated))
    return count


def _in_range(n: Any, low: Any, high: Any) -> Any:
    below = low is not None and functions.less(n, low)
    return elements.negate(elements.either(below, high is not None and functions.less(high, n)))


def _entries(raw: Any, count: Int | None) -> List:
    """One number stands for copies of itself."""
    if not is_list(raw):
        if count is None:
            raise Unproved("a list is given as one number")
        return lists.listed(count, lambda _: raw)
    if count is not None:
        case().require(eq(length(raw), count), "a list has as many entries as its op takes")
    return tuple(map(integer, raw)) if isinstance(raw, tuple) else raw


def _spelling(kind: str, raw: Any, *args: Any, **options: Any) -> Any:
    what = "an attribute is within its bounds"
    match kind:
        case "int" | "float":
            raw = logic.as_int(integer(raw)) if kind == "int" else _as_float(raw)
            if not isinstance(
                fits := _in_range(raw, *_bounds(args, options, ("min", "max"))), Element
            ):
                case().require(fits, what)
            elif case().mode is Mode.ORIGINAL:
                elements.assume(fits)
            elif not equality.follows(fits):
                raise Unproved(f"it does not follow that {what}")
        case "bool":
            raw = functions.truth(raw) if isinstance(raw, Element) else raw
            if isinstance(raw, Element):
                return elements.decide(raw)
            case().require(logic.inside(logic.as_int(raw), 2), what)
            return functions.truth(raw)
        case "choice" | "dtype":
            if case().mode is Mode.ORIGINAL:
                narrow(raw, _allowed(kind, args))
            elif not functions.among(raw, _allowed(kind, args)):
                raise Unproved("an attribute may be none of the words that it can be")
        case "tensor" if not isinstance(raw, tensors.Tensor) or raw.dtype is None:
            raise Unproved("a tensor attribute has no dtype")
        case "axis":
            return functions.axis_of(raw, args[0])
        case "permutation":
            return functions.permutation_of(raw, args[0])
        case "ints":
            count, low, high = _bounds(args, options, ("length", "min", "max"))
            raw = _entries(raw, count)
            inside: Truth = lists.every(length(raw), lambda k: _in_range(entry(raw, k), low, high))
            case().require(inside, what)
        case "axes" | "axis_list" | "new_axes":
            rank, count = _bounds(args, options, ("rank", "length"))
            raw = _entries(raw, count)
            axes = functions.axes_of(raw, rank + length(raw) if kind == "new_axes" else rank)
            return axes if kind == "axis_list" else lists.in_order(axes)
    return raw


def _as_float(x: Any) -> Any:
    if isinstance(x, int | float):
        return float(x)
    x = elements.lift(x)
    return x if x.dtype == "float64" else Element("hold", (x,), "float64")


def same(a: Any, b: Any) -> bool:
    """Whether two values of a param are sure to be equal."""
    if a is b:
        return True
    if is_list(a) and is_list(b):
        plain = all(functions.is_whole(entry(items, 0)) for items in (a, b))
        return lists.same(a, b) if plain else a == b
    if functions.is_whole(a) and functions.is_whole(b):
        return case().proves(eq(a, b))
    return bool(root(a) == root(b))
