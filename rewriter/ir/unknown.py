"""Three-valued logic: facts that symbolic or missing shapes leave open."""

from __future__ import annotations

from typing import Any, NoReturn


class NoMatch(Exception):
    """Abandons the rule being tried. It never reaches the user."""


class Undecided(NoMatch):
    """A computation needed a fact that is not known."""


class Indeterminate:
    """A number that a proof leaves open. Constants and float attributes hold it as it is."""

    __slots__ = ()


class Unknown:
    """Stands for a missing fact. Using it in any way raises `Undecided`."""

    __slots__ = ()

    def _refuse(self, *_: Any) -> NoReturn:
        raise Undecided

    __bool__ = __len__ = __iter__ = __getitem__ = __index__ = __int__ = __float__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __neg__ = __abs__ = _refuse
    __truediv__ = __rtruediv__ = __floordiv__ = __rfloordiv__ = __mod__ = __rmod__ = _refuse
    __pow__ = __rpow__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _refuse

    def __repr__(self) -> str:
        return "unknown"

    def __reduce__(self) -> str:
        return "UNKNOWN"


UNKNOWN = Unknown()
Truth = bool | Unknown
