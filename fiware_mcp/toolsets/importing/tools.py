"""The tools that read entities and past readings from files."""

from typing import Annotated

from pydantic import Field

from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.toolsets.importing.options import ImportArguments, ImportOptions
from fiware_mcp.toolsets.workdir.folder import folder_of
from fiware_mcp.writing.options import Answer, BulkWriteOptions, WriteOptions

ImportPath = Annotated[
    str,
    Field(
        description="In the work directory: .csv, .xlsx, .ods, .json, .ndjson, .geojson, .kml, .gpkg, Shapefile .zip"
    ),
]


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
    return await entities.import_entities(options.request(call), file, ImportOptions.of(reading), followed)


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

    how = ImportOptions.of(reading, time_column=time_column, attribute=attribute)
    return await history.import_history(options.request(call), folder_of(call).existing(path), how, entity_id)
