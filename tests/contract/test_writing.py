"""create_entity and update_entity: what is reported is what the broker holds."""

import json

import pytest

from tests.support import hint, point, prop, rel

CONTEXT = "campus"
SETTINGS = {"enable_writes": True, "confirm_writes": "none"}
ID = "urn:ngsi-ld:Room:w1"
CAMPUS = "https://campus.example/ns#"
WARM = prop(21, unitCode="CEL", accuracy=prop(0.5))
ROOM = {"id": ID, "type": "Room", "temperature": WARM, "address": prop({"town": "Bonn", "zip": "53111"})}
ENTITIES = [{"id": "urn:ngsi-ld:Building:w", "type": "Building"}]
PROBES = [prop(1), prop(2, datasetId="urn:probe:a", unitCode="CEL"), prop(3, datasetId="urn:probe:b")]


def failure(result):
    return result["ok"], result["error"]["kind"], result["error"]["cause"]


def by_dataset(attribute):
    return sorted(attribute, key=lambda instance: instance.get("datasetId", ""))


async def broker_name(tools):
    return (await tools.data("get_broker_info"))["broker"]["name"]


async def refuses_iris(tools, result):
    """Stellio takes neither an IRI as a name nor a term that is defined inline, and the preview must say so."""
    if await broker_name(tools) != "stellio":
        return False
    assert failure(result) == (False, "validation", "unsupported")
    return True


async def test_a_created_entity_has_a_location_and_a_second_one_is_a_duplicate(tools, store, stored):
    store.own(ID)
    result = await tools.call("create_entity", entity=ROOM)
    assert (result["ok"], result["status"], "hints" in result) == (True, 201, False)
    assert result["headers"]["location"].endswith(ID)
    again = await tools.call("create_entity", entity={**ROOM, "temperature": 5})
    assert (again["status"], again["error"]["cause"]) == (409, "already_exists")
    assert await stored(ID, CONTEXT) == ROOM


async def test_every_common_kind_is_created_updated_and_restored(tools, store):
    store.own(ID)

    def kinds(word, number):
        return {
            "category": {"type": "VocabProperty", "vocab": word},
            "label": {"type": "LanguageProperty", "languageMap": {"en": word}},
            "raw": {"type": "JsonProperty", "json": {"list": [number], "none": None}},
            "inBuilding": rel(f"urn:ngsi-ld:Building:{word}"),
            "location": point(number, 50.5),
            "counter": prop(5_000_000_000 + number),
        }

    async def read():
        entity = await tools.data("get_entity", entity_id=ID)
        return {name: entity[name] for name in kinds("", 0)}

    await tools.data("create_entity", entity={"id": ID, "type": "Room", **kinds("lab", 7)})
    changed = await tools.call("update_entity", entity_id=ID, attributes=kinds("office", 8))
    assert (changed["status"], await read()) == (204, kinds("office", 8))
    await tools.data("undo_change", change_id=changed["change_id"])
    assert await read() == kinds("lab", 7)


async def test_an_update_replaces_the_instance_but_its_unit_and_says_what_that_drops(tools, store, stored):
    store.seed([ROOM], CONTEXT)
    result = await tools.call("update_entity", entity_id=ID, attributes={"temperature": 22})
    assert (result["ok"], result["status"]) == (True, 204)
    assert "its accuracy." in hint(result, "metadata_dropped")["message"]
    assert await stored(ID, CONTEXT) == {**ROOM, "temperature": prop(22, unitCode="CEL")}
    await tools.data("update_entity", entity_id=ID, attributes={"temperature": 22}, merge=False)
    assert await stored(ID, CONTEXT) == {**ROOM, "temperature": prop(22)}


async def test_a_merge_keeps_metadata_and_unnamed_members(tools, store, stored):
    store.seed([ROOM], CONTEXT)
    attributes = {"temperature": 22, "address": {"zip": "53113"}}
    result = await tools.call("update_entity", entity_id=ID, attributes=attributes, merge=True)
    assert (result["ok"], "hints" in result) == (True, False)
    wanted = {"temperature": {**WARM, "value": 22}, "address": prop({"town": "Bonn", "zip": "53113"})}
    assert await stored(ID, CONTEXT) == ROOM | wanted


