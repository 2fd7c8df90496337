"""Pages, counts and lookups of entities, which mean the same on every broker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fiware_mcp.broker import entities
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.query import pages
from fiware_mcp.broker.query.pages import Opening, Page
from fiware_mcp.broker.query.plan import Plan
from fiware_mcp.broker.query.projection import drop_system_times, project
from fiware_mcp.broker.query.scanning import Matches, Scan, can_be_listed, failing, scan
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json, Pagination

# The first page where a broker may turn out to handle the filter: small, yet all that most selections need.
FIRST_LOOK = 100
_LAST_PAGE = "last_page"


async def page(
    broker: Broker,
    wanted: Filter,
    *,
    limit: int,
    offset: int = 0,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
) -> Matches:
    """One page of normalized matches with exactly `attrs` (None: all; empty: only id and type)."""
    scanning = Scan(broker, wanted, attrs, sys_attrs)

    def window(planned: Plan, exact: bool) -> tuple[int, int]:
        return (limit, offset) if exact else (FIRST_LOOK if planned.doubt else broker.settings.max_scan, 0)

    opening = await pages.open_query(broker, wanted, attrs, sys_attrs, window, shrink=False)
    found = opening.first if opening.is_exact else await _without_doubt(broker, opening, limit, offset)
    if found and _is_believable(broker, opening, found, offset):
        result = _brokers_page(broker, opening.plan, found, limit, offset)
        for entity in result.data if not sys_attrs and "options" in opening.plan.request else ():
            drop_system_times(entity)
    else:
        result = await _scanned_page(scanning, await _from_the_start(broker, opening, offset), limit, offset)
    if attrs and result.data and (opening.plan.rest or not {*attrs} <= {*(opening.plan.received or ())}):
        attrs = await as_returned(broker, attrs)
    result.data = [project(entity, attrs, opening.plan.received) for entity in result.data]
    return result


async def collect(
    broker: Broker,
    wanted: Filter,
    *,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
    most: int | None = None,
) -> Matches:
    """The matches of a `scan` in one list, as `data`."""
    async with scan(broker, wanted, attrs=attrs, sys_attrs=sys_attrs, most=most) as scanning:
        scanning.result.data = [entity async for batch in scanning for entity in batch]
    return scanning.result


async def count(broker: Broker, wanted: Filter, *, candidates: bool = False) -> Matches:
    """The number of matches, as `data`. If the result has an incomplete `coverage`, it is only a lower bound."""
    along = FIRST_LOOK if candidates and wanted.q else 1
    scanning = Scan(broker, wanted, (), sys_attrs=False)

    def window(planned: Plan, exact: bool) -> tuple[int, int]:
        return (along if exact else FIRST_LOOK if planned.doubt else broker.settings.max_scan), 0

    opening = await pages.open_query(broker, wanted, (), False, window)
    found = opening.first if opening.is_exact else await _without_doubt(broker, opening, 1, 0)
    if found and found.total is not None and not failing(broker, opening.plan, found.entities, "were not counted"):
        read = opening.first.entities if opening.first else []
        return Matches(found.total, found.reply.status, headers=found.reply.headers, candidates=read)
    scanning.opening = opening
    async with scanning:
        scanning.result.data = sum([len(batch) async for batch in scanning])
    return scanning.result


async def by_id(
    broker: Broker, ids: Iterable[str], *, attrs: Sequence[str] | None = None, sys_attrs: bool = False
) -> dict[str, Json | None]:
    """Entities by id, in batches that fit a URL. An absent one is None; one that could not be checked is left out."""
    asked, attrs = dict.fromkeys(ids), attrs and await as_returned(broker, attrs)
    listed = tuple(filter(can_be_listed, asked))
    result = await collect(broker, Filter(ids=listed), attrs=attrs, sys_attrs=sys_attrs)
    known: dict[str, Json | None] = dict.fromkeys(listed if result.coverage and result.coverage.complete else ())
    known |= {entity["id"]: entity for entity in result.data}
    for entity_id in asked:
        if not can_be_listed(entity_id):
            known[entity_id] = await _alone(broker, entity_id, sys_attrs) if "," in entity_id else None
    return {each: (entity := known[each]) and project(entity, attrs) for each in asked if each in known}


async def _alone(broker: Broker, entity_id: str, sys_attrs: bool) -> Json | None:
    try:
        entity: Json = (await entities.get(broker, entity_id, sys_attrs=sys_attrs)).data
    except Failure as failure:
        if failure.cause not in ("not_found", "bad_request"):
            raise
        return None
    return entity


async def _without_doubt(broker: Broker, opening: Opening, limit: int, offset: int) -> Page | None:
    """The broker's own page, if there are many candidates and it can judge them all. That saves reading them."""
    first, doubt = opening.first, opening.plan.doubt
    if not (first and doubt and len(opening.requests) == 1 and (first.total or 0) > len(first.entities)):
        return None
    request = opening.requests[0]
    if not all(map((opening.plan.rest or Filter()).compile(), first.entities)):
        return None
    try:
        if (await pages.fetch(broker, {**request, "q": doubt}, 1, count=False)).entities:
            return None
    except Failure as failure:
        if failure.kind not in ("broker_error", "limit"):
            raise
        return None
    if offset + limit <= len(first.entities):
        return replace(first, entities=first.entities[offset : offset + limit], limit=limit)
    return await pages.fetch(broker, request, limit, offset, shrink=False)


