"""Every GPU test, and then the latency table beside PyTorch: ``python -m benchmarks.gpu``.

The models have random weights, so nothing is downloaded. All run in float16, on inputs that are
already on the device, and a time is the median of calls that each wait for their result.
"""

from __future__ import annotations

import argparse
import copy
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rewriter import formats
from rewriter.cli.output import print_json, print_table
from rewriter.compiler.library import builtin_library
from rewriter.errors import InputError
from rewriter.runtime.benchmark import measure
from rewriter.runtime.gpu.cuda import open_device
from rewriter.session import Session

COMPILE_MODES = ("default", "reduce-overhead", "max-autotune")
# An error is taken beside PyTorch in float32. Ours may be this many times that of its float16.
ERROR_FACTOR = 3
TOKENS = 128


class Case(NamedTuple):
    """The targets are speed-ups over eager PyTorch and over the best mode of torch.compile."""

    build: Callable[[int], tuple[Any, dict[str, Any]]]
    batch: int
    eager_target: float
    compiled_target: float


def bert(batch: int) -> tuple[Any, dict[str, Any]]:
    import torch
    import transformers

    model = transformers.BertModel(transformers.BertConfig())
    lengths = TOKENS - 8 - torch.arange(batch)[:, None]
    ids = torch.randint(model.config.vocab_size, (batch, TOKENS))
    return model, {"input_ids": ids, "attention_mask": (torch.arange(TOKENS) < lengths).long()}


def resnet(batch: int) -> tuple[Any, dict[str, Any]]:
    import torch
    import transformers

    model = transformers.ResNetForImageClassification(transformers.ResNetConfig(num_labels=1000))
    # Statistics from one batch keep the activations in range, as those of training would.
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum, module.weight.data = 1.0, module.weight.data / 4
    model.train()(torch.randn(4, 3, 224, 224))
    return model, {"pixel_values": torch.randn(batch, 3, 224, 224)}


CASES = {
    "BERT-base, batch 1": Case(bert, 1, 6.0, 1.2),
    "BERT-base, batch 32": Case(bert, 32, 1.4, 1.0),
    "ResNet-50, batch 1": Case(resnet, 1, 4.0, 1.0),
}


def export(model: Any, inputs: dict[str, Any], path: Path) -> None:
    import torch

    class Positional(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model

        def forward(self, *tensors: Any) -> Any:
            return self.model(**dict(zip(inputs, tensors, strict=True))).to_tuple()

    arguments = (Positional().eval(), tuple(inputs.values()), str(path))
    torch.onnx.export(*arguments, dynamo=False, opset_version=17, input_names=list(inputs))


def pytorch_runners(model: Any, inputs: dict[str, Any]) -> Iterator[tuple[str, Callable]]:
    import torch

    half = copy.deepcopy(model).half().to(memory_format=torch.channels_last)
    given = {
        name: x.half().to(memory_format=torch.channels_last) if x.is_floating_point() else x
        for name, x in inputs.items()
    }
    yield "eager", lambda: half(**given)[0]
    for mode in COMPILE_MODES:
        torch.compiler.reset()
        compiled = torch.compile(half, mode=mode, dynamic=False)
        yield mode, lambda compiled=compiled: compiled(**given)[0]


def our_runners(path: Path, inputs: dict[str, Any]) -> Iterator[tuple[str, Callable]]:
    library, cupy = builtin_library(), open_device().xp
    feed = {name: cupy.from_dlpack(tensor) for name, tensor in inputs.items()}
    for name, as_written in (("unrewritten", True), ("rewritten", False)):
        model = formats.load(path, library.ops)
        session = Session(model, library, "gpu", precision="float16", as_written=as_written)
        yield name, lambda session=session: next(iter(session.run(feed).values()))


def run_case(case: Case, seconds: float) -> dict[str, dict[str, float]]:
    import torch

    torch.manual_seed(0)
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False
    report = {}
    with torch.no_grad(), tempfile.TemporaryDirectory() as folder:
        model, inputs = case.build(case.batch)
        export(model.eval(), inputs, path := Path(folder, "model.onnx"))
        model, inputs = model.cuda(), {name: x.cuda() for name, x in inputs.items()}
        expected = model(**inputs)[0]
        for runners in (our_runners(path, inputs), pytorch_runners(model, inputs)):
            for name, run in runners:
                timing = measure(
                    name, lambda run=run: (run(), torch.cuda.synchronize()), 5000, seconds, 10
                )
                error = (torch.from_dlpack(run()).float() - expected).abs().max()
                report[name] = {
                    "ms": timing.figures()["Time 50%(ns)"] / 1e6,
                    "error": float(error / expected.abs().max()),
                }
    return report


def row(name: str, case: Case, report: dict[str, dict[str, float]]) -> tuple[str, ...]:
    times = {runner: figures["ms"] for runner, figures in report.items()}
    best, ours = min(COMPILE_MODES, key=times.__getitem__), times["rewritten"]
    return (
        name,
        f"{times['eager']:.3f}",
        f"{times[best]:.3f} ({best})",
        f"{times['unrewritten']:.3f}",
        f"{ours:.3f}",
        f"{times['eager'] / ours:.2f} ({case.eager_target})",
        f"{times[best] / ours:.2f} ({case.compiled_target})",
        f"{report['rewritten']['error']:.1e}",
    )


def run_tests() -> bool:
    root, module = Path(__file__).parent.parent, [sys.executable, "-m"]
    commands = (
        ["pytest", "tests/gpu", "-m", "slow or not slow"],
        ["rewriter", "fuzz", "rules/fused", "--device", "gpu"],
    )
    # Their output goes to stderr, which leaves stdout to the report.
    codes = [subprocess.call([*module, *c], cwd=root, stdout=sys.stderr) for c in commands]
    return not any(codes)


def main() -> int:
    parser = argparse.ArgumentParser(description="Run the GPU tests and benchmarks.")
    parser.add_argument("--no-tests", action="store_true", help="go straight to the benchmarks")
    parser.add_argument("--seconds", type=float, default=2.0, help="how long to time each runner")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    args = parser.parse_args()
    try:
        import torch

        open_device()
        if not torch.cuda.is_available():
            raise ImportError("this build of PyTorch has no CUDA")
    except ImportError as error:
        parser.exit(2, f"{error}; run: pip install -r benchmarks/requirements.txt\n")
    except InputError as error:
        parser.exit(2, f"{error}\n")
    passed = args.no_tests or run_tests()
    reports = {name: run_case(case, args.seconds) for name, case in CASES.items()}
    if args.json:
        print_json({"device": torch.cuda.get_device_name(), "cases": reports})
    else:
        print(f"{torch.cuda.get_device_name()}; times in ms, and speed-ups with their targets")
        header = ("eager", "torch.compile", "unrewritten", "rewritten", "x eager", "x compile")
        rows = [row(name, CASES[name], report) for name, report in reports.items()]
        print_table(("model", *header, "error"), rows)
    right = all(
        r["rewritten"]["error"] <= ERROR_FACTOR * r["eager"]["error"] for r in reports.values()
    )
    return 0 if passed and right else 1


if __name__ == "__main__":
    sys.exit(main())
