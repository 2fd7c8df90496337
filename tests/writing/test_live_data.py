"""A confirmation covers the previewed entities and the operation, whatever else is written meanwhile."""

import pytest

from tests.support import hint, prop
from tests.writing.support import Town, kinds, room

ONE, TWO, THREE, FOUR = (room(number)["id"] for number in (1, 2, 3, 4))
NOON = "2026-03-01T12:00:00Z"
ASKING = {"confirm_writes": "bulk"}


def values(town, name):
    return [each.get(name, {}).get("value") for each in town.entities]


def left(result):
    return [each["id"] for each in result["data"]["failures"] if each["cause"] == "changed_meanwhile"]


async def confirm(tools, asked):
    return await tools.retry(hint(asked, "confirm"))


async def test_only_what_was_previewed_and_still_matches_is_written():
    town = Town(room(1), room(2), room(3))
    async with town.tools(**ASKING) as tools:
        asked = await tools.call("update_entities", type="Room", q="temperature>20", attributes={"floor": 0})
        town.store.update(ONE, {"temperature": prop(25)})
        town.store.update(TWO, {"temperature": prop(15)})
        town.store.create(room(4))
        done = await confirm(tools, asked)
    assert (values(town, "floor"), left(done), done["data"]["updated"]) == ([0, 2, 0, 4], [TWO], 2)
    assert FOUR in hint(done, "not_previewed")["message"]


async def test_the_retry_covers_just_those_left_alone_however_many_they_are():
    town = Town(*map(room, range(1000, 1250)))
    async with town.tools(**ASKING) as tools:
        asked = await tools.call("update_entities", sql="SELECT id, temperature * 2 AS temperature FROM Room")
        for entity in town.entities[:220]:
            town.store.update(entity["id"], {"temperature": prop(5)})
        first = await confirm(tools, asked)
        assert (first["data"]["updated"], first["data"]["failed"]) == (30, 220)
        rest = await confirm(tools, await tools.retry(hint(first, "left_alone")))
        unknown = await tools.call("update_entities", type="Room", attributes={"floor": 0}, retry_of="0" * 32)
    assert (rest["ok"], values(town, "temperature")) == (True, [10] * 220 + [42] * 30)
    assert unknown["error"]["cause"] == "not_found"


async def test_an_entity_that_the_preview_did_not_mean_to_write_is_not_written():
    town = Town(room(1), room(2, floor=prop(0)))
    async with town.tools(**ASKING) as tools:
        entities = [{"id": each, "type": "Room", "floor": 0} for each in (ONE, TWO, THREE)]
        asked = await tools.call("upsert_entities", entities=entities)
        town.store.update(TWO, {"floor": prop(9)})
        town.store.create(room(3))
        assert left(await confirm(tools, asked)) == [TWO, THREE]
    assert values(town, "floor") == [0, 9, 3]


async def test_a_corrected_unit_keeps_the_readings_that_came_after_the_preview_and_after_the_statement():
    def sensor(request, answer):
        town.store.update(town.entities[-1]["id"], {"temperature": prop(71, unitCode="CEL", observedAt=NOON)})
        return answer(request)

    town = Town(*map(room, range(1000, 1201)))
    async with town.tools(**ASKING, dialect="antares") as tools:
        asked = await tools.call("update_entities", sql="""SELECT id, 'FAH' AS "temperature.unitCode" FROM Room""")
        town.store.update(town.entities[0]["id"], {"temperature": prop(70, unitCode="CEL", observedAt=NOON)})
        town.on_write = lambda request, answer: setattr(town, "on_write", None) or sensor(request, answer)
        assert (await confirm(tools, asked))["ok"]
    ends = [town.entities[at]["temperature"] for at in (0, -1)]
    assert ends == [prop(value, unitCode="FAH", observedAt=NOON) for value in (70, 71)]


@pytest.mark.parametrize(
    "arguments",
    [
        {"q": "temperature>20", "attributes": {"floor": 0}},
        {"sql": "SELECT id, 0 AS floor FROM Room WHERE temperature>20"},
    ],
    ids=["filter", "sql"],
)
async def test_an_entity_that_stops_matching_before_its_turn_is_left_alone(arguments):
    def sensor(request, answer):
        town.on_write = None
        town.store.update(last, {"temperature": prop(15)})
        return answer(request)

    town = Town(*map(room, range(1000, 1201)))
    town.on_write, last = sensor, town.entities[-1]["id"]
    async with town.tools(dialect="antares") as tools:
        assert left(await tools.call("update_entities", **arguments)) == [last]
    assert values(town, "floor") == [0] * 200 + [1200]


async def test_a_confirmed_undo_leaves_an_entity_that_was_written_after_its_preview():
    town = Town(room(1), room(2))
    async with town.tools(**ASKING) as tools:
        done = await confirm(tools, await tools.call("update_entities", type="Room", attributes={"floor": 0}))
        asked = await tools.call("undo_change", change_id=done["change_id"])
        town.store.update(TWO, {"floor": prop(9)})
        undone = await confirm(tools, asked)
    assert (left(undone), values(town, "floor"), "left_alone" in kinds(undone)) == ([TWO], [1, 9], False)


@pytest.mark.parametrize("dialect", ["orion-ld", "scorpio"])
async def test_no_update_goes_in_a_batch_that_would_store_other_attributes_again(dialect):
    town = Town(room(1), room(2))
    async with town.tools(dialect=dialect) as tools:
        await tools.data("update_entities", type="Room", attributes={"floor": 0})
    assert [request.method for request in town.writes if "query" not in request.url.path] == ["PATCH", "PATCH"]


@pytest.mark.parametrize(("theirs", "stays"), [({}, 0), ({"floor": prop(7)}, 7)], ids=["other", "same"])
async def test_a_write_that_a_sensors_batch_took_back_is_sent_again_but_never_over_theirs(theirs, stays):
    def overtaken(request, answer):
        town.on_write, reply = None, answer(request)
        town.store.update(ONE, {"floor": prop(1), "temperature": prop(30)} | theirs)
        return reply

    town = Town(room(1))
    town.on_write = overtaken
    async with town.tools() as tools:
        result = await tools.call("update_entities", type="Room", attributes={"floor": 0})
    assert (result["ok"], values(town, "floor"), values(town, "temperature")) == (not theirs, [stays], [30])


@pytest.mark.parametrize(
    ("written", "merge", "result"),
    [
        (22, {}, prop(22, unitCode="CEL")),
        (prop(72, unitCode="FAH"), {}, prop(72, unitCode="FAH")),
        (22, {"merge": False}, prop(22)),
        (22, {"merge": True}, prop(22, unitCode="CEL", observedAt=NOON)),
    ],
)
async def test_every_update_keeps_the_unit_unless_it_is_told_otherwise(written, merge, result):
    town = Town(*(room(number, temperature=prop(21, unitCode="CEL", observedAt=NOON)) for number in (1, 2, 3)))
    async with town.tools() as tools:
        await tools.data("update_entity", entity_id=ONE, attributes={"temperature": written}, **merge)
        await tools.data("update_entities", id=[TWO], attributes={"temperature": written}, **merge)
        await tools.data("upsert_entities", entities=[{"id": THREE, "type": "Room", "temperature": written}], **merge)
    assert [each["temperature"] for each in town.entities] == [result] * 3
