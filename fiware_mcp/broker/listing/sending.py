"""Putting a request to the broker as a call of the generated client.

Orion-LD without -mongocOnly, which is its default mode, leaves every instance with a datasetId out of
`GET /entities`. Its `POST /entityOperations/query` has them, but needs a type for each id and ignores `idPattern`.
"""

from dataclasses import replace

from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.replies import Reply, is_transient
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.config import API_ROOT
from fiware_mcp.ngsi.attributes import types_of
from fiware_mcp.results import Failure, Json, compact
from ngsi_ld_client.api.context_information_consumption import query_batch, query_entity
from ngsi_ld_client.models import Document
from ngsi_ld_client.types import UNSET


async def send(broker: BrokerSession, request: ListRequest, limit: int, offset: int, *, count: bool) -> Reply:
    """Ask the broker for one page of a request, by GET or by POST as its mode needs, and return the reply."""
    if not request.by_post:
        return await _get(broker, request, limit, offset, count)
    try:
        if not broker.restricted:
            return await _with_instances(broker, request, limit, offset, count)
    except Failure as failure:
        if failure.cause not in ("unauthorized", "unsupported"):
            raise
    broker.hint(
        "instances_missing",
        "This Orion-LD runs without -mongocOnly, and lists no instance that has a datasetId. get_entity shows them.",
    )
    return await _get(broker, request, limit, offset, count)


async def query_rules(broker: BrokerSession) -> QueryRules:
    """Return the rules by which this broker is queried, in the mode that it runs in."""
    dialect = await broker.dialect()
    if dialect.default_mode is None or (is_default := await is_default_mode(broker)) is False:
        return dialect.queries
    return dialect.default_mode if is_default else replace(dialect.queries, stamps_every_change=False)


async def is_default_mode(broker: BrokerSession) -> bool | None:
    """Return whether Orion-LD runs without -mongocOnly, or None if a gateway hides the answer.

    That mode gives itself away by refusing several ids of several types.
    """
    connection = broker.connection
    if connection.orion_ld_mode is None:
        try:
            await connection.probe(f"{API_ROOT}/entities?id=urn:ngsi-ld:A:1,urn:ngsi-ld:B:1&type=A,B")
            connection.orion_ld_mode = "mongoc"
        except Failure as failure:
            if is_transient(failure):
                raise
            connection.orion_ld_mode = "default" if failure.cause == "bad_request" else "hidden"
    return None if connection.orion_ld_mode == "hidden" else connection.orion_ld_mode == "default"


async def _with_instances(broker: BrokerSession, request: ListRequest, limit: int, offset: int, count: bool) -> Reply:
    """Return a page that has every instance, by POST. Ids are first listed by GET, to learn their types."""
    if request.ids is None:
        return await _post(broker, request, [{"type": name} for name in request.types or ()], limit, offset, count)
    listed = await _get(broker, request, limit, offset, count)
    if not (selectors := [{"id": each["id"], "type": types_of(each)[0]} for each in listed.entities()]):
        return listed
    whole = await _post(broker, ListRequest(sys_attrs=request.sys_attrs), selectors, len(selectors), 0, count=False)
    by_id = {entity["id"]: entity for entity in whole.entities()}
    return replace(listed, data=[by_id.get(entity["id"], entity) for entity in listed.entities()])


async def _get(broker: BrokerSession, request: ListRequest, limit: int, offset: int, count: bool) -> Reply:
    geo = request.geo
    return await broker.send(
        query_entity.asyncio_detailed(
            client=broker.client,
            type_=",".join(request.types or ()) or UNSET,
            id=list(request.ids or ()) or UNSET,
            id_pattern=UNSET if request.id_pattern is None else request.id_pattern,
            q=request.whole_q or UNSET,
            expand_values=",".join(request.expand_values) or UNSET,
            georel=geo.georel if geo else UNSET,
            geometry=geo.geometry if geo else UNSET,
            coordinates=compact(geo.coordinates) if geo else UNSET,
            geoproperty=geo.geoproperty if geo and geo.geoproperty != "location" else UNSET,
            scope_q=request.scope_q or UNSET,
            attrs=list(request.attrs) or UNSET,
            pick=list(request.pick) or UNSET,
            options=["sysAttrs"] if request.sys_attrs else UNSET,
            local=request.local or UNSET,
            limit=limit,
            offset=offset or UNSET,
            count=count or UNSET,
        )
    )


async def _post(
    broker: BrokerSession, request: ListRequest, selectors: list[Json], limit: int, offset: int, count: bool
) -> Reply:
    body: Json = {"type": "Query", "entities": selectors, "attrs": list(request.attrs), "q": request.whole_q}
    if request.geo:
        body["geoQ"] = request.geo.as_json()
    return await broker.send(
        query_batch.asyncio_detailed(
            client=broker.client,
            body=Document.from_dict({name: member for name, member in body.items() if member}),
            options=["sysAttrs"] if request.sys_attrs else UNSET,
            limit=limit,
            offset=offset or UNSET,
            count=count or UNSET,
        )
    )
