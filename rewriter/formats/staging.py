"""Putting a model in place, so that its name holds a whole one whenever the process is killed.

The files are drafted in a hidden folder beside the model. Runs that write one model take turns,
and each first clears away what a killed run left.
"""

from __future__ import annotations

import glob
import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from rewriter.formats.side_files import Contents, choose_name
from rewriter.support.files import check_regular, new_file, shortened
from rewriter.support.signals import cleaning_up


class Staging(NamedTuple):
    """The right to replace the model at `path`. `folder` is for its drafts."""

    path: Path
    folder: Path
    defer_signals: Callable[[], None]

    def commit(self, contents: Contents) -> tuple[Path | None, int]:
        """Write the model. Returns its side file, if it has one, and its bytes in all.

        A link at `path` is replaced and not followed, since its target is another model.
        """
        path, side = self.path, contents.side
        graph, weights = self.folder / "new" / path.name, self.folder / "weights"
        check_regular(path)
        self.folder.mkdir()
        graph.parent.mkdir()
        target, is_stored, size = None, False, 0
        if side:
            with new_file(weights, like=path) as file:
                side.write(file)
                size = file.tell()
            target, is_stored = choose_name(side, weights, path)
        with new_file(graph, like=path) as file:
            contents.write(file, target.name if target else "")
            size += file.tell()
        self.defer_signals()
        if is_stored or not (side and target):
            graph.replace(path)
        elif side.suffix:
            self._add_pair(graph, weights, target)
        else:
            check_regular(target)
            side.check_replaceable()
            if target.exists():
                shutil.copymode(target, weights)
            weights.replace(graph.with_name(target.name))
            _switch(self.folder, (path.name, target.name))
        return target, size

    def _add_pair(self, graph: Path, weights: Path, target: Path) -> None:
        target.touch(exist_ok=False)  # A rename alone would replace a file that came since.
        try:
            weights.replace(target)
            graph.replace(self.path)
        finally:
            if graph.exists():
                target.unlink()


@contextmanager
def staged(path: Path) -> Iterator[Staging]:
    """Wait for the turn to write `path`. Raises `OSError`."""
    lock = _Lock(path.with_name(f"{_prefix(path)}.rewriter-lock"))
    folder = path.with_name(f"{_prefix(path)}.{os.urandom(4).hex()}.part")

    def clean() -> None:
        _settle(folder)
        lock.release()

    with cleaning_up(clean) as defer_signals:
        if lock.acquire():
            for abandoned in _stages(path):
                _settle(abandoned)
        yield Staging(path, folder, defer_signals)


def recover(path: Path) -> None:
    """Bring back a model that a killed run had set aside, on a file system without links."""
    with suppress(OSError):
        if any((stage / "aside").exists() for stage in _stages(path)):
            with staged(path):
                pass


def _prefix(path: Path) -> str:
    return f".{shortened(path.stem)}"


def _stages(path: Path) -> list[Path]:
    pattern = f"{glob.escape(_prefix(path))}.{'[0-9a-f]' * 8}.part"
    return [folder for folder in path.parent.glob(pattern) if folder.is_dir()]


def _switch(stage: Path, names: tuple[str, str]) -> None:
    """Replace two files at once with those in `stage`/new. `_settle` completes the move.

    Each name becomes a link through `stage`/now, and one rename turns that from old to new.
    """
    home, now = stage.parent, stage / "now"
    try:
        (old := stage / "old").mkdir()
        for number, name in enumerate(names):
            (stage / str(number)).symlink_to(Path(stage.name, now.name, name))
            if (home / name).is_symlink():
                (old / name).symlink_to(os.path.realpath(home / name))
            elif (home / name).exists():
                (old / name).hardlink_to(home / name)
        (stage / "next").symlink_to("new", target_is_directory=True)
        now.symlink_to("old", target_is_directory=True)
    except OSError:
        # Without links the names are briefly absent, but old and new still never meet.
        (stage / "aside").mkdir()
        for name in (name for name in names if os.path.lexists(home / name)):
            (home / name).replace(stage / "aside" / name)
        (stage / "new").replace(now)
        return
    for number, name in enumerate(names):
        (stage / str(number)).replace(home / name)
    (stage / "next").replace(now)


def _settle(stage: Path) -> None:
    """Remove a stage, at whatever step it stopped. Files that are in use move out of it first."""
    home = stage.parent
    with suppress(OSError):
        if source := next(filter(Path.is_dir, (stage / "now", stage / "aside")), None):
            links = {link.readlink(): link for link in home.iterdir() if link.is_symlink()}
            for file in list(source.iterdir()):
                if link := links.pop(file.relative_to(home), None):
                    file.replace(link)
                elif not os.path.lexists(home / file.name):
                    file.replace(home / file.name)
            for target, link in links.items():
                if target.parent == source.relative_to(home):
                    link.unlink()  # There was no such file before the switch began.
        shutil.rmtree(stage)


class _Lock:
    """A lock between processes, which ends with its holder. Its file exists only while in use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.file: BinaryIO | None = None

    def acquire(self) -> bool:
        """Wait for the lock. False if the system has none to give."""
        while True:
            self.file = self.path.open("ab")
            try:
                if self._take(self.file, wait=True):
                    return True
            except OSError:
                return False
            self.file.close()

    def release(self) -> None:
        if self.file:
            self.file.close()
        # The file goes unless another run holds it by now.
        with suppress(OSError), self.path.open("r+b") as file:
            try:
                is_idle = self._take(file, wait=False)
            except OSError as error:
                is_idle = not isinstance(error, BlockingIOError)
            if not is_idle:
                return
            if sys.platform == "win32":
                file.close()
            self.path.unlink()

    def _take(self, file: BinaryIO, *, wait: bool) -> bool:
        """False if the last holder removed the file meanwhile."""
        if sys.platform == "win32":
            raise OSError("there is no flock")
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        try:
            return os.path.samestat(os.fstat(file.fileno()), self.path.stat())
        except FileNotFoundError:
            return False
