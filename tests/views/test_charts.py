"""What a chart draws: units apart, gaps open, and cuts marked."""

import pytest

from fiware_mcp.views import charts
from tests.support import hint
from tests.views.drawing import MARKUP, draw, readings, thing


def headings(spec):
    return [panel["marks"][0]["encode"]["update"]["text"]["value"] for panel in spec["marks"]]


async def test_each_attribute_and_unit_has_its_own_panel():
    history = {
        "urn:a:1": {"heat": readings({0: 20, 1: 21}), "state": readings({0: "on", 1: MARKUP}, unit="C62")},
        "urn:a:2": {"heat": readings({0: 68, 1: 70}, unit="FAH")},
    }
    result, spec = await draw("show_chart", history=history)
    assert headings(spec) == ["heat (°C)", "heat (°F)", "state (C62)"]
    assert [(each["unit"], each["summary"]["max"], each["drawn"]) for each in result["data"]] == [
        ("CEL", 21, 2),
        ("C62", None, 2),
        ("FAH", 70, 2),
    ]


@pytest.mark.parametrize(
    ("by_hour", "arguments", "runs"),
    [
        ({0: 1}, {}, [0]),
        ({0: 1, 1: 1, 2: 1, 4: 1}, {}, [0, 0, 0, 0]),
        ({0: 1, 1: 1, 2: 1, 9: 1, 20: 1, 21: 1}, {}, [0, 0, 0, 1, 2, 2]),
        ({0: 1, 1: "fault", 2: 1, 3: 1}, {}, [0, 1, 1]),
        ({0: 1, 1: 1, 3: 1}, {"aggregate": "avg", "period": "1h"}, [0, 0, 1]),
    ],
)
async def test_a_line_breaks_where_readings_are_missing(by_hour, arguments, runs):
    result, spec = await draw("show_chart", history={"urn:a:1": {"heat": readings(by_hour)}}, **arguments)
    assert [row["r"] for row in spec["data"][0]["values"]] == runs
    assert result["data"][0]["gaps"] == runs[-1]


async def test_thinning_keeps_the_peak_and_makes_no_gap(monkeypatch):
    monkeypatch.setattr(charts, "MAX_POINTS", 10)
    by_hour = {hour: 99 if hour == 37 else 1 for hour in range(200) if not 100 < hour < 110}
    result, spec = await draw("show_chart", history={"urn:a:1": {"heat": readings(by_hour)}})
    rows = spec["data"][0]["values"]
    assert (len(rows) <= 10, max(row["v"] for row in rows), {row["r"] for row in rows}) == (True, 99, {0, 1})
    assert result["data"][0]["longest_gap"] == ["2025-03-05T04:00:00Z", "2025-03-05T14:00:00Z"]
    assert hint(result, "thinned")


async def test_states_that_differ_only_at_their_end_stay_apart():
    door, belt = (f"stopped by a fault in the {part}" for part in ("door", "belt"))
    history = {"urn:a:1": {"state": readings({0: door, 1: "on"})}, "urn:a:2": {"state": readings({0: belt, 1: door})}}
    _, spec = await draw("show_chart", history=history)
    first, second = "stopped by a fault … #1", "stopped by a fault … #2"
    assert [row["v"] for row in spec["data"][0]["values"]] == [first, "on", second, first]


async def test_the_picture_names_its_selection_and_a_single_moment_once():
    _, spec = await draw("show_chart", history={"urn:a:1": {"heat": readings({0: 1})}}, q="heat>0")
    assert (spec["title"]["text"], spec["title"]["subtitle"]) == (
        "heat of Thing",
        ["2025-03-01 00:00, UTC", "q heat>0"],
    )


async def test_a_count_has_no_unit():
    history = {"urn:a:1": {"heat": readings({0: 20, 1: 21})}}
    _, spec = await draw("show_chart", history=history, aggregate="count", period="1d")
    assert headings(spec) == ["heat, count per 1d"]


async def test_series_beyond_the_panels_are_marked_as_cut():
    result, spec = await draw("show_chart", history={"urn:a:1": {name: readings({0: 1}) for name in "abcdefg"}})
    assert [each["drawn"] for each in result["data"]] == [1] * 6 + [0]
    assert "Cut: shows 6 of 7 series" in spec["title"]["subtitle"]
    assert hint(result, "view_cut")


async def test_no_history_is_an_empty_chart_with_the_reason():
    result, spec = await draw("show_chart", [thing(1, 7, 50)], attrs=["heat"])
    assert (result["data"], "data" in spec, bool(result["hints"])) == ([], False, True)
