"""What the reader leaves on ops, graphs and models, so that the writer can give it back."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import onnx

from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.ir.tensor import Tensor
from rewriter.spec.sources import builtin_op_sources

# The key of our entry in each `meta`, and the name of the format and of the dialect.
ONNX = "onnx"
# An initializer that must stay as it is: a sparse one, or one that annotations or training name.
KEPT_INITIALIZER = "onnx_kept.Initializer"

# A custom domain that shares its name with one of our dialects is read behind this prefix.
_FOREIGN = "onnx_domain."
_DATED = re.compile(r"onnx_v(\d{1,9})")


class NodeSource(NamedTuple):
    """The node that an op was read from. Replacements inherit it, so check `describes` first.

    `slots` gives the op's operand for each input of the node, and `lifted` the constant operands
    that stand for its attributes.
    """

    node: onnx.NodeProto
    opset: int
    name: str
    attrs: Mapping[str, Any]
    slots: tuple[int, ...]
    lifted: Mapping[int, Tensor]

    def describes(self, op: Op) -> bool:
        if op.attrs is not self.attrs or op.name != self.name:
            return False
        for slot, value in enumerate(op.operands):
            if slot in self.lifted:
                if not (value and value.const and value.const.same_bytes(self.lifted[slot])):
                    return False
            elif value and slot not in self.slots:
                return False
        return True


class ModelSource(NamedTuple):
    """`functions` are the local functions that the model still has."""

    proto: onnx.ModelProto
    functions: tuple[onnx.FunctionProto, ...]
    path: Path | None
    side_files: frozenset[Path]


def node_source(op: Op) -> NodeSource | None:
    source = op.meta.get(ONNX)
    return source if isinstance(source, NodeSource) else None


def model_source(model: Model) -> ModelSource | None:
    source = model.meta.get(ONNX)
    return source if isinstance(source, ModelSource) else None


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
