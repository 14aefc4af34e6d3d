"""Old opsets to and from the canonical spelling, judged by ONNX Runtime."""

import warnings

import onnx
import pytest

from rewriter.formats.onnx import from_proto, to_proto
from rewriter.formats.onnx.versions import entries, schema_at
from rewriter.support.errors import Finding
from rewriter.targets.onnx_runtime.kernels import newest_runnable_opset
from rewriter.targets.onnx_runtime.runner import OnnxRuntimeRunner
from rewriter.targets.opsets import raise_opset
from tests.onnx_format.support import (
    TABLE,
    acceptor,
    assert_same_function,
    forget_nodes,
    parse,
    session,
)

CONSTANTS = """<
    float[4] up = {1, 1, 1.5, 2}, float[4] down = {1, 1, 0.6, 0.6}, float[0] none = {},
    float[3] c = {1, 2, 3}, int64[4] size = {2, 3, 3, 7}, int64[1] one = {1}, int64[1] two = {2},
    float[1,4] box = {0, 1, 3, 4}, float[2,1,2,2] grid = {0.1, 0.2, -0.3, 0.9, 0, 0.4, 1, -1},
    int64[1,1,1,1] at = {1}, float[1,1,1,1] item = {9}, float low = {0}, double wide = {0.1}
>"""
CONVERTIBLE = [
    (7, "y = Softmax (x)"),
    (11, "y = Softmax <axis = -1> (x)"),
    (11, "y = LogSoftmax <axis = 2> (x)"),
    (11, "y = Hardmax <axis = 3> (x)"),
    (7, "y = Clip <min = -0.5> (x)"),
    (9, "y = Clip <min = -0.5, max = 0.25> (x)"),
    (7, "y = Pad <pads = [0,0,1,2,0,0,3,4], value = 1.5> (x)"),
    (7, "y = Slice <starts = [1], ends = [-1], axes = [3]> (x)"),
    (9, "y = Slice <starts = [1, 0], ends = [2, 2]> (x)"),
    (7, "y, i = TopK <k = 2> (x)"),
    (11, "y, z = Split <axis = 3, split = [2, 4]> (x)"),
    (11, "y, z = Split (x)"),
    (13, "y, z = Split <axis = -1> (x)"),
    (11, "t = Unsqueeze <axes = [0, -1]> (x) y = Squeeze <axes = [0, -1]> (t)"),
    (11, "y = ReduceSum <axes = [-1, 1]> (x)"),
    (13, "y = ReduceMean (x)"),
    (7, "y = Upsample <scales = [1.0, 1.0, 1.5, 2.0]> (x)"),
    (9, 'y = Upsample <mode = "linear"> (x, up)'),
    (10, "y = Resize (x, up)"),
    (10, 'y = Resize <mode = "linear"> (x, down)'),
    (11, "y = Resize (x, none, none, size)"),
    (7, "y, mask = Dropout <ratio = 0.3> (x)"),
    (7, "y = BatchNormalization <spatial = 1> (x, c, c, c, c)"),
    (9, "y = Scatter <axis = 1> (x, at, item)"),
    (10, "y = RoiAlign <output_height = 2> (x, box, one)"),
    (16, 'y = GridSample <mode = "bicubic"> (x, grid)'),
    (16, "y = GridSample (x, grid)"),
    (17, "t = Slice (x, one, two, minus) y = DFT (t)"),
]
OPAQUE = [
    (10, "y = Resize (x, down)"),
    (11, 'y = Resize <coordinate_transformation_mode = "tf_half_pixel_for_nn"> (x, none, up)'),
    (7, "y = BatchNormalization <spatial = 0> (x, c, c, c, c)"),
    (9, "y, m, v, sm, sv = BatchNormalization (x, c, c, c, c)"),
    (7, "t, y = Dropout (x)"),
    (18, "y = GroupNormalization <num_groups = 3> (x, c, c)"),
    (6, "y = Add <broadcast = 1, axis = 1> (x, c)"),
    (11, "y = Reshape <allowzero = 1> (x, size)"),
]


def build(opset, body):
    constants = CONSTANTS.replace("<", "<int64[1] minus = {-1},", 1)
    return parse(f"g (float[N,3,4,6] x) => (float[?,?,?,?] y) {constants} {{ {body} }}", opset, 4)


@pytest.mark.parametrize(("opset", "body"), CONVERTIBLE)
def test_old_spellings_convert_both_ways(opset, body):
    proto = build(opset, body)
    model = from_proto(proto, TABLE)
    assert all(op.kind for op in model.graph.body() if TABLE.get(op.name) or op.dialect != "onnx")
    assert to_proto(model, TABLE) == proto
    assert_same_function(proto, to_proto(forget_nodes(model), TABLE))
    model = from_proto(proto, TABLE)
    raise_opset(model, 21, TABLE, OnnxRuntimeRunner())
    raised = to_proto(model, TABLE)
    assert (raised.opset_import[0].version, raised.ir_version) == (21, 10)
    assert_same_function(proto, raised)


