"""Reading the stored entities that a write touches, under a context's names and under their IRIs."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from typing import TypeVar

import anyio

from fiware_mcp.broker import entities, query
from fiware_mcp.broker.http.replies import Unanswered, fewer_after
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names.stored import AttributeNames, StoredEntity
from fiware_mcp.broker.writes.rules import rules_of
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.ngsi.writing.differences import without_system_members
from fiware_mcp.results import Failure, Json, shorten

__all__ = ["EntityReader", "StoredEntities", "StoredEntity", "patiently"]

T = TypeVar("T")

# The seconds before each further read, after one that failed or that does not show a write yet.
PAUSES: tuple[float, ...] = (0.2, 0.8, 2.0)
_PASSING = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


@dataclass(frozen=True)
class StoredEntities:
    """The entities of one reading. One that is too large to read does not keep the others from being written."""

    stored: dict[str, StoredEntity]
    unreadable: dict[str, Failure]

    def get(self, entity_id: str) -> StoredEntity | None:
        """Return the stored entity, or None if it is absent. Raise for one that could not be read."""
        if entity_id in self.unreadable:
            raise self.unreadable[entity_id]
        return self.stored.get(entity_id)


class EntityReader(AttributeNames):
    """A reader of entities under one context, or none, which also knows what that context calls their attributes."""

    def without_context(self) -> "EntityReader":
        """Return a reader of the same broker that uses no context."""
        return EntityReader(self._broker, None) if self.context_url else self

    async def read(self, ids: Iterable[str], *, instances: bool = True) -> StoredEntities:
        """Return those of these entities that exist, each under the context's names and under its IRIs.

        Without `instances`, those with a datasetId may be missing, which on some brokers saves many requests.
        """
        named = await _fetch(self._broker, list(ids), instances)
        readable = [each for each, entity in named.items() if isinstance(entity, dict)]
        expanded = await _fetch(self._broker.with_context(None), readable, instances) if self.context_url else named
        found = StoredEntities({}, {})
        for each, entity in (named | expanded).items():
            if isinstance(entity, Failure):
                found.unreadable[each] = entity
            elif each in expanded and isinstance(as_named := named[each], dict):
                found.stored[each] = StoredEntity(as_named, entity)
        return found

    async def read_under(self, entity_id: str, context_url: str) -> StoredEntity | None:
        """Return one entity as it reads under another context, or None if it is absent."""
        return (await EntityReader(self._broker, context_url).read([entity_id])).get(entity_id)


async def patiently(read: Callable[[], Awaitable[T]]) -> T:
    """Return what `read` gives, and try it again after each of `PAUSES` while the broker is briefly away."""
    for pause in PAUSES:
        try:
            return await read()
        except Failure as failure:
            is_cut = isinstance(failure, Unanswered) and failure.kind == "connection"
            if failure.cause != "unavailable" or not (is_cut or failure.result.status in _PASSING):
                raise
        await anyio.sleep(pause)
    return await read()


async def _fetch(broker: BrokerSession, ids: list[str], instances: bool) -> dict[str, Json | Failure]:
    """Return the entities that exist, with the failure in place of one that is larger than a reply may be."""
    try:
        found: dict[str, Json | Failure] = {**await patiently(partial(_fetch_whole, broker, ids))}
    except Failure as failure:
        if fewer := fewer_after(failure, len(ids)):
            parts = [await _fetch(broker, ids[at : at + fewer], instances) for at in range(0, len(ids), fewer)]
            return {each: entity for part in parts for each, entity in part.items()}
        if failure.kind != "response_too_large":
            raise
        most = broker.settings.max_response_bytes
        message = f"The entity {shorten(ids[0], 200)} is larger than {most:,} bytes (NGSI_LD_MAX_RESPONSE_BYTES)."
        return {ids[0]: Failure("response_too_large", message)}
    if instances and found and len(ids) > 1 and (await rules_of(broker)).lists_omit_instances:
        return {each: entity for listed in found for each, entity in (await _fetch(broker, [listed], True)).items()}
    return found


async def _fetch_whole(broker: BrokerSession, ids: list[str]) -> dict[str, Json]:
    """Return the entities that exist, and raise if the answer may be partial. A tenant is unknown until written to."""
    broker = broker.without_hints()
    try:
        if len(ids) == 1:
            found: dict[str, Json | None] = {ids[0]: (await entities.get(broker, ids[0])).data}
        else:
            found = await query.by_id(broker, ids, federates=False) if ids else {}
    except Failure as failure:
        if not (failure.cause == "unknown_tenant" or (failure.cause == "not_found" and len(ids) == 1)):
            raise
        if warning := failure.result.headers.get("ngsild-warning"):
            raise _partial(f"The broker warns that its answer may be partial: {shorten(warning, 300)}") from failure
        return {}
    if warned := [hint.message for hint in broker.hints if hint.kind == "broker_warning"]:
        raise _partial(warned[0])
    if len(found) < len(ids):
        message = f"Only {len(found):,} of {len(ids):,} entities could be read within the limits of a scan. Use fewer."
        raise Failure("limit", message, "too_many_results")
    if untyped := [each for each, entity in found.items() if entity and not types_of(entity)]:
        raise Failure("invalid_response", f"The broker gave the entity {shorten(untyped[0], 200)} without a type.")
    return {each: without_system_members(entity) for each, entity in found.items() if entity}


def _partial(warning: str) -> Failure:
    message = f"{warning.rstrip('.')}. What was not read could not be undone, so try again when every source answers."
    return Failure("broker_error", message, "unavailable")
