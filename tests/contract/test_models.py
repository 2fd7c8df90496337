"""Smart Data Models on every broker: what was imported by a model fits it, and what does not is found."""

import pytest

from tests.support import hint, point, prop, rel
from tests.toolsets.models.support import MODELS, by_kind

CONTEXT = "garden"
SETTINGS = {"enable_writes": True, "confirm_writes": "none", "state_url": "sqlite://", "models": MODELS}
MILL, DUCK = "urn:ngsi-ld:Pond:1", "urn:ngsi-ld:Pond:2"
TABLE = (
    "ID;Depth max;Water;plot;Postal code;refPump;dug;fish;lat;lon\n"
    '1;2,5;clear;17;53111;p1;31.03.2020;"[""carp""]";50,7;7,1\n'
)
SOUND = {"id": MILL, "type": "Pond", "location": point(7, 50), "depthMax": prop(2), "water": prop("clear")}
FAULTY = {
    "id": DUCK,
    "type": "Pond",
    "location": point(7, 51),
    "depthmax": prop(2),
    "water": prop("muddy"),
    "plot": prop(17),
}


async def test_a_table_takes_names_kinds_and_units_from_the_model(connect, store, stored, tmp_path):
    store.own(MILL)
    (tmp_path / "ponds.csv").write_text(TABLE)
    tools = await connect(workdir=tmp_path)
    refusal = await tools.call("import_entities", path="ponds.csv", model="Pond")
    result = await tools.retry(hint(refusal, "model_columns"))
    assert result["ok"], result
    pond = await stored(MILL, CONTEXT)
    assert [pond[name] for name in ("depthMax", "plot", "address", "refPump", "location")] == [
        prop(2.5, unitCode="MTR"),
        prop("17"),
        prop({"postalCode": "53111"}),
        rel("urn:ngsi-ld:Pump:p1"),
        point(7.1, 50.7),
    ]
    assert list(by_kind(await tools.data("check_data", model="Pond"))) == ["missing_target"]


@pytest.mark.parametrize("context", [True, False], ids=["context", "iris"])
async def test_check_data_finds_what_departs_from_the_model_and_the_context(connect, store, context):
    store.seed([SOUND, FAULTY], CONTEXT)
    tools = await connect() if context else await connect(context_url=None)
    found = by_kind(await tools.data("check_data", model="Pond"))
    assert {kind: [(each["id"], each.get("nearest")) for each in found[kind]["examples"]] for kind in found} == {
        "outside_context": [(DUCK, None)],
        "unknown_name": [(DUCK, "depthMax")],
        "wrong_type": [(DUCK, None)],
        "not_in_enum": [(DUCK, "murky")],
        "missing_required": [(DUCK, None)],
    }
    assert found["outside_context"]["affected"][0]["nearest"] == "https://garden.example.org/depthMax"
    listed = await tools.data("check_data", kind="outside_context")
    assert listed == [{"id": DUCK, "of": "attribute", "name": "depthmax"}]


async def test_get_attributes_shows_what_the_model_says(tools, store):
    store.seed([SOUND, FAULTY], CONTEXT)
    data = await tools.data("get_attributes", entity_type="Pond", sample_limit=0)
    depth, water = (data["profile"]["attributes"][name] for name in ("depthMax", "water"))
    assert (depth["description"], depth["model_unit"]) == ("Depth at the deepest spot", "MTR")
    assert water["allowed"] == ["clear", "murky", "frozen"]
    assert (data["model"]["required"], data["model"]["not_in_model"]) == (["depthMax"], ["depthmax"])
