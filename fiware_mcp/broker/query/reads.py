"""Pages, counts and lookups of entities, which mean the same on every broker."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import Page, PageWindow, fetch, is_refusal
from fiware_mcp.broker.listing.request import can_be_listed
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.query import checking
from fiware_mcp.broker.query.linked import read_id_with_comma
from fiware_mcp.broker.query.opening import SMALL_PAGE, OpenQuery, federated_gap, open_query
from fiware_mcp.broker.query.past_session import PastSession
from fiware_mcp.broker.query.projection import drop_system_times, project
from fiware_mcp.broker.query.resolving import Matches, Query
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Coverage, Failure, Json, Pagination, is_complete

if TYPE_CHECKING:
    from fiware_mcp.broker.query.scanning import Scan


async def page(
    broker: BrokerSession,
    wanted: Filter,
    *,
    limit: int,
    offset: int = 0,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
) -> Matches:
    """Return one page of normalized matches with exactly `attrs` (None: all; empty: only id and type)."""
    window = PageWindow(limit, offset, may_shrink=False)
    # A release that was not measured first shows, on one entity, how it pages.
    is_known = not offset or (await broker.dialect()).queries.measured
    query = Query(wanted, attrs, sys_attrs, is_paged=True)
    opened = await open_query(broker, query, window if is_known else PageWindow(1))
    if found := await _brokers_page(broker, opened, window):
        result = await _result_of(broker, opened, found, found.entities)
        result.pagination = _pagination(broker, found, window)
        if not is_complete(result.coverage):
            result.pagination = Pagination.of_scan(limit, offset, len(result.data), found.total or 0, complete=False)
        for entity in result.data if opened.plan.request.sys_attrs and not sys_attrs else ():
            drop_system_times(entity)
    else:
        result = await _scanned_page(broker, opened, window)
    # Only a list that the broker has cut down can have an attribute under another term than was asked for.
    received = None if result.names else opened.plan.request.received
    result.data = [project(entity, opened.query.attrs, received) for entity in result.data]
    return result


def scan(
    broker: BrokerSession,
    wanted: Filter,
    *,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
    most: int | None = None,
) -> "Scan":
    """Return a scan that gives every normalized match once, in batches that are not kept:

        async with query.scan(broker, wanted) as scan:
            async for batch in scan:
                ...
        scan.result

    `attrs` names the attributes that the caller reads (None: all; empty: only id and type). It filters nothing,
    and entities may have more. `most` ends the scan, without a hint, after that many matches.
    The result has no data: its `coverage` says whether the scan was complete, and if a limit or a changing
    broker made it incomplete, the call has been given a hint. A request that fails raises its Failure.
    """
    return _new_scan(broker, Query(wanted, attrs, sys_attrs), most=most)


async def collect(
    broker: BrokerSession,
    wanted: Filter,
    *,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
    most: int | None = None,
) -> Matches:
    """Run a `scan` to its end, and return its result with all the matches in one list, as `data`."""
    return await scan(broker, wanted, attrs=attrs, sys_attrs=sys_attrs, most=most).collect()


async def count(broker: BrokerSession, wanted: Filter, *, candidates: bool = False) -> Matches:
    """Return the number of matches, as `data`. If the result's `coverage` is incomplete, it is only a lower bound.

    With `candidates`, a first page is read as well, to show what the filter could not compare.
    """
    window = PageWindow(SMALL_PAGE if candidates and wanted.q else 1)
    opened = await open_query(broker, Query(wanted, attrs=()), window)
    found = await _brokers_page(broker, opened, window)
    if found and found.total is not None:
        return await _result_of(broker, opened, found, found.total)
    counting = _new_scan(broker, opened, window=range(0))
    return replace(await counting.collect(), data=counting.matched)


async def by_id(
    broker: BrokerSession,
    ids: Iterable[str],
    *,
    attrs: Sequence[str] | None = None,
    sys_attrs: bool = False,
    federates: bool = True,
) -> dict[str, Json | None]:
    """Fetch these entities, and return them by id. An absent one is None; one that could not be checked is left out."""
    asked, attrs = dict.fromkeys(ids), attrs and await as_returned(broker, attrs)
    is_past = isinstance(broker, PastSession)
    listed = tuple(asked if is_past else filter(can_be_listed, asked))
    result = await _new_scan(broker, Query(Filter(ids=listed), attrs, sys_attrs, federates)).collect()
    known: dict[str, Json | None] = dict.fromkeys(listed if is_complete(result.coverage) else ())
    known |= {entity["id"]: entity for entity in result.data}
    for entity_id in asked:
        if not (is_past or can_be_listed(entity_id)):
            known[entity_id] = await read_id_with_comma(broker, entity_id, sys_attrs) if "," in entity_id else None
    return {each: (entity := known[each]) and project(entity, attrs) for each in asked if each in known}


def _new_scan(
    broker: BrokerSession, query: Query | OpenQuery, *, most: int | None = None, window: range | None = None
) -> "Scan":
    from fiware_mcp.broker.query.scanning import Scan

    return Scan(broker, query, most=most, window=window)


async def _brokers_page(broker: BrokerSession, opened: OpenQuery, window: PageWindow) -> Page | None:
    """Return the broker's own page, if that can be the answer. It saves reading every candidate."""
    plan, rules, first = opened.plan, opened.rules, opened.first_page
    if not (first and _is_sound(first, rules) and (plan.is_whole or await _broker_judges_all(broker, opened, first))):
        return None
    if plan.request.ids:
        from fiware_mcp.broker import federation

        if await federation.asked_alone(broker, rules, plan.request.ids):
            return None
    start, end = window.offset - first.offset, window.offset + window.limit - first.offset
    if end <= first.limit or first.total == first.end:
        found = replace(first, entities=first.entities[start:end], limit=window.limit, offset=window.offset)
    elif not window.offset and len(first.entities) == first.limit and plan.is_whole:
        found = first  # The broker allows no larger page.
    else:
        found = await fetch(broker, plan.request, window.limit, window.offset, shrink=window.may_shrink)
        # Following next_offset would go on for ever if another offset brought the same entities.
        if found.offset and found.entities and first.entities and found.entities[0]["id"] == first.entities[0]["id"]:
            return None
    return found if _is_sound(found, rules) and not await checking.false_positives(plan, found.entities) else None


