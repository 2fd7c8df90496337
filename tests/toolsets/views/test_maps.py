"""What a map draws, and that its summary and its picture say what it leaves out."""

import math
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.results import Failure, compact
from fiware_mcp.server import create_server
from fiware_mcp.toolsets.views import APP_URI, MAX_BYTES, META_KEY
from fiware_mcp.toolsets.views.maps import drawing
from fiware_mcp.toolsets.views.save import save
from tests.support import hint, point, prop, rel
from tests.toolsets.views.drawing import MARKUP, cells, crowd, data, draw, key, serving, shape, square, thing


def valued(*members):
    return [thing(n, 7, 50 + n / 100, **({"x": member} if member else {})) for n, member in enumerate(members)]


def members(view, dot):
    return cells(view)[dot["i"] :][: dot.get("listed", dot.get("n", 1))]


def labels(view):
    return [each["text"] for each in data(view, "labels")]


async def test_entities_that_cannot_be_drawn_are_counted_in_the_summary_and_the_picture():
    entities = [
        thing(1, 7, 50),
        shape(2, "LineString", [[7, 50, 120], [8, 51, 130]]),
        shape(3, "MultiPolygon", [[[[7, 50], [8, 50], [8, 52], [7, 50]]]]),
        thing(4, 7, 95),
        {"id": "urn:a:5", "type": "Thing"},
    ]
    result, view = await draw("show_map", entities)
    assert result["data"] == {
        "matched": 5,
        "drawn": 3,
        "without_location": 1,
        "invalid_location": 1,
        "bbox": [7, 50, 8, 52],
        "color": {"by": "type", "scale": "categorical", "categories": [["Thing", 3]]},
    }
    assert "2 of 5" in hint(result, "not_located")["message"]
    assert view["notes"] == ["3 of 5 entities · 1 without a location · 1 with an invalid location"]
    assert [len(data(view, name)) for name in ("points", "lines", "areas")] == [1, 1, 1]


async def test_no_match_is_an_empty_map_with_the_reason():
    result, view = await draw("show_map", [thing(1, 7, 50)], type="Thnig")
    assert (result["data"]["drawn"], result["data"]["bbox"], view["notes"]) == (0, None, ["0 entities"])
    assert '"Thnig"' in view["caveats"][0]
    assert result["hints"][0]["retry"]["arguments"]["type"] == "Thing"


async def test_a_selection_without_a_type_is_not_called_all_entities():
    _, view = await draw("show_map", crowd(2), type=None, id=["urn:ngsi-ld:Thing:1"])
    assert (view["title"], view["notes"]) == ("Entities", ["1 entity", "id Thing:1"])


async def test_numbers_share_a_ramp_only_in_one_unit():
    members = [prop(1, unitCode="CEL"), prop(3, unitCode="CEL"), prop(70, unitCode="FAH"), prop("n/a"), None]
    result, view = await draw("show_map", valued(*members), color_by="x")
    assert result["data"]["color"] == {
        "by": "x",
        "scale": "numeric",
        "unit": "CEL",
        "min": 1,
        "max": 3,
        "no_value": 1,
        "not_a_number": 1,
        "other_unit": 1,
    }
    assert sorted(row["v"] for row in data(view, "points") if "v" in row) == [1, 3]
    assert key(view) == ["no value (1)", "not a number (1)", "other unit (1)"]
    assert hint(result, "mixed_units")


@pytest.mark.parametrize(
    ("values", "entries"),
    [
        ([True, False, True], ["true (2)", "false (1)"]),
        (["007", "12", None], ["007 (1)", "12 (1)", "no value (1)"]),
        (list("abcdefghijkl"), [f"{each} (1)" for each in "abcdefghi"] + ["3 other values (3)"]),
    ],
)
async def test_other_values_are_categories(values, entries):
    _, view = await draw("show_map", valued(*(None if v is None else prop(v) for v in values)), color_by="x")
    assert key(view) == entries


async def test_one_number_has_a_key_instead_of_a_ramp():
    _, view = await draw("show_map", valued(prop(4)), color_by="x")
    assert (key(view), len(view["spec"]["legends"])) == (["4 (1)"], 1)


async def test_a_misspelt_colour_attribute_is_corrected():
    result, _ = await draw("show_map", crowd(2), color_by="sped")
    assert hint(result, "unknown_attribute")["retry"]["arguments"]["color_by"] == "speed"


async def test_geoproperty_alone_chooses_what_is_drawn():
    result, _ = await draw("show_map", [thing(1, 7, 50, home=point(1, 2))], geoproperty="home")
    assert result["data"]["bbox"] == [1, 2, 1, 2]


async def test_neighbours_across_the_antimeridian_stay_neighbours():
    result, view = await draw("show_map", [thing(1, 179.9, -17), thing(2, -179.9, -17)])
    west, east = data(view, "points")
    assert result["data"]["bbox"] == [179.9, -17, -179.9, -17]
    assert east["x"] - west["x"] == pytest.approx(22_264, abs=1)