async def test_an_update_never_creates_appends_or_deletes(tools, store, stored):
    store.seed([ROOM], CONTEXT)
    absent = await tools.call("update_entity", entity_id=ID + "x", attributes={"temperature": 1})
    assert (absent["status"], absent["error"]["cause"]) == (404, "not_found")
    for attributes, cause in [
        ({"temperature": 1, "floor": 2}, "not_found"),
        ({"temperature": prop(1, datasetId="urn:probe:a")}, "not_found"),
        ({"temperature": "urn:ngsi-ld:null"}, "bad_request"),
    ]:
        assert (await tools.call("update_entity", entity_id=ID, attributes=attributes))["error"]["cause"] == cause
    assert (await stored(ID, CONTEXT), await stored(ID + "x")) == (ROOM, None)


@pytest.mark.parametrize("position", [0, 1], ids=["default", "dataset"])
async def test_an_instance_changes_without_its_siblings_or_is_refused(tools, store, stored, position):
    store.seed([{**ROOM, "temperature": PROBES}], CONTEXT)
    wanted = [{**each, "value": 9} if at == position else each for at, each in enumerate(PROBES)]
    result = await tools.call("update_entity", entity_id=ID, attributes={"temperature": wanted[position]})
    if position and await broker_name(tools) == "orion-ld":
        assert failure(result) == (False, "validation", "unsupported")
    else:
        assert by_dataset((await stored(ID, CONTEXT))["temperature"]) == wanted
        await tools.data("undo_change", change_id=result["change_id"])
    assert by_dataset((await stored(ID, CONTEXT))["temperature"]) == PROBES


async def test_instances_without_a_default_one_are_stored_or_refused(tools, store, stored):
    store.own(ID)
    result = await tools.call("create_entity", entity={**ROOM, "temperature": PROBES[1:]})
    if await broker_name(tools) == "orion-ld":
        assert failure(result) == (False, "validation", "unsupported")
    else:
        assert (result["ok"], by_dataset((await stored(ID, CONTEXT))["temperature"])) == (True, PROBES[1:])


async def test_an_id_that_begins_with_a_term_is_kept_or_refused(tools, store):
    store.own("Room:w2")
    result = await tools.call("create_entity", entity={**ROOM, "id": "Room:w2"})
    if await broker_name(tools) == "scorpio":
        assert failure(result) == (False, "validation", "unsupported")
    else:
        assert (result["ok"], (await tools.data("get_entity", entity_id="Room:w2"))["id"]) == (True, "Room:w2")


async def test_an_attribute_may_change_its_kind(tools, store, stored):
    store.seed([ROOM], CONTEXT)
    result = await tools.call("update_entity", entity_id=ID, attributes={"temperature": rel("urn:x:1")})
    assert (result["status"], (await stored(ID, CONTEXT))["temperature"]) == (204, rel("urn:x:1"))
    await tools.data("undo_change", change_id=result["change_id"])
    assert await stored(ID, CONTEXT) == ROOM


async def test_a_list_of_one_that_loses_its_brackets_is_a_hint(tools, store, stored):
    store.own(ID)
    result = await tools.call("create_entity", entity={**ROOM, "tags": prop(["a"])})
    reshaped = (await stored(ID, CONTEXT))["tags"]["value"] == "a"
    assert (result["ok"], [each["kind"] for each in result.get("hints", [])]) == (True, ["value_reshaped"] * reshaped)


@pytest.mark.in_process
async def test_an_inline_context_goes_in_the_body_and_names_the_same_iris(tools, store, stored):
    store.own(ID)
    context = {"Raum": CAMPUS + "Room", "ns": CAMPUS, "waerme": "ns:temperature"}
    created = await tools.call("create_entity", entity={"id": ID, "type": "Raum", "waerme": WARM, "@context": context})
    posts = [request for request in tools.sent if request.method == "POST"]
    if await refuses_iris(tools, created):
        return
    (post,) = posts
    assert (post.headers["content-type"], "link" in post.headers) == ("application/ld+json", False)
    assert json.loads(post.content)["@context"] == context
    for inline in (context, [store.context(CONTEXT), context]):
        attributes = {"waerme": 5, "@context": inline}
        result = await tools.call("update_entity", entity_id=ID, attributes=attributes, merge=True)
        assert await stored(ID, CONTEXT) == {"id": ID, "type": "Room", "temperature": {**WARM, "value": 5}}
        await tools.data("undo_change", change_id=result["change_id"])
        assert (await stored(ID, CONTEXT))["temperature"] == WARM


async def test_attributes_may_be_named_by_their_iris(tools, store, stored):
    store.own(ID)
    created = await tools.call("create_entity", entity={"id": ID, "type": CAMPUS + "Room", CAMPUS + "temperature": 1})
    if await refuses_iris(tools, created):
        await tools.data("create_entity", entity={"id": ID, "type": "Room", "temperature": 1})
    await tools.data("update_entity", entity_id=ID, attributes={CAMPUS + "temperature": 2})
    assert await stored(ID, CONTEXT) == {"id": ID, "type": "Room", "temperature": prop(2)}


