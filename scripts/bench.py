"""Measure the server against its goals, on a real broker, each as a ratio from this one run (Linux).

It stores its entities in a tenant of its own and removes them. Usage: python scripts/bench.py BROKER_URL [PART…]
"""

import argparse
import asyncio
import itertools
import json
import os
import random
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

import httpx
from mcp import Client, StdioServerParameters

TENANT, TYPE = "fiware_mcp_bench", "BenchMeter"
PAGE, WRITTEN = 1_000, 100  # Entities in one request. Scorpio slows down sharply with larger writes.
# For this long after a write, a snapshot asks for the entity again, in case the broker committed it late.
SETTLING_SECONDS = 305
BASELINE = str(Path(__file__).with_name("bench_baseline.py"))
GROUP_BY = {"type": TYPE, "group_by": ["district"], "metrics": ["count", "avg:power"]}
Step = Callable[[], Awaitable[Any]]


def meter(number: int) -> dict[str, Any]:
    chance = random.Random(number)
    place = {"type": "Point", "coordinates": [round(7 + chance.random(), 5), round(50 + chance.random(), 5)]}
    reading = {"unitCode": "KWT", "observedAt": "2026-06-15T11:00:00.000Z"}
    return {
        "id": f"urn:ngsi-ld:{TYPE}:{number:06}",
        "type": TYPE,
        "name": {"type": "Property", "value": f"Meter {number}"},
        "district": {"type": "Property", "value": f"District {chance.randrange(12)}"},
        "status": {"type": "Property", "value": "faulty" if chance.random() < 0.05 else "ok"},
        "power": {"type": "Property", "value": round(chance.uniform(0, 90), 1), **reading},
        "address": {"type": "Property", "value": {"street": "Mill Lane", "number": chance.randrange(200)}},
        "inBuilding": {"type": "Relationship", "object": f"urn:ngsi-ld:Building:{number // 20}"},
        "location": {"type": "GeoProperty", "value": place},
    }


async def medians(rounds: int, **steps: Step) -> dict[str, float]:
    """Seconds for each step. The steps take turns, so that a busy moment hits them all; one round warms up."""
    seconds: dict[str, list[float]] = {name: [] for name in steps}
    for _ in range(rounds + 1):
        for name, step in steps.items():
            start = time.perf_counter()
            await step()
            seconds[name].append(time.perf_counter() - start)
    return {name: statistics.median(each[1:]) for name, each in seconds.items()}


def report(work: str, figure: float, goal: float, unit: str, detail: str) -> None:
    verdict = "met" if figure <= goal else "MISSED"
    print(f"| {work} | {figure:,.2f} {unit} | ≤ {goal:,g} {unit}, {verdict} | {detail} |", flush=True)


def in_ms(seconds: dict[str, float]) -> str:
    return ", ".join(f"{name} {value * 1000:,.1f} ms" for name, value in seconds.items())


async def answer(client: Client, tool: str, arguments: dict[str, Any]) -> Any:
    result = (await client.call_tool(tool, arguments)).structured_content
    if not result["ok"] or not result.get("coverage", {"complete": True})["complete"]:
        raise RuntimeError(f"{tool} gave no whole answer: {result['error'] or result['hints']}")
    return result


def server_process() -> Path:
    """The /proc folder of the one server that is running."""
    [child] = [pid for task in Path("/proc/self/task").iterdir() for pid in (task / "children").read_text().split()]
    return Path("/proc", child)


