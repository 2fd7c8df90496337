"""Measure query_sql against its goals, each as a ratio from this one run (Linux).

Usage: python scripts/bench_sql.py BROKER_URL [entities] [growth] [history]

`entities` and `history` store their data in a tenant of their own on that broker, and remove it. `growth` needs
200,000 entities, so it serves ready-made pages from this process instead.
"""

import argparse
import asyncio
import json
import os
import statistics
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx
from bench import PAGE, SETTLING_SECONDS, TYPE, answer, meter, report
from mcp import Client, StdioServerParameters

TENANT = os.environ.get("FIWARE_TENANT") or "fiware_mcp_bench"
COUNT, WRITTEN, ROUNDS = 20_000, 500, 3
BY_DISTRICT = {"sql": f"SELECT district, count(*), sum(power) FROM {TYPE} GROUP BY 1"}


@asynccontextmanager
async def server(url: str, **settings: str) -> AsyncIterator[Client]:
    named = {"broker_url": url, "tenant": TENANT, "timeout": "120", "scan_timeout": "900", **settings}
    env = {**os.environ, **{f"NGSI_LD_{name.upper()}": value for name, value in named.items()}}
    async with Client(StdioServerParameters(command=sys.executable, args=["-m", "fiware_mcp"], env=env)) as client:
        yield client


async def timed(work: Awaitable[Any]) -> tuple[float, Any]:
    start = time.perf_counter()
    outcome = await work
    return time.perf_counter() - start, outcome


def check(found: Any, expected: Any) -> None:
    if found != expected:
        raise RuntimeError(f"The answer is {found}, and should be {expected}.")


def totals(result: dict[str, Any]) -> tuple[int, int]:
    rows = result["data"]["rows"]
    return sum(count for _, count, _ in rows), round(10 * sum(power for *_, power in rows))


async def download(http: httpx.AsyncClient) -> int:
    received = 0
    for offset in range(0, COUNT, PAGE):
        page = await http.get("/entities", params={"type": TYPE, "limit": PAGE, "offset": offset})
        received += len(page.raise_for_status().json())
    return received


async def entities(url: str, http: httpx.AsyncClient) -> None:
    meters = [meter(number) for number in range(COUNT)]
    batches = [meters[start : start + WRITTEN] for start in range(0, COUNT, WRITTEN)]
    seconds: dict[str, list[float]] = {"download": [], "first": [], "next": []}
    try:
        for batch in batches:
            (await http.post("/entityOperations/create", json=batch)).raise_for_status()
        await asyncio.sleep(SETTLING_SECONDS)
        for changed in meters[:ROUNDS]:
            took, received = await timed(download(http))
            seconds["download"].append(took)
            async with server(url) as ours:
                for step in ("first", "next"):
                    if step == "next":
                        changed["power"]["value"] += 1_000
                        patch = await http.patch(f"/entities/{changed['id']}/attrs", json={"power": changed["power"]})
                        patch.raise_for_status()
                    took, result = await timed(answer(ours, "query_sql", BY_DISTRICT))
                    seconds[step].append(took)
                    check(totals(result), (COUNT, round(10 * sum(each["power"]["value"] for each in meters))))
        plain, first, following = map(statistics.median, seconds.values())
        detail = f"first {first:.2f} s, download {plain:.2f} s ({received:,} entities came)"
        report("First statement over 20,000 − sequential download", first - plain, 1, "s", detail)
        report("Next statement, after a write ÷ first", following / first, 0.15, "×", f"{following * 1000:,.0f} ms")
    finally:
        for batch in batches:
            await http.post("/entityOperations/delete", json=[each["id"] for each in batch])


