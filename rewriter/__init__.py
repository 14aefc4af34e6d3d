"""A graph rewriter for ML models, whose rules are written in YAML and checked for soundness."""

__version__ = "0.1.0"