async def test_outlines_lose_detail_and_then_the_smallest_become_dots(monkeypatch):
    monkeypatch.setattr(drawing, "MAX_CORNERS", 100)
    ring = [[7 + math.cos(n * math.tau / 3000), 50 + math.sin(n * math.tau / 3000)] for n in range(3000)]
    small = [square(n, 7 + n / 50, 50, 0.01 + n / 10_000) for n in range(2, 22)]
    result, view = await draw("show_map", [shape(1, "Polygon", [[*ring, ring[0]]]), *small])
    areas, dots = data(view, "areas"), data(view, "points")
    assert 30 < len(areas[0]["shape"]["coordinates"][0]) < 100
    assert (len(areas) + len(dots), result["data"]["drawn"], cells(view)[1][0]) == (21, 21, "Thing:21")
    assert f"Outlines that are tiny or repeated ({len(dots)}) are dots" in view["notes"]


async def test_an_outline_does_not_hide_another_that_is_the_same():
    _, view = await draw("show_map", [square(n, 7, 50, 1, x=prop(n)) for n in (1, 2)], color_by="x")
    assert [[row["v"] for row in data(view, name)] for name in ("areas", "points")] == [[1], [2]]


async def test_a_view_stays_within_its_bytes_and_still_draws_everything():
    entities = [entity | {"name": prop(f"{at}" + "𝄞" * 199)} for at, entity in enumerate(crowd(2_500))]
    result, view = await draw("show_map", entities, color_by="speed")
    assert len(compact(view).encode()) < MAX_BYTES
    assert sum(dot.get("n", 1) for dot in data(view, "points")) == result["data"]["drawn"] == 2_500
    assert hint(result, "view_merged")


async def test_a_crowd_is_merged_and_counted_whole_while_rare_ones_stay_exact_and_on_top(monkeypatch):
    monkeypatch.setattr(drawing, "MAX_DOTS", 200)
    entities = [entity | {"x": prop("ok" if at % 20 else "faulty")} for at, entity in enumerate(crowd(1_000))]
    result, view = await draw("show_map", entities, color_by="x")
    dots = data(view, "points")
    assert (key(view), result["data"]["drawn"]) == (["ok (950)", "faulty (50)"], 1_000)
    assert (100 < len(dots) <= 200, sum(dot.get("n", 1) for dot in dots)) == (True, 1_000)
    assert {(dot["c"], dot.get("n")) for dot in dots[-50:]} == {(1, None)}
    assert sorted(row[0] for row in cells(view)) == sorted(f"Thing {n}" for n in range(1_000))
    assert all(row[1] == key(view)[dot["c"]].split()[0] for dot in dots for row in members(view, dot))


async def test_a_heap_at_one_position_is_one_dot_for_each_colour():
    entities = [thing(n, 0, 0, x=prop(100 if n == 7 else n % 3, unitCode="P1")) for n in range(60)]
    _, view = await draw("show_map", entities, color_by="x")
    heap, single = (members(view, dot) for dot in data(view, "points"))
    assert (len(heap), heap[0][:2], heap[-1][1], single[0][:2]) == (
        59,
        ["Thing:11", "2 %"],
        "0 %",
        ["Thing:7", "100 %"],
    )
    assert len({dot["dx"] for dot in data(view, "points")}) == 2


TOWN = [
    square(1, 7, 50, 0.1, type="District", name=prop("Old Town")),
    thing(2, 7.02, 50.02, fill=prop(90), within=rel("urn:ngsi-ld:Thing:1"), code=prop("A7")),
    thing(3, 7.08, 50.08, fill=prop(10)),
    thing(4, 7.02, 50.08),
]


async def test_a_type_without_the_value_is_a_labelled_background():
    result, view = await draw("show_map", TOWN, type="Thing,District", color_by="fill")
    assert key(view) == ["no value (1)", "District (1)"]
    assert (result["data"]["color"]["no_value"], result["data"]["color"]["background"]) == (1, {"District": 1})
    assert [each["text"] for each in data(view, "labels")] == [["Old Town"]]


async def test_a_type_that_q_removes_is_named_and_the_retry_brings_it_back():
    result, view = await draw("show_map", TOWN[:3], type="Thing,District", q="fill>50")
    assert "No District matches" in view["notes"]
    _, view = await draw("show_map", TOWN[:3], **hint(result, "type_not_drawn")["retry"]["arguments"])
    assert [row[0] for row in cells(view)] == ["Old Town", "Thing:2"]


async def test_a_relationships_target_is_shown_by_its_name():
    result, view = await draw("show_map", TOWN, color_by="within", label_by="code", title="Bins")
    assert (view["title"], key(view)) == ("Bins", ["Old Town (1)", "no value (2)"])
    assert result["data"]["color"]["categories"] == [["urn:ngsi-ld:Thing:1", 1]]
    assert (labels(view), view["notes"][1]) == ([["A7"]], "Labels show code")


