"""Indices that only count positions go, and any others stay."""

import pytest

from tests.ops.folding import model

# rows is [N, 1] and columns [1, M].
POSITIONS = """
    n0 = Gather(s, i0)
    m0 = Gather(s, i1)
    ns = Range(i0, n0, i1)
    ms = Range(i0, m0, i1)
    rows = Unsqueeze(ns, v1)
    columns = Unsqueeze(ms, v0)
    sizes = Concat<axis=0>(n, m)
    all_rows = Expand(rows, sizes)
    all_columns = Expand(columns, sizes)
    row = Unsqueeze(all_rows, minus)
    column = Unsqueeze(all_columns, minus)
"""
FLAT_GATHER = """
    flat = Flatten<axis=2>(x)
    starts = Mul(rows, {stride})
    at = Add(starts, columns)
    taken = Gather(flat, at)
    y = Neg(taken)
"""
SCATTER = """
    first = Slice(x, v0, v1, v2)
    updates = Neg(first)
    a = Unsqueeze(row, minus)
    b = Unsqueeze(column, minus)
    grid = Shape(a)
    c = Expand({at}, grid)
    at = Concat<axis=-1>({order}, c)
    y = ScatterND<reduction="{reduction}">(x, at, updates)
"""


def test_a_gather_of_everything_goes(folded):
    assert folded(model(POSITIONS + FLAT_GATHER.format(stride="m"))) == ["Neg"]


def test_a_gather_with_another_stride_stays(folded):
    assert "Range" in folded(model(POSITIONS + FLAT_GATHER.format(stride="v1")), (1, 3))


def test_a_gather_of_every_tuple_goes(folded):
    body = "at = Concat<axis=-1>(row, column)  taken = GatherND(x, at)  y = Neg(taken)"
    assert folded(model(POSITIONS + body)) == ["Neg"]


def test_a_gather_of_swapped_tuples_stays(folded):
    body = "at = Concat<axis=-1>(column, row)  y = GatherND(x, at)"
    assert "GatherND" in folded(model(POSITIONS + body), (3,))


@pytest.mark.parametrize("at", ["v0", "v3", "minus"])
def test_a_scatter_into_one_column_is_a_choice(folded, at):
    body = SCATTER.format(at=at, order="a, b", reduction="none")
    assert sorted(folded(model(POSITIONS + body), (1, 3))) == ["Neg", "Slice", "Where"]


@pytest.mark.parametrize(("order", "reduction"), [("b, a", "none"), ("a, b", "add")])
def test_any_other_scatter_stays(folded, order, reduction):
    body = SCATTER.format(at="v1", order=order, reduction=reduction)
    assert "ScatterND" in folded(model(POSITIONS + body), (3,))
