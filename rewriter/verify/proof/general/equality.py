"""Whether two elements are equal.

Each becomes a term over variables. Two reads share a variable if Z3 shows that their indices are
equal, and two sums do if their summands are. The normal forms and Z3 then compare the terms.
"""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rewriter.ir import dtypes
from rewriter.verify.generator.values import limits_of
from rewriter.verify.proof import algebra, operations, paths
from rewriter.verify.proof.general import elements, logic, tensors
from rewriter.verify.proof.general.cases import (
    GLANCE,
    LOOK,
    NEEDED,
    Unproved,
    Word,
    assignments,
    case,
    root,
)
from rewriter.verify.proof.general.elements import Element
from rewriter.verify.proof.general.logic import Formula, Int
from rewriter.verify.proof.general.reductions import Space
from rewriter.verify.proof.goals import Goal, goals_of, is_reached
from rewriter.verify.proof.polynomials import (
    ONE,
    ZERO,
    Atom,
    Polynomial,
    Unsupported,
    call,
    number,
    product_of,
    total,
    variables_of,
)
from rewriter.verify.proof.terms import DTYPES, REAL, WHOLE, NeedsNumber, Term, lift, truncated

_CONVERSIONS = ("result", "cast", "hold")


def require_equal(old: Element, new: Element, bound: float) -> None:
    """Raises `Unproved` unless they are equal wherever the old one is defined, in every dtype."""
    facts = case().made["facts"]
    for thorough in (False, True):
        shapeless = _Terms(None, thorough)
        if shapeless(old).raw == shapeless(new).raw or _holds(old, new, facts, bound, thorough):
            return
    further = list(map(elements.lift, tensors.instances()))
    case().insists = True
    if not _holds(old, new, [*facts, *further], bound, True):
        raise Unproved("it does not follow that the elements are equal")


def follows(truth: Element) -> bool:
    """Whether a test of elements passes wherever it is defined."""
    return _holds(truth, elements.lift(True), case().made["facts"], 0, True)


def _holds(
    old: Element, new: Element, facts: Sequence[Element], bound: float, thorough: bool
) -> bool:
    parts = list(_parts([old, new, *facts], set()))
    # Floats are reals, so only a conversion or a limit tells one dtype of them from another.
    apart = any(part.op in ("cast", "unspecified", "largest", "smallest") for part in parts)
    tried = set()
    for chosen in assignments(part.dtype for part in parts):
        if not apart:
            chosen = {
                k: v if v in (*dtypes.INTEGERS, "bool") else "float64" for k, v in chosen.items()
            }
        if (key := tuple(chosen.values())) not in tried:
            tried.add(key)
            try:
                if not _Terms(chosen, thorough).are_equal(old, new, facts, bound):
                    return False
            except (Unsupported, NeedsNumber) as why:
                if not thorough:
                    return False
                raise Unproved(str(why) or "it computes with an infinity") from None
    return True


def _parts(found: Sequence[Any], seen: set[Element]) -> Iterator[Element]:
    for x in found:
        if isinstance(x, Element) and x not in seen:
            seen.add(x)
            yield x
            yield from _parts(x.args, seen)


class _Read(NamedTuple):
    """An element of an unknown tensor, or with no `name` a size or a condition on sizes."""

    name: str
    rank: Int
    at: tuple[Int, ...]
    dtype: str


class _Reduction(NamedTuple):
    head: str
    space: Space
    variable: Formula
    body: Polynomial


