"""`rewriter codegen --watch`."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from hypothesis.configuration import set_hypothesis_home_dir

from rewriter.cli.output import counted, print_json, printable, progress, styled
from rewriter.compiler.library import Library
from rewriter.lang.sources import find_sources
from rewriter.support.errors import InputError, RewriterError
from rewriter.support.files import cache_folder
from rewriter.tools.watching import RuleWatcher
from rewriter.verify import fuzzing

_POLL_SECONDS = 0.3


def watch(paths: Sequence[Path], generate: Callable[[Library], object], *, as_json: bool) -> int:
    """Compile and fuzz after each change, until interrupted. An error only ends its round."""
    if not paths:
        raise InputError("--watch needs the files or folders to watch")
    for source in find_sources(paths):
        if not source.path.exists():
            raise InputError(f"there is no {source.shown} to watch")
    set_hypothesis_home_dir(cache_folder() / "hypothesis")
    watcher = RuleWatcher(paths)
    with suppress(KeyboardInterrupt):
        while True:
            if watcher.has_changed():
                try:
                    library = watcher.library()
                    generate(library)
                    _fuzz(watcher, library, as_json)
                except RewriterError as error:
                    print(f"error: {printable(str(error))}", file=sys.stderr)
                sys.stdout.flush()
                print("waiting for changes; Ctrl-C ends", file=sys.stderr)
            time.sleep(_POLL_SECONDS)
    return 0


def _fuzz(watcher: RuleWatcher, library: Library, as_json: bool) -> None:
    rules, verdicts = watcher.untested(library), []
    for filed in progress(rules, len(rules), "rule"):
        verdicts.append(fuzzing.fuzz_rule(fuzzing.Target(*filed), library, fuzzing.FuzzOptions()))
        if verdicts[-1].status == "ok":
            watcher.record_pass(filed)
    if as_json:
        print_json({"rules": list(map(asdict, verdicts))})
        return
    for verdict in verdicts:
        passed = f"{verdict.rule}: {styled('ok', 'green')}"
        print(passed if verdict.status == "ok" else printable(str(verdict)))
    failed = sum(verdict.status != "ok" for verdict in verdicts)
    print(f"fuzzed {counted(len(verdicts), 'rule')}, {failed} failed")
