"""From ops' scalar formulas to typed C++ expressions, by calling them on symbols."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.op import Op
from rewriter.runtime.array_math import ArrayMath
from rewriter.runtime.gpu.views import Ints, View
from rewriter.runtime.registry import load_part
from rewriter.semantics.opinfo import OpInfo

_HALVES = ("float16", "bfloat16")
_HOST_MATH = ArrayMath(np)

# By their names in kernels/scalar.cuh. These keep their operands' type.
_KEEP_TYPE = {
    "abs": "magnitude", "sign": "signum", "min": "minimum", "max": "maximum", "pow": "power",
    "divide": "quotient", "mod": "floored_remainder", "fmod": "truncated_remainder",
}  # fmt: skip
# Where these fail on integers, in the words of `ArrayMath`.
_INTEGER_ERRORS = {
    **dict.fromkeys(("divide", "mod", "fmod"), ("{1} == 0", "integer division by zero")),
    "pow": ("{0} == 0 && {1} < 0", "zero to a negative power"),
}
_ROUNDINGS = ("floor", "ceil", "rint")
_TESTS = {
    "isnan": "{0} != {0}",
    "isinf": "fabs(double({0})) == infinity()",
    "logical_not": "!{0}",
    "logical_and": "{0} && {1}",
    "logical_or": "{0} || {1}",
}


@dataclass(frozen=True, eq=False)
class CppValue:
    """One C++ value: an element of `view`, or else `code` with its arguments filled in.

    `error` is a test of the same arguments and a message. Where the test holds, the run fails.
    """

    dtype: str
    code: str = ""
    arguments: tuple[CppValue, ...] = ()
    view: View | None = None
    error: tuple[str, str] | None = None


class Pending(NamedTuple):
    """A tensor that is not stored yet. `node` is one element, as float32 for 16-bit floats."""

    node: CppValue
    dtype: str
    shape: Ints

    @classmethod
    def of(cls, tensor: View | Pending) -> Pending:
        if isinstance(tensor, Pending):
            return tensor
        wide = "float32" if tensor.dtype in _HALVES else tensor.dtype
        return cls(CppValue(wide, view=tensor), tensor.dtype, tensor.shape)


def _method(code: str, *, swap: bool = False, test: bool = False) -> Callable[..., Any]:
    def method(*operands: Term) -> Traced:
        ordered = operands[::-1] if swap else operands
        return _combine(code, ordered, _common(ordered), "bool" if test else None)

    return method


class Traced:
    """What a formula computes with. Python's numbers take the type of what they meet."""

    def __init__(self, node: CppValue) -> None:
        self.node = node

    __add__, __radd__ = _method("plus({}, {})"), _method("plus({}, {})", swap=True)
    __sub__, __rsub__ = _method("minus({}, {})"), _method("minus({}, {})", swap=True)
    __mul__, __rmul__ = _method("times({}, {})"), _method("times({}, {})", swap=True)
    __and__ = __rand__ = _method("{} & {}")
    __or__ = __ror__ = _method("{} | {}")
    __neg__ = _method("negative({})")
    __lt__, __le__ = _method("{} < {}", test=True), _method("{} <= {}", test=True)
    __gt__, __ge__ = _method("{} > {}", test=True), _method("{} >= {}", test=True)
    __eq__, __ne__ = _method("{} == {}", test=True), _method("{} != {}", test=True)

    def __truediv__(self, other: Term) -> Traced:
        return _combine("{} / {}", (self, other), _common((self, other, 1.0)))

    def __rtruediv__(self, other: Term) -> Traced:
        return _combine("{} / {}", (other, self), _common((self, other, 1.0)))


Term: TypeAlias = Traced | bool | int | float


def _common(terms: Sequence[Term]) -> str:
    kinds = [np.dtype(term.node.dtype) if isinstance(term, Traced) else term for term in terms]
    return np.result_type(*kinds).name


