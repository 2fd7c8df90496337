"""Workbooks, GIS layers, Esri JSON and NGSI-v2."""

import sys
import zipfile
from datetime import date, datetime

import numpy
import pyogrio.raw
import pytest
import shapely
import xlsxwriter

from tests.files.support import read_file, refused, retries
from tests.files.test_positions import UTM, UTM_DEGREES
from tests.support import point, prop, rel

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


def xlsx(path, sheets, corner=(0, 0)):
    with xlsxwriter.Workbook(path, {"default_date_format": "dd.mm.yyyy hh:mm"}) as workbook:
        for name, rows in sheets.items():
            sheet = workbook.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(corner[0] + number, corner[1], row)
    return path


def ods(path, sheets):
    def cell(value):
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
        archive.writestr("content.xml", f"<office:document-content>{tables}</office:document-content>")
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


def test_cells_with_an_error_are_counted_in_a_hint(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("A1", ["id", "a"])
        sheet.write("B1", "share")
        sheet.write_formula("B2", "=1/0", value="#DIV/0!")
    found = read_file(tmp_path / "a.xlsx", type="T")
    assert found.values == [{"id": "urn:ngsi-ld:T:a", "type": "T"}]
    assert "in 1 of its cells" in next(hint.message for hint in found.hints if hint.kind == "error_cells")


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
