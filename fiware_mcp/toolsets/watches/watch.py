"""A watch, its alarms and its events, as values."""

import json
from collections.abc import Set
from dataclasses import dataclass, field, fields
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import quote

from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.results import Json, invalid
from fiware_mcp.toolsets.sql.statement import Statement
from fiware_mcp.toolsets.sql.table import Schemas

if TYPE_CHECKING:
    from fiware_mcp.broker.http.session import BrokerSession
    from fiware_mcp.ngsi.q.syntax import Node

URI_PREFIX = "ngsi-ld://watches/"
LONGEST_SPAN = timedelta(days=30)
# In a watch's mutes, this stands for all ids.
EVERY_ID = ""
_BEFORE_KEY = "\x1f"

Kind = Literal["entered", "left", "failed", "recovered", "lapsing", "report"]


@dataclass(frozen=True)
class WatchCondition:
    """The arguments that a watch was created with. They are parsed anew each time, so spans follow the clock."""

    arguments: Json

    @property
    def selection(self) -> Selection:
        """Return the filters among the watch's arguments."""
        return Selection(**self._members_of(Selection))

    def filter_on(self, broker: "BrokerSession") -> Filter:
        """Return the filters as they stand now, with the present meaning of their terms."""
        return broker.connection.definitions.applied_to(self.selection).parse()

    @property
    def statement(self) -> Statement | None:
        """Return the watch's SQL statement, or None if it watches by filters."""
        return Statement(**self._members_of(Statement)) if "sql" in self.arguments else None

    @property
    def attrs(self) -> list[str] | None:
        """Return the attributes that events are to show, or None for all."""
        return self.arguments.get("attrs")

    @property
    def key(self) -> list[str] | None:
        """Return the columns that tell the statement's rows apart, or None for the usual ones."""
        return self.arguments.get("key")

    @property
    def clear(self) -> "Node | None":
        """Return `clear_q`, which an entity must meet to leave, or None if it leaves once it stops matching."""
        return Selection(q=self.arguments.get("clear_q")).parse().q

    @property
    def clear_hold(self) -> float:
        """Return the seconds for which an alarm must be clear before it leaves."""
        return seconds_of(self.arguments["clear_hold"], "clear_hold") if "clear_hold" in self.arguments else 0

    @property
    def context_url(self) -> str | None:
        """Return the context that the watch was created under, or None for the connection's default."""
        return self.arguments.get("context_url")

    def _members_of(self, group: type) -> Json:
        return {each.name: self.arguments[each.name] for each in fields(group) if each.name in self.arguments}


@dataclass(frozen=True)
class Watch:
    """A condition that is evaluated every so often, with how it stands, as one row of the state database."""

    id: str
    owner: str
    name: str
    caller: Json
    arguments: Json
    # The connection that it was created on, and then any others that its statement reads.
    connections: list[str]
    # The tables of its statement as they were then, so that it still runs when their last entity has gone.
    schemas: Schemas
    # Digests of that connection's broker and tenant, and of the access rules and the default contexts under which its
    # alarms were last read.
    source: str
    view: str
    context: str | None
    # The `view` and the `context` of the server that made it, joined.
    home: str
    # The access rules behind each view that it has been read under.
    views: Json
    # It is 0 for a scheduled report.
    every: float
    hold: float
    last_run: float
    due: float
    # The process that evaluates it. Another may take over after `lease_until`.
    holder: str | None
    lease_until: float
    # When its owner last used a server with the right to read its connections, and whether they have been warned since.
    owner_seen: float
    is_warned: bool = False
    # How well the holder's settings suit it. A process with a higher rank takes over at once.
    holder_rank: int = 0
    # Whether its statement took long the last time.
    is_slow: bool = False
    # By id, when each mute ends. One stays here until the evaluation that follows its end.
    mutes: dict[str, float] = field(default_factory=dict)
    # It grows whenever the alarms, the error or the condition change.
    revision: int = 0
    # How many entities match, and how many of those are still waiting for `hold` to pass.
    matching: int = 0
    holding: int = 0
    # Why the last evaluation failed, if it did.
    error: str | None = None
    failing_since: float | None = None
    # The newest event that is no longer kept.
    dropped_number: int | None = None
    dropped_time: float | None = None

    @property
    def condition(self) -> WatchCondition:
        """Return what the watch looks for, from the arguments that it was created with."""
        return WatchCondition(self.arguments)

    @property
    def channel(self) -> str | None:
        """Return the name of the channel that its events are sent to, or None if there is none."""
        return self.arguments.get("notify")

    @property
    def is_schedule(self) -> bool:
        """Return whether this is a scheduled report."""
        return "cron" in self.arguments


