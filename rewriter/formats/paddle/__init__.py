"""Paddle's programs (.json, .pdmodel) and weights (.pdiparams), without Paddle itself."""

from rewriter.formats.paddle.loading import load
from rewriter.formats.paddle.saving import acceptor, save

__all__ = ["acceptor", "load", "save"]
