"""Totals, relationships and checks, with one expected outcome on every broker."""

from tests.support import hint, point, prop, rel

CONTEXT = "campus"
HALL, ANNEX, GONE = (f"urn:ngsi-ld:Building:{name}" for name in ("hall", "annex", "gone"))
OLD, FRESH = "2020-01-01T00:00:00.000Z", "2099-01-01T00:00:00.500Z"
SENSOR, STRAY = "urn:ngsi-ld:Sensor:1", "urn:ngsi-ld:Room:stray"


def room(number):
    return f"urn:ngsi-ld:Room:{number}"


def a_room(number, building, **attributes):
    return {"id": room(number), "type": "Room", "inBuilding": rel(building), **attributes}


ENTITIES = [
    a_room(1, HALL, floor=prop(1), temperature=prop(20.5, unitCode="CEL", observedAt=OLD), location=point(7.02, 50)),
    a_room(2, HALL, floor=prop(2), temperature=prop(22, unitCode="CEL", observedAt=FRESH), location=point(7.01, 50)),
    a_room(3, HALL, floor=prop(2), temperature=prop(70, unitCode="FAH")),
    a_room(4, ANNEX, floor=prop("ground"), temperature=prop(18, unitCode="CEL")),
    a_room(5, GONE),
    {"id": HALL, "type": "Building", "name": prop("Hall"), "address": prop({"city": "Bonn"})},
    {"id": ANNEX, "type": "Building", "name": prop("annex"), "address": prop({"city": "Köln"})},
    {"id": SENSOR, "type": "Sensor", "inRoom": rel([room(1), room(2)])},
]


def edges(graph):
    return sorted(tuple(edge.values()) for edge in graph["edges"])


async def test_groups_are_split_by_unit_and_count_every_entity(tools):
    result = await tools.call("aggregate_entities", type="Room", group_by=["inBuilding"], metrics=["avg:temperature"])
    rows = [(r["group"]["inBuilding"], r["count"], r["avg:temperature"], r["units"]) for r in result["data"]]
    assert rows == [
        (HALL, 2, 21.25, {"temperature": "CEL"}),
        (ANNEX, 1, 18, {"temperature": "CEL"}),
        (GONE, 1, None, {"temperature": None}),
        (HALL, 1, 70, {"temperature": "FAH"}),
    ]
    assert hint(result, "mixed_units")
    assert result["coverage"]["complete"]


async def test_a_count_a_sum_and_the_range_of_dates(tools):
    assert await tools.data("aggregate_entities", type="Room") == [{"group": {}, "count": 5}]
    metrics = ["sum:floor", "min:temperature.observedAt", "max:temperature.observedAt"]
    result = await tools.call("aggregate_entities", type="Room", metrics=metrics)
    assert [result["data"][0][name] for name in metrics] == [5, "2020-01-01T00:00:00Z", FRESH]
    assert "1 text" in hint(result, "skipped_values")["message"]


async def test_groups_by_type_and_by_a_linked_member(tools):
    rows = await tools.data("aggregate_entities", group_by=["type"])
    assert [(row["group"]["type"], row["count"]) for row in rows] == [("Room", 5), ("Building", 2), ("Sensor", 1)]
    rows = await tools.data("aggregate_entities", type="Room", group_by=["inBuilding{address[city]}"])
    assert [(*row["group"].values(), row["count"]) for row in rows] == [("Bonn", 3), ("Köln", 1), (None, 1)]


async def test_an_unknown_path_or_type_gets_a_retry_that_works(tools):
    result = await tools.call("aggregate_entities", type="Building", group_by=["address.city"])
    rows = (await tools.retry(hint(result, "unknown_attribute")))["data"]
    assert [row["group"] for row in rows] == [{"address[city]": "Bonn"}, {"address[city]": "Köln"}]
    result = await tools.call("aggregate_entities", type="Rooms")
    assert (await tools.retry(result["hints"][0]))["data"] == [{"group": {}, "count": 5}]


async def test_outgoing_edges_go_through_lists_and_mark_absent_targets(tools):
    graph = await tools.data("follow_relationships", id=[SENSOR, room(5)], depth=2, attrs=["name"])
    assert edges(graph) == [
        (room(1), "inBuilding", HALL, True),
        (room(2), "inBuilding", HALL, True),
        (room(5), "inBuilding", GONE, False),
        (SENSOR, "inRoom", room(1), True),
        (SENSOR, "inRoom", room(2), True),
    ]
    assert {"id": HALL, "type": "Building", "name": prop("Hall")} in graph["entities"]
    assert graph["complete"]


