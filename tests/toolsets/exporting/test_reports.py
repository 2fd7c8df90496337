"""create_report: what the page and the workbook say, and what they admit to lacking."""

import re
import zipfile
from base64 import b64decode, b64encode
from hashlib import sha256

import pytest

from fiware_mcp.ngsi import times
from tests.support import hint, prop
from tests.toolsets.exporting.support import AWKWARD_TEXT, EVERY_KIND, LAMPS, Page, elements, sheets
from tests.toolsets.sql.support import NOW, City, thing

POWER = "SELECT name, power FROM Lamp"


@pytest.fixture(autouse=True)
def still(monkeypatch):
    monkeypatch.setattr(times, "now", lambda: NOW)


async def make(tools, path, *sections, **more):
    return await tools.call("create_report", **{"path": path, "title": "Lamps", "sections": list(sections)} | more)


def overview(path):
    return [line for (line,) in sheets(path)["Report"]]


async def test_a_page_has_the_figures_their_time_and_their_statements(tools, tmp_path):
    total = 'SELECT count(*) AS lamps, sum(power) AS "totalPower" FROM Lamp'
    sections = [{"heading": "Summary", "text": "One.\n\nTwo."}, {"sql": total}, {"heading": "All", "sql": EVERY_KIND}]
    result = await make(tools, "r.html", *sections, timezone="Europe/Berlin")
    page = Page(tmp_path / "r.html")
    assert page.texts["p"][:3] == ["Data read on 15 June 2026 at 14:00 CEST", "One.", "Two."]
    assert (page.texts["dt"], page.texts["dd"]) == (["Lamps", "Total power (W)"], ["3", "11,997.5"])
    first = ["Plaza Añil", "-2.5", "2021-03-01", "2026-06-14 12:30", "yes", "height: 6", "50.25", "7.50"]
    assert page.texts["td"][:11] == [*first, "007", "12,000.0", "–"]
    assert page.texts["pre"] == [total, EVERY_KIND]
    assert (result["data"]["complete"], "not complete" in page.text) == (True, False)
    assert [(each["heading"], each["rows"]) for each in result["data"]["sections"]] == [("Summary", 1), ("All", 3)]


async def test_every_section_shows_the_same_moment(connect):
    city = City(*LAMPS, version="unknown")
    await make(await connect(city), "r.html", {"sql": POWER}, {"sql": "SELECT count(*) FROM Lamp"})
    assert city.entities_sent == len(LAMPS)


async def test_pictures_are_inside_the_page_and_the_workbook(tools, tmp_path):
    pytest.importorskip("vl_convert")
    sections = [{"sql": POWER, "show": "bar"}, {"sql": EVERY_KIND, "show": "map", "color_by": "lit"}]
    assert (await make(tools, "r.html", *sections))["data"]["complete"]
    page = Page(tmp_path / "r.html")
    addresses = [each[name] for _, each in page.tags for name in ("src", "href") if name in each]
    pictures = [b64decode(each.removeprefix("data:image/svg+xml;base64,")) for each in addresses if each[0] != "#"]
    assert ["Plaza Añil" in each.decode() for each in pictures] == [True] * 4  # Wide and narrow.
    assert "12,000.0" in page.texts["td"]
    await make(tools, "r.xlsx", sections[0])
    assert "xl/media/image1.png" in zipfile.ZipFile(tmp_path / "r.xlsx").namelist()


async def test_a_chart_that_leaves_out_bars_is_partial(tools):
    pytest.importorskip("vl_convert")
    result = await make(tools, "r.html", {"sql": "SELECT 'n' || i, i FROM range(900) t(i)", "show": "bar"})
    assert (result["data"]["complete"], "Cut" in hint(result, "view_cut")["message"]) == (False, True)


