"""Getting a request's first page or its count.

One without a type is put in a form that the broker accepts (5.7.2.4).
"""

from collections.abc import AsyncIterator, Callable
from dataclasses import replace

from fiware_mcp.broker.dialects.queries import QueryRules, Untyped
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import Page, PageWindow, fetch, is_refusal, largest_limit
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.results import Failure

# The forms that the broker has refused, for requests without ids and with them.
_REFUSED_WAYS = ConnectionCache[bool, set[Untyped | None]](2)


async def first_page(
    broker: BrokerSession, rules: QueryRules, request: ListRequest, window: Callable[[ListRequest], PageWindow]
) -> tuple[ListRequest, Page | None]:
    """Return the request in a form that the broker accepts, and the `window` of that form's first part.

    The page is None if there was nothing to ask.

    Raises:
        Failure: the first refusal, if the broker accepts no form.
    """
    refusals: dict[Untyped | None, Failure] = {}
    async for way, form in _forms_to_try(broker, rules, request):
        if not (parts := form.split()):
            return form, None
        size = window(form)
        limit = min(size.limit, largest_limit(broker, rules))
        try:
            page = await fetch(broker, parts[0], limit, size.offset, shrink=size.may_shrink)
        except Failure as failure:
            if not is_refusal(failure):
                raise
            refusals[way] = failure
            continue
        _refused_ways(broker, form).update(refusals)
        return form, page
    raise next(iter(refusals.values()))


async def count(broker: BrokerSession, rules: QueryRules, request: ListRequest) -> int | None:
    """Return the broker's own count for a request, or None if it gives none that can be relied on."""
    request, first = await first_page(broker, rules, request, lambda _: PageWindow(0))
    pages = [first, *[await fetch(broker, part, 0) for part in request.split()[1:]]] if first else []
    totals = [page.total for page in pages if page.total is not None and not page.is_partial]
    return sum(totals) if len(totals) == len(pages) else None


async def _forms_to_try(
    broker: BrokerSession, rules: QueryRules, request: ListRequest
) -> AsyncIterator[tuple[Untyped | None, ListRequest]]:
    """Yield the request itself or, if it lacks a type, each form that may be accepted. The last names every type."""
    if not request.is_untyped or request.ids == ():
        yield None, request
        return
    from fiware_mcp.broker.subscriptions import registrations

    registered: list[str] | None = None
    for way in rules.everything if request.ids is None else rules.ids_alone:
        if way in _refused_ways(broker, request):
            continue
        if way == "alone":
            yield way, request
        elif way == "types":
            yield way, replace(request, types=tuple(sorted({*await _stored_types(broker), *(registered or ())})))
        # `local=true` would leave out the entities of registered sources.
        elif (registered := await registrations.registered_types(broker)) is None:
            yield way, replace(request, local=True)


async def _stored_types(broker: BrokerSession) -> list[str]:
    """Return the stored types: under a context as IRIs, since Orion-LD may list two under one short name."""
    from fiware_mcp.broker import discovery

    names = await discovery.type_names(broker.with_context(None))
    return list(map(iri_of, names)) if broker.context_url else names


def _refused_ways(broker: BrokerSession, request: ListRequest) -> set[Untyped | None]:
    return broker.cache(_REFUSED_WAYS).setdefault(request.ids is None, set())
