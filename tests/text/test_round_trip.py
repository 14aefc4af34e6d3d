"""What is printed reads back the same, and other MLIR tools read it too."""

import io

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import numpy_helper

from rewriter.cli.main import main
from rewriter.formats import text
from rewriter.ir import dims, dtypes
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import Op
from rewriter.ir.tensor import Tensor
from rewriter.ir.types import UNTYPED, DialectType, SequenceType, TensorType
from tests.text.support import PADDLE, SAMPLE, TABLE, needs_shared, parse, show

seeded = settings(max_examples=40, derandomize=True, database=None, deadline=None)
ATTRIBUTES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-(2**63), 2**64 - 1)
    | st.floats(allow_nan=False)
    | st.floats(allow_nan=False, width=32)
    | st.text()
    | st.binary(),
    lambda inner: st.lists(inner).map(tuple) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)
N = dims.named("N")


def check_with_xdsl(source):
    pytest.importorskip("xdsl", reason="xdsl is not installed")
    from xdsl.context import Context
    from xdsl.dialects import builtin, func
    from xdsl.parser import Parser

    context = Context(allow_unregistered=True)
    context.load_dialect(builtin.Builtin)
    context.load_dialect(func.Func)
    module = Parser(context, source).parse_module()
    module.verify()
    return module


def again(graph):
    source = show(Model(graph))
    # xDSL takes a string that has both escapes and non-ASCII text for bytes.
    if source.isascii() or "\\" not in source:
        check_with_xdsl(source)
    return parse(source).graph


def test_printing_is_stable_and_xdsl_sees_every_op():
    printed = show(parse(SAMPLE))
    assert show(parse(printed)) == printed
    assert 'loc(fused["a.py":3:4, "b"])' in printed
    assert '{l = #infrt.layout<NHWC>, n = [1 : si32, "s\\0A"], d = {k = true}' in printed
    # It also counts the module and its two functions.
    ops = sum(op.name != "builtin.input" for op in parse(SAMPLE).walk())
    assert len(list(check_with_xdsl(printed).walk())) == ops + 3


@pytest.mark.parametrize("generic", [False, True])
def test_what_xdsl_prints_reads_back(generic):
    module, printed = check_with_xdsl(show(parse(SAMPLE))), io.StringIO()
    from xdsl.printer import Printer

    Printer(printed, print_generic_format=generic).print_op(module)
    model = parse(printed.getvalue())
    assert (model.count_ops(), model.opsets) == (parse(SAMPLE).count_ops(), {"onnx": 21})
    assert [value.name for value in model.graph.inputs] == ["x", "c"]


@pytest.mark.parametrize("dtype", [dtype for dtype in dtypes.ALL if dtype != "string"])
def test_constants_keep_their_bits(dtype):
    kind, rng, graph = dtypes.to_numpy(dtype), np.random.default_rng(0), Graph()
    for shape in [(), (1,), (0, 2), (2, 100), (300,)]:
        size = int(np.prod(shape)) * kind.itemsize
        raw = rng.integers(0, 2 if dtype == "bool" else 256, size, np.uint8)
        graph.add_constant(raw.view(kind).reshape(shape))
    pairs = list(zip(graph.ops()[:-1], again(graph).ops()[:-1], strict=True))
    assert all(a.results[0].const.same_bytes(b.results[0].const) for a, b in pairs)


def test_floats_that_are_easy_to_lose():
    # 7.038531e-26 is the float32 whose shortest spelling changes when read through a double.
    values = np.array([0x15AE43FD, 0x15AE43FE, 0x80000000, 0, 0xFF800000, 1], "uint32")
    graph = Graph()
    graph.set_outputs([graph.add_constant(values.view("float32"))])
    assert again(graph).outputs[0].const.array.tobytes() == values.tobytes()


@seeded
@given(st.dictionaries(st.text() | st.just("rw.meta"), ATTRIBUTES, max_size=3))
def test_attributes_and_meta(attrs):
    graph = Graph(meta=attrs)
    graph.insert(Op("my.op", attrs=attrs, meta=attrs)).results[0].meta = attrs
    read = again(graph)
    (op,) = read.body()
    assert (op.attrs, op.meta, op.results[0].meta, read.meta) == (attrs,) * 4


