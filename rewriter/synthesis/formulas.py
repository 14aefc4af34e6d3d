"""The expressions that a new attribute or constant may be, grouped by their values in a miniature.

The search tries one expression for each value. Drawn cases later tell those of a group apart.
Templates have holes as in `conditions`.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from rewriter.lang import expr as e
from rewriter.lang.opdef import Param
from rewriter.semantics.values import data
from rewriter.synthesis.conditions import Match, compiled, filled, fillings, holes
from rewriter.synthesis.miniature import Miniature
from rewriter.synthesis.pieces import RESULT, UNFIT
from rewriter.synthesis.terms import Formula

# The sort of hole that each kind of attribute fills.
_SORTS = {"axis": "AXIS", "ints": "INTS", "int": "INT", "bool": "FLAG", "float": "NUMBER"}
_SORTS |= dict.fromkeys(("permutation", "axes", "axis_list", "new_axes"), "AXES")
_SORTS |= {"tensor": "ARRAY", "dtype": "DTYPE"}
# Lists of axes are built from the bottom up: each sort below may use those above it.
_TEMPLATES = {
    "MAP": [
        "AXES",
        "inverse(AXES)",
        "[AXIS]",
        "[i for i in range(TENSOR.rank) if i not in AXES]",
    ],
    "UNITS": ["[i for i, n in enumerate(TENSOR.shape) if certain(n == 1)]"],
    "MAPPED": ["[MAP[i] for i in AXES]", "[position(MAP, i) for i in AXES]"],
    "AXES": [
        "MAP",
        "MAPPED",
        "UNITS",
        "[*AXES, *AXES2]",
        "[*AXES, *MAPPED]",
        "[*range(INPUT.rank - 2), INPUT.rank - 1, INPUT.rank - 2]",
    ],
    "AXIS": ["AXIS", "MAP[AXIS]", "AXES[0]", "-1"],
    "INTS": [
        "INTS",
        "SIZES",
        f"reshape_target(INPUT.shape, {RESULT}.shape)",
        *(f"[i {sign} j for i, j in zip(INTS, INTS2)]" for sign in "+*"),
        "INTS + INTS2",
        f"{RESULT}.shape",
    ],
    "INT": ["INT", "INPUT.rank - 1"],
    "FLAG": ["FLAG", "not FLAG", "True", "False"],
    "NUMBER": ["NUMBER", "NUMBER * NUMBER2", "NUMBER / NUMBER2", "1 / NUMBER", "1 - NUMBER", "1"],
    "DTYPE": ["DTYPE", f"{RESULT}.dtype"],
    "ARRAY": [
        *(f"ARRAY {sign} ARRAY2" for sign in "+-*/@"),
        "-ARRAY",
        "1 / ARRAY",
        f"cast(ARRAY, {RESULT}.dtype)",
        "cast(reshape(ARRAY, []), ARRAY.dtype)",
        "transpose(ARRAY)",
        "transpose(reshape(ARRAY, [1] * (len(AXES) - ARRAY.rank) + ARRAY.shape), inverse(AXES))",
        "take(ARRAY, ARRAY2)",
        "concatenate([ARRAY, ARRAY2], axis=AXIS)",
        "[NUMBER]",
        "INT",
        "[INT]",
        "INTS[0]",
        *(f"{f}(NUMBER, {other})" for f in ("min", "max") for other in ("NUMBER2", "0")),
    ],
}
_LARGEST = 1 << 18
# A group keeps so many expressions, the simplest.
_SPELLINGS = 60


def fingerprint(item: Any) -> Hashable:
    """What equal numbers, lists and arrays share."""
    array = np.asarray(data(item))
    if array.size > _LARGEST:
        raise ValueError
    return array.shape, array.astype(float).tobytes() if array.dtype.kind in "biufV" else str(item)


def value_of(text: str, names: Match) -> Hashable:
    """The fingerprint of an expression's value, or None if it has none."""
    with suppress(*UNFIT):
        return fingerprint(compiled(text)(names))
    return None


class Formulas:
    """`values` holds the value of each expression."""

    def __init__(self, small: Miniature) -> None:
        self.piece, self.names = small.piece, small.names
        self.values = dict(small.names)
        self.holes: dict[str, list[str]] = defaultdict(list)
        self.holes["INPUT"], self.holes["TENSOR"] = small.inputs, [*small.inputs[:1], RESULT]
        self.holes["SIZES"] = [n for n in small.inputs if small.names[n].contents is not None]
        self.holes["ARRAY"] = [name for name in self.piece.leaves if name not in small.inputs]
        self.holes["NUMBER"] = [
            k for k in self.piece.numbers.values() if small.names[k] is not None
        ]
        for node in self.piece.nodes:
            for key, name in node.params.items():
                self.holes[_SORTS.get(node.definition.params[key].kind, "")].append(name)
        for sort in ("MAP", "UNITS", "MAPPED"):
            self.holes[sort] = list(self.expanded(sort))
        self._groups: dict[str, dict[Hashable, list[str]]] = {}
        # The other spellings of what `solving` has found.
        self.solved: dict[str, list[str]] = {}

    def expanded(self, sort: str) -> Iterator[str]:
        """The expressions of a sort that have a value here."""
        for template in _TEMPLATES.get(sort, ()):
            for parts in fillings(template, self.holes):
                with suppress(*UNFIT):
                    given = zip(holes(template), map(self.values.get, parts), strict=True)
                    value = compiled(template)({**self.names, **dict(given)})
                    self.values[text := filled(template, parts)] = value
                    yield text

    def groups(self, kind: str) -> dict[Hashable, list[str]]:
        if kind not in self._groups:
            groups = self._groups[kind] = defaultdict(list)
            for text in self.expanded(_SORTS.get(kind, "")):
                with suppress(*UNFIT):
                    if (key := self.key(kind, text)) is not None:
                        groups[key].append(text)
        return self._groups[kind]

    def key(self, kind: str, text: str) -> Hashable:
        """None for a value that an attribute of this kind cannot have."""
        value = self.values[text]
        if text in self.holes["SIZES"]:
            return text
        if _SORTS.get(kind) == "AXES":
            ordered = sorted(value)
            wanted = list(range(len(value))) if kind == "permutation" else sorted(set(value))
            if ordered != wanted or not value:
                return None
            value = ordered if kind in ("axes", "new_axes") else value
        return fingerprint(value)

    def options(self, param: Param, own: str | None) -> list[str]:
        """One expression for each value that an attribute may take, other than its `own`."""
        choices = {ascii(arg.value): arg.value for arg in param.args if isinstance(arg, e.Literal)}
        self.values |= choices
        firsts = [texts[0] for texts in self.groups(param.kind).values()]
        texts = list(choices) if param.kind == "choice" else firsts
        with suppress(*UNFIT):
            same = own and self.key(param.kind, own)
            texts = [text for text in texts if self.key(param.kind, text) != same]
        return texts

    def spellings(self, formula: Formula) -> Iterable[str]:
        """The expressions that could stand in the place of one, itself first."""
        op, key, text = formula
        param = self.piece.definition(op).params.get(str(key)) if op else None
        kind, others = param.kind if param else "tensor", self.solved.get(text, [])
        with suppress(*UNFIT):
            if text not in self.holes["INPUT"]:
                others = others or self.groups(kind).get(self.key(kind, text), [])
        return dict.fromkeys([text, *others[:_SPELLINGS]])
