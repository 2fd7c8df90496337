"""What the contract suite runs against: cassettes and the demo by default, or the broker at NGSI_LD_BROKER_URL."""

import json
import os
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from fiware_mcp import demo
from tests.support import ROOT

CASSETTES = ROOT / "cassettes"
CONTEXTS = Path(__file__).parent / "contexts"
BROKER_URL = os.environ.get("NGSI_LD_BROKER_URL", "http://localhost:1026")
HISTORY_URL = os.environ.get("NGSI_LD_HISTORY_URL")
# Where the broker finds CONTEXTS. Without it they are served from here, for a broker on this machine.
CONTEXT_BASE = os.environ.get("FIWARE_CONTEXT_BASE")
RECORD_INTO = os.environ.get("FIWARE_RECORD")
LIVE = os.environ.get("FIWARE_INTEGRATION") == "1"
RECORDING_CONTEXT_PORT = 8087
# What the demo is not held to: a module or `module::test`, and why. A test must fail, and a module is skipped.
DEMO_EXCEPTIONS = {
    "test_diagnosis::test_an_unknown_tenant_is_named": "the demo has no tenants",
    "test_discovery::test_an_unknown_tenant_fails_the_probe_and_is_named": "the demo has no tenants",
    "test_subscriptions": "the demo has no subscriptions or registrations",
}


@dataclass(frozen=True)
class Target:
    name: str
    mode: str  # replay, record, live or demo
    url: str
    context_base: str | None = None
    via: str = "memory"
    tenant: str | None = None  # One for every module, where a broker has only declared tenants.
    dialect: str | None = None
    headers: dict = field(default_factory=dict, repr=False)


BROKER = Target(
    "live",
    "live",
    BROKER_URL,
    CONTEXT_BASE,
    tenant=os.environ.get("FIWARE_TENANT") or None,
    dialect=os.environ.get("NGSI_LD_DIALECT") or None,
    headers=json.loads(os.environ.get("NGSI_LD_HEADERS") or "{}"),
)


def targets():
    if RECORD_INTO:
        return [replace(BROKER, name=RECORD_INTO, mode="record")]
    if LIVE:
        return [replace(BROKER, name=f"live-{via}", via=via) for via in ("memory", "stdio", "http")]
    builds = {folder.name: json.loads((folder / "broker.json").read_text()) for folder in sorted(CASSETTES.glob("*/"))}
    recorded = [
        Target(
            name,
            "replay",
            build["url"],
            build["context_base"],
            tenant=build.get("tenant"),
            dialect=build.get("dialect"),
        )
        for name, build in builds.items()
    ]
    return [*recorded, Target("demo", "demo", demo.URL, f"{demo.URL}/contexts", dialect="standard")]


class _Contexts(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        return "application/ld+json"

    def log_message(self, *_):
        pass


@contextmanager
def serve_contexts(folder=CONTEXTS, port=0):
    """Serve a folder on loopback, and give its URL."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Contexts, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
