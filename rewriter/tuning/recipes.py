"""Recipes: what tuning chose, as YAML that `optimize` replays with no measuring."""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import yaml

from rewriter.compiler.library import Library
from rewriter.ir import dtypes
from rewriter.ir.model import Model
from rewriter.ir.tensor import Array
from rewriter.lang.document import Table, Text, as_table, as_text, read_document
from rewriter.rewrite.events import Listener, Tally
from rewriter.rewrite.pipeline import Schedule, Selection
from rewriter.semantics.ruleinfo import Promise
from rewriter.support import limits
from rewriter.support.cache import digest
from rewriter.support.errors import InputError, Span, suggest
from rewriter.support.files import read_text
from rewriter.tuning import optimizing
from rewriter.tuning.calibration import Observations
from rewriter.tuning.sites import Site, SiteFinder, disjoint, value_names

FORMAT = 1

_KEYS = ("recipe", "settings", "budgets", "weights", "choices", "int8_saturates", "ranges")
_HEADER = (
    "# What `rewriter tune` chose. Replay it with: rewriter optimize IN -o OUT --recipe FILE\n"
)
_AGAIN = "give the model, rules and options that it was tuned with, or tune again"
_WHOLE = "all"


def _shapes(table: Table) -> dict[str, list[int | str | None]]:
    stated = {key.value: as_text(node).words() for key, node in table}
    return {
        name: [int(w) if w.isdecimal() else None if w == "?" else w for w in words]
        for name, words in stated.items()
    }


def _texts(table: Table, key: str) -> list[str]:
    return [as_text(item).value for item in table.items(key)]


# The settings that decide which graph the choices apply to, and how each is read back.
_SETTINGS: dict[str, Callable[[Table, str], Any]] = {
    "target": Table.string,
    "pipeline": Table.string,
    "disabled": _texts,
    "exact": lambda table, key: Promise.parse(table.string(key)),
    "keep": _texts,
    "opset": lambda table, key: table.integer(key, 0),
    "input_shapes": lambda table, key: _shapes(table.table(key)),
    "freeze_initializers": lambda table, key: table.choice(key, ("false", "true")) == "true",
}


@dataclass
class Recipe:
    """The choices of one tuning run.

    `choices` names, for each rule, the values at which it fires. A recipe with `budgets`
    approximates, and `weights` identifies the model that met them.
    """

    settings: dict[str, Any] = field(default_factory=dict)
    budgets: list[str] = field(default_factory=list)
    weights: str = ""
    choices: list[tuple[Text, list[Text]]] = field(default_factory=list)
    int8_saturates: bool = False
    ranges: dict[tuple[str, int | None], Array] = field(default_factory=dict)
    file: str = "<recipe>"

    @classmethod
    def read(cls, path: Path) -> Recipe:
        return cls.parse(read_text(path, limits.RECIPE_BYTES), str(path))

    @classmethod
    def parse(cls, text: str, file: str = "<recipe>") -> Recipe:
        document = read_document(text, file)
        if "recipe" not in document:
            hint = "`rewriter tune` writes one beside its output"
            raise InputError("this is not a recipe", Span(file), hint)
        if document.allow(_KEYS).integer("recipe", FORMAT) != FORMAT:
            cause = f"this release reads recipes of format {FORMAT} only"
            raise InputError(cause, document.entries["recipe"][1].span, "upgrade rewriter")
        settings, choices = document.table("settings").allow(_SETTINGS), document.table("choices")
        return cls(
            {key.value: _SETTINGS[key.value](settings, key.value) for key, _ in settings},
            _texts(document, "budgets"),
            document.string("weights"),
            [(rule, list(map(as_text, choices.items(rule.value)))) for rule, _ in choices],
            document.choice("int8_saturates", ("false", "true")) == "true",
            {
                (name.value, _axis(axis)): _read_range(as_text(ends), _axis(axis))
                for name, node in document.table("ranges")
                for axis, ends in as_table(node)
            },
            file,
        )

    def planned(
        self,
        model: Model,
        library: Library,
        selection: Selection,
        options: optimizing.OptimizeOptions,
    ) -> tuple[Schedule, optimizing.OptimizeOptions]:
        """What optimises `model` by this recipe, whose settings fill in those left unset."""
        if self.weights and self.weights != weights_of(model):
            hint = "tune again; to replay it unchecked, delete its 'weights' line"
            raise InputError("its budget was met with other weights", Span(self.file), hint)
        if self.budgets and (options.verify or options.inputs is not None):
            cause = "it approximates, so the result cannot be verified to be the same"
            raise InputError(cause, Span(self.file), "`rewriter bench --recipe` shows its error")

        def filled(given: Any) -> Any:
            unset = vars(given).keys() - _changed(given).keys()
            return replace(given, **{k: v for k, v in self.settings.items() if k in unset})

        schedule = Schedule(library, filled(selection))
        return schedule, replace(filled(options), finish=partial(self._replay, schedule))

    def _replay(
        self, schedule: Schedule, model: Model, listener: Listener | None, tally: Tally
    ) -> None:
        finder = SiteFinder(model, schedule)
        rules = {rule.name: rule for rule in reversed(finder.rules)}
        values = {name: value for value, name in value_names(model).items()}
        ranges = {(values[n], axis): ends for (n, axis), ends in self.ranges.items() if n in values}
        observations = Observations(self.int8_saturates, ranges)
        sites: dict[Site, Text] = {}
        for name, places in self.choices:
            if (rule := rules.get(name.value)) is None:
                hint = f"{suggest(name.value, rules)} (--rules adds your own)"
                raise InputError(f"no option has the rule '{name.value}'", name.span, hint)
            if not (self.budgets or finder.is_exact(rule)):
                raise InputError("this rule approximates, and the recipe has no budget", name.span)
            for place in places:
                op = values[place.value].op if place.value in values else None
                fits = op is not None and rule in finder.rules_at(op)
                site = finder.site(rule, op, observations) if op and fits else None
                if not site:
                    cause = f"'{rule.name}' does not apply at '{place.value}'"
                    raise InputError(cause, place.span, _AGAIN)
                sites[site] = place
        for site in sites.keys() - disjoint(sites):
            raise InputError("another choice rewrites the same ops", sites[site].span)
        vars(model).update(vars(finder.applied(sites, listener, tally)))


