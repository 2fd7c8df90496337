"""North winds average to north, in SQL and in totals."""

import math

import pytest

from tests.support import hint, prop
from tests.toolsets.sql.support import City, kinds, on, thing

pytestmark = pytest.mark.usefixtures("shared_workers")
WINDS = [("a", 350), ("a", 10), ("b", 340), ("b", 0), ("c", 90), ("c", 270)]


def masts():
    return City(
        *(
            thing("Mast", number, site=site, windDirection=angle, vane=prop(angle, unitCode="DD"), speed=angle)
            | {"wind": prop({"direction": angle}), "yaw": prop(math.radians(angle), unitCode="C81")}
            for number, (site, angle) in enumerate(WINDS)
        ),
        thing("Mast", "idle", site="a"),
    )


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT avg(windDirection), mean(vane), avg(speed) FROM Mast WHERE site = 'a'", [[0, 0, 180]]),
        ("SELECT site, avg(m.vane) FROM Mast m GROUP BY ALL ORDER BY avg(vane)", [["a", 0], ["b", 350], ["c", None]]),
        ("SELECT site FROM Mast GROUP BY 1 HAVING avg(vane) > 300", [["b"]]),
        ("SELECT avg(vane) FILTER (site = 'b'), avg(CASE WHEN site = 'a' THEN vane END) FROM Mast", [[350, 0]]),
        ("SELECT avg(vane) OVER (ORDER BY id ROWS 1 PRECEDING) FROM Mast ORDER BY id LIMIT 3", [[350], [0], [355]]),
        ("WITH s AS (SELECT site, avg(round(vane::DOUBLE)) AS v FROM Mast GROUP BY 1) SELECT avg(v) FROM s", [[355]]),
        ("SELECT avg(coalesce(vane, windDirection)), avg((wind->>'direction')::INT) FROM Mast", [[355, 355]]),
        ("SELECT avg(wind.direction), round(degrees(avg(yaw)), 4) FROM Mast WHERE site = 'b'", [[350, 350]]),
    ],
)
async def test_the_mean_of_angles_is_circular(sql, expected):
    async with on(masts()) as tools:
        result = await tools.ask(sql)
    assert (result["data"]["rows"], set(kinds(result))) == (expected, {"angles"})


async def test_a_mean_keeps_its_name_and_unit_and_other_arithmetic_is_left_alone():
    async with on(masts()) as tools:
        data = (await tools.ask("SELECT avg(vane) FROM Mast"))["data"]
        assert (data["columns"], data["units"]) == (["avg(vane)"], {"avg(vane)": "DD"})
        result = await tools.ask("SELECT sum(vane) / count(vane), avg(abs(vane - 180)) FROM Mast WHERE site = 'a'")
        assert (result["data"]["rows"], kinds(result)) == ([[180, 170]], [])


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT median(vane) FROM Mast",
        "SELECT avg(DISTINCT vane) FROM Mast",
        "PIVOT (SELECT site, vane FROM Mast) ON site IN ('a') USING avg(vane)",
        "SUMMARIZE SELECT vane FROM Mast",
    ],
)
async def test_a_figure_that_takes_angles_as_plain_numbers_says_so(sql):
    async with on(masts()) as tools:
        assert "as plain numbers" in hint(await tools.ask(sql), "angles")["message"]


async def test_totals_have_the_circular_mean():
    metrics = ["avg:windDirection", "avg:vane", "avg:wind[direction]", "avg:speed"]
    async with on(masts()) as tools:
        rows = await tools.data("aggregate_entities", type="Mast", group_by=["site"], metrics=metrics, order_by="site")
        expected = [[0, 0, 0, 180], [350, 350, 350, 170], [None, None, None, 180]]
        assert [[row[name] for name in metrics] for row in rows] == expected
        result = await tools.call("aggregate_entities", type="Mast", metrics=["median:vane"])
        assert "as plain numbers" in hint(result, "angles")["message"]


async def test_a_defined_kind_decides_what_is_an_angle(tmp_path):
    config = tmp_path / "config.toml"
    config.write_text('[attributes.Mast.speed]\nkind = "angle"\n[attributes.Mast.vane]\nkind = "level"\n')
    async with on(masts(), config=config) as tools:
        assert await tools.rows("SELECT avg(speed), avg(vane) FROM Mast WHERE site = 'a'") == [[0, 180]]
        (row,) = await tools.data("aggregate_entities", type="Mast", q='site=="a"', metrics=["avg:speed", "avg:vane"])
        assert (row["avg:speed"], row["avg:vane"]) == (0, 180)
