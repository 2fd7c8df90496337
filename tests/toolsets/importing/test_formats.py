"""Workbooks, GIS layers, Esri JSON and NGSI-v2."""

import sys
import zipfile
from datetime import date, datetime

import numpy
import pyogrio.raw
import pytest
import shapely
import xlsxwriter

from tests.support import point, prop, rel
from tests.toolsets.importing.support import CASES, read_file, readings, refused, retries
from tests.toolsets.importing.test_positions import UTM, UTM_DEGREES

CSV = """Meters;;;;;;;;
id;zip;load;count;active;installed;read;Breitengrad;Längengrad
1;01067;0,3;2;TRUE;01.03.2024;15.07.2024 08:30;50,93;6,97
2;10115;1234,5;;FALSE;15.11.2023;16.07.2024 00:00;51;7
"""
ROWS = [
    ["Meters"],
    CSV.splitlines()[1].split(";"),
    [1, "01067", 0.1 + 0.2, 2, True, date(2024, 3, 1), datetime(2024, 7, 15, 8, 30), 50.93, 6.97],
    [2, 10115, 1234.5, None, False, date(2023, 11, 15), datetime(2024, 7, 16), 51, 7],
]
NAMESPACES = (
    " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "table", "text"))
    + ' xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
)


def xlsx(path, sheets, corner=(0, 0)):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd.mm.yyyy hh:mm"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(corner[0] + number, corner[1], row)
    return path


def ods(path, sheets):
    def cell(value):
        if isinstance(value, bytes):
            return value.decode()
        if isinstance(value, str):
            return f'<table:table-cell office:value-type="string"><text:p>{value}</text:p></table:table-cell>'
        kind = "boolean" if isinstance(value, bool) else "date" if isinstance(value, date) else "float"
        written = value.isoformat() if kind == "date" else str(value).lower()
        typed = f'office:value-type="{kind}" office:{"" if kind == "float" else kind + "-"}value="{written}"'
        return f"<table:table-cell {'' if value is None else typed}/>"

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {NAMESPACES}>{tables}</office:document-content>")
    return path


@pytest.mark.parametrize("write", [xlsx, ods])
def test_a_workbook_and_its_csv_give_the_same_entities(tmp_path, read, write):
    options = {"type": "Meter", "timezone": "Europe/Berlin"}
    found = read_file(write(tmp_path / f"a.{write.__name__}", {"Data": ROWS}), **options)
    assert repr(found.entities) == repr(read(CSV, **options).entities)
    assert [found.values[1][name] for name in ("zip", "installed", "read")] == [
        "10115",
        "2023-11-15",
        "2024-07-15T22:00:00Z",
    ]


def test_the_sheet_with_the_ids_is_read_and_the_others_are_named(tmp_path):
    path = xlsx(
        tmp_path / "a.xlsx", {"About": [["A list"]], "Empty": [], "North": [["id"], ["n"]], "South": [["id"], ["s"]]}
    )
    found = read_file(path, type="T")
    assert (found.values[0]["id"], "About, Empty, South" in found.hints[0].message) == ("urn:ngsi-ld:T:n", True)
    assert read_file(path, type="T", sheet="south").values[0]["id"] == "urn:ngsi-ld:T:s"
    assert "The file has: About" in refused(read_file, path, sheet="West").message
    assert "'Empty' is empty" in refused(read_file, path, sheet="Empty").message


def formatted_xlsx(folder):
    with xlsxwriter.Workbook(folder / "a.xlsx") as workbook:
        workbook.add_worksheet("About")
        sheet = workbook.add_worksheet("Data")
        sheet.write_row("B2", ["id", "zip", "district", "share"])
        for column, pattern, values in (("B", "0000", (7, 12)), ("C", "[$-407]00\\-000", (950, 31042))):
            sheet.write_column(f"{column}3", values, workbook.add_format({"num_format": pattern}))
        sheet.merge_range("D3:D4", "North", workbook.add_format())
        sheet.write("E3", 2, workbook.add_format({"num_format": "0.00"}))
        sheet.write_formula("E4", "=1/0", value="#DIV/0!")
    return folder / "a.xlsx"


