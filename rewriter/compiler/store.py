"""Where compiled modules live: in rewriter/generated, or in a cache keyed by content."""

from __future__ import annotations

import importlib
import json
import marshal
import re
import sys
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from types import ModuleType

from rewriter.cache import cached, digest, write_plain
from rewriter.files import cache_folder, data_folder
from rewriter.spec.functions import BUILTIN, FUNCTIONS
from rewriter.spec.sources import Source, builtin_op_sources

PACKAGE = Path(__file__).resolve().parent.parent
GENERATED = PACKAGE / "generated"
MANIFEST = "manifest.json"


def module_name(source: Source) -> str:
    return re.sub(r"\W", "_", source.name, flags=re.ASCII)


@cache
def _toolchain() -> bytes:
    """Everything besides a user's files that generated code depends on."""
    files = [*PACKAGE.glob("compiler/**/*.py"), *PACKAGE.glob("spec/**/*.py")]
    files = sorted(files) + sorted(data_folder("codegen").glob("*.py.j2"))
    texts = [path.read_bytes().replace(b"\r\n", b"\n") for path in files]
    return digest(texts + [source.text.encode() for source in builtin_op_sources()]).encode()


def source_key(source: Source, context: Iterable[Source] = (), variant: str = "") -> str:
    """Changes whenever the module for `source` might. `context` holds the users' op files."""
    # A module that calls a user's function must not be found once that function is gone.
    own = [name for name in sorted(FUNCTIONS.keys() - BUILTIN) if f"{name}(" in source.text]
    texts = [variant, source.shown, source.text, *own, *(other.text for other in context)]
    return digest([_toolchain(), *(text.encode(errors="replace") for text in texts)])


@cache
def _manifest() -> dict[str, str]:
    try:
        return dict(json.loads((GENERATED / MANIFEST).read_bytes()))
    except (OSError, ValueError):
        return {}


def load_module(source: Source, key: str, generate: Callable[[], str]) -> ModuleType:
    """The module whose key is `key`. A stale or damaged copy never runs."""
    name = module_name(source)
    if _manifest().get(name) == key:
        return importlib.import_module(f"rewriter.generated.{name}")
    path = cache_folder() / "matchers" / f"{name[:40]}_{key}.py"

    def compiled() -> bytes:
        text = generate()
        write_plain(path, text.encode())  # for debuggers
        return marshal.dumps(compile(text, str(path), "exec", dont_inherit=True))

    module = ModuleType(name)
    bytecode = cached(path.with_suffix(f".{sys.implementation.cache_tag}.bin"), compiled)
    exec(marshal.loads(bytecode), vars(module))
    return module
