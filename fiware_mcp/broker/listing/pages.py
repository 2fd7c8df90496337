"""Fetching one page, in a size that the broker accepts."""

from dataclasses import dataclass

from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.replies import Reply, fewer_after
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing import sending
from fiware_mcp.broker.listing.request import ListRequest
from fiware_mcp.results import Failure, Json

_USUAL_LIMIT = 100


@dataclass(frozen=True)
class PageWindow:
    """The entities that a caller needs first."""

    limit: int
    offset: int = 0
    # Whether fewer will do, if the reply would be too large.
    may_shrink: bool = True


@dataclass(frozen=True)
class Page:
    """One reply to a list request, with its place in the list and the broker's count."""

    reply: Reply
    entities: list[Json]
    # The limit that was sent, which is less than the one asked for if that was refused.
    limit: int
    offset: int
    total: int | None

    @property
    def end(self) -> int:
        """Return the offset of the entity that follows this page."""
        return self.offset + len(self.entities)

    @property
    def is_partial(self) -> bool:
        """Return whether the broker warns that a source is missing from this page (6.3.17)."""
        return "ngsild-warning" in self.reply.headers

    @property
    def is_federated_union(self) -> bool:
        """Return whether the page holds more than its limit or its count, as those of a federating Stellio do.

        That sends one limit and offset to every source, returns the union, and counts only the largest source.
        """
        is_undercounted = self.total is None and self.reply.headers.get("ngsild-results-count", "").isdecimal()
        return is_undercounted or len(self.entities) > self.limit


def largest_limit(broker: BrokerSession, rules: QueryRules) -> int:
    """Return the largest `limit` that the broker accepts for a page: as it has shown, or else by its rules."""
    return broker.connection.largest_limit or rules.largest_limit


def is_refusal(failure: Failure) -> bool:
    """Return whether the broker objects to the request itself, so that another form may succeed."""
    return failure.kind == "broker_error" and failure.cause in ("bad_request", "unsupported", None)


async def fetch(
    broker: BrokerSession, request: ListRequest, limit: int, offset: int = 0, *, count: bool = True, shrink: bool = True
) -> Page:
    """Return a page of up to `limit` entities from `offset` on.

    It has fewer if the broker allows no more or, with `shrink`, if the reply would be too large.
    """
    too_many = False
    while True:
        try:
            reply = await sending.send(broker, request, limit, offset, count=count)
            break
        except Failure as failure:
            too_many = failure.cause == "too_many_results"
            if limit > _USUAL_LIMIT and (too_many or failure.result.status == 403):
                limit = _USUAL_LIMIT
            elif (shrink or too_many) and (fewer := fewer_after(failure, limit)):
                limit = fewer
            else:
                raise
    # A 403 that does not name the limit may have had a passing cause, so only this is remembered.
    if too_many:
        broker.connection.largest_limit = limit
    entities = reply.entities() if limit else []
    return Page(reply, entities, limit, offset, reply.total(offset, len(entities)))
