"""Finding rules for what `optimize` leaves in some models."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, count

import numpy as np

from rewriter.compiler.library import Library
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import STRUCTURAL, Op
from rewriter.lang.sources import Source
from rewriter.rewrite.cost import estimate
from rewriter.rewrite.pipeline import Schedule
from rewriter.rewrite.workspace import Workspace
from rewriter.semantics.inference import infer_graph
from rewriter.support.errors import Finding, InputError
from rewriter.support.progress import track
from rewriter.synthesis.cases import Labeller
from rewriter.synthesis.conditions import Match
from rewriter.synthesis.drafts import Draft, rule_file
from rewriter.synthesis.enumeration import Enumeration
from rewriter.synthesis.families import Families
from rewriter.synthesis.generalising import Generaliser, loaded
from rewriter.synthesis.guards import GuardSearch, proved, target_in
from rewriter.synthesis.miniature import miniature
from rewriter.synthesis.pieces import (
    RESULT,
    UNFIT,
    Piece,
    completed,
    is_function,
    ranked_pieces,
    time_of,
)
from rewriter.synthesis.terms import Term
from rewriter.targets.runner import acceptor
from rewriter.tuning.optimizing import optimize
from rewriter.verify.fuzzing import FuzzOptions, Target, fuzz_rule

# What an equivalent may win. One that keeps the number of ops waits for so many other pieces.
_SIMPLER, _FASTER, _FEWER, _WAIT = 1, 2, 3, 20
# So many equivalents of each size are compared.
_RIVALS = 8
# A piece is given up after so many searches for a guard.
_ATTEMPTS = 3
# Longer programs are searched only while none is right on this share of other matches.
_GENERAL = 0.3
# Each op of an equivalent, and each attribute that it changes, must win it such a share.
_OP, _CHANGE = 0.7, 0.05


@dataclass
class Discovered:
    """A rule, and what it does to the models beyond the rules before it.

    `time_saved` is a share of what the target's cost model expects, if it knows the rule's ops.
    """

    name: str
    text: str
    proof: str
    cases: int
    fires: int = 0
    ops_saved: int = 0
    time_saved: float | None = None

    def __str__(self) -> str:
        time = "" if self.time_saved is None else f", {self.time_saved:.2%} of the estimated time"
        return (
            f"  # Passed {self.cases} cases. The prover's verdict: {self.proof}.\n"
            f"  # Fires: {self.fires}. Ops saved: {self.ops_saved}{time}.\n{self.text}"
        )


class Discovery:
    """`rules` grows as `run` goes. `searched` and `pieces` count kinds of pieces."""

    def __init__(
        self,
        models: Sequence[Model],
        schedule: Schedule,
        expired: Callable[[], bool] = lambda: False,
        seed: int = 0,
    ) -> None:
        self.originals, self.schedule, self.expired, self.seed = models, schedule, expired, seed
        self.library, self.target = schedule.library, schedule.target
        self.table = self.library.ops
        self.rules: list[Discovered] = []
        self.searched = self.pieces = 0
        for graph in (graph for model in models for graph in model.graphs()):
            infer_graph(graph, self.table)
        self.models = list(map(copy_model, models))
        for model in track(self.models, "model"):
            optimize(model, schedule)
        catalog = self.library.catalog
        dialects = {op.dialect for model in models for op in model.walk() if op.kind}
        dialects |= {op.dialect for s in self.library.sources for op in catalog.load(s).ops}
        ops = (op for name in sorted(dialects) for op in catalog.dialect(name).values())
        self.ops = list(filter(is_function, ops))
        self.time = time_of((op for m in self.models for op in m.walk()), self.target, self.table)
        self.drafted: set[str] = set()
        # The pieces that wait, each until so many have been searched, and the gain that is asked.
        self.postponed: dict[Hashable, float] = {}
        self.least, self.attempts = _FEWER, _ATTEMPTS

    def run(self) -> Iterator[Discovered]:
        """Each rule as it is found. It then rewrites the models, so none is found twice."""
        seen: set[Hashable] = set()
        while True:
            ranked = ranked_pieces(self.models, self.library.catalog, self.target, self.table)
            waiting = [key for key in ranked if key not in seen]
            self.pieces = len(seen) + len(waiting)
            for key in self.turns(waiting):
                if self.expired():
                    return
                self.least = _SIMPLER if key in seen else _FEWER
                with np.errstate(all="ignore"):
                    found = self.search(ranked[key]) if key in ranked else None
                self.searched += key not in seen and (bool(found) or not self.expired())
                seen.add(key)
                if found:
                    yield found
                    break
            else:
                return

    def turns(self, waiting: Sequence[Hashable]) -> Iterator[Hashable]:
        """Some pieces, and between them the postponed ones as they fall due."""
        for key in chain(track(waiting, "piece"), [None]):
            due = self.searched if key else math.inf
            for other in sorted(self.postponed, key=self.postponed.__getitem__):
                if self.postponed[other] <= due:
                    del self.postponed[other]
                    yield other
            yield from [key] if key else ()

    def search(self, piece: Piece) -> Discovered | None:
        """Most pieces have no equivalent. One that has is searched again in more general forms."""
        gain = 0
        for form, term in self.equivalents(piece):
            if (gain := max(gain, self.gain(form, term, piece))) >= self.least:
                break
        else:
            # A larger piece around it may yet lose ops, which a rule for this one could prevent.
            if gain:
                self.postponed[piece.key()] = self.searched + _WAIT if gain == _FASTER else math.inf
            return None
        apart = Piece(piece.ops, self.library.catalog, apart=True)
        forms = [apart] * (len(apart.leaves) > len(piece.leaves)) + [piece]
        self.attempts = _ATTEMPTS
        for generic in (True, False):
            for form in forms:
                whole, added = completed(form, self.table)
                for each, absent in [(whole, added)] * bool(added) + [(form, frozenset())]:
                    if found := self.rule_for(each, piece, absent, generic):
                        return found
        return None

    def equivalents(self, piece: Piece) -> Iterator[tuple[Piece, Term]]:
        if small := miniature(piece, self.table):
            levels = Enumeration(small, self.ops, self.expired).levels()
            yield from ((piece, term) for terms in levels for term in terms)
        whole, _ = completed(piece, self.table)
        if piece.nodes[1:] and (small := miniature(whole, self.table, generic=True)):
            yield from ((whole, term) for term in Enumeration(small, (), self.expired).solved)

    def rule_for(
        self, form: Piece, piece: Piece, absent: frozenset[str], generic: bool
    ) -> Discovered | None:
        """A rule for a `form` of a piece, which has the operands that are `absent` in that."""
        small = miniature(form, self.table, generic=generic)
        if not small or not self.attempts or self.expired():
            return None
        enumeration, ranked = Enumeration(small, self.ops, self.expired), []
        general = Generaliser(small, enumeration.formulas, self.library, self.seed, self.expired)
        for terms in enumeration.levels():
            paying = [t for t in terms if self.gain(form, t, piece) >= self.least]
            paying = sorted(filter(small.keeps_masks, paying), key=lambda t: _complexity(t, form))
            ranked += general.compared(paying[:_RIVALS]) if paying else []
            if any(share >= _GENERAL for _, share in ranked):
                break
        ranked.sort(key=lambda entry: _price(entry[0]) - entry[1])
        for narrow, _ in ranked[:2]:
            drafts = [general.freed(narrow), narrow, replace(narrow, literal=True)]
            # What holds only for the piece's own numbers had best match just those.
            fixed = not generic and not narrow.read.isdisjoint(form.numbers.values())
            for each in drafts[::-1] if fixed else drafts:
                draft = general.with_optional(each)
                if absent <= dict(draft.optional).keys() and (found := self.guarded(draft, piece)):
                    draft, proof, cases = found
                    families = Families(small, self.ops, self.library, self.seed, self.expired)
                    for final in dict.fromkeys(
                        [families.widened(draft), draft, _for_own_dtype(draft)]
                    ):
                        if rule := self.adopted(final, proof, cases):
                            return rule
                    self.attempts = 0
                    return None
        return None

    def model_of(self, piece: Piece) -> Model:
        graph = piece.ops[-1].graph
        return next(m for m in self.models if any(g.encloses(graph) for g in m.graphs()))

    def gain(self, form: Piece, term: Term, piece: Piece) -> int:
        """What an equivalent wins, or 0 if it wins nothing or is slower."""
        # If it keeps the piece's first op, a smaller piece has the same to offer.
        if not set(term.calls()).isdisjoint(form.term.calls()):
            return 0
        try:
            old, new = (form.ops_of(each, self.table) for each in (form.term, term))
        except UNFIT:
            return 0
        if not all(map(acceptor(self.model_of(piece), self.table, self.target), new)):
            return 0
        times = estimate(old, new, self.target, self.table)
        if times and times.loss(strict=True):
            return 0
        if len(new) < len(old):
            return _FEWER
        if times and times.gains:
            # The usual formula counts only reading and writing, which is all that some ops do.
            costed = {*self.target.cost, *(op.name for op in old)}
            others = (self.table[op.name] for op in new if op.name not in costed)
            return _FASTER * all(info.formula or "layout" in info.traits for info in others)
        return _SIMPLER * (self.cost(new, times) < self.cost(old, times))

    def cost(self, ops: Iterable[Op], timed: object) -> tuple[int, int, int]:
        """The estimated time if it is `timed`, the number of ops, and how intricate those are."""
        ops = [op for op in ops if op.name not in STRUCTURAL]
        operands = (value for op in ops for value in op.operands if value)
        infos = (self.table[op.name] for op in ops if op.kind)
        slots = (slot for info in infos for slot in (*info.operands, *info.attrs))
        reads = sum(2 if value.const else 3 for value in operands)
        options = sum(3 if slot.arity == "variadic" else 1 for slot in slots)
        return time_of(ops, self.target, self.table) if timed else 0, len(ops), reads + options

    def matches(self, target: Target, model: Model, roots: Iterable[Op]) -> Iterator[Match]:
        finder = Labeller(target, self.library, [target.rule.promise])
        return finder.matches(Workspace(model, self.table), roots)

    def guarded(self, draft: Draft, piece: Piece) -> tuple[Draft, str, int] | None:
        """The draft with a guard that lets the piece through, its proof, and how many cases ran."""
        if (text := draft.open_text()) in self.drafted or not self.attempts or self.expired():
            return None
        self.drafted.add(text)
        # The search for a guard takes long, so first see whether the rule would pay at all.
        place = next(i for i, model in enumerate(self.models) if model is self.model_of(piece))
        if not self.improved(Discovered("draft", text, "", 0), draft, [place]):
            return None
        with suppress(InputError):
            target = loaded(text, self.library)
            required = list(self.matches(target, self.model_of(piece), piece.ops[-1:]))[:1]
            search = GuardSearch(target, self.library, self.seed, required, self.expired)
            self.attempts -= bool(required)
            if required and (found := search.run()):
                draft = replace(draft, guards=tuple(found.guards), promise=found.promise or "value")
                return draft, found.proof, found.checked
        return None

    def improved(
        self, found: Discovered, draft: Draft, places: Iterable[int]
    ) -> list[Model] | None:
        """The models once some are optimised with a rule, if they gain and no rules loop.

        The rule's record says what they gain.
        """
        source = Source.of_text(rule_file([*self.rules, found]), "<discovered>")
        models, changed = list(self.models), []
        try:
            schedule = Schedule(Library([*self.library.sources, source]), self.schedule.selection)
            written = target_in(source, found.name, self.library)
            for place in places:
                forms = (models[place], self.originals[place])
                if any(any(self.matches(written, model, model.walk())) for model in forms):
                    models[place] = copy_model(self.originals[place])
                    found.fires += optimize(models[place], schedule).tally.hits[found.name]
                    changed.append(place)
        except (Finding, InputError) as error:
            if isinstance(error.__cause__, MemoryError):
                raise
            return None
        ops = [*(n.op.name for n in draft.piece.nodes), *(call.op for call in draft.term.calls())]
        timed = all({op, op.partition(".")[0]} & self.target.cost.keys() for op in ops)
        walks = (
            (op for place in changed for op in ms[place].walk()) for ms in (self.models, models)
        )
        old, new = (self.cost(walk, timed) for walk in walks)
        found.ops_saved = old[1] - new[1]
        found.time_saved = (old[0] - new[0]) / self.time if old[0] else None
        return models if found.fires and new < old else None

    def adopted(self, draft: Draft, proof: str, cases: int) -> Discovered | None:
        """Keep a rule if the models come out better with it, and it passes once more."""
        taken = {r.name for r in self.rules} | {r.name for r in self.schedule.own_rules()}
        taken |= set(self.schedule.selection.disabled)
        names = (f"{draft.name()}-{n}".removesuffix("-1") for n in count(1))
        name = next(name for name in names if name not in taken)
        found = Discovered(name, draft.text(name), proof, cases)
        if not (models := self.improved(found, draft, range(len(self.models)))):
            return None
        written = loaded(found.text, self.library)
        # The very text that will be written, on cases that played no part in the search.
        options = FuzzOptions(seed=self.seed, folder=None, explains=False)
        if (verdict := fuzz_rule(written, self.library, options)).status != "ok":
            return None
        if draft.families:
            found.proof = proved(written, self.library, self.seed).status
            if found.proof == "refuted":
                return None
        found.cases += verdict.fired

        self.rules.append(found)
        self.models = models
        return found


def _for_own_dtype(draft: Draft) -> Draft:
    """The last resort, since what the search has missed is mostly an overflow in 16 bits."""
    guard = f"{RESULT}.dtype == {draft.piece.names[RESULT].type.dtype}"
    return replace(draft, guards=(*draft.guards, guard))


def _price(draft: Draft) -> float:
    return _OP * len(draft.term.calls()) + _CHANGE * draft.piece.changes(draft.term)


def _complexity(term: Term, piece: Piece) -> tuple[int, bool, int]:
    """How many expressions it computes, whether it reorders the operands, and its length."""
    texts = [formula.text for formula in term.formulas()]
    order = [text for text in dict.fromkeys(texts) if text in piece.leaves]
    own = [f.text for f in piece.term.formulas() if f.text in order]
    computed = sum(text not in piece.names for text in texts)
    return computed, order != list(dict.fromkeys(own)), sum(map(len, texts))
