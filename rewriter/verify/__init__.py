"""Checks on rules and models: fuzzing, mutation, proofs and comparison."""
