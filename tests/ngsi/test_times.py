from datetime import UTC, datetime, timedelta, timezone

import pytest

from fiware_mcp.ngsi import times
from fiware_mcp.results import Failure

NOW = datetime(2024, 3, 31, 12, tzinfo=UTC)


@pytest.fixture(autouse=True)
def _fixed_clock(monkeypatch):
    monkeypatch.setattr(times, "now", lambda: NOW)


def retries(parse, text):
    with pytest.raises(Failure, match=r"^start ") as caught:
        parse(text, "start")
    return [hint.retry.arguments["start"] for hint in caught.value.result.hints]


@pytest.mark.parametrize(
    "text", ["2024-03-31", "20240331T120000Z", "2024-02-30T00:00:00Z", "0001-01-01T00:00:00+05:00", "", None, 7]
)
def test_only_a_real_date_time_is_parsed(text):
    assert times.parse_datetime(text) is None


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("2024-01-02T03:04:05Z", "2024-01-02T03:04:05Z"),
        ("2024-01-02T03:04:05.000Z", "2024-01-02T03:04:05Z"),
        ("2024-01-02T03:04:05,25Z", "2024-01-02T03:04:05.250Z"),
        ("2024-01-02T03:04:05.123456789Z", "2024-01-02T03:04:05.123456Z"),
        ("2024-01-02T03:04:05+02:00", "2024-01-02T01:04:05Z"),
        ("2024-01-02T03:04", "2024-01-02T03:04:00Z"),
        ("0999-01-02", "0999-01-02T00:00:00Z"),
        (" now ", "2024-03-31T12:00:00Z"),
        ("-0s", "2024-03-31T12:00:00Z"),
        ("-24h", "2024-03-30T12:00:00Z"),
        ("-30m", "2024-03-31T11:30:00Z"),
        ("-1.5d", "2024-03-30T00:00:00Z"),
        ("-2w", "2024-03-17T12:00:00Z"),
        ("-P7D", "2024-03-24T12:00:00Z"),
        ("-P1M", "2024-02-29T12:00:00Z"),
        ("+PT1H", "2024-03-31T13:00:00Z"),
    ],
)
def test_moments_are_read_and_written_in_utc(text, moment):
    assert times.format_time(times.parse_moment(text, "start")) == moment


def test_a_time_in_another_zone_is_written_in_utc():
    assert times.format_time(NOW.astimezone(timezone(timedelta(hours=9)))) == "2024-03-31T12:00:00Z"


@pytest.mark.parametrize(
    ("text", "retry"),
    [
        ("24h", "-24h"),
        ("P7D", "-P7D"),
        ("now-1h", "-1h"),
        ("now + 2 days", "+2d"),
        ("3 months ago", "-P3M"),
        ("last 7 days", "-7d"),
        ("-24H", "-24h"),
        ("-P1H", "-PT1H"),
        ("2024-01-02 03:04:05", "2024-01-02T03:04:05"),
    ],
)
def test_a_near_miss_gets_the_moment_that_was_meant(text, retry):
    assert retries(times.parse_moment, text) == [retry]


@pytest.mark.parametrize(
    "text",
    ["", "-", "-PT", "-1M", "-5ms", "-P0.5M", "soon", "2024-13-01", "-99999999999d", "-P9999Y", "9999999w", "9" * 9999],
    ids=lambda text: text[:20],
)
def test_an_unclear_or_impossible_moment_is_refused_without_a_guess(text):
    assert retries(times.parse_moment, text) == []


@pytest.mark.parametrize(
    ("text", "end"),
    [("1h", "2024-03-31T13"), ("PT1H", "2024-03-31T13"), ("P1M", "2024-04-30T12"), ("P1Y", "2025-03-31T12")],
)
def test_periods_follow_the_calendar(text, end):
    assert times.format_time(NOW + times.parse_period(text, "period")) == end + ":00:00Z"


@pytest.mark.parametrize(
    ("text", "expected"),
    [("0h", []), ("P0M", []), ("P99999Y", []), ("1M", []), ("-1h", ["1h"]), ("1 month", ["P1M"]), ("pt1h", ["PT1H"])],
)
def test_a_period_is_positive_and_finite(text, expected):
    assert retries(times.parse_period, text) == expected


def test_the_newest_observation_is_found_in_any_instance():
    entity = {
        "id": "urn:a",
        "a": {"type": "Property", "value": 1, "observedAt": "2024-03-31T13:00:00+02:00"},
        "b": [{"type": "Property", "value": 1, "observedAt": text} for text in ("never", "2024-03-31T12:00:00Z")],
    }
    assert times.newest_observation(entity) == NOW
    assert times.newest_observation({"id": "urn:a", "a": {"type": "Property", "value": 1}}) is None
