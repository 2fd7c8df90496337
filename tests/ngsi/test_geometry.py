import random
import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from pyproj import Geod

from fiware_mcp.ngsi.geo.geojson import check_geometry
from fiware_mcp.ngsi.geo.geometry import MAX_POSITIONS, GeoFilter
from fiware_mcp.results import Failure

NEAR = "near;maxDistance==250"
WGS84 = Geod(ellps="WGS84")
# One degree of the equator, and the meridian from 89° to the pole, on WGS 84.
EQUATOR_DEGREE, LAST_DEGREE = 111_319.49, 111_693.86


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north], [west, south]]


def geo(kind, coordinates):
    return {"type": "GeoProperty", "value": {"type": kind, "coordinates": coordinates}}


def at(kind, coordinates):
    return {"id": "urn:a", "location": geo(kind, coordinates)}


SQUARE = [box(0, 0, 4, 4)]


@pytest.mark.parametrize(
    ("given", "changes"),
    [
        (("near;maxDistance=250", "Point", [1, 2]), {"georel": NEAR}),
        (("maxDistance=250", "Point", [1, 2]), {"georel": NEAR}),
        (("Near; max_distance: 0.25 km", "Point", [1, 2]), {"georel": NEAR}),
        (("near;mindistance:9", "Point", [1, 2]), {"georel": "near;minDistance==9"}),
        (("Within", "polygon", SQUARE), {"georel": "within", "geometry": "Polygon"}),
        ((NEAR, "Point", [35.7, 139.7]), {"coordinates": [139.7, 35.7]}),
        ((NEAR, "Point", [["1", "2"]]), {"coordinates": [1, 2]}),
        ((NEAR, None, [1, 2]), {"geometry": "Point"}),
        (("within", "Polygon", [SQUARE[0][:-1]]), {"coordinates": SQUARE}),
        (("within", "Polygon", SQUARE[0][:-1]), {"coordinates": SQUARE}),
        (("within", "Polygon", [0, 0, 4, 4]), {"coordinates": SQUARE}),
        (("within", "Polygon", {"type": "Polygon", "coordinates": SQUARE}), {"coordinates": SQUARE}),
        (
            ("within", None, {"type": "Feature", "geometry": {"type": "Polygon", "coordinates": SQUARE}}),
            {"geometry": "Polygon", "coordinates": SQUARE},
        ),
    ],
)
def test_a_usual_mistake_gets_a_retry_and_leaves_the_input_alone(given, changes):
    before = repr(given)
    with pytest.raises(Failure) as caught:
        GeoFilter.parse(*given)
    assert [hint.retry.arguments for hint in caught.value.result.hints] == [changes]
    assert repr(given) == before


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ((None, "Point", [1, 2]), "lacks georel"),
        (("near", "Point", [1, 2]), "near;maxDistance==<metres>"),
        (("near;maxDistance==0", "Point", [1, 2]), "above 0"),
        (("near;maxDistance==1e999", "Point", [1, 2]), "finite"),
        (("near;maxDistance==-5", "Point", [1, 2]), "is not one of"),
        (("near;minDistance==1;maxDistance==5", "Point", [1, 2]), "two distances"),
        ((NEAR, "Circle", [1, 2]), "geometry type"),
        ((NEAR, "Point", [100, 100]), "latitude"),
        ((NEAR, "Point", [181, 0]), "longitude"),
        ((NEAR, "Point", [True, 0]), "numbers"),
        ((NEAR, "Point", [float("nan"), 0]), "numbers"),
        ((NEAR, "Point", []), "numbers"),
        ((NEAR, "Point", [1, 2], ""), "geoproperty"),
        ((NEAR, "LineString", [[1, 2]]), "two positions"),
        ((NEAR, "MultiPoint", [[1, 2]] * (MAX_POSITIONS + 1)), "10,000 positions"),
        (("within", "Polygon", [[[0, 0], [1, 1], [0, 0]]]), "three corners"),
        (("within", "Polygon", [[[0, 0], [1, 1], [1, 0], [0, 1], [0, 0]]]), "no clear inside"),
    ],
)
def test_other_mistakes_are_refused_with_their_cause_and_no_guess(given, cause):
    with pytest.raises(Failure, match=cause) as caught:
        GeoFilter.parse(*given)
    assert caught.value.result.hints == []


@pytest.mark.parametrize(
    ("target", "relations"),
    [
        (at("Point", [1, 1, 30]), {"within", "intersects"}),
        (at("Point", [0, 1]), {"intersects"}),
        (at("Point", [5, 5]), {"disjoint"}),
        (at("LineString", [[1, 1], [9, 9, 2]]), {"intersects"}),
        (at("Polygon", [SQUARE[0][::-1]]), {"equals", "within", "contains", "intersects"}),
        (at("Polygon", [box(-1, -1, 5, 5)]), {"contains", "intersects"}),
        (at("Polygon", [box(2, 2, 6, 6)]), {"overlaps", "intersects"}),
        (at("Polygon", [box(-2, -2, 6, 6), box(-1, -1, 5, 5)]), {"disjoint"}),
        (at("Polygon", [[[1, 1], [2, 2], [2, 1], [1, 2], [1, 1]]]), {"within", "intersects"}),
        ({"location": [geo("Point", [1, 1]), geo("Point", [9, 9])]}, {"within", "intersects", "disjoint"}),
        ({"location": {"type": "GeoProperty", "value": '{"type":"Point","coordinates":[5,5]}'}}, {"disjoint"}),
        ({"location": geo("Point", [1, 1]) | {"type": "Property"}}, set()),
        (at("Point", "broken"), set()),
        ({"id": "urn:a"}, set()),
    ],
)
def test_relations_run_from_the_entity_to_the_filter(target, relations):
    names = ("within", "contains", "intersects", "equals", "disjoint", "overlaps")
    assert {name for name in names if GeoFilter.parse(name, "Polygon", SQUARE).matches(target)} == relations


