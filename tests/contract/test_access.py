"""A connection that shows only some types and attributes, on data whose short names are not the ends of its IRIs."""

import pytest

from tests.support import ids, point, prop, rel

pytestmark = pytest.mark.anyio

NS = "https://depot.example/ns#"
CONTEXT = "depot"
BOXES = [f"urn:ngsi-ld:Box:{number}" for number in (1, 2, 3)]
PAYSLIP = "urn:ngsi-ld:Payslip:1"
ENTITIES = [
    {"id": BOXES[0], "type": "Box", "label": prop("a"), "kg": prop(73519), "spot": point(13.4, 52.5)},
    {"id": BOXES[1], "type": "Box", "label": prop("b", kg=prop(48213), note=prop("n")), "holder": rel(PAYSLIP)},
    {"id": BOXES[2], "type": "Box", "label": prop("c")},
    {"id": PAYSLIP, "type": "Payslip", "label": prop("secret")},
]
NAMES = {"readable_types": ["Box", "Shelf"], "hidden_attributes": ["kg", "spot"]}
IRIS = {"readable_types": [NS + "Crate"], "hidden_attributes": [NS + "mass", NS + "position"]}
WRITES = {"enable_writes": True, "enable_deletes": True, "confirm_writes": "none"}


def attribute_names(entity):
    return entity.keys() - {"id", "type", "@context"}


@pytest.mark.parametrize("rules", [NAMES, IRIS], ids=["names", "iris"])
async def test_only_what_is_visible_is_read_counted_and_listed(connect, rules):
    tools = await connect(**rules)
    everything = await tools.call("query_entities")
    assert (sorted(ids(everything)), everything["pagination"]["total"]) == (BOXES, 3)
    by_id = {entity["id"]: entity for entity in everything["data"]}
    assert attribute_names(by_id[BOXES[0]]) == {"label"}
    assert by_id[BOXES[1]]["label"] == prop("b", note=prop("n"))
    (listed,) = await tools.data("get_types")
    assert (listed["typeName"], listed["attributeNames"]) == ("Box", ["holder", "label"])
    assert (await tools.call("get_entity", entity_id=PAYSLIP))["error"]["cause"] == "not_found"
    assert ids(await tools.call("query_entities", id=[BOXES[0], PAYSLIP])) == BOXES[:1]


@pytest.mark.parametrize("rules", [NAMES, IRIS], ids=["names", "iris"])
async def test_a_filter_finds_a_hidden_attribute_absent(connect, rules):
    tools = await connect(**rules)
    near = {"georel": "near;maxDistance==900", "geometry": "Point", "coordinates": [13.4, 52.5], "geoproperty": "spot"}
    for selection in ({"q": "kg>1"}, {"q": "label.kg>1"}, {"attrs": [NS + "mass"]}, {"q": "holder{label}"}, near):
        assert ids(await tools.call("query_entities", type="Box", **selection)) == [], selection
    assert ids(await tools.call("query_entities", type="Payslip")) == []
    assert ids(await tools.call("query_entities", type="Box", q='kg>1|label=="c"')) == BOXES[2:]
    assert ids(await tools.call("query_entities", type="Box", q='label.note=="n"')) == BOXES[1:2]


async def test_names_of_the_default_context_also_hide_their_iris(connect, store):
    tools = await connect(**NAMES, context_urls=[store.context("herd")])
    found = await tools.data("query_entities", context_url=store.context("herd"))
    assert {entity["type"] for entity in found} == {NS + "Crate"}
    assert {name for entity in found for name in attribute_names(entity)} == {"label", NS + "owner"}
    assert "48213" not in str(found)


async def test_a_namesake_in_the_default_vocabulary_does_not_unlock_a_sub_attribute(connect, store):
    namesake = {"id": "urn:ngsi-ld:Shelf:1", "type": "Shelf", "label": prop("z", kg=prop(60417))}
    store.seed([namesake])
    tools = await connect(hidden_attributes=IRIS["hidden_attributes"])
    assert "60417" in str(await tools.data("get_entity", entity_id=namesake["id"]))
    assert (await tools.data("get_entity", entity_id=BOXES[1]))["label"] == prop("b", note=prop("n"))


async def test_a_write_and_its_undo_leave_hidden_data_as_it_was(connect, stored):
    tools = await connect(**NAMES, **WRITES)
    before = [await stored(each) for each in BOXES]
    changed = await tools.call("update_entities", id=BOXES[::2], attributes={"label": "z"})
    assert changed["data"]["updated"] == 2
    assert (await stored(BOXES[0]))[NS + "mass"] == prop(73519)
    assert (await tools.call("undo_change", change_id=changed["change_id"]))["ok"]
    for refused in (
        await tools.call("update_entity", entity_id=BOXES[1], attributes={"label": "z"}),
        await tools.call("upsert_entities", entities=[{"id": BOXES[0], "type": "Box", "kg": 1}]),
        await tools.call("delete_entities", id=BOXES[:1]),
    ):
        assert refused["error"]["kind"] == "forbidden", refused
    assert [await stored(each) for each in BOXES] == before


