"""Taking a model through rewriter's commands, and comparing what comes out."""

import numpy as np

from rewriter.cli.main import main


def rewriter(*arguments):
    return main([str(argument) for argument in arguments])


def run(model, inputs, folder):
    np.savez(folder / "given.npz", **inputs)
    files = "--inputs", folder / "given.npz", "--outputs", folder / "got.npz"
    assert rewriter("run", model, *files) == 0
    return list(np.load(folder / "got.npz").values())


def run_in_onnx_runtime(model, inputs):
    import onnx
    import onnxruntime

    onnx.checker.check_model(model, full_check=True)
    return onnxruntime.InferenceSession(model).run(None, dict(inputs))


def assert_same(found, expected, tolerance=1e-4, note=""):
    assert len(found) == len(expected), note
    for a, b in zip(found, expected, strict=True):
        assert (a.dtype, a.shape) == (b.dtype, b.shape), note
        np.testing.assert_allclose(a, b, rtol=tolerance, atol=tolerance, err_msg=note)
