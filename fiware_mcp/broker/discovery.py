"""Entity types and their attribute names, complete and in one shape on every broker."""

from typing import Any

from fiware_mcp.broker.replies import Reply
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.attributes import DEFAULT_VOCABULARY, as_list
from fiware_mcp.results import Json, Result
from ngsi_ld_client.api.context_information_consumption import retrieve_entity_type_info, retrieve_entity_types


async def type_names(broker: Broker) -> list[str]:
    """The name of every stored type under the broker's context: short where that maps it, else its IRI."""
    return [details["typeName"] for details in (await types(broker)).data]


async def types(broker: Broker) -> Result:
    """Every type as `{id, type, typeName, attributeNames}`, by name."""
    reply = await broker.send(retrieve_entity_types, details=True)
    items = [
        item
        for item in as_list(reply.data.get("@graph", reply.data) if isinstance(reply.data, dict) else reply.data)
        if "typeName" in item
    ]
    return reply.result(sorted(map(_details, items), key=lambda details: details["typeName"]))


def _details(item: Any) -> Json:
    names = sorted(as_list(item.get("attributeNames")))
    iri = item["id"].replace("ngsi-ld:default-context/", DEFAULT_VOCABULARY)
    return {"id": iri, "type": "EntityType", "typeName": item["typeName"], "attributeNames": names}


async def type_info(broker: Broker, name: str) -> Reply:
    return await broker.send(retrieve_entity_type_info, name)
