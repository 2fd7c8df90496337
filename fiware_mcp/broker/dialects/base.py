"""What a dialect declares. The defaults are the standard's, taken with care."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
from fiware_mcp.broker.dialects.writes import UNRECOGNISED, WriteRules


@dataclass(frozen=True)
class VersionRoute:
    path: str
    # The keys that lead to the version in its reply.
    keys: tuple[str, ...]
    # Text that the reply must hold, where other programs have the same route.
    mark: str = ""


@dataclass(frozen=True)
class Releases:
    """The rules that differ from the `first` to the `last` release, each given as (major, minor)."""

    first: tuple[int, int] = (0, 0)
    last: tuple[int, int] | None = None
    queries: QueryRules | None = None
    writes: WriteRules | None = None


@dataclass(frozen=True)
class Dialect:
    """Its rules hold whatever the release. `at` adds what is known of one."""

    name: str
    label: str
    version: str | None = None
    version_routes: tuple[VersionRoute, ...] = ()
    # A pattern for "title: detail" of the error that it gives for an entity that does not exist.
    not_found: str | None = None
    releases: tuple[Releases, ...] = ()
    # This broker's names for problem types, and the `cause` of each.
    problems: Mapping[str, str] = field(default_factory=dict)
    # Set where `/types` reads only this many entities for each request, so that it must be paged.
    types_window: int | None = None
    # Set where type details leave out a type whose entities have no attributes.
    details_need_attributes: bool = False
    queries: QueryRules = field(default_factory=QueryRules)
    # The rules for queries where Orion-LD turns out to run without -mongocOnly.
    default_mode: QueryRules | None = None
    writes: WriteRules = field(default_factory=WriteRules)
    subscriptions: SubscriptionRules = field(default_factory=SubscriptionRules)
    history: HistoryRules = field(default_factory=HistoryRules)
    # For the server that is usual beside this broker, when history has an address of its own.
    separate_history: HistoryRules = field(default_factory=HistoryRules)

    def at(self, version: str) -> "Dialect":
        """This dialect as one release speaks it."""
        dialect = replace(self, version=version)
        if not (found := re.search(r"(\d+)\.(\d+)", version)):
            return dialect
        release = int(found[1]), int(found[2])
        for each in self.releases:
            if each.first <= release <= (each.last or release):
                dialect = replace(
                    dialect, queries=each.queries or dialect.queries, writes=each.writes or dialect.writes
                )
        return dialect


STANDARD = Dialect(
    "standard",
    "an unrecognised NGSI-LD broker",
    writes=UNRECOGNISED,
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
