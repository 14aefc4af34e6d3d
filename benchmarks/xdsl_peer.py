"""The chain and the rules of the rewriting benchmark, in xDSL."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from xdsl.dialects.builtin import DenseArrayBase, ModuleOp, TensorType, f32, i64
from xdsl.dialects.func import FuncOp, ReturnOp
from xdsl.irdl import IRDLOperation, irdl_op_definition, operand_def, prop_def, result_def
from xdsl.pattern_rewriter import (
    GreedyRewritePatternApplier,
    PatternRewriter,
    PatternRewriteWalker,
    RewritePattern,
    op_type_rewrite_pattern,
)


@irdl_op_definition
class Transpose(IRDLOperation):
    name = "bench.Transpose"
    x = operand_def()
    y = result_def()
    perm = prop_def(DenseArrayBase)


@irdl_op_definition
class Relu(IRDLOperation):
    name = "bench.Relu"
    x = operand_def()
    y = result_def()


@dataclass
class DropPair(RewritePattern):
    inner: str
    perm: DenseArrayBase

    @op_type_rewrite_pattern
    def match_and_rewrite(self, op: Transpose, rewriter: PatternRewriter) -> None:
        inner = op.x.owner
        if getattr(inner, "name", None) != self.inner or op.perm != self.perm:
            return
        if isinstance(inner, Transpose) and inner.perm != self.perm:
            return
        rewriter.replace_op(op, [], [inner.x])
        if not inner.y.uses:
            rewriter.erase_op(inner)


def prepare(
    ops: int, shape: Sequence[int], swap: Sequence[int], decoys: Sequence[tuple[str, Sequence[int]]]
) -> tuple[Callable[[], object], Callable[[], int]]:
    tensor = TensorType(f32, shape)
    function = FuncOp("f", ([tensor], [tensor]))
    block = function.body.block
    value = block.args[0]
    for i in range(ops):
        properties = {} if i % 3 == 2 else {"perm": DenseArrayBase.from_list(i64, swap)}
        kind = Transpose if properties else Relu
        op = kind.build(operands=[value], result_types=[tensor], properties=properties)
        block.add_op(op)
        value = op.y
    block.add_op(ReturnOp(value))
    module = ModuleOp([function])
    patterns = [
        DropPair(f"bench.{inner}", DenseArrayBase.from_list(i64, perm))
        for inner, perm in (*decoys, ("Transpose", swap))
    ]
    walker = PatternRewriteWalker(GreedyRewritePatternApplier(patterns))
    return lambda: walker.rewrite_module(module), lambda: len(block.ops) - 1
