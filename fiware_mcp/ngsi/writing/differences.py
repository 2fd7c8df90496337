"""Comparing two states of an entity, an attribute instance at a time."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from typing import Any

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import INSTANCE_MEMBERS, SYSTEM_TIMES, as_list, instances, sub_attributes
from fiware_mcp.ngsi.names import same_name
from fiware_mcp.results import Json

IDENTITY = ("id", "type", "@context")
# Members of an entity that are written like attributes, but hold a bare value.
PLAIN_MEMBERS = ("scope", "expiresAt")
# The coarsest precision that a broker is known to print numbers with.
FEWEST_DECIMALS = 6
_TIMES = ("observedAt", "expiresAt")
_TERMS = ("vocab", "objectType", "valueType", "type", "@type")
_SET_BY_BROKER = SYSTEM_TIMES | {"instanceId"}


@dataclass(frozen=True)
class Difference:
    """One instance that was added (no `old`), removed (no `new`) or replaced."""

    name: str
    dataset: str | None
    old: Any
    new: Any


def names(entity: Json | None) -> list[str]:
    """Return the names of the entity's members other than its id, type and @context."""
    return [name for name in entity or () if name not in IDENTITY]


def datasets(entity: Json | None, name: str) -> dict[str | None, Any]:
    """Return the instances of the entity's attribute `name` by their datasetId, with None for the default one."""
    member = (entity or {}).get(name)
    if member is None:
        return {}
    if name in PLAIN_MEMBERS:
        return {None: member}
    return {instance.get("datasetId"): instance for instance in instances(member)}


def with_instance(entity: Json, name: str, dataset: str | None, instance: Any) -> Json:
    """Return a copy of the entity with that instance set, or removed if it is None, and its siblings kept."""
    kept = [each for each in (datasets(entity, name) | {dataset: instance}).values() if each is not None]
    if not kept:
        return {key: member for key, member in entity.items() if key != name}
    return entity | {name: kept[0] if len(kept) == 1 else kept}


def differences(before: Json | None, after: Json | None) -> Iterator[Difference]:
    """Yield each attribute instance that was added, removed or replaced between two states of an entity."""
    for name in dict.fromkeys([*names(before), *names(after)]):
        if before and after and before.get(name) is after.get(name):
            continue
        old, new = datasets(before, name), datasets(after, name)
        for dataset in old | new:
            if not same(old.get(dataset), new.get(dataset), name):
                yield Difference(name, dataset, old.get(dataset), new.get(dataset))


