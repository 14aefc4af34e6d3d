"""What `import rewriter` offers. It is promised from here on, unlike the rest of the package."""

from rewriter.api.checking import Verdict, fuzz
from rewriter.api.model import Model
from rewriter.api.operations import load, lower, optimize, run, save

__all__ = ["Model", "Verdict", "fuzz", "load", "lower", "optimize", "run", "save"]
