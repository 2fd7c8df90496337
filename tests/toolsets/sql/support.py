"""A broker with a clock of its own, whose entities a test changes between statements."""

import time
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import anyio
import httpx
from mcp import Client

from fiware_mcp.broker.snapshots.slots import TypeSlot
from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.server import create_server
from tests.broker.support import filtering
from tests.support import Tools, Watched, prop

NOW = datetime(2026, 6, 15, 12, tzinfo=UTC)


def thing(type, number, /, **attributes):
    """An attribute that is not given in full is a Property."""
    whole = {name: each if is_attribute(each) else prop(each) for name, each in attributes.items()}
    return {"id": f"urn:{type}:{number}", "type": type, **whole}


def is_attribute(value):
    first = value[0] if isinstance(value, list) and value else value
    return isinstance(first, dict) and str(first.get("type")).endswith(("Property", "Relationship"))


def shape(kind, coordinates):
    return {"type": "GeoProperty", "value": {"type": kind, "coordinates": coordinates}}


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


class City:
    """Passes for Orion-LD, which finds changes. Its clock is `ahead` of ours, and keeps whole seconds."""

    def __init__(self, *entities, ahead=timedelta(), version="1.7.0", finds_changes=True):
        self.stored, self.registrations, self.ahead = {}, [], ahead
        self.version, self.finds_changes, self.entities_sent = version, finds_changes, 0
        self.put(*entities, ago=3_600)

    def put(self, *entities, ago=0):
        stamp = times.format_time((times.now() + self.ahead - timedelta(seconds=ago)).replace(microsecond=0))
        for each in entities:
            created = self.stored.get(each["id"], {}).get("createdAt", stamp)
            self.stored[each["id"]] = {"createdAt": created, "modifiedAt": stamp, **each}

    def __call__(self, request):
        path, params = request.url.path.removeprefix("/ngsi-ld/v1"), request.url.params
        if path == "/version":
            return httpx.Response(200, json={"orionld version": self.version})
        if path.startswith("/csourceRegistrations"):
            return httpx.Response(200, json=self.registrations)
        if path == "/types":
            names = sorted({each["type"] for each in self.stored.values()})
            return httpx.Response(200, json=[{"id": name, "typeName": name} for name in names])
        if path != "/entities":
            return httpx.Response(404)
        chosen = [each for each in self.stored.values() if params.get("type") in (None, each["type"])]
        if not self.finds_changes and "modifiedAt" in params.get("q", ""):
            chosen = []
        response = filtering(chosen)(request)
        self.entities_sent += len(response.json())
        return response


class Gate:
    """Serves a city in pages of 100, and holds back the fourth until it is `opened`."""

    def __init__(self, city):
        self.city, self.opened = city, anyio.Event()

    async def __call__(self, request):
        if "limit" in request.url.params:
            request.url = request.url.copy_set_param("limit", min(100, int(request.url.params["limit"])))
        if 280 < int(request.url.params.get("offset", 0)) <= 300:
            await self.opened.wait()
        return self.city(request)


def time_out_once(monkeypatch, gate, read):
    """Ends the first wait for a type once it has `read` entities, whatever the time, and then opens the gate."""
    current = TypeSlot.current

    async def wait(slot, caller, **options):
        if gate.opened.is_set():
            return await current(slot, caller, **options | {"deadline": time.monotonic() + 600})
        part = await current(slot, caller, deadline=time.monotonic())
        while part.coverage.scanned < read:
            part = await current(slot, caller, deadline=time.monotonic() + 0.01)
        gate.opened.set()
        return part

    monkeypatch.setattr(TypeSlot, "current", wait)


class Sql(Tools):
    async def ask(self, sql, **arguments):
        return await self.call("query_sql", sql=sql, **arguments)

    async def rows(self, sql, **arguments):
        """The rows of a whole answer."""
        result = await self.ask(sql, **arguments)
        assert result["ok"], result
        assert result["coverage"]["complete"], result
        return result["data"]["rows"]

    async def refusal(self, sql, **arguments):
        result = await self.ask(sql, **arguments)
        assert not result["ok"], result
        return result["error"]["message"]


@asynccontextmanager
async def on(handler, **settings):
    transport = Watched(httpx.MockTransport(handler))
    async with Client(create_server(Settings(**settings), transport=transport)) as client:
        yield Sql(client, transport.sent)


def kinds(result):
    return [hint["kind"] for hint in result.get("hints", [])]
