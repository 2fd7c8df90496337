"""What a broker is and holds, in one shape."""

from tests.support import hint, prop

CONTEXT = "campus"
NS, DEFAULT = "https://campus.example/ns#", "https://uri.etsi.org/ngsi-ld/default-context/"
ENTITIES = [
    *(
        {
            "id": f"urn:ngsi-ld:Room:{n}",
            "type": "Room",
            "floor": prop(n),
            "category": {"type": "VocabProperty", "vocab": "lab"},
        }
        for n in range(3)
    ),
    {"id": "urn:ngsi-ld:Sensor:1", "type": "Sensor", "temperature": prop(20, unitCode="CEL")},
    {"id": "urn:ngsi-ld:Bench:1", "type": "Bench"},
]


def details(iri, name, attributes, count):
    return {"id": iri, "type": "EntityType", "typeName": name, "attributeNames": attributes, "count": count}


async def test_broker_info_reports_real_probes(tools, target, store):
    info = await tools.data("get_broker_info")
    assert info["endpoint"] == target.url
    assert info["writes_enabled"] is False
    assert info["types_probe"] == {"status": 200, "ok": True}
    assert info["version_probe"]["ok"] is (info["version_probe"]["status"] == 200)
    assert info["contexts"]["default"] == store.context("campus")
    assert info["now"] == "2026-06-15T12:00:00Z"
    if target.mode in ("record", "replay"):
        assert target.name.startswith(info["broker"]["name"])


async def test_types_are_complete_with_one_attribute_or_none(tools):
    assert await tools.data("get_types") == [
        details(DEFAULT + "Bench", "Bench", [], 1),
        details(NS + "Room", "Room", ["category", "floor"], 3),
        details(NS + "Sensor", "Sensor", ["temperature"], 1),
    ]


async def test_types_are_paged(tools):
    first = await tools.call("get_types", limit=2)
    last = await tools.call("get_types", limit=2, offset=first["pagination"]["next_offset"])
    assert [item["typeName"] for item in first["data"] + last["data"]] == ["Bench", "Room", "Sensor"]
    assert (last["pagination"]["total"], last["pagination"]["has_more"]) == (3, False)
    past = await tools.call("get_types", offset=3)
    assert len((await tools.retry(hint(past, "offset_past_end")))["data"]) == 3


async def test_without_the_context_names_are_iris_that_work(connect):
    tools = await connect(context_url=None)
    assert [item["typeName"] for item in await tools.data("get_types")] == ["Bench", NS + "Room", NS + "Sensor"]
    described = await tools.data("get_attributes", entity_type=NS + "Sensor")
    assert [item["attributeName"] for item in described["type_metadata"]["attributeDetails"]] == [NS + "temperature"]


async def test_attributes_give_metadata_and_a_sample_that_is_no_schema(tools):
    described = await tools.data("get_attributes", entity_type="Room", sample_limit=2)
    metadata = described["type_metadata"]
    assert (metadata["id"], metadata["entityCount"]) == (NS + "Room", 3)
    assert {item["attributeName"]: item["attributeTypes"] for item in metadata["attributeDetails"]} == {
        "category": ["VocabProperty"],
        "floor": ["Property"],
    }
    assert described["complete_schema"] is False
    assert [room["category"]["type"] for room in described["observed_entities"]["data"]] == ["VocabProperty"] * 2
    assert described["observed_entities"]["pagination"]["total"] == 3


async def test_a_type_without_attributes_is_described(tools):
    metadata = (await tools.data("get_attributes", entity_type="Bench"))["type_metadata"]
    assert (metadata["id"], metadata["entityCount"], metadata["attributeDetails"]) == (DEFAULT + "Bench", 1, [])


async def test_an_unknown_tenant_fails_the_probe_and_is_named(connect):
    tools = await connect(tenant="contract_unknown")
    await tools.call("get_broker_info")  # Its version probe must not create the tenant, as it can on Orion-LD.
    result = await tools.call("get_broker_info")
    assert (result["ok"], result["error"]["cause"]) == (False, "unknown_tenant")
    assert result["data"]["types_probe"] == {"status": 404, "ok": False}
