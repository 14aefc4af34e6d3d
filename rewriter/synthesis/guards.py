"""Finding what an unsound rule lacks: learn a guard from cases, attack it, and learn again."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from heapq import nsmallest
from itertools import count
from pathlib import Path

from rewriter.compiler.library import Library
from rewriter.lang import expr as e
from rewriter.lang.document import Table, Text
from rewriter.lang.macros import Expander
from rewriter.lang.rule import RESULT
from rewriter.lang.sources import Source
from rewriter.lang.syntax import parse_lines
from rewriter.semantics.ruleinfo import Promise
from rewriter.support.errors import InputError
from rewriter.support.files import scratch_folder
from rewriter.synthesis.cases import Example, Labeller
from rewriter.synthesis.conditions import Condition, Conditions, Match
from rewriter.synthesis.editing import edited, spelled_out
from rewriter.synthesis.learning import Guard, Learner, Line
from rewriter.verify import counterexamples
from rewriter.verify.fuzzing import EXAMPLES, WORK, FuzzOptions, Target, fuzz_rule
from rewriter.verify.proof.prover import Proof, ProofOptions, prove_rule

# The share of the right cases that a step down to each promise must win.
_PRICES = {Promise("bits"): 0.0, Promise("value"): 0.1, Promise("real"): 0.3}
_PRICES |= {Promise("within", 10.0**power): 0.7 + power / 50 for power in range(-6, -1)}
# Draws with no new guard: so many at a time, until so many are right or the batches are spent.
_DRAWS, _RIGHT, _BATCHES = 150, 60, 3
_ROUNDS = 12
# A guess is given up after so many counterexamples.
_COUNTEREXAMPLES = 4
# A guard under which the rule keeps less of its right cases, or fewer in all, is no answer.
_LEAST_SHARE, _LEAST_CASES = 0.1, 10
_PROOF_SECONDS = 3.0
_KEYS = ("for", "match", "policy", "where", "let", "rewrite", "sample")


@dataclass
class Suggestion:
    """What makes a rule sound. `promise` and `result` are empty if they stay as they are.

    `result` is a name for the matched value, which a guard reads. Of the rule's `right` cases, it
    `kept` so many. It then passed `checked` new ones, and `proof` is the prover's verdict.
    """

    rule: str
    guards: list[str]
    promise: str = ""
    result: str = ""
    kept: int = 0
    right: int = 0
    checked: int = 0
    proof: str = ""

    def applied(self, source: Source) -> Source:
        return edited(source, self.rule, self.guards, self.promise, self.result)


def target_in(source: Source, name: str, library: Library) -> Target:
    """A rule of a file that exists only as text. It is a copy, so it is compiled alone."""
    (rule,) = (rule for rule in library.catalog.load(source).rules if rule.name == name)
    return Target(source, replace(rule))


def proved(target: Target, library: Library, seed: int, folder: Path | None = None) -> Proof:
    """The prover's verdict within a few seconds. A counterexample is saved in `folder`."""
    options = ProofOptions(seconds=_PROOF_SECONDS, seed=seed, folder=folder)
    return prove_rule(target, library, options)


def _core(target: Target) -> Target:
    return target._replace(rule=replace(target.rule.core or target.rule))


def _table(target: Target, library: Library) -> Table:
    return library.catalog.load(target.source).document.table("rules").table(target.rule.name)


def _members(target: Target, library: Library) -> dict[str, str]:
    """How a guard spells each name that a named pattern binds, such as `y.axes`."""
    file, table = library.catalog.load(target.source), _table(target, library)
    known = file.names.definitions
    expander = Expander(file.names.dialect, map(table.string, _KEYS), known.macro, known.find)
    expander.lines(table.text("match"), "match")
    owners = [line.target for line in parse_lines(table.text("match"))]
    stems = dict.fromkeys(
        re.sub(r"_\d+$", "", name) for name in target.rule.kinds if name != RESULT
    )
    spellings = [f"{o.id}.{stem}" for o in owners if isinstance(o, e.Name) for stem in stems]
    lines = expander.lines(Text.alone("\n".join(spellings), "<names>"), "where")
    found = zip((line.value for line in lines), spellings, strict=True)
    return {name.id: spelling for name, spelling in found if isinstance(name, e.Name)}


