"""The tools that change many entities at once, and those that list changes and take them back."""

from typing import Annotated, Any

from pydantic import Field

from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.selection import MAX_NAME, Ids, Names, Selection
from fiware_mcp.registry.common import Limit, Offset
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Result, invalid
from fiware_mcp.toolsets.sql import tools as sql
from fiware_mcp.toolsets.sql.statement import OptionalStatement
from fiware_mcp.writing.options import Answer, BulkWriteOptions, WriteOptions

Name = Annotated[str, Field(max_length=MAX_NAME)]


@tool(Effect.UPDATE, max_bytes=20_000_000)
async def upsert_entities(
    call: Call,
    entities: Annotated[list[dict[str, Any]], Field(min_length=1)],
    options: BulkWriteOptions,
    merge: bool | None = None,
) -> Answer:
    """Create up to 10,000 entities, normalized or concise. In one that exists, the named attributes are replaced
    or added and the others are kept. A replaced one keeps its unit; merge true keeps all you omit, false nothing.
    This is the way to add an attribute. To change entities that filters select, use update_entities.
    """
    from fiware_mcp.toolsets.changes import bulk

    return await bulk.upsert(options.request(call), entities, merge=merge)


@tool(Effect.UPDATE)
async def update_entities(
    call: Call,
    *,
    selection: Selection,
    attributes: Annotated[dict[str, Any] | None, Field(description='{"status":"off"}')] = None,
    merge: bool | None = None,
    statement: OptionalStatement,
    options: BulkWriteOptions,
) -> Answer:
    """Set attributes on every entity that the filters select, up to 10,000, adding them where absent. Each is
    replaced but keeps its unit; merge true keeps all you omit, false nothing. For values computed per entity,
    give sql alone, which keeps metadata: SELECT id, level*100 AS level FROM Tank WHERE level<=1.
    """
    from fiware_mcp.toolsets.changes import bulk, computed

    if given := statement.given():
        if selection.arguments() or attributes is not None or merge:
            raise invalid("sql says which entities change, and how. Leave out the filters, attributes and merge.")
        return await computed.update(options.request(call), sql.database(call), given)
    _refuse_sql_arguments(statement)
    if not selection.arguments():
        raise invalid("Say which entities to change, with type, id or another filter, or with sql.")
    if attributes is None:
        raise invalid('Say what to set, with attributes such as {"status": "off"}.')
    return await bulk.update_selection(options.request(call), selection, attributes, merge=merge)


@tool(Effect.UPDATE)
async def copy_entities(
    call: Call,
    from_connection: Annotated[str, Field(description="Read from here; connection is where to write")],
    selection: Selection,
    options: BulkWriteOptions,
) -> Answer:
    """Copy the entities that the filters select from another connection, with their units, instances and IRIs, but
    not their history. One that exists keeps its other attributes.
    """
    from fiware_mcp.toolsets.changes import copies

    source = call.broker_on(from_connection)
    if url := call.arguments.get("context_url"):
        source = source.with_context(BrokerSession.on(source.connection, url).context_url)
    if not selection.arguments():
        raise invalid("Say which entities to copy, with type, id or another filter.")
    return await copies.copy(options.request(call), source, selection)


@tool(Effect.DELETE, max_bytes=4_000_000)
async def delete_entities(
    call: Call, *, id: Ids | None = None, statement: OptionalStatement, options: BulkWriteOptions
) -> Answer:
    """Delete the entities with these ids, or those in the id column of sql. undo_change restores them, but not
    their history. To keep the entities, use delete_attributes.
    """
    from fiware_mcp.toolsets.changes import bulk, computed

    if (given := statement.given()) and not id:
        return await computed.delete(options.request(call), sql.database(call), given)
    if given or not id:
        raise invalid("Say which entities to delete, with either id or sql.")
    _refuse_sql_arguments(statement)
    return await bulk.delete(options.request(call), id)


@tool(Effect.DELETE, max_bytes=4_000_000)
async def delete_attributes(call: Call, selection: Selection, attrs: Names, options: BulkWriteOptions) -> Answer:
    """Delete attrs, with all their instances, from the entities that the filters select. No update removes an
    attribute.
    """
    from fiware_mcp.toolsets.changes import bulk

    return await bulk.delete_attributes(options.request(call), selection, attrs)


@tool(Effect.DELETE)
async def rename_attribute(call: Call, selection: Selection, old: Name, new: Name, options: BulkWriteOptions) -> Answer:
    """Rename an attribute on the entities that the filters select, with every instance, unit, time and
    sub-attribute, but not its history. new may be a full IRI, which mends a name stored under the wrong context.
    """
    from fiware_mcp.toolsets.changes import bulk

    return await bulk.rename_attribute(options.request(call), selection, old, new)


@tool(Effect.READ, takes_context=False, for_admin=True)
async def list_changes(call: Call, change_id: str | None = None, limit: Limit = 20, offset: Offset = 0) -> Result:
    """List the writes made through this server, newest first: who, when, and with what outcome. With change_id,
    page through that change's entities instead, failures first. For past values use get_history.
    """
    from fiware_mcp.toolsets.changes import undo

    request = WriteOptions().request(call)
    if change_id:
        return await undo.show_change(request, change_id, limit, offset)
    return await undo.list_changes(request, limit, offset)


@tool(Effect.UPDATE, for_admin=True)
async def undo_change(call: Call, change_id: str, options: WriteOptions, skip_changed: bool = False) -> Answer:
    """Take back the write with this change_id: restore what it replaced or deleted, and remove what it
    added. Refused if any of that was written since, unless skip_changed leaves those entities as they are.
    list_changes gives the ids.
    """
    from fiware_mcp.toolsets.changes import undo

    return await undo.undo(options.request(call), change_id, skip_changed=skip_changed)


def _refuse_sql_arguments(statement: OptionalStatement) -> None:
    """Refuse the arguments that belong to sql, since ignoring one would make a change wider than its caller meant."""
    if stray := [name for name, value in vars(statement).items() if value is not None]:
        raise invalid(f"{stray[0]} belongs to sql, and means nothing without it.")
