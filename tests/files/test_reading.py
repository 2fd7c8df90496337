"""Files as people save them: the clean result, or a message that names the cause."""

import json

import pytest

from fiware_mcp.files import reader
from fiware_mcp.files.reader import Options, read_entities
from fiware_mcp.results import Failure
from tests.support import point, prop, rel

CLEAN = "id,type,name,area,zip,latitude,longitude\n1,Room,Küche,20.5,01067,50.7,7.1\n2,Room,Lab,8,10115,50.75,7.125\n"
ROOMS = [
    {"id": f"urn:ngsi-ld:Room:{n}", "type": "Room", "name": prop(name), "area": prop(area), "zip": prop(code)}
    | {"location": point(*position)}
    for n, name, area, code, position in [
        (1, "Küche", 20.5, "01067", (7.1, 50.7)),
        (2, "Lab", 8, "10115", (7.125, 50.75)),
    ]
]


@pytest.fixture
def read(tmp_path):
    def read(content, name="rooms.csv", **options):
        content = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_entities(tmp_path / name, Options(**options))

    return read


@pytest.fixture
def refusal(read):
    def refusal(*arguments, **options):
        with pytest.raises(Failure) as raised:
            read(*arguments, **options)
        return raised.value

    return refusal


def column(cells, separator=";"):
    return f"id{separator}x\n" + "".join(f'{n}{separator}"{cell}"\n' for n, cell in enumerate(cells))


SAVED = {
    "clean": CLEAN,
    "bom": "\ufeff" + CLEAN,
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "tabs": CLEAN.replace(",", "\t"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "Rooms, by id; 2026\n,,,\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n\n,,,,,,\n"),
    "padding": CLEAN.replace(",", " , "),
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "letter case": CLEAN.replace("id,type", "ID,Type").replace("latitude,longitude", "Lat,LON"),
    "header again": CLEAN.replace("\n2", "\n" + CLEAN.split()[0] + "\n2"),
}


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_saved_table_reads_as_the_clean_one(read, text):
    assert read(text).entities == ROOMS


@pytest.mark.parametrize(
    ("cells", "separator", "values"),
    [
        (["1.234"], ",", [1.234]),
        (["1.234", "2,5"], ";", [1234, 2.5]),
        (["1,234", "1,234,567"], ",", [1234, 1234567]),
        (["1,234.5", "-3", "−4"], ",", [1234.5, -3, -4]),
        (["1.234,5", "1\u00a0234", "1 234,5"], ";", [1234.5, 1234, 1234.5]),
        (["0,125"], ";", [0.125]),
        (["1E+3", "1e-07"], ",", [1000, 1e-7]),
        (["007", "12"], ",", ["007", "12"]),
        (["+4930123456", "12E3"], ",", ["+4930123456", "12E3"]),
        (["192.168.100.200", "1.2.3", "170 123 456"], ";", ["192.168.100.200", "1.2.3", "170 123 456"]),
        (["TRUE", "false", "NaN", "01/02/2024"], ",", [True, False, "NaN", "01/02/2024"]),
        (["'s-Hertogenbosch", "'=1+1", "[draft]", "[1,2]"], ",", ["'s-Hertogenbosch", "=1+1", "[draft]", [1, 2]]),
    ],
)
def test_a_cell_has_the_value_that_its_column_shows(read, cells, separator, values):
    assert [entity["x"]["value"] for entity in read(column(cells, separator), type="T").entities] == values


@pytest.mark.parametrize(("cell", "separator", "both"), [("1.234", ";", [1.234, 1234]), ("1,234", ",", [1234, 1.234])])
def test_an_ambiguous_number_is_refused_with_both_readings(read, refusal, cell, separator, both):
    failure = refusal(column([cell], separator), type="T")
    assert f"Line 2: '{cell}'" in failure.message
    retries = [hint.retry.arguments for hint in failure.result.hints]
    assert [read(column([cell], separator), type="T", **retry).entities[0]["x"]["value"] for retry in retries] == both


