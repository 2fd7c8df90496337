"""An undo goes by what the broker holds now, whatever was recorded, and can be repeated."""

from itertools import product

import anyio
import httpx
import pytest

from tests.support import hint, prop
from tests.writing.support import Town, kinds, room, undo

ONE, TWO = room(1)["id"], room(2)["id"]
START = [room(1), room(2)]
WRITES = {
    "create": ("create_entity", {"entity": room(3)}),
    "update": ("update_entity", {"entity_id": ONE, "attributes": {"temperature": 30}}),
    "add": ("update_entities", {"id": [ONE], "attributes": {"name": "Lab"}}),
    "strip": ("delete_attributes", {"id": [ONE], "attrs": ["floor"]}),
    "delete": ("delete_entities", {"id": [ONE, TWO]}),
}


# The entities of a batch that is refused are sent again one by one, and so do not wait for it.
@pytest.mark.parametrize(
    ("write", "status"), [each for each in product(WRITES, [204, 400, 503, 504]) if each != ("delete", 400)]
)
async def test_a_write_that_lands_after_an_early_undo_is_taken_back_by_the_next(write, status):
    town, (tool, arguments) = Town(*START), WRITES[write]
    land = town.hold_next_write(status)
    async with town.tools() as tools:
        result = await tools.call(tool, **arguments)
        early = await undo(tools, result)
        assert (result["ok"], early["ok"], "may_land_later" in kinds(early)) == (False, True, status != 400)
        land()
        assert town.entities != START
        assert ((await undo(tools, result))["ok"], town.entities) == (True, START)
        sent = len(town.writes)
        assert ((await undo(tools, result))["ok"], len(town.writes)) == (True, sent)


@pytest.mark.parametrize("write", WRITES)
async def test_a_write_that_is_applied_despite_a_400_is_reported_and_undone(write):
    town, (tool, arguments) = Town(*START), WRITES[write]
    town.on_write = lambda request, answer: answer(request) and httpx.Response(400)
    async with town.tools() as tools:
        result = await tools.call(tool, **arguments)
        town.on_write = None
        assert (result["ok"], "applied_despite_error" in kinds(result)) == (True, True)
        assert ((await undo(tools, result))["ok"], town.entities) == (True, START)


async def test_an_attribute_that_the_broker_loses_while_it_refuses_the_write_is_restored():
    def lose_and_refuse(request, answer):
        town.on_write = None
        del town.store.entities[ONE]["floor"]
        return httpx.Response(400)

    town = Town(*START)
    town.on_write = lose_and_refuse
    async with town.tools() as tools:
        result = await tools.call("update_entity", entity_id=ONE, attributes={"floor": 5})
        assert "journal" in kinds(result)
        assert ((await undo(tools, result))["ok"], town.entities) == (True, START)


async def test_what_others_wrote_after_a_refusal_is_named_and_left():
    town = Town(*START)
    town.hold_next_write(400)
    async with town.tools() as tools:
        result = await tools.call("update_entity", entity_id=ONE, attributes={"floor": 5})
        town.store.update(ONE, {"floor": prop(9)})
        assert ONE in hint(await undo(tools, result), "changed_by_others")["message"]
    assert town.entities[0]["floor"] == prop(9)


async def test_an_undo_during_the_first_batch_stops_the_change_and_restores_that_batch():
    rooms, results = [room(number) for number in range(1000, 1450)], {}
    arrived, stopped = anyio.Event(), anyio.Event()

    async def slow(request, answer):
        town.on_write = None
        arrived.set()
        await stopped.wait()
        return answer(request)

    async def delete():
        results["delete"] = await tools.call("delete_entities", id=[each["id"] for each in rooms])

    async def release():
        await anyio.sleep(0.5)
        stopped.set()

    town = Town(*rooms)
    town.on_write = slow
    async with town.tools() as tools, town.tools() as replica, anyio.create_task_group() as group:
        group.start_soon(delete)
        await arrived.wait()
        (change,) = await replica.data("list_changes")
        group.start_soon(release)
        undone = await undo(replica, change)
    assert (undone["ok"], undone["data"]["created"], town.entities) == (True, 200, rooms)
    assert [results["delete"]["data"][name] for name in ("deleted", "not_sent")] == [200, 250]


async def test_an_entity_above_the_brokers_largest_request_comes_back_in_pieces_or_is_not_deleted():
    large = room(1, **{name: prop(name * 400_000) for name in "abc"})
    town = Town(large, room(2, a=prop("a" * 1_100_000)))
    town.on_write = lambda request, answer: httpx.Response(413) if len(request.content) > 2**20 else answer(request)
    before = town.entities
    async with town.tools(dialect="orion-ld", max_response_bytes=5_000_000) as tools:
        result = await tools.call("delete_entities", id=[ONE, TWO])
        assert [(each["id"], each["cause"]) for each in result["data"]["failures"]] == [(TWO, "unsupported")]
        assert (await undo(tools, result))["data"]["created"] == 1
    assert town.entities == before


async def test_an_entity_that_is_too_large_to_read_is_named_and_blocks_no_other():
    town = Town(*START, room(3))
    async with town.tools(max_response_bytes=20_000) as tools:
        result = await tools.call("update_entities", type="Room", attributes={"floor": 9})
        town.store.update(TWO, {"photo": prop("x" * 30_000)})
        undone = await undo(tools, result)
    assert [(each["id"], each["kind"]) for each in undone["data"]["failures"]] == [(TWO, "response_too_large")]
    assert [each["floor"]["value"] for each in town.entities] == [1, 9, 3]


@pytest.mark.parametrize("write", WRITES)
async def test_nothing_is_written_on_the_strength_of_a_partial_read(write):
    def warned(request):
        response = usual(request)
        response.headers["NGSILD-Warning"] = '199 broker "A source did not answer"'
        return response

    town, (tool, arguments) = Town(*START), WRITES[write]
    usual, town.answer = town.answer, warned
    async with town.tools() as tools:
        result = await tools.call(tool, **arguments)
    assert (result["ok"], "A source did not answer" in str(result), town.writes) == (False, True, [])


async def test_instances_that_a_list_omits_are_read_one_by_one_and_restored():
    def default_mode(request):
        if "," in request.url.params.get("type", ""):
            return httpx.Response(400)
        response = usual(request)
        if request.method == "GET" and request.url.path.endswith("/entities"):
            return httpx.Response(200, json=[each | {"probe": prop(1)} for each in response.json()])
        return response

    rooms = [room(number, probe=[prop(1), prop(2, datasetId="urn:probe:a")]) for number in (1, 2)]
    town = Town(*rooms)
    usual, town.answer = town.answer, default_mode
    async with town.tools(dialect="orion-ld") as tools:
        assert (await undo(tools, await tools.call("delete_entities", id=[ONE, TWO])))["ok"]
    assert town.entities == rooms
