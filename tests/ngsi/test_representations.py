import pytest

from fiware_mcp.ngsi.representations import concise, key_values, represent, table
from fiware_mcp.results import Failure

POINT = {"type": "Point", "coordinates": [1, 2]}
TIME = "2024-01-01T00:00:00Z"
HEAD = {"id": "urn:a", "type": "T", "createdAt": TIME, "@context": ["https://example.org/c"]}


def prop(value, **more):
    return {"type": "Property", "value": value, **more}


@pytest.mark.parametrize(
    ("attribute", "short", "simple"),
    [
        (prop(0), 0, 0),
        (prop([]), {"value": []}, []),
        (prop(POINT), prop(POINT), POINT),
        (prop({"type": "Address"}), {"value": {"type": "Address"}}, {"type": "Address"}),
        (prop(1, modifiedAt=TIME, by=prop("me")), {"value": 1, "modifiedAt": TIME, "by": "me"}, 1),
        ({"type": "GeoProperty", "value": POINT}, POINT, POINT),
        ({"type": "Relationship", "object": "urn:b"}, {"object": "urn:b"}, "urn:b"),
        ({"type": "VocabProperty", "vocab": "x"}, {"vocab": "x"}, {"vocab": "x"}),
        ({"type": "JsonProperty", "json": {}}, {"json": {}}, {"json": {}}),
        ({"type": "LanguageProperty", "languageMap": {"en": "x"}}, *[{"languageMap": {"en": "x"}}] * 2),
        ({"type": "ListProperty", "valueList": [1]}, {"valueList": [1]}, [1]),
        ({"type": "ListRelationship", "objectList": [{"object": "urn:b"}]}, {"objectList": ["urn:b"]}, ["urn:b"]),
        (
            [prop(1), prop(2, datasetId="urn:d")],
            [{"value": 1}, {"value": 2, "datasetId": "urn:d"}],
            {"dataset": {"@none": 1, "urn:d": 2}},
        ),
        ([prop(1), prop(2)], [{"value": 1}, {"value": 2}], [prop(1), prop(2)]),
        *((other, other, other) for other in ("text", [], [prop(1), 2], {"type": "Property"}, {"type": ["x"]})),
    ],
)
def test_each_kind_has_its_concise_and_key_values_form(attribute, short, simple):
    assert concise(HEAD | {"a": attribute}) == HEAD | {"a": short}
    assert key_values(HEAD | {"a": attribute}) == HEAD | {"a": simple}


def test_a_table_has_every_attribute_and_no_context():
    entities = [HEAD | {"w": prop(5, unitCode="KGM")}, {"id": "urn:b", "type": "T", "n": prop("x")}]
    assert represent(entities, "table") == {
        "columns": ["id", "type", "w", "n", "createdAt"],
        "units": {"w": "KGM"},
        "rows": [["urn:a", "T", 5, None, TIME], ["urn:b", "T", None, "x", None]],
    }
    assert table(entities, ["n", "absent", "id"])["columns"] == ["id", "type", "n", "absent", "createdAt"]
    assert table([]) == {"columns": ["id", "type"], "units": {}, "rows": []}


@pytest.mark.parametrize(
    ("other", "cell"),
    [
        (prop(2), 2),
        (prop(2, unitCode="LBR"), {"value": 2, "unitCode": "LBR"}),
        (
            [prop(2, unitCode="KGM"), prop(3, datasetId="urn:d")],
            {"dataset": {"@none": {"value": 2, "unitCode": "KGM"}, "urn:d": 3}},
        ),
    ],
)
def test_units_that_differ_stay_in_the_cells(other, cell):
    result = table([{"w": prop(1, unitCode="KGM")}, {"w": other}])
    assert result["units"] == {}
    assert [row[2] for row in result["rows"]] == [{"value": 1, "unitCode": "KGM"}, cell]


def test_an_unknown_representation_is_refused():
    with pytest.raises(Failure, match="keyValues"):
        represent([], "simple")
