"""Whatever a broker or a proxy sends, the result is a short, clear error and the server keeps serving."""

import gzip
import tracemalloc

import httpx
import pytest

from tests.support import hand_built, hint

ROOM = {"id": "urn:room:1", "type": "Room"}


def room_with(value):
    return b'{"id":"urn:room:1","type":"Room","a":{"type":"Property","value":' + value + b"}}"


def streamed(body, **headers):
    return httpx.Response(200, stream=httpx.ByteStream(body), headers=headers)


async def read(response, **settings):
    replies = iter([response, httpx.Response(200, json=ROOM)])
    async with hand_built(lambda _: next(replies, httpx.Response(500)), **settings) as tools:
        result = await tools.call("get_entity", entity_id=ROOM["id"])
        assert await tools.data("get_entity", entity_id=ROOM["id"]) == ROOM
    return result


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"", "an empty reply"),
        (b'{"id":"urn:room:1","ty', "not valid JSON"),
        (b"<html>" + b"Sign in " * 5_000, "not valid JSON"),
        (room_with(b"NaN"), "not valid JSON"),
        (room_with(b"1e999"), "infinite"),
        (room_with(rb'"\ud800"'), "not valid JSON"),
        (room_with(b'"\xff"'), "not valid JSON"),
        (room_with(b"[" * 70 + b"]" * 70), "64 levels"),
        (room_with(b"[" * 100_000 + b"]" * 100_000), "64 levels"),
        (b'{"id":"urn:room:2","type":"Room"}', "the entity with that id"),
        (b"[]", "the entity with that id"),
    ],
    ids=["empty", "cut", "html", "nan", "huge", "surrogate", "bytes", "deep", "abyss", "other", "array"],
)
async def test_a_success_that_cannot_be_passed_on_is_an_invalid_response(body, reason):
    result = await read(httpx.Response(200, content=body))
    assert (result["ok"], result["status"], result["error"]["kind"]) == (False, 200, "invalid_response")
    assert reason in result["error"]["message"]
    assert len(str(result)) < 800


async def test_brackets_in_text_are_not_nesting():
    result = await read(httpx.Response(200, content=room_with(rb'"\\\"' + b"[" * 100 + b"]" * 100 + b'"')))
    assert result["data"]["a"]["value"] == '\\"' + "[" * 100 + "]" * 100


@pytest.mark.parametrize(
    ("status", "cause"),
    [
        (302, None),
        (400, "bad_request"),
        (401, "unauthorized"),
        (429, "rate_limited"),
        (502, "unavailable"),
        (520, None),
    ],
)
async def test_an_error_page_keeps_its_status_and_stays_short(status, cause):
    headers = {"location": "http://elsewhere.invalid/", "retry-after": "30", "set-cookie": "session=1"}
    result = await read(httpx.Response(status, html="<html>" + "x" * 50_000, headers=headers))
    assert (result["status"], result["error"]["kind"], result["error"]["cause"]) == (status, "broker_error", cause)
    assert result["headers"].keys() == {"content-type", "location", "retry-after"}
    assert len(str(result)) < 800


@pytest.mark.parametrize(
    ("status", "problem", "cause", "said"),
    [
        (400, {"title": "No type member"}, "bad_request", "No type member"),
        (400, {"type": "x/BadRequestData", "title": "Bad", "detail": {"why": 1}}, "bad_request", "Bad"),
        (403, {"type": "x/TooManyResults", "title": "100 at most"}, "too_many_results", "100 at most"),
        (504, {"type": "x/LdContextNotAvailable"}, "context_unavailable", "reachable from the broker"),
    ],
    ids=["untyped", "object detail", "stellio title", "context"],
)
async def test_a_problem_has_one_cause_and_keeps_its_diagnostics(status, problem, cause, said):
    result = await read(httpx.Response(status, json=problem))
    assert (result["error"]["cause"], result["data"]) == (cause, problem)
    assert said in result["error"]["message"]


async def test_credentials_that_a_gateway_quotes_are_hidden():
    refused = httpx.Response(401, json={"detail": "token s3cr3t-token has expired"})
    result = await read(refused, headers={"Authorization": "Bearer s3cr3t-token"})
    assert result["data"] == {"detail": "token [hidden] has expired"}


async def test_a_warning_from_the_broker_becomes_a_hint():
    result = await read(httpx.Response(200, json=ROOM, headers={"NGSILD-Warning": '199 - "a source timed out"'}))
    assert "a source timed out" in hint(result, "broker_warning")["message"]


async def test_an_oversized_reply_is_refused():
    result = await read(httpx.Response(200, content=room_with(b"1" * 200)), max_response_bytes=100)
    assert (result["status"], result["error"]["kind"]) == (200, "response_too_large")


async def test_a_compressed_reply_is_read():
    result = await read(streamed(gzip.compress(room_with(b"7")), **{"content-encoding": "gzip"}))
    assert result["data"]["a"]["value"] == 7


@pytest.mark.parametrize("body", [gzip.compress(room_with(b"7"))[:-6], b"not gzip"], ids=["cut", "mislabelled"])
async def test_a_damaged_compressed_reply_is_invalid(body):
    assert (await read(streamed(body, **{"content-encoding": "gzip"})))["error"]["kind"] == "invalid_response"


async def test_a_compressed_reply_is_never_inflated_past_the_cap():
    bomb = streamed(gzip.compress(b" " * 80_000_000), **{"content-encoding": "gzip"})
    await read(httpx.Response(200, json=ROOM))
    tracemalloc.start()
    try:
        result = await read(bomb)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert result["error"]["kind"] == "response_too_large"
    assert peak < 20_000_000
