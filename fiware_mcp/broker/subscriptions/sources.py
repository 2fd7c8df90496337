"""What registrations mean for a write: where the broker forwards it, and which attributes are a device's commands.

NGSI-LD has no notion of a command. IoT Agents register each one as an attribute that they alone provide and take
updates for, and report on it in `<command>_status` and `<command>_info`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from fiware_mcp.broker.http.replies import is_entity
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.subscriptions import lookups
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import as_list, attributes, content, instances
from fiware_mcp.ngsi.names import local_name, same_name
from fiware_mcp.results import Failure, Json
from ngsi_ld_client.api.context_information_consumption import retrieve_entity

STATUS, INFO = "_status", "_info"
_STATUSES = ("UNKNOWN", "PENDING", "DELIVERED", "OK", "ERROR", "EXPIRED")
# The operations, and the groups of them (clause 4.20), that each action may be sent as.
_OPERATIONS = {
    "create": {"redirectionOps", "createEntity", "createBatch", "upsertBatch"},
    "update": {"redirectionOps", "updateOps", "updateEntity", "updateAttrs", "appendAttrs", "deleteAttrs"},
    "delete": {"redirectionOps", "deleteEntity", "deleteBatch"},
    "read": {"redirectionOps", "federationOps", "retrieveOps", "retrieveEntity", "queryEntity"},
}
# Before V1.3 the lists of attributes had the last two names.
_NAME_LISTS = ("propertyNames", "relationshipNames", "properties", "relationships")


@dataclass(frozen=True)
class ContextSource:
    """One part of a registration's `information`. Without `names` it covers every attribute."""

    mode: str
    operations: frozenset[str]
    selectors: tuple[Json, ...]
    names: tuple[str, ...]

    @property
    def is_proxied(self) -> bool:
        """Return whether the source alone holds this data, and the broker is meant to keep no copy."""
        return self.mode in ("exclusive", "redirect")

    def takes(self, action: str) -> bool:
        """Return whether the broker forwards this action (create, update, delete or read) to the source."""
        return bool(self.operations & _OPERATIONS[action]) and (action == "read" or self.mode != "auxiliary")

    def covers(self, name: str) -> bool:
        """Return whether the source is registered for the attribute of this name."""
        return not self.names or any(same_name(name, each, {}) for each in self.names)


class ContextSources:
    """The registrations that are in force, ready to be looked up for many entities."""

    def __init__(self, found: lookups.ListedDocuments) -> None:
        self.problem = found.problem
        self._by_id: dict[str | None, list[ContextSource]] = {}
        self.all = [source for registration in found.documents for source in _sources_of(registration)]
        for source in self.all:
            ids = [each.get("id") for each in source.selectors]
            for key in set(ids) if ids and all(isinstance(each, str) for each in ids) else [None]:
                self._by_id.setdefault(key, []).append(source)

    def of(self, entity_id: str, types: Sequence[str]) -> list[ContextSource]:
        """Return the sources that are registered for the entity with this id and these types."""
        candidates = [*self._by_id.get(entity_id, ()), *self._by_id.get(None, ())]
        return [each for each in candidates if lookups.selects(list(each.selectors), entity_id, types)]


def commands(entity: Json, sources: Iterable[ContextSource]) -> list[str]:
    """Return the sorted names of an entity's commands, from its stored attributes and the sources that cover it."""
    found = {local_name(name): name for name in _reported_commands(entity)}
    for source in sources:
        for name in source.names:
            if reporting_attribute(entity, name, STATUS) or _is_registered_command(source, entity, name):
                found[local_name(name)] = name
    return sorted(found.values())


async def commands_of_type(broker: BrokerSession, name: str, typical: Json) -> list[str]:
    """Return the names of a type's commands. `typical` has each attribute of the type, with a usual value."""
    found = await lookups.registrations(broker, [name])
    return commands(
        typical, [each for each in ContextSources(found).all if lookups.selects(list(each.selectors), None, [name])]
    )


async def stored_by_broker(broker: BrokerSession, entity_id: str, names: Sequence[str]) -> list[str]:
    """Return those of the named attributes that the broker itself stores, or none if it cannot be asked."""
    asked = retrieve_entity.asyncio_detailed(entity_id, client=broker.client, attrs=list(names), local=True)
    try:
        held = (await broker.send(asked)).data
    except Failure:
        return []
    return [name for name, _ in attributes(held)] if is_entity(held) else []


def reporting_attribute(entity: Json, command: str, suffix: str) -> str | None:
    """Return the name of the entity's attribute for a command's status or info (`suffix`), or None if it has none.

    A context that maps the command often leaves these out, so local names are compared.
    """
    wanted = local_name(command) + suffix
    return next((name for name, _ in attributes(entity) if name.endswith(suffix) and local_name(name) == wanted), None)


def plain_value(attribute: Any) -> Any:
    """Return the value of an attribute's first instance, without the wrapper in which older agents give it a type."""
    value = next(map(content, instances(attribute)), None)
    return value["@value"] if isinstance(value, dict) and "@value" in value else value


def _is_registered_command(source: ContextSource, entity: Json, name: str) -> bool:
    if source.mode != "exclusive" or not source.takes("update") or "redirectionOps" in source.operations:
        return False
    # An agent lists attributes that it reads on demand beside its commands. Only those have a value.
    held = [plain_value(member) for each, member in attributes(entity) if same_name(name, each, {})]
    return not source.takes("read") or all(value in (None, "", " ") for value in held)


def _reported_commands(entity: Json) -> list[str]:
    """Return the commands that show in the entity itself. A lone `battery_status` of OK is no evidence of one."""
    found = []
    for name, member in attributes(entity):
        if name.endswith(STATUS) and plain_value(member) in _STATUSES:
            command = name.removesuffix(STATUS)
            if reporting_attribute(entity, command, INFO) or "commandStatus" in str(member):
                found.append(command)
    return found


def _sources_of(registration: Json) -> list[ContextSource]:
    expires = times.parse_datetime(registration.get("expiresAt"))
    if expires and expires <= times.now():
        return []
    mode = str(registration.get("mode", "inclusive"))
    operations = frozenset(map(str, as_list(registration.get("operations")) or ["federationOps"]))
    return [
        ContextSource(
            mode,
            operations,
            tuple(each for each in as_list(part.get("entities")) if isinstance(each, dict)),
            tuple(str(name) for member in _NAME_LISTS for name in as_list(part.get(member))),
        )
        for part in as_list(registration.get("information"))
        if isinstance(part, dict)
    ]
