"""Window sizes and formulas against ONNX Runtime, on cases that the node cases leave out."""

import contextlib
import random

import numpy as np
import onnx
import pytest
from onnxruntime.capi import onnxruntime_pybind11_state as errors

from rewriter.formats.onnx import from_proto
from rewriter.runtime.executor import Executor
from tests.ops.claims import run, wrong_in_runtime

REFUSALS = (errors.Fail, errors.InvalidArgument, errors.RuntimeException, errors.NotImplemented)
SPECIAL = np.array([np.nan, np.inf, -np.inf, 0, 1e-30, 0.5, -0.5, 1, -1, 2.5, -7, 60, -60], "f")


def _parse(inputs, body, constants=""):
    header = '<ir_version: 10, opset_import: ["" : 21]>'
    return onnx.parser.parse_model(f"{header} g ({inputs}) => (float[] y) {constants} {{ {body} }}")


def _window(op, rng):
    kernel = rng.randint(1, 4)
    attrs = {"kernel_shape": [kernel], "strides": [rng.randint(1, 3)]}
    if rng.random() < 0.6:
        attrs |= {"pads": [rng.randrange(kernel), rng.randrange(kernel)]}
        attrs |= {"dilations": [rng.randint(1, 2)]}
    else:
        attrs["auto_pad"] = rng.choice(['"SAME_UPPER"', '"SAME_LOWER"', '"VALID"'])
    if op.endswith("Pool"):
        attrs["ceil_mode"] = rng.randint(0, 1)
    if op == "ConvTranspose":
        attrs["output_padding"] = [rng.randrange(attrs["strides"][0])]
    spelled = ", ".join(f"{name}={value}" for name, value in attrs.items())
    weight = f"<float[1, 1, {kernel}] w = {{{', '.join('1' * kernel)}}}>"
    return f"y = {op}<{spelled}>({'x' if op.endswith('Pool') else 'x, w'})", weight


@pytest.mark.parametrize("op", ["Conv", "ConvTranspose", "MaxPool", "AveragePool", "LpPool"])
def test_window_sizes(op, table):
    rng, checked = random.Random(0), 0
    for _ in range(60):
        proto, length = _parse("float[1, 1, L] x", *_window(op, rng)), rng.randint(1, 9)
        feeds = [{"x": np.ones((1, 1, length), "f")}]
        with contextlib.suppress(*REFUSALS):
            wrong = wrong_in_runtime(proto, from_proto(proto, table).graph, feeds)
            assert wrong == [], (length, onnx.printer.to_text(proto.graph))
            checked += 1
    assert checked > 30


@pytest.mark.parametrize("scale", [0.5, 0.75, 1 / 3, 1.1, 2.0, 300.0])
def test_resized_sizes(scale, table):
    proto = _parse("float[L] x", 'y = Resize(x, "", s)', f"<float[1] s = {{{scale}}}>")
    feeds = [{"x": np.ones(length, "f")} for length in (3, 6, 10, 31)]
    assert wrong_in_runtime(proto, from_proto(proto, table).graph, feeds) == []


def test_formulas_on_special_values(table):
    differing, checked = {}, 0
    for name, info in table.dialect("onnx").items():
        if info.formula and "unary" in info.traits and info.since <= 21 and "Not" not in name:
            proto = _parse("float[L] x", f"y = {name.removeprefix('onnx.')}(x)")
            ((theirs,),) = run(proto, [{"x": SPECIAL}])
            with np.errstate(all="ignore"):
                (ours,) = Executor(table).run_graph(from_proto(proto, table).graph, [SPECIAL])
            wrong = ~np.isclose(ours, theirs, rtol=1e-4, atol=1e-6, equal_nan=True)
            checked += 1
            if wrong.any():
                differing[name] = str((SPECIAL[wrong], ours[wrong], theirs[wrong]))
    assert checked > 30
    assert not differing, "\n".join(map(str, differing.items()))
