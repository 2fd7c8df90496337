"""Files as people save them: the clean result, or a message that names the cause."""

import json

import pytest

from fiware_mcp.toolsets.importing.sources import json_stream, records
from tests.support import point, prop, rel
from tests.toolsets.importing.support import column, readings, retries

CLEAN = "id,type,name,area,zip,latitude,longitude\n1,Room,Küche,20.5,01067,50.7,7.1\n2,Room,Lab,8,10115,50.75,7.125\n"
ROOMS = [
    {"id": f"urn:ngsi-ld:Room:{n}", "type": "Room", "name": prop(name), "area": prop(area), "zip": prop(code)}
    | {"location": point(*position)}
    for n, name, area, code, position in [
        (1, "Küche", 20.5, "01067", (7.1, 50.7)),
        (2, "Lab", 8, "10115", (7.125, 50.75)),
    ]
]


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
        (["１０２０．５"], ",", [1020.5]),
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
    offered = readings(failure.result.hints, "ambiguous_number")
    assert [read(column([cell], separator), type="T", **retry).entities[0]["x"]["value"] for retry in offered] == both


def test_text_among_numbers_is_pointed_out_and_can_all_be_text(read):
    (hint,) = read(column(["12", "12a"]), type="T").hints
    assert "'12a' on line 3" in hint.message
    assert read(column(["12", "12a"]), type="T", text_columns=["x"]).entities[0]["x"] == prop("12")


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (CLEAN.encode("cp1252"), {}, r"Room,K\xfcche"),
        (CLEAN.encode("utf-16"), {}, "not UTF-8"),
        (CLEAN.replace("ü", "u").encode("utf-16-le"), {}, "not UTF-8"),
        ("\n", {}, "is empty"),
        ("id,type\n", {}, "no entities"),
        ("code,name\n1,a\n", {}, "id_column. The file has: code, name"),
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
        (CLEAN.replace("50.75", "north"), {}, "Line 3: latitude: 'north' has to be degrees"),
        (CLEAN, {"text_columns": ["Zip"]}, "No column is called 'Zip'"),
        (CLEAN, {"decimal": "comma"}, "does not have a decimal comma: '20.5' on line 2"),
        (CLEAN, {"most": 1}, "more than 1 entities"),
        (column(["1,5", "1.5"]), {"type": "T"}, "mixes decimal points and commas"),
        ("id,type,t,t.observedAt\n1,T,2,2026-01-01T10:00:00\n", {}, "date-time in UTC"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(refusal, content, options, message):
    assert message in refusal(content, **options).message


@pytest.mark.parametrize(
    ("text", "header_row", "first"),
    [
        ("Oak;7,5\nAsh;12\n", 0, {"#1": "Oak", "#2": 7.5}),
        ("site,North,period,June\nname,a,b,c\nOak,1,2,3\n", 2, {"name": "Oak", "a": 1, "b": 2, "c": 3}),
        ("site,North\nno,7\n\nname,a\nOak,1\n", 4, {"name": "Oak", "a": 1}),
        ("name,2024\nOak,1\n", 1, {"name": "Oak", "2024": 1}),
    ],
    ids=["no header", "title", "two tables", "year"],
)
def test_a_doubtful_header_is_asked_for_and_no_retry_guesses_it(read, refusal, text, header_row, first):
    failure = refusal(text, type="T", id_column="#")
    assert ("header_row" in failure.message, failure.result.hints) == (True, [])
    columns = {name: f"c{at}" for at, name in enumerate(first)}
    row = read(text, type="T", id_column="#", header_row=header_row, columns=columns).values[0]
    assert [row[name] for name in columns.values()] == list(first.values())


@pytest.mark.parametrize(
    "text", ["name,h\nOak,tall\nElm,7\n", "name,h\n\nOak,n/a\nElm,7\n", "name,h\n\nOak,tall\n\nElm,7\n"]
)
def test_a_first_row_of_words_is_not_taken_for_the_header(read, text):
    assert [row["name"] for row in read(text, type="T", id_column="#").values] == ["Oak", "Elm"]


@pytest.mark.parametrize("row", ["-,m,[years]", "1,2,3"])
def test_units_or_column_numbers_under_the_header_are_no_entity(read, refusal, row):
    text, options = f"name,height,age\n{row}\nOak,7,80\n", {"type": "T", "id_column": "#"}
    (retry,) = retries(refusal(text, **options).result.hints, "skip_rows")
    assert [each["name"] for each in read(text, **options | retry).values] == ["Oak"]


@pytest.mark.parametrize(
    ("heading", "time"), [("seen (UTC+2)", "10:00:00Z"), ("seen_utc", "12:00:00Z"), ("seen GMT/BST", "12:00:00")]
)
def test_a_heading_may_name_the_zone_of_its_times(read, heading, time):
    found = read(f"id,{heading}\n1,2026-06-01 12:00\n", type="T", columns={heading: "seen"})
    assert found.values[0]["seen"] == f"2026-06-01T{time}"


def test_the_separator_can_be_named(read):
    assert read("id;a\n1;2\n", type="T", id_column="#", separator=",", columns={"id;a": "a"}).values[0]["a"] == "1;2"


@pytest.mark.parametrize(
    ("keys", "ids"),
    [(["1.0", "20.0"], ["1", "20"]), (["1.0", "1.1"], ["1.0", "1.1"]), (["1.000", "2"], ["1.000", "2"])],
)
def test_keys_lose_a_zero_fraction_only_if_all_are_whole(read, keys, ids):
    found = read("id,room\n" + "".join(f"{key},{key}\n" for key in keys), type="T", columns={"room": "room -> T"})
    assert [(row["id"], row["room"]) for row in found.values] == [(f"urn:ngsi-ld:T:{each}",) * 2 for each in ids]


@pytest.mark.parametrize(
    "text", ["id,n\n1,2\n2,3\n1,4\n", "id,lat,lon\n1,1,1\n2,40N,3O\n3,41N,4O\n4,2,2\n"], ids=["clash", "many"]
)
def test_no_retry_drops_rows_that_may_be_good(refusal, text):
    assert retries(refusal(text, type="T").result.hints, "skip_rows") == []


@pytest.mark.parametrize(("cells", "offered"), [(["1,5", "1.234"], [{"decimal": "comma"}]), (["1,234"], [])])
def test_the_retry_for_numbers_in_json_strings_has_their_own_decimal_mark(read, cells, offered):
    hints = read([{"id": at, "x": cell} for at, cell in enumerate(cells)], "a.json", type="T").hints
    assert retries([each for each in hints if each.retry], "quoted_numbers") == offered


def test_every_bad_row_is_reported_by_the_line_that_it_starts_on(refusal):
    data = refusal('Title\n\nid,type,note\n1,T,"two\nlines"\n,T,x\n3,T,x\n4,,x\n').result.data
    assert [failure["label"] for failure in data["failures"]] == ["line 6", "line 8"]


def test_columns_are_renamed_dropped_and_given_a_kind(read, refusal):
    text = "Serial no.,Max. load (kg),Room,Note\nA 1/2,5,urn:r:1,x\n"
    options = {"type": "Shelf", "id_column": "serial NO.", "columns": {"Room": "room.object", "Note": ""}}
    (retry,) = retries(refusal(text, **options).result.hints, "rename_columns")
    assert read(text, **options | retry).entities == [
        {
            "id": "urn:ngsi-ld:Shelf:A%201%2F2",
            "type": "Shelf",
            "maxLoad": prop(5, unitCode="KGM"),
            "room": rel("urn:r:1"),
        }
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
        ("a.docx", "x", "has to end in"),
        ("a.json", '[\n{"id": }]', "line 2"),
        ("a.json", "{}\n{}", ".ndjson"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", '{"id": "urn:a:1", "type": "T", "x": 1, "x": 2}', "two members called 'x'"),
        ("a.json", '{"id": "urn:a:1", "type": "T", "x": NaN}', "not a JSON number"),
        ("a.json", '{"id": "urn:a:1", "type": "T", "x": "\\ud800"}', "surrogate"),
        ("a.json", [ROOMS[0], 5], "Entity 2: An entity is a JSON object"),
        ("a.ndjson", json.dumps(ROOMS[0]) + "\n\n{", "Line 3: It is not valid JSON"),
        ("a.geojson", {"type": "FeatureCollection", "crs": {"name": "local"}, "features": [FEATURE]}, "Give crs"),
        ("a.geojson", FEATURE | {"type": "Feature."}, "the type 'Feature', not 'Feature.'"),
        ("a.ndjson", json.dumps(FEATURE | {"type": "Faeture"}), "the type 'Feature', not 'Faeture'"),
        ("a.geojson", {"type": "FeatureCollection", "features": [FEATURE, FEATURE | {"type": "Room"}]}, "not 'Room'"),
        ("a.json", json.dumps(ROOMS)[:-1], "ends too early"),
        ("a.json", json.dumps(ROOMS).encode("utf-16-le"), "not UTF-8"),
        ("a.json", {"a": ROOMS, "b": ROOMS}, "in sheet: a, b"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_document_is_refused_with_its_cause(refusal, name, content, message):
    assert message in refusal(content, name).message


def test_a_file_past_the_size_limit_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(records, "MAX_BYTES", 10)
    assert refusal(CLEAN).kind == "limit"


@pytest.mark.parametrize(("other", "hinted"), [("café", True), ("Cafe\u0301", True), ("Café", False), ("Bar", False)])
def test_types_that_differ_only_in_case_or_in_how_an_accent_is_stored_are_pointed_out(read, other, hinted):
    hints = read(f"id,type\n1,Café\n2,{other}\n").hints
    assert [(each.kind, "line 3" in each.message) for each in hints] == [("similar_types", True)] * hinted


def test_an_envelope_is_read_whatever_the_size_of_the_chunks(read, monkeypatch):
    document = json.dumps({"ttl": 12345.5, "data": {"note": 'a"]', "rooms": ROOMS, "more": [1]}, "z": None}, indent=1)
    for size in (1, 2, 3, 7, 100):
        monkeypatch.setattr(json_stream, "_CHUNK", size)
        found = read(document, "a.json")
        assert (found.entities, "data.rooms" in found.hints[0].message) == (ROOMS, True)


def test_a_syntax_error_far_into_a_file_has_its_line(refusal, monkeypatch):
    monkeypatch.setattr(json_stream, "_CHUNK", 50)
    assert "on line 302 " in refusal("[\n" + '{"id": 1},\n' * 300 + '{"id": ?},\n' + "{},\n" * 300, "a.json").message


@pytest.mark.parametrize(
    "text", ["[" + "{}," * 5_000 + "?", '{"@graph": [' + "{}," * 5_000 + "?"], ids=["array", "graph"]
)
def test_too_many_entities_are_refused_before_the_rest_is_read(refusal, text):
    assert "more than 100 entities" in refusal(text, "a.json", most=100).message


@pytest.mark.parametrize("size", [1, 7, 1_000])
def test_json_values_are_read_exactly(read, monkeypatch, size):
    monkeypatch.setattr(json_stream, "_CHUNK", size)
    values = [2**70, -(10**30), 0.1, 1.0, 1e-7, 5e-324, 0.30000000000000004, 'NaN, "Infinity"\\', "😀", "\\ud800", "\0"]
    entity = {"id": "urn:a:1", "type": "T", "x": {"😀": values}}
    assert repr(read([entity], "a.json").values) == repr([entity])


@pytest.mark.parametrize("bad", ["NaN", "-Infinity", "1e999", r'"\ud800"', r'"\udc00"', r'"\ud800\u0041"'])
def test_a_value_that_cannot_be_sent_spoils_only_its_entity(read, refusal, bad):
    text = f'[{{"id": 1, "x": {bad}}}, {{"id": 2, "x": 5}}]'
    (retry,) = retries(refusal(text, "a.json", type="T").result.hints, "skip_rows")
    assert [entity["x"] for entity in read(text, "a.json", type="T", **retry).values] == [5]


@pytest.mark.parametrize(
    "broken", ['{"id": "' + "ü" * 40 + '" ?}]', '{"id": "a', '{"id": 1}] "a', "{NaN : 1}]", "1" * 5_000 + "]"], ids=len
)
def test_a_broken_file_is_refused_with_its_line(refusal, broken):
    assert "on line 3" in refusal('[\r\n{"id": 0},\r\n' + broken, "a.json").message


def test_one_huge_entity_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(json_stream, "MAX_RECORD", 1_000)
    assert refusal([{"id": 1, "x": [{}] * 100_000}], "a.json").kind == "limit"


def test_an_entity_may_have_attributes_named_like_an_envelope(read):
    entity = {"id": "urn:a:1", "type": "T", "features": [{"name": "ramp"}], "entities": [{"n": 1}], "permits": []}
    assert read(entity, "a.json").values == [entity]


@pytest.mark.parametrize(
    ("content", "offered"),
    [
        (CLEAN.encode("cp1252"), ["cp1252"]),
        (CLEAN.replace("Lab", "Łódź").encode("cp1250"), ["cp1252", "cp1250"]),
        (CLEAN.encode("utf-16"), ["utf-16"]),
    ],
    ids=["western", "central", "utf-16"],
)
def test_only_encodings_that_may_be_right_are_offered(refusal, content, offered):
    assert readings(refusal(content).result.hints, "encoding") == [{"encoding": each} for each in offered]


def test_an_encoding_is_used_as_it_is_given(read, refusal):
    assert read(CLEAN.encode("utf-16"), encoding="utf-16").entities == ROOMS
    assert read("\ufeff" + CLEAN, encoding="utf-8").entities == ROOMS
    assert "No encoding is called 'hex'" in refusal(CLEAN, encoding="hex").message


def test_a_row_that_has_id_as_a_value_is_not_the_header(read):
    found = read("code,name,people\nFJ,Fiji,1\nID,Indonesia,255\nAR,Argentina,42\n", type="T", id_column="#")
    assert [row["code"] for row in found.values] == ["FJ", "ID", "AR"]


def test_a_file_without_ids_is_offered_its_key_and_then_row_numbers(read, refusal):
    text = "Trees;;\nZone no;Tree no;Height\n1;a;1,5\n1;b;2,5\n"
    hints = refusal(text, type="T").result.hints
    assert [hint.retry.arguments["id_column"] for hint in hints] == ["Tree no", "#"]
    joined = read(text, type="T", id_column="Zone no+Tree no", columns={"Zone no": "zone", "Tree no": ""})
    assert joined.values[1] == {"id": "urn:ngsi-ld:T:1-b", "type": "T", "zone": 1, "Height": 2.5}


@pytest.mark.parametrize("footer", ["Total,,28.5,,,,", "Source: city office,,,,,,", "Last updated in May"])
def test_the_retry_leaves_out_what_stands_below_the_table(read, refusal, footer):
    (retry,) = retries(refusal(CLEAN + footer).result.hints, "skip_rows")
    assert (retry, read(CLEAN + footer, **retry).entities) == ({"skip_rows": [4]}, ROOMS)


@pytest.mark.parametrize(
    ("text", "options", "row"),
    [
        ("id,a,a\n1,2,3\n", {}, {"a": 2, "a2": 3}),
        (",id,a\n0,1,3\n", {}, {"column1": 0, "a": 3}),
        ("id,key\nx,1\n", {"id_column": "key"}, {"sourceId": "x"}),
        ("id,TYPE\n1,oak\n", {}, {"category": "oak"}),
        ("id,Location\n1,Main Street\n", {}, {"place": "Main Street"}),
        ("id,value,PM2.5,a b,a.b\n1,2,3,4,5\n", {}, {"columnValue": 2, "pm25": 3, "aB": 4, "aB2": 5}),
    ],
)
def test_a_heading_that_cannot_stay_has_a_retry_that_keeps_its_values(read, refusal, text, options, row):
    (retry,) = retries(refusal(text, type="T", **options).result.hints, "rename_columns")
    assert read(text, type="T", **options | retry).values == [{"id": "urn:ngsi-ld:T:1", "type": "T", **row}]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": {"name": "full name"}}, "gives 'name' the name 'full name'"),
        ({"columns": {"area": "area (acres)"}}, "'acres' is no unit"),
        ({"columns": {"area": "area @ r1"}}, "only import_history"),
        ({"columns": {"name": "area[x]"}}, "both read as area"),
        ({"type": "Meeting room"}, "type 'Meeting room'"),
        ({"timezone": "Berlin"}, "timezone has to be"),
        ({"date_format": "MM/YYYY"}, "date_format needs a day"),
    ],
)
def test_a_bad_argument_is_blamed_and_not_the_file(refusal, options, message):
    assert message in refusal(CLEAN, **options).message


def test_columns_fill_members_give_units_and_link_to_a_type(read):
    text = "id;Street;address[postalCode];Power;Room;Name\n1;High St;01067;1,5 kW;A 1;Pumpe\n2;;;2;urn:r:2;\n"
    columns = {"Street": "address[streetAddress]", "Power": "power (kW)", "Room": "inRoom -> Room"}
    found = read(text, type="T", columns=columns | {"Name": "name.languageMap[de]"})
    assert found.entities == [
        {
            "id": "urn:ngsi-ld:T:1",
            "type": "T",
            "address": prop({"streetAddress": "High St", "postalCode": "01067"}),
            "power": prop(1.5, unitCode="KWT"),
            "inRoom": rel("urn:ngsi-ld:Room:A%201"),
            "name": {"type": "LanguageProperty", "languageMap": {"de": "Pumpe"}},
        },
        {"id": "urn:ngsi-ld:T:2", "type": "T", "power": prop(2, unitCode="KWT"), "inRoom": rel("urn:r:2")},
    ]
    assert found.columns["Power"].startswith("power (KWT): number")


def test_markers_are_pointed_out_and_can_be_named_as_absent(read):
    text = column(["1,5", "n/a", "-", "-9999"])
    (retry,) = retries(read(text, type="T").hints, "absent_markers")
    assert retry == {"absent": ["-", "n/a"]}
    assert [row.get("x") for row in read(text, type="T", absent=["-", "n/a", "-9999"]).values] == [
        1.5,
        None,
        None,
        None,
    ]


def test_numbers_with_a_unit_in_their_cells_have_a_retry_that_reads_them(read, refusal):
    text = column(["12,5%", "3 %"])
    (retry,) = retries(read(text, type="T").hints, "unit_in_cells")
    assert [entity["x"] for entity in read(text, type="T", **retry).entities] == [
        prop(n, unitCode="P1") for n in (12.5, 3)
    ]
    assert (
        "'3 W' has another unit than KWT" in refusal(column(["1 kW", "3 W"]), type="T", columns={"x": "x (kW)"}).message
    )


def test_numbers_in_json_strings_are_pointed_out_with_a_retry(read):
    rows = [{"id": 1, "area": "20.5", "zip": "10115", "floor": "007"}]
    (retry,) = retries(read(rows, "a.json", type="T").hints, "quoted_numbers")
    found = read(rows, "a.json", type="T", **retry).values[0]
    assert (found["area"], found["zip"], found["floor"]) == (20.5, "10115", "007")


def test_the_decimal_mark_of_one_column_holds_for_all_the_others(read):
    (row,) = read("id;a;b;c\n1;1.234;2,5;1.500\n", type="T").values
    assert (row["a"], row["b"], row["c"]) == (1234, 2.5, 1500)


def test_in_an_entity_a_name_in_another_letter_case_is_an_attribute_of_its_own(read):
    entity = {"id": "urn:a:1", "type": "T", "ID": "x", "Location": "Main Street", "https://a.example/ns#2": 1}
    assert read(entity, "a.json").values == [entity]


@pytest.mark.parametrize("marker", ["-9999", "-9999.0"])
def test_a_number_in_absent_also_stands_for_itself_with_a_zero_fraction(read, marker):
    found = read(column(["-9999", "-9999.00", "-9999.5"]), type="T", absent=[marker])
    assert [row.get("x") for row in found.values] == [None, None, -9999.5]


@pytest.mark.parametrize("text", ["id,p,p.unitCode\n1,5,W\n2,6,\n", "id,p.unitCode,p\n1,W,5\n2,,6\n"])
def test_a_rows_own_unit_comes_before_that_of_its_column(read, text):
    found = read(text, type="T", columns={"p": "p (kW)"})
    assert [entity["p"] for entity in found.entities] == [prop(5, unitCode="WTT"), prop(6, unitCode="KWT")]