async def test_incoming_edges_are_found_with_and_without_names(tools):
    for named in ({}, {"relationships": ["inBuilding", "inRoom"]}):
        graph = await tools.data("follow_relationships", id=[HALL], direction="in", depth=2, **named)
        assert [edge[0] for edge in edges(graph)] == [room(1), room(2), room(3), SENSOR, SENSOR]
    graph = await tools.data("follow_relationships", id=[GONE], direction="in")
    assert edges(graph) == [(room(5), "inBuilding", GONE, False)]
    result = await tools.call("follow_relationships", id=[ANNEX], direction="in", relationships=["inBuildings"])
    assert len((await tools.retry(hint(result, "unknown_attribute")))["data"]["edges"]) == 1


async def test_each_finding_has_a_call_that_lists_its_cases(tools):
    *findings, unobserved = await tools.data("check_data", stale_after="24h")
    never = {entity["id"] for entity in ENTITIES if "observedAt" not in str(entity)}
    assert (unobserved["kind"], unobserved["count"], unobserved["unchanged"]) == ("unobserved", len(never), 0)
    assert {case["id"] for case in (await tools.retry(unobserved))["data"] if case["modifiedAt"]} == never
    assert {finding["kind"]: finding["examples"] for finding in findings} == {
        "missing_target": [{"source": room(5), "attribute": "inBuilding", "target": GONE}],
        "mixed_units": [{"id": room(3), "type": "Room", "attribute": "temperature", "unit": "FAH", "usual": "CEL"}],
        "mixed_types": [{"id": room(4), "type": "Room", "attribute": "floor", "value_type": "text", "usual": "number"}],
        "stale": [{"id": room(1), "observedAt": "2020-01-01T00:00:00Z"}],
    }
    assert [finding["message"] for finding in findings[:2]] == [
        "1 relationship points at 1 absent entity.",
        "1 attribute has numbers in several units; 1 use differs from the commonest.",
    ]
    for finding in findings:
        assert (await tools.retry(finding))["data"] == finding["examples"]


async def test_an_entity_written_without_the_context_is_found_under_its_own_iris(tools, store):
    store.seed([{"id": STRAY, "type": "Room", "floor": prop(3)}])
    default = "https://uri.etsi.org/ngsi-ld/default-context/"
    for selection in ({}, {"type": "Room"}):
        cases = await tools.data("check_data", kind="ambiguous_name", **selection)
        assert [(case["id"], case["iri"]) for case in cases] == [(STRAY, default + "floor"), (STRAY, default + "Room")]


async def test_a_member_path_enters_arrays(tools, store):
    visits = [[{"bird": "wren", "n": 2}], [{"bird": "wren", "n": 3}, {"bird": "tit", "n": 1}]]
    store.seed([{"id": f"urn:ngsi-ld:Feeder:{n}", "type": "Feeder", "visits": prop(visits[n])} for n in (0, 1)])
    assert len(await tools.data("query_entities", type="Feeder", q='visits[bird]=="wren"')) == 2
    assert (await tools.data("aggregate_entities", type="Feeder", metrics=["sum:visits[n]"]))[0]["sum:visits[n]"] == 6
    paths = (await tools.data("get_attributes", entity_type="Feeder"))["profile"]["attributes"]["visits"]["paths"]
    assert (paths["visits[bird]"]["values"], paths["visits[n]"]["range"]) == (
        [["wren", 2], ["tit", 1]],
        {"min": 1, "max": 3},
    )


async def test_a_relationship_that_leads_the_other_way_is_said_to(tools):
    result = await tools.call("follow_relationships", id=[SENSOR], direction="in", relationships=["inRoom"])
    assert 'They have "inRoom" themselves' in hint(result, "no_edges")["message"]
    assert len((await tools.retry(hint(result, "no_edges")))["data"]["edges"]) == 2
    result = await tools.call("follow_relationships", id=[HALL], direction="in", relationships=["inRoom"])
    assert f'"inRoom" leads from "{SENSOR}"' in hint(result, "no_edges")["message"]
    assert hint(result, "no_edges")["message"].endswith("besides: inBuilding.")


async def test_an_empty_answer_names_the_tenant(tools, store):
    for selection in ({"type": "Nothing"}, {"type": "Room", "q": "floor>99"}):
        assert (
            f'The tenant is "{store.tenant}".'
            in (await tools.call("query_entities", **selection))["hints"][-1]["message"]
        )


async def test_every_result_of_a_filter_says_how_it_was_checked(tools):
    for tool, more in (
        ("aggregate_entities", {}),
        ("aggregate_entities", {"group_by": ["floor"], "representation": "table"}),
        ("query_entities", {"order_by": "floor"}),
        ("follow_relationships", {"direction": "both"}),
        ("check_data", {}),
        ("check_data", {"kind": "mixed_units"}),
    ):
        assert (await tools.call(tool, type="Room", q="floor>0", **more))["checked"] == "all", tool
