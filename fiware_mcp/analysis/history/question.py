"""A history request once its times, period and order are parsed."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fiware_mcp.analysis.history.periods import Period, on_the_clock
from fiware_mcp.analysis.history.request import HistoryRequest
from fiware_mcp.analysis.ordering import Term, parse_order
from fiware_mcp.broker.history.readings import FOREVER, Window
from fiware_mcp.ngsi import times
from fiware_mcp.ngsi.attributes import ENTITY_MEMBERS
from fiware_mcp.results import Hint, Retry, invalid, shorten

ORDER_KEYS = ("count", "first", "last", "change", "min", "max", "avg", "sum", "id", "attribute")
_ZONELESS = re.compile(r"\d{4}-\d\d-\d\d(T[\d:.,]+)?", re.ASCII)
_EARLIEST = datetime(1000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Question:
    request: HistoryRequest
    window: Window
    zone: tzinfo
    period: Period | None
    order: list[Term]

    @classmethod
    def parse(cls, request: HistoryRequest) -> "Question":
        if members := [name for name in request.attrs or () if name in ENTITY_MEMBERS]:
            raise invalid(f"attrs: {members[0]} is not an attribute, so it has no history.")
        if request.period and not request.aggregate:
            retry = Hint("missing_aggregate", "This gives the average of each period.", Retry({"aggregate": "avg"}))
            raise invalid("period needs aggregate: avg, min, max, sum or count.", retry)
        zone = _zone(request.timezone)
        period = Period.parse(request.period, zone) if request.period else None
        return cls(request, _window(request, zone), zone, period, _order(request.order_by))

    @property
    def readings_needed(self) -> int | None:
        """One more than `last_n` shows whether the oldest period has readings that `last_n` leaves out."""
        return self.request.last_n and self.request.last_n + bool(self.period)

    def show(self, moment: datetime) -> str:
        return times.format_time(moment) if self.zone is UTC else on_the_clock(moment, self.zone).isoformat()


def _zone(name: str | None) -> tzinfo:
    if name is None or name.upper() in ("UTC", "Z"):
        return UTC
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise invalid(f"timezone {shorten(name)!r} is not an IANA name such as Europe/Berlin.") from None


def _window(request: HistoryRequest, zone: tzinfo) -> Window:
    def moment(text: str, argument: str) -> datetime:
        parsed = min(max(times.parse_moment(text, argument), _EARLIEST), FOREVER)
        return parsed.replace(tzinfo=zone).astimezone(UTC) if _ZONELESS.fullmatch(text.strip()) else parsed

    start = moment(request.start, "start") if request.start else None
    end = moment(request.end, "end") if request.end else FOREVER
    if start and start >= end:
        raise invalid(
            f"start ({times.format_time(start)}) must be before end ({times.format_time(end)}). The end is "
            "exclusive: for one whole day, give the next day as end."
        )
    return Window(start, end, request.time_property or "observedAt")


def _order(text: str | None) -> list[Term]:
    terms = parse_order(text, most=len(ORDER_KEYS)) if text else []
    if unknown := [term.name for term in terms if term.name not in ORDER_KEYS]:
        raise invalid(
            f"order_by: {shorten(unknown[0])!r} is not one of {', '.join(ORDER_KEYS)}. Put - before it to descend, "
            "and name the attribute in attrs."
        )
    return terms
