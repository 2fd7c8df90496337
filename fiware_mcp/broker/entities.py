"""Reading one entity by its id."""

from collections.abc import Sequence

from fiware_mcp.broker.http.replies import Reply, is_entity
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.context_information_consumption import retrieve_entity
from ngsi_ld_client.types import UNSET


async def get(
    broker: BrokerSession, entity_id: str, attrs: Sequence[str] | None = None, *, sys_attrs: bool = False
) -> Reply:
    """Fetch one normalized entity, and return the reply that has it as `data`. A missing one raises a Failure."""
    reply = await broker.send(
        retrieve_entity.asyncio_detailed(
            entity_id,
            client=broker.client,
            attrs=list(attrs) if attrs else UNSET,
            options=["sysAttrs"] if sys_attrs else UNSET,
        )
    )
    if not is_entity(reply.data) or reply.data["id"] != entity_id:
        raise reply.unexpected("the entity with that id")
    return reply


async def find(
    broker: BrokerSession, entity_id: str, attrs: Sequence[str] | None = None, *, sys_attrs: bool = False
) -> Json | None:
    """Return the entity, or None if the broker does not have it, or it has none of `attrs`."""
    try:
        entity: Json = (await get(broker, entity_id, attrs, sys_attrs=sys_attrs)).data
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        return None
    return entity
