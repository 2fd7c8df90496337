"""Totals, against an independent computation."""

import statistics
from collections import defaultdict
from fractions import Fraction

import pytest

from fiware_mcp.toolsets.analysis import grouping
from tests.core.herds import animal, animals, herd, serving
from tests.support import hint, prop, rel

FUNCTIONS = {"sum": sum, "avg": statistics.mean, "min": min, "max": max, "median": statistics.median}


@pytest.mark.parametrize("seed", range(5))
async def test_rows_equal_a_computation_in_fractions(seed):
    entities, cells = herd(seed, 150), defaultdict(list)
    for entity in entities:
        species, weight = entity.get("species", {}).get("value"), entity.get("weight", {"value": "none"})
        number = None if isinstance(weight["value"], str) else Fraction(str(weight["value"]))
        for name in species if isinstance(species, list) else [species]:
            cells[name, None if number is None else weight.get("unitCode")].append(number)
    expected = {}
    for key, values in cells.items():
        numbers = [value for value in values if value is not None]
        expected[key] = [len(values), *(float(take(numbers)) if numbers else None for take in FUNCTIONS.values())]
    metrics = ["count", *(f"{name}:weight" for name in FUNCTIONS)]
    async with serving(entities) as tools:
        rows = await tools.data("aggregate_entities", type="Animal", group_by=["species"], metrics=metrics, limit=100)
    assert {(r["group"]["species"], r["units"]["weight"]): [r[name] for name in metrics] for r in rows} == expected
    assert [row["count"] for row in rows] == sorted((row["count"] for row in rows), reverse=True)


async def test_an_entity_without_the_number_stays_in_a_group_of_one_unit():
    entities = animals({"weight": prop(0.1, unitCode="KGM")}, {"weight": prop(0.2, unitCode="KGM")}, {})
    async with serving(entities) as tools:
        result = await tools.call("aggregate_entities", type="Animal", metrics=["sum:weight", "count:weight"])
    assert result["data"] == [
        {"group": {}, "count": 3, "sum:weight": 0.3, "count:weight": 2, "units": {"weight": "KGM"}}
    ]
    assert "1 of 3" in hint(result, "missing_values")["message"]


async def test_each_instance_counts_and_dataset_ids_keep_them_apart():
    async with serving(animals({"speed": [prop(1), prop(10, datasetId="urn:gps")]}, {"speed": prop(2)})) as tools:
        result = await tools.call("aggregate_entities", type="Animal", metrics=["sum:speed"])
        rows = await tools.data("aggregate_entities", group_by=["speed.datasetId"], metrics=["sum:speed"])
    assert result["data"][0]["sum:speed"] == 13
    assert hint(result, "several_values")
    assert [(row["group"]["speed.datasetId"], row["sum:speed"]) for row in rows] == [(None, 3), ("urn:gps", 10)]


async def test_values_of_different_types_are_different_groups():
    async with serving(animals(*({"tag": prop(value)} for value in (1, 1.0, "1", True)))) as tools:
        rows = await tools.data("aggregate_entities", type="Animal", group_by=["tag"])
    assert [(repr(row["group"]["tag"]), row["count"]) for row in rows] == [("1", 2), ("'1'", 1), ("True", 1)]


async def test_a_plain_count_costs_one_request_while_the_types_are_known():
    async with serving(herd(0)) as tools:
        await tools.data("get_types")
        assert await tools.data("aggregate_entities", type="Animal") == [{"group": {}, "count": 60}]
        assert len(tools.sent) == 1


async def test_an_incomplete_scan_is_not_a_total():
    async with serving(herd(0), max_scan=20) as tools:
        result = await tools.call("aggregate_entities", type="Animal", group_by=["type"])
    assert result["data"] == [{"group": {"type": "Animal"}, "count": 20, "partial": True}]
    assert result["pagination"]["total"] is None
    assert hint(result, "partial_totals")


