"""Dates and times as people write them. A spelling may have several readings; its column decides between them."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

from fiware_mcp.ngsi import times
from fiware_mcp.results import invalid, shorten
from fiware_mcp.toolsets.importing.columns import headings

Order = Literal["day first", "month first", "year first"]
ORDERS: tuple[Order, ...] = ("day first", "month first", "year first")
# As a pattern, this stands for the count of days that a spreadsheet shows when a date has lost its format.
SERIAL = "serial date"
_SERIAL_ZERO = date(1899, 12, 30)
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)

# In English, German, French, Spanish, Italian, Portuguese and Dutch. The first three letters or more stand for each.
_MONTHS = (
    "january januar janner janvier enero gennaio janeiro januari",
    "february februar fevrier febrero febbraio fevereiro februari",
    "march marz maerz mrz mars marzo marco maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
)
_BY_PREFIX = {
    name[:length]: number
    for number, spellings in enumerate(_MONTHS, 1)
    for name in spellings.split()
    for length in range(3, len(name) + 1)
    if name[:length] != "jui"
}
_CLOCK = re.compile(
    r"(?:T|,? (?:at |um |à |- )?)(?P<hour>\d\d?(?=[:h])|\d\d)[:h]?(?P<minute>\d\d)"
    r"(?::(?P<second>\d\d(?:[.,]\d{1,9})?))?"
    r" ?(?P<half>[ap]\.?m\.?)?(?: ?Uhr)? ?(?P<utc>Z|UTC|GMT)?(?P<offset>[+-]\d\d(?::?\d\d)?)?\Z",
    re.IGNORECASE | re.ASCII,
)
_NUMERIC = re.compile(r"(\d{4}|\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d?)\.?", re.ASCII)
_WEEKDAY = r"(?:[^\W\d_]{2,10}\.?,? )?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_MONTH = r"(?P<month>[^\W\d_]{3,10})\.?"
_NAMED = (
    re.compile(rf"{_WEEKDAY}{_DAY}[ /-]?(?:de |of )?{_MONTH},?[ /-]?(?:de )?(?P<year>\d{{4}}|\d\d)", re.IGNORECASE),
    re.compile(rf"{_WEEKDAY}{_MONTH}[ /-]{_DAY},?[ /-](?P<year>\d{{4}})", re.IGNORECASE),
    re.compile(rf"(?P<year>\d{{4}})[ /-]{_MONTH}[ /-]{_DAY}", re.IGNORECASE),
)
_TOKENS = {"YYYY": "%Y", "yyyy": "%Y", "YY": "%y", "yy": "%y", "MM": "%m", "DD": "%d", "dd": "%d"}
_TOKENS |= {"HH": "%H", "hh": "%H", "mm": "%M", "ss": "%S"}
_SAMPLE = datetime(2024, 11, 25, 13, 45, 30, tzinfo=UTC)


class WrittenDate(NamedTuple):
    """The day under each order that can read it, the time of day, and the zone if the text names one."""

    days: dict[Order, date]
    clock: timedelta | None = None
    zone: tzinfo | None = None

    def local(self, order: Order) -> datetime:
        """Return the date and time without a zone, with the day read in this order. No time of day is midnight."""
        return datetime.combine(self.days[order], time()) + (self.clock or timedelta())

    def moments(self, order: Order, zone: tzinfo) -> list[datetime]:
        """Return the moments in UTC that this may be, taking it to be in `zone` unless it names its own.

        There are two where clocks went back, and none where they went forward.
        """
        local, zone = self.local(order), self.zone or zone
        found = sorted({local.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1)})
        return found if len(found) == 1 else [m for m in found if m.astimezone(zone).replace(tzinfo=None) == local]


@dataclass(frozen=True)
class DateFormat:
    """A `date_format`: the order that it shows, and its pattern if only `strptime` can read such dates."""

    order: Order | None = None
    pattern: str | None = None

    @classmethod
    def of(cls, given: str | None) -> "DateFormat":
        """Parse a `date_format` such as DD.MM.YYYY or %d.%m.%Y. One that lacks a day, month or year is refused."""
        if given is None:
            return cls()
        pattern = given
        if "%" not in given:
            cased = given if "MM" in given else given.replace("mm", "MM", 1)
            pattern = re.sub("|".join(_TOKENS), lambda token: _TOKENS[token[0]], cased)
        letters = re.findall("%([dmbBYy])", given) or re.findall("[dmy]", given.lower())
        order = "".join(dict.fromkeys(letter.lower().replace("b", "m") for letter in letters))
        known: dict[str, Order] = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
        if order not in known:
            raise invalid(f"date_format needs a day, a month and a year, as in DD.MM.YYYY, not {shorten(given)!r}.")
        try:
            sample = _SAMPLE.strftime(pattern)
            is_special = "%" in pattern and not parse(sample) and _parse_with_pattern(sample, pattern)
            return cls(known[order], pattern if is_special else None)
        except (ValueError, re.error):
            raise invalid(f"date_format {shorten(given)!r} is no format. Write one such as DD.MM.YYYY.") from None


def zone_of(name: str | None) -> tzinfo | None:
    """Return the time zone for a name such as Europe/Madrid or +01:00, and None for None. Others are refused."""
    try:
        return None if name is None else UTC if name.upper() == "UTC" else _offset(name) or ZoneInfo(name)
    except (LookupError, ValueError, OSError):
        raise invalid(
            f"timezone has to be a name such as Europe/Madrid, or +01:00, not {shorten(name or '')!r}."
        ) from None


def parse(text: str, pattern: str | None = None) -> WrittenDate | None:
    """Return the date that a text spells, in every order that fits, or None. A `pattern` is tried first."""
    if pattern == SERIAL:
        return _serial(text)
    if not 6 <= len(text) <= 60:
        return None
    if pattern and (exact := _parse_with_pattern(text, pattern)):
        return exact
    text = " ".join(text.split())
    # The whole text is tried first, since the year of 15 March 2024 could pass for a time.
    if ":" not in text and (days := _days(text, has_clock=False)):
        return WrittenDate(days)
    if not (found := _CLOCK.search(text)) or not (days := _days(text[: found.start()], has_clock=True)):
        return None
    try:
        return WrittenDate(days, _clock(found), _offset(found["offset"] or "") or (UTC if found["utc"] else None))
    except ValueError:
        return None


def is_clock(text: str) -> bool:
    """Return whether a text is a time of day, such as 8:30, 08h30 or 0830 UTC. Four bare digits are not."""
    return len(text) < 25 and not text.isdigit() and bool(_CLOCK.fullmatch(f" {text}"))


def _serial(text: str) -> WrittenDate | None:
    if not re.fullmatch(r"[1-9]\d{2,4}([.,]\d+)?", text, re.ASCII):
        return None
    days, seconds = divmod(round(float(text.replace(",", ".")) * 86_400), 86_400)
    return WrittenDate(dict.fromkeys(ORDERS, _SERIAL_ZERO + timedelta(days)), timedelta(seconds=seconds))


def _parse_with_pattern(text: str, pattern: str) -> WrittenDate | None:
    try:
        found = datetime.strptime(text, pattern)
    except ValueError:
        return None
    # strptime would take 2024111 for a date too.
    if text.isdigit() and len(text) != len(found.strftime(pattern)):
        return None
    clock = found - found.replace(hour=0, minute=0, second=0, microsecond=0)
    return WrittenDate(dict.fromkeys(ORDERS, found.date()), clock or None, found.tzinfo)


def _days(text: str, *, has_clock: bool) -> dict[Order, date]:
    if numeric := _NUMERIC.fullmatch(text):
        first, separator, middle, last = numeric.groups()
        if len(first) == 4:
            return _in_every_order(first, middle, last)
        # 1.2.10 is more often a version, and 3-4-12 a code.
        if len(last) == 1 or (len(last) == 2 and separator != "/" and len(first + middle) < 4 and not has_clock):
            return {}
        readings = {ORDERS[0]: _date(last, middle, first), ORDERS[1]: _date(last, first, middle)}
        if len(last) == 2 and separator == "-":
            readings[ORDERS[2]] = _date(first, middle, last)
        return {order: day for order, day in readings.items() if day}
    for pattern in _NAMED:
        if (named := pattern.fullmatch(text)) and (month := _BY_PREFIX.get("".join(headings.words(named["month"])))):
            return _in_every_order(named["year"], str(month), named["day"])
    return {}


def _in_every_order(year: str, month: str, day: str) -> dict[Order, date]:
    found = _date(year, month, day)
    return dict.fromkeys(ORDERS, found) if found else {}


def _date(year: str, month: str, day: str) -> date | None:
    """Return the date, or None if there is no such day. Two digits are a year that is at most 20 ahead."""
    latest = times.now().year + 20
    full = int(year) if len(year) == 4 else latest - (latest - int(year)) % 100
    try:
        return date(full, int(month), int(day)) if full >= 1000 else None
    except ValueError:
        return None


def _clock(found: re.Match[str]) -> timedelta:
    hour, minute, second = int(found["hour"]), int(found["minute"]), float((found["second"] or "0").replace(",", "."))
    # 24:00 ends a day in the tables of hourly readings.
    if minute > 59 or second >= 60 or hour > (12 if found["half"] else 23 if minute or second else 24):
        raise ValueError
    if found["half"]:
        hour = hour % 12 + (12 if found["half"][0] in "pP" else 0)
    return timedelta(hours=hour, minutes=minute, seconds=second)


def _offset(text: str) -> tzinfo | None:
    found = re.fullmatch(r"([+-])(\d\d):?(\d\d)?", text, re.ASCII)
    return found and timezone(int(found[1] + "1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0)))
