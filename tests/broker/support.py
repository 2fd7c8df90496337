"""Hand-built brokers, which misbehave in ways that real ones will not on demand."""

from contextlib import asynccontextmanager

import httpx

from fiware_mcp.broker import query
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.sending import is_default_mode
from fiware_mcp.config import ConnectionSettings
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.q.evaluate import compile_filter
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.selection import Selection
from tests.support import Watched, prop

VERSIONS = {
    "orion-ld": lambda version: {"/version": {"orionld version": version}},
    "scorpio": lambda version: {"/q/info": {"build": {"group": "eu.neclab.ngsildbroker", "version": version}}},
    "antares": lambda version: {"/q/health": {"store": "memory", "version": version}},
}
LAMPS = Filter.of_type("Lamp")


def lamps(count):
    return [{"id": f"urn:lamp:{n}", "type": "Lamp", "watts": prop(n)} for n in range(count)]


def serving(stored, *, cap=1_000, counts=True, ignores=()):
    """Pages `stored` and selects by id. It ignores every other filter."""

    def handle(request):
        params = {name: value for name, value in request.url.params.items() if name not in ignores}
        listed = {*params["id"].split(",")} if "id" in params else None
        chosen = [entity for entity in stored if listed is None or entity["id"] in listed]
        offset, limit = int(params.get("offset", 0)), min(cap, int(params.get("limit", cap)))
        headers = {"NGSILD-Results-Count": str(len(chosen))} if counts and "count" in params else {}
        return httpx.Response(200, json=chosen[offset : offset + limit], headers=headers)

    return handle


@asynccontextmanager
async def on(handler, **settings):
    """A call's view of that broker, and the requests sent to it."""
    transport = Watched(httpx.MockTransport(handler))
    connection = Connection("test", ConnectionSettings(**{"dialect": "standard", **settings}), transport)
    try:
        yield BrokerSession.on(connection), transport.sent
    finally:
        await connection.aclose()


async def scanned(broker, wanted=LAMPS, **options):
    result = await query.collect(broker, wanted, **options)
    return result.data, vars(result.coverage)


def only_hint(broker):
    (hint,) = broker.hints
    return hint.kind, hint.message


def select(**arguments):
    return Selection(**arguments).parse()


def filtering(stored, sees=lambda entity: entity, **options):
    """Applies `attrs`, and applies `q` to what it `sees` of each entity."""

    def handle(request):
        params = request.url.params
        chosen = stored
        if "attrs" in params:
            chosen = [entity for entity in chosen if any(name in entity for name in params["attrs"].split(","))]
        if "q" in params:
            matches = compile_filter(parse(params["q"]))
            chosen = [entity for entity in chosen if matches(sees(entity))]
        return serving(chosen, **options)(request)

    return handle


@asynccontextmanager
async def on_release(name, version, handler, **settings):
    """As `on`, for a broker that has told its version. The probes are not among the requests."""
    routes = VERSIONS[name](version)

    def handle(request):
        if request.url.path.startswith("/ngsi-ld/v1"):
            return handler(request)
        return httpx.Response(200, json=routes[request.url.path]) if request.url.path in routes else httpx.Response(404)

    async with on(handle, dialect="auto", **settings) as (broker, sent):
        await broker.dialect()
        await is_default_mode(broker)
        sent.clear()
        yield broker, sent
