"""Wrong rules are refuted, their corrected forms are proved, and nothing else is called a proof."""

import json

import pytest

from rewriter.cli.main import main
from rewriter.compiler.library import Library
from rewriter.verify import batch
from rewriter.verify.proof import prover
from rewriter.verify.proof.prover import ProofOptions, prove_rule
from tests.core.helpers import library_of, rule

FLOAT = "x.dtype == float32"
SPARES_ONE = "Where(Equal(x, scalar(k)), x, Abs(x))"
SAME = f"{FLOAT}\ny.shape == x.shape"


def prove(text, instances=4, **options):
    library = library_of(text)
    [target] = batch.find_targets(library)
    return prove_rule(target, library, ProofOptions(instances, folder=None, **options))


def pair(match, wrong, right, **keys):
    return rule(match, wrong, **keys), rule(match, right, **keys)


def guarded(match, rewrite, where, missing):
    return rule(match, rewrite, where=where), rule(match, rewrite, where=f"{where}\n{missing}")


PAIRS = {
    "operand order": pair("Neg(Sub(x, b))", "Sub(x, b)", "Sub(b, x)"),
    "folded constant": pair(
        "Mul(Add(x, const(a)), const(b))",
        "Add(Mul(x, b), a + b)",
        "Add(Mul(x, b), a * b)",
        where=FLOAT,
    ),
    "symbolic attribute": pair(
        "Neg(Gemm(x, w, alpha=a))", "Gemm(x, w, alpha=-abs(a))", "Gemm(x, w, alpha=-a)", where=FLOAT
    ),
    "sign of a constant": guarded(
        "Relu(Mul(x, scalar(k)))", "Mul(Relu(x), k)", FLOAT, "0 < k < inf"
    ),
    "one value of a constant": pair(
        "Add(Neg(x), scalar(k))", "Sub(k if k != 1234.5 else 0, x)", "Sub(k, x)", where=FLOAT
    ),
    "one value of an input": (
        rule(SPARES_ONE, "Abs(x)", where=f"{FLOAT}\nk < -77", exact="value"),
        rule(SPARES_ONE, "Abs(x)", where=f"{FLOAT}\nk > 77", exact="value"),
    ),
    "truncation": (
        rule("Mul(Div(x, scalar(2)), scalar(2))", "x", where="x.dtype == int32"),
        rule("Mul(Div(x, scalar(2)), scalar(2))", "x", where=FLOAT),
    ),
    "wrapping": (
        rule("Max(Add(x, scalar(1)), x)", "Add(x, 1)", where="x.dtype == int64"),
        rule("Sub(Add(x, scalar(1)), x)", "Add(Sub(x, x), 1)", where="x.dtype == int64"),
    ),
    "narrowing": (
        rule("Cast(Cast(x, to=float16), to=float32)", "x", where=FLOAT, exact="value"),
        rule("Cast(Cast(x, to=float64), to=float32)", "x", where=FLOAT, exact="value"),
    ),
    "smaller domain": pair(
        "Sqrt(Mul(x, x))", "Mul(Sqrt(x), Sqrt(x))", "Abs(x)", where=FLOAT
    ),
    "domain under a branch": pair(
        "y = Where(Greater(x, scalar(0)), Exp(Log(x)), x)", "Exp(Log(x))", "x", where=SAME
    ),
    "exponentials": pair(
        "Tanh(x)",
        "Sub(Mul(Sigmoid(x), 2), 1)",
        "Sub(Mul(Sigmoid(Mul(x, 2)), 2), 1)",
        where=FLOAT,
    ),
    "axioms": pair("Relu(Erf(x))", "Erf(Abs(x))", "Erf(Relu(x))", where=FLOAT),
    "permutation": pair(
        "Transpose(Transpose(x, perm=p), perm=q)",
        "Transpose(x, perm=[q[i] for i in p])",
        "Transpose(x, perm=[p[i] for i in q])",
        where="x.shape == [2, 2, 2]\np == [1, 0, 2]\nq == [0, 2, 1]",
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", PAIRS)
def test_a_wrong_rule_is_refuted_and_its_correction_proved(name):
    wrong, right = map(prove, PAIRS[name])
    assert (wrong.status, right.status) == ("refuted", "proved"), (wrong.message, right.message)
    assert wrong.counterexample
    assert right.instances > 0
    assert right.fixed == []


@pytest.mark.parametrize("name", PAIRS)
def test_the_proof_itself_rejects_a_wrong_rule(name, monkeypatch):
    """With runs on numbers made blind, the verdict rests on the terms alone."""
    monkeypatch.setattr("rewriter.verify.oracle.Oracle.compare", lambda *_: None)
    assert prove(PAIRS[name][0]).status in ("unknown", "unsupported")


def test_a_difference_too_small_to_run_into_is_no_proof():
    proof = prove(rule("Exp(x)", "Mul(Exp(x), 1.000000000000001)", where="x.dtype == float64"))
    assert proof.status == "unknown"


@pytest.mark.parametrize(
    "text",
    [
        rule("Relu(x)", "Neg(x)", where="x.rank < 0"),
        rule("Relu(x)", "Neg(x)", where="x.size == 0"),
        rule("Log(Neg(Exp(x)))", "Log(Neg(Cosh(x)))"),
    ],
)
def test_a_vacuous_run_is_no_proof(text):
    assert prove(text, instances=2).status == "unsupported"


def test_a_partial_run_is_no_proof(monkeypatch):
    assert prove(PAIRS["operand order"][1], seconds=0).message == "it ran out of time"
    unreachable = rule("Sum(*xs) | Concat(*xs, axis=7)", "Sum(*xs)", where="xs[0].rank < 4")
    assert "no instance within the bounds takes" in prove(unreachable).message
    monkeypatch.setattr(prover, "STEPS", 300)
    proof = prove(PAIRS["sign of a constant"][1])
    assert (proof.status, proof.instances) == ("unsupported", 0)
    assert proof.skipped > 0


def test_the_report_names_what_kept_its_numbers():
    proof = prove(rule("Gather(Neg(x), i, axis=a)", "Neg(Gather(x, i, axis=a))"))
    assert proof.fixed
    assert all(what.startswith("int") for what in proof.fixed)


def test_a_counterexample_replays(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.yaml").write_text(PAIRS["one value of a constant"][0])
    assert main(["prove", "r.yaml", "--json"]) == 1
    [proof] = json.loads(capsys.readouterr().out)["rules"]
    assert "1234.5" in proof["counterexample"]
    assert main(["fuzz", "r.yaml", "--replay", proof["saved"]]) == 1


def test_what_holds_only_over_the_reals_is_refuted():
    text = rule("Not(Less(a, b))", "GreaterOrEqual(a, b)", exact="bits")
    assert "nan" in prove(text, instances=12).counterexample


def test_the_report_states_its_bounds(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["prove", "--rule", "merge-transposes", "--instances", "3", "--strict"]) == 0
    out = capsys.readouterr().out
    assert all(words in out for words in ("all sizes, any rank", "NaN", "1 proved"))


def test_strict_rejects_what_holds_on_a_sample(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ["prove", "--rule", "flatten-extremes", "--instances", "3", "--no-fuzz"]
    assert (main(command), main([*command, "--strict"])) == (0, 1)
    out = capsys.readouterr().out
    assert all(words in out for words in ("instances, up to rank", "0 proved, 1 bounded"))


@pytest.mark.parametrize(
    "name",
    ["fold-batchnorm", "fuse-layer-norm", "fuse-gelu", "spell-mish", "merge-clips", "de-morgan"],
)
@pytest.mark.slow
def test_built_in_rules_hold_with_open_constants(name):
    library = Library()
    [target] = batch.find_targets(library, [name])
    proof = prove_rule(target, library, ProofOptions(2, seconds=2, folder=None))
    assert proof.status in ("proved", "bounded"), proof.message
    assert proof.fixed == []
