import time
from types import SimpleNamespace

import pytest

from tests.serving.support import Issuer, on_socket


@pytest.fixture
def issuer():
    made = Issuer()
    with on_socket(made) as base:
        made.url = f"{base}/realms/town"
        yield made


@pytest.fixture
def clock(monkeypatch):
    """Stands still for the modules that cache, until a test adds to `now`."""
    stopped = SimpleNamespace(now=time.monotonic(), monotonic=lambda: stopped.now)
    for module in ("serving.sign_in.issuer", "serving.health", "broker.http.credentials"):
        monkeypatch.setattr(f"fiware_mcp.{module}.time", stopped)
    return stopped


@pytest.fixture
def config(tmp_path):
    def write(text):
        path = tmp_path / "server.toml"
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def two_brokers(config):
    return config("""
        [connections.city]
        broker_url = "http://city.test"
        tenant = "streets"
        dialect = "standard"
        description = "Street furniture"
        enable_writes = true
        [connections.farm]
        broker_url = "http://farm.test"
        dialect = "standard"
        enable_writes = true
    """)
