"""An op's signature and meaning, applied to symbolic operands."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from rewriter.compiler.op_plan import semantics_of
from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang.catalog import Catalog
from rewriter.lang.elements import elements_of
from rewriter.lang.op_loader import RESULT_COUNT
from rewriter.lang.opdef import OpDef, Param, Port
from rewriter.lang.scope import OpNames, target_names
from rewriter.semantics.params import SCALAR_KINDS
from rewriter.verify.generator.conditions import joined
from rewriter.verify.proof.general import (
    elements,
    functions,
    lists,
    logic,
    params,
    products,
    runs,
    tensors,
)
from rewriter.verify.proof.general.cases import (
    Mode,
    Unproved,
    case,
    narrow,
    same_word,
    unite,
)
from rewriter.verify.proof.general.elements import Element
from rewriter.verify.proof.general.interpreter import Absent, Interpreter, Lazy, failing
from rewriter.verify.proof.general.lists import List, Open, entry, length
from rewriter.verify.proof.general.logic import Int, Truth, eq, le
from rewriter.verify.proof.general.shapes import Sequence, Type
from rewriter.verify.proof.general.tensors import Tensor


class Builder:
    """Makes ops. A rule gives up on a dtype that an op outside its own `dialect` lacks."""

    def __init__(self, catalog: Catalog, dialect: str) -> None:
        self.catalog, self.dialect = catalog, dialect
        self._lines: dict[str, tuple[e.Assign, ...]] = {}

    def meaning(self, op: OpDef) -> tuple[e.Assign, ...]:
        """The resolved lines of `semantics`, or else of `elements`."""
        if op.name not in self._lines:
            names = OpNames(self.catalog, op.dialect)
            self._lines[op.name] = semantics_of(op, names) if op.semantics else elements_of(op)
        return self._lines[op.name]

    def __call__(self, name: str, args: List, named: Mapping[str, Any], count: int | None) -> List:
        """An op that a rewrite or a `semantics` builds."""
        op = self.catalog.find(name)
        assert op is not None
        fixed = [port.name for port in op.operands if port.arity != "variadic"]
        if isinstance(args, Open) and (fixed or not op.variadic):
            raise Unproved(f"{name} is given any number of operands")
        first = () if isinstance(args, Open) else args
        given = dict(named) | {k: v for k, v in zip(fixed, first, strict=False) if v is not None}
        if op.variadic:
            given[op.variadic.name] = args if isinstance(args, Open) else tuple(args[len(fixed) :])
        if not given.keys() <= {*op.params, *(port.name for port in op.operands)}:
            raise Unproved(f"{name} is given an attribute that it lacks")
        with case().reading(Mode.RESULT if case().mode is Mode.RULE else case().mode):
            applied = Application(op, self, given, count)
            applied.bind()
            return applied.results()


def _require_natural(shape: List, what: str) -> None:
    def holds(axis: Int) -> Truth:
        return le(0, entry(shape, axis))

    if not lists.proves_every(length(shape), holds):
        case().require(lists.every(length(shape), holds), what)


def _any_value(*args: Any) -> Any:
    with case().apart(Mode.ORIGINAL):
        return params.settle(*args)


class Application:
    """One op. `given` holds its operands and params, where `params.Unknown` is any valid one."""

    def __init__(
        self, op: OpDef, builder: Builder, given: dict[str, Any], count: Int | None
    ) -> None:
        if op.regions or "effect" in op.traits:
            raise Unproved(f"it has no model of {op.name}, which is not a function of tensors")
        self.op, self.builder, self.given, self.count = op, builder, given, count
        self.read = Interpreter({}, builder)
        self.names = self.read.names
        self.stretched = cache(tensors.broadcast_to)
        self.definitions: dict[str, Callable[[List], Any]] = {}
        self.ports = [port for port in op.operands if not port.param]

    def bind(self) -> None:
        """Gives a value to each name of the signature and of `let`."""
        self.names.setdefault(RESULT_COUNT, failing(Absent()) if self.count is None else self.count)
        self.bind_dtypes()
        tasks: list[Callable[[], bool]] = []
        if case().theory.by_rank and not self.is_elementwise:
            for value in self.operands(self.ports[0]) if self.ports else ():
                value.shape = lists.written_out(value.shape)
        for port in self.ports:
            for value in self.operands(port):
                tasks += self.sizes(port, value)
        tasks += [partial(self.param, param) for param in self.op.params.values()]
        while len(waiting := [task for task in tasks if not task()]) < len(tasks):
            tasks = waiting
        # What is left waits for the sizes of an operand that is left out.
        for port in self.ports:
            for name in e.names_in(e.Items((port.tensor and port.tensor.dims) or ())):
                self.names.setdefault(name, failing(Absent()))
        if not all(task() for task in tasks):
            raise Unproved(f"it cannot settle the sizes of {self.op.name}")
        for line in self.op.lets:
            self.read.defer(line)

    @property
    def is_elementwise(self) -> bool:
        return bool(self.op.formula or {"unary", "binary", "commutative"} & self.op.traits)

    def operands(self, port: Port) -> tuple[Any, ...]:
        value = self.names.get(port.name, self.given.get(port.name))
        if port.type or (isinstance(value, Open) and port.arity == "variadic"):
            return ()
        return value if port.arity == "variadic" else () if value is None else (value,)

    def bind_dtypes(self) -> None:
        types: dict[str, Any] = {}
        for port in self.ports:
            if port.type or isinstance(self.given.get(port.name), Sequence):
                self.fit_sequence(port, types)
                continue
            if port.arity == "variadic" and isinstance(run := self.given[port.name], Open):
                self.fit_run(run, port, types)
                continue
            values = self.operands(port)
            if len(values) < (port.at_least or port.arity == "single"):
                if port.arity == "variadic" and case().mode is Mode.ORIGINAL:
                    raise case().dead_end()
                raise Unproved(f"{self.op.name} lacks an operand")
            for value in values:
                if isinstance(value, Tensor) and value.dtype is not None:
                    self.fit_dtype(value.dtype, port, types)
        for port in self.ports:
            if port.name in self.names:
                continue
            made = tuple(self.as_operand(value, port, types) for value in self.operands(port))
            self.names[port.name] = made if port.arity == "variadic" else next(iter(made), None)
        self.names.update(dict.fromkeys(self.op.types) | types)

    def fit_sequence(self, port: Port, types: dict[str, Any]) -> None:
        match port.type, self.given.get(port.name):
            case e.Call("sequence", (e.Name(),)), Sequence(dtype, items):
                self.fit_dtype(dtype, port, types)
                self.names[port.name] = items
            case _:
                raise Unproved(
                    f"it has no model of '{port.name}' of {self.op.name}, which is no tensor"
                )

    def fit_run(self, run: Open, port: Port, types: dict[str, Any]) -> None:
        if port.tensor is None or port.tensor.dims is not None:
            raise Unproved(f"it has no model of any number of operands of {self.op.name}")
        case().require(le(port.at_least, run.length), f"{self.op.name} has enough operands")
        self.names[port.name] = run

        def fit(value: Tensor) -> None:
            if value.dtype is None:
                raise Unproved("the dtype of a new constant is not known")
            self.fit_dtype(value.dtype, port, types)

        for piece in run.parts or (run,):
            if isinstance(piece, tuple):
                for value in piece:
                    fit(value)
            elif case().decide(le(1, piece.length)):
                fit(piece.at(0))
                if case().mode is not Mode.ORIGINAL:
                    runs.any_position(piece.length)
                runs.state_of_all(piece.length, lambda k, at=piece.at: fit(at(k)))  # type: ignore[misc]

    def fit_dtype(self, dtype: Any, port: Port, types: dict[str, Any]) -> None:
        head = (
            port.type.args[0]
            if isinstance(port.type, e.Call)
            else port.tensor and port.tensor.dtype
        )
        variable = head.id if isinstance(head, e.Name) else ""
        allowed = (head.value,) if isinstance(head, e.Literal) else self.op.types.get(variable)
        other = types.setdefault(variable, dtype) if variable else dtype
        if case().mode is Mode.ORIGINAL:
            unite(dtype, other)
        elif not same_word(dtype, other):
            raise Unproved(f"the operands of a new {self.op.name} may differ in dtype")
        if case().mode is Mode.ORIGINAL or self.op.dialect != self.builder.dialect:
            narrow(dtype, allowed or dtypes.ALL)
        elif not functions.among(dtype, tuple(allowed or dtypes.ALL)):
            raise Unproved(f"a new {self.op.name} may get a dtype that it does not take")

    def as_operand(self, value: Any, port: Port, types: dict[str, Any]) -> Tensor:
        """Numbers become a constant, in the dtype that the other operands call for."""
        if isinstance(value, Tensor) and value.dtype is not None:
            return value
        head = port.tensor and port.tensor.dtype
        dtype = head.value if isinstance(head, e.Literal) else types.get(getattr(head, "id", ""))
        if dtype is None:
            array = tensors.as_tensor(value)
            sample = array[lists.listed(array.rank, lambda _: 0)]
            if isinstance(sample, Element):
                sample = elements.integer(sample)
            if not functions.is_whole(sample):
                raise Unproved("the dtype of a new constant is not known")
            dtype = "bool" if logic.is_truth(sample) else "int64"
            self.fit_dtype(dtype, port, types)
        return functions.constant(value, dtype)

    def sizes(self, port: Port, value: Tensor) -> Iterator[Callable[[], bool]]:
        if port.tensor is None or (written := port.tensor.dims) is None:
            return
        starred = len(written) > 1 and any(isinstance(dim, e.Star) for dim in written)
        if starred and case().theory.by_rank and not self.is_elementwise:
            value.shape = lists.written_out(value.shape)
        rank, count = value.rank, len(written)
        star = next((k for k, dim in enumerate(written) if isinstance(dim, e.Star)), count)
        fits = eq(rank, count) if star == count else le(count - 1, rank)
        case().require(fits, f"'{port.name}' of {self.op.name} has a rank that fits")
        for k, dim in enumerate(written):
            if isinstance(dim, e.Star):
                yield partial(self.size, dim.value, lists.part(value.shape, star, rank - count + 1))
            elif dim != e.Name("_"):
                yield partial(
                    self.size, dim, entry(value.shape, k if k < star else rank + k - count)
                )

    def is_ready(self, *exprs: e.Expr) -> bool:
        return all(name in self.names for expr in exprs for name in e.names_in(expr))

    def size(self, written: e.Expr, actual: Any) -> bool:
        """Binds a name of the signature, or tests a size. False if it must wait for another."""
        if self.is_ready(written):
            with suppress(Absent):
                fits = functions.equal(self.read(written), actual)
                case().require(fits, f"the sizes of {self.op.name} fit its signature")
            return True
        if isinstance(written, e.Name) and written.id not in self.op.params:
            self.names[written.id] = actual
            return True
        if isinstance(written, e.Binary) and written.operator == "*":
            for unknown, other in ((written.left, written.right), (written.right, written.left)):
                if not isinstance(unknown, e.Name) or unknown.id in self.op.params:
                    continue
                if self.is_ready(other) and case().proves(le(1, factor := self.read(other))):
                    self.names[unknown.id] = products.cofactor(actual, factor)
                    return True
        return False

    def param(self, param: Param) -> bool:
        if not self.is_ready(*param.expressions()):
            return False
        raw, args = self.given.get(param.name), [self.read(arg) for arg in param.args]
        options = {name: self.read(value) for name, value in param.options.items()}
        names = e.names_in(e.Items((*param.args, *param.options.values())))
        fixed = not any(name in self.names for name in names)
        if isinstance(raw, params.Unknown) and param.optional and fixed:
            # One that nothing reads needs no case for its absence.
            raw = Lazy(cache(partial(_any_value, param, raw, args, options)), param)
        if isinstance(raw, Lazy) and raw.param is param:
            self.names[param.name] = raw
            return True
        raw = raw.compute() if isinstance(raw, Lazy) else raw
        if raw is None and param.required:
            raise Unproved(f"{self.op.name} lacks '{param.name}'")
        if raw is None and param.default:
            try:
                raw = self.read(param.default)
            except Absent as why:
                self.names[param.name] = failing(why)
                return True
        if isinstance(raw, Tensor) and param.kind != "tensor":
            raw = tensors.only_element(raw) if param.kind in SCALAR_KINDS else tensors.rows(raw)
        self.names[param.name] = value = params.settle(param, raw, args, options)
        if param.kind in params.AXES and value is not None:
            rank = args[0] + length(value) if param.kind == "new_axes" else args[0]
            self.read.axes[param.name] = param.kind, rank
        return True

    def passed_on(self, name: str) -> Any:
        found = self.names[name]
        return found if isinstance(found, Lazy) and found.param else self.read(e.Name(name))

    def results(self) -> List:
        if (found := self.repeated()) is not None:
            return found
        guards = [part for line in self.op.guards for part in joined(line.value, "and")]
        dropped = [guard for guard in guards if not self.check(guard)]
        if self.op.semantics and not self.op.formula:
            found = self.by_semantics()
        else:
            found = self.as_a_whole() or self.by_types()
        for guard in dropped:
            # The number of results may have settled a length that it reads.
            self.check(guard)
        if "random" not in self.op.traits:
            case().made[self.op.name].append((self, found))
        return found

    def check(self, guard: e.Expr) -> bool:
        """False if the guard has no model, and can be done without."""
        what = f"a new {self.op.name} meets {guard.span.excerpt}"
        try:
            holds = functions.truth(self.read(guard))
            if case().mode is Mode.ORIGINAL:
                elements.assume(holds)
                return True
        except Unproved as why:
            if case().mode is Mode.ORIGINAL or isinstance(why, Absent):
                return False
            raise
        case().require(elements.condition(holds) if isinstance(holds, Element) else holds, what)
        return True

    def repeated(self) -> List | None:
        """The results of an earlier op with the same operands and params."""
        for other, found in case().made[self.op.name]:
            operands = all(self.names[port.name] == other.names[port.name] for port in self.ports)
            alike = (params.same(self.names[k], other.names[k]) for k in self.op.params)
            count = 1 if self.count is None else self.count
            if operands and le(count, length(found)) is True and all(alike):
                return found  # type: ignore[no-any-return]
        return None

    def by_semantics(self) -> tuple[Tensor, ...]:
        body = self.read.inner()
        found: list[Any] = []
        case().depth += 1
        for line in self.builder.meaning(self.op):
            body = body.after(line)
        case().depth -= 1
        for port in self.op.results:
            if port.name not in body.names:
                break
            value = body.names[port.name]
            found += lists.written_out(value) if port.arity == "variadic" else [value]
        if not all(isinstance(value, Tensor) and value.dtype for value in found):
            raise Unproved(f"the semantics of {self.op.name} give a plain number")
        return tuple(found)

    def as_a_whole(self) -> List:
        """The one result, if the last line of `elements` gives it all at once."""
        lines = self.builder.meaning(self.op) if self.op.elements else ()
        port, *others = self.op.results
        if others or not lines or lines[-1].target != e.Name(port.name):
            return ()
        body = self.read
        for line in lines:
            if line.target is None:
                self.check_elements(body, line.value)
            else:
                body = body.after(line)
        value = body.names[port.name]
        if port.tensor and port.tensor.dtype:
            dtype = self.read(port.tensor.dtype)
            return (
                Tensor(value.shape, lambda i: elements.convert("result", value[i], dtype), dtype),
            )
        return (Sequence(self.read(port.type or e.Literal(None)).dtype, value),)

    def types(self, port: Port) -> List:
        if port.tensor is None:
            if isinstance(found := self.read(port.type or e.Literal(None)), Type):
                return (found,)
            if isinstance(found, Sequence):
                raise Unproved(f"it has no model of the tensors that {self.op.name} gives")
            case().require(self.count is None or eq(length(found), self.count), "the results fit")
            return lists.written_out(found) if case().is_short(length(found)) else found
        if port.tensor.dtype is None or port.tensor.dims is None:
            raise Unproved(f"{self.op.name} does not state the type of its result")
        return (Type(self.read(port.tensor.dtype), self.read(e.Items(port.tensor.dims))),)

    def by_types(self) -> List:
        op, meaning = self.op, self.read.inner()
        found: List = ()

        def result(port: Port, types: List, part: Int) -> Tensor:
            dtype, shape = entry(types, part)
            _require_natural(shape, f"no size of a new {op.name} is negative")
            first = (part,) if port.arity == "variadic" else ()
            unknown = tensors.unknown_tensor(shape, dtype)
            return Tensor(shape, partial(self.element, meaning, port, first, unknown), dtype)

        for port in op.results:
            if (
                port.arity == "optional"
                and le(1 if self.count is None else self.count, length(found)) is True
            ):
                break
            make = partial(result, port, types := self.types(port))
            if isinstance(types, Open):
                if made := runs.run(types.length, make):
                    entry(made, runs.any_position(types.length))
            else:
                made = tuple(map(make, range(len(types))))
                meaning.names[port.name] = made[-1]
            found = lists.joined(found, made)
        for line in self.builder.meaning(op) if op.elements and not op.formula else ():
            self.define(meaning, line)
        return found

    def define(self, meaning: Interpreter, line: e.Assign) -> None:
        """One line of `elements`."""
        if isinstance(target := line.target, e.Index):

            @cache
            def element(index: List) -> Any:
                with case().reading(Mode.MEANING):
                    (inner := meaning.inner()).assign(target.index, index)
                    return inner(line.value)

            [name] = e.names_in(target.value)
            self.definitions[name] = element
            match line.value:
                case e.Index(e.Call("reshape", (e.Name(id=x), e.Field(e.Name(id=y), "shape")))):
                    # A valid op that only reshapes keeps the number of elements.
                    case().made["views"].append([meaning(e.Name(v)).shape for v in (x, y)])
            if all(port.name != name for port in self.op.results):
                meaning.names[name] = element
        elif target is None:
            self.check_elements(meaning, line.value)
        else:

            @cache
            def values() -> Mapping[str, Any]:
                inner, ranging = meaning.inner(), case().ranging
                case().ranging = ()
                try:
                    with case().reading(Mode.MEANING):
                        inner.run(line)
                finally:
                    case().ranging = ranging
                return inner.names

            for name in target_names(target):
                meaning.names[name] = Lazy(lambda name=name: values()[name])  # type: ignore[misc]

    def check_elements(self, meaning: Interpreter, condition: e.Expr) -> None:
        """A condition without which the op does not run, such as that its indices are in range."""
        mode, earlier = case().mode, len(case().made["throughout"])
        with case().reading(Mode.MEANING):
            holds = functions.truth(meaning(condition))
        if mode is Mode.ORIGINAL:
            return elements.assume(holds)
        for named, x in case().made["throughout"][earlier:]:
            # It holds if it does at an index that lies in the shape whenever one can.
            index = lists.unknown_list(x.rank)
            filled = tensors.within(lists.listed(x.rank, lambda _: 0), x.shape)
            case().add(eq(filled, tensors.within(index, x.shape)))
            own = elements.condition(elements.lift(x[index]))
            case().add(logic.implies(logic.implies(filled, own), named))
            # One index may be in range because another is.
            for _ in range(2):
                with case().given(filled):
                    known = [elements.condition(elements.lift(x)) for x in tensors.instances()]
                case().add(logic.implies(filled, logic.and_(*known)))
        what = f"a new {self.op.name} meets {condition.span.excerpt}"
        return case().require(elements.condition(elements.lift(holds)), what)

    def element(
        self, meaning: Interpreter, port: Port, first: List, unknown: Tensor, index: List
    ) -> Any:
        """Of an element that the definition does not give, nothing is known."""
        found = None
        if self.op.formula and port is self.op.results[0]:
            read = meaning.inner()
            for operand in self.ports:
                if (x := self.names[operand.name]) is not None:
                    read.names[operand.name] = self.stretched(x, unknown.shape)[index]
            found = read(self.op.formula)
        elif port.name in self.definitions:
            found = self.definitions[port.name](lists.joined(first, index))
        if found is None:
            return unknown[index]
        return elements.convert("result", found, unknown.dtype)
