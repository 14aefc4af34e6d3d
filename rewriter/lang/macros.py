"""Named patterns, guards and functions: the `define` section, expanded where a rule calls one."""

from __future__ import annotations

import ast
import copy
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from inspect import Parameter, Signature
from typing import TypeVar

from rewriter.ir import dtypes
from rewriter.lang import expr as e
from rewriter.lang.document import Table, Text, as_text
from rewriter.lang.scope import CONSTANTS, target_names
from rewriter.lang.syntax import (
    Line,
    lower_line,
    parse_expression,
    parse_lines,
    parse_tree,
    span_of,
)
from rewriter.support import limits
from rewriter.support.errors import InputError

_Node = TypeVar("_Node", bound=ast.AST)
_RESERVED = frozenset({"_", *CONSTANTS, *dtypes.CLASSES})


@dataclass(frozen=True)
class Macro:
    """One entry of `define`. Unprefixed names in its body are those of `dialect`."""

    name: str
    dialect: str
    head: Text
    body: Text

    def signature(self) -> Signature:
        head = parse_tree(self.head)[0].value
        assert isinstance(head, ast.Call)
        kind = Parameter.POSITIONAL_OR_KEYWORD
        plain = [Parameter(ast.unparse(arg), kind) for arg in head.args]
        optional = [Parameter(str(k.arg), kind, default=k.value) for k in head.keywords]
        return Signature(plain + optional)


def load_macros(section: Table, dialect: str) -> dict[str, Macro]:
    macros: dict[str, Macro] = {}
    for key, node in section:
        head, lines = parse_expression(key), parse_lines(as_text(node))
        if not isinstance(head, e.Call) or not head.function.isidentifier() or head.quoted:
            raise InputError("expected 'name(parameters)'", key.span)
        macro = Macro(head.function, dialect, key, as_text(node))
        try:
            macro.signature()
        except ValueError:
            raise InputError("each parameter must be a name of its own", key.span) from None
        if not lines or lines[-1].target is not None:
            raise InputError(f"'{macro.name}' must end with a bare expression", key.span)
        for line in lines:
            target_names(line.target)
        if (first := macros.setdefault(macro.name, macro)) is not macro:
            raise InputError(f"'{macro.name}' is already defined at {first.head.span}", key.span)
    return macros


