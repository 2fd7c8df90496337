"""import_entities: a file is read, checked, and streamed into one change."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import anyio.to_thread

from fiware_mcp.broker.writes.accepted import INVALID_POLYGON
from fiware_mcp.results import Failure, Hint, Json
from fiware_mcp.toolsets.importing import rows
from fiware_mcp.toolsets.importing.broker_spelling import check_columns, offering_names
from fiware_mcp.toolsets.importing.columns.survey import number_of, survey_file
from fiware_mcp.toolsets.importing.columns.targets import REPAIRED, ColumnTarget
from fiware_mcp.toolsets.importing.entity_reader import read_entities
from fiware_mcp.toolsets.importing.feedback import ProgressReporter, extend_preview
from fiware_mcp.toolsets.importing.modelled import check_context, read_modelled
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.models.model import Model
from fiware_mcp.writing import writes
from fiware_mcp.writing.authorise import check_writes_enabled
from fiware_mcp.writing.options import Answer
from fiware_mcp.writing.plan import WriteCall


async def import_entities(request: WriteCall, path: Path, options: ImportOptions, model: Model | None = None) -> Answer:
    """Create or update the entities of a file as one change, and return its result or its preview.

    A confirmation reads the file again, and is refused if that would make other changes than were previewed.
    """
    check_writes_enabled(request)
    broker, reporter = request.broker, ProgressReporter(request.broker)
    survey = await anyio.to_thread.run_sync(survey_file, path, options, reporter.stage("read"))
    read = partial(read_modelled, model) if model else read_entities
    contents = await anyio.to_thread.run_sync(read, survey, options, reporter.stage("checked"))
    broker.hints.extend(contents.hints)
    if model and "@context" not in survey.columns:
        await check_context(broker, model)
    targets = contents.layout.targets
    if survey.is_table:
        await check_columns(broker, targets, options, contents.types)
    # The members of NGSI-LD entities are read as they are, so there is nothing to show.
    understood = {"columns": contents.layout.understood()} if survey.is_table or not survey.is_verbatim else {}
    try:
        with offering_names(targets, options):
            change = writes.upsert_stream(request, contents.entities, normalized=True)
            return await extend_preview(lambda: understood, change)
    except Failure as failure:
        if failure.kind != "confirmation_required" and isinstance(failure.result.data, dict):
            failure.result.hints += _refusal_retries(failure.result.data, targets, options, len(contents.entities))
        raise


def _refusal_retries(
    refusal: Json, targets: Mapping[str, ColumnTarget], options: ImportOptions, total: int
) -> Iterator[Hint]:
    """Yield retries for rows that this broker would refuse."""
    failures = refusal.get("failures", [])
    if any(INVALID_POLYGON in each["message"] for each in failures):
        repaired = {name: f"location ({REPAIRED})" for name, target in targets.items() if target.field == "location"}
        message = "This makes those polygons valid, and leaves the others as they are."
        yield Hint("repair_polygons", message, options.renaming(repaired))
    if refusal.get("failed") == len(failures):
        yield from rows.skip_rows_hints([number_of(each["label"]) for each in failures], total, options)
