"""The edges of a restricted connection: its writes, its journal, odd brokers, and callers who may only write."""

import copy
from dataclasses import replace

import anyio
import httpx
import pytest

from fiware_mcp import Settings
from fiware_mcp.broker.discovery.recent import RecentDiscovery
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.config import SettingsError, load_settings
from fiware_mcp.ngsi.names import iri_of
from fiware_mcp.results import Failure, compact
from tests.broker.policy.office import (
    ANN,
    BOB,
    CYD,
    DESK,
    DOSSIER,
    ENGLISH,
    GERMAN,
    NS,
    RULES,
    SECRETS,
    broker_of,
    entities,
    office,
    store_of,
)
from tests.serving.support import api_keys, connect, serving, tool_names
from tests.support import hint, ids, prop

pytestmark = pytest.mark.anyio

NAMES = RULES["names"]
UNSAFE = [
    ("delete_entities", {"id": [ANN]}),
    ("delete_attributes", {"id": [ANN], "attrs": ["desk"]}),
    ("rename_attribute", {"id": [ANN], "old": "desk", "new": NS + "seat"}),
    ("update_entity", {"entity_id": ANN, "attributes": {"desk": {"object": DESK + "0"}}}),
    ("update_entity", {"entity_id": BOB, "attributes": {"age": 1}}),
    ("upsert_entities", {"entities": [{"id": ANN, "type": "Person", "salary": 1}]}),
    ("upsert_entities", {"entities": [{"id": ANN, "type": "Person", NS + "pay": 1}]}),
    ("rename_attribute", {"id": [ANN], "old": "name", "new": NS + "pay"}),
    ("upsert_entities", {"entities": [{"id": ANN, "type": "Mensch", "lohn": 1}], "context_url": GERMAN}),
    (
        "upsert_entities",
        {"entities": [{"id": ANN, "type": "Person", "x": 1, "@context": [ENGLISH, {"x": NS + "pay"}]}]},
    ),
    ("upsert_entities", {"entities": [{"id": CYD, "type": "Person", "name": {"value": "C", "phone": 1}}]}),
    ("upsert_entities", {"entities": [{"id": DOSSIER, "type": "Person"}]}),
    ("create_entity", {"entity": {"id": DOSSIER + "0", "type": "Dossier"}}),
    ("create_entity", {"entity": {"id": DOSSIER + "0", "type": "Person"}, "context_url": GERMAN}),
]


def reveals(result):
    return any(secret in compact(result) for secret in SECRETS)


@pytest.fixture
def store():
    return store_of(entities(secrets=True))


async def test_a_write_that_would_touch_hidden_data_is_refused_in_its_preview_too(store):
    before = copy.deepcopy(store.entities)
    async with office(broker_of(store), **NAMES) as tools:
        for tool, arguments in UNSAFE:
            preview, result = [await tools.call(tool, **arguments, dry_run=dry_run) for dry_run in (True, False)]
            assert result["error"]["kind"] == "forbidden", (arguments, result)
            assert '"forbidden"' in compact(preview), (arguments, preview)
            assert not reveals([preview, result])
    assert store.entities == before


def expanding(store):
    """Orion-LD gives a name's IRI where it finds no type of that name."""
    demo = broker_of(store)

    def orion(request):
        if (reply := demo(request)).status_code != 404 or "/types/" not in request.url.path:
            return reply
        name = reply.json()["detail"].rpartition(" ")[2]
        return httpx.Response(404, json={"title": "Entity Type Not Found", "detail": iri_of(name)})

    return orion


@pytest.mark.parametrize("broker", [broker_of, expanding])
@pytest.mark.parametrize("rules", RULES)
async def test_an_alias_does_not_create_a_hidden_attribute_that_no_entity_has_yet(rules, broker):
    store = store_of(entities(secrets=False))
    before = copy.deepcopy(store.entities)
    async with office(broker(store), **RULES[rules]) as tools:
        for context, person, pay, tel in ((GERMAN, "Mensch", "lohn", "ruf"), (ENGLISH, "Person", "salary", "phone")):
            for entity_id in (ANN, ANN + "0"):
                for members in ({pay: 1}, {NS + "floor": {"value": 1, tel: 1}}):
                    entity = {"id": entity_id, "type": person, **members}
                    result = await tools.call("upsert_entities", entities=[entity], context_url=context)
                    assert result["error"]["kind"] == "forbidden", (entity, result)
        assert store.entities == before
        # A new attribute that is not hidden needs its IRI only where the broker cannot show that.
        new = {"id": ANN, "type": "Person", "hobby" if broker is expanding else NS + "hobby": 1}
        await tools.data("upsert_entities", entities=[new], context_url=ENGLISH)


