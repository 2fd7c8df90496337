import runpy
from contextlib import asynccontextmanager

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client

from fiware_mcp import Settings, SettingsError, create_app, create_server, load_settings
from fiware_mcp.config.queries import SavedQuery
from fiware_mcp.core.tools import query_entities
from fiware_mcp.demo import demo_transport
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.q.syntax import terms
from fiware_mcp.results import Hint, Retry
from fiware_mcp.toolsets.saved import queries as saved
from tests.serving.support import api_keys, connect, key_of, listening, serving, tool_names
from tests.support import ROOT, Tools, ids, prop

MARKET, AT_MARKET = "urn:ngsi-ld:CarPark:market", [-4.61723, 41.92784]
NAMED = """
    [queries.named]
    description = "Car parks by name."
    type = "CarPark"
    q = "name==$name;freeSpaces>0"
    parameters = { name = "string" }
"""


@asynccontextmanager
async def town(path, **more):
    async with Client(
        create_server(Settings(config=path, dialect="standard", **more), transport=demo_transport())
    ) as client:
        yield Tools(client)


async def test_the_example_query_is_a_typed_tool_that_answers():
    async with town(ROOT / "examples/town.toml", toolsets=[]) as tools:
        (listed,) = (await tools.client.list_tools()).tools
        assert (listed.name, listed.annotations.read_only_hint) == ("free_parking", True)
        assert listed.input_schema["required"] == ["near"]
        radius = {"type": "integer", "description": "Metres", "default": 500, "minimum": 1, "maximum": 5000}
        assert listed.input_schema["properties"]["radius"] == radius
        assert ids(await tools.call("free_parking", near=AT_MARKET, radius=50)) == [MARKET]
        assert ids(await tools.call("free_parking", near=AT_MARKET, radius=50, spaces=8)) == []
        wide = ids(await tools.call("free_parking", near=AT_MARKET, radius=5000))
        assert len(wide) > 1
        assert "urn:ngsi-ld:CarPark:plaza" not in wide  # It is full.
        assert ids(await tools.call("free_parking", near=AT_MARKET, radius=5000, offset=1)) == wide[1:]
        for bad in ({"radius": 5001}, {"near": [1]}, {"near": [0, 99]}, {"q": "name"}, {"type": "Room"}):
            assert (await tools.call("free_parking", **{"near": AT_MARKET} | bad))["error"]["kind"] == "validation"


async def test_the_example_program_adds_a_tool_that_runs_as_the_caller():
    server = create_server(Settings(dialect="standard", api_keys=api_keys(a="ngsi:read")), transport=demo_transport())
    runpy.run_path(str(ROOT / "examples/own_tool.py"))["add_tools"](server)
    async with listening(create_app(server)) as base, connect(f"{base}/mcp", key_of("a")) as tools:
        fee = await tools.client.call_tool("parking_fee", {"car_park_id": MARKET, "hours": 2.5})
        assert fee.structured_content == {"result": 4.5}
        assert (await tools.client.call_tool("parking_fee", {"car_park_id": "urn:a:absent", "hours": 1})).is_error


async def test_text_that_looks_like_a_filter_is_only_a_value(config):
    async with town(config(NAMED)) as tools:
        assert ids(await tools.call("named", name="Market Car Park")) == [MARKET]
        for text in ('x"|name!="x', 'x","Market Car Park', "x%22|name!=%22x", "$name", 'x\\"|name'):
            assert ids(await tools.call("named", name=text)) == []


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text('ab"\\;|()=,.$%~ 0é\n', min_size=1).filter(str.strip))
def test_no_text_alters_the_parsed_filter(text):
    query = SavedQuery(description="d", q="name==$name;free>0", parameters={"name": "string"})
    template = saved._Template(query, query_entities)
    name, free = terms(template.keywords(template.fill({"name": text}))["selection"].parse().q)
    assert ([literal.value for literal in name.literals], str(free.path)) == ([text], "free")


