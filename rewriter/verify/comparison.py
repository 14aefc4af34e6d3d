"""Comparing a rewritten model with its original, on inputs that the original accepts."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rewriter.errors import InputError
from rewriter.ir import dtypes
from rewriter.ir.copying import copy_model
from rewriter.ir.model import Model
from rewriter.ir.op import Value
from rewriter.ir.tensor import Array, Tensor
from rewriter.progress import track
from rewriter.spec.support.opinfo import OpTable
from rewriter.spec.support.ruleinfo import Promise
from rewriter.verify.agreement import Gap, Leeway, compare, has_nan
from rewriter.verify.inputs import Feed, is_image, make_feed
from rewriter.verify.sessions import Rejected, Session, open_session
from rewriter.verify.sizes import Sizes, candidate_sizes

_SIZES_TRIED = 120
_ORDINARY = ("random", "banded", "given")
# Inputs of a wide range overflow in deeper models, or ask them for huge outputs.
_SHALLOW_OPS = 200
# A nudge moves a number by up to this many units in its last place, by its size in bytes. That is
# more than rounding does, so that it also trips the steps, such as quantising, that rounding may.
_NUDGE_ULPS = {2: 2, 4: 16, 8: 16}
_NUDGED_RUNS = 2
# On tiny inputs, rounding is measured against what the output is on ordinary ones.
_TINY_FLOOR = 1e-6
# A check that lets through this share of an output's size says little.
_WEAK_SHARE = 0.02


@dataclass
class Trial:
    """`noisy` holds the outputs of the original with its numbers nudged, once they are needed."""

    style: str
    feed: Feed
    expected: list[Any]
    noisy: list[list[Any]] = field(default_factory=list)

    def __str__(self) -> str:
        shapes = {
            name: f"[{len(data)} tensors]" if isinstance(data, list) else list(np.shape(data))
            for name, data in self.feed.items()
        }
        shown = [f"{name}{shape}" for name, shape in list(shapes.items())[:4]]
        return f"{self.style} inputs ({', '.join(shown + ['...'] * (len(shapes) > 4))})"


class Verdict(NamedTuple):
    """`error` is the largest difference on ordinary inputs, as a share of that output's size."""

    failed: Trial | None
    problem: str = ""
    error: float = 0.0
    weaknesses: Sequence[str] = ()


