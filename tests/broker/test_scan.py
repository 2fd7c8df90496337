"""The scan and paging, on hand-built brokers that misbehave in ways that real ones will not on demand."""

import asyncio
from random import Random

import anyio
import httpx
import pytest

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Failure
from tests.broker.support import LAMPS, lamps, on, only_hint, scanned, serving
from tests.support import prop, rel


@pytest.mark.parametrize(("count", "requests"), [(0, 1), (999, 1), (1_000, 1), (1_001, 2), (5_500, 6)])
async def test_a_scan_reads_each_entity_once_in_order_with_no_spare_request(count, requests):
    async with on(serving(lamps(count)), exact=True) as (broker, sent):
        assert await scanned(broker) == (lamps(count), {"scanned": count, "total": count, "complete": True})
    assert (len(sent), broker.hints) == (requests, [])


@pytest.mark.parametrize("counts", [True, False])
async def test_pages_that_are_capped_silently_are_read_to_the_end(counts):
    async with on(serving(lamps(50), cap=7, counts=counts)) as (broker, _):
        assert await scanned(broker) == (lamps(50), {"scanned": 50, "total": 50, "complete": True})


@pytest.mark.parametrize("counts", [True, False])
async def test_a_broker_that_ignores_offset_gives_an_incomplete_scan(counts):
    async with on(serving(lamps(500), cap=10, counts=counts, ignores=["offset"])) as (broker, sent):
        found, coverage = await scanned(broker)
    assert (found, coverage["complete"]) == (lamps(10), False)
    assert "ignores offset" in only_hint(broker)[1]
    assert len(sent) <= 5


async def test_following_next_offset_ends_on_a_broker_that_ignores_offset():
    async with on(serving(lamps(50), cap=10, counts=False, ignores=["offset"])) as (broker, _):
        assert (await query.page(broker, LAMPS, limit=10)).pagination.as_json()["next_offset"] == 10
        second = await query.page(broker, LAMPS, limit=10, offset=10)
    assert (second.data, second.pagination.as_json()["next_offset"], second.coverage.complete) == ([], None, False)


@pytest.mark.parametrize("ignores", [["limit"], ["limit", "offset"]])
async def test_a_page_is_cut_here_when_the_broker_ignores_limit(ignores):
    async with on(serving(lamps(30), ignores=ignores)) as (broker, _):
        for offset in (0, 5):
            result = await query.page(broker, LAMPS, limit=5, offset=offset)
            assert (result.data, result.pagination.total) == (lamps(30)[offset : offset + 5], 30)


async def test_pages_shrink_to_fit_the_response_limit():
    stored = lamps(300)
    for entity in stored[200:220]:
        entity["note"] = prop("x" * 2_000)
    async with on(serving(stored), max_response_bytes=8_000) as (broker, _):
        assert await scanned(broker) == (stored, {"scanned": 300, "total": 300, "complete": True})


async def test_one_entity_beyond_the_response_limit_fails_the_scan():
    async with on(serving(lamps(3)), max_response_bytes=20) as (broker, _):
        with pytest.raises(Failure, match="MAX_RESPONSE_BYTES"):
            await scanned(broker)


def churning(stored, change, **options):
    """Calls `change` once, before the second page."""
    pending = [change]

    def handle(request):
        if "offset" in request.url.params and pending:
            pending.pop()(stored)
        return serving(stored, **options)(request)

    return handle


NEW = {"id": "urn:lamp:new", "type": "Lamp"}
CHANGES = {
    "one that was read goes": lambda stored: stored.pop(0),
    "one that was not read goes": lambda stored: stored.pop(2_000),
    "many go": lambda stored: stored.__delitem__(slice(0, 300)),
    "more than a page goes": lambda stored: stored.__delitem__(slice(0, 1_200)),
    "one comes first": lambda stored: stored.insert(0, NEW),
    "one comes last": lambda stored: stored.append(NEW),
    "one goes and one comes": lambda stored: (stored.pop(0), stored.append(NEW)),
    "an update moves one to the end": lambda stored: stored.append(stored.pop(0)),
}


