"""The runner of the `openvino` target: the CPU device of the installed release."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from rewriter.ir.model import Model
from rewriter.runtime.profile import NodeTimes
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError
from rewriter.targets.runner import Feed, Loaded, Rejected, Runner, onnx_file


@cache
def _core() -> Any:
    # By default, importing OpenVINO reports to its makers.
    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
    try:
        import openvino
    except ImportError:
        hint = "install it with: pip install 'rewriter[openvino]'"
        raise InputError("running a model for this target needs OpenVINO", hint=hint) from None
    return openvino.Core()


class _Request:
    def __init__(self, path: Path, threads: int = 0, profile: bool = False, **_: Any) -> None:
        # Left to itself, OpenVINO computes in bfloat16 on processors that have it.
        settings = {"INFERENCE_PRECISION_HINT": "f32", "PERFORMANCE_HINT": "LATENCY"}
        settings |= {
            "INFERENCE_NUM_THREADS": str(threads),
            "PERF_COUNT": "YES" if profile else "NO",
        }
        core = _core()
        with _rejecting():
            compiled = core.compile_model(path, "CPU", settings)
            self.request = compiled.create_infer_request()
        # OpenVINO drops the inputs that nothing reads.
        self.inputs = {name for port in compiled.inputs for name in port.names}

    def run(self, feed: Feed) -> list[Any]:
        with _rejecting():
            given = {name: array for name, array in feed.items() if name in self.inputs}
            return list(self.request.infer(given).to_tuple())


class OpenVinoRunner(Runner):
    def version(self) -> str:
        return f"openvino {_core().get_versions('CPU')['CPU'].build_number}"

    @contextmanager
    def open(
        self, model: Model, table: OpTable, file: Path | None = None, **options: Any
    ) -> Iterator[Loaded]:
        with onnx_file(model, table, file) as path:
            yield _Request(path, **options)

    def node_times(
        self, model: Model, table: OpTable, feeds: Sequence[Feed], **options: Any
    ) -> Iterator[NodeTimes]:
        with onnx_file(model, table) as path:
            loaded = _Request(path, profile=True, **options)
            for feed in feeds:
                loaded.run(feed)
                counters = loaded.request.profiling_info
                yield {(n.node_name, n.node_type): n.real_time.total_seconds() for n in counters}


@contextmanager
def _rejecting() -> Iterator[None]:
    try:
        yield
    except (RuntimeError, TypeError, ValueError) as error:
        raise Rejected(" ".join(str(error).split())[-400:]) from None
