"""The four steps of a query, as far as its first page: resolve names, plan, fetch, check."""

from dataclasses import dataclass, replace
from typing import Literal

from fiware_mcp.broker.dialects.queries import QueryRules, Trust
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import checking, listing, planning, sampling
from fiware_mcp.broker.query.fetching import Page, Window, fetch, fetch_first, is_refusal, largest_limit
from fiware_mcp.broker.query.planning import Plan
from fiware_mcp.broker.query.resolving import Query, resolve_query
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure


@dataclass(frozen=True)
class OpenQuery:
    """A resolved query, and a plan for it that the broker has accepted."""

    query: Query
    rules: QueryRules
    plan: Plan
    # None if there was nothing to ask the broker.
    first_page: Page | None

    @property
    def checked(self) -> Literal["all", "sample"] | None:
        """How far the answer is checked; None if the query has no conditions but types and ids."""
        if replace(self.query.filter, types=(), ids=None, required_attributes=()) == Filter():
            return None
        return "sample" if self.plan.needs_sample else "all"


async def open_query(broker: Broker, query: Query, window: Window) -> OpenQuery:
    """The first page is the `window` if the broker can answer by itself, and otherwise the first candidates."""
    query = await resolve_query(broker, query)
    rules = await _rules(broker, query.filter)
    plan = planning.certain(rules, query)
    try:
        opened = await _open(broker, query, rules, plan, window)
    except Failure as failure:
        if not is_refusal(failure) or planning.plainest(rules, query).request == plan.request:
            raise
        return await _open_plainly(broker, query, rules, window)
    if rules.measured and opened.first_page and await checking.strays(opened.plan, opened.first_page.entities):
        checking.distrust(broker, query.filter)
        return await _open_plainly(broker, query, rules, window)
    return await _with_shortcut(broker, opened, window)


async def _rules(broker: Broker, wanted: Filter) -> QueryRules:
    dialect = await broker.dialect()
    rules = dialect.queries
    if dialect.default_mode and await listing.is_default_mode(broker):
        rules = dialect.default_mode
    if checking.is_distrusted(broker, wanted):
        return _without_trust(rules)
    return replace(rules, sampled=rules.measured or Trust()) if broker.settings.exact else rules


def _without_trust(rules: QueryRules) -> QueryRules:
    return replace(rules, measured=None, sampled=Trust(), picks=False)


async def _open(broker: Broker, query: Query, rules: QueryRules, plan: Plan, window: Window) -> OpenQuery:
    # A small first page is all that most selections need, and shows whether a scan can be avoided.
    may_avoid_scan = plan.unjudged_q or planning.shortcut(rules, query, plan)
    size = min(sampling.SAMPLE_SIZE, broker.settings.max_scan) if may_avoid_scan else broker.settings.max_scan
    return OpenQuery(query, rules, *await fetch_first(broker, rules, plan, window, size))


async def _open_plainly(broker: Broker, query: Query, rules: QueryRules, window: Window) -> OpenQuery:
    return await _open(broker, query, _without_trust(rules), planning.plainest(rules, query), window)


async def _with_shortcut(broker: Broker, wide: OpenQuery, window: Window) -> OpenQuery:
    """Where there are many candidates, the broker filters them after all, unless a sample speaks against it."""
    narrow, largest = planning.shortcut(wide.rules, wide.query, wide.plan), largest_limit(broker, wide.rules)
    if not (narrow and wide.first_page and await _exceeds(broker, wide.plan, wide.first_page, largest)):
        return wide
    limit = min(window.limit, largest) if narrow.is_whole else largest
    page = await sampling.agreed_page(broker, wide.query.filter, wide.plan, wide.first_page, narrow, limit)
    if page and not await checking.strays(narrow, page.entities):
        return replace(wide, plan=narrow, first_page=page)
    checking.distrust(broker, wide.query.filter)
    return wide


async def _exceeds(broker: Broker, plan: Plan, first: Page, page_size: int) -> bool:
    """Whether the candidates are more than one page, or than a scan may read."""
    most = min(page_size, broker.settings.max_scan)
    if first.total is not None:
        return first.total > most
    return len(first.entities) >= first.limit and bool((await fetch(broker, plan.request, 1, most)).entities)
