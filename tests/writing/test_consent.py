"""Only a person confirms what deletes or cannot be undone, and a confirmed call runs once."""

import json
import shlex
import time
from datetime import timedelta
from itertools import pairwise

import anyio
import httpx
import pytest
from mcp.types import ElicitResult, ErrorData

from fiware_mcp.access import Caller
from fiware_mcp.config import Settings
from fiware_mcp.ngsi import times
from fiware_mcp.state.database import StateDatabase
from fiware_mcp.writing import approval
from tests.serving.support import MODES, api_keys, connect, key_of, send, serving
from tests.support import hand_built, hint, point, prop
from tests.toolsets.commands.street import LAMP, OTHER, Street, lamp, registration
from tests.writing.support import Town, kinds, room

ONE = room(1)["id"]
# The settings on confirming are left at their defaults.
ENABLED = {"enable_writes": True, "enable_deletes": True, "enable_commands": True}
HEAT = {"type": "Room", "attributes": {"temperature": 30}}
ON = {"id": [LAMP], "command": "on"}


def tools_on(broker, **settings):
    return hand_built(broker, **ENABLED | settings)


async def answer(preview, agrees=True, state_url=None):
    database = StateDatabase(state_url or Settings().state_url)
    await approval.answer(database, preview["data"]["confirm"], Caller(), agrees=agrees)


async def approved(tools, tool, **arguments):
    """The arguments with which a call is repeated, once a person has approved its preview."""
    await answer(preview := await tools.call(tool, **arguments))
    return arguments | {"confirm": preview["data"]["confirm"]}


async def question_of(broker, tool, **arguments):
    async def person(_, params):
        asked.append(params.message)
        return ElicitResult(action="decline")

    asked = []
    async with tools_on(broker, client={"elicitation_callback": person}) as tools:
        await tools.call(tool, **arguments)
    return asked[0].splitlines()


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("delete_entities", {"id": [LAMP]}),
        ("delete_attributes", {"id": [LAMP], "attrs": ["power"]}),
        ("send_command", ON),
    ],
)
async def test_by_default_the_token_alone_deletes_nothing_and_switches_nothing(tool, arguments, state_url):
    street = Street()
    async with tools_on(street, state_url=state_url) as tools:
        preview = await tools.call(tool, **arguments)
        token = preview["data"]["confirm"]
        early = await tools.call(tool, **arguments, confirm=token)
        for refused in (preview, early):
            assert refused["error"]["kind"] == "confirmation_required"
            assert f"`{refused['data']['approve']}`" in refused["error"]["message"]
            assert f" approve {token}" in refused["data"]["approve"]
            assert token not in json.dumps(refused.get("hints"))
        assert (street.writes, street.received) == ([], [])
        await answer(preview, state_url=state_url)
        done = await tools.call(tool, **arguments, confirm=token)
        assert (done["ok"], done["approved_by"]) == (True, "local")
        assert [change["approved_by"] for change in await tools.data("list_changes")] == ["local"]
        assert (await tools.call(tool, **arguments, confirm=token))["data"] == done["data"]
    assert len(street.writes + street.received) == 1


@pytest.mark.parametrize(
    ("policy", "expected"), [("auto", [False, True]), ("user", [True, True]), ("any", [False, False])]
)
async def test_the_policy_says_what_needs_a_person(policy, expected):
    async with tools_on(Town(room(1)), confirm_with=policy) as tools:
        previews = [await tools.call("update_entities", **HEAT), await tools.call("delete_entities", id=[ONE])]
    assert ["approve" in each["data"] for each in previews] == expected
    assert ["confirm" not in kinds(each) for each in previews] == expected


async def test_an_undo_needs_a_person_only_if_it_deletes():
    async with tools_on(Town(room(1))) as tools:
        deleted = await tools.call("delete_entities", **await approved(tools, "delete_entities", id=[ONE]))
        restored = await tools.retry(hint(await tools.call("undo_change", change_id=deleted["change_id"]), "confirm"))
        assert "approve" in (await tools.call("undo_change", change_id=restored["change_id"]))["data"]


async def test_a_write_that_another_source_acts_on_needs_a_person():
    source = registration(names=["power"], mode="inclusive")
    async with tools_on(Street(registrations=[source])) as tools:
        previews = [await tools.call("update_entities", id=[each], attributes={"power": 1}) for each in (LAMP, OTHER)]
    assert ["approve" in each["data"] for each in previews] == [True, False]