def _literal(number: bool | int | float) -> str:
    if isinstance(number, int):
        return str(int(number)) if abs(number) < 1 << 31 else f"int64({number % (1 << 64)}ULL)"
    if math.isnan(number):
        return "__uint_as_float(0x7fc00000u)"
    return repr(float(number)).replace("inf", "infinity()")


def _as(term: Term, dtype: str) -> CppValue:
    if not isinstance(term, Traced):
        return CppValue(dtype, f"{dtype}({_literal(term)})")
    node = term.node
    if node.dtype == dtype:
        return node
    # Through int64, a float that is out of a small type's range wraps as it does on the host.
    wraps = dtypes.is_float(node.dtype) and dtype in dtypes.INTEGERS and "64" not in dtype
    return CppValue(dtype, f"{dtype}(int64({{}}))" if wraps else f"{dtype}({{}})", (node,))


def _combine(code: str, terms: Sequence[Term], dtype: str, result: str | None = None) -> Traced:
    return Traced(CppValue(result or dtype, code, tuple(_as(term, dtype) for term in terms)))


class _TracingMath:
    """The functions of formulas, over symbols. `owner` names the op, and gives `dtype`."""

    def __init__(self, owner: str, dtype: str) -> None:
        self._owner, self.dtype = owner, dtype

    def where(self, test: Term, then: Term, otherwise: Term) -> Term:
        if not isinstance(test, Traced):
            return then if test else otherwise
        dtype = _common((then, otherwise))
        arguments = (_as(test, "bool"), _as(then, dtype), _as(otherwise, dtype))
        return Traced(CppValue(dtype, "{} ? {} : {}", arguments))

    def __getattr__(self, name: str) -> Callable[..., Any]:
        def function(*terms: Any) -> Any:
            if any(term is None for term in terms):
                return None  # an absent operand, in a branch that is not taken
            if not any(isinstance(term, Traced) for term in terms):
                return getattr(_HOST_MATH, name)(*terms)
            dtype, slots = _common(terms), ", ".join(["{}"] * len(terms))
            if name in _TESTS:
                return _combine(_TESTS[name], terms, dtype, "bool")
            if name in _KEEP_TYPE:
                node = _combine(f"{_KEEP_TYPE[name]}({slots})", terms, dtype).node
                if name in _INTEGER_ERRORS and dtype in dtypes.INTEGERS:
                    test, message = _INTEGER_ERRORS[name]
                    node = replace(node, error=(test, f"{self._owner}: {message}"))
                return Traced(node)
            if name in _ROUNDINGS and not dtypes.is_float(dtype):
                return terms[0]
            return _combine(f"{name}({slots})", terms, _common((*terms, 1.0)))

        return function


# By op, the formulas that dialects give in Python. They go before those of op definitions.
FORMULAS: dict[str, Callable[..., Any]] = {}


def formula_of(info: OpInfo) -> Callable[..., Any] | None:
    load_part(info.name, "gpu")
    return FORMULAS.get(info.name) or info.formula


def trace(
    info: OpInfo,
    operands: Sequence[View | Pending | None],
    params: Mapping[str, Any],
    dtype: str,
    shape: Ints,
    op: Op | None = None,
) -> Pending:
    """The result of an elementwise op, rounded to its dtype as if it had been stored."""
    formula = formula_of(info)
    assert formula is not None
    symbols: list[Term | None] = [
        None if tensor is None else Traced(Pending.of(tensor).node) for tensor in operands
    ]
    term = formula(_TracingMath(str(op or info.name), dtype), *symbols, **params)
    return rounded_to(term, dtype, shape)


def rounded_to(term: Term, dtype: str, shape: Ints) -> Pending:
    if dtype not in _HALVES:
        return Pending(_as(term, dtype), dtype, shape)
    rounded = CppValue("float32", f"float32({dtype}({{}}))", (_as(term, "float32"),))
    return Pending(rounded, dtype, shape)
