"""The structure of one draw: the choices that Hypothesis makes, and shrinks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rewriter.verify.generator.sketching import Choice
from rewriter.verify.generator.staging import Setting
from rewriter.verify.generator.style import OPTIONS, Style

_SETTINGS: dict[str, Sequence[Any]] = {
    "holder": ("",) * 14 + ("onnx.If", "onnx.Loop"),
    "symbolic": (0.0,) * 6 + (0.5, 0.7, 1.0),
    "shared": (False,) * 4 + (True,),
}
_BOUNDARIES = ("",) * 4 + ("new",) * 3 + ("dtype", "rank", "roomy") + ("long",) * 3


class Recipe(NamedTuple):
    """`picks` holds an option for each fork.

    `boundary` is where the draw goes, if anywhere: to a narrow "dtype", a high "rank", one "long"
    axis, axes that are all "roomy", or the rank at which forms are most often "new".
    """

    picks: tuple[int, ...]
    style: Style
    setting: Setting
    boundary: str = ""

    @classmethod
    def of(
        cls,
        pick: Callable[[Sequence[Any]], Any],
        forks: Sequence[Choice] = (),
        *,
        extreme: bool = True,
        small: bool = True,
    ) -> Recipe:
        """`pick` chooses one option of several. A `small` recipe goes to no boundary."""
        style = Style(**{name: pick(x) for name, x in OPTIONS.items()}, extreme=extreme)
        setting = Setting(**{name: pick(x) for name, x in _SETTINGS.items()})
        picks = tuple(pick(range(len(fork.labels))) for fork in forks)
        return cls(picks, style, setting, "" if small else pick(_BOUNDARIES))
