"""From an op's definition to the lines of its inference, formula, kernel and semantics."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from rewriter.compiler.code import Program, set_source, tuple_source
from rewriter.compiler.elements import kernel_lines
from rewriter.compiler.expressions import Emitter, formula_source, python_name
from rewriter.lang import expr as e
from rewriter.lang.op_loader import RESULT_COUNT
from rewriter.lang.opdef import OpDef, Param, Port
from rewriter.lang.scope import OpNames, Scope, target_names
from rewriter.semantics.opinfo import Slot
from rewriter.support.errors import InputError, Span

_ARITY_MARKS = {"single": "1", "optional": "?", "variadic": "*"}


@dataclass(frozen=True)
class OpPlan:
    op: OpDef
    name: str
    infer: list[str]
    formula: tuple[str, str] | None
    elements: list[str]
    expand: list[str]
    facts: dict[str, list[str]]
    operands: list[Slot]
    attrs: list[Slot]
    results: list[Slot]


def plan_op(op: OpDef, name: str, ops: OpNames) -> OpPlan:
    return OpPlan(
        op,
        name,
        _InferencePlanner(op).plan(),
        _formula(op),
        [*_InferencePlanner(op).bindings(), *kernel_lines(op)] if op.elements else [],
        _expansion(op, ops),
        {key: _InferencePlanner(op).facts(lines) for key, lines in op.facts.items()},
        [_slot(port) for port in op.operands],
        [Slot(p.name, "single" if p.required else "optional", p.kind) for p in op.attrs],
        [_slot(port) for port in op.results],
    )


def _slot(port: Port) -> Slot:
    return Slot(port.name, port.arity, port.param.kind if port.param else None, _dtype(port))


def _dtype(port: Port) -> str | None:
    """The name of a port's type variable or dtype."""
    dtype = port.tensor.dtype if port.tensor else None
    return str(dtype.value) if isinstance(dtype, e.Literal) else port.type_variable


def _formula(op: OpDef) -> tuple[str, str] | None:
    if op.formula is None:
        return None
    tensors = [port for port in op.operands if not port.param]
    if op.variadic:
        raise InputError("an op with a variadic operand has no formula", op.formula.span)
    parameters = [python_name(p.name) + ("=None" if p.arity == "optional" else "") for p in tensors]
    if op.params:
        parameters += ["*", *op.params]
    names = [*(port.name for port in tensors), *op.params]
    if clash := [name for name in op.params if python_name(name) != name]:
        raise InputError(f"a formula cannot take an attribute named '{clash[0]}'", op.formula.span)
    return ", ".join(["math", *parameters]), formula_source(op.formula, names)


def _unpack_operands(op: OpDef) -> str:
    names = [python_name(port.name) for port in op.operands]
    arities = "".join(_ARITY_MARKS[port.arity] for port in op.operands)
    at_least = f", {op.variadic.at_least}" if op.variadic and op.variadic.at_least else ""
    call = f"sig.operands(op, {arities!r}{at_least})"
    return f"{tuple_source(names)} = {call}" if names else call


def _let_names(op: OpDef) -> set[str]:
    return {name for line in op.lets for name in target_names(line.target)} - set(op.params)


def semantics_of(op: OpDef, ops: OpNames) -> tuple[e.Assign, ...]:
    """The resolved lines of `semantics`. A bare last line gives the first result."""
    lines = list(op.semantics)
    if lines[-1].target is None and op.results:
        first = e.Name(op.results[0].name)
        is_list = op.results[0].arity == "variadic"
        lines[-1] = replace(lines[-1], target=e.Items((e.Star(first),)) if is_list else first)
    names = [*(port.name for port in op.operands), *op.params, *_let_names(op), RESULT_COUNT]
    resolved, _ = Scope(frozenset(names), ops).program(lines)
    assigned = {name for line in resolved for name in target_names(line.target)}
    for port in op.results:
        if port.arity != "optional" and port.name not in assigned:
            raise InputError(f"'semantics' does not give '{port.name}'", lines[-1].span)
    return resolved


