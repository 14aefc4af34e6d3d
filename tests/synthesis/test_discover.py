import json
from pathlib import Path

import numpy as np
import pytest

from rewriter import formats
from rewriter.cli.main import main
from rewriter.compiler.library import Library
from rewriter.rewrite.pipeline import Schedule
from rewriter.semantics.inference import infer_graph
from rewriter.synthesis.drafts import HEADER, Draft, Family
from rewriter.synthesis.enumeration import Enumeration
from rewriter.synthesis.miniature import miniature
from rewriter.synthesis.pieces import Piece, completed, ranked_pieces
from rewriter.synthesis.terms import Term

LIBRARY = Library()


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with np.errstate(all="ignore"):
        yield


def saved(signature, body):
    head = '<ir_version: 10, opset_import: ["" : 21]>'
    Path("m.onnxtxt").write_text(f"{head}\ng {signature} {{\n{body}\n}}")
    return "m.onnxtxt"


def loaded(signature, body):
    model = formats.load(saved(signature, body), LIBRARY.ops)
    infer_graph(model.graph, LIBRARY.ops)
    return model


def test_costly_pieces_come_first_each_after_its_parts_and_once():
    model = loaded(
        "(float[4] a, float[9,900] b, float[70,30] c)"
        " => (float[4] x, float[9,900] y, float[70,30] z)",
        "x = Abs(a) t = Neg(b) y = Relu(t) u = Neg(c) z = Relu(u)",
    )
    ranked = ranked_pieces([model], LIBRARY.catalog, Schedule(LIBRARY).target, LIBRARY.ops)
    names = [" ".join(op.name[5:] for op in piece.ops) for piece in ranked.values()]
    assert names == ["Neg", "Relu", "Neg Relu", "Abs"]


def test_a_piece_shrinks_and_its_reshape_stays_valid():
    model = loaded(
        "(float[B,197,768] x) => (float[B,12,197,64] y) <int64[4] s = {0, 197, 12, 64}>",
        "t = Reshape(x, s) y = Transpose<perm=[0,2,1,3]>(t)",
    )
    small = miniature(Piece(model.graph.body(), LIBRARY.catalog), LIBRARY.ops)
    assert small.elements() <= 2000 and small.runs[0][small.result].ndim == 4


@pytest.mark.parametrize(
    ("signature", "body", "rewrite"),
    [
        (
            "(float[2,3,4] x) => (float[4,3,2] y)",
            "t = Transpose<perm=[1,0,2]>(x) y = Transpose<perm=[2,0,1]>(t)",
            "Transpose(x, perm=[perm[i] for i in perm2])",
        ),
        (
            "(float[N,2] x) => (float[N,2] y) <float[2] a = {2, 3}, float[2] b = {5, 7}>",
            "t = Mul(x, a) y = Div(t, b)",
            "Mul(x, w / w2)",
        ),
        ("(float[8] a, float[8] b) => (float[8] y)", "t = Neg(b) y = Add(a, t)", "Sub(x2, x)"),
    ],
)
def test_equivalents_are_spelled_in_the_names_of_the_pattern(signature, body, rewrite):
    piece = Piece(loaded(signature, body).graph.body(), LIBRARY.catalog)
    ops = [LIBRARY.catalog.find(name) for name in ("onnx.Sub", "onnx.Max")]
    levels = Enumeration(miniature(piece, LIBRARY.ops), ops, lambda: False).levels()
    assert next(levels) == []
    spelled = [Draft(piece, term).rewrite(term, set()) for term in next(levels)]
    assert rewrite in spelled and not any(text.startswith("Max") for text in spelled)


def test_no_equivalent_turns_an_infinity_into_nan():
    model = loaded("(float[8] x) => (float[8] y) <float z = {0}>", "t = Min(x, z) y = Relu(t)")
    piece, ops = Piece(model.graph.body(), LIBRARY.catalog), [LIBRARY.catalog.find("onnx.Mul")]
    small = miniature(piece, LIBRARY.ops)
    _, terms, _ = Enumeration(small, ops, lambda: False).levels()
    assert "onnx.Mul" in [term.op for term in terms]
    assert "onnx.Mul" not in [term.op for term in terms if small.keeps_masks(term)]


def test_no_equivalent_drops_a_check_for_nan():
    model = loaded(
        "(float[8] x) => (float[8] y) <float z = {0}>", "t = IsNaN(x) y = Where(t, z, x)"
    )
    small = miniature(Piece(model.graph.body(), LIBRARY.catalog), LIBRARY.ops)
    assert small.agrees(Term("x")) and not small.keeps_masks(Term("x"))


