"""No tool reveals what a connection hides: each gives the same answers whether or not the broker holds it."""

import json
import re
import zipfile
from datetime import UTC, datetime
from importlib.util import find_spec
from itertools import count

import pytest
from cachetools import TTLCache
from mcp.types import ResourceTemplateReference

from fiware_mcp import server
from fiware_mcp.ngsi import times
from tests.broker.policy.office import (
    ANN,
    BOB,
    CYD,
    DESK,
    DOSSIER,
    ENGLISH,
    NS,
    RULES,
    SECRETS,
    broker_of,
    entities,
    office,
    store_of,
)
from tests.broker.policy.staff import EVE, ROW_RULES, THEM, Staff
from tests.support import prop

pytestmark = pytest.mark.anyio

NEAR = {"georel": "near;maxDistance==5000", "geometry": "Point", "coordinates": [13.38, 52.5]}
PAST = {"start": "2026-03-01T00:00:00Z"}
HOOK = "http://hooks.test/in"
NEW = {"id": "urn:ngsi-ld:Desk:2", "type": "Desk", "floor": prop(3)}
LAST_CHANGE = object()

# A new tool needs a line here, with calls that try to get at the type Dossier or at a Person's salary, home or
# desk.phone. They run in this order, and at least one of each tool's must succeed, unless it is in REFUSED.
CALLS = {
    "get_broker_info": [{}],
    "get_types": [{}, *({"search": word} for word in ("secret", "salary", "dossier", "phone", "Ann"))],
    "get_attributes": [{"entity_type": name} for name in ("Person", "Dossier", "Dosier", NS + "File")],
    "get_entity": [
        *({"entity_id": each} for each in (ANN, BOB, DOSSIER, DOSSIER + "x")),
        *({"entity_id": ANN, "attrs": [name]} for name in ("salary", "salry", NS + "pay")),
        {"entity_id": ANN, "representation": "keyValues"},
    ],
    "query_entities": [
        *({"type": name} for name in ("Person", "Dossier", "Person,Dossier", "(Person;Dossier)", NS + "File")),
        *({"q": q} for q in ("salary>50000", "!salary", "salary|age>40", "desk.phone", "age>0", "desk.floor==2")),
        *({"type": "Person", "q": q} for q in ("dossier{age}>0", "salary.observedAt>2026-01-01T00:00:00Z", "salry>1")),
        *({"attrs": [name]} for name in ("salary", NS + "pay", "name")),
        *({"search": "secret"}, {"idPattern": "Record"}, {"id": [ANN, DOSSIER]}, {"limit": 2, "offset": 2}),
        *({"type": "Person", "order_by": "-salary"}, {"observed_after": "2026-03-01T10:30:00Z"}),
        *(NEAR, NEAR | {"geoproperty": "home"}, NEAR | {"geoproperty": NS + "abode"}),
    ],
    "aggregate_entities": [{}, {"group_by": ["type"]}, {"metrics": ["max:salary"]}, {"group_by": ["dossier{name}"]}],
    "follow_relationships": [{"id": [ANN], "depth": 2}, {"id": [DESK], "direction": "in"}],
    "check_data": [{}, {"stale_after": "1h"}, {"start": "-P1Y", "group_by": ["salary"]}],
    "compare_entities": [{"at": "-1d"}, {"at": "-1d", "id": [ANN, DOSSIER]}],
    "get_history": [{"id": [each], **PAST} for each in (ANN, DOSSIER)]
    + [{"type": "Person", "attrs": [name], **PAST} for name in ("salary", NS + "pay")],
    "query_sql": [{"sql": f"SELECT * FROM {table}", **PAST} for table in ("Person", "Dossier", "Person_history")]
    + [{"sql": "SELECT max(salary) FROM Person"}],
    "show_map": [
        {"color_by": "salary", "label_by": "phone"},
        {"color_by": "dossier"},
        {"sql": "SELECT * FROM Person"},
        {},
    ],
    "show_chart": [{"type": "Person", "attrs": ["salary", "age"], **PAST}, {"sql": "SELECT * FROM Person"}],
    "export_entities": [{"path": "all.csv"}, {"path": "all.json"}, {"path": "pay.csv", "attrs": ["salary"]}],
    "export_table": [
        *({"sql": "SELECT * FROM Person", "path": f"people.{each}"} for each in ("csv", "xlsx")),
        *({"sql": sql, "path": "no.csv"} for sql in ("SELECT salary FROM Person", "SELECT * FROM Dossier")),
        {"sql": "SELECT * FROM Person_history", "path": "readings.csv", **PAST},
    ],
    "create_report": [
        {"path": path, "title": "Staff", "sections": [{"sql": f"SELECT * FROM {table}"}]}
        for path, table in (("staff.xlsx", "Person"), ("staff.html", "Person"), ("dossiers.xlsx", "Dossier"))
    ],
    "import_entities": [{"path": "all.json", "dry_run": True}, {"path": "desks.csv", "type": "Desk"}],
    "import_history": [{"path": "past.csv", "type": "Person", "entity_id": ANN, "columns": {"n": "age"}}],
    "list_subscriptions": [{}],
    "list_registrations": [{}],
    "create_subscription": [{"type": "Person", "endpoint": HOOK, "dry_run": dry} for dry in (True, False)],
    "delete_subscription": [{"subscription_id": "urn:s:paid", "dry_run": True}],
    "create_watch": [
        *({"name": name, "type": name} for name in ("Person", "Dossier")),
        *({"name": "paid", "type": "Person", "q": q, "replace": True} for q in ("salary>90", "dossier{age}>0")),
        {"name": "ids", "id": [ANN, DOSSIER], "attrs": ["salary", NS + "pay"]},
        {"name": "rows", "sql": "SELECT * FROM Person"},
    ],
    "schedule_report": [
        {
            "name": table,
            "cron": "0 7 * * 1",
            "notify": "ops",
            "title": "Staff",
            "sections": [{"sql": f"SELECT * FROM {table}"}],
        }
        for table in ("Desk", "person", "dossier")
    ],
    "mute_watch": [{"name": "ids", "until": "+1h", "id": each} for each in (ANN, DOSSIER)],
    "list_watches": [{}, {"name": "Dossier"}, {"name": "paid"}],
    "get_events": [{}],
    "delete_watch": [{"name": "Person"}],
    "create_entity": [{"entity": NEW}],
    "update_entity": [
        {"entity_id": ANN, "attributes": {"salary": 73519 + 1}, "dry_run": True},
        {"entity_id": DOSSIER, "attributes": {"age": 1}, "dry_run": True},
        {"entity_id": ANN, "attributes": {"age": 42}, "merge": True},
    ],
    "upsert_entities": [{"entities": [{"id": ANN, "type": "Person", "name": "Anne"}]}],
    "update_entities": [{"q": q, "attributes": {"floor": 9}, "dry_run": True} for q in ("salary>1", "age>40")]
    + [{"sql": f"SELECT id, {name} AS floor FROM Person WHERE name='Ann'", "dry_run": True} for name in ("age",)],
    "copy_entities": [{"from_connection": "default", "type": "Person"}],
    "send_command": [
        {"id": [each], "command": name, "dry_run": True}
        for each, name in ((DESK, "lift"), (DESK, "salary"), (DESK, "x"), (DOSSIER, "lift"), (ANN, "salary"))
    ],
    "rename_attribute": [
        {"id": [ANN], "old": old, "new": new, "dry_run": True}
        for old, new in (("salary", "wage"), ("name", "salary"), ("name", NS + "label"))
    ],
    "delete_attributes": [{"id": [ANN], "attrs": [name]} for name in ("salary", "name")],
    "delete_entities": [{"id": [DOSSIER]}, {"id": [CYD]}],
    "list_changes": [{}, {"change_id": LAST_CHANGE}],
    "undo_change": [{"change_id": LAST_CHANGE}],
}
# A connection that hides attributes refuses the last two altogether, and a copy needs a second connection.
REFUSED = {"copy_entities", "create_subscription", "delete_subscription"}
# What differs between any two runs.
_CHANCE = re.compile(r'[0-9a-f]{32}|(?<="bytes": )\d+|(?<="size": )\d+|(?<="data": ")iVBOR[^"]*')


