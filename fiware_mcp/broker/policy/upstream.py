"""The whole broker behind a view, and the replies and failures with which the policy answers in its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

import httpx

from fiware_mcp.broker.http import contexts
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.replies import Reply, is_entity
from fiware_mcp.broker.names.asking import ReadEntity
from fiware_mcp.config import API_ROOT
from fiware_mcp.ngsi.names import CORE_VOCABULARY
from fiware_mcp.results import Failure, Json, compact

# Sent in the place of a name that is out of view. The broker then answers as it does for any name that it lacks.
ABSENT = "fiwareMcpAbsent"
_MOST_REMEMBERED = 50_000


@dataclass
class LearntNames:
    """What the broker has shown of one context's names."""

    # Whether an attribute is hidden, by its name.
    hidden: dict[str, bool] = field(default_factory=dict)
    # Whether a sub-attribute is, by its attribute's name and its own.
    hidden_below: dict[tuple[str, str], bool] = field(default_factory=dict)
    type_iris: dict[str, str] = field(default_factory=dict)
    # What each name reads as without a context.
    meanings: dict[str, str] = field(default_factory=dict)


# By context. One may be edited, and a broker then reads it again.
_LEARNT = ConnectionCache[str | None, LearntNames](100, seconds=600)


@dataclass(frozen=True)
class ApiRequest:
    """One request to the NGSI-LD API, with `path` below the address `root`."""

    method: str
    root: str
    path: str
    params: Json = field(default_factory=dict)
    body: Any = None


@dataclass(frozen=True)
class Upstream:
    """A connection's broker with nothing hidden, as it is read under one context."""

    connection: Connection
    context: str | None

    def under(self, context: str | None) -> "Upstream":
        """Return the same broker under another context, or under none."""
        return replace(self, context=context)

    def get(self, *segments: str, **params: Any) -> ApiRequest:
        """Return a GET request for the path with these segments, without sending it."""
        path = "".join("/" + quote(segment, safe="") for segment in segments)
        return ApiRequest("GET", self.connection.settings.broker_url + API_ROOT, path, params)

    async def send(self, request: ApiRequest) -> httpx.Response:
        """Send the request under this context, and return the broker's response unchecked."""
        headers = {"Link": contexts.link(self.context)} if self.context else {}
        url = request.root + request.path
        return await self.connection.http.exchange(request.method, url, request.params, headers, request.body)

    async def reply(self, request: ApiRequest) -> Reply:
        """Send the request and return the parsed reply. An unreadable body raises a Failure that does not quote it."""
        response = await self.send(request)
        try:
            return Reply.of(response.status_code, response.headers, response.content)
        except Failure as failure:  # Its excerpt of the reply may hold anything.
            raise malformed(response.status_code) from failure

    async def entity(self, source: ApiRequest, attrs: Sequence[str] = ()) -> Json | None:
        """Return the entity, current or temporal, that `source` reads; None if it is gone or has none of `attrs`."""
        try:
            reply = await self.reply(replace(source, params=source.params | ({"attrs": list(attrs)} if attrs else {})))
        except Failure as failure:
            if failure.cause not in ("not_found", "unknown_tenant"):
                raise
            return None
        if not is_entity(reply.data):
            raise malformed(reply.status)
        return dict(reply.data)

    async def example(self, **params: Any) -> Json | None:
        """Return any one entity that this query finds, or None if there is none or the broker rejects the query."""
        try:
            reply = await self.reply(self.get("entities", **params, limit=1))
        except Failure as failure:
            if failure.cause not in ("bad_request", "unknown_tenant"):
                raise
            return None
        return next(iter(documents(reply)), None)

    def reader(self, entity_id: str) -> ReadEntity:
        """Return a function that reads this current entity under any context."""
        return self.reader_of(self.get("entities", entity_id))

    def reader_of(self, source: ApiRequest) -> ReadEntity:
        """Return a function that reads under any context the entity, current or temporal, that `source` reads."""
        return lambda context, attrs: self.under(context).entity(source, attrs)

    @property
    def learnt(self) -> LearntNames:
        """Return what the broker has shown of this context's names, to read and to add to."""
        known = _LEARNT.of(self.connection)
        names = known.setdefault(self.context, LearntNames())
        if sum(map(len, vars(names).values())) > _MOST_REMEMBERED:
            names = known[self.context] = LearntNames()
        return names


def documents(reply: Reply) -> list[Json]:
    """Return the entities, subscriptions or registrations that a reply lists, and raise if it holds anything else."""
    found = [reply.data] if is_entity(reply.data) else reply.data
    if not isinstance(found, list) or not all(map(is_entity, found)):
        raise malformed(reply.status)
    return found


def response(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> httpx.Response:
    """Return an HTTP response with `data` as its JSON body, or with no body for None."""
    return httpx.Response(status, headers=headers, content=b"" if data is None else compact(data).encode())


def malformed(status: int) -> Failure:
    """Return the failure for an unexpected reply, which quotes none of it, since it may hold hidden data."""
    message = f"The broker answered {status} with something unexpected, which may hold hidden data and is not shown."
    return Failure("invalid_response", message, status=status)


def not_found(what: str) -> Failure:
    """Return a 404 failure that is the same for what does not exist and for what is out of view."""
    problem = {"type": f"{CORE_VOCABULARY}errors/ResourceNotFound", "title": f"This connection shows no such {what}"}
    return Failure("broker_error", f"{problem['title']}.", "not_found", status=404, data=problem)


def refused(message: str) -> Failure:
    """Return the `forbidden` failure for a request that the view does not allow."""
    return Failure("forbidden", message, "unauthorized")
