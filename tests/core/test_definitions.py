"""An organisation's own words: terms in every tool, what attributes mean, and how a model finds both."""

import json
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

import pytest

from fiware_mcp.config import SettingsError, load_settings
from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.ngsi.times import format_time
from fiware_mcp.server import create_server
from tests.support import hand_built, hint, ids, point, prop, rel
from tests.toolsets.models.support import MODELS
from tests.toolsets.watches.support import Street, crossings

WORDS = """\
[terms.faulty]
description = "A lamp that needs a visit"
synonyms = ["averiada", "außer Betrieb"]
type = "Streetlight"
q = 'status=="broken","columnIssue"'

[terms.lamp]
description = "A light in a street"
synonyms = ["farola"]
type = "Streetlight"

[terms.centre]
description = "In a district of over 1,000 people"
q = "district{people}>1000"

[terms.urgent]
description = "Faulty, and in the centre"
terms = ["averiada", "centre"]

[terms.north]
description = "Near the north gate"
georel = "near;maxDistance==200"
geometry = "Point"
coordinates = [7, 51]

[terms.inspected]
description = "On the inspector's list"
id = ["urn:Streetlight:1", "urn:Streetlight:4", "urn:Bin:1"]

[attributes.Streetlight.dim]
description = "The share of full brightness"
synonyms = ["atenuación"]
range = [0, 1]
"""


def lamp(number, status, district, latitude, dim=0.5):
    own = {"status": prop(status), "district": rel(f"urn:District:{district}"), "dim": prop(dim)}
    return {"id": f"urn:Streetlight:{number}", "type": "Streetlight", "location": point(7, latitude), **own}


TOWN = [
    lamp(1, "broken", "big", 51),
    lamp(2, "columnIssue", "small", 51.001),
    lamp(3, "ok", "big", 50, dim=80),
    lamp(4, "ok", "small", 50),
    {"id": "urn:Bin:1", "type": "Bin", "status": prop("broken"), "district": rel("urn:District:big")},
    {"id": "urn:District:big", "type": "District", "people": prop(5000), "name": prop("Peñagrande")},
    {"id": "urn:District:small", "type": "District", "people": prop(50)},
]


def lamps(*numbers):
    return [f"urn:Streetlight:{number}" for number in numbers]


@pytest.fixture
def town(tmp_path):
    @asynccontextmanager
    async def connect(words=WORDS, entities=TOWN, store=None, **settings):
        (tmp_path / "words.toml").write_text(words, encoding="utf-8")
        own = {"config": tmp_path / "words.toml", "workdir": tmp_path}
        async with hand_built(transport(store or DemoStore(entities)).handler, **own, **settings) as tools:
            yield tools

    return connect


async def test_a_term_selects_with_the_calls_own_conditions(town, subtests):
    cases = [
        ({"terms": ["faulty"]}, lamps(1, 2)),
        ({"terms": ["AUSSER betrieb"]}, lamps(1, 2)),
        ({"terms": ["urgent"]}, lamps(1)),
        ({"terms": ["centre"]}, ["urn:Bin:1", *lamps(1, 3)]),
        ({"terms": ["centre"], "type": "Bin"}, ["urn:Bin:1"]),
        ({"terms": ["faulty"], "type": "Bin"}, []),
        ({"terms": ["faulty"], "q": 'status=="ok"|status=="broken"'}, lamps(1)),
        ({"terms": ["lamp", "inspected"]}, lamps(1, 4)),
        ({"terms": ["inspected"], "id": lamps(3, 4)}, lamps(4)),
        ({"terms": ["inspected"], "id": lamps(3)}, []),
        ({"terms": ["north"], "georel": "near;minDistance==50", "geometry": "Point", "coordinates": [7, 51]}, lamps(2)),
    ]
    async with town() as tools:
        for arguments, expected in cases:
            with subtests.test(**arguments):
                result = await tools.call("query_entities", **arguments)
                assert (sorted(ids(result)), result["pagination"]["total"]) == (expected, len(expected))