async def test_a_name_of_another_vocabulary_is_not_mistaken_for_the_contexts(tools, store, stored):
    store.seed([ROOM])
    assert not (await tools.call("update_entity", entity_id=ID, attributes={"temperature": 1}))["ok"]
    name = "https://uri.etsi.org/ngsi-ld/default-context/temperature"
    result = await tools.call("update_entity", entity_id=ID, attributes={name: 1})
    if await refuses_iris(tools, result):
        return
    assert await stored(ID) == {**ROOM, "temperature": prop(1, unitCode="CEL")}
    await tools.data("undo_change", change_id=result["change_id"])
    assert await stored(ID) == ROOM


async def test_a_dry_run_shows_the_difference_while_writes_are_disabled(connect, store, stored):
    store.seed([ROOM], CONTEXT)
    tools = await connect(enable_writes=False, state_url="postgresql://unused.invalid/none")
    refusal = await tools.call("update_entity", entity_id=ID, attributes={"temperature": 22})
    assert refusal["error"]["kind"] == "read_only"
    (change,) = (await tools.retry(hint(refusal, "dry_run")))["data"]["changes"]
    assert change["attributes"] == {"temperature": {"before": WARM, "after": prop(22, unitCode="CEL")}}
    assert await stored(ID, CONTEXT) == ROOM


@pytest.mark.parametrize("listed", ["Room", CAMPUS + "Room"], ids=["name", "iri"])
async def test_no_context_gets_round_the_writable_types(connect, store, stored, listed):
    new, building = ID + "n", ENTITIES[0]["id"]
    store.seed([ROOM], CONTEXT)
    store.own(new)
    tools = await connect(writable_types=[listed], enable_deletes=True)
    for entity in [
        {"id": new, "type": "Building"},
        {"id": new, "type": "Room", "@context": {"Room": CAMPUS + "Building"}},
        {"id": new, "type": "Room", "@context": {"@vocab": "https://other.example/"}},
        {"id": new, "type": "Room", "@context": {"other": "https://other.example/"}},
        {"id": building, "type": "Room", "floor": 1, "@context": {"Room": CAMPUS + "Building"}},
    ]:
        result = await tools.call("upsert_entities", entities=[entity])
        assert result["error"]["kind"] == "forbidden" or await refuses_iris(tools, result), entity
    assert (await tools.call("delete_entities", id=[ID, building]))["error"]["kind"] == "forbidden"
    await tools.data("create_entity", entity={"id": new, "type": "Room"})
    deleted = await tools.call("delete_entities", id=[ID, new])
    await tools.data("undo_change", change_id=deleted["change_id"])
    assert await stored(ID, CONTEXT) == ROOM


async def test_a_stored_type_of_another_vocabulary_is_not_writable_by_its_name(connect, store, stored):
    store.seed([ROOM])
    tools = await connect(writable_types=["Room"], enable_deletes=True)
    assert (await tools.call("delete_entities", id=[ID]))["error"]["kind"] == "forbidden"
    tools = await connect(writable_types=["Room"], enable_deletes=True, context_url=None)
    assert (await tools.data("delete_entities", id=[ID]))["deleted"] == 1


async def test_inline_contexts_as_people_write_them_create_and_update(tools, store, stored, target):
    store.own(ID)
    campus = f"{target.context_base}/campus.jsonld"
    core = "https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context.jsonld"
    generated = {"id": "@id", "type": "@type", "Room": f"{CAMPUS}Room", "temperature": f"{CAMPUS}temperature"}
    imported = [] if target.mode == "demo" else [{"@import": campus}]  # The demo has no @import.
    inline = [] if await broker_name(tools) == "stellio" else [[generated, core]]
    for context in ([campus, core], *imported, *inline):
        room = {"id": ID, "type": "Room", "temperature": prop(1)}
        created = await tools.call("create_entity", entity=room | {"@context": context})
        updated = await tools.call("update_entity", entity_id=ID, attributes={"temperature": 2, "@context": context})
        assert (created["ok"], updated["ok"]) == (True, True)
        assert await stored(ID, CONTEXT) == room | {"temperature": prop(2)}
        for change in (updated, created):
            await tools.data("undo_change", change_id=change["change_id"])


