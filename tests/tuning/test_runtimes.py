"""`bench` and `tune` in the runtime of each target."""

import importlib.util
import sys

import pytest

import rewriter
from rewriter.targets import openvino
from tests.tuning.models import cosine, layers, requests, residual_block

needs_openvino = pytest.mark.skipif(
    not importlib.util.find_spec("openvino"), reason="needs the openvino extra"
)


@pytest.mark.parametrize(
    "target", ["", "onnxruntime", pytest.param("openvino", marks=needs_openvino)]
)
def test_bench_reports_spread_error_and_where_the_time_goes(command, target):
    bench = ("bench", "in.onnx", "--count", "7", *(("--target", target) if target else ()))
    report = command(*bench, "--json", model=residual_block()).report
    ms = report["times"]["after"]["ms"]
    assert 0 < ms["low"] <= ms["median"] <= ms["high"]
    assert report["errors"][0]["value"] < 1e-5
    assert any("Conv" in name for name in report["op_times"]["after"])
    assert "where the time goes" in command(*bench).out


def test_bench_profiles_in_the_precision_that_it_times(command):
    bench = ("bench", "in.onnx", "--count", "1", "--precision", "float16", "--json")
    assert "Cast" in command(*bench, model=layers()).report["op_times"]["after"]


def test_bench_holds_one_file_against_another(command):
    rewriter.save(layers(seed=1), "other.onnx")
    run = command(
        "bench", "in.onnx", "--against", "other.onnx", "--count", "1", "--json", model=layers()
    )
    assert run.report["errors"][0]["value"] > 0.1


@needs_openvino
def test_tuning_for_openvino(costs):
    model = residual_block()
    tuned = rewriter.tune(
        model, inputs=requests(model, 8), budget="cosine>=0.98", target="openvino"
    )
    assert tuned.report["options"]["int8-static"] == {"sites": 2, "chosen": 2}
    assert cosine(model, tuned.model.to_onnx(), requests(model, 8, seed=1)) >= 0.98
    assert rewriter.optimize(model, recipe=tuned.recipe) == tuned.model.to_onnx()


def test_only_running_needs_openvino(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "openvino", None)
    openvino._core.cache_clear()
    arguments = ("in.onnx", "-o", "out.onnx", "--target", "openvino")
    assert command("optimize", *arguments, model=layers()).status == 0
    run = command("tune", *arguments)
    assert (run.status, "rewriter[openvino]" in run.err) == (2, True)
