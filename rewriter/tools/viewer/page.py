"""The offline page: a history's sketches, packed beside the script that shows them."""

from __future__ import annotations

import base64
import hashlib
from pathlib import Path

from rewriter.compiler.render import environment
from rewriter.support.collector import paused_collector
from rewriter.tools.viewer.cards import plain
from rewriter.tools.viewer.history import History
from rewriter.tools.viewer.packing import Packer

_ASSETS = Path(__file__).parent / "assets"
_SCRIPTS = (
    "data.js", "dom.js", "layers.js", "layout.js", "folding.js", "colours.js", "shapes.js",
    "minimap.js", "gestures.js", "stage.js", "rules.js", "details.js", "overview.js", "summary.js",
    "search.js", "steps.js", "address.js", "app.js",
)  # fmt: skip


@paused_collector()
def render_page(history: History, title: str) -> str:
    script = "\n".join(map(_asset, _SCRIPTS))
    templates = environment().overlay(autoescape=True, cache_size=0)
    templates.policies = {**templates.policies, "json.dumps_kwargs": {"separators": (",", ":")}}
    return templates.get_template("viewer.html.j2").render(
        title=plain(title),
        data=Packer().pack(history),
        style=_asset("viewer.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> str:
    return (_ASSETS / name).read_text(encoding="utf-8")
