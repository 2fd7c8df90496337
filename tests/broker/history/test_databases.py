"""What only a history in PostgreSQL has: tenants, limits, its writers' accidents, and a database that fails."""

import logging
import socket
from contextlib import aclosing
from urllib.parse import urlsplit

import anyio
import pytest

from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.cli.commands.doctor import connection_checks
from fiware_mcp.config import SettingsError, load_settings
from fiware_mcp.results import Failure
from tests.broker.history.sites import STORES, connect
from tests.broker.history.test_stores import A, B, at, daily, kinds, rows
from tests.contract.targets import LIVE
from tests.support import free_port, hint, prop

pytestmark = pytest.mark.usefixtures("shared_workers")
own_server = pytest.mark.skipif(LIVE, reason="changes the database, so it needs a server of its own")
PASSWORD = "pa55-w0rd"


@pytest.fixture(params=[each for each in STORES if each != "temporal"])
def site(request, new_site):
    return new_site(request.param)


def signed_in(url, user):
    parts = urlsplit(url)
    return parts._replace(netloc=f"{user}:{PASSWORD}@{parts.hostname}:{parts.port}").geturl()


async def findings(site, **settings):
    async with aclosing(Connection("default", site.settings(**settings), site.transport)) as connection:
        return [each async for each in connection_checks(connection) if each.name == "history"]


async def test_a_tenant_gets_its_own_readings_however_it_is_set(site, new_site):
    daily(site, A, [1])
    daily(other := new_site(site.store), A, [999])
    for name in ("NGSILD-Tenant", "Fiware-Service"):
        async with site.tools(tenant=None, headers={name: site.tenant}) as tools:
            assert await rows(tools, "SELECT value FROM Meter_history") == [[1]]
    async with site.tools(headers={"Fiware-Service": other.tenant}) as tools:
        assert (await tools.call("get_history", id=[A]))["error"]["kind"] == "forbidden"


@own_server
async def test_a_tenant_whose_name_postgresql_would_cut_is_refused(site):
    async with site.tools(tenant="t" * 70) as tools:
        assert "another tenant" in (await tools.call("get_history", id=[A]))["error"]["message"]


async def test_too_many_rows_are_refused_with_the_summary_as_the_retry(site):
    daily(site, A, [1, 2, 3, 4, 5])
    async with site.tools(max_readings=4) as tools:
        refused = await tools.call("query_sql", sql="SELECT avg(value) FROM Meter_history")
        assert (refused["error"]["kind"], "NGSI_LD_MAX_READINGS" in refused["error"]["message"]) == ("limit", True)
        assert (await tools.retry(hint(refused, "use_summary")))["data"]["rows"] == [[A, "energy", at(1), None, 5, 3]]
        refused = await tools.call("get_history", id=[A])
        assert (await tools.retry(hint(refused, "use_summary")))["data"][0]["points"] == [[at(1), 3]]


@own_server
async def test_a_long_history_comes_whole_in_many_batches(new_site):
    site = new_site("troe")
    for entity_id in (A, B):
        daily(site, entity_id, [0])
    site.writer.database.execute(
        "INSERT INTO attributes (id, opmode, entityid, observedat, datasetid, number, ts) "
        "SELECT id, opmode, entityid, observedat + n * interval '1 minute', datasetid, n, ts "
        "FROM attributes, generate_series(1, 11999) n"
    )
    async with site.tools() as tools:
        assert await rows(tools, "SELECT count(*), sum(value) FROM Meter_history") == [[24_000, 11_999 * 12_000]]
        sql = "SELECT count(*), max(count), sum(avg) FROM Meter_summary"
        assert await rows(tools, sql, period="1m") == [[24_000, 1, 11_999 * 12_000]]
    async with site.tools(max_readings=20_000) as tools:
        assert hint(await tools.call("query_sql", sql="FROM Meter_history"), "use_summary")
    async with site.tools(max_readings=5_000) as tools:  # This stops a statement whose rows are under way.
        refused = await tools.call("query_sql", sql="SELECT count FROM Meter_summary", period="1m")
        assert (await tools.retry(hint(refused, "use_summary")))["data"]["rows"] == [[12_000], [12_000]]


@own_server
async def test_a_statement_that_needs_another_does_not_wait_for_its_own_turn(new_site, monkeypatch):
    monkeypatch.setattr("fiware_mcp.broker.history.stores.postgres._AT_ONCE", 1)
    site = new_site("troe")
    site.write(A, heat=prop(20, observedAt=at(1), unitCode="CEL"))
    site.patch(A, "heat", {"value": 22, "observedAt": at(2)})
    async with site.tools() as tools:
        with anyio.fail_after(60):
            assert await rows(tools, "SELECT unit, avg FROM Meter_summary") == [["CEL", 21]]