async def test_a_new_attribute_is_none_of_the_hidden_ones_that_are_stored(store):
    async with office(broker_of(store), context_url=ENGLISH, hidden_attributes=["salary"]) as tools:
        await tools.data("upsert_entities", entities=[{"id": CYD, "type": "Person", "hobby": 1}])


async def test_an_undo_does_not_delete_what_another_team_has_added(store):
    async with office(broker_of(store), **NAMES) as tools:
        created = await tools.call("create_entity", entity={"id": CYD + "0", "type": "Person"})
        store.update(CYD + "0", {NS + "pay": prop(73519)})
        undone = await tools.call("undo_change", change_id=created["change_id"])
    assert (undone["error"]["kind"], reveals(undone)) == ("forbidden", False)
    assert NS + "pay" in store.entities[CYD + "0"]


async def test_the_only_entity_of_a_type_comes_back_after_a_restart():
    store = store_of([{"id": CYD, "type": "Person", "name": prop("Cyd")}])
    async with office(broker_of(store), **NAMES) as tools:
        deleted = await tools.call("delete_entities", id=[CYD])
    assert not store.entities
    async with office(broker_of(store), **NAMES) as tools:
        await tools.data("undo_change", change_id=deleted["change_id"])
    assert store.entities[CYD]["type"] == NS + "Human"


async def test_the_request_itself_is_refused_if_planning_has_not_looked(store):
    settings = Settings(dialect="standard", **NAMES)
    client = BrokerSession.on(Connection("team", settings, httpx.MockTransport(broker_of(store)))).client
    for method, path, params, body in [
        ("DELETE", f"/entities/{ANN}", {}, None),
        ("DELETE", f"/entities/{ANN}/attrs/salary", {}, None),
        ("POST", "/entityOperations/delete", {}, [CYD, DOSSIER]),
        ("POST", "/entityOperations/upsert", {}, [{"id": ANN, "type": "Person"}]),
        ("PUT", f"/entities/{ANN}", {}, {"id": ANN, "type": "Person"}),
        ("POST", "/entityOperations/query", {}, {"type": "Query"}),
        ("GET", "/attributes", {}, None),
        ("GET", "/entities", {"orderBy": "salary"}, None),
        ("GET", "/entities", {"q": 'name=="x;salary>1"'}, None),
        ("GET", f"/entities/{ANN}", {"options": ["keyValues"]}, None),
    ]:
        with pytest.raises(Failure, match="onnection"):
            await client.request(method, path, {}, params, body)
    assert len(store.entities) == 5
    assert NS + "pay" in store.entities[ANN]


async def test_changes_from_before_a_rule_are_not_listed_under_it(store):
    async with office(broker_of(store), context_url=ENGLISH) as tools:
        change = (await tools.call("update_entity", entity_id=ANN, attributes={"salary": 1}))["change_id"]
        assert reveals(await tools.call("list_changes", change_id=change))
    async with office(broker_of(store), **NAMES) as tools:
        assert await tools.data("list_changes") == []
        assert (await tools.call("undo_change", change_id=change))["error"]["cause"] == "not_found"


async def test_what_is_left_only_in_history_stays_hidden(store):
    for entity_id in (ANN, BOB):
        store.delete_attribute(entity_id, NS + "pay", None, every=True)
    past = store.history[DOSSIER]
    store.delete(DOSSIER)
    store.history[DOSSIER] = past
    since = {"start": "2026-01-01T00:00:00Z", "context_url": GERMAN}
    async with office(broker_of(store), context_urls=[GERMAN]) as tools:
        assert all([reveals(await tools.call("get_history", id=[each], **since)) for each in (ANN, DOSSIER)])
    async with office(broker_of(store), **NAMES) as tools:
        shown = [await tools.call("get_history", id=[each], **since) for each in (ANN, DOSSIER)]
        assert (reveals(shown), "Ann" in compact(shown)) == (False, True)
        heir = await tools.call("create_entity", entity={"id": DOSSIER, "type": "Desk"})
        assert heir["error"]["kind"] == "forbidden"


def shortening(store):
    """Orion-LD shows `salary` of the default vocabulary as `salary`, although the context gives that another IRI."""
    demo = broker_of(store)

    def orion(request):
        reply = demo(request)
        text = reply.text.replace("https://uri.etsi.org/ngsi-ld/default-context/", "")
        return httpx.Response(reply.status_code, text=text, headers={"ngsild-results-count": ""})

    return orion


async def test_a_namesake_that_the_broker_shortens_does_not_unlock_the_name(store):
    store.create({"id": "urn:a:0", "type": NS + "Human", "salary": prop(1)})
    store.create({"id": "urn:a:1", "type": "Person", "name": prop("SECRET")})
    async with office(shortening(store), **RULES["iris"]) as tools:
        for arguments in ({"id": ["urn:a:0"]}, {}, {"q": "salary>1"}):
            assert not reveals(await tools.data("query_entities", context_url=ENGLISH, **arguments))
        assert (await tools.call("get_entity", entity_id="urn:a:1", context_url=ENGLISH))["status"] == 404


