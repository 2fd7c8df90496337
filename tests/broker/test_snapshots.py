"""A snapshot gives the answer of a fresh scan, and is used only while it is shown to be current."""

from dataclasses import replace
from datetime import timedelta
from random import Random

import anyio
import httpx
import pytest

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.query import checking
from fiware_mcp.broker.query.scanning import from_snapshots
from fiware_mcp.broker.snapshots import slots
from fiware_mcp.broker.snapshots.blocks import Block
from fiware_mcp.broker.snapshots.slots import current_entities, slot_of
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import attributes
from fiware_mcp.ngsi.filters.matching import Filter
from tests.broker.support import LAMPS, on, only_hint, select
from tests.support import hand_built, hint, prop
from tests.toolsets.sql.support import NOW, City, Gate, thing

BRIGHT = select(type="Lamp", q="watts>1")
# Stellio's pages have 100 entities, so a small type is enough for a snapshot.
SMALL_PAGES = {"dialect": "stellio"}


def lamps(count, start=0, watts=1):
    return [thing("Lamp", number, watts=watts) for number in range(start, start + count)]


def town(count, **options):
    """Its lamps were created one by one, a day ago."""
    city = City(**options)
    for number, lamp in enumerate(lamps(count)):
        city.put(lamp, ago=86_400 - number)
    return city


@pytest.fixture(autouse=True)
def wait(monkeypatch):
    """`wait(seconds)` moves our clock and the broker's on."""
    now = [NOW]
    monkeypatch.setattr(times, "now", lambda: now[0])
    return lambda seconds: now.append(now.pop() + timedelta(seconds=seconds))


async def count(broker, wanted=BRIGHT):
    result = await query.count(broker, wanted)
    assert (result.coverage.complete, result.checked, broker.hints) == (True, "all", [])
    return result.data


@pytest.mark.parametrize(("seed", "ahead"), [(1, 0), (2, 0), (3, 0), (4, 7_200), (5, -7_200)])
async def test_a_snapshot_agrees_with_the_broker_under_writes_deletions_and_late_commits(wait, seed, ahead):
    chance, city = Random(seed), town(300, ahead=timedelta(seconds=ahead))
    numbers, full_reads = iter(range(300, 10_000)), 0
    async with on(city, **SMALL_PAGES) as (broker, sent):
        for step in range(30):
            for _ in range(chance.choice([0, 1, 3])):
                size, late = chance.choice([1, 1, 5, 55]), chance.choice([0, 0, 8, 120, 280])
                some = chance.sample(sorted(city.stored), size)
                match chance.choice(["update", "update", "create", "delete"]):
                    case "update":
                        city.put(*({"id": each, "type": "Lamp", "watts": prop(step)} for each in some), ago=late)
                    case "create":
                        city.put(*(thing("Lamp", next(numbers), watts=step) for _ in some), ago=late)
                    case "delete":
                        for each in some[:5]:
                            del city.stored[each]
            sent.clear()
            held = await query.collect(broker, LAMPS, sys_attrs=True)
            assert ({each["id"]: each for each in held.data}, held.coverage.complete) == (city.stored, True), step
            assert await count(broker) == sum(each["watts"]["value"] > 1 for each in city.stored.values())
            full_reads += any("offset" in each.url.params and "q" not in each.url.params for each in sent)
            wait(chance.choice([1, 7, 61, 401]))
    assert full_reads < (30 if ahead else 12), "the snapshot has to be what answers"


@pytest.mark.parametrize("is_new", [True, False], ids=["creates", "updates"])
@pytest.mark.parametrize("others", [0, 60], ids=["quiet", "busy"])
async def test_a_batch_that_is_committed_two_minutes_after_its_stamp_is_found(wait, is_new, others):
    city = town(400)
    city.put(*lamps(others, 340), ago=30)
    async with on(city, **SMALL_PAGES) as (broker, _):
        assert await count(broker) == 0
        wait(5)
        city.put(*lamps(100, 400 if is_new else 0, watts=2), ago=120)
        assert await count(broker) == 100


