"""What the corpus benchmark records, and its JSON form."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from benchmarks.peer import PEERS

ORIGINAL = "original"


@dataclass
class Result:
    """One tool on one model. A tool that ``failed`` wrote nothing; a ``broken`` output is wrong."""

    status: Literal["ok", "broken", "failed", "timeout"] = "ok"
    detail: str = ""
    ops: int | None = None
    file_bytes: int | None = None
    wall_seconds: float | None = None
    cpu_seconds: float | None = None
    peak_bytes: int | None = None
    errors: list[float] = field(default_factory=list)
    latency: float | None = None
    histogram: dict[str, int] = field(default_factory=dict)


Row = dict[str, Result]
"""One model's results by tool, ``ORIGINAL`` among them."""


def best_peer(row: Row, metric: str = "ops") -> str | None:
    """The peer with the lowest figure, among those whose output is correct."""
    figures = {
        tool: figure
        for tool, result in row.items()
        if tool in PEERS and result.status == "ok"
        if (figure := getattr(result, metric)) is not None
    }
    return min(figures, key=figures.__getitem__, default=None)


@dataclass
class Run:
    """A whole run: where it ran, and one row per model."""

    environment: dict[str, str]
    rows: dict[str, Row] = field(default_factory=dict)

    @property
    def tools(self) -> list[str]:
        """``ORIGINAL``, then every tool that ran."""
        return list(dict.fromkeys(tool for row in self.rows.values() for tool in row))

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=1) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Run:
        saved = json.loads(path.read_text(encoding="utf-8"))
        rows = {
            model: {tool: Result(**fields) for tool, fields in row.items()}
            for model, row in saved["rows"].items()
        }
        return cls(saved["environment"], rows)
