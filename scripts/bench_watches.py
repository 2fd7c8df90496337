"""Measure what 100 quiet watches over 20,000 entities cost, in requests to a real broker and in CPU.

The server runs in this process, and nothing else does while it is measured. Each figure is set against one plain
read of the type in the same run. The entities are stored in a tenant of their own, and removed.
Usage: python scripts/bench_watches.py BROKER_URL
"""

import argparse
import asyncio
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import httpx
from bench import SETTLING_SECONDS, TYPE, answer, meter
from mcp import Client

from fiware_mcp import Settings, create_server

TENANT = "fiware_mcp_watches"
ENTITIES, WATCHES, BATCH = 20_000, 100, 500
EVERY, ROUNDS = 5, 3
LOWEST = 85  # The lowest threshold, which about 1,100 entities exceed.


class Counting(httpx.AsyncHTTPTransport):
    requests = 0

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        self.requests += 1
        return await super().handle_async_request(request)


@dataclass
class Cost:
    requests: float = 0
    cpu: float = 0


class Bench:
    client: Client

    def __init__(self, http: httpx.AsyncClient) -> None:
        self.http, self.network, self.read = http, Counting(), Cost()

    @contextmanager
    def measured(self, rounds: int = 1) -> Iterator[Cost]:
        cost, requests, cpu = Cost(), self.network.requests, time.process_time()
        yield cost
        cost.requests, cost.cpu = (self.network.requests - requests) / rounds, (time.process_time() - cpu) / rounds

    def report(self, work: str, cost: Cost) -> None:
        print(
            f"| {work} | {cost.requests:.1f} | {cost.cpu * 1000:,.0f} ms | {cost.cpu / self.read.cpu:.3f} × |",
            flush=True,
        )

    async def caught_up(self) -> None:
        """Return once every watch has run again, after which none has entities left to judge."""
        since = time.time()
        while await self.oldest_run() < since:  # noqa: ASYNC110 (The server has no event to wait on.)
            await asyncio.sleep(1)

    async def oldest_run(self) -> float:
        pages = [await answer(self.client, "list_watches", {"offset": offset}) for offset in (0, WATCHES)]
        listed = [each for page in pages for each in page["data"]]
        if failing := [each["error"] for each in listed if "error" in each]:
            raise RuntimeError(f"A watch failed: {failing[0]}")
        return min(datetime.fromisoformat(each["last_run"]).timestamp() for each in listed)

    async def rounds(self, work: str) -> None:
        """From just before one round to just before another, idle time included."""
        await before_a_round()
        began = time.time()
        with self.measured(ROUNDS) as cost:
            await asyncio.sleep(ROUNDS * EVERY)
        if await self.oldest_run() < began + (ROUNDS - 1) * EVERY:
            work += " (too low: the watches fell behind)"
        self.report(work, cost)

    async def run(self) -> None:
        print("| Work | Requests | CPU | ÷ one read |\n|---|---|---|---|")
        await self.caught_up()
        await asyncio.sleep(SETTLING_SECONDS)
        self.report(f"One read of {ENTITIES:,} entities", self.read)
        with self.measured() as cost:
            await watch(self.client, 0, q=f"power>{LOWEST}")
        self.report("Creating a watch, once the type is held", cost)
        await self.caught_up()
        await self.rounds(f"A round of {WATCHES} quiet watches")

        for number in range(1, 6):
            await watch(self.client, WATCHES + number, q=f"modifiedAt<-{number}d")
        await self.caught_up()
        await self.rounds("The same, and 5 that wait for silence")
        for number in range(1, 6):
            await answer(self.client, "delete_watch", {"name": f"w{WATCHES + number}"})

        low = next(each for each in map(meter, range(ENTITIES)) if each["power"]["value"] < LOWEST)
        await before_a_round()
        change = {"power": {"type": "Property", "value": 99}}
        with self.measured() as cost:
            (await self.http.patch(f"/entities/{low['id']}/attrs", json=change)).raise_for_status()
            total = (await answer(self.client, "get_events", {"wait": 120}))["pagination"]["total"]
        self.report(f"A change that fires all {WATCHES}, and waiting for their events", cost)
        if total != WATCHES:
            raise RuntimeError(f"There are {total} events, and there should be one for each watch.")


async def watch(client: Client, number: int, **condition: Any) -> None:
    arguments = {"name": f"w{number}", "type": TYPE, "every": f"{EVERY}s", "replace": True, **condition}
    await answer(client, "create_watch", arguments)


async def store(http: httpx.AsyncClient, numbers: list[int]) -> None:
    for start in range(0, len(numbers), BATCH):
        batch = [meter(number) for number in numbers[start : start + BATCH]]
        (await http.post("/entityOperations/create", json=batch)).raise_for_status()


async def before_a_round() -> None:
    """Return within the last second before the watches fall due."""
    if (left := EVERY - time.time() % EVERY) > 1:
        await asyncio.sleep(left - 0.7)


async def measure(url: str, http: httpx.AsyncClient, state_url: str) -> None:
    limits = {"timeout": 60, "scan_timeout": 300, "max_watches": 2 * WATCHES, "max_result_bytes": 10**6}
    settings = {"broker_url": url, "tenant": TENANT, "state_url": state_url, "toolsets": ["+watches"], **limits}
    high = {number for number in range(ENTITIES) if meter(number)["power"]["value"] > LOWEST}
    bench = Bench(http)
    async with Client(create_server(Settings(**settings, run_watches=False), transport=bench.network)) as client:
        # The watches are made before the entities that match none of them, which saves a minute.
        await store(http, sorted(high))
        for number in range(WATCHES):
            await watch(client, number, q=f"power>{LOWEST + number / 25:g}")
        await store(http, [number for number in range(ENTITIES) if number not in high])
        with bench.measured() as bench.read:  # A search needs every attribute, as a snapshot does.
            await answer(client, "aggregate_entities", {"type": TYPE, "metrics": ["avg:power"], "search": "Meter"})
    async with Client(create_server(Settings(**settings), transport=bench.network)) as bench.client:
        await bench.run()


async def main(url: str) -> None:
    async with httpx.AsyncClient(base_url=f"{url}/ngsi-ld/v1", headers={"NGSILD-Tenant": TENANT}, timeout=120) as http:
        try:
            with tempfile.TemporaryDirectory() as folder:
                await measure(url, http, f"sqlite:///{folder}/state.db")
        finally:
            for start in range(0, ENTITIES, BATCH):
                await http.post("/entityOperations/delete", json=[meter(n)["id"] for n in range(start, start + BATCH)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url", metavar="BROKER_URL")
    asyncio.run(main(parser.parse_args().url.rstrip("/")))
