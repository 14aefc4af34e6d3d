"""Numbers, text, calls, casts and benchmarks."""

from __future__ import annotations

from typing import Any

from rewriter.ir.tensor import Array
from rewriter.runtime.benchmark import measure
from rewriter.runtime.context import Context
from rewriter.runtime.registry import kernel

_SCALARS = ("i32", "i64", "f32", "f64")


def element_text(element: Any) -> str:
    """As C prints a number: whole ones have no point."""
    return str(element).removesuffix(".0")


@kernel(*(f"infrt.constant.{type}" for type in _SCALARS), "infrt.get_string")
def constant(ctx: Context, value: Any) -> Any:
    return value


@kernel(*(f"infrt.print.{type}" for type in _SCALARS))
def print_number(ctx: Context, x: Array) -> tuple[()]:
    print(element_text(ctx.backend.to_host(x)[()]))
    return ()


@kernel("infrt.print_string")
def print_string(ctx: Context, text: str) -> tuple[()]:
    shown = "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)
    print(f"string = {shown}")
    return ()


@kernel("infrt.call")
def call(ctx: Context, *args: Any, callee: str) -> tuple[Any, ...]:
    return tuple(ctx.call(callee, *args))


@kernel("infrt.benchmark")
def benchmark(
    ctx: Context, *args: Any, name: str, duration_secs: float, max_count: int, num_warmup_runs: int
) -> tuple[()]:
    def run() -> None:
        # Fetching the result waits for a device to finish.
        (result,) = ctx.run("body", *args)
        if ctx.backend.is_tensor(result):
            ctx.backend.to_host(result)

    (timing,) = measure({name: run}, max_count, duration_secs, num_warmup_runs)
    print("\n".join(timing.lines()))
    return ()


@kernel("infrt.tensor_cast")
def tensor_cast(ctx: Context, x: Array, target: str, precision: str, layout: str) -> Any:
    y = ctx.backend.cast(x, precision)
    if layout == "nhwc" and y.ndim == 4:
        return ctx.xp.ascontiguousarray(y.transpose(0, 2, 3, 1)).transpose(0, 3, 1, 2)
    return ctx.xp.ascontiguousarray(y) if layout == "nchw" and y.ndim == 4 else y
