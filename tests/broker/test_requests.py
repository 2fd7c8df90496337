"""What is sent to a broker, and how its page is described."""

import httpx
import pytest

from fiware_mcp.broker.http import contexts
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure
from tests.support import hand_built

CONTEXT, OTHER = "https://city.example/context.jsonld", "https://city.example/other.jsonld"


def rooms(count):
    return [{"id": f"urn:room:{number}", "type": "Room"} for number in range(count)]


async def test_a_request_carries_the_operators_settings():
    settings = {"broker_url": "https://city.example/gate/ngsi-ld/v1/", "tenant": "north", "headers": {"X-Key": "k"}}
    entity = {"id": "https://other.example/a?x=1#b", "type": "Room"}
    async with hand_built(lambda _: httpx.Response(200, json=entity), context_url=CONTEXT, **settings) as tools:
        await tools.data("get_entity", entity_id=entity["id"])
        [request] = tools.sent
    assert (
        str(request.url) == "https://city.example/gate/ngsi-ld/v1/entities/https%3A%2F%2Fother.example%2Fa%3Fx%3D1%23b"
    )
    assert (request.headers["ngsild-tenant"], request.headers["x-key"]) == ("north", "k")
    assert request.headers["accept"] == "application/ld+json"
    assert request.headers["link"].startswith(f"<{CONTEXT}>; rel=")


async def test_only_an_allowed_context_is_sent():
    async with hand_built(lambda _: httpx.Response(200, json=rooms(1)[0]), context_urls=[OTHER]) as tools:
        refused = await tools.call("get_entity", entity_id="urn:room:0", context_url=CONTEXT)
        assert (refused["error"]["kind"], tools.sent) == ("validation", [])
        await tools.data("get_entity", entity_id="urn:room:0", context_url=OTHER)
        assert OTHER in tools.sent[0].headers["link"]


@pytest.mark.parametrize(
    "body",
    [
        {"@context": OTHER},
        {"@context": [CONTEXT, [OTHER]]},
        {"@context": {"@import": OTHER}},
        {"@context": {"term": {"@id": "urn:x", "@context": OTHER}}},
        [{"name": {"value": [{"@context": OTHER}]}}],
        {"@context": "https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context.jsonld/../other"},
        {"@context": None},
    ],
)
def test_a_remote_context_off_the_allowlist_is_refused_at_any_depth(body):
    with pytest.raises(Failure, match="allowed"):
        contexts.check_document(body, Settings(context_url=CONTEXT))


@pytest.mark.parametrize(
    ("returned", "count", "offset", "total", "has_more", "next_offset"),
    [
        (2, "5", 0, 5, True, 2),
        (2, "4", 2, 4, False, None),
        (2, None, 0, None, None, 2),
        (1, None, 0, None, False, None),
        (2, "-2", 0, None, None, 2),
        (2, "1", 0, 2, False, None),
        (2, "many", 0, None, None, 2),
    ],
)
async def test_a_page_claims_only_what_is_known(returned, count, offset, total, has_more, next_offset):
    headers = {"Link": '<http://elsewhere.invalid/>; rel="prev"', **({"NGSILD-Results-Count": count} if count else {})}

    def handle(request):
        start, limit = int(request.url.params.get("offset", 0)), int(request.url.params["limit"])
        return httpx.Response(200, json=rooms(offset + returned)[start : start + limit], headers=headers)

    async with hand_built(handle) as tools:
        result = await tools.call("query_entities", type="Room", limit=2, offset=offset)
        assert {request.url.host for request in tools.sent} == {"localhost"}
    assert "coverage" in result or result["headers"]["link"] == headers["Link"]
    assert result["pagination"] == {
        "limit": 2,
        "offset": offset,
        "returned": returned,
        "total": total,
        "has_more": has_more,
        "incomplete": has_more is not False,
        "next_offset": next_offset,
    }


async def test_an_empty_page_before_the_counted_end_is_incomplete_and_does_not_loop():
    async with hand_built(lambda _: httpx.Response(200, json=[], headers={"NGSILD-Results-Count": "5"})) as tools:
        page = (await tools.call("query_entities", type="Room", limit=2, offset=2))["pagination"]
    assert (page["incomplete"], page["next_offset"]) == (True, None)


async def test_stellio_is_asked_for_types_without_paging_and_needs_no_version_route():
    def stellio(request):
        if not request.url.path.startswith("/ngsi-ld"):
            return httpx.Response(404)
        if request.url.path.endswith("/entities"):
            return httpx.Response(200, json=rooms(1), headers={"NGSILD-Results-Count": "7"})
        if request.url.params.keys() - {"details"}:
            return httpx.Response(400, json={"title": "Invalid parameter"})
        return httpx.Response(200, json=[{"id": "https://x.example/Room", "typeName": "Room", "attributeNames": []}])

    async with hand_built(stellio, dialect="auto") as tools:
        info = await tools.data("get_broker_info")
        assert (info["types_probe"]["ok"], info["version_probe"]["status"]) == (True, 404)
        assert [(item["typeName"], item["count"]) for item in await tools.data("get_types", limit=1)] == [("Room", 7)]


async def test_types_read_up_to_a_limit_are_not_called_complete():
    def orion(request):
        if request.url.path.endswith("/types"):
            is_past_the_end = request.url.params.get("offset") == "5000"
            return httpx.Response(200, json=[] if is_past_the_end else [{"id": "urn:x:Room", "typeName": "Room"}])
        count = "3000" if "type" in request.url.params else "5000"
        return httpx.Response(200, json=[], headers={"NGSILD-Results-Count": count})

    async with hand_built(orion, dialect="orion-ld", max_scan=2_000) as tools:
        result = await tools.call("get_types")
    assert result["coverage"] == {"scanned": 2_000, "total": 5_000, "complete": False}
    assert (result["pagination"]["total"], result["pagination"]["incomplete"]) == (None, True)
