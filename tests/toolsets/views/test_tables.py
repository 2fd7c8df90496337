"""The rows of a statement as bars, lines, scatter plots and maps."""

import re
from datetime import UTC, date, datetime, timedelta
from xml.etree import ElementTree

import pytest

from fiware_mcp.results import Coverage, Failure, Hint
from fiware_mcp.toolsets.views import render
from fiware_mcp.toolsets.views.charts import rows as chart_rows
from fiware_mcp.toolsets.views.tables import draw_table
from tests.toolsets.views.drawing import MARKUP, cells, data, key, square, table

COUNTS = [("Foundry", 2), ("Old Town", 9), (None, 4), ("Riverside", None)]
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


def names(view):
    return [" ".join(lines) for each in view["spec"]["scales"] if each["name"] == "labels" for lines in each["range"]]


def bars(view):
    """Each bar's colour, and its left, top, width and height in the picture."""
    paths = ElementTree.fromstring(render.svg(view)).iterfind(".//{*}g[@class]/{*}path[@opacity]")
    shapes = ((re.fullmatch(r"M(.+),(.+)h(.+)v(.+)h.+Z", each.get("d")), each.get("fill")) for each in paths)
    return [(fill, *map(float, shape.groups())) for shape, fill in shapes if shape]


def kinds(drawing):
    return [each.kind for each in drawing.hints]


@pytest.mark.parametrize(
    ("ordered", "expected"),
    [
        (False, ["Old Town", "no value", "Foundry", "Riverside"]),
        (True, ["Foundry", "Old Town", "no value", "Riverside"]),
    ],
)
def test_bars_are_sorted_by_value_unless_the_statement_has_an_order(ordered, expected):
    drawing = draw_table(table(["district:text", "count(*):number"], COUNTS, ordered=ordered), None)
    assert (drawing.view["title"], names(drawing.view)) == ("Count by district", expected)
    assert ["Riverside", "no value"] in cells(drawing.view)
    assert drawing.summary["series"][0]["at"] == {"min": "Foundry", "max": "Old Town"}


def test_text_columns_group_bars_and_a_missing_bar_leaves_its_slot_empty():
    rows = [("A", "ok", 5), ("A", "faulty", 1), ("B", "ok", 9)]
    view = draw_table(table(["name:text", "status:text", "n:number"], rows), "bar").view
    assert (names(view), key(view)) == (["B", "A"], ["faulty", "ok"])
    (colour, _, b_ok, nine, thick), (other, _, a_faulty, one, _), (same, _, a_ok, five, _) = bars(view)
    assert (nine / one, five / one, colour == same != other) == (pytest.approx(9), pytest.approx(5), True)
    assert thick < b_ok < a_faulty < a_ok  # The slot above B's bar is empty.
    assert cells(view)[0] == ["B", "ok", "9"]


@pytest.mark.parametrize(
    ("columns", "row", "panels"),
    [
        (["a:number", "b:number"], (5, 9), 1),
        (["a:number", "b:number"], (5000, 0.1), 2),
        (["a:number:CEL", "b:number:P1"], (5, 9), 2),
        (["a (%):number", "b:number"], (5, 9), 2),
    ],
)
def test_measures_share_a_panel_only_in_one_unit_and_of_like_size(columns, row, panels):
    view = draw_table(table(["name:text", *columns], [("A", *row)]), "bar").view
    assert (len(view["spec"]["marks"]), view["key"]["is_shown"]) == (panels, panels == 1)


def test_a_column_of_units_splits_the_panels():
    rows = [(NOON, "urn:ngsi-ld:S:1", 20, "CEL"), (NOON, "urn:ngsi-ld:S:2", 68, "FAH")]
    view = draw_table(table(["time:time", "id:text", "value:number", "unit:text"], rows), None).view
    assert [row[1:] for row in cells(view)] == [["S:1", "20 °C"], ["S:2", "68 °F"]]
    assert all(title in render.svg(view) for title in ("value (°C)", "value (°F)"))