def _is_sound(found: Page, rules: QueryRules) -> bool:
    """Return whether no source is missing from the page, and the broker kept to its limit and its offset."""
    # Without a count, Orion-LD's empty page for an offset that is too deep looks like the end of the list.
    may_have_more = rules.lists_by_creation and found.offset > 0 if found.total is None else found.total > found.offset
    is_wrongly_empty = not found.entities and may_have_more
    return not (found.is_partial or found.is_federated_union or is_wrongly_empty)


async def _broker_judges_all(broker: BrokerSession, opened: OpenQuery, first: Page) -> bool:
    """Return whether there are more candidates than the first page, and the broker can judge every one of them."""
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


async def _result_of(broker: BrokerSession, opened: OpenQuery, found: Page, data: list[Json] | int) -> Matches:
    read = opened.first_page.entities if opened.first_page and isinstance(data, int) else []
    result = Matches(data, found.reply.status, headers=found.reply.headers, candidates=read)
    result.seen_names.update(*read, *found.entities)
    if gap := await federated_gap(broker, opened):
        broker.hint(gap.kind, gap.message, gap.retry)
        result.coverage = Coverage(found.total or found.end)
    elif opened.has_conditions:
        result.checked = "all"
    return result


def _pagination(broker: BrokerSession, found: Page, window: PageWindow) -> Pagination:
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


async def _scanned_page(broker: BrokerSession, opened: OpenQuery, window: PageWindow) -> Matches:
    paging = _new_scan(broker, opened, window=range(window.offset, window.offset + window.limit))
    result = await paging.collect()
    complete = is_complete(result.coverage)
    result.pagination = Pagination.of_scan(window.limit, window.offset, len(result.data), paging.matched, complete)
    return result
