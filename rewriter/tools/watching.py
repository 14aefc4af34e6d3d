"""Following rule files as they are edited, to tell which rules need testing again."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from pathlib import Path

from rewriter.compiler.library import Library
from rewriter.lang.document import plain
from rewriter.lang.sources import Source, builtin_op_sources, find_sources
from rewriter.support.errors import InputError
from rewriter.tools.browsing import FiledRule


class RuleWatcher:
    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        self.files: list[Hashable] | None = None
        self.examples: dict[Path, Hashable] = {}
        # What each rule depended on when it last passed.
        self.passed: dict[tuple[str, str], Hashable] = {}
        self.current: dict[tuple[str, str], Hashable] = {}

    def has_changed(self) -> bool:
        """Whether a file has come, gone or changed since the last call."""
        try:
            files = [source.path for source in find_sources(self.paths)]
        except InputError:
            files = []
        before = self.files, self.examples
        self.files = list(map(_stamp, files))
        self.examples = {path: _stamp(path) for path in self.examples}
        return before != (self.files, self.examples)

    def library(self) -> Library:
        """The files as they are now. Built-in ones are otherwise read only once."""
        found = (s for s in find_sources(self.paths) if s not in builtin_op_sources())
        return Library([Source(source.path, source.name, source.shown) for source in found])

    def untested(self, library: Library) -> list[FiledRule]:
        """The rules that have not passed since they, their examples or any op last changed."""
        files = [library.catalog.load(source) for source in library.sources]
        sections = ((key.value, node) for file in files for key, node in file.document)
        context = repr([plain(node) for key, node in sections if key not in ("rules", "pipelines")])
        rules = [FiledRule(file.source, rule) for file in files for rule in file.rules]
        self.current = {
            _key(filed): (context, filed.rule.source, *map(_stamp, _examples(filed)))
            for filed in rules
        }
        self.examples = {path: _stamp(path) for filed in rules for path in _examples(filed)}
        return [f for f in rules if self.passed.get(_key(f)) != self.current[_key(f)]]

    def record_pass(self, filed: FiledRule) -> None:
        self.passed[_key(filed)] = self.current[_key(filed)]


def _key(filed: FiledRule) -> tuple[str, str]:
    return filed.source.shown, filed.rule.name


def _examples(filed: FiledRule) -> list[Path]:
    names = (name for names in filed.rule.examples.values() for name in names)
    return [filed.source.path.parent / name for name in names]


def _stamp(path: Path) -> Hashable:
    try:
        status = path.stat()
    except OSError:
        return path
    return path, status.st_mtime_ns, status.st_size
