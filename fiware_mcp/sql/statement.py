"""The arguments that every tool with `sql` shares. The server imports this when it starts, so it stays light."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from fiware_mcp.ngsi.selection import Names

Sql = Annotated[str, Field(description="One SELECT")]
Start = Annotated[str | None, Field(description="Start of _history tables: ISO time, or -7d")]
End = Annotated[str | None, Field(description="Their exclusive end")]
Attrs = Annotated[Names | None, Field(description="Attributes in _history tables")]
Timezone = Annotated[str | None, Field(description="For times in sql: Europe/Berlin; default UTC")]


@dataclass(frozen=True)
class Statement:
    """The tool decorator turns these fields into flat arguments."""

    sql: Sql
    start: Start = None
    end: End = None
    attrs: Attrs = None
    timezone: Timezone = None


@dataclass(frozen=True)
class OptionalStatement:
    """For a tool that takes either a selection or a statement."""

    sql: Annotated[str | None, Field(description="One SELECT, as in query_sql")] = None
    start: Start = None
    end: End = None
    attrs: Attrs = None
    timezone: Timezone = None

    def given(self) -> Statement | None:
        return None if self.sql is None else Statement(**vars(self))
