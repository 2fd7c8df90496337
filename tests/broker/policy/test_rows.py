"""The edges of readable_rows: pages, snapshots, writes, odd brokers and bad rules."""

import copy
from random import Random

import httpx
import pytest

from fiware_mcp import Settings, SettingsError, create_server, load_settings
from fiware_mcp.broker import query
from fiware_mcp.broker.http.connection import Connection
from fiware_mcp.broker.http.session import BrokerSession
from fiware_mcp.broker.policy import rows
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.filters.matching import Filter
from fiware_mcp.ngsi.names import DEFAULT_VOCABULARY
from fiware_mcp.results import Failure, compact
from tests.broker.policy.office import ANN, CYD, DESK, ENGLISH, GERMAN, NS, SECRETS, broker_of, office, store_of
from tests.broker.policy.staff import EVE, OURS, ROW_RULES, THEM, US, Staff, in_english, person
from tests.support import hint, ids, prop, rel
from tests.toolsets.sql.support import City, thing

pytestmark = pytest.mark.anyio

NAMES = ROW_RULES["names"]
NEW = ANN + "0"
LAMPS = {"readable_rows": {"Lamp": 'owner=="us"'}}


def upsert(context_url=ENGLISH, **entity):
    return "upsert_entities", {"entities": [{"id": ANN, "type": "Person", **entity}], "context_url": context_url}


OUTSIDE = [
    ("update_entity", {"entity_id": ANN, "attributes": {"employer": rel(THEM)}}),
    ("update_entity", {"entity_id": ANN, "attributes": {"employer": {"object": THEM}}, "merge": True}),
    ("update_entities", {"type": "Person", "attributes": {"employer": rel(THEM)}}),
    ("delete_attributes", {"id": [ANN], "attrs": ["employer"]}),
    ("delete_attributes", {"id": [ANN], "attrs": [NS + "firm"]}),
    upsert(**{NS + "firm": rel(THEM)}),
    upsert(GERMAN, type="Mensch", firma=rel(THEM)),
    upsert(x=rel(THEM), **{"@context": [ENGLISH, {"x": NS + "firm"}]}),
    upsert(employer=rel(THEM, datasetId="urn:d:second")),
    upsert(employer=[rel(THEM), rel(US, datasetId="urn:d:second")]),
    upsert(employer=rel([US, THEM])),
    upsert(id=NEW, employer=[rel(US), rel(THEM, datasetId="urn:d:second")]),
    upsert(id=EVE, employer=rel(US)),
    upsert(id=EVE + "SECRET", employer=rel(US)),
    upsert(id=NEW),
    upsert(id=NEW, employer=rel(THEM)),
    upsert(id=NEW, type=["Desk", "Person"]),
    upsert(id=NEW, type=NS + "Human"),
    upsert(id=NEW, **{DEFAULT_VOCABULARY + "employer": rel(US)}),
    upsert(GERMAN, id=NEW, type="Mensch", employer=rel(US)),
]


def reveals(result):
    return any(secret in compact(result) for secret in SECRETS)


def session(handler, **settings):
    settings = Settings(**{"dialect": "standard"} | settings)
    return BrokerSession.on(rows.enforce(Connection("team", settings, httpx.MockTransport(handler))))


@pytest.fixture
def store():
    return Staff(1).store(others=True)


@pytest.mark.parametrize("rules", ["names", "german"])
async def test_a_write_outside_the_rows_is_refused_in_its_preview_too(store, rules):
    before = copy.deepcopy(store.entities)
    async with office(Staff(1).broker(others=True, store=store), **ROW_RULES[rules]) as tools:
        for tool, arguments in OUTSIDE:
            for dry_run in (True, False):
                result = await tools.call(tool, **{"context_url": ENGLISH} | arguments, dry_run=dry_run)
                assert '"forbidden"' in compact(result), (arguments, result)
                assert not reveals(compact(result).replace(EVE + "SECRET", ""))
    assert store.entities == before


