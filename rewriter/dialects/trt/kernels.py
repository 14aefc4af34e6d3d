"""Engines of trt layers. They are built for our own runtime: no TensorRT is involved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rewriter.runtime.context import Context
from rewriter.runtime.engine import Built, NativeEngine
from rewriter.runtime.registry import kernel

_ENGINE = NativeEngine()


@dataclass(frozen=True)
class _Bound:
    """Only the program outlasts a call, so that no call can see the inputs of an earlier one."""

    program: Built
    inputs: Sequence[Any]


@kernel("trt.create_engine")
def create_engine(ctx: Context, *args: Any, run_once: bool) -> _Bound:
    state = ctx.executor.state
    if not run_once or ctx.op not in state:
        state[ctx.op] = _ENGINE.build(ctx.op.regions["body"], {}, ctx.executor)
    return _Bound(state[ctx.op], args)


@kernel("trt.compute")
def compute(ctx: Context, engine: _Bound, context: Any) -> list[Any]:
    return list(_ENGINE.execute(engine.program, engine.inputs))
