"""The host checks can fail: each of these bugs, planted in a kernel, is caught."""

import pytest

from tests.gpu.support import normal, single

_CASES = {
    "norm": lambda: single("onnx.LayerNormalization", normal((4, 768)), normal((768,))),
    "transpose": lambda: single("onnx.Transpose", normal((2, 70, 33)), perm=(0, 2, 1)),
    "attention": lambda: single(
        "fused.attention", *(normal((1, 1, 40, 8), seed=i) for i in (0, 1, 2))
    ),
    "sum": lambda: single("onnx.Add", normal((3, 8)), normal((8,))),
}
_WRONG = "Not equal to tolerance"


@pytest.mark.parametrize(
    ("case", "right", "planted", "symptom"),
    [
        ("norm", "__syncthreads();  // every warp has written", "", _WRONG),
        ("norm", "__syncthreads();  // every warp has read,", "//", _WRONG),
        ("norm", "Items held = {};", "if (first > 99) return; Items held;", "reach a barrier"),
        ("norm", "row < rows;", "row <= rows;", "outside the arguments"),
        ("norm", "load<WIDTH>(scale + c)", "load<WIDTH>(scale + c / 2)", "misaligned"),
        ("transpose", "__syncthreads();  // the tile is free again", "", _WRONG),
        ("attention", "weights[QUERIES][WARP]", "weights[QUERIES][16]", "outside an array"),
        ("transpose", "= tile[lane][r]", "= tile[r][lane]", _WRONG),
        ("attention", "__syncwarp();", "", _WRONG),
        ("sum", "item < count", "item <= count", "outside the arguments"),
    ],
)
def test_a_planted_bug_is_caught(host_device, case, right, planted, symptom):
    class Sabotaged(host_device):
        def launcher(self, kernel, *launch):
            source = kernel.source.replace(right, planted)
            return super().launcher(kernel._replace(source=source), *launch)

    _CASES[case]().check(host_device(max_blocks=3))
    with pytest.raises(AssertionError, match=symptom):
        _CASES[case]().check(Sabotaged(max_blocks=3))
