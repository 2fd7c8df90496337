"""What a diagnosis may cost, and what it may claim, on brokers built by hand."""

import time

import anyio
import httpx
import pytest

from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import Settings
from fiware_mcp.core import diagnosis
from fiware_mcp.core.diagnosis import state
from fiware_mcp.core.diagnosis.causes import type_names
from fiware_mcp.core.profile import Profile
from fiware_mcp.core.warnings import memory
from fiware_mcp.core.warnings.traps import warn_of_traps
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.near_names import nearest
from fiware_mcp.ngsi.q.parser import parse
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Retry
from tests.support import hand_built, hint, prop


def animals(count, **attributes):
    return [
        {"id": f"urn:ngsi-ld:Animal:{n:05}", "type": "Animal", "heartRate": prop(50 + n % 21), **attributes}
        for n in range(count)
    ]


def holding(entities):
    """A broker that applies type, id and q."""

    def handler(request):
        params = request.url.params
        if request.url.path.endswith("/types"):
            return httpx.Response(200, json={"typeList": sorted({entity["type"] for entity in entities})})
        chosen = Selection(type=params.get("type"), q=params.get("q"), id=params.get("id") and params["id"].split(","))
        found = list(filter(chosen.parse().compile(), entities))
        start = int(params.get("offset", 0))
        page = found[start : start + int(params["limit"])]
        return httpx.Response(200, json=page, headers={"NGSILD-Results-Count": str(len(found))})

    return handler


def broker_on(handler, **settings):
    connection = Connection("test", Settings(dialect="standard", **settings), httpx.MockTransport(handler))
    return BrokerSession.on(connection)


def after_an_empty_page(then):
    """The call's own request is answered, and the diagnosis gets `then`."""
    requests = []

    async def handler(request):
        requests.append(request)
        if len(requests) == 1:
            return httpx.Response(200, json=[], headers={"NGSILD-Results-Count": "0"})
        return await then(request)

    return handler


async def test_many_contexts_exhaust_the_budget_and_the_hint_says_so():
    stored = [{"id": "urn:a:1", "type": "https://herd.example/ns/Animal"}]
    async with hand_built(holding(stored), context_urls=[f"https://c.example/{n}" for n in range(20)]) as tools:
        result = await tools.call("query_entities", type="Animal")
        assert len(tools.sent) == 1 + 8
    named = hint(result, "context_mismatch")
    assert "could not be checked" in named["message"]
    assert named["retry"]["arguments"] == {"type": stored[0]["type"]}


async def test_many_clauses_on_many_entities_stay_within_the_budget():
    sent, answer = [], holding(animals(1_500))
    broker = broker_on(lambda request: sent.append(request) or answer(request))
    await diagnosis.explain_empty(broker, Selection(type="Animal", q=";".join(f"heartRate>{n}" for n in range(80, 99))))
    assert len(sent) == 8
    assert broker.hints[0].kind == "no_match"


@pytest.mark.parametrize(("count", "is_sample"), [(47, False), (999, False), (1_500, True)])
async def test_only_a_complete_reading_speaks_for_all(count, is_sample):
    async with hand_built(holding(animals(count))) as tools:
        message = hint(await tools.call("query_entities", type="Animal", q="heartRate>1000"), "no_match")["message"]
    start = "In a sample of 1,000 Animal entities," if is_sample else f"{count} Animal entities exist and"
    assert message == f"{start} none has heartRate>1000; it ranges from 50 to 70."


async def test_a_correction_is_checked_beyond_the_sample():
    stored = animals(1_500)
    stored[-1]["heartRate"] = prop(200)
    async with hand_built(holding(stored)) as tools:
        found = hint(await tools.call("query_entities", type="Animals", q="heartRate>100"), "unknown_type")
        assert (await tools.retry(found))["data"] == stored[-1:]


async def test_a_broker_that_hangs_is_left_at_the_deadline(monkeypatch):
    monkeypatch.setattr(state, "DEADLINE_SECONDS", 0.05)
    async with hand_built(after_an_empty_page(lambda _: anyio.sleep_forever())) as tools:
        result = await tools.call("query_entities", type="Animal")
    assert (result["ok"], result["data"]) == (True, [])
    assert "took too long" in hint(result, "not_diagnosed")["message"]


