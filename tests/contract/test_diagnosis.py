"""Every empty answer names its cause, and its retry finds what was meant (docs/hints.md)."""

import pytest

from tests.support import hint, ids, point, prop, rel

CONTEXT = "herd"
NS = "https://herd.example/ns#"
BARN = "urn:ngsi-ld:Facility:barn"
COW, HEIFER, PIG = (f"urn:ngsi-ld:Animal:{name}" for name in ("bella", "daisy", "rosie"))
BINS = [f"urn:ngsi-ld:Bin:{number}" for number in (1, 2, 3)]


def animal(entity_id, species, heart_rate, tag, longitude):
    return {
        "id": entity_id,
        "type": "Animal",
        "species": prop(species),
        "heartRate": prop(heart_rate, observedAt="2026-06-15T11:00:00Z"),
        "tag": prop(tag),
        "home": rel(BARN),
        "location": point(longitude, 50.7),
    }


ENTITIES = [
    animal(COW, "cow", 50, "9", 7.1),
    animal(HEIFER, "cow", 60, "10", 7.2),
    animal(PIG, "pig", 70, "80", 7.3),
    {"id": BARN, "type": "Facility", "address": prop({"city": "Köln"}), "entrance": point(7.1, 50.7)},
    {"id": BINS[0], "type": "Bin", "fillingLevel": prop(80)},
    {"id": BINS[1], "type": "Bin", "fillingLevel": prop("90")},
    {"id": BINS[2], "type": "Bin", "fillingLevel": prop("full"), "lid": prop("open")},
]
ANIMALS = [COW, HEIFER, PIG]


def near(longitude, latitude, metres=500):
    return {"georel": f"near;maxDistance=={metres}", "geometry": "Point", "coordinates": [longitude, latitude]}


async def empty(tools, **arguments):
    result = await tools.call("query_entities", **arguments)
    assert (result["ok"], result["data"]) == (True, []), result
    return result


async def retried(tools, found):
    return sorted(ids(await tools.retry(found)))


def kinds(result):
    return [each["kind"] for each in result.get("hints", [])]