def _expansion(op: OpDef, ops: OpNames) -> list[str]:
    if not op.semantics:
        return []
    resolved = semantics_of(op, ops)
    program = Program({}, [param.name for param in op.attrs])
    slots = {port.name: slot for slot, port in enumerate(op.operands) if port.param}
    lines = [_unpack_operands(op), f"{RESULT_COUNT} = len(op.results)"]
    if any(_let_names(op).intersection(e.names_in(step.value)) for step in resolved):
        lines = [*_InferencePlanner(op).bindings(), lines[-1]]
    if op.params:
        lines.append(f"params = match.rest(op, (), {slots!r})")
        lines += [f"{python_name(name)} = params[{name!r}]" for name in op.params]
    lines += [line for step in resolved for line in program.lines(step)]
    results = []
    for port in op.results:
        if port.name not in program.variables:
            break
        results.append("*" * (port.arity == "variadic") + python_name(port.name))
    return [*lines, f"return {tuple_source(results)}"]


class _InferencePlanner:
    """Binds the bare sizes of the operands first, then all else as its names become known."""

    def __init__(self, op: OpDef) -> None:
        self.op = op
        self.lines: list[str] = []
        self.bound = {*op.regions, *op.types, RESULT_COUNT}
        self.bound.update(port.name for port in op.operands if not port.param)
        self.serial = 0
        self.emitter = Emitter(plain=[param.name for param in op.attrs if param.kind != "tensor"])

    def plan(self) -> list[str]:
        self.bindings()
        self.results()
        return self.lines

    def facts(self, lines: Iterable[e.Expr]) -> list[str]:
        found = (f"ex.attempt(lambda: {self.emitter.source(line)})" for line in lines)
        return [*self.bindings(), f"return {tuple_source(found)}"]

    def bindings(self) -> list[str]:
        """The lines that give a value to every name of the signature and of `let`."""
        op = self.op
        self.lines.append(_unpack_operands(op))
        regions = f"sig.regions(op, {op.regions!r})"
        held = tuple_source(map(python_name, op.regions))
        self.lines.append(f"{held} = {regions}" if op.regions else f"op.regions and {regions}")
        if op.results and op.results[-1].arity in ("variadic", "optional"):
            self.lines.append(f"{RESULT_COUNT} = len(op.results) or UNKNOWN")
        else:
            self.bound.remove(RESULT_COUNT)
        self.dtypes()
        self.lines.append(f"params = sig.Params(op, {set_source([p.name for p in op.attrs])})")
        tasks = [task for port in op.operands for task in self.shape(port)]
        tasks += [(p.span, self.param_task(p)) for p in op.params.values()]
        while tasks:
            waiting = [(span, task) for span, task in tasks if not task()]
            if len(waiting) == len(tasks):
                hint = "each size must stand alone, or as one unknown factor, in some operand"
                raise InputError("this depends on a name that nothing settles", tasks[0][0], hint)
            tasks = waiting
        self.lets()
        return self.lines

    def spread(self, port: Port) -> str:
        return "*" * (port.arity == "variadic") + python_name(port.name)

    def dtypes(self) -> None:
        op = self.op
        for variable, allowed in op.types.items():
            ports = [self.spread(port) for port in op.operands if _dtype(port) == variable]
            call = f"sig.common_dtype({', '.join([set_source(allowed), *ports])})"
            self.lines.append(f"{python_name(variable)} = {call}")
        for port in op.operands:
            dtype = _dtype(port)
            if port.tensor and dtype not in op.types:
                self.lines.append(f"sig.check_type(fn.tensor({dtype!r}), {self.spread(port)})")
            match port.type:
                case e.Call("sequence", (e.Name(id=variable),)) if variable in op.types:
                    name, allowed_source = python_name(variable), set_source(op.types[variable])
                    arguments = f"{allowed_source}, {python_name(port.name)}, {name}"
                    self.lines.append(f"{name} = sig.element_dtype({arguments})")
                case e.Expr():
                    expected = self.emitter.source(port.type)
                    self.lines.append(f"sig.check_type({expected}, {self.spread(port)})")

    def shape(self, port: Port) -> list[tuple[Span, Callable[[], bool]]]:
        if port.tensor is None or port.tensor.dims is None:
            return []
        dims, name = port.tensor.dims, python_name(port.name)
        star = next((i for i, dim in enumerate(dims) if isinstance(dim, e.Star)), None)
        layout = f"{len(dims)}, None" if star is None else f"{star}, {len(dims) - star - 1}"
        targets, tasks = [], []
        for dim in dims:
            size = dim.value if isinstance(dim, e.Star) else dim
            if size == e.Name("_"):
                targets.append("_")
            elif isinstance(size, e.Name) and self.is_free(size.id):
                targets.append(python_name(size.id))
                self.bound.add(size.id)
            else:
                self.serial += 1
                targets.append(f"dim{self.serial}")
                tasks.append((dim.span, self.size_task(size, targets[-1])))
        split = f"sig.split_shape({name}, {layout})"
        if port.arity == "variadic":
            free = [position for position, target in enumerate(targets) if target == "_"]
            split = f"sig.common_shape({name}, {layout}, {free})"
        self.lines.append(f"{tuple_source(targets)} = {split}" if targets else split)
        return tasks

    def is_free(self, name: str) -> bool:
        return name not in self.bound and name not in self.op.params

    def is_ready(self, *exprs: e.Expr) -> bool:
        return all(name in self.bound for expr in exprs for name in e.names_in(expr))

    def size_task(self, size: e.Expr, actual: str) -> Callable[[], bool]:
        def task() -> bool:
            if self.is_ready(size):
                check = f"sig.unify({self.emitter.lazy(size)}, {actual})"
                refines = isinstance(size, e.Name) and size.id not in self.op.params
                self.lines.append(f"{self.emitter.source(size)} = {check}" if refines else check)
                return True
            if not (isinstance(size, e.Binary) and size.operator == "*"):
                return False
            for unknown, other in ((size.left, size.right), (size.right, size.left)):
                if (
                    isinstance(unknown, e.Name)
                    and self.is_free(unknown.id)
                    and self.is_ready(other)
                ):
                    solved = f"sig.factor({actual}, {self.emitter.lazy(other)})"
                    self.lines.append(f"{python_name(unknown.id)} = {solved}")
                    self.bound.add(unknown.id)
                    return True
            return False

        return task

    def param_task(self, param: Param) -> Callable[[], bool]:
        def task() -> bool:
            if not self.is_ready(*param.expressions()):
                return False
            name, lazy = python_name(param.name), self.emitter.lazy
            fallback = "sig.REQUIRED" if param.required else "None"
            arguments = [repr(param.kind), lazy(param.default) if param.default else fallback]
            arguments += map(lazy, param.args)
            arguments += [f"{option}={lazy(value)}" for option, value in param.options.items()]
            reader = f"attr({param.name!r}"
            if self.op.slot(param.name) is not None:
                reader = f"operand({param.name!r}, {name}"
            self.lines.append(f"{name} = params.{reader}, {', '.join(arguments)})")
            self.bound.add(param.name)
            return True

        return task

    def lets(self) -> None:
        op, emitter = self.op, self.emitter
        for line in op.lets:
            if not isinstance(line.target, e.Name):
                raise InputError("an op's 'let' assigns one name per line", line.span)
            # Assigning to a param settles the spelling that rules and kernels see.
            name = line.target.id
            settles = f"params.values[{name!r}] = " if name in op.params else ""
            self.lines.append(f"{python_name(name)} = {settles}{emitter.lazy(line.value)}")

    def results(self) -> None:
        op, emitter = self.op, self.emitter
        for guard in op.guards:
            self.lines.append(f"sig.require(lambda: {emitter.source(guard.value)}, {guard.text!r})")
        types = []
        for position, port in enumerate(op.results):
            found = self.result_type(port)
            if port.arity == "variadic":
                types.append(f"*sig.many_types(op, {position}, {found})")
            else:
                types.append(found if port.tensor else f"sig.one_type({found})")
        self.lines.append(f"types__0 = [{', '.join(types)}]")
        required = str(sum(port.arity == "single" for port in op.results))
        if op.results and op.results[-1].arity == "variadic":
            required = "len(types__0)"
        contents = f", lambda: {emitter.source(op.contents)}" if op.contents else ""
        self.lines.append(f"return sig.inferred(op, params, types__0, {required}{contents})")

    def result_type(self, port: Port) -> str:
        if port.tensor is None:
            return self.emitter.lazy(port.type or e.Literal(None))
        dtype = self.emitter.source(port.tensor.dtype or e.Literal(None))
        if port.tensor.dims is None:
            return f"sig.tensor_type({dtype}, None)"
        sizes = [self.result_size(dim) for dim in port.tensor.dims]
        shape = tuple_source(sizes)
        if any(size.startswith("*") for size in sizes):
            shape = f"ex.known(lambda: {shape})"
        return f"sig.tensor_type({dtype}, {shape})"

    def result_size(self, dim: e.Expr) -> str:
        if isinstance(dim, e.Star):
            source = self.emitter.source(dim.value)
            return f"*{source}" if isinstance(dim.value, e.Name | e.Call) else f"*({source})"
        return "UNKNOWN" if dim == e.Name("_") else self.emitter.lazy(dim)
