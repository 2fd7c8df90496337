"""Reading models from the folder, and judging entities by them."""

import pytest

from fiware_mcp.ngsi.writing.normalize import normalize_entity
from fiware_mcp.toolsets.models import catalogue as folder
from fiware_mcp.toolsets.models import units
from fiware_mcp.toolsets.models.faults import ValueValidator
from tests.support import point, prop, rel
from tests.toolsets.importing.support import refused, retries
from tests.toolsets.models.support import MODELS, save

pytestmark = pytest.mark.block_network
POND = {"id": "urn:ngsi-ld:Pond:1", "type": "Pond", "name": "Mill", "depthMax": 2}
PLACE = "dataModel.A/B/schema.json"


def faults(members, judge=None):
    entity = normalize_entity({name: value for name, value in (POND | members).items() if value is not None})
    found = (judge or ValueValidator(folder.load(MODELS, "Pond"))).faults(entity)
    return [(fault.kind, fault.attribute, *filter(None, [fault.nearest])) for fault in found]


@pytest.mark.parametrize(
    "members",
    [
        {"fish": "carp"},
        {"fish": ["carp", "tench"]},
        {"dug": prop({"@type": "DateTime", "@value": "2020-05-01T10:00:00Z"})},
        {"dug": "2020-05-01"},
        {"dug": "2020-05-01T10:00:00Z/2020-05-01T24:00:00Z"},
        {"name": {"languageMap": {"de": "Mühle", "en": "Mill"}}},
        {"water": {"vocab": "https://example.org/clear"}},
        {"name": None, "location": point(7, 50)},
        {"depthMax": None, "https://smartdatamodels.org/dataModel.Garden/depthMax": 2},
        {"refPump": rel("urn:ngsi-ld:Pump:1"), "keeperId": "k-7", "scope": "/Park"},
    ],
)
def test_the_forms_that_brokers_return_are_no_faults(members):
    assert faults(members) == []


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ({"Water": "clear"}, ("unknown_name", "Water", "water")),
        ({"no3": 1}, ("unknown_name", "no3")),
        ({"depthMax": "2"}, ("wrong_type", "depthMax")),
        ({"depthMax": [prop(1), prop(True, datasetId="urn:x:y")]}, ("wrong_type", "depthMax")),
        ({"water": 3}, ("wrong_type", "water")),
        ({"refPump": 3}, ("wrong_type", "refPump")),
        ({"address": {"postalCode": 53111}}, ("wrong_type", "address[postalCode]")),
        ({"water": "Murky"}, ("not_in_enum", "water", "murky")),
        ({"fish": "pike"}, ("not_in_enum", "fish")),
        ({"fish": ["carp", "pike"]}, ("not_in_enum", "fish")),
        ({"location": {"type": "LineString", "coordinates": [[7, 50], [8, 50]]}}, ("not_in_enum", "location[type]")),
        ({"depthMax": -1}, ("invalid_value", "depthMax")),
        ({"dug": "last spring"}, ("invalid_value", "dug")),
        ({"depthMax": None}, ("missing_required", "depthMax")),
        ({"name": None}, ("missing_required", "name or location")),
        ({"refPump": "urn:ngsi-ld:Pump:1"}, ("wrong_kind", "refPump")),
    ],
)
def test_each_fault_is_named_once(members, expected):
    assert faults(members) == [expected]


def test_an_object_called_coordinates_may_come_back_as_a_list(tmp_path):
    save(tmp_path, PLACE, {"properties": {"name": {"properties": {"coordinates": {"type": "object"}}}}})
    assert (
        faults({"name": {"coordinates": [{"x": 1}]}, "depthMax": None}, ValueValidator(folder.load(tmp_path, "B")))
        == []
    )


def test_a_hidden_attribute_is_not_missing():
    assert faults({"depthMax": None}, ValueValidator(folder.load(MODELS, "Pond"), ["depthMax"])) == []


@pytest.mark.parametrize(
    ("words", "code"),
    {
        "Kilometer per hour (Km/h).": "KMH",
        "w/m2": "D54",
        "mg/L": "M1",
        "Celsius degrees": "CEL",
        "cubic metres": "MTQ",
        "KGM": "KGM",
        "Mw": None,
        "Mg": None,
        "Kilowatts per hour (kWh)": "KWH",
        "liters per 100 kilometer": None,
        "": None,
    }.items(),
)
def test_units_in_words(words, code):
    assert units.code_of(words) == code


def test_an_unknown_or_ambiguous_model_gets_retries(tmp_path):
    assert retries(refused(folder.load, MODELS, "ponds").result.hints, "choose_model") == [{"model": "Garden/Pond"}]
    for subject in "AC":
        save(tmp_path, f"dataModel.{subject}/B/schema.json", {})
    offered = retries(refused(folder.load, tmp_path, "B").result.hints, "choose_model")
    assert [folder.load(tmp_path, each["model"]).subject for each in offered] == ["A", "C"]


@pytest.mark.parametrize("reference", ["https://example.org/x.json", "file:///x.json", "#/nowhere", "../../../x.json"])
def test_a_reference_outside_the_folder_is_named_and_not_followed(tmp_path, reference):
    save(tmp_path, "x.json", {"type": "string"})
    save(tmp_path / "models", PLACE, {"properties": {"depthMax": {"$ref": reference}, "name": {"type": "number"}}})
    model = folder.load(tmp_path / "models", "B")
    assert (len(model.documents.unresolved), faults({}, ValueValidator(model))) == (1, [("wrong_type", "name")])


@pytest.mark.parametrize(
    ("schema", "said"),
    [
        ("{", "is no JSON Schema"),
        ({"properties": []}, "is no valid JSON Schema"),
        ({"properties": {"name": {"type": "text"}}}, "Unknown type 'text'"),
        ({"$ref": "../../data-models/common-schema.json"}, "fiware-mcp models add A"),
    ],
)
def test_a_broken_model_is_refused_with_the_cause(tmp_path, schema, said):
    save(tmp_path, PLACE, schema)
    assert said in refused(lambda: faults({}, ValueValidator(folder.load(tmp_path, "B")))).message
