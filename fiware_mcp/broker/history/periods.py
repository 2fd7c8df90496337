"""Periods on the clock and the calendar: hours start on the hour, weeks on Monday and months on the first."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache

from fiware_mcp.broker.temporal.readings import FOREVER, INSTANT, TimeRange
from fiware_mcp.ngsi import times
from fiware_mcp.results import invalid

MONDAY = datetime(1, 1, 1)
# Tables of clock changes and of months go back to this time.
TABLES_BEGIN = datetime(1900, 1, 1, tzinfo=UTC)
_HOUR = timedelta(hours=1)
_MOST_YEARS = 100
_MOST_COUNTED = 2_000


def period_for(window: TimeRange) -> str:
    """Return a period that cuts the window into few parts."""
    return "1d" if window.start and min(window.end, times.now()) - window.start <= timedelta(days=93) else "P1M"


def on_the_clock(moment: datetime, zone: tzinfo) -> datetime:
    """Return the moment in that zone.

    Devices without a clock report the year 1, where an offset could leave the calendar. Such times stay in UTC.
    """
    return moment.astimezone(zone if moment.year > 2 * _MOST_YEARS else UTC)


@lru_cache(maxsize=32)
def clock_changes(zone: tzinfo) -> tuple[list[datetime], list[timedelta]]:
    """Return when the zone's clocks change between 1900 and 2200, and its offsets before, between and after those."""
    origin, week = TABLES_BEGIN, 7 * 86_400

    def offset(seconds: int) -> timedelta:
        return (origin + timedelta(seconds=seconds)).astimezone(zone).utcoffset() or timedelta()

    changes, offsets = [], [offset(0)]
    for end in range(week, int((FOREVER - origin).total_seconds()), week):
        if offset(end) != offsets[-1]:
            at = bisect_left(range(end + 1), True, end - week, key=lambda seconds: offset(seconds) != offsets[-1])
            changes.append(origin + timedelta(seconds=at))
            offsets.append(offset(at))
    return changes, offsets


@dataclass(frozen=True)
class Period:
    """A fixed length or a number of months, on the wall clock of a zone."""

    length: timedelta | int
    zone: tzinfo = UTC

    @classmethod
    def parse(cls, text: str, zone: tzinfo) -> "Period":
        """Return the period that a text such as 15m or P1M stands for."""
        span = times.parse_period(text, "period")
        years = span.days / 366 if isinstance(span, timedelta) else span.years + span.months / 12
        if years > _MOST_YEARS:
            raise invalid(f"period is longer than {_MOST_YEARS} years. Leave it out for one figure over the range.")
        if isinstance(span, timedelta):
            return cls(span, zone)
        if span.tdelta:
            raise invalid("period cannot mix months or years with shorter units. Use one such as P1M or P45D.")
        return cls(int(span.years * 12 + span.months), zone)

    def start_of_last(self, count: int, newest: datetime) -> datetime | None:
        """Return the start of the `count` periods that end with that of `newest`, or None.

        It is None for more than 2,000 periods, and where they reach back to the year 200.
        """
        start = self.start_of(newest)
        for _ in range(count - 1):
            if start.year <= 2 * _MOST_YEARS or count > _MOST_COUNTED:
                return None
            start = self.start_of(start - INSTANT)
        return start

    def cut(self, start: datetime, end: datetime) -> Iterator[tuple[datetime, datetime, datetime]]:
        """Yield the start of each period that a stretch touches, and the ends of the stretch's part in it."""
        key = self.start_of(start)
        while start < end:
            if (following := self.end_of(key)) > start:
                yield key, start, (start := min(following, end))
            key = following

    def end_of(self, start: datetime) -> datetime:
        """Return the start of the period after the one that starts then."""
        return _next_start(self, start)

    def start_of(self, moment: datetime) -> datetime:
        """Return the start, in UTC, of the period that holds the moment."""
        local = on_the_clock(moment, self.zone)
        if isinstance(self.length, int):
            months = (local.year - 1) * 12 + local.month - 1
            year, month = divmod(months - months % self.length, 12)
            return datetime(year + 1, month + 1, 1, tzinfo=local.tzinfo).astimezone(UTC)
        wall = local.replace(tzinfo=None)
        # When clocks go back, the hour that repeats is two periods; a longer period just lasts longer.
        fold = local.fold if self.length <= _HOUR else 0
        return (wall - (wall - MONDAY) % self.length).replace(tzinfo=local.tzinfo, fold=fold).astimezone(UTC)


@lru_cache(maxsize=20_000)
def _next_start(period: Period, start: datetime) -> datetime:
    """Return the first start after that one. Where clocks change, a period is longer or shorter than its length."""
    length = timedelta(days=31 * period.length) if isinstance(period.length, int) else period.length
    probe = start + length
    while (following := period.start_of(probe)) <= start:
        probe += min(length, _HOUR)
    while start < (earlier := period.start_of(following - INSTANT)) < following:
        following = earlier
    return following
