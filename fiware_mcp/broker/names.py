"""What a name means under a call's context.

A context may give an IRI any short name. This server never downloads a context, so it asks the broker.
"""

from collections.abc import Iterable

from fiware_mcp.broker import discovery, entities
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, attributes, types_of
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, core_geoproperty, iri_of, is_absolute, is_iri
from fiware_mcp.results import Failure, invalid, shorten
from ngsi_ld_client.api.context_information_consumption import query_entity

_MOST_KEPT = 1_000


async def as_returned(broker: Broker, names: Iterable[str]) -> list[str]:
    """These attributes as replies name them, each once. A short name stays, and so does an IRI that no entity has."""
    return list(dict.fromkeys([await _returned(broker, name) if is_iri(name) else name for name in names]))


async def picked(broker: Broker, attrs: Iterable[str] | None) -> list[str] | None:
    """A tool's `attrs` as replies name them. Every entity has its id and type, so ["id"] picks no attribute."""
    return None if attrs is None else await as_returned(broker, (name for name in attrs if name not in ENTITY_MEMBERS))


async def type_as_returned(broker: Broker, name: str) -> str:
    # The short name of a type in the default vocabulary may mean another type in this context.
    if not is_iri(name) or name.startswith(DEFAULT_VOCABULARY):
        return name
    try:
        return str((await discovery.type_info(broker, name)).data["typeName"])
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        return name


async def type_iri(broker: Broker, name: str) -> str | None:
    """The IRI of a type's name. Under a context only a stored entity can show it, so without one this is None."""
    if broker.context_url is None or is_absolute(name):
        return iri_of(name)
    try:
        examples = (
            await broker.send(query_entity.asyncio_detailed(client=broker.client, type_=name, limit=1))
        ).entities()
    except Failure as failure:
        if failure.cause != "unknown_tenant":
            raise
        return None
    for example in examples[:1]:
        bare = await entities.find(broker.with_context(None), example["id"])
        iris = dict(zip(types_of(example), types_of(bare or {}), strict=False))
        if name in iris:
            return iri_of(iris[name])
    return None


async def name_in(broker: Broker, entity_id: str, name: str) -> str | None:
    """The name under which this entity shows the attribute that `name` stands for; None if it has none."""
    held = [each for each, _ in attributes(await entities.find(broker, entity_id, [name]) or {})]
    return held[0] if len(held) == 1 else None


async def _returned(broker: Broker, iri: str) -> str:
    known: dict[tuple[str | None, str], str] = broker.connection.memory.setdefault(__name__, {})
    # Orion-LD does not find a core geoproperty by its IRI.
    if name := core_geoproperty(iri) or known.get((broker.context_url, iri)):
        return name
    found = (await broker.send(query_entity.asyncio_detailed(client=broker.client, attrs=[iri], limit=1))).entities()
    held = [name for name, _ in attributes(found[0])] if found else []
    if len(held) != 1:
        return iri
    name = held[0]
    # A broker may shorten a name of the default vocabulary although the context gives that name another IRI.
    if broker.context_url and iri == DEFAULT_VOCABULARY + name and await name_in(broker, found[0]["id"], name) != name:
        raise invalid(
            f"The broker returns {shorten(iri, 200)} as {shorten(name)}, which this context also uses for another "
            "attribute, so the two cannot be told apart. Use a context that does not define that name."
        )
    if len(known) >= _MOST_KEPT:
        known.clear()
    known[broker.context_url, iri] = name
    return name
