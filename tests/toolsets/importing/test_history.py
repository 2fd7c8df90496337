"""import_history: each layout of a table gives the same readings, and nothing stored is replaced."""

from contextlib import asynccontextmanager

import httpx
import pytest

from fiware_mcp.demo.api import transport
from fiware_mcp.demo.store import DemoStore
from fiware_mcp.toolsets.importing import readings, series
from tests.support import hand_built, hint, prop

W1 = "urn:ngsi-ld:Well:w1"
WIDE = "id,time,level,flow\nw1,2026-02-01T08:00:00Z,1.5,\nw1,2026-02-13T08:00:00Z,1.75,4\n"
LEVELS = [("2026-02-01T08:00:00Z", 1.5), ("2026-02-13T08:00:00Z", 1.75)]


@pytest.fixture
def store():
    return DemoStore()


@pytest.fixture
def serve(tmp_path, store):
    """`instead(request)` may answer for the demo broker."""

    @asynccontextmanager
    async def serve(text=WIDE, instead=lambda request: None, **settings):
        (tmp_path / "a.csv").write_text(text)
        demo = transport(store)
        defaults = {"workdir": tmp_path, "enable_writes": True, "confirm_writes": "none", "state_url": "sqlite://"}
        async with hand_built(
            lambda request: instead(request) or demo.handle_request(request), **defaults | settings
        ) as tools:
            tools.load = lambda **arguments: tools.call("import_history", path="a.csv", type="Well", **arguments)
            yield tools

    return serve


def recorded(store, name="level", entity_id=W1):
    kept = store.history.get(entity_id, {}).get(name, ())
    return sorted((each["observedAt"], each["value"]) for each in kept if "deletedAt" not in each)


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        (WIDE, {}),
        (
            "Well;Day;Time;level\nw1;13.02.2026;09:00;1,75\nw1;01.02.2026;09:00;1,5\n",
            {"id_column": "Well", "time_column": "Day+Time", "timezone": "Europe/Paris"},
        ),
        ("id,attribute,time,value,site\nw1,level,2026-02-01 08:00,1.5,a\nw1,level,2026-02-13 08:00,1.75,a\n", {}),
        (
            "id,What,At,Wert\nw1,Pegel 1,2026-02-01 08:00,1.5\nw1,Pegel 1,2026-02-13 08:00,1.75\nw1,x,2026-02-13,2\n",
            {"columns": {"What": "attribute", "Wert": "value", "Pegel 1": "level", "x": ""}},
        ),
        (
            "time,North,South\n2026-02-01 08:00,1.5,7\n2026-02-13 08:00,1.75,8\n",
            {"columns": {"North": "level @ w1", "South": "level @ w2"}},
        ),
        ("ts,level\n1769932800,1.5\n1770969600000,1.75\n", {"entity_id": "w1", "time_column": "ts"}),
    ],
    ids=["wide", "day and time", "long", "long renamed", "by entity", "one entity"],
)
async def test_each_layout_gives_the_same_readings(serve, store, text, arguments):
    async with serve(text) as tools:
        result = await tools.load(**arguments)
    assert (result["error"], recorded(store)) == (None, LEVELS)
    assert store.entities[W1]["level"]["value"] == 1.75


async def test_a_long_table_has_its_units_and_is_offered_legal_names(serve, store):
    async with serve("id,Parameter,time,Value,Unit\nw1,PM2.5,2026-02-01T08:00Z,7,µg/m3\n") as tools:
        assert (await tools.retry(hint(await tools.load(), "rename_columns")))["ok"]
    assert store.history[W1]["pm25"][0]["unitCode"] == "GQ"


@pytest.mark.parametrize("step", [1, -1])
async def test_the_hour_that_clocks_repeat_follows_the_order_of_the_rows(serve, store, step):
    rows = [
        f"w1,2025-10-26 {time},{n}" for n, time in enumerate(["01:00", "01:30", "02:30", "02:30", "03:30", "04:00"])
    ]
    async with serve("\n".join(["id,time,level", *rows[::step]])) as tools:
        assert hint(await tools.load(timezone="Europe/Berlin"), "repeated_hour")
    assert [value for _, value in recorded(store)] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        (WIDE + "w1,2026-02-13T08:00:00Z,2,\n", {}, "Line 4: Its level cannot be added: an earlier row has another"),
        (WIDE + "w1,,2,\n", {}, "Line 4: It has no time"),
        (WIDE + "w1,soon,2,\n", {}, "Line 4: time: 'soon' is no time"),
        (WIDE, {"time_column": "when"}, "No column is called 'when'"),
        (WIDE, {"entity_id": "w1"}, "leave entity_id out"),
        ("time,level\n2026-02-01,1\n", {}, "Whose readings are in level?"),
        ("id,day,hour,level\nw1,2026-02-01,08:00,1\n", {}, "Which column has the times"),
        ("id,time,level\nw1,01/02/2026 08:00,1\n", {}, "Set date_format"),
        ("id,attribute,time,value,unit\nw1,level,2026-02-01,1,feet\n", {}, "The unit 'feet' is not known"),
    ],
)
async def test_a_table_that_cannot_be_read_is_refused_with_its_cause(serve, store, text, arguments, message):
    async with serve(text) as tools:
        assert (message in (await tools.load(**arguments))["error"]["message"], store.history) == (True, {})


