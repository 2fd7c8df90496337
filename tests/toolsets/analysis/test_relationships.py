"""Walks and missing targets, against an independent computation."""

import pytest

from tests.core.herds import animal, animals, herd, serving
from tests.support import hint, prop, rel


def pairs(entities):
    return {(entity["id"], target) for entity in entities for target in entity.get("knows", {}).get("object", [])}


@pytest.mark.parametrize("direction", ["out", "in", "both"])
@pytest.mark.parametrize("seed", range(4))
async def test_a_walk_lists_each_edge_within_reach_once(seed, direction):
    entities = herd(seed)
    stored, start = {entity["id"] for entity in entities}, [animal(n) for n in range(3)]
    reached, expected = set(start), set()
    for _ in range(3):
        expected |= {(s, t) for s, t in pairs(entities) if direction != "in" and s in reached}
        expected |= {(s, t) for s, t in pairs(entities) if direction != "out" and t in reached}
        reached |= {end for edge in expected for end in edge} & stored
    async with serving(entities) as tools:
        graph = await tools.data("follow_relationships", id=start, direction=direction, depth=3)
    found = sorted((edge["source"], edge["target"], edge["exists"]) for edge in graph["edges"])
    assert found == sorted((source, target, target in stored) for source, target in expected)
    assert sorted(entity["id"] for entity in graph["entities"]) == sorted(reached)
    assert graph["complete"]


async def test_the_edges_of_a_hub_are_cut_counted_and_can_be_paged():
    spokes = [{"id": animal(n), "type": "Animal", "knows": rel(animal(0))} for n in range(1, 1201)]
    async with serving([{"id": animal(0), "type": "Animal"}, *spokes]) as tools:
        result = await tools.call("follow_relationships", id=[animal(0)], direction="in")
        assert (await tools.retry(hint(result, "edges_cut")))["pagination"]["total"] == 1200
    graph = result["data"]
    assert (graph["complete"], graph["edge_counts"]) == (False, {"knows": 1200})
    assert 100 < len(graph["edges"]) == len(graph["entities"]) - 1


@pytest.mark.parametrize("seed", range(3))
async def test_the_pages_of_a_finding_are_all_the_edges_to_absent_targets(seed):
    entities = herd(seed)
    expected = sorted((t, s) for s, t in pairs(entities) if t not in {entity["id"] for entity in entities})
    async with serving(entities) as tools:
        pages = [await tools.data("check_data", kind="missing_target", limit=9, offset=n) for n in range(0, 36, 9)]
    assert [(case["target"], case["source"]) for page in pages for case in page] == expected


async def test_an_incomplete_check_says_so_and_takes_no_unread_entity_for_absent():
    entities = herd(0)
    async with serving(entities, max_scan=30) as tools:
        result = await tools.call("check_data", type="Animal")
    assert hint(result, "partial_check")
    assert all(finding["partial"] for finding in result["data"])
    absent = {target for finding in result["data"] for target in finding.get("targets", [])}
    assert absent
    assert absent.isdisjoint(entity["id"] for entity in entities)


async def test_a_target_that_could_not_be_checked_is_neither_present_nor_absent():
    entities = animals({"knows": rel([animal(1), animal(2), animal(9)])}, {}, {})
    async with serving(entities, max_scan=1) as tools:
        walk = await tools.call("follow_relationships", id=[animal(0)])
        check = await tools.call("check_data", id=[animal(0)])
    assert [edge["exists"] for edge in walk["data"]["edges"]] == [True, None, None]
    assert "2 targets" in hint(walk, "unchecked_targets")["message"]
    assert check["data"] == []
    assert hint(check, "unchecked_targets")


@pytest.mark.parametrize(("direction", "complete"), [("out", True), ("in", False)])
async def test_more_absent_ids_than_a_walk_starts_from_are_all_counted(direction, complete):
    async with serving(animals({"knows": rel(animal(999))})) as tools:
        result = await tools.call("follow_relationships", id=list(map(animal, range(1_000))), direction=direction)
    assert "999 of the given ids" in hint(result, "missing_entity")["message"]
    assert result["data"]["complete"] == complete


async def test_a_walk_whose_next_level_could_not_be_read_is_not_complete():
    entities = animals({"knows": rel([animal(1), animal(2)])}, {}, {"knows": rel(animal(1))})
    async with serving(entities, max_scan=1) as tools:
        assert not (await tools.data("follow_relationships", id=[animal(0)], depth=2))["complete"]


async def test_entities_without_observed_at_are_not_passed_as_fresh():
    async with serving(animals({"weight": prop(1)}, {"weight": prop(2)})) as tools:
        (finding,) = await tools.data("check_data", stale_after="2100-01-01T00:00:00Z")
        listing = await tools.call("check_data", stale_after="24h", kind="stale")
        cases = (await tools.retry(hint(listing, "unobserved_entities")))["data"]
    assert (finding["kind"], finding["count"], finding["unchanged"]) == ("unobserved", 2, 2)
    assert (listing["data"], sorted(case["id"] for case in cases)) == ([], [animal(0), animal(1)])
