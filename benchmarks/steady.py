"""Make a vocoder's output comparable between two graphs.

Kokoro takes the phase of an STFT, many of whose bins hold only rounding noise. Moving an input by
1e-7 then changes the waveform by half its height, and so does any correct rewrite. Adding a
constant to the real part takes every bin away from the origin and the branch cut. The edit is
made in memory, to the original and the optimised model alike, and only to compare their outputs.
"""

from __future__ import annotations

from pathlib import Path

import numpy as np
import onnx

_OFFSET = np.array([4, 0], np.float32)


def with_steady_phase(path: Path) -> bytes:
    """The serialised model, with the offset added after each STFT."""
    model = onnx.load(path)
    graph = model.graph
    graph.initializer.append(onnx.numpy_helper.from_array(_OFFSET, "steady_offset"))
    for index, node in reversed(list(enumerate(graph.node))):
        if node.op_type == "STFT":
            spectrum = node.output[0]
            node.output[0] = f"{spectrum}_unsteady"
            shift = onnx.helper.make_node("Add", [node.output[0], "steady_offset"], [spectrum])
            graph.node.insert(index + 1, shift)
    return model.SerializeToString()
