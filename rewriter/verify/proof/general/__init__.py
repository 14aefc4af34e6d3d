"""Proving a rule for all sizes, from its typed tree and the definitions of its ops.

Both sides of the rule are evaluated on symbols. A list is a length and a function of a position,
and a tensor is a shape and a function of an index, so a rank stays open until something needs it.
Each module builds on those before it:

logic        integer terms and conditions
solving      their form in Z3
cases        one case of a proof: its choices, its facts, and what follows from them
elements     the expression for one element of a tensor
lists        lists whose length may be open, and lists of axes
products     products and quotients of sizes
runs         lists of any number of values
views        where an element stands after a reshape
tensors      tensors, with broadcasting and views
reductions   sums, products and maxima of their elements
shapes       the shape functions that op definitions call
functions    the other functions of the expression language
interpreter  the expression language
params       attributes and list operands
ops          an op's signature and meaning, applied to symbolic operands
equality     whether two elements are equal
theorem      a rule's pattern, guards and rewrite, in every case
"""
