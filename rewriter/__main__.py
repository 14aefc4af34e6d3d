"""`python -m rewriter`."""

from rewriter.cli.main import program

raise SystemExit(program())
