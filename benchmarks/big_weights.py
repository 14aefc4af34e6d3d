"""Peak private memory on a model over 2 GB, every weight of which changes (Linux only).

    python -m benchmarks.big_weights [--layers N] [--width N]

Each layer is a MatMul and a scale that folds into its weight. Private memory is RssAnon, read from
/proc every few milliseconds: it leaves out pages that are mapped from files.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper


def write_model(path: Path, layers: int, width: int) -> None:
    nodes, weights = [], [numpy_helper.from_array(np.array(0.5, np.float32), "half")]
    data = np.random.default_rng(0).standard_normal((width, width), np.float32)
    with path.with_name("weights.bin").open("wb") as file:
        for i in range(layers):
            weight = TensorProto(name=f"w{i}", data_type=TensorProto.FLOAT, dims=data.shape)
            weight.data_location = TensorProto.EXTERNAL
            place = {"location": "weights.bin", "offset": file.tell(), "length": data.nbytes}
            for key, value in place.items():
                weight.external_data.add(key=key, value=str(value))
            file.write((data + i).data)
            weights.append(weight)
            nodes.append(helper.make_node("MatMul", [f"v{i}", f"w{i}"], [f"p{i}"]))
            nodes.append(helper.make_node("Mul", [f"p{i}", "half"], [f"s{i}"]))
            nodes.append(helper.make_node("Tanh", [f"s{i}"], [f"v{i + 1}"]))
    x, y = (helper.make_tensor_value_info(f"v{i}", 1, ["N", width]) for i in (0, layers))
    graph = helper.make_graph(nodes, "big", [x], [y], weights)
    path.write_bytes(
        helper.make_model(graph, opset_imports=[helper.make_opsetid("", 18)]).SerializeToString()
    )


def peak_private_bytes(command: list[str | Path]) -> int:
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            status = Path(f"/proc/{child.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"RssAnon:\s+(\d+)", status))])
            time.sleep(0.005)
    if child.returncode:
        sys.exit("rewriter failed")
    return peak * 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--layers", type=int, default=36)
    parser.add_argument("--width", type=int, default=4096)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "in.onnx"), Path(folder, "out.onnx")
        write_model(source, args.layers, args.width)
        started = time.perf_counter()
        command = [sys.executable, "-m", "rewriter", "optimize", source, "-o", target]
        peak = peak_private_bytes(command)
        taken = time.perf_counter() - started
        left = len(onnx.load(target, load_external_data=False).graph.node)
    largest = 4 * args.width**2 / 1e6
    print(f"{args.layers * largest:,.0f} MB, {3 * args.layers} -> {left} ops, {taken:.0f} s")
    print(f"peak private memory {peak / 1e6:.0f} MB, of an allowed {500 + largest:.0f} MB")


if __name__ == "__main__":
    main()