@pytest.mark.parametrize("first", [{"id": ["urn:a:0"]}, {}], ids=["an earlier reply", "the same reply"])
@pytest.mark.parametrize(
    "below",
    [{"phone": prop(1)}, {"floor": prop(2, phone=prop(1))}, {NS + "tel": prop("SECRET"), "phone": prop(1)}],
    ids=["alone", "deeper", "beside the hidden one"],
)
async def test_nor_does_a_namesake_among_sub_attributes(below, first):
    store = store_of([])
    store.create({"id": "urn:a:0", "type": NS + "Human", NS + "desk": prop("d", **below)})
    store.create({"id": "urn:a:1", "type": NS + "Human", NS + "desk": prop("d", **{NS + "tel": prop("SECRET")})})
    async with office(shortening(store), **RULES["iris"]) as tools:
        shown = await tools.data("query_entities", context_url=ENGLISH, **first)
        assert '"phone"' in compact(shown[0])
        assert not reveals([shown, await tools.data("query_entities", context_url=ENGLISH)])
        assert ids(await tools.call("query_entities", context_url=ENGLISH, q='desk.phone=="SECRET"')) == []


async def test_a_sub_attribute_that_the_context_leaves_alone_is_judged_once_for_all_entities():
    store = store_of({"id": f"urn:a:{n}", "type": "Person", "desk": prop("d", note=prop(n))} for n in range(40))
    async with office(shortening(store), **RULES["iris"]) as tools:
        shown = await tools.data("query_entities", context_url=ENGLISH, limit=40)
        assert sorted(entity["desk"]["note"]["value"] for entity in shown) == list(range(40))
        assert len(tools.sent) < 20


async def test_a_short_name_hides_its_namesakes_and_an_iri_only_itself(store):
    store.update(CYD, {"https://other.example/pay": prop(7)})
    for entry, shown in (("pay", False), (NS + "pay", True)):
        async with office(broker_of(store), hidden_attributes=[entry]) as tools:
            text = compact(await tools.data("query_entities", type=NS + "Human"))
        assert ("other.example" in text, "73519" in text) == (shown, False)


async def test_location_can_be_hidden(store):
    near = {"georel": "near;maxDistance==900", "geometry": "Point", "coordinates": [7.1, 50.7]}
    for entry in ("location", "https://uri.etsi.org/ngsi-ld/location"):
        async with office(broker_of(store), hidden_attributes=[entry]) as tools:
            assert ids(await tools.call("query_entities", type=NS + "Desk", **near)) == []
            assert "location" not in await tools.data("get_entity", entity_id=DESK)


async def test_a_broker_that_ignores_the_type_or_answers_nonsense_reveals_nothing():
    secret = {"id": DOSSIER, "type": "Dossier", "name": prop("SECRET")}
    for body in (compact([secret]), compact({"wrapped": [secret]}), compact([secret])[:-2]):
        reply = {"text": body, "headers": {"ngsild-results-count": "48213"}}
        async with office(lambda _, reply=reply: httpx.Response(200, **reply), readable_types=["Desk"]) as tools:
            assert not reveals([await tools.call("query_entities"), await tools.call("get_entity", entity_id=DOSSIER)])


async def test_a_name_that_cannot_be_told_is_left_out_with_a_hint(store):
    demo = broker_of(store)
    async with office(
        lambda asked: demo(asked) if "link" in asked.headers else httpx.Response(404),
        **NAMES | {"readable_types": None},
    ) as tools:
        result = await tools.call("get_entity", entity_id=ANN, context_url=GERMAN)
    assert not reveals(result)
    assert hint(result, "withheld")


async def test_an_answer_that_finds_nothing_says_that_the_view_is_partial(store):
    async with office(broker_of(store), **NAMES) as tools:
        assert hint(await tools.call("query_entities", type="Person", q="salary>1"), "restricted_view")
        assert hint(await tools.call("check_data", type="Person"), "restricted_view")
        assert hint(await tools.call("get_entity", entity_id=DOSSIER), "restricted_view")
        assert "hints" not in await tools.call("get_entity", entity_id=ANN)


async def test_a_subscription_needs_readable_types_and_no_hidden_attribute(store):
    settings = {"context_url": ENGLISH, "toolsets": ["subscriptions"], "notify_urls": ["http://hooks.test/"]}
    for type_, hidden, ok in (("Desk", [], True), ("Desk,Dossier", [], False), ("Desk", ["salary"], False)):
        handler = broker_of(store, {"subscriptions": []})
        async with office(handler, readable_types=["Desk"], hidden_attributes=hidden, **settings) as tools:
            result = await tools.call("create_subscription", type=type_, endpoint="http://hooks.test/", dry_run=True)
        assert (result["error"] or {}).get("kind") == (None if ok else "forbidden")


