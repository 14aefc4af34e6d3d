"""What `rewriter codegen` says of rules that parse, but are wrong."""

import json

import pytest

from rewriter.cli.main import main
from rewriter.compiler.checks import trees, warnings
from rewriter.compiler.library import Library
from rewriter.rewrite.pipeline import Schedule, Selection
from rewriter.support.errors import InputError
from tests.core.helpers import library_of, rule


def rules(*texts):
    """One file, whose rules are named r0, r1 and so on."""
    bodies = (text.replace("rules:\n  r:", f"  r{i}:") for i, text in enumerate(texts))
    return "\n".join(["rules:", *bodies])


def error_of(*files):
    with pytest.raises(InputError) as caught:
        Schedule(library_of(*files), Selection(only=True))
    assert caught.value.hint
    return caught.value


def warnings_of(*files):
    library = library_of(*files)
    Schedule(library, Selection(only=True))
    return [problem.cause for problem in warnings(library)]


@pytest.mark.parametrize(
    ("text", "excerpt", "cause"),
    [
        (rule("Concat(*xs, axis=0)", "Relu(xs)"), "xs", "a list of values"),
        (rule("Cast(x, to=t)", "Add(x, t)"), "t", "this is text"),
        (rule("Conv(x, w, **conv)", "Add(x, conv)"), "conv", "a set of attributes"),
        (rule("Add(x, y)", "Transpose(x, perm=y)"), "y", "this is a value"),
        (rule("Relu(x)", "LeakyRelu(x, alpha=Neg(x))"), "Neg(x)", "a new op"),
        (rule("Transpose(x, perm=p)", "Softmax(x, axis=p)"), "p", "takes a number"),
        (rule("Relu(x)", 'LeakyRelu(x, alpha="big")'), '"big"', "not a number"),
        (rule("Softmax(x, axis=0.5)", "x"), "0.5", "not an integer"),
        (rule('Gelu(x, approximate="none" | "fast")', "x"), '"fast"', "not one of"),
        (rule("Relu(x)", "Transpose(x, perm=[0, 0])"), "[0, 0]", "not a permutation"),
        (rule("Not(Sqrt(x))", "x"), "Sqrt(x)", "where bool is needed"),
        (rule("Less(a, b)", "Sub(a, b)"), "Sub(a, b)", "the replacement is number"),
        (rule("Where(c, Exp(a), b)", "Mul(c, b)"), "c", "is bool"),
        (rule("Sqrt(x)", "x", where="x.dtype == int64"), "x.dtype == int64", "is float"),
        (rule("Abs(x)", "x", where="x.dtype == float"), "x.dtype == float", "never holds"),
        (rule("Abs(x)", "x", where="x.dtype != float"), "x.dtype != float", "always holds"),
        (rule("Softmax(x, axis=a)", "x", where="a.shape == [1]"), "a.shape", "no 'shape'"),
        (rule("Mul(x, splat(k))", "x", where="k.rank == 0"), "k.rank", "no 'rank'"),
        (rule("Add(x, x)", "Relu(x) * 2"), "Relu(x)", "needs a constant"),
    ],
)
def test_a_type_error_names_its_place(text, excerpt, cause):
    error = error_of(text)
    assert cause in error.cause
    assert error.span.excerpt == excerpt


@pytest.mark.parametrize(
    "text",
    [
        rule("LeakyRelu(x, alpha=a)", "Max(x, Mul(x, a))"),
        rule("Mul(Relu(x), const(k))", "LeakyRelu(x, alpha=k)"),
        rule("Reshape(Relu(x), target)", "Relu(Reshape(x, shape=target))"),
        rule("Identity(Not(x) | Sqrt(x))", "x"),
        rule("Where(c, unread, b)", "b"),
        rule("Transpose(x, perm=p)", "x", where="all([p.rank > 0 for p in [x]])"),
    ],
)
def test_what_only_looks_wrong_passes(text):
    assert warnings_of(text) == []


def test_unused_names_are_warnings():
    text = rule("Add(x, const(c))", "t = Neg(x)\nSub(x, k)", let="k = -c\nm = c\n_, _ = c.shape")
    assert sorted(warnings_of(text)) == ["'m' is never used", "'t' is never used"]


NEGATED = rule("Add(a, Neg(b))", "Sub(a, b)")
FLOATS = "x.dtype in float"


