from collections import Counter
from random import Random

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings

from rewriter.compiler.library import builtin_library
from rewriter.ir.dims import Sym
from rewriter.runtime.executor import Executor
from rewriter.semantics.inference import problems
from rewriter.support.errors import InputError
from rewriter.verify.batch import find_targets
from rewriter.verify.generator.choosing import Chooser, History
from rewriter.verify.generator.drawing import ANY, PatternDrawer, Recipe, draw_op
from rewriter.verify.generator.sizes import Sizes
from rewriter.verify.generator.solver import Solver
from rewriter.verify.generator.strategies import op_cases, rule_cases
from rewriter.verify.generator.style import Conflict, Style
from rewriter.verify.trial import Judge
from tests.fuzz.helpers import load


def cases(body, count, **options):
    target, library = load(body)
    drawer, rng = PatternDrawer(target.rule, library), Random(0)
    for _ in range(count):
        recipe = Recipe.of(rng.choice, drawer.forks)
        case = next(drawer.draw(recipe, rng, **options).cases())
        assert not list(problems(case.model.graph, library.ops))
        yield case


def find(case, name):
    return next(op for op in case.model.walk() if op.name == name)


def test_draws_vary_what_models_vary():
    seen = Counter()
    for case in cases("match: Sub(Relu(a), b)\nrewrite: a", 250):
        graph, sub = case.model.graph, find(case, "onnx.Sub")
        left, right = (value.type.shape for value in sub.operands)
        result = sub.results[0].type
        if None in (left, right):
            seen["unknown rank"] += 1
            continue
        numbers = [a.astype(float).reshape(-1) for feed in case.feeds for a in feed]
        flat = np.concatenate([*numbers, []])
        symbolic = any(isinstance(size, Sym) for size in result.shape)
        facts = {
            "rank 0": result.shape == (),
            "size 0": 0 in result.shape,
            "left stretches": left != result.shape and not symbolic,
            "right stretches": right != result.shape and not symbolic,
            "symbolic": symbolic,
            "resized": len({tuple(a.shape for a in feed) for feed in case.feeds}) > 1,
            "constant": sub.operands[1].const is not None,
            "one value twice": sub.operands[1] is sub.operands[0].op.operands[0],
            "outside user": len(sub.operands[0].uses) > 1,
            "NaN": np.isnan(flat).any(),
            "negative zero": np.signbit(flat[flat == 0]).any(),
            "integer limit": result.dtype == "int32" and -(2**31) in flat,
            result.dtype: True,
            sub.graph.parent.name if sub.graph is not graph else "top": True,
        }
        seen.update({fact: int(holds) for fact, holds in facts.items()})
    assert not [fact for fact, count in seen.items() if not count]
    assert {"unknown rank", "onnx.If", "onnx.Loop", "float16", "float64", "int8"} <= seen.keys()


def test_equalities_on_shapes_are_solved_with_sizes_that_differ():
    body = """
    match: |
      q = Transpose(Reshape(x, **_), perm=[0, 2, 1, 3])
      MatMul(q, k)
    where: |
      x.shape == [q.shape[0], q.shape[2], q.shape[1] * q.shape[3]]
      q.shape[3] % 7 == 0
    rewrite: x
    """
    shapes = [find(case, "onnx.Transpose").results[0].type.shape for case in cases(body, 25)]
    fixed = [shape for shape in shapes if all(type(size) is int for size in shape)]
    assert all(shape[3] % 7 == 0 for shape in fixed)
    assert any(len(set(shape)) == 4 for shape in fixed)


def test_a_constant_per_channel_leaves_the_other_sizes_free():
    body = """
    match: Mul(Relu(x), const(c))
    where: x.rank == 3
    rewrite: Mul(Relu(x), along(per_channel(c, axis=1, rank=3, count=x.shape[1]), 1, 3))
    """
    products = [find(case, "onnx.Mul").operands for case in cases(body, 60)]
    shapes = [sorted(pair, key=lambda v: v.op.name != "onnx.Relu") for pair in products]
    assert (
        sum(c.type.shape[-2:-1] not in ((), (1,)) and x.type.shape[2] != 1 for x, c in shapes) > 9
    )


