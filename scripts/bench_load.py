"""Load one HTTP server, with sign-in and audit on, in front of a real broker on this machine.

    python scripts/bench_load.py http://127.0.0.1:1026 --restart-command "docker compose restart orion-ld"

It writes entities to a tenant of its own, and removes them afterwards. It exits with 1 if a call failed, the
scan was incomplete or the server did not recover.
"""

import argparse
import ipaddress
import json
import os
import secrets
import shlex
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import anyio
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

TYPE, BATCH = "LoadMeter", 200
SCAN = {"type": TYPE, "group_by": ["zone"], "metrics": ["count", "avg:reading"]}


def meter(number):
    values = {"zone": f"z{number % 10}", "reading": number % 997}
    attributes = {name: {"type": "Property", "value": value} for name, value in values.items()}
    return {"id": f"urn:ngsi-ld:{TYPE}:{number}", "type": TYPE, **attributes}


def batches(count):
    return [[meter(number) for number in range(at, min(at + BATCH, count))] for at in range(0, count, BATCH)]


async def batch(broker, operation, body):
    (await broker.post(f"/ngsi-ld/v1/entityOperations/{operation}", json=body)).raise_for_status()


@contextmanager
def server_process(options, keys):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("NGSI_LD_")} | {
            "NGSI_LD_BROKER_URL": options.broker,
            "NGSI_LD_TENANT": options.tenant,
            "NGSI_LD_API_KEYS": json.dumps(
                {f"c{n}": {"key": key, "scopes": ["ngsi:read"]} for n, key in enumerate(keys)}
            ),
            "NGSI_LD_AUDIT_LOG": str(Path(folder, "audit.jsonl")),
        }
        process = subprocess.Popen([sys.executable, "-m", "fiware_mcp", "--http", "--port", str(port)], env=environment)
        try:
            yield f"http://127.0.0.1:{port}", process
        finally:
            process.kill()
            process.wait()


async def until_ready(base, process):
    async with httpx2.AsyncClient(trust_env=False) as http:
        while process.poll() is None:
            with suppress(httpx2.TransportError):
                if (await http.get(f"{base}/readyz")).is_success:
                    return
            await anyio.sleep(0.1)
    raise RuntimeError("The server stopped while starting.")


@asynccontextmanager
async def connect(base, key):
    # Plain HTTP, so there is no need to load the certificate store once for each client.
    http = httpx2.AsyncClient(headers={"authorization": f"Bearer {key}"}, trust_env=False, timeout=120, verify=False)
    async with http, Client(streamable_http_client(f"{base}/mcp", http_client=http)) as client:
        await client.list_tools()
        yield client


class Calls:
    """Latencies and failures. A call has succeeded when it gives the entity that was asked for."""

    def __init__(self):
        self.seconds, self.failures = [], Counter()

    async def read(self, client, number):
        wanted, started = meter(number), time.perf_counter()
        try:
            result = (await client.call_tool("get_entity", {"entity_id": wanted["id"]})).structured_content
            right = result["ok"] and result["data"]["reading"] == wanted["reading"]
            failure = None if right else (result["error"] or {"kind": "wrong entity"})["kind"]
        except Exception as error:
            failure = type(error).__name__
        self.seconds.append(time.perf_counter() - started)
        self.failures.update([failure] if failure else [])
        return failure is None

    def __str__(self):
        ordered = sorted(1000 * each for each in self.seconds)
        return (
            f"{len(ordered):,} calls, failures {dict(self.failures) or 0}; median {statistics.median(ordered):.1f} ms, "
            f"p99 {ordered[len(ordered) * 99 // 100]:.1f} ms, slowest {ordered[-1]:.1f} ms"
        )


async def megabytes(process):
    return int((await anyio.run_process(["ps", "-o", "rss=", "-p", str(process.pid)])).stdout) / 1024


