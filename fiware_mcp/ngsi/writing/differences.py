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
    return [name for name in entity or () if name not in IDENTITY]


def datasets(entity: Json | None, name: str) -> dict[str | None, Any]:
    """An attribute's instances by `datasetId`."""
    member = (entity or {}).get(name)
    if member is None:
        return {}
    if name in PLAIN_MEMBERS:
        return {None: member}
    return {instance.get("datasetId"): instance for instance in instances(member)}


def with_instance(entity: Json, name: str, dataset: str | None, instance: Any) -> Json:
    """A copy of the entity with that instance set, or removed if it is None, and its siblings kept."""
    kept = [each for each in (datasets(entity, name) | {dataset: instance}).values() if each is not None]
    if not kept:
        return {key: member for key, member in entity.items() if key != name}
    return entity | {name: kept[0] if len(kept) == 1 else kept}


def differences(before: Json | None, after: Json | None) -> Iterator[Difference]:
    for name in dict.fromkeys([*names(before), *names(after)]):
        if before and after and before.get(name) is after.get(name):
            continue
        old, new = datasets(before, name), datasets(after, name)
        for dataset in old | new:
            if not same(old.get(dataset), new.get(dataset), name):
                yield Difference(name, dataset, old.get(dataset), new.get(dataset))


def without_system_members(entity: Json) -> Json:
    """What can be written of an entity or a fragment: the broker sets the rest."""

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
    """Equal as JSON, where true is not 1, and two spellings of one `observedAt` are equal."""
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
    """Whether `stored` holds all that was sent and no more, in any shape that JSON-LD gives the same meaning.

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
    """A time may keep only its milliseconds. A number that has become zero is lost, not rounded."""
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
    """`new` on top of `old`: members of objects that it does not name stay, at any depth (5.5.12)."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {name: merged(old.get(name), member) for name, member in new.items()}


def merged_instance(old: Any, new: Any) -> Any:
    """An instance that keeps the metadata, sub-attributes and members of its value that `new` does not name."""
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


def _unwrapped(value: Any) -> Any:
    while isinstance(value, list) and len(value) == 1 and value[0] is not None:
        value = value[0]
    return value


def _dataset_order(item: Any) -> str:
    return str(item.get("datasetId", "")) if isinstance(item, dict) else ""


def _pair(sent: list[str], stored: list[str], terms: Mapping[str, str]) -> dict[str, str] | None:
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
    """Every instance of every attribute and sub-attribute."""
    pending = [entity[name] for name in names(entity)]
    while pending:
        for instance in instances(as_list(pending.pop())):
            yield instance
            pending.extend(member for _, member in sub_attributes(instance))
