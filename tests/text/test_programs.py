"""Running and timing text: functions, calls, `infrt.benchmark` and `rewriter bench`."""

import json
import re

import numpy as np
import pytest

from rewriter.cli.main import main
from rewriter.runtime.benchmark import Timing, measure
from tests.text.support import PADDLE, needs_shared

LABELS = [
    "Count",
    "Duration(ns)",
    *(f"Time {figure}(ns)" for figure in ("Min", "Max", "50%", "95%", "99%")),
    *(f"CPU {figure}(ns)" for figure in ("Duration", "Min", "Max", "50%", "95%", "99%")),
    "CPU utilization(percent)",
]
CALLS = """
func @half(%x: i64) -> i64 {
  %two = infrt.constant.i64 2
  %y = infrt.div.i64 %x, %two
  infrt.return %y : i64
}
func @first() {
  %x = infrt.constant.i64 -7
  %y = infrt.call @half(%x) : (i64) -> i64
  infrt.print.i64 %y
  infrt.return
}
func @second() {
  %t = dt.create_uninit_tensor.f32 [1, 2] -> !infrt.dense_tensor<CPU, FP32, NCHW>
  dt.fill_tensor_with_constant.f32 (%t : !infrt.dense_tensor<CPU, FP32, NCHW>) {value = 1.5 : f32}
  dt.print_tensor (%t : !infrt.dense_tensor<CPU, FP32, NCHW>)
  infrt.return
}"""
BENCHMARK = """
func @main() {
  %c = infrt.constant.i32 4
  infrt.benchmark "add.i32"(%c : i32) max_count = 3, duration_secs = 100 {
    %x = infrt.add.i32 %c, %c
    infrt.print.i32 %x
    infrt.return %x : i32
  }
  infrt.return
}"""


@pytest.fixture
def rewriter(tmp_path, monkeypatch, capsys):
    """Runs a command on a text, and gives its status and what it printed."""
    monkeypatch.chdir(tmp_path)

    def run(command, source, *options):
        (tmp_path / "m.mlir").write_text(source)
        status = main([command, "m.mlir", *options])
        return status, *capsys.readouterr()

    return run


def test_functions_without_arguments_run_in_turn(rewriter):
    status, out, _ = rewriter("run", CALLS)
    tensor = "tensor: shape=shape[1,2], values=[1.5, 1.5]"
    assert (status, out.splitlines()) == (0, ["@first", "-3", "@second", tensor])


def test_entry(rewriter):
    np.savez("in.npz", x=np.int64(9))
    options = ["--entry", "half", "--inputs", "in.npz", "--outputs", "out.npz"]
    assert rewriter("run", CALLS, *options)[0] == 0
    assert dict(np.load("out.npz")) == {"y": 4}
    status, _, err = rewriter("run", CALLS, "--entry", "halve")
    assert (status, "did you mean 'half'" in err) == (2, True)


def test_feeds_and_fetches_are_the_interface(rewriter):
    source = """func @ops() {
      %a = pd.feed() {name = "in"} : !infrt.lod_tensor<?xf32, 0>
      %h = "pd.abs"(%a) : (!infrt.lod_tensor<?xf32>) -> tensor<?xf32>
      "pd.fetch"(%h) {name = "out"} : (tensor<?xf32>) -> ()
    }"""
    np.savez("in.npz", **{"in": np.float32([-2, 3])})
    assert rewriter("run", source, "--inputs", "in.npz", "--outputs", "out.npz")[0] == 0
    assert np.load("out.npz")["out"].tolist() == [2, 3]


def test_benchmark_warms_up_once_and_prints_every_label(rewriter):
    status, out, _ = rewriter("run", BENCHMARK)
    lines = out.splitlines()
    assert (status, lines[:4]) == (0, ["8"] * 4)
    figures = dict(line.removeprefix("BM:add.i32:").split(": ") for line in lines[4:])
    assert list(figures) == LABELS
    assert figures["Count"] == "3"


def test_the_duration_stops_a_benchmark():
    assert measure({"b": lambda: None}, 10**9, 0, 0)[0].figures()["Count"] == 1


def test_figures():
    figures = Timing("b", range(1, 201), [50] * 200).figures()
    assert [figures[label] for label in LABELS[:7]] == [200, 20100, 1, 200, 101, 191, 199]
    assert figures["CPU utilization(percent)"] == 49.75


