"""The worker process: what it refuses, what it is not given, and what ends it."""

import subprocess
import sys
from pathlib import Path

import anyio
import pytest

from fiware_mcp.toolsets.sql import workers
from tests.support import environment
from tests.toolsets.sql.support import City, on, thing

LAMP = thing("Lamp", 1, watts=40)
ENDLESS = "WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n FROM r) SELECT count(*) FROM r"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="looks into /proc")


@pytest.fixture
def started(monkeypatch):
    """The processes that the test starts."""
    processes, open_process = [], anyio.open_process

    async def noting(*arguments, **options):
        processes.append(await open_process(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(workers.anyio, "open_process", noting)
    return processes


async def test_anything_but_one_reading_statement_is_refused_before_any_request(tmp_path):
    own_file = tmp_path / "own.csv"
    own_file.write_text("word\nhidden\n")
    statements = [
        "DELETE FROM Lamp",
        "SELECT 1; SELECT 2",
        "-- nothing",
        "WITH gone AS (DELETE FROM Lamp RETURNING *) FROM gone",
        "CREATE TABLE t AS SELECT 1",
        "SET threads = 4",
        "PRAGMA database_list",
        "EXPLAIN SELECT 1",
        "SHOW ALL TABLES",
        f"COPY (SELECT 1) TO '{tmp_path / 'out.csv'}'",
        f"ATTACH '{tmp_path / 'out.db'}'",
        f"FROM read_csv('{own_file}')",
        f"SELECT (SELECT content FROM read_text('{own_file}'))",
        "FROM duckdb_tables()",
        "FROM query('SELECT 1')",
        "SELECT JSON_SERIALIZE_PLAN('SELECT 1')",
        "SELECT DATE '12000-01-01'",
        'FROM "Lamp,Pump"',
        "SELECT $name",
        "SELECT " + "(" * 3_000 + "1" + ")" * 3_000 + " +",
        "SELECT " + " + ".join(["1"] * 2_000),
    ]
    async with on(City(LAMP)) as sql:
        for statement in statements:
            result = await sql.ask(statement)
            assert (result["ok"], result["error"]["kind"], sql.sent) == (False, "validation", []), statement
        # A name that the statement does not define is a type, and never a file or one of DuckDB's own tables.
        for name in (
            f"'{own_file}'",
            "sqlite_master",
            "(WITH duckdb_tables AS (FROM duckdb_tables) FROM duckdb_tables)",
        ):
            assert "There is no table" in await sql.refusal(f"FROM {name}")
        assert "names a connection" in await sql.refusal('FROM "staging tables".table1')
        settings = "SELECT current_setting('enable_external_access'), current_setting('lock_configuration')"
        assert await sql.rows(settings) == [[False, True]]
    assert list(tmp_path.iterdir()) == [own_file]


@on_linux
async def test_a_cancelled_statement_is_killed_and_its_worker_had_no_credentials_or_descriptors(started, monkeypatch):
    monkeypatch.setenv("NGSI_LD_HEADERS", '{"authorization": "Bearer made-up"}')
    async with on(City(LAMP)) as sql:
        await sql.rows("SELECT 1")
        proc = Path(f"/proc/{started[0].pid}")
        assert b"made-up" not in (proc / "environ").read_bytes() + (proc / "cmdline").read_bytes()
        async with anyio.create_task_group() as group:
            group.start_soon(sql.ask, ENDLESS)
            with anyio.fail_after(20):
                while "Max open files 0 " not in " ".join((proc / "limits").read_text().split()):  # noqa: ASYNC110
                    await anyio.sleep(0.01)
            group.cancel_scope.cancel()
        with anyio.fail_after(20):
            assert await started[0].wait() < 0
        assert await sql.rows("SELECT watts FROM Lamp") == [[40]]
    assert [process.returncode is None for process in started] == [False, False]


async def test_a_statement_that_exhausts_its_worker_gets_a_clear_error_and_the_next_works(started):
    async with on(City(LAMP), sql_timeout=2, sql_memory_mb=64) as sql:
        for statement, named in (
            (ENDLESS, "NGSI_LD_SQL_TIMEOUT"),
            ("SELECT len(list(range)) FROM range(1000000000)", "NGSI_LD_SQL_MEMORY_MB"),
        ):
            result = await sql.ask(statement)
            assert (result["error"]["kind"], named in result["error"]["message"]) == ("limit", True), result
            assert await sql.rows("SELECT watts FROM Lamp") == [[40]]
        started[-1].kill()
        await started[-1].wait()
        assert await sql.rows("SELECT watts FROM Lamp") == [[40]]


async def test_many_statements_at_once_share_a_few_workers_and_one_read(started):
    answers = {}

    async def ask(number):
        answers[number] = await sql.rows(f"SELECT watts + {number} FROM Lamp", max_age=600)

    city = City(LAMP)
    async with on(city) as sql, anyio.create_task_group() as group:
        for number in range(12):
            group.start_soon(ask, number)
    assert answers == {number: [[40 + number]] for number in range(12)}
    assert (len(started) <= workers.MAX_WORKERS, city.entities_sent) == (True, 1)


def test_the_server_never_loads_duckdb_itself():
    code = (
        "import sys, fiware_mcp.server as s, fiware_mcp.toolsets.sql.database; s.create_server(); "
        "print('duckdb' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], env=environment(), text=True).strip() == "False"
