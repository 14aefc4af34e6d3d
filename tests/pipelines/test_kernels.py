"""Each ONNX op's kernel against ONNX Runtime, on drawn attributes, shapes and numbers."""

from random import Random

import onnx
import pytest

from rewriter.compiler.library import builtin_library
from rewriter.formats.onnx import from_proto, to_proto
from rewriter.runtime.executor import Executor
from rewriter.support.errors import RewriterError
from rewriter.verify.generator.drawing import draw_op
from rewriter.verify.generator.search import NotFound
from tests.pipelines import runtime
from tests.pipelines.checks import EFFORT, SEED
from tests.pipelines.graphs import OPSETS, is_portable
from tests.pipelines.judging import disagreement
from tests.pipelines.quirks import quirk_met
from tests.pipelines.runtime import Refused

NAMES = [
    name
    for name, info in builtin_library().ops.dialect("onnx").items()
    if "random" not in info.traits
]


def check_kernel(name, tape, feeds=None):
    """Returns on how many feeds the two agreed."""
    library = builtin_library()
    table = library.ops
    try:
        *_, case = draw_op(library.catalog.find(name), library, tape, extreme=False).cases()
    except NotFound:
        return 0
    opsets = (Random(tape).choice(OPSETS), 12, 21, 23, 24, 26)
    opset = next((n for n in opsets if is_portable(case.model.graph, n, table)), None)
    if opset is None:
        return 0
    case.model.opsets["onnx"] = opset
    proto, feeds = to_proto(case.model, table), list(case.feeds)[:feeds]
    try:
        results = runtime.run(proto, feeds)
    except Refused:
        return 0
    model, agreed = from_proto(proto, table), 0
    for feed, theirs in zip(feeds, results, strict=True):
        if isinstance(theirs, Refused):
            continue
        try:
            problem = disagreement(
                theirs, Executor(table).run_graph(model.graph, feed), [model], feed, table
            )
        except RewriterError as error:
            problem = str(error)
        if problem:
            shown = onnx.printer.to_text(proto.graph)
            assert quirk_met(model, feed, table), f"{problem}\nopset {opset} {shown}\non {feed}"
        agreed += not problem
    return agreed


@pytest.mark.parametrize("count", [1, pytest.param(12, marks=pytest.mark.slow)])
def test_kernels_agree_with_the_runtime(count):
    compared = set()
    for name in NAMES:
        rng = Random(f"{name} {SEED} {count}")
        if sum(check_kernel(name, rng.randbytes(24)) for _ in range(count * EFFORT)):
            compared.add(name)
    assert len(compared) > len(NAMES) * (0.5 if count == 1 else 0.9)
