"""Hand-written programs run and verify, though their interface is loosely stated."""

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


def test_inputs_without_a_rank_are_made_up_to_suit_a_product(tmp_path):
    tensor = "!infrt.dense_tensor<GPU, FP32, NCHW>"
    (tmp_path / "m.mlir").write_text(f"""func @main(%a: {tensor}, %b: {tensor}) -> {tensor} {{
      %y = "pd.matmul"(%a, %b) : ({tensor}, {tensor}) -> {tensor}
      infrt.return %y : {tensor}
    }}""")
    assert main(["run", str(tmp_path / "m.mlir")]) == 0
