"""Drawing attributes and list operands, by their kind."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.dims import Sym
from rewriter.ir.tensor import Tensor
from rewriter.semantics.params import Axis
from rewriter.verify.generator.boundaries import special_number
from rewriter.verify.generator.sketch import Slot
from rewriter.verify.generator.style import COMMON_DTYPES, Conflict, weighted_dtypes
from rewriter.verify.generator.values import convert

if TYPE_CHECKING:
    from rewriter.verify.generator.drafting import Draft

_FLOATS = (0.0, 1.0, 1.0, -1.0, 2.0, 0.5, 0.25, 1e-5, 1e-3, 1e-12)


class Attributes:
    """Each kind's method takes the kind's own arguments. `length` is one that a guard asks for."""

    def __init__(self, draft: Draft, name: str, slot: Slot | None) -> None:
        self.search, self.rng, self.sampler = draft.search, draft.rng, draft.sampler
        self.name, self.slot, self.length = name, slot, self.search.hint(slot, "length")

    def draw(self, kind: str, args: Sequence[Any], options: dict[str, Any]) -> Any:
        """None for a kind, such as text, of which only a sample can say what is valid."""
        method: Callable[..., Any] | None = getattr(self, f"_{kind}", None)
        return method(*args, **options) if method else None

    def respell(self, value: Any) -> Any:
        """A settled value as a model might write it, with some axes counted from the end."""
        if isinstance(value, tuple):
            entries = tuple(map(self.respell, value))
            unordered = type(value) is not tuple
            return self.sampler.shuffled(entries) if unordered else entries
        if type(value) is Axis:
            return int(value) - value.rank * self.pick("from the end", (False, False, True))
        return value

    def pick(self, what: str, options: Iterable[Hashable]) -> Any:
        return self.rng.pick((self.name, what), options)

    def special(self, *, whole: bool) -> float | None:
        """At times, if a guard reads the attribute, a number at which guards tend to turn."""
        numbers = self.search.sketch.numbers
        # Large windows are slow, so integers stay small in a rule that has no number above 2.
        is_plain = whole and max(map(abs, numbers), default=0) <= 2
        is_read = self.slot in self.search.agenda.thresholds
        if is_plain or not is_read or self.pick("special", (True, False)):
            return None
        number = special_number(self.rng, self.name, numbers, whole=whole)
        return number if whole else float(np.float32(number))

    def count(self, length: Any, most: int = 3, likely: Sequence[int] = ()) -> int:
        length = self.length if length is None else length
        counts = (0, *[*range(1, most + 1)] * 2, *likely)
        return int(self.pick("length", counts) if length is None else length)

    def _int(self, min: Any = None, max: Any = None) -> Any:
        if max is not None or type(min) is Sym:
            return self.sampler.integers(min, max)
        if min is None:
            return self.pick("number", (0, 1, *range(-3, 5)))
        return min + self.pick("number", (1, *range(2 + self.search.style.largest // 2)))

    def _float(self, min: Any = None, max: Any = None) -> float:
        if min is not None or max is not None:
            number = self.sampler.floats(min, max)
        elif sign := self.pick("sign", (0, 1, -1)):
            number = sign * self.rng.randint(1, 40) / self.rng.choice((8, 10))
        else:
            number = self.rng.choice(_FLOATS)
        # Files hold attributes as float32.
        return float(np.float32(number))

    def _bool(self) -> Any:
        return self._choice(False, True)

    def _choice(self, *options: Any) -> Any:
        return self.pick("option", options)

    def _dtype(self, *allowed: str | tuple[str, ...]) -> Any:
        names = [name for item in allowed for name in ([item] if isinstance(item, str) else item)]
        # A rule that names a dtype is about dtypes, so the rare ones count for more here.
        return self._choice(*weighted_dtypes(tuple(names or dtypes.ALL)), *(names or dtypes.ALL))

    def _ints(self, length: Any = None, min: Any = None, max: Any = None) -> tuple[Any, ...]:
        if self.pick("uniform", (False, False, True)):
            return (self._int(min, max),) * self.count(length)
        return tuple(self._int(min, max) for _ in range(self.count(length)))

    def _floats(self, length: Any = None, min: Any = None, max: Any = None) -> tuple[float, ...]:
        return tuple(self._float(min, max) for _ in range(self.count(length)))

    def _axis(self, rank: int) -> int:
        if not rank:
            raise Conflict("a scalar has no axis")
        # Guards tell the two ends from the rest, whatever the rank.
        end = self.pick("end", (0, -1, *[None] * min(rank - 2, 2)))
        return self.rng.randrange(1, rank - 1) if end is None else int(end % rank)

    def _axis_list(self, rank: int, length: Any = None) -> tuple[int, ...]:
        # The more sets there are of some length, the more of them a run needs.
        usual = sum(self.rng.random() < 0.5 for _ in range(rank))
        count = self.count(length, rank, (1, usual or 1) * rank)
        if count == 1:
            return (self._axis(rank),)
        return tuple(self.rng.sample(range(rank), count))

    def _axes(self, rank: int, length: Any = None) -> tuple[int, ...]:
        axes = self._axis_list(rank, length)
        trailing = self.pick("trailing", (False, False, False, True))
        return tuple(range(rank - len(axes), rank)) if trailing else axes

    def _new_axes(self, rank: int) -> tuple[int, ...]:
        count = self.length or self.pick("length", (1, 1, 2))
        return self._axis_list(rank + count, count)

    def _permutation(self, rank: int) -> tuple[int, ...]:
        """Any order, or at most a step from none, from an earlier one or from its inverse."""
        axes, facts = list(range(rank)), self.search.facts.values()
        lists = (v for v in facts if type(v) is tuple and all(type(n) is int for n in v))
        earlier = list(self.rng.choice([v for v in lists if sorted(v) == axes] or [axes]))
        inverse = sorted(axes, key=earlier.__getitem__)
        starts = (self.rng.sample(axes, rank), axes, earlier, inverse)
        order = starts[self.pick("start", (0, 0, 1, 2, 3))]
        step = self.pick("step", ("", "move", "swap", "swap last")) if rank > 1 else ""
        if step == "move":
            order.insert(self.rng.randrange(rank), order.pop(self.rng.randrange(rank)))
        elif step:
            a, b = self.rng.sample(range(rank), 2) if step == "swap" else (-2, -1)
            order[a], order[b] = order[b], order[a]
        return tuple(order)

    def _tensor(self) -> Tensor:
        return Tensor.of(convert([self.rng.randint(0, 3)], self._dtype(*COMMON_DTYPES)))
