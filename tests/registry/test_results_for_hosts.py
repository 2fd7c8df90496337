"""What a result says once, what it warns of, and what old clients are spared."""

import json

import pytest
from mcp import Client

from fiware_mcp.demo import demo_settings, demo_transport
from fiware_mcp.registry.progress import RisingProgress
from fiware_mcp.server import create_server
from tests.serving.support import HELLO, build, listening, send
from tests.support import Tools, hint, ids, point, prop
from tests.writing.support import Town, kinds, room

NEAR = {"type": "Room", "georel": "near;maxDistance==100", "geometry": "Point"}
LEVEL_CALLS = [
    ("get_entity", {"entity_id": room(1)["id"]}),
    ("get_attributes", {"entity_type": "Room", "sample_limit": 0}),
    *[("query_entities", {"type": "Room", "representation": each}) for each in ("normalized", "concise", "table")],
    ("follow_relationships", {"type": "Room", "attrs": ["level"]}),
    ("aggregate_entities", {"type": "Room", "metrics": ["avg:level", "sum:level"]}),
    ("aggregate_entities", {"type": "Room", "metrics": ["max:level"], "representation": "table"}),
    ("query_sql", {"sql": "SELECT id, level FROM Room"}),
    ("get_history", {"type": "Room", "attrs": ["level"]}),
]


@pytest.mark.parametrize(("scale", "warned"), [(1, True), (100, False)])
async def test_percent_on_values_from_0_to_1_comes_with_a_word(scale, warned, tmp_path):
    town = Town()
    for number in (1, 2):
        town.store.create(
            room(number, level=prop(scale * 0.4 * number, unitCode="P1", observedAt="2026-01-01T00:00:00Z"))
        )
    async with town.tools(workdir=tmp_path) as tools:
        workbook = await tools.call("export_table", sql="SELECT id, level FROM Room", path="levels.xlsx")
        assert ("other_scale" in kinds(workbook)) == warned
        for tool, arguments in LEVEL_CALLS:
            result = await tools.call(tool, **arguments)
            assert (result["unit_symbols"]["P1"], "other_scale" in kinds(result)) == ("%", warned), tool


@pytest.mark.parametrize(
    "stored",
    [
        {"columns": ["A", "B"], "rows": 4},
        {"columns": ["A"], "rows": [1, 2]},
        {"units": {"tilt": "P1"}, "columns": 3},
        {"units": {"P1": 1}, "ranges": [0, 1]},
    ],
)
async def test_a_stored_value_that_resembles_a_table_is_no_obstacle_to_that_word(stored):
    town = Town()
    town.store.create(room(1, level=prop(0.4, unitCode="P1"), layout=prop(stored)))
    async with town.tools() as tools:
        assert "level" in hint(await tools.call("get_entity", entity_id=room(1)["id"]), "other_scale")["message"]


async def test_a_list_has_its_context_once_and_fits_what_hosts_keep():
    async with Client(create_server(demo_settings(), transport=demo_transport())) as client:
        tools = Tools(client)
        page = await tools.call("query_entities", type="Streetlight,Vehicle,WasteContainer,Building", limit=100)
        one = await tools.data("get_entity", entity_id=page["data"][0]["id"])
        described = await tools.call("get_attributes", entity_type="Vehicle")
    assert (page["context"], "@context" in json.dumps([page["data"], described["data"]["observed_entities"]])) == (
        one["@context"],
        False,
    )
    assert "page_cut" in kinds(page)
    assert len(json.dumps(page, ensure_ascii=False, separators=(",", ":"))) < 40_000


@pytest.mark.parametrize("tenant", [None, "north"])
async def test_the_types_come_with_their_tenant(tenant):
    async with Town(room(1)).tools(tenant=tenant) as tools:
        assert (await tools.call("get_types"))["tenant"] == tenant


async def test_coordinates_are_taken_as_text_or_as_an_array_and_retried_as_text():
    async with Town(room(1, location=point(7, 50)), room(2, location=point(8, 50))).tools() as tools:
        for given in ([7, 50], "[7, 50]", "7,50"):
            assert ids(await tools.call("query_entities", **NEAR, coordinates=given)) == [room(1)["id"]]
        misspelt = await tools.call("query_entities", **NEAR, coordinates=[7, 50], limt=5)
    assert hint(misspelt, "unknown_argument")["retry"]["arguments"]["coordinates"] == "[7,50]"


@pytest.mark.parametrize(("version", "links"), [("2025-03-26", False), ("2025-06-18", True)])
async def test_a_resource_link_goes_only_to_a_protocol_that_has_it(version, links, tmp_path):
    server, _ = build(Town(room(1)), workdir=tmp_path)
    call = {"name": "export_entities", "arguments": {"type": "Room", "path": "rooms.csv"}}
    async with listening(server.streamable_http_app(host="127.0.0.1")) as base:
        hello = await send(f"{base}/mcp", body=HELLO | {"params": HELLO["params"] | {"protocolVersion": version}})
        session = {"mcp_session_id": hello.headers["mcp-session-id"]}
        await send(f"{base}/mcp", body={"jsonrpc": "2.0", "method": "notifications/initialized"}, **session)
        reply = await send(f"{base}/mcp", body=HELLO | {"method": "tools/call", "params": call}, **session)
    assert ("ngsi-ld://files/default/rooms.csv" in reply.text, "resource_link" in reply.text) == (True, links)


async def test_the_stages_of_a_call_add_up_to_rising_progress():
    async def note(*report):
        sent.append(report[:2])

    sent, progress = [], RisingProgress(note)
    for report in [(1, 2, "a"), (2, 2, "a"), (0, 3, "b"), (0, 3, "b"), (1, 3, "b"), (1, 3, "b"), (3, 3, "b")]:
        await progress(*report)
    assert sent == [(1, 2), (2, 2), (3, 5), (5, 5)]
