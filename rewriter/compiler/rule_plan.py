"""From a rule to its function: the statements of `match`, the guards, then the rewrite."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rewriter.compiler.code import Function, Program, tuple_source
from rewriter.compiler.expressions import Emitter
from rewriter.compiler.match_plan import Planner
from rewriter.compiler.step_writer import RuleContext
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.support.errors import InputError

# A name, and the kinds of the ops on the way up from it to a root.
Route = tuple[str, tuple[tuple[str, ...], ...]]


@dataclass(frozen=True)
class RulePlan:
    """What the template needs to write one rule's matcher.

    `action` holds the lines that compute and build. They may abandon the match. `describers` index
    the candidates for further roots; see `rewrite.search`.
    """

    rule: r.Rule
    function: Function
    helpers: list[Function]
    describers: list[Function]
    tables: dict[str, str]
    action: list[str]
    bindings: dict[str, str]
    matched: str
    replacements: str


def plan_rule(rule: r.Rule, name: str) -> RulePlan:
    return _RulePlanner(rule, name).plan()


class _RulePlanner:
    def __init__(self, rule: r.Rule, name: str) -> None:
        self.rule = rule
        self.context = RuleContext(rule, name)
        self.planner = Planner(self.context, Function(name, ["op0", "rw"]))
        self.planner.before_search = self.early_guards
        self.statements = list(rule.match)
        self.steps = list(rule.steps)
        self.describers: list[Function] = []

    def plan(self) -> RulePlan:
        planner, rule = self.planner, self.rule
        roots = ["op0"]
        self.root(rule.match[-1], "op0")
        while self.statements:
            roots.append(self.other_root(roots))
        if len(roots) > 1:
            apart = ("apart", roots, list(planner.ops))
            planner.need(apart, "roots that are not inside each other's patterns", "op0")
        for family in rule.families:
            if family.columns[0] not in planner.env:
                planner.family(family)
        planner.run_checks(final=True)
        program = Program(planner.env, self.context.plain, rule.replaces)
        while any(step.target is None for step in self.steps):
            self.guard_or_let(self.steps.pop(0), program)
        action = [
            *self.early_check(),
            *(line for step in self.steps for line in program.lines(step)),
        ]
        action += self.bound(program)
        action += (line for step in rule.rewrite for line in program.lines(step))
        return RulePlan(
            rule,
            planner.function,
            self.context.helpers,
            self.describers,
            self.context.tables,
            action,
            {name: variable for name, variable in planner.env.items() if name[0] != "_"},
            tuple_source(planner.ops),
            tuple_source(self.replacement(name, program) for name in rule.replaces),
        )

    def early_check(self) -> list[str]:
        """A rule that reads weights asks first whether it can fire, since computing is costly."""
        rule = self.rule
        patterns = (part for statement in rule.match for part in r.walk(statement.pattern))
        if not any(isinstance(pattern, r.Const) for pattern in patterns):
            return []
        lines = [*(step for step in rule.steps if step.target), *rule.rewrite]
        read = dict.fromkeys(name for line in lines for name in _passed_on(line.value))
        reads = [name for name in read if rule.kinds.get(name) in ("value", "values")]
        return [f"rw.check_early(matched__0, {self.spread(rule.replaces)}, {self.spread(reads)})"]

    def bound(self, program: Program) -> list[str]:
        """Hands over a computed promise, as a function of the arrays that it reads."""
        if (bound := self.rule.bound) is None:
            return []
        names = [name for name in e.names_in(bound) if self.rule.kinds.get(name) == "value"]
        values = [program.variables[name] for name in names]
        arrays = {name: f"array__{number}" for number, name in enumerate(names)}
        source = Emitter(program.variables | arrays, program.plain).source(bound)
        return [
            f"rw.promise(lambda {', '.join(arrays.values())}: {source}, {tuple_source(values)})"
        ]

    def spread(self, names: Sequence[str]) -> str:
        env, kinds = self.planner.env, self.rule.kinds
        return tuple_source(f"*({env[n]} or ())" if kinds[n] == "values" else env[n] for n in names)

    def replacement(self, name: str, program: Program) -> str:
        old, new = self.planner.env[name], program.variables[name]
        return f"*rw.pair({old}, {new})" if self.rule.kinds[name] == "values" else f"({old}, {new})"

    def guard_or_let(self, step: e.Assign, program: Program) -> None:
        names = [name for name in e.names_in(step.value) if name in program.variables]
        subject = "{" + ", ".join(f"{name!r}: {program.variables[name]}" for name in names) + "}"
        source = program.emitter.source(step.value)
        if step.target is None:
            self.planner.need(("guard", source), step.text, subject)
            return
        held = self.context.variable("val")
        self.planner.do("attempt", held, source)
        self.planner.need(("known", held), step.text, subject)
        program.variables["_held"] = held
        for line in program.lines(e.Assign(step.target, e.Name("_held"))):
            self.planner.do("compiled", line)

    def early_guards(self) -> None:
        """Before a search, test the leading guards whose names are already bound."""
        program = Program(self.planner.env, self.context.plain)
        while self.steps and self.steps[0].target is None:
            if not _binds(self.planner, self.steps[0].value):
                return
            self.guard_or_let(self.steps.pop(0), program)

    def root(self, statement: r.Statement, op: str) -> None:
        planner, pattern = self.planner, statement.pattern
        self.statements.remove(statement)
        planner.note(statement.text)
        inner = r.unlabel(pattern)
        if isinstance(inner, r.Apply):
            planner.kind(inner, op)
            if inner.index or (inner.results is None and inner.ops[0].gives_several):
                enough = ("length", f"{op}.results", ">=", inner.index + 1)
                planner.need(enough, f"result {inner.index}", op)
            while isinstance(pattern, r.Label):
                planner.bind(pattern.name, f"{op}.results[{inner.index}]")
                pattern = pattern.inner
            planner.op(inner, op)
        else:
            value = self.context.variable("val")
            planner.loop([value], ("results", op))
            planner.value(pattern, value)
        self.follow()

    def follow(self) -> None:
        """Match every statement that is reached through operands."""
        planner = self.planner
        while True:
            if found := self.reached(definite=True):
                planner.note(found[0].text)
                self.statement(planner, *found)
            elif planner.postponed:
                planner.postponed.pop(0)()
            elif found := self.reached(definite=False):
                self.statement_if_bound(*found)
            else:
                return planner.run_checks()

    def reached(self, *, definite: bool) -> tuple[r.Statement, str] | None:
        planner = self.planner
        for statement in reversed(self.statements):
            for name in statement.names:
                if planner.is_bound(name) if definite else name in planner.env:
                    self.statements.remove(statement)
                    return statement, name
        return None

    def statement(self, planner: Planner, statement: r.Statement, name: str) -> None:
        pattern, value = statement.pattern, planner.env[name]
        if isinstance(pattern, r.Label):
            planner.value(pattern.inner, value)
        elif isinstance(pattern, r.Apply):
            if self.rule.kinds[name] == "values":
                planner.need(("length", value, ">=", 1), f"some '{name}'", value)
                value = f"{value}[0]"
            op = planner.hold(f"{value}.op", "op")
            planner.kind(pattern, op)
            planner.op(pattern, op)

    def statement_if_bound(self, statement: r.Statement, name: str) -> None:
        """Match a statement that only some alternatives read."""
        value = self.planner.env[name]

        def taken(planner: Planner) -> None:
            planner.need(("present", value), f"an alternative that reads '{name}'", value)
            planner.note(statement.text)
            self.statement(planner, statement, name)

        def passed_over(planner: Planner) -> None:
            planner.need(("absent", value), statement.text, value)

        self.planner.choose([taken, passed_over], value)

    def other_root(self, earlier: list[str]) -> str:
        """Find one more root among the users of a value that is already bound."""
        waiting = [root for root in reversed(self.rule.roots) if root in self.statements]
        for statement in waiting:
            if routes := self.routes(statement.pattern):
                break
        else:
            hint = "several roots must have an operand in common, at any depth"
            span = (waiting or self.statements)[0].pattern.span
            raise InputError("this line shares no value with the others", span, hint)
        self.early_guards()
        env = self.planner.env
        ways = [(env[name], path) for name, path in dict.fromkeys(routes)]
        op = self.context.variable("op")
        describer = _RulePlanner(self.rule, f"describe_{op}_{self.context.name}")
        describer.statements, describer.steps = list(self.statements), []
        key = describer.describe(statement, self)
        self.describers += [*describer.context.helpers, describer.planner.function]
        self.context.tables |= describer.context.tables
        count = max(len(self.rule.roots), 2)
        self.planner.loop([op], ("roots", count, ways, describer.context.name, key))
        self.planner.need(("new_root", op, list(earlier)), "another op in the same region", op)
        self.root(statement, op)
        return op

    def describe(self, statement: r.Statement, outer: _RulePlanner) -> list[str]:
        """Plan a generator that matches one root alone, and yields what it must have in common
        with the roots that `outer` has matched. Returns the source for their side of that.
        """
        self.root(statement, "op0")
        own, theirs = self.planner, outer.planner
        sides = []
        for test in (t for step in outer.steps if not step.target for t in _conjuncts(step.value)):
            if _binds(own, test):
                own.need(("guard_out_of_turn", _source(own, test)), "", "None")
            elif isinstance(test, e.Binary) and test.operator == "==":
                orders = ((test.left, test.right), (test.right, test.left))
                sides += [(a, b) for a, b in orders if _binds(own, a) and _binds(theirs, b)]
        shared = [name for name in own.env if own.is_bound(name) and theirs.is_bound(name)]

        def key(planner: Planner, side: int) -> list[str]:
            names = tuple_source(planner.env[name] for name in shared)
            values = tuple_source(_source(planner, pair[side]) for pair in sides)
            return [names, f"match.out_of_turn(lambda: {values}, None)" if sides else "()"]

        own.do("produce", key(own, 0))
        return key(theirs, 1)

    def routes(self, pattern: r.Pattern) -> list[Route]:
        """Ways up to `pattern` from bound values, which together cover its alternatives."""
        match pattern:
            case r.Bind(name=name) | r.Label(name=name) if self.planner.is_bound(name):
                return [(name, ())] if self.rule.kinds[name] == "value" else []
            case r.Bind(name=name) if name in self.rule.statement_of:
                return self.routes(self.rule.statement_of[name].pattern)
            case r.Label(inner=inner) | r.Const(inner=inner):
                return self.routes(inner)
            case r.Either(options=options):
                found = [self.routes(option) for option in options]
                return [route for routes in found for route in routes] if all(found) else []
            case r.Apply():
                return min(self.routes_through(pattern), key=_length, default=[])
        return []

    def routes_through(self, pattern: r.Apply) -> Iterator[list[Route]]:
        for inner in (*pattern.operands, *pattern.variadic):
            if inner and (routes := self.routes(inner)):
                yield [(name, (*path, pattern.names)) for name, path in routes]


def _conjuncts(test: e.Expr) -> list[e.Expr]:
    if isinstance(test, e.Binary) and test.operator == "and":
        return [*_conjuncts(test.left), *_conjuncts(test.right)]
    return [test]


def _binds(planner: Planner, expr: e.Expr) -> bool:
    return all(map(planner.is_bound, e.names_in(expr)))


def _source(planner: Planner, expr: e.Expr) -> str:
    return Emitter(planner.env, planner.context.plain).source(expr)


def _length(routes: list[Route]) -> int:
    return sum(len(path) for _, path in routes)


def _passed_on(expr: e.Expr) -> list[str]:
    """The names in `expr`, less those of which it reads only a field such as the shape."""
    if isinstance(expr, e.Name):
        return [expr.id]
    parts = () if isinstance(expr, e.Field) else e.children(expr)
    return [name for part in parts for name in _passed_on(part)]
