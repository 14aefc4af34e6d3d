"""External data. tests/files has what holds for the side files of every format."""

import onnx
import pytest

from rewriter import formats
from rewriter.formats.onnx import from_proto
from rewriter.formats.onnx.writing import saving
from rewriter.support.errors import InputError
from tests.onnx_format.support import TABLE, session, weighty


def save_external(proto, path, location):
    onnx.save(proto, path, save_as_external_data=True, location=location)
    return path


def weights(path):
    return [tensor.raw_data for tensor in onnx.load(path).graph.initializer]


def inline(proto):
    return [tensor.raw_data for tensor in proto.graph.initializer]


def test_external_data_stays_external_and_repeats_its_bytes(tmp_path):
    source, out = save_external(weighty(), tmp_path / "in.onnx", "w.bin"), tmp_path / "out.onnx"
    written = []
    for _ in range(2):
        formats.save(formats.load(source, TABLE), out, TABLE)
        written.append({path.name: path.read_bytes() for path in tmp_path.iterdir()})
    assert written[0] == written[1]
    assert sorted(written[0]) == ["in.onnx", "out.onnx", "out.onnx.data", "w.bin"]
    assert weights(out) == inline(weighty())
    session(out)


def test_past_protobufs_limit_weights_move_out(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "PROTOBUF_BYTES", 20_000)
    formats.save(from_proto(weighty(), TABLE), tmp_path / "out.onnx", TABLE)
    assert (tmp_path / "out.onnx").stat().st_size < 1000
    assert weights(tmp_path / "out.onnx") == inline(weighty())


def test_the_inputs_side_file_is_never_overwritten(tmp_path):
    source = save_external(weighty(), tmp_path / "in.onnx", "out.onnx.data")
    model = formats.load(source, TABLE)
    first, second = (op.operands[1] for op in model.graph.body())
    first.const, second.const = second.const, first.const
    formats.save(model, tmp_path / "out.onnx", TABLE)
    assert weights(source) == inline(weighty())
    assert weights(tmp_path / "out.onnx") == inline(weighty())[::-1]


def test_a_mapped_model_can_replace_itself(tmp_path):
    path = save_external(weighty(512), tmp_path / "m.onnx", "m.onnx.data")
    formats.save(formats.load(path, TABLE), path, TABLE)
    assert weights(path) == inline(weighty(512))
    assert sorted(p.name for p in tmp_path.iterdir()) == ["m.onnx", "m.onnx.data"]


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("location", "../w.bin", "outside the model's folder"),
        ("location", "{outside}", "outside the model's folder"),
        ("location", "link.bin", "outside the model's folder"),
        ("location", "gone.bin", "no such file"),
        ("location", ".", "not a regular file"),
        ("location", "a\0b", "not a file name"),
        ("offset", "999999", "too short"),
        ("offset", "-1", "too short"),
        ("offset", "one", "no number"),
        ("length", "4", "it holds 4"),
    ],
)
def test_bad_external_data_is_refused_by_name(key, value, message, tmp_path):
    (folder := tmp_path / "model").mkdir()
    path = save_external(weighty(), folder / "m.onnx", "w.bin")
    (outside := tmp_path / "w.bin").write_bytes((folder / "w.bin").read_bytes())
    (folder / "link.bin").symlink_to(outside)
    proto = onnx.load(path, load_external_data=False)
    entry = next(e for e in proto.graph.initializer[0].external_data if e.key == key)
    entry.value = value.format(outside=outside)
    path.write_bytes(proto.SerializeToString())
    with pytest.raises(InputError, match=f"m.onnx: tensor 'a'.*{message}"):
        formats.load(path, TABLE)
