"""rename_attribute and delete_attributes on a selection. tests/contract/test_changes.py has the real brokers."""

from datetime import timedelta

import httpx
import pytest

from fiware_mcp.ngsi import times
from tests.support import hint, prop, rel
from tests.writing.support import Town, kinds, room, undo

ONE, TWO = room(1)["id"], room(2)["id"]
RENAME = {"type": "Room", "old": "temperature", "new": "heat"}
READ = prop(21, unitCode="CEL", observedAt="2026-03-01T12:00:00Z", by=rel("urn:x:1", since=prop(2020)))
NEWER = prop(30, unitCode="CEL", observedAt="2026-03-01T12:01:00Z")


def renamed(entity):
    return {"heat" if name == "temperature" else name: member for name, member in entity.items()}


async def test_every_instance_moves_in_one_change_that_can_be_undone():
    start = [room(1, temperature=[READ, prop(70, datasetId="urn:d:2")]), room(2), {"id": "urn:x:3", "type": "Room"}]
    town = Town(*start)
    async with town.tools() as tools:
        result = await tools.call("rename_attribute", **RENAME)
        assert (result["data"]["updated"], result["data"]["unchanged"]) == (2, 1)
        assert town.entities == list(map(renamed, start))
        assert ((await undo(tools, result))["ok"], town.entities) == (True, start)


@pytest.mark.parametrize("when", ["previewed", "copied"])
async def test_the_newest_reading_is_carried_and_is_what_an_undo_restores(when):
    def sensor(request, answer):
        town.on_write = None
        town.store.update(ONE, {"temperature": NEWER})
        return answer(request)

    town = Town(room(1, temperature=READ))
    async with town.tools(confirm_writes="bulk") as tools:
        asked = await tools.call("rename_attribute", **RENAME)
        if when == "previewed":
            town.store.update(ONE, {"temperature": NEWER})
        else:
            town.on_write = sensor
        done = await tools.retry(hint(asked, "confirm"))
        assert (done["ok"], town.entities) == (True, [renamed(room(1, temperature=NEWER))])
        await tools.retry(hint(await undo(tools, done), "confirm"))
    assert town.entities == [room(1, temperature=NEWER)]


async def test_a_reading_under_the_old_name_after_the_move_is_kept_and_pointed_out():
    def sensor(request, answer):
        reply = answer(request)
        if request.method == "DELETE":
            town.store.update(ONE, {"temperature": NEWER})
        return reply

    town = Town(room(1, temperature=READ))
    town.on_write = sensor
    async with town.tools() as tools:
        result = await tools.call("rename_attribute", **RENAME)
        assert (result["ok"], "old_name_written" in kinds(result)) == (True, True)
        assert (await undo(tools, result))["error"]["cause"] == "changed_meanwhile"
    assert town.entities == [room(1, temperature=NEWER, heat=READ)]


async def test_the_preview_says_to_move_the_writers_first_if_the_old_name_is_in_use(monkeypatch):
    async def warnings():
        result = await tools.call("rename_attribute", **RENAME)
        assert result["error"]["kind"] == "confirmation_required"
        return [each["message"] for each in result["hints"] if "can be lost" in each["message"]]

    town, later = Town(room(1), room(2), room(3)), times.now() + timedelta(days=2)
    monkeypatch.setattr(times, "now", lambda: later)
    async with town.tools(confirm_writes="bulk") as tools:
        town.store.update(TWO, {"floor": prop(9)})
        assert await warnings() == []
        town.store.update(ONE, {"temperature": prop(22)})
        [warning] = await warnings()
    assert "on 1 entity in the last 24 hours" in warning
    assert "move them to heat" in warning


@pytest.mark.parametrize("status", [204, 400, 503])
async def test_the_old_name_stays_unless_the_new_one_reads_back(status):
    town = Town(room(1))
    town.hold_next_write(status)
    async with town.tools() as tools:
        assert not (await tools.call("rename_attribute", **RENAME))["ok"]
    assert (town.entities, len(town.writes)) == ([room(1)], 1)


async def test_a_rename_that_was_cut_off_is_finished_by_the_next_and_none_overwrites():
    town = Town(room(1), room(2, heat=prop(5)))
    town.on_write = lambda request, answer: httpx.Response(503) if request.method == "DELETE" else answer(request)
    async with town.tools() as tools:
        assert (await tools.call("rename_attribute", **RENAME))["data"]["updated"] == 0
        town.on_write = None
        result = await tools.call("rename_attribute", **RENAME)
    assert [(each["id"], each["cause"]) for each in result["data"]["failures"]] == [(TWO, "already_exists")]
    assert town.entities == [renamed(room(1)), room(2, heat=prop(5))]


@pytest.mark.parametrize(
    ("arguments", "settings", "told"),
    [
        ({"type": None}, {}, "which entities"),
        ({"new": "temperature"}, {}, "same name"),
        ({"new": "type"}, {}, "reserves"),
        ({"new": "air temperature"}, {}, "legal name"),
        ({"old": "id"}, {}, "not an attribute"),
        ({"new": "location"}, {}, "GeoProperty"),
        ({}, {"writable_types": ["Door"]}, "writable"),
        ({"new": "https://x.example/heat"}, {"writable_types": ["Door"]}, "writable"),
        ({"new": "floor"}, {"hidden_attributes": ["floor"]}, "hides"),
    ],
)
async def test_a_rename_that_cannot_be_is_refused_with_its_reason(arguments, settings, told):
    town = Town(room(1))
    async with town.tools(**settings) as tools:
        result = await tools.call("rename_attribute", **{k: v for k, v in (RENAME | arguments).items() if v})
    assert (told in result["error"]["message"], town.writes) == (True, [])


async def test_attributes_are_deleted_from_a_selection_whose_entities_need_not_have_them():
    town = Town(room(1, note=prop("a")), room(2), room(3, note=prop("c")))
    async with town.tools() as tools:
        assert "which entities" in (await tools.call("delete_attributes", attrs=["note"]))["error"]["message"]
        done = await tools.data("delete_attributes", type="Room", q="floor<3", attrs=["note"])
    assert (done["updated"], done["unchanged"], town.entities) == (1, 1, [room(1), room(2), room(3, note=prop("c"))])
