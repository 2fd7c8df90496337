from copy import deepcopy
from functools import reduce

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fiware_mcp.ngsi.attributes import NULL, is_uri
from fiware_mcp.ngsi.representations import concise
from fiware_mcp.ngsi.writing.normalize import normalize_attributes, normalize_entity
from fiware_mcp.results import Failure

POINT = {"type": "Point", "coordinates": [1, 2]}
TIME = "2024-01-01T00:00:00Z"


def prop(value, **more):
    return {"type": "Property", "value": value, **more}


@pytest.mark.parametrize(
    ("written", "normalized"),
    [
        *((value, prop(value)) for value in (False, "", "urn:b", [1], {}, {"type": "Address"}, {"a": None})),
        ([{"name": "depth", "value": 3}], prop([{"name": "depth", "value": 3}])),
        ({"value": 1, "unitCode": "CEL", "by": "me"}, prop(1, unitCode="CEL", by=prop("me"))),
        ({"@type": "Property", "value": 1}, prop(1)),
        (POINT, {"type": "GeoProperty", "value": POINT}),
        ({"object": ["urn:b"]}, {"type": "Relationship", "object": ["urn:b"]}),
        ({"type": "VocabularyProperty", "vocab": "x"}, {"type": "VocabProperty", "vocab": "x"}),
        ({"objectList": ["urn:b"]}, {"type": "ListRelationship", "objectList": [{"object": "urn:b"}]}),
        ({"dataset": {"@none": 1, "urn:d": 2}}, [prop(1), prop(2, datasetId="urn:d")]),
        ([{"value": 1}, {"value": 2, "datasetId": "urn:d"}], [prop(1), prop(2, datasetId="urn:d")]),
    ],
)
def test_every_form_becomes_normalized_and_the_input_stays(written, normalized):
    before = deepcopy(written)
    assert normalize_attributes({"a": written}) == {"a": normalized}
    assert written == before


def test_entity_members_are_kept_and_keywords_get_their_aliases():
    rest = {"@context": ["https://example.org/c"], "scope": "/Town", "createdAt": TIME, "तापमान": prop(1)}
    assert normalize_entity({"@id": "urn:a", "@type": ["A", "B"], **rest}) == {
        "id": "urn:a",
        "type": ["A", "B"],
        **rest,
    }


@pytest.mark.parametrize(
    ("attribute", "cause"),
    [
        (None, "is null"),
        (prop(float("inf")), "not a JSON number"),
        ({"type": "Property"}, 'lacks its "value"'),
        ({"unitCode": "CEL"}, "no content"),
        ({"type": "Relationship", "value": "urn:b"}, 'cannot have "value"'),
        ({"type": "property", "value": 1}, 'Use "Property"'),
        ({"type": "Relationshp", "object": "urn:b"}, 'Use "Relationship"'),
        ({"type": "Number", "value": 1}, 'Use "Property"'),
        ({"object": "barn"}, "URI"),
        ({"object": []}, "URI"),
        ({"objectList": ["barn"]}, "URI"),
        ({"object": "urn:b", "unitCode": "CEL"}, "unitCode"),
        ({"valueList": 1}, "array"),
        ({"languageMap": {"en": 1}}, "map languages"),
        ({"vocab": 1}, "term"),
        ({"json": 1}, "JSON object"),
        (prop(1, datasetId=["x"]), "datasetId has to be a URI"),
        (prop(1, observedAt="2024-01-01T01:00+01:00"), f"such as {TIME}"),
        (prop(1, observedAt="2024-02-30T00:00:00Z"), "observedAt"),
        (prop(1, id="urn:b"), "'a.id'.* reserves"),
        ([], "empty list"),
        ([prop(1), 2], "mixes"),
        ([prop(1), prop(2)], "without a datasetId"),
        ([prop(1, datasetId="urn:d")] * 2, "with the datasetId urn:d"),
        ({"type": "Point", "coordinates": [0, 91]}, "latitude"),
        (reduce(lambda inner, _: [inner], range(2000), 1), "nested"),
        *(
            (deleting, "delete")
            for deleting in (NULL, prop({"x": NULL}), prop(1, by=NULL), {"languageMap": {"@none": NULL}})
        ),
    ],
)
def test_a_faulty_attribute_is_refused_with_its_name_and_cause(attribute, cause):
    with pytest.raises(Failure, match=cause) as caught:
        normalize_attributes({"a": attribute})
    assert caught.value.message.startswith("Attribute 'a")


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"id": None}, "no id"),
        ({"id": "room 1"}, "URI"),
        ({"id": "urn:a/../b"}, "path segment"),
        ({"@id": "urn:b"}, "differ"),
        ({"type": []}, "no type"),
        ({"type": 7}, "name"),
        ({"type": "A,B"}, "legal name"),
        ({"scope": "/a b"}, "scope"),
        ({"value": 1}, "reserves"),
        ({"createdAt": prop(TIME)}, "reserved"),
        ({"..": 1}, "path segment"),
        *(({name: 1}, "legal name") for name in ("", "a b", "a/b", "a.b", "1a")),
        ({"location": prop(POINT)}, "GeoProperty"),
    ],
)
def test_a_faulty_entity_is_refused_with_the_cause(members, cause):
    with pytest.raises(Failure, match=cause):
        normalize_entity({"id": "urn:a", "type": "T"} | members)


