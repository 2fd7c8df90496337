"""The tools for subscriptions and context source registrations."""

from typing import Annotated, Any

from pydantic import Field

from fiware_mcp.ngsi.selection import EntityId, Ids, Names, Selection
from fiware_mcp.registry.common import Limit, Offset
from fiware_mcp.registry.tool import Call, Effect, tool
from fiware_mcp.results import Result
from fiware_mcp.writing.options import Answer, WriteOptions


@tool(Effect.READ)
async def list_subscriptions(call: Call, limit: Limit = 20, offset: Offset = 0) -> Result:
    """List subscriptions: what each watches, where it notifies, and its delivery status with the last failure.
    Secrets are hidden. These are the broker's; list_watches has this server's watches.
    """
    from fiware_mcp.broker.subscriptions import calls

    return await calls.page(call.broker, limit, offset)


@tool(Effect.READ)
async def list_registrations(call: Call, limit: Limit = 20, offset: Offset = 0) -> Result:
    """List the context sources that this broker forwards requests to, and which entities each one provides. Use it
    to see where federated data or a device's commands come from.
    """
    from fiware_mcp.broker.subscriptions import registrations

    result = await registrations.page(call.broker, limit, offset)
    if call.broker.settings.readable_rows:  # A pattern may spell the ids of hidden entities.
        for selector in (each for found in result.data for part in found["information"] for each in part["entities"]):
            if "idPattern" in selector:
                selector["idPattern"] = "(not shown)"
    return result


@tool(Effect.CREATE)
async def create_subscription(
    call: Call,
    *,
    endpoint: Annotated[str, Field(max_length=2_000, description="A URL that the operator allows")],
    type: Annotated[
        str | None, Field(description="Name or IRI; A,B for either. Required, unless a term has it")
    ] = None,
    id: Annotated[Ids | None, Field(description="Only these entities")] = None,
    q: Annotated[str | None, Field(description="Notify only while this holds: temperature>30")] = None,
    georel: Annotated[str | None, Field(description="within, intersects, near;maxDistance==250…")] = None,
    geometry: Annotated[str | None, Field(description="Point, Polygon…")] = None,
    coordinates: Annotated[list[Any] | None, Field(description="GeoJSON: [longitude, latitude]")] = None,
    geoproperty: Annotated[str | None, Field(description="Default location")] = None,
    terms: Annotated[Names | None, Field(description="Words that get_types lists, as they are defined now")] = None,
    watch: Annotated[Names | None, Field(description="Attributes whose change notifies; default all")] = None,
    description: Annotated[str | None, Field(max_length=1_000, description="A note, shown in listings")] = None,
    expires: Annotated[str | None, Field(description="ISO time, or +7d")] = None,
    subscription_id: Annotated[EntityId | None, Field(description="A URI; default a new one")] = None,
    options: WriteOptions,
) -> Answer:
    """Have the broker post each matching entity to an endpoint whenever it changes. Notifications go there; to be
    told yourself, use create_watch. Reports how many entities match now, and refuses a filter that this broker would
    get wrong.
    """
    from fiware_mcp.toolsets.subscriptions import writes

    geo: dict[str, Any] = {"georel": georel, "geometry": geometry, "coordinates": coordinates}
    selection = Selection(type=type, id=id, q=q, geoproperty=geoproperty, terms=terms, **geo)
    asked = writes.SubscriptionRequest(selection, endpoint, watch, description, expires, subscription_id)
    return await writes.create(options.request(call), asked)


@tool(Effect.DELETE)
async def delete_subscription(call: Call, subscription_id: EntityId, options: WriteOptions) -> Answer:
    """Delete a subscription, which stops its notifications. undo_change creates it again."""
    from fiware_mcp.toolsets.subscriptions import writes

    return await writes.delete(options.request(call), subscription_id)
