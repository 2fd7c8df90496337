"""A filter or total names the namesakes that it leaves out: from the first call on, and only while they exist."""

import time
from datetime import timedelta

import anyio
import httpx
import pytest

from fiware_mcp.broker.discovery import recent
from fiware_mcp.demo import api
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from fiware_mcp.toolsets.views import render
from tests.core.herds import animal, animals, serving
from tests.support import hand_built, hint, point, prop

NS = "https://other.example/ns#"
USUAL = animals(*({"weight": prop(number), "location": point(7, 50)} for number in (1, 2)))
ODD = animal(9)
NAMESAKES = {
    "attribute": {"id": ODD, "type": "Animal", NS + "weight": prop(3), NS + "location": point(7, 50)},
    "type": {"id": ODD, "type": NS + "Animal", "weight": prop(3)},
}
NEAR = {"georel": "near;maxDistance==9", "geometry": "Point", "coordinates": [7, 50]}
CALLS = [
    *(
        (tool, {"type": "Animal", **arguments})
        for tool, arguments in [
            ("query_entities", {"q": "weight>0"}),
            ("query_entities", {"q": "weight>2"}),
            ("query_entities", {"q": "weight>0", "id": [animal(0), ODD]}),
            ("query_entities", {"attrs": ["weight"]}),
            ("query_entities", {"order_by": "-weight"}),
            ("query_entities", NEAR),
            ("aggregate_entities", {"q": "weight>0"}),
            ("aggregate_entities", {"q": "weight>2"}),
            ("aggregate_entities", {"group_by": ["weight"]}),
            ("aggregate_entities", {"metrics": ["sum:weight"]}),
            ("show_map", {}),
            ("follow_relationships", {"q": "weight>0"}),
            ("check_data", {"q": "weight>0"}),
            ("get_history", {"attrs": ["weight"]}),
            ("compare_entities", {"q": "weight>0", "at": "-1h"}),
            ("export_entities", {"q": "weight>0", "path": "heavy.json", "overwrite": True}),
            ("update_entities", {"q": "weight>0", "attributes": {"heavy": True}, "dry_run": True}),
            ("create_watch", {"name": "heavy", "q": "weight>0", "replace": True}),
            ("create_watch", {"name": "heavy", "q": "weight>2", "replace": True}),
        ]
    ),
    ("query_sql", {"sql": "SELECT sum(weight) FROM Animal"}),
]


@pytest.fixture
def clock(monkeypatch):
    """A clock that stands still until the test appends a later time."""
    moments = [times.now()]
    monkeypatch.setattr(times, "now", lambda: moments[-1])
    return moments


def named(result):
    assert result["ok"], result
    return [each["message"] for each in result.get("hints", []) if each["kind"] == "same_short_name"]


@pytest.mark.parametrize("dialect", ["standard", "orion-ld"])
@pytest.mark.parametrize("kind", NAMESAKES)
@pytest.mark.parametrize(("tool", "arguments"), CALLS)
async def test_a_namesake_is_named_at_once_and_no_longer_when_another_client_has_deleted_it(
    tool, arguments, kind, dialect, monkeypatch, tmp_path
):
    monkeypatch.setattr(render, "png", lambda view: b"")
    handler = api.transport(DemoStore([*USUAL, NAMESAKES[kind]])).handler
    settings = {"dialect": dialect, "toolsets": ["+views", "+watches"], "enable_writes": True, "workdir": tmp_path}
    async with hand_built(lambda request: handler(request), state_url="sqlite://", **settings) as tools:
        [message] = named(await tools.call(tool, **arguments))
        assert NS in message
        handler = api.transport(DemoStore(USUAL)).handler
        assert named(await tools.call(tool, **arguments)) == []


@pytest.mark.parametrize("kind", NAMESAKES)
@pytest.mark.parametrize(("seconds", "share", "is_named"), [(6, 1e9, True), (4, 1e9, False), (6, 1e-9, False)])
async def test_a_quick_listing_is_repeated_after_a_moment_and_shows_what_another_client_created(
    kind, seconds, share, is_named, clock, monkeypatch
):
    monkeypatch.setattr(recent, "_ASKING_SHARE", share)
    handler = api.transport(DemoStore(USUAL)).handler
    async with hand_built(lambda request: handler(request)) as tools:
        assert not named(await tools.call("aggregate_entities", type="Animal", q="weight>0"))
        handler = api.transport(DemoStore([*USUAL, NAMESAKES[kind]])).handler
        clock.append(clock[0] + timedelta(seconds=seconds))
        assert bool(named(await tools.call("aggregate_entities", type="Animal", q="weight>0"))) == is_named


