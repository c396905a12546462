"""Results whose repr fits on a line or two."""

import reprlib
from dataclasses import fields
from typing import Any


class _BriefRepr(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        return repr(x) if x.bit_length() < 100 else f"<{x.bit_length():,} bits>"


class Brief:
    """Gives a dataclass a short repr, however large its fields."""

    __slots__ = ()

    def __repr__(self: Any) -> str:
        brief = _BriefRepr()
        brief.maxlevel, brief.maxtuple = 1, 3
        shown = (field.name for field in fields(self) if field.repr)
        text = ", ".join(f"{name}={brief.repr(getattr(self, name))}" for name in shown)
        return f"{type(self).__name__}({text if len(text) <= 240 else text[:237] + '...'})"
