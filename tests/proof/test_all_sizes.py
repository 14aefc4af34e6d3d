"""The proof for all sizes on its own, with no run on numbers to catch a wrong rule for it."""

import time
from pathlib import Path

import pytest

from rewriter.compiler.library import Library, builtin_library
from rewriter.verify import batch
from rewriter.verify.proof.general.theorem import prove_for_all_sizes
from rewriter.verify.proof.smt import Solver
from tests.core.helpers import library_of, rule

FLOAT = "x.dtype == float32"


def prove(library, target, seconds=30):
    return prove_for_all_sizes(target.rule, library.catalog, Solver(time.process_time() + seconds))


def prove_text(text, seconds=30):
    library = library_of(text)
    return prove(library, *batch.find_targets(library), seconds)


def guarded(match, rewrite, wrong, right):
    return rule(match, rewrite, where=wrong), rule(match, rewrite, where=right)


def built(match, wrong, right, where=FLOAT):
    return rule(match, wrong, where=where), rule(match, right, where=where)


PAIRS = {
    "long axis": guarded(
        "Slice(x, starts=[0], ends=[e], axes=[a])", "x", "e >= 100000", "e >= x.shape[a]"
    ),
    "high rank": guarded(
        "Transpose(x, perm=p)",
        "x",
        "all([p[i] == i for i in range(min(x.rank, 4))])",
        "all([p[i] == i for i in range(x.rank)])",
    ),
    "broadcast": guarded("y = Mul(x, splat(1))", "x", "y.rank == x.rank", "y.shape == x.shape"),
    "composition": built(
        "Transpose(Transpose(x, perm=p), perm=q)",
        "Transpose(x, perm=[q[i] for i in p])",
        "Transpose(x, perm=[p[i] for i in q])",
    ),
    "axis from the end": (
        rule("Softmax(x, axis=a)", "Softmax(x, axis=0)", where="a == -1"),
        rule("Softmax(x, axis=a)", "Softmax(x, axis=x.rank - 1)", where="a == -1"),
    ),
    "an entry from the end": built(
        "ReduceSum(Neg(x), axes=a)",
        "ReduceSum(x, axes=a)",
        "Neg(ReduceSum(x, axes=a))",
        where=f"{FLOAT}\na[0] == -1",
    ),
    "the lowest integer": guarded(
        "Neg(ReduceMax(Neg(x), axes=[a]))",
        "ReduceMin(x, axes=[a])",
        "x.dtype == int32\nx.shape[a] > 0",
        FLOAT,
    ),
    "a rank that is not known": guarded(
        "Flatten(x)", "x", "x.rank < 3\nx.shape[1] > 0 or x.dtype == int32", "x.rank == 2"
    ),
    "factor of a sum": guarded(
        "ReduceSum((t := Mul(x, const(k))), axes=[-1])",
        "Mul(ReduceSum(x, axes=[-1]), k)",
        f"{FLOAT}\nk.rank <= 1\nt.shape == x.shape",
        f"{FLOAT}\nk.rank == 0",
    ),
    "term of a sum": built(
        "ReduceSum(Add(x, scalar(k)), axes=[a])",
        "Add(ReduceSum(x, axes=[a]), k)",
        "Add(ReduceSum(x, axes=[a]), k * x.shape[a])",
    ),
    "another axis": built(
        "Softmax(Transpose(x, perm=p), axis=a)",
        "Transpose(Softmax(x, axis=a), perm=p)",
        "Transpose(Softmax(x, axis=p[a]), perm=p)",
    ),
    "empty maximum": guarded(
        "y = ReduceMax(x, axes=[a])", "x", "x.shape[a] <= 1", "x.shape[a] == 1"
    ),
    "view or transpose": guarded(
        "y = Transpose(Reshape(x, **_), perm=[1, 0])",
        "x",
        "y.shape == x.shape",
        "y.shape == x.shape\nx.shape[0] == 1",
    ),
    "one narrow dtype": guarded(
        "Greater(Add(x, scalar(1)), x)",
        "Equal(x, x)",
        "x.dtype in (float32, int16)",
        "x.dtype in (float32, float64)",
    ),
    "rounding": built("Cast(Cast(x, to=t), to=float32)", "x", "Cast(Cast(x, to=t), to=x.dtype)"),
    "widths that cancel": guarded(
        "y = Pad(x, pads=p)", "x", "sum(p) == 0\ny.shape == x.shape", "not any(p)"
    ),
}  # fmt: skip
RUNS = "Concat(*before, x, *after, axis=a)"
HEADS = "Attention((t := Mul(q, scalar(c))), k, v, scale=s)"
MORE_PAIRS = {
    "each operand": built(
        "Concat(*[Neg(x) for x in xs], axis=a)",
        "Neg(Concat(*[Abs(x) for x in xs], axis=a))",
        "Neg(Concat(*xs, axis=a))",
        where="xs[0].dtype == float32",
    ),
    "many operands": (
        rule(
            "Concat(*xs, axis=a)",
            "Concat(*[x if j < 40 else Neg(x) for j, x in enumerate(xs)], axis=a)",
            where="xs[0].dtype == float32",
        ),
        rule(
            "Concat(*xs, axis=a)",
            "Concat(*[Neg(Neg(x)) for x in xs], axis=a)",
            where="xs[0].dtype == float32",
        ),
    ),
    "order of operands": built(
        RUNS, "Concat(*after, x, *before, axis=a)", "Concat(*before, Identity(x), *after, axis=a)"
    ),
    "first or all operands": guarded(
        "Concat(*[ReduceMax(x, axes=[1]) for x in xs], axis=0)",
        "Concat(*xs, axis=0)",
        "xs[0].shape[1] == 1",
        "all([x.shape[1] == 1 for x in xs])",
    ),
    "place of an operand": guarded(
        f"y = Slice({RUNS}, starts=[start], ends=[_], axes=[a])",
        "x",
        "start == sum([t.shape[a] for t in after])\ny.shape[a] == x.shape[a]",
        "start == sum([t.shape[a] for t in before])\ny.shape[a] == x.shape[a]",
    ),
    "sizes of parts": guarded(
        "[*parts] = Split(Concat(*xs, axis=a), axis=a, **_)",
        "xs",
        "len(parts) == len(xs)\nparts[0].shape == xs[0].shape",
        "[part.shape[a] for part in parts] == [x.shape[a] for x in xs]",
    ),
    "joined axes": guarded(
        "rows = Reshape(x, **_)\ny = Reshape(Softmax(rows, axis=1), **_)",
        "Softmax(x, axis=-1)",
        "rows.rank == 2\ny.shape == x.shape\nx.rank > 0",
        "rows.rank == 2\ny.shape == x.shape\nrows.shape[1] == x.shape[-1]",
    ),
    "split axis": built(
        "y = Reshape(Transpose((v := Reshape(x, **_)), perm=[0, 1, 3, 2]), **_)",
        "Transpose(x, perm=[1, 0, 2])",
        "Transpose(x, perm=[0, 2, 1])",
        where="x.rank == 3\nv.shape[2:] == x.shape[1:]\ny.shape == x.shape == [x.shape[0]] * 3",
    ),
    "order of sums": built(
        "MatMul(MatMul(x, a), b)",
        "MatMul(x, Mul(ReduceSum(a, axes=[1]), ReduceSum(b, axes=[0])))",
        "MatMul(x, MatMul(a, b))",
        where="x.rank == a.rank == b.rank == 2",
    ),
    "sum of what is broadcast": built(
        "y = ReduceSum((t := Expand(x, _)), axes=[1])",
        "ReduceSum(x, axes=[1])",
        "Div(Mul(ReduceSum(x, axes=[1]), cast(t.shape[1], float32)), cast(x.shape[1], float32))",
        where=f"{FLOAT}\nx.rank == t.rank == 2\nt.shape[0] == x.shape[0]\nt.shape[1] > 0",
    ),
    "padding of padding": (
        rule(
            f"Pad(Pad(x, pads=[a, b], constant_value=scalar({fill})), pads=[c, d])",
            "Pad(x, pads=[a + c, b + d])",
            where="min(a, b, c, d) >= 0",
        )
        for fill in (1, 0)
    ),
    "place in a sequence": guarded(
        "SequenceAt(SequenceInsert(SequenceConstruct(*xs), x, scalar(i)), scalar(j))",
        "x if j == i else xs[j]",
        "0 <= i\n0 <= j",
        "0 <= j <= i",
    ),
    "limit of a dtype": built(
        "Clip(x, scalar(0))", "Clip(x, 0, 65504.0)", "Clip(x, 0, largest(x.dtype))"
    ),
    "scale of attention": built(
        HEADS,
        "Attention(q, k, Mul(v, c), scale=s)",
        "Attention(q, k, v, scale=s * c)",
        where="s is not None\nc > 0\nq.rank == 4\nq.dtype == v.dtype",
    ),
    "causal attention": (
        rule(
            "Attention(q, k, v, is_causal=True)",
            "Attention(q, k, v)",
            where=f"q.rank == 4\nk.shape[2] == {keys}",
        )
        for keys in (2, 1)
    ),
}