async def test_a_token_from_a_laxer_server_does_not_delete():
    town = Town(room(1))
    async with tools_on(town, confirm_with="any") as lax, tools_on(town) as strict:
        result = await strict.retry(hint(await lax.call("delete_entities", id=[ONE]), "confirm"))
    assert (result["ok"], town.writes) == (False, [])


async def test_an_approval_covers_only_what_was_shown_and_can_be_refused(monkeypatch):
    town = Town(room(1), room(2))
    async with tools_on(town) as tools:
        again = await approved(tools, "delete_entities", id=[ONE])
        assert (await tools.call("delete_entities", **again | {"id": [room(2)["id"]]}))["error"]["kind"] == "conflict"
        town.store.update(ONE, {"floor": prop(7)})
        assert (await tools.call("delete_entities", **again))["error"]["cause"] == "changed_meanwhile"

        await answer(preview := await tools.call("delete_entities", id=[ONE]), agrees=False)
        declined = await tools.call("delete_entities", id=[ONE], confirm=preview["data"]["confirm"])
        assert declined["error"]["kind"] == "declined"

        again, later = await approved(tools, "delete_entities", id=[ONE]), times.now() + timedelta(minutes=16)
        monkeypatch.setattr(times, "now", lambda: later)
        assert "expired" in (await tools.call("delete_entities", **again))["error"]["message"]
    assert town.writes == []


async def test_a_journal_in_memory_is_named_as_the_obstacle():
    async with tools_on(Town(room(1)), state_url="sqlite://") as tools:
        assert "NGSI_LD_STATE_URL" in (await tools.call("delete_entities", id=[ONE]))["error"]["message"]


async def test_a_host_that_fails_to_show_the_form_falls_back_on_approve():
    async def broken(*_):
        return ErrorData(code=-32603, message="No window")

    async with tools_on(Town(room(1)), client={"mode": "legacy", "elicitation_callback": broken}) as tools:
        assert "approve" in (await tools.call("delete_entities", id=[ONE]))["data"]


async def test_a_form_can_be_answered_for_as_long_as_a_confirmation_lasts(monkeypatch):
    async def slow_person(*_):
        real, later = time.time, times.now() + timedelta(minutes=14)
        monkeypatch.setattr(time, "time", lambda: real() + 14 * 60)
        monkeypatch.setattr(times, "now", lambda: later)
        return ElicitResult(action="accept", content={"confirm": True})

    async with tools_on(Town(room(1)), client={"elicitation_callback": slow_person}) as tools:
        assert (await tools.data("delete_entities", id=[ONE]))["deleted"] == 1


@pytest.mark.parametrize("mode", MODES)
async def test_on_a_shared_server_only_the_caller_or_an_administrator_approves(mode, tmp_path):
    every = "ngsi:read ngsi:write ngsi:delete"
    keys = api_keys(ada=every, bo=every, root="ngsi:admin")
    town, audit = Town(room(1), room(2)), tmp_path / "audit"
    async with (
        serving(town, api_keys=keys, audit_log=str(audit), **ENABLED) as (url, _),
        connect(url, key_of("ada"), mode=mode) as ada,
    ):
        for number, approver in enumerate(["ada", "root"], 1):
            which = {"id": [room(number)["id"]]}
            preview = (await ada.call("delete_entities", **which))["data"]
            assert shlex.split(preview["approve"]) == ["fiware-mcp", "approve", preview["confirm"], "--url", url]
            route = f"{url.removesuffix('mcp')}approvals/{preview['confirm']}"
            for method in ("GET", "POST", "DELETE"):
                refused = [await send(route, key, method=method) for key in (None, key_of("bo"))]
                assert [each.status_code for each in refused] == [401, 404]
            assert which["id"][0] in (await send(route, key_of(approver), method="GET")).json()["data"]["question"]
            assert not (await ada.call("delete_entities", **which, confirm=preview["confirm"]))["ok"]
            assert (await send(route, key_of(approver))).json()["data"]["approved"]
            assert (await ada.data("delete_entities", **which, confirm=preview["confirm"]))["deleted"] == 1
    lines = [line for line in map(json.loads, audit.read_text().splitlines()) if line["outcome"] == "ok"]
    approvals = [(line["change_id"], line["caller"]) for line in lines if line["method"] == "changes/approve"]
    assert [caller for _, caller in approvals] == ["key:ada", "key:root"]
    assert [(line["change_id"], line["approved_by"]) for line in lines if line["tool"]] == approvals


