"""One decision tree per root op, which picks the few rules that are worth trying at an op.

A rule contributes rows of tests that any match must pass. Rules with a common prefix share its
branches, so the cost at an op follows the rules that nearly match, not the rules that exist.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from rewriter.compiler.expressions import literal
from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang import rule as r

MAX_DEPTH = 12
MAX_ROWS = 16
MAX_TESTS = 16
# A switch with more branches than this becomes a dictionary lookup.
MAX_INLINE_BRANCHES = 3

Path = tuple[int, ...]
# Source that reads one feature of the graph near `op`, and the values that it may have.
Row = dict[str, frozenset[Any]]


@dataclass
class Switch:
    feature: str
    branches: list[tuple[list[str], DecisionTree]]
    table: str = ""


@dataclass
class DecisionTree:
    name: str
    rules: list[str] = field(default_factory=list)
    switches: list[Switch] = field(default_factory=list)


class Forest:
    """The trees of one file. `functions` are those that stand alone; the rest are inlined."""

    def __init__(self, rules: Sequence[tuple[str, r.Rule]]) -> None:
        self.functions: list[DecisionTree] = []
        self.tables: list[Switch] = []
        self.roots: dict[str, str] = {}
        self._serials = itertools.count(1)
        rows = [(name, row) for name, rule in rules for row in _Rows(rule).all()]
        for kinds, group in _split(rows, "op.kind"):
            tree = self._tree(group, 0)
            tree.name = f"select_{sorted(kinds)[0].replace('.', '_')}_{next(self._serials)}"
            self.functions.append(tree)
            self.roots.update(dict.fromkeys(sorted(kinds), tree.name))

    def _tree(self, rows: list[tuple[str, Row]], depth: int) -> DecisionTree:
        tree = DecisionTree("")
        settled = depth >= MAX_DEPTH or (depth > 0 and len({name for name, _ in rows}) == 1)
        tree.rules = list(dict.fromkeys(name for name, row in rows if settled or not row))
        rows = [(name, row) for name, row in rows if name not in tree.rules]
        while rows:
            feature = Counter(feature for _, row in rows for feature in row).most_common(1)[0][0]
            groups = _split([entry for entry in rows if feature in entry[1]], feature)
            rows = [entry for entry in rows if feature not in entry[1]]
            branches = [(sorted(map(literal, k)), self._tree(g, depth + 1)) for k, g in groups]
            switch = Switch(feature, branches)
            if len(branches) > MAX_INLINE_BRANCHES:
                switch.table = f"BRANCHES_{next(self._serials)}"
                self.tables.append(switch)
                for _, child in branches:
                    child.name = f"branch_{next(self._serials)}"
                    self.functions.append(child)
            tree.switches.append(switch)
        return tree


def _split(
    rows: list[tuple[str, Row]], feature: str
) -> list[tuple[list[Any], list[tuple[str, Row]]]]:
    """Group rows by the value of a feature. Values that lead to the same rows share a branch."""
    by_value: dict[Any, list[int]] = {}
    for position, (_, row) in enumerate(rows):
        for value in sorted(row[feature], key=repr):
            by_value.setdefault(value, []).append(position)
    by_rows: dict[tuple[int, ...], list[Any]] = {}
    for value, positions in by_value.items():
        by_rows.setdefault(tuple(positions), []).append(value)
    rest = [(name, {f: v for f, v in row.items() if f != feature}) for name, row in rows]
    return [(values, [rest[i] for i in positions]) for positions, values in by_rows.items()]


class _Rows:
    """The tests of one rule: one row for each way that its choices near the root can go."""

    def __init__(self, rule: r.Rule) -> None:
        self.rule = rule
        self.facts = list(_guard_facts(rule))
        # How many operands the root is sure to have, which can then be read without a check.
        self.required = 0

    def all(self) -> list[Row]:
        for reach in range(4, 0, -1):
            rows = self.pattern(self.rule.match[-1].pattern, (), reach)
            if len(rows) <= MAX_ROWS:
                break
        # Kinds come first, since they are the cheapest tests and turn most ops away.
        ranked = (sorted(row.items(), key=lambda t: not t[0].endswith(".kind")) for row in rows)
        return [dict(tests[:MAX_TESTS]) for tests in ranked]

    def pattern(self, pattern: r.Pattern | None, path: Path, reach: int) -> list[Row]:
        if len(path) >= reach:
            return [{}]
        value = f"match.at(op, {', '.join(map(str, path))})"
        if len(path) == 1 and path[0] < self.required:
            value = f"op.operands[{path[0]}]"
        match pattern:
            case r.Bind(name=name) if name in self.rule.statement_of:
                return self.pattern(self.rule.statement_of[name].pattern, path, reach)
            case r.Bind(name=name):
                return [self.known(name, value)]
            case r.Label(inner=inner) | r.Const(inner=inner):
                return self.pattern(inner, path, reach)
            case r.Number(inner=r.Equals(value=e.Literal(value=int() | float() as number))):
                return [{f"match.number({value})": _roundings(number)} if number == number else {}]
            case r.Number(inner=r.Bind(name=name)):
                return [self.known(name, f"match.number({value})")]
            case r.Either(options=options):
                return [row for option in options for row in self.pattern(option, path, reach)]
            case r.Apply():
                return self.apply(pattern, path, reach, f"{value}.op" if path else "op")
        return [{}]

    def apply(self, pattern: r.Apply, path: Path, reach: int, op: str) -> list[Row]:
        own: Row = {f"{op}.kind": frozenset(pattern.names)}
        if not path:
            arities = [port.arity for port in pattern.ops[0].operands]
            self.required = len(list(itertools.takewhile("single".__eq__, arities)))
        for name, inner in pattern.params:
            own |= self.param(pattern.ops[0].params[name].kind, inner, f"{op}.params.get({name!r})")
        listed = itertools.takewhile(lambda p: not isinstance(p, r.Many | r.Each), pattern.variadic)
        operands = [*pattern.operands, *listed]
        swapped = [[operands[1], operands[0], *operands[2:]]] if pattern.commutes else []
        rows = []
        for order in (operands, *swapped):
            found = [own]
            for slot, operand in enumerate(order):
                below = self.pattern(operand, (*path, slot), reach)
                found = [a | b for a in found for b in below][: MAX_ROWS + 1]
            rows += found
        return rows

    def param(self, kind: str, pattern: r.Pattern, feature: str) -> Row:
        if kind in ("tensor", "any", "axes", "axis_list", "floats"):
            return {}
        if isinstance(pattern, r.Bind):
            return {} if kind == "axis" else self.known(pattern.name, feature)
        wanted = _literal(pattern.value) if isinstance(pattern, r.Equals) else None
        if wanted is None or wanted != wanted or (kind == "axis" and str(wanted)[0] == "-"):
            return {}
        is_number = kind == "float" and isinstance(wanted, int | float)
        return {feature: _roundings(wanted) if is_number else frozenset([wanted])}

    def known(self, name: str, source: str) -> Row:
        """The tests that guards such as `x.rank == 4` put on a name."""
        is_value = self.rule.kinds.get(name) == "value"
        return {
            template.format(source): frozenset([wanted])
            for subject, template, wanted in self.facts
            if subject == name and is_value == (template != "{}")
        }


def _guard_facts(rule: r.Rule) -> Iterator[tuple[str, str, Any]]:
    for guard in rule.guards:
        test = guard.value
        if not (isinstance(test, e.Binary) and test.operator == "=="):
            continue
        wanted = _literal(test.right)
        if wanted is None or wanted != wanted:
            continue
        match test.left:
            case e.Name(id=name):
                yield name, "{}", wanted
            case e.Field(e.Name(id=name), "rank"):
                yield name, "match.rank({})", wanted
            case e.Field(e.Name(id=name), "dtype" | "shape" as part):
                yield name, f"{{}}.type.{part}", wanted
            case e.Index(e.Field(e.Name(id=name), "shape"), e.Literal(int() as axis)):
                yield name, f"match.size_at({{}}, {axis})", wanted


def _literal(expr: e.Expr) -> Any:
    try:
        return e.literal_value(expr)
    except ValueError:
        return None


def _roundings(number: float) -> frozenset[float]:
    """Every value that a constant of any dtype has when it holds `number`."""
    with np.errstate(all="ignore"):
        exact = np.asarray(float(number))
        rounded = [
            float(exact.astype(dtypes.to_numpy(d))) for d in dtypes.ALL if dtypes.is_float(d)
        ]
    return frozenset([number, *(value for value in rounded if value and np.isfinite(value))])
