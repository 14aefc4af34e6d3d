"""Graphs in notebooks: a small one is a picture, and a large one the page in a frame."""

from __future__ import annotations

import html
from contextlib import closing

import pygraphviz

from rewriter.compiler.library import Library, builtin_library
from rewriter.ir.graph import Graph
from rewriter.ir.model import Model
from rewriter.tools.viewer.dot import render_dot
from rewriter.tools.viewer.history import History
from rewriter.tools.viewer.page import render_page

_PICTURE_NODES = 60


def bundle(drawn: Graph | Model, library: Library | None = None) -> dict[str, str]:
    """The answer to `_repr_mimebundle_`."""
    model = drawn if isinstance(drawn, Model) else Model(drawn)
    history, title = History(model, library or builtin_library()), model.graph.name or "graph"
    sketch = history.scenes[0].sketch
    if len(sketch.nodes) <= _PICTURE_NODES:
        picture = run_dot(render_dot(sketch, title), "svg")
        return {"image/svg+xml": picture[picture.index("<svg") :]}
    page = html.escape(render_page(history, title))
    style = "width: 100%; height: 600px; border: 1px solid #8884; border-radius: 6px"
    return {
        "text/html": f'<iframe sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'
    }


def run_dot(source: str, format: str) -> str:
    """Graphviz comes inside pygraphviz's wheel, and runs in this process."""
    with closing(pygraphviz.AGraph(string=source)) as graph:
        output: bytes = graph.draw(format=format, prog="dot")
    return output.decode()
