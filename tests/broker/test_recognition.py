"""Which broker answers, when its version route is hidden or fails for a while."""

import httpx
import pytest

from fiware_mcp.results import Failure
from tests.broker.support import VERSIONS, on

ABSENT = "urn:ngsi-ld:Probe:absent"
NOT_FOUND = {
    "orion-ld": {"title": "Entity Not Found", "detail": ABSENT},
    "scorpio": {"title": "Resource not found.", "detail": f"{ABSENT} was not found"},
    "antares": {"title": "ResourceNotFound", "detail": f"entity {ABSENT} not found"},
    "stellio": {"title": f"Entity {ABSENT} does not exist", "detail": "See the documentation."},
    "standard": {"title": "No such entity"},
}


def answering(name, routes, elsewhere=404):
    def handle(request):
        if request.url.path in routes:
            return httpx.Response(200, json=routes[request.url.path])
        return httpx.Response(404, json=NOT_FOUND[name]) if ABSENT in request.url.path else httpx.Response(elsewhere)

    return handle


@pytest.mark.parametrize("name", NOT_FOUND)
@pytest.mark.parametrize("status", [401, 403, 404, 500])
async def test_behind_a_gateway_an_error_names_the_broker_but_no_release(name, status):
    async with on(answering(name, {}, status), dialect="auto", tenant="farm") as (broker, sent):
        dialect, probes = await broker.dialect(), len(sent)
        assert (dialect.name, dialect.version, dialect.queries.measured) == (name, None, None)
        assert (await broker.dialect(), len(sent)) == (dialect, probes)
    assert {(request.method, request.headers.get("ngsild-tenant")) for request in sent} == {("GET", None)}


async def test_orion_ld_tells_its_release_inside_ngsi_ld():
    routes = {"/ngsi-ld/ex/v1/version": {"Orion-LD version": "1.12.0"}}
    async with on(answering("standard", routes), dialect="auto") as (broker, _):
        dialect = await broker.dialect()
    assert (dialect.name, dialect.version, dialect.writes.vocab_kind) == ("orion-ld", "1.12.0", "VocabProperty")


@pytest.mark.parametrize("status", [408, 429, 502, 503, 504])
async def test_a_probe_that_failed_for_a_passing_reason_is_sent_again(status):
    routes = {}
    async with on(answering("scorpio", routes, status), dialect="auto") as (broker, sent):
        assert (await broker.dialect()).version is None
        routes |= VERSIONS["scorpio"]("5.0.3")
        sent.clear()
        assert (await broker.dialect()).queries.measured
    assert [request.url.path for request in sent] == ["/q/info"]


async def test_a_gateway_that_hangs_up_on_other_routes_does_not_fail_the_call():
    def handle(request):
        if not request.url.path.startswith("/ngsi-ld"):
            raise httpx.RemoteProtocolError("closed")
        return answering("antares", {})(request)

    async with on(handle, dialect="auto") as (broker, _):
        assert (await broker.dialect()).name == "antares"


async def test_a_broker_that_is_down_is_a_failure_and_no_dialect():
    def handle(request):
        raise httpx.ConnectError("refused")

    async with on(handle, dialect="auto") as (broker, sent):
        with pytest.raises(Failure, match="Could not connect"):
            await broker.dialect()
    assert len(sent) == 2
