"""Fetching one page of a query, and adapting to a broker that refuses its size or its form."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from fiware_mcp.broker import discovery
from fiware_mcp.broker.dialects.queries import QueryRules, Untyped
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.names import as_returned
from fiware_mcp.broker.query.plan import Plan, plan
from fiware_mcp.broker.query.resolving import resolve
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.context_information_consumption import query_entity
from ngsi_ld_client.types import UNSET

_LARGEST_LIMIT = "largest_limit"
_USUAL_LIMIT = 100


@dataclass(frozen=True)
class Page:
    reply: Reply
    entities: list[Json]
    # The limit that was sent, which is less than the one asked for if that was refused.
    limit: int
    total: int | None


@dataclass(frozen=True)
class Opening:
    """A plan that the broker has accepted, and the first page of its first request. Without a request, none."""

    rules: QueryRules
    plan: Plan
    requests: list[Json]
    first: Page | None

    @property
    def is_exact(self) -> bool:
        """Whether the broker's own pages and count are the answer."""
        return self.plan.rest is None and len(self.requests) == 1


def largest_limit(broker: Broker, known: QueryRules) -> int:
    return int(broker.connection.memory.get(_LARGEST_LIMIT, known.largest_limit))


async def fetch(
    broker: Broker, request: Json, limit: int, offset: int = 0, *, count: bool = True, shrink: bool = True
) -> Page:
    """Up to `limit` entities; fewer if the broker allows no more or, with `shrink`, if the reply is too large."""
    refused = False
    while True:
        try:
            reply = await broker.send(
                query_entity.asyncio_detailed(
                    client=broker.client, **request, limit=limit, offset=offset or UNSET, count=count or UNSET
                )
            )
        except Failure as failure:
            if shrink and limit > 1 and failure.kind == "response_too_large":
                limit = max(1, limit // 4)
            elif limit > _USUAL_LIMIT and (failure.cause == "too_many_results" or failure.result.status == 403):
                limit, refused = _USUAL_LIMIT, True
            elif limit > 1 and failure.cause == "too_many_results":
                limit, refused = limit // 2, True
            else:
                raise
            continue
        if refused:
            broker.connection.memory[_LARGEST_LIMIT] = limit
        entities = reply.entities()
        return Page(reply, entities, limit, reply.total(offset, len(entities)))


# The limit and offset of the first request. It is told the plan, and whether the broker's own pages are the answer.
Window = Callable[[Plan, bool], tuple[int, int]]


async def open_query(
    broker: Broker, wanted: Filter, attrs: Sequence[str] | None, sys_attrs: bool, window: Window, *, shrink: bool = True
) -> Opening:
    """Send the first request of the best plan that the broker accepts. If it accepts none, the first refusal stands.

    Without `shrink`, a page that is the answer itself fails when it is too large.
    """
    known = (await broker.dialect()).queries
    refusal = None
    async for planned, way in _plans(broker, known, wanted, attrs, sys_attrs):
        opening = Opening(known, planned, planned.requests(), None)
        if not opening.requests:
            return opening
        limit, offset = window(planned, opening.is_exact)
        limit = min(limit, largest_limit(broker, known))
        try:
            first = await fetch(broker, opening.requests[0], limit, offset, shrink=shrink or not opening.is_exact)
        except Failure as failure:
            if failure.kind != "broker_error" or failure.cause not in ("bad_request", "unsupported", None):
                raise
            refusal = refusal or failure
            continue
        if refusal and way:
            broker.connection.memory[_untyped_key(wanted)] = way
        return replace(opening, first=first)
    assert refusal
    raise refusal


async def _plans(
    broker: Broker, known: QueryRules, wanted: Filter, attrs: Sequence[str] | None, sys_attrs: bool
) -> AsyncIterator[tuple[Plan, Untyped | None]]:
    wanted = await resolve(broker, wanted)
    makers = [partial(plan, known, sys_attrs=sys_attrs)]
    if known.measured:
        # Another release may refuse a form that was measured on this one.
        plainest = partial(plan, replace(known, picks=False), sys_attrs=sys_attrs, bare=True)
        if plainest(wanted, attrs).request != makers[0](wanted, attrs).request:
            makers.append(plainest)
    for make in makers:
        planned = make(wanted, attrs)
        if planned.rest and any(":" in name for name in wanted.having):
            having = tuple(await as_returned(broker, wanted.having))
            planned = make(replace(wanted, having=having), attrs and await as_returned(broker, attrs))
        if not planned.is_untyped:
            yield planned, None
            continue
        ways = known.everything if wanted.ids is None else known.ids_alone
        if (learnt := broker.connection.memory.get(_untyped_key(wanted))) in ways:
            ways = ways[ways.index(learnt) :]
        for way in ways:
            added: Json = {"local": True} if way == "local" else {}
            if way == "types":
                added = {"type_": await discovery.type_names(broker)}
            yield replace(planned, request=planned.request | added), way if len(makers) == 1 else None


def _untyped_key(wanted: Filter) -> str:
    return "query_without_type" if wanted.ids is None else "ids_without_type"
