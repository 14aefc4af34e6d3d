"""The runner of the `onnxruntime` target: the CPU provider of the installed release."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from rewriter.formats.onnx.domains import ONNX
from rewriter.formats.onnx.versions import DEFAULT_OPSET
from rewriter.formats.onnx.writing.spelling import try_spelling
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.runtime.profile import NodeTimes
from rewriter.semantics.builder import expansion
from rewriter.semantics.opinfo import OpTable
from rewriter.targets.onnx_runtime.kernels import missing_kernel, newest_runnable_opset
from rewriter.targets.onnx_runtime.sessions import OrtSession
from rewriter.targets.runner import Feed, Loaded, Runner, onnx_file


class OnnxRuntimeRunner(Runner):
    def acceptor(self, model: Model, table: OpTable) -> Callable[[Op], bool]:
        opset = model.opsets.get(ONNX, DEFAULT_OPSET)

        @cache
        def already_missing() -> set[str | None]:
            """A model that cannot run on the CPU provider as it is has nothing to lose."""
            spellings = ((op, try_spelling(op, opset, table)) for op in model.walk() if op.kind)
            return {missing_kernel(op, spelling, opset) for op, spelling in spellings if spelling}

        def accepts(op: Op) -> bool:
            if not op.kind or (spelling := try_spelling(op, opset, table)) is None:
                return True
            if spelling.domain and table[op.name].expand and not table.is_provided(op.name):
                return all(map(accepts, expansion(op, table).body()))
            missing = missing_kernel(op, spelling, opset)
            return missing is None or missing in already_missing()

        return accepts

    def newest_opset(self) -> int:
        return newest_runnable_opset()

    def opset_obstacle(self, op: Op, current: int, opset: int, table: OpTable) -> str | None:
        old, new = try_spelling(op, current, table), try_spelling(op, opset, table)
        if old and new and missing_kernel(op, new, opset) and not missing_kernel(op, old, current):
            last = max(n for n in range(current, opset) if not missing_kernel(op, old, n))
            return f"ONNX Runtime has no kernel for it past opset {last}"
        return None

    @contextmanager
    def open(
        self, model: Model, table: OpTable, file: Path | None = None, **options: Any
    ) -> Iterator[Loaded]:
        with onnx_file(model, table, file) as path:
            yield OrtSession(path, **options)

    def version(self) -> str:
        import onnxruntime

        return f"onnxruntime {onnxruntime.__version__}"

    def node_times(
        self, model: Model, table: OpTable, feeds: Sequence[Feed], **options: Any
    ) -> Iterator[NodeTimes]:
        with onnx_file(model, table) as path:
            session = OrtSession(path, profile=path.with_name("profile"), **options)
            for feed in feeds:
                session.run(feed)
            return session.node_times()
