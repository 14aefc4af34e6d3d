"""`rewriter view`, its DOT, and pictures in notebooks."""

import argparse
import json
import shutil
import subprocess
from itertools import count
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pytest
from onnx import helper

from rewriter import formats
from rewriter.cli import lower, optimize
from rewriter.cli import view as view_command
from rewriter.cli.main import main
from rewriter.compiler.library import builtin_library
from rewriter.ir.graph import Graph
from rewriter.ir.tensor import Tensor
from rewriter.rewrite.passes import PASSES
from rewriter.runtime import profile
from rewriter.targets.onnx_runtime.sessions import _by_run
from rewriter.targets.runner import Runner
from rewriter.tools.viewer.notebook import run_dot
from rewriter.tools.viewer.rules import RuleTexts
from rewriter.tools.viewer.weights import summarise
from rewriter.tuning.report import op_times
from tests.viewer.support import (
    HOSTILE,
    branching,
    chain,
    data_of,
    looping,
    two_engines,
    two_rewrites,
    view,
    write_model,
    written,
)


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def report(capsys, *arguments):
    capsys.readouterr()
    assert main([*map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("flags", [[], ["--disable", "absolute-square"]])
def test_the_steps_are_the_rewrites_of_optimize(tmp_path, capsys, flags):
    given = [*two_rewrites(tmp_path), *flags]
    optimized = report(capsys, "optimize", *given, "-o", tmp_path / "out.onnx")
    viewed = report(capsys, "view", *given, "-o", tmp_path / "out.html")
    assert (viewed["rules"], viewed["ops"]) == (optimized["rules"], optimized["ops"])
    assert len(data_of(tmp_path / "out.html")["steps"]) == viewed["rewrites"] == 2 - bool(flags)


def test_each_lowering_step_is_kept_once(tmp_path, capsys):
    model, _, *target = given = two_engines(tmp_path)
    lowered = report(capsys, "lower", model, *target, "-o", tmp_path / "out.mlir")
    viewed = report(capsys, "view", *given, "-o", tmp_path / "out.html")
    assert (viewed["rewrites"], viewed["partitions"]) == (6 + 2, 2)
    assert all(count == lowered["rules"][name] for name, count in viewed["rules"].items())
    assert all(rule["source"] for rule in data_of(tmp_path / "out.html")["rules"])


@pytest.mark.parametrize("name", PASSES)
def test_every_pass_says_what_it_does(name):
    assert RuleTexts(builtin_library()).of(name, "")["doc"]


def test_a_refuted_rule_is_drawn_with_a_note(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules.yaml").write_text("rules:\n  drop: {match: Relu(x), rewrite: x}\n")
    write_model("m.onnx", chain(["Relu", "Exp"]))
    assert main(["fuzz", "rules.yaml", "--examples", "10"]) == 1
    assert main(["view", "m.onnx", "--only", "rules.yaml", "-o", "out.html"]) == 1
    data = data_of(tmp_path / "out.html")
    assert len(data["steps"]) == 1 and "drop is unsound" in data["notes"][0]


def test_a_plug_in_engine_has_partitions(tmp_path, capsys):
    model = two_engines(tmp_path)[0]
    viewed = report(capsys, "view", model, "--engine", "native", "-o", tmp_path / "out.html")
    assert viewed["partitions"] == 2


@pytest.mark.parametrize("command", [optimize, lower])
def test_view_takes_every_option_of_the_commands_that_it_shows(command):
    def flags(module):
        module.configure(parser := argparse.ArgumentParser())
        return set(parser._option_string_actions)

    assert flags(command) <= flags(view_command)


def test_lowering_options_do_what_they_do_in_lower(tmp_path, capsys):
    given = [*two_engines(tmp_path), "--freeze-initializers", "-o", tmp_path / "out.html"]
    assert report(capsys, "view", *given, "--min-ops", "4")["partitions"] == 0
    assert report(capsys, "view", *given, "--min-ops", "1", "--deny", "Tanh")["partitions"] == 4


def test_ops_of_one_name_keep_their_own_reasons(tmp_path, capsys):
    model = written(
        tmp_path,
        """g (float[4] x, int64[1] k, bool c) => (float[N] y)
        <int64[1] a = {-1}, int64[1] b = {-9}, int64[1] z = {0}> {
        y = If(c) <then_branch = t () => (float[N] s) { s = Slice(x, k, a) },
                   else_branch = e () => (float[N] s) { s = Slice(x, a, b, z, a) }> }""",
    )
    left = report(capsys, "lower", model, "--to", "trt", "--mode", "analysis")["left"]
    expected = [entry["reason"] for entry in left if entry["op"] == "onnx.Slice"]
    data = data_of(view(tmp_path / "out.html", model, "--no-rewrite", "--to", "trt"))
    scene = data["scenes"][-1]
    shown = {}
    for node, (reason, *_) in scene["reasons"].items():
        _, title, _, _, _, operands, *_ = data["cards"][scene["drawing"][1][int(node)][0]]
        if title == "Slice":
            shown[len(operands)] = data["reasons"][reason]
    assert sorted(shown.values()) == sorted(expected)
    assert "constant 'starts'" in shown[3] and "the guard" in shown[5]


def test_a_weight_adds_a_few_bytes_to_the_page(tmp_path):
    def size(rows):
        weight = np.random.default_rng(0).normal(size=(rows, 4)).astype("float32")
        nodes = [helper.make_node("Add", ["x", "w"], ["y"])]
        model = write_model(tmp_path / "m.onnx", nodes, [("w", weight)], shape=(rows, 4))
        return view(tmp_path / "out.html", model).stat().st_size

    assert size(100_000) - size(1) < 300


@pytest.mark.parametrize(
    ("array", "expected"),
    [
        (np.array([0, 0, 0, 1, 2, 2], "int8"), {"low": "0", "high": "2", "bars": "zco"}),
        (np.array([1, np.nan, -np.inf, 3], "float16"), {"mean": "2", "not_finite": 2}),
        (np.array([-1e308, 1e308, 1e308, 1e308]), {"low": "-1e+308", "mean": "5e+307"}),
        (np.full(9, np.nan, "float32"), {"not_finite": 9, "mean": None}),
        (np.zeros(200_000, "float32"), {"mean": "0", "bars": None}),
        (np.array([True, False, True, True]), {"mean": "0.75", "bars": "cz"}),
    ],
)
def test_the_summary_of_a_weight(array, expected):
    facts = summarise(Tensor.of(array))
    assert {key: facts.get(key) for key in expected} == expected


@pytest.mark.parametrize("command", ["view --time -o", "bench --count 3 --view"])
def test_times_go_to_the_ops_that_spent_them(tmp_path, command):
    np.savez(
        tmp_path / "in.npz",
        x=np.ones((2, 4), "float32"), scale=np.ones(4, "float32"), n=np.int64(3), go=np.True_,
    )  # fmt: skip
    name, *flags = command.split()
    given = [name, looping(tmp_path), "--inputs", tmp_path / "in.npz", *flags, tmp_path / "t.html"]
    assert main(list(map(str, given))) == 0
    data = data_of(tmp_path / "t.html")
    assert "x[2, 4]" in data["method"]
    for scene in data["scenes"]:
        times, nodes = scene["time"]["nodes"], scene["drawing"][1]
        timed = {data["cards"][nodes[int(node)][0]][1] for node in times}
        assert timed - {"Identity"} == {"Exp", "Loop", "Tanh", "Mul", "Sigmoid", "Add", "Concat"}
        assert min(times.values()) > 0


def test_a_loop_is_not_given_the_time_of_its_body(tmp_path, monkeypatch):
    """On a clock that ticks once a reading, each run of a plain op takes one tick."""
    monkeypatch.setattr(profile, "time", SimpleNamespace(perf_counter=count().__next__))
    table = builtin_library().ops
    model = formats.load(looping(tmp_path), table)
    arrays = [np.ones((2, 4), "float32"), np.ones(4, "float32"), np.array(3), np.array(True)]
    feed = {value.name: array for value, array in zip(model.graph.inputs, arrays, strict=True)}
    nodes = Runner().profile(profile.numbered(model), table, [feed])
    _, times, rest = profile.Profile.of((), model, nodes)
    spent = {op.name: time for op, time in zip(model.walk(), times, strict=True)}
    assert (spent["onnx.Exp"], spent["onnx.Tanh"], rest) == (1, 3, 0)
    # One tick before each of the 6 * 3 ops inside it, and one after the last.
    assert spent["onnx.Loop"] == 6 * 3 + 1


def test_onnx_runtimes_profile_counts_the_body_of_a_loop_once():
    def kernel(op, start, length):
        return {"name": f"n_{op}_kernel_time", "ts": start, "dur": length, "args": {"op_name": op}}

    body = [kernel("Tanh", 12, 3), kernel("Tanh", 16, 3)]
    events = [kernel("Exp", 0, 10), *body, kernel("Loop", 10, 11), {"name": "model_run"}]
    (times,) = _by_run(events)
    assert op_times(times, 21) == pytest.approx({"Exp": 10, "Tanh": 6, "Loop": 5})


@pytest.mark.parametrize(
    ("output", "flags", "message"),
    [
        ("out.png", [], "use .html or .dot"),
        ("missing/out.html", [], "cannot write it"),
        ("out.html", ["--no-rewrite"], "does not go with --no-rewrite"),
        ("out.html", ["--min-ops", "2"], "needs --to or --engine"),
        ("out.html", ["--to", "nowhere"], "nowhere"),
    ],
)
def test_bad_usage_writes_nothing(tmp_path, capsys, output, flags, message):
    given = [*two_rewrites(tmp_path), *flags, "-o", tmp_path / output]
    assert main(["view", *map(str, given)]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / output).exists()


@pytest.fixture
def hostile(tmp_path):
    names = [*HOSTILE, "bell\a\nline"]
    return write_model(tmp_path / 'say "\\.onnx', chain(["Exp"] * len(names), names))


def test_graphviz_reads_names_in_dot_as_text(tmp_path, hostile):
    if not shutil.which("dot"):
        pytest.skip("no Graphviz on PATH")
    file = view(tmp_path / "out.dot", hostile, "--no-rewrite")
    drawn = subprocess.run(["dot", "-Tsvg", file], capture_output=True, check=True, timeout=60)
    assert not drawn.stderr
    assert {*HOSTILE, r"bell\x07\nline", "float32[N, 4]"} <= set(texts(drawn.stdout))
    assert drawn.stdout.count(b'class="edge"') == len(HOSTILE) + 2


def test_regions_and_partitions_are_clusters_in_dot(tmp_path):
    branches = run_dot(view(tmp_path / "if.dot", branching(tmp_path)).read_text(), "svg")
    assert branches.count('class="cluster"') == 3
    assert {"then_branch", "else_branch", "Exp"} <= set(texts(branches))
    assert "Neg" not in texts(branches)
    engines = run_dot(view(tmp_path / "trt.gv", *two_engines(tmp_path)).read_text(), "svg")
    clusters = ElementTree.fromstring(engines).iterfind(".//{*}g[@class='cluster']/{*}path")
    assert len({outline.get("stroke") for outline in clusters}) == 2


def test_small_graphs_are_pictures_in_notebooks(hostile):
    model = formats.load(hostile, builtin_library().ops)
    picture = model._repr_mimebundle_(include=None, exclude=None)["image/svg+xml"]
    assert set(HOSTILE) <= set(texts(picture))
    assert texts(model.graph._repr_mimebundle_()["image/svg+xml"]) == texts(picture)
    assert texts(Graph()._repr_mimebundle_()["image/svg+xml"]) == []
