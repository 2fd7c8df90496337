"""What a preview warns of or refuses, and how a broker's precision is reported."""

import json

import httpx
import pytest

from fiware_mcp.ngsi.writing.differences import equivalent
from tests.support import hint, point, prop
from tests.writing.support import Town, kinds, room, undo

ONE = room(1)["id"]
NOON, MORNING = "2026-03-01T12:00:00Z", "2026-03-01T08:00:00Z"
PROBES = [prop(1), prop(2, datasetId="urn:probe:a")]


@pytest.mark.parametrize(
    ("stored", "written", "warned"),
    [
        (prop(21), "21", ["number_becomes_text"]),
        (prop({"zip": 53111}), {"value": {"zip": "53111"}}, ["number_becomes_text"]),
        (prop(True), "yes", []),
        (prop(1, observedAt=NOON), prop(2, observedAt=MORNING), ["older_reading"]),
        (prop(1, observedAt=MORNING), prop(2, observedAt=NOON), []),
    ],
)
async def test_a_preview_warns_of_a_likely_mistake(stored, written, warned):
    async with Town(room(1, a=stored)).tools() as tools:
        assert (
            kinds(await tools.call("update_entity", entity_id=ONE, attributes={"a": written}, dry_run=True)) == warned
        )


@pytest.mark.parametrize(
    ("sent", "stored", "rounded"),
    [
        (prop(51.87654321), prop(51.876543), True),
        (prop(0.1234565), prop(0.123456), True),
        (prop(2.00000001), prop(2), True),
        (prop(51.87654321), prop(51.8765), False),
        (prop(51.87654321), prop(51.876544), False),
        (prop(1e-9), prop(0.0), False),
        (prop(2**60 + 1), prop(float(2**60)), False),
        (prop(1, observedAt="2026-03-01T08:15:00.123456Z"), prop(1, observedAt="2026-03-01T08:15:00.123Z"), True),
        (prop(1, observedAt="2026-03-01T08:15:00.123456Z"), prop(1, observedAt="2026-03-01T08:15:00Z"), False),
    ],
)
def test_a_brokers_precision_is_told_from_lost_data(sent, stored, rounded):
    assert (equivalent(sent, stored, {}), equivalent(sent, stored, {}, rounded=True)) == (False, rounded)


@pytest.mark.parametrize("dialect", ["standard", "orion-ld"])
async def test_six_decimals_are_applied_with_a_hint_and_a_deletion_says_that_its_undo_rounds(dialect):
    def six_decimals(request):
        response = usual(request)
        if request.method != "GET":
            return response
        body = json.loads(response.content, parse_float=lambda digits: round(float(digits), 6))
        counts = {name: value for name, value in response.headers.items() if name.endswith("count")}
        return httpx.Response(response.status_code, headers=counts, json=body)

    town = Town()
    usual, town.answer = town.answer, six_decimals
    async with town.tools(dialect=dialect) as tools, town.tools(dialect=dialect) as later:
        created = await tools.call("create_entity", entity=room(1, location=point(4.12345678, 51.87654321)))
        assert (created["ok"], kinds(created)) == (True, ["value_rounded"])
        # Of a broker that is known to round in some releases, even a server that has not seen it do so says so.
        asked = later if dialect == "orion-ld" else tools
        assert kinds(await asked.call("delete_entities", id=[ONE], dry_run=True)) == ["undo_rounds"]
        assert ((await undo(tools, created))["ok"], town.entities) == (True, [])


@pytest.mark.parametrize("dialect", ["antares", "stellio"])
async def test_a_name_that_the_broker_refuses_refuses_the_preview_and_gets_another(dialect):
    entities = [room(1), room(2, **{"immer-offen": prop(1, **{"seit-wann": prop(2)})})]
    async with Town().tools(dialect=dialect) as tools:
        result = await tools.call("upsert_entities", entities=entities, dry_run=True)
    assert result["data"] == {"refused_names": {"immer-offen": "immer_offen", "seit-wann": "seit_wann"}}


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("update_entity", {"entity_id": ONE, "attributes": {"probe": prop(9, datasetId="urn:probe:a")}}),
        ("update_entity", {"entity_id": ONE, "attributes": {"probe": 9}}),
        ("delete_attributes", {"id": [ONE], "attrs": ["probe"]}),
        ("upsert_entities", {"entities": [room(1, scope="/Campus")]}),
        ("create_entity", {"entity": room(2, probe=[PROBES[1], prop(3, datasetId="urn:probe:b")])}),
        ("create_entity", {"entity": room("2,3")}),
        ("delete_entities", {"id": [ONE]}),
    ],
)
async def test_an_unrecognised_broker_has_the_guards_of_all_until_it_is_named(tool, arguments):
    def gateway(request):
        response = usual(request)
        return response if response.is_success else httpx.Response(404)

    town = Town(room(1, probe=PROBES, **{"https://campus.example/ns#name": prop("Lab")}))
    usual, town.answer = town.answer, gateway
    async with town.tools(dialect="auto") as tools, town.tools(dialect="standard") as named:
        result = await tools.call(tool, **arguments)
        assert (result["error"]["cause"], town.writes) == ("unsupported", [])
        assert "NGSI_LD_DIALECT" in hint(result, "dialect_unknown")["message"]
        assert (await named.call(tool, **arguments, dry_run=True))["data"]["counts"]["failed"] == 0


async def test_a_bulk_edit_that_drops_metadata_offers_merge():
    async with Town(room(1, floor=prop(1, observedAt="2026-03-01T12:00:00Z"))).tools() as tools:
        result = await tools.call("update_entities", type="Room", attributes={"floor": 2}, dry_run=True)
    assert "merge: true" in hint(result, "metadata_dropped")["message"]
