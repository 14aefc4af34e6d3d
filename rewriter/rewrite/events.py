"""What drivers tell their callers: each change, each refusal, and the totals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rewriter.ir.op import Op, Value
from rewriter.ir.unknown import NoMatch
from rewriter.semantics.ruleinfo import RuleInfo


class Change(NamedTuple):
    """One rewrite. `rule` is None where `name` is a step of the driver, such as folding."""

    name: str
    rule: RuleInfo | None
    matched: Sequence[Op]
    created: Sequence[Op]
    replaced: Sequence[tuple[Value, Value]]


class Refusal(NoMatch):
    """The driver turns a match down.

    `reason` is one of: type, cycle, shared, cost, opset, growth, region, unused, rounding, frozen,
    workaround.
    """

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class Stop(Exception):
    """Raised by `Listener.before` to end rewriting with the graph as it stands."""


class Listener:
    """Subclass this to follow a run."""

    def before(self, change: Change) -> None:
        """The graph is still untouched, and `change.created` are not in it yet."""

    def after(self, change: Change) -> None:
        """The new ops are in place and the dead ones are gone."""

    def abandoned(self, rule: RuleInfo, root: Op, why: Exception) -> None:
        """A match passed its guards but did not fire: a `Refusal`, `Mismatch` or the like."""


@dataclass
class Tally:
    """By rule or pass. `attempts` and `seconds` are kept only while `timed`.

    `inexact` says why a rule was last refused for its rounding. After a conversion, `left` says
    why each op was not lowered, `blocking` holds those that would fail it, if it only analysed,
    and `subgraphs` has the number of the model's ops in each subgraph.
    """

    timed: bool = False
    hits: Counter[str] = field(default_factory=Counter)
    attempts: Counter[str] = field(default_factory=Counter)
    seconds: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    inexact: dict[str, str] = field(default_factory=dict)
    left: dict[Op, str] = field(default_factory=dict)
    blocking: dict[Op, str] = field(default_factory=dict)
    subgraphs: list[int] = field(default_factory=list)