@pytest.mark.parametrize(
    ("first", "second", "cause"),
    [
        (NEGATED, rule("Add(Neg(y), x)", "Sub(x, y)"), "'r1' is a duplicate of 'r0'"),
        (NEGATED, rule("Add(x, Neg(y))", "Neg(Sub(y, x))", where=FLOATS), "'r1' is shadowed"),
        (
            rule("Relu(Relu(Relu(x)))", "Abs(x)"),
            rule("Relu(Relu(x))", "Relu(x)", priority=1),
            "'r0' is shadowed by 'r1'",
        ),
        (
            rule("F(x, const(_))", "x", for_="F in (Mul, Div)", where=FLOATS),
            rule("Div(x, scalar(1) | splat(2))", "Neg(x)", where=f"x.rank > 1 and {FLOATS}"),
            "'r1' is shadowed by 'r0'",
        ),
        (
            rule("Softmax(x, **_)", "x"),
            rule("Softmax(x, axis=1)", "Neg(x)"),
            "'r1' is shadowed by 'r0'",
        ),
    ],
)
def test_a_rule_that_can_never_fire_is_an_error(first, second, cause):
    assert cause in error_of(rules(first, second)).cause


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (rule("Add(x, Neg(y))", "Sub(x, y)", where=FLOATS), NEGATED),
        (rule("Relu(x)", "Abs(x)"), rule("Relu(Neg(x))", "Neg(x)")),
        (rule("Add(a, Neg(b))", "Sub(a, b)", shared="never"), NEGATED.replace("Sub", "Mul")),
        (rule("Mul(x, Sigmoid(x))", "Swish(x)"), rule("Mul(x, Sigmoid(x))", "Relu(x)")),
        (rule("pd.relu(x)", "Relu(x)"), rule("pd.relu(x)", "Max(x, 0)")),
        (rule("Add(x, x)", "Mul(x, 2)"), rule("Add(x, y)", "Sum(x, y)")),
        (rule("Add(x, splat(0))", "x"), rule("Add(x, splat(-0.0))", "x")),
        (rule("Softmax(x)", "x"), rule("Softmax(x, axis=a)", "x")),
        (rule("Conv(x, w)", "x"), rule("Conv(x, w, optional(b))", "x")),
        (rule("Reshape(x, shape=s)", "x"), rule("Reshape(x, s)", "x")),
    ],
)
def test_a_rule_that_may_pass_up_a_match_shadows_nothing(first, second):
    assert warnings_of(rules(first, second)) == []


def test_duplicates_are_found_across_files_but_not_against_the_built_in_rules():
    assert warnings_of(NEGATED) == []
    error = error_of(NEGATED, NEGATED.replace("  r:", "  again:"))
    assert "duplicate" in error.cause
    assert error.span.file == "r1.yaml"


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ([NEGATED, rule("Sub(x, y)", "Add(Neg(y), x)")], "'r0' is undone by 'r1'"),
        ([rule("Sub(x, y)", "Add(x, Neg(y))", where=FLOATS), NEGATED], "'r0' is undone by 'r1'"),
        ([rule(f"{a}(x)", f"{b}(x)") for a, b in (("Sin", "Cos"), ("Cos", "Tan"), ("Tan", "Sin"))],
         "then 'r2'"),
        ([rule("Add(x, y)", "Add(y, x)")], "matches its own result"),
        ([rule("Relu(x)", "Abs(Relu(x))")], "matches its own result"),
        ([rule("Mul(x, const(k))", "Neg(Mul(x, -k))")], "matches its own result"),
    ],
)  # fmt: skip
def test_loops_are_warnings(texts, cause):
    [found] = warnings_of(rules(*texts))
    assert cause in found


def test_guards_can_keep_opposite_rules_apart():
    there = rule("Sub(x, y)", "Add(x, Neg(y))", where=FLOATS)
    back = rule("Add(x, Neg(y))", "Sub(x, y)", where="x.dtype in integer")
    assert warnings_of(rules(there, back)) == []


def test_comparisons_grow_with_the_rules_and_not_with_their_pairs(monkeypatch):
    compared = []
    monkeypatch.setattr(trees, "matches", lambda variant, *_: compared.append(variant) or ())
    warnings(library_of(rules(*(rule(f"Mul(x, splat({n}))", "x") for n in range(200)))))
    assert 200 <= len(compared) <= 600


def test_codegen_prints_warnings_and_fails_on_them_only_if_asked(tmp_path, capsys):
    path = tmp_path / "swap.yaml"
    path.write_text(rule("Add(x, y)", "Add(y, x)"))
    command = ["codegen", str(path), "-o", str(tmp_path / "out")]
    assert main(command) == 0
    assert f"warning: {path}:2:3: 'r' matches its own result" in capsys.readouterr().err
    assert main([*command, "--strict", "--json"]) == 1
    assert json.loads(capsys.readouterr().out)["warnings"][0]["location"] == f"{path}:2:3"


@pytest.mark.slow
def test_the_built_in_rules_give_no_warning():
    assert list(map(str, warnings(Library()))) == []