@pytest.mark.parametrize(("opset", "body"), OPAQUE)
def test_what_has_no_canonical_spelling_passes_through_and_blocks_raising(opset, body):
    proto = build(opset, body)
    model = from_proto(proto, TABLE)
    assert model.graph.body()[0].kind is None
    assert to_proto(model, TABLE) == proto
    with pytest.raises(Finding, match=proto.graph.node[0].op_type):
        raise_opset(model, 21, TABLE, OnnxRuntimeRunner())


@pytest.mark.parametrize(
    ("body", "refused", "accepted"),
    [
        ("y = Gelu (x)", 19, 20),
        ("y = Softmax <axis = 1> (x)", 12, 13),
        ("y = Softmax (x)", None, 7),
        ("y = Clip (x, low)", None, 7),
        ("m = ReduceMin <keepdims = 0> (x) y = Clip (x, m)", 10, 11),
        ("d = Cast <to = 11> (x) y = Clip (d, wide)", 11, 12),
        ("y = Shape <start = 1> (x)", 14, 15),
        ("y = ReduceSum <noop_with_empty_axes = 1> (x)", 12, 13),
        ("y, z = Split <num_outputs = 2> (x)", 17, 18),
        ("y, z = Split <num_outputs = 2, axis = 1> (x)", None, 7),
        ("y = Slice (x, one, two, one, two)", 9, 10),
        ("y = Resize (x, , up)", 10, 11),
        ("y = Relu (size)", 21, None),
        ("y = Max (x, low)", 7, 8),
        ("y = Less (size, size)", 8, 9),
        ("b = Less (x, x) y = Where (b, b, b)", 21, None),
    ],
)
def test_acceptor(body, refused, accepted):
    op = forget_nodes(from_proto(build(21, body), TABLE)).graph.body()[-1]
    for opset, expected in ((refused, False), (accepted, True)):
        if opset:
            host = from_proto(build(opset, "y = Neg (x)"), TABLE)
            assert acceptor(host, TABLE)(op) is expected


def test_a_model_that_already_lacks_kernels_for_a_dtype_may_gain_more():
    model = forget_nodes(from_proto(build(21, "y = Relu (size)"), TABLE))
    assert acceptor(model, TABLE)(model.graph.body()[0])


def test_raising_stops_where_onnx_runtime_has_no_kernel():
    model = from_proto(build(15, "y = RandomNormalLike (x)"), TABLE)
    with pytest.raises(Finding, match=r"RandomNormalLike 'y': .* past opset 21"):
        raise_opset(model, 23, TABLE, OnnxRuntimeRunner())
    raise_opset(model, 21, TABLE, OnnxRuntimeRunner())
    session(to_proto(model, TABLE))


def test_the_table_names_real_ops():
    assert all(schema_at(op_type) for op_type in entries(TABLE))


@pytest.mark.parametrize("dtype", ["float", "float16", "double", "int64", "int8"])
@pytest.mark.parametrize(
    "name", ["Swish", "Mish", "HardSwish", "Gelu", "Relu", "Erf", "Abs", "Sign", "RandomNormalLike"]
)
def test_no_op_is_accepted_that_onnx_runtime_does_not_load(name, dtype):
    header = '<ir_version: 10, opset_import: ["" : {}]> g ({dtype}[2] x) => ({dtype}[2] y)'
    for opset in range(13, newest_runnable_opset() + 1):
        host, proto = (
            onnx.parser.parse_model(header.format(opset, dtype=dtype) + f"{{ y = {op} (x) }}")
            for op in ("Identity", name)
        )
        (op,) = forget_nodes(from_proto(proto, TABLE)).graph.body()
        accepted = bool(op.kind) and acceptor(from_proto(host, TABLE), TABLE)(op)
        try:
            loads = bool(session(proto))
        except Exception:
            loads = False
        assert accepted == loads if dtype == "float" else accepted <= loads, opset


@pytest.mark.slow
def test_conformance_models_survive_reading_and_respelling():
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = [case for case in collect_testcases() if "expanded" not in case.name]
    assert len(cases) > 1000
    for case in cases:
        model = from_proto(case.model, TABLE)
        assert to_proto(model, TABLE) == case.model, case.name
        onnx.checker.check_model(to_proto(forget_nodes(model), TABLE))


@pytest.mark.parametrize("op", ["ReduceMean", "ReduceMax", "ReduceSum", "ReduceL2", "Squeeze"])
@pytest.mark.parametrize(("old", "new"), [(9, 11), (11, 13), (12, 17), (11, 18)])
def test_an_empty_list_of_axes_is_carried_over(op, old, new):
    body = f"t = {op} (x) y = Shape (t)"
    proto = parse(f"g (float[2,1,3] x) => (int64[N] y) {{ {body} }}", old)
    proto.graph.node[0].attribute.add(name="axes", type="INTS")
    model = from_proto(proto, TABLE)
    raise_opset(model, new, TABLE, OnnxRuntimeRunner())
    assert_same_function(proto, to_proto(model, TABLE))
