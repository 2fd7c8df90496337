"""The tools that take a model, on a broker in memory."""

import json
from contextlib import asynccontextmanager

import pytest
from mcp import Client

from fiware_mcp.config import Settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.server import create_server
from tests.support import Tools, hint, prop, rel
from tests.toolsets.models.support import MODELS, by_kind, save

ONE, TWO = "urn:ngsi-ld:Pond:1", "urn:ngsi-ld:Pond:2"
FAULTY = "id,name,depthMax,water\n1,Mill,2,clear\n2,Duck,deep,Murky\n"


@pytest.fixture
def store():
    return DemoStore()


@pytest.fixture
def importing(tmp_path, store):
    @asynccontextmanager
    async def importing(content, models=MODELS, **arguments):
        path = "a.csv" if isinstance(content, str) else "a.json"
        (tmp_path / path).write_text(content if isinstance(content, str) else json.dumps(content))
        writes = {"enable_writes": True, "confirm_writes": "none", "state_url": "sqlite://"}
        settings = Settings(dialect="standard", workdir=tmp_path, models=models, **writes)
        async with Client(create_server(settings, transport=transport(store))) as client:
            tools = Tools(client)
            yield tools, await tools.call("import_entities", path=path, model="Pond", **arguments)

    return importing


def held(store, entity_id, name):
    return {key: value for key, value in store.entities[entity_id][name].items() if not key.endswith("At")}


async def test_rows_that_do_not_fit_stop_the_import_and_can_be_skipped(importing, store):
    async with importing(FAULTY) as (tools, result):
        found = by_kind(result["data"]["findings"])
        assert (list(found), store.entities) == (["wrong_type", "not_in_enum"], {})
        assert "first line 3" in result["error"]["message"]
        assert found["not_in_enum"]["examples"][0]["nearest"] == "murky"
        assert (await tools.retry(hint(result, "skip_rows")))["ok"]
    assert list(store.entities) == [ONE]


async def test_a_refusal_offers_to_take_a_marker_as_absent(importing):
    async with importing("id,name,depthMax,no2\n1,Mill,2,4\n2,Duck,3,n/a\n") as (tools, result):
        (offer,) = [each for each in result["hints"] if each["retry"]["arguments"].get("absent") == ["n/a"]]
        assert (await tools.retry(offer))["data"]["created"] == 2


async def test_an_import_without_the_checks_keeps_the_units_and_check_data_pages_its_faults(importing, store):
    async with importing(FAULTY) as (tools, result):
        assert (await tools.retry(hint(result, "without_model")))["ok"]
        finding = by_kind(await tools.data("check_data", model="Pond"))["wrong_type"]
        listed = await tools.retry(finding)
        unnamed = await tools.call("check_data", kind="wrong_type")
    assert held(store, ONE, "depthMax") == prop(2, unitCode="MTR")
    assert listed["data"] == [
        {"id": TWO, "attribute": "depthMax", "problem": "has to be of type number", "value": '"deep"'}
    ]
    assert "give model" in unnamed["error"]["message"]


@pytest.mark.parametrize(
    ("text", "arguments", "unit"),
    [
        ("id,name,d\n1,Mill,2\n", {"columns": {"d": "depthMax"}}, "MTR"),
        ("id,name,d\n1,Mill,2\n", {"columns": {"d": "depthMax (cm)"}}, "CMT"),
        ("id,name,depthMax,depthMax.unitCode\n1,Mill,2,FOT\n", {}, "FOT"),
    ],
)
async def test_the_callers_unit_and_the_files_come_before_the_models(importing, store, text, arguments, unit):
    async with importing(text, **arguments) as (_, result):
        assert result["ok"], result
    assert held(store, ONE, "depthMax") == prop(2, unitCode=unit)


async def test_a_name_that_is_only_near_is_proposed_and_does_not_stop_the_import(importing, store):
    async with importing("id,name,depthMax,pump,colour,keeperId\n1,Mill,2,p1,green,7\n") as (tools, result):
        assert "colour is not in the model" in hint(result, "model_mismatch")["message"]
        assert hint(result, "model_relationship")["retry"]["arguments"]["columns"] == {"keeperId": "keeperId -> Keeper"}
        await tools.retry(hint(result, "nearest_columns"))
    assert held(store, ONE, "refPump") == rel("urn:ngsi-ld:Pump:p1")


async def test_key_values_get_kinds_and_units_and_normalized_members_stay(importing, store):
    pond = {"id": ONE, "type": "Pond", "name": "Mill", "depthMax": prop(2), "keeperId": "urn:x:7"}
    async with importing([pond | {"inflow": {"value": 3, "peak": 9}}, {"id": "urn:x:7", "type": "Keeper"}]) as (
        _,
        result,
    ):
        assert "1 entity of other types" in hint(result, "other_types")["message"]
    stored = [held(store, ONE, name) for name in ("depthMax", "keeperId", "inflow")]
    assert stored == [prop(2), rel("urn:x:7"), prop({"value": 3, "peak": 9})]


@pytest.mark.parametrize(
    ("content", "models", "said"),
    [([{"id": "urn:x:7", "type": "Keeper"}], MODELS, "and no Pond"), (FAULTY, None, "NGSI_LD_MODELS")],
)
async def test_a_model_that_cannot_apply_is_refused(importing, store, content, models, said):
    async with importing(content, models) as (_, result):
        assert (said in result["error"]["message"], store.entities) == (True, {})


async def test_a_broken_model_does_not_fail_get_attributes(importing, tmp_path):
    save(tmp_path, "dataModel.Garden/Pond/schema.json", {})
    async with importing(FAULTY, tmp_path) as (tools, _):
        save(tmp_path, "dataModel.Garden/Pond/schema.json", "{")
        result = await tools.call("get_attributes", entity_type="Pond")
    assert (result["ok"], "is no JSON Schema" in hint(result, "model_unavailable")["message"]) == (True, True)