def _is_believable(broker: Broker, opening: Opening, found: Page, offset: int) -> bool:
    """False if the broker seems to ignore limit or offset, or gets wrong what it was measured to get right."""
    if not found.entities and (found.total or 0) > offset:
        return False
    if opening.rules.measured:
        return all(map(opening.plan.checker, found.entities))
    if offset and len(found.entities) > found.limit:
        return False
    # Following next_offset would go on for ever if another offset brought the same entities.
    query = hash(repr((opening.requests, broker.context_url, [entity["id"] for entity in found.entities])))
    last_query, last_offset = broker.connection.memory.get(_LAST_PAGE, (None, None))
    if found.entities and offset and query == last_query and offset != last_offset:
        return False
    broker.connection.memory[_LAST_PAGE] = query, offset
    return True


def _brokers_page(broker: Broker, planned: Plan, found: Page, limit: int, offset: int) -> Matches:
    shown = found.entities[:limit]
    failing(broker, planned, shown, "are shown as it sent them")
    pagination = Pagination.of(limit, offset, len(shown), found.total)
    if found.total is None:
        if len(found.entities) > limit or (shown and 'rel="next"' in found.reply.headers.get("link", "")):
            pagination = replace(pagination, has_more=True)
        elif len(shown) >= found.limit:
            pagination = replace(pagination, has_more=None)
    return Matches(shown, found.reply.status, headers=found.reply.headers, pagination=pagination)


async def _from_the_start(broker: Broker, opening: Opening, offset: int) -> Opening:
    if not (opening.is_exact and offset):
        return opening
    first = await pages.fetch(broker, opening.requests[0], pages.largest_limit(broker, opening.rules))
    return replace(opening, first=first)


async def _scanned_page(scanning: Scan, opening: Opening, limit: int, offset: int) -> Matches:
    shown: list[Json] = []
    matched, scanning.opening = 0, opening
    async with scanning:
        async for batch in scanning:
            shown.extend(batch[max(0, offset - matched) : max(0, offset + limit - matched)])
            matched += len(batch)
    result = scanning.result
    result.data = shown
    if result.coverage and result.coverage.complete:
        result.pagination = Pagination.of(limit, offset, len(shown), matched)
    else:
        result.pagination = Pagination(limit, offset, len(shown), None, matched > offset + limit or None)
    return result
