"""Arguments are checked before anything is sent."""

import httpx
import pytest

from tests.support import hand_built, hint

ROOM = {"id": "urn:room:1", "type": "Room", "name": {"type": "Property", "value": "Hall"}}
DEEP = "[" * 5_000 + "]" * 5_000


@pytest.fixture
async def tools():
    async with hand_built(lambda _: httpx.Response(200, json=[ROOM])) as tools:
        yield tools


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"limit": 0}, "limit"),
        ({"limit": 101}, "limit"),
        ({"offset": -1}, "offset"),
        ({"q": ""}, "q is empty"),
        ({"search": "  "}, "search is empty"),
        ({"id": []}, "id"),
        ({"id": ["room1"]}, "not a URI"),
        ({"id": ["urn:a,urn:b"]}, "comma"),
        ({"attrs": []}, "attrs"),
        ({"attrs": ["a,b"]}, "comma"),
        ({"attrs": [""]}, "attrs"),
        ({"representation": "xml"}, "keyValues"),
        ({"georel": "within"}, "all three"),
        ({"geoproperty": "location"}, "all three"),
        ({"idPattern": "("}, "pattern"),
        ({"filter": "a>1"}, "Unknown argument: filter"),
        ({"x" * 100_000: 1}, "Unknown argument"),
        ({"type": "x" * 20_000}, "longer than"),
        ({"q": "x" * 2_000_000}, "bytes"),
        ({"coordinates": DEEP}, "64 levels"),
        ({"coordinates": "[NaN, 1]"}, "NaN"),
        ({"attrs": '["\\ud800"]'}, "surrogate"),
    ],
    ids=lambda value: str(value)[:30],
)
async def test_a_bad_value_is_a_short_validation_result(tools, arguments, named):
    result = await tools.call("query_entities", **arguments)
    assert (result["error"]["kind"], result["status"], tools.sent) == ("validation", None, [])
    assert named in result["error"]["message"]
    assert len(str(result)) < 1_000


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("get_entity", {}),
        ("get_entity", {"entity_id": None}),
        ("query_entities", {"limit": "many"}),
        ("query_entities", {"limit": True}),
        ("query_entities", {"attrs": "name"}),
        ("query_entities", {"attrs": [1]}),
    ],
)
async def test_a_missing_argument_or_a_wrong_json_type_is_a_tool_error(tools, tool, arguments):
    result = await tools.client.call_tool(tool, arguments)
    assert result.is_error
    assert next(iter(arguments), "entity_id") in result.content[0].text


async def test_null_is_omitted_and_a_list_in_a_string_is_decoded(tools):
    await tools.data("query_entities", type="Room", q=None, limit=5.0, id='["urn:room:1"]')
    assert (tools.sent[0].url.params["id"], tools.sent[0].url.params["limit"]) == ("urn:room:1", "5")
    assert "q" not in tools.sent[0].url.params


async def test_a_misspelt_argument_gets_a_retry(tools):
    result = await tools.call("query_entities", type="Room", id_pattern="room")
    retry = hint(result, "unknown_argument")["retry"]
    assert retry == {"tool": "query_entities", "arguments": {"type": "Room", "idPattern": "room"}}
