"""Where compiled modules live: in rewriter/generated, or in a cache keyed by content."""

from __future__ import annotations

import hashlib
import importlib
import json
import linecache
import marshal
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType

from rewriter.errors import InputError
from rewriter.files import atomic_output, cache_folder, data_folder, write_text
from rewriter.spec.functions import BUILTIN, FUNCTIONS
from rewriter.spec.sources import Source, builtin_op_sources

PACKAGE = Path(__file__).resolve().parent.parent
GENERATED = PACKAGE / "generated"
MANIFEST = "manifest.json"


def module_name(source: Source) -> str:
    return re.sub(r"\W", "_", source.name, flags=re.ASCII)


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(len(part).to_bytes(8) + part)
    return digest.hexdigest()[:32]


@cache
def _toolchain() -> bytes:
    """Everything besides a user's files that generated code depends on."""
    files = [*PACKAGE.glob("compiler/**/*.py"), *PACKAGE.glob("spec/*.py")]
    files = sorted(files) + sorted(data_folder("codegen").glob("*.py.j2"))
    texts = [path.read_bytes().replace(b"\r\n", b"\n") for path in files]
    return _digest(texts + [source.text.encode() for source in builtin_op_sources()]).encode()


def source_key(source: Source, context: Iterable[Source] = (), variant: str = "") -> str:
    """Changes whenever the module for `source` might. `context` holds the users' op files."""
    # A module that calls a user's function must not be found once that function is gone.
    own = [name for name in sorted(FUNCTIONS.keys() - BUILTIN) if f"{name}(" in source.text]
    texts = [variant, source.shown, source.text, *own, *(other.text for other in context)]
    return _digest([_toolchain(), *(text.encode(errors="replace") for text in texts)])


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
    code = _read_cached(path)
    if code is None:
        text = generate()
        code = compile(text, str(path), "exec", dont_inherit=True)
        _write_cached(path, text, code)
    module = ModuleType(name)
    exec(code, vars(module))
    return module


def _bytecode_path(path: Path) -> Path:
    return path.with_suffix(f".{sys.implementation.cache_tag}.bin")


def _read_cached(path: Path) -> CodeType | None:
    try:
        checksum, _, payload = _bytecode_path(path).read_bytes().partition(b"\n")
    except OSError:
        return None
    if checksum != _digest([path.name.encode(), payload]).encode():
        return None
    code: CodeType = marshal.loads(payload)
    return code


def _write_cached(path: Path, text: str, code: CodeType) -> None:
    """The source is kept for debuggers. A cache that cannot be written only costs time."""
    linecache.cache[str(path)] = (len(text), None, text.splitlines(keepends=True), str(path))
    payload = marshal.dumps(code)
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        write_text(path, text, durable=False)
        with atomic_output(_bytecode_path(path), durable=False) as file:
            file.write(_digest([path.name.encode(), payload]).encode() + b"\n" + payload)
