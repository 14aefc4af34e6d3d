import codecs

import pytest

from rewriter.lang.sources import Source
from rewriter.support.errors import InputError
from rewriter.synthesis.editing import edited, spelled_out, write_back

HEAD = "# Mine.\nrules:\n  one:  # the first\n"
TAIL = "\n  # The next.\n  two:\n    match: Neg(Neg(x))\n    rewrite: x"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "    match: Abs(x)  # why\n    # How.\n    rewrite: x\n",
            "    match: y = Abs(x)  # why\n    where: y.rank > 0\n    # How.\n    rewrite: x\n"
            "    exact: value\n",
        ),
        (
            "    exact: bits # sure\n    match: 'Abs(x)'\n    where: x.rank < 3 # é\n"
            "    rewrite: x\n",
            "    exact: value # sure\n    match: y = Abs(x)\n    where: | # é\n      x.rank < 3\n"
            "      y.rank > 0\n    rewrite: x\n",
        ),
        (
            "    match: |  # two\n        t = Neg(x)\n\n        (Abs(t)\n         | Relu(t))\n"
            "    where: |-\n     # Small.\n     x.rank < 3\n\n    rewrite: |\n      x\n",
            "    match: |  # two\n        t = Neg(x)\n\n        y = (Abs(t)\n         | Relu(t))\n"
            "    where: |-\n     # Small.\n     x.rank < 3\n     y.rank > 0\n\n"
            "    rewrite: |\n      x\n    exact: value\n",
        ),
        (
            "    {match: Abs(x), rewrite: x}\n",
            '    {match: "y = Abs(x)", where: "y.rank > 0", rewrite: x, exact: "value"}\n',
        ),
        (
            "    match: Abs(x)\n    where:\n    rewrite: x\n",
            "    match: y = Abs(x)\n    where: y.rank > 0\n    rewrite: x\n    exact: value\n",
        ),
    ],
)
def test_only_the_changed_keys_differ(before, after):
    source = Source.of_text(HEAD + before + TAIL)
    assert edited(source, "one", ["y.rank > 0"], "value", "y").text == HEAD + after + TAIL


def test_a_guard_that_yaml_would_misread_goes_into_a_block():
    text = edited(Source.of_text(HEAD + "    match: x" + TAIL), "two", ["[1] == x.shape"]).text
    assert text.endswith("    where: |\n      [1] == x.shape\n    rewrite: x")


@pytest.mark.parametrize("rule", ["one", "two"])
def test_a_rule_that_shares_its_text_is_refused(rule):
    text = "rules:\n  one: &both\n    match: Abs(x)\n    rewrite: x\n  two: *both\n"
    with pytest.raises(InputError, match="cannot be changed alone"):
        edited(Source.of_text(text), rule, ["x.rank > 0"])
    assert edited(spelled_out(Source.of_text(text)), rule, ["x.rank > 0"]).text.count("rank") == 1


SHARING = "rules:\n  one:\n    match: {}\n    rewrite: x\n  two:\n    match: {}\n    rewrite: x\n"
OWNER, ALIAS = "Abs(x)\n    where: &g x.rank < 3  # few", "Neg(x)\n    where: *g  # too"
BOTH = "where: |  # {}\n      x.rank < 3\n      x.size > 0"


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("two", (OWNER, ALIAS), (OWNER, "Neg(x)\n    " + BOTH.format("too"))),
        (
            "one",
            (OWNER, ALIAS),
            ("Abs(x)\n    " + BOTH.format("few"), "Neg(x)\n    where: &g x.rank < 3  # too"),
        ),
        (
            "one",
            ("Abs(x)\n    where: &g |\n      a\n      b", ALIAS),
            (
                "Abs(x)\n    where: |\n      a\n      b\n      x.size > 0",
                "Neg(x)\n    where: &g |  # too\n      a\n      b",
            ),
        ),
        (
            "one",
            (OWNER, "Neg(x)"),
            ("Abs(x)\n    " + BOTH.format("few").replace("|", "&g |"), "Neg(x)"),
        ),
        ("two", ("&m Abs(x)", "*m"), ("&m Abs(x)", "*m\n    where: x.size > 0")),
    ],
)
def test_a_key_that_shares_its_text_changes_alone(rule, before, after):
    source = Source.of_text(SHARING.format(*before))
    assert edited(source, rule, ["x.size > 0"]).text == SHARING.format(*after)


def test_line_endings_and_the_byte_order_mark_stay(tmp_path):
    path = tmp_path / "my.yaml"
    path.write_bytes(codecs.BOM_UTF8 + b"a: 1\r\n")
    write_back(Source(path, "my", "my.yaml"), "a: 1\nb: 2\n")
    assert path.read_bytes() == codecs.BOM_UTF8 + b"a: 1\r\nb: 2\r\n"


def test_a_file_that_changed_during_the_search_is_left_alone(tmp_path):
    path = tmp_path / "my.yaml"
    path.write_text("a: 2\n")
    with pytest.raises(InputError, match="changed meanwhile"):
        write_back(Source(path, "my", "my.yaml", "a: 1\n"), "a: 3\n")
    assert path.read_text() == "a: 2\n"
