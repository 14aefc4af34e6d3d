"""The pytest plug-in: each rule in a rule file is a test. Nothing heavy loads until one is met."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from rewriter import limits
from rewriter.errors import RewriterError
from rewriter.files import data_folder, read_text

if TYPE_CHECKING:
    from rewriter.compiler.library import Library
    from rewriter.verify.fuzzing import Target


def _section(name: str, *inner: str) -> re.Pattern[str]:
    """A top-level mapping, in block or flow style, whose entries use all the `inner` keys."""
    keys = "".join(rf"(?=.*[\s{{,][\"']?(?:{key})[\"']?\s*:)" for key in inner)
    return re.compile(rf"(?:^|\A\s*\{{[^#]*?)[\"']?{name}[\"']?\s*:(?!\s*[-\[]){keys}", re.M | re.S)


# Other tools have `rules` too, but as lists, or without these keys.
_RULES = _section("rules", "match", "rewrite")
_DEFINITIONS = (_section("ops", "operands|results"), _section("samples"))
_DIALECT = re.compile(r"""(^|[{,])\s*["']?dialect["']?\s*:""", re.M)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("rewriter")
    for name, meaning in (("examples", "cases to draw for each rule"), ("seed", "which cases")):
        group.addoption(f"--rewriter-{name}", type=int, metavar="N", help=meaning)
        parser.addini(f"rewriter_{name}", meaning)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rewriter_rule: a rule, tested by the fuzzer of rewriter")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> RuleFile | None:
    if _RULES.search(_text(file_path)):
        return RuleFile.from_parent(parent, path=file_path)
    return None


def _text(path: Path) -> str:
    try:
        is_yaml = path.suffix.lower() in (".yaml", ".yml")
        return read_text(path, limits.RULE_FILE_BYTES) if is_yaml else ""
    except RewriterError:
        return ""


def _defines_ops(path: Path) -> bool:
    text = _text(path)
    return bool(
        _DEFINITIONS[0].search(text) or (_DEFINITIONS[1].search(text) and _DIALECT.search(text))
    )


def _library(path: Path, root: Path) -> Library:
    """A rule file sees the ops that its pack defines: in its folder, below it, and above it."""
    from rewriter.compiler.library import Library, builtin_library

    if path.resolve().is_relative_to(data_folder("rules")):
        return builtin_library()
    above = [folder for folder in path.parents[1:] if folder.is_relative_to(root)]
    files = [
        *_definitions(path.parent, "**/*"),
        *(f for up in above for f in _definitions(up, "*")),
    ]
    return Library([path, *files])


@cache
def _definitions(folder: Path, pattern: str) -> list[Path]:
    found = sorted(folder.glob(f"{pattern}.y*ml"))
    visible = (f for f in found if not any(p.startswith(".") for p in f.relative_to(folder).parts))
    return list(filter(_defines_ops, visible))


class RuleFile(pytest.File):
    def collect(self) -> Iterator[RuleItem]:
        from rewriter.spec.sources import find_sources
        from rewriter.verify.fuzzing import Target

        try:
            library = _library(self.path, self.config.rootpath)
            source = (library.sources or find_sources([self.path]))[0]
            rules = library.catalog.load(source).rules
        except RewriterError as error:
            raise self.CollectError(str(error)) from None
        for rule in rules:
            target = Target(source, rule)
            yield RuleItem.from_parent(self, name=rule.name, target=target, library=library)


class RuleItem(pytest.Item):
    def __init__(self, *, target: Target, library: Library, **node: Any) -> None:
        super().__init__(**node)
        self.target, self.library = target, library
        self.add_marker("rewriter_rule")

    def runtest(self) -> None:
        from rewriter.verify import counterexamples, fuzzing

        options = fuzzing.Options(
            self._setting("examples") or None,
            self._setting("seed"),
            self.config.rootpath / counterexamples.FOLDER,
        )
        try:
            verdict = fuzzing.fuzz_rule(self.target, self.library, options)
        except RewriterError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        self.user_properties += [("fired", verdict.fired), ("draws", verdict.draws)]
        if verdict.status != "ok":
            pytest.fail(str(verdict), pytrace=False)

    def _setting(self, name: str) -> int:
        given = self.config.getoption(f"rewriter_{name}")
        return int(self.config.getini(f"rewriter_{name}") or 0 if given is None else given)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.target.rule.span.line - 1, self.name
