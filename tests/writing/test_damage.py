"""What a preview says of the data around a change."""

import httpx
import pytest

from fiware_mcp import access
from fiware_mcp.ngsi.geo.outliers import outliers
from tests.support import hint, point, prop, rel
from tests.writing.support import Town, kinds, room

ONE, TWO, THREE = (room(number)["id"] for number in (1, 2, 3))
BONN = [(7.1 + number / 100, 50.7) for number in range(9)]
HAMBURG, SWAPPED = (10.0, 53.55), (50.7, 7.1)
DOOR = {"id": "urn:x:door", "type": "Door", "opens": rel([ONE, TWO]), "state": prop("shut", seenBy=rel(ONE))}


async def test_a_deletion_names_the_relationships_of_what_stays():
    async with Town(room(1), room(2, next=rel(ONE)), room(3), DOOR).tools(confirm_writes="bulk") as tools:
        found = hint(await tools.call("delete_entities", id=[ONE, TWO]), "dangling_relationships")
        assert f"3 relationships dangling: opens of urn:x:door → {ONE}; opens" in found["message"]
        assert {edge["source"] for edge in (await tools.retry(found))["data"]["edges"]} == {DOOR["id"], TWO}
        assert kinds(await tools.call("delete_entities", id=[THREE], dry_run=True)) == []


async def test_a_preview_shows_no_damage_to_what_the_caller_cannot_see():
    town = Town(room(1), DOOR)
    async with town.tools(readable_types=["Room"]) as tools:
        assert "dangling_relationships" not in kinds(await tools.call("delete_entities", id=[ONE], dry_run=True))
    with access.acting_as(access.Caller("key:a", frozenset({"ngsi:write", "ngsi:delete"}))):
        async with town.tools() as tools:
            result = await tools.call("delete_entities", id=[ONE], dry_run=True)
    assert (result["ok"], kinds(result)) == (True, [])


async def test_a_check_that_cannot_finish_says_so_and_the_preview_stands():
    town = Town(room(1), DOOR)
    usual = town.answer
    town.answer = lambda request: httpx.Response(500) if request.url.path.endswith("/entities") else usual(request)
    async with town.tools() as tools:
        result = await tools.call("delete_entities", id=[ONE], dry_run=True)
    assert (result["data"]["counts"]["delete"], kinds(result)) == (1, ["damage_unchecked"])


async def test_only_a_new_link_to_an_entity_that_will_not_exist_is_named():
    written = [room(1, old=rel("urn:x:gone"), next=rel(TWO), floor=prop(0)), room(2, next=rel([ONE, THREE]))]
    async with Town(room(1, old=rel("urn:x:gone"))).tools() as tools:
        result = await tools.call("upsert_entities", entities=written, dry_run=True)
    assert hint(result, "absent_target")["message"].endswith(
        f"1 link whose target does not exist: next of {TWO} → {THREE}."
    )


@pytest.mark.parametrize(
    ("stored_type", "written", "told"),
    [
        ("Room", [BONN[0]], None),
        ("Room", [SWAPPED, SWAPPED], "2 positions"),
        ("Room", [(0, 0)], "stands for none"),
        ("Door", [SWAPPED] * 3, "swapped"),
        (None, [*BONN, SWAPPED], "1 position"),
        (None, [SWAPPED] * 3, None),
    ],
)
async def test_a_far_position_is_judged_by_its_type_or_else_by_others(stored_type, written, told):
    stored = [{"id": f"urn:x:{at}", "type": stored_type, "location": point(*each)} for at, each in enumerate(BONN)]
    entities = [room(at, location=point(*each)) for at, each in enumerate(written)]
    async with Town(*(stored if stored_type else [])).tools() as tools:
        result = await tools.call("upsert_entities", entities=entities, dry_run=True)
    assert told in hint(result, "far_position")["message"] if told else kinds(result) == []


@pytest.mark.parametrize(
    ("position", "others", "is_far"),
    [
        (HAMBURG, BONN, True),
        (HAMBURG, [*BONN, *BONN, (10.1, 53.5)], False),
        (HAMBURG, BONN[:1], False),
        (SWAPPED, BONN[:1], True),
        ((-179.9, -16.8), [(179.9, -16.8), (179.8, -16.7), (-179.95, -16.9)], False),
        ((139.7, 35.7), [(7.1, 50.7), (-74.0, 40.7), (18.4, -33.9), (77.2, 28.6)], False),
    ],
    ids=["other-city", "known-city", "too-few", "swapped", "date-line", "worldwide"],
)
def test_far_is_measured_by_how_the_others_are_spread(position, others, is_far):
    assert bool(outliers([position], others)) == is_far
