"""Bulk writes, their confirmation, the journal and undo."""

import pytest
from mcp.types import ElicitResult

from fiware_mcp.ngsi.writing.differences import datasets, differences
from tests.support import hint, point, prop, rel

CONTEXT = "campus"
SETTINGS = {"enable_writes": True, "enable_deletes": True, "confirm_writes": "none"}
WARM = prop(21, unitCode="CEL", accuracy=prop(0.5))
ROOMS = [
    {"id": f"urn:ngsi-ld:Room:c{number}", "type": "Room", "temperature": WARM, "floor": prop(number)}
    for number in (1, 2, 3)
]
IDS = ONE, TWO, THREE = [room["id"] for room in ROOMS]
NEW, ABSENT = "urn:ngsi-ld:Room:c4", "urn:ngsi-ld:Room:c9"
ENTITIES = [{"id": "urn:ngsi-ld:Building:c", "type": "Building"}]
PROBES = [prop(1), prop(2, datasetId="urn:probe:a", unitCode="CEL"), prop(3, datasetId="urn:probe:b")]
HEAT = {"type": "Room", "attributes": {"temperature": 30}}


@pytest.fixture
def rooms(store, stored):
    """Seeds the rooms. `await rooms()` reads them again."""
    store.seed(ROOMS, CONTEXT)
    store.own(NEW)

    async def read():
        return [await stored(each, CONTEXT) for each in IDS]

    return read


def counts(result):
    return {name: number for name, number in result["data"].items() if number and isinstance(number, int)}


async def undo(tools, result, **more):
    return await tools.call("undo_change", change_id=result["change_id"], **more)


async def test_an_upsert_replaces_adds_and_creates_and_its_undo_needs_no_deletes(connect, rooms, stored):
    tools = await connect(enable_deletes=False)
    edits = [{"id": each, "type": "Room", "temperature": 5, "name": "Lab"} for each in (ONE, TWO, NEW)]
    result = await tools.call("upsert_entities", entities=[*edits, ROOMS[2]])
    assert (result["ok"], counts(result)) == (True, {"created": 1, "updated": 2, "unchanged": 1})
    edited = {"temperature": prop(5, unitCode="CEL"), "name": prop("Lab")}
    assert await rooms() == [ROOMS[0] | edited, ROOMS[1] | edited, ROOMS[2]]
    assert counts(await undo(tools, result)) == {"updated": 2, "deleted": 1}
    assert (await rooms(), await stored(NEW)) == (ROOMS, None)
    assert counts(await undo(tools, result)) == {"unchanged": 3}
    listed = await tools.data("list_changes")
    assert [(each["tool"], each["status"]) for each in listed] == [
        ("undo_change", "applied"),
        ("upsert_entities", "undone"),
    ]


async def test_a_selection_is_updated_and_other_sensors_do_not_block_the_undo(tools, rooms):
    result = await tools.call("update_entities", **HEAT, q="floor>1", merge=True)
    assert [room["temperature"] for room in await rooms()] == [WARM, WARM | {"value": 30}, WARM | {"value": 30}]
    await tools.data("update_entity", entity_id=TWO, attributes={"floor": 7})
    assert counts(await undo(tools, result)) == {"updated": 2}
    assert await rooms() == [ROOMS[0], ROOMS[1] | {"floor": prop(7)}, ROOMS[2]]


async def test_more_entities_than_a_brokers_default_page_are_written_and_restored(tools, store):
    sensors = [{"id": f"urn:ngsi-ld:Sensor:c{number}", "type": "Sensor", "floor": 1} for number in range(10, 35)]
    store.own(*(sensor["id"] for sensor in sensors))
    created = await tools.call("upsert_entities", entities=sensors)
    moved = await tools.call("update_entities", type="Sensor", attributes={"floor": 2})
    results = [created, moved, await undo(tools, moved), await undo(tools, created)]
    assert list(map(counts, results)) == [{"created": 25}, {"updated": 25}, {"updated": 25}, {"deleted": 25}]