def changed_members(old: Any, new: Any) -> Any:
    """Return the members in which two values differ, at any depth, each as its old and its new value."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [old, new]
    changed = (name for name in old | new if not (name in old and name in new and same(old[name], new[name], name)))
    return {name: changed_members(old.get(name), new.get(name)) for name in changed}


def without_system_members(entity: Json) -> Json:
    """Return an entity or a fragment without its @context and what the broker sets, such as modifiedAt."""

    def attribute(member: Any) -> Any:
        if isinstance(member, list):
            return [attribute(instance) for instance in member]
        if not isinstance(member, dict):
            return member
        own = {name: value for name, value in member.items() if name not in _SET_BY_BROKER}
        return own | {name: attribute(value) for name, value in sub_attributes(own)}

    return {
        name: member if name in IDENTITY else attribute(member)
        for name, member in entity.items()
        if name not in SYSTEM_TIMES and name != "@context"
    }


def same(one: Any, other: Any, key: str = "") -> bool:
    """Return whether two values are equal as JSON, where true is not 1.

    Under a `key` such as observedAt, two spellings of one time are equal.
    """
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(same(one[name], other[name], name) for name in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(same, one, other))
    if one == other:
        return isinstance(one, bool) == isinstance(other, bool)
    if {type(one), type(other)} == {int, float}:  # 6.02e23 may come back written out, and is the same in JSON.
        return Decimal(repr(one)) == Decimal(repr(other))
    return key in _TIMES and _same_time(one, other)


def equivalent(sent: Any, stored: Any, terms: Mapping[str, str], key: str = "", *, rounded: bool = False) -> bool:
    """Return whether `stored` holds all that was sent and no more, in any shape that means the same in JSON-LD.

    A list of one may lose its brackets, a keyword its @, and a name may come back as its IRI or the other
    way round. `terms` are the IRIs that an inline context gave to names. With `rounded`, a number or a time
    may also have a broker's precision.
    """
    sent, stored = _unwrapped(sent), _unwrapped(stored)
    if isinstance(sent, dict) and isinstance(stored, dict):
        if key == "languageMap":  # Language tags have no case (RFC 5646, 2.1.1).
            sent, stored = ({tag.lower(): text for tag, text in each.items()} for each in (sent, stored))
        pairs = _pair(list(sent), list(stored), terms)
        return pairs is not None and all(
            equivalent(sent[a], stored[b], terms, a, rounded=rounded) for a, b in pairs.items()
        )
    if isinstance(sent, list) and isinstance(stored, list):
        if key not in INSTANCE_MEMBERS and any(isinstance(item, dict) and "datasetId" in item for item in sent):
            sent, stored = (sorted(each, key=_dataset_order) for each in (sent, stored))
        return len(sent) == len(stored) and all(
            equivalent(a, b, terms, key, rounded=rounded) for a, b in zip(sent, stored, strict=True)
        )
    if key in _TERMS and isinstance(sent, str) and isinstance(stored, str):
        return same_name(sent, stored, terms)
    return same(sent, stored, key) or (rounded and _is_rounded(sent, stored, key))


def _is_rounded(sent: Any, stored: Any, key: str) -> bool:
    """Return whether `stored` is `sent` with fewer digits. A number that has become zero is lost, not rounded."""
    if key in _TIMES:
        one, other = times.parse_datetime(sent), times.parse_datetime(stored)
        return bool(one and other and not other.microsecond % 1000 and abs(one - other) < timedelta(milliseconds=1))
    if not (isinstance(sent, float) and type(stored) in (int, float) and stored):
        return False
    # Antares' JSON parser can miss a number of 17 digits by its last bit.
    if isinstance(stored, float) and abs(sent - stored) <= 2 * math.ulp(sent):
        return True
    # A tie may have been rounded either way.
    return any(
        round(stored, decimals) == stored and abs(Decimal(repr(sent)) - Decimal(repr(stored))) * 2 * 10**decimals <= 1
        for decimals in range(FEWEST_DECIMALS, 17)
    )


def merged(old: Any, new: Any) -> Any:
    """Return `new` on top of `old`: members of objects that it does not name stay, at any depth (5.5.12)."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {name: merged(old.get(name), member) for name, member in new.items()}


def merged_instance(old: Any, new: Any) -> Any:
    """Return the instance `new` with the metadata, sub-attributes and value members of `old` that it does not name."""
    if not (isinstance(old, dict) and isinstance(new, dict)) or old.get("type") != new.get("type"):
        return new
    result = merged(old, new)
    if new.get("type") == "GeoProperty":  # Half of one geometry and half of another is neither.
        result["value"] = new["value"]
    for name, member in sub_attributes(new):
        kept = {name: old.get(name)}
        for instance in instances(member):
            dataset = instance.get("datasetId")
            kept = with_instance(kept, name, dataset, merged_instance(datasets(old, name).get(dataset), instance))
        result[name] = kept[name] or member
    return result


def with_unit_of(old: Any, new: Any) -> Any:
    """Return the instance `new` with the unit of `old`, unless it has its own or is of another kind."""
    both = isinstance(old, dict) and isinstance(new, dict) and old.get("type") == new.get("type")
    return new | {"unitCode": old["unitCode"]} if both and "unitCode" in old and "unitCode" not in new else new


def _unwrapped(value: Any) -> Any:
    while isinstance(value, list) and len(value) == 1 and value[0] is not None:
        value = value[0]
    return value


def _dataset_order(item: Any) -> str:
    return str(item.get("datasetId", "")) if isinstance(item, dict) else ""


def _pair(sent: list[str], stored: list[str], terms: Mapping[str, str]) -> dict[str, str] | None:
    """Return the stored name for each sent one, or None unless they pair off one to one."""
    pairs = {name: name for name in set(sent).intersection(stored)}
    free = [name for name in stored if name not in pairs]
    for name in [name for name in sent if name not in pairs]:
        found = next((each for each in free if same_name(name, each, terms)), None)
        if found is None:
            return None
        free.remove(found)
        pairs[name] = found
    return None if free else pairs


def _same_time(one: Any, other: Any) -> bool:
    moment = times.parse_datetime(one)
    return moment is not None and moment == times.parse_datetime(other)


def all_instances(entity: Json) -> Iterator[Json]:
    """Yield every instance of the entity's attributes and sub-attributes."""
    pending = [entity[name] for name in names(entity)]
    while pending:
        for instance in instances(as_list(pending.pop())):
            yield instance
            pending.extend(member for _, member in sub_attributes(instance))
