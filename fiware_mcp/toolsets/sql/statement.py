"""The arguments that every tool with `sql` shares. The server imports this when it starts, so it stays light."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from fiware_mcp.ngsi.selection import Names
from fiware_mcp.toolsets.history.request import MaxGap, Threshold

Sql = Annotated[str, Field(description="One SELECT")]
Start = Annotated[str | None, Field(description="Start of _history tables: ISO time, or -7d")]
End = Annotated[str | None, Field(description="Their exclusive end")]
Attrs = Annotated[Names | None, Field(description="Attributes in _history tables")]
Period = Annotated[str | None, Field(description="Of _summary tables: 1h, 1d, P1M")]
Timezone = Annotated[str | None, Field(description="For times in sql: Europe/Berlin; default UTC")]


@dataclass(frozen=True)
class Statement:
    """A SELECT, with the range of its history tables. The tool decorator turns the fields into flat arguments."""

    sql: Sql
    start: Start = None
    end: End = None
    attrs: Attrs = None
    timezone: Timezone = None
    period: Period = None
    threshold: Threshold = None
    max_gap: MaxGap = None


@dataclass(frozen=True)
class OptionalStatement:
    """The arguments of a `Statement`, for a tool that takes either a selection or a statement."""

    sql: Annotated[str | None, Field(description="One SELECT; query_sql describes the tables")] = None
    start: Start = None
    end: End = None
    attrs: Attrs = None
    timezone: Timezone = None
    period: Period = None

    def given(self) -> Statement | None:
        """Return these arguments as a `Statement`, or None if the call has no `sql`."""
        return None if self.sql is None else Statement(**vars(self))