@pytest.mark.parametrize(
    ("source", "old", "new", "message"),
    [
        (BENCHMARK, "infrt.return %x : i32", "", "infrt.benchmark 'm.mlir:4:3'"),
        (BENCHMARK, "%x : i32", "%x, %c : i32, i32", r"infrt.benchmark .*outputs\(body\)\) == 1"),
        (BENCHMARK, "max_count = 3,", "", "infrt.benchmark .*'max_count' is missing"),
        (BENCHMARK, "print.i32", "print.f32", "infrt.print.f32 'm.mlir:6:5'"),
        (CALLS, "call @half", "call @third", "infrt.call .*no function @third"),
        (CALLS, "(i64) -> i64", "(i64) -> f32", r"infrt.call .*@half returns \(int64"),
        (CALLS, "i64) -> i64 {", "i64) -> (i64, i64) {", "return: @half returns"),
    ],
    ids=range(7),
)
def test_the_verifier_names_the_op(rewriter, source, old, new, message):
    for command in (["run"], ["lower", "-o", "out.mlir", "--to", "phi"]):
        status, out, err = rewriter(command[0], source.replace(old, new), *command[1:])
        assert (status, out) == (1, "")
        assert re.search(message, err)


def test_endless_recursion_is_an_error(rewriter):
    status, _, err = rewriter("run", "func @main() { infrt.call @main() : () -> () }")
    assert (status, "nest over" in err) == (2, True)


def test_bench_times_the_model_before_and_after_rewriting(rewriter):
    source = """func @main(%x: tensor<?x3xf32>) {
      %a = onnx.Transpose(%x)  %b = onnx.Transpose(%a)  %y = onnx.Exp(%b)
      return %y : tensor<?x3xf32>
    }"""
    status, out, _ = rewriter("bench", source, "--count", "4", "--duration", "100", "--json")
    report = json.loads(out)
    assert status == 0
    assert [(report[side]["ops"], report[side]["Count"]) for side in ("before", "after")] == [
        (3, 4),
        (1, 4),
    ]
    assert report["speedup"] == report["times"]["after"]["speedup"]["median"] > 0
    assert "BM:after:Count: 2\n" in rewriter("bench", source, "--count", "2")[1]


@needs_shared
@pytest.mark.parametrize("name", ["basic", "benchmark"])
def test_infrt_samples_print_what_their_comments_say(rewriter, name):
    source = (PADDLE / "infrt" / f"{name}.mlir").read_text()
    status, out, _ = rewriter("run", source)
    checks = re.findall(r"// CHECK-(LABEL|NEXT): (.*)", source)
    gaps = {"LABEL": "(?s:.*?)", "NEXT": "\n"}
    assert status == 0
    assert re.match("".join(gaps[kind] + re.escape(text) for kind, text in checks), out)


@needs_shared
def test_the_infrt_batch_norm_sample_runs_before_and_after_lowering(rewriter, tmp_path):
    source = (PADDLE / "infrt" / "phi" / "phi_test.mlir").read_text()
    assert rewriter("lower", source, "-o", "out.mlir", "--to", "phi")[0] == 0
    # Its operands are taken in Paddle's order: scale 1.5, bias 3.5, mean 1 and variance 0.
    expected = 1.5 * (8 * 3.8**2 - 1) / np.sqrt(1e-5) + 3.5
    for text in (source, (tmp_path / "out.mlir").read_text()):
        out = rewriter("run", text)[1]
        values = re.search(r"shape\[1,3,8,8\], value=\[(.*)\]", out)[1].split(", ")
        np.testing.assert_allclose(np.float64(values), [expected] * 192, rtol=1e-5)


@needs_shared
@pytest.mark.parametrize("name", ["pd/rewrite", "phi/phi_pass"])
@pytest.mark.parametrize("command", ["run", "lower -o o.mlir --to phi", "lower -o o.mlir --to trt"])
def test_ill_typed_infrt_samples_are_refused(rewriter, name, command):
    source = (PADDLE / "infrt" / f"{name}.mlir").read_text()
    status, _, err = rewriter(command.split()[0], source, *command.split()[1:])
    assert (status, "pd.elementwise_add" in err) == (1, True)
