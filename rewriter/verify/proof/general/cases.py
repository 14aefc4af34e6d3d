"""One case of a proof. The code of a proof runs once for each, and asks here which way to go."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum
from functools import partial
from typing import Any, TypeVar

from rewriter.verify.proof.general import logic
from rewriter.verify.proof.general.logic import Formula, Int, Truth, and_, eq, implies, le, not_
from rewriter.verify.proof.general.solving import Facts, Translator
from rewriter.verify.proof.smt import Solver

T = TypeVar("T")

# Where a proof needs a rank as a number, it covers the ranks up to this.
HIGHEST_RANK = 6
# Stands for any axis in the index of a tensor whose rank is open.
AXIS = "axis"
_LONGEST_LIST = 2 * HIGHEST_RANK + 4
# In Z3's units of work: for a question whose answer is often no, for one whose answer saves much
# work, and for what a proof needs.
GLANCE, LOOK, NEEDED = 30_000, 250_000, 1_500_000


class Impossible(Exception):
    """Nothing matches this way, or the rule does not fire."""


class Unproved(Exception):
    """Something does not follow, or has no model here."""


class Mode(Enum):
    """Whose conditions are being read."""

    ORIGINAL = "a matched op, whose conditions are given"
    RULE = "the rule's own expressions, which may give up but must not fail"
    RESULT = "a new op, whose conditions must follow"
    MEANING = "an op's elements, which are trusted once the op is valid"


@dataclass
class Theory:
    """What the cases of a proof share. With `by_rank`, each length is a case of its own."""

    solver: Solver
    by_rank: bool = False
    # Whether some case rests on `HIGHEST_RANK`.
    limited: bool = False
    cases: int = 0
    translator: Translator = field(default_factory=Translator)
    # Cases that start alike have the same facts, which get one number, and the same answers.
    contexts: dict[tuple[int, Truth], int] = field(default_factory=dict)
    answers: dict[tuple[int, Truth, int], bool | None] = field(default_factory=dict)


class Case:
    """`facts` hold throughout. `scope` holds besides, while a part of an expression is read."""

    def __init__(self, theory: Theory, trail: list[int], pending: list[list[int]]) -> None:
        self.theory, self._trail, self._pending = theory, trail, pending
        self._taken: list[int] = []
        self.facts: dict[Truth, None] = {}
        # Facts that only say what a new name stands for. Z3 is told them once it meets the name.
        self._definitions: dict[str, list[Truth]] = defaultdict(list)
        self._universals: dict[Formula, Formula] = {}
        self._defining: str | None = None
        self._mentioned: set[str] = set()
        self.scope: tuple[Truth, ...] = ()
        self.mode = Mode.ORIGINAL
        # Every variable that ranges over a list or a shape, and those that do so just now.
        self.bound: set[Formula] = set()
        self.ranging: tuple[Formula, ...] = ()
        self.spaces: dict[Formula, Any] = {}
        self.ranks: list[Int] = []
        self.limited = theory.by_rank
        # How many ops deep this is in the `semantics` of others.
        self.depth = 0
        # What was made so far, by kind, so that an equal thing can be recognised.
        self.made: dict[Any, list[Any]] = defaultdict(list)
        self.constraints: list[tuple[Callable[..., Any], tuple[Any, ...], bool]] = []
        self._names = itertools.count()
        self._context = 0
        self._answers: dict[tuple[Truth, int, int], bool | None] = {}
        self._refuted: set[Truth] = set()
        self._z3: dict[int, Facts] = {}
        # Whether indices now get Z3's full effort.
        self.insists = False

    def name(self) -> str:
        return f"v{next(self._names)}"

    def variable(self) -> Formula:
        """A new one to range over something."""
        self.bound.add(made := logic.unknown(self.name()))
        return made

    def either(self) -> Formula:
        """A truth of which nothing is known, at each position of what is being ranged over."""
        return logic.flag(self.name(), *self.ranging)

    def is_closed(self, *formulas: Any) -> bool:
        """Whether they are the same at every position of whatever is ranged over."""
        moving = self.bound | {logic.unknown(AXIS), logic.unknown("any")}
        return all(moving.isdisjoint(logic.symbols_of(x)) for x in formulas)

    def choose(self, options: Sequence[T]) -> T:
        """Each option gets a case of its own."""
        if not options:
            raise self.dead_end()
        if len(options) == 1:
            return options[0]
        if (step := len(self._taken)) >= len(self._trail):
            self._pending += ([*self._taken, other] for other in range(len(options) - 1, 0, -1))
        self._taken.append(self._trail[step] if step < len(self._trail) else 0)
        return options[self._taken[-1]]

    def dead_end(self) -> Exception:
        """Under a scope only that part of the case is impossible, so the rest is not settled."""
        return Unproved("a part of it cannot be evaluated") if self.scope else Impossible()

    def settled(self, truth: Truth) -> Truth:
        """True or False if the facts say which, and else the condition itself."""
        # One that is quantified within a sum is costly to ask about, and is seldom settled.
        if not isinstance(truth, Formula) or (truth.height and not self.is_closed(truth)):
            return truth
        return True if self.proves(truth) else False if self.proves(not_(truth)) else truth

    def decide(self, truth: Truth) -> bool:
        if not isinstance(truth := self.settled(truth), Formula):
            return truth
        if not self.is_closed(truth):
            raise Unproved("it branches in another way at each position")
        answer = self.choose((True, False))
        self.add(truth if answer else not_(truth))
        return answer

    def determined(self, number: Int) -> Int:
        """The length as a plain number, if the facts leave only one."""
        if isinstance(number, Formula) and self.proves(le(number, _LONGEST_LIST)):
            for value in range(_LONGEST_LIST + 1):
                if self.proves(le(number, value)):
                    return value if self.proves(le(value, number)) else number
        return number

    def fix(self, length: Int) -> int:
        """A length as a plain number, with one case for each that it can be."""
        if not isinstance(length, Formula):
            return length
        if not self.proves(le(length, _LONGEST_LIST)):
            self.limited = True
            self.add(and_(*(le(rank, HIGHEST_RANK) for rank in self.ranks)))
        if not self.proves(logic.inside(length, _LONGEST_LIST + 1)):
            raise Unproved("a list may be of any length")
        return next(
            n for n in itertools.count() if n == _LONGEST_LIST or self.decide(eq(length, n))
        )

    def is_short(self, length: Int) -> bool:
        return self.proves(le(length, _LONGEST_LIST))

    def add_rank(self, rank: Int) -> None:
        """That of a matched value. What lies inside an op's `semantics` may have any."""
        if self.depth:
            return
        self.ranks.append(rank)
        if self.limited:
            self.add(le(rank, HIGHEST_RANK))

    def add(self, truth: Truth) -> None:
        for part in logic.conjuncts(truth):
            if part is False or not_(part) in self.facts:
                raise Impossible
            if not isinstance(part, Formula) or part in self.facts:
                continue
            contexts = self.theory.contexts
            self._context = contexts.setdefault((self._context, part), len(contexts) + 1)
            if self._defining is None or self._defining in self._mentioned:
                self.facts |= dict.fromkeys([part, *self._explaining(part, self._mentioned)])
            else:
                self._definitions[self._defining].append(part)

    @contextmanager
    def defining(self, name: str) -> Iterator[None]:
        outer, self._defining = self._defining, name
        try:
            yield
        finally:
            self._defining = outer

    def _explaining(self, truth: Truth, known: set[str]) -> Iterator[Truth]:
        """The definitions of its names that are not yet `known`, and of theirs in turn."""
        names = sorted(truth.names - known) if isinstance(truth, Formula) else []
        known.update(names)
        for name in names:
            for fact in self._definitions.get(name, ()):
                yield fact
                yield from self._explaining(fact, known)

    def add_everywhere(self, body: Callable[[Formula], Truth]) -> None:
        """A fact about all integers."""
        variable = logic.unknown("any")
        for axiom in logic.axioms(variable, body(variable)):
            self.add(axiom)

    def suppose(self, truth: Truth) -> None:
        """Dropping a fact is safe, so one that depends on a position goes."""
        if self.is_closed(stated := implies(and_(*self.scope), truth)):
            self.add(stated)

    def require(self, truth: Truth, what: str) -> None:
        """What the original needs is given, and what the result needs must follow."""
        if self.mode is Mode.ORIGINAL:
            self.suppose(truth)
        for part in logic.conjuncts(truth) if self.mode in (Mode.RULE, Mode.RESULT) else ():
            if not self.proves(part, effort=LOOK) and not self.proves(part, effort=NEEDED):
                raise Unproved(f"it does not follow that {what}")

    def expect(self, truth: Truth, what: str) -> None:
        """A condition without which a rule quietly gives up."""
        if self.mode is Mode.RULE:
            self.suppose(truth)
        else:
            self.require(truth, what)

    @contextmanager
    def given(self, *truths: Truth, over: Formula | None = None) -> Iterator[None]:
        scope, ranging = self.scope, self.ranging
        self.scope, self.ranging = (*scope, *truths), ranging if over is None else (*ranging, over)
        try:
            yield
        finally:
            self.scope, self.ranging = scope, ranging

    @contextmanager
    def reading(self, mode: Mode) -> Iterator[None]:
        """What an op means holds under no scope, so that it can be remembered."""
        outer = self.mode, self.scope
        self.mode, self.scope = mode, () if mode is Mode.MEANING else self.scope
        try:
            yield
        finally:
            self.mode, self.scope = outer

    @contextmanager
    def apart(self, mode: Mode = Mode.MEANING, depth: int = 0) -> Iterator[None]:
        """For what holds in the whole case, wherever it is first needed."""
        outer = self.mode, self.depth, self.scope, self.ranging, self._defining
        self.mode, self.depth, self.scope, self.ranging, self._defining = mode, depth, (), (), None
        try:
            yield
        finally:
            self.mode, self.depth, self.scope, self.ranging, self._defining = outer

    def named(self, truth: Truth) -> Truth:
        """With a name for each "for all" in it, whose axioms get triggers that suit it."""
        if not isinstance(truth, Formula) or not truth.height:
            return truth
        if truth.op != "forall":
            return logic.remade(truth.op, tuple(map(self.named, truth.args)))  # type: ignore[no-any-return]
        if truth not in self._universals:
            named = self._universals[truth] = logic.flag(name := self.name())
            body = partial(logic.substitute, truth.args[1], truth.args[0])
            witness = logic.unknown(self.name())
            with self.defining(name):
                self.add_everywhere(lambda k: implies(named, body(k)))
                self.add(implies(not_(named), and_(not_(body(witness)), logic.probe(witness))))
        return self._universals[truth]

    def proves(self, truth: Truth, *, effort: int = GLANCE, at: Int | None = None) -> bool:
        """`at` is a position at which Z3 should try what holds at every position."""
        if truth is True or truth in self.facts:
            return True
        if effort < NEEDED and (truth is False or not_(truth) in self.facts):
            return False
        hint = True if at is None else logic.probe(at)
        if (breach := and_(not_(truth), hint, *self.scope)) is False or breach in self._refuted:
            return True
        if (own := (breach, effort, len(self.facts))) not in self._answers:
            if (key := (self._context, breach, effort)) not in self.theory.answers:
                self.theory.answers[key] = self._refutes(breach, effort)
            self._answers[own] = self.theory.answers[key]
        self._refuted.update([breach] if self._answers[own] else [])
        return bool(self._answers[own])

    def _refutes(self, breach: Truth, effort: int) -> bool | None:
        self.theory.solver.check_time()
        self.theory.solver.queries += 1
        claims = [breach, *self._explaining(breach, set(self._mentioned))]
        # Axioms make Z3 slow to say no, so an idle question is spared those that seldom matter.
        depth = (
            2 if effort == NEEDED else int(effort > GLANCE or not all(map(logic.is_scalar, claims)))
        )
        if (z3 := self._z3.get(depth)) is None or z3.is_spent:
            z3 = self._z3[depth] = Facts(self.theory.translator)
        for fact in itertools.islice(self.facts, z3.told, None):
            if logic.depth(fact) <= depth:
                z3.tell(fact)
        z3.told = len(self.facts)
        return z3.refute([x for x in claims if logic.depth(x) <= depth], effort, effort == NEEDED)


