"""`--verify`: whether a rewritten model gives what its original did, and if not, why."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rewriter.formats.text import show
from rewriter.ir.copying import copy_model
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.rewrite.events import Listener
from rewriter.rewrite.replacement import Replacer
from rewriter.rewrite.workspace import Workspace
from rewriter.runtime.programs import with_interface
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.ruleinfo import Promise, RuleInfo
from rewriter.support.errors import InputError, VerificationFailed
from rewriter.verify.bisection import find_culprit
from rewriter.verify.comparison import Comparison, Reference
from rewriter.verify.sampling import Trial
from rewriter.verify.stepwise import Lineage, check_stepwise


@dataclass
class Verification:
    """`error` is the largest difference on ordinary inputs, as a share of the output's size."""

    trials: list[str]
    error: float


@dataclass(frozen=True)
class Verifier:
    """`prepared` is the original after all that the user asked for, and before any rule.

    `rewrite` does to a copy of it what was done to the model. `workarounds` are those of the
    runtime that compares the two, if the model was rewritten for another.
    """

    original: Model
    prepared: Model
    rewrite: Callable[[Model, Listener], None]
    table: OpTable
    promise: Promise
    format: str
    file: Path | None
    inputs: Mapping[str, Any] | None
    workarounds: Mapping[str | None, Sequence[RuleInfo]]

    def verify(self, rewritten: Model, notes: list[str]) -> Verification:
        """Compare the main graph, and each other function that has changed."""
        total = Verification([], 0.0)
        for entry in (None, *self._changed_functions(rewritten)):
            try:
                reference = self._reference(entry)
            except InputError as error:
                place = f" (in function '{entry}')" if entry else ""
                raise InputError(error.cause + place, error.span, error.hint) from None
            total.error = max(total.error, self._check(reference, rewritten, entry, notes))
            total.trials += map(str, reference.trials)
            if reference.shortfalls:
                raise _inconclusive(reference, entry, self.inputs is not None and not entry)
        return total

    def _changed_functions(self, rewritten: Model) -> list[str]:
        def text(graph: Graph) -> str:
            return show(Model(graph), self.table)

        return [
            name
            for name, graph in self.prepared.functions.items()
            if graph is not self.prepared.graph and text(graph) != text(rewritten.functions[name])
        ]

    def _reference(self, entry: str | None) -> Reference:
        given = None if entry else self.inputs
        return Reference(
            self._entered_at(self.original, entry),
            self._entered_at(self.prepared, entry),
            self.table,
            self.promise,
            self.file,
            None if given is None else dict(given),
        )

    def _check(
        self, reference: Reference, rewritten: Model, entry: str | None, notes: list[str]
    ) -> float:
        """Returns the error, or raises `VerificationFailed`."""
        format = self.format

        def replay(listener: Listener) -> Lineage:
            return Lineage(self._entered_at(self.prepared, entry), self.rewrite, listener)

        whole = reference.check(self._mended(self._entered_at(rewritten, entry)), format)
        _blame(whole, replay, lambda run, on: reference.check(self._mended(run.result), format, on))
        if not whole.chaotic:
            return whole.error

        def stepwise(run: Lineage, trials: Sequence[Trial]) -> Comparison:
            return check_stepwise(run, reference, format, trials)

        trials, names = (list(dict.fromkeys(side)) for side in zip(*whole.chaotic, strict=True))
        _blame(inner := stepwise(replay(Listener()), trials), replay, stepwise)
        notes.append(
            f"rounding could hide a fault in {', '.join(map(repr, names))}, so each"
            " rewritten value was compared, given the original's values before it"
        )
        return max(whole.error, inner.error)

    def _mended(self, model: Model) -> Model:
        """The model with workarounds at the ops that rules have introduced."""
        kinds = (self.workarounds.keys() & model.count_ops()) - self.prepared.count_ops().keys()
        if kinds:
            replacer = Replacer(Workspace(model := copy_model(model), self.table))
            for op in [op for op in model.walk() if op.kind in kinds]:
                any(replacer.apply(rule, op) for rule in self.workarounds[op.kind])
        return model

    def _entered_at(self, model: Model, function: str | None) -> Model:
        model = with_interface(model, self.table)
        return replace(model, graph=model.functions[function], defaults={}) if function else model


def _blame(
    verdict: Comparison,
    replay: Callable[[Listener], Lineage],
    check: Callable[[Lineage, Sequence[Trial]], Comparison],
) -> None:
    """If a check failed, raise with the first rewrite after which it does."""
    if (trial := verdict.failed) is None:
        return
    culprit = find_culprit(replay, lambda run: check(run, [trial]).failed is not None)
    blame = f"first wrong: {culprit}" if culprit else "it is wrong before any rule fires"
    facts = {"trial": str(trial), "problem": verdict.problem}
    raise VerificationFailed(
        f"verification failed on {trial}:\n  {verdict.problem}\n  {blame}",
        {**facts, "culprit": culprit and culprit._asdict()},
    )


def _inconclusive(reference: Reference, entry: str | None, given: bool) -> VerificationFailed:
    problem = "; ".join(reference.shortfalls[:3]) + (f", in function '{entry}'" if entry else "")
    inputs = "the given inputs" if given else "the inputs that were tried"
    return VerificationFailed(
        f"cannot verify: on {inputs}, the original's {problem}\n"
        "  hint: give inputs on which it gives finite, varied numbers, with --inputs",
        {"trial": None, "problem": problem, "culprit": None},
    )
