"""The parsed form of the built-in files and of a user's, read on demand."""

from __future__ import annotations

import pickle
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path

from rewriter.lang.declaration_loader import SECTIONS, DeclarationChecker
from rewriter.lang.document import Table, as_table, read_document
from rewriter.lang.macros import Macro, load_macros
from rewriter.lang.op_loader import load_ops
from rewriter.lang.opdef import OpDef
from rewriter.lang.pipeline_loader import load_pipelines
from rewriter.lang.rule import Rule
from rewriter.lang.rule_loader import load_rules
from rewriter.lang.scope import OpNames
from rewriter.lang.sources import Source, builtin_op_sources, builtin_sources
from rewriter.lang.syntax import check_name
from rewriter.semantics.functions import FUNCTIONS
from rewriter.semantics.ruleinfo import Pipeline
from rewriter.support.cache import cached, digest
from rewriter.support.errors import InputError, suggest
from rewriter.support.files import cache_folder

# These hold plain text for other parts to read, through `OpTable.section` or `File.document`.
DATA_KEYS = (*SECTIONS, "conditions", "precision", "samples", "targets", "versions")
FILE_KEYS = ("format", "dialect", "ops", "define", "defaults", "rules", "pipelines", *DATA_KEYS)
FORMAT_VERSION = 1
DEFAULT_DIALECT = "onnx"


@dataclass(frozen=True)
class FileDefinitions:
    """The part of a file that depends on no other file."""

    document: Table
    dialect: str
    ops: tuple[OpDef, ...]
    macros: Mapping[str, Macro]

    @property
    def declares(self) -> bool:
        return any(section in self.document for section in SECTIONS)


@dataclass(frozen=True)
class File:
    source: Source
    document: Table
    names: OpNames
    ops: tuple[OpDef, ...]
    rules: tuple[Rule, ...]
    pipelines: tuple[Pipeline, ...]


class Catalog:
    """Op definitions by name, and the typed rules of any file that uses them."""

    def __init__(self, sources: Iterable[Source] = ()) -> None:
        builtin = builtin_op_sources()
        self._user = [_read(s) for s in sources if s.may_define_ops and s not in builtin]
        self._dialects: dict[str, dict[str, OpDef]] = {}
        self._loaded: dict[Source, File] = {}

    def dialects(self) -> list[str]:
        builtin = [source.name.split("/")[0] for source in builtin_op_sources()]
        own = (file.dialect for file in self._user if file.ops or file.declares)
        return list(dict.fromkeys([*builtin, *own]))

    def dialect(self, name: str) -> Mapping[str, OpDef]:
        if name not in self._dialects:
            ops: dict[str, OpDef] = {}
            for op in (op for file in self._files(name) for op in file.ops):
                if (first := ops.setdefault(op.name, op)) is not op:
                    _check_copy(op, first)
            self._dialects[name] = ops
        return self._dialects[name]

    def find(self, name: str) -> OpDef | None:
        dialect, dot, _ = name.partition(".")
        return self.dialect(dialect).get(name) if dot else None

    def macro(self, name: str, dialect: str, file: str) -> Macro | None:
        """What `name` stands for in a file. A user's definition hides a built-in one from users."""
        prefix, _, bare = name.rpartition(".")
        builtin = [_read_builtin(source) for source in builtin_op_sources(prefix or dialect)]
        own = [each for each in self._user if each.dialect == (prefix or dialect)]
        if file in _builtin_files():
            own = [] if prefix else [_read_builtin(_builtin_files()[file])]
        elif not prefix and (bare in FUNCTIONS or self.find(f"{dialect}.{bare}")):
            builtin = []
        found = [each.macros[bare] for each in own if bare in each.macros]
        found = [macro for macro in found if macro.head.span.file == file] or found
        if len(found) > 1:
            cause = f"'{bare}' is already defined at {found[0].head.span}"
            raise InputError(cause, found[1].head.span)
        return next(
            chain(found, (each.macros[bare] for each in builtin if bare in each.macros)), None
        )

    def load(self, source: Source) -> File:
        if source not in self._loaded:
            self._loaded[source] = self._load(source)
        return self._loaded[source]

    def _load(self, source: Source) -> File:
        own = _read_builtin(source) if source in builtin_op_sources() else _read(source)
        document = own.document
        if (text := document.text("dialect")) and own.dialect not in self.dialects():
            hint = suggest(own.dialect, self.dialects())
            raise InputError(f"unknown dialect '{own.dialect}'", text.span, hint)
        if own.ops:
            self.dialect(own.dialect)  # refuses an op that is defined twice
        if own.declares:
            checker = DeclarationChecker(own.dialect, self.dialect(own.dialect), self._declared)
            checker.check(document)
        names = OpNames(self, own.dialect)
        rules = load_rules(document, names)
        pipelines = load_pipelines(document.table("pipelines"))
        return File(source, document, names, own.ops, tuple(rules), tuple(pipelines))

    def _files(self, dialect: str) -> list[FileDefinitions]:
        files = [*map(_read_builtin, builtin_op_sources(dialect)), *self._user]
        return [file for file in files if file.dialect == dialect]

    def _declared(self, dialect: str, section: str) -> dict[str, Table]:
        found: dict[str, Table] = {}
        for file in self._files(dialect):
            for key, node in file.document.table(section):
                if key.value in found:
                    cause = (
                        f"{dialect}.{key.value} is already declared in {found[key.value].span.file}"
                    )
                    raise InputError(cause, key.span)
                found[key.value] = as_table(node)
        return found


