"""Edit, copy and rename 5,000 entities on a real broker while each is updated every minute, and count lost readings.

The sensors upsert, as IoT Agents do. Before each reading they check that the one before is still stored, under either
name. The entities are stored under a context, in tenants of their own, and removed.
Usage: python -m scripts.bench_maintenance BROKER_URL [--copy-to BROKER_URL] [--entities N]
"""

import argparse
import asyncio
import json
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx
from mcp import Client
from mcp.types import ElicitResult

from fiware_mcp import Settings, create_server
from fiware_mcp.broker.http.contexts import link
from fiware_mcp.results import Json
from tests.contract.targets import serve_contexts

TENANTS = {"live": "fiware_mcp_live", "copy": "fiware_mcp_copy"}
TERMS = ("Bin", "level", "fillLevel", "zone", "address", "addressLocality")
EVERY, BATCH, THINKING = 60, 20, 5


def batches(ids: list[str], size: int) -> Iterator[list[str]]:
    return (ids[start : start + size] for start in range(0, len(ids), size))


def reading(number: int) -> Json:
    now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    return {"type": "Property", "value": number, "unitCode": "P1", "observedAt": now}


class Tenant:
    def __init__(self, url: str, name: str, context: str) -> None:
        headers = {"NGSILD-Tenant": name, "Link": link(context), "Accept": "application/json"}
        self.http = httpx.Client(base_url=f"{url}/ngsi-ld/v1", headers=headers, timeout=120, trust_env=False)

    def read(self, ids: list[str]) -> Iterator[Json]:
        for some in batches(ids, 100):
            params = {"type": "Bin", "id": ",".join(some), "limit": len(some)}
            yield from self.http.get("/entities", params=params).raise_for_status().json()

    def upsert(self, entities: list[Json]) -> None:
        reply = self.http.post("/entityOperations/upsert?options=update", json=entities).raise_for_status()
        if reply.status_code == httpx.codes.MULTI_STATUS and reply.json().get("errors"):
            raise RuntimeError(reply.text)

    def clear(self, ids: list[str]) -> None:
        for some in batches(ids, 200):
            self.http.post("/entityOperations/delete", json=some)


