"""Measure history in PostgreSQL against its goals, each as a ratio from this one run (Linux, with psql).

Usage: python scripts/bench_history.py ORION_LD_URL HISTORY_URL [--citus COORDINATOR_URL]

The broker must run with -troe on the database of HISTORY_URL, whose role must be able to write. The meters are made
through the broker, in a tenant of their own, and their readings are put straight into its tables. `--citus` names a
Citus coordinator that has an empty database of the tenant's name, with PostGIS and its workers added.
"""

import argparse
import asyncio
import re
import statistics
import subprocess
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Any

import httpx
import psycopg
from bench import answer, megabytes, report, server_process
from bench_sql import TENANT, check, server, timed
from mcp import Client
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from fiware_mcp.broker.history.stores.postgres import HistoryDatabase
from fiware_mcp.config import Settings
from fiware_mcp.server import create_server

METERS, ROUNDS, ZONE = 1_000, 3, "Europe/Berlin"
ENERGY = "https://uri.etsi.org/ngsi-ld/default-context/energy"
# A reading of each meter every 52 minutes makes 10 million in a year. The first tenth is spread over that year too.
FILL = """
    INSERT INTO attributes (instanceid, id, opmode, entityid, observedat, unitcode, datasetid, valuetype, number, ts)
    SELECT 'urn:ngsi-ld:attribute:instance:' || n || '-' || m, %(energy)s, 'Replace', 'urn:ngsi-ld:Meter:' || m, at,
        'KWH', 'None', 'Number', (n * 7 + m * 13) %% 1000 / 10.0, at
    FROM generate_series(0, 9999) n, generate_series(1, %(meters)s) m,
        LATERAL (SELECT timestamp '2025-01-01' + n * interval '52 minutes') t(at)
    WHERE (n %% 10 = 0) = %(first)s
"""
YEAR = {"attrs": ["energy"], "start": "2025-01-01T00:00:00Z", "end": "2026-01-01T00:00:00Z", "timezone": ZONE}
MONTHLY = {"sql": "SELECT count(*), round(sum(avg), 3) FROM Meter_summary", "period": "P1M", **YEAR}
RANKING = {"type": "Meter", "order_by": "-avg", "aggregate": "max", "period": "1w", "limit": 3, **YEAR}
BY_HAND = f"""
    SELECT count(*), round(sum(avg)::numeric, 3) FROM (
        SELECT entityid, date_trunc('month', observedat AT TIME ZONE 'UTC' AT TIME ZONE '{ZONE}'), avg(number)
        FROM attributes WHERE id = '{ENERGY}' AND observedat >= '2025-01-01' AND observedat < '2026-01-01' GROUP BY 1, 2
    ) monthly
"""
GUIDE = Path(__file__).parent.parent / "docs/guides/history.md"


def psql(database: str, statements: str) -> str:
    command = ["psql", "-XAtq", "-v", "ON_ERROR_STOP=1", database]
    return subprocess.run(command, input=statements, capture_output=True, text=True, check=True).stdout.strip()


def tenant_database(url: str) -> str:
    return make_conninfo(url, dbname=f"{conninfo_to_dict(url)['dbname']}_{TENANT}")


def fill(database: str, *, first: bool) -> None:
    with psycopg.connect(database, autocommit=True) as connection:
        connection.execute(FILL, {"energy": ENERGY, "meters": METERS, "first": first})
        connection.execute("VACUUM ANALYZE")


def peak_memory() -> float:
    """Return the peak memory of the server and its SQL workers, in MB."""
    workers = [pid for task in (server_process() / "task").iterdir() for pid in (task / "children").read_text().split()]
    statuses = (Path("/proc", pid, "status").read_text() for pid in workers)
    return megabytes("VmHWM") + sum(int(each.partition("VmHWM:")[2].split()[0]) / 1024 for each in statuses)


async def monthly_means(url: str, history_url: str, readings: str) -> float:
    """Report our time against psql's, and return ours."""
    ours, theirs = [], []
    async with server(url, history_url=history_url) as client:
        await answer(client, "query_sql", {"sql": "SELECT count(*) FROM Meter"})  # The worker starts.
        before = peak_memory()
        for _ in range(ROUNDS):
            took, printed = await timed(asyncio.to_thread(psql, tenant_database(history_url), BY_HAND))
            theirs.append(took)
            took, result = await timed(answer(client, "query_sql", MONTHLY))
            ours.append(took)
            check(result["data"]["rows"], [list(map(float, printed.split("|")))])
        added = peak_memory() - before
        refusal, result = await timed(client.call_tool("query_sql", {"sql": "FROM Meter_history", **YEAR}))
        ranking, _ = await timed(answer(client, "get_history", RANKING))
    mine, plain = statistics.median(ours), statistics.median(theirs)
    report(f"Monthly means over {readings} ÷ psql", mine / plain, 1.5, "×", f"{mine:.2f} s ÷ {plain:.2f} s")
    report("Memory that they add", added, 200, "MB", "server and SQL worker")
    outcome = "read" if result.structured_content["ok"] else "refused"
    print(f"| All raw rows are {outcome} in {refusal:.2f} s, and a ranking with weekly points takes {ranking:.2f} s |")
    return mine