@contextmanager
def ready_made(count: int) -> Iterator[str]:
    """The address of a server that pages that many meters, with the system times that a broker adds."""

    def stamped(number: int) -> bytes:
        times = dict.fromkeys(("createdAt", "modifiedAt"), f"2026-06-15T11:{number % 60:02}:07.{number % 997:03}Z")
        members = {name: each | times if isinstance(each, dict) else each for name, each in meter(number).items()}
        return json.dumps(members | times, separators=(",", ":")).encode()

    stored = [stamped(number) for number in range(count)]

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            asked = dict(parse_qsl(urlsplit(self.path).query))
            start = int(asked.get("offset", 0))
            body = b"[" + b",".join(stored[start : start + int(asked.get("limit", 0))]) + b"]"
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("NGSILD-Results-Count", str(count))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as pages:
        Thread(target=pages.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{pages.server_port}"
        finally:
            pages.shutdown()


def descendants(process: Path = Path("/proc/self")) -> list[Path]:
    """The /proc folders of the server and its workers."""
    children = [
        Path("/proc", pid) for task in (process / "task").iterdir() for pid in (task / "children").read_text().split()
    ]
    return [each for child in children for each in (child, *descendants(child))]


def cpu_seconds() -> float:
    ticks = sum(int(each) for process in descendants() for each in (process / "stat").read_text().split()[13:15])
    return ticks / os.sysconf("SC_CLK_TCK")


async def growth(_url: str, _http: httpx.AsyncClient) -> None:
    cpu = []
    for count in (COUNT, 10 * COUNT):
        with ready_made(count) as url:
            async with server(url, dialect="standard") as ours:
                await answer(ours, "query_sql", {"sql": "SELECT 1"})  # Starting up would flatter the ratio.
                before = cpu_seconds()
                check(totals(await answer(ours, "query_sql", BY_DISTRICT))[0], count)
                cpu.append(cpu_seconds() - before)
                peaks = [
                    int((each / "status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
                    for each in descendants()
                ]
    report("CPU for 200,000 ÷ 20,000", cpu[1] / cpu[0], 12, "×", f"{cpu[1]:.1f} s and {cpu[0]:.2f} s")
    report("Peak memory at 200,000", sum(peaks), 500, "MB", f"server {peaks[0]:.0f} MB, worker {peaks[1]:.0f} MB")


async def history(url: str, http: httpx.AsyncClient) -> None:
    """100 entities with a week of hourly readings, beside get_history, which asks for each entity."""
    if (await http.get("/temporal/entities/urn:ngsi-ld:None:0")).status_code == httpx.codes.NOT_IMPLEMENTED:
        print("| History | | | This broker has no history API |")
        return
    newest = datetime(2026, 6, 15, 11, tzinfo=UTC)
    hours = [(newest - timedelta(hours=ago)).strftime("%Y-%m-%dT%H:%M:%SZ") for ago in range(167, -1, -1)]
    series = [{"type": "Property", "value": number, "observedAt": hour} for number, hour in enumerate(hours)]
    gauges = [{"id": f"urn:ngsi-ld:BenchGauge:{number:03}", "type": "BenchGauge"} for number in range(100)]
    period = {"attrs": ["level"], "start": hours[0]}
    try:
        current = [gauge | {"level": series[-1]} for gauge in gauges]
        (await http.post("/entityOperations/create", json=current)).raise_for_status()
        await asyncio.sleep(8)  # Scorpio writes history from a buffer.
        for gauge in gauges:
            (await http.post("/temporal/entities", json=gauge | {"level": series[:-1]})).raise_for_status()
        async with server(url) as ours:
            await answer(ours, "query_sql", {"sql": "SELECT 1"})
            one_each = {"type": "BenchGauge", "summary_only": True, "limit": 100, **period}
            together = {"sql": "SELECT count(*), sum(value) FROM BenchGauge_history", **period}
            pairs = [
                (await timed(answer(ours, "query_sql", together)), await timed(answer(ours, "get_history", one_each)))
                for _ in range(ROUNDS)
            ]
    finally:
        await http.post("/entityOperations/delete", json=[gauge["id"] for gauge in gauges])
        await asyncio.sleep(8)
        for gauge in gauges:
            await http.delete(f"/temporal/entities/{gauge['id']}")
    check(pairs[-1][0][1]["data"]["rows"], [[16_800, 100 * sum(range(168))]])
    sql, plain = (statistics.median(took for took, _ in each) for each in zip(*pairs, strict=True))
    print(f"| 16,800 readings of 100 entities ÷ get_history | {sql / plain:.2f} × | | {sql:.2f} s and {plain:.2f} s |")


PARTS: dict[str, Callable[[str, httpx.AsyncClient], Awaitable[None]]] = {
    part.__name__: part for part in (entities, growth, history)
}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    options = parser.parse_args()
    if unknown := set(options.parts) - PARTS.keys():
        parser.error(f"no part is called {min(unknown)}")
    headers = {"NGSILD-Tenant": TENANT, "Accept": "application/json"}
    async with httpx.AsyncClient(base_url=f"{options.url}/ngsi-ld/v1", headers=headers, timeout=120) as http:
        print("| Work | Figure | Goal | Detail |\n|---|---|---|---|")
        for name in options.parts or PARTS:
            await PARTS[name](options.url, http)


if __name__ == "__main__":
    asyncio.run(main())
