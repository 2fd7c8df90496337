"""The clock, NGSI-LD date-times (clause 4.6.3), and the moments and periods that callers write."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo
from typing import TYPE_CHECKING

from fiware_mcp.ngsi.attributes import attributes, instances
from fiware_mcp.results import Failure, Hint, Json, Retry, invalid, shorten

if TYPE_CHECKING:
    from isodate import Duration

_DATE = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)
_DATETIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d([.,]\d+)?)?(Z|[+-]\d\d(:?\d\d)?)?", re.ASCII)
_ZONELESS = re.compile(r"\d{4}-\d\d-\d\d(T[\d:.,]+)?", re.ASCII)
_SHORT_SPAN = re.compile(r"(\d+(?:\.\d+)?)([smhdw])", re.ASCII)
# isodate reads "PT" as zero and "P1DT" as a day; a span has to end in a number and its unit.
_ISO_SPAN = re.compile(r"P[\d.,YMWDTHS]*\d[YMWDHS]", re.ASCII)
_WORDY_SPAN = re.compile(r"(\d+(?:\.\d+)?)\s*([a-z]+)(?: ago)?", re.ASCII)
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}
_UNIT_WORDS = {
    "{}s": ("s", "sec", "second"),
    "{}m": ("m", "min", "minute"),
    "{}h": ("h", "hr", "hour"),
    "{}d": ("d", "day"),
    "{}w": ("w", "wk", "week"),
    "P{}M": ("mo", "month"),
    "P{}Y": ("y", "yr", "year"),
}
_MAX_LENGTH = 64


def now() -> datetime:
    """Return the present time in UTC.

    It is the product's only clock: call it as `times.now()`, so a test can fix it.
    """
    return datetime.now(UTC)


def parse_datetime(text: object) -> datetime | None:
    """Return an ISO 8601 date-time in UTC, or None for anything else, even a bare date. One without a zone is UTC."""
    if not isinstance(text, str) or not _DATETIME.fullmatch(text):
        return None
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None


def format_time(moment: datetime) -> str:
    """Return the time as UTC text in the form of clause 4.6.3, with a fraction of a second only if it has one."""
    if moment.tzinfo:
        moment = moment.astimezone(UTC).replace(tzinfo=None)
    in_milliseconds = moment.microsecond and not moment.microsecond % 1000
    return moment.isoformat(timespec="milliseconds" if in_milliseconds else "auto") + "Z"


def parse_moment(text: str, argument: str, zone: tzinfo = UTC) -> datetime:
    """Return the time that a date-time, a date (its midnight), `now` or a span such as `-24h` or `-P7D` means.

    One without a zone is in `zone`. Any other text raises a validation Failure that names the `argument`.
    """
    try:
        if moment := _moment(text.strip()):
            is_local = _ZONELESS.fullmatch(text.strip()) and 1 < moment.year < 9999
            return moment.replace(tzinfo=zone).astimezone(UTC) if is_local else moment
        raise _refusal(
            f"{argument} {shorten(text)!r} is not a time. Use a date-time such as 2025-03-01T08:00:00Z, a date, "
            "now, or a signed span from now such as -30m, -24h, -7d or -P1M.",
            argument,
            _corrected_moment(text.strip()),
            _moment,
        )
    except OverflowError:
        raise invalid(f"{argument} {shorten(text)!r} falls outside the years 1 to 9999.") from None


def parse_period(text: str, argument: str) -> "timedelta | Duration":
    """Return the positive span that a text such as `15m` or `P1M` means, or raise a validation Failure.

    Months and years vary in length, so they come as an `isodate.Duration`, to add to a datetime.
    """
    try:
        if period := _period(text.strip()):
            return period
    except OverflowError:
        raise invalid(f"{argument} {shorten(text)!r} is too long: it has to end before the year 10000.") from None
    raise _refusal(
        f"{argument} {shorten(text)!r} is not a positive period. Use one such as 15m, 1h, 1d, 1w, or ISO 8601 "
        "such as PT1H, P1D, P1M (a month) or P1Y. Months and years are whole.",
        argument,
        _corrected_span(text.strip().lstrip("+-")),
        _period,
    )


def newest_observation(entity: Json) -> datetime | None:
    """Return the latest `observedAt` of the entity's attributes and their instances, or None if they have none."""
    moments = (
        parse_datetime(instance.get("observedAt"))
        for _, attribute in attributes(entity)
        for instance in instances(attribute)
    )
    return max(filter(None, moments), default=None)


def _moment(text: str) -> datetime | None:
    if text.lower() == "now":
        return now()
    if text.startswith(("+", "-")):
        span = _span(text[1:])
        return None if span is None else _from_now(-span if text[0] == "-" else span)
    return parse_datetime(text + "T00:00" if _DATE.fullmatch(text) else text)


def _period(text: str) -> "timedelta | Duration | None":
    span = _span(text)
    if span is None:
        return None
    return span if _from_now(span, start := now()) > start else None


def _from_now(span: "timedelta | Duration", start: datetime | None = None) -> datetime:
    try:
        return (start or now()) + span
    except ValueError as error:  # isodate's way to say that the year is out of range
        raise OverflowError from error


def _span(text: str) -> "timedelta | Duration | None":
    if len(text) > _MAX_LENGTH:
        return None
    if short := _SHORT_SPAN.fullmatch(text):
        return timedelta(**{_UNITS[short[2]]: float(short[1])})
    if not _ISO_SPAN.fullmatch(text):
        return None
    import isodate

    try:
        span = isodate.parse_duration(text)
    except ValueError:
        return None
    return span if isinstance(span, timedelta) or not (span.years % 1 or span.months % 1) else None


def _corrected_moment(text: str) -> str:
    if _DATE.match(text):
        return text.upper().replace(" UTC", "Z").replace(" ", "T", 1)
    text = text.removeprefix("now").removeprefix("last").strip().replace("−", "-")
    sign = "+" if text.startswith("+") else "-"
    return sign + _corrected_span(text.lstrip("+- "))


def _corrected_span(text: str) -> str:
    # "1M" is a month to some and a minute to others, so it gets no guess.
    if (wordy := _WORDY_SPAN.fullmatch(text.lower())) and not re.fullmatch(r"[\d. ]+M", text):
        for form, words in _UNIT_WORDS.items():
            if wordy[2] in words or (len(wordy[2]) > 2 and wordy[2].removesuffix("s") in words):
                return form.format(wordy[1])
    return re.sub(r"^P(\d+[HS])$", r"PT\1", text.upper())


def _refusal(message: str, argument: str, correction: str, parse: Callable[[str], object]) -> Failure:
    try:
        usable = parse(correction)
    except OverflowError:
        usable = None
    if not usable:
        return invalid(message)
    return invalid(message, Hint("time_syntax", f"Write {argument} as {correction}.", Retry({argument: correction})))