async def test_an_undo_refuses_to_overwrite_a_later_write(tools, rooms):
    result = await tools.call("update_entities", **HEAT)
    await tools.data("update_entity", entity_id=TWO, attributes={"temperature": 31})
    refusal = await undo(tools, result)
    assert (refusal["error"]["cause"], refusal["data"]["failures"][0]["id"]) == ("changed_meanwhile", TWO)
    assert [room["temperature"]["value"] for room in await rooms()] == [30, 31, 30]
    assert counts(await tools.retry(hint(refusal, "skip_changed"))) == {"updated": 2, "failed": 1}
    assert [room["temperature"]["value"] for room in await rooms()] == [21, 31, 21]


async def test_a_deletion_reports_by_id_and_is_undone_under_the_same_iris(connect, tools, store, rooms):
    result = await tools.call("delete_entities", id=[ONE, ABSENT, TWO])
    assert (result["error"]["kind"], counts(result)) == ("partial_update", {"deleted": 2, "failed": 1})
    assert [(each["id"], each["cause"]) for each in result["data"]["failures"]] == [(ABSENT, "not_found")]
    stripped = await tools.call("delete_attributes", id=[THREE], attrs=["temperature"])
    assert await rooms() == [None, None, {"id": THREE, "type": "Room", "floor": prop(3)}]
    without_context = await connect(context_url=None, context_urls=[store.context(CONTEXT)])
    assert [(await undo(without_context, each))["ok"] for each in (result, stripped)] == [True, True]
    assert await rooms() == ROOMS


async def test_instances_survive_batches_deletion_and_undo(tools, store, stored):
    async def instances():
        found = [(await stored(each, CONTEXT)).get("temperature", []) for each in (ONE, TWO)]
        return [sorted(each, key=lambda instance: instance.get("datasetId", "")) for each in found]

    store.own(ONE, TWO)
    await tools.data("upsert_entities", entities=[room | {"temperature": PROBES} for room in ROOMS[:2]])
    assert (await undo(tools, await tools.call("delete_entities", id=[ONE, TWO])))["ok"]
    assert await instances() == [PROBES, PROBES]
    for tool, arguments, left in [
        ("delete_attributes", {"attrs": ["temperature"]}, 0),
        ("update_entities", {"attributes": {"temperature": prop(4, datasetId="urn:probe:c")}}, 4),
    ]:
        result = await tools.call(tool, id=[ONE, TWO], **arguments)
        if (await tools.data("get_broker_info"))["broker"]["name"] == "orion-ld":
            assert result["error"]["cause"] == "unsupported"
        else:
            assert [len(each) for each in await instances()] == [left, left]
            assert (await undo(tools, result))["ok"]
        assert await instances() == [PROBES, PROBES]


async def test_instances_of_any_kind_are_deleted_and_restored(tools, store, stored):
    places = [point(1.5, 2.5), point(3.5, 4.5) | {"datasetId": "urn:probe:a"}]
    owners = [rel("urn:a:1"), rel("urn:a:2", datasetId="urn:probe:a")]
    store.seed([ROOMS[0] | {"area": places, "owner": owners}], CONTEXT)
    before = await stored(ONE, CONTEXT)
    result = await tools.call("delete_attributes", id=[ONE], attrs=["area", "owner"])
    if (await tools.data("get_broker_info"))["broker"]["name"] == "orion-ld":
        assert result["error"]["cause"] == "unsupported"
    else:
        assert (result["ok"], await stored(ONE, CONTEXT)) == (True, ROOMS[0])
        assert (await undo(tools, result))["ok"]
    after = await stored(ONE, CONTEXT)
    for each in (entity[name] for entity in (before, after) for name in ("area", "owner")):
        each.sort(key=lambda instance: instance.get("datasetId", ""))
    assert after == before