async def test_a_workbook_has_a_sheet_for_each_statement_under_a_name_that_is_allowed(tools, tmp_path):
    names = ["Power: W/lamp [all]", "report", "History", "'s-Hertogenbosch's", "x" * 40, "x" * 41, "???"]
    await make(tools, "r.xlsx", {"text": "For Monday."}, *({"heading": name, "sql": POWER} for name in names))
    book, lines = sheets(tmp_path / "r.xlsx"), overview(tmp_path / "r.xlsx")
    allowed = ["Power W lamp all", "report 2", "History 2", "s-Hertogenbosch's", "x" * 30 + "…", "x" * 28 + "… 2"]
    assert list(book) == ["Report", *allowed, "Table"]
    assert book["Table"] == [["Name", "Power (W)"], ["Plaza Añil", -2.5], ["007", 12_000], ["Quay", ""]]
    assert lines[:4] == ["Lamps", "Data read on 15 June 2026 at 12:00 UTC", "", "For Monday."]
    assert lines.count(POWER) == len(names)
    assert elements(tmp_path / "r.xlsx", "hyperlink")[3]["location"] == "'s-Hertogenbosch''s'!A1"


async def test_text_stays_text(connect, tmp_path):
    tools = await connect(City(*(thing("Lamp", number, name=text) for number, text in enumerate(AWKWARD_TEXT))))
    sql = 'SELECT name AS "<b> x </b>" FROM Lamp -- </pre><script>'
    for path in ("r.html", "r.xlsx"):
        sections = ({"heading": text, "text": text, "sql": sql} for text in AWKWARD_TEXT)
        assert (await make(tools, path, *sections, title="=1+1 </title><script>"))["ok"]
    page = Page(tmp_path / "r.html")
    assert [tag for tag, _ in page.tags if tag in ("script", "b", "r")] == ["script"]  # The one that sorts.
    assert page.texts["h2"][:-1] == page.texts["td"][: len(AWKWARD_TEXT)] == AWKWARD_TEXT
    assert {*AWKWARD_TEXT, sql, "=1+1 </title><script>"} <= set(overview(tmp_path / "r.xlsx"))
    assert elements(tmp_path / "r.xlsx", "f") == []


async def test_the_script_is_the_same_in_every_report_and_no_other_may_run(tools, tmp_path):
    for path, text in (("a.html", "Lamps"), ("b.html", AWKWARD_TEXT[6])):
        await make(tools, path, {"heading": text, "sql": POWER}, title=text)
    (script,) = {re.search("<script>(.*)</script>", each.read_text("utf-8"), re.S)[1] for each in tmp_path.iterdir()}
    (policy,) = (each["content"] for _, each in Page(tmp_path / "b.html").tags if "http-equiv" in each)
    digest = b64encode(sha256(script.encode()).digest()).decode()
    assert policy == f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"


async def test_data_that_was_not_all_read_is_said_at_the_top_and_beside_the_figures(connect, tmp_path):
    tools = await connect(max_scan=2)
    for path in ("r.html", "r.xlsx"):
        result = await make(tools, path, {"sql": "SELECT 1"}, {"heading": "Count", "sql": "SELECT count(*) FROM Lamp"})
        assert [each["complete"] for each in result["data"]["sections"]] == [True, False]
        assert (result["data"]["complete"], result["coverage"]["complete"]) == (False, False)
        assert hint(result, "partial_report")["message"].endswith(": 2.")
    page = Page(tmp_path / "r.html")
    assert page.text.index("This report is not complete") < page.text.index("Partial. Not all the data")
    assert "Count (partial)" in sheets(tmp_path / "r.xlsx")
    assert overview(tmp_path / "r.xlsx")[2] == "This report is not complete. See: Count."


async def test_a_long_table_is_cut_on_a_page_and_whole_in_a_workbook(tools, tmp_path):
    section = {"heading": "Numbers", "sql": "FROM range(1200)"}
    result = await make(tools, "r.html", section)
    page = Page(tmp_path / "r.html")
    assert (len(page.texts["td"]), page.text.count("Only the first 1,000 of 1,200 rows")) == (1_000, 2)
    assert ".xlsx" in hint(result, "section_cut")["message"]
    assert (await make(tools, "r.xlsx", section))["data"]["complete"]
    assert len(sheets(tmp_path / "r.xlsx")["Numbers"]) == 1_201


