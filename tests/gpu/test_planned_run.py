"""What a planned run promises besides right numbers: reuse, no waiting, and bounded memory."""

from itertools import combinations

import numpy as np
import pytest

from benchmarks.gpu.census import plan_without_device
from rewriter.ir.dims import named
from rewriter.ir.graph import Graph
from rewriter.ir.op import Op
from rewriter.ir.types import TensorType
from rewriter.runtime import registry
from rewriter.runtime.executor import Executor, RunError
from rewriter.runtime.gpu.executor import DeviceExecutor
from rewriter.runtime.gpu.views import ALIGNMENT
from rewriter.support import limits
from tests.gpu import models
from tests.gpu.emulation.arrays import Waits
from tests.gpu.support import TABLE, Case, assert_close, labels, normal, run, single
from tests.gpu.test_models import FEEDS, built


def any_length(make):
    case = Case()
    x = case.graph.add_input(TensorType("float32", (named("n"),)))
    return case.giving(make(case, x)).graph


@pytest.mark.parametrize(("name", "waits"), [("resnet", 0), ("transformer", 1)])
def test_the_steady_state_is_one_replay_that_waits_only_to_check_indices(host_device, name, waits):
    device, graph = host_device(), built(name, "float32").graph
    executor = DeviceExecutor(TABLE, {}, device)
    given = [FEEDS[name][0], FEEDS[name][-1]] * 2
    feeds = [list(map(device.xp.asarray, feed)) for feed in given]
    results = [executor.run_graph(graph, feed) for feed in feeds[:2]]
    before = (Waits.count + 2 * waits, device.uploaded_bytes, device.captures, device.replays + 2)
    results += [executor.run_graph(graph, feed) for feed in feeds[2:]]
    assert (Waits.count, device.uploaded_bytes, device.captures, device.replays) == before
    for feed, (y,) in zip(given, results, strict=True):  # none was overwritten by a later run
        assert_close([y.get()], Executor(TABLE).run_graph(graph, feed))


def test_weights_are_uploaded_once_for_all_shapes(host_device):
    device, graph = host_device(), built("transformer", "float32").graph
    executor = DeviceExecutor(TABLE, {}, device)
    run(executor, graph, models.tokens(2, 8))
    first = device.uploaded_bytes
    run(executor, graph, models.tokens(1, 5))
    assert device.uploaded_bytes - first < first / 50


@pytest.mark.parametrize("name", FEEDS)
def test_buffers_share_the_arena_only_when_their_lives_do_not_meet(name):
    plan = plan_without_device(built(name), TABLE, FEEDS[name][0])
    offsets, lives = plan.arena.offsets, {}
    for moment, step in enumerate(plan.steps):
        for view in (*step.reads, *step.writes):
            lives.setdefault(view.buffer, []).append(moment)
    for a, b in combinations(offsets, 2):
        if lives[a][0] <= lives[b][-1] and lives[b][0] <= lives[a][-1]:
            assert offsets[a] + a.nbytes <= offsets[b] or offsets[b] + b.nbytes <= offsets[a]
    assert all(offset % ALIGNMENT == 0 for offset in offsets.values())
    assert plan.arena.nbytes < sum(buffer.nbytes for buffer in offsets) / 2


def test_the_cache_of_plans_is_bounded_and_keeps_the_latest(device, monkeypatch):
    monkeypatch.setattr(limits, "CACHED_SHAPES", 3)
    graph, executor = any_length(lambda case, x: case.Relu(x)), DeviceExecutor(TABLE, {}, device)
    for length in (1, 3, 5, 1, 7, 1):
        assert_close(run(executor, graph, [normal((length,))]), [normal((length,)).clip(0)])
    inputs = (view for loaded in executor.plans() for view in loaded.plan.inputs.values())
    assert [view.size for view in inputs] == [5, 7, 1]


def test_shape_arithmetic_stays_on_the_host(device):
    def halve(case, x):
        return case.Reshape(x, case.Concat(case.Div(case.Shape(x), [2]), [2], axis=0))

    executor = DeviceExecutor(TABLE, {}, device)
    assert run(executor, any_length(halve), [normal((6,))])[0].shape == (3, 2)
    assert labels(executor) == []


