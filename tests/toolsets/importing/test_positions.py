"""A position is used where the file shows how, and pointed out where it does not."""

import pytest
import shapely.geometry

from fiware_mcp.ngsi.geo.geojson import polygon_flaw
from tests.toolsets.importing.support import readings

VIENNA = [16.37, 48.21]
# The origin of UTM zone 32, and a point 1,000 km north of it on the same meridian.
UTM, UTM_DEGREES = (500_000, 1_000_000), [9.0, 9.0465625]


def position(found):
    return found.values[0]["location"]["coordinates"]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Breitengrad;Längengrad", "48,21;16,37"),
        ("LONGITUD;LATITUD", "16.37;48.21"),
        ("Latitudine;Longitudine", "48.21;16.37"),
        ("stop_lat;stop_lon", "48.21;16.37"),
        ("Szerokość geograficzna;Długość geograficzna", "48,21;16,37"),
        ("Latitude (WGS84);Longitude (WGS84)", "48.21;16.37"),
        ("lat;lon", "48°12'36″N;16° 22.2' E"),
        ("the_geom", "point(16.37 48.21)"),
        ("shape", "POINT Z (16.37 48.21 0)"),
        ("geo_shape;geo_point_2d", """{"type": "Point", "coordinates": [16.37, 48.21]};1.5, 2.5"""),
        ("LatLng", "48.21,16.37"),
        ("lon_lat", "16,37 48,21"),
        ("Coordinates", "48.21N 16.37E"),
        ("location", "(16.37°E, 48.21°N)"),
        ("where", '{"lon": 16.37, "lat": 48.21}'),
    ],
)
def test_a_position_that_shows_its_order_becomes_the_location(read, header, row):
    assert position(read(f"id;{header}\n1;{row}\n", type="T")) == VIENNA


def test_a_value_beyond_ninety_shows_the_order_of_a_pair(read):
    assert position(read("id;geo_point_2d\n1;49.28, -123.13\n", type="T")) == [-123.13, 49.28]


@pytest.mark.parametrize(
    ("header", "row"), [("geo_point_2d", "48.21, 16.37"), ("X;Y", "16.37;48.21"), ("Länge;Breite", "16,37;48,21")]
)
def test_an_open_order_is_not_guessed_and_has_a_retry_for_each(read, header, row):
    text = f"id;{header}\n1;{row}\n"
    found = read(text, type="T")
    assert "location" not in found.values[0]
    offered = readings(found.hints, "unused_position")
    assert [position(read(text, type="T", **retry)) for retry in offered] == [VIENNA, VIENNA[::-1]]


def test_a_pair_called_location_is_refused_until_its_order_is_given(read, refusal):
    text = "id;Location\n1;(48.21, 16.37)\n"
    first, _ = readings(refusal(text, type="T").result.hints, "unused_position")
    assert position(read(text, type="T", **first)) == VIENNA


def test_of_two_positions_neither_is_chosen(read):
    text = "id,start_lat,start_lng,end_lat,end_lng\n1,1.5,2.5,48.21,16.37\n"
    found = read(text, type="T")
    assert "location" not in found.values[0]
    assert position(read(text, type="T", **readings(found.hints, "unused_position")[1])) == VIENNA


def test_another_position_than_the_usual_one_can_be_chosen(read):
    text = "id,lat,lon,area\n1,1.5,2.5,POINT (16.37 48.21)\n"
    found = read(text, type="T")
    chosen = read(text, type="T", **readings(found.hints, "unused_position")[0])
    assert (position(found), position(chosen), chosen.values[0]["lat"]) == ([2.5, 1.5], VIENNA, 1.5)


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("X;Y", "{};{}"),
        ("Rechtswert;Hochwert", "{},0;{},0"),
        ("COORDENADA_X;COORDENADA_Y;lat;lon", "{};{};1;2"),
        ("wkt", "POINT ({} {})"),
    ],
)
def test_projected_coordinates_need_crs(read, header, row):
    text = f"id;{header}\n1;{row.format(*UTM)}\n"
    assert "add crs" in read(text, type="T").hints[0].message
    assert position(read(text, type="T", crs="EPSG:32632")) == UTM_DEGREES


