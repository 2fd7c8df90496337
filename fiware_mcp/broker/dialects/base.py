"""What a dialect declares. The defaults are the standard's, taken with care."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.dialects.queries import QueryRules

if TYPE_CHECKING:
    from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
    from fiware_mcp.broker.dialects.writes import WriteRules


@dataclass(frozen=True)
class VersionRoute:
    """A route at which a broker tells its version."""

    path: str
    # The keys that lead to the version in its reply.
    keys: tuple[str, ...]
    # Text that the reply must hold, where other programs have the same route.
    mark: str = ""


@dataclass(frozen=True)
class Dialect:
    """What is known of one broker. Its rules hold whatever the release, until `at` adds what is known of one."""

    name: str
    label: str
    version: str | None = None
    version_routes: tuple[VersionRoute, ...] = ()
    # A pattern for "title: detail" of the error that it gives for an entity that does not exist.
    not_found: str | None = None
    # This broker's names for problem types, and the `cause` of each.
    problems: Mapping[str, str] = field(default_factory=dict)
    # Set where `/types` reads only this many entities for each request, so that it must be paged.
    types_window: int | None = None
    # Set where type details leave out a type whose entities have no attributes.
    details_need_attributes: bool = False
    queries: QueryRules = field(default_factory=QueryRules)
    # The rules for queries of the releases that were measured, by (major, minor).
    measured_releases: Mapping[tuple[int, int], QueryRules] = field(default_factory=dict)
    # The rules for queries where Orion-LD turns out to run without -mongocOnly.
    default_mode: QueryRules | None = None
    history: HistoryRules = field(default_factory=HistoryRules)
    # For the server that is usual beside this broker, when history has an address of its own.
    separate_history: HistoryRules = field(default_factory=HistoryRules)

    def at(self, version: str) -> "Dialect":
        """Return this dialect with the rules of the release that a version, such as 1.7.1, names."""
        release = _release(version)
        queries = self.measured_releases.get(release, self.queries) if release else self.queries
        return replace(self, version=version, queries=queries)

    @property
    def writes(self) -> "WriteRules":
        """Return the rules for writing to this broker and release. A call that only reads never loads them."""
        from fiware_mcp.broker.dialects.writes import rules_for

        return rules_for(self.name, _release(self.version or ""))

    @property
    def subscriptions(self) -> "SubscriptionRules":
        """Return the rules for this broker's subscriptions and registrations, which are loaded on first use."""
        from fiware_mcp.broker.dialects.subscriptions import RULES

        return RULES[self.name]


def _release(version: str) -> tuple[int, int] | None:
    found = re.search(r"(\d+)\.(\d+)", version)
    return (int(found[1]), int(found[2])) if found else None


STANDARD = Dialect(
    "standard",
    "an unrecognised NGSI-LD broker",
    problems={
        "AlreadyExists": "already_exists",
        "LdContextNotAvailable": "context_unavailable",
        "NonexistentTenant": "unknown_tenant",
        "NoMultiTenantSupport": "unsupported",
        "OperationNotSupported": "unsupported",
        "TooComplexQuery": "bad_request",
        "TooManyResults": "too_many_results",
    },
)
