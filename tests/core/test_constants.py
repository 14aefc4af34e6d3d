"""The constants that rules compute."""

import tracemalloc

import numpy as np
import onnx
import pytest

from tests.core.helpers import Run, rule

W = np.array([[3, -7, 12], [5, 2, -9]])
GRAPH = "g (double[2,3] x) => (double[2,3] y) <int64[2,3] w = {3,-7,12,5,2,-9}> { y = Pow(x, w) }"


def constants(run):
    return [onnx.numpy_helper.to_array(tensor) for tensor in run.after.graph.initializer]


@pytest.mark.parametrize(
    "expression",
    [
        "round(w / 2)", "trunc(w / 2)", "clip(w, -3, 4)", "clip(w, None, 4)", "log2(abs(w))",
        "max(w, axis=0)", "min(w, axis=1, keepdims=True)", "sum(w, axis=1, keepdims=True)",
        "prod(w, axis=0)", "mean(w, axis=0)", "std(w)", "argmax(w, axis=0)", "cumsum(w, 1)",
        "w << 4", "w >> 1", "(w & 15) | (w ^ 5)", "~w", "stack([w[1], w[0]])",
        "repeat(w[:1], 2, 0)", "expand_dims(w[:, 0], 1)",
    ],
)  # fmt: skip
def test_functions_agree_with_numpy(expression):
    run = Run(GRAPH, rule("Pow(x, const(w))", f"Add(x, {expression})"))
    assert np.array_equal(*constants(run), eval(expression, vars(np) | {"w": W}))


def test_a_huge_shift_does_not_fire():
    assert Run(GRAPH, rule("Pow(x, const(w))", "Add(x, 1 << 10**12)")).ops == ["Pow"]


@pytest.mark.parametrize(
    ("base", "exponent", "k", "expected"),
    [
        ("float", "float", 1.5, np.float32),
        ("double", "float", 1.5, np.float64),
        ("float16", "float", 1.5, np.float16),
        ("float16", "float", 0.3, np.float32),
        ("float", "int64", 2, np.int64),
    ],
)
def test_an_exponent_gets_a_dtype(base, exponent, k, expected):
    graph = f"""g ({base}[3] x) => ({base}[3] y) <{exponent} k = {{{k}}}> {{
        p = Pow(x, k)  y = Mul(p, p) }}"""
    run = Run(graph, rule("p = Pow(x, scalar(k))\nMul(p, p)", "Pow(x, 2 * k)"))
    assert run.ops == ["Pow"]
    assert [array.dtype for array in constants(run)] == [expected]


@pytest.mark.parametrize("rewrite", ["Mul(x, Where(c, 1, 0))", "m = Where(c, 1.0, 0.0)\nMul(m, x)"])
@pytest.mark.parametrize(("name", "code", "dtype"), [("float", 1, "f4"), ("int32", 6, "i4")])
def test_numbers_take_the_dtype_that_their_ops_reader_wants(name, code, dtype, rewrite):
    graph = (
        f"g (bool[2] c, {name}[2] x) => ({name}[2] y) {{ m = Cast<to={code}>(c) y = Mul(x, m) }}"
    )
    run = Run(graph, rule("Mul(x, Cast(c, to=_))", rewrite))
    assert run.ops == ["Where", "Mul"]
    assert run.agrees(c=np.array([True, False]), x=np.array([3, 5], dtype))


@pytest.mark.parametrize("rewrite", ["Where(c, 1.0, 0.0)", "Where(c, 1, 0)"])
@pytest.mark.parametrize(("name", "code"), [("float", 1), ("float16", 10), ("int32", 6)])
def test_numbers_that_become_the_result_take_its_dtype(name, code, rewrite):
    graph = f"g (bool[2] c) => ({name}[2] y) {{ y = Cast<to={code}>(c) }}"
    run = Run(graph, rule("Cast(c, to=_)", rewrite))
    assert run.ops == ["Where"] and run.agrees(c=np.array([True, False]))


@pytest.mark.parametrize(
    "rewrite",
    [
        "m = Where(c, 1.0, 0.0)\nMul(m, z) if z is not None else m",
        "m = Where(c, 1.0, 0.0)\nCast(Less(z, m), to=float32) if z is not None else m",
        "y = Not(c)\ny = Where(y, 0.0, 1.0)",
    ],
)
def test_numbers_take_no_dtype_from_a_value_that_is_absent_or_assigned(rewrite):
    graph = "g (bool[2] c) => (float[2] y) { y = Cast<to=1>(c) }"
    run = Run(graph, rule("y = Mul(Cast(c, to=_), z) | Cast(c, to=_)", rewrite))
    assert run.ops[-1] == "Where" and run.agrees(c=np.array([True, False]))


def test_named_numbers_take_their_readers_dtype_too():
    graph = "g (bool[2] c) => (float[2] y) { y = Cast<to=1>(c) }"
    run = Run(graph, rule("Cast(c, to=_)", "off = on - 1\nWhere(c, on, off)", let="on = 1"))
    assert run.ops == ["Where"] and run.agrees(c=np.array([True, False]))


def test_the_weights_of_refused_rewrites_do_not_pile_up():
    outputs = ", ".join(f"float[1] y{i}" for i in range(50))
    body = " ".join(f"y{i} = LeakyRelu<alpha={i}.5>(x)" for i in range(50))
    # Each attempt builds 4 MB, and is refused for its shape.
    too_wide = rule("LeakyRelu(x, alpha=a)", "Mul(x, full([1000000], a))")
    tracemalloc.start()
    try:
        run = Run(f"g (float[1] x) => ({outputs}) {{ {body} }}", too_wide)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert not run.hits
    assert 4e6 < peak < 1e8
