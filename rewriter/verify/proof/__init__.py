"""Proving a rule for all the elements of its tensors, one instance of its pattern at a time.

The generated matcher and the executor run on terms in place of numbers:

polynomials <- algebra <- terms, operations <- arrays <- matching, with paths for their branches.
Then goals and smt settle elements, attempt an instance, and prover a rule.
"""
