"""Resources, prompts and completion."""

import json
from urllib.parse import quote

import pytest
from mcp.shared.exceptions import MCPError
from mcp.types import PromptReference, ResourceTemplateReference

from tests.support import prop

ENTITIES = [
    {"id": "urn:ngsi-ld:Room:1", "type": "Room", "floor": prop(2)},
    {"id": "https://campus.example/rooms/2#east", "type": "Room", "floor": prop(3)},
    {"id": "urn:ngsi-ld:Road:1", "type": "Road", "lanes": prop(2)},
    {"id": "urn:ngsi-ld:Bench:1", "type": "Bench", "seats": prop(3)},
]


async def read(tools, uri):
    [content] = (await tools.client.read_resource(uri)).contents
    return json.loads(content.text)["data"]


async def test_types_a_profile_and_entities_are_resources(tools):
    types = await read(tools, "ngsi-ld://types")
    assert {item["typeName"]: item["count"] for item in types} == {"Bench": 1, "Road": 1, "Room": 2}
    assert (await read(tools, "ngsi-ld://types/Room"))["profile"]["attributes"]["floor"]["count"] == 2
    assert (await read(tools, "ngsi-ld://entities/urn:ngsi-ld:Room:1"))["floor"] == prop(2)
    assert (await read(tools, f"ngsi-ld://entities/{quote(ENTITIES[1]['id'], safe='')}"))["floor"] == prop(3)


async def test_a_missing_entity_is_no_resource(tools):
    with pytest.raises(MCPError, match="404"):
        await read(tools, "ngsi-ld://entities/urn:ngsi-ld:Room:9")


async def test_type_names_are_completed(tools):
    for ref in (ResourceTemplateReference(uri="ngsi-ld://types/{+type}"), PromptReference(name="explore_broker")):
        done = await tools.client.complete(ref, {"name": "type", "value": "ro"})
        assert done.completion.values == ["Road", "Room"]
