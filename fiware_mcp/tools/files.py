"""The tools that move entities to and from files, and the resources that read those files."""

from dataclasses import replace
from typing import Annotated, Literal

import anyio.to_thread
from pydantic import Field

from fiware_mcp.files import links
from fiware_mcp.files.folder import Folder
from fiware_mcp.ngsi.selection import Names, Selection
from fiware_mcp.results import Result
from fiware_mcp.tools.registry import Call, Effect, tool
from fiware_mcp.tools.writes import Answer, WriteOptions

FilePath = Annotated[str, Field(description="In the work directory; ends in .csv, .geojson, .json or .ndjson")]


@tool(Effect.EXPORT)
async def export_entities(
    call: Call, path: FilePath, selection: Selection, attrs: Names | None = None, overwrite: bool = False
) -> Result:
    """Write every matching entity to a file, and return a link to it instead of the rows. CSV suits spreadsheets,
    GeoJSON maps, and JSON or NDJSON backups. attrs picks attributes and keeps only entities that have one.
    """
    from fiware_mcp.analysis import diagnosis
    from fiware_mcp.broker import names
    from fiware_mcp.files.export import export

    selected, picked = selection.parse(), await names.picked(call.broker, attrs)
    wanted = replace(selected, having=tuple(picked or ()))
    result = await export(call.broker, wanted, picked, _folder(call), path, overwrite=overwrite)
    if not result.data["count"]:
        await diagnosis.explain_empty(call.broker, selection, attrs=picked)
    links.attach(result, call.broker, path, result.data["bytes"])
    return result


@tool(Effect.UPDATE)
async def import_entities(
    call: Call,
    path: FilePath,
    options: WriteOptions,
    type: Annotated[str | None, Field(description="For rows that have none")] = None,
    id_column: Annotated[str | None, Field(description="Default: id")] = None,
    columns: Annotated[
        dict[str, str] | None, Field(description='Renames: {"Room no.": "inRoom.object"}; "" drops a column')
    ] = None,
    text_columns: Annotated[list[str] | None, Field(description="Kept as text, even if digits")] = None,
    decimal: Literal["point", "comma"] | None = None,
) -> Answer:
    """Create or update up to 10,000 entities from a file, as upsert_entities does. Latitude and longitude become
    location, and an id that is no URI becomes urn:ngsi-ld:<type>:<id>. If any row is bad, nothing is written.
    """
    from fiware_mcp.changes import writes
    from fiware_mcp.changes.authorise import admit
    from fiware_mcp.files.reader import Options, read_entities
    from fiware_mcp.files.spelling import check_columns

    request, reading = options.request(call), Options(type, id_column, columns or {}, text_columns or (), decimal)
    admit(request)
    # A confirmation reads the file again, and is refused if that would make other changes than were previewed.
    contents = await anyio.to_thread.run_sync(read_entities, _folder(call).existing(path), reading)
    call.broker.hints.extend(contents.hints)
    if contents.format == "csv":
        await check_columns(call.broker, contents, reading)
    return await writes.upsert(request, contents.entities, list(contents.places.values()), all_or_none=True)


def _folder(call: Call) -> Folder:
    assert call.settings.workdir
    return Folder.of(call.settings.workdir, call.caller, call.broker.connection.name)
