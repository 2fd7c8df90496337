"""A period as the temporal API is asked for it, and the readings in a reply."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from fiware_mcp.ngsi.attributes import NULL, SYSTEM_TIMES, content, instances
from fiware_mcp.ngsi.q.paths import untyped
from fiware_mcp.ngsi.times import format_time, parse_datetime
from fiware_mcp.results import Failure, Json, shorten

TimeProperty = Literal["observedAt", "modifiedAt", "createdAt", "deletedAt"]

# An open end. It is sent, since without `timerel` instances that lack the time take up the limit.
# Nanoseconds in 64 bits still reach it.
FOREVER = datetime(2200, 1, 1, tzinfo=UTC)
# The finest step that every server keeps.
TICK = timedelta(milliseconds=1)
# Added to a time, it gives the earliest exclusive end that still holds that time.
INSTANT = timedelta(microseconds=1)
_PLAIN = SYSTEM_TIMES | {"type", "value", "datasetId", "unitCode", "observedAt", "instanceId"}


class Bounds(TypedDict):
    """The parameters of a temporal query that say when."""

    timeproperty: TimeProperty
    timerel: Literal["before", "between"]
    time_at: str
    end_time_at: NotRequired[str]


@dataclass(frozen=True)
class TimeRange:
    """From `start`, inclusive, to `end`, exclusive."""

    start: datetime | None = None
    end: datetime = FOREVER
    by: TimeProperty = "observedAt"

    def holds(self, moment: datetime) -> bool:
        """Return whether the moment lies in the range."""
        return (self.start is None or self.start <= moment) and moment < self.end

    @property
    def sent_end(self) -> datetime:
        """Return the end as a request has it, rounded up to a millisecond."""
        return self.end + timedelta(microseconds=-self.end.microsecond % 1000)

    def parameters(self) -> Bounds:
        """Return the range as parameters. They are a little wider, since some servers leave out the start."""
        end = format_time(self.sent_end)
        if self.start is None:
            return {"timeproperty": self.by, "timerel": "before", "time_at": end}
        start = format_time(self.start - timedelta(microseconds=self.start.microsecond % 1000) - TICK)
        return {"timeproperty": self.by, "timerel": "between", "time_at": start, "end_time_at": end}


class Observation(NamedTuple):
    """One past instance of an attribute."""

    time: datetime
    value: Any  # None marks a deletion.
    dataset: str | None
    unit: str | None
    observed: bool
    instance_id: str | None
    # The instance as the store gave it, if it is more than a Property with a plain value.
    whole: Json | None = None


@dataclass
class Track:
    """One attribute's readings, in no order. `gap` says why some are missing.

    `untimed` has instances that the server chose by `modifiedAt` and then gave without it, as Orion-LD does.
    """

    readings: list[Observation] = field(default_factory=list)
    gap: Literal["limit", "crowded"] | None = None
    untimed: list[Json] = field(default_factory=list)

    def add_missing(self, other: "Track") -> None:
        """Take over the other's readings at the times for which this has none of their `datasetId`."""
        known = {(each.time, each.dataset) for each in self.readings}
        self.readings += [each for each in other.readings if (each.time, each.dataset) not in known]
        self.gap = self.gap or other.gap


def misread(what: str) -> Failure:
    """Return the failure for a reply that makes paging unsafe."""
    return Failure("invalid_response", f"The history API gave {what}, so its history cannot be read completely.")


def readings_of(attribute: Any, by: TimeProperty) -> list[Observation]:
    """Return the instances of a temporal attribute that have that kind of time, as readings."""
    found = []
    for instance in instances(attribute):
        if instance.get(by) is None:
            continue
        if (moment := parse_datetime(instance[by])) is None:
            raise misread(f"{shorten(str(instance[by]))!r} as a time")
        value = None if "deletedAt" in instance or content(instance) == NULL else untyped(content(instance))
        dataset, unit, instance_id = (
            None if instance.get(name) is None else str(instance[name])
            for name in ("datasetId", "unitCode", "instanceId")
        )
        is_plain = instance.get("value") is value and _PLAIN.issuperset(instance)
        whole = None if is_plain and instance.get("type") == "Property" else instance
        found.append(Observation(moment, value, dataset, unit, "observedAt" in instance, instance_id, whole))
    return found
