"""Making a report, which appears whole or not at all and says itself what it lacks."""

from importlib.util import find_spec

import anyio.to_thread

from fiware_mcp.files.folder import Folder
from fiware_mcp.files.saving import extension_of, settle
from fiware_mcp.reports.contents import gather
from fiware_mcp.reports.page import write_page
from fiware_mcp.reports.sections import Section, called
from fiware_mcp.reports.workbook import write_workbook
from fiware_mcp.results import Hint, Result, invalid
from fiware_mcp.sql.database import Database

_WRITERS = {"html": write_page, "xlsx": write_workbook}


async def create_report(
    database: Database,
    title: str,
    sections: list[Section],
    timezone: str | None,
    folder: Folder,
    path: str,
    overwrite: bool,
) -> Result:
    extension = extension_of(path, list(_WRITERS))
    for number, section in enumerate(sections, 1):
        if section.show != "table" and not find_spec("vl_convert"):
            needs = f"show {section.show} needs the extra fiware-mcp[views] on the server. A table does not."
            raise invalid(f"{called(number, section.heading)}: {needs}")
    with folder.create_binary(path, overwrite=overwrite) as file:
        report = await gather(database, title, sections, timezone, for_page=extension == "html")
        await anyio.to_thread.run_sync(_WRITERS[extension], file, report)
        size = await settle(file)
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
