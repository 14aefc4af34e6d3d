"""The default fuzz run against rules that a model wrote without sight of the generator."""

from functools import cache
from pathlib import Path

import pytest

from rewriter.compiler.library import Library
from rewriter.verify.batch import find_targets
from rewriter.verify.fuzzing import FuzzOptions, fuzz_rule
from tests.core.helpers import library_of, rule


@cache
def library(stem):
    return Library([Path(__file__).with_name(f"{stem}.yaml")])


def names(stem):
    return [target.rule.name for target in find_targets(library(stem))]


def verdict(stem, name, examples=None):
    (target,) = find_targets(library(stem), [name])
    return fuzz_rule(target, library(stem), FuzzOptions(examples, folder=None, explains=False))


def test_every_wrong_rule_has_a_corrected_form():
    assert len(names("wrong")) >= 40
    assert names("wrong") == names("corrected")


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] if position % 3 else [])
        for position, name in enumerate(names("wrong"))
    ],
)
def test_a_wrong_rule_is_rejected(name):
    found = verdict("wrong", name)
    assert found.status == "unsound", str(found)


@pytest.mark.slow
@pytest.mark.parametrize("name", names("corrected"))
def test_a_corrected_rule_passes(name):
    found = verdict("corrected", name, examples=150)
    assert found.status == "ok", str(found)


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        pytest.param(stem, name, marks=[pytest.mark.slow] if position % 3 else [])
        for stem in ("boundaries", "unstable")
        for position, name in enumerate(names(stem))
    ],
)
def test_a_rule_that_is_wrong_in_a_corner_is_rejected(stem, name):
    found = verdict(stem, name)
    assert found.status == "unsound", str(found)
    assert stem != "unstable" or "unstable" in found.message


def test_a_check_for_nan_may_not_be_dropped():
    own = library_of(rule("y = Where(IsNaN(x), splat(0), x)", "x", where="y.shape == x.shape"))
    found = fuzz_rule(*find_targets(own), own, FuzzOptions(folder=None, explains=False))
    assert found.message == "is unsound: a NaN or an infinity appears"


@pytest.mark.parametrize(
    ("match", "where"),
    [
        ("Resize(x, scales=s)", "all(s == 1)"),
        ("Resize(x, _, const(s))", "all(s == 1)"),
        ("Tile(x, repeats=s)", "not any(s != 1)"),
    ],
)
def test_a_guard_on_every_entry_is_met(match, where):
    own = library_of(rule(match, "x", where=where))
    found = fuzz_rule(*find_targets(own), own, FuzzOptions(20, folder=None))
    assert found.status == "ok", str(found)
