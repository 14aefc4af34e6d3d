"""What a page costs to write and to use: `python -m benchmarks.viewer MODEL...`.

Writing is timed beside `rewriter optimize`. The browser's figures are CPU time on its main thread.
"""

from __future__ import annotations

import contextlib
import io
import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from rewriter.cli.main import main as rewriter
from rewriter.cli.output import file_size, print_table

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
REPEATS = 20


def find_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def launch(driver, program: str):
    return driver.chromium.launch(executable_path=program, args=QUIET)


def run(*arguments) -> tuple[float, dict]:
    started = time.process_time()
    with contextlib.redirect_stdout(io.StringIO()) as output:
        if status := rewriter([*map(str, arguments), "--json"]):
            sys.exit(status)
    return time.process_time() - started, json.loads(output.getvalue())


def use(browser, file: Path) -> list[float]:
    """Milliseconds to open the original graph, to pan it once, and to take one step."""
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy() -> float:
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return 1e3 * next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def per_press(key: str) -> float:
        page.keyboard.press(key)
        started = ended = busy()
        for _ in range(REPEATS):
            page.keyboard.press(key)
            ended = busy()
        return (ended - started) / REPEATS

    page.goto(f"{file.as_uri()}#tab=1")
    return [busy(), per_press("ArrowDown"), per_press("ArrowRight")]


def main(models: list[Path]) -> None:
    from playwright.sync_api import sync_playwright

    program = find_browser()
    if not (models and program):
        sys.exit("name some models, and have chromium on PATH")
    rows = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        browser = launch(driver, program)
        page, copy = Path(folder, "page.html"), Path(folder, "out.onnx")
        for model in models:
            # The first run also loads the rules that this model needs.
            plain = min(run("optimize", model, "-o", copy)[0] for _ in range(2))
            seconds, report = run("view", model, "-o", page)
            counts = report["ops"]["before"], report["rewrites"], file_size(report["bytes"])
            written = f"{seconds:.1f}", f"{seconds / plain:.1f}"
            rows.append((model.stem, *counts, *written, *map(round, use(browser, page))))
    timings = "write s", "x optimize", "open ms", "pan ms", "step ms"
    print_table(("model", "ops", "rewrites", "page", *timings), rows)


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]])
