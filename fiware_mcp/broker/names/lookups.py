"""Sending the requests of asking.py through a session, within its budget and its view."""

from dataclasses import dataclass
from typing import Any

from fiware_mcp.broker import entities
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names.asking import ReadEntity
from fiware_mcp.results import Json
from ngsi_ld_client.api.context_information_consumption import query_entity
from ngsi_ld_client.types import UNSET


@dataclass(frozen=True)
class SessionLookups:
    """The entities that one session can read."""

    broker: BrokerSession

    async def listed(self, **query: Any) -> list[Json]:
        """Return the entities of one page, for these parameters of `GET /entities`."""
        call = query_entity.asyncio_detailed(client=self.broker.client, type_=query.pop("type", UNSET), **query)
        return (await self.broker.send(call)).entities()

    async def example(self, **query: Any) -> Json | None:
        """Return any one entity that the query finds, or None."""
        return next(iter(await self.listed(**query, limit=1)), None)

    def reader(self, entity_id: str) -> ReadEntity:
        """Return a function that reads this entity under any context."""
        return lambda context, attrs: entities.find(self.broker.with_context(context), entity_id, attrs)