@pytest.mark.parametrize("counts", [True, False])
@pytest.mark.parametrize("change", CHANGES)
async def test_a_shifted_page_is_mended_within_the_call(change, counts):
    stored = lamps(2_500)
    async with on(churning(stored, CHANGES[change], counts=counts)) as (broker, _):
        found, coverage = await scanned(broker)
    listed = [entity["id"] for entity in found]
    assert (coverage["complete"], broker.hints, len(listed)) == (True, [], len(set(listed)))
    assert {entity["id"] for entity in stored} - {NEW["id"]} <= set(listed)


@pytest.mark.parametrize("counts", [True, False])
@pytest.mark.parametrize("stored", [2, 5])
@pytest.mark.parametrize("change", ["one that was read goes", "one goes and one comes"])
async def test_pages_of_one_entity_pass_over_none(change, stored, counts):
    async with on(churning(lamps(stored), CHANGES[change], cap=1, counts=counts)) as (broker, _):
        found, coverage = await scanned(broker)
    assert (coverage["complete"], [each for each in lamps(stored) if each not in found]) == (True, [])


async def test_an_uncounted_page_that_shrinks_to_its_overlap_is_not_the_end():
    stored = lamps(30)
    for entity in stored[12:16]:
        entity["note"] = prop("x" * 700)
    async with on(serving(stored, counts=False), max_response_bytes=1_000) as (broker, _):
        assert await scanned(broker) == (stored, {"scanned": 30, "total": 30, "complete": True})


async def test_one_deletion_costs_one_small_request():
    stored = lamps(2_500)
    async with on(churning(stored, CHANGES["one that was read goes"]), exact=True) as (broker, sent):
        await scanned(broker)
    assert sorted(int(request.url.params["limit"]) for request in sent) == [50, 1_000, 1_000, 1_000]


async def test_pages_in_no_stable_order_give_an_incomplete_scan():
    stored, chance = lamps(3_000), Random(1)

    def handle(request):
        chance.shuffle(stored)
        return serving(stored)(request)

    async with on(handle) as (broker, _):
        assert not (await scanned(broker))[1]["complete"]
    assert "not stable" in only_hint(broker)[1]


async def test_a_failure_in_mid_scan_is_raised():
    def handle(request):
        is_late = int(request.url.params.get("offset", 0)) > 1_500
        return httpx.Response(503) if is_late else serving(lamps(5_000))(request)

    async with on(handle) as (broker, _):
        with pytest.raises(Failure, match="503"):
            await scanned(broker)


@pytest.mark.parametrize(("counts", "total"), [(True, 3_000), (False, None)])
async def test_max_scan_gives_a_partial_result_and_no_total(counts, total):
    async with on(serving(lamps(3_000), counts=counts), max_scan=1_500) as (broker, _):
        result = await query.page(broker, Selection(type="Lamp", search="lamp:1").parse(), limit=2)
    assert vars(result.coverage) == {"scanned": 1_500, "total": total, "complete": False}
    assert (result.pagination.total, result.pagination.has_more, len(result.data)) == (None, True, 2)
    assert "NGSI_LD_MAX_SCAN" in only_hint(broker)[1]


def stalling(count):
    """Answers the first page alone. `waiting` holds the requests that are still open."""
    waiting = []

    async def handle(request):
        if "offset" in request.url.params:
            waiting.append(request)
            try:
                await anyio.sleep_forever()
            finally:
                waiting.remove(request)
        return serving(lamps(count), cap=10)(request)

    return handle, waiting


async def test_the_time_limit_keeps_what_was_read_and_closes_its_requests():
    handle, waiting = stalling(100)
    async with on(handle, scan_timeout=1) as (broker, _):
        assert await scanned(broker) == (lamps(10), {"scanned": 10, "total": 100, "complete": False})
        assert not waiting
    assert "NGSI_LD_SCAN_TIMEOUT" in only_hint(broker)[1]