def test_bars_that_take_several_sheets_keep_one_scale():
    view = draw_table(table(["name:text", "n:number"], [("n" * (n // 3), n) for n in range(3, 120, 3)]), "bar").view
    widths = [width for sheet in view["sheets"] for *_, width, _ in bars({"spec": sheet})]
    assert (len(view["sheets"]), widths) == (2, pytest.approx([widths[-1] * n for n in range(39, 0, -1)], rel=0.001))


def test_a_postcode_is_no_amount_and_money_has_its_cents():
    view = draw_table(table(["postcode:number", "cost (€):number"], [(28001, 12345.5), (28002, 7)]), "bar").view
    assert (names(view), cells(view)) == (["28001", "28002"], [["28001", "12,345.50"], ["28002", "7.00"]])
    assert ">12,345.50<" in render.svg(view)


def test_repeated_rows_are_neither_hidden_nor_added_up():
    drawing = draw_table(table(["name:text", "n:number"], [("A", 2), ("A", 1)]), "bar")
    assert (names(drawing.view), kinds(drawing)) == (["A", "A (2)"], ["repeated_rows"])


def test_too_many_bars_are_cut_to_the_largest_and_the_picture_says_so():
    drawing = draw_table(table(["name:text", "n:number"], [(f"n{n}", n) for n in range(300)]), "bar")
    assert (names(drawing.view)[0], drawing.view["notes"]) == ("n299", ["Cut: shows the largest 100 of 300"])
    assert (drawing.summary["drawn"], drawing.summary["series"][0]["count"]) == (100, 300)


@pytest.mark.parametrize(
    ("column", "values", "labels"),
    [
        ("day:date", [date(2026, 3, day) for day in (4, 1, 2)], {0: "1 Mar", 1: "2 Mar", 3: "4 Mar"}),
        ("month:date", [date(2026, 1, 1), date(2025, 11, 1)], {0: "Nov", 1: "Jan"}),
        ("floor:number", [None, 1], {0: "1", 1: "no value"}),
        ("floor:number", [900, 2, None, 1], {0: "1", 1: "2", 2: "900", 3: "no value"}),
    ],
)
def test_bars_over_times_and_numbers_stand_in_their_order_with_their_gaps(column, values, labels):
    view = draw_table(table([column, "n:number"], [(value, 1) for value in values]), "bar").view
    shown = next(scale for scale in view["spec"]["scales"] if scale["name"] == "labels")
    assert {at: lines[0] for at, lines in zip(shown["domain"], shown["range"], strict=True)} == labels


def test_a_line_is_sorted_and_breaks_at_a_null_and_at_a_pause():
    rows = [(NOON + timedelta(hours=hour), None if hour == 2 else hour) for hour in (20, 4, 3, 2, 1, 0)]
    view = draw_table(table(["time:time", "n:number"], rows), None).view
    assert [(point["y"], point["r"]) for point in data(view, "panel0")] == [(0, 0), (1, 0), (3, 1), (4, 1), (20, 2)]
    assert view["notes"] == ["2026-03-01 12:00 to 2026-03-02 08:00, UTC"]


@pytest.mark.parametrize(("ordered", "expected"), [(False, [1, 2]), (True, [2, 1])])
def test_a_line_over_text_runs_in_the_statements_order_or_else_sorted(ordered, expected):
    view = draw_table(table(["month:text", "n:number"], [("2026-02", 2), ("2026-01", 1)], ordered=ordered), "line").view
    assert [point["y"] for point in data(view, "panel0")] == expected


@pytest.mark.parametrize("kind", ["line", "scatter"])
def test_too_many_points_are_thinned_and_summarised_whole(monkeypatch, kind):
    monkeypatch.setattr(chart_rows, "MAX_POINTS", 20)
    drawing = draw_table(table(["x:number", "y:number"], [(n, 99 if n == 37 else 1) for n in range(200)]), kind)
    assert (drawing.summary["drawn"] <= 20, drawing.summary["series"][0]["max"]) == (True, 99)
    assert (kinds(drawing), drawing.view["notes"][0][:7]) == (["thinned"], "Thinned")


def test_a_leading_name_says_what_each_dot_of_a_scatter_plot_is():
    rows = [("Pool", 6000, 472000), ("Hall", 7000, 211000), ("Depot", None, 1)]
    drawing = draw_table(table(["name:text", "area:number:MTK", "energy:number:KWH"], rows), "scatter")
    assert (drawing.view["title"], cells(drawing.view)[0]) == (
        "Energy against area",
        ["Pool", "6000 m²", "472,000 kWh"],
    )
    assert drawing.view["notes"] == ["Not drawn, for a missing value: 1 of 3 points"]


def districts():
    shares = {"West": 10.169, "East": 9.0, "Nowhere": 1}
    areas = [square(1, 7, 50, 1)["location"]["value"], square(2, 8, 50, 1)["location"]["value"], None]
    rows = [(f"urn:d:{name}", name, share, area) for (name, share), area in zip(shares.items(), areas, strict=True)]
    return table(
        ["id:text", "name:text", "share (%):number", "location:geometry"], rows, snapshots={("a", "District"): None}
    )


def test_areas_are_shaded_by_the_first_number_and_labelled_with_it():
    drawing = draw_table(districts(), "map")
    assert sorted(each["text"] for each in data(drawing.view, "labels")) == [["East", "9.0 %"], ["West", "10.2 %"]]
    assert (drawing.view["title"], kinds(drawing)) == ("District by share (%)", ["not_located"])
    assert drawing.view["notes"] == ["2 of 3 places · 1 without a location"]


@pytest.mark.parametrize(
    ("given", "show", "options", "message"),
    [
        (table(["a:text", "b:text"], [("a", "b")]), "bar", {}, 'then one of numbers.*"b: text"'),
        (table(["a:text", "b:number"], [("a", 1)]), "scatter", {}, "numbers or times"),
        (table(["a:text"], [("a",)]), "map", {}, "column of geometries"),
        (districts(), "map", {"color_by": "shar"}, 'color_by: "shar" is no column.*"share '),
    ],
)
def test_columns_that_cannot_make_the_picture_are_named(given, show, options, message):
    with pytest.raises(Failure, match=message):
        draw_table(given, show, **options)


def test_a_picture_says_why_it_is_empty_cut_or_partial():
    columns = ["name:text", "n:number"]
    empty = draw_table(table(columns, [], hints=[Hint("x", "No such value.")]), "bar").view
    view = draw_table(table(columns, [("A", 1)], total=9, coverage=Coverage(1, 2, False)), "bar").view
    assert empty["caveats"] == ["No such value."]
    assert [note.partition(":")[0] for note in view["notes"] + view["caveats"]] == ["Cut", "Incomplete"]


@pytest.mark.parametrize("show", ["bar", "line", "scatter", "map"])
@pytest.mark.parametrize("numbers", [(1, -2), (0, 0), (None, None), (1e300, 1e-300)])
def test_odd_values_make_a_picture_in_which_text_stays_text(show, numbers):
    point = {"type": "Point", "coordinates": [7, 50]}
    rows = [(MARKUP, 1, number, point) for number in numbers]
    given = table(["name:text", "<img x>:number", "<img y>:number", "location:geometry"], rows)
    picture = render.svg(draw_table(given, show, color_by="<img y>").view)
    assert (picture[:4], "<img" in picture, "NaN" in picture) == ("<svg", False, False)
