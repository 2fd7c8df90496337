"""Dates become ISO dates, and day and month are never swapped on a guess."""

from datetime import UTC, datetime

import pytest

from fiware_mcp.ngsi import times
from tests.support import prop
from tests.toolsets.importing.support import column, readings, retries


@pytest.fixture
def dates(read):
    return lambda cells, **options: [row["x"] for row in read(column(cells), type="T", **options).values]


@pytest.mark.parametrize(
    "cell",
    [
        "15.03.2024",
        "15/3/2024",
        "3/15/2024",
        "15-03-2024",
        "15. 3. 2024",
        "2024/3/15",
        "2024.03.15",
        "2024-03-15",
        "15.03.24",
        "3/15/24",
        "15 March 2024",
        "March 15, 2024",
        "15-Mar-24",
        "Fri, 15 Mar 2024",
        "Mar 15th 2024",
        "15. März 2024",
        "15 de marzo de 2024",
        "15 mars 2024",
        "15MAR2024",
        "2024-Mar-15",
        "3/15/2024 12:00:00 AM",
    ],
)
def test_a_usual_spelling_becomes_an_iso_date(dates, cell):
    assert dates([cell]) == ["2024-03-15"]


@pytest.mark.parametrize(
    ("cell", "timezone", "value"),
    [
        ("15.07.2024 8:05", "Europe/Berlin", "2024-07-15T06:05:00Z"),
        ("15.01.2024, 08:05 Uhr", "Europe/Berlin", "2024-01-15T07:05:00Z"),
        ("7/15/2024 12:30 PM", "+01:00", "2024-07-15T11:30:00Z"),
        ("15.07.2024 24:00", "UTC", "2024-07-16T00:00:00Z"),
        ("2024-07-15 08:05:01.25+02", "America/Lima", "2024-07-15T06:05:01.250Z"),
        ("Mon, 15 Jul 2024 08:05:00 GMT", None, "2024-07-15T08:05:00Z"),
        ("2024-07-15T08:05:00.000Z", None, "2024-07-15T08:05:00.000Z"),
        ("15/07/2024 08:05", None, "2024-07-15T08:05:00"),
    ],
)
def test_a_time_becomes_utc_where_its_zone_is_known(dates, cell, timezone, value):
    assert dates([cell], timezone=timezone) == [value]


def test_a_year_of_two_digits_is_at_most_twenty_ahead(dates, monkeypatch):
    monkeypatch.setattr(times, "now", lambda: datetime(2026, 6, 15, tzinfo=UTC))
    assert dates(["15.03.46", "15.03.47", "15.03.00"]) == ["2046-03-15", "1947-03-15", "2000-03-15"]


def test_times_without_a_zone_are_pointed_out(read):
    assert [hint.kind for hint in read(column(["15/07/2024 08:05"]), type="T").hints] == ["local_times"]


def test_one_day_above_twelve_decides_for_its_column(dates):
    assert dates(["01/02/2024", "13/02/2024"]) == ["2024-02-01", "2024-02-13"]
    assert dates(["01/02/2024", "02/13/2024"]) == ["2024-01-02", "2024-02-13"]
    assert dates(["01.01.2024", "05.05.2024"]) == ["2024-01-01", "2024-05-05"]


@pytest.mark.parametrize(
    ("cell", "both"), [("01.03.2024", ["2024-03-01", "2024-01-03"]), ("24-03-15", ["2015-03-24", "2024-03-15"])]
)
def test_an_open_order_is_asked_for_with_each_reading(dates, refusal, cell, both):
    failure = refusal(column([cell]), type="T")
    assert f"Line 2: '{cell}'" in failure.message
    assert [dates([cell], **retry)[0] for retry in readings(failure.result.hints, "ambiguous_date")] == both
    assert dates([cell], **retries(failure.result.hints, "text_column")[0]) == [cell]


@pytest.mark.parametrize(
    ("cell", "date_format"),
    [("01.03.2024", each) for each in ("%d.%m.%Y", "DD/MM/YYYY", "dd.mm.yyyy", "DMY", "%d/%m/%Y %H:%M")]
    + [("20240301", "YYYYMMDD"), ("01032024", "%d%m%Y"), ("3/1/24", "M/D/YY")],
)
def test_date_format_may_be_written_in_the_usual_ways(dates, cell, date_format):
    assert dates([cell], date_format=date_format) == ["2024-03-01"]


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        (["13/02/2024", "02/14/2024"], {}, "mixes orders of day and month"),
        (["02/14/2024"], {"date_format": "DD/MM/YYYY"}, "cannot be day first"),
        (["31.03.2024 02:30"], {"timezone": "Europe/Berlin"}, "clocks skipped"),
    ],
)
def test_dates_that_cannot_be_right_are_refused(refusal, cells, options, message):
    assert message in refusal(column(cells), type="T", **options).message


def test_what_is_no_date_stays_as_it_is(read, dates):
    assert dates(["1.2.10", "2.4.11", "3-4-12"]) == ["1.2.10", "2.4.11", "3-4-12"]
    found = read(column(["15.03.2024", "31.02.2024"]), type="T")
    assert [row["x"] for row in found.values] == ["2024-03-15", "31.02.2024"]
    assert "'31.02.2024' on line 3" in found.hints[0].message


def test_observed_at_takes_local_times_with_a_timezone(read):
    found = read("id;t;At\n1;2;15.07.2024 08:00\n", type="T", columns={"At": "t.observedAt"}, timezone="Europe/Lisbon")
    assert found.entities[0]["t"] == prop(2, observedAt="2024-07-15T07:00:00Z")


def test_plain_json_has_its_dates_read_and_ngsi_ld_only_on_request(read):
    assert read([{"id": 1, "on": "15.03.2024"}], "a.json", type="T").values[0]["on"] == "2024-03-15"
    entity = {"id": "urn:a:1", "type": "T", "on": "15.03.2024"}
    kept = read(entity, "a.json")
    assert (kept.values, [hint.kind for hint in kept.hints]) == ([entity], ["dates_as_text"])
    assert read(entity, "a.json", date_format="DD.MM.YYYY").values[0]["on"] == "2024-03-15"


def test_a_spreadsheets_counts_of_days_are_pointed_out_with_a_retry(read, dates):
    (retry,) = retries(read(column(["45366", "45232"]), type="T").hints, "serial_dates")
    assert dates(["45366", "45232"], **retry) == ["2024-03-15", "2023-11-02"]
    assert dates(["45366,25"], **retry, timezone="UTC") == ["2024-03-15T06:00:00Z"]
    assert read(column(["45366"], name="PostalCode"), type="T").hints == []
