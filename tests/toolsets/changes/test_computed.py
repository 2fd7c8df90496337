"""update_entities and delete_entities with `sql`. Cases share a server, since its SQL worker is slow to start."""

from copy import deepcopy

from fiware_mcp.toolsets.sql.database import SqlDatabase
from tests.support import hint, point, prop, rel
from tests.writing.support import Town, room

ONE, TWO, THREE = (f"urn:ngsi-ld:Room:{number}" for number in (1, 2, 3))
THEN = "2026-01-01T00:00:00Z"
PERCENT = "SELECT id, fillLevel * 100 AS fillLevel FROM Room WHERE fillLevel <= 1"


async def test_a_correction_is_previewed_confirmed_on_fresh_data_and_undone():
    level = prop(0.25, unitCode="C62", observedAt=THEN, accuracy=prop(0.1))
    town = Town(room(1, fillLevel=level), room(2, fillLevel=prop(0.5, unitCode="C62")), room(3, fillLevel=prop(80)))
    async with town.tools(confirm_writes="bulk") as tools:
        stale = await tools.call("update_entities", sql=PERCENT)
        assert (stale["data"]["counts"]["update"], town.writes) == (2, [])
        town.store.update(TWO, {"fillLevel": prop(0.75, unitCode="C62")})
        start, first = deepcopy(town.entities), await tools.retry(hint(stale, "confirm"))
        assert [(each["id"], each["cause"]) for each in first["data"]["failures"]] == [(TWO, "changed_meanwhile")]
        rest = await tools.retry(hint(await tools.retry(hint(first, "left_alone")), "confirm"))
        assert [each["fillLevel"] for each in town.entities] == [
            level | {"value": 25},
            prop(75, unitCode="C62"),
            prop(80),
        ]
        for done in (first, rest):
            await tools.retry(hint(await tools.call("undo_change", change_id=done["change_id"]), "confirm"))
        assert town.entities == start

        town.store.update(ONE, {"floor": prop(7)})
        asked = await tools.call("delete_entities", sql="SELECT a.id FROM Room a, Room b WHERE a.floor < 7")
        deleted = await tools.retry(hint(asked, "confirm"))
        assert (deleted["data"]["deleted"], [each["id"] for each in town.entities]) == (2, [ONE])
        await tools.retry(hint(await tools.call("undo_change", change_id=deleted["change_id"]), "confirm"))
        assert town.entities[1:] == start[1:]


async def test_an_attribute_keeps_its_kind_and_its_other_instances():
    spare = prop(5, datasetId="urn:d:spare")
    built = prop({"@type": "DateTime", "@value": THEN})
    first = room(1, near=rel(TWO, by=prop("door")), location=point(7, 50), volts=[prop(1), spare], built=built)
    first |= {"address": prop({"city": "Bonn", "zip": "1"}), "amps": spare}
    town = Town(first, room(2, volts=[spare, prop(6, datasetId="urn:d:other")]))
    async with town.tools() as tools:
        await tools.data(
            "update_entities",
            sql=f"""SELECT id, '{THREE}' AS near, ST_Point(8, 51) AS location, volts + 1 AS VOLTS, amps * 2 AS amps,
            built + INTERVAL 1 DAY AS built, {{city: 'Köln'}} AS address, temperature AS earlier,
            temperature + 273 AS temperature, 'KEL' AS "temperature.unitCode", NULL AS floor
            FROM Room WHERE floor = 1""",
            timezone="Europe/Berlin",
        )
        assert town.entities[0] == first | {
            "near": rel(THREE, by=prop("door")),
            "location": point(8, 51),
            "volts": [prop(2), spare],
            "amps": spare | {"value": 10},
            "built": prop({"@type": "DateTime", "@value": "2026-01-02T00:00:00Z"}),
            "address": prop({"city": "Köln"}),
            "earlier": prop(21, unitCode="CEL"),
            "temperature": prop(294, unitCode="KEL"),
        }
        unclear = await tools.call("update_entities", sql="SELECT id, 9 AS volts FROM Room")
        assert (unclear["data"]["updated"], [each["id"] for each in unclear["data"]["failures"]]) == (1, [TWO])

        # Someone writes between the statement's reading and the planning.
        answer = town.answer

        def meanwhile(request):
            if "id" in request.url.params:
                town.store.update(TWO, {"floor": prop(50)})
            return answer(request)

        town.answer = meanwhile
        raced = await tools.call("update_entities", sql="SELECT id, floor + 1 AS floor FROM Room")
        assert [each["cause"] for each in raced["data"]["failures"]] == ["changed_meanwhile"]
        assert [each["floor"]["value"] for each in town.entities] == [2, 50]