@pytest.mark.parametrize("pause", [1, 60, 240])
@pytest.mark.parametrize("leaving", [0, 40], ids=["alone", "while as many leave it"])
async def test_a_batch_that_becomes_visible_in_two_parts_is_found_whole(wait, pause, leaving):
    city = town(400)
    city.put(*lamps(60, watts=2), ago=30)
    async with on(city, **SMALL_PAGES) as (broker, _):
        assert await count(broker) == 60
        wait(pause)
        assert await count(broker) == 60
        city.put(*lamps(40, 60, watts=2), ago=30 + pause)
        city.put(*lamps(leaving, watts=3))
        assert await count(broker) == 100


async def test_a_write_with_the_stamp_of_the_one_before_is_found():
    city = town(200)
    city.put(*lamps(60))
    async with on(city, **SMALL_PAGES) as (broker, _):
        assert await count(broker) == 0
        city.put(*lamps(1, watts=2))
        assert await count(broker) == 1


@pytest.mark.parametrize("requests_before", range(3))
async def test_an_entity_that_comes_and_goes_around_the_count_hides_no_deletion(wait, requests_before):
    city, passing = town(200), []

    def handle(request):
        if passing and passing.pop(0):
            del city.stored["urn:Lamp:new"]
        return city(request)

    async with on(handle, **SMALL_PAGES) as (broker, _):
        for _ in range(2):
            await query.collect(broker, LAMPS)
        wait(60)
        del city.stored["urn:Lamp:5"]
        city.put(thing("Lamp", "new", watts=1))
        passing[:] = [*[False] * requests_before, True]
        assert "urn:Lamp:5" not in {each["id"] for each in (await query.collect(broker, LAMPS)).data}


async def test_a_deletion_is_found_without_reading_everything():
    city = town(2_000)
    async with on(city, dialect="orion-ld") as (broker, _):
        assert await count(broker, select(type="Lamp", q="watts>0")) == 2_000
        del city.stored["urn:Lamp:777"]
        city.entities_sent = 0
        assert await count(broker, select(type="Lamp", q="watts>0")) == 1_999
    assert city.entities_sent < 300


async def test_batches_that_were_just_written_are_not_read_again(wait):
    city = City()
    for number in range(12):
        city.put(*lamps(50, 50 * number), ago=100 - 2 * number)
    async with on(city, **SMALL_PAGES) as (broker, _):
        await count(broker)
        city.put(*lamps(3, watts=2))
        city.entities_sent = 0
        assert (await count(broker), city.entities_sent) == (3, 3)
        city.put(*lamps(3, 3, watts=2), ago=91)
        assert await count(broker) == 6


def ignoring_q(city):
    return lambda request: city(httpx.Request("GET", request.url.copy_remove_param("q")))


def without_counts(city):
    return lambda request: httpx.Response(200, content=city(request).content)


def federated(city, **members):
    information = [{"entities": [{"type": "Lamp"}]}]
    city.registrations = [{"id": "urn:source:1", "endpoint": "http://source", "information": information, **members}]
    return city


@pytest.mark.parametrize(
    "broker_of",
    [lambda city: setattr(city, "finds_changes", False) or city, ignoring_q, without_counts, federated],
    ids=["finds nothing", "ignores q", "gives no count", "has another source"],
)
async def test_a_broker_that_cannot_show_changes_is_scanned_each_time(broker_of):
    city = town(150)
    async with on(broker_of(city), **SMALL_PAGES) as (broker, _):
        assert await count(broker) == 0
        city.stored["urn:Lamp:0"]["watts"] = prop(2)
        assert (await count(broker), slot_of(broker, "Lamp").snapshot) == (1, None)


