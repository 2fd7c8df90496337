"""Reading entities by id."""

from collections.abc import Sequence

from fiware_mcp.broker.replies import Reply, is_entity
from fiware_mcp.broker.session import Broker
from ngsi_ld_client.api.context_information_consumption import retrieve_entity


async def get(broker: Broker, entity_id: str, attrs: Sequence[str] | None = None, *, sys_attrs: bool = False) -> Reply:
    """One normalized entity, in the reply's `data`."""
    options = ["sysAttrs"] if sys_attrs else None
    reply = await broker.send(retrieve_entity, entity_id, attrs=list(attrs) if attrs else None, options=options)
    if not is_entity(reply.data) or reply.data["id"] != entity_id:
        raise reply.unexpected("the entity with that id")
    return reply