def test_new_weights_are_solved_for_with_an_operand_that_the_model_lacks():
    model = loaded(
        "(float[N,2,5] x) => (float[N,2,4] y)"
        " <float[2,2,2] w = {1, 2, 3, 4, 5, 6, 7, 8}, float[2] g = {1, 2}, float[2] b = {3, 4},"
        " float[2] m = {5, 6}, float[2] v = {7, 8}>",
        "t = Conv(x, w) y = BatchNormalization(t, g, b, m, v)",
    )
    piece, added = completed(Piece(model.graph.body(), LIBRARY.catalog), LIBRARY.ops)
    (term,) = Enumeration(miniature(piece, LIBRARY.ops, generic=True), (), lambda: False).solved
    assert added == {"w2"}
    assert term.operands[2][1].text == "(w2 - w5) * w3 / sqrt(w6 + epsilon) + w4"


def test_a_family_has_a_column_for_the_sign_of_a_constant():
    model = loaded(
        "(float[4] x) => (float[4] y) <float[4] a = {1, 2, 3, 4}, float[4] b = {5, 6, 7, 8}>",
        "t = Add(a, x) y = Add(t, b)",
    )
    piece = Piece(model.graph.body(), LIBRARY.catalog)
    term = Term("", "onnx.Add", (("", Term("x")), ("", Term("w + w2"))))
    family = Family(("y",), (("onnx.Add", "1"), ("onnx.Sub", "-1")), "sign", "w2")
    assert Draft(piece, term, families=(family,)).text("r").splitlines()[1:4] == [
        "    for: (F, sign) in ((Add, 1), (Sub, -1))",
        "    match: F(Add(x, const(w)), const(w2))",
        "    rewrite: Add(x, w + (sign * w2))",
    ]


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("rules:\n", [], "a file that discover did not write"),
        (f"{HEADER}rules:\n", ["--rules", "out.yaml"], "rules that this run reads"),
    ],
)
def test_no_file_of_the_users_is_replaced(text, options, cause, capsys):
    Path("out.yaml").write_text(text)
    assert main(["discover", "m.onnx", "-o", "out.yaml", *options]) == 2
    assert cause in capsys.readouterr().err and Path("out.yaml").read_text() == text


def test_a_run_that_is_out_of_time_writes_a_usable_file(capsys):
    model = saved("(float[4] x) => (float[4] y)", "y = Exp(x)")
    assert main(["discover", model, "-o", "out.yaml", "--minutes", "1e-9", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["searched"], report["pieces"], report["rules"]) == (0, 1, [])
    assert main(["optimize", model, "-o", "o.onnx", "--rules", "out.yaml"]) == 0


@pytest.mark.slow
def test_a_disabled_rule_is_found_again_and_an_enabled_one_is_not(capsys):
    model = saved(
        "(float[N,30,40] x) => (float[40,N,30] y)",
        "t = Transpose<perm=[1,0,2]>(x) y = Transpose<perm=[2,1,0]>(t)",
    )
    assert main(["discover", model, "-o", "out.yaml"]) == 0
    assert "0 rules" in capsys.readouterr().out
    assert main(["discover", model, "-o", "out.yaml", "--disable", "merge-transposes"]) == 0
    text = Path("out.yaml").read_text()
    assert "rewrite: Transpose(x, perm=[perm[i] for i in perm2])" in text and "where" not in text
    assert main(["fuzz", "out.yaml", "--seed", "5"]) == 0


@pytest.mark.slow
def test_rules_are_found_in_a_dialect_of_the_users(capsys):
    def op(name, formula):
        ports = "    operands:\n      x: T[*shape]\n    results:\n      y: T[*shape]\n"
        return f"  {name}:\n    types:\n      T: float\n{ports}    formula: {formula}\n"

    Path("ops.yaml").write_text(f"dialect: my\nops:\n{op('two', 'x * 2')}{op('four', 'x * 4')}")
    Path("m.mlir").write_text(
        "func @main(%x: tensor<8xf32>) {\n%t = my.two(%x)\n%y = my.two(%t)\n"
        "infrt.return %y : tensor<8xf32>\n}"
    )
    assert main(["discover", "m.mlir", "-o", "out.yaml", "--rules", "ops.yaml"]) == 0
    assert "match: my.two(my.two(x))\n    rewrite: my.four(x)" in Path("out.yaml").read_text()
    assert main(["fuzz", "ops.yaml", "out.yaml", "--seed", "5"]) == 0