def listed(*, secrets):
    def subscription(name, type_, **members):
        notification = {"endpoint": {"uri": HOOK}}
        return {"id": f"urn:s:{name}", "type": "Subscription", "entities": [{"type": type_}], **members} | {
            "notification": notification
        }

    def registration(name, type_, names):
        information = [{"entities": [{"type": type_}], "propertyNames": names}]
        return {"id": f"urn:r:{name}", "type": "ContextSourceRegistration", "information": information}

    hidden = [subscription("paid", NS + "Human", q="lohn>73519"), subscription("SECRET", NS + "File")]
    return {
        "subscriptions": [*(hidden if secrets else ()), subscription("desks", NS + "Desk")],
        "csourceRegistrations": [
            *([registration("SECRET", NS + "File", [])] if secrets else ()),
            registration("desks", NS + "Desk", [NS + "height", *([NS + "pay"] if secrets else ())]),
            registration("agent", NS + "Desk", ["lift", *([NS + "pay"] if secrets else ())])
            | {"mode": "exclusive", "operations": ["updateOps"]},
        ],
    }


def whole_office(*, secrets):
    return broker_of(store_of(entities(secrets=secrets)), listed(secrets=secrets))


async def walk(folder, rules, broker, calls=CALLS):
    """Every call's whole answer as text, and the tools that succeeded."""
    folder.mkdir()
    (folder / "desks.csv").write_text("id,floor\n7,1\n")
    (folder / "past.csv").write_text("time,n\n2026-03-01T10:00:00Z,1\n2026-02-01T10:00:00Z,2\n")
    settings = {"workdir": folder, "notify_urls": [HOOK], "state_url": f"sqlite:///{folder / '.journal'}"}
    (folder / ".toml").write_text('[channels.ops]\nurl_env = "OPS_URL"')
    settings |= {
        "config": folder / ".toml",
        "enable_commands": True,
        "run_watches": False,
        "toolsets": [each for each in server.toolset_names() if each != "views" or VIEWS],
    }
    answers, succeeded, change_id = {}, set(), None
    async with office(broker, **settings | rules) as tools:
        schemas = {tool.name: tool.input_schema["properties"] for tool in (await tools.client.list_tools()).tools}
        for name, arguments in ((tool, each) for tool in calls if tool in schemas for each in calls[tool]):
            given = {key: change_id if value is LAST_CHANGE else value for key, value in arguments.items()}
            context = {"context_url": ENGLISH} if "context_url" in schemas[name] else {}
            result = await tools.client.call_tool(name, given | context)
            assert not result.is_error, (name, arguments, result.content)
            succeeded |= {name} if result.structured_content["ok"] else set()
            change_id = result.structured_content.get("change_id", change_id)
            answers[f"{name} {arguments}"] = result.model_copy(update={"content": result.content[1:]})
        for uri in ("ngsi-ld://types", f"ngsi-ld://entities/{ANN}", f"ngsi-ld://types/{NS}Human".replace("#", "%23")):
            answers[uri] = await tools.client.read_resource(uri)
        template = ResourceTemplateReference(type="ref/resource", uri="ngsi-ld://types/{+type}")
        answers["completion"] = await tools.client.complete(template, {"name": "type", "value": ""})
    texts = {call: _CHANCE.sub("0", json.dumps(each.model_dump(mode="json"))) for call, each in answers.items()}
    return texts, succeeded


