"""A program whose interface is made of feeds and fetches can be verified."""

import numpy as np
import pytest

from rewriter.cli.main import main

PROGRAM = """
func @main() {
  %x = "pd.feed"() {name = "x"} : () -> tensor<3xf32>
  %y = "pd.relu"(%x) : (tensor<3xf32>) -> tensor<3xf32>
  "pd.fetch"(%y) {name = "y"} : (tensor<3xf32>) -> ()
}
"""
WRONG = """
rules:
  forget-relu:
    match: pd.relu(x)
    rewrite: x
"""


@pytest.mark.parametrize("inputs", [[], ["--inputs", "in.npz"]])
def test_what_is_fetched_is_compared(inputs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "m.mlir").write_text(PROGRAM)
    (tmp_path / "wrong.yaml").write_text(WRONG)
    np.savez("in.npz", x=np.float32([-1, 0, 2]))
    command = ["optimize", "m.mlir", "-o", "out.mlir", "--verify", *inputs]
    assert main(command) == 0
    assert "pd.feed" in (tmp_path / "out.mlir").read_text()
    assert main([*command, "--rules", "wrong.yaml"]) == 1
