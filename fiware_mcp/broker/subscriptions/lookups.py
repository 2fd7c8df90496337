"""The registrations and subscriptions that bear on some entities, asked for at most once in a call.

Many gateways, and some brokers, list neither. That never fails the call: the answer says what is not known.
"""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions.calls import documents, send
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.filters.patterns import compile_pattern
from fiware_mcp.ngsi.names import same_name
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.context_information_subscription import query_subscription
from ngsi_ld_client.api.context_source_discovery import query_csr
from ngsi_ld_client.types import UNSET, Response

Operation = Callable[..., Awaitable[Response[Any]]]

# Every broker allows a page of this size.
_PAGE = 100
_MOST_PAGES = 10
_URL_CHARACTERS = 2_500
# With these a route is closed to us, so it is left alone for a while.
_CLOSED = (403, 404, 405, 501)
_CLOSED_ROUTES = ConnectionCache[Operation, str](10, seconds=300)


@dataclass(frozen=True)
class ListedDocuments:
    """Documents as the broker has them, secrets included. `problem` says why some may be missing."""

    documents: tuple[Json, ...] = ()
    problem: str | None = None

    def __add__(self, other: "ListedDocuments") -> "ListedDocuments":
        by_id = {each["id"]: each for each in (*self.documents, *other.documents)}
        return ListedDocuments(tuple(by_id.values()), self.problem or other.problem)


async def registrations(broker: BrokerSession, types: Iterable[str], ids: Sequence[str] = ()) -> ListedDocuments:
    """Return the registrations that may cover entities of these types, with names under the broker's context.

    An IoT Agent registers each device, so a type can have thousands. Beyond one page, only `ids` are asked about.
    Asking by id is second best, because Orion-LD and Scorpio then leave out registrations with an idPattern.
    """
    found = ListedDocuments()
    for names in _url_sized_groups(sorted(set(types))):
        first = await _list_once(broker, query_csr.asyncio_detailed, 1, type_=",".join(names))
        if len(first.documents) >= _PAGE and ids:
            first = ListedDocuments(first.documents) + await registrations_by_id(broker, ids)
        found += first
    return found


async def registrations_by_id(broker: BrokerSession, ids: Sequence[str]) -> ListedDocuments:
    """Return the registrations that the broker lists for these entity ids.

    This is the only way to find a device whose entity is not stored, and whose type is therefore not known.
    """
    found = ListedDocuments()
    for some in _url_sized_groups(ids):
        found += await _list_once(broker, query_csr.asyncio_detailed, _MOST_PAGES, id=some)
    return found


async def subscriptions(broker: BrokerSession) -> ListedDocuments:
    """Return the broker's subscriptions, up to 1,000, with the reason if some could not be listed."""
    return await _list_once(broker, query_subscription.asyncio_detailed, _MOST_PAGES)


def selects(selectors: Any, entity_id: str | None, types: Sequence[str]) -> bool:
    """Return whether the `entities` of a registration or subscription include this entity. In doubt they do."""

    def by_type(selector: Json) -> bool:
        named = [name for each in as_list(selector.get("type")) for name in str(each).replace("|", ",").split(",")]
        return not (named and types) or "*" in named or any(same_name(a, b, {}) for a in named for b in types)

    def by_id(selector: Json) -> bool:
        if entity_id is None or "id" in selector:
            return entity_id is None or entity_id in as_list(selector["id"])
        try:
            return "idPattern" not in selector or compile_pattern(str(selector["idPattern"])).search(entity_id)
        except Failure:
            return True

    given = [each for each in as_list(selectors) if isinstance(each, dict)]
    return not given or any(by_id(each) and by_type(each) for each in given)


async def _list_once(broker: BrokerSession, operation: Operation, pages: int, **filters: Any) -> ListedDocuments:
    if problem := broker.cache(_CLOSED_ROUTES).get(operation):
        return ListedDocuments(problem=problem)
    key = repr((operation.__module__, broker.context_url, filters))
    if key not in broker.listed:
        try:
            found = await _read_pages(broker.without_hints(), partial(operation, **filters), pages)
        except Failure as failure:
            status = failure.result.status
            problem = f"the broker answered {status}" if status else "no reply came"
            # A tenant has nothing until its first write.
            found = ListedDocuments() if failure.cause == "unknown_tenant" else ListedDocuments(problem=problem)
            if found.problem and status in _CLOSED:
                broker.cache(_CLOSED_ROUTES)[operation] = problem
        broker.listed[key] = found.documents, found.problem
    return ListedDocuments(*broker.listed[key])


async def _read_pages(broker: BrokerSession, operation: Operation, pages: int) -> ListedDocuments:
    found = ListedDocuments()
    for offset in range(0, pages * _PAGE, _PAGE):
        reply = await send(broker, operation(client=broker.client, limit=_PAGE, offset=offset or UNSET))
        page = documents(reply, "an array")
        found += ListedDocuments(tuple(page))
        if len(page) < _PAGE:
            return found
    return ListedDocuments(found.documents, f"only the first {len(found.documents):,} were read")


def _url_sized_groups(items: Sequence[str]) -> list[list[str]]:
    groups: list[list[str]] = []
    size = _URL_CHARACTERS
    for item in items:
        if (size := size + len(item)) > _URL_CHARACTERS:
            groups.append([])
            size = len(item)
        groups[-1].append(item)
    return groups
