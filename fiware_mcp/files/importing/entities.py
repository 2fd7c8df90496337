"""import_entities: a file is read, checked, and streamed into one change."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import anyio.to_thread

from fiware_mcp.broker.writes.accepted import INVALID_POLYGON
from fiware_mcp.changes import writes
from fiware_mcp.changes.apply import Answer
from fiware_mcp.changes.authorise import admit
from fiware_mcp.changes.plan import Request
from fiware_mcp.files.columns.survey import number_of, survey_file
from fiware_mcp.files.columns.targets import REPAIRED, Target
from fiware_mcp.files.importing import previews, rows
from fiware_mcp.files.importing.modelled import read_modelled
from fiware_mcp.files.importing.progress import Reporter
from fiware_mcp.files.importing.reader import read_entities
from fiware_mcp.files.importing.spelling import check_columns, offering_names
from fiware_mcp.files.options import Options
from fiware_mcp.models.model import Model
from fiware_mcp.results import Failure, Hint, Json


async def import_entities(request: Request, path: Path, options: Options, model: Model | None = None) -> Answer:
    """A confirmation reads the file again, and is refused if that would make other changes than were previewed."""
    admit(request)
    broker, reporter = request.broker, Reporter(request.broker)
    survey = await anyio.to_thread.run_sync(survey_file, path, options, reporter.stage("read"))
    read = partial(read_modelled, model) if model else read_entities
    contents = await anyio.to_thread.run_sync(read, survey, options, reporter.stage("checked"))
    broker.hints.extend(contents.hints)
    targets = {name: column.target for name, column in contents.layout.columns.items()}
    if survey.is_table:
        await check_columns(broker, targets, options, contents.types)
    # The members of NGSI-LD entities are read as they are, so there is nothing to show.
    understood = {"columns": contents.layout.understood()} if survey.is_table or not survey.is_verbatim else {}
    try:
        with offering_names(targets, options):
            change = writes.upsert_stream(request, contents.entities, normalized=True)
            return await previews.showing(lambda: understood, change)
    except Failure as failure:
        if failure.kind != "confirmation_required" and isinstance(failure.result.data, dict):
            failure.result.hints += _ways_out(failure.result.data, targets, options, len(contents.entities))
        raise


def _ways_out(refusal: Json, targets: Mapping[str, Target], options: Options, total: int) -> Iterator[Hint]:
    """Retries for rows that this broker would refuse."""
    failures = refusal.get("failures", [])
    if any(INVALID_POLYGON in each["message"] for each in failures):
        repaired = {name: f"location ({REPAIRED})" for name, target in targets.items() if target.field == "location"}
        message = "This makes those polygons valid, and leaves the others as they are."
        yield Hint("repair_polygons", message, options.renaming(repaired))
    if refusal.get("failed") == len(failures):
        yield from rows.skipping([number_of(each["label"]) for each in failures], total, options)
