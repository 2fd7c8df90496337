"""A tenant that exists and holds nothing."""

from tests.support import hint

GONE = "urn:ngsi-ld:Room:gone"


async def test_an_empty_broker_is_named(tools, store):
    store.seed([{"id": GONE, "type": "Room"}])  # The first write creates the tenant.
    store.clear()
    for arguments in ({}, {"type": "Room"}, {"q": "floor>1"}, {"id": [GONE]}):
        result = await tools.call("query_entities", **arguments)
        assert (result["ok"], result["data"]) == (True, [])
        assert "holds no entities" in hint(result, "empty_broker")["message"]
    assert hint(await tools.call("get_entity", entity_id=GONE), "empty_broker")
