"""Past positions on a map: a track, and where things were at a time."""

import shutil
from pathlib import Path

import pytest

from fiware_mcp.toolsets.views import META_KEY
from tests.toolsets.views.drawing import cells, data, key, serving


@pytest.fixture
async def collar(tmp_path):
    """`await collar(**arguments)` gives the summary and the view of a map, once three positions are imported."""

    async def show(**arguments):
        result = await client.call_tool("show_map", arguments)
        assert result.structured_content["ok"], result.structured_content
        return result.structured_content["data"], result.meta[META_KEY]

    shutil.copy(Path(__file__).with_name("collar-track.csv"), tmp_path)
    async with serving(workdir=tmp_path, enable_writes=True, pictures=False) as client:
        arguments = {"path": "collar-track.csv", "type": "Collar"}
        preview = (await client.call_tool("import_history", arguments)).structured_content
        retry = next(each["retry"] for each in preview["hints"] if each["kind"] == "confirm")
        assert (await client.call_tool("import_history", retry["arguments"])).structured_content["ok"]
        yield show


async def test_a_track_is_drawn_from_a_history_table(collar):
    summary, view = await collar(sql="SELECT id, time, location FROM Collar_history")
    assert (summary["drawn"], summary["bbox"], key(view)) == (3, [9.1, 48.7, 9.1, 48.702], ["Collar:c1 (3)"])
    assert [row[-1] for row in cells(view)] == [f"2025-05-04 10:{minute}0 UTC" for minute in range(3)]
    assert (view["notes"], view["caveats"], len(data(view, "points"))) == (["3 places"], [], 3)


@pytest.mark.parametrize(
    "line",
    [
        "ST_MakeLine(location ORDER BY time)",
        "ST_MakeLine(list(location ORDER BY time))",
        "ST_MakeLine(arg_min(location, time), arg_max(location, time))",
    ],
)
async def test_a_track_is_drawn_as_a_line_of_the_length_walked(collar, line):
    summary, view = await collar(sql=f"SELECT id, {line}, round(ST_Length({line}), 1) FROM Collar_history GROUP BY id")
    assert (summary["bbox"], len(data(view, "lines"))) == ([9.1, 48.7, 9.1, 48.702], 1)
    assert cells(view) == [["Collar:c1", "222.4 m"]]


async def test_one_position_makes_no_line(collar):
    summary, _ = await collar(sql="SELECT time, ST_MakeLine(location ORDER BY time) FROM Collar_history GROUP BY time")
    assert (summary["drawn"], summary["without_location"]) == (0, 3)


@pytest.mark.parametrize(
    ("arguments", "clock"),
    [({"type": "Collar"}, "10:15 UTC"), ({"sql": "FROM Collar", "timezone": "Europe/Berlin"}, "12:15 CEST")],
)
async def test_a_map_of_a_past_time_says_which(collar, arguments, clock):
    summary, view = await collar(**arguments, at="2025-05-04T10:15:00Z")
    assert (summary["bbox"], view["notes"][0]) == ([9.1, 48.701] * 2, f"As it was at 2025-05-04 {clock}")
