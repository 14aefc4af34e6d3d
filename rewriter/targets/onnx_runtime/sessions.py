"""Loading and running models in ONNX Runtime, with its errors turned into ours."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from rewriter.runtime.profile import NodeTimes
from rewriter.targets.runner import Rejected

CPU = "CPUExecutionProvider"
_FATAL_ONLY = 4


class OrtSession:
    """A model in ONNX Runtime. `profile` is the start of the name of its profiler's file."""

    def __init__(
        self,
        model: Path | bytes,
        providers: Sequence[str] = (CPU,),
        *,
        threads: int = 0,
        optimised: bool = True,
        profile: Path | None = None,
    ) -> None:
        import onnxruntime as ort

        options = ort.SessionOptions()
        options.log_severity_level, options.intra_op_num_threads = _FATAL_ONLY, threads
        if not optimised:
            options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        if profile:
            options.enable_profiling, options.profile_file_prefix = True, str(profile)
        # Several sessions are open at once, and idle ones must not hold the cores.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        with _rejecting():
            self.session = ort.InferenceSession(model, options, providers, enable_fallback=False)

    def run(self, feed: Mapping[str, Any]) -> list[Any]:
        with _rejecting():
            return list(self.session.run(None, feed))

    def node_times(self) -> Iterator[NodeTimes]:
        """End a `profile`, and give the times of each run. It holds at most a million events."""
        with _rejecting():
            events = json.loads(Path(self.session.end_profiling()).read_bytes(), strict=False)
        return _by_run(events)


def _by_run(events: list[dict[str, Any]]) -> Iterator[NodeTimes]:
    times: NodeTimes = defaultdict(float)
    ended: list[dict[str, Any]] = []
    for event in events:
        if event["name"] == "model_run":
            yield times
            times, ended = defaultdict(float), []
        elif (name := event["name"].removesuffix("_kernel_time")) != event["name"]:
            own = event["dur"]
            # Events are listed as they end, so those inside a Loop or an If come before it.
            while ended and ended[-1]["ts"] > event["ts"] and ended[-1]["dur"] <= own:
                own -= ended.pop()["dur"]
            times[name, event["args"]["op_name"]] += own / 1e6
            ended.append(event)


@contextmanager
def _rejecting() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        raise Rejected(" ".join(str(error).split())[:400]) from None