async def test_every_type_of_parameter_filters_as_its_value(config):
    path = config("""
        [queries.all]
        description = "d"
        type = "$kind"
        q = "a==$tags;b>$low;c==$on;d>$since"
        limit = "$most"
        [queries.all.parameters]
        kind = { type = "string", choices = ["Room", "Hall"] }
        tags = "strings"
        low = { type = "number", default = 0.5 }
        on = { type = "boolean", default = false }
        since = "time"
        most = { type = "integer", default = 3, minimum = 1, maximum = 9 }
    """)
    fitting = {"a": prop("y"), "b": prop(0.6), "c": prop(False), "d": prop("2025-03-01T00:00:01Z")}
    misses = [
        {"a": prop("z")},
        {"b": prop(0.5)},
        {"c": prop(True)},
        {"d": prop("2025-02-28T23:59:59Z")},
        {"type": "Room"},
    ]
    halls = [{"id": f"urn:a:{n}", "type": "Hall"} | fitting | other for n, other in enumerate([{}, *misses])]
    server = create_server(Settings(config=path, dialect="standard"), transport=transport(DemoStore(halls, {})))
    async with Client(server) as client:
        result = await Tools(client).call("all", kind="Hall", tags=["x", "y"], since="2025-03-01")
        assert (ids(result), result["pagination"]["limit"]) == (["urn:a:0"], 3)
        for bad in ({"kind": "Room,Hall"}, {"since": "soon"}, {"tags": []}, {"low": 1e300}):
            result = await Tools(client).call("all", **{"kind": "Hall", "tags": ["x"], "since": "-1h"} | bad)
            assert result["error"]["kind"] == "validation"


def test_a_retry_that_changes_the_filter_names_the_general_tool():
    whole = {"type": "Rom", "q": "a>1", "connection": "farm"}

    def redirected(retry):
        return saved._redirect_retry(Hint("kind", "message", retry), "query_entities", whole).retry

    assert redirected(Retry({"offset": 5})) == Retry({"offset": 5})
    assert redirected(Retry({"type": "Room"})) == Retry(whole | {"type": "Room"}, "query_entities")
    assert redirected(Retry({}, "get_types")) == Retry({"connection": "farm"}, "get_types")


async def test_a_query_on_one_connection_is_only_for_its_readers(two_brokers):
    two_brokers.write_text(two_brokers.read_text() + NAMED + 'connection = "farm"')
    async with serving(config=two_brokers, api_keys=api_keys(all="ngsi:read", city="ngsi:read:city")) as (url, sent):
        async with connect(url, key_of("city")) as tools:
            assert "named" not in await tool_names(tools)
            assert (await tools.call("named", name="x"))["error"]["kind"] == "forbidden"
        async with connect(url, key_of("all")) as tools:
            assert (await tools.call("named", name="x", connection="city"))["error"]["kind"] == "validation"
            await tools.data("named", name="x")
    assert {request.url.host for request in sent} == {"farm.test"}


async def test_a_saved_query_can_be_disabled(config):
    async with town(config(NAMED), disabled_tools=["named"]) as tools:
        assert "named" not in await tool_names(tools)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (NAMED + NAMED, "twice"),
        (NAMED.replace("queries.named", "queries.get_types"), "queries.get_types: a built-in tool has that name"),
        (NAMED.replace("queries.named", "queries.Named"), "not a usable name"),
        (NAMED.replace('description = "Car parks by name."', ""), "queries.named.description: is required"),
        (NAMED.replace("Car parks by name.", " "), "queries.named.description"),
        (NAMED.replace('"string"', "{}"), "queries.named.parameters.name.type: is required"),
        (NAMED.replace('"string"', '"text"'), "queries.named.parameters.name.type"),
        (NAMED.replace('name = "string"', ""), r"\$name has no type"),
        (NAMED.replace('"string"', '"string", more = "number"'), "more is not used"),
        (NAMED.replace('"string"', '{ type = "integer", default = "many" }'), "name must be a JSON integer"),
        (NAMED.replace('"string"', '{ type = "integer", default = 0, minimum = 1 }'), "greater than or equal to 1"),
        (NAMED.replace("$name", '\\"$name\\"'), "name is not used"),
        (NAMED.replace("==", "=>"), "q cannot be read"),
        (NAMED + 'idPattern = "$name"', "idPattern: free text could alter the query"),
        (NAMED + 'search = "a $name"', "only a number can be part of a text"),
        (NAMED + 'georel = "within"', "needs all three"),
        (NAMED + "limt = 5", "Unknown argument: limt"),
        (NAMED + 'tool = "create_entity"', "tool must be one that reads"),
        (NAMED + 'connection = "absent"', "connection must be one of default"),
        (NAMED + 'context_url = "http://context.test"', "not an allowed context"),
    ],
)
def test_a_query_that_could_not_run_stops_the_start(text, said, config):
    with pytest.raises(SettingsError, match=said) as raised:
        create_server(load_settings(config=config(text)))
    assert "\n" not in str(raised.value)


