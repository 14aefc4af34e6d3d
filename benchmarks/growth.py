"""How the time and memory of `rewriter optimize` grow with the number of ops.

    python -m benchmarks.growth [--sizes 10000 100000] [--shapes NAME ...]

Each case runs in a process of its own. It times loading, the default pipeline and saving, in CPU
seconds, and reports peak memory above that of the loaded rules.
"""

from __future__ import annotations

import argparse
import multiprocessing
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import onnx
from onnx import NodeProto, helper

from rewriter import formats
from rewriter.compiler.library import Library
from rewriter.drivers.pipeline import Schedule
from rewriter.drivers.workspace import Workspace

node = helper.make_node


def tensor(name: str) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None, 4])


def chain(ops: int) -> Iterator[NodeProto]:
    for i in range(ops):
        source = f"v{i - 1}" if i else "x"
        yield node("Sin" if i % 3 == 2 else "Transpose", [source], [f"v{i}"])
    yield node("Transpose" if ops % 3 == 1 else "Identity", [f"v{ops - 1}"], ["y"])


def fan_out(ops: int) -> Iterator[NodeProto]:
    yield node("Identity", ["x"], ["shared"])
    for i in range(ops // 2):
        yield node("Elu", ["shared"], [f"u{i}"], alpha=float(i // 2))
        yield node("Sub", [f"s{i - 1}" if i else "x", f"u{i}"], [f"s{i}"])
    yield node("Identity", [f"s{ops // 2 - 1}"], ["y"])


def concat(ops: int) -> Iterator[NodeProto]:
    for i in range(ops // 2):
        yield node("Elu", ["x"], [f"u{i}"], alpha=float(i))
        yield node("Concat", [f"u{i}", *["x"] * (i % 2)], [f"c{i}"], axis=0)
    yield node("Concat", [f"c{i}" for i in range(ops // 2)], ["y"], axis=0)


def subgraphs(ops: int) -> Iterator[NodeProto]:
    for i in range(ops // 5):
        source = f"v{i - 1}" if i else "x"
        yes = [node("Neg", [source], [f"a{i}"]), node("Neg", [f"a{i}"], [f"b{i}"])]
        yes.append(node("Sin", [f"b{i}"], [f"t{i}"]))
        no = [node("Cos", [source], [f"e{i}"])]
        branches = {
            "then_branch": helper.make_graph(yes, "yes", [], [tensor(f"t{i}")]),
            "else_branch": helper.make_graph(no, "no", [], [tensor(f"e{i}")]),
        }
        yield node("If", ["c"], [f"v{i}"], **branches)
    yield node("Identity", [f"v{ops // 5 - 1}"], ["y"])


SHAPES: dict[str, Callable[[int], Iterator[NodeProto]]] = {
    "chain": chain,
    "fan-out": fan_out,
    "concat": concat,
    "subgraphs": subgraphs,
}


def write(shape: str, ops: int, path: Path) -> None:
    inputs = [tensor("x"), helper.make_tensor_value_info("c", onnx.TensorProto.BOOL, [])]
    graph = helper.make_graph(list(SHAPES[shape](ops)), shape, inputs, [tensor("y")])
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)]), path)


def optimise(path: Path) -> tuple[float, float]:
    library = Library()
    schedule = Schedule(library)
    library.ops.dialect("onnx")
    floor = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    started = time.process_time()
    model = formats.load(path, library.ops)
    schedule.run(Workspace(model, library.ops, formats.acceptor(model, library.ops)))
    formats.save(model, path.with_name("out.onnx"), library.ops)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.process_time() - started, (peak - floor) / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sizes", type=int, nargs="+", default=[10_000, 100_000])
    parser.add_argument("--shapes", nargs="+", choices=SHAPES, default=list(SHAPES))
    args = parser.parse_args()
    print("| Graph | Ops | Seconds | MB | Time against the first | Memory against the first |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    processes = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, processes.Pool(1, maxtasksperchild=1) as pool:
        path = Path(folder, "in.onnx")
        for shape in args.shapes:
            first = None
            for ops in args.sizes:
                pool.apply(write, (shape, ops, path))
                taken, memory = pool.apply(optimise, (path,))
                first = first or (taken, max(memory, 1))
                ratios = f"{taken / first[0]:.1f}x | {memory / first[1]:.1f}x"
                print(f"| {shape} | {ops:,} | {taken:.2f} | {memory:.0f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
