"""A rule's pattern, guards and rewrite, in every case."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.catalog import Catalog
from rewriter.lang.op_loader import RESULT_COUNT
from rewriter.lang.opdef import OpDef, Param, Port
from rewriter.lang.scope import target_names
from rewriter.semantics.params import SCALAR_KINDS
from rewriter.verify.generator.conditions import joined
from rewriter.verify.generator.values import limits_of
from rewriter.verify.proof.general import elements, functions, lists, logic, params, runs, tensors
from rewriter.verify.proof.general.cases import (
    HIGHEST_RANK,
    Mode,
    Theory,
    Unproved,
    Word,
    case,
    explore,
    narrow,
    same_word,
)
from rewriter.verify.proof.general.elements import Element
from rewriter.verify.proof.general.equality import require_equal
from rewriter.verify.proof.general.interpreter import MISUSE, Interpreter, is_spelled
from rewriter.verify.proof.general.lists import List, entry, length
from rewriter.verify.proof.general.ops import Application, Builder
from rewriter.verify.proof.general.shapes import Sequence
from rewriter.verify.proof.general.tensors import Tensor
from rewriter.verify.proof.polynomials import GiveUp
from rewriter.verify.proof.smt import OUT_OF_TIME, Solver


class Theorem(NamedTuple):
    """If it `holds`, it does up to `rank`, or with None at any. `obstacle` says why it does not."""

    holds: bool
    obstacle: str = ""
    rank: int | None = None


def prove_for_all_sizes(rule: r.Rule, catalog: Catalog, solver: Solver) -> Theorem:
    """A policy only narrows a rule, so it is the rule without it that is proved."""
    rule, obstacle = rule.core or rule, ""
    roots = r.walk(rule.match[-1].pattern)
    builder = Builder(catalog, next(p.ops[0].dialect for p in roots if isinstance(p, r.Apply)))
    for by_rank in (False, True):
        logic.start_afresh()
        theory = Theory(solver, by_rank)
        try:
            explore(theory, lambda: _Match(rule, builder).prove())
        except (*MISUSE, RecursionError):
            obstacle = obstacle or "it has no model of a part of the rule"
        except (Unproved, GiveUp) as why:
            obstacle = str(why) if obstacle in ("", OUT_OF_TIME) else obstacle
        else:
            if not theory.cases:
                return Theorem(False, "no case of it fires")
            return Theorem(True, "", HIGHEST_RANK if theory.limited else None)
    return Theorem(False, obstacle)


def _stated_ranks(rule: r.Rule) -> dict[str, int]:
    """The ranks that guards give outright. Known from the start, they spare Z3 much work."""
    found: dict[str, int] = {}
    for guard in reversed([part for line in rule.guards for part in joined(line.value, "and")]):
        match guard:
            case e.Binary("==", e.Field(e.Name(name), "rank"), e.Literal(int() as rank)):
                found[name] = rank
            case e.Binary("==", e.Field(e.Name(name), "shape"), e.Items(items)):
                found |= {} if any(isinstance(x, e.Star) for x in items) else {name: len(items)}
            case e.Binary("==", e.Field(e.Name(name), "rank"), e.Field(e.Name(other), "rank")):
                found |= {name: found[other]} if other in found else {}
    return {name: rank for name, rank in found.items() if 0 <= rank <= HIGHEST_RANK}


def _stated_shapes(rule: r.Rule) -> list[tuple[str, str]]:
    """Likewise, the pairs of names whose shapes are equal."""
    found = []
    for guard in (part for line in rule.guards for part in joined(line.value, "and")):
        match guard:
            case e.Binary("==", e.Field(e.Name(a), "shape"), e.Field(e.Name(b), "shape")):
                found += [(a, b), (b, a)]
    return found


def _is_same_list(a: Any, b: Any) -> bool:
    return lists.is_list(a) and lists.is_list(b) and params.same(a, b)


def _may_hold(dtype: str, number: Any) -> bool:
    if dtype not in (*dtypes.INTEGERS, "bool") or not isinstance(number, int | float):
        return True
    low, high = (0, 1) if dtype == "bool" else (limits_of(dtype).min, limits_of(dtype).max)
    return bool(low <= number <= high and number == int(number))


class _Match:
    """One way in which a pattern matches, with symbols for all that it leaves open."""

    def __init__(self, rule: r.Rule, builder: Builder) -> None:
        self.rule, self.builder = rule, builder
        self.read = Interpreter({}, builder)
        self.names = self.read.names
        # Tests of attributes and numbers, which may read names that are bound later.
        self.tests: list[Callable[[], Any]] = []
        self.ranks, self.shapes = _stated_ranks(rule), _stated_shapes(rule)
        self.labels: dict[str, r.Label] = {}
        self.picks: dict[int, Any] = {}
        # The kind of attribute that each name was first bound to.
        self.kinds: dict[str, str] = {}

    def prove(self) -> None:
        rule, names = self.rule, self.names
        for family in rule.families:
            names.update(zip(family.columns, case().choose(family.rows), strict=True))
        for root in rule.roots:
            self.choose(root.pattern)
        for root in rule.roots:
            self.statement(root)
        self.leave_unbound()
        olds = {name: names[name] for name in rule.replaces}
        with case().reading(Mode.RULE):
            for test in self.tests:
                self.assume(test)
            for step in rule.steps:
                if step.target:
                    self.read.defer(step)
                    continue
                for guard in joined(step.value, "and"):
                    self.assume(lambda guard=guard: self.read(guard))  # type: ignore[misc]
            tensors.simplify_shapes()
            for name in self.read.axes:
                if isinstance(axes := names[name], lists.Open):
                    lists.simplify(axes)
            read = self.read
            for line in rule.rewrite:
                if line.target is None:
                    raise Unproved("it builds an op for its effect")
                read = read.after(line)
            tensors.simplify_shapes()
        pairs = [(old, read(e.Name(name))) for name, old in olds.items() if old is not None]
        if not pairs:
            raise Unproved("it replaces no value")
        with case().reading(Mode.RESULT):
            self.compare(*case().choose(pairs))

    def assume(self, test: Callable[[], Any]) -> None:
        """To do without a condition is safe: the rule is then proved for more than it matches."""
        with suppress(Unproved):
            elements.assume(functions.truth(test()))

    def compare(self, old: Any, new: Any) -> None:
        if isinstance(old, Sequence):
            if not same_word(old.dtype, new.dtype):
                raise Unproved("the result may have another dtype")
            old, new = old.items, new.items
        if lists.is_list(old):
            case().require(logic.eq(length(old), length(new)), "each result is replaced")
            if not case().decide(logic.le(1, length(old))):
                return
            place = (
                case().choose(range(len(old)))
                if isinstance(old, tuple)
                else runs.any_read_position(old.length)
            )
            old, new = (
                entry(old, place),
                entry(new, place if runs.is_run(new) else case().fix(place)),
            )
        if not isinstance(new, Tensor) or new.dtype is None:
            new = functions.constant(new, old.dtype)
        if new is old:
            return
        if not same_word(old.dtype, new.dtype):
            raise Unproved("the result may have another dtype")
        if not lists.same(old.shape, new.shape):
            case().require(lists.equal(old.shape, new.shape), "the result has the same shape")
        index = tensors.any_index(old.shape)
        before, after = elements.lift(old[index]), elements.lift(new[index])
        require_equal(before, after, self.rule.promise.bound)

    def choose(self, pattern: r.Pattern) -> None:
        """Picks among alternatives, since a label in one may be read before it is reached."""
        if id(pattern) in self.picks:
            return
        parts = r.parts(pattern)
        if isinstance(pattern, r.Each) and any(
            isinstance(p, r.Either | r.Optional) for p in r.walk(pattern)
        ):
            raise Unproved("each of any number of operands may match in another way")
        if isinstance(pattern, r.Either):
            parts = [case().choose(pattern.options)]
        elif isinstance(pattern, r.Optional):
            parts = case().choose((parts, []))
        elif isinstance(pattern, r.Label):
            self.labels.setdefault(pattern.name, pattern)
        elif isinstance(pattern, r.Bind) and pattern.name in self.rule.statement_of:
            parts = [self.rule.statement_of[pattern.name].pattern]
        self.picks[id(pattern)] = parts
        for part in parts:
            self.choose(part)

    def leave_unbound(self) -> None:
        for name in self.rule.kinds:
            self.names.setdefault(name, None)

    def statement(self, statement: r.Statement) -> None:
        if isinstance(statement.pattern, r.Apply):
            self.apply(statement.pattern)
        else:
            self.value(statement.pattern, None)

    def shape_like(self, name: str) -> Any:
        others = (self.names.get(b) for a, b in self.shapes if a == name)
        return next((x.shape for x in others if isinstance(x, Tensor)), None)

    def leaf(self, port: Port | None, stated: int | None = None, shape: Any = None) -> Tensor:
        written = port.tensor.dims if port and port.tensor else None
        rank = (
            None if written is None or any(isinstance(d, e.Star) for d in written) else len(written)
        )
        dtype = Word(dtypes.ALL)
        if port and port.param:
            kind = port.param.kind
            rank = None if kind in SCALAR_KINDS else 1
            held = {"float": dtypes.FLOATS, "floats": dtypes.FLOATS, "bool": ("bool",)}
            dtype = Word(held.get(kind, dtypes.CLASSES["index"]))
        if shape is None or (port and port.param):
            shape = tensors.unknown_shape(rank if stated is None else stated)
        made = tensors.unknown_tensor(shape, dtype)
        case().add_rank(made.rank)
        return made

    def value(self, pattern: r.Pattern | None, port: Port | None) -> Tensor | None:
        names = self.names
        match pattern:
            case None | r.Absent():
                return None
            case r.Anything():
                absent = port and port.arity == "optional" and case().choose((False, True))
                return None if absent else self.leaf(port)
            case r.Bind(name=name):
                if name not in names and name in self.labels:
                    self.value(self.labels[name], port)
                elif name not in names and name in self.rule.statement_of:
                    self.statement(self.rule.statement_of[name])
                elif name not in names:
                    names[name] = self.leaf(port, self.ranks.get(name), self.shape_like(name))
                if not isinstance(names[name], Tensor):
                    raise Unproved(f"'{name}' is both given and left out")
                return names[name]  # type: ignore[no-any-return]
            case r.Label(name=name, inner=inner):
                if name not in names:
                    names[name] = found = self.value(inner, port)
                    if isinstance(found, Tensor) and name in self.ranks:
                        case().add(logic.eq(found.rank, self.ranks[name]))
                        found.shape = lists.written_out(found.shape)
                return names[name]  # type: ignore[no-any-return]
            case r.Const(inner=r.Anything()):
                return self.leaf(port)
            case r.Const(inner=inner):
                return self.value(inner, port)
            case r.Number():
                return self.number(pattern, port)
            case r.Either():
                return self.value(self.picks[id(pattern)][0], port)
            case r.Optional():
                return self.optional(pattern, port)
            case r.Apply(index=index):
                return entry(self.apply(pattern), index)  # type: ignore[no-any-return]
        raise Unproved(f"it has no model of {pattern.span.excerpt}")

    def optional(self, pattern: r.Optional, port: Port | None) -> Tensor | None:
        """One that the pattern names twice is there both times, or neither."""
        given, bound = bool(self.picks[id(pattern)]), r.bound_names(pattern.inner)
        repeats = isinstance(pattern.inner, r.Bind | r.Const) and bound and bound[0] in self.names
        if repeats and given != isinstance(self.names[bound[0]], Tensor):
            raise case().dead_end()
        if given:
            return self.value(pattern.inner, port)
        for name in bound:
            self.names.setdefault(name, self.read(pattern.default))
        return None

    def number(self, pattern: r.Number, port: Port | None) -> Tensor:
        x = self.leaf(port, 0 if pattern.scalar else None)
        case().add(lists.every(x.rank, lambda k: logic.le(1, entry(x.shape, k))))
        narrow(x.dtype, [dtype for dtype in dtypes.ALL if dtype != "string"])
        held: Any = tensors.unknown_tensor((), x.dtype)[()]
        if isinstance(inner := pattern.inner, r.Equals) and all(
            map(self.is_number, e.names_in(inner.value))
        ):
            number = self.read(inner.value)
            narrow(x.dtype, [dtype for dtype in dtypes.ALL if _may_hold(dtype, number)])
            held = elements.convert("hold", number, x.dtype)
        else:
            self.attribute(inner, Element("exact", (held,)), None)
        return Tensor(x.shape, lambda _: held, x.dtype)

    def is_number(self, name: str) -> bool:
        return isinstance(self.names.get(name), int | float)

    def operands(self, pattern: r.Pattern, port: Port) -> List:
        if not isinstance(pattern, r.Many | r.Each):
            return () if (found := self.value(pattern, port)) is None else (found,)
        if isinstance(pattern, r.Many) and (name := pattern.name):
            if name not in self.names and name in self.rule.statement_of:
                self.statement(self.rule.statement_of[name])
            if name in self.names:
                return self.names[name]  # type: ignore[no-any-return]
        case().add(
            logic.le(int(isinstance(pattern, r.Each)), count := logic.unknown(case().name()))
        )
        if isinstance(pattern, r.Many):
            run = runs.run(count, lambda _: self.leaf(port))
            self.names.update({pattern.name: run} if pattern.name else {})
            return run
        own = [name for name, _ in pattern.collect]
        if any(name in self.names for pair in pattern.collect for name in pair):
            raise Unproved("it matches a list of operands twice")

        def member(_: Any) -> dict[str, Any]:
            outer, tests = (
                {name: self.names.pop(name) for name in own if name in self.names},
                len(self.tests),
            )
            found = {"": self.value(pattern.inner, port)}
            found |= {name: self.names.pop(name) for name in own}
            self.names.update(outer)
            del self.tests[tests:]
            return found

        members = runs.run(count, member)
        # The first binds the names that all share.
        entry(members, 0)

        def column(name: str) -> List:
            return runs.run(count, lambda k: entry(members, k)[name])

        self.names.update({whole: column(name) for name, whole in pattern.collect})
        return column("")

    def apply(self, pattern: r.Apply) -> List:
        wanted = self.names.get(pattern.family or "")
        op = next((op for op in pattern.ops if op.name == wanted), pattern.ops[0])
        given: dict[str, Any] = {}
        for port, inner in zip(op.operands, pattern.operands, strict=False):
            blank = port.param and isinstance(inner, r.Anything)
            given[port.name] = params.Unknown(unnamed=True) if blank else self.value(inner, port)
        if op.variadic:
            found = [self.operands(inner, op.variadic) for inner in pattern.variadic]
            given[op.variadic.name] = lists.chained(found)
        written = {p.name for p, inner in zip(op.operands, pattern.operands, strict=False) if inner}
        mentioned = dict(pattern.params)
        rest = [name for name in op.params if name not in mentioned and name not in written]
        earlier = self.names.get(pattern.rest or "") or {}
        for name in rest if pattern.rest else ():
            given[name] = (
                earlier[name] if name in earlier else params.Unknown(unnamed=pattern.rest == "_")
            )
        for name, inner in mentioned.items():
            given[name] = self.raw(op, op.params[name], inner)
        several = op.results and op.results[-1].arity == "variadic"
        if several and pattern.results is None:
            raise Unproved("it matches any number of results")
        count: Any = pattern.index + 1 if pattern.results is None else 0
        spans: list[Any] = [1] * len(pattern.results or ())
        for k, inner in enumerate(pattern.results or ()):
            if isinstance(inner, r.Many):
                if not several:
                    raise Unproved("it matches any number of optional results")
                spans[k] = logic.unknown(case().name())
                case().add(logic.le(0, spans[k]))
        count += sum(spans)
        applied = Application(op, self.builder, given, count)
        if pattern.results is None:
            applied.names[RESULT_COUNT] = actual = logic.unknown(case().name())
            case().add(logic.le(count, actual))
        applied.bind()
        for name, inner in mentioned.items():
            value = applied.read(e.Name(name))
            applied.names[name] = self.attribute(inner, value, applied.read.axes.get(name))
        if pattern.rest not in (None, "_"):
            captured = {name: applied.passed_on(name) for name in rest}
            self.names.setdefault(str(pattern.rest), captured)
        results = applied.results()
        for result in results if isinstance(results, tuple) else ():
            case().add_rank(result.rank if isinstance(result, Tensor) else 0)
        for k, inner in enumerate(pattern.results or ()):
            if isinstance(inner, r.Many | r.Bind) and inner.name:
                own = lists.part(results, sum(spans[:k]), spans[k])
                self.names[inner.name] = own if isinstance(inner, r.Many) else entry(own, 0)
            elif not isinstance(inner, r.Anything | r.Many):
                raise Unproved(f"it has no model of {inner.span.excerpt}")
        return results

    def raw(self, op: OpDef, param: Param, pattern: r.Pattern) -> Any:
        """What an attribute is given as. Where the pattern says so, that spares a symbol."""
        if isinstance(pattern, r.Either):
            return self.raw(op, param, self.picks[id(pattern)][0])
        if any(param.name in target_names(line.target) for line in op.lets):
            return params.Unknown()
        if isinstance(pattern, r.Equals) and e.is_literal(pattern.value):
            return params.Unknown() if (value := self.read(pattern.value)) is None else value
        if isinstance(pattern, r.Unpack) and not any(isinstance(i, r.Many) for i in pattern.items):
            return params.Unknown(len(pattern.items))
        if isinstance(pattern, r.Bind) and pattern.name in self.names:
            return (
                self.names[pattern.name]
                if self.kinds.get(pattern.name) == param.kind
                else params.Unknown()
            )
        if isinstance(pattern, r.Bind):
            self.kinds[pattern.name] = param.kind
        return params.Unknown()

    def attribute(self, pattern: r.Pattern, value: Any, axes: tuple[str, Any] | None) -> Any:
        """Matches an attribute or a number, and gives it with all that is now known of it."""

        def equals(wanted: Any) -> Any:
            if wanted is value:
                return True
            if isinstance(wanted, Tensor):
                wanted = (
                    tensors.rows(wanted) if lists.is_list(value) else tensors.only_element(wanted)
                )
            return is_spelled(value, wanted, *axes) if axes else functions.equal(value, wanted)

        match pattern:
            case r.Bind(name=name) if name in self.names:
                self.test(e.Name(name), equals)
                if _is_same_list(value, earlier := self.names[name]):
                    return earlier
            case r.Bind(name=name):
                self.names[name] = value
                if axes:
                    self.read.axes[name] = axes
            case r.Equals(value=expr):
                self.test(expr, equals)
            case r.Either():
                return self.attribute(self.picks[id(pattern)][0], value, axes)
            case r.Unpack(items=items):
                return self.unpack(items, value, axes)
            case r.Anything():
                pass
            case _:
                raise Unproved(f"it has no model of {pattern.span.excerpt}")
        return (
            lists.compact(value)
            if isinstance(pattern, r.Equals) and lists.is_list(value)
            else value
        )

    def test(self, expr: e.Expr, equals: Callable[[Any], Any]) -> None:
        def test() -> Any:
            return equals(self.read(expr))

        if all(name in self.names for name in e.names_in(expr)):
            with case().reading(Mode.RULE):
                self.assume(test)
        else:
            self.tests.append(test)

    def unpack(self, items: tuple[r.Pattern, ...], value: Any, axes: tuple[str, Any] | None) -> Any:
        if value is None:
            raise case().dead_end()
        count, own = len(items), axes and ("axis_list", axes[1])
        star = next((k for k, item in enumerate(items) if isinstance(item, r.Many)), count)
        case().add(
            logic.eq(count, length(value)) if star == count else logic.le(count - 1, length(value))
        )
        value = lists.written_out(value) if star == count else value
        for k, item in enumerate(items):
            if not isinstance(item, r.Many):
                self.attribute(
                    item, entry(value, k if k < star else length(value) + k - count), own
                )
            elif item.name:
                rest = lists.part(value, star, length(value) - count + 1)
                self.attribute(r.Bind(item.name), rest, own)
        return value
