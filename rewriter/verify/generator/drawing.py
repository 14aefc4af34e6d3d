"""From a recipe to cases: attempts at a pattern or at one op, until one gives an instance."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from rewriter.compiler.library import Library
from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.opdef import OpDef
from rewriter.verify.case import Case
from rewriter.verify.generator.agenda import Agenda
from rewriter.verify.generator.boundaries import at_boundary, numbers_in
from rewriter.verify.generator.choosing import Chooser, History
from rewriter.verify.generator.conditions import reads_known
from rewriter.verify.generator.recipes import Recipe
from rewriter.verify.generator.search import Search
from rewriter.verify.generator.sketching import choices, sketch_op, sketch_rule
from rewriter.verify.generator.solver import Solver
from rewriter.verify.generator.staging import Instance, Setting, stage
from rewriter.verify.generator.style import Conflict

ANY = "*"

_RESTAGINGS = 16
# A draw gives up after so many failures. Other guards often imply the one that a near miss breaks.
_FAILURES, _FAILURES_OF_NEAR_MISS = 400, 40
# A question to Z3 takes as long as so many steps of a search, and so does staging an instance.
_CHECK_STEPS, _STAGING_STEPS = 4, 12


@dataclass
class Draw:
    """`taken` labels the alternatives that the instance follows."""

    instance: Instance
    taken: set[str]
    setting: Setting
    extreme: bool
    library: Library
    rng: Random

    def cases(self) -> Iterator[Case]:
        """The instance in its setting. Since that may stop a rule, plainer ones follow."""
        settings = [self.setting, Setting()] if self.setting != Setting() else [self.setting]
        if self.instance.wants_symbols:
            settings = [Setting(symbolic=share) for share in (1.0, *[0.6] * _RESTAGINGS)]
        for setting in settings:
            yield stage(self.instance, setting, self.library.ops, self.rng, self.extreme)


class Drawer:
    """What the draws of one pattern or op share. Later ones learn from the earlier."""

    def __init__(self, library: Library) -> None:
        self.library, self.history, self.solver = library, History(), Solver()
        self._steps = 0

    @property
    def work(self) -> int:
        """The steps that all searches have taken."""
        return self._steps + _CHECK_STEPS * self.solver.checks

    def _find(
        self,
        plan: Callable[[Chooser], Agenda],
        recipe: Recipe,
        rng: Random,
        near_miss: bool = False,
    ) -> Draw:
        chooser = Chooser(rng.getrandbits(64), self.history, learns=not near_miss)
        search = Search(recipe.style, chooser, self.solver, self.library)
        try:
            instance = search.run(plan, _FAILURES_OF_NEAR_MISS if near_miss else _FAILURES)
        finally:
            self._steps += search.steps_taken + _STAGING_STEPS
        extreme = recipe.style.extreme
        return Draw(instance, search.sketch.taken, recipe.setting, extreme, self.library, rng)


class PatternDrawer(Drawer):
    """Draws instances of a rule's pattern that pass its guards. Raises `NotFound` if it cannot."""

    def __init__(self, rule: r.Rule, library: Library) -> None:
        super().__init__(library)
        self.rule, self.forks, self.numbers = rule, choices(rule), numbers_in(rule)
        self.alternatives = [label for fork in self.forks for label in fork.labels if label]
        self._agendas: dict[tuple[tuple[int, ...], int | None], Agenda] = {}
        parts = [part for statement in rule.match for part in r.walk(statement.pattern)]
        self._dtypes = _foreign_dtypes(rule, parts, library)
        self.has_constants = any(
            isinstance(part, r.Const | r.Number) and isinstance(part.inner, r.Bind)
            for part in parts
        )
        self._minds_symbols = any(map(reads_known, (*rule.steps, *rule.rewrite)))

    def draw(self, recipe: Recipe, rng: Random, through: str = "", breaking: str = "") -> Draw:
        """`through` is an alternative to take.

        A near miss is `breaking` the guard with that text, or with ANY one guard or literal.
        """
        style = replace(recipe.style, dtypes=self._dtypes)
        recipe = recipe._replace(style=at_boundary(recipe.boundary, style, self.numbers, rng))
        if self._minds_symbols and style.broadcasts and rng.random() < 0.5:
            recipe = recipe._replace(setting=replace(recipe.setting, symbolic=0.6))

        def plan(chooser: Chooser) -> Agenda:
            picks = tuple(
                fork.labels.index(through)
                if through and through in fork.labels
                else chooser.pick(fork.key, range(len(fork.labels)), favourite)
                for fork, favourite in zip(self.forks, recipe.picks, strict=True)
            )
            return self._agenda(picks, breaking, chooser)

        return self._find(plan, recipe, rng, near_miss=bool(breaking))

    def _agenda(self, picks: tuple[int, ...], breaking: str, rng: Random) -> Agenda:
        if (picks, None) not in self._agendas:
            self._agendas[picks, None] = Agenda(
                sketch_rule(self.rule, self.forks, picks, self.numbers)
            )
        sketch = self._agendas[picks, None].sketch
        breakable = [
            position
            for position, condition in enumerate(sketch.conditions)
            if condition.origin in ("guard", "pattern") and breaking in (ANY, condition.text)
        ]
        if breaking and not breakable:
            raise Conflict("there is no guard to break")
        broken = rng.choice(breakable) if breaking else None
        if (picks, broken) not in self._agendas:
            self._agendas[picks, broken] = Agenda(sketch, broken)
        return self._agendas[picks, broken]


def draw_op(op: OpDef, library: Library, seed: bytes, *, extreme: bool = True) -> Draw:
    """One valid op with all its attributes drawn."""
    rng = Random(seed)
    recipe = Recipe.of(rng.choice, extreme=extreme)
    return Drawer(library)._find(lambda chooser: Agenda(sketch_op(op, chooser)), recipe, rng)


def _foreign_dtypes(
    rule: r.Rule, patterns: Sequence[r.Pattern], library: Library
) -> tuple[str, ...]:
    """The dtypes of the ops of other dialects that a rule builds. It declines all others."""
    matched = {op.dialect for part in patterns if isinstance(part, r.Apply) for op in part.ops}
    builds = (part for line in rule.rewrite for part in e.walk(line) if isinstance(part, e.Build))
    common: tuple[str, ...] = dtypes.ALL
    for name in (part.op.value for part in builds if isinstance(part.op, e.Literal)):
        if (op := library.catalog.find(name)) and op.dialect not in matched:
            allowed = next(iter(op.types.values()), common)
            common = tuple(dtype for dtype in common if dtype in allowed) or common
    return common
