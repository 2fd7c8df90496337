"""The columns such as "is.faulty", which say whether a term holds of each entity. Our evaluator judges that."""

from collections.abc import Collection
from itertools import islice

from anyio.to_thread import run_sync

from fiware_mcp.broker import query
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.query import checking, projection
from fiware_mcp.broker.query.linked import LinkedEntities
from fiware_mcp.broker.snapshots.snapshot import Snapshot
from fiware_mcp.core.diagnosis.causes.definitions import term_for
from fiware_mcp.ngsi.definitions import DefinedTerm
from fiware_mcp.results import Failure, Hint, Json

PREFIX = "is."
_AT_ONCE = 2_000


def terms_named(
    broker: BrokerSession, type: str, names: Collection[str], spelt: Collection[str] | None
) -> list[DefinedTerm]:
    """Return the terms of a type with these attributes that a statement spells out. Without `spelt`, it is all."""
    if broker.context_url != broker.settings.context_url or not (
        spelt is None or any(PREFIX in each for each in spelt)
    ):
        return []
    known = broker.connection.definitions.terms_for(type, names)
    return [each for each in known if spelt is None or f"{PREFIX}{each.name}".lower() in spelt]


def offers(broker: BrokerSession, words: Collection[str]) -> list[Hint]:
    """Return a hint for each term among the names and texts of a statement that has failed or found nothing."""
    found = (term_for(broker.connection.definitions, word.removeprefix(PREFIX)) for word in sorted(words))
    message = '{0.name} is a term: {0.description}. In its type\'s own table it is the column "is.{0.name}".'
    return [Hint("defined_term", text) for text in dict.fromkeys(map(message.format, filter(None, found)))]


async def ids_of(broker: BrokerSession, term: DefinedTerm, entities: Snapshot) -> list[str]:
    """Return the ids of those entities of which the term holds."""
    wanted, linked = await query.resolve(broker, broker.connection.definitions.filter_of(term)), LinkedEntities()
    test, pending, ids = wanted.compile(linked.get), entities.entities(), list[str]()

    async def fetch(targets: list[str], attrs: list[str]) -> list[Json]:
        found = await query.by_id(broker.without_hints(), targets, attrs=attrs, sys_attrs=True)
        if len(found) < len(targets):
            raise Failure("limit", f"The entities that the term {term.name} links to could not all be read.")
        return list(filter(None, found.values()))

    while batch := await run_sync(list, islice(pending, _AT_ONCE)):
        await linked.load(batch, projection.paths_in(wanted), fetch)
        ids += [each["id"] for each in await checking.passing(test, batch)]
    return ids
