"""Periods on the clock and the calendar: hours start on the hour, weeks on Monday and months on the first."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, tzinfo

from fiware_mcp.ngsi import times
from fiware_mcp.results import invalid

_MONDAY = datetime(1, 1, 1)
_HOUR = timedelta(hours=1)
_MOST_YEARS = 100
_MOST_COUNTED = 2_000


def on_the_clock(moment: datetime, zone: tzinfo) -> datetime:
    """Devices without a clock report the year 1, where an offset could leave the calendar. Such times stay in UTC."""
    return moment.astimezone(zone if moment.year > 2 * _MOST_YEARS else UTC)


@dataclass(frozen=True)
class Period:
    """A fixed length or a number of months, on the wall clock of a zone."""

    length: timedelta | int
    zone: tzinfo = UTC

    @classmethod
    def parse(cls, text: str, zone: tzinfo) -> "Period":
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
        """The start of the `count` periods that end with the one that holds `newest`; None if that is ages ago."""
        start = self.start_of(newest)
        for _ in range(count - 1):
            if start.year <= 2 * _MOST_YEARS or count > _MOST_COUNTED:
                return None
            start = self.start_of(start - timedelta(microseconds=1))
        return start

    def start_of(self, moment: datetime) -> datetime:
        """The start, in UTC, of the period that holds the moment."""
        local = on_the_clock(moment, self.zone)
        if isinstance(self.length, int):
            months = (local.year - 1) * 12 + local.month - 1
            year, month = divmod(months - months % self.length, 12)
            return datetime(year + 1, month + 1, 1, tzinfo=local.tzinfo).astimezone(UTC)
        wall = local.replace(tzinfo=None)
        # When clocks go back, the hour that repeats is two periods; a longer period just lasts longer.
        fold = local.fold if self.length <= _HOUR else 0
        return (wall - (wall - _MONDAY) % self.length).replace(tzinfo=local.tzinfo, fold=fold).astimezone(UTC)
