"""The functions that expressions may call. Importing a module here registers its functions."""

from rewriter.semantics.functions import (  # noqa: F401
    arrays,
    bounds,
    calibration,
    lists,
    places,
    shapes,
    shapes_contents,
    shapes_ranges,
    shapes_regions,
    shapes_reshape,
    shapes_windows,
    types,
)
from rewriter.semantics.functions.registry import FUNCTIONS, fn, function

# Whatever is registered after this is a user's.
BUILTIN = frozenset(FUNCTIONS)

__all__ = ["BUILTIN", "FUNCTIONS", "fn", "function"]