_current: ContextVar[Case] = ContextVar("case")
case = _current.get


def explore(theory: Theory, run: Callable[[], None]) -> None:
    """Runs the proof of each case that is possible. Together the cases cover everything."""
    pending: list[list[int]] = [[]]
    while pending:
        theory.solver.check_time()
        token = _current.set(current := Case(theory, pending.pop(), pending))
        try:
            run()
            theory.cases += 1
        except Impossible:
            pass
        except Unproved:
            current.scope = ()
            if not current.proves(False, effort=NEEDED):
                raise
        finally:
            _current.reset(token)
            theory.limited |= current.limited


class Word:
    """One of a few words, such as a dtype. It is told apart only as far as someone asks."""

    def __init__(self, words: Iterable[Any]) -> None:
        self.words, self.same = tuple(words), self


def root(word: Any) -> Any:
    """The word itself if only one is left, and else what stands for all that equal it."""
    while isinstance(word, Word) and word.same is not word:
        word = word.same
    return word.words[0] if isinstance(word, Word) and len(word.words) == 1 else word


def words(word: Any) -> tuple[Any, ...]:
    return word.words if isinstance(word := root(word), Word) else (word,)


def narrow(word: Any, allowed: Sequence[Any]) -> None:
    if not (left := tuple(option for option in words(word) if option in allowed)):
        raise Impossible
    if isinstance(word := root(word), Word):
        word.words = left