async def test_months_are_kept_apart_in_any_year(site):
    for value, when in enumerate(["1800-01-31T12", "1800-02-01T12", "2025-03-31T21", "2025-03-31T22", "2025-04-30T21"]):
        site.write(A, energy=prop(value, observedAt=f"{when}:00:00Z"))
    async with site.tools() as tools:
        for period, sums in (("P1M", [[0], [1], [2], [7]]), ("P1Y", [[1], [9]])):
            assert await rows(tools, "SELECT sum FROM Meter_summary", period=period, timezone="Europe/Berlin") == sums


async def test_readings_from_when_an_id_had_another_type_stay_with_that_type(site):
    site.write(A, "Person", energy=prop(666, observedAt=at(1)))
    site.delete(A)
    site.write(A, "Meter", energy=prop(2, observedAt=at(2)))
    async with site.tools() as tools:
        assert await rows(tools, "SELECT value FROM Meter_history") == [[2]]
        assert await rows(tools, "SELECT value FROM Person_history") == [[666]]
    async with site.tools(readable_types=["Meter"]) as tools:
        assert (await tools.data("get_history", id=[A]))[0]["points"] == [[at(2), 2]]


async def test_what_the_writer_never_recorded_is_named(site):
    site.write(A, energy=prop(1, observedAt=at(1)), label={"type": "LanguageProperty", "languageMap": {"en": "Hall"}})
    async with site.tools() as tools:
        result = await tools.call("get_history", id=[A], attrs=["label"])
        assert (result["data"], "language map" in hint(result, "not_recorded")["message"]) == ([], True)
        assert "newer_current_value" not in kinds(result)


async def test_orion_ld_keeps_units_datasets_and_patches_apart(new_site):
    site = new_site("troe")
    wind = [prop(1, observedAt=at(1)), prop(11, observedAt=at(1), datasetId="urn:ngsi-ld:Dataset:mast")]
    site.write(A, heat=prop(20, observedAt=at(1), unitCode="CEL"), wind=wind, fine=prop(0.12345678, observedAt=at(1)))
    site.patch(A, "heat", {"value": 21, "observedAt": at(2)})
    site.patch(A, "heat", {"value": 22})
    site.write(B, heat=prop(70, observedAt=at(1), unitCode="FAH"))
    site.patch(B, "heat", {"value": 71, "observedAt": at(2)})
    site.write(B, heat=prop(20, observedAt=at(3), unitCode="CEL"))
    async with site.tools() as tools:
        result = await tools.call("get_history", type="Meter")
    names = ("attribute", "datasetId", "unit", "time_property")
    assert [(*map(each.get, names), [value for _, value in each["points"]]) for each in result["data"]] == [
        ("fine", None, None, "observedAt", [0.123457]),
        ("heat", None, "CEL", "modifiedAt", [22]),
        ("heat", None, "CEL", "observedAt", [20, 21]),
        ("wind", None, None, "observedAt", [1]),
        ("wind", "urn:ngsi-ld:Dataset:mast", None, "observedAt", [11]),
        # The unit of a patch is not certain where the series has had two.
        ("heat", None, None, "observedAt", [71]),
        ("heat", None, "CEL", "observedAt", [21.1111111111, 20]),
    ]
    assert "6 decimals" in hint(result, "not_recorded")["message"]


@own_server
async def test_a_reading_that_quantumleap_both_wrote_and_put_aside_counts_once(new_site):
    site = new_site("quantumleap")
    daily(site, A, [20])
    site.write(A, energy=prop(20, observedAt=at(1)), other=prop(1))
    site.writer.database.execute(f"DELETE FROM {site.writer.schema}.etmeter WHERE other = 1")
    site.write(A, energy=prop(20, observedAt=at(1)), other=prop(1.5))
    async with site.tools() as tools:
        assert await rows(tools, "SELECT attribute, value FROM Meter_history") == [["energy", 20], ["other", 1.5]]


async def test_an_attribute_may_have_the_name_of_anything_in_our_statements(site):
    names = ["at", "attribute", "cell", "e", "held", "m", "number", "other", "t", "when", "written"]
    for day, value in enumerate((1, 1.5), 1):
        site.write(A, **dict.fromkeys(names, prop(value, observedAt=at(day))))
    async with site.tools() as tools:
        assert await rows(tools, "SELECT attribute, sum FROM Meter_summary") == [[name, 2.5] for name in names]


async def test_import_history_is_refused_before_anything_is_written(site, tmp_path):
    daily(site, A, [1])
    (tmp_path / "past.csv").write_text(f"id,time,energy\n{A},{at(0)},5\n")
    async with site.tools(workdir=tmp_path, enable_writes=True) as tools:
        arguments = {"path": "past.csv", "type": "Meter", "time_column": "time", "dry_run": True}
        error = (await tools.call("import_history", **arguments))["error"]
    assert (error["cause"], "filled by writes" in error["message"]) == ("unsupported", True), error


