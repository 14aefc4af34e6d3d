"""A new rule pack, from the templates in codegen/pack."""

from __future__ import annotations

import keyword
import os
import re
import sys
from pathlib import Path

from rewriter.compiler.library import builtin_library
from rewriter.compiler.render import environment
from rewriter.support.errors import InputError, Span
from rewriter.support.files import data_folder, reporting, write_text
from rewriter.tools import schema

# A package of one of these names would hide, or be taken for, something that the pack needs.
_TAKEN = frozenset(
    {"builtin", "conftest", "default", "gpu", "numpy", "pytest", "rewriter", "tests"}
)
_NAME_LENGTH = 60


def package_name(folder: Path) -> str:
    """The name of the pack's package, its dialect, its pipeline and its entry point."""
    words = re.findall(r"[a-z0-9]+", folder.resolve().name.lower()[:_NAME_LENGTH])
    name = "_".join(words if words and words[0][0].isalpha() else ["pack", *words])
    taken = {*_TAKEN, *sys.stdlib_module_names, *builtin_library().catalog.dialects()}
    return f"{name}_pack" if name in taken or keyword.iskeyword(name) else name


def create_pack(folder: Path) -> list[Path]:
    """Write the pack's files, and return them. It writes none if any would replace another."""
    name, templates = package_name(folder), data_folder("codegen") / "pack"
    files = {folder / schema.FILE_NAME: schema.schema_text()}
    for template in sorted(templates.rglob("*.j2")):
        relative = template.relative_to(templates).as_posix()
        name_in_pack = relative.removesuffix(".j2").replace("NAME", name).replace("dot-", ".")
        rendered = environment().get_template(f"pack/{relative}")
        files[folder / name_in_pack] = rendered.render(name=name, schema=schema.FILE_NAME)
    for path in files:
        if os.path.lexists(path):
            raise InputError("it already exists", Span(str(path)), "choose a new folder")
    for path, text in files.items():
        with reporting("create it", path.parent):
            path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, text, durable=False)
    return sorted(files)
