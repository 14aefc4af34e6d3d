"""The ops that have written kernels or library routes, or that are only views."""

from rewriter.runtime.gpu.lowerings import attention, movement, products, rows, windows
from rewriter.runtime.gpu.lowerings.site import LOWERINGS, Declined, Site

__all__ = ["LOWERINGS", "Declined", "Site", "attention", "movement", "products", "rows", "windows"]
