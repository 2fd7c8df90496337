"""Tables and reports hold the same values on every broker."""

from datetime import date, datetime

from tests.support import point, prop
from tests.toolsets.exporting.support import Page, sheets

CONTEXT = "campus"
ENTITIES = [
    {
        "id": f"urn:ngsi-ld:Lamp:{number}",
        "type": "Lamp",
        "label": prop(f"Plaza Añil {number}"),
        "power": prop(12.5 * number, unitCode="WTT", observedAt=f"2026-06-14T0{number}:30:00Z"),
        "installed": prop(f"202{number}-03-01"),
        "location": point(7 + number / 4, 50.5),
    }
    for number in (1, 2)
]


async def test_a_table_has_real_numbers_and_dates(connect, tmp_path):
    tools = await connect(workdir=tmp_path)
    sql = 'SELECT label, power, installed, "power.observedAt" AS seen, location FROM Lamp'
    await tools.data("export_table", sql=sql, path="lamps.xlsx", timezone="Europe/Madrid")
    assert sheets(tmp_path / "lamps.xlsx")["lamps"] == [
        ["label", "power (W)", "installed", "seen (Europe/Madrid)", "latitude", "longitude"],
        ["Plaza Añil 1", 12.5, date(2021, 3, 1), datetime(2026, 6, 14, 3, 30), 50.5, 7.25],
        ["Plaza Añil 2", 25, date(2022, 3, 1), datetime(2026, 6, 14, 4, 30), 50.5, 7.5],
    ]


async def test_a_report_has_totals_and_rows(connect, tmp_path):
    tools = await connect(workdir=tmp_path)
    sections = [{"sql": "SELECT count(*), sum(power) FROM Lamp"}, {"sql": "SELECT label, power FROM Lamp"}]
    assert (await tools.data("create_report", path="lamps.html", title="Lamps", sections=sections))["complete"]
    page = Page(tmp_path / "lamps.html")
    assert (page.texts["dd"], page.texts["td"]) == (["2", "37.5"], ["Plaza Añil 1", "12.5", "Plaza Añil 2", "25.0"])