OWN_LAMPS = """
    [queries.lamp]
    description = "One of our lamps."
    id = ["$id"]
    q = 'owner=="lumen"'
    parameters = { id = "string" }
    [queries.bright]
    description = "Our lamps above a power."
    type = "Lamp"
    q = 'owner=="lumen";watts>$least'
    parameters = { least = "number" }
    [queries.power]
    description = "The past of our lamps."
    tool = "get_history"
    type = "Lamp"
    q = 'owner=="lumen";watts>$least'
    parameters = { least = "number" }
    [queries.row]
    description = "One of our lamps, as a row."
    sql = "SELECT id FROM Lamp WHERE owner = 'lumen' AND id = $id"
    parameters = { id = "string" }
"""


@pytest.mark.parametrize("toolsets", [[], None], ids=["alone", "beside the general tools"])
async def test_where_there_are_only_saved_queries_hints_stay_inside_the_filter(config, toolsets):
    def lamp(name, owner, watts):
        watts = prop(watts, observedAt="2026-01-01T00:00:00Z")
        return {"id": f"urn:ngsi-ld:Lamp:{name}", "type": "Lamp", "owner": prop(owner), "watts": watts}

    store = DemoStore([lamp("a1", "lumen", 40), lamp("b7", "brillo", 987), lamp("gone", "brillo", 987)])
    store.delete("urn:ngsi-ld:Lamp:gone")
    settings = Settings(config=config(OWN_LAMPS), dialect="standard", toolsets=toolsets)
    async with Client(create_server(settings, transport=transport(store))) as client:
        tools = Tools(client)
        theirs, absent = [
            [await tools.call(tool, id=f"urn:ngsi-ld:Lamp:{name}") for tool in ("lamp", "row")] for name in ("b7", "b8")
        ]
        others = [await tools.call(tool, least=least) for tool in ("bright", "power") for least in (1, 500)]
    said = [each.get("hints") for each in (*theirs, *absent, *others)]
    assert [word for word in ("b7", "brillo", "gone") if word in str(said)] == (
        [] if toolsets == [] else ["b7", "brillo", "gone"]
    )
    if toolsets == []:
        assert (said[:2], [each["kind"] for each in said[0]]) == (said[2:4], ["no_match"])
        assert "deleted_entities" in [each["kind"] for each in others[2]["hints"]]


@pytest.mark.parametrize(("toolsets", "names_it"), [([], False), (None, True)])
async def test_so_do_the_caveats_of_a_saved_map(config, monkeypatch, toolsets, names_it):
    pytest.importorskip("vl_convert")
    monkeypatch.setattr("fiware_mcp.toolsets.views.render.png", lambda *_, **__: b"")
    saved_map = """
        [queries.lamps]
        description = "Our lamps."
        tool = "show_map"
        type = "Lamp"
        q = 'owner=="lumen"'
    """
    store = DemoStore([{"id": "urn:ngsi-ld:Lamp:1", "type": "Lamp", "owner": prop("brillo")}])
    settings = Settings(config=config(saved_map), dialect="standard", toolsets=toolsets)
    async with Client(create_server(settings, transport=transport(store))) as client:
        assert ("brillo" in str((await client.call_tool("lamps", {})).meta)) == names_it