def distribute(database: str, copy: str) -> None:
    """Copy Orion-LD's tables to Citus, and distribute them with the statements of the guide."""
    enums = "format('CREATE TYPE %s AS ENUM (%s);', enumtypid::regtype, string_agg(quote_literal(enumlabel), ','))"
    psql(copy, psql(database, f"SELECT {enums} FROM pg_enum GROUP BY enumtypid"))
    dump = ["pg_dump", "-t", "entities", "-t", "attributes", "-t", "subattributes", database]
    psql(copy, subprocess.run(dump, capture_output=True, text=True, check=True).stdout)
    psql(copy, next(each for each in re.findall(r"```sql\n(.*?)```", GUIDE.read_text(), re.S) if "distributed" in each))


async def on_citus(url: str, history_url: str, citus_url: str) -> None:
    """Check that a distributed copy gives the same answers, and that its workers compute each summary."""
    distribute(tenant_database(history_url), copy := tenant_database(citus_url))
    summaries: list[tuple[str, Any]] = []
    batches = HistoryDatabase.batches

    def noted(self: HistoryDatabase, statement: str, values: Any = None) -> AsyncGenerator[Any, None]:
        summaries.extend([(statement, values)] * ("min(time)" in statement))
        return batches(self, statement, values)

    HistoryDatabase.batches = noted  # type: ignore[method-assign]
    few = {**YEAR, "id": [f"urn:ngsi-ld:Meter:{number}" for number in (1, 2, 3)]}
    calls = [
        ("query_sql", MONTHLY),
        ("get_history", RANKING),
        ("get_history", few),
        ("get_history", few | {"last_n": 3}),
    ]
    calls += [("query_sql", YEAR | {"sql": "FROM Meter_summary", "period": each}) for each in ("1w", "P3M", None)]
    calls.append(
        ("get_history", few | {"aggregate": "avg", "period": "1h", "start": "2025-10-25", "end": "2025-10-27"})
    )
    june = {"start": "2025-06-01", "end": "2025-06-08"}
    over_time = "SELECT id, time, increase, time_avg, hours_above FROM Meter_summary ORDER BY ALL"
    calls += [
        ("get_history", few | {"aggregate": "increase", "period": "P1M"}),
        ("query_sql", YEAR | june | {"sql": over_time, "period": "1d", "threshold": 50}),
        ("query_entities", {"id": few["id"], "at": june["end"]}),
        ("check_data", {"id": few["id"], **june}),
    ]
    answers = []
    for each in (history_url, citus_url):
        summaries.clear()
        settings = Settings(broker_url=url, tenant=TENANT, history_url=each, history_layout="troe", scan_timeout=900)
        async with Client(create_server(settings)) as client:
            answers.append([(await answer(client, *call))["data"] for call in calls])
    check(answers[1], answers[0])
    with psycopg.connect(copy) as connection:
        for statement, values in summaries:
            plan = "\n".join(line for (line,) in connection.execute(f"EXPLAIN {statement}".encode(), values))
            on_coordinator, _, on_workers = plan.partition("Custom Scan (Citus Adaptive)")
            check(("Aggregate" in on_coordinator, "Aggregate" in on_workers, "Subplan" in plan), (False, True, False))
    print(f"| On Citus, {len(calls)} answers are equal, and all {len(summaries)} summaries run on the workers |")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("history_url")
    parser.add_argument("--citus", metavar="COORDINATOR_URL")
    options = parser.parse_args()
    ids, database = [f"urn:ngsi-ld:Meter:{n}" for n in range(1, METERS + 1)], tenant_database(options.history_url)
    energy = {"type": "Property", "value": 1, "unitCode": "KWH", "observedAt": "2026-01-01T00:00:00Z"}
    async with httpx.AsyncClient(base_url=f"{options.url}/ngsi-ld/v1", headers={"NGSILD-Tenant": TENANT}) as http:
        meters = [{"id": each, "type": "Meter", "energy": energy} for each in ids]
        (await http.post("/entityOperations/create", json=meters, timeout=120)).raise_for_status()
        try:
            await asyncio.sleep(3)  # Orion-LD records a write after it has answered.
            fill(database, first=True)
            small = await monthly_means(options.url, options.history_url, "1 million readings")
            if options.citus:
                await on_citus(options.url, options.history_url, options.citus)
            fill(database, first=False)
            large = await monthly_means(options.url, options.history_url, "10 million readings")
            report("Time for 10 million ÷ that for 1 million", large / small, 10, "×", f"{large:.2f} s ÷ {small:.2f} s")
        finally:
            await http.post("/entityOperations/delete", json=ids, timeout=120)
            psql(database, "TRUNCATE entities, attributes")


if __name__ == "__main__":
    asyncio.run(main())