async def test_many_columns_become_tables_that_fit_on_paper(tools, tmp_path):
    numbers = [str(10**9 + n) for n in range(8)]
    await make(tools, "r.html", {"sql": f"SELECT 'urn:ngsi-ld:Lamp:1' AS id, {', '.join(numbers)}"})
    assert Page(tmp_path / "r.html").texts["td"] == ["Lamp:1", *numbers[:6], "Lamp:1", *numbers[6:]]


async def test_a_postcode_stays_as_it_is_and_a_cast_gives_decimals(connect, tmp_path):
    tools = await connect(City(thing("Lamp", 1, zip=28001, address={"zip": 28002}, cost=prop(12_000, unitCode="EUR"))))
    listed = "SELECT id, zip, address.zip AS member, cost, (zip / 2)::DECIMAL(12, 2) AS half FROM Lamp"
    for path in ("r.html", "r.xlsx"):
        await make(tools, path, {"sql": listed}, {"sql": "SELECT zip, zip * 2 AS total FROM Lamp"})
    page = Page(tmp_path / "r.html")
    assert page.texts["td"][1:] == ["28001", "28002", "12,000.00", "14,000.50"]
    assert page.texts["dd"] == ["28001", "56,002"]
    assert b'"#,##0.00"' in zipfile.ZipFile(tmp_path / "r.xlsx").read("xl/styles.xml")


async def test_the_reader_gets_the_caveats_and_only_the_caller_the_advice(connect, tmp_path):
    odd = thing("Lamp", 4, power="broken", level=prop(0.8, unitCode="P1"))
    tools = await connect(City(*LAMPS, odd), hidden_attributes=["fitting"])
    sections = [{"sql": POWER}, {"sql": f"{POWER} WHERE name = 'x'"}, {"sql": "SELECT max(level) AS top FROM Lamp"}]
    result = await make(tools, "r.html", *sections)
    await make(tools, "r.xlsx", *sections)
    assert '"power.json"' in result["hints"][0]["message"]
    assert hint(result, "other_scale")["message"].startswith("Section 3")
    for text in (Page(tmp_path / "r.html").text, " ".join(overview(tmp_path / "r.xlsx"))):
        caveats = ["Only the commonest kind is used", "No data meets", "may mean 50 %", "shows only some types"]
        assert [each for each in caveats if each not in text] == []
        assert [each for each in ("power.json", "NULL", "Say so") if each in text] == []


@pytest.mark.parametrize(
    ("section", "said"),
    [
        ({}, "Section 2: It is empty"),
        ({"heading": "A", "query": POWER}, "Section 2 (A): 'query' is not known"),
        ({"sql": POWER, "show": "pie"}, "show has to be one of table, bar"),
        ({"heading": "A", "show": "bar"}, "show needs sql"),
        ({"sql": POWER, "color_by": "name"}, 'color_by needs show "map"'),
        ({"text": ["a"]}, "text has to be text"),
        ({"sql": POWER, "attrs": "power"}, "attrs has to be a list"),
        ({"heading": "B", "sql": "SELECT nmae FROM Lamp"}, "Section 2 (B): "),
        ({"sql": POWER, "show": "map"}, "Section 2: "),
    ],
)
async def test_a_bad_section_is_named_and_the_old_report_stays(tools, tmp_path, section, said):
    (tmp_path / "r.html").write_text("old")
    result = await make(tools, "r.html", {"sql": POWER}, section, overwrite=True)
    assert said in result["error"]["message"]
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


async def test_without_the_views_extra_a_picture_is_refused_before_anything_is_read(tools, monkeypatch):
    monkeypatch.setattr("fiware_mcp.toolsets.exporting.report.find_spec", lambda name: None)
    result = await make(tools, "r.html", {"sql": POWER}, {"sql": POWER, "show": "bar"})
    assert ("fiware-mcp[views]" in result["error"]["message"], tools.sent) == (True, [])