async def test_a_database_that_fails_is_named_and_current_data_still_works(site, caplog):
    caplog.set_level(logging.DEBUG)
    daily(site, A, [1])
    with socket.create_server(("127.0.0.1", 0)) as silent:
        failures = {
            f"postgresql://me:{PASSWORD}@127.0.0.1:{free_port()}/db": "cannot be reached",
            f"postgresql://me:{PASSWORD}@127.0.0.1:{silent.getsockname()[1]}/db": "cannot be reached",
            signed_in(site.url, "nobody"): "refused the sign-in",
            f"postgresql://me:{PASSWORD}%zz@127.0.0.1/db": "percent-encoded",
            site.url + "_none": "does not exist",
            site.url.rpartition("/")[0] + "/postgres": "neither",
        }
        for url, said in failures.items():
            async with site.tools(history_url=url, timeout=2) as tools:
                result = await tools.call("get_history", id=[A])
                assert said in result["error"]["message"]
                assert PASSWORD not in str([result, await tools.data("get_broker_info")]) + caplog.text
                assert await tools.data("get_entity", entity_id=A)


@own_server
async def test_a_slow_statement_ends_at_the_time_limit_and_a_cancelled_one_at_once(new_site):
    site = new_site("troe")
    daily(site, A, [1])
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = %s"
    name = site.writer.database.info.dbname

    async def until_waiting(count):
        with anyio.fail_after(30), connect(site.url, dbname="postgres") as server:
            while server.execute(waiting, [name]).fetchone() != (count,):  # noqa: ASYNC110
                await anyio.sleep(0.02)

    with site.writer.database.transaction():
        site.writer.database.execute("LOCK attributes")
        async with site.tools(scan_timeout=1) as tools:
            error = (await tools.call("get_history", id=[A]))["error"]
            assert (error["kind"], "NGSI_LD_SCAN_TIMEOUT" in error["message"]) == ("timeout", True)
        async with site.tools(scan_timeout=600) as tools:
            async with anyio.create_task_group() as group:
                group.start_soon(tools.client.call_tool, "get_history", {"id": [A]})
                await until_waiting(1)
                group.cancel_scope.cancel()
            await until_waiting(0)


async def test_a_statement_cannot_write(site):
    from fiware_mcp.broker.history.stores.postgres import HistoryDatabase

    async with aclosing(Connection("default", site.settings(), site.transport)) as connection:
        with pytest.raises(Failure, match="ReadOnlySqlTransaction"):
            await HistoryDatabase(BrokerSession(connection)).rows("CREATE TABLE never ()")


@own_server
async def test_doctor_prints_statements_that_mend_what_it_finds(site):
    daily(site, A, [1])
    found = await findings(site)
    assert [each.status for each in found] == ["ok", "warn", "warn"]
    role = f"reader_{site.tenant.lower()}"
    statements = [line.replace("fiware_mcp", role) for each in found[1:] for line in each.fix.splitlines()[1:]]
    *indexes, creation = statements[: 1 + next(n for n, each in enumerate(statements) if "ROLE" in each)]
    site.writer.database.execute(creation)
    (refused,) = await findings(site, history_url=signed_in(site.url, role))
    assert (refused.status, "GRANT SELECT" in refused.fix) == ("fail", True)
    for statement in [*indexes, *statements[len(indexes) + 1 :]]:
        site.writer.database.execute(statement)
    assert [each.status for each in await findings(site, history_url=signed_in(site.url, role))] == ["ok"]
    async with site.tools(history_url=signed_in(site.url, role)) as tools:
        assert await rows(tools, "SELECT value FROM Meter_history") == [[1]]


def test_a_file_names_the_variable_and_never_holds_the_url(tmp_path, monkeypatch):
    config, url = tmp_path / "config.toml", f"postgresql://me:{PASSWORD}@127.0.0.1/orion"
    monkeypatch.setenv("CITY_HISTORY", url)
    monkeypatch.setenv("NGSI_LD_HISTORY_URL", url + "_other")
    head = '[connections.farm]\nbroker_url = "http://farm.test"\n[connections.city]\nbroker_url = "http://city.test"\n'
    config.write_text(head + 'history_url_env = "CITY_HISTORY"')
    connections = load_settings(config=config).connections
    assert (connections["city"].history_url, connections["farm"].history_url) == (url, None)
    assert PASSWORD not in repr(connections)
    config.write_text(head + f'history_url = "{url}"')
    with pytest.raises(SettingsError, match="history_url_env") as refusal:
        load_settings(config=config)
    assert PASSWORD not in str(refusal.value)
