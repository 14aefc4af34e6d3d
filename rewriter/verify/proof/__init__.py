"""Proving a rule for all the elements of its tensors, one instance of its pattern at a time.

The generated matcher and the executor run on terms in place of numbers:

polynomials <- algebra <- terms <- arrays <- matching; paths explores their branches;
goals and smt settle what is left; instances and prover give the verdict on a rule.
"""
