"""More entities than a broker reads for one request."""

ENTITIES = [*({"id": f"urn:lamp:{n:04}", "type": "Lamp"} for n in range(1_005)), {"id": "urn:zoo:1", "type": "Zoo"}]


async def test_a_type_after_the_first_thousand_entities_is_listed(tools):
    assert {item["typeName"]: item["count"] for item in await tools.data("get_types")} == {"Lamp": 1_005, "Zoo": 1}
