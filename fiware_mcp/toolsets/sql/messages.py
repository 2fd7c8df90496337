"""What the server and a worker say to each other.

A request is pickled. A reply is JSON, so that the server never runs anything that a worker sends.
"""

import struct
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from fiware_mcp.broker.snapshots.blocks import EPOCH, Block
from fiware_mcp.broker.temporal.readings import INSTANT

# Each message follows its length.
LENGTH = struct.Struct("!Q")
# After a type's name, these name the tables of its readings, of their summaries, and of its sensors' faults.
HISTORY, SUMMARY, FINDINGS = "_history", "_summary", "_findings"
_SERIES = ("entity", "attribute", "micros", "unit", "datasetId")
FIGURE_COLUMNS = ("min", "max", "sum", "avg", "time_avg", "increase", "first", "last", "hours_above", "hours_below")
# What each row of those has, in order. `numbers` counts the readings that are numbers.
STORED_COLUMNS = {
    HISTORY: (*_SERIES, "value", "text", "until", "previous"),
    SUMMARY: (*_SERIES, "numbers", "count", *FIGURE_COLUMNS),
    FINDINGS: ("entity", "attribute", "datasetId", "fault", "micros", "until", "detail"),
}


def identifier(name: str) -> str:
    """Return a name as an SQL identifier in double quotes, in which it can be nothing else."""
    return '"' + name.replace('"', '""') + '"'


def micros(moment: datetime) -> int:
    """Return a time as it is stored, in microseconds since 1970."""
    return (moment - EPOCH) // INSTANT


class TableName(NamedTuple):
    """A table as a statement spells it."""

    connection: str | None
    name: str

    @property
    def suffix(self) -> str:
        """Return the key of `STORED_COLUMNS` that the name ends in, and else an empty text."""
        return next((each for each in STORED_COLUMNS if self.name.lower()[1:].endswith(each)), "")

    @property
    def type(self) -> str:
        """Return the name without its suffix."""
        return self.name[: len(self.name) - len(self.suffix)]

    def __str__(self) -> str:
        return f"{self.connection}.{self.name}" if self.connection else self.name


@dataclass(frozen=True)
class Parse:
    """A request to say which tables a statement reads."""

    sql: str


@dataclass(frozen=True)
class Keep:
    """A request to drop every staging table but these. Without any, nothing of the worker's database is left."""

    staging_ids: list[int]


@dataclass(frozen=True)
class Load:
    """A request to remove some entities' rows from a staging table, which is made if need be, and add others."""

    staging_id: int
    # A key of STORED_COLUMNS, or empty for entities.
    suffix: str
    removed: list[str]
    added: list[Block]


@dataclass(frozen=True)
class BoundTable:
    """The staging table that a table's name stands for."""

    staging_id: int
    connection: str
    type: str
    # The type of each column as it was last seen, for an attribute that no entity has any longer.
    former: dict[str, str]
    # For each column such as is.faulty, the ids for which it is true.
    truths: dict[str, list[str]]
    # The kinds that the operator has defined, by the attributes' short names.
    kinds: dict[str, str]
    # Whether the rows of a summary are cut by a period.
    has_period: bool


@dataclass(frozen=True)
class Run:
    """A request to run a statement on staging tables that are loaded, and to give one page of its rows."""

    sql: str
    tables: dict[TableName, BoundTable]
    parameters: dict[str, Any]
    timezone: str
    now: datetime
    offset: int
    max_rows: int
    max_bytes: int


Request = Parse | Keep | Load | Run
