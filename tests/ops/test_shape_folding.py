"""Shape arithmetic folds, and the model then gives the same at every size."""

import random

import pytest

from tests.ops.folding import model


def test_copied_sizes_become_zeros(folded):
    body = "t = Concat<axis=0>(n, m, v2, v3)  y = Reshape(x, t)"
    assert folded(model(body)) == ["Reshape"]


def test_one_moved_size_becomes_minus_one(folded):
    body = "k = Mul(n, m)  t = Concat<axis=0>(k, v6)  y = Reshape<allowzero=1>(x, t)"
    assert folded(model(body)) in (["Reshape"], ["Flatten"])


def test_minus_one_never_joins_a_size_that_may_be_zero(folded):
    body = "k = Mul(m, v3)  t = Concat<axis=0>(n, k, v2)  y = Reshape<allowzero=1>(x, t)"
    assert "Shape" in folded(model(body))


def test_a_computed_zero_copies_a_size(folded):
    body = """
        wide = ConstantOfShape(v6)
        big = Constant<value_ints=[1000]>()
        j = Mul(n, m)
        none = Div(j, big)
        t = Concat<axis=0>(none, minus)
        r = Reshape(wide, t)
        y = Shape(r)
    """
    folded(model(body, output="int64"))


def test_division_rounds_towards_zero(folded):
    folded(model("d = Sub(n, m)  y = Div(d, v2)", output="int64"))


def test_an_expand_to_its_own_shape_goes(folded):
    body = """
        t = Concat<axis=0>(n, minus, v6)
        open = Equal(t, minus)
        sizes = Where(open, v1, t)
        wide = Expand(x, sizes)
        y = Neg(wide)
    """
    assert folded(model(body)) == ["Neg"]


def test_a_slice_to_the_end_needs_no_size(folded):
    assert folded(model("y = Slice(x, v1, m, v1)")) == ["Slice"]


@pytest.mark.parametrize("opset", [13, 18])
def test_sizes_are_read_from_the_input(folded, opset):
    body = """
        r = Transpose<perm=[1, 0, 2]>(x)
        late = Shape(r)
        a = Gather(late, i0)
        b = Gather(late, i1)
        a1 = Unsqueeze(a, v0)
        b1 = Unsqueeze(b, v0)
        y = Concat<axis=0>(a1, b1)
    """
    assert folded(model(body, opset, "int64")) == ["Shape", "Gather"]


def test_a_size_that_depends_on_data_is_read_where_it_arises(folded):
    body = """
        found = NonZero(x)
        turned = Transpose(found)
        late = Shape(turned)
        count = Gather(late, i0)
        steps = Range(i0, count, i1)
        y = Add(found, steps)
    """
    assert "Transpose" not in folded(model(body, output="int64"), (1, 3))


@pytest.mark.parametrize(
    ("body", "gone"),
    [
        ("f = Reshape(x, minus)  t = Concat<axis=0>(n, v1, m, v6)  y = Reshape<allowzero=1>(f, t)",
         "Reshape"),
        ("u = Unsqueeze(x, v0)  t = Concat<axis=0>(m, v1, v1, v1)  y = Tile(u, t)", "Tile"),
        ("u = Unsqueeze(x, v0)  t = Concat<axis=0>(v2, n, m, v6)  y = Expand(u, t)", "Shape"),
        ("y = Slice(x, v0, m, v1)", "Slice"),
        ("c = ConstantOfShape(s)  u = Unsqueeze(c, v1)  y = Transpose(u)", "Transpose"),
        ("c = ConstantOfShape(m)  t = Concat<axis=0>(n, m)  y = Expand(c, t)", "Expand"),
        ("c = ConstantOfShape<value=int64[1]{3}>(s)  y = Cast<to=1>(c)", "Cast"),
        ("c = ConstantOfShape<value=float[1]{3}>(s)  y = Sub(c, x)", "ConstantOfShape"),
        ("c = ConstantOfShape<value=float[1]{3}>(s)  y = Mul(c, x)", "ConstantOfShape"),
        ("c = ConstantOfShape(s)  b = IsNaN(x)  y = Where(b, x, c)", "ConstantOfShape"),
        ("k = Gather(s, i1)  r = Range(i0, k, i1)  b = GreaterOrEqual(r, i0)  y = Cast<to=1>(b)",
         "Range"),
    ],
)  # fmt: skip
def test_an_op_goes(folded, body, gone):
    assert gone not in folded(model(body))


def test_a_backward_slice_of_everything_stays(folded):
    body = "far = Constant<value_ints=[-4294967296]>()  y = Slice(x, minus, far, v1, minus)"
    assert folded(model(body)) == ["Slice"]


def _random_arithmetic(rng):
    """Vectors of one size each, mixed at random, which then bound a slice and size a tensor."""
    names, lines = ["n", "m", "n", "m", "v1", "v2", "minus"], []
    for step in range(10):
        a, b, c = (rng.choice(names) for _ in range(3))
        forms = [f"{op}({a}, {b})" for op in ("Add", "Sub", "Mul", "Min", "Max")]
        forms += [f"Div({a}, v2)", f"Mod({a}, v3)", f"Mod<fmod=1>({a}, v3)", f"Abs({a})"]
        forms += [f"Where(less{step}, {c}, {a})", f"Gather(shape{step}, v1)"] * 2
        lines += [
            f"less{step} = Less({a}, {b})",
            f"part{step} = Slice(x, {a}, {b}, v1, {rng.choice(['v1', 'v2', 'minus'])})",
            f"shape{step} = Shape(part{step})",
            f"k{step} = {rng.choice(forms)}",
        ]
        names.append(f"k{step}")
    return "\n".join([*lines, f"y = Concat<axis=0>({', '.join(rng.sample(names, 6))})"])


@pytest.mark.parametrize("seed", range(25))
def test_random_shape_arithmetic(folded, seed):
    folded(model(_random_arithmetic(random.Random(seed)), output="int64"), (0, 1, 2, 5))
