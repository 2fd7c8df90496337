"""The tool that runs SQL, and the way to the database for every tool that takes a statement."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from fiware_mcp import access
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.core.at import At
from fiware_mcp.ngsi import units
from fiware_mcp.registry.common import Offset
from fiware_mcp.registry.tool import Call, Effect, Runtime, tool
from fiware_mcp.results import Pagination, Result
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import MAX_PAGE

if TYPE_CHECKING:
    from fiware_mcp.toolsets.sql.database import SqlDatabase


def database_for(runtime: Runtime, broker: BrokerSession) -> "SqlDatabase":
    """Return the current caller's SQL database, in which a table without a connection's name is on this broker."""
    from fiware_mcp.toolsets.sql.database import SqlDatabase
    from fiware_mcp.toolsets.sql.workers import Engine

    caller = access.current_caller().name
    return SqlDatabase(runtime.background.shared(Engine), runtime.settings, caller, broker, runtime.broker)


def database(call: Call) -> "SqlDatabase":
    """Return the SQL database for a tool call: on its broker, and with a saved query's parameters bound."""
    return replace(database_for(call.runtime, call.broker), parameters=call.parameters)


@tool(Effect.READ)
async def query_sql(
    call: Call,
    statement: Statement,
    limit: Annotated[int, Field(ge=1, le=MAX_PAGE)] = 100,
    offset: Offset = 0,
    max_age: Annotated[float, Field(ge=0, description="Accept data this many seconds old")] = 0,
    at: At = None,
) -> Result:
    """One DuckDB SELECT, for what the other tools cannot do in one call: ratios, joins, date parts, percentiles.
    Each type, such as Room, is a table: id, and a column per attribute (a relationship is its target's id;
    address->>'city'; "power.unitCode", "power.observedAt"). Room_history has id, attribute, time, value, text, unit,
    until, previous. Room_summary has id, attribute, time, unit, count, min, max, sum, avg, time_avg, increase (a
    meter's use), hours_above, first, last for each period. Mixed units are converted.
    ST_Within, ST_Intersects, ST_Distance, ST_DWithin, ST_Area and ST_Point(lon,lat) use metres.
    DESCRIBE Room lists that type's columns; name.Room is on the connection name.
    """
    from fiware_mcp.ngsi.wording import past_the_end
    from fiware_mcp.toolsets.sql.workers import Engine

    await call.runtime.background.shared(Engine).warm_up(call.settings)
    table = await database(call).run(statement, max_rows=limit, offset=offset, max_age=max_age, at=at)
    known = {column.name: column.unit for column in table.columns if column.unit}
    past = [past_the_end(offset, table.total, "row", "rows")] if table.total and not table.rows else []
    return Result(
        {"columns": [column.name for column in table.columns], "units": known, "rows": table.json_rows()},
        200,
        pagination=Pagination.of(limit, offset, len(table.rows), table.total),
        hints=table.hints + past,
        coverage=table.coverage,
        as_of=table.as_of,
        unit_symbols=units.explained(known.values()),
    )