async def test_a_statement_that_does_not_say_what_to_write_is_refused():
    town = Town(room(1), room(2))
    async with town.tools() as tools:
        for tool, arguments, told in (
            ("update_entities", {"sql": "SELECT floor FROM Room"}, "a column named id"),
            ("update_entities", {"sql": "SELECT id FROM Room"}, "only id"),
            ("update_entities", {"sql": "SELECT id, floor * 2 FROM Room"}, "Name it with AS"),
            ("update_entities", {"sql": "SELECT id, 'Hall' AS type FROM Room"}, "not an attribute"),
            ("update_entities", {"sql": "SELECT id, floor, floor FROM Room"}, "two columns for floor"),
            ("update_entities", {"sql": "SELECT id, floor, 2 AS FLOOR FROM Room"}, "two columns"),
            ("update_entities", {"sql": "SELECT a.id, b.id FROM Room a JOIN Room b USING (floor)"}, "two columns"),
            ("update_entities", {"sql": "SELECT a.id, b.floor FROM Room a, Room b"}, "several rows"),
            ("update_entities", {"sql": "SELECT 'urn:x:9' AS id, 1 AS floor"}, "no entity"),
            ("update_entities", {"sql": "SELECT 'urn:x:' || i AS id, 1 AS a FROM range(10001) t(i)"}, "at most 10,000"),
            ("update_entities", {"sql": "SELECT id, floor FROM Room", "type": "Room"}, "Leave out"),
            ("update_entities", {"type": "Room", "attributes": {"a": 1}, "attrs": ["a"]}, "belongs to sql"),
            ("update_entities", {"type": "Room"}, "what to set"),
            ("delete_entities", {"sql": "SELECT NULL AS id FROM Room"}, "Row 1"),
            ("delete_entities", {"sql": "SELECT id FROM Room", "id": [ONE]}, "either id or sql"),
            ("delete_entities", {}, "either id or sql"),
        ):
            assert told in (await tools.call(tool, **arguments))["error"]["message"], arguments
        hint(await tools.call("delete_entities", sql="SELECT id FROM Room WHERE floor > 9"), "nothing_selected")
    async with town.tools(max_scan=1) as tools:
        assert "read whole" in (await tools.call("delete_entities", sql="SELECT id FROM Room"))["error"]["message"]
    async with town.tools(enable_deletes=False) as tools:
        assert (await tools.call("delete_entities", sql="SELECT id FROM Room"))["error"]["kind"] == "forbidden"
    assert town.writes == []


async def test_a_reading_that_arrives_after_the_statement_is_not_overwritten(monkeypatch):
    """Another call refreshes the shared snapshot meanwhile, which must not count as what the statement saw."""
    town, run = Town(room(1, level=prop(10))), SqlDatabase.run

    async def run_beside_a_sensor(database, statement, **options):
        table = await run(database, statement, **options)
        town.store.update(ONE, {"level": prop(500)})
        await run(database, statement)
        return table

    monkeypatch.setattr(SqlDatabase, "run", run_beside_a_sensor)
    async with town.tools() as tools:
        result = await tools.call("update_entities", sql="SELECT id, level + 1 AS level FROM Room")
    assert (result["ok"], town.entities[0]["level"]["value"]) == (False, 500)
