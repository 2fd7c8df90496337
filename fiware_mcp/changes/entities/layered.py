"""What the names of an entity mean under several remote contexts. A broker can be read with only one at a time."""

from dataclasses import replace

from fiware_mcp.broker.link.session import Broker
from fiware_mcp.changes.entities.reading import Reader, Stored
from fiware_mcp.changes.entities.steps import Naming
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import is_core_context, is_iri
from fiware_mcp.ngsi.writing.differences import names
from fiware_mcp.results import Json


def is_layered(naming: Naming) -> bool:
    return len(_remote(naming)) > 1 and all(isinstance(part, str) for part in as_list(naming.inline))


def _remote(naming: Naming) -> list[str]:
    return [part for part in as_list(naming.inline) if isinstance(part, str) and not is_core_context(part)]


async def resolved(broker: Broker, reader: Reader, stored: Stored, entity: Json, naming: Naming) -> Naming:
    """With the IRI of each name that is stored as an earlier context means it. `reader` has the last context.

    A later context overrides an earlier one. A name that none of them shows is new, and the broker expands it.
    """
    remote = _remote(naming)
    known = reader.layered_terms.setdefault(tuple(remote), {})
    for url in reversed(remote[:-1]):
        if not (open_names := [name for name in names(entity) if name not in stored.named and name not in known]):
            break
        earlier = Reader(broker, url)
        if there := (await earlier.read([entity["id"]])).get(entity["id"]):
            known |= {name: await earlier.iri(there, name, name) for name in open_names if name in there.named}
    iris = {name: iri for name, iri in known.items() if is_iri(iri) and name not in stored.named}
    return replace(naming, terms=replace(naming.terms, iris=iris))