@pytest.mark.parametrize(
    "name", [*PAIRS, *(pytest.param(name, marks=pytest.mark.slow) for name in MORE_PAIRS)]
)
def test_only_the_right_twin_is_proved(name):
    wrong, right = (PAIRS | MORE_PAIRS)[name]
    assert (theorem := prove_text(right)).holds, theorem.obstacle
    assert not prove_text(wrong, seconds=1).holds


def test_a_proof_says_for_which_ranks():
    assert prove_text(PAIRS["composition"][1]) == (True, "", None)
    wrong_at_seven = rule("Relu(x)", "Relu(x) if sum([1 for _ in x.shape]) < 7 else x")
    assert prove_text(wrong_at_seven) == (True, "", 6)


def test_an_attribute_with_no_model_rules_out_no_case():
    text = rule("y = Resize(x, scales=s) | Identity(x)", "x", where="s is None or s == [2.0]")
    assert not prove_text(text).holds


@pytest.mark.parametrize("op", ["Sum({})", "Concat({}, axis=0)"])
def test_a_rule_that_drops_the_last_of_many_operands_is_not_proved(op):
    assert not prove_text(rule(op.format("*xs"), op.format("*xs[:20]")), seconds=1).holds


@pytest.mark.parametrize(
    "name",
    [
        "merge-constant-factors", "fold-scale-into-matmul", "fuse-softmax", "merge-constant-pads",
        "merge-slices-of-one-axis", "unsqueezed-gather", "conv-to-trt", "pd-merge-transposes",
    ],
)  # fmt: skip
def test_built_in_rules_are_proved(name):
    theorem = prove(builtin_library(), *batch.find_targets(builtin_library(), [name]))
    assert theorem.holds, theorem.obstacle


@pytest.mark.slow
def test_no_rule_that_is_wrong_at_some_size_is_proved():
    library = Library([Path(__file__).parents[1] / "wrong_rules" / "boundaries.yaml"])
    assert [t.rule.name for t in batch.find_targets(library) if prove(library, t, 1).holds] == []
