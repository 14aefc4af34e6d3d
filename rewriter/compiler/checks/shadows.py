"""Rules that can never fire, because earlier ones take everything that they match."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rewriter.compiler.checks.problem import Problem
from rewriter.compiler.checks.trees import (
    Binding,
    TooComplex,
    Variant,
    VariantIndex,
    matches,
    substitute,
)
from rewriter.compiler.checks.variants import variants_of
from rewriter.lang import expr as e
from rewriter.lang.catalog import File
from rewriter.lang.scope import Definitions

_LENIENCE = {"never": 0, "free": 1, "allow": 2}


def shadowed(files: Sequence[File]) -> Iterator[Problem]:
    rules = variants_of(files)
    index = VariantIndex([variant for variants in rules for variant in variants])
    for variants in rules:
        covers = []
        for variant in variants:
            if not (cover := _cover(variant, index, files[0].names.definitions)):
                break
            covers.append(cover)
        else:
            yield _problem(variants[0], covers)


def _problem(variant: Variant, covers: Sequence[Variant]) -> Problem:
    rule, first = variant.rule, covers[0].rule
    where = f"'{first.name}' at {first.span}"
    back = matches(variant, covers[0].pattern, covers[0].guards)
    if any(substitute(variant.result, binding) == covers[0].result for binding in back):
        return Problem(rule.span, f"'{rule.name}' is a duplicate of {where}", "remove one", True)
    hint = "that rule goes first and takes every match; narrow it, or raise this one's priority"
    # A run that asks for a stronger promise leaves the earlier rule out.
    always = all(cover.rule.promise.implies(rule.promise) for cover in covers)
    return Problem(rule.span, f"'{rule.name}' is shadowed by {where}", hint, always)


def _cover(variant: Variant, index: VariantIndex, definitions: Definitions) -> Variant | None:
    try:
        for other, binding in index.matching(variant.pattern, variant.guards):
            if other.rank < variant.rank and (
                _refused_together(other, variant, binding) or _always_fires(other, definitions)
            ):
                return other
    except TooComplex:
        pass
    return None


def _refused_together(earlier: Variant, later: Variant, binding: Binding) -> bool:
    """Two rules that build the same thing are turned down for the same reasons."""
    lenient = _LENIENCE[earlier.rule.shared] >= _LENIENCE[later.rule.shared]
    lenient &= earlier.rule.slower in ("allow", later.rule.slower)
    return lenient and substitute(earlier.result, binding) == later.result


def _always_fires(variant: Variant, definitions: Definitions) -> bool:
    """Whether neither sharing, nor the opset, nor a computation can stop the rewrite."""
    rule = variant.rule
    lines = [*(step for step in rule.steps if step.target), *rule.rewrite]
    parts = [part for line in lines for part in e.walk(line.value)]
    if len(rule.roots) > 1 or any(isinstance(p, e.Call | e.Field | e.Binary) for p in parts):
        return False
    built = sum(isinstance(part, e.Build) for part in parts)
    if rule.size > 1 and (rule.shared == "never" or (rule.shared == "free" and built > 1)):
        return False
    if rule.slower == "never":
        return False
    old, new = (
        {part.label[0] for part in side.walk() if part.is_op and isinstance(part.label, tuple)}
        for side in (variant.pattern, variant.result)
    )
    matched = list(filter(None, map(definitions.find, old)))
    return all(
        any(op.dialect == other.dialect and op.since <= other.since for other in matched)
        for op in filter(None, map(definitions.find, new))
    )
