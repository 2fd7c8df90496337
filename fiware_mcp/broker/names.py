"""The name under which a broker returns an attribute that was asked for by its IRI.

A context may give an IRI any short name, and only the broker has read the context. So the broker is asked.
"""

from collections.abc import Iterable

from fiware_mcp.broker import entities
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.attributes import DEFAULT_VOCABULARY, attributes
from fiware_mcp.results import Failure, invalid, shorten
from ngsi_ld_client.api.context_information_consumption import query_entity

_MOST_KEPT = 1_000


async def as_returned(broker: Broker, names: Iterable[str]) -> list[str]:
    """A name for each of these. A short name stays as it is, and so does an IRI that no entity has."""
    return [await _returned(broker, name) if ":" in name else name for name in names]


async def _returned(broker: Broker, iri: str) -> str:
    known: dict[tuple[str | None, str], str] = broker.connection.memory.setdefault(__name__, {})
    if name := known.get((broker.context_url, iri)):
        return name
    found = (await broker.send(query_entity, attrs=[iri], limit=1)).entities()
    held = [name for name, _ in attributes(found[0])] if found else []
    if len(held) != 1:
        return iri
    if broker.context_url and iri == DEFAULT_VOCABULARY + held[0]:
        await _check_unshadowed(broker, found[0]["id"], iri, held[0])
    if len(known) >= _MOST_KEPT:
        known.clear()
    known[broker.context_url, iri] = held[0]
    return held[0]


async def _check_unshadowed(broker: Broker, entity_id: str, iri: str, name: str) -> None:
    """A broker may shorten a name of the default vocabulary although the context gives that name another IRI."""
    try:
        holder = (await entities.get(broker, entity_id, [name])).data
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        holder = {}
    if name not in holder:
        raise invalid(
            f"The broker returns {shorten(iri, 200)} as {shorten(name)}, which this context also uses for another "
            "attribute, so the two cannot be told apart. Use a context that does not define that name."
        )
