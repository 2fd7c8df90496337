"""Commands for an agent that acts on a subscription, so that the broker stores them. tests/live has a real agent."""

import pytest

from tests.support import hint, prop

CONTEXT = "campus"
SETTINGS = {"enable_commands": True, "enable_writes": True, "confirm_writes": "none"}
ROOM = "urn:ngsi-ld:Room:blind"
ENTITIES = [{"id": ROOM, "type": "Room", "move": prop("up"), "move_status": prop("OK"), "move_info": prop("raised")}]


async def test_a_command_is_listed_and_no_ordinary_write_reaches_it(tools, stored):
    assert (await tools.data("get_attributes", entity_type="Room"))["commands"] == ["move"]
    refused = await tools.call("update_entity", entity_id=ROOM, attributes={"move": "down"})
    assert (refused["error"]["cause"], (await stored(ROOM))["move"]) == ("command_attribute", prop("up"))
    assert (await tools.call("send_command", id=[ROOM], command="mvoe"))["data"]["commands"] == ["move"]


@pytest.mark.in_process
async def test_a_command_that_the_broker_accepts_is_only_pending(tools):
    # So short a wait reads the status exactly once, which a replay needs.
    asked = await tools.call("send_command", id=[ROOM], command="move", value="up", wait=0.09)
    result = await tools.retry(hint(asked, "confirm"))
    assert (result["ok"], result["data"]) == (False, [{"id": ROOM, "status": "pending", "info": None}])
    assert [request.method for request in tools.sent].count("PATCH") == 1
