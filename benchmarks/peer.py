"""Run one peer with its default settings: ``python -m benchmarks.peer PEER IN OUT``.

Each peer imports only what it needs, since its imports count towards its time and memory.
"""

import sys
from collections.abc import Callable


def _onnxslim(source: str, target: str) -> None:
    import onnxslim

    onnxslim.slim(source, target)


def _onnxsim(source: str, target: str) -> None:
    import onnx
    import onnxsim

    model, _ = onnxsim.simplify(source)
    onnx.save(model, target)


def _onnxscript(source: str, target: str) -> None:
    from onnxscript import ir, optimizer

    ir.save(optimizer.optimize(ir.load(source)), target)


def _onnxoptimizer(source: str, target: str) -> None:
    import onnx
    import onnxoptimizer

    onnx.save(onnxoptimizer.optimize(onnx.load(source)), target)


def _onnxruntime(source: str, target: str) -> None:
    """The basic level, because higher ones write ops that only ONNX Runtime has."""
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = target
    onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


PEERS: dict[str, Callable[[str, str], None]] = {
    "onnxslim": _onnxslim,
    "onnxsim": _onnxsim,
    "onnxscript": _onnxscript,
    "onnxoptimizer": _onnxoptimizer,
    "onnxruntime": _onnxruntime,
}

if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in PEERS:
        sys.exit(f"usage: python -m benchmarks.peer {{{','.join(PEERS)}}} IN OUT")
    PEERS[sys.argv[1]](*sys.argv[2:])
