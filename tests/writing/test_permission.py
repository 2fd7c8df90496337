"""What is refused before anything is written, and who may confirm or undo."""

from datetime import timedelta

import anyio
import httpx
import pytest
from mcp.types import ElicitResult

from fiware_mcp.ngsi import times
from tests.serving.support import api_keys, build, connect, key_of, listening, serving
from tests.support import hint, prop
from tests.writing.support import WRITING, Town, kinds, room

ONE = room(1)["id"]
HEAT = {"type": "Room", "attributes": {"temperature": 30}}
READ_ONLY = {"enable_writes": False, "toolsets": ["core", "changes"]}
FOREIGN = {"@context": [{"@import": "https://unlisted.example/c.jsonld"}]}


@pytest.mark.parametrize(
    ("settings", "tool", "arguments", "kind"),
    [
        (READ_ONLY, "create_entity", {"entity": room(2)}, "read_only"),
        (READ_ONLY, "update_entities", HEAT | {"dry_run": True}, "read_only"),
        (READ_ONLY, "undo_change", {"change_id": "0" * 32}, "read_only"),
        ({"enable_deletes": False}, "delete_entities", {"id": [ONE]}, "forbidden"),
        ({"enable_deletes": False}, "delete_attributes", {"id": [ONE], "attrs": ["floor"]}, "forbidden"),
        ({"confirm_with": "user"}, "update_entities", HEAT | {"confirm": "0" * 32}, "conflict"),
        ({}, "update_entities", HEAT | {"confirm": "made\0up"}, "conflict"),
        ({}, "create_entity", {"entity": room(2) | FOREIGN}, "validation"),
        ({}, "create_entity", {"entity": {"id": "no uri", "type": "Room"}}, "validation"),
        ({}, "update_entity", {"entity_id": ONE, "attributes": {"floor": {"a": "urn:ngsi-ld:null"}}}, "validation"),
        ({}, "update_entities", {"attributes": {"floor": 1}}, "validation"),
        ({}, "upsert_entities", {"entities": [room(2), room(2)]}, "validation"),
        ({}, "upsert_entities", {"entities": []}, "validation"),
        ({}, "upsert_entities", {"entities": [{"id": f"urn:a:{n}", "type": "A"} for n in range(10_001)]}, "limit"),
        ({}, "delete_entities", {"id": []}, "validation"),
        ({}, "delete_attributes", {"id": [ONE], "attrs": ["type"]}, "validation"),
    ],
)
async def test_these_refusals_send_nothing_at_all(settings, tool, arguments, kind):
    async with Town(room(1)).tools(**settings) as tools:
        assert ((await tools.call(tool, **arguments))["error"]["kind"], tools.sent) == (kind, [])


async def test_bad_entities_are_named_by_their_place():
    async with Town().tools() as tools:
        result = await tools.call("upsert_entities", entities=[room(1), {"id": "urn:a:1"}, room(1)])
    assert [each["label"] for each in result["data"]["failures"]] == ["entities[1]", "entities[2]"]


async def test_an_upsert_never_changes_a_type():
    town = Town(room(1))
    async with town.tools() as tools:
        result = await tools.call("upsert_entities", entities=[room(1, type="Hall", floor=prop(5))])
    assert (result["error"]["kind"], town.writes) == ("conflict", [])


@pytest.mark.parametrize(
    ("policy", "asked"), [("bulk", [False, True]), ("all", [True, True]), ("none", [False, False])]
)
async def test_the_policy_says_which_writes_are_confirmed(policy, asked):
    async with Town(room(1)).tools(confirm_writes=policy) as tools:
        results = [await tools.call("create_entity", entity=room(2)), await tools.call("update_entities", **HEAT)]
    assert [not each["ok"] and each["error"]["kind"] == "confirmation_required" for each in results] == asked


async def test_of_many_calls_with_one_token_exactly_one_writes():
    town, results = Town(room(1)), []

    async def confirm():
        results.append(await tools.retry(hint(asked, "confirm")))

    async with town.tools(confirm_writes="bulk") as tools:
        asked = await tools.call("update_entities", **HEAT)
        async with anyio.create_task_group() as group:
            for _ in range(6):
                group.start_soon(confirm)
    assert ([each["data"]["updated"] for each in results], len(town.writes)) == ([1] * 6, 1)
    assert sum("repeated" in kinds(each) for each in results) == 5


async def test_a_token_expires(monkeypatch):
    town = Town(room(1))
    async with town.tools(confirm_writes="bulk") as tools:
        asked = await tools.call("update_entities", **HEAT)
        later = times.now() + timedelta(minutes=16)
        monkeypatch.setattr(times, "now", lambda: later)
        assert "expired" in (await tools.retry(hint(asked, "confirm")))["error"]["message"]
    assert not town.writes


async def test_a_created_entity_that_others_have_added_to_is_not_removed_by_undo():
    town = Town()
    async with town.tools() as tools:
        created = await tools.call("create_entity", entity=room(1))
        town.store.update(ONE, {"name": prop("Lab")})
        refusal = await tools.call("undo_change", change_id=created["change_id"])
    assert (refusal["error"]["cause"], len(town.entities)) == ("changed_meanwhile", 1)


