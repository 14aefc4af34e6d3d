"""Graphs, ops, values and types."""