def _check_copy(op: OpDef, first: OpDef) -> None:
    """A user may repeat a built-in op, as a file does that is older than the op. Ours is used."""
    cause = f"{op.name} is already defined at {first.span}"
    if first.span.file not in _builtin_files() or op.span.file in _builtin_files():
        raise InputError(cause, op.span)
    extra = [f"'{param.name}'" for param in op.attrs if param.name not in first.keywords]
    if len(op.operands) > len(first.operands) and not first.variadic:
        extra.append(f"{len(op.operands)} operands")
    if extra:
        raise InputError(f"{cause}, and does not take {extra[0]}", op.span, first.usage())


def _read(source: Source) -> FileDefinitions:
    document = read_document(source.text, source.shown)
    if document.integer("format", FORMAT_VERSION) != FORMAT_VERSION:
        cause = f"this release reads format {FORMAT_VERSION} only"
        raise InputError(cause, document.entries["format"][1].span, "upgrade rewriter")
    text = document.allow(FILE_KEYS).text("dialect")
    if text and "." in text.value:
        hint = f"name it with one word, and add 'domain: {{name: {text.value}}}'"
        raise InputError(f"'{text.value}' cannot be the name of a dialect", text.span, hint)
    dialect = check_name(text.value, text.span) if text else DEFAULT_DIALECT
    macros = load_macros(document.table("define"), dialect)
    shared: dict[str, Macro] = {}
    if "ops" in document and source not in builtin_op_sources():
        # A copy of a built-in op calls what that op calls.
        files = map(_read_builtin, builtin_op_sources(dialect))
        shared = {n: m for file in files for n, m in file.macros.items() if n not in FUNCTIONS}
    ops = tuple(load_ops(document.table("ops"), dialect, shared | dict(macros)))
    return FileDefinitions(document, dialect, ops, macros)


@cache
def _builtin_files() -> dict[str, Source]:
    return {source.shown: source for source in builtin_sources().values()}


@cache
def _read_builtin(source: Source) -> FileDefinitions:
    """Parsing every built-in op would take longer than compiling the file that uses a few."""
    key = digest([_loader(), source.shown.encode(), source.text.encode()])
    stored = cached(cache_folder() / "definitions" / key, lambda: pickle.dumps(_read(source)))
    definitions: FileDefinitions = pickle.loads(stored)
    return definitions


@cache
def _loader() -> bytes:
    package = Path(__file__).parent.parent
    patterns = ("lang/**/*.py", "semantics/**/*.py", "ir/dtypes.py", "support/errors.py")
    files = [file for pattern in patterns for file in package.glob(pattern)]
    return digest(path.read_bytes() for path in sorted(files)).encode()
