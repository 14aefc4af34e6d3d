"""Time each rule that builds a different kernel: ``python -m benchmarks.kernels [CASE ...]``.

Each graph of ``kernels.yaml`` is optimised at each of its sizes, and timed against the original
in ONNX Runtime with that runtime's own passes on. The exit code is 1 if any is slower.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import onnx
import yaml

import rewriter
from benchmarks import execute
from benchmarks.feeds import Feed
from rewriter.compiler.library import builtin_library
from rewriter.lang import expr as e
from rewriter.lang import rule as r
from rewriter.lang.sources import builtin_sources
from rewriter.rewrite.pipeline import Schedule

_OPSET = 24
_VIEWS = {f"onnx.{name}" for name in ("Reshape", "Squeeze", "Unsqueeze", "Flatten", "Shape")}
# Timings of one graph differ by this share, and by about the cost of one tiny op.
_NOISE, _NOISE_SECONDS = 0.05, 1e-6


class Case(NamedTuple):
    name: str
    size: str
    model: onnx.ModelProto
    feed: Feed
    one_batch: bool

    def optimised(self, target: str) -> rewriter.Model:
        shapes = {name: ["N", *array.shape[1:]] for name, array in self.feed.items()}
        stated = shapes if self.one_batch else None
        return rewriter.optimize(rewriter.load(self.model), target=target, input_shapes=stated)


class _Net:
    """Builds the model that a case's lines describe."""

    def __init__(self) -> None:
        self.graph = onnx.GraphProto(name="case")
        self.feed: Feed = {}
        self.rng = np.random.default_rng(0)

    def data(self, *shape: int) -> str:
        name = f"input{len(self.feed)}"
        self.feed[name] = self.rng.standard_normal(shape, np.float32)
        declared = ["batch", *shape[1:]]
        self.graph.input.append(onnx.helper.make_tensor_value_info(name, 1, declared))
        return name

    def weight(self, *shape: int) -> str:
        return self.operand(self.rng.standard_normal(shape) / max(shape) ** 0.5)

    def operand(self, given: Any) -> str:
        if isinstance(given, str):
            return given
        array, name = np.asarray(given), f"constant{len(self.graph.initializer)}"
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        self.graph.initializer.append(onnx.numpy_helper.from_array(array, name))
        return name

    def op(self, kind: str, *operands: Any, **attrs: Any) -> str:
        name, inputs = f"value{len(self.graph.node)}", list(map(self.operand, operands))
        self.graph.node.append(onnx.helper.make_node(kind, inputs, [name], **attrs))
        return name

    def output(self, name: str) -> str:
        self.graph.output.add(name=name)
        return name

    def build(self, setting: Mapping[str, Any], size: str, case: str) -> onnx.ModelProto:
        names = {s.name: partial(self.op, s.name) for s in onnx.defs.get_all_schemas()}
        names |= setting["sizes"][size] | {
            n: getattr(self, n) for n in ("data", "weight", "output")
        }
        *lines, last = case.splitlines()
        exec("\n".join([setting["before"], *lines, f"y = {last}"]), names)
        self.output(eval(setting["after"], names))
        opsets = [onnx.helper.make_opsetid("", setting.get("opset", _OPSET))]
        model = onnx.helper.make_model(self.graph, opset_imports=opsets, ir_version=11)
        return onnx.shape_inference.infer_shapes(model)


def cases(wanted: Sequence[str] = ()) -> Iterator[Case]:
    """Every case at every size, or those whose name holds one of the `wanted` words."""
    file = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
    for places, group in file["cases"].items():
        for name, text in group.items():
            for place in places.split(", "):
                setting, title = file["settings"][place], f"{name} ({place})"
                for size in setting["sizes"]:
                    if not wanted or any(word in title for word in wanted):
                        net = _Net()
                        model = net.build(setting, size, text)
                        yield Case(title, size, model, net.feed, "one_batch" in setting)


def kernel_changing_rules() -> set[str]:
    """The built-in ONNX rules that build an op which they do not match, views aside."""
    names = set()
    for name, source in builtin_sources().items():
        for rule in builtin_library().catalog.load(source).rules if name[:4] == "onnx" else ():
            patterns = (part for line in rule.match for part in r.walk(line.pattern))
            matched = {op for part in patterns if isinstance(part, r.Apply) for op in part.names}
            calls = (part for line in rule.rewrite for part in e.walk(line.value))
            built = (call.op for call in calls if isinstance(call, e.Build))
            if {op.value for op in built if isinstance(op, e.Literal)} - matched - _VIEWS:
                names.add(rule.name)
    # A workaround is timed as part of the rule whose op it mends.
    workarounds = Schedule(builtin_library()).workarounds().values()
    return names - {rule.name for rules in workarounds for rule in rules}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.kernels", description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help="words of the cases' names")
    parser.add_argument("--target", default="onnxruntime", help="generic has no cost model")
    options = parser.parse_args()
    slower = total = 0
    print("| Case | Size | Before, us | Speed-up | Rules |\n| --- | --- | ---: | ---: | --- |")
    for case in cases(options.cases):
        result = case.optimised(options.target)
        models = case.model.SerializeToString(), result.to_onnx().SerializeToString()
        for seconds in (0.05, 0.5):  # What looks slower is timed again, for longer.
            before, speed_up = execute.speed_up(*models, case.feed, seconds)
            if not (lost := before / speed_up > before * (1 + _NOISE) + _NOISE_SECONDS):
                break
        slower, total = slower + lost, total + 1
        figure = f"**{speed_up:.2f}**" if lost else f"{speed_up:.2f}"
        rules = ", ".join(result.fired)
        print(
            f"| {case.name} | {case.size} | {before * 1e6:.0f} | {figure} | {rules} |", flush=True
        )
    print(f"\n{slower} of {total} are slower.")
    return int(slower > 0)


if __name__ == "__main__":
    sys.exit(main())