def test_shapes_that_depend_on_data_run_between_plans(device):
    def positives(case, x):
        places = case.NonZero(case.Relu(x))
        return case.Add(case.Gather(x, places), case.ReduceSum(x))

    graph, executor = any_length(positives), DeviceExecutor(TABLE, {}, device)
    for numbers in ([1, -2, 3], [-1, -1, -1], [5, 6, -7], [1, -2, 4], [1, 1, 1]):
        x = np.array(numbers, np.float32)
        assert_close(run(executor, graph, [x]), [x[x > 0][None] + x.sum()])
    assert len(executor.plans()) == 1 + 3


def test_an_input_that_is_a_shape(device):
    case = Case()
    case.giving(case.Relu(case.Reshape(normal((6,)), np.array([2, 3]))))
    executor = DeviceExecutor(TABLE, {}, device)
    for shape in ((2, 3), (3, 2), (2, 3)):
        assert run(executor, case.graph, [case.arrays[0], np.array(shape)])[0].shape == shape


def test_array_kernels_run_between_captured_parts(device):
    case = Case()
    case.giving(
        case.Relu(case.CumSum(case.Relu(normal((3, 5))), case.graph.add_constant(np.int64(1))))
    )
    assert case.check(device) == ["elementwise", "array onnx.CumSum", "elementwise"]


def test_loops_branches_sequences_and_strings(device):
    case = Case()
    x = case.value(normal((3,)))
    step = case.Relu(x)
    body = Graph()
    _, going, total = (
        body.add_input(TensorType(*t)) for t in (("int64", ()), ("bool", ()), ("float32", (3,)))
    )
    body.set_outputs([going, body.add("onnx.Add", total, step)])
    loop = Op("onnx.Loop", [case.value(np.array(4)), None, x], regions={"body": body})
    (summed,) = case.graph.insert(loop).results
    branches = {"then_branch": Graph(), "else_branch": Graph()}
    for branch, name in zip(branches.values(), ("onnx.Relu", "onnx.Neg"), strict=True):
        branch.set_outputs([branch.add(name, summed)])
    tests = (case.value(np.array(False)), case.graph.add_constant(True))
    chosen = [case.graph.insert(Op("onnx.If", [tests[0]], regions=branches)).results[0]]
    joined = case.ConcatFromSequence(case.SequenceConstruct(*chosen, x), axis=0)
    words = case.Cast(case.Cast(case.Cast(joined, to="int32"), to="string"), to="float32")
    case.giving(joined, words, x, tests[1]).check(device)


def test_an_op_that_cupy_refuses_runs_on_the_host_and_says_so(device):
    case = single("onnx.ScatterElements", normal((4,)), [1, 1], normal((2,)), reduction="mul")
    with pytest.warns(UserWarning, match="ScatterElements runs on the host") as caught:
        case.check(device)
    assert len(caught) == 1


def test_random_ops_draw_anew_in_each_run(device):
    case, executor = single("onnx.RandomNormal", shape=(8,)), DeviceExecutor(TABLE, {}, device)
    assert len({run(executor, case.graph, [])[0].tobytes() for _ in range(3)}) == 3


def test_a_users_kernel_wins_over_a_generated_one(device):
    entry = registry.Kernel("onnx.Relu", lambda ctx, x: x + 1)
    registry.register(entry)
    try:
        assert single("onnx.Relu", normal((3,))).check(device) == ["array onnx.Relu"]
    finally:
        registry.unregister(entry)


def test_a_fused_ops_registered_kernel_runs_it_alone(device):
    case = single("fused.linear", normal((2, 3)), normal((3, 4)), activation="relu")
    assert registry.find_kernel("fused.linear", "GPU", "float16")
    executor = DeviceExecutor(TABLE, {}, device)
    (y,) = executor.run_op(case.graph.body()[0], list(map(device.xp.asarray, case.arrays)))
    assert_close([y.get()], Executor(TABLE).run_graph(case.graph, case.arrays))
    assert labels(executor) == ["library product"]


def test_out_of_memory_is_a_clear_error(device):
    case = Case()
    case.giving(case.Relu(case.Expand(normal((1,)), [1 << 20, 1 << 20])))
    with pytest.raises(RunError, match="the GPU is out of memory"):
        run(DeviceExecutor(TABLE, {}, device), case.graph, case.arrays)


def test_operands_that_do_not_fit_name_their_op(device):
    case = single("onnx.Add", normal((3,)), normal((3,)))
    with pytest.raises(RunError, match=r"onnx\.Add.*do not broadcast"):
        run(DeviceExecutor(TABLE, {}, device), case.graph, [normal((3,)), normal((2,))])