@pytest.mark.parametrize(("context", "type", "name"), [(ENGLISH, "Person", "employer"), (GERMAN, "Mensch", "firma")])
async def test_a_row_is_created_changed_deleted_and_brought_back(store, context, type, name):
    async with office(broker_of(store), **NAMES | {"readable_rows": {"Person": f'employer=="{US}","{US}2"'}}) as tools:
        await tools.data("create_entity", entity={"id": NEW, "type": type, name: rel(US)}, context_url=context)
        moved = await tools.call("update_entity", entity_id=NEW, attributes={name: rel(US + "2")}, context_url=context)
        deleted = await tools.call("delete_entities", id=[NEW])
        for change in (deleted, moved):
            await tools.data("undo_change", change_id=change["change_id"])
    assert store.entities[NEW][NS + "firm"]["object"] == US


async def test_a_row_that_the_operator_has_shared_can_be_changed_but_not_shared_further():
    store = DemoStore([{"id": "urn:a:1", "type": "Lamp", "owner": prop(["us", "them"]), "scope": "/North"}])
    async with office(broker_of(store), readable_rows={"Lamp": 'owner=="us";scope=="/North"'}) as tools:
        for more in ({"owner": prop(["us", "them", "others"])}, {"scope": ["/North", "/South"]}):
            refused = await tools.call("upsert_entities", entities=[{"id": "urn:a:1", "type": "Lamp"} | more])
            assert "would also put urn:a:1 outside" in compact(refused)
        await tools.data("update_entity", entity_id="urn:a:1", attributes={"owner": prop(["them", "us"])})
        alone = await tools.call("update_entity", entity_id="urn:a:1", attributes={"owner": prop("us")})
        await tools.data("undo_change", change_id=alone["change_id"])
    assert store.entities["urn:a:1"]["owner"]["value"] == ["them", "us"]


async def test_a_refusal_states_the_rule_unless_that_reads_a_hidden_attribute(store):
    new = {"id": NEW, "type": "Person"}
    async with office(broker_of(store), **NAMES) as tools:
        assert OURS in (await tools.call("create_entity", entity=new))["error"]["message"]
    async with office(broker_of(store), **NAMES, hidden_attributes=["employer"]) as tools:
        results = [await tools.call("create_entity", entity=new), await tools.call("query_entities", type="Person")]
        results += [await tools.call("update_entity", entity_id=ANN, attributes={"age": 1})]
        assert [each["ok"] for each in results] == [False, True, True]
        assert ids(results[1]) == sorted(each["id"] for each in Staff(1).ours if each["type"] == "Person")
        assert US not in compact(results)
        assert ids(await tools.call("query_entities", type="Person", q=OURS)) == []


async def test_the_request_itself_is_refused_if_the_row_has_left_since_planning(store):
    client = session(broker_of(store), **NAMES).client
    store.update(CYD, in_english({"employer": rel(THEM)}))
    before = copy.deepcopy(store.entities)
    for method, path, body in [
        ("PATCH", f"/entities/{CYD}/attrs", {"employer": rel(US)}),
        ("DELETE", f"/entities/{CYD}", None),
        ("PATCH", f"/entities/{ANN}/attrs/employer", {"object": THEM}),
        ("PATCH", f"/entities/{ANN}", {"employer": rel("urn:ngsi-ld:null")}),
        ("DELETE", f"/entities/{ANN}/attrs/employer", None),
        ("POST", f"/entities/{DESK}/attrs", {"type": "Person"}),
        ("POST", "/entityOperations/create", [person("new"), person("other", THEM)]),
        ("POST", "/entityOperations/upsert", [person("bob", None)]),
        ("POST", "/temporal/entities", person("ann") | {"employer": [rel(THEM), rel(US)]}),
    ]:
        with pytest.raises(Failure, match="onnection"):
            await client.request(method, path, {}, {}, body)
    assert store.entities == before


