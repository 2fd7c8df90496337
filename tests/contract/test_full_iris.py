"""An attribute named by its IRI is that attribute, whatever short name the context gives it."""

from tests.support import hint, ids, point, prop, rel

CONTEXT = "depot"
# The context calls the first `kg`, and the stored `mass` is another attribute.
MASS, OWNER, UNUSED = "https://depot.example/ns#mass", "https://depot.example/ns#owner", "https://other.example/ns#mass"
ONE, TWO, THREE = (f"urn:ngsi-ld:Box:{number}" for number in (1, 2, 3))
ENTITIES = [
    {"id": ONE, "type": "Box", "kg": prop(1), "mass": prop(100), "holder": rel(TWO)},
    {"id": TWO, "type": "Box", "kg": prop(3), "spot": point(7, 50)},
    {"id": THREE, "type": "Box", "mass": prop(200)},
]


async def test_totals_and_rankings(tools):
    assert (await tools.data("aggregate_entities", type="Box", metrics=[f"sum:{MASS}"]))[0][f"sum:{MASS}"] == 4
    assert ids(await tools.call("query_entities", type="Box", order_by=f"-{MASS}")) == [TWO, ONE, THREE]
    result = await tools.call("aggregate_entities", type="Box", metrics=[f"sum:{UNUSED}"])
    assert result["data"][0][f"sum:{UNUSED}"] is None
    assert hint(result, "unknown_attribute")


async def test_attrs_beside_other_filters(tools):
    for more in ({}, {"search": "box"}, {"id": [ONE, TWO, THREE]}, {"q": "kg>0"}, {"order_by": "kg"}):
        table = await tools.data("query_entities", type="Box", attrs=[MASS], representation="table", **more)
        assert (table["columns"], sorted(table["rows"])) == (["id", "type", "kg"], [[ONE, "Box", 1], [TWO, "Box", 3]])
    result = await tools.call("query_entities", id=[THREE], attrs=[UNUSED])
    assert result["data"] == []
    assert ids(await tools.retry(hint(result, "unknown_attribute"))) == [THREE]


async def test_relationships(tools):
    for start, direction in ((ONE, "out"), (TWO, "in")):
        graph = await tools.data(
            "follow_relationships", id=[start], direction=direction, relationships=[OWNER], attrs=[MASS]
        )
        assert graph["edges"] == [{"source": ONE, "attribute": "holder", "target": TWO, "exists": True}]
        assert [sorted(entity) for entity in graph["entities"]] == [["id", "kg", "type"]] * 2


async def test_an_iri_beside_a_short_name_of_the_same_or_another_attribute(tools):
    table = await tools.data("query_entities", type="Box", attrs=[MASS, "mass"], representation="table")
    assert sorted(table["rows"]) == [[ONE, "Box", 1, 100], [TWO, "Box", 3, None], [THREE, "Box", None, 200]]
    table = await tools.data("get_entity", entity_id=ONE, attrs=[MASS, "kg"], representation="table")
    assert table["rows"] == [[ONE, "Box", 1]]


async def test_a_geoproperty(tools):
    near = {"georel": "near;maxDistance==900", "geometry": "Point", "coordinates": [7.01, 50]}
    result = await tools.call(
        "query_entities", geoproperty="https://depot.example/ns#position", order_by="@distance", **near
    )
    assert result["distances"] == {TWO: 717.0}


async def test_a_type_is_not_called_unknown(tools):
    crate = "https://depot.example/ns#Crate"
    assert sorted(ids(await tools.call("query_entities", type=f"({crate};Box)"))) == [ONE, TWO, THREE]
    result = await tools.call("query_entities", type=crate, q="kg>9")
    assert [each["kind"] for each in result["hints"]] == ["no_match"]


async def test_an_iri_that_is_not_stored_picks_no_namesake(tools):
    [entity] = await tools.data("query_entities", id=[ONE], attrs=[UNUSED, "kg"])
    assert entity.keys() - {"@context"} == {"id", "type", "kg"}
