"""The name under which a broker returns an attribute or a type that was asked for by its IRI.

A context may give an IRI any short name, and only the broker has read the context. So the broker is asked.
"""

from collections.abc import Iterable
from dataclasses import replace

from fiware_mcp.broker import discovery, entities
from fiware_mcp.broker.session import Broker
from fiware_mcp.ngsi.attributes import DEFAULT_VOCABULARY, attributes
from fiware_mcp.ngsi.selection import Filter
from fiware_mcp.results import Failure, invalid, shorten
from ngsi_ld_client.api.context_information_consumption import query_entity

_MOST_KEPT = 1_000
# No context can rename these, and Orion-LD does not find them by their IRIs.
_CORE = {f"https://uri.etsi.org/ngsi-ld/{name}": name for name in ("location", "observationSpace", "operationSpace")}


async def as_returned(broker: Broker, names: Iterable[str]) -> list[str]:
    """These attributes, each once. A short name stays as it is, and so does an IRI that no entity has."""
    return list(dict.fromkeys([await _returned(broker, name) if ":" in name else name for name in names]))


async def type_as_returned(broker: Broker, name: str) -> str:
    # The short name of a type in the default vocabulary may mean another type in this context.
    if ":" not in name or name.startswith(DEFAULT_VOCABULARY):
        return name
    try:
        return str((await discovery.type_info(broker, name)).data["typeName"])
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        return name


async def comparable(broker: Broker, wanted: Filter) -> Filter:
    """The filter with its geoproperty and the types of each `(A;B)` as replies have them, since we test those."""
    geo, types = wanted.geo, list(wanted.types)
    if geo and ":" in geo.geoproperty:
        geo = replace(geo, geoproperty=await _returned(broker, geo.geoproperty))
    if any(len(names) > 1 for names in types):
        types = [tuple([await type_as_returned(broker, name) for name in names]) for names in types]
    return replace(wanted, geo=geo, types=tuple(types))


async def _returned(broker: Broker, iri: str) -> str:
    known: dict[tuple[str | None, str], str] = broker.connection.memory.setdefault(__name__, {})
    if name := _CORE.get(iri) or known.get((broker.context_url, iri)):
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
