import pytest

from fiware_mcp.ngsi.q.evaluate import compile_filter
from fiware_mcp.ngsi.q.parser import parse, parse_path
from fiware_mcp.ngsi.q.paths import resolve


def prop(value, **members):
    return {"type": "Property", "value": value, **members}


def link(target, **members):
    return {"type": "Relationship", "object": target, **members}


COW = {
    "id": "urn:cow:1",
    "type": ["https://farm.example/ns#Animal", "Asset"],
    "modifiedAt": "2026-05-02T00:00:00.000Z",
    "weight": prop(410, unitCode="KGM", observedAt="2026-05-01T08:00:00.000Z", accuracy=prop(0.5)),
    "name": prop("Bella"),
    "tag": prop("7"),
    "calves": prop(1),
    "healthy": prop(True),
    "pulse": [prop(55), prop(80, datasetId="urn:collar", unitCode="5K")],
    "feeds": prop(["hay", "oats"]),
    "yields": {"type": "ListProperty", "valueList": [12, [30]]},
    "address": prop({"city": "Cork", "plot": {"row": 3}, "gates": ["n", "s"]}),
    "visits": prop([{"vet": "Ann", "doses": [{"ml": 2}, {"ml": 5}]}, {"vet": "Bo"}, "none"]),
    "notes": {"type": "JsonProperty", "json": {"value": "calm"}},
    "label": {"type": "LanguageProperty", "languageMap": {"en-gb": "cow", "de": ["Kuh", "Rind"]}},
    "sex": {"type": "VocabProperty", "vocab": "https://farm.example/ns#female"},
    "uses": {"type": "VocabProperty", "vocab": ["milk", "show"]},
    "born": prop({"@type": "DateTime", "@value": "2022-03-04T05:00:00Z"}),
    "sold": prop({"type": "DateTime", "@value": "2025-01-01T00:00:00Z"}),
    "seen": prop("2026-05-01T10:00:00+02:00"),
    "due": prop("2026-09-01"),
    "milking": prop("06:30:00Z"),
    "pen": link("urn:pen:1", observedAt="2026-01-01T00:00:00Z"),
    "herd": {"type": "ListRelationship", "objectList": [{"object": "urn:cow:2"}, "urn:cow:1"]},
    "location": {"type": "GeoProperty", "value": {"type": "Point", "coordinates": [-8.4, 51.9]}},
}
PEN = {"id": "urn:pen:1", "type": "Pen", "area": prop(40), "holds": link(["urn:gone", "urn:cow:1"])}
LINKED = {entity["id"]: entity for entity in (COW, PEN)}

