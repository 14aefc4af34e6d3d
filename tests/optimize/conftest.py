import json
from types import SimpleNamespace

import onnx
import pytest

from rewriter.cli.main import main


@pytest.fixture
def optimize(tmp_path, capsys):
    """Runs the command on a proto. `rule` is the YAML of rules that replace the built-in ones."""

    def run(proto, *options, rule=None):
        source, target = tmp_path / "in.onnx", tmp_path / "out.onnx"
        onnx.save(proto, source)
        target.unlink(missing_ok=True)
        if rule:
            (tmp_path / "rules.yaml").write_text(f"rules:\n{rule}")
            options = (*options, "--only", str(tmp_path / "rules.yaml"))
        status = main(["optimize", str(source), "-o", str(target), *options])
        out, err = capsys.readouterr()
        return SimpleNamespace(
            status=status,
            out=out,
            err=err,
            report=json.loads(out) if "--json" in options else None,
            model=onnx.load(target) if target.exists() else None,
        )

    return run
