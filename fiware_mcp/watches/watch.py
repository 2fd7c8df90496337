"""A watch, its matches and its events, as values."""

from dataclasses import dataclass, field, fields
from datetime import UTC, datetime
from typing import Literal
from urllib.parse import quote

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Json
from fiware_mcp.sql.statement import Statement
from fiware_mcp.sql.table import Schemas

URI_PREFIX = "ngsi-ld://watches/"

Kind = Literal["entered", "left", "failed", "recovered"]
# For each id that matches: None once that is known to the owner, and until then the time at which its hold began.
Matches = dict[str, float | None]


@dataclass(frozen=True)
class Condition:
    """The arguments that a watch was created with. They are parsed anew each time, so spans follow the clock."""

    arguments: Json

    @property
    def selection(self) -> Selection:
        return Selection(**self._members_of(Selection))

    @property
    def statement(self) -> Statement | None:
        return Statement(**self._members_of(Statement)) if "sql" in self.arguments else None

    @property
    def attrs(self) -> list[str] | None:
        return self.arguments.get("attrs")

    @property
    def context_url(self) -> str | None:
        return self.arguments.get("context_url")

    def _members_of(self, group: type) -> Json:
        return {each.name: self.arguments[each.name] for each in fields(group) if each.name in self.arguments}


@dataclass(frozen=True)
class Watch:
    id: str
    owner: str
    name: str
    caller: Json
    arguments: Json
    # The connection that it was created on, and then any others that its statement reads.
    connections: list[str]
    # The tables of its statement as they were then, so that it still runs when their last entity has gone.
    schemas: Schemas
    # Digests of that connection's broker and tenant, and of the access rules under which its matches were read.
    source: str
    view: str
    every: float
    hold: float
    last_run: float
    due: float
    # The process that evaluates it. Another may take over after `lease_until`.
    holder: str | None
    lease_until: float
    # It grows whenever the matches, the error or the condition change.
    revision: int = 0
    # How many entities match, and how many of those are still waiting for `hold` to pass.
    matching: int = 0
    holding: int = 0
    # Why the last evaluation failed, if it did.
    error: str | None = None
    # The newest event that is no longer kept.
    dropped_number: int | None = None
    dropped_time: float | None = None

    @property
    def condition(self) -> Condition:
        return Condition(self.arguments)

    @property
    def channel(self) -> str | None:
        return self.arguments.get("notify")


@dataclass(frozen=True)
class Event:
    kind: Kind
    id: str | None = None
    values: Json | None = None


@dataclass(frozen=True)
class Outcome:
    """What one evaluation leaves behind. `matches` is None if they are as they were."""

    watch: Watch
    view: str
    matches: Matches | None = None
    events: list[Event] = field(default_factory=list)
    error: str | None = None

    @property
    def changes_watch(self) -> bool:
        return self.matches is not None or self.error != self.watch.error


def uri_of(name: str) -> str:
    return URI_PREFIX + quote(name, safe="")


def clock() -> float:
    return times.now().timestamp()


def iso(seconds: float) -> str:
    return times.format_time(datetime.fromtimestamp(round(seconds, 3), UTC))


def next_due(now: float, every: float) -> float:
    """Watches run at multiples of `every`, so that those on one type fall due together and share one reading."""
    return (now // every + 1) * every
