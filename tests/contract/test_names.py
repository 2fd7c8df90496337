"""Every form of a name means the same type or attribute in every tool that reads."""

import json
from types import SimpleNamespace

import pytest

from fiware_mcp.toolsets.views import render
from tests.contract.recorded_history import await_history
from tests.support import hint, ids, point, prop, rel

CONTEXT = "depot"
NS, DEFAULT = "https://depot.example/ns#", "https://uri.etsi.org/ngsi-ld/default-context/"
AT = "2026-06-14T08:00:00Z"
SHORT = {"type": "Box", "weight": "kg", "link": "holder", "place": "spot"}
IRIS = {"type": NS + "Crate", "weight": NS + "mass", "link": NS + "owner", "place": NS + "position"}
# These are not in the context. The stored `mass` is another attribute than the one whose IRI ends in "mass".
PLAIN = {"type": "Tub", "weight": "mass", "link": "beside", "place": "site"}
PLAIN_IRIS = {role: DEFAULT + name for role, name in PLAIN.items()}
UNUSED = "https://other.example/ns#mass"


def three(names, **decoy):
    one, two, three = (f"urn:ngsi-ld:{names['type']}:{number}" for number in (1, 2, 3))
    weight = names["weight"]
    return [
        {"id": one, "type": names["type"], weight: prop(1, observedAt=AT), names["link"]: rel(two), **decoy},
        {
            "id": two,
            "type": names["type"],
            weight: prop(3, observedAt=AT, unitCode="KGM"),
            names["place"]: point(7, 50),
        },
        {"id": three, "type": names["type"], **decoy},
    ]


BOXES, TUBS = three(SHORT, mass=prop(100)), three(PLAIN, kg=prop(100))
ENTITIES = BOXES + TUBS
ONE, TWO, THREE = (box["id"] for box in BOXES)
# The entities, whether the call has the context, the names that it gives, and the names that come back.
FORMS = {
    "short": (BOXES, True, SHORT, SHORT),
    "iri": (BOXES, True, IRIS, SHORT),
    "iri-without-context": (BOXES, False, IRIS, IRIS),
    "default-short": (TUBS, True, PLAIN, PLAIN),
    "default-short-without-context": (TUBS, False, PLAIN, PLAIN),
    "default-iri": (TUBS, True, PLAIN_IRIS, PLAIN),
    "default-iri-without-context": (TUBS, False, PLAIN_IRIS, PLAIN),
}


@pytest.fixture(params=FORMS)
async def form(request, connect, tmp_path, monkeypatch):
    monkeypatch.setattr(render, "png", lambda view: b"")  # Drawing is slow, and knows nothing of names.
    entities, has_context, given, shown = FORMS[request.param]
    tools = await connect(workdir=tmp_path, **({} if has_context else {"context_url": None}))
    return tools, SimpleNamespace(**given), SimpleNamespace(**shown), [entity["id"] for entity in entities]


async def test_discovery(form):
    tools, given, shown, _ = form
    listed = {each["typeName"]: each for each in await tools.data("get_types")}[shown.type]
    assert (listed["count"], {shown.weight, shown.link, shown.place} <= {*listed["attributeNames"]}) == (3, True)
    described = await tools.data("get_attributes", entity_type=given.type, sample_limit=0)
    assert described["type_metadata"]["typeName"] == shown.type
    assert described["profile"]["attributes"][shown.weight]["count"] == 2


async def test_entities(form):
    tools, given, shown, (one, two, three) = form
    table = await tools.data("get_entity", entity_id=one, attrs=[given.weight], representation="table")
    assert (table["columns"], table["rows"]) == (["id", "type", shown.weight], [[one, shown.type, 1]])
    for more in ({}, {"search": "ngsi"}, {"id": [one, two, three]}, {"order_by": given.weight}):
        result = await tools.call(
            "query_entities", type=given.type, attrs=[given.weight], representation="keyValues", **more
        )
        assert sorted((each["id"], each[shown.weight]) for each in result["data"]) == [(one, 1), (two, 3)]
        assert all(each.keys() - {"@context"} == {"id", "type", shown.weight} for each in result["data"])
    result = await tools.call("query_entities", type=given.type, search="nowhere")
    assert result["hints"][0]["kind"] == "no_match"


