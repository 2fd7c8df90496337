"""export_table: each format holds the statement's values with their types, or no file is written."""

import csv
import json
from base64 import b64decode
from datetime import date, datetime

import duckdb
import pytest

from fiware_mcp.toolsets.exporting.columns import NumberFormat
from fiware_mcp.toolsets.sql.table import Column
from tests.support import hint, prop
from tests.toolsets.exporting.support import AWKWARD_TEXT, EVERY_KIND, elements, sheets
from tests.toolsets.sql.support import City, thing

FORMATS = ["csv", "xlsx", "parquet", "geojson"]


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


async def test_a_workbook_has_real_numbers_and_dates_under_a_fixed_header(tools, tmp_path):
    data = await tools.data("export_table", sql=EVERY_KIND, path="lamps.xlsx", timezone="Europe/Berlin")
    path = tmp_path / "lamps.xlsx"
    assert sheets(path) == {
        "lamps": [
            ["name", "power (W)", "installed", "seen (Europe/Berlin)", "lit", "fitting", "latitude", "longitude"],
            ["Plaza Añil", -2.5, date(2021, 3, 1), datetime(2026, 6, 14, 12, 30), True, '{"height":6}', 50.25, 7.5],
            ["007", 12_000, "", "", False, "", 50.26, 7.51],
            ["Quay", *[""] * 7],
        ]
    }
    [pane], widths = elements(path, "pane"), {each["min"]: float(each["width"]) for each in elements(path, "col")}
    assert (pane["state"], pane["ySplit"]) == ("frozen", "1")
    assert len("Plaza Añil") < widths["1"] < len("seen (Europe/Berlin)") < widths["4"]
    [read] = (await tools.client.read_resource(data["uri"])).contents
    assert (b64decode(read.blob), data["count"], data["bytes"]) == (path.read_bytes(), 3, path.stat().st_size)


async def test_a_workbook_puts_no_percent_sign_over_what_may_be_shares(connect, tmp_path):
    tools = await connect(City(thing("Bin", 1, level=prop(0.8, unitCode="P1"), charge=prop(80, unitCode="P1"))))
    result = await tools.call("export_table", sql="SELECT level, charge FROM Bin", path="bins.xlsx")
    assert sheets(tmp_path / "bins.xlsx")["bins"][0] == ["level", "charge (%)"]
    assert "level" in hint(result, "other_scale")["message"]


async def test_csv_has_plain_values(tools, tmp_path):
    await tools.data("export_table", sql=EVERY_KIND, path="lamps.csv", timezone="Europe/Berlin")
    assert csv_rows(tmp_path / "lamps.csv") == [
        ["name", "power", "installed", "seen", "lit", "fitting", "latitude", "longitude"],
        ["Plaza Añil", "-2.5", "2021-03-01", "2026-06-14T12:30:00+02:00", "true", '{"height":6}', "50.25", "7.5"],
        ["'007", "12000.0", "", "", "false", "", "50.26", "7.51"],
        ["Quay", *[""] * 7],
    ]


async def test_a_file_takes_values_that_a_result_would_cut(tools, tmp_path):
    sql = "SELECT list(range) AS numbers, repeat('x', 100000) AS words FROM range(15000)"
    await tools.data("export_table", sql=sql, path="large.csv")
    [_, (numbers, words)] = csv_rows(tmp_path / "large.csv")
    assert (json.loads(numbers), words) == (list(range(15_000)), "x" * 100_000)


async def test_parquet_has_typed_columns_and_says_where_they_come_from(tools, tmp_path):
    sql = EVERY_KIND.replace(" FROM", ', 9007199254740993 AS "a ""big"" one" FROM')
    result = await tools.call("export_table", sql=sql, path="lamps.parquet", timezone="Europe/Berlin")
    with duckdb.connect() as database:
        table = database.read_parquet(str(tmp_path / "lamps.parquet"))
        types = [str(each).split("(")[0].split()[0] for each in table.types]
        assert types == ["VARCHAR", "DOUBLE", "DATE", "TIMESTAMP", "BOOLEAN", "JSON", "GEOMETRY", "BIGINT"]
        first, _, last = table.select("* REPLACE (epoch(seen) AS seen, location::VARCHAR AS location)").fetchall()
        metadata = database.execute("SELECT key, value FROM parquet_kv_metadata(?)", [str(tmp_path / "lamps.parquet")])
        about = {key: json.loads(value) for key, value in metadata.fetchall()}
    seen = datetime.fromisoformat("2026-06-14T10:30:00Z").timestamp()
    assert first == ("Plaza Añil", -2.5, date(2021, 3, 1), seen, True, '{"height":6}', "POINT (7.5 50.25)", 2**53 + 1)
    assert last[:7] == ("Quay", *[None] * 6)
    assert about[b"geo"]["primary_column"] == "location"
    assert about[b"fiware-mcp"].items() >= {"sql": sql, "as_of": result["as_of"], "units": {"power": "WTT"}}.items()


