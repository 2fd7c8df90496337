"""send_command, against an agent that answers, fails or stays silent as each test has it."""

import json

import httpx
import pytest
from mcp import Client
from mcp.types import ElicitResult

from fiware_mcp import access
from fiware_mcp.config import Settings
from fiware_mcp.demo import REAL_BROKER_SETTINGS, demo_transport
from fiware_mcp.server import create_server
from tests.support import Tools, hint, prop
from tests.toolsets.commands.street import LAMP, OTHER, Street, lamp, registration

ON = {"id": [LAMP], "command": "on"}
COMMANDING = {"enable_commands": True, "enable_writes": False, "toolsets": ["core", "changes", "commands"]}


async def send(tools, **arguments):
    asked = await tools.call("send_command", **ON | arguments)
    assert asked["error"]["kind"] == "confirmation_required", asked
    return await tools.retry(hint(asked, "confirm"))


def statuses(result):
    return [row["status"] for row in result["data"]]


async def test_a_command_is_confirmed_even_where_writes_are_not_and_is_sent_once():
    street, both = Street(), ON | {"id": [LAMP, OTHER], "value": "bright"}
    async with street.tools(**COMMANDING) as tools:
        preview = {"command": "on", "value": "bright", "devices": [LAMP, OTHER], "undoable": False}
        assert await tools.data("send_command", **both, dry_run=True) == {"dry_run": True, **preview}
        asked = await tools.call("send_command", **both)
        assert asked["data"].items() > preview.items()
        assert ("cannot be undone" in hint(asked, "no_undo")["message"], street.received) == (True, [])
        other_value = await tools.call("send_command", **both | {"value": "dim"}, confirm=asked["data"]["confirm"])
        assert other_value["error"]["kind"] == "conflict"
        done = await tools.retry(hint(asked, "confirm"))
        assert (done["ok"], done["data"]) == (
            True,
            [{"id": each, "status": "ok", "info": "lit"} for each in both["id"]],
        )
        assert (await tools.retry(hint(asked, "confirm")))["data"] == done["data"]
    assert street.received == [(LAMP, "on", "bright"), (OTHER, "on", "bright")]


@pytest.mark.parametrize("agrees", [True, False])
async def test_a_person_is_asked_about_every_device(agrees):
    ids, questions = [f"urn:ngsi-ld:Lamp:{number}" for number in range(8)], []
    street = Street(*map(lamp, ids), registrations=list(map(registration, ids)))

    async def person(_, params):
        questions.append(params.message)
        return ElicitResult(action="accept", content={"confirm": agrees})

    async with street.tools(**COMMANDING, client={"elicitation_callback": person}) as tools:
        result = await tools.call("send_command", id=ids, command="on")
    assert all(text in questions[0] for text in (*ids, '"on"', "cannot be undone"))
    assert (result["ok"], len(street.received)) == (agrees, 8 * agrees)


async def test_a_command_is_journalled_and_audited_and_has_no_undo(tmp_path):
    street = Street()
    async with street.tools(**COMMANDING | {"enable_writes": True}, audit_log=str(tmp_path / "audit")) as tools:
        change_id = (await send(tools, value=5))["change_id"]
        (change,) = await tools.data("list_changes", change_id=change_id)
        assert (change["tool"], change["status"]) == ("send_command", "applied")
        assert change["steps"][0].items() >= {"id": LAMP, "command": "on", "value": 5, "status": "ok"}.items()
        assert (await tools.call("undo_change", change_id=change_id))["error"]["cause"] == "unsupported"
    lines = map(json.loads, (tmp_path / "audit").read_text().splitlines())
    assert [line["tool"] for line in lines if line["change_id"] == change_id] == ["send_command"]
    assert len(street.received) == 1


async def test_it_needs_its_own_setting_and_scope():
    street = Street()
    async with street.tools() as tools:
        assert "send_command" not in [tool.name for tool in (await tools.client.list_tools()).tools]
    async with street.tools(toolsets=["commands"]) as tools:
        assert (await tools.call("send_command", **ON))["error"]["kind"] == "read_only"
    with access.acting_as(access.Caller("key:a", frozenset({access.READ, access.WRITE, access.DELETE}))):
        async with street.tools(**COMMANDING) as tools:
            assert (await tools.client.call_tool("send_command", ON)).structured_content["error"]["kind"] == "forbidden"
    async with street.tools(**COMMANDING, writable_types=["Room"]) as tools:
        assert (await tools.call("send_command", **ON))["error"]["kind"] == "forbidden"
    assert street.received == []
    with access.acting_as(access.Caller("key:b", frozenset({access.COMMAND}))):
        async with street.tools(**COMMANDING) as tools:
            assert statuses(await send(tools)) == ["ok"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"command": "of"}, "It has: off, on."),
        ({"command": "power"}, "It has: off, on."),
        ({"command": "type"}, "not a command"),
        ({"id": [LAMP, "urn:ngsi-ld:Lamp:9"]}, "no device urn:ngsi-ld:Lamp:9"),
        ({"id": [f"urn:x:{number}" for number in range(51)]}, "at most 50"),
        ({"value": "urn:ngsi-ld:null"}, "tells a broker to delete"),
        ({"wait": 600}, "wait"),
    ],
)
async def test_a_bad_command_is_refused_for_all_devices(arguments, told):
    street = Street()
    async with street.tools(**COMMANDING) as tools:
        assert told in (await tools.call("send_command", **ON | arguments))["error"]["message"]
    assert (street.received, street.writes) == ([], [])


async def test_a_value_is_json_if_it_reads_as_json_and_the_same_value_is_a_new_command():
    street, given = Street(), [None, None, "up", "50", '"50"', True, {"level": [1, 2]}]
    async with street.tools(**COMMANDING) as tools:
        for value in given:
            assert statuses(await send(tools, value=value)) == ["ok"]
    assert [value for *_, value in street.received] == ["", "", "up", 50, "50", True, {"level": [1, 2]}]


