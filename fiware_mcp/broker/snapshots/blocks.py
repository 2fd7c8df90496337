"""A few entities, packed by attribute, so that a filter unpacks only the attributes that it reads."""

import zlib
from array import array
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property, lru_cache
from itertools import chain

from pydantic_core import from_json, to_json

from fiware_mcp.ngsi.times import parse_datetime
from fiware_mcp.results import Json

# A change packs its block again, so blocks are small.
BLOCK_SIZE = 64
# What Python needs beside the packed bytes: for an entity's id, numbers and place in an index, and for a column.
_BYTES_PER_ENTITY, _BYTES_PER_COLUMN = 200, 150
# JSON text has no raw line break, so this splits a column into its cells, and brackets make it an array.
_SEPARATOR = b",\n"
EPOCH, MILLISECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)


@dataclass(frozen=True, eq=False)
class Block:
    """Up to BLOCK_SIZE entities, as one compressed column for each member."""

    ids: list[str]
    columns: dict[str, bytes]
    # For each entity, a hash of it, and its createdAt and modifiedAt in milliseconds, or 0 without one.
    digests: "array[int]"
    stamps: "dict[str, array[int]]"
    # The rows that match each of the latest filters, which is true for as long as the block exists.
    verdicts: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(cls, entities: Sequence[Json], digests: Mapping[str, int] | None = None) -> "Block":
        """Return a block of these entities. `digests` has the hashes of those that come from an earlier block."""
        names = dict.fromkeys(chain.from_iterable(entities))
        cells = {name: _SEPARATOR.join([to_json(each.get(name)) for each in entities]) for name in names}
        return cls(
            [entity["id"] for entity in entities],
            {name: zlib.compress(text, 1) for name, text in cells.items() if name != "id"},
            array("q", [(digests or {}).get(each["id"]) or digest(each) for each in entities]),
            {name: array("q", [stamp(each, name) for each in entities]) for name in ("createdAt", "modifiedAt")},
        )

    @cached_property
    def size(self) -> int:
        """Return about how many bytes of memory the block takes."""
        return sum(len(each) + _BYTES_PER_COLUMN for each in self.columns.values()) + len(self.ids) * _BYTES_PER_ENTITY

    def unpack(self, names: Collection[str] | None = None, rows: Sequence[int] | None = None) -> list[Json]:
        """Return the entities in those `rows`, with their ids and the members in `names`. None stands for all."""
        entities: list[Json] = [{"id": each} for each in (self.ids if rows is None else (self.ids[n] for n in rows))]
        for name, packed in self.columns.items() if entities else ():
            if names is None or name in names:
                text = zlib.decompress(packed)
                if rows is not None and len(rows) < len(self.ids):
                    cells = text.split(_SEPARATOR)
                    text = b",".join([cells[row] for row in rows])
                for entity, member in zip(entities, from_json(b"[%s]" % text), strict=True):
                    if member is not None:
                        entity[name] = member
        return entities


def pack(entities: Sequence[Json]) -> list[Block]:
    """Return these entities in as many blocks as they need."""
    return [Block.of(entities[start : start + BLOCK_SIZE]) for start in range(0, len(entities), BLOCK_SIZE)]


def digest(entity: Json) -> int:
    """Return a hash of the entity's whole content, which holds only within this process."""
    return hash(to_json(entity))


def stamp(holder: Json, name: str) -> int:
    """Return that system time of an entity or an attribute in milliseconds, or 0 if it has none."""
    text = holder.get(name)
    return _milliseconds(text) if isinstance(text, str) else 0


@lru_cache(maxsize=64)
def _milliseconds(text: str) -> int:
    moment = parse_datetime(text)
    return (moment - EPOCH) // MILLISECOND if moment else 0
