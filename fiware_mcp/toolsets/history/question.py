"""A history request once its times, period and order are parsed."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fiware_mcp.broker.history.periods import Period, on_the_clock
from fiware_mcp.broker.history.summaries import FIGURES, FigureRequest
from fiware_mcp.broker.temporal.readings import FOREVER, TimeRange
from fiware_mcp.core.ordering import SortTerm, parse_order
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.results import Hint, Retry, invalid, shorten
from fiware_mcp.toolsets.history.request import HistoryRequest

ORDER_KEYS = (*FIGURES, "change", "resets", "longest_gap_hours", "id", "attribute")
_OFFSET = re.compile(r"(?:UTC)?([+-])(\d\d)(?::?([0-5]\d))?", re.ASCII)
_EARLIEST = datetime(1000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Question:
    """A history request with its arguments parsed."""

    request: HistoryRequest
    window: TimeRange
    zone: tzinfo
    period: Period | None
    order: list[SortTerm]
    # In seconds.
    max_gap: float

    @classmethod
    def parse(cls, request: HistoryRequest) -> "Question":
        """Return the parsed request, or fail with the argument that is wrong."""
        if members := [name for name in request.attrs or () if name in ENTITY_MEMBERS]:
            raise invalid(f"attrs: {members[0]} is not an attribute, so it has no history.")
        if request.period and not request.aggregate:
            retry = Hint("missing_aggregate", "This gives the average of each period.", Retry({"aggregate": "avg"}))
            raise invalid("period needs aggregate, such as avg, time_avg, increase or max.", retry)
        zone = parse_zone(request.timezone)
        period = Period.parse(request.period, zone) if request.period else None
        question = cls(request, _window(request, zone), zone, period, _order(request.order_by), _max_gap(request))
        question.check_threshold(question.named_figures)
        return question

    def check_threshold(self, figures: Collection[str]) -> None:
        """Fail if one of these figures needs a threshold, and there is none."""
        if self.request.threshold is None and (hours := {"hours_above", "hours_below"}.intersection(figures)):
            raise invalid(f"{min(hours)} needs threshold, in the unit of the readings.")

    def figures(self, names: Collection[str]) -> FigureRequest:
        """Return the request for these figures, by the question's period unless it wants a summary alone."""
        period = None if self.request.summary_only else self.period
        return FigureRequest(frozenset(names), period, self.request.threshold, self.max_gap)

    @property
    def named_figures(self) -> set[str]:
        """Return the figures that `aggregate` and `order_by` name."""
        return {term.name for term in self.order} | {self.request.aggregate or "count"}

    @property
    def readings_needed(self) -> int | None:
        """Return how many readings to ask for. One more than `last_n` shows whether that cuts the oldest period."""
        return self.request.last_n and self.request.last_n + bool(self.period)

    @property
    def order_figures(self) -> set[str]:
        """Return the figures that the order needs. A series counts if it only has a value in force."""
        names = {"in_force", *(term.name for term in self.order)}
        return names | {"first", "last", "resets"} if "change" in names else names

    def show(self, moment: datetime) -> str:
        """Return a moment as ISO text in the question's zone."""
        return times.format_time(moment) if self.zone is UTC else on_the_clock(moment, self.zone).isoformat()


def parse_zone(name: str | None) -> tzinfo:
    """Return the zone of an IANA name or an offset, or UTC without one. Any other text is refused."""
    if name is None or name.upper() in ("UTC", "Z"):
        return UTC
    try:
        if offset := _OFFSET.fullmatch(name):
            return timezone(int(offset[1] + "1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise invalid(
            f"timezone {shorten(name)!r} is not an IANA name such as Europe/Berlin, or an offset such as +01:00."
        ) from None


def _window(request: HistoryRequest, zone: tzinfo) -> TimeRange:
    def moment(text: str, argument: str) -> datetime:
        return min(max(times.parse_moment(text, argument, zone), _EARLIEST), FOREVER)

    start = moment(request.start, "start") if request.start else None
    end = moment(request.end, "end") if request.end else FOREVER
    if start and start >= end:
        raise invalid(
            f"start ({times.format_time(start)}) must be before end ({times.format_time(end)}). The end is "
            "exclusive: for one whole day, give the next day as end."
        )
    return TimeRange(start, end, request.time_property or "observedAt")


def _max_gap(request: HistoryRequest) -> float:
    if request.max_gap is None:
        return math.inf
    if not isinstance(span := times.parse_period(request.max_gap, "max_gap"), timedelta):
        raise invalid("max_gap needs a fixed length, such as 2h or 30d, and months vary.")
    return span.total_seconds()


def _order(text: str | None) -> list[SortTerm]:
    terms = parse_order(text, most=len(ORDER_KEYS)) if text else []
    if unknown := [term.name for term in terms if term.name not in ORDER_KEYS]:
        raise invalid(
            f"order_by: {shorten(unknown[0])!r} is not one of {', '.join(ORDER_KEYS)}. Put - before it to descend, "
            "and name the attribute in attrs."
        )
    return terms