def cpu_seconds() -> float:
    return sum(map(int, (server_process() / "stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


def megabytes(field: str) -> float:
    return int((server_process() / "status").read_text().partition(field + ":")[2].split()[0]) / 1024


class Bench:
    def __init__(self, url: str, http: httpx.AsyncClient, scratch: Path) -> None:
        self.url, self.http, self.scratch, self.stored = url, http, scratch, 0
        self.written = time.monotonic()

    async def store(self, count: int) -> None:
        while self.stored < count:
            batch = [meter(number) for number in range(self.stored, self.stored + WRITTEN)]
            self.stored += WRITTEN
            response = await self.http.post("/entityOperations/create", json=batch)
            self.written = time.monotonic()
            if response.status_code != httpx.codes.CREATED:
                raise RuntimeError(f"Could not store the entities: {response.status_code} {response.text[:300]}")

    async def remove(self) -> None:
        for start in range(0, self.stored, WRITTEN):
            ids = [meter(number)["id"] for number in range(start, start + WRITTEN)]
            await self.http.post("/entityOperations/delete", json=ids)

    @asynccontextmanager
    async def python(self, *args: str, **settings: str) -> AsyncIterator[Client]:
        named = {"broker_url": self.url, "tenant": TENANT, **settings}
        env = {**os.environ, **{f"NGSI_LD_{name.upper()}": value for name, value in named.items()}}
        async with Client(StdioServerParameters(command=sys.executable, args=list(args), env=env)) as client:
            yield client

    def ours(self, **settings: str) -> Any:
        return self.python("-m", "fiware_mcp", **settings)

    async def start(self) -> None:
        async def listed(server: Any) -> float:
            start = time.perf_counter()
            async with server as client:
                await client.list_tools()
                return time.perf_counter() - start

        pairs = [(await listed(self.ours()), await listed(self.python(BASELINE))) for _ in range(16)][1:]
        ours, bare = (statistics.median(each) for each in zip(*pairs, strict=True))
        report("Start-up to tools/list", ours / bare, 1.2, "×", in_ms({"ours": ours, "bare": bare}))

    async def calls(self) -> None:
        await self.store(PAGE)
        entity_id = meter(7)["id"]
        cases = {
            "get_entity": ({"entity_id": entity_id}, f"/entities/{entity_id}", 400),
            "query_entities": ({"type": TYPE, "limit": 100}, f"/entities?type={TYPE}&limit=100&count=true", 100),
        }
        async with self.ours(max_result_bytes="1000000") as ours:
            answers = {tool: await answer(ours, tool, case[0]) for tool, case in cases.items()}
            (self.scratch / "answers.json").write_text(json.dumps(answers), encoding="utf-8")
            async with self.python(BASELINE, str(self.scratch / "answers.json")) as bare:
                for tool, case in cases.items():
                    await self._call(ours, bare, tool, *case)

    async def _call(self, ours: Client, bare: Client, tool: str, arguments: Any, path: str, rounds: int) -> None:
        took = await medians(
            rounds,
            ours=lambda: answer(ours, tool, arguments),
            same=lambda: bare.call_tool("same", {"name": tool}),
            empty=lambda: bare.call_tool("empty"),
            direct=lambda: self._get(path),
        )
        ratio = took["ours"] / (took["same"] + took["direct"])
        report(f"{tool} ÷ (same JSON + direct)", ratio, 1.25, "×", in_ms(took))
        if tool == "get_entity":
            report(f"{tool} ÷ (empty tool + direct)", took["ours"] / (took["empty"] + took["direct"]), 1.5, "×", "")

    async def _get(self, path: str) -> Any:
        return (await self.http.get(path)).raise_for_status().json()

    async def _download(self) -> None:
        for offset in range(0, self.stored, PAGE):
            await self._get(f"/entities?type={TYPE}&limit={PAGE}&offset={offset}")

    async def _settle(self) -> None:
        """Wait until no write can still be on its way. Before that, showing a snapshot to be current costs more."""
        await asyncio.sleep(max(0.0, self.written + SETTLING_SECONDS - time.monotonic()))

    async def snapshots(self) -> None:
        await self.store(20_000)
        thresholds, victims = itertools.count(), itertools.count(500, 1_777)
        first_reads = []

        def selection() -> dict[str, str]:
            return {"type": TYPE, "q": f"power>{85 + next(thresholds) / 100}"}

        def direct() -> Awaitable[Any]:
            return self._get("/entities?" + urlencode({**selection(), "limit": 20, "count": "true"}, quote_via=quote))

        async def first() -> None:
            async with self.ours() as ours:
                await answer(ours, "query_entities", {**selection(), "id": [meter(0)["id"]]})  # Loads the libraries.
                start = time.perf_counter()
                await answer(ours, "query_entities", selection())
                first_reads.append(time.perf_counter() - start)

        download = (await medians(3, first=first, download=self._download))["download"]
        took = {"first": statistics.median(first_reads[1:]), "download": download}
        report("The first exact answer ÷ sequential download", took["first"] / download, 1, "×", in_ms(took))
        async with self.ours() as ours:
            for when in ("just after the writes", "once they have settled"):
                times = await medians(15, ours=lambda: answer(ours, "query_entities", selection()), direct=direct)
                report(f"A new filter ÷ direct, {when}", times["ours"] / times["direct"], 4, "×", in_ms(times))
                times = await medians(5, ours=lambda: answer(ours, "aggregate_entities", GROUP_BY))
                report(f"A group-by ÷ the first, {when}", times["ours"] / took["first"], 0.25, "×", in_ms(times))
                times = await medians(
                    4,
                    deleting=lambda: self.http.delete(f"/entities/{meter(next(victims))['id']}"),
                    ours=lambda: answer(ours, "query_entities", selection()),
                )
                report(f"After a deletion ÷ the first, {when}", times["ours"] / took["first"], 0.35, "×", in_ms(times))
                await self._settle()
                await answer(ours, "query_entities", selection())

    async def live(self) -> None:
        """50 counts, each of which has a deletion at a random moment before it ends. Every fifth is read afresh."""
        await self.store(10_000)
        chance, deleted, right, complete = random.Random(1), [], 0, 0
        faulty = [number for number in range(self.stored) if meter(number)["status"]["value"] == "faulty"]
        victims = chance.sample(faulty, 50)

        async def delete(number: int, after: float) -> None:
            await asyncio.sleep(after)
            (await self.http.delete(f"/entities/{meter(number)['id']}")).raise_for_status()
            deleted.append(number)

        async with self.ours() as ours:
            for step, number in enumerate(victims):
                arguments = {"type": TYPE, "q": 'status=="faulty"', "exact": step % 5 == 4}
                before = len(faulty) - len(deleted)
                deleting = asyncio.create_task(
                    delete(number, chance.uniform(0, 1 if step % 5 == 4 or not step else 0.2))
                )
                result = (await ours.call_tool("aggregate_entities", arguments)).structured_content
                await deleting
                complete += (is_complete := result["ok"] and result["coverage"]["complete"])
                right += is_complete and result["data"][0]["count"] in (before, before - 1)
        report("Incomplete answers beside deletions", 50 - complete, 1, "of 50", f"{right} of {complete} are right")

    async def waiting(self) -> None:
        """The longest that get_entity takes while another call judges long texts, or points against a long line."""
        await self.store(PAGE)
        chance = random.Random(1)
        texts = ("".join(chance.choices("ab", k=3_000)) for _ in range(30))
        notes = [
            {"id": f"urn:note:{number}", "type": "BenchNote", "s": {"type": "Property", "value": text}}
            for number, text in enumerate(texts)
        ]
        line = [[7 + step / 2_000, 50.5 + chance.random() / 10] for step in range(2_000)]
        near = {"georel": "near;maxDistance==20000", "geometry": "LineString", "coordinates": line}
        slow = {
            "pattern": {"type": "BenchNote", "q": 's~="a.{999}#"'},
            "outline": {"type": TYPE, "id": [meter(number)["id"] for number in range(PAGE)], **near},
        }
        (await self.http.post("/entityOperations/upsert", json=notes)).raise_for_status()
        try:
            async with self.ours() as ours:
                for name, arguments in slow.items():
                    await answer(ours, "query_entities", arguments)  # The first call loads libraries.
                    running, waits = asyncio.create_task(answer(ours, "query_entities", arguments)), []
                    while not running.done():
                        start = time.perf_counter()
                        await answer(ours, "get_entity", {"entity_id": "urn:note:0"})
                        waits.append(time.perf_counter() - start)
                    await running
                    detail = f"{len(waits)} calls in {sum(waits):.2f} s"
                    report(f"The longest wait beside a slow {name}", max(waits), 0.5, "s", detail)
        finally:
            await self.http.post("/entityOperations/delete", json=[note["id"] for note in notes])

    async def scale(self) -> None:
        async with self.ours(scan_timeout="900", timeout="120") as ours:
            await self.store(10_000)
            await answer(ours, "aggregate_entities", {**GROUP_BY, "id": [meter(0)["id"]]})
            before = cpu_seconds()
            await answer(ours, "aggregate_entities", GROUP_BY)
            at_10k = cpu_seconds() - before
        await self.store(100_000)
        export = {"type": TYPE, "path": "meters.csv", "overwrite": True}
        for tool, arguments in (("aggregate_entities", GROUP_BY), ("export_entities", export)):
            async with self.ours(scan_timeout="900", timeout="120", workdir=str(self.scratch)) as ours:
                await answer(ours, tool, {**arguments, "id": [meter(0)["id"]]})
                memory, cpu = megabytes("VmRSS"), cpu_seconds()
                await answer(ours, tool, arguments)
                added, cpu = megabytes("VmHWM") - memory, cpu_seconds() - cpu
            report(f"Peak memory that {tool} adds over 100,000", added, 50, "MB", f"from {memory:.0f} MB")
            if tool == "aggregate_entities":
                detail = f"{cpu:.2f} s and {at_10k:.2f} s"
                report("Server CPU for 100,000 ÷ for 10,000", cpu / at_10k, 12, "×", detail)


PARTS = ("start", "calls", "waiting", "live", "snapshots", "scale")


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("parts", nargs="*", default=PARTS, help=", ".join(PARTS))
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    headers = {"NGSILD-Tenant": TENANT, "Accept": "application/ld+json"}
    client = httpx.AsyncClient(base_url=f"{options.url}/ngsi-ld/v1", headers=headers, timeout=120, trust_env=False)
    with tempfile.TemporaryDirectory() as scratch:
        async with client as http:
            bench = Bench(options.url, http, Path(scratch))
            print("| Work | Result | Goal | Medians |\n|---|---|---|---|")
            try:
                for part in (part for part in PARTS if part in options.parts):
                    await getattr(bench, part)()
            finally:
                await bench.remove()


if __name__ == "__main__":
    asyncio.run(main())
