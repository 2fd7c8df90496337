"""One suite for every broker (docs/testing.md).

Each module has a tenant of its own. Its `ENTITIES`, if it has any, are stored there under its `CONTEXT`,
and its `SETTINGS` apply to the `tools` fixture.
"""

import re
import sys
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from urllib.parse import quote

import httpx
import pytest
from mcp import Client, StdioServerParameters
from vcr.errors import CannotOverwriteExistingCassetteException

from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.server import create_server
from tests.contract.fixed_clock import NOW
from tests.contract.store import SETUP_HEADER, Store
from tests.contract.targets import CASSETTES, DEMO_EXCEPTIONS, RECORDING_CONTEXT_PORT, serve_contexts, targets
from tests.support import Tools, Watched, environment, http_server

FIXED_CLOCK_SERVER = [sys.executable, "-m", "tests.contract.fixed_clock"]
MATCHED_HEADERS = ("link", "ngsild-tenant", "content-type")
MARKS = {
    "replay": [pytest.mark.vcr, pytest.mark.block_network],
    "record": [pytest.mark.vcr],
    "demo": [pytest.mark.block_network],
}


@pytest.fixture(
    scope="module", params=[pytest.param(each, id=each.name, marks=MARKS.get(each.mode, [])) for each in targets()]
)
def target(request):
    target = request.param
    with ExitStack() as stack:
        if target.context_base is None:
            port = RECORDING_CONTEXT_PORT if target.mode == "record" else 0
            target = replace(target, context_base=stack.enter_context(serve_contexts(port=port)))
        yield target


@pytest.fixture(scope="module")
def module_store(request, target):
    if target.mode == "demo" and request.path.stem in DEMO_EXCEPTIONS:
        pytest.skip(DEMO_EXCEPTIONS[request.path.stem])
    store = Store(target, "contract_" + request.path.stem.removeprefix("test_"))
    try:
        store.seed(getattr(request.module, "ENTITIES", []), getattr(request.module, "CONTEXT", None))
        yield store
    finally:
        store.clear()


@pytest.fixture
def store(request, target, module_store):
    """For data of this test alone."""
    if target.mode == "demo" and (reason := DEMO_EXCEPTIONS.get(f"{request.path.stem}::{request.node.originalname}")):
        request.applymarker(pytest.mark.xfail(reason=reason, strict=True))
    shared = len(module_store.owned)
    yield module_store
    module_store.clear(keep=shared)


@pytest.fixture
async def network(store):
    """Makes transports to the store, and fails the test for a cassette miss on any of them."""
    made = []

    def make():
        made.append(Watched(store.transport()))
        return made[-1]

    yield make
    misses = [e for each in made for e in each.raised if isinstance(e, CannotOverwriteExistingCassetteException)]
    assert not misses, f"Not in the cassette; run scripts/record.sh: {misses[0].failed_request}"


@pytest.fixture
async def connect(request, target, store, network, monkeypatch):
    """`await connect(**settings)` starts a server on the module's tenant. `client` holds options of the MCP client."""
    if target.via != "memory" and request.node.get_closest_marker("in_process"):
        pytest.skip("looks inside the server")
    monkeypatch.setattr(times, "now", lambda: NOW)
    context = getattr(request.module, "CONTEXT", None)
    defaults = {"broker_url": target.url, "tenant": store.tenant, "timeout": 60}
    defaults |= {"dialect": target.dialect or "auto", "headers": target.headers, "confirm_with": "any"}
    defaults |= {"context_url": context and store.context(context), **getattr(request.module, "SETTINGS", {})}

    async def connect(client=None, **settings):
        settings, sent = defaults | settings, None
        if target.via == "memory":
            transport = network()
            server, sent = create_server(Settings(**settings), transport=transport), transport.sent
        elif target.via == "stdio":
            command, *args = FIXED_CLOCK_SERVER
            server = StdioServerParameters(command=command, args=args, env=environment(**settings))
        else:
            server, _ = stack.enter_context(http_server(command=FIXED_CLOCK_SERVER, **settings))
        return Tools(await stack.enter_async_context(Client(server, **(client or {}))), sent)

    async with AsyncExitStack() as stack:
        yield connect


@pytest.fixture
async def tools(connect):
    return await connect()


@pytest.fixture
async def subscribing(connect):
    """Skips the test on a Stellio that runs without its subscription service."""
    listing = await (await connect(toolsets=["subscriptions"])).call("list_subscriptions")
    if not listing["ok"] and "No static resource ngsi-ld/v1/subscriptions" in listing["error"]["message"]:
        pytest.skip("this Stellio runs without its subscription service")


@pytest.fixture
async def stored(target, store, network):
    """`await stored(id)` is the entity as the broker has it, or None: a second opinion, which is recorded too."""
    async with httpx.AsyncClient(transport=network(), headers=store.headers, timeout=60) as http:

        async def stored(entity_id, context=None):
            link = f'<{store.context(context)}>; rel="http://www.w3.org/ns/json-ld#context"; type="application/ld+json"'
            headers = {"Accept": "application/json", **({"Link": link} if context else {})}
            response = await http.get(f"{target.url}/ngsi-ld/v1/entities/{quote(entity_id, safe=':')}", headers=headers)
            return None if response.status_code == httpx.codes.NOT_FOUND else response.raise_for_status().json()

        yield stored


# The rest configures pytest-recording.


@pytest.fixture
def vcr_cassette_dir(request, target):
    return str(CASSETTES / target.name / request.path.stem.removeprefix("test_"))


@pytest.fixture
def default_cassette_name(request, target):
    name = request.node.name.removeprefix("test_").replace(f"[{target.name}]", "").replace(f"[{target.name}-", "[")
    safe = re.sub(r"[^a-z0-9_-]+", "-", name.lower()).strip("-")[:100]
    taken = request.config.stash.setdefault(_NAMES, {}).setdefault((request.path, target.name, safe), name)
    assert taken == name, f"{name} and {taken} would share a cassette: give their parameters ids"
    return safe


_NAMES = pytest.StashKey()


@pytest.fixture
def vcr_config():
    return {
        "match_on": ["method", "uri", "raw_body", "headers"],
        "before_record_request": _without_credentials,
        "before_record_response": _without_noise,
        "decode_compressed_response": True,
    }


def _without_credentials(request):
    if SETUP_HEADER in request.headers:
        return None
    request.headers = {name: request.headers[name] for name in MATCHED_HEADERS if name in request.headers}
    return request


def _without_noise(response):
    dropped = ("set-cookie", "date", "connection", "x-content-type-options")
    response["headers"] = {name: value for name, value in response["headers"].items() if name.lower() not in dropped}
    return response
