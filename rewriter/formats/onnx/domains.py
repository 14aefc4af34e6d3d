"""The names of dialects for ONNX's domains, and of ops that only an old opset has."""

from __future__ import annotations

import re
from functools import cache

from rewriter.ir.op import Op
from rewriter.lang.sources import builtin_op_sources

# The name of the dialect and of the format, and the key of our entry in each `meta`.
ONNX = "onnx"
# A custom domain that shares its name with one of our dialects is read behind this prefix.
_FOREIGN = "onnx_domain."
_DATED = re.compile(r"onnx_v(\d{1,9})")


@cache
def is_builtin_dialect(dialect: str) -> bool:
    return dialect == "builtin" or bool(builtin_op_sources(dialect))


def dialect_of(domain: str) -> str:
    if domain in ("", "ai.onnx"):
        return ONNX
    head = domain.partition(".")[0]
    return _FOREIGN + domain if head.startswith("onnx_") or is_builtin_dialect(head) else domain


def domain_of(dialect: str) -> str:
    return "" if dialect == ONNX else dialect.removeprefix(_FOREIGN)


def dated_name(op_type: str, opset: int) -> str:
    """The name of a standard op that has no canonical spelling, and so is never understood."""
    return f"onnx_v{opset}.{op_type}"


def date_of(op: Op) -> int | None:
    dated = _DATED.fullmatch(op.dialect)
    return int(dated[1]) if dated else None
