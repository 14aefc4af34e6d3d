import numpy as np
import pytest

from rewriter import formats
from rewriter.formats.paddle import DenseTensor, Parameter, to_parameter, to_variable
from rewriter.formats.paddle.protos import DTYPES
from rewriter.ir import dtypes
from rewriter.ir.types import DialectType, SequenceType, TensorType
from tests.paddle.checks import rewriter
from tests.paddle.programs import Program, normal


@pytest.mark.parametrize("dtype", DTYPES.values())
@pytest.mark.parametrize("shape", [(), (0, 2), (3, 2)])
def test_a_variable_comes_back_whole(dtype, shape):
    array = abs(normal(*shape) * 9).astype(dtypes.to_numpy(dtype)).T
    variable = DenseTensor(np.asarray(array), "NHWC", ((0, 1, 2), (0, 2)), 16)
    back = to_variable(to_parameter(variable))
    assert (back.layout, back.lod, back.offset) == ("NHWC", ((0, 1, 2), (0, 2)), 16)
    assert (back.array.dtype, back.array.shape) == (array.dtype, array.shape)
    assert back.array.tobytes() == array.tobytes()


def test_both_directions_copy():
    variable = DenseTensor(np.ones(2, np.float32))
    parameter = to_parameter(variable)
    variable.array[0] = 5
    to_variable(parameter).array[1] = 5
    assert to_variable(parameter).array.tolist() == [1, 1]


def test_anything_but_a_dense_tensor_converts_to_nothing():
    for type in (DialectType("trt.engine"), SequenceType(TensorType("int8", (1,)))):
        assert to_variable(Parameter(type, b"\0")) is None
    for variable in ([DenseTensor(np.ones(1))], None, DenseTensor(np.array(["text"]))):
        assert to_parameter(variable) is None


def test_files_keep_the_layout_the_lod_and_the_offset(tmp_path, table):
    program = Program()
    program.fetch(program.parameter("w", normal(3, 2), layout="NHWC", lod=[[0, 1, 3]], offset=8))
    assert rewriter("convert", program.save(tmp_path / "in.json"), "-o", tmp_path / "m.mlir") == 0
    assert rewriter("convert", tmp_path / "m.mlir", "-o", tmp_path / "out.json") == 0
    ops = formats.load(tmp_path / "out.json", table).walk()
    (weight,) = [value for op in ops for value in op.results if value.const]
    variable = to_variable(Parameter.of(weight))
    assert (variable.layout, variable.lod, variable.offset) == ("NHWC", ((0, 1, 3),), 8)
    assert variable.array.tobytes() == normal(3, 2).tobytes()
    assert (tmp_path / "out.pdiparams").read_bytes() == (tmp_path / "in.pdiparams").read_bytes()
