"""An array module that is NumPy inside, and as strict as CuPy outside.

Its arrays never turn into NumPy's by themselves, never mix with them, and come 0-d where NumPy
gives a scalar. What would wait for a real device is counted.
"""

import operator

import numpy as np

# Functions of NumPy that CuPy 14 lacks.
ABSENT = frozenset({"block", "errstate", "insert", "unstack", "vecdot", "matvec", "vecmat"})
_TAKE_HOST_DATA = ("asarray", "array", "asanyarray")
_ARITHMETIC = [
    "add",
    "sub",
    "mul",
    "truediv",
    "floordiv",
    "mod",
    "pow",
    "matmul",
    "and",
    "or",
    "xor",
    "lshift",
    "rshift",
]


class Waits:
    count = 0


def _raw(value, strict=True):
    if isinstance(value, DeviceArray):
        return value.raw
    if strict and isinstance(value, np.ndarray):
        raise TypeError("Unsupported type <class 'numpy.ndarray'>")
    if type(value) in (list, tuple):
        return type(value)(_raw(item, strict) for item in value)
    return value


def _wrapped(value):
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind in "OUS":
            raise ValueError(f"Unsupported dtype {value.dtype}")
        return DeviceArray(np.asarray(value))
    if isinstance(value, list | tuple):
        return (list if isinstance(value, list) else tuple)(map(_wrapped, value))
    return value


def _on_device(function, strict=True):
    def call(*arguments, **keywords):
        raw = {key: _raw(value, strict) for key, value in keywords.items()}
        return _wrapped(function(*_raw(arguments, strict), **raw))

    return call


def _waiting(function):
    def call(array):
        Waits.count += 1
        return function(array.raw)

    return call


class DeviceArray:
    __array_ufunc__ = None
    __hash__ = None

    def __init__(self, raw):
        self.raw = raw

    def __array__(self, *_, **__):
        raise TypeError("Implicit conversion to a NumPy array is not allowed")

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)
        found = getattr(self.raw, name)
        return _on_device(found) if callable(found) else _wrapped(found)

    def __getitem__(self, index):
        return _wrapped(self.raw[_raw(index, strict=False)])

    def __setitem__(self, index, value):
        self.raw[_raw(index, strict=False)] = _raw(value)

    def __dlpack_device__(self):
        return 2, 0

    def __len__(self):
        return len(self.raw)

    def __iter__(self):
        return map(_wrapped, self.raw)

    get, item, tolist = map(_waiting, (np.array, np.ndarray.item, np.ndarray.tolist))
    __bool__, __int__, __float__ = map(_waiting, (bool, int, float))


for _name in [*_ARITHMETIC, "lt", "le", "gt", "ge", "eq", "ne", "neg", "abs", "invert"]:
    setattr(DeviceArray, f"__{_name}__", _on_device(getattr(operator, f"__{_name}__")))
for _name in _ARITHMETIC:
    setattr(DeviceArray, f"__i{_name}__", _on_device(getattr(operator, f"__i{_name}__")))
    setattr(DeviceArray, f"__r{_name}__", _on_device(getattr(np.ndarray, f"__r{_name}__")))


class Namespace:
    ndarray = DeviceArray

    def __init__(self, inner=np, path=""):
        self._inner, self._path = inner, path

    def __call__(self, *arguments, **keywords):
        if self._path == "multiply.at":
            raise NotImplementedError("`cupy_multiply.at` is not supported yet")
        strict = self._path not in _TAKE_HOST_DATA
        return _on_device(self._inner, strict)(*arguments, **keywords)

    def __getattr__(self, name):
        if name in ABSENT or name.startswith("__"):
            raise AttributeError(f"module 'cupy' has no attribute '{name}'")
        found, path = getattr(self._inner, name), f"{self._path}.{name}".lstrip(".")
        plain = isinstance(found, type | float) or found is None
        return found if plain else Namespace(found, path)
