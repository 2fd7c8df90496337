"""What earlier calls showed about a connection, kept briefly so that a warning costs no request."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from fiware_mcp.analysis.profile import Profile
from fiware_mcp.analysis.statistics import Statistics
from fiware_mcp.broker.link.session import Broker
from fiware_mcp.ngsi.names import is_iri
from fiware_mcp.ngsi.q.syntax import Path

EXPIRY_SECONDS = 300
MAX_ENTRIES = 64
_MAX_PATHS, _MAX_TEXTS, _MAX_TYPES = 600, 20, 5_000
_IRIS = ""  # Entries go by the name of a type, and no type has this one.


@dataclass(frozen=True)
class Held:
    """What one path holds. `values` has only the commonest texts."""

    numbers: int
    texts: int
    units: list[str]
    values: list[str]

    @classmethod
    def of(cls, statistics: Statistics) -> "Held":
        values = [value for value, _ in statistics.values.commonest(_MAX_TEXTS) if isinstance(value, str)]
        units = sorted(unit for unit in statistics.numbers if unit)[:_MAX_TEXTS]
        return cls(statistics.item_types["number"], statistics.item_types["text"], units, values)


@dataclass(frozen=True)
class Known:
    """The small part of a profile that warnings need."""

    sampled: int
    paths: dict[Path, Held]

    @classmethod
    def of(cls, profile: Profile) -> "Known":
        return cls(profile.sampled, {path: Held.of(each) for path, each in islice(profile.paths().items(), _MAX_PATHS)})


def remember(broker: Broker, type: str, profile: Profile) -> None:
    """Keep the profile of a type's entities. It must not come from a filtered or projected reading."""
    _keep(broker, type, Known.of(profile))


def recall(broker: Broker, type: str) -> Known | None:
    known: Known | None = _kept(broker, type)
    return known


def remember_types(broker: Broker, names: Iterable[str]) -> None:
    """Keep the names of all stored types."""
    if len(names := list(names)) <= _MAX_TYPES:
        _keep(broker, None, names)


def recall_types(broker: Broker) -> list[str] | None:
    names: list[str] | None = _kept(broker, None)
    return names


def remember_iris(broker: Broker, attributes: Mapping[str, Iterable[str]]) -> None:
    """Of the attribute names of each type, keep those that the context leaves as IRIs."""
    earlier = ((type, name) for type, name in _kept(broker, _IRIS) or () if type not in attributes)
    pairs = chain(((type, name) for type, names in attributes.items() for name in names if is_iri(name)), earlier)
    _keep(broker, _IRIS, list(islice(pairs, _MAX_TYPES)))


def recall_iris(broker: Broker, types: Iterable[str]) -> set[str]:
    """The attributes of these types, or without any of all types, that are known to come back as IRIs."""
    types = set(types)
    listed = {name for type, name in _kept(broker, _IRIS) or () if not types or type in types}
    profiled = (path.attribute for type in types if (known := recall(broker, type)) for path in known.paths)
    return listed | set(filter(is_iri, profiled))


def _entries(broker: Broker) -> dict[tuple[str | None, str | None], tuple[float, Any]]:
    entries: dict[tuple[str | None, str | None], tuple[float, Any]] = broker.seen.setdefault(__name__, {})
    return entries


def _keep(broker: Broker, type: str | None, value: Any) -> None:
    entries, key = _entries(broker), (broker.context_url, type)
    entries.pop(key, None)
    entries[key] = time.monotonic() + EXPIRY_SECONDS, value
    if len(entries) > MAX_ENTRIES:
        del entries[next(iter(entries))]


def _kept(broker: Broker, type: str | None) -> Any:
    expires, value = _entries(broker).get((broker.context_url, type), (0, None))
    return value if time.monotonic() < expires else None
