"""Drawing valid instances of a pattern or of one op, from signatures, guards and samples.

`strategies` is the way in, and `drawing` turns each of its `recipes` into a case. `sketching` picks
among a pattern's alternatives, and `search` tries the sketch until its `agenda` of conditions is
met: `drafting` draws each op with its `sizes` left open, `conditions` relate those, the `solver`
settles them, and `filling` gives leaves their numbers. `choosing` gives each choice on the way its
odds. `staging` puts the instance into a model.
"""
