"""Send generated selections through the server to a live broker, and compare the ids with a local evaluation.

    python scripts/differential.py http://localhost:1026 [--exact] [--gateway] [--filters 2000] [--seed 1] [--raw]

It stores its own entities in one tenant, and removes them. For three selections in four, the reference is the
evaluator, run over every entity as the broker returns it. For the fourth, the generator knows the answer without it.
It exits with 1 if an answer differs, or is not complete.
"""

import argparse
import asyncio
import json
import re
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

from fiware_mcp.broker.http.replies import Reply
from fiware_mcp.config import Settings
from fiware_mcp.ngsi.q.syntax import map_terms
from fiware_mcp.ngsi.q.vocabulary import with_terms
from fiware_mcp.ngsi.selection import Selection
from fiware_mcp.server import create_server

PAGE = 100
LOST = "raw: connection lost"


class Quiet(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return "application/ld+json"

    def log_message(self, *_):
        pass


class Way(httpx.AsyncHTTPTransport):
    """The way to the broker. It counts the queries that are refused, which the server makes up for with plainer ones.

    As a gateway it hides the version routes, and allows only pages of 100.
    """

    def __init__(self, *, is_gateway):
        super().__init__()
        self.is_gateway, self.refused, self.refreshed = is_gateway, [], False

    async def handle_async_request(self, request):
        if self.is_gateway and not request.url.path.startswith("/ngsi-ld/v1/"):
            return httpx.Response(404, stream=httpx.ByteStream(b""))
        is_query = request.url.path.endswith(("/entities", "/query"))
        if self.is_gateway and is_query and int(request.url.params.get("limit", 0)) > PAGE:
            problem = b'{"type": "https://uri.etsi.org/ngsi-ld/errors/TooManyResults"}'
            return httpx.Response(403, stream=httpx.ByteStream(problem))
        self.refreshed |= request.url.params.get("q", "").startswith("createdAt<")
        response = await super().handle_async_request(request)
        if response.is_error and is_query and "type=A,B" not in str(request.url):
            self.refused.append(f"{response.status_code} for {unquote(str(request.url.params))}")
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
    """Create it, and return what was stored: it may lack the parts that some brokers refuse."""
    older = json.loads(json.dumps(entity).replace('"VocabProperty"', '"VocabularyProperty"'))
    older["type"] = older["type"][0] if isinstance(older["type"], list) else older["type"]
    oldest = without(older, "List|Vocab|Json|Language")
    single = {name: member[0] if isinstance(member, list) else member for name, member in oldest.items()}
    single.pop("scope", None)
    for kept in (entity, without(older, "List"), oldest, single):
        response = http.post("/entities", json=kept)
        if response.status_code == httpx.codes.CREATED:
            return kept
    sys.exit(f"{entity['id']} could not be stored: {response.status_code} {response.text}")


def without(entity, kinds):
    return {name: member for name, member in entity.items() if not re.search(f'"type": "({kinds})', json.dumps(member))}


def remove(http, generated):
    for entity in generated:
        http.delete(f"/entities/{quote(entity['id'], safe=':')}")


def download(http, generated):
    """Each by its id, so that the reference does not rest on a query."""
    paths = {entity["id"]: f"/entities/{quote(entity['id'], safe=':')}?options=sysAttrs" for entity in generated}
    return {each: Reply.of(200, {}, http.get(path).raise_for_status().content).data for each, path in paths.items()}


def expected(arguments, stored):
    selected = Selection(**{name: value for name, value in arguments.items() if name != "attrs"}).parse()
    # Terms and names are shortened as our context has them.
    forms = {cases.NS + "lab": ("lab",), cases.NS + "yard": ("d:yard",)}
    selected = replace(selected, q=selected.q and map_terms(selected.q, lambda term: with_terms(term, forms)))
    required_attributes = tuple(name.removeprefix(cases.NS) for name in arguments.get("attrs", ()))
    matches = replace(selected, required_attributes=required_attributes).compile(stored.get)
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
    if len(found) != min(PAGE, len(truth)) or not {*found} <= {*truth}:
        return f"missing {sorted({*truth} - {*found})[:3]}, extra {sorted({*found} - {*truth})[:3]}"
    if result["pagination"]["total"] != len(truth):
        return f"total {result['pagination']['total']}, not {len(truth)}"
    kinds = {"incomplete", "lower_bound"} & {hint["kind"] for hint in result.get("hints", [])}
    return f"hinted {kinds}" if kinds else None


async def compare(options, context_url, http, generated):
    stored, random, tally = download(http, generated), Random(options.seed), Counter()
    settings = Settings(
        broker_url=options.url, tenant=options.tenant, context_url=context_url, timeout=60, max_result_bytes=1_000_000
    )
    way = Way(is_gateway=options.gateway)
    async with Client(create_server(settings, transport=way)) as client:
        for number in range(options.filters):
            if is_known := number % 4 == 3:
                arguments, truth = cases.known_selection(random, generated)
            else:
                truth = expected(arguments := cases.selection(random), stored)
            call = ({"attrs": ["id"]} if random.random() < 0.7 else {}) | arguments
            call |= {"limit": PAGE, "exact": options.exact}
            result = (await client.call_tool("query_entities", call)).structured_content
            problem = difference(result, truth)
            if problem or way.refused:
                print(
                    json.dumps(call, ensure_ascii=False),
                    problem,
                    *way.refused,
                    sep="\n    ",
                    flush=True,
                )
            tally["differs" if problem else "right"] += 1
            tally["needed a plainer request"] += bool(way.refused)
            tally["answered by the broker's own page"] += "coverage" not in result
            tally["answered from a snapshot"] += way.refreshed
            tally["known by construction"] += is_known
            tally["selections with matches"] += bool(truth)
            way.refused, way.refreshed = [], False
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
    parser.add_argument("--exact", action="store_true", help="ask for exact answers")
    parser.add_argument("--gateway", action="store_true", help="hide the version, and allow only pages of 100")
    parser.add_argument("--plain", type=int, default=0, help="how many plain entities to mix in")
    parser.add_argument("--settle", type=int, default=0, help="seconds to wait first; after 300, snapshots answer")
    parser.add_argument("--raw", action="store_true", help="also send each selection as it is; not with --plain")
    options = parser.parse_args()
    random = Random(options.seed)
    generated = [*cases.entities(random), *cases.plain_entities(random, options.plain)]
    random.shuffle(generated)
    with served_context(options.context_host) as context_url:
        link = f'<{context_url}>; rel="http://www.w3.org/ns/json-ld#context"; type="application/ld+json"'
        headers = {"NGSILD-Tenant": options.tenant, "Link": link, "Accept": "application/json"}
        with httpx.Client(base_url=f"{options.url}/ngsi-ld/v1", headers=headers, timeout=60, trust_env=False) as http:
            remove(http, generated)
            try:
                generated = [store(http, entity) for entity in generated]
                time.sleep(options.settle)
                tally = asyncio.run(compare(options, context_url, http, generated))
            finally:
                remove(http, generated)
    for name, count in sorted(({"differs": 0} | tally).items()):
        print(f"{count:6}  {name}")
    sys.exit(bool(tally["differs"]))


if __name__ == "__main__":
    main()