async def test_a_result_states_what_each_term_meant(town):
    async with town() as tools:
        result = await tools.call("aggregate_entities", terms=["urgent"])
    assert result["data"][0]["count"] == 1
    assert [each["message"] for each in result["hints"] if each["kind"] == "term_meaning"] == [
        'urgent: Faulty, and in the centre. It stands for terms=["averiada","centre"]',
        'faulty: A lamp that needs a visit. It stands for type=Streetlight q=status=="broken","columnIssue"',
        "centre: In a district of over 1,000 people. It stands for q=district{people}>1000",
    ]


async def test_every_tool_with_a_selection_takes_terms(town, subtests):
    """A term gives what its selection gives, written out."""
    more = {
        "follow_relationships": {},
        "get_history": {"attrs": ["dim"]},
        "compare_entities": {"at": "-1h"},
        "show_chart": {"attrs": ["dim"]},
        "export_entities": {"file": "lamps.csv", "overwrite": True},
        "update_entities": {"attributes": {"dim": 1}},
    }
    unsteady = ("confirm", "expires_at", "as_of")
    async with town(enable_writes=True, toolsets=["+subscriptions"]) as tools:
        listed = {each.name: each.input_schema for each in (await tools.client.list_tools()).tools}
        taking = [name for name, schema in listed.items() if "terms" in schema["properties"]]
        assert len(taking) >= 10
        for name in taking:
            given = more.get(name, {})
            if {*listed[name].get("required", ())} - given.keys() or name in ("get_history", "show_chart"):
                continue
            with subtests.test(name):
                short = await tools.call(name, terms=["faulty"], **given)
                long = await tools.call(name, type="Streetlight", q='status=="broken","columnIssue"', **given)
                for result in (short, long):
                    if isinstance(result["data"], dict):
                        result["data"] = {k: v for k, v in result["data"].items() if k not in unsteady}
                assert (short["ok"], short["data"]) == (long["ok"], long["data"])
                assert hint(short, "term_meaning")


async def test_a_bulk_write_touches_only_what_the_term_selects(town):
    async with town(store=(store := DemoStore(TOWN)), enable_writes=True) as tools:
        call = {"terms": ["urgent"], "attributes": {"dim": 0}}
        preview = await tools.call("update_entities", **call)
        await tools.data("update_entities", **call, confirm=preview["data"]["confirm"])
    assert [each["id"] for each in store.entities.values() if each.get("dim", {}).get("value") == 0] == lamps(1)


async def test_terms_is_listed_only_where_some_are_defined(town):
    for words, is_listed in ((WORDS, True), ("", False)):
        async with town(words) as tools:
            schema = next(t for t in (await tools.client.list_tools()).tools if t.name == "query_entities").input_schema
            assert ("terms" in schema["properties"]) == is_listed
            result = await tools.call("query_entities", terms=["falty"])
            assert ("Nearest: " if is_listed else "has none") in result["error"]["message"]


async def test_sql_has_a_column_for_each_term(town):
    async with town() as tools:
        sql = 'SELECT id, "is.faulty", "is.URGENT", "is.north" FROM Streetlight ORDER BY id'
        result = await tools.call("query_sql", sql=sql)
        assert [row[1:] for row in result["data"]["rows"]] == [
            [True, True, True],
            [True, False, True],
            [False, False, False],
            [False, False, False],
        ]
        assert sum(each["kind"] == "term_meaning" for each in result["hints"]) == 4
        assert (await tools.data("query_sql", sql='SELECT count(*) FROM Bin WHERE "is.centre"'))["rows"] == [[1]]
        assert not (await tools.call("query_sql", sql='SELECT "is.faulty" FROM Bin'))["ok"]


async def test_a_terms_column_follows_the_entities_that_it_links_to(town):
    async with town(store=(store := DemoStore(TOWN))) as tools:
        sql = 'SELECT count(*) FROM Streetlight WHERE "is.centre"'
        assert (await tools.data("query_sql", sql=sql))["rows"] == [[2]]
        store.update("urn:District:small", {"people": prop(2000)})
        assert (await tools.data("query_sql", sql=sql))["rows"] == [[4]]


@pytest.mark.parametrize("condition", ["status = 'averiada'", "faulty", '"is.averiada"'])
async def test_sql_offers_the_column_for_a_term_that_is_misplaced(town, condition):
    async with town() as tools:
        result = await tools.call("query_sql", sql=f"SELECT id FROM Streetlight WHERE {condition}")
    assert hint(result, "defined_term")["message"].endswith('the column "is.faulty".')


