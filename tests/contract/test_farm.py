"""The FIWARE Smart Farming tutorial's data, on a live broker. FIWARE_SHARED_DATA names the folder that has `farm`."""

import json
import os
from pathlib import Path

import pytest

from tests.contract.targets import LIVE, RECORD_INTO, serve_contexts

DATA = os.environ.get("FIWARE_SHARED_DATA")
pytestmark = pytest.mark.skipif(
    not (LIVE and DATA) or bool(RECORD_INTO), reason="needs a live broker and FIWARE_SHARED_DATA"
)


@pytest.fixture
async def farm(store, connect):
    folder = Path(DATA) / "farm"
    with serve_contexts(folder) as base:
        context = f"{base}/context.jsonld"
        store.seed([{**entity, "@context": context} for entity in json.loads((folder / "entities.json").read_bytes())])
        yield await connect(context_url=context)


async def test_questions_about_the_farm_take_one_call_each(farm):
    findings = {finding["kind"]: finding for finding in await farm.data("check_data")}
    assert (findings["missing_target"]["count"], findings["missing_target"]["target_count"]) == (9, 4)

    rows = await farm.data("aggregate_entities", group_by=["type"])
    counts = {row["group"]["type"]: row["count"] for row in rows}
    assert counts == {"Animal": 47, "AgriParcel": 6, "Building": 4, "Person": 4}

    rows = await farm.data("aggregate_entities", type="Animal", group_by=["species"])
    assert {"group": {"species": "pig"}, "count": 4} in rows

    graph = await farm.data("follow_relationships", type="Animal", q="weight<100", attrs=["name"])
    assert len({edge["target"] for edge in graph["edges"]}) == 7
    assert {edge["target"] for edge in graph["edges"] if not edge["exists"]} == {"urn:ngsi-ld:Person:001"}