@pytest.mark.parametrize("selection", [{"q": "weight>0"}, {"q": "weight>0", "search": "Animal"}])
async def test_a_new_namesake_on_an_entity_in_hand_is_named_at_once(selection, clock):
    handler = api.transport(DemoStore(USUAL)).handler

    def antares(request):
        is_probe = not request.url.path.startswith("/ngsi-ld/v1")
        return httpx.Response(200, json={"store": "memory", "version": "0.1.0"}) if is_probe else handler(request)

    async with hand_built(antares, dialect="auto") as tools:
        assert not named(await tools.call("query_entities", type="Animal", **selection))
        handler = api.transport(DemoStore([*USUAL, NAMESAKES["attribute"] | {"weight": prop(1)}])).handler
        assert named(await tools.call("query_entities", type="Animal", **selection))


async def test_an_iri_leaves_out_the_short_name_too():
    async with serving([*USUAL, NAMESAKES["attribute"]]) as tools:
        assert named(await tools.call("aggregate_entities", metrics=[f"sum:{NS}weight"]))
    async with serving([*USUAL, NAMESAKES["type"]]) as tools:
        assert named(await tools.call("aggregate_entities", type=NS + "Animal"))
        assert not named(await tools.call("aggregate_entities", type=f"Animal,{NS}Animal"))


async def test_one_entity_and_a_plain_page_cost_one_request():
    async with serving([*USUAL, NAMESAKES["type"]]) as tools:
        await tools.data("get_entity", entity_id=animal(0), attrs=["weight"])
        assert len(tools.sent) == 1
        await tools.data("query_entities", type="Animal")
        assert len(tools.sent) == 1


@pytest.mark.parametrize(
    ("kind", "tool", "arguments"),
    [
        ("type", "query_entities", {"type": "Animal"}),
        ("attribute", "get_entity", {"entity_id": ODD, "attrs": ["weight", "age"]}),
    ],
)
async def test_a_plain_read_confirms_a_namesake_that_get_types_has_shown(kind, tool, arguments):
    handler = api.transport(DemoStore([*USUAL, NAMESAKES[kind] | {"age": prop(1)}])).handler
    async with hand_built(lambda request: handler(request)) as tools:
        await tools.data("get_types")
        [message] = named(await tools.call(tool, **arguments))
        assert NS in message
        handler = api.transport(DemoStore([*USUAL, {"id": ODD, "type": "Animal", "age": prop(1)}])).handler
        assert named(await tools.call(tool, **arguments)) == []


@pytest.mark.parametrize("name", ["Animal", DEFAULT_VOCABULARY + "Animal"])
async def test_a_plain_read_costs_one_request_if_get_types_has_shown_no_namesake(name):
    async with serving(USUAL) as tools:
        await tools.data("get_types")
        assert await tools.data("query_entities", type=name)
        assert len(tools.sent) == 1
        await tools.data("get_entity", entity_id=animal(0), attrs=["weight"])
        assert len(tools.sent) == 1


async def test_the_types_are_listed_again_only_after_a_write_or_a_while(clock):
    async def lists():
        await tools.data("aggregate_entities", type="Animal")
        return any(request.url.path.endswith("/types") for request in tools.sent)

    async with serving(USUAL, enable_writes=True, confirm_writes="none", state_url="sqlite://") as tools:
        assert [await lists(), await lists()] == [True, False]
        await tools.data("create_entity", entity=NAMESAKES["type"])
        assert NS in hint(await tools.call("aggregate_entities", type="Animal"), "same_short_name")["message"]
        for cache in recent._RECENT._caches.values():
            cache.expire(time.monotonic() + 60)
        assert await lists()


@pytest.mark.parametrize("status", [200, 403, 500])
async def test_a_listing_that_fails_does_not_fail_the_call(status):
    answer = api.transport(DemoStore(USUAL)).handler

    def handler(request):
        return httpx.Response(status, content=b"<html>") if "/types" in request.url.path else answer(request)

    async with hand_built(handler) as tools:
        result = await tools.call("aggregate_entities", type="Animal", q="weight>0")
        assert result["data"] == [{"group": {}, "count": 2}]
        assert hint(result, "names_unchecked")


async def test_a_listing_that_hangs_is_admitted_and_waited_for_only_once(monkeypatch):
    monkeypatch.setattr(recent, "_PATIENCE_SECONDS", 0.05)
    answer = api.transport(DemoStore(USUAL))

    async def handler(request):
        return await (anyio.sleep_forever() if "/types" in request.url.path else answer.handle_async_request(request))

    async with hand_built(handler) as tools:
        for listings in (1, 0):
            assert hint(await tools.call("aggregate_entities", type="Animal"), "names_unchecked")
            assert sum("/types" in request.url.path for request in tools.sent) == listings


@pytest.mark.parametrize(("other", "count"), [(NS + "Pet", 0), (DEFAULT_VOCABULARY + "Pet", 1), ("Pet", 1)])
async def test_a_namesake_does_not_pass_for_one_of_several_types_that_must_all_hold(other, count):
    async with serving([{"id": ODD, "type": ["Animal", "Pet"]}]) as tools:
        assert await tools.data("aggregate_entities", type=f"(Animal;{other})") == [{"group": {}, "count": count}]
