"""The text and its side file change together."""

import errno
import shutil
from pathlib import Path

import numpy as np
import pytest

from rewriter import formats
from rewriter.errors import InputError
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from tests.text.support import TABLE


def save(path, fill, size=1000):
    graph = Graph()
    graph.set_outputs([graph.add_constant(np.arange(size, dtype="float32") + fill, "w")])
    formats.save(Model(graph), path, TABLE)


def first(path):
    return formats.load(path, TABLE).graph.outputs[0].const.array[0]


def test_a_new_save_replaces_the_old_weights(tmp_path):
    path = tmp_path / "my model.mlir"
    for fill in (1, 2, 2):
        save(path, fill)
        assert first(path) == fill
        assert len(list(tmp_path.iterdir())) == 2
    assert path.stat().st_size < 500
    formats.save(formats.load(path, TABLE), path, TABLE)
    assert first(path) == 2
    save(path, 3, size=4)
    assert list(tmp_path.iterdir()) == [path]


def test_a_copy_of_the_text_keeps_its_weights(tmp_path):
    save(tmp_path / "a.mlir", 1)
    shutil.copy(tmp_path / "a.mlir", tmp_path / "b.mlir")
    save(tmp_path / "a.mlir", 2)
    assert (first(tmp_path / "a.mlir"), first(tmp_path / "b.mlir")) == (2, 1)


@pytest.mark.parametrize("suffix", [".weights", ".mlir"])
@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_pair(tmp_path, monkeypatch, suffix, fault):
    save(tmp_path / "a.mlir", 1)
    before, replace = sorted(tmp_path.iterdir()), Path.replace

    def failing(scratch, target):
        if target.suffix == suffix:
            raise fault
        return replace(scratch, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises((InputError, KeyboardInterrupt)):
        save(tmp_path / "a.mlir", 2)
    assert (first(tmp_path / "a.mlir"), sorted(tmp_path.iterdir())) == (1, before)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [("missing", "is missing"), ("short", "needs 4,000 bytes"), ("outside", "outside the model's")],
)
def test_bad_side_files(tmp_path, damage, cause):
    path = tmp_path / "model" / "a.mlir"
    path.parent.mkdir()
    save(path, 1)
    (side,) = path.parent.glob("*.weights")
    if damage == "short":
        side.write_bytes(side.read_bytes()[:100])
    else:
        side.rename(tmp_path / side.name)
    if damage == "outside":
        path.write_text(path.read_text().replace(side.name, f"../{side.name}"))
    with pytest.raises(InputError, match=rf"a.mlir:\d+:\d+: .*{cause}"):
        first(path)
