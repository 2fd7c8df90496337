"""Check a week's health of a generated fleet on Orion-LD with TRoE, and score what is found (Linux, with psql).

Usage: python -m scripts.bench_health ORION_LD_URL HISTORY_URL [--sensors 5000] [--seed 2]

The sensors are made through the broker, in a tenant of their own, and their readings are put straight into its tables.
"""

import argparse
import asyncio
import time
from collections import Counter
from datetime import UTC, datetime, timedelta

import httpx
import psycopg
from mcp import Client
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from fiware_mcp.config import Settings
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from fiware_mcp.server import create_server
from tests.toolsets.analysis.fleet import HABITS, HOUR, WEEK, fleet

TENANT, MONDAY = "fiware_mcp_health", datetime(2026, 6, 8, tzinfo=UTC)
COLUMNS = "instanceid, id, opmode, entityid, unitcode, datasetid, number, observedat, ts"


def when(seconds):
    return f"{MONDAY + timedelta(seconds=seconds):%FT%TZ}"


def store(http, database, sensors):
    entities = []
    for entity_id, habit, readings, _ in sensors:
        (name, unit, *_), (at, value) = HABITS[habit], readings[-1]
        current = {"type": "Property", "value": value, "observedAt": when(at), **({"unitCode": unit} if unit else {})}
        entities.append({"id": entity_id, "type": "Sensor", name: current})
    for start in range(0, len(entities), 500):
        http.post("/entityOperations/create", json=entities[start : start + 500]).raise_for_status()
    time.sleep(3)  # Orion-LD records a write after it has answered.
    with psycopg.connect(database, autocommit=True) as connection:
        with connection.cursor().copy(f"COPY attributes ({COLUMNS}) FROM STDIN (FORMAT csv)") as copy:
            for entity_id, habit, readings, _ in sensors:
                head = f"{DEFAULT_VOCABULARY}{HABITS[habit][0]},Replace,{entity_id},{HABITS[habit][1] or ''},None"
                copy.write("".join(f"{entity_id}:{at},{head},{v},{(t := when(at))},{t}\n" for at, v in readings[:-1]))
        connection.execute("VACUUM ANALYZE")


async def measure(settings, sensors):
    week = {"start": when(0), "end": when(WEEK)}
    findings = {"sql": "SELECT id, kind, epoch(since) FROM Sensor_findings", "limit": 10_000, **week}
    calls = [
        ("check_data", {"type": "Sensor", **week}),
        ("aggregate_entities", {"type": "Sensor", "q": "temperature>20", "at": when(36 * HOUR)}),
        ("query_sql", {"sql": "SELECT sum(increase) FROM Sensor_summary", "attrs": ["energy"], "period": "1d", **week}),
        ("query_sql", {"sql": "SELECT avg(time_avg) FROM Sensor_summary", "attrs": ["temperature"], **week}),
        ("query_sql", findings),
    ]
    async with Client(create_server(settings)) as client:
        for tool, arguments in calls:
            began = time.monotonic()
            result = (await client.call_tool(tool, arguments)).structured_content
            assert result["ok"], result
            assert result["coverage"]["complete"], result
            print(f"| {tool} {arguments.get('sql', '')} | {time.monotonic() - began:.1f} s |")
    found = {(entity_id, kind): since - MONDAY.timestamp() for entity_id, kind, since in result["data"]["rows"]}
    faults = [(entity_id, habit, *fault) for entity_id, habit, _, fault in sensors if fault]
    missed = Counter((habit, kind) for i, habit, kind, at in faults if abs(found.get((i, kind), -WEEK) - at) > 6 * HOUR)
    healthy = {entity_id: habit for entity_id, habit, _, fault in sensors if not fault}
    accused = Counter((healthy[entity_id], kind) for entity_id, kind in found if entity_id in healthy)
    print(f"{sum(len(each[2]) for each in sensors):,} readings")
    print(f"Missed {missed.total()} of {len(faults)} faults: {dict(missed)}")
    print(f"Accused {accused.total()} of {len(healthy)} healthy sensors: {dict(accused)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("history_url")
    parser.add_argument("--sensors", type=int, default=5_000)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    database = make_conninfo(options.history_url, dbname=f"{conninfo_to_dict(options.history_url)['dbname']}_{TENANT}")
    sensors, root = list(fleet(options.sensors, options.seed)), f"{options.url}/ngsi-ld/v1"
    settings = Settings(broker_url=options.url, tenant=TENANT, history_url=options.history_url, max_result_bytes=10**7)
    with httpx.Client(base_url=root, headers={"NGSILD-Tenant": TENANT}, timeout=300) as http:
        try:
            store(http, database, sensors)
            asyncio.run(measure(settings, sensors))
        finally:
            for start in range(0, len(sensors), 500):
                http.post("/entityOperations/delete", json=[each[0] for each in sensors[start : start + 500]])
            time.sleep(3)
            with psycopg.connect(database) as connection:
                connection.execute("TRUNCATE entities, attributes")


if __name__ == "__main__":
    main()
