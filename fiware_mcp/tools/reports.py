"""The tools that write the rows of SQL statements to files that can be sent on."""

from typing import Annotated

from pydantic import Field

from fiware_mcp.files import links
from fiware_mcp.reports.sections import Sections, read_sections
from fiware_mcp.results import Result
from fiware_mcp.sql.statement import Statement, Timezone
from fiware_mcp.tools.common import Overwrite
from fiware_mcp.tools.files import folder_of
from fiware_mcp.tools.reading.sql import database
from fiware_mcp.tools.registry import Call, Effect, tool


@tool(Effect.EXPORT)
async def export_table(
    call: Call,
    statement: Statement,
    path: Annotated[str, Field(description="In the work directory; ends in .csv, .xlsx, .parquet or .geojson")],
    overwrite: Overwrite = False,
) -> Result:
    """Write every row of a query_sql statement to a file, and return a link to it: totals, joins, history, or chosen
    columns for Excel. For a backup that can be imported again, use export_entities.
    """
    from fiware_mcp.reports import export

    result = await export.export_table(database(call), statement, folder_of(call), path, overwrite)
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
    or as show_chart or show_map would. Column aliases are the labels. The report states when the data was read, the
    statements, and anything partial. You do not get the rows: check figures with query_sql before you quote them.
    """
    from fiware_mcp.reports import report

    wanted = read_sections(sections)
    result = await report.create_report(database(call), title, wanted, timezone, folder_of(call), path, overwrite)
    links.attach(result, call.broker, path, result.data["bytes"])
    return result
