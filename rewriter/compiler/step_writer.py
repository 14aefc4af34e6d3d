"""Writing the steps of a matcher, and keeping track of which variable holds which name."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from rewriter.compiler.code import Form, Function, Instruction
from rewriter.compiler.expressions import Emitter, python_name
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.support import limits
from rewriter.support.errors import InputError


@dataclass
class RuleContext:
    """What the functions of one rule share."""

    rule: r.Rule
    name: str
    helpers: list[Function] = field(default_factory=list)
    tables: dict[str, str] = field(default_factory=dict)
    counters: dict[str, Iterator[int]] = field(
        default_factory=lambda: defaultdict(lambda: itertools.count(1))
    )

    def variable(self, stem: str) -> str:
        return f"{stem}{next(self.counters[stem])}"

    @property
    def plain(self) -> list[str]:
        return [name for name, kind in self.rule.kinds.items() if kind != "value"]


@dataclass(frozen=True)
class Check:
    """A comparison that waits until its expression's names are bound.

    It calls `function` with `subject`, the `number` in it if that is held, and the expression.
    `only_if` lists variables that are None when the pattern's alternative was not taken.
    """

    function: str
    value: e.Expr
    subject: str
    about: str
    number: str = ""
    only_if: tuple[str, ...] = ()


class StepWriter:
    """Writes one function. `env` maps names to variables; those in `maybe` may hold None."""

    def __init__(
        self, context: RuleContext, function: Function, outer: StepWriter | None = None
    ) -> None:
        self.context, self.function = context, function
        self.env: dict[str, str] = dict(outer.env) if outer else {}
        self.maybe: set[str] = set(outer.maybe) if outer else set()
        self.progress: int = outer.progress if outer else 0
        self.ops: list[str] = []
        self.checks: list[Check] = []
        # Work that searches comes last, so that the cheap tests prune it.
        self.postponed: list[Callable[[], None]] = []
        self.before_search: Callable[[], None] = lambda: None

    def note(self, text: str) -> None:
        self.function.steps.append(Instruction("note", (), self.function.depth, text))

    def do(self, *form: object) -> None:
        self.function.steps.append(Instruction("do", form, self.function.depth))

    def need(self, test: Form, about: str, subject: str) -> None:
        self.progress += 1
        step = Instruction("need", test, self.function.depth, about, subject, self.progress)
        self.function.steps.append(step)

    def loop(self, targets: Sequence[str], choices: Form) -> None:
        step = Instruction("loop", choices, self.function.depth, targets=", ".join(targets))
        self.function.steps.append(step)
        self.function.depth += 1
        if self.function.depth > limits.CHOICE_POINTS:
            cause = f"a pattern has at most {limits.CHOICE_POINTS} choice points"
            hint = "commutative ops, alternatives and extra roots count; split the rule in two"
            raise InputError(cause, self.context.rule.span, hint)

    def hold(self, source: str, stem: str = "val") -> str:
        if source.isidentifier():
            return source
        variable = self.context.variable(stem)
        self.do("assign", variable, source)
        return variable

    def finish(self) -> None:
        while self.postponed:
            self.postponed.pop(0)()
        self.run_checks()

    def is_bound(self, name: str) -> bool:
        return name in self.env and name not in self.maybe

    def new_variable(self, name: str) -> str:
        """Backtracking must find a name's earlier variable unchanged, so none is set twice."""
        serial = next(self.context.counters[f"name {name}"])
        return python_name(name) if serial == 1 else f"{name.lstrip('_')}__{serial}"

    def bind(self, name: str, source: str) -> str:
        if old := self.env.get(name):
            is_value = self.context.rule.kinds.get(name) == "value"
            about = f"the same '{name}' in both places"
            self.need(
                ("same", source, old, is_value, name in self.maybe), about, f"[{old}, {source}]"
            )
            if name not in self.maybe:
                return old
        variable = self.env[name] = self.new_variable(name)
        self.maybe.discard(name)
        self.do("assign", variable, source)
        return variable

    def check(self, check: Check) -> None:
        self.checks.append(check)
        self.run_checks()

    def run_checks(self, *, final: bool = False) -> None:
        for check in list(self.checks):
            names = e.names_in(check.value)
            if not (final or all(map(self.is_bound, names))):
                continue
            self.checks.remove(check)
            source = Emitter(self.env, self.context.plain).source(check.value)
            arguments = [check.subject, source]
            if check.function == "number_is":
                arguments.insert(1, check.number or f"match.number({check.subject})")
            plain = isinstance(check.value, e.Name) or e.is_literal(check.value)
            test = ("equal", check.function, arguments, not plain, check.only_if)
            self.need(test, check.about, check.subject)