async def test_the_journal_is_that_of_the_rule_and_an_undo_stops_at_a_row_that_has_left(store):
    async with office(broker_of(store), **NAMES) as tools:
        change = (await tools.call("update_entity", entity_id=ANN, attributes={"age": 1}))["change_id"]
        store.update(ANN, in_english({"employer": rel(THEM), "name": prop("SECRET")}))
        undone = await tools.call("undo_change", change_id=change)
        assert (undone["ok"], reveals(undone), store.entities[ANN][NS + "age"]["value"]) == (False, False, 1)
    async with office(broker_of(store), **NAMES | {"readable_rows": {"Person": f'employer=="{THEM}"'}}) as tools:
        assert await tools.data("list_changes") == []


@pytest.mark.parametrize("rule", ['scope=="/North"', 'id~="north"', 'kind=="ours"', 'address[side]=="north"'])
async def test_a_rule_may_read_a_scope_an_id_a_term_or_a_member(rule):
    def lamp(side, term):
        members = {"kind": {"type": "VocabProperty", "vocab": term}, "address": prop({"side": side})}
        return {"id": f"urn:a:{side}", "type": "Lamp", "scope": f"/{side.title()}", **members}

    store = DemoStore([lamp("north", "ours"), lamp("south", "theirs")])
    async with office(broker_of(store), readable_rows={"Lamp": rule}) as tools:
        assert ids(await tools.call("query_entities")) == ["urn:a:north"]
        assert (await tools.call("get_entity", entity_id="urn:a:north", attrs=["kind"]))["ok"]
        await tools.data("create_entity", entity=lamp("north", "ours") | {"id": "urn:a:north2"})
        assert (await tools.call("create_entity", entity=lamp("west", "theirs")))["error"]["kind"] == "forbidden"
        moved = await tools.call("upsert_entities", entities=[lamp("west", "theirs") | {"id": "urn:a:north"}])
        assert moved["ok"] == rule.startswith("id")


async def test_without_its_context_a_rule_hides_the_type_and_opens_nothing(store):
    async with office(broker_of(store), readable_rows={"Human": OURS, "File": OURS}) as tools:
        assert ids(await tools.call("query_entities")) == [DESK]


@pytest.mark.parametrize("context", [ENGLISH, GERMAN])
async def test_pages_counts_and_offsets_are_of_the_rows_whatever_the_broker_makes_of_q(context):
    chance = Random(1)
    people = [person(f"{number:04}", chance.choice([US, THEM])) for number in range(460)]
    ours = [each["id"] for each in people if each["employer"]["object"] == US]
    demo = broker_of(store_of(people))

    def ignoring_q(request):
        request.url = request.url.copy_remove_param("q")
        return demo(request)

    async with office(ignoring_q, **NAMES, dialect="stellio") as tools:
        selection = {"type": NS + "Human", "context_url": context}
        for offset in (0, 95, len(ours) - 3):
            page = await tools.call("query_entities", **selection, offset=offset, limit=10)
            assert (ids(page), page["pagination"]["total"]) == (ours[offset : offset + 10], len(ours))
        counted = await tools.call("aggregate_entities", **selection, q="id")
        assert counted["coverage"] == {"scanned": len(ours), "total": len(ours), "complete": True}


async def test_snapshots_follow_the_rows_that_enter_and_leave_without_reading_the_type_again():
    chance, city, owners = Random(2), City(), {}

    def put(number, owner, **when):
        owners[number] = owner
        city.put(thing("Lamp", number, owner=owner, watts=number), **when)

    for number in range(700):
        put(number, "us" if number % 2 else "them", ago=86_400 - number)
    async with office(city, **LAMPS, dialect="stellio") as tools:
        for step in range(6):
            for number in chance.sample(range(700), 3 if step else 0):
                put(number, "them" if owners[number] == "us" else "us")
            (row,) = await tools.data("aggregate_entities", type="Lamp", q="watts>=0", metrics=["sum:watts"])
            assert row["sum:watts"] == sum(number for number, owner in owners.items() if owner == "us")
            assert not step or not [each for each in tools.sent if "offset" in each.url.params]


