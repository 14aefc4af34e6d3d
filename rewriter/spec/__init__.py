"""The YAML language: its loader, its typed trees, and what generated code calls."""
