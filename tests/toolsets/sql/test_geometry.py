"""The ST_ functions, against pyproj's geodesics and known figures."""

from random import Random

import pytest
from pyproj import Geod

from fiware_mcp.ngsi.geo.geodesy import Outline
from tests.support import hint, point
from tests.toolsets.sql.support import City, box, on, shape, thing

WGS84 = Geod(ellps="WGS84")
CHANCE = Random(7)
# Round a town, across the antimeridian, and by the pole.
SPOTS = [
    ((x + CHANCE.uniform(-spread, spread) + 180) % 360 - 180, y + CHANCE.uniform(-0.004, 0.004))
    for x, y, spread in ((13.4, 52.5, 0.006), (180, -17, 0.004), (0, 89.995, 180))
    for _ in range(25)
]
RING = [box(13, 52, 14, 53), box(13.2, 52.2, 13.6, 52.6)]
ENTITIES = [
    *(thing("Spot", f"{number:02}", location=point(*spot)) for number, spot in enumerate(SPOTS)),
    thing("Zone", "ring", location=shape("Polygon", RING)),
    thing("Zone", "bow", location=shape("Polygon", [[[0, 0], [2, 2], [2, 0], [0, 2], [0, 0]]])),
    thing("Zone", "none"),
    thing("Sketch", 1, location=point(1, 1)),
    thing("Sketch", 2, location=shape("Polygon", [[[0, 0], [1, 1]]])),
]


@pytest.fixture(scope="module")
async def sql(shared_workers):
    async with on(City(*ENTITIES), max_result_bytes=1_000_000) as tools:
        yield tools


async def test_a_join_by_distance_finds_exactly_the_pairs_that_are_near_on_the_ellipsoid(sql):
    expected = [
        [f"urn:Spot:{one:02}", f"urn:Spot:{other:02}"]
        for one, here in enumerate(SPOTS)
        for other, there in enumerate(SPOTS)
        if WGS84.inv(*here, *there)[2] <= 400
    ]
    assert len(SPOTS) * 4 < len(expected) < len(SPOTS) * 20
    statement = "SELECT a.id, b.id FROM Spot a JOIN Spot b ON ST_DWithin(a.location, b.location, 400) ORDER BY 1, 2"
    assert await sql.rows(statement, limit=10_000) == expected


@pytest.mark.parametrize(
    ("place", "within", "intersects"),
    [("13.1, 52.1", True, True), ("13.4, 52.4", False, False), ("13, 52.5", False, True), ("15, 52", False, False)],
    ids=["inside", "in the hole", "on the edge", "outside"],
)
async def test_a_point_is_within_an_area_only_in_its_interior(sql, place, within, intersects):
    statement = (
        f"SELECT ST_Within(p, location), ST_Contains(location, p), ST_Intersects(p, location) "
        f"FROM Zone, (SELECT ST_Point({place}) p) WHERE id = 'urn:Zone:ring'"
    )
    assert await sql.rows(statement) == [[within, within, intersects]]


async def test_a_missing_geometry_is_null_and_a_crossed_outline_still_has_an_inside(sql):
    statement = "SELECT ST_Contains(location, 'POINT(0.2 1)'), ST_DWithin(location, 'POINT(0.2 1)', 5) FROM Zone"
    assert await sql.rows(statement) == [[True, True], [None, None], [False, False]]
    assert (
        "a valid geometry in 1 entity" in hint(await sql.ask("SELECT location FROM Sketch"), "mixed_types")["message"]
    )


@pytest.mark.parametrize("spot", [(13.41, 52.53), (13.399, 52.502), (13.4, 52.5005), (2.35, 48.85)])
async def test_the_distance_to_an_area_is_that_of_the_geo_filters(sql, spot):
    triangle = [[13.39, 52.5], [13.42, 52.49], [13.41, 52.51], [13.39, 52.5]]
    text = ", ".join(f"{x} {y}" for x, y in triangle)
    [[metres]] = await sql.rows(f"SELECT ST_Distance(ST_Point{spot}::geography, ST_GeomFromText('POLYGON(({text}))'))")
    assert metres == pytest.approx(Outline("Point", list(spot)).distance(Outline("Polygon", [triangle])), abs=0.05)


async def test_areas_and_lengths_are_in_metres_on_the_ellipsoid(sql):
    square, clockwise = "POLYGON((0 0, 1 0, 1 1, 0 1, 0 0))", "POLYGON((0 0, 0 1, 1 1, 1 0, 0 0))"
    [row] = await sql.rows(f"SELECT ST_Area('{square}'), ST_Area('{clockwise}'), ST_Length('LINESTRING(0 0, 1 0)')")
    assert row == pytest.approx([12_308.46e6, 12_308.46e6, 111_319.49], rel=1e-6)
    outer, hole = (f"POLYGON(({', '.join(f'{x} {y}' for x, y in ring)}))" for ring in RING)
    statement = f"SELECT ST_Area(location) - ST_Area('{outer}') + ST_Area('{hole}') FROM Zone WHERE id LIKE '%ring'"
    assert await sql.rows(statement) == [[pytest.approx(0, abs=1)]]


async def test_a_wrong_argument_is_named(sql):
    assert "longitude, then latitude" in await sql.refusal("SELECT ST_Point(52, 113)")
    assert "not valid" in await sql.refusal("SELECT 'POLYGON((0 0, 1 1))'::GEOMETRY")
    assert "ST_Centroid" in await sql.refusal("SELECT ST_X(location) FROM Zone")
    assert await sql.rows("SELECT ST_X(p), ST_Y(p) FROM (SELECT ST_Centroid('LINESTRING(0 0, 2 4)') p)") == [[1, 2]]
