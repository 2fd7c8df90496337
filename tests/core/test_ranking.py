"""Rankings, against an independent computation."""

import pytest

from tests.core.herds import animal, animals, herd, serving
from tests.support import hint, ids, point, prop


@pytest.mark.parametrize("sign", ["", "-"])
@pytest.mark.parametrize("seed", range(3))
async def test_pages_follow_one_order_with_text_after_numbers_and_missing_values_last(seed, sign):
    def place(entity):
        weight = entity.get("weight", {}).get("value")
        if isinstance(weight, int | float):
            weight *= 0.45359237 if entity["weight"].get("unitCode") == "LBR" else 1
            return 0, -weight if sign else weight, entity["id"]
        return 1 if weight else 2, 0, entity["id"]

    entities = herd(seed, 250)
    expected = [entity["id"] for entity in sorted(entities, key=place)]
    async with serving(entities) as tools:
        for offset in (0, 170, 230):
            result = await tools.call("query_entities", type="Animal", order_by=sign + "weight", offset=offset)
            assert ids(result) == expected[offset : offset + 20]
    assert all(hint(result, kind) for kind in ("converted_units", "mixed_units", "mixed_types"))


async def test_an_incomplete_scan_is_not_a_ranking():
    async with serving(herd(0), max_scan=30) as tools:
        result = await tools.call("query_entities", type="Animal", order_by="weight")
    assert hint(result, "partial_ranking")
    assert result["pagination"]["total"] is None


async def test_a_distance_needs_a_place():
    async with serving([]) as tools:
        result = await tools.call("query_entities", type="Animal", order_by="@distance")
    assert "coordinates" in result["error"]["message"]


def place(kind, coordinates):
    return {"location": {"type": "GeoProperty", "value": {"type": kind, "coordinates": coordinates}}}


NEAR = {"type": "Animal", "georel": "near;maxDistance==50000", "geometry": "Point", "coordinates": [0, 0]}


async def test_a_distance_is_to_the_nearest_part_of_a_line_or_polygon():
    def square(size):
        return [[-size, -size], [size, -size], [size, size], [-size, size], [-size, -size]]

    entities = animals(
        {"location": point(0.03, 0)},
        place("LineString", [[0.01, -1], [0.01, 1]]),
        place("Polygon", [square(1)]),
        place("Polygon", [square(1), square(0.02)]),
    )
    async with serving(entities) as tools:
        result = await tools.call("query_entities", order_by="@distance", **NEAR)
    assert ids(result) == [animal(2), animal(1), animal(3), animal(0)]
    # At the equator of WGS 84, a degree is 111,319.5 m of longitude and 110,574.3 m of latitude.
    assert list(result["distances"].values()) == pytest.approx([0, 1113.2, 2211.5, 3339.6], abs=0.11)


async def test_distance_without_its_mark_is_retried_with_it():
    async with serving(animals({"location": point(0.03, 0)}, {"location": point(0.01, 0)})) as tools:
        result = await tools.call("query_entities", order_by="distance", limit=1, **NEAR)
        assert ids(await tools.retry(hint(result, "unknown_attribute"))) == [animal(1)]


async def test_ties_keep_one_order_across_pages():
    async with serving(animals(*[{"weight": prop(1)}] * 7)[::-1]) as tools:
        pages = [await tools.call("query_entities", order_by="-weight", limit=3, offset=n) for n in (0, 3, 6)]
    assert [name for page in pages for name in ids(page)] == list(map(animal, range(7)))
