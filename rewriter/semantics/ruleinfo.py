"""The compiled form of rules and pipelines."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from rewriter.ir.op import Op
from rewriter.support.errors import InputError, Span, suggest

LEVELS = ("bits", "value", "real", "within")
# When a matched op has users outside the match, a rule fires: if it adds no ops, always, or never.
SHARING = ("free", "allow", "never")
# Whether a rule fires where the target's cost model expects its result to be slower.
SLOWER = ("allow", "never")


class Promise(NamedTuple):
    """How closely a rule keeps results. `bound` belongs to "within"."""

    level: str
    bound: float = 0.0

    @classmethod
    def parse(cls, text: str) -> Promise:
        text = text.strip()
        if text in LEVELS[:-1]:
            return cls(text)
        if found := re.fullmatch(
            r"within\(\s*((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?)\s*\)", text
        ):
            return cls("within", float(found[1]))
        hint = suggest(text, [*LEVELS[:-1], "within(1e-3)"])
        raise InputError(f"'{text}' is not a promise", hint=hint)

    def implies(self, other: Promise) -> bool:
        return (LEVELS.index(self.level), self.bound) <= (LEVELS.index(other.level), other.bound)

    @property
    def is_computed(self) -> bool:
        """Whether the rule works its bound out from the numbers at hand, as quantising does."""
        return math.isinf(self.bound)

    def __str__(self) -> str:
        if self.is_computed:
            return "within(...)"
        return f"within({self.bound:g})" if self.level == "within" else self.level


@dataclass(frozen=True, slots=True, eq=False)
class RuleInfo:
    """A compiled rule.

    `apply(op, rewriter)` tries the rule with `op` as its root, and says whether it fired. A rule
    that belongs to an `option` runs only where tuning chooses it.
    """

    name: str
    location: str
    promise: Promise
    priority: int
    size: int
    shared: str
    apply: Callable[[Op, Any], bool | None]
    slower: str = "allow"
    option: str = ""


# Adds to a list the rules that may match at an op.
Selector = Callable[[Op, list[RuleInfo]], None]


class RuleSet(NamedTuple):
    """The rules of one file, and their decision trees by the name of the root op."""

    rules: tuple[RuleInfo, ...]
    selectors: Mapping[str, Selector]


class Stage(NamedTuple):
    """Passes run first, in turn. Then the rule sets run together until nothing changes.

    A stage with a `dialect` is skipped while the model has no op of it.
    """

    name: str
    passes: tuple[str, ...]
    rules: tuple[str, ...]
    span: Span | None = None
    dialect: str = ""


class Pipeline(NamedTuple):
    """The stages repeat up to `rounds` times, until a whole round changes nothing."""

    name: str
    promise: Promise
    stages: tuple[Stage, ...]
    rounds: int = 1
