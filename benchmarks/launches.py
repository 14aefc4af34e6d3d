"""Kernel launches and bytes moved per model, before and after fusion. It needs no GPU.

``python -m benchmarks.launches [NAME ...]`` plans each corpus model for a GPU, supposing that the
libraries take every call. A library call or an array kernel counts as one launch, and each launch
as reading and writing its tensors once.
"""

from __future__ import annotations

import argparse

import numpy as np

from benchmarks import models
from benchmarks.gpu.census import Census, plan_without_device
from rewriter import formats
from rewriter.cli.output import print_json, print_table
from rewriter.compiler.library import builtin_library
from rewriter.targets.session import prepare_for_gpu

# The others have shapes that depend on their data.
NAMES = (
    "bert-base", "minilm", "distilgpt2", "llama", "vit", "whisper-encoder", "resnet50", "ppocr-rec",
)  # fmt: skip
TOKENS = 128


def measure(name: str) -> dict[str, dict]:
    library, feed = builtin_library(), models.inputs(name)
    if "attention_mask" in feed:
        feed = {key: np.ones((1, TOKENS), array.dtype) for key, array in feed.items()}

    def count(precision: str | None) -> dict:
        model = formats.load(models.fetch(name), library.ops)
        if precision:
            prepare_for_gpu(model, library, precision)
        arrays = [feed[value.name] for value in model.graph.inputs]
        census = Census.of([plan_without_device(model, library.ops, arrays)])
        return {"launches": census.launches, **vars(census)}

    return {"before": count(None), "fused": count("float32"), "float16": count("float16")}


def main() -> None:
    parser = argparse.ArgumentParser(description="Count the launches and traffic of GPU plans.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of: {', '.join(NAMES)}")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in NAMES]:
        parser.error(f"unknown model: {', '.join(unknown)}")
    report = {name: measure(name) for name in args.names or NAMES}
    if args.json:
        return print_json(report)
    rows = [
        (
            name,
            *(stage["launches"] for stage in stages.values()),
            *(round(stage["moved_bytes"] / 1e6) for stage in stages.values()),
        )
        for name, stages in report.items()
    ]
    print_table(("model", "launches", "fused", "float16", "MB moved", "fused", "float16"), rows)


if __name__ == "__main__":
    main()
