"""What every driver and pass of one run shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from rewriter.compiler.library import Library, builtin_library
from rewriter.ir.model import Model
from rewriter.ir.op import Op, Value
from rewriter.ir.spilling import Spill
from rewriter.rewrite.events import Listener, Tally
from rewriter.rewrite.target import GENERIC, Target
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.ruleinfo import RuleInfo
from rewriter.support import limits


@dataclass
class Workspace:
    """A model being rewritten. `accepts` says whether a new op may join it."""

    model: Model
    table: OpTable
    accepts: Callable[[Op], bool] = lambda op: True
    listener: Listener | None = None
    tally: Tally = field(default_factory=Tally)
    # Matches that were refused for their size, so that no later sweep computes them again.
    oversized: set[tuple[RuleInfo | None, frozenset[Op]]] = field(default_factory=set)
    # Values that nothing may replace.
    frozen: Collection[Value] = ()
    spill: Spill = field(default_factory=Spill)
    # A schedule sets these for its passes.
    target: Target = field(default_factory=lambda: GENERIC)
    library: Library = field(default_factory=builtin_library)
    # The target's workarounds, by the op that they match.
    workarounds: Mapping[str | None, Sequence[RuleInfo]] = field(default_factory=dict)
    _allowance: float | None = None
    _list_steps: Counter[str] = field(default_factory=Counter)
    _size: int | None = None

    def may_search(self, rule: str, steps: int) -> bool:
        """Whether a rule may take so many more steps along long lists. Asking spends them."""
        self._list_steps[rule] += steps
        beyond = self._list_steps[rule] - limits.BASE_LIST_STEPS
        if beyond > 0 and self._size is None:
            self._size = sum(1 + len(op.operands) for op in self.model.walk())
        return beyond <= limits.LIST_STEPS_PER_OP * (self._size or 0)

    def may_grow(self, growth: int) -> bool:
        """Whether the model's constants may grow by so many bytes. Asking spends the allowance."""
        if growth <= limits.FREE_GROWTH_BYTES:
            return True
        if self._allowance is None:
            tensors = (value.const for op in self.model.walk() for value in op.results)
            self._allowance = limits.GROWTH_SHARE * sum(t.nbytes for t in tensors if t)
        if growth > self._allowance:
            return False
        self._allowance -= growth
        return True
