import pytest

from fiware_mcp.ngsi.filters.search import compile_search, fold
from fiware_mcp.results import Failure

ENTITY = {
    "@context": "https://example.org/context.jsonld",
    "id": "urn:x:Zoë",
    "type": "Animal",
    "address": {"type": "Property", "value": {"street": ["Große Straße (a.*)"], "floor": 77}, "unitCode": "MTR"},
    "born": {"type": "Property", "value": {"@type": "DateTime", "@value": "2020-05-01T00:00:00Z"}},
    "label": {"type": "LanguageProperty", "languageMap": {"pl-PL": "Łódź"}},
    "state": {"type": "VocabProperty", "vocab": "grazing"},
    "raw": {"type": "JsonProperty", "json": {"type": "oak"}},
    "feed": {"type": "ListProperty", "valueList": ["hay", "oats"]},
    "route": {"type": "ListRelationship", "objectList": [{"object": "urn:x:gate"}]},
    "owner": [
        {"type": "Relationship", "object": "urn:x:1", "observedAt": "1999-01-01T00:00:00Z"},
        {"type": "Relationship", "object": "urn:x:barn", "datasetId": "urn:x:second"},
    ],
    "location": {
        "type": "GeoProperty",
        "value": {"type": "Point", "coordinates": [1, 2]},
        "source": {"type": "Property", "value": "Collar"},
    },
}


@pytest.mark.parametrize(
    "text", ["ZOE", "grosse strasse", "(a.*)", "2020-05", "lodz", "grazing", "oak", "oats", "gate", "barn", "cöllar"]
)
def test_text_is_found_in_the_id_and_every_kind_of_value(text):
    assert compile_search(text)(ENTITY)


@pytest.mark.parametrize(
    "text",
    ["Property", "Point", "DateTime", "Animal", "street", "pl-PL", "object", "MTR", "1999", "second", "77", "gr.*"],
)
def test_names_keywords_metadata_and_numbers_are_not_searched(text):
    assert not compile_search(text)(ENTITY)


@pytest.mark.parametrize("text", ["", "  ", "\u0301"])
def test_an_empty_search_is_refused(text):
    with pytest.raises(Failure, match="search is empty"):
        compile_search(text)


def test_folding_removes_accents_but_keeps_distinct_letters():
    assert fold("İSTANBUL Cafe\u0301 Søren ΟΔΌΣ") == fold("istanbul café soren οδος")
    assert fold("が") != fold("か")