@pytest.mark.parametrize(
    ("arguments", "lines"),
    [
        ({"label_by": "bins", "color_by": "bins"}, ["Old Town", "7"]),
        ({"label_by": "bins", "color_by": "fill"}, ["Old Town", "7", "61 %"]),
        (
            {"type": None, "sql": "SELECT name, fill, bins, location FROM Thing", "label_by": "bins"},
            ["Old Town", "7", "61 %"],
        ),
    ],
)
async def test_a_district_keeps_its_name_above_its_label(arguments, lines):
    districts = [
        square(n, 7 + n, 50, 1, name=prop(name), bins=prop(7 - n), fill=prop(61 + n, unitCode="P1"))
        for n, name in enumerate(["Old Town", "Foundry"])
    ]
    _, view = await draw("show_map", districts, **arguments)
    assert lines in labels(view)


@pytest.mark.parametrize("arguments", [{"label_by": "x"}, {"label_by": "x", "color_by": "x"}])
async def test_the_highest_and_the_lowest_value_keep_their_labels_in_a_crowd(monkeypatch, arguments):
    monkeypatch.setattr(drawing, "MAX_DOTS", 100)
    entities = [entity | {"x": prop((at + 100) % 400)} for at, entity in enumerate(crowd(400))]
    _, view = await draw("show_map", entities, **arguments)
    assert (labels(view)[:2], data(view, "labels")[0]["k"]) == ([["399"], ["0"]], 0)


async def test_a_table_without_room_for_every_entity_of_a_dot_says_so(monkeypatch):
    monkeypatch.setattr(drawing, "MAX_ROWS", 10)
    _, view = await draw("show_map", [*(thing(n, 7, 50) for n in range(30)), thing(30, 8, 50)])
    assert [(dot.get("n"), dot.get("listed")) for dot in data(view, "points")] == [(30, 9), (None, None)]
    assert (len(cells(view)), view["notes"][-1]) == (10, "The table of the data has no room for 21 of those")


async def test_labels_without_room_wait_for_a_zoom_and_are_counted():
    result, view = await draw("show_map", crowd(250), label_by="name")
    assert view["notes"][-1] == "Labels without room are left out"
    assert (len(data(view, "labels")), bool(hint(result, "view_labels"))) == (250, True)
    _, view = await draw("show_map", crowd(250))
    assert data(view, "labels") == []


async def test_the_picture_is_in_the_result_and_can_be_saved(tmp_path):
    async with serving(valued(prop(MARKUP)), tile_url="https://tiles.test/{z}/{x}/{y}.png") as client:
        result = await client.call_tool("show_map", {"type": "Thing", "color_by": "x"})
        plain = await client.call_tool("query_entities", {"type": "Thing"})
    save(result, tmp_path / "map.png")
    sent, kept = Image.open(BytesIO(b64decode(result.content[1].data))), Image.open(tmp_path / "map.png")
    assert (sent.format, sent.width, kept.format, kept.width) == ("PNG", 760, "PNG", 1_140)
    kept.close()
    assert "tiles.test" not in compact(result.meta[META_KEY]["spec"])
    for saved, name, message in [(result, "map.svg", ".html or .png"), (plain, "map.png", "no view")]:
        with pytest.raises(Failure, match=message):
            save(saved, tmp_path / name)


async def test_the_picture_in_a_result_is_small_and_keeps_its_colours():
    async with serving(TOWN) as client:
        result = await client.call_tool("show_map", {"type": "Thing,District", "color_by": "fill"})
    picture = b64decode(result.content[1].data)
    colours = [colour for _, colour in Image.open(BytesIO(picture)).convert("RGB").getcolors()]
    assert len(picture) < 15_000
    for end_of_ramp in ((0x3B, 0x6F, 0xD4), (0xD1, 0x2F, 0x45)):
        assert min(math.dist(end_of_ramp, colour) for colour in colours) < 12


@pytest.mark.parametrize(("tool", "sql"), [("show_map", "SELECT location FROM Thing"), ("show_chart", "SELECT 'a', 1")])
async def test_without_pictures_a_result_has_none_and_its_view_can_still_be_saved(tool, sql, tmp_path):
    async with serving(TOWN, pictures=False) as client:
        result = await client.call_tool(tool, {"sql": sql})
    save(result, tmp_path / "view.png")
    assert [block.type for block in result.content] == ["text"]
    assert (tmp_path / "view.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("url", "csp"),
    [(None, None), ("https://{s}.t.test:81/{z}/{x}/{y}?k=1", {"resourceDomains": ["https://a.t.test:81"]})],
)
async def test_the_app_asks_for_no_origin_but_the_base_maps(url, csp):
    async with serving(tile_url=url) as client:
        (page,) = (await client.read_resource(APP_URI)).contents
        assert "io.modelcontextprotocol/ui" in client.server_capabilities.extensions
    assert (page.mime_type, page.meta["ui"].get("csp")) == ("text/html;profile=mcp-app", csp)


@pytest.mark.parametrize(
    "url", ["https://t.test/tiles", "https://{z}.t.test/{x}/{y}", "https://a:b@t.test/{z}/{x}/{y}"]
)
def test_a_tile_url_that_cannot_work_stops_the_start(url):
    with pytest.raises(SettingsError, match="NGSI_LD_TILE_URL"):
        create_server(Settings(tile_url=url))
