from pathlib import Path

import pytest

from rewriter.compiler.library import builtin_library
from rewriter.formats import text
from rewriter.runtime.executor import Executor

TABLE = builtin_library().ops
PADDLE = Path(__file__).resolve().parents[3] / "shared" / "paddle"

needs_shared = pytest.mark.skipif(not PADDLE.is_dir(), reason="../shared/paddle is not there")


def parse(source, table=TABLE):
    return text.parse(source, table, Path("m.mlir"))


def show(model, table=TABLE):
    return text.show(model, table)


def execute(model, *inputs):
    return Executor(TABLE, model.functions).run_graph(model.graph, inputs)


def names(model):
    return [op.name for op in model.graph.body()]


# Every kind of syntax, for the tests that print, damage and re-encode text.
SAMPLE = """\
// A comment, with a quote " in it.
module attributes {rw.opsets = {onnx = 21}} {
  func @twice(%v: f32) -> f32 {
    %sum = infrt.add.f32 %v, %v
    infrt.return %sum : f32
  }
  func.func @main(%x: tensor<?x3xf32, ["N"]>, %c: tensor<i1>) -> tensor<?x3xf32> {
    %w = infrt.constant dense<[1.5, -0.0, 0x7FC00001]> : tensor<3xf32>
    %y = "onnx.Mul"(%x, %w) : (tensor<?x3xf32>, tensor<3xf32>) -> tensor<?x3xf32> loc("größe")
    %z = "onnx.If"(%c) ({
      %a = onnx.LeakyRelu(%y) {alpha = 0.1 : f32}
      infrt.return %a : tensor<?x3xf32>
    }, {
      "infrt.return"(%y) : (tensor<?x3xf32>) -> ()
    }) : (tensor<i1>) -> tensor<?x3xf32> loc(fused["a.py":3:4, "b"])
    %one = infrt.constant.f32 1.0
    %two = infrt.call @twice(%one) : (f32) -> f32
    %p:2 = "my.op"(%two) {l = #infrt.layout<NHWC>, n = [1 : si32, "s\\n"], d = {k}, o = #my.at<3>}
      : (f32) -> (!infrt.lod_tensor<?x4xf32, 1>, !infrt.dense_tensor<GPU, FP16, NCHW>)
    infrt.benchmark "b"(%one : f32) max_count = 2, duration_secs = 1 {
      infrt.return %one : f32
    }
    return %z : tensor<?x3xf32>
  }
}
"""
