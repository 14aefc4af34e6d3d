"""The on-disk cache. Entries are named by their content, so runs may share it freely."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from rewriter.support.errors import InputError
from rewriter.support.files import atomic_output


def digest(parts: Iterable[bytes]) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        hashed.update(len(part).to_bytes(8) + part)
    return hashed.hexdigest()[:32]


def write_plain(path: Path, data: bytes) -> None:
    """A cache that cannot be written only costs time."""
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with atomic_output(path, durable=False) as file:
            file.write(data)


def cached(path: Path, compute: Callable[[], bytes]) -> bytes:
    """The entry at `path`. One that is missing or damaged is computed, and stored there."""
    with suppress(OSError):
        checksum, _, payload = path.read_bytes().partition(b"\n")
        if checksum == _checksum(path, payload):
            return payload
    payload = compute()
    write_plain(path, _checksum(path, payload) + b"\n" + payload)
    return payload


def _checksum(path: Path, payload: bytes) -> bytes:
    return digest([path.name.encode(), payload]).encode()
