"""Ordinary writes to entities that have registrations or subscriptions."""

import httpx
import pytest

from tests.support import hint, prop
from tests.toolsets.commands.street import LAMP, OTHER, Street, lamp, listings, registration

POWER = {"entity_id": LAMP, "attributes": {"power": 60}}
REMOTE = registration(names=["power"], mode="redirect", operations=["redirectionOps"])


def kinds(result):
    return [each["kind"] for each in result.get("hints", [])]


def subscription(**members):
    usual = {"id": "urn:s:1", "type": "Subscription", "entities": [{"type": "Lamp"}]}
    return usual | {"notification": {"endpoint": {"uri": "http://hook.invalid/?key=s3cret"}}} | members


@pytest.mark.parametrize("dry_run", [True, False])
@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("update_entity", {"entity_id": LAMP, "attributes": {"on": "yes"}}),
        ("update_entities", {"id": [LAMP], "attributes": {"on": "yes", "power": 1}}),
        ("upsert_entities", {"entities": [lamp(on="yes")]}),
        ("upsert_entities", {"entities": [lamp(**{"https://uri.etsi.org/ngsi-ld/default-context/on": "yes"})]}),
        ("create_entity", {"entity": lamp(OTHER, on="yes")}),
    ],
)
async def test_a_write_to_a_command_is_refused_and_points_to_send_command(tool, arguments, dry_run):
    street = Street(lamp())
    async with street.tools(enable_commands=True) as tools:
        result = await tools.call(tool, **arguments, dry_run=dry_run)
        assert (result["error"] or result["data"]["failures"][0])["cause"] == "command_attribute"
        offered = await tools.retry(hint(result, "command_attribute"))
        assert (offered["error"]["kind"], offered["data"]["value"]) == ("confirmation_required", "yes")
    assert (street.writes, street.received) == ([], [])


async def test_a_command_is_known_by_its_status_where_an_agent_acts_on_a_subscription():
    street = Street(lamp(on=prop("yes"), on_status=prop("OK"), on_info=prop("lit")), registrations=[])
    async with street.tools() as tools:
        for tool, arguments in (
            ("update_entity", {"entity_id": LAMP, "attributes": {"on": "yes"}}),
            ("delete_attributes", {"id": [LAMP], "attrs": ["on"]}),
        ):
            assert (await tools.call(tool, **arguments))["error"]["cause"] == "command_attribute"
        skipped = await tools.call("upsert_entities", entities=[lamp(on="yes")])
        assert (skipped["data"]["unchanged"], kinds(skipped), street.writes) == (1, ["command_attribute"], [])
        deleted = await tools.call("delete_entities", id=[LAMP])
        assert (await tools.data("undo_change", change_id=deleted["change_id"]))["created"] == 1


async def test_an_undo_is_never_a_second_command():
    street = Street(lamp(on=prop("no")), registrations=[])
    async with street.tools(enable_commands=True) as tools:
        change_id = (await tools.call("update_entity", entity_id=LAMP, attributes={"on": "yes"}))["change_id"]
        street.listed["csourceRegistrations"] = [registration()]
        refused = await tools.call("undo_change", change_id=change_id)
    assert (refused["error"]["cause"], len(street.writes)) == ("command_attribute", 1)
    assert "send_command" in refused["error"]["message"]


async def test_a_devices_other_attributes_are_written_with_one_more_request_however_many_rounds():
    street = Street(*(lamp(f"urn:ngsi-ld:Lamp:{number}") for number in range(250)))
    async with street.tools() as tools:
        result = await tools.call("update_entities", type="Lamp", attributes={"power": 60})
        assert (result["data"]["updated"], kinds(result), listings(tools)) == (250, [], ["csourceRegistrations"])


async def test_among_many_devices_only_those_that_are_written_are_asked_about():
    many = [registration(f"urn:ngsi-ld:Lamp:{number}") for number in range(900, 0, -1)]
    async with Street(registrations=many).tools() as tools:
        result = await tools.call("upsert_entities", entities=[lamp(on="yes")])
        assert (result["error"]["cause"], len(listings(tools))) == ("command_attribute", 2)