def formatted_ods(folder):
    def cell(attributes, text):
        return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>".encode()

    def number(value, text):
        return cell(f'office:value-type="float" office:value="{value}"', text)

    merged = cell('office:value-type="string" table:number-rows-spanned="2"', "North")
    error = cell('office:value-type="string" office:string-value="" calcext:value-type="error"', "#DIV/0!")
    rows = [
        [None],
        [None, "id", "zip", "district", "share"],
        [None, number(7, "0007"), number(950, "00-950"), merged, number(2, "2,00")],
        [None, number(12, "0012"), number(31042, "31-042"), b"<table:covered-table-cell/>", error],
    ]
    return ods(folder / "a.ods", {"About": [[number(1, "01")]], "Data": rows})


@pytest.mark.parametrize(
    "write", [formatted_xlsx, formatted_ods, lambda folder: CASES / "formatted.xls"], ids=["xlsx", "ods", "xls"]
)
def test_a_workbook_is_read_as_it_shows_its_codes_merged_cells_and_errors(tmp_path, write):
    failure = refused(read_file, path := write(tmp_path), type="T")
    assert failure.message.startswith("Row 4: '#DIV/0!' in the column 'share' is the error of a formula")
    (retry,) = retries(failure.result.hints, "error_cells")
    assert read_file(path, type="T", **retry).values == [
        {"id": "urn:ngsi-ld:T:0007", "type": "T", "zip": "00-950", "district": "North", "share": 2},
        {"id": "urn:ngsi-ld:T:0012", "type": "T", "zip": "31-042", "district": "North"},
    ]
    assert len(read_file(path, type="T", columns={"share": ""}).values) == 2


def percentages_xlsx(folder):
    with xlsxwriter.Workbook(folder / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["id", "fill"])
        for row, (value, form) in enumerate([(0.07, 9), (0.255, "0.0%"), (0, 10), (30, '0" %"')], 1):
            sheet.write(row, 0, row)
            sheet.write(row, 1, value, workbook.add_format({"num_format": form}))
    return folder / "a.xlsx"


def percentages_ods(folder):
    cells = [
        f'<table:table-cell office:value-type="percentage" office:value="{n}"/>'.encode() for n in (0.07, 0.255, 0)
    ]
    return ods(folder / "a.ods", {"Data": [["id", "fill"], *enumerate([*cells, 30])]})


@pytest.mark.parametrize("write", [percentages_xlsx, percentages_ods])
@pytest.mark.parametrize(
    ("target", "values"),
    [
        ("fill (%)", [7, 25.5, 0, 30]),
        ("fill", [0.07, 0.255, 0, 30]),
        ("fill[now] (%)", [{"now": each} for each in (7, 25.5, 0, 30)]),
    ],
)
def test_a_percentage_is_stored_as_shown_if_its_unit_is_percent_and_else_as_a_share(tmp_path, write, target, values):
    found = read_file(write(tmp_path), type="T", columns={"fill": target})
    assert repr([row["fill"] for row in found.values]) == repr(values)


def test_formulas_that_were_never_computed_are_not_read_as_zero_or_nothing(tmp_path):
    def book(*results):
        with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
            sheet = workbook.add_worksheet()
            sheet.write_column("A1", ["id", "a", "b"])
            sheet.write("B1", "n")
            for row, result in enumerate(results, 1):
                sheet.write_formula(row, 1, "=ROW()-2", value=result)
        return tmp_path / "a.xlsx"

    for nothing in (0, ""):
        assert "Row 2: '#UNCOMPUTED!'" in refused(read_file, book(nothing, nothing), type="T").message
    assert [row["n"] for row in read_file(book(0, 1), type="T").values] == [0, 1]


@pytest.mark.parametrize(("matched", "kinds"), [(500, ["partial_file"]), (1, []), ("unknown", [])])
def test_one_page_of_a_feature_service_is_pointed_out(read, matched, kinds):
    features = [{"type": "Feature", "id": 1, "geometry": None, "properties": {}}]
    page = {"type": "FeatureCollection", "features": features, "numberMatched": matched, "numberReturned": 1}
    assert [hint.kind for hint in read(page, "a.geojson", type="T").hints] == kinds


def test_a_feature_may_lack_its_properties_or_its_geometry(read):
    features = [{"id": 1, "geometry": point(1, 2)["value"]}, {"id": 2, "properties": {"a": 3}}]
    collection = {"type": "FeatureCollection", "features": [each | {"type": "Feature"} for each in features]}
    assert read(collection, "a.geojson", type="T").entities == [
        {"id": "urn:ngsi-ld:T:1", "type": "T", "location": point(1, 2)},
        {"id": "urn:ngsi-ld:T:2", "type": "T", "a": prop(3)},
    ]