class Expander:
    """Expands the calls in one rule or op. The names inside a macro never meet the caller's.

    `find_macro` takes a name, its dialect and its file.
    """

    def __init__(
        self,
        dialect: str,
        texts: Iterable[str],
        find_macro: Callable[[str, str, str], Macro | None],
        find_op: Callable[[str], object] = lambda name: None,
    ) -> None:
        self._dialect, self._find_macro, self._find_op = dialect, find_macro, find_op
        self._taken = {word for text in texts for word in re.findall(r"\w+", text)}
        self._calls: dict[ast.AST, Macro] = {}
        self._open: list[Macro] = []
        self._size = 0
        # For each value that a named pattern matched, what the names in its body stand for.
        self._members: dict[str, Mapping[str, ast.expr]] = {}
        self._scopes: dict[ast.AST, Mapping[str, ast.expr]] = {}

    def lines(self, text: Text | None, key: str) -> tuple[e.Assign, ...]:
        """The lines under one key."""
        written = parse_lines(text)
        if text is None:
            return written
        lines: list[e.Assign] = []
        for line, node in zip(written, self._resolved(text, self._dialect), strict=True):
            if not any(part in self._calls or self._member(part) for part in ast.walk(node)):
                lines.append(line)
                continue
            above: list[Line] = []
            is_pattern = key == "match" or (key == "policy" and line.target is not None)
            is_guard = key in ("where", "policy") and not is_pattern and node.value in self._calls
            try:
                call = node.value
                node.value = self._expand(call, above if is_pattern else None)
                if is_pattern and call in self._scopes and isinstance(line.target, e.Name):
                    self._members[line.target.id] = self._scopes[call]
                lines += map(lower_line, _guards(node.value) if is_guard else [*above, node])
            except RecursionError:
                raise InputError("its definitions nest too deeply", line.span) from None
        return tuple(lines)

    def _resolved(self, text: Text, dialect: str) -> list[Line]:
        """The text's lines, with its calls of macros noted and the ops of its dialect prefixed."""
        tree = parse_tree(text)
        for call in (n for line in tree for n in ast.walk(line) if isinstance(n, ast.Call)):
            name = ast.unparse(call.func)
            if macro := self._find_macro(name, dialect, text.span.file):
                self._calls[call] = macro
            elif dialect != self._dialect and self._find_op(f"{dialect}.{name}"):
                call.func = _placed(ast.Attribute(ast.Name(dialect), name), call)
        return tree

    def _expand(self, node: ast.expr, above: list[Line] | None) -> ast.expr:
        """`above` gathers the lines that must precede a pattern. Outside patterns it is None."""
        _map_children(node, lambda child: self._expand(child, above))
        if (macro := self._calls.get(node)) is None:
            return self._member(node) or node
        assert isinstance(node, ast.Call)
        if macro in self._open:
            raise InputError(f"'{macro.name}' is defined in terms of itself", span_of(node))
        body = self._resolved(macro.body, macro.dialect)
        names = self._bindings(macro, node, body, is_pattern=above is not None)
        self._scopes[node] = names
        self._open.append(macro)
        results = []
        for line in body:
            for part in (line, *(names[name] for name in _variables(line.value))):
                self._size += sum(1 for _ in ast.walk(part))
                if self._size > limits.EXPRESSION_CHARACTERS:
                    raise InputError("the rule's definitions expand too far", span_of(node))
            line.value = self._expand(_substituted(line.value, names), above)
            if isinstance(line, ast.Expr):
                results.append(line.value)
            elif above is not None:
                line.targets = [_substituted(line.targets[0], names)]
                above.append(line)
            elif isinstance(line.targets[0], ast.Name):
                names[line.targets[0].id] = line.value
            else:
                raise InputError("only a pattern's line can bind several names", span_of(line))
        self._open.pop()
        return results[0] if len(results) == 1 else _placed(ast.BoolOp(ast.And(), results), node)

    def _member(self, node: ast.AST) -> ast.expr | None:
        """What `y.name` stands for, if `y` matched a named pattern whose body binds that name."""
        match node:
            case ast.Attribute(ast.Name(owner), name) if name not in e.FIELDS:
                found = self._members.get(owner, {}).get(name)
                return found and _placed(copy.deepcopy(found), node)
        return None

    def _bindings(
        self, macro: Macro, call: ast.Call, body: list[Line], *, is_pattern: bool
    ) -> dict[str, ast.expr]:
        """What each name in the body stands for: an argument, or a name that no one else has."""
        signature = macro.signature()
        try:
            bound = signature.bind(*call.args, **{str(k.arg): k.value for k in call.keywords})
        except TypeError as error:
            hint = f"it is defined as {macro.head.value}, at {macro.head.span}"
            raise InputError(f"{macro.name}: {error}", span_of(call), hint) from None
        bound.apply_defaults()
        # A parameter may be called too, as an op of the rule's family is.
        names = bound.arguments | {f"{name}()": given for name, given in bound.arguments.items()}
        for name, uses in Counter(name for line in body for name in _variables(line)).items():
            given = names.get(name)
            if given is None or (uses > 1 and ast.unparse(given) == "_"):
                names[name] = ast.Name(self._fresh(name))
            elif is_pattern and uses > 1 and isinstance(given, ast.Call):
                cause = f"'{macro.name}' reads '{name}' more than once"
                raise InputError(cause, span_of(given), "give this pattern a name on a line above")
        return names

    def _fresh(self, name: str) -> str:
        numbered = (f"{name}_{number}" for number in itertools.count(2))
        fresh = next(n for n in itertools.chain([name], numbered) if n not in self._taken)
        self._taken.add(fresh)
        return fresh


def _placed(new: _Node, old: ast.AST) -> _Node:
    vars(new).setdefault("span", span_of(old))
    return new


def _guards(test: ast.expr) -> list[Line]:
    """Each line of a named guard is a guard, to be explained and mutated by itself."""
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
        return [guard for part in test.values for guard in _guards(part)]
    return [_placed(ast.Expr(test), test)]


def _variables(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name) and node.id not in _RESERVED:
        yield node.id
    for child in ast.iter_child_nodes(node):
        if not (isinstance(node, ast.Call) and child is node.func):
            yield from _variables(child)


def _substituted(node: ast.expr, names: Mapping[str, ast.expr]) -> ast.expr:
    if isinstance(node, ast.Name) and node.id in names:
        return _placed(copy.deepcopy(names[node.id]), node)
    function = node.func if isinstance(node, ast.Call) else None
    _map_children(node, lambda child: child if child is function else _substituted(child, names))
    if isinstance(node, ast.Call) and f"{ast.unparse(node.func)}()" in names:
        node.func = names[f"{ast.unparse(node.func)}()"]
    return node


def _map_children(node: ast.AST, change: Callable[[ast.expr], ast.expr]) -> None:
    def visit(child: object) -> object:
        if isinstance(child, list):
            return list(map(visit, child))
        if isinstance(child, ast.keyword | ast.comprehension):
            _map_children(child, change)
        return change(child) if isinstance(child, ast.expr) else child

    for name, value in ast.iter_fields(node):
        setattr(node, name, visit(value))