async def test_a_retry_that_drops_a_terms_condition_drops_the_term(town):
    bright = '[terms.bright]\ndescription = "Over half"\ntype = "Streetlight"\nq = "dim>0.5"\n'
    async with town(bright) as tools:
        result = await tools.call("get_history", terms=["bright"], attrs=["dim"], start="-1h")
        wider = await tools.retry(hint(result, "current_state"))
        refusal = await tools.call("show_map", terms=["bright"], sql="SELECT 1")
    assert (ids(result), sorted(ids(wider))) == (lamps(3), lamps(1, 2, 3, 4))
    assert refusal["error"]["message"].endswith("Leave out terms.")


async def test_a_saved_query_takes_terms(town):
    saved = '[queries.broken]\ndescription = "Lists them."\ntool = "query_entities"\nterms = ["faulty"]\n'
    async with town(saved + WORDS) as tools:
        assert sorted(ids(await tools.call("broken"))) == lamps(1, 2)


async def test_a_watch_follows_a_changed_definition(tmp_path):
    street, path = Street(), tmp_path / "words.toml"
    street.add(1, 0.95)
    street.add(2, 0.85)
    full = '[terms.full]\ndescription = "To be emptied"\ntype = "Bin"\nq = "level>{}"\n'
    path.write_text(full.format(0.9))
    async with street.stepped(config=path) as server:
        assert (await server.data("create_watch", name="full", terms=["full"], every="30s"))["matching_now"] == 1
    path.write_text(full.format(0.8))
    async with street.stepped(config=path) as server:
        with pytest.MonkeyPatch.context() as clock:
            clock.setattr("fiware_mcp.ngsi.times.now", lambda: datetime.now(UTC) + timedelta(minutes=5))
            assert crossings(await server.step()) == [("entered", "2")]


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ({"type": "Farola"}, lamps(1, 2, 3, 4)),
        ({"type": "Farolas", "q": 'status=="averiada";dim<1'}, lamps(1, 2)),
        ({"type": "Streetlight", "q": 'status=="faulty"'}, lamps(1, 2)),
        ({"type": "Streetlight", "q": "urgent==true"}, lamps(1)),
        ({"type": "Streetlight", "search": "averiadas"}, lamps(1, 2)),
        ({"type": "Streetlight", "q": "atenuacion>1"}, lamps(3)),
    ],
)
async def test_an_empty_result_offers_the_term(town, arguments, expected):
    async with town() as tools:
        result = await tools.call("query_entities", **arguments)
        assert ids(result) == []
        offer = next(each for each in result["hints"] if each["kind"] == "defined_term")
        assert sorted(ids(await tools.retry(offer))) == expected


async def test_discovery_shows_terms_and_descriptions(town):
    async with town() as tools:
        result = await tools.call("get_types")
        described = await tools.data("get_attributes", entity_type="Streetlight")
    types = {each["typeName"]: each for each in result["data"]}
    assert types["Streetlight"]["terms"] == ["faulty", "lamp", "centre", "urgent", "north", "inspected"]
    assert types["Bin"]["terms"] == ["centre", "inspected"]
    assert types["Streetlight"]["descriptions"] == {"dim": "The share of full brightness"}
    assert result["terms"]["lamp"] == "A light in a street (farola)"
    assert described["terms"]["faulty"]["q"] == 'status=="broken","columnIssue"'
    assert described["profile"]["attributes"]["dim"]["valid_range"] == [0, 1]