@pytest.mark.parametrize(
    ("arguments", "kind"),
    [
        ({"metrics": ["AVG(weight)"]}, "metric_syntax"),
        ({"order_by": "avg:weight desc"}, "order_syntax"),
        ({"metrics": ["avg:weight.value"]}, "unknown_attribute"),
        ({"order_by": "-avg:wieght"}, "unknown_attribute"),
    ],
)
async def test_a_usual_mistake_has_a_retry_that_works(arguments, kind):
    async with serving(animals({"weight": prop(4)})) as tools:
        result = await tools.call("aggregate_entities", type="Animal", **arguments)
        assert (await tools.retry(hint(result, kind)))["data"] == [{"group": {}, "count": 1, "avg:weight": 4}]


@pytest.mark.parametrize(
    ("values", "total"),
    [
        ([2**53 + 1, 2**53 + 1], 2**54 + 2),
        ([1e308, 1e308], 2 * 10**308),
        ([1e30, 0.5, -1e30], 0.5),
        ([[1, None], 2], 3),
    ],
)
async def test_a_sum_of_extreme_numbers_is_exact(values, total):
    async with serving(animals(*({"size": prop(value)} for value in values))) as tools:
        assert (await tools.data("aggregate_entities", metrics=["sum:size"]))[0]["sum:size"] == total


async def test_rows_come_largest_first_when_the_attribute_is_called_count():
    async with serving(animals(*({"count": prop(value)} for value in (7, 1, 1)))) as tools:
        rows = await tools.data("aggregate_entities", group_by=["count"])
    assert rows == [{"group": {"count": 1}, "count": 2}, {"group": {"count": 7}, "count": 1}]


@pytest.mark.parametrize("limit", ["MAX_GROUPS", "MAX_GROUPS_OF_ENTITY"])
@pytest.mark.parametrize(("most", "error"), [(4, None), (3, "limit")])
async def test_groups_beyond_the_limit_are_a_failure_and_not_fewer_rows(monkeypatch, limit, most, error):
    monkeypatch.setattr(grouping, limit, most)
    async with serving(animals({"tag": prop(["a", "b"]), "pen": prop([1, 2])})) as tools:
        result = await tools.call("aggregate_entities", group_by=["tag", "pen"])
    assert (result["error"] and result["error"]["kind"], len(result["data"] or ())) == (error, 0 if error else 4)


async def test_a_linked_entity_that_could_not_be_read_is_not_taken_for_a_missing_value():
    entities = animals({"knows": rel([animal(1), animal(2)])}, {"name": prop("a")}, {"name": prop("b")})
    async with serving(entities, max_scan=1) as tools:
        result = await tools.call("aggregate_entities", id=[animal(0)], group_by=["knows{name}"])
    assert result["error"]["kind"] == "limit"


async def test_a_table_has_a_shared_unit_once_and_differing_units_in_a_column():
    entities = animals(
        *(
            {"species": prop(species), "weight": prop(weight, unitCode=unit), "heat": prop(38, unitCode="CEL")}
            for species, weight, unit in [("cow", 500, "KGM"), ("cow", 700, "KGM"), ("pig", 200, "LBR")]
        )
    )
    asked = {"group_by": ["species"], "metrics": ["avg:weight", "max:heat", "count:heat"], "representation": "table"}
    async with serving(entities) as tools:
        result = await tools.call("aggregate_entities", type="Animal", **asked)
    assert result["data"] == {
        "columns": ["species", "count", "avg:weight", "max:heat", "count:heat", "weight.unitCode"],
        "units": {"max:heat": "CEL"},
        "rows": [["cow", 2, 600, 38, 2, "KGM"], ["pig", 1, 200, 38, 1, "LBR"]],
    }
    assert result["unit_symbols"] == {"CEL": "°C", "KGM": "kg", "LBR": "lb"}
    async with serving(entities, max_scan=2) as tools:
        assert (await tools.data("aggregate_entities", type="Animal", **asked))["partial"]
