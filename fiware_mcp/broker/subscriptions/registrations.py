"""Context source registrations, listed in one shape and without secrets."""

from collections.abc import Sequence
from dataclasses import replace

from fiware_mcp.broker import discovery
from fiware_mcp.broker.http.replies import is_transient
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions.calls import documents, formatted_time, hidden_pairs, send
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.endpoints import without_secrets
from fiware_mcp.results import Failure, Json, Pagination, Result
from ngsi_ld_client.api.context_source_discovery import query_csr
from ngsi_ld_client.types import UNSET

_TYPES_IN_A_URL, _MOST_READ = 20, 100


async def page(broker: BrokerSession, limit: int, offset: int, types: Sequence[str] = ()) -> Result:
    """Return one page of the registrations. `types` says which matter, and others may be listed too."""
    *earlier, last = (await broker.dialect()).subscriptions.registrations
    for way in earlier:
        try:
            return await _page(broker, way, limit, offset, types)
        except Failure as failure:
            if failure.cause != "bad_request":
                raise
    return await _page(broker, last, limit, offset, types)


async def registered_types(broker: BrokerSession) -> list[str] | None:
    """Return the types that registered sources hold, or None if there is no registration or none can be listed."""
    try:
        listed = await page(replace(broker.without_hints(), budget=None), _MOST_READ, 0)
    except Failure as failure:
        if is_transient(failure):
            raise
        if failure.cause == "unauthorized":
            broker.hint("local_only", "Registrations may not be read here, so federated entities can be missing.")
        return None
    selectors = [each for found in listed.data for part in found["information"] for each in part["entities"]]
    types = [name for each in selectors if isinstance(each, dict) for name in as_list(each.get("type"))]
    return types if any(found["information"] for found in listed.data) else None


async def _page(broker: BrokerSession, way: str, limit: int, offset: int, types: Sequence[str]) -> Result:
    if way == "types":
        return await _page_by_type(broker, limit, offset, types or await discovery.type_names(broker))
    pattern = ".*" if way == "pattern" else UNSET
    reply = await send(
        broker,
        query_csr.asyncio_detailed(
            client=broker.client, id_pattern=pattern, limit=limit, offset=offset or UNSET, count=True
        ),
    )
    found = [_describe(each) for each in documents(reply, "an array of registrations")]
    pagination = Pagination.of(limit, offset, len(found), reply.total(offset, len(found)))
    return Result(found, reply.status, pagination=pagination)


async def _page_by_type(broker: BrokerSession, limit: int, offset: int, names: Sequence[str]) -> Result:
    """Return a page from a broker that lists registrations only by type. Its type list includes the registered ones."""
    size = (await broker.dialect()).queries.largest_limit
    found: dict[str, Json] = {}
    for start in range(0, len(names), _TYPES_IN_A_URL):
        types, seen = ",".join(names[start : start + _TYPES_IN_A_URL]), set[str]()
        while len(found) < broker.settings.max_scan:
            reply = await send(
                broker,
                query_csr.asyncio_detailed(client=broker.client, type_=types, limit=size, offset=len(seen) or UNSET),
            )
            batch = {each["id"]: each for each in documents(reply, "an array of registrations")}
            fresh = batch.keys() - seen
            seen |= fresh
            found |= {name: _describe(batch[name]) for name in fresh}
            if len(fresh) < size:
                break
    broker.hint("listed_by_type", "This broker lists registrations only by type: one that names none may be missing.")
    shown = [found[name] for name in sorted(found)[offset : offset + limit]]
    return Result(shown, 200, pagination=Pagination(limit, offset, len(shown), None, offset + limit < len(found)))


def _describe(registration: Json) -> Json:
    return {
        "id": registration["id"],
        "name": registration.get("registrationName"),
        "description": registration.get("description"),
        "endpoint": without_secrets(str(registration.get("endpoint", ""))),
        "tenant": registration.get("tenant"),
        "mode": registration.get("mode", "inclusive"),
        "operations": as_list(registration.get("operations")) or ["federationOps"],
        "information": [
            {name: as_list(part.get(name)) for name in ("entities", "propertyNames", "relationshipNames")}
            for part in as_list(registration.get("information"))
            if isinstance(part, dict)
        ],
        "expires": formatted_time(registration.get("expiresAt")),
        "contextSourceInfo": hidden_pairs(registration.get("contextSourceInfo")),
    }
