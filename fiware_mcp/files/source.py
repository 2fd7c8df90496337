"""What the readers of all formats share: the caller's options, and a record with its place in the file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fiware_mcp.results import Json

MAX_BYTES = 50_000_000
MAX_ENTITIES = 10_000


@dataclass(frozen=True)
class Options:
    """`columns` renames columns or members, and drops those that it maps to "". `decimal` is point or comma."""

    type: str | None = None
    id_column: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    text_columns: Sequence[str] = ()
    decimal: str | None = None
    most: int = MAX_ENTITIES


@dataclass(frozen=True)
class Record:
    """The fields at a place such as "line 4", or what is wrong there. Flat fields are those of `flat.py`."""

    place: str
    fields: Json
    problem: str | None = None
    is_flat: bool = True
