"""copy_entities between every pair of live brokers on this machine.

FIWARE_BROKERS is JSON such as {"a": {"broker_url": "http://127.0.0.1:1026", "tenant": "copies"}, "b": …}: the settings
of two or more connections, each on an empty tenant.
"""

import json
import os
from dataclasses import replace
from itertools import permutations

import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.ngsi.writing.differences import equivalent
from fiware_mcp.server import create_server
from tests.contract.store import Store
from tests.contract.targets import BROKER, LIVE, serve_contexts
from tests.support import Tools, point, prop, rel

BROKERS = json.loads(os.environ.get("FIWARE_BROKERS", "{}"))
pytestmark = pytest.mark.skipif(not (LIVE and BROKERS), reason="needs FIWARE_INTEGRATION=1 and FIWARE_BROKERS")

THEN = "2026-01-01T10:00:00.123Z"
# Every broker stores these.
USUAL = {
    "plain": {"name": prop('Köln "1"'), "open": prop(False), "address": prop({"city": "Bonn", "lines": ["a", "b"]})},
    "members": {"address": prop({"floor": 2, "rooms": [{"name": "a", "inRoom": "b"}, {"name": "c"}], "zip": "1"})},
    "units": {"temperature": prop(21.5, unitCode="CEL", observedAt=THEN, accuracy=prop(0.5), by=rel("urn:x:1"))},
    "linked": {"inBuilding": rel("urn:x:2", floor=prop(2)), "location": point(7.1, 50.7), "status": prop("ok")},
    "instances": {"temperature": [prop(20), prop(68, unitCode="FAH", datasetId="urn:d:2")]},
    "language": {"name": {"type": "LanguageProperty", "languageMap": {"en": "Lab", "de": "Labor"}}},
    "vocab": {"category": {"type": "VocabProperty", "vocab": "lab"}},
    "large": {"count": prop(5_000_000_000.0)},
}
# A source that stores one of these must get it to the target whole, or name it.
RARE = {
    "json": {"raw": {"type": "JsonProperty", "json": {"type": "x", "a": [1, 2]}}},
    "list": {"queue": {"type": "ListProperty", "valueList": [2, 1, 2]}},
    "types": {"type": ["Room", "Sensor"], "name": prop("both")},
    "scope": {"scope": "/campus/north", "name": prop("scoped")},
    "foreign": {"https://other.example/ns#height": prop(3)},
    "hyphen": {"max-load": prop(3)},
    "ragged": {"grid": prop([[1, 2], [3]])},
}


def named(name):
    return f"urn:ngsi-ld:Room:copy-{name}"


@pytest.mark.parametrize(("source", "target"), list(permutations(BROKERS, 2)))
async def test_each_entity_arrives_whole_or_is_named(tmp_path, source, target):
    stores = [
        Store(replace(BROKER, url=BROKERS[each]["broker_url"], tenant=BROKERS[each]["tenant"]), "")
        for each in (source, target)
    ]
    with serve_contexts() as base:
        context, lines = f"{base}/campus.jsonld", []
        for name in (source, target):
            settings = BROKERS[name] | {"context_url": context, "enable_writes": True, "confirm_writes": "none"}
            lines += [f"[connections.{name}]", *(f"{key} = {json.dumps(value)}" for key, value in settings.items())]
        (tmp_path / "config.toml").write_text("\n".join(lines))
        (tmp_path / "files").mkdir()
        for store in stores:
            store.own(*map(named, USUAL | RARE))
        try:
            async with Client(
                create_server(Settings(config=tmp_path / "config.toml", timeout=60, workdir=tmp_path / "files"))
            ) as client:
                await copy_and_undo(Tools(client), source, target, *stores)
        finally:
            for store in stores:
                store.clear()


async def copy_and_undo(tools, source, target, original, copy):
    def read(store):
        """Without a context, so that names are IRIs."""
        replies = {
            name: store.http.get(f"/entities/{named(name)}", headers={"Accept": "application/json"})
            for name in USUAL | RARE
        }
        texts = {name: reply.text for name, reply in replies.items() if reply.is_success}
        return {name: json.loads(text.replace("VocabularyProperty", "VocabProperty")) for name, text in texts.items()}

    for name, members in (USUAL | RARE).items():
        entity = {"id": named(name), "type": "Room", **members}
        assert (await tools.call("create_entity", entity=entity, connection=source))["ok"] or name in RARE
    before = read(original)
    result = await tools.call("copy_entities", from_connection=source, connection=target, type="Room")
    failures = {each["id"].rpartition("-")[2]: each for each in result["data"]["failures"]}
    print(source, "to", target, {name: (each["outcome"], each["message"]) for name, each in failures.items()})
    assert (failures.keys() <= RARE.keys(), result["ok"]) == (True, not failures), result
    after = read(copy)
    for name in before.keys() - failures.keys():
        assert equivalent(before[name], after.get(name), {}), (before[name], after.get(name))
        assert before[name].keys() == after[name].keys()
    await check_members(tools, target)
    assert (await tools.call("undo_change", change_id=result["change_id"], connection=target))["ok"]
    for path in ("a.json", "a.geojson", "a.csv"):
        await tools.data("export_entities", id=[named("members")], path=path, connection=source)
        imported = await tools.call("import_entities", path=path, connection=target)
        await check_members(tools, target)
        await tools.data("undo_change", change_id=imported["change_id"], connection=target)
    assert (read(copy), read(original)) == ({}, before)


async def check_members(tools, connection):
    """Under the context, which defines some of their names, the members of a value read as they were written."""
    entity = await tools.data("get_entity", entity_id=named("members"), connection=connection)
    assert entity["address"] == USUAL["members"]["address"]
