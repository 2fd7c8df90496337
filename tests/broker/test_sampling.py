"""A broker that was not measured is left to filter only while a sample agrees with it."""

import anyio
import pytest

from fiware_mcp.broker import query
from fiware_mcp.broker.query import checking
from tests.broker.support import filtering, lamps, on, scanned, select, serving
from tests.support import hand_built, hint, ids, point, prop

BRIGHT = select(type="Lamp", q="watts>=1495")
SECOND_INSTANCE = [prop(0), prop(2_000, datasetId="urn:night")]


def default_instances(entity):
    """What Orion-LD's `q` sees."""
    seen = {name: member[0] if isinstance(member, list) else member for name, member in entity.items()}
    return {name: member for name, member in seen.items() if "datasetId" not in member and "vocab" not in member}


async def test_an_agreeing_broker_gives_the_page_and_the_count():
    async with on(filtering(lamps(5_000))) as (broker, sent):
        result = await query.page(broker, BRIGHT, limit=3, offset=2)
    assert (result.data, result.pagination.total, result.checked) == (lamps(1_500)[1_497:], 3_505, "sample")
    assert (len(sent), result.coverage, broker.hints) == (4, None, [])


async def test_a_count_and_a_scan_say_that_they_rest_on_a_sample():
    async with on(filtering(lamps(1_500))) as (broker, _):
        counted, collected = await query.count(broker, BRIGHT), await query.collect(broker, BRIGHT)
    assert (counted.data, counted.checked) == (5, "sample")
    assert (collected.data, collected.checked, collected.coverage.scanned) == (lamps(1_500)[1_495:], "sample", 5)


async def test_candidates_that_fit_one_page_are_all_judged():
    async with on(filtering(lamps(1_000))) as (broker, sent):
        result = await query.page(broker, select(type="Lamp", q="watts>=998"), limit=5)
    assert (result.data, result.checked) == (lamps(1_000)[998:], "all")
    assert not any("q" in request.url.params for request in sent)


@pytest.mark.parametrize(
    ("position", "watts"),
    [
        pytest.param(7, SECOND_INSTANCE, id="an instance in the sample"),
        pytest.param(700, prop(2_000, datasetId="urn:night"), id="an instance that only the count shows"),
    ],
)
async def test_instances_that_q_does_not_reach_lead_to_a_scan_which_is_remembered(position, watts):
    stored = lamps(1_500)
    stored[position]["watts"] = watts
    async with on(filtering(stored, default_instances)) as (broker, sent):
        for _ in range(2):
            sent.clear()
            result = await query.page(broker, BRIGHT, limit=20)
            assert (result.data, result.checked) == ([stored[position], *stored[1_495:]], "all")
    assert not any("q" in request.url.params for request in sent)


async def test_vocabulary_terms_lead_to_a_scan():
    stored = [lamp | {"kind": prop("led")} for lamp in lamps(1_500)]
    stored[900]["kind"] = {"type": "VocabProperty", "vocab": "gas"}
    async with on(filtering(stored, default_instances)) as (broker, _):
        assert (await scanned(broker, select(type="Lamp", q='kind=="gas"')))[0] == [stored[900]]


async def test_the_sample_is_taken_from_the_entities_that_have_the_attribute():
    stored = [{"id": f"urn:pole:{n}", "type": "Lamp"} for n in range(1_200)] + lamps(3)
    stored[-1]["watts"] = SECOND_INSTANCE
    async with on(filtering(stored, default_instances)) as (broker, _):
        assert (await scanned(broker, BRIGHT))[0] == stored[-1:]


@pytest.mark.parametrize("seen", [prop(-1), prop(9_999)], ids=["omits", "adds"])
async def test_a_broker_that_gets_a_plain_filter_wrong_is_found_out(seen):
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
async def test_an_empty_answer_offers_the_exact_call_which_finds_what_the_sample_missed(counts):
    stored = lamps(1_500)
    stored[1_400]["watts"] = SECOND_INSTANCE
    handler = filtering(stored, default_instances, counts=counts)
    async with hand_built(handler) as tools:
        empty = await tools.call("query_entities", type="Lamp", q="watts>1999")
        assert (empty["data"], empty["checked"]) == ([], "sample")
        found = await tools.retry(hint(empty, "sample_only"))
    assert (ids(found), found["checked"]) == (["urn:lamp:1400"], "all")
    async with hand_built(handler, exact=True) as tools:
        assert await tools.call("query_entities", type="Lamp", q="watts>1999") == found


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
