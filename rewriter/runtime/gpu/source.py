"""CUDA source: the written kernels of kernels/, and the template of codegen/."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from rewriter.support.files import data_folder

if TYPE_CHECKING:
    import jinja2


class CudaKernel(NamedTuple):
    """A whole translation unit, and the name of the one kernel in it."""

    name: str
    source: str


@cache
def _text(file: str) -> str:
    return (data_folder("kernels") / file).read_text(encoding="utf-8")


@cache
def written(file: str, name: str, *headers: str, **definitions: str | int) -> CudaKernel:
    """A kernel of kernels/. Text defines a type, and a number a constant."""
    lines = [
        f"using {key} = {value};"
        if isinstance(value, str)
        else f"constexpr int {key} = {int(value)};"
        for key, value in definitions.items()
    ]
    parts = [_text("common.cuh"), *map(_text, headers), *lines, _text(file)]
    return CudaKernel(name, "\n".join(parts))


@cache
def _template() -> jinja2.Template:
    from rewriter.support.templating import new_environment

    return new_environment().get_template("elementwise.cu.j2")


def generated(**fields: Any) -> CudaKernel:
    parts = [_text("common.cuh"), _text("scalar.cuh"), _template().render(fields)]
    return CudaKernel("elementwise", "\n".join(parts))
