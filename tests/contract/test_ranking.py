"""`order_by` ranks all matches, the same on every broker."""

from tests.contract import test_analysis
from tests.contract.test_analysis import ANNEX, HALL, room
from tests.support import hint, ids

CONTEXT, ENTITIES = test_analysis.CONTEXT, test_analysis.ENTITIES


async def test_a_ranking_covers_all_matches_with_missing_values_last(tools):
    result = await tools.call("query_entities", type="Room", order_by="-floor", limit=4, offset=1)
    assert ids(result) == [room(3), room(1), room(4), room(5)]
    assert result["pagination"]["total"] == 5
    result = await tools.call("query_entities", type="Building", order_by="-nme")
    assert ids(await tools.retry(hint(result, "unknown_attribute"))) == [HALL, ANNEX]


async def test_a_ranking_by_distance_gives_metres(tools):
    near = {"georel": "near;maxDistance==5000", "geometry": "Point", "coordinates": [7, 50]}
    result = await tools.call("query_entities", type="Room", order_by="@distance", attrs=["floor"], **near)
    assert ids(result) == [room(2), room(1)]
    assert result["distances"] == {room(2): 717.0, room(1): 1433.9}