def test_a_header_of_two_rows_has_its_levels_joined_and_a_merged_title_is_skipped(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet, plain = workbook.add_worksheet(), workbook.add_format()
        for cells, text in (("A1:C1", "Pumps"), ("A2:A3", "id"), ("B2:C2", "flow"), ("B5:C5", "out of use")):
            sheet.merge_range(cells, text, plain)
        sheet.write_row("B3", ["min", "max"])
        sheet.write_row("A4", ["a", 1, 2])
        sheet.write("A5", "b")
    found = read_file(tmp_path / "a.xlsx", type="T", columns={"flow min": "low", "flow max": "high"})
    assert [(row["low"], row.get("high")) for row in found.values] == [(1, 2), ("out of use", None)]


def test_a_bad_row_has_the_number_that_the_spreadsheet_shows(tmp_path):
    path = xlsx(tmp_path / "a.xlsx", {"Data": [["id", "n"], ["a", 1], [None, 2]]}, corner=(3, 2))
    assert refused(read_file, path, type="T").message.startswith("Row 6: It has no id")


@pytest.mark.parametrize("name", ["a.xlsx", "a.ods", "a.xls", "a.zip", "a.gpkg"])
def test_a_file_that_is_not_what_its_name_says_is_refused(refusal, name):
    assert refusal("id\n1\n", name).kind == "validation"


def layer(path, name=None, crs="EPSG:32632"):
    shapes = numpy.array([shapely.Point(UTM).wkb, None], dtype=object)
    values = [
        numpy.array(["a", "b"], dtype=object),
        numpy.array(["Küche ", None], dtype=object),
        numpy.array([3, 0]),
        numpy.array(["2024-03-01", "NaT"], dtype="datetime64[D]"),
    ]
    nulls = [None, None, numpy.array([False, True]), None]
    fields = ["id", "name", "floors", "built"]
    pyogrio.raw.write(path, shapes, values, fields, nulls, layer=name, geometry_type="Point", crs=crs)
    return path


def zipped(folder, without=()):
    layer(folder / "rooms.shp")
    with zipfile.ZipFile(folder / "a.zip", "w") as archive:
        for part in folder.glob("rooms.*"):
            if part.suffix not in without:
                archive.write(part, f"data/{part.name}")
        archive.writestr("__MACOSX/data/._rooms.shp", "")
    return folder / "a.zip"


@pytest.mark.parametrize("make", [zipped, lambda folder: layer(folder / "a.gpkg")], ids=["shapefile", "geopackage"])
def test_a_layer_is_read_in_its_own_coordinate_system(tmp_path, make):
    first, second = read_file(make(tmp_path), type="T").entities
    described = {"name": prop("Küche"), "floors": prop(3), "built": prop("2024-03-01"), "location": point(*UTM_DEGREES)}
    assert repr(first) == repr({"id": "urn:ngsi-ld:T:a", "type": "T", **described})
    assert second == {"id": "urn:ngsi-ld:T:b", "type": "T"}


def test_a_shapefile_that_lacks_a_part_says_what_it_needs(tmp_path):
    assert "lacks rooms.dbf" in refused(read_file, zipped(tmp_path, [".dbf"])).message
    assert "in crs" in refused(read_file, zipped(tmp_path, [".prj"]), type="T").message
    assert read_file(tmp_path / "a.zip", type="T", crs="32632").entities[0]["location"] == point(*UTM_DEGREES)


@pytest.mark.parametrize(
    ("encoding", "code_page", "asked"),
    [
        ("utf-8", 0, False),
        ("utf-8", 0x57, False),
        ("cp1252", 0x57, False),
        ("cp1250", 0xC8, False),
        ("cp1250", 0, True),
    ],
)
def test_a_shapefile_without_cpg_keeps_its_accents(tmp_path, encoding, code_page, asked):
    name = "Łódź" if encoding == "cp1250" else "Köln"
    with zipfile.ZipFile(zipped(tmp_path, [".cpg", ".dbf"]), "a") as archive:
        table = bytearray(
            (tmp_path / "rooms.dbf").read_bytes().replace("Küche".encode(), name.encode(encoding).ljust(6))
        )
        table[29] = code_page
        archive.writestr("data/rooms.dbf", table)
    options = {"type": "T"}
    if asked:
        hints = refused(read_file, tmp_path / "a.zip", **options).result.hints
        options |= readings([each for each in hints if name in each.message], "encoding")[0]
    assert read_file(tmp_path / "a.zip", **options).values[0]["name"] == name


def test_one_of_several_layers_has_to_be_named(tmp_path):
    path = layer(layer(tmp_path / "a.gpkg", "north"), "south")
    offered = retries(refused(read_file, path, type="T").result.hints, "choose_layer")
    assert offered == [{"sheet": "north"}, {"sheet": "south"}]
    assert len(read_file(path, type="T", sheet="south").entities) == 2


def test_gdal_is_given_no_file_that_would_open_another(tmp_path, refusal):
    source = f"<SrcDataSource>{layer(tmp_path / 'other.gpkg', 'a')}</SrcDataSource>"
    virtual = f'<OGRVRTDataSource><OGRVRTLayer name="a">{source}</OGRVRTLayer></OGRVRTDataSource>'
    assert "not a GeoPackage" in refusal(virtual, "a.gpkg", type="T").message


def test_without_the_extra_a_layer_names_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyogrio", None)
    assert "fiware-mcp[gis]" in refusal("", "a.gpkg").message


def ring(low, high):
    """Clockwise, as Esri has an outer one."""
    return [[low, low], [low, high], [high, high], [high, low], [low, low]]


def test_esri_json_has_its_key_dates_and_coordinate_system_read(read):
    found = read(
        {
            "features": [
                {
                    "attributes": {"OID": 7, "SEEN": 1709280000000, "NOTE": " "},
                    "geometry": dict(zip("xy", UTM, strict=True)),
                }
            ],
            "fields": [{"name": "OID", "type": "esriFieldTypeOID"}, {"name": "SEEN", "type": "esriFieldTypeDate"}],
            "spatialReference": {"wkid": 32632},
            "exceededTransferLimit": True,
        },
        "a.json",
        type="T",
    )
    described = {"OID": prop(7), "SEEN": prop("2024-03-01T08:00:00Z"), "location": point(*UTM_DEGREES)}
    assert found.entities == [{"id": "urn:ngsi-ld:T:7", "type": "T", **described}]
    assert [hint.kind for hint in found.hints] == ["partial_file"]


@pytest.mark.parametrize(
    ("geometry", "kind", "coordinates"),
    [
        ({"paths": [[[1, 2, 9], [3, 4, 9]]]}, "LineString", [[1, 2], [3, 4]]),
        ({"points": [[1, 2]]}, "MultiPoint", [[1, 2]]),
        ({"rings": [ring(0, 4), ring(1, 2)[::-1]]}, "Polygon", [ring(0, 4)[::-1], ring(1, 2)]),
        (
            {"rings": [ring(5, 6), ring(0, 4), ring(1, 2)[::-1]]},
            "MultiPolygon",
            [[ring(5, 6)[::-1]], [ring(0, 4)[::-1], ring(1, 2)]],
        ),
    ],
)
def test_esri_shapes_become_geojson(read, geometry, kind, coordinates):
    found = read({"features": [{"attributes": {"id": 1}, "geometry": geometry}]}, "a.json", type="T")
    assert found.values[0]["location"] == {"type": kind, "coordinates": coordinates}


@pytest.mark.parametrize(
    ("origin", "geometry", "coordinates"),
    [
        ("upperLeft", {"x": 2, "y": 4}, [14, 51]),
        ("lowerLeft", {"x": 2, "y": 4}, [14, 53]),
        ("upperLeft", {"paths": [[[2, 4], [2, -4], [1, 0]]]}, [[14, 51], [15, 52], [15.5, 52]]),
        ("upperLeft", {"points": [[2, 4], [2, 0]]}, [[14, 51], [15, 51]]),
    ],
)
def test_esri_positions_on_a_grid_are_placed_by_its_transform(read, origin, geometry, coordinates):
    transform = {"originPosition": origin, "scale": [0.5, 0.25, 0, 0], "translate": [13, 52, 0, 0]}
    document = {"features": [{"attributes": {"id": 1}, "geometry": geometry}], "transform": transform}
    assert read(document, "a.json", type="T").values[0]["location"]["coordinates"] == coordinates


KML = """<kml xmlns="http://www.opengis.net/kml/2.2"><Document>
<Schema id="s"><SimpleField name="depth" type="double"/><SimpleField name="zip" type="string"/></Schema>
<NetworkLink><Link><href>other.kml</href></Link></NetworkLink>
<Folder><name>Wells</name><Placemark id="a"><name>North</name><TimeStamp><when>2024-03-01</when></TimeStamp>
<ExtendedData><SchemaData><SimpleData name="depth">7.5</SimpleData><SimpleData name="zip">10115</SimpleData>
</SchemaData><Data name="dry"><value>false</value></Data>
</ExtendedData><Point><coordinates> 13.5, 52.5,0 </coordinates></Point></Placemark></Folder>
<Placemark id="b"><MultiGeometry><Polygon>
<outerBoundaryIs><LinearRing><coordinates>0,0 4,0 4,4 0,0</coordinates></LinearRing></outerBoundaryIs>
<innerBoundaryIs><LinearRing><coordinates>2,1 3,2 3,1 2,1</coordinates></LinearRing></innerBoundaryIs>
</Polygon></MultiGeometry></Placemark></Document></kml>"""


@pytest.mark.parametrize("packed", [False, True], ids=["kml", "kmz"])
def test_placemarks_are_read_from_every_folder(tmp_path, read, packed):
    with zipfile.ZipFile(tmp_path / "a.kmz", "w") as archive:
        archive.writestr("doc.kml", KML)
    found = read_file(tmp_path / "a.kmz", type="T") if packed else read(KML, "a.kml", type="T")
    well = {"folder": "Wells", "name": "North", "when": "2024-03-01", "depth": 7.5, "dry": False, "zip": "10115"}
    assert found.values[0] == {"id": "urn:ngsi-ld:T:a", "type": "T", "location": point(13.5, 52.5)["value"], **well}
    rings = [[[0, 0], [4, 0], [4, 4], [0, 0]], [[2, 1], [3, 2], [3, 1], [2, 1]]]
    assert (found.values[1]["location"]["coordinates"], "folder" in found.values[1]) == (rings, False)
    assert [each.kind for each in found.hints] == ["partial_file"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</kml>", "", "cannot be read as KML"),
        ("52.5", "north", "Placemark 1: Its geometry cannot be read"),
        ("<Polygon>", "<Point><coordinates>1,1</coordinates></Point><Polygon>", "Placemark 2: It has several kinds"),
        ("Point>", "Track>", "a Track is no point"),
    ],
)
def test_a_bad_placemark_is_refused(refusal, old, new, message):
    assert message in refusal(KML.replace(old, new), "a.kml", type="T").message


