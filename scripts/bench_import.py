"""Memory and CPU of import_entities: a table at one size and at ten times that size, and three files that are hard.

    python scripts/bench_import.py [--small ROWS] [CASE ...]

Each case runs in a process of its own, through an MCP client, against the stand-in broker of bench_changes.py. It
exits with 1 if a case adds more than 200 MB, or if ten times the rows take more than twelve times the CPU.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import anyio
from bench_changes import peak_megabytes, stand_in
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.server import create_server

MOST_MEGABYTES, MOST_RATIO = 200, 12


def table(file, rows):
    file.write("id;status;power;installed;Breitengrad;Längengrad\n")
    for n in range(rows):
        file.write(f"{n};ok;{n % 90},5;{n % 28 + 1:02}.{n % 12 + 1:02}.20{n % 25:02};50,{n:06};7,{n * 7:06}\n")


def export(file, rows):
    for n in range(rows):
        place = {"type": "GeoProperty", "value": {"type": "Point", "coordinates": [n / 1e5, 50.5]}}
        power = {"type": "Property", "value": n % 90, "unitCode": "WTT", "observedAt": "2026-01-01T00:00:00Z"}
        light = {"id": f"urn:ngsi-ld:Light:{n}", "type": "Light", "location": place, "power": power}
        file.write(("," if n else "[") + json.dumps(light) + "\n")
    file.write("]")


def wide(file, rows):
    file.write("id," + ",".join(f"c{n}" for n in range(200)) + "\n")
    for n in range(rows):
        file.write(f"{n}," + ",".join(str((n + column) % 10) for column in range(200)) + "\n")


def empty_objects(file, rows):
    file.write("[{}")
    for _ in range(rows // 1_000):
        file.write(",{}" * 1_000)
    file.write("]")


def cases(small):
    """Each case's file name, writer and number of rows."""
    return {
        "small": ("a.csv", table, small),
        "large": ("a.csv", table, small * 10),
        "export": ("a.json", export, 20_000),
        "wide": ("a.csv", wide, 2_500),
        "empty": ("a.json", empty_objects, 16_000_000),
    }


async def measure(folder, name, rows):
    settings = Settings(
        dialect="standard",
        workdir=folder,
        enable_writes=True,
        confirm_writes="none",
        state_url=f"sqlite:///{folder}/j.db",
    )
    async with Client(create_server(settings, transport=stand_in(folder))) as client:
        await client.call_tool("import_entities", {"path": "warm.csv", "type": "Light"})
        idle, started = peak_megabytes(), time.process_time()
        result = (await client.call_tool("import_entities", {"path": name, "type": "Light"})).structured_content
    outcome = "imported" if result["ok"] and result["data"]["created"] == rows else result["error"]["kind"]
    return {"outcome": outcome, "cpu": time.process_time() - started, "added": peak_megabytes() - idle}


def run(name, write, rows):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "warm.csv").write_text("id,n\nw1,1\nw2,2\n")
        with Path(folder, name).open("w", encoding="utf-8") as file:
            write(file, rows)
        return json.loads(subprocess.check_output([sys.executable, __file__, "--one", folder, name, str(rows)]))


def main():
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(anyio.run(measure, sys.argv[2], sys.argv[3], int(sys.argv[4]))))
        return 0
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", type=int, default=10_000)
    parser.add_argument("chosen", nargs="*", metavar="CASE", help=", ".join(cases(0)))
    options, found, holds = parser.parse_args(), {}, True
    for case in options.chosen or cases(0):
        name, write, rows = cases(options.small)[case]
        found[case] = figures = run(name, write, rows)
        print(
            "{case}: {rows:,} rows, {outcome}, {cpu:.1f} s CPU, {added:.0f} MB added".format(
                case=case, rows=rows, **figures
            ),
            flush=True,
        )
        holds &= figures["added"] <= MOST_MEGABYTES and figures["outcome"] == (
            "limit" if case == "empty" else "imported"
        )
    if found.keys() >= {"small", "large"}:
        print(f"CPU ratio: {(ratio := found['large']['cpu'] / found['small']['cpu']):.1f}")
        holds &= ratio <= MOST_RATIO
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