# Each row is a filter that the cow matches, and a near one that it does not.
CASES = [
    ("weight", "height"),
    ("!height", "!weight"),
    ('visits[vet]=="Bo"', 'visits[vet]!="Bo"'),
    ("visits[doses.ml]>4", "visits[doses.ml]>5"),
    ('visits[1.vet]=="Bo"', 'visits[0.vet]=="Bo"'),
    ("visits[doses]", "visits[fee]"),
    ("weight==410.0", "weight==411"),
    ("weight>=410", "weight>410"),
    ("weight<=410", "weight<410"),
    ("weight==400..410", "weight!=410..420"),
    ("weight!=1..9", "height!=1..9"),
    ("weight==1,410", "weight!=1,410"),
    ('weight!="410"', 'weight=="410"'),
    ('tag>"10"', "tag>1"),
    ("tag!=7", "tag==7"),
    ("healthy==true", "healthy==1"),
    ("calves!=true", "calves==true"),
    ("calves>0", "healthy>0"),
    ("name==Bella", "name==bella"),
    ('name=="Ada","Bella"', 'name=="Ada","Bell"'),
    ("name~=ell", "name~=^ell"),
    ("name!~=^ell", "name!~=ell"),
    ("tag~=7", "weight~=4"),
    ("tag!~=9", "weight!~=9"),
    ("pulse>70;pulse<60", "pulse==60..70"),
    ("pulse!=55", "pulse!=55,80"),
    ('feeds=="oats"', 'feeds!="oats"'),
    ('feeds!="corn","rye"', 'feeds!="corn","hay"'),
    ("feeds~=^oa", "feeds!~=^oa"),
    ("yields==30", "yields==13..29"),
    ("yields>20", "yields>30"),
    ('address[city]=="Cork"', 'address.city=="Cork"'),
    ("address[plot.row]==3", "address[plot.seat]!=3"),
    ('address[gates]=="s"', 'address[gates.0]=="s"'),
    ('notes[value]=="calm"', 'notes=="calm"'),
    ('location[type]=="Point"', 'location.type=="GeoProperty"'),
    ("weight.accuracy<1", "weight.value>1"),
    ('weight.unitCode=="KGM"', "name.unitCode"),
    ('pulse.datasetId=="urn:collar"', 'pulse.datasetId!="urn:collar"'),
    ('label[en-GB]=="cow"', 'label[de]=="cow"'),
    ('label[de]=="Rind"', 'label[de]!="Rind"'),
    ('label[*]=="Kuh"', 'label[*]!="Kuh"'),
    ('label=="cow"', 'label[fr]!="cow"'),
    ('sex=="female"', 'sex!="female"'),
    ("sex==https://farm.example/ns#female", "sex==https://other.example/female"),
    ("uses==https://uri.etsi.org/ngsi-ld/default-context/milk", "uses==https://farm.example/ns#milk"),
    ("uses!=meat,wool", "uses!=milk,meat"),
    ("sex~=^fem", "sex==male"),
    ('pen=="urn:pen:1"', 'pen>="urn:pen:1"'),
    ("pen!=urn:pen:2", "pen~=pen"),
    ("herd==urn:cow:2", "herd!=urn:cow:2"),
    ("pen.observedAt<2026-02-01T00:00:00Z", "pen!~=barn"),
    ("weight.observedAt==2026-05-01T08:00:00Z", "weight.observedAt>2026-05-01T08:00:00Z"),
    ("weight.observedAt==2026-05-01", "weight.observedAt>2026-05-01"),
    ("modifiedAt>2026-05-01T23:59:59Z", "createdAt<2030-01-01T00:00:00Z"),
    ("born<2023-01-01T00:00:00Z", "sold<2023-01-01T00:00:00Z"),
    ('sold=="2025-01-01T00:00:00.000Z"', 'born[@type]=="Date"'),
    ("seen==2026-05-01T08:00:00Z", 'seen>"2026-05-01T09:00:00Z"'),
    ('name>"2026-05-01T09:00:00Z"', "name>2026-05-01T09:00:00Z"),
    ("due==2026-08-01..2026-09-01", "due>2026-09-01T00:00:00Z"),
    ("milking==06:30:00.000Z", "seen>06:30:00Z"),
    ("id==urn:cow:1;type==Animal", "type!=Asset"),
    ("pen{area}==40", "pen{area}>40"),
    ("pen{Barn,Pen:area}", "pen{Barn:area}"),
    ('pen{holds{Animal:name}}=="Bella"', "name{area}"),
    ("height|weight;name", "(height|weight);age"),
]


@pytest.mark.parametrize(("matching", "near"), CASES)
def test_a_filter_matches_by_the_rules_of_the_standard(matching, near):
    assert compile_filter(parse(matching), LINKED.get)(COW) is True
    assert compile_filter(parse(near), LINKED.get)(COW) is False


@pytest.mark.parametrize("odd", [None, 3, "x", [], [1, None], {}, {"type": []}, prop(None), prop({"@value": {}})])
def test_a_malformed_attribute_matches_no_comparison(odd):
    matches = compile_filter(parse('a==1,"x"|a>2026-01-01|a~=x|a!~=x|a.b|a[b]|a{b}'), LINKED.get)
    assert not matches({"id": "urn:x", "a": odd})


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("id", ["urn:cow:1"]),
        ("pulse", [55, 80]),
        ("feeds", [["hay", "oats"]]),
        ("born", ["2022-03-04T05:00:00Z"]),
        ("label", [["cow", "Kuh", "Rind"]]),
        ("herd", [["urn:cow:2", "urn:cow:1"]]),
        ("pen{area}", [40]),
        ("height", []),
    ],
)
def test_a_path_gives_one_value_for_each_instance(path, values):
    assert [found.value for found in resolve(COW, parse_path(path), LINKED.get)] == values


def test_a_value_comes_with_its_own_unit_only():
    assert [found.instance.get("unitCode") for found in resolve(COW, parse_path("pulse"))] == [None, "5K"]
    assert "unitCode" not in resolve(COW, parse_path("weight.observedAt"))[0].instance
