import json
import os
import subprocess
import sys
import time
import tomllib
from pathlib import Path

import jsonschema
import pytest
import yaml

from rewriter.lang.sources import builtin_sources
from rewriter.tools.scaffold import package_name
from rewriter.tools.schema import schema_text
from tests.core.helpers import rule

VALIDATOR = jsonschema.Draft7Validator(json.loads(schema_text()))
ABS = "g (float[4] x) => (float[4] y) { n = Neg(x)  y = Abs(n) }"
GUARDED = rule("Abs(Neg(x))", "Abs(x)", where="is_short(x)")
PLUGIN = """
import rewriter

@rewriter.register.function
def is_short(x):
    return x.ndim < 3
"""


def test_a_new_pack_works_as_it_is(shell):
    shell("new", "my-pack")
    shell("codegen", "my-pack")
    shell("fuzz", "my-pack", "--examples", "10")
    model = "my-pack/my_pack/examples/fuses.onnxtxt"
    for pipeline in ("default", "my_pack"):
        options = ["--rules", "my-pack", "--pipeline", pipeline, "--verify"]
        report = shell.json("optimize", model, "-o", "o.onnx", *options)
        assert report["rules"] == {"fuse-squared-relu": 1}
    for path in Path("my-pack").rglob("*.yaml"):
        VALIDATOR.validate(yaml.safe_load(path.read_text()))
        assert (path.parent / path.read_text().split("$schema=")[1].split()[0]).is_file()


@pytest.mark.slow
def test_pytest_passes_in_a_new_pack(shell):
    shell("new", "pack")
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    command = [sys.executable, "-m", "pytest", "-q", "-p", "rewriter.pytest_plugin"]
    environment["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    assert "1 passed" in subprocess.check_output(command, cwd="pack", env=environment, text=True)


@pytest.mark.slow
def test_the_advice_of_new_works_among_other_yaml(shell):
    shell.write("site/mkdocs.yml", "site_name: mine")
    advised = shell("new", "site").split()[-1]
    assert "fuse-squared-relu" in shell("rules", "fuse-squared-relu", "--rules", advised)


def test_new_replaces_nothing(shell):
    shell.write("pack/README.md", "mine")
    shell("new", "pack", status=2)
    assert [path.read_text() for path in Path("pack").iterdir()] == ["mine"]
    shell("new", "pack/README.md", status=2)


@pytest.mark.parametrize(
    ("folder", "name"),
    [("My Rules", "my_rules"), ("3d", "pack_3d"), ("规则", "pack"), ("onnx", "onnx_pack"),
     ("json", "json_pack"), ("class", "class_pack")],
)  # fmt: skip
def test_any_folder_gives_a_usable_name(folder, name):
    assert package_name(Path(folder)) == name


def test_an_installed_pack_is_named_in_rules(shell, monkeypatch):
    shell("new", "site/installed")
    shell.write("site/installed/installed/__init__.py", PLUGIN)
    shell.write("site/installed/installed/more.yaml", GUARDED)
    project = tomllib.loads(Path("site/installed/pyproject.toml").read_text())["project"]
    ((group, entries),) = project["entry-points"].items()
    lines = [f"[{group}]", *(f"{name} = {module}" for name, module in entries.items())]
    shell.write("site/installed/installed-1.dist-info/entry_points.txt", "\n".join(lines))
    shell.write("site/installed/installed-1.dist-info/METADATA", "Name: installed\nVersion: 1\n")
    monkeypatch.syspath_prepend(Path("site/installed").resolve())
    report = shell.json("optimize", shell.model(ABS), "-o", "o.onnx", "--only", "installed")
    del sys.modules["installed"]
    assert report["rules"] == {"r": 1}


def test_python_beside_rules_runs_only_when_it_is_named(shell):
    words = ["optimize", shell.model(ABS), "-o", "o.onnx", "--only", "pack"]
    shell.write("pack/r.yaml", GUARDED)
    shell.write("pack/__init__.py", PLUGIN)
    shell(*words, status=2)
    assert "unknown function 'is_short'" in shell.err
    assert shell.json(*words, "--plugin", "pack/__init__.py")["rules"] == {"r": 1}


def test_a_cached_rule_still_asks_for_its_plugin(shell):
    from rewriter.semantics.functions import FUNCTIONS

    words = ["optimize", shell.model(ABS), "-o", "o.onnx", "--only", shell.write("r.yaml", GUARDED)]
    shell(*words, "--plugin", shell.write("mine.py", PLUGIN))
    del FUNCTIONS["is_short"]
    shell(*words, status=2)
    assert "unknown function 'is_short'" in shell.err and "--plugin" in shell.err


@pytest.mark.parametrize(
    ("plugin", "message"),
    [("broken.py", "broken.py:2: cannot load"), ("absent.py", "no such"), ("absent", "No module")],
)
def test_a_plugin_that_does_not_load(shell, plugin, message):
    shell.write("broken.py", "x = 1\nx / 0")
    shell("ops", "Abs", "--plugin", plugin, status=2)
    assert message in shell.err


@pytest.mark.slow
def test_watching_fuzzes_only_what_changed(shell, monkeypatch):
    def rules(second):
        other = f"\n  other:\n    match: Neg(Neg(x))\n    rewrite: {second}\n"
        shell.write("pack/r.yaml", rule("Abs(Abs(x))", "Abs(x)") + other)

    rules("x")
    edits, rounds = iter(["Abs(x)", None, "Oops(x)", "x "]), []

    def between_rounds(seconds):
        rounds.append("".join(shell.capsys.readouterr()))
        if (edit := next(edits, "")) == "":
            raise KeyboardInterrupt
        if edit:
            rules(edit)

    monkeypatch.setattr(time, "sleep", between_rounds)
    shell("codegen", "--watch", "pack")
    first, unsound, idle, broken, mended = rounds
    assert "fuzzed 2 rules, 0 failed" in first and Path("generated/r.py").exists()
    assert "other is unsound" in unsound and "fuzzed 1 rule, 1 failed" in unsound
    assert idle == "" and "unknown op 'Oops'" in broken
    assert "fuzzed 1 rule, 0 failed" in mended


def test_the_schema_accepts_every_built_in_file():
    jsonschema.Draft7Validator.check_schema(VALIDATOR.schema)
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    for source in builtin_sources().values():
        VALIDATOR.validate(yaml.load(source.text, loader))


@pytest.mark.parametrize(
    "text",
    [
        "rule: {}",
        "rules: {r: {match: Abs(x)}}",
        "rules: {r: {match: Abs(x), rewrite: x, were: x}}",
        "rules: {r: {match: Abs(x), rewrite: x, exact: nearly}}",
        "rules: {r: {match: Abs(x), rewrite: x, priority: high}}",
        "ops: {A: {operands: x}}",
        "pipelines: {p: {stages: {rule: a}}}",
    ],
)
def test_the_schema_refuses_what_the_loader_does(shell, text):
    assert not VALIDATOR.is_valid(yaml.safe_load(text))
    shell("codegen", shell.write("r.yaml", text), status=2)
