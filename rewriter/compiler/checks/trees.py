"""One form for patterns, guards and rewrites, so that one rule can be matched against another."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rewriter.lang.rule import Rule

# Sharing can make a tree exponentially larger than its rule.
_LARGEST = 2000
_CONSTANTS = ("literal", "splat", "scalar", "computed")


class TooComplex(Exception):
    """The rule is not compared with others."""


class Tree(NamedTuple):
    """A pattern, a guard or a result.

    `label` tells apart the trees of one `head`: ops, variables, literals, functions. A "variable"
    stands for anything present, a "constant" for a constant, and "anything" may also be absent. The
    first two parts of a "commutative" op are in a fixed, arbitrary order.
    """

    head: str
    label: Hashable
    parts: tuple[Tree, ...]
    size: int

    @property
    def is_variable(self) -> bool:
        return self.head in ("variable", "constant", "anything")

    @property
    def is_op(self) -> bool:
        return self.head in ("op", "commutative")

    def walk(self) -> Iterator[Tree]:
        yield self
        for part in self.parts:
            yield from part.walk()


Binding: TypeAlias = Mapping[Tree, Tree]


def tree(head: str, label: Hashable = None, parts: Iterable[Tree] = ()) -> Tree:
    found = list(parts)
    if head == "commutative":
        found[:2] = sorted(found[:2], key=repr)
    if (size := 1 + sum(part.size for part in found)) > _LARGEST:
        raise TooComplex
    return Tree(head, label, tuple(found), size)


def literal(value: object) -> Tree:
    # As text, so that 0 and -0.0 differ while 1, 1.0 and True do not.
    whole = isinstance(value, int) and abs(value) < 2**53
    return tree("literal", repr(float(value) if whole and isinstance(value, int) else value))


ABSENT = literal(None)
# How guards refer to the value that the rule replaces.
ROOT = tree("root")


class Variant(NamedTuple):
    """A rule with one of its alternatives and family rows. `rank` is its turn in the driver."""

    rule: Rule
    rank: tuple[int, int, int]
    pattern: Tree
    guards: frozenset[Tree]
    result: Tree


def substitute(subject: Tree, binding: Binding) -> Tree:
    if subject in binding:
        return binding[subject]
    return tree(subject.head, subject.label, (substitute(p, binding) for p in subject.parts))


def matches(variant: Variant, subject: Tree, known: frozenset[Tree]) -> Iterator[Binding]:
    """The ways in which `variant` certainly matches `subject`, of which `known` holds."""
    for binding in _match(variant.pattern, subject, {}):
        if all(substitute(guard, binding) in known for guard in variant.guards):
            yield binding


def _match(general: Tree, subject: Tree, binding: Binding) -> Iterator[Binding]:
    if general.is_variable:
        if _stands_for(general, subject) and binding.get(general, subject) == subject:
            yield {**binding, general: subject}
        return
    alike = general.head == subject.head or (general.head, subject.head) == ("splat", "scalar")
    if alike and general.label == subject.label and len(general.parts) == len(subject.parts):
        parts = subject.parts
        yield from _match_all(general.parts, parts, binding)
        if general.head == "commutative" and parts[0] != parts[1]:
            yield from _match_all(general.parts, (parts[1], parts[0], *parts[2:]), binding)


def _match_all(
    generals: Sequence[Tree], subjects: Sequence[Tree], binding: Binding
) -> Iterator[Binding]:
    found = [binding]
    for general, subject in zip(generals, subjects, strict=True):
        found = [wider for known in found for wider in _match(general, subject, known)]
        if len(found) > _LARGEST:
            raise TooComplex
    return iter(found)


def _stands_for(variable: Tree, subject: Tree) -> bool:
    if variable.head == "anything" or subject.head == "many":
        return subject.head != "many"
    if variable.head == "constant" and subject.head not in ("constant", *_CONSTANTS):
        return False
    return subject != ABSENT and subject.head != "anything"


def _features(trees: Iterable[Tree]) -> frozenset[Hashable]:
    """Labels and pairs of labels. Whatever a pattern matches has all of the pattern's."""
    parts = [part for whole in trees for part in whole.walk() if not part.is_variable]
    pairs = ((a.label, b.label) for a in parts for b in a.parts if not b.is_variable)
    return frozenset([*(part.label for part in parts), *pairs])


class VariantIndex:
    """Variants by their rarest feature, which spares comparing each with all the others."""

    def __init__(self, variants: Sequence[Variant]) -> None:
        needs = [_features([variant.pattern, *variant.guards]) for variant in variants]
        counts = Counter(feature for features in needs for feature in features)
        self.buckets: dict[Hashable, list[tuple[frozenset[Hashable], Variant]]] = defaultdict(list)
        for features, variant in zip(needs, variants, strict=True):
            self.buckets[min(features, key=counts.__getitem__)].append((features, variant))

    def matching(self, subject: Tree, known: frozenset[Tree]) -> list[tuple[Variant, Binding]]:
        """In the order in which the driver would try them."""
        features = _features([subject, *known])
        entries = (entry for feature in features for entry in self.buckets.get(feature, ()))
        likely = sorted((v for needs, v in entries if needs <= features), key=lambda v: v.rank)
        return [(v, binding) for v in likely for binding in matches(v, subject, known)]
