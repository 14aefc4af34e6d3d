"""From programs that equal one piece to a draft that holds on as many other matches as it can."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice, product

from rewriter.compiler.library import Library
from rewriter.lang.sources import Source
from rewriter.semantics.ruleinfo import Promise
from rewriter.support.errors import InputError
from rewriter.synthesis.cases import Sampler
from rewriter.synthesis.conditions import compiled
from rewriter.synthesis.drafts import Draft, rule_file
from rewriter.synthesis.formulas import Formulas, value_of
from rewriter.synthesis.guards import target_in
from rewriter.synthesis.miniature import Miniature, close
from rewriter.synthesis.pieces import RESULT, UNFIT
from rewriter.synthesis.terms import Formula, Term, substituted
from rewriter.verify.fuzzing import Target

# So many matches are drawn for a pattern, and so many other spellings of a program tried on them.
_DRAWS, _SPELLINGS = 60, 150
# A pattern is widened if it is then right at least this share as often.
_STILL_RIGHT, _LEAST_SHARE = 0.6, 0.1
_DEFAULTS = ("", "0", "1", "smallest({x}.dtype)", "largest({x}.dtype)")


def loaded(text: str, library: Library) -> Target:
    """The rule that an entry of a file spells."""
    name = text.strip().partition(":")[0]
    return target_in(Source.of_text(rule_file([text]), "<draft>"), name, library)


class Generaliser:
    """The drafts for one miniature. A draft's share is how often it is right with no guard."""

    def __init__(
        self,
        small: Miniature,
        formulas: Formulas,
        library: Library,
        seed: int,
        expired: Callable[[], bool],
    ) -> None:
        self.small, self.piece, self.formulas = small, small.piece, formulas
        self.library, self.seed, self.expired = library, seed, expired
        self._samples: dict[tuple[str, ...], list[Miniature]] = {}

    def samples(self, draft: Draft) -> list[Miniature]:
        """Drawn matches of a draft's pattern, in which any constant that it reads may vary."""
        constants = {name for name, number in self.piece.numbers.items() if number in draft.read}
        constants |= draft.computed & self.piece.leaves.keys()
        # This stands for a rewrite that computes with those constants.
        wide = replace(draft, term=Term(f"[{', '.join(sorted(constants))}]"))
        params = (n.params.values() for n in self.piece.nodes if n.result in draft.passed)
        wide = wide.freeing([*draft.read, *chain.from_iterable(params)])
        pattern = tuple(wide.pattern(set(self.piece.names), {}))
        if pattern not in self._samples:
            found = self._samples[pattern] = [self.small]
            lines = "".join(f"      {line}\n" for line in pattern)
            text = f"  draft:\n    match: |\n{lines}    rewrite: {RESULT}\n"
            with suppress(InputError):
                sampler = Sampler(loaded(text, self.library), self.library, [Promise("real")])
                sampler.enough = self.expired
                sampler.draw(_DRAWS, self.seed)
                for match, _, trivial in sampler.examples:
                    with suppress(*UNFIT):
                        small = Miniature(self.piece, match, self.library.ops)
                        found += [small] * (not trivial and small.fill(3))
        return self._samples[pattern]

    def respelled(self, term: Term, samples: Sequence[Miniature]) -> tuple[Term, float]:
        """The spelling of a program that is right on most samples, and its share of them."""
        options: dict[Formula, list[str]] = {}
        for formula in term.formulas():
            distinct: dict[object, str] = {}
            for text in self.formulas.spellings(formula):
                distinct.setdefault(tuple(value_of(text, s.names) for s in samples), text)
            options[formula] = list(distinct.values())
        chosen = {formula: formula.text for formula in options}
        best, scores = term, [_score(term, small) for small in samples]
        varying = [formula for formula in options if options[formula][1:]]
        groups = [*combinations(varying, 1), *combinations(varying, 2)]
        tries = (
            zip(g, texts, strict=True)
            for g in groups
            for texts in product(*map(options.__getitem__, g))
        )
        for change in map(dict, islice(tries, _SPELLINGS)):
            missed = [
                (small, score) for small, score in zip(samples, scores, strict=True) if score < 1
            ]
            if not missed or self.expired():
                break
            new = term.with_formulas((chosen | change).__getitem__)
            if new != best and any(_score(new, small) > score for small, score in missed[:12]):
                found = [_score(new, small) for small in samples]
                # One sample more may be luck.
                if sum(found) > sum(scores) + 1 or min(found) == 1:
                    best, scores, chosen = new, found, chosen | change
        return best, sum(scores) / len(samples)

    def compared(self, terms: Sequence[Term]) -> list[tuple[Draft, float]]:
        """Each program at its best, with its share of the same samples."""
        free = frozenset(self.small.drawn)
        drafts = [Draft(self.piece, term, free) for term in terms]
        texts = (text for draft in drafts for text in draft.texts if text not in self.piece.leaves)
        every = Draft(self.piece, Term(f"[{', '.join(texts)}]"), free)
        params = (
            n.params.values() for d in drafts for n in self.piece.nodes if n.result in d.passed
        )
        samples = self.samples(every.freeing(chain(*params, *(draft.read for draft in drafts))))
        found = dict(self.respelled(term, samples) for term in terms)
        return [(Draft(self.piece, term, free), share) for term, share in found.items()]

    def tuned(self, draft: Draft) -> tuple[Draft, float]:
        term, share = self.respelled(draft.term, self.samples(draft))
        return replace(draft, term=term), share

    def freed(self, draft: Draft) -> Draft:
        """The draft for any of the constants and attributes that turn out not to matter."""
        draft, share = self.tuned(draft)
        holes = draft.holes()
        for names in [holes, *([name] for name in holes)] if holes[1:] else [holes]:
            if not draft.free.issuperset(names) and not self.expired():
                wider, new = self.tuned(draft.freeing(names))
                if new >= max(share * (_STILL_RIGHT if len(names) == 1 else 0.9), _LEAST_SHARE):
                    draft = wider if len(self.samples(wider)) > 4 else draft
        return draft

    def with_optional(self, draft: Draft) -> Draft:
        """The draft for optional operands that are absent, wherever it can do without them."""
        uses = [name for node in self.piece.nodes for _, name in node.operands]
        for node in self.piece.nodes:
            ports = {port.name: port for port in node.definition.operands}
            for place, (key, name) in enumerate(node.operands):
                port = ports.get(key) or node.definition.operands[min(place, len(ports) - 1)]
                if port.arity == "optional" and name in self.piece.leaves and uses.count(name) == 1:
                    draft = next(self.lacking(draft, name), draft)
        return draft

    def lacking(self, draft: Draft, name: str) -> Iterator[Draft]:
        """The drafts that stay right if an operand is absent, each with another default."""
        small, number = self.small, self.piece.numbers.get(name, name)
        for text in (default.format(x=small.inputs[0]) for default in _DEFAULTS):
            with suppress(*UNFIT):
                value = compiled(text or "None")(small.names)
                new = small.results(draft.term, {name: value, number: value})
                if not all(map(close, new, small.results(self.piece.term, {name: None}))):
                    continue
                if text and not text.isdigit():
                    # The default in a pattern cannot read its names.
                    term = _with_default(_with_default(draft.term, number, text), name, text)
                    yield replace(draft, term=term, optional=(*draft.optional, (name, "")))
                else:
                    yield replace(draft, optional=(*draft.optional, (name, text)))


def _score(term: Term, small: Miniature) -> float:
    """Not firing is better than being wrong, which takes a guard to prevent."""
    return 0.4 if small.declines(term) else small.agrees(term)


def _with_default(term: Term, name: str, text: str) -> Term:
    return term.with_formulas(lambda f: substituted(f.text, name, f"default({name}, {text})"))
