"""Paddle's files, built by hand from the description of their formats."""

import itertools
import json
import struct

import numpy as np

from rewriter.formats.paddle import protos

_TAGS = {"float32": "f32", "int64": "i64", "int32": "i32", "bool": "bool", "uint8": "ui8"}
_CODES = {"float32": 5, "int64": 3}


def record(array, lod=()):
    """One weight of a .pdiparams file. Every size is below 128, so a varint is one byte."""
    header = bytes([8, _CODES[array.dtype.name], *(b for n in array.shape for b in (16, n))])
    levels = b"".join(struct.pack(f"<Q{len(x)}Q", 8 * len(x), *x) for x in lod)
    start = struct.pack("<IQ", 0, len(lod)) + levels + struct.pack("<Ii", 0, len(header))
    return start + header + array.tobytes()


def dense(*shape, dtype="float32", layout="NCHW", lod=(), offset=0):
    return {"#": "0.t_dtensor", "D": [{"#": f"0.t_{_TAGS[dtype]}"}, shape, layout, lod, offset]}


def vector(*types):
    return {"#": "0.t_vec", "D": types}


def attribute(value, integer="i32"):
    if isinstance(value, dict):
        return value
    if isinstance(value, list):
        return {"#": "0.a_array", "D": [attribute(entry, integer) for entry in value]}
    width = {bool: "bool", int: integer, float: "f32", str: "str"}[type(value)]
    return {"#": f"0.a_{width}", "D": value}


class Program:
    """A .json program. Values are their numbers."""

    def __init__(self):
        self.ops, self.weights, self.types = [], {}, {}
        self.numbers, self.fetches = itertools.count(1), itertools.count()

    def result(self, type):
        self.types[number := next(self.numbers)] = type
        return {"%": number, "TT": type}

    def op(self, tag, operands, types, regions=(), **attrs):
        results = [self.result(type) for type in types]
        spelled = [{"AT": attribute(value), "N": name} for name, value in attrs.items()]
        op = {"#": tag, "A": spelled, "I": [{"%": n} for n in operands], "O": results, "OA": []}
        self.ops.append(op | ({"regions": regions} if regions else {}))
        numbers = [result["%"] for result in results]
        return numbers[0] if len(numbers) == 1 else numbers

    def like(self, tag, *operands, **attrs):
        return self.op(tag, operands, [self.types[operands[0]]], **attrs)

    def data(self, name, *shape):
        return self.op("1.data", [], [dense(*shape)], name=name)

    def parameter(self, name, array, **storage):
        self.weights[name] = record(array, storage.get("lod", ()))
        result = self.result(dense(*array.shape, dtype=array.dtype.name, **storage))
        self.ops.append({"#": "p", "A": [0, 1, 1, name], "O": result, "OA": [1, 0, 1]})
        return result["%"]

    def ints(self, *values):
        type = dense(len(values), dtype="int64")
        return self.op("1.full_int_array", [], [type], value=attribute(list(values), "i64"))

    def full(self, value, *shape, dtype="float32"):
        spelled = value if isinstance(value, dict) else {"#": "0.a_f64", "D": value}
        return self.op("1.full", [], [dense(*shape, dtype=dtype)], value=spelled)

    def region(self, build, *types):
        outer, self.ops = self.ops, []
        arguments = [{"#": -next(self.numbers), "TT": type} for type in types]
        self.types |= {argument["#"]: argument["TT"] for argument in arguments}
        self.op("2.yield", build(*(argument["#"] for argument in arguments)), [])
        ops, self.ops = self.ops, outer
        return {"#": "region", "blocks": [{"#": "block", "args": arguments, "ops": ops}]}

    def fetch(self, *values):
        for value, column in zip(values, self.fetches, strict=False):
            self.like("1.fetch", value, name=f"out{column}", col=column)

    def save(self, path, version=4):
        block = {"#": "block_0", "args": [], "ops": self.ops}
        header = {"magic": "pir", "trainable": True, "version": version}
        program = {"regions": [{"#": "region_0", "blocks": [block]}]}
        path.write_text(json.dumps({"base_code": header, "program": program}))
        if self.weights:
            records = (self.weights[name] for name in sorted(self.weights))
            path.with_suffix(".pdiparams").write_bytes(b"".join(records))
        return path


def written_ops(path):
    return json.loads(path.read_text())["program"]["regions"][0]["blocks"][0]["ops"]


def normal(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).standard_normal(shape, "float32")


def convolution_with_norm(tag="1.depthwise_conv2d", layout="NHWC", **extra):
    """Four channels of 5 by 6, convolved, normalised and pooled."""
    program = Program()
    last = layout == "NHWC"
    x = program.data("x", -1, *((5, 6, 4) if last else (4, 5, 6)))
    groups = 4 if "depthwise" in tag else 2
    operands = [x, program.parameter("w", normal(4, 4 // groups, 3, 3))]
    operands += [program.ints()] * ("transpose" in tag)
    y = program.like(tag, *operands, paddings=[1, 1], groups=groups, data_format=layout, **extra)
    statistics = [program.parameter(f"s{i}", abs(normal(4, seed=i)) + 0.5) for i in range(4)]
    types = [program.types[x], *[dense(4)] * 4, dense(-1, dtype="uint8")]
    y, *_ = program.op("1.batch_norm_", [y, *statistics], types, is_test=True, data_format=layout)
    strides = attribute([1, 1], "i64")
    program.fetch(program.like("1.pool2d", y, program.ints(1, 1), strides=strides))
    return program


def legacy(path, ops, inputs, weights, output):
    """A .pdmodel of (type, inputs, outputs, attributes), where `inputs` has shapes by name."""
    block = protos.message("Block")
    shapes = inputs | {name: array.shape for name, array in weights.items()}
    for name, shape in shapes.items():
        type = {"kind": 7, "dense": {"tensor": {"dtype": 5, "dims": shape}}}
        block.vars.add(name=name, type=type, persistable=name in weights)
    feeds = [("feed", {}, {"Out": name}, {"col": col}) for col, name in enumerate(inputs)]
    for type, *ports, attrs in [*feeds, *ops, ("fetch", {"X": output}, {}, {"col": 0})]:
        op = block.ops.add(type=type)
        for side, given in zip((op.inputs, op.outputs), ports, strict=True):
            for name, arguments in given.items():
                side.add(name=name, arguments=arguments.split())
        for name, value in attrs.items():
            field = {bool: "bool", int: "i32", float: "f32", list: "i32s"}[value.__class__]
            op.attrs.add(name=name, **{field: value})
    path.write_bytes(protos.message("Program", blocks=[block]).SerializeToString())
    path.with_suffix(".pdiparams").write_bytes(
        b"".join(record(weights[n]) for n in sorted(weights))
    )
    return path


def legacy_layer(path, last=("relu", {"X": "c"}, {"Out": "y"}, {"use_cudnn": True})):
    """relu((x @ w + b per row).reshape(-1, 8)), for x of shape [n, 2, 3]."""
    ops = [
        ("matmul_v2", {"X": "x", "Y": "w"}, {"Out": "a"}, {"trans_x": False}),
        ("elementwise_add", {"X": "a", "Y": "b"}, {"Out": "a"}, {"axis": 1}),
        ("reshape2", {"X": "a"}, {"Out": "c", "XShape": "unread"}, {"shape": [-1, 8]}),
        last,
    ]
    return legacy(path, ops, {"x": (-1, 2, 3)}, {"w": normal(3, 4), "b": normal(2)}, "y")
