"""Answers that are valid and would still mislead without their hint."""

import re

import pytest

from tests.broker.support import filtering
from tests.core.herds import animal, animals, serving
from tests.support import hand_built, hint, ids, prop, rel

OTHER = "https://other.example/ns#weight"
SPLIT = animals({"weight": prop(1)}, {"weight": prop(2)}, {OTHER: prop(3)})


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("query_entities", {"order_by": "weight"}),
        ("query_entities", {"q": "weight<9", "search": "animal"}),
        ("aggregate_entities", {"metrics": ["avg:weight"]}),
        ("aggregate_entities", {"group_by": ["weight"]}),
    ],
)
async def test_a_scan_that_meets_the_attribute_under_another_iri_names_it(tool, arguments):
    async with serving(SPLIT, dialect="orion-ld") as tools:
        assert OTHER in hint(await tools.call(tool, type="Animal", **arguments), "same_short_name")["message"]


async def test_a_call_that_uses_both_names_is_not_warned():
    async with serving(SPLIT) as tools:
        result = await tools.call("aggregate_entities", type="Animal", metrics=["sum:weight", f"sum:{OTHER}"])
    assert (result["data"][0]["sum:weight"], result["data"][0][f"sum:{OTHER}"]) == (3, 3)
    assert {each["kind"] for each in result["hints"]} == {"missing_values"}


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [("query_entities", {}), ("aggregate_entities", {}), ("aggregate_entities", {"group_by": ["type"]})],
)
async def test_a_comparison_across_units_is_named_from_one_page(tool, arguments):
    async with serving(animals({"heat": prop(30, unitCode="CEL")}, {"heat": prop(70, unitCode="FAH")})) as tools:
        result = await tools.call(tool, type="Animal", q="heat>24", **arguments)
        assert sum(request.url.params.get("limit", "0") != "0" for request in tools.sent) == 1
    assert '"CEL", "FAH"' in hint(result, "mixed_units")["message"]


async def test_text_that_a_scan_could_not_compare_is_counted():
    async with serving(animals({"heat": prop(30)}, {"heat": prop("31")}), dialect="orion-ld") as tools:
        result = await tools.call("query_entities", type="Animal", q="heat>24")
    assert ids(result) == [animal(0)]
    assert "1 value of heat is text" in hint(result, "mixed_values")["message"]


async def test_a_match_that_only_a_second_reading_finds_is_called_inconsistent():
    stored = animals(*({"weight": prop(5 if number == 500 else 0)} for number in range(1_200)))

    async with hand_built(filtering(stored, sees=lambda entity: entity | {"weight": prop(0)}), max_scan=1_100) as tools:
        result = await tools.call("query_entities", type="Animal", q="weight>1")
    assert animal(500) in hint(result, "inconsistent")["message"]


@pytest.mark.parametrize("tool", ["query_entities", "aggregate_entities", "check_data"])
async def test_a_thousand_absent_ids_are_explained(tool):
    async with serving(SPLIT) as tools:
        result = await tools.call(tool, id=[animal(number) for number in range(1_000, 2_000)])
    assert "997 more" in hint(result, "unknown_id")["message"]


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("get_types", {"offset": 5}),
        ("query_entities", {"type": "Animal", "order_by": "size"}),
        ("aggregate_entities", {"metrics": ["sum:size"], "offset": 5}),
        ("check_data", {"kind": "missing_target", "offset": 5}),
    ],
)
@pytest.mark.parametrize("most", [1, 9])
async def test_one_of_something_is_singular(tool, arguments, most):
    async with serving(animals({"size": prop({"cm": 1}), "knows": rel(animal(9))}, {}), max_scan=most) as tools:
        messages = " ".join(each["message"] for each in (await tools.call(tool, **arguments))["hints"])
    assert re.search(r"\b1 \w", messages)
    assert not re.search(r"\b1 (of \d+ entities have|[a-z]+s\b)", messages)


async def test_a_retry_keeps_a_span_of_time_as_it_was_written():
    async with serving(animals({"weight": prop(5)})) as tools:
        result = await tools.call("query_entities", type="Animal", q="wieght>1;modifiedAt<+1h")
    assert hint(result, "unknown_attribute")["retry"]["arguments"]["q"] == "weight>1;modifiedAt<+1h"
