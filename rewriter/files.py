"""Reading text as people save it, and writing files so that a failure loses nothing."""

from __future__ import annotations

import codecs
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from rewriter.errors import InputError, Span

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def data_folder(name: str) -> Path:
    """Where rules/, codegen/ or kernels/ is: inside an installed wheel, or in a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "_data" / name
    return installed if installed.is_dir() else package.parent / name


def cache_folder() -> Path:
    if folder := os.environ.get("REWRITER_CACHE"):
        return Path(folder)
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "rewriter"


def describe(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def read_text(path: Path, max_bytes: int) -> str:
    """The text of a UTF-8, UTF-16 or UTF-32 file, with plain newlines."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read it: {describe(error)}", Span(str(path))) from None
    if len(data) > max_bytes:
        raise InputError(f"the file is over the limit of {max_bytes:,} bytes", Span(str(path)))
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and data[:2].count(0) == 1:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError as error:
        span = Span(str(path), data.count(b"\n", 0, error.start) + 1)
        raise InputError("this is not UTF-8 or UTF-16 text", span, "save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _beside(target: Path, suffix: str) -> Path:
    return target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.{suffix}")


@contextmanager
def atomic_output(path: Path, *, durable: bool = True) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))
    scratch = _beside(target, "part")
    try:
        if target.exists() and not target.is_file():
            raise InputError("cannot write it: it is not a regular file", Span(str(path)))
        with scratch.open("xb") as file:
            try:
                yield file
                file.flush()
                if durable:
                    os.fsync(file.fileno())
                if target.exists():
                    scratch.chmod(target.stat().st_mode)
                file.close()
                scratch.replace(target)
            finally:
                scratch.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write it: {describe(error)}", Span(str(path))) from None


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C and SIGTERM wait until the block ends. A mask would not hold for other threads."""

    def hold(number: int, _frame: object) -> None:
        delivery.callback(signal.raise_signal, number)

    with ExitStack() as delivery, ExitStack() as handlers:
        for number in (signal.SIGINT, signal.SIGTERM):
            if (usual := signal.getsignal(number)) is not None:
                with suppress(ValueError):  # Only the main thread may set a handler.
                    signal.signal(number, hold)
                    handlers.callback(signal.signal, number, usual)
        yield


@contextmanager
def atomic_outputs(*paths: Path) -> Iterator[list[BinaryIO]]:
    """Files that change together or not at all. Name last the one that readers start from.

    That one is absent while the others change, so not even a crash pairs old files with new.
    """
    targets = [Path(os.path.realpath(path)) for path in paths]
    drafts = {target: _beside(target, "part") for target in targets}
    backups = {target: _beside(target, "old") for target in targets[::-1] if target.exists()}
    for target in backups:
        if not target.is_file():
            raise InputError("cannot write it: it is not a regular file", Span(str(target)))
    try:
        with ExitStack() as stack:
            files: list[BinaryIO] = [stack.enter_context(d.open("xb")) for d in drafts.values()]
            yield files
            for file in files:
                file.flush()
                os.fsync(file.fileno())
        for target in backups:
            drafts[target].chmod(target.stat().st_mode)
        with _uninterrupted(), ExitStack() as undo:
            for old, new in (*backups.items(), *zip(drafts.values(), targets, strict=True)):
                old.replace(new)
                undo.callback(new.replace, old)
            undo.pop_all()
            for backup in backups.values():
                backup.unlink()
    except OSError as error:
        raise InputError(f"cannot write it: {describe(error)}", Span(str(paths[-1]))) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_text(path: Path, text: str, *, durable: bool = True) -> None:
    with atomic_output(path, durable=durable) as file:
        file.write(text.encode())
