"""The files that `rewriter codegen` writes, and which of them are stale."""

from __future__ import annotations

import json
from pathlib import Path

from rewriter.compiler.library import Library
from rewriter.compiler.store import MANIFEST, module_name, source_key
from rewriter.errors import InputError, Span
from rewriter.files import describe, write_text
from rewriter.spec.sources import builtin_sources

_HEADER = '"""Written by `rewriter codegen`.'


def generate_files(library: Library) -> dict[str, str]:
    """The modules of the library's own files, or if it has none, of the built-in ones."""
    sources = library.sources or list(builtin_sources().values())
    files: dict[str, str] = {}
    for source in sources:
        stem = module_name(source)
        while f"{stem}.py" in files:
            stem += "_"
        files[f"{stem}.py"] = library.generate(source)
    if not library.sources:
        keys = {module_name(source): source_key(source) for source in sources}
        files[MANIFEST] = json.dumps(keys, indent=2) + "\n"
    return files


def stale_files(folder: Path, files: dict[str, str]) -> list[Path]:
    """Those that differ from `files`, and those whose built-in source is gone."""
    stale = [folder / name for name, text in files.items() if _text(folder / name) != text]
    if MANIFEST in files:
        others = (path for path in sorted(folder.glob("*.py")) if path.name not in files)
        stale += [path for path in others if (_text(path) or "").startswith(_HEADER)]
    return stale


def write_files(folder: Path, files: dict[str, str]) -> list[Path]:
    """Bring `folder` up to date, and return what changed. A hand-written module is never lost."""
    stale = stale_files(folder, files)
    for path in stale:
        if path.suffix == ".py" and path.exists() and not (_text(path) or "").startswith(_HEADER):
            hint = "move it, or choose another folder with -o"
            raise InputError("codegen did not write this file", Span(str(path)), hint)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot create it: {describe(error)}", Span(str(folder))) from None
    for path in stale:
        if path.name in files:
            write_text(path, files[path.name], durable=False)
        else:
            path.unlink()
    return stale


def _text(path: Path) -> str | None:
    try:
        return path.read_text(encoding="utf-8")
    except (OSError, ValueError):
        return None
