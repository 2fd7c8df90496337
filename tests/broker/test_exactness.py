"""The broker only narrows: an answer is exact, or else a marked lower bound."""

import anyio
import pytest

from fiware_mcp.broker import query
from fiware_mcp.broker.query import checking
from tests.broker.support import filtering, lamps, on, on_release, scanned, select, serving
from tests.support import hand_built, hint, point, prop, rel

BRIGHT = select(type="Lamp", q="watts>=1495")
SECOND_INSTANCE = [prop(0), prop(2_000, datasetId="urn:night")]


def default_instances(entity):
    """What Orion-LD's `q` sees."""
    seen = {name: member[0] if isinstance(member, list) else member for name, member in entity.items()}
    return {name: member for name, member in seen.items() if "datasetId" not in member and "vocab" not in member}


async def test_candidates_that_fit_one_page_are_all_judged():
    async with on(filtering(lamps(1_000))) as (broker, sent):
        result = await query.page(broker, select(type="Lamp", q="watts>=998"), limit=5)
    assert (result.data, result.checked) == (lamps(1_000)[998:], "all")
    assert not any("q" in request.url.params for request in sent)


async def test_matches_through_a_second_instance_are_counted_and_followed():
    stored = [lamp | {"pole": rel("urn:pole:1" if n < 15 else "urn:pole:2")} for n, lamp in enumerate(lamps(1_500))]
    for lamp in stored[1_200:1_203]:
        lamp |= {"watts": SECOND_INSTANCE, "pole": [rel("urn:pole:2"), rel("urn:pole:1", datasetId="urn:spare")]}
    async with hand_built(filtering(stored, default_instances)) as tools:
        total = await tools.call("aggregate_entities", type="Lamp", q="watts>=1485")
        edges = await tools.call("follow_relationships", id=["urn:pole:1"], direction="in", relationships=["pole"])
    assert (total["data"][0]["count"], total["checked"]) == (18, "all")
    assert total["coverage"] == {"scanned": 1_500, "total": 1_500, "complete": True}
    assert (len(edges["data"]["edges"]), edges["data"]["complete"], edges["checked"]) == (18, True, "all")


async def test_vocabulary_terms_lead_to_a_scan():
    stored = [lamp | {"kind": prop("led")} for lamp in lamps(1_500)]
    stored[900]["kind"] = {"type": "VocabProperty", "vocab": "gas"}
    async with on(filtering(stored, default_instances)) as (broker, _):
        assert (await scanned(broker, select(type="Lamp", q='kind=="gas"')))[0] == [stored[900]]


@pytest.mark.parametrize("seen", [prop(-1), prop(9_999)], ids=["omits", "adds"])
async def test_a_broker_that_gets_a_plain_filter_wrong_is_not_relied_on(seen):
    async with on(filtering(lamps(1_500), lambda entity: entity | {"watts": seen})) as (broker, _):
        result = await query.page(broker, select(type="Lamp", q="watts>=98"), limit=2)
    assert (result.data, result.pagination.total, result.checked) == (lamps(100)[98:], 1_402, "all")


async def test_a_second_position_leads_to_a_scan():
    stored = [lamp | {"location": point(7, 50)} for lamp in lamps(1_500)]
    stored[3]["location"] = [point(7, 50), point(8, 51) | {"datasetId": "urn:depot"}]

    def handle(request):
        return serving([] if "georel" in request.url.params else stored)(request)

    near = select(type="Lamp", georel="near;maxDistance==100", geometry="Point", coordinates=[8, 51])
    async with on(handle) as (broker, _):
        assert (await scanned(broker, near))[0] == [stored[3]]


@pytest.mark.parametrize("counts", [True, False])
async def test_beyond_the_limits_the_broker_filters_and_the_count_is_a_lower_bound(counts):
    stored = lamps(1_500)
    stored[1_400]["watts"] = SECOND_INSTANCE
    async with hand_built(filtering(stored, default_instances, counts=counts), max_scan=1_200) as tools:
        total = await tools.call("aggregate_entities", type="Lamp", q="watts>=1495")
        page = await tools.call("query_entities", type="Lamp", q="watts>=1495", limit=2)
        exact = await tools.call("query_entities", type="Lamp", q="watts>=1495", exact=True)
    assert (total["data"], page["data"]) == ([{"group": {}, "count": 5, "partial": True}], stored[1_495:1_497])
    assert (page["pagination"]["total"], page["pagination"]["has_more"]) == (None, True)
    for result in (total, page):
        assert (result["checked"], result["coverage"]["complete"]) == ("broker", False)
        assert result["coverage"]["total"] == (1_500 if counts else None)
        assert "NGSI_LD_MAX_SCAN" in hint(result, "lower_bound")["message"]
    assert (exact.get("checked"), exact["coverage"]["complete"], exact["data"]) == (None, False, [])


async def test_what_the_broker_adds_beyond_the_limits_is_not_shown():
    async with on(filtering(lamps(150), lambda entity: entity | {"watts": prop(9_999)}), max_scan=140) as (broker, _):
        result = await query.collect(broker, select(type="Lamp", q="watts>=138"))
    assert (result.data, result.checked) == (lamps(140)[138:], "broker")


async def test_coverage_counts_the_type_also_where_the_broker_has_narrowed_it():
    async with on_release("antares", "0.1.0", filtering(lamps(300))) as (broker, sent):
        found, coverage = await scanned(broker, select(type="Lamp", q="watts>=298"))
    assert "q" in sent[0].url.params
    assert (found, coverage) == (lamps(300)[298:], {"scanned": 300, "total": 300, "complete": True})


async def test_the_event_loop_runs_while_entities_are_judged():
    """Each judgement waits for the loop, so one that held the loop would never end."""

    def test(entity):
        anyio.from_thread.run(anyio.lowlevel.checkpoint)
        return entity["watts"]["value"] % 2

    assert await checking.passing(test, lamps(4)) == lamps(4)[1::2]


async def test_judging_ends_at_the_deadline(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(checking, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))

    def slow(entity):
        clock[0] += 1
        return True

    with pytest.raises(checking.OutOfTime):
        await checking.passing(slow, lamps(30), deadline=2.5)
    assert clock == [3]