@pytest.mark.parametrize(
    ("limit", "expected"),
    [("maxDistance==111320", True), ("maxDistance==111319", False), ("minDistance==111319", True)],
)
def test_near_is_geodesic_on_the_chosen_geoproperty(limit, expected):
    near = GeoFilter.parse(f"near;{limit}", "Point", [0, 0], "home")
    assert near.matches({"home": geo("Point", [1, 0])}) is expected
    assert not near.matches(at("Point", [1, 0]))
    assert near.distance(at("Point", [1, 0])) is None


@pytest.mark.parametrize(
    ("one", "other", "metres"),
    [
        (("Point", [179.5, 0]), ("Point", [-179.5, 0]), EQUATOR_DEGREE),
        (("Point", [179.5, 0]), ("Polygon", [box(-179.5, -5, -170, 7)]), EQUATOR_DEGREE),
        (("Point", [-179.5, 0]), ("Polygon", [box(179, -1, -179, 1)]), 0),
        (("Point", [178, 0]), ("Polygon", [box(179, -1, -179, 1)]), EQUATOR_DEGREE),
        (("Point", [2, 2]), ("Polygon", SQUARE), 0),
        (("Point", [2, 2]), ("Polygon", [box(-180, -90, 180, 90)]), 0),
        (("Point", [0, 0]), ("Polygon", [box(-5, -5, 5, 5), box(-1, -3, 2, 3)]), EQUATOR_DEGREE),
        (("Point", [0, 90]), ("LineString", [[-60, 89], [60, 89]]), LAST_DEGREE),
        (("Point", [10, 89]), ("Polygon", [[[0, 80], [120, 81], [-120, 82], [0, 80]]]), 0),
        (("Point", [0, 0]), ("MultiPoint", [[9, 9], [1, 0]]), EQUATOR_DEGREE),
        (("Point", [0, 0]), ("LineString", [[1, 0], [1, 0]]), EQUATOR_DEGREE),
        (("LineString", [[-3, 0], [0, 0]]), ("LineString", [[1, -2.03], [1, 3]]), EQUATOR_DEGREE),
        (("LineString", [[-1, 1], [9, 2]]), ("MultiPolygon", [SQUARE]), 0),
    ],
)
def test_distance_is_the_same_both_ways_anywhere_on_the_globe(one, other, metres):
    assert GeoFilter.parse(NEAR, *one).distance(at(*other)) == pytest.approx(metres, abs=0.02)
    assert GeoFilter.parse(NEAR, *other).distance(at(*one)) == pytest.approx(metres, abs=0.02)


@pytest.mark.parametrize("seed", range(25))
def test_distance_to_a_line_agrees_with_dense_sampling(seed):
    rng = random.Random(seed)
    lon, lat = rng.uniform(-170, 170), rng.choice([-84, 0, 45, 70, 84])
    line = [[lon + rng.uniform(-4, 4), lat + rng.uniform(-4, 4)] for _ in range(3)]
    antipode = [(lon + 360) % 360 - 180, -lat]
    point = rng.choice([[lon, lat + 5], [rng.uniform(-180, 180), rng.uniform(-90, 90)], antipode])
    samples = np.concatenate([np.linspace(start, end, 10_000) for start, end in pairwise(line)])
    expected = WGS84.inv(*np.broadcast_to(point, samples.shape).T, *samples.T)[2].min()
    assert GeoFilter.parse(NEAR, "Point", point).distance(at("LineString", line)) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("seed", range(12))
def test_distance_between_two_lines_agrees_with_the_nearest_of_their_vertices(seed):
    rng = random.Random(seed)
    lon, lat, size = rng.uniform(-150, 150), rng.choice([-70, 0, 45, 70]), rng.choice([0.01, 0.3, 2])
    one, other = (
        [[lon + shift + rng.uniform(0, size), lat + rng.uniform(0, size)] for _ in range(5)]
        for shift in (0, size * rng.choice([1.1, 5]))
    )
    expected = min(
        GeoFilter.parse(NEAR, "Point", vertex).distance(at("LineString", line))
        for vertices, line in ((one, other), (other, one))
        for vertex in vertices
    )
    found = GeoFilter.parse(NEAR, "LineString", one).distance(at("LineString", other))
    assert found == pytest.approx(expected, rel=1e-4, abs=0.1)


def test_swapping_gives_only_another_valid_filter():
    assert GeoFilter.parse(NEAR, "Point", [52, 13, 7]).swapped() == GeoFilter.parse(NEAR, "Point", [13, 52, 7])
    assert GeoFilter.parse(NEAR, "Point", [139, 35]).swapped() is None
    assert GeoFilter.parse(NEAR, "Point", [5, 5]).swapped() is None


@pytest.mark.parametrize("value", [[1, 2], "here", {"type": "GeometryCollection", "geometries": []}, {"type": "Point"}])
def test_a_written_geometry_is_refused_by_name(value):
    with pytest.raises(Failure, match=r"^home is not"):
        check_geometry(value, "home")


def test_checking_a_point_filter_loads_no_geometry_library():
    script = (
        "import sys; from fiware_mcp.ngsi.geo.geometry import GeoFilter;"
        f"GeoFilter.parse('{NEAR}', 'Point', [1, 2]); print({{'shapely', 'pyproj', 'numpy'}} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
