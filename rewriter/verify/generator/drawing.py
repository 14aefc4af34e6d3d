"""From Hypothesis's choices to cases. It picks the structure, and shrinks it; a search does the rest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, TypeVar

from rewriter.compiler.library import Library
from rewriter.ir import dtypes
from rewriter.spec.opdef import OpDef
from rewriter.spec.rule import Rule
from rewriter.verify.case import Case
from rewriter.verify.generator.agenda import Agenda
from rewriter.verify.generator.attributes import weighted_dtypes
from rewriter.verify.generator.instance import Instance
from rewriter.verify.generator.search import NotFound, Search
from rewriter.verify.generator.signatures import signatures
from rewriter.verify.generator.sketch import Sketch, choices, sketch_op, sketch_rule
from rewriter.verify.generator.staging import Setting, stage
from rewriter.verify.generator.style import Style

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

T = TypeVar("T")

# The bytes of a recipe that choose its style, its setting and its seed.
_STYLE_BYTES = 24
_RESTAGINGS = 8


class Recipe:
    """A row of bytes, each of which picks from a list. Smaller bytes pick simpler things."""

    def __init__(self, tape: bytes, attempt: int = 0) -> None:
        self.rng = Random(tape + attempt.to_bytes(4))
        self._bytes = iter(tape)

    def pick(self, options: Sequence[T]) -> T:
        return options[next(self._bytes) * len(options) >> 8]

    def style(self, allowed: Sequence[str], extreme: bool) -> Style:
        return Style(
            rank=self.pick((0, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5)),
            largest=self.pick((1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5)),
            sizes=self.pick(("mixed",) * 9 + ("equal",) * 3 + ("distinct",) * 3 + ("empty",)),
            dtype=self.pick(weighted_dtypes(allowed)),
            broadcasts=self.pick((False, True, True)),
            aliases=self.pick((False,) * 7 + (True,)),
            simple=self.pick((True,) + (False,) * 5),
            extreme=extreme,
        )

    def setting(self) -> Setting:
        return Setting(
            holder=self.pick(("",) * 14 + ("onnx.If", "onnx.Loop")),
            symbolic=self.pick((0.0,) * 6 + (0.5, 0.7, 1.0)),
            shared=self.pick((False,) * 4 + (True,)),
        )


def recipes(forks: int = 0) -> SearchStrategy[bytes]:
    """Tapes for a pattern with so many forks."""
    from hypothesis import strategies

    return strategies.binary(min_size=_STYLE_BYTES + forks, max_size=_STYLE_BYTES + forks)


@dataclass
class Draw:
    """`taken` labels the alternatives that the instance follows."""

    instance: Instance
    taken: set[str]
    setting: Setting
    style: Style
    library: Library
    rng: Random

    def cases(self) -> Iterator[Case]:
        """The instance in its setting. Since that may stop a rule, plainer ones follow."""
        settings = [self.setting, Setting()] if self.setting != Setting() else [self.setting]
        if self.instance.wants_symbols:
            settings += [Setting(symbolic=share) for share in (1.0, *[0.6] * _RESTAGINGS)]
        for setting in settings:
            yield stage(self.instance, setting, self.library.ops, self.rng, self.style.extreme)


class PatternDrawer:
    """Draws instances of a rule's pattern that pass its guards. Raises `NotFound` if it cannot."""

    def __init__(self, rule: Rule, library: Library) -> None:
        self.rule, self.library = rule, library
        self.forks = choices(rule)
        self.alternatives = [label for fork in self.forks for label in fork.labels if label]
        self._agendas: dict[tuple[tuple[int, ...], int | None], Agenda] = {}

    def draw(
        self,
        tape: bytes,
        attempt: int = 0,
        *,
        extreme: bool = True,
        through: str = "",
        near_miss: bool = False,
    ) -> Draw:
        """`through` is an alternative to take. A near miss breaks one guard or literal."""
        recipe = Recipe(tape, attempt)
        picks = [recipe.pick(range(len(fork.labels))) for fork in self.forks]
        agenda = self._agenda(picks, through, recipe.rng if near_miss else None)
        style = recipe.style(_common_dtypes(agenda.sketch), extreme)
        try:
            instance = _search(agenda, style, self.library, recipe.rng)
        except NotFound:
            if not self.forks:
                raise
            # A guard may rule out this mix of alternatives, or a list of this length.
            picks = [recipe.rng.randrange(len(fork.labels)) for fork in self.forks]
            agenda = self._agenda(picks, through, recipe.rng if near_miss else None)
            instance = _search(agenda, style, self.library, recipe.rng)
        return Draw(
            instance, agenda.sketch.taken, recipe.setting(), style, self.library, recipe.rng
        )

    def _agenda(self, picks: list[int], through: str, spoiler: Random | None) -> Agenda:
        chosen = tuple(
            fork.labels.index(through) if through and through in fork.labels else pick
            for fork, pick in zip(self.forks, picks, strict=True)
        )
        if (chosen, None) not in self._agendas:
            self._agendas[chosen, None] = Agenda(sketch_rule(self.rule, chosen))
        sketch = self._agendas[chosen, None].sketch
        breakable = [i for i, c in enumerate(sketch.conditions) if c.origin in ("guard", "pattern")]
        broken = spoiler.choice(breakable) if spoiler and breakable else None
        if (chosen, broken) not in self._agendas:
            self._agendas[chosen, broken] = Agenda(sketch, broken)
        return self._agendas[chosen, broken]


def draw_op(op: OpDef, library: Library, tape: bytes, *, extreme: bool = True) -> Draw:
    """One valid op with all its attributes drawn, from a tape of `recipes()`."""
    recipe = Recipe(tape)
    sketch = sketch_op(op, recipe.rng.randrange)
    style = recipe.style(_common_dtypes(sketch), extreme)
    instance = _search(Agenda(sketch), style, library, recipe.rng)
    return Draw(instance, set(), recipe.setting(), style, library, recipe.rng)


def _search(agenda: Agenda, style: Style, library: Library, rng: Random) -> Instance:
    return Search(agenda, style, library.ops, signatures(library)).run(rng)


def _common_dtypes(sketch: Sketch) -> Sequence[str]:
    """The dtypes that can flow through every op, as far as the ops agree on any."""
    common: Sequence[str] = dtypes.ALL
    firsts = (next(iter(node.op.types.values()), common) for node in sketch.nodes)
    for allowed in sorted(firsts, key=lambda allowed: "float32" not in allowed):
        common = [dtype for dtype in common if dtype in allowed] or common
    return common