async def many_clients(base, keys, process, options):
    calls, memory, numbers = Calls(), [], iter(range(1, options.calls + 1))
    waiting, connected, started = set(keys), anyio.Event(), 0.0

    async def work(key):
        nonlocal started
        async with connect(base, key) as client:
            waiting.remove(key)
            if not waiting:
                started = time.perf_counter()
                connected.set()
            await connected.wait()
            for number in numbers:
                await calls.read(client, number % options.entities)
                if number % max(1, options.calls // 10) == 0:
                    memory.append(await megabytes(process))

    async with anyio.create_task_group() as group:
        for key in keys:
            group.start_soon(work, key)
    print(f"{len(keys)} clients: {calls}; {options.calls / (time.perf_counter() - started):.0f} calls/s")
    print("Server memory after each tenth, MB:", *(f"{each:.0f}" for each in memory))
    return not calls.failures


async def during_a_scan(base, keys, broker, options):
    idle, busy, direct, local, done = Calls(), Calls(), Calls(), Calls(), anyio.Event()

    async def keep_timing(calls, step):
        while not done.is_set():
            started = time.perf_counter()
            await step()
            calls.seconds.append(time.perf_counter() - started)
            await anyio.sleep(0.1)

    async def keep_reading(client):
        while await busy.read(client, 0):
            await anyio.sleep(0.1)
            if done.is_set():
                return

    async with connect(base, keys[0]) as scanner, connect(base, keys[1]) as reader:
        await scanner.call_tool("aggregate_entities", SCAN | {"id": [meter(0)["id"]]})  # Loads the code.
        for _ in range(100):
            await idle.read(reader, 0)
        async with anyio.create_task_group() as group:
            group.start_soon(keep_reading, reader)
            # These two show how much of the reader's wait is the broker's, and how much the server's.
            group.start_soon(keep_timing, direct, lambda: broker.get(f"/ngsi-ld/v1/entities/{meter(0)['id']}"))
            group.start_soon(keep_timing, local, lambda: reader.call_tool("get_entity", {"entity_id": "no URI"}))
            started = time.perf_counter()
            result = (await scanner.call_tool("aggregate_entities", SCAN)).structured_content
            seconds = time.perf_counter() - started
            done.set()
    counted = sum(row["count"] for row in result["data"]) if result and result["ok"] else 0
    print(f"Another caller, idle: {idle}")
    print(f"Another caller, during a scan of {counted:,} entities in {seconds:.1f} s: {busy}")
    print(f"The same request sent directly, during that scan: {direct}")
    print(f"A call that needs no broker, during that scan: {local}")
    return counted == options.entities and not (idle.failures or busy.failures)


async def across_a_restart(base, key, broker, command):
    outage, after, back = Calls(), Calls(), anyio.Event()

    async def keep_reading(client):
        while True:
            await outage.read(client, 0)
            await anyio.sleep(0.05)
            if back.is_set():
                return

    async with connect(base, key) as client:
        async with anyio.create_task_group() as group:
            group.start_soon(keep_reading, client)
            await anyio.run_process(shlex.split(command), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            while not back.is_set():
                try:  # A broker that keeps its data in memory comes back empty.
                    await batch(broker, "upsert", [meter(0)])
                    back.set()
                except httpx2.HTTPError:
                    await anyio.sleep(0.05)
            started = time.perf_counter()
        with anyio.move_on_after(30) as waited:
            while True:
                if await after.read(client, 0):
                    break
                await anyio.sleep(0.05)
    print(f"While the broker restarted: {outage}")
    ending = "did not recover in" if waited.cancelled_caught else "answered again within"
    print(f"The server {ending} {time.perf_counter() - started:.2f} s of the broker's return: {after}")
    return not waited.cancelled_caught


async def run(options):
    keys, passed = [secrets.token_hex(16) for _ in range(options.clients)], []
    headers = {"ngsild-tenant": options.tenant}
    async with httpx2.AsyncClient(base_url=options.broker, headers=headers, trust_env=False, timeout=60) as broker:
        try:
            with anyio.fail_after(options.max_seconds), server_process(options, keys) as (base, process):
                for entities in batches(options.entities):
                    await batch(broker, "upsert", entities)
                await until_ready(base, process)
                passed.append(await many_clients(base, keys, process, options))
                passed.append(await during_a_scan(base, keys, broker, options))
                if options.restart_command:
                    passed.append(await across_a_restart(base, keys[0], broker, options.restart_command))
        finally:
            with anyio.move_on_after(120, shield=True), suppress(httpx2.TransportError):
                for entities in batches(options.entities):
                    await broker.post("/ngsi-ld/v1/entityOperations/delete", json=[each["id"] for each in entities])
    return all(passed)


def loopback_url(url):
    host = urlsplit(url).hostname
    if host != "localhost" and not ipaddress.ip_address(host).is_loopback:
        raise ValueError(url)
    return url


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("broker", type=loopback_url, help="the broker's URL, which must be on loopback")
    parser.add_argument("--tenant", default="benchload")
    parser.add_argument("--clients", type=int, default=100)
    parser.add_argument("--calls", type=int, default=20_000)
    parser.add_argument("--entities", type=int, default=20_000, help="how many the scan reads")
    parser.add_argument("--restart-command", help="restarts the broker, and returns; without it that trial is left out")
    parser.add_argument("--max-seconds", type=float, default=900, help="stop after this long")
    options = parser.parse_args()
    if not (2 <= options.clients <= 500 and 1 <= options.calls <= 1_000_000 and 1 <= options.entities <= 200_000):
        parser.error("use 2 to 500 clients, up to 1,000,000 calls and up to 200,000 entities")
    try:
        sys.exit(0 if anyio.run(run, options) else 1)
    except TimeoutError:
        sys.exit(f"Stopped after {options.max_seconds:g} s.")
    except httpx2.HTTPError as error:
        sys.exit(f"The entities could not be written to {options.broker}: {error}")


if __name__ == "__main__":
    main()
