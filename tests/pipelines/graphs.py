"""Random ONNX models: matches and near misses of the built-in rules, spliced and glued together."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
from hypothesis import strategies as st

from rewriter.compiler.library import builtin_library
from rewriter.formats.onnx import to_proto
from rewriter.ir import dtypes
from rewriter.ir.copying import copy_op
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.ir.op import INPUT, OUTPUT, STRUCTURAL, Op
from rewriter.ir.types import UNTYPED, SequenceType, TensorType
from rewriter.runtime.executor import Executor
from rewriter.semantics.inference import infer_graph, problems
from rewriter.support.errors import RewriterError
from rewriter.verify.batch import find_targets
from rewriter.verify.generator.drawing import ANY, PatternDrawer, Recipe
from rewriter.verify.generator.feeds import draw_feeds
from rewriter.verify.generator.search import NotFound
from tests.onnx_format.support import acceptor

OPSETS = (7, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 18, 19, 20, 21, 21, 22, 23, 23, 23)
# ONNX Runtime's Python API takes no others.
DTYPES = {"bool", "float16", "float32", "float64", *dtypes.CLASSES["integer"]}
_TRIES = 6


def plans():
    """A seed for the whole model and one for each piece, so that shrinking drops pieces."""
    seeds = st.binary(min_size=6, max_size=6)
    return st.tuples(seeds, st.lists(seeds, min_size=1, max_size=5))


def build(plan):
    """A model as a proto and its feeds, or None if the pieces make no valid model."""
    seed, pieces = plan
    splicer = _Splicer(Random(seed))
    for position, piece in enumerate(pieces):
        rng = Random(seed + piece * (1 + pieces[:position].count(piece)))
        splicer.add_match(rng)
        while splicer.values and rng.random() < 0.4:
            splicer.add_glue(rng)
    return splicer.finish() if splicer.values else None


def is_portable(graph, opset, table):
    """Whether ONNX Runtime should run the graph at this opset, and the same way each time."""
    accepts = acceptor(Model(Graph(), opsets={"onnx": opset}), table)
    ops = graph.walk()
    return (
        all(op.name in STRUCTURAL or op.kind for op in ops)
        and all(_element(value.type).dtype in DTYPES for op in ops for value in op.results)
        and not any(map(_is_random, ops))
        and all(map(accepts, ops))
    )


def _element(type):
    return type.element if isinstance(type, SequenceType) else type


def _is_random(op):
    if op.name == "onnx.Dropout":
        return op.params["training_mode"] is not False
    return bool(op.kind) and "random" in builtin_library().ops[op.name].traits


@cache
def _rules():
    rules = (target.rule for target in find_targets(builtin_library()))
    return [rule for rule in rules if "rules/onnx/" in str(rule.span.file)]


class _Splicer:
    """`values` holds what later pieces may read, and `outputs` what the pieces gave."""

    def __init__(self, rng):
        self.library = builtin_library()
        self.table, self.rng = self.library.ops, rng
        self.opset = rng.choice(OPSETS)
        # Pieces that share a style tend to fit one another.
        self.style = rng.randbytes(64)
        self.dtype = 0.0 if rng.random() < 0.6 else rng.random()
        self.graph, self.rule = Graph(), None
        self.values, self.outputs, self.fillers, self.literals = [], [], [], []

    def add_match(self, rng):
        for _ in range(_TRIES):
            neighbours = [r for r in _rules() if self.rule and r.span.file == self.rule.span.file]
            rule = rng.choice(neighbours if neighbours and rng.random() < 0.4 else _rules())
            with suppress(NotFound):
                draw = self.draw(rule, rng)
                case = next(draw.cases())
                if is_portable(case.model.graph, self.opset, self.table) and case.feeds:
                    self.rule = rule
                    self.literals += draw.instance.literals
                    return self.splice(case, rng)

    def draw(self, rule, rng):
        drawer = PatternDrawer(rule, self.library)
        own = Recipe.of(rng.choice, drawer.forks, extreme=False)
        common = Recipe.of(Random(self.style).choice, extreme=False)
        recipe = own._replace(
            style=replace(common.style if rng.random() < 0.8 else own.style, dtype=self.dtype),
            setting=replace(own.setting, symbolic=common.setting.symbolic),
        )
        return drawer.draw(recipe, rng, breaking=ANY if rng.random() < 0.25 else "")

    def splice(self, case, rng):
        piece, mapping = case.model.graph, {}
        for position, value in enumerate(piece.inputs):
            mapping[value] = self.source_for(value, piece, rng) or self.add_input(
                value.type, [feed[position] for feed in case.feeds]
            )
        for op in piece.ops():
            if op.name not in (INPUT, OUTPUT):
                copy = self.graph.insert(copy_op(op, mapping))
                self.values += [
                    value for value in copy.results if op.operands and _is_ranked(value)
                ]
        self.outputs += [mapping[value] for value in piece.outputs]

    def source_for(self, wanted, piece, rng):
        """An earlier value for an input of `piece`. One of another shape makes a near match."""
        if not _is_ranked(wanted) or rng.random() < 0.2:
            return None
        fitting = [value for value in self.values if value.type.dtype == wanted.type.dtype]
        declared = wanted.type
        for value in rng.sample(fitting[-_TRIES:], min(len(fitting), _TRIES)):
            if self.retype(piece, wanted, value.type):
                return value
        if fitting:
            self.retype(piece, wanted, declared)
        if fitting and _is_static(wanted) and _is_static(last := fitting[-1]):
            return self.bridge(last, declared.shape, rng)
        return None

    def retype(self, piece, value, type):
        """Whether the piece is still valid, and portable, with an input of this type."""
        value.type = type
        return self.is_valid(piece)

    def is_valid(self, piece):
        for op in piece.walk():
            if op.name not in STRUCTURAL:
                op.stale = True
                for result in op.results:
                    result.type, result.contents = UNTYPED, None
        infer_graph(piece, self.table)
        return not any(problems(piece, self.table)) and is_portable(piece, self.opset, self.table)

    def bridge(self, value, shape, rng):
        size, add = np.prod(value.type.shape, dtype=int), self.graph.add
        if not size or 0 in shape:
            return None
        if size == np.prod(shape, dtype=int):
            return add("onnx.Reshape", value, self.ints(shape))
        picks = np.random.default_rng(rng.getrandbits(32)).integers(size, size=shape)
        return add("onnx.Gather", add("onnx.Reshape", value, self.ints([-1])), self.ints(picks))

    def ints(self, numbers):
        return self.graph.add_constant(np.array(numbers, np.int64))

    def add_input(self, type, arrays):
        """Floats are drawn afresh. Other inputs may be indices, so they keep what was drawn."""
        arrays = [a for a in arrays if isinstance(a, list) or a.shape == arrays[0].shape]

        def fill(rng, palette):
            if isinstance(type, TensorType) and dtypes.is_float(type.dtype):
                numbers = np.random.default_rng(rng.getrandbits(32))
                return palette.fill(numbers, type.dtype, arrays[0].shape)
            return rng.choice(arrays)

        self.fillers.append(fill)
        return self.graph.add_input(type)

    def add_glue(self, rng):
        x = rng.choice(self.values[-3:])
        name, operands, attrs = rng.choice(self.glue(x, rng))
        trial = Graph()
        stand_ins = [
            trial.add_constant(v) if isinstance(v, np.ndarray) else trial.add_input(v.type)
            for v in operands
        ]
        trial.set_outputs([trial.add(f"onnx.{name}", *stand_ins, **attrs)])
        infer_graph(trial, self.table)
        if is_portable(trial, self.opset, self.table) and _is_ranked(trial.outputs[0]):
            placed = [
                self.graph.add_constant(v) if isinstance(v, np.ndarray) else v for v in operands
            ]
            op = self.graph.insert(Op(f"onnx.{name}", placed, attrs, [trial.outputs[0].type]))
            self.values += op.results
            self.outputs += op.results

    def glue(self, x, rng):
        """Ops that might follow `x`, valid or not."""
        rank, dtype = len(x.type.shape), dtypes.to_numpy(x.type.dtype)
        other, axis = rng.choice(self.values), rng.randrange(-rank, rank) if rank else 0
        number = np.array(rng.choice((0, 1, 2, -1, 0.5, 3))).astype(dtype)
        start, end = np.array([rng.choice((0, 1, -1))]), np.array([rng.choice((1, -1, 2**63 - 1))])
        return [
            (rng.choice(("Relu", "Neg", "Abs", "Tanh", "Sigmoid", "Identity", "Not")), [x], {}),
            (rng.choice(("Add", "Sub", "Mul", "Max", "Less", "MatMul")), [x, other], {}),
            (rng.choice(("Add", "Sub", "Mul", "Min")), rng.sample([x, number], 2), {}),
            ("Transpose", [x], {"perm": tuple(rng.sample(range(rank), rank))} if rank else {}),
            ("Unsqueeze", [x, np.array([axis])], {}),
            ("Reshape", [x, np.array(rng.choice(([-1], [0, -1], [1, -1], [-1, 0])))], {}),
            ("Flatten", [x], {"axis": axis}),
            ("Concat", [x, rng.choice((x, other))], {"axis": axis}),
            ("Slice", [x, start, end, np.array([axis])], {}),
            ("Gather", [x, rng.choice((start, start.reshape(())))], {"axis": axis}),
            ("ReduceSum", [x, np.array([axis])], {"keepdims": rng.random() < 0.5}),
            ("Softmax", [x], {"axis": axis}),
            ("Cast", [x], {"to": rng.choice(("float32", "float64", "float16"))}),
        ]

    def finish(self):
        graph, rng = self.graph, self.rng
        outputs = [value for value in self.outputs if not value.uses or rng.random() < 0.15]
        outputs += [value for value in self.values if rng.random() < 0.04]
        graph.set_outputs(list(dict.fromkeys(outputs)))
        graph.output_names = [f"y{number}" for number in range(len(graph.outputs))]
        for number, value in enumerate(graph.inputs):
            value.name = f"x{number}"
        if not self.is_valid(graph):
            return None
        feeds, *spares = (
            draw_feeds(graph, self.fillers, self.literals, self.table, rng, False) for _ in range(3)
        )
        # An empty size is rare among the drawn ones, so spare draws add theirs.
        feeds += [feed for spare in spares for feed in spare[-2:] if _has_empty(feed)]
        proto = to_proto(Model(graph, opsets={"onnx": self.opset}), self.table)
        self.declare_ranks(proto, feeds)
        return proto, feeds

    def declare_ranks(self, proto, feeds):
        """The checker wants a rank for each output, and inference leaves those of loops open."""
        with suppress(RewriterError, IndexError):
            arrays = Executor(self.table).run_graph(self.graph, feeds[0])
            for output, array in zip(proto.graph.output, arrays, strict=True):
                tensor = output.type.tensor_type
                if output.type.HasField("tensor_type") and not tensor.HasField("shape"):
                    for _ in array.shape:
                        tensor.shape.dim.add()


def _has_empty(feed):
    return any(isinstance(item, np.ndarray) and item.size == 0 for item in feed)


def _is_ranked(value):
    return isinstance(value.type, TensorType) and value.type.shape is not None


def _is_static(value):
    return all(isinstance(size, int) for size in value.type.shape)