@pytest.mark.parametrize("fragment", [{}, {"@context": []}, {"id": "urn:a"}, prop(1), {"modifiedAt": TIME}])
def test_a_fragment_holds_attributes_and_no_identity(fragment):
    with pytest.raises(Failure, match=r"^(attributes|modifiedAt) "):
        normalize_attributes(fragment)


def test_a_uri_has_a_scheme_and_no_spaces():
    assert all(map(is_uri, ["urn:x:Zoë", "https://example.org/a?b#c"]))
    assert not any(map(is_uri, ["", "urn:", "room", "urn:a b", "urn:a\n", "urn:<a>", "08:45", 7]))


def test_a_geometry_that_is_given_as_text_is_written_as_an_object():
    given = {"type": "GeoProperty", "value": '{"type": "Point", "coordinates": [1, 2]}'}
    normalized = normalize_entity({"id": "urn:a", "type": "T", "location": given})
    assert normalized["location"]["value"] == {"type": "Point", "coordinates": [1, 2]}


# Values made of NGSI-LD's own words are the ones that a concise form could misread.
WORDS = st.sampled_from(["type", "@type", "value", "object", "dataset", "datasetId", "unitCode", "coordinates", "x"])
VALUES = st.recursive(
    st.sampled_from([0, False, "", "Property", "Point", "urn:b", POINT]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=4,
)
CONTENTS = VALUES.map(prop) | st.sampled_from(
    [
        {"type": "GeoProperty", "value": POINT},
        {"type": "Relationship", "object": "urn:b"},
        {"type": "LanguageProperty", "languageMap": {"en": ["a", "b"]}},
        {"type": "VocabProperty", "vocab": ["x"]},
        {"type": "JsonProperty", "json": {"value": None}},
        {"type": "ListProperty", "valueList": []},
        {"type": "ListRelationship", "objectList": [{"object": "urn:b"}]},
    ]
)


def attributes_over(sub_attributes):
    extras = st.fixed_dictionaries({}, optional={"observedAt": st.just(TIME), "sub": sub_attributes})
    instance = st.builds(lambda content, more: content | more, CONTENTS, extras)
    pair = st.builds(lambda first, second: [first, second | {"datasetId": "urn:d"}], instance, instance)
    return instance | st.lists(instance, min_size=1, max_size=1) | pair


@settings(derandomize=True, max_examples=300, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(attributes_over(attributes_over(CONTENTS)))
def test_normalized_and_concise_entities_come_back_equal(attribute):
    entity = {"id": "urn:a", "type": "T", "a": attribute}
    assert normalize_entity(entity) == entity
    assert normalize_entity(concise(entity)) == entity
