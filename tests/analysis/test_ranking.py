"""Rankings, against an independent computation."""

import pytest

from tests.analysis.herds import herd, serving
from tests.support import hint, ids


@pytest.mark.parametrize("sign", ["", "-"])
@pytest.mark.parametrize("seed", range(3))
async def test_pages_follow_one_order_with_text_after_numbers_and_missing_values_last(seed, sign):
    def place(entity):
        weight = entity.get("weight", {}).get("value")
        if isinstance(weight, int | float):
            return 0, -weight if sign else weight, entity["id"]
        return 1 if weight else 2, 0, entity["id"]

    entities = herd(seed, 250)
    expected = [entity["id"] for entity in sorted(entities, key=place)]
    async with serving(entities) as tools:
        for offset in (0, 170, 230):
            result = await tools.call("query_entities", type="Animal", order_by=sign + "weight", offset=offset)
            assert ids(result) == expected[offset : offset + 20]
    assert hint(result, "mixed_units")
    assert hint(result, "mixed_types")


async def test_an_incomplete_scan_is_not_a_ranking():
    async with serving(herd(0), max_scan=30) as tools:
        result = await tools.call("query_entities", type="Animal", order_by="weight")
    assert hint(result, "partial_ranking")
    assert result["pagination"]["total"] is None


async def test_a_distance_needs_a_place():
    async with serving([]) as tools:
        result = await tools.call("query_entities", type="Animal", order_by="@distance")
    assert "coordinates" in result["error"]["message"]
