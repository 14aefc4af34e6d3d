"""Users' Python. It runs only when the user names it, never for a rule folder or a model."""

from __future__ import annotations

import importlib
import runpy
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rewriter.support.errors import InputError, Span

PACKS = "rewriter.packs"


def load_plugin(name: str) -> None:
    """Run a .py file, or import a module, for what it registers."""
    is_file = name.endswith(".py")
    if is_file and not Path(name).is_file():
        raise InputError("there is no such plug-in file", Span(name))
    with _as_input_error(name):
        (runpy.run_path if is_file else importlib.import_module)(name)


def find_pack(name: str) -> Path | None:
    """The folder of the installed rule pack with this name. Its package is imported."""
    from importlib.metadata import entry_points

    installed = entry_points(group=PACKS)
    if name not in installed.names:
        return None
    with _as_input_error(name):
        folders = getattr(installed[name].load(), "__path__", ())
    if not folders:
        raise InputError(f"rule pack '{name}' names {installed[name].value}, not a package")
    return Path(next(iter(folders)))


@contextmanager
def _as_input_error(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [Span(name, frame.lineno or 0) for frame in frames if frame.filename == name]
        cause = f"cannot load '{name}': {type(error).__name__}: {error}"
        raise InputError(cause, own[-1] if own else None) from error
