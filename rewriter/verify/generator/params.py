"""Settling one attribute or list operand: as the rule asks, as the op's sample says, or freely."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from rewriter.ir.dims import Sym
from rewriter.ir.op import Value
from rewriter.lang.opdef import Param
from rewriter.semantics.matching import param_is
from rewriter.semantics.params import KINDS
from rewriter.semantics.values import data, known
from rewriter.verify.generator.attributes import Attributes
from rewriter.verify.generator.stand_ins import list_operand
from rewriter.verify.generator.style import DEAD_ENDS, Conflict

if TYPE_CHECKING:
    from rewriter.verify.generator.drafting import Draft

# What a rule asks of an optional param when it compares it with None.
LEFT_OUT = object()
_LISTS = ("ints", "floats")


def draw_param(draft: Draft, param: Param) -> Any:
    """The value as a signature sees it. The draft learns how it is written, if it is."""
    found = _ParamDraw(draft, param).draw()
    if param.name in draft.node.params:
        # What the rule asks of the op's next param may depend on it.
        draft.search.facts[draft.node.params[param.name]] = found
    return found


class _ParamDraw:
    """`given` is the slot of a list operand that the pattern matches as a value."""

    def __init__(self, draft: Draft, param: Param) -> None:
        self.draft, self.param = draft, param
        self.args = [draft.evaluate(arg) for arg in param.args]
        self.options = {name: draft.evaluate(value) for name, value in param.options.items()}
        self.position = draft.signature.ports.get(param.name, -1)
        self.given = draft.node.operands[self.position] if self.position >= 0 else None
        self.slot = self.given or draft.node.params.get(param.name)

    def draw(self) -> Any:
        draft, param, given = self.draft, self.param, self.given
        facts = draft.search.facts
        if given and given in facts:
            value = draft.operands[self.position] = facts[given]
            return known(lambda: self.settle(_held(value)))
        maker = Attributes(draft, param.name, self.slot)
        raw = self.raw(maker) if self.slot else None
        if raw is None and (param.required or given):
            raise Conflict(f"nothing says how to draw '{param.name}'; give the op a sample line")
        if raw is None:
            return known(lambda: self.settle(self.default()))
        found = self.settle(raw)
        if given or draft.rng.random() < 0.7 or not self.is_default(found):
            draft.written[param.name] = maker.respell(found)
        if given:
            value = list_operand(draft.written[param.name], param.kind)
            facts[given] = draft.operands[self.position] = value
        return found

    def hint(self, part: str | int) -> Any:
        return self.draft.search.hint(self.slot, part)

    def settle(self, raw: Any) -> Any:
        if isinstance(raw, np.ndarray | np.generic) and self.param.kind != "tensor":
            raw = tuple(raw.reshape(-1).tolist()) if raw.ndim else raw.item()
        if self.param.kind in ("int", "ints") and raw is not None:
            # A guard may equate an integer with a float, as a step with a scale.
            raw = tuple(map(_whole, raw)) if isinstance(raw, tuple) else _whole(raw)
        return None if raw is None else KINDS[self.param.kind](raw, *self.args, **self.options)

    def default(self) -> Any:
        return self.draft.evaluate(self.param.default) if self.param.default else None

    def is_default(self, found: Any) -> bool:
        try:
            return param_is(found, self.settle(self.default()))
        except DEAD_ENDS:
            return False

    def raw(self, maker: Attributes) -> Any:
        draft, param = self.draft, self.param
        raw = self.hint("value")
        # `all(scales == 1)` says what each entry is, and not how many there are.
        each = raw if param.kind in _LISTS and isinstance(raw, int | float) else None
        if raw is not None and each is None:
            return None if raw is LEFT_OUT else _held(raw) if type(raw) is Value else raw
        # An attribute that the pattern names is one that the rule is about.
        named = self.given or param.name in draft.node.mentioned
        is_number = param.kind in ("int", "float")
        if is_number and (number := maker.special(whole=param.kind == "int")) is not None:
            raw = number
        elif (param.name, "value") in draft.signature.assigned:
            raw = draft.sampled(param.name)
            if maker.length is not None and isinstance(raw, tuple) and not draft.planned:
                raw = (raw * maker.length)[: maker.length]
        elif param.required or not draft.rng.one_in(5 if named else 2, (param.name, "left out")):
            raw = maker.draw(param.kind, self.args, self.options)
        if raw is None and self.given:
            raw = (
                self.default() if param.default else maker.draw(param.kind, self.args, self.options)
            )
        return self.amended(raw, each, maker)

    def amended(self, raw: Any, each: Any, maker: Attributes) -> Any:
        """A list with the entries that the rule asks for."""
        draft, each = self.draft, self.hint("each") if each is None else each
        if not isinstance(raw, tuple):
            return raw if each is None else each
        entries = list(raw) if each is None else [each] * len(raw)
        is_free = self.param.kind in _LISTS and entries and each is None
        if is_free and (number := maker.special(whole=self.param.kind == "ints")) is not None:
            entries[draft.rng.randrange(len(raw))] = number
        for slot, position in draft.search.needs.hints:
            if slot is not self.slot or not isinstance(position, int):
                continue
            wanted = self.hint(position)
            if isinstance(wanted, int | float) or (type(wanted) is Sym and not draft.planned):
                if self.param.kind == "permutation":
                    entries[entries.index(wanted)] = entries[position]
                entries[position] = wanted
        if each is not None and entries and draft.rng.one_in(4, (self.param.name, "outlier")):
            # A guard may look at only some of the entries. Where it sees this one, the draw fails.
            odd = draft.rng.choice((-1, draft.rng.randrange(len(entries))))
            entries[odd] = raw[odd] if raw[odd] != each else each + 1
        if tuple(entries) != raw:
            draft.planned.clear()
        return tuple(entries)


def _whole(number: Any) -> Any:
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _held(value: Value) -> Any:
    return data(value) if value.contents is None else value.contents