async def test_geojson_has_a_feature_for_each_row(tools, tmp_path):
    await tools.data("export_table", sql="SELECT name, installed, location FROM Lamp", path="lamps.geojson")
    first, _, last = json.loads((tmp_path / "lamps.geojson").read_bytes())["features"]
    assert first["geometry"] == {"type": "Point", "coordinates": [7.5, 50.25]}
    assert first["properties"] == {"name": "Plaza Añil", "installed": "2021-03-01"}
    assert last == {"type": "Feature", "geometry": None, "properties": {"name": "Quay", "installed": None}}


async def test_text_never_becomes_a_formula(connect, tmp_path):
    tools = await connect(City(*(thing("Lamp", number, name=text) for number, text in enumerate(AWKWARD_TEXT))))
    for path in ("t.xlsx", "t.csv"):
        await tools.data("export_table", sql='SELECT name AS "=2+2" FROM Lamp', path=path)
    assert sheets(tmp_path / "t.xlsx")["t"] == [[text] for text in ("=2+2", *AWKWARD_TEXT)]
    assert elements(tmp_path / "t.xlsx", "f") == elements(tmp_path / "t.xlsx", "hyperlink") == []
    assert csv_rows(tmp_path / "t.csv")[:4] == [["'=2+2"], ["'=1+1"], ["'+49 30 123"], ["'@SUM(A1)"]]


async def test_what_a_spreadsheet_would_change_is_written_as_text(tools, tmp_path):
    await tools.data("export_table", sql="SELECT 89490200001234567890 AS sim, DATE '1887-05-01' AS day", path="t.xlsx")
    assert sheets(tmp_path / "t.xlsx")["t"][1] == ["89490200001234567890", "1887-05-01"]


async def test_positions_do_not_take_the_name_of_another_column(tools, tmp_path):
    await tools.data("export_table", sql="SELECT 1 AS latitude, location FROM Lamp LIMIT 1", path="t.csv")
    header = ["latitude", "location.latitude", "location.longitude"]
    assert csv_rows(tmp_path / "t.csv") == [header, ["1", "50.25", "7.5"]]


@pytest.mark.parametrize("extension", FORMATS)
async def test_no_rows_give_a_file_and_the_reason(tools, tmp_path, extension):
    result = await tools.call("export_table", sql=f"{EVERY_KIND} WHERE name = 'x'", path=f"t.{extension}")
    assert (result["data"]["count"], (tmp_path / f"t.{extension}").exists()) == (0, True)
    assert hint(result, "no_rows")


async def test_a_part_is_never_written(connect, tmp_path, monkeypatch):
    unread = await (await connect(max_scan=2)).call("export_table", sql="SELECT count(*) FROM Lamp", path="t.csv")
    assert (unread["error"]["kind"], unread["coverage"]["complete"]) == ("limit", False)
    monkeypatch.setattr("fiware_mcp.toolsets.exporting.tables.MAX_ROWS", 2)
    cut = await (await connect()).call("export_table", sql="FROM Lamp", path="t.xlsx")
    assert "gives 3 rows and a file takes 2" in cut["error"]["message"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("sql", "path", "said"),
    [
        ("FROM Lamp", "t.xls", "has to end in .csv, .xlsx, .parquet or .geojson"),
        ("SELECT name FROM Lamp", "t.geojson", "needs a column of geometries"),
        ("SELECT repeat('x', 40000) AS notes", "t.xlsx", 'In row 1, "notes" has more than the 32,767'),
        ('SELECT 1 AS a, 2 AS "A"', "t.parquet", "differ in more than case"),
        ("SELECT nmae FROM Lamp", "t.csv", "nmae"),
    ],
)
async def test_a_refusal_names_the_cause_and_keeps_the_old_file(tools, tmp_path, sql, path, said):
    (tmp_path / path).write_text("old")
    result = await tools.call("export_table", sql=sql, path=path, overwrite=True)
    assert said in result["error"]["message"]
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("name", "numbers", "shown"),
    [
        ("year", [1987, 2026.0], ["1987", "2026"]),
        ("price", [1.5, 0.1 + 0.2, 12_000.25], ["1.50", "0.30", "12,000.25"]),
        ("average", [29.791666666666668, 0.00004 / 3, -0.0], ["29.8", "1.33e-05", "0.0"]),
        ("postcode", [28001, 8001], ["28001", "8001"]),
        ("energy (kWh)", [28001], ["28,001"]),
        ("cost (€)", [12_000, 7.5, 10 / 3], ["12,000.00", "7.50", "3.33"]),
        ("tariff (EUR)", [0.1234, 0.2], ["0.1234", "0.2000"]),
        ("latitude", [50.123456789], ["50.123457"]),
    ],
)
def test_a_column_has_even_decimals_and_hides_no_small_number(name, numbers, shown):
    assert list(map(NumberFormat.of(Column(name, "number"), numbers).text, numbers)) == shown