class Reference:
    """The original model, with its outputs on each trial.

    `interface` is the model whose inputs are fed, which may have fewer inputs or pinned sizes.
    """

    def __init__(
        self,
        original: Model,
        interface: Model,
        table: OpTable,
        promise: Promise,
        file: Path | None = None,
        feed: Feed | None = None,
    ) -> None:
        self.original, self.interface, self.table, self.promise = (
            original,
            interface,
            table,
            promise,
        )
        self.trials: list[Trial] = []
        self.notes: list[str] = []
        try:
            with open_session(original, table, original.format, file) as session:
                if feed is None:
                    self._draw_trials(session)
                else:
                    self.trials.append(Trial("given", feed, session.run(feed)))
        except Rejected as error:
            hint = "give inputs that it accepts with --inputs, or leave out --verify"
            raise InputError(
                f"cannot verify: the original does not run: {error}", hint=hint
            ) from None

    def _draw_trials(self, session: Session) -> None:
        first = self._find_sizes(session, 0, None)
        try:
            self._find_sizes(session, 1, first)
        except Rejected:
            self.notes.append("the model accepted only one of the sets of sizes that were tried")
        floats = list(filter(_is_float, self.trials[0].feed.values()))
        wanted = {
            "banded": any(is_image(data.shape) for data in floats),
            "signed": self.original.count_ops().total() <= _SHALLOW_OPS,
            "positive": any(has_nan(trial.expected) for trial in self.trials),
            "constant": True,
            "zero": True,
            "tiny": bool(floats),
        }
        for seed, style in track(list(enumerate(wanted, 2)), "run"):
            if wanted[style]:
                self._attempt(session, style, make_feed(self.interface, first, style, seed))
        rng = np.random.default_rng(0)
        overrides = {name: _other(t.array, rng) for name, t in self.interface.defaults.items()}
        if overrides:
            self._attempt(session, "overriding", self.trials[0].feed | overrides)

    def _find_sizes(self, session: Session, variant: int, taken: Sizes | None) -> Sizes:
        candidates = (
            s for s in candidate_sizes(self.interface, variant, {}) if s != taken or not s
        )
        first_error = None
        for sizes in itertools.islice(candidates, _SIZES_TRIED):
            feed = make_feed(self.interface, sizes, "random", variant)
            try:
                self.trials.append(Trial("random", feed, session.run(feed)))
            except Rejected as error:
                first_error = first_error or error
            else:
                return sizes
        raise first_error or Rejected()

    def _attempt(self, session: Session, style: str, feed: Feed) -> None:
        try:
            self.trials.append(Trial(style, feed, session.run(feed)))
        except Rejected:
            # The model is free to refuse unusual values.
            return

    def check(self, model: Model, format: str, trials: Sequence[Trial] = ()) -> Verdict:
        trials, results = trials or self.trials, []
        try:
            with open_session(model, self.table, format) as session:
                for trial in track(trials, "run"):
                    results.append(session.run(trial.feed))
        except Rejected as error:
            return Verdict(trials[len(results)], f"the rewritten model does not run: {error}")
        runs = list(zip(trials, results, strict=True))
        self._calibrate([t for t, got in runs if any(gap.problem for gap in self._gaps(t, got))])
        gaps = [self._gaps(trial, got) for trial, got in runs]
        for trial, found in zip(trials, gaps, strict=True):
            for name, gap in zip(self._names(), found, strict=True):
                if gap.problem:
                    return Verdict(trial, f"output '{name}' {gap.problem}")
        return self._passed(trials, gaps)

    def _passed(self, trials: Sequence[Trial], gaps: list[list[Gap]]) -> Verdict:
        ordinary = [found for t, found in zip(trials, gaps, strict=True) if t.style in _ORDINARY]
        error, weaknesses = 0.0, list(self.notes)
        for at, name in enumerate(self._names() if ordinary else ()):
            scale = max(found[at].scale for found in ordinary) or 1
            share = max(found[at].error for found in ordinary) / scale
            error = max(error, share)
            if all(has_nan(trial.expected[at]) for trial in trials):
                weaknesses.append(f"the check of '{name}' is weak: the original gives NaN in it")
            elif share > max(_WEAK_SHARE, self.promise.bound):
                moved = "in shape" if np.isinf(share) else f"by {share:.0%} of its size"
                weaknesses.append(
                    f"the check of '{name}' is weak: it differs {moved},"
                    " but rounding alone moves the original's as much"
                )
        return Verdict(None, "", error if np.isfinite(error) else 1.0, weaknesses)

    def _names(self) -> list[str]:
        graph = self.original.graph
        names = itertools.chain(graph.output_names, itertools.repeat(""))
        return [name or str(at) for at, name in zip(range(len(graph.outputs)), names, strict=False)]

    def _gaps(self, trial: Trial, results: list[Any]) -> list[Gap]:
        gaps = []
        for at, (expected, got) in enumerate(zip(trial.expected, results, strict=True)):
            usual = self.trials[0].expected[at]
            floor = (
                _TINY_FLOOR * compare(usual, usual, Leeway()).scale if trial.style == "tiny" else 0
            )
            keeps_nan = self.promise.implies(Promise("value"))
            noisy = [outputs[at] for outputs in trial.noisy]
            gaps.append(compare(expected, got, Leeway(self.promise.bound, keeps_nan, floor, noisy)))
        return gaps

    def _calibrate(self, trials: Sequence[Trial]) -> None:
        """Find how far rounding alone moves the original, by nudging its weights and inputs."""
        if not (trials := [trial for trial in trials if not trial.noisy]):
            return
        rng = np.random.default_rng(0)
        nudged = copy_model(self.original)
        for value in (value for op in nudged.walk() for value in op.results):
            if (
                (tensor := value.const)
                and dtypes.is_float(tensor.dtype)
                and _is_weight(value, self.table)
            ):
                value.const = Tensor(tensor.dtype, tensor.shape, partial(_nudge, tensor.array, rng))
        with open_session(nudged, self.table, nudged.format) as session:
            for trial, _ in itertools.product(trials, range(_NUDGED_RUNS)):
                feed = {name: _nudge(data, rng) for name, data in trial.feed.items()}
                try:
                    trial.noisy.append(session.run(feed))
                except Rejected:
                    trial.noisy.append(trial.expected)


def _is_float(data: Any) -> bool:
    return isinstance(data, np.ndarray) and dtypes.from_numpy(data.dtype) in dtypes.FLOATS


def _is_weight(value: Value, table: OpTable) -> bool:
    """List operands, such as the scales of a Resize, decide shapes and must stay exact."""
    infos = ((table.get(op.name), slot) for op, slot in value.uses)
    return not any(info and info.operands and info.operand_at(slot).kind for info, slot in infos)


def _nudge(data: Any, rng: np.random.Generator) -> Any:
    """Round numbers stay, since an exponent or a mask means something else once it is nudged."""
    if not _is_float(data):
        return data
    bits = data.view(f"i{data.itemsize}")
    most = _NUDGE_ULPS[data.itemsize]
    steps = rng.integers(-most, most + 1, data.shape, np.int8)
    with np.errstate(all="ignore"):
        nudged = np.asarray(bits + steps * (bits & 0xF != 0)).astype(bits.dtype).view(data.dtype)
        return np.where(np.isfinite(nudged) & np.isfinite(data), nudged, data)


def _other(default: Array, rng: np.random.Generator) -> Array:
    if not _is_float(default):
        return np.array(default)
    scaled = default * rng.uniform(0.5, 1.5, default.shape) + rng.uniform(0, 0.01, default.shape)
    return np.asarray(scaled).astype(default.dtype)
