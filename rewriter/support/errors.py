"""The errors that reach users. Each prints as a short message, never as a traceback."""

from __future__ import annotations

import difflib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Span(NamedTuple):
    """A place in a text file. Lines and columns count from 1."""

    file: str
    line: int = 0
    column: int = 0
    source_line: str = ""
    width: int = 1

    @property
    def excerpt(self) -> str:
        """The text at this place."""
        return self.source_line[self.column - 1 : self.column - 1 + self.width]

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


class RewriterError(Exception):
    """Anything that rewriter reports on purpose."""

    exit_code = 2


class InputError(RewriterError):
    """A file or an argument that cannot be used."""

    def __init__(self, cause: str, span: Span | None = None, hint: str = "") -> None:
        super().__init__(cause, span, hint)
        self.cause, self.span, self.hint = cause, span, hint

    def __str__(self) -> str:
        span = self.span
        lines = [f"{span}: {self.cause}" if span else self.cause]
        if span and span.source_line.strip():
            start = max(0, span.column - 60)
            shown = span.source_line[start : start + 120]
            lines.append(f"  {shown}")
            if span.column:
                offset = span.column - 1 - start
                lines.append(
                    "  " + " " * offset + "^" * max(1, min(span.width, len(shown) - offset))
                )
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)


class Finding(RewriterError):
    """The input was usable, and a check on it failed."""

    exit_code = 1


def suggest(word: str, known: Iterable[str]) -> str:
    """A hint that names the closest known word, or else lists the first few."""
    by_lower = {name.lower(): name for name in sorted(known)}
    if close := difflib.get_close_matches(word.lower(), by_lower, n=1):
        return f"did you mean '{by_lower[close[0]]}'?"
    return f"expected one of: {first_few(by_lower.values(), 12)}" if by_lower else ""


def first_few(words: Iterable[str], limit: int, separator: str = ", ") -> str:
    """The words as one text, with an ellipsis for those past the `limit`."""
    listed = list(words)
    return separator.join(listed[:limit] + ["..."] * (len(listed) > limit))


class VerificationFailed(Finding):
    """The models differ. `facts` holds what the message says, for scripts."""

    def __init__(self, message: str, facts: Mapping[str, Any]) -> None:
        super().__init__(message)
        self.facts = facts
