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
from bench import TYPE, answer, meter
from mcp import Client

from fiware_mcp import Settings, create_server

TENANT = "fiware_mcp_watches"
ENTITIES, WATCHES, BATCH = 20_000, 100, 500
EVERY, ROUNDS = 5, 3
# For this long after a write, a held copy asks for the entity again, in case the broker committed it late.
SETTLING_SECONDS = 15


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
    def __init__(self, client: Client, network: Counting, http: httpx.AsyncClient) -> None:
        self.client, self.network, self.http, self.read = client, network, http, Cost()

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

    async def watch(self, number: int, **condition: Any) -> None:
        arguments = {"name": f"w{number}", "type": TYPE, "every": f"{EVERY}s", "replace": True, **condition}
        await answer(self.client, "create_watch", arguments)

    async def rounds(self, work: str, count: int = ROUNDS) -> None:
        """From just before one round to just before another, idle time included."""
        await before_a_round()
        began = time.time()
        with self.measured(count) as cost:
            await asyncio.sleep(count * EVERY)
        for watch in (await answer(self.client, "list_watches", {}))["data"]:
            last_run = datetime.fromisoformat(watch["last_run"]).timestamp()
            if watch["state"] != "running" or last_run < began + (count - 1) * EVERY:
                raise RuntimeError(f"A watch fell behind or failed, so the figure would be too low: {watch}")
        self.report(work, cost)

    async def run(self) -> None:
        print("| Work | Requests | CPU | ÷ one read |\n|---|---|---|---|")
        read = {"type": TYPE, "metrics": ["avg:power"], "search": "Meter"}  # A search needs every attribute.
        await answer(self.client, "query_entities", {"type": TYPE, "search": "Meter", "id": [meter(0)["id"]]})
        with self.measured() as self.read:
            await answer(self.client, "aggregate_entities", read)
        self.report(f"One read of {ENTITIES:,} entities", self.read)
        with self.measured(WATCHES) as cost:
            for number in range(WATCHES):
                await self.watch(number, q=f"power>{85 + number / 25:g}")
        self.report("Creating a watch", cost)
        await asyncio.sleep(SETTLING_SECONDS)
        await self.rounds(f"A round of {WATCHES} quiet watches")

        for number in range(1, 6):
            await self.watch(WATCHES + number, q=f"modifiedAt<-{number}d")
        await self.rounds("The same, and 5 that wait for silence")
        for number in range(1, 6):
            await answer(self.client, "delete_watch", {"name": f"w{WATCHES + number}"})

        low = next(each for each in map(meter, range(ENTITIES)) if each["power"]["value"] < 85)
        await before_a_round()
        change = {"power": {"type": "Property", "value": 99}}
        (await self.http.patch(f"/entities/{low['id']}/attrs", json=change)).raise_for_status()
        await self.rounds(f"A round in which all {WATCHES} fire", 1)
        if (total := (await answer(self.client, "get_events", {}))["pagination"]["total"]) != WATCHES:
            raise RuntimeError(f"There are {total} events, and there should be one for each watch.")


async def before_a_round() -> None:
    """Return within the last second before the watches fall due."""
    if (left := EVERY - time.time() % EVERY) > 1:
        await asyncio.sleep(left - 0.7)


async def main(url: str) -> None:
    batches = [[meter(number) for number in range(start, start + BATCH)] for start in range(0, ENTITIES, BATCH)]
    async with httpx.AsyncClient(base_url=f"{url}/ngsi-ld/v1", headers={"NGSILD-Tenant": TENANT}, timeout=120) as http:
        try:
            while batches:
                (await http.post("/entityOperations/create", json=batches.pop())).raise_for_status()
            with tempfile.TemporaryDirectory() as folder:
                limits = {"timeout": 60, "scan_timeout": 300, "max_watches": 2 * WATCHES, "max_result_bytes": 10**6}
                state_url, network = f"sqlite:///{folder}/state.db", Counting()
                settings = Settings(broker_url=url, tenant=TENANT, state_url=state_url, toolsets=["+watches"], **limits)
                async with Client(create_server(settings, transport=network)) as client:
                    await Bench(client, network, http).run()
        finally:
            for start in range(0, ENTITIES, BATCH):
                await http.post("/entityOperations/delete", json=[meter(n)["id"] for n in range(start, start + BATCH)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("url", metavar="BROKER_URL")
    asyncio.run(main(parser.parse_args().url.rstrip("/")))