async def test_a_token_runs_the_previewed_change_once(connect, rooms):
    tools, replica = await connect(confirm_writes="bulk"), await connect(confirm_writes="bulk")
    asked = await tools.call("update_entities", **HEAT)
    assert (asked["error"]["kind"], asked["data"]["counts"]["update"]) == ("confirmation_required", 3)
    other = await tools.call("update_entities", **HEAT, merge=True, confirm=asked["data"]["confirm"])
    assert (other["error"]["kind"], await rooms(), await tools.data("list_changes")) == ("conflict", ROOMS, [])
    await tools.data("update_entity", entity_id=TWO, attributes={"floor": 7})
    assert counts(await replica.retry(hint(asked, "confirm"))) == {"updated": 3}
    assert (counts(await tools.retry(hint(asked, "confirm"))), tools.sent or []) == ({"updated": 3}, [])


async def test_a_token_leaves_alone_what_has_changed_since_the_preview(connect, rooms):
    tools = await connect(confirm_writes="bulk")
    asked = await tools.call("update_entities", **HEAT)
    await tools.data("update_entity", entity_id=TWO, attributes={"temperature": 0})
    done = await tools.retry(hint(asked, "confirm"))
    assert [(each["id"], each["cause"]) for each in done["data"]["failures"]] == [(TWO, "changed_meanwhile")]
    assert [room["temperature"]["value"] for room in await rooms()] == [30, 0, 30]
    assert counts(await tools.retry(hint(await tools.retry(hint(done, "left_alone")), "confirm"))) == {"updated": 1}


async def test_a_rename_moves_all_of_an_attribute_and_is_undone(tools, store, stored):
    read = WARM | {"observedAt": "2026-03-01T08:15:00.123Z", "inRoom": rel(TWO)}
    store.seed([ROOMS[0] | {"temperature": read}, ROOMS[1] | {"temperature": PROBES}], CONTEXT)
    start = [await stored(each, CONTEXT) for each in (ONE, TWO)]
    is_orion = (await tools.data("get_broker_info"))["broker"]["name"] == "orion-ld"
    for entity, refused in zip(start, (False, is_orion), strict=True):
        result = await tools.call("rename_attribute", id=[entity["id"]], old="temperature", new="name")
        if refused:
            assert result["error"]["cause"] == "unsupported"
        else:
            now = await stored(entity["id"], CONTEXT)
            assert (result["ok"], "temperature" in now) == (True, False)
            assert datasets(now, "name") == datasets(entity, "temperature")
            assert (await undo(tools, result))["ok"]
        assert not any(differences(entity, await stored(entity["id"], CONTEXT)))


async def test_a_rename_to_an_iri_mends_a_name_of_the_wrong_context(tools, store, stored):
    store.seed([{"id": ONE, "type": "Room", "temperature": prop(21, unitCode="CEL")}])
    start, iri = await stored(ONE), "https://campus.example/ns#temperature"
    result = await tools.call("rename_attribute", id=[ONE], old="temperature", new=iri)
    if (await tools.data("get_broker_info"))["broker"]["name"] == "stellio":
        assert result["error"]["cause"] == "unsupported"
    else:
        assert (result["ok"], await stored(ONE)) == (True, {"id": ONE, "type": "Room", iri: start["temperature"]})
        assert (await undo(tools, result))["ok"]
    assert await stored(ONE) == start


