"""`fiware-mcp load` on a live broker, with the data of FIWARE's Smart Farming tutorial.

FIWARE_SHARED_DATA names a folder that has farm/entities.json and farm/context.jsonld. The broker must be on this
machine, since the context is served on loopback.
"""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.contract.store import Store
from tests.contract.targets import BROKER, LIVE, serve_contexts
from tests.support import SERVER, environment

DATA = os.environ.get("FIWARE_SHARED_DATA")
pytestmark = pytest.mark.skipif(not (LIVE and DATA), reason="needs FIWARE_INTEGRATION=1 and FIWARE_SHARED_DATA")


@pytest.fixture
def farm():
    """The data file, and a function that runs a command on a tenant without any of its entities."""
    file, store = Path(DATA) / "farm" / "entities.json", Store(BROKER, "live_farm")
    store.own(*(entity["id"] for entity in json.loads(file.read_bytes())))
    with serve_contexts(file.parent) as base:
        settings = {"broker_url": BROKER.url, "tenant": store.tenant, "context_url": f"{base}/context.jsonld"}
        env = environment(**settings, dialect=BROKER.dialect, headers=BROKER.headers, enable_writes=True, timeout=60)
        yield file, lambda *words: json.loads(subprocess.run([*SERVER, *words], env=env, stdout=subprocess.PIPE).stdout)
    store.clear()


def test_the_farm_loads_once_and_a_differing_entity_is_never_overwritten(farm):
    file, run = farm

    def everything():
        pages = (run("call", "query_entities", "sys_attrs=true", "limit=16", f"offset={n}") for n in range(0, 64, 16))
        return {entity["id"]: entity for page in pages for entity in page["data"]}

    first = run("load", file)
    assert (first["ok"], first["data"]["created"]) == (True, 61), first
    assert run("call", "query_entities", "type=Animal", "limit=1")["pagination"]["total"] == 47

    stored, second = everything(), run("load", file)
    assert (second["ok"], second["data"]["created"], second["data"]["unchanged"]) == (True, 0, 61), second
    assert (len(stored), everything()) == (61, stored)

    parcel = "entity_id=urn:ngsi-ld:AgriParcel:001"
    assert run("call", "update_entity", parcel, 'attributes={"name": "Barleyfield"}')["ok"]
    assert run("load", file)["error"]["kind"] == "conflict"
    assert run("call", "get_entity", parcel)["data"]["name"]["value"] == "Barleyfield"
