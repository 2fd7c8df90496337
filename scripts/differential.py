"""Send generated selections through the server to a live broker, and compare the ids with a local evaluation.

    python scripts/differential.py http://localhost:1026 [--filters 2000] [--seed 1] [--no-raw]

It stores its own entities in one tenant, and removes them. The reference is the evaluator, run over every entity as
the broker returns it. The same selections are also sent raw, to show what the broker alone gets wrong.
It exits with 1 if any answer through the server differs, or the broker refuses a request of the server's.
"""

import argparse
import asyncio
import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from threading import Thread
from urllib.parse import quote, unquote, urlencode

import differential_cases as cases
import httpx
from mcp import Client

from fiware_mcp.broker import query
from fiware_mcp.broker.link.replies import Reply
from fiware_mcp.config import Settings
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.server import create_server

LOST = "raw: connection lost"


class Quiet(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return "application/ld+json"

    def log_message(self, *_):
        pass


class Refusals(httpx.AsyncHTTPTransport):
    """Notes the queries that the broker refuses, which the server would make up for with a plainer one."""

    def __init__(self):
        super().__init__()
        self.seen = []

    async def handle_async_request(self, request):
        response = await super().handle_async_request(request)
        if response.is_error and request.url.path.endswith("/entities"):
            self.seen.append(f"{response.status_code} for {unquote(str(request.url.params))}")
        return response


@contextmanager
def served_context(host):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "differential.jsonld").write_text(json.dumps(cases.CONTEXT))
        with ThreadingHTTPServer((host, 0), partial(Quiet, directory=folder)) as server:
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield f"http://{host}:{server.server_port}/differential.jsonld"
            finally:
                server.shutdown()


def store(http, entity):
    """Create it. If the broker refuses, it is stored without the kinds and the second type that some brokers lack."""
    response = http.post("/entities", json=entity)
    if response.status_code == httpx.codes.BAD_REQUEST:
        older = json.loads(json.dumps(entity).replace('"VocabProperty"', '"VocabularyProperty"'))
        older = {name: member for name, member in older.items() if '"type": "List' not in json.dumps(member)}
        older["type"] = older["type"][0] if isinstance(older["type"], list) else older["type"]
        response = http.post("/entities", json=older)
    if response.status_code != httpx.codes.CREATED:
        sys.exit(f"{entity['id']} could not be stored: {response.status_code} {response.text}")


def remove(http):
    for entity_id in cases.IDS:
        http.delete(f"/entities/{quote(entity_id, safe=':')}")


def download(http):
    params = {"type": ",".join([*cases.TYPES, "Bare"]), "options": "sysAttrs", "limit": 100}
    response = http.get("/entities", params=params).raise_for_status()
    stored = {entity["id"]: entity for entity in Reply.of(200, response.headers, response.content).entities()}
    if stored.keys() != {*cases.IDS}:
        sys.exit(f"The tenant holds {len(stored)} entities of these types, not the {len(cases.IDS)} that were stored.")
    return stored


def expected(arguments, stored):
    selected = Selection(**{name: value for name, value in arguments.items() if name != "attrs"}).parse()
    having = tuple(name.removeprefix(cases.NS) for name in arguments.get("attrs", ()))  # As our context has them.
    matches = replace(selected, having=having).compile(stored.get)
    return sorted(entity_id for entity_id, entity in stored.items() if matches(entity))


def raw_outcome(http, arguments, truth):
    params = {name: ",".join(value) if name in ("id", "attrs") else value for name, value in arguments.items()}
    try:
        response = http.get("/entities?" + urlencode({**params, "limit": 100}, quote_via=quote))
    except httpx.TransportError:
        print(json.dumps(arguments, ensure_ascii=False), "lost the connection; no more is sent raw", sep="\n    ")
        time.sleep(5)  # For a broker that crashed and restarts.
        return LOST
    if response.status_code != httpx.codes.OK:
        return "raw: refused or failed"
    return "raw: right" if sorted(entity["id"] for entity in response.json()) == truth else "raw: wrong with 200"


def difference(result, truth):
    if not result["ok"]:
        return result["error"]["message"]
    found = sorted(entity["id"] for entity in result["data"])
    if found != truth:
        return f"missing {sorted({*truth} - {*found})[:3]}, extra {sorted({*found} - {*truth})[:3]}"
    if result["pagination"]["total"] != len(truth):
        return f"total {result['pagination']['total']}, not {len(truth)}"
    kinds = {"broker_mismatch", "incomplete"} & {hint["kind"] for hint in result.get("hints", [])}
    return f"hinted {kinds}" if kinds else None


async def compare(options, context_url, http):
    stored, random, tally = download(http), Random(options.seed), Counter()
    settings = Settings(
        broker_url=options.url, tenant=options.tenant, context_url=context_url, timeout=60, max_result_bytes=1_000_000
    )
    # So few entities would all come in the first page. This takes the path of large results, which trusts the broker.
    query.FIRST_LOOK = 1
    refusals = Refusals()
    async with Client(create_server(settings, transport=refusals)) as client:
        for _ in range(options.filters):
            arguments = cases.selection(random)
            truth = expected(arguments, stored)
            call = {"attrs": ["id"], **arguments, "limit": 100} if random.random() < 0.7 else arguments | {"limit": 100}
            result = (await client.call_tool("query_entities", call)).structured_content
            if problem := difference(result, truth) or "; ".join(refusals.seen):
                print(json.dumps(call, ensure_ascii=False), problem, sep="\n    ", flush=True)
            refusals.seen.clear()
            tally["server: differs" if problem else "server: right"] += 1
            tally["server: finished here" if "coverage" in result else "server: pushed whole"] += 1
            tally["selections with matches"] += bool(truth)
            if options.raw and LOST not in tally:
                tally[raw_outcome(http, arguments, truth)] += 1
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("url", help="the broker")
    parser.add_argument("--filters", type=int, default=2_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--tenant", default="differential")
    parser.add_argument(
        "--context-host", default="127.0.0.1", help="an address of this machine that the broker reaches"
    )
    parser.add_argument("--raw", action=argparse.BooleanOptionalAction, default=True, help="also send each one raw")
    options = parser.parse_args()
    with served_context(options.context_host) as context_url:
        link = f'<{context_url}>; rel="http://www.w3.org/ns/json-ld#context"'
        headers = {"NGSILD-Tenant": options.tenant, "Link": link, "Accept": "application/json"}
        with httpx.Client(base_url=f"{options.url}/ngsi-ld/v1", headers=headers, timeout=60, trust_env=False) as http:
            remove(http)
            try:
                for entity in cases.entities(Random(options.seed)):
                    store(http, entity)
                tally = asyncio.run(compare(options, context_url, http))
            finally:
                remove(http)
    for name, count in sorted(({"server: differs": 0} | tally).items()):
        print(f"{count:6}  {name}")
    sys.exit(bool(tally["server: differs"]))


if __name__ == "__main__":
    main()
