"""The JSON Schema of op, rule and pipeline files, which editors use to complete and check keys.

The keys come from the loaders, so a new one that has no description here is an error.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from rewriter.lang.catalog import DATA_KEYS, FILE_KEYS, FORMAT_VERSION
from rewriter.lang.op_loader import OP_KEYS
from rewriter.lang.pipeline_loader import PIPELINE_KEYS, STAGE_KEYS
from rewriter.lang.rule_loader import DEFAULT_KEYS, EXAMPLE_KEYS, RULE_KEYS
from rewriter.rewrite.target import MODES, PRECISIONS, RUNNERS
from rewriter.rewrite.target_loader import TARGET_KEYS
from rewriter.semantics.ruleinfo import LEVELS, SHARING, SLOWER

FILE_NAME = "rewriter.schema.json"

Schema = dict[str, Any]

# The loader keeps every scalar as text, but an editor reads `1`, `true` or nothing as YAML does.
_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}
_WHOLE: Schema = {"type": ["integer", "string"], "pattern": r"^[-+]?\d+$"}
_PROMISE: Schema = {
    "anyOf": [{"enum": LEVELS[:-1]}, {"type": "string", "pattern": r"^\s*within\("}]
}
_DOC = "One line of documentation."
_SAMPLE = "Lines that steer the fuzzer: name = expression, or a condition."


def _named(entry: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": entry}


def _listed(entry: Schema) -> Schema:
    """A single entry may stand without its dash."""
    return {"anyOf": [entry, {"type": "array", "items": entry}]}


def _record(
    keys: Iterable[str], meanings: dict[str, str | tuple[Schema, str]], *required: str
) -> Schema:
    """A meaning that has no schema beside it is that of text."""
    properties = {}
    for key in keys:
        meaning = meanings[key]
        schema, description = (_TEXT, meaning) if isinstance(meaning, str) else meaning
        properties[key] = {"description": description, **schema}
    return {
        "type": "object" if required else ["object", "null"],
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def _rule(keys: Iterable[str], *required: str) -> Schema:
    examples = {
        "fires": (_listed(_TEXT), "Models, relative to this file, that the rule must rewrite."),
        "skips": (_listed(_TEXT), "Models that it must leave alone."),
    }
    meanings: dict[str, Any] = {
        "doc": _DOC,
        "for": "A family of ops or numbers: F in (Relu, Tanh).",
        "match": "Patterns, one per line. Matching starts at the last.",
        "where": "Guards, one per line. Each must be certainly true.",
        "policy": "Guards and patterns that say where a sound rewrite is wanted.",
        "let": "Lines of name = expression, which compute constants.",
        "rewrite": "The ops to build. A bare last line replaces the last matched value.",
        "exact": (_PROMISE, "How closely results are kept. Default: real."),
        "priority": (_WHOLE, "Higher goes first. Default: 0."),
        "shared": ({"enum": SHARING}, "Whether to fire when a matched op has other users."),
        "slower": ({"enum": SLOWER}, "Whether to fire where the target expects a loss of time."),
        "option": "true if only `rewriter tune` may apply it, or a name that several such share.",
        "sample": _SAMPLE,
        "examples": (_record(EXAMPLE_KEYS, dict(examples)), "Models that test the rule."),
        "strategy": "A registered Hypothesis strategy that draws the rule's test graphs.",
    }
    return _record(keys, meanings, *required)


def _op() -> Schema:
    meanings: dict[str, Any] = {
        "doc": _DOC,
        "like": "An op above, whose signature this one starts from.",
        "since": (_WHOLE, "The first opset that has the op."),
        "traits": "Names for families to select by, such as commutative.",
        "types": (_named(_TEXT), "Type variables, each with its dtypes: T: float | int64."),
        "operands": (_named(_TEXT), "Operands in order, each with its type: x: T[N, *rest]."),
        "attrs": (_named(_TEXT), "Attributes, each with its kind: axis: int(default=0)."),
        "regions": "The names of its regions.",
        "results": (_named(_TEXT), "Results in order, each with its type."),
        "let": "Lines of name = expression, for the results to use.",
        "where": "Conditions that a valid op meets, one per line.",
        "contents": "The symbolic contents of the result.",
        "numerics": "What it does to rounding errors, such as arithmetic or step.",
        "bounds": "Bounds on the elements of the first result.",
        "offsets": "What it adds to its result, one per line.",
        "folds_if": "Conditions under which all runtimes agree on its result, one per line.",
        "formula": "One element of an elementwise op.",
        "elements": "Each element of the results, by index: y[m, n] = x[n, m].",
        "semantics": "What the op computes, as other ops.",
        "sample": _SAMPLE,
    }
    return _record(OP_KEYS, meanings)


def _pipeline() -> Schema:
    stage: dict[str, Any] = {
        "name": "Its name in reports.",
        "dialect": "The stage is skipped while the model has no op of this dialect.",
        "passes": "Passes to run first, separated by commas.",
        "rules": "Rule sets, separated by commas: built-in ones, or the stems of your files.",
    }
    meanings: dict[str, Any] = {
        "doc": _DOC,
        "exact": (_PROMISE, "The weakest promise that the pipeline accepts. Default: real."),
        "rounds": (_WHOLE, "How often the stages may repeat. Default: 1."),
        "stages": (_listed(_record(STAGE_KEYS, stage)), "The stages, in order."),
    }
    return _record(PIPELINE_KEYS, meanings, "stages")


def _target() -> Schema:
    names = _listed(_TEXT)
    meanings: dict[str, Any] = {
        "doc": _DOC,
        "legal": (names, "Dialects and ops that may stay."),
        "illegal": (names, "Dialects and ops that must go."),
        "legal_if": (_named(_TEXT), "Ops, each with the conditions under which it may stay."),
        "cost": (_named(_TEXT), "Dialects and ops, each with its time in picoseconds."),
        "types": (_named(_TEXT), "Dtypes to convert, each with its replacement."),
        "rules": (names, "The rule sets that convert."),
        "expand": ({"enum": [True, False, "true", "false"]}, "Whether semantics may convert."),
        "mode": ({"enum": MODES[:2]}, "partial: illegal ops must go. full: all must be legal."),
        "before": (names, "Rule sets and steps to run first."),
        "after": (names, "Rule sets and steps to run last."),
        "options": (names, "The rule sets that `rewriter tune` chooses from."),
        "workarounds": (names, "Rule sets that mend the ops which other rules introduce."),
        "partition": "The target for which subgraphs are cut out and converted.",
        "pipeline": (names, "The pipelines to run, in turn."),
        "runner": ({"enum": list(RUNNERS)}, "The runtime that runs and times a model."),
        "engine": "The plug-in engine that takes the subgraphs that it accepts.",
        "places": (names, "The places at which bind-kernels looks for kernels, the best first."),
        "precision": ({"enum": PRECISIONS}, "The dtype in which lower-precision stores floats."),
    }
    return _record(TARGET_KEYS, meanings)


def schema_text() -> str:
    meanings: dict[str, Any] = {
        **{key: ({"type": ["object", "null"]}, f"The dialect's {key}.") for key in DATA_KEYS},
        "format": ({"enum": [FORMAT_VERSION, str(FORMAT_VERSION)]}, "The version of the format."),
        "dialect": "The dialect of unprefixed op names, and of the ops here. Default: onnx.",
        "ops": (_named(_op()), "Op definitions, by name."),
        "define": (_named(_TEXT), "Named patterns, guards and functions: name(a, b): body."),
        "defaults": (_rule(DEFAULT_KEYS), "What this file's rules have unless they say otherwise."),
        "rules": (_named(_rule(RULE_KEYS, "match", "rewrite")), "Rules, by name."),
        "pipelines": (_named(_pipeline()), "Pipelines, by name."),
        "targets": (_named(_target()), "Targets for `rewriter lower`, by name."),
    }
    header = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A rewriter file"}
    return json.dumps(header | _record(FILE_KEYS, meanings), indent=2) + "\n"