async def test_a_type_beyond_the_scan_is_marked_incomplete_without_the_count_of_the_others():
    store = DemoStore(thing("Lamp", number, owner="them" if number % 50 else "us") for number in range(317))
    async with office(broker_of(store), **LAMPS, max_scan=100) as tools:
        result = await tools.call("query_entities", type="Lamp")
    assert (len(result["data"]), result["coverage"]["complete"], result["pagination"]["total"]) == (7, False, None)
    assert "READABLE_ROWS" in hint(result, "broker_warning")["message"]
    assert "317" not in compact(result)


async def test_a_type_without_a_rule_is_left_to_the_broker():
    store = DemoStore([*(thing("Pole", number) for number in range(300)), thing("Lamp", 1, owner="us")])
    async with office(broker_of(store), **LAMPS, max_scan=100) as tools:
        assert (await tools.call("query_entities", type="Pole"))["pagination"]["total"] == 300


async def test_a_broker_that_ignores_the_type_or_answers_nonsense_reveals_nothing():
    secret = {"id": EVE, "type": "Lamp", "owner": prop("SECRET")}
    for body in (compact([secret]), compact(secret), compact({"wrapped": [secret]}), compact([secret])[:-2]):
        reply = {"text": body, "headers": {"ngsild-results-count": "48213"}}
        async with office(lambda _, reply=reply: httpx.Response(200, **reply), **LAMPS) as tools:
            results = [await tools.call("query_entities", type=name) for name in ("Lamp", "Pole")]
            assert not reveals([results, await tools.call("get_entity", entity_id=EVE), await tools.call("get_types")])


async def test_subscriptions_are_refused_and_those_on_ruled_types_are_not_listed(store):
    settings = {"toolsets": ["subscriptions"], "notify_urls": ["http://hooks.test/"]}
    async with office(Staff(1).broker(others=True), **NAMES, **settings) as tools:
        assert await tools.data("list_subscriptions") == []
        result = await tools.call("create_subscription", type="Desk", endpoint="http://hooks.test/", dry_run=True)
    assert "hides entities" in result["error"]["message"]


async def test_an_exact_call_reads_the_rows_afresh():
    city = City()
    for number in range(300):
        city.put(thing("Lamp", number, owner="us" if number < 5 else "them"), ago=86_400 - number)
    async with office(city, **LAMPS, dialect="stellio") as tools:
        for exact, reads_all in ((False, True), (False, False), (True, True)):
            assert len(await tools.data("query_entities", type="Lamp", exact=exact)) == 5
            assert any("offset" in each.url.params for each in tools.sent) == reads_all


async def test_a_connection_that_was_not_made_ready_reads_nothing(store):
    connection = Connection("team", Settings(dialect="standard", **NAMES), httpx.MockTransport(broker_of(store)))
    with pytest.raises(Failure, match="cannot apply"):
        await query.count(BrokerSession.on(connection), Filter.of_type("Person"))


@pytest.mark.parametrize("rule", ["", "a==", "a=1", "a{b}==1", "a.b==1", "a>-1h", "modifiedAt", 'a~="("', "a==$x"])
def test_a_bad_rule_stops_the_start_with_its_key(rule, tmp_path):
    with pytest.raises(SettingsError, match=r"^NGSI_LD_READABLE_ROWS: Lamp: "):
        create_server(Settings(readable_rows={"Lamp": rule}))
    path = tmp_path / "server.toml"
    path.write_text(f"[connections.lumen]\nbroker_url = 'http://a.test'\nreadable_rows = {{ Lamp = '{rule}' }}")
    with pytest.raises(SettingsError, match=r"server\.toml, line 3: connections\.lumen\.readable_rows\.Lamp: "):
        create_server(Settings(config=path))


def test_so_does_a_rule_for_a_type_that_is_not_readable():
    with pytest.raises(SettingsError, match="Lmap: is not one of the readable types"):
        create_server(Settings(readable_types=["Lamp"], readable_rows={"Lmap": "owner"}))


