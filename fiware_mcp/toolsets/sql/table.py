"""What a statement gives: typed columns, and rows of Python values."""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fiware_mcp.ngsi.times import format_time
from fiware_mcp.results import Coverage, Hint

if TYPE_CHECKING:
    from fiware_mcp.broker.snapshots.snapshot import Snapshot

Kind = Literal["number", "text", "date", "time", "boolean", "json", "geometry"]
# By connection and type, the SQL type of each column.
Schemas = dict[str, dict[str, dict[str, str]]]
MAX_ROWS, MAX_PAGE = 200_000, 10_000


class ColumnSource(NamedTuple):
    """The attribute that a column shows unchanged."""

    connection: str
    type: str
    attribute: str


@dataclass(frozen=True)
class Column:
    """A column of a statement's result."""

    name: str
    kind: Kind
    unit: str | None = None
    source: ColumnSource | None = None
    # The decimals that a cast to DECIMAL asks for.
    places: int | None = None


@dataclass
class Table:
    """The result of a statement.

    A time is an aware `datetime`, and a geometry is GeoJSON. `total` also counts the rows that were not fetched.
    """

    columns: list[Column]
    rows: list[tuple[Any, ...]]
    total: int
    coverage: Coverage
    as_of: str
    hints: list[Hint] = field(default_factory=list)
    # By connection and type, the entities of each table as the statement saw them.
    snapshots: "dict[tuple[str, str], Snapshot]" = field(default_factory=dict)
    # Whether the outermost SELECT has an ORDER BY.
    ordered: bool = False
    # What a later run needs as `SqlDatabase.known`, to find the same tables and columns once they have no values.
    schemas: Schemas = field(default_factory=dict)

    @property
    def cut(self) -> bool:
        """Return whether the statement gave more rows than this table holds."""
        return self.total > len(self.rows)

    def index(self, name: str) -> int | None:
        """Return the position of the column with this name, or None if there is none.

        As in SQL, the case of its name matters only between two that differ in no more.
        """
        names = [column.name for column in self.columns]
        if name in names:
            return names.index(name)
        return next((index for index, each in enumerate(names) if each.lower() == name.lower()), None)

    def json_rows(self) -> list[list[Any]]:
        """Return the rows as lists of JSON values, with dates and times as ISO text."""
        return [[as_json(value) for value in row] for row in self.rows]


def as_json(value: Any) -> Any:
    """Return a date or a time as ISO text, and any other value as it is."""
    if isinstance(value, datetime) and value.tzinfo is UTC:
        return format_time(value)
    return value.isoformat() if isinstance(value, date) else value
