"""Making a report, which appears whole or not at all and says itself what it lacks."""

from importlib.util import find_spec

import anyio.to_thread

from fiware_mcp.results import Hint, Result, invalid
from fiware_mcp.toolsets.exporting.contents import gather_report
from fiware_mcp.toolsets.exporting.page import write_page
from fiware_mcp.toolsets.exporting.saving import extension_of, sync_to_disk
from fiware_mcp.toolsets.exporting.sections import Section, section_name
from fiware_mcp.toolsets.exporting.workbook import write_workbook
from fiware_mcp.toolsets.sql.database import SqlDatabase
from fiware_mcp.toolsets.workdir.folder import Folder

_WRITERS = {"html": write_page, "xlsx": write_workbook}


async def create_report(
    database: SqlDatabase,
    title: str,
    sections: list[Section],
    timezone: str | None,
    folder: Folder,
    path: str,
    overwrite: bool,
) -> Result:
    """Run the sections' statements, write the report to `path` as .html or .xlsx, and return its outline."""
    extension = extension_of(path, list(_WRITERS))
    for number, section in enumerate(sections, 1):
        if section.show != "table" and not find_spec("vl_convert"):
            needs = f"show {section.show} needs the extra fiware-mcp[views] on the server. A table does not."
            raise invalid(f"{section_name(number, section.heading)}: {needs}")
    with folder.create_binary(path, overwrite=overwrite) as file:
        report = await gather_report(database, title, sections, timezone, for_page=extension == "html")
        await anyio.to_thread.run_sync(_WRITERS[extension], file, report)
        size = await sync_to_disk(file)
    hints = [hint for part in report.parts for hint in part.hints]
    if numbers := [str(part.number) for part in report.partial]:
        message = f"The report is not complete, and says so. The partial sections are: {', '.join(numbers)}."
        hints.insert(0, Hint("partial_report", message))
    outline = [
        {"heading": part.name, "show": part.section.show, "rows": part.table.total, "complete": not part.gaps}
        for part in report.parts
        if part.table
    ]
    data = {"path": path, "format": extension, "bytes": size, "complete": not report.partial, "sections": outline}
    return Result(data, hints=hints, coverage=report.coverage, as_of=report.as_of)