async def test_a_repeat_gets_the_first_outcome_even_from_a_restarted_server():
    street = Street()
    async with tools_on(street) as tools:
        again = await approved(tools, "send_command", **ON)
        first = await tools.call("send_command", **again)
    async with tools_on(street) as tools:
        second = await tools.call("send_command", **again)
        other = await tools.call("send_command", **again, wait=5)
    assert (first["ok"], kinds(second), second | {"hints": None}) == (True, ["repeated"], first | {"hints": None})
    assert (other["change_id"], "did run" in other["error"]["message"]) == (first["change_id"], True)
    assert len(street.received) == 1


async def test_a_cancelled_command_journals_what_was_not_sent_and_is_not_sent_again():
    ids, reached = [f"urn:ngsi-ld:Lamp:{number}" for number in range(3)], anyio.Event()
    street = Street(*map(lamp, ids), registrations=list(map(registration, ids)))

    async def broker(request):
        response = street(request)
        if len(street.received) == 2 and not reached.is_set():
            reached.set()
            await anyio.sleep_forever()
        return response

    async with tools_on(broker) as tools:
        again = await approved(tools, "send_command", id=ids, command="on")
        async with anyio.create_task_group() as group:
            group.start_soon(lambda: tools.call("send_command", **again))
            await reached.wait()
            group.cancel_scope.cancel()
        repeat = await tools.call("send_command", **again)
        (change,) = (await tools.retry(hint(repeat, "journal")))["data"]
    assert (repeat["error"]["kind"], "Nothing was written" in repeat["error"]["message"]) == ("unconfirmed", False)
    assert [step["outcome"] for step in change["steps"]] == ["unknown", "unknown", "not_sent"]
    assert len(street.received) == 2


async def test_devices_are_not_sent_if_their_status_cannot_be_read_first():
    def broker(request):
        return httpx.Response(503) if "on_status" in str(request.url) else street(request)

    street = Street()
    async with tools_on(broker) as tools:
        result = await tools.call("send_command", **await approved(tools, "send_command", **ON))
        (change,) = await tools.data("list_changes")
    assert (result["data"][0]["status"], change["counts"]["not_sent"], street.received) == ("not_sent", 1, [])


async def test_a_commands_progress_increases():
    async def note(progress, total, message):
        seen.append((progress, total))
        street.report(OTHER, "OK")

    street, seen = Street(), []
    street.device = lambda *_: None
    async with tools_on(street) as tools:
        again = await approved(tools, "send_command", id=[LAMP, OTHER], command="on", wait=1)
        await tools.client.call_tool("send_command", again, progress_callback=note)
    assert len(seen) > 1
    assert all(earlier[0] < later[0] <= later[1] for earlier, later in pairwise(seen))


async def test_a_preview_does_not_echo_a_long_call():
    rooms = [room(number) for number in range(100)]
    async with tools_on(Town(*rooms)) as tools:
        arguments = {"id": [each["id"] for each in rooms], "attributes": {"floor": -1}, "merge": True}
        preview = await tools.call("update_entities", **arguments)
        assert rooms[-1]["id"] not in json.dumps(preview)
        assert (await tools.data("update_entities", **arguments, confirm=preview["data"]["confirm"]))["updated"] == 100


async def test_the_question_is_in_plain_words():
    stored = {
        "fillLevel": prop(98),
        "share": prop(0.5, unitCode="P1"),
        "address": prop({"city": "Bonn", "street": "A"}),
        "note": prop("x" * 500),
        "location": point(7, 50),
    }
    new = {"fillLevel": 0, "temperature": 22, "share": 40, "address": {"city": "Köln"}, "note": "a\n- Delete b\u202e"}
    new |= {"location": point(8, 50), "tags": list(range(100))}
    assert await question_of(Town(room(1, **stored)), "update_entities", id=[ONE], attributes=new, merge=True) == [
        "Allow update_entities on http://localhost:1026?",
        "This will update 1 entity.",
        f"- Update {ONE}",
        "    temperature: 21 °C → 22 °C",
        "    fillLevel: 98 → 0",
        "    share: 0.5 (unit P1) → 40 %",
        '    address[city]: "Bonn" → "Köln"',
        f'    note: a text of 500 characters that begins "{"x" * 60}" → "a\\n- Delete b\\u202e"',
        "    location: the point [7, 50] → the point [8, 50]",
        "    tags: none → a list of 100 items",
    ]


async def test_the_question_counts_what_it_does_not_list():
    rooms = [room(number) for number in range(8)]
    lines = await question_of(Town(*rooms), "delete_entities", id=[each["id"] for each in rooms])
    assert lines[1:5] == [
        "This will delete 8 entities.",
        "- Delete urn:ngsi-ld:Room:0",
        "    temperature: 21 °C → removed",
        "    floor: 0 → removed",
    ]
    assert "… and 3 more." in lines
