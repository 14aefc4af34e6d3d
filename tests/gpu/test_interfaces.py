"""Our calls against the real CuPy, cuBLASLt and cuDNN, as far as they go without a device."""

import ast
import ctypes
import inspect
import re
from functools import reduce
from pathlib import Path

import pytest

from benchmarks.gpu.census import plan_without_device
from rewriter.runtime.gpu import cublaslt, cuda, nvrtc
from rewriter.runtime.gpu.calls import Convolution, Product
from rewriter.runtime.gpu.cudnn import Cudnn
from rewriter.runtime.gpu.steps import LibraryCall
from tests.gpu.emulation import cudnn as emulated
from tests.gpu.support import TABLE, needed
from tests.gpu.test_models import FEEDS, built

_ABSENT = "needs the gpu extra: pip install 'rewriter[gpu]'"


def library_calls():
    plans = (plan_without_device(built(n, "float16"), TABLE, FEEDS[n][0]) for n in FEEDS)
    return {step.call for plan in plans for step in plan.steps if isinstance(step, LibraryCall)}


@pytest.fixture(scope="module")
def library():
    return needed(nvrtc.load_library, "cublasLt")


@pytest.fixture(scope="module")
def frontend():
    return needed(cuda.import_cudnn)


def test_cublaslt_constants_are_those_of_its_headers(library):
    folder = Path(library._name).parent.parent / "include"
    names = ("cublasLt.h", "cublas_api.h", "library_types.h")
    text = "".join((folder / name).read_text(errors="replace") for name in names)
    theirs = {
        k: int(v, 0)
        for k, v in re.findall(r"^\s*(CU\w+)\s*=\s*(\w+)\s*,", text, re.M)
        if v[0].isdigit()
    }
    ours = {name: value for name, value in vars(cublaslt).items() if name.startswith("CU")}
    assert len(ours) > 20 and ours == {name: theirs[name] for name in ours}
    alignments = [theirs[f"CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_{m}_BYTES"] for m in "ABCD"]
    assert alignments == list(range(alignments[0], alignments[0] + 4))
    assert ctypes.sizeof(cublaslt.HeuristicResult) == 96


def test_cublaslt_takes_our_descriptors(library):
    products = [call for call in library_calls() if isinstance(call, Product)]
    assert products
    for call in products:
        rows, written = ctypes.c_uint64(), ctypes.c_size_t()
        result = cublaslt._Problem(library, call).layouts[3]
        asked = (2, ctypes.byref(rows), ctypes.c_size_t(8), ctypes.byref(written))
        assert library.cublasLtMatrixLayoutGetAttribute(result.pointer, *asked) == 0
        assert rows.value == call.tensors[-1].shape[2]


def test_cudnn_takes_our_graphs(frontend):
    calls = [call for call in library_calls() if not isinstance(call, Product)]
    assert len({type(call) for call in calls}) == 2
    for call in calls:
        graph, tensors = Cudnn(frontend).describe(call, None)
        if isinstance(call, Convolution):  # for attention, validation asks the driver
            graph.validate()
            graph.build_operation_graph()
        assert sorted(tensors[-1].get_dim()) == sorted(call.tensors[-1].shape)


def test_the_emulated_cudnn_has_nothing_that_the_real_one_lacks(frontend):
    pairs = [
        (emulated._Graph, frontend.pygraph),
        (emulated._Tensor, frontend.tensor),
        (emulated.HostCudnn, frontend),
    ]
    for ours, theirs in pairs:
        for name, member in vars(ours).items():
            if not name.startswith("_"):
                real = getattr(theirs, name)
                assert callable(member) or all(hasattr(real, entry) for entry in vars(member))


def test_cupy_has_every_name_that_the_device_uses():
    cupy = pytest.importorskip("cupy", reason=_ABSENT)
    owners = {"self._cuda": cupy.cuda, "self.xp": cupy, "cupy.cuda": cupy.cuda}
    owners |= {"module": cupy.cuda.Module, "self._device": cupy.cuda.Device}
    owners |= dict.fromkeys(("start", "end"), cupy.cuda.Event)
    owners |= dict.fromkeys(("array", "target"), cupy.ndarray)
    owners |= dict.fromkeys(("stream", "self._latest"), cupy.cuda.Stream(null=True))
    nodes = ast.walk(ast.parse(inspect.getsource(cuda)))
    used = {(ast.unparse(n.value), n.attr) for n in nodes if isinstance(n, ast.Attribute)}
    checked = [(owner, name) for owner, name in used if owner in owners]
    assert len(checked) > 20
    assert not [(owner, name) for owner, name in checked if not hasattr(owners[owner], name)]
    assert issubclass(cupy.cuda.memory.OutOfMemoryError, MemoryError)


def test_cupy_has_every_function_that_the_array_kernels_use():
    cupy = pytest.importorskip("cupy", reason=_ABSENT)
    runtime = Path(inspect.getfile(cuda)).parent.parent
    text = "".join(file.read_text() for file in runtime.rglob("*.py"))
    used = set(re.findall(r"\bxp\.([a-z_][\w.]*\w)", text))
    assert len(used) > 30
    found = {path: reduce(lambda o, n: getattr(o, n, None), path.split("."), cupy) for path in used}
    assert not [path for path, function in found.items() if function is None]