def recipe_text(
    schedule: Schedule,
    stated: optimizing.OptimizeOptions,
    model: Model,
    sites: Sequence[Site],
    observations: Observations,
    budgets: Sequence[object],
    weights: str,
) -> str:
    """For `sites` of the optimised `model`. The budgets count only if one of them approximates."""
    budgets = () if all(site.is_exact for site in sites) else budgets
    subjects = {subject for site in sites for subject in site.subjects}
    names = value_names(model)
    choices: dict[str, list[str]] = {}
    for site in sorted(sites, key=lambda site: site.root.order):
        choices.setdefault(site.rule.name, []).append(names[site.root.results[0]])
    ranges: dict[str, dict[int | str, str]] = {}
    for value, axis in sorted(subjects, key=lambda s: (s[0].op.order, str(s[1]))):
        ends = _written_range(observations.ranges[value, axis])
        ranges.setdefault(names[value], {})[_WHOLE if axis is None else axis] = ends
    settings = {**_changed(schedule.selection), **_changed(stated), "target": schedule.target.name}
    document = {
        "recipe": FORMAT,
        "settings": {key: _written(settings[key]) for key in _SETTINGS if key in settings},
        "budgets": list(map(str, budgets)),
        "weights": weights if budgets else "",
        "choices": choices,
        "int8_saturates": bool(budgets) and observations.saturates,
        "ranges": ranges,
    }
    kept = {key: entry for key, entry in document.items() if entry}
    return _HEADER + yaml.safe_dump(kept, sort_keys=False, width=1 << 30)


def weights_of(model: Model) -> str:
    """A digest of a few numbers from each weight, which any retraining changes."""
    tensors = (value.const for op in model.walk() for value in op.results)
    marks = (repr(t.fingerprint()).encode() for t in tensors if t and t.dtype in dtypes.FLOATS)
    return digest(sorted(marks))[:16]


def _changed(given: Any) -> dict[str, Any]:
    """The fields of a dataclass that are set."""
    usual = vars(type(given)())
    return {k: v for k, v in vars(given).items() if v and v != usual[k]}


def _written(setting: Any) -> Any:
    if isinstance(setting, Mapping):
        return {
            name: ", ".join("?" if size is None else str(size) for size in shape)
            for name, shape in setting.items()
        }
    if isinstance(setting, Promise | str | int):
        return str(setting) if isinstance(setting, Promise) else setting
    return list(map(str, setting))


def _axis(key: Text) -> int | None:
    try:
        return None if key.value == _WHOLE else int(key.value)
    except ValueError:
        raise InputError(f"expected an axis or '{_WHOLE}'", key.span) from None


def _written_range(ends: Array) -> str:
    if ends.ndim == 1:
        return ", ".join(map(str, ends))
    return base64.b64encode(ends.view(np.uint16).astype("<u2").tobytes()).decode()


def _read_range(text: Text, axis: int | None) -> Array:
    try:
        if axis is None:
            ends: Array = np.array(text.words(), np.float32).reshape(3)
        else:
            codes = np.frombuffer(base64.b64decode(text.value, validate=True), "<u2")
            ends = codes.astype(np.uint16).view(ml_dtypes.bfloat16).reshape(3, -1)
        if np.isfinite(ends).all() and (ends[0] <= ends[2]).all():
            return ends
    except ValueError:
        pass
    raise InputError("this range is damaged", text.span, "tune again")