async def test_totals_and_rankings(form):
    tools, given, _, (one, two, three) = form
    rows = await tools.data(
        "aggregate_entities", type=given.type, group_by=[given.link], metrics=[f"count:{given.weight}"]
    )
    assert [(row["group"][given.link], row[f"count:{given.weight}"]) for row in rows] == [(None, 1), (two, 1)]
    assert ids(await tools.call("query_entities", type=given.type, order_by=f"-{given.weight}")) == [two, one, three]
    near = {"georel": "near;maxDistance==900", "geometry": "Point", "coordinates": [7.01, 50]}
    result = await tools.call("query_entities", type=given.type, geoproperty=given.place, order_by="@distance", **near)
    assert result["distances"] == {two: 717.0}


async def test_relationships_and_checks(form):
    tools, given, shown, (one, two, _) = form
    for start, direction in ((one, "out"), (two, "in")):
        asked = {"direction": direction, "relationships": [given.link], "attrs": [given.weight]}
        graph = await tools.data("follow_relationships", type=given.type, id=[start], **asked)
        assert graph["edges"] == [{"source": one, "attribute": shown.link, "target": two, "exists": True}]
        assert [set(entity) for entity in graph["entities"]] == [{"id", "type", shown.weight}] * 2
    (case,) = await tools.data("check_data", type=given.type, kind="mixed_units")
    assert (case["id"], case["type"], case["attribute"]) == (one, shown.type, shown.weight)


async def test_history(form, store):
    tools, given, shown, (one, two, _) = form
    await_history(store, two, (IRIS if one == ONE else PLAIN)["weight"], 1)
    for tool in ("get_history", "show_chart"):
        result = await tools.call(tool, type=given.type, attrs=[given.weight], last_n=1)
        if not result["ok"]:
            assert (await tools.data("get_broker_info"))["broker"]["name"] == "orion-ld"
            pytest.skip("Orion-LD has no history API")
        found = [(each["id"], each["attribute"], each["summary"]["last"]) for each in result["data"]]
        assert found == [(one, shown.weight, 1), (two, shown.weight, 3)]


async def test_maps_and_exports(form, tmp_path):
    tools, given, shown, (one, two, _) = form
    near = {"georel": "near;maxDistance==900", "geometry": "Point", "coordinates": [7, 50], "geoproperty": given.place}
    drawn = await tools.data("show_map", type=given.type, color_by=given.weight, **near)
    assert (drawn["drawn"], drawn["color"]["max"]) == (1, 3)
    await tools.data("export_entities", type=given.type, attrs=[given.weight], path="weights.json")
    exported = json.loads((tmp_path / "weights.json").read_text())
    assert sorted((each["id"], each[shown.weight]["value"]) for each in exported) == [(one, 1), (two, 3)]


async def test_sql(form):
    tools, given, shown, _ = form
    assert (await tools.data("query_sql", sql=f'SELECT sum("{shown.weight}") FROM "{given.type}"'))["rows"] == [[4]]


async def test_an_iri_beside_a_short_name_of_the_same_or_another_attribute(tools):
    mass = IRIS["weight"]
    table = await tools.data("query_entities", type="Box", attrs=[mass, "mass"], representation="table")
    assert sorted(table["rows"]) == [
        [ONE, "Box", 1, 100],
        [TWO, "Box", {"value": 3, "unitCode": "KGM"}, None],
        [THREE, "Box", None, 100],
    ]
    assert (await tools.data("get_entity", entity_id=ONE, attrs=[mass, "kg"], representation="table"))["rows"] == [
        [ONE, "Box", 1]
    ]
    assert sorted(ids(await tools.call("query_entities", type="Box", attrs=[mass], q="kg>0"))) == [ONE, TWO]
    assert sorted(ids(await tools.call("query_entities", type=f"({IRIS['type']};Box)"))) == [ONE, TWO, THREE]


async def test_an_iri_that_is_not_stored_picks_no_namesake(tools):
    [entity] = await tools.data("query_entities", id=[ONE], attrs=[UNUSED, "kg"])
    assert entity.keys() - {"@context"} == {"id", "type", "kg"}
    result = await tools.call("query_entities", id=[THREE], attrs=[UNUSED])
    assert result["data"] == []
    assert ids(await tools.retry(hint(result, "unknown_attribute"))) == [THREE]
    result = await tools.call("aggregate_entities", type="Box", metrics=[f"sum:{UNUSED}"])
    assert result["data"][0][f"sum:{UNUSED}"] is None
    assert hint(result, "unknown_attribute")
