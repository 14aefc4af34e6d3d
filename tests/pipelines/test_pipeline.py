"""The default pipeline on random models, judged by ONNX Runtime. See docs/fuzzing.md."""

from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import onnx
import pytest
from hypothesis import HealthCheck, assume, given, note, seed, settings

from rewriter.compiler.library import builtin_library
from rewriter.formats.onnx import from_proto
from rewriter.verify.generator.feeds import draw_feeds, plain_filler
from tests.pipelines.checks import EFFORT, SEED, check_pipeline, check_results
from tests.pipelines.graphs import build, plans

REGRESSIONS = sorted(Path(__file__).with_name("regressions").glob("*.onnxtxt"))


def feeds_for(proto):
    table, sizes = builtin_library().ops, {}
    graph = from_proto(proto, table).graph
    fillers = [plain_filler(value.type, sizes) for value in graph.inputs]
    feeds = draw_feeds(graph, fillers, [], table, Random(0), False)
    shapes = [[n if isinstance(n, int) else 0 for n in value.type.shape] for value in graph.inputs]
    return [*feeds, list(map(np.resize, feeds[0], shapes))]


@pytest.mark.parametrize("count", [30, pytest.param(150, marks=pytest.mark.slow)])
def test_random_models(count):
    fired, compared = Counter(), []

    @seed(SEED + count)
    @settings(
        max_examples=count * EFFORT,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(plans())
    def check(plan):
        assume(built := build(plan))
        note(onnx.printer.to_text(built[0]))
        hits, feeds = check_pipeline(*built)
        fired.update(hits)
        compared.append(feeds)

    check()
    assert np.count_nonzero(compared) > len(compared) / 2
    assert len(fired) > count / 3


@pytest.mark.parametrize("path", REGRESSIONS, ids=lambda path: path.stem)
def test_a_model_that_once_went_wrong(path):
    proto = onnx.parser.parse_model(path.read_text())
    _, compared = check_pipeline(proto, feeds_for(proto))
    assert compared


@pytest.mark.parametrize(
    ("before", "after", "complaint"),
    [
        ("y = Softmax(x)", "y = Softmax<axis=0>(x)", "now holds"),
        ("y = Gelu(x)", 'y = Gelu<approximate="tanh">(x)', "now holds"),
        ("y = Sub(x, x)", "s = Shape(x) y = ConstantOfShape(s)", r"held \[nan"),
        ("y = Relu(x)", "r = Relu(x) y = Transpose(r)", "became"),
    ],
)
def test_a_planted_fault_is_seen(before, after, complaint):
    header = '<ir_version: 10, opset_import: ["" : 21]> g (float[4, 5] x) => (float[A, B] y)'
    old, new = (onnx.parser.parse_model(f"{header} {{ {body} }}") for body in (before, after))
    with pytest.raises(AssertionError, match=complaint):
        check_results(old, new, feeds_for(old))
