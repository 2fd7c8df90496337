"""What registered sources mean for a list of entities (4.3.6).

Most brokers add the sources' entities to a list. Orion-LD asks its sources only for one entity at a time.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from fiware_mcp.broker import concurrently, entities, untyped
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.listing.pages import largest_limit
from fiware_mcp.broker.listing.request import ListRequest, can_be_listed
from fiware_mcp.ngsi.attributes import as_list
from fiware_mcp.ngsi.names import local_name
from fiware_mcp.results import Failure, Hint, Json, Retry

_MOST_READ_ALONE = 100
# An IoT Agent registers with such operations only to be sent commands.
_ONLY_WRITES = ("update", "append", "create", "upsert", "delete", "replace", "merge", "purge")
NOT_ALL_ASKED = Hint(
    "federated_left_out",
    "Registered sources may hold more of these entities. Orion-LD asks them for one entity at a time, which is done "
    f"for up to {_MOST_READ_ALONE} ids, and only helps if they answer.",
)


@dataclass(frozen=True)
class Provision:
    """What one registration says that a source can be asked for. Empty lists stand for anything."""

    selectors: list[Json]
    attributes: list[str]

    @property
    def ids(self) -> list[str]:
        """Return the ids of the entities that it covers, or an empty list unless it names each one."""
        named = [as_list(selector.get("id")) for selector in self.selectors]
        return [each for ids in named for each in ids] if all(named) else []


# By context and types. None stands for registrations that cannot be read.
_PROVISIONS = ConnectionCache[tuple[str | None, tuple[str, ...]], list[Provision] | None](1_000, seconds=60)


async def may_list_others(broker: BrokerSession, rules: QueryRules, type: str | None) -> bool:
    """Return whether a list of that type may hold what other sources provide."""
    provided = await _provisions(broker, rules, [type] if type else [])
    return not rules.lists_only_local if provided is None else bool(provided)


async def left_out(
    broker: BrokerSession, rules: QueryRules, types: Sequence[str], read: Collection[str] | None
) -> Hint | None:
    """Return a hint if registered sources hold entities of these types, or attributes in `read`, that lists lack.

    A `read` of None stands for every attribute.
    """
    provided = rules.lists_only_local and await _provisions(broker, rules, types)
    names = set(map(local_name, read or ()))
    # A source that adds other attributes to stored entities changes nothing in the answer.
    adding = [each for each in provided or () if each.ids and each.attributes and names.isdisjoint(each.attributes)]
    added_to = {each for provision in adding for each in provision.ids}
    if adding and (read is None or not await _are_stored(broker, rules, added_to)):
        adding = []
    if not (missing := [each for each in provided or () if each not in adding]):
        return None
    ids = [] if broker.write_only else list(dict.fromkeys(each for provision in missing for each in provision.ids))
    return Hint(
        "federated_left_out",
        "This answer has only what the broker stores itself. Another source is registered for this selection, which "
        "Orion-LD asks only for the entities that are named in id. The operator can start it with -wip entityMaps.",
        Retry({"id": ids, "offset": None}) if 0 < len(ids) <= _MOST_READ_ALONE else None,
    )


async def asked_alone(broker: BrokerSession, rules: QueryRules, ids: Sequence[str]) -> list[str]:
    """Return those of the ids for which the broker asks a source only if the entity is read by itself."""
    if not (provided := rules.lists_only_local and await _provisions(broker, rules, [])):
        return []
    from fiware_mcp.broker.subscriptions.lookups import selects

    selectors = [selector for each in provided for selector in each.selectors or [{}]]
    named = {each for selector in selectors for each in as_list(selector.get("id"))}
    others = [selector for selector in selectors if "id" not in selector]
    return [each for each in ids if each in named or (others and selects(others, each, []))]


async def read_alone(broker: BrokerSession, rules: QueryRules, ids: Sequence[str]) -> list[Json] | None:
    """Fetch one by one the ids that need it (see `asked_alone`), and return the entities that exist.

    It returns None if they are too many, or a source did not answer.
    """
    if len(ids := await asked_alone(broker, rules, ids)) > _MOST_READ_ALONE:
        return None
    aside = broker.without_hints()
    found = await concurrently.each(lambda each: entities.find(aside, each, sys_attrs=True), ids)
    return None if aside.hints else list(filter(None, found))


async def _are_stored(broker: BrokerSession, rules: QueryRules, ids: set[str]) -> bool:
    request = ListRequest(ids=tuple(sorted(filter(can_be_listed, ids))))
    return await untyped.count(broker.without_hints(), rules, request) == len(ids)


async def _provisions(broker: BrokerSession, rules: QueryRules, types: Sequence[str]) -> list[Provision] | None:
    """Return what sources provide of those types, or of any. None if the registrations cannot be read."""
    from fiware_mcp.broker.subscriptions.lookups import selects

    # Orion-LD lists all its registrations at once.
    key = broker.context_url, () if rules.lists_only_local else tuple(types)
    try:
        found = broker.cache(_PROVISIONS)[key]
    except KeyError:
        found = await _read_provisions(BrokerSession(broker.connection, broker.context_url), rules, types)
        broker.cache(_PROVISIONS)[key] = found
    return found and [each for each in found if selects(each.selectors, None, types)]


async def _read_provisions(broker: BrokerSession, rules: QueryRules, types: Sequence[str]) -> list[Provision] | None:
    from fiware_mcp.broker.subscriptions import registrations

    found: dict[str, Json] = {}
    limit = largest_limit(broker, rules)
    try:
        while len(page := (await registrations.page(broker, limit, len(found), types)).data):
            before = len(found)
            found |= {each["id"]: each for each in page}
            if len(found) - before < limit:
                break
    except Failure as failure:
        return [] if failure.cause in ("unsupported", "not_found", "unknown_tenant") else None
    return [
        Provision(
            [selector for selector in part["entities"] if isinstance(selector, dict)],
            [local_name(str(name)) for name in (*part["propertyNames"], *part["relationshipNames"])],
        )
        for each in found.values()
        if not all(str(operation).startswith(_ONLY_WRITES) for operation in each["operations"])
        for part in each["information"]
    ]
