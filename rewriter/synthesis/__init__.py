"""Writing rules: the guard that an unsound rule lacks, and new rules for what a model still holds.

`guards` learns from the cases that `cases` labels, in the terms of `conditions`, and `editing` puts
the result into a file.

`discovery` takes `pieces` of a model, and runs each as a `miniature`. `enumeration` finds `terms`
that give the same, with attributes from `formulas` and constants from `solving`. `generalising`
widens those into `drafts` of rules, and asks `guards` where they hold.
"""
