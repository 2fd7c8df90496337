"""import_entities: a file is read, checked, and streamed into one change."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import anyio.to_thread

from fiware_mcp.changes import writes
from fiware_mcp.changes.apply import Answer
from fiware_mcp.changes.authorise import admit
from fiware_mcp.changes.plan import Request
from fiware_mcp.files.columns.layout import Layout
from fiware_mcp.files.columns.survey import survey_file
from fiware_mcp.files.importing import previews
from fiware_mcp.files.importing.progress import Reporter
from fiware_mcp.files.importing.reader import read_entities
from fiware_mcp.files.importing.spelling import check_columns
from fiware_mcp.files.options import Options
from fiware_mcp.results import Failure, Hint


async def import_entities(request: Request, path: Path, options: Options) -> Answer:
    """A confirmation reads the file again, and is refused if that would make other changes than were previewed."""
    admit(request)
    broker, reporter = request.broker, Reporter(request.broker)
    survey = await anyio.to_thread.run_sync(survey_file, path, options, reporter.stage("read"))
    contents = await anyio.to_thread.run_sync(read_entities, survey, options, reporter.stage("checked"))
    broker.hints.extend(contents.hints)
    if survey.is_table:
        await check_columns(broker, contents.layout, contents.types)
    understood = {"columns": contents.layout.understood()} if survey.is_table or not survey.is_verbatim else {}
    try:
        return await previews.showing(understood, writes.upsert_stream(request, contents.entities, normalized=True))
    except Failure as failure:
        if isinstance(failure.result.data, dict) and (refused := failure.result.data.get("refused_names")):
            failure.result.hints += renaming_hints(contents.layout, refused)
        raise


def renaming_hints(layout: Layout, accepted: Mapping[str, str]) -> list[Hint]:
    """`accepted` has, for each name that the broker refuses, one that it takes."""
    renamed = {
        name: str(replace(column.target, field=accepted[old] + column.target.field.removeprefix(old)))
        for name, column in layout.columns.items()
        if (old := column.target.attribute) in accepted
    }
    return [layout.options.rename_hint("This broker takes these names.", renamed)] if renamed else []