def test_a_file_may_name_its_own_system(read):
    assert position(read('id;geom\n1;"SRID=32632;POINT ({} {})"\n'.format(*UTM), type="T")) == UTM_DEGREES
    feature = {"type": "Feature", "id": 1, "geometry": {"type": "Point", "coordinates": UTM}, "properties": None}
    crs = {"type": "name", "properties": {"name": "urn:ogc:def:crs:EPSG::32632"}}
    collection = {"type": "FeatureCollection", "features": [feature], "crs": crs}
    assert position(read(collection, "a.geojson", type="T")) == UTM_DEGREES


@pytest.mark.parametrize(
    ("text", "crs", "message"),
    [
        ("id;lon;lat\n1;356000;5645000\n", None, "Name its coordinate system in crs"),
        ("id;X;Y\n1;5645000;356000\n", "25832", "outside the area of ETRS89 / UTM zone 32N"),
        ("id;lon;lat\n1;7;50\n", "25832", "looks like degrees"),
        ("id;name\n1;a\n", "25832", "no column was found to be a position"),
        ("id;X;Y\n1;356000;5645000\n", "EPSG:99999", "is not known"),
        ("id;X;Y\n1;356000;5645000\n", "+proj=utm +zone=32", "is not known"),
        ("id;lat;lon\n1;16.37E;48.21N\n", None, "is a longitude, not a latitude"),
        ("id;lat;lon\n1;40°25'N;3°42'O\n", None, "has to be degrees"),
        ("id;wkt\n1;POINT (1 2)\n2;POINT (1\n", None, "Line 3: wkt: 'POINT (1' is no geometry"),
    ],
)
def test_a_position_that_cannot_be_right_is_refused(refusal, text, crs, message):
    assert message in refusal(text, type="T", crs=crs).message


BERLIN = pytest.approx([13.4, 52.52], abs=0.01)


@pytest.mark.parametrize("row", ["5821700;4595100", "4595100;5821700"])
def test_where_x_may_be_north_the_area_of_the_system_decides(read, row):
    assert position(read(f"id;x;y\n1;{row}\n", type="T", crs="EPSG:31468")) == BERLIN


def test_where_both_orders_lie_in_the_area_the_caller_is_asked(read, refusal):
    text, options = "id;x;y\n1;486900;637400\n", {"type": "T", "crs": "EPSG:2180"}
    assert read(text, type="T").hints[0].retry is None
    failure = refusal(text, **options)
    assert ("as north at latitude 52.23" in failure.message, failure.result.hints) == (True, [])
    warsaw = read(text, **options, columns={"x": "latitude", "y": "longitude"})
    assert position(warsaw) == pytest.approx([21.01, 52.23], abs=0.01)


def test_a_position_with_north_first_is_refused_until_it_is_named_so(read, refusal):
    assert "north first" in refusal("id;Rechtswert;Hochwert\n1;5821700;4595100\n", type="T", crs="31468").message
    text = 'id;geom\n1;"SRID=31468;POINT (5821700 4595100)"\n'
    assert "location (swapped)" in refusal(text, type="T").message
    assert position(read(text, type="T", columns={"geom": "location (swapped)"})) == BERLIN


def test_rows_without_a_position_are_counted(read):
    (hint,) = read("id,wkt\n1,POINT (1 2)\n2,\n3,POINT EMPTY\n", type="T").hints
    assert hint.message.startswith("2 of the 3 rows have no position")


def test_a_narrow_polygon_stays_valid_when_it_is_projected(read):
    sliver = "POLYGON ((500000 1000000, 500100 1000000, 500100 1000000.001, 500000 1000000))"
    assert polygon_flaw(read(f"id;wkt\n1;{sliver}\n", type="T", crs="32632").values[0]["location"]) is None


def test_a_repair_keeps_the_area_of_a_ring_that_was_saved_as_a_hole(read):
    text = "id;wkt\n1;POLYGON ((1 1, 2 1, 1 1, 1 1), (0 0, 0 4, 4 4, 4 0, 0 0))\n"
    repaired = read(text, type="T", columns={"wkt": "location (repaired)"}).values[0]["location"]
    assert (polygon_flaw(repaired), shapely.geometry.shape(repaired).area) == (None, 16)