async def test_a_broker_that_stamps_only_the_attribute_is_scanned():
    city = town(150)
    city.stored["urn:Lamp:90"]["watts"]["modifiedAt"] = times.format_time(NOW)
    async with on(city, **SMALL_PAGES) as (broker, _):
        assert await count(broker) == 0
        city.stored["urn:Lamp:0"]["watts"] = prop(2)
        assert await count(broker) == 1


async def test_a_trial_of_the_filters_does_not_overrule_a_read_that_found_a_stamp_missing():
    city, trying, has_read = town(150), anyio.Event(), anyio.Event()
    del city.stored["urn:Lamp:90"]["modifiedAt"]

    async def handle(request):
        if "id" in request.url.params:
            trying.set()
            await has_read.wait()
        return city(request)

    async with on(handle, **SMALL_PAGES) as (broker, _):
        slot = slot_of(broker, "Lamp")
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(slot.can_refresh)
            await trying.wait()
            await slot.current(broker)
            has_read.set()
        assert not await slot.can_refresh()


async def test_an_attribute_that_orion_lds_default_mode_deletes_without_a_stamp_is_gone():
    city = town(1_100)

    def default_mode(request):
        if "type=A,B" in str(request.url):
            return httpx.Response(400)
        return city(
            httpx.Request("GET", request.url.copy_with(path="/ngsi-ld/v1/entities")) if request.content else request
        )

    async with on(default_mode, dialect="orion-ld") as (broker, _):
        await current_entities(broker, "Lamp")
        del city.stored["urn:Lamp:0"]["watts"]
        assert await count(broker, select(type="Lamp", q="!watts")) == 1
        assert "watts" not in (await current_entities(broker, "Lamp")).get("urn:Lamp:0")


async def test_a_source_that_only_takes_commands_leaves_the_snapshot_in_use():
    city = federated(town(150), operations=["updateOps"])
    async with on(city, **SMALL_PAGES) as (broker, _):
        await count(broker)
        city.entities_sent = 0
        await count(broker)
    assert city.entities_sent <= 20


async def test_a_type_is_read_again_after_a_while(monkeypatch):
    monkeypatch.setattr(slots, "_READ_AGAIN_SECONDS", 0)
    monkeypatch.setattr(slots, "_READING_SHARE", 10**6)
    city = town(150)
    async with on(city, **SMALL_PAGES) as (broker, _):
        await count(broker)
        city.stored["urn:Lamp:0"]["watts"] = prop(2)  # As a restored backup would have it.
        assert await count(broker) == 1


@pytest.mark.parametrize(
    ("wanted", "stored"),
    [
        (BRIGHT, 100),
        (Filter(ids=("urn:Lamp:1",), q=BRIGHT.q), 300),
        (select(type="Lamp", q="watts>1", exact=True), 300),
    ],
    ids=["one page", "ids", "exact"],
)
async def test_some_questions_make_no_snapshot(wanted, stored):
    async with on(town(stored), **SMALL_PAGES) as (broker, _):
        assert (await count(broker, wanted), slot_of(broker, "Lamp").snapshot) == (0, None)


async def test_exact_and_a_caller_who_may_only_write_read_past_the_snapshot():
    city = town(150)
    async with on(city, **SMALL_PAGES) as (broker, _):
        await count(broker)
        city.stored["urn:Lamp:0"]["watts"] = prop(2)
        assert await count(broker, select(type="Lamp", q="watts>1", exact=True)) == 1
        assert await count(BrokerSession(broker.connection, write_only=True)) == 1
        assert await count(broker) == 0


async def test_twenty_callers_download_one_copy():
    city = town(1_000)
    async with on(city, **SMALL_PAGES) as (broker, sent), anyio.create_task_group() as callers:
        for _ in range(20):
            callers.start_soon(count, BrokerSession.on(broker.connection))
    assert sum("offset" in request.url.params for request in sent) == 10