def test_the_setting_is_json_and_is_inherited(monkeypatch, tmp_path):
    (path := tmp_path / "server.toml").write_text("[connections.lumen]\nbroker_url = 'http://a.test'")
    monkeypatch.setenv("NGSI_LD_READABLE_ROWS", '{"Lamp": "owner"}')
    assert load_settings(config=path).connections["lumen"].readable_rows == {"Lamp": "owner"}
    for bad in ('{"Lamp*": "owner"}', "Lamp", '{"Lamp": 1}'):
        monkeypatch.setenv("NGSI_LD_READABLE_ROWS", bad)
        with pytest.raises(SettingsError, match="NGSI_LD_READABLE_ROWS"):
            load_settings()


async def test_an_undo_brings_back_a_row_whose_history_cannot_show_that_it_was_ours():
    store = DemoStore([{"id": "urn:a:1", "type": "Lamp", "scope": "/North", "watts": prop(1)}])
    async with office(broker_of(store), readable_rows={"Lamp": 'scope=="/North"'}) as tools:
        deleted = await tools.call("delete_entities", id=["urn:a:1"])
        await tools.data("undo_change", change_id=deleted["change_id"])
    assert "urn:a:1" in store.entities


@pytest.mark.parametrize("selection", [{"type": "Lamp"}, {"id": ["urn:a:us", "urn:a:them"]}, {"q": "watts>0"}])
async def test_a_copy_takes_and_leaves_only_a_connections_own_rows(tmp_path, selection):
    def lamp(name, owner, watts):
        return {"id": f"urn:a:{name}", "type": "Lamp", "owner": prop(owner), "watts": prop(watts)}

    stores = {"city": DemoStore([lamp("us", "us", 1), lamp("them", "SECRET", 73519)]), "other": DemoStore([])}
    brokers = {f"{name}.test": broker_of(store) for name, store in stores.items()}
    allowed = 'dialect = "standard"\nenable_writes = true\nconfirm_writes = "none"\n'
    (path := tmp_path / "server.toml").write_text(
        f'[connections.other]\nbroker_url = "http://other.test"\n{allowed}'
        f'[connections.lumen]\nbroker_url = "http://city.test"\n{allowed}readable_rows.Lamp = \'owner=="us"\''
    )
    async with office(lambda request: brokers[request.url.host](request), config=path) as tools:
        copied = await tools.call("copy_entities", **selection, from_connection="lumen", connection="other")
        assert (copied["ok"], list(stores["other"].entities), reveals(copied)) == (True, ["urn:a:us"], False)

        stores["other"].update("urn:a:us", {"watts": prop(2)})
        for each in (lamp("new", "us", 3), lamp("them", "us", 4), lamp("foreign", "others", 5)):
            stores["other"].create(each)
        back = await tools.call("copy_entities", type="Lamp", from_connection="other", connection="lumen")
    assert (back["ok"], reveals(back)) == (False, False)
    assert {each["id"] for each in back["data"]["failures"]} == {"urn:a:them", "urn:a:foreign"}
    watts = {entity_id: each["watts"]["value"] for entity_id, each in stores["city"].entities.items()}
    assert watts == {"urn:a:us": 2, "urn:a:them": 73519, "urn:a:new": 3}


async def test_a_registrations_pattern_does_not_spell_hidden_ids(store):
    information = [{"entities": [{"type": NS + "Human", "idPattern": "^urn:ngsi-ld:Person:(ann|SECRET)$"}]}]
    listed = {
        "csourceRegistrations": [{"id": "urn:r:1", "type": "ContextSourceRegistration", "information": information}]
    }
    async with office(broker_of(store, listed), **NAMES, toolsets=["subscriptions"]) as tools:
        (shown,) = await tools.data("list_registrations")
    assert not reveals(shown)


async def test_a_saved_query_alone_does_not_count_the_rest_of_its_type(tmp_path):
    store = DemoStore(thing("Lamp", number, owner="them" if number else "us") for number in range(317))
    (path := tmp_path / "server.toml").write_text(
        '[queries.ours]\ndescription = "Ours"\ntype = "Lamp"\nq = \'owner=="us"\'\nexact = true'
    )
    async with office(broker_of(store), config=path, toolsets=[]) as tools:
        result = await tools.call("ours")
    assert (len(result["data"]), "coverage" in result) == (1, False)
