"""Each construct of the pattern language, where it must fire and where it must not."""

import numpy as np
import pytest

from tests.core.helpers import Run, floats, rule


def fires(match, body, *, inputs="float[N,3] x", constants="", rewrite="Tan(x)", **keys):
    graph = f"g ({inputs}) => (float[] y) <{constants}> {{ {body} }}"
    return Run(graph, rule(match, rewrite, **keys)).hits["r"] > 0


def test_a_repeated_name_means_the_same_value():
    assert fires("Sub(x, x)", "y = Sub(x, x)")
    assert not fires("Sub(x, x)", "t = Neg(x) y = Sub(x, t)")


@pytest.mark.parametrize(("op", "expected"), [("Add", True), ("Sub", False)])
def test_only_commutative_ops_match_swapped(op, expected):
    assert fires(f"{op}(x, Neg(x))", f"t = Neg(x) y = {op}(t, x)") == expected


def test_a_failed_guard_tries_the_other_order_and_the_other_alternative():
    graph = "g (float[3] a, float[2,3] b) => (float[2,3] y) { y = Add(a, b) }"
    assert Run(graph, rule("Add(p, q)", "Sub(p, Neg(q))", where="q.rank == 1")).ops == [
        "Neg",
        "Sub",
    ]
    body = "t = Neg(x) y = Abs(t)"
    assert fires("Abs(x | Neg((x := z)))", body, where="z is not None")


def test_an_unmentioned_attribute_must_hold_its_default():
    assert fires("LeakyRelu(x)", "y = LeakyRelu<alpha = 0.01>(x)")
    assert not fires("LeakyRelu(x)", "y = LeakyRelu<alpha = 0.2>(x)")
    assert fires("LeakyRelu(x, **_)", "y = LeakyRelu<alpha = 0.2>(x)")
    assert fires("LeakyRelu(x, alpha=0.1 | 0.2)", "y = LeakyRelu<alpha = 0.2>(x)")


@pytest.mark.parametrize("written", [1, -1])
@pytest.mark.parametrize(("wanted", "expected"), [(1, True), (-1, True), (0, False), (-2, False)])
def test_axes_compare_by_rank(written, wanted, expected):
    body = f"y = Softmax<axis = {written}>(x)"
    assert fires(f"Softmax(x, axis={wanted})", body) == expected
    assert fires("Softmax(x, axis=a)", body, where=f"a == {wanted}") == expected


@pytest.mark.parametrize(
    ("pattern", "constant", "expected"),
    [
        ("splat(1)", "float[3] k = {1, 1, 1}", True),
        ("splat(1)", "float[3] k = {1, 1, 2}", False),
        ("scalar(1)", "float[1] k = {1}", False),
        ("scalar(0.1)", "float k = {0.1}", True),
        ("scalar(sqrt(2))", "float k = {1.41421356}", True),
        ("scalar(sqrt(2))", "float k = {1.4142}", False),
        ("scalar(0)", "float k = {1e-12}", False),
        ("scalar(1e-60)", "float k = {0}", False),
        ("scalar(0)", "float k = {-0.0}", False),
    ],
)
def test_numbers_match_exactly(pattern, constant, expected):
    assert fires(f"Mul(x, {pattern})", "y = Mul(x, k)", constants=constant) == expected


def test_an_overridable_initializer_is_not_constant():
    inputs = "float[N,3] x, float[3] k = {1, 1, 1}"
    assert not fires("Mul(x, const(k))", "y = Mul(x, k)", inputs=inputs)


@pytest.mark.parametrize(
    ("guard", "expected"),
    [
        ("x.shape[0] == x.shape[0]", True),
        ("x.shape[0] >= 0", True),
        ("x.shape[0] == 1", False),
        ("x.shape[0] != 1", False),
        ("not x.shape[0] == 1", False),
        ("x.shape[0] not in (1, 2)", False),
        ("x.shape[0] == 1 or x.rank == 2", True),
        ("any([d == 3 for d in x.shape])", True),
        ("not all([d == 3 for d in x.shape])", False),
        ("x.shape != [x.shape[0], 4]", True),
        ("x.shape[5] == 1", False),
    ],
)
def test_an_undecided_guard_fails(guard, expected):
    assert fires("Neg(x)", "y = Neg(x)", where=guard) == expected


@pytest.mark.parametrize(("operands", "low"), [("x", -1.0), ("x, k", 2.0)])
def test_an_optional_operand_takes_its_default(operands, low):
    graph = f"g (float[3] x) => (float[3] y) <float k = {{2}}> {{ y = Clip({operands}) }}"
    run = Run(graph, rule("Clip(x, optional(scalar(low), -1))", "Max(x, low)"))
    assert run.model.graph.outputs[0].op.operands[1].const.array == low


def test_an_unmentioned_optional_operand_must_be_absent():
    assert not fires("Clip(x)", "y = Clip(x, k)", constants="float k = {2}")
    assert fires("Clip(x, _)", "y = Clip(x, k)", constants="float k = {2}")