async def test_each_device_has_its_own_status():
    street = Street()
    street.device = lambda each, _: street.report(each, *(("OK", "lit") if each == LAMP else ("ERROR", "no bulb")))
    async with street.tools(**COMMANDING) as tools:
        result = await send(tools, id=[LAMP, OTHER])
    assert (result["error"]["kind"], statuses(result)) == ("partial_update", ["ok", "error"])
    assert result["data"][1]["info"] == "no bulb"


async def test_an_earlier_status_or_info_is_not_taken_for_the_answer():
    street = Street(lamp(on_status=prop("OK"), on_info=prop("old")))
    street.device = lambda *_: None
    async with street.tools(**COMMANDING) as tools:
        silent = await send(tools, wait=0.2)
        assert (silent["error"]["kind"], silent["data"][0]) == (
            "unconfirmed",
            {"id": LAMP, "status": "pending", "info": None},
        )
        assert (await tools.retry(hint(silent, "command_unanswered")))["data"][0]["on_status"]["value"] == "OK"
        assert (await tools.data("list_changes"))[0]["status"] == "unknown"
        street.device = lambda each, _: street.report(each, "OK")
        assert statuses(await send(tools)) == ["unknown"]  # The silent command may be the one that was answered.
        assert (await send(tools))["data"] == [{"id": LAMP, "status": "ok", "info": None}]


async def test_the_answer_is_in_doubt_while_someone_elses_command_is_pending():
    async with Street(lamp(on_status=prop("PENDING"))).tools(**COMMANDING) as tools:
        (row,) = (await send(tools))["data"]
    assert (row["status"], "reported OK" in row["info"]) == ("unknown", True)


async def test_without_wait_the_answer_is_pending():
    async with Street().tools(**COMMANDING) as tools:
        result = await send(tools, wait=0)
    assert (result["ok"], result["error"]["kind"]) == (False, "unconfirmed")
    assert (statuses(result), hint(result, "command_unanswered")["retry"]["tool"]) == (["pending"], "query_entities")


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (404, ["not_sent", "not_sent"]),
        (403, ["not_sent", "not_sent"]),
        (207, ["unknown", "unknown"]),
        (500, ["unknown", "unknown"]),
        (504, ["unknown", "not_sent"]),
        (httpx.ReadTimeout("lost"), ["unknown", "not_sent"]),
        (httpx.ConnectError("down"), ["not_sent", "not_sent"]),
    ],
)
async def test_a_command_that_meets_an_error_is_never_repeated(reply, expected):
    def device(*_):
        if isinstance(reply, Exception):
            raise reply
        return httpx.Response(reply)

    street = Street()
    street.device = device
    async with street.tools(**COMMANDING) as tools:
        result = await send(tools, id=[LAMP, OTHER], wait=0.05)
    assert (result["ok"], statuses(result)) == (False, expected)
    assert len(set(street.received)) == len(street.received) > 0


async def test_a_device_that_answers_settles_a_lost_reply():
    street = Street()
    street.device = lambda each, _: street.report(each, "OK", "lit") or httpx.Response(504)
    async with street.tools(**COMMANDING) as tools:
        assert (await send(tools))["data"] == [{"id": LAMP, "status": "ok", "info": "lit"}]


async def test_a_device_that_has_no_entity_yet_is_found_by_its_registration():
    async with Street(lamp(OTHER)).tools(**COMMANDING) as tools:
        assert statuses(await send(tools)) == ["ok"]


async def test_behind_a_gateway_that_lists_no_registrations_only_what_is_not_stored_is_tried():
    street = Street(registrations=403)
    async with street.tools(**COMMANDING) as tools:
        assert (await tools.call("send_command", **ON | {"command": "power"}))["error"]["cause"] == "not_found"
        result = await send(tools)
        assert (statuses(result), "403" in hint(result, "command_unverified")["message"]) == (["ok"], True)
        assert (await tools.data("get_attributes", entity_type="Lamp"))["commands"] == ["on"]


async def test_get_attributes_tells_commands_from_data():
    typed = prop({"@type": "commandStatus", "@value": "UNKNOWN"})
    stored = lamp(ring_status=typed, ring_info=prop(" "), battery_status=prop("OK"), lux=prop(3))
    lazy = registration(names=["lux", "dim"], operations=["retrieveOps", "updateOps"])
    federated = registration(OTHER, ["colour"], mode="redirect", operations=["redirectionOps"])
    expired = registration(OTHER, ["blink"], id="urn:r:old", expiresAt="2001-01-01T00:00:00Z")
    async with Street(stored, registrations=[lazy, federated, expired]).tools() as tools:
        assert (await tools.data("get_attributes", entity_type="Lamp"))["commands"] == ["dim", "ring"]
    async with Street(registrations=[]).tools() as tools:
        assert "commands" not in await tools.data("get_attributes", entity_type="Lamp")


async def test_the_demo_has_lights_to_switch():
    settings = Settings(**REAL_BROKER_SETTINGS, enable_commands=True, confirm_with="any")
    server = create_server(settings, transport=demo_transport())
    lights = {"id": ["urn:ngsi-ld:Room:town-hall-1"], "command": "lights"}
    async with Client(server) as client:
        tools = Tools(client)
        assert (await tools.data("get_attributes", entity_type="Room"))["commands"] == ["lights"]
        rows = [(await send(tools, **lights, value=value))["data"][0] for value in ("on", "on", "blue")]
    assert [(row["status"], row["info"]) for row in rows] == [
        *[("ok", "The lights are on")] * 2,
        ("error", "The value must be on or off"),
    ]
