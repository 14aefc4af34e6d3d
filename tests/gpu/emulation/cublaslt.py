"""cuBLASLt's C interface as its header describes it: column-major, and over raw addresses."""

import ctypes
import itertools
import math

import ml_dtypes
import numpy as np

_DTYPES = {0: np.float32, 1: np.float64, 2: np.float16, 14: ml_dtypes.bfloat16}
_SCALES = {(68, 0): ctypes.c_float, (70, 1): ctypes.c_double}
# Each kind of descriptor's attributes: the name, the size and the default of each.
_ATTRIBUTES = {
    "MatmulDesc": {
        3: ("transa", 4, 0), 4: ("transb", 4, 0), 7: ("epilogue", 4, 1), 8: ("bias", 8, 0),
    },
    "MatrixLayout": {5: ("batch", 4, 1), 6: ("batch_stride", 8, 0)},
    "MatmulPreference": {
        1: ("workspace", 8, 0), 3: ("reductions", 4, 7),
        5: ("a", 4, 256), 6: ("b", 4, 256), 7: ("c", 4, 256), 8: ("d", 4, 256),
    },
}  # fmt: skip
_NOT_SUPPORTED = 15


def _value(argument):
    """A bare Python int would reach C as 32 bits, so only small ones may be bare."""
    if isinstance(argument, int):
        assert abs(argument) < 1 << 31
        return argument
    return argument.value or 0


class HostCublasLt:
    """With `epilogues` off, it finds no algorithm for a product that has one."""

    def __init__(self, device):
        self.device, self.epilogues, self.fails_to_run = device, True, False
        self._objects, self._numbers = {}, itertools.count(1 << 40)
        for kind in _ATTRIBUTES:
            setattr(self, f"cublasLt{kind}Create", self._creator(kind))
            setattr(self, f"cublasLt{kind}SetAttribute", self._set)
            setattr(self, f"cublasLt{kind}Destroy", lambda it: self._objects.pop(it.value))

    def _creator(self, kind):
        def create(out, *arguments):
            out._obj.value = number = next(self._numbers)
            defaults = {name: default for name, _, default in _ATTRIBUTES[kind].values()}
            self._objects[number] = {"kind": kind, "made": tuple(map(_value, arguments))} | defaults
            return 0

        return create

    def _set(self, pointer, attribute, value, size):
        descriptor = self._objects[pointer.value]
        name, expected, _ = _ATTRIBUTES[descriptor["kind"]][attribute]
        assert _value(size) == expected
        descriptor[name] = _value(value._obj)
        return 0

    def cublasLtCreate(self, out):
        out._obj.value = 1
        return 0

    def cublasLtMatmulAlgoGetHeuristic(self, handle, operation, *rest):
        *_, preference, wanted, results, count = rest
        assert wanted == len(results) and ctypes.sizeof(results) == 96 * wanted
        if self._objects[operation.value]["epilogue"] != 1 and not self.epilogues:
            return _NOT_SUPPORTED
        # The algorithm remembers the alignments that it was promised.
        results[0].algo[:4] = [self._objects[preference.value][name] for name in "abcd"]
        count._obj.value = 1
        return 0

    def _matrices(self, address, layout, transposed=False):
        layout = self._objects[layout.value]
        dtype, rows, columns, leading = layout["made"]
        assert leading >= rows > 0 and columns > 0
        shape, strides = (layout["batch"], rows, columns), (layout["batch_stride"], 1, leading)
        stored = self.device.tensor(_value(address), np.dtype(_DTYPES[dtype]), shape, strides)
        return stored.swapaxes(1, 2) if transposed else stored

    def cublasLtMatmul(self, handle, operation, alpha, a, a_as, b, b_as, beta, *rest):
        c, c_as, d, d_as, algorithm, workspace, _, stream = rest
        if self.fails_to_run:
            return _NOT_SUPPORTED
        operation = self._objects[operation.value]
        assert type(alpha._obj) is type(beta._obj) is _SCALES[operation["made"]]
        promised = zip((a, b, c, d, workspace), [*algorithm._obj.algo[:4], 256], strict=True)
        assert all(_value(address) % alignment == 0 for address, alignment in promised)
        a, b = (
            self._matrices(a, a_as, operation["transa"]),
            self._matrices(b, b_as, operation["transb"]),
        )
        c, d = self._matrices(c, c_as), self._matrices(d, d_as)
        assert len(a) == len(b) == len(c) == len(d)
        alpha, beta, epilogue = alpha._obj.value, beta._obj.value, operation["epilogue"]
        assert epilogue in (1, 2, 4, 6, 32, 36)
        bias = epilogue & 4 and self.device.tensor(
            operation["bias"], d.dtype, (d.shape[1], 1), (1, 0)
        )

        def multiply():
            y = alpha * (a.astype(float) @ b.astype(float))
            y += (beta and beta * c.astype(float)) + np.asarray(bias).astype(float)
            if epilogue & 32:
                y *= (1 + np.tanh(math.sqrt(2 / math.pi) * (y + 0.044715 * y**3))) / 2
            d[...] = np.maximum(y, 0) if epilogue & 2 else y

        self.device.enqueue(multiply, _value(stream))
        return 0
