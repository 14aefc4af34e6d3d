"""Checks on a file's `types`, `attributes`, `interfaces`, `syntax`, `binding` and `domain`."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping

from rewriter.ir import dtypes
from rewriter.lang.document import Table, Text, as_table, as_text
from rewriter.lang.opdef import OpDef
from rewriter.semantics import declarations as forms
from rewriter.support.errors import InputError, suggest

SECTIONS = ("attributes", "types", "interfaces", "syntax", "binding", "domain")

# The entry of a section by its full name, and the names that the section has in that dialect.
Lookup = Callable[[str, str], Mapping[str, Table]]

_NAME = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_EXCLUSIVE = (
    ("operands", "typed-operands", "arguments"),
    ("typed-operands", "arguments", "operand-types", "function-type"),
    ("result-types", "function-type"),
    ("attr-dict", "attr-list"),
)


class DeclarationChecker:
    """Checks one file's declarations.

    `entries(dialect, section)` gives what all the files of a dialect declare there.
    """

    def __init__(self, dialect: str, ops: Mapping[str, OpDef], entries: Lookup) -> None:
        self.dialect, self.entries = dialect, entries
        self.ops = {name.partition(".")[2]: op for name, op in ops.items()}

    def check(self, document: Table) -> None:
        for key, entry in _entries(document, "attributes", ("doc", "values", "params")):
            self._attribute(key, entry)
        for _, entry in _entries(document, "types", ("doc", "params", "dtype")):
            self._type(entry)
        for _, entry in _entries(document, "interfaces", ("doc", "ops", "types")):
            self._members(entry.text("ops"), "op", self.ops)
            self._members(entry.text("types"), "type", self.entries(self.dialect, "types"))
        if "binding" in document:
            binding = document.table("binding").allow(("target", "sources"))
            binding.required("target", document.entries["binding"][0])
            binding.choice("target", ("CPU", "GPU"))
            binding.text("sources")
        if "domain" in document:
            _check_domain(document.entries["domain"][0], document.table("domain"))
        for key, node in document.table("syntax"):
            self._members(key, "op", self.ops)
            if key.value not in self.ops:
                raise InputError("expected the name of one op", key.span)
            _check_syntax(as_text(node), self.ops[key.value])

    def _attribute(self, key: Text, entry: Table) -> None:
        if "values" in entry and "params" in entry:
            raise InputError(f"'{key.value}' has both 'values' and 'params'", key.span)
        self._params(entry)
        if "values" in entry and not _values(entry):
            raise InputError(f"'{key.value}' has no values", key.span)

    def _type(self, entry: Table) -> None:
        params = self._params(entry)
        text = entry.text("dtype")
        if list(params.values()).count("shaped") + (text is not None) > 1:
            raise InputError("a type has one `shaped` parameter or one `dtype`", entry.span)
        if text is None:
            return
        if text.value not in params:
            raise InputError(f"no parameter '{text.value}'", text.span, suggest(text.value, params))
        meanings = self._choices(params[text.value]).values()
        if not meanings or not set(meanings) <= {*dtypes.ALL, "any"}:
            hint = "its kind must be an attribute with values such as 'FP32: float32'"
            raise InputError(f"'{text.value}' does not stand for a dtype", text.span, hint)

    def _params(self, entry: Table) -> dict[str, str]:
        """The kind of each parameter."""
        kinds, optional = {}, False
        for key, node in entry.table("params"):
            text = as_text(node)
            found = forms.PARAM_FORM.fullmatch(text.value.strip())
            kind, default = found.groups() if found else (text.value, None)
            choices = self._choices(kind) if found else {}
            if kind not in forms.PARAM_KINDS and not choices:
                known = [*forms.PARAM_KINDS, *self.entries(self.dialect, "attributes")]
                cause = f"'{kind}' is no kind of parameter, and no attribute with values"
                raise InputError(cause, text.span, suggest(kind, known))
            if default is None and optional:
                raise InputError("a parameter with no default follows one that has", key.span)
            if default is not None and not _suits(default, kind, choices):
                raise InputError(f"{default} cannot be the default of '{key.value}'", text.span)
            kinds[key.value], optional = kind, default is not None
        return kinds

    def _choices(self, kind: str) -> Mapping[str, str]:
        dialect, _, name = kind.rpartition(".")
        entry = self.entries(dialect or self.dialect, "attributes").get(name)
        return _values(entry) if entry and "values" in entry else {}

    def _members(self, text: Text | None, noun: str, known: Collection[str]) -> None:
        for word in text.words() if text else ():
            if text and word not in known:
                cause = f"the dialect {self.dialect} has no {noun} '{word}'"
                raise InputError(cause, text.span, suggest(word, known))


def _entries(document: Table, section: str, keys: Collection[str]) -> Iterator[tuple[Text, Table]]:
    for key, node in document.table(section):
        if not _NAME.fullmatch(key.value):
            raise InputError(f"'{key.value}' cannot be a name", key.span)
        entry = as_table(node).allow(keys)
        entry.text("doc")
        yield key, entry


def _values(entry: Table) -> dict[str, str]:
    """An attribute's keywords, each with its meaning."""
    node = entry.entries["values"][1]
    if isinstance(node, Text):
        values = {word: word for word in node.words()}
    else:
        values = {key.value: as_text(meaning).value for key, meaning in as_table(node)}
    for word in values:
        if not _NAME.fullmatch(word):
            raise InputError(f"'{word}' cannot be a keyword", node.span)
    return values


def _suits(default: str, kind: str, choices: Collection[str]) -> bool:
    if kind in ("int", "word", "string"):
        return (kind == "int") != bool(_NAME.fullmatch(default))
    return default in choices


def _check_domain(key: Text, domain: Table) -> None:
    name = domain.allow(("name", "version", "provided")).required("name", key)
    if name.value == "ai.onnx":
        raise InputError("that is the domain of the onnx dialect", name.span)
    if not 0 < domain.integer("version", 1) < 1 << 31:
        raise InputError("a version counts from 1", domain.entries["version"][1].span)
    domain.choice("provided", ("false", "true"))


def _check_syntax(text: Text, op: OpDef) -> None:
    pieces = forms.SYNTAX_PIECE.findall(text.value)
    names = [f"${name}" for name in (*(param.name for param in op.attrs), *op.regions)]
    known = [*forms.SYNTAX_DIRECTIVES, *names]
    for piece in pieces:
        if piece in known and pieces.count(piece) > 1:
            raise InputError(f"'{piece}' stands twice in this syntax", text.span)
        if piece not in (*known, *forms.SYNTAX_PUNCTUATION) and not _NAME.fullmatch(piece):
            raise InputError(f"'{piece}' has no meaning here", text.span, suggest(piece, known))
    for group in _EXCLUSIVE:
        if len(both := [piece for piece in pieces if piece in group]) > 1:
            raise InputError(f"'{both[0]}' and '{both[1]}' cannot stand together", text.span)
    regions = [f"${name}" for name in op.regions]
    if [piece for piece in pieces if piece in regions] != regions:
        raise InputError(f"it must hold the regions, in order: {' '.join(regions)}", text.span)
    if op.operands and not set(pieces) & set(_EXCLUSIVE[0]):
        raise InputError(f"it has no place for the operands of {op.name}", text.span)