def unite(a: Any, b: Any) -> None:
    narrow(a, words(b))
    narrow(b, words(a))
    if isinstance(a := root(a), Word) and isinstance(b := root(b), Word):
        b.same = a


def pick(word: Any) -> Any:
    narrow(word, [case().choose(words(word))])
    return root(word)


def assignments(open_words: Iterable[Any]) -> Iterator[dict[Word, Any]]:
    """Each way to settle some words that the answers so far allow."""
    roots = [word for word in dict.fromkeys(map(root, open_words)) if isinstance(word, Word)]
    known = [(test, list(map(root, args)), answer) for test, args, answer in case().constraints]
    known = [c for c in known if all(arg in roots for arg in c[1] if isinstance(arg, Word))]
    for row in itertools.product(*(word.words for word in roots)):
        chosen = dict(zip(roots, row, strict=True))
        if all(bool(test(*(chosen.get(a, a) for a in args))) == yes for test, args, yes in known):
            yield chosen


def ask(test: Callable[..., Any], *args: Any) -> bool:
    """A question about words. If it is open, there is one case for each answer."""
    args = tuple(map(root, args))
    if not all(arg is None or isinstance(arg, Word | str | int | float) for arg in args):
        raise Unproved("it compares a word with something that is not known")
    sides: dict[bool, list[dict[Word, Any]]] = defaultdict(list)
    for chosen in assignments(args):
        sides[bool(test(*(chosen.get(arg, arg) for arg in args)))].append(chosen)
    if not sides:
        raise Impossible
    answer = case().choose(sorted(sides, reverse=True))
    for word in sides[answer][0]:
        word.words = tuple(dict.fromkeys(chosen[word] for chosen in sides[answer]))
    if len(sides[answer][0]) > 1:
        case().constraints.append((test, args, answer))
    return answer


def same_word(a: Any, b: Any) -> bool:
    if root(a) == root(b):
        return True
    if same := ask(lambda x, y: x == y, a, b):
        unite(a, b)
    return same
