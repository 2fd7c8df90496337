"""The profile of `get_attributes`, and what gives way when it is too large."""

import json

import pytest

from fiware_mcp.core import profile, profiling
from fiware_mcp.core.profile import Profile
from tests.core.herds import animal, animals, serving
from tests.support import hint, point, prop, rel


def described(*values):
    return Profile(animals(*({"a": value} for value in values))).as_json()["attributes"]["a"]


def test_numbers_have_a_range_for_each_unit():
    shown = described(prop(1, unitCode="KGM"), prop([3, 2], unitCode="KGM"), prop(9), prop("heavy"))
    assert shown["ranges"] == {"KGM": {"min": 1, "max": 3}, "none": {"min": 9, "max": 9}}
    assert shown["value_types"] == {"number": 2, "array": 1, "text": 1}
    assert (shown["count"], shown["values"]) == (4, [["heavy", 1]])


def test_a_few_texts_are_all_listed_and_many_are_counted():
    assert described(prop(""), prop("b"), prop("b"))["values"] == [["b", 2], ["", 1]]
    many = described(*(prop(f"name {number}") for number in range(40)))
    assert (len(many["values"]), many["distinct"]) == (3, 40)


def test_dates_have_a_range_in_utc():
    shown = described(prop("2025-01-01T01:00:00+02:00"), prop({"@type": "DateTime", "@value": "2025-03-01T00:00:00Z"}))
    assert shown["dates"] == {"min": "2024-12-31T23:00:00Z", "max": "2025-03-01T00:00:00Z"}


def test_instances_are_counted_and_their_entity_once():
    shown = described([prop(1), prop(2, datasetId="urn:d:1")])
    assert (shown["count"], shown["instances"]) == (1, {"most": 2, "datasetIds": ["urn:d:1"]})


def test_paths_are_only_those_that_q_can_name():
    shown = described(prop({"city": "Bonn", "post code": 1, "geo": {"zone": None}}, accuracy=prop(0.5)))
    assert list(shown["paths"]) == ["a.accuracy", "a[city]", "a[geo.zone]"]
    assert "paths" not in described(point(7, 50))
    iri = "https://example.org/ns#a"
    assert Profile(animals({iri: prop(1)})).as_json()["attributes"][iri]["q"] is None


def test_what_is_beyond_the_limits_is_marked():
    assert described(prop({f"m{n}": n for n in range(profile.MAX_PATHS + 1)}))["more_paths"]
    wide = Profile(animals({f"a{n}": prop(n) for n in range(profile.MAX_ATTRIBUTES + 1)})).as_json()
    assert (len(wide["attributes"]), wide["more_attributes"]) == (profile.MAX_ATTRIBUTES, True)


async def test_target_types_are_read_and_not_guessed_from_ids():
    entities = [*animals({"owner": rel(animal(7))}, {"owner": rel(animal(8))}), {"id": animal(7), "type": "Person"}]
    async with serving(entities) as tools:
        owner = (await tools.data("get_attributes", entity_type="Animal"))["profile"]["attributes"]["owner"]
    assert (owner["target_types"], owner["targets_checked"], owner["targets_absent"]) == (["Person"], 2, 1)


@pytest.mark.parametrize(
    ("budget", "has_samples", "member"),
    [(26_000, True, "value_types"), (7_100, False, "range"), (4_000, False, "kind")],
)
async def test_samples_and_then_details_give_way_so_that_every_attribute_is_profiled(budget, has_samples, member):
    names = [f"reading{number:02}" for number in range(60)]
    entities = animals(*({name: prop(number, unitCode="CEL") for name in names} for number in range(6)))
    async with serving(entities, max_result_bytes=budget) as tools:
        result = await tools.call("get_attributes", entity_type="Animal")
    profiled, sample = result["data"]["profile"]["attributes"], result["data"]["observed_entities"]
    assert len(json.dumps(result, separators=(",", ":"))) <= budget
    assert [name for name in profiled if member in profiled[name]] == names
    assert [len(each.keys() & set(names)) for each in sample["data"]] == [60] * sample["pagination"]["returned"]
    assert bool(sample["data"]) == has_samples
    assert "sample entities" in hint(result, "result_cut")["message"]


async def test_without_a_sample_the_profile_stands_alone_and_units_are_explained():
    async with serving(animals({"no2": prop(40, unitCode="GQ"), "odd": prop(1, unitCode="XYZ")})) as tools:
        alone = await tools.call("get_attributes", entity_type="Animal", sample_limit=0)
        usual = await tools.call("get_attributes", entity_type="Animal")
        entity = await tools.call("get_entity", entity_id=animal(0))
    assert alone["data"]["profile"] == usual["data"]["profile"]
    assert (alone["data"]["observed_entities"], alone["data"]["type_metadata"]["attributeDetails"]) == (None, [])
    assert alone["unit_symbols"] == entity["unit_symbols"] == {"GQ": "µg/m³"}


EVENTS = animals(*({"kind": prop("usual" if n < 2_400 else "rare"), "size": prop(n)} for n in range(2_500)))


@pytest.mark.parametrize("settings", [{}, {"exact": True}], ids=["held", "scanned"])
async def test_the_whole_type_is_profiled(settings):
    async with serving(EVENTS, **settings) as tools:
        result = await tools.call("get_attributes", entity_type="Animal")
    assert result["data"]["profile"] == Profile(EVENTS).as_json()
    assert result["data"]["profile"]["attributes"]["kind"]["values"] == [["usual", 2_400], ["rare", 100]]
    assert result["coverage"] == {"scanned": 2_500, "total": 2_500, "complete": True}


async def test_a_held_type_is_profiled_again_only_when_it_has_changed():
    async def described():
        data = await tools.data("get_attributes", entity_type="Animal", sample_limit=0)
        return data, any("/types/" in request.url.path for request in tools.sent)

    async with serving(EVENTS, enable_writes=True, confirm_writes="none", state_url="sqlite://") as tools:
        first, _ = await described()
        assert await described() == (first, False)
        await tools.data("update_entity", entity_id=animal(7), attributes={"size": -1})
        assert (await described())[0]["profile"]["attributes"]["size"]["range"]["min"] == -1


@pytest.mark.parametrize("settings", [{}, {"exact": True}], ids=["held", "scanned"])
async def test_a_type_that_is_slow_to_read_is_marked_partial_with_the_call_for_the_whole_list(settings, monkeypatch):
    monkeypatch.setattr(profiling, "QUICK_SECONDS", 0)
    async with serving(EVENTS, **settings) as tools:
        result = await tools.call("get_attributes", entity_type="Animal")
        whole = await tools.retry(hint(result, "partial_profile"))
    profiled = result["data"]["profile"]
    assert profiled["coverage"] == result["coverage"] == {"scanned": 1_000, "total": 2_500, "complete": False}
    assert profiled["attributes"]["kind"]["partial"]
    assert [row["group"]["kind"] for row in whole["data"]] == ["usual", "rare"]


async def test_a_type_beyond_the_limit_of_a_scan_is_marked_partial():
    async with serving(EVENTS, max_scan=2_000) as tools:
        result = await tools.call("get_attributes", entity_type="Animal")
    assert "1,000 of 2,500" in hint(result, "partial_profile")["message"]
