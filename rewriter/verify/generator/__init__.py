"""Drawing valid instances of a pattern or of one op, from signatures, guards and samples.

sketch -> search (signatures, conditions, sizes, values) -> instance -> staging -> case
"""
