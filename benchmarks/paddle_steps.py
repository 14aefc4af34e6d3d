"""Every step on every Paddle model: its time, its error against Paddle, and the ops it leaves.

``python -m benchmarks.paddle_steps [NAME | FILE ...]``. A file needs NAME.inputs.npz and
NAME.outputs.npz beside it. Times are CPU seconds of whole commands, start-up included. It fails
if an error is over 1e-4, a step takes over 3 s, or Paddle's own passes leave as few ops.
"""

from __future__ import annotations

import argparse
import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import paddle_models

TOLERANCE = 1e-4
SECONDS = 3.0
# For each step: its command, and the suffix of what it writes.
STEPS = {
    "optimize": (["optimize"], ".json"),
    "onnx": (["lower", "--to", "onnx"], ".onnx"),
    "trt": (["lower", "--to", "trt"], ".mlir"),
    "phi": (["lower", "--to", "phi", "--places", "cpu:float32:nchw,cpu:float32:any"], ".mlir"),
}


def _timed(*arguments: object) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    command = [sys.executable, "-m", "rewriter", *map(str, arguments)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return spent() - before


def _error(outputs: list[np.ndarray], program: Path) -> float:
    expected = np.load(program.with_suffix(".outputs.npz")).values()
    return max(float(np.abs(a - b).max()) for a, b in zip(outputs, expected, strict=True))


def count_ops(program: Path) -> int:
    """All that a .json program lists, parameters and fills included."""

    def count(holder: Any) -> int:
        blocks = [block for region in holder.get("regions", ()) for block in region["blocks"]]
        return sum(1 + count(op) for block in blocks for op in block["ops"])

    return count(json.loads(program.read_text())["program"])


def _measure(program: Path, folder: Path) -> Iterator[tuple[str, float, float, float]]:
    """For each step: the seconds that it takes, those to run its result, and the error."""
    inputs, outputs = program.with_suffix(".inputs.npz"), folder / "outputs.npz"
    for step, (command, suffix) in {"as loaded": ([], ""), **STEPS}.items():
        result = folder / f"{step}{suffix}" if command else program
        seconds = _timed(*command, program, "-o", result) if command else 0.0
        running = _timed("run", result, "--inputs", inputs, "--outputs", outputs)
        yield step, seconds, running, _error(list(np.load(outputs).values()), program)


def _report(program: Path, folder: Path) -> bool:
    passed = True
    for step, seconds, running, error in _measure(program, folder):
        print(f"{program.name:20}{step:12}{seconds:8.2f}{running:8.2f}{error:10.1e}", flush=True)
        passed &= error <= TOLERANCE and max(seconds, running) <= SECONDS
    ours = folder / "optimize.json"
    inputs = np.load(program.with_suffix(".inputs.npz"))
    error = _error(paddle_models.run_in_paddle(ours, inputs), program)
    _timed("convert", program, "-o", folder / "plain.json")
    given = program if program.suffix == ".json" else folder / "plain.json"
    paddle_models.predictor(given, folder)
    counts = [count_ops(path) for path in (given, folder / "_optimized.json", ours)]
    print(f"{program.name:20}{'in Paddle':28}{error:10.1e}", end="  ")
    print("ops: {} given, {} after Paddle's passes, {} after ours".format(*counts))
    return passed and error <= TOLERANCE and counts[2] < counts[1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "models", nargs="*", help=f"files, or of: {', '.join(paddle_models.MODELS)}"
    )
    print(f"{'model':20}{'step':12}{'seconds':>8}{'to run':>8}{'error':>10}")
    passed = True
    for name in parser.parse_args().models or paddle_models.MODELS:
        program = paddle_models.fetch(name) if name in paddle_models.MODELS else Path(name)
        with tempfile.TemporaryDirectory() as folder:
            passed &= _report(program, Path(folder))
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