async def test_a_new_filter_unpacks_only_what_it_reads_and_its_next_page_judges_nothing(monkeypatch):
    city, whole, judged = City(*(thing("Lamp", n, watts=n, name=f"Lamp {n}") for n in range(400))), [], []
    unpack, passing = Block.unpack, checking.passing

    def unpacking(block, names=None, rows=None):
        found = unpack(block, names, rows)
        whole.extend(entity for entity in found if "name" in entity)
        return found

    async with on(city, **SMALL_PAGES) as (broker, _):
        await count(broker)
        monkeypatch.setattr(Block, "unpack", unpacking)
        monkeypatch.setattr(checking, "passing", lambda test, some, *_: judged.extend(some) or passing(test, some))
        pages = [await query.page(broker, select(type="Lamp", q="watts>=300"), limit=5, offset=n) for n in (0, 5)]
    assert [lamp["name"]["value"] for page in pages for lamp in page.data] == [f"Lamp {n}" for n in range(300, 310)]
    assert (len(whole), len(judged), pages[1].pagination.total) == (10, 400, 100)
    assert "modifiedAt" not in pages[0].data[0]


async def test_an_entity_of_two_selected_types_counts_once():
    stored = [lamp | {"type": ["Lamp", "Pole"]} for lamp in town(150).stored.values()]
    city = City(*stored)

    def handle(request):
        return city(httpx.Request("GET", request.url.copy_remove_param("type")))

    async with on(handle, **SMALL_PAGES) as (broker, _):
        result = await query.count(broker, select(type="Lamp,Pole", q="watts>0"))
        assert slot_of(broker, "Pole").snapshot
    assert (result.data, vars(result.coverage)) == (150, {"scanned": 150, "total": 150, "complete": True})


async def test_a_long_first_read_gives_a_lower_bound_and_the_next_call_is_exact():
    city = town(450)
    city.stored["urn:Lamp:440"]["watts"] = prop(2)
    gate = Gate(city)
    async with hand_built(gate, scan_timeout=2, **SMALL_PAGES) as tools:
        first = await tools.call("aggregate_entities", type="Lamp", q="watts>1")
        assert (first["data"][0]["count"], first["checked"], first["coverage"]["total"]) == (1, "broker", 450)
        gate.opened.set()
        second = await tools.retry(hint(first, "lower_bound"))
    assert (second["data"], second["checked"]) == ([{"group": {}, "count": 1}], "all")
    assert city.entities_sent < 2 * 450


async def test_a_partial_reload_leaves_the_whole_snapshot_in_place():
    city, warning = town(50), {}

    def handle(request):
        response = city(request)
        response.headers.update(warning)
        return response

    async with on(handle) as (broker, _):
        whole = await current_entities(broker, "Lamp")
        city.stored.clear()
        warning["ngsild-warning"] = '199 - "a source did not answer"'
        assert not (await current_entities(broker, "Lamp")).coverage.complete
        assert await current_entities(broker, "Lamp", max_age=600) is whole


async def test_a_type_beyond_the_budget_of_memory_is_scanned():
    async with on(town(300), **SMALL_PAGES) as (broker, _):
        broker.connection.snapshots.budget = 30_000
        for _ in range(2):
            assert await count(broker, select(type="Lamp", q="watts>0")) == 300
        assert slot_of(broker, "Lamp").snapshot is None


async def test_a_held_type_that_outgrows_the_budget_of_memory_is_scanned():
    city = town(300)
    async with on(city, **SMALL_PAGES) as (broker, _):
        assert await count(broker) == 0
        broker.connection.snapshots.budget = slot_of(broker, "Lamp").size
        city.put(*lamps(100, 300, watts=2))
        assert await count(broker) == 100


async def test_a_held_type_that_outgrows_max_scan_gives_a_lower_bound():
    city = town(300)
    async with on(city, **SMALL_PAGES, max_scan=350) as (broker, _):
        assert await count(broker) == 0
        city.put(*lamps(100, 300, watts=2))
        result = await query.count(broker, BRIGHT)
    assert (result.data, result.coverage.complete, only_hint(broker)[0]) == (100, False, "lower_bound")


