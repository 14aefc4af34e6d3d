"""Paddle's programs (.json, .pdmodel) and weights (.pdiparams), without Paddle itself."""

from rewriter.formats.paddle.loading import load
from rewriter.formats.paddle.parameters import DenseTensor, Parameter, to_parameter, to_variable
from rewriter.formats.paddle.saving import acceptor, save

__all__ = ["DenseTensor", "Parameter", "acceptor", "load", "save", "to_parameter", "to_variable"]