async def test_search_finds_one_type_among_five_hundred(town, subtests):
    others = [{"id": f"urn:Thing{n}:1", "type": f"Thing{n}", f"reading{n}": prop(n)} for n in range(500)]
    cases = {
        "STREETLIGHTS": ("Streetlight", {}),
        "farolas averiadas": ("Streetlight", {"terms": ["faulty", "lamp"]}),
        "needs visit": ("Streetlight", {"terms": ["faulty"]}),
        "atenuacion": ("Streetlight", {"attributes": ["dim"]}),
        "brightness": ("Streetlight", {"attributes": ["dim"]}),
        "penagrande": ("District", {"values": ["name"]}),
        "column issue": ("Streetlight", {"values": ["status"]}),
        "reading499": ("Thing499", {"attributes": ["reading499"]}),
    }
    async with town(entities=TOWN + others) as tools:
        for words, (type, matched) in cases.items():
            with subtests.test(words):
                result = await tools.call("get_types", search=words)
                (found,) = result["data"]
                assert found["typeName"] == type
                assert {key: list(found[key]) for key in ("terms", "attributes", "values") if key in found} == matched
                assert len(json.dumps(result)) < 1_000
        assert hint(await tools.call("get_types", search="zeppelin"), "no_match")


async def test_check_data_reports_a_value_outside_its_range(town):
    async with town() as tools:
        result = await tools.data("check_data", type="Streetlight")
        rows = (await tools.data("query_sql", sql="SELECT id, attribute, kind FROM Streetlight_findings"))["rows"]
    assert rows == [["urn:Streetlight:3", "dim", "out_of_range"]]
    assert "urn:Streetlight:3" in json.dumps(result)


async def test_a_model_gives_the_defaults_and_the_operator_overrules_them(town):
    ponds = [{"id": f"urn:Pond:{n}", "type": "Pond", "depthMax": prop(n)} for n in (-2, 3, 9)]
    found = []
    for words in ("", "[attributes.Pond.depthMax]\nrange = [-5, 5]\n"):
        async with town(words, ponds, models=MODELS) as tools:
            depth = (await tools.data("get_attributes", entity_type="Pond"))["profile"]["attributes"]["depthMax"]
            rows = (await tools.data("query_sql", sql="SELECT id FROM Pond_findings"))["rows"]
            found.append((depth["description"], depth["valid_range"], rows))
    deepest = "Depth at the deepest spot"
    assert found == [(deepest, [0, None], [["urn:Pond:-2"]]), (deepest, [-5, 5], [["urn:Pond:9"]])]


@pytest.mark.parametrize(("kind", "average", "doubts"), [("angle", 0, False), ("level", 180, True)])
async def test_the_kind_decides_how_history_treats_an_attribute(town, kind, average, doubts):
    now, store = datetime.now(UTC), DemoStore()
    first, second = (prop(v, observedAt=format_time(now - timedelta(hours=h))) for v, h in ((350, 2), (10, 1)))
    store.create({"id": "urn:Vane:1", "type": "Vane", "reading": first})
    store.update("urn:Vane:1", {"reading": second})
    async with town(f'[attributes.Vane.reading]\nkind = "{kind}"\n', store=store) as tools:
        call = {"type": "Vane", "attrs": ["reading"], "start": "-3h"}
        (series,) = await tools.data("get_history", **call, aggregate="avg")
        assert series["points"][0][-1] % 360 == pytest.approx(average, abs=1e-6)
        if doubts:
            assert hint(await tools.call("get_history", **call, aggregate="increase"), "not_a_counter")


async def test_a_connection_gets_no_word_that_names_what_it_hides(town):
    async with town(hidden_attributes=["status", "dim"], readable_types=["Streetlight", "District"]) as tools:
        shown = json.dumps([await tools.call("get_types"), await tools.call("get_types", search="visit brightness")])
        refusal = (await tools.call("query_entities", terms=["urgent"]))["error"]["message"]
    assert "lamp" in shown
    assert not any(word in shown for word in ("faulty", "urgent", "needs a visit", "full brightness"))
    assert refusal.startswith("No term is called")


