"""Opening a query: resolve its names, plan a request that loses no match, and get the first page."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fiware_mcp.broker import untyped
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import Page, PageWindow, is_refusal, largest_limit
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.broker.listing.sending import query_rules
from fiware_mcp.broker.query import checking, planning, projection
from fiware_mcp.broker.query.past_session import PastSession
from fiware_mcp.broker.query.planning import QueryPlan
from fiware_mcp.broker.query.resolving import Query, resolve_query
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.results import Failure, Hint

if TYPE_CHECKING:
    from fiware_mcp.broker.snapshots.slots import TypeSlot

# A first page of this size is all that most selections need, and shows whether the broker can judge the rest.
SMALL_PAGE = 100


@dataclass(frozen=True)
class OpenQuery:
    """A resolved query, and a plan for it that the broker has accepted."""

    query: Query
    rules: QueryRules
    plan: QueryPlan
    # None if the broker was not asked.
    first_page: Page | None = None
    # The slots of its types, if their snapshots are to answer it.
    slots: "list[TypeSlot] | None" = None

    @property
    def has_conditions(self) -> bool:
        """Return whether it selects by more than types and ids, so that its result says how it was `checked`."""
        return replace(self.query.filter, types=(), ids=None, required_attributes=()) != Filter()


async def open_query(broker: BrokerSession, query: Query, window: PageWindow, *, scans: bool = False) -> OpenQuery:
    """Return the query with its first page: the `window` if the broker can answer alone, or else some candidates.

    Where a snapshot is held, or the past is asked for, nothing is fetched. With
    `scans`, the caller needs every match, and not just one page.
    """
    query, rules = await resolve_query(broker, query), await query_rules(broker)
    if isinstance(broker, PastSession):
        return OpenQuery(query, rules, planning.unfiltered(rules, query))
    plan = planning.lossless(rules, query)
    reads_all = (scans or not plan.is_whole) and not plan.request.is_filtered
    if reads_all and query.takes_any_source and not broker.connection.snapshots.is_empty:
        slots = slots_for(broker, query.filter)
        held = sum(len(slot.snapshot.index) for slot in slots if slot.snapshot)
        if held > largest_limit(broker, rules) and all(slot.snapshot for slot in slots) and await are_usable(slots):
            return OpenQuery(query, rules, plan, slots=slots)
    return await open_at_broker(broker, query, rules, plan, window)


async def open_at_broker(
    broker: BrokerSession, query: Query, rules: QueryRules, plan: QueryPlan, window: PageWindow
) -> OpenQuery:
    """Return the query with the first page of this plan, or of the unfiltered one if the broker fails at that."""
    try:
        opened = await open_plan(broker, query, rules, plan, window)
    except Failure as failure:
        if not is_refusal(failure) or planning.unfiltered(rules, query).request == plan.request:
            raise
    else:
        if not (opened.first_page and plan.request.is_filtered):
            return opened
        if not await checking.false_positives(plan, opened.first_page.entities):
            return opened
    return await open_plan(broker, query, rules, planning.unfiltered(rules, query), window)


async def open_plan(
    broker: BrokerSession, query: Query, rules: QueryRules, plan: QueryPlan, window: PageWindow
) -> OpenQuery:
    """Send the plan's request, and return the query with its first page and the form that the broker accepted."""

    def first(request: ListRequest) -> PageWindow:
        if replace(plan, request=request).is_whole:
            return window
        return PageWindow(min(SMALL_PAGE, broker.settings.max_scan) if plan.unjudged_q else broker.settings.max_scan)

    request, page = await untyped.first_page(broker, rules, plan.request, first)
    return OpenQuery(query, rules, replace(plan, request=request), page)


def slots_for(broker: BrokerSession, wanted: Filter) -> "list[TypeSlot]":
    """Return the slots whose snapshots have every candidate. There are none if the broker has to be read afresh."""
    if wanted.ids is not None or wanted.exact or broker.settings.exact or broker.write_only:
        return []
    from fiware_mcp.broker.snapshots.slots import slot_of

    types: list[str | None] = list(dict.fromkeys(names[0] for names in wanted.types)) or [None]
    return [slot_of(broker, name) for name in types]


async def are_usable(slots: "list[TypeSlot]") -> bool:
    """Return whether the snapshots in these slots fit the limits, and can be shown to be current."""
    for slot in slots:
        if slot.is_too_large or not await slot.can_refresh():
            return False
    return bool(slots)


async def federated_gap(broker: BrokerSession, opened: OpenQuery) -> Hint | None:
    """Return a hint if the broker leaves the entities of a registered source out of this query's lists."""
    wanted, page = opened.query.filter, opened.first_page
    if (
        not opened.rules.lists_only_local
        or wanted.ids is not None
        or (page and "ngsild-entitymap" in page.reply.headers)
    ):
        return None
    from fiware_mcp.broker import federation

    if (read := projection.read_by(wanted)) is not None:
        read += opened.query.attrs or ()
    return await federation.left_out(broker, opened.rules, [name for names in wanted.types for name in names], read)
