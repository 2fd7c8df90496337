"""Changes that are too large for memory, or for one batch."""

import json
import tracemalloc
from types import SimpleNamespace

import anyio
import httpx
import pytest

from fiware_mcp.access import Caller
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.writes import sending
from fiware_mcp.config import Settings
from fiware_mcp.results import Failure
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.toolsets.changes import undo
from fiware_mcp.writing import spool, writes
from fiware_mcp.writing.plan import WriteCall
from tests.support import prop
from tests.writing.support import Town, kinds, room


def request_to(handler, reports=None, **own):
    async def progress(done, total, message):
        reports.append((done, total))

    settings = Settings(dialect="standard", enable_writes=True)
    connection = Connection("default", settings, httpx.MockTransport(handler))
    broker = BrokerSession.on(connection) if reports is None else BrokerSession.on(connection, progress=progress)
    return WriteCall("import_entities", {}, broker, Caller(), settings, StateDatabase(settings.state_url), **own)


def lines(count, **members):
    return ((f"line {number}", room(number, **members)) for number in range(1000, 1000 + count))


async def test_a_stream_is_previewed_confirmed_and_undone_as_one_change(monkeypatch):
    monkeypatch.setattr(spool, "_IN_MEMORY", 1_000)
    town, reports = Town(room(1000, floor=prop(0)), room(1001)), []
    before = town.entities
    with pytest.raises(Failure) as asked:
        await writes.upsert_stream(request_to(town), lines(450))
    preview = asked.value.result.data
    assert [preview["counts"][name] for name in ("create", "update", "unchanged")] == [448, 1, 1]
    result = await writes.upsert_stream(request_to(town, reports, confirm=preview["confirm"]), lines(450))
    assert (result.data["created"], result.data["updated"], len(town.entities)) == (448, 1, 450)
    assert reports == [(done, 900) for done in (200, 400, 650, 850, 900)]
    undone = await undo.undo(request_to(town, confirmed=True), result.change_id)
    assert (undone.ok, town.entities) == (True, before)


async def test_one_entity_that_cannot_be_written_at_the_end_of_a_stream_refuses_it_all():
    town = Town(room(1209, type="Hall"))
    with pytest.raises(Failure, match=r"Nothing was written. line 1209 \(urn:ngsi-ld:Room:1209\)"):
        await writes.upsert_stream(request_to(town, confirmed=True), lines(210))
    assert not town.writes


async def test_a_stream_past_the_limit_is_refused_without_being_read_to_its_end(monkeypatch):
    monkeypatch.setattr(writes, "MAX_STREAMED", 5)
    source = lines(9)
    with pytest.raises(Failure, match="at most 5 entities"):
        await writes.upsert_stream(request_to(None), source)
    assert len(list(source)) == 3


async def test_planning_a_stream_holds_only_a_few_rounds(monkeypatch):
    monkeypatch.setattr(spool, "_IN_MEMORY", 1_000)
    request = request_to(lambda _: httpx.Response(200, json=[]), dry_run=True)
    await writes.upsert_stream(request, lines(2))
    source = ((label, entity | {"photo": prop(label * 1_000)}) for label, entity in lines(2_000))
    tracemalloc.start()
    try:
        result = await writes.upsert_stream(request, source)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert result.data["counts"]["create"] == 2_000
    assert peak < 2_000 * 9_000 * 0.7


def sizes(town):
    return [len(json.loads(request.content)) for request in town.writes]


async def test_batches_shrink_to_a_third_of_the_timeout(monkeypatch):
    def twelve_a_second(request, answer):
        clock.now += len(json.loads(request.content)) / 12
        return answer(request)

    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(sending, "time", clock)
    town = Town()
    town.on_write = twelve_a_second
    async with town.tools(timeout=30.1) as tools:
        await tools.data("upsert_entities", entities=[room(number) for number in range(400)])
    assert sizes(town) == [200, 120, 80]


async def test_after_a_timeout_the_same_call_goes_through_in_smaller_batches():
    async def small_only(request, answer):
        return answer(request) if len(json.loads(request.content)) <= 10 else await anyio.sleep_forever()

    town, entities = Town(), [room(number) for number in range(60)]
    town.on_write = small_only
    async with town.tools(timeout=1) as tools:
        assert "smaller_batches" in kinds(await tools.call("upsert_entities", entities=entities))
        assert (await tools.data("upsert_entities", entities=entities[:10]))["created"] == 10
    assert sizes(town)[1] < 10


@pytest.mark.parametrize(("dialect", "largest"), [("stellio", 16), ("orion-ld", 200)])
async def test_a_first_batch_fits_the_broker(dialect, largest):
    town = Town()
    async with town.tools(dialect=dialect) as tools:
        await tools.data("upsert_entities", entities=[room(number) for number in range(largest + 2)])
    assert sizes(town) == [largest, 2]
