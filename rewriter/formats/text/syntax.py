"""From text to a syntax tree. The grammar gains a rule for each custom form of a dialect."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import lark
from lark import Token

from rewriter.semantics.declarations import SYNTAX_PIECE
from rewriter.semantics.opinfo import OpTable
from rewriter.support import limits
from rewriter.support.errors import InputError, Span
from rewriter.support.files import cache_folder

# A token, a tree, or None for an optional part that is absent.
Node: TypeAlias = Any

_BARE_OP = re.compile(r"""(?<![\w$.!#%@"/-])([A-Za-z_]\w*+)\.[A-Za-z_]""")
_STRING_OR_COMMENT = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|//[^\n]*')
_RULES = {
    "operands": "operands",
    "typed-operands": "[typed_operands]",
    "arguments": "arguments",
    "operand-types": "types",
    "result-types": "result_types",
    "function-type": "function_type",
    "attr-dict": "[dictionary]",
    "attr-list": "entries",
}
_TERMINALS = {
    "$END": "the end of the file", "VALUE": "a %value", "SYMBOL": "a @name", "BLOCK": "a ^block",
    "RESULTS": "an op", "RETURN": "an op", "CONSTANT": "an op", "OP_NAME": "an op",
    "FORM": "an op", "TYPE_NAME": "a type", "WORD": "a type", "TENSOR": "a type",
    "PLAIN_TENSOR": "a type", "SHAPE": "a shape", "KEY": "an attribute's name",
    "LISTED_KEY": "an attribute's name", "ATTRIBUTE_NAME": "an attribute", "DENSE": "an attribute",
    "NUMBER": "a number", "STRING": "a string",
}  # fmt: skip
_MOST_EXPECTED = 6


class SourceText:
    """Text, and errors that point into it."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    def span(self, line: int, column: int, width: int = 1) -> Span:
        return Span(self.file, line, column, self._lines[line - 1].replace("\t", " "), width)

    def error(self, cause: str, node: Node, hint: str = "") -> InputError:
        token = next(_tokens(node), None)
        span = self.span(token.line or 1, token.column or 1, len(token)) if token else None
        return InputError(cause, span or Span(self.file), hint)


class Form(NamedTuple):
    """One op's custom syntax. `parts` names what each child of its tree stands for."""

    rule: str
    parts: tuple[str, ...]


def custom_forms(text: str, table: OpTable) -> dict[str, Form]:
    """The forms of every dialect of which `text` may hold an op without quotes."""
    dialects = set(_BARE_OP.findall(_STRING_OR_COMMENT.sub(" ", text)))
    return {
        f"{dialect}.{op}": _form(syntax, table[f"{dialect}.{op}"].regions)
        for dialect in sorted(dialects)
        for op, syntax in table.section(dialect, "syntax").items()
    }


def _form(syntax: str, regions: tuple[str, ...]) -> Form:
    rule, parts = [], []
    for piece in SYNTAX_PIECE.findall(syntax):
        if piece in _RULES or piece.startswith("$"):
            rule.append(_RULES.get(piece) or ("region" if piece[1:] in regions else "attribute"))
            parts.append(piece)
        else:
            rule.append(f'"{piece}"')
    return Form(" ".join(rule), tuple(parts))


def parse_tree(source: SourceText, forms: Mapping[str, Form]) -> Node:
    parser = _parser(_grammar(forms))
    try:
        tree = parser.parse(source.text)
    except lark.UnexpectedInput as error:
        raise _syntax_error(error, source, parser) from None
    _check_depth(tree, source)
    return tree


def _grammar(forms: Mapping[str, Form]) -> str:
    names: dict[str, list[str]] = {}
    for name, form in forms.items():
        names.setdefault(form.rule, []).append(re.escape(name))
    choices = [f"FORM_{number} {rule}" for number, rule in enumerate(names)]
    terminals = [
        rf"FORM_{number}.2: /({'|'.join(ops)})(?![\w$.])/"
        for number, ops in enumerate(names.values())
    ]
    common = Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")
    custom = f"custom: {' | '.join(choices)}" if choices else "custom: FORM_0\n%declare FORM_0"
    return "\n".join([common, custom, *terminals, ""])


@cache
def _parser(grammar: str) -> lark.Lark:
    folder = cache_folder() / "grammars"
    # Lark checks what it finds in the file, and builds the tables afresh if it is damaged.
    stored = str(folder / hashlib.sha256(grammar.encode()).hexdigest()[:32])
    try:
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            return lark.Lark(grammar, parser="lalr", cache=stored)
        except OSError:
            return lark.Lark(grammar, parser="lalr")
    except lark.GrammarError:
        raise InputError("a dialect's `syntax` is ambiguous; add punctuation to it") from None


def _syntax_error(error: lark.UnexpectedInput, source: SourceText, parser: lark.Lark) -> InputError:
    line, column = error.line, error.column
    if isinstance(error, lark.UnexpectedToken) and error.token.type == "$END":
        line, column = error.token.end_line or 1, error.token.end_column or 1
        found, text = "the file ends too soon", " "
    else:
        word = re.compile(r"[%@!#]?[\w.]{1,30}|.", re.S).match(
            source.text, error.pos_in_stream or 0
        )
        text = word.group() if word else ""
        found = "this string never ends" if text == '"' else f"unexpected {text!r}"
        if text == '"' and isinstance(error, lark.UnexpectedToken):
            found = "unexpected string"
    state: Node = error.interactive_parser
    accepted = state.accepts()
    expected = sorted({_describe(name, parser) for name in accepted})
    if "an op" in expected:
        expected = [item for item in expected if item != "a string"]
    hint = f"expected {' or '.join(expected)}" if 0 < len(expected) <= _MOST_EXPECTED else ""
    return InputError(found, source.span(line, column, len(text)), hint)


def _describe(terminal: str, parser: lark.Lark) -> str:
    known = _TERMINALS.get(terminal.rstrip("_0123456789"))
    return known or f"'{parser.get_terminal(terminal).pattern.value}'"


def _check_depth(tree: Node, source: SourceText) -> None:
    """Reading recurses, so nesting is bounded first."""
    pending = [(tree, 0)]
    while pending:
        node, depth = pending.pop()
        # The reader counts regions itself.
        depth = 0 if node.data == "operation" else depth + 1
        if depth > limits.TEXT_IR_DEPTH:
            raise source.error(f"nested deeper than the limit of {limits.TEXT_IR_DEPTH}", node)
        pending += [(child, depth) for child in node.children if type(child) is lark.Tree]


def _tokens(node: Node) -> Iterator[Token]:
    pending = [node]
    while pending:
        node = pending.pop()
        if isinstance(node, Token):
            yield node
        elif node is not None:
            pending.extend(reversed(node.children))