GOOD = '[terms.a]\ndescription = "A"\ntype = "Lamp"\n\n'


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("[terms.b]\ndescription = 'B'\nq = 'level>>1'", 7, "terms.b.q"),
        ("[terms.b]\ndescription = 'B'\nsynonyms = [\n  'c',\n]\nqq = 'level>1'", 10, "qq"),
        ("[terms.b]\ntype = 'Lamp'", 5, "description"),
        ("[terms.b]\ndescription = 'B'", 5, "needs a selection"),
        ("[terms.b]\ndescription = 'B'\nterms = ['c']", 7, "no term is called 'c'"),
        ("[terms.b]\ndescription = 'B'\nterms = ['c']\n[terms.c]\ndescription = 'C'\nterms = ['b']", 7, "leads back"),
        ("[terms.b]\ndescription = 'B'\ntype = 'Bin'\nsynonyms = ['Á']", 8, "also stands for the term a"),
        ("[terms.b]\ndescription = 'B'\ngeorel = 'within'", 7, "geometry"),
        ("[terms.b]\ndescription = 'B'\ntype = 'Bin'\nconnections = ['x']", 8, "no connection is called 'x'"),
        ("[terms.b]\ndescription = 'B'\ntype = 'Bin'\nconnections = []", 8, "at least 1 item"),
        ("[terms.b]\ndescription = 'B'\ntype = 'Bin'\nexact = true", 8, "belongs to a call"),
        ("[terms.b]\ndescription = 'B'\nobserved_before = 10:00:00", 7, "observed_before"),
        ("[terms.b]\ndescription = '''\nq\n'''\nq = '''\nq>>1\n'''", 9, "terms.b.q"),
        ('[terms."a\\u00f1o"]\n\ntype = "Bin"', 5, "terms.año.description"),
        ("[terms.'very full']\ndescription = 'B'", 5, "not a usable name"),
        ("[terms]\nb = 'level>1'", 6, "[terms.NAME]"),
        ("[term.b]\ndescription = 'B'", 5, "'term' is not known"),
        ("[queries.b]\ndescription = 'B'\nterms = ['a', 'c']", 7, "no term is called 'c'"),
        ("[attributes.Bin.level]\nkind = 'gauge'", 6, "'level', 'counter' or 'angle'"),
        ("[attributes.Bin.level]\nrange = [1, 0]", 5, "[lowest, highest]"),
        ("[attributes.Bin.level]\nrange = [0, '1']", 6, "range"),
        ("[attributes.Bin]\nkind = 'level'", 6, "[attributes.TYPE.NAME]"),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_bad_definition_stops_the_start_with_its_line(tmp_path, text, line, reason, newline):
    (path := tmp_path / "words.toml").write_text(GOOD + text, encoding="utf-8-sig", newline=newline)
    with pytest.raises(SettingsError) as refusal:
        create_server(load_settings(config=path))
    assert f"words.toml, line {line}: " in str(refusal.value)
    assert reason in str(refusal.value)


@pytest.mark.parametrize(("written", "asked"), [("averi\u0301a", "AVERÍA"), ("ख़राब", "ख़राब")])
@pytest.mark.parametrize("day", ["2026-01-02", "2026-01-02T00:00:00Z", "2026-01-01 23:30:00-01:00"])
async def test_a_term_may_have_any_scripts_marks_and_a_date_without_quotes(town, written, asked, day):
    seen = [
        lamp(number, "ok", "big", 50) | {"dim": prop(1, observedAt=f"2026-01-0{number}T00:00:00Z")} for number in (1, 3)
    ]
    async with town(f'[terms."{written}"]\ndescription = "Silent"\nobserved_before = {day}', seen) as tools:
        assert ids(await tools.call("query_entities", terms=[asked])) == lamps(1)


async def test_an_attribute_may_be_defined_under_its_types_iri(town):
    async with town(
        '[attributes."https://town.example/ns#Streetlight".dim]\nrange = [0, 1]', enable_writes=True
    ) as tools:
        preview = await tools.call("update_entity", entity_id=lamps(1)[0], attributes={"dim": 7}, dry_run=True)
    assert "range of 0 to 1" in hint(preview, "out_of_range")["message"]


@pytest.mark.parametrize("rules", [{"readable_rows": {"Streetlight": 'status=="ok"'}}, {"readable_types": ["Bin"]}])
async def test_a_term_does_not_list_the_ids_of_hidden_entities(town, rules):
    async with town(**rules) as tools:
        assert "urn:Streetlight:1" not in json.dumps(await tools.call("query_entities", terms=["inspected"]))


async def test_ids_that_a_term_does_not_list_are_named_as_the_cause(town):
    async with town() as tools:
        result = await tools.call("query_entities", terms=["inspected"], id=lamps(2))
    assert "different ids" in hint(result, "no_match")["message"]
