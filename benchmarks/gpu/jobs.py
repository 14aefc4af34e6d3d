"""What one process of a stage does. Each job yields its figures as it gets them.

A job prepares, and then enters `alone`, which waits until it has the card to itself. A time is the
median of calls in float16, on inputs that are already on the card, that each wait for their result.
"""

from __future__ import annotations

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

import rewriter
from benchmarks.gpu import cases
from rewriter import formats
from rewriter.compiler.library import builtin_library
from rewriter.runtime.benchmark import measure
from rewriter.runtime.gpu.cuda import open_device
from rewriter.targets.session import Session

Figures: TypeAlias = Iterator[dict[str, Any]]
Alone: TypeAlias = AbstractContextManager[None]

ROOT = Path(__file__).parent.parent.parent
# The largest difference from NumPy's float32, relative to its peak. Where NumPy itself loses
# more at a precision, as a random ResNet does in float16, twice its loss is allowed.
TOLERANCES = {"float32": 1e-4, "float16": 1e-2}
_SECONDS = 1.0


def _error(found: Any, expected: Any) -> float:
    return float(abs(found - expected).max() / abs(expected).max())


def _slow_routes(session: Session) -> list[str]:
    return sorted({f"{r.op.name}: {r.why}" for r in session.routes() if r.is_slow})


def smoke(alone: Alone, name: str) -> Figures:
    """Optimise a model, verify it in ONNX Runtime, and hold its run on the card against NumPy."""
    model, inputs = cases.build(name)
    feed, library = {key: x.numpy() for key, x in inputs.items()}, builtin_library()
    with tempfile.TemporaryDirectory() as folder:
        cases.export(model, inputs, path := Path(folder, "model.onnx"))
        expected = list(rewriter.run(path, feed).values())
        rewriter.save(rewriter.optimize(path, verify=True), result := Path(folder, "fast.onnx"))
        for precision, tolerance in TOLERANCES.items():
            loaded = formats.load(result, library.ops)
            session = Session(loaded, library, "gpu", precision=precision)
            # The first run plans, the second captures and the third replays.
            runs = [list(session.run(feed).values()) for _ in range(3)]
            error = np.max([list(map(_error, run, expected)) for run in runs])
            on_numpy = rewriter.run(path, feed, precision=precision).values()
            allowed = max(tolerance, 2 * max(map(_error, on_numpy, expected)))
            slow = _slow_routes(session)
            passed = bool(error <= allowed and not (slow and precision == "float16"))
            figures = {"error": float(error), "allowed": allowed, "slow": slow, "passed": passed}
            yield {"runner": precision, **figures}


def _on_card(model: Any, inputs: dict[str, Any]) -> tuple[dict[str, Any], Any]:
    """The inputs on the card, and the first output in true float32."""
    import torch

    torch.backends.cudnn.allow_tf32 = False
    inputs = {name: x.cuda() for name, x in inputs.items()}
    return inputs, model.cuda()(**inputs)[0]


def _timed(runner: str, run: Callable[[], Any], expected: Any) -> dict[str, Any]:
    import torch

    (timing,) = measure({runner: lambda: (run(), torch.cuda.synchronize())}, 5000, _SECONDS, 20)
    error = _error(torch.from_dlpack(run()).float(), expected)
    return {"runner": runner, "ms": timing.figures()["Time 50%(ns)"] / 1e6, "error": error}


def ours(alone: Alone, name: str) -> Figures:
    model, inputs = cases.build(name)
    library, cupy = builtin_library(), open_device().xp
    with tempfile.TemporaryDirectory() as folder:
        cases.export(model, inputs, path := Path(folder, "model.onnx"))
        inputs, expected = _on_card(model, inputs)
        feed = {key: cupy.from_dlpack(tensor) for key, tensor in inputs.items()}
        loaded = formats.load(path, library.ops)
        sessions = {
            runner: Session(loaded, library, "gpu", precision="float16", as_written=as_written)
            for runner, as_written in (("rewritten", False), ("unrewritten", True))
        }
        with alone:  # The first run times the libraries' algorithms, so it too needs the card.
            for runner, session in sessions.items():
                figure = _timed(
                    runner, lambda s=session: next(iter(s.run(feed).values())), expected
                )
                slow = _slow_routes(session) if runner == "rewritten" else []
                passed = figure["error"] <= TOLERANCES["float16"] and not slow
                yield {**figure, "slow": slow, "passed": passed}


def pytorch(alone: Alone, name: str, mode: str) -> Figures:
    """Eager PyTorch, or one mode of torch.compile, with the channels last."""
    import torch

    model, inputs = cases.build(name)
    inputs, expected = _on_card(model, inputs)
    torch.backends.cudnn.benchmark = True
    model = model.half().to(memory_format=torch.channels_last)
    given = {
        key: x.half().to(memory_format=torch.channels_last) if x.is_floating_point() else x
        for key, x in inputs.items()
    }
    if mode != "eager":
        model = torch.compile(model, mode=mode, dynamic=False)
        model(**given)
    with alone:
        yield _timed(mode, lambda: model(**given)[0], expected)


def command(alone: Alone, name: str, *arguments: str) -> Figures:
    """A module that tests. Its output goes to stderr, which leaves stdout to the report."""
    code = subprocess.call([sys.executable, "-m", *arguments], cwd=ROOT, stdout=sys.stderr)
    yield {"runner": arguments[0], "passed": code == 0}
