"""copy_entities between two stores in memory. tests/live/test_copies.py has the real brokers."""

import json
from contextlib import asynccontextmanager

import httpx
import pytest

from fiware_mcp import access
from fiware_mcp.demo.api import transport
from tests.support import hand_built, hint, point, prop, rel
from tests.writing.support import Town, room

NS, CONTEXT = "https://campus.example/ns#", "https://campus.example/context.jsonld"
CONTEXTS = {CONTEXT: {"@context": {"Hall": NS + "Hall", "seats": NS + "seats"}}}
HALL = {"id": "urn:x:hall", "type": NS + "Hall", NS + "seats": prop(90, unitCode="C62"), "location": point(7, 50)}
HALL |= {"power": [prop(1), prop(2, datasetId="urn:d:2", by=rel("urn:x:meter"))]}
COPY = {"from_connection": "old", "connection": "new"}


@asynccontextmanager
async def pair(folder, source, target, old=None, new=None):
    """The tools on the connections `old` and `new`, which have these settings besides the usual ones."""
    stores = {"old.invalid": source, "new.invalid": target}
    for each in stores.values():
        each.answer = transport(each.store, CONTEXTS).handler
    tables = {"old": old or {}, "new": {"enable_writes": True, "confirm_writes": "none"} | (new or {})}
    lines = []
    for name, own in tables.items():
        settings = {"broker_url": f"http://{name}.invalid", "dialect": "standard"} | own
        lines += [f"[connections.{name}]", *(f"{key} = {json.dumps(value)}" for key, value in settings.items())]
    (folder / "config.toml").write_text("\n".join(lines))
    async with hand_built(lambda request: stores[request.url.host](request), config=folder / "config.toml") as tools:
        yield tools


async def test_a_copy_is_whole_is_confirmed_and_can_be_undone(tmp_path):
    source, target, asking = Town(HALL, room(1)), Town(), {"confirm_writes": "bulk", "confirm_with": "any"}
    async with pair(tmp_path, source, target, {"context_url": CONTEXT}, asking) as tools:
        asked = await tools.call("copy_entities", **COPY, type="Hall", q="seats>50")
        assert (asked["data"]["counts"]["create"], target.entities) == (1, [])
        done = await tools.retry(hint(asked, "confirm"))
        assert (done["data"]["created"], target.entities) == (1, [HALL])
        assert (await tools.data("copy_entities", **COPY, type="Hall"))["unchanged"] == 1
        undoing = await tools.call("undo_change", change_id=done["change_id"], connection="new")
        assert ((await tools.retry(hint(undoing, "confirm")))["ok"], target.entities) == (True, [])
    assert source.writes == []


async def test_what_the_target_cannot_store_is_named_and_the_rest_is_copied(tmp_path):
    source, target = Town(HALL, room(1)), Town(room(1, floor=prop(9), own=prop(1)))
    async with pair(tmp_path, source, target, new={"dialect": "stellio"}) as tools:
        result = await tools.call("copy_entities", **COPY, id=[HALL["id"], room(1)["id"]])
    assert (result["error"]["kind"], [each["id"] for each in result["data"]["failures"]]) == (
        "partial_update",
        [HALL["id"]],
    )
    assert target.entities == [room(1, own=prop(1))]


async def test_a_target_that_needs_short_names_gets_them_from_a_context_that_both_allow(tmp_path):
    for needs in ({"dialect": "stellio"}, {"writable_types": ["Hall"]}):
        source, target = Town(HALL), Town()
        async with pair(tmp_path, source, target, {"context_url": CONTEXT}, {"context_url": CONTEXT} | needs) as tools:
            assert (await tools.data("copy_entities", **COPY, type="Hall"))["created"] == 1
        assert (target.entities, NS in target.writes[0].content.decode()) == ([HALL], False)


async def test_a_copy_takes_only_what_the_caller_may_read(tmp_path):
    source, target = Town(room(1)), Town()
    with access.acting_as(access.Caller("key:a", frozenset({"ngsi:write:new", "ngsi:write:old"}))):
        async with pair(tmp_path, source, target) as tools:
            assert (await tools.call("copy_entities", **COPY, type="Room"))["error"]["kind"] == "forbidden"
    async with pair(tmp_path, source, target, {"hidden_attributes": ["floor"]}) as tools:
        hint(await tools.call("copy_entities", **COPY, type="Room"), "partial_view")
    assert [sorted(each) for each in target.entities] == [["id", "temperature", "type"]]


