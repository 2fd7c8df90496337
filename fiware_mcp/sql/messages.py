"""What the server and a worker say to each other.

A request is pickled. A reply is JSON, so that the server never runs anything that a worker sends.
"""

import struct
import zlib
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

# Each message follows its length.
LENGTH = struct.Struct("!Q")
HISTORY = "_history"
_WINDOW_BITS = 12


@dataclass(frozen=True)
class Packer:
    """Packs a JSON value into about a tenth of its text, by leaving out what it shares with an example."""

    example: bytes

    @classmethod
    def like(cls, value: Any) -> "Packer":
        return cls(to_json(value)[: 1 << _WINDOW_BITS])

    def pack(self, value: Any) -> bytes:
        packing = zlib.compressobj(1, wbits=-_WINDOW_BITS, memLevel=4, zdict=self.example)
        return packing.compress(to_json(value)) + packing.flush()

    def unpack(self, packed: bytes) -> Any:
        return from_json(zlib.decompressobj(-_WINDOW_BITS, zdict=self.example).decompress(packed))


def identifier(name: str) -> str:
    """A name in double quotes, in which it can be nothing else."""
    return '"' + name.replace('"', '""') + '"'


class TableName(NamedTuple):
    """A table as a statement spells it."""

    connection: str | None
    name: str

    def __str__(self) -> str:
        return f"{self.connection}.{self.name}" if self.connection else self.name


@dataclass(frozen=True)
class Parse:
    """Asks which tables a statement reads."""

    sql: str


@dataclass(frozen=True)
class Keep:
    """Drops every sheet but these. Without any, nothing of the worker's database is left."""

    sheets: list[int]


@dataclass(frozen=True)
class Load:
    """Removes the rows of some entities from a sheet, which it makes if need be, and then adds others."""

    sheet: int
    is_history: bool
    packer: Packer
    removed: list[str]
    added: list[bytes]


@dataclass(frozen=True)
class Bound:
    """The sheet that a table's name stands for."""

    sheet: int
    connection: str
    type: str
    # The type of each column as it was last seen, for an attribute that no entity has any longer.
    former: dict[str, str]


@dataclass(frozen=True)
class Run:
    sql: str
    tables: dict[TableName, Bound]
    parameters: dict[str, Any]
    timezone: str
    now: datetime
    offset: int
    max_rows: int
    max_bytes: int


Request = Parse | Keep | Load | Run
