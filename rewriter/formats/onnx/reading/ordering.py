"""Putting the nodes of a file in an order that defines each name before it is read."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import onnx

from rewriter.support.errors import InputError


def describe_node(node: onnx.NodeProto) -> str:
    return f"{node.op_type!s} '{node.name or next(iter(node.output), '')!s}'"


def names_read(node: onnx.NodeProto) -> list[str]:
    """Its inputs, and the outer names that its subgraphs read."""
    names = list(node.input)
    for attribute in node.attribute:
        if attribute.type == onnx.AttributeProto.GRAPH:
            names += _free_names(attribute.g)
    return names


def _free_names(graph: onnx.GraphProto) -> list[str]:
    bound = {name for node in graph.node for name in node.output}
    bound.update(item.name for item in graph.input)
    bound.update(item.name for item in graph.initializer)
    read = [name for node in graph.node for name in names_read(node)]
    return [name for name in (*read, *(item.name for item in graph.output)) if name not in bound]


def in_order(nodes: Sequence[onnx.NodeProto]) -> Iterator[onnx.NodeProto]:
    """The nodes as listed, except that one comes early if an earlier one reads it."""
    producers = {name: at for at, node in enumerate(nodes) for name in node.output if name}
    done: set[int] = set()

    def needs(at: int) -> Iterator[int]:
        return (producers[name] for name in names_read(nodes[at]) if name in producers)

    for start in range(len(nodes)):
        path = {} if start in done else {start: needs(start)}
        while path:
            at = next(reversed(path))
            needed = next((other for other in path[at] if other not in done), None)
            if needed is None:
                path.popitem()
                done.add(at)
                yield nodes[at]
            elif needed in path:
                cycle = list(path)[list(path).index(needed) :]
                shown = " <- ".join(describe_node(nodes[member]) for member in cycle[:8])
                raise InputError(f"the graph has a cycle: {shown}")
            else:
                path[needed] = needs(needed)