# name: (arguments, the one hint's kind, a part of its message, what its retry finds)
CAUSES = {
    "misspelt_type": ({"type": "Aminal"}, "unknown_type", 'Nearest: "Animal"', ANIMALS),
    "plural_type": ({"type": "Facilities"}, "unknown_type", 'Nearest: "Facility"', [BARN]),
    "type_in_another_case": ({"type": "animal"}, "unknown_type", 'Nearest: "Animal"', ANIMALS),
    "type_under_a_wrong_iri": ({"type": "https://other.example/Animal"}, "context_mismatch", '"Animal"', ANIMALS),
    "misspelt_attribute": ({"type": "Animal", "q": "heart_rate>65"}, "unknown_attribute", '"heartRate"', [PIG]),
    "misspelt_without_type": ({"q": "heartrate>65"}, "unknown_attribute", '"heartRate"', [PIG]),
    "misspelt_attrs": ({"type": "Animal", "attrs": ["speceis"]}, "unknown_attribute", '"species"', ANIMALS),
    "dot_value": ({"type": "Animal", "q": "heartRate.value>65"}, "wrong_path", "should be heartRate.", [PIG]),
    "dot_for_member": ({"type": "Facility", "q": 'address.city=="Köln"'}, "wrong_path", "address[city]", [BARN]),
    "member_alone": ({"type": "Facility", "q": 'city=="Köln"'}, "wrong_path", "address[city]", [BARN]),
    "object_as_text": ({"type": "Facility", "q": 'address=="Köln"'}, "wrong_path", "address[city]", [BARN]),
    "text_for_number": ({"type": "Animal", "q": 'heartRate=="70"'}, "value_type", "heartRate==70 matches", [PIG]),
    "number_for_text": ({"type": "Animal", "q": "tag==10"}, "value_type", 'tag=="10" matches', [HEIFER]),
    "ordering_of_text": ({"type": "Animal", "q": "tag>9"}, "value_type", 'tag=="10","80"', [HEIFER, PIG]),
    "value_case": ({"type": "Animal", "q": 'species=="Pig"'}, "value_case", 'species=="pig" matches', [PIG]),
    "pattern_case": ({"type": "Animal", "q": 'species~="^P"'}, "value_case", "(?i)^P", [PIG]),
    "short_target": ({"type": "Animal", "q": 'home=="barn"'}, "value_form", BARN, ANIMALS),
    "reversed_range": ({"type": "Animal", "q": "heartRate==75..65"}, "reversed_range", "65..75", [PIG]),
    "bar_between_values": ({"type": "Animal", "q": "species==hen|pig"}, "value_list", 'hen,"pig"', [PIG]),
    "id_in_q": ({"type": "Animal", "q": 'id=="rosie"'}, "id_or_type_in_q", "search", [PIG]),
    "one_clause": (
        {"type": "Animal", "q": 'species=="cow";heartRate>1000'},
        "excluding_clause",
        "Without heartRate>1000, 2 entities match. Among these, it ranges from 50 to 60.",
        [COW, HEIFER],
    ),
    "swapped": ({"type": "Animal", **near(50.7, 7.1)}, "swapped_coordinates", "[longitude, latitude]", [COW]),
    "geoproperty": ({"type": "Facility", **near(7.1, 50.7)}, "wrong_geoproperty", '"entrance"', [BARN]),
    "attrs": ({"type": "Animal", "attrs": ["colour"]}, "attrs_filter", '["id"] lists bare entities', ANIMALS),
    "offset": ({"type": "Animal", "offset": 3}, "offset_past_end", "there are 3 matches", ANIMALS),
    "id_of_another_type": ({"type": "Bin", "id": [COW]}, "no_match", 'the types are "Animal"', None),
    "nothing_wrong": (
        {"type": "Animal", "q": "heartRate>1000"},
        "no_match",
        "3 Animal entities exist and none has heartRate>1000; it ranges from 50 to 70.",
        None,
    ),
    "other_value": ({"type": "Animal", "q": 'species=="hen"'}, "no_match", '"cow" (2), "pig" (1)', None),
    "no_such_attribute": ({"type": "Animal", "q": "colour==1"}, "unknown_attribute", '"heartRate", "home"', None),
    "too_far": ({"type": "Animal", **near(7.1, 50.71)}, "no_match", f'nearest, "{COW}", is 1,113 m away', None),
    "search": ({"search": "Kölm"}, "no_match", 'the nearest texts are "Köln"', None),
    "observed": ({"type": "Animal", "observed_before": "-24h"}, "no_match", "from 2026-06-15T11:00:00Z", None),
    "never_observed": ({"type": "Bin", "observed_before": "-24h"}, "no_match", "none has an observedAt", None),
    "id_pattern": ({"type": "Animal", "idPattern": "^bella"}, "no_match", f'the ids are "{COW}"', None),
    "scope": ({"type": "Animal", "scopeQ": "/North"}, "no_match", "none has a scope", None),
    "unknown_id": ({"id": [COW + "h"]}, "unknown_id", f'may be other things: "{COW}"', None),
}


@pytest.mark.parametrize(("arguments", "kind", "said", "found"), CAUSES.values(), ids=CAUSES)
async def test_the_cause_is_named(tools, arguments, kind, said, found):
    result = await empty(tools, **arguments)
    assert kinds(result) == [kind], result["hints"]
    named = hint(result, kind)
    assert said in named["message"]
    assert (await retried(tools, named) if "retry" in named else None) == found