class _Terms:
    """Turns elements into terms. With no `chosen` dtypes, every function is an unknown one.

    Z3 takes longest to say no. So unless it is `thorough`, it asks only what is likely to hold.
    """

    def __init__(self, chosen: Mapping[Word, str] | None, thorough: bool) -> None:
        self.chosen, self.thorough = chosen, thorough
        self.known: dict[Element, Term] = {}
        self.meanings: dict[Atom, _Read | _Reduction] = {}
        # For each variable, the positions in sums that it may depend on.
        self.free: dict[Atom, frozenset[Formula]] = {}
        self.facts: list[Polynomial] = []
        # Whether it names the limit of a dtype, which no finite element is beyond. A scalar may be:
        # rules are written for constants that are infinite.
        self.is_limited = False
        self.larger: set[Space] = set()
        self.effort = NEEDED if case().insists else LOOK if thorough else GLANCE
        self.serials = itertools.count()
        self.labels: dict[Hashable, int] = {}
        self.renamed: dict[tuple[Atom, Formula, Formula], Polynomial] = {}

    def are_equal(self, old: Element, new: Element, facts: Sequence[Element], bound: float) -> bool:
        # The terms of a case cannot branch: each branch was settled when its elements were made.
        token = paths.current.set(_NoBranches())
        try:
            a, b = self(old), self(new)
            if not self.thorough:
                return not any(goals_of(a, b, bound))
            given = [part for fact in facts for part in self.stated(fact)]
        finally:
            paths.current.reset(token)
        given += self.facts
        for base, meaning in self.meanings.items() if self.is_limited else ():
            if isinstance(meaning, _Read) and meaning.at and meaning.dtype in dtypes.FLOATS:
                limit = lift(float(limits_of(meaning.dtype).max)).raw
                given += (
                    algebra.negation(algebra.is_negative(limit - x))
                    for x in (_alone(base), -_alone(base))
                )
        solver = case().theory.solver
        for goal in goals_of(a, b, bound):
            if not is_reached(goal, given, solver) and not is_reached(
                Goal(goal.given | frozenset(given), goal.breach), [], solver
            ):
                return False
        return True

    def stated(self, fact: Element) -> Sequence[Polynomial]:
        """A guard that is undefined may still pass, since NaN differs from everything."""
        try:
            term = self(fact)
        except (Unsupported, NeedsNumber):
            return ()
        undefined = algebra.negation(algebra.conjunction(term.domain))
        return algebra.conjuncts(algebra.disjunction([undefined, term.truth]))

    def __call__(self, x: Element) -> Term:
        if x not in self.known:
            self.known[x] = self.term(x)
        return self.known[x]

    def dtype(self, word: Any) -> str:
        name = "float64" if self.chosen is None else str(self.chosen.get(root(word), root(word)))
        # Complex numbers are only ever moved, compared with zero and rounded.
        return {"complex64": "float32", "complex128": "float64"}.get(name, name)

    def unknown_function(self, label: Hashable, args: Sequence[Term]) -> Term:
        serial = self.labels.setdefault(label, len(self.labels))
        values = [arg.value for arg in args] or [ZERO]
        domain = frozenset[Polynomial]().union(*(arg.domain for arg in args))
        return Term(call("unknown", *values, label=serial), REAL, domain)

    def term(self, x: Element) -> Term:
        if x.op == "read":
            dtype = self.dtype(x.dtype)
            kind = dtype if dtype in DTYPES else "float64"
            return Term(self.read(_Read(*x.args, kind)), kind)  # type: ignore[call-arg]
        if x.op == "formula":
            return self.formula(x.args[0])
        if x.op == "reduce":
            return self.reduction(x.args[0], x.args[1], x.args[2], self(x.args[3]))
        if x.op == "number":
            return (
                lift(x.args[0])
                if self.chosen is not None
                else self.unknown_function(repr(x.args), [])
            )
        args = [self(arg) for arg in x.args if isinstance(arg, Element)]
        if x.op == "unspecified":
            label = tuple((self.chosen or {}).get(root(w), root(w)) for w in x.args[0])
            return self.unknown_function((label, root(x.dtype)), args)
        if self.chosen is None:
            return self.unknown_function((x.op, root(x.dtype)), args)
        if x.op in _CONVERSIONS:
            return _converted(x.op, args[0], self.dtype(x.dtype))
        if x.op in ("largest", "smallest"):
            dtype = self.dtype(x.dtype)
            self.is_limited = True
            limit = getattr(limits_of(dtype), "max" if x.op == "largest" else "min")
            return lift(float(limit) if dtype in dtypes.FLOATS else int(limit))
        if x.op == "truncate":
            return Term(truncated(args[0].value), WHOLE, args[0].domain)
        if x.op in ("wide", "exact"):
            [arg] = args
            if arg.kind in dtypes.INTEGERS and x.op == "exact":
                return Term(arg.value, WHOLE, arg.domain)
            return (
                arg.cast("int64") if arg.kind in dtypes.INTEGERS and arg.kind != "uint64" else arg
            )
        if x.op in ("add", "subtract") and all(arg.kind == "bool" for arg in args):
            raise Unsupported("it adds truths")
        found = operations.named(x.op)(*args)
        if x.op == "where" and x.args[0].op == "formula" and found.is_real and not found.infinite:
            # As a product, a padded operand lets a factor out of a sum.
            test, then, otherwise = (arg.value for arg in args)
            return Term(test * then + (ONE - test) * otherwise, REAL, found.domain)
        return found

    def variable(
        self, meaning: _Read | _Reduction, dtype: str, free: frozenset[Formula]
    ) -> Polynomial:
        made = algebra.variable(len(self.meanings), 0, dtype)
        self.meanings[base := next(made.atoms())] = meaning
        self.free[base] = free
        return made

    def read(self, read: _Read, free: frozenset[Formula] | None = None) -> Polynomial:
        if free is None:
            free = frozenset[Formula]().union(*map(logic.symbols_of, read.at)) & case().bound
            for variable in sorted(free, key=lambda v: v.serial) if self.thorough else ():
                if space := case().spaces.get(variable):
                    fixed = logic.substitute(read.at, variable, space.variable("any"))
                    if elements.same_index(read.rank, read.at, fixed):
                        read, free = read._replace(at=fixed), free - {variable}
        for base, other in self.meanings.items():
            alike = isinstance(other, _Read) and other[::3] == read[::3] and self.free[base] == free
            if alike and elements.same_index(read.rank, read.at, other[2], self.effort):  # type: ignore[arg-type]
                return _alone(base)
        return self.variable(read, read.dtype, free)

    def formula(self, x: Int) -> Term:
        kind = "bool" if logic.is_truth(x) else WHOLE
        if self.thorough and kind == "bool":
            x = case().settled(x)  # type: ignore[arg-type]
            x = (case().insists and case().proves(case().named(x), effort=NEEDED)) or x
        for small in (0, 1) if self.thorough and kind == WHOLE else ():
            x = small if case().proves(logic.eq(x, small)) else x
        if not isinstance(x, Formula):
            return lift(x)
        made = self.read(_Read("", 1, (x,), kind))
        if self.thorough and kind == WHOLE and case().proves(logic.le(1, x)):
            self.facts.append(algebra.is_negative(-made))
        return Term(made, kind)

    def free_in(self, x: Polynomial) -> frozenset[Formula]:
        return frozenset[Formula]().union(*(self.free[base] for base in variables_of([x])))

    def rename(self, x: Polynomial, old: Formula, new: Formula) -> Polynomial:
        moved = [base for base in sorted(variables_of([x])) if old in self.free[base]]
        for base in moved:
            if (base, old, new) not in self.renamed:
                meaning, free = self.meanings[base], self.free[base] - {old} | {new}
                self.renamed[base, old, new] = (
                    self.read(meaning._replace(at=logic.substitute(meaning.at, old, new)), free)
                    if isinstance(meaning, _Read)
                    else self.reduced(meaning._replace(body=self.rename(meaning.body, old, new)))
                )
        return algebra.Substitution({base: self.renamed[base, old, new] for base in moved})(x)

    def spare(self, space: Space, *bodies: Polynomial) -> Formula:
        """A position in the space that no sum binds and that the bodies do not mention."""
        used = frozenset[Formula]().union(*map(self.free_in, bodies))
        spares = (space.variable(("spare", serial)) for serial in itertools.count())
        return next(variable for variable in spares if variable not in used)

    def reads_in(self, x: Polynomial) -> Iterator[_Read]:
        for base in sorted(variables_of([x])):
            meaning = self.meanings[base]
            yield from [meaning] if isinstance(meaning, _Read) else self.reads_in(meaning.body)

    def reduced(self, own: _Reduction) -> Polynomial:
        head, space, variable, body = own
        for base, other in list(self.meanings.items()):
            if not isinstance(other, _Reduction) or other[:2] != (head, space):
                continue
            spare = self.spare(space, body, other.body)
            renamed = (self.rename(x.body, x.variable, spare) for x in (own, other))
            if own == other or (
                len(other.body.terms) == len(body.terms) and len(set(renamed)) == 1
            ):
                return _alone(base)
        dtype = "bool" if head == "all" else WHOLE if body.whole else "float64"
        made = self.variable(own, dtype, self.free_in(body) - {variable})
        if head != "all" and algebra.never_negative(body) and not _is_exponential(own):
            self.facts.append(algebra.negation(algebra.is_negative(made)))
        return made

    def reduction(self, head: str, space: Space, variable: Formula, body: Term) -> Term:
        if self.chosen is None:
            return Term(self.reduced(_Reduction(head, space, variable, body.raw)), REAL)
        conditions = sorted(body.domain, key=lambda condition: sorted(condition.terms))
        domain = frozenset(self.over("all", space, variable, x) for x in conditions)
        kind = WHOLE if body.kind == "bool" else REAL if body.is_real else body.kind
        if head != "sum":
            return Term(self.over(head, space, variable, body.value), kind, domain)
        # A sum of integers keeps the low bits of its summands.
        return Term(
            self.sum(space, variable, body.value if body.infinite else body.raw), kind, domain
        )

    def over(self, head: str, space: Space, variable: Formula, x: Polynomial) -> Polynomial:
        """The space is not empty, so what does not vary over it comes out."""
        if head in ("all", "max") and variable not in self.free_in(x):
            return x
        made = self.reduced(own := _Reduction(head, space, variable, x))
        return algebra.exp(made) if _is_exponential(own) else made

    def sum(self, space: Space, variable: Formula, x: Polynomial) -> Polynomial:
        summands = []
        for monomial, coefficient in x.terms.items():
            moving = [p for p in monomial if variable in self.free_in(_alone(p[0]))]
            outside = product_of(power for power in monomial if power not in moving)
            summands.append(outside * self.sum_of(space, variable, moving) * number(coefficient))
        return total(summands)

    def sum_of(self, space: Space, variable: Formula, powers: list[tuple[Atom, Any]]) -> Polynomial:
        """The sum of a product whose every factor varies."""
        if not powers:
            return self.formula(space.count).raw
        x = product_of(powers)
        for base, exponent in powers:
            # Nested sums are put in one order.
            inner = self.meanings.get(base)
            if not isinstance(inner, _Reduction) or inner.head != "sum" or exponent != 1:
                continue
            if inner.space.serial < space.serial and not _is_exponential(inner):
                rest = product_of(power for power in powers if power[0] != base)
                spare = inner.space.variable(("bound", next(self.serials)))
                body = rest * self.rename(inner.body, inner.variable, spare)
                return self.sum(inner.space, spare, self.sum(space, variable, body))
        for small in case().made["spaces"] if self.thorough and not x.whole else ():
            # The sum of what was broadcast counts each element the same number of times.
            if small not in (space, *self.larger) and space.repeats(small, self.effort):
                source = small.source_of(variable)
                if all(
                    elements.same_index(
                        r.rank, r.at, logic.substitute(r.at, variable, source), self.effort
                    )
                    for r in self.reads_in(x)
                ):
                    spare = small.variable(("bound", next(self.serials)))
                    times = self.formula(space.count).raw * self.formula(small.count).raw ** -1
                    self.larger.add(space)
                    return times * self.sum(small, spare, self.rename(x, variable, spare))
        return self.over("sum", space, variable, x)


def _is_exponential(reduction: _Reduction) -> bool:
    """A positive sum is the exponential of its variable, which gives its logarithm a form."""
    return reduction.head == "sum" and algebra.is_positive(reduction.body)


def _alone(base: Atom) -> Polynomial:
    return product_of([(base, 1)])


def _converted(how: str, x: Term, dtype: str) -> Term:
    if dtype not in DTYPES:
        if how == "cast":
            raise Unsupported(f"it has no model of {dtype}")
        return x
    if how == "result" and x.infinite and dtype == "bool":
        return lift(x.item() > 0)  # the greatest or the least of no truths
    if how != "cast" and dtype in dtypes.FLOATS and not x.infinite:
        return Term(x.value, dtype, x.domain)
    if how == "cast" and x.kind in (REAL, WHOLE) and dtype in dtypes.FLOATS:
        return Term(algebra.rounded(x.value, dtype), dtype, x.domain)
    return x.cast(dtype)


class _NoBranches(paths.Path):
    def decide(self, truth: Polynomial) -> bool:
        raise Unsupported("it chooses between a number and an infinity")