def test_a_guard_for_one_row_of_a_family_does_not_narrow_the_others():
    body = """
    for: (F, exact) in ((Neg, True), (Abs, False))
    match: F(x)
    where: exact or x.dtype == float16
    rewrite: F(x)
    """
    ops = [op for case in cases(body, 80) for op in case.model.walk() if op.name == "onnx.Neg"]
    assert sum(op.results[0].type.dtype == "float16" for op in ops) < len(ops) / 2


def test_a_near_miss_breaks_the_literal():
    body = "match: Mul(x, scalar(2))\nrewrite: x\nsample: x.rank = 1"
    for case in cases(body, 15, breaking=ANY):
        scalars = [v.const for v in find(case, "onnx.Mul").operands if v.type.shape == ()]
        assert all(tensor.array != 2 for tensor in scalars)


@pytest.mark.parametrize("name", ["Conv", "Reshape", "Gather", "Split", "Slice", "If", "Loop"])
def test_a_drawn_op_is_valid_and_runs(name):
    library, rng = builtin_library(), Random(name)
    for _ in range(8):
        draw = draw_op(library.catalog.find(f"onnx.{name}"), library, rng.randbytes(24))
        *_, case = draw.cases()
        assert not list(problems(case.model.graph, library.ops))
        assert Executor(library.ops).run_graph(case.model.graph, case.feeds[0])


def unknown_sizes(seed):
    return Sizes(Style(largest=4), Chooser(seed, History()), Solver())


def test_an_option_that_seldom_works_is_still_covered():
    history, rng, kept = History(), Random(0), Counter()
    for seed in range(300):
        chooser = Chooser(seed, history)
        odds = {"easy": 1, "hard": 0.1, "hopeless": 0}
        while rng.random() >= odds[option := chooser.pick("name", odds.keys())]:
            chooser.fail()
        chooser.succeed(option)
        kept[option] += 1
    # Plain rejection sampling would keep 27 hard ones, and try the hopeless one 270 times.
    assert kept["hard"] > 45
    assert history.counts[None, "name", "hopeless"].failed < 100


@pytest.mark.parametrize("seed", range(5))
def test_products_are_made_equal(seed):
    sizes = unknown_sizes(seed)
    a, b, c, d, e = (sizes.fresh() for _ in range(5))
    sizes.relate("equal", 2 * a * b, 3 * c * d * e)
    sizes.relate("at_least", a + b, 9)
    sizes.settle()
    a, b, c, d, e = sizes.resolve((a, b, c, d, e))
    assert 2 * a * b == 3 * c * d * e > 0
    assert a + b >= 9


def test_sizes_that_cannot_be_equal_conflict():
    sizes = unknown_sizes(0)
    sizes.relate("equal", 2 * sizes.fresh(), 7)
    with pytest.raises(Conflict):
        sizes.settle()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("x = flots(0, 1)", "did you mean 'floats'"),
        ("x = floats(least=0)", "it takes (min, max)"),
        ("z.rank = 2", "'z' is not bound"),
        ("x.size = 2", "cannot assign"),
    ],
)
def test_a_mistake_in_a_sample_is_located(line, cause):
    with pytest.raises(InputError) as raised:
        next(cases(f"match: Relu(x)\nrewrite: x\nsample: {line}", 1))
    assert cause in str(raised.value)
    assert raised.value.span.line == 6


def test_the_strategies_give_cases_to_other_tests():
    library = builtin_library()
    [target] = find_targets(library, ["drop-identity-transpose"])
    judge = Judge(library.compiled(*target), target.rule.name, library.ops)
    hits, misses = (rule_cases(target.rule, library, breaking) for breaking in ("", ANY))

    @settings(max_examples=15, derandomize=True, database=None, deadline=None,
              suppress_health_check=list(HealthCheck))  # fmt: skip
    @given(hits, misses, op_cases(library.catalog.find("onnx.Transpose"), library))
    def check(hit, miss, lone):
        for case, is_identity in ((hit, True), (miss, False)):
            [perm] = [op.params["perm"] for op in case.model.walk() if op.name == "onnx.Transpose"]
            assert (list(perm) == sorted(perm)) == is_identity
        assert not judge(hit, target.rule.promise).failure
        assert any(op.name == "onnx.Transpose" for op in lone.model.walk())

    check()
