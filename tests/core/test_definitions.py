"""`define` and `defaults`."""

import textwrap

import pytest

from rewriter.support.errors import InputError
from rewriter.support.files import data_folder
from tests.core.helpers import Run, floats, library_of, rule

TWICE = """g (float[3] x) => (float[3] y) {
    s = Sigmoid(x)  a = Mul(x, s)  t = Sigmoid(a)  y = Mul(t, a) }"""


def defined(text, *rest):
    return "\n".join(["define:", textwrap.indent(textwrap.dedent(text), "  "), *rest])


def loaded(*texts):
    library = library_of(*texts)
    return library.catalog.load(library.sources[-1]).rules


def test_each_call_has_names_of_its_own():
    text = defined(
        """
        gated(F, value): |
          x = F(value)
          Mul(value, x)
        half(x): Mul(x, Add(Mul(Tanh(Mul(x, 0.5)), 0.5), 0.5))
        """,
        rule(
            "a = gated(F, x)\ngated(F, a)", "half(half(x))", for_="F in (Sigmoid,)", shared="allow"
        ),
    )
    run = Run(TWICE, text)
    assert run.ops.count("Tanh") == 2 and run.agrees(x=floats(3))


def test_a_wildcard_that_is_read_twice_is_one_value():
    text = defined("square(x): Mul(x, x)", rule("Abs((y := square(_)))", "y"))
    graph = "g (float[3] a, float[3] b) => (float[3] y) { m = Mul(a, %s)  y = Abs(m) }"
    assert [Run(graph % other, text).ops for other in "ab"] == [["Mul"], ["Mul", "Abs"]]


def test_a_named_guard_is_a_guard_for_each_line():
    guard = """
        small(x, most=4): |
          sizes = [n for n in x.shape]
          x.rank == 1
          max(sizes) <= most
        """
    (found,) = loaded(defined(guard, rule("Relu(n)", "n", where="small(n)")))
    assert [g.text for g in found.guards] == ["n.rank == 1", "max([n_2 for n_2 in n.shape]) <= 4"]
    assert [guard.span.line for guard in found.guards] == [5, 6]


def test_files_share_definitions_by_dialect():
    theirs = "dialect: pd\n" + defined("twice(x): relu(relu(x))")
    (found,) = loaded(theirs, rule("pd.twice(x)", "pd.relu(x)"))
    assert found.match[0].text == "pd.relu(pd.relu(x))"


def test_defaults_yield_to_the_rule():
    text = "defaults:\n  shared: never\n  exact: bits\n" + rule("Neg(Neg(x))", "x", exact="value")
    (found,) = loaded(text)
    assert (found.shared, str(found.promise)) == ("never", "value")
    assert found.source.endswith("exact: value\n  shared: never")


DOUBLING = "\n".join(["f0(x): Neg(x)", *(f"f{i + 1}(x): f{i}(f{i}(x))" for i in range(40))])


@pytest.mark.parametrize(
    ("definitions", "match", "cause"),
    [
        ("f(x): Neg(g(x))\ng(x): f(x)", "f(x)", "r0.yaml:3.*defined in terms of itself"),
        ("f(x): Neg(x)", "f(x, y)", "f: too many positional"),
        ("f(x): Add(x, x)", "f(Neg(y))", "reads 'x' more than once"),
        ("f(x): Nge(x)", "f(x)", "r0.yaml:2.*unknown op 'Nge'"),
        ("f(x): y = Neg(x)", "f(x)", "must end with a bare expression"),
        ("f(x, x): Neg(x)", "f(x)", "a name of its own"),
        ("f(x.rank): Neg(x)", "f(x)", "a name of its own"),
        ("f: Neg(x)", "f(x)", r"name\(parameters\)"),
        ("f(x): Neg(x)\nf(y): Abs(y)", "f(x)", "already defined"),
        (DOUBLING, "f40(x)", "expand too far"),
    ],
)
def test_a_bad_definition_is_named(definitions, match, cause):
    with pytest.raises(InputError, match=cause):
        loaded(defined(definitions, rule(match, "x")))


def test_a_rule_reads_the_names_inside_a_named_pattern():
    text = defined(
        "scaled(x): Mul(x, splat(factor))\ngrows(y): y.factor > 1",
        rule("t = scaled(x)\ny = scaled(t)", "Mul(x, t.factor * y.factor)", where="grows(y)"),
    )
    graph = "g (float[3] x) => (float[3] y) <float a = {3}, float b = {%s}> "
    graph += "{ t = Mul(x, a)  y = Mul(t, b) }"
    run = Run(graph % 2, text)
    assert run.ops == ["Mul"] and run.agrees(x=floats(3))
    assert Run(graph % 0.5, text).ops == ["Mul", "Mul"]
    with pytest.raises(InputError, match="unknown field 'fctor'"):
        loaded(text.replace("t.factor", "t.fctor"))


def test_an_op_calls_the_definitions_of_its_file():
    text = defined(
        "twice(x): onnx.Add(x, x)\nis_small(n): n < 4",
        "dialect: mine",
        "ops:\n  double:\n    operands:\n      x: float32[n]\n    where: is_small(n)",
        "    results:\n      y: float32[n]\n    semantics: twice(x)",
        rule("onnx.Mul(x, splat(2))", "double(x)"),
    )
    graph = "g (float[{0}] x) => (float[{0}] y) <float k = {{2}}> {{ y = Mul(x, k) }}"
    run = Run(graph.format(3), text)
    assert run.ops == ["double"] and run.agrees(x=floats(3))
    assert Run(graph.format(4), text).ops == ["Mul"]


def test_a_copy_of_a_built_in_op_needs_no_copy_of_the_definitions_that_it_calls():
    text = (data_folder("rules") / "onnx" / "ops" / "windows.yaml").read_text(encoding="utf-8")
    copy = text[text.index("ops:\n") : text.index("  ConvTranspose:")]
    assert "overhang(" in copy
    graph = "g (float[1,1,4] x, float[1,1,2] w) => (float[1,1,3] y) { y = Conv(x, w) }"
    assert Run(graph, copy + rule("Conv(x, w)", "Slice(x, [0], [3], [2])")).ops == ["Slice"]
