"""What was measured of a model, for a page to show."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack
from itertools import islice
from typing import NamedTuple

from rewriter.ir.model import Model
from rewriter.ir.op import NOTHING
from rewriter.runtime.profile import Profile, numbered
from rewriter.semantics.opinfo import OpTable
from rewriter.support.errors import InputError
from rewriter.targets.runner import Feed, Loaded, Rejected, find_runner

_SECONDS = 2.0
_SIZES_TRIED = 24


class TrialRow(NamedTuple):
    """A model that tuning tried. `gain` is the share of time saved: 0.25 for 40 ms down to 30."""

    name: str
    chosen: bool
    gain: float
    error: str


class Measurements(NamedTuple):
    """The times on a page: a profile for each of a history's first scenes, the original first.

    `method` is a sentence on where and how they were timed, on the arrays in `inputs`.
    """

    method: str = ""
    inputs: Feed = NOTHING
    profiles: Sequence[Profile] = ()
    choices: Sequence[TrialRow] = ()


def measure(models: Sequence[Model], table: OpTable, inputs: Feed | None) -> Measurements:
    """Time the models in ONNX Runtime, on `inputs` or else on seeded ones."""
    from rewriter.tuning.timing import Timer

    timer, profiles = Timer(find_runner("onnxruntime"), table, threads=0), []
    try:
        with ExitStack() as stack:
            loaded = [stack.enter_context(timer.open(model)) for model in models]
            feed = _accepted_feed(loaded[0], models[-1], inputs)
            runs = timer.race(loaded, [feed], _SECONDS)
        for model, times in zip(models, runs, strict=True):
            # The runtime's own passes would merge and rename the nodes.
            nodes = timer.runner.profile(numbered(model), table, [feed], optimised=False)
            profiles.append(Profile.of(times, model, nodes))
    except Rejected as error:
        raise InputError(f"ONNX Runtime cannot time it: {error}") from None
    except InputError as error:
        raise InputError(f"ONNX Runtime cannot time it: {error.cause}", hint=error.hint) from None
    method = (
        "Timed in ONNX Runtime on the CPU. Ops are timed with its own optimisations off,"
        " so they need not add up to a whole run."
    )
    return Measurements(method, feed, profiles)


def _accepted_feed(loaded: Loaded, model: Model, inputs: Feed | None) -> Feed:
    from rewriter.verify.inputs import make_feed
    from rewriter.verify.sizes import candidate_sizes

    sizes, errors = islice(candidate_sizes(model, 0, {}), _SIZES_TRIED), []
    for feed in [inputs] if inputs else (make_feed(model, each, "random") for each in sizes):
        try:
            loaded.run(feed)
            return feed
        except Rejected as error:
            errors.append(str(error))
    raise InputError(errors[0], hint="give inputs that it accepts with --inputs")
