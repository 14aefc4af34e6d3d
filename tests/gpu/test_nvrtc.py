"""Every kernel compiles for real devices, which takes no device."""

import pytest

from rewriter.ir import dtypes
from rewriter.runtime.executor import Executor
from rewriter.runtime.gpu import nvrtc, source
from rewriter.runtime.gpu.planner import DevicePlanner
from rewriter.runtime.gpu.views import DEVICE_DTYPES, View
from rewriter.support.errors import RewriterError
from rewriter.support.files import data_folder
from tests.gpu.support import TABLE, needed, normal, single
from tests.gpu.test_generated_kernels import every_cast, every_formula
from tests.gpu.test_models import FEEDS, built

slow = pytest.mark.slow


@pytest.fixture(autouse=True)
def compiler():
    needed(nvrtc.load_library, "nvrtc", extra="nvrtc")


def kernels_of(graph, arrays):
    """Those of the plain route, which are all that a plan can launch."""
    views = (View.new(dtypes.from_numpy(x.dtype), x.shape) for x in arrays)
    planner = DevicePlanner(graph, Executor(TABLE), lambda call: "no library", {})
    return {
        step.kernel for step in planner.plan(0, dict(zip(graph.inputs, views, strict=True))).steps
    }


def compile_all(kernels):
    assert kernels
    for kernel in kernels:
        for architecture in (80, 90):
            code = nvrtc.cubin(kernel, architecture)
            assert code.startswith(b"\x7fELF") and f".text.{kernel.name}\0".encode() in code


def written_kernels(dtype):
    image, heads = normal((1, 8, 8, 8), dtype), normal((1, 1, 2, 128), dtype)
    cases = [
        single("onnx.LayerNormalization", image, normal((8,), dtype)),
        single("onnx.Softmax", image),
        single("onnx.Relu", image),
        single("onnx.ReduceMax", image, [3]),
        single("onnx.Gather", image, [0, 0]),
        single("onnx.Transpose", image, perm=(0, 1, 3, 2)),
        single("onnx.Conv", image, normal((8, 8, 3, 3), dtype)),
        single("onnx.Conv", image, normal((8, 1, 3, 3), dtype), group=8),
        single("onnx.AveragePool", image, kernel_shape=(2, 2)),
    ]
    if dtype != "float64":
        cases.append(single("fused.attention", heads, heads, heads))
    return {kernel for case in cases for kernel in kernels_of(case.graph, case.arrays)}


def test_every_file_of_kernels_is_covered():
    sources = "".join(kernel.source for kernel in written_kernels("float16"))
    files = list(data_folder("kernels").iterdir())
    assert files and not [file.name for file in files if file.read_text() not in sources]


@pytest.mark.parametrize(
    "dtype", [pytest.param(d, marks=[slow] * (d != "float16")) for d in dtypes.FLOATS]
)
def test_written_kernels_compile(dtype):
    compile_all(written_kernels(dtype))


@pytest.mark.parametrize(
    "dtype",
    [pytest.param(d, marks=[slow] * (d not in ("float16", "int8"))) for d in sorted(DEVICE_DTYPES)],
)
def test_every_formula_compiles(dtype):
    case = every_formula(dtype)
    compile_all(kernels_of(case.graph, case.arrays))


@slow
def test_every_cast_compiles():
    case = every_cast()
    compile_all(kernels_of(case.graph, case.arrays))


@slow
@pytest.mark.parametrize("name", FEEDS)
def test_the_kernels_of_whole_models_compile(name):
    compile_all(kernels_of(built(name, "float16").graph, FEEDS[name][0]))


def test_the_cache_is_used_and_heals(tmp_path, monkeypatch):
    monkeypatch.setenv("REWRITER_CACHE", str(tmp_path))
    kernel = source.CudaKernel("idle", 'extern "C" __global__ void idle() {}')
    code = nvrtc.cubin(kernel, 90)
    (file,) = (tmp_path / "cubins").iterdir()
    file.write_bytes(file.read_bytes()[:-1])
    assert nvrtc.cubin(kernel, 90) == code
    monkeypatch.setattr(nvrtc, "_compile", None)
    assert nvrtc.cubin(kernel, 90) == code


def test_a_compile_error_carries_the_log():
    with pytest.raises(RewriterError, match="undefined"):
        nvrtc.cubin(source.CudaKernel("bad", "__global__ void bad() { missing(); }"), 90)
