"""Output for people and for scripts: tables, colour on a terminal only, progress and JSON."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

T = TypeVar("T")

# Seconds of work before a progress bar appears.
_PATIENCE = 0.5
_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33}


def styled(text: str, style: str) -> str:
    plain = "NO_COLOR" in os.environ or os.environ.get("TERM") == "dumb" or not sys.stdout.isatty()
    return text if plain else f"\x1b[{_STYLES[style]}m{text}\x1b[0m"


def printable(text: str) -> str:
    """Names from a model may hold escape codes, which must not reach a terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def print_table(header: Sequence[str], rows: Iterable[Sequence[Any]], *, left: int = 1) -> None:
    """The first `left` columns align left, and the others right."""
    cells = [[f"{c:,}" if isinstance(c, int) else printable(str(c)) for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(header, *cells, strict=True)]
    for number, row in enumerate([header, *cells]):
        padded = (c.ljust(widths[i]) if i < left else c.rjust(widths[i]) for i, c in enumerate(row))
        line = "  ".join(padded).rstrip()
        print(line if number else styled(line, "bold"))


def print_op_counts(counts: Mapping[str, tuple[int, int]]) -> None:
    """The ops of each type before and after, and their totals."""
    totals = sum(old for old, _ in counts.values()), sum(new for _, new in counts.values())
    rows = (
        (name, old, new, f"{new - old:+,}" if new != old else "")
        for name, (old, new) in (*counts.items(), ("total", totals))
    )
    print_table(("op", "before", "after", "change"), rows)


def print_json(report: Any) -> None:
    print(json.dumps(report, indent=2, default=str))


def note(text: str) -> None:
    print(f"note: {printable(text)}", file=sys.stderr)


def progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    """`items`, behind a progress bar if stderr is a terminal and they take a while."""
    if not sys.stderr.isatty():
        return items
    from tqdm import tqdm

    bar: Iterable[T] = tqdm(items, total=total, unit=unit, leave=False, delay=_PATIENCE)
    return bar


def counted(count: int, one: str, many: str = "") -> str:
    return f"1 {one}" if count == 1 else f"{count:,} {many or one + 's'}"


def file_size(size: int) -> str:
    for unit, scale in (("GB", 1e9), ("MB", 1e6), ("kB", 1e3)):
        if size >= scale:
            return f"{size / scale:.1f} {unit}"
    return f"{size} B"
