"""Time get_types against one sequential download of the same entities, on a real broker.

    python scripts/bench_types.py --url http://localhost:1026 --tenant bench_types

The tenant is filled on the first run, and keeps its entities for the next. Every answer is checked.
"""

import argparse
import itertools
import statistics
import time
from collections import Counter
from typing import Any

import anyio
import httpx
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.results import Json
from fiware_mcp.server import create_server

# One type has most of the entities, as in a city, and the rarest comes last.
SHARES = {"Streetlight": 0.6, "Container": 0.2, "Tree": 0.1, "Bench": 0.05, "Meter": 0.045, "School": 0.005}
PAGE = 1_000


def entities(count: int) -> list[Json]:
    def entity(kind: str, number: int) -> Json:
        values = {
            "name": f"{kind} {number}",
            "status": "ok",
            "installed": "2024-01-01",
            "address": {"zip": number % 97},
        }
        return {
            "id": f"urn:ngsi-ld:{kind}:{number:05}",
            "type": kind,
            **{name: {"type": "Property", "value": value} for name, value in values.items()},
            f"{kind.lower()}Level": {"type": "Property", "value": number % 100, "observedAt": "2026-01-01T00:00:00Z"},
            "district": {"type": "Relationship", "object": f"urn:ngsi-ld:District:{number % 12}"},
            "location": {"type": "GeoProperty", "value": {"type": "Point", "coordinates": [7 + number / 1e5, 50]}},
        }

    return [entity(kind, number) for kind, share in SHARES.items() for number in range(round(count * share))]


def download(http: httpx.Client) -> list[Json]:
    """Type by type, because MongoDB may refuse to sort all entities at once, and Orion-LD then gives an empty page."""
    found: list[Json] = []
    for kind in SHARES:
        for offset in itertools.count(0, PAGE):
            page = http.get("/entities", params={"type": kind, "limit": PAGE, "offset": offset})
            found += (batch := [] if page.status_code == httpx.codes.NOT_FOUND else page.raise_for_status().json())
            if len(batch) < PAGE:
                break
    return found


def write(http: httpx.Client, method: str, path: str, body: Any = None) -> None:
    http.request(method, path, json=body).raise_for_status()


def expected(stored: list[Json]) -> dict[str, tuple[int, list[str]]]:
    counts, names = Counter(entity["type"] for entity in stored), dict[str, set[str]]()
    for entity in stored:
        names.setdefault(entity["type"], set()).update(entity.keys() - {"id", "type", "@context"})
    return {kind: (counts[kind], sorted(names[kind])) for kind in counts}


async def timed(client: Client, right: Any) -> float:
    began = time.perf_counter()
    result = (await client.call_tool("get_types", {})).structured_content
    seconds = time.perf_counter() - began
    assert {each["typeName"]: (each["count"], each["attributeNames"]) for each in result["data"]} == right, result
    return seconds


async def one_round(http: httpx.Client, settings: Settings) -> dict[str, float]:
    # The server describes a type again while its last write is this recent, and the round before ended with one.
    await anyio.sleep(6)
    began = time.perf_counter()
    stored = download(http)
    seconds, right = {"download": time.perf_counter() - began}, expected(stored)
    attributes, (count, names) = "/entities/urn:ngsi-ld:Streetlight:00007/attrs", right["Streetlight"]
    async with Client(create_server(settings)) as client:
        seconds["first"] = await timed(client, right)
        seconds["repeated"] = await timed(client, right)
        write(http, "POST", attributes, {"zone": {"type": "Property", "value": 1}})
        seconds["after adding an attribute"] = await timed(client, right | {"Streetlight": (count, [*names, "zone"])})
        write(http, "DELETE", f"{attributes}/zone")
        seconds["after deleting it"] = await timed(client, right)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://localhost:1026")
    parser.add_argument("--tenant", default="bench_types")
    parser.add_argument("--entities", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    headers = {"NGSILD-Tenant": options.tenant}
    with httpx.Client(base_url=f"{options.url}/ngsi-ld/v1", headers=headers, timeout=120, trust_env=False) as http:
        held = {entity["id"] for entity in download(http)}
        missing = [entity for entity in entities(options.entities) if entity["id"] not in held]
        for start in range(0, len(missing), 500):
            write(http, "POST", "/entityOperations/create", missing[start : start + 500])
        if missing:
            time.sleep(10)  # Entities that have only just been written are read again by a repeated call.
        settings = Settings(broker_url=options.url, tenant=options.tenant, timeout=120, scan_timeout=120)
        rounds = [anyio.run(one_round, http, settings) for _ in range(options.rounds)]
    print(f"{len(held) + len(missing):,} entities; medians of {options.rounds} rounds")
    for name in rounds[0]:
        ratio = statistics.median(each[name] / each["download"] for each in rounds)
        print(f"{name:28}{statistics.median(each[name] for each in rounds):7.2f} s{ratio:7.2f} of the download")


if __name__ == "__main__":
    main()