class Sensors(threading.Thread):
    def __init__(self, tenant: Tenant, ids: list[str]) -> None:
        super().__init__(daemon=True)
        # Each batch is spread over the ids, so that readings arrive wherever the server is working.
        count = -(-len(ids) // BATCH)
        self.groups = [ids[start::count] for start in range(count)]
        self.tenant, self.last, self.stopping = tenant, dict.fromkeys(ids, 0), threading.Event()
        self.reports, self.lost = list[Future[None]](), set[tuple[str, int]]()

    def run(self) -> None:
        started = time.monotonic()
        with ThreadPoolExecutor(8) as pool:  # A slow answer must not hold up the other sensors.
            for turn, group in enumerate(cycle(self.groups)):
                if self.stopping.wait(max(0, started + turn * EVERY / len(self.groups) - time.monotonic())):
                    pool.shutdown(cancel_futures=True)
                    return
                self.reports.append(pool.submit(self.report, group))

    def report(self, ids: list[str]) -> None:
        self.check(ids)
        self.tenant.upsert([{"id": each, "type": "Bin", "level": reading(self.last[each] + 1)} for each in ids])
        self.last.update({each: self.last[each] + 1 for each in ids})

    @property
    def sent(self) -> int:
        return sum(self.last.values())

    @property
    def errors(self) -> list[BaseException]:
        return [error for each in self.reports if each.done() and (error := each.exception())]

    def check(self, ids: list[str]) -> None:
        last = {each: self.last[each] for each in ids}
        for entity in self.tenant.read(ids):
            if max(entity.get(name, {}).get("value", -1) for name in ("level", "fillLevel")) < last[entity["id"]]:
                self.lost.add((entity["id"], last[entity["id"]]))


class Bench:
    client: Client

    def __init__(self, sensors: Sensors, ids: list[str]) -> None:
        self.sensors, self.ids, self.questions, self.is_ok = sensors, ids, 0, True
        self.when_agreed: dict[str, int] = {}

    async def person(self, context: Any, params: Any) -> ElicitResult:
        self.questions += 1
        await asyncio.sleep(THINKING)
        self.when_agreed = dict(self.sensors.last)
        return ElicitResult(action="accept", content={"confirm": True})

    async def change(self, tool: str, **arguments: Any) -> None:
        sensors, self.questions = self.sensors, 0
        started, sent, lost = time.monotonic(), sensors.sent, len(sensors.lost)
        result = (await self.client.call_tool(tool, arguments)).structured_content or {}
        seconds, sent = time.monotonic() - started, sensors.sent - sent
        await asyncio.to_thread(sensors.check, self.ids)
        counts = {name: each for name, each in (result["data"] or {}).items() if each and isinstance(each, int)}
        print(
            f"{tool}: ok={result['ok']} {counts} in {seconds - THINKING:.0f} s, {self.questions} confirmation; "
            f"{sent:,} readings meanwhile ({sent / seconds:.0f} a second), {len(sensors.lost) - lost} lost",
            result["error"] or "",
            *sensors.errors[:1],
            flush=True,
        )
        self.is_ok &= result["ok"] and self.questions == 1 and not sensors.errors

    def expect(self, what: str, found: int) -> None:
        print(f"  {found:,} of {len(self.ids):,} {what}", flush=True)
        self.is_ok &= found == len(self.ids)

    async def run(self, config: Path, live: Tenant, copy: Tenant) -> None:
        server = create_server(Settings(config=config, state_url=f"sqlite:///{config.parent}/journal.db"))
        async with Client(server, elicitation_callback=self.person) as self.client:
            await self.change("update_entities", type="Bin", attributes={"zone": "south"})
            self.expect("have the new value", sum(each["zone"]["value"] == "south" for each in live.read(self.ids)))
            await self.change("copy_entities", type="Bin", from_connection="live", connection="copy")
            copies = list(copy.read(self.ids))
            fresh = sum(each["level"]["value"] >= self.when_agreed[each["id"]] for each in copies)
            self.expect("copies are at least as new as the confirmation", fresh)
            self.expect("have addressLocality", sum("addressLocality" in each["address"]["value"] for each in copies))
            await self.change("rename_attribute", type="Bin", old="level", new="fillLevel")
            moved = (each.get("fillLevel", {}).keys() for each in live.read(self.ids))
            self.expect("have the new name, unit and time", sum(each >= {"unitCode", "observedAt"} for each in moved))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("url")
    parser.add_argument("--copy-to", help="another broker; by default another tenant of the same")
    parser.add_argument("--entities", type=int, default=5_000)
    options = parser.parse_args()
    urls = {"live": options.url, "copy": options.copy_to or options.url}
    ids = [f"urn:ngsi-ld:Bin:{number:05}" for number in range(options.entities)]
    with tempfile.TemporaryDirectory() as folder, serve_contexts(folder) as base:
        context, config, lines = f"{base}/bins.jsonld", Path(folder, "config.toml"), []
        terms = {each: f"https://bins.example/ns#{each}" for each in TERMS}
        Path(folder, "bins.jsonld").write_text(json.dumps({"@context": terms}))
        for name, url in urls.items():
            lines += [f"[connections.{name}]", f'broker_url = "{url}"', f'tenant = "{TENANTS[name]}"']
            lines += [f'context_url = "{context}"', "enable_writes = true", "enable_deletes = true"]
        config.write_text("\n".join(lines))
        live, copy = (Tenant(urls[name], TENANTS[name], context) for name in urls)
        fixed = {"type": "Bin", "zone": {"type": "Property", "value": "north"}}
        fixed["address"] = {"type": "Property", "value": {"addressLocality": "Bonn"}}
        bench = Bench(sensors := Sensors(live, ids), ids)
        try:
            live.clear(ids)
            copy.clear(ids)
            for some in batches(ids, 200):
                live.upsert([{"id": each, **fixed, "level": reading(0)} for each in some])
            sensors.start()
            asyncio.run(bench.run(config, live, copy))
        finally:
            sensors.stopping.set()
            if sensors.is_alive():
                sensors.join()
            live.clear(ids)
            copy.clear(ids)
    return int(not bench.is_ok)


if __name__ == "__main__":
    sys.exit(main())
