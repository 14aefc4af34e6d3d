"""Named choices, whose odds come from what earlier draws of the same rule made of them.

An option is the likelier the fewer instances have had it, and the more of those were of a new form.
So a run covers the ranks, dtypes and attribute values that are valid, also those that are valid
only seldom, and then their mixtures. A draw that keeps failing turns to the options that worked.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any

# After so many failures, a draw prefers what has worked as much as it ever will.
_DESPERATE = 6
# A favourite counts as so many times all the options.
_FAVOUR = 4
_NONE = object()


@dataclass(slots=True)
class Count:
    """How often an option has been part of an instance, of one of a new form, and of a failure."""

    kept: int = 0
    new: int = 0
    failed: int = 0

    def weight(self, share: int, failures: int) -> float:
        success = (self.kept + 0.5) / (self.kept + self.failed + 1)
        # An option that only ever fails is as good as covered, and one that leads to news is not.
        covered = self.kept - self.new * 7 / 8 + (self.failed / (self.kept + 1)) ** 2 / 8
        return float(share * success ** (2 * min(failures / _DESPERATE, 1)) / (1 + covered / share))


@dataclass
class History:
    """What the draws of one rule have had so far: each option, and each form of instance."""

    counts: dict[Hashable, Count] = field(default_factory=lambda: defaultdict(Count))
    forms: set[Hashable] = field(default_factory=set)


class Chooser(Random):
    """The source of one draw. `scope` says what it is working on, and qualifies each name."""

    def __init__(self, seed: int, history: History, *, learns: bool = True) -> None:
        super().__init__(seed)
        self.history, self.learns = history, learns
        self.scope: Hashable = None
        self.made: list[Count] = []
        self.failures = 0

    def pick(self, name: Hashable, options: Iterable[Hashable], favourite: Any = _NONE) -> Any:
        """One of the options, of which a repeated one has so many shares.

        A favourite among them is taken for as long as nothing fails, and after that mostly.
        """
        shares, counts, picked = Counter(options), self.history.counts, favourite
        if self.failures or favourite not in shares:
            weights = [
                counts[self.scope, name, option].weight(share, self.failures)
                * (_FAVOUR * shares.total() / share if option == favourite else 1)
                for option, share in shares.items()
            ]
            [picked] = self.choices(list(shares), weights)
        self.made.append(counts[self.scope, name, picked])
        return picked

    def one_in(self, count: int, name: Hashable) -> bool:
        return bool(self.pick(name, (True, *[False] * (count - 1))))

    def fail(self, since: int = 0) -> None:
        """Take back the choices from this one on."""
        self.failures += 1
        for count in self.made[since:]:
            count.failed += self.learns
        del self.made[since:]

    def succeed(self, form: Hashable) -> None:
        """`form` holds all of an instance but its sizes and numbers."""
        for count in self.made if self.learns else ():
            count.kept += 1
            count.new += form not in self.history.forms
        self.history.forms.add(form)
