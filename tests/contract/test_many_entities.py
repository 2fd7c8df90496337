"""More entities than a broker reads for one request."""

from tests.support import prop

BRIGHT = {3: prop(60), 1_002: [prop(5), prop(70, datasetId="urn:night")], 1_004: prop(40)}
ENTITIES = [
    *(
        {"id": f"urn:lamp:{n:04}", "type": "Lamp", **({"watts": BRIGHT[n]} if n in BRIGHT else {})}
        for n in range(1_005)
    ),
    {"id": "urn:zoo:1", "type": "Zoo"},
]


async def test_a_type_after_the_first_thousand_entities_is_listed(tools):
    assert {item["typeName"]: item["count"] for item in await tools.data("get_types")} == {"Lamp": 1_005, "Zoo": 1}


async def test_a_match_through_a_second_instance_is_found_on_the_last_page(tools):
    result = await tools.call("query_entities", type="Lamp", q="watts>50")
    assert sorted(entity["id"] for entity in result["data"]) == ["urn:lamp:0003", "urn:lamp:1002"]
    assert (result["checked"], result["pagination"]["total"]) == ("all", 2)
