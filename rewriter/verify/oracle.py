"""Whether two models give the same results, as closely as a promise says."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.model import Model
from rewriter.ir.tensor import Array
from rewriter.runtime.backend import Backend
from rewriter.runtime.executor import Executor
from rewriter.semantics.opinfo import OpTable
from rewriter.semantics.ruleinfo import Promise
from rewriter.support.errors import RewriterError
from rewriter.verify.case import Feed
from rewriter.verify.precision import DOUBLE_STEP, Noisy, Rounded, Watchful, Wide, step_of

# Makes what runs a model in its declared dtypes. The float64 runs always use NumPy.
Device = Callable[[Model, OpTable], Executor]

# Errors up to these many steps of a dtype pass, and up to these many times the measured spread.
_STEPS = 8
_SPREADS = 16
_DOUBLE_STEP = 256 * DOUBLE_STEP
_SHAKES = 8
# A shake may move an element to either side of a pole, so it takes many to find all that are near.
# The odd seeds leave exponents alone.
_POLE_SEEDS = range(1, 32, 2)
# These shake whole results too, which a narrow dtype rounds like any others.
_ROUNDING_SEEDS = range(2, 64, 4)
# Past this, exponentials and powers can leave the range of float64 too.
_STEEP = 100.0
# The magnitudes that a model may meet, apart from zero.
_USUAL = {"float16": (1e-4, 1e3)}
_USUAL_IN_OTHERS = (1e-9, 5e4)
# An original that fills this share of its dtype's range is itself about to overflow.
_FULL = 1 / 16
_LEAST_DOUBLE = np.finfo(np.float64).smallest_normal


def on_cpu(model: Model, table: OpTable) -> Executor:
    return Executor(table, model.functions)


class Undefined(Exception):
    """The original does not run on these inputs, so nothing is promised of them."""


@dataclass
class Difference:
    """`kind` is "run", "type" or "values". `wrong` marks the elements that break the promise."""

    kind: str
    message: str
    output: int = 0
    before: Array | None = None
    after: Array | None = None
    wrong: Array | None = None


class _Side:
    """One model, on executors that last from one feed to the next, as they would in use."""

    def __init__(self, model: Model, table: OpTable, device: Device) -> None:
        self.model, self.table, self.declared = model, table, device(model, table)
        self.device, self.runs = device, 0

    @cached_property
    def wide(self) -> Executor:
        return self.on(Wide())

    def on(self, backend: Backend) -> Executor:
        return Executor(self.table, self.model.functions, backend)

    def run(self, executor: Executor, feed: Feed) -> list[Array]:
        """The outputs on the host, with sequences spread out."""
        backend = executor.backend
        self.runs += 1

        def load(item: Any) -> Any:
            if isinstance(item, list):
                return list(map(load, item))
            return backend.cast(item, dtypes.from_numpy(item.dtype))

        def unload(item: Any) -> Iterator[Array]:
            if isinstance(item, list | tuple):
                yield np.array(len(item))
                for part in item:
                    yield from unload(part)
            elif backend.is_tensor(item):
                yield backend.to_host(item)

        return list(unload(executor.run_graph(self.model.graph, load(feed))))[1:]

    def varies(self, feed: Feed, index: int, first: Array, runs: int) -> bool:
        """Whether an output changes from run to run, through random ops."""
        if not any(op.kind and "random" in self.table[op.name].traits for op in self.model.walk()):
            return False
        return any(_unequal(first, self.run(self.declared, feed)[index]).any() for _ in range(runs))

    def shaken(self, feed: Feed, step: float, seeds: range) -> Iterator[list[Array]]:
        for seed in seeds:
            try:
                yield self.run(self.on(Noisy(step, seed)), feed)
            except RewriterError:
                continue


class Oracle:
    """The original always runs on NumPy, and the other model on `device`.

    Of the original's first output, `empty` says that it has never had an element, and
    `undefined` that it held NaN or an infinity on the first run, whose inputs are ordinary.
    """

    def __init__(
        self, before: Model, after: Model, table: OpTable, device: Device = on_cpu
    ) -> None:
        self.before, self.after = _Side(before, table, on_cpu), _Side(after, table, device)
        self.empty = True
        self.undefined: bool | None = None

    def compare(self, feed: Feed, promise: Promise) -> Difference | None:
        """Raises `Undefined` where the original fails."""
        try:
            old = self.before.run(self.before.declared, feed)
        except RewriterError as error:
            raise Undefined(str(error)) from None
        self.empty = self.empty and bool(old) and not old[0].size
        if self.undefined is None:
            self.undefined = not all(map(is_finite, old[:1]))
        try:
            new = self.after.run(self.after.declared, feed)
        except RewriterError as error:
            return Difference("run", f"the original runs, and the result does not: {error}")
        with np.errstate(all="ignore"):
            difference = _types(old, new) or self._values(feed, promise, old, new)
        if not difference or difference.kind != "values":
            return difference
        index = difference.output
        if not self.before.varies(feed, index, old[index], _SHAKES):
            return difference
        # Random numbers cannot be compared, but they must stay random.
        if self.after.varies(feed, index, new[index], 10 * _SHAKES):
            return None
        return replace(difference, message="a random result becomes the same on every run")

    def _values(
        self, feed: Feed, promise: Promise, old: list[Array], new: list[Array]
    ) -> Difference | None:
        if promise.is_computed:
            return None
        inexact = []
        for index, (a, b) in enumerate(zip(old, new, strict=True)):
            wrong = _other_bits(a, b) if promise.level == "bits" else _unequal(a, b)
            if not wrong.any():
                continue
            if (
                promise.level in ("bits", "value")
                or dtypes.from_numpy(a.dtype) not in dtypes.FLOATS
            ):
                what = "bits" if promise.level == "bits" and not _unequal(a, b).any() else "values"
                return Difference("values", f"the {what} differ", index, a, b, wrong)
            inexact.append(index)
        if not inexact:
            return None
        try:
            reals = _Reals(self.before, self.after, feed, promise.bound)
        except RewriterError as error:
            raise Undefined(f"it does not run in float64: {error}") from None
        found = (reals.compare(index, old[index], new[index]) for index in inexact)
        return next(filter(None, found), None)


class _Reals:
    """Both sides in float64. An error counts only if rounding alone could not have made it."""

    def __init__(self, before: _Side, after: _Side, feed: Feed, bound: float) -> None:
        self.before, self.after, self.feed, self.bound = before, after, feed, bound
        self.old, self.new = before.run(before.wide, feed), after.run(after.wide, feed)
        tensors = [
            v.const for side in (before, after) for op in side.model.walk() for v in op.results
        ]
        rounded = [
            "float32" for op in before.model.walk() if any(map(_is_rounded, op.attrs.values()))
        ]
        self.constant_step = _coarsest([*(tensor.dtype for tensor in tensors if tensor), *rounded])
        arrays = [item for item in feed if isinstance(item, np.ndarray)]
        self.input_step = _coarsest([dtypes.from_numpy(array.dtype) for array in arrays])
        self.has_nan = any(np.isnan(a).any() for a in arrays if not is_finite(a))
        leaves = [*arrays, *_constants(before.model)]
        self.usual = all(map(_is_usual, leaves))
        self.finite, self.has_empty = all(map(is_finite, arrays)), not all(map(np.size, leaves))
        self._shaken: dict[tuple[_Side, float, range], list[list[Array]]] = {}

    @cached_property
    def watched(self) -> Watchful:
        backend = Watchful()
        for side in (self.before, self.after):
            side.run(side.on(backend), self.feed)
        return backend

    def compare(self, index: int, declared_old: Array, declared_new: Array) -> Difference | None:
        old, new = self.old[index], self.new[index]
        if not old.shape == new.shape == declared_old.shape:
            return None
        if (wrong := self.lost_or_gained(index)).any():
            lost = np.isfinite(new[wrong]).any()
            message = f"a NaN or an infinity {'disappears' if lost else 'appears'}"
            return Difference("values", message, index, old, new, wrong)
        # An infinity, such as a mask holds, is a limit of reals, so finite results still agree.
        if self.has_nan:
            return None
        judged = np.isfinite(old) & np.isfinite(new)
        step = max(self.constant_step, _DOUBLE_STEP)
        wrong = judged & self.beyond(index, abs(new - old), step, _DOUBLE_STEP)
        if wrong.any() and not self.strains_double(declared_old):
            return Difference("values", "the values differ in float64", index, old, new, wrong)
        dtype = dtypes.from_numpy(declared_old.dtype)
        step = max(step_of(dtype), self.constant_step, self.input_step, _DOUBLE_STEP)
        a, b = declared_old.astype(np.float64), declared_new.astype(np.float64)

        def apart(a: Array, b: Array) -> Array:
            error = np.where(judged & np.isfinite(a), np.nan_to_num(abs(b - a), nan=np.inf), 0)
            if not (wrong := self.beyond(index, error, step, step)).any():
                return wrong
            return wrong & self.far_from_poles(self.before, index, step, judged, _ROUNDING_SEEDS)

        if (wrong := self.confirmed(apart, index, a, b)).any() and not self.watched.strained:
            message = f"the values differ by more than {dtype} can round"
            return Difference("values", message, index, declared_old, declared_new, wrong)
        unstable = partial(self.unstable, index, step)
        if self.usual and (wrong := self.confirmed(unstable, index, a, b)).any():
            loss = "loses over half its digits" if is_finite(b[wrong]) else "is not finite"
            message = f"it is unstable: in {dtype} the original is accurate, and the result {loss}"
            return Difference("values", message, index, declared_old, declared_new, wrong)
        return None

    def confirmed(
        self, test: Callable[[Array, Array], Array], index: int, a: Array, b: Array
    ) -> Array:
        """Where a test of both results fails, also once each op rounds only its result.

        The rounding inside a kernel, as of a long sum or of a norm's mean, is not the rule's doing.
        """
        wrong = test(a, b)
        if not wrong.any() or self.after.device is not on_cpu or not is_finite(b[wrong]):
            return wrong
        old, new = (
            side.run(side.on(Rounded()), self.feed)[index] for side in (self.before, self.after)
        )
        return wrong & test(old, new) if old.shape == new.shape == a.shape else wrong

    def strains_double(self, declared: Array) -> bool:
        """Whether float64 is no stand-in for the reals here, as for the logarithm of exp(-744)."""
        subnormal = self.watched.least < _LEAST_DOUBLE
        return bool(subnormal or (self.watched.strained and declared.dtype == np.float64))

    def unstable(self, index: int, step: float, a: Array, b: Array) -> Array:
        """Where the original `a` is accurate and the result `b` is not, each in its own dtype.

        Only the original's sensitivity to rounding excuses an error. The result's is the fault.
        """
        exact = self.old[index]
        sizes = np.where(np.isfinite(exact), abs(exact), 0)
        allowed = max(step**0.5 * sizes.max(), _SPREADS * step) + self.bound * np.maximum(sizes, 1)
        error = np.nan_to_num(abs(b - exact), nan=np.inf, posinf=np.inf)
        wrong = np.asarray((abs(a - exact) <= allowed / _STEPS) & (error > allowed))
        if not wrong.any():
            return wrong
        backend = Watchful()
        self.before.run(self.before.on(backend), self.feed)
        for run in self.shaken(self.before, index, _STEPS * step):
            moved = abs(run - exact)
            wrong &= error > _STEPS * moved[np.isfinite(moved)].max(initial=0)
        # Beside a pole nothing is accurate.
        wrong &= self.far_from_poles(self.before, index, _STEPS * step, np.isfinite(exact))
        return np.asarray(wrong & (backend.fullness < _FULL and backend.least >= _LEAST_DOUBLE))

    def lost_or_gained(self, index: int) -> Array:
        """Where one side alone is finite.

        A NaN or an infinity in the inputs must not vanish. It may spread, if it is a NaN or reaches
        the original's output, unless the original checks for it. Beside a sum of nothing, either
        depends on how zero is spelled.
        """
        old, new = np.isfinite(self.old[index]), np.isfinite(self.new[index])
        checks = any(op.kind and "expects_nan" in op.info.traits for op in self.before.model.walk())
        contained = self.finite or (old.all() and (checks or not self.has_nan))
        wrong: Array = np.asarray(old != new if contained else new & ~old)
        wrong &= self.finite or not self.has_empty
        if not wrong.any() or self.watched.peak > _STEEP or self.watched.strained:
            return np.zeros_like(wrong)
        # Exact cancellation may put one side on a pole, and leave the other just beside it.
        for side, finite in ((self.before, old), (self.after, new)):
            wrong = wrong & self.far_from_poles(side, index, _DOUBLE_STEP, finite)
        return np.asarray(wrong)

    def far_from_poles(
        self, side: _Side, index: int, step: float, finite: Array, seeds: range = _POLE_SEEDS
    ) -> Array:
        """Where no shake changes whether an element is finite."""
        same = [np.isfinite(run) == finite for run in self.shaken(side, index, step, seeds)]
        return np.asarray(np.all(same, axis=0))

    def beyond(self, index: int, error: Array, step: float, noise: float) -> Array:
        old = self.old[index]
        sizes = np.where(np.isfinite(old), abs(old), 0)
        allowed = _STEPS * step * sizes.max() + self.bound * np.maximum(sizes, 1)
        if (error > allowed).any():
            spread = 0.0
            for side, exact in ((self.before, old), (self.after, self.new[index])):
                for run in self.shaken(side, index, noise):
                    moved = abs(run - exact)
                    spread = max(spread, moved[np.isfinite(moved)].max(initial=0))
            allowed = allowed + _SPREADS * spread
        return np.asarray(error > allowed)

    def shaken(
        self, side: _Side, index: int, step: float, seeds: range = range(_SHAKES)
    ) -> list[Array]:
        if (key := (side, step, seeds)) not in self._shaken:
            self._shaken[key] = list(side.shaken(self.feed, step, seeds))
        runs = (run[index] for run in self._shaken[key])
        return [run for run in runs if run.shape == self.old[index].shape]


def is_finite(array: Array) -> bool:
    return array.dtype.kind not in "fV" or bool(np.isfinite(array).all())


def _constants(model: Model) -> list[Array]:
    return [value.const.array for op in model.walk() for value in op.results if value.const]


def _is_usual(array: Array) -> bool:
    if (dtype := dtypes.from_numpy(array.dtype)) not in dtypes.FLOATS:
        return True
    low, high = _USUAL.get(dtype, _USUAL_IN_OTHERS)
    sizes = abs(array.astype(np.float64))
    return bool(((sizes == 0) | ((low <= sizes) & (sizes <= high))).all())


def _is_rounded(attribute: Any) -> bool:
    """Whether a float attribute is the float32 that a file holds for a number such as 1e-5."""
    if not isinstance(attribute, float):
        return False
    single = np.float32(attribute)
    return float(single) == attribute != float(str(single))


def _coarsest(names: Sequence[str]) -> float:
    return max((step_of(name) for name in names if name in dtypes.FLOATS), default=0.0)


def _types(old: Sequence[Array], new: Sequence[Array]) -> Difference | None:
    if len(old) != len(new):
        return Difference("type", "a sequence has another length")
    for index, (a, b) in enumerate(zip(old, new, strict=True)):
        was, now = (f"{dtypes.from_numpy(x.dtype)}{list(x.shape)}" for x in (a, b))
        if was != now:
            return Difference("type", f"an output was {was}, and is now {now}", index)
    return None


def _unequal(a: Array, b: Array) -> Array:
    return np.asarray((a != b) & ((a == a) | (b == b)))


def _other_bits(a: Array, b: Array) -> Array:
    if a.dtype == object or a.tobytes() == b.tobytes():
        return _unequal(a, b)
    bytes_a, bytes_b = (np.frombuffer(x.tobytes(), np.uint8).reshape(*x.shape, -1) for x in (a, b))
    return np.asarray((bytes_a != bytes_b).any(axis=-1))