def written(folder):
    """What the files hold, also inside workbooks."""
    for path in (each for each in folder.rglob("*") if each.is_file()):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                yield from (archive.read(name).decode("latin-1") for name in archive.namelist())
        elif path.suffix != ".html":  # Its scripts hold all kinds of digits. The result has its rows.
            yield path.read_text("latin-1")


VIEWS = find_spec("vl_convert")


class StillCache(TTLCache):
    def __init__(self, most, seconds):
        super().__init__(most, seconds, timer=lambda: 0)


@pytest.fixture(autouse=True)
def still(monkeypatch):
    """The clocks stand, and no picture is drawn: the view that it is drawn from is compared instead.

    Some hints come only while a cache is fresh, and a random token in the journal may spell the digits of a secret.
    """
    numbers = count()
    monkeypatch.setattr("secrets.token_hex", lambda size: f"{next(numbers):0{2 * size}x}")
    monkeypatch.setattr("fiware_mcp.broker.http.caches.TTLCache", StillCache)
    monkeypatch.setattr(times, "now", lambda: datetime(2026, 3, 2, tzinfo=UTC))
    monkeypatch.setenv("OPS_URL", "json://127.0.0.1/never-sent")
    if VIEWS:
        monkeypatch.setattr("fiware_mcp.toolsets.views.render.png", lambda *_, **__: b"")


def test_every_tool_has_calls():
    assert server._all_declarations().keys() == CALLS.keys()


@pytest.mark.parametrize("rules", RULES)
async def test_no_answer_depends_on_hidden_data(tmp_path, rules):
    answers, succeeded = await walk(tmp_path / "with", RULES[rules], whole_office(secrets=True))
    expected, _ = await walk(tmp_path / "without", RULES[rules], whole_office(secrets=False))
    for call, text in answers.items():
        assert not [secret for secret in SECRETS if secret in text], (call, text)
    assert not {call: (text, expected[call]) for call, text in answers.items() if text != expected[call]}
    assert not [secret for secret in SECRETS for text in written(tmp_path / "with") if secret in text]
    assert succeeded == {call.partition(" ")[0] for call in answers} & CALLS.keys() - REFUSED