@pytest.mark.parametrize("reply", [(500, b"{}"), (200, b"<html>"), (200, b"[1]"), (403, b"")], ids=str)
async def test_a_failing_diagnosis_does_not_fail_the_call(reply):
    async def fail(_):
        return httpx.Response(reply[0], content=reply[1])

    async with hand_built(after_an_empty_page(fail)) as tools:
        result = await tools.call("query_entities", type="Animal")
    assert (result["ok"], result["status"], result["data"]) == (True, 200, [])
    assert [each["kind"] for each in result["hints"]] == ["not_diagnosed"]


async def test_a_fault_in_the_diagnosis_is_logged_and_the_call_succeeds(monkeypatch, caplog):
    monkeypatch.setattr(type_names, "check", None)
    async with hand_built(holding([])) as tools:
        result = await tools.call("query_entities", type="Animal")
    assert result["ok"]
    assert hint(result, "not_diagnosed")
    assert "A diagnosis failed" in caplog.text


async def test_a_result_with_data_costs_no_extra_request_while_the_types_are_known():
    async with hand_built(holding(animals(3))) as tools:
        await tools.data("get_types")
        result = await tools.call("query_entities", type="Animal", attrs=["heartRate", "colour"])
        assert len(tools.sent) == 1
    assert hint(result, "absent_attribute")


async def test_stored_text_stays_text_in_a_message_and_in_a_retry():
    awkward = 'A";heartRate>0|b=="\n'
    broker = broker_on(holding(animals(1, name=prop(awkward), note=prop("x" * 5_000))))
    await diagnosis.explain_empty(broker, Selection(type="Animal", q='name=="a\\";heartrate>0|b==\\""'))
    await diagnosis.explain_empty(broker, Selection(type="Animal", q='note=="y"'))
    corrected, unmet = broker.hints
    assert [literal.value for literal in parse(corrected.retry.arguments["q"]).values] == [awkward]
    assert "\n" not in corrected.message
    assert len(unmet.message) < 200


async def test_a_stored_name_that_q_cannot_hold_is_not_put_in_a_retry():
    broker = broker_on(holding(animals(1, **{"body|mass": prop(3)})))
    await diagnosis.explain_empty(broker, Selection(type="Animal", q="bodymass>1"))
    assert broker.hints
    assert not any(each.retry for each in broker.hints)


async def test_an_unknown_type_is_retried_in_the_argument_that_named_it():
    broker = broker_on(holding(animals(2)))
    await diagnosis.explain_unknown_type(broker, "animals", "entity_type")
    assert [each.retry for each in broker.hints] == [Retry({"entity_type": "Animal"})]


def test_profiles_are_remembered_by_context_for_a_while_and_only_so_many(monkeypatch):
    broker, profile = broker_on(None), Profile(animals(2, level=prop("high")))
    wanted = Filter(types=(("Animal",),), q=parse("level>1"))

    def warns(on):
        warn_of_traps(on := on.without_hints(), wanted, [])
        return bool(on.hints)

    memory.remember(broker, "Animal", profile)
    assert warns(broker)
    assert not warns(broker.with_context("https://c.example/other"))
    assert not warns(broker_on(None))
    for number in range(memory.PROFILES.most):
        memory.remember(broker, f"Type{number}", profile)
    assert not warns(broker)
    memory.remember(broker, "Animal", profile)
    memory.PROFILES.of(broker.connection).expire(time.monotonic() + memory.PROFILES.seconds)
    assert not warns(broker)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Vehical", ["Vehicle"]),
        ("BATTERIES", ["Battery"]),
        ("temp", ["https://x.example/temperature"]),
        ("no2", []),
        ("Tractor", []),
        ("_", []),
    ],
)
def test_nearest_names(name, expected):
    assert nearest(name, ["Vehicle", "Battery", "co2", "https://x.example/temperature"]) == expected


def test_what_may_be_right_gets_no_warning():
    broker = broker_on(None)
    page = animals(1, status=prop("off"))
    warn_of_traps(broker, Filter(q=parse('status=="off"|alarm')), page)
    warn_of_traps(broker, Filter(), page, ["status", "https://herd.example/ns#pulse"])
    assert broker.hints == []