class GuardSearch:
    """The search for one rule. A guard must hold on the `required` matches.

    With those, the promise stays `real` or better. The search ends once it has `expired`.
    """

    def __init__(
        self,
        target: Target,
        library: Library,
        seed: int = 0,
        required: Sequence[Match] = (),
        expired: Callable[[], bool] = lambda: False,
    ) -> None:
        self.target, self.library, self.seed, self.expired = target, library, seed, expired
        own = target.rule.promise
        weaker = (p for p in _PRICES if own.implies(p) and p != own and not (required and p.bound))
        self.promises = [own, *weaker]
        self.seeds = count(1000 * seed + 1)
        self.examples: list[Example] = []
        self.required = (1 << len(required)) - 1
        self.free = 0
        written = " ".join(map(_table(target, library).string, _KEYS))
        words = dict.fromkeys(re.findall(r"[A-Za-z]\w*", written))
        last = target.rule.match[-1].names
        unused = next(name for n in count() if (name := f"y{n or ''}") not in words)
        self.unnamed = last == (RESULT,)
        self.result = unused if self.unnamed or not last else last[0]
        self.words = [*words, self.result]
        self.members = {k: v for k, v in _members(target, library).items() if k not in words}
        self.keep([Example(match, 0, trivial=False) for match in required], target)

    def run(self, saved: str | None = None) -> Suggestion | None:
        """`saved` is the file of a counterexample to start from."""
        labeller = self.labeller(self.target)
        for _ in range(_BATCHES):
            if sum(x.broken < len(self.promises) for x in labeller.examples) < _RIGHT:
                labeller.draw(_DRAWS, next(self.seeds))
        self.keep(labeller.examples, self.target)
        self.free = (1 << len(self.examples)) - 1
        self.replay(self.target, saved)
        matches = [example.match for example in self.examples]
        spellable = dict.fromkeys([*self.words, *self.members])
        names = [name for name in spellable if any(name in match for match in matches)]
        conditions = Conditions(names, self.result, matches)
        for refuted in range(_ROUNDS // 2 if self.required else _ROUNDS):
            conditions.add([example.match for example in self.examples[conditions.count :]])
            # Each guess that fails is a sign of cases that were right by luck.
            if self.expired() or not (guess := self.guess(conditions, 1 + refuted / 2)):
                break
            if self.required and guess[0].score < _LEAST_SHARE:
                break
            if suggestion := self.attack(*guess, conditions):
                return suggestion
            if not self.mask(lambda example: example.broken > guess[1]) >> conditions.count:
                # No case refutes it, and yet it is no answer.
                if not guess[0].lines:
                    break
                conditions.all.remove(guess[0].lines[-1][-1])
        return None

    def mask(self, test: Callable[[Example], bool]) -> int:
        return sum(1 << place for place, example in enumerate(self.examples) if test(example))

    def guess(self, conditions: Conditions, caution: float) -> tuple[Guard, int] | None:
        """The best guard so far, and how many steps the promise must go down for it."""
        learner = Learner(conditions.all, self.free, self.required)
        rights = [
            self.mask(lambda example, level=level: example.broken <= level)  # type: ignore[misc]
            for level in range(len(self.promises))
        ]
        every, telling = (1 << len(self.examples)) - 1, self.mask(lambda x: not x.trivial)
        found = []
        for level, right in enumerate(rights):
            if level and right == rights[level - 1]:
                continue
            total = learner.weight(rights[-1] & telling)
            guard = learner.learn(right & telling, every & ~right, total, caution)
            least = _LEAST_SHARE * learner.weight(right & telling)
            if guard and (self.required or learner.weight(guard.mask & right & telling) > least):
                price = _PRICES[self.promises[level]] - _PRICES.get(self.promises[0], 0)
                found.append((guard.score - price * bool(level), guard, level))
        return max(found, key=lambda entry: entry[0])[1:] if found else None

    def attack(self, guard: Guard, level: int, conditions: Conditions) -> Suggestion | None:
        """The guess as a suggestion, unless new draws, the fuzzer or the prover refute it."""
        suggestion = self.suggestion(guard.lines, level)
        # Each alternative is drawn by itself too, since a rare one would hide behind the others.
        narrowed = [
            [(part,) if other is line else other for other in guard.lines]
            for line in guard.lines
            for part in line
            if len(line) > 1
        ]
        narrowed += ([*guard.lines, (c,)] for c in self.suspects(guard, level, conditions))
        start = len(self.examples)
        try:
            target = self.changed(suggestion)
            parts = [self.changed(self.suggestion(lines, level)) for lines in narrowed]
            trials = [*((part, WORK / 3) for part in parts), (target, WORK)]
            if not all(self.survives(each, level, work) for each, work in trials):
                return None
        except InputError:
            if not guard.lines:
                raise
            # The checks refuse a guard that contradicts the pattern's dtypes.
            return None
        new = self.examples[start:]
        if sum(not example.trivial for example in new) < _LEAST_CASES or self.expired():
            return None
        with scratch_folder() as folder:
            options = FuzzOptions(seed=self.seed, folder=folder)
            # No author has vouched for a rule that is found, so it is tried for longer.
            longer = (
                replace(options, examples=EXAMPLES, work=3 * WORK) if self.required else options
            )
            verdict = fuzz_rule(target, self.library, longer)
            if verdict.status != "ok":
                self.replay(target, verdict.saved)
                return None
            if (proof := proved(target, self.library, self.seed, folder)).status == "refuted":
                self.replay(target, proof.saved)
                return None
        right = self.free & self.mask(lambda example: example.broken <= level)
        suggestion.kept, suggestion.right = (guard.mask & right).bit_count(), right.bit_count()
        suggestion.checked, suggestion.proof = len(new) + verdict.fired, proof.status
        return suggestion

    def suspects(self, guard: Guard, level: int, conditions: Conditions) -> list[Condition]:
        """The rarest condition that all wrong cases share, where a guard lets some of it through.

        A guard that only fits the wrong cases by chance lets more of them through there.
        """
        wrong = self.mask(lambda example: example.broken > level)
        kept = guard.mask & self.mask(lambda example: example.broken <= level)
        shared = (c for c in conditions.all if wrong and c.mask & wrong == wrong)
        rare = (c for c in shared if 0 < (c.mask & kept).bit_count() < kept.bit_count() / 2)
        return nsmallest(1, rare, key=lambda c: (c.mask.bit_count(), c.length))

    def suggestion(self, lines: Iterable[Line], level: int) -> Suggestion:
        guards = [" or ".join(part.text for part in line) for line in lines]
        for name, spelling in self.members.items():
            guards = [re.sub(rf"(?<![.\w]){name}\b", spelling, text) for text in guards]
        named = self.unnamed and any(re.search(rf"\b{self.result}\b", text) for text in guards)
        promise = str(self.promises[level]) if level else ""
        return Suggestion(self.target.rule.name, guards, promise, self.result * named)

    def changed(self, suggestion: Suggestion) -> Target:
        source = suggestion.applied(spelled_out(self.target.source))
        return target_in(source, suggestion.rule, self.library)

    def labeller(self, target: Target) -> Labeller:
        labeller = Labeller(_core(target), self.library, self.promises)
        labeller.enough = self.expired
        return labeller

    def survives(self, target: Target, level: int, work: float) -> bool:
        labeller = self.labeller(target)

        def failures() -> int:
            return sum(example.broken > level for example in labeller.examples)

        def enough() -> bool:
            late = len(labeller.examples) > EXAMPLES
            return self.expired() or failures() >= (1 if late else _COUNTEREXAMPLES)

        labeller.enough = enough
        labeller.draw(EXAMPLES, next(self.seeds), work)
        self.keep(labeller.examples, target)
        return not failures()

    def replay(self, target: Target, saved: str | None) -> None:
        if saved:
            labeller = self.labeller(target)
            labeller.label(counterexamples.load(Path(saved), self.library.ops)[1])
            self.keep(labeller.examples, target)

    def keep(self, examples: Iterable[Example], target: Target) -> None:
        """Under the original's names: those inside a named pattern shift when a guard is added."""
        theirs = {spelling: name for name, spelling in _members(target, self.library).items()}
        aliases = {name: theirs[spelling] for name, spelling in self.members.items()}
        aliases |= {self.result: RESULT} if self.unnamed else {}
        for example in examples:
            match = example.match
            named = {name: match[other] for name, other in aliases.items() if other in match}
            self.examples.append(example._replace(match={**match, **named}))
