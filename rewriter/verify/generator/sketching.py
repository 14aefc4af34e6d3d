"""From a rule, and a pick at each fork of its pattern, to a sketch. Also from a lone op."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.opdef import OpDef
from rewriter.lang.scope import target_names
from rewriter.semantics.functions import FUNCTIONS
from rewriter.verify.generator.boundaries import list_lengths, numbers_in
from rewriter.verify.generator.choosing import Chooser
from rewriter.verify.generator.conditions import Hint, joined, unconditional
from rewriter.verify.generator.samples import resolve_lines
from rewriter.verify.generator.sketch import Condition, Node, Sketch, Slot

# How many values a variadic operand of a lone op has.
_COUNTS = (1, 2, 0, 3, 2, 1)
# So many operands of a `*[...]` choose their own alternatives. Later ones follow the last.
_TURNS = 3
_LISTS = (r.Many, r.Each)


class Choice(NamedTuple):
    """A fork in a pattern. A run must take each option that has a label.

    `key` holds the pattern's identity, and which operand of a `*[...]` the fork is for.
    """

    key: tuple[int, int]
    labels: tuple[str, ...]


def choices(rule: r.Rule) -> list[Choice]:
    found, lengths = [], len(list_lengths(numbers_in(rule)))
    for family in rule.families:
        rows = (", ".join(map(str, row)) for row in family.rows)
        found.append(Choice((id(family), 0), tuple(f"{family.columns[0]} = {row}" for row in rows)))
    for pattern in (part for statement in rule.match for part in r.walk(statement.pattern)):
        if labels := _options(pattern, lengths):
            found.append(Choice((id(pattern), 0), labels))
        found += [Choice((id(blank), 0), ("", "")) for blank in _optional_blanks(pattern)]
        for inner in r.walk(pattern.inner) if isinstance(pattern, r.Each) else ():
            blank = ("",) * len(_options(inner, lengths))
            found += [Choice((id(inner), turn), blank) for turn in range(1, _TURNS) if blank]
    return list(dict.fromkeys(found))


def _optional_blanks(pattern: r.Pattern) -> list[r.Pattern]:
    """The `_` that stand for optional operands, and so also match where those are left out."""
    if not isinstance(pattern, r.Apply):
        return []
    ports = zip(pattern.operands, pattern.ops[0].operands, strict=False)
    return [p for p, port in ports if isinstance(p, r.Anything) and port.arity == "optional"]


def _options(pattern: r.Pattern, lengths: int = 0) -> tuple[str, ...]:
    if isinstance(pattern, r.Either):
        return tuple(map(_label, pattern.options))
    if isinstance(pattern, r.Optional):
        return f"{_label(pattern)}, left out", f"{_label(pattern)}, given"
    return ("",) * lengths if isinstance(pattern, _LISTS) else ()


def _label(pattern: r.Pattern) -> str:
    span = pattern.span
    return f"{span.excerpt} ({span.line}:{span.column})"


def sketch_rule(
    rule: r.Rule, forks: Sequence[Choice], picks: Sequence[int], numbers: list[float]
) -> Sketch:
    """`picks` holds an option for each of the forks, and `numbers` are those of the rule."""
    return _Sketcher(rule, dict(zip(forks, picks, strict=True)), numbers).sketch()


def sketch_op(op: OpDef, rng: Chooser) -> Sketch:
    """One op with every attribute free."""
    sketch, serials = Sketch(), itertools.count()

    def slot(role: str) -> Slot:
        name = f"_{role}{next(serials)}"
        return sketch.slots.setdefault(name, Slot(name, role))

    node = Node(op, params={name: slot("param") for name in op.params}, results=[slot("result")])
    node.regions = {name: slot("region") for name in op.regions}
    for port in op.operands:
        if port.arity == "variadic":
            count = max(port.at_least, rng.pick(port.name, _COUNTS))
            node.operands += [slot("leaf") for _ in range(count)]
        else:
            given = not port.param and (port.arity == "single" or rng.one_in(2, port.name))
            node.operands.append(slot("leaf") if given else None)
    sketch.nodes = sketch.roots = [node]
    return sketch


class _Sketcher:
    def __init__(self, rule: r.Rule, picks: Mapping[Choice, int], numbers: list[float]) -> None:
        self.rule, self.result = rule, Sketch(rule.name, numbers)
        self.lengths = list_lengths(self.result.numbers)
        self.picks = {choice.key: (pick, choice.labels[pick]) for choice, pick in picks.items()}
        self.serials = itertools.count()
        self.lists: dict[str, list[Slot]] = {}
        self.columns: dict[str, Any] = {}
        # Inside `*[...]`, the names that vary have a copy for each operand.
        self.renamed: dict[str, str] = {}
        self.turn = 0
        self.labels = {
            label.name: label
            for statement in rule.match
            for label in self.chosen(statement.pattern)
            if isinstance(label, r.Label)
        }

    def sketch(self) -> Sketch:
        rule, sketch = self.rule, self.result
        for family in rule.families:
            self.columns.update(zip(family.columns, family.rows[self.pick(family)], strict=True))
        for root in rule.roots:
            self.statement(root)
            sketch.roots.append(sketch.nodes[-1])
        for name in rule.kinds:
            if not self.is_bound(name):
                sketch.derived[name] = e.Literal(self.columns.get(name))
        for step in rule.steps:
            if step.target:
                self.derive(step.target, step.value)
            else:
                sketch.conditions += [
                    Condition(p, step.text, "guard") for p in joined(step.value, "and")
                ]
        self.computations()
        self.samples()
        return sketch

    def computations(self) -> None:
        """A function such as `per_channel` turns matches down too, wherever it is called."""
        lines = [line for line in (*self.rule.steps, *self.rule.rewrite) if line.target]
        local = {name for line in self.rule.rewrite for name in target_names(line.target)}
        found = []
        for line in lines:
            for part in unconditional(line.value):
                if isinstance(part, e.Call) and part.function in FUNCTIONS:
                    builds = any(isinstance(inner, e.Build) for inner in e.walk(part))
                    if not builds and local.isdisjoint(e.names_in(part)):
                        found.append(Condition(part, part.span.excerpt, "computed"))
        self.result.conditions[:0] = found
        tests = (p.test for line in lines for p in e.walk(line.value) if isinstance(p, e.Choice))
        self.result.tests = [t for t in tests if all(map(self.is_bound, e.names_in(t)))]

    def samples(self) -> None:
        sketch = self.result
        known = [*self.rule.kinds, *sketch.derived]
        for name, part, value, text in resolve_lines(self.rule.sample, known):
            if name is None:
                sketch.conditions += [Condition(p, text, "sample") for p in joined(value, "and")]
            elif sketch.derived.get(name) == e.Literal(None):
                continue
            elif part != "value":
                drawn = e.Name(self.slot("drawn", value=value).name)
                equality = e.Binary("==", e.Field(e.Name(name), part), drawn)
                sketch.conditions.append(Condition(equality, text, "sample"))
            elif name in known:
                members = [slot.name for slot in self.lists.get(name, ())] or [name]
                sketch.samples += [Hint(member, part, value) for member in members]
            else:
                sketch.slots[name] = Slot(name, "drawn", value=value)

    def derive(self, target: e.Expr, value: e.Expr) -> None:
        if isinstance(target, e.Name):
            self.result.derived[target.id] = value
            return
        unpacking = (e.Clause(target, e.Items((value,)), ()),)
        for name in target_names(target):
            picked = e.Index(e.Comprehension(e.Name(name), unpacking), e.Literal(0))
            self.result.derived[name] = picked

    def pick(self, fork: object) -> int:
        pick, label = self.picks[id(fork), self.turn]
        self.result.taken.add(label)
        return pick

    def chosen(self, pattern: r.Pattern) -> Iterator[r.Pattern]:
        yield pattern
        parts = r.parts(pattern)
        if isinstance(pattern, r.Either):
            parts = [parts[self.picks[id(pattern), 0][0]]]
        elif isinstance(pattern, r.Each | r.Optional):
            parts = (
                parts if isinstance(pattern, r.Optional) and self.picks[id(pattern), 0][0] else []
            )
        for part in parts:
            yield from self.chosen(part)

    def slot(self, role: str, **details: Any) -> Slot:
        name = f"_{role}{next(self.serials)}"
        return self.result.slots.setdefault(name, Slot(name, role, **details))

    def is_bound(self, name: str) -> bool:
        return name in self.result.slots or name in self.result.derived

    def statement(self, statement: r.Statement) -> None:
        if isinstance(statement.pattern, r.Apply):
            self.node(statement.pattern)
        else:
            self.value(statement.pattern)

    def named(self, name: str) -> Slot:
        name, slots = self.renamed.get(name, name), self.result.slots
        if name not in slots and name in self.labels:
            self.value(self.labels[name])
        elif name not in slots and name in self.rule.statement_of:
            self.statement(self.rule.statement_of[name])
        return slots.get(name) or slots.setdefault(name, Slot(name, "leaf"))

    def value(self, pattern: r.Pattern) -> Slot:
        match pattern:
            case r.Bind(name=name):
                return self.named(name)
            case r.Label(name=name, inner=inner):
                name, slots = self.renamed.get(name, name), self.result.slots
                return slots.get(name) or slots.setdefault(name, self.value(inner))
            case r.Const(inner=inner):
                slot = self.value(inner)
                slot.form = slot.form or "const"
                return slot
            case r.Number(inner=inner, scalar=scalar):
                slot = self.slot("leaf", form="scalar" if scalar else "splat")
                self.param(inner, self.slot("number", of=slot))
                return slot
            case r.Either(options=options):
                return self.value(options[self.pick(pattern)])
            case r.Apply(index=index):
                return self.node(pattern).results[index]
        return self.slot("leaf")

    def operand(self, pattern: r.Pattern | None) -> Slot | None:
        if isinstance(pattern, r.Anything) and self.picks.get((id(pattern), 0), (0,))[0]:
            return None
        if not isinstance(pattern, r.Optional):
            return None if pattern is None or isinstance(pattern, r.Absent) else self.value(pattern)
        names = [self.renamed.get(name, name) for name in r.bound_names(pattern.inner)]
        if isinstance(pattern.inner, r.Bind | r.Const) and names and self.is_bound(names[0]):
            # An optional operand that the pattern names twice is there both times, or neither.
            given = names[0] in self.result.slots
            self.picks[id(pattern), self.turn] = given, _options(pattern)[given]
        if self.pick(pattern):
            return self.value(pattern.inner)
        for name in names:
            self.result.derived.setdefault(name, pattern.default)
        return None

    def several(self, pattern: r.Many | r.Each, role: str, low: int, high: int) -> list[Slot]:
        count = min(max(low, self.lengths[self.pick(pattern)]), high)
        if isinstance(pattern, r.Each):
            return self.each(pattern, max(count, 1))
        name = pattern.name and self.renamed.get(pattern.name, pattern.name)
        if name and name not in self.lists and role == "leaf" and name in self.rule.statement_of:
            self.statement(self.rule.statement_of[name])
        if name in self.lists:
            return self.lists[name]
        return self.gather(name, [self.slot(role) for _ in range(count)])

    def gather(self, name: str | None, slots: list[Slot]) -> list[Slot]:
        if name:
            self.lists[name] = slots
            self.result.derived[name] = e.Items(tuple(e.Name(slot.name) for slot in slots))
        return slots

    def each(self, pattern: r.Each, count: int) -> list[Slot]:
        outer, turn, found = self.renamed, self.turn, []
        for _, gathered in pattern.collect:
            if gathered not in self.lists and gathered in self.rule.statement_of:
                self.statement(self.rule.statement_of[gathered])
            count = len(self.lists.get(gathered, range(count)))
        copies = {
            item: [self.slot("leaf").name for _ in range(count)] for item, _ in pattern.collect
        }
        for position in range(count):
            self.renamed = outer | {item: names[position] for item, names in copies.items()}
            self.turn = min(position, _TURNS - 1)
            for item, gathered in pattern.collect:
                del self.result.slots[self.renamed[item]]
                if gathered in self.lists:
                    self.result.slots[self.renamed[item]] = self.lists[gathered][position]
            found.append(self.value(pattern.inner))
        self.renamed, self.turn = outer, turn
        for item, gathered in pattern.collect:
            unbound = [name for name in copies[item] if not self.is_bound(name)]
            self.result.derived.update(dict.fromkeys(unbound, e.Literal(None)))
            self.result.derived[gathered] = e.Items(tuple(map(e.Name, copies[item])))
            if all(name in self.result.slots for name in copies[item]):
                self.lists[gathered] = [self.result.slots[name] for name in copies[item]]
        return found

    def node(self, pattern: r.Apply) -> Node:
        wanted = self.columns.get(pattern.family or "")
        op = next((op for op in pattern.ops if op.name == wanted), pattern.ops[0])
        node = Node(op, id(pattern), commutes=pattern.commutes and "commutative" in op.traits)
        node.operands = [self.operand(inner) for inner in pattern.operands]
        lacking = (op.variadic.at_least if op.variadic else 0) - len(pattern.variadic) + 1
        for inner in pattern.variadic:
            if isinstance(inner, _LISTS):
                node.operands += self.several(inner, "leaf", lacking, max(lacking, *self.lengths))
            elif slot := self.operand(inner):
                node.operands.append(slot)
        self.attributes(node, pattern)
        self.results(node, pattern)
        self.result.nodes.append(node)
        return node

    def attributes(self, node: Node, pattern: r.Apply) -> None:
        node.mentioned = tuple(name for name, _ in pattern.params)
        for name in node.op.params if pattern.rest else node.mentioned:
            node.params[name] = self.slot("param")
        for name, inner in pattern.params:
            self.param(inner, node.params[name])
        if pattern.rest not in (None, "_"):
            self.rest(node, self.renamed.get(str(pattern.rest), str(pattern.rest)), pattern)
        node.regions = {name: self.slot("region") for name in node.op.regions}
        for name, inner in pattern.regions:
            self.param(inner, node.regions[name])

    def rest(self, node: Node, name: str, pattern: r.Apply) -> None:
        first = self.result.slots.get(name)
        earlier = next(
            (other for other in self.result.nodes if first and other.rest is first), None
        )
        if earlier is None:
            node.rest = self.result.slots[name] = self.slot("rest")
            return
        for key, slot in node.params.items():
            if key in earlier.params and key not in node.mentioned:
                self.require(e.Name(slot.name), e.Name(earlier.params[key].name), pattern)

    def results(self, node: Node, pattern: r.Apply) -> None:
        ports = node.op.results
        if pattern.results is None:
            node.results = [self.slot("result") for _ in range(pattern.index + 1)]
            return
        node.exact = True
        others = len(pattern.results) - 1
        low = max(sum(port.arity == "single" for port in ports), bool(ports)) - others
        several = ports and ports[-1].arity == "variadic"
        high = max(self.lengths) if several else len(ports) - others
        for inner in pattern.results:
            if isinstance(inner, _LISTS):
                node.results += self.several(inner, "result", low, high)
            else:
                node.results.append(self.slot("result"))
                self.param(inner, node.results[-1])

    def param(self, pattern: r.Pattern, subject: Slot | e.Expr) -> None:
        read = e.Name(subject.name) if isinstance(subject, Slot) else subject
        match pattern:
            case r.Bind(name=name) if self.is_bound(name := self.renamed.get(name, name)):
                self.require(read, e.Name(name), pattern)
            case r.Bind(name=name) if isinstance(subject, Slot):
                self.result.slots[self.renamed.get(name, name)] = subject
            case r.Bind(name=name):
                self.result.derived[self.renamed.get(name, name)] = read
            case r.Equals(value=value):
                self.require(read, self.rename(value), pattern)
            case r.Either(options=options):
                self.param(options[self.pick(pattern)], subject)
            case r.Unpack():
                self.unpack(pattern, read)

    def unpack(self, pattern: r.Unpack, subject: e.Expr) -> None:
        count = len(pattern.items)
        star = next((i for i, item in enumerate(pattern.items) if isinstance(item, r.Many)), count)
        if star == count:
            self.require(e.Call("len", (subject,)), e.Literal(count), pattern)
        else:
            enough = e.Binary(">=", e.Call("len", (subject,)), e.Literal(count - 1))
            self.result.conditions.append(Condition(enough, pattern.span.excerpt, "guard"))
        for position, item in enumerate(pattern.items):
            index: e.Expr = e.Literal(position if position < star else position - count)
            if isinstance(item, r.Many):
                index = e.Range(e.Literal(star), e.Literal(star + 1 - count or None), None)
                item = r.Bind(item.name) if item.name else r.Anything()
            self.param(item, e.Index(subject, index))

    def require(self, subject: e.Expr, value: e.Expr, pattern: r.Pattern) -> None:
        equality = e.Binary("==", subject, value)
        self.result.conditions.append(Condition(equality, pattern.span.excerpt, "pattern"))

    def rename(self, expr: e.Expr) -> e.Expr:
        if isinstance(expr, e.Name):
            return replace(expr, id=self.renamed.get(expr.id, expr.id))
        return e.map_children(expr, self.rename)
