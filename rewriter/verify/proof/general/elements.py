"""The expression for one element of a tensor. Its dtypes stay open until it is compared."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from rewriter.ir import dtypes
from rewriter.verify.proof.general import logic
from rewriter.verify.proof.general.cases import AXIS, GLANCE, Unproved, case, root, words
from rewriter.verify.proof.general.logic import Formula, Int, Truth


@dataclass(eq=False)
class Element:
    """
    | `op` | `args` |
    |---|---|
    | read | The name of an unknown tensor, its rank and the index; see `same_index`. |
    | number, formula | A Python number, or a size or a condition on sizes. |
    | reduce | "sum", "prod" or "max", a `Space`, its variable, and the body. |
    | unspecified | A label, then the arguments of an unknown function. |
    | cast, hold | An element, converted as Cast does, or as a new constant is. |
    | result, wide | An element in its op's dtype, or widened as a rule's arithmetic does. |
    | any other | The arguments of that function of NumPy. |
    """

    op: str
    args: tuple[Any, ...]
    dtype: Any = None


def lift(x: Any) -> Element:
    if isinstance(x, Element):
        return x
    if isinstance(x, Formula | int | float):
        return Element("formula" if isinstance(x, Formula) else "number", (x,))
    if isinstance(x, str):
        return Element("unspecified", (("text", x),))
    raise Unproved(f"it has no model of {x!r} as a number")


def apply(name: str, *args: Any) -> Element:
    return Element(name, tuple(map(lift, args)))


def where(test: Any, then: Any, otherwise: Any) -> Element:
    """Padding around padding of the same kind is one choice, so that Z3 can compare its test."""
    inner = then.args[0] if isinstance(then, Element) and then.op == "result" else then
    nested = isinstance(inner, Element) and inner.op == "where" and inner.args[0].op == "formula"
    fill = _filler(otherwise)
    if nested and logic.is_truth(test) and fill is not None and fill == _filler(inner.args[2]):
        test, kept = logic.and_(test, inner.args[0].args[0]), inner.args[1]
        then = kept if inner is then else convert("result", kept, then.dtype)
    return apply("where", test, then, otherwise)


def _filler(x: Any) -> float | None:
    """A number that is the same in every dtype that holds it."""
    while isinstance(x, Element) and x.op in ("hold", "number"):
        x = x.args[0]
    return x if isinstance(x, int | float) and x in (0, -math.inf) else None


def convert(op: str, x: Any, dtype: Any) -> Element:
    x = lift(x)
    same = x.dtype is not None and root(x.dtype) == root(dtype)
    return x if same else Element(op, (x,), dtype)


def same_index(rank: Int, a: tuple[Int, ...], b: tuple[Int, ...], effort: int = GLANCE) -> bool:
    """If the rank is open, an index is its one entry at `AXIS`."""
    equal, axis = logic.and_(*map(logic.eq, a, b)), logic.unknown(AXIS)
    equal = case().named(equal)
    if not isinstance(rank, Formula):
        return case().proves(equal, effort=effort)
    return case().proves(logic.implies(logic.inside(axis, rank), equal), effort=effort, at=axis)


def integer(x: Any) -> Int:
    """An element that serves as a size or an index."""
    if not isinstance(x, Element):
        if isinstance(x, Formula | int):
            return x
        raise Unproved(f"{x!r} is not an integer")
    if x.op in ("number", "formula", "wide", "exact"):
        return integer(x.args[0])
    if x.op == "add" and x.args[1].op == "formula":
        return integer(x.args[0]) + integer(x.args[1])
    if x.op == "where":
        return logic.ite(condition(x.args[0]), integer(x.args[1]), integer(x.args[2]))
    whole = x.dtype is not None and set(words(x.dtype)) <= set(dtypes.INTEGERS)
    if x.op == "hold" and whole:
        return integer(x.args[0])
    targets = set(words(x.dtype)) if x.op in ("cast", "result") else {None}
    if (targets == {"int64"} and x.args[0].op == "formula") or (
        targets <= {"int32", "int64"} and words(x.args[0].dtype) == ("int32",)
    ):
        return integer(x.args[0])
    if x.op != "read" or not whole:
        raise Unproved("it computes an index from the elements of a tensor")
    name, rank, index = x.args
    if not isinstance(rank, Formula):
        return logic.unknown(name, *index)
    if isinstance(count := case().determined(rank), int):
        axis = logic.unknown(AXIS)
        return logic.unknown(name, *(logic.substitute(index[0], axis, a) for a in range(count)))
    if not case().is_closed(logic.substitute(index[0], logic.unknown(AXIS), logic.unknown("some"))):
        raise Unproved("it sums over indices that a tensor holds")
    known: list[tuple[tuple[Int, ...], Int]] = case().made[f"integers of {name}"]
    for other, found in known:
        if same_index(rank, index, other):
            return found
    known.append((index, logic.unknown(case().name())))
    return known[-1][1]


def condition(x: Element) -> Truth:
    """A comparison of elements that serve as sizes or indices."""
    tests: dict[str, Any] = {"less": logic.lt, "equal": logic.eq}
    joints: dict[str, Any] = {"logical_and": logic.and_, "logical_or": logic.or_}
    joints["logical_not"] = logic.not_
    if x.op in tests:
        return tests[x.op](*map(integer, x.args))  # type: ignore[no-any-return]
    if x.op in joints:
        return joints[x.op](*map(condition, x.args))  # type: ignore[no-any-return]
    return logic.not_(logic.eq(integer(x), 0))


def assume(truth: Truth | Element) -> None:
    """A fact about the whole case."""
    if not isinstance(truth, Element):
        return case().add(truth)
    if truth.op == "logical_and":
        for part in truth.args:
            assume(part)
        return None
    case().made["facts"].append(truth)
    try:
        stated = condition(truth)
    except Unproved:
        return None
    return case().add(stated)


def decide(truth: Truth | Element) -> bool:
    if not isinstance(truth, Element):
        return case().decide(truth)
    if case().ranging:
        raise Unproved("it branches in another way at each position")
    answer = case().choose((True, False))
    assume(truth if answer else apply("logical_not", truth))
    return answer


def negate(truth: Any) -> Any:
    return apply("logical_not", truth) if isinstance(truth, Element) else logic.not_(truth)


def both(*truths: Any) -> Any:
    found: Any = logic.and_(*(truth for truth in truths if not isinstance(truth, Element)))
    for truth in truths:
        if isinstance(truth, Element) and found is not False:
            found = truth if found is True else apply("logical_and", found, truth)
    return found


def either(*truths: Any) -> Any:
    return negate(both(*map(negate, truths)))
