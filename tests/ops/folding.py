"""Small models with two dynamic sizes, and inputs for them."""

import itertools

import numpy as np
import onnx

CONSTANTS = """
    int64 i0 = {0}, int64 i1 = {1}, int64 i2 = {2}, int64[1] v0 = {0}, int64[1] v1 = {1},
    int64[1] v2 = {2}, int64[1] v3 = {3}, int64[1] v6 = {6}, int64[1] minus = {-1}
"""
SIZES = """
    s = Shape(x)
    n = Gather(s, v0)
    m = Gather(s, v1)
"""


def model(body, opset=18, output="float"):
    return onnx.parser.parse_model(
        f'<ir_version: 9, opset_import: ["" : {opset}]>'
        f"g (float[N, M, 6] x) => ({output}[] y) <{CONSTANTS}> {{ {SIZES} {body} }}"
    )


def feeds_of(sizes):
    pairs = itertools.product(sizes, repeat=2)
    return [{"x": np.arange(n * m * 6, dtype=np.float32).reshape(n, m, 6)} for n, m in pairs]
