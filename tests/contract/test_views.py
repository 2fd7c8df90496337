"""Maps and charts show the same on every broker."""

from tests.support import hint, point, prop

CONTEXT = "campus"
AREA = {"type": "Polygon", "coordinates": [[[7, 50], [7, 51], [8, 51], [7, 50]]]}
ENTITIES = [
    {"id": "urn:ngsi-ld:Room:1", "type": "Room", "temperature": prop(19, unitCode="CEL"), "location": point(7.5, 52)},
    {"id": "urn:ngsi-ld:Room:2", "type": "Room", "location": {"type": "GeoProperty", "value": AREA}},
    {"id": "urn:ngsi-ld:Room:3", "type": "Room"},
]


async def test_a_map_counts_every_match_with_or_without_a_location(tools):
    assert await tools.data("show_map", type="Room", color_by="temperature") == {
        "matched": 3,
        "drawn": 2,
        "without_location": 1,
        "invalid_location": 0,
        "bbox": [7, 50, 8, 52],
        "color": {"by": "temperature", "scale": "numeric", "unit": "CEL", "min": 19, "max": 19, "no_value": 1},
    }


async def test_a_statement_is_drawn_with_its_units(tools):
    sql = "SELECT id, temperature, location FROM Room"
    chart, drawn = await tools.data("show_chart", sql=sql), await tools.data("show_map", sql=sql)
    (series,) = chart["series"]
    assert (chart["kind"], chart["drawn"], series["unit"], series["max"]) == ("bar", 3, "CEL", 19)
    assert drawn == await tools.data("show_map", type="Room", color_by="temperature")


async def test_a_type_that_q_removes_comes_back_with_the_retry(tools, store):
    store.seed([{"id": "urn:ngsi-ld:Building:1", "type": "Building", "location": point(7, 50)}], CONTEXT)
    result = await tools.call("show_map", type="Room,Building", q="temperature>18")
    again = await tools.retry(hint(result, "type_not_drawn"))
    assert dict(again["data"]["color"]["categories"])["Building"] == 1