@dataclass(frozen=True)
class Alarms:
    """What a watch knows of its matches, each under the name that `alarm_name` gives it."""

    # Those that have entered, or that matched from the start, and have not left.
    open: Set[str] = frozenset()
    # Since when each has been waiting for `hold` to pass, and each open one for `clear_hold`.
    holding: dict[str, float] = field(default_factory=dict)
    clearing: dict[str, float] = field(default_factory=dict)
    # For a statement's row, a digest of its text, by which it is known again if another row comes to share its key.
    labels: dict[str, str] = field(default_factory=dict)

    @property
    def names(self) -> set[str]:
        """Return the names of the alarms that are open or holding."""
        return {*self.open, *self.holding}

    def without(self, names: Set[str]) -> "Alarms":
        """Return these alarms less the named ones."""

        def kept(members: dict[str, Any]) -> dict[str, Any]:
            return {name: value for name, value in members.items() if name not in names}

        return Alarms(self.open - names, kept(self.holding), kept(self.clearing), kept(self.labels))


@dataclass(frozen=True)
class Event:
    """One thing that has happened to a watch, such as that the alarm of this name entered."""

    kind: Kind
    alarm: str | None = None
    values: Json | None = None
    attachment: bytes | None = None
    # The access rules under which it may be shown, if not those of the server that records it.
    view: str | None = None


@dataclass(frozen=True)
class Outcome:
    """What one evaluation leaves behind. `alarms` is None if they are as they were."""

    watch: Watch
    alarms: Alarms | None = None
    events: list[Event] = field(default_factory=list)
    error: str | None = None
    # The alarms that only other access rules showed, and that the channel must not hear of.
    untold: Set[str] = frozenset()
    # When it is next due, if not after its interval.
    due: float | None = None
    is_slow: bool = False

    @property
    def changes_watch(self) -> bool:
        """Return whether the evaluation changed the watch's alarms or its error, or has an event."""
        return self.alarms is not None or self.error != self.watch.error or bool(self.events)


def alarm_name(id: str, key: Json | None = None) -> str:
    """Return the name of an alarm: its id, followed by whatever else tells its row from others with that id."""
    return id + _BEFORE_KEY + json.dumps(key or {}, sort_keys=True) if key or _BEFORE_KEY in id else id


def identity(name: str) -> Json:
    """Return the `id`, and the `key` if there is one, by which events name this alarm."""
    id, found, key = name.rpartition(_BEFORE_KEY)
    return {"id": id if found else name} | ({"key": json.loads(key)} if found and key != "{}" else {})


def seconds_of(text: str, argument: str) -> float:
    """Return a span such as `10m` in seconds, or raise a validation failure that names the argument."""
    span = times.parse_period(text, argument)
    if not isinstance(span, timedelta) or span > LONGEST_SPAN:
        raise invalid(f"{argument} must be at most {LONGEST_SPAN.days}d.")
    return span.total_seconds()


def uri_of(name: str) -> str:
    """Return the URI of the resource for the watch of this name."""
    return URI_PREFIX + quote(name, safe="")


def clock() -> float:
    """Return the present time in seconds since 1970."""
    return times.now().timestamp()


def iso(seconds: float) -> str:
    """Return a time in seconds since 1970 as an ISO date-time in UTC, to the millisecond."""
    return times.format_time(datetime.fromtimestamp(round(seconds, 3), UTC))


def next_due(now: float, every: float) -> float:
    """Return the first multiple of `every` after `now`, so that watches fall due together and share one reading."""
    return (now // every + 1) * every
