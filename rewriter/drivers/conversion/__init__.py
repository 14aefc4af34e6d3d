"""Dialect conversion: targets, the search for chains of rules, and type conversion."""
