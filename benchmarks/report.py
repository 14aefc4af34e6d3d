"""A corpus run as Markdown."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Iterable, Sequence

from benchmarks.peer import PEERS
from benchmarks.results import ORIGINAL, Result, Row, Run, best_peer

# Title, field of Result, and how to print it.
_METRICS: list[tuple[str, str, Callable[[float], str]]] = [
    ("Ops left", "ops", "{:,}".format),
    ("File size, MB", "file_bytes", lambda size: f"{size / 1e6:,.2f}"),
    ("Wall time of the whole command, s", "wall_seconds", "{:.2f}".format),
    ("CPU time of the whole command, s", "cpu_seconds", "{:.2f}".format),
    ("Peak resident memory, MB", "peak_bytes", lambda size: f"{size / 1e6:,.0f}"),
    ("Latency in ONNX Runtime, relative to the original", "latency", "{:.2f}".format),
]

_LEGEND = (
    "The best correct peer is in bold, and a ratio in brackets is to that peer. The last row is "
    "the geometric mean of such ratios, over the models on which the tool is correct."
)


def _table(title: str, tools: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    rows = [["Model", *tools], ["---", *["---:"] * len(tools)], *lines]
    return f"## {title}\n\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _ratio(row: Row, tool: str, metric: str) -> float | None:
    best = best_peer(row, metric)
    if best is None or row[tool].status != "ok" or not getattr(row[tool], metric):
        return None
    return getattr(row[tool], metric) / getattr(row[best], metric)


def _cell(row: Row, tool: str, metric: str, show: Callable[[float], str]) -> str:
    if row[tool].status != "ok":
        return row[tool].status
    text = show(getattr(row[tool], metric))
    if tool == best_peer(row, metric):
        return f"**{text}**"
    if tool != ORIGINAL and tool not in PEERS and (ratio := _ratio(row, tool, metric)):
        return f"{text} ({ratio:.2f}x)"
    return text


def _mean(run: Run, tool: str, metric: str) -> str:
    ratios = [ratio for row in run.rows.values() if (ratio := _ratio(row, tool, metric))]
    if not ratios:
        return ""
    partial = f" ({len(ratios)} of {len(run.rows)})" if len(ratios) < len(run.rows) else ""
    return f"{statistics.geometric_mean(ratios):.2f}x{partial}"


def _metric_table(run: Run, title: str, metric: str, show: Callable[[float], str]) -> str:
    tools = [
        tool
        for tool in run.tools
        if any(getattr(row[tool], metric) is not None for row in run.rows.values())
    ]
    if not tools:
        return ""
    lines = [
        [model, *(_cell(row, tool, metric, show) for tool in tools)]
        for model, row in run.rows.items()
    ]
    means = [_mean(run, tool, metric) for tool in tools]
    return _table(title, tools, [*lines, ["Geometric mean", *means]] if any(means) else lines)


def _errors(result: Result) -> str:
    if result.status != "ok":
        return result.status
    return ", ".join(f"{error:.0e}" if error else "0" for error in result.errors)


def _error_table(run: Run) -> str:
    tools = [tool for tool in run.tools if tool != ORIGINAL]
    lines = [[model, *(_errors(row[tool]) for tool in tools)] for model, row in run.rows.items()]
    return _table("Output error at two input sizes, relative to the largest output", tools, lines)


def _failures(run: Run) -> str:
    lines = [
        f"- {model}, {tool}: {result.status}, `{result.detail[:240]}`"
        for model, row in run.rows.items()
        for tool, result in row.items()
        if result.status != "ok"
    ]
    return "## Failures\n\n" + "\n".join(lines) if lines else ""


def _histograms(run: Run) -> str:
    lines = []
    for model, row in run.rows.items():
        for tool, result in row.items():
            if result.histogram and (tool not in PEERS or tool == best_peer(row)):
                counts = ", ".join(f"{op} {count}" for op, count in result.histogram.items())
                lines.append(f"- **{model}, {tool}** ({result.ops}): {counts}")
    return "## Ops by type\n\n" + "\n".join(lines)


def markdown(run: Run, *, histograms: bool = False) -> str:
    """Every table that the run has figures for."""
    sections = [
        "; ".join(f"{name} {value}" for name, value in run.environment.items()) + ".",
        _LEGEND,
        *(_metric_table(run, *metric) for metric in _METRICS),
        _error_table(run),
        _failures(run),
        _histograms(run) if histograms else "",
    ]
    return "\n\n".join(filter(None, sections))
