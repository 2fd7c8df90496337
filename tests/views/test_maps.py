"""What a map draws, and that its summary and its picture say what it leaves out."""

import math
from base64 import b64decode

import pytest

from fiware_mcp.config import Settings, SettingsError
from fiware_mcp.results import Failure, compact
from fiware_mcp.server import create_server
from fiware_mcp.views import APP_URI, MAX_BYTES, META_KEY, mercator, places
from fiware_mcp.views.save import save
from tests.support import hint, point, prop
from tests.views.drawing import MARKUP, crowd, draw, serving, shape, thing


def layer(spec, name):
    return next(data["values"] for data in spec["data"] if data["name"] == name)


def key(spec):
    return next(scale["range"] for scale in spec["scales"] if scale["name"] == "keyLabel")


def valued(*members):
    return [thing(n, 7, 50 + n / 100, **({"x": member} if member else {})) for n, member in enumerate(members)]


async def test_entities_that_cannot_be_drawn_are_counted_in_the_summary_and_the_picture():
    entities = [
        thing(1, 7, 50),
        shape(2, "LineString", [[7, 50, 120], [8, 51, 130]]),
        shape(3, "MultiPolygon", [[[[7, 50], [8, 50], [8, 52], [7, 50]]]]),
        thing(4, 7, 95),
        {"id": "urn:a:5", "type": "Thing"},
    ]
    result, spec = await draw("show_map", entities)
    assert result["data"] == {
        "matched": 5,
        "drawn": 3,
        "without_location": 1,
        "invalid_location": 1,
        "left_out": 0,
        "bbox": [7, 50, 8, 52],
        "color": {"by": "type", "scale": "categorical", "categories": [["Thing", 3]]},
    }
    assert "2 of 5" in hint(result, "not_located")["message"]
    assert spec["title"]["subtitle"] == ["3 of 5 entities · 1 without a location · 1 with an invalid location"]
    assert [len(layer(spec, name)) for name in ("points", "lines", "areas")] == [1, 1, 1]


async def test_no_match_is_an_empty_map_with_the_reason():
    result, spec = await draw("show_map", [thing(1, 7, 50)], type="Thnig")
    assert (result["data"]["drawn"], result["data"]["bbox"], spec["title"]["subtitle"]) == (0, None, ["0 entities"])
    assert result["hints"][0]["retry"]["arguments"]["type"] == "Thing"


async def test_a_selection_without_a_type_is_not_called_all_entities():
    _, spec = await draw("show_map", crowd(2), type=None, id=["urn:ngsi-ld:Thing:1"])
    assert (spec["title"]["text"], spec["title"]["subtitle"]) == ("Entities", ["1 entity", "id Thing:1"])


@pytest.mark.parametrize(("others", "opacity"), [([], 0.6), ([thing(2, 7.5, 50.2)], 0.18)])
async def test_areas_are_pale_only_as_the_ground_for_other_things(others, opacity):
    _, spec = await draw("show_map", [shape(1, "Polygon", [[[7, 50], [8, 50], [8, 52], [7, 50]]]), *others])
    assert spec["marks"][1]["marks"][0]["encode"]["update"]["fillOpacity"] == {"value": opacity}


async def test_numbers_share_a_ramp_only_in_one_unit():
    members = [prop(1, unitCode="CEL"), prop(3, unitCode="CEL"), prop(70, unitCode="FAH"), prop("n/a"), None]
    result, spec = await draw("show_map", valued(*members), color_by="x")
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
    assert [row.get("v") for row in layer(spec, "points")] == [1, 3, None, None, None]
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
    _, spec = await draw("show_map", valued(*(None if v is None else prop(v) for v in values)), color_by="x")
    assert key(spec) == entries


async def test_one_number_has_a_key_instead_of_a_ramp():
    _, spec = await draw("show_map", valued(prop(4)), color_by="x")
    (legend,) = spec["legends"]
    assert [key(spec)[at] for at in legend["values"]] == ["4 (1)"]


async def test_a_misspelt_colour_attribute_is_corrected():
    result, _ = await draw("show_map", crowd(2), color_by="sped")
    assert hint(result, "unknown_attribute")["retry"]["arguments"]["color_by"] == "speed"


async def test_geoproperty_alone_chooses_what_is_drawn():
    result, _ = await draw("show_map", [thing(1, 7, 50, home=point(1, 2))], geoproperty="home")
    assert result["data"]["bbox"] == [1, 2, 1, 2]


async def test_neighbours_across_the_antimeridian_stay_neighbours():
    result, spec = await draw("show_map", [thing(1, 179.9, -17), thing(2, -179.9, -17)])
    west, east = layer(spec, "points")
    assert result["data"]["bbox"] == [179.9, -17, -179.9, -17]
    assert east["x"] - west["x"] == pytest.approx(22_264, abs=1)


async def test_a_detailed_outline_is_simplified_and_says_so():
    ring = [[7 + math.cos(n * math.tau / 3000), 50 + math.sin(n * math.tau / 3000)] for n in range(3000)]
    result, spec = await draw("show_map", [shape(1, "Polygon", [[*ring, ring[0]]])])
    assert 100 < len(layer(spec, "areas")[0]["shape"]["coordinates"][0]) <= mercator.MAX_POSITIONS
    assert hint(result, "view_simplified")


async def test_a_view_stays_within_its_bytes_and_marks_the_cut():
    heavy = {"name": prop("𝄞" * 99), "x": prop("𝄞" * 99)}
    result, spec = await draw("show_map", [entity | heavy for entity in crowd(3_500)], color_by="x")
    assert MAX_BYTES * 0.8 < len(compact(spec).encode()) < MAX_BYTES
    assert result["data"]["drawn"] + result["data"]["left_out"] == 3_500
    assert spec["title"]["subtitle"][-1].startswith(f"Cut: {result['data']['left_out']:,} more")
    assert hint(result, "view_cut")


async def test_a_map_holds_a_limited_number_of_entities(monkeypatch):
    monkeypatch.setattr(places, "MAX_DRAWN", 2)
    result, _ = await draw("show_map", crowd(3))
    assert (result["data"]["drawn"], result["data"]["left_out"]) == (2, 1)


async def test_the_picture_is_in_the_result_and_can_be_saved(tmp_path):
    async with serving(valued(prop(MARKUP)), tile_url="https://tiles.test/{z}/{x}/{y}.png") as client:
        result = await client.call_tool("show_map", {"type": "Thing", "color_by": "x"})
        plain = await client.call_tool("query_entities", {"type": "Thing"})
    save(result, tmp_path / "map.png")
    assert (tmp_path / "map.png").read_bytes() == b64decode(result.content[1].data)
    assert b64decode(result.content[1].data).startswith(b"\x89PNG")
    assert "tiles.test" not in compact(result.meta[META_KEY]["spec"])
    for saved, name, message in [(result, "map.svg", ".html or .png"), (plain, "map.png", "no view")]:
        with pytest.raises(Failure, match=message):
            save(saved, tmp_path / name)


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