async def test_names_are_learnt_once(store):
    async with office(broker_of(store), **RULES["iris"]) as tools:
        for _ in range(2):
            await tools.data("query_entities", type="Person", q="age>1", context_url=ENGLISH)
        assert len(tools.sent) == 1


@pytest.mark.parametrize("entry", ["ex:salary", "address.city", "sal*", "a b", "id", "observedAt"])
def test_an_entry_that_could_hide_nothing_stops_the_start(entry):
    with pytest.raises(SettingsError, match="NGSI_LD_HIDDEN_ATTRIBUTES"):
        load_settings(hidden_attributes=[entry])


async def test_a_key_that_may_only_write_reads_nothing_through_a_dry_run(store):
    settings = {"context_url": ENGLISH, "enable_writes": True, "writable_types": ["Desk"]}
    async with (
        serving(broker_of(store), api_keys=api_keys(feed="ngsi:write"), **settings) as (url, _),
        connect(url, "feed-0123456789abcdef") as tools,
    ):
        asked = await tools.call("update_entities", type="Person", q="salary==1", attributes={"a": 1}, dry_run=True)
        assert "ngsi:read" in asked["error"]["message"]
        guesses = [
            await tools.call("update_entities", id=[ANN], attributes={"salary": guess}, merge=True, dry_run=True)
            for guess in (73519, 73520)
        ]
        assert guesses[0] == guesses[1]
        assert not reveals([asked, guesses])
        assert (await tools.call("update_entity", entity_id=DESK, attributes={"floor": 3}))["ok"]


def test_a_caller_who_may_only_write_shares_no_cache_with_those_who_read():
    reader = BrokerSession.on(Connection("city", Settings()))
    writer = replace(reader, write_only=True)
    RecentDiscovery.of(reader).found["types"] = ["Desk", "Dossier"]
    assert RecentDiscovery.of(writer).found == {}
    RecentDiscovery.of(writer).found["types"] = ["Desk"]
    assert RecentDiscovery.of(reader).found == {"types": ["Desk", "Dossier"]}


async def test_the_admin_scope_alone_lists_and_undoes_the_changes_of_others(store):
    settings = {"enable_writes": True, "confirm_writes": "none", "context_url": ENGLISH}
    async with serving(broker_of(store), api_keys=api_keys(feed="ngsi:write", boss="ngsi:admin"), **settings) as (
        url,
        _,
    ):
        async with connect(url, "feed-0123456789abcdef") as tools:
            await tools.data("update_entity", entity_id=ANN, attributes={"salary": 1})
        async with connect(url, "boss-0123456789abcdef") as tools:
            assert await tool_names(tools) == {"list_changes", "undo_change"}
            (change,) = await tools.data("list_changes")
            assert not reveals(await tools.data("undo_change", change_id=change["change_id"]))
    assert store.entities[ANN][NS + "pay"]["value"] == 73519


async def test_what_a_query_asks_does_not_depend_on_which_reply_comes_first():
    async def requests_when_slow(route):
        answer = broker_of(store_of(entities(secrets=True)))

        async def handle(request):
            await anyio.sleep(0.05 if route in request.url.path else 0)
            return answer(request)

        async with office(handle, **NAMES) as tools:
            assert ids(await tools.call("query_entities", type="Person", q="age>40")) == [ANN]
            return sorted(str(request.url) for request in tools.sent)

    assert await requests_when_slow("/types") == await requests_when_slow("/nothing")


@pytest.mark.parametrize(("present", "is_shown"), [("Desk", False), (["Desk", "Dossier"], True)])
async def test_a_hidden_entitys_history_does_not_pass_to_the_next_with_its_id(present, is_shown):
    """Scorpio answers with the types and readings of both."""
    note = prop("SECRET", observedAt="2026-03-01T10:00:00Z")
    before = broker_of(store_of([{"id": DESK, "type": ["Dossier", "Desk"], "name": note}]))
    now = broker_of(store_of([{"id": DESK, "type": present, "floor": prop(1)}]))
    async with office(lambda request: (before if "/temporal/" in request.url.path else now)(request), **NAMES) as tools:
        for tool, arguments in [
            ("get_history", {"id": [DESK], "start": "2026-03-01"}),
            ("get_history", {"type": "Desk", "attrs": ["name"], "start": "2026-03-01"}),
            ("query_sql", {"sql": "SELECT * FROM Desk_history", "start": "2026-03-01"}),
            ("query_entities", {"type": "Desk", "at": "2026-03-02"}),
        ]:
            result = compact(await tools.call(tool, **arguments))
            assert ("SECRET" in result, '"withheld"' in result) == (is_shown, not is_shown), result
