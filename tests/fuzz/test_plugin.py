import subprocess
import sys

import pytest

RULES = """\
dialect: my
rules:
  sound:
    match: twice(x)
    rewrite: onnx.Add(x, x)
  wrong:
    match: twice(x)
    rewrite: x
"""
OPS = """\
dialect: my
ops:
  twice:
    operands:
      x: float32[*dims]
    results:
      y: float32[*dims]
    formula: 2 * x
"""
FOREIGN = {
    "ci.yml": "rules:\n  - if: main\n    match: a\n    rewrite: b\n",
    "lint.yaml": "rules:\n  line-length:\n    max: 100\n",
    "broken.yaml": "{{ template }}: [",
}


def run_pytest(folder, *options):
    command = [sys.executable, "-m", "pytest", "-p", "rewriter.pytest_plugin", "-q", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300).stdout


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "rules").mkdir()
    for name, text in {"ops.yaml": OPS, "rules/lower.yaml": RULES, **FOREIGN}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "pytest.ini").write_text("[pytest]\nrewriter_examples = 10\n")
    return tmp_path


def test_each_rule_is_an_item_and_other_yaml_is_ignored(pack):
    report = run_pytest(pack)
    assert "1 failed, 1 passed" in report
    assert "FAILED rules/lower.yaml::wrong" in report
    assert "wrong is unsound" in report


@pytest.mark.slow
def test_it_works_with_xdist_and_keywords(pack):
    pytest.importorskip("xdist")
    assert "1 passed" in run_pytest(pack, "-n", "2", "-k", "sound")


@pytest.mark.slow
def test_a_broken_rule_file_is_a_short_collection_error(pack):
    (pack / "rules/lower.yaml").write_text(RULES.replace("onnx.Add", "onnx.Ad"))
    report = run_pytest(pack)
    assert "lower.yaml:5" in report and "Traceback" not in report


def test_the_plugin_imports_nothing_heavy():
    heavy = "{'numpy', 'networkx', 'yaml', 'onnx'}"
    script = f"import sys, rewriter.pytest_plugin; sys.exit(bool({heavy} & sys.modules.keys()))"
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