async def test_with_sign_in_a_change_is_its_callers_alone():
    town, keys = Town(room(1)), api_keys(ada="ngsi:read ngsi:write", bo="ngsi:read ngsi:write ngsi:delete")
    async with (
        serving(town, api_keys=keys, **WRITING | {"confirm_writes": "bulk"}) as (url, _),
        connect(url, key_of("ada")) as ada,
        connect(url, key_of("bo")) as bo,
    ):
        created, asked = await ada.call("create_entity", entity=room(2)), await ada.call("update_entities", **HEAT)
        assert await bo.data("list_changes") == []
        assert (await bo.retry(hint(asked, "confirm")))["error"]["cause"] == "not_found"
        assert (await bo.call("undo_change", change_id=created["change_id"]))["error"]["cause"] == "not_found"
        assert [change["caller"] for change in await ada.data("list_changes")] == ["key:ada"]
        undo = await ada.call("undo_change", change_id=created["change_id"])
        assert (await ada.retry(hint(undo, "confirm")))["data"]["deleted"] == 1
    assert town.entities == [room(1)]


@pytest.mark.parametrize(
    ("dialect", "members"),
    [
        ("standard", {"expiresAt": "2020-01-01T00:00:00Z"}),
        ("standard", {"floor": prop(1, expiresAt="2040-01-01T00:00:00Z")}),
        ("orion-ld", {"scope": "/Campus"}),
        ("scorpio", {"id": "urn:ngsi-ld:Room:1,2"}),
        ("stellio", {"id": "ngsi-ld:Room:1"}),
    ],
)
async def test_what_would_expire_stored_data_or_harm_the_broker_is_not_sent(dialect, members):
    town = Town(room(1))
    async with town.tools(dialect=dialect) as tools:
        result = await tools.call("upsert_entities", entities=[room(1, **members)])
    assert (result["error"]["cause"], town.writes) == ("unsupported", [])


async def test_two_names_that_an_inline_context_makes_one_are_refused():
    same = {"@context": {"floor": "https://a.example/x", "temperature": "https://a.example/x"}}
    town = Town()
    async with town.tools(writable_types=["Room"]) as tools:
        result = await tools.call("create_entity", entity=room(1) | same)
    assert ("the same attribute" in result["error"]["message"], town.writes) == (True, [])


@pytest.mark.parametrize("confirm_with", ["any", "user"])
async def test_a_legacy_client_on_stateless_http_cannot_be_asked_and_gets_a_preview(confirm_with):
    async def person(context, params):
        asked.append(params)
        return ElicitResult(action="accept", content={"confirm": True})

    town, asked = Town(room(1)), []
    server, _ = build(town, **WRITING | {"confirm_writes": "bulk", "confirm_with": confirm_with})
    async with (
        listening(server.streamable_http_app(host="127.0.0.1", stateless_http=True)) as base,
        connect(f"{base}/mcp", mode="legacy", elicitation_callback=person) as tools,
    ):
        result = await tools.call("update_entities", **HEAT)
        assert (result["error"]["kind"], asked, town.writes) == ("confirmation_required", [], [])
        assert ("approve" in result["data"]) == (confirm_with == "user")
        if confirm_with == "any":
            assert (await tools.retry(hint(result, "confirm")))["data"]["updated"] == 1


async def test_an_administrator_lists_and_undoes_everyones_changes_and_confirms_only_their_own():
    town = Town(room(1))
    keys = api_keys(ada="ngsi:read ngsi:write", root="ngsi:read ngsi:write ngsi:admin")
    async with (
        serving(town, api_keys=keys, **WRITING | {"confirm_writes": "bulk"}) as (url, _),
        connect(url, key_of("ada")) as ada,
        connect(url, key_of("root")) as root,
    ):
        created, asked = await ada.call("create_entity", entity=room(2)), await ada.call("update_entities", **HEAT)
        assert [change["caller"] for change in await root.data("list_changes")] == ["key:ada"]
        assert (await root.retry(hint(asked, "confirm")))["error"]["cause"] == "not_found"
        undo = await root.call("undo_change", change_id=created["change_id"])
        assert (await root.retry(hint(undo, "confirm")))["data"]["deleted"] == 1
        assert [change["status"] for change in await ada.data("list_changes")] == ["undone"]
    assert town.entities == [room(1)]


async def test_a_key_that_may_only_write_is_shown_nothing_that_is_stored():
    town = Town(room(1, code=prop({"pin": "7319"})))
    async with (
        serving(town, api_keys=api_keys(feed="ngsi:write"), **WRITING) as (url, _),
        connect(url, key_of("feed")) as feed,
    ):
        town.on_write = lambda request, answer: httpx.Response(204)
        results = [
            await feed.call("update_entity", entity_id=ONE, attributes={name: {"a": 1}}, merge=True, dry_run=dry_run)
            for name, dry_run in [("code", True), ("code", False), ("absent", False)]
        ]
    assert [each["ok"] for each in results] == [True, False, False]
    assert not [word for word in ("7319", "floor") if word in str(results)]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.parametrize("content", [None, {}, {"confirm": False}, {"confirm": "true"}, {"confirm": True}], ids=str)
async def test_only_a_ticked_box_confirms(mode, content):
    async def host(context, params):
        forms.append(params)
        return ElicitResult(action="accept", content=content)

    town, forms = Town(room(1)), []
    client = {"mode": mode, "elicitation_callback": host}
    async with town.tools(client=client, confirm_writes="bulk", confirm_with="user") as tools:
        result = await tools.call("update_entities", **HEAT, merge=False)
    ticked = content == {"confirm": True}
    assert (result["ok"], bool(town.writes)) == (ticked, ticked)
    assert forms[0].requested_schema["required"] == ["confirm"]
    assert "drops its unitCode" in forms[0].message
