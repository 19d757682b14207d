"""The base of the immutable values that are stored as JSON, such as tables and settings.

Their fields' names and defaults are the stored format, so changing either takes a migration.
"""

from __future__ import annotations

import dataclasses
from typing import TYPE_CHECKING

from msgspec import Struct, structs

if TYPE_CHECKING:
    # mypy checks the fields that are given to this one, and takes a `Struct` for a dataclass.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        """Return a copy of a `Value` or a dataclass with those fields changed."""
        return (structs.replace if isinstance(value, Struct) else dataclasses.replace)(value, **changes)


__all__ = ["Value", "replace"]


class Value(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A subclass has to say `frozen=True` again, or mypy takes it for mutable."""
