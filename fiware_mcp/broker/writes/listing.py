"""Whether a list of entities shows all that a write could destroy."""

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.broker.writes.sending import rules_of
from fiware_mcp.results import Failure
from ngsi_ld_client.api.context_information_consumption import query_entity


async def lists_are_whole(broker: Broker) -> bool:
    """False for Orion-LD in its default mode, whose lists lack every instance with a datasetId.

    That mode gives itself away by refusing a query for several ids of several types.
    """
    if not (await rules_of(broker)).lists_may_omit_instances:
        return True
    memory = broker.connection.memory
    if __name__ not in memory:
        plain, ids = broker.aside().with_context(None), ["urn:ngsi-ld:A:1", "urn:ngsi-ld:B:1"]
        try:
            await plain.send(query_entity.asyncio_detailed(client=plain.client, id=ids, type_="A,B", limit=1))
            memory[__name__] = True
        except Failure as failure:
            if failure.cause != "bad_request":
                return False
            memory[__name__] = False
    return bool(memory[__name__])
