"""Start-up times of whole commands, beside the imports that no ONNX tool in Python can avoid.

python -m benchmarks.startup [--runs N]
"""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

import onnx
import onnx.parser

from benchmarks.timed import measure

MODEL = """<ir_version: 9, opset_import: ["" : 18]>
g (float[N,3] x) => (float[N,3] y) { a = Transpose(x)  b = Relu(a)  y = Transpose(b) }"""
RULES = Path(__file__).parent.parent / "rules" / "onnx" / "transposes.yaml"
REWRITER = ("-m", "rewriter")
COMMANDS = {
    "`python -c pass`": ("-c", "pass"),
    "`import numpy, onnx, networkx`": ("-c", "import numpy, onnx, networkx"),
    "`rewriter --help`": (*REWRITER, "--help"),
    "A tiny model optimised": (*REWRITER, "optimize", "tiny.onnx", "-o", "out.onnx"),
    "An edited file of 20 rules recompiled": (*REWRITER, "codegen", "mine.yaml"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=7)
    runs = parser.parse_args().runs
    os.environ["PYTHONPATH"] = str(RULES.parents[2])
    costs: dict[str, list[tuple[float, float]]] = {name: [] for name in COMMANDS}
    with tempfile.TemporaryDirectory() as folder:
        onnx.save(onnx.parser.parse_model(MODEL), Path(folder, "tiny.onnx"))
        for run in range(runs):
            Path(folder, "mine.yaml").write_text(f"# edit {run}\n{RULES.read_text()}")
            for name, arguments in COMMANDS.items():
                cost = measure([sys.executable, *arguments], 60, Path(folder))
                if cost.exit_code:
                    sys.exit(f"{name} failed: {cost.last_words}")
                costs[name].append((cost.wall_seconds, cost.cpu_seconds))
    print("| Command | Seconds | CPU seconds |\n| --- | ---: | ---: |")
    for name, measured in costs.items():
        wall, cpu = map(min, zip(*measured, strict=True))
        print(f"| {name} | {wall:.2f} | {cpu:.2f} |")


if __name__ == "__main__":
    main()