async def test_the_brokers_filter_repeats_no_match_that_a_snapshot_has_given(monkeypatch):
    monkeypatch.setattr(from_snapshots, "_BLOCKS_AT_ONCE", 1)
    passing, is_late = checking.passing, iter([False, True])

    async def late_once(*arguments):
        if next(is_late, False):
            raise checking.OutOfTime
        return await passing(*arguments)

    async with on(town(300), **SMALL_PAGES) as (broker, _):
        await query.collect(broker, LAMPS)
        monkeypatch.setattr(checking, "passing", late_once)
        result = await query.count(broker, select(type="Lamp", q="watts>0"))
    assert (result.data, result.checked) == (300, "broker")


async def test_closing_stops_the_read_of_a_slot_that_was_dropped():
    async with on(Gate(town(500)), **SMALL_PAGES, scan_timeout=1) as (broker, _):
        slot = slot_of(broker, "Lamp")
        for number in range(501):
            slot_of(broker, f"Other{number}")
        broker.connection.snapshots.trim()
        await slot.current(broker)
        assert slot.is_busy
    assert not slot.is_busy


@pytest.mark.parametrize("stored", [3, 300])
async def test_a_version_changes_only_with_the_entities_and_tells_which(stored):
    city = town(stored)
    async with on(city) as (broker, _):
        first = await current_entities(broker, "Lamp")
        assert (await current_entities(broker, "Lamp")).version == first.version
        city.put(thing("Lamp", 1, watts=2))
        second = await current_entities(broker, "Lamp")
        del city.stored["urn:Lamp:2"]
        third = await current_entities(broker, "Lamp")
    changes = [third.changed_since(each.version) for each in (first, second, third)]
    assert changes == [{"urn:Lamp:1", "urn:Lamp:2"}, {"urn:Lamp:2"}, set()]
    assert (list(third.entities()), first.get("urn:Lamp:1")["watts"]["value"]) == (list(city.stored.values()), 1)


async def test_pages_of_several_types_keep_their_order_when_another_call_makes_snapshots():
    city = City()
    for number in range(150):
        for type in ("Lamp", "Sign"):
            values = {"watts": 2} if number % 5 == 0 else {"height": 1}
            city.put(thing(type, number, **values) | {"id": f"urn:thing:{number:03}:{type}"}, ago=86_400 - number)
    both = replace(select(type="Lamp,Sign", q="watts>1"), required_attributes=("watts",))

    def handle(request):
        if "," in request.url.params.get("type", ""):
            request.url = request.url.copy_remove_param("type")
        return city(request)

    async with on(handle, **SMALL_PAGES) as (broker, _):
        first = await query.page(broker, both, limit=30, attrs=["watts"])
        await query.collect(broker, select(type="Lamp,Sign"))
        assert slot_of(broker, "Sign").snapshot
        second = await query.page(broker, both, limit=30, offset=30, attrs=["watts"])
        assert len({each["id"] for each in first.data + second.data}) == 60


@pytest.mark.parametrize("name", ["watts", "volts"])
async def test_an_attribute_that_scorpio_appends_without_stamping_the_entity_is_found(wait, name):
    city = town(1_100)
    city.stored[bare := thing("Lamp", 7)["id"]].pop("watts")
    wanted = select(type="Lamp", q=f"{name}>1")

    def handle(request):
        if not request.url.path.endswith("/types"):
            return city(request)
        names = sorted({each for entity in city.stored.values() for each, _ in attributes(entity)})
        return httpx.Response(200, json=[{"id": "Lamp", "typeName": "Lamp", "attributeNames": names}])

    async with on(handle, dialect="scorpio") as (broker, _):
        assert await count(broker, wanted) == 0
        wait(30)
        city.entities_sent = 0
        assert await count(broker, wanted) == 0
        assert city.entities_sent < 100
        wait(30)
        now = times.format_time(times.now())
        city.stored[bare][name] = prop(2, createdAt=now, modifiedAt=now)
        wait(30)
        assert await count(broker, wanted) == 1
