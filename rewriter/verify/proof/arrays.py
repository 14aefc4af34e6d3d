"""NumPy arrays of terms, and the back end that runs the executor's own kernels on them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.tensor import Array
from rewriter.runtime.array_math import ArrayMath
from rewriter.runtime.backend import Backend
from rewriter.verify.proof import operations
from rewriter.verify.proof.polynomials import Unsupported, variables_of
from rewriter.verify.proof.terms import DTYPES, NeedsNumber, Term, lift

_IDENTITIES = {"add": 0, "multiply": 1, "logical_and": True, "logical_or": False}


class Terms(np.ndarray[Any, Any]):
    """On a plain array of objects, NumPy would ask each comparison for its truth."""

    def __array_ufunc__(self, *args: Any, **options: Any) -> Any:
        return apply_ufunc(*args, **options)

    def argsort(self, *args: Any, **options: Any) -> Any:
        return np.asarray(self).argsort(*args, **options)

    def argmax(self, *args: Any, **options: Any) -> Any:
        return np.asarray(self).argmax(*args, **options)

    def argmin(self, *args: Any, **options: Any) -> Any:
        return np.asarray(self).argmin(*args, **options)

    def astype(self, dtype: Any, *_: Any, **__: Any) -> Any:
        plain = np.dtype(dtype) == object
        return self.copy() if plain else cast(self, dtypes.from_numpy(np.dtype(dtype)))


def holds_terms(x: Any) -> bool:
    if isinstance(x, np.ndarray):
        return type(x) is Terms or (x.dtype == object and any(type(e) is Term for e in x.flat))
    return type(x) is Term or (isinstance(x, tuple | list) and any(map(holds_terms, x)))


def as_terms(x: Any) -> Terms:
    if type(x) is Terms:
        return x
    if isinstance(x, np.ndarray | np.generic) and x.dtype != object:
        return each(lift, x)
    return np.asarray(x, object).view(Terms)


def each(change: Callable[[Any], Any], x: Any) -> Terms:
    array = np.asarray(x)
    return np.fromiter(map(change, array.flat), object, array.size).reshape(array.shape).view(Terms)


def to_numbers(x: Any) -> Array:
    """Raises `NeedsNumber` unless every term is a constant."""
    array = as_terms(x)
    terms = list(map(lift, array.flat))
    if unknown := variables_of(term.raw for term in terms):
        raise NeedsNumber(unknown)
    return np.array([term.item() for term in terms]).reshape(array.shape)


def cast(x: Any, dtype: str) -> Any:
    """Floats are always terms, so that nothing rounds. Known integers are plain arrays."""
    if dtype not in DTYPES:
        raise Unsupported(f"it has no model of {dtype}")
    if dtype not in dtypes.FLOATS and not holds_terms(x):
        return np.asarray(x).astype(dtype)
    terms = each(lambda element: lift(element).cast(dtype), as_terms(x))
    if dtype in dtypes.FLOATS or not all(term.is_known for term in terms.flat):
        return terms
    return np.array([term.item() for term in terms.flat], dtype).reshape(terms.shape)


@cache
def _ufunc(name: str, arity: int) -> Any:
    operation = operations.named(name)
    identity = {"identity": _IDENTITIES.get(name)} if arity == 2 else {}
    return np.frompyfunc(lambda *args: operation(*map(lift, args)), arity, 1, **identity)


def elementwise(name: str, *args: Any) -> Any:
    result = _ufunc(name, len(args))(*(np.asarray(as_terms(arg)) for arg in args))
    return as_terms(result) if any(isinstance(arg, np.ndarray) for arg in args) else result


def apply_ufunc(ufunc: np.ufunc, method: str, *args: Any, out: Any = None, **options: Any) -> Any:
    name = ufunc.__name__
    options.pop("dtype", None)
    if name == "matmul":
        result: Any = as_terms(np.matmul(*(np.asarray(as_terms(arg)) for arg in args)))
    elif method == "__call__" and name.endswith("(vectorized)"):
        # A Python function, which was written for numbers or for sizes.
        result = as_terms(ufunc(*(np.asarray(as_terms(arg)) for arg in args)))
    elif method == "__call__":
        result = elementwise(name, *args)
    elif method == "at":
        return _ufunc(name, 2).at(np.asarray(args[0]), args[1], np.asarray(as_terms(args[2])))
    else:
        result = as_terms(getattr(_ufunc(name, 2), method)(np.asarray(args[0]), **options))
    if not out:
        return result
    out[0][...] = result
    return out[0]


def keeping_terms(function: Callable[..., Any]) -> Callable[..., Any]:
    """Many of NumPy's functions give a plain array for one of a subclass."""

    def wrapped(*args: Any, **options: Any) -> Any:
        result = function(*args, **options)
        is_plain = type(result) is np.ndarray and result.dtype == object
        return result.view(Terms) if is_plain else result

    return wrapped


def on_terms(name: str, otherwise: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args: elementwise(name, *args) if holds_terms(args) else otherwise(*args)


class _Module:
    """NumPy, as kernels see it."""

    where = staticmethod(on_terms("where", np.where))

    def __getattr__(self, name: str) -> Any:
        found = getattr(np, name)
        is_function = callable(found) and not isinstance(found, type | np.ufunc)
        return keeping_terms(found) if is_function else found


def _math(xp: _Module) -> ArrayMath:
    """The functions that `ArrayMath` writes by hand. The others reach terms through NumPy."""
    plain, math = ArrayMath(np), ArrayMath(xp)
    names = {"divide": "quotient", "mod": "remainder", "pow": "power"}
    for name in ("where", "erf", "fmod", *names):
        setattr(math, name, on_terms(names.get(name, name), getattr(plain, name)))
    return math


class TermBackend(Backend):
    def __init__(self) -> None:
        xp = _Module()
        super().__init__(xp, _math(xp))

    def dtype_of(self, array: Any, declared: str | None) -> str:
        if array.dtype != object:
            return super().dtype_of(array, declared)
        kinds = (lift(element).kind for element in array.flat)
        return declared or next((kind for kind in kinds if kind in DTYPES), "float32")

    def cast(self, array: Any, dtype: str) -> Any:
        return cast(array, dtype)

    def to_host(self, array: Any) -> Array:
        if not holds_terms(array):
            return np.asarray(array)
        if self.dtype_of(array, None) == "bool":
            return np.asarray(each(bool, array)).astype(bool)
        return to_numbers(array)
