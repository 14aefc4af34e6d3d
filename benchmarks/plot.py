"""A corpus run as a picture: ops left and time, per model and tool."""

from __future__ import annotations

from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.peer import PEERS
from benchmarks.results import ORIGINAL, Run

_MARKERS = "oDs^vPX"


def draw(run: Run, path: Path) -> None:
    """Write the plot in the format of the path's extension. Only correct outputs appear."""
    figure = Figure(figsize=(11, 1.6 + 0.4 * len(run.rows)), layout="constrained")
    ops, seconds = figure.subplots(1, 2, sharey=True)
    tools = [tool for tool in run.tools if tool != ORIGINAL]
    for index, tool in enumerate(tools):
        correct = {y: row for y, row in enumerate(run.rows.values()) if row[tool].status == "ok"}
        # Each tool has its own lane within a model's line, so that ties stay visible.
        heights = [y + 0.08 * (index - (len(tools) - 1) / 2) for y in correct]
        style = {"marker": _MARKERS[index % len(_MARKERS)], "ls": "", "color": f"C{index}"}
        if tool in PEERS:
            style |= {"markerfacecolor": "none"}
        left = [100 * row[tool].ops / row[ORIGINAL].ops for row in correct.values()]
        ops.plot(left, heights, label=tool, **style)
        seconds.plot([row[tool].cpu_seconds for row in correct.values()], heights, **style)
    ops.set_yticks(range(len(run.rows)), list(run.rows))
    ops.invert_yaxis()
    ops.set(xlabel="Ops left, % of the original (growth past 110% is not shown)", xlim=(0, 110))
    seconds.set(xlabel="Whole command, CPU seconds", xscale="log")
    for axes in (ops, seconds):
        axes.grid(alpha=0.3)
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=len(tools), frameon=False)
    figure.savefig(path, dpi=130)
