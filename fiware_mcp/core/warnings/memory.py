"""What earlier profiles showed of a type's values, kept briefly so that a warning costs no request."""

from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from fiware_mcp.broker.http.caches import ConnectionCache
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.ngsi.q.syntax import Path

if TYPE_CHECKING:
    from fiware_mcp.core.profile import Profile
    from fiware_mcp.core.statistics import Statistics

_MAX_PATHS, _MAX_TEXTS = 600, 20


@dataclass(frozen=True)
class PathDigest:
    """What one path holds. `values` has only the commonest texts."""

    numbers: int
    texts: int
    units: list[str]
    values: list[str]

    @classmethod
    def of(cls, statistics: "Statistics") -> "PathDigest":
        """Return the digest of a path's statistics."""
        values = [value for value, _ in statistics.values.commonest(_MAX_TEXTS) if isinstance(value, str)]
        units = sorted(unit for unit in statistics.numbers if unit)[:_MAX_TEXTS]
        return cls(statistics.item_types["number"], statistics.item_types["text"], units, values)


@dataclass(frozen=True)
class ProfileDigest:
    """The small part of a profile that warnings need."""

    sampled: int
    paths: dict[Path, PathDigest]

    @classmethod
    def of(cls, profile: "Profile") -> "ProfileDigest":
        """Return the digest of a profile's first paths."""
        return cls(
            profile.sampled, {path: PathDigest.of(each) for path, each in islice(profile.paths().items(), _MAX_PATHS)}
        )


PROFILES = ConnectionCache[tuple[str | None, str], ProfileDigest](64, seconds=300)


def remember(broker: BrokerSession, type: str, profile: "Profile") -> None:
    """Keep the profile of a type's entities. It must not come from a filtered or projected reading."""
    broker.data_cache(PROFILES)[broker.context_url, type] = ProfileDigest.of(profile)


def recall(broker: BrokerSession, type: str) -> ProfileDigest | None:
    """Return what the last profile of that type showed, unless that was minutes ago."""
    return broker.data_cache(PROFILES).get((broker.context_url, type))
