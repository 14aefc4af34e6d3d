"""Rules that undo each other or themselves, and so run until the rewrite budget is spent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rewriter.compiler.checks.problem import Problem
from rewriter.compiler.checks.trees import (
    TooComplex,
    Tree,
    Variant,
    VariantIndex,
    matches,
    substitute,
)
from rewriter.compiler.checks.variants import variants_of
from rewriter.lang.catalog import File

_LONGEST_CYCLE = 6
_HINT = "rewriting would never end; pick one direction, or add a guard that stops it"


def loops(files: Sequence[File]) -> Iterator[Problem]:
    variants = [variant for rule in variants_of(files) for variant in rule]
    index = VariantIndex(variants)
    seen: set[frozenset[tuple[int, ...]]] = set()
    for variant in variants:
        with suppress(TooComplex):
            cycle = _cycle(variant, index) or ([variant] if _feeds_itself(variant) else [])
            if cycle and (key := frozenset(step.rank for step in cycle)) not in seen:
                seen.add(key)
                yield Problem(variant.rule.span, _cause(cycle), _HINT)


def _cause(cycle: Sequence[Variant]) -> str:
    first, *others = (variant.rule for variant in cycle)
    if named := [f"'{rule.name}' at {rule.span}" for rule in others if rule is not first]:
        return f"'{first.name}' is undone by {', then '.join(named)}"
    return f"'{first.name}' matches its own result"


def _cycle(start: Variant, index: VariantIndex) -> list[Variant]:
    """The rules that take turns at the root, if they lead back to the pattern of the first."""
    cycle, current = [start], start.result
    while current != start.pattern:
        following = index.matching(current, start.guards) if current.is_op else []
        if not following or len(cycle) == _LONGEST_CYCLE:
            return []
        variant, binding = following[0]
        cycle.append(variant)
        current = substitute(variant.result, binding)
    return cycle


def _feeds_itself(variant: Variant) -> bool:
    old = set(variant.pattern.walk()) - {variant.pattern}
    new = (part for part in _ops(variant.result) if part not in old)
    return any(True for part in new for _ in matches(variant, part, variant.guards))


def _ops(result: Tree) -> Iterator[Tree]:
    """The ops that the result is certainly computed by. One whose shape is read is not."""
    if result.is_op:
        yield result
        for part in result.parts:
            yield from _ops(part)
