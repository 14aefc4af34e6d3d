"""Benchmarks that run rewriter beside its peers."""