async def test_a_missing_context_is_found_among_the_allowed_ones(connect, store):
    tools = await connect(context_url=None, context_urls=[store.context("campus"), store.context("herd")])
    for arguments in ({"type": "Animal", "q": "heartRate>65"}, {"q": "heartRate>65"}):
        named = hint(await empty(tools, **arguments), "context_mismatch")
        assert NS in named["message"]
        assert named["retry"]["arguments"] == {**arguments, "context_url": store.context("herd")}
        assert await retried(tools, named) == [PIG]


async def test_several_mistakes_share_one_retry(connect, store):
    tools = await connect(context_url=store.context("campus"), context_urls=[store.context("herd")])
    result = await empty(tools, type="animals", q='Species=="COW";heartRate.value>55', offset=20)
    assert kinds(result) == ["unknown_type", "context_mismatch", "unknown_attribute", "value_case", "wrong_path"]
    assert all(each["retry"] == result["hints"][0]["retry"] for each in result["hints"])
    assert await retried(tools, result["hints"][0]) == [HEIFER]


async def test_without_an_allowed_context_the_iri_is_offered_where_it_is_legal(connect):
    tools = await connect(context_url=None)
    named = hint(await empty(tools, type="Animal"), "context_mismatch")
    assert "NGSI_LD_CONTEXT_URLS" in named["message"]
    assert named["retry"]["arguments"] == {"type": NS + "Animal"}
    result = await tools.retry(named)
    assert sorted(ids(result)) == ANIMALS
    assert NS + "heartRate" in hint(result, "full_iris")["message"]

    result = await empty(tools, type="Animal", attrs=["species"])
    assert await retried(tools, result["hints"][-1]) == ANIMALS

    result = await empty(tools, type="Animal", q="heartRate>65")
    assert NS + "heartRate" in result["hints"][-1]["message"]
    assert not any("retry" in each for each in result["hints"])


async def test_data_stored_without_a_context_is_found_despite_a_default_one(connect, store):
    store.seed([{"id": "urn:ngsi-ld:Room:plain", "type": "Room", "floor": prop(2)}])
    tools = await connect(context_url=store.context("campus"))
    for name in ("Room", "rooms"):
        named = hint(await empty(tools, type=name, q="floor==2"), "context_mismatch")
        assert "https://uri.etsi.org/ngsi-ld/default-context/Room" in named["message"]
        assert await retried(tools, named) == ["urn:ngsi-ld:Room:plain"]


async def test_a_type_of_the_same_short_name_is_pointed_out(connect, store):
    store.seed([{"id": "urn:ngsi-ld:Animal:stray", "type": "Animal", "tag": prop("1")}])
    tools = await connect(context_url=None)
    assert await retried(tools, hint(await empty(tools, type="Animal", q='tag=="80"'), "same_short_name")) == [PIG]
    for context_url, other in ((None, NS), (store.context(CONTEXT), "https://uri.etsi.org/ngsi-ld/default-context/")):
        first = await (await connect(context_url=context_url)).call("aggregate_entities", type="Animal")
        assert other + "Animal" in hint(first, "same_short_name")["message"]


async def test_a_correction_that_finds_nothing_is_not_offered(tools):
    result = await empty(tools, type="Animals", q="heartRate>1000")
    assert kinds(result) == ["unknown_type", "no_match"]
    assert not any("retry" in each for each in result["hints"])


async def test_a_type_like_no_other_lists_the_stored_ones(tools):
    named = hint(await empty(tools, type="Tractor"), "unknown_type")
    assert 'Stored types: "Animal", "Bin", "Facility"' in named["message"]
    assert len((await tools.retry(named))["data"]) == 3


async def test_a_missing_entity_lists_near_ids_and_substitutes_none(tools):
    result = await tools.call("get_entity", entity_id="urn:ngsi-ld:Animal:Bella", attrs=["species"])
    named = hint(result, "unknown_id")
    assert (result["ok"], result["error"]["cause"]) == (False, "not_found")
    assert COW in named["message"]
    assert "retry" not in named