async def test_more_ids_than_leave_room_for_the_types(connect):
    tools = await connect(readable_types=["Box", *(f"{NS}Kind{number}" for number in range(20))])
    asked = [PAYSLIP, *(f"urn:ngsi-ld:Box:{number}" for number in range(2, 200))]
    assert sorted(ids(await tools.call("query_entities", id=asked))) == BOXES[1:]


US, THEM = "urn:ngsi-ld:Firm:us", "urn:ngsi-ld:Firm:them"
SHELVES = [f"urn:ngsi-ld:Shelf:{number}" for number in (11, 12, 13, 14, 15)]
ROWS = {"readable_rows": {"Shelf": f'holder=="{US}"'}}


def seed_shelves(store):
    """The first and the third are ours, the third by an instance that the filter of Orion-LD does not see."""
    holders = [rel(US), rel(THEM), rel(US, datasetId="urn:ngsi-ld:Dataset:lease"), None]
    secret = {"spot": point(13.4, 52.5), "label": prop("secret")}
    shelves = [
        {"id": entity_id, "type": "Shelf"}
        | ({"holder": holder} if holder else {})
        | (secret if at % 2 else {"label": prop("a")})
        for at, (entity_id, holder) in enumerate(zip(SHELVES, holders, strict=False))
    ]
    store.seed(shelves, CONTEXT)
    store.own(SHELVES[4])


@pytest.mark.parametrize("context", [CONTEXT, "herd"])
async def test_only_the_readable_rows_are_read_counted_and_described(connect, store, context):
    seed_shelves(store)
    tools, under = await connect(**ROWS, context_urls=[store.context("herd")]), {"context_url": store.context(context)}
    listed = await tools.data("get_types", **under)
    (shelf,) = [each for each in listed if each["count"] == 2]
    assert (sorted(each["count"] for each in listed), len(shelf["attributeNames"])) == ([1, 2, 3], 2)
    pages = [await tools.call("query_entities", type=shelf["typeName"], limit=1, offset=at, **under) for at in (0, 1)]
    assert (sorted(ids(pages[0]) + ids(pages[1])), pages[1]["pagination"]["total"]) == (SHELVES[:3:2], 2)
    assert sorted(ids(await tools.call("query_entities", id=SHELVES, **under))) == SHELVES[:3:2]
    assert ids(await tools.call("query_entities", q='label=="secret"', **under)) == [PAYSLIP]
    assert (await tools.call("get_entity", entity_id=SHELVES[1], **under))["error"]["cause"] == "not_found"
    assert "secret" not in str(await tools.data("get_attributes", entity_type=shelf["typeName"], **under))


async def test_a_write_stays_inside_the_readable_rows(connect, store, stored):
    seed_shelves(store)
    tools = await connect(**ROWS, **WRITES)
    before = [await stored(each) for each in SHELVES]
    for refused in (
        await tools.call("update_entity", entity_id=SHELVES[0], attributes={"holder": rel(THEM)}),
        await tools.call("update_entity", entity_id=SHELVES[0], attributes={NS + "owner": rel(THEM)}),
        await tools.call("delete_attributes", id=SHELVES[:1], attrs=["holder"]),
        await tools.call("upsert_entities", entities=[{"id": SHELVES[1], "type": "Shelf", "holder": rel(US)}]),
        await tools.call("create_entity", entity={"id": SHELVES[4], "type": "Shelf", "holder": rel(THEM)}),
    ):
        assert refused["error"]["kind"] == "forbidden", refused
    changes = [
        await tools.call("create_entity", entity={"id": SHELVES[4], "type": "Shelf", "holder": rel(US)}),
        await tools.call("update_entities", id=SHELVES[:2], attributes={"label": "z"}, dry_run=True),
        await tools.call("update_entity", entity_id=SHELVES[0], attributes={"label": "z"}),
    ]
    assert "secret" not in str(changes)
    for change in (changes[2], changes[0]):
        assert (await tools.call("undo_change", change_id=change["change_id"]))["ok"]
    assert [await stored(each) for each in SHELVES] == before


async def test_an_alias_creates_no_hidden_attribute_that_no_entity_has_yet(connect, store, stored):
    tools = await connect(
        hidden_attributes=["https://bins.example/ns/fillLevel"], context_urls=[store.context("bins")], **WRITES
    )
    entity = {"id": BOXES[2], "type": NS + "Crate", "vendorFillLevel": 1}
    refused = await tools.call("upsert_entities", entities=[entity], context_url=store.context("bins"))
    assert refused["error"]["kind"] == "forbidden"
    assert "fillLevel" not in str(await stored(BOXES[2]))
