"""The functions that expressions may call. Importing a module here registers its functions."""

from rewriter.spec.functions import arrays, lists, shapes, types
from rewriter.spec.functions.registry import FUNCTIONS, fn, function

__all__ = ["FUNCTIONS", "arrays", "fn", "function", "lists", "shapes", "types"]
