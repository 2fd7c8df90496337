"""Pages, counts and lookups of entities, which mean the same on every broker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from fiware_mcp.broker import entities
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.query import checking, sampling
from fiware_mcp.broker.query.fetching import Page, Window, fetch, is_refusal
from fiware_mcp.broker.query.opening import OpenQuery, open_query
from fiware_mcp.broker.query.projection import drop_system_times, project
from fiware_mcp.broker.query.resolving import Query
from fiware_mcp.broker.query.scanning import Matches, Scan, can_be_listed, deadline_of, offer_exact, scan
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json, Pagination, is_complete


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
    deadline, window = deadline_of(broker), Window(limit, offset, may_shrink=False)
    # A release that was not measured first shows, on one entity, how it pages.
    is_known = not offset or (await broker.dialect()).queries.measured
    opened = await open_query(broker, Query(wanted, attrs, sys_attrs), window if is_known else Window(1))
    if found := await _brokers_page(broker, opened, window):
        result = _answer(broker, opened, found, found.entities)
        result.pagination = _pagination(broker, found, window)
        for entity in result.data if opened.plan.request.sys_attrs and not sys_attrs else ():
            drop_system_times(entity)
    else:
        result = await _scanned_page(Scan(broker, opened, deadline), window)
    result.data = [project(entity, opened.query.attrs, opened.plan.request.received) for entity in result.data]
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
    deadline, window = deadline_of(broker), Window(sampling.SAMPLE_SIZE if candidates and wanted.q else 1)
    opened = await open_query(broker, Query(wanted, attrs=()), window)
    found = await _brokers_page(broker, opened, window)
    if found and found.total is not None:
        return _answer(broker, opened, found, found.total)
    async with Scan(broker, opened, deadline) as scanning:
        scanning.result.data = sum([len(batch) async for batch in scanning])
    return scanning.result


async def by_id(
    broker: Broker, ids: Iterable[str], *, attrs: Sequence[str] | None = None, sys_attrs: bool = False
) -> dict[str, Json | None]:
    """Entities by id, in batches that fit a URL. An absent one is None; one that could not be checked is left out."""
    asked, attrs = dict.fromkeys(ids), attrs and await as_returned(broker, attrs)
    listed = tuple(filter(can_be_listed, asked))
    result = await collect(broker, Filter(ids=listed), attrs=attrs, sys_attrs=sys_attrs)
    known: dict[str, Json | None] = dict.fromkeys(listed if is_complete(result.coverage) else ())
    known |= {entity["id"]: entity for entity in result.data}
    for entity_id in asked:
        if not can_be_listed(entity_id):
            known[entity_id] = await _alone(broker, entity_id, sys_attrs) if "," in entity_id else None
    return {each: (entity := known[each]) and project(entity, attrs) for each in asked if each in known}


async def _alone(broker: Broker, entity_id: str, sys_attrs: bool) -> Json | None:
    """An id with a comma cannot stand in a list of ids, so it is read by a request of its own."""
    try:
        entity: Json = (await entities.get(broker, entity_id, sys_attrs=sys_attrs)).data
    except Failure as failure:
        if failure.cause not in ("not_found", "bad_request"):
            raise
        return None
    return entity


async def _brokers_page(broker: Broker, opened: OpenQuery, window: Window) -> Page | None:
    """The broker's own page, if that can be the answer. It saves reading every candidate."""
    plan, first = opened.plan, opened.first_page
    if not (first and _is_sound(first) and (plan.is_whole or await _judges_all(broker, opened, first))):
        return None
    start, end = window.offset - first.offset, window.offset + window.limit - first.offset
    if end <= first.limit or first.total == first.end:
        found = replace(first, entities=first.entities[start:end], limit=window.limit, offset=window.offset)
    elif not window.offset and len(first.entities) == first.limit and plan.is_whole and not plan.needs_sample:
        found = first  # The broker allows no larger page.
    else:
        found = await fetch(broker, plan.request, window.limit, window.offset, shrink=window.may_shrink)
        # Following next_offset would go on for ever if another offset brought the same entities.
        if found.offset and found.entities and first.entities and found.entities[0]["id"] == first.entities[0]["id"]:
            return None
    return found if _is_sound(found) and not await checking.strays(plan, found.entities) else None


def _is_sound(found: Page) -> bool:
    """False if a source is missing from the page, or the broker does not keep to its limit or its offset."""
    is_wrongly_empty = not found.entities and (found.total or 0) > found.offset
    return not (found.is_partial or found.is_united or is_wrongly_empty)


async def _judges_all(broker: Broker, opened: OpenQuery, first: Page) -> bool:
    """Whether there are more candidates than the first page, and none of them is one that the broker cannot judge."""
    plan = opened.plan
    if not (plan.unjudged_q and plan.residual_filter and len(plan.requests) == 1):
        return False
    if (first.total or 0) <= len(first.entities):
        return False
    if len(await checking.passing(plan.residual_filter.compile(), first.entities)) < len(first.entities):
        return False
    try:
        return not (await fetch(broker, replace(plan.request, q=plan.unjudged_q), 1, count=False)).entities
    except Failure as failure:
        if failure.kind != "limit" and not is_refusal(failure):
            raise
        return False


def _answer(broker: Broker, opened: OpenQuery, found: Page, data: list[Json] | int) -> Matches:
    if not (found.entities or found.total or found.offset):
        offer_exact(broker, opened)
    read = opened.first_page.entities if opened.first_page and isinstance(data, int) else []
    return Matches(data, found.reply.status, headers=found.reply.headers, checked=opened.checked, candidates=read)


def _pagination(broker: Broker, found: Page, window: Window) -> Pagination:
    pagination = Pagination.of(window.limit, window.offset, len(found.entities), found.total)
    if found.total is not None:
        return pagination
    if found.entities and 'rel="next"' in found.reply.headers.get("link", ""):
        pagination = replace(pagination, has_more=True)
    elif len(found.entities) >= found.limit:
        pagination = replace(pagination, has_more=None)
    if pagination.has_more is not False:
        broker.hint("no_count", "No count came from the broker; a gateway may drop it. aggregate_entities counts here.")
    return pagination


async def _scanned_page(scanning: Scan, window: Window) -> Matches:
    shown: list[Json] = []
    limit, offset, matched = window.limit, window.offset, 0
    async with scanning:
        async for batch in scanning:
            shown.extend(batch[max(0, offset - matched) : max(0, offset + limit - matched)])
            matched += len(batch)
    result = scanning.result
    result.data = shown
    result.pagination = Pagination.of_scan(limit, offset, len(shown), matched, is_complete(result.coverage))
    return result