async def test_attrs_that_hide_an_entity_are_named(tools):
    result = await tools.call("get_entity", entity_id=COW, attrs=["heartrate"])
    assert f'"{COW}" exists' in hint(result, "attrs_filter")["message"]
    assert (await tools.retry(hint(result, "unknown_attribute")))["data"]["heartRate"]["value"] == 50
    assert (await tools.retry(hint(result, "attrs_filter")))["data"]["species"]["value"] == "cow"


async def test_attrs_id_gives_bare_entities(tools):
    entity = await tools.data("get_entity", entity_id=COW, attrs=["id"])
    assert entity.keys() - {"@context"} == {"id", "type"}
    listed = await tools.data("query_entities", type="Bin", attrs=["id"])
    assert [each.keys() - {"@context"} for each in listed] == [{"id", "type"}] * 3


READS = [
    ("query_entities", {"type": "Animal"}),
    ("query_entities", {"q": "heartRate>1"}),
    ("get_entity", {"entity_id": COW}),
    ("get_types", {}),
    ("get_attributes", {"entity_type": "Animal"}),
]


async def test_an_unknown_tenant_is_named(connect):
    tools = await connect(tenant="contract_never")
    for tool, arguments in READS:
        error = (await tools.call(tool, **arguments))["error"]
        assert (error["cause"], "NGSI_LD_TENANT" in error["message"]) == ("unknown_tenant", True), tool


async def test_a_context_that_the_broker_cannot_fetch_is_named(connect, store):
    tools = await connect(context_url=store.context("absent"))
    for tool, arguments in READS:
        result = await tools.call(tool, **arguments)
        assert (result["error"] or {}).get("cause") == "context_unavailable", (tool, result)


async def test_a_result_with_data_warns_from_an_earlier_profile(tools):
    await tools.data("get_attributes", entity_type="Bin")
    result = await tools.call("query_entities", type="Bin", q="fillingLevel>50")
    assert ids(result) == BINS[:1]
    assert "2 values of fillingLevel are text and were not compared" in hint(result, "mixed_values")["message"]
    for q, kind in (
        ('fillingLevel>50|lidd=="open"', "unknown_attribute"),
        ('fillingLevel>50|lid=="Open"', "value_case"),
    ):
        result = await tools.call("query_entities", type="Bin", q=q)
        assert await retried(tools, hint(result, kind)) == [BINS[0], BINS[2]]


async def test_a_misspelt_type_in_a_list_is_pointed_out_once_types_are_known(tools):
    assert kinds(await tools.call("query_entities", type="Facility,Bins")) == []
    await tools.data("get_types")
    result = await tools.call("query_entities", type="Facility,Bins")
    assert await retried(tools, hint(result, "unknown_type")) == [*BINS, BARN]


async def test_a_result_with_data_warns_from_its_own_entities(tools):
    result = await tools.call("query_entities", type="Animal", q="species==cow|pig", attrs=["species", "colour"])
    assert sorted(ids(result)) == [COW, HEIFER]
    assert '"colour"' in hint(result, "absent_attribute")["message"]
    assert await retried(tools, hint(result, "value_list")) == ANIMALS


async def test_a_type_inside_q_moves_to_its_argument(tools):
    result = await empty(tools, q='type=="animal";heartRate>65')
    assert kinds(result) == ["id_or_type_in_q", "unknown_type"]
    assert result["hints"][0]["retry"]["arguments"] == {"type": "Animal", "q": "heartRate>65"}
    assert await retried(tools, result["hints"][0]) == [PIG]


async def test_get_attributes_explains_an_unknown_type(tools):
    named = hint(await tools.call("get_attributes", entity_type="Bins"), "unknown_type")
    assert (await tools.retry(named))["data"]["profile"]["sampled"] == 3


async def test_clauses_that_only_fail_together_are_each_named(tools):
    result = await empty(tools, type="Animal", q='species=="pig";heartRate<55')
    assert [await retried(tools, each) for each in result["hints"]] == [[COW], [PIG]]
