import io
import shutil
import subprocess
import sys

import pytest

from rewriter.cli import output
from rewriter.cli.main import COMMANDS
from rewriter.semantics.functions import BUILTIN
from rewriter.tools.reference import generate_pages
from tests.core.helpers import rule

MODEL = "g (float[2] x) => (float[2] y) { a = Identity(x)  b = Relu(a)  y = Exp(b) }"


@pytest.mark.slow
def test_rules_are_listed_filtered_and_shown(shell):
    shell.write("mine.yaml", rule("Erf(Erf(x))", "x", exact="bits"))
    first, *others = shell.json("rules", "--op", "Erf", "--rules", "mine.yaml")["rules"]
    assert (first["name"], first["promise"]) == ("r", "bits")
    assert others and all("onnx.Erf" in entry["ops"] for entry in others)
    assert "match: Mul(x, Sigmoid(x))" in shell("rules", "fuse-swish")
    shell("rules", "--op", "Erff", status=2)


def test_ops_are_listed_filtered_and_shown(shell):
    assert "x: T[N, group * C, *size]" in shell("ops", "Conv")
    names = [op["name"] for op in shell.json("ops", "pool", "--dialect", "onnx")["ops"]]
    assert "onnx.MaxPool" in names and all(name.startswith("onnx.") for name in names)
    shell("ops", "--dialect", "onyx", status=2)
    assert "did you mean 'onnx'" in shell.err


def test_the_reference_has_functions_ops_and_rules():
    page = generate_pages()["reference.md"]
    assert all(f"- `{name}(" in page for name in BUILTIN)
    assert "- `Conv(x, w, b?, " in page and "- `fuse-swish` (real)" in page


@pytest.mark.slow
def test_check_fails_on_a_stale_reference(shell, monkeypatch, tmp_path):
    monkeypatch.setattr("rewriter.cli.codegen.data_folder", lambda name: tmp_path / name)
    monkeypatch.setattr("rewriter.compiler.outputs.generate_files", lambda library: {})
    monkeypatch.setattr("rewriter.compiler.checks.warnings", lambda library: [])
    shell.write("docs/language.md", "")
    shell("codegen")
    shell("codegen", "--check")
    shell.write("docs/reference.md", "older")
    assert "reference.md" in shell("codegen", "--check", status=1)


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_and_options(shell):
    script = shell("completion", "bash")

    def complete(*words):
        ask = f"COMP_WORDS=({' '.join(words)}); COMP_CWORD={len(words) - 1}; _shtab_rewriter"
        command = ["bash", "-c", f'{script}\n{ask}; echo "${{COMPREPLY[@]}}"']
        return subprocess.check_output(command, text=True).split()

    assert complete("rewriter", "ex") == [name for name in COMMANDS if name.startswith("ex")]
    assert complete("rewriter", "optimize", "--veri") == ["--verify"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("words", "unit"),
    [
        (["optimize", "m.onnxtxt", "-o", "o.onnx"], "stage"),
        (["optimize", "m.onnxtxt", "-o", "o.onnx", "--verify"], "run"),
        (["lower", "m.onnxtxt", "-o", "o.mlir", "--to", "trt-layers"], "op"),
    ],
)
def test_only_a_terminal_gets_colour_and_progress(shell, monkeypatch, words, unit):
    shell.model(MODEL)
    monkeypatch.setattr(output, "_PATIENCE", 0)
    shell(*words)
    assert "\x1b" not in shell.out and shell.err == ""
    assert "before  after  change" in shell.out and "fired" in shell.out
    out, err = Terminal(), Terminal()
    with monkeypatch.context() as terminal:
        terminal.setattr(sys, "stdout", out)
        terminal.setattr(sys, "stderr", err)
        terminal.delenv("NO_COLOR", raising=False)
        terminal.setenv("TERM", "xterm")
        shell(*words)
    assert "\x1b[1m" in out.getvalue() and f"{unit}/s" in err.getvalue()
