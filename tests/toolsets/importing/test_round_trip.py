"""The export formats are a promise: what they look like, and that each reads back as the same entities."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fiware_mcp.toolsets.exporting.writers import WRITERS
from tests.support import point, prop, rel
from tests.toolsets.importing.support import read_file

LINE = {"type": "GeoProperty", "value": {"type": "LineString", "coordinates": [[7, 50], [7.5, 50.5]]}}
ROOM = {
    "id": "urn:ngsi-ld:Room:1",
    "type": "Room",
    "temperature": prop(21.125, unitCode="CEL", observedAt="2026-06-15T11:00:00.000Z"),
    "inBuilding": rel("urn:ngsi-ld:Building:hall"),
    "code": prop("007"),
    "location": point(7.1, 50.7),
}
ODD = [
    {
        "id": "https://a.example/1#x",
        "type": ["Room", "Lab"],
        "scope": ["/a", "/b"],
        "code": prop(7),
        "label": {"type": "LanguageProperty", "languageMap": {"de": "Kühl"}},
        "use": {"type": "VocabProperty", "vocab": ["lab", "store"]},
        "raw": {"type": "JsonProperty", "json": {"value": None}},
        "steps": {"type": "ListProperty", "valueList": [1, "2"], "unitCode": "05"},
        "doors": {"type": "ListRelationship", "objectList": [{"object": "urn:a:1"}]},
        "speed": [prop(1, unitCode="KMH"), prop(2, datasetId="urn:a:gps")],
        "inBuilding": rel(["urn:a:1", "urn:a:2"], objectType="Building", since=prop(2020, unitCode="ANN")),
        "location": LINE,
    },
    {
        "id": "a:b",
        "type": "Feature",
        "latitude": prop(1.5),
        "Lon": prop(2),
        "ID": prop("x"),
        "https://a.example/ns.object": prop(True),
        "https://a.example/ns#size": prop(1e-9, unitCode="MTR"),
        "looksWrapped": prop({"value": 3, "unitCode": "CEL"}),
        "shape": prop(LINE["value"]),
        "empty": prop([]),
    },
    {"id": "urn:a:3", "type": "T", "location": [LINE, point(1, 2) | {"datasetId": "urn:a:gps"}]},
    {"id": "urn:a:4", "type": "T", "location": point(1, 2) | {"observedAt": "2026-06-15T11:00:00Z"}},
    {"id": "urn:a:5", "type": "T"},
    # An import would read these otherwise in a file that is no export.
    {
        "id": "urn:a:6",
        "type": "T",
        "installed": prop("01.03.2024"),
        "seen": prop("2024-03-01T10:00:00+01:00"),
        "outline": prop("POINT (1 2)"),
        "Breitengrad": prop(50.5),
        "Längengrad": prop(7.5),
        "serial": prop(2**60),
    },
]


def written(extension, entities):
    file = io.StringIO(newline="")
    writer = WRITERS[extension](file, io.StringIO(newline="\n"))
    writer.add(entities)
    writer.finish()
    return file.getvalue()


def again(folder, extension, entities):
    path = folder / f"out.{extension}"
    path.write_bytes(written(extension, entities).encode())
    return read_file(path).entities


def exactly(value):
    return json.dumps(value, sort_keys=True)  # In Python, 1, 1.0 and True are equal.


@pytest.mark.parametrize("extension", WRITERS)
def test_every_kind_unit_and_instance_comes_back(tmp_path, extension):
    assert exactly(again(tmp_path, extension, [ROOM, *ODD])) == exactly([ROOM, *ODD])


@pytest.mark.parametrize("extension", WRITERS)
def test_what_looks_like_a_date_or_a_position_comes_back_as_it_was(tmp_path, extension):
    assert exactly(again(tmp_path, extension, ODD[-1:])) == exactly(ODD[-1:])


@pytest.mark.parametrize("extension", ["json", "ndjson", "geojson"])
def test_the_context_comes_back(tmp_path, extension):
    entity = ROOM | {"@context": ["https://a.example/c", {"code": "https://a.example/code"}]}
    assert again(tmp_path, extension, [entity]) == [entity]


TEXT = st.text(st.sampled_from("'\"=+-@;,.017eE \t\r\n[]{}aü−\u2028|"), max_size=8) | st.sampled_from(["TRUE", "id"])
SCALARS = TEXT | st.booleans() | st.integers(-(2**70), 2**70) | st.floats(allow_nan=False, allow_infinity=False)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(SCALARS | st.lists(SCALARS, max_size=2), min_size=1, max_size=4))
def test_any_value_comes_back_from_csv(tmp_path_factory, values):
    entities = [{"id": f"urn:a:{n}", "type": "T", "x": prop(value)} for n, value in enumerate(values)]
    assert exactly(again(tmp_path_factory.getbasetemp(), "csv", entities)) == exactly(entities)


def test_csv_has_the_documented_layout():
    assert written("csv", [ROOM]) == (
        "\ufeffid,type,latitude,longitude,code,inBuilding.object,temperature,temperature.unitCode,temperature.observedAt"
        "\r\nurn:ngsi-ld:Room:1,Room,50.7,7.1,'007,urn:ngsi-ld:Building:hall,21.125,CEL,2026-06-15T11:00:00.000Z\r\n"
    )


def test_geojson_has_the_documented_layout():
    (feature,) = json.loads(written("geojson", [ROOM]))["features"]
    assert (feature["id"], feature["geometry"]) == (ROOM["id"], ROOM["location"]["value"])
    assert feature["properties"] == {
        "type": "Room",
        "code": "007",
        "inBuilding.object": "urn:ngsi-ld:Building:hall",
        "temperature": 21.125,
        "temperature.unitCode": "CEL",
        "temperature.observedAt": "2026-06-15T11:00:00.000Z",
    }


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "＝1", "a;=1+1"])
def test_no_cell_or_heading_starts_a_formula(text, separator):
    table = written("csv", [{"id": "urn:a:1", "type": "T", text: prop(text)}])
    found = [cell for row in csv.reader(io.StringIO(table), delimiter=separator) for cell in row]
    assert not [cell for cell in found if cell.strip().startswith(tuple("=+-@＝"))]
