"""Whole models through the rules, the planner and a device."""

from collections import Counter
from functools import cache

import pytest

from benchmarks.gpu.census import Census, plan_without_device
from rewriter.runtime.executor import Executor
from rewriter.runtime.gpu.executor import DeviceExecutor
from rewriter.semantics.inference import problems
from rewriter.targets.session import prepare_for_gpu
from tests.gpu import models
from tests.gpu.support import LIBRARY, TABLE, TOLERANCES, assert_close, labels, normal, run

FEEDS = {
    "transformer": [models.tokens(2, 8), models.tokens(1, 5), models.tokens(2, 8, seed=1)],
    "resnet": [[normal((2, 3, 18, 18), seed=seed)] for seed in (0, 1)],
}


@cache
def built(name, precision=None, **options):
    model = getattr(models, name)(**options)
    if precision:
        prepare_for_gpu(model, LIBRARY, precision)
        assert not list(problems(model.graph, TABLE))
    return model


def check(name, precision, device):
    executor = DeviceExecutor(TABLE, {}, device)
    for feed in FEEDS[name]:
        expected = Executor(TABLE).run_graph(built(name).graph, feed)
        results = run(executor, built(name, precision).graph, feed)
        assert_close(results, expected, tolerance=TOLERANCES[precision or "float32"])
    assert not any(label.startswith("array") for label in labels(executor))
    return Counter(labels(executor)), {(r.op.name, r.why) for r in executor.routes() if r.is_slow}


@pytest.mark.parametrize("precision", ["float32", "float16"])
@pytest.mark.parametrize("name", FEEDS)
def test_rewritten_models_match_numpy(any_route, name, precision):
    _, slow = check(name, precision, any_route)
    if any_route.has_libraries:
        assert {op for op, _ in slow} <= {"fused.attention"}
        assert all("in float32" in why for _, why in slow)
    else:
        assert slow and all("not installed" in why or "attention" in why for _, why in slow)


@pytest.mark.parametrize(
    ("name", "precision"), [("transformer", "bfloat16"), *((n, None) for n in FEEDS)]
)
def test_bfloat16_and_unrewritten_models_match_numpy(device, name, precision):
    check(name, precision, device)


def test_libraries_that_fuse_nothing_still_do_the_heavy_work(host_device):
    device = host_device()
    device.cublaslt.epilogues = device.cudnn.fusions = False
    steps, _ = check("resnet", "float16", device)
    assert (steps["library convolution"], steps["product"], steps["unfold"]) == (4, 0, 0)


def test_an_algorithm_that_fails_to_run_is_passed_over(host_device):
    device = host_device()
    device.cublaslt.fails_to_run = True
    steps, slow = check("transformer", "float32", device)
    assert any(op == "fused.linear" and "does not run" in why for op, why in slow)
    assert steps["product"] and not steps["library product"]


def census(name, precision, **options):
    model = built(name, precision, **options)
    return Census.of([plan_without_device(model, TABLE, FEEDS[name][0])])


@pytest.mark.parametrize("precision", ["float32", "float16"])
def test_a_transformer_layer_takes_eight_launches(precision):
    one, two = census("transformer", precision, layers=1), census("transformer", precision)
    assert two.launches - one.launches == 8
    assert two.arena_bytes <= 1.25 * one.arena_bytes
    assert two.moved_bytes < census("transformer", None).moved_bytes / 2


def test_a_resnet_takes_one_launch_for_each_convolution():
    assert census("resnet", "float32").steps == {
        "elementwise": 1,
        "library convolution": 4,
        "library product": 5,
        "pool": 1,
        "reduce_rows": 1,
    }