async def test_a_preview_shows_dangling_links_absent_targets_and_swapped_coordinates(tools, store):
    places = [{"location": point(7.1 + number / 100, 50.7), "inRoom": rel(ONE)} for number in range(3)]
    store.seed([room | place for room, place in zip(ROOMS, places, strict=True)], CONTEXT)
    deleting = await tools.call("delete_entities", id=[ONE], dry_run=True)
    assert "2 relationships" in hint(deleting, "dangling_relationships")["message"]
    new = {"id": NEW, "type": "Room", "location": point(50.7, 7.1), "inRoom": rel(ABSENT), "inBuilding": rel(TWO)}
    creating = await tools.call("create_entity", entity=new, dry_run=True)
    assert (
        f"1 link whose target does not exist: inRoom of {NEW} → {ABSENT}." in hint(creating, "absent_target")["message"]
    )
    assert "swapped" in hint(creating, "far_position")["message"]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_a_person_is_asked_where_the_client_can(connect, rooms, mode):
    answers, questions = ["decline", "accept"], []

    async def person(context, params):
        questions.append(params.message)
        return ElicitResult(action=answers[len(questions) - 1], content={"confirm": True})

    client = {"mode": mode, "elicitation_callback": person}
    tools = await connect(client=client, confirm_writes="bulk", confirm_with="user")
    declined = await tools.call("delete_entities", id=[ONE])
    assert (declined["error"]["kind"], await rooms()) == ("declined", ROOMS)
    assert counts(await tools.call("delete_entities", id=[ONE])) == {"deleted": 1}
    assert "delete 1" in questions[1]
    assert ONE in questions[1]


async def test_a_change_cannot_be_undone_on_another_tenant(connect, tools, rooms):
    result = await tools.call("update_entities", **HEAT)
    elsewhere = await connect(tenant="contract_elsewhere")
    assert await elsewhere.data("list_changes") == []
    assert (await undo(elsewhere, result))["error"]["cause"] == "not_found"


async def test_an_undo_can_be_undone_under_a_context_that_is_not_the_default(connect, store, rooms):
    tools = await connect(context_url=None, context_urls=[store.context(CONTEXT)])
    named = {"context_url": store.context(CONTEXT)}
    for tool, arguments in [
        ("delete_entities", {"id": [ONE, TWO]}),
        ("delete_attributes", {"id": [ONE, TWO], "attrs": ["temperature"], **named}),
        ("update_entities", {"id": [ONE, TWO], "attributes": {"floor": 9, "name": "Lab"}, **named}),
    ]:
        result, changed = await tools.call(tool, **arguments), await rooms()
        assert (result["ok"], changed == ROOMS) == (True, False)
        for state in (ROOMS, changed, ROOMS):
            result = await undo(tools, result)
            assert (result["ok"], await rooms()) == (True, state), tool


async def test_a_deletion_that_could_not_be_taken_back_is_refused(connect, rooms):
    tools = await connect(context_url=None)
    result = await tools.call("delete_entities", id=[ONE])
    if (await tools.data("get_broker_info"))["broker"]["name"] == "stellio":
        assert "NGSI_LD_CONTEXT_URLS" in result["error"]["message"]
    else:
        assert (await undo(tools, result))["data"]["created"] == 1
    assert await rooms() == ROOMS


@pytest.mark.parametrize("added", [prop("Lab"), prop([]), WARM], ids=["text", "empty", "sub-attribute"])
async def test_an_attribute_is_added_to_several_entities_as_it_was_given(tools, rooms, added):
    await tools.data("update_entities", id=IDS, attributes={"name": added, "floor": 0})
    assert await rooms() == [room | {"name": added, "floor": prop(0)} for room in ROOMS]


async def test_a_computed_correction_keeps_units_and_a_computed_deletion_comes_back(tools, rooms):
    start = await rooms()
    corrected = await tools.call("update_entities", sql="SELECT id, temperature + floor AS temperature FROM Room")
    assert [room["temperature"] for room in await rooms()] == [WARM | {"value": value} for value in (22, 23, 24)]
    deleted = await tools.call("delete_entities", sql="SELECT id FROM Room WHERE temperature > 22")
    assert [bool(room) for room in await rooms()] == [True, False, False]
    assert [counts(await undo(tools, each)) for each in (deleted, corrected)] == [{"created": 2}, {"updated": 3}]
    assert await rooms() == start