async def test_a_type_that_an_inline_context_redefines_is_stored_as_it_was_authorised(connect, store, stored, target):
    store.own(ID)
    tools = await connect(writable_types=[f"{CAMPUS}Sensor"])
    context = [f"{target.context_base}/campus.jsonld", {"Room": f"{CAMPUS}Sensor", "floor": f"{CAMPUS}name"}]
    created = await tools.call("create_entity", entity={"id": ID, "type": "Room", "floor": "a", "@context": context})
    if not await refuses_iris(tools, created):
        assert await stored(ID, CONTEXT) == {"id": ID, "type": "Sensor", "name": prop("a")}


async def test_odd_names_and_values_are_reported_truly_and_undone(tools, store, stored):
    store.own(ID)
    await tools.data("create_entity", entity=ROOM)
    for name, value, kept in [("größe", 1, True), ("temperature", 6.02e23, True), ("temperature", [None], False)]:
        result = await tools.call("upsert_entities", entities=[{"id": ID, "type": "Room", name: prop(value)}])
        assert result["ok"] == (kept or (await stored(ID, CONTEXT))[name]["value"] == value)
        if "change_id" in result:
            await tools.data("undo_change", change_id=result["change_id"])
        assert await stored(ID, CONTEXT) == ROOM


async def test_a_time_that_the_broker_cuts_to_milliseconds_is_applied_with_a_hint(tools, store, stored):
    store.own(ID)
    written = prop(-60, observedAt="2026-03-01T08:15:00.123456Z")
    result = await tools.call("create_entity", entity={"id": ID, "type": "Room", "temperature": written})
    cut = (await stored(ID, CONTEXT))["temperature"] != written
    assert (result["ok"], [each["kind"] for each in result.get("hints", [])]) == (True, ["value_rounded"] * cut)
    await tools.data("undo_change", change_id=result["change_id"])
    assert await stored(ID) is None


@pytest.mark.parametrize(
    ("members", "refusers"),
    [
        ({"immer-offen": 1}, ["antares", "stellio"]),
        ({"name": "a\0b"}, ["orion-ld", "scorpio", "stellio"]),
        ({"name": prop([1, 2, None])}, ["scorpio", "stellio"]),
        ({"name": prop([None])}, ["orion-ld", "scorpio", "stellio"]),
        ({"address": prop({"type": "PostalAddress", "town": "Bonn"})}, ["stellio"]),
        ({"name": prop({"@type": "DateTime", "@value": "2026-03-01T08:15:00"})}, ["stellio"]),
        ({"scope": "/Campus"}, ["orion-ld"]),
        ({"grid": prop([[1, 2], [3]])}, ["scorpio", "stellio"]),
        ({"grid": prop([[1, 2]])}, ["orion-ld", "scorpio", "stellio"]),
        ({"address": prop({"town": "Bonn", "zip": None})}, ["scorpio", "stellio"]),
        ({"address": prop({"id": 5})}, ["scorpio", "stellio"]),
        ({"location": {"type": "Point", "coordinates": [7.5, 50.5, 60]}}, ["scorpio"]),
        ({"location": {"type": "LineString", "coordinates": [[7.5, 50.5], [7.5, 50.5]]}}, ["orion-ld"]),
        ({"inBuilding": rel(ENTITIES[0]["id"], objectType="Building")}, ["orion-ld", "stellio"]),
    ],
    ids=[
        *("hyphen", "nul", "null-item", "lone-null", "typed-object", "local-time", "scope", "nested", "wrapped"),
        *("null-member", "numeric-id", "altitude", "no-length", "object-type"),
    ],
)
async def test_a_preview_refuses_what_the_broker_would(tools, store, members, refusers):
    store.own(ID)
    previewed = await tools.call("create_entity", entity=ROOM | members, dry_run=True)
    assert previewed["ok"] == (await broker_name(tools) not in refusers)
    if previewed["ok"]:
        created = await tools.call("create_entity", entity=ROOM | members)
        assert (created["ok"], created["status"]) == (True, 201)


async def test_a_term_that_the_context_gives_a_type_is_written_or_explained(connect, store, stored):
    store.own(ID)
    tools = await connect(context_url=store.context("plant"))
    result = await tools.call("create_entity", entity={"id": ID, "type": "Pump", "feeds": rel("urn:ngsi-ld:Tank:1")})
    if await broker_name(tools) == "orion-ld":
        assert 'with a "@type"' in result["error"]["message"]
        result = await tools.retry(hint(result, "name_by_iri"))
    assert (result["ok"], (await stored(ID))["https://plant.example/ns#feeds"]) == (True, rel("urn:ngsi-ld:Tank:1"))
