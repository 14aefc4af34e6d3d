"""Sizes as unknowns, and the relations that signatures and guards state between them."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

import numpy as np

from rewriter.ir import dims
from rewriter.ir.dims import Atom, Dim, Sym
from rewriter.ir.types import TensorType
from rewriter.ir.unknown import UNKNOWN
from rewriter.semantics import values as ex
from rewriter.semantics.functions.registry import Relation
from rewriter.verify.generator.choosing import Chooser
from rewriter.verify.generator.solver import Solver
from rewriter.verify.generator.style import OPTIONS, Conflict, Style, require

_HOLDS: dict[str, Callable[[int, int], bool]] = {
    "equal": lambda a, b: a == b,
    "differ": lambda a, b: a != b,
    "at_least": lambda a, b: a >= b,
    "stretch": lambda a, b: b in (a, 1),
    "broadcast": lambda a, b: a == b or 1 in (a, b),
}
# For each relation under which one size follows another: whether `b` may be 1 instead, and `a`.
_MAY_BE_ONE = {"equal": (False, False), "stretch": (True, False), "broadcast": (True, True)}
# Where the solver has the choice, it stays at or below this size.
_MODEST = 16
# Beside an axis that is longer than this, most others have size 1.
_LONG = 40


@cache
def _unknown(serial: int) -> Sym:
    return dims.of_atom(Atom(f"s{serial}", "named", (), 1, dims.MAX_SIZE))


def unknowns(*sizes: Any) -> list[Atom]:
    inside = {atom for size in sizes if type(size) is Sym for atom in dims.atoms_in(size)}
    return sorted(atom for atom in inside if atom.kind == "named")


def is_opaque(size: Any) -> bool:
    """Whether inference gave up on a size, so that nothing can be solved through it."""
    return type(size) is Sym and any(atom.kind == "anonymous" for atom in dims.atoms_in(size))


def _lone(size: Dim, other: Dim, taken: Iterable[Atom] = ()) -> Atom | None:
    """The unknown that `size` is, unless `other` holds it too or it is taken."""
    atom = size.atom if type(size) is Sym else None
    return (
        atom if atom and atom.kind == "named" and atom not in (*taken, *unknowns(other)) else None
    )


class Sizes:
    """The unknowns of one instance. All here only grows, so `undo` can return to any `mark`."""

    def __init__(self, style: Style, rng: Chooser, solver: Solver) -> None:
        self.style, self.rng, self.solver = style, rng, solver
        self.made: list[Sym] = []
        self.bound: dict[Atom, Dim] = {}
        self.relations: list[Relation] = []

    def mark(self) -> tuple[int, int, int]:
        return len(self.made), len(self.bound), len(self.relations)

    def undo(self, mark: tuple[int, int, int]) -> None:
        del self.made[mark[0] :], self.relations[mark[2] :]
        self.bound = dict(itertools.islice(self.bound.items(), mark[1]))

    def fresh(self) -> Sym:
        self.made.append(_unknown(len(self.made)))
        return self.made[-1]

    def name(self, size: Sym) -> Sym:
        """An unknown that stands for a broadcast, so that later sizes stay simple."""
        self.relations.append(("equal", size, unknown := self.fresh()))
        return unknown

    def resolve(self, item: Any) -> Any:
        """A size, or a type, list or array of sizes, with all that is settled filled in."""
        while type(item) is Sym and not self.bound.keys().isdisjoint(dims.atoms_in(item)):
            item = _substitute(item, self.bound)
        if type(item) is TensorType:
            return item._replace(shape=self.resolve(item.shape))
        if type(item) is tuple:
            return tuple(map(self.resolve, item))
        if isinstance(item, np.ndarray) and item.dtype == object:
            return np.array([self.resolve(x) for x in item.flat], object).reshape(item.shape)
        return item

    def relate(self, kind: str, a: Any, b: Any) -> None:
        """Relate two sizes or shapes. Raises `Conflict` if that is already known to fail."""
        if isinstance(a, tuple) and isinstance(b, tuple):
            require({"equal": len(a) == len(b), "stretch": len(a) >= len(b)}.get(kind, True))
            for pair in zip(a[::-1], b[::-1], strict=False):
                self.relate(kind, *pair)
        elif isinstance(a, int | Sym) and isinstance(b, int | Sym):
            self._relate(kind, self.resolve(a), self.resolve(b))
        elif kind == "equal" and a is not UNKNOWN and b is not UNKNOWN:
            require(ex.eq(a, b))

    def _relate(self, kind: str, a: Dim, b: Dim) -> None:
        if is_opaque(a) or is_opaque(b):
            return
        if a == b or (type(a) is not Sym and type(b) is not Sym):
            if not _HOLDS[kind](*((0, 0) if a == b else (int(a), int(b)))):
                raise Conflict(f"sizes {a} and {b} do not fit")
            return
        # Inference knows nothing of relations, so it gains from each unknown that can be replaced.
        for size, other in ((b, a), (a, b)) if kind == "equal" else ():
            if atom := _lone(size, other):
                require(type(other) is Sym or other >= 0)
                self.bound[atom] = other
                return
        self.relations.append((kind, a, b))

    def settle(self, wanted: Iterable[Any] | None = None, shown: tuple[Dim, ...] = ()) -> None:
        """Give numbers to the unknowns in `wanted`, or to all. `shown` are those of a result."""
        free = unknowns(*self.resolve(tuple(self.made if wanted is None else wanted)))
        if not free and wanted is not None:
            return
        needs = [(kind, self.resolve(a), self.resolve(b)) for kind, a, b in self.relations]
        needs = [need for need in needs if not any(map(is_opaque, need))]
        extremes = self._extremes(free, unknowns(*self.resolve(shown)))
        drawn = self._drawn(needs, free, extremes)
        if broken := [need for need in needs if not _holds(need, drawn)]:
            related = unknowns(*(size for need in needs for size in need))
            require(all(unknowns(*need) for need in broken))
            wishes = self._wishes({atom: drawn[atom] for atom in related}, extremes, broken)
            drawn |= self.solver.solve(related, needs, wishes)
        self.bound |= {atom: drawn[atom] for atom in free}

    def _extremes(self, free: list[Atom], shown: list[Atom]) -> dict[Atom, Dim]:
        """The sizes that the style wants long, or empty."""
        rng, style = self.rng, self.style
        if free and style.long and rng.pick("long", (True, False), True):
            # Sizes that only relate to each other, such as two that are joined, both need room.
            return dict.fromkeys(rng.choices(free, k=1 if style.long > _LONG else 2), style.long)
        if free and rng.pick("empty", (True, *[False] * 7), style.empty):
            # An empty result hides every value, while a sum of nothing shows them.
            inner = [atom for atom in free if atom not in shown]
            return {
                rng.choice(inner if inner and (style.constants or rng.random() < 0.5) else free): 0
            }
        return {}

    def _drawn(
        self, needs: list[Relation], free: list[Atom], extremes: dict[Atom, Dim]
    ) -> dict[Atom, Dim]:
        """A number for each unknown. One that must equal a size, or stretch to it, follows that."""
        drawn, numbers = dict(extremes), self._numbers(max(map(int, extremes.values()), default=0))
        broadcasts = self.rng.pick("broadcasts", (True, False), self.style.broadcasts)

        def number(size: Dim) -> Dim:
            drawn.update({atom: next(numbers) for atom in unknowns(size) if atom not in drawn})
            return _substitute(size, drawn)

        for kind, a, b in (need for need in needs if need[0] in _MAY_BE_ONE):
            sides = [*zip((b, a), _MAY_BE_ONE[kind], strict=True)]
            (size, may_be_one), (other, stretches) = sides if _lone(b, a, drawn) else sides[::-1]
            if not (atom := _lone(size, other, drawn)):
                continue
            # Where the other size is 1 and stretches, this one is free.
            if type(n := number(other)) is not Sym and n >= 0 and not (n == 1 and stretches):
                drawn[atom] = 1 if may_be_one and broadcasts and self.rng.random() < 0.4 else n
        for size in (*(side for need in needs for side in need[1:]), *map(dims.of_atom, free)):
            number(size)
        return drawn

    def _numbers(self, long: int) -> Iterator[int]:
        rng, style = self.rng, self.style
        largest = rng.pick("largest", {*OPTIONS["largest"], style.largest}, style.largest)
        manner = rng.pick("sizes", OPTIONS["sizes"], style.sizes)
        while True:
            if long > _LONG:
                yield rng.choice((1, 1, 1, 2))
            elif manner == "distinct":
                yield from rng.sample(range(2, largest + 3), largest + 1)
            else:
                yield (
                    largest
                    if manner == "equal"
                    else rng.randint(rng.randint(1, min(2, largest)), largest)
                )

    def _wishes(
        self, drawn: dict[Atom, Dim], extremes: dict[Atom, Dim], broken: list[Relation]
    ) -> list[Relation]:
        """The dearest come first. Left alone, Z3 would give 0, 1 and sizes that only just fit."""
        rng, most = self.rng, max(_MODEST, self.style.long)
        sizes = {dims.of_atom(atom): n for atom, n in rng.sample(list(drawn.items()), len(drawn))}
        return [
            *(("at_least", size, 1) for size, n in sizes.items() if n),
            *(("equal", size, n) for size, n in sizes.items() if size.atom in extremes),
            *(("at_least", most, size) for size in sizes),
            *(("at_least", size, 2) for size, n in sizes.items() if n not in (0, 1)),
            *(
                ("at_least", a, b + rng.randrange(2 * self.style.largest))
                for kind, a, b in broken
                if kind == "at_least"
            ),
            *(
                ("equal", size, n)
                for size, n in sorted(sizes.items(), key=lambda item: item[1] == 1)
            ),
        ]


def _substitute(size: Dim, values: dict[Atom, Dim]) -> Dim:
    atom = size.atom if type(size) is Sym else None
    return values[atom] if atom in values else dims.substitute(size, values)


def _holds(relation: Relation, numbers: dict[Atom, Dim]) -> bool:
    a, b = (_substitute(side, numbers) for side in relation[1:])
    return isinstance(a, int) and isinstance(b, int) and _HOLDS[relation[0]](a, b)
