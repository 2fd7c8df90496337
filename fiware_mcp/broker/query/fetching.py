"""Step 3: fetching one page, and adapting to a broker that refuses its size or a query without a type."""

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace

from fiware_mcp.broker import discovery
from fiware_mcp.broker.dialects.queries import QueryRules, Untyped
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.query import listing
from fiware_mcp.broker.query.planning import Plan
from fiware_mcp.broker.query.request import Request
from fiware_mcp.broker.subscriptions import registrations
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.results import Failure, Json

_LARGEST_LIMIT = "largest_limit"
_USUAL_LIMIT = 100


@dataclass(frozen=True)
class Window:
    """The entities that a caller needs first."""

    limit: int
    offset: int = 0
    # Whether fewer will do, if the reply would be too large.
    may_shrink: bool = True


@dataclass(frozen=True)
class Page:
    reply: Reply
    entities: list[Json]
    # The limit that was sent, which is less than the one asked for if that was refused.
    limit: int
    offset: int
    total: int | None

    @property
    def end(self) -> int:
        """The offset of the entity that follows."""
        return self.offset + len(self.entities)

    @property
    def is_partial(self) -> bool:
        """Whether the broker says that a source is missing from it (6.3.17)."""
        return "ngsild-warning" in self.reply.headers

    @property
    def is_united(self) -> bool:
        """Whether it holds more than its limit or its count, as the pages of a federating Stellio do.

        That sends one limit and offset to every source, returns the union, and counts only the largest source.
        """
        is_undercounted = self.total is None and self.reply.headers.get("ngsild-results-count", "").isdecimal()
        return is_undercounted or len(self.entities) > self.limit


def largest_limit(broker: Broker, rules: QueryRules) -> int:
    return int(broker.connection.memory.get(_LARGEST_LIMIT, rules.largest_limit))


def is_refusal(failure: Failure) -> bool:
    """Whether the broker objects to the request itself, so that another form may succeed."""
    return failure.kind == "broker_error" and failure.cause in ("bad_request", "unsupported", None)


async def fetch(
    broker: Broker, request: Request, limit: int, offset: int = 0, *, count: bool = True, shrink: bool = True
) -> Page:
    """Up to `limit` entities; fewer if the broker allows no more or, with `shrink`, if the reply is too large."""
    too_many = False
    while True:
        try:
            reply = await listing.send(broker, request, limit, offset, count=count)
            break
        except Failure as failure:
            too_many = failure.cause == "too_many_results"
            if shrink and limit > 1 and failure.kind == "response_too_large":
                limit = max(1, limit // 4)
            elif limit > _USUAL_LIMIT and (too_many or failure.result.status == 403):
                limit = _USUAL_LIMIT
            elif limit > 1 and too_many:
                limit //= 2
            else:
                raise
    # A 403 that does not name the limit may have had a passing cause, so only this is remembered.
    if too_many:
        broker.connection.memory[_LARGEST_LIMIT] = limit
    entities = reply.entities() if limit else []
    return Page(reply, entities, limit, offset, reply.total(offset, len(entities)))


async def fetch_first(
    broker: Broker, rules: QueryRules, plan: Plan, window: Window, sample_size: int
) -> tuple[Plan, Page | None]:
    """The plan in a form that the broker accepts, and its first page: None if there was nothing to ask.

    That is the `window` if the plan is whole, and otherwise up to `sample_size` candidates.

    Raises:
        Failure: the first refusal, if the broker accepts no form.
    """
    refusals: dict[Untyped | None, Failure] = {}
    async for way, request in _ways(broker, rules, plan.request):
        plan = replace(plan, request=request)
        if not plan.requests:
            return plan, None
        size = window if plan.is_whole else Window(sample_size)
        limit = min(size.limit, largest_limit(broker, rules))
        try:
            page = await fetch(broker, plan.requests[0], limit, size.offset, shrink=size.may_shrink)
        except Failure as failure:
            if not is_refusal(failure):
                raise
            refusals[way] = failure
            continue
        _refused_ways(broker, request).update(refusals)
        return plan, page
    raise next(iter(refusals.values()))


async def _ways(broker: Broker, rules: QueryRules, request: Request) -> AsyncIterator[tuple[Untyped | None, Request]]:
    """The request itself or, if it lacks a type, each form that the broker may accept. The last names every type."""
    if not request.is_untyped or request.ids == ():
        yield None, request
        return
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


async def _stored_types(broker: Broker) -> list[str]:
    """Under a context they go by their IRIs, since Orion-LD may list two types under one short name."""
    names = await discovery.type_names(broker.with_context(None))
    return list(map(iri_of, names)) if broker.context_url else names


def _refused_ways(broker: Broker, request: Request) -> set[Untyped | None]:
    refused: set[Untyped | None] = broker.connection.memory.setdefault(f"refused_ways:{request.ids is None}", set())
    return refused