@seeded
@given(
    st.lists(st.text(min_size=1) | st.sampled_from(["0", "a", "a_1", "/a"]), min_size=5, max_size=5)
)
def test_names(names):
    graph = Graph(names[0])
    x = graph.add_input(TensorType("float32", (dims.named(names[0]),)), names[1])
    op = graph.insert(Op("my.op", [None, x], label=names[2], loc=(names[3], "f.py:1:2")))
    op.results[0].name = names[3]
    graph.set_outputs([op.results[0], x], [names[4], names[1]])
    read = again(graph)
    (new,) = read.body()
    assert (read.name, read.output_names) == (names[0], [names[4], names[1]])
    assert (read.inputs[0].name, read.inputs[0].type) == (names[1], x.type)
    assert (new.label, new.loc, new.results[0].name) == (op.label, op.loc, names[3])
    assert new.operands == [None, read.inputs[0]]


@pytest.mark.parametrize(
    "type",
    [
        UNTYPED,
        TensorType("string", None),
        TensorType(None, (2, 0)),
        TensorType("int64", (2 * N + 1, N // 2, dims.minimum(N, 7), dims.named("a+b"))),
        TensorType("float32", (N,), DialectType("pd.dense_tensor", ("NHWC", "0 2", 8))),
        TensorType("uint16", (N,), DialectType("infrt.dense_tensor", ("GPU", "NCHW"))),
        TensorType("float32", (N, 2), DialectType("infrt.lod_tensor", (1,))),
        SequenceType(SequenceType(TensorType("bool", ()))),
        DialectType("my.pair", (TensorType("float32", (N,)), None, "f32", "two words", -3, True)),
    ],
    ids=str,
)
def test_types(type):
    graph = Graph()
    graph.add_input(type, "x")
    assert again(graph).inputs[0].type == type


def test_a_model_keeps_what_is_outside_its_main_graph():
    function, graph = Graph("other"), Graph("g")
    graph.add_input(TensorType("string", (2,)), "x")
    default = Tensor.of(np.array(["é", b"\xff"], object))
    model = Model(graph, {"main": function}, {"onnx": 13}, {"x": default}, "onnx", {"k": 1})
    read = parse(show(model))
    assert (read.graph.name, list(read.functions)) == ("g", ["main"])
    assert (read.opsets, read.format, read.meta) == ({"onnx": 13}, "onnx", {"k": 1})
    assert read.defaults["x"].same_bytes(default)


def contents(path):
    """Every field that is set, with attributes in one order and weights in one encoding."""
    model = onnx.load(path)
    for node in model.graph.node:
        node.attribute.sort(key=lambda attribute: attribute.name)
    for tensor in model.graph.initializer:
        tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor), tensor.name))
    return [line for line in str(model).splitlines() if line.strip() != 'domain: ""']


def test_onnx_to_text_and_back_loses_nothing(tmp_path):
    model = onnx.parser.parse_model("""
        <ir_version: 9, opset_import: ["" : 12, "my" : 1], producer_name: "p", doc_string: "d",
         metadata_props: ["k" : "v"]>
        g (float[N, 20] x, bool c, float[1] b = {2}) => (float[N, 20] y, float[?] "0") {
          [mm] m = MatMul(x, w)
          r = Clip(m, , top)
          y = If(c) <then_branch = t () => (float[N, 20] p) { p = Add(r, b) },
                     else_branch = e () => (float[N, 20] q) { q = my.Twice(r) }>
          "0" = my.Unknown <s = "text", f = [0.1, 0.2]> (r)
        }
        <domain: "my", opset_import: ["" : 12]>
        Twice (a) => (o) { o = Add(a, a) }
    """)
    weight = np.random.default_rng(0).random((20, 20), "float32")
    model.graph.initializer.append(numpy_helper.from_array(weight, "w"))
    model.graph.initializer.append(numpy_helper.from_array(np.float32(6), "top"))
    model.graph.node[0].doc_string = "the product"
    onnx.save(model, tmp_path / "a.onnx")
    for source, target in [("a.onnx", "b.onnx"), ("a.onnx", "a.mlir"), ("a.mlir", "c.onnx")]:
        assert main(["convert", str(tmp_path / source), "-o", str(tmp_path / target)]) == 0
    check_with_xdsl((tmp_path / "a.mlir").read_text())
    assert contents(tmp_path / "c.onnx") == contents(tmp_path / "b.onnx")
    assert onnx.load(tmp_path / "c.onnx").graph.node[0].doc_string == "the product"


@needs_shared
def test_infrt_samples_parse_and_print():
    paths = sorted((PADDLE / "infrt").rglob("*.mlir"))
    assert len(paths) >= 6
    for path in paths:
        printed = show(text.load(path, TABLE))
        assert show(parse(printed)) == printed
        check_with_xdsl(printed)