async def test_without_the_rules_these_calls_do_reveal_it(tmp_path):
    answers, _ = await walk(tmp_path / "with", {"context_url": ENGLISH}, whole_office(secrets=True))
    revealing = {call.partition(" ")[0] for call, text in answers.items() if any(map(text.count, SECRETS))}
    assert revealing >= {"get_entity", "query_entities", "get_history", "list_subscriptions", "update_entity"}
    assert any("73519" in text for text in written(tmp_path / "with"))


# With CALLS, these try to get at the staff of another employer, and at what only they have.
ROW_CALLS = {
    "get_entity": [{"entity_id": EVE}, {"entity_id": EVE, "attrs": ["age"]}, {"entity_id": EVE + "x"}],
    "query_entities": [
        *({"type": "Person", "limit": 2, "offset": offset} for offset in (0, 2, 4, 50)),
        *({"q": q} for q in (f'employer=="{THEM}"', "!employer", "boss{age}>0", "age>1000")),
        *({"id": [EVE]}, {"id": [EVE], "at": "-1h"}, {"type": "Desk"}, {"type": "Person", "at": "-1h"}),
        *({"type": "Person", "order_by": "-age", "limit": 1}, {"type": "Person", "exact": True}),
    ],
    "aggregate_entities": [
        {"type": "Person", "group_by": [by], "metrics": ["max:age"]} for by in ("employer", "boss{name}")
    ],
    "follow_relationships": [{"id": [EVE]}, {"type": "Person", "depth": 2}],
    "get_history": [
        {"id": [EVE, ANN], **PAST},
        {"type": "Person,Desk", **PAST},
        {"type": "Person", "q": "age>0", **PAST},
    ],
    "query_sql": [{"sql": f"SELECT * FROM {table}", **PAST} for table in ("Person_summary", "Desk_history")],
    "update_entity": [{"entity_id": EVE, "attributes": {"age": 1}}],
    "update_entities": [{"type": "Person", "attributes": {"age": 7}}],
    "send_command": [{"id": [EVE], "command": "lift", "dry_run": True}],
    "delete_entities": [{"id": [EVE]}],
}
ALL_CALLS = {tool: [*ROW_CALLS.get(tool, ()), *calls] for tool, calls in CALLS.items()}
ALL_CALLS["create_subscription"] = CALLS["create_subscription"][:1]  # A real one would be in only one journal.


def _without_empty_caveats(members):
    return {name: member for name, member in members.items() if member or name != "caveats"}


def plainly(text):
    """An answer without what any restricted connection adds: its caveat, and its own wording of a 404."""
    answer = json.loads(re.sub(r'(, )?"This source shows only [^"]*"', "", text), object_hook=_without_empty_caveats)
    for each in answer.get("contents", ()):
        each["text"] = json.loads(each["text"])
    for result in filter(
        None, [answer.get("structured_content"), *(each["text"] for each in answer.get("contents", ()))]
    ):
        result["hints"] = [each for each in result.get("hints", ()) if each["kind"] != "restricted_view"]
        if result.get("status") == 404 and result["error"]["kind"] == "broker_error":
            result |= {"error": result["error"]["cause"], "data": None, "headers": None}
    return answer


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(ROW_RULES)))
async def test_every_tool_answers_as_on_a_broker_that_holds_only_the_readable_rows(tmp_path, seed, rules):
    staff, rules = Staff(seed), ROW_RULES[rules]
    answers, succeeded = await walk(tmp_path / "with", rules, staff.broker(others=True), ALL_CALLS)
    expected, _ = await walk(tmp_path / "without", rules | {"readable_rows": {}}, staff.broker(others=False), ALL_CALLS)
    for call, text in answers.items():
        assert not [secret for secret in SECRETS if secret in text], (call, text)
    differing = {call for call, text in answers.items() if plainly(text) != plainly(expected[call])}
    assert not {call: (answers[call], expected[call]) for call in differing if call.partition(" ")[0] not in REFUSED}
    assert not [secret for secret in SECRETS for text in written(tmp_path / "with") if secret in text]
    assert succeeded == {call.partition(" ")[0] for call in answers} & CALLS.keys() - REFUSED