async def test_too_many_readings_are_refused(serve, monkeypatch):
    monkeypatch.setattr(readings, "MAX_READINGS", 2)
    async with serve() as tools:
        assert (await tools.load())["error"]["kind"] == "limit"


async def test_stored_readings_and_current_values_are_never_replaced(serve, store):
    store.create({"id": W1, "type": "Well", "level": prop(9, observedAt=LEVELS[0][0])})
    async with serve() as tools:
        done = await tools.load()
        assert done["data"] == {"added": 2, "skipped": 1}
        assert (hint(done, "other_value_stored"), hint(done, "current_is_older")) != (None, None)
        assert [store.entities[W1][name]["value"] for name in ("level", "flow")] == [9, 4]
        assert recorded(store) == [(LEVELS[0][0], 9), LEVELS[1]]
        await tools.data("undo_change", change_id=done["change_id"])
    assert (recorded(store), recorded(store, "flow"), "flow" in store.entities[W1]) == ([(LEVELS[0][0], 9)], [], False)


async def test_a_confirmation_shows_the_counts_and_does_not_hold_for_a_changed_file(serve, store, tmp_path):
    text = WIDE + "w1,2026-02-02T08:00:00Z,5,\nw1,2026-02-03T08:00:00Z,6,\n"
    async with serve(text, confirm_writes="bulk") as tools:
        asked = await tools.load()
        assert (asked["data"]["counts"]["add"], asked["data"]["columns"]["level"]) == (5, "level: number")
        (tmp_path / "a.csv").write_text(text.replace(",5,", ",50,"))
        assert (await tools.retry(hint(asked, "confirm")))["error"]["cause"] == "changed_meanwhile"
    assert store.history == {}


def answering(method, status):
    return lambda request: (
        httpx.Response(status) if request.method == method and "/temporal/" in request.url.path else None
    )


async def test_a_broker_that_takes_no_readings_says_so_before_anything_is_written(serve, store):
    async with serve(instead=answering("POST", 501)) as tools:
        assert ((await tools.load())["error"]["cause"], store.entities) == ("unsupported", {})


async def test_a_broker_that_deletes_no_readings_is_named_beforehand_and_refuses_the_undo(serve, store):
    async with serve(instead=answering("DELETE", 501)) as tools:
        preview = await tools.load(dry_run=True)
        assert (preview["data"]["can_undo"], "cannot be undone" in hint(preview, "no_undo")["message"]) == (False, True)
        undone = await tools.call("undo_change", change_id=(await tools.load())["change_id"])
    assert (undone["error"]["cause"], recorded(store)) == ("unsupported", LEVELS)


async def test_readings_that_a_broker_takes_and_loses_are_no_success(serve, monkeypatch):
    monkeypatch.setattr(series, "LAG_SECONDS", 0)
    async with serve(instead=answering("POST", 204)) as tools:
        result = await tools.load()
    assert (result["ok"], result["data"]["added"], result["data"]["failed"]) == (False, 2, 1)


@pytest.mark.parametrize("read_back_fails", [False, True])
async def test_readings_that_are_stored_despite_a_refusal_are_taken_back(serve, store, read_back_fails):
    outages = []

    def refusing_afterwards(request):
        if request.method == "GET" and "/temporal/" in request.url.path and outages:
            return outages.pop()
        if request.method == "POST" and request.url.path.endswith("/temporal/entities"):
            transport(store).handle_request(request)
            outages.extend([httpx.Response(400)] * (read_back_fails and b"level" in request.content))
            return httpx.Response(400, json={"title": "Bad request"})
        return None

    store.create({"id": W1, "type": "Well", "level": prop(9), "flow": prop(9)})
    before = list(store.history.get(W1, {}).get("level", ()))
    async with serve(instead=refusing_afterwards) as tools:
        result = await tools.load()
        assert (result["ok"], len(store.history[W1]["level"])) == (False, len(before) + 2)
        await tools.data("undo_change", change_id=result["change_id"])
    assert store.history[W1].get("level", []) == before


@pytest.mark.parametrize(("settings", "stored_type"), [({"writable_types": ["Pump"]}, "Well"), ({}, "Pump")])
async def test_readings_go_only_to_an_entity_that_may_be_written_as_that_type(serve, store, settings, stored_type):
    store.create({"id": W1, "type": stored_type, "level": prop(9), "flow": prop(9)})
    async with serve(**settings) as tools:
        assert not (await tools.load())["ok"]
    assert len(store.history[W1]["level"]) == 1
