"""The expression language, evaluated on symbols."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from rewriter.lang import expr as e
from rewriter.lang.opdef import Param
from rewriter.lang.scope import CONSTANTS
from rewriter.semantics.functions import FUNCTIONS as ON_NUMBERS
from rewriter.verify.proof.general import elements, functions, lists, logic, products, runs, tensors
from rewriter.verify.proof.general.cases import Mode, Unproved, case, pick
from rewriter.verify.proof.general.elements import Element, integer, negate
from rewriter.verify.proof.general.functions import truth
from rewriter.verify.proof.general.lists import List, Open, entry, is_list, length
from rewriter.verify.proof.general.logic import Formula, Int
from rewriter.verify.proof.general.tensors import Tensor

# What code that was written for one kind of value raises on another.
MISUSE = (AttributeError, LookupError, TypeError, ValueError, ArithmeticError)
# These give the same for any dtype or number that they are given twice, and need no model.
_ON_CONSTANTS = ("sqrt", "exp", "log", "floor", "ceil", "abs", "epsilon", "just_below_one", "int")
# From this position on, these take their arguments as functions, to call if they need them.
_SELDOM_READ = {"parts": 4, "by_head": 1}


class Absent(Unproved):
    """A name belongs to an operand that is left out."""

    def __str__(self) -> str:
        return "a definition reads what is not known, such as the size of an absent operand"


@dataclass(frozen=True)
class Lazy:
    """A name whose value is worked out, or fails, only if it is read."""

    compute: Callable[[], Any]
    # The param that it is any valid value of.
    param: Param | None = None


@dataclass(frozen=True)
class Interpreter:
    """`axes` holds the ranks of the names that are axes, or lists of them, and so also equal -1."""

    names: MutableMapping[str, Any]
    build: Callable[..., Any]
    axes: dict[str, tuple[str, Int]] = field(default_factory=dict)
    shadowed: frozenset[str] = frozenset()

    def inner(self) -> Interpreter:
        return replace(self, names=ChainMap({}, self.names))

    def __call__(self, expr: e.Expr) -> Any:
        try:
            return self.evaluate(expr)
        except MISUSE as error:
            raise Unproved(f"it has no model of {expr.span.excerpt or 'a step'} here") from error

    def after(self, line: e.Assign) -> Interpreter:
        """With the names of one more line. What is still to be worked out keeps the old ones."""
        (inner := self.inner()).run(line, self)
        return inner

    def run(self, line: e.Assign, read: Interpreter | None = None) -> None:
        """An assignment. A list of targets says how many results an op on the right has."""
        assert line.target is not None
        read = read or self
        value, count = line.value, None
        if isinstance(line.target, e.Items):
            starred = any(isinstance(item, e.Star) for item in line.target.items)
            count = None if starred else len(line.target.items)
        if isinstance(value, e.Build) and value.several:
            return self.assign(line.target, read.make(value, count))
        return self.assign(line.target, read(value))

    def defer(self, line: e.Assign) -> None:
        """Like `run`, but a line with no model fails only once its name is read."""
        try:
            self.run(line)
        except Unproved as why:
            self.names.update(dict.fromkeys(e.names_in(line.target), failing(why)))

    def assign(self, target: e.Expr, value: Any) -> None:
        if isinstance(target, e.Name):
            self.names[target.id] = value
            return
        assert isinstance(target, e.Items)
        items, count = tensors.rows(value), len(target.items)
        star = next((k for k, t in enumerate(target.items) if isinstance(t, e.Star)), count)
        fits = (
            logic.eq(count, length(items)) if star == count else logic.le(count - 1, length(items))
        )
        case().require(fits, "a list has as many entries as it is unpacked into")
        for k, item in enumerate(target.items):
            if not isinstance(item, e.Star):
                self.assign(item, entry(items, k if k < star else length(items) + k - count))
            elif count == 1:
                self.assign(item.value, items)
            else:
                rest = lists.part(items, star, length(items) - count + 1)
                self.assign(item.value, rest)

    def evaluate(self, expr: e.Expr) -> Any:
        match expr:
            case e.Name(id=name):
                found = self.names[name] if name in self.names else CONSTANTS[name]
                return found.compute() if isinstance(found, Lazy) else found
            case e.Literal(value=value):
                return value
            case e.Items(items=items):
                return self.listed(items)
            case e.Field(value=value, name=name):
                return _field(self(value), name)
            case e.Index(value=value, index=e.Range(start, stop, step)):
                bounds = [x and self(x) for x in (start, stop, step)]
                return _slice(self(value), *bounds)
            case e.Index(value=value, index=e.Items(items=items)) if (
                case().mode is not Mode.MEANING
            ):
                return self.subscripted(self(value), items)
            case e.Index(value=value, index=e.Items(items=items)):
                return _subscript(self(value), self.listed(items, _as_position))
            case e.Index(value=value, index=index):
                return _subscript(self(value), self(index))
            case e.Unary("not", value):
                return functions.logical_not(self(value))
            case e.Unary(sign, value):
                return functions.arithmetic("*", self(value), -1 if sign == "-" else 1)
            case e.Binary():
                return self.binary(expr)
            case e.Choice():
                return self.choice(expr)
            case e.Comprehension(element, clauses):
                return self.comprehension(element, clauses)
            case e.Call():
                return self.call(expr)
            case e.Build():
                return self.make(expr, None)
        raise Unproved(f"it has no model of {expr.span.excerpt}")

    def subscripted(self, x: Tensor, items: tuple[e.Expr, ...]) -> Tensor:
        """`x[:, 0]`, one axis at a time."""
        case().expect(logic.le(len(items), x.rank), "an array has an axis for each index")
        for axis, item in reversed(list(enumerate(items))):
            if isinstance(item, e.Range):
                x = _slice(
                    x, *(n and self(n) for n in (item.start, item.stop, item.step)), axis=axis
                )
            else:
                x = functions.take(x, integer(self(item)), axis)
        return x

    def listed(self, items: tuple[e.Expr, ...], each: Callable[[Any], Any] = lambda x: x) -> List:
        parts = (
            tensors.rows(self(x.value)) if isinstance(x, e.Star) else (each(self(x)),)
            for x in items
        )
        return lists.chained(parts)

    def arguments(self, args: tuple[e.Expr, ...]) -> tuple[Any, ...]:
        return lists.written_out(self.listed(args))

    def make(self, expr: e.Build, count: int | None) -> Any:
        if case().scope:
            raise Unproved("it builds an op for each entry of a list")
        named: dict[str, Any] = {}
        for keyword in sorted(expr.keywords, key=lambda keyword: keyword.name is not None):
            value = self(keyword.value)
            named |= {keyword.name: value} if keyword.name else value
        args = self.listed(expr.args)
        args = args if runs.is_run(args) else lists.written_out(args)
        results = self.build(self(expr.op), args, named, count)
        return results if expr.several else entry(results, 0)

    def call(self, expr: e.Call) -> Any:
        name = expr.function
        if (test := e.entrywise(expr)) and is_list(items := self(test.left)):
            each = e.Binary(test.operator, e.Name("entry"), test.right)
            compared = lists.mapped(lambda x: replace(self, names={"entry": x})(each), items)
            return functions.FUNCTIONS[name](compared)
        eager = _SELDOM_READ.get(name, len(expr.args))
        args = (*self.arguments(expr.args[:eager]), *(partial(self, x) for x in expr.args[eager:]))
        named = {str(keyword.name): self(keyword.value) for keyword in expr.keywords}
        if name in ("epsilon", "just_below_one"):
            args = tuple(map(pick, args))
        if name in _ON_CONSTANTS and not named and all(type(x) in (int, float, str) for x in args):
            with np.errstate(all="ignore"):
                return np.asarray(ON_NUMBERS[name](*args)).item()
        if name not in functions.FUNCTIONS:
            raise Unproved(f"it has no model of {name}()")
        return functions.FUNCTIONS[name](*args, **named)

    def binary(self, expr: e.Binary) -> Any:
        sign = expr.operator
        if sign in ("and", "or"):
            return self.connective(expr)
        if sign in ("!=", "not in", "is not"):
            plain = {"!=": "==", "not in": "in", "is not": "is"}[sign]
            return functions.logical_not(self.binary(replace(expr, operator=plain)))
        if sign == "==" and e.is_literal(expr.left):
            expr = replace(expr, left=expr.right, right=expr.left)
        a, b = self(expr.left), self(expr.right)
        match sign:
            case "is" if a is None or b is None or (a is b and isinstance(a, Tensor)):
                return a is b
            case "is":
                return case().either()
            case "==" | "in" if self.axes and e.is_literal(expr.right) and _may_be_axes(b):
                options = (b,) if sign == "==" else b
                return elements.either(*(self.spells(expr.left, a, option) for option in options))
            case "==":
                return functions.equal(a, b)
            case "in":
                return functions.among(a, b)
            case "<" | ">":
                return functions.less(*((a, b) if sign == "<" else (b, a)))
            case "<=" | ">=":
                return functions.logical_not(functions.less(*((b, a) if sign == "<=" else (a, b))))
        return functions.arithmetic(sign, a, b)

    def spells(self, source: e.Expr, value: Any, written: Any) -> Any:
        """`==` against a literal, which may count axes from the end or list them in any order."""
        if isinstance(source, e.Name) and source.id in self.axes.keys() - self.shadowed:
            return is_spelled(value, written, *self.axes[source.id])
        plain = functions.equal(value, written)
        computed = isinstance(source, e.Binary) and source.operator not in ("and", "or")
        sure = computed or isinstance(value, Tensor | Element) or isinstance(source, e.Field)
        return plain if sure else elements.either(plain, case().either())

    def connective(self, expr: e.Binary) -> Any:
        goes_on = expr.operator == "and"
        # `or` recovers from a left side that is undecided, so what that side needs is not given.
        recovers = not goes_on and case().mode is Mode.RULE and not _builds(expr.left)
        with case().given(*[case().either()] * recovers):
            left = self(expr.left)
        if _is_test(left) and not isinstance(left, bool) and not _builds(expr.right):
            with suppress(Unproved), _under(left if goes_on else negate(left)):
                if _is_test(right := self(expr.right)):
                    return (elements.both if goes_on else elements.either)(left, right)
        if isinstance(left, Element) and case().mode is Mode.MEANING:
            right = self(expr.right)
            return lists.merge(left, *((right, left) if goes_on else (left, right)))
        held = elements.decide(truth(left))
        return self(expr.right) if held == goes_on else held if logic.is_truth(left) else left

    def choice(self, expr: e.Choice) -> Any:
        test = truth(self(expr.test))
        test = test if isinstance(test, Element) else case().settled(test)
        if not isinstance(test, bool) and not _builds(expr):
            with suppress(Unproved):
                with _under(test):
                    then = self(expr.then)
                with _under(negate(test)):
                    otherwise = self(expr.otherwise)
                splits = isinstance(test, Formula) and case().is_closed(test)
                if not splits or all(map(functions.is_whole, (then, otherwise))):
                    return lists.merge(test, then, otherwise)
        return self(expr.then if elements.decide(test) else expr.otherwise)

    def comprehension(self, element: e.Expr, clauses: tuple[e.Clause, ...]) -> Any:
        clause, source = clauses[0], self(clauses[0].source)

        def bound(item: Any) -> Interpreter:
            inner = replace(self.inner(), shadowed=self.shadowed | set(e.names_in(clause.target)))
            inner.assign(clause.target, item)
            return inner

        def passes(item: Any) -> Any:
            return elements.both(*(truth(bound(item)(test)) for test in clause.conditions))

        if isinstance(source, Tensor) and case().mode is Mode.MEANING:
            if clauses[1:] or clause.conditions:
                raise Unproved("it filters the elements of a tensor")
            return Tensor(source.shape, lambda index: bound(source[index])(element))
        items = tensors.rows(source)
        builds = isinstance(items, Open) and _builds(element) and not case().is_short(items.length)
        if builds or runs.is_run(items):
            if clauses[1:] or clause.conditions:
                raise Unproved("it filters any number of values")
            each = partial(_for_each, lambda item: bound(item)(element))
            return lists.chained(map(each, lists.parts_of(items)))
        if clause.conditions:
            items = _filtered(items, passes)
        if clauses[1:]:
            inners = (
                bound(x).comprehension(element, clauses[1:]) for x in lists.written_out(items)
            )
            return lists.chained(inners)
        if element == clause.target:
            return items
        if isinstance(items, Open) and not _builds(element):
            position, found = lists.at_any_position(
                items.length, lambda k: bound(items.at(k))(element)
            )
            if _is_plain(found):
                return Open(items.length, lambda k: logic.substitute(found, position, k))
            if case().mode is Mode.MEANING:
                return Open(items.length, lambda k: bound(items.at(k))(element), of_elements=True)
        return tuple(bound(item)(element) for item in lists.written_out(items))


_TESTS = ("less", "equal", "logical_and", "logical_not", "isfinite", "isnan", "isinf")


def _is_test(x: Any) -> bool:
    return logic.is_truth(x) or (isinstance(x, Element) and x.op in _TESTS)


def failing(why: Unproved) -> Lazy:
    def fail() -> None:
        raise why

    return Lazy(fail)


def _under(test: Any) -> Any:
    """What is assumed under a test of elements is lost, which is safe."""
    return case().given(case().either() if isinstance(test, Element) else test)


def _builds(expr: e.Expr) -> bool:
    if id(expr) not in _building:
        _building[id(expr)] = expr, any(isinstance(part, e.Build) for part in e.walk(expr))
    return _building[id(expr)][1]


_building: dict[int, tuple[e.Expr, bool]] = {}


def _for_each(compute: Callable[[Any], Any], items: List) -> List:
    if isinstance(items, tuple):
        return tuple(map(compute, items))
    if (found := runs.run(items.length, lambda k: compute(items.at(k)))) == ():
        return ()
    # This also shows that each one can be computed.
    sample = entry(found, runs.any_position(items.length))
    is_size = functions.is_whole(sample) and not logic.is_truth(sample)
    return runs.numbers(found, integer) if is_size else found


def _is_plain(x: Any) -> bool:
    return all(map(_is_plain, x)) if isinstance(x, tuple) else functions.is_whole(x)


def _filtered(items: List, passes: Callable[[Any], Any]) -> List:
    if isinstance(items, tuple) and not (items and _is_plain(items)):
        return tuple(item for item in items if elements.decide(passes(item)))
    if isinstance(items, tuple):
        keeps: Callable[[Int], Any] = partial(entry, tuple(map(passes, items)))
    else:
        position, test = lists.at_any_position(items.length, lambda k: passes(entry(items, k)))
        keeps = partial(logic.substitute, test, position)
    if not logic.is_truth(keeps(0)):
        raise Unproved("it filters a list by the elements of a tensor")
    kept = lists.selection(length(items), keeps)
    if isinstance(items, Open) and items.start == 0:
        return kept
    return lists.mapped(lambda k: entry(items, k), kept)


def _may_be_axes(written: Any) -> bool:
    if isinstance(written, tuple):
        whole = all(type(n) is int for n in written)
        return any(map(_may_be_axes, written)) or (whole and list(written) != sorted(written))
    return type(written) is int and written < 0


def is_spelled(value: Any, written: Any, kind: str, rank: Int) -> Any:
    """Whether an axis, or a list of them, is what an author wrote."""

    def alike(axis: Any, other: Any) -> Any:
        if not functions.is_whole(axis) or not functions.is_whole(other):
            return functions.equal(axis, other)
        return logic.eq(axis, lists.from_end(other, rank))

    if not is_list(value) or not is_list(written):
        return alike(value, written)
    if kind == "axis_list":
        return lists.equal(value, written, alike)
    if isinstance(written, Open) and written.rising:
        return lists.equal(value, written, alike) if _is_natural(written) else case().either()
    counted = lists.mapped(lambda axis: lists.from_end(axis, rank), written)
    return lists.equal(value, lists.in_order(counted))


def _is_natural(items: Open) -> bool:
    return lists.proves_every(items.length, lambda k: logic.le(0, items.at(k)))


def _as_position(x: Any) -> Any:
    return integer(x) if isinstance(x, Element) else x


def _field(x: Any, name: str) -> Any:
    x = tensors.as_tensor(x)
    if name == "dtype" and x.dtype is None:
        raise Unproved("it reads the dtype of a computed array")
    if name == "contents":
        return functions.array(x)
    return products.size_of(x.shape) if name == "size" else getattr(x, name)


def _slice(x: Any, start: Any, stop: Any, step: Any, *, axis: int = 0) -> Any:
    if isinstance(x, Tensor) and step is None:
        kept = _slice(lists.counting(0, entry(x.shape, axis)), start, stop, None)

        def element(index: Any) -> Any:
            return x[tensors.replaced(index, axis, entry(kept, entry(index, axis)))]

        return Tensor(tensors.replaced(x.shape, axis, length(kept)), element)
    if step is None:
        return lists.sliced(x, *(None if n is None else integer(n) for n in (start, stop)))
    if (start, stop, step) == (None, None, -1):
        return lists.backwards(x)
    if isinstance(x, Open) and type(step) is int and step > 0:
        kept = _slice(x, start, stop, None)
        return lists.listed(
            logic.div(length(kept) + step - 1, step), lambda k: entry(kept, k * step)
        )
    return lists.written_out(x)[start:stop:step]


def _subscript(x: Any, index: Any) -> Any:
    if isinstance(x, Tensor) and case().mode is Mode.MEANING:
        if isinstance(index, Open):
            return x[index]
        return x[tuple(map(integer, index if isinstance(index, tuple) else (index,)))]
    if callable(x):
        return x(index if is_list(index) else (index,))
    count = entry(x.shape, 0) if isinstance(x, Tensor) else length(x)
    index = integer(index)
    case().expect(logic.inside(index + count, 2 * count), "an index is within its list")
    place = lists.from_end(index, count)
    if isinstance(x, Tensor):
        return functions.take(x, index)
    if isinstance(x, tuple) and not _is_plain(x):
        place = case().fix(place)
    return entry(x, place)