def test_stars_try_every_cut():
    graph = """g (float[2] a, float[2] b) => (float[8] y) {
        i = Concat<axis = 0>(b, a)  y = Concat<axis = -1>(a, i, b) }"""
    match = "Concat(*before, Concat(*inner, axis=a), *after, axis=a)"
    run = Run(graph, rule(match, "Concat(*before, *inner, *after, axis=a)"))
    assert list(run.after.graph.node[0].input) == ["a", "b", "a", "b"]


@pytest.mark.parametrize(("second", "expected"), [("0.5", 1), ("0.25", 0)])
def test_each_operand_must_agree_on_shared_names(second, expected):
    graph = f"""g (float[2] a, float[3] b) => (float[5] y) {{
        p = Elu<alpha = 0.5>(a)  q = Elu<alpha = {second}>(b)  y = Concat<axis = 0>(p, q) }}"""
    match = "Concat(*[Elu(x, alpha=k) for x in xs], axis=a)"
    run = Run(graph, rule(match, "Elu(Concat(*xs, axis=a), alpha=k)"))
    assert run.hits["r"] == expected
    assert run.agrees(a=floats(2), b=floats(3))


def test_a_line_that_one_alternative_reads():
    match = "n = Neg(x)\nAbs(Relu(n) | Sqrt(x))"
    assert fires(match, "n = Neg(x) r = Relu(n) y = Abs(r)")
    assert fires(match, "r = Sqrt(x) y = Abs(r)")
    assert not fires(match, "n = Exp(x) r = Relu(n) y = Abs(r)")


def test_an_alternative_may_read_a_name_that_is_bound_later():
    match = "Sub(Elu(x, alpha=2 * k) | Neg(x), Celu(x, alpha=k) | Selu(x, alpha=k))"
    body = "a = Elu<alpha = {}>(x) b = Celu<alpha = 2.0>(x) y = Sub(a, b)"
    assert fires(match, body.format(4.0))
    assert not fires(match, body.format(3.0))


def test_a_family_takes_one_row_at_a_time():
    family = "(F, unit) in ((Mul, 1), (Add, 0))"
    for op, expected in (("Mul", True), ("Add", False)):
        body = f"y = {op}(x, k)"
        assert fires("F(x, splat(unit))", body, constants="float k = {1}", for_=family) == expected


def test_several_roots_are_replaced_together_and_keep_their_names():
    graph = """g (float[N,2] x) => (float[N,1] p, float[N,2] q)
        <float[2,1] a = {1, 2}, float[2,2] b = {3, 4, 5, 6}>
        { p = MatMul(x, a)  q = MatMul(x, b) }"""
    match = "p = MatMul(x, const(a))\nq = MatMul(x, const(b))"
    rewrite = (
        "p, q = Split(MatMul(x, concatenate([a, b], 1)), axis=1, split=[a.shape[1], b.shape[1]])"
    )
    run = Run(graph, rule(match, rewrite))
    assert run.ops == ["MatMul", "Split"]
    assert sorted(run.after.graph.node[1].output) == ["p", "q"]
    assert run.agrees(x=floats(3, 2))


def test_a_root_is_never_inside_another_roots_pattern():
    graph = "g (float[3] x) => (float[3] y) { n = Neg(x)  y = Abs(n) }"
    assert not Run(graph, rule("a = Neg(x)\nb = Abs(Neg(x))", "b = Abs(x)")).hits


def test_a_region_moves_whole():
    graph = """g (float[2] x, bool c) => (float[2] y) { n = Not(c)  t = Tanh(x)
        y = If(n) <then_branch = p () => (float[2] a) { a = Neg(t) },
                   else_branch = q () => (float[2] b) { b = Abs(x) }> }"""
    match = "[*ys] = If(Not(c), then_branch=yes, else_branch=no)"
    run = Run(graph, rule(match, "If(c, then_branch=no, else_branch=yes)"))
    assert run.ops == ["Tanh", "If"]
    assert all(run.agrees(x=floats(2), c=np.array(c)) for c in (True, False))


@pytest.mark.parametrize(
    ("dtype", "number", "expected"),
    [("float", "1e30", True), ("float", "1e60", False), ("float", "1e-60", False),
     ("int32", "3", True), ("int32", "0.5", False), ("int32", "2**40", False)],
)  # fmt: skip
def test_a_constant_that_its_dtype_cannot_hold_stops_the_rule(dtype, number, expected):
    graph = f"g ({dtype}[3] x) => ({dtype}[3] y) {{ y = Neg(x) }}"
    assert bool(Run(graph, rule("Neg(x)", f"Mul(x, {number})")).hits) == expected


def test_priority_then_size_then_file_order():
    graph = "g (float[3] x) => (float[3] y) { t = Neg(x)  y = Abs(t) }"
    small, large = rule("Abs(x)", "Sin(x)"), rule("Abs(Neg(x))", "Cos(x)").replace("  r:", "  s:")
    later = rule("Abs(x)", "Tan(x)").replace("  r:", "  t:")
    assert Run(graph, small, large).ops == ["Cos"]
    assert Run(graph, small, later).ops == ["Neg", "Sin"]
    assert Run(graph, large, later + "\n    priority: 1").ops == ["Neg", "Tan"]
