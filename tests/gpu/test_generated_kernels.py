"""The elementwise template against NumPy: every formula, and every way to walk a tensor."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rewriter.dialects.fused.passes import CHAIN, gather_chains
from rewriter.ir import dtypes
from rewriter.ir.model import Model
from rewriter.lowering.outlining import outline
from rewriter.runtime.gpu import elementwise
from rewriter.runtime.gpu.device import Pointer
from rewriter.runtime.gpu.program import PlanBuilder
from rewriter.runtime.gpu.tracing import formula_of
from rewriter.runtime.gpu.views import DEVICE_DTYPES, View, collapse
from rewriter.semantics.inference import infer, infer_graph
from tests.gpu.support import TABLE, Case, examples, normal, single

_SPECIAL = [0.0, -0.0, 1.0, -1.0, 0.5, 2.5, -3.5, 2.0, 1e-7, 9.0, np.inf, -np.inf, np.nan]
_VARIANTS = {"onnx.Gelu": {"approximate": "tanh"}, "onnx.Mod": {"fmod": True}}


def _samples(dtype):
    if dtypes.is_float(dtype):
        return np.array(_SPECIAL).astype(dtypes.to_numpy(dtype))
    if dtype == "bool":
        return np.array([False, True])
    limits = np.iinfo(dtype)
    return np.array([1, 2, 3, 7, limits.max, *([-1, -7, limits.min] * (limits.min < 0))], dtype)


def every_formula(dtype):
    """One chain of every elementwise op that takes the dtype, over all pairs of telling values."""
    case = Case()
    a, b = (case.value(grid.reshape(-1)) for grid in np.meshgrid(*[_samples(dtype)] * 2))
    test = case.value(np.arange(a.type.shape[0]) % 3 == 0)
    bound = case.value(_samples(dtype)[1:2].reshape(()))
    outputs = []
    for name, info in TABLE.dialect("onnx").items():
        if formula_of(info) is None or (name == "onnx.Pow" and not dtypes.is_float(dtype)):
            continue
        count = 2 if info.operands[0].arity == "variadic" else len(info.operands)
        special = {"onnx.Where": (test, a, b), "onnx.Clip": (a, None, bound)}
        for attrs in ({}, *([_VARIANTS[name]] if name in _VARIANTS else [])):
            y = case.op(name, *special.get(name, (a, b)[:count]), **attrs)
            infer(y.op, TABLE)
            outputs.append(y) if y.op.kind else case.graph.erase(y.op)
    return _as_one_chain(case.giving(*outputs))


def every_cast():
    case, kinds = Case(), sorted(DEVICE_DTYPES)
    numbers = np.array([0, 1, 2.75, 100.5, 0.3, 127])
    sources = [case.value(numbers.astype(dtypes.to_numpy(dtype))) for dtype in kinds]
    return _as_one_chain(case.giving(*(case.Cast(x, to=to) for x in sources for to in kinds)))


def _as_one_chain(case):
    outline(case.graph.body(), CHAIN)
    infer_graph(case.graph, TABLE)
    return case


@pytest.mark.parametrize("dtype", [*dtypes.FLOATS, "int8", "int64", "uint32", "bool"])
def test_every_formula(device, dtype):
    assert every_formula(dtype).check(device) == ["elementwise"]


def test_every_cast(device):
    assert every_cast().check(device, exact=True) == ["elementwise"]


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_halves_round_to_even_and_keep_denormals(device, dtype):
    bits = np.arange(0, 1 << 32, 0x1F000, dtype=np.uint32)
    single("onnx.Cast", bits.view(np.float32), to=dtype).check(device, exact=True)


def test_integer_powers(device):
    base, exponent = np.meshgrid([-3, -1, 1, 2, 7], [-2, -1, 0, 1, 5, 40])
    single("onnx.Pow", base, exponent).check(device)


@examples(25)
@given(st.lists(st.sampled_from([0, 1, 3, 8]), max_size=3), st.data())
def test_a_chain_that_broadcasts_is_one_launch(device, shape, data):
    shapes = st.tuples(*(st.sampled_from([n, 1]) for n in shape))
    case = Case()
    y = case.Relu(case.Add(normal(shape), normal(data.draw(shapes), seed=1)))
    gather_chains(Model(case.giving(y).graph), TABLE)
    assert case.check(device, exact=True) == ["elementwise"] * all(shape)


@examples(25)
@given(
    st.permutations(range(3)),
    st.integers(-9, 9),
    st.sampled_from([1, 2, -1, -3]),
    st.integers(0, 2),
)
def test_views_of_any_strides_and_alignment(device, order, start, step, axis):
    case = Case()
    moved = case.Transpose(normal((4, 3, 8)), perm=tuple(order))
    part = case.Slice(moved, [start], [99 if step > 0 else -99], [axis], [step])
    joined = case.Concat(part, moved, axis=axis)
    case.giving(case.Reshape(part, [-1]), joined).check(device, exact=True)


def test_padding(device):
    case = single("onnx.Pad", normal((2, 3)), [1, 0, 2, 5], np.array(7, np.float32))
    assert case.check(device, exact=True) == ["elementwise"] * 2


@examples(200)
@given(st.permutations(range(3)), st.tuples(*[st.sampled_from([1, 2, 6])] * 3), st.data())
def test_a_reshaped_view_holds_the_same_elements(order, shape, data):
    array = normal(shape)
    view, expected = View.constant(array).permuted(order), array.transpose(order)
    assert np.prod(collapse(view.shape, [view.strides])[0]) == view.size
    first = data.draw(st.sampled_from([n for n in range(1, 13) if view.size % n == 0]))
    for target in ((first, 1, view.size // first), (view.size // first, first, 1)):
        reshaped = view.reshaped(target)
        assert (reshaped is not None) == np.shares_memory(array, expected.reshape(target))
        assert reshaped is None or (reshaped.on_host() == expected.reshape(target)).all()


def test_a_chain_with_too_many_operands_for_one_kernel_is_split(device):
    case = Case()
    total = case.value(normal((4,)))
    for seed in range(300):
        total = case.Add(total, normal((4,), seed=seed))
    gather_chains(Model(case.giving(total).graph), TABLE)
    assert len(case.check(device, exact=True)) > 1


def test_offsets_past_32_bits(device, monkeypatch):
    monkeypatch.setattr(elementwise, "NARROW_INDEX_LIMIT", 0)
    program, apart = PlanBuilder(TABLE, lambda call: "no library"), (1 << 31) + 16
    rows = View.new("uint8", (3, apart)).sliced(1, 0, 5)
    y = elementwise.dense(program, rows)
    (step,) = program.steps
    assert "Index = uint64" in step.kernel.source

    blocks = {view.buffer: device.allocate(view.buffer.nbytes) for view in (rows, y)}
    for row in range(3):
        blocks[rows.buffer][row * apart : row * apart + 5].fill(row + 1)

    def pointer(view):
        address = device.address(blocks[view.buffer])
        return Pointer(address, address, address + view.buffer.nbytes)

    arguments = [pointer(x) if isinstance(x, View) else x for x in step.arguments]
    device.launcher(step.kernel, step.blocks, step.threads, arguments)()
    assert device.download(blocks[y.buffer]).tolist() == [1] * 5 + [2] * 5 + [3] * 5