def test_text_among_numbers_is_pointed_out_and_can_all_be_text(read):
    (hint,) = read(column(["12", "12a"]), type="T").hints
    assert "'12a' on line 3" in hint.message
    assert read(column(["12", "12a"]), type="T", text_columns=["x"]).entities[0]["x"] == prop("12")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (CLEAN.encode("cp1252"), {}, "not UTF-8 text: see line 2"),
        (CLEAN.encode("utf-16"), {}, "not UTF-8"),
        (CLEAN.replace("ü", "u").encode("utf-16-le"), {}, "not UTF-8"),
        ("\n", {}, "is empty"),
        ("id,type\n", {}, "no entities"),
        ("code,name\n1,a\n", {}, "id_column. Line 1 has: code, name"),
        ("id,name\n1,a\n", {}, "Line 2: It has no type"),
        ("id,type\n1,oak\n", {"type": "Tree"}, "Its type is 'oak'"),
        (CLEAN + "Total,2\n", {}, "Line 4: It has 2 of the header's 7 cells"),
        ("id,n\n1,2\nTotal,2\n", {"type": "T"}, "Line 3: It looks like a row of totals"),
        (CLEAN.replace("20.5", "20,5"), {}, "Line 2: Cell 8"),
        (CLEAN.replace("Lab", '"Lab'), {}, "Line 3 is not valid CSV"),
        (CLEAN.replace("\n2,", "\n1,"), {}, "Line 3: The id urn:ngsi-ld:Room:1 is also at line 2"),
        (CLEAN.replace("area", "name"), {}, "both read as name"),
        (CLEAN.replace("50.75", ""), {}, "Line 3: Its latitude is empty"),
        (CLEAN.replace("50.75", "95"), {}, "beyond ±90"),
        (CLEAN.replace("50.75", "50°45'"), {}, "decimal degrees"),
        (CLEAN, {"text_columns": ["Zip"]}, "No column is called 'Zip'"),
        (CLEAN, {"decimal": "comma"}, "does not have a decimal comma: '20.5' on line 2"),
        (CLEAN, {"most": 1}, "more than 1 entities"),
        (column(["1,5", "1.5"]), {"type": "T"}, "mixes decimal points and commas"),
        ("id,type,t,t.observedAt\n1,T,2,2026-01-01T10:00:00\n", {}, "date-time in UTC"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(refusal, content, options, message):
    assert message in refusal(content, **options).message


def test_every_bad_row_is_reported_by_the_line_that_it_starts_on(refusal):
    data = refusal('Title\n\nid,type,note\n1,T,"two\nlines"\n,T,x\n3,T,x\n4,,x\n').result.data
    assert [failure["label"] for failure in data["failures"]] == ["line 6", "line 8"]


def test_columns_are_renamed_dropped_and_given_a_kind(read, refusal):
    text = "Serial no.,Max. load (kg),Room,Note\nA 1/2,5,urn:r:1,x\n"
    options = {"type": "Shelf", "id_column": "serial NO.", "columns": {"Room": "room.object", "Note": ""}}
    retry = refusal(text, **options).result.hints[0].retry.arguments
    assert read(text, **options | retry).entities == [
        {"id": "urn:ngsi-ld:Shelf:A%201%2F2", "type": "Shelf", "maxLoadKg": prop(5), "room": rel("urn:r:1")}
    ]


@pytest.mark.parametrize(
    ("given", "entity_id"),
    [("007", "urn:ngsi-ld:T:007"), ("12:a ü", "urn:ngsi-ld:T:12:a%20%C3%BC"), ("did:web:a", "did:web:a")],
)
def test_an_id_that_is_no_uri_becomes_one(read, given, entity_id):
    assert read(f"id\n{given}\n", type="T").entities[0]["id"] == entity_id


def test_a_time_with_an_offset_becomes_utc_and_a_unit_alone_is_no_attribute(read):
    first, second = read(
        "id,t,t.unitcode,t.observedAt\n1,2,CEL,2026-01-01T10:00:00+01:00\n2,,CEL,\n", type="T"
    ).entities
    assert first["t"] == prop(2, unitCode="CEL", observedAt="2026-01-01T09:00:00Z")
    assert "t" not in second


KEY_VALUES = {"id": 1, "type": "Room", "name": "Küche", "area": 20.5, "zip": "01067", "note": None}
GEOMETRY = ROOMS[0]["location"]["value"]
FEATURE = {"type": "Feature", "id": 0, "geometry": GEOMETRY, "properties": KEY_VALUES}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", ROOMS[0]),
        ("a.JSONLD", {"@graph": [ROOMS[0]]}),
        ("a.json", [KEY_VALUES | {"lat": 50.7, "lng": "7.1"}]),
        ("a.ndjson", "\ufeff\r\n" + json.dumps(KEY_VALUES | {"location": GEOMETRY, "area": {"value": 20.5}}) + "\r\n"),
        ("a.geojson", FEATURE),
        ("a.json", {"type": "FeatureCollection", "features": [FEATURE | {"properties": ROOMS[0]}]}),
    ],
)
def test_json_may_be_normalized_concise_or_key_values(read, name, content):
    assert read(content, name).entities == ROOMS[:1]


def test_a_collections_context_reaches_each_entity(read):
    collection = {"type": "FeatureCollection", "features": [FEATURE], "@context": "https://a.example/c"}
    assert read(collection, "a.geojson").entities[0]["@context"] == "https://a.example/c"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xlsx", "x", "save it as CSV"),
        ("a.json", '[\n{"id": }]', "line 2"),
        ("a.json", "{}\n{}", ".ndjson"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", '{"id": "urn:a:1", "type": "T", "x": 1, "x": 2}', "two members called 'x'"),
        ("a.json", '{"id": "urn:a:1", "type": "T", "x": NaN}', "not a JSON number"),
        ("a.json", '{"id": "urn:a:1", "type": "T", "x": "\\ud800"}', "surrogate"),
        ("a.json", [ROOMS[0], 5], "Entity 2: An entity is a JSON object"),
        ("a.ndjson", json.dumps(ROOMS[0]) + "\n\n{", "Line 3: It is not valid JSON"),
        ("a.geojson", {"type": "FeatureCollection", "crs": {"name": "EPSG:25832"}, "features": [FEATURE]}, "WGS 84"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_document_is_refused_with_its_cause(refusal, name, content, message):
    assert message in refusal(content, name).message


def test_a_file_past_the_size_limit_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 10)
    assert refusal(CLEAN).kind == "limit"


@pytest.mark.parametrize(("other", "hinted"), [("café", True), ("Cafe\u0301", True), ("Café", False), ("Bar", False)])
def test_types_that_differ_only_in_case_or_in_how_an_accent_is_stored_are_pointed_out(read, other, hinted):
    hints = read(f"id,type\n1,Café\n2,{other}\n").hints
    assert [(each.kind, "line 3" in each.message) for each in hints] == [("similar_types", True)] * hinted
