"""The tools that read entities and past readings from files."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.toolsets.importing.options import ImportOptions
from fiware_mcp.toolsets.workdir.folder import folder_of
from fiware_mcp.writing.options import Answer, BulkWriteOptions, WriteOptions

ImportPath = Annotated[
    str,
    Field(
        description="In the work directory: .csv, .xlsx, .ods, .json, .ndjson, .geojson, .kml, .gpkg, Shapefile .zip"
    ),
]


@dataclass(frozen=True)
class ImportArguments:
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
    header_row: Annotated[int | None, Field(ge=0, description="Its number, if unclear; 0 for no header")] = None
    separator: Annotated[Literal[",", ";", "\t", "|"] | None, Field(description="Of CSV, if misjudged")] = None
    encoding: Annotated[str | None, Field(description="Default: UTF-8")] = None

    def options(self) -> ImportOptions:
        """Return these arguments as `ImportOptions`, with its defaults for those that were not given."""
        return ImportOptions(**{name: value for name, value in vars(self).items() if value is not None})


@tool(Effect.UPDATE)
async def import_entities(
    call: Call,
    path: ImportPath,
    options: BulkWriteOptions,
    reading: ImportArguments,
    model: Annotated[
        str | None, Field(description="A Smart Data Model: gives type, kinds and units; checks rows")
    ] = None,
) -> Answer:
    """Create or update up to 200,000 entities from a file, one for each row, keeping their other attributes.
    Positions become location, and an id that is no URI becomes urn:ngsi-ld:<type>:<id>. If any row is bad,
    nothing is written. dry_run shows how each column is understood. For past readings use import_history.
    """
    from fiware_mcp.toolsets.importing import entities
    from fiware_mcp.toolsets.models.catalogue import load_for_checking

    file = folder_of(call).existing(path)
    followed = await load_for_checking(call.broker, call.settings.models, model) if model else None
    return await entities.import_entities(options.request(call), file, reading.options(), followed)


@tool(Effect.UPDATE)
async def import_history(
    call: Call,
    path: ImportPath,
    options: WriteOptions,
    reading: ImportArguments,
    time_column: Annotated[str | None, Field(description='Heading of the times, or two: "Date+Time"')] = None,
    entity_id: Annotated[str | None, Field(description="For a file of one entity, without an id column")] = None,
    attribute: Annotated[
        str | None, Field(description='What the cells are, if the headings are times or dates: "energy (kWh)"')
    ] = None,
) -> Answer:
    """Add past readings to history from a table with a time in each row: a column for each attribute, the columns
    attribute and value, or a column for each entity ("level @ w1" in columns). Known readings are skipped, and
    current values stay. dry_run says whether it can be undone.
    """
    from fiware_mcp.toolsets.importing import history

    how = replace(reading.options(), time_column=time_column, attribute=attribute)
    return await history.import_history(options.request(call), folder_of(call).existing(path), how, entity_id)
