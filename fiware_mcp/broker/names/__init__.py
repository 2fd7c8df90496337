"""What a name means under a context.

A context may give an IRI any short name. This server never downloads a context, so it asks the broker. This module
answers for a tool's arguments, and loads discovery and the search for terms only when a name needs them.

- asking.py has the requests that show what a name means. The access policy uses them too, from below the session.
- expanding.py finds the IRIs that Orion-LD's history stores for a name.
- lookups.py sends those requests through a session.
- stored.py pairs the attributes of one stored entity with their IRIs, for a write.
- sub_attributes.py pairs sub-attributes, which no request can pick.
- vocabulary.py finds the terms of VocabProperties and types.
"""

from collections.abc import Iterable, Sequence

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.names import asking
from fiware_mcp.broker.names.lookups import SessionLookups
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS, is_uri
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY, core_geoproperty, iri_of, is_absolute, is_iri
from fiware_mcp.results import Failure, invalid, shorten

# The name under which an attribute is returned, by the context and the attribute's IRI.
_RETURNED = ConnectionCache[tuple[str | None, str], str](1_000)


async def as_returned(broker: BrokerSession, names: Iterable[str]) -> list[str]:
    """Return the names that replies give these attributes, each once.

    A short name stays as it is, and so does an IRI that no entity has.
    """
    return list(dict.fromkeys([await _returned_name(broker, name) if is_iri(name) else name for name in names]))


async def picked(broker: BrokerSession, attrs: Iterable[str] | None) -> list[str] | None:
    """Return the attributes in a tool's `attrs` as replies name them, or None if it was not given.

    Every entity has its id and type, so ["id"] picks no attribute.
    """
    return None if attrs is None else await as_returned(broker, (name for name in attrs if name not in ENTITY_MEMBERS))


async def type_as_returned(broker: BrokerSession, name: str) -> str:
    """Return the name that replies give a type. A short name stays, and so does an IRI that the broker lacks."""
    # The short name of a type in the default vocabulary may mean another type in this context.
    if not is_iri(name) or name.startswith(DEFAULT_VOCABULARY):
        return name
    from fiware_mcp.broker import discovery

    try:
        return str((await discovery.type_info(broker, name)).data["typeName"])
    except Failure as failure:
        if failure.cause != "not_found":
            raise
        return name


async def type_iri(broker: BrokerSession, name: str) -> str | None:
    """Return the IRI of a type's name, or None if a context is in use and no stored entity can show it."""
    if broker.context_url is None or is_absolute(name):
        return iri_of(name)
    try:
        named, iris = await asking.example_types(SessionLookups(broker), name)
    except Failure as failure:
        if failure.cause != "unknown_tenant":
            raise
        return None
    return dict(zip(named, iris, strict=False)).get(name)


async def terms_as_returned(
    broker: BrokerSession, names: tuple[str, ...], texts: Sequence[str], types: Sequence[str] = ()
) -> dict[str, tuple[str, ...]]:
    """Return the forms that replies give these texts, as types or in the VocabProperty at the path `names`.

    Only a stored entity can show the term of an IRI, so one that no entity of these `types` has there may have none.
    A text that needs no other form is left out.
    """
    if len(names) == 1 and not any(map(is_uri, texts)):
        return {}
    from fiware_mcp.broker.names import vocabulary

    return await vocabulary.find_terms(broker, names, texts, types)


async def _returned_name(broker: BrokerSession, iri: str) -> str:
    known, context, lookups = broker.cache(_RETURNED), broker.context_url, SessionLookups(broker)
    # Orion-LD does not find a core geoproperty by its IRI.
    if name := core_geoproperty(iri) or known.get((context, iri)):
        return name
    read, shown = await asking.example_attribute(lookups, iri)
    if read is None or len(shown) != 1:
        return iri
    name = shown[0]
    # A broker may shorten a name of the default vocabulary although the context gives that name another IRI.
    if context and iri == DEFAULT_VOCABULARY + name and await asking.shown_names(read, context, [name]) != [name]:
        raise invalid(
            f"The broker returns {shorten(iri, 200)} as {shorten(name)}, which this context also uses for another "
            "attribute, so the two cannot be told apart. Use a context that does not define that name."
        )
    known[context, iri] = name
    return name
