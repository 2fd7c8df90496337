"""Other people's entities read the same before a change and after its undo, or the change is refused beforehand.

Needs FIWARE_INTEGRATION=1, a broker on this machine, and FIWARE_SHARED_DATA: a folder with etsi/ and
smart-data-models/.
"""

import json
import os
from collections import Counter
from pathlib import Path
from urllib.parse import quote

import httpx
import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.ngsi.attributes import KINDS, attributes, instances
from fiware_mcp.server import create_server
from tests.contract.targets import BROKER, BROKER_URL, LIVE, serve_contexts
from tests.support import Tools

DATA = os.environ.get("FIWARE_SHARED_DATA")
TENANT = BROKER.tenant or "contract_round_trips"
TWIN = "-twin"
SETS = {
    "etsi": ("etsi/entities/*.jsonld", "etsi/contexts/ngsi-ld-test-suite.jsonld"),
    **{
        subject: (f"smart-data-models/{subject}/*.normalized.jsonld", f"smart-data-models/{subject}/context.jsonld")
        for subject in ("Agrifood", "Building", "Device", "Environment", "Transportation", "Weather")
    },
}
OTHER_CONTENT = {
    "Property": "changed",
    "GeoProperty": {"type": "Point", "coordinates": [1.5, 2.5]},
    "Relationship": "urn:ngsi-ld:Thing:changed",
    "LanguageProperty": {"en": "changed"},
    "VocabProperty": "changed",
    "JsonProperty": {"changed": True},
    "ListProperty": ["changed", "twice"],
    "ListRelationship": ["urn:ngsi-ld:Thing:changed", "urn:ngsi-ld:Thing:twice"],
}

pytestmark = pytest.mark.skipif(not (LIVE and DATA), reason="needs FIWARE_INTEGRATION=1 and FIWARE_SHARED_DATA")


def changed(attribute):
    """Its first instance, with other content and no metadata."""
    first = instances(attribute)[0]
    kept = {name: first[name] for name in ("type", "datasetId") if name in first}
    return kept | {KINDS[first["type"]]: OTHER_CONTENT[first["type"]]}


async def snapshot(http, entity_id):
    """The entity under its IRIs, read with none of the code under test. Instances have no order."""
    response = await http.get(f"/entities/{quote(entity_id, safe=':')}")
    if response.status_code in (httpx.codes.NOT_FOUND, httpx.codes.BAD_REQUEST):
        return None
    return {
        name: sorted(member, key=lambda each: each.get("datasetId", ""))
        if isinstance(member, list) and instances(member)
        else member
        for name, member in response.raise_for_status().json().items()
    }


async def round_trip(tools, http, entity, tally):
    entity_id = entity["id"]
    created = await tools.call("create_entity", entity=entity)
    if (original := await snapshot(http, entity_id)) is None:
        assert created["error"]["kind"] in ("validation", "broker_error"), created
        tally[f"not created: {created['error']['kind']}, {created['error']['cause']}"] += 1
        return
    assert created["ok"] or created["error"]["kind"] == "not_applied", created
    tally["created" if created["ok"] else "created, and loss reported"] += 1
    named = dict(attributes(await tools.data("get_entity", entity_id=entity_id)))
    other = {name: changed(named[name]) for name in named}
    # With a twin, the bulk tools use the broker's batch operations.
    await tools.call("create_entity", entity=entity | {"id": entity_id + TWIN})
    both = [entity_id, entity_id + TWIN]
    originals = [original, await snapshot(http, entity_id + TWIN)]
    edits = [
        ("update_entity", {"entity_id": entity_id, "attributes": other}),
        ("update_entities", {"id": both, "attributes": other}),
        ("delete_attributes", {"id": both, "attrs": list(named)}),
    ]
    for tool, arguments in [*(edits if named else ()), ("delete_entities", {"id": both})]:
        result = await tools.call(tool, **arguments)
        if result["ok"]:
            assert await snapshot(http, entity_id) != original, tool
            await tools.data("undo_change", change_id=result["change_id"])
        else:
            assert result["error"]["cause"] in ("unsupported", "bad_request"), (tool, result["error"])
        tally["undone" if result["ok"] else f"refused: {result['error']['cause']}"] += 1
        assert [await snapshot(http, each) for each in both] == originals, tool


@pytest.mark.parametrize("name", SETS)
async def test_every_accepted_entity_is_restored_exactly(name):
    pattern, context = SETS[name]
    tally, faults = Counter(), {}
    headers = {"NGSILD-Tenant": TENANT, "Accept": "application/json"}
    with serve_contexts(DATA) as base:
        writing = {"enable_writes": True, "enable_deletes": True, "confirm_writes": "none", "timeout": 60}
        settings = Settings(broker_url=BROKER_URL, tenant=TENANT, context_url=f"{base}/{context}", **writing)
        async with (
            Client(create_server(settings)) as client,
            httpx.AsyncClient(base_url=f"{BROKER_URL}/ngsi-ld/v1", headers=headers, timeout=60) as http,
        ):
            for path, entity in examples(pattern):
                try:
                    await round_trip(Tools(client), http, entity, tally)
                except AssertionError as fault:
                    faults[path.name] = str(fault)[:1_500]
                finally:
                    for each in (entity["id"], entity["id"] + TWIN):
                        await http.delete(f"/entities/{quote(each, safe=':')}")
    print(name, dict(tally))
    assert not faults, "\n\n".join(f"{name}: {fault}" for name, fault in faults.items())
    assert tally["undone"]


def examples(pattern):
    for path in sorted(Path(DATA).glob(pattern)):
        entity = json.loads(path.read_text(encoding="utf-8").replace("randomUUID", path.stem))
        entity.pop("@context", None)
        yield path, {"id": entity.pop("@id", None), **entity}