async def test_four_pages_are_in_flight_and_cancelling_closes_them():
    handle, waiting = stalling(100)
    async with on(handle) as (broker, sent), anyio.create_task_group() as tasks:
        tasks.start_soon(scanned, broker)
        with anyio.fail_after(30):
            while len(waiting) < 4:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        tasks.cancel_scope.cancel()
    assert (waiting, len(sent)) == ([], 5)


async def test_a_budget_ends_the_scan():
    async with on(serving(lamps(5_000))) as (broker, sent):
        _, coverage = await scanned(broker.without_hints(2))
    assert (coverage, len(sent)) == ({"scanned": 1_999, "total": 5_000, "complete": False}, 2)


@pytest.mark.parametrize(("most", "complete", "limits"), [(5, False, [5]), (1_200, False, [1_000, 201])])
async def test_most_asks_for_no_more_and_gives_no_hint(most, complete, limits):
    async with on(serving(lamps(3_000))) as (broker, sent):
        found, coverage = await scanned(broker, most=most)
    assert (len(found), coverage["complete"], broker.hints) == (most, complete, [])
    assert [int(request.url.params["limit"]) for request in sent] == limits


async def test_most_that_reaches_the_last_entity_is_complete():
    async with on(serving(lamps(5))) as (broker, _):
        assert (await scanned(broker, most=5))[1]["complete"]


async def test_progress_is_reported_while_pages_remain():
    reports = []

    async def progress(done, total, message):
        reports.append((done, total))

    async with on(serving(lamps(2_500))) as (broker, _):
        await scanned(BrokerSession.on(broker.connection, progress=progress))
    assert reports == [(1_000, 2_500), (1_999, 2_500)]


@pytest.mark.parametrize(("counts", "requests"), [(True, 1), (False, 4)])
async def test_count_is_one_request_if_the_broker_counts(counts, requests):
    async with on(serving(lamps(40), counts=counts)) as (broker, sent):
        assert ((await query.count(broker, LAMPS)).data, len(sent)) == (40, requests)


async def test_ids_are_split_to_fit_a_url():
    asked = [f"urn:lamp:{n}" for n in range(2_000)]
    async with on(serving(lamps(1_500))) as (broker, sent):
        found = await query.by_id(broker, [*asked, "not a uri"], attrs=())
    assert list(found) == [*asked, "not a uri"]
    assert (found["urn:lamp:1499"], found["urn:lamp:1500"]) == ({"id": "urn:lamp:1499", "type": "Lamp"}, None)
    assert max(len(request.url.raw_path) for request in sent) < 4_000


async def test_an_id_that_could_not_be_checked_is_not_called_absent():
    async with on(serving(lamps(10))) as (broker, _):
        found = await query.by_id(broker.without_hints(1), [f"urn:lamp:{n}" for n in range(2_000)])
    assert list(found.values()) == lamps(10)


async def test_a_linked_entity_with_a_comma_in_its_id_is_read():
    pole = {"id": "urn:pole:1", "type": "Pole", "lamp": rel("urn:lamp:1,2")}

    def handle(request):
        if request.url.path.endswith("/urn:lamp:1,2"):
            return httpx.Response(200, json={"id": "urn:lamp:1,2", "type": "Lamp", "watts": prop(7)})
        return serving([pole])(request)

    async with on(handle) as (broker, _):
        assert (await scanned(broker, Selection(type="Pole", q="lamp{watts}==7").parse()))[0] == [pole]


async def test_linked_entities_are_fetched_in_one_batch():
    poles = [{"id": f"urn:pole:{n}", "type": "Pole", "lamp": rel(f"urn:lamp:{n % 50}")} for n in range(200)]

    def handle(request):
        return serving(lamps(50) if "id" in request.url.params else poles)(request)

    async with on(handle) as (broker, sent):
        found, _ = await scanned(broker, Selection(type="Pole", q="lamp{watts}==7").parse())
    assert ([pole["id"] for pole in found], len(sent)) == ([f"urn:pole:{n}" for n in (7, 57, 107, 157)], 2)
