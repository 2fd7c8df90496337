"""What a dialect declares. The defaults are the standard's, taken with care."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from fiware_mcp.broker.dialects.history import HistoryRules
from fiware_mcp.broker.dialects.queries import QueryRules
from fiware_mcp.broker.dialects.subscriptions import SubscriptionRules
from fiware_mcp.broker.dialects.writes import WriteRules
from fiware_mcp.results import Json


@dataclass(frozen=True)
class Dialect:
    name: str
    label: str
    # The vendor's own route, and how to read a version from it. None means another broker answered.
    version_path: str | None = None
    read_version: Callable[[Json], str | None] = lambda _: None
    version: str | None = None
    # This broker's names for problem types, and the `cause` of each.
    problems: Mapping[str, str] = field(default_factory=dict)
    # Set where `/types` reads only this many entities for each request, so that it must be paged.
    types_window: int | None = None
    # Set where type details leave out a type whose entities have no attributes.
    details_need_attributes: bool = False
    queries: QueryRules = field(default_factory=QueryRules)
    writes: WriteRules = field(default_factory=WriteRules)
    subscriptions: SubscriptionRules = field(default_factory=SubscriptionRules)
    history: HistoryRules = field(default_factory=HistoryRules)
    # For the server that is usual beside this broker, when history has an address of its own.
    separate_history: HistoryRules = field(default_factory=HistoryRules)
    for_release: Callable[["Dialect"], "Dialect"] = lambda dialect: dialect

    def at(self, version: str) -> "Dialect":
        """This dialect as one release speaks it."""
        return self.for_release(replace(self, version=version))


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
