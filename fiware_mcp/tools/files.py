"""The tools that move entities to and from files, and past readings into history."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from fiware_mcp.files import links
from fiware_mcp.files.folder import Folder
from fiware_mcp.files.options import Options
from fiware_mcp.ngsi.selection import Names, Selection
from fiware_mcp.results import Result
from fiware_mcp.tools.common import Overwrite
from fiware_mcp.tools.registry import Call, Effect, tool
from fiware_mcp.tools.writing.writes import Answer, WriteOptions

FilePath = Annotated[str, Field(description="In the work directory; ends in .csv, .geojson, .json or .ndjson")]
ImportPath = Annotated[
    str,
    Field(description="In the work directory: .csv, .xlsx, .ods, .json, .ndjson, .geojson, .gpkg or Shapefile .zip"),
]


@tool(Effect.EXPORT)
async def export_entities(
    call: Call, path: FilePath, selection: Selection, attrs: Names | None = None, overwrite: Overwrite = False
) -> Result:
    """Write every matching entity to a file, and return a link to it instead of the rows. CSV suits spreadsheets,
    GeoJSON maps, and JSON or NDJSON backups. attrs picks attributes and keeps only entities that have one.
    For totals, history or Excel, use export_table.
    """
    from fiware_mcp.analysis import diagnosis
    from fiware_mcp.broker import names
    from fiware_mcp.files.export import export

    selected, picked = selection.parse(), await names.picked(call.broker, attrs)
    wanted = replace(selected, required_attributes=tuple(picked or ()))
    result = await export(call.broker, wanted, picked, folder_of(call), path, overwrite=overwrite)
    if not result.data["count"]:
        await diagnosis.explain_empty(call.broker, selection, attrs=picked)
    links.attach(result, call.broker, path, result.data["bytes"])
    return result


@dataclass(frozen=True)
class Reading:
    """How a file is read, for both imports."""

    type: Annotated[str | None, Field(description="For rows that have none")] = None
    id_column: Annotated[str | None, Field(description='Default: id. "#" numbers the rows; "A+B" joins two')] = None
    columns: Annotated[
        dict[str, str] | None,
        Field(
            description='Heading to "name", "power (kW)", "address[street]", "room -> Room", "latitude", or "" to drop'
        ),
    ] = None
    text_columns: Annotated[list[str] | None, Field(description="Kept as written, even if digits or dates")] = None
    absent: Annotated[list[str] | None, Field(description='Cells that mean no value: ["n/a"]')] = None
    skip_rows: Annotated[list[int] | None, Field(description="Row numbers, as errors give them")] = None
    decimal: Annotated[Literal["point", "comma"] | None, Field(description="The decimal mark, if unclear")] = None
    date_format: Annotated[str | None, Field(description="Such as DD/MM/YYYY")] = None
    timezone: Annotated[str | None, Field(description="Of local times, such as Europe/Madrid")] = None
    crs: Annotated[str | None, Field(description="Of projected coordinates, such as EPSG:25832")] = None
    sheet: Annotated[str | None, Field(description="Name of a sheet or GIS layer")] = None
    encoding: Annotated[str | None, Field(description="Default: UTF-8")] = None

    def options(self) -> Options:
        return Options(**{name: value for name, value in vars(self).items() if value is not None})


@tool(Effect.UPDATE)
async def import_entities(
    call: Call,
    path: ImportPath,
    options: WriteOptions,
    reading: Reading,
    model: Annotated[
        str | None, Field(description="A Smart Data Model: gives type, kinds and units; checks rows")
    ] = None,
) -> Answer:
    """Create or update up to 200,000 entities from a file, one for each row, as upsert_entities does. Positions
    become location, and an id that is no URI becomes urn:ngsi-ld:<type>:<id>. If any row is bad, nothing is written.
    dry_run shows how each column is understood. For past readings use import_history.
    """
    from fiware_mcp.files.importing import entities
    from fiware_mcp.models.folder import for_checking

    file = folder_of(call).existing(path)
    followed = await for_checking(call.broker, call.settings.models, model) if model else None
    return await entities.import_entities(options.request(call), file, reading.options(), followed)


@tool(Effect.UPDATE)
async def import_history(
    call: Call,
    path: ImportPath,
    options: WriteOptions,
    reading: Reading,
    time_column: Annotated[str | None, Field(description='Heading of the times, or two: "Date+Time"')] = None,
    entity_id: Annotated[str | None, Field(description="For a file of one entity, without an id column")] = None,
) -> Answer:
    """Add past readings to history from a table with a time in each row: a column for each attribute, the columns
    attribute and value, or a column for each entity ("level @ w1" in columns). Known readings are skipped, and
    current values stay. dry_run says whether it can be undone.
    """
    from fiware_mcp.files.importing import history

    how = replace(reading.options(), time_column=time_column)
    return await history.import_history(options.request(call), folder_of(call).existing(path), how, entity_id)


def folder_of(call: Call) -> Folder:
    assert call.settings.workdir
    return Folder.of(call.settings.workdir, call.caller, call.broker.connection.name)