async def test_nothing_is_copied_from_a_source_that_is_unclear_or_partly_read(tmp_path):
    source, target = Town(room(1), room(2)), Town()
    async with pair(tmp_path, source, target) as tools:
        for arguments, told in (
            ({"from_connection": "new", "type": "Room"}, "would be written"),
            ({"from_connection": "other", "type": "Room"}, "There are: old, new"),
            ({}, "which entities"),
        ):
            assert told in (await tools.call("copy_entities", **COPY | arguments))["error"]["message"]
        hint(await tools.call("copy_entities", **COPY, type="Rooms"), "nothing_selected")
        whole = source.answer
        source.answer = lambda request: httpx.Response(
            200, json=whole(request).json(), headers={"ngsild-warning": "199"}
        )
        assert not (await tools.call("copy_entities", **COPY, type="Room"))["ok"]
    assert target.writes == []


async def test_a_copy_carries_the_newest_values_of_just_the_previewed_entities(tmp_path):
    def sensor(request, answer):
        target.on_write = None
        source.store.update(rooms[-1]["id"], {"temperature": prop(32)})
        return answer(request)

    rooms = list(map(room, range(1000, 1201)))
    source, target = Town(*rooms), Town(rooms[0], rooms[1] | {"floor": prop(-1)})
    async with pair(tmp_path, source, target, new={"confirm_writes": "bulk"}) as tools:
        asked = await tools.call("copy_entities", **COPY, type="Room")
        source.store.update(rooms[0]["id"], {"temperature": prop(31)})
        source.store.create(room(2000))
        target.store.update(rooms[1]["id"], {"floor": prop(-2)})
        target.on_write = sensor
        done = await tools.retry(hint(asked, "confirm"))
    assert [each["id"] for each in done["data"]["failures"]] == [rooms[1]["id"]]
    assert target.entities == [source.entities[0], rooms[1] | {"floor": prop(-2)}, *source.entities[2:-1]]
    assert [target.entities[at]["temperature"] for at in (0, -1)] == [prop(31), prop(32)]


def expanding(town):
    """Have the store answer as Scorpio does: without the context, the member `town` of a value is its IRI."""

    def answer(request):
        reply = usual(request)
        text = reply.text if "link" in request.headers else reply.text.replace('"town"', f'"{NS}Gemeinde"')
        headers = {name: value for name, value in reply.headers.items() if name != "content-length"}
        return httpx.Response(reply.status_code, headers=headers, text=text)

    usual, town.answer = town.answer, answer


@pytest.mark.parametrize("old", [{"context_url": CONTEXT}, {}], ids=["context", "none"])
async def test_members_reach_a_broker_that_keeps_them_as_the_context_shows_them_or_not_at_all(tmp_path, old):
    hall = {"id": HALL["id"], "type": "Room", NS + "seats": prop(1, at=prop([{"town": "Bonn", "zip": "1"}] * 2))}
    source, target = Town(hall), Town()
    async with pair(tmp_path, source, target, old | {"dialect": "scorpio"}, {"dialect": "antares"}) as tools:
        expanding(source)
        result = await tools.call("copy_entities", **COPY, id=[HALL["id"]])
    assert target.entities == ([hall] if old else [])
    assert result["ok"] or "context_url" in result["error"]["message"]


@pytest.mark.parametrize("new", [{"context_urls": [CONTEXT]}, {}], ids=["allowed", "not-allowed"])
async def test_members_reach_a_broker_that_expands_them_under_the_context_or_not_at_all(tmp_path, new):
    hall = {"id": HALL["id"], "type": NS + "Hall", NS + "seats": prop({"town": "Bonn"})}
    source, target, old = Town(hall), Town(), {"dialect": "antares", "context_url": CONTEXT}
    async with pair(tmp_path, source, target, old, new | {"dialect": "scorpio"}) as tools:
        result = await tools.call("copy_entities", **COPY, id=[HALL["id"]])
    assert [CONTEXT in request.headers["link"] for request in target.writes] == ([True] if new else [])
    assert target.entities == [hall] if new else "both connections" in result["error"]["message"]
