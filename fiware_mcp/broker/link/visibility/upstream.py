"""The whole broker behind a view: sending a request on, and the small reads that show what a name means."""

import time
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import quote

import httpx

from fiware_mcp.broker.link import contexts
from fiware_mcp.broker.link.connection import Connection
from fiware_mcp.broker.link.replies import Reply, is_entity
from fiware_mcp.config import API_ROOT
from fiware_mcp.ngsi.names import CORE_VOCABULARY
from fiware_mcp.results import Failure, Json, compact

# Sent in the place of a name that is out of view. The broker then answers as it does for any name that it lacks.
ABSENT = "fiwareMcpAbsent"
# A context may be edited, and a broker then reads it again.
_REMEMBERED_SECONDS = 600
_MOST_REMEMBERED = 50_000


@dataclass(frozen=True)
class Request:
    method: str
    root: str
    path: str
    params: Json = field(default_factory=dict)
    body: Any = None


@dataclass(frozen=True)
class Upstream:
    connection: Connection
    context: str | None

    def under(self, context: str | None) -> "Upstream":
        return replace(self, context=context)

    def get(self, *segments: str, **params: Any) -> Request:
        path = "".join("/" + quote(segment, safe="") for segment in segments)
        return Request("GET", self.connection.settings.broker_url + API_ROOT, path, params)

    async def send(self, request: Request) -> httpx.Response:
        headers = {"Link": contexts.link(self.context)} if self.context else {}
        url = request.root + request.path
        return await self.connection.http.exchange(request.method, url, request.params, headers, request.body)

    async def reply(self, request: Request) -> Reply:
        response = await self.send(request)
        try:
            return Reply.of(response.status_code, response.headers, response.content)
        except Failure as failure:  # Its excerpt of the reply may hold anything.
            raise malformed(response.status_code) from failure

    async def entity(self, source: Request, attrs: Sequence[str] = ()) -> Json | None:
        """The entity, current or temporal, that `source` reads. None if it is gone or has none of `attrs`."""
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
        """Any one entity that this query finds."""
        try:
            reply = await self.reply(self.get("entities", **params, limit=1))
        except Failure as failure:
            if failure.cause not in ("bad_request", "unknown_tenant"):
                raise
            return None
        return next(iter(documents(reply)), None)

    @property
    def learnt(self) -> dict[Hashable, Any]:
        """What the broker has shown of this context's names."""
        known = self.connection.memory.setdefault(__name__, {})
        expires, names = known.get(self.context, (0, {}))
        if time.monotonic() > expires or len(names) > _MOST_REMEMBERED:
            expires, names = known[self.context] = time.monotonic() + _REMEMBERED_SECONDS, {}
        return names  # type: ignore[no-any-return]


def documents(reply: Reply) -> list[Json]:
    """The entities, subscriptions or registrations of a list."""
    found = [reply.data] if is_entity(reply.data) else reply.data
    if not isinstance(found, list) or not all(map(is_entity, found)):
        raise malformed(reply.status)
    return found


def response(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> httpx.Response:
    return httpx.Response(status, headers=headers, content=b"" if data is None else compact(data).encode())


def malformed(status: int) -> Failure:
    message = f"The broker answered {status} with something unexpected, which may hold hidden data and is not shown."
    return Failure("invalid_response", message, status=status)


def not_found(what: str) -> Failure:
    """The same for what does not exist and for what is out of view."""
    problem = {"type": f"{CORE_VOCABULARY}errors/ResourceNotFound", "title": f"This connection shows no such {what}"}
    return Failure("broker_error", f"{problem['title']}.", "not_found", status=404, data=problem)


def refused(message: str) -> Failure:
    return Failure("forbidden", message, "unauthorized")
