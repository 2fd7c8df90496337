"""The tools that write entities, or the rows of SQL statements, to files that can be sent on."""

from dataclasses import replace
from typing import Annotated, Any

from mcp.server import MCPServer
from pydantic import Field

from fiware_mcp.core.at import At, as_of
from fiware_mcp.ngsi.selection import Names, Selection
from fiware_mcp.registry.common import Overwrite
from fiware_mcp.registry.tool import Call, Effect, Runtime, tool
from fiware_mcp.results import Result
from fiware_mcp.toolsets.exporting.sections import Sections, read_sections
from fiware_mcp.toolsets.sql.statement import Statement, Timezone
from fiware_mcp.toolsets.sql.tools import database
from fiware_mcp.toolsets.workdir import links
from fiware_mcp.toolsets.workdir.folder import folder_of

FilePath = Annotated[str, Field(description="In the work directory; ends in .csv, .geojson, .json or .ndjson")]


@tool(Effect.EXPORT)
async def export_entities(
    call: Call,
    path: FilePath,
    selection: Selection,
    attrs: Names | None = None,
    overwrite: Overwrite = False,
    at: At = None,
) -> Result:
    """Write every matching entity to a file, and return a link to it instead of the rows. CSV suits spreadsheets,
    GeoJSON maps, and JSON or NDJSON backups. attrs picks attributes and keeps only entities that have one.
    For totals, history or Excel, use export_table.
    """
    from fiware_mcp.broker import names
    from fiware_mcp.core import diagnosis
    from fiware_mcp.core.warnings.namesakes import warn_of_namesakes
    from fiware_mcp.toolsets.exporting.entities import export_matches

    selected, picked = selection.parse(), await names.picked(call.broker, attrs)
    wanted = replace(selected, required_attributes=tuple(picked or ()))
    broker = as_of(call.broker, at)
    result = await export_matches(broker, wanted, picked, folder_of(call), path, overwrite=overwrite)
    if not result.data["count"]:
        await diagnosis.explain_empty(broker, selection, attrs=picked)
    await warn_of_namesakes(broker, wanted)
    links.attach(result, call.broker, path, result.data["bytes"])
    return result


@tool(Effect.EXPORT)
async def export_table(
    call: Call,
    statement: Statement,
    path: Annotated[str, Field(description="In the work directory; ends in .csv, .xlsx, .parquet or .geojson")],
    overwrite: Overwrite = False,
) -> Result:
    """Write every row of a SQL statement to a file, and return a link to it: totals, joins, history, or chosen
    columns for Excel. query_sql describes the tables. For a backup that can be imported again, use export_entities.
    """
    from fiware_mcp.toolsets.exporting import tables

    result = await tables.export_table(database(call), statement, folder_of(call), path, overwrite)
    links.attach(result, call.broker, path, result.data["bytes"])
    return result


@tool(Effect.EXPORT)
async def create_report(
    call: Call,
    path: Annotated[str, Field(description="In the work directory; ends in .html (a page to print) or .xlsx")],
    title: str,
    sections: Sections,
    timezone: Timezone = None,
    overwrite: Overwrite = False,
) -> Result:
    """Write a document to send to people, and return a link to it. A section shows its sql as a table (the default),
    a chart or a map. Column aliases are the labels. The report states when the data was read, the
    statements, and anything partial. You do not get the rows; check figures with query_sql before you quote them.
    """
    from fiware_mcp.toolsets.exporting import report

    wanted = read_sections(sections)
    result = await report.create_report(database(call), title, wanted, timezone, folder_of(call), path, overwrite)
    links.attach(result, call.broker, path, result.data["bytes"])
    return result


def install(server: MCPServer[Any], runtime: Runtime) -> None:
    """Add the resources that read the files which these tools have written."""
    links.install(server, runtime)
