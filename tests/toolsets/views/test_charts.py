"""What a chart draws: units apart, gaps open, and cuts marked."""

import pytest

from fiware_mcp.toolsets.views import render
from fiware_mcp.toolsets.views.charts import history as charts
from tests.support import Tools, hint, prop
from tests.toolsets.views.drawing import MARKUP, cells, data, draw, key, readings, serving, thing


def headings(view):
    return [panel["marks"][0]["encode"]["update"]["text"]["value"] for panel in view["spec"]["marks"][0]["marks"]]


async def test_each_attribute_and_unit_has_its_own_panel():
    history = {
        "urn:a:1": {"heat": readings({0: 20, 1: 21}), "state": readings({0: "on", 1: MARKUP}, unit="C62")},
        "urn:a:2": {"heat": readings({0: 68, 1: 70}, unit="P1")},
    }
    result, view = await draw("show_chart", history=history)
    assert headings(view) == ["heat (°C)", "heat (%)", "state (C62)"]
    assert [(each["unit"], each["summary"]["max"], each["drawn"]) for each in result["data"]] == [
        ("CEL", 21, 2),
        ("C62", None, 2),
        ("P1", 70, 2),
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
    result, view = await draw("show_chart", history={"urn:a:1": {"heat": readings(by_hour)}}, **arguments)
    assert [row["r"] for row in data(view, "panel0")] == runs
    assert result["data"][0]["gaps"] == runs[-1]


async def test_thinning_keeps_the_peak_and_makes_no_gap(monkeypatch):
    monkeypatch.setattr(charts, "MAX_POINTS", 10)
    by_hour = {hour: 99 if hour == 37 else 1 for hour in range(200) if not 100 < hour < 110}
    result, view = await draw("show_chart", history={"urn:a:1": {"heat": readings(by_hour)}})
    rows = data(view, "panel0")
    assert (len(rows) <= 10, max(row["y"] for row in rows), {row["r"] for row in rows}) == (True, 99, {0, 1})
    assert result["data"][0]["longest_gap"] == ["2025-03-05T04:00:00Z", "2025-03-05T14:00:00Z"]
    assert hint(result, "thinned")


async def test_states_that_differ_only_at_their_end_stay_apart():
    door, belt = (f"stopped by a fault in the {part}" for part in ("door", "belt"))
    history = {"urn:a:1": {"state": readings({0: door, 1: "on"})}, "urn:a:2": {"state": readings({0: belt, 1: door})}}
    _, view = await draw("show_chart", history=history)
    states = next(scale["range"] for scale in view["spec"]["scales"] if scale["name"] == "states0")
    first, second = "stoppe…t in the door", "stoppe…t in the belt"
    assert [states[row["y"]] for row in data(view, "panel0")] == [first, "on", second, first]


async def test_the_picture_names_its_selection_and_a_single_moment_once():
    _, view = await draw("show_chart", history={"urn:a:1": {"heat": readings({0: 1})}}, q="heat>0")
    assert (view["title"], view["notes"]) == (
        "heat of Thing",
        ["2025-03-01 00:00, UTC", "q heat>0"],
    )


async def test_a_count_has_no_unit():
    history = {"urn:a:1": {"heat": readings({0: 20, 1: 21})}}
    _, view = await draw("show_chart", history=history, aggregate="count", period="1d")
    assert headings(view) == ["heat, count per 1d"]


async def test_series_beyond_the_panels_are_marked_as_cut():
    result, view = await draw("show_chart", history={"urn:a:1": {name: readings({0: 1}) for name in "abcdefg"}})
    assert [each["drawn"] for each in result["data"]] == [1] * 6 + [0]
    assert "Cut: shows 6 of 7 series" in view["notes"]
    assert hint(result, "view_cut")


async def test_no_history_is_an_empty_chart_with_the_reason():
    result, view = await draw("show_chart", [thing(1, 7, 50)], attrs=["heat"])
    assert (result["data"], view["caveats"][0][:29]) == ([], 'No selected entity has "heat"')


async def test_series_have_their_entities_names_and_namesakes_their_ids_too():
    history = {f"urn:ngsi-ld:Thing:{n}": {"heat": readings({0: n})} for n in range(4)}
    for past, name in zip(history.values(), ["Harbour", "School", "School"], strict=False):
        past["name"] = [prop(name)]
    _, view = await draw("show_chart", history=history, attrs=["heat"], title="Heat")
    assert (view["title"], key(view)) == ("Heat", ["Harbour", "School (Thing:1)", "School (Thing:2)", "Thing:3"])


async def test_each_of_a_hundred_series_has_its_own_entry_and_look():
    history = {f"urn:a:{'long' * 20}:{n}:{'long' * 20}": {"heat": readings({0: n, 1: n})} for n in range(100)}
    _, view = await draw("show_chart", history=history, limit=100)
    looks = {(entry["colour"], str(entry["dash"])) for entry in view["key"]["entries"]}
    assert len(looks) == len(set(key(view))) == 100
    assert key(view)[-1] in render.svg(view)


async def test_an_average_is_rounded_in_the_view_and_exact_in_the_result():
    history = {"urn:a:1": {"heat": readings({0: 29, 1: 30, 2: 30.375})}}
    result, view = await draw("show_chart", history=history, aggregate="avg", period="1d")
    assert cells(view) == [["urn:a:1", "2025-03-01 00:00 UTC", "heat, avg per 1d", "29.79 °C"]]
    assert result["data"][0]["summary"]["avg"] == pytest.approx(89.375 / 3, rel=1e-12)


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("show_chart", {"sql": "SELECT 1", "q": "a>1"}, "WHERE. Leave out q."),
        ("show_chart", {"sql": "SELECT 1", "start": "-1d", "aggregate": "max"}, "Leave out aggregate."),
        ("show_chart", {"type": "Thing", "kind": "bar"}, "A bar chart needs sql"),
        ("show_map", {"sql": "SELECT 1", "type": "Thing"}, "Leave out type."),
        ("show_map", {"type": "Thing", "start": "-1d"}, "only sql reads history. Leave out start."),
    ],
)
async def test_an_argument_that_would_have_no_effect_is_refused(tool, arguments, message):
    async with serving() as client:
        assert message in (await Tools(client).call(tool, **arguments))["error"]["message"]
