"""`fiware-mcp report`, and fetching tables and reports from a shared server."""

import json
import tomllib

import httpx
import pytest

from tests.serving.support import api_keys, key_of
from tests.support import ROOT, http_server
from tests.toolsets.exporting.support import Page, sheets
from tests.toolsets.sql.support import City, Gate, thing, time_out_once

EXAMPLE = ROOT / "examples/weekly_report.toml"
TITLE = 'title = "Parking"\n'
SECTION = '[[sections]]\nheading = "Spaces"\nsql = "SELECT sum(totalSpaces) AS spaces FROM CarPark"\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "parking.toml"


def test_the_example_runs_on_the_demo(cli, tmp_path):
    pytest.importorskip("vl_convert")
    run = cli("report", "--demo", EXAMPLE, "--out", tmp_path / "week.html", "--json")
    assert (run.status, run.json.get("hints"), run.json["data"]["path"]) == (0, None, str(tmp_path / "week.html"))
    page = Page(tmp_path / "week.html")
    assert page.texts["dd"] == ["30", "7", "416", "2"]
    assert len({dict(members)["alt"] for tag, members in page.tags if tag == "img"}) == 3
    assert page.texts["pre"] == [each["sql"].strip() for each in tomllib.loads(EXAMPLE.read_text("utf-8"))["sections"]]
    assert page.text.count("History since") == 2


def test_a_report_is_saved_beside_its_file_and_replaces_the_last(cli, file, tmp_path):
    past = '[[sections]]\nsql = "FROM CarPark_history"\nstart = 2020-01-01\nend = 2020-01-02\nattrs = ["freeSpaces"]\n'
    file.write_text(f'{TITLE}path = "p.xlsx"\n{SECTION}{past}', encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "p.xlsx").write_text("old")
    assert cli("report", "--demo", file).status == 0
    book = sheets(tmp_path / "p.xlsx")
    assert book["Spaces"] == [["Spaces"], [1160]]
    assert "History since 1 January 2020 at 00:00 UTC until 2 January 2020 at 00:00 UTC." in str(book["Report"])
    assert sorted(each.name for each in tmp_path.iterdir()) == ["p.xlsx", "parking.toml"]


def test_cron_learns_of_a_partial_or_failed_report(cli, file, tmp_path):
    file.write_text(TITLE + SECTION)
    partial = cli("report", "--demo", file, max_scan=2)
    assert (partial.status, "not complete" in partial.err) == (1, True)
    file.write_text(TITLE + SECTION.replace("CarPark", "CarPrak"))
    failed = cli("report", "--demo", file)
    assert (failed.status, "Section 1 (Spaces)" in failed.err) == (1, True)
    assert "This report is not complete" in Page(tmp_path / "parking.html").text


@pytest.mark.parametrize("read", [0, 100])
def test_a_read_that_runs_out_of_time_is_finished(cli, file, tmp_path, monkeypatch, read):
    gate = Gate(City(*(thing("CarPark", number, totalSpaces=2) for number in range(450))))
    monkeypatch.setattr("fiware_mcp.cli.client.demo_transport", lambda: httpx.MockTransport(gate))
    time_out_once(monkeypatch, gate, read)
    file.write_text(TITLE + SECTION)
    run = cli("report", "--demo", file)
    assert (run.status, gate.opened.is_set()) == (0, True), run.err
    assert Page(tmp_path / "parking.html").texts["dd"] == ["900"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (SECTION, "title ="),
        (TITLE, "[[sections]]"),
        (TITLE + SECTION.replace("[[sections]]", "[sections]"), "[[sections]]"),
        (TITLE + SECTION.replace("sections", "section"), "'section' is not known"),
        (TITLE + SECTION + 'timezone = "UTC"', "Section 1 (Spaces): 'timezone' is not known"),
        ("title = Parking", "The line is 'title = Parking'"),
        ("title = 2026\n" + SECTION, "title has to be text"),
        ('title = "Añil"\n' + SECTION, "UTF-8"),
        (f'{TITLE}path = "p.pdf"\n{SECTION}', "has to end in .html or .xlsx"),
        (f'{TITLE}path = "absent/p.html"\n{SECTION}', "a folder that exists"),
    ],
)
def test_a_mistake_in_the_file_is_named(cli, file, content, said):
    file.write_text(content, encoding="cp1252")
    run = cli("report", "--demo", file)
    assert (run.status, said in run.err) == (2, True), run.err


def test_every_format_is_fetched_from_a_shared_server(cli, file, tmp_path, monkeypatch):
    (work := tmp_path / "work").mkdir()
    file.write_text(TITLE + SECTION)
    monkeypatch.setenv("FIWARE_MCP_TOKEN", key_of("ann"))
    calls = {f"t.{each}": ["export_table", "sql=FROM CarPark"] for each in ("csv", "xlsx", "parquet", "geojson")}
    calls |= {f"r.{each}": ["create_report", json.dumps(tomllib.loads(TITLE + SECTION))] for each in ("html", "xlsx")}
    calls["in parts.parquet"] = ["export_table", "sql=SELECT sha256(i::text) FROM range(40000) t(i)"]
    with http_server("--demo", workdir=work, audit_log="off", api_keys=api_keys(ann="ngsi:read")) as (url, _):
        for name, words in calls.items():
            run = cli("call", "--url", url, *words, "--out", tmp_path / name)
            [kept] = work.rglob(name)
            assert (run.status, (tmp_path / name).read_bytes()) == (0, kept.read_bytes())
        assert run.json["data"]["uri"].endswith("?part=1")
        assert [cli("report", "--url", url, file).status for _ in range(2)] == [0, 0]
    assert Page(tmp_path / "parking.html").texts["dd"] == ["1160"]
