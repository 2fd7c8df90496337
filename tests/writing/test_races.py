"""Writes that meet other writes."""

import time
from types import SimpleNamespace

import anyio
import pytest

from fiware_mcp.writing import locks
from fiware_mcp.writing.entities import verify
from tests.support import hint, prop
from tests.writing.support import Town, room, undo

ONE = room(1)["id"]
ROOMS = [room(number) for number in range(1000, 1210)]
LAST = ROOMS[-1]["id"]


async def unhurried(request, answer):
    await anyio.sleep(0.01)
    return answer(request)


async def test_parallel_merges_through_two_replicas_keep_each_others_members(state_url):
    async def merge(tools, number):
        attributes = {"config": {f"m{number}": number}}
        if number % 3:
            await tools.data("update_entity", entity_id=ONE, attributes=attributes, merge=True)
        else:
            await tools.data("update_entities", type="Room", attributes=attributes, merge=True)

    town = Town(room(1, config=prop({})))
    town.on_write = unhurried
    async with (
        town.tools(state_url=state_url) as one,
        town.tools(state_url=state_url) as other,
        anyio.create_task_group() as group,
    ):
        for number in range(12):
            group.start_soon(merge, (one, other)[number % 2], number)
    assert town.entities[0]["config"]["value"] == {f"m{number}": number for number in range(12)}


async def test_a_lock_outlasts_its_lease_while_its_holder_lives_and_a_writer_does_not_wait_for_ever(monkeypatch):
    async def hang(request, answer):
        town.on_write, started = None, time.monotonic()
        results.append(await tools.call("update_entity", entity_id=ONE, attributes={"floor": 3}))
        results.append(time.monotonic() - started > 2 * locks.LEASE_SECONDS)
        return answer(request)

    monkeypatch.setattr(locks, "LEASE_SECONDS", 0.8)
    monkeypatch.setattr(locks, "WAIT_SECONDS", 1.7)
    town, results = Town(room(1)), []
    town.on_write = hang
    async with town.tools() as tools:
        await tools.data("update_entity", entity_id=ONE, attributes={"floor": 2})
    assert (results[0]["error"]["kind"], results[1], town.entities[0]["floor"]) == ("conflict", True, prop(2))


@pytest.mark.parametrize("attributes", [{"floor": 0}, {"name": "Lab"}], ids=["replaced", "added"])
@pytest.mark.parametrize("dialect", ["orion-ld", "scorpio", "antares", "stellio", "standard"])
async def test_an_update_does_not_bring_back_an_entity_that_was_just_deleted(dialect, attributes):
    def deleted_first(request, answer):
        town.store.entities.pop(ONE, None)
        return answer(request)

    town = Town(room(1), room(2))
    town.on_write = deleted_first
    async with town.tools(dialect=dialect) as tools:
        result = await tools.call("update_entities", id=[ONE, room(2)["id"]], attributes=attributes)
    assert ([each["id"] for each in town.entities], result["data"]["failures"][0]["id"]) == ([room(2)["id"]], ONE)


@pytest.mark.parametrize("confirmed", [False, True])
async def test_what_is_written_during_a_long_change_is_not_lost(confirmed):
    def sensor(request, answer):
        town.on_write = None
        town.store.update(LAST, {"floor": prop(-1)})
        return answer(request)

    town = Town(*ROOMS)
    town.on_write = sensor
    async with town.tools(dialect="antares", confirm_writes="bulk" if confirmed else "none") as tools:
        result = await tools.call("update_entities", type="Room", attributes={"floor": 0})
        if confirmed:
            result = await tools.retry(hint(result, "confirm"))
            assert [(each["id"], each["cause"]) for each in result["data"]["failures"]] == [(LAST, "changed_meanwhile")]
        else:
            assert (result["ok"], (await undo(tools, result))["ok"]) == (True, True)
    assert town.entities[-1]["floor"] == prop(-1)


async def test_a_write_that_a_sensors_batch_takes_back_after_it_has_shown_is_made_again(monkeypatch):
    async def end_of_batch(seconds):
        """The batch began before our write. It ends as soon as any time passes, and puts the old floor back."""
        if under_way:
            town.store.update(ONE, under_way.pop())

    town, under_way = Town(room(1)), [{"floor": prop(1), "temperature": prop(31)}]
    monkeypatch.setattr(verify, "anyio", SimpleNamespace(sleep=end_of_batch))
    async with town.tools(dialect="orion-ld") as tools:
        await tools.data("update_entity", entity_id=ONE, attributes={"floor": 0})
    await end_of_batch(0)
    assert town.entities == [room(1, floor=prop(0), temperature=prop(31))]
