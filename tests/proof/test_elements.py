"""What a proof for all sizes trusts: each op's `elements`, and the shapes that it works out."""

import contextlib
from random import Random

import pytest

from rewriter.compiler.library import builtin_library
from rewriter.runtime import binding
from rewriter.runtime.registry import find_kernel
from rewriter.semantics.matching import is_static
from rewriter.semantics.ruleinfo import Promise
from rewriter.verify.generator.drawing import draw_op
from rewriter.verify.generator.search import NotFound
from rewriter.verify.oracle import Oracle, Undefined, on_cpu
from rewriter.verify.proof.general import cases, lists, logic, tensors
from rewriter.verify.proof.general.ops import Builder
from rewriter.verify.proof.smt import Solver
from tests.pipelines.test_kernels import check_kernel

LIBRARY = builtin_library()
OPS = {name: op for name, op in LIBRARY.catalog.dialect("onnx").items() if op.elements}
# Their elements leave some results open, or only tensors of what they take.
PARTIAL = {
    "BitShift", "Cast", "CastLike", "Dropout", "BatchNormalization", "MaxPool", "Identity",
    "DequantizeLinear",
}  # fmt: skip
DRAWS = 8


def takes_sequences(name):
    return "Sequence" in name and name != "onnx.ReverseSequence"


def drawn(name):
    rng = Random(name)
    for _ in range(DRAWS):
        with contextlib.suppress(NotFound):
            yield draw_op(OPS[name], LIBRARY, rng.randbytes(24), extreme=False)


@contextlib.contextmanager
def without_kernel(name):
    find = binding.find_kernel
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(binding, "find_kernel", lambda op, *a: None if op == name else find(op, *a))
        yield


@pytest.mark.parametrize("name", list(filter(find_kernel, OPS)))
def test_elements_agree_with_the_kernel(name):
    def by_elements(model, table):
        executor = on_cpu(model, table)
        run = executor.run_graph

        def run_graph(*args):
            with without_kernel(name):
                return run(*args)

        executor.run_graph = run_graph
        return executor

    compared = 0
    for draw in drawn(name):
        *_, case = draw.cases()
        # Where runtimes disagree on a size, the definition leaves it open.
        if not is_static(draw.instance.outputs[0].type.shape):
            continue
        with contextlib.suppress(Undefined):
            oracle = Oracle(case.model, case.model, LIBRARY.ops, by_elements)
            difference = oracle.compare(case.feeds[0], Promise.parse("real"))
            if not difference or "its 'elements'" not in difference.message:
                assert difference is None
                compared += 1
    assert compared or name == "onnx.BitShift"


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in OPS if name[5:] not in PARTIAL])
def test_elements_agree_with_the_runtime(name):
    rng = Random(name)
    with without_kernel(name):
        agreed = sum(check_kernel(name, rng.randbytes(24), feeds=1) for _ in range(2 * DRAWS))
    assert agreed


@pytest.mark.parametrize("name", [name for name in OPS if not takes_sequences(name)])
def test_shapes_agree_with_inference(name):
    def compare(op):
        definition, compared = OPS[name], []
        given = [v and tensors.unknown_tensor(v.type.shape, v.type.dtype) for v in op.operands]
        for slot, port in enumerate(definition.operands[: len(given)]):
            given[slot] = None if port.param else given[slot]
        named = {k: v for k, v in op.params.items() if definition.params[k].kind != "tensor"}
        with cases.case().reading(cases.Mode.ORIGINAL):
            results = Builder(LIBRARY.catalog, "onnx")(name, given, named, len(op.results))
        for ours, inferred in zip(results, op.results, strict=False):
            if all(type(size) is int for size in inferred.type.shape):
                compared.append(lists.same(ours.shape, inferred.type.shape))
        assert all(compared), op

    checked = 0
    for draw in drawn(name):
        [op] = draw.instance.ops
        logic.start_afresh()
        with contextlib.suppress(cases.Unproved):
            cases.explore(theory := cases.Theory(Solver(float("inf"))), lambda op=op: compare(op))
            # With none, the prover would take a valid op for one that cannot be.
            assert theory.cases, op
            checked += 1
    assert checked
