import csv

import pytest

from fiware_mcp.cli.commands import sql


def test_a_pipe_gets_every_row_as_csv_that_a_spreadsheet_does_not_run(cli, monkeypatch):
    monkeypatch.setattr(sql, "MAX_PAGE", 10)
    run = cli("sql", "--demo", "SELECT id, temperature, '=1+1' AS note, NULL AS gap FROM IndoorSensor")
    header, *rows = csv.reader(run.out.splitlines())
    assert (run.status, header, len({row[0] for row in rows})) == (0, ["id", "temperature", "note", "gap"], 24)
    assert rows[0] == ["urn:ngsi-ld:IndoorSensor:01", "19.6", "'=1+1", ""]
    assert run.err.count("were converted to CEL") == 1


def test_a_terminal_gets_a_table_with_units(cli):
    statement = "SELECT max(value) AS peak FROM AirQualitySensor_history"
    run = cli("sql", "--demo", statement, "--attrs", "pm25", "--start", "-1h", width=80)
    assert (run.status, run.out.split()[0], run.out.split()[1][0]) == (0, "peak", "(")


def test_a_threshold_of_zero_and_a_past_time_reach_the_statement(cli):
    window = ["--attrs", "pm25", "--start", "-3h", "--threshold", "0", "--max-gap", "2h"]
    hours = cli("sql", "--demo", "SELECT max(hours_above) FROM AirQualitySensor_summary", *window)
    assert float(hours.out.split()[-1]) == pytest.approx(3, abs=0.01)
    now, then = (cli("sql", "--demo", "SELECT sum(pm25) FROM AirQualitySensor", *at) for at in ([], ["--at", "-50h"]))
    assert (then.status, then.out != now.out) == (0, True)


def test_a_failure_leaves_the_pipe_empty(cli):
    run = cli("sql", "--demo", "SELECT nme FROM Room")
    assert (run.status, run.out) == (1, "")
    assert 'Nearest: "name"' in run.err
