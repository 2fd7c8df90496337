"""The one streaming scan: every entity that matches a filter, page by page, within the operator's limits."""

from collections.abc import Awaitable, Callable, Sequence

from fiware_mcp.broker.plan import plan
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Coverage, Json, Result
from ngsi_ld_client.api.context_information_consumption import query_entity

Consumer = Callable[[list[Json]], Awaitable[None] | None]


async def scan(
    broker: Broker,
    wanted: Filter,
    consume: Consumer,
    *,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
    most: int | None = None,
) -> Result:
    """Hand `consume` each batch of normalized matches, every entity once, and keep none of them.

    `attrs` names the attributes that the consumer reads (None: all; empty: only id and type). It filters
    nothing, and entities may have more. `most` ends the scan, without a hint, after that many matches.
    The result has no data: its `coverage` says whether the scan was complete, and if a limit or a changing
    broker made it incomplete, the call has been given a hint.
    """
    planned = await plan(broker, wanted, attrs, sys_attrs=sys_attrs)
    matches = planned.rest.compile() if planned.rest else None
    result, coverage, seen, matched = Result(status=200), Coverage(total=0, complete=True), set[str](), 0
    result.coverage = coverage
    for request in planned.requests:
        offset = 0
        while True:
            reply = await broker.send(query_entity, **request, limit=1000, offset=offset, count=True)
            page = [entity for entity in reply.entities() if entity["id"] not in seen]
            seen.update(entity["id"] for entity in page)
            coverage.scanned = coverage.total = len(seen)
            batch = [entity for entity in page if not matches or matches(entity)]
            batch = batch if most is None else batch[: most - matched]
            matched += len(batch)
            if batch and (pending := consume(batch)):
                await pending
            if matched == most:
                coverage.complete = False
                return result
            offset += len(reply.data)
            if len(reply.data) < 1000:
                break
    return result
