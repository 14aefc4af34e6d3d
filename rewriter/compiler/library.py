"""The built-in files and a user's, compiled on demand: ops, rule sets and pipelines."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from rewriter.compiler.store import load_module, source_key
from rewriter.lang.sources import Source, builtin_op_sources, builtin_sources, find_sources
from rewriter.semantics.bound_ops import derive
from rewriter.semantics.opinfo import Dialect, OpInfo, OpTable
from rewriter.semantics.ruleinfo import Pipeline, RuleSet
from rewriter.support.errors import InputError, Span, suggest

if TYPE_CHECKING:
    from rewriter.lang.catalog import Catalog, File
    from rewriter.lang.rule import Rule


class Library:
    """The ops, rule sets and pipelines in reach of one run.

    `sources` are the files that the user named. The built-in ones are always in reach.
    """

    def __init__(self, paths: Iterable[Path | str | Source] = ()) -> None:
        self.sources = find_sources(paths)
        self.ops = OpTable(self._load_dialect, derive, self._dialects_with_domains)
        self._op_files = [s for s in self.sources if not _is_builtin(s) and s.may_define_ops]
        self._modules: dict[tuple[Source, bool], ModuleType] = {}

    @cached_property
    def catalog(self) -> Catalog:
        """The typed trees. Reading this parses YAML, which plain rewriting never needs."""
        from rewriter.lang.catalog import Catalog

        return Catalog(self._op_files)

    def generate(self, source: Source, *, explain: bool = False) -> str:
        return _checked_text(self.catalog.load(source), explain)

    def companions(self) -> list[list[Source]]:
        """The groups of files whose rules run together, in the order that they are tried."""
        stages = (stage for pipeline in self.pipelines().values() for stage in pipeline.stages)
        named = [[f for name in s.rules for f in self.find(name, s.span)] for s in stages]
        placed = {source for group in named for source in group}
        own = [source for source in self.sources if source not in placed]
        return [own, *(list(dict.fromkeys(own + group)) for group in named)]

    def check_companions(self) -> None:
        """Refuse a rule that another of the user's files shadows. The verdict is cached."""
        own = [source for source in self.sources if not _is_builtin(source)]
        ruled = [source for source in own if len(own) > 1 and self.rule_set(source).rules]

        def check() -> str:
            from rewriter.compiler.checks import refuse_errors

            for group in {tuple(s for s in group if s in ruled): 0 for group in self.companions()}:
                refuse_errors([self.catalog.load(source) for source in group])
            return ""

        if len(ruled) > 1:
            load_module(ruled[0], source_key(ruled[0], self.sources, "companions"), check)

    def rule_set(self, source: Source, *, explain: bool = False) -> RuleSet:
        rules: RuleSet = self._module(source, explain).RULES
        return rules

    def compiled(self, source: Source, rule: Rule, *, explain: bool = False) -> RuleSet:
        """A rule set that holds `rule`, which may be a changed copy of one in the file."""
        file = self.catalog.load(source)
        if any(rule is written for written in file.rules):
            return self.rule_set(source, explain=explain)
        module = ModuleType(rule.name)
        text = _checked_text(replace(file, ops=(), rules=(rule,), pipelines=()), explain)
        exec(compile(text, f"<{rule.name}>", "exec"), vars(module))
        rules: RuleSet = module.RULES
        return rules

    def find(self, name: str, span: Span | None = None) -> list[Source]:
        """The files that a pipeline's name for them stands for: one file, or a folder's."""
        if named := [source for source in self.sources if source.name == name]:
            return named
        builtin = builtin_sources()
        found = [s for key, s in builtin.items() if name == key or key.startswith(f"{name}/")]
        if not found:
            known = [*builtin, *(source.name for source in self.sources)]
            raise InputError(f"no rule set is named '{name}'", span, suggest(name, known))
        return found

    def pipelines(self) -> dict[str, Pipeline]:
        """By name. A user's pipeline takes the place of a built-in one."""
        files = [builtin_sources()["pipelines"], *self.sources]
        return {p.name: p for source in files for p in self._module(source).PIPELINES}

    def _module(self, source: Source, explain: bool = False) -> ModuleType:
        if _is_builtin(source):
            return _builtin_module(source, explain)
        if (source, explain) not in self._modules:
            self._modules[source, explain] = self._compile(source, explain)
        return self._modules[source, explain]

    def _compile(self, source: Source, explain: bool) -> ModuleType:
        key = source_key(source, self._op_files, "explain" if explain else "")
        return load_module(source, key, lambda: self.generate(source, explain=explain))

    def _dialects_with_domains(self) -> list[str]:
        files = (*self._op_files, *builtin_op_sources())
        return [self._module(file).DIALECT for file in files if file.may_state_domain]

    def _load_dialect(self, dialect: str) -> Dialect:
        files = [*builtin_op_sources(dialect), *self._op_files]
        modules = [module for module in map(self._module, files) if dialect == module.DIALECT]
        sections: dict[str, dict[str, Any]] = {}
        for module in modules:
            for key, entries in module.SECTIONS.items():
                sections.setdefault(key, {}).update(entries)
        ops: dict[str, OpInfo] = {}
        for info in (info for module in modules for info in module.OPS):
            ops.setdefault(info.name, info)
        return Dialect(ops, sections)


def _checked_text(file: File, explain: bool = False) -> str:
    from rewriter.compiler.checks import refuse_errors
    from rewriter.compiler.render import render_module

    refuse_errors([file])
    return render_module(file, explain=explain)


@cache
def builtin_library() -> Library:
    return Library()


@cache
def _builtin_module(source: Source, explain: bool) -> ModuleType:
    return builtin_library()._compile(source, explain)


def _is_builtin(source: Source) -> bool:
    return builtin_sources().get(source.name) is source
