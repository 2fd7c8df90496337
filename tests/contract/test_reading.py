"""Reading entities, by id and a page at a time."""

import pytest

from tests.support import ids, point, prop, rel

CONTEXT = "campus"
HALL = "urn:ngsi-ld:Building:hall"
ODD_ID = "https://campus.example/rooms/7#east"
ROOMS = [
    {
        "id": f"urn:ngsi-ld:Room:{number}",
        "type": "Room",
        "name": prop(f"Room {number}"),
        "temperature": prop(18.5 + number, unitCode="CEL", observedAt="2026-06-15T11:00:00.000Z"),
        "category": {"type": "VocabProperty", "vocab": "lab"},
        "inBuilding": rel(HALL),
    }
    for number in range(1, 6)
]
ENTITIES = [*ROOMS, {"id": HALL, "type": "Building", "location": point(7.1, 50.7)}, {"id": ODD_ID, "type": "Sensor"}]
FIRST = ROOMS[0]["id"]


async def test_an_entity_reads_as_it_was_stored(tools):
    entity = await tools.data("get_entity", entity_id=FIRST)
    assert entity.pop("@context")
    assert entity["temperature"].pop("observedAt") in ("2026-06-15T11:00:00.000Z", "2026-06-15T11:00:00Z")
    assert entity == {**ROOMS[0], "temperature": prop(19.5, unitCode="CEL")}


async def test_an_id_with_a_slash_and_a_hash_is_read(tools):
    assert (await tools.data("get_entity", entity_id=ODD_ID))["id"] == ODD_ID
    assert ids(await tools.call("query_entities", id=[ODD_ID])) == [ODD_ID]


async def test_a_missing_entity_is_not_found(tools):
    result = await tools.call("get_entity", entity_id="urn:ngsi-ld:Room:none")
    assert (result["ok"], result["status"], result["error"]["cause"]) == (False, 404, "not_found")


async def test_key_values_work_with_system_times(tools):
    entity = await tools.data("get_entity", entity_id=FIRST, representation="keyValues", sys_attrs=True)
    assert (entity["temperature"], entity["inBuilding"]) == (19.5, HALL)
    assert {"createdAt", "modifiedAt"} <= entity.keys()


async def test_a_table_has_columns_units_and_rows(tools):
    table = await tools.data("query_entities", id=[FIRST], attrs=["temperature"], representation="table")
    assert table == {
        "columns": ["id", "type", "temperature"],
        "units": {"temperature": "CEL"},
        "rows": [[FIRST, "Room", 19.5]],
    }


async def test_types_and_attributes_may_be_full_iris(tools):
    rooms = await tools.data(
        "query_entities", type="https://campus.example/ns#Room", attrs=["https://campus.example/ns#name"]
    )
    assert sorted(room["name"]["value"] for room in rooms) == [f"Room {number}" for number in range(1, 6)]
    assert not any("temperature" in room for room in rooms)


async def test_pages_hold_every_entity_once(tools):
    seen, offset, more = [], 0, []
    while offset is not None:
        result = await tools.call("query_entities", type="Room", limit=2, offset=offset)
        assert result["pagination"]["total"] == 5
        seen += ids(result)
        more.append(result["pagination"]["has_more"])
        offset = result["pagination"]["next_offset"]
    assert sorted(seen) == [room["id"] for room in ROOMS]
    assert more == [True, True, False]


async def test_an_empty_query_is_a_success(tools):
    result = await tools.call("query_entities", type="Room", q="temperature>99")
    assert (result["ok"], result["data"], result["error"]) == (True, [], None)
    assert (result["pagination"]["total"], result["pagination"]["next_offset"]) == (0, None)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_both_protocol_versions_get_the_same_answer(connect, mode):
    tools = await connect(client={"mode": mode})
    assert tools.client.protocol_version == {"auto": "2026-07-28", "legacy": "2025-11-25"}[mode]
    assert ids(await tools.call("query_entities", type="Building")) == [HALL]
