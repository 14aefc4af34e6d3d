"""What a leaf holds, once its shape is settled: a constant, or a way to draw it for each run."""

from __future__ import annotations

import math
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

import numpy as np

from rewriter.ir import dtypes
from rewriter.ir.op import Op, Value
from rewriter.ir.tensor import Array, Tensor
from rewriter.ir.types import SequenceType, TensorType
from rewriter.semantics import values as ex
from rewriter.verify.generator.boundaries import special_number
from rewriter.verify.generator.drafting import Draft
from rewriter.verify.generator.feeds import Filler
from rewriter.verify.generator.samplers import Sampler
from rewriter.verify.generator.samples import Names, compiled
from rewriter.verify.generator.sketch import Slot
from rewriter.verify.generator.stand_ins import check_size, resolved
from rewriter.verify.generator.style import DEAD_ENDS
from rewriter.verify.generator.values import ORDINARY, Palette, convert

if TYPE_CHECKING:
    from rewriter.verify.generator.search import Search

_FLOATS = (*ORDINARY, *ORDINARY, "small", "small", "large", "flat", "edges", "edges")
_INTEGERS = (*ORDINARY, "large", "flat", "edges", "twos", "ones and huge")
# How the elements of a constant relate, where a guard reads them. It may overlook an odd one.
_LAYOUTS = (
    "free",
    "free",
    "special",
    "special",
    "uniform",
    "ascending",
    "but for one",
    "but for one",
)


class Filling:
    """The numbers of the leaves of one search."""

    def __init__(self, search: Search) -> None:
        self.search, self.rng, self.sizes = search, search.rng, search.sizes

    def leaf(self, slot: Slot, value: Value) -> Value:
        check_size(value, self.search.style.most_elements)
        dtype, shape = value.type.dtype or "", value.type.shape
        # A constant has no symbolic sizes.
        rarity = 30 if self.search.wants_symbols else 6
        if value.const or value.contents is not None:
            array = value.const.array if value.const else convert(value.contents, dtype)
        elif slot.form or (shape is not None and self.rng.one_in(rarity, "constant")):
            array = self.constant(slot, value, dtype)
        else:
            filler = self.search.built[value] = self.filler(slot, value)
            filler(self.rng, Palette("normal"))  # a sample may allow no numbers at these sizes
            return value
        if not slot.form and dtype == "int64" and array.ndim < 2 and self.rng.one_in(4, "computed"):
            value.const, value.contents = None, array.astype(object)
            return value
        return Op.constant(Tensor.of(array)).results[0]

    def constant(self, slot: Slot, value: Value, dtype: str) -> Array:
        rng, style, marks = self.rng, self.search.style, self.measure(slot)
        options = _INTEGERS if dtypes.is_integer(dtype) else _FLOATS + ("poisoned",) * style.extreme
        distribution = rng.pick(
            "numbers", filter(None, (*options, style.constants)), style.constants
        )
        palette = Palette.draw(
            rng, [distribution], marks + self.search.sketch.numbers, style.extreme
        )
        array = self.filler(slot, value)(rng, palette)
        is_number = slot.form in ("splat", "scalar") or array.size == 1
        is_read = slot in self.search.agenda.thresholds and array.size
        layout = rng.pick("layout", _LAYOUTS[: 4 if is_number else None]) if is_read else "free"
        if layout == "special" and dtype in dtypes.CLASSES["number"] and not self.is_dictated(slot):
            number = special_number(rng, "", palette.literals, whole=dtypes.is_integer(dtype))
            return convert(np.full(array.shape, number), dtype)
        if is_number or layout in ("uniform", "but for one"):
            array = np.full(array.shape, array.flat[0], array.dtype)
        if layout == "but for one":
            other = self.domain(slot, self.sampler(value, rng, palette))
            array.flat[rng.choice((0, -1, rng.randrange(array.size)))] = convert(other, dtype).flat[
                -1
            ]
        return np.sort(array, None).reshape(array.shape) if layout == "ascending" else array

    def is_dictated(self, slot: Slot) -> bool:
        """Whether the rule says what a constant holds. If an op's sample does, the rule may win."""
        hints = self.search.needs.hints
        return any(
            hint.certain for part in ("value", "each") for hint in hints.get((slot, part), ())
        )

    def sampler(self, value: Value, rng: Random, palette: Palette) -> Sampler:
        shape = tuple(map(int, value.type.shape or ()))
        return Sampler(rng, self.sizes, palette, value.type.dtype or "", shape)

    def measure(self, slot: Slot) -> list[float]:
        """The numbers that guards hold a constant up against."""
        found = []
        for expr in self.search.agenda.thresholds.get(slot, ()):
            try:
                found.append(
                    float(np.asarray(ex.numbers(compiled(expr)(self.search.names))).item())
                )
            except DEAD_ENDS:
                continue
        # A guard such as `abs(c - 1) < 1e-6` is weakest just inside its tolerance.
        gaps = [0.9 * number for number in found if 0 < abs(number) < 0.1]
        return found + [number + sign * gap for number in found for gap in gaps for sign in (1, -1)]

    def filler(self, slot: Slot, value: Value) -> Filler:
        """The rule's hints come first, then the samples of the ops that read the leaf."""
        type = value.type
        if not isinstance(type, TensorType):
            element = type.element.dtype or "" if isinstance(type, SequenceType) else "float32"
            return lambda rng, palette: [
                Sampler(rng, self.sizes, palette, element, (2,)).values()
                for _ in range(rng.randint(1, 3))
            ]
        dtype, shape = type.dtype or "", tuple(map(int, type.shape or ()))

        def fill(rng: Random, palette: Palette) -> Any:
            sampler = self.sampler(value, rng, palette)
            for part in ("value", "each", 0):
                if (found := self.search.hint(slot, part, sampler)) is not None:
                    break
            else:
                found = self.domain(slot, sampler)
            array = convert(ex.data(found), dtype)
            if array.size == math.prod(shape):
                return array.reshape(shape)
            return np.array(np.broadcast_to(array, shape))

        return fill

    def domain(self, slot: Slot, sampler: Sampler) -> Any:
        """An op's sample for an operand also covers what is merely moved into that operand."""
        sources = {self.search.facts.get(slot)} - {None}
        for node in self.search.sketch.nodes:
            draft: Draft = self.search.facts[node]
            for position, operand in enumerate(draft.operands):
                if operand not in sources:
                    continue
                if line := draft.signature.assigned.get((node.port(position).name, "value")):
                    return line(Names(partial(self.settled, draft)), sampler)
                if draft.signature.moves(node.port(position)):
                    sources.update(self.search.facts[result] for result in node.results)
        return sampler.values()

    def settled(self, draft: Draft, name: str) -> Any:
        return resolved(draft[name], self.sizes)