@pytest.mark.parametrize(
    ("members", "forwarded"),
    [
        ({}, True),
        ({"mode": "inclusive", "operations": "updateAttrs"}, True),
        ({"information": [{"entities": [{"type": "Lamp", "idPattern": ":1$"}]}]}, True),
        ({"information": [{"entities": [{"type": "Lamp", "idPattern": ":2$"}]}]}, False),
        ({"information": [{"entities": [{"type": "Van"}]}]}, False),
        ({"information": [{"propertyNames": ["colour"]}]}, False),
        ({"operations": ["federationOps"]}, False),
        ({"mode": "auxiliary"}, False),
    ],
)
async def test_a_preview_says_whether_a_write_is_forwarded(members, forwarded):
    async with Street(registrations=[REMOTE | members]).tools() as tools:
        assert kinds(await tools.call("update_entity", **POWER, dry_run=True)) == ["forwarded"] * forwarded


async def test_a_forwarded_write_that_does_not_read_back_is_unknown_and_invites_no_retry():
    street = Street(registrations=[REMOTE])
    street.on_write = lambda *_: httpx.Response(204)
    async with street.tools() as tools:
        result = await tools.call("update_entity", **POWER)
        assert (result["error"]["kind"], "may have acted" in result["error"]["message"]) == ("unconfirmed", True)
        assert (await tools.data("list_changes"))[0]["status"] == "unknown"


@pytest.mark.parametrize("kept_by_broker", [True, False])
async def test_a_forwarded_write_goes_alone_and_is_no_success_if_the_broker_keeps_it(kept_by_broker):
    street = Street(registrations=[REMOTE, registration(OTHER, ["power"], operations=["redirectionOps"])])
    if not kept_by_broker:
        answer = street.answer
        own_copy = lambda request: "local" in request.url.params and "attrs" in request.url.params  # noqa: E731
        street.answer = lambda request: httpx.Response(404) if own_copy(request) else answer(request)
    async with street.tools(dialect="antares") as tools:
        result = await tools.call("upsert_entities", entities=[lamp(power=60), lamp(OTHER, power=60)])
    assert (result["ok"], result["data"]["unknown" if kept_by_broker else "updated"]) == (not kept_by_broker, 2)
    assert [request.method for request in street.writes] == ["PATCH", "PATCH"]


@pytest.mark.parametrize(
    ("members", "on_update", "on_delete"),
    [
        ({}, True, False),
        ({"watchedAttributes": ["power"], "q": "power>50"}, True, False),
        ({"watchedAttributes": ["colour"]}, False, False),
        ({"entities": [{"type": "Lamp", "id": OTHER}]}, False, False),
        ({"entities": [{"type": "Van"}]}, False, False),
        ({"isActive": False}, False, False),
        ({"timeInterval": 60}, False, False),
        ({"notificationTrigger": ["entityDeleted"]}, False, True),
    ],
)
async def test_a_preview_says_which_subscriptions_watch_it(members, on_update, on_delete):
    async with Street(subscriptions=[subscription(**members)]).tools(confirm_writes="bulk") as tools:
        updating = await tools.call("update_entities", id=[LAMP], attributes={"power": 60})
        deleting = await tools.call("delete_entities", id=[LAMP], dry_run=True)
        assert ["subscription_notified" in kinds(each) for each in (updating, deleting)] == [on_update, on_delete]
        assert "s3cret" not in str(updating)
        assert (await tools.retry(hint(updating, "confirm")))["ok"]
        assert "subscriptions" not in listings(tools)


@pytest.mark.parametrize(("status", "asks_again"), [(403, False), (404, False), (501, False), (500, True)])
async def test_a_broker_that_lists_neither_is_written_to_and_the_preview_says_so(status, asks_again):
    async with Street(registrations=status, subscriptions=status).tools() as tools:
        for _ in range(2):
            preview = await tools.call("update_entity", **POWER, dry_run=True)
            assert kinds(preview) == ["forwarding_unknown", "subscribers_unknown"]
        assert len(listings(tools)) == 2 * asks_again
        assert (await tools.call("update_entity", **POWER))["ok"]
