"""import_entities: a file is read, checked, and streamed into one change."""

from pathlib import Path

import anyio.to_thread

from fiware_mcp.changes import writes
from fiware_mcp.changes.apply import Answer
from fiware_mcp.changes.authorise import admit
from fiware_mcp.changes.plan import Request
from fiware_mcp.files.columns.survey import survey_file
from fiware_mcp.files.importing import previews
from fiware_mcp.files.importing.progress import Reporter
from fiware_mcp.files.importing.reader import read_entities
from fiware_mcp.files.importing.spelling import check_columns, offering_names
from fiware_mcp.files.options import Options


async def import_entities(request: Request, path: Path, options: Options) -> Answer:
    """A confirmation reads the file again, and is refused if that would make other changes than were previewed."""
    admit(request)
    broker, reporter = request.broker, Reporter(request.broker)
    survey = await anyio.to_thread.run_sync(survey_file, path, options, reporter.stage("read"))
    contents = await anyio.to_thread.run_sync(read_entities, survey, options, reporter.stage("checked"))
    broker.hints.extend(contents.hints)
    targets = {name: column.target for name, column in contents.layout.columns.items()}
    if survey.is_table:
        await check_columns(broker, targets, options, contents.types)
    # The members of NGSI-LD entities are read as they are, so there is nothing to show.
    understood = {"columns": contents.layout.understood()} if survey.is_table or not survey.is_verbatim else {}
    with offering_names(targets, options):
        change = writes.upsert_stream(request, contents.entities, normalized=True)
        return await previews.showing(lambda: understood, change)
