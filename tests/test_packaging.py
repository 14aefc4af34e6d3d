"""The built wheel holds what it should, and works from any folder."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from rewriter.compiler.library import builtin_library

ROOT = Path(__file__).parent.parent
FOLDERS = ("rewriter", "rules", "codegen", "kernels")
MODEL = """<ir_version: 9, opset_import: ["" : 18]>
g (float[N] x) => (float[N] y) { s = Sin(x)  c = Cos(x)  y = Div(s, c) }"""
RULES = "rules:\n  tangent:\n    match: Div(Sin(x), Cos(x))\n    rewrite: Tan(x)\n"


def sources(folder):
    files = (ROOT / folder).rglob("*")
    return [f.relative_to(ROOT) for f in files if f.is_file() and "__pycache__" not in f.parts]


@pytest.mark.parametrize(
    ("folder", "suffixes"),
    [("rules", {".yaml"}), ("codegen", {".j2"}), ("kernels", {".cu", ".cuh"})],
)
def test_data_folders_hold_one_kind_of_file(folder, suffixes):
    assert {file.suffix for file in sources(folder)} <= suffixes


def test_the_core_names_no_op_of_onnx_or_paddle():
    ops = {*builtin_library().ops.dialect("onnx"), *builtin_library().ops.dialect("pd")}
    core = [
        "support",
        "ir",
        "semantics",
        "lang",
        "compiler",
        "runtime",
        "rewrite",
        "passes",
        "lowering",
    ]
    named = [
        (str(file), node.value)
        for package in core
        for file in sources(f"rewriter/{package}")
        for node in ast.walk(ast.parse((ROOT / file).read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in ops
    ]
    assert not named


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout(tmp_path):
    copy, site, work = (tmp_path / name for name in ("copy", "site", "work"))
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, copy / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE", "setup.py"):
        shutil.copy(ROOT / name, copy)
    build = [sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, copy]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        names = {name for name in wheel.namelist() if ".dist-info/" not in name}
        wheel.extractall(site)
    expected = {file.as_posix() for file in sources("rewriter")}
    expected |= {
        f"rewriter/_data/{f.as_posix()}" for folder in FOLDERS[1:] for f in sources(folder)
    }
    compiled = {name for name in names if name.startswith("rewriter/generated/")}
    assert names - compiled == expected and len(compiled) == len(sources("rules"))

    work.mkdir()
    (work / "model.onnxtxt").write_text(MODEL)
    (work / "mine.yaml").write_text(RULES)
    environment = os.environ | {"PYTHONPATH": str(site), "REWRITER_CACHE": str(tmp_path / "cache")}

    def python(*arguments):
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=work, env=environment, text=True)

    assert python("-c", "import rewriter; print(rewriter.__file__)").startswith(str(site))
    optimize = "optimize model.onnxtxt -o out.onnxtxt --rules mine.yaml --verify"
    python("-m", "rewriter", *optimize.split())
    assert "Tan" in (work / "out.onnxtxt").read_text()
    cached = [file.name for file in (tmp_path / "cache").rglob("*.py")]
    assert len(cached) == 1 and cached[0].startswith("mine_")
