"""The generator's interface: Hypothesis strategies for cases of a rule or of an op."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from hypothesis import reject
from hypothesis import strategies as st

from rewriter.compiler.library import Library
from rewriter.lang.opdef import OpDef
from rewriter.lang.rule import Rule
from rewriter.verify.case import Case
from rewriter.verify.generator.drawing import PatternDrawer, draw_op
from rewriter.verify.generator.recipes import Recipe
from rewriter.verify.generator.search import NotFound
from rewriter.verify.generator.sketching import Choice, choices

_SEED_BYTES = 24


@st.composite
def recipes(draw: st.DrawFn, forks: Sequence[Choice], extreme: bool) -> tuple[Recipe, Random]:
    """The structure of a case, and the source of its sizes, attributes and numbers."""
    # With a strategy for each field, Hypothesis would spend two draws in three on copying one field
    # of a recipe over another. It makes and shrinks each of these choices all the same.
    recipe = Recipe.of(draw(st.randoms()).choice, forks, extreme=extreme, small=False)
    return recipe, Random(f"{recipe} {draw(_seeds()).hex()}")


def rule_cases(rule: Rule, library: Library, breaking: str = "") -> st.SearchStrategy[Case]:
    """Models that hold a match of the rule, with inputs to run them on.

    With `breaking`, they fail the guard that has this text, or with "*" any one guard or literal.
    """

    def case(drawn: tuple[Recipe, Random]) -> Case:
        try:
            # A drawer learns, and Hypothesis needs the same case from the same choices.
            return next(PatternDrawer(rule, library).draw(*drawn, breaking=breaking).cases())
        except NotFound:
            reject()

    return recipes(choices(rule), rule.promise.level in ("bits", "value")).map(case)


def op_cases(op: OpDef, library: Library, *, extreme: bool = True) -> st.SearchStrategy[Case]:
    """Models that hold one valid op. `extreme` lets its constants hold NaN and infinities."""

    def case(seed: bytes) -> Case:
        try:
            return next(draw_op(op, library, seed, extreme=extreme).cases())
        except NotFound:
            reject()

    return _seeds().map(case)


def _seeds() -> st.SearchStrategy[bytes]:
    return st.binary(min_size=_SEED_BYTES, max_size=_SEED_BYTES)