def test_an_ngsi_v2_entity_becomes_ngsi_ld(read):
    metadata = {
        "timestamp": {"type": "DateTime", "value": "2024-03-01T09:00:00+01:00"},
        "unitCode": {"value": "CEL"},
        "accuracy": {"type": "Number", "value": 0.5},
    }
    entity = {
        "id": "Room1",
        "type": "Room",
        "temperature": {"type": "Float", "value": 21.5, "metadata": metadata},
        "location": {"type": "geo:point", "value": "48.21, 16.37"},
        "refBuilding": {"type": "Relationship", "value": "urn:a:1"},
        "refOwner": {"type": "Text", "value": "o1"},
        "tags": {"type": "StructuredValue", "value": [], "metadata": {}},
        "note": {"type": "None", "value": None},
    }
    assert read([entity], "a.json", columns={"refOwner": "owner -> Person"}).entities == [
        {
            "id": "urn:ngsi-ld:Room:Room1",
            "type": "Room",
            "temperature": prop(21.5, observedAt="2024-03-01T08:00:00Z", unitCode="CEL", accuracy=prop(0.5)),
            "location": point(16.37, 48.21),
            "refBuilding": rel("urn:a:1"),
            "owner": rel("urn:ngsi-ld:Person:o1"),
            "tags": prop([]),
        }
    ]


def test_a_batch_that_deletes_is_not_imported(refusal):
    assert "deletes" in refusal({"actionType": "delete", "entities": [{"id": "a", "type": "T"}]}, "a.json").message


def test_a_misspelt_kind_is_not_taken_for_ngsi_v2(refusal):
    assert (
        'Use "Property"'
        in refusal({"id": "urn:a:1", "type": "T", "x": {"type": "Proprety", "value": 1}}, "a.json").message
    )
